city: kunming
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 四季如春的云南省会，有滇池西山、鲜花与菌子，冬天有红嘴鸥，也是去石林的起点。, en: "Yunnan's mild capital has Dianchi Lake, flower and mushroom markets, gulls in winter and the Stone Forest a day trip away."}
usual_days: 3
icons: [stone-forest]
costs: {taxi_start: 8, taxi_start_km: 3, taxi_per_km: 1.8, meal: {breakfast: 12, lunch: 30, dinner: 45}}

terminals:
  - id: kunming-south-station
    kind: station
    code: KOM
    name: {zh: 昆明南站, en: Kunming South Station}
    point: [24.8734, 102.8604]
    toward: [beijing, shanghai, xian, guangzhou, wuhan, guiyang, nanning, chengdu, chongqing]
  - id: kunming-station
    kind: station
    code: KMM
    name: {zh: 昆明站, en: Kunming Station}
    point: [25.0187, 102.7203]
    toward: [dali, lijiang]
  - id: changshui-airport
    kind: airport
    code: KMG
    name: {zh: 昆明长水国际机场, en: Kunming Changshui International Airport}
    point: [25.0986, 102.9263]

sights:
  - id: stone-forest
    name: {zh: 石林风景区, en: Stone Forest}
    aliases: [石林, 大小石林, Shilin]
    point: [24.8163, 103.3225]
    hours: "07:30-17:30"
    ticket: 130
    minutes: [180, 240]
    fame: 5
    tags: [nature, landmark, family, touristy]
    indoor: false
    note: {zh: 游客中心离入口较远，电瓶车另收费；往大石林深处走人就少了。, en: The shuttle from the visitor centre costs extra; crowds thin out deep in the Major Stone Forest.}
  - id: haigeng-dam
    name: {zh: 滇池海埂大坝, en: Dianchi Lake at Haigeng Dam}
    aliases: [滇池, 海埂大坝, 海埂, 红嘴鸥, 喂海鸥, Dianchi, Dian Lake, Dianchi Lake, Haigeng Dam]
    point: [24.9770, 102.6490]
    hours: "24/7"
    ticket: 0
    minutes: [45, 90]
    fame: 5
    tags: [lake, viewpoint, landmark, family]
    indoor: false
    note: {zh: 红嘴鸥大约十一月来、三月走，上午最活跃。, en: The gulls stay from about November to March and are liveliest in the morning.}
  - id: western-hills
    name: {zh: 西山龙门, en: Western Hills and Dragon Gate}
    aliases: [西山, 龙门, 西山风景区, Western Hills, Dragon Gate, Xishan]
    point: [24.9545, 102.6375]
    hours: "09:00-17:00"
    ticket: 40
    minutes: [150, 240]
    fame: 5
    tags: [mountain, viewpoint, temple, nature, strenuous]
    indoor: false
    note: {zh: 坐索道上去、沿崖壁石阶下来较省力；索道和景区车另收费。, en: Ride the chairlift up and take the cliff steps down; lifts and shuttles cost extra.}
  - id: green-lake
    name: {zh: 翠湖公园, en: Green Lake Park}
    aliases: [翠湖, Green Lake, Cuihu]
    point: [25.0515, 102.7026]
    hours: "06:30-22:00"
    ticket: 0
    minutes: [45, 90]
    fame: 5
    tags: [park, lake, family]
    indoor: false
    note: {zh: 冬天看红嘴鸥，夏天看荷花，园里常有市民唱歌跳舞。, en: "Gulls in winter, lotus in summer, and locals singing and dancing all year."}
  - id: ethnic-village
    name: {zh: 云南民族村, en: Yunnan Ethnic Village}
    aliases: [民族村, Ethnic Village, Yunnan Nationalities Village]
    point: [24.9700, 102.6600]
    hours: "09:00-18:00"
    ticket: 90
    minutes: [150, 210]
    fame: 4
    tags: [park, show, architecture, family, touristy]
    indoor: false
    note: {zh: 进门先看当天演出表，按场次安排各村寨的顺序。, en: "Check the day's performances at the gate and order the villages around them."}
  - id: kunming-old-street
    name: {zh: 昆明老街, en: Kunming Old Street}
    aliases: [钱王街, 文明街, 光华街, 景星花鸟市场, Qianwang Street]
    point: [25.0425, 102.7080]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, architecture, shopping, touristy]
    indoor: false
    note: {zh: 光华街口有一对弧形的酒杯楼，旁边就是抗战胜利堂。, en: "Look for the pair of curved buildings on Guanghua Street, beside Victory Hall."}
  - id: dounan-flower-market
    name: {zh: 斗南花市, en: Dounan Flower Market}
    aliases: [斗南, 斗南花卉市场, Dounan]
    point: [24.9055, 102.7864]
    hours: "09:30-23:00"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [market, shopping]
    indoor: true
    best: evening
    note: {zh: 白天以零售为主，晚上鲜切花批发开市后最热闹；可以现场寄快递。, en: "Retail by day, at its busiest once the night wholesale trade opens; couriers ship flowers from the hall."}
  - id: yunnan-museum
    name: {zh: 云南省博物馆, en: Yunnan Provincial Museum}
    aliases: [省博, 云南省博, 云南博物馆, Yunnan Museum]
    point: [24.9525, 102.7520]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [museum, history]
    indoor: true
    booking: {required: false, via: {zh: 云南省博物馆微信公众号, en: "the museum's WeChat account"}}
    note: {zh: 先看古滇国青铜器；馆址在广福路，步行可到官渡古镇。, en: Start with the Dian kingdom bronzes; Guandu Old Town is a walk away.}
  - id: guandu-old-town
    name: {zh: 官渡古镇, en: Guandu Old Town}
    aliases: [官渡, Guandu]
    point: [24.9584, 102.7540]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [old_town, temple, history, touristy]
    indoor: false
    note: {zh: 看明代金刚塔，再尝现烤的官渡粑粑。, en: "See the Ming dynasty Vajra Pagoda, then try a Guandu baba from the oven."}
  - id: military-academy
    name: {zh: 云南陆军讲武堂, en: Yunnan Military Academy}
    aliases: [讲武堂, 陆军讲武堂, Military Academy]
    point: [25.0505, 102.6995]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [history, museum, architecture]
    indoor: true
    note: {zh: 翠湖西岸的黄色四合院，朱德、叶剑英曾在此就读。, en: The yellow quadrangle west of Green Lake trained Zhu De and Ye Jianying.}
  - id: golden-horse-arches
    name: {zh: 金马碧鸡坊, en: Golden Horse and Jade Rooster Arches}
    aliases: [金马坊, 碧鸡坊, Jinma Biji]
    point: [25.0352, 102.7091]
    hours: "24/7"
    ticket: 0
    minutes: [15, 30]
    fame: 4
    tags: [landmark, architecture, night_view]
    indoor: false
    note: {zh: 两座牌坊入夜亮灯，步行可到南屏街和南强街。, en: The two arches are lit at night and are a short walk from Nanping and Nanqiang streets.}
  - id: nanping-street
    name: {zh: 南屏步行街, en: Nanping Pedestrian Street}
    aliases: [南屏街, Nanping Street]
    point: [25.0405, 102.7115]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [30, 60]
    fame: 3
    tags: [shopping]
    indoor: false
    note: {zh: 沿正义路往北可接着逛昆明老街。, en: Turn north up Zhengyi Road for the old streets.}
  - id: nanqiang-street
    name: {zh: 南强街巷, en: Nanqiang Lanes}
    aliases: [南强街, Nanqiang Street]
    point: [25.0375, 102.7125]
    hours: "11:00-24:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [old_street, market, touristy]
    indoor: false
    best: evening
    note: {zh: 老院落里是餐馆和酒吧，小吃摊傍晚才摆齐。, en: Old courtyards hold restaurants and bars; the stalls fill up towards dusk.}
  - id: zhuanxin-market
    name: {zh: 篆新农贸市场, en: Zhuanxin Market}
    aliases: [篆新, 大观篆新, 篆新市场, Zhuanxin]
    point: [25.0398, 102.6910]
    hours: "07:00-18:00"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [market]
    indoor: true
    best: morning
    note: {zh: 空着肚子来；夏季野生菌最多，菌子必须做熟才能吃。, en: Come hungry. Wild mushrooms peak in summer and must be cooked through.}
  - id: yunnan-university
    name: {zh: 云南大学（东陆校区）, en: Yunnan University (Donglu campus)}
    aliases: [云南大学, 云大, 会泽院, Yunnan University]
    point: [25.0560, 102.7015]
    ticket: 0
    minutes: [45, 60]
    fame: 3
    tags: [campus, architecture, history]
    indoor: false
    booking: {required: true, via: {zh: 云南大学微信公众号, en: "the university's WeChat account"}}
    note: {zh: 银杏道深秋最好看；入校规定常变，去之前先查。, en: "The ginkgo avenue is best in late autumn; visitor rules change, so check first."}
  - id: lianda-museum
    name: {zh: 西南联大旧址, en: Southwest Associated University Site}
    aliases: [西南联大, 西南联大博物馆, 联大旧址, Lianda]
    point: [25.0610, 102.6960]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [history, museum, campus]
    indoor: true
    booking: {required: false, via: {zh: 西南联大博物馆微信公众号, en: "the museum's WeChat account"}}
    note: {zh: 在云南师范大学一二一校区内，留有一间铁皮顶教室。, en: "On Yunnan Normal University's old campus, where one tin-roofed classroom survives."}
  - id: wenlin-street
    name: {zh: 文林街与文化巷, en: Wenlin Street and Wenhua Alley}
    aliases: [文林街, 文化巷, Wenlin Street, Wenhua Alley]
    point: [25.0548, 102.6985]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 3
    tags: [old_street, shopping]
    indoor: false
    note: {zh: 大学旁的咖啡馆和书店街，适合逛完翠湖来歇脚。, en: "Cafes and bookshops by the university, good for a rest after Green Lake."}
  - id: yuantong-temple
    name: {zh: 圆通寺, en: Yuantong Temple}
    aliases: [圆通禅寺]
    point: [25.0542, 102.7088]
    hours: "08:00-17:00"
    minutes: [40, 60]
    fame: 3
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 进山门后一路下坡，八角亭立在水池中央。, en: The path runs down from the gate to an octagonal pavilion in a pond.}
  - id: kunming-zoo
    name: {zh: 昆明动物园（圆通山）, en: Kunming Zoo (Yuantong Hill)}
    aliases: [昆明动物园, 圆通山, Kunming Zoo, Yuantong Hill]
    point: [25.0565, 102.7100]
    hours: "08:00-18:00"
    ticket: 20
    minutes: [90, 150]
    fame: 3
    tags: [zoo, park, family]
    indoor: false
    note: {zh: 三月樱花和海棠盛开，也是人最多的时候。, en: "Cherry and crab apple blossom in March, which also brings the crowds."}
  - id: daguan-park
    name: {zh: 大观公园, en: Daguan Park}
    aliases: [大观楼, Daguan Pavilion]
    point: [25.0265, 102.6720]
    hours: "07:00-19:00"
    minutes: [60, 90]
    fame: 3
    tags: [park, lake, garden, history]
    indoor: false
    note: {zh: 大观楼前挂着孙髯的一百八十字长联。, en: "The pavilion carries Sun Ran's couplet of 180 characters."}
  - id: haigeng-park
    name: {zh: 海埂公园, en: Haigeng Park}
    point: [24.9620, 102.6610]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [45, 90]
    fame: 3
    tags: [park, lake, family]
    indoor: false
    note: {zh: 湖边步道有树荫，隔水正对西山。, en: A shaded lakeside walk facing the Western Hills.}
  - id: nationalities-museum
    name: {zh: 云南民族博物馆, en: Yunnan Nationalities Museum}
    aliases: [民族博物馆, Nationalities Museum]
    point: [24.9700, 102.6680]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 30
    ticket: 0
    minutes: [60, 90]
    fame: 2
    tags: [museum, history, art]
    indoor: true
    note: {zh: 在民族村对面，服饰和古文字展最值得看。, en: Across from the Ethnic Village; the costumes and scripts are the highlights.}
  - id: laoyuhe-wetland
    name: {zh: 捞鱼河湿地公园, en: Laoyuhe Wetland Park}
    aliases: [捞鱼河, 捞渔河, Laoyuhe]
    point: [24.8270, 102.7640]
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [nature, lake, park, family]
    indoor: false
    note: {zh: 栈道穿过水上杉林，湖岸朝西，适合看日落。, en: Boardwalks cross a flooded cypress wood to a shore that faces the sunset.}
  - id: golden-temple
    name: {zh: 金殿, en: Golden Temple}
    aliases: [金殿公园, 金殿名胜区, Jindian]
    point: [25.0875, 102.7705]
    hours: "07:30-18:00"
    minutes: [90, 120]
    fame: 3
    tags: [temple, history, garden, mountain, strenuous]
    indoor: false
    note: {zh: 铜殿在鸣凤山上，要爬一段台阶；冬末春初有茶花。, en: Steps climb Mingfeng Hill to the bronze hall; camellias flower in late winter.}
  - id: expo-garden
    name: {zh: 昆明世博园, en: Kunming Expo Garden}
    aliases: [世博园, 世界园艺博览园, Expo Garden]
    point: [25.0765, 102.7594]
    hours: "08:30-17:00"
    minutes: [120, 180]
    fame: 3
    tags: [garden, park, family]
    indoor: false
    note: {zh: 园区很大，可坐电瓶车到深处再往回走。, en: The grounds are large; ride a cart to the far end and walk back.}
  - id: wildlife-park
    name: {zh: 云南野生动物园, en: Yunnan Wildlife Park}
    aliases: [野生动物园, Wildlife Park, Yunnan Safari Park]
    point: [25.0990, 102.7830]
    hours: "09:00-17:30"
    last_entry: 60
    ticket: 100
    minutes: [180, 240]
    fame: 3
    tags: [zoo, family]
    indoor: false
    note: {zh: 园区依山而建，带小孩建议另购观光车票。, en: The park is hilly; with small children the extra shuttle ticket is worth it.}
  - id: botanical-garden
    name: {zh: 昆明植物园, en: Kunming Botanical Garden}
    aliases: [扶荔宫, Kunming Botanic Garden]
    point: [25.1400, 102.7410]
    hours: "09:00-17:00"
    ticket: 10
    minutes: [90, 150]
    fame: 3
    tags: [garden, nature, family]
    indoor: false
    note: {zh: 深秋看枫香大道；扶荔宫温室需另行预约购票。, en: Sweetgums colour in late autumn; the Fuligong glasshouses need their own booking.}
  - id: black-dragon-pool
    name: {zh: 黑龙潭公园, en: Black Dragon Pool}
    aliases: [黑龙潭, Heilongtan]
    point: [25.1430, 102.7470]
    hours: "09:00-17:00"
    last_entry: 40
    minutes: [60, 90]
    fame: 2
    tags: [park, temple, garden]
    indoor: false
    note: {zh: 紧邻植物园，隆冬梅花开时最好。, en: "Next to the botanical garden, and best when the plums flower in midwinter."}
  - id: bamboo-temple
    name: {zh: 筇竹寺, en: Bamboo Temple}
    aliases: [Qiongzhu Temple]
    point: [25.0660, 102.6230]
    hours: "08:30-17:00"
    minutes: [45, 75]
    fame: 2
    tags: [temple, art, history]
    indoor: false
    note: {zh: 看清代五百罗汉彩塑；寺在山上，先安排好回程的车。, en: Known for 500 Qing dynasty clay arhats; arrange your ride back down the hill.}
  - id: east-west-pagodas
    name: {zh: 东寺塔与西寺塔, en: East and West Pagodas}
    aliases: [东西寺塔, 东寺塔, 西寺塔, 近日楼]
    point: [25.0305, 102.7098]
    ticket: 0
    minutes: [20, 40]
    fame: 2
    tags: [history, architecture]
    indoor: false
    note: {zh: 两座始建于南诏的古塔，由一条步行街相连。, en: A pedestrian street links two pagodas founded under the Nanzhao kingdom.}
  - id: kunming-museum
    name: {zh: 昆明市博物馆, en: Kunming City Museum}
    aliases: [昆明博物馆, Kunming Museum]
    point: [25.0355, 102.7270]
    hours: "Tu-Su 09:30-16:30"
    ticket: 0
    minutes: [60, 90]
    fame: 2
    tags: [museum, history, family]
    indoor: true
    note: {zh: 有大理国经幢、恐龙化石和飞虎队展。, en: "Holds a Dali kingdom sutra pillar, dinosaur fossils and a Flying Tigers display."}
  - id: jiuxiang-caves
    name: {zh: 九乡风景区, en: Jiuxiang Caves}
    aliases: [九乡, 九乡溶洞, Jiuxiang]
    point: [25.0700, 103.3800]
    hours: "08:00-18:00"
    last_entry: 60
    ticket: 60
    minutes: [120, 180]
    fame: 3
    tags: [nature, river, strenuous]
    indoor: false
    note: {zh: 洞内湿滑、台阶多；包车可与石林同日游览。, en: The caves are wet and have many steps; with a car they share a day with the Stone Forest.}
  - id: fuxian-lake
    name: {zh: 抚仙湖, en: Fuxian Lake}
    aliases: [Fuxian, Fuxianhu]
    point: [24.6320, 102.9100]
    hours: "24/7"
    ticket: 0
    minutes: [150, 240]
    fame: 3
    tags: [lake, nature, beach, family]
    indoor: false
    note: {zh: 在玉溪澄江，北岸离昆明最近；部分沿湖景点另收费。, en: The north shore at Chengjiang is nearest to Kunming; some lakeside parks charge entry.}

