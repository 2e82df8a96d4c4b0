city: jiaxing
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 运河边的水乡，乌镇看灯，西塘听雨，南湖边吃一只粽子。, en: "Canal country: the lights of Wuzhen, the covered walks of Xitang, and zongzi beside South Lake."}
cautions:
  - kind: crowds
    text: {zh: 假期里乌镇和西塘非常拥挤，景区内的客栈涨价且早早订满。, en: "On public holidays Wuzhen and Xitang are packed, and their inns cost more and fill early."}
  - kind: season
    months: [11]
    text: {zh: 乌镇通常在十一月办世界互联网大会，景区可能关闭数日，先查日期。, en: "Wuzhen usually hosts the World Internet Conference in November and may close for several days, so check the dates."}
usual_days: 2
icons: [wuzhen-west, xitang]
costs: {taxi_start: 11, taxi_start_km: 2.5, taxi_per_km: 2.5, meal: {breakfast: 14, lunch: 35, dinner: 50}}

terminals:
  - id: jiaxing-south-station
    kind: station
    code: EPH
    name: {zh: 嘉兴南站, en: Jiaxing South Station}
    point: [30.6933, 120.7955]
  - id: jiaxing-station
    kind: station
    code: JXH
    name: {zh: 嘉兴站, en: Jiaxing Station}
    point: [30.7665, 120.7595]
  - id: tongxiang-station
    kind: station
    code: TCH
    name: {zh: 桐乡站, en: Tongxiang Station}
    point: [30.5396, 120.5636]
  - id: jiashan-south-station
    kind: station
    code: EAH
    name: {zh: 嘉善南站, en: Jiashan South Station}
    point: [30.7904, 120.9315]

