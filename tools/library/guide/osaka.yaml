city: osaka
provenance: model-compiled
as_of: 2027-01-04
currency: JPY
intro: {zh: 关西的门户，以小吃、商店街、大阪城和环球影城出名，去京都、奈良和神户都在一小时以内。, en: "The gateway to Kansai, known for street food, arcades, its castle and Universal Studios, and within an hour of Kyoto, Nara and Kobe."}
usual_days: 3
icons: [dotonbori, osaka-castle]
costs:
  taxi_start: 600
  taxi_start_km: 1.2
  taxi_per_km: 430
  transit_factor: 3
  meal: {breakfast: 600, lunch: 1200, dinner: 2600}
  child_tickets: false

cautions:
  - kind: permit
    text: {zh: 出发前请按所持护照查询日本的入境规定。, en: "Check Japan's entry rules for your passport before you travel."}
  - kind: season
    months: [7, 8]
    text: {zh: 盛夏闷热，常到35℃，中午宜安排室内。, en: "High summer is humid and often reaches 35°C, so spend midday indoors."}

terminals:
  - id: shin-osaka-station
    kind: station
    name: {zh: 新大阪站, en: Shin-Osaka Station}
    point: [34.7335, 135.5002]
    code: null
  - id: osaka-station
    kind: station
    name: {zh: 大阪站, en: Osaka Station}
    point: [34.7025, 135.4959]
    code: null
  - id: kansai-airport
    kind: airport
    name: {zh: 大阪关西国际机场, en: Kansai International Airport}
    aliases: [关西机场, 关西国际机场, Kansai Airport]
    point: [34.4347, 135.2441]
    code: KIX
  - id: itami-airport
    kind: airport
    name: {zh: 大阪伊丹机场, en: Osaka Itami Airport}
    aliases: [伊丹机场, Itami Airport]
    point: [34.7906, 135.4420]
    code: ITM

