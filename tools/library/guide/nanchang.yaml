city: nanchang
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 赣江边的江西省会，有滕王阁、八一起义旧址和海昏侯墓的出土文物；菜很辣。, en: "Jiangxi's capital on the Gan, with Tengwang Pavilion, the sites of the 1927 uprising, the Marquis of Haihun's treasures and very hot food."}
cautions:
  - kind: season
    months: [7, 8]
    text: {zh: 盛夏常超过35度，中午宜安排室内场馆。, en: "Midsummer often passes 35°C, so keep midday for museums."}
usual_days: 2
icons: [tengwang-pavilion]
costs: {taxi_start: 8, taxi_start_km: 2, taxi_per_km: 2.1, meal: {breakfast: 10, lunch: 30, dinner: 55}}

terminals:
  - id: nanchang-west
    kind: station
    code: NXG
    name: {zh: 南昌西站, en: Nanchang West Station}
    point: [28.6257, 115.7877]
  - id: nanchang-station
    kind: station
    code: NCG
    name: {zh: 南昌站, en: Nanchang Station}
    point: [28.6653, 115.9148]
  - id: nanchang-east
    kind: station
    code: NUG
    name: {zh: 南昌东站, en: Nanchang East Station}
    point: [28.6172, 116.0162]
  - id: changbei-airport
    kind: airport
    code: KHN
    name: {zh: 南昌昌北国际机场, en: Nanchang Changbei International Airport}
    point: [28.8618, 115.9071]

