city: shenzhen
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 紧邻香港的年轻都市，有摩天楼、主题公园、海滨步道和东部的沙滩。, en: "A young city next to Hong Kong, with skyscrapers, theme parks, seafront paths and beaches to the east."}
cautions:
  - kind: season
    months: [6, 7, 8, 9]
    text: {zh: 夏季多暴雨和台风，预警时海滩、山径会关闭，客轮停航。, en: "Summer brings downpours and typhoons, and a warning closes beaches and trails and stops the ferries."}
  - kind: crowds
    text: {zh: 假期去大鹏半岛和大梅沙的路很堵，自驾和进沙滩可能要预约。, en: "On public holidays the roads to Dapeng and Dameisha jam, and cars and beach visits may need a reservation."}
usual_days: 3
costs: {taxi_start: 10, taxi_start_km: 2, taxi_per_km: 2.7, meal: {breakfast: 15, lunch: 38, dinner: 55}}

terminals:
  - id: shenzhen-north-station
    kind: station
    code: IOQ
    name: {zh: 深圳北站, en: Shenzhen North Station}
    point: [22.6120, 114.0239]
    toward: [beijing, shanghai, wuhan, changsha, xian, chengdu, kunming, nanning, nanchang, xiamen, guangzhou]
  - id: futian-station
    kind: station
    code: NZQ
    name: {zh: 福田站, en: Futian Station}
    point: [22.5413, 114.0512]
    toward: [hong-kong]
  - id: shenzhen-station
    kind: station
    code: SZQ
    name: {zh: 深圳站, en: Shenzhen Station}
    point: [22.5343, 114.1121]
  - id: shenzhen-east-station
    kind: station
    code: BJQ
    name: {zh: 深圳东站, en: Shenzhen East Station}
    point: [22.6049, 114.1144]
  - id: shenzhen-pingshan-station
    kind: station
    code: IFQ
    name: {zh: 深圳坪山站, en: Shenzhen Pingshan Station}
    point: [22.7104, 114.3222]
  - id: shenzhen-baoan-airport
    kind: airport
    code: SZX
    name: {zh: 深圳宝安国际机场, en: "Shenzhen Bao'an International Airport"}
    point: [22.6270, 113.8080]
  - id: shekou-port
    kind: port
    code: null
    name: {zh: 蛇口邮轮中心, en: Shekou Cruise Centre}
    aliases: [蛇口港, 蛇口码头, 蛇口客运码头, 蛇口邮轮母港, Shekou Port, Shekou Ferry Terminal]
    point: [22.4715, 113.9035]

