city: emeishan
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 佛教名山脚下的小城，金顶和中山的寺院各要一天，往东约30公里是乐山大佛。, en: 'The town below a sacred Buddhist mountain, whose summit and middle slopes take a day each. The Leshan Buddha is about 30 km east.'}
cautions:
  - kind: altitude
    text: {zh: 金顶海拔3079米，比山脚冷十几度，带厚衣、慢慢走。, en: 'The summit is at 3,079 m and some 15°C colder than the town, so dress warmly and go slowly.'}
  - kind: season
    months: [12, 1, 2, 3]
    text: {zh: 冬季高处结冰，要穿冰爪，上山的车也更慢。, en: Winter ice higher up calls for crampons and slows the buses.}
  - kind: crowds
    text: {zh: 长假门票会售罄，观光车和索道要排长队。, en: 'On long holidays tickets sell out, and the buses and cableways have long queues.'}
usual_days: 2
icons: [mount-emei]
costs: {taxi_start: 7, taxi_start_km: 2, taxi_per_km: 1.8, meal: {breakfast: 12, lunch: 35, dinner: 55}}

terminals:
  - id: emeishan-station
    kind: station
    code: IXW
    name: {zh: 峨眉山站, en: Emeishan Station}
    point: [29.5786, 103.4647]
  - id: emei-station
    kind: station
    code: EMW
    name: {zh: 峨眉站, en: Emei Station}
    point: [29.5873, 103.5203]