sights:
  - id: tengwang-pavilion
    name: {zh: 滕王阁, en: Tengwang Pavilion}
    aliases: [滕王阁景区, Pavilion of Prince Teng, Tengwangge]
    point: [28.684, 115.8757]
    hours: "08:00-18:30"
    last_entry: 30
    ticket: 50
    minutes: [80, 120]
    fame: 5
    tags: [landmark, architecture, history, river]
    indoor: false
    booking: {required: false}
    note:
      zh: 因王勃的序文出名，现在的楼是1989年重建的；夜场另售票，节假日登楼要排队。
      en: "Famous from Wang Bo's preface, and last rebuilt in 1989. Evenings have their own ticket, and holidays bring queues."
  - id: uprising-museum
    name: {zh: 八一起义纪念馆, en: August 1 Uprising Memorial Hall}
    aliases: [南昌八一起义纪念馆, 八一纪念馆, 八一馆, 江西大旅社, Uprising Museum]
    point: [28.6785, 115.8845]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [70, 100]
    fame: 5
    tags: [revolution, museum, history]
    indoor: true
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note: {zh: 1927年起义的总指挥部，原是江西大旅社。, en: The former hotel from which the 1927 uprising was directed.}
  - id: jiangxi-museum
    name: {zh: 江西省博物馆, en: Jiangxi Provincial Museum}
    aliases: [江西博物馆, 省博, Jiangxi Museum]
    point: [28.7085, 115.877]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [110, 160]
    fame: 5
    tags: [museum, history, art, family]
    indoor: true
    booking: {required: false}
    note: {zh: 重点看新干商代青铜器和历代陶瓷。, en: Look for the Shang bronzes from Xingan and the porcelain galleries.}
  - id: wanshou-quarter
    name: {zh: 万寿宫历史文化街区, en: Wanshou Palace Quarter}
    aliases: [万寿宫, 铁柱万寿宫, Wanshou Palace]
    point: [28.676, 115.883]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, shopping, night_view, touristy]
    indoor: false
    best: evening
    note:
      zh: 围着道观翻修的赣派街巷，晚上人最多。
      en: "Restored Jiangxi lanes round a Taoist temple, busiest at night."
  - id: bayi-square
    name: {zh: 八一广场, en: Bayi Square}
    aliases: [八一起义纪念塔, August 1 Square]
    point: [28.6765, 115.8995]
    hours: "24/7"
    ticket: 0
    minutes: [25, 40]
    fame: 4
    tags: [landmark, memorial]
    indoor: false
    note:
      zh: 市中心的大广场，南端是起义纪念塔，几乎没有遮阴。
      en: "The central square, almost without shade, with the uprising monument at its south end."
  - id: haihun-park
    name: {zh: 海昏侯国遗址公园, en: Haihun Marquis Site Park}
    aliases: [海昏侯, 海昏侯博物馆, 海昏侯墓, 海昏侯国遗址博物馆, Haihunhou]
    point: [29.03, 115.945]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 60
    minutes: [180, 240]
    fame: 4
    tags: [museum, history, family]
    indoor: true
    booking: {required: false}
    note:
      zh: 看西汉刘贺墓出土的金器和简牍；离市区约一小时车程，馆和墓园之间坐收费接驳车。
      en: "Gold and bamboo books from the tomb of Liu He, about an hour from town. A paid shuttle joins the museum and the tombs."
  - id: qiushui-square
    name: {zh: 秋水广场, en: Qiushui Square}
    aliases: [秋水广场喷泉, 秋水广场音乐喷泉]
    point: [28.6855, 115.859]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [night_view, river, family]
    indoor: false
    best: evening
    note:
      zh: 隔江看滕王阁，晚上有音乐喷泉，场次随季节变。
      en: "It faces Tengwang Pavilion over the river. The evening fountain's times change with the season."
  - id: shengjin-pagoda
    name: {zh: 绳金塔, en: Shengjin Pagoda}
    aliases: [绳金塔街区, Shengjin Tower]
    point: [28.663, 115.896]
    hours: "08:30-17:00"
    minutes: [40, 60]
    fame: 4
    tags: [history, architecture, temple]
    indoor: false
    note:
      zh: 唐代始建、清代重建的砖木塔，周围是小吃街。
      en: "A Tang pagoda rebuilt under the Qing, among food streets."
  - id: bada-shanren
    name: {zh: 八大山人纪念馆, en: Bada Shanren Memorial Hall}
    aliases: [八大山人, 青云谱, 梅湖, 八大山人梅湖景区]
    point: [28.607, 115.913]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [70, 110]
    fame: 4
    tags: [art, museum, garden]
    indoor: true
    note:
      zh: 纪念清初画家朱耷的园林和展馆，真迹轮换展出。
      en: "A garden and galleries for the painter Zhu Da, whose originals are shown in rotation."
  - id: star-of-nanchang
    name: {zh: 南昌之星摩天轮, en: Star of Nanchang}
    aliases: [南昌之星, 摩天轮]
    point: [28.6275, 115.845]
    minutes: [40, 60]
    fame: 3
    tags: [viewpoint, family]
    indoor: false
    note: {zh: 高160米，转一圈约半小时。, en: A 160 m wheel that takes about half an hour to turn.}
  - id: bayi-park
    name: {zh: 八一公园, en: Bayi Park}
    aliases: [百花洲, 东湖]
    point: [28.6825, 115.8925]
    ticket: 0
    minutes: [35, 60]
    fame: 3
    tags: [park, lake]
    indoor: false
    note:
      zh: 老城里的东湖和百花洲，早上有人唱戏下棋。
      en: "Islets on the old town's East Lake, with singers and chess players in the morning."
  - id: youmin-temple
    name: {zh: 佑民寺, en: Youmin Temple}
    point: [28.686, 115.892]
    hours: "09:00-17:00"
    minutes: [30, 45]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 南朝始建，唐代禅师马祖道一曾在这里讲法。, en: A sixth-century foundation where the Chan master Mazu taught.}
  - id: jiangxi-art-museum
    name: {zh: 江西省美术馆, en: Jiangxi Art Museum}
    aliases: [江西美术馆]
    point: [28.677, 115.897]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [art, museum, architecture]
    indoor: true
    note: {zh: 八一广场西侧，由1968年的展览馆改成。, en: In the 1968 exhibition hall on the west side of Bayi Square.}
  - id: new-fourth-army
    name: {zh: 新四军军部旧址, en: New Fourth Army Headquarters}
    aliases: [南昌新四军军部旧址]
    point: [28.669, 115.889]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [revolution, museum]
    indoor: true
    note:
      zh: 1938年军部所在的砖楼，原是张勋的公馆。
      en: "The warlord's brick mansion that housed the army's command in 1938."
  - id: xiaoping-trail
    name: {zh: 小平小道, en: Xiaoping Trail}
    aliases: [小平小道陈列馆]
    point: [28.68, 115.794]
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [revolution, museum]
    indoor: false
    note:
      zh: 邓小平下放时做工的拖拉机修配厂，和他上工走的小路。
      en: "The tractor works where Deng Xiaoping laboured in exile, and his path to it."
  - id: science-museum
    name: {zh: 江西省科技馆, en: Jiangxi Science and Technology Museum}
    aliases: [江西科技馆, 省科技馆]
    point: [28.713, 115.88]
    minutes: [100, 150]
    fame: 3
    tags: [science, museum, family]
    indoor: true
    booking: {required: false}
    note: {zh: 与省博物馆在同一片江岸；去之前先查闭馆日。, en: On the same riverfront as the provincial museum. Check its closing days first.}
  - id: nanchang-zoo
    name: {zh: 南昌动物园, en: Nanchang Zoo}
    point: [28.618, 115.865]
    hours: "08:30-17:00"
    minutes: [120, 180]
    fame: 3
    tags: [zoo, family]
    indoor: false
    best: morning
    note:
      zh: 有大熊猫，上午动物更活跃。
      en: "It has giant pandas, which are liveliest in the morning."
  - id: sunac-park
    name: {zh: 南昌融创乐园, en: Nanchang Sunac Land}
    aliases: [融创乐园, 南昌万达乐园]
    point: [28.583, 115.785]
    minutes: [210, 300]
    fame: 3
    tags: [theme_park, family, touristy]
    indoor: false
    note: {zh: 以大型过山车为主，淡季部分项目不开。, en: Known for its big roller coasters; some rides shut off season.}
  - id: aixi-lake
    name: {zh: 艾溪湖湿地公园, en: Aixi Lake Wetland Park}
    aliases: [艾溪湖]
    point: [28.695, 115.988]
    hours: "24/7"
    ticket: 0
    minutes: [70, 110]
    fame: 3
    tags: [park, lake, nature, family]
    indoor: false
    note:
      zh: 城东的湖边绿道，能看到天鹅和雁。
      en: "Lakeside paths in the east of town, with swans and geese."
  - id: meiling
    name: {zh: 梅岭, en: Meiling}
    aliases: [梅岭风景区, 梅岭国家森林公园, 狮子峰, 洪崖丹井]
    point: [28.775, 115.735]
    hours: "08:30-17:00"
    minutes: [180, 240]
    fame: 4
    tags: [mountain, nature, viewpoint]
    indoor: false
    note:
      zh: 城西的竹林山地，夏天较凉快；各景点分散且分别售票，最好有车。
      en: "Bamboo hills west of town, cooler in summer. The sights are scattered and ticketed separately, so a car helps."
  - id: anyi-villages
    name: {zh: 安义古村, en: Anyi Old Villages}
    aliases: [安义古村群, 罗田村]
    point: [28.725, 115.6]
    hours: "08:30-18:00"
    last_entry: 60
    minutes: [150, 210]
    fame: 3
    tags: [old_town, history, architecture]
    indoor: false
    note:
      zh: 罗田、水南、京台三个相连的明清村落。
      en: "Three linked villages of Ming and Qing houses: Luotian, Shuinan and Jingtai."
  - id: crane-reserve
    name: {zh: 五星白鹤保护小区, en: Wuxing Siberian Crane Sanctuary}
    aliases: [白鹤小镇, 鄱阳湖观鸟, 五星白鹤]
    point: [28.745, 116.31]
    minutes: [90, 150]
    fame: 3
    tags: [nature, lake]
    indoor: false
    best: morning
    months: [11, 12, 1, 2, 3]
    note: {zh: 鄱阳湖边的藕田，冬天能近看白鹤；风大，带望远镜。, en: Lotus fields by Poyang Lake where Siberian cranes winter. Bring binoculars and dress for wind.}