sights:
  - id: window-of-the-world
    name: {zh: 世界之窗, en: Window of the World}
    aliases: [深圳世界之窗, Window on the World]
    point: [22.5385, 113.9695]
    hours: "09:30-21:30"
    last_entry: 60
    ticket: 220
    minutes: [180, 300]
    fame: 5
    tags: [theme_park, landmark, family, touristy]
    indoor: false
    note: {zh: 园大、遮阴少，下午入园可连看夜景和演出。, en: "Large and short of shade; come in the afternoon and stay for the lights and show."}
  - id: splendid-china
    name: {zh: 锦绣中华民俗村, en: Splendid China Folk Village}
    aliases: [锦绣中华, 民俗村, 中国民俗文化村, Splendid China]
    point: [22.5340, 113.9830]
    hours: "10:00-21:00"
    last_entry: 60
    ticket: 220
    minutes: [180, 300]
    fame: 4
    tags: [theme_park, show, family]
    indoor: false
    note: {zh: 微缩景区天黑前看；先查演出时间，部分大型演出另收费。, en: "See the miniatures by daylight and plan round the shows, some of which cost extra."}
  - id: happy-valley
    name: {zh: 深圳欢乐谷, en: Happy Valley Shenzhen}
    aliases: [欢乐谷, Happy Valley]
    point: [22.5435, 113.9760]
    hours: "10:00-21:00"
    last_entry: 60
    ticket: 230
    minutes: [240, 360]
    fame: 4
    tags: [theme_park, family]
    indoor: false
    note: {zh: 大型项目多在白天运行，夜场只开一部分。, en: "The big rides run by day; only some stay open in the evening."}
  - id: shenzhen-bay-park
    name: {zh: 深圳湾公园, en: Shenzhen Bay Park}
    aliases: [深圳湾, Shenzhen Bay, 深圳湾海滨栈道]
    point: [22.5235, 113.9880]
    hours: "06:00-23:00"
    ticket: 0
    minutes: [60, 120]
    fame: 5
    tags: [park, nature, viewpoint, family]
    indoor: false
    note: {zh: 海滨步道很长，隔海是香港；冬季可看候鸟。, en: "A long seafront path facing Hong Kong, with migrating birds in winter."}
  - id: lianhuashan-park
    name: {zh: 莲花山公园, en: Lianhuashan Park}
    aliases: [莲花山, 邓小平铜像, Lianhua Mountain, Lotus Hill, 莲花山山顶广场]
    point: [22.5565, 114.0545]
    hours: "06:30-22:30"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [park, viewpoint, landmark, family]
    indoor: false
    note: {zh: 缓坡上山，山顶广场有邓小平铜像，正对福田天际线。, en: "A gentle climb leads to the Deng Xiaoping statue and a view down the Futian skyline."}
  - id: ping-an-free-sky
    name: {zh: 平安金融中心云际观光层, en: Ping An Finance Centre Free Sky}
    aliases: [平安金融中心, 平安大厦, 云际观光, Ping An Tower, Free Sky, 平安中心, 平安金融大厦]
    point: [22.5365, 114.0503]
    hours: "10:00-20:00"
    last_entry: 45
    ticket: 200
    minutes: [45, 75]
    fame: 4
    tags: [viewpoint, landmark, night_view]
    indoor: true
    note: {zh: 深圳最高楼，低云或雾霾天看不远。, en: "The city's tallest tower; there is little to see in low cloud or haze."}
  - id: shenzhen-museum
    name: {zh: 深圳博物馆（历史民俗馆）, en: Shenzhen Museum (History and Folk Culture)}
    aliases: [深圳博物馆, 深博, Shenzhen Museum]
    point: [22.5463, 114.0570]
    hours: "Tu-Su 10:00-18:00"
    last_entry: 30
    ticket: 0
    minutes: [90, 120]
    fame: 4
    tags: [museum, history, family]
    indoor: true
    note: {zh: 在市民中心东翼，改革开放史展最有本地特色。, en: "In the east wing of the Civic Center; the reform era galleries are the ones to see."}
  - id: civic-center
    name: {zh: 市民中心, en: Civic Center}
    aliases: [市民广场, 灯光秀, Civic Square, light show, 深圳市民中心]
    point: [22.5440, 114.0545]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [night_view, architecture, landmark]
    indoor: false
    best: evening
    note: {zh: 灯光秀只在部分周末和节假日上演，去前查公告。, en: "The light show runs only on some weekend and holiday nights, so check first."}
  - id: dameisha
    name: {zh: 大梅沙海滨公园, en: Dameisha Beach}
    aliases: [大梅沙, Dameisha, 大梅沙海滩, 大梅沙沙滩]
    point: [22.5960, 114.3045]
    hours: "07:00-22:00"
    ticket: 0
    minutes: [90, 180]
    fame: 5
    tags: [beach, park, family]
    indoor: false
    booking: {required: false, via: {zh: 大梅沙海滨公园微信预约, en: "the park's booking page on WeChat"}}
    note: {zh: 地铁直达，夏季周末很挤；只在划定区域内下水。, en: "On the metro and packed on summer weekends; swim only in the marked zones."}
  - id: yantian-boardwalk
    name: {zh: 盐田海滨栈道, en: Yantian Coastal Boardwalk}
    aliases: [海滨栈道, 盐田栈道, Yantian Boardwalk]
    point: [22.5880, 114.2960]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [nature, viewpoint, strenuous]
    indoor: false
    note: {zh: 盐田海鲜街到大梅沙一段最好看，有台阶；台风前后会封闭。, en: "The best stretch, with steps, links the seafood street and Dameisha; it closes around typhoons."}
  - id: xiaomeisha-sea-world
    name: {zh: 小梅沙海洋世界, en: Xiaomeisha Ocean World}
    aliases: [小梅沙, 小梅沙海洋馆, Xiaomeisha]
    point: [22.6060, 114.3235]
    hours: "10:00-18:00"
    minutes: [150, 240]
    fame: 3
    tags: [zoo, family]
    indoor: true
    note: {zh: 重建后的室内海洋馆，与蛇口的海上世界不是一处。, en: "A rebuilt indoor aquarium, not to be confused with Sea World in Shekou."}
  - id: chung-ying-street
    name: {zh: 中英街, en: Chung Ying Street}
    aliases: [沙头角, Zhongying Street, Sha Tau Kok]
    point: [22.5479, 114.2270]
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [history, old_street, shopping, touristy]
    indoor: false
    booking: {required: true}
    note: {zh: 边境管理区，内地居民凭身份证预约办证；持外国护照一般不能进。, en: "A border zone needing a booked permit and a mainland ID card; foreign passport holders generally cannot enter."}
  - id: dongmen
    name: {zh: 东门老街, en: Dongmen Pedestrian Street}
    aliases: [东门, 东门步行街, Dongmen, 东门商业街]
    point: [22.5485, 114.1140]
    hours: "10:00-22:30"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [shopping, market, touristy]
    indoor: false
    note: {zh: 平价服装和小吃为主，从老街地铁站出来即到。, en: "Cheap clothes and snacks, right above Laojie metro station."}
  - id: huaqiangbei
    name: {zh: 华强北, en: Huaqiangbei}
    aliases: [华强北电子市场, 赛格, SEG Plaza, electronics market, 华强北步行街]
    point: [22.5455, 114.0805]
    hours: "10:00-19:00"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [market, shopping]
    indoor: true
    note: {zh: 电子市场傍晚就收摊，买东西当场验货。, en: "The electronics markets pack up by early evening; test anything before you pay."}
  - id: sea-world
    name: {zh: 海上世界, en: Sea World Shekou}
    aliases: [蛇口, 蛇口海上世界, 明华轮, Sea World, Shekou]
    point: [22.4863, 113.9119]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [night_view, shopping, landmark]
    indoor: false
    best: evening
    note: {zh: 围着明华轮的餐饮广场，晚上有音乐喷泉，不是海洋馆。, en: "A dining plaza round a landlocked liner, with evening fountains; it is not an aquarium."}
  - id: sea-world-arts-center
    name: {zh: 海上世界文化艺术中心, en: Sea World Culture and Arts Center}
    aliases: [设计互联, Design Society]
    point: [22.4830, 113.9120]
    hours: "10:00-19:00"
    ticket: 0
    minutes: [45, 90]
    fame: 2
    tags: [art, architecture, museum]
    indoor: true
    note: {zh: 公共区域和看海的屋顶免费，特展另售票。, en: "The public spaces and sea-view roof are free; exhibitions are ticketed."}
  - id: nantou-ancient-town
    name: {zh: 南头古城, en: Nantou Ancient Town}
    aliases: [南头, 新安故城, Nantou, 新安古城]
    point: [22.5435, 113.9170]
    hours: "24/7"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [old_town, history, art, shopping]
    indoor: false
    note: {zh: 明代城门里是改造过的城中村，小展馆多在白天开放。, en: "A renovated urban village behind a Ming gate; its small exhibitions open by day."}
  - id: oct-loft
    name: {zh: 华侨城创意文化园, en: OCT Loft}
    aliases: [华侨城创意园, 创意文化园, OCT-LOFT]
    point: [22.5410, 113.9880]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [art, shopping, architecture]
    indoor: false
    note: {zh: 旧厂房里的画廊、书店和咖啡馆，午后去最合适。, en: "Galleries, bookshops and cafés in old factories, best after midday."}
  - id: oct-harbour
    name: {zh: 欢乐海岸, en: OCT Harbour}
    aliases: [OCT Bay]
    point: [22.5275, 113.9840]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [shopping, night_view, lake, family]
    indoor: false
    best: evening
    note: {zh: 与深圳湾公园只隔一条路，水秀另售票。, en: "Across the road from Shenzhen Bay Park; the water show is ticketed."}
  - id: talent-park
    name: {zh: 深圳人才公园, en: Shenzhen Talent Park}
    aliases: [人才公园, 春笋, Talent Park, 春笋大厦]
    point: [22.5140, 113.9440]
    hours: "06:00-23:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [park, night_view, lake]
    indoor: false
    best: evening
    note: {zh: 绕湖走一圈，看春笋大厦和后海的夜景。, en: "Circle the lake for the lights of the Houhai towers."}
  - id: oh-bay
    name: {zh: 欢乐港湾, en: OH Bay}
    aliases: [湾区之光, 湾区之光摩天轮, Bay Glory, 前海摩天轮, 宝安摩天轮]
    point: [22.5463, 113.8786]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [night_view, park, shopping, family]
    indoor: false
    note: {zh: 朝西的海岸适合看日落，摩天轮另购票。, en: "The shore faces the sunset; the Ferris wheel has its own ticket."}
  - id: fairy-lake-botanical-garden
    name: {zh: 仙湖植物园, en: Fairy Lake Botanical Garden}
    aliases: [仙湖, 弘法寺, 植物园, Fairy Lake, Hongfa Temple, 深圳仙湖植物园]
    point: [22.5800, 114.1680]
    hours: "08:00-18:00"
    ticket: 15
    minutes: [150, 240]
    fame: 4
    tags: [garden, nature, temple, lake, family]
    indoor: false
    booking: {required: false, via: {zh: 仙湖植物园微信公众号, en: "the garden's WeChat account"}}
    note: {zh: 弘法寺在园内；园大坡多，可坐园内巴士。, en: "Hongfa Temple is inside; the grounds are large and hilly, so use the shuttle."}
  - id: wutong-mountain
    name: {zh: 梧桐山, en: Wutong Mountain}
    aliases: [大梧桐, Wutongshan]
    point: [22.5960, 114.1950]
    hours: "06:00-19:00"
    ticket: 0
    minutes: [240, 330]
    fame: 3
    tags: [mountain, strenuous, nature, viewpoint]
    indoor: false
    best: morning
    note: {zh: 深圳最高峰，没有索道，带足水并在天黑前下山。, en: "The city's highest peak has no cable car; carry water and be down before dark."}
  - id: dapeng-fortress
    name: {zh: 大鹏所城, en: Dapeng Fortress}
    aliases: [大鹏古城, 大鹏, Dapeng, Dapeng Ancient City]
    point: [22.5980, 114.5076]
    hours: "24/7"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 明代海防所城，宅第展馆白天开放；假日自驾进半岛先查是否要预约。, en: "A Ming coastal fort whose mansions open by day; cars may need a booking to enter the peninsula on holidays."}
  - id: jiaochangwei
    name: {zh: 较场尾, en: Jiaochangwei Beach}
    aliases: [较场尾沙滩, Jiaochangwei, 校场尾]
    point: [22.5900, 114.5060]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [beach, family]
    indoor: false
    note: {zh: 民宿集中的海滩，从大鹏所城步行可到。, en: "A beach lined with guesthouses, a walk from Dapeng Fortress."}
  - id: yangmeikeng
    name: {zh: 杨梅坑, en: Yangmeikeng}
    aliases: [鹿嘴山庄, Luzui, 美人鱼洞]
    point: [22.5470, 114.5680]
    hours: "24/7"
    ticket: 0
    minutes: [120, 180]
    fame: 3
    tags: [nature, viewpoint, beach]
    indoor: false
    note: {zh: 去鹿嘴海崖的沿海路很长，可另付费坐观光车。, en: "The coast road to the Luzui cliffs is long; a paid shuttle runs along it."}
  - id: xichong
    name: {zh: 西涌海滩, en: Xichong Beach}
    aliases: [西涌, 西冲, Xichong, 西涌沙滩, 西冲海滩]
    point: [22.4770, 114.5320]
    minutes: [120, 240]
    fame: 3
    tags: [beach, nature]
    indoor: false
    note: {zh: 深圳最长的沙滩，离市区很远，适合住一晚。, en: "The city's longest beach is far enough out to be worth a night's stay."}
  - id: gankeng-ancient-town
    name: {zh: 甘坑古镇, en: Gankeng Hakka Town}
    aliases: [甘坑, 甘坑客家小镇, Gankeng]
    point: [22.6590, 114.0983]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [old_town, family, touristy]
    indoor: false
    note: {zh: 街区免费，里面的展馆和乐园另收费；傍晚灯笼亮起最好看。, en: "The lanes are free and prettiest under the lanterns; attractions inside charge separately."}
  - id: dafen-village
    name: {zh: 大芬油画村, en: Dafen Oil Painting Village}
    aliases: [大芬, 大芬村, Dafen, 深圳油画村]
    point: [22.6125, 114.1310]
    hours: "10:00-18:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [art, shopping]
    indoor: false
    note: {zh: 巷子里能看画师作画，也可以自己画一幅。, en: "Watch the painters at work in the alleys, or paint a canvas yourself."}
  - id: shenzhen-safari-park
    name: {zh: 深圳野生动物园, en: Shenzhen Safari Park}
    aliases: [野生动物园, 西丽动物园, Safari Park]
    point: [22.5975, 113.9665]
    hours: "09:30-18:00"
    last_entry: 60
    ticket: 240
    minutes: [180, 270]
    fame: 3
    tags: [zoo, family]
    indoor: false
    note: {zh: 在西丽湖边，地铁可到，园内以步行为主。, en: "By Xili Lake and on the metro; most of it is seen on foot."}
  - id: mocaup
    name: {zh: 深圳市当代艺术与城市规划馆, en: Museum of Contemporary Art and Urban Planning}
    aliases: [两馆, 当代艺术与城市规划馆, MOCAUP]
    point: [22.5488, 114.0567]
    hours: "Tu-Su 10:00-18:00"
    last_entry: 30
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [art, museum, architecture]
    indoor: true
    note: {zh: 建筑本身就是看点，部分特展收费。, en: "The building is the main exhibit; some temporary shows charge."}
  - id: shenzhen-science-museum
    name: {zh: 深圳科学技术馆, en: Shenzhen Science and Technology Museum}
    aliases: [深圳科技馆, 科技馆, 光明科技馆, Science Museum]
    point: [22.7760, 113.9385]
    hours: "Tu-Su 09:30-17:30"
    last_entry: 60
    minutes: [180, 240]
    fame: 3
    tags: [science, museum, family, architecture]
    indoor: true
    booking: {required: true, via: {zh: 深圳科学技术馆微信公众号或小程序, en: "the museum's WeChat account or mini program"}}
    note: {zh: 新馆在光明地铁站旁，离市中心较远，留出大半天。, en: "The new building is by Guangming metro, far from the centre; allow most of a day."}
  - id: lizhi-park
    name: {zh: 荔枝公园, en: Lychee Park}
    aliases: [邓小平画像, Lizhi Park, Deng Xiaoping Portrait]
    point: [22.5475, 114.0975]
    hours: "06:00-23:00"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [park, lake, memorial]
    indoor: false
    note: {zh: 东南角外是邓小平画像广场。, en: "The Deng Xiaoping billboard stands at its south-east corner."}
  - id: mangrove-park
    name: {zh: 红树林海滨生态公园, en: Mangrove Seaside Park}
    aliases: [深圳红树林, 福田红树林, 红树林公园]
    point: [22.5250, 113.9990]
    hours: "06:00-23:00"
    ticket: 0
    minutes: [45, 80]
    fame: 3
    tags: [nature, park, family]
    indoor: false
    note: {zh: 冬天候鸟最多，向西沿海就是深圳湾公园。, en: Migrant birds are thickest in winter. The shore path runs west into Shenzhen Bay Park.}
  - id: judiaosha
    name: {zh: 桔钓沙, en: Judiaosha Beach}
    aliases: [桔钓沙沙滩, 橘钓沙, Judiaosha]
    point: [22.5610, 114.5500]
    minutes: [90, 150]
    fame: 3
    tags: [beach, nature]
    indoor: false
    note: {zh: 在去杨梅坑的路上，部分沙滩属于酒店。, en: On the road to Yangmeikeng. Part of the sand belongs to a hotel.}
  - id: dongchong
    name: {zh: 东涌海滩, en: Dongchong Beach}
    aliases: [深圳东涌, 东冲沙滩, 东冲海滩]
    point: [22.4920, 114.5810]
    minutes: [100, 180]
    fame: 2
    tags: [beach, nature]
    indoor: false
    note: {zh: 比西涌小；通往西涌的海岸线要攀礁石，不适合新手。, en: "Smaller than Xichong. The coast walk between them is a rock scramble, not for beginners."}
  - id: shenzhen-observatory
    name: {zh: 深圳天文台, en: Shenzhen Observatory}
    aliases: [西涌天文台, 天文台栈道]
    point: [22.4830, 114.5560]
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [viewpoint, science, nature, strenuous]
    indoor: false
    booking: {required: true}
    note: {zh: 从西涌沿海边栈道登上去，台阶很多，名额少。, en: A stepped coastal path climbs from Xichong. Places are few.}
  - id: qianhai-stone-park
    name: {zh: 前海石公园, en: Qianhai Stone Park}
    aliases: [前海石]
    point: [22.5310, 113.8860]
    ticket: 0
    minutes: [40, 70]
    fame: 2
    tags: [park, viewpoint]
    indoor: false
    note: {zh: 朝西看海上日落，对岸是湾区之光摩天轮。, en: "It faces the sunset, with the Bay Glory wheel across the water."}
  - id: nanshan-museum
    name: {zh: 南山博物馆, en: Nanshan Museum}
    aliases: [深圳南山博物馆]
    point: [22.5335, 113.9180]
    hours: "Tu-Su 10:00-18:00"
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [museum, history, family]
    indoor: true
    last_entry: 30
    note: {zh: 常有外借的文物特展，离南头古城不远。, en: "Known for its visiting exhibitions, and near Nantou Ancient Town."}
  - id: chiwan-tianhou-temple
    name: {zh: 赤湾天后宫, en: Chiwan Tianhou Temple}
    aliases: [赤湾天后庙, 赤湾天后博物馆]
    point: [22.4835, 113.8880]
    minutes: [40, 60]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 可以和附近的赤湾左炮台一起看。, en: It pairs with the old Chiwan fort nearby.}
  - id: shenzhen-garden-expo
    name: {zh: 深圳园博园, en: Shenzhen Garden Expo Park}
    aliases: [深圳国际园林花卉博览园]
    point: [22.5400, 114.0010]
    ticket: 0
    minutes: [75, 120]
    fame: 2
    tags: [garden, park, family]
    indoor: false
    note: {zh: 各地风格的小园林依山而建，有些坡路。, en: "Small gardens in many regional styles, on a hillside."}
  - id: fenghuangshan
    name: {zh: 宝安凤凰山, en: "Fenghuang Mountain in Bao'an"}
    aliases: [深圳凤凰山, 凤凰山森林公园, 凤岩古庙]
    point: [22.6783, 113.8488]
    hours: "06:00-19:00"
    ticket: 0
    minutes: [120, 180]
    fame: 2
    tags: [mountain, temple, viewpoint]
    indoor: false
    note: {zh: 半山有凤岩古庙，山顶望得到珠江口。, en: "Fengyan Temple is halfway up, and the top looks over the estuary."}
  - id: guanlan-print-village
    name: {zh: 观澜版画村, en: Guanlan Printmaking Village}
    aliases: [观澜版画基地]
    point: [22.7370, 114.0850]
    ticket: 0
    minutes: [75, 120]
    fame: 2
    tags: [art, old_town, architecture]
    indoor: false
    note: {zh: 客家排屋里开着版画工坊，离市区较远。, en: "Print studios fill the rows of Hakka houses, well north of the centre."}
  - id: guan-shanyue-museum
    name: {zh: 关山月美术馆, en: Guan Shanyue Art Museum}
    point: [22.5525, 114.0600]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [museum, art]
    indoor: true
    last_entry: 30
    note: {zh: 在莲花山南麓，以岭南画派为主。, en: "Lingnan school painting, at the southern foot of Lianhuashan."}
  - id: hongqiao-park
    name: {zh: 光明虹桥公园, en: Guangming Hongqiao Park}
    aliases: [深圳虹桥公园, 光明红桥]
    point: [22.7500, 113.9580]
    ticket: 0
    minutes: [90, 150]
    fame: 2
    tags: [park, nature, viewpoint]
    indoor: false
    note: {zh: 约四公里的红色栈桥穿过山林，遮阴少。, en: "A red walkway runs some 4 km through wooded hills, with little shade."}