sights:
  - id: wuzhen-west
    name: {zh: 乌镇西栅, en: Wuzhen West Scenic Zone}
    aliases: [乌镇, 西栅, 乌镇西栅景区, 西栅夜游, 木心美术馆, Wuzhen, Xizha]
    point: [30.7500, 120.4850]
    hours: "May 01-Oct 07 09:00-22:30; Oct 08-Apr 30 09:00-22:00"
    ticket: 150
    minutes: [240, 330]
    fame: 5
    tags: [old_town, river, night_view, touristy]
    indoor: false
    note: {zh: 住在乌镇的话，可以留到亮灯；摇橹船和木心美术馆另收费，美术馆周一闭馆。, en: "If you sleep in Wuzhen, stay for the lights. Boats and the Mu Xin Art Museum cost extra, and the museum shuts on Mondays."}
  - id: xitang
    name: {zh: 西塘古镇, en: Xitang Water Town}
    aliases: [西塘, 西塘景区, 烟雨长廊, 石皮弄, 送子来凤桥, Xitang]
    point: [30.9420, 120.8845]
    hours: "24/7"
    ticket: 95
    minutes: [180, 270]
    fame: 5
    tags: [old_town, river, night_view, touristy]
    indoor: false
    note: {zh: 沿河廊棚下雨也好走；镇里的小展馆傍晚关门。, en: "Covered walks line the canals, so rain matters little. The small museums shut by evening."}
  - id: nanhu
    name: {zh: 嘉兴南湖, en: Jiaxing South Lake}
    aliases: [南湖, 南湖景区, 南湖红船, 烟雨楼, Nanhu, South Lake, Red Boat]
    point: [30.7565, 120.7570]
    hours: "08:00-17:00"
    ticket: 20
    minutes: [80, 120]
    fame: 5
    tags: [lake, revolution, history, landmark]
    indoor: false
    booking: {required: false}
    note: {zh: 湖岸免费，票价是上湖心岛的渡船；红船和烟雨楼都在岛上。, en: "The shore is free. The price is for the boat to the island, with its Red Boat and Misty Rain Tower."}
  - id: wuzhen-east
    name: {zh: 乌镇东栅, en: Wuzhen East Scenic Zone}
    aliases: [东栅, 茅盾故居, 江南百床馆, Dongzha]
    point: [30.7427, 120.4925]
    hours: "May-Sep 07:00-18:00; Oct-Apr 07:00-17:30"
    ticket: 110
    minutes: [100, 150]
    fame: 4
    tags: [old_town, river, history]
    indoor: false
    best: morning
    note: {zh: 仍有居民生活，赶在旅行团之前去；与西栅有当日联票。, en: People still live here; go before the tour groups. A same-day ticket covers both zones.}
  - id: yuehe
    name: {zh: 月河历史街区, en: Yuehe Historic Quarter}
    aliases: [月河, 月河老街, 月河古街, Yuehe]
    point: [30.7745, 120.7455]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [old_street, river, night_view]
    indoor: false
    note: {zh: 运河边的老街，粽子店多，晚上亮灯。, en: "Canal-side lanes full of zongzi shops, lit in the evening."}
  - id: nanhu-memorial
    name: {zh: 南湖革命纪念馆, en: Nanhu Revolutionary Memorial Hall}
    aliases: [南湖纪念馆]
    point: [30.7480, 120.7600]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [memorial, revolution, museum]
    indoor: true
    last_entry: 30
    booking: {required: false}
    note: {zh: 在南湖南岸，讲中共一大和建党的经过。, en: "On the south shore, it tells of the Communist Party's founding in 1921."}
  - id: nanxun
    name: {zh: 南浔古镇, en: Nanxun Water Town}
    aliases: [南浔, 小莲庄, 百间楼, Nanxun]
    point: [30.8700, 120.4260]
    minutes: [150, 240]
    fame: 4
    tags: [old_town, river, garden, architecture]
    indoor: false
    note: {zh: 属湖州，离乌镇约半小时车程；街区免费，宅园另售票。, en: "In Huzhou, about half an hour from Wuzhen. The streets are free and the mansions are ticketed."}
  - id: yanguan
    name: {zh: 盐官观潮胜地公园, en: Yanguan Tidal Bore Park}
    aliases: [盐官, 盐官古镇, 盐官古城, 海宁潮, 观潮胜地公园, Yanguan]
    point: [30.4030, 120.5450]
    hours: "08:00-16:30"
    minutes: [90, 180]
    fame: 4
    tags: [river, nature, history]
    indoor: false
    note: {zh: 潮水每天到的时间不同，农历初一、十五后几天较大，先查潮汐表，不要下堤。, en: The bore comes at a different hour each day and is highest just after new and full moon. Check the tide table and stay off the foreshore.}
  - id: zicheng
    name: {zh: 嘉兴子城遗址公园, en: Zicheng Heritage Park}
    aliases: [嘉兴子城, 子城遗址公园, Zicheng]
    point: [30.7635, 120.7500]
    ticket: 0
    minutes: [35, 55]
    fame: 3
    tags: [history, park, architecture]
    indoor: false
    note: {zh: 旧府衙的城门和遗址，步行可到天主教堂。, en: "The gate and remains of the old prefectural seat, a walk from the cathedral."}
  - id: jiaxing-cathedral
    name: {zh: 嘉兴天主教堂, en: Jiaxing Cathedral}
    aliases: [圣母显灵堂]
    point: [30.7615, 120.7485]
    hours: "08:00-17:00"
    ticket: 0
    minutes: [20, 35]
    fame: 3
    tags: [architecture, history]
    indoor: false
    note: {zh: 民国年间的双塔教堂，在子城西南。, en: "A twin-towered church of the Republican years, south-west of Zicheng."}
  - id: jiaxing-museum
    name: {zh: 嘉兴博物馆, en: Jiaxing Museum}
    aliases: [嘉兴市博物馆]
    point: [30.7505, 120.7640]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [museum, history, family]
    indoor: true
    last_entry: 60
    note: {zh: 在南湖东南，可以看马家浜文化的出土器物。, en: "South-east of the lake, with finds from the Neolithic Majiabang culture."}
  - id: nanhu-tiandi
    name: {zh: 南湖天地, en: Nanhu Tiandi}
    aliases: [嘉兴南湖天地]
    point: [30.7595, 120.7605]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [shopping, lake, night_view]
    indoor: false
    note: {zh: 湖边的商业街区，游完南湖正好吃饭。, en: "Shops and restaurants on the shore, handy after the lake."}
  - id: meiwan-street
    name: {zh: 梅湾街, en: Meiwan Street}
    aliases: [梅湾街历史街区, 金九避难处]
    point: [30.7570, 120.7460]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [old_street, history]
    indoor: false
    note: {zh: 有朱生豪故居和金九避难处，比月河清静。, en: "Quieter than Yuehe, with the house where the Korean leader Kim Gu hid."}
  - id: fanli-lake
    name: {zh: 范蠡湖公园, en: Fanli Lake Park}
    aliases: [范蠡湖, 西施妆台]
    point: [30.7575, 120.7410]
    ticket: 0
    minutes: [25, 40]
    fame: 2
    tags: [garden, lake]
    indoor: false
    note: {zh: 传说与范蠡、西施有关的小园子。, en: A small garden tied by legend to Fan Li and Xi Shi.}
  - id: wuzhen-south
    name: {zh: 乌镇南栅, en: Wuzhen Nanzha Old Street}
    aliases: [南栅, 南栅老街, Nanzha]
    point: [30.7355, 120.4875]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 2
    tags: [old_street, river]
    indoor: false
    note: {zh: 没有整修过的老街，早上有茶馆和集市。, en: "An unrestored street, with teahouses and a market in the morning."}
  - id: wucun
    name: {zh: 乌村, en: Wucun Village}
    aliases: [乌镇乌村, Wucun]
    point: [30.7570, 120.4790]
    minutes: [120, 210]
    fame: 2
    tags: [family, nature]
    indoor: false
    note: {zh: 西栅旁的田园度假村，多按套餐售票，开放日先查。, en: "A farm resort beside the west zone, mostly sold as packages. Check its opening days."}
  - id: puyuan
    name: {zh: 濮院时尚古镇, en: Puyuan Fashion Town}
    aliases: [濮院, 濮院古镇, Puyuan]
    point: [30.6560, 120.6400]
    minutes: [150, 240]
    fame: 3
    tags: [old_town, river, night_view]
    indoor: false
    note: {zh: 近年重建的水乡景区，在市区和乌镇之间。, en: A recently rebuilt water town between the city and Wuzhen.}
  - id: meihuazhou
    name: {zh: 梅花洲, en: Meihuazhou}
    aliases: [梅花洲景区]
    point: [30.6650, 120.8450]
    hours: "08:00-17:00"
    minutes: [90, 140]
    fame: 3
    tags: [old_town, temple, garden]
    indoor: false
    note: {zh: 石佛寺前有两棵古银杏，深秋最好看。, en: "Two ancient ginkgoes stand by Shifo Temple, at their best in late autumn."}
  - id: nanbei-lake
    name: {zh: 南北湖, en: Nanbei Lake}
    aliases: [南北湖风景区, Nanbeihu]
    point: [30.3900, 120.8600]
    hours: "08:00-17:00"
    minutes: [150, 240]
    fame: 3
    tags: [lake, mountain, nature]
    indoor: false
    note: {zh: 杭州湾边的山和湖，景点分散，有车更方便。, en: "Hills and a lake beside Hangzhou Bay, spread out and easier with a car."}
  - id: qiyuan
    name: {zh: 海盐绮园, en: Qiyuan Garden in Haiyan}
    aliases: [绮园, 绮园景区]
    point: [30.5216, 120.9440]
    hours: "09:00-17:00"
    minutes: [60, 90]
    fame: 3
    tags: [garden, history]
    indoor: false
    note: {zh: 清代私家园林，古树多，游客少。, en: A Qing family garden with old trees and few visitors.}
  - id: nanguanxiang
    name: {zh: 南关厢历史街区, en: Nanguanxiang}
    aliases: [南关厢]
    point: [30.5228, 120.6845]
    hours: "24/7"
    ticket: 0
    minutes: [45, 70]
    fame: 2
    tags: [old_street, river]
    indoor: false
    note: {zh: 海宁城里的沿河老街，可以看硖石灯彩。, en: "A canal street in Haining, where the local pierced lanterns are shown."}
  - id: xu-zhimo-house
    name: {zh: 徐志摩旧居, en: Xu Zhimo House}
    aliases: [徐志摩故居]
    point: [30.5330, 120.6810]
    minutes: [35, 55]
    fame: 2
    tags: [history, architecture, memorial]
    indoor: true
    note: {zh: 诗人在海宁住过的小洋楼，离南关厢不远。, en: "The poet's villa in Haining, not far from Nanguanxiang."}
  - id: mo-manor
    name: {zh: 莫氏庄园, en: Mo Family Manor}
    aliases: [平湖莫氏庄园]
    point: [30.6990, 121.0150]
    minutes: [50, 80]
    fame: 2
    tags: [architecture, history, museum]
    indoor: false
    note: {zh: 平湖城里保存完整的清末宅院。, en: A well-kept late Qing mansion in Pinghu.}
  - id: aficion-chocolate
    name: {zh: 歌斐颂巧克力小镇, en: Aficion Chocolate Town}
    aliases: [歌斐颂, 嘉善巧克力小镇]
    point: [30.7891, 120.9853]
    hours: "09:00-16:30"
    minutes: [100, 160]
    fame: 2
    tags: [family, theme_park]
    indoor: true
    note: {zh: 可以看生产线，动手做巧克力另收费。, en: Watch the production line; making your own costs extra.}

