city: dalian
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 三面临海的城市，有广场、老电车和沿海山路，旅顺和金石滩各需一天。, en: "A city of squares, old trams and coast roads, with the sea on three sides. Lüshun and Jinshitan take a day each."}
cautions:
  - kind: season
    months: [11, 12, 1, 2, 3]
    text: {zh: 冬天海风很冷，海边的游乐项目大多停业。, en: "The sea wind is bitter in winter, and most seaside amusements are shut."}
  - kind: season
    months: [7, 8]
    text: {zh: 暑期海边的房价比平时高得多，要早订。, en: "Seaside rooms cost far more than usual in the summer holidays, so book early."}
usual_days: 3
icons: [xinghai-square, binhai-road]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 2, meal: {breakfast: 15, lunch: 40, dinner: 70}}

terminals:
  - id: dalian-north
    kind: station
    code: DFT
    name: {zh: 大连北站, en: Dalian North Station}
    point: [39.0157, 121.6024]
  - id: dalian-station
    kind: station
    code: DLT
    name: {zh: 大连站, en: Dalian Station}
    point: [38.9216, 121.6277]
  - id: zhoushuizi-airport
    kind: airport
    code: DLC
    name: {zh: 大连周水子国际机场, en: Dalian Zhoushuizi International Airport}
    point: [38.9641, 121.538]
  - id: dalian-port
    kind: port
    code: null
    name: {zh: 大连港客运站, en: Dalian Port Passenger Terminal}
    point: [38.9310, 121.6540]

