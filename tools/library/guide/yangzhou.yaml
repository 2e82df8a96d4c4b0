city: yangzhou
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 大运河边的盐商之城，看瘦西湖和园林，吃早茶和淮扬菜；三四月花最好。, en: "A salt merchants' city on the Grand Canal, for Slender West Lake, gardens, morning tea and Huaiyang cooking. The blossom is best in March and April."}
cautions:
  - kind: season
    months: [3, 4]
    text: {zh: 花季的周末房价大涨，瘦西湖和早茶店都要赶早。, en: "Rooms cost far more on blossom weekends; get to Slender West Lake and the teahouses early."}
usual_days: 2
icons: [slender-west-lake, ge-garden]
costs: {taxi_start: 9, taxi_start_km: 3, taxi_per_km: 2.4, meal: {breakfast: 20, lunch: 40, dinner: 60}}

terminals:
  - id: yangzhou-east
    kind: station
    code: YDU
    name: {zh: 扬州东站, en: Yangzhou East Station}
    point: [32.4066, 119.5233]
  - id: yangzhou-station
    kind: station
    code: YLH
    name: {zh: 扬州站, en: Yangzhou Station}
    point: [32.3916, 119.3455]
    toward: [nanjing, hefei, wuhan, nantong]
  - id: yangtai-airport
    kind: airport
    code: YTY
    name: {zh: 扬州泰州国际机场, en: Yangzhou Taizhou International Airport}
    point: [32.5617, 119.715]

