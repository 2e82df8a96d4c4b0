city: wuhan
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 长江和汉江把城市分成三镇：武昌有黄鹤楼和东湖，汉口有老租界和早点摊，汉阳有古寺。, en: "The Yangtze and the Han split it into three towns: Wuchang with Yellow Crane Tower and East Lake, Hankou with its concessions and breakfast stalls, and Hanyang with its old temples."}
cautions:
  - kind: season
    months: [7, 8]
    text: {zh: 盛夏闷热，常超过35度，户外景点宜早晚去。, en: "Midsummer is humid and often passes 35°C, so see outdoor sights early or late."}
  - kind: season
    months: [3]
    text: {zh: 樱花季进武汉大学须提前预约，名额很紧。, en: "In cherry blossom season Wuhan University admits only those who have booked, and slots are scarce."}
usual_days: 3
icons: [yellow-crane-tower, hubei-museum]
costs: {taxi_start: 10, taxi_start_km: 3.0, taxi_per_km: 1.8, meal: {breakfast: 12, lunch: 35, dinner: 60}}

terminals:
  - id: wuhan-station
    kind: station
    code: WHN
    name: {zh: 武汉站, en: Wuhan Station}
    point: [30.6099, 114.4189]
    toward: [beijing, guangzhou, shenzhen, changsha, zhengzhou, xian]
  - id: hankou-station
    kind: station
    code: HKN
    name: {zh: 汉口站, en: Hankou Station}
    point: [30.6217, 114.2494]
    toward: [chengdu, chongqing, yichang, nanjing, hefei]
  - id: wuchang-station
    kind: station
    code: WCN
    name: {zh: 武昌站, en: Wuchang Station}
    point: [30.5308, 114.3125]
  - id: wuhan-east-station
    kind: station
    code: LFN
    name: {zh: 武汉东站, en: Wuhan East Station}
    point: [30.4886, 114.4252]
  - id: tianhe-airport
    kind: airport
    code: WUH
    name: {zh: 武汉天河国际机场, en: Wuhan Tianhe International Airport}
    point: [30.7727, 114.2114]

