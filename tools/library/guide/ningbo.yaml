city: ningbo
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 三江汇流的港城，有天一阁、老外滩和海鲜，城外是东钱湖、古寺和溪口的山。, en: "A port where three rivers meet, with an ancient library and good seafood, and a lake, old temples and hills within a day's reach."}
cautions:
  - kind: season
    months: [7, 8, 9]
    text: {zh: 台风来时，山区和海边的景区会关闭。, en: "A typhoon closes the sights in the hills and on the coast."}
usual_days: 3
icons: [tianyi-pavilion, old-bund]
costs: {taxi_start: 11, taxi_start_km: 3, taxi_per_km: 2.4, meal: {breakfast: 15, lunch: 45, dinner: 75}}

terminals:
  - id: ningbo-station
    kind: station
    code: NGH
    name: {zh: 宁波站, en: Ningbo Station}
    point: [29.8646, 121.5327]
  - id: lishe-airport
    kind: airport
    code: NGB
    name: {zh: 宁波栎社国际机场, en: Ningbo Lishe International Airport}
    point: [29.8262, 121.4621]

sights:
  - id: tianyi-pavilion
    name: {zh: 天一阁, en: Tianyi Pavilion}
    aliases: [天一阁博物院, 天一阁博物馆, Tianyige, Tianyi Ge]
    point: [29.8738, 121.536]
    hours: "May-Oct 08:30-17:30; Nov-Apr 08:30-17:00; Mo off"
    last_entry: 30
    ticket: 30
    minutes: [90, 130]
    fame: 5
    tags: [library, history, garden, museum, landmark]
    indoor: false
    booking: {required: false}
    note: {zh: 明代的私家藏书楼，连着园林、秦氏支祠和麻将陈列馆；周一是否开放先查公告。, en: "A Ming private library with gardens, a gilded stage and a mahjong gallery. Check its notices before going on a Monday."}
  - id: old-bund
    name: {zh: 老外滩, en: Old Bund}
    aliases: [宁波老外滩, 江北天主教堂, Laowaitan]
    point: [29.881, 121.5565]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 5
    tags: [night_view, river, architecture, history]
    indoor: false
    best: evening
    note: {zh: 开埠时留下的洋楼和教堂，晚上是酒吧街。, en: "Treaty port buildings and a church, and a bar quarter at night."}
  - id: moon-lake
    name: {zh: 月湖公园, en: Moon Lake}
    aliases: [月湖, Yuehu]
    point: [29.8703, 121.539]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [lake, park, history]
    indoor: false
    note: {zh: 紧挨天一阁，湖边的祠堂和老宅白天开放。, en: Next to the library; the shrines and old houses on its shore open by day.}
  - id: drum-tower
    name: {zh: 宁波鼓楼, en: Ningbo Drum Tower}
    aliases: [鼓楼, 鼓楼沿, Drum Tower]
    point: [29.8763, 121.5424]
    hours: "09:00-21:00"
    ticket: 0
    minutes: [35, 60]
    fame: 4
    tags: [landmark, history, old_street]
    indoor: false
    note: {zh: 城楼上加了一座西式钟楼，后面是小吃街；登楼只在白天。, en: An old gate with a Western clock tower on top and snack streets behind. It can be climbed only by day.}
  - id: nantang
    name: {zh: 南塘老街, en: Nantang Old Street}
    aliases: [南塘, Nantang]
    point: [29.857, 121.534]
    hours: "09:00-21:00"
    ticket: 0
    minutes: [50, 80]
    fame: 4
    tags: [old_street, shopping, touristy]
    indoor: false
    note: {zh: 翻修过的沿河街，本地小吃集中，离宁波站近。, en: "A restored canal street of local snack shops, close to the station."}
  - id: ningbo-museum
    name: {zh: 宁波博物馆, en: Ningbo Museum}
    aliases: [宁波博物院]
    point: [29.8175, 121.541]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 130]
    fame: 4
    tags: [museum, architecture, history, family]
    indoor: true
    note: {zh: 王澍设计，外墙用拆迁村落的旧砖瓦砌成。, en: "Designed by Wang Shu, with walls of brick and tile saved from demolished villages."}
  - id: dongqian-lake
    name: {zh: 东钱湖, en: Dongqian Lake}
    aliases: [小普陀, 钱湖]
    point: [29.772, 121.635]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [120, 180]
    fame: 5
    tags: [lake, nature, park, family]
    indoor: false
    note: {zh: 湖很大，挑一段湖堤走路或骑车；湖岸免费，部分景点和游船收费。, en: "A big lake, so pick one stretch to walk or cycle. The shore is free; boats and some sights charge."}
  - id: hanling
    name: {zh: 韩岭老街, en: Hanling Old Street}
    aliases: [韩岭, 韩岭古村, Hanling]
    point: [29.734, 121.658]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [old_street, lake]
    indoor: false
    note: {zh: 东钱湖南岸的老集市，如今多是茶馆和小店。, en: "A former market village on the lake's south shore, now teahouses and small shops."}
  - id: song-carvings
    name: {zh: 南宋石刻公园, en: Southern Song Stone Carving Park}
    aliases: [南宋石刻]
    point: [29.768, 121.685]
    minutes: [60, 90]
    fame: 3
    tags: [history, art, park]
    indoor: false
    note: {zh: 东钱湖东岸，墓道上的文臣武将石像排在山谷里。, en: "Stone officials and generals from Song tombs, in a valley east of the lake."}
  - id: xuedou
    name: {zh: 雪窦山, en: Xuedou Mountain}
    aliases: [雪窦寺, 千丈岩, 三隐潭, 弥勒大佛, 妙高台, Mount Xuedou]
    point: [29.688, 121.22]
    hours: "May-Sep 08:00-17:00; Oct-Apr 08:00-16:30"
    ticket: 150
    minutes: [210, 270]
    fame: 5
    tags: [mountain, temple, nature, viewpoint]
    indoor: false
    note: {zh: 看弥勒大佛和千丈岩瀑布；票价含景区大巴，小火车和索道另付。, en: "A giant Maitreya and a high waterfall. The price includes the park bus, but not the little train or cableway."}
  - id: xikou
    name: {zh: 溪口蒋氏故里, en: Chiang Family Home in Xikou}
    aliases: [蒋氏故里, 蒋氏故居, 蒋介石故居, 溪口, 溪口古镇, Xikou]
    point: [29.6834, 121.2801]
    hours: "May-Sep 08:00-17:30; Oct-Apr 08:30-17:00"
    ticket: 120
    minutes: [90, 130]
    fame: 4
    tags: [history, old_town, architecture, touristy]
    indoor: false
    note: {zh: 蒋介石的老家，几处宅子沿剡溪排开；与雪窦山有联票。, en: "Chiang Kai-shek's family houses along a stream. A joint ticket with Xuedou Mountain is sold."}
  - id: tiantong
    name: {zh: 天童寺, en: Tiantong Temple}
    aliases: [天童禅寺]
    point: [29.8073, 121.7906]
    hours: "06:00-17:00"
    minutes: [80, 120]
    fame: 4
    tags: [temple, history, nature]
    indoor: false
    note: {zh: 太白山下的禅宗大寺，日本曹洞宗奉它为祖庭。, en: "A great Chan monastery in the woods, to which Japan's Soto school traces its line."}
  - id: ashoka-temple
    name: {zh: 阿育王寺, en: Ashoka Temple}
    aliases: [Ayuwang Temple]
    point: [29.851, 121.74]
    hours: "06:00-16:00"
    ticket: 0
    minutes: [60, 80]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 以舍利塔闻名，可与天童寺同一天去。, en: "Known for its relic of the Buddha, and easy to pair with Tiantong."}
  - id: baoguo-temple
    name: {zh: 保国寺, en: Baoguo Temple}
    aliases: [保国寺古建筑博物馆]
    point: [29.983, 121.516]
    hours: "Apr-Nov 08:00-17:00; Dec-Mar 08:30-16:30; Mo off"
    ticket: 20
    minutes: [60, 100]
    fame: 3
    tags: [architecture, history, museum]
    indoor: false
    note: {zh: 北宋的木构大殿，如今是古建筑博物馆。, en: "A timber hall from 1013, now a museum of its own carpentry."}
  - id: cicheng
    name: {zh: 慈城古县城, en: Cicheng Old Town}
    aliases: [慈城, 慈城古镇, Cicheng]
    point: [29.9862, 121.4454]
    hours: "08:30-16:50"
    last_entry: 20
    minutes: [120, 160]
    fame: 4
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 棋盘格局的老县城，逛街免费，孔庙、县衙等处要买票。, en: A county town on its old grid. The streets are free; the Confucian temple and the yamen charge.}
  - id: hemudu
    name: {zh: 河姆渡遗址博物馆, en: Hemudu Site Museum}
    aliases: [河姆渡, 河姆渡遗址, Hemudu]
    point: [29.964, 121.349]
    hours: "Tu-Su 09:00-16:30"
    ticket: 0
    minutes: [80, 110]
    fame: 3
    tags: [museum, history, family]
    indoor: true
    note: {zh: 看约七千年前的稻谷和干栏式房屋遗迹；坐车较远，先确认是否开放。, en: "Rice and stilt houses from some 7,000 years ago. It is a long ride, so confirm that it is open."}
  - id: qingan-hall
    name: {zh: 庆安会馆, en: "Qing'an Guild Hall"}
    aliases: [安澜会馆]
    point: [29.875, 121.559]
    hours: "Tu-Su 08:30-16:30"
    minutes: [40, 60]
    fame: 3
    tags: [history, architecture, museum]
    indoor: true
    note: {zh: 船商建的会馆兼妈祖庙，有两座戏台。, en: "A shippers' hall and temple to the sea goddess, with two opera stages."}
  - id: city-god-temple
    name: {zh: 城隍庙与天封塔, en: City God Temple and Tianfeng Pagoda}
    aliases: [城隍庙, 天封塔, City God Temple, Tianfeng Pagoda]
    point: [29.869, 121.548]
    hours: "09:00-21:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [temple, market, history]
    indoor: false
    note: {zh: 庙周围是小吃和商铺；登塔只在白天，可能另收费。, en: Snack stalls and shops surround the temple. The pagoda opens by day and may charge.}
  - id: tianyi-square
    name: {zh: 天一广场, en: Tianyi Square}
    point: [29.8725, 121.551]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [shopping, night_view]
    indoor: false
    best: evening
    note: {zh: 市中心的商圈，往北走到三江口看夜景。, en: "The central shopping quarter, a short walk from the lights at the river junction."}
  - id: river-cruise
    name: {zh: 三江夜游, en: Three Rivers Night Cruise}
    aliases: [三江口, Sanjiangkou]
    point: [29.879, 121.556]
    minutes: [50, 70]
    fame: 3
    tags: [cruise, river, night_view]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 坐船看三江口两岸灯光，班次和码头以船票为准。, en: A boat past the lit waterfronts; go by your ticket for the time and pier.}
  - id: art-museum
    name: {zh: 宁波美术馆, en: Ningbo Museum of Art}
    point: [29.886, 121.559]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [art, museum, architecture]
    indoor: true
    note: {zh: 由轮船码头的候船楼改建，在老外滩北头。, en: A converted ferry terminal at the north end of the Old Bund.}
  - id: wildlife-park
    name: {zh: 宁波野生动物园, en: Ningbo Wildlife Park}
    aliases: [雅戈尔动物园, 宁波动物园, Ningbo Zoo, Youngor Zoo]
    point: [29.8, 121.68]
    hours: "May-Oct 08:00-16:30; Nov-Apr 09:00-16:30"
    last_entry: 60
    minutes: [180, 240]
    fame: 3
    tags: [zoo, family]
    indoor: false
    note: {zh: 在东钱湖边，园子大，要走不少路。, en: "A large zoo by Dongqian Lake, with plenty of walking."}
  - id: ocean-world
    name: {zh: 宁波海洋世界, en: Ningbo Ocean World}
    aliases: [海洋世界]
    point: [29.883, 121.59]
    hours: "08:30-17:00"
    minutes: [100, 150]
    fame: 3
    tags: [zoo, family]
    indoor: true
    note: {zh: 市区里的海洋馆，适合雨天。, en: "An aquarium in town, good for a wet day."}
  - id: qiantong
    name: {zh: 前童古镇, en: Qiantong Old Town}
    aliases: [前童, Qiantong]
    point: [29.23, 121.345]
    hours: "08:00-17:00"
    ticket: 70
    minutes: [120, 160]
    fame: 3
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 宁海的古村，水渠绕着卵石巷；元宵行会时非常拥挤。, en: "Channels run beside cobbled lanes in this Ninghai village, which is packed for its Lantern Festival parade."}
  - id: xiangshan-studios
    name: {zh: 象山影视城, en: Xiangshan Film Studios}
    aliases: [象山影视基地]
    point: [29.342, 121.84]
    hours: "08:30-16:00"
    ticket: 150
    minutes: [180, 240]
    fame: 4
    tags: [theme_park, family, touristy]
    indoor: false
    note: {zh: 古装剧的外景地，从市区开车约一个半小时。, en: "Sets for costume dramas, about an hour and a half from the city by car."}
  - id: shipu
    name: {zh: 石浦渔港古城, en: Shipu Fishing Port}
    aliases: [石浦, 石浦古城, 石浦老街, Shipu]
    point: [29.209, 121.945]
    ticket: 60
    minutes: [90, 130]
    fame: 4
    tags: [old_town, history]
    indoor: false
    note: {zh: 依山面港的渔镇，单程约两小时；五月到九月中旬休渔，秋天海鲜最好。, en: "A hillside fishing town about two hours away. The fleet rests from May to mid-September, so seafood is best in autumn."}

