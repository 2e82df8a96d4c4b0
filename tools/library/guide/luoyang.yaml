city: luoyang
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 伊洛河畔的古都，有龙门石窟、白马寺和重建的隋唐宫城，四月牡丹花开。, en: "An old capital on the Yi and Luo, with the Longmen Grottoes, White Horse Temple, rebuilt Sui and Tang palaces, and peonies in April."}
cautions:
  - kind: season
    months: [4]
    text: {zh: 牡丹花会期间房价大涨，住宿和火车票都要早订。, en: "Room prices soar during the peony festival; book beds and trains early."}
  - kind: crowds
    text: {zh: 假期里龙门石窟和老君山索道排队很久，开门就去。, en: "Holiday queues are long at Longmen and Laojun Mountain's cableway, so go at opening time."}
usual_days: 3
icons: [longmen-grottoes, white-horse-temple]
costs: {taxi_start: 8, taxi_start_km: 2.0, taxi_per_km: 1.8, meal: {breakfast: 12, lunch: 30, dinner: 50}}

terminals:
  - id: longmen-station
    kind: station
    code: LLF
    name: {zh: 洛阳龙门站, en: Luoyang Longmen Station}
    point: [34.5943, 112.4527]
  - id: luoyang-station
    kind: station
    code: LYF
    name: {zh: 洛阳站, en: Luoyang Station}
    point: [34.6873, 112.4299]
  - id: beijiao-airport
    kind: airport
    code: LYA
    name: {zh: 洛阳北郊机场, en: Luoyang Beijiao Airport}
    point: [34.7407, 112.3873]