sights:
  - id: slender-west-lake
    name: {zh: 瘦西湖, en: Slender West Lake}
    aliases: [瘦西湖风景区, 五亭桥, 二十四桥, Shouxihu, Five Pavilion Bridge]
    point: [32.41, 119.42]
    hours: "06:30-17:30"
    ticket: 100
    minutes: [150, 210]
    fame: 5
    tags: [lake, garden, park, landmark, family]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 南门进、北门出正好接大明寺；游船和夜游另收费，春天的周末和假日要赶早。, en: Enter at the south gate and leave by the north for Daming Temple. Boats and evening visits cost extra; come early on spring weekends and holidays.}
  - id: ge-garden
    name: {zh: 个园, en: Ge Garden}
    aliases: [Geyuan, Geyuan Garden]
    point: [32.4015, 119.4385]
    hours: "07:30-17:00"
    ticket: 45
    minutes: [60, 100]
    fame: 5
    tags: [garden, history, architecture]
    indoor: false
    note: {zh: 盐商的竹园，用四种石头叠出四季；南门就在东关街上。, en: "A salt merchant's bamboo garden with a rockery for each season. Its south gate is on Dongguan Street."}
  - id: he-garden
    name: {zh: 何园, en: He Garden}
    aliases: [寄啸山庄, 片石山房, Heyuan Garden, Ho Family Garden]
    point: [32.3875, 119.4435]
    hours: "07:30-17:30"
    ticket: 45
    minutes: [60, 100]
    fame: 4
    tags: [garden, history, architecture]
    indoor: false
    note: {zh: 晚清宅园，双层回廊把楼和园连在一起，下雨也好逛。, en: A late Qing home whose two-storey galleries keep most of the walk dry.}
  - id: dongguan-street
    name: {zh: 东关街, en: Dongguan Street}
    aliases: [东关街历史街区, 东关老街, 东关古渡]
    point: [32.4, 119.442]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [old_street, shopping, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 一直通到运河古渡的老商街，假日很挤，两边小巷安静得多。, en: An old shopping street that ends at the canal. It is packed on holidays; the side lanes are far quieter.}
  - id: canal-museum
    name: {zh: 中国大运河博物馆, en: China Grand Canal Museum}
    aliases: [大运河博物馆, 运河博物馆, 中运博, 运博, Grand Canal Museum]
    point: [32.3625, 119.425]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 180]
    fame: 5
    tags: [museum, history, family]
    indoor: true
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: Its official WeChat account or mini program}}
    note: {zh: 免费但名额紧，放票就约；部分互动展厅要另外预约。, en: "Free, but places go fast, so book as soon as they open. Some hands-on galleries are booked separately."}
  - id: daming-temple
    name: {zh: 大明寺, en: Daming Temple}
    aliases: [平山堂, 栖灵塔, 鉴真纪念堂]
    point: [32.4235, 119.4085]
    hours: "08:00-16:30"
    minutes: [60, 100]
    fame: 4
    tags: [temple, history, viewpoint]
    indoor: false
    note: {zh: 鉴真东渡前住持的寺院，平山堂也在寺内。, en: "The temple of Jianzhen, the monk who sailed to Japan; Pingshan Hall is in its grounds."}
  - id: canal-cruise
    name: {zh: 古运河游船, en: Ancient Canal Cruise}
    aliases: [古运河, 扬州古运河, 古运河夜游, 夜游古运河]
    point: [32.4005, 119.449]
    hours: "14:00-21:00"
    minutes: [50, 70]
    fame: 4
    tags: [cruise, river, night_view]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 天黑后两岸亮灯；码头不止一个，按票上写的去。, en: "The banks are lit after dark. There is more than one pier, so go by your ticket."}
  - id: pishi-street
    name: {zh: 皮市街, en: Pishi Street}
    point: [32.392, 119.4425]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [old_street, shopping]
    indoor: false
    note: {zh: 小吃、咖啡馆和书店挤在一条老街上，在何园与东关街之间。, en: "Snacks, cafes and bookshops on the way from He Garden to Dongguan Street."}
  - id: yangzhou-museum
    name: {zh: 扬州博物馆, en: Yangzhou Museum}
    aliases: [扬州双博馆, 双博馆, 中国雕版印刷博物馆, 雕版印刷博物馆]
    point: [32.3935, 119.367]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 120]
    fame: 4
    tags: [museum, history, art, family]
    indoor: true
    note: {zh: 看元代霁蓝釉白龙纹梅瓶，同一栋楼里还有雕版印刷馆。, en: "Home to a Yuan blue vase with a white dragon, and to a museum of woodblock printing."}
  - id: han-tomb
    name: {zh: 汉广陵王墓博物馆, en: Han Guangling King Tomb Museum}
    aliases: [汉陵苑, 汉广陵王墓, Han Tomb Museum]
    point: [32.4245, 119.426]
    hours: "08:30-17:00"
    minutes: [50, 70]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 从高邮迁来的西汉王墓，木椁用大块楠木拼成。, en: "A Han king's burial chamber of fitted timbers, moved here from Gaoyou."}
  - id: wenchang-pavilion
    name: {zh: 文昌阁, en: Wenchang Pavilion}
    point: [32.3965, 119.428]
    hours: "24/7"
    ticket: 0
    minutes: [15, 25]
    fame: 3
    tags: [landmark, night_view, architecture]
    indoor: false
    best: evening
    note: {zh: 立在路口中央，只能在路边看。, en: It stands in the middle of a junction and is seen from the pavement.}
  - id: eight-eccentrics
    name: {zh: 扬州八怪纪念馆, en: Eight Eccentrics Memorial Hall}
    aliases: [八怪纪念馆, 扬州八怪]
    point: [32.4, 119.425]
    hours: "08:30-17:00"
    minutes: [40, 60]
    fame: 3
    tags: [museum, art, history]
    indoor: true
    note: {zh: 设在金农晚年住过的西方寺里，介绍郑板桥等清代画家。, en: "Zheng Banqiao and his fellow painters, shown in the temple where Jin Nong spent his last years."}
  - id: shi-kefa
    name: {zh: 史可法纪念馆, en: Shi Kefa Memorial}
    aliases: [史公祠, 梅花岭]
    point: [32.405, 119.4345]
    hours: "Tu-Su 09:00-17:00"
    minutes: [40, 60]
    fame: 3
    tags: [memorial, history, garden]
    indoor: false
    note: {zh: 明末守城将领的祠堂和衣冠冢，早春有梅花。, en: "The shrine of the city's last Ming defender, with plum blossom in early spring."}
  - id: tianning-temple
    name: {zh: 天宁寺, en: Tianning Temple}
    aliases: [御码头]
    point: [32.4045, 119.4315]
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [temple, history, museum]
    indoor: false
    note: {zh: 乾隆南巡的行宫旧址，如今用作展馆，门前是御码头。, en: "Once a lodging of the Qianlong Emperor and now exhibition halls, above his landing steps."}
  - id: zhu-ziqing
    name: {zh: 朱自清故居, en: Zhu Ziqing House}
    point: [32.3935, 119.4435]
    hours: "Tu-Su 09:00-17:00"
    minutes: [25, 40]
    fame: 3
    tags: [memorial, history]
    indoor: true
    note: {zh: 安乐巷里的小院；曾闭馆，去之前先确认。, en: "The essayist's small courtyard home in Anle Lane. It has had spells of closure, so check first."}
  - id: lu-residence
    name: {zh: 卢氏盐商住宅, en: Lu Salt Merchant Residence}
    aliases: [卢氏古宅, 卢宅]
    point: [32.388, 119.448]
    hours: "09:00-11:00,14:00-16:00"
    minutes: [40, 60]
    fame: 2
    tags: [architecture, history]
    indoor: true
    note: {zh: 一进套一进的盐商大宅，饭点兼做餐厅。, en: "A salt merchant's long run of halls, which serves as a restaurant at mealtimes."}
  - id: xiaopangu
    name: {zh: 小盘谷, en: Xiaopangu Garden}
    point: [32.389, 119.44]
    hours: "08:30-16:30"
    minutes: [30, 50]
    fame: 2
    tags: [garden, architecture]
    indoor: false
    note: {zh: 藏在巷子里的小园，以假山见长。, en: "A small garden down an alley, known for its rockery."}
  - id: caiyi-street
    name: {zh: 彩衣街, en: Caiyi Street}
    point: [32.3998, 119.4335]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [old_street, market]
    indoor: false
    note: {zh: 接着东关街西头，多是本地人光顾的熟食和点心铺。, en: "West of Dongguan Street, with the cooked-food and pastry shops that locals use."}
  - id: sanwan
    name: {zh: 运河三湾风景区, en: Sanwan Canal Park}
    aliases: [运河三湾, 三湾公园, 三湾]
    point: [32.36, 119.4225]
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [park, river, family]
    indoor: false
    note: {zh: 运河在这里连拐三个弯，博物馆就在园内。, en: "The canal bends three times here, in the park around the canal museum."}
  - id: songjiacheng
    name: {zh: 宋夹城, en: Songjiacheng Park}
    aliases: [宋夹城体育休闲公园]
    point: [32.416, 119.425]
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [park, lake, family]
    indoor: false
    note: {zh: 瘦西湖东边四面环水的城址，适合散步和让孩子跑动。, en: "A moated fort site east of the lake, with paths and room for children to run."}
  - id: zhuyuwan
    name: {zh: 茱萸湾风景区, en: Zhuyuwan Park and Zoo}
    aliases: [茱萸湾, 扬州动物园, Yangzhou Zoo, Zhuyuwan]
    point: [32.44, 119.487]
    hours: "08:00-16:30"
    minutes: [150, 210]
    fame: 3
    tags: [zoo, park, family]
    indoor: false
    note: {zh: 运河半岛上的公园，扬州动物园在里面。, en: "A park on a spit in the canal that holds the city's zoo."}
  - id: cherry-avenue
    name: {zh: 鉴真路樱花大道, en: Jianzhen Road Cherry Avenue}
    aliases: [樱花大道, 鉴真路]
    point: [32.429, 119.41]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [nature]
    indoor: false
    months: [3, 4]
    note: {zh: 只在三月下旬到四月上旬的花期值得去。, en: "Worth a stop only in blossom, from late March to early April."}
  - id: gaomin-temple
    name: {zh: 高旻寺, en: Gaomin Temple}
    point: [32.327, 119.408]
    minutes: [50, 75]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 城南运河边的禅宗道场，禅堂不对游人开放。, en: A working Chan monastery on the canal south of town; its meditation hall is closed to visitors.}
  - id: yucheng-post
    name: {zh: 盂城驿, en: Yucheng Post Station}
    aliases: [高邮盂城驿, Yuchengyi]
    point: [32.773, 119.433]
    hours: "08:15-17:30"
    ticket: 30
    minutes: [60, 90]
    fame: 3
    tags: [history, architecture, old_street]
    indoor: false
    note: {zh: 高邮保存下来的明代驿站，门外是南门大街。, en: A surviving Ming courier station on the old south street of Gaoyou.}
  - id: zhenguo-temple
    name: {zh: 镇国寺, en: Zhenguo Temple}
    aliases: [镇国寺塔]
    point: [32.776, 119.425]
    hours: "08:00-17:00"
    minutes: [40, 60]
    fame: 2
    tags: [temple, river, history]
    indoor: false
    note: {zh: 方塔立在高邮段运河中间的小岛上，有桥可过。, en: "A square pagoda on an islet in the canal at Gaoyou, reached by a bridge."}
  - id: wang-zengqi
    name: {zh: 汪曾祺纪念馆, en: Wang Zengqi Memorial Hall}
    aliases: [汪曾祺故居]
    point: [32.793, 119.44]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [museum, memorial]
    indoor: true
    note: {zh: 建在作家高邮旧居旁，看手稿和书画。, en: "The writer's manuscripts and paintings, beside his childhood home in Gaoyou."}

