city: zhangjiajie
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 砂岩峰林在武陵源，天门山在市区，两地相距约三十公里；山上多雾。, en: "The sandstone pillars are at Wulingyuan, about 30 km from Tianmen Mountain in the city. The heights are often in mist."}
cautions:
  - kind: crowds
    text: {zh: 假期里百龙天梯和天门山索道可能排队两三个小时，订最早的时段。, en: "On holidays the Bailong lift and the Tianmen cableway can mean queues of two or three hours; book the earliest slot."}
  - kind: season
    months: [7, 8]
    text: {zh: 暑假排队很久，天门山的票要提前几天订。, en: "Queues are long in the summer holidays; book Tianmen Mountain some days ahead."}
  - kind: season
    months: [12, 1, 2]
    text: {zh: 冬天结冰时，天门山的盘山路和玻璃栈道可能关闭。, en: "Ice may close Tianmen Mountain's road and glass walkways in winter."}
usual_days: 4
icons: [forest-park, tianmen-mountain]
costs: {taxi_start: 6, taxi_start_km: 1.6, taxi_per_km: 2, meal: {breakfast: 12, lunch: 40, dinner: 60}}

terminals:
  - id: zhangjiajie-west
    kind: station
    code: JXA
    name: {zh: 张家界西站, en: Zhangjiajie West Station}
    point: [29.1714, 110.458]
  - id: zhangjiajie-station
    kind: station
    code: DIQ
    name: {zh: 张家界站, en: Zhangjiajie Station}
    point: [29.1067, 110.4817]
  - id: hehua-airport
    kind: airport
    code: DYG
    name: {zh: 张家界荷花国际机场, en: Zhangjiajie Hehua International Airport}
    point: [29.1028, 110.4431]

