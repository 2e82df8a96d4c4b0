city: lhasa
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 高原上的藏传佛教圣城，有布达拉宫、大昭寺和转经的老街，羊卓雍措和纳木错可当天往返。, en: "The holy city of Tibetan Buddhism, with the Potala, the Jokhang and its pilgrim streets. Yamdrok and Namtso lakes are each a day trip away."}
cautions:
  - kind: permit
    text: {zh: 外国游客和台湾居民须提前数周通过旅行社办入藏函，没有就不能登机或上火车。, en: "Foreign visitors and Taiwan residents need a Tibet permit, arranged weeks ahead through an agency, to board a flight or train."}
  - kind: altitude
    text: {zh: 拉萨海拔约3650米，头两天少走动；去湖区要翻约5000米的山口，适应后再去。, en: "Lhasa is at about 3,650 m: go gently for two days, and leave the lakes, over passes of about 5,000 m, until you have adjusted."}
  - kind: season
    months: [11, 12, 1, 2, 3, 4]
    text: {zh: 下雪时去纳木错的路常会封闭。, en: "Snow often closes the road to Namtso."}
usual_days: 4
icons: [potala, jokhang]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 2, meal: {breakfast: 18, lunch: 45, dinner: 65}}

terminals:
  - id: lhasa-station
    kind: station
    code: LSO
    name: {zh: 拉萨站, en: Lhasa Station}
    point: [29.6259, 91.0687]
  - id: gonggar-airport
    kind: airport
    code: LXA
    name: {zh: 拉萨贡嘎国际机场, en: Lhasa Gonggar International Airport}
    aliases: [贡嘎机场]
    point: [29.2963, 90.9083]

