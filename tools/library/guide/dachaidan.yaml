city: dachaidan
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 柴达木盆地北缘的戈壁小镇，海拔约3200米，是看彩色盐池和雅丹的落脚点。, en: 'A desert town at 3,200 m in the north of the Qaidam Basin, the base for coloured brine pools and wind-carved yardangs.'}
usual_days: 2
icons: [emerald-lake, water-yadan]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 2.5, meal: {breakfast: 15, lunch: 45, dinner: 65}}

cautions:
  - kind: altitude
    text: {zh: 大柴旦海拔约3200米，干燥暴晒，到达当天少活动、多喝水。, en: 'Da Qaidam is at about 3,200 m, dry and glaring: rest and drink plenty on the first day.'}
  - kind: season
    months: [11, 12, 1, 2, 3]
    text: {zh: 冬季严寒多风，湖面可能结冰，不少旅馆和餐馆歇业。, en: 'Winter is bitter and windy; lakes may freeze, and many hotels and restaurants shut.'}

terminals:
  - id: dachaidan-coach
    kind: coach_station
    code: null
    name: {zh: 大柴旦汽车站, en: Da Qaidam Coach Station}
    point: [37.852, 95.362]
    usual_km: 2

sights:
  - id: emerald-lake
    name: {zh: 大柴旦翡翠湖, en: Da Qaidam Emerald Lake}
    aliases: [翡翠湖, Emerald Lake, Feicui Lake]
    point: [37.81, 95.27]
    minutes: [120, 180]
    fame: 5
    tags: [lake, nature, family, touristy]
    indoor: false
    note: {zh: 采矿留下的一片蓝绿色盐池，晴天颜色最好；园内很大，观光车另付。, en: 'Blue and green brine pools left by mining, brightest in sunshine. The park is large, and its shuttle costs extra.'}
  - id: water-yadan
    name: {zh: 乌素特水上雅丹, en: Wusute Water Yadan}
    aliases: [水上雅丹, 乌素特, Water Yadan, Wusute]
    point: [37.62, 93.75]
    ticket: 120
    minutes: [120, 180]
    fame: 5
    tags: [lake, nature, viewpoint]
    indoor: false
    note: {zh: 立在湖水里的风蚀土丘，票价含观光车。单程开车三个多小时，先加满油；途中的315国道U形路段禁止停车拍照。, en: 'Wind-carved ridges standing in a lake; the price includes the shuttle. It is over three hours each way, so fill the tank. Stopping for photographs on the U-shaped dip of highway 315 is forbidden.'}
  - id: nanbaxian
    name: {zh: 南八仙雅丹, en: Nanbaxian Yardangs}
    aliases: [南八仙, 南八仙魔鬼城, Nanbaxian]
    point: [37.98, 94.3]
    minutes: [40, 60]
    fame: 3
    tags: [nature, viewpoint]
    indoor: false
    note: {zh: 公路两旁连绵的雅丹，没有补给，信号差；容易迷路，不要远离公路。, en: 'Yardangs on both sides of the road, with no services and little signal. It is easy to get lost, so stay near the road.'}
  - id: xiaochaidan-lake
    name: {zh: 小柴旦湖, en: Xiaochaidan Lake}
    aliases: [小柴达木湖, Xiaochaidan]
    point: [37.5, 95.5]
    minutes: [20, 40]
    fame: 3
    tags: [lake, nature, viewpoint]
    indoor: false
    note: {zh: 去德令哈或格尔木路上的咸水湖，背后是雪山；只在停车区下车。, en: A salt lake below snow peaks on the way to Delingha or Golmud; stop only in a parking area.}
  - id: qarhan
    name: {zh: 察尔汗盐湖, en: Qarhan Salt Lake}
    aliases: [察尔汗, Qarhan, Chaerhan Salt Lake]
    point: [36.859, 95.2728]
    minutes: [120, 180]
    fame: 4
    tags: [lake, nature, family]
    indoor: false
    note: {zh: 中国最大的盐湖，绿色卤水边结满盐花；在去格尔木的路上，单程约两小时。, en: 'China''s largest salt lake, with crystals edging green brine, about two hours away on the Golmud road.'}
  - id: snow-hot-spring
    name: {zh: 大柴旦雪山温泉, en: Da Qaidam Snow Mountain Hot Spring}
    aliases: [雪山温泉, 大柴旦温泉]
    point: [37.93, 95.38]
    minutes: [90, 120]
    fame: 2
    tags: [hot_spring]
    indoor: false
    note: {zh: 在镇北山脚，比镇上更高；有高原反应时不要泡，去前先问是否营业。, en: 'At the foot of the mountains, higher than the town. Do not bathe if the altitude troubles you, and ask first whether it is open.'}