sights:
  - id: longmen-grottoes
    name: {zh: 龙门石窟, en: Longmen Grottoes}
    aliases: [卢舍那大佛, 奉先寺, 香山寺, 白园, Longmen Caves]
    point: [34.5571, 112.4708]
    hours: "Apr-Oct 08:00-18:00; Nov-Mar 08:00-17:00"
    last_entry: 60
    ticket: 90
    minutes: [180, 240]
    fame: 5
    tags: [history, art, landmark, temple]
    indoor: false
    best: morning
    booking: {required: false, via: {zh: 官方微信公众号, en: its official WeChat account}}
    note: {zh: 一张票含西山、东山、香山寺和白园，台阶多；上午光线照在大佛脸上，夜游按季节开放。, en: "One ticket covers both cliffs, Xiangshan Temple and Bai Juyi's tomb, with many steps. Morning sun lights the great Buddha; night opening is seasonal."}
  - id: white-horse-temple
    name: {zh: 白马寺, en: White Horse Temple}
    aliases: [齐云塔, Baima Temple, Baimasi]
    point: [34.723, 112.5995]
    hours: "Apr 01-Oct 07 07:40-18:00; Oct 08-Mar 31 08:00-17:30"
    last_entry: 30
    ticket: 35
    minutes: [90, 150]
    fame: 5
    tags: [temple, history, architecture]
    indoor: false
    booking: {required: false}
    note: {zh: 相传始建于公元68年，西侧有印度、泰国和缅甸式样的佛殿。, en: "Founded in AD 68, by tradition, with Indian, Thai and Burmese halls on its west side."}
  - id: luoyang-museum
    name: {zh: 洛阳博物馆, en: Luoyang Museum}
    aliases: [洛博]
    point: [34.6445, 112.4455]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [100, 150]
    fame: 5
    tags: [museum, history, art, family]
    indoor: true
    booking: {required: false, via: {zh: 官方微信公众号, en: its official WeChat account}}
    note: {zh: 看青铜器、唐三彩和永宁寺的泥塑佛面。, en: "Bronzes, Tang glazed figures and a clay Buddha's face from Yongning Temple."}
  - id: luoyi
    name: {zh: 洛邑古城, en: Luoyi Ancient City}
    aliases: [洛邑, 文峰塔, Luoyi]
    point: [34.6815, 112.479]
    hours: "09:00-22:30"
    last_entry: 30
    ticket: 0
    minutes: [75, 120]
    fame: 5
    tags: [old_town, night_view, touristy]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 围着文峰塔新建的仿古街区，夜里满是穿汉服拍照的人；假期限流。, en: "New streets in an old style around Wenfeng Pagoda, full of people in hanfu at night. Numbers are capped on holidays."}
  - id: yingtian-gate
    name: {zh: 应天门, en: Yingtian Gate}
    aliases: [应天门遗址, 应天门遗址博物馆, Yingtianmen]
    point: [34.6765, 112.4545]
    minutes: [45, 80]
    fame: 4
    tags: [landmark, history, architecture, night_view]
    indoor: false
    best: evening
    note: {zh: 在遗址上重建的宫城正门；登楼要买票，在广场看亮灯不用。, en: "The palace's main gate, rebuilt over its remains. Going up takes a ticket; seeing it lit from the square does not."}
  - id: mingtang
    name: {zh: 明堂天堂, en: Mingtang and Tiantang}
    aliases: [天堂明堂, 明堂, 隋唐洛阳城, 隋唐洛阳城国家遗址公园, Mingtang]
    point: [34.6813, 112.4541]
    minutes: [75, 120]
    fame: 4
    tags: [history, architecture, museum]
    indoor: true
    note: {zh: 两座新楼罩着武则天宫殿的基址，常与应天门、九洲池卖联票。, en: "Two modern halls cover the footings of Wu Zetian's palace. Joint tickets often add Yingtian Gate and Jiuzhou Pool."}
  - id: jiuzhou-pool
    name: {zh: 九洲池, en: Jiuzhou Pool}
    aliases: [九州池]
    point: [34.683, 112.443]
    minutes: [50, 80]
    fame: 3
    tags: [garden, lake, history]
    indoor: false
    note: {zh: 在隋唐宫苑遗址上复建的水景园林。, en: A water garden re-created on the site of the palace grounds.}
  - id: lijing-gate
    name: {zh: 丽景门, en: Lijing Gate}
    aliases: [Lijingmen]
    point: [34.682, 112.4655]
    minutes: [40, 60]
    fame: 4
    tags: [old_town, architecture, night_view, touristy]
    indoor: false
    note: {zh: 重建的老城西门，穿过门洞不收费，登城楼要买票。, en: "The old town's rebuilt west gate. Walking through is free; the tower takes a ticket."}
  - id: cross-street
    name: {zh: 老城十字街, en: Old Town Cross Street}
    aliases: [十字街, 十字街夜市, 洛阳老街, 洛阳老城, Shizi Street]
    point: [34.683, 112.473]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [old_street, market, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 天黑后灯笼下摆满小吃摊，向西通丽景门。, en: Stalls fill it under the lanterns after dark; the lane west leads to Lijing Gate.}
  - id: laojun-mountain
    name: {zh: 老君山, en: Laojun Mountain}
    aliases: [老君山金顶, Laojunshan, Mount Laojun]
    point: [33.755, 111.64]
    hours: "08:00-18:00"
    last_entry: 180
    ticket: 100
    minutes: [270, 330]
    fame: 5
    tags: [mountain, nature, temple, viewpoint, strenuous]
    indoor: false
    booking: {required: false}
    note: {zh: 在栾川，开车单程两小时以上，须早出发；索道另付。山顶约2200米，比城里冷得多，雪后可能封路或停索道。, en: "Over two hours each way by car, so start early; cableways cost extra. The top, at about 2,200 m, is far colder than town, and snow can close the road or the cableways."}
  - id: tombs-museum
    name: {zh: 洛阳古墓博物馆, en: Luoyang Ancient Tombs Museum}
    aliases: [古墓博物馆, 洛阳古代艺术博物馆, Ancient Tombs Museum]
    point: [34.737, 112.416]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 130]
    fame: 4
    tags: [museum, history, art]
    indoor: true
    booking: {required: false, via: {zh: 官方微信公众号, en: its official WeChat account}}
    note: {zh: 可以走进迁来复原的汉至宋金墓室，地下阴凉。, en: "Walk into tombs from the Han to the Song and Jin, moved here and rebuilt. It is cool underground."}
  - id: guanlin
    name: {zh: 关林, en: Guanlin Temple}
    aliases: [关林庙, Guanlin]
    point: [34.6091, 112.4773]
    hours: "09:00-17:30"
    last_entry: 30
    ticket: 40
    minutes: [50, 80]
    fame: 4
    tags: [temple, history]
    indoor: false
    note: {zh: 相传是关羽首级的葬地，古柏成林，去龙门顺路。, en: "Guan Yu's head is said to lie among these cypresses, on the way to Longmen."}
  - id: six-horses
    name: {zh: 天子驾六博物馆, en: Museum of the Six-Horse Chariot}
    aliases: [天子驾六, 周王城天子驾六博物馆, 周王城广场]
    point: [34.6735, 112.437]
    hours: "09:00-17:30"
    last_entry: 30
    ticket: 30
    minutes: [40, 60]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 东周车马坑原址，就在市中心广场地下。, en: "Eastern Zhou chariot pits, left where they were found under a central square."}
  - id: erlitou
    name: {zh: 二里头夏都遗址博物馆, en: Erlitou Site Museum}
    aliases: [二里头, 二里头博物馆, 二里头遗址, Erlitou]
    point: [34.683, 112.688]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [100, 150]
    fame: 4
    tags: [museum, history]
    indoor: true
    booking: {required: false}
    note: {zh: 多数中国学者认为这里是夏代晚期的都城；可与白马寺排在一天。, en: Most Chinese scholars take this for the late Xia capital. It pairs well with the White Horse Temple.}
  - id: han-wei-city
    name: {zh: 汉魏洛阳故城, en: Han-Wei City Ruins}
    aliases: [汉魏故城, 汉魏洛阳城]
    point: [34.73, 112.622]
    minutes: [50, 90]
    fame: 2
    tags: [history, park]
    indoor: false
    note: {zh: 白马寺以东的宫城台基，空旷无遮阴。, en: "Palace platforms in open, shadeless country east of the White Horse Temple."}
  - id: wangcheng-park
    name: {zh: 王城公园, en: Wangcheng Park}
    aliases: [王城动物园]
    point: [34.668, 112.416]
    hours: "07:00-19:00"
    minutes: [60, 100]
    fame: 3
    tags: [park, garden, zoo, family]
    indoor: false
    note: {zh: 老牌赏牡丹的公园；花会期间收门票，动物园另收费。, en: "A long-standing place for peonies. It charges during the festival, and its zoo has its own ticket."}
  - id: national-flower-garden
    name: {zh: 中国国花园, en: China National Flower Garden}
    aliases: [国花园]
    point: [34.651, 112.462]
    hours: "07:00-19:00"
    minutes: [75, 120]
    fame: 3
    tags: [garden, park]
    indoor: false
    months: [4]
    note: {zh: 洛河南岸的大片牡丹，通常四月中旬最盛。, en: "Acres of peonies on the south bank of the Luo, usually best in mid-April."}
  - id: shenzhou-peony
    name: {zh: 神州牡丹园, en: Shenzhou Peony Garden}
    point: [34.717, 112.602]
    hours: "08:00-18:00"
    minutes: [50, 80]
    fame: 2
    tags: [garden]
    indoor: false
    months: [4]
    note: {zh: 在白马寺对面。, en: Across the road from the White Horse Temple.}
  - id: botanical-garden
    name: {zh: 隋唐城遗址植物园, en: Sui-Tang Botanical Garden}
    aliases: [隋唐植物园]
    point: [34.637, 112.444]
    hours: "06:30-22:00"
    minutes: [75, 120]
    fame: 3
    tags: [garden, park, family]
    indoor: false
    note: {zh: 紧挨洛阳博物馆，四月有大片牡丹。, en: "Next to Luoyang Museum, with wide peony beds in April."}
  - id: dingding-gate
    name: {zh: 定鼎门, en: Dingding Gate}
    aliases: [定鼎门遗址博物馆]
    point: [34.629, 112.461]
    minutes: [40, 60]
    fame: 2
    tags: [history, museum, architecture]
    indoor: true
    note: {zh: 隋唐外城的南门，楼内保存着门址。, en: "The south gate of the Tang outer city, with its remains kept inside."}
  - id: canal-museum
    name: {zh: 隋唐大运河文化博物馆, en: Sui-Tang Grand Canal Museum}
    aliases: [大运河博物馆, Grand Canal Museum]
    point: [34.679, 112.495]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [museum, history, architecture, family]
    indoor: true
  - id: folk-museum
    name: {zh: 洛阳民俗博物馆, en: Luoyang Folk Museum}
    aliases: [潞泽会馆]
    point: [34.681, 112.485]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [museum, architecture, history]
    indoor: true
    note: {zh: 馆舍是清代山西商人的会馆。, en: Housed in a Qing guildhall of Shanxi merchants.}
  - id: luopu-park
    name: {zh: 洛浦公园, en: Luopu Park}
    point: [34.6313, 112.408]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [park, river]
    indoor: false
  - id: shaolin
    name: {zh: 少林寺, en: Shaolin Temple}
    aliases: [嵩山少林寺, 少林, 塔林, Shaolin]
    point: [34.5075, 112.9355]
    hours: "08:00-17:00"
    last_entry: 60
    ticket: 80
    minutes: [180, 240]
    fame: 4
    tags: [temple, history, show, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 在登封，开车单程约一个半小时；门票含塔林和定时的武术表演。, en: "In Dengfeng, about 90 minutes each way by car. The ticket covers the Pagoda Forest and kung fu shows at set times."}
  - id: longtan-canyon
    name: {zh: 龙潭大峡谷, en: Longtan Grand Canyon}
    aliases: [龙潭峡, Longtan Canyon]
    point: [34.969, 112.004]
    hours: "08:00-17:30"
    last_entry: 120
    minutes: [180, 240]
    fame: 3
    tags: [nature, river, strenuous]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 新安县的红色砂岩峡谷，来回要一天；暴雨时会关闭。, en: "A red sandstone gorge that takes a full day with the drive, and closes in heavy rain."}
  - id: jiguan-cave
    name: {zh: 鸡冠洞, en: Jiguan Cave}
    aliases: [Cockscomb Cave]
    point: [33.786, 111.568]
    hours: "08:30-17:00"
    last_entry: 60
    ticket: 80
    minutes: [75, 100]
    fame: 3
    tags: [nature, family, strenuous]
    indoor: true
    note: {zh: 栾川县城西边的溶洞，洞内台阶湿滑。, en: "A limestone cave just west of Luanchuan town, with wet steps."}
  - id: guangwu-tomb
    name: {zh: 汉光武帝陵, en: Tomb of Emperor Guangwu}
    aliases: [光武帝陵, 刘秀坟]
    point: [34.844, 112.585]
    minutes: [45, 70]
    fame: 2
    tags: [history]
    indoor: false
    note: {zh: 黄河南岸的陵园，长满古柏。, en: "A mound among old cypresses, near the south bank of the Yellow River."}

