city: dunhuang
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 戈壁中的丝路绿洲，有莫高窟、沙山和汉代关隘。, en: "A Silk Road oasis in the Gobi, with the Mogao Caves, dunes and Han frontier passes."}
cautions:
  - kind: season
    months: [5, 6, 7, 8, 9, 10]
    text: {zh: 旺季莫高窟的票常提前数周售完，先订到票再定行程。, en: "In high season Mogao tickets often sell out weeks ahead; get them before fixing your dates."}
  - kind: season
    months: [3, 4, 5]
    text: {zh: 春天有沙尘暴，鸣沙山和雅丹可能临时关闭。, en: "Spring sandstorms can close the dunes and the Yardang park at short notice."}
  - kind: season
    months: [11, 12, 1, 2]
    text: {zh: 冬天多数演出和不少店铺歇业。, en: "Most shows and many shops close for the winter."}
usual_days: 3
icons: [mogao, mingsha]
costs: {taxi_start: 8, taxi_start_km: 2, taxi_per_km: 1.6, meal: {breakfast: 14, lunch: 40, dinner: 65}}

terminals:
  - id: dunhuang-station
    kind: station
    code: DHJ
    name: {zh: 敦煌站, en: Dunhuang Station}
    point: [40.1678, 94.7834]
  - id: liuyuan-south
    kind: station
    code: LNR
    name: {zh: 柳园南站, en: Liuyuan South Station}
    point: [41.1006, 95.4708]
    toward: [urumqi, turpan, hami]
  - id: mogao-airport
    kind: airport
    code: DNH
    name: {zh: 敦煌莫高国际机场, en: Dunhuang Mogao International Airport}
    aliases: [敦煌机场]
    point: [40.1620, 94.8128]

