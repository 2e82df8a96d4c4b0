city: kobe
provenance: model-compiled
as_of: 2027-01-04
currency: JPY
intro: {zh: 夹在六甲山和大海之间的港口城市，有洋馆、夜景和神户牛肉，有马温泉和姬路城可当天往返。, en: "A port between the Rokko hills and the sea, with foreign merchants' houses, night views and beef, and Arima Onsen and Himeji Castle a day trip away."}
usual_days: 2
icons: [kitano, meriken-park]
costs:
  taxi_start: 700
  taxi_start_km: 1.2
  taxi_per_km: 430
  transit_factor: 3
  meal: {breakfast: 700, lunch: 1500, dinner: 3200}
  child_tickets: false

cautions:
  - kind: permit
    text: {zh: 出发前请按所持护照查询日本的入境规定。, en: "Check Japan's entry rules for your passport before you travel."}

terminals:
  - id: shin-kobe-station
    kind: station
    name: {zh: 新神户站, en: Shin-Kobe Station}
    point: [34.7066, 135.1955]
    code: null
  - id: sannomiya-station
    kind: station
    name: {zh: 三宫站, en: Sannomiya Station}
    aliases: [三之宫站]
    point: [34.6947, 135.1950]
    code: null
  - id: kobe-airport
    kind: airport
    name: {zh: 神户机场, en: Kobe Airport}
    point: [34.6372, 135.2288]
    code: UKB