eateries:
  - id: gangyagou
    kind: restaurant
    name: {zh: 缸鸭狗（天一广场）, en: Gangyagou (Tianyi Square)}
    aliases: [缸鸭狗]
    point: [29.8728, 121.5505]
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, snacks, jiangnan]
    dishes: {zh: 猪油汤圆、酒酿圆子, en: "Black sesame rice balls, dumplings in sweet rice wine"}
  - id: zhuangyuanlou
    kind: restaurant
    name: {zh: 宁波状元楼（和义路）, en: Zhuangyuanlou (Heyi Road)}
    aliases: [状元楼]
    point: [29.879, 121.549]
    meals: [lunch, dinner]
    per_head: 180
    tags: [local, seafood, jiangnan]
    dishes: {zh: 冰糖甲鱼、雪菜大汤黄鱼, en: "Turtle in rock sugar, yellow croaker soup with pickled greens"}
  - id: dongfuyuan
    kind: restaurant
    name: {zh: 东福园饭店, en: Dongfuyuan}
    aliases: [东福园]
    point: [29.8772, 121.5428]
    meals: [lunch, dinner]
    per_head: 100
    tags: [local, seafood, jiangnan]
    dishes: {zh: 红膏炝蟹、宁波烤菜, en: "Salted raw crab, braised greens"}
  - id: nantang-food
    kind: street
    name: {zh: 南塘老街小吃, en: Nantang Old Street snacks}
    point: [29.8572, 121.534]
    hours: "09:00-21:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, touristy]
    dishes: {zh: 油赞子、汤圆、生煎, en: "Fried dough twists, rice balls, pan-fried buns"}
  - id: gulou-food
    kind: street
    name: {zh: 鼓楼步行街小吃, en: Drum Tower snack streets}
    point: [29.8778, 121.5425]
    hours: "09:00-21:30"
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, snacks, noodles]
    dishes: {zh: 面结面、油赞子、年糕, en: "Noodles with tofu skin rolls, dough twists, rice cakes"}
  - id: bund-food
    kind: street
    name: {zh: 老外滩餐馆, en: Old Bund restaurants}
    point: [29.882, 121.5568]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 120
    tags: [seafood, western]
    dishes: {zh: 宁波海鲜、西餐, en: "Ningbo seafood, Western dishes"}
  - id: hanling-food
    kind: street
    name: {zh: 韩岭餐馆, en: Hanling restaurants}
    point: [29.7342, 121.6582]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, farmhouse]
    dishes: {zh: 湖虾、螺蛳、朋鱼, en: "Lake shrimp, snails, lake fish"}
  - id: xikou-food
    kind: street
    name: {zh: 溪口武岭路餐馆, en: Wuling Road eateries in Xikou}
    point: [29.6838, 121.279]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, snacks]
    dishes: {zh: 芋艿头、千层饼, en: "Taro, seaweed layer biscuits"}
  - id: cicheng-food
    kind: street
    name: {zh: 慈城老街餐馆, en: Cicheng eateries}
    point: [29.983, 121.446]
    meals: [lunch]
    per_head: 50
    tags: [local, snacks]
    dishes: {zh: 炒年糕、年糕饺, en: "Fried rice cakes, stuffed rice cakes"}
  - id: shipu-food
    kind: street
    name: {zh: 石浦渔港海鲜排档, en: Shipu harbour seafood stalls}
    point: [29.207, 121.946]
    meals: [lunch, dinner]
    per_head: 130
    tags: [local, seafood]
    dishes: {zh: 梭子蟹、带鱼、海鲜面, en: "Swimming crab, hairtail, seafood noodles"}
  - id: qiantong-food
    kind: street
    name: {zh: 前童豆腐馆子, en: Qiantong tofu kitchens}
    point: [29.2303, 121.3455]
    meals: [lunch]
    per_head: 50
    tags: [local, farmhouse]
    dishes: {zh: 老豆腐、空心豆腐、香干、麦饼, en: "Three kinds of tofu, stuffed flatbread"}

