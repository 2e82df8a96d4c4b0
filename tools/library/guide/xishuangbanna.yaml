city: xishuangbanna
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 澜沧江边的热带雨林和傣族村寨，以景洪为落脚点；11月至次年4月是旱季。边境方向有检查站，随身带证件。, en: "Rainforest and Dai villages on the Mekong, seen from Jinghong. The dry season is November to April. Carry your ID for the checkpoints toward the border."}
cautions:
  - kind: season
    months: [1, 2, 4]
    text: {zh: 春节和4月中旬泼水节期间房价可达平时的数倍。, en: "Rooms can cost several times the usual at Spring Festival and the mid-April Water Splashing Festival."}
  - kind: season
    months: [6, 7, 8, 9]
    text: {zh: 雨季几乎每天有阵雨，雨林步道湿滑，要带雨具和驱蚊水。, en: "It rains most days in the wet season and forest paths are slippery; bring rain gear and repellent."}
usual_days: 4
icons: [botanical-garden, starlight-market]
costs: {taxi_start: 8, taxi_start_km: 2.5, taxi_per_km: 2.2, meal: {breakfast: 15, lunch: 40, dinner: 65}}

terminals:
  - id: xishuangbanna-station
    kind: station
    code: ENM
    name: {zh: 西双版纳站, en: Xishuangbanna Station}
    point: [21.9861, 100.7718]
  - id: gasa-airport
    kind: airport
    code: JHG
    name: {zh: 西双版纳嘎洒国际机场, en: Xishuangbanna Gasa International Airport}
    point: [21.9747, 100.7626]