sights:
  - id: mount-emei
    name: {zh: 峨眉山金顶, en: Mount Emei Golden Summit}
    aliases: [峨眉山景区, 金顶, 雷洞坪, Mount Emei, Mt Emei, Golden Summit]
    point: [29.572, 103.444]
    hours: "May-Oct 06:00-18:30; Nov-Apr 07:00-18:00"
    ticket: 370
    minutes: [450, 480]
    fame: 5
    tags: [mountain, temple, nature, viewpoint, landmark]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 票价含160元门票、观光车和金顶往返索道，隆冬有淡季价。从山脚坐车约两小时到雷洞坪，再步行半小时到索道；金顶海拔3079米，带厚衣，冬天要冰爪，别在猴子面前拿食物。看日出或加游万年寺、清音阁需多留一天。, en: 'The price covers ¥160 entry, the bus and the summit cableway both ways, and drops in midwinter. The bus takes about two hours, then it is a half-hour climb to the cableway. The top is at 3,079 m: bring warm clothes, and crampons in winter, and hide food from the monkeys. Sunrise or the mid-mountain temples need another day.'}
  - id: giant-buddha
    name: {zh: 乐山大佛, en: Leshan Giant Buddha}
    aliases: [大佛, 凌云寺, 凌云山, 九曲栈道, 乌尤寺, 麻浩崖墓, Giant Buddha, Leshan Buddha, Big Buddha, Wuyou Temple]
    point: [29.5469, 103.7693]
    hours: "Apr 01-Oct 07 07:30-18:30; Oct 08-Mar 31 08:00-17:30"
    ticket: 80
    minutes: [120, 180]
    fame: 5
    tags: [landmark, history, temple]
    indoor: false
    booking: {required: false}
    note: {zh: 71米高的唐代坐佛，门票含乌尤寺。下到佛脚的栈道又陡又窄，假日可排两小时以上，有时封闭维修；长假门票会售罄。, en: A seated Buddha of 71 m; the ticket includes Wuyou Temple. The steep stairs to the feet can mean a two-hour queue on holidays and sometimes close for repair. Long holidays sell out.}
  - id: baoguo-temple
    name: {zh: 报国寺, en: Baoguo Temple}
    aliases: [峨眉山报国寺, Baoguo Monastery]
    point: [29.571, 103.44]
    ticket: 8
    minutes: [45, 75]
    fame: 4
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 峨眉山脚的第一座大寺，不用买进山门票。, en: 'The first great temple at the foot of the mountain, outside its ticket gate.'}
  - id: fuhu-temple
    name: {zh: 伏虎寺, en: Fuhu Temple}
    aliases: [Crouching Tiger Temple, Fuhu Monastery]
    point: [29.564, 103.433]
    hours: "08:00-16:00"
    ticket: 6
    minutes: [50, 80]
    fame: 3
    tags: [temple, nature]
    indoor: false
    note: {zh: 楠木林里的尼众寺院，有五百罗汉堂；从报国寺步行约二十分钟。, en: 'A nunnery in tall woods, with a hall of 500 arhats, twenty minutes on foot from Baoguo.'}
  - id: dafo-chanyuan
    name: {zh: 大佛禅院, en: Dafo Chanyuan Monastery}
    aliases: [峨眉山大佛禅院, Dafo Chanyuan]
    point: [29.589, 103.49]
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [temple, garden, architecture]
    indoor: false
    note: {zh: 峨眉山市区重建的大寺院，道路平坦。, en: 'A large rebuilt monastery in the town below the mountain, all on level ground.'}
  - id: only-emei
    name: {zh: 只有峨眉山, en: Only Emei Theatre Park}
    aliases: [只有峨眉山戏剧幻城, Only Emei]
    point: [29.585, 103.456]
    minutes: [100, 150]
    fame: 3
    tags: [show, touristy]
    indoor: true
    best: evening
    booking: {required: false}
    note: {zh: 边走边看的大型演出，场次随季节变，冬季可能停演，以票面时间为准。, en: A large walk-through show. Times vary by season and it may rest in winter; go by your ticket.}
  - id: exiu-lake
    name: {zh: 峨秀湖, en: Exiu Lake}
    aliases: [峨秀湖度假区]
    point: [29.57, 103.468]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 2
    tags: [lake, park, family]
    indoor: false
    note: {zh: 峨眉山站旁的环湖步道，适合等车时散步。, en: 'A lakeside path near the mountain''s railway station, good while waiting for a train.'}
  - id: buddha-boat
    name: {zh: 乐山大佛游船, en: Giant Buddha River Cruise}
    aliases: [大佛游船, 船游大佛, Buddha boat, Buddha cruise]
    point: [29.56, 103.764]
    hours: "Apr 01-Oct 07 07:30-18:00; Oct 08-Mar 31 08:00-17:00"
    ticket: 70
    minutes: [45, 70]
    fame: 4
    tags: [cruise, river, viewpoint, family]
    indoor: false
    note: {zh: 不用爬山就能看到大佛全身，船不靠岸；涨水或大雾会停航，上船码头以票面为准。, en: 'The whole figure with no stairs; the boat does not land. Floods and fog stop it, and your ticket names the pier.'}
  - id: zhanggongqiao
    name: {zh: 张公桥好吃街, en: Zhanggongqiao Food Street}
    aliases: [张公桥, 张公桥美食街, Zhanggongqiao]
    point: [29.5725, 103.762]
    hours: "24/7"
    ticket: 0
    minutes: [45, 80]
    fame: 4
    tags: [market, night_view]
    indoor: false
    best: evening
    note: {zh: 钵钵鸡、油炸串串和甜皮鸭集中在几条街上，每样少点一些。, en: 'A few blocks of cold skewers, fried skewers and sweet-skinned duck; order a little of each.'}
  - id: oriental-buddha-park
    name: {zh: 东方佛都, en: Oriental Buddha Park}
    aliases: [Oriental Buddha Capital, Dongfang Fodu]
    point: [29.545, 103.777]
    ticket: 80
    minutes: [100, 150]
    fame: 4
    tags: [art, temple, touristy, strenuous]
    indoor: false
    note: {zh: 现代开凿的石窟和巨型佛像，紧挨大佛，但门票各买各的；台阶多。, en: 'Modern caves and huge carvings next to the old Buddha, on a separate ticket and with many steps.'}
  - id: suji
    name: {zh: 苏稽古镇, en: Suji Old Town}
    aliases: [苏稽, Suji]
    point: [29.593, 103.667]
    hours: "24/7"
    ticket: 0
    minutes: [80, 130]
    fame: 4
    tags: [old_town, river, family]
    indoor: false
    note: {zh: 跷脚牛肉的老家，饭后过石板桥到河边喝茶。, en: 'The home of the local beef soup, with a stone slab bridge and riverside tea.'}
  - id: shangzhongshun
    name: {zh: 上中顺街区, en: Shangzhongshun Quarter}
    aliases: [上中顺, 上中顺特色街区, Shangzhongshun]
    point: [29.558, 103.762]
    hours: "24/7"
    ticket: 0
    minutes: [45, 80]
    fame: 4
    tags: [old_street, shopping, night_view]
    indoor: false
    note: {zh: 老城里翻新的几条街，小吃多，走几步就是江边。, en: 'Restored streets of snack shops in the old town, a few steps from the river.'}
  - id: thousand-buddha-cliff
    name: {zh: 夹江千佛岩, en: Jiajiang Thousand Buddha Cliff}
    aliases: [千佛岩, 东风堰, Thousand Buddha Cliff]
    point: [29.7538, 103.5402]
    minutes: [80, 120]
    fame: 3
    tags: [history, art, river]
    indoor: false
    note: {zh: 青衣江边的唐代摩崖造像，崖下是仍在灌溉的东风堰。, en: Tang dynasty niches above the Qingyi River and an old canal that still waters the fields.}
  - id: guo-moruo-house
    name: {zh: 郭沫若故居, en: Guo Moruo House}
    aliases: [沫若故居, Guo Moruo's Former Residence]
    point: [29.413, 103.549]
    minutes: [50, 80]
    fame: 3
    tags: [history, museum]
    indoor: true
    note: {zh: 作家在沙湾的老宅，前店后院；先查闭馆日。, en: The writer's family shop and courtyards in Shawan; check its closing day.}
  - id: sansu-shrine
    name: {zh: 三苏祠, en: Three Su Shrine}
    aliases: [眉山三苏祠, 苏东坡故居, Sansu Shrine]
    point: [30.044, 103.829]
    minutes: [100, 150]
    fame: 3
    tags: [history, garden, museum]
    indoor: false
    booking: {required: false}
    note: {zh: 苏洵、苏轼、苏辙的故居园林，在眉山，高铁约半小时；先查闭馆日。, en: 'The garden home of the poet Su Shi, his father and his brother, half an hour by fast train in Meishan; check its closing day.'}
  - id: mid-mountain
    name: {zh: 万年寺与清音阁, en: Wannian Temple and Qingyin Pavilion}
    aliases: [万年寺, 清音阁, 一线天, 生态猴区, 白龙洞, Wannian Temple, Qingyin Pavilion]
    point: [29.572, 103.444]
    hours: "May-Oct 06:00-18:30; Nov-Apr 07:00-18:00"
    ticket: 160
    minutes: [270, 330]
    fame: 5
    tags: [temple, mountain, nature, strenuous]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 地图位置是山脚车站；从万年寺往下走到清音阁最省力。票价是进山门票，观光车、索道和寺院小门票另付；与金顶分两天游，先问能否二次进山。, en: 'The map point is the bus station below; walk downhill from Wannian to Qingyin. The price is mountain entry, without the bus, cableway or temple fee. If the summit is another day, ask about re-entry.'}
  - id: welcome-square
    name: {zh: 迎宾广场, en: Yingbin Square}
    aliases: [秀甲天下, 峨眉山迎宾广场]
    point: [29.5715, 103.445]
    hours: "24/7"
    ticket: 0
    minutes: [20, 35]
    fame: 3
    tags: [landmark, touristy]
    indoor: false
    note: {zh: 山脚的瀑布和题字，去报国寺时顺路。, en: A waterfall and inscriptions on the way to Baoguo Temple.}
  - id: feilai-hall
    name: {zh: 大庙飞来殿, en: Feilai Hall}
    aliases: [飞来殿]
    point: [29.623, 103.481]
    minutes: [40, 60]
    fame: 2
    tags: [architecture, history, temple]
    indoor: false
    note: {zh: 城北的元代木构大殿，游人很少。, en: 'A Yuan dynasty timber hall north of town, with few visitors.'}
  - id: luomu
    name: {zh: 罗目古镇, en: Luomu Old Town}
    aliases: [罗目, Luomu]
    point: [29.52, 103.478]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [50, 80]
    fame: 2
    tags: [old_town, history]
    indoor: false
    note: {zh: 没怎么翻新的老街，有木板房和老茶馆。, en: Barely restored streets of timber shops and teahouses.}
  - id: liujiang
    name: {zh: 柳江古镇, en: Liujiang Old Town}
    aliases: [烟雨柳江]
    point: [29.725, 103.23]
    hours: "24/7"
    ticket: 0
    minutes: [100, 150]
    fame: 3
    tags: [old_town, river, family]
    indoor: false
    note: {zh: 洪雅的河边古镇，有吊脚楼和老榕树；开车单程一个多小时。, en: 'Stilt houses and old banyans by a river in Hongya, over an hour each way by car.'}

eateries:
  - id: baoguo-food
    kind: street
    name: {zh: 报国寺山脚餐馆, en: Restaurants below Baoguo Temple}
    point: [29.5715, 103.447]
    hours: "07:00-21:30"
    meals: [breakfast, lunch, dinner]
    per_head: 55
    tags: [local, sichuan, touristy]
    dishes: {zh: 雪魔芋烧鸭、豆花、山笋, en: 'Duck with konjac, soft tofu, bamboo shoots'}
  - id: emei-food
    kind: street
    name: {zh: 峨眉好吃街, en: Emei town food street}
    point: [29.6, 103.49]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, sichuan, barbecue]
    dishes: {zh: 峨眉豆腐脑、卤鸭、烧烤, en: 'Soft tofu with crisp pork, braised duck, barbecue'}
  - id: zhanggongqiao-food
    kind: street
    name: {zh: 张公桥小吃店, en: Zhanggongqiao snack shops}
    point: [29.5725, 103.762]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, sichuan, spicy]
    dishes: {zh: 油炸串串、钵钵鸡、甜皮鸭, en: 'Fried skewers, cold skewers in chilli oil, sweet-skinned duck'}
  - id: dongdajie-food
    kind: street
    name: {zh: 东大街小吃, en: Dongda Street snack shops}
    aliases: [东大街]
    point: [29.56, 103.761]
    hours: "07:30-21:00"
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [local, snacks, sichuan]
    dishes: {zh: 豆腐脑、咔饼、烧麦, en: 'Savoury soft tofu, stuffed flatbread, shaomai'}
  - id: jiading-food
    kind: street
    name: {zh: 嘉定坊餐馆, en: Jiading Fang restaurants}
    point: [29.56, 103.773]
    hours: "10:00-21:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, sichuan, touristy]
    dishes: {zh: 西坝豆腐、跷脚牛肉, en: 'Xiba tofu, beef soup'}
  - id: fengsiniang
    kind: restaurant
    name: {zh: 冯四孃跷脚牛肉, en: Feng Siniang Beef Soup}
    aliases: [冯四孃, 冯四嬢]
    point: [29.585, 103.755]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, sichuan]
    dishes: {zh: 跷脚牛肉、粉蒸牛肉、血旺, en: 'Beef and offal soup, steamed beef, blood curd'}
  - id: gushixiang
    kind: restaurant
    name: {zh: 古市香跷脚牛肉, en: Gushixiang Beef Soup}
    aliases: [古市香]
    point: [29.5935, 103.6675]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, sichuan]
    dishes: {zh: 跷脚牛肉、火爆牛肝, en: 'Beef and offal soup, quick-fried liver'}
  - id: dongmen-tofu
    kind: restaurant
    name: {zh: 东门豆腐脑, en: Dongmen Soft Tofu}
    point: [29.602, 103.492]
    meals: [breakfast, lunch]
    per_head: 18
    tags: [local, snacks]
    dishes: {zh: 酥肉豆腐脑、牛肉夹饼, en: 'Soft tofu with crisp pork, beef in flatbread'}