sights:
  - id: mogao
    name: {zh: 莫高窟, en: Mogao Caves}
    aliases: [敦煌石窟, 藏经洞, 九层楼, 莫高窟数字展示中心, Mogao, Mogao Grottoes]
    point: [40.0373, 94.8042]
    hours: "Apr-Nov 08:00-18:00; Dec-Mar 09:00-17:30"
    ticket: 238
    low_season: {months: [12, 1, 2, 3], ticket: 140}
    minutes: [210, 240]
    fame: 5
    tags: [art, history, temple, landmark]
    indoor: false
    best: morning
    booking: {required: true, opens_days_before: 30, via: {zh: 莫高窟参观预约网或其微信小程序, en: "The Mogao Caves' official booking site or WeChat mini program"}}
    note: {zh: 按票面时间先到火车站附近的数字展示中心，看完电影再坐摆渡车。暑期和国庆常提前数周售罄，应急票只看四个窟；窟内禁止拍照，雨和沙尘天可能关闭。, en: "Report at your ticket's time to the digital centre near the station, for the films and the shuttle. Summer and National Day sell out weeks ahead, leaving overflow tickets for four caves. No photographs inside; rain or dust can close the site."}
  - id: mingsha
    name: {zh: 鸣沙山月牙泉, en: Singing Sand Dunes and Crescent Lake}
    aliases: [鸣沙山, 月牙泉, Mingsha Mountain, Mingsha Dunes, Singing Sand Dunes, Crescent Lake, Crescent Spring]
    point: [40.0868, 94.6746]
    hours: "Apr-Oct 06:00-20:30; Nov-Mar 07:30-18:00"
    ticket: 110
    low_season: {months: [12, 1, 2, 3], ticket: 55}
    minutes: [150, 210]
    fame: 5
    tags: [nature, landmark, viewpoint, family]
    indoor: false
    note: {zh: 夏天正午沙子烫脚，清早或日落前去；骑骆驼另付，想再次入园先在出口登记。, en: "The sand scorches at midday in summer, so go early or before sunset. Camels cost extra; register at the exit if you want to come back in."}
  - id: yumen-pass
    name: {zh: 玉门关, en: Yumen Pass}
    aliases: [小方盘城, 汉长城, 河仓城, 大方盘城, Yumenguan, Jade Gate]
    point: [40.3535, 93.8640]
    hours: "08:00-17:30"
    ticket: 90
    minutes: [100, 140]
    fame: 5
    tags: [history, landmark]
    indoor: false
    note: {zh: 票价含去汉长城和河仓城的区间车；离城约90公里，没有遮阴。, en: "The price includes the shuttle to the Han wall and the granary ruin. It is about 90 km from town, with no shade."}
  - id: yardang
    name: {zh: 雅丹国家地质公园, en: Yardang National Geopark}
    aliases: [雅丹魔鬼城, 雅丹, 魔鬼城, 雅丹地质公园, Yardang, Yadan]
    point: [40.5200, 93.2200]
    hours: "08:00-18:30"
    last_entry: 120
    ticket: 120
    minutes: [120, 180]
    fame: 4
    tags: [nature, viewpoint]
    indoor: false
    note: {zh: 票价含观光车。单程约两个半小时，自带水和午饭；闭园时间随日落变，大风或修路时会关闭，出发前确认。, en: "The price includes the park bus. Allow two and a half hours each way and bring water and lunch. Closing follows sunset, and gales or roadworks can shut it, so check first."}
  - id: yang-pass
    name: {zh: 阳关, en: Yang Pass}
    aliases: [阳关遗址, 阳关博物馆, Yangguan]
    point: [39.9270, 94.0590]
    hours: "Mar 17-Dec 31 08:30-18:00"
    ticket: 50
    minutes: [80, 120]
    fame: 4
    tags: [history, museum, viewpoint]
    indoor: false
    note: {zh: 汉代遗存是一座烽燧，关城为仿建；电瓶车另付，一月到三月中旬通常闭园。, en: "One Han beacon tower survives, beside a rebuilt fort. The cart costs extra, and the site usually shuts from January to mid-March."}
  - id: museum
    name: {zh: 敦煌博物馆, en: Dunhuang Museum}
    aliases: [敦煌市博物馆]
    point: [40.1255, 94.6650]
    hours: "May-Sep Tu-Su 09:00-18:30; Oct-Apr Tu-Su 09:00-18:00"
    last_entry: 60
    ticket: 0
    minutes: [70, 110]
    fame: 4
    tags: [museum, history, family]
    indoor: true
    note: {zh: 有莫高窟第45窟的复制窟，适合在看石窟前来。, en: "A good preparation for the caves, with a replica of Cave 45."}
  - id: night-market
    name: {zh: 沙州夜市, en: Shazhou Night Market}
    aliases: [沙洲夜市, 敦煌夜市, Dunhuang Night Market]
    point: [40.1415, 94.6670]
    hours: "17:00-24:00"
    ticket: 0
    minutes: [45, 80]
    fame: 4
    tags: [market, night_view, shopping, touristy]
    indoor: false
    best: evening
    note: {zh: 卖干果、木刻和小吃，点烧烤先问价；冬天摊位很少。, en: "Dried fruit, woodcuts and snacks; ask prices at the grills. Few stalls open in winter."}
  - id: encore
    name: {zh: 又见敦煌, en: Encore Dunhuang}
    aliases: [又见敦煌演出]
    point: [40.1600, 94.7600]
    hours: "Apr-Oct 14:00-22:00"
    ticket: 298
    minutes: [90, 110]
    fame: 4
    tags: [show, history]
    indoor: true
    months: [4, 5, 6, 7, 8, 9, 10]
    booking: {required: false}
    note: {zh: 边走边看的室内演出，大半时间要站着；每天场次不同，以票面为准。, en: "An indoor play that you walk through, mostly on your feet. Times vary by day, so go by your ticket."}
  - id: yulin
    name: {zh: 榆林窟, en: Yulin Caves}
    aliases: [万佛峡, Yulin Grottoes]
    point: [40.0590, 95.9360]
    hours: "09:00-17:00"
    last_entry: 60
    minutes: [120, 180]
    fame: 4
    tags: [art, history, temple]
    indoor: false
    booking: {required: false}
    note: {zh: 瓜州河谷里的石窟，以唐和西夏壁画著称，特窟另收费；单程两个多小时。, en: "Caves in a Guazhou river gorge, known for Tang and Western Xia murals. The special caves cost extra; allow over two hours each way."}
  - id: western-caves
    name: {zh: 西千佛洞, en: Western Thousand Buddha Caves}
    aliases: [West Thousand Buddha Caves]
    point: [39.9750, 94.3650]
    hours: "May-Oct 09:00-17:30; Nov-Apr 09:30-17:00"
    ticket: 30
    minutes: [45, 70]
    fame: 3
    tags: [art, history, temple]
    indoor: false
    note: {zh: 党河崖壁上的小型石窟，跟讲解员看几个窟，去阳关顺路。, en: "A few caves above the Dang River, seen with a guide on the way to Yang Pass."}
  - id: film-city
    name: {zh: 敦煌影视城, en: Dunhuang Film City}
    aliases: [敦煌古城, 敦煌影视古城]
    point: [40.0564, 94.5179]
    hours: "08:00-19:00"
    minutes: [50, 80]
    fame: 3
    tags: [architecture, family, touristy]
    indoor: false
    note: {zh: "1987年为拍电影搭的仿宋城池，不是古迹。", en: A Song-style walled town built as a film set in 1987.}
  - id: white-horse
    name: {zh: 白马塔, en: White Horse Pagoda}
    aliases: [Baima Pagoda]
    point: [40.1312, 94.6485]
    hours: "08:00-18:00"
    ticket: 15
    minutes: [25, 40]
    fame: 2
    tags: [history, temple]
    indoor: false
    note: {zh: 相传为纪念鸠摩罗什的驮经白马而建，现塔经清代重修。, en: "Said to honour the horse that carried Kumarajiva's scriptures; rebuilt in the Qing."}
  - id: leiyin
    name: {zh: 雷音寺, en: Leiyin Temple}
    aliases: [敦煌雷音寺]
    point: [40.1030, 94.6730]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [temple, architecture]
    indoor: false
    note: {zh: 去鸣沙山路上的仿唐寺院，很清静。, en: A calm Tang-style temple on the road to the dunes.}
  - id: crescent-town
    name: {zh: 月牙泉小镇, en: Yueyaquan Town}
    point: [40.0980, 94.6690]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [shopping, touristy]
    indoor: false
    note: {zh: 沙山脚下新建的街区，有客栈、餐馆和文创店。, en: "A new quarter of inns, restaurants and craft shops below the dunes."}
  - id: dang-river
    name: {zh: 党河风情线, en: Dang River Promenade}
    aliases: [党河]
    point: [40.1380, 94.6560]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [river, park, night_view]
    indoor: false
    best: evening
    note: {zh: 穿城的河岸步道，夏夜凉快。, en: "A riverside walk through town, cool on summer nights."}
  - id: grand-show
    name: {zh: 敦煌盛典, en: Dunhuang Grand Ceremony}
    aliases: [敦煌盛典演出]
    point: [40.1000, 94.6950]
    hours: "May-Oct 20:00-23:00"
    minutes: [75, 90]
    fame: 3
    tags: [show, touristy]
    indoor: false
    best: evening
    months: [5, 6, 7, 8, 9, 10]
    booking: {required: false}
    note: {zh: 沙山旁的夜间演出，观众席会转动；以票面时间为准，带件外套。, en: "A night show by the dunes, watched from revolving seats. Go by your ticket's time, and take a jacket."}
  - id: sanwei
    name: {zh: 三危山, en: Sanwei Mountain}
    aliases: [三危圣境]
    point: [40.0300, 94.8700]
    hours: "09:00-18:00"
    minutes: [100, 150]
    fame: 2
    tags: [mountain, temple, viewpoint]
    indoor: false
    note: {zh: 与莫高窟隔河相望的荒山，散落着寺观；先确认是否开放。, en: Bare ridges and scattered shrines across the river from the caves; check that it is open.}
  - id: xuanquan
    name: {zh: 悬泉置遗址, en: Xuanquanzhi Post Station}
    aliases: [悬泉置, Xuanquanzhi]
    point: [40.2648, 95.3298]
    minutes: [60, 90]
    fame: 2
    tags: [history]
    indoor: false
    note: {zh: 出土大批汉简的驿站遗址，在去瓜州的路上；先确认是否开放。, en: "A Han relay post where thousands of written slips were found, on the Guazhou road; check that it is open."}
  - id: son-of-earth
    name: {zh: 大地之子, en: Son of the Earth}
    aliases: [大地之子雕塑]
    point: [40.3815, 95.8382]
    hours: "08:00-19:00"
    ticket: 0
    minutes: [25, 45]
    fame: 3
    tags: [art, landmark]
    indoor: false
    note: {zh: 戈壁上伏地而睡的巨型婴儿雕塑，去榆林窟顺路。, en: "A giant sculpture of a baby asleep on the gravel desert, on the way to the Yulin Caves."}
  - id: suoyang
    name: {zh: 锁阳城遗址, en: Suoyang City Ruins}
    aliases: [锁阳城, Suoyang]
    point: [40.2467, 96.2026]
    minutes: [90, 120]
    fame: 3
    tags: [history]
    indoor: false
    note: {zh: 唐代瓜州城和塔尔寺的遗址，坐电瓶车参观，可与榆林窟排在同一天。, en: "The walls and stupa of Tang Guazhou, toured by cart, and a match for a day at the Yulin Caves."}