eateries:
  - id: fuchun
    kind: restaurant
    name: {zh: 富春茶社（得胜桥）, en: Fuchun Teahouse (Deshengqiao)}
    aliases: [富春茶社, 富春, Fuchun]
    point: [32.3935, 119.437]
    meals: [breakfast, lunch]
    per_head: 70
    tags: [local, dim_sum, jiangnan]
    dishes: {zh: 三丁包、千层油糕、翡翠烧卖, en: "Three-dice buns, layer cake, jade shaomai"}
  - id: yechun
    kind: restaurant
    name: {zh: 冶春茶社（御马头）, en: Yechun Teahouse (Imperial Dock)}
    aliases: [冶春茶社, 冶春, Yechun]
    point: [32.404, 119.4295]
    meals: [breakfast, lunch]
    per_head: 70
    tags: [local, dim_sum, jiangnan]
    dishes: {zh: 蒸饺、烫干丝、蟹黄汤包, en: "Steamed dumplings, scalded tofu shreds, crab soup buns"}
  - id: quyuan
    kind: restaurant
    name: {zh: 趣园茶社, en: Quyuan Teahouse}
    aliases: [趣园]
    point: [32.41, 119.4245]
    meals: [breakfast, lunch, dinner]
    per_head: 140
    tags: [local, dim_sum, jiangnan]
    dishes: {zh: 五丁包、狮子头、文思豆腐, en: "Five-dice buns, lion's head meatballs, thread-cut tofu soup"}
  - id: gonghechun
    kind: restaurant
    name: {zh: 共和春（甘泉路）, en: Gonghechun (Ganquan Road)}
    aliases: [共和春]
    point: [32.3915, 119.433]
    meals: [breakfast, lunch, dinner]
    per_head: 25
    tags: [local, noodles, snacks]
    dishes: {zh: 虾籽饺面、锅贴, en: "Noodles and wontons with shrimp roe, potstickers"}
  - id: jiangjiaqiao
    kind: restaurant
    name: {zh: 蒋家桥饺面店, en: Jiangjiaqiao Noodle Shop}
    aliases: [蒋家桥]
    point: [32.39, 119.443]
    meals: [breakfast, lunch]
    per_head: 20
    tags: [local, noodles, snacks]
    dishes: {zh: 饺面、干拌面、锅贴, en: "Wonton noodles, dry noodles, potstickers"}
  - id: dongguan-food
    kind: street
    name: {zh: 东关街小吃, en: Dongguan Street snacks}
    point: [32.4, 119.441]
    hours: "09:00-22:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, touristy]
    dishes: {zh: 藕粉圆、黄桥烧饼、扬州炒饭, en: "Lotus starch dumplings, sesame pastries, Yangzhou fried rice"}
  - id: siwangting-food
    kind: street
    name: {zh: 四望亭路美食街, en: Siwangting Road restaurants}
    aliases: [四望亭路]
    point: [32.3985, 119.422]
    hours: "10:30-22:00"
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, jiangnan]
    dishes: {zh: 狮子头、大煮干丝、盐水鹅, en: "Lion's head meatballs, tofu shreds in broth, brined goose"}
  - id: pishi-food
    kind: street
    name: {zh: 皮市街小吃, en: Pishi Street snacks}
    point: [32.3922, 119.4425]
    hours: "10:00-21:30"
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, snacks]
    dishes: {zh: 糖球、臭豆腐、炸串, en: "Candied fruit, stinky tofu, fried skewers"}
  - id: jinghua-food
    kind: street
    name: {zh: 京华城餐馆, en: Living Mall restaurants}
    aliases: [京华城]
    point: [32.389, 119.368]
    hours: "10:30-21:30"
    meals: [lunch, dinner]
    per_head: 70
    tags: [jiangnan, hotpot]
    dishes: {zh: 淮扬菜、火锅, en: "Huaiyang dishes, hotpot"}
  - id: gaoyou-food
    kind: street
    name: {zh: 高邮南门大街餐馆, en: Nanmen Street eateries in Gaoyou}
    point: [32.7735, 119.4322]
    meals: [lunch]
    per_head: 45
    tags: [local, noodles, jiangnan]
    dishes: {zh: 阳春面、咸鸭蛋、蒲包肉, en: "Soy broth noodles, salted duck eggs, rush-wrapped pork"}

