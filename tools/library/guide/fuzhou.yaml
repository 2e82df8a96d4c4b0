city: fuzhou
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 闽江边满城榕树的省会，有明清坊巷、老商埠和温泉，平潭岛可当天往返。, en: "A capital of banyans on the Min, with Ming and Qing lanes, an old trading quarter and hot springs. Pingtan Island is a day trip away."}
cautions:
  - kind: season
    months: [7, 8, 9]
    text: {zh: 夏天酷热，台风来时平潭的景区和跨海列车会停。, en: "Summer is very hot, and a typhoon shuts Pingtan's sights and stops the trains to it."}
usual_days: 3
icons: [three-lanes]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 2, meal: {breakfast: 12, lunch: 35, dinner: 60}}

terminals:
  - id: fuzhou-station
    kind: station
    code: FZS
    name: {zh: 福州站, en: Fuzhou Station}
    point: [26.1168, 119.3156]
  - id: fuzhou-south
    kind: station
    code: FYS
    name: {zh: 福州南站, en: Fuzhou South Station}
    point: [25.9892, 119.3866]
  - id: changle-airport
    kind: airport
    code: FOC
    name: {zh: 福州长乐国际机场, en: Fuzhou Changle International Airport}
    point: [25.9340, 119.6630]

sights:
  - id: three-lanes
    name: {zh: 三坊七巷, en: Three Lanes and Seven Alleys}
    aliases: [南后街, 严复故居, 林觉民故居, Sanfang Qixiang, Nanhou Street]
    point: [26.0856, 119.2916]
    hours: "24/7"
    ticket: 0
    minutes: [100, 180]
    fame: 5
    tags: [old_street, history, architecture, landmark, touristy]
    indoor: false
    note: {zh: 街区免费，部分宅院另收费，多在17点前后关门；节假日南后街很挤。, en: "The lanes are free; some houses charge, and most shut around 17:00. The main street is packed on holidays."}
  - id: gushan
    name: {zh: 鼓山, en: Gushan}
    aliases: [涌泉寺, 鼓山涌泉寺, 鼓山风景区, Drum Mountain, Yongquan Temple]
    point: [26.0580, 119.3900]
    hours: "07:00-17:30"
    minutes: [150, 210]
    fame: 5
    tags: [mountain, temple, history, viewpoint]
    indoor: false
    best: morning
    note: {zh: 走石阶古道上山约一小时，也可坐车；涌泉寺附近摩崖石刻很多，寺院和索道单独售票。, en: "About an hour up stone steps, or take a bus. Cliff inscriptions surround Yongquan Temple; the temple and cableway have their own tickets."}
  - id: yantai-hill
    name: {zh: 烟台山, en: Yantai Hill}
    aliases: [烟台山公园, 仓山老洋房, Yantaishan]
    point: [26.0480, 119.3110]
    hours: "24/7"
    ticket: 0
    minutes: [80, 130]
    fame: 5
    tags: [architecture, history, old_street, shopping]
    indoor: false
    note: {zh: 旧领事馆、教堂和洋房散在坡上，台阶较多。, en: "Former consulates, churches and villas on a slope with many steps."}
  - id: shangxiahang
    name: {zh: 上下杭, en: Shangxiahang}
    aliases: [上下杭历史文化街区, 三捷河]
    point: [26.0560, 119.3030]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, night_view, history]
    indoor: false
    best: evening
    note: {zh: 旧商行和会馆沿河排开，亮灯后最好看。, en: "Old trading houses and guild halls along a canal, best once the lamps are lit."}
  - id: lin-zexu
    name: {zh: 林则徐纪念馆, en: Lin Zexu Memorial Hall}
    aliases: [林文忠公祠, Lin Zexu Memorial]
    point: [26.0815, 119.2925]
    hours: "Tu-Su 08:30-17:00"
    ticket: 0
    minutes: [45, 70]
    fame: 4
    tags: [museum, memorial, history]
    indoor: true
    last_entry: 30
    note: {zh: 在南后街南端，祠堂和园子里讲他的生平与禁烟。, en: "A shrine and garden to the official who fought the opium trade, at the south end of the lanes."}
  - id: west-lake
    name: {zh: 福州西湖公园, en: Fuzhou West Lake Park}
    aliases: [西湖公园, 西湖, 福州西湖, West Lake]
    point: [26.0945, 119.2850]
    hours: "06:00-22:00"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [park, lake, garden, family]
    indoor: false
    note: {zh: 晋代开凿的湖，可划船，福建博物院就在湖边。, en: "A lake first dug in the third century, with boats and the provincial museum on its shore."}
  - id: fujian-museum
    name: {zh: 福建博物院, en: Fujian Museum}
    aliases: [福建省博物馆, 福建省博]
    point: [26.0970, 119.2825]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [museum, history, family]
    indoor: true
    last_entry: 60
    note: {zh: 看福建古代史和外销瓷；去之前查展厅开放情况。, en: Fujian's early history and export porcelain. Check which galleries are open.}
  - id: fudao
    name: {zh: 福道, en: Fudao Forest Walkway}
    aliases: [金牛山福道, Fudao, Fu Forest Trail]
    point: [26.0850, 119.2620]
    hours: "07:30-17:30"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [nature, park, viewpoint, family]
    indoor: false
    note: {zh: 架在树梢上的钢栈道，坡缓，出入口多；夏天避开中午。, en: "A gently graded steel walkway through the treetops, with many exits. Avoid summer middays."}
  - id: xichan
    name: {zh: 西禅寺, en: Xichan Temple}
    aliases: [西禅古寺]
    point: [26.0750, 119.2700]
    hours: "07:00-18:00"
    minutes: [60, 90]
    fame: 4
    tags: [temple, garden, history]
    indoor: false
    note: {zh: 唐代古刹，有放生池、报恩塔和老荔枝树。, en: "A Tang foundation with a pond, a tall pagoda and old lychee trees."}
  - id: forest-park
    name: {zh: 福州国家森林公园, en: Fuzhou National Forest Park}
    aliases: [森林公园, 福州植物园, 榕树王]
    point: [26.1500, 119.2900]
    hours: "08:00-16:30"
    ticket: 0
    minutes: [100, 150]
    fame: 4
    tags: [park, nature, garden, family]
    indoor: false
    note: {zh: 湖边有一株巨大的古榕，春天看桃花和樱花。, en: "A huge old banyan stands by the reservoir, and peach and cherry flower in spring."}
  - id: min-cruise
    name: {zh: 闽江夜游, en: Min River Night Cruise}
    aliases: [闽江游船, Min River Cruise]
    point: [26.0535, 119.3130]
    hours: "19:00-21:30"
    minutes: [60, 80]
    fame: 3
    tags: [cruise, night_view, river, touristy]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 从台江码头出发看两岸灯光，以票面船班为准。, en: Boats leave Taijiang Pier for the lit banks; go by the sailing on your ticket.}
  - id: wushan
    name: {zh: 乌山, en: Wushan Hill}
    aliases: [乌石山, 乌塔, 道山亭, Black Pagoda]
    point: [26.0790, 119.2930]
    hours: "07:00-21:30"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [park, history, viewpoint]
    indoor: false
    note: {zh: 三坊七巷南边的小山，有摩崖石刻，东麓是五代的乌塔。, en: "A low hill of inscribed rocks south of the lanes, with a tenth-century stone pagoda below."}
  - id: yushan
    name: {zh: 于山, en: Yushan Hill}
    aliases: [白塔, 于山风景区, 戚公祠, White Pagoda]
    point: [26.0810, 119.3040]
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [park, history, temple]
    indoor: false
    note: {zh: 有白塔和戚继光祠，山下是五一广场。, en: "The White Pagoda and a shrine to General Qi Jiguang, above Wuyi Square."}
  - id: zhenhai-tower
    name: {zh: 镇海楼, en: Zhenhai Tower}
    aliases: [屏山, 屏山公园]
    point: [26.1080, 119.2940]
    hours: "09:00-17:00"
    minutes: [40, 60]
    fame: 3
    tags: [viewpoint, architecture, park]
    indoor: false
    last_entry: 60
    note: {zh: 屏山顶上重建的城楼，能看老城的中轴线。, en: A rebuilt tower on Pingshan that looks down the old city's axis.}
  - id: hualin
    name: {zh: 华林寺, en: Hualin Temple}
    point: [26.1055, 119.2955]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 大殿建于964年，是中国南方现存最早的木构之一。, en: Its hall of 964 is among the oldest timber buildings in southern China.}
  - id: kaiyuan
    name: {zh: 福州开元寺, en: Fuzhou Kaiyuan Temple}
    aliases: [开元寺, Kaiyuan Temple]
    point: [26.0950, 119.2990]
    hours: "07:00-17:30"
    ticket: 0
    minutes: [35, 60]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 闹市里的古寺，有一尊很大的铁佛。, en: "An old temple among busy streets, with a great iron Buddha."}
  - id: confucian-temple
    name: {zh: 福州文庙, en: Fuzhou Confucian Temple}
    aliases: [文庙, Confucian Temple]
    point: [26.0805, 119.2975]
    hours: "08:30-17:00"
    ticket: 0
    minutes: [25, 40]
    fame: 2
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 清代的大成殿，在乌山和于山之间。, en: A Qing hall between the two pagoda hills.}
  - id: shipyard
    name: {zh: 中国船政文化城, en: Mawei Naval Shipyard}
    aliases: [船政文化城, 中国船政文化博物馆, 船政博物馆, 马尾船政, Foochow Arsenal]
    point: [25.9890, 119.4440]
    hours: "Tu-Su 09:00-17:00"
    minutes: [100, 150]
    fame: 4
    tags: [museum, history, architecture]
    indoor: false
    note: {zh: 1866年创办的船厂和学堂旧址；博物馆免费，演出等项目另收费。, en: The shipyard and naval school of 1866. The museum is free; the show and some other parts charge.}
  - id: luoxing
    name: {zh: 罗星塔公园, en: Luoxing Pagoda Park}
    aliases: [罗星塔, Luoxing Pagoda]
    point: [25.9860, 119.4560]
    ticket: 0
    minutes: [30, 50]
    fame: 2
    tags: [park, history, river]
    indoor: false
    note: {zh: 江边石塔曾是各国海船进港的航标。, en: The stone pagoda was the landmark for foreign ships at the anchorage.}
  - id: guling
    name: {zh: 鼓岭, en: Kuliang}
    aliases: [鼓岭旅游度假区, 柳杉王公园, Guling]
    point: [26.0980, 119.3960]
    hours: "08:00-21:00"
    ticket: 0
    minutes: [120, 180]
    fame: 3
    tags: [mountain, nature, history]
    indoor: false
    note: {zh: 海拔约800米的老避暑地，有石砌别墅和古柳杉；夏季周末山路会堵。, en: "An old hill resort at about 800 m, with stone villas and ancient cedars. The road jams on summer weekends."}
  - id: hot-spring-park
    name: {zh: 福州温泉公园, en: Fuzhou Hot Spring Park}
    aliases: [温泉公园, Hot Spring Park]
    point: [26.0990, 119.3110]
    hours: "05:30-22:00"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [park, family]
    indoor: false
    note: {zh: 公园本身不是浴场，泡汤要去附近的温泉店。, en: The park is for walking; the baths are in the streets nearby.}
  - id: zoo
    name: {zh: 福州动物园, en: Fuzhou Zoo}
    point: [26.1420, 119.2830]
    hours: "08:00-17:30"
    minutes: [120, 180]
    fame: 2
    tags: [zoo, family, strenuous]
    indoor: false
    note: {zh: 建在山坡上，靠近森林公园，上坡路多。, en: "On a hillside near the forest park, with a lot of uphill walking."}
  - id: houyan
    name: {zh: 猴研岛, en: Houyan Island}
    aliases: [68海里景区, 68海里, 六十八海里]
    point: [25.4620, 119.8560]
    hours: "08:30-18:00"
    minutes: [75, 110]
    fame: 4
    tags: [viewpoint, nature, landmark]
    indoor: false
    note: {zh: 在平潭，是大陆离台湾岛最近的地方；从福州开车约两小时，风很大。, en: "On Pingtan, the mainland's nearest point to the island of Taiwan. About two hours' drive from Fuzhou, and very windy."}
  - id: beigang
    name: {zh: 北港村, en: Beigang Village}
    aliases: [北港, 平潭北港村]
    point: [25.5850, 119.8260]
    hours: "24/7"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [architecture, beach, old_street]
    indoor: false
    note: {zh: 平潭东岸的石头厝渔村。, en: A fishing village of stone houses on Pingtan's east coast.}
  - id: changjiangao
    name: {zh: 长江澳风车田, en: Changjiang'ao Wind Farm}
    aliases: [长江澳, 风车海]
    point: [25.6150, 119.7830]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [beach, viewpoint]
    indoor: false
    note: {zh: 平潭北部立着风车的海滩；春末夏初的“蓝眼泪”要住岛上等，且不一定出现。, en: "A beach of wind turbines in northern Pingtan. The glowing plankton of late spring needs a night on the island, and luck."}
  - id: longwangtou
    name: {zh: 龙王头海滨浴场, en: Longwangtou Beach}
    aliases: [龙王头, 龙凤头, 龙凤头海滨浴场, 平潭岛, Pingtan Island]
    point: [25.4990, 119.8070]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [beach, family]
    indoor: false
    note: {zh: 平潭城区旁的宽沙滩，只在夏季开放的泳区下水。, en: A broad beach beside Pingtan town; swim only in the zone that opens in summer.}

eateries:
  - id: nanhou-food
    kind: street
    name: {zh: 南后街小吃, en: Nanhou Street snacks}
    point: [26.0850, 119.2918]
    hours: "09:00-22:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [snacks, fujian, touristy]
    dishes: {zh: 鱼丸、肉燕、芋泥, en: "Fish balls, pork-skinned wontons, taro paste"}
  - id: daming
    kind: street
    name: {zh: 达明美食街, en: Daming Food Street}
    aliases: [达明路]
    point: [26.0900, 119.2915]
    hours: "17:00-24:00"
    meals: [dinner]
    per_head: 50
    tags: [snacks, barbecue, local]
    dishes: {zh: 海蛎饼、捞化、烧烤, en: "Oyster fritters, rice noodle soup, skewers"}
  - id: juchunyuan
    kind: restaurant
    name: {zh: 聚春园（东街口）, en: Juchunyuan (Dongjiekou)}
    aliases: [聚春园, Juchunyuan]
    point: [26.0890, 119.2970]
    meals: [lunch, dinner]
    per_head: 180
    tags: [fujian, local]
    dishes: {zh: 佛跳墙、荔枝肉, en: "Buddha Jumps Over the Wall, lychee pork"}
  - id: antailou
    kind: restaurant
    name: {zh: 安泰楼, en: Antailou}
    point: [26.0828, 119.2960]
    meals: [lunch, dinner]
    per_head: 80
    tags: [fujian, local, snacks]
    dishes: {zh: 荔枝肉、南煎肝、太平燕, en: "Lychee pork, fried liver, wonton and egg soup"}
  - id: tongli
    kind: restaurant
    name: {zh: 同利肉燕（三坊七巷）, en: Tongli Rouyan (Three Lanes)}
    aliases: [同利肉燕]
    point: [26.0822, 119.2927]
    meals: [lunch, dinner]
    per_head: 25
    tags: [snacks, fujian]
    dishes: {zh: 肉燕, en: Pork-skinned wontons}
  - id: yonghe
    kind: restaurant
    name: {zh: 永和鱼丸（南后街）, en: Yonghe Fish Balls (Nanhou Street)}
    aliases: [永和鱼丸]
    point: [26.0860, 119.2915]
    meals: [lunch, dinner]
    per_head: 25
    tags: [snacks, fujian]
    dishes: {zh: 包馅鱼丸, en: Fish balls filled with pork}
  - id: shangxiahang-food
    kind: street
    name: {zh: 上下杭餐馆, en: Shangxiahang restaurants}
    point: [26.0558, 119.3035]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 85
    tags: [fujian, local]
    dishes: {zh: 醉排骨、爆炒双脆、花生汤, en: "Sweet and sour ribs, jellyfish with kidney, peanut soup"}
  - id: yantai-food
    kind: street
    name: {zh: 烟台山餐馆, en: Yantai Hill restaurants}
    point: [26.0490, 119.3100]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 90
    tags: [fujian, western]
    dishes: {zh: 闽菜、西式简餐, en: "Fujian dishes, light Western meals"}
  - id: gushan-food
    kind: street
    name: {zh: 鼓山下院小吃, en: Eateries at the foot of Gushan}
    point: [26.0530, 119.3720]
    meals: [breakfast, lunch]
    per_head: 35
    tags: [snacks, noodles, local]
    dishes: {zh: 锅边糊、拌面扁肉, en: "Rice sheet soup, peanut noodles with wontons"}
  - id: guling-food
    kind: street
    name: {zh: 鼓岭农家菜, en: Kuliang farmhouse kitchens}
    point: [26.0975, 119.3955]
    meals: [lunch, dinner]
    per_head: 70
    tags: [farmhouse, local]
    dishes: {zh: 白斩鸡、佛手瓜、亥菜, en: "Poached chicken, chayote, hill greens"}
  - id: pingtan-food
    kind: street
    name: {zh: 平潭城关海鲜馆, en: Seafood kitchens in Pingtan town}
    point: [25.5030, 119.7950]
    meals: [lunch, dinner]
    per_head: 90
    tags: [seafood, local]
    dishes: {zh: 海鲜、咸米时, en: "Seafood, sweet potato dumplings"}

areas:
  - id: dongjiekou-area
    name: {zh: 东街口与三坊七巷一带, en: Dongjiekou and the Three Lanes}
    aliases: [东街口, 三坊七巷, 鼓楼, Dongjiekou]
    point: [26.0880, 119.2960]
    tags: [central, old_town]
    nightly: {budget: [140, 230], comfort: [300, 520], luxury: [700, 1400]}
    note: {zh: 步行到坊巷，地铁直达两个火车站。, en: "A walk from the lanes, on the metro line to both stations."}
  - id: riverside-area
    name: {zh: 上下杭与闽江一带, en: Shangxiahang and the river}
    aliases: [上下杭, 台江]
    point: [26.0565, 119.3050]
    tags: [riverside, nightlife]
    nightly: {budget: [120, 210], comfort: [260, 480], luxury: [600, 1200]}
    note: {zh: 晚上热闹，过桥就是烟台山。, en: "Lively at night, a bridge away from Yantai Hill."}
  - id: station-area
    name: {zh: 福州站一带, en: Around Fuzhou Station}
    aliases: [福州站]
    point: [26.1130, 119.3140]
    tags: [near_station]
    nightly: {budget: [100, 170], comfort: [200, 340], luxury: [450, 750]}
    note: {zh: 便宜，适合赶早班车。, en: "Cheap, and handy for an early train."}

routes:
  - id: fuzhou-1-day
    name: {zh: 福州经典一日, en: Classic Fuzhou in one day}
    style: classic
    area: dongjiekou-area
    days:
      - theme: {zh: 坊巷与老商埠, en: The lanes and the old port}
        places: [three-lanes, lin-zexu, yantai-hill, shangxiahang]
  - id: fuzhou-2-days
    name: {zh: 福州经典两日, en: Classic Fuzhou in two days}
    style: classic
    area: dongjiekou-area
    days:
      - theme: {zh: 坊巷与老商埠, en: The lanes and the old port}
        places: [three-lanes, lin-zexu, yantai-hill, shangxiahang]
      - theme: {zh: 鼓山与船政, en: Gushan and the shipyard}
        places: [gushan, shipyard]
  - id: fuzhou-3-days
    name: {zh: 福州经典三日, en: Classic Fuzhou in three days}
    style: classic
    area: dongjiekou-area
    days:
      - theme: {zh: 坊巷与老商埠, en: The lanes and the old port}
        places: [three-lanes, lin-zexu, yantai-hill, shangxiahang]
      - theme: {zh: 鼓山与船政, en: Gushan and the shipyard}
        places: [gushan, shipyard]
      - theme: {zh: 西湖与福道, en: West Lake and the treetop walk}
        places: [west-lake, fujian-museum, fudao, xichan]
  - id: fuzhou-4-days
    name: {zh: 福州经典四日, en: Classic Fuzhou in four days}
    style: classic
    area: dongjiekou-area
    days:
      - theme: {zh: 坊巷与老商埠, en: The lanes and the old port}
        places: [three-lanes, lin-zexu, yantai-hill, shangxiahang]
      - theme: {zh: 鼓山与船政, en: Gushan and the shipyard}
        places: [gushan, shipyard]
      - theme: {zh: 西湖与福道, en: West Lake and the treetop walk}
        places: [west-lake, fujian-museum, fudao, xichan]
      - theme: {zh: 平潭海岸, en: The Pingtan coast}
        places: [houyan, longwangtou, beigang]
  - id: fuzhou-5-days
    name: {zh: 福州经典五日, en: Classic Fuzhou in five days}
    style: classic
    area: dongjiekou-area
    days:
      - theme: {zh: 坊巷与老商埠, en: The lanes and the old port}
        places: [three-lanes, lin-zexu, yantai-hill, shangxiahang]
      - theme: {zh: 鼓山与船政, en: Gushan and the shipyard}
        places: [gushan, shipyard]
      - theme: {zh: 西湖与福道, en: West Lake and the treetop walk}
        places: [west-lake, fujian-museum, fudao, xichan]
      - theme: {zh: 平潭海岸, en: The Pingtan coast}
        places: [houyan, longwangtou, beigang]
      - theme: {zh: 城北的古榕与古殿, en: Old trees and timber in the north}
        places: [forest-park, zhenhai-tower, hualin, kaiyuan]
  - id: fuzhou-family-3-days
    name: {zh: 福州亲子三日, en: Fuzhou with children in three days}
    style: family
    area: dongjiekou-area
    days:
      - theme: {zh: 三坊七巷, en: The old lanes}
        places: [three-lanes, lin-zexu]
      - theme: {zh: 动物园与大榕树, en: The zoo and the great banyan}
        places: [forest-park, zoo]
      - theme: {zh: 西湖边, en: By West Lake}
        places: [west-lake, fujian-museum]
  - id: fuzhou-slow-3-days
    name: {zh: 福州慢游三日, en: Slow Fuzhou in three days}
    style: slow
    area: dongjiekou-area
    days:
      - theme: {zh: 三坊七巷, en: The old lanes}
        places: [three-lanes, lin-zexu]
      - theme: {zh: 西湖边, en: By West Lake}
        places: [west-lake, fujian-museum]
      - theme: {zh: 闽江两岸, en: Both banks of the Min}
        places: [yantai-hill, shangxiahang]