eateries:
  - id: night-food
    kind: street
    name: {zh: 沙州夜市小吃摊, en: Shazhou Night Market stalls}
    point: [40.1415, 94.6670]
    hours: "17:00-24:00"
    meals: [dinner]
    per_head: 65
    tags: [snacks, barbecue, local, touristy]
    dishes: {zh: 红柳烤肉、杏皮水、泡儿油糕, en: "Tamarisk skewers, apricot drink, fried cakes"}
  - id: daji
    kind: restaurant
    name: {zh: 达记驴肉黄面馆, en: Daji Donkey Meat Noodles}
    aliases: [达记, 达记驴肉黄面]
    point: [40.1390, 94.6610]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, noodles]
    dishes: {zh: 驴肉黄面, en: Yellow noodles with donkey meat}
  - id: shunzhang
    kind: restaurant
    name: {zh: 顺张黄面馆, en: Shunzhang Yellow Noodles}
    aliases: [顺张]
    point: [40.1360, 94.6590]
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, noodles]
    dishes: {zh: 手工黄面、酱驴肉, en: "Hand-pulled yellow noodles, braised donkey"}
  - id: xiajia
    kind: restaurant
    name: {zh: 夏家合汁, en: Xiajia Hezhi}
    point: [40.1440, 94.6650]
    meals: [breakfast, lunch]
    per_head: 25
    tags: [local, snacks]
    dishes: {zh: 羊肉合汁、饼子, en: "Mutton soup with meatballs and noodles, flatbread"}
  - id: jingyuan
    kind: restaurant
    name: {zh: 靖远尕六美味羊羔肉, en: Jingyuan Galiu Lamb}
    aliases: [靖远尕六, 尕六]
    point: [40.1430, 94.6700]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, northwestern]
    dishes: {zh: 黄焖羊羔肉、胡羊焖饼, en: "Braised lamb, mutton stewed under pastry"}
  - id: zhaixing
    kind: restaurant
    name: {zh: 敦煌山庄摘星阁, en: Silk Road Dunhuang Hotel rooftop}
    aliases: [摘星阁]
    point: [40.1080, 94.6720]
    meals: [lunch, dinner]
    per_head: 120
    tags: [local, western]
    dishes: {zh: 对着沙山吃西北菜和简餐, en: "North-western and Western dishes, facing the dunes"}
  - id: mosque-food
    kind: street
    name: {zh: 敦煌清真寺周边餐馆, en: "Eateries by Dunhuang's mosque"}
    point: [40.1400, 94.6680]
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [halal, noodles]
    dishes: {zh: 牛肉面、炒拉条、手抓羊肉, en: "Beef noodles, fried noodles, boiled mutton"}
  - id: town-food
    kind: street
    name: {zh: 月牙泉小镇餐馆, en: Yueyaquan Town restaurants}
    point: [40.0980, 94.6692]
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, barbecue, touristy]
    dishes: {zh: 胡羊焖饼、大盘鸡、烧烤, en: "Mutton under pastry, big-plate chicken, skewers"}
  - id: yangguan-food
    kind: street
    name: {zh: 阳关镇农家园, en: Farm kitchens at Yangguan}
    point: [39.9250, 94.0900]
    meals: [lunch]
    per_head: 60
    tags: [local, farmhouse]
    dishes: {zh: 葡萄架下的土鸡和拉条子, en: Farm chicken and noodles under the vines}
  - id: guazhou-food
    kind: street
    name: {zh: 瓜州县城餐馆, en: Eateries in Guazhou town}
    point: [40.5180, 95.7820]
    meals: [lunch]
    per_head: 40
    tags: [local, noodles]
    dishes: {zh: 拉条子、羊肉、蜜瓜, en: "Pulled noodles, mutton, melon"}