sights:
  - id: botanical-garden
    name: {zh: 中科院西双版纳热带植物园, en: Xishuangbanna Tropical Botanical Garden}
    aliases: [中科院植物园, 热带植物园, 植物园, 勐仑植物园, 版纳植物园, Tropical Botanical Garden, Botanical Garden]
    point: [21.9300, 101.2520]
    hours: "08:00-18:00"
    ticket: 80
    minutes: [210, 300]
    fame: 5
    tags: [garden, nature, science, family]
    indoor: false
    best: morning
    note: {zh: 在勐仑，开车约一小时；西区看花木，东区是雨林，电瓶车另付。王莲夏秋最好。, en: "At Menglun, about an hour's drive. Gardens lie west and rainforest east, and the shuttle is extra. The giant water lilies peak in summer and autumn."}
  - id: starlight-market
    name: {zh: 星光夜市, en: Starlight Night Market}
    aliases: [告庄夜市, 告庄星光夜市, 六国水上市场, Gaozhuang Night Market]
    point: [22.0090, 100.8190]
    hours: "18:00-23:30"
    ticket: 0
    minutes: [75, 120]
    fame: 5
    tags: [market, night_view, shopping, touristy]
    indoor: false
    best: evening
    note: {zh: 大金塔下成片的摊位，晚上很挤；换装拍照先谈好总价。, en: "A sea of stalls under the golden pagoda, very crowded. Agree the full price of a costume shoot first."}
  - id: elephant-valley
    name: {zh: 野象谷, en: Wild Elephant Valley}
    aliases: [Elephant Valley]
    point: [22.1760, 100.8570]
    hours: "08:00-18:00"
    ticket: 60
    minutes: [150, 210]
    fame: 5
    tags: [nature, zoo, family, touristy]
    indoor: false
    last_entry: 90
    note: {zh: 高架栈道穿过雨林，野象不一定出现，平时看到的多是圈养象；索道另付。, en: "A raised walkway crosses the forest. Wild herds appear only by luck, and most elephants you see are captive. The cableway is extra."}
  - id: manting
    name: {zh: 曼听公园, en: Manting Park}
    aliases: [曼听御花园, Manting Imperial Garden]
    point: [22.0000, 100.8080]
    hours: "08:00-17:00"
    ticket: 40
    minutes: [75, 120]
    fame: 5
    tags: [garden, park, history, family]
    indoor: false
    note: {zh: 昔日傣王的花园，与总佛寺相邻；晚上的篝火演出另售票。, en: "The former garden of the Dai kings, beside the main temple. The evening bonfire show has its own ticket."}
  - id: zongfo
    name: {zh: 总佛寺, en: Zongfo Temple}
    aliases: [西双版纳总佛寺, Wat Pajie]
    point: [21.9985, 100.8055]
    hours: "08:00-17:30"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [temple, architecture]
    indoor: false
    note: {zh: 当地南传佛教的中心；进殿脱鞋，衣服要遮肩过膝。, en: "The region's chief Theravada temple. Take off your shoes for the halls, and cover shoulders and knees."}
  - id: gaozhuang
    name: {zh: 告庄西双景, en: Gaozhuang}
    aliases: [告庄, 大金塔, 景洪大金塔, Golden Pagoda]
    point: [22.0075, 100.8170]
    hours: "24/7"
    ticket: 0
    minutes: [50, 80]
    fame: 4
    tags: [architecture, landmark, shopping, touristy]
    indoor: false
    note: {zh: 围着大金塔新建的街区，白天清静，傍晚才热闹。, en: "A modern quarter around a golden pagoda, quiet until late afternoon."}
  - id: dai-garden
    name: {zh: 傣族园, en: Dai Minority Park}
    aliases: [西双版纳傣族园, 橄榄坝, 曼春满佛寺, Dai Garden, Ganlanba]
    point: [21.8480, 100.9480]
    hours: "09:30-17:00"
    ticket: 45
    minutes: [150, 210]
    fame: 4
    tags: [culture, architecture, temple, show, family]
    indoor: false
    note: {zh: 五个仍有人住的傣寨；每天下午有泼水活动，演出等另收费，想参加要带换洗衣服。, en: "Five lived-in Dai villages. Water splashing is staged each afternoon, so bring dry clothes; shows cost extra."}
  - id: primeval-forest
    name: {zh: 西双版纳原始森林公园, en: Xishuangbanna Primeval Forest Park}
    aliases: [原始森林公园, Primeval Forest Park, Primitive Forest Park]
    point: [22.0306, 100.8730]
    hours: "08:00-18:00"
    ticket: 45
    minutes: [150, 210]
    fame: 4
    tags: [nature, park, family, touristy]
    indoor: false
    note: {zh: 离城最近的雨林景区，孔雀放飞有固定场次；电瓶车另付。, en: "The rainforest park nearest to town, with peacocks flown at set times. The shuttle is extra."}
  - id: wangtianshu
    name: {zh: 望天树, en: Wangtianshu}
    aliases: [望天树景区, 空中走廊, Sky Tree]
    point: [21.6220, 101.5850]
    hours: "08:30-18:00"
    minutes: [180, 240]
    fame: 4
    tags: [nature, viewpoint]
    indoor: false
    note: {zh: 在勐腊，单程开车约两个半小时，要留一整天；树冠走廊和游船按套票收费，恐高者慎上。, en: "In Mengla, about two and a half hours each way, so allow a day. The canopy walk, no place for vertigo, and the boat are sold in packages."}
  - id: mengle
    name: {zh: 勐泐大佛寺, en: Mengle Temple}
    aliases: [大佛寺, 勐泐文化旅游区, Mengle Great Buddha Temple]
    point: [21.9680, 100.8000]
    hours: "08:00-18:00"
    minutes: [90, 140]
    fame: 4
    tags: [temple, viewpoint, architecture]
    indoor: false
    note: {zh: 殿宇顺山而上，高处能看景洪全城；台阶多，可另付费坐车。, en: "Halls climb a hill to a view over Jinghong. There are many steps, or a paid shuttle."}
  - id: jinuo
    name: {zh: 基诺山寨, en: Jinuo Mountain Village}
    aliases: [基诺山, 基诺族山寨, Jinuo Village]
    point: [22.0658, 100.9835]
    hours: "09:00-16:20"
    ticket: 160
    minutes: [100, 150]
    fame: 3
    tags: [culture, show, touristy]
    indoor: false
    note: {zh: 跟讲解看基诺族的大鼓舞和民俗；附近的雨林徒步是另一个项目，需请向导。, en: "A guided visit with Jinuo drum dancing. The rainforest treks nearby are separate, and need a guide."}
  - id: flower-garden
    name: {zh: 热带花卉园, en: Tropical Flower Garden}
    aliases: [西双版纳热带花卉园, 花卉园]
    point: [22.0143, 100.7852]
    hours: "07:30-18:00"
    ticket: 40
    minutes: [75, 120]
    fame: 3
    tags: [garden, family]
    indoor: false
    note: {zh: 市区里的热带花木和果树园，路平好走。, en: Tropical flowers and fruit trees on level paths in town.}
  - id: river-cruise
    name: {zh: 澜沧江游船, en: Lancang River Cruise}
    aliases: [澜沧江夜游, 澜沧江游轮, Mekong Cruise]
    point: [22.0150, 100.8060]
    hours: "18:30-21:30"
    minutes: [90, 120]
    fame: 3
    tags: [cruise, river, show, night_view, touristy]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 船上有歌舞，票价看船和是否含餐，以票面时间和码头为准。, en: "Dancing on board, at a price that depends on the boat and meal. Go by the time and pier on your ticket."}
  - id: riverside-park
    name: {zh: 滨江公园, en: Riverside Park}
    aliases: [西双版纳滨江公园, 澜沧江边]
    point: [22.0103, 100.8038]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 2
    tags: [river, park]
    indoor: false
    note: {zh: 傍晚沿澜沧江散步，雨季不要下到河滩。, en: A late walk along the Mekong; keep off the shore in the rains.}
  - id: manzhang
    name: {zh: 曼掌村, en: Manzhang Village}
    aliases: [曼掌]
    point: [22.0820, 100.8870]
    minutes: [60, 90]
    fame: 3
    tags: [culture, family]
    indoor: false
    note: {zh: 去野象谷路上的傣寨，可体验造纸和制陶。, en: "A Dai village on the way to the elephants, with paper-making and pottery to try."}
  - id: mange
    name: {zh: 曼阁佛寺, en: Mange Temple}
    point: [22.0230, 100.8030]
    hours: "08:30-17:00"
    minutes: [25, 40]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 澜沧江北岸的老佛寺，游人少。, en: "An old, little-visited temple on the north bank."}
  - id: medicinal-garden
    name: {zh: 南药园, en: Southern Medicinal Garden}
    aliases: [西双版纳南药园]
    point: [22.0060, 100.7870]
    hours: "08:30-18:00"
    minutes: [50, 80]
    fame: 2
    tags: [garden, science]
    indoor: false
    note: {zh: 市区里荫凉的药用植物园。, en: A shady garden of medicinal plants in town.}
  - id: nationalities-museum
    name: {zh: 西双版纳民族博物馆, en: Xishuangbanna Nationalities Museum}
    aliases: [民族博物馆, 勐泐博物馆]
    point: [21.9690, 100.8100]
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [museum, culture, history]
    indoor: true
    note: {zh: 看贝叶经、服饰和各民族的生活；先查闭馆日。, en: "Palm-leaf scriptures, dress and daily life of the region's peoples. Check its closing day."}
  - id: nannuo
    name: {zh: 南糯山, en: Nannuo Mountain}
    aliases: [南糯山古茶园, 半坡老寨, Nannuoshan]
    point: [21.9400, 100.6100]
    ticket: 0
    minutes: [120, 180]
    fame: 3
    tags: [mountain, nature, culture]
    indoor: false
    note: {zh: 哈尼族的古茶山，春茶季最热闹；山路弯多，比城里凉。, en: "Ancient tea trees among Hani villages, busiest at the spring picking. The road winds, and it is cooler than town."}
  - id: mandian
    name: {zh: 曼典瀑布, en: Mandian Waterfall}
    point: [22.1150, 100.6700]
    hours: "08:00-18:00"
    minutes: [90, 130]
    fame: 2
    tags: [nature, river]
    indoor: false
    note: {zh: 沿雨林小路走到瀑布，雨季水大路滑，先问是否开放。, en: "A forest path leads to the fall. It is slippery in the rains, so ask whether it is open."}
  - id: jingzhen
    name: {zh: 景真八角亭, en: Jingzhen Octagonal Pavilion}
    aliases: [八角亭]
    point: [21.9570, 100.3050]
    hours: "08:00-18:00"
    minutes: [30, 45]
    fame: 2
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 勐海以西的清代佛教建筑，屋檐层层叠起。, en: "A Buddhist hall of 1701 with tier on tier of gables, west of Menghai."}
  - id: mengjinglai
    name: {zh: 勐景来, en: Mengjinglai}
    aliases: [中缅第一寨]
    point: [21.7050, 100.1000]
    hours: "08:00-18:00"
    ticket: 50
    minutes: [90, 130]
    fame: 3
    tags: [culture, temple, architecture]
    indoor: false
    note: {zh: 打洛的边境傣寨，有塔林；单程开车两个多小时，带好证件。, en: "A Dai village with a field of stupas on the Myanmar border, over two hours each way. Bring your ID."}
  - id: banyan
    name: {zh: 独树成林, en: One Tree Forest}
    aliases: [打洛独树成林]
    point: [21.6780, 100.0400]
    hours: "08:00-18:00"
    minutes: [40, 60]
    fame: 2
    tags: [nature, park]
    indoor: false
    note: {zh: 一棵垂下许多支柱根的大榕树，可与勐景来同游。, en: "A single banyan on dozens of prop roots, to pair with Mengjinglai."}