eateries:
  - id: zhubao-street
    kind: street
    name: {zh: 珠宝街, en: Zhubao Street}
    aliases: [珠宝街小吃]
    point: [28.6765, 115.8855]
    hours: "10:00-23:00"
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, snacks, touristy]
    dishes:
      zh: 白糖糕、油炸、水煮
      en: "Sugared rice rings, fried skewers, spicy boiled snacks"
  - id: dashiyuan
    kind: street
    name: {zh: 大士院老街, en: Dashiyuan Old Street}
    aliases: [大士院]
    point: [28.691, 115.8845]
    hours: "07:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 30
    tags: [local, snacks, noodles]
    dishes:
      zh: 拌粉、瓦罐汤、麻糍
      en: "Tossed rice noodles, crock soup, sticky rice cakes"
  - id: hama-street
    kind: street
    name: {zh: 蛤蟆街, en: Hama Street}
    aliases: [豫章后街]
    point: [28.6885, 115.886]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, spicy]
    dishes:
      zh: 炒粉、烧烤
      en: "Fried rice noodles, skewers"
  - id: yangzi-street
    kind: street
    name: {zh: 羊子街, en: Yangzi Street}
    point: [28.677, 115.894]
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, spicy]
    dishes:
      zh: 水煮、江西小炒
      en: "Spicy boiled snacks, Jiangxi stir-fries"
  - id: shengjin-food
    kind: street
    name: {zh: 绳金塔美食街, en: Shengjin Pagoda food street}
    point: [28.6625, 115.8955]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local]
    dishes:
      zh: 瓦罐汤、藜蒿炒腊肉
      en: "Crock soup, smoked pork with lake artemisia"
  - id: laosanyang
    kind: restaurant
    name: {zh: 老三样（船山路）, en: Laosanyang (Chuanshan Road)}
    aliases: [老三样]
    point: [28.672, 115.8825]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, spicy]
    dishes:
      zh: 鸡脚、牛蛙、蛋黄鸡翅
      en: "Chicken feet, bullfrog, wings in salted egg yolk"
  - id: tangwali
    kind: restaurant
    name: {zh: 堂瓦里（万寿宫）, en: Tangwali (Wanshou Palace)}
    aliases: [堂瓦里]
    point: [28.6758, 115.8832]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local]
    dishes:
      zh: 赣菜、瓦罐汤
      en: "Jiangxi dishes, crock soup"
  - id: honggutan-food
    kind: street
    name: {zh: 红谷滩万达广场餐馆, en: Honggutan Wanda Plaza restaurants}
    point: [28.694, 115.852]
    hours: "10:00-21:30"
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, hotpot]
    dishes:
      zh: 江西小炒、火锅
      en: "Jiangxi stir-fries, hotpot"
  - id: meiling-food
    kind: street
    name: {zh: 梅岭农家菜, en: Meiling farmhouse kitchens}
    point: [28.776, 115.736]
    meals: [lunch]
    per_head: 55
    tags: [local, farmhouse]
    dishes:
      zh: 土鸡汤、竹笋
      en: "Farm chicken soup, bamboo shoots"
  - id: anyi-food
    kind: street
    name: {zh: 罗田村小吃, en: Luotian village eateries}
    point: [28.7255, 115.6005]
    meals: [lunch]
    per_head: 40
    tags: [local, farmhouse, noodles]
    dishes:
      zh: 安义米粉、农家小炒
      en: "Anyi rice noodles, farmhouse stir-fries"

