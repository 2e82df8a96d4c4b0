city: xian
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 十三朝古都，白天看兵马俑和古城墙，晚上逛大唐灯火、吃面食小吃。, en: "The old capital of the Han and Tang: terracotta soldiers and city walls by day, lanterns and noodles by night."}
cautions:
  - kind: crowds
    text: {zh: 假期陕历博、兵马俑和《长恨歌》常提前约满，大唐不夜城晚间会限流。, en: "On holidays the history museum, Terracotta Army and Everlasting Sorrow show book out early, and the Grand Tang Mall limits entry at night."}
  - kind: season
    months: [12, 1, 2]
    text: {zh: 冬季华山遇大风或冰雪会停运索道，上山前先看当天公告。, en: "In winter, wind or ice can stop Mount Hua's cableways, so check on the day."}
usual_days: 3
icons: [terracotta-army]
costs: {taxi_start: 9, taxi_start_km: 3, taxi_per_km: 2, meal: {breakfast: 12, lunch: 30, dinner: 45}}

terminals:
  - id: xian-north-station
    kind: station
    code: EAY
    name: {zh: 西安北站, en: "Xi'an North Station"}
    point: [34.3777, 108.9340]
    toward: [beijing, shanghai, zhengzhou, guangzhou, chengdu, lanzhou, taiyuan, yinchuan]
  - id: xian-station
    kind: station
    code: XAY
    name: {zh: 西安站, en: "Xi'an Station"}
    point: [34.2800, 108.9579]
  - id: xian-east-station
    kind: station
    code: XDY
    name: {zh: 西安东站, en: "Xi'an East Station"}
    point: [34.2155, 109.0589]
  - id: xian-xianyang-airport
    kind: airport
    code: XIY
    name: {zh: 西安咸阳国际机场, en: "Xi'an Xianyang International Airport"}
    point: [34.4423, 108.7601]

