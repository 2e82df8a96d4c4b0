city: harbin
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 松花江畔的冰城，有俄式老街和教堂。冰雪景点约从12月下旬开到2月；亚布力和雪乡需另住一晚。, en: "A city of Russian streets and churches on the Songhua. The ice parks run from about late December into February. Yabuli and Snow Town need a night of their own."}
cautions:
  - kind: season
    months: [12, 1, 2]
    text: {zh: 冬天常低于零下20度，要穿厚羽绒服和雪地靴，每一两小时进屋暖一暖。, en: "Winter often drops below -20°C: wear heavy down and snow boots, and warm up indoors every hour or two."}
  - kind: season
    months: [12, 1, 2]
    text: {zh: 冰雪季的房价可达平时的数倍，冰雪景点的开闭园日期每年随气温而定。, en: "Rooms can cost several times the usual in the ice season, and the parks' dates follow each year's weather."}
usual_days: 3
icons: [ice-world, central-street]
costs: {taxi_start: 9, taxi_start_km: 3, taxi_per_km: 2.0, meal: {breakfast: 12, lunch: 40, dinner: 65}}

terminals:
  - id: harbin-west
    kind: station
    code: VAB
    name: {zh: 哈尔滨西站, en: Harbin West Station}
    aliases: [哈西站]
    point: [45.7051, 126.5723]
  - id: harbin-station
    kind: station
    code: HBB
    name: {zh: 哈尔滨站, en: Harbin Station}
    point: [45.7600, 126.6254]
    toward: [mudanjiang, jiamusi, qiqihar, daqing]
  - id: harbin-east
    kind: station
    code: VBB
    name: {zh: 哈尔滨东站, en: Harbin East Station}
    point: [45.7866, 126.7056]
  - id: taiping-airport
    kind: airport
    code: HRB
    name: {zh: 哈尔滨太平国际机场, en: Harbin Taiping International Airport}
    aliases: [太平机场]
    point: [45.6234, 126.2503]