sights:
  - id: potala
    name: {zh: 布达拉宫, en: Potala Palace}
    aliases: [布宫, Potala]
    point: [29.6575, 91.1167]
    hours: "May-Oct 09:00-16:30; Nov-Apr 09:30-15:00"
    ticket: 200
    low_season: {months: [11, 12, 1, 2, 3, 4], ticket: 100}
    minutes: [120, 180]
    fame: 5
    tags: [landmark, history, architecture, temple]
    indoor: true
    booking: {required: true, via: {zh: 布达拉宫官方微信小程序, en: "The Potala's official WeChat mini program"}}
    note: {zh: 实名分时预约，夏季放票即抢光，提前一小时到。台阶很多，别排在抵达当天；冬季常有免票活动，周一也可能闭馆，先看公告。, en: "Timed, named tickets go at once in summer; arrive an hour early. There are many stairs, so avoid the day you arrive. Winter often brings free entry and Monday closures: check the notices."}
  - id: jokhang
    name: {zh: 大昭寺, en: Jokhang Temple}
    aliases: [Jokhang]
    point: [29.6530, 91.1315]
    hours: "09:00-17:30"
    ticket: 85
    minutes: [60, 100]
    fame: 5
    tags: [temple, history, architecture, landmark]
    indoor: true
    booking: {required: true}
    note: {zh: 供奉释迦牟尼十二岁等身像。上午以朝拜者为主，游客时段可能较晚；殿内脱帽，不拍照。, en: "Home of the Jowo Buddha, Tibet's most revered image. Mornings belong to pilgrims and visitors may be let in later; no hats or photographs in the chapels."}
  - id: barkhor
    name: {zh: 八廓街, en: Barkhor Street}
    aliases: [八角街, Barkhor]
    point: [29.6522, 91.1328]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 5
    tags: [old_street, shopping, history, touristy]
    indoor: false
    note: {zh: 环绕大昭寺的转经道，顺时针走；入口安检要看证件，拍朝拜者先征得同意。, en: "The pilgrim circuit of the Jokhang, walked clockwise. Carry ID for the checkpoints, and ask before photographing anyone."}
  - id: yamdrok
    name: {zh: 羊卓雍措, en: Yamdrok Lake}
    aliases: [羊湖, 羊卓雍错, 岗巴拉山口, Yamdrok, Yamdrok Tso]
    point: [29.1950, 90.6170]
    hours: "09:00-18:30"
    ticket: 60
    minutes: [150, 210]
    fame: 5
    tags: [lake, nature, viewpoint]
    indoor: false
    note: {zh: 湖面海拔约4440米，山口近4800米，先在城里适应两天。盘山路单程约两个半小时，和藏獒、牦牛合影要收费。, en: "The lake is at 4,440 m and the pass near 4,800 m, so acclimatise for two days. The winding drive takes about two and a half hours each way; photographs with mastiffs or yaks are charged."}
  - id: namtso
    name: {zh: 纳木错, en: Namtso Lake}
    aliases: [纳木措, 扎西半岛, 那根拉山口, Namtso, Nam Co]
    point: [30.7750, 90.8720]
    hours: "08:00-18:00"
    minutes: [150, 180]
    fame: 4
    tags: [lake, nature, viewpoint, strenuous]
    indoor: false
    months: [5, 6, 7, 8, 9, 10]
    note: {zh: 湖面海拔4718米，途经5190米的山口，单程约四小时，须一早出发并排在行程最后。冬春封冻、常因雪封路；幼儿、孕妇和心肺不好的人不宜去。, en: "At 4,718 m beyond a 5,190 m pass, about four hours each way: start early and go at the end of your stay. Snow often shuts the road in winter and spring. Avoid it with small children, in pregnancy or with heart or lung trouble."}
  - id: sera
    name: {zh: 色拉寺, en: Sera Monastery}
    aliases: [色拉寺辩经, Sera]
    point: [29.6979, 91.1330]
    hours: "09:00-17:00"
    ticket: 50
    minutes: [90, 130]
    fame: 4
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 辩经多在15点开始，周日和法会期间通常没有。, en: "The monks' debates mostly begin at 15:00, though seldom on Sundays or festival days."}
  - id: drepung
    name: {zh: 哲蚌寺, en: Drepung Monastery}
    aliases: [Drepung]
    point: [29.6764, 91.0475]
    hours: "09:00-17:00"
    ticket: 50
    minutes: [120, 160]
    fame: 4
    tags: [temple, history, architecture, viewpoint, strenuous]
    indoor: false
    best: morning
    note: {zh: 白色僧舍铺满山坡，一路上坡要慢走；八月前后的雪顿节展佛时人极多。, en: "White colleges climb the hillside, so pace yourself. Huge crowds come for the giant thangka at the Shoton festival, around August."}
  - id: norbulingka
    name: {zh: 罗布林卡, en: Norbulingka}
    aliases: [Norbulingka Palace]
    point: [29.6545, 91.0915]
    hours: "09:30-17:30"
    ticket: 60
    minutes: [75, 120]
    fame: 4
    tags: [garden, history, architecture, family]
    indoor: false
    note: {zh: 历代达赖喇嘛的夏宫，树多路平，适合刚到时去。, en: "The Dalai Lamas' summer palace, level and shaded, and a good choice while you adjust to the height."}
  - id: tibet-museum
    name: {zh: 西藏博物馆, en: Tibet Museum}
    aliases: [西博]
    point: [29.6508, 91.0975]
    hours: "Tu-Su 10:00-17:30"
    last_entry: 60
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [museum, history, art, family]
    indoor: true
    booking: {required: false}
    note: {zh: 就在罗布林卡对面，有历史、民俗展厅和儿童体验馆。, en: "History and folk galleries and a children's hall, across the road from Norbulingka."}
  - id: potala-square
    name: {zh: 布达拉宫广场, en: Potala Square}
    aliases: [布宫广场, 布达拉宫夜景]
    point: [29.6540, 91.1170]
    hours: "07:00-23:00"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [landmark, night_view, viewpoint]
    indoor: false
    best: evening
    note: {zh: 天黑后看宫墙亮灯，夏天要等到21点左右；进广场须安检。, en: "The palace is floodlit after dark, around 21:00 in summer. There is a security check."}
  - id: chakpori
    name: {zh: 药王山观景台, en: Chakpori Viewpoint}
    aliases: [药王山, Chakpori, Yaowang Mountain]
    point: [29.6542, 91.1130]
    hours: "07:00-19:00"
    minutes: [20, 40]
    fame: 4
    tags: [viewpoint, landmark]
    indoor: false
    best: morning
    note: {zh: 五十元人民币背面图案的取景角度，只需上几段台阶。, en: A few flights of steps lead to the view on the back of the ¥50 note.}
  - id: ramoche
    name: {zh: 小昭寺, en: Ramoche Temple}
    aliases: [Ramoche]
    point: [29.6586, 91.1304]
    minutes: [40, 60]
    fame: 3
    tags: [temple, history]
    indoor: true
    note: {zh: 相传由文成公主主持修建，从八廓街往北步行可到。, en: "Founded, by tradition, by Princess Wencheng, a short walk north of the Barkhor."}
  - id: lukhang
    name: {zh: 宗角禄康公园, en: Dzongyab Lukhang Park}
    aliases: [宗角禄康, 龙王潭, Lukhang]
    point: [29.6605, 91.1175]
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [park, lake, family]
    indoor: false
    note: {zh: 布达拉宫背后的公园，看湖中倒影和本地人跳锅庄。, en: "Behind the Potala, with the palace mirrored in its lake and circle dances on the square."}
  - id: drapchi
    name: {zh: 扎基寺, en: Drapchi Temple}
    aliases: [Zhaji Temple, Zaki Temple]
    point: [29.6790, 91.1360]
    hours: "07:00-18:00"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [temple]
    indoor: true
    best: morning
    note: {zh: 本地人求财的小寺，供品是白酒；周一、周三排队最长。, en: A small temple where people offer liquor and pray for wealth. Queues are longest on Mondays and Wednesdays.}
  - id: nanshan
    name: {zh: 南山公园, en: Nanshan Park}
    aliases: [拉萨南山]
    point: [29.6340, 91.1150]
    ticket: 0
    minutes: [75, 130]
    fame: 4
    tags: [park, viewpoint, mountain]
    indoor: false
    note: {zh: 山脚水池能拍布达拉宫倒影；登顶很喘，适应后再爬。, en: A pool near the foot mirrors the Potala. Leave the climb to the top until you are acclimatised.}
  - id: wencheng-show
    name: {zh: 文成公主实景剧, en: Princess Wencheng Show}
    aliases: [文成公主, 文成公主演出, Princess Wencheng]
    point: [29.6290, 91.1420]
    hours: "Apr-Oct 20:30-23:00"
    ticket: 380
    minutes: [90, 100]
    fame: 4
    tags: [show, touristy]
    indoor: false
    best: evening
    months: [4, 5, 6, 7, 8, 9, 10]
    booking: {required: false}
    note: {zh: 以山为幕的露天演出，价格按最低档计；开演时间随日落调整，以票面为准，夜里冷。, en: "An open-air pageant against a mountainside, priced here at the cheapest seat. The start follows sunset, so go by your ticket, and dress warmly."}
  - id: canggu
    name: {zh: 仓姑寺, en: Canggu Nunnery}
    aliases: [Ani Tsankhung]
    point: [29.6505, 91.1345]
    hours: "08:00-18:00"
    minutes: [30, 45]
    fame: 3
    tags: [temple]
    indoor: false
    note: {zh: 老城巷子里的尼姑寺，隔壁是寺里经营的甜茶馆。, en: A nunnery in the old lanes that runs the sweet tea house next door.}
  - id: amban-office
    name: {zh: 清政府驻藏大臣衙门旧址, en: Former Office of the Qing Ambans}
    aliases: [驻藏大臣衙门]
    point: [29.6540, 91.1322]
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [museum, history, architecture]
    indoor: true
    note: {zh: 八廓北街上的藏式院落，展出清代驻藏大臣的史料。, en: "A Tibetan courtyard on the north side of the Barkhor, with displays on the Qing emperors' envoys."}
  - id: tromsikhang
    name: {zh: 冲赛康市场, en: Tromsikhang Market}
    aliases: [冲赛康]
    point: [29.6550, 91.1330]
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [market, shopping]
    indoor: false
    note: {zh: 老城人买酥油、奶渣和日用品的地方；珠饰真假难辨。, en: "Where the old town buys butter, dried cheese and housewares. Be wary of the beads."}
  - id: yak-museum
    name: {zh: 西藏牦牛博物馆, en: Yak Museum of Tibet}
    aliases: [牦牛博物馆, Yak Museum]
    point: [29.6250, 91.0850]
    ticket: 0
    minutes: [50, 80]
    fame: 2
    tags: [museum, family]
    indoor: true
    note: {zh: 在火车站所在的柳梧新区，讲牦牛和牧民的生活；周一闭馆。, en: "Yaks and the herders who live by them, in the station's district. Closed on Mondays."}
  - id: science-museum
    name: {zh: 西藏自然科学博物馆, en: Tibet Museum of Natural Science}
    aliases: [自然科学博物馆]
    point: [29.6470, 91.1850]
    hours: "Tu-Su 10:30-17:00"
    ticket: 0
    minutes: [75, 120]
    fame: 2
    tags: [museum, science, family]
    indoor: true
    note: {zh: 看高原的地貌和动物，有给孩子动手的展厅；先查闭馆日。, en: "The plateau's landforms and animals, with hands-on halls for children; check its closing days."}
  - id: pabonka
    name: {zh: 帕邦喀, en: Pabonka Hermitage}
    aliases: [帕邦喀寺, Pabonka]
    point: [29.7180, 91.1180]
    hours: "09:00-17:00"
    minutes: [50, 80]
    fame: 2
    tags: [temple, viewpoint, history]
    indoor: false
    note: {zh: 建在巨石上的小寺，三月底到四月初桃花最好。, en: "A hermitage on a boulder, best when the peach trees flower in late March and early April."}
  - id: drak-yerpa
    name: {zh: 扎叶巴寺, en: Drak Yerpa}
    aliases: [扎耶巴寺, 扎叶巴, Yerpa]
    point: [29.7435, 91.2725]
    minutes: [100, 150]
    fame: 3
    tags: [temple, mountain, viewpoint, strenuous]
    indoor: false
    note: {zh: 殿堂嵌在海拔4000多米的崖洞里，要爬不少台阶。, en: "Shrines set in cliff caves above 4,000 m, reached by many steps."}
  - id: ganden
    name: {zh: 甘丹寺, en: Ganden Monastery}
    aliases: [Ganden]
    point: [29.7580, 91.4750]
    hours: "09:00-16:00"
    minutes: [120, 180]
    fame: 3
    tags: [temple, history, viewpoint]
    indoor: false
    note: {zh: 宗喀巴创建的格鲁派祖寺，海拔约4300米，转经道俯瞰拉萨河谷。, en: "Tsongkhapa's own monastery, at about 4,300 m, with a pilgrim path high above the Lhasa valley."}
  - id: samye
    name: {zh: 桑耶寺, en: Samye Monastery}
    aliases: [Samye]
    point: [29.3256, 91.5040]
    hours: "09:00-17:00"
    minutes: [120, 180]
    fame: 3
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 西藏第一座寺院，布局如坛城；在山南，公路要绕山，单程约两小时。, en: "Tibet's first monastery, laid out as a mandala. The road goes round the mountains, about two hours each way."}
  - id: yangbajain
    name: {zh: 羊八井温泉, en: Yangbajain Hot Springs}
    aliases: [羊八井, Yangbajain, Yangpachen]
    point: [30.0750, 90.4850]
    hours: "09:00-17:00"
    minutes: [90, 120]
    fame: 3
    tags: [hot_spring, nature]
    indoor: false
    note: {zh: 海拔约4300米的地热温泉，泡久了容易缺氧。, en: "Geothermal pools at about 4,300 m; keep your soak short in the thin air."}

