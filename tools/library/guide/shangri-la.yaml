city: shangri-la
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 滇西北海拔约3300米的藏区小城，有古城、大寺和高原湖泊，从丽江坐火车一个多小时。, en: 'A Tibetan town at 3,300 m in north-west Yunnan, with an old quarter, a great monastery and upland lakes, under two hours by train from Lijiang.'}
usual_days: 3
icons: [songzanlin, pudacuo]
costs: {taxi_start: 8, taxi_start_km: 3, taxi_per_km: 2.5, meal: {breakfast: 15, lunch: 45, dinner: 70}}

cautions:
  - kind: altitude
    text: {zh: 城区海拔约3300米，最好先在丽江适应，到达当天别剧烈活动或饮酒。, en: 'The town is at about 3,300 m: acclimatise in Lijiang first, and avoid exertion and alcohol on arrival.'}
  - kind: season
    months: [12, 1, 2]
    text: {zh: 冬季夜里严寒，草甸枯黄，下雪时山路可能封闭。, en: 'Winter nights are bitter, the meadows are brown, and snow can close mountain roads.'}
  - kind: season
    months: [7, 8]
    text: {zh: 雨季峡谷公路易塌方，去虎跳峡、白水台前先查路况。, en: Landslides are common in the rains; check the roads to the gorge and to Baishuitai.}

terminals:
  - id: shangri-la-station
    kind: station
    code: EUM
    name: {zh: 香格里拉站, en: Shangri-La Station}
    point: [27.814, 99.6889]
  - id: diqing-airport
    kind: airport
    code: DIG
    name: {zh: 迪庆香格里拉机场, en: Diqing Shangri-La Airport}
    point: [27.7936, 99.6772]

