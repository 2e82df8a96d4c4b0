city: siguniang
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 成都以西约四小时车程的四座雪峰，山下三条沟分别适合坐车、徒步和登高。, en: 'Four snow peaks about four hours west of Chengdu, with three valleys: one to ride, one to walk and one to climb.'}
usual_days: 2
icons: [shuangqiao]
costs: {taxi_start: 10, taxi_start_km: 2, taxi_per_km: 3, meal: {breakfast: 15, lunch: 50, dinner: 70}}

cautions:
  - kind: altitude
    text: {zh: 镇上海拔约3200米，沟内可到3800米以上，第一天别徒步。, en: 'The town is at about 3,200 m and the valleys pass 3,800 m, so do not hike on the first day.'}
  - kind: season
    months: [7, 8, 12, 1, 2]
    text: {zh: 进山公路夏季易塌方，冬季有冰雪，出发前查路况。, en: The road in has landslides in summer and ice in winter; check it before leaving.}
  - kind: crowds
    text: {zh: 假期门票会售罄，从成都进山的路很堵，门票和房间都要早订。, en: On holidays tickets sell out and the Chengdu road jams; book tickets and rooms early.}

terminals:
  - id: siguniang-coach
    kind: coach_station
    code: null
    name: {zh: 四姑娘山镇客运站, en: Siguniangshan Town Coach Stop}
    point: [30.995, 102.83]
    usual_km: 2

sights:
  - id: shuangqiao
    name: {zh: 双桥沟, en: Shuangqiao Valley}
    aliases: [四姑娘山双桥沟, 布达拉峰, 四姑娜措, Shuangqiaogou]
    point: [30.982, 102.772]
    hours: "Apr-Nov 08:00-17:30; Dec-Mar 08:30-17:00"
    last_entry: 150
    ticket: 150
    low_season: {months: [12, 1, 2, 3], ticket: 120}
    minutes: [240, 330]
    fame: 5
    tags: [mountain, nature, viewpoint, family, touristy]
    indoor: false
    booking: {required: false, via: {zh: 阿坝旅游网, en: the Aba tourism website}}
    note: {zh: 票价含观光车；先坐到海拔约3800米的红杉林，再逐站往下玩，十月中下旬秋色最好。, en: 'The price includes the bus. Ride to the larch wood at about 3,800 m and work down stop by stop; the colours peak in late October.'}
  - id: changping
    name: {zh: 长坪沟, en: Changping Valley}
    aliases: [四姑娘山长坪沟, 枯树滩, 木骡子, Changpinggou]
    point: [31.003, 102.847]
    hours: "Apr-Nov 07:30-17:30; Dec-Mar 08:00-17:00"
    last_entry: 150
    ticket: 90
    low_season: {months: [12, 1, 2, 3], ticket: 70}
    minutes: [240, 360]
    fame: 5
    tags: [mountain, nature, strenuous]
    indoor: false
    best: morning
    note: {zh: 票价含到喇嘛寺的车，之后沿栈道步行；往返木骡子要一整天，露营和穿越须办户外手续。, en: 'The price includes the bus to the monastery, where the boardwalk starts. Muluozi and back takes a full day; camping and crossings need a permit.'}
  - id: haizi-valley
    name: {zh: 海子沟, en: Haizi Valley}
    aliases: [四姑娘山海子沟, 锅庄坪, Haizigou]
    point: [30.995, 102.845]
    hours: "Apr-Nov 07:30-17:30; Dec-Mar 08:00-17:00"
    last_entry: 150
    ticket: 60
    low_season: {months: [12, 1, 2, 3], ticket: 40}
    minutes: [240, 390]
    fame: 4
    tags: [mountain, nature, viewpoint, strenuous]
    indoor: false
    best: morning
    note: {zh: 没有观光车，全靠步行或骑马；锅庄坪能看全四峰，登大峰、二峰须办许可并请向导。, en: 'There is no bus, only feet or horses. Guozhuang meadow faces all four peaks; a summit needs a permit and a guide.'}
  - id: maobiliang
    name: {zh: 猫鼻梁观景台, en: Maobiliang Viewpoint}
    aliases: [猫鼻梁, Maobiliang]
    point: [30.983, 102.845]
    hours: "24/7"
    ticket: 0
    minutes: [20, 40]
    fame: 4
    tags: [viewpoint, mountain]
    indoor: false
    note: {zh: 进镇前的路边观景台，晴天四座山峰一字排开。, en: 'A roadside platform just before the town, with the four peaks in a row on clear days.'}
  - id: balang-pass
    name: {zh: 巴朗山垭口, en: Balang Mountain Pass}
    aliases: [巴朗山, 巴郎山, Balang Mountain, Balangshan]
    point: [30.91, 102.895]
    ticket: 0
    minutes: [20, 40]
    fame: 3
    tags: [viewpoint, mountain]
    indoor: false
    months: [5, 6, 7, 8, 9, 10]
    note: {zh: 海拔近4500米，常有云海；主路走隧道，上垭口的老路不一定通行。, en: 'Near 4,500 m and often above the clouds. The main road takes a tunnel, and the old road up is not always open.'}
  - id: shenshuping
    name: {zh: 卧龙中华大熊猫苑, en: Wolong Shenshuping Panda Base}
    aliases: [神树坪, 神树坪基地, 卧龙大熊猫基地, Shenshuping, Wolong Panda Base]
    point: [31.095, 103.32]
    hours: "09:00-17:00"
    last_entry: 60
    ticket: 85
    minutes: [120, 150]
    fame: 4
    tags: [zoo, family, nature]
    indoor: false
    note: {zh: 在去成都的路上，离镇上约两小时，适合进山或出山时顺路看。, en: 'About two hours down the Chengdu road, so best seen on the way in or out.'}
  - id: dawei-bridge
    name: {zh: 达维会师桥, en: Dawei Reunion Bridge}
    aliases: [达维会师纪念碑, 达维会师遗址]
    point: [30.965, 102.64]
    minutes: [20, 30]
    fame: 2
    tags: [revolution, history]
    indoor: false
    note: {zh: 1935年两支红军会师处的木桥，在去小金的路边。, en: 'A wooden bridge by the Xiaojin road, where two Red Armies met in 1935.'}

