city: datong
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 北魏旧都，有云冈石窟和辽金木构，悬空寺可当天往返；夏天凉快。, en: "The Northern Wei capital, cool in summer, with the Yungang Grottoes and Liao and Jin timber halls. The Hanging Temple is a day trip away."}
cautions:
  - kind: season
    months: [12, 1, 2]
    text: {zh: 冬天夜里可到零下20度，下雪时去恒山和悬空寺的路可能封闭。, en: "Winter nights can reach -20°C, and snow may close the road to Mount Heng and the Hanging Temple."}
  - kind: crowds
    text: {zh: 悬空寺的登临票每天限量，假期要提前买，并留出排队时间。, en: "Tickets to climb the Hanging Temple are capped each day; on holidays buy ahead and expect to queue."}
usual_days: 3
icons: [yungang, hanging-temple]
costs: {taxi_start: 7, taxi_start_km: 3, taxi_per_km: 1.6, meal: {breakfast: 12, lunch: 30, dinner: 55}}

terminals:
  - id: datong-south
    kind: station
    code: DMV
    name: {zh: 大同南站, en: Datong South Station}
    point: [40.0435, 113.3581]
  - id: datong-station
    kind: station
    code: DTV
    name: {zh: 大同站, en: Datong Station}
    point: [40.119, 113.2963]
  - id: yungang-airport
    kind: airport
    code: DAT
    name: {zh: 大同云冈国际机场, en: Datong Yungang International Airport}
    point: [40.0609, 113.4815]