eateries:
  - id: ziye-road-food
    kind: street
    name: {zh: 乌镇子夜路餐馆, en: Ziye Road restaurants in Wuzhen}
    point: [30.7400, 120.4890]
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, home_style, jiangnan]
    dishes: {zh: 红烧羊肉、酱鸭、白水鱼, en: "Red-braised mutton, soy duck, whitefish"}
  - id: xitang-food
    kind: street
    name: {zh: 西塘塘东街小吃, en: Tangdong Street snacks in Xitang}
    aliases: [西塘小吃]
    point: [30.9465, 120.8885]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks, jiangnan]
    dishes: {zh: 芡实糕、荷叶粉蒸肉、小馄饨, en: "Foxnut cakes, pork steamed in lotus leaf, wontons"}
  - id: qianji-tofu
    kind: restaurant
    name: {zh: 钱氏豆腐花（西塘）, en: "Qian's Tofu Pudding (Xitang)"}
    aliases: [钱氏豆腐花]
    point: [30.9462, 120.8880]
    meals: [breakfast, lunch]
    per_head: 20
    tags: [local, snacks]
    dishes: {zh: 豆腐花, en: Tofu pudding}
  - id: yuehe-food
    kind: street
    name: {zh: 月河小吃街, en: Yuehe snack lanes}
    aliases: [月河小吃]
    point: [30.7745, 120.7460]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, jiangnan]
    dishes: {zh: 粽子、烧卖、南湖菱, en: "Zongzi, shaomai, water caltrops"}
  - id: wufangzhai
    kind: restaurant
    name: {zh: 五芳斋（建国路总店）, en: Wufangzhai (Jianguo Road)}
    aliases: [五芳斋, Wufangzhai]
    point: [30.7680, 120.7490]
    meals: [breakfast, lunch, dinner]
    per_head: 30
    tags: [local, snacks, jiangnan]
    dishes: {zh: 鲜肉粽、蛋黄肉粽、馄饨, en: "Pork zongzi, salted yolk zongzi, wontons"}
  - id: nanhu-tiandi-food
    kind: street
    name: {zh: 南湖天地餐厅, en: Nanhu Tiandi restaurants}
    point: [30.7595, 120.7605]
    meals: [lunch, dinner]
    per_head: 95
    tags: [local, western, jiangnan]
    dishes: {zh: 江浙菜、西餐, en: "Jiangnan cooking, Western food"}
  - id: nanxun-food
    kind: street
    name: {zh: 南浔古镇小吃, en: Nanxun old town snacks}
    point: [30.8720, 120.4270]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, noodles, snacks, jiangnan]
    dishes: {zh: 双浇面、浔蹄、桔红糕, en: "Two-topping noodles, braised pork knuckle, orange rice sweets"}
  - id: nanguanxiang-food
    kind: street
    name: {zh: 南关厢小吃, en: Nanguanxiang snacks}
    point: [30.5228, 120.6845]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, jiangnan]
    dishes: {zh: 宴球、缸肉, en: "Fish balls in pork rind, crock-braised pork"}