sights:
  - id: yellow-crane-tower
    name: {zh: 黄鹤楼, en: Yellow Crane Tower}
    aliases: [黄鹤楼公园, Huanghelou]
    point: [30.5471, 114.297]
    hours: "08:30-18:00"
    last_entry: 60
    ticket: 70
    minutes: [75, 120]
    fame: 5
    tags: [landmark, history, architecture, viewpoint, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 现楼建成于1985年，顶层看长江大桥；节假日登楼要排长队，夜场另售票。, en: "The present tower dates from 1985 and looks down on the bridge. Queues are long on holidays, and the night show has its own ticket."}
  - id: hubei-museum
    name: {zh: 湖北省博物馆, en: Hubei Provincial Museum}
    aliases: [省博, 湖北省博, 湖北博物馆, 曾侯乙编钟, Hubei Museum]
    point: [30.5638, 114.36]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 180]
    fame: 5
    tags: [museum, history, art, family]
    indoor: true
    booking: {required: true, via: {zh: 官方微信公众号, en: its official WeChat account}}
    note: {zh: 先看曾侯乙编钟和越王勾践剑；假期名额很快约满，编钟演奏另购票。, en: "Start with the bells of Marquis Yi and the sword of Goujian. Holiday slots go fast, and the bell concert costs extra."}
  - id: east-lake
    name: {zh: 东湖, en: East Lake}
    aliases: [东湖听涛景区, 听涛景区, 东湖绿道, 东湖风景区, 武汉东湖, 行吟阁, Donghu, East Lake Greenway]
    point: [30.569, 114.369]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [lake, park, nature, family]
    indoor: false
    note: {zh: 从省博旁的听涛一带走起，可骑车或坐船去磨山；船和观光车另收费。, en: "Begin at Tingtao, beside the provincial museum, then cycle or sail to Moshan. Boats and buggies cost extra."}
  - id: jianghan-road
    name: {zh: 江汉路步行街, en: Jianghan Road}
    aliases: [江汉路, Jianghan Road Pedestrian Street]
    point: [30.583, 114.2865]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [shopping, architecture, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 老银行大楼入夜亮灯，往江边走到头就是江汉关。, en: "The old bank buildings are lit after dark, all the way down to the customs house."}
  - id: yangtze-bridge
    name: {zh: 武汉长江大桥, en: Wuhan Yangtze River Bridge}
    aliases: [长江大桥, Yangtze River Bridge, Yangtze Bridge]
    point: [30.5505, 114.287]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [landmark, river, viewpoint, night_view]
    indoor: false
    note: {zh: 1957年通车，上层走汽车和行人，下层走火车；步行过江约半小时，桥上无遮阴。, en: "Opened in 1957, with a road above the railway. Walking across takes about half an hour, with no shade."}
  - id: wuhan-university
    name: {zh: 武汉大学, en: Wuhan University}
    aliases: [武大, 珞珈山, 武大樱花]
    point: [30.541, 114.359]
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [campus, architecture, garden]
    indoor: false
    booking: {required: true}
    note: {zh: 校外访客须实名预约并带证件；三月中下旬樱花季另行放号，很难约。, en: "Visitors register ahead and bring ID. Cherry season, in the second half of March, has its own scarce slots."}
  - id: hubu-alley
    name: {zh: 户部巷, en: Hubu Alley}
    aliases: [Hubuxiang, Hubu Lane]
    point: [30.5508, 114.2925]
    hours: "08:00-22:00"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [old_street, market, touristy]
    indoor: false
    note: {zh: 黄鹤楼下的小吃巷，客人多是游客；本地人更常去粮道街。, en: A snack lane below the tower that mostly feeds visitors; locals prefer Liangdao Street.}
  - id: hankou-riverside
    name: {zh: 汉口江滩, en: Hankou Riverside Park}
    aliases: [江滩, 汉口江滩公园, Hankou Jiangtan, Hankou Bund]
    point: [30.592, 114.3005]
    hours: "24/7"
    ticket: 0
    minutes: [40, 75]
    fame: 4
    tags: [river, park, night_view, family]
    indoor: false
    best: evening
    note: {zh: 夜里看两岸灯光，深秋看芦花；汛期低处步道可能封闭。, en: "Come for the lights on both banks, or the reeds in late autumn. Summer floods can close the lower paths."}
  - id: lihuangpi-road
    name: {zh: 黎黄陂路, en: Lihuangpi Road}
    aliases: [巴公房子, 汉口租界, 汉口历史风貌区]
    point: [30.5905, 114.295]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [old_street, architecture, history]
    indoor: false
    note: {zh: 旧俄租界的洋房和咖啡馆，红砖的巴公房子就在近旁。, en: "Villas and cafés of the former Russian concession, with the red-brick Bagong House close by."}
  - id: customs-house
    name: {zh: 江汉关博物馆, en: Hankou Customs House Museum}
    aliases: [江汉关, 武汉关, Hankou Customs House]
    point: [30.5787, 114.292]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [45, 70]
    fame: 4
    tags: [museum, history, architecture, landmark]
    indoor: true
    booking: {required: false}
    note: {zh: 1924年的海关钟楼，里面讲汉口开埠的历史。, en: "The story of the treaty port, told inside its 1924 clock tower."}
  - id: gude-temple
    name: {zh: 古德寺, en: Gude Temple}
    point: [30.6215, 114.302]
    minutes: [45, 70]
    fame: 4
    tags: [temple, architecture]
    indoor: false
    booking: {required: false}
    note: {zh: 有尖拱和列柱的佛寺；仍有僧尼修行，拍照先看寺里的规定。, en: "A Buddhist hall with pointed arches and colonnades. It is a working nunnery, so check its rules on photographs."}
  - id: tanhualin
    name: {zh: 昙华林, en: Tanhualin}
    aliases: [昙华林历史文化街区]
    point: [30.5545, 114.3035]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [old_street, cultural_district, architecture, shopping]
    indoor: false
    note: {zh: 山坡上的老教会学校、医院和小店，往南可走到粮道街。, en: "Old mission schools and small shops on a hillside, a short walk north of Liangdao Street."}
  - id: qingchuan-pavilion
    name: {zh: 晴川阁, en: Qingchuan Pavilion}
    aliases: [禹稷行宫, 铁门关]
    point: [30.5586, 114.2795]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [history, architecture, river, viewpoint]
    indoor: false
    note: {zh: 与黄鹤楼隔江相望，人少得多，适合拍大桥。, en: "It faces the Yellow Crane Tower across the river, with a fine view of the bridge and far fewer people."}
  - id: guiyuan-temple
    name: {zh: 归元禅寺, en: Guiyuan Temple}
    aliases: [归元寺]
    point: [30.548, 114.2545]
    hours: "08:00-17:00"
    last_entry: 30
    minutes: [60, 90]
    fame: 4
    tags: [temple, history]
    indoor: false
    note: {zh: 以五百罗汉堂出名；春节期间香客极多，正月初五尤甚。, en: "Known for its hall of 500 arhats, and packed at Spring Festival, above all on the fifth day."}
  - id: moshan
    name: {zh: 磨山景区, en: Moshan Hill}
    aliases: [磨山, 东湖磨山, 东湖磨山景区, 楚天台, 楚城, Moshan]
    point: [30.553, 114.408]
    hours: "07:30-17:30"
    ticket: 0
    minutes: [100, 180]
    fame: 4
    tags: [lake, nature, viewpoint, park]
    indoor: false
    note: {zh: 登楚天台看湖；索道、滑道和各花园另收费。, en: "Climb to Chutian Terrace for the lake view. The chairlift, slide and flower gardens cost extra."}
  - id: han-street
    name: {zh: 楚河汉街, en: Han Street}
    aliases: [汉街, Chu River and Han Street, Chuhe Hanjie]
    point: [30.5575, 114.3335]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [shopping, night_view]
    indoor: false
    best: evening
  - id: red-building
    name: {zh: 武昌起义纪念馆, en: Wuchang Uprising Memorial}
    aliases: [红楼, 鄂军都督府, 辛亥革命武昌起义纪念馆, 辛亥革命博物院北区]
    point: [30.5445, 114.3005]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [45, 60]
    fame: 3
    tags: [history, revolution, museum, architecture]
    indoor: true
    booking: {required: false}
    note: {zh: 1911年起义后的军政府所在，就在黄鹤楼南面山脚。, en: "The rebel government sat here in 1911, at the southern foot of the tower's hill."}
  - id: xinhai-museum
    name: {zh: 辛亥革命博物院, en: Xinhai Revolution Museum}
    aliases: [辛亥革命博物馆, 辛亥革命博物院南区, 1911 Revolution Museum]
    point: [30.5385, 114.3005]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [museum, history, revolution]
    indoor: true
    booking: {required: false}
    note: {zh: 这里指南区的新馆，隔首义广场与红楼相对。, en: "This is the modern southern building, across Shouyi Square from the memorial."}
  - id: cherry-garden
    name: {zh: 东湖樱花园, en: East Lake Cherry Garden}
    aliases: [东湖樱园, 磨山樱花园, 磨山樱园]
    point: [30.547, 114.399]
    hours: "08:00-22:00"
    last_entry: 60
    ticket: 60
    minutes: [75, 120]
    fame: 3
    tags: [garden, nature]
    indoor: false
    months: [3]
    booking: {required: false}
    note: {zh: 三月开花，夜里亮灯；周末进磨山的路很堵。, en: It blooms in March and is lit at night; the road to Moshan jams at weekends.}
  - id: plum-garden
    name: {zh: 东湖梅园, en: East Lake Plum Garden}
    aliases: [磨山梅园]
    point: [30.544, 114.402]
    hours: "08:00-17:00"
    ticket: 40
    minutes: [60, 90]
    fame: 2
    tags: [garden, nature]
    indoor: false
    months: [1, 2]
    note: {zh: 一月看蜡梅，二月梅花最盛。, en: "Wintersweet comes in January, and the plums peak in February."}
  - id: luoyan
    name: {zh: 落雁景区, en: Luoyan Island}
    aliases: [落雁岛, 东湖落雁景区]
    point: [30.568, 114.435]
    hours: "08:00-17:00"
    minutes: [75, 120]
    fame: 2
    tags: [lake, nature, park]
    indoor: false
    note: {zh: 东湖东岸安静的一角，有水杉和水鸟。, en: "A quiet stretch of the lake's east shore, with dawn redwoods and waterfowl."}
  - id: botanical-garden
    name: {zh: 武汉植物园, en: Wuhan Botanical Garden}
    aliases: [中科院武汉植物园]
    point: [30.546, 114.417]
    hours: "08:00-17:00"
    minutes: [90, 150]
    fame: 3
    tags: [garden, science, nature, family]
    indoor: false
    note: {zh: 春天看郁金香，夏天看荷花和王莲。, en: Tulips in spring; lotus and giant water lilies in summer.}
  - id: lingbo-gate
    name: {zh: 凌波门栈桥, en: Lingbo Gate Jetties}
    aliases: [凌波门, Lingbo Gate]
    point: [30.5465, 114.362]
    hours: "24/7"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [lake, viewpoint]
    indoor: false
    best: morning
    note: {zh: 看日出的水上窄桥，没有护栏，风大或带幼儿时别上去。, en: "Narrow walkways over the lake, popular at sunrise. They have no rails: stay off in wind or with small children."}
  - id: liangdao-street
    name: {zh: 粮道街, en: Liangdao Street}
    point: [30.5495, 114.304]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [old_street, market]
    indoor: false
    note: {zh: 从早吃到晚的老街，名店门口常排队。, en: "An old street that eats from dawn to night, with queues at the best-known stalls."}
  - id: river-cruise
    name: {zh: 两江游览, en: Two Rivers Night Cruise}
    aliases: [夜游长江, 长江夜游, 两江游船, Yangtze night cruise]
    point: [30.58, 114.2945]
    hours: "19:00-22:00"
    minutes: [70, 90]
    fame: 3
    tags: [cruise, river, night_view, touristy]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 登船码头和开船时间以票面为准；想省钱可坐武汉关到中华路的轮渡。, en: Go by your ticket for the pier and the time. The public ferry to Zhonghua Road is the cheap way onto the river.}
  - id: zhiyin
    name: {zh: 知音号, en: Zhiyin Theatre Ship}
    aliases: [知音号游轮, Zhiyin Cruise]
    point: [30.608, 114.314]
    minutes: [100, 130]
    fame: 3
    tags: [show, cruise, river, night_view]
    indoor: true
    best: evening
    booking: {required: true}
    note: {zh: 在航行的复古轮船上边走边看戏；并非每天开演，以票面时间为准。, en: "A walk-through play aboard a period-style steamer. It does not sail every day, so go by your ticket."}
  - id: guqin-terrace
    name: {zh: 古琴台, en: Guqin Terrace}
    aliases: [伯牙台, Guqintai]
    point: [30.5567, 114.2585]
    minutes: [30, 45]
    fame: 3
    tags: [history, garden]
    indoor: false
    note: {zh: 纪念伯牙与子期的小园，挨着月湖。, en: A small garden by Moon Lake that honours the zither player Boya and his one true listener.}
  - id: tortoise-hill
    name: {zh: 龟山公园, en: Tortoise Hill}
    aliases: [龟山, 龟山风景区, Guishan]
    point: [30.557, 114.27]
    hours: "07:00-19:00"
    ticket: 0
    minutes: [50, 80]
    fame: 2
    tags: [park, viewpoint, history]
    indoor: false
    note: {zh: 山脊上能看到汉江汇入长江。, en: From the ridge you can see the Han join the Yangtze.}
  - id: qintai-art-museum
    name: {zh: 琴台美术馆, en: Qintai Art Museum}
    aliases: [武汉美术馆琴台馆]
    point: [30.558, 114.245]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    minutes: [60, 100]
    fame: 3
    tags: [art, museum, architecture]
    indoor: true
    booking: {required: false}
    note: {zh: 屋顶像一片梯田；特展可能收费。, en: Its roof is shaped like terraced fields. Special shows may charge.}
  - id: hubei-art-museum
    name: {zh: 湖北美术馆, en: Hubei Museum of Art}
    aliases: [湖北省美术馆]
    point: [30.562, 114.358]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [50, 80]
    fame: 2
    tags: [art, museum]
    indoor: true
    note: {zh: 在省博对面。, en: Across the road from the provincial museum.}
  - id: wuhan-museum
    name: {zh: 武汉博物馆, en: Wuhan Museum}
    aliases: [武汉市博物馆]
    point: [30.614, 114.251]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 有元青花四爱图梅瓶；离汉口站近，适合上车前看。, en: Its prize is a Yuan blue-and-white vase. It is handy before a train from Hankou.}
  - id: panlongcheng
    name: {zh: 盘龙城遗址博物院, en: Panlongcheng Site Museum}
    aliases: [盘龙城, 盘龙城遗址, Panlongcheng]
    point: [30.695, 114.26]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [museum, history, park]
    indoor: true
    note: {zh: 约3500年前的商代城址和青铜器，在去机场的方向。, en: "A Shang walled town of about 3,500 years ago and its bronzes, on the airport side of the city."}
  - id: science-museum
    name: {zh: 武汉科技馆, en: Wuhan Science and Technology Museum}
    aliases: [武汉科学技术馆, Wuhan Science Museum]
    point: [30.585, 114.296]
    hours: "We-Su 09:00-16:30"
    last_entry: 60
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [science, museum, family]
    indoor: true
    booking: {required: false}
    note: {zh: 由江边的老客运港大楼改建。, en: It fills the former passenger port building on the river.}
  - id: baotong-temple
    name: {zh: 宝通禅寺, en: Baotong Temple}
    aliases: [宝通寺, 洪山宝塔]
    point: [30.5345, 114.335]
    hours: "08:00-16:00"
    minutes: [50, 75]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 殿宇沿洪山而上，最高处是七层古塔。, en: The halls climb a hill to a seven-storey pagoda.}
  - id: changchun-temple
    name: {zh: 长春观, en: Changchun Taoist Temple}
    point: [30.542, 114.315]
    hours: "08:00-16:30"
    minutes: [40, 60]
    fame: 2
    tags: [temple, history]
    indoor: false
  - id: revolution-museum
    name: {zh: 武汉革命博物馆, en: Wuhan Revolution Museum}
    aliases: [农讲所, 中共五大会址, 中央农民运动讲习所, 毛泽东旧居]
    point: [30.556, 114.2975]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [revolution, museum, history]
    indoor: true
    note: {zh: 农讲所、毛泽东旧居和中共五大会址相距都不远。, en: "The peasant institute, Mao's lodging and the hall of the 1927 party congress lie a short walk apart."}
  - id: august-7-site
    name: {zh: 八七会议会址, en: August 7th Meeting Site}
    aliases: [八七会议会址纪念馆]
    point: [30.5885, 114.2945]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [revolution, museum, history]
    indoor: true
  - id: pinghe
    name: {zh: 平和打包厂, en: Pinghe Packing Factory}
    aliases: [平和打包厂旧址]
    point: [30.585, 114.293]
    ticket: 0
    minutes: [30, 50]
    fame: 2
    tags: [architecture, art, cultural_district]
    indoor: true
    note: {zh: 英商的棉花打包厂，如今是工作室和小店。, en: "A British cotton-baling works, now studios and shops."}
  - id: wuhan-tiandi
    name: {zh: 武汉天地, en: Wuhan Tiandi}
    point: [30.611, 114.306]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [shopping, night_view]
    indoor: false
  - id: jiefang-park
    name: {zh: 解放公园, en: Jiefang Park}
    aliases: [Liberation Park]
    point: [30.61, 114.29]
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [park, garden, family]
    indoor: false
  - id: optics-valley
    name: {zh: 光谷步行街, en: Optics Valley Pedestrian Street}
    aliases: [光谷, 光谷广场, Optics Valley, Guanggu]
    point: [30.5075, 114.399]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [shopping]
    indoor: false
  - id: happy-valley
    name: {zh: 武汉欢乐谷, en: Happy Valley Wuhan}
    aliases: [欢乐谷, Happy Valley]
    point: [30.595, 114.388]
    minutes: [240, 360]
    fame: 3
    tags: [theme_park, family]
    indoor: false
    note: {zh: 闭园时间随季节变，夏天常有夜场。, en: "Closing time moves with the season, with late nights in summer."}
  - id: polar-ocean-park
    name: {zh: 武汉海昌极地海洋公园, en: Haichang Polar Ocean Park}
    aliases: [极地海洋世界, 极地海洋公园, 海昌极地海洋公园]
    point: [30.666, 114.273]
    hours: "09:00-17:00"
    last_entry: 60
    minutes: [150, 240]
    fame: 3
    tags: [zoo, theme_park, family]
    indoor: true
    note: {zh: 进门先看表演时间表。, en: Check the show times as you go in.}
  - id: wuhan-zoo
    name: {zh: 武汉动物园, en: Wuhan Zoo}
    point: [30.544, 114.236]
    minutes: [120, 180]
    fame: 3
    tags: [zoo, family, park]
    indoor: false
    best: morning
    note: {zh: 在墨水湖边，有大熊猫。, en: "On the shore of Moshui Lake, with giant pandas."}
  - id: garden-expo
    name: {zh: 武汉园博园, en: Wuhan Garden Expo Park}
    aliases: [园博园, 汉口里]
    point: [30.621, 114.217]
    minutes: [100, 180]
    fame: 2
    tags: [garden, park, family]
    indoor: false
    note: {zh: 园子很大，东门的汉口里仿照老汉口街市而建。, en: "A large park; Hankouli, at its east gate, re-creates the streets of old Hankou."}
  - id: zhongshan-warship
    name: {zh: 中山舰博物馆, en: Zhongshan Warship Museum}
    aliases: [中山舰]
    point: [30.348, 114.128]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [60, 100]
    fame: 2
    tags: [museum, history, memorial]
    indoor: true
    note: {zh: 陈列1938年被炸沉、后打捞修复的军舰；在江夏金口，单程约一小时车程。, en: It holds a gunboat sunk in 1938 and later raised. Allow an hour each way by car.}
  - id: mulan-grassland
    name: {zh: 木兰草原, en: Mulan Grassland}
    point: [30.955, 114.445]
    minutes: [180, 270]
    fame: 3
    tags: [nature, family, show, touristy]
    indoor: false
    note: {zh: 黄陂的草场，有马术表演，游乐项目另收费；少遮阴，春秋最舒服。, en: "Meadows and horse shows in Huangpi; rides cost extra. There is little shade, so spring and autumn are best."}
  - id: mulan-tianchi
    name: {zh: 木兰天池, en: Mulan Heavenly Lake}
    aliases: [Mulan Tianchi]
    point: [31.1, 114.31]
    hours: "08:00-17:30"
    last_entry: 90
    minutes: [180, 240]
    fame: 3
    tags: [nature, mountain, lake, strenuous]
    indoor: false
    note: {zh: 沿峡谷台阶走到山上的湖，来回连车程要一天。, en: Steps follow a ravine to a hilltop lake; with the drive it takes a day.}
  - id: mulan-mountain
    name: {zh: 木兰山, en: Mulan Mountain}
    aliases: [Mount Mulan]
    point: [31.1, 114.385]
    minutes: [150, 210]
    fame: 2
    tags: [mountain, temple, viewpoint, strenuous]
    indoor: false
    note: {zh: 佛寺和道观同在一座山上。, en: Buddhist and Taoist halls share one hill.}