sights:
  - id: yungang
    name: {zh: 云冈石窟, en: Yungang Grottoes}
    aliases: [云冈, 云岗石窟, Yungang, Yungang Caves]
    point: [40.111, 113.128]
    hours: "09:00-17:00"
    last_entry: 60
    ticket: 120
    minutes: [180, 240]
    fame: 5
    tags: [history, art, temple, landmark]
    indoor: false
    best: morning
    booking: {required: true}
    note: {zh: 五世纪的石窟，第五、六窟和第二十窟最值得看；旺季热门洞窟要排长队，个别洞窟轮流关闭。, en: "Fifth-century caves, of which 5, 6 and 20 matter most. Queues are long in high season, and a few caves rest in turn."}
  - id: hanging-temple
    name: {zh: 悬空寺, en: Hanging Temple}
    aliases: [恒山悬空寺, Hanging Monastery, Xuankong Temple]
    point: [39.6597, 113.708]
    hours: "Mar-Oct 08:00-17:00; Nov-Feb 08:30-16:30"
    last_entry: 30
    ticket: 115
    minutes: [90, 150]
    fame: 5
    tags: [temple, architecture, landmark]
    indoor: false
    best: morning
    booking: {required: true}
    note: {zh: 票价含15元入园和100元登临；登临票每天限量，没订到只能在崖下看。栈道窄、栏杆低，恐高者慎上。, en: "The price is ¥15 for the grounds and ¥100 to climb. Climbing tickets are capped daily; without one you look from below. The galleries are narrow, with low rails."}
  - id: huayan-temple
    name: {zh: 华严寺, en: Huayan Temple}
    aliases: [大同华严寺, Huayan Monastery]
    point: [40.0913, 113.288]
    hours: "Apr-Oct 08:30-18:00; Nov-Mar 08:30-17:30"
    last_entry: 30
    ticket: 50
    minutes: [90, 120]
    fame: 5
    tags: [temple, architecture, history, art]
    indoor: false
    note: {zh: 重点看大雄宝殿和薄伽教藏殿里的辽代彩塑。, en: "Go for the great hall, and the Liao clay figures in the sutra hall."}
  - id: city-wall
    name: {zh: 大同古城墙, en: Datong City Wall}
    aliases: [古城墙, 大同城墙, 城墙, 永泰门, City Wall]
    point: [40.0835, 113.2955]
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [history, viewpoint, night_view, landmark]
    indoor: false
    note: {zh: 重修的城墙一圈约七公里，从南门上去最方便；夜间开放时间随季节变。, en: "The rebuilt circuit is about 7 km, best joined at the south gate; evening hours vary by season."}
  - id: old-city
    name: {zh: 大同古城, en: Datong Old City}
    aliases: [古城, 四牌楼, 大同鼓楼, 鼓楼, Datong Ancient City]
    point: [40.092, 113.2945]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_town, night_view, shopping, touristy]
    indoor: false
    best: evening
    note: {zh: 街区大多是新修的，四牌楼到鼓楼一带晚上最热闹。, en: "Mostly rebuilt, and liveliest at night between the four archways and the drum tower."}
  - id: shanhua-temple
    name: {zh: 善化寺, en: Shanhua Temple}
    point: [40.086, 113.2932]
    hours: "08:00-17:30"
    minutes: [50, 80]
    fame: 4
    tags: [temple, architecture, history, art]
    indoor: false
    note: {zh: 辽金殿宇保存完整，大殿里的二十四诸天像尤其好。, en: "A rare complete group of Liao and Jin halls, with 24 fine guardian statues."}
  - id: nine-dragon-screen
    name: {zh: 九龙壁, en: Nine Dragon Screen}
    aliases: [大同九龙壁, Nine Dragon Wall]
    point: [40.0922, 113.2975]
    hours: "08:30-17:30"
    minutes: [15, 25]
    fame: 4
    tags: [history, art]
    indoor: false
    note: {zh: 明代王府的琉璃照壁，长约45米。, en: "The glazed screen wall of a Ming palace, about 45 m long."}
  - id: datong-museum
    name: {zh: 大同市博物馆, en: Datong Museum}
    aliases: [大同博物馆]
    point: [40.077, 113.35]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [100, 150]
    fame: 4
    tags: [museum, history]
    indoor: true
    booking: {required: false}
    note: {zh: 在御东新区，北魏陶俑和玻璃器是看点。, en: "In the new town, and strong in Northern Wei figurines and glass."}
  - id: hengshan
    name: {zh: 恒山, en: Mount Heng}
    aliases: [北岳恒山, 北岳, Hengshan]
    point: [39.67, 113.733]
    hours: "Apr-Oct 08:00-18:00; Nov-Mar 08:30-16:00"
    last_entry: 60
    ticket: 45
    minutes: [180, 220]
    fame: 4
    tags: [mountain, temple, viewpoint, strenuous]
    indoor: false
    note: {zh: 主峰约2016米，离悬空寺很近；摆渡车和索道另付，冰雪天可能封山。, en: "The 2,016 m peak is close to the Hanging Temple. Shuttle and cableway cost extra, and snow can close it."}
  - id: wooden-pagoda
    name: {zh: 应县木塔, en: Yingxian Wooden Pagoda}
    aliases: [木塔, 释迦塔, 佛宫寺, Wooden Pagoda, Sakyamuni Pagoda]
    point: [39.5653, 113.182]
    hours: "08:30-17:00"
    ticket: 50
    minutes: [60, 80]
    fame: 4
    tags: [architecture, history, temple]
    indoor: false
    note: {zh: 建于1056年的木塔，不能登楼；在应县，包车可与悬空寺同一天。, en: A timber tower of 1056 that cannot be climbed. With a car it shares a day with the Hanging Temple.}
  - id: prince-dai-mansion
    name: {zh: 代王府, en: "Prince Dai's Palace"}
    aliases: [大同代王府]
    point: [40.0947, 113.2974]
    minutes: [50, 80]
    fame: 3
    tags: [architecture, touristy]
    indoor: false
    note: {zh: 在原址重建的明代王府，正对九龙壁。, en: "A Ming palace rebuilt on its old site, facing the dragon screen."}
  - id: fahua-temple
    name: {zh: 法华寺, en: Fahua Temple}
    aliases: [法华寺白塔]
    point: [40.0955, 113.3035]
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [temple, architecture]
    indoor: false
    note: {zh: 清静的寺院，有一座覆钵式白塔。, en: A calm temple around a white Tibetan-style stupa.}
  - id: guandi-temple
    name: {zh: 关帝庙, en: Guandi Temple}
    aliases: [大同关帝庙]
    point: [40.09, 113.2985]
    hours: "May-Sep 08:00-18:00; Oct-Apr 08:00-17:30"
    minutes: [20, 35]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 大殿是城里少见的元代建筑。, en: Its main hall is a rare Yuan building in the city.}
  - id: confucian-temple
    name: {zh: 大同文庙, en: Datong Confucian Temple}
    aliases: [文庙]
    point: [40.0872, 113.2995]
    minutes: [25, 40]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 古城东南的旧府学，游人少。, en: "The old prefectural school, in the quiet south-east of the walled city."}
  - id: chunyang-temple
    name: {zh: 纯阳宫, en: Chunyang Temple}
    point: [40.0895, 113.292]
    ticket: 0
    minutes: [20, 35]
    fame: 3
    tags: [temple, garden]
    indoor: false
    note: {zh: 鼓楼西边的道观，院子小巧。, en: Small Taoist courtyards west of the drum tower.}
  - id: great-mosque
    name: {zh: 清真大寺, en: Datong Great Mosque}
    aliases: [大同清真寺]
    point: [40.0912, 113.2915]
    hours: "08:00-18:00"
    minutes: [15, 25]
    fame: 2
    tags: [architecture, history]
    indoor: false
    note: {zh: 中式殿堂的清真寺，礼拜殿不对游客开放。, en: A mosque in Chinese style; the prayer hall is for worshippers only.}
  - id: liang-sicheng
    name: {zh: 梁思成纪念馆, en: Liang Sicheng Memorial}
    point: [40.0945, 113.308]
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [museum, architecture]
    indoor: true
    note: {zh: 东城墙外的下沉小院，讲1933年的大同古建调查；去前查闭馆日。, en: "A sunken courtyard outside the east wall, on the 1933 survey of Datong's temples; check its closing day."}
  - id: mingtang
    name: {zh: 北魏明堂遗址博物馆, en: Northern Wei Mingtang Museum}
    aliases: [明堂公园, 北魏明堂, 明堂]
    point: [40.064, 113.301]
    minutes: [40, 60]
    fame: 2
    tags: [museum, history]
    indoor: true
    note: {zh: 在北魏礼制建筑的遗址旁复建。, en: "A reconstruction at the site of the dynasty's ritual hall."}
  - id: datong-art-museum
    name: {zh: 大同美术馆, en: Datong Art Museum}
    aliases: [大同市美术馆]
    point: [40.081, 113.349]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [45, 70]
    fame: 2
    tags: [museum, art, architecture]
    indoor: true
    note: {zh: 锈色金字塔屋顶的展馆，离博物馆不远。, en: "Galleries under rust-coloured pyramids, near the city museum."}
  - id: guanyin-hall
    name: {zh: 观音堂, en: Guanyin Hall}
    aliases: [三龙壁]
    point: [40.1013, 113.1972]
    hours: "08:30-17:30"
    minutes: [20, 35]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 去云冈路上的小庙，门前有双面三龙壁。, en: "A small temple on the Yungang road, behind a two-sided dragon screen."}
  - id: jinhuagong-mine
    name: {zh: 晋华宫国家矿山公园, en: Jinhuagong Mine Park}
    aliases: [晋华宫, 晋华宫煤矿]
    point: [40.104, 113.14]
    hours: "Apr-Oct 09:00-17:30; Nov-Mar 09:00-17:00"
    minutes: [70, 120]
    fame: 2
    tags: [museum, science]
    indoor: false
    note: {zh: 云冈对面的煤矿园区；下井项目要事先询问。, en: A colliery across the river from Yungang; ask ahead about going underground.}
  - id: earth-forest
    name: {zh: 大同土林, en: Datong Earth Forest}
    aliases: [土林, Earth Forest]
    point: [39.948, 113.478]
    hours: "08:00-19:00"
    last_entry: 30
    minutes: [60, 90]
    fame: 3
    tags: [nature, viewpoint]
    indoor: false
    note: {zh: 风雨蚀成的土柱，傍晚光线好；没有遮阴，冬季先查是否开放。, en: "Eroded earth pillars, best in low sun. There is no shade; check opening in winter."}
  - id: volcanoes
    name: {zh: 大同火山群, en: Datong Volcanoes}
    aliases: [火山群, 火山地质公园, 狼窝山, 昊天山]
    point: [40.08, 113.66]
    hours: "08:30-18:00"
    minutes: [100, 150]
    fame: 3
    tags: [nature, viewpoint, mountain]
    indoor: false
    note: {zh: 几座火山锥相隔较远，需要有车；狼窝山有栈道。, en: "The cones lie far apart, so you need a car; Langwo Hill has a boardwalk."}
  - id: desheng-fort
    name: {zh: 得胜堡, en: Desheng Fort}
    aliases: [得胜堡长城, Deshengbu]
    point: [40.39, 113.21]
    hours: "24/7"
    minutes: [60, 90]
    fame: 2
    tags: [history, architecture]
    indoor: false
    note: {zh: 明长城边的夯土军堡，里面还住着人家；不要攀爬土墙。, en: "A rammed-earth Ming garrison by the Great Wall, still lived in; keep off the walls."}
  - id: yongan-temple
    name: {zh: 浑源永安寺, en: "Yong'an Temple in Hunyuan"}
    aliases: [永安寺, 浑源古城]
    point: [39.702, 113.687]
    minutes: [40, 60]
    fame: 3
    tags: [temple, art, history]
    indoor: false
    note: {zh: 元代大殿里满墙水陆壁画，可在悬空寺之后顺路看。, en: "A Yuan hall lined with ritual murals, an easy stop after the Hanging Temple."}