sights:
  - id: forest-park
    name: {zh: 张家界国家森林公园, en: Zhangjiajie National Forest Park}
    aliases: [森林公园, 张家界森林公园, 国家森林公园, 武陵源, 袁家界, 天子山, 金鞭溪, 黄石寨, 杨家界, 十里画廊, 百龙天梯, 阿凡达山, Wulingyuan, Forest Park, Avatar Mountains, Yuanjiajie, Tianzi Mountain, Golden Whip Stream, Bailong Elevator]
    point: [29.353, 110.534]
    hours: "07:30-18:00"
    last_entry: 120
    ticket: 225
    minutes: [330, 480]
    fame: 5
    tags: [mountain, nature, viewpoint, landmark]
    indoor: false
    best: morning
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note:
      zh: 票价含环保车，四天有效，电梯和索道另付。从东门进，一天可看袁家界、天子山和金鞭溪；黄石寨和杨家界要再留一天。别喂猴子。
      en: "The ticket lasts four days and covers the buses, but not lifts or cableways. From the east gate, a day takes in Yuanjiajie, Tianzi Mountain and Golden Whip Stream; Huangshizhai and Yangjiajie need another. Do not feed the monkeys."
  - id: tianmen-mountain
    name: {zh: 天门山, en: Tianmen Mountain}
    aliases:
      - 天门山国家森林公园
      - 天门洞
      - 天门山索道
      - 天门山玻璃栈道
      - 鬼谷栈道
      - Tianmenshan
      - "Heaven's Gate"
    point: [29.114, 110.478]
    hours: "07:30-18:00"
    last_entry: 120
    ticket: 278
    minutes: [180, 300]
    fame: 5
    tags: [mountain, viewpoint, nature, landmark]
    indoor: false
    best: morning
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note:
      zh: 按票面时段和线路从市区索道站出发，票价含索道和接驳车。山顶约1500米，比城里冷得多；大风、结冰或检修时线路会调整。
      en: "Start at the cableway station in town, by the time and route on your ticket, which covers the rides. The 1,500 m top is much colder than town; wind, ice or works can change the route."
  - id: grand-canyon
    name: {zh: 张家界大峡谷玻璃桥, en: Zhangjiajie Grand Canyon and Glass Bridge}
    aliases: [张家界大峡谷, 大峡谷, 玻璃桥, 大峡谷玻璃桥, 云天渡, Glass Bridge, Grand Canyon]
    point: [29.398, 110.696]
    hours: "08:30-16:30"
    last_entry: 60
    minutes: [150, 210]
    fame: 5
    tags: [nature, viewpoint, landmark, touristy]
    indoor: false
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note:
      zh: 桥面离谷底约300米，大包和相机要寄存；只过桥和走完峡谷是不同的票，下谷台阶很多。
      en: "The deck is about 300 m up, and large bags and cameras must be left behind. The bridge alone and the full canyon, with its many steps, are different tickets."
  - id: huanglong-cave
    name: {zh: 黄龙洞, en: Yellow Dragon Cave}
    aliases: [Huanglong Cave, Huanglongdong]
    point: [29.368, 110.613]
    hours: "08:30-16:30"
    ticket: 119
    minutes: [120, 150]
    fame: 4
    tags: [nature, family, strenuous]
    indoor: true
    note:
      zh: 多层的大溶洞，有一段地下河要坐船；台阶多，适合下雨天。
      en: "A cave on several levels with a boat on its river. Many steps, but a good choice in rain."
  - id: baofeng-lake
    name: {zh: 宝峰湖, en: Baofeng Lake}
    aliases: [宝峰湖景区]
    point: [29.327, 110.549]
    hours: "08:00-17:00"
    minutes: [90, 120]
    fame: 4
    tags: [lake, cruise, nature, family]
    indoor: false
    note:
      zh: 坐船绕峰林间的湖一圈，走路不多。
      en: "A boat circles a lake among the peaks, with little walking."
  - id: qilou
    name: {zh: 七十二奇楼, en: 72 Wonder Tower}
    aliases: [72奇楼, 奇楼, 72 Qilou]
    point: [29.1445, 110.454]
    minutes: [70, 110]
    fame: 4
    tags: [night_view, architecture, show, touristy]
    indoor: false
    best: evening
    note:
      zh: 新建的巨型吊脚楼，亮灯后有演出和小吃；夜场票比白天贵。
      en: "A giant modern take on the stilt house, with shows and stalls once the lights are on. Evening tickets cost more."
  - id: xibu-street
    name: {zh: 溪布街, en: Xibu Street}
    aliases: [溪布老街]
    point: [29.345, 110.553]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [old_street, shopping, night_view, touristy]
    indoor: false
    best: evening
    note:
      zh: 索溪边的仿古商业街，下山后可以来吃饭散步。
      en: "A riverside street in old style, for dinner and a stroll after the park."
  - id: charming-xiangxi
    name: {zh: 魅力湘西, en: Charming Xiangxi}
    aliases: [魅力湘西演出]
    point: [29.349, 110.56]
    ticket: 228
    minutes: [90, 110]
    fame: 4
    tags: [show, culture, touristy]
    indoor: true
    best: evening
    booking: {required: false}
    note: {zh: 土家族和苗族的歌舞与杂技，以票面场次为准。, en: Tujia and Miao dances and acrobatics; go by the time on your ticket.}
  - id: fox-fairy
    name: {zh: 天门狐仙, en: Tianmen Fox Fairy}
    aliases: [天门狐仙演出, Fox Fairy]
    point: [29.079, 110.479]
    hours: "19:30-22:30"
    ticket: 238
    minutes: [90, 100]
    fame: 4
    tags: [show, night_view]
    indoor: false
    best: evening
    booking: {required: false}
    months: [3, 4, 5, 6, 7, 8, 9, 10, 11]
    note:
      zh: 以峡谷为舞台的露天歌舞剧，冬天停演；开演时间以票面为准。
      en: "An open-air musical staged in a gorge, which rests in winter. Go by the time on your ticket."
  - id: romance-show
    name: {zh: 张家界千古情, en: Zhangjiajie Romance Park}
    aliases: [千古情]
    point: [29.351, 110.58]
    minutes: [100, 150]
    fame: 3
    tags: [show, theme_park, family, touristy]
    indoor: true
    booking: {required: false}
    note:
      zh: 主题园区加一小时室内演出，多在下午和晚上开演，淡季先查是否有场。
      en: "A small park round an hour's indoor show, mostly from the afternoon on. Off season, check that it is running."
  - id: tujia-park
    name: {zh: 土家风情园, en: Tujia Folk Park}
    aliases: [土司城, 张家界土司城, 九重天]
    point: [29.121, 110.459]
    minutes: [70, 100]
    fame: 3
    tags: [culture, architecture, touristy]
    indoor: false
    note:
      zh: 看九重天吊脚楼和土家歌舞，旅行团和银器店较多。
      en: "A towering stilt house and Tujia dances, with many tour groups and silver shops."
  - id: junsheng-gallery
    name: {zh: 军声画院, en: Junsheng Sandstone Painting Gallery}
    aliases: [军声砂石画, 砂石画博物馆]
    point: [29.1385, 110.464]
    hours: "08:00-18:30"
    minutes: [35, 50]
    fame: 2
    tags: [art, museum]
    indoor: true
    note:
      zh: 用本地砂石和植物拼成的山水画，也出售作品。
      en: "Landscapes made from local sand and plants, many of them for sale."
  - id: puguang-temple
    name: {zh: 普光禅寺, en: Puguang Temple}
    aliases: [普光寺]
    point: [29.1305, 110.481]
    hours: "08:00-18:00"
    minutes: [35, 50]
    fame: 3
    tags: [temple, history, architecture]
    indoor: false
    note:
      zh: 市区的明代寺院，佛殿与道观、武庙连成一片。
      en: "A Ming temple in town, where Buddhist and Taoist halls stand side by side."
  - id: zhangjiajie-museum
    name: {zh: 张家界市博物馆, en: Zhangjiajie Museum}
    aliases: [张家界博物馆]
    point: [29.124, 110.463]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [museum, history, science, family]
    indoor: true
    note: {zh: 讲峰林的成因和土家族的生活，适合进山前看。, en: Explains how the pillars formed and how the Tujia live; best seen before the park.}
  - id: dayong-town
    name: {zh: 大庸古城, en: Dayong Old Town}
    aliases: [大庸, Dayong]
    point: [29.1275, 110.483]
    minutes: [40, 70]
    fame: 2
    tags: [architecture, shopping]
    indoor: false
    note:
      zh: 澧水边新建的仿古街区，开业的店铺和演出时有变化。
      en: "A new quarter in period style by the river, whose shops and shows come and go."
  - id: qixing-mountain
    name: {zh: 七星山, en: Qixing Mountain}
    aliases: [七星山景区, Seven Star Mountain]
    point: [29.05, 110.42]
    minutes: [180, 240]
    fame: 3
    tags: [mountain, viewpoint, nature]
    indoor: false
    booking: {required: false}
    note: {zh: 坐索道上到天门山旁的台地，有悬崖观景台；高空项目另收费。, en: A cableway climbs to cliff platforms on the plateau next to Tianmen Mountain. Rope courses cost extra.}
  - id: furong-town
    name: {zh: 芙蓉镇, en: Furong Town}
    aliases: [芙蓉古镇, 王村, 芙蓉镇瀑布, Furong]
    point: [28.7454, 109.942]
    ticket: 108
    minutes: [150, 210]
    fame: 4
    tags: [old_town, river, architecture, touristy]
    indoor: false
    note: {zh: 瀑布上的土家古镇，可以从水帘后面走过；高铁约半小时，看夜景先查末班车。, en: A Tujia town on a waterfall that you can walk behind. It is about half an hour by fast train; check the last one back if you stay for the lights.}
  - id: red-stone-forest
    name: {zh: 红石林, en: Red Stone Forest}
    aliases: [红石林国家地质公园, 古丈红石林]
    point: [28.7595, 109.8321]
    minutes: [100, 150]
    fame: 3
    tags: [nature, viewpoint]
    indoor: false
    note:
      zh: 红色的喀斯特石柱，雨后颜色最深；可与芙蓉镇同一天去。
      en: "Red limestone stacks, darkest after rain, which pair with Furong Town."
  - id: laosicheng
    name: {zh: 老司城遗址, en: Laosicheng}
    aliases: [老司城, 永顺老司城]
    point: [28.9986, 109.967]
    minutes: [150, 210]
    fame: 3
    tags: [history, river]
    indoor: false
    note:
      zh: 列入世界遗产的土司都城遗址，山路远，最好包车。
      en: "The World Heritage ruins of a Tujia chieftains' capital, best reached by hired car."
  - id: he-long-house
    name:
      zh: 贺龙故居
      en: "He Long's Birthplace"
    aliases: [贺龙纪念馆, 洪家关]
    point: [29.47, 110.16]
    hours: "Tu-Su 09:00-16:00"
    ticket: 0
    minutes: [60, 90]
    fame: 2
    tags: [revolution, museum]
    indoor: false
    note:
      zh: 在桑植县洪家关，故居旁有纪念馆和风雨桥。
      en: "The marshal's home in Sangzhi county, with a memorial hall and a covered bridge."

