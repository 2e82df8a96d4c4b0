city: zhuhai
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 紧邻澳门的海滨城市，有情侣路、长隆和一串海岛；去澳门需另备有效证件和签注。, en: "A seaside city next to Macau, with Lovers' Road, Chimelong and a string of islands. Crossing to Macau needs its own travel documents."}
cautions:
  - kind: season
    months: [6, 7, 8, 9, 10]
    text: {zh: 台风或大风时轮渡停航，可能被困在岛上，别把海岛排在返程前一天。, en: "Typhoons and gales stop the ferries and can strand you, so keep the islands away from your last days."}
usual_days: 3
icons: [lovers-road, ocean-kingdom]
costs: {taxi_start: 10, taxi_start_km: 2.5, taxi_per_km: 2.6, meal: {breakfast: 18, lunch: 45, dinner: 75}}

terminals:
  - id: zhuhai-station
    kind: station
    code: ZHQ
    name: {zh: 珠海站, en: Zhuhai Station}
    point: [22.2181, 113.5439]
  - id: mingzhu-station
    kind: station
    code: MFQ
    name: {zh: 明珠站, en: Mingzhu Station}
    point: [22.2713, 113.5103]
  - id: jinwan-airport
    kind: airport
    code: ZUH
    name: {zh: 珠海金湾机场, en: Zhuhai Jinwan Airport}
    point: [22.0081, 113.3760]
  - id: jiuzhou-port
    kind: port
    code: null
    name: {zh: 九洲港, en: Jiuzhou Port}
    point: [22.2410, 113.5860]