sights:
  - id: kitano
    name: {zh: 北野异人馆街, en: Kitano Ijinkan}
    aliases: [北野异人馆, 异人馆, 北野, 风见鸡馆, Kitano, Ijinkan, Weathercock House]
    point: [34.7013, 135.1897]
    hours: "09:00-17:00"
    ticket: 0
    minutes: [80, 120]
    fame: 5
    tags: [architecture, history, old_street, touristy]
    indoor: false
    note: {zh: 山坡上的外国商人旧宅；逛街免费，各馆单独售票。, en: "Foreign merchants' houses on a steep hill. The streets are free, and each house sells its own ticket."}
  - id: meriken-park
    name: {zh: 美利坚公园, en: Meriken Park}
    aliases: [神户港, 美利坚波止场, BE KOBE, Kobe Port]
    point: [34.6817, 135.1886]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 5
    tags: [park, landmark, memorial, night_view]
    indoor: false
    note: {zh: 有BE KOBE字标，东侧保留着一段1995年震毁的码头。, en: "Home of the BE KOBE sign, and of a length of quay left as the 1995 earthquake broke it."}
  - id: arima
    name: {zh: 有马温泉, en: Arima Onsen}
    aliases: [有马, 金之汤, 银之汤, Arima]
    point: [34.7968, 135.2478]
    hours: "08:00-22:00"
    last_entry: 30
    ticket: 800
    minutes: [120, 180]
    fame: 5
    tags: [hot_spring, old_street]
    indoor: false
    note: {zh: 票价和时间是公共浴场金之汤的，它每月第二、第四个周二休息；温泉街免费。, en: "The price and hours are for the Kin no Yu public bath, which shuts on the second and fourth Tuesdays. The lanes are free."}
  - id: himeji-castle
    name: {zh: 姬路城, en: Himeji Castle}
    aliases: [白鹭城, Himeji-jo]
    point: [34.8394, 134.6939]
    hours: "09:00-17:00; Dec 29-30 off"
    last_entry: 60
    ticket: 2500
    minutes: [110, 150]
    fame: 5
    tags: [history, architecture, landmark]
    indoor: false
    note: {zh: 从三宫坐JR约四十分钟；天守是原物，楼梯很陡，要脱鞋。, en: "About forty minutes by JR from Sannomiya. The keep is original, and its steep stairs are climbed without shoes."}
  - id: harborland
    name: {zh: 神户临海乐园, en: Kobe Harborland}
    aliases: [临海乐园, 马赛克广场, Harborland, Mosaic]
    point: [34.6798, 135.1843]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [shopping, night_view, family]
    indoor: false
    best: evening
    note: {zh: 马赛克广场的露台正对港塔的灯光。, en: The terraces of Mosaic face the lights of the Port Tower.}
  - id: port-tower
    name: {zh: 神户港塔, en: Kobe Port Tower}
    aliases: [神户塔]
    point: [34.6826, 135.1867]
    hours: "09:00-23:00"
    last_entry: 30
    ticket: 1200
    minutes: [40, 60]
    fame: 4
    tags: [viewpoint, landmark, night_view]
    indoor: true
    booking: {required: false}
    note: {zh: 按时段入场，票价含露天屋顶。, en: "Entry is timed, and the price includes the open roof."}
  - id: nankinmachi
    name: {zh: 南京町, en: Nankinmachi}
    aliases: [神户中华街, 神户唐人街, Kobe Chinatown]
    point: [34.6882, 135.1881]
    hours: "11:00-20:00"
    ticket: 0
    minutes: [35, 60]
    fame: 4
    tags: [old_street, market, touristy]
    indoor: false
    note: {zh: 小而热闹的唐人街，旁边是元町商店街。, en: "A small, busy Chinatown beside the Motomachi arcade."}
  - id: ikuta-shrine
    name: {zh: 生田神社, en: Ikuta Shrine}
    aliases: [Ikuta Jinja]
    point: [34.6948, 135.1907]
    hours: "07:00-17:00"
    ticket: 0
    minutes: [25, 40]
    fame: 4
    tags: [temple, history]
    indoor: false
    note: {zh: 三宫闹市里求姻缘的古社，殿后有一小片树林。, en: "An old shrine for matchmaking in the middle of Sannomiya, with a small wood behind."}
  - id: herb-gardens
    name: {zh: 布引香草园, en: Nunobiki Herb Gardens}
    aliases: [神户布引香草园, 布引缆车, Nunobiki Herb Garden]
    point: [34.7044, 135.1938]
    hours: "10:00-17:00"
    last_entry: 30
    minutes: [100, 140]
    fame: 4
    tags: [garden, viewpoint, family]
    indoor: false
    note: {zh: 从新神户站旁坐缆车上山，再穿过花园往下走；冬天有检修停运期。, en: "Ride the ropeway from beside Shin-Kobe Station, and walk down through the gardens. It stops for a spell of winter maintenance."}
  - id: nunobiki-falls
    name: {zh: 布引瀑布, en: Nunobiki Falls}
    aliases: [布引之泷, Nunobiki Waterfall]
    point: [34.7098, 135.1939]
    hours: "24/7"
    ticket: 0
    minutes: [45, 60]
    fame: 3
    tags: [nature, strenuous]
    indoor: false
    note: {zh: 从新神户站背后爬约十五分钟台阶。, en: About fifteen minutes of steps from behind Shin-Kobe Station.}
  - id: rokko
    name: {zh: 六甲山, en: Mount Rokko}
    aliases: [六甲花园露台, Rokko, Rokko Garden Terrace, Rokkosan]
    point: [34.7642, 135.2473]
    hours: "09:30-21:00"
    minutes: [90, 150]
    fame: 4
    tags: [mountain, viewpoint, night_view]
    indoor: false
    note: {zh: 坐登山缆车再换巴士，山那边有索道通有马；先查末班车和冬季停运。, en: "Take the cable car and then a bus; a ropeway goes on to Arima. Check the last ride down, and winter closures."}
  - id: maya
    name: {zh: 摩耶山掬星台, en: Mount Maya Kikuseidai}
    aliases: [摩耶山, 掬星台, Mount Maya, Kikuseidai]
    point: [34.7340, 135.2062]
    hours: "We-Mo 10:00-17:30; Mar 20-Nov 30 Sa,Su 10:00-20:50; Jul 20-Aug 31 10:00-20:50; Dec 01-Mar 19 Sa,Su 10:00-19:50"
    ticket: 1560
    minutes: [70, 100]
    fame: 3
    tags: [viewpoint, night_view, mountain]
    indoor: false
    note: {zh: 票价是缆车往返；看夜景要挑周末或盛夏，平日收车早。, en: "The price is the return ride. For the night view choose a weekend or high summer, as the cars stop early on weekdays."}
  - id: old-settlement
    name: {zh: 旧居留地, en: Former Foreign Settlement}
    aliases: [神户旧居留地, Kyu-kyoryuchi]
    point: [34.6878, 135.1925]
    hours: "24/7"
    ticket: 0
    minutes: [35, 60]
    fame: 3
    tags: [architecture, shopping, history]
    indoor: false
    note: {zh: 老银行和商社的石楼里开着名牌店。, en: Boutiques in the stone buildings of old banks and trading houses.}
  - id: animal-kingdom
    name: {zh: 神户动物王国, en: Kobe Animal Kingdom}
    point: [34.6547, 135.2225]
    hours: "Fr-We 10:00-17:00"
    last_entry: 30
    ticket: 2400
    minutes: [120, 180]
    fame: 3
    tags: [zoo, family]
    indoor: true
    note: {zh: 大半在室内，可以近看水豚和鲸头鹳。, en: "Mostly under cover, with capybaras and shoebills at close range."}
  - id: suma-sea-world
    name: {zh: 神户须磨海洋世界, en: Kobe Suma Sea World}
    aliases: [须磨海洋世界, 须磨水族馆, Suma Sea World]
    point: [34.6435, 135.1280]
    hours: "10:00-18:00"
    last_entry: 60
    ticket: 3100
    minutes: [150, 200]
    fame: 3
    tags: [zoo, family, show]
    indoor: true
    booking: {required: false}
    note: {zh: 有虎鲸和海豚表演；票价和时间随季节变化。, en: Orca and dolphin shows. Prices and hours change with the season.}
  - id: oji-zoo
    name: {zh: 王子动物园, en: Oji Zoo}
    aliases: [神户王子动物园]
    point: [34.7103, 135.2145]
    hours: "Mar-Oct Th-Tu 09:00-17:00; Nov-Feb Th-Tu 09:00-16:30; Dec 29-Jan 01 off"
    last_entry: 30
    ticket: 600
    minutes: [100, 140]
    fame: 2
    tags: [zoo, family]
    indoor: false
    note: {zh: 有考拉和大象，春天樱花很多。, en: "Koalas and elephants, and many cherry trees in spring."}
  - id: anpanman
    name: {zh: 神户面包超人博物馆, en: Kobe Anpanman Museum}
    aliases: [面包超人博物馆, Anpanman Museum]
    point: [34.6786, 135.1850]
    hours: "10:00-18:00; Jan 01 off"
    last_entry: 60
    minutes: [90, 120]
    fame: 2
    tags: [family, museum]
    indoor: true
    booking: {required: true, via: {zh: 官网或授权售票平台, en: The official site or an authorised seller}}
    note: {zh: 适合学龄前的孩子，须先在网上买指定时段的票。, en: For children under school age. Buy a timed ticket online first.}
  - id: hakutsuru
    name: {zh: 白鹤酒造资料馆, en: Hakutsuru Sake Brewery Museum}
    aliases: [白鹤酒造, 滩五乡, Hakutsuru, Nada Sake District]
    point: [34.7100, 135.2635]
    hours: "09:30-16:30; Dec 29-Jan 03 off"
    last_entry: 30
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 在老酒窖里看酿酒的工序，年满20岁可试饮；盂兰盆节休馆。, en: "An old brewery that shows how sake was made, with tastings from age 20. It shuts for Obon."}
  - id: carpentry-museum
    name: {zh: 竹中大工道具馆, en: Takenaka Carpentry Tools Museum}
    aliases: [大工道具馆, Carpentry Tools Museum]
    point: [34.7064, 135.1980]
    hours: "Tu-Su 09:30-16:30; Dec 29-Jan 03 off"
    last_entry: 30
    minutes: [60, 90]
    fame: 3
    tags: [museum, architecture]
    indoor: true
    note: {zh: 讲日本木工和榫卯，不少展品可以动手拆装。, en: "Japanese joinery and its tools, with joints that you can take apart."}
  - id: earthquake-museum
    name: {zh: 人与防灾未来中心, en: Kobe Earthquake Memorial Museum}
    aliases: [阪神大地震纪念馆]
    point: [34.6997, 135.2183]
    hours: "Tu-Su 09:30-17:30; Dec 29-Jan 03 off"
    last_entry: 60
    minutes: [80, 110]
    fame: 3
    tags: [museum, memorial, science]
    indoor: true
    note: {zh: 记录1995年的大地震，开场影片可能吓到幼儿。, en: The record of the 1995 earthquake. Its opening film may frighten small children.}
  - id: sorakuen
    name: {zh: 相乐园, en: Sorakuen Garden}
    aliases: [Sorakuen]
    point: [34.6927, 135.1816]
    hours: "Fr-We 09:00-17:00; Dec 29-Jan 03 off"
    last_entry: 30
    ticket: 300
    minutes: [35, 50]
    fame: 2
    tags: [garden]
    indoor: false
    note: {zh: 市中心的池泉庭园，春天看杜鹃。, en: "A pond garden in the centre, known for azaleas in spring."}
  - id: akashi-bridge
    name: {zh: 明石海峡大桥, en: Akashi Kaikyo Bridge}
    aliases: [明石大桥, 舞子海上步道, 舞子公园, Maiko Marine Promenade]
    point: [34.6310, 135.0335]
    hours: "09:00-18:00; Dec 29-31 off"
    last_entry: 30
    minutes: [45, 70]
    fame: 3
    tags: [architecture, viewpoint]
    indoor: false
    note: {zh: 从舞子站走到桥身里的海上步道；10月到3月每月第二个周一休息。, en: "A walkway inside the bridge, by Maiko Station. It shuts on the second Monday of each month from October to March."}
  - id: kokoen
    name: {zh: 好古园, en: Koko-en}
    aliases: [姬路好古园, Kokoen]
    point: [34.8380, 134.6897]
    hours: "09:00-17:00; Dec 29-30 off"
    last_entry: 30
    ticket: 400
    minutes: [40, 60]
    fame: 3
    tags: [garden]
    indoor: false
    note: {zh: 姬路城西侧的九座庭园，有和城堡的联票。, en: "Nine gardens just west of Himeji Castle, which sells a joint ticket."}

