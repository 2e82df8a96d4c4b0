city: wuxi
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 太湖北岸的运河城市，有鼋头渚的樱花、灵山大佛和惠山脚下的园林，菜偏甜。, en: "A canal city on Lake Tai, with cherry blossom on the shore, a giant Buddha, old gardens and famously sweet cooking."}
cautions:
  - kind: season
    months: [3, 4]
    text: {zh: 三月中到四月初的樱花季，鼋头渚非常拥挤，周边限行，宜一早坐公交去。, en: "From mid-March to early April the blossom packs Yuantouzhu and cars are restricted, so go early and by bus."}
usual_days: 3
icons: [yuantouzhu, lingshan]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 2.4, meal: {breakfast: 15, lunch: 40, dinner: 65}}

terminals:
  - id: wuxi-station
    kind: station
    code: WXH
    name: {zh: 无锡站, en: Wuxi Station}
    point: [31.5898, 120.3018]
  - id: wuxi-east
    kind: station
    code: WGH
    name: {zh: 无锡东站, en: Wuxi East Station}
    point: [31.5988, 120.4554]
    toward: [beijing, tianjin, jinan]
  - id: shuofang-airport
    kind: airport
    code: WUX
    name: {zh: 无锡硕放机场, en: Wuxi Shuofang Airport}
    point: [31.4988, 120.4304]