eateries:
  - id: zhuanxin-stalls
    kind: street
    name: {zh: 篆新市场小吃摊, en: Zhuanxin Market stalls}
    point: [25.0398, 102.6910]
    hours: "07:00-18:00"
    meals: [breakfast, lunch]
    per_head: 30
    tags: [local, snacks, noodles, yunnan]
    dishes: {zh: 豆花米线、包浆豆腐、破酥包, en: "Tofu pudding rice noodles, grilled tofu, flaky buns"}
  - id: nanqiang-night-market
    kind: street
    name: {zh: 南强街夜市, en: Nanqiang night market}
    aliases: [南强夜市]
    point: [25.0375, 102.7125]
    hours: "17:00-24:00"
    meals: [dinner]
    per_head: 60
    tags: [snacks, barbecue, touristy, spicy]
    dishes: {zh: 烤豆腐、烤乳扇、舂鸡脚, en: "Grilled tofu, grilled milk fan, pounded chicken feet"}
  - id: old-street-snacks
    kind: street
    name: {zh: 昆明老街小吃, en: Old Street snack stalls}
    point: [25.0422, 102.7083]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, touristy, yunnan]
    dishes: {zh: 鲜花饼、烧饵块、木瓜水, en: "Rose pastries, grilled rice cakes, iced jelly"}
  - id: wenhua-alley-food
    kind: street
    name: {zh: 文化巷美食, en: Wenhua Alley eateries}
    point: [25.0555, 102.6985]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, yunnan]
    dishes: {zh: 傣味、小锅米线、炸洋芋, en: "Dai dishes, small-pot rice noodles, fried potatoes"}
  - id: yuanxi-road
    kind: street
    name: {zh: 园西路小吃街, en: Yuanxi Road food street}
    aliases: [园西路, 圆西路, Yuanxi Road]
    point: [25.0580, 102.7055]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 30
    tags: [snacks, barbecue]
    dishes: {zh: 炸洋芋、烧烤、米线, en: "Fried potatoes, skewers, rice noodles"}
  - id: guandu-snacks
    kind: street
    name: {zh: 官渡古镇小吃街, en: Guandu Old Town snack street}
    point: [24.9584, 102.7540]
    hours: "09:00-20:00"
    meals: [lunch, dinner]
    per_head: 30
    tags: [local, snacks, yunnan]
    dishes: {zh: 官渡粑粑、饵块、豌豆粉, en: "Guandu baba, rice cakes, pea jelly"}
  - id: dounan-night-market
    kind: street
    name: {zh: 斗南花市夜市, en: Dounan night market}
    aliases: [斗南夜市]
    point: [24.9050, 102.7855]
    hours: "17:00-23:00"
    meals: [dinner]
    per_head: 40
    tags: [snacks, barbecue]
    dishes: {zh: 烧烤、烤豆腐、米线, en: "Skewers, grilled tofu, rice noodles"}
  - id: guanshang-mushroom-street
    kind: street
    name: {zh: 关上野生菌一条街, en: Guanshang wild mushroom street}
    aliases: [野生菌一条街, 野生菌火锅, 菌子火锅]
    point: [25.0150, 102.7440]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 120
    tags: [local, hotpot, yunnan]
    dishes: {zh: 野生菌火锅、炒牛肝菌, en: "Wild mushroom hotpot, stir-fried boletes"}
  - id: shuncheng-halal
    kind: street
    name: {zh: 顺城清真寺周边小吃, en: Eateries by Shuncheng Mosque}
    aliases: [顺城街]
    point: [25.0380, 102.7055]
    meals: [lunch, dinner]
    per_head: 40
    tags: [halal, local, noodles, yunnan]
    dishes: {zh: 牛肉米线、牛干巴、凉片, en: "Beef rice noodles, cured beef, cold sliced beef"}
  - id: jianxinyuan
    kind: restaurant
    name: {zh: 建新园（宝善街店）, en: Jianxinyuan (Baoshan Street)}
    aliases: [建新园, Jianxinyuan]
    point: [25.0388, 102.7135]
    hours: "07:00-21:00"
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [local, noodles, yunnan]
    dishes: {zh: 过桥米线、凉米线、脆旺米线, en: "Crossing-the-bridge noodles, cold rice noodles, noodles with crackling and blood curd"}
  - id: qiaoxiangyuan
    kind: restaurant
    name: {zh: 桥香园（金马碧鸡坊店）, en: Qiaoxiangyuan (Jinma Biji)}
    aliases: [桥香园, Qiaoxiangyuan]
    point: [25.0348, 102.7100]
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, noodles, yunnan]
    dishes: {zh: 过桥米线、汽锅鸡, en: "Crossing-the-bridge noodles, steam-pot chicken"}
  - id: duanshi
    kind: restaurant
    name: {zh: 端仕小锅（文林街店）, en: Duanshi Xiaoguo (Wenlin Street)}
    aliases: [端仕小锅, Duanshi]
    point: [25.0545, 102.6995]
    meals: [breakfast, lunch, dinner]
    per_head: 20
    tags: [local, noodles, yunnan]
    dishes: {zh: 小锅米线、卤饵块, en: "Small-pot rice noodles, braised rice cakes"}
  - id: yikeyin
    kind: restaurant
    name: {zh: 一颗印（吉祥巷）, en: Yikeyin (Jixiang Lane)}
    aliases: [一颗印, Yikeyin]
    point: [25.0412, 102.7065]
    hours: "11:00-21:00"
    meals: [lunch, dinner]
    per_head: 85
    tags: [local, yunnan]
    dishes: {zh: 汽锅鸡、宣威火腿、乳饼, en: "Steam-pot chicken, Xuanwei ham, goat cheese"}
  - id: salvadors
    kind: restaurant
    name: {zh: 萨尔瓦多咖啡馆（文化巷）, en: "Salvador's Coffee House (Wenhua Alley)"}
    aliases: [萨尔瓦多, "Salvador's"]
    point: [25.0552, 102.6983]
    hours: "09:00-22:00"
    meals: [lunch, dinner]
    per_head: 65
    tags: [western]
    dishes: {zh: 墨西哥卷、云南咖啡、自制冰淇淋, en: "Burritos, Yunnan coffee, house ice cream"}

