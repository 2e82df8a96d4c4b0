city: shenyang
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 清朝入关前的都城，有故宫和两座皇陵，也有张氏父子的旧宅和老工业区；多数博物馆周一闭馆。, en: "The Qing capital before Beijing, with a palace, two imperial tombs, the Zhang family's mansion and an old factory district. Most museums close on Mondays."}
cautions:
  - kind: season
    months: [12, 1, 2]
    text: {zh: 冬天可到零下20度，户外景点不宜久留。, en: "Winter can reach -20°C, so keep outdoor visits short."}
usual_days: 3
icons: [imperial-palace, marshal-mansion]
costs: {taxi_start: 9, taxi_start_km: 3, taxi_per_km: 2.2, meal: {breakfast: 12, lunch: 35, dinner: 60}}

terminals:
  - id: shenyang-north
    kind: station
    code: SBT
    name: {zh: 沈阳北站, en: Shenyang North Station}
    point: [41.8173, 123.4294]
  - id: shenyang-station
    kind: station
    code: SYT
    name: {zh: 沈阳站, en: Shenyang Station}
    point: [41.7924, 123.3879]
    toward: [dandong, benxi]
  - id: shenyang-south
    kind: station
    code: SOT
    name: {zh: 沈阳南站, en: Shenyang South Station}
    point: [41.6660, 123.3998]
  - id: taoxian-airport
    kind: airport
    code: SHE
    name: {zh: 沈阳桃仙国际机场, en: Shenyang Taoxian International Airport}
    aliases: [桃仙机场]
    point: [41.6398, 123.4833]