sights:
  - id: yuantouzhu
    name: {zh: 鼋头渚, en: Yuantouzhu}
    aliases: [太湖鼋头渚, 太湖, 太湖仙岛, 樱花谷, Turtle Head Isle, Lake Tai, Taihu]
    point: [31.523, 120.226]
    hours: "08:00-17:00"
    last_entry: 60
    ticket: 90
    minutes: [180, 240]
    fame: 5
    tags: [lake, park, nature, viewpoint, landmark]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 门票含去太湖仙岛的渡船。三月中到四月初看樱花，那时开园更早、周边限行，要赶早。, en: "The ticket includes the ferry to the islands. Cherry season, mid-March to early April, brings longer hours, road closures and dense crowds."}
  - id: lingshan
    name: {zh: 灵山大佛, en: Lingshan Grand Buddha}
    aliases: [灵山胜境, 灵山, 灵山梵宫, 梵宫, 九龙灌浴, Lingshan]
    point: [31.426, 120.096]
    hours: "Apr-Oct 07:30-17:30; Nov-Mar 07:30-17:00"
    ticket: 210
    minutes: [180, 240]
    fame: 5
    tags: [temple, landmark, architecture, touristy]
    indoor: false
    note: {zh: 88米高的铜佛，加上梵宫和坛城；九龙灌浴定时表演，进门先看场次。, en: "An 88 m bronze Buddha and an ornate palace. The fountain show runs at set times, so check them at the gate."}
  - id: huishan-old-town
    name: {zh: 惠山古镇, en: Huishan Old Town}
    aliases: [惠山老街, Huishan Ancient Town]
    point: [31.5835, 120.27]
    hours: "08:00-21:00"
    ticket: 0
    minutes: [60, 100]
    fame: 5
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 街巷里排着上百处祠堂；逛街免费，祠堂白天开放，部分要联票。, en: Lanes lined with ancestral halls. The streets are free; the halls open by day and some need the garden ticket.}
  - id: jichang-garden
    name: {zh: 寄畅园与锡惠公园, en: Jichang Garden and Xihui Park}
    aliases: [寄畅园, 锡惠公园, 锡惠名胜区, 天下第二泉, 惠山寺, Jichang Garden, Xihui Park]
    point: [31.582, 120.2665]
    hours: "Mar-Oct 08:00-17:30; Nov-Feb 08:30-17:00"
    ticket: 70
    minutes: [80, 120]
    fame: 4
    tags: [garden, history, park, temple]
    indoor: false
    note: {zh: 一张票看明代园林、惠山寺和天下第二泉，深秋红叶好。, en: "One ticket covers a Ming garden, Huishan Temple and a celebrated spring. The maples turn in late autumn."}
  - id: nanchang-street
    name: {zh: 南长街与清名桥, en: Nanchang Street and Qingming Bridge}
    aliases: [南长街, 清名桥, 清名桥古运河, Nanchang Street, Qingming Bridge]
    point: [31.557, 120.31]
    hours: "24/7"
    ticket: 0
    minutes: [70, 110]
    fame: 5
    tags: [old_street, river, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 沿运河往南走到清名桥，亮灯后最好看。, en: Follow the canal south to the arched bridge once the lanterns are lit.}
  - id: nianhua-bay
    name: {zh: 拈花湾, en: Nianhua Bay}
    aliases: [拈花湾小镇, 灵山小镇, Nianhuawan]
    point: [31.419, 120.07]
    hours: "09:00-21:00"
    ticket: 150
    minutes: [150, 210]
    fame: 4
    tags: [night_view, show, theme_park, touristy]
    indoor: false
    best: evening
    note: {zh: 新建的仿唐小镇，主要看晚上的灯光演出；回市区约一小时。, en: "A modern resort in Tang style, mostly visited for its evening light shows. The ride back takes about an hour."}
  - id: three-kingdoms
    name: {zh: 三国城与水浒城, en: Three Kingdoms and Water Margin Cities}
    aliases: [三国城, 水浒城, 三国水浒城, 无锡影视基地, Three Kingdoms City, Water Margin City]
    point: [31.482, 120.229]
    hours: "08:00-17:30"
    ticket: 150
    minutes: [180, 240]
    fame: 4
    tags: [theme_park, show, family, touristy]
    indoor: false
    note: {zh: 央视拍《三国演义》和《水浒传》的外景地，马战表演定时开场；票价是两城联票。, en: "Lakeside sets built for two television epics, with horseback battles at set times. The price covers both."}
  - id: li-garden
    name: {zh: 蠡园, en: Li Garden}
    aliases: [Liyuan Garden]
    point: [31.522, 120.262]
    hours: "08:00-16:00"
    last_entry: 30
    minutes: [60, 90]
    fame: 4
    tags: [garden, lake]
    indoor: false
    note: {zh: 蠡湖边的园林，有长廊和假山，春天桃红柳绿。, en: "Galleries and rockeries on Lake Li, with peach blossom in spring."}
  - id: plum-garden
    name: {zh: 梅园, en: Plum Garden}
    aliases: [无锡梅园, 荣氏梅园, Meiyuan]
    point: [31.554, 120.219]
    hours: "08:00-17:00"
    ticket: 60
    minutes: [90, 120]
    fame: 4
    tags: [garden, park, nature]
    indoor: false
    note: {zh: 荣家建的山坡花园，二月到三月初看梅花。, en: "The Rong family's hillside garden, best for plum blossom in February and early March."}
  - id: nanchan-temple
    name: {zh: 南禅寺, en: Nanchan Temple}
    aliases: [妙光塔]
    point: [31.568, 120.302]
    hours: "07:00-16:30"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [temple, market]
    indoor: false
    note: {zh: 寺外是小吃和杂货市场，往南就是南长街。, en: "A temple and pagoda ringed by market stalls, at the north end of the canal walk."}
  - id: canal-cruise
    name: {zh: 古运河游船, en: Ancient Canal Cruise}
    aliases: [古运河, 古运河夜游, 水弄堂]
    point: [31.5665, 120.3025]
    hours: "09:00-21:30"
    minutes: [45, 60]
    fame: 3
    tags: [cruise, river, night_view]
    indoor: false
    best: evening
    note: {zh: 从南禅寺码头上船，穿过两岸人家；夜场比白天贵。, en: Boats leave from beside Nanchan Temple and pass between old houses; evening fares are higher.}
  - id: wuxi-museum
    name: {zh: 无锡博物院, en: Wuxi Museum}
    aliases: [无锡博物馆]
    point: [31.5425, 120.3]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 120]
    fame: 4
    tags: [museum, history, art, family]
    indoor: true
    note: {zh: 看吴地历史、书画、紫砂和泥人。, en: "Local history, paintings, Yixing teapots and clay figures."}
  - id: donglin-academy
    name: {zh: 东林书院, en: Donglin Academy}
    point: [31.5805, 120.305]
    hours: "09:00-16:00"
    last_entry: 15
    minutes: [40, 60]
    fame: 3
    tags: [history, architecture]
    indoor: false
    note: {zh: 明末东林党人讲学的地方，院子很安静。, en: The quiet courtyards where late Ming reformers taught.}
  - id: xue-mansion
    name: {zh: 薛福成故居, en: Xue Fucheng Mansion}
    aliases: [薛家花园, Xue Family Garden]
    point: [31.5765, 120.2885]
    hours: "09:00-17:00"
    minutes: [50, 75]
    fame: 3
    tags: [history, architecture, garden]
    indoor: false
    note: {zh: 晚清外交官的大宅，中式厅堂里夹着西式做法。, en: "A Qing diplomat's large house, with Western touches in its Chinese halls."}
  - id: qian-zhongshu
    name: {zh: 钱钟书故居, en: Qian Zhongshu House}
    aliases: [钱锺书故居]
    point: [31.5755, 120.291]
    hours: "09:00-16:30"
    ticket: 0
    minutes: [25, 40]
    fame: 2
    tags: [memorial, history]
    indoor: true
    note: {zh: 《围城》作者少年时住的院子。, en: The boyhood home of the author of Fortress Besieged.}
  - id: chongan-temple
    name: {zh: 崇安寺街区, en: "Chong'an Temple Quarter"}
    aliases: [崇安寺, 阿炳故居]
    point: [31.58, 120.2965]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [shopping, history]
    indoor: false
    note: {zh: 市中心的步行街区，老图书馆钟楼旁是阿炳故居，故居只在白天开放。, en: "A downtown pedestrian quarter. The blind musician Abing's house, by the clock tower, opens by day."}
  - id: xiaolou-lane
    name: {zh: 小娄巷, en: Xiaolou Lane}
    point: [31.5815, 120.3005]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [old_street, shopping]
    indoor: false
    note: {zh: 书香人家的老巷，如今开着小店和餐馆。, en: "A lane of scholars' houses, now shops and restaurants."}
  - id: clay-museum
    name: {zh: 中国泥人博物馆, en: China Clay Figurine Museum}
    aliases: [泥人博物馆]
    point: [31.585, 120.2715]
    minutes: [40, 60]
    fame: 2
    tags: [museum, art, family]
    indoor: true
    note: {zh: 在惠山古镇入口附近，看大阿福和手捏戏文。, en: "Huishan's painted clay children and opera figures, near the old town's entrance."}
  - id: lihu-park
    name: {zh: 蠡湖公园, en: Lihu Park}
    aliases: [蠡湖, Lake Li]
    point: [31.521, 120.27]
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [park, lake, family]
    indoor: false
    note: {zh: 免费的湖边公园，可以和蠡园一起逛。, en: A free lakeside park that pairs with Li Garden.}
  - id: dangkou
    name: {zh: 荡口古镇, en: Dangkou Old Town}
    aliases: [荡口, Dangkou]
    point: [31.524, 120.556]
    hours: "May-Sep 08:00-17:30; Oct-Apr 08:00-17:00"
    minutes: [120, 160]
    fame: 3
    tags: [old_town, river, history]
    indoor: false
    note: {zh: 城东的水乡，有华氏义庄和钱穆旧居，馆舍要买票。, en: "A canal town east of the city, with a clan's charitable estate and scholars' homes, which need a ticket."}
  - id: wuxi-zoo
    name: {zh: 无锡动物园, en: Wuxi Zoo}
    aliases: [太湖欢乐园]
    point: [31.581, 120.233]
    ticket: 100
    minutes: [180, 240]
    fame: 3
    tags: [zoo, family]
    indoor: false
    note: {zh: 园子大，动物区旁边连着游乐区。, en: A large zoo with a funfair alongside.}
  - id: sea-world
    name: {zh: 无锡融创海世界, en: Sunac Sea World}
    aliases: [融创海世界]
    point: [31.45, 120.272]
    hours: "10:00-18:00"
    ticket: 150
    minutes: [120, 160]
    fame: 3
    tags: [zoo, family]
    indoor: true
    note: {zh: 商场里的海洋馆，适合雨天带孩子去。, en: "An aquarium inside a mall, useful with children on a wet day."}
  - id: yixing-bamboo
    name: {zh: 宜兴竹海, en: Yixing Bamboo Sea}
    aliases: [竹海, Yixing Bamboo Forest]
    point: [31.17, 119.698]
    hours: "08:00-16:30"
    ticket: 80
    minutes: [150, 210]
    fame: 4
    tags: [nature, mountain, viewpoint]
    indoor: false
    note: {zh: 漫山的毛竹，登顶可另买索道票；从市区开车约一个半小时。, en: "Hills of bamboo, with a cableway at extra cost. Allow about an hour and a half by car from the city."}
  - id: shanjuan-cave
    name: {zh: 善卷洞, en: Shanjuan Cave}
    point: [31.301, 119.66]
    hours: "08:00-16:30"
    minutes: [90, 130]
    fame: 3
    tags: [nature, family]
    indoor: true
    note: {zh: 宜兴的多层溶洞，最后坐小船从水洞出来。, en: "A cave on several levels in Yixing, which you leave by boat."}
  - id: ceramics-museum
    name: {zh: 中国宜兴陶瓷博物馆, en: Yixing Ceramics Museum}
    aliases: [宜兴陶瓷博物馆, 陶瓷博物馆]
    point: [31.275, 119.835]
    hours: "Tu-Su 08:00-17:00"
    last_entry: 30
    minutes: [60, 90]
    fame: 3
    tags: [museum, art]
    indoor: true
    note: {zh: 在紫砂产地丁蜀镇，买壶之前先来看看。, en: "In Dingshu, where the purple clay teapots are made; see it before you buy one."}