areas:
  - id: nanping-area
    name: {zh: 南屏街与老街, en: Nanping Street and the old town}
    aliases: [南屏街, 昆明老街, 金马碧鸡坊, Nanping Street]
    point: [25.0405, 102.7100]
    tags: [central, old_town, nightlife]
    nightly: {budget: [130, 220], comfort: [280, 450], luxury: [650, 1100]}
    note: {zh: 步行可到老街和夜市，地铁换乘方便。, en: "Walk to the old streets and night markets, with two metro lines close by."}
  - id: green-lake-area
    name: {zh: 翠湖周边, en: Around Green Lake}
    aliases: [翠湖, Green Lake]
    point: [25.0500, 102.7040]
    tags: [central, lakeside, quiet]
    nightly: {budget: [150, 240], comfort: [320, 520], luxury: [800, 1500]}
    note: {zh: 清静，咖啡馆多，离地铁要走一段。, en: "Leafy and full of cafes, but a walk from the metro."}
  - id: dianchi-area
    name: {zh: 滇池度假区, en: Dianchi resort area}
    aliases: [滇池, 海埂, Dianchi]
    point: [24.9750, 102.6640]
    tags: [lakeside, quiet]
    nightly: {budget: [150, 250], comfort: [350, 600], luxury: [800, 1600]}
    note: {zh: 靠近海埂大坝和民族村，离市中心较远。, en: "Near the dam and the Ethnic Village, and far from the centre."}
  - id: kunming-station-area
    name: {zh: 昆明站周边, en: Around Kunming Station}
    aliases: [昆明站, 昆明火车站, Kunming Station]
    point: [25.0230, 102.7200]
    tags: [near_station]
    nightly: {budget: [100, 170], comfort: [220, 350], luxury: [450, 800]}
    note: {zh: 适合赶早班火车去大理、丽江。, en: Handy for early trains to Dali and Lijiang.}