sights:
  - id: dotonbori
    name: {zh: 道顿堀, en: Dotonbori}
    aliases: [道顿崛, 格力高广告牌, 戎桥, Glico Sign, Dotombori]
    point: [34.6687, 135.5013]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [night_view, landmark, river, touristy]
    indoor: false
    best: evening
    note: {zh: 天黑后在戎桥上看格力高招牌，两岸都是小吃。, en: "See the Glico sign from Ebisu Bridge after dark, with street food on both banks."}
  - id: osaka-castle
    name: {zh: 大阪城, en: Osaka Castle}
    aliases: [大阪城公园, 大阪城天守阁, Osaka Castle Park]
    point: [34.6873, 135.5259]
    hours: "09:00-18:00; Dec 28-Jan 01 off"
    last_entry: 30
    ticket: 1200
    minutes: [90, 140]
    fame: 5
    tags: [history, landmark, park, museum]
    indoor: false
    booking: {required: false}
    note: {zh: 公园免费，票价是天守阁；从车站走进去约二十分钟。, en: "The park is free and the ticket is for the keep, about twenty minutes' walk from the stations."}
  - id: universal-studios
    name: {zh: 日本环球影城, en: Universal Studios Japan}
    aliases: [环球影城, 大阪环球影城, 超级任天堂世界, USJ, Universal Studios, Super Nintendo World]
    point: [34.6654, 135.4323]
    hours: "09:00-19:00"
    ticket: 9900
    minutes: [360, 540]
    fame: 5
    tags: [theme_park, family]
    indoor: false
    booking: {required: true, via: {zh: 官网或授权售票平台, en: The official site or an authorised seller}}
    note: {zh: 票价和开园时间每天不同，这里取常见的；任天堂园区可能要另领入场券，快速通另买。, en: "Prices and hours change daily; these are typical. The Nintendo area may need a timed pass, and Express Passes are extra."}
  - id: shinsaibashi
    name: {zh: 心斋桥, en: Shinsaibashi}
    aliases: [心斋桥筋, 心斋桥筋商店街, Shinsaibashi-suji]
    point: [34.6725, 135.5014]
    hours: "11:00-21:00"
    ticket: 0
    minutes: [60, 100]
    fame: 5
    tags: [shopping, touristy]
    indoor: true
    note: {zh: 有顶棚的商店街，往南走到头就是道顿堀。, en: A covered arcade that runs south to Dotonbori.}
  - id: kaiyukan
    name: {zh: 海游馆, en: Osaka Aquarium Kaiyukan}
    aliases: [大阪海游馆, Kaiyukan, Osaka Aquarium]
    point: [34.6545, 135.4290]
    hours: "10:00-20:00"
    last_entry: 60
    ticket: 2700
    minutes: [100, 150]
    fame: 4
    tags: [zoo, family]
    indoor: true
    booking: {required: false}
    note: {zh: 绕着鲸鲨的大水槽往下走；按时段入场，旺日票价更高。, en: "The path spirals down around the whale sharks. Entry is timed, and busy days cost more."}
  - id: umeda-sky
    name: {zh: 梅田蓝天大厦, en: Umeda Sky Building}
    aliases: [梅田空中庭园, 空中庭园, 蓝天大厦, Umeda Sky, Floating Garden Observatory]
    point: [34.7053, 135.4897]
    hours: "09:30-22:30"
    last_entry: 30
    ticket: 2000
    minutes: [50, 75]
    fame: 4
    tags: [viewpoint, night_view, architecture]
    indoor: false
    note: {zh: 两栋楼顶之间的露天环形展望台，日落前后最好。, en: "An open ring of a deck between two towers, best around sunset."}
  - id: shinsekai
    name: {zh: 新世界与通天阁, en: Shinsekai and Tsutenkaku}
    aliases: [新世界, 通天阁, Shinsekai, Tsutenkaku]
    point: [34.6525, 135.5063]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [old_street, landmark, night_view, touristy]
    indoor: false
    note: {zh: 满街是招牌和炸串店；逛街免费，登通天阁另外购票。, en: Loud signs and skewer shops. The streets are free; going up the tower needs a ticket.}
  - id: kuromon
    name: {zh: 黑门市场, en: Kuromon Market}
    aliases: [黑门, Kuromon, Kuromon Ichiba]
    point: [34.6654, 135.5069]
    hours: "09:00-17:00"
    ticket: 0
    minutes: [45, 70]
    fame: 4
    tags: [market, touristy]
    indoor: true
    note: {zh: 现烤海鲜和水果多，价格偏高，先看标价。, en: "Grilled seafood and fruit at visitors' prices, so read the labels first."}
  - id: harukas
    name: {zh: 阿倍野Harukas展望台, en: Abeno Harukas}
    aliases: [阿倍野, 阿倍野展望台, 阿倍野Harukas, Harukas 300]
    point: [34.6459, 135.5135]
    hours: "09:00-22:00"
    last_entry: 30
    ticket: 2000
    minutes: [50, 70]
    fame: 4
    tags: [viewpoint, night_view]
    indoor: true
    note: {zh: 300米高的室内展望台，楼下就是天王寺站。, en: An indoor deck 300 m above Tennoji Station.}
  - id: shitennoji
    name: {zh: 四天王寺, en: Shitenno-ji}
    aliases: [Shitennoji]
    point: [34.6539, 135.5165]
    hours: "Apr-Sep 08:30-16:30; Oct-Mar 08:30-16:00"
    ticket: 500
    minutes: [45, 70]
    fame: 4
    tags: [temple, history]
    indoor: false
    note: {zh: 相传创建于593年；外院免费，票价是中心伽蓝。, en: "Said to date from 593. The outer grounds are free, and the ticket is for the inner precinct."}
  - id: sumiyoshi
    name: {zh: 住吉大社, en: Sumiyoshi Taisha}
    aliases: [Sumiyoshi Shrine]
    point: [34.6124, 135.4930]
    hours: "Apr-Sep 06:00-17:00; Oct-Mar 06:30-17:00"
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 有一座很陡的朱红拱桥，可坐阪堺路面电车去。, en: "Known for its steep red bridge, and reached by the Hankai tram."}
  - id: namba-yasaka
    name: {zh: 难波八阪神社, en: Namba Yasaka Shrine}
    aliases: [难波八坂神社, Namba Yasaka]
    point: [34.6615, 135.4967]
    hours: "06:30-17:00"
    ticket: 0
    minutes: [20, 30]
    fame: 3
    tags: [temple]
    indoor: false
    note: {zh: 小神社里有一座巨大的狮子头舞台。, en: "A small shrine with a stage shaped like a giant lion's head."}
  - id: hozenji
    name: {zh: 法善寺横丁, en: Hozenji Yokocho}
    aliases: [法善寺, Hozenji]
    point: [34.6680, 135.5026]
    hours: "24/7"
    ticket: 0
    minutes: [20, 30]
    fame: 3
    tags: [old_street, temple]
    indoor: false
    note: {zh: 道顿堀背后的石板小巷，有一尊长满青苔的不动明王。, en: "A paved lane behind Dotonbori, with a statue covered in moss."}
  - id: amerikamura
    name: {zh: 美国村, en: Amerikamura}
    point: [34.6721, 135.4979]
    hours: "12:00-20:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [shopping, cultural_district]
    indoor: false
    note: {zh: 三角公园周围是古着店和唱片店。, en: Vintage clothes and record shops around Triangle Park.}
  - id: den-den-town
    name: {zh: 日本桥电电城, en: Den Den Town}
    aliases: [电电城, 日本桥电器街, Nipponbashi]
    point: [34.6600, 135.5058]
    hours: "11:00-19:00"
    ticket: 0
    minutes: [50, 90]
    fame: 3
    tags: [shopping]
    indoor: false
    note: {zh: 大阪的动漫、模型和电器街。, en: "Osaka's quarter for anime, models and electronics."}
  - id: housing-museum
    name: {zh: 大阪生活今昔馆, en: Osaka Museum of Housing and Living}
    aliases: [今昔馆, 大阪今昔馆, Museum of Housing and Living]
    point: [34.7104, 135.5114]
    hours: "We-Mo 10:00-17:00; Dec 29-Jan 02 off"
    last_entry: 30
    ticket: 600
    minutes: [60, 80]
    fame: 3
    tags: [museum, history, family]
    indoor: true
    note: {zh: 楼里按原大复原了江户时代的街道。, en: "A street of the Edo period, rebuilt indoors at full size."}
  - id: tenjinbashisuji
    name: {zh: 天神桥筋商店街, en: Tenjinbashisuji Shopping Street}
    aliases: [天神桥筋, Tenjinbashisuji]
    point: [34.7040, 135.5115]
    hours: "10:00-20:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [shopping, old_street]
    indoor: true
    note: {zh: 长约2.6公里，本地人常去，南段旁边是大阪天满宫。, en: "About 2.6 km of everyday shops, with Osaka Tenmangu near the south end."}
  - id: nakanoshima
    name: {zh: 中之岛公园, en: Nakanoshima Park}
    aliases: [中之岛, 大阪市中央公会堂, Nakanoshima]
    point: [34.6925, 135.5075]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [park, river, architecture]
    indoor: false
    note: {zh: 河心岛上有红砖公会堂和玫瑰园。, en: A river island with a red-brick public hall and a rose garden.}
  - id: history-museum
    name: {zh: 大阪历史博物馆, en: Osaka Museum of History}
    point: [34.6826, 135.5208]
    hours: "We-Mo 09:30-17:00; Dec 28-Jan 04 off"
    last_entry: 30
    ticket: 600
    minutes: [60, 90]
    fame: 2
    tags: [museum, history]
    indoor: true
    note: {zh: 从十楼往下看，窗外正对大阪城。, en: "Start on the tenth floor, whose windows face the castle."}
  - id: tempozan-wheel
    name: {zh: 天保山大摩天轮, en: Tempozan Ferris Wheel}
    aliases: [天保山, 天保山摩天轮, Tempozan]
    point: [34.6563, 135.4310]
    hours: "10:00-21:00"
    last_entry: 15
    minutes: [25, 40]
    fame: 3
    tags: [viewpoint, family, night_view]
    indoor: false
    note: {zh: 在海游馆旁，转一圈约十五分钟。, en: Beside the aquarium; one turn takes about fifteen minutes.}
  - id: tennoji-zoo
    name: {zh: 天王寺动物园, en: Tennoji Zoo}
    point: [34.6511, 135.5087]
    hours: "Tu-Su 09:30-17:00; Dec 29-Jan 01 off"
    last_entry: 60
    minutes: [90, 130]
    fame: 2
    tags: [zoo, family]
    indoor: false
    note: {zh: 夹在新世界和天王寺公园之间的老动物园。, en: An old zoo between Shinsekai and Tennoji Park.}
  - id: expo-park
    name: {zh: 万博纪念公园, en: "Expo '70 Commemorative Park"}
    aliases: [万博公园, 太阳之塔, Tower of the Sun, Expo Park]
    point: [34.8095, 135.5323]
    hours: "Th-Tu 09:30-17:00; Dec 28-Jan 01 off"
    last_entry: 30
    minutes: [100, 150]
    fame: 3
    tags: [park, art, garden, family]
    indoor: false
    note: {zh: 1970年世博会的旧址；进太阳之塔内部要另外预约购票。, en: The site of the 1970 fair. The inside of the Tower of the Sun is booked and paid for separately.}
  - id: katsuoji
    name: {zh: 胜尾寺, en: Katsuo-ji}
    aliases: [Katsuoji]
    point: [34.8658, 135.4911]
    hours: "08:00-17:00"
    last_entry: 30
    ticket: 500
    minutes: [60, 90]
    fame: 3
    tags: [temple, nature]
    indoor: false
    note: {zh: 山寺里摆满达摩不倒翁，从箕面萱野站坐公交上山。, en: "A hill temple full of daruma dolls, reached by bus from Minoh-kayano Station."}
  - id: minoh-falls
    name: {zh: 箕面瀑布, en: Minoh Falls}
    aliases: [箕面公园, 箕面大瀑布, Minoo Park, Minoh Park]
    point: [34.8539, 135.4720]
    hours: "24/7"
    ticket: 0
    minutes: [100, 130]
    fame: 3
    tags: [nature, park]
    indoor: false
    note: {zh: 从箕面站沿溪走约四十五分钟，11月下旬红叶最好。, en: About 45 minutes up a stream from Minoh Station. The maples peak in late November.}
  - id: cupnoodles-museum
    name: {zh: 大阪池田杯面博物馆, en: Cupnoodles Museum Osaka Ikeda}
    aliases: [杯面博物馆, 方便面博物馆, Cup Noodles Museum]
    point: [34.8181, 135.4267]
    hours: "We-Mo 09:30-16:30; Dec 29-Jan 03 off"
    last_entry: 60
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [museum, family]
    indoor: true
    note: {zh: 入馆免费，自己配一杯面另收费。, en: Entry is free; making a cup of your own is extra.}
  - id: teamlab-garden
    name: {zh: teamLab长居植物园, en: teamLab Botanical Garden Osaka}
    aliases: [长居植物园, teamLab Botanical Garden]
    point: [34.6115, 135.5215]
    minutes: [60, 90]
    fame: 2
    tags: [art, garden, night_view]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 只在夜间开放的户外光影展，时间随季节变化。, en: "Outdoor light works, shown only after dark at hours that follow the season."}