eateries:
  - id: liangdao-food
    kind: street
    name: {zh: 粮道街小吃, en: Liangdao Street stalls}
    point: [30.5495, 114.304]
    hours: "07:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 30
    tags: [local, snacks, noodles, hubei]
    dishes: {zh: 油饼包烧麦、热干面、豆皮, en: "Shaomai in fried bread, hot dry noodles, doupi"}
  - id: hubu-food
    kind: street
    name: {zh: 户部巷小吃, en: Hubu Alley stalls}
    point: [30.5508, 114.2925]
    hours: "08:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 40
    tags: [snacks, noodles, touristy, hubei]
    dishes: {zh: 糊汤粉、面窝、汤包, en: "Fish-broth noodles, rice fritters, soup dumplings"}
  - id: shanhaiguan-food
    kind: street
    name: {zh: 山海关路早点, en: Shanhaiguan Road breakfast stalls}
    aliases: [山海关路]
    point: [30.603, 114.302]
    hours: "06:00-14:00"
    meals: [breakfast, lunch]
    per_head: 22
    tags: [local, snacks, noodles, hubei]
    dishes: {zh: 鸡冠饺、牛肉粉、蛋酒, en: "Fried dumplings, beef rice noodles, egg in sweet rice wine"}
  - id: jiqing-food
    kind: street
    name: {zh: 吉庆街, en: Jiqing Street}
    point: [30.5885, 114.2865]
    hours: "10:00-24:00"
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, snacks, touristy, hubei]
    dishes: {zh: 鸭脖、汤包、湖北家常菜, en: "Duck neck, soup dumplings, Hubei home cooking"}
  - id: wansongyuan-food
    kind: street
    name: {zh: 万松园美食街, en: Wansongyuan food streets}
    aliases: [万松园, 雪松路]
    point: [30.5925, 114.2615]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 90
    tags: [local, spicy, barbecue, hubei]
    dishes: {zh: 小龙虾、蟹脚热干面、烧烤, en: "Crayfish, crab-leg noodles, skewers"}
  - id: han-street-food
    kind: street
    name: {zh: 汉街餐馆, en: Han Street restaurants}
    point: [30.5575, 114.3335]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, hotpot, hubei]
    dishes: {zh: 排骨藕汤、火锅, en: "Rib and lotus root soup, hotpot"}
  - id: guangba-food
    kind: street
    name: {zh: 广八路餐馆, en: Guangba Road eateries}
    aliases: [广八路]
    point: [30.532, 114.361]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [snacks, home_style, barbecue]
    dishes: {zh: 小炒、烧烤、粉面, en: "Stir-fries, skewers, noodles"}
  - id: huquan-food
    kind: street
    name: {zh: 虎泉夜市, en: Huquan night market}
    point: [30.5156, 114.365]
    hours: "17:00-23:00"
    meals: [dinner]
    per_head: 40
    tags: [snacks, barbecue, spicy]
    dishes: {zh: 烧烤、炒粉, en: "Skewers, fried rice noodles"}
  - id: cailinji
    kind: restaurant
    name: {zh: 蔡林记（吉庆街）, en: Cai Lin Ji (Jiqing Street)}
    aliases: [蔡林记, Cai Lin Ji]
    point: [30.588, 114.2868]
    meals: [breakfast, lunch, dinner]
    per_head: 25
    tags: [local, noodles, hubei]
    dishes: {zh: 热干面、三鲜豆皮, en: "Hot dry noodles, doupi"}
  - id: laotongcheng
    kind: restaurant
    name: {zh: 老通城（吉庆街）, en: Lao Tong Cheng (Jiqing Street)}
    aliases: [老通城]
    point: [30.5883, 114.287]
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [local, snacks, hubei]
    dishes: {zh: 三鲜豆皮, en: "Doupi, sticky rice and pork in a bean crêpe"}
  - id: xiashi
    kind: restaurant
    name: {zh: 夏氏砂锅（万松园）, en: "Xia's Claypot (Wansongyuan)"}
    aliases: [夏氏砂锅]
    point: [30.5925, 114.262]
    meals: [lunch, dinner]
    per_head: 90
    tags: [local, hubei]
    dishes: {zh: 砂锅、藕汤, en: "Claypots, lotus root soup"}
  - id: kanglong
    kind: restaurant
    name: {zh: 亢龙太子酒轩（东湖）, en: Kanglong Taizi (East Lake)}
    aliases: [亢龙太子, 亢龙太子酒轩]
    point: [30.572, 114.363]
    meals: [lunch, dinner]
    per_head: 110
    tags: [local, hubei]
    dishes: {zh: 清蒸武昌鱼、排骨藕汤, en: "Steamed Wuchang bream, rib and lotus root soup"}
  - id: changchun-vegetarian
    kind: restaurant
    name: {zh: 长春观素菜馆, en: Changchun Temple vegetarian restaurant}
    point: [30.5418, 114.3155]
    meals: [lunch]
    per_head: 55
    tags: [vegetarian]
    dishes: {zh: 道家素菜, en: Taoist meat-free dishes}
  - id: mulan-food
    kind: street
    name: {zh: 木兰草原周边农家菜, en: Farmhouse kitchens by Mulan Grassland}
    point: [30.953, 114.443]
    meals: [lunch]
    per_head: 55
    tags: [farmhouse, hubei]
    dishes: {zh: 黄陂三鲜、土鸡汤, en: "Huangpi fish balls and meatballs, farm chicken soup"}

