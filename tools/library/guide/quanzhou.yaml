city: quanzhou
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 宋元时期的海上贸易大港，寺庙、清真寺和红砖老街挤在步行可达的古城里，22处遗迹列入世界遗产。, en: "The great port of Song and Yuan China, with temples, a mosque and red-brick lanes in a walkable old city, and 22 World Heritage sites."}
cautions:
  - kind: season
    months: [7, 8, 9]
    text: {zh: 台风来时，清源山和海边的景点会关闭。, en: "A typhoon closes Mount Qingyuan and the sights on the coast."}
usual_days: 3
icons: [kaiyuan, west-street]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 2, meal: {breakfast: 12, lunch: 35, dinner: 55}}

terminals:
  - id: quanzhou-station
    kind: station
    code: QYS
    name: {zh: 泉州站, en: Quanzhou Station}
    point: [24.9759, 118.5632]
  - id: quanzhou-east
    kind: station
    code: QRS
    name: {zh: 泉州东站, en: Quanzhou East Station}
    point: [24.9247, 118.7658]
  - id: quanzhou-south
    kind: station
    code: QNS
    name: {zh: 泉州南站, en: Quanzhou South Station}
    point: [24.7400, 118.5801]
  - id: jinjiang-airport
    kind: airport
    code: JJN
    name: {zh: 泉州晋江国际机场, en: Quanzhou Jinjiang International Airport}
    point: [24.7968, 118.5889]