sights:
  - id: xinghai-square
    name: {zh: 星海广场, en: Xinghai Square}
    aliases: [星海湾, 星海湾大桥, 跨海大桥]
    point: [38.879, 121.583]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [landmark, viewpoint, night_view, family]
    indoor: false
    note: {zh: 走到海边看跨海大桥和海鸥，傍晚最好。, en: "Walk to the sea wall for the bay bridge and the gulls, best near sunset."}
  - id: binhai-road
    name: {zh: 滨海路, en: Binhai Road}
    aliases: [北大桥, 燕窝岭, 滨海路木栈道, Coastal Road]
    point: [38.8665, 121.659]
    hours: "24/7"
    ticket: 0
    minutes: [75, 130]
    fame: 5
    tags: [nature, viewpoint, landmark]
    indoor: false
    note: {zh: 全程很长，挑燕窝岭到北大桥这一段走；有坡，旺季可能限行。, en: "The road is long, so walk the hilly stretch from Yanwoling to Beida Bridge. Traffic may be restricted in high season."}
  - id: laohutan
    name: {zh: 老虎滩海洋公园, en: Laohutan Ocean Park}
    aliases: [老虎滩, 老虎滩极地馆, Tiger Beach, Laohutan]
    point: [38.873, 121.6731]
    hours: "08:30-16:30"
    ticket: 220
    minutes: [210, 280]
    fame: 5
    tags: [zoo, theme_park, family]
    indoor: false
    note: {zh: 几个场馆分散在海湾两侧，按表演时间排顺序；冬季部分项目停开。, en: "The halls are spread around a bay, so plan by the show times; some shut in winter."}
  - id: jinshitan
    name: {zh: 金石滩, en: Golden Pebble Beach}
    aliases: [金石滩度假区, 金石滩地质公园, 黄金海岸, Jinshitan]
    point: [39.0812, 122.0017]
    minutes: [210, 300]
    fame: 5
    tags: [beach, nature, viewpoint]
    indoor: false
    note: {zh: 离市区约一个半小时；沙滩免费，看海蚀岩的地质公园白天开放，另买票。, en: About 90 minutes from town. The beach is free; the geopark with its sea-cut rocks opens by day and charges.}
  - id: bangchuidao
    name: {zh: 棒棰岛, en: Bangchui Island}
    aliases: [棒槌岛, 棒棰岛景区, Bangchuidao]
    point: [38.887, 121.71]
    hours: "08:00-17:00"
    ticket: 20
    minutes: [80, 120]
    fame: 4
    tags: [beach, nature, garden]
    indoor: false
    note: {zh: 国宾馆园区里的卵石滩，水很清；小岛只能远看。, en: A clear-water pebble beach in the state guesthouse grounds; the islet is seen from the shore.}
  - id: fishermans-wharf
    name: {zh: 渔人码头, en: "Fisherman's Wharf"}
    aliases: [大连渔人码头, 老虎滩渔人码头]
    point: [38.8715, 121.688]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [viewpoint, architecture]
    indoor: false
    note: {zh: 仍有渔船停靠的小港，岸上是咖啡馆和灯塔。, en: A small working harbour with cafes and a lighthouse.}
  - id: venice-town
    name: {zh: 东方威尼斯水城, en: Oriental Venice Water Town}
    aliases: [威尼斯水城, Venice Water Town]
    point: [38.919, 121.6935]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [night_view, architecture, touristy]
    indoor: false
    best: evening
    note: {zh: 仿欧式的运河街区，亮灯后好看；坐船另付，冬季可能放干河水。, en: "An imitation canal town that looks best lit. Boats cost extra, and the canal may be drained in winter."}
  - id: donggang
    name: {zh: 东港音乐喷泉广场, en: Donggang Fountain Square}
    aliases: [东港, 东港音乐喷泉, Donggang]
    point: [38.929, 121.672]
    hours: "24/7"
    ticket: 0
    minutes: [35, 60]
    fame: 4
    tags: [night_view, viewpoint]
    indoor: false
    best: evening
    note: {zh: 海边步道通往水城；喷泉只在暖季晚上开放。, en: A promenade runs on to the canal town; the fountain plays only on evenings in the warm months.}
  - id: zhongshan-square
    name: {zh: 中山广场, en: Zhongshan Square}
    point: [38.9207, 121.6388]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 4
    tags: [architecture, history, landmark]
    indoor: false
    note: {zh: 二十世纪初的银行和旅馆围成一圈，附近可坐201路老电车。, en: "A ring of early twentieth-century banks and hotels, near the old No. 201 tram."}
  - id: russian-street
    name: {zh: 俄罗斯风情街, en: Russian Street}
    aliases: [俄罗斯街]
    point: [38.9275, 121.6305]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [old_street, architecture, touristy]
    indoor: false
    note: {zh: 不长的一条俄式老街，多是纪念品店。, en: "A short street of Russian-era buildings, mostly souvenir shops."}
  - id: sun-asia
    name: {zh: 圣亚海洋世界, en: Sun Asia Ocean World}
    aliases: [圣亚, 大连圣亚, Sun Asia]
    point: [38.878, 121.565]
    minutes: [180, 230]
    fame: 4
    tags: [zoo, family]
    indoor: true
    booking: {required: false}
    note: {zh: 以室内场馆和白鲸表演为主，雨天和冬天也合适。, en: "Mostly indoors, with a beluga show, so good in rain and winter."}
  - id: forest-zoo
    name: {zh: 大连森林动物园, en: Dalian Forest Zoo}
    aliases: [森林动物园, 大连动物园, Forest Zoo]
    point: [38.879, 121.613]
    hours: "08:30-16:00"
    ticket: 120
    minutes: [210, 280]
    fame: 4
    tags: [zoo, family, nature]
    indoor: false
    note: {zh: 依山而建，分两个园区，走路很多；大熊猫上午活跃。, en: Two hillside sections and much walking; the pandas are liveliest in the morning.}
  - id: lianhua-mountain
    name: {zh: 莲花山观景台, en: Lianhua Hill Lookout}
    aliases: [莲花山, Lianhua Mountain]
    point: [38.882, 121.604]
    minutes: [50, 80]
    fame: 3
    tags: [viewpoint, mountain]
    indoor: false
    note: {zh: 俯瞰星海湾和大桥，上山的车和索道要买票。, en: Looks down on Xinghai Bay and its bridge; the shuttle and cableway charge.}
  - id: fujiazhuang
    name: {zh: 傅家庄海滨浴场, en: Fujiazhuang Beach}
    aliases: [傅家庄, 付家庄, 银沙滩, Fujiazhuang]
    point: [38.865, 121.616]
    hours: "24/7"
    ticket: 0
    minutes: [45, 80]
    fame: 3
    tags: [beach, family]
    indoor: false
    note: {zh: 本地人常去的卵石滩，七八月适合下水，带双溯溪鞋。, en: "The locals' pebble beach, warm enough in July and August; bring water shoes."}
  - id: xinghai-park
    name: {zh: 星海公园, en: Xinghai Park}
    point: [38.8765, 121.561]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [park, beach]
    indoor: false
    note: {zh: 圣亚旁边的老海滨公园。, en: An old seaside park beside Sun Asia.}
  - id: natural-history
    name: {zh: 大连自然博物馆, en: Dalian Natural History Museum}
    aliases: [自然博物馆, 黑石礁]
    point: [38.8695, 121.5545]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 30
    ticket: 0
    minutes: [80, 120]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 巨鲸标本是看点，馆外就是黑色礁石滩。, en: "Great whales inside, and a shore of black reefs outside."}
  - id: dalian-museum
    name: {zh: 大连博物馆, en: Dalian Museum}
    aliases: [大连现代博物馆]
    point: [38.889, 121.583]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 60
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 讲大连的近代史，在星海广场北面。, en: "The city's modern history, north of Xinghai Square."}
  - id: nanshan
    name: {zh: 南山风情街, en: Nanshan Old Villas}
    aliases: [南山路, 七七街, Nanshan Road]
    point: [38.9125, 121.645]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [old_street, architecture]
    indoor: false
    note: {zh: 安静的老别墅区，有不少咖啡馆。, en: Quiet streets of old villas and cafes.}
  - id: labour-park
    name: {zh: 劳动公园, en: Labour Park}
    aliases: [Labor Park]
    point: [38.9115, 121.628]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [park, family]
    indoor: false
    note: {zh: 市中心的山坡公园，春天花多。, en: "A hillside park in the centre, full of flowers in spring."}
  - id: dongguan-street
    name: {zh: 东关街, en: Dongguan Street}
    aliases: [东关街历史文化街区]
    point: [38.919, 121.613]
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [old_street, history, shopping]
    indoor: false
    note: {zh: 修缮过的华人老商业区，老电车从旁边经过。, en: "The restored Chinese trading quarter, on the old tram line."}
  - id: haizhiyun
    name: {zh: 海之韵公园, en: Haizhiyun Park}
    aliases: [海之韵, 十八盘]
    point: [38.908, 121.712]
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [park, nature, viewpoint]
    indoor: false
    note: {zh: 盘山路上能看海，常遇到梅花鹿，不要投喂。, en: "Hairpin lanes above the sea, where sika deer often appear; do not feed them."}
  - id: discoveryland
    name: {zh: 发现王国, en: Discoveryland}
    aliases: [大连发现王国, Discovery Kingdom]
    point: [39.09, 121.995]
    minutes: [270, 360]
    fame: 3
    tags: [theme_park, family]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 金石滩的大型游乐园，暑期有夜场。, en: "A large ride park at Golden Pebble Beach, open late in summer."}
  - id: lushun-prison
    name: {zh: 旅顺日俄监狱旧址, en: Lüshun Prison Museum}
    aliases: [日俄监狱, 旅顺监狱, 旅顺日俄监狱, Lushun Prison]
    point: [38.8245, 121.261]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 30
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [museum, history, memorial]
    indoor: true
    booking: {required: false}
    note: {zh: 俄国始建、日本扩建的监狱，内容沉重，不适合幼儿。, en: A prison begun by Russia and enlarged by Japan; too grim for small children.}
  - id: lushun-museum
    name: {zh: 旅顺博物馆, en: Lüshun Museum}
    aliases: [Lushun Museum]
    point: [38.8065, 121.2335]
    hours: "Apr-Oct Tu-Su 09:00-16:30; Nov-Mar Tu-Su 09:00-16:00"
    last_entry: 30
    ticket: 0
    minutes: [70, 100]
    fame: 4
    tags: [museum, history, art]
    indoor: true
    booking: {required: false}
    note: {zh: 百年老馆，藏有青铜器和丝路文物。, en: Bronzes and Silk Road finds in a century-old building.}
  - id: baiyu-hill
    name: {zh: 白玉山, en: Baiyu Hill}
    aliases: [白玉山景区, 白玉山塔, 旅顺口, 旅顺军港, 旅顺, Port Arthur, Lushun]
    point: [38.8085, 121.2545]
    hours: "06:30-18:00"
    minutes: [50, 75]
    fame: 4
    tags: [viewpoint, history]
    indoor: false
    note: {zh: 山顶看得见整个旅顺口；周围有军事禁区，外籍游客先确认可去的范围。, en: "The top overlooks the whole harbour. Military zones lie close by, so foreign visitors should confirm where they may go."}
  - id: taiyanggou
    name: {zh: 太阳沟, en: Taiyanggou}
    aliases: [旅顺太阳沟]
    point: [38.81, 121.2281]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [old_street, architecture, history]
    indoor: false
    note: {zh: 博物馆周围的俄日老建筑，深秋银杏最好。, en: "Russian and Japanese buildings around the museum, best under autumn ginkgos."}
  - id: submarine-museum
    name: {zh: 旅顺潜艇博物馆, en: Lüshun Submarine Museum}
    aliases: [潜艇博物馆]
    point: [38.804, 121.248]
    minutes: [60, 80]
    fame: 3
    tags: [museum, family]
    indoor: true
    note: {zh: 可以钻进一艘退役潜艇，舱门很窄。, en: Climb through the narrow hatches of a retired submarine.}
  - id: laotieshan
    name: {zh: 老铁山黄渤海分界线, en: Laotieshan Cape}
    aliases: [老铁山, 老铁山灯塔, 黄渤海分界线, Laotieshan]
    point: [38.7275, 121.135]
    hours: "09:00-17:00"
    ticket: 20
    minutes: [50, 80]
    fame: 3
    tags: [viewpoint, nature]
    indoor: false
    note: {zh: 半岛尽头的灯塔，晴天有时能看出两海的色差。, en: "A lighthouse at the peninsula's tip, where two seas sometimes show different colours."}
  - id: longwangtang
    name: {zh: 龙王塘樱花园, en: Longwangtang Cherry Garden}
    aliases: [龙王塘]
    point: [38.84, 121.395]
    hours: "08:00-17:00"
    ticket: 30
    minutes: [60, 90]
    fame: 2
    tags: [garden, park]
    indoor: false
    months: [4, 5]
    note: {zh: 老水库坝下的樱花，四月下旬前后盛开。, en: "Cherry trees below an old dam, in flower around late April."}