sights:
  - id: imperial-palace
    name: {zh: 沈阳故宫, en: Shenyang Imperial Palace}
    aliases: [故宫, 沈阳故宫博物院, 盛京皇宫, Mukden Palace, Imperial Palace, Shenyang Palace Museum]
    point: [41.7960, 123.4497]
    hours: "Apr 10-Oct 10 Tu-Su 08:30-17:30; Oct 11-Apr 09 Tu-Su 09:00-16:30"
    last_entry: 45
    ticket: 50
    minutes: [100, 150]
    fame: 5
    tags: [history, architecture, museum, landmark]
    indoor: false
    booking: {required: false}
    note: {zh: 努尔哈赤和皇太极的宫殿，八角的大政殿和十王亭最有特色；暑期和长假提前买票。, en: "The palace of the first two Qing rulers, known for its octagonal hall and banner pavilions. Buy ahead in summer and on long holidays."}
  - id: marshal-mansion
    name: {zh: 张学良旧居, en: "Marshal Zhang's Mansion"}
    aliases: [张氏帅府, 大帅府, 帅府, 少帅府, 赵一荻故居, 沈阳金融博物馆, 金融博物馆, "Zhang Xueliang's Former Residence", "Marshal's Mansion"]
    point: [41.7922, 123.4517]
    hours: "May 01-Oct 15 Tu-Su 08:30-17:30; Oct 16-Apr 30 Tu-Su 08:30-17:00"
    last_entry: 30
    ticket: 46
    minutes: [90, 140]
    fame: 5
    tags: [history, architecture, museum]
    indoor: true
    booking: {required: false}
    note: {zh: 张作霖、张学良父子的官邸，联票含旁边的金融博物馆；从故宫步行约十分钟。, en: "Home of the warlord Zhang Zuolin and his son. The ticket includes the banking museum next door, and the palace is a ten-minute walk."}
  - id: liaoning-museum
    name: {zh: 辽宁省博物馆, en: Liaoning Provincial Museum}
    aliases: [辽博, 省博, 省博物馆, 辽宁博物馆, Liaoning Museum]
    point: [41.6770, 123.4545]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 210]
    fame: 5
    tags: [museum, history, art]
    indoor: true
    booking: {required: false}
    note: {zh: 看红山玉器和辽代文物；唐宋书画名作只在特展时露面。在浑南，离老城约15公里。, en: Hongshan jades and Liao treasures; the famous early paintings appear only in special shows. It is about 15 km south of the old city.}
  - id: zhongjie
    name: {zh: 中街, en: Zhongjie Pedestrian Street}
    aliases: [中街步行街, 沈阳中街, Zhongjie, Middle Street, Zhong Street]
    point: [41.7997, 123.4520]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [shopping, old_street, night_view, touristy]
    indoor: false
    note: {zh: 故宫北边的老商业街，小吃在两侧的胡同里。, en: "The old shopping street north of the palace, with snacks in its side lanes."}
  - id: zhaoling
    name: {zh: 清昭陵, en: Zhaoling Tomb}
    aliases: [昭陵, 北陵, 北陵公园, Zhaoling, Beiling Park, North Tomb]
    point: [41.8485, 123.4185]
    hours: "Apr-Oct 08:00-17:00; Nov-Mar 08:30-16:00"
    minutes: [100, 150]
    fame: 4
    tags: [history, architecture, park]
    indoor: false
    note: {zh: 皇太极的陵墓，在北陵公园深处，从南门要走约二十分钟；陵寝单独售票。, en: "Hong Taiji's tomb, about twenty minutes on foot from the park's south gate. The tomb has its own ticket."}
  - id: september-18-museum
    name: {zh: 九一八历史博物馆, en: September 18 History Museum}
    aliases: [九一八, "918", 九一八纪念馆, 九一八博物馆, 918博物馆, Mukden Incident Museum]
    point: [41.8350, 123.4620]
    hours: "Apr-Oct Tu-Su 09:00-17:00; Nov-Mar Tu-Su 09:00-16:30"
    last_entry: 30
    ticket: 0
    minutes: [80, 120]
    fame: 4
    tags: [museum, memorial, history]
    indoor: true
    booking: {required: false}
    note: {zh: 建在1931年事变的发生地旁；部分展品沉重，9月18日前后开放会有调整。, en: "Beside the spot where Japan's invasion began in 1931. Some displays are harrowing, and hours change around the anniversary."}
  - id: fuling
    name: {zh: 清福陵, en: Fuling Tomb}
    aliases: [福陵, 东陵, 东陵公园, Fuling Mausoleum, Dongling Park, East Tomb]
    point: [41.8290, 123.5810]
    hours: "Apr-Oct 08:00-17:00; Nov-Mar 08:30-16:30"
    minutes: [80, 120]
    fame: 3
    tags: [history, architecture, park]
    indoor: false
    note: {zh: 努尔哈赤的陵墓，松林里要登一百零八级台阶，比昭陵清静。, en: "Nurhaci's tomb, up 108 steps among pines, and quieter than his son's."}
  - id: industrial-museum
    name: {zh: 中国工业博物馆, en: China Industrial Museum}
    aliases: [工业博物馆, 沈阳工业博物馆, Industrial Museum]
    point: [41.8140, 123.3440]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 30
    ticket: 0
    minutes: [80, 120]
    fame: 4
    tags: [museum, history, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 铸造厂的车间连同冲天炉一起保留下来；冬天厂房里很冷。, en: "A foundry kept whole, furnaces and all. The sheds are cold in winter."}
  - id: xita
    name: {zh: 西塔街, en: Xita Korean Quarter}
    aliases: [西塔, 西塔风情街, Xita, Koreatown]
    point: [41.8025, 123.4010]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 4
    tags: [night_view, shopping]
    indoor: false
    best: evening
    note: {zh: 朝鲜族聚居的街区，晚上霓虹亮起，烤肉店和打糕摊最热闹。, en: "A Korean neighbourhood of neon, barbecue houses and rice cake stalls."}
  - id: laobeishi
    name: {zh: 老北市, en: Old North Market}
    aliases: [北市场, 皇寺, 实胜寺, 皇寺庙会, Laobeishi]
    point: [41.8045, 123.4175]
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, night_view, temple, touristy]
    indoor: false
    note: {zh: 皇寺旁重修的市井街区，晚上常有街头演出；寺院只在白天开放。, en: "A rebuilt market quarter, often with street shows at night. The royal temple beside it opens only by day."}
  - id: xiaohe-market
    name: {zh: 小河沿早市, en: Xiaoheyan Morning Market}
    aliases: [小河沿, Xiaoheyan]
    point: [41.7910, 123.4700]
    hours: "05:30-09:00"
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [market]
    indoor: false
    best: morning
    note: {zh: 万泉公园边的大早市，八点前去，周末很挤。, en: A big market beside Wanquan Park. Go before eight; weekends are packed.}
  - id: xiaonan-church
    name: {zh: 小南天主教堂, en: Sacred Heart Cathedral}
    aliases: [小南教堂, 南关天主教堂, 南关教堂, Xiaonan Church]
    point: [41.7865, 123.4450]
    ticket: 0
    minutes: [20, 40]
    fame: 3
    tags: [architecture, history]
    indoor: false
    note: {zh: 青砖双塔的哥特式教堂，内部不一定开放。, en: A twin-spired Gothic church in grey brick; the interior is not always open.}
  - id: zhongshan-square
    name: {zh: 中山广场, en: Zhongshan Square}
    aliases: [中山路, 辽宁宾馆]
    point: [41.7950, 123.4035]
    hours: "24/7"
    ticket: 0
    minutes: [25, 45]
    fame: 3
    tags: [architecture, history, landmark]
    indoor: false
    note: {zh: 毛泽东塑像四周是二十世纪二三十年代的旅馆和银行。, en: Hotels and banks of the 1920s and 1930s around a statue of Mao.}
  - id: taiyuan-street
    name: {zh: 太原街, en: Taiyuan Street}
    aliases: [太原街步行街]
    point: [41.7900, 123.3955]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [shopping]
    indoor: false
    note: {zh: 沈阳站前的商业街，可以顺路看红砖绿顶的老站房。, en: The shopping street near Shenyang Station and its old red-brick hall.}
  - id: park-1905
    name: {zh: 1905文化创意园, en: 1905 Creative Park}
    aliases: [1905文创园]
    point: [41.8075, 123.3710]
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [art, shopping]
    indoor: true
    note: {zh: 重型机械厂的车间改成了小店、咖啡馆和剧场。, en: "A heavy machinery shed turned into small shops, cafes and a theatre."}
  - id: aviation-park
    name: {zh: 沈飞航空博览园, en: Shenfei Aviation Museum}
    aliases: [沈飞, 沈飞博物馆, 航空博览园]
    point: [41.8690, 123.4240]
    hours: "Tu-Su 08:30-16:00"
    minutes: [60, 100]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 陈列沈阳造的歼击机；外籍游客先问能否入园。, en: Fighter jets built in the city. Foreign visitors should ask first whether they can enter.}
  - id: martyrs-cemetery
    name: {zh: 沈阳抗美援朝烈士陵园, en: "Korean War Martyrs' Cemetery"}
    aliases: [抗美援朝烈士陵园, 烈士陵园]
    point: [41.8590, 123.4370]
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [memorial, history]
    indoor: false
    note: {zh: 黄继光、邱少云等志愿军烈士安葬于此；先查闭园日，有仪式时不开放。, en: Graves of Chinese soldiers of the Korean War. Check its closing day; it also shuts for ceremonies.}
  - id: xinle-site
    name: {zh: 新乐遗址博物馆, en: Xinle Site Museum}
    aliases: [新乐遗址, Xinle]
    point: [41.8465, 123.4075]
    hours: "May 01-Oct 14 Tu-Su 09:00-17:00; Oct 15-Apr 30 Tu-Su 09:00-16:30"
    minutes: [50, 80]
    fame: 2
    tags: [museum, history]
    indoor: true
    note: {zh: 约七千年前的聚落遗址，在北陵公园西边。, en: "A village of about 7,000 years ago, just west of the northern tomb park."}
  - id: fossil-museum
    name: {zh: 辽宁古生物博物馆, en: Paleontological Museum of Liaoning}
    aliases: [古生物博物馆, 恐龙博物馆]
    point: [41.9050, 123.4040]
    ticket: 0
    minutes: [80, 120]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 看辽西出土的带羽毛恐龙；在沈阳师范大学，每周开放的日子不固定，先查再去。, en: "Feathered dinosaurs from western Liaoning. It is on a campus and its open days vary, so check first."}
  - id: science-museum
    name: {zh: 辽宁省科学技术馆, en: Liaoning Science and Technology Museum}
    aliases: [辽宁省科技馆, 辽宁科技馆, 科技馆]
    point: [41.6770, 123.4500]
    ticket: 0
    minutes: [100, 150]
    fame: 3
    tags: [science, museum, family]
    indoor: true
    booking: {required: false}
    note: {zh: 就在省博物馆旁，动手项目多；先查闭馆日，影院另收费。, en: Hands-on halls beside the provincial museum. Check its closing days; films cost extra.}
  - id: expo-garden
    name: {zh: 沈阳世博园, en: Shenyang Expo Garden}
    aliases: [世博园, 沈阳植物园, 沈阳市植物园, 植物园, Shenyang Botanical Garden]
    point: [41.8586, 123.6439]
    hours: "08:30-16:30"
    ticket: 50
    minutes: [150, 210]
    fame: 3
    tags: [garden, park, family]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 园子很大，五月看郁金香，孩子喜欢水上的各种吊桥。, en: "Large gardens with tulips in May, and wobbly bridges that children like."}
  - id: qipanshan
    name: {zh: 棋盘山, en: Qipan Mountain}
    aliases: [棋盘山风景区, 秀湖, Qipanshan]
    point: [41.9402, 123.6357]
    minutes: [150, 210]
    fame: 3
    tags: [mountain, lake, nature, family]
    indoor: false
    note: {zh: 东北郊的山和湖，秋天看红叶，冬天玩雪；游乐项目各自收费。, en: "Hills and a lake north-east of town, for autumn leaves or winter snow. Each ride is charged separately."}
  - id: liu-laogen-stage
    name: {zh: 刘老根大舞台, en: Liu Laogen Grand Stage}
    aliases: [刘老根, 二人转]
    point: [41.7995, 123.4565]
    minutes: [130, 150]
    fame: 3
    tags: [show, touristy]
    indoor: true
    best: evening
    booking: {required: false}
    note: {zh: 二人转和小品，全是东北方言；票价按座位分档，以票面时间为准。, en: "Comic song and sketches, all in local dialect. Prices go by seat; follow the time on your ticket."}
  - id: tv-tower-market
    name: {zh: 彩电塔夜市, en: TV Tower Night Market}
    aliases: [彩电塔, 辽宁广播电视塔]
    point: [41.7810, 123.4290]
    hours: "17:30-23:30"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [market, night_view]
    indoor: false
    best: evening
    note: {zh: 电视塔下的小吃夜市，天暖时摊位最多。, en: "Food stalls under the television tower, fullest in warm weather."}
  - id: benxi-caves
    name: {zh: 本溪水洞, en: Benxi Water Caves}
    aliases: [水洞, Benxi Water Cave]
    point: [41.2980, 124.0997]
    hours: "Apr-Oct 08:30-16:00"
    minutes: [150, 210]
    fame: 4
    tags: [nature, river, family]
    indoor: true
    months: [4, 5, 6, 7, 8, 9, 10]
    booking: {required: false}
    note: {zh: 坐船游地下河，洞里常年十度上下，带外套；开车单程约一个半小时，冬季是否开放要另查。, en: "A boat ride on an underground river, at about 10°C all year. Allow 90 minutes each way by car; ask separately about winter opening."}