sights:
  - id: kaiyuan
    name: {zh: 开元寺, en: Kaiyuan Temple}
    aliases: [大开元寺, 泉州开元寺, 东西塔, Twin Pagodas]
    point: [24.9170, 118.5810]
    hours: "08:00-17:30"
    ticket: 0
    minutes: [60, 110]
    fame: 5
    tags: [temple, history, architecture, landmark]
    indoor: false
    best: morning
    note: {zh: 两座宋代石塔不能登；留意大殿的飞天斗拱和殿后的印度教石柱。, en: The two Song pagodas cannot be climbed. Look for the winged musicians in the main hall and the Hindu columns behind it.}
  - id: west-street
    name: {zh: 西街, en: West Street}
    aliases: [泉州西街, 小西埕, Xijie]
    point: [24.9155, 118.5825]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 5
    tags: [old_street, history, shopping, touristy]
    indoor: false
    note: {zh: 节假日非常挤，周边限行；拐进两侧小巷就安静了。, en: "Packed on holidays, when traffic is kept out. The side lanes are much quieter."}
  - id: qingyuan
    name: {zh: 清源山, en: Mount Qingyuan}
    aliases: [老君岩, 清源山风景区, Qingyuan Mountain, Laojun Rock]
    point: [24.9480, 118.5947]
    hours: "08:00-17:30"
    ticket: 70
    minutes: [90, 180]
    fame: 5
    tags: [mountain, history, nature, viewpoint]
    indoor: false
    note: {zh: 宋代老君像就在山脚；上天湖要爬很长的台阶，也可另付费坐车。, en: The Song statue of Laozi is at the foot. The lake on top takes a long climb or a paid shuttle.}
  - id: qingjing
    name: {zh: 清净寺, en: Qingjing Mosque}
    aliases: [艾苏哈卜清真寺, Ashab Mosque]
    point: [24.9055, 118.5865]
    hours: "08:00-17:30"
    ticket: 3
    minutes: [30, 45]
    fame: 4
    tags: [history, architecture, temple]
    indoor: false
    note: {zh: 始建于1009年，留有石门楼和无顶的礼拜殿；衣着要得体。, en: "Founded in 1009, with a stone gate and a roofless prayer hall. Dress modestly."}
  - id: guanyue
    name: {zh: 关岳庙, en: Guanyue Temple}
    aliases: [通淮关岳庙, 关帝庙, Guandi Temple]
    point: [24.9049, 118.5878]
    hours: "05:30-19:00"
    ticket: 0
    minutes: [25, 40]
    fame: 4
    tags: [temple, architecture]
    indoor: false
    note: {zh: 香火很旺，屋脊满是剪瓷装饰；农历初一、十五最挤。, en: "A busy shrine under roofs of cut porcelain, most crowded at the new and full moon."}
  - id: luoyang-bridge
    name: {zh: 洛阳桥, en: Luoyang Bridge}
    aliases: [万安桥, 蔡襄祠]
    point: [24.9545, 118.6765]
    hours: "24/7"
    ticket: 0
    minutes: [50, 80]
    fame: 4
    tags: [history, architecture, river, landmark]
    indoor: false
    note: {zh: 北宋的跨海石桥，退潮时能看清船形桥墩；桥上没有遮阴。, en: An 11th-century stone bridge whose boat-shaped piers show at low tide. There is no shade.}
  - id: xunpu
    name: {zh: 蟳埔村, en: Xunpu Village}
    aliases: [蟳埔, 蟳埔簪花, 簪花围, Xunpu]
    point: [24.8640, 118.6450]
    hours: "24/7"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [culture, old_street, touristy]
    indoor: false
    note: {zh: 以蚝壳厝和簪花头饰出名，簪花、换装和拍照先谈好价格。, en: "Known for oyster-shell houses and flower headdresses. Agree the price of flowers, costume and photos first."}
  - id: tianhou
    name: {zh: 天后宫, en: Tianhou Temple}
    aliases: [泉州天后宫, 德济门遗址, Mazu Temple]
    point: [24.8985, 118.5845]
    hours: "07:00-18:00"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 南宋始建的妈祖庙，门前是德济门遗址。, en: "A temple to the sea goddess Mazu, facing the excavated south gate of the city."}
  - id: confucian-temple
    name: {zh: 泉州府文庙, en: Quanzhou Confucian Temple}
    aliases: [府文庙, 文庙, Confucian Temple]
    point: [24.9090, 118.5855]
    hours: "08:30-17:30"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 大成殿保留宋代格局，门前广场晚上常有南音。, en: "The main hall keeps its Song plan, and Nanyin music is often played nearby in the evening."}
  - id: maritime-museum
    name: {zh: 泉州海外交通史博物馆, en: Quanzhou Maritime Museum}
    aliases: [海交馆, 海外交通史博物馆, Maritime Museum]
    point: [24.9130, 118.6110]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [75, 110]
    fame: 4
    tags: [museum, history, family]
    indoor: true
    last_entry: 60
    note: {zh: 看多种宗教的石刻和历代船模；宋代沉船在开元寺旁的古船馆。, en: Ship models and the gravestones of many faiths. The Song wreck is in a separate hall by Kaiyuan Temple.}
  - id: zhongshan-road
    name: {zh: 中山路与钟楼, en: Zhongshan Road and the Clock Tower}
    aliases: [中山路, 中山街, 钟楼, 泉州钟楼, Zhongshan Road, Clock Tower]
    point: [24.9140, 118.5860]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 4
    tags: [old_street, night_view, shopping]
    indoor: false
    best: evening
    note: {zh: 从白色钟楼往南是连绵的骑楼，入夜亮灯。, en: "Arcaded shophouses run south from the white clock tower, and are lit after dark."}
  - id: chengtian
    name: {zh: 承天寺, en: Chengtian Temple}
    aliases: [月台寺]
    point: [24.9115, 118.5900]
    hours: "08:00-16:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [temple, garden, history]
    indoor: false
    note: {zh: 榕树下的清静寺院，弘一法师在此火化；殿堂中午可能关闭。, en: "A calm monastery under banyans, where the monk Hongyi was cremated. Halls may close at midday."}
  - id: ship-hall
    name: {zh: 泉州湾古船陈列馆, en: Quanzhou Bay Ancient Ship Hall}
    aliases: [古船陈列馆, 古船馆]
    point: [24.9178, 118.5825]
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 在开元寺东侧，陈列后渚港出土的宋代海船；先查闭馆日。, en: "A Song merchant ship dug out of the harbour, on the east side of Kaiyuan Temple. Check its closing day."}
  - id: mintai-museum
    name: {zh: 中国闽台缘博物馆, en: China Museum for Fujian-Taiwan Kinship}
    aliases: [闽台缘博物馆, 闽台缘]
    point: [24.9400, 118.5850]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [museum, history]
    indoor: true
    last_entry: 30
    note: {zh: 讲闽台两地的移民和民俗，在清源山脚下。, en: "Migration and customs across the strait, at the foot of Mount Qingyuan."}
  - id: quanzhou-museum
    name: {zh: 泉州博物馆, en: Quanzhou Museum}
    aliases: [泉州市博物馆]
    point: [24.9370, 118.5820]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 红砖大厝式的馆舍，可看城市史和德化瓷。, en: City history and Dehua porcelain in a red-brick hall.}
  - id: west-lake
    name: {zh: 泉州西湖公园, en: Quanzhou West Lake Park}
    aliases: [西湖公园, 西湖, West Lake]
    point: [24.9310, 118.5790]
    hours: "06:00-21:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [park, lake, family]
    indoor: false
    note: {zh: 古城与清源山之间的湖，傍晚适合散步。, en: "A lake between the old city and the mountain, good for a late walk."}
  - id: puppet-theatre
    name: {zh: 泉州木偶剧院, en: Quanzhou Puppet Theatre}
    aliases: [木偶剧院, 提线木偶, 木偶戏, Puppet Theatre]
    point: [24.9390, 118.5770]
    minutes: [60, 80]
    fame: 3
    tags: [show, culture, family]
    indoor: true
    booking: {required: true}
    note: {zh: 提线木偶戏只在排定的场次演出，票很快售完，以票面时间和地点为准。, en: Marionette shows run only on set dates and sell out fast; go by the time and venue on your ticket.}
  - id: shaolin
    name: {zh: 泉州少林寺, en: Quanzhou Shaolin Temple}
    aliases: [南少林, 南少林寺, 少林寺, Southern Shaolin Temple]
    point: [24.9250, 118.6090]
    hours: "09:00-17:00"
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [temple]
    indoor: false
    note: {zh: 依山重建的寺院，以南派武术闻名。, en: A rebuilt hillside temple known for southern martial arts.}
  - id: islamic-tombs
    name: {zh: 灵山伊斯兰教圣墓, en: Lingshan Islamic Tombs}
    aliases: [灵山圣墓, 伊斯兰教圣墓, Islamic Tombs]
    point: [24.9108, 118.6156]
    hours: "08:00-17:30"
    minutes: [30, 45]
    fame: 2
    tags: [history, park]
    indoor: false
    note: {zh: 相传葬着两位唐代来华的传教者，离海交馆很近。, en: "By tradition the graves of two Tang-era missionaries, close to the maritime museum."}
  - id: wudianshi
    name: {zh: 五店市传统街区, en: Wudianshi}
    aliases: [五店市]
    point: [24.8130, 118.5690]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [old_street, architecture, shopping]
    indoor: false
    note: {zh: 晋江市区的红砖大厝和宗祠，离机场很近。, en: "Red-brick mansions and clan halls in central Jinjiang, close to the airport."}
  - id: wulin
    name: {zh: 梧林传统村落, en: Wulin Village}
    aliases: [梧林, 梧林古村, Wulin]
    point: [24.7500, 118.6100]
    minutes: [75, 120]
    fame: 3
    tags: [architecture, history, old_town]
    indoor: false
    note: {zh: 华侨建的洋楼与闽南古厝并立，宅内展馆只在白天开放。, en: Mansions built by emigrants stand among older houses; the interiors open only by day.}
  - id: caoan
    name: {zh: 草庵, en: Cao'an Temple}
    aliases: [草庵摩尼教寺, 摩尼光佛, Cao'an]
    point: [24.7736, 118.5297]
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 小庙里有一尊元代摩尼石像，是罕见的摩尼教遗存。, en: "A small shrine with a 14th-century figure of Mani, a rare trace of Manichaeism."}
  - id: anping-bridge
    name: {zh: 安平桥, en: Anping Bridge}
    aliases: [五里桥]
    point: [24.7103, 118.4440]
    hours: "09:00-18:00"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [history, architecture, park]
    indoor: false
    note: {zh: 两公里多长的南宋石桥，走完全程要算上回程。, en: A 12th-century stone bridge over two kilometres long; allow for the walk back.}
  - id: chongwu
    name: {zh: 崇武古城, en: Chongwu Ancient City}
    aliases: [崇武, 崇武古城风景区, Chongwu]
    point: [24.8830, 118.9300]
    hours: "Mar-Oct 07:30-18:30; Nov-Feb 07:30-17:30"
    minutes: [100, 150]
    fame: 4
    tags: [old_town, history, beach]
    indoor: false
    note: {zh: 明代花岗岩海防城，开车约一小时；临海的石雕园与城内街巷是分开的。, en: A granite Ming fort about an hour's drive away. The sculpture park on the shore is separate from the lanes inside.}
  - id: xisha-bay
    name: {zh: 西沙湾, en: Xisha Bay}
    aliases: [崇武西沙湾]
    point: [24.8910, 118.9070]
    hours: "24/7"
    minutes: [60, 90]
    fame: 3
    tags: [beach, family]
    indoor: false
    note: {zh: 崇武西边的沙滩，夏天才适合下水。, en: "A beach west of Chongwu, warm enough for bathing only in summer."}
  - id: gold-coast
    name: {zh: 石狮黄金海岸, en: Shishi Gold Coast}
    aliases: [黄金海岸, 洛伽寺, Luojia Temple]
    point: [24.6730, 118.7050]
    hours: "24/7"
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [beach, temple, family]
    indoor: false
    note: {zh: 沙滩一端的洛伽寺建在礁石上，傍晚关门；冬天风大。, en: Luojia Temple sits on rocks at one end of the beach and shuts by evening. Windy in winter.}

eateries:
  - id: west-street-food
    kind: street
    name: {zh: 西街小吃, en: West Street snacks}
    point: [24.9157, 118.5820]
    hours: "08:00-22:30"
    meals: [breakfast, lunch, dinner]
    per_head: 40
    tags: [snacks, local, fujian, touristy]
    dishes: {zh: 面线糊、润饼、土笋冻、四果汤, en: "Vermicelli soup, spring rolls, sea worm jelly, iced fruit soup"}
  - id: food-street
    kind: street
    name: {zh: 泉州美食街, en: Quanzhou Food Street}
    point: [24.9000, 118.5930]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, fujian, seafood]
    dishes: {zh: 姜母鸭、海蛎煎、醋肉, en: "Ginger duck, oyster omelette, vinegar pork"}
  - id: houabo
    kind: restaurant
    name: {zh: 侯阿婆烧肉粽（钟楼）, en: Hou Apo Rice Dumplings (Clock Tower)}
    aliases: [侯阿婆]
    point: [24.9142, 118.5868]
    meals: [breakfast, lunch, dinner]
    per_head: 25
    tags: [snacks, local, fujian]
    dishes: {zh: 烧肉粽、鱼丸汤, en: "Pork rice dumplings, fish ball soup"}
  - id: sidan
    kind: restaurant
    name: {zh: 斯丹姜母鸭（涂门街）, en: Sidan Ginger Duck (Tumen Street)}
    aliases: [斯丹姜母鸭]
    point: [24.9040, 118.5885]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, fujian]
    dishes: {zh: 姜母鸭, en: Ginger duck}
  - id: haochengcai
    kind: restaurant
    name: {zh: 好成财牛排馆, en: Haochengcai Beef Ribs}
    aliases: [好成财]
    point: [24.9048, 118.5870]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, fujian]
    dishes: {zh: 咖喱炖牛排、咸饭、牛肉羹, en: "Curried beef ribs, savoury rice, beef soup"}
  - id: shuimen
    kind: restaurant
    name: {zh: 水门国仔面线糊, en: Shuimen Guozai Vermicelli Soup}
    aliases: [水门国仔]
    point: [24.9065, 118.5815]
    meals: [breakfast, lunch]
    per_head: 20
    tags: [noodles, snacks, local, fujian]
    dishes: {zh: 面线糊、油条, en: "Vermicelli soup, fried dough"}
  - id: xunpu-food
    kind: street
    name: {zh: 蟳埔海鲜馆, en: Xunpu seafood kitchens}
    point: [24.8635, 118.6460]
    meals: [lunch, dinner]
    per_head: 85
    tags: [seafood, fujian]
    dishes: {zh: 海蛎煎、红蟳、酱油水杂鱼, en: "Oyster omelette, mud crab, fish in soy broth"}
  - id: luoyang-food
    kind: street
    name: {zh: 洛阳桥头小馆, en: Eateries by Luoyang Bridge}
    point: [24.9510, 118.6735]
    meals: [lunch, dinner]
    per_head: 50
    tags: [seafood, local]
    dishes: {zh: 海蛎煎、卤面, en: "Oyster omelette, braised noodles"}
  - id: wudianshi-food
    kind: street
    name: {zh: 五店市餐馆, en: Wudianshi eateries}
    point: [24.8132, 118.5692]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [snacks, local, fujian]
    dishes: {zh: 拳头母、土笋冻、芋圆, en: "Pork meatballs, sea worm jelly, taro dumplings"}
  - id: chongwu-food
    kind: street
    name: {zh: 崇武海鲜馆, en: Chongwu seafood kitchens}
    point: [24.8860, 118.9250]
    meals: [lunch, dinner]
    per_head: 80
    tags: [seafood, local]
    dishes: {zh: 崇武鱼卷、清蒸海鱼, en: "Chongwu fish rolls, steamed fish"}

