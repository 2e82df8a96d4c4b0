city: daocheng
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 川西南的高原县，亚丁的三座雪山在县城以南，景区入口所在的香格里拉镇离县城约两小时车程。, en: 'A plateau county in south-west Sichuan. The gate to Yading''s three snow peaks is at Riwa, about two hours south of the county town.'}
usual_days: 3
icons: [yading]
costs: {taxi_start: 8, taxi_start_km: 2, taxi_per_km: 3, meal: {breakfast: 18, lunch: 50, dinner: 75}}

cautions:
  - kind: altitude
    text: {zh: 机场海拔4411米，亚丁步道最高约4700米；先到较低的香格里拉镇住一晚，心肺不好的人和孕妇不宜前往。, en: 'The airport is at 4,411 m and Yading''s trails reach about 4,700 m: sleep first in lower Riwa, and stay away in pregnancy or with heart or lung trouble.'}
  - kind: season
    months: [12, 1, 2, 3]
    text: {zh: 冬季严寒，牛奶海和五色海的步道常封闭，不少旅馆歇业。, en: 'Winter is bitter; the trail to the high lakes is often closed, and many hotels shut.'}
  - kind: crowds
    text: {zh: 国庆前后亚丁限流，门票和房间都要早订。, en: 'Yading caps its numbers on holidays, above all in October; book tickets and rooms early.'}

terminals:
  - id: yading-airport
    kind: airport
    code: DCY
    name: {zh: 稻城亚丁机场, en: Daocheng Yading Airport}
    aliases: [亚丁机场]
    point: [29.3168, 100.061]
  - id: daocheng-coach
    kind: coach_station
    code: null
    name: {zh: 稻城汽车站, en: Daocheng Coach Station}
    point: [29.038, 100.3]

sights:
  - id: yading
    name: {zh: 亚丁景区, en: Yading Nature Reserve}
    aliases: [亚丁, 亚丁自然保护区, 稻城亚丁景区, 牛奶海, 五色海, 洛绒牛场, 冲古寺, 珍珠海, 仙乃日, 央迈勇, 夏诺多吉, Yading, Milk Lake]
    point: [28.55, 100.35]
    hours: "Apr-Nov 07:00-19:00; Dec-Mar 08:20-18:00"
    last_entry: 240
    ticket: 266
    minutes: [330, 480]
    fame: 5
    tags: [mountain, lake, nature, landmark, touristy]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 票价含单程约一小时的观光车，电瓶车另付，去前核对现价。冲古寺到珍珠海的短线较轻松；牛奶海长线往返约10公里，很吃力，两条都走要两天。, en: 'The price includes the hour-long bus but not the carts; check the current rate. The walk to Pearl Lake is the easier one. Milk Lake is a hard 10 km there and back, and doing both takes two days.'}
  - id: white-stupa
    name: {zh: 尊胜塔林, en: Zunsheng Stupas}
    aliases: [稻城白塔, Daocheng White Stupa]
    point: [29.045, 100.285]
    hours: "24/7"
    ticket: 0
    minutes: [20, 40]
    fame: 4
    tags: [temple, architecture]
    indoor: false
    note: {zh: 县城边的大白塔，四周围着一圈小塔；顺时针绕行。, en: A great white stupa ringed by small ones at the edge of the county town; walk round clockwise.}
  - id: haizi-mountain
    name: {zh: 海子山, en: Haizi Mountain}
    aliases: [稻城海子山, 稻城古冰帽, Haizishan]
    point: [29.4, 100.15]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 4
    tags: [nature, viewpoint, lake]
    indoor: false
    note: {zh: 海拔4500米上下的乱石和小湖，是古冰川留下的；在去理塘的路上，别久留。, en: 'Boulders and tarns left by an ice cap, at around 4,500 m on the Litang road; do not linger.'}
  - id: red-grass
    name: {zh: 桑堆红草地, en: Sangdui Red Grass Pond}
    aliases: [红草地, 稻城红草地, Sangdui]
    point: [29.17, 100.11]
    minutes: [20, 40]
    fame: 3
    tags: [nature, viewpoint]
    indoor: false
    months: [9, 10]
    note: {zh: 路边一个不大的水塘，只在九月底到十月变红。, en: A small roadside pond that turns red only from late September into October.}
  - id: banghe
    name: {zh: 傍河与色拉, en: Banghe and Sela}
    aliases: [傍河, 色拉草原, 万亩杨林, Banghe]
    point: [29.01, 100.31]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [nature, river, viewpoint]
    indoor: false
    note: {zh: 县城外的河滩、杨树林和村庄，十月的傍晚最好看。, en: 'River flats, poplars and villages outside the county town, best late on an October day.'}
  - id: benbo-monastery
    name: {zh: 奔波寺, en: Benbo Monastery}
    aliases: [邦普寺, 蚌普寺, Bangpu Monastery]
    point: [29.22, 100.09]
    hours: "06:00-18:00"
    minutes: [40, 60]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 桑堆附近依着山崖的噶举派古寺。, en: An old Kagyu monastery against a cliff near Sangdui.}
  - id: gongling-monastery
    name: {zh: 贡嘎朗吉岭寺, en: Gongga Langjiling Monastery}
    aliases: [贡岭寺, 贡嘎郎吉岭寺, Gongling Monastery]
    point: [28.67, 100.27]
    minutes: [40, 60]
    fame: 3
    tags: [temple, architecture]
    indoor: false
    note: {zh: 县城到亚丁途中的格鲁派寺院，可顺路停留。, en: A Gelug monastery that breaks the drive between the county town and Yading.}
  - id: bowa-pass
    name: {zh: 波瓦山, en: Bowa Pass}
    aliases: [波瓦山垭口, Bowa Mountain]
    point: [28.89, 100.29]
    hours: "24/7"
    ticket: 0
    minutes: [15, 25]
    fame: 2
    tags: [mountain, viewpoint]
    indoor: false
    note: {zh: 去亚丁必经的垭口，海拔约4500米，秋天山坡变色。, en: 'The pass on the way to Yading, at about 4,500 m, with coloured slopes in autumn.'}