areas:
  - id: tianyi-area
    name: {zh: 天一广场与鼓楼一带, en: Around Tianyi Square and the Drum Tower}
    aliases: [天一广场, 鼓楼, Tianyi Square]
    point: [29.874, 121.547]
    tags: [central]
    nightly: {budget: [140, 240], comfort: [300, 520], luxury: [650, 1300]}
    note: {zh: 天一阁和三江口走路可到，地铁方便。, en: "A walk from the library and the rivers, and on the metro."}
  - id: bund-area
    name: {zh: 老外滩一带, en: Around the Old Bund}
    aliases: [老外滩, Old Bund]
    point: [29.883, 121.5555]
    tags: [riverside, nightlife]
    nightly: {budget: [150, 250], comfort: [320, 560], luxury: [700, 1400]}
    note: {zh: 有江景，靠近酒吧的房间夜里吵。, en: "River views, though rooms near the bars are loud."}
  - id: station-area
    name: {zh: 宁波站一带, en: Around Ningbo Station}
    aliases: [宁波站, 南塘老街]
    point: [29.862, 121.535]
    tags: [near_station]
    nightly: {budget: [120, 200], comfort: [250, 430], luxury: [550, 1000]}
    note: {zh: 在月湖和南塘老街之间，地铁直达机场。, en: "Between Moon Lake and Nantang, with a direct metro to the airport."}
  - id: lake-area
    name: {zh: 东钱湖一带, en: Around Dongqian Lake}
    aliases: [东钱湖, Dongqian Lake]
    point: [29.78, 121.63]
    tags: [lakeside, quiet]
    nightly: {budget: [180, 300], comfort: [400, 750], luxury: [1000, 2400]}
    note: {zh: 以度假酒店为主，进城要半小时以上。, en: "Mostly resorts, half an hour or more from town."}