eateries:
  - id: dongmen-food
    kind: street
    name: {zh: 东门町美食街, en: Dongmending food street}
    aliases: [东门町, 东门小吃街]
    point: [22.5488, 114.1150]
    hours: "10:00-23:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [snacks, barbecue, touristy, seafood, spicy]
    dishes: {zh: 烤生蚝、牛杂、酸辣粉、烤串, en: "Grilled oysters, beef offal, hot and sour noodles, skewers"}
  - id: shuiwei-food
    kind: street
    name: {zh: 水围美食街, en: Shuiwei food streets}
    aliases: [水围, 水围夜市, Shuiwei]
    point: [22.5225, 114.0590]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [snacks, local, barbecue, cantonese]
    dishes: {zh: 肠粉、烧腊、糖水、烧烤, en: "Rice rolls, roast meats, sweet soups, barbecue"}
  - id: bagualing-food
    kind: street
    name: {zh: 八卦一路美食街, en: Bagua 1st Road food street}
    aliases: [八卦岭, 八卦一路, Bagualing]
    point: [22.5615, 114.0930]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 85
    tags: [hotpot, local, cantonese]
    dishes: {zh: 潮汕牛肉火锅、砂锅粥, en: "Chaoshan beef hotpot, claypot congee"}
  - id: xiangxi-food
    kind: street
    name: {zh: 向西村食街, en: Xiangxi Village food street}
    aliases: [向西村, Xiangxi Village]
    point: [22.5432, 114.1200]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, snacks, hotpot, cantonese]
    dishes: {zh: 鸡煲、牛杂、糖水, en: "Chicken pot, beef offal, sweet soups"}
  - id: huaqiangbei-food
    kind: street
    name: {zh: 华强北振华路, en: Zhenhua Road in Huaqiangbei}
    aliases: [振华路, Zhenhua Road]
    point: [22.5473, 114.0835]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [snacks, noodles, local, cantonese]
    dishes: {zh: 猪脚饭、烧腊、粉面, en: "Pork knuckle rice, roast meats, noodles"}
  - id: nantou-food
    kind: street
    name: {zh: 南头古城小吃街, en: Nantou old town snack street}
    aliases: [南头古城小吃]
    point: [22.5440, 113.9168]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [snacks, local, cantonese]
    dishes: {zh: 烧鹅濑粉、客家小吃、糖水, en: "Roast goose noodles, Hakka snacks, sweet soups"}
  - id: shekou-old-street-food
    kind: street
    name: {zh: 蛇口老街, en: Shekou Old Street}
    aliases: [蛇口市场, Shekou Market]
    point: [22.4885, 113.9225]
    hours: "08:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 50
    tags: [local, snacks, seafood, cantonese]
    dishes: {zh: 肠粉、烧腊、糖水、海鲜, en: "Rice rolls, roast meats, sweet soups, seafood"}
  - id: sea-world-food
    kind: street
    name: {zh: 海上世界餐饮街, en: Sea World restaurants}
    aliases: [海上世界美食]
    point: [22.4868, 113.9115]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 140
    tags: [western]
    dishes: {zh: 牛排、披萨、精酿啤酒、各国菜, en: "Steak, pizza, craft beer, international food"}
  - id: yantian-seafood-street
    kind: street
    name: {zh: 盐田海鲜街, en: Yantian Seafood Street}
    aliases: [盐田海鲜食街]
    point: [22.5880, 114.2740]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 150
    tags: [seafood, local, touristy, cantonese]
    dishes: {zh: 清蒸海鱼、椒盐濑尿虾、海胆炒饭, en: "Steamed fish, salt and pepper mantis shrimp, sea urchin fried rice"}
  - id: dapeng-food
    kind: street
    name: {zh: 大鹏所城南门街, en: South Gate Street in Dapeng Fortress}
    aliases: [大鹏所城小吃]
    point: [22.5968, 114.5078]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks, cantonese]
    dishes: {zh: 窑鸡、大鹏濑粉、海胆炒饭, en: "Kiln-roasted chicken, Dapeng rice noodles, sea urchin fried rice"}
  - id: gankeng-food
    kind: street
    name: {zh: 甘坑客家小吃街, en: Gankeng Hakka snack street}
    aliases: [甘坑小吃]
    point: [22.6585, 114.0988]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, touristy, cantonese]
    dishes: {zh: 酿豆腐、盐焗鸡、艾粄, en: "Stuffed tofu, salt-baked chicken, mugwort rice cakes"}
  - id: oct-loft-food
    kind: street
    name: {zh: 华侨城创意园餐饮街, en: OCT Loft cafés and restaurants}
    aliases: [创意园美食]
    point: [22.5415, 113.9882]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 95
    tags: [western]
    dishes: {zh: 早午餐、意面、咖啡, en: "Brunch, pasta, coffee"}
  - id: coco-park-food
    kind: street
    name: {zh: 购物公园·COCO Park餐饮街, en: COCO Park restaurants}
    aliases: [COCO Park]
    point: [22.5362, 114.0485]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 110
    tags: [local, hotpot, western, cantonese]
    dishes: {zh: 椰子鸡、粤菜、西餐, en: "Coconut chicken hotpot, Cantonese and Western food"}
  - id: fanlou
    kind: restaurant
    name: {zh: 蘩楼（华强北总店）, en: Fan Lou (Huaqiangbei)}
    aliases: [蘩楼, Fan Lou]
    point: [22.5475, 114.0780]
    meals: [breakfast, lunch, dinner]
    per_head: 90
    tags: [dim_sum, local, cantonese, seafood]
    dishes: {zh: 虾饺、红米肠、凤爪, en: "Prawn dumplings, red rice rolls, chicken feet"}
  - id: phoenix-house
    kind: restaurant
    name: {zh: 凤凰楼（华强北店）, en: Phoenix House (Huaqiangbei)}
    aliases: [凤凰楼, Phoenix House]
    point: [22.5520, 114.0808]
    meals: [breakfast, lunch, dinner]
    per_head: 130
    tags: [dim_sum, local, cantonese]
    dishes: {zh: 早茶点心、乳鸽、烧味, en: "Dim sum, roast pigeon, roast meats"}
  - id: muslim-hotel-restaurant
    kind: restaurant
    name: {zh: 穆斯林宾馆餐厅（文锦南路）, en: Muslim Hotel Restaurant (Wenjin South Road)}
    aliases: [穆斯林宾馆]
    point: [22.5435, 114.1245]
    meals: [lunch, dinner]
    per_head: 75
    tags: [halal, noodles]
    dishes: {zh: 手抓羊肉、牛肉面、羊肉串, en: "Boiled lamb, beef noodles, lamb skewers"}