sights:
  - id: terracotta-army
    name: {zh: 秦始皇兵马俑博物馆, en: Terracotta Army}
    aliases: [兵马俑, 秦始皇兵马俑, 秦始皇帝陵博物院, 秦始皇陵, Terracotta Warriors, Terra Cotta Warriors, 秦兵马俑, 兵马俑博物馆, 丽山园]
    point: [34.3850, 109.2732]
    hours: "Mar 16-Nov 15 08:30-18:30; Nov 16-Mar 15 08:30-18:00"
    last_entry: 90
    ticket: 120
    minutes: [150, 210]
    fame: 5
    tags: [history, museum, landmark]
    indoor: true
    booking: {required: true, via: {zh: 秦始皇帝陵博物院官网或公众号, en: "the museum's website or WeChat account"}}
    note: {zh: 门票含丽山园，铜车马在那边展出，两处有摆渡车；别跟路边揽客的人走。, en: "The ticket includes Lishan Garden, a shuttle ride away, where the bronze chariots are. Ignore roadside touts."}
  - id: city-wall
    name: {zh: 西安城墙, en: "Xi'an City Wall"}
    aliases: [城墙, 古城墙, 明城墙, 永宁门, City Wall, Yongning Gate, 西安古城墙, 南门城墙]
    point: [34.2531, 108.9423]
    hours: "08:00-22:00"
    ticket: 54
    minutes: [75, 120]
    fame: 5
    tags: [history, landmark, viewpoint, night_view, family]
    indoor: false
    note: {zh: 从永宁门上城最方便，可租自行车骑一圈；夏天没有遮阴，傍晚去最好。, en: "Go up at the south gate and hire a bike for the circuit. There is no shade, so late in the day is best in summer."}
  - id: giant-wild-goose-pagoda
    name: {zh: 大雁塔·大慈恩寺, en: Giant Wild Goose Pagoda}
    aliases: [大雁塔, 大慈恩寺, Big Wild Goose Pagoda, Dayanta, "Da Ci'en Temple"]
    point: [34.2198, 108.9594]
    hours: "08:30-17:30"
    last_entry: 30
    ticket: 40
    minutes: [60, 90]
    fame: 5
    tags: [temple, history, landmark, architecture]
    indoor: false
    note: {zh: 门票只含寺院，登塔另购票。, en: The ticket covers the temple; climbing the pagoda costs extra.}
  - id: shaanxi-history-museum
    name: {zh: 陕西历史博物馆, en: Shaanxi History Museum}
    aliases: [陕历博, 陕博, 陕西省历史博物馆]
    point: [34.2255, 108.9503]
    hours: "Mar 15-Nov 14 Tu-Su 08:30-18:00; Nov 15-Mar 14 Tu-Su 09:00-17:30"
    last_entry: 90
    ticket: 0
    minutes: [120, 180]
    fame: 5
    tags: [museum, history, art]
    indoor: true
    booking: {required: true, opens_days_before: 5, opens_at: "17:00", via: {zh: 陕西历史博物馆公众号, en: "the museum's WeChat account"}}
    note: {zh: 放票即抢，注意选本馆而不是远郊的秦汉馆；约不上可改去西安博物院。, en: "Tickets go at once. Pick the main museum, not the distant Qin-Han branch; Xi'an Museum is the fallback."}
  - id: grand-tang-mall
    name: {zh: 大唐不夜城, en: Grand Tang Ever Bright City}
    aliases: [不夜城, Datang Everbright City, Great Tang All Day Mall, Grand Tang Mall]
    point: [34.2140, 108.9594]
    hours: "24/7"
    ticket: 0
    minutes: [75, 120]
    fame: 5
    tags: [night_view, show, shopping, touristy]
    indoor: false
    best: evening
    note: {zh: 从大雁塔南广场一路往南走，街头演出免费，节假日非常拥挤。, en: "Walk south from the pagoda. Street shows are free, and holidays are very crowded."}
  - id: muslim-quarter
    name: {zh: 回民街, en: Muslim Quarter}
    aliases: [回坊, 北院门, Muslim Street, Huimin Street, 回民一条街, 西羊市]
    point: [34.2640, 108.9388]
    hours: "09:00-23:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, market, touristy]
    indoor: false
    note: {zh: 北院门主街看热闹，吃饭往大皮院、洒金桥走；别把酒带进清真餐馆。, en: The main street is for looking; eat in Dapiyuan or Sajinqiao. Do not take alcohol into halal restaurants.}
  - id: bell-tower
    name: {zh: 西安钟楼, en: Bell Tower}
    aliases: [钟楼, 钟鼓楼, Zhonglou]
    point: [34.2610, 108.9423]
    hours: "Apr-Oct 08:30-21:30; Nov-Mar 08:30-18:00"
    last_entry: 30
    ticket: 30
    minutes: [25, 40]
    fame: 4
    tags: [landmark, history, architecture, night_view]
    indoor: false
    note: {zh: 入口在地下通道里，与鼓楼有联票。, en: The entrance is in the underpass. A joint ticket adds the Drum Tower.}
  - id: drum-tower
    name: {zh: 西安鼓楼, en: Drum Tower}
    aliases: [鼓楼, Gulou]
    point: [34.2618, 108.9388]
    hours: "Apr-Oct 08:30-21:30; Nov-Mar 08:30-18:00"
    last_entry: 30
    ticket: 30
    minutes: [25, 40]
    fame: 3
    tags: [history, architecture, viewpoint]
    indoor: false
    note: {zh: 楼后就是回民街的入口。, en: The Muslim Quarter starts right behind it.}
  - id: huaqing-palace
    name: {zh: 华清宫, en: Huaqing Palace}
    aliases: [华清池, 骊山, Huaqing Pool, Huaqing Hot Springs, Mount Li, 兵谏亭]
    point: [34.3645, 109.2075]
    hours: "Apr-Oct 07:30-18:00; Nov-Mar 08:00-17:30"
    ticket: 120
    minutes: [90, 150]
    fame: 4
    tags: [history, garden]
    indoor: false
    note: {zh: 门票含骊山，索道另收费；与兵马俑同在临潼，宜排在一天。, en: The ticket includes Mount Li but not its cable car. Pair it with the Terracotta Army nearby.}
  - id: everlasting-sorrow
    name: {zh: 《长恨歌》实景演出, en: The Song of Everlasting Sorrow}
    aliases: [长恨歌, Song of Everlasting Sorrow]
    point: [34.3650, 109.2065]
    hours: "19:30-22:30"
    ticket: 268
    minutes: [70, 90]
    fame: 4
    tags: [show, night_view, history]
    indoor: false
    best: evening
    months: [4, 5, 6, 7, 8, 9, 10]
    booking: {required: true, via: {zh: 华清宫官网或公众号, en: the Huaqing Palace website or WeChat account}}
    note: {zh: 露天演出，与华清宫日间门票不通用；场次随季节变，晚场要先想好怎么回城。, en: "Open-air, and ticketed apart from the palace. Start times shift with the season; plan your ride back from a late show."}
  - id: mount-hua
    name: {zh: 华山, en: Mount Hua}
    aliases: [西岳, 西岳华山, Huashan, Hua Shan, 华山风景区]
    point: [34.4833, 110.0833]
    hours: "Mar-Nov 07:00-19:00; Dec-Feb 08:00-18:00"
    last_entry: 120
    ticket: 160
    low_season: {months: [12, 1, 2], ticket: 100}
    minutes: [330, 420]
    fame: 4
    tags: [mountain, strenuous, nature, viewpoint]
    indoor: false
    booking: {required: true, via: {zh: 华山景区公众号, en: the 华山景区 WeChat account}}
    note: {zh: 坐高铁到华山北站，西峰索道上、北峰索道下较省力；索道和进山车另付，比门票还贵，大风会停运。, en: "Take the fast train to Huashan North, ride up the West Peak and down the North. Cable cars and buses cost more than the ticket, and stop in high wind."}
  - id: tang-paradise
    name: {zh: 大唐芙蓉园, en: Tang Paradise}
    aliases: [芙蓉园, Datang Furong Garden]
    point: [34.2140, 108.9695]
    hours: "09:00-22:00"
    last_entry: 60
    ticket: 120
    minutes: [100, 150]
    fame: 4
    tags: [garden, lake, night_view, show, family]
    indoor: false
    note: {zh: 现代仿唐园林，下午入园可一直看到亮灯；大型演出另购票。, en: "A modern Tang-style park: come in the afternoon and stay for the lights. The big shows cost extra."}
  - id: beilin-museum
    name: {zh: 西安碑林博物馆, en: Beilin Museum}
    aliases: [碑林, 碑林博物馆, Forest of Steles, Stele Forest, Beilin]
    point: [34.2545, 108.9482]
    hours: "Mar-Nov 09:00-18:30; Dec-Feb 09:00-18:00"
    last_entry: 90
    ticket: 85
    minutes: [90, 120]
    fame: 4
    tags: [museum, history, art]
    indoor: true
    booking: {required: false, via: {zh: 西安碑林博物馆公众号, en: "the museum's WeChat account"}}
    note: {zh: 不熟悉书法的话请讲解或租导览，别漏掉昭陵六骏石刻。, en: "Take a guide unless you know calligraphy, and find the Zhaoling horse reliefs."}
  - id: xian-museum
    name: {zh: 西安博物院·小雁塔, en: "Xi'an Museum and Small Wild Goose Pagoda"}
    aliases: [西安博物院, 小雁塔, 荐福寺, "Xi'an Museum", Small Wild Goose Pagoda, Little Wild Goose Pagoda]
    point: [34.2408, 108.9373]
    hours: "Mar 15-Oct 31 Mo,We-Su 09:00-18:00; Nov 01-Mar 14 Mo,We-Su 09:00-17:30"
    last_entry: 60
    ticket: 0
    minutes: [90, 120]
    fame: 4
    tags: [museum, history, temple, garden]
    indoor: true
    booking: {required: true, via: {zh: 西安博物院公众号, en: "the museum's WeChat account"}}
    note: {zh: 闭馆日是周二，正好与其他博物馆错开；预约时留意展馆和塔院是否分开。, en: "It shuts on Tuesdays, unlike most museums. Check whether the galleries and the pagoda grounds are booked apart."}
  - id: great-mosque
    name: {zh: 化觉巷清真大寺, en: "Great Mosque of Xi'an"}
    aliases: [清真大寺, 大清真寺, Great Mosque]
    point: [34.2634, 108.9365]
    hours: "08:00-19:00"
    ticket: 25
    minutes: [35, 50]
    fame: 3
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 中式院落的清真寺；衣着须得体，礼拜大殿不对游客开放。, en: A mosque laid out in Chinese courtyards. Dress modestly; the prayer hall is for worshippers only.}
  - id: gao-family-compound
    name: {zh: 高家大院, en: Gao Family Compound}
    aliases: [高岳崧故居, "Gao's Grand Courtyard"]
    point: [34.2643, 108.9385]
    hours: "10:00-19:00"
    ticket: 15
    minutes: [30, 50]
    fame: 2
    tags: [architecture, history, show, family]
    indoor: false
    note: {zh: 院里演皮影戏，另购票。, en: Shadow puppet plays in the courtyard house cost extra.}
  - id: shuyuanmen
    name: {zh: 书院门, en: Shuyuanmen Street}
    aliases: [书院门文化街, Shuyuanmen]
    point: [34.2543, 108.9445]
    hours: "09:00-21:00"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [old_street, art, shopping]
    indoor: false
    note: {zh: 卖笔墨字画的老街，正好连起永宁门和碑林。, en: A street of brushes and scrolls that links the south gate with the Beilin Museum.}
  - id: yongxingfang
    name: {zh: 永兴坊, en: Yongxingfang}
    aliases: [Yongxing Fang, 摔碗酒]
    point: [34.2664, 108.9654]
    hours: "09:30-22:30"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [market, old_street, touristy]
    indoor: false
    note: {zh: 陕西各地小吃集中在一处，就在城墙中山门内。, en: "Snacks from all over Shaanxi, just inside the wall at Zhongshan Gate."}
  - id: pagoda-fountain
    name: {zh: 大雁塔北广场音乐喷泉, en: Pagoda North Square fountains}
    aliases: [大雁塔北广场, 音乐喷泉, 大雁塔喷泉, Musical Fountain]
    point: [34.2228, 108.9594]
    hours: "24/7"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [night_view, show, family]
    indoor: false
    best: evening
    note: {zh: 广场全天开放，喷泉按场次表演，检修日和严冬可能停演。, en: The square is always open. Fountains play at set times and may stop for maintenance or frost.}
  - id: twelve-hours-of-changan
    name: {zh: 长安十二时辰主题街区, en: "Twelve Hours of Chang'an"}
    aliases: [长安十二时辰, 十二时辰, "The Longest Day in Chang'an"]
    point: [34.2130, 108.9625]
    hours: "10:00-22:00"
    last_entry: 60
    ticket: 128
    minutes: [90, 150]
    fame: 3
    tags: [show, theme_park, family, touristy]
    indoor: true
    note: {zh: 室内唐风街区，进门先看演出时间表，餐饮另付。, en: An indoor Tang-style street. Check the show times on entry; food costs extra.}
  - id: daming-palace
    name: {zh: 大明宫国家遗址公园, en: Daming Palace National Heritage Park}
    aliases: [大明宫, 大明宫遗址, Daming Palace, 大明宫遗址公园, 丹凤门]
    point: [34.2914, 108.9594]
    hours: "08:30-18:00"
    last_entry: 60
    ticket: 60
    minutes: [90, 150]
    fame: 3
    tags: [history, park, museum]
    indoor: false
    note: {zh: 外围公园免费，核心遗址区收费；以夯土台基为主，地方大，宜坐电瓶车。, en: The outer park is free and the core is ticketed. Expect earth platforms over a vast site; the cart helps.}
  - id: banpo-museum
    name: {zh: 西安半坡博物馆, en: Banpo Museum}
    aliases: [半坡, 半坡遗址, 半坡博物馆, Banpo]
    point: [34.2742, 109.0475]
    hours: "Mar-Nov Mo,We-Su 08:00-17:30; Dec-Feb Mo,We-Su 08:00-17:00"
    last_entry: 30
    ticket: 55
    minutes: [60, 90]
    fame: 3
    tags: [museum, history, family]
    indoor: true
    note: {zh: 新石器时代村落原址，在市区去临潼的路上。, en: "A Neolithic village where it was dug up, on the way from town to Lintong."}
  - id: hanyangling
    name: {zh: 汉景帝阳陵博物院, en: Han Yangling Museum}
    aliases: [汉阳陵, 阳陵, Hanyangling, Yangling Mausoleum]
    point: [34.4439, 108.9408]
    hours: "Mar-Nov 08:30-18:30; Dec-Feb 08:30-18:00"
    last_entry: 90
    ticket: 70
    minutes: [100, 150]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 隔着玻璃地板看陪葬坑，游客少，可与机场往返顺路安排。, en: "Burial pits under glass floors, with few crowds. It fits a trip to or from the airport."}
  - id: famen-temple
    name: {zh: 法门寺文化景区, en: Famen Temple}
    aliases: [法门寺, Famensi]
    point: [34.4399, 107.9000]
    hours: "08:30-17:30"
    ticket: 100
    minutes: [150, 210]
    fame: 3
    tags: [temple, history, museum]
    indoor: false
    note: {zh: 在宝鸡扶风，往返要一整天；重点是老寺地宫和珍宝馆。, en: "In Fufeng, a full day out. The old temple's crypt and the treasure museum matter most."}
  - id: qianling
    name: {zh: 乾陵, en: Qianling Mausoleum}
    aliases: [唐乾陵, 武则天墓, 无字碑, Qianling]
    point: [34.5755, 108.2139]
    hours: "Mar-Nov 08:00-18:00; Dec-Feb 08:30-17:30"
    ticket: 100
    low_season: {months: [12, 1, 2], ticket: 80}
    minutes: [120, 180]
    fame: 3
    tags: [history, viewpoint]
    indoor: false
    note: {zh: 主陵未发掘，看的是神道石刻；陪葬的永泰公主墓可下墓道。, en: "The main tomb is unopened, so you come for the statues. Princess Yongtai's tomb nearby can be entered."}
  - id: qinglong-temple
    name: {zh: 青龙寺, en: Qinglong Temple}
    aliases: [乐游原, Green Dragon Temple]
    point: [34.2345, 108.9850]
    hours: "08:30-17:00"
    last_entry: 30
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [temple, garden, history]
    indoor: false
    note: {zh: 春天樱花盛开时最美，也最挤。, en: "At its best, and busiest, in cherry blossom season."}
  - id: daxingshan-temple
    name: {zh: 大兴善寺, en: Daxingshan Temple}
    aliases: [兴善寺, Daxingshansi]
    point: [34.2285, 108.9388]
    hours: "08:00-17:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 小寨商圈旁的密宗祖庭，可从陕西历史博物馆步行过来。, en: An Esoteric Buddhist temple within a walk of the Shaanxi History Museum.}
  - id: guangren-temple
    name: {zh: 广仁寺, en: Guangren Temple}
    aliases: [Guangren Lama Temple]
    point: [34.2755, 108.9225]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [temple, architecture]
    indoor: false
    note: {zh: 城墙西北角内的藏传佛教寺院。, en: "A Tibetan Buddhist temple inside the wall's north-west corner."}
  - id: qujiang-pool-park
    name: {zh: 曲江池遗址公园, en: Qujiang Pool Park}
    aliases: [曲江池, 曲江南湖, Qujiang Pool, 曲江池公园]
    point: [34.2020, 108.9770]
    hours: "24/7"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [park, lake, family]
    indoor: false
    note: {zh: 环湖步道平缓，在大唐芙蓉园南边。, en: A level lakeside walk just south of Tang Paradise.}
  - id: xingqing-palace-park
    name: {zh: 兴庆宫公园, en: Xingqing Palace Park}
    aliases: [兴庆宫, 兴庆公园, Xingqing Park]
    point: [34.2560, 108.9790]
    hours: "06:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [park, lake, family]
    indoor: false
    note: {zh: 唐代宫苑旧址上的市民公园，早上最热闹。, en: "A neighbourhood park on a Tang palace site, liveliest in the morning."}
  - id: zhang-xueliang-residence
    name: {zh: 张学良公馆（西安事变纪念馆）, en: "Zhang Xueliang's Residence"}
    aliases: [张学良公馆, 西安事变纪念馆, "Xi'an Incident Museum"]
    point: [34.2565, 108.9630]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [memorial, history, museum]
    indoor: true
    note: {zh: 带身份证件入馆，可与华清宫的五间厅对照着看。, en: "Bring ID. The story of the Xi'an Incident continues at Huaqing Palace."}
  - id: shaanxi-nature-museum
    name: {zh: 陕西自然博物馆, en: Shaanxi Nature Museum}
    aliases: [自然博物馆, Shaanxi Natural History Museum]
    point: [34.1965, 108.9420]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 30
    minutes: [90, 120]
    fame: 2
    tags: [museum, science, family]
    indoor: true
    note: {zh: 在电视塔下，有恐龙化石和秦岭动物标本。, en: "Dinosaurs and Qinling wildlife, under the TV tower."}
  - id: qinling-wildlife-park
    name: {zh: 西安秦岭野生动物园, en: Qinling Wildlife Park}
    aliases: [秦岭野生动物园, 野生动物园, 熊猫, 大熊猫, pandas]
    point: [34.0490, 108.8630]
    hours: "Mar-Nov 08:30-18:00; Dec-Feb 09:00-17:00"
    last_entry: 60
    ticket: 100
    minutes: [180, 270]
    fame: 2
    tags: [zoo, family, nature]
    indoor: false
    note: {zh: 分步行区和车行区，园子大，带小孩最好备推车。, en: It has a walking zone and a drive-through zone; bring a pushchair for small children.}
  - id: xian-romance-show
    name: {zh: 《西安千古情》演出, en: "The Romantic Show of Xi'an"}
    aliases: [西安千古情]
    point: [34.3230, 109.0560]
    minutes: [90, 150]
    fame: 3
    tags: [show, family, touristy]
    indoor: true
    note: {zh: 在浐灞世博园旁，场次每天不同，请按所购场次到场。, en: "Beside the Expo Park in Chanba. Show times vary by day, so go by your ticket."}
  - id: camel-bell-show
    name: {zh: 《驼铃传奇》演出, en: Legend of the Camel Bell}
    aliases: [驼铃传奇]
    point: [34.2850, 109.1000]
    minutes: [75, 100]
    fame: 3
    tags: [show, family, touristy]
    indoor: true
    note: {zh: 丝路题材的室内演出，在浐灞；场次每天不同。, en: "An indoor Silk Road show in Chanba, whose times vary by day."}
  - id: shaanxi-archaeology-museum
    name: {zh: 陕西考古博物馆, en: Shaanxi Archaeology Museum}
    aliases: [陕西省考古博物馆]
    point: [34.1150, 108.8850]
    hours: "Th-Tu 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 180]
    fame: 3
    tags: [museum, history]
    indoor: true
    booking: {required: true}
    note: {zh: 在南郊长安区，周三闭馆，讲文物是怎样发掘出来的。, en: In the southern suburbs and shut on Wednesdays. It shows how the finds were dug up.}
  - id: city-god-temple
    name: {zh: 西安都城隍庙, en: "Xi'an City God Temple"}
    aliases: [都城隍庙, 西安城隍庙]
    point: [34.2630, 108.9325]
    hours: "08:30-17:30"
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [temple, architecture]
    indoor: false
    note: {zh: 从鼓楼沿西大街步行可到。, en: A walk along West Street from the Drum Tower.}
  - id: eight-immortals-temple
    name: {zh: 万寿八仙宫, en: Eight Immortals Temple}
    aliases: [八仙宫, 八仙庵, Baxian Temple]
    point: [34.2675, 108.9765]
    hours: "08:00-17:00"
    minutes: [40, 60]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 东城墙外的道观，门前有古玩市场。, en: "A Taoist temple outside the east wall, with a curio market at its gate."}
  - id: yisu-theatre-quarter
    name: {zh: 易俗社文化街区, en: Yisu Theatre Quarter}
    aliases: [易俗社, Yisushe]
    point: [34.2635, 108.9460]
    ticket: 0
    minutes: [45, 70]
    fame: 2
    tags: [cultural_district, culture]
    indoor: false
    note: {zh: 在钟楼东北，街区免费，剧场里的秦腔演出另购票。, en: North-east of the Bell Tower. The streets are free; Qinqiang opera in the theatre needs a ticket.}
  - id: tang-west-market
    name: {zh: 大唐西市, en: Tang West Market}
    aliases: [大唐西市博物馆]
    point: [34.2490, 108.9040]
    minutes: [60, 100]
    fame: 2
    tags: [history, museum, market]
    indoor: false
    note: {zh: 建在唐代西市遗址上，博物馆里能看到当年的车辙。, en: Built over the Tang dynasty market; its museum keeps the old cart ruts.}
  - id: kunming-pool
    name: {zh: 昆明池·七夕公园, en: Kunming Pool Qixi Park}
    aliases: [昆明池, 七夕公园]
    point: [34.2080, 108.7720]
    hours: "06:00-22:00"
    ticket: 0
    minutes: [90, 120]
    fame: 2
    tags: [lake, park, family]
    indoor: false
    note: {zh: 湖面大，环湖电瓶车和游船另收费。, en: The lake is large; carts and boats cost extra.}
  - id: xian-expo-park
    name: {zh: 西安世博园, en: "Xi'an Expo Park"}
    aliases: [长安塔]
    point: [34.3220, 109.0590]
    hours: "09:00-21:00"
    ticket: 0
    minutes: [90, 150]
    fame: 2
    tags: [park, garden, family]
    indoor: false
    note: {zh: 入园免费，登长安塔另购票。, en: "The park is free; climbing Chang'an Tower costs extra."}
  - id: bailucang
    name: {zh: 白鹿原·白鹿仓, en: Bailucang}
    aliases: [白鹿仓]
    point: [34.2130, 109.1200]
    hours: "09:00-19:00"
    ticket: 0
    minutes: [120, 180]
    fame: 2
    tags: [old_street, family, touristy]
    indoor: false
    note: {zh: 新建的关中民俗街区，演出和游乐项目另收费。, en: "A newly built folk village, where shows and rides cost extra."}
  - id: cuihua-mountain
    name: {zh: 翠华山, en: Cuihua Mountain}
    aliases: [Mount Cuihua, Cuihuashan]
    point: [33.9950, 109.0100]
    hours: "09:00-17:00"
    ticket: 65
    minutes: [210, 300]
    fame: 3
    tags: [mountain, nature, strenuous]
    indoor: false
    note: {zh: 看山崩石海和天池，景区车另收费。, en: Known for its landslide boulders and lake. The shuttle costs extra.}
  - id: nanwutai
    name: {zh: 终南山南五台, en: Nanwutai}
    aliases: [南五台, 终南山, Zhongnan Mountain]
    point: [34.0100, 108.9700]
    hours: "09:00-17:00"
    minutes: [180, 270]
    fame: 2
    tags: [mountain, temple, strenuous, viewpoint]
    indoor: false
    note: {zh: 山顶寺庙之间台阶很多，可坐景区车到半山。, en: Many steps link the summit temples; a shuttle goes part of the way up.}
  - id: maoling
    name: {zh: 汉茂陵, en: Maoling Mausoleum}
    aliases: [茂陵, 茂陵博物馆, 霍去病墓, Maoling]
    point: [34.3379, 108.5693]
    minutes: [90, 120]
    fame: 2
    tags: [history, museum]
    indoor: false
    note: {zh: 博物馆在汉武帝陵以东的霍去病墓，有“马踏匈奴”石刻。, en: "The museum and its Han stone beasts are at Huo Qubing's tomb, east of the emperor's mound."}
  - id: yuanjia-village
    name: {zh: 袁家村, en: Yuanjia Village}
    aliases: [Yuanjiacun]
    point: [34.5900, 108.5370]
    ticket: 0
    minutes: [120, 180]
    fame: 3
    tags: [old_street, market, touristy]
    indoor: false
    note: {zh: 在礼泉，以关中小吃出名，可与乾陵排在同一天。, en: "A village of Shaanxi snack stalls in Liquan, which can share a day with Qianling."}

