city: dali
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 苍山与洱海之间的白族之乡，有古城、三塔和沿湖的村镇，适合放慢脚步。, en: "Home of the Bai people, between the Cangshan range and Erhai Lake, with a walled town, three pagodas and lakeside villages to take slowly."}
cautions:
  - kind: altitude
    text: {zh: 苍山洗马潭索道上到约3900米，幼儿、孕妇和心肺不好的人不宜上。, en: "Cangshan's Ximatan cableway climbs to about 3,900 m; avoid it with small children, in pregnancy or with heart or lung trouble."}
  - kind: season
    months: [11, 12, 1, 2, 3, 4]
    text: {zh: 冬春风大，苍山索道常临时停运，出发前先查。, en: "Winter and spring winds often stop Cangshan's cableways, so check before setting out."}
usual_days: 3
icons: [dali-old-town, erhai-corridor]
costs: {taxi_start: 8, taxi_start_km: 3, taxi_per_km: 2, meal: {breakfast: 12, lunch: 35, dinner: 55}}

terminals:
  - id: dali-station
    kind: station
    code: DKM
    name: {zh: 大理站, en: Dali Station}
    point: [25.5919, 100.2485]
  - id: fengyi-airport
    kind: airport
    code: DLU
    name: {zh: 大理凤仪机场, en: Dali Fengyi Airport}
    point: [25.6494, 100.3194]

