city: yangshuo
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 漓江和遇龙河之间的峰林小城，适合坐竹筏、骑车；高铁站在兴坪，到县城约一小时。, en: 'A small town among karst peaks between the Li and Yulong rivers, made for rafts and bicycles. Its station is near Xingping, about an hour away.'}
cautions:
  - kind: season
    months: [5, 6, 7]
    text: {zh: 五到七月多暴雨，涨水时游船和竹筏停航。, en: Heavy rain from May to July can stop the boats and rafts.}
  - kind: crowds
    text: {zh: 长假进城道路拥堵，竹筏票很快售罄。, en: On long holidays the roads jam and raft tickets go fast.}
usual_days: 3
icons: [yulong-river, xingping]
costs: {taxi_start: 9, taxi_start_km: 2, taxi_per_km: 2, meal: {breakfast: 10, lunch: 35, dinner: 60}}

terminals:
  - id: yangshuo-station
    kind: station
    code: YCZ
    name: {zh: 阳朔站, en: Yangshuo Station}
    point: [24.9636, 110.5634]
  - id: guilin-station
    kind: station
    code: GLZ
    name: {zh: 桂林站, en: Guilin Station}
    point: [25.2643, 110.2772]
  - id: guilin-north
    kind: station
    code: GBZ
    name: {zh: 桂林北站, en: Guilin North Station}
    point: [25.3315, 110.2982]
  - id: guilin-west
    kind: station
    code: GEZ
    name: {zh: 桂林西站, en: Guilin West Station}
    point: [25.3574, 110.2625]
  - id: liangjiang-airport
    kind: airport
    code: KWL
    name: {zh: 桂林两江国际机场, en: Guilin Liangjiang International Airport}
    point: [25.2181, 110.0392]