eateries:
  - id: fenglinge
    kind: restaurant
    name: {zh: 凤临阁, en: Fenglinge}
    aliases: [凤临阁烧麦]
    point: [40.0897, 113.291]
    meals: [lunch, dinner]
    per_head: 110
    tags: [local]
    dishes: {zh: 百花烧麦、过油肉, en: "Flower-topped shaomai, flash-fried pork"}
  - id: zini
    kind: restaurant
    name: {zh: 紫泥369（古城）, en: Zini 369 (old city)}
    aliases: [紫泥369, 紫泥]
    point: [40.0918, 113.295]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, home_style]
    dishes: {zh: 黄米凉糕、莜面、烤羊排, en: "Cold millet cake, oat noodles, roast lamb ribs"}
  - id: dongfang
    kind: restaurant
    name: {zh: 东方削面（古城）, en: Dongfang Noodles (old city)}
    aliases: [东方削面]
    point: [40.0928, 113.292]
    meals: [breakfast, lunch, dinner]
    per_head: 20
    tags: [local, noodles]
    dishes: {zh: 刀削面、卤蛋, en: "Knife-cut noodles, stewed eggs"}
  - id: xijindao
    kind: restaurant
    name: {zh: 喜晋道面馆, en: Xijindao Noodle House}
    aliases: [喜晋道]
    point: [40.092, 113.2895]
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, noodles]
    dishes: {zh: 刀削面、沙棘汁, en: "Knife-cut noodles, sea buckthorn juice"}
  - id: laochai
    kind: restaurant
    name: {zh: 老柴削面, en: Laochai Noodles}
    point: [40.079, 113.29]
    meals: [breakfast, lunch]
    per_head: 20
    tags: [local, noodles]
    dishes: {zh: 刀削面、肉丸, en: "Knife-cut noodles, meatballs"}
  - id: gulou-food
    kind: street
    name: {zh: 鼓楼东街餐馆, en: Gulou East Street eateries}
    point: [40.0897, 113.2965]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks, hotpot]
    dishes: {zh: 铜火锅、羊杂、兔头, en: "Copper hotpot, mutton offal soup, rabbit head"}
  - id: dongnanyi-food
    kind: street
    name: {zh: 东南邑小吃, en: Dongnanyi eateries}
    aliases: [东南邑]
    point: [40.088, 113.3005]
    meals: [lunch, dinner]
    per_head: 45
    tags: [snacks, local]
    dishes: {zh: 凉粉、油炸糕, en: "Starch jelly, fried millet cakes"}
  - id: yungang-food
    kind: street
    name: {zh: 云冈食货街, en: Food street at the Yungang exit}
    point: [40.1085, 113.122]
    meals: [lunch]
    per_head: 40
    tags: [snacks, noodles, touristy]
    dishes: {zh: 刀削面、凉粉, en: "Knife-cut noodles, starch jelly"}
  - id: hunyuan-food
    kind: street
    name: {zh: 浑源县城凉粉店, en: Jelly shops in Hunyuan town}
    aliases: [浑源凉粉]
    point: [39.698, 113.688]
    meals: [lunch]
    per_head: 25
    tags: [local, snacks]
    dishes: {zh: 浑源凉粉、豆干, en: "Potato starch jelly, pressed tofu"}
  - id: yingxian-food
    kind: street
    name: {zh: 应县辽代街餐馆, en: "Eateries on Yingxian's Liao Street"}
    point: [39.5615, 113.182]
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, noodles]
    dishes: {zh: 应县凉粉、滴溜, en: "Starch jelly, cold maize noodles"}