eateries:
  - id: beiyuanmen-food-street
    kind: street
    name: {zh: 北院门小吃街, en: Beiyuanmen Food Street}
    aliases: [回民街小吃]
    point: [34.2640, 108.9388]
    hours: "09:00-23:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, halal, snacks, touristy, shaanxi]
    dishes: {zh: 红柳烤肉、柿子饼、镜糕, en: "Lamb skewers, persimmon cakes, steamed rice cakes"}
  - id: sajinqiao
    kind: street
    name: {zh: 洒金桥, en: Sajinqiao}
    aliases: [洒金桥美食街]
    point: [34.2675, 108.9285]
    hours: "06:30-23:00"
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [local, halal, snacks, shaanxi, spicy]
    dishes: {zh: 肉丸胡辣汤、腊牛肉夹馍、甑糕, en: "Peppery meatball soup, cured beef buns, date and rice cake"}
  - id: dapiyuan
    kind: street
    name: {zh: 大皮院, en: Dapiyuan}
    point: [34.2665, 108.9375]
    hours: "07:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 45
    tags: [local, halal, snacks, shaanxi]
    dishes: {zh: 泡馍、酸汤水饺、麻酱凉皮, en: "Bread in mutton soup, sour soup dumplings, sesame cold noodles"}
  - id: yongxingfang-food-street
    kind: street
    name: {zh: 永兴坊美食街, en: Yongxingfang Food Street}
    point: [34.2664, 108.9654]
    hours: "09:30-22:30"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks, noodles, touristy, shaanxi]
    dishes: {zh: 子长煎饼、biangbiang面、油茶麻花, en: "Buckwheat rolls, biangbiang noodles, dough twists in savoury porridge"}
  - id: xiaonanmen-market
    kind: street
    name: {zh: 小南门早市, en: Xiaonanmen Morning Market}
    aliases: [小南门]
    point: [34.2540, 108.9315]
    hours: "06:00-09:30"
    meals: [breakfast]
    per_head: 20
    tags: [local, snacks, shaanxi, spicy]
    dishes: {zh: 油茶麻花、水煎包、胡辣汤, en: "Dough twists in savoury porridge, fried buns, peppery soup"}
  - id: fanji-zhubashi
    kind: restaurant
    name: {zh: 樊记腊汁肉夹馍（竹笆市店）, en: Fanji Roujiamo (Zhubashi)}
    aliases: [樊记, 樊记肉夹馍, Fanji]
    point: [34.2595, 108.9390]
    meals: [breakfast, lunch, dinner]
    per_head: 25
    tags: [local, snacks, shaanxi]
    dishes: {zh: 腊汁肉夹馍、凉皮, en: "Braised pork buns, cold noodles"}
  - id: jiasan-beiyuanmen
    kind: restaurant
    name: {zh: 贾三灌汤包子馆（北院门店）, en: Jiasan Soup Dumplings (Beiyuanmen)}
    aliases: [贾三, 贾三灌汤包, Jiasan]
    point: [34.2635, 108.9390]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, halal, snacks, shaanxi]
    dishes: {zh: 牛羊肉灌汤包、八宝粥, en: "Beef and lamb soup dumplings, eight-treasure porridge"}
  - id: tongshengxiang
    kind: restaurant
    name: {zh: 同盛祥（钟楼店）, en: Tongshengxiang (Bell Tower)}
    aliases: [同盛祥, Tongshengxiang]
    point: [34.2622, 108.9405]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, halal, shaanxi]
    dishes: {zh: 牛羊肉泡馍、糖蒜, en: "Bread in beef or mutton soup, sweet garlic"}
  - id: defachang
    kind: restaurant
    name: {zh: 德发长（钟楼店）, en: Defachang (Bell Tower)}
    aliases: [德发长, Defachang]
    point: [34.2622, 108.9411]
    meals: [lunch, dinner]
    per_head: 100
    tags: [local, touristy, shaanxi]
    dishes: {zh: 饺子宴、酸汤水饺, en: "Dumpling banquet, sour soup dumplings"}
  - id: xian-fanzhuang
    kind: restaurant
    name: {zh: 西安饭庄（东大街店）, en: "Xi'an Restaurant (East Street)"}
    aliases: [西安饭庄, "Xi'an Fanzhuang"]
    point: [34.2607, 108.9520]
    meals: [lunch, dinner]
    per_head: 110
    tags: [local, shaanxi]
    dishes: {zh: 葫芦鸡、温拌腰丝、泡泡油糕, en: "Crisp gourd chicken, warm kidney salad, puffed fried cakes"}
  - id: chunfasheng
    kind: restaurant
    name: {zh: 春发生（南院门店）, en: Chunfasheng (Nanyuanmen)}
    aliases: [春发生, Chunfasheng]
    point: [34.2570, 108.9370]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, shaanxi]
    dishes: {zh: 葫芦头泡馍、梆梆肉, en: "Bread in pork intestine soup, smoked pork"}
  - id: changan-dapaidang-saige
    kind: restaurant
    name: {zh: 长安大牌档（小寨赛格店）, en: "Chang'an Dapaidang (SAGA Xiaozhai)"}
    aliases: [长安大牌档, "Chang'an Dapaidang"]
    point: [34.2255, 108.9435]
    meals: [lunch, dinner]
    per_head: 85
    tags: [local, shaanxi, spicy]
    dishes: {zh: 葫芦鸡、毛笔酥、油泼面, en: "Crisp gourd chicken, writing-brush pastries, chilli oil noodles"}
  - id: tianlong-baoyan
    kind: restaurant
    name: {zh: 天龙宝严素食馆（大雁塔店）, en: Tianlong Baoyan Vegetarian (Giant Wild Goose Pagoda)}
    aliases: [天龙宝严, Tianlong Baoyan]
    point: [34.2200, 108.9565]
    meals: [lunch, dinner]
    per_head: 70
    tags: [vegetarian]
    dishes: {zh: 仿荤素菜、菌菇、素面, en: "Mock meats, mushrooms, noodles"}
  - id: grand-tang-food-street
    kind: street
    name: {zh: 大唐不夜城小吃街, en: Grand Tang snack street}
    point: [34.2150, 108.9590]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, snacks, touristy, shaanxi]
    dishes: {zh: 肉夹馍、凉皮、烤肉, en: "Meat buns, cold noodles, skewers"}
  - id: terracotta-food-street
    kind: street
    name: {zh: 兵马俑出口商业街, en: Terracotta Army exit street}
    point: [34.3875, 109.2765]
    hours: "09:00-18:00"
    meals: [lunch]
    per_head: 50
    tags: [local, noodles, touristy, shaanxi]
    dishes: {zh: biangbiang面、臊子面、石榴汁, en: "Biangbiang noodles, minced pork noodles, pomegranate juice"}
  - id: dongxinjie-night-market
    kind: street
    name: {zh: 东新街夜市, en: Dongxin Street Night Market}
    aliases: [东新街]
    point: [34.2662, 108.9605]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 55
    tags: [local, barbecue, snacks, shaanxi]
    dishes: {zh: 烤肉、涮牛肚、炒面, en: "Skewers, tripe in sesame sauce, fried noodles"}

