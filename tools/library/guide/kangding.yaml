city: kangding
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 川藏线上的峡谷小城，海拔约2500米；往西翻过折多山是新都桥和塔公的草原，往东是泸定桥。, en: 'A gorge town at 2,500 m on the road to Tibet, with the grasslands of Xinduqiao and Tagong over the pass to the west, and Luding to the east.'}
usual_days: 3
icons: [mugecuo, xinduqiao]
costs: {taxi_start: 8, taxi_start_km: 2, taxi_per_km: 2.5, meal: {breakfast: 15, lunch: 45, dinner: 65}}

cautions:
  - kind: altitude
    text: {zh: 新都桥海拔约3400米，折多山约4300米，第一晚宜住较低的康定城区。, en: 'Xinduqiao is at about 3,400 m and Zheduo Pass at 4,300 m, so spend the first night lower, in Kangding town.'}
  - kind: season
    months: [11, 12, 1, 2, 3, 4]
    text: {zh: 折多山常有冰雪和交通管制，要带防滑链，别赶夜路。, en: 'Zheduo Pass is often icy or restricted; carry chains, and do not cross at night.'}
  - kind: crowds
    text: {zh: 假期折多山一带可能堵车数小时，新都桥房价大涨。, en: 'On holidays Zheduo Pass can jam for hours, and room rates soar in Xinduqiao.'}

terminals:
  - id: kangding-airport
    kind: airport
    code: KGT
    name: {zh: 甘孜康定机场, en: Garze Kangding Airport}
    aliases: [康定机场]
    point: [30.143, 101.7387]
  - id: kangding-coach
    kind: coach_station
    code: null
    name: {zh: 康定汽车站, en: Kangding Coach Station}
    point: [30.057, 101.974]