sights:
  - id: central-street
    name: {zh: 中央大街, en: Central Street}
    aliases: [Zhongyang Street, Zhongyang Dajie, Central Avenue]
    point: [45.7720, 126.6128]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 5
    tags: [old_street, architecture, shopping, night_view, touristy]
    indoor: false
    note: {zh: 方石铺成的步行街，两侧是二十世纪初的欧式楼房，向北走到江边；冬天石面很滑。, en: "A cobbled walk between European buildings of the early 1900s, ending at the river. The stones are slippery in winter."}
  - id: st-sophia
    name: {zh: 圣索菲亚教堂, en: Saint Sophia Cathedral}
    aliases: [索菲亚教堂, 圣索菲亚大教堂, 索菲亚大教堂, 索菲亚广场, 索菲亚, St Sophia, St. Sophia Cathedral, Saint Sophia, Sophia Cathedral]
    point: [45.7684, 126.6215]
    hours: "08:30-21:00"
    ticket: 20
    minutes: [30, 60]
    fame: 5
    tags: [architecture, landmark, history, night_view]
    indoor: false
    note: {zh: 绿顶红砖的东正教堂。广场免费，入夜亮灯；票价是进内部的，内部时间随季节和演出调整，去前先查。, en: "A green-domed Orthodox church, lit at night. The square is free; the ticket is for the interior, whose hours change with the season and its concerts, so check first."}
  - id: ice-world
    name: {zh: 哈尔滨冰雪大世界, en: Harbin Ice and Snow World}
    aliases: [冰雪大世界, 大世界, 冰雕节, 冰雪节, Ice and Snow World, Ice World, Ice Festival]
    point: [45.7775, 126.5580]
    hours: "Dec 20-Feb 20 11:00-22:00"
    last_entry: 60
    ticket: 328
    minutes: [150, 210]
    fame: 5
    tags: [theme_park, night_view, landmark, family, touristy]
    indoor: false
    best: evening
    months: [12, 1, 2]
    booking: {required: false}
    note: {zh: 开园和闭园日随气温而定，以当年公告为准。天黑亮灯后最好看；大滑梯和摩天轮要排很久，元旦和春节最挤，手机注意保暖。, en: "Opening and closing dates follow the weather, so check each year. It is at its best lit up after dark. Queues for the big slide and the wheel are long, worst at New Year and Spring Festival; keep your phone warm."}
  - id: sun-island
    name: {zh: 太阳岛, en: Sun Island}
    aliases: [太阳岛风景区, 太阳岛公园, Taiyangdao]
    point: [45.7886, 126.5858]
    hours: "08:00-17:00"
    ticket: 0
    minutes: [90, 180]
    fame: 4
    tags: [park, nature, family]
    indoor: false
    note: {zh: 江北的大片园林，夏秋最好；电瓶车另收费，冬天的雪雕区另售票。, en: "Wide parkland on the north bank, best in summer and autumn. Buggies cost extra, as does the snow sculpture area in winter."}
  - id: snow-expo
    name: {zh: 太阳岛雪博会, en: Snow Sculpture Expo}
    aliases: [雪博会, 雪雕博览会, Snow Expo, Sun Island Snow Expo]
    point: [45.7834, 126.5942]
    hours: "Dec 23-Feb 20 08:30-17:00"
    ticket: 198
    minutes: [90, 150]
    fame: 4
    tags: [art, park, family]
    indoor: false
    months: [12, 1, 2]
    note: {zh: 大型雪雕要在白天看，可与冰雪大世界排在同一天；展期随气温而定。, en: "Huge snow carvings that need daylight, and pair well with the ice park. The dates follow the weather."}
  - id: tiger-park
    name: {zh: 东北虎林园, en: Siberian Tiger Park}
    aliases: [虎林园, 虎园, Tiger Park]
    point: [45.8170, 126.5990]
    hours: "08:30-16:00"
    ticket: 110
    minutes: [90, 120]
    fame: 4
    tags: [zoo, family, touristy]
    indoor: false
    note: {zh: 坐车穿过散养区，再走一段步行廊道；园内有投喂项目，介意的人可以不去。, en: "A bus crosses the open pens before a walkway. Visitors pay to feed the tigers, which some find upsetting."}
  - id: polar-park
    name: {zh: 哈尔滨极地公园, en: Harbin Polarland}
    aliases: [极地公园, 极地馆, 哈尔滨极地馆, Polarland, Polar Park]
    point: [45.7829, 126.5808]
    hours: "09:30-16:30"
    minutes: [120, 180]
    fame: 4
    tags: [zoo, family, show]
    indoor: true
    booking: {required: false}
    note: {zh: 看白鲸和企鹅；各馆分开售票，也有联票，进门先看表演时间。, en: Belugas and penguins. Its halls are ticketed singly or together; check the show times on arrival.}
  - id: unit-731
    name: {zh: 侵华日军第七三一部队罪证陈列馆, en: Unit 731 Museum}
    aliases: ["731", 731陈列馆, 731部队遗址, 731遗址, 731罪证陈列馆, 七三一, 七三一陈列馆, Unit 731]
    point: [45.6070, 126.6340]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 90
    ticket: 0
    minutes: [120, 180]
    fame: 4
    tags: [museum, memorial, history]
    indoor: true
    booking: {required: true, via: {zh: 官方微信公众号, en: Its official WeChat account}}
    note: {zh: 日军细菌战和人体实验的遗址与证据，内容沉重，不适合幼童；寒暑假名额紧，尽早预约。, en: "The site and evidence of Japanese germ warfare and human experiments, too grim for small children. Slots go quickly in school holidays."}
  - id: laodaowai
    name: {zh: 中华巴洛克历史文化街区, en: Laodaowai Chinese Baroque Quarter}
    aliases: [老道外, 中华巴洛克, 中华巴洛克风情街, Laodaowai, Chinese Baroque]
    point: [45.7808, 126.6347]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [old_street, architecture, history]
    indoor: false
    note: {zh: 西式门脸后面是中式院落，老字号饭馆集中在这一带。, en: "Western fronts hide Chinese courtyards, among the oldest restaurants in town."}
  - id: flood-monument
    name: {zh: 防洪纪念塔与斯大林公园, en: Flood Control Monument and Stalin Park}
    aliases: [防洪纪念塔, 防洪塔, 斯大林公园, 松花江, Flood Control Monument, Stalin Park, Songhua River]
    point: [45.7786, 126.6112]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [landmark, river, park]
    indoor: false
    note: {zh: 中央大街尽头的江岸，适合看日落；冬天只在有人管理的区域上冰。, en: "The riverfront at the end of the main street, good at sunset. In winter, step on the ice only where it is supervised."}
  - id: railway-bridge
    name: {zh: 松花江铁路桥, en: Old Songhua Railway Bridge}
    aliases: [滨洲铁路桥, 中东铁路桥, 老江桥, 中东铁路公园, Binzhou Railway Bridge]
    point: [45.7835, 126.6205]
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [river, viewpoint, history]
    indoor: false
    note: {zh: 1901年建成的铁桥，如今供人步行；桥上风大。, en: "An iron bridge of 1901 that is now a footway, and very windy."}
  - id: river-cableway
    name: {zh: 松花江观光索道, en: Songhua River Cableway}
    aliases: [松花江索道, 过江索道]
    point: [45.7765, 126.6050]
    minutes: [30, 45]
    fame: 3
    tags: [river, viewpoint, family]
    indoor: false
    note: {zh: 从通江街过江去太阳岛，大风会停运。, en: "It crosses from Tongjiang Street to the island park, and stops in high wind."}
  - id: volga-manor
    name: {zh: 伏尔加庄园, en: Volga Manor}
    aliases: [伏尔加]
    point: [45.6630, 126.9000]
    hours: "08:00-16:30"
    ticket: 100
    minutes: [180, 240]
    fame: 4
    tags: [architecture, park, family, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 东郊的俄式园区，复建了圣尼古拉教堂，冬天有雪圈滑道；开车单程约一小时。, en: "A Russian-style estate with a replica of the lost St Nicholas Church, and snow tubing in winter. Allow an hour each way by car."}
  - id: grand-theatre
    name: {zh: 哈尔滨大剧院, en: Harbin Grand Theatre}
    aliases: [大剧院, Harbin Opera House]
    point: [45.8060, 126.5770]
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [architecture, art]
    indoor: false
    note: {zh: 湿地边的白色曲面建筑，外观免费；入内参观和演出另购票。, en: "White curves beside a wetland, free from outside. Tours and performances are ticketed."}
  - id: provincial-museum
    name: {zh: 黑龙江省博物馆, en: Heilongjiang Provincial Museum}
    aliases: [省博, 省博物馆, 黑龙江博物馆, Heilongjiang Museum]
    point: [45.7555, 126.6350]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 60
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [museum, history, family]
    indoor: true
    booking: {required: false}
    note: {zh: 老商场改成的馆舍，看金代铜坐龙和古动物化石；去前确认开放的馆址。, en: A Jin dynasty bronze dragon and fossil skeletons in an old shopping arcade; confirm which building is open.}
  - id: gogol-street
    name: {zh: 果戈里大街, en: Gogol Street}
    aliases: [果戈里, 秋林公司, Guogeli Street]
    point: [45.7555, 126.6425]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [old_street, shopping, architecture]
    indoor: false
    note: {zh: 从秋林公司往南走，可以买红肠和大列巴，顺路看阿列克谢耶夫教堂。, en: "Walk south from the Churin store, known for sausage and Russian loaves, to St Alexis Church."}
  - id: jile-temple
    name: {zh: 极乐寺, en: Jile Temple}
    aliases: [Temple of Bliss]
    point: [45.7760, 126.6570]
    hours: "08:00-15:30"
    minutes: [45, 75]
    fame: 3
    tags: [temple, architecture]
    indoor: false
    note: {zh: 1920年代建的佛寺，东院有七级浮屠塔；关门早。, en: A Buddhist temple of the 1920s with a seven-storey pagoda. It shuts early.}
  - id: confucian-temple
    name: {zh: 哈尔滨文庙, en: Harbin Confucian Temple}
    aliases: [文庙]
    point: [45.7745, 126.6690]
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 黄瓦红墙的三进院落，在哈尔滨工程大学旁；先查闭馆日。, en: "Three courts under yellow tiles, beside the engineering university; check its closing day."}
  - id: dragon-tower
    name: {zh: 龙塔, en: Dragon Tower}
    aliases: [黑龙江电视塔, Long Ta]
    point: [45.7461, 126.6742]
    hours: "09:00-17:00"
    ticket: 150
    minutes: [60, 90]
    fame: 3
    tags: [viewpoint, landmark]
    indoor: true
    note: {zh: 336米高的钢结构电视塔，天晴才值得上。, en: "A steel television tower of 336 m, worth the fare only on a clear day."}
  - id: zhaolin-park
    name: {zh: 兆麟公园, en: Zhaolin Park}
    aliases: [冰灯游园会, Ice Lantern Fair]
    point: [45.7758, 126.6168]
    minutes: [30, 60]
    fame: 3
    tags: [park, night_view, family]
    indoor: false
    note: {zh: 哈尔滨冰灯游园会的发源地，冬夜有小型冰灯；是否收费看当年公告。, en: "Where the ice lantern fair began, with small displays on winter nights. Any charge is announced each year."}
  - id: old-synagogue
    name: {zh: 哈尔滨老会堂音乐厅, en: Old Synagogue Concert Hall}
    aliases: [老会堂, 老会堂音乐厅, 犹太老会堂, Old Synagogue]
    point: [45.7699, 126.6090]
    minutes: [30, 50]
    fame: 3
    tags: [architecture, history, art]
    indoor: true
    note: {zh: 1909年的犹太会堂，现在常有室内乐演出，音乐会另购票。, en: A synagogue of 1909 that now hosts chamber music; concerts are ticketed separately.}
  - id: hongzhuan-market
    name: {zh: 红专街早市, en: Hongzhuan Street Morning Market}
    aliases: [红专早市, 红专街, Hongzhuan Market]
    point: [45.7705, 126.6070]
    hours: "05:30-09:30"
    ticket: 0
    minutes: [30, 60]
    fame: 3
    tags: [market]
    indoor: false
    best: morning
    note: {zh: 边走边吃油炸糕和鸡蛋堡；九点前后收摊，冬天游客很多。, en: "Fried cakes and egg buns to eat as you walk. Stalls pack up around nine, and winter brings crowds."}
  - id: pharma-palace
    name: {zh: 哈药六厂, en: Harbin No. 6 Pharmaceutical Factory}
    aliases: [哈药六, 哈药六版画博物馆, 东北卢浮宫]
    point: [45.7700, 126.6890]
    minutes: [50, 80]
    fame: 3
    tags: [architecture, art, museum, touristy]
    indoor: true
    booking: {required: false}
    note: {zh: 金碧辉煌的药厂办公楼，里面是版画博物馆；先查闭馆日。, en: A gilded factory office block that holds a museum of prints; check its closing day.}
  - id: hit-space-museum
    name: {zh: 哈工大航天馆, en: HIT Space Museum}
    aliases: [哈工大, 哈尔滨工业大学, 航天馆, Harbin Institute of Technology]
    point: [45.7400, 126.6270]
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [science, museum, campus, family]
    indoor: true
    booking: {required: true}
    note: {zh: 校园里的火箭和卫星展馆，入校和入馆规则以学校公告为准。, en: Rockets and satellites on a university campus; follow its current rules for entry.}
  - id: music-park
    name: {zh: 群力音乐公园, en: Qunli Music Park}
    aliases: [音乐公园, 音乐长廊, 大雪人, Music Park]
    point: [45.7520, 126.5480]
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [park, river, family]
    indoor: false
    note: {zh: 江边的欧式长廊，冬天通常会堆起一座十几米高的雪人。, en: "A riverside colonnade, where a giant snowman usually stands in winter."}
  - id: xiao-hong-house
    name: {zh: 萧红故居, en: Xiao Hong House}
    aliases: [萧红纪念馆]
    point: [45.9790, 126.5900]
    hours: "Tu-Su 08:30-16:30"
    ticket: 0
    minutes: [60, 90]
    fame: 2
    tags: [history, museum]
    indoor: true
    note: {zh: 在呼兰区，《呼兰河传》里的老宅和后花园。, en: "The childhood home and garden of the novelist, north of the city in Hulan."}