areas:
  - id: futian-area
    name: {zh: 福田中心区, en: Futian centre}
    aliases: [福田, 会展中心, 购物公园, Futian]
    point: [22.5375, 114.0560]
    tags: [central, near_station, nightlife]
    nightly: {budget: [220, 330], comfort: [420, 700], luxury: [1100, 2200]}
    note: {zh: 地铁线最密，往东往西都方便；大型展会期间涨价。, en: "The best metro links east and west; rates rise during big trade fairs."}
  - id: luohu-area
    name: {zh: 罗湖·东门, en: Luohu and Dongmen}
    aliases: [罗湖, 东门, 国贸, Luohu, Dongmen]
    point: [22.5424, 114.1139]
    tags: [old_town, near_station]
    nightly: {budget: [150, 240], comfort: [280, 460], luxury: [650, 1400]}
    note: {zh: 老城区，吃住便宜，过关去香港方便。, en: "The older centre, cheaper for rooms and food, and handy for crossing to Hong Kong."}
  - id: oct-area
    name: {zh: 华侨城, en: Overseas Chinese Town}
    aliases: [世界之窗, OCT]
    point: [22.5390, 113.9780]
    tags: [quiet]
    nightly: {budget: [200, 300], comfort: [400, 650], luxury: [1000, 1900]}
    note: {zh: 树多安静，几个主题公园都在附近。, en: "Leafy and calm, with the theme parks close by."}
  - id: shekou-area
    name: {zh: 蛇口·海上世界, en: Shekou}
    aliases: [蛇口, 海上世界, 南山, Sea World]
    point: [22.4881, 113.9120]
    tags: [seaside, nightlife]
    nightly: {budget: [210, 320], comfort: [420, 700], luxury: [1000, 2000]}
    note: {zh: 靠海，西餐和酒吧多，近去港澳的客运码头。, en: "By the sea, with international restaurants and the ferries to Hong Kong and Macau."}
  - id: dameisha-area
    name: {zh: 大梅沙海滨, en: Dameisha seafront}
    aliases: [大梅沙, 盐田, Dameisha]
    point: [22.5985, 114.3030]
    tags: [seaside, quiet]
    nightly: {budget: [160, 280], comfort: [350, 600], luxury: [900, 1800]}
    note: {zh: 适合住海边度假，进城远，夏季周末涨价明显。, en: "Good for a beach stay but far from town, and much dearer on summer weekends."}