eateries:
  - id: nankinmachi-stalls
    kind: street
    name: {zh: 南京町小吃摊, en: Nankinmachi stalls}
    point: [34.6882, 135.1885]
    hours: "11:00-20:00"
    meals: [lunch, dinner]
    per_head: 1500
    tags: [snacks, dim_sum, touristy]
    dishes: {zh: 猪肉包、煎饺, en: "Pork buns, fried dumplings"}
  - id: sannomiya-food
    kind: street
    name: {zh: 三宫北侧餐馆街, en: Restaurants north of Sannomiya}
    point: [34.6938, 135.1915]
    hours: "11:30-23:00"
    meals: [lunch, dinner]
    per_head: 3000
    tags: [japanese, barbecue]
    dishes: {zh: 烤肉、居酒屋小菜, en: "Grilled beef, izakaya dishes"}
  - id: mosaic-food
    kind: street
    name: {zh: 马赛克广场餐馆, en: Mosaic restaurants}
    point: [34.6800, 135.1848]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 2500
    tags: [japanese, western]
    dishes: {zh: 洋食、寿司, en: "Japanese-style Western dishes, sushi"}
  - id: yumotozaka
    kind: street
    name: {zh: 有马汤本坂小吃, en: Yumotozaka eateries}
    point: [34.7966, 135.2487]
    meals: [lunch]
    per_head: 1800
    tags: [japanese, snacks, noodles]
    dishes: {zh: 荞麦面、可乐饼、碳酸煎饼, en: "Soba, croquettes, soda crackers"}
  - id: uonotana
    kind: street
    name: {zh: 明石鱼棚商店街, en: Uonotana market street}
    aliases: [鱼棚商店街, Uonotana]
    point: [34.6470, 134.9915]
    hours: "10:00-18:00"
    meals: [lunch]
    per_head: 1300
    tags: [japanese, seafood, local]
    dishes: {zh: 明石烧、章鱼, en: "Akashiyaki, octopus"}
  - id: miyuki-food
    kind: street
    name: {zh: 姬路御幸通餐馆, en: Miyuki Street eateries in Himeji}
    point: [34.8310, 134.6925]
    meals: [lunch]
    per_head: 1800
    tags: [japanese, local]
    dishes: {zh: 星鳗饭、姜汁关东煮, en: "Conger eel on rice, oden with ginger"}
  - id: steakland
    kind: restaurant
    name: {zh: Steakland神户牛排, en: Steakland Kobe}
    aliases: [Steakland]
    point: [34.6932, 135.1922]
    hours: "11:00-21:30"
    meals: [lunch, dinner]
    per_head: 6000
    tags: [japanese, local, touristy]
    dishes: {zh: 神户牛铁板烧, en: Kobe beef teppanyaki}
  - id: mouriya
    kind: restaurant
    name: {zh: Mouriya神户牛排（本店）, en: Mouriya Honten}
    aliases: [Mouriya]
    point: [34.6931, 135.1910]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 14000
    tags: [japanese, local]
    dishes: {zh: 神户牛排, en: Kobe beef steak}
  - id: roshoki
    kind: restaurant
    name: {zh: 老祥记, en: Roshoki}
    point: [34.6882, 135.1879]
    meals: [lunch]
    per_head: 700
    tags: [snacks, local]
    dishes: {zh: 猪肉包, en: Pork buns}
  - id: grill-ippei
    kind: restaurant
    name: {zh: Grill一平（新开地本店）, en: Grill Ippei}
    point: [34.6765, 135.1705]
    meals: [lunch, dinner]
    per_head: 2000
    tags: [western, japanese]
    dishes: {zh: 炸牛排、蛋包饭, en: "Beef cutlet, omelette rice"}