eateries:
  - id: hushifu
    kind: restaurant
    name:
      zh: 胡师傅三下锅（市区）
      en: "Master Hu's Sanxiaguo (town)"
    aliases: [胡师傅, 胡师傅三下锅]
    point: [29.134, 110.468]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, hunan, spicy]
    dishes:
      zh: 三下锅、酸萝卜
      en: "Three-meat dry pot, pickled radish"
  - id: zhaizili
    kind: restaurant
    name: {zh: 寨子里的钵钵菜, en: Zhaizili Claypots}
    aliases: [寨子里]
    point: [29.35, 110.545]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, hunan]
    dishes:
      zh: 土家钵子菜、腊肉
      en: "Tujia claypots, smoked pork"
  - id: tangshifu
    kind: restaurant
    name:
      zh: 唐师傅湘西名菜（武陵源）
      en: "Master Tang's (Wulingyuan)"
    aliases: [唐师傅]
    point: [29.349, 110.548]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, hunan, spicy]
    dishes:
      zh: 岩耳炖土鸡、三下锅
      en: "Chicken with rock fungus, three-meat dry pot"
  - id: xibu-food
    kind: street
    name: {zh: 溪布街餐馆, en: Xibu Street restaurants}
    point: [29.3452, 110.5532]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, snacks, touristy]
    dishes:
      zh: 烤鱼、糍粑、米酒
      en: "Grilled fish, rice cakes, rice wine"
  - id: wuling-road-food
    kind: street
    name: {zh: 武陵大道餐馆, en: Wuling Avenue eateries}
    point: [29.3515, 110.54]
    meals: [breakfast, lunch, dinner]
    per_head: 40
    tags: [local, noodles]
    dishes:
      zh: 米粉、土家小炒
      en: "Rice noodles, Tujia stir-fries"
  - id: cableway-food
    kind: street
    name: {zh: 天门山索道站周边餐馆, en: Eateries by the Tianmen cableway}
    point: [29.115, 110.479]
    meals: [breakfast, lunch, dinner]
    per_head: 45
    tags: [local, noodles, hunan]
    dishes:
      zh: 米粉、三下锅
      en: "Rice noodles, three-meat dry pot"
  - id: huilong-food
    kind: street
    name: {zh: 回龙路步行街小吃, en: Huilong Road snack shops}
    point: [29.13, 110.477]
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, snacks, barbecue]
    dishes:
      zh: 烧烤、酸萝卜、蒿子粑粑
      en: "Skewers, pickled radish, mugwort cakes"
  - id: canyon-food
    kind: street
    name: {zh: 三官寺农家菜, en: Sanguansi farmhouse kitchens}
    point: [29.395, 110.7]
    meals: [lunch]
    per_head: 55
    tags: [farmhouse, local]
    dishes:
      zh: 腊肉、合渣
      en: "Smoked pork, ground soybeans with greens"
  - id: huanglong-food
    kind: street
    name: {zh: 黄龙洞口农家菜, en: Farmhouse kitchens by Yellow Dragon Cave}
    point: [29.366, 110.612]
    meals: [lunch]
    per_head: 55
    tags: [farmhouse, local]
    dishes:
      zh: 土鸡、葛根粉
      en: "Farm chicken, kudzu noodles"
  - id: furong-food
    kind: street
    name: {zh: 芙蓉镇石板街小吃, en: Furong stone street eateries}
    point: [28.745, 109.941]
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, touristy]
    dishes:
      zh: 米豆腐、酉水河鱼
      en: "Rice tofu, river fish"