eateries:
  - id: starlight-food
    kind: street
    name: {zh: 星光夜市小吃摊, en: Starlight Night Market stalls}
    point: [22.0088, 100.8188]
    hours: "18:00-23:30"
    meals: [dinner]
    per_head: 55
    tags: [snacks, barbecue, yunnan, touristy]
    dishes: {zh: 舂鸡脚、包烧、老挝冰咖啡, en: "Pounded chicken feet, banana-leaf parcels, Lao iced coffee"}
  - id: gaozhuang-food
    kind: street
    name: {zh: 告庄傣味餐馆, en: Gaozhuang Dai restaurants}
    point: [22.0065, 100.8160]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, yunnan, southeast_asian]
    dishes: {zh: 手抓饭、菠萝饭、香茅草烤鱼, en: "Rice platters, pineapple rice, lemongrass fish"}
  - id: jiangbian-food
    kind: street
    name: {zh: 曼听路傣味餐馆, en: Manting Road Dai restaurants}
    point: [22.0020, 100.8040]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, yunnan, spicy, barbecue]
    dishes: {zh: 傣味烧烤、酸笋煮鸡、喃咪, en: "Dai barbecue, chicken with sour bamboo, vegetable dips"}
  - id: market-food
    kind: street
    name: {zh: 景洪集贸市场小吃, en: Jinghong market stalls}
    point: [22.0130, 100.7930]
    hours: "07:00-14:00"
    meals: [breakfast, lunch]
    per_head: 20
    tags: [snacks, noodles, local]
    dishes: {zh: 米干、糯米饭、泡鲁达, en: "Flat rice noodles, sticky rice, coconut dessert"}
  - id: meimei
    kind: restaurant
    name: {zh: 美美咖啡, en: Meimei Cafe}
    point: [22.0060, 100.7970]
    meals: [breakfast, lunch, dinner]
    per_head: 65
    tags: [western, yunnan]
    dishes: {zh: 西式早餐、傣味简餐, en: "Western breakfasts, simple Dai dishes"}
  - id: manfeilong
    kind: restaurant
    name: {zh: 曼飞龙烤鸡（景洪）, en: Manfeilong Roast Chicken (Jinghong)}
    aliases: [曼飞龙烤鸡]
    point: [21.9930, 100.7950]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, barbecue, yunnan]
    dishes: {zh: 烤鸡、糯米饭, en: "Roast chicken, sticky rice"}
  - id: menglun-food
    kind: street
    name: {zh: 勐仑镇餐馆, en: Menglun eateries}
    point: [21.9350, 101.2480]
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, yunnan]
    dishes: {zh: 米线、傣味家常菜, en: "Rice noodles, Dai home cooking"}
  - id: dai-garden-food
    kind: street
    name: {zh: 傣族园傣家乐, en: Family kitchens in the Dai park}
    point: [21.8485, 100.9485]
    meals: [lunch]
    per_head: 60
    tags: [farmhouse, local, yunnan]
    dishes: {zh: 烤鱼、竹筒饭, en: "Grilled fish, bamboo rice"}
  - id: elephant-food
    kind: street
    name: {zh: 野象谷门口餐馆, en: Eateries at the elephant valley gate}
    point: [22.1750, 100.8580]
    meals: [lunch]
    per_head: 55
    tags: [local, touristy]
    dishes: {zh: 米线、傣味套餐, en: "Rice noodles, Dai set meals"}
  - id: nannuo-food
    kind: street
    name: {zh: 南糯山哈尼农家菜, en: Nannuo Hani kitchens}
    point: [21.9405, 100.6105]
    meals: [lunch]
    per_head: 60
    tags: [farmhouse, yunnan]
    dishes: {zh: 鸡肉稀饭、茶叶炒蛋, en: "Chicken congee, eggs fried with tea leaves"}

