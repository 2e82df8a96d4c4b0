city: singapore
provenance: model-compiled
as_of: 2027-01-04
currency: SGD
intro: {zh: 赤道边的花园城市，有滨海湾、各族老街、熟食中心和圣淘沙；全年湿热，午后多雷雨。出发前请查入境规定。, en: "A hot, green city of bayside towers, old ethnic quarters and hawker centres, with afternoon storms all year. Check the entry rules before you go."}
cautions:
  - {kind: season, months: [11, 12, 1], text: {zh: 东北季风期间常下大雨，户外景点尽量排在上午。, en: "The north-east monsoon brings heavy rain, so see outdoor sights in the morning."}}
usual_days: 4
icons: [gardens-by-the-bay, merlion]
costs: {taxi_start: 4.6, taxi_start_km: 1, taxi_per_km: 0.8, transit_factor: 2.5, child_tickets: false, meal: {breakfast: 6, lunch: 12, dinner: 22}}

terminals:
  - id: changi-airport
    kind: airport
    code: SIN
    name: {zh: 新加坡樟宜机场, en: Singapore Changi Airport}
    aliases: [樟宜机场, Changi Airport]
    point: [1.3575, 103.9885]
  - id: woodlands-station
    kind: station
    code: null
    name: {zh: 兀兰火车关卡, en: Woodlands Train Checkpoint}
    point: [1.4437, 103.7695]
  - id: queen-street
    kind: coach_station
    code: null
    name: {zh: 奎因街巴士总站, en: Queen Street Bus Terminal}
    point: [1.3035, 103.8565]
  - id: harbourfront-port
    kind: port
    code: null
    name: {zh: 港湾渡轮码头, en: HarbourFront Ferry Terminal}
    point: [1.2635, 103.8195]