eateries:
  - id: cross-street-food
    kind: street
    name: {zh: 十字街小吃摊, en: Cross Street stalls}
    point: [34.6825, 112.473]
    hours: "17:30-24:00"
    meals: [dinner]
    per_head: 45
    tags: [snacks, barbecue, touristy]
    dishes: {zh: 不翻汤、涮牛肚、炒酸奶, en: "Bufan soup, tripe skewers, frozen yoghurt"}
  - id: west-street-food
    kind: street
    name: {zh: 老城西大街小吃, en: West Street eateries}
    point: [34.6823, 112.4685]
    hours: "08:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [local, snacks]
    dishes: {zh: 浆面条、牡丹饼、水席小碗, en: "Sour noodles, peony pastries, small banquet dishes"}
  - id: xigong-food
    kind: street
    name: {zh: 西工小街, en: Xigong Lane}
    point: [34.6745, 112.442]
    hours: "08:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 30
    tags: [local, snacks]
    dishes: {zh: 锅贴、馄饨、汤圆, en: "Potstickers, wontons, rice dumplings"}
  - id: guangzhou-market
    kind: street
    name: {zh: 广州市场步行街, en: Guangzhou Market food street}
    aliases: [广州市场]
    point: [34.659, 112.39]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 40
    tags: [snacks, local]
    dishes: {zh: 米皮、烫面角、烧烤, en: "Rice-sheet noodles, steamed dumplings, skewers"}
  - id: longmen-food
    kind: street
    name: {zh: 龙门北入口餐馆, en: "Eateries at Longmen's north entrance"}
    point: [34.566, 112.469]
    meals: [lunch]
    per_head: 40
    tags: [local, noodles, touristy]
    dishes: {zh: 牛肉汤、烩面, en: "Beef soup, broad noodles"}
  - id: baima-food
    kind: street
    name: {zh: 白马寺门前餐馆, en: Eateries outside the White Horse Temple}
    point: [34.719, 112.599]
    meals: [lunch]
    per_head: 35
    tags: [local, noodles]
    dishes: {zh: 烩面、家常菜, en: "Broad noodles, home cooking"}
  - id: guanlin-food
    kind: street
    name: {zh: 关林一带汤馆, en: Soup shops around Guanlin}
    point: [34.607, 112.476]
    meals: [breakfast, lunch]
    per_head: 22
    tags: [local]
    dishes: {zh: 牛肉汤、饼丝, en: Beef soup with shredded flatbread}
  - id: luanchuan-food
    kind: street
    name: {zh: 老君山脚农家菜, en: Farmhouse kitchens below Laojun Mountain}
    point: [33.77, 111.645]
    meals: [lunch, dinner]
    per_head: 50
    tags: [farmhouse]
    dishes: {zh: 栾川豆腐、玉米糁汤, en: "Luanchuan tofu, cornmeal porridge"}
  - id: shaolin-food
    kind: street
    name: {zh: 少林景区门口餐馆, en: Eateries at the Shaolin entrance}
    point: [34.512, 112.948]
    meals: [lunch]
    per_head: 45
    tags: [noodles, touristy]
    dishes: {zh: 烩面、登封烧饼, en: "Broad noodles, Dengfeng sesame cakes"}
  - id: zhenbutong
    kind: restaurant
    name: {zh: 真不同饭店, en: Zhen Bu Tong}
    aliases: [真不同]
    point: [34.6842, 112.47]
    meals: [lunch, dinner]
    per_head: 100
    tags: [local, touristy]
    dishes: {zh: 洛阳水席、牡丹燕菜, en: "The water banquet, peony radish soup"}
  - id: guanji
    kind: restaurant
    name: {zh: 管记水席, en: Guanji Water Banquet}
    point: [34.6825, 112.469]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local]
    dishes: {zh: 连汤肉片、焦炸丸子, en: "Sliced pork in broth, crisp meatballs"}
  - id: xiaojie-guotie
    kind: restaurant
    name: {zh: 小街锅贴（西工）, en: Xiaojie Potstickers (Xigong)}
    aliases: [小街锅贴]
    point: [34.6745, 112.4422]
    meals: [lunch, dinner]
    per_head: 30
    tags: [local, snacks]
    dishes: {zh: 锅贴, en: Potstickers}

