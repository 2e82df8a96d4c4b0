city: huangshan
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 奇松云海的黄山和白墙黑瓦的徽州古村；市区在屯溪，离山脚的汤口还有约一小时车程。, en: "Granite peaks above the clouds and the whitewashed villages of Huizhou. The city itself is Tunxi, about an hour by road from the foot of the mountain."}
cautions:
  - kind: crowds
    text: {zh: 假期里黄山限流，索道可能排队两小时以上，门票和山上的住宿要早订。, en: "On holidays the mountain caps its numbers and cableway queues can pass two hours; book tickets and summit rooms early."}
  - kind: season
    months: [12, 1, 2, 3]
    text: {zh: 冬天山路结冰，要带冰爪；西海大峡谷和天都峰通常封闭，索道轮流检修。, en: "Paths ice over in winter, so bring grips; the West Sea Canyon and Tiandu Peak usually close, and the cableways shut in turn for upkeep."}
usual_days: 3
icons: [yellow-mountain, hongcun]
costs: {taxi_start: 7, taxi_start_km: 2.5, taxi_per_km: 2, meal: {breakfast: 12, lunch: 40, dinner: 60}}

terminals:
  - id: huangshan-north
    kind: station
    code: NYH
    name: {zh: 黄山北站, en: Huangshan North Station}
    point: [29.8183, 118.2673]
  - id: huangshan-west
    kind: station
    code: HWU
    name: {zh: 黄山西站, en: Huangshan West Station}
    point: [30.2797, 118.0846]
  - id: huangshan-station
    kind: station
    code: HKH
    name: {zh: 黄山站, en: Huangshan Station}
    point: [29.7249, 118.317]
  - id: tunxi-airport
    kind: airport
    code: TXN
    name: {zh: 黄山屯溪国际机场, en: Huangshan Tunxi International Airport}
    point: [29.7333, 118.2565]