eateries:
  - id: laobian
    kind: restaurant
    name: {zh: 老边饺子馆（中街）, en: Laobian Dumplings (Zhongjie)}
    aliases: [老边饺子, Laobian]
    point: [41.7998, 123.4555]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, northeastern, touristy]
    dishes: {zh: 煸馅蒸饺、冰花煎饺, en: "Steamed dumplings, lace-crusted fried dumplings"}
  - id: majia
    kind: restaurant
    name: {zh: 马家烧麦（中街）, en: Ma Family Shaomai (Zhongjie)}
    aliases: [马家烧麦]
    point: [41.8010, 123.4490]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, halal]
    dishes: {zh: 牛肉烧麦、羊杂汤, en: "Beef shaomai, mutton offal soup"}
  - id: liliangui
    kind: restaurant
    name: {zh: 李连贵熏肉大饼（中街）, en: Li Liangui Smoked Pork Pancakes (Zhongjie)}
    aliases: [李连贵]
    point: [41.8000, 123.4485]
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, northeastern, snacks]
    dishes: {zh: 熏肉大饼, en: Smoked pork in flatbread}
  - id: baofayuan
    kind: restaurant
    name: {zh: 宝发园名菜馆, en: Baofayuan}
    aliases: [宝发园]
    point: [41.7990, 123.4690]
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, northeastern]
    dishes: {zh: 熘肝尖、熘腰花、摊黄菜、煎丸子, en: "Quick-fried liver and kidney, soft omelette, meatballs"}
  - id: laosiji
    kind: restaurant
    name: {zh: 老四季抻面（十三纬路）, en: Lao Siji Noodles (Shisanwei Road)}
    aliases: [老四季]
    point: [41.7870, 123.4230]
    meals: [breakfast, lunch, dinner]
    per_head: 22
    tags: [local, noodles]
    dishes: {zh: 鸡汤抻面、煮鸡架, en: "Noodles in chicken broth, boiled chicken frames"}
  - id: xita-noodles
    kind: restaurant
    name: {zh: 西塔大冷面, en: Xita Cold Noodles}
    point: [41.8035, 123.4020]
    meals: [lunch, dinner]
    per_head: 30
    tags: [korean, noodles]
    dishes: {zh: 冷面、拌花菜, en: "Cold noodles, spicy mixed salad"}
  - id: xita-food
    kind: street
    name: {zh: 西塔烤肉街, en: Xita barbecue restaurants}
    point: [41.8025, 123.4010]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 85
    tags: [korean, barbecue]
    dishes: {zh: 泥炉烤肉、参鸡汤、打糕, en: "Charcoal barbecue, ginseng chicken, rice cakes"}
  - id: xiaohe-stalls
    kind: street
    name: {zh: 小河沿早点摊, en: Xiaoheyan breakfast stalls}
    point: [41.7910, 123.4700]
    hours: "05:30-09:00"
    meals: [breakfast]
    per_head: 20
    tags: [local, snacks]
    dishes: {zh: 羊汤、馅饼、油炸糕, en: "Mutton soup, meat pies, fried cakes"}
  - id: tv-tower-stalls
    kind: street
    name: {zh: 彩电塔小吃摊, en: TV tower food stalls}
    point: [41.7810, 123.4290]
    hours: "17:30-23:30"
    meals: [dinner]
    per_head: 45
    tags: [snacks, barbecue]
    dishes: {zh: 烤鸡架、烤串、烤冷面, en: "Grilled chicken frames, skewers, grilled cold noodles"}
  - id: beiling-food
    kind: street
    name: {zh: 北陵大街餐馆, en: Beiling Street restaurants}
    point: [41.8340, 123.4230]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, northeastern]
    dishes: {zh: 锅包肉、春饼、酸菜白肉, en: "Crisp sweet and sour pork, pancakes, pork with pickled cabbage"}
  - id: tiexi-food
    kind: street
    name: {zh: 兴华北街餐馆, en: Xinghua North Street restaurants}
    point: [41.8050, 123.3690]
    meals: [lunch, dinner]
    per_head: 60
    tags: [northeastern, barbecue]
    dishes: {zh: 东北菜、烧烤, en: "North-eastern dishes, barbecue"}
  - id: hunnan-food
    kind: street
    name: {zh: 浑南全运路餐馆, en: Quanyun Road restaurants in Hunnan}
    point: [41.6830, 123.4600]
    meals: [lunch, dinner]
    per_head: 50
    tags: [northeastern, home_style]
    dishes: {zh: 饺子、家常炒菜, en: "Dumplings, home-style stir-fries"}