areas:
  - id: bell-tower-area
    name: {zh: 钟楼·鼓楼, en: Bell and Drum Towers}
    aliases: [钟楼, 鼓楼, 回民街, Bell Tower]
    point: [34.2600, 108.9430]
    tags: [central, old_town]
    nightly: {budget: [140, 240], comfort: [300, 520], luxury: [750, 1400]}
    note: {zh: 城墙内的正中心，两条地铁交会，步行可到回民街。, en: "The middle of the walled city, on two metro lines and a walk from the Muslim Quarter."}
  - id: south-gate-area
    name: {zh: 永宁门（南门）, en: South Gate}
    aliases: [南门, 永宁门, Yongningmen]
    point: [34.2505, 108.9425]
    tags: [central, nightlife]
    nightly: {budget: [140, 230], comfort: [300, 520], luxury: [750, 1400]}
    note: {zh: 挨着城墙和护城河，去钟楼、大雁塔都不远。, en: "By the wall and moat, between the Bell Tower and the pagoda."}
  - id: pagoda-area
    name: {zh: 大雁塔·小寨, en: Giant Wild Goose Pagoda and Xiaozhai}
    aliases: [大雁塔, 小寨, 曲江, 大唐不夜城, Dayanta, Xiaozhai, Qujiang]
    point: [34.2230, 108.9550]
    tags: [nightlife]
    nightly: {budget: [150, 260], comfort: [330, 580], luxury: [850, 1700]}
    note: {zh: 看完夜景可以走回酒店，离陕西历史博物馆近。, en: Walk home from the night lights; the history museum is close.}
  - id: wulukou-area
    name: {zh: 五路口·西安站, en: "Wulukou and Xi'an Station"}
    aliases: [五路口, 西安站, Wulukou]
    point: [34.2714, 108.9582]
    tags: [near_station, old_town]
    nightly: {budget: [110, 190], comfort: [240, 400], luxury: [600, 1100]}
    note: {zh: 仍在城墙内，房价较低，去临潼方便。, en: "Still inside the walls but cheaper, and handy for Lintong."}
  - id: north-station-area
    name: {zh: 行政中心·西安北站, en: Administrative Centre and North Station}
    aliases: [西安北站, 行政中心, 北客站, "Xi'an North"]
    point: [34.3480, 108.9426]
    tags: [near_station, quiet]
    nightly: {budget: [120, 200], comfort: [250, 420], luxury: [550, 950]}
    note: {zh: 适合赶早班高铁或飞机，进老城要坐地铁。, en: Good for an early train or flight; the old city is a metro ride away.}