areas:
  - id: wuzhen-area
    name: {zh: 乌镇, en: Wuzhen}
    aliases: [西栅, 乌镇西栅, Xizha]
    point: [30.7470, 120.4870]
    tags: [old_town, riverside]
    nightly: {budget: [140, 260], comfort: [350, 700], luxury: [900, 2000]}
    note: {zh: 看完夜景不用赶路；西栅里面的客栈比镇上贵，要早订。, en: "No ride home after the lights. Inns inside the west zone cost more than those in town, and fill early."}
  - id: nanhu-area
    name: {zh: 南湖·月河, en: South Lake and Yuehe}
    aliases: [南湖, 月河, 嘉兴市区]
    point: [30.7670, 120.7520]
    tags: [central, lakeside]
    nightly: {budget: [130, 220], comfort: [260, 450], luxury: [550, 1000]}
    note: {zh: 在乌镇和西塘之间，离嘉兴站近。, en: "Between Wuzhen and Xitang, and close to Jiaxing Station."}
  - id: xitang-area
    name: {zh: 西塘, en: Xitang}
    aliases: [西塘古镇]
    point: [30.9450, 120.8870]
    tags: [old_town, riverside, nightlife]
    nightly: {budget: [120, 220], comfort: [280, 520], luxury: [650, 1400]}
    note: {zh: 临河客栈多，靠近酒吧街的房间较吵。, en: Many inns face the canals; rooms near the bars are noisy.}