sights:
  - id: mugecuo
    name: {zh: 木格措, en: Mugecuo}
    aliases: [康定情歌风景区, 木格措景区, 野人海, 七色海, Mugecuo Lake]
    point: [30.16, 101.94]
    hours: "Apr-Nov 08:00-18:00; Dec-Mar 08:30-18:00"
    last_entry: 150
    ticket: 195
    minutes: [210, 300]
    fame: 5
    tags: [lake, nature, mountain, hot_spring, family]
    indoor: false
    note: {zh: 票价含观光车；先坐到海拔约3700米的湖边，再往下游览杜鹃峡和可以泡脚的药池。, en: 'The price includes the bus. Ride to the lake at about 3,700 m, then work down past a rhododendron gorge and hot foot baths.'}
  - id: xinduqiao
    name: {zh: 新都桥, en: Xinduqiao}
    aliases: [新都桥镇, 新都桥十里长廊, 东俄罗]
    point: [30.045, 101.52]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 5
    tags: [nature, viewpoint]
    indoor: false
    note: {zh: 风景在318国道沿线的杨树、溪流和藏房之间；十月中旬最黄，早晚光线好。, en: 'The sight is the poplars, streams and farmhouses along highway 318, golden in mid-October and best in low light.'}
  - id: tagong-grassland
    name: {zh: 塔公草原, en: Tagong Grassland}
    aliases: [塔公, 木雅金塔, Tagong]
    point: [30.328, 101.523]
    hours: "24/7"
    minutes: [60, 100]
    fame: 5
    tags: [nature, viewpoint, family, touristy]
    indoor: false
    note: {zh: 海拔约3700米，木雅金塔背后是雅拉雪山；上观景坡和骑马另收费，先问价。, en: 'At about 3,700 m, with Mount Yala behind a golden-roofed temple. Viewing hills and horses are charged for, so ask first.'}
  - id: tagong-monastery
    name: {zh: 塔公寺, en: Tagong Monastery}
    aliases: [Lhagang Monastery, Tagong Temple]
    point: [30.32, 101.522]
    hours: "08:00-18:00"
    ticket: 20
    minutes: [40, 60]
    fame: 4
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 萨迦派古寺，供有释迦牟尼像，寺后是塔林；顺时针绕行。, en: An old Sakya monastery with a revered Buddha and a field of stupas behind; walk round clockwise.}
  - id: luding-bridge
    name: {zh: 泸定桥, en: Luding Bridge}
    aliases: [大渡河铁索桥, 泸定铁索桥]
    point: [29.914, 102.23]
    hours: "08:00-19:30"
    ticket: 10
    minutes: [40, 60]
    fame: 4
    tags: [history, revolution, river, landmark]
    indoor: false
    note: {zh: 清代铁索桥，1935年红军在此夺桥；桥面会晃，适合往返成都时顺路看。, en: 'A swaying Qing chain bridge that the Red Army took in 1935, best seen on the way to or from Chengdu.'}
  - id: zheduo-pass
    name: {zh: 折多山, en: Zheduo Pass}
    aliases: [折多山垭口, Zheduo Mountain, Zheduoshan]
    point: [30.075, 101.803]
    hours: "24/7"
    ticket: 0
    minutes: [20, 30]
    fame: 4
    tags: [mountain, viewpoint]
    indoor: false
    note: {zh: 海拔4298米的垭口，有白塔和经幡；风大，慢走，别久留。, en: 'A windy pass at 4,298 m with a stupa and prayer flags; walk slowly and do not linger.'}
  - id: moshi-park
    name: {zh: 墨石公园, en: Moshi Park}
    aliases: [八美墨石公园, 八美石林, Black Stone Park]
    point: [30.44, 101.555]
    hours: "09:00-17:00"
    ticket: 60
    minutes: [90, 150]
    fame: 4
    tags: [nature, viewpoint, family, touristy]
    indoor: false
    note: {zh: 草原中的灰黑色石林，在塔公以北的八美；观光车另付。, en: 'Dark stone spires in the grassland at Bamei, north of Tagong; the shuttle costs extra.'}
  - id: yuzixi
    name: {zh: 鱼子西, en: Yuzixi}
    aliases: [鱼子西观景台]
    point: [30.13, 101.42]
    minutes: [60, 100]
    fame: 4
    tags: [viewpoint, mountain]
    indoor: false
    note: {zh: 海拔约4200米的山顶，傍晚看贡嘎和雅拉雪山；山路窄，日落后很冷。, en: 'A hilltop at about 4,200 m for late sun on Gongga and Yala. The road is narrow, and it is very cold after sunset.'}
  - id: honghaizi
    name: {zh: 红海子, en: Honghaizi}
    aliases: [康定红海子, Honghaizi Lake]
    point: [30.12, 101.76]
    minutes: [20, 40]
    fame: 3
    tags: [lake, viewpoint]
    indoor: false
    note: {zh: 机场路边海拔4000多米的小湖，可在去塔公时停一下。, en: 'A small lake above 4,000 m by the airport road, a stop on the way to Tagong.'}
  - id: hailuogou
    name: {zh: 海螺沟, en: Hailuogou}
    aliases: [海螺沟冰川, 海螺沟冰川森林公园, Hailuogou Glacier]
    point: [29.648, 102.12]
    hours: "May-Oct 07:30-17:30; Nov-Apr 08:00-17:00"
    last_entry: 180
    ticket: 160
    minutes: [300, 360]
    fame: 4
    tags: [mountain, nature, viewpoint]
    indoor: false
    best: morning
    note: {zh: 贡嘎东坡的冰川和森林，从磨西镇进山；票价含观光车，索道另付，去前查开放范围。, en: 'A glacier and forest on Gongga''s east side, entered from Moxi. The bus is included and the cableway is not; check which parts are open.'}
  - id: moxi
    name: {zh: 磨西古镇, en: Moxi Old Town}
    aliases: [磨西, 磨西镇, Moxi]
    point: [29.6462, 102.1234]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [old_town, history, revolution]
    indoor: false
    note: {zh: 海螺沟口的老街，有一座红军住过的天主教堂。, en: 'An old street at the glacier park''s gate, with a Catholic church where the Red Army lodged.'}
  - id: paoma-mountain
    name: {zh: 跑马山, en: Paoma Mountain}
    aliases: [跑马山风景区, Paomashan]
    point: [30.044, 101.965]
    minutes: [90, 120]
    fame: 3
    tags: [mountain, viewpoint, park]
    indoor: false
    note: {zh: 《康定情歌》里唱的那座山，就在城边；先问索道和步道是否开放。, en: 'The hill of the Kangding Love Song, beside the town; ask whether the cableway and paths are open.'}
  - id: love-song-square
    name: {zh: 情歌广场与溜溜城, en: Love Song Square and Liuliu Town}
    aliases: [情歌广场, 溜溜城, 康定老城, Love Song Square]
    point: [30.051, 101.962]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [old_street, night_view, river]
    indoor: false
    best: evening
    note: {zh: 折多河穿城而过，傍晚广场上常有人跳锅庄。, en: 'The river rushes through the centre, and people often dance in circles on the square at dusk.'}
  - id: nanwu-monastery
    name: {zh: 南无寺, en: Nanwu Monastery}
    aliases: [Nanwu Temple]
    point: [30.037, 101.953]
    minutes: [40, 60]
    fame: 2
    tags: [temple, architecture]
    indoor: false
    note: {zh: 城南山坡上安静的格鲁派寺院。, en: A quiet Gelug monastery on the slope south of town.}