sights:
  - id: dali-old-town
    name: {zh: 大理古城, en: Dali Old Town}
    aliases: [叶榆城, 五华楼, Dali Ancient City, Dali Ancient Town, Dali Old City]
    point: [25.6940, 100.1612]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [old_town, history, landmark, shopping, touristy]
    indoor: false
    note: {zh: 从南门沿复兴路往北走，经过五华楼；古城离火车站所在的下关有十几公里。, en: "Walk north from the South Gate past Wuhua Tower. The railway station is in Xiaguan, some 15 km away."}
  - id: erhai-corridor
    name: {zh: 洱海生态廊道, en: Erhai Lakeside Trail}
    aliases: [洱海, 洱海廊道, 生态廊道, 环洱海, 洱海骑行, 才村, 才村码头, Erhai, Erhai Lake, Lake Erhai, Caicun]
    point: [25.7200, 100.1890]
    hours: "24/7"
    ticket: 0
    minutes: [75, 150]
    fame: 5
    tags: [lake, nature, viewpoint, landmark, family]
    indoor: false
    note: {zh: 从才村进入，步行或租自行车；汽车和外来电动车不能进廊道。, en: "Join it at Caicun, on foot or on a hired bicycle; cars and outside scooters are kept out."}
  - id: three-pagodas
    name: {zh: 崇圣寺三塔, en: Three Pagodas}
    aliases: [崇圣寺, 三塔, 大理三塔, 三塔倒影公园, Chongsheng Temple]
    point: [25.7085, 100.1459]
    hours: "May-Oct 07:30-19:00; Nov-Apr 07:30-18:30"
    last_entry: 60
    ticket: 75
    minutes: [100, 150]
    fame: 5
    tags: [temple, history, architecture, landmark]
    indoor: false
    note: {zh: 寺院在塔后，一路上坡，电瓶车另收费；倒影池在南侧。, en: "The temple climbs the slope behind the pagodas, and carts cost extra; the reflecting pool is to the south."}
  - id: cangshan
    name: {zh: 苍山, en: Cangshan}
    aliases: [点苍山, 感通索道, 苍山索道, 清碧溪, 玉带路, Cangshan Mountain, Cang Mountain, Gantong Cableway]
    point: [25.6525, 100.1690]
    hours: "08:30-16:30"
    last_entry: 90
    ticket: 110
    minutes: [150, 210]
    fame: 5
    tags: [mountain, nature, viewpoint]
    indoor: false
    note: {zh: 票价含进山费和感通索道往返；山腰的玉带路较平缓，大风天索道停运。, en: The price covers entry and the Gantong cableway both ways. The path along the mountainside is fairly level; high winds stop the cars.}
  - id: xizhou
    name: {zh: 喜洲古镇, en: Xizhou Old Town}
    aliases: [喜洲, 转角楼, 喜洲麦田, Xizhou]
    point: [25.8545, 100.1310]
    hours: "08:00-19:00"
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [old_town, architecture, history, family]
    indoor: false
    note: {zh: 看白族院落和转角楼；镇外的田春天是麦，夏秋是稻。镇子不关门，但店铺天黑前后就打烊。, en: "Bai courtyard houses and a curved corner house, among fields of wheat in spring and rice in summer and autumn. There is no gate, but the shops shut around dusk."}
  - id: shuanglang
    name: {zh: 双廊古镇, en: Shuanglang Old Town}
    aliases: [双廊, 玉几岛, Shuanglang]
    point: [25.9100, 100.1925]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [old_town, lake, viewpoint, touristy]
    indoor: false
    note: {zh: 在洱海东北岸，傍晚隔湖看苍山日落；车只能停在镇口。, en: "On the north-east shore, where the sun sets behind the mountains across the water; cars stop at the edge of town."}
  - id: renmin-road
    name: {zh: 人民路与洋人街, en: Renmin Road and Foreigner Street}
    aliases: [人民路, 洋人街, 护国路, Renmin Road, Foreigner Street]
    point: [25.6973, 100.1640]
    hours: "24/7"
    ticket: 0
    minutes: [40, 75]
    fame: 4
    tags: [old_street, shopping, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 小店、地摊和酒吧入夜后最热闹，越往东越清静。, en: "Shops, stalls and bars are busiest after dark, and thin out to the east."}
  - id: longkan-pier
    name: {zh: 龙龛码头, en: Longkan Pier}
    aliases: [龙龛, 龙龛村, Longkan]
    point: [25.6900, 100.1990]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [lake, viewpoint, nature]
    indoor: false
    best: morning
    note: {zh: 湖岸朝东，是看日出的地方；冬天有红杉和海鸥。, en: "The shore faces the sunrise, and winter brings russet trees and gulls."}
  - id: panxi-bend
    name: {zh: 磻溪村S湾, en: Panxi Bend}
    aliases: [磻溪, 磻溪村, S湾, S弯, Panxi]
    point: [25.7580, 100.1520]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [lake, viewpoint, touristy]
    indoor: false
    note: {zh: 廊道贴着水面拐弯的一段，拍照的人多，骑车要慢。, en: The trail curves along the waterline here; ride slowly through the photographers.}
  - id: erhai-cruise
    name: {zh: 洱海游船, en: Erhai Cruise}
    aliases: [洱海大游船, 洱海游轮, Erhai boat trip]
    point: [25.6080, 100.2330]
    ticket: 142
    minutes: [180, 240]
    fame: 3
    tags: [cruise, lake, show, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 大船从下关的大理港出发，船上有三道茶歌舞；班次少，先问清开船时间和下船码头。, en: "Large boats leave Dali Port in Xiaguan, with a tea ceremony on board. Sailings are few: ask when yours leaves and where it lands."}
  - id: ximatan
    name: {zh: 洗马潭大索道, en: Ximatan Cableway}
    aliases: [洗马潭, 洗马潭索道, Ximatan]
    point: [25.6780, 100.1500]
    hours: "08:30-16:00"
    last_entry: 120
    ticket: 335
    minutes: [210, 270]
    fame: 2
    tags: [mountain, nature, viewpoint, strenuous]
    indoor: false
    booking: {required: false}
    note: {zh: 票价含进山费；上站海拔约3900米，要带厚衣服，冬春常因大风停运。, en: "The price includes entry. The top is at about 3,900 m, so dress warmly; wind often shuts it in winter and spring."}
  - id: jizhao-nunnery
    name: {zh: 寂照庵, en: Jizhao Nunnery}
    aliases: [Jizhao Temple, Jizhao]
    point: [25.6485, 100.1630]
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [temple, garden, strenuous]
    indoor: false
    note: {zh: 院里种满花和多肉，中午有斋饭；从停车场要走一段上坡。, en: "A courtyard of flowers and succulents that serves lunch, an uphill walk from the car park."}
  - id: gantong-temple
    name: {zh: 感通寺, en: Gantong Temple}
    point: [25.6505, 100.1655]
    hours: "08:30-17:00"
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 松林里的古寺，去寂照庵时顺路。, en: "An old temple among pines, on the way up to the nunnery."}
  - id: yan-compound
    name: {zh: 严家大院, en: Yan Family Compound}
    aliases: [严家民居, 严家大院博物馆, Yan Family Courtyard]
    point: [25.8535, 100.1315]
    hours: "08:00-18:00"
    minutes: [40, 60]
    fame: 3
    tags: [architecture, history, museum]
    indoor: false
    note: {zh: 喜洲商人的几进院落，最里面藏着一座西式小楼。, en: "A merchant family built this chain of courtyards in Xizhou, with a Western villa at the back."}
  - id: zhoucheng
    name: {zh: 周城扎染村, en: Zhoucheng Tie-Dye Village}
    aliases: [周城, 周城村, 扎染, Zhoucheng]
    point: [25.8990, 100.1010]
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [art, old_town, family]
    indoor: false
    note: {zh: 村里的染坊可以自己动手做扎染，体验另收费，白天去。, en: Family workshops let you dye your own cloth for a fee; go by day.}
  - id: butterfly-spring
    name: {zh: 蝴蝶泉, en: Butterfly Spring}
    aliases: [蝴蝶泉公园]
    point: [25.9100, 100.0960]
    hours: "08:30-18:00"
    ticket: 40
    minutes: [60, 90]
    fame: 3
    tags: [park, garden, family, touristy]
    indoor: false
    note: {zh: 因电影《五朵金花》出名；如今看蝴蝶主要在蝴蝶馆里。, en: Made famous by the film Five Golden Flowers; today most of the butterflies are in an enclosure.}
  - id: haishe-park
    name: {zh: 海舌生态公园, en: Haishe Park}
    aliases: [海舌, 海舌公园, Haishe]
    point: [25.8640, 100.1540]
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [lake, park, nature]
    indoor: false
    note: {zh: 喜洲东边伸进湖里的沙洲；有时因生态保护闭园或限流，去之前先查。, en: "A wooded spit east of Xizhou. Conservation sometimes closes it or limits numbers, so check first."}
  - id: nanzhao-island
    name: {zh: 南诏风情岛, en: Nanzhao Island}
    aliases: [Nanzhao Folk Island, Nanzhao Customs Island]
    point: [25.9045, 100.1883]
    hours: "08:00-17:30"
    ticket: 50
    minutes: [75, 100]
    fame: 3
    tags: [lake, park, cruise, touristy]
    indoor: false
    note: {zh: 从双廊码头坐几分钟渡船上岛，门票含船票。, en: The ticket includes the short ferry ride from Shuanglang.}
  - id: little-putuo
    name: {zh: 小普陀, en: Little Putuo}
    aliases: [小普陀岛, 挖色, Xiaoputuo, Xiao Putuo]
    point: [25.8100, 100.2229]
    hours: "09:00-18:00"
    ticket: 0
    minutes: [20, 40]
    fame: 4
    tags: [lake, viewpoint, temple]
    indoor: false
    note: {zh: 礁石上的一座小阁，岸上看免费，上岛另付船钱；冬天海鸥多。, en: "A tiny shrine on a rock, free to see from the shore; boats across cost extra. Gulls gather in winter."}
  - id: wenbi-village
    name: {zh: 文笔村, en: Wenbi Village}
    aliases: [Wenbi]
    point: [25.7350, 100.2560]
    hours: "24/7"
    ticket: 0
    minutes: [40, 75]
    fame: 3
    tags: [lake, viewpoint]
    indoor: false
    note: {zh: 东岸山坡上的村子，咖啡馆的露台正对苍山洱海。, en: "A hillside village on the east shore, whose cafe terraces face the lake and the mountains."}
  - id: film-city
    name: {zh: 天龙八部影视城, en: Tianlong Film City}
    aliases: [天龙八部城, Tianlongbabu Film City]
    point: [25.6800, 100.1540]
    hours: "08:30-17:30"
    ticket: 40
    minutes: [90, 120]
    fame: 3
    tags: [theme_park, show, family, touristy]
    indoor: false
    note: {zh: 为金庸剧搭建的仿宋街市，按场次有古装表演。, en: "Streets built for a Jin Yong serial, with costumed shows at set times."}
  - id: art-factory
    name: {zh: 床单厂艺术区, en: Dali Art Factory}
    aliases: [床单厂, 大理床单厂]
    point: [25.6928, 100.1641]
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [art, shopping]
    indoor: false
    note: {zh: 旧厂房里的书店、工作室和展厅，周末常有市集。, en: "Bookshops, studios and galleries in an old bedsheet mill, often with a weekend market."}
  - id: catholic-church
    name: {zh: 大理天主教堂, en: Dali Catholic Church}
    point: [25.6961, 100.1629]
    hours: "08:00-17:00"
    ticket: 0
    minutes: [15, 30]
    fame: 2
    tags: [architecture, history]
    indoor: false
    note: {zh: 人民路旁小巷里的教堂，用的是白族的飞檐和彩绘。, en: "A church with Bai eaves and painted brackets, down a lane off Renmin Road."}
  - id: confucian-temple
    name: {zh: 大理文庙, en: Dali Confucian Temple}
    point: [25.6960, 100.1591]
    hours: "08:00-18:30"
    ticket: 0
    minutes: [20, 40]
    fame: 2
    tags: [temple, architecture]
    indoor: false
    note: {zh: 复兴路边重建的文庙，比街上安静得多。, en: "Rebuilt beside Fuxing Road, and far quieter than the street."}
  - id: north-gate-market
    name: {zh: 北门菜市场, en: North Gate Market}
    aliases: [北门市场, 北门农贸市场]
    point: [25.7020, 100.1570]
    ticket: 0
    minutes: [30, 60]
    fame: 3
    tags: [market]
    indoor: false
    best: morning
    note: {zh: 本地人买菜的地方，有乳扇、鲜花和夏天的菌子。, en: "Where the town buys its cheese, flowers and summer mushrooms."}
  - id: prefecture-museum
    name: {zh: 大理州博物馆, en: Dali Prefecture Museum}
    aliases: [大理白族自治州博物馆, 大理博物馆, Dali Museum]
    point: [25.5955, 100.2340]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 看南诏和大理国的文物；在下关，适合坐火车前后去。, en: "Relics of the Nanzhao and Dali kingdoms, in Xiaguan and handy before or after a train."}
  - id: erhai-park
    name: {zh: 洱海公园, en: Erhai Park}
    aliases: [团山公园]
    point: [25.6020, 100.2450]
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [park, lake, viewpoint, family]
    indoor: false
    note: {zh: 洱海南端的小山，登上去能顺着湖面往北望。, en: "A hill at the southern tip of the lake, with a view up its length."}
  - id: shaxi
    name: {zh: 沙溪古镇, en: Shaxi Old Town}
    aliases: [沙溪, 寺登街, Shaxi]
    point: [26.3190, 99.8530]
    hours: "24/7"
    ticket: 0
    minutes: [180, 240]
    fame: 4
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 茶马古道上的集镇，看古戏台和玉津桥，周五赶集；在剑川，单程开车约两小时。, en: "A caravan town with an old stage, a stone bridge and a Friday market, about two hours away by car."}
  - id: weishan
    name: {zh: 巍山古城, en: Weishan Old Town}
    aliases: [巍山, Weishan]
    point: [25.2300, 100.3080]
    hours: "24/7"
    ticket: 0
    minutes: [150, 210]
    fame: 3
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 南诏的发祥地，老街上仍住着本地人，小吃多；从下关开车一个多小时。, en: "The cradle of Nanzhao, still lived in and known for its snacks, over an hour by car from Xiaguan."}

