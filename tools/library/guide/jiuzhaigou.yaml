city: jiuzhaigou
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 岷山里的彩色湖泊和瀑布，与黄龙的钙华池相隔约两小时车程；十月中下旬秋色最盛。, en: 'Coloured lakes and waterfalls in the Min Mountains, about two hours from the terraced pools of Huanglong, and brightest in late October.'}
usual_days: 3
icons: [jiuzhai-valley, huanglong]
costs: {taxi_start: 10, taxi_start_km: 2, taxi_per_km: 3, meal: {breakfast: 18, lunch: 50, dinner: 75}}

cautions:
  - kind: altitude
    text: {zh: 沟口海拔约2000米，长海约3100米，黄龙最高约3600米，上山要慢走。, en: 'The hotels are at about 2,000 m, but Long Lake is at 3,100 m and Huanglong reaches 3,600 m, so walk slowly.'}
  - kind: season
    months: [12, 1, 2, 3]
    text: {zh: 冬季部分栈道关闭，黄龙水少且可能闭园，山路有冰雪。, en: 'In winter some boardwalks close, Huanglong has little water and may shut, and the roads are icy.'}
  - kind: crowds
    text: {zh: 假期九寨沟门票和成都方向的火车票常提前售罄，先订票再订房。, en: On holidays park tickets and Chengdu trains sell out early; secure them before the room.}

terminals:
  - id: huanglong-jiuzhai-station
    kind: station
    code: HIE
    name: {zh: 黄龙九寨站, en: Huanglong Jiuzhai Station}
    point: [32.7478, 103.6134]
  - id: jiuhuang-airport
    kind: airport
    code: JZH
    name: {zh: 九寨黄龙机场, en: Jiuzhai Huanglong Airport}
    aliases: [九黄机场]
    point: [32.8532, 103.6824]

sights:
  - id: jiuzhai-valley
    name: {zh: 九寨沟风景区, en: Jiuzhai Valley National Park}
    aliases: [九寨沟景区, 五花海, 诺日朗瀑布, 珍珠滩瀑布, 长海, 树正群海, 箭竹海, 熊猫海, 镜海, Jiuzhai Valley, Five Flower Lake, Nuorilang Falls]
    point: [33.267, 103.918]
    hours: "Apr-Oct 07:30-18:00; Nov-Mar 08:30-17:30"
    last_entry: 240
    ticket: 280
    low_season: {months: [12, 1, 2, 3], ticket: 160}
    minutes: [360, 480]
    fame: 5
    tags: [lake, nature, landmark, family, touristy]
    indoor: false
    best: morning
    booking: {required: true, via: {zh: 阿坝旅游网, en: the Aba tourism website}}
    note: {zh: 票价含观光车，实名限量，11月16日起按淡季价；先坐车到沟顶再往下走，午饭在诺日朗或自带。, en: 'The price includes the buses, and drops on 16 November; tickets are named and capped. Ride to the top and work down, with lunch at Nuorilang or your own.'}
  - id: huanglong
    name: {zh: 黄龙风景区, en: Huanglong Scenic Area}
    aliases: [黄龙, 黄龙景区, 黄龙五彩池, 黄龙风景名胜区, Huanglong]
    point: [32.752, 103.824]
    hours: "Jun-Oct 08:00-18:00; Nov-May 09:00-17:30"
    last_entry: 150
    ticket: 170
    low_season: {months: [1, 2, 3, 4, 5], ticket: 60}
    minutes: [210, 270]
    fame: 5
    tags: [nature, mountain, lake, viewpoint]
    indoor: false
    booking: {required: false, via: {zh: 阿坝旅游网, en: the Aba tourism website}}
    note: {zh: 索道另付，坐上去再沿彩池走下来；六到十月水最多。离高铁站比九寨沟近，适合到达或离开当天去。, en: 'Take the cableway up, at extra cost, and walk down past the pools, fullest from June to October. It is near the station, so suits the day that you arrive or leave.'}
  - id: songpan
    name: {zh: 松潘古城, en: Songpan Old Town}
    aliases: [松州古城, 松潘, Songpan]
    point: [32.638, 103.598]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 明代城墙围着的边城，藏、羌、回、汉杂居；登城墙另收费。, en: 'A frontier town inside Ming walls, home to Tibetans, Qiang, Hui and Han; climbing the wall costs extra.'}
  - id: munigou
    name: {zh: 牟尼沟, en: Munigou}
    aliases: [扎嘎瀑布, 二道海, Muni Valley, Zhaga Waterfall]
    point: [32.5691, 103.5043]
    hours: "08:00-18:00"
    minutes: [120, 180]
    fame: 3
    tags: [nature, lake]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10, 11]
    note: {zh: 松潘西南的钙华瀑布和林间湖泊，两处之间要坐车，游人少。, en: 'A travertine waterfall and forest lakes south-west of Songpan, a ride apart and seldom crowded.'}
  - id: fairy-pool
    name: {zh: 神仙池, en: Fairy Pool}
    aliases: [嫩恩桑措, Shenxianchi]
    point: [33.33, 103.73]
    minutes: [150, 210]
    fame: 3
    tags: [nature, lake]
    indoor: false
    months: [5, 6, 7, 8, 9, 10]
    note: {zh: 森林里的钙华池，要翻一座高山垭口；去前确认是否开放。, en: Travertine pools in a forest beyond a high pass; confirm that it is open.}
  - id: romance-show
    name: {zh: 九寨千古情, en: Jiuzhai Romance Show}
    aliases: [九寨沟千古情, Romance of Jiuzhai]
    point: [33.29, 103.88]
    minutes: [75, 100]
    fame: 3
    tags: [show, family, touristy]
    indoor: true
    best: evening
    months: [4, 5, 6, 7, 8, 9, 10, 11]
    booking: {required: false}
    note: {zh: 约一小时的藏羌歌舞，场次每天不同，以票面时间为准。, en: 'An hour of Tibetan and Qiang song and dance. Times vary by the day, so go by your ticket.'}
  - id: long-march-monument
    name: {zh: 红军长征纪念碑碑园, en: Long March Monument Park}
    aliases: [红军长征纪念总碑, 川主寺红军纪念碑]
    point: [32.778, 103.625]
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [memorial, revolution]
    indoor: false
    note: {zh: 在川主寺镇的山坡上，离高铁站不远。, en: 'On a hill at Chuanzhusi, not far from the station.'}

