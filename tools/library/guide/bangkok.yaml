city: bangkok
provenance: model-compiled
as_of: 2027-01-04
currency: THB
intro: {zh: 湄南河畔的王宫、佛寺、夜市和商场，堵车时轻轨和船更快。出发前请查入境规定。, en: "Palaces, temples, markets and malls along the Chao Phraya, where trains and boats beat the traffic. Check the entry rules before you go."}
cautions:
  - {kind: season, months: [4], text: {zh: 四月最热，13日至15日泼水节期间部分道路封闭、小店歇业。, en: "April is the hottest month, and Songkran on the 13th to 15th closes some roads and small shops."}}
  - {kind: season, months: [9, 10], text: {zh: 雨季最盛，傍晚暴雨常造成积水，去机场要多留时间。, en: "The heaviest rains flood streets in the evening, so allow longer for the airport."}}
usual_days: 4
icons: [grand-palace, wat-arun]
costs: {taxi_start: 35, taxi_start_km: 1, taxi_per_km: 8, transit_factor: 2.2, child_tickets: false, meal: {breakfast: 80, lunch: 160, dinner: 300}}

terminals:
  - id: aphiwat-station
    kind: station
    code: null
    name: {zh: 曼谷阿披瓦中央车站, en: Krung Thep Aphiwat Central Terminal}
    aliases: [邦苏中央车站, Bang Sue Grand Station]
    point: [13.804, 100.542]
  - id: hua-lamphong
    kind: station
    code: null
    name: {zh: 华南蓬火车站, en: Hua Lamphong Station}
    aliases: [华南蓬, Hua Lamphong]
    point: [13.739, 100.5168]
  - id: suvarnabhumi
    kind: airport
    code: BKK
    name: {zh: 曼谷素万那普机场, en: Suvarnabhumi Airport}
    aliases: [素万那普, Suvarnabhumi]
    point: [13.693, 100.751]
  - id: don-mueang
    kind: airport
    code: DMK
    name: {zh: 曼谷廊曼机场, en: Don Mueang Airport}
    aliases: [廊曼, Don Mueang]
    point: [13.917, 100.603]