eateries:
  - id: xian-road
    kind: street
    name: {zh: 西安路夜市, en: "Xi'an Road night market"}
    aliases: [西安路]
    point: [38.913, 121.587]
    hours: "17:00-23:00"
    meals: [dinner]
    per_head: 45
    tags: [snacks, barbecue]
    dishes: {zh: 焖子、烤鱿鱼, en: "Fried starch jelly, grilled squid"}
  - id: tianjin-street
    kind: street
    name: {zh: 天津街小吃, en: Tianjin Street eateries}
    aliases: [天津街]
    point: [38.922, 121.634]
    meals: [lunch, dinner]
    per_head: 50
    tags: [snacks, seafood, touristy]
    dishes: {zh: 焖子、烤生蚝, en: "Fried starch jelly, grilled oysters"}
  - id: wharf-food
    kind: street
    name: {zh: 渔人码头海鲜馆, en: Seafood restaurants at the wharf}
    point: [38.8725, 121.687]
    meals: [lunch, dinner]
    per_head: 120
    tags: [seafood, local]
    dishes: {zh: 海胆、海鲜蒸锅, en: "Sea urchin, steamed shellfish"}
  - id: heishijiao-food
    kind: street
    name: {zh: 黑石礁餐馆, en: Heishijiao eateries}
    point: [38.875, 121.553]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, barbecue, northeastern]
    dishes: {zh: 海鲜烧烤、锅包肉, en: "Grilled seafood, sweet and sour pork"}
  - id: changxing-market
    kind: street
    name: {zh: 长兴市场海鲜加工, en: Changxing Market seafood kitchens}
    aliases: [长兴市场]
    point: [38.915, 121.59]
    meals: [lunch, dinner]
    per_head: 100
    tags: [seafood, local]
    dishes: {zh: 现买现做的螃蟹、海螺, en: Market crab and whelks cooked to order}
  - id: lushun-food
    kind: street
    name: {zh: 旅顺老城餐馆, en: Restaurants in Lüshun town}
    point: [38.813, 121.263]
    meals: [lunch, dinner]
    per_head: 70
    tags: [seafood, local]
    dishes: {zh: 咸鱼饼子、海菜包子, en: "Salt fish with corn cakes, seaweed buns"}
  - id: jinshitan-food
    kind: street
    name: {zh: 金石滩渔家菜, en: Golden Pebble Beach restaurants}
    point: [39.09, 122.01]
    meals: [lunch, dinner]
    per_head: 90
    tags: [seafood, local]
    dishes: {zh: 家焖杂鱼、蒸扇贝, en: "Braised fish, steamed scallops"}
  - id: xiding
    kind: restaurant
    name: {zh: 喜鼎海胆水饺（东港）, en: Xiding Sea Urchin Dumplings (Donggang)}
    aliases: [喜鼎, 喜鼎海胆水饺]
    point: [38.925, 121.666]
    meals: [lunch, dinner]
    per_head: 110
    tags: [seafood, local]
    dishes: {zh: 海胆水饺, en: Sea urchin dumplings}
  - id: pinhailou
    kind: restaurant
    name: {zh: 品海楼（老虎滩）, en: Pinhailou (Laohutan)}
    aliases: [品海楼]
    point: [38.879, 121.672]
    meals: [lunch, dinner]
    per_head: 110
    tags: [seafood, local, shandong]
    dishes: {zh: 海肠捞饭、大连老菜, en: "Spoon worm rice, old Dalian dishes"}
  - id: rifengyuan
    kind: restaurant
    name: {zh: 日丰园, en: Rifengyuan}
    aliases: [日丰园海肠饺子]
    point: [38.837, 121.49]
    meals: [lunch]
    per_head: 100
    tags: [seafood, local]
    dishes: {zh: 海肠饺子, en: Spoon worm dumplings}
  - id: wanbao
    kind: restaurant
    name: {zh: 万宝海鲜舫, en: Wanbao Seafood}
    aliases: [万宝海鲜]
    point: [38.91, 121.633]
    meals: [lunch, dinner]
    per_head: 280
    tags: [seafood]
    dishes: {zh: 海参、鲍鱼, en: "Sea cucumber, abalone"}