sights:
  - id: yellow-mountain
    name: {zh: 黄山风景区, en: Yellow Mountain}
    aliases: [黄山景区, 迎客松, 光明顶, 西海大峡谷, 始信峰, 飞来石, 莲花峰, 天都峰, Mount Huang, Huangshan Scenic Area, Bright Summit, West Sea Grand Canyon]
    point: [30.072, 118.178]
    hours: "Mar-Oct 06:30-17:30; Nov-Feb 07:30-16:30"
    ticket: 398
    minutes: [330, 420]
    fame: 5
    tags: [mountain, nature, viewpoint, landmark, strenuous]
    indoor: false
    best: morning
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: Its official WeChat account or mini program}}
    note: {zh: 票价含190元门票、上下索道和往返景交车，在汤口换乘；冬季有淡季价。云谷上、玉屏下也要走四五小时台阶，看日出须另订山上住宿。西海大峡谷冬季封闭，天都峰和莲花峰轮休，节假日索道要排长队。, en: "The price covers ¥190 entry, a cableway each way and the bus from Tangkou; winter rates are lower. Going up by Yungu and down by Yuping still means four or five hours of steps, and sunrise needs a room on top. The West Sea canyon shuts in winter, Tiandu and Lotus peaks open in turn, and holiday queues are long."}
  - id: hongcun
    name: {zh: 宏村, en: Hongcun}
    aliases: [宏村景区, 月沼, 承志堂, Hong Village]
    point: [30.003, 117.985]
    hours: "07:30-20:00"
    ticket: 104
    minutes: [120, 180]
    fame: 5
    tags: [old_town, history, architecture, landmark, touristy]
    indoor: false
    note: {zh: 水圳穿过家家门前，汇入月沼和南湖；清早人少，老宅傍晚关门。, en: "Channels run past every door to the Moon Pond and South Lake. It is quietest early, and the old houses shut by dusk."}
  - id: xidi
    name: {zh: 西递, en: Xidi}
    aliases: [西递村, 西递古村, 西递古镇]
    point: [29.904, 117.99]
    hours: "07:30-20:00"
    ticket: 104
    minutes: [90, 150]
    fame: 5
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 与宏村同列世界遗产，看牌坊、祠堂和石雕，比宏村清静。, en: "Shares its World Heritage listing with Hongcun and is calmer, with a fine archway, clan halls and stone carving."}
  - id: tunxi-old-street
    name: {zh: 屯溪老街, en: Tunxi Old Street}
    aliases: [Tunxi Ancient Street]
    point: [29.7115, 118.301]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [old_street, shopping, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 卖茶叶、徽墨和歙砚的老商街，买之前多比几家。, en: "Old shopfronts selling tea, ink and inkstones; compare prices before you buy."}
  - id: liyang
    name: {zh: 黎阳in巷, en: Liyang Lane}
    aliases: [黎阳老街, 黎阳水街, 黎阳, Liyang Old Street]
    point: [29.709, 118.2945]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [old_street, night_view, shopping]
    indoor: false
    best: evening
    note: {zh: 与老街隔一座桥，老宅之间多是餐馆和酒吧。, en: "Restaurants and bars among old houses, across the bridge from the old street."}
  - id: huizhou-old-city
    name: {zh: 徽州古城, en: Huizhou Old City}
    aliases: [歙县古城, 徽州府衙, 许国石坊, 斗山街, Huizhou Ancient City, Shexian]
    point: [29.8675, 118.431]
    hours: "08:00-21:00"
    minutes: [90, 150]
    fame: 4
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 在歙县县城，看八脚牌坊和斗山街；街巷免费，府衙等院落白天开放，收费以现场为准。, en: "The old prefectural seat in Shexian, with an eight-legged archway. The streets are free; the yamen and other halls open by day and may charge."}
  - id: yuliang
    name: {zh: 渔梁坝, en: Yuliang Dam}
    aliases: [渔梁古镇, 渔梁, Yuliang]
    point: [29.8582, 118.4427]
    minutes: [45, 70]
    fame: 3
    tags: [river, history, old_street]
    indoor: false
    note: {zh: 练江上的古石坝，徽商从这里上船；涨水时不要上坝。, en: "An old stone weir where Huizhou's merchants took to their boats; keep off it in high water."}
  - id: chengkan
    name: {zh: 呈坎, en: Chengkan}
    aliases: [呈坎古村, 呈坎村, 宝纶阁]
    point: [29.923, 118.278]
    hours: "08:00-17:30"
    ticket: 107
    minutes: [90, 150]
    fame: 4
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 巷子像迷宫，别漏掉罗东舒祠；秋天塘边有晒秋。, en: "A maze of lanes with the great Luo Dongshu ancestral hall. In autumn, crops dry by the pond."}
  - id: xixinan
    name: {zh: 西溪南古村落, en: Xixinan Village}
    aliases: [西溪南, Xixinan]
    point: [29.84, 118.281]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [nature, river, old_town, family]
    indoor: false
    note: {zh: 枫杨林和水上木桥春夏最绿，离黄山北站很近。, en: "Footbridges cross a waterside wood that is greenest in spring and summer, close to the North Station."}
  - id: tangyue
    name: {zh: 棠樾牌坊群, en: Tangyue Memorial Archways}
    aliases: [棠樾, 牌坊群, 鲍家花园, Tangyue]
    point: [29.874, 118.354]
    hours: "07:30-17:30"
    ticket: 100
    minutes: [70, 110]
    fame: 4
    tags: [history, architecture, garden]
    indoor: false
    note: {zh: 七座明清牌坊排在田间，门票含鲍家花园的盆景。, en: "Seven Ming and Qing archways stand in the fields; the ticket includes the Bao family's bonsai garden."}
  - id: tangmo
    name: {zh: 唐模, en: Tangmo}
    aliases: [唐模古村, 檀干园]
    point: [29.866, 118.327]
    hours: "07:30-17:30"
    ticket: 80
    minutes: [60, 100]
    fame: 3
    tags: [old_town, garden, history]
    indoor: false
    note: {zh: 村口有水口园林，一条水街穿村而过，游人不多。, en: An uncrowded village with a water garden at its entrance and a stream along its street.}
  - id: qiankou
    name: {zh: 潜口民宅博物馆, en: Qiankou Residence Museum}
    aliases: [潜口民宅, 潜口, Qiankou]
    point: [29.871, 118.293]
    hours: "May-Sep 08:00-17:00; Oct-Apr 08:00-16:30"
    last_entry: 30
    minutes: [60, 90]
    fame: 2
    tags: [museum, architecture, history]
    indoor: false
    note: {zh: 各村迁来的明清民居集中在山坡上；每月有固定闭馆日，先查再去。, en: "Ming and Qing houses moved here from nearby villages. It shuts on set days each month, so check first."}
  - id: qiyun
    name: {zh: 齐云山, en: Mount Qiyun}
    aliases: [齐云山景区, 月华街, Qiyun Mountain, Qiyunshan]
    point: [29.817, 118.04]
    hours: "08:00-17:00"
    minutes: [180, 240]
    fame: 4
    tags: [mountain, temple, viewpoint, nature]
    indoor: false
    note: {zh: 道观和村子建在红色崖壁上，比黄山好走；索道和竹筏另收费。, en: "Taoist shrines and a village on red cliffs, an easier walk than Yellow Mountain. The cableway and rafts cost extra."}
  - id: xinan-river
    name: {zh: 新安江山水画廊, en: "Xin'an River Gallery"}
    aliases: [山水画廊, 深渡, Xin'an River Cruise]
    point: [29.863, 118.613]
    hours: "08:00-17:00"
    minutes: [210, 240]
    fame: 4
    tags: [cruise, river, nature, family]
    indoor: false
    booking: {required: false}
    note: {zh: 从深渡码头坐船看两岸村落，三月油菜花开时最好；班次很少，先查开船时间。, en: "A boat from Shendu past riverside villages, best when the rapeseed flowers in March. Sailings are few, so check the times."}
  - id: yangchan
    name: {zh: 阳产土楼, en: Yangchan Earthen Houses}
    aliases: [阳产, Yangchan]
    point: [29.895, 118.635]
    hours: "08:00-17:00"
    minutes: [90, 150]
    fame: 3
    tags: [architecture, viewpoint, nature]
    indoor: false
    note: {zh: 黄土房子层层叠在山坡上，进村要换乘收费的接驳车。, en: "Ochre houses stacked on a hillside, reached by a paid shuttle up a narrow road."}
  - id: emerald-valley
    name: {zh: 翡翠谷, en: Emerald Valley}
    aliases: [情人谷, Feicui Valley]
    point: [30.11, 118.225]
    hours: "07:30-17:30"
    minutes: [90, 120]
    fame: 3
    tags: [nature, river, family]
    indoor: false
    note: {zh: 黄山东麓的一串碧绿水潭，路比较平缓。, en: "A chain of green pools on a fairly gentle path at the mountain's eastern foot."}
  - id: nine-dragon-falls
    name: {zh: 九龙瀑, en: Nine Dragon Falls}
    aliases: [九龙瀑布, Jiulong Waterfall]
    point: [30.095, 118.208]
    hours: "Mar-Nov 07:30-17:30; Dec-Feb 08:00-17:00"
    minutes: [90, 130]
    fame: 3
    tags: [nature, mountain, strenuous]
    indoor: false
    months: [4, 5, 6, 7, 8, 9]
    note: {zh: 雨后才壮观，枯水期水很小。, en: "Worth the steps after rain, and a trickle in the dry months."}
  - id: tachuan
    name: {zh: 塔川, en: Tachuan}
    aliases: [塔川秋色, 塔川村]
    point: [30.013, 118.003]
    hours: "07:30-17:00"
    ticket: 40
    minutes: [60, 90]
    fame: 3
    tags: [nature, viewpoint]
    indoor: false
    months: [10, 11, 12]
    note: {zh: 乌桕树十一月最红，那时周末常堵车。, en: "Its tallow trees are reddest in November, when weekend traffic is heavy."}
  - id: lucun
    name: {zh: 卢村, en: Lucun}
    aliases: [卢村木雕楼, 木雕楼, Lu Village]
    point: [30.019, 117.978]
    hours: "07:30-17:30"
    ticket: 50
    minutes: [45, 70]
    fame: 3
    tags: [architecture, history, art]
    indoor: false
    note: {zh: 在宏村北边不远，志诚堂的门窗雕满了故事。, en: "Just north of Hongcun, with a house whose doors and windows are carved all over."}
  - id: nanping
    name: {zh: 南屏村, en: Nanping Village}
    aliases: [南屏, 南屏景区, 南屏古村]
    point: [29.896, 117.901]
    hours: "07:30-17:30"
    ticket: 43
    minutes: [70, 100]
    fame: 3
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 祠堂多、巷子深，《菊豆》在这里取景。, en: "A village of clan halls and deep lanes, where Ju Dou was filmed."}
  - id: pingshan
    name: {zh: 屏山村, en: Pingshan Village}
    aliases: [屏山, 屏山古村]
    point: [29.96, 117.972]
    hours: "07:30-17:30"
    ticket: 50
    minutes: [60, 90]
    fame: 2
    tags: [old_town, architecture]
    indoor: false
    note: {zh: 在宏村和西递之间，溪边常坐满写生的学生。, en: Between Hongcun and Xidi; art students often line its stream.}
  - id: mukeng
    name: {zh: 木坑竹海, en: Mukeng Bamboo Forest}
    aliases: [木坑, Mukeng]
    point: [30.027, 118.026]
    hours: "07:30-17:30"
    ticket: 40
    minutes: [80, 120]
    fame: 2
    tags: [nature, viewpoint]
    indoor: false
    note: {zh: 山路绕竹林和小村一圈，有不少台阶。, en: A stepped path circles a hamlet in the bamboo.}
  - id: huizhou-museum
    name: {zh: 中国徽州文化博物馆, en: Huizhou Culture Museum}
    aliases: [徽州文化博物馆, 徽博, Huizhou Museum]
    point: [29.728, 118.275]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [70, 110]
    fame: 3
    tags: [museum, history, family]
    indoor: true
    note: {zh: 讲徽商、建筑和文房四宝，适合在逛古村之前看。, en: "Merchants, buildings, ink and inkstones: a good start before the villages."}
  - id: huashan-caves
    name: {zh: 花山谜窟, en: Huashan Grottoes}
    aliases: [花山世界, 花山迷窟, Huashan Mysterious Grottoes]
    point: [29.745, 118.395]
    hours: "08:30-17:00"
    minutes: [90, 130]
    fame: 3
    tags: [history, family, touristy]
    indoor: true
    note: {zh: 新安江边人工凿出的巨大石窟，洞里阴凉湿滑；夜场另售票。, en: "Huge hand-cut caverns by the river, cool and slippery inside. Evening sessions have their own ticket."}