eateries:
  - id: guangming
    kind: restaurant
    name: {zh: 光明港琼甜茶馆, en: Guangming Gangqiong Tea House}
    aliases: [光明甜茶馆, 光明港琼]
    point: [29.6552, 91.1300]
    meals: [breakfast, lunch]
    per_head: 20
    tags: [local, tibetan, noodles, snacks]
    dishes: {zh: 甜茶、藏面、咖喱饭, en: "Sweet tea, Tibetan noodles, curry rice"}
  - id: makye-ame
    kind: restaurant
    name: {zh: 玛吉阿米, en: Makye Ame}
    point: [29.6518, 91.1338]
    meals: [lunch, dinner]
    per_head: 110
    tags: [tibetan, touristy]
    dishes: {zh: 烤羊排、酥油人参果、糌粑, en: "Roast lamb ribs, buttered droma, tsampa"}
  - id: namaste
    kind: restaurant
    name: {zh: 娜玛瑟德餐厅, en: Namaste Restaurant}
    aliases: [娜玛瑟德]
    point: [29.6535, 91.1270]
    meals: [lunch, dinner]
    per_head: 75
    tags: [asian]
    dishes: {zh: 尼泊尔咖喱、烤饼、酸奶, en: "Nepali curries, naan, yoghurt"}
  - id: snowland
    kind: restaurant
    name: {zh: 雪域餐厅, en: Snowland Restaurant}
    point: [29.6545, 91.1295]
    meals: [lunch, dinner]
    per_head: 70
    tags: [tibetan, western, local]
    dishes: {zh: 牦牛肉排、藏式包子、咖喱, en: "Yak steak, momos, curries"}
  - id: canggu-tea
    kind: restaurant
    name: {zh: 仓姑寺甜茶馆, en: Canggu Nunnery Tea House}
    point: [29.6504, 91.1346]
    meals: [breakfast, lunch]
    per_head: 20
    tags: [tibetan, local, noodles, snacks]
    dishes: {zh: 甜茶、藏面、包子, en: "Sweet tea, noodles, dumplings"}
  - id: beijing-east
    kind: street
    name: {zh: 北京东路餐馆, en: Beijing East Road restaurants}
    point: [29.6560, 91.1330]
    meals: [lunch, dinner]
    per_head: 60
    tags: [tibetan, local, hotpot]
    dishes: {zh: 牦牛肉火锅、藏式包子、酥油茶, en: "Yak hotpot, momos, butter tea"}
  - id: mosque-food
    kind: street
    name: {zh: 清真大寺周边餐馆, en: Eateries by the Great Mosque}
    point: [29.6505, 91.1370]
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [halal, noodles]
    dishes: {zh: 拉面、炒面片、手抓羊肉, en: "Pulled noodles, fried noodle squares, boiled mutton"}
  - id: deji-road
    kind: street
    name: {zh: 德吉路美食街, en: Deji Road restaurants}
    aliases: [德吉路]
    point: [29.6600, 91.1030]
    meals: [lunch, dinner]
    per_head: 70
    tags: [sichuan, hotpot, spicy]
    dishes: {zh: 川菜、石锅鸡、菌汤锅, en: "Sichuan dishes, stone-pot chicken, mushroom hotpot"}
  - id: tianhai
    kind: street
    name: {zh: 天海夜市, en: Tianhai night market}
    point: [29.6635, 91.0920]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 50
    tags: [snacks, barbecue]
    dishes: {zh: 烤肉串、炸土豆、牦牛酸奶, en: "Skewers, fried potatoes, yak yoghurt"}
  - id: sera-food
    kind: street
    name: {zh: 色拉寺门口茶馆, en: "Tea houses at Sera's gate"}
    point: [29.6940, 91.1335]
    meals: [lunch]
    per_head: 25
    tags: [tibetan, local, noodles]
    dishes: {zh: 藏面、肉饼、甜茶, en: "Tibetan noodles, meat pies, sweet tea"}