areas:
  - id: jianghan-area
    name: {zh: 江汉路一带, en: Around Jianghan Road}
    aliases: [江汉路, 循礼门, Jianghan Road]
    point: [30.585, 114.285]
    tags: [central, nightlife, riverside]
    nightly: {budget: [140, 240], comfort: [320, 550], luxury: [750, 1500]}
    note: {zh: 步行可到江滩和老租界，地铁2号线过江。, en: Walk to the river and the concessions; metro line 2 crosses to Wuchang.}
  - id: tower-area
    name: {zh: 黄鹤楼一带, en: Around the Yellow Crane Tower}
    aliases: [黄鹤楼, 司门口, Yellow Crane Tower]
    point: [30.549, 114.299]
    tags: [old_town, central]
    nightly: {budget: [120, 220], comfort: [280, 480], luxury: [600, 1100]}
    note: {zh: 在武昌老城里，早点多，离武昌站近。, en: "In old Wuchang, among breakfast stalls and near Wuchang Station."}
  - id: east-lake-area
    name: {zh: 汉街与东湖一带, en: Han Street and East Lake}
    aliases: [楚河汉街, 汉街, 东湖, East Lake]
    point: [30.556, 114.34]
    tags: [lakeside, quiet]
    nightly: {budget: [150, 250], comfort: [350, 600], luxury: [800, 1600]}
    note: {zh: 去省博和武大方便，樱花季涨价。, en: "Close to the provincial museum and the university, and dearer in cherry season."}
  - id: hankou-station-area
    name: {zh: 汉口站一带, en: Around Hankou Station}
    aliases: [汉口站]
    point: [30.617, 114.251]
    tags: [near_station]
    nightly: {budget: [110, 190], comfort: [240, 400], luxury: [500, 900]}
    note: {zh: 适合赶早班车，地铁直达机场。, en: "Good for an early train, with a direct metro to the airport."}