eateries:
  - id: huamei
    kind: restaurant
    name: {zh: 华梅西餐厅, en: Huamei Western Restaurant}
    aliases: [华梅, Huamei]
    point: [45.7735, 126.6120]
    meals: [lunch, dinner]
    per_head: 110
    tags: [western, touristy]
    dishes: {zh: 罐焖牛肉、红菜汤、槽子面包, en: "Potted beef, borscht, tin loaf"}
  - id: laochujia
    kind: restaurant
    name: {zh: 老厨家（友谊路）, en: Lao Chu Jia (Youyi Road)}
    aliases: [老厨家]
    point: [45.7760, 126.6130]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, northeastern]
    dishes: {zh: 锅包肉、熏卤拼盘, en: "Sweet and sour crisp pork, smoked meats"}
  - id: laochang
    kind: restaurant
    name: {zh: 老昌春饼（中央大街）, en: Laochang Spring Pancakes (Central Street)}
    aliases: [老昌春饼]
    point: [45.7755, 126.6118]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, northeastern]
    dishes: {zh: 春饼、筋饼、炒合菜, en: Thin pancakes with stir-fried fillings}
  - id: dongfang-dumplings
    kind: restaurant
    name: {zh: 东方饺子王（中央大街）, en: Orient King of Dumplings (Central Street)}
    aliases: [东方饺子王]
    point: [45.7700, 126.6133]
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, northeastern]
    dishes: {zh: 三鲜水饺、酱骨, en: "Pork and prawn dumplings, braised bones"}
  - id: zhangbaopu
    kind: restaurant
    name: {zh: 张包铺, en: Zhang Bao Pu}
    point: [45.7810, 126.6350]
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, northeastern, snacks]
    dishes: {zh: 排骨包子、豆腐包子、熘肉段, en: "Pork rib buns, tofu buns, fried pork in sauce"}
  - id: laodaowai-food
    kind: street
    name: {zh: 老道外小吃, en: Laodaowai snack lanes}
    point: [45.7825, 126.6370]
    hours: "09:00-21:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, northeastern]
    dishes: {zh: 扒肉、砂锅、熏酱, en: "Braised pork, clay pots, smoked meats"}
  - id: hongzhuan-stalls
    kind: street
    name: {zh: 红专街早点摊, en: Hongzhuan Street breakfast stalls}
    point: [45.7705, 126.6070]
    hours: "05:30-09:30"
    meals: [breakfast]
    per_head: 20
    tags: [local, snacks]
    dishes: {zh: 油炸糕、豆腐脑、鸡蛋堡, en: "Fried cakes, soft tofu, egg buns"}
  - id: daoli-market
    kind: street
    name: {zh: 道里菜市场, en: Daoli food market}
    point: [45.7695, 126.6200]
    hours: "08:30-18:00"
    meals: [lunch]
    per_head: 35
    tags: [local, snacks]
    dishes: {zh: 红肠、饭包、粘豆包, en: "Red sausage, rice wraps, sticky bean buns"}
  - id: shida-night-market
    kind: street
    name: {zh: 师大夜市, en: Normal University night market}
    point: [45.7225, 126.6150]
    hours: "16:30-22:00"
    meals: [dinner]
    per_head: 40
    tags: [snacks, barbecue]
    dishes: {zh: 烤冷面、烤串、炸鸡架, en: "Grilled cold noodles, skewers, fried chicken frames"}
  - id: gogol-food
    kind: street
    name: {zh: 果戈里大街餐馆, en: Gogol Street restaurants}
    point: [45.7550, 126.6430]
    hours: "10:30-21:30"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, northeastern]
    dishes: {zh: 铁锅炖、杀猪菜、地三鲜, en: "Iron-pot stew, pork with pickled cabbage, fried aubergine and potato"}
  - id: songbei-food
    kind: street
    name: {zh: 融创茂餐饮区, en: Sunac Mall restaurants}
    point: [45.8020, 126.5020]
    hours: "10:00-21:00"
    meals: [lunch, dinner]
    per_head: 65
    tags: [northeastern, hotpot]
    dishes: {zh: 东北菜、火锅, en: "North-eastern dishes, hotpot"}
  - id: pingfang-food
    kind: street
    name: {zh: 平房新疆大街餐馆, en: Xinjiang Street eateries in Pingfang}
    point: [45.6050, 126.6240]
    meals: [lunch]
    per_head: 40
    tags: [northeastern, home_style]
    dishes: {zh: 饺子、家常炒菜, en: "Dumplings, home-style stir-fries"}