routes:
  - id: shenzhen-1-day
    name: {zh: 深圳经典一日, en: Classic Shenzhen in a day}
    style: classic
    area: futian-area
    days:
      - theme: {zh: 从福田到海湾, en: From Futian to the bay}
        places: [lianhuashan-park, shenzhen-bay-park, shenzhen-museum, ping-an-free-sky, civic-center]
  - id: shenzhen-2-days
    name: {zh: 深圳经典两日, en: Classic Shenzhen in two days}
    style: classic
    area: futian-area
    days:
      - theme: {zh: 福田中轴线, en: The heart of Futian}
        places: [lianhuashan-park, shenzhen-museum, ping-an-free-sky, civic-center]
      - theme: {zh: 华侨城与深圳湾, en: Overseas Chinese Town and the bay}
        places: [window-of-the-world, shenzhen-bay-park, oct-harbour]
  - id: shenzhen-3-days
    name: {zh: 深圳经典三日, en: Classic Shenzhen in three days}
    style: classic
    area: futian-area
    days:
      - theme: {zh: 福田中轴线, en: The heart of Futian}
        places: [lianhuashan-park, shenzhen-museum, ping-an-free-sky, civic-center]
      - theme: {zh: 华侨城与深圳湾, en: Overseas Chinese Town and the bay}
        places: [window-of-the-world, shenzhen-bay-park, oct-harbour]
      - theme: {zh: 海滨与老街, en: The seaside and the old centre}
        places: [dameisha, yantian-boardwalk, dongmen]
  - id: shenzhen-4-days
    name: {zh: 深圳经典四日, en: Classic Shenzhen in four days}
    style: classic
    area: futian-area
    days:
      - theme: {zh: 福田中轴线, en: The heart of Futian}
        places: [lianhuashan-park, shenzhen-museum, ping-an-free-sky, civic-center]
      - theme: {zh: 华侨城与深圳湾, en: Overseas Chinese Town and the bay}
        places: [window-of-the-world, shenzhen-bay-park, oct-harbour]
      - theme: {zh: 海滨与老街, en: The seaside and the old centre}
        places: [dameisha, yantian-boardwalk, dongmen]
      - theme: {zh: 南山新与旧, en: Nanshan old and new}
        places: [nantou-ancient-town, oct-loft, sea-world-arts-center, sea-world]
  - id: shenzhen-5-days
    name: {zh: 深圳经典五日, en: Classic Shenzhen in five days}
    style: classic
    area: futian-area
    days:
      - theme: {zh: 福田中轴线, en: The heart of Futian}
        places: [lianhuashan-park, shenzhen-museum, ping-an-free-sky, civic-center]
      - theme: {zh: 华侨城与深圳湾, en: Overseas Chinese Town and the bay}
        places: [window-of-the-world, shenzhen-bay-park, oct-harbour]
      - theme: {zh: 东部海岸, en: The eastern shore}
        places: [dameisha, dapeng-fortress]
      - theme: {zh: 南山新与旧, en: Nanshan old and new}
        places: [nantou-ancient-town, oct-loft, sea-world-arts-center, sea-world]
      - theme: {zh: 罗湖与老商圈, en: Luohu and the old shopping streets}
        places: [fairy-lake-botanical-garden, huaqiangbei, dongmen]
  - id: shenzhen-family
    name: {zh: 深圳亲子三日, en: Shenzhen with children}
    style: family
    area: futian-area
    days:
      - theme: {zh: 福田的草坪与展馆, en: Lawns and galleries in Futian}
        places: [lianhuashan-park, shenzhen-museum, civic-center]
      - theme: {zh: 华侨城乐园, en: Overseas Chinese Town}
        places: [window-of-the-world, oct-harbour]
      - theme: {zh: 海边一天, en: A day by the sea}
        places: [dameisha, xiaomeisha-sea-world]
  - id: shenzhen-slow
    name: {zh: 深圳慢游三日, en: Shenzhen at an easy pace}
    style: slow
    area: futian-area
    days:
      - theme: {zh: 福田漫步, en: A stroll through Futian}
        places: [lianhuashan-park, shenzhen-museum, civic-center]
      - theme: {zh: 深圳湾畔, en: Beside Shenzhen Bay}
        places: [shenzhen-bay-park, oct-loft, oct-harbour]
      - theme: {zh: 南头与蛇口, en: Nantou and Shekou}
        places: [nantou-ancient-town, sea-world-arts-center, sea-world]