routes:
  - id: wuhan-1-day
    name: {zh: 武汉经典一日, en: Classic Wuhan in one day}
    style: classic
    area: jianghan-area
    days:
      - theme: {zh: 编钟、黄鹤楼与汉口夜色, en: "The bells, the tower and Hankou by night"}
        places: [yellow-crane-tower, hubei-museum, yangtze-bridge, jianghan-road]
  - id: wuhan-2-days
    name: {zh: 武汉经典两日, en: Classic Wuhan in two days}
    style: classic
    area: jianghan-area
    days:
      - theme: {zh: 黄鹤楼与长江两岸, en: The tower and both banks}
        places: [yellow-crane-tower, yangtze-bridge, hubu-alley, lihuangpi-road, jianghan-road]
      - theme: {zh: 省博与东湖, en: The provincial museum and East Lake}
        places: [hubei-museum, east-lake, han-street]
  - id: wuhan-3-days
    name: {zh: 武汉经典三日, en: Classic Wuhan in three days}
    style: classic
    area: jianghan-area
    days:
      - theme: {zh: 武昌老城, en: Old Wuchang}
        places: [yellow-crane-tower, yangtze-bridge, tanhualin, hubu-alley, red-building]
      - theme: {zh: 省博与东湖, en: The provincial museum and East Lake}
        places: [hubei-museum, east-lake, han-street]
      - theme: {zh: 老汉口, en: Old Hankou}
        places: [jianghan-road, lihuangpi-road, customs-house, gude-temple, hankou-riverside]
  - id: wuhan-4-days
    name: {zh: 武汉经典四日, en: Classic Wuhan in four days}
    style: classic
    area: jianghan-area
    days:
      - theme: {zh: 武昌老城, en: Old Wuchang}
        places: [yellow-crane-tower, yangtze-bridge, tanhualin, hubu-alley, red-building]
      - theme: {zh: 省博与东湖, en: The provincial museum and East Lake}
        places: [hubei-museum, east-lake, han-street]
      - theme: {zh: 老汉口, en: Old Hankou}
        places: [jianghan-road, lihuangpi-road, customs-house, gude-temple, hankou-riverside]
      - theme: {zh: 汉阳, en: Hanyang}
        places: [guiyuan-temple, qingchuan-pavilion, guqin-terrace, qintai-art-museum]
  - id: wuhan-5-days
    name: {zh: 武汉经典五日, en: Classic Wuhan in five days}
    style: classic
    area: jianghan-area
    days:
      - theme: {zh: 武昌老城, en: Old Wuchang}
        places: [yellow-crane-tower, yangtze-bridge, tanhualin, hubu-alley, red-building]
      - theme: {zh: 省博与东湖, en: The provincial museum and East Lake}
        places: [hubei-museum, east-lake, han-street]
      - theme: {zh: 老汉口, en: Old Hankou}
        places: [jianghan-road, lihuangpi-road, customs-house, gude-temple, hankou-riverside]
      - theme: {zh: 武大与磨山, en: The university and Moshan}
        places: [wuhan-university, moshan, lingbo-gate]
      - theme: {zh: 汉阳, en: Hanyang}
        places: [guiyuan-temple, qingchuan-pavilion, guqin-terrace, qintai-art-museum]
  - id: wuhan-family-3-days
    name: {zh: 武汉亲子三日, en: Wuhan with children in three days}
    style: family
    area: jianghan-area
    days:
      - theme: {zh: 黄鹤楼与科技馆, en: The tower and the science museum}
        places: [yellow-crane-tower, science-museum, hankou-riverside]
      - theme: {zh: 省博与湖边, en: The museum and the lakeshore}
        places: [hubei-museum, east-lake]
      - theme: {zh: 海洋动物与江汉路, en: Sea animals and Jianghan Road}
        places: [polar-ocean-park, jianghan-road]
  - id: wuhan-slow-3-days
    name: {zh: 武汉慢游三日, en: Slow Wuhan in three days}
    style: slow
    area: east-lake-area
    days:
      - theme: {zh: 黄鹤楼与昙华林, en: The tower and Tanhualin}
        places: [yellow-crane-tower, tanhualin]
      - theme: {zh: 省博与湖边, en: The museum and the lakeshore}
        places: [hubei-museum, east-lake]
      - theme: {zh: 汉口老街, en: The old streets of Hankou}
        places: [lihuangpi-road, customs-house, jianghan-road]