eateries:
  - id: renmin-road-food
    kind: street
    name: {zh: 人民路小吃, en: Renmin Road snack stalls}
    point: [25.6970, 100.1632]
    hours: "10:00-23:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, touristy, yunnan]
    dishes: {zh: 烤乳扇、烧饵块、包浆豆腐, en: "Grilled milk fan, grilled rice cakes, grilled tofu"}
  - id: north-gate-stalls
    kind: street
    name: {zh: 北门市场小吃摊, en: North Gate Market stalls}
    point: [25.7020, 100.1570]
    hours: "07:00-14:00"
    meals: [breakfast, lunch]
    per_head: 20
    tags: [local, snacks, noodles, yunnan]
    dishes: {zh: 稀豆粉、饵丝、豌豆粉, en: "Pea porridge, rice cake noodles, pea jelly"}
  - id: xizhou-square-food
    kind: street
    name: {zh: 喜洲四方街小吃, en: Xizhou square eateries}
    point: [25.8540, 100.1312]
    hours: "08:00-20:00"
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, snacks, yunnan]
    dishes: {zh: 喜洲粑粑、豌豆粉、凉鸡米线, en: "Xizhou baba, pea jelly, cold chicken rice noodles"}
  - id: shuanglang-food
    kind: street
    name: {zh: 双廊湖边餐馆, en: Shuanglang lakeside restaurants}
    point: [25.9105, 100.1930]
    hours: "11:00-21:00"
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, yunnan, touristy]
    dishes: {zh: 酸辣鱼、水性杨花汤、炸小虾, en: "Hot and sour fish, water plant soup, fried lake shrimp"}
  - id: caicun-food
    kind: street
    name: {zh: 才村白族餐馆, en: Bai restaurants in Caicun}
    point: [25.7190, 100.1870]
    hours: "11:00-21:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, yunnan]
    dishes: {zh: 酸辣鱼、黄焖鸡、海菜芋头汤, en: "Hot and sour fish, braised chicken, lake greens and taro soup"}
  - id: wase-food
    kind: street
    name: {zh: 挖色镇餐馆, en: Wase town eateries}
    point: [25.8290, 100.2260]
    meals: [lunch]
    per_head: 55
    tags: [local, yunnan]
    dishes: {zh: 酸辣鱼、银鱼煎蛋, en: "Hot and sour fish, whitebait omelette"}
  - id: xiaguan-food
    kind: street
    name: {zh: 下关泰兴市场周边小吃, en: Eateries by Taixing Market in Xiaguan}
    aliases: [泰兴市场]
    point: [25.5900, 100.2340]
    meals: [breakfast, lunch]
    per_head: 25
    tags: [local, snacks, noodles, yunnan]
    dishes: {zh: 耙肉饵丝、凉鸡米线、烧饵块, en: "Stewed pork with rice cake noodles, cold chicken rice noodles, grilled rice cakes"}
  - id: south-gate-halal
    kind: street
    name: {zh: 南门清真寺周边小吃, en: Eateries by the South Gate Mosque}
    point: [25.6915, 100.1600]
    meals: [lunch, dinner]
    per_head: 40
    tags: [halal, local, noodles, yunnan]
    dishes: {zh: 牛肉米线、清汤牛肉、牛干巴, en: "Beef rice noodles, beef in broth, cured beef"}
  - id: shaxi-food
    kind: street
    name: {zh: 沙溪寺登街餐馆, en: Sideng Street restaurants in Shaxi}
    point: [26.3192, 99.8520]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, yunnan]
    dishes: {zh: 羊乳饼、地参、土八碗, en: "Goat cheese, fried bugleweed root, the Bai eight bowls"}
  - id: weishan-food
    kind: street
    name: {zh: 巍山老街小吃, en: Weishan old street snacks}
    point: [25.2305, 100.3075]
    meals: [breakfast, lunch]
    per_head: 25
    tags: [local, snacks, noodles, yunnan]
    dishes: {zh: 耙肉饵丝、一根面, en: "Stewed pork with rice cake noodles, single-strand noodles"}
  - id: zaihuishou
    kind: restaurant
    name: {zh: 再回首（人民路）, en: Zaihuishou (Renmin Road)}
    aliases: [再回首, Zaihuishou]
    point: [25.6962, 100.1615]
    meals: [lunch, dinner]
    per_head: 22
    tags: [local, noodles, snacks, yunnan]
    dishes: {zh: 凉鸡米线、耙肉饵丝, en: "Cold chicken rice noodles, stewed pork with rice cake noodles"}
  - id: meizijing
    kind: restaurant
    name: {zh: 梅子井酒家, en: Meizijing Restaurant}
    aliases: [梅子井, Meizijing]
    point: [25.6952, 100.1588]
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, yunnan]
    dishes: {zh: 雕梅扣肉、酸辣鱼、梅子酒, en: "Pork belly with plums, hot and sour fish, plum wine"}
  - id: duangongzi
    kind: restaurant
    name: {zh: 段公子（古城店）, en: Duan Gongzi (old town)}
    aliases: [段公子, Duan Gongzi]
    point: [25.6956, 100.1598]
    meals: [lunch, dinner]
    per_head: 90
    tags: [local, yunnan, touristy]
    dishes: {zh: 汽锅鸡、酸辣鱼、乳扇, en: "Steam-pot chicken, hot and sour fish, milk fan"}
  - id: jizhao-canteen
    kind: restaurant
    name: {zh: 寂照庵斋堂, en: Jizhao Nunnery dining hall}
    aliases: [寂照庵斋饭]
    point: [25.6485, 100.1630]
    hours: "11:30-13:00"
    meals: [lunch]
    per_head: 20
    tags: [vegetarian]
    dishes: {zh: 素斋, en: Temple vegetables and rice}
  - id: yirantang
    kind: restaurant
    name: {zh: 一然堂素食, en: Yirantang Vegetarian}
    aliases: [一然堂, Yirantang]
    point: [25.6975, 100.1570]
    meals: [lunch, dinner]
    tags: [vegetarian]
    dishes: {zh: 自助素斋, en: Vegetarian buffet}