eateries:
  - id: kangding-food
    kind: street
    name: {zh: 溜溜城一带餐馆, en: Eateries around Liuliu Town}
    point: [30.05, 101.961]
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, tibetan, sichuan, hotpot]
    dishes: {zh: 牦牛肉汤锅、康定凉粉、锅盔, en: 'Yak hotpot, cold starch jelly, flatbread'}
  - id: xinduqiao-food
    kind: street
    name: {zh: 新都桥镇餐馆, en: Eateries in Xinduqiao town}
    point: [30.047, 101.495]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, sichuan, tibetan]
    dishes: {zh: 牦牛肉火锅、川菜, en: 'Yak hotpot, Sichuan dishes'}
  - id: tagong-food
    kind: street
    name: {zh: 塔公广场餐馆, en: Eateries on Tagong square}
    point: [30.319, 101.522]
    meals: [lunch]
    per_head: 55
    tags: [local, tibetan]
    dishes: {zh: 藏包子、酥油茶、酸奶, en: 'Momos, butter tea, yoghurt'}
  - id: luding-food
    kind: street
    name: {zh: 泸定桥头餐馆, en: Eateries by Luding Bridge}
    point: [29.913, 102.232]
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, sichuan]
    dishes: {zh: 凉粉、家常川菜, en: 'Cold starch jelly, home-style Sichuan dishes'}
  - id: moxi-food
    kind: street
    name: {zh: 磨西镇餐馆, en: Eateries in Moxi town}
    point: [29.647, 102.122]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, sichuan]
    dishes: {zh: 腊肉、野菌炖鸡, en: 'Cured pork, chicken with wild mushrooms'}

areas:
  - id: town-area
    name: {zh: 康定城区, en: Kangding town centre}
    aliases: [炉城, 情歌广场]
    point: [30.051, 101.963]
    tags: [central, riverside]
    nightly: {budget: [110, 200], comfort: [240, 450], luxury: [550, 1100]}
    note: {zh: 海拔较低，吃饭和坐车方便，适合第一晚。, en: 'Lower, and handy for food and coaches: the place for a first night.'}
  - id: xinduqiao-area
    name: {zh: 新都桥一带, en: In and around Xinduqiao}
    aliases: [新都桥, Xinduqiao]
    point: [30.045, 101.51]
    tags: [quiet]
    nightly: {budget: [120, 220], comfort: [280, 520], luxury: [700, 1500]}
    note: {zh: 去塔公和稻城顺路；海拔约3400米，选有供暖和供氧的房间。, en: 'On the way to Tagong and Daocheng. At about 3,400 m, choose a room with heating and oxygen.'}

routes:
  - id: kangding-1-day
    name: {zh: 康定经典一日, en: Classic Kangding in one day}
    style: classic
    area: town-area
    days:
      - theme: {zh: 高山湖与小城, en: A mountain lake and the town}
        places: [mugecuo, love-song-square]
  - id: kangding-2-days
    name: {zh: 康定经典两日, en: Classic Kangding in two days}
    style: classic
    area: town-area
    days:
      - theme: {zh: 高山湖与小城, en: A mountain lake and the town}
        places: [mugecuo, love-song-square]
      - theme: {zh: 翻过折多山, en: Over Zheduo Pass}
        places: [xinduqiao, tagong-grassland, zheduo-pass]
  - id: kangding-3-days
    name: {zh: 康定经典三日, en: Classic Kangding in three days}
    style: classic
    area: town-area
    days:
      - theme: {zh: 高山湖与小城, en: A mountain lake and the town}
        places: [mugecuo, love-song-square]
      - theme: {zh: 折多山与新都桥, en: Zheduo Pass and Xinduqiao}
        places: [xinduqiao, zheduo-pass]
      - theme: {zh: 草原与石林, en: Grassland and stone spires}
        places: [tagong-grassland, tagong-monastery, moshi-park]
  - id: kangding-4-days
    name: {zh: 康定经典四日, en: Classic Kangding in four days}
    style: classic
    area: town-area
    days:
      - theme: {zh: 铁索桥与小城, en: The chain bridge and the town}
        places: [luding-bridge, nanwu-monastery]
      - theme: {zh: 高山湖与小城, en: A mountain lake and the town}
        places: [mugecuo, love-song-square]
      - theme: {zh: 折多山与新都桥, en: Zheduo Pass and Xinduqiao}
        places: [xinduqiao, zheduo-pass]
      - theme: {zh: 草原与石林, en: Grassland and stone spires}
        places: [tagong-grassland, tagong-monastery, moshi-park]
  - id: kangding-family-2-days
    name: {zh: 康定亲子两日, en: Kangding with children in two days}
    style: family
    area: town-area
    days:
      - theme: {zh: 铁索桥与河边夜色, en: The chain bridge and a riverside evening}
        places: [luding-bridge, love-song-square]
      - theme: {zh: 木格措一整天, en: A whole day at Mugecuo}
        places: [mugecuo]
  - id: kangding-slow-3-days
    name: {zh: 康定慢游三日, en: Slow Kangding in three days}
    style: slow
    area: town-area
    days:
      - theme: {zh: 铁索桥与河边夜色, en: The chain bridge and a riverside evening}
        places: [luding-bridge, love-song-square]
      - theme: {zh: 木格措一整天, en: A whole day at Mugecuo}
        places: [mugecuo]
      - theme: {zh: 折多山与新都桥, en: Zheduo Pass and Xinduqiao}
        places: [xinduqiao, zheduo-pass]