areas:
  - id: zhongjie-area
    name: {zh: 中街故宫一带, en: Around Zhongjie and the palace}
    aliases: [中街, 故宫, Zhongjie]
    point: [41.7990, 123.4540]
    tags: [central, old_town]
    nightly: {budget: [120, 200], comfort: [250, 430], luxury: [550, 1000]}
    note: {zh: 步行可到故宫、帅府和早市。, en: "A walk from the palace, the mansion and the morning market."}
  - id: youth-street-area
    name: {zh: 青年大街一带, en: Along Qingnian Street}
    aliases: [青年大街, 金廊, Qingnian Street]
    point: [41.7800, 123.4330]
    tags: [central]
    nightly: {budget: [130, 220], comfort: [280, 480], luxury: [700, 1400]}
    note: {zh: 高档酒店多，地铁2号线直达北站、省博物馆和机场。, en: "Most of the top hotels, on metro line 2 to the north station, the provincial museum and the airport."}
  - id: taiyuan-street-area
    name: {zh: 太原街沈阳站一带, en: Around Taiyuan Street and Shenyang Station}
    aliases: [太原街, 沈阳站, 西塔]
    point: [41.7915, 123.3960]
    tags: [central, near_station, nightlife]
    nightly: {budget: [100, 180], comfort: [220, 380], luxury: [480, 900]}
    note: {zh: 坐火车方便，离西塔的夜宵近。, en: "Handy for trains, and for late meals in the Korean quarter."}
  - id: north-station-area
    name: {zh: 沈阳北站一带, en: Around Shenyang North Station}
    aliases: [沈阳北站, 北站]
    point: [41.8130, 123.4320]
    tags: [near_station]
    nightly: {budget: [100, 180], comfort: [220, 380], luxury: [480, 900]}
    note: {zh: 商务酒店多，适合赶早班高铁。, en: "Business hotels, good for an early train."}