sights:
  - id: songzanlin
    name: {zh: 松赞林寺, en: Songzanlin Monastery}
    aliases: [噶丹松赞林寺, 松赞林, 归化寺, 拉姆央措湖, Songzanlin, Ganden Sumtseling, Sumtseling Monastery]
    point: [27.852, 99.704]
    hours: "08:00-18:00"
    last_entry: 60
    minutes: [120, 180]
    fame: 5
    tags: [temple, architecture, history, landmark]
    indoor: false
    best: morning
    note: {zh: 云南最大的藏传佛教寺院，从入口坐车进去；台阶多，慢慢走，殿内不能拍照，寺前湖边可看全景。, en: 'Yunnan''s largest Tibetan monastery, a shuttle ride from the gate. Take the steps slowly, and no photographs in the halls; the lake path gives the full view.'}
  - id: pudacuo
    name: {zh: 普达措国家公园, en: Pudacuo National Park}
    aliases: [普达措, 属都湖, 碧塔海, Pudacuo, Potatso, Shudu Lake]
    point: [27.805, 99.91]
    hours: "08:30-17:30"
    last_entry: 150
    ticket: 138
    minutes: [210, 270]
    fame: 5
    tags: [lake, nature, family]
    indoor: false
    best: morning
    note: {zh: 票价含观光车，海拔3500米以上；属都湖栈道平缓，碧塔海一带的开放范围常有变化。, en: 'Above 3,500 m, with the bus included. The Shudu Lake boardwalk is level; how much of Bita Lake is open varies.'}
  - id: dukezong
    name: {zh: 独克宗古城, en: Dukezong Old Town}
    aliases: [独克宗, 月光城, 香格里拉古城, Dukezong]
    point: [27.8106, 99.706]
    hours: "24/7"
    ticket: 0
    minutes: [75, 120]
    fame: 5
    tags: [old_town, history, shopping, touristy]
    indoor: false
    note: {zh: 茶马古道上的老城，2014年大火后大半重建；傍晚广场上有人跳锅庄。, en: 'An old caravan town, much of it rebuilt after a fire in 2014; people dance on the square at dusk.'}
  - id: guishan-park
    name: {zh: 龟山公园, en: Guishan Park}
    aliases: [大转经筒, 吉祥如意幢, 月光广场, Giant Prayer Wheel]
    point: [27.8145, 99.7052]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [temple, viewpoint, night_view]
    indoor: false
    best: evening
    note: {zh: 古城里的小山，巨大的转经筒要多人合力才转得动，夜里亮灯。, en: 'A knoll in the old town, lit at night, with a prayer wheel so large that it takes a crowd to turn.'}
  - id: napahai
    name: {zh: 纳帕海, en: Napa Lake}
    aliases: [依拉草原, 纳帕海依拉草原, Napahai, Yila Grassland]
    point: [27.87, 99.65]
    hours: "08:00-18:00"
    minutes: [90, 150]
    fame: 4
    tags: [lake, nature, viewpoint, family]
    indoor: false
    note: {zh: 夏秋是湖，冬春是草甸，冬天有黑颈鹤；环湖路不收费，马场另收，涨水时部分路段被淹。, en: 'A lake after the rains and a meadow in spring, with black-necked cranes in winter. The ring road is free but can flood; paddocks charge.'}
  - id: tiger-leaping-gorge
    name: {zh: 虎跳峡, en: Tiger Leaping Gorge}
    aliases: [上虎跳, 上虎跳峡, Hutiaoxia]
    point: [27.1922, 100.1141]
    hours: "Apr-Oct 07:30-16:30; Nov-Mar 08:00-16:00"
    ticket: 45
    minutes: [120, 180]
    fame: 5
    tags: [river, nature, viewpoint, strenuous]
    indoor: false
    note: {zh: 这里指上虎跳，到江边要走很多台阶；在去丽江的半路上，适合转场时看。, en: 'This is the upper gorge, with many steps to the river. It lies halfway to Lijiang, so suits the day that you move on.'}
  - id: baishuitai
    name: {zh: 白水台, en: Baishuitai}
    aliases: [White Water Terraces]
    point: [27.503, 100.035]
    hours: "08:00-17:00"
    minutes: [75, 120]
    fame: 4
    tags: [nature, viewpoint]
    indoor: false
    note: {zh: 泉水沉积成的白色台地，是纳西东巴教的圣地；山路单程约两个半小时。, en: 'White spring terraces sacred to the Naxi, about two and a half hours each way by mountain road.'}
  - id: balagezong
    name: {zh: 巴拉格宗, en: Balagezong}
    aliases: [香格里拉大峡谷, 巴拉格宗大峡谷, Shangri-La Grand Canyon]
    point: [28.29, 99.43]
    hours: "09:00-18:00"
    last_entry: 240
    minutes: [300, 360]
    fame: 4
    tags: [mountain, nature, viewpoint]
    indoor: false
    note: {zh: 深谷、崖壁栈道和高处的巴拉村，景区内要坐很久的盘山车，需一整天。, en: 'A deep canyon, cliff walkways and a high village, linked by long, winding bus rides; it takes the whole day.'}
  - id: shika
    name: {zh: 石卡雪山, en: Shika Snow Mountain}
    aliases: [蓝月山谷, Shika]
    point: [27.8, 99.61]
    hours: "08:00-16:10"
    minutes: [150, 210]
    fame: 3
    tags: [mountain, viewpoint]
    indoor: false
    note: {zh: 索道上到约4450米，先适应海拔再去；索道有时长期停运，务必先确认。, en: 'A cableway to about 4,450 m, for the acclimatised only. It has had long closures, so confirm that it runs.'}
  - id: xiaozhongdian
    name: {zh: 小中甸花海, en: Xiaozhongdian Flower Meadows}
    aliases: [小中甸, Xiaozhongdian]
    point: [27.58, 99.79]
    minutes: [40, 75]
    fame: 3
    tags: [nature, viewpoint]
    indoor: false
    months: [5, 6, 7, 9, 10]
    note: {zh: 初夏开杜鹃，秋天狼毒变红；进牧民的草场可能收费。, en: Rhododendrons in early summer and red spurge in autumn; herders may charge for their fields.}
  - id: baiji-temple
    name: {zh: 百鸡寺, en: Baiji Temple}
    aliases: [Hundred Chickens Temple]
    point: [27.81, 99.698]
    ticket: 0
    minutes: [45, 60]
    fame: 2
    tags: [temple, viewpoint]
    indoor: false
    note: {zh: 古城后山上挂满经幡的小寺，可以俯瞰全城。, en: 'A small temple hung with prayer flags, on a hill that overlooks the town.'}
  - id: long-march-museum
    name: {zh: 迪庆红军长征博物馆, en: Diqing Long March Museum}
    aliases: [红军长征博物馆]
    point: [27.8152, 99.706]
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [museum, revolution, history]
    indoor: true
    note: {zh: 在月光广场边，讲1936年红军过中甸的经过；先查闭馆日。, en: 'Beside Moonlight Square, on the Red Army''s passage in 1936; check its closing day.'}
  - id: tianshengqiao
    name: {zh: 天生桥温泉, en: Tianshengqiao Hot Spring}
    aliases: [天生桥地热公园]
    point: [27.8012, 99.8127]
    minutes: [90, 120]
    fame: 2
    tags: [hot_spring]
    indoor: false
    note: {zh: 去普达措路上的温泉；有高原反应时不要泡，去前先问是否营业。, en: 'Hot pools off the Pudacuo road. Do not bathe if the altitude troubles you, and ask first whether they are open.'}
  - id: jinsha-bend
    name: {zh: 金沙江大拐弯, en: Great Bend of the Jinsha}
    aliases: [金沙江大湾, 奔子栏大拐弯]
    point: [28.26, 99.28]
    minutes: [30, 45]
    fame: 3
    tags: [river, viewpoint]
    indoor: false
    note: {zh: 江水绕着一座锥形山转了大半圈，在去德钦的路上，过奔子栏不远。, en: 'The river loops round a conical hill just past Benzilan, on the Deqin road.'}
  - id: dongzhulin
    name: {zh: 东竹林寺, en: Dongzhulin Monastery}
    aliases: [Dhondrupling Monastery]
    point: [28.27, 99.23]
    minutes: [45, 70]
    fame: 2
    tags: [temple, architecture]
    indoor: false
    note: {zh: 山坡上游人很少的格鲁派大寺，可与金沙江的观景台一起看。, en: 'A large, little-visited Gelug monastery, close to the river bend.'}