sights:
  - id: yulong-river
    name: {zh: 遇龙河, en: Yulong River}
    aliases: [遇龙河漂流, 遇龙河竹筏, Yulong River rafting]
    point: [24.779, 110.432]
    hours: "08:00-16:30"
    minutes: [100, 150]
    fame: 5
    tags: [river, nature, cruise]
    indoor: false
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note: {zh: 人工撑的竹筏按两人一筏卖，各河段价格不同；幼儿、高龄老人和孕妇不能上筏，可以沿河散步或骑车。, en: 'Poled rafts are sold for two, priced by the stretch. Small children, the very old and pregnant women may not board, but the riverside path is open to all.'}
  - id: xingping
    name: {zh: 兴坪古镇, en: Xingping Old Town}
    aliases: [兴坪, 黄布倒影, 20元人民币背景, Xingping]
    point: [24.92, 110.527]
    hours: "08:00-19:00"
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [old_town, river, viewpoint]
    indoor: false
    note: {zh: 沿江往上游走，就是20元人民币背面的山水；排筏另买票。, en: The view on the ¥20 note is a short walk upstream. Rafts are ticketed.}
  - id: west-street
    name: {zh: 阳朔西街, en: Yangshuo West Street}
    aliases: [西街, West Street]
    point: [24.7782, 110.4896]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [old_street, shopping, touristy]
    indoor: false
    note: {zh: 从县城通到江边的老街，天黑后酒吧很吵；啤酒鱼按斤计价，先问清。, en: 'The old street down to the river, loud with bars after dark. Beer fish is sold by weight, so ask first.'}
  - id: li-river
    name: {zh: 漓江游船, en: Li River Cruise}
    aliases: [漓江, 游漓江, 漓江风景区, 九马画山, Li River, Lijiang River]
    point: [24.78, 110.493]
    hours: "09:30-16:00"
    last_entry: 240
    ticket: 215
    minutes: [240, 270]
    fame: 4
    tags: [cruise, river, nature, landmark]
    indoor: false
    best: morning
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note: {zh: 上午从磨盘山码头开船，约四小时后在阳朔下船，不返航；地图位置是下船处，别去那里登船。票价是三星船，四星船更贵，从竹江码头走。枯水期可能缩短航程。, en: 'Boats leave Mopanshan pier in the morning and end in Yangshuo about four hours on; they do not bring you back. The map point is the landing, so do not go there to board. This is the three-star fare; dearer boats use Zhujiang pier. Low water can shorten the trip.'}
  - id: ten-mile-gallery
    name: {zh: 十里画廊, en: Ten-Mile Gallery}
    aliases: [阳朔十里画廊, 工农桥]
    point: [24.742, 110.488]
    hours: "07:00-19:00"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [nature, viewpoint, family]
    indoor: false
    note: {zh: 县城往南的峰林公路，适合骑车；沿途景点各自收费，旺季限行。, en: 'A road south of Yangshuo that is best cycled. Its sights charge separately, and cars are restricted in high season.'}
  - id: xianggong-hill
    name: {zh: 相公山, en: Xianggong Hill}
    aliases: [Xianggong Mountain]
    point: [24.933, 110.49]
    hours: "06:00-18:00"
    ticket: 60
    minutes: [50, 75]
    fame: 4
    tags: [viewpoint, mountain, river, strenuous]
    indoor: false
    best: morning
    note: {zh: 爬约二十分钟台阶俯瞰漓江大弯；在兴坪对岸，开车要绕路。, en: 'Twenty minutes of steps lead to a view of the river''s bend. It is across the water from Xingping, a long way round by road.'}
  - id: impression-liu-sanjie
    name: {zh: 印象刘三姐, en: Impression Liu Sanjie}
    aliases: [刘三姐演出, Impression Sanjie Liu]
    point: [24.767, 110.504]
    hours: "19:30-22:30"
    minutes: [70, 80]
    fame: 4
    tags: [show, night_view, touristy]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 以江面和山峰为舞台的露天演出，以票面场次为准；涨水时和深冬可能停演。, en: An open-air show on the river; go by the time on your ticket. It may stop in floods and in midwinter.}
  - id: silver-cave
    name: {zh: 银子岩, en: Silver Cave}
    aliases: [Yinziyan]
    point: [24.653, 110.445]
    hours: "09:00-17:30"
    ticket: 65
    minutes: [80, 110]
    fame: 4
    tags: [nature, family, touristy]
    indoor: true
    note: {zh: 洞内单向步行约两公里，节假日人挤人。, en: 'A one-way walk of about 2 km underground, slow going on holidays.'}
  - id: ruyi-peak
    name: {zh: 如意峰, en: Ruyi Peak}
    aliases: [如意峰索道]
    point: [24.69, 110.425]
    minutes: [120, 150]
    fame: 3
    tags: [mountain, viewpoint]
    indoor: false
    booking: {required: false}
    note: {zh: 坐索道上山，走吊桥和玻璃栈道看峰林。, en: 'A cableway, a rope bridge and glass walkways above the karst.'}
  - id: moon-hill
    name: {zh: 月亮山, en: Moon Hill}
    point: [24.724, 110.472]
    minutes: [45, 80]
    fame: 3
    tags: [mountain, viewpoint]
    indoor: false
    note: {zh: 山顶有天然石拱，路边就能看到；想登山先查步道是否开放。, en: A natural arch that shows from the road. Check that the path is open if you mean to climb.}
  - id: big-banyan
    name: {zh: 大榕树, en: Big Banyan Tree}
    aliases: [大榕树景区]
    point: [24.735, 110.485]
    hours: "08:00-17:30"
    ticket: 20
    minutes: [30, 45]
    fame: 3
    tags: [nature, family, touristy]
    indoor: false
    note: {zh: 河边的千年古榕，电影《刘三姐》在这里取景。, en: 'An ancient riverside banyan, famous from the film Liu Sanjie.'}
  - id: shangri-la-park
    name: {zh: 世外桃源, en: Shangri-La Park}
    aliases: [阳朔世外桃源]
    point: [24.874, 110.39]
    hours: "08:00-17:30"
    minutes: [70, 100]
    fame: 3
    tags: [lake, cruise, family, touristy]
    indoor: false
    note: {zh: 坐小船穿过田园和山洞，就在桂林到阳朔的公路旁。, en: 'A short boat ride past fields and through a cave, beside the road to Yangshuo.'}
  - id: yangdi-raft
    name: {zh: 杨堤竹筏, en: Yangdi Raft Ride}
    aliases: [杨堤, 杨堤码头, 漓江竹筏, Yangdi]
    point: [24.9944, 110.4488]
    hours: "08:00-16:00"
    minutes: [90, 130]
    fame: 4
    tags: [cruise, river, nature]
    indoor: false
    booking: {required: false}
    note: {zh: 机动筏走漓江最好的一段，多为单程，先问清下船点；有年龄和身高限制，涨水停航。, en: 'Motor rafts run the river''s finest stretch, mostly one way, so ask where you land. Age and height limits apply, and high water stops them.'}
  - id: fuli-bridge
    name: {zh: 富里桥, en: Fuli Bridge}
    point: [24.827, 110.387]
    ticket: 0
    minutes: [25, 45]
    fame: 3
    tags: [river, history, viewpoint]
    indoor: false
    note: {zh: 遇龙河上游的单孔古石桥，倒影合成一个圆。, en: An old stone arch on the upper Yulong that makes a circle with its reflection.}
  - id: yulong-bridge
    name: {zh: 遇龙桥, en: Yulong Bridge}
    aliases: [Dragon Bridge]
    point: [24.817, 110.395]
    hours: "24/7"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [river, history]
    indoor: false
    note: {zh: 明代石拱桥，桥顶能看竹筏经过。, en: A Ming stone arch from which to watch the rafts.}
  - id: jiuxian
    name: {zh: 旧县村, en: Jiuxian Village}
    aliases: [旧县, 旧县古村, Jiuxian]
    point: [24.783, 110.428]
    hours: "08:00-19:00"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 河边的青砖老宅，骑车时顺路停。, en: 'Old brick houses by the river, an easy stop on a bicycle.'}
  - id: romance-park
    name: {zh: 桂林千古情, en: Guilin Romance Park}
    aliases: [千古情, 阳朔千古情]
    point: [24.768, 110.464]
    minutes: [120, 180]
    fame: 4
    tags: [show, theme_park, family, touristy]
    indoor: true
    booking: {required: false}
    note: {zh: 主题园区加一场室内歌舞，场次多在下午和晚上，以票面为准。, en: 'A theme park around an indoor show, mostly in the afternoon and evening; go by your ticket.'}
  - id: yangshuo-park
    name: {zh: 阳朔公园, en: Yangshuo Park}
    point: [24.7785, 110.485]
    hours: "07:00-19:00"
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [park, viewpoint]
    indoor: false
    note: {zh: 县城里的小公园，山上亭子能看街景。, en: A small town park with hillside pavilions.}
  - id: fuli-town
    name: {zh: 福利古镇, en: Fuli Old Town}
    aliases: [福利镇]
    point: [24.783, 110.557]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [50, 80]
    fame: 2
    tags: [old_town, art]
    indoor: false
    note: {zh: 以手绘纸扇出名的江边小镇。, en: A river town known for painted paper fans.}
  - id: julong-cave
    name: {zh: 聚龙潭, en: Assembling Dragon Cave}
    aliases: [Julong Cave]
    point: [24.7296, 110.4781]
    hours: "08:00-17:00"
    minutes: [50, 75]
    fame: 2
    tags: [nature, family, touristy]
    indoor: true
    note: {zh: 十里画廊边的溶洞，有一段坐船。, en: 'A show cave beside the gallery road, partly seen by boat.'}
  - id: gold-water-cave
    name: {zh: 金水岩, en: Gold Water Cave}
    point: [24.725, 110.476]
    hours: "08:30-18:00"
    minutes: [90, 130]
    fame: 2
    tags: [nature, touristy]
    indoor: true
    note: {zh: 洞里可以泡泥浴，自带泳衣。, en: A cave with mud baths; bring a swimsuit.}