eateries:
  - id: nanchang-food
    kind: street
    name: {zh: 南长街餐馆, en: Nanchang Street restaurants}
    point: [31.561, 120.3065]
    hours: "10:30-23:00"
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, snacks, jiangnan, touristy]
    dishes: {zh: 酱排骨、小笼包、玉兰饼, en: "Sweet soy ribs, soup dumplings, fried rice cakes with pork"}
  - id: nanchan-food
    kind: street
    name: {zh: 南禅寺小吃街, en: Nanchan Temple snack street}
    point: [31.5678, 120.303]
    hours: "09:00-21:30"
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, snacks]
    dishes: {zh: 梅花糕、鸡子大饼、豆腐花, en: "Plum blossom cakes, savoury pastries, tofu pudding"}
  - id: huishan-food
    kind: street
    name: {zh: 惠山古镇小吃, en: Huishan Old Town snacks}
    point: [31.5838, 120.2705]
    hours: "08:30-19:00"
    meals: [lunch]
    per_head: 35
    tags: [local, snacks]
    dishes: {zh: 惠山豆腐花、油酥、小笼包, en: "Tofu pudding, sesame shortbread, soup dumplings"}
  - id: sanfengqiao
    kind: restaurant
    name: {zh: 三凤酒家（中山路）, en: Sanfeng Restaurant (Zhongshan Road)}
    aliases: [三凤酒家, 三凤桥]
    point: [31.575, 120.2975]
    meals: [lunch, dinner]
    per_head: 100
    tags: [local, jiangnan]
    dishes: {zh: 酱排骨、脆鳝、肉酿面筋, en: "Sweet soy ribs, crisp eel, stuffed gluten balls"}
  - id: wangxingji
    kind: restaurant
    name: {zh: 王兴记（中山路）, en: Wangxingji (Zhongshan Road)}
    aliases: [王兴记]
    point: [31.5742, 120.2972]
    meals: [breakfast, lunch, dinner]
    per_head: 45
    tags: [local, dim_sum, snacks]
    dishes: {zh: 小笼包、三鲜馄饨, en: "Sweet soup dumplings, wontons"}
  - id: yiqinyuan
    kind: restaurant
    name: {zh: 忆秦园（惠山）, en: Yiqinyuan (Huishan)}
    aliases: [忆秦园]
    point: [31.5842, 120.2712]
    meals: [breakfast, lunch]
    per_head: 40
    tags: [local, dim_sum, snacks]
    dishes: {zh: 小笼包、馄饨, en: "Soup dumplings, wontons"}
  - id: gongbeilou
    kind: restaurant
    name: {zh: 拱北楼面馆, en: Gongbeilou Noodles}
    aliases: [拱北楼]
    point: [31.5795, 120.297]
    meals: [breakfast, lunch]
    per_head: 30
    tags: [local, noodles]
    dishes: {zh: 阳春面、排骨面, en: "Plain noodles, noodles with ribs"}
  - id: lingshan-vegetarian
    kind: restaurant
    name: {zh: 灵山蔬食馆, en: Lingshan Vegetarian Restaurant}
    point: [31.4265, 120.0955]
    meals: [lunch]
    per_head: 45
    tags: [vegetarian, noodles]
    dishes: {zh: 素面，在景区内, en: "Vegetarian noodles, inside the ticket gates"}
  - id: mashan-food
    kind: street
    name: {zh: 马山农家菜, en: Mashan farmhouse kitchens}
    point: [31.422, 120.103]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, farmhouse, jiangnan]
    dishes: {zh: 白鱼、白虾、银鱼炒蛋, en: "White fish, white shrimp, whitebait omelette"}
  - id: hubin-food
    kind: street
    name: {zh: 湖滨商业街餐馆, en: Hubin Street restaurants}
    aliases: [湖滨商业街]
    point: [31.531, 120.268]
    hours: "10:30-22:00"
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, jiangnan, barbecue]
    dishes: {zh: 太湖三白、烧烤, en: "Lake fish and shrimp, skewers"}
  - id: hufu-food
    kind: street
    name: {zh: 竹海农家菜, en: Bamboo Sea farmhouse kitchens}
    point: [31.175, 119.702]
    meals: [lunch]
    per_head: 65
    tags: [local, farmhouse]
    dishes: {zh: 咸肉煨笋、乌米饭, en: "Bamboo shoots with salt pork, black rice"}