sights:
  - id: grand-palace
    name: {zh: 大皇宫与玉佛寺, en: Grand Palace and Wat Phra Kaew}
    aliases: [大皇宫, 大王宫, 玉佛寺, Grand Palace, Wat Phra Kaew, Emerald Buddha]
    point: [13.751, 100.4915]
    hours: "08:30-16:30"
    last_entry: 60
    ticket: 500
    minutes: [100, 150]
    fame: 5
    tags: [history, temple, architecture, landmark, touristy]
    indoor: false
    best: morning
    note: {zh: 须穿有袖上衣和长裤或长裙；王室典礼时会关闭，以官方公告为准，别信路人。, en: 'Wear sleeves and long trousers or a long skirt. Royal ceremonies can close it, but trust official notices and not passers-by.'}
  - id: wat-arun
    name: {zh: 郑王庙, en: Wat Arun}
    aliases: [黎明寺, Temple of Dawn]
    point: [13.7437, 100.4889]
    hours: "08:00-18:00"
    ticket: 200
    minutes: [50, 80]
    fame: 5
    tags: [temple, landmark, architecture, river]
    indoor: false
    note: {zh: 贴满瓷片的佛塔，从卧佛寺旁坐渡船过河。, en: 'A tower covered in porcelain, a short ferry ride from Wat Pho.'}
  - id: wat-pho
    name: {zh: 卧佛寺, en: Wat Pho}
    aliases: [Reclining Buddha]
    point: [13.7465, 100.493]
    hours: "08:00-18:30"
    ticket: 300
    minutes: [50, 80]
    fame: 5
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 卧佛长46米，寺里的按摩另收费。, en: The Buddha is 46 m long; the temple's massage costs extra.}
  - id: chatuchak
    name: {zh: 乍都乍周末市场, en: Chatuchak Weekend Market}
    aliases: [乍都乍, 恰图恰, 恰图恰周末市场, Chatuchak, JJ Market]
    point: [13.7999, 100.5504]
    hours: "Sa,Su 09:00-18:00"
    ticket: 0
    minutes: [120, 180]
    fame: 4
    tags: [market, shopping]
    indoor: false
    note: {zh: 只有周末全部开市，上午较凉快。, en: 'Fully open only at weekends, and cooler in the morning.'}
  - id: yaowarat
    name: {zh: 曼谷唐人街, en: Yaowarat Chinatown}
    aliases: [唐人街, 耀华力路, Yaowarat, Chinatown]
    point: [13.7405, 100.5095]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [old_street, night_view, market]
    indoor: false
    best: evening
    note: {zh: 入夜摆满小吃摊，周一摊位较少。, en: 'Food stalls fill it after dark, with fewer on Mondays.'}
  - id: erawan
    name: {zh: 四面佛, en: Erawan Shrine}
    aliases: [爱侣湾四面佛]
    point: [13.7443, 100.5404]
    hours: "06:00-22:00"
    ticket: 0
    minutes: [20, 30]
    fame: 4
    tags: [temple, landmark]
    indoor: false
    note: {zh: 香花在围栏内按标价购买即可。, en: Offerings are sold at marked prices inside the fence.}
  - id: iconsiam
    name: {zh: 暹罗天地, en: ICONSIAM}
    aliases: [Icon Siam]
    point: [13.7265, 100.5103]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [shopping, river]
    indoor: true
    note: {zh: 河边商场，底层有室内水上市场。, en: A riverside mall with a mock floating market on the ground floor.}
  - id: siam
    name: {zh: 暹罗商圈, en: Siam Square}
    aliases: [暹罗广场, 暹罗百丽宫, Siam Paragon, MBK, CentralWorld]
    point: [13.7455, 100.534]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [shopping]
    indoor: true
    note: {zh: 几座大商场由天桥连通。, en: Skywalks join several large malls.}
  - id: river-cruise
    name: {zh: 湄南河夜游, en: Chao Phraya Night Cruise}
    aliases: [湄南河, 昭披耶河, 夜游湄南河, Chao Phraya, Chao Phraya River]
    point: [13.73, 100.513]
    hours: "19:00-22:00"
    minutes: [110, 130]
    fame: 4
    tags: [cruise, river, night_view, touristy]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 多从河城或暹罗天地上船，多数含晚餐，时间和码头以船票为准。, en: Most include dinner and leave River City or ICONSIAM; go by your ticket for the time and pier.}
  - id: asiatique
    name: {zh: 河滨码头夜市, en: Asiatique}
    aliases: [河滨夜市, 摩天轮夜市, Asiatique The Riverfront]
    point: [13.7045, 100.503]
    hours: "16:00-24:00"
    ticket: 0
    minutes: [70, 110]
    fame: 4
    tags: [market, night_view, family, touristy]
    indoor: false
    best: evening
    note: {zh: 旧货仓改成的夜市，摩天轮另收费。, en: A night market in old warehouses; the wheel costs extra.}
  - id: khao-san
    name: {zh: 考山路, en: Khao San Road}
    aliases: [Khaosan Road, Khao San]
    point: [13.7589, 100.4973]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [night_view, market, touristy]
    indoor: false
    best: evening
    note: {zh: 背包客酒吧街，深夜很吵。, en: 'A street of backpacker bars, very loud late at night.'}
  - id: jodd-fairs
    name: {zh: 乔德夜市, en: Jodd Fairs}
    aliases: [Jodd Fairs夜市, Jodd Fairs Ratchada]
    point: [13.768, 100.571]
    hours: "17:00-24:00"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [market, touristy]
    indoor: false
    best: evening
    note: {zh: 在泰国文化中心地铁站附近，以小吃为主。, en: 'Mostly food, near Thailand Cultural Centre station.'}
  - id: mahanakhon
    name: {zh: 王权云顶大厦, en: Mahanakhon SkyWalk}
    aliases: [王权云顶, Mahanakhon, King Power Mahanakhon]
    point: [13.7234, 100.5283]
    hours: "10:00-19:00"
    last_entry: 30
    minutes: [60, 90]
    fame: 4
    tags: [viewpoint, landmark]
    indoor: false
    booking: {required: false}
    note: {zh: 楼顶有玻璃地板，日落时段更贵，雨天露台关闭。, en: 'A glass floor on the roof, dearer at sunset and shut in rain.'}
  - id: jim-thompson
    name: {zh: 金汤普森故居, en: Jim Thompson House}
    aliases: [吉姆汤普森故居, Jim Thompson]
    point: [13.7492, 100.5283]
    hours: "10:00-17:00"
    ticket: 250
    minutes: [50, 75]
    fame: 4
    tags: [museum, architecture, garden]
    indoor: true
    note: {zh: 泰丝商人的柚木宅院，屋内须跟讲解参观。, en: 'A silk merchant''s teak house, seen with a guide.'}
  - id: golden-mount
    name: {zh: 金山寺, en: Golden Mount}
    aliases: [Wat Saket]
    point: [13.7539, 100.5067]
    hours: "07:00-19:00"
    ticket: 100
    minutes: [40, 60]
    fame: 3
    tags: [temple, viewpoint, strenuous]
    indoor: false
    note: {zh: 三百多级缓坡台阶，顶上俯瞰老城。, en: Over 300 shallow steps to a view of the old city.}
  - id: wat-traimit
    name: {zh: 金佛寺, en: Wat Traimit}
    aliases: [Golden Buddha]
    point: [13.7377, 100.5136]
    hours: "08:00-17:00"
    ticket: 100
    minutes: [30, 45]
    fame: 3
    tags: [temple, history]
    indoor: true
    note: {zh: 唐人街东口，供着重五吨半的金佛。, en: 'A gold Buddha of five and a half tonnes, at Chinatown''s east end.'}
  - id: wat-paknam
    name: {zh: 水门寺, en: Wat Paknam}
    aliases: [水门寺大佛, Wat Paknam Phasi Charoen]
    point: [13.7217, 100.4703]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [temple, architecture]
    indoor: false
    note: {zh: 有巨型坐佛，白塔顶层是绿色琉璃塔。, en: 'A giant seated Buddha, and a green glass stupa at the top of the white tower.'}
  - id: marble-temple
    name: {zh: 云石寺, en: Marble Temple}
    aliases: [大理石寺, Wat Benchamabophit]
    point: [13.7666, 100.5141]
    hours: "08:30-17:00"
    minutes: [30, 50]
    fame: 3
    tags: [temple, architecture]
    indoor: false
    note: {zh: 用意大利大理石建成，游人较少。, en: 'Built of Italian marble, and seldom crowded.'}
  - id: national-museum
    name: {zh: 曼谷国家博物馆, en: Bangkok National Museum}
    aliases: [National Museum Bangkok]
    point: [13.7576, 100.4922]
    hours: "We-Su 09:00-16:00"
    last_entry: 30
    minutes: [80, 120]
    fame: 3
    tags: [museum, history, art]
    indoor: true
    note: {zh: 有佛像和王室灵车，周一、周二闭馆。, en: Buddhist sculpture and royal funeral chariots; closed on Mondays and Tuesdays.}
  - id: flower-market
    name: {zh: 帕空花市, en: Pak Khlong Talat}
    aliases: [曼谷花市]
    point: [13.7417, 100.4963]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [market]
    indoor: false
    note: {zh: 批发花市，深夜和清晨最忙。, en: 'A wholesale flower market, busiest late at night and at dawn.'}
  - id: talat-noi
    name: {zh: 哒叻仔与嵩越路, en: Talat Noi and Song Wat Road}
    aliases: [哒叻仔, 嵩越路, Talat Noi, Talad Noi, Song Wat]
    point: [13.7345, 100.5125]
    hours: "09:00-18:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [old_street, art]
    indoor: false
    note: {zh: 旧货仓和五金铺之间有壁画和咖啡馆。, en: Murals and cafés among old warehouses and engine shops.}
  - id: lumphini
    name: {zh: 伦披尼公园, en: Lumphini Park}
    aliases: [Lumpini Park]
    point: [13.731, 100.5415]
    hours: "04:30-22:00"
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [park, lake, family]
    indoor: false
    best: morning
    note: {zh: 湖边常见巨蜥，不要靠近。, en: Monitor lizards bask by the lake; keep your distance.}
  - id: bacc
    name: {zh: 曼谷艺术文化中心, en: Bangkok Art and Culture Centre}
    aliases: [BACC]
    point: [13.7467, 100.5302]
    hours: "Tu-Su 10:00-20:00"
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [art, museum]
    indoor: true
    note: {zh: 当代艺术展，周一闭馆。, en: Contemporary exhibitions; closed on Mondays.}
  - id: sea-life
    name: {zh: 曼谷暹罗海洋世界, en: SEA LIFE Bangkok}
    aliases: [暹罗海洋世界, 曼谷海洋世界]
    point: [13.7462, 100.535]
    hours: "10:00-20:00"
    last_entry: 60
    minutes: [80, 120]
    fame: 3
    tags: [zoo, family]
    indoor: true
    note: {zh: 在百丽宫地下，网上购票较便宜。, en: 'Beneath Siam Paragon, and cheaper online.'}
  - id: safari-world
    name: {zh: 曼谷野生动物世界, en: Safari World}
    aliases: [赛福瑞野生动物园]
    point: [13.8655, 100.703]
    hours: "09:00-17:00"
    minutes: [240, 330]
    fame: 3
    tags: [zoo, family, touristy]
    indoor: false
    note: {zh: 分乘车区和步行区，离市区约一小时车程。, en: 'A drive-through park and a walking one, about an hour from town.'}
  - id: ancient-city
    name: {zh: 暹罗古城, en: Ancient City}
    aliases: [暹罗古城七十六府, Muang Boran, Ancient Siam]
    point: [13.5395, 100.623]
    hours: "09:00-19:00"
    minutes: [180, 240]
    fame: 3
    tags: [architecture, park, family]
    indoor: false
    note: {zh: 汇集泰国各地古迹的仿建，园子很大，要租车。, en: 'Replicas of Thai monuments, in grounds that need a bicycle or cart.'}
  - id: damnoen-saduak
    name: {zh: 丹嫩沙多水上市场, en: Damnoen Saduak Floating Market}
    aliases: [丹嫩沙多, 丹嫩莎朵, Damnoen Saduak]
    point: [13.5193, 99.9594]
    hours: "08:00-16:00"
    ticket: 0
    minutes: [80, 120]
    fame: 4
    tags: [market, river, touristy]
    indoor: false
    note: {zh: 中午后渐渐收摊；坐船另付，上船前谈好总价。, en: 'It thins out after noon. Boats cost extra: agree the whole price first.'}
  - id: maeklong
    name: {zh: 美功铁道市场, en: Maeklong Railway Market}
    aliases: [美功, 美功铁路市场, Maeklong]
    point: [13.4075, 99.9987]
    hours: "06:30-17:30"
    ticket: 0
    minutes: [45, 70]
    fame: 4
    tags: [market, touristy]
    indoor: false
    note: {zh: 火车每天只过几趟，先查时刻，站在线外。, en: Only a few trains pass each day; check their times and stand behind the line.}
  - id: amphawa
    name: {zh: 安帕瓦水上市场, en: Amphawa Floating Market}
    aliases: [安帕瓦, Amphawa]
    point: [13.4255, 99.955]
    hours: "Fr-Su 14:00-21:00"
    ticket: 0
    minutes: [80, 120]
    fame: 3
    tags: [market, river]
    indoor: false
    note: {zh: 周五至周日开市，天黑后可坐船看萤火虫。, en: 'Open Friday to Sunday, with firefly boats after dark.'}
  - id: ayutthaya
    name: {zh: 大城历史公园, en: Ayutthaya Historical Park}
    aliases: [大城府, 阿瑜陀耶, 玛哈泰寺, Ayutthaya, Wat Mahathat]
    point: [14.357, 100.5675]
    hours: "08:00-18:00"
    minutes: [210, 300]
    fame: 4
    tags: [history, temple, architecture]
    indoor: false
    note: {zh: 旧都遗址分散，各寺分别售票，可包嘟嘟车。, en: The old capital's temples are spread out and ticketed one by one; hire a tuk-tuk.}

eateries:
  - id: yaowarat-food
    kind: street
    name: {zh: 耀华力路小吃摊, en: Yaowarat Road food stalls}
    point: [13.7405, 100.5095]
    hours: "17:30-24:00"
    meals: [dinner]
    per_head: 350
    tags: [local, snacks, seafood]
    dishes: {zh: 粿汁、烤海鲜, en: 'Rolled noodle soup, grilled seafood'}
  - id: wang-lang
    kind: street
    name: {zh: 王朗市场, en: Wang Lang Market}
    point: [13.7555, 100.4855]
    hours: "08:00-17:00"
    meals: [breakfast, lunch]
    per_head: 130
    tags: [local, snacks]
    dishes: {zh: 烤肉串、泰式甜点, en: 'Pork skewers, Thai sweets'}
  - id: tha-tien
    kind: street
    name: {zh: 塔田码头餐馆, en: Tha Tien eateries}
    point: [13.7458, 100.491]
    hours: "10:00-21:00"
    meals: [lunch, dinner]
    per_head: 280
    tags: [local, southeast_asian, touristy]
    dishes: {zh: 泰式炒河粉、芒果糯米饭, en: 'Pad thai, mango sticky rice'}
  - id: or-tor-kor
    kind: street
    name: {zh: 奥多哥市场, en: Or Tor Kor Market}
    point: [13.797, 100.5475]
    hours: "08:00-17:00"
    meals: [breakfast, lunch]
    per_head: 220
    tags: [local, snacks]
    dishes: {zh: 咖喱、热带水果, en: 'Curries, tropical fruit'}
  - id: banthat-thong
    kind: street
    name: {zh: 班塔通路美食街, en: Banthat Thong Road}
    aliases: [朱拉美食街]
    point: [13.741, 100.5228]
    hours: "16:00-23:00"
    meals: [dinner]
    per_head: 300
    tags: [local, snacks, spicy]
    dishes: {zh: 冬阴功面、烤吐司, en: 'Tom yum noodles, toast'}
  - id: pier-21
    kind: street
    name: {zh: Pier 21美食广场, en: Pier 21 food court}
    aliases: [Pier 21]
    point: [13.7378, 100.5604]
    hours: "10:00-21:30"
    meals: [lunch, dinner]
    per_head: 100
    tags: [local, noodles]
    dishes: {zh: 猪脚饭、青木瓜沙拉, en: 'Pork leg rice, papaya salad'}
  - id: ayutthaya-noodles
    kind: street
    name: {zh: 大城船面小店, en: Ayutthaya boat noodle shops}
    point: [14.3585, 100.57]
    hours: "09:00-16:00"
    meals: [lunch]
    per_head: 120
    tags: [local, noodles]
    dishes: {zh: 船面, en: Boat noodles}
  - id: thipsamai
    kind: restaurant
    name: {zh: 鬼门炒河粉, en: Thipsamai}
    point: [13.7528, 100.5048]
    hours: "Mo,We-Su 09:00-24:00"
    meals: [lunch, dinner]
    per_head: 280
    tags: [local, noodles]
    dishes: {zh: 蛋包炒河粉、橙汁, en: 'Pad thai wrapped in egg, orange juice'}
  - id: somboon
    kind: restaurant
    name: {zh: 建兴酒家（苏拉翁）, en: Somboon Seafood (Surawong)}
    aliases: [建兴酒家, Somboon]
    point: [13.7275, 100.5275]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 800
    tags: [seafood, southeast_asian]
    dishes: {zh: 咖喱炒蟹, en: Fried curry crab}
  - id: krua-apsorn
    kind: restaurant
    name: {zh: Krua Apsorn餐厅, en: Krua Apsorn}
    point: [13.7553, 100.5016]
    hours: "Mo-Sa 10:30-19:30"
    meals: [lunch, dinner]
    per_head: 350
    tags: [local, spicy]
    dishes: {zh: 蟹肉蛋饼、黄咖喱, en: 'Crab omelette, yellow curry'}
  - id: go-ang
    kind: restaurant
    name: {zh: 红大哥水门鸡饭, en: Go-Ang Chicken Rice}
    aliases: [水门鸡饭]
    point: [13.7496, 100.5421]
    hours: "06:00-14:00,15:00-21:30"
    meals: [breakfast, lunch, dinner]
    per_head: 110
    tags: [local, hainan]
    dishes: {zh: 海南鸡饭, en: Chicken rice}
  - id: on-lok-yun
    kind: restaurant
    name: {zh: 安乐园, en: On Lok Yun}
    point: [13.7468, 100.5005]
    hours: "06:00-14:00"
    meals: [breakfast]
    per_head: 130
    tags: [local, western]
    dishes: {zh: 煎蛋早餐、咖椰面包, en: 'Fried eggs, bread with custard'}

areas:
  - id: siam-area
    name: {zh: 暹罗与奇隆一带, en: Around Siam and Chit Lom}
    aliases: [暹罗, 奇隆, Siam]
    point: [13.746, 100.536]
    tags: [central]
    nightly: {budget: [800, 1400], comfort: [1900, 3600], luxury: [5500, 12000]}
    note: {zh: 两条轻轨交会，商场多。, en: Two Skytrain lines meet among the malls.}
  - id: sukhumvit-area
    name: {zh: 素坤逸一带, en: Around Sukhumvit}
    aliases: [素坤逸, Sukhumvit, Asok]
    point: [13.737, 100.5605]
    tags: [central, nightlife]
    nightly: {budget: [700, 1300], comfort: [1700, 3300], luxury: [5000, 10000]}
    note: {zh: 酒店和餐馆最多，选靠近车站的。, en: The most hotels and restaurants; stay near a station.}
  - id: riverside-area
    name: {zh: 河畔与是隆一带, en: Riverside and Silom}
    aliases: [是隆, 沙吞, Silom, Sathorn]
    point: [13.7215, 100.5165]
    tags: [riverside]
    nightly: {budget: [700, 1300], comfort: [1800, 3600], luxury: [6500, 18000]}
    note: {zh: 坐船去王宫和寺庙方便。, en: An easy boat ride from the palace and temples.}
  - id: old-city-area
    name: {zh: 老城与考山路一带, en: The old city and Khao San}
    aliases: [考山路, Khao San, Rattanakosin]
    point: [13.76, 100.4975]
    tags: [old_town, nightlife]
    nightly: {budget: [450, 900], comfort: [1200, 2400], luxury: [3500, 7000]}
    note: {zh: 步行可到王宫，离轻轨远。, en: 'A walk from the palace, but far from the Skytrain.'}

routes:
  - id: bangkok-1-day
    name: {zh: 曼谷经典一日, en: Classic Bangkok in one day}
    style: classic
    area: siam-area
    days:
      - theme: {zh: 王宫与河畔佛寺, en: The palace and riverside temples}
        places: [grand-palace, wat-arun, wat-pho, yaowarat]
  - id: bangkok-2-days
    name: {zh: 曼谷经典两日, en: Classic Bangkok in two days}
    style: classic
    area: siam-area
    days:
      - theme: {zh: 王宫与河畔佛寺, en: The palace and riverside temples}
        places: [grand-palace, wat-arun, wat-pho, yaowarat]
      - theme: {zh: 暹罗商圈与夜市, en: Siam and a night market}
        places: [erawan, jim-thompson, siam, mahanakhon, asiatique]
  - id: bangkok-3-days
    name: {zh: 曼谷经典三日, en: Classic Bangkok in three days}
    style: classic
    area: siam-area
    days:
      - theme: {zh: 王宫与河畔佛寺, en: The palace and riverside temples}
        places: [grand-palace, wat-arun, wat-pho, yaowarat]
      - theme: {zh: 暹罗商圈与夜市, en: Siam and a night market}
        places: [erawan, jim-thompson, siam, mahanakhon, asiatique]
      - theme: {zh: 水上市场与铁道市场, en: The floating and railway markets}
        places: [damnoen-saduak, maeklong]
  - id: bangkok-4-days
    name: {zh: 曼谷经典四日, en: Classic Bangkok in four days}
    style: classic
    area: siam-area
    days:
      - theme: {zh: 王宫与河畔佛寺, en: The palace and riverside temples}
        places: [grand-palace, wat-arun, wat-pho, yaowarat]
      - theme: {zh: 暹罗商圈与夜市, en: Siam and a night market}
        places: [erawan, jim-thompson, siam, mahanakhon, asiatique]
      - theme: {zh: 水上市场与铁道市场, en: The floating and railway markets}
        places: [damnoen-saduak, maeklong]
      - theme: {zh: 老街与湄南河, en: Old streets and the river}
        places: [iconsiam, wat-paknam, talat-noi, river-cruise]
  - id: bangkok-5-days
    name: {zh: 曼谷经典五日, en: Classic Bangkok in five days}
    style: classic
    area: siam-area
    days:
      - theme: {zh: 王宫与河畔佛寺, en: The palace and riverside temples}
        places: [grand-palace, wat-arun, wat-pho, yaowarat]
      - theme: {zh: 暹罗商圈与夜市, en: Siam and a night market}
        places: [erawan, jim-thompson, siam, mahanakhon, asiatique]
      - theme: {zh: 水上市场与铁道市场, en: The floating and railway markets}
        places: [damnoen-saduak, maeklong]
      - theme: {zh: 老街与湄南河, en: Old streets and the river}
        places: [iconsiam, wat-paknam, talat-noi, river-cruise]
      - theme: {zh: 大城古都, en: The old capital}
        places: [ayutthaya]
  - id: bangkok-family-3-days
    name: {zh: 曼谷亲子三日, en: Bangkok with children in three days}
    style: family
    area: siam-area
    days:
      - theme: {zh: 王宫与渡船, en: The palace and a ferry}
        places: [grand-palace, wat-arun, iconsiam]
      - theme: {zh: 野生动物世界, en: Safari World}
        places: [safari-world]
      - theme: {zh: 海洋世界与摩天轮, en: The aquarium and the wheel}
        places: [sea-life, lumphini, asiatique]
  - id: bangkok-slow-3-days
    name: {zh: 曼谷慢游三日, en: Slow Bangkok in three days}
    style: slow
    area: riverside-area
    days:
      - theme: {zh: 王宫与卧佛, en: The palace and the Reclining Buddha}
        places: [grand-palace, wat-pho]
      - theme: {zh: 河的西岸, en: The west bank}
        places: [wat-arun, iconsiam]
      - theme: {zh: 柚木老宅与商场, en: A teak house and the malls}
        places: [jim-thompson, erawan, siam]