sights:
  - id: gardens-by-the-bay
    name: {zh: 滨海湾花园, en: Gardens by the Bay}
    aliases: [超级树, 擎天树, 云雾林, 花穹, Supertree Grove, Cloud Forest, Flower Dome]
    point: [1.2816, 103.8636]
    hours: "05:00-02:00"
    ticket: 0
    minutes: [120, 180]
    fame: 5
    tags: [garden, landmark, night_view, family]
    indoor: false
    note: {zh: '户外免费，两座温室9:00至21:00开放，另购票；灯光秀在19:45和20:45。', en: 'The grounds are free; the two domes open 09:00 to 21:00 and cost extra. The trees light up at 19:45 and 20:45.'}
  - id: merlion
    name: {zh: 鱼尾狮公园, en: Merlion Park}
    aliases: [鱼尾狮, Merlion]
    point: [1.2868, 103.8545]
    hours: "24/7"
    ticket: 0
    minutes: [25, 45]
    fame: 5
    tags: [landmark, viewpoint, touristy]
    indoor: false
    note: {zh: 隔着海湾正对金沙，没有遮阴。, en: 'It faces Marina Bay Sands across the water, with no shade.'}
  - id: skypark
    name: {zh: 滨海湾金沙空中花园, en: Marina Bay Sands SkyPark}
    aliases: [滨海湾金沙, 金沙空中花园, 金沙酒店, Marina Bay Sands, SkyPark, MBS]
    point: [1.285, 103.861]
    hours: "10:00-22:00"
    ticket: 39
    minutes: [50, 75]
    fame: 5
    tags: [viewpoint, landmark, night_view]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 所列为傍晚时段票价；无边泳池只对住客开放。, en: This is the evening price. The infinity pool is for hotel guests only.}
  - id: universal
    name: {zh: 新加坡环球影城, en: Universal Studios Singapore}
    aliases: [环球影城, Universal Studios, USS]
    point: [1.2556, 103.8215]
    hours: "10:00-19:00"
    ticket: 83
    minutes: [300, 420]
    fame: 5
    tags: [theme_park, family]
    indoor: false
    booking: {required: false}
    note: {zh: 票价和闭园时间随日期变化。, en: The price and closing time vary by date.}
  - id: sentosa
    name: {zh: 圣淘沙, en: Sentosa}
    aliases: [圣淘沙岛, 西乐索海滩, 巴拉湾海滩, Sentosa Island, Siloso Beach, Palawan Beach]
    point: [1.2515, 103.8175]
    hours: "24/7"
    ticket: 0
    minutes: [120, 180]
    fame: 4
    tags: [beach, family, touristy]
    indoor: false
    note: {zh: 海滩免费；从怡丰城走栈道上岛不收费，捷运、缆车和各项目另付。, en: 'The beaches and the boardwalk from VivoCity are free; the monorail, cable car and rides cost extra.'}
  - id: oceanarium
    name: {zh: 新加坡海洋生态馆, en: Singapore Oceanarium}
    aliases: [SEA海洋馆, 新加坡海洋馆, SEA Aquarium, Oceanarium]
    point: [1.2584, 103.8205]
    hours: "10:00-19:00"
    ticket: 50
    minutes: [100, 160]
    fame: 4
    tags: [zoo, family, science]
    indoor: true
    booking: {required: false}
    note: {zh: 由原海洋馆扩建，旺日票价更高。, en: 'The enlarged former aquarium, dearer on peak days.'}
  - id: chinatown
    name: {zh: 牛车水, en: Chinatown}
    aliases: [新加坡唐人街, 宝塔街, 马里安曼兴都庙, Sri Mariamman Temple]
    point: [1.2833, 103.8443]
    hours: "09:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, history, market, touristy]
    indoor: false
    note: {zh: 骑楼街里还有印度庙和清真寺。, en: Shophouse streets that also hold a Hindu temple and a mosque.}
  - id: tooth-relic
    name: {zh: 佛牙寺龙华院, en: Buddha Tooth Relic Temple}
    aliases: [佛牙寺]
    point: [1.2815, 103.8442]
    hours: "07:00-17:00"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [temple, architecture]
    indoor: true
    note: {zh: 衣着须遮肩过膝。, en: Cover your shoulders and knees.}
  - id: little-india
    name: {zh: 小印度, en: Little India}
    aliases: [陈东龄故居, 维拉玛卡里雅曼兴都庙]
    point: [1.3068, 103.8516]
    hours: "09:00-22:00"
    ticket: 0
    minutes: [50, 80]
    fame: 4
    tags: [old_street, market, temple]
    indoor: false
    note: {zh: 花环摊和香料铺，周日傍晚最挤。, en: 'Garland stalls and spice shops, fullest on Sunday evenings.'}
  - id: kampong-glam
    name: {zh: 甘榜格南与哈芝巷, en: Kampong Glam and Haji Lane}
    aliases: [甘榜格南, 哈芝巷, 苏丹回教堂, 苏丹清真寺, Kampong Glam, Kampong Gelam, Haji Lane, Sultan Mosque]
    point: [1.3018, 103.8592]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, architecture, shopping]
    indoor: false
    note: {zh: 小店中午前后开门；清真寺礼拜时不接待游客。, en: 'Shops open around noon, and the mosque is shut to visitors during prayers.'}
  - id: botanic-gardens
    name: {zh: 新加坡植物园, en: Singapore Botanic Gardens}
    aliases: [国家胡姬园, 胡姬园, Botanic Gardens, National Orchid Garden]
    point: [1.311, 103.816]
    hours: "05:00-24:00"
    ticket: 0
    minutes: [90, 140]
    fame: 4
    tags: [garden, park, nature]
    indoor: false
    best: morning
    note: {zh: 世界遗产，胡姬园另购票。, en: A World Heritage garden; the orchid section costs extra.}
  - id: zoo
    name: {zh: 新加坡动物园, en: Singapore Zoo}
    aliases: [万礼动物园]
    point: [1.4043, 103.793]
    hours: "08:30-18:00"
    last_entry: 60
    ticket: 49
    minutes: [180, 240]
    fame: 4
    tags: [zoo, family, nature]
    indoor: false
    booking: {required: false}
    note: {zh: 雨林里的开放式动物园，早上动物更活跃。, en: 'Open enclosures in rainforest, liveliest in the morning.'}
  - id: night-safari
    name: {zh: 夜间野生动物园, en: Night Safari}
    aliases: [夜间动物园]
    point: [1.4022, 103.7881]
    hours: "19:00-24:00"
    last_entry: 45
    ticket: 58
    minutes: [120, 150]
    fame: 4
    tags: [zoo, family]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 按时段入园，票含游览车，不能用闪光灯。, en: Entry is timed and includes the tram; no flash.}
  - id: river-wonders
    name: {zh: 河川生态园, en: River Wonders}
    aliases: [River Safari]
    point: [1.4038, 103.7905]
    hours: "10:00-19:00"
    last_entry: 60
    ticket: 45
    minutes: [100, 140]
    fame: 3
    tags: [zoo, family]
    indoor: false
    note: {zh: 有大熊猫和海牛，步道大多有顶。, en: 'Pandas and manatees, along mostly covered paths.'}
  - id: bird-paradise
    name: {zh: 飞禽天堂, en: Bird Paradise}
    aliases: [飞禽公园]
    point: [1.4065, 103.7815]
    hours: "09:00-18:00"
    last_entry: 60
    ticket: 49
    minutes: [140, 200]
    fame: 3
    tags: [zoo, family, nature]
    indoor: false
    note: {zh: 可走进去的大型鸟舍，已从裕廊迁到万礼。, en: 'Walk-through aviaries at Mandai, which replaced those at Jurong.'}
  - id: jewel
    name: {zh: 星耀樟宜, en: Jewel Changi}
    aliases: [雨漩涡, Rain Vortex, Jewel Changi Airport]
    point: [1.3602, 103.9898]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [architecture, shopping, garden]
    indoor: true
    note: {zh: 室内瀑布在机场禁区之外，适合抵达或离开当天去。, en: 'The indoor waterfall is outside airport security, and suits the day you land or leave.'}
  - id: clarke-quay
    name: {zh: 克拉码头, en: Clarke Quay}
    aliases: [新加坡河, Singapore River]
    point: [1.2906, 103.8465]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [river, night_view]
    indoor: false
    best: evening
    note: {zh: 河边的餐厅和酒吧，游船另购票。, en: Riverside bars and restaurants; boat rides cost extra.}
  - id: orchard-road
    name: {zh: 乌节路, en: Orchard Road}
    aliases: [ION Orchard]
    point: [1.304, 103.832]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [shopping]
    indoor: true
    note: {zh: 商场之间多有地下通道相连。, en: Underpasses join many of the malls.}
  - id: flyer
    name: {zh: 新加坡摩天观景轮, en: Singapore Flyer}
    aliases: [新加坡摩天轮]
    point: [1.2893, 103.8631]
    hours: "10:00-22:00"
    last_entry: 30
    ticket: 40
    minutes: [45, 70]
    fame: 3
    tags: [viewpoint, family]
    indoor: true
    note: {zh: 转一圈约半小时。, en: One turn takes about half an hour.}
  - id: artscience
    name: {zh: 艺术科学博物馆, en: ArtScience Museum}
    aliases: [Art Science Museum]
    point: [1.2863, 103.8593]
    hours: "10:00-19:00"
    last_entry: 60
    minutes: [75, 110]
    fame: 3
    tags: [museum, art, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 各展览分开售票。, en: Each exhibition has its own ticket.}
  - id: national-gallery
    name: {zh: 新加坡国家美术馆, en: National Gallery Singapore}
    aliases: [国家美术馆, National Gallery]
    point: [1.2903, 103.8518]
    hours: "10:00-19:00"
    last_entry: 30
    ticket: 20
    minutes: [80, 130]
    fame: 3
    tags: [museum, art, architecture]
    indoor: true
    note: {zh: 旧法院和市政厅里的东南亚艺术。, en: South-East Asian art in the old Supreme Court and City Hall.}
  - id: national-museum
    name: {zh: 新加坡国家博物馆, en: National Museum of Singapore}
    point: [1.2967, 103.8485]
    hours: "10:00-19:00"
    last_entry: 30
    minutes: [75, 110]
    fame: 4
    tags: [museum, history]
    indoor: true
    note: {zh: 展厅分期翻新，先查哪些开放。, en: Its galleries are being renewed in stages; check which are open.}
  - id: acm
    name: {zh: 亚洲文明博物馆, en: Asian Civilisations Museum}
    point: [1.2875, 103.8514]
    hours: "Mo-Th,Sa,Su 10:00-19:00; Fr 10:00-21:00"
    ticket: 25
    minutes: [70, 100]
    fame: 3
    tags: [museum, history, art]
    indoor: true
    note: {zh: 藏有唐代黑石号沉船的货物。, en: It holds the cargo of a Tang dynasty shipwreck.}
  - id: fort-canning
    name: {zh: 福康宁公园, en: Fort Canning Park}
    aliases: [福康宁, 福康宁树洞, Fort Canning]
    point: [1.295, 103.8463]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [park, history]
    indoor: false
    note: {zh: 旋转楼梯的树洞机位常要排队。, en: There is often a queue for photographs at the spiral stairs.}
  - id: raffles
    name: {zh: 莱佛士酒店与赞美广场, en: Raffles Hotel and CHIJMES}
    aliases: [莱佛士酒店, 赞美广场, Raffles Hotel, CHIJMES]
    point: [1.2949, 103.854]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [architecture, history]
    indoor: false
    note: {zh: 拱廊和庭院对外开放，酒店大堂只接待住客。, en: The arcades and courtyards are open to all; the lobby is for guests.}
  - id: katong
    name: {zh: 加东与如切, en: Katong and Joo Chiat}
    aliases: [加东, 如切, 坤成路, Katong, Joo Chiat, Koon Seng Road]
    point: [1.3105, 103.9022]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 3
    tags: [old_street, architecture]
    indoor: false
    note: {zh: 彩色的土生华人排屋仍是民居。, en: The painted Peranakan terraces are still homes.}
  - id: east-coast
    name: {zh: 东海岸公园, en: East Coast Park}
    point: [1.3008, 103.9122]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [park, beach, family]
    indoor: false
    note: {zh: 可租车沿海骑行。, en: Hire a bicycle and follow the shore.}
  - id: southern-ridges
    name: {zh: 花柏山与亨德森波浪桥, en: Mount Faber and Henderson Waves}
    aliases: [花柏山, 亨德森波浪桥, Mount Faber, Henderson Waves, Southern Ridges]
    point: [1.276, 103.8155]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [park, viewpoint, nature]
    indoor: false
    note: {zh: 林上步道，山顶有缆车去圣淘沙。, en: 'Paths above the trees, and a cable car from the top to Sentosa.'}
  - id: haw-par-villa
    name: {zh: 虎豹别墅, en: Haw Par Villa}
    point: [1.283, 103.782]
    ticket: 0
    minutes: [50, 80]
    fame: 2
    tags: [park, art]
    indoor: false
    note: {zh: 满园神话塑像，地狱博物馆另收费；先查是否因维修关闭。, en: 'A park of statues from Chinese myth, with a paid Hell''s Museum; check for repair closures.'}