areas:
  - id: zhongshan-area
    name: {zh: 中山广场与青泥洼桥一带, en: Zhongshan Square and Qingniwaqiao}
    aliases: [中山广场, 青泥洼桥, Zhongshan Square]
    point: [38.9195, 121.634]
    tags: [central, near_station]
    nightly: {budget: [110, 200], comfort: [260, 480], luxury: [650, 1300]}
    note: {zh: 靠近大连站，地铁和电车都方便。, en: "Near Dalian Station, the metro and the trams."}
  - id: xinghai-area
    name: {zh: 星海广场一带, en: Around Xinghai Square}
    aliases: [星海广场, 星海, Xinghai Square]
    point: [38.886, 121.579]
    tags: [seaside]
    nightly: {budget: [140, 250], comfort: [340, 620], luxury: [850, 1900]}
    note: {zh: 靠海，适合带孩子；七八月涨价多。, en: By the sea and good with children; much dearer in July and August.}
  - id: donggang-area
    name: {zh: 东港一带, en: Around Donggang}
    aliases: [东港, Donggang]
    point: [38.925, 121.668]
    tags: [seaside, nightlife]
    nightly: {budget: [150, 260], comfort: [350, 620], luxury: [800, 1600]}
    note: {zh: 新的海景酒店和公寓多。, en: New hotels and flats with sea views.}