areas:
  - id: yingtian-area
    name: {zh: 应天门与西工一带, en: Yingtian Gate and Xigong}
    aliases: [应天门, 西工, 西工区, Yingtian Gate]
    point: [34.677, 112.447]
    tags: [central]
    nightly: {budget: [110, 200], comfort: [250, 450], luxury: [600, 1100]}
    note: {zh: 地铁两条线都近；四月和长假房价常翻倍。, en: Near both metro lines. Prices often double in April and on long holidays.}
  - id: old-town-area
    name: {zh: 洛阳老城一带, en: In the old town}
    aliases: [老城, 丽景门, 十字街, 洛邑古城]
    point: [34.6835, 112.472]
    tags: [old_town, nightlife]
    nightly: {budget: [100, 190], comfort: [230, 420], luxury: [550, 1000]}
    note: {zh: 夜市和汉服店就在门口，晚上吵，也堵车。, en: "Night markets and costume shops at the door, with noise and traffic to match."}
  - id: luolong-area
    name: {zh: 洛龙新区, en: Luolong new district}
    aliases: [洛龙, 开元湖, 洛阳龙门站]
    point: [34.615, 112.45]
    tags: [near_station, quiet]
    nightly: {budget: [110, 190], comfort: [260, 450], luxury: [550, 1100]}
    note: {zh: 酒店较新，离高铁站和石窟近。, en: "Newer hotels, near the high-speed station and the grottoes."}