eateries:
  - id: dotonbori-food
    kind: street
    name: {zh: 道顿堀小吃街, en: Dotonbori food stalls}
    point: [34.6686, 135.5028]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 2000
    tags: [japanese, snacks, local, touristy]
    dishes: {zh: 章鱼烧、大阪烧、拉面, en: "Takoyaki, okonomiyaki, ramen"}
  - id: kuromon-stalls
    kind: street
    name: {zh: 黑门海鲜摊, en: Kuromon seafood stalls}
    point: [34.6650, 135.5068]
    hours: "09:00-17:00"
    meals: [breakfast, lunch]
    per_head: 3000
    tags: [japanese, seafood, touristy]
    dishes: {zh: 烤扇贝、金枪鱼、寿司, en: "Grilled scallops, tuna, sushi"}
  - id: janjan
    kind: street
    name: {zh: 锵锵横丁, en: Janjan Yokocho}
    point: [34.6497, 135.5059]
    hours: "11:00-21:00"
    meals: [lunch, dinner]
    per_head: 2000
    tags: [japanese, local, snacks]
    dishes: {zh: 炸串、味噌炖牛筋, en: "Fried skewers, beef tendon in miso"}
  - id: shin-umeda
    kind: street
    name: {zh: 新梅田食道街, en: Shin-Umeda Shokudogai}
    point: [34.7033, 135.4980]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 1800
    tags: [japanese, local]
    dishes: {zh: 大阪烧、乌冬、烤串, en: "Okonomiyaki, udon, skewers"}
  - id: tsuruhashi
    kind: street
    name: {zh: 鹤桥烤肉街, en: Tsuruhashi barbecue lanes}
    aliases: [鹤桥, Tsuruhashi]
    point: [34.6657, 135.5297]
    hours: "11:30-22:00"
    meals: [lunch, dinner]
    per_head: 4000
    tags: [korean, barbecue]
    dishes: {zh: 烤肉、泡菜, en: "Grilled beef, kimchi"}
  - id: kuishinbo
    kind: street
    name: {zh: 浪花食倒横丁, en: Naniwa Kuishinbo Yokocho}
    point: [34.6557, 135.4303]
    hours: "11:00-20:00"
    meals: [lunch, dinner]
    per_head: 1500
    tags: [japanese, snacks]
    dishes: {zh: 章鱼烧、咖喱饭、蛋包饭, en: "Takoyaki, curry, omelette rice"}
  - id: jo-terrace
    kind: street
    name: {zh: 大阪城Jo-Terrace餐馆, en: Jo-Terrace restaurants}
    point: [34.6890, 135.5330]
    meals: [lunch]
    per_head: 1600
    tags: [japanese, western]
    dishes: {zh: 大阪烧、面食、面包, en: "Okonomiyaki, noodles, bakery lunches"}
  - id: mizuno
    kind: restaurant
    name: {zh: 美津の大阪烧, en: Okonomiyaki Mizuno}
    aliases: [美津の, Mizuno]
    point: [34.6684, 135.5032]
    meals: [lunch, dinner]
    per_head: 2000
    tags: [japanese, local]
    dishes: {zh: 山药大阪烧, en: Yam okonomiyaki}
  - id: daruma
    kind: restaurant
    name: {zh: 达摩炸串（新世界总本店）, en: Kushikatsu Daruma}
    aliases: [达摩炸串]
    point: [34.6520, 135.5058]
    meals: [lunch, dinner]
    per_head: 2300
    tags: [japanese, local]
    dishes: {zh: 炸串, en: Fried skewers}
  - id: kani-doraku
    kind: restaurant
    name: {zh: 蟹道乐（道顿堀本店）, en: Kani Doraku}
    aliases: [蟹道乐]
    point: [34.6688, 135.5016]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 9000
    tags: [japanese, seafood, touristy]
    dishes: {zh: 螃蟹套餐, en: Crab set meals}
  - id: hokkyokusei
    kind: restaurant
    name: {zh: 北极星（心斋桥本店）, en: Hokkyokusei}
    aliases: [北极星蛋包饭]
    point: [34.6697, 135.4988]
    hours: "11:30-21:30"
    meals: [lunch, dinner]
    per_head: 1500
    tags: [japanese, western]
    dishes: {zh: 蛋包饭, en: Omelette rice}
  - id: harukoma
    kind: restaurant
    name: {zh: 春驹寿司, en: Harukoma Sushi}
    aliases: [春驹, Harukoma]
    point: [34.7078, 135.5116]
    hours: "We-Mo 11:00-21:00"
    meals: [lunch, dinner]
    per_head: 2800
    tags: [japanese, seafood]
    dishes: {zh: 握寿司, en: Nigiri sushi}