eateries:
  - id: dachaidan-food
    kind: street
    name: {zh: 大柴旦镇餐馆, en: Eateries in Da Qaidam town}
    point: [37.852, 95.361]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, northwestern, barbecue]
    dishes: {zh: 炕锅羊肉、烤羊肉串、面片, en: 'Pan-roast mutton, lamb skewers, torn noodles'}

areas:
  - id: dachaidan-town
    name: {zh: 大柴旦镇上, en: Da Qaidam town centre}
    point: [37.852, 95.362]
    tags: [central]
    nightly: {budget: [120, 220], comfort: [280, 480], luxury: [600, 1000]}
    note: {zh: 食宿和加油都在镇上；七八月房少价高，要早订。, en: 'Rooms, food and fuel are all here; book early for July and August, when rates soar.'}
  - id: water-yadan-area
    name: {zh: 水上雅丹一带, en: By the Water Yadan}
    aliases: [水上雅丹]
    point: [37.62, 93.75]
    tags: [lakeside, quiet]
    nightly: {budget: [250, 400], comfort: [500, 900], luxury: [1000, 1800]}
    note: {zh: 可看日落和星空，但房间很少，周围没有城镇。, en: 'For sunset and stars, with very few rooms and no town near.'}

routes:
  - id: dachaidan-1-day
    name: {zh: 大柴旦经典一日, en: Classic Da Qaidam in one day}
    style: classic
    area: dachaidan-town
    days:
      - theme: {zh: 翡翠湖与小柴旦湖, en: Emerald Lake and Xiaochaidan Lake}
        places: [emerald-lake, xiaochaidan-lake]
  - id: dachaidan-2-days
    name: {zh: 大柴旦经典两日, en: Classic Da Qaidam in two days}
    style: classic
    area: dachaidan-town
    days:
      - theme: {zh: 翡翠湖与小柴旦湖, en: Emerald Lake and Xiaochaidan Lake}
        places: [emerald-lake, xiaochaidan-lake]
      - theme: {zh: 戈壁深处的雅丹, en: Yardangs deep in the desert}
        places: [water-yadan]
  - id: dachaidan-3-days
    name: {zh: 大柴旦经典三日, en: Classic Da Qaidam in three days}
    style: classic
    area: dachaidan-town
    days:
      - theme: {zh: 翡翠湖与小柴旦湖, en: Emerald Lake and Xiaochaidan Lake}
        places: [emerald-lake, xiaochaidan-lake]
      - theme: {zh: 戈壁深处的雅丹, en: Yardangs deep in the desert}
        places: [water-yadan]
      - theme: {zh: 察尔汗的盐花, en: The salt crystals of Qarhan}
        places: [qarhan]
  - id: dachaidan-family-1-day
    name: {zh: 大柴旦亲子一日, en: Da Qaidam with children in one day}
    style: family
    area: dachaidan-town
    days:
      - theme: {zh: 彩色盐池, en: Coloured brine pools}
        places: [emerald-lake]
  - id: dachaidan-slow-2-days
    name: {zh: 大柴旦慢游两日, en: Slow Da Qaidam in two days}
    style: slow
    area: dachaidan-town
    days:
      - theme: {zh: 彩色盐池, en: Coloured brine pools}
        places: [emerald-lake]
      - theme: {zh: 湖景与温泉, en: A lake and a hot spring}
        places: [xiaochaidan-lake, snow-hot-spring]