areas:
  - id: barkhor-area
    name: {zh: 八廓街一带, en: Around the Barkhor}
    aliases: [八廓街, 大昭寺, Barkhor]
    point: [29.6550, 91.1320]
    tags: [central, old_town]
    nightly: {budget: [100, 200], comfort: [260, 520], luxury: [700, 1600]}
    note: {zh: 步行可到大昭寺；不少客栈没有电梯，订房时问清供氧和暖气。, en: A walk from the Jokhang. Many inns have no lift; ask about oxygen and heating.}
  - id: potala-area
    name: {zh: 布达拉宫以西, en: West of the Potala}
    aliases: [布达拉宫, 北京中路]
    point: [29.6570, 91.1040]
    tags: [central]
    nightly: {budget: [130, 220], comfort: [300, 560], luxury: [800, 1800]}
    note: {zh: 供氧酒店多，车能到门口；七八月房价可翻倍。, en: "Many hotels with oxygen, and a car can reach the door. Rates can double in July and August."}
  - id: xianzu-area
    name: {zh: 仙足岛, en: Xianzu Island}
    point: [29.6430, 91.1280]
    tags: [quiet, riverside]
    nightly: {budget: [80, 160], comfort: [200, 400], luxury: [550, 1100]}
    note: {zh: 拉萨河边的家庭客栈，夜里安静。, en: "Family guesthouses by the river, quiet at night."}