islands:
  - id: wailingding-isle
    name: {zh: 外伶仃岛, en: Wailingding Island}
    pier: {id: xiangzhou-port, name: {zh: 香洲港, en: Xiangzhou Port}, point: [22.2920, 113.5810]}
    landing: [22.1030, 114.0260]
    minutes: 100
    return_fare: 280
    booking: {required: true}
  - id: dongao-isle
    name: {zh: 东澳岛, en: Dong'ao Island}
    pier: {id: xiangzhou-port, name: {zh: 香洲港, en: Xiangzhou Port}, point: [22.2920, 113.5810]}
    landing: [22.0240, 113.7100]
    minutes: 80
    booking: {required: true}
  - id: guishan-isle
    name: {zh: 桂山岛, en: Guishan Island}
    pier: {id: xiangzhou-port, name: {zh: 香洲港, en: Xiangzhou Port}, point: [22.2920, 113.5810]}
    landing: [22.1350, 113.8190]
    minutes: 70
    booking: {required: true}

sights:
  - id: ocean-kingdom
    name: {zh: 长隆海洋王国, en: Chimelong Ocean Kingdom}
    aliases: [珠海长隆, 长隆, 海洋王国, Ocean Kingdom, Chimelong]
    point: [22.1010, 113.5350]
    hours: "10:00-20:00"
    ticket: 450
    minutes: [300, 450]
    fame: 5
    tags: [theme_park, zoo, family, show]
    indoor: false
    booking: {required: false}
    note: {zh: 鲸鲨馆、游乐设施和晚间表演要留一整天；票价和闭园时间随日期变化，假期排队很长。, en: "Whale sharks, rides and an evening show fill a day. Prices and closing times vary by date, and holiday queues are long."}
  - id: lovers-road
    name: {zh: 情侣路与珠海渔女, en: Lovers' Road and the Fisher Girl}
    aliases: [情侣路, 珠海渔女, 渔女, 渔女像, 香炉湾, Lovers' Road, Lovers Road, Fisher Girl]
    point: [22.2650, 113.5830]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 5
    tags: [landmark, beach, viewpoint, touristy]
    indoor: false
    note: {zh: 海滨路很长，最值得走的是香炉湾沙滩到渔女像这一段。, en: The shore road is very long; the stretch to walk runs from Xianglu Bay beach to the statue.}
  - id: opera-house
    name: {zh: 珠海大剧院, en: Zhuhai Opera House}
    aliases: [日月贝, 日月贝大剧院, Sun and Moon Shells]
    point: [22.2855, 113.5900]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 5
    tags: [landmark, architecture, night_view]
    indoor: false
    best: evening
    note: {zh: 两片贝壳入夜亮灯；外面的广场免费，进剧院要另买票。, en: The two shells are lit after dark. The plaza is free; going inside needs a ticket.}
  - id: new-yuanming
    name: {zh: 圆明新园, en: New Yuanming Palace}
    aliases: [New Yuan Ming Palace]
    point: [22.2450, 113.5330]
    hours: "09:00-17:30"
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [garden, architecture, park, family]
    indoor: false
    note: {zh: 仿建北京圆明园的部分景观，演出和游船另收费。, en: A partial copy of Beijing's Old Summer Palace. Shows and boats cost extra.}
  - id: spaceship
    name: {zh: 长隆宇宙飞船, en: Chimelong Spaceship}
    aliases: [宇宙飞船, 长隆飞船乐园]
    point: [22.0970, 113.5240]
    minutes: [240, 330]
    fame: 4
    tags: [theme_park, zoo, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 大型室内海洋乐园，适合雨天和酷暑；与海洋王国分开售票。, en: "A huge indoor marine park for wet or hot days, ticketed apart from Ocean Kingdom."}
  - id: bridge-cruise
    name: {zh: 港珠澳大桥海上游, en: Hong Kong-Zhuhai-Macao Bridge Cruise}
    aliases: [港珠澳大桥, 九洲港游船, Bridge Cruise, HZMB]
    point: [22.2410, 113.5870]
    minutes: [90, 120]
    fame: 4
    tags: [cruise, landmark, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 从九洲港坐船近看大桥，不出境；每天班次不多，以票面时间为准。, en: "A boat from Jiuzhou Port passes the bridge without crossing the border. Sailings are few, so go by your ticket."}
  - id: jingshan
    name: {zh: 景山公园, en: Jingshan Park}
    aliases: [石景山, 石景山公园, 景山索道, Shijingshan]
    point: [22.2600, 113.5710]
    hours: "08:00-18:30"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [park, viewpoint, family, mountain]
    indoor: false
    note: {zh: 山顶俯瞰香炉湾；索道和滑道另收费。, en: The top looks over Xianglu Bay; the cableway and toboggan cost extra.}
  - id: zhuhai-museum
    name: {zh: 珠海博物馆, en: Zhuhai Museum}
    aliases: [珠海市博物馆]
    point: [22.2960, 113.5720]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [museum, history]
    indoor: true
    last_entry: 30
    note: {zh: 海边的新馆，讲本地考古和近代人物，隔壁是规划展览馆。, en: "Local archaeology and modern history by the sea, next to the planning hall."}
  - id: love-post-office
    name: {zh: 爱情邮局, en: Love Post Office}
    aliases: [海滨泳场, 爱情灯塔, 珠海灯塔]
    point: [22.2560, 113.5860]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [beach, viewpoint, touristy]
    indoor: false
    note: {zh: 海滨泳场边的白色灯塔和小邮局，邮局夜里不营业。, en: A white lighthouse and a small post office by the town beach; the counter shuts at night.}
  - id: yeli
    name: {zh: 野狸岛, en: Yeli Island}
    aliases: [野狸岛公园, 名亭公园]
    point: [22.2800, 113.5870]
    hours: "24/7"
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [park, viewpoint, family]
    indoor: false
    note: {zh: 有桥相连，可步行或骑车环岛，大剧院在岛的北端。, en: "Joined by a bridge and ringed by a path, with the opera house at its north end."}
  - id: city-balcony
    name: {zh: 城市阳台, en: City Balcony}
    aliases: [香炉湾城市阳台]
    point: [22.2650, 113.5730]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [viewpoint, architecture]
    indoor: false
    note: {zh: 景山脚下的临海平台，正对日月贝。, en: Terraces under Jingshan that face the opera house across the bay.}
  - id: haibin-park
    name: {zh: 海滨公园, en: Haibin Park}
    aliases: [珠海海滨公园]
    point: [22.2610, 113.5800]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 3
    tags: [park, family]
    indoor: false
    note: {zh: 渔女像旁的草坪和树荫，适合歇脚。, en: Lawns and shade beside the Fisher Girl.}
  - id: beishan
    name: {zh: 北山村, en: Beishan Village}
    aliases: [北山大院, 杨氏大宗祠, Beishan]
    point: [22.2220, 113.5100]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [old_street, art, architecture]
    indoor: false
    note: {zh: 老祠堂周围开满咖啡馆和小店，多在午后才热闹。, en: "Cafes and small shops around old clan halls, mostly waking after noon."}
  - id: tangjia
    name: {zh: 唐家古镇, en: Tangjia Ancient Town}
    aliases: [唐家湾古镇, 唐家三庙, Tangjiawan]
    point: [22.3600, 113.5900]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 仍有人居住的老巷，有三庙和唐绍仪故居。, en: "Lived-in lanes with three old temples and the home of Tang Shaoyi, the Republic's first premier."}
  - id: gongleyuan
    name: {zh: 共乐园, en: Gongle Garden}
    aliases: [唐家共乐园]
    point: [22.3660, 113.5880]
    hours: "08:00-18:00"
    minutes: [45, 70]
    fame: 2
    tags: [garden, history]
    indoor: false
    note: {zh: 唐绍仪捐给乡里的私园，老树很多。, en: "Tang Shaoyi's wooded garden, which he gave to his home village."}
  - id: qiao
    name: {zh: 淇澳岛, en: Qi'ao Island}
    aliases: [淇澳, 白石街, 苏兆征故居, 淇澳红树林]
    point: [22.4100, 113.6380]
    hours: "24/7"
    ticket: 0
    minutes: [100, 150]
    fame: 3
    tags: [nature, history, old_street]
    indoor: false
    note: {zh: 有桥可达，看白石街和古炮台；红树林湿地另有开放时间，先查是否要预约。, en: "Reached by a bridge, for a stone-paved street and an old battery. The mangrove park has its own hours and may need booking."}
  - id: huitong
    name: {zh: 会同古村, en: Huitong Village}
    aliases: [会同村, 莫氏大宗祠]
    point: [22.3564, 113.5115]
    hours: "24/7"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [old_town, architecture, history]
    indoor: false
    note: {zh: 买办家族建的棋盘式村落，有祠堂和碉楼。, en: "A grid of houses, clan halls and watchtowers built by a family of compradors."}
  - id: meixi
    name: {zh: 梅溪牌坊, en: Meixi Archways}
    aliases: [陈芳故居, Meixi Royal Stone Archways]
    point: [22.2890, 113.5130]
    hours: "09:00-17:30"
    minutes: [60, 90]
    fame: 3
    tags: [history, architecture, garden]
    indoor: false
    note: {zh: 檀香山华商陈芳的宅第和清廷赐建的石牌坊。, en: "The estate of the Honolulu merchant Chun Afong, with arches granted by the Qing court."}
  - id: sun-yat-sen
    name: {zh: 孙中山故居, en: Former Residence of Sun Yat-sen}
    aliases: [孙中山故里, 翠亨村, 孙中山故居纪念馆]
    point: [22.4453, 113.5230]
    hours: "09:00-17:00"
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [memorial, museum, history]
    indoor: false
    note: {zh: 在中山市翠亨村，紧邻珠海北部；带身份证件。, en: "At Cuiheng in Zhongshan, just north of Zhuhai. Bring your ID."}
  - id: gongbei
    name: {zh: 拱北口岸商圈, en: Gongbei Shopping District}
    aliases: [拱北, 拱北口岸, 莲花路步行街, Gongbei]
    point: [22.2210, 113.5490]
    ticket: 0
    minutes: [45, 80]
    fame: 3
    tags: [shopping, market]
    indoor: false
    note: {zh: 关口前的地下商场和步行街，周末人很多。, en: "An underground mall and a walking street at the Macau border, crowded at weekends."}
  - id: wailingding
    name: {zh: 外伶仃岛, en: Wailingding Island}
    aliases: [外伶仃, 伶仃岛, Wailingding]
    point: [22.1010, 114.0330]
    hours: "24/7"
    ticket: 0
    minutes: [180, 240]
    fame: 4
    tags: [beach, nature, viewpoint]
    indoor: false
    island: wailingding-isle
    note: {zh: 晴天登伶仃峰能望见香港；船班少，当天往返要先订好回程票。, en: "Hong Kong shows from the peak on clear days. Boats are few, so book the way back before a day trip."}
  - id: dongao
    name: {zh: 东澳岛, en: Dong'ao Island}
    aliases: [东澳, 南沙湾, Dongao Island]
    point: [22.0190, 113.7050]
    hours: "24/7"
    ticket: 0
    minutes: [180, 240]
    fame: 4
    tags: [beach, nature, family]
    indoor: false
    island: dongao-isle
    note: {zh: 南沙湾适合夏天游泳；先订好回程船票，岛上电瓶车另付。, en: Nansha Bay is good for a summer swim. Book the boat back first; island shuttles are extra.}
  - id: jintai
    name: {zh: 金台寺, en: Jintai Temple}
    aliases: [黄杨山金台寺]
    point: [22.2290, 113.2270]
    hours: "07:30-17:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [temple, mountain, lake]
    indoor: false
    note: {zh: 在斗门黄杨山，面对水库，离市区约一小时车程。, en: "Above a reservoir on Mount Huangyang, about an hour's drive from town."}
  - id: doumen
    name: {zh: 斗门旧街, en: Doumen Old Street}
    aliases: [斗门古街]
    point: [22.2320, 113.1880]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [old_street, architecture]
    indoor: false
    note: {zh: 一小段民国骑楼街，可与金台寺同游。, en: A short street of old arcades that pairs with Jintai Temple.}
  - id: guishan
    name: {zh: 桂山岛, en: Guishan Island}
    point: [22.1360, 113.8220]
    hours: "24/7"
    ticket: 0
    minutes: [180, 240]
    fame: 3
    tags: [nature, viewpoint]
    indoor: false
    island: guishan-isle
    note: {zh: 有灯塔、渔村和海边步道，船程比外伶仃岛短；班次少，先订好回程。, en: "A lighthouse, a fishing village and a coast path, on a shorter crossing than Wailingding's. Boats are few, so book the return first."}

eateries:
  - id: xiawan
    kind: street
    name: {zh: 夏湾夜市, en: Xiawan night market}
    point: [22.2260, 113.5340]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 55
    tags: [snacks, barbecue, local]
    dishes: {zh: 烤生蚝、炒粉、糖水, en: "Grilled oysters, fried noodles, sweet soups"}
  - id: wanzai
    kind: street
    name: {zh: 湾仔海鲜街, en: Wanzai Seafood Street}
    point: [22.1960, 113.5280]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 140
    tags: [seafood, cantonese, touristy]
    dishes: {zh: 自选海鲜，先问清斤价和加工费, en: Seafood from the tank; agree the weight and cooking fee first}
  - id: xinhaili
    kind: restaurant
    name: {zh: 新海利海鲜餐厅（夏湾）, en: Xinhaili Seafood (Xiawan)}
    aliases: [新海利]
    point: [22.2270, 113.5370]
    meals: [lunch, dinner]
    per_head: 130
    tags: [seafood, cantonese, dim_sum]
    dishes: {zh: 海鲜、烧味、点心, en: "Seafood, roast meats, dim sum"}
  - id: jinyuexuan
    kind: restaurant
    name: {zh: 金悦轩（拱北）, en: Jinyuexuan (Gongbei)}
    aliases: [金悦轩]
    point: [22.2300, 113.5590]
    meals: [lunch, dinner]
    per_head: 180
    tags: [cantonese, dim_sum, seafood]
    dishes: {zh: 虾饺、乳鸽、海鲜, en: "Prawn dumplings, pigeon, seafood"}
  - id: haiyun
    kind: street
    name: {zh: 海韵城餐馆, en: Haiyun Plaza restaurants}
    aliases: [海韵城]
    point: [22.2840, 113.5885]
    hours: "11:00-21:30"
    meals: [lunch, dinner]
    per_head: 90
    tags: [cantonese, western]
    dishes: {zh: 粤菜、简餐, en: "Cantonese dishes, light meals"}
  - id: jida-food
    kind: street
    name: {zh: 吉大景山路餐馆, en: Jida restaurants}
    point: [22.2540, 113.5740]
    hours: "08:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 70
    tags: [cantonese, dim_sum, local]
    dishes: {zh: 早茶、烧腊、肠粉, en: "Dim sum, roast meats, rice rolls"}
  - id: chimelong-food
    kind: street
    name: {zh: 海洋王国园内餐厅, en: Restaurants in Ocean Kingdom}
    point: [22.1012, 113.5352]
    meals: [lunch, dinner]
    per_head: 90
    tags: [fast_food, touristy]
    dishes: {zh: 套餐、汉堡, en: "Set meals, burgers"}
  - id: tangjia-food
    kind: street
    name: {zh: 唐家古镇小馆, en: Tangjia eateries}
    point: [22.3595, 113.5905]
    meals: [lunch, dinner]
    per_head: 55
    tags: [cantonese, snacks, local]
    dishes: {zh: 茶果、粤式小炒, en: "Steamed rice cakes, Cantonese stir-fries"}
  - id: beishan-food
    kind: street
    name: {zh: 北山村餐馆, en: Beishan eateries}
    point: [22.2222, 113.5103]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 70
    tags: [cantonese, western]
    dishes: {zh: 粤式小炒、西式简餐, en: "Cantonese stir-fries, light Western meals"}
  - id: wailingding-food
    kind: street
    name: {zh: 外伶仃岛海鲜排档, en: Wailingding seafood stalls}
    point: [22.1025, 114.0275]
    island: wailingding-isle
    meals: [lunch, dinner]
    per_head: 120
    tags: [seafood, local]
    dishes: {zh: 海胆炒饭、将军帽, en: "Sea urchin fried rice, limpets"}
  - id: dongao-food
    kind: street
    name: {zh: 东澳岛海鲜排档, en: Dong'ao seafood stalls}
    point: [22.0230, 113.7085]
    island: dongao-isle
    meals: [lunch, dinner]
    per_head: 120
    tags: [seafood, local]
    dishes: {zh: 清蒸海鱼、海胆蒸蛋, en: "Steamed fish, sea urchin custard"}

areas:
  - id: jida-area
    name: {zh: 吉大与情侣路一带, en: Jida and Lovers' Road}
    aliases: [吉大, 情侣路, Jida]
    point: [22.2550, 113.5770]
    tags: [central, seaside]
    nightly: {budget: [140, 240], comfort: [300, 550], luxury: [700, 1400]}
    note: {zh: 步行到海边，去香洲港和拱北都方便。, en: "A walk from the shore, between the island ferries and Gongbei."}
  - id: gongbei-area
    name: {zh: 拱北一带, en: Around Gongbei}
    aliases: [拱北, 拱北口岸, Gongbei]
    point: [22.2240, 113.5480]
    tags: [near_station, nightlife]
    nightly: {budget: [130, 220], comfort: [280, 500], luxury: [650, 1300]}
    note: {zh: 紧挨珠海站和去澳门的口岸，较吵。, en: "Next to the station and the Macau crossing, and noisy."}
  - id: hengqin-area
    name: {zh: 横琴长隆一带, en: Hengqin and Chimelong}
    aliases: [横琴, 长隆, Hengqin]
    point: [22.1090, 113.5380]
    tags: [quiet]
    nightly: {budget: [200, 350], comfort: [500, 950], luxury: [1100, 2400]}
    note: {zh: 适合连玩两天乐园，寒暑假涨价，离市区远。, en: "Good for two days of parks. Dearer in school holidays, and far from town."}

routes:
  - id: zhuhai-1-day
    name: {zh: 珠海经典一日, en: Classic Zhuhai in one day}
    style: classic
    area: jida-area
    days:
      - theme: {zh: 情侣路海岸, en: Along Lovers' Road}
        places: [lovers-road, opera-house, jingshan, love-post-office, zhuhai-museum]
  - id: zhuhai-2-days
    name: {zh: 珠海经典两日, en: Classic Zhuhai in two days}
    style: classic
    area: jida-area
    days:
      - theme: {zh: 情侣路海岸, en: Along Lovers' Road}
        places: [lovers-road, opera-house, jingshan, love-post-office, zhuhai-museum]
      - theme: {zh: 海洋王国, en: Ocean Kingdom}
        places: [ocean-kingdom]
  - id: zhuhai-3-days
    name: {zh: 珠海经典三日, en: Classic Zhuhai in three days}
    style: classic
    area: jida-area
    days:
      - theme: {zh: 情侣路海岸, en: Along Lovers' Road}
        places: [lovers-road, opera-house, jingshan, love-post-office, zhuhai-museum]
      - theme: {zh: 海洋王国, en: Ocean Kingdom}
        places: [ocean-kingdom]
      - theme: {zh: 大桥与园林, en: The bridge and the palace garden}
        places: [new-yuanming, bridge-cruise, beishan]
  - id: zhuhai-4-days
    name: {zh: 珠海经典四日, en: Classic Zhuhai in four days}
    style: classic
    area: jida-area
    days:
      - theme: {zh: 情侣路海岸, en: Along Lovers' Road}
        places: [lovers-road, opera-house, jingshan, love-post-office, zhuhai-museum]
      - theme: {zh: 海洋王国, en: Ocean Kingdom}
        places: [ocean-kingdom]
      - theme: {zh: 海岛一日, en: A day on an island}
        places: [dongao]
      - theme: {zh: 大桥与园林, en: The bridge and the palace garden}
        places: [new-yuanming, bridge-cruise, beishan]
  - id: zhuhai-5-days
    name: {zh: 珠海经典五日, en: Classic Zhuhai in five days}
    style: classic
    area: jida-area
    days:
      - theme: {zh: 情侣路海岸, en: Along Lovers' Road}
        places: [lovers-road, opera-house, jingshan, love-post-office, zhuhai-museum]
      - theme: {zh: 海洋王国, en: Ocean Kingdom}
        places: [ocean-kingdom]
      - theme: {zh: 海岛一日, en: A day on an island}
        places: [dongao]
      - theme: {zh: 大桥与园林, en: The bridge and the palace garden}
        places: [new-yuanming, bridge-cruise, beishan]
      - theme: {zh: 唐家湾的老村, en: Old villages of the north}
        places: [tangjia, qiao, gongleyuan, huitong]
  - id: zhuhai-family-3-days
    name: {zh: 珠海亲子三日, en: Zhuhai with children in three days}
    style: family
    area: hengqin-area
    days:
      - theme: {zh: 海边散步, en: A walk by the sea}
        places: [lovers-road, haibin-park, opera-house]
      - theme: {zh: 海洋王国, en: Ocean Kingdom}
        places: [ocean-kingdom]
      - theme: {zh: 宇宙飞船, en: The Spaceship}
        places: [spaceship]
  - id: zhuhai-slow-3-days
    name: {zh: 珠海慢游三日, en: Slow Zhuhai in three days}
    style: slow
    area: jida-area
    days:
      - theme: {zh: 海边散步, en: A walk by the sea}
        places: [lovers-road, haibin-park, opera-house]
      - theme: {zh: 园林与老村, en: A garden and a village}
        places: [new-yuanming, beishan]
      - theme: {zh: 唐家古镇, en: Old Tangjia}
        places: [tangjia, gongleyuan]