areas:
  - id: central-street-area
    name: {zh: 中央大街一带, en: Around Central Street}
    aliases: [中央大街, 道里, 索菲亚教堂, Central Street]
    point: [45.7710, 126.6150]
    tags: [central, old_town, riverside]
    nightly: {budget: [130, 240], comfort: [300, 550], luxury: [750, 1500]}
    note: {zh: 步行可到教堂和江边，地铁2号线直达冰雪大世界；12月下旬到2月房价常是平时的两三倍。, en: "A walk from the cathedral and river, with metro line 2 to the ice park. Prices often double or treble from late December to February."}
  - id: nangang-area
    name: {zh: 南岗博物馆一带, en: "Nangang, near the museum"}
    aliases: [南岗, Nangang]
    point: [45.7560, 126.6360]
    tags: [central, near_station]
    nightly: {budget: [110, 200], comfort: [240, 420], luxury: [550, 1100]}
    note: {zh: 两条地铁在此换乘，离哈尔滨站近；冬季同样涨价。, en: "Two metro lines meet here, near Harbin Station. Winter prices rise here too."}
  - id: west-station-area
    name: {zh: 哈西一带, en: Around Harbin West Station}
    aliases: [哈西, 哈尔滨西站]
    point: [45.7030, 126.5810]
    tags: [near_station]
    nightly: {budget: [110, 190], comfort: [230, 400], luxury: [500, 900]}
    note: {zh: 赶高铁方便，商场多，到老城要坐车。, en: "Handy for fast trains and malls, a ride from the old streets."}
  - id: songbei-area
    name: {zh: 松北一带, en: "Songbei, on the north bank"}
    aliases: [松北, 江北, Songbei]
    point: [45.7990, 126.5450]
    tags: [quiet]
    nightly: {budget: [130, 220], comfort: [300, 520], luxury: [700, 1600]}
    note: {zh: 离冰雪大世界和太阳岛近，步行范围内的饭馆少。, en: "Near the ice park and Sun Island, with few restaurants in walking distance."}