eateries:
  - id: maxwell
    kind: street
    name: {zh: 麦士威熟食中心, en: Maxwell Food Centre}
    aliases: [麦士威]
    point: [1.2803, 103.8447]
    hours: "08:00-21:00"
    meals: [breakfast, lunch, dinner]
    per_head: 9
    tags: [local, snacks, hainan]
    dishes: {zh: 海南鸡饭、鱼片粥, en: 'Chicken rice, fish porridge'}
  - id: lau-pa-sat
    kind: street
    name: {zh: 老巴刹, en: Lau Pa Sat}
    point: [1.2806, 103.8504]
    hours: "24/7"
    meals: [lunch, dinner]
    per_head: 18
    tags: [local, barbecue, touristy]
    dishes: {zh: 沙爹、福建炒虾面, en: 'Satay, Hokkien noodles'}
  - id: newton
    kind: street
    name: {zh: 纽顿熟食中心, en: Newton Food Centre}
    aliases: [纽顿]
    point: [1.312, 103.8395]
    hours: "12:00-24:00"
    meals: [lunch, dinner]
    per_head: 22
    tags: [local, seafood, touristy]
    dishes: {zh: 烤魔鬼鱼、蚝煎, en: 'Grilled stingray, oyster omelette'}
  - id: tekka
    kind: street
    name: {zh: 竹脚中心, en: Tekka Centre}
    point: [1.3062, 103.8506]
    hours: "07:00-21:00"
    meals: [breakfast, lunch, dinner]
    per_head: 9
    tags: [local, asian]
    dishes: {zh: 印度煎饼、黄姜饭, en: 'Roti prata, biryani'}
  - id: old-airport-road
    kind: street
    name: {zh: 旧机场路熟食中心, en: Old Airport Road Food Centre}
    point: [1.3082, 103.8858]
    hours: "08:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 9
    tags: [local, noodles, snacks]
    dishes: {zh: 炒粿条、卤面, en: 'Char kway teow, lor mee'}
  - id: east-coast-lagoon
    kind: street
    name: {zh: 东海岸人工湖美食村, en: East Coast Lagoon Food Village}
    point: [1.307, 103.935]
    hours: "16:00-22:30"
    meals: [dinner]
    per_head: 18
    tags: [local, barbecue, seafood]
    dishes: {zh: 沙爹、烤鸡翅, en: 'Satay, grilled wings'}
  - id: song-fa
    kind: restaurant
    name: {zh: 松发肉骨茶, en: Song Fa Bak Kut Teh}
    aliases: [松发, Song Fa]
    point: [1.289, 103.8477]
    hours: "10:30-21:00"
    meals: [lunch, dinner]
    per_head: 22
    tags: [local]
    dishes: {zh: 胡椒肉骨茶, en: Peppery pork rib soup}
  - id: jumbo
    kind: restaurant
    name: {zh: 珍宝海鲜（河滨坊）, en: Jumbo Seafood (Riverside Point)}
    aliases: [珍宝海鲜, Jumbo Seafood]
    point: [1.2893, 103.8443]
    hours: "11:30-14:30,17:30-22:30"
    meals: [lunch, dinner]
    per_head: 90
    tags: [seafood, local]
    dishes: {zh: 辣椒螃蟹、黑胡椒蟹, en: 'Chilli crab, black pepper crab'}
  - id: katong-laksa
    kind: restaurant
    name: {zh: 328加东叻沙, en: 328 Katong Laksa}
    point: [1.305, 103.9033]
    hours: "09:30-21:30"
    meals: [lunch, dinner]
    per_head: 11
    tags: [local, noodles, spicy]
    dishes: {zh: 叻沙、乌达, en: 'Laksa, otah'}
  - id: zam-zam
    kind: restaurant
    name: {zh: Zam Zam餐厅, en: Zam Zam}
    point: [1.3022, 103.8585]
    hours: "07:00-23:00"
    meals: [breakfast, lunch, dinner]
    per_head: 14
    tags: [halal, local]
    dishes: {zh: 印度馅饼、黄姜饭, en: 'Murtabak, biryani'}
  - id: komala-vilas
    kind: restaurant
    name: {zh: Komala Vilas素食馆, en: Komala Vilas}
    point: [1.3072, 103.8521]
    hours: "07:00-22:30"
    meals: [breakfast, lunch, dinner]
    per_head: 13
    tags: [vegetarian, asian]
    dishes: {zh: 多萨薄饼、南印度套餐, en: 'Dosa, South Indian set meals'}
  - id: ya-kun
    kind: restaurant
    name: {zh: 亚坤（远东广场）, en: Ya Kun (Far East Square)}
    aliases: [亚坤, Ya Kun]
    point: [1.2836, 103.848]
    hours: "07:30-15:00"
    meals: [breakfast]
    per_head: 7
    tags: [local, snacks]
    dishes: {zh: 咖椰吐司、半熟蛋, en: 'Kaya toast, soft eggs'}