routes:
  - id: luoyang-1-day
    name: {zh: 洛阳经典一日, en: Classic Luoyang in one day}
    style: classic
    area: yingtian-area
    days:
      - theme: {zh: 石窟、古寺与老城, en: "The grottoes, the temple and the old town"}
        places: [longmen-grottoes, white-horse-temple, luoyi]
  - id: luoyang-2-days
    name: {zh: 洛阳经典两日, en: Classic Luoyang in two days}
    style: classic
    area: yingtian-area
    days:
      - theme: {zh: 龙门与应天门, en: Longmen and Yingtian Gate}
        places: [longmen-grottoes, guanlin, yingtian-gate]
      - theme: {zh: 白马寺、博物馆与老城, en: "The temple, the museum and the old town"}
        places: [white-horse-temple, luoyang-museum, luoyi, cross-street]
  - id: luoyang-3-days
    name: {zh: 洛阳经典三日, en: Classic Luoyang in three days}
    style: classic
    area: yingtian-area
    days:
      - theme: {zh: 龙门与应天门, en: Longmen and Yingtian Gate}
        places: [longmen-grottoes, guanlin, yingtian-gate]
      - theme: {zh: 白马寺与二里头, en: The White Horse Temple and Erlitou}
        places: [white-horse-temple, erlitou, luoyi]
      - theme: {zh: 博物馆与老城, en: Museums and the old town}
        places: [luoyang-museum, tombs-museum, lijing-gate, cross-street]
  - id: luoyang-4-days
    name: {zh: 洛阳经典四日, en: Classic Luoyang in four days}
    style: classic
    area: yingtian-area
    days:
      - theme: {zh: 龙门与应天门, en: Longmen and Yingtian Gate}
        places: [longmen-grottoes, guanlin, yingtian-gate]
      - theme: {zh: 白马寺与二里头, en: The White Horse Temple and Erlitou}
        places: [white-horse-temple, erlitou, luoyi]
      - theme: {zh: 老君山, en: Laojun Mountain}
        places: [laojun-mountain]
      - theme: {zh: 博物馆与老城, en: Museums and the old town}
        places: [luoyang-museum, tombs-museum, lijing-gate, cross-street]
  - id: luoyang-5-days
    name: {zh: 洛阳经典五日, en: Classic Luoyang in five days}
    style: classic
    area: yingtian-area
    days:
      - theme: {zh: 龙门与应天门, en: Longmen and Yingtian Gate}
        places: [longmen-grottoes, guanlin, yingtian-gate]
      - theme: {zh: 白马寺与二里头, en: The White Horse Temple and Erlitou}
        places: [white-horse-temple, erlitou, luoyi]
      - theme: {zh: 老君山, en: Laojun Mountain}
        places: [laojun-mountain]
      - theme: {zh: 少林寺, en: Shaolin Temple}
        places: [shaolin]
      - theme: {zh: 博物馆与老城, en: Museums and the old town}
        places: [luoyang-museum, tombs-museum, lijing-gate, cross-street]
  - id: luoyang-family-3-days
    name: {zh: 洛阳亲子三日, en: Luoyang with children in three days}
    style: family
    area: yingtian-area
    days:
      - theme: {zh: 龙门石窟, en: The Longmen Grottoes}
        places: [longmen-grottoes, yingtian-gate]
      - theme: {zh: 博物馆与公园, en: Museums and a park}
        places: [luoyang-museum, wangcheng-park, six-horses]
      - theme: {zh: 白马寺与洛邑, en: The White Horse Temple and Luoyi}
        places: [white-horse-temple, luoyi]
  - id: luoyang-slow-3-days
    name: {zh: 洛阳慢游三日, en: Slow Luoyang in three days}
    style: slow
    area: yingtian-area
    days:
      - theme: {zh: 龙门石窟, en: The Longmen Grottoes}
        places: [longmen-grottoes, yingtian-gate]
      - theme: {zh: 白马寺与洛邑, en: The White Horse Temple and Luoyi}
        places: [white-horse-temple, luoyi]
      - theme: {zh: 博物馆与园林, en: The museum and a garden}
        places: [luoyang-museum, jiuzhou-pool]