routes:
  - id: shenyang-1-day
    name: {zh: 沈阳经典一日, en: Classic Shenyang in one day}
    style: classic
    area: zhongjie-area
    days:
      - theme: {zh: 故宫、帅府与中街, en: "The palace, the mansion and Zhongjie"}
        places: [imperial-palace, marshal-mansion, zhongjie, xiaonan-church]
  - id: shenyang-2-days
    name: {zh: 沈阳经典两日, en: Classic Shenyang in two days}
    style: classic
    area: zhongjie-area
    days:
      - theme: {zh: 故宫、帅府与中街, en: "The palace, the mansion and Zhongjie"}
        places: [imperial-palace, marshal-mansion, zhongjie, xiaonan-church]
      - theme: {zh: 辽博与西塔, en: The provincial museum and the Korean quarter}
        places: [liaoning-museum, zhongshan-square, xita]
  - id: shenyang-3-days
    name: {zh: 沈阳经典三日, en: Classic Shenyang in three days}
    style: classic
    area: zhongjie-area
    days:
      - theme: {zh: 故宫、帅府与中街, en: "The palace, the mansion and Zhongjie"}
        places: [imperial-palace, marshal-mansion, zhongjie, xiaonan-church]
      - theme: {zh: 辽博与西塔, en: The provincial museum and the Korean quarter}
        places: [liaoning-museum, zhongshan-square, xita]
      - theme: {zh: 北陵与九一八, en: The northern tomb and 1931}
        places: [zhaoling, september-18-museum, laobeishi]
  - id: shenyang-4-days
    name: {zh: 沈阳经典四日, en: Classic Shenyang in four days}
    style: classic
    area: zhongjie-area
    days:
      - theme: {zh: 故宫、帅府与中街, en: "The palace, the mansion and Zhongjie"}
        places: [imperial-palace, marshal-mansion, zhongjie, xiaonan-church]
      - theme: {zh: 辽博与西塔, en: The provincial museum and the Korean quarter}
        places: [liaoning-museum, zhongshan-square, xita]
      - theme: {zh: 北陵与九一八, en: The northern tomb and 1931}
        places: [zhaoling, september-18-museum, laobeishi]
      - theme: {zh: 铁西的老工厂, en: The old factories of Tiexi}
        places: [industrial-museum, park-1905, taiyuan-street, tv-tower-market]
  - id: shenyang-5-days
    name: {zh: 沈阳经典五日, en: Classic Shenyang in five days}
    style: classic
    area: zhongjie-area
    days:
      - theme: {zh: 故宫、帅府与中街, en: "The palace, the mansion and Zhongjie"}
        places: [imperial-palace, marshal-mansion, zhongjie, xiaonan-church]
      - theme: {zh: 辽博与西塔, en: The provincial museum and the Korean quarter}
        places: [liaoning-museum, zhongshan-square, xita]
      - theme: {zh: 北陵与九一八, en: The northern tomb and 1931}
        places: [zhaoling, september-18-museum, laobeishi]
      - theme: {zh: 铁西的老工厂, en: The old factories of Tiexi}
        places: [industrial-museum, park-1905, taiyuan-street, tv-tower-market]
      - theme: {zh: 东郊的皇陵与园林, en: A tomb and gardens east of town}
        places: [fuling, expo-garden]
  - id: shenyang-family-3-days
    name: {zh: 沈阳亲子三日, en: Shenyang with children in three days}
    style: family
    area: zhongjie-area
    days:
      - theme: {zh: 故宫与中街, en: The palace and Zhongjie}
        places: [imperial-palace, marshal-mansion, zhongjie]
      - theme: {zh: 浑南的两座博物馆, en: Two museums in Hunnan}
        places: [liaoning-museum, science-museum]
      - theme: {zh: 飞机、恐龙与北陵, en: "Jets, dinosaurs and the northern tomb"}
        places: [zhaoling, aviation-park, fossil-museum]
  - id: shenyang-slow-3-days
    name: {zh: 沈阳慢游三日, en: Slow Shenyang in three days}
    style: slow
    area: zhongjie-area
    days:
      - theme: {zh: 故宫与中街, en: The palace and Zhongjie}
        places: [imperial-palace, marshal-mansion, zhongjie]
      - theme: {zh: 辽博与西塔, en: The provincial museum and the Korean quarter}
        places: [liaoning-museum, xita]
      - theme: {zh: 北陵与老北市, en: The northern tomb and the old market}
        places: [zhaoling, laobeishi]