areas:
  - id: bugis-area
    name: {zh: 武吉士与政府大厦一带, en: Around Bugis and City Hall}
    aliases: [武吉士, Bugis]
    point: [1.2985, 103.8545]
    tags: [central]
    nightly: {budget: [80, 140], comfort: [170, 300], luxury: [420, 850]}
    note: {zh: 几条地铁线交会，去哪都方便。, en: Several metro lines meet here.}
  - id: chinatown-area
    name: {zh: 牛车水一带, en: Around Chinatown}
    aliases: [牛车水, Chinatown]
    point: [1.284, 103.844]
    tags: [central, old_town, nightlife]
    nightly: {budget: [70, 130], comfort: [160, 280], luxury: [380, 650]}
    note: {zh: 吃饭便宜，老屋酒店有些房间没有窗。, en: Cheap food; some shophouse rooms have no window.}
  - id: marina-area
    name: {zh: 滨海湾一带, en: Around Marina Bay}
    aliases: [滨海湾, Marina Bay]
    point: [1.2915, 103.858]
    tags: [central, seaside]
    nightly: {budget: [180, 280], comfort: [320, 520], luxury: [600, 1300]}
    note: {zh: 景观最好，少有便宜房间。, en: 'The best views, and few cheap rooms.'}
  - id: orchard-area
    name: {zh: 乌节路一带, en: Around Orchard Road}
    aliases: [乌节路, Orchard Road]
    point: [1.3035, 103.835]
    tags: [central]
    nightly: {budget: [120, 190], comfort: [220, 360], luxury: [450, 900]}
    note: {zh: 购物方便，靠近植物园。, en: 'Good for shops, and near the Botanic Gardens.'}