areas:
  - id: gaozhuang-area
    name: {zh: 告庄一带, en: In and around Gaozhuang}
    aliases: [告庄, 告庄西双景, Gaozhuang]
    point: [22.0060, 100.8180]
    tags: [nightlife, riverside]
    nightly: {budget: [110, 220], comfort: [280, 550], luxury: [750, 1600]}
    note: {zh: 客栈多，步行到夜市；晚上吵，也容易堵车。, en: Many inns a walk from the night market; loud and jammed in the evening.}
  - id: downtown-area
    name: {zh: 泼水广场一带, en: Around Water Splashing Square}
    aliases: [泼水广场, 景洪市区]
    point: [22.0040, 100.7970]
    tags: [central]
    nightly: {budget: [90, 180], comfort: [220, 420], luxury: [550, 1000]}
    note: {zh: 吃饭便宜，离曼听公园、车站和机场都近。, en: "Cheaper meals, and close to Manting Park, the station and the airport."}
  - id: resort-area
    name: {zh: 曼弄枫度假区, en: Mannongfeng resort area}
    aliases: [曼弄枫]
    point: [21.9720, 100.7960]
    tags: [quiet]
    nightly: {budget: [120, 220], comfort: [300, 550], luxury: [800, 1800]}
    note: {zh: 城南带泳池的酒店多，出门要打车。, en: "Hotels with pools south of town, a taxi ride from most things."}