areas:
  - id: old-city-area
    name: {zh: 西街与古城一带, en: West Street and the old city}
    aliases: [西街, 古城, 鲤城, West Street]
    point: [24.9130, 118.5850]
    tags: [central, old_town]
    nightly: {budget: [120, 220], comfort: [280, 520], luxury: [650, 1300]}
    note: {zh: 多数古迹步行可达；小巷进不了车，节假日房价涨得多。, en: "Most monuments are a walk away. Cars cannot enter the lanes, and holiday prices rise steeply."}
  - id: fengze-area
    name: {zh: 丰泽广场一带, en: Around Fengze Square}
    aliases: [丰泽, 丰泽广场]
    point: [24.9060, 118.6030]
    tags: [central]
    nightly: {budget: [110, 190], comfort: [230, 420], luxury: [550, 950]}
    note: {zh: 连锁酒店多，打车到古城约十分钟。, en: Chain hotels about ten minutes by taxi from the old city.}
  - id: puxi-area
    name: {zh: 浦西万达一带, en: Around Puxi Wanda Plaza}
    aliases: [浦西, 浦西万达]
    point: [24.8860, 118.5990]
    tags: [riverside]
    nightly: {budget: [130, 220], comfort: [260, 460], luxury: [600, 1100]}
    note: {zh: 靠近晋江，商场和餐馆集中。, en: "By the river, with malls and restaurants at hand."}