areas:
  - id: namba-area
    name: {zh: 难波与心斋桥一带, en: Around Namba and Shinsaibashi}
    aliases: [难波, 心斋桥, 道顿堀, Namba, Shinsaibashi]
    point: [34.6675, 135.5015]
    tags: [central, nightlife]
    nightly: {budget: [7000, 12000], comfort: [14000, 26000], luxury: [40000, 90000]}
    note: {zh: 吃饭逛街方便，有电车直达关西机场和奈良。, en: "Food and shops at the door, with direct trains to Kansai Airport and Nara."}
  - id: umeda-area
    name: {zh: 梅田一带, en: Around Umeda}
    aliases: [梅田, Umeda]
    point: [34.7020, 135.4975]
    tags: [central, near_station]
    nightly: {budget: [8000, 13000], comfort: [16000, 30000], luxury: [50000, 120000]}
    note: {zh: 去京都和神户最方便。, en: The best base for Kyoto and Kobe.}
  - id: tennoji-area
    name: {zh: 天王寺一带, en: Around Tennoji}
    aliases: [天王寺, Tennoji]
    point: [34.6475, 135.5125]
    tags: [near_station]
    nightly: {budget: [5000, 9000], comfort: [11000, 20000], luxury: [35000, 70000]}
    note: {zh: 房价较低，有JR直达关西机场。, en: "Cheaper rooms, on the JR line to Kansai Airport."}
  - id: universal-area
    name: {zh: 环球影城一带, en: Around Universal City}
    aliases: [Universal City]
    point: [34.6678, 135.4380]
    tags: [seaside]
    nightly: {budget: [9000, 15000], comfort: [17000, 32000], luxury: [40000, 70000]}
    note: {zh: 走路就能入园，离市中心要坐车。, en: "A walk from the park gates, and a ride from the centre."}