routes:
  - id: jiaxing-1-day
    name: {zh: 乌镇一日, en: Wuzhen in a day}
    style: classic
    area: wuzhen-area
    days:
      - theme: {zh: 乌镇水乡, en: The canals of Wuzhen}
        places: [wuzhen-west, wuzhen-east]
  - id: jiaxing-2-days
    name: {zh: 乌镇西塘两日, en: Wuzhen and Xitang in two days}
    style: classic
    area: wuzhen-area
    days:
      - theme: {zh: 乌镇水乡, en: The canals of Wuzhen}
        places: [wuzhen-west, wuzhen-east]
      - theme: {zh: 西塘廊棚, en: The covered walks of Xitang}
        places: [xitang]
  - id: jiaxing-3-days
    name: {zh: 嘉兴经典三日, en: Classic Jiaxing in three days}
    style: classic
    area: nanhu-area
    days:
      - theme: {zh: 南湖与老城, en: South Lake and the old city}
        places: [nanhu, nanhu-memorial, yuehe, zicheng]
      - theme: {zh: 乌镇水乡, en: The canals of Wuzhen}
        places: [wuzhen-west, wuzhen-east]
      - theme: {zh: 西塘廊棚, en: The covered walks of Xitang}
        places: [xitang]
  - id: jiaxing-4-days
    name: {zh: 嘉兴经典四日, en: Classic Jiaxing in four days}
    style: classic
    area: nanhu-area
    days:
      - theme: {zh: 南湖与老城, en: South Lake and the old city}
        places: [nanhu, nanhu-memorial, yuehe, zicheng]
      - theme: {zh: 乌镇水乡, en: The canals of Wuzhen}
        places: [wuzhen-west, wuzhen-east]
      - theme: {zh: 海宁观潮, en: Haining and its tide}
        places: [yanguan, nanguanxiang, xu-zhimo-house]
      - theme: {zh: 西塘廊棚, en: The covered walks of Xitang}
        places: [xitang]
  - id: jiaxing-family-3-days
    name: {zh: 嘉兴亲子三日, en: Jiaxing with children in three days}
    style: family
    area: nanhu-area
    days:
      - theme: {zh: 南湖坐船, en: A boat on South Lake}
        places: [nanhu, jiaxing-museum, yuehe]
      - theme: {zh: 西栅灯影, en: Wuzhen by lamplight}
        places: [wuzhen-west]
      - theme: {zh: 古镇与巧克力, en: Canals and chocolate}
        places: [xitang, aficion-chocolate]
  - id: jiaxing-slow-3-days
    name: {zh: 水乡慢游三日, en: The water towns at an easy pace in three days}
    style: slow
    area: wuzhen-area
    days:
      - theme: {zh: 西栅灯影, en: Wuzhen by lamplight}
        places: [wuzhen-west]
      - theme: {zh: 乌镇老街, en: The old streets of Wuzhen}
        places: [wuzhen-east, wuzhen-south]
      - theme: {zh: 西塘廊棚, en: The covered walks of Xitang}
        places: [xitang]
