city: sanya
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 海南岛南端的热带海滨，几个海湾相距较远；11月至次年4月最舒服。, en: "A tropical coast at the southern tip of Hainan, with its bays far apart. It is at its best from November to April."}
cautions:
  - kind: season
    months: [6, 7, 8, 9, 10]
    text: {zh: 台风季里上岛的船和航班可能停运，行程要留余地。, en: "In the typhoon season island boats and flights may be cancelled, so leave some slack."}
  - kind: season
    months: [1, 2]
    text: {zh: 春节前后房价和机票可达平时的数倍，返程票要先订好。, en: "Around Spring Festival rooms and flights can cost several times the usual; book the way home first."}
usual_days: 4
icons: [wuzhizhou, nanshan]
costs: {taxi_start: 10, taxi_start_km: 2.5, taxi_per_km: 2.2, meal: {breakfast: 18, lunch: 50, dinner: 80}}

terminals:
  - id: sanya-station
    kind: station
    code: SEQ
    name: {zh: 三亚站, en: Sanya Station}
    point: [18.2986, 109.4886]
  - id: yalong-bay-station
    kind: station
    code: TWQ
    name: {zh: 亚龙湾站, en: Yalong Bay Station}
    point: [18.3044, 109.5983]
  - id: phoenix-airport
    kind: airport
    code: SYX
    name: {zh: 三亚凤凰国际机场, en: Sanya Phoenix International Airport}
    point: [18.3053, 109.4147]

islands:
  - id: wuzhizhou-isle
    name: {zh: 蜈支洲岛, en: Wuzhizhou Island}
    pier: {id: wuzhizhou-pier, name: {zh: 蜈支洲岛码头, en: Wuzhizhou Pier}, point: [18.2745, 109.7204]}
    landing: [18.3150, 109.7590]
    minutes: 40
    return_fare: 0
    hours: "08:00-16:00"
  - id: west-isle
    name: {zh: 西岛, en: West Island}
    pier: {id: xiaoqi-pier, name: {zh: 肖旗港码头, en: Xiaoqi Pier}, point: [18.2880, 109.3700]}
    landing: [18.2450, 109.3700]
    minutes: 30
    return_fare: 0
    hours: "08:30-16:00"