eateries:
  - id: tunxi-food
    kind: street
    name: {zh: 屯溪老街小吃, en: Tunxi Old Street snacks}
    point: [29.7118, 118.3015]
    hours: "09:00-22:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, anhui, touristy]
    dishes: {zh: 毛豆腐、黄山烧饼、徽墨酥, en: "Hairy tofu, Huangshan pastries, black sesame sweets"}
  - id: liyang-food
    kind: street
    name: {zh: 黎阳街区餐馆, en: Liyang restaurants}
    point: [29.7088, 118.2942]
    hours: "10:30-22:00"
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, anhui]
    dishes: {zh: 臭鳜鱼、刀板香, en: "Fermented mandarin fish, salt pork"}
  - id: diyilou
    kind: restaurant
    name: {zh: 老街第一楼, en: Laojie Diyilou}
    point: [29.7128, 118.305]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, anhui]
    dishes: {zh: 臭鳜鱼、毛豆腐、徽州小吃, en: "Fermented mandarin fish, hairy tofu, Huizhou snacks"}
  - id: wang-yitiao
    kind: restaurant
    name: {zh: 汪一挑馄饨, en: Wang Yitiao Wonton}
    aliases: [汪一挑]
    point: [29.7116, 118.302]
    meals: [lunch, dinner]
    per_head: 20
    tags: [local, snacks]
    dishes: {zh: 小馄饨, en: Small wontons}
  - id: piyun
    kind: restaurant
    name: {zh: 披云徽府菜, en: Piyun Huizhou Restaurant}
    aliases: [披云]
    point: [29.866, 118.427]
    meals: [lunch, dinner]
    per_head: 90
    tags: [local, anhui]
    dishes: {zh: 臭鳜鱼、一品锅, en: "Fermented mandarin fish, layered stew"}
  - id: tangkou-food
    kind: street
    name: {zh: 汤口镇餐馆, en: Tangkou restaurants}
    point: [30.068, 118.179]
    hours: "06:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 65
    tags: [local, anhui]
    dishes: {zh: 土鸡汤、笋干烧肉、石耳炒蛋, en: "Chicken soup, pork with dried bamboo shoots, eggs with rock ear"}
  - id: hongcun-food
    kind: street
    name: {zh: 宏村餐馆, en: Hongcun restaurants}
    point: [30.0035, 117.983]
    hours: "10:00-21:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, anhui, touristy]
    dishes: {zh: 腊八豆腐、毛豆腐、臭鳜鱼, en: "Sun-dried tofu, hairy tofu, fermented mandarin fish"}
  - id: xidi-food
    kind: street
    name: {zh: 西递农家菜, en: Xidi family kitchens}
    point: [29.9043, 117.9905]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, anhui, farmhouse]
    dishes: {zh: 腊八豆腐、笋衣烧肉, en: "Sun-dried tofu, pork with bamboo shoots"}
  - id: shexian-food
    kind: street
    name: {zh: 歙县中和街小吃, en: Zhonghe Street snacks in Shexian}
    point: [29.8678, 118.432]
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, snacks, anhui]
    dishes: {zh: 石头粿、毛豆腐、馄饨, en: "Stone-pressed flatbread, hairy tofu, wontons"}
  - id: chengkan-food
    kind: street
    name: {zh: 呈坎农家菜, en: Chengkan family kitchens}
    point: [29.9222, 118.2783]
    meals: [lunch]
    per_head: 55
    tags: [local, anhui, farmhouse]
    dishes: {zh: 毛豆腐、刀板香, en: "Hairy tofu, salt pork"}
  - id: shendu-food
    kind: street
    name: {zh: 深渡码头餐馆, en: Shendu quayside eateries}
    point: [29.8635, 118.6122]
    meals: [lunch]
    per_head: 55
    tags: [local, anhui]
    dishes: {zh: 深渡包袱、江鱼, en: "Parcel dumplings, river fish"}