areas:
  - id: centre-area
    name: {zh: 沙州夜市一带, en: Around the night market}
    aliases: [沙州夜市, 敦煌市区]
    point: [40.1410, 94.6650]
    tags: [central, nightlife]
    nightly: {budget: [100, 190], comfort: [240, 450], luxury: [600, 1300]}
    note: {zh: 吃饭和拼车最方便；暑期和国庆房价翻倍。, en: Best for meals and shared cars. Rates double in summer and over National Day.}
  - id: dunes-area
    name: {zh: 鸣沙山脚下, en: Below the dunes}
    aliases: [鸣沙山, 月牙泉]
    point: [40.1000, 94.6710]
    tags: [quiet]
    nightly: {budget: [100, 200], comfort: [280, 550], luxury: [800, 2000]}
    note: {zh: 步行可到沙山，不少客栈冬天歇业。, en: A walk from the dunes; many inns close for the winter.}

routes:
  - id: dunhuang-1-day
    name: {zh: 敦煌经典一日, en: Classic Dunhuang in one day}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 石窟与沙山, en: The caves and the dunes}
        places: [mogao, mingsha, night-market]
  - id: dunhuang-2-days
    name: {zh: 敦煌经典两日, en: Classic Dunhuang in two days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 石窟与沙山, en: The caves and the dunes}
        places: [mogao, mingsha, night-market]
      - theme: {zh: 两关与雅丹, en: The frontier and the yardangs}
        places: [yumen-pass, yardang]
  - id: dunhuang-3-days
    name: {zh: 敦煌经典三日, en: Classic Dunhuang in three days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 石窟与沙山, en: The caves and the dunes}
        places: [mogao, mingsha, night-market]
      - theme: {zh: 两关与雅丹, en: The frontier and the yardangs}
        places: [yumen-pass, yardang]
      - theme: {zh: 阳关一线, en: The road to Yang Pass}
        places: [yang-pass, western-caves, museum]
  - id: dunhuang-4-days
    name: {zh: 敦煌经典四日, en: Classic Dunhuang in four days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 石窟与沙山, en: The caves and the dunes}
        places: [mogao, mingsha, night-market]
      - theme: {zh: 两关与雅丹, en: The frontier and the yardangs}
        places: [yumen-pass, yardang]
      - theme: {zh: 阳关一线, en: The road to Yang Pass}
        places: [yang-pass, western-caves, museum]
      - theme: {zh: 瓜州的石窟与古城, en: Caves and ruins of Guazhou}
        places: [yulin, suoyang, son-of-earth]
  - id: dunhuang-5-days
    name: {zh: 敦煌经典五日, en: Classic Dunhuang in five days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 石窟与沙山, en: The caves and the dunes}
        places: [mogao, mingsha, night-market]
      - theme: {zh: 两关与雅丹, en: The frontier and the yardangs}
        places: [yumen-pass, yardang]
      - theme: {zh: 阳关一线, en: The road to Yang Pass}
        places: [yang-pass, western-caves, museum]
      - theme: {zh: 瓜州的石窟与古城, en: Caves and ruins of Guazhou}
        places: [yulin, suoyang, son-of-earth]
      - theme: {zh: 绿洲里的一天, en: A day in the oasis}
        places: [encore, leiyin, white-horse, dang-river]
  - id: dunhuang-family-3-days
    name: {zh: 敦煌亲子三日, en: Dunhuang with children in three days}
    style: family
    area: centre-area
    days:
      - theme: {zh: 博物馆与沙山, en: The museum and the dunes}
        places: [mingsha, museum]
      - theme: {zh: 莫高窟与夜市, en: The caves and the night market}
        places: [mogao, night-market]
      - theme: {zh: 阳关与影视城, en: Yang Pass and the film set}
        places: [yang-pass, film-city]
  - id: dunhuang-slow-3-days
    name: {zh: 敦煌慢游三日, en: Slow Dunhuang in three days}
    style: slow
    area: dunes-area
    days:
      - theme: {zh: 博物馆与沙山, en: The museum and the dunes}
        places: [mingsha, museum]
      - theme: {zh: 莫高窟与夜市, en: The caves and the night market}
        places: [mogao, night-market]
      - theme: {zh: 阳关与西千佛洞, en: Yang Pass and the western caves}
        places: [yang-pass, western-caves]