routes:
  - id: lhasa-1-day
    name: {zh: 拉萨经典一日, en: Classic Lhasa in one day}
    style: classic
    area: barkhor-area
    days:
      - theme: {zh: 布达拉宫与老城, en: The Potala and the old town}
        places: [potala, jokhang, barkhor, potala-square]
  - id: lhasa-2-days
    name: {zh: 拉萨经典两日, en: Classic Lhasa in two days}
    style: classic
    area: barkhor-area
    days:
      - theme: {zh: 在老城适应海拔, en: Acclimatising in the old town}
        places: [jokhang, barkhor, ramoche]
      - theme: {zh: 布达拉宫与博物馆, en: The Potala and the museum}
        places: [potala, tibet-museum, chakpori, potala-square]
  - id: lhasa-3-days
    name: {zh: 拉萨经典三日, en: Classic Lhasa in three days}
    style: classic
    area: barkhor-area
    days:
      - theme: {zh: 在老城适应海拔, en: Acclimatising in the old town}
        places: [jokhang, barkhor, ramoche]
      - theme: {zh: 布达拉宫与博物馆, en: The Potala and the museum}
        places: [potala, tibet-museum, chakpori, potala-square]
      - theme: {zh: 羊卓雍措, en: Yamdrok Lake}
        places: [yamdrok]
  - id: lhasa-4-days
    name: {zh: 拉萨经典四日, en: Classic Lhasa in four days}
    style: classic
    area: barkhor-area
    days:
      - theme: {zh: 在老城适应海拔, en: Acclimatising in the old town}
        places: [jokhang, barkhor, ramoche]
      - theme: {zh: 布达拉宫与博物馆, en: The Potala and the museum}
        places: [potala, tibet-museum, chakpori, potala-square]
      - theme: {zh: 城郊的大寺, en: The great monasteries}
        places: [sera, drepung, drapchi]
      - theme: {zh: 羊卓雍措, en: Yamdrok Lake}
        places: [yamdrok]
  - id: lhasa-5-days
    name: {zh: 拉萨经典五日, en: Classic Lhasa in five days}
    style: classic
    area: barkhor-area
    days:
      - theme: {zh: 在老城适应海拔, en: Acclimatising in the old town}
        places: [jokhang, barkhor, ramoche]
      - theme: {zh: 布达拉宫与博物馆, en: The Potala and the museum}
        places: [potala, tibet-museum, chakpori, potala-square]
      - theme: {zh: 城郊的大寺, en: The great monasteries}
        places: [sera, drepung, drapchi]
      - theme: {zh: 羊卓雍措, en: Yamdrok Lake}
        places: [yamdrok]
      - theme: {zh: 纳木错, en: Namtso}
        places: [namtso]
  - id: lhasa-family-3-days
    name: {zh: 拉萨亲子三日, en: Lhasa with children in three days}
    style: family
    area: potala-area
    days:
      - theme: {zh: 园林与博物馆, en: Gardens and the museum}
        places: [norbulingka, tibet-museum]
      - theme: {zh: 老城慢步, en: A stroll in the old town}
        places: [jokhang, barkhor]
      - theme: {zh: 布达拉宫与龙王潭, en: The Potala and its park}
        places: [potala, lukhang]
  - id: lhasa-slow-4-days
    name: {zh: 拉萨慢游四日, en: Slow Lhasa in four days}
    style: slow
    area: potala-area
    days:
      - theme: {zh: 园林与博物馆, en: Gardens and the museum}
        places: [norbulingka, tibet-museum]
      - theme: {zh: 老城慢步, en: A stroll in the old town}
        places: [jokhang, barkhor]
      - theme: {zh: 布达拉宫与龙王潭, en: The Potala and its park}
        places: [potala, lukhang]
      - theme: {zh: 色拉寺辩经, en: The debates at Sera}
        places: [sera, drapchi]