eateries:
  - id: town-food
    kind: street
    name: {zh: 四姑娘山镇餐馆, en: Eateries in Siguniangshan town}
    point: [30.997, 102.835]
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, tibetan, sichuan, hotpot]
    dishes: {zh: 牦牛肉汤锅、野菌、川菜, en: 'Yak hotpot, wild mushrooms, Sichuan dishes'}

areas:
  - id: town-area
    name: {zh: 四姑娘山镇上, en: Siguniangshan town centre}
    aliases: [日隆, 日隆镇, 长坪村]
    point: [30.998, 102.838]
    tags: [central]
    nightly: {budget: [120, 220], comfort: [280, 520], luxury: [700, 1500]}
    note: {zh: 走路可到长坪沟和海子沟入口，选有供暖和供氧的房间。, en: A walk from the Changping and Haizi gates; choose a room with heating and oxygen.}
  - id: shuangqiao-area
    name: {zh: 双桥沟口, en: By the Shuangqiao gate}
    aliases: [双桥沟]
    point: [30.981, 102.773]
    tags: [quiet]
    nightly: {budget: [120, 220], comfort: [280, 500], luxury: [650, 1300]}
    note: {zh: 比镇上略低，餐馆较少。, en: 'A little lower than the town, with fewer places to eat.'}

routes:
  - id: siguniang-1-day
    name: {zh: 四姑娘山经典一日, en: Classic Mount Siguniang in one day}
    style: classic
    area: town-area
    days:
      - theme: {zh: 坐车看雪峰, en: Snow peaks by bus}
        places: [shuangqiao, maobiliang]
  - id: siguniang-2-days
    name: {zh: 四姑娘山经典两日, en: Classic Mount Siguniang in two days}
    style: classic
    area: town-area
    days:
      - theme: {zh: 坐车看雪峰, en: Snow peaks by bus}
        places: [shuangqiao, maobiliang]
      - theme: {zh: 长坪沟徒步, en: A walk up Changping Valley}
        places: [changping]
  - id: siguniang-3-days
    name: {zh: 四姑娘山经典三日, en: Classic Mount Siguniang in three days}
    style: classic
    area: town-area
    days:
      - theme: {zh: 坐车看雪峰, en: Snow peaks by bus}
        places: [shuangqiao, maobiliang]
      - theme: {zh: 长坪沟徒步, en: A walk up Changping Valley}
        places: [changping]
      - theme: {zh: 山脊上的草甸, en: Meadows on the ridge}
        places: [haizi-valley]
  - id: siguniang-family-2-days
    name: {zh: 四姑娘山亲子两日, en: Mount Siguniang with children in two days}
    style: family
    area: town-area
    days:
      - theme: {zh: 坐车看雪峰, en: Snow peaks by bus}
        places: [shuangqiao, maobiliang]
      - theme: {zh: 卧龙的熊猫, en: The pandas of Wolong}
        places: [shenshuping]
  - id: siguniang-slow-2-days
    name: {zh: 四姑娘山慢游两日, en: Slow Mount Siguniang in two days}
    style: slow
    area: town-area
    days:
      - theme: {zh: 适应海拔, en: An easy day to acclimatise}
        places: [maobiliang, dawei-bridge]
      - theme: {zh: 双桥沟一整天, en: A whole day in Shuangqiao Valley}
        places: [shuangqiao]