routes:
  - id: osaka-1-day
    name: {zh: 大阪经典一日, en: Classic Osaka in one day}
    style: classic
    area: namba-area
    days:
      - theme: {zh: 大阪城与道顿堀, en: The castle and Dotonbori}
        places: [osaka-castle, dotonbori, shinsaibashi, kuromon, hozenji]
  - id: osaka-2-days
    name: {zh: 大阪经典两日, en: Classic Osaka in two days}
    style: classic
    area: namba-area
    days:
      - theme: {zh: 大阪城与道顿堀, en: The castle and Dotonbori}
        places: [osaka-castle, dotonbori, shinsaibashi, kuromon, hozenji]
      - theme: {zh: 环球影城, en: Universal Studios}
        places: [universal-studios]
  - id: osaka-3-days
    name: {zh: 大阪经典三日, en: Classic Osaka in three days}
    style: classic
    area: namba-area
    days:
      - theme: {zh: 大阪城与道顿堀, en: The castle and Dotonbori}
        places: [osaka-castle, dotonbori, shinsaibashi, kuromon, hozenji]
      - theme: {zh: 环球影城, en: Universal Studios}
        places: [universal-studios]
      - theme: {zh: 寺院、老街与高楼, en: "A temple, old streets and a tower"}
        places: [shinsekai, shitennoji, harukas, sumiyoshi]
  - id: osaka-4-days
    name: {zh: 大阪经典四日, en: Classic Osaka in four days}
    style: classic
    area: namba-area
    days:
      - theme: {zh: 大阪城与道顿堀, en: The castle and Dotonbori}
        places: [osaka-castle, dotonbori, shinsaibashi, kuromon, hozenji]
      - theme: {zh: 环球影城, en: Universal Studios}
        places: [universal-studios]
      - theme: {zh: 寺院、老街与高楼, en: "A temple, old streets and a tower"}
        places: [shinsekai, shitennoji, harukas, sumiyoshi]
      - theme: {zh: 海湾与梅田, en: The bay and Umeda}
        places: [kaiyukan, umeda-sky, tempozan-wheel, nakanoshima]
  - id: osaka-5-days
    name: {zh: 大阪经典五日, en: Classic Osaka in five days}
    style: classic
    area: namba-area
    days:
      - theme: {zh: 大阪城与道顿堀, en: The castle and Dotonbori}
        places: [osaka-castle, dotonbori, shinsaibashi, kuromon, hozenji]
      - theme: {zh: 环球影城, en: Universal Studios}
        places: [universal-studios]
      - theme: {zh: 寺院、老街与高楼, en: "A temple, old streets and a tower"}
        places: [shinsekai, shitennoji, harukas, sumiyoshi]
      - theme: {zh: 海湾与梅田, en: The bay and Umeda}
        places: [kaiyukan, umeda-sky, tempozan-wheel, nakanoshima]
      - theme: {zh: 箕面的山寺与瀑布, en: The temple and falls of Minoh}
        places: [katsuoji, minoh-falls]
  - id: osaka-family-3-days
    name: {zh: 大阪亲子三日, en: Osaka with children in three days}
    style: family
    area: namba-area
    days:
      - theme: {zh: 大阪城与道顿堀, en: The castle and Dotonbori}
        places: [osaka-castle, dotonbori]
      - theme: {zh: 环球影城, en: Universal Studios}
        places: [universal-studios]
      - theme: {zh: 鲸鲨与摩天轮, en: Whale sharks and the big wheel}
        places: [kaiyukan, tempozan-wheel]
  - id: osaka-slow-3-days
    name: {zh: 大阪慢游三日, en: Slow Osaka in three days}
    style: slow
    area: namba-area
    days:
      - theme: {zh: 大阪城与道顿堀, en: The castle and Dotonbori}
        places: [osaka-castle, dotonbori]
      - theme: {zh: 古寺与老街, en: An old temple and old streets}
        places: [shitennoji, shinsekai]
      - theme: {zh: 老大阪与梅田, en: Old Osaka and Umeda}
        places: [housing-museum, tenjinbashisuji, umeda-sky]