areas:
  - id: old-city-area
    name: {zh: 大同古城一带, en: Inside the city wall}
    aliases: [大同古城, 古城, 华严寺]
    point: [40.0905, 113.2935]
    tags: [central, old_town]
    nightly: {budget: [110, 200], comfort: [250, 480], luxury: [600, 1300]}
    note: {zh: 寺庙和饭馆都能走到；暑期和长假房价涨得厉害。, en: Temples and restaurants are a walk away; prices jump in summer and on holidays.}
  - id: yudong-area
    name: {zh: 御东新区, en: Yudong new town}
    aliases: [御东, 大同南站]
    point: [40.065, 113.345]
    tags: [quiet, near_station]
    nightly: {budget: [110, 190], comfort: [230, 420], luxury: [500, 950]}
    note: {zh: 酒店新，靠近高铁站和博物馆。, en: Newer hotels near the high-speed station and the museum.}
  - id: station-area
    name: {zh: 大同站一带, en: Around Datong Station}
    aliases: [大同站]
    point: [40.115, 113.296]
    tags: [near_station]
    nightly: {budget: [70, 140], comfort: [170, 300], luxury: [380, 650]}
    note: {zh: 便宜，适合坐普速列车的人。, en: "Cheap, and handy for conventional trains."}

routes:
  - id: datong-1-day
    name: {zh: 大同经典一日, en: Classic Datong in one day}
    style: classic
    area: old-city-area
    days:
      - theme: {zh: 云冈与古城, en: Yungang and the old city}
        places: [yungang, huayan-temple, nine-dragon-screen, old-city]
  - id: datong-2-days
    name: {zh: 大同经典两日, en: Classic Datong in two days}
    style: classic
    area: old-city-area
    days:
      - theme: {zh: 云冈与古城, en: Yungang and the old city}
        places: [yungang, huayan-temple, nine-dragon-screen, old-city]
      - theme: {zh: 悬空寺与木塔, en: The Hanging Temple and the pagoda}
        places: [hanging-temple, wooden-pagoda]
  - id: datong-3-days
    name: {zh: 大同经典三日, en: Classic Datong in three days}
    style: classic
    area: old-city-area
    days:
      - theme: {zh: 云冈与古城, en: Yungang and the old city}
        places: [yungang, huayan-temple, nine-dragon-screen, old-city]
      - theme: {zh: 悬空寺与木塔, en: The Hanging Temple and the pagoda}
        places: [hanging-temple, wooden-pagoda]
      - theme: {zh: 古寺、城墙与博物馆, en: "A temple, the wall and the museum"}
        places: [shanhua-temple, datong-museum, city-wall, fahua-temple]
  - id: datong-4-days
    name: {zh: 大同经典四日, en: Classic Datong in four days}
    style: classic
    area: old-city-area
    days:
      - theme: {zh: 云冈与古城, en: Yungang and the old city}
        places: [yungang, huayan-temple, nine-dragon-screen, old-city]
      - theme: {zh: 悬空寺与木塔, en: The Hanging Temple and the pagoda}
        places: [hanging-temple, wooden-pagoda]
      - theme: {zh: 火山与土林, en: Volcanoes and earth pillars}
        places: [volcanoes, earth-forest]
      - theme: {zh: 古寺、城墙与博物馆, en: "A temple, the wall and the museum"}
        places: [shanhua-temple, datong-museum, city-wall, fahua-temple]
  - id: datong-5-days
    name: {zh: 大同经典五日, en: Classic Datong in five days}
    style: classic
    area: old-city-area
    days:
      - theme: {zh: 云冈与古城, en: Yungang and the old city}
        places: [yungang, huayan-temple, nine-dragon-screen, old-city]
      - theme: {zh: 悬空寺与恒山, en: The Hanging Temple and Mount Heng}
        places: [hanging-temple, hengshan]
      - theme: {zh: 应县木塔, en: The wooden pagoda}
        places: [wooden-pagoda, prince-dai-mansion]
      - theme: {zh: 火山与土林, en: Volcanoes and earth pillars}
        places: [volcanoes, earth-forest]
      - theme: {zh: 古寺、城墙与博物馆, en: "A temple, the wall and the museum"}
        places: [shanhua-temple, datong-museum, city-wall, fahua-temple]
  - id: datong-family-3-days
    name: {zh: 大同亲子三日, en: Datong with children in three days}
    style: family
    area: old-city-area
    days:
      - theme: {zh: 大佛与城墙, en: Great Buddhas and the wall}
        places: [yungang, city-wall]
      - theme: {zh: 悬空寺与土林, en: The Hanging Temple and earth pillars}
        places: [hanging-temple, earth-forest]
      - theme: {zh: 博物馆与古城, en: The museum and the old city}
        places: [datong-museum, huayan-temple, nine-dragon-screen]
  - id: datong-slow-3-days
    name: {zh: 大同慢游三日, en: Slow Datong in three days}
    style: slow
    area: old-city-area
    days:
      - theme: {zh: 古城里的寺庙, en: Temples within the wall}
        places: [huayan-temple, shanhua-temple, old-city]
      - theme: {zh: 浑源古寺, en: The temples of Hunyuan}
        places: [hanging-temple, yongan-temple]
      - theme: {zh: 云冈石窟, en: The Yungang caves}
        places: [yungang]