eateries:
  - id: dukezong-food
    kind: street
    name: {zh: 独克宗古城餐馆, en: Dukezong old town restaurants}
    point: [27.8125, 99.7055]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, tibetan, hotpot, touristy]
    dishes: {zh: 牦牛肉火锅、酥油茶、青稞饼, en: 'Yak hotpot, butter tea, barley cakes'}
  - id: changzheng-food
    kind: street
    name: {zh: 长征大道餐馆, en: Changzheng Avenue restaurants}
    point: [27.825, 99.704]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, yunnan, noodles]
    dishes: {zh: 尼西土鸡、米线、野生菌, en: 'Clay-pot chicken, rice noodles, wild mushrooms'}
  - id: qiaotou-food
    kind: street
    name: {zh: 虎跳峡镇餐馆, en: Eateries in Hutiaoxia town}
    point: [27.182, 100.056]
    meals: [lunch]
    per_head: 45
    tags: [local, yunnan]
    dishes: {zh: 家常炒菜、米线, en: 'Home-style stir-fries, rice noodles'}

areas:
  - id: old-town-area
    name: {zh: 独克宗一带, en: In and around Dukezong}
    aliases: [独克宗, 独克宗古城]
    point: [27.812, 99.7065]
    tags: [central, old_town]
    nightly: {budget: [100, 200], comfort: [260, 500], luxury: [700, 1500]}
    note: {zh: 吃饭方便，离火车站近；选有地暖和供氧的客栈。, en: Close to food and the station; choose an inn with floor heating and oxygen.}
  - id: new-town-area
    name: {zh: 香格里拉新城, en: Shangri-La new town}
    aliases: [长征大道, 坛城广场]
    point: [27.828, 99.705]
    tags: [central]
    nightly: {budget: [90, 170], comfort: [220, 400], luxury: [550, 1100]}
    note: {zh: 酒店多有电梯，车能到门口。, en: 'Hotels with lifts, which a car can reach.'}
  - id: songzanlin-area
    name: {zh: 松赞林一带, en: Around Songzanlin}
    aliases: [松赞林寺, 克纳村]
    point: [27.862, 99.707]
    tags: [quiet]
    nightly: {budget: [140, 250], comfort: [380, 700], luxury: [1200, 2800]}
    note: {zh: 寺旁的村子很安静，餐馆少。, en: 'Quiet villages beside the monastery, with few places to eat.'}

routes:
  - id: shangri-la-1-day
    name: {zh: 香格里拉经典一日, en: Classic Shangri-La in one day}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 大寺与古城, en: The monastery and the old town}
        places: [songzanlin, dukezong, guishan-park]
  - id: shangri-la-2-days
    name: {zh: 香格里拉经典两日, en: Classic Shangri-La in two days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 大寺与古城, en: The monastery and the old town}
        places: [songzanlin, dukezong, guishan-park]
      - theme: {zh: 高原湖泊, en: Upland lakes}
        places: [pudacuo, napahai]
  - id: shangri-la-3-days
    name: {zh: 香格里拉经典三日, en: Classic Shangri-La in three days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 大寺与古城, en: The monastery and the old town}
        places: [songzanlin, dukezong, guishan-park]
      - theme: {zh: 高原湖泊, en: Upland lakes}
        places: [pudacuo, napahai]
      - theme: {zh: 金沙江峡谷, en: The gorge of the upper Yangtze}
        places: [tiger-leaping-gorge, xiaozhongdian]
  - id: shangri-la-4-days
    name: {zh: 香格里拉经典四日, en: Classic Shangri-La in four days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 大寺与古城, en: The monastery and the old town}
        places: [songzanlin, dukezong, guishan-park]
      - theme: {zh: 高原湖泊, en: Upland lakes}
        places: [pudacuo, napahai]
      - theme: {zh: 峡谷里的村庄, en: A village in the canyon}
        places: [balagezong]
      - theme: {zh: 金沙江峡谷, en: The gorge of the upper Yangtze}
        places: [tiger-leaping-gorge, xiaozhongdian]
  - id: shangri-la-family-3-days
    name: {zh: 香格里拉亲子三日, en: Shangri-La with children in three days}
    style: family
    area: old-town-area
    days:
      - theme: {zh: 古城慢步, en: A stroll in the old town}
        places: [dukezong, guishan-park]
      - theme: {zh: 大寺与草原, en: The monastery and the meadows}
        places: [songzanlin, napahai]
      - theme: {zh: 湖边栈道, en: A lakeside boardwalk}
        places: [pudacuo]
  - id: shangri-la-slow-3-days
    name: {zh: 香格里拉慢游三日, en: Slow Shangri-La in three days}
    style: slow
    area: old-town-area
    days:
      - theme: {zh: 古城慢步, en: A stroll in the old town}
        places: [dukezong, guishan-park]
      - theme: {zh: 大寺与草原, en: The monastery and the meadows}
        places: [songzanlin, napahai]
      - theme: {zh: 湖边栈道, en: A lakeside boardwalk}
        places: [pudacuo]