routes:
  - id: ningbo-1-day
    name: {zh: 宁波经典一日, en: Classic Ningbo in one day}
    style: classic
    area: tianyi-area
    days:
      - theme: {zh: 天一阁与三江口, en: The library and the rivers}
        places: [tianyi-pavilion, old-bund, moon-lake, drum-tower, nantang]
  - id: ningbo-2-days
    name: {zh: 宁波经典两日, en: Classic Ningbo in two days}
    style: classic
    area: tianyi-area
    days:
      - theme: {zh: 天一阁与三江口, en: The library and the rivers}
        places: [tianyi-pavilion, old-bund, moon-lake, drum-tower, nantang]
      - theme: {zh: 东钱湖与博物馆, en: The lake and the museum}
        places: [dongqian-lake, ningbo-museum, hanling]
  - id: ningbo-3-days
    name: {zh: 宁波经典三日, en: Classic Ningbo in three days}
    style: classic
    area: tianyi-area
    days:
      - theme: {zh: 天一阁与三江口, en: The library and the rivers}
        places: [tianyi-pavilion, old-bund, moon-lake, drum-tower, nantang]
      - theme: {zh: 溪口与雪窦山, en: Xikou and Xuedou Mountain}
        places: [xuedou, xikou]
      - theme: {zh: 东钱湖与博物馆, en: The lake and the museum}
        places: [dongqian-lake, ningbo-museum, hanling]
  - id: ningbo-4-days
    name: {zh: 宁波经典四日, en: Classic Ningbo in four days}
    style: classic
    area: tianyi-area
    days:
      - theme: {zh: 天一阁与三江口, en: The library and the rivers}
        places: [tianyi-pavilion, old-bund, moon-lake, drum-tower, nantang]
      - theme: {zh: 溪口与雪窦山, en: Xikou and Xuedou Mountain}
        places: [xuedou, xikou]
      - theme: {zh: 东钱湖与博物馆, en: The lake and the museum}
        places: [dongqian-lake, ningbo-museum, hanling]
      - theme: {zh: 慈城与保国寺, en: Cicheng and Baoguo Temple}
        places: [cicheng, baoguo-temple, tianyi-square]
  - id: ningbo-5-days
    name: {zh: 宁波经典五日, en: Classic Ningbo in five days}
    style: classic
    area: tianyi-area
    days:
      - theme: {zh: 天一阁与三江口, en: The library and the rivers}
        places: [tianyi-pavilion, old-bund, moon-lake, drum-tower, nantang]
      - theme: {zh: 溪口与雪窦山, en: Xikou and Xuedou Mountain}
        places: [xuedou, xikou]
      - theme: {zh: 东钱湖与博物馆, en: The lake and the museum}
        places: [dongqian-lake, ningbo-museum, hanling]
      - theme: {zh: 象山海边, en: The Xiangshan coast}
        places: [shipu, xiangshan-studios]
      - theme: {zh: 慈城与保国寺, en: Cicheng and Baoguo Temple}
        places: [cicheng, baoguo-temple, tianyi-square]
  - id: ningbo-family-3-days
    name: {zh: 宁波亲子三日, en: Ningbo with children in three days}
    style: family
    area: tianyi-area
    days:
      - theme: {zh: 藏书楼与老外滩, en: The library and the Old Bund}
        places: [tianyi-pavilion, moon-lake, old-bund]
      - theme: {zh: 动物园与东钱湖, en: The zoo and the lake}
        places: [wildlife-park, dongqian-lake]
      - theme: {zh: 博物馆与小吃, en: The museum and snacks}
        places: [ningbo-museum, nantang]
  - id: ningbo-slow-3-days
    name: {zh: 宁波慢游三日, en: Slow Ningbo in three days}
    style: slow
    area: tianyi-area
    days:
      - theme: {zh: 藏书楼与老外滩, en: The library and the Old Bund}
        places: [tianyi-pavilion, moon-lake, old-bund]
      - theme: {zh: 古寺与湖, en: An old temple and the lake}
        places: [dongqian-lake, tiantong]
      - theme: {zh: 博物馆与小吃, en: The museum and snacks}
        places: [ningbo-museum, nantang]