areas:
  - id: old-town-area
    name: {zh: 大理古城一带, en: In and around Dali Old Town}
    aliases: [大理古城, Dali Old Town]
    point: [25.6945, 100.1620]
    tags: [central, old_town, nightlife]
    nightly: {budget: [100, 200], comfort: [260, 480], luxury: [700, 1500]}
    note: {zh: 吃饭和叫车都方便；人民路附近夜里吵。, en: "Easy for meals and rides, but noisy at night near Renmin Road."}
  - id: caicun-area
    name: {zh: 才村与洱海西岸, en: Caicun and the west shore}
    aliases: [才村, 洱海, 洱海边, Caicun, Erhai]
    point: [25.7185, 100.1870]
    tags: [lakeside, quiet]
    nightly: {budget: [130, 240], comfort: [350, 700], luxury: [1000, 2400]}
    note: {zh: 出门就是生态廊道，到古城约四公里；湖景房贵得多。, en: "On the lakeside trail, about 4 km from the old town; a lake view costs much more."}
  - id: shuanglang-area
    name: {zh: 双廊湖边, en: Shuanglang waterfront}
    aliases: [双廊, Shuanglang]
    point: [25.9110, 100.1935]
    tags: [lakeside]
    nightly: {budget: [150, 260], comfort: [400, 800], luxury: [1200, 2800]}
    note: {zh: 房间里能看日落，但到古城和车站都要一小时上下。, en: "Sunsets from the room, but about an hour from both the old town and the station."}
  - id: dali-station-area
    name: {zh: 下关大理站周边, en: Xiaguan around Dali Station}
    aliases: [下关, 大理站, 大理火车站, Xiaguan, Dali Station]
    point: [25.5935, 100.2440]
    tags: [near_station]
    nightly: {budget: [90, 160], comfort: [200, 350], luxury: [500, 900]}
    note: {zh: 现代城区，适合赶早班火车或飞机。, en: "The modern city, handy for an early train or flight."}