eateries:
  - id: riwa-food
    kind: street
    name: {zh: 香格里拉镇餐馆, en: Eateries in Riwa}
    point: [28.562, 100.338]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, tibetan, sichuan, hotpot]
    dishes: {zh: 松茸炖鸡、牦牛肉汤锅, en: 'Chicken with matsutake, yak hotpot'}
  - id: daocheng-food
    kind: street
    name: {zh: 稻城县城餐馆, en: Eateries in Daocheng town}
    point: [29.038, 100.298]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, tibetan, sichuan]
    dishes: {zh: 藏香猪、牦牛肉、川菜, en: 'Tibetan pork, yak, Sichuan dishes'}

areas:
  - id: riwa-area
    name: {zh: 香格里拉镇（日瓦）, en: Riwa (Xianggelila town)}
    aliases: [香格里拉镇, 日瓦, 日瓦乡, Riwa]
    point: [28.562, 100.338]
    tags: [quiet]
    nightly: {budget: [120, 230], comfort: [300, 560], luxury: [750, 1600]}
    note: {zh: 海拔约2900米，紧挨亚丁游客中心，比县城好睡；不是云南的香格里拉。, en: 'At about 2,900 m beside Yading''s visitor centre, and easier to sleep in than the county town. It is not the city in Yunnan.'}
  - id: county-area
    name: {zh: 稻城县城, en: Daocheng county town}
    aliases: [金珠镇]
    point: [29.038, 100.298]
    tags: [central]
    nightly: {budget: [100, 190], comfort: [240, 420], luxury: [550, 1100]}
    note: {zh: 海拔约3750米，适合赶早班车或飞机。, en: 'At about 3,750 m, for an early coach or flight.'}

routes:
  - id: daocheng-1-day
    name: {zh: 稻城经典一日, en: Classic Daocheng in one day}
    style: classic
    area: riwa-area
    days:
      - theme: {zh: 亚丁的雪山, en: The snow peaks of Yading}
        places: [yading]
  - id: daocheng-2-days
    name: {zh: 稻城经典两日, en: Classic Daocheng in two days}
    style: classic
    area: riwa-area
    days:
      - theme: {zh: 白塔与河谷, en: The stupa and the valley}
        places: [white-stupa, banghe, gongling-monastery]
      - theme: {zh: 亚丁的雪山, en: The snow peaks of Yading}
        places: [yading]
  - id: daocheng-3-days
    name: {zh: 稻城经典三日, en: Classic Daocheng in three days}
    style: classic
    area: riwa-area
    days:
      - theme: {zh: 白塔与河谷, en: The stupa and the valley}
        places: [white-stupa, banghe, gongling-monastery]
      - theme: {zh: 亚丁的雪山, en: The snow peaks of Yading}
        places: [yading]
      - theme: {zh: 古冰帽与桑堆, en: The old ice cap and Sangdui}
        places: [haizi-mountain, benbo-monastery]
  - id: daocheng-family-2-days
    name: {zh: 稻城亲子两日, en: Daocheng with children in two days}
    style: family
    area: riwa-area
    days:
      - theme: {zh: 适应海拔, en: An easy day to acclimatise}
        places: [gongling-monastery]
      - theme: {zh: 亚丁短线, en: The short walk at Yading}
        places: [yading]
  - id: daocheng-slow-2-days
    name: {zh: 稻城慢游两日, en: Slow Daocheng in two days}
    style: slow
    area: riwa-area
    days:
      - theme: {zh: 适应海拔, en: An easy day to acclimatise}
        places: [gongling-monastery]
      - theme: {zh: 亚丁短线, en: The short walk at Yading}
        places: [yading]