routes:
  - id: harbin-1-day
    name: {zh: 哈尔滨经典一日, en: Classic Harbin in one day}
    style: classic
    area: central-street-area
    days:
      - theme: {zh: 教堂、老街与江岸, en: "The cathedral, the main street and the river"}
        places: [central-street, st-sophia, flood-monument, railway-bridge]
  - id: harbin-2-days
    name: {zh: 哈尔滨经典两日, en: Classic Harbin in two days}
    style: classic
    area: central-street-area
    days:
      - theme: {zh: 教堂、老街与江岸, en: "The cathedral, the main street and the river"}
        places: [central-street, st-sophia, flood-monument, railway-bridge]
      - theme: {zh: 江北的岛与冬日冰雪, en: "The north bank, with ice and snow in winter"}
        places: [ice-world, sun-island, tiger-park]
  - id: harbin-3-days
    name: {zh: 哈尔滨经典三日, en: Classic Harbin in three days}
    style: classic
    area: central-street-area
    days:
      - theme: {zh: 教堂、老街与江岸, en: "The cathedral, the main street and the river"}
        places: [central-street, st-sophia, flood-monument, railway-bridge]
      - theme: {zh: 江北的岛与冬日冰雪, en: "The north bank, with ice and snow in winter"}
        places: [ice-world, sun-island, tiger-park]
      - theme: {zh: 战争遗址与老道外, en: A wartime site and the old Chinese quarter}
        places: [unit-731, laodaowai]
  - id: harbin-4-days
    name: {zh: 哈尔滨经典四日, en: Classic Harbin in four days}
    style: classic
    area: central-street-area
    days:
      - theme: {zh: 教堂、老街与江岸, en: "The cathedral, the main street and the river"}
        places: [central-street, st-sophia, flood-monument, railway-bridge]
      - theme: {zh: 江北的岛与冬日冰雪, en: "The north bank, with ice and snow in winter"}
        places: [ice-world, sun-island, tiger-park]
      - theme: {zh: 战争遗址与老道外, en: A wartime site and the old Chinese quarter}
        places: [unit-731, laodaowai]
      - theme: {zh: 东郊的俄式庄园, en: A Russian estate east of town}
        places: [volga-manor, gogol-street]
  - id: harbin-5-days
    name: {zh: 哈尔滨经典五日, en: Classic Harbin in five days}
    style: classic
    area: central-street-area
    days:
      - theme: {zh: 教堂、老街与江岸, en: "The cathedral, the main street and the river"}
        places: [central-street, st-sophia, flood-monument, railway-bridge]
      - theme: {zh: 江北的岛与冬日冰雪, en: "The north bank, with ice and snow in winter"}
        places: [ice-world, sun-island, tiger-park]
      - theme: {zh: 战争遗址与老道外, en: A wartime site and the old Chinese quarter}
        places: [unit-731, laodaowai]
      - theme: {zh: 东郊的俄式庄园, en: A Russian estate east of town}
        places: [volga-manor, gogol-street]
      - theme: {zh: 南岗的博物馆与寺庙, en: Museums and temples in Nangang}
        places: [provincial-museum, jile-temple, confucian-temple, pharma-palace]
  - id: harbin-family-3-days
    name: {zh: 哈尔滨亲子三日, en: Harbin with children in three days}
    style: family
    area: central-street-area
    days:
      - theme: {zh: 教堂与老街, en: The cathedral and the main street}
        places: [central-street, st-sophia, flood-monument]
      - theme: {zh: 极地动物与冬日冰雪, en: "Polar animals, with ice in winter"}
        places: [polar-park, ice-world]
      - theme: {zh: 老虎与太阳岛, en: Tigers and Sun Island}
        places: [tiger-park, sun-island]
  - id: harbin-slow-3-days
    name: {zh: 哈尔滨慢游三日, en: Slow Harbin in three days}
    style: slow
    area: central-street-area
    days:
      - theme: {zh: 教堂与老街, en: The cathedral and the main street}
        places: [central-street, st-sophia, flood-monument]
      - theme: {zh: 太阳岛与冬日冰雪, en: "Sun Island, with ice in winter"}
        places: [sun-island, ice-world]
      - theme: {zh: 老道外与老江桥, en: The old Chinese quarter and the iron bridge}
        places: [laodaowai, railway-bridge]