routes:
  - id: dalian-1-day
    name: {zh: 大连经典一日, en: Classic Dalian in one day}
    style: classic
    area: zhongshan-area
    days:
      - theme: {zh: 沿海一线, en: Along the coast}
        places: [xinghai-square, binhai-road, fishermans-wharf, zhongshan-square, venice-town]
  - id: dalian-2-days
    name: {zh: 大连经典两日, en: Classic Dalian in two days}
    style: classic
    area: zhongshan-area
    days:
      - theme: {zh: 星海湾与滨海路, en: Xinghai Bay and the coast road}
        places: [xinghai-square, binhai-road, fishermans-wharf, fujiazhuang]
      - theme: {zh: 老虎滩与东港, en: Laohutan and Donggang}
        places: [laohutan, zhongshan-square, russian-street, venice-town]
  - id: dalian-3-days
    name: {zh: 大连经典三日, en: Classic Dalian in three days}
    style: classic
    area: zhongshan-area
    days:
      - theme: {zh: 星海湾与滨海路, en: Xinghai Bay and the coast road}
        places: [xinghai-square, binhai-road, fishermans-wharf, fujiazhuang]
      - theme: {zh: 金石滩, en: Golden Pebble Beach}
        places: [jinshitan]
      - theme: {zh: 老虎滩与东港, en: Laohutan and Donggang}
        places: [laohutan, zhongshan-square, russian-street, venice-town]
  - id: dalian-4-days
    name: {zh: 大连经典四日, en: Classic Dalian in four days}
    style: classic
    area: zhongshan-area
    days:
      - theme: {zh: 星海湾与滨海路, en: Xinghai Bay and the coast road}
        places: [xinghai-square, binhai-road, fishermans-wharf, fujiazhuang]
      - theme: {zh: 金石滩, en: Golden Pebble Beach}
        places: [jinshitan]
      - theme: {zh: 旅顺, en: The history of Lüshun}
        places: [lushun-prison, lushun-museum, baiyu-hill, taiyanggou]
      - theme: {zh: 老虎滩与东港, en: Laohutan and Donggang}
        places: [laohutan, zhongshan-square, russian-street, venice-town]
  - id: dalian-5-days
    name: {zh: 大连经典五日, en: Classic Dalian in five days}
    style: classic
    area: zhongshan-area
    days:
      - theme: {zh: 星海湾与滨海路, en: Xinghai Bay and the coast road}
        places: [xinghai-square, binhai-road, fishermans-wharf, fujiazhuang]
      - theme: {zh: 老虎滩与东港, en: Laohutan and Donggang}
        places: [laohutan, zhongshan-square, russian-street, venice-town]
      - theme: {zh: 金石滩, en: Golden Pebble Beach}
        places: [jinshitan]
      - theme: {zh: 旅顺, en: The history of Lüshun}
        places: [lushun-prison, lushun-museum, baiyu-hill, taiyanggou]
      - theme: {zh: 棒棰岛与老街, en: A cove and old streets}
        places: [bangchuidao, nanshan, dongguan-street, donggang]
  - id: dalian-family-3-days
    name: {zh: 大连亲子三日, en: Dalian with children in three days}
    style: family
    area: xinghai-area
    days:
      - theme: {zh: 海洋世界与星海, en: The aquarium and the square}
        places: [xinghai-square, sun-asia]
      - theme: {zh: 金石滩, en: Golden Pebble Beach}
        places: [jinshitan]
      - theme: {zh: 动物园与海边, en: The zoo and the shore}
        places: [forest-zoo, binhai-road]
  - id: dalian-slow-3-days
    name: {zh: 大连慢游三日, en: Slow Dalian in three days}
    style: slow
    area: zhongshan-area
    days:
      - theme: {zh: 星海湾慢步, en: A stroll on Xinghai Bay}
        places: [xinghai-square, dalian-museum, xinghai-park]
      - theme: {zh: 南部海岸, en: The southern shore}
        places: [binhai-road, fishermans-wharf, bangchuidao]
      - theme: {zh: 广场与老街, en: Squares and old streets}
        places: [zhongshan-square, nanshan, venice-town]