areas:
  - id: dongguan-area
    name: {zh: 东关街与文昌阁一带, en: Around Dongguan Street and Wenchang Pavilion}
    aliases: [东关街, 文昌阁, Dongguan Street]
    point: [32.398, 119.435]
    tags: [central, old_town]
    nightly: {budget: [130, 220], comfort: [280, 520], luxury: [700, 1500]}
    note: {zh: 园林和茶社走路可到；三四月的周末房价涨得多。, en: Gardens and teahouses are a walk away. Rates jump on weekends in March and April.}
  - id: lake-area
    name: {zh: 瘦西湖一带, en: Around Slender West Lake}
    aliases: [瘦西湖, Slender West Lake]
    point: [32.406, 119.425]
    tags: [lakeside, quiet]
    nightly: {budget: [140, 240], comfort: [320, 600], luxury: [850, 2000]}
    note: {zh: 方便赶在旅行团之前入园。, en: Handy for reaching the lake before the tour groups.}
  - id: west-area
    name: {zh: 京华城一带, en: Around Living Mall}
    aliases: [京华城, 扬州站]
    point: [32.39, 119.369]
    tags: [near_station]
    nightly: {budget: [120, 200], comfort: [240, 420], luxury: [550, 1000]}
    note: {zh: 酒店较新，靠近扬州站，离扬州东站远。, en: "Newer hotels near Yangzhou Station, but far from the East Station."}