routes:
  - id: xishuangbanna-1-day
    name: {zh: 西双版纳经典一日, en: Classic Xishuangbanna in one day}
    style: classic
    area: gaozhuang-area
    days:
      - theme: {zh: 景洪的佛寺与夜市, en: Jinghong's temples and night market}
        places: [manting, starlight-market, zongfo, mengle, gaozhuang]
  - id: xishuangbanna-2-days
    name: {zh: 西双版纳经典两日, en: Classic Xishuangbanna in two days}
    style: classic
    area: gaozhuang-area
    days:
      - theme: {zh: 景洪的佛寺与夜市, en: Jinghong's temples and night market}
        places: [manting, starlight-market, zongfo, mengle, gaozhuang]
      - theme: {zh: 热带植物园, en: The botanical garden}
        places: [botanical-garden]
  - id: xishuangbanna-3-days
    name: {zh: 西双版纳经典三日, en: Classic Xishuangbanna in three days}
    style: classic
    area: gaozhuang-area
    days:
      - theme: {zh: 景洪的佛寺与夜市, en: Jinghong's temples and night market}
        places: [manting, starlight-market, zongfo, mengle, gaozhuang]
      - theme: {zh: 热带植物园, en: The botanical garden}
        places: [botanical-garden]
      - theme: {zh: 大象与雨林, en: Elephants and rainforest}
        places: [elephant-valley, primeval-forest]
  - id: xishuangbanna-4-days
    name: {zh: 西双版纳经典四日, en: Classic Xishuangbanna in four days}
    style: classic
    area: gaozhuang-area
    days:
      - theme: {zh: 景洪的佛寺与夜市, en: Jinghong's temples and night market}
        places: [manting, starlight-market, zongfo, mengle, gaozhuang]
      - theme: {zh: 热带植物园, en: The botanical garden}
        places: [botanical-garden]
      - theme: {zh: 大象与雨林, en: Elephants and rainforest}
        places: [elephant-valley, primeval-forest]
      - theme: {zh: 傣寨与澜沧江, en: Dai villages and the Mekong}
        places: [dai-garden, river-cruise]
  - id: xishuangbanna-5-days
    name: {zh: 西双版纳经典五日, en: Classic Xishuangbanna in five days}
    style: classic
    area: gaozhuang-area
    days:
      - theme: {zh: 景洪的佛寺与夜市, en: Jinghong's temples and night market}
        places: [manting, starlight-market, zongfo, mengle, gaozhuang]
      - theme: {zh: 热带植物园, en: The botanical garden}
        places: [botanical-garden]
      - theme: {zh: 大象与雨林, en: Elephants and rainforest}
        places: [elephant-valley, primeval-forest]
      - theme: {zh: 望天树, en: The canopy walk}
        places: [wangtianshu]
      - theme: {zh: 傣寨与澜沧江, en: Dai villages and the Mekong}
        places: [dai-garden, river-cruise]
  - id: xishuangbanna-family-3-days
    name: {zh: 西双版纳亲子三日, en: Xishuangbanna with children in three days}
    style: family
    area: gaozhuang-area
    days:
      - theme: {zh: 御花园与夜市, en: The royal garden and the night market}
        places: [manting, starlight-market, zongfo]
      - theme: {zh: 大象与傣寨, en: Elephants and a Dai village}
        places: [elephant-valley, manzhang]
      - theme: {zh: 热带植物园, en: The botanical garden}
        places: [botanical-garden]
  - id: xishuangbanna-slow-3-days
    name: {zh: 西双版纳慢游三日, en: Slow Xishuangbanna in three days}
    style: slow
    area: downtown-area
    days:
      - theme: {zh: 御花园与夜市, en: The royal garden and the night market}
        places: [manting, starlight-market, zongfo]
      - theme: {zh: 热带植物园, en: The botanical garden}
        places: [botanical-garden]
      - theme: {zh: 花园与江边, en: Flowers and the riverbank}
        places: [flower-garden, riverside-park]