routes:
  - id: xian-1-day
    name: {zh: 西安精华一日, en: "The best of Xi'an in a day"}
    style: classic
    area: bell-tower-area
    days:
      - theme: {zh: 从秦俑到古城, en: Ancient capital highlights}
        places: [terracotta-army, city-wall, muslim-quarter]
  - id: xian-2-days
    name: {zh: 西安经典两日, en: "Classic Xi'an in two days"}
    style: classic
    area: bell-tower-area
    days:
      - theme: {zh: 临潼访古, en: Imperial Lintong}
        places: [terracotta-army, huaqing-palace, muslim-quarter]
      - theme: {zh: 漫步长安, en: "Through old Chang'an"}
        places: [city-wall, shaanxi-history-museum, giant-wild-goose-pagoda, grand-tang-mall]
  - id: xian-3-days
    name: {zh: 西安经典三日, en: "Classic Xi'an in three days"}
    style: classic
    area: bell-tower-area
    days:
      - theme: {zh: 城墙之内, en: Inside the walls}
        places: [city-wall, bell-tower, beilin-museum, muslim-quarter]
      - theme: {zh: 临潼访古, en: Imperial Lintong}
        places: [terracotta-army, huaqing-palace]
      - theme: {zh: 盛唐气象, en: The Tang capital}
        places: [shaanxi-history-museum, giant-wild-goose-pagoda, daxingshan-temple, grand-tang-mall]
  - id: xian-4-days
    name: {zh: 西安经典四日, en: "Classic Xi'an in four days"}
    style: classic
    area: bell-tower-area
    days:
      - theme: {zh: 老城中心, en: The heart of the old city}
        places: [bell-tower, muslim-quarter, great-mosque, drum-tower]
      - theme: {zh: 临潼访古, en: Imperial Lintong}
        places: [terracotta-army, huaqing-palace]
      - theme: {zh: 盛唐气象, en: The Tang capital}
        places: [shaanxi-history-museum, giant-wild-goose-pagoda, tang-paradise, grand-tang-mall]
      - theme: {zh: 南门内外, en: Around the south gate}
        places: [city-wall, beilin-museum, xian-museum, shuyuanmen]
  - id: xian-5-days
    name: {zh: 西安华山五日, en: "Xi'an and Mount Hua in five days"}
    style: classic
    area: bell-tower-area
    days:
      - theme: {zh: 老城中心, en: The heart of the old city}
        places: [bell-tower, muslim-quarter, great-mosque, drum-tower]
      - theme: {zh: 临潼访古, en: Imperial Lintong}
        places: [terracotta-army, huaqing-palace]
      - theme: {zh: 盛唐气象, en: The Tang capital}
        places: [shaanxi-history-museum, giant-wild-goose-pagoda, tang-paradise, grand-tang-mall]
      - theme: {zh: 西岳登高, en: The western sacred peak}
        places: [mount-hua]
      - theme: {zh: 南门内外, en: Around the south gate}
        places: [city-wall, beilin-museum, xian-museum, shuyuanmen]
  - id: xian-family-3-days
    name: {zh: 西安亲子三日, en: "Xi'an with children in three days"}
    style: family
    area: pagoda-area
    days:
      - theme: {zh: 古城里玩一天, en: Play in the old city}
        places: [city-wall, bell-tower, gao-family-compound, muslim-quarter]
      - theme: {zh: 小小考古家, en: Young archaeologists}
        places: [terracotta-army, banpo-museum]
      - theme: {zh: 穿越回唐朝, en: Back to the Tang dynasty}
        places: [shaanxi-history-museum, twelve-hours-of-changan, giant-wild-goose-pagoda, grand-tang-mall]
  - id: xian-slow-3-days
    name: {zh: 西安慢游三日, en: "Xi'an at an easy pace in three days"}
    style: slow
    area: south-gate-area
    days:
      - theme: {zh: 老城闲步, en: An old city stroll}
        places: [city-wall, shuyuanmen, muslim-quarter]
      - theme: {zh: 临潼访古, en: Imperial Lintong}
        places: [terracotta-army, huaqing-palace]
      - theme: {zh: 雁塔周边, en: Around the pagoda}
        places: [giant-wild-goose-pagoda, shaanxi-history-museum, grand-tang-mall]