areas:
  - id: sannomiya-area
    name: {zh: 三宫与元町一带, en: Around Sannomiya and Motomachi}
    aliases: [三宫, 元町, Sannomiya, Motomachi]
    point: [34.6925, 135.1930]
    tags: [central, near_station, nightlife]
    nightly: {budget: [6000, 10000], comfort: [12000, 22000], luxury: [32000, 65000]}
    note: {zh: 各条铁路在这里交汇，餐馆最多。, en: "Where the railways meet, and most of the restaurants are."}
  - id: harbour-area
    name: {zh: 神户港一带, en: Around the harbour}
    aliases: [神户港, Harborland]
    point: [34.6820, 135.1850]
    tags: [seaside]
    nightly: {budget: [8000, 13000], comfort: [16000, 30000], luxury: [38000, 80000]}
    note: {zh: 不少房间能看海港夜景。, en: Many rooms look over the harbour lights.}
  - id: arima-area
    name: {zh: 有马温泉一带, en: In Arima Onsen}
    aliases: [有马, 有马温泉, Arima]
    point: [34.7975, 135.2475]
    tags: [quiet, old_town]
    nightly: {budget: [14000, 24000], comfort: [35000, 60000], luxury: [80000, 160000]}
    note: {zh: 温泉旅馆多按人收费并含早晚餐，到市区约四十分钟。, en: "Most ryokan charge by the guest, with dinner and breakfast. The centre is about forty minutes away."}