areas:
  - id: tunxi-area
    name: {zh: 屯溪老街一带, en: Around Tunxi Old Street}
    aliases: [屯溪老街, 黎阳, Tunxi Old Street]
    point: [29.7125, 118.303]
    tags: [central, old_town, riverside]
    nightly: {budget: [100, 190], comfort: [250, 480], luxury: [650, 1400]}
    note: {zh: 吃饭方便，去黄山和宏村各要一个多小时。, en: "Good for meals, and an hour or more from both the mountain and Hongcun."}
  - id: tangkou-area
    name: {zh: 汤口镇, en: Tangkou}
    aliases: [汤口, 黄山南大门, 黄山脚下]
    point: [30.068, 118.179]
    nightly: {budget: [100, 200], comfort: [260, 500], luxury: [700, 1500]}
    note: {zh: 在南大门换乘中心旁，能赶上头班车上山。, en: "By the south gate's bus depot, for the first ride up the mountain."}
  - id: hongcun-area
    name: {zh: 宏村一带, en: In and around Hongcun}
    aliases: [宏村, Hongcun]
    point: [30.004, 117.9825]
    tags: [old_town, quiet]
    nightly: {budget: [110, 220], comfort: [300, 600], luxury: [800, 1900]}
    note: {zh: 住村里也要买门票，车进不了巷子。, en: "Guests inside the village need a ticket too, and cars cannot enter the lanes."}
  - id: north-station-area
    name: {zh: 黄山北站一带, en: Around Huangshan North Station}
    aliases: [黄山北站]
    point: [29.816, 118.27]
    tags: [near_station]
    nightly: {budget: [100, 170], comfort: [200, 360], luxury: [450, 900]}
    note: {zh: 旁边就是去各景区的客运站，晚上没什么可逛。, en: "Beside the coaches to the sights, with little to do at night."}