areas:
  - id: emei-foot-area
    name: {zh: 峨眉山脚报国寺一带, en: The foot of Mount Emei}
    aliases: [报国寺, 峨眉山脚]
    point: [29.572, 103.448]
    tags: [quiet]
    nightly: {budget: [110, 200], comfort: [260, 480], luxury: [650, 1400]}
    note: {zh: 方便赶早班上山车，不少酒店有温泉；暑假和长假涨价明显。, en: 'Good for the first bus up, and many hotels have hot springs. Prices jump in summer and on long holidays.'}
  - id: town-area
    name: {zh: 峨眉山市区, en: Emeishan town centre}
    aliases: [峨眉市区]
    point: [29.599, 103.488]
    tags: [central]
    nightly: {budget: [80, 150], comfort: [180, 320], luxury: [400, 750]}
    note: {zh: 吃饭便宜，到山脚还要坐十几分钟车。, en: 'Cheaper meals, about a quarter of an hour''s ride from the mountain.'}
  - id: station-area
    name: {zh: 峨眉山站一带, en: Around Emeishan Station}
    aliases: [峨眉山站, 高铁站]
    point: [29.577, 103.465]
    tags: [near_station, lakeside]
    nightly: {budget: [100, 180], comfort: [230, 420], luxury: [550, 1200]}
    note: {zh: 靠近峨秀湖，离上山的车站也不远。, en: 'By Exiu Lake, and not far from the buses up the mountain.'}