routes:
  - id: kobe-1-day
    name: {zh: 神户经典一日, en: Classic Kobe in one day}
    style: classic
    area: sannomiya-area
    days:
      - theme: {zh: 从洋馆走到海港, en: From the hill houses to the harbour}
        places: [kitano, meriken-park, ikuta-shrine, nankinmachi, harborland]
  - id: kobe-2-days
    name: {zh: 神户经典两日, en: Classic Kobe in two days}
    style: classic
    area: sannomiya-area
    days:
      - theme: {zh: 从洋馆走到海港, en: From the hill houses to the harbour}
        places: [kitano, meriken-park, ikuta-shrine, nankinmachi, harborland]
      - theme: {zh: 六甲山与有马温泉, en: Mount Rokko and Arima Onsen}
        places: [arima, rokko]
  - id: kobe-3-days
    name: {zh: 神户经典三日, en: Classic Kobe in three days}
    style: classic
    area: sannomiya-area
    days:
      - theme: {zh: 从洋馆走到海港, en: From the hill houses to the harbour}
        places: [kitano, meriken-park, ikuta-shrine, nankinmachi, harborland]
      - theme: {zh: 六甲山与有马温泉, en: Mount Rokko and Arima Onsen}
        places: [arima, rokko]
      - theme: {zh: 姬路城与跨海大桥, en: Himeji Castle and the great bridge}
        places: [himeji-castle, kokoen, akashi-bridge]
  - id: kobe-4-days
    name: {zh: 神户经典四日, en: Classic Kobe in four days}
    style: classic
    area: sannomiya-area
    days:
      - theme: {zh: 从洋馆走到海港, en: From the hill houses to the harbour}
        places: [kitano, meriken-park, ikuta-shrine, nankinmachi, harborland]
      - theme: {zh: 六甲山与有马温泉, en: Mount Rokko and Arima Onsen}
        places: [arima, rokko]
      - theme: {zh: 姬路城与跨海大桥, en: Himeji Castle and the great bridge}
        places: [himeji-castle, kokoen, akashi-bridge]
      - theme: {zh: 香草园与清酒, en: Herb gardens and sake}
        places: [herb-gardens, nunobiki-falls, carpentry-museum, hakutsuru]
  - id: kobe-family-2-days
    name: {zh: 神户亲子两日, en: Kobe with children in two days}
    style: family
    area: harbour-area
    days:
      - theme: {zh: 动物与海港, en: Animals and the harbour}
        places: [animal-kingdom, meriken-park, harborland]
      - theme: {zh: 缆车与洋馆, en: The ropeway and the hill houses}
        places: [herb-gardens, kitano]
  - id: kobe-slow-2-days
    name: {zh: 神户慢游两日, en: Slow Kobe in two days}
    style: slow
    area: sannomiya-area
    days:
      - theme: {zh: 洋馆与海港, en: The hill houses and the harbour}
        places: [kitano, meriken-park]
      - theme: {zh: 有马泡汤, en: A soak at Arima}
        places: [arima]