routes:
  - id: kunming-1-day
    name: {zh: 昆明经典一日, en: Classic Kunming in one day}
    style: classic
    area: nanping-area
    days:
      - theme: {zh: 滇池与老城, en: Dianchi Lake and the old city}
        places: [haigeng-dam, green-lake, kunming-old-street, golden-horse-arches]
  - id: kunming-2-days
    name: {zh: 昆明经典两日, en: Classic Kunming in two days}
    style: classic
    area: nanping-area
    days:
      - theme: {zh: 翠湖与老街, en: Green Lake and the old streets}
        places: [green-lake, military-academy, kunming-old-street, golden-horse-arches, nanqiang-street]
      - theme: {zh: 滇池山水, en: The hills and shore of Dianchi}
        places: [haigeng-dam, western-hills, ethnic-village]
  - id: kunming-3-days
    name: {zh: 昆明经典三日, en: Classic Kunming in three days}
    style: classic
    area: nanping-area
    days:
      - theme: {zh: 翠湖与老街, en: Green Lake and the old streets}
        places: [green-lake, military-academy, kunming-old-street, golden-horse-arches, nanqiang-street]
      - theme: {zh: 喀斯特奇观, en: Karst country}
        places: [stone-forest]
      - theme: {zh: 滇池山水, en: The hills and shore of Dianchi}
        places: [haigeng-dam, western-hills, ethnic-village]
  - id: kunming-4-days
    name: {zh: 昆明经典四日, en: Classic Kunming in four days}
    style: classic
    area: nanping-area
    days:
      - theme: {zh: 翠湖与老街, en: Green Lake and the old streets}
        places: [green-lake, military-academy, kunming-old-street, golden-horse-arches, nanqiang-street]
      - theme: {zh: 喀斯特奇观, en: Karst country}
        places: [stone-forest]
      - theme: {zh: 滇池山水, en: The hills and shore of Dianchi}
        places: [haigeng-dam, western-hills, ethnic-village]
      - theme: {zh: 官渡与呈贡, en: Guandu and Chenggong}
        places: [yunnan-museum, guandu-old-town, laoyuhe-wetland, dounan-flower-market]
  - id: kunming-5-days
    name: {zh: 昆明经典五日, en: Classic Kunming in five days}
    style: classic
    area: nanping-area
    days:
      - theme: {zh: 翠湖与老街, en: Green Lake and the old streets}
        places: [green-lake, military-academy, kunming-old-street, golden-horse-arches, nanqiang-street]
      - theme: {zh: 喀斯特奇观, en: Karst country}
        places: [stone-forest]
      - theme: {zh: 滇池山水, en: The hills and shore of Dianchi}
        places: [haigeng-dam, western-hills, ethnic-village]
      - theme: {zh: 官渡与呈贡, en: Guandu and Chenggong}
        places: [yunnan-museum, guandu-old-town, laoyuhe-wetland, dounan-flower-market]
      - theme: {zh: 市井与学府, en: Markets and campuses}
        places: [zhuanxin-market, lianda-museum, yunnan-university, wenlin-street, yuantong-temple]
  - id: kunming-family-3-days
    name: {zh: 昆明亲子三日, en: Kunming with children in three days}
    style: family
    area: nanping-area
    days:
      - theme: {zh: 翠湖一带, en: Around Green Lake}
        places: [green-lake, kunming-zoo, kunming-old-street]
      - theme: {zh: 喀斯特奇观, en: Karst country}
        places: [stone-forest]
      - theme: {zh: 滇池边的一天, en: A day by Dianchi Lake}
        places: [ethnic-village, haigeng-dam, haigeng-park]
  - id: kunming-slow-3-days
    name: {zh: 昆明慢游三日, en: Slow Kunming in three days}
    style: slow
    area: green-lake-area
    days:
      - theme: {zh: 翠湖慢步, en: A stroll around Green Lake}
        places: [green-lake, military-academy, wenlin-street]
      - theme: {zh: 滇池湖畔, en: The Dianchi shore}
        places: [haigeng-dam, haigeng-park, nationalities-museum]
      - theme: {zh: 老城烟火, en: Everyday life in the old city}
        places: [zhuanxin-market, kunming-old-street, golden-horse-arches]