areas:
  - id: old-centre-area
    name: {zh: 中山路与万寿宫一带, en: Zhongshan Road and Wanshou Palace}
    aliases: [中山路, 万寿宫, 八一广场, 滕王阁]
    point: [28.6785, 115.888]
    tags: [central, nightlife]
    nightly: {budget: [110, 200], comfort: [240, 420], luxury: [550, 1000]}
    note:
      zh: 步行可到滕王阁和小吃街，节假日涨价多。
      en: "A walk from Tengwang Pavilion and the food streets, and much dearer on holidays."
  - id: honggutan-area
    name: {zh: 红谷滩, en: Honggutan}
    aliases: [秋水广场]
    point: [28.687, 115.854]
    tags: [riverside, quiet]
    nightly: {budget: [130, 210], comfort: [270, 480], luxury: [600, 1200]}
    note:
      zh: 赣江西岸的新区，酒店较新，地铁过江很快。
      en: "Newer hotels on the west bank, a short metro ride from the old centre."
  - id: station-area
    name: {zh: 南昌站一带, en: Around Nanchang Station}
    aliases: [南昌站]
    point: [28.666, 115.911]
    tags: [near_station]
    nightly: {budget: [90, 150], comfort: [180, 300], luxury: [400, 700]}
    note: {zh: 房价低；多数高铁停南昌西站或东站，别走错。, en: Cheaper rooms; note that most fast trains use the west or east station.}