eateries:
  - id: goukou-food
    kind: street
    name: {zh: 沟口餐馆, en: Eateries by the park gate}
    point: [33.269, 103.91]
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, tibetan, sichuan, hotpot, touristy]
    dishes: {zh: 牦牛肉汤锅、洋芋糍粑、青稞饼, en: 'Yak hotpot, pounded potato, barley cakes'}
  - id: chuanzhusi-food
    kind: street
    name: {zh: 川主寺镇餐馆, en: Eateries in Chuanzhusi town}
    point: [32.78, 103.617]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, sichuan]
    dishes: {zh: 牦牛肉、家常川菜, en: 'Yak, home-style Sichuan dishes'}
  - id: songpan-food
    kind: street
    name: {zh: 松潘古城餐馆, en: Songpan old town eateries}
    point: [32.6385, 103.5985]
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, noodles]
    dishes: {zh: 牛肉面、牛杂汤, en: 'Beef noodles, beef offal soup'}

areas:
  - id: goukou-area
    name: {zh: 九寨沟口, en: By the Jiuzhai Valley gate}
    aliases: [沟口, 漳扎镇, 彭丰村]
    point: [33.269, 103.91]
    tags: [central]
    nightly: {budget: [120, 220], comfort: [280, 550], luxury: [800, 2000]}
    note: {zh: 走路或短途打车到景区入口，离高铁站约两小时；十月房价最高。, en: 'A walk or short ride from the gate, and about two hours from the station; dearest in October.'}
  - id: chuanzhusi-area
    name: {zh: 川主寺一带, en: In and around Chuanzhusi}
    aliases: [川主寺, 川主寺镇]
    point: [32.78, 103.617]
    tags: [near_station]
    nightly: {budget: [100, 180], comfort: [220, 400], luxury: [500, 900]}
    note: {zh: 靠近车站、机场和黄龙，但海拔约3000米。, en: 'Near the station, the airport and Huanglong, but at about 3,000 m.'}

routes:
  - id: jiuzhaigou-1-day
    name: {zh: 九寨沟经典一日, en: Classic Jiuzhaigou in one day}
    style: classic
    area: goukou-area
    days:
      - theme: {zh: 彩色的海子, en: The coloured lakes}
        places: [jiuzhai-valley]
  - id: jiuzhaigou-2-days
    name: {zh: 九寨沟经典两日, en: Classic Jiuzhaigou in two days}
    style: classic
    area: goukou-area
    days:
      - theme: {zh: 彩色的海子, en: The coloured lakes}
        places: [jiuzhai-valley]
      - theme: {zh: 黄龙的彩池, en: The pools of Huanglong}
        places: [huanglong]
  - id: jiuzhaigou-3-days
    name: {zh: 九寨沟经典三日, en: Classic Jiuzhaigou in three days}
    style: classic
    area: goukou-area
    days:
      - theme: {zh: 彩色的海子, en: The coloured lakes}
        places: [jiuzhai-valley]
      - theme: {zh: 黄龙的彩池, en: The pools of Huanglong}
        places: [huanglong]
      - theme: {zh: 松潘与牟尼沟, en: Songpan and Munigou}
        places: [songpan, munigou]
  - id: jiuzhaigou-family-2-days
    name: {zh: 九寨沟亲子两日, en: Jiuzhaigou with children in two days}
    style: family
    area: goukou-area
    days:
      - theme: {zh: 海子与歌舞, en: The lakes and a show}
        places: [jiuzhai-valley, romance-show]
      - theme: {zh: 黄龙的彩池, en: The pools of Huanglong}
        places: [huanglong]
  - id: jiuzhaigou-slow-2-days
    name: {zh: 九寨沟慢游两日, en: Slow Jiuzhaigou in two days}
    style: slow
    area: goukou-area
    days:
      - theme: {zh: 彩色的海子, en: The coloured lakes}
        places: [jiuzhai-valley]
      - theme: {zh: 黄龙的彩池, en: The pools of Huanglong}
        places: [huanglong]