routes:
  - id: singapore-1-day
    name: {zh: 新加坡经典一日, en: Classic Singapore in one day}
    style: classic
    area: bugis-area
    days:
      - theme: {zh: 牛车水与滨海湾, en: Chinatown and Marina Bay}
        places: [gardens-by-the-bay, merlion, skypark, chinatown, tooth-relic]
  - id: singapore-2-days
    name: {zh: 新加坡经典两日, en: Classic Singapore in two days}
    style: classic
    area: bugis-area
    days:
      - theme: {zh: 牛车水与滨海湾, en: Chinatown and Marina Bay}
        places: [gardens-by-the-bay, merlion, skypark, chinatown, tooth-relic]
      - theme: {zh: 植物园与老街区, en: The Botanic Gardens and old quarters}
        places: [botanic-gardens, kampong-glam, little-india, clarke-quay]
  - id: singapore-3-days
    name: {zh: 新加坡经典三日, en: Classic Singapore in three days}
    style: classic
    area: bugis-area
    days:
      - theme: {zh: 牛车水与滨海湾, en: Chinatown and Marina Bay}
        places: [gardens-by-the-bay, merlion, skypark, chinatown, tooth-relic]
      - theme: {zh: 植物园与老街区, en: The Botanic Gardens and old quarters}
        places: [botanic-gardens, kampong-glam, little-india, clarke-quay]
      - theme: {zh: 环球影城, en: Universal Studios}
        places: [universal]
  - id: singapore-4-days
    name: {zh: 新加坡经典四日, en: Classic Singapore in four days}
    style: classic
    area: bugis-area
    days:
      - theme: {zh: 牛车水与滨海湾, en: Chinatown and Marina Bay}
        places: [gardens-by-the-bay, merlion, skypark, chinatown, tooth-relic]
      - theme: {zh: 植物园与老街区, en: The Botanic Gardens and old quarters}
        places: [botanic-gardens, kampong-glam, little-india, clarke-quay]
      - theme: {zh: 环球影城, en: Universal Studios}
        places: [universal]
      - theme: {zh: 万礼的动物园, en: The Mandai wildlife parks}
        places: [zoo, night-safari, river-wonders]
  - id: singapore-5-days
    name: {zh: 新加坡经典五日, en: Classic Singapore in five days}
    style: classic
    area: bugis-area
    days:
      - theme: {zh: 牛车水与滨海湾, en: Chinatown and Marina Bay}
        places: [gardens-by-the-bay, merlion, skypark, chinatown, tooth-relic]
      - theme: {zh: 植物园与老街区, en: The Botanic Gardens and old quarters}
        places: [botanic-gardens, kampong-glam, little-india, clarke-quay]
      - theme: {zh: 环球影城, en: Universal Studios}
        places: [universal]
      - theme: {zh: 万礼的动物园, en: The Mandai wildlife parks}
        places: [zoo, night-safari, river-wonders]
      - theme: {zh: 博物馆与东部, en: A museum and the east}
        places: [jewel, national-museum, fort-canning, katong]
  - id: singapore-family-4-days
    name: {zh: 新加坡亲子四日, en: Singapore with children in four days}
    style: family
    area: bugis-area
    days:
      - theme: {zh: 滨海湾, en: Marina Bay}
        places: [gardens-by-the-bay, merlion, artscience]
      - theme: {zh: 环球影城, en: Universal Studios}
        places: [universal]
      - theme: {zh: 动物园, en: The zoo}
        places: [zoo, river-wonders]
      - theme: {zh: 海洋馆与沙滩, en: The oceanarium and the beach}
        places: [oceanarium, sentosa]
  - id: singapore-slow-3-days
    name: {zh: 新加坡慢游三日, en: Slow Singapore in three days}
    style: slow
    area: bugis-area
    days:
      - theme: {zh: 海湾慢步, en: A stroll by the bay}
        places: [gardens-by-the-bay, merlion, skypark]
      - theme: {zh: 植物园与乌节路, en: The Botanic Gardens and Orchard Road}
        places: [botanic-gardens, orchard-road]
      - theme: {zh: 老街与河畔, en: Old streets and the river}
        places: [chinatown, national-gallery, clarke-quay]