eateries:
  - id: west-street-food
    kind: street
    name: {zh: 西街餐馆, en: West Street restaurants}
    point: [24.778, 110.49]
    hours: "10:00-24:00"
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, western, touristy]
    dishes: {zh: 啤酒鱼、田螺酿, en: 'Beer fish, stuffed snails'}
  - id: dashifu
    kind: restaurant
    name: {zh: 大师傅啤酒鱼（阳朔）, en: Dashifu Beer Fish (Yangshuo)}
    aliases: [大师傅啤酒鱼]
    point: [24.777, 110.488]
    meals: [lunch, dinner]
    per_head: 95
    tags: [local]
    dishes: {zh: 啤酒鱼、竹筒鸡, en: 'Beer fish, chicken in bamboo'}
  - id: yulong-food
    kind: street
    name: {zh: 遇龙河农家菜, en: Yulong River farmhouse kitchens}
    point: [24.78, 110.433]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, farmhouse]
    dishes: {zh: 土鸡、酿豆腐, en: 'Farm chicken, stuffed tofu'}
  - id: xingping-food
    kind: street
    name: {zh: 兴坪老街餐馆, en: Xingping old street eateries}
    point: [24.9198, 110.5275]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks]
    dishes: {zh: 漓江虾、松花糖, en: 'River shrimp, puffed rice sweets'}
  - id: gaotian-food
    kind: street
    name: {zh: 月亮山下农家菜, en: Farmhouse kitchens below Moon Hill}
    point: [24.727, 110.477]
    meals: [lunch]
    per_head: 55
    tags: [local, farmhouse]
    dishes: {zh: 啤酒鱼、南瓜花酿, en: 'Beer fish, stuffed pumpkin flowers'}
  - id: shouzi
    kind: restaurant
    name: {zh: 瘦子桂林米粉, en: Shouzi Rice Noodles}
    point: [24.7775, 110.4875]
    meals: [breakfast, lunch]
    per_head: 15
    tags: [local, noodles]
    dishes: {zh: 卤菜粉, en: Rice noodles in gravy}
  - id: xiedajie
    kind: restaurant
    name: {zh: 谢大姐啤酒鱼, en: Sister Xie's Beer Fish}
    point: [24.777, 110.49]
    meals: [lunch, dinner]
    per_head: 85
    tags: [local]
    dishes: {zh: 啤酒鱼、田螺酿, en: 'Beer fish, stuffed snails'}
  - id: baisha-food
    kind: street
    name: {zh: 白沙镇餐馆, en: Baisha town eateries}
    point: [24.817, 110.416]
    meals: [lunch]
    per_head: 40
    tags: [local, home_style]
    dishes: {zh: 米粉、家常菜, en: 'Rice noodles, home-style dishes'}
  - id: yangdi-food
    kind: street
    name: {zh: 杨堤码头农家菜, en: Farmhouse kitchens at Yangdi pier}
    point: [24.994, 110.448]
    meals: [lunch]
    per_head: 55
    tags: [local, farmhouse]
    dishes: {zh: 河鱼、土鸡, en: 'River fish, farm chicken'}

areas:
  - id: west-street-area
    name: {zh: 阳朔西街一带, en: 'Around West Street, Yangshuo'}
    aliases: [西街, 阳朔县城, West Street]
    point: [24.777, 110.488]
    tags: [nightlife, riverside]
    nightly: {budget: [100, 200], comfort: [250, 500], luxury: [700, 1600]}
    note: {zh: 吃饭租车方便，选离酒吧远的房间；到桂林约一个半小时。, en: Handy for meals and bicycles; take a room away from the bars. Guilin is about 90 minutes off.}
  - id: yulong-area
    name: {zh: 遇龙河沿岸, en: Along the Yulong River}
    aliases: [遇龙河, Yulong River]
    point: [24.77, 110.445]
    tags: [quiet, riverside]
    nightly: {budget: [150, 280], comfort: [380, 750], luxury: [1000, 2500]}
    note: {zh: 田野里的民宿，出门要骑车或叫车。, en: 'Guesthouses among the fields, where you need a bicycle or a taxi.'}
  - id: xingping-area
    name: {zh: 兴坪一带, en: In and around Xingping}
    aliases: [兴坪, Xingping]
    point: [24.92, 110.528]
    tags: [old_town, riverside, quiet]
    nightly: {budget: [90, 170], comfort: [220, 450], luxury: [650, 1400]}
    note: {zh: 离阳朔站比县城近得多，清早江边人少。, en: 'Much nearer the station than the county town, with a quiet riverbank at dawn.'}

routes:
  - id: yangshuo-1-day
    name: {zh: 阳朔经典一日, en: Classic Yangshuo in one day}
    style: classic
    area: west-street-area
    days:
      - theme: {zh: 遇龙河与西街, en: The Yulong River and West Street}
        places: [yulong-river, west-street, ten-mile-gallery, big-banyan]
  - id: yangshuo-2-days
    name: {zh: 阳朔经典两日, en: Classic Yangshuo in two days}
    style: classic
    area: west-street-area
    days:
      - theme: {zh: 遇龙河与西街, en: The Yulong River and West Street}
        places: [yulong-river, west-street, ten-mile-gallery, big-banyan]
      - theme: {zh: 漓江边的兴坪, en: Xingping on the Li River}
        places: [xingping, impression-liu-sanjie]
  - id: yangshuo-3-days
    name: {zh: 阳朔经典三日, en: Classic Yangshuo in three days}
    style: classic
    area: west-street-area
    days:
      - theme: {zh: 遇龙河与西街, en: The Yulong River and West Street}
        places: [yulong-river, west-street, ten-mile-gallery, big-banyan]
      - theme: {zh: 漓江边的兴坪, en: Xingping on the Li River}
        places: [xingping, impression-liu-sanjie]
      - theme: {zh: 溶洞与峰林, en: A cave and the peaks}
        places: [silver-cave, ruyi-peak, moon-hill]
  - id: yangshuo-4-days
    name: {zh: 阳朔经典四日, en: Classic Yangshuo in four days}
    style: classic
    area: west-street-area
    days:
      - theme: {zh: 遇龙河与西街, en: The Yulong River and West Street}
        places: [yulong-river, west-street, ten-mile-gallery, big-banyan]
      - theme: {zh: 漓江边的兴坪, en: Xingping on the Li River}
        places: [xingping, impression-liu-sanjie]
      - theme: {zh: 溶洞与峰林, en: A cave and the peaks}
        places: [silver-cave, ruyi-peak, moon-hill]
      - theme: {zh: 漓江西岸, en: The Li River's west bank}
        places: [xianggong-hill, yangdi-raft]
  - id: yangshuo-5-days
    name: {zh: 阳朔经典五日, en: Classic Yangshuo in five days}
    style: classic
    area: west-street-area
    days:
      - theme: {zh: 遇龙河与西街, en: The Yulong River and West Street}
        places: [yulong-river, west-street, ten-mile-gallery, big-banyan]
      - theme: {zh: 漓江边的兴坪, en: Xingping on the Li River}
        places: [xingping, impression-liu-sanjie]
      - theme: {zh: 溶洞与峰林, en: A cave and the peaks}
        places: [silver-cave, ruyi-peak, moon-hill]
      - theme: {zh: 漓江西岸, en: The Li River's west bank}
        places: [xianggong-hill, yangdi-raft]
      - theme: {zh: 古桥与田园, en: Old bridges and fields}
        places: [shangri-la-park, fuli-bridge, yulong-bridge, jiuxian]
  - id: yangshuo-family-3-days
    name: {zh: 阳朔亲子三日, en: Yangshuo with children in three days}
    style: family
    area: west-street-area
    days:
      - theme: {zh: 河边与西街, en: The riverside and West Street}
        places: [yulong-river, ten-mile-gallery, west-street]
      - theme: {zh: 溶洞与演出, en: A cave and a show}
        places: [silver-cave, romance-park]
      - theme: {zh: 兴坪, en: Xingping}
        places: [xingping]
  - id: yangshuo-slow-3-days
    name: {zh: 阳朔慢游三日, en: Slow Yangshuo in three days}
    style: slow
    area: west-street-area
    days:
      - theme: {zh: 遇龙河, en: The Yulong River}
        places: [yulong-river, jiuxian]
      - theme: {zh: 兴坪, en: Xingping}
        places: [xingping]
      - theme: {zh: 画廊与西街, en: The gallery road and West Street}
        places: [ten-mile-gallery, west-street]