areas:
  - id: sanyang-area
    name: {zh: 三阳广场一带, en: Around Sanyang Square}
    aliases: [三阳广场, 崇安寺, Sanyang Square]
    point: [31.577, 120.297]
    tags: [central]
    nightly: {budget: [130, 220], comfort: [280, 480], luxury: [600, 1200]}
    note: {zh: 两条地铁在这里换乘，离无锡站近。, en: "Two metro lines cross here, close to Wuxi Station."}
  - id: nanchang-area
    name: {zh: 南长街一带, en: Around Nanchang Street}
    aliases: [南长街, 南禅寺, Nanchang Street]
    point: [31.563, 120.305]
    tags: [old_town, riverside, nightlife]
    nightly: {budget: [140, 240], comfort: [300, 520], luxury: [650, 1300]}
    note: {zh: 夜游后走路就能回；临街房间可能吵。, en: A walk home from the canal at night; rooms on the street can be loud.}
  - id: lihu-area
    name: {zh: 蠡湖一带, en: Around Lake Li}
    aliases: [蠡湖, 鼋头渚]
    point: [31.528, 120.262]
    tags: [lakeside, quiet]
    nightly: {budget: [150, 250], comfort: [330, 600], luxury: [800, 1800]}
    note: {zh: 去鼋头渚方便，樱花季要早订。, en: Handy for Yuantouzhu; book early for cherry season.}
  - id: mashan-area
    name: {zh: 马山与拈花湾, en: Mashan and Nianhua Bay}
    aliases: [马山, 拈花湾]
    point: [31.422, 120.076]
    tags: [lakeside, quiet]
    nightly: {budget: [160, 280], comfort: [450, 800], luxury: [1000, 2200]}
    note: {zh: 看完夜场不用赶路，但离市区和车站都远。, en: "No long ride after the shows, but far from the city and its stations."}