routes:
  - id: nanchang-1-day
    name: {zh: 南昌经典一日, en: Classic Nanchang in one day}
    style: classic
    area: old-centre-area
    days:
      - theme: {zh: 滕王阁与老城, en: Tengwang Pavilion and the old centre}
        places: [tengwang-pavilion, uprising-museum, bayi-square, wanshou-quarter]
  - id: nanchang-2-days
    name: {zh: 南昌经典两日, en: Classic Nanchang in two days}
    style: classic
    area: old-centre-area
    days:
      - theme: {zh: 滕王阁与老城, en: Tengwang Pavilion and the old centre}
        places: [tengwang-pavilion, uprising-museum, bayi-square, wanshou-quarter]
      - theme:
          zh: 文物、书画与江景
          en: "Bronzes, ink and the river"
        places: [jiangxi-museum, bada-shanren, shengjin-pagoda, qiushui-square]
  - id: nanchang-3-days
    name: {zh: 南昌经典三日, en: Classic Nanchang in three days}
    style: classic
    area: old-centre-area
    days:
      - theme: {zh: 滕王阁与老城, en: Tengwang Pavilion and the old centre}
        places: [tengwang-pavilion, uprising-museum, bayi-square, wanshou-quarter]
      - theme: {zh: 海昏侯国, en: The marquis of Haihun}
        places: [haihun-park]
      - theme:
          zh: 文物、书画与江景
          en: "Bronzes, ink and the river"
        places: [jiangxi-museum, bada-shanren, shengjin-pagoda, qiushui-square]
  - id: nanchang-4-days
    name: {zh: 南昌经典四日, en: Classic Nanchang in four days}
    style: classic
    area: old-centre-area
    days:
      - theme: {zh: 滕王阁与老城, en: Tengwang Pavilion and the old centre}
        places: [tengwang-pavilion, uprising-museum, bayi-square, wanshou-quarter]
      - theme: {zh: 海昏侯国, en: The marquis of Haihun}
        places: [haihun-park]
      - theme: {zh: 梅岭与古村, en: Hills and old villages}
        places: [meiling, anyi-villages]
      - theme:
          zh: 文物、书画与江景
          en: "Bronzes, ink and the river"
        places: [jiangxi-museum, bada-shanren, shengjin-pagoda, qiushui-square]
  - id: nanchang-family-3-days
    name: {zh: 南昌亲子三日, en: Nanchang with children in three days}
    style: family
    area: old-centre-area
    days:
      - theme: {zh: 名楼与老街, en: The pavilion and the lanes}
        places: [tengwang-pavilion, wanshou-quarter]
      - theme: {zh: 博物馆与喷泉, en: Museums and a fountain}
        places: [jiangxi-museum, science-museum, qiushui-square]
      - theme: {zh: 动物园与摩天轮, en: The zoo and the wheel}
        places: [nanchang-zoo, star-of-nanchang]
  - id: nanchang-slow-3-days
    name: {zh: 南昌慢游三日, en: Slow Nanchang in three days}
    style: slow
    area: old-centre-area
    days:
      - theme: {zh: 名楼与老街, en: The pavilion and the lanes}
        places: [tengwang-pavilion, wanshou-quarter]
      - theme: {zh: 博物馆与江边, en: The museum and the riverfront}
        places: [jiangxi-museum, qiushui-square]
      - theme:
          zh: 画家的园子
          en: "A painter's garden"
        places: [bada-shanren, shengjin-pagoda]