areas:
  - id: town-area
    name: {zh: 张家界市区, en: Zhangjiajie town centre}
    aliases: [永定区, 天门山索道站]
    point: [29.118, 110.478]
    tags: [central, near_station]
    nightly: {budget: [100, 180], comfort: [220, 420], luxury: [550, 1100]}
    note:
      zh: 靠近天门山索道、车站和机场，去森林公园约五十分钟车程。
      en: "Near the Tianmen cableway, stations and airport, and about 50 minutes from the forest park."
  - id: wulingyuan-area
    name:
      zh: 武陵源东门一带
      en: "Wulingyuan, by the east gate"
    aliases: [武陵源, 标志门, Wulingyuan]
    point: [29.35, 110.544]
    tags: [riverside]
    nightly: {budget: [100, 200], comfort: [260, 500], luxury: [700, 1600]}
    note:
      zh: 步行可到公园东门，方便赶早进山；暑假涨价明显。
      en: "A walk from the park's east gate, for an early start. Prices climb in summer."
  - id: south-gate-area
    name:
      zh: 森林公园南门一带
      en: "By the park's south gate"
    aliases: [锣鼓塔]
    point: [29.313, 110.436]
    tags: [quiet]
    nightly: {budget: [100, 180], comfort: [240, 450], luxury: [600, 1300]}
    note:
      zh: 离金鞭溪和黄石寨最近，晚上店少。
      en: "Closest to Golden Whip Stream and Huangshizhai, with little open at night."