routes:
  - id: yangzhou-1-day
    name: {zh: 扬州经典一日, en: Classic Yangzhou in one day}
    style: classic
    area: dongguan-area
    days:
      - theme: {zh: 瘦西湖与个园, en: The lake and Ge Garden}
        places: [slender-west-lake, ge-garden, dongguan-street]
  - id: yangzhou-2-days
    name: {zh: 扬州经典两日, en: Classic Yangzhou in two days}
    style: classic
    area: dongguan-area
    days:
      - theme: {zh: 瘦西湖与蜀冈, en: The lake and the temple on the ridge}
        places: [slender-west-lake, daming-temple, canal-cruise]
      - theme: {zh: 运河与园林, en: The canal and the gardens}
        places: [ge-garden, canal-museum, he-garden, dongguan-street]
  - id: yangzhou-3-days
    name: {zh: 扬州经典三日, en: Classic Yangzhou in three days}
    style: classic
    area: dongguan-area
    days:
      - theme: {zh: 老城园林, en: Gardens of the old town}
        places: [ge-garden, he-garden, pishi-street, dongguan-street]
      - theme: {zh: 瘦西湖与蜀冈, en: The lake and the temple on the ridge}
        places: [slender-west-lake, daming-temple, canal-cruise]
      - theme: {zh: 两座博物馆, en: Two museums}
        places: [canal-museum, yangzhou-museum, sanwan]
  - id: yangzhou-4-days
    name: {zh: 扬州经典四日, en: Classic Yangzhou in four days}
    style: classic
    area: dongguan-area
    days:
      - theme: {zh: 老城园林, en: Gardens of the old town}
        places: [ge-garden, he-garden, pishi-street, dongguan-street]
      - theme: {zh: 瘦西湖与蜀冈, en: The lake and the temple on the ridge}
        places: [slender-west-lake, daming-temple, canal-cruise]
      - theme: {zh: 两座博物馆, en: Two museums}
        places: [canal-museum, yangzhou-museum, sanwan]
      - theme: {zh: 高邮一日, en: A day in Gaoyou}
        places: [yucheng-post, wang-zengqi, zhenguo-temple]
  - id: yangzhou-family-3-days
    name: {zh: 扬州亲子三日, en: Yangzhou with children in three days}
    style: family
    area: dongguan-area
    days:
      - theme: {zh: 瘦西湖与个园, en: The lake and Ge Garden}
        places: [slender-west-lake, ge-garden, dongguan-street]
      - theme: {zh: 运河三湾, en: The canal museum and its park}
        places: [canal-museum, sanwan]
      - theme: {zh: 动物园与游船, en: The zoo and a boat ride}
        places: [zhuyuwan, canal-cruise]
  - id: yangzhou-slow-3-days
    name: {zh: 扬州慢游三日, en: Slow Yangzhou in three days}
    style: slow
    area: dongguan-area
    days:
      - theme: {zh: 个园与东关街, en: Ge Garden and Dongguan Street}
        places: [ge-garden, dongguan-street]
      - theme: {zh: 湖上半日, en: Half a day by the lake}
        places: [slender-west-lake, daming-temple]
      - theme: {zh: 运河与何园, en: The canal museum and He Garden}
        places: [canal-museum, he-garden]