routes:
  - id: wuxi-1-day
    name: {zh: 无锡经典一日, en: Classic Wuxi in one day}
    style: classic
    area: sanyang-area
    days:
      - theme: {zh: 太湖、惠山与运河, en: "The lake, Huishan and the canal"}
        places: [yuantouzhu, huishan-old-town, nanchang-street]
  - id: wuxi-2-days
    name: {zh: 无锡经典两日, en: Classic Wuxi in two days}
    style: classic
    area: sanyang-area
    days:
      - theme: {zh: 太湖、惠山与运河, en: "The lake, Huishan and the canal"}
        places: [yuantouzhu, huishan-old-town, nanchang-street]
      - theme: {zh: 灵山与拈花湾, en: Lingshan and Nianhua Bay}
        places: [lingshan, nianhua-bay]
  - id: wuxi-3-days
    name: {zh: 无锡经典三日, en: Classic Wuxi in three days}
    style: classic
    area: sanyang-area
    days:
      - theme: {zh: 惠山与古运河, en: Huishan and the old canal}
        places: [huishan-old-town, jichang-garden, nanchang-street, nanchan-temple]
      - theme: {zh: 灵山与拈花湾, en: Lingshan and Nianhua Bay}
        places: [lingshan, nianhua-bay]
      - theme: {zh: 太湖与蠡湖, en: Two lakes}
        places: [yuantouzhu, li-garden, lihu-park]
  - id: wuxi-4-days
    name: {zh: 无锡经典四日, en: Classic Wuxi in four days}
    style: classic
    area: sanyang-area
    days:
      - theme: {zh: 惠山与古运河, en: Huishan and the old canal}
        places: [huishan-old-town, jichang-garden, nanchang-street, nanchan-temple]
      - theme: {zh: 灵山与拈花湾, en: Lingshan and Nianhua Bay}
        places: [lingshan, nianhua-bay]
      - theme: {zh: 太湖与蠡湖, en: Two lakes}
        places: [yuantouzhu, li-garden, lihu-park]
      - theme: {zh: 影视城与博物院, en: Film sets and the museum}
        places: [three-kingdoms, wuxi-museum]
  - id: wuxi-5-days
    name: {zh: 无锡经典五日, en: Classic Wuxi in five days}
    style: classic
    area: sanyang-area
    days:
      - theme: {zh: 惠山与古运河, en: Huishan and the old canal}
        places: [huishan-old-town, jichang-garden, nanchang-street, nanchan-temple]
      - theme: {zh: 灵山与拈花湾, en: Lingshan and Nianhua Bay}
        places: [lingshan, nianhua-bay]
      - theme: {zh: 太湖与蠡湖, en: Two lakes}
        places: [yuantouzhu, li-garden, lihu-park]
      - theme: {zh: 宜兴的竹与洞, en: Bamboo and caves in Yixing}
        places: [yixing-bamboo, shanjuan-cave]
      - theme: {zh: 影视城与博物院, en: Film sets and the museum}
        places: [three-kingdoms, wuxi-museum]
  - id: wuxi-family-3-days
    name: {zh: 无锡亲子三日, en: Wuxi with children in three days}
    style: family
    area: sanyang-area
    days:
      - theme: {zh: 动物园与惠山, en: The zoo and Huishan}
        places: [wuxi-zoo, huishan-old-town]
      - theme: {zh: 太湖与运河, en: The lake and the canal}
        places: [yuantouzhu, nanchang-street]
      - theme: {zh: 影视城与博物院, en: Film sets and the museum}
        places: [three-kingdoms, wuxi-museum]
  - id: wuxi-slow-3-days
    name: {zh: 无锡慢游三日, en: Slow Wuxi in three days}
    style: slow
    area: sanyang-area
    days:
      - theme: {zh: 惠山园林, en: The gardens of Huishan}
        places: [huishan-old-town, jichang-garden]
      - theme: {zh: 太湖与运河, en: The lake and the canal}
        places: [yuantouzhu, nanchang-street]
      - theme: {zh: 灵山一日, en: A day at Lingshan}
        places: [lingshan]