routes:
  - id: quanzhou-1-day
    name: {zh: 泉州经典一日, en: Classic Quanzhou in one day}
    style: classic
    area: old-city-area
    days:
      - theme: {zh: 古城精华, en: The best of the old city}
        places: [kaiyuan, west-street, qingjing, guanyue, confucian-temple, tianhou, zhongshan-road]
  - id: quanzhou-2-days
    name: {zh: 泉州经典两日, en: Classic Quanzhou in two days}
    style: classic
    area: old-city-area
    days:
      - theme: {zh: 古城精华, en: The best of the old city}
        places: [kaiyuan, west-street, qingjing, guanyue, confucian-temple, tianhou, zhongshan-road]
      - theme: {zh: 清源山与洛阳桥, en: Mount Qingyuan and Luoyang Bridge}
        places: [qingyuan, luoyang-bridge, maritime-museum]
  - id: quanzhou-3-days
    name: {zh: 泉州经典三日, en: Classic Quanzhou in three days}
    style: classic
    area: old-city-area
    days:
      - theme: {zh: 古城精华, en: The best of the old city}
        places: [kaiyuan, west-street, qingjing, guanyue, confucian-temple, tianhou, zhongshan-road]
      - theme: {zh: 清源山与海丝史, en: Mount Qingyuan and the sea trade}
        places: [qingyuan, maritime-museum, chengtian]
      - theme: {zh: 渔村与古桥, en: A fishing village and an old bridge}
        places: [xunpu, luoyang-bridge]
  - id: quanzhou-4-days
    name: {zh: 泉州经典四日, en: Classic Quanzhou in four days}
    style: classic
    area: old-city-area
    days:
      - theme: {zh: 古城精华, en: The best of the old city}
        places: [kaiyuan, west-street, qingjing, guanyue, confucian-temple, tianhou, zhongshan-road]
      - theme: {zh: 清源山与海丝史, en: Mount Qingyuan and the sea trade}
        places: [qingyuan, maritime-museum, chengtian]
      - theme: {zh: 渔村与古桥, en: A fishing village and an old bridge}
        places: [xunpu, luoyang-bridge]
      - theme: {zh: 晋江的红砖与洋楼, en: Red brick and mansions in Jinjiang}
        places: [wudianshi, wulin, caoan, anping-bridge]
  - id: quanzhou-5-days
    name: {zh: 泉州经典五日, en: Classic Quanzhou in five days}
    style: classic
    area: old-city-area
    days:
      - theme: {zh: 古城精华, en: The best of the old city}
        places: [kaiyuan, west-street, qingjing, guanyue, confucian-temple, tianhou, zhongshan-road]
      - theme: {zh: 清源山与海丝史, en: Mount Qingyuan and the sea trade}
        places: [qingyuan, maritime-museum, chengtian]
      - theme: {zh: 渔村与古桥, en: A fishing village and an old bridge}
        places: [xunpu, luoyang-bridge]
      - theme: {zh: 晋江的红砖与洋楼, en: Red brick and mansions in Jinjiang}
        places: [wudianshi, wulin, caoan, anping-bridge]
      - theme: {zh: 崇武海边, en: The coast at Chongwu}
        places: [chongwu, xisha-bay]
  - id: quanzhou-family-3-days
    name: {zh: 泉州亲子三日, en: Quanzhou with children in three days}
    style: family
    area: old-city-area
    days:
      - theme: {zh: 开元寺与西街, en: Kaiyuan Temple and West Street}
        places: [kaiyuan, west-street, ship-hall]
      - theme: {zh: 船模与簪花, en: Model ships and flower crowns}
        places: [maritime-museum, xunpu]
      - theme: {zh: 崇武海边, en: The coast at Chongwu}
        places: [chongwu, xisha-bay]
  - id: quanzhou-slow-3-days
    name: {zh: 泉州慢游三日, en: Slow Quanzhou in three days}
    style: slow
    area: old-city-area
    days:
      - theme: {zh: 开元寺与西街, en: Kaiyuan Temple and West Street}
        places: [kaiyuan, west-street, ship-hall]
      - theme: {zh: 涂门街的庙宇, en: Shrines of Tumen Street}
        places: [qingjing, guanyue, confucian-temple]
      - theme: {zh: 渔村与古桥, en: A fishing village and an old bridge}
        places: [xunpu, luoyang-bridge]
