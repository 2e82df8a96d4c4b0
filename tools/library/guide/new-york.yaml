city: new-york
provenance: model-compiled
as_of: 2027-01-04
currency: USD
intro: {zh: 高楼、博物馆和剧院大多在曼哈顿，地铁通宵运行；标价通常不含税，餐馆另付约两成小费。, en: 'Most of the towers, museums and theatres are in Manhattan, and the subway runs all night. Listed prices leave out tax, and restaurants expect a tip of about a fifth.'}
cautions:
  - kind: permit
    text: {zh: 出发前请查清所持护照入境美国的规定。, en: Check the rules for entering the United States on your passport before you travel.}
  - kind: season
    months: [1, 2]
    text: {zh: 一二月常在冰点以下，风雪可能让航班和渡轮停运。, en: 'January and February often freeze, and storms can stop flights and ferries.'}
usual_days: 4
icons: [statue-of-liberty, central-park]
costs: {taxi_start: 7, taxi_start_km: 0, taxi_per_km: 2.6, transit_factor: 7, meal: {breakfast: 13, lunch: 24, dinner: 42}, child_tickets: false}

terminals:
  - id: penn-station
    kind: station
    code: null
    name: {zh: 纽约宾夕法尼亚车站, en: New York Penn Station}
    point: [40.7506, -73.9935]
  - id: jfk
    kind: airport
    code: JFK
    name: {zh: 纽约肯尼迪国际机场, en: John F. Kennedy International Airport}
    point: [40.6446, -73.7858]
  - id: newark
    kind: airport
    code: EWR
    name: {zh: 纽瓦克自由国际机场, en: Newark Liberty International Airport}
    point: [40.6895, -74.1745]
  - id: laguardia
    kind: airport
    code: LGA
    name: {zh: 纽约拉瓜迪亚机场, en: LaGuardia Airport}
    point: [40.774, -73.872]