routes:
  - id: dali-1-day
    name: {zh: 大理经典一日, en: Classic Dali in one day}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 三塔、洱海与古城, en: "The pagodas, the lake and the old town"}
        places: [dali-old-town, erhai-corridor, three-pagodas, renmin-road]
  - id: dali-2-days
    name: {zh: 大理经典两日, en: Classic Dali in two days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 古城与三塔, en: The old town and the pagodas}
        places: [dali-old-town, three-pagodas, catholic-church, renmin-road]
      - theme: {zh: 环洱海, en: Around Erhai Lake}
        places: [erhai-corridor, xizhou, shuanglang, little-putuo]
  - id: dali-3-days
    name: {zh: 大理经典三日, en: Classic Dali in three days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 古城与三塔, en: The old town and the pagodas}
        places: [dali-old-town, three-pagodas, catholic-church, renmin-road]
      - theme: {zh: 环洱海, en: Around Erhai Lake}
        places: [erhai-corridor, xizhou, shuanglang, little-putuo]
      - theme: {zh: 苍山与山寺, en: Cangshan and its temples}
        places: [cangshan, jizhao-nunnery, gantong-temple]
  - id: dali-4-days
    name: {zh: 大理经典四日, en: Classic Dali in four days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 古城与三塔, en: The old town and the pagodas}
        places: [dali-old-town, three-pagodas, catholic-church, renmin-road]
      - theme: {zh: 洱海西岸与喜洲, en: The west shore and Xizhou}
        places: [erhai-corridor, xizhou, panxi-bend, longkan-pier]
      - theme: {zh: 苍山与山寺, en: Cangshan and its temples}
        places: [cangshan, jizhao-nunnery, gantong-temple]
      - theme: {zh: 双廊与洱海东岸, en: Shuanglang and the east shore}
        places: [shuanglang, little-putuo, nanzhao-island, wenbi-village]
  - id: dali-5-days
    name: {zh: 大理经典五日, en: Classic Dali in five days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 古城与三塔, en: The old town and the pagodas}
        places: [dali-old-town, three-pagodas, catholic-church, renmin-road]
      - theme: {zh: 洱海西岸与喜洲, en: The west shore and Xizhou}
        places: [erhai-corridor, xizhou, panxi-bend, longkan-pier]
      - theme: {zh: 苍山与山寺, en: Cangshan and its temples}
        places: [cangshan, jizhao-nunnery, gantong-temple]
      - theme: {zh: 双廊与洱海东岸, en: Shuanglang and the east shore}
        places: [shuanglang, little-putuo, nanzhao-island, wenbi-village]
      - theme: {zh: 茶马古道上的沙溪, en: Shaxi on the Tea Horse Road}
        places: [shaxi]
  - id: dali-family-3-days
    name: {zh: 大理亲子三日, en: Dali with children in three days}
    style: family
    area: old-town-area
    days:
      - theme: {zh: 古城与影视城, en: The old town and the film sets}
        places: [dali-old-town, film-city]
      - theme: {zh: 喜洲与扎染, en: Xizhou and tie-dye}
        places: [xizhou, zhoucheng, butterfly-spring]
      - theme: {zh: 湖边骑行与三塔, en: A lakeside ride and the pagodas}
        places: [erhai-corridor, three-pagodas]
  - id: dali-slow-3-days
    name: {zh: 大理慢游三日, en: Slow Dali in three days}
    style: slow
    area: caicun-area
    days:
      - theme: {zh: 古城闲逛, en: A wander in the old town}
        places: [dali-old-town, north-gate-market, art-factory]
      - theme: {zh: 湖边与三塔, en: The shore and the pagodas}
        places: [erhai-corridor, three-pagodas]
      - theme: {zh: 喜洲的院子, en: The courtyards of Xizhou}
        places: [xizhou, yan-compound, panxi-bend]