routes:
  - id: emeishan-1-day
    name: {zh: 峨眉山经典一日, en: Classic Emeishan in one day}
    style: classic
    area: emei-foot-area
    days:
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
  - id: emeishan-2-days
    name: {zh: 峨眉山经典两日, en: Classic Emeishan in two days}
    style: classic
    area: emei-foot-area
    days:
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
      - theme: {zh: 中山的寺院与溪谷, en: Temples and streams halfway up}
        places: [mid-mountain, baoguo-temple]
  - id: emeishan-3-days
    name: {zh: 峨眉山经典三日, en: Classic Emeishan in three days}
    style: classic
    area: emei-foot-area
    days:
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
      - theme: {zh: 中山的寺院与溪谷, en: Temples and streams halfway up}
        places: [mid-mountain, baoguo-temple]
      - theme: {zh: 乐山大佛, en: The Giant Buddha}
        places: [giant-buddha, buddha-boat, zhanggongqiao]
  - id: emeishan-4-days
    name: {zh: 峨眉山经典四日, en: Classic Emeishan in four days}
    style: classic
    area: emei-foot-area
    days:
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
      - theme: {zh: 中山的寺院与溪谷, en: Temples and streams halfway up}
        places: [mid-mountain, baoguo-temple]
      - theme: {zh: 乐山大佛, en: The Giant Buddha}
        places: [giant-buddha, buddha-boat, zhanggongqiao]
      - theme: {zh: 山脚的寺院, en: Temples under the mountain}
        places: [fuhu-temple, dafo-chanyuan, only-emei]
  - id: emeishan-5-days
    name: {zh: 峨眉山经典五日, en: Classic Emeishan in five days}
    style: classic
    area: emei-foot-area
    days:
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
      - theme: {zh: 中山的寺院与溪谷, en: Temples and streams halfway up}
        places: [mid-mountain, baoguo-temple]
      - theme: {zh: 乐山大佛, en: The Giant Buddha}
        places: [giant-buddha, buddha-boat, zhanggongqiao]
      - theme: {zh: 山脚的寺院, en: Temples under the mountain}
        places: [fuhu-temple, dafo-chanyuan, only-emei]
      - theme: {zh: 古镇与石刻, en: An old town and cliff carvings}
        places: [liujiang, thousand-buddha-cliff]
  - id: emeishan-family-3-days
    name: {zh: 峨眉山亲子三日, en: Emeishan with children in three days}
    style: family
    area: emei-foot-area
    days:
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
      - theme: {zh: 乐山大佛, en: The Giant Buddha}
        places: [giant-buddha, buddha-boat, zhanggongqiao]
      - theme: {zh: 山脚与湖边, en: The foot of the mountain and the lake}
        places: [baoguo-temple, exiu-lake, welcome-square]
  - id: emeishan-slow-3-days
    name: {zh: 峨眉山慢游三日, en: Slow Emeishan in three days}
    style: slow
    area: emei-foot-area
    days:
      - theme: {zh: 山脚的寺院, en: Temples under the mountain}
        places: [baoguo-temple, fuhu-temple]
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
      - theme: {zh: 船上看大佛, en: The Buddha from the water}
        places: [buddha-boat, suji]