sights:
  - id: statue-of-liberty
    name: {zh: 自由女神像, en: Statue of Liberty}
    aliases: [自由女神, 自由岛, 埃利斯岛, Liberty Island, Ellis Island]
    point: [40.7033, -74.017]
    hours: "09:00-17:00; Nov Th[4] off; Dec 25 off"
    last_entry: 90
    ticket: 26
    minutes: [180, 240]
    fame: 5
    tags: [landmark, history, cruise]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 地图位置是炮台公园的码头，船票含自由岛和埃利斯岛；登皇冠要提前数月订，别向街头拉客的人买票。, en: 'The map point is the Battery pier, and the fare covers both islands. The crown sells out months ahead; never buy from street sellers.'}
  - id: central-park
    name: {zh: 中央公园, en: Central Park}
    aliases: [纽约中央公园, Bethesda Terrace]
    point: [40.774, -73.971]
    hours: "06:00-24:00"
    ticket: 0
    minutes: [80, 130]
    fame: 5
    tags: [park, lake, family, landmark]
    indoor: false
    note: {zh: 公园南北四公里，第一次来走南半段就够。, en: It is 4 km long; the southern half is enough for a first visit.}
  - id: times-square
    name: {zh: 时代广场, en: Times Square}
    aliases: [时报广场]
    point: [40.758, -73.9855]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 5
    tags: [landmark, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 天黑后最好看；和人偶合影会被要小费。, en: Best after dark. Costumed characters expect a tip for a photograph.}
  - id: met
    name: {zh: 大都会艺术博物馆, en: Metropolitan Museum of Art}
    aliases: [大都会博物馆, 大都会, The Met, Met Museum, Metropolitan Museum]
    point: [40.7794, -73.9632]
    hours: "Su-Tu,Th 10:00-17:00; Fr,Sa 10:00-21:00; May Mo[1] off; Nov Th[4] off; Jan 01,Dec 25 off"
    ticket: 30
    minutes: [150, 210]
    fame: 5
    tags: [museum, art, history]
    indoor: true
    note: {zh: 一天看不完，先挑两三个展区；周三闭馆。, en: 'Too big for one day, so pick two or three wings. Shut on Wednesdays.'}
  - id: empire-state
    name: {zh: 帝国大厦, en: Empire State Building}
    aliases: [Empire State]
    point: [40.7484, -73.9857]
    hours: "10:00-22:00"
    last_entry: 60
    ticket: 44
    minutes: [70, 100]
    fame: 5
    tags: [landmark, viewpoint, architecture]
    indoor: false
    booking: {required: false}
    note: {zh: 这是86层的起价，日落时段更贵；旺季开得更久。, en: This is the lowest price for the 86th floor; sunset costs more. Hours lengthen in high season.}
  - id: brooklyn-bridge
    name: {zh: 布鲁克林大桥, en: Brooklyn Bridge}
    aliases: [布鲁克林桥]
    point: [40.7061, -73.9969]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [landmark, river, viewpoint]
    indoor: false
    note: {zh: 步行过桥约半小时，朝曼哈顿走风景更好。, en: 'Half an hour on foot, with the better view walking toward Manhattan.'}
  - id: dumbo
    name: {zh: 丹波区, en: DUMBO}
    aliases: [丹波, 布鲁克林大桥公园, Brooklyn Bridge Park]
    point: [40.7033, -73.9896]
    hours: "06:00-23:00"
    ticket: 0
    minutes: [45, 80]
    fame: 4
    tags: [viewpoint, river, park]
    indoor: false
    note: {zh: 红砖仓库间能拍到曼哈顿大桥，河边看天际线。, en: 'Warehouses frame the Manhattan Bridge, and the shore faces the skyline.'}
  - id: memorial
    name: {zh: 911纪念馆, en: 9/11 Memorial and Museum}
    aliases: [911纪念博物馆, 九一一纪念馆, 世贸遗址, 归零地, 9/11 Memorial, 9/11 Museum, Ground Zero]
    point: [40.7115, -74.0127]
    hours: "We-Mo 09:00-19:00"
    last_entry: 90
    ticket: 36
    minutes: [80, 130]
    fame: 4
    tags: [memorial, museum, history]
    indoor: true
    booking: {required: false}
    note: {zh: 室外水池每天免费开放；博物馆周二多闭馆。, en: The pools outside are free every day. The museum shuts on most Tuesdays.}
  - id: one-world
    name: {zh: 世贸中心一号楼观景台, en: One World Observatory}
    aliases: [世贸中心一号楼, 新世贸中心, 世贸一号, One World Trade Center]
    point: [40.713, -74.0132]
    hours: "09:00-21:00"
    last_entry: 45
    minutes: [60, 80]
    fame: 3
    tags: [viewpoint, architecture]
    indoor: true
    booking: {required: false}
    note: {zh: 全室内的观景台，看海港最清楚。, en: An enclosed deck with the best view of the harbour.}
  - id: wall-street
    name: {zh: 华尔街, en: Wall Street}
    aliases: [华尔街铜牛, 纽约证券交易所, 三一教堂, Charging Bull, New York Stock Exchange]
    point: [40.7069, -74.0113]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [landmark, history, touristy]
    indoor: false
    note: {zh: 交易所只能看外观，铜牛在南边几个街口。, en: The exchange is seen from outside only; the bull is a few blocks south.}
  - id: moma
    name: {zh: 现代艺术博物馆, en: Museum of Modern Art}
    aliases: [纽约现代艺术博物馆, MoMA]
    point: [40.7616, -73.9776]
    hours: "10:30-17:30; Nov Th[4] off; Dec 25 off"
    ticket: 30
    minutes: [100, 150]
    fame: 4
    tags: [museum, art]
    indoor: true
    note: {zh: 从五楼看起，《星月夜》在那里。, en: 'Start on the fifth floor, with The Starry Night.'}
  - id: natural-history
    name: {zh: 美国自然历史博物馆, en: American Museum of Natural History}
    aliases: [自然历史博物馆, 自然史博物馆, Natural History Museum, AMNH]
    point: [40.7812, -73.974]
    hours: "10:00-17:30; Nov Th[4] off; Dec 25 off"
    ticket: 37
    minutes: [120, 180]
    fame: 4
    tags: [museum, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 恐龙在四楼，天文馆的节目另收费。, en: The dinosaurs are on the fourth floor; planetarium shows cost extra.}
  - id: top-of-the-rock
    name: {zh: 洛克菲勒中心观景台, en: Top of the Rock}
    aliases: [洛克菲勒中心, 峭石之巅, 巨石之巅, Rockefeller Center]
    point: [40.7592, -73.9794]
    hours: "09:00-23:00"
    last_entry: 50
    ticket: 42
    minutes: [60, 90]
    fame: 4
    tags: [viewpoint, architecture]
    indoor: false
    booking: {required: false}
    note: {zh: 一边是帝国大厦，一边是中央公园；这是起价，楼下广场免费。, en: It faces the Empire State Building one way and the park the other. This is the lowest price; the plaza is free.}
  - id: fifth-avenue
    name: {zh: 第五大道, en: Fifth Avenue}
    aliases: [5th Avenue]
    point: [40.7625, -73.974]
    hours: "10:00-20:00"
    ticket: 0
    minutes: [45, 90]
    fame: 4
    tags: [shopping, landmark]
    indoor: false
    note: {zh: 名店集中在49街到59街之间。, en: The big stores stand between 49th and 59th Streets.}
  - id: st-patricks
    name: {zh: 圣帕特里克大教堂, en: St Patrick's Cathedral}
    aliases: [圣派翠克大教堂, St. Patrick's Cathedral]
    point: [40.7585, -73.976]
    hours: "07:00-20:30"
    ticket: 0
    minutes: [20, 30]
    fame: 3
    tags: [temple, architecture]
    indoor: true
    note: {zh: 高楼间的哥特式教堂，弥撒时请勿走动。, en: A Gothic cathedral among towers; keep still during Mass.}
  - id: grand-central
    name: {zh: 大中央车站, en: Grand Central Terminal}
    aliases: [中央车站, Grand Central]
    point: [40.7527, -73.9772]
    hours: "05:30-24:00"
    ticket: 0
    minutes: [25, 40]
    fame: 4
    tags: [architecture, landmark]
    indoor: true
    note: {zh: 抬头看大厅的星座天顶。, en: Look up at the constellations over the concourse.}
  - id: public-library
    name: {zh: 纽约公共图书馆, en: New York Public Library}
    aliases: [布莱恩特公园, Bryant Park]
    point: [40.7532, -73.9822]
    hours: "Mo-Sa 10:00-18:00"
    ticket: 0
    minutes: [35, 60]
    fame: 3
    tags: [library, architecture]
    indoor: true
    note: {zh: 主阅览室只在指定时段供参观，楼后是布莱恩特公园。, en: The main reading room admits sightseers only at set times. Bryant Park lies behind.}
  - id: high-line
    name: {zh: 高线公园, en: High Line}
    aliases: [高线, Highline]
    point: [40.748, -74.0048]
    hours: "Apr-Nov 07:00-22:00; Dec-Mar 07:00-20:00"
    ticket: 0
    minutes: [50, 80]
    fame: 4
    tags: [park, architecture]
    indoor: false
    note: {zh: 高架货运铁路改的步道，长约2.3公里。, en: A planted walk of about 2.3 km on an old freight viaduct.}
  - id: chelsea-market
    name: {zh: 切尔西市场, en: Chelsea Market}
    point: [40.7424, -74.0061]
    hours: "08:00-21:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [market, shopping]
    indoor: true
    note: {zh: 旧饼干厂里的美食市场，就在高线下面。, en: 'A food hall in a former biscuit factory, under the High Line.'}
  - id: little-island
    name: {zh: 小岛公园, en: Little Island}
    point: [40.742, -74.0106]
    hours: "06:00-21:00"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [park, river, family]
    indoor: false
    note: {zh: 架在哈德逊河上的小公园。, en: A small park on stilts in the Hudson.}
  - id: edge
    name: {zh: 哈德逊城市广场观景台, en: Edge at Hudson Yards}
    aliases: [哈德逊城市广场, 哈德逊广场, Hudson Yards, Edge NYC]
    point: [40.754, -74.0008]
    hours: "10:00-21:00"
    last_entry: 50
    minutes: [60, 90]
    fame: 3
    tags: [viewpoint, architecture]
    indoor: false
    booking: {required: false}
    note: {zh: 伸出楼外的露天平台，有一块玻璃地板。, en: 'An open deck that juts from the tower, with a glass floor.'}
  - id: summit
    name: {zh: 范德堡一号观景台, en: SUMMIT One Vanderbilt}
    aliases: [范德比尔特一号, 范德堡一号, One Vanderbilt]
    point: [40.753, -73.9785]
    hours: "09:00-23:00"
    last_entry: 90
    minutes: [80, 100]
    fame: 4
    tags: [viewpoint, art]
    indoor: true
    booking: {required: false}
    note: {zh: 地面是镜子，宜穿长裤，晴天带墨镜。, en: 'The floors are mirrors: wear trousers, and sunglasses on a bright day.'}
  - id: broadway
    name: {zh: 百老汇音乐剧, en: Broadway Show}
    aliases: [百老汇, Broadway musical, Broadway]
    point: [40.759, -73.9872]
    hours: "Tu-Sa 19:00-22:30"
    minutes: [150, 170]
    fame: 4
    tags: [show]
    indoor: true
    best: evening
    booking: {required: true}
    note: {zh: 时间指晚场，以票面为准；周一多停演，周日多为日场。, en: These are evening hours; go by your ticket. Most shows rest on Mondays and play Sunday matinees.}
  - id: united-nations
    name: {zh: 联合国总部, en: United Nations Headquarters}
    aliases: [联合国大厦, 联合国, United Nations, UN Headquarters]
    point: [40.7505, -73.9677]
    hours: "Mo-Fr 09:00-17:00"
    last_entry: 60
    minutes: [90, 120]
    fame: 4
    tags: [landmark, history]
    indoor: true
    booking: {required: true}
    note: {zh: 要订导览并带护照，提前一小时安检；九月大会期间暂停，不接待5岁以下儿童。, en: 'Book a tour, bring your passport and come an hour early. Tours stop for September''s General Assembly, and take no under-fives.'}
  - id: guggenheim
    name: {zh: 古根海姆博物馆, en: Guggenheim Museum}
    aliases: [古根海姆, 古根海姆美术馆, Guggenheim]
    point: [40.783, -73.959]
    hours: "10:30-17:30; Nov Th[4] off; Dec 25 off"
    ticket: 30
    minutes: [60, 90]
    fame: 3
    tags: [museum, art, architecture]
    indoor: true
    note: {zh: 沿赖特设计的螺旋坡道看展。, en: The art hangs along Frank Lloyd Wright's spiral ramp.}
  - id: whitney
    name: {zh: 惠特尼美术馆, en: Whitney Museum}
    aliases: [惠特尼博物馆, Whitney]
    point: [40.7396, -74.0089]
    hours: "We-Mo 10:30-18:00; Fr 10:30-22:00"
    ticket: 30
    minutes: [75, 110]
    fame: 3
    tags: [museum, art]
    indoor: true
    note: {zh: 美国现当代艺术，在高线南端；周二闭馆。, en: American art at the High Line's southern end. Shut on Tuesdays.}
  - id: intrepid
    name: {zh: 无畏号航母博物馆, en: Intrepid Museum}
    aliases: [无畏号, Intrepid]
    point: [40.7645, -73.9996]
    hours: "10:00-17:00; Nov Th[4] off; Dec 25 off"
    last_entry: 60
    ticket: 38
    minutes: [120, 160]
    fame: 3
    tags: [museum, science, family]
    indoor: false
    note: {zh: 航母上有战机和企业号航天飞机。, en: An aircraft carrier with jets and the shuttle Enterprise.}
  - id: soho
    name: {zh: 苏豪区, en: SoHo}
    aliases: [苏荷区]
    point: [40.7233, -74.0]
    hours: "10:00-20:00"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [shopping, architecture]
    indoor: false
    note: {zh: 铸铁楼房里开满时装店。, en: Fashion shops in cast-iron buildings.}
  - id: chinatown
    name: {zh: 唐人街与小意大利, en: Chinatown and Little Italy}
    aliases: [唐人街, 小意大利, 华埠, Chinatown, Little Italy]
    point: [40.7165, -73.9977]
    hours: "09:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [old_street, market]
    indoor: false
    note: {zh: 两个相邻的老移民街区，有些小店只收现金。, en: Two old immigrant quarters side by side; some shops take only cash.}
  - id: greenwich-village
    name: {zh: 格林威治村, en: Greenwich Village}
    aliases: [华盛顿广场公园, 华盛顿广场, 西村, Washington Square, West Village]
    point: [40.7308, -73.9973]
    hours: "07:00-23:00"
    ticket: 0
    minutes: [50, 90]
    fame: 3
    tags: [old_street, park, culture]
    indoor: false
    note: {zh: 从华盛顿广场的拱门往西，是褐石屋和爵士酒吧。, en: Brownstones and jazz clubs lie west of the Washington Square arch.}
  - id: staten-ferry
    name: {zh: 史泰登岛渡轮, en: Staten Island Ferry}
    aliases: [斯塔滕岛渡轮]
    point: [40.7013, -74.0131]
    hours: "24/7"
    ticket: 0
    minutes: [70, 90]
    fame: 3
    tags: [cruise, viewpoint, family]
    indoor: false
    note: {zh: 免费，单程25分钟，途中远看自由女神；到岸须下船再上。, en: 'Free, and 25 minutes each way past the statue. You must get off before riding back.'}
  - id: roosevelt-tram
    name: {zh: 罗斯福岛缆车, en: Roosevelt Island Tram}
    aliases: [罗斯福岛, Roosevelt Island]
    point: [40.7612, -73.9642]
    hours: "06:00-24:00"
    ticket: 6
    minutes: [45, 70]
    fame: 3
    tags: [viewpoint, river, family]
    indoor: false
    note: {zh: 按地铁票价跨过东河，票价为往返。, en: It crosses the East River for a subway fare; the price is for both ways.}

eateries:
  - id: katz
    kind: restaurant
    name: {zh: 卡茨熟食店, en: Katz's Delicatessen}
    point: [40.7223, -73.9874]
    hours: "08:00-23:00"
    meals: [breakfast, lunch, dinner]
    per_head: 38
    tags: [local]
    dishes: {zh: 熏牛肉三明治, en: Pastrami on rye}
  - id: joes-pizza
    kind: restaurant
    name: {zh: 乔氏披萨, en: Joe's Pizza (Carmine Street)}
    point: [40.7306, -74.0021]
    hours: "10:00-24:00"
    meals: [lunch, dinner]
    per_head: 12
    tags: [local, fast_food]
    dishes: {zh: 切片披萨, en: Pizza by the slice}
  - id: keens
    kind: restaurant
    name: {zh: 金斯牛排馆, en: Keens Steakhouse}
    point: [40.7508, -73.9865]
    meals: [dinner]
    per_head: 130
    tags: [local, western]
    dishes: {zh: 牛排、羊排, en: 'Steak, mutton chop'}
  - id: oyster-bar
    kind: restaurant
    name: {zh: 大中央生蚝吧, en: Grand Central Oyster Bar}
    point: [40.7524, -73.9773]
    hours: "Mo-Fr 11:30-21:30"
    meals: [lunch, dinner]
    per_head: 65
    tags: [seafood, local]
    dishes: {zh: 生蚝、蛤蜊浓汤, en: 'Oysters, clam chowder'}
  - id: halal-guys
    kind: restaurant
    name: {zh: 清真小子餐车, en: The Halal Guys (53rd Street)}
    point: [40.7618, -73.9791]
    hours: "10:00-24:00"
    meals: [lunch, dinner]
    per_head: 14
    tags: [halal, middle_eastern, fast_food]
    dishes: {zh: 鸡肉饭、炸豆丸子, en: 'Chicken over rice, falafel'}
  - id: julianas
    kind: restaurant
    name: {zh: 朱莉安娜披萨, en: Juliana's Pizza}
    point: [40.7027, -73.9934]
    meals: [lunch, dinner]
    per_head: 30
    tags: [local]
    dishes: {zh: 煤炉披萨, en: Coal-oven pizza}
  - id: shake-shack
    kind: restaurant
    name: {zh: 昔客堡（上西区）, en: Shake Shack (Upper West Side)}
    point: [40.7808, -73.9766]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 20
    tags: [local, fast_food]
    dishes: {zh: 汉堡、奶昔, en: 'Burgers, shakes'}
  - id: mott-street
    kind: street
    name: {zh: 勿街中餐馆, en: Mott Street restaurants}
    point: [40.7153, -73.9985]
    hours: "09:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 25
    tags: [cantonese, dim_sum, noodles]
    dishes: {zh: 点心、云吞面, en: 'Dim sum, wonton noodles'}
  - id: chelsea-food
    kind: street
    name: {zh: 切尔西市场小吃摊, en: Chelsea Market counters}
    point: [40.7424, -74.0061]
    hours: "10:00-21:00"
    meals: [lunch, dinner]
    per_head: 30
    tags: [seafood, snacks]
    dishes: {zh: 龙虾、塔可, en: 'Lobster, tacos'}
  - id: ninth-avenue
    kind: street
    name: {zh: 第九大道餐馆, en: Ninth Avenue restaurants}
    point: [40.7615, -73.9903]
    hours: "11:30-23:00"
    meals: [lunch, dinner]
    per_head: 35
    tags: [western, southeast_asian, vegetarian]
    dishes: {zh: 泰国菜、意面, en: 'Thai dishes, pasta'}
  - id: koreatown
    kind: street
    name: {zh: 韩国城餐馆, en: Koreatown restaurants}
    point: [40.7477, -73.9868]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 40
    tags: [korean, barbecue]
    dishes: {zh: 烤肉、豆腐锅, en: 'Barbecue, tofu stew'}
  - id: stone-street
    kind: street
    name: {zh: 石街餐馆, en: Stone Street restaurants}
    point: [40.7043, -74.0103]
    hours: "11:30-23:00"
    meals: [lunch, dinner]
    per_head: 38
    tags: [western]
    dishes: {zh: 汉堡、披萨, en: 'Burgers, pizza'}

areas:
  - id: midtown-area
    name: {zh: 曼哈顿中城, en: Midtown Manhattan}
    aliases: [中城, 时代广场, Midtown, Times Square]
    point: [40.756, -73.9845]
    tags: [central, nightlife]
    nightly: {budget: [160, 250], comfort: [280, 450], luxury: [650, 1300]}
    note: {zh: 地铁最方便；留意税和酒店另收的设施费。, en: The best for subways. Watch for tax and hotel facility fees.}
  - id: downtown-area
    name: {zh: 曼哈顿下城, en: Lower Manhattan}
    aliases: [下城, 华尔街, Financial District]
    point: [40.7085, -74.009]
    tags: [quiet, riverside]
    nightly: {budget: [140, 220], comfort: [250, 400], luxury: [550, 1100]}
    note: {zh: 晚上安静，周末常比中城便宜。, en: 'Quiet at night, and often cheaper than Midtown at weekends.'}
  - id: upper-west-area
    name: {zh: 上西区, en: Upper West Side}
    aliases: [中央公园]
    point: [40.782, -73.979]
    tags: [quiet]
    nightly: {budget: [140, 220], comfort: [250, 400], luxury: [550, 1000]}
    note: {zh: 住宅区，靠近公园，适合带孩子。, en: 'Residential, near the park and good with children.'}
  - id: lic-area
    name: {zh: 长岛市, en: Long Island City}
    aliases: [LIC]
    point: [40.75, -73.94]
    tags: [quiet]
    nightly: {budget: [110, 170], comfort: [190, 290], luxury: [340, 500]}
    note: {zh: 在皇后区，坐一两站地铁就到曼哈顿。, en: 'In Queens, a stop or two from Manhattan.'}

routes:
  - id: new-york-1-day
    name: {zh: 纽约经典一日, en: Classic New York in one day}
    style: classic
    area: midtown-area
    days:
      - theme: {zh: 纽约地标, en: New York's landmarks}
        places: [statue-of-liberty, times-square, empire-state, wall-street]
  - id: new-york-2-days
    name: {zh: 纽约经典两日, en: Classic New York in two days}
    style: classic
    area: midtown-area
    days:
      - theme: {zh: 自由女神与下城, en: The statue and downtown}
        places: [statue-of-liberty, wall-street, brooklyn-bridge, dumbo]
      - theme: {zh: 公园与中城, en: The park and Midtown}
        places: [central-park, met, times-square, empire-state]
  - id: new-york-3-days
    name: {zh: 纽约经典三日, en: Classic New York in three days}
    style: classic
    area: midtown-area
    days:
      - theme: {zh: 自由女神与下城, en: The statue and downtown}
        places: [statue-of-liberty, wall-street, brooklyn-bridge, dumbo]
      - theme: {zh: 大都会与中央公园, en: The Met and the park}
        places: [met, central-park, times-square, fifth-avenue]
      - theme: {zh: 中城, en: Midtown}
        places: [empire-state, moma, grand-central, public-library, st-patricks]
  - id: new-york-4-days
    name: {zh: 纽约经典四日, en: Classic New York in four days}
    style: classic
    area: midtown-area
    days:
      - theme: {zh: 自由女神与下城, en: The statue and downtown}
        places: [statue-of-liberty, wall-street, brooklyn-bridge, dumbo]
      - theme: {zh: 大都会与中央公园, en: The Met and the park}
        places: [met, central-park, times-square, fifth-avenue]
      - theme: {zh: 中城, en: Midtown}
        places: [empire-state, moma, grand-central, public-library, st-patricks]
      - theme: {zh: 世贸与高线, en: The memorial and the High Line}
        places: [memorial, high-line, chelsea-market, greenwich-village, little-island]
  - id: new-york-5-days
    name: {zh: 纽约经典五日, en: Classic New York in five days}
    style: classic
    area: midtown-area
    days:
      - theme: {zh: 自由女神与下城, en: The statue and downtown}
        places: [statue-of-liberty, wall-street, brooklyn-bridge, dumbo]
      - theme: {zh: 大都会与中央公园, en: The Met and the park}
        places: [met, central-park, times-square, fifth-avenue]
      - theme: {zh: 中城, en: Midtown}
        places: [empire-state, moma, grand-central, public-library, st-patricks]
      - theme: {zh: 世贸与高线, en: The memorial and the High Line}
        places: [memorial, high-line, chelsea-market, greenwich-village, little-island]
      - theme: {zh: 博物馆与百老汇, en: A museum and a show}
        places: [natural-history, top-of-the-rock, broadway]
  - id: new-york-family-3-days
    name: {zh: 纽约亲子三日, en: New York with children in three days}
    style: family
    area: midtown-area
    days:
      - theme: {zh: 自由女神, en: The statue}
        places: [statue-of-liberty, wall-street]
      - theme: {zh: 恐龙与公园, en: Dinosaurs and the park}
        places: [natural-history, central-park]
      - theme: {zh: 航母与高楼, en: A carrier and a skyscraper}
        places: [intrepid, empire-state, times-square]
  - id: new-york-slow-3-days
    name: {zh: 纽约慢游三日, en: Slow New York in three days}
    style: slow
    area: midtown-area
    days:
      - theme: {zh: 自由女神, en: The statue}
        places: [statue-of-liberty, wall-street]
      - theme: {zh: 大都会与中央公园, en: The Met and the park}
        places: [met, central-park]
      - theme: {zh: 高线与中城, en: The High Line and Midtown}
        places: [empire-state, high-line, times-square]