routes:
  - id: zhangjiajie-1-day
    name: {zh: 张家界经典一日, en: Classic Zhangjiajie in one day}
    style: classic
    area: wulingyuan-area
    days:
      - theme: {zh: 武陵源峰林, en: The pillars of Wulingyuan}
        places: [forest-park, xibu-street]
  - id: zhangjiajie-2-days
    name: {zh: 张家界经典两日, en: Classic Zhangjiajie in two days}
    style: classic
    area: town-area
    days:
      - theme: {zh: 武陵源峰林, en: The pillars of Wulingyuan}
        places: [forest-park, xibu-street]
      - theme: {zh: 天门山, en: Tianmen Mountain}
        places: [tianmen-mountain, qilou]
  - id: zhangjiajie-3-days
    name: {zh: 张家界经典三日, en: Classic Zhangjiajie in three days}
    style: classic
    area: town-area
    days:
      - theme: {zh: 武陵源峰林, en: The pillars of Wulingyuan}
        places: [forest-park, xibu-street]
      - theme: {zh: 玻璃桥与溶洞, en: The glass bridge and the cave}
        places: [grand-canyon, huanglong-cave, charming-xiangxi]
      - theme: {zh: 天门山, en: Tianmen Mountain}
        places: [tianmen-mountain, qilou]
  - id: zhangjiajie-4-days
    name: {zh: 张家界经典四日, en: Classic Zhangjiajie in four days}
    style: classic
    area: town-area
    days:
      - theme: {zh: 武陵源峰林, en: The pillars of Wulingyuan}
        places: [forest-park, xibu-street]
      - theme: {zh: 玻璃桥与溶洞, en: The glass bridge and the cave}
        places: [grand-canyon, huanglong-cave, charming-xiangxi]
      - theme: {zh: 天门山, en: Tianmen Mountain}
        places: [tianmen-mountain, qilou]
      - theme: {zh: 芙蓉镇与红石林, en: Furong Town and the red rocks}
        places: [furong-town, red-stone-forest]
  - id: zhangjiajie-5-days
    name: {zh: 张家界经典五日, en: Classic Zhangjiajie in five days}
    style: classic
    area: town-area
    days:
      - theme: {zh: 武陵源峰林, en: The pillars of Wulingyuan}
        places: [forest-park, xibu-street]
      - theme: {zh: 玻璃桥与溶洞, en: The glass bridge and the cave}
        places: [grand-canyon, huanglong-cave, charming-xiangxi]
      - theme: {zh: 天门山, en: Tianmen Mountain}
        places: [tianmen-mountain, qilou]
      - theme: {zh: 芙蓉镇与红石林, en: Furong Town and the red rocks}
        places: [furong-town, red-stone-forest]
      - theme: {zh: 湖与土家文化, en: A lake and Tujia life}
        places: [baofeng-lake, zhangjiajie-museum, tujia-park]
  - id: zhangjiajie-family-3-days
    name: {zh: 张家界亲子三日, en: Zhangjiajie with children in three days}
    style: family
    area: wulingyuan-area
    days:
      - theme: {zh: 峰林一日, en: A day among the pillars}
        places: [forest-park]
      - theme: {zh: 湖与溶洞, en: A lake and a cave}
        places: [baofeng-lake, huanglong-cave]
      - theme: {zh: 坐索道上天门山, en: Up Tianmen Mountain by cableway}
        places: [tianmen-mountain]
  - id: zhangjiajie-slow-3-days
    name: {zh: 张家界慢游三日, en: Slow Zhangjiajie in three days}
    style: slow
    area: wulingyuan-area
    days:
      - theme: {zh: 湖上慢游, en: An easy day on the lake}
        places: [baofeng-lake, xibu-street]
      - theme: {zh: 峰林一日, en: A day among the pillars}
        places: [forest-park]
      - theme: {zh: 坐索道上天门山, en: Up Tianmen Mountain by cableway}
        places: [tianmen-mountain]