sights:
  - id: wuzhizhou
    name: {zh: 蜈支洲岛, en: Wuzhizhou Island}
    aliases: [蜈支洲, 情人桥, Wuzhizhou]
    point: [18.3111, 109.7625]
    hours: "08:00-17:30"
    ticket: 140
    minutes: [180, 270]
    fame: 5
    tags: [beach, nature, viewpoint, family, touristy]
    indoor: false
    island: wuzhizhou-isle
    best: morning
    booking: {required: false}
    note: {zh: 票价含往返船，环岛车和水上项目另付；节假日排队很久，风浪大时停航。, en: "The price includes the boat both ways; buggies and water sports are extra. Holiday queues are long, and rough seas stop the boats."}
  - id: nanshan
    name: {zh: 南山文化旅游区, en: Nanshan Cultural Tourism Zone}
    aliases: [南山, 南山寺, 南山海上观音, 海上观音, 南海观音, Nanshan, Nanshan Temple, Guanyin of Nanshan]
    point: [18.3010, 109.2080]
    hours: "08:00-17:30"
    ticket: 129
    minutes: [150, 240]
    fame: 5
    tags: [temple, landmark, garden]
    indoor: false
    best: morning
    low_season: {months: [5, 6, 7, 8, 9], ticket: 108}
    note: {zh: 108米高的观音像立在海上；园区大、遮阴少，电瓶车另付。, en: "A 108 m Guanyin stands offshore. The grounds are large with little shade, and the shuttle is extra."}
  - id: yalong-bay
    name: {zh: 亚龙湾, en: Yalong Bay}
    aliases: [亚龙湾海滩, 亚龙湾沙滩, Yalong Beach]
    point: [18.2295, 109.6370]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [beach, nature, family]
    indoor: false
    note: {zh: 沙细水清，从中心广场进公共海滩；只在有救生员的区域下水。, en: "Fine sand and clear water, with public access by the central square. Swim only where there are lifeguards."}
  - id: tianya-haijiao
    name: {zh: 天涯海角, en: Tianya Haijiao}
    aliases: [天涯海角游览区, 南天一柱, End of the Earth]
    point: [18.2935, 109.3470]
    hours: "07:30-18:20"
    ticket: 0
    minutes: [90, 130]
    fame: 5
    tags: [landmark, beach, history, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 刻字的巨石离大门有一段路，电瓶车和游船另付。, en: The inscribed boulders are a fair walk from the gate; shuttles and boats cost extra.}
  - id: tropical-paradise
    name: {zh: 亚龙湾热带天堂森林公园, en: Yalong Bay Tropical Paradise Forest Park}
    aliases: [热带天堂森林公园, 热带天堂, 亚龙湾森林公园, 过江龙索桥, Tropical Paradise Forest Park]
    point: [18.2540, 109.6380]
    hours: "07:30-18:00"
    ticket: 158
    minutes: [150, 210]
    fame: 4
    tags: [nature, mountain, viewpoint, park]
    indoor: false
    last_entry: 30
    note: {zh: 票价含上山游览车，山顶俯瞰亚龙湾；索桥和玻璃栈道另付。, en: The price includes the bus up to views over the bay; the rope bridge and glass walkway are extra.}
  - id: luhuitou
    name: {zh: 鹿回头风景区, en: Luhuitou Park}
    aliases: [鹿回头, 鹿回头公园, Luhuitou]
    point: [18.2270, 109.4960]
    hours: "08:00-22:00"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [viewpoint, park, night_view]
    indoor: false
    note: {zh: 傍晚上山，看日落和城区亮灯；观光车另付。, en: Go up late in the day for the sunset and the city lights. The shuttle is extra.}
  - id: coconut-corridor
    name: {zh: 椰梦长廊, en: Coconut Dream Corridor}
    aliases: [三亚湾, 海月广场, Sanya Bay]
    point: [18.2690, 109.4870]
    hours: "24/7"
    ticket: 0
    minutes: [45, 80]
    fame: 4
    tags: [beach, park, viewpoint, family]
    indoor: false
    note: {zh: 沿三亚湾的椰林步道，适合看日落，游泳不如亚龙湾。, en: "A palm-lined walk along Sanya Bay, better for sunsets than for swimming."}
  - id: dadonghai
    name: {zh: 大东海, en: Dadonghai Beach}
    aliases: [大东海海滩, Dadonghai]
    point: [18.2215, 109.5200]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [beach, family]
    indoor: false
    note: {zh: 离市区最近的泳滩，留意离岸流和警示旗。, en: The swimming beach nearest to town; watch for rip currents and warning flags.}
  - id: west-island
    name: {zh: 西岛, en: West Island}
    aliases: [西瑁洲岛, 西岛渔村, Xidao]
    point: [18.2400, 109.3710]
    hours: "08:30-17:30"
    ticket: 95
    minutes: [150, 210]
    fame: 4
    tags: [beach, nature, old_street, family]
    indoor: false
    island: west-isle
    note: {zh: 票价含往返船；岛上一边是海上游乐区，一边是有珊瑚石老屋的渔村。, en: "The price includes the boat both ways. Water sports take one side, and a fishing village of coral-stone houses the other."}
  - id: lost-chambers
    name: {zh: 亚特兰蒂斯失落的空间水族馆, en: Lost Chambers Aquarium}
    aliases: [失落的空间水族馆, 亚特兰蒂斯水族馆, 亚特兰蒂斯, Atlantis Aquarium, Atlantis]
    point: [18.3480, 109.7410]
    hours: "10:00-18:00"
    minutes: [90, 120]
    fame: 4
    tags: [zoo, family]
    indoor: true
    note: {zh: 不住酒店也能买票，票价随日期变化，旺季常延长开放。, en: "Open to people who are not hotel guests. Prices vary by date, and it often stays open later in high season."}
  - id: aquaventure
    name: {zh: 亚特兰蒂斯水世界, en: Aquaventure Waterpark}
    aliases: [水世界, Aquaventure, Atlantis Waterpark]
    point: [18.3460, 109.7390]
    minutes: [180, 300]
    fame: 4
    tags: [theme_park, family]
    indoor: false
    booking: {required: false}
    note: {zh: 全年开放的水上乐园，大滑道有身高限制；票价随日期变化。, en: A year-round water park with height limits on the big slides. Prices vary by date.}
  - id: duty-free
    name: {zh: 三亚国际免税城, en: Sanya International Duty Free Complex}
    aliases: [免税城, 海棠湾免税店, 三亚免税店, Duty Free Mall]
    point: [18.3580, 109.7470]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [shopping]
    indoor: true
    note: {zh: 购买离岛免税品要带证件和离岛行程，多数商品在离岛时提货。, en: Bring your ID and your booking off the island; most purchases are collected as you leave Hainan.}
  - id: houhai
    name: {zh: 后海村, en: Houhai Village}
    aliases: [后海, 皇后湾, 藤海渔村, Houhai, Queen's Bay]
    point: [18.2720, 109.7270]
    hours: "24/7"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [beach, sports]
    indoor: false
    note: {zh: 蜈支洲岛码头旁的冲浪村，秋冬浪好，初学者请跟教练。, en: A surfing village by the Wuzhizhou pier. Waves are best in autumn and winter; beginners should take a lesson.}
  - id: romance-park
    name: {zh: 三亚千古情, en: Sanya Romance Park}
    aliases: [千古情, 三亚千古情景区, 三亚宋城]
    point: [18.2930, 109.5310]
    hours: "15:00-21:30"
    minutes: [120, 180]
    fame: 4
    tags: [show, theme_park, family, touristy]
    indoor: true
    booking: {required: false}
    note: {zh: 园区加约一小时的室内歌舞，场次每天不同，以票面时间为准。, en: "A theme park around an hour-long indoor show. Times change daily, so go by your ticket."}
  - id: dongtian
    name: {zh: 大小洞天, en: Daxiao Dongtian}
    aliases: [南山大小洞天, Dongtian Park]
    point: [18.3050, 109.1517]
    hours: "07:30-18:30"
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [nature, beach, viewpoint, history]
    indoor: false
    note: {zh: 南山西侧的礁石海岸，有道教石刻和灯塔；电瓶车另付。, en: A boulder coast west of Nanshan with Taoist carvings and a lighthouse. The shuttle is extra.}
  - id: yanoda
    name: {zh: 呀诺达雨林, en: Yanoda Rainforest}
    aliases: [呀诺达, 呀诺达雨林文化旅游区, Yanoda]
    point: [18.4570, 109.6690]
    hours: "08:00-17:30"
    minutes: [180, 240]
    fame: 4
    tags: [nature, mountain, family, strenuous]
    indoor: false
    note: {zh: 在保亭，开车约一小时；栈道台阶多，雨后湿滑。, en: "In Baoting, about an hour's drive. The boardwalks have many steps and are slippery after rain."}
  - id: binglanggu
    name: {zh: 槟榔谷, en: Binglanggu}
    aliases: [槟榔谷黎苗文化旅游区, Areca Valley]
    point: [18.4020, 109.6610]
    hours: "08:00-17:30"
    minutes: [120, 180]
    fame: 3
    tags: [culture, show, touristy]
    indoor: false
    note: {zh: 看黎族船形屋、织锦和歌舞，与呀诺达顺路。, en: "Li boat-shaped houses, weaving and dance, on the road to Yanoda."}
  - id: rose-valley
    name: {zh: 亚龙湾国际玫瑰谷, en: Yalong Bay Rose Valley}
    aliases: [玫瑰谷, Rose Valley]
    point: [18.2480, 109.6000]
    hours: "08:30-17:30"
    ticket: 60
    minutes: [60, 90]
    fame: 3
    tags: [garden, family]
    indoor: false
    note: {zh: 冬春花多，夏天晒而花少。, en: "The fields are fullest in winter and spring, and hot and sparse in summer."}
  - id: phoenix-hill
    name: {zh: 凤凰岭, en: Phoenix Hill}
    aliases: [凤凰岭海誓山盟景区, Fenghuangling]
    point: [18.2510, 109.5319]
    hours: "08:00-21:00"
    ticket: 106
    minutes: [75, 110]
    fame: 3
    tags: [viewpoint, mountain]
    indoor: false
    note: {zh: 票价含往返索道，山顶能同时看到几个海湾。, en: The price includes the cableway to a view over several bays.}
  - id: tianya-town
    name: {zh: 天涯小镇, en: Tianya Town}
    aliases: [天涯镇, 蓝白小镇, 马岭社区]
    point: [18.3040, 109.3230]
    hours: "24/7"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [beach, old_street]
    indoor: false
    note: {zh: 蓝白色的临海街巷，咖啡馆多，在天涯海角西边。, en: "Blue and white lanes with cafes on the shore, just west of Tianya Haijiao."}
  - id: xiaodonghai
    name: {zh: 小东海, en: Xiaodonghai}
    point: [18.2060, 109.5010]
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [beach, nature]
    indoor: false
    note: {zh: 礁石多，不宜游泳；退潮时可看潮池，不要带走珊瑚。, en: "Too rocky for swimming, but good for rock pools at low tide. Leave the coral where it is."}
  - id: haitang-bay
    name: {zh: 海棠湾, en: Haitang Bay}
    aliases: [海棠湾海滩]
    point: [18.3330, 109.7370]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [beach]
    indoor: false
    note: {zh: 沙滩长而安静，浪大流急，不要下海游泳。, en: "A long, quiet beach whose surf and currents make swimming unsafe."}
  - id: yazhou
    name: {zh: 崖州古城, en: Yazhou Ancient City}
    aliases: [崖城学宫, 崖城, Yazhou]
    point: [18.3700, 109.1560]
    hours: "09:00-17:00"
    ticket: 0
    minutes: [50, 80]
    fame: 2
    tags: [history, architecture, old_street]
    indoor: false
    note: {zh: 旧州城留下城门、孔庙和一段骑楼街，游人少。, en: "A gate, a Confucian temple and some arcades remain of the old prefectural seat."}
  - id: monkey-island
    name: {zh: 南湾猴岛, en: Nanwan Monkey Island}
    aliases: [猴岛, Monkey Island]
    point: [18.3981, 109.9809]
    minutes: [150, 200]
    fame: 3
    tags: [zoo, nature, family]
    indoor: false
    note: {zh: 在陵水，跨海索道从疍家渔排上方经过；不要把食物拿在手里。, en: "In Lingshui, reached by a cableway over floating fish farms. Keep food out of the macaques' sight."}
  - id: egret-park
    name: {zh: 白鹭公园, en: Egret Park}
    aliases: [Bailu Park]
    point: [18.2480, 109.5130]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 2
    tags: [park, river]
    indoor: false
    note: {zh: 临春河边的市民公园，早晚能在红树林里看到白鹭。, en: A riverside park where egrets feed in the mangroves early and late.}
  - id: yacht-trip
    name: {zh: 三亚游艇出海, en: Sanya yacht trip}
    aliases: [游艇出海, 鸿洲游艇码头]
    point: [18.2330, 109.5010]
    minutes: [180, 210]
    fame: 3
    tags: [cruise, touristy]
    indoor: false
    booking: {required: true}
    note: {zh: 多从三亚河口的鸿洲码头出发，约三小时；拼船和包船价格差别很大，先问清包含哪些项目。, en: "About three hours, mostly from the Visun marina at the river mouth. Shared and private boats differ widely in price, so ask what is included."}

eateries:
  - id: first-market
    kind: street
    name: {zh: 第一市场海鲜加工店, en: First Market seafood kitchens}
    aliases: [第一市场, First Market]
    point: [18.2440, 109.5030]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 130
    tags: [seafood, hainan, touristy]
    dishes: {zh: 和乐蟹、皮皮虾、石斑鱼，先问清斤价和加工费, en: "Crab, mantis shrimp, grouper; agree the weight and cooking fee first"}
  - id: yiheng
    kind: street
    name: {zh: 亿恒夜市, en: Yiheng night market}
    point: [18.2830, 109.5000]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 60
    tags: [snacks, barbecue, local]
    dishes: {zh: 清补凉、炒冰、烧烤, en: "Coconut dessert soup, fried ice, skewers"}
  - id: dadonghai-food
    kind: street
    name: {zh: 大东海餐馆, en: Dadonghai restaurants}
    point: [18.2240, 109.5190]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 100
    tags: [seafood, hainan, western]
    dishes: {zh: 海鲜、文昌鸡、西餐, en: "Seafood, Wenchang chicken, Western dishes"}
  - id: houhai-food
    kind: street
    name: {zh: 后海村餐馆, en: Houhai Village eateries}
    point: [18.2725, 109.7260]
    hours: "10:00-23:00"
    meals: [lunch, dinner]
    per_head: 80
    tags: [seafood, snacks, western]
    dishes: {zh: 海鲜、海南粉、汉堡, en: "Seafood, Hainan noodles, burgers"}
  - id: wuzhizhou-food
    kind: street
    name: {zh: 蜈支洲岛上餐厅, en: Eateries on Wuzhizhou}
    point: [18.3140, 109.7610]
    island: wuzhizhou-isle
    meals: [lunch]
    per_head: 100
    tags: [fast_food, touristy]
    dishes: {zh: 简餐、自助餐, en: "Set meals, buffet"}
  - id: west-island-food
    kind: street
    name: {zh: 西岛渔村小馆, en: West Island village kitchens}
    point: [18.2380, 109.3730]
    island: west-isle
    meals: [lunch]
    per_head: 70
    tags: [seafood, local]
    dishes: {zh: 海鲜面、虾饼, en: "Seafood noodles, shrimp fritters"}
  - id: linwang
    kind: street
    name: {zh: 林旺夜市, en: Linwang night market}
    point: [18.3400, 109.7130]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 60
    tags: [snacks, barbecue, seafood]
    dishes: {zh: 烤生蚝、炒粉、热带水果, en: "Grilled oysters, fried noodles, tropical fruit"}
  - id: baihuagu
    kind: street
    name: {zh: 百花谷商业街餐馆, en: Baihuagu restaurants}
    aliases: [百花谷]
    point: [18.2350, 109.6340]
    hours: "11:00-21:30"
    meals: [lunch, dinner]
    per_head: 110
    tags: [hainan, seafood]
    dishes: {zh: 椰子鸡、海鲜, en: "Coconut chicken, seafood"}
  - id: tianya-food
    kind: street
    name: {zh: 天涯小镇餐馆, en: Tianya Town eateries}
    point: [18.3043, 109.3235]
    meals: [lunch, dinner]
    per_head: 75
    tags: [seafood, local]
    dishes: {zh: 海鲜、酸汤鱼, en: "Seafood, sour fish soup"}
  - id: yuanqilou
    kind: restaurant
    name: {zh: 南山缘起楼素斋, en: Yuanqilou Vegetarian Restaurant}
    aliases: [缘起楼, 南山素斋]
    point: [18.3020, 109.2060]
    meals: [lunch]
    per_head: 80
    tags: [vegetarian, buffet]
    dishes: {zh: 素食自助，在南山景区内, en: "Vegetarian buffet, inside the Nanshan grounds"}
  - id: linjie
    kind: restaurant
    name: {zh: 林姐香味海鲜（第一市场）, en: Linjie Seafood (First Market)}
    aliases: [林姐香味海鲜]
    point: [18.2435, 109.5035]
    meals: [lunch, dinner]
    per_head: 130
    tags: [seafood, hainan]
    dishes: {zh: 香辣蟹、蒜蓉蒸虾, en: "Spiced crab, prawns steamed with garlic"}
  - id: diadia
    kind: restaurant
    name: {zh: 嗲嗲的椰子鸡（大东海）, en: Diadia Coconut Chicken (Dadonghai)}
    aliases: [嗲嗲的椰子鸡]
    point: [18.2255, 109.5180]
    meals: [lunch, dinner]
    per_head: 100
    tags: [hainan, hotpot]
    dishes: {zh: 椰子鸡、煲仔饭, en: "Coconut chicken hotpot, claypot rice"}

areas:
  - id: dadonghai-area
    name: {zh: 大东海一带, en: Around Dadonghai}
    aliases: [大东海, Dadonghai]
    point: [18.2245, 109.5190]
    tags: [central, seaside, nightlife]
    nightly: {budget: [150, 280], comfort: [350, 700], luxury: [900, 2000]}
    note: {zh: 吃饭方便，去东西两边的景点都不算远；冬季涨价。, en: Easy for meals and midway between the eastern and western sights. Prices rise in winter.}
  - id: sanya-bay-area
    name: {zh: 三亚湾一带, en: Along Sanya Bay}
    aliases: [三亚湾, Sanya Bay]
    point: [18.2790, 109.4730]
    tags: [seaside, near_station]
    nightly: {budget: [130, 250], comfort: [300, 600], luxury: [800, 1600]}
    note: {zh: 离机场和火车站近，海景房较便宜。, en: "Near the airport and station, with cheaper sea views."}
  - id: yalong-area
    name: {zh: 亚龙湾度假区, en: Yalong Bay resorts}
    aliases: [亚龙湾, Yalong Bay]
    point: [18.2330, 109.6330]
    tags: [seaside, quiet]
    nightly: {budget: [250, 450], comfort: [600, 1100], luxury: [1300, 3200]}
    note: {zh: 一线酒店出门就能游泳，便宜的住处在内陆的村里。, en: The beach hotels have the best swimming; cheaper rooms are in villages inland.}
  - id: haitang-area
    name: {zh: 海棠湾度假区, en: Haitang Bay resorts}
    aliases: [海棠湾, Haitang Bay]
    point: [18.3400, 109.7350]
    tags: [seaside, quiet]
    nightly: {budget: [220, 400], comfort: [700, 1300], luxury: [1600, 4000]}
    note: {zh: 大型度假酒店多，近免税城，离市区远。, en: "Big resorts near the duty-free mall, a long ride from town."}

routes:
  - id: sanya-1-day
    name: {zh: 三亚经典一日, en: Classic Sanya in one day}
    style: classic
    area: dadonghai-area
    days:
      - theme: {zh: 南山与天涯海角, en: Nanshan and Tianya Haijiao}
        places: [nanshan, tianya-haijiao, coconut-corridor]
  - id: sanya-2-days
    name: {zh: 三亚经典两日, en: Classic Sanya in two days}
    style: classic
    area: dadonghai-area
    days:
      - theme: {zh: 南山与天涯海角, en: Nanshan and Tianya Haijiao}
        places: [nanshan, tianya-haijiao, coconut-corridor]
      - theme: {zh: 蜈支洲岛与后海, en: Wuzhizhou and Houhai}
        places: [wuzhizhou, houhai]
  - id: sanya-3-days
    name: {zh: 三亚经典三日, en: Classic Sanya in three days}
    style: classic
    area: dadonghai-area
    days:
      - theme: {zh: 南山与天涯海角, en: Nanshan and Tianya Haijiao}
        places: [nanshan, tianya-haijiao, coconut-corridor]
      - theme: {zh: 蜈支洲岛与后海, en: Wuzhizhou and Houhai}
        places: [wuzhizhou, houhai]
      - theme: {zh: 亚龙湾的山与海, en: Forest and beach at Yalong Bay}
        places: [yalong-bay, tropical-paradise, luhuitou]
  - id: sanya-4-days
    name: {zh: 三亚经典四日, en: Classic Sanya in four days}
    style: classic
    area: dadonghai-area
    days:
      - theme: {zh: 南山与天涯海角, en: Nanshan and Tianya Haijiao}
        places: [nanshan, tianya-haijiao, coconut-corridor]
      - theme: {zh: 蜈支洲岛与后海, en: Wuzhizhou and Houhai}
        places: [wuzhizhou, houhai]
      - theme: {zh: 亚龙湾的山与海, en: Forest and beach at Yalong Bay}
        places: [yalong-bay, tropical-paradise, luhuitou]
      - theme: {zh: 西岛与大东海, en: West Island and Dadonghai}
        places: [west-island, dadonghai]
  - id: sanya-5-days
    name: {zh: 三亚经典五日, en: Classic Sanya in five days}
    style: classic
    area: dadonghai-area
    days:
      - theme: {zh: 南山与天涯海角, en: Nanshan and Tianya Haijiao}
        places: [nanshan, tianya-haijiao, coconut-corridor]
      - theme: {zh: 蜈支洲岛与后海, en: Wuzhizhou and Houhai}
        places: [wuzhizhou, houhai]
      - theme: {zh: 亚龙湾的山与海, en: Forest and beach at Yalong Bay}
        places: [yalong-bay, tropical-paradise, luhuitou]
      - theme: {zh: 西岛与大东海, en: West Island and Dadonghai}
        places: [west-island, dadonghai]
      - theme: {zh: 雨林与黎寨, en: Rainforest and Li villages}
        places: [yanoda, binglanggu]
  - id: sanya-family-3-days
    name: {zh: 三亚亲子三日, en: Sanya with children in three days}
    style: family
    area: yalong-area
    days:
      - theme: {zh: 亚龙湾的沙滩, en: The sands of Yalong Bay}
        places: [yalong-bay, rose-valley]
      - theme: {zh: 水世界与水族馆, en: Slides and the aquarium}
        places: [aquaventure, lost-chambers]
      - theme: {zh: 蜈支洲岛与后海, en: Wuzhizhou and Houhai}
        places: [wuzhizhou, houhai]
  - id: sanya-slow-3-days
    name: {zh: 三亚慢游三日, en: Slow Sanya in three days}
    style: slow
    area: dadonghai-area
    days:
      - theme: {zh: 市区海边, en: The shore in town}
        places: [dadonghai, luhuitou]
      - theme: {zh: 南山与三亚湾, en: Nanshan and Sanya Bay}
        places: [nanshan, coconut-corridor]
      - theme: {zh: 亚龙湾的沙滩, en: The sands of Yalong Bay}
        places: [yalong-bay, rose-valley]