routes:
  - id: huangshan-1-day
    name: {zh: 黄山经典一日, en: Classic Huangshan in one day}
    style: classic
    area: tangkou-area
    days:
      - theme: {zh: 登黄山, en: Up Yellow Mountain}
        places: [yellow-mountain]
  - id: huangshan-2-days
    name: {zh: 黄山经典两日, en: Classic Huangshan in two days}
    style: classic
    area: tangkou-area
    days:
      - theme: {zh: 宏村与西递, en: Hongcun and Xidi}
        places: [hongcun, xidi]
      - theme: {zh: 登黄山, en: Up Yellow Mountain}
        places: [yellow-mountain]
  - id: huangshan-3-days
    name: {zh: 黄山经典三日, en: Classic Huangshan in three days}
    style: classic
    area: tunxi-area
    days:
      - theme: {zh: 呈坎与屯溪, en: Chengkan and Tunxi}
        places: [chengkan, xixinan, tunxi-old-street, liyang]
      - theme: {zh: 登黄山, en: Up Yellow Mountain}
        places: [yellow-mountain]
      - theme: {zh: 宏村与西递, en: Hongcun and Xidi}
        places: [hongcun, xidi]
  - id: huangshan-4-days
    name: {zh: 黄山经典四日, en: Classic Huangshan in four days}
    style: classic
    area: tunxi-area
    days:
      - theme: {zh: 呈坎与屯溪, en: Chengkan and Tunxi}
        places: [chengkan, xixinan, tunxi-old-street, liyang]
      - theme: {zh: 登黄山, en: Up Yellow Mountain}
        places: [yellow-mountain]
      - theme: {zh: 宏村与西递, en: Hongcun and Xidi}
        places: [hongcun, xidi]
      - theme: {zh: 歙县古城与牌坊, en: Shexian and its archways}
        places: [huizhou-old-city, tangyue, yuliang, tangmo]
  - id: huangshan-5-days
    name: {zh: 黄山经典五日, en: Classic Huangshan in five days}
    style: classic
    area: tunxi-area
    days:
      - theme: {zh: 呈坎与屯溪, en: Chengkan and Tunxi}
        places: [chengkan, xixinan, tunxi-old-street, liyang]
      - theme: {zh: 登黄山, en: Up Yellow Mountain}
        places: [yellow-mountain]
      - theme: {zh: 宏村与西递, en: Hongcun and Xidi}
        places: [hongcun, xidi]
      - theme: {zh: 歙县古城与牌坊, en: Shexian and its archways}
        places: [huizhou-old-city, tangyue, yuliang, tangmo]
      - theme: {zh: 新安江山水, en: "Along the Xin'an River"}
        places: [xinan-river, yangchan]
  - id: huangshan-family-3-days
    name: {zh: 黄山亲子三日, en: Huangshan with children in three days}
    style: family
    area: tunxi-area
    days:
      - theme: {zh: 树林与老街, en: Woods and old streets}
        places: [xixinan, huizhou-museum, tunxi-old-street]
      - theme: {zh: 登黄山, en: Up Yellow Mountain}
        places: [yellow-mountain]
      - theme: {zh: 宏村与翡翠谷, en: Hongcun and Emerald Valley}
        places: [hongcun, emerald-valley]
  - id: huangshan-slow-3-days
    name: {zh: 黄山慢游三日, en: Slow Huangshan in three days}
    style: slow
    area: tunxi-area
    days:
      - theme: {zh: 古城与老街, en: The old city and the old street}
        places: [huizhou-old-city, yuliang, tunxi-old-street]
      - theme: {zh: 宏村与西递, en: Hongcun and Xidi}
        places: [hongcun, xidi]
      - theme: {zh: 呈坎与西溪南, en: Chengkan and Xixinan}
        places: [chengkan, xixinan]
