city: shanghai
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 黄浦江一边是外滩的百年楼群，一边是陆家嘴的摩天楼，梧桐街道和石库门弄堂藏在身后。, en: "The Bund's old banks face Lujiazui's towers across the Huangpu, with plane-tree streets and stone-gate lanes behind them."}
cautions:
  - kind: crowds
    text: {zh: 假期傍晚外滩和南京路单向限流，南京东路地铁站可能封站，迪士尼排队很长。, en: "On holiday evenings the Bund and Nanjing Road go one-way and their metro station may shut; Disneyland's queues are very long."}
  - kind: season
    months: [7, 8, 9]
    text: {zh: 夏季闷热，遇台风时游船和户外景点会临时关闭。, en: "Summer is hot and humid, and a typhoon stops the cruises and shuts outdoor sights."}
usual_days: 3
icons: [the-bund]
costs: {taxi_start: 14, taxi_start_km: 3, taxi_per_km: 2.7, meal: {breakfast: 18, lunch: 45, dinner: 60}}

terminals:
  - id: shanghai-hongqiao-station
    kind: station
    code: AOH
    name: {zh: 上海虹桥站, en: Shanghai Hongqiao Station}
    point: [31.1960, 121.3162]
    toward: [beijing, harbin, qingdao, nanjing, xian, wuhan, chengdu, changsha, kunming, hangzhou, guangzhou, xiamen]
  - id: shanghai-station
    kind: station
    code: SHH
    name: {zh: 上海站, en: Shanghai Station}
    point: [31.2516, 121.4512]
  - id: shanghai-south-station
    kind: station
    code: SNH
    name: {zh: 上海南站, en: Shanghai South Station}
    point: [31.1550, 121.4249]
  - id: shanghai-songjiang-station
    kind: station
    code: IMH
    name: {zh: 上海松江站, en: Shanghai Songjiang Station}
    point: [30.9851, 121.2259]
  - id: shanghai-hongqiao-airport
    kind: airport
    code: SHA
    name: {zh: 上海虹桥国际机场, en: Shanghai Hongqiao International Airport}
    point: [31.1965, 121.3216]
  - id: shanghai-pudong-airport
    kind: airport
    code: PVG
    name: {zh: 上海浦东国际机场, en: Shanghai Pudong International Airport}
    point: [31.1523, 121.8013]

sights:
  - id: the-bund
    name: {zh: 外滩, en: The Bund}
    aliases: [Bund, Waitan, 万国建筑群, 外白渡桥, 外滩万国建筑博览群, 外滩观景平台]
    point: [31.2403, 121.4860]
    hours: "24/7"
    ticket: 0
    minutes: [45, 90]
    fame: 5
    tags: [landmark, architecture, river, night_view]
    indoor: false
    note: {zh: 傍晚去可以连看日景和亮灯；往北走到外白渡桥，人会少一些。, en: Come at dusk to see it by day and lit up; the crowd thins toward Waibaidu Bridge at the north end.}
  - id: yu-garden
    name: {zh: 豫园, en: Yu Garden}
    aliases: [Yuyuan, Yuyuan Garden]
    point: [31.2289, 121.4878]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 30
    ticket: 40
    low_season: {months: [11, 12, 1, 2, 3, 6], ticket: 30}
    minutes: [60, 90]
    fame: 5
    tags: [garden, history, architecture]
    indoor: false
    note: {zh: 园林要买票，入口在九曲桥旁；外面的商城不收门票。, en: The ticketed garden is entered beside the zigzag bridge; the bazaar around it is free.}
  - id: oriental-pearl-tower
    name: {zh: 东方明珠, en: Oriental Pearl Tower}
    aliases: [东方明珠塔, 东方明珠电视塔, Oriental Pearl, Pearl Tower, 东方明珠广播电视塔]
    point: [31.2419, 121.4952]
    hours: "09:00-21:00"
    last_entry: 30
    ticket: 199
    minutes: [90, 120]
    fame: 5
    tags: [landmark, viewpoint, night_view, family, touristy]
    indoor: true
    note: {zh: 有一圈透明玻璃观光廊；节假日等电梯要排很久。, en: One deck has a glass floor; lift queues are long on holidays.}
  - id: shanghai-disneyland
    name: {zh: 上海迪士尼乐园, en: Shanghai Disneyland}
    aliases: [迪士尼, 迪士尼乐园, 上海迪士尼, Disney, Disneyland, Shanghai Disney, 上海迪士尼度假区, 迪斯尼]
    point: [31.1440, 121.6560]
    hours: "08:30-21:30"
    ticket: 475
    minutes: [420, 600]
    fame: 5
    tags: [theme_park, family, show]
    indoor: false
    booking: {required: true, via: {zh: 上海迪士尼度假区官网或App, en: the Shanghai Disney Resort website or app}}
    note: {zh: 票价和开闭园时间随日期变化；带上购票所用证件原件，开园前到。, en: Prices and hours vary by date; bring the ID you booked with and arrive before the gates open.}
  - id: nanjing-road
    name: {zh: 南京路步行街, en: Nanjing Road Pedestrian Street}
    aliases: [南京路, 南京东路, Nanjing Road, East Nanjing Road]
    point: [31.2377, 121.4759]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 90]
    fame: 4
    tags: [shopping, landmark, night_view, touristy]
    indoor: false
    note: {zh: 从人民广场一路向东，走到头就是外滩。, en: "Walk east from People's Square and the street ends at the Bund."}
  - id: yuyuan-bazaar
    name: {zh: 城隍庙·豫园商城, en: City God Temple Bazaar}
    aliases: [城隍庙, 豫园商城, 九曲桥, Yuyuan Bazaar, City God Temple, 城隍庙旅游区, 上海城隍庙]
    point: [31.2283, 121.4871]
    hours: "09:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [old_street, market, shopping, night_view, touristy]
    indoor: false
    note: {zh: 天黑后楼阁亮灯；城隍庙道观和春节灯会另行售票。, en: The roofs light up after dark; the temple itself and the New Year lantern festival have their own tickets.}
  - id: shanghai-tower
    name: {zh: 上海中心大厦观光厅, en: Shanghai Tower Observatory}
    aliases: [上海中心, 上海中心大厦, 上海之巅, Shanghai Tower]
    point: [31.2356, 121.5013]
    hours: "08:30-22:00"
    last_entry: 30
    ticket: 180
    minutes: [60, 90]
    fame: 4
    tags: [viewpoint, landmark, night_view, architecture]
    indoor: true
    note: {zh: 先抬头看楼顶是否在云里，再决定买票。, en: "Look up before you buy: the top is often in cloud."}
  - id: lujiazui-riverside
    name: {zh: 陆家嘴滨江, en: Lujiazui Riverside}
    aliases: [陆家嘴, 滨江大道, Lujiazui, 陆家嘴三件套, 陆家嘴环形天桥]
    point: [31.2385, 121.4920]
    hours: "24/7"
    ticket: 0
    minutes: [40, 75]
    fame: 4
    tags: [river, night_view, architecture, viewpoint]
    indoor: false
    note: {zh: 这里正对外滩全景；可从东昌路渡口坐轮渡过江。, en: It faces the whole of the Bund; the Dongchang Road ferry takes you back across.}
  - id: huangpu-river-cruise
    name: {zh: 黄浦江夜游, en: Huangpu River Night Cruise}
    aliases: [黄浦江游船, 浦江游览, 黄浦江, 十六铺码头, Huangpu River cruise]
    point: [31.2305, 121.4930]
    hours: "18:00-21:30"
    ticket: 135
    minutes: [60, 75]
    fame: 4
    tags: [cruise, river, night_view, family]
    indoor: false
    best: evening
    note: {zh: 在十六铺码头登船，票价因船而异，留出检票排队的时间。, en: "Board at Shiliupu Pier; fares differ by boat, and there is a queue to check in."}
  - id: shanghai-museum-east
    name: {zh: 上海博物馆东馆, en: Shanghai Museum East}
    aliases: [上海博物馆, 上博, 上博东馆, Shanghai Museum]
    point: [31.2220, 121.5340]
    hours: "We-Mo 10:00-18:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 210]
    fame: 4
    tags: [museum, history, art]
    indoor: true
    note: {zh: 青铜、陶瓷和书画常设展都在这里；散客凭证件原件入馆，特展另购票。, en: "The permanent bronzes, ceramics and paintings are here; walk in with your ID. Special shows are ticketed."}
  - id: shanghai-museum-peoples-square
    name: {zh: 上海博物馆人民广场馆, en: "Shanghai Museum (People's Square)"}
    aliases: [上博人民广场馆]
    point: [31.2303, 121.4708]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 148
    minutes: [90, 150]
    fame: 3
    tags: [museum, history, art]
    indoor: true
    booking: {required: true, via: {zh: 上海博物馆小程序或携程, en: "the museum's WeChat mini program or Ctrip"}}
    note: {zh: 2027年11月14日前只开放售票的美洲古代文明特展，常设展在东馆。, en: Until 14 November 2027 it holds only a ticketed show on the ancient Americas; the permanent collection is at the East building.}
  - id: wukang-road
    name: {zh: 武康路, en: Wukang Road}
    aliases: [武康大楼, 安福路, 法租界, Wukang Mansion, Anfu Road, French Concession]
    point: [31.2075, 121.4345]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [old_street, architecture, touristy]
    indoor: false
    note: {zh: 从武康大楼向北走到安福路；工作日上午最清静。, en: Walk north from Wukang Mansion to Anfu Road; weekday mornings are quietest.}
  - id: xintiandi
    name: {zh: 新天地, en: Xintiandi}
    aliases: [上海新天地]
    point: [31.2215, 121.4700]
    hours: "10:00-23:00"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [architecture, shopping, old_street]
    indoor: false
    note: {zh: 石库门里弄改成的餐饮街区，晚上更热闹，消费偏高。, en: "Stone-gate lanes turned into restaurants and bars, liveliest and dearest at night."}
  - id: first-congress-site
    name: {zh: 中共一大纪念馆, en: Memorial of the First CPC Congress}
    aliases: [一大会址, 中共一大会址, First Congress Site, 中共一大旧址]
    point: [31.2221, 121.4707]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [memorial, history, museum]
    indoor: true
    booking: {required: false, via: {zh: 中共一大纪念馆微信公众号, en: "the memorial's WeChat account"}}
    note: {zh: 石库门会址和新展馆隔街相望，带好证件。, en: The original house and the exhibition hall are across the street from each other; bring ID.}
  - id: tianzifang
    name: {zh: 田子坊, en: Tianzifang}
    aliases: [泰康路, Taikang Road]
    point: [31.2102, 121.4641]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [old_street, shopping, touristy]
    indoor: false
    note: {zh: 弄堂很窄，楼上仍有居民，拍照时留意。, en: "The lanes are narrow and people still live upstairs, so mind where you point a camera."}
  - id: sinan-road
    name: {zh: 思南路, en: Sinan Road}
    aliases: [思南公馆, Sinan Mansions]
    point: [31.2160, 121.4640]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [old_street, architecture, history]
    indoor: false
    note: {zh: 花园洋房之间有孙中山故居和周公馆，北头挨着复兴公园。, en: "Sun Yat-sen's and Zhou Enlai's houses stand among the villas, with Fuxing Park next door."}
  - id: jingan-temple
    name: {zh: 静安寺, en: "Jing'an Temple"}
    aliases: [Jingan Temple]
    point: [31.2254, 121.4407]
    hours: "07:30-17:00"
    ticket: 50
    minutes: [40, 60]
    fame: 4
    tags: [temple, architecture]
    indoor: false
    note: {zh: 旁边的人行天桥上能拍到金顶和高楼同框。, en: The footbridge nearby frames the gold roofs against the office towers.}
  - id: jade-buddha-temple
    name: {zh: 玉佛禅寺, en: Jade Buddha Temple}
    aliases: [玉佛寺, Yufo Temple]
    point: [31.2434, 121.4406]
    hours: "08:00-16:30"
    last_entry: 30
    ticket: 0
    minutes: [45, 60]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 农历初一、十五香客最多。, en: It is fullest on the first and fifteenth of the lunar month.}
  - id: longhua-temple
    name: {zh: 龙华寺, en: Longhua Temple}
    aliases: [龙华塔, Longhua Pagoda]
    point: [31.1771, 121.4471]
    hours: "07:00-16:30"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 古塔在山门外，不能登；寺里中午有素面。, en: The old pagoda outside the gate cannot be climbed; the temple serves vegetarian noodles at lunch.}
  - id: peoples-square
    name: {zh: 人民广场, en: "People's Square"}
    aliases: [人民公园, "People's Park"]
    point: [31.2318, 121.4696]
    hours: "24/7"
    ticket: 0
    minutes: [20, 45]
    fame: 3
    tags: [park, landmark]
    indoor: false
    note: {zh: 地铁站很大，先看好出口；北侧人民公园周末有相亲角。, en: "Check your exit in the huge metro station; People's Park to the north has a marriage market at weekends."}
  - id: shanghai-history-museum
    name: {zh: 上海市历史博物馆, en: Shanghai History Museum}
    aliases: [上海历史博物馆, 跑马总会]
    point: [31.2329, 121.4664]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [60, 100]
    fame: 2
    tags: [museum, history, architecture]
    indoor: true
    note: {zh: 馆舍是带钟楼的跑马总会旧址，楼梯栏杆上还留着马头装饰。, en: It fills the old Race Club; look for the horse heads in the stair rails.}
  - id: shanghai-natural-history-museum
    name: {zh: 上海自然博物馆, en: Shanghai Natural History Museum}
    aliases: [自然博物馆, Natural History Museum]
    point: [31.2368, 121.4578]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 30
    minutes: [120, 180]
    fame: 4
    tags: [museum, science, family]
    indoor: true
    booking: {required: false, via: {zh: 上海自然博物馆官网或微信公众号, en: "the museum's website or WeChat account"}}
    note: {zh: 从楼上往下看最顺；周末和寒暑假常售罄。, en: Start upstairs and work down; weekends and school holidays sell out.}
  - id: shanghai-science-museum
    name: {zh: 上海科技馆, en: Shanghai Science and Technology Museum}
    aliases: [科技馆, Science and Technology Museum]
    point: [31.2203, 121.5375]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 45
    minutes: [150, 210]
    fame: 3
    tags: [science, museum, family]
    indoor: true
    booking: {required: false, via: {zh: 上海科技馆官网或微信公众号, en: "the museum's website or WeChat account"}}
    note: {zh: 展品多可动手，影院另购票；上博东馆步行可到。, en: Most exhibits are hands-on and films cost extra; Shanghai Museum East is a short walk away.}
  - id: shanghai-ocean-aquarium
    name: {zh: 上海海洋水族馆, en: Shanghai Ocean Aquarium}
    aliases: [海洋水族馆, Ocean Aquarium]
    point: [31.2426, 121.4973]
    hours: "09:00-18:00"
    last_entry: 30
    ticket: 160
    minutes: [90, 120]
    fame: 3
    tags: [zoo, family]
    indoor: true
    note: {zh: 就在东方明珠旁边，海底隧道在参观路线的末段。, en: It is next to the Oriental Pearl Tower; the underwater tunnel comes near the end.}
  - id: museum-of-art-pudong
    name: {zh: 浦东美术馆, en: Museum of Art Pudong}
    aliases: [Pudong Art Museum]
    point: [31.2404, 121.4920]
    hours: "10:00-21:00"
    last_entry: 60
    ticket: 100
    minutes: [90, 150]
    fame: 3
    tags: [art, museum, viewpoint]
    indoor: true
    note: {zh: 票价随展览变化；镜厅和楼顶露台正对外滩。, en: The price depends on what is showing; the mirror hall and roof terrace face the Bund.}
  - id: china-art-museum
    name: {zh: 中华艺术宫, en: China Art Museum}
    aliases: [世博会中国馆, 上海美术馆, China Pavilion]
    point: [31.1864, 121.4902]
    hours: "Tu-Su 10:00-18:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [art, museum, architecture]
    indoor: true
    note: {zh: 原世博会中国馆；动态《清明上河图》和特展另购票。, en: "The Expo's China Pavilion; the animated Qingming scroll and special shows are ticketed."}
  - id: north-bund
    name: {zh: 北外滩滨江, en: North Bund Riverside}
    aliases: [北外滩, North Bund, 北外滩滨江绿地]
    point: [31.2490, 121.4940]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [river, night_view, viewpoint, park]
    indoor: false
    best: evening
    note: {zh: 能同时看到外滩和陆家嘴，人比外滩少。, en: "Both skylines fit in one view, with fewer people than on the Bund."}
  - id: sihang-warehouse
    name: {zh: 四行仓库抗战纪念馆, en: Sihang Warehouse Memorial}
    aliases: [四行仓库, Sihang Warehouse]
    point: [31.2422, 121.4667]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 30
    ticket: 0
    minutes: [45, 60]
    fame: 3
    tags: [memorial, history, museum]
    indoor: true
    note: {zh: 西墙保留着弹孔；看完可沿苏州河走到外滩。, en: The west wall keeps its shell holes; the creekside path leads on to the Bund.}
  - id: jewish-refugees-museum
    name: {zh: 上海犹太难民纪念馆, en: Shanghai Jewish Refugees Museum}
    aliases: [犹太难民纪念馆, 摩西会堂, Jewish Refugees Museum]
    point: [31.2562, 121.5047]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 20
    minutes: [60, 90]
    fame: 2
    tags: [museum, history, memorial]
    indoor: true
    note: {zh: 旁边的舟山路还留着当年难民住过的红砖房。, en: Brick houses where the refugees lived still line Zhoushan Road around the corner.}
  - id: soong-ching-ling-residence
    name: {zh: 上海宋庆龄故居, en: "Soong Ching-ling's Residence"}
    aliases: [宋庆龄故居]
    point: [31.2058, 121.4344]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 20
    minutes: [40, 60]
    fame: 2
    tags: [history, memorial, garden]
    indoor: true
    note: {zh: 在武康大楼斜对面，院里的香樟和草坪很安静。, en: "Across from Wukang Mansion, with a quiet lawn under camphor trees."}
  - id: shanghai-circus-world
    name: {zh: 上海马戏城, en: Shanghai Circus World}
    aliases: [马戏城, 时空之旅, 杂技, ERA, acrobatics]
    point: [31.2800, 121.4470]
    hours: "Fr,Sa 19:30-21:10"
    minutes: [90, 100]
    fame: 2
    tags: [show, family]
    indoor: true
    best: evening
    booking: {required: false, via: {zh: 上海马戏城售票处或票务平台, en: the box office or a ticketing app}}
    note: {zh: 场次随档期增减，票价按座位分档，先查当天有没有演出。, en: "Show days change with the season and prices go by seat, so check the calendar first."}
  - id: zhujiajiao
    name: {zh: 朱家角古镇, en: Zhujiajiao Water Town}
    aliases: [朱家角, Zhujiajiao, 放生桥]
    point: [31.1125, 121.0505]
    hours: "08:30-17:00"
    ticket: 0
    minutes: [180, 240]
    fame: 4
    tags: [old_town, river, history, touristy]
    indoor: false
    note: {zh: 地铁17号线可到；进镇免费，课植园和摇橹船另付。, en: "Metro line 17 goes there; the town is free, while Kezhi Garden and the rowing boats are paid."}
  - id: shanghai-wild-animal-park
    name: {zh: 上海野生动物园, en: Shanghai Wild Animal Park}
    aliases: [野生动物园, Wild Animal Park]
    point: [31.0570, 121.7175]
    hours: "Mar-Nov 09:00-17:00; Dec-Feb 09:00-16:30"
    last_entry: 60
    ticket: 165
    minutes: [240, 330]
    fame: 3
    tags: [zoo, family, nature]
    indoor: false
    note: {zh: 先去车入区，越晚排队越长。, en: "Ride through the safari zone first, before its queue builds."}
  - id: shanghai-astronomy-museum
    name: {zh: 上海天文馆, en: Shanghai Astronomy Museum}
    aliases: [天文馆, Astronomy Museum, Shanghai Planetarium]
    point: [30.9150, 121.9225]
    hours: "Tu-Su 09:30-16:00"
    last_entry: 60
    ticket: 30
    minutes: [180, 240]
    fame: 3
    tags: [science, museum, family, architecture]
    indoor: true
    booking: {required: true, via: {zh: 上海天文馆官网或微信公众号, en: "the museum's website or WeChat account"}}
    note: {zh: 远在临港滴水湖，门票紧俏，订到票再安排这一天。, en: It is far out by Dishui Lake and tickets go fast; get one before you give it a day.}
  - id: jin-mao-tower
    name: {zh: 金茂大厦88层观光厅, en: Jin Mao Tower}
    aliases: [金茂大厦, Jinmao Tower]
    point: [31.2372, 121.5014]
    hours: "08:30-21:30"
    last_entry: 30
    ticket: 120
    minutes: [45, 70]
    fame: 3
    tags: [viewpoint, architecture, night_view]
    indoor: true
    note: {zh: 可以俯看酒店中庭；与上海中心、东方明珠选一处登高即可。, en: "It also looks down the hotel's atrium. One of Lujiazui's towers is enough."}
  - id: haichang-ocean-park
    name: {zh: 上海海昌海洋公园, en: Shanghai Haichang Ocean Park}
    aliases: [海昌海洋公园, Haichang Ocean Park]
    point: [30.9150, 121.9020]
    hours: "10:00-17:30"
    minutes: [300, 360]
    fame: 3
    tags: [theme_park, zoo, family]
    indoor: false
    note: {zh: 在临港，离市区约七十公里；票价和闭园时间随日期变化。, en: "In Lingang, about 70 km from the centre. Prices and closing times change by date."}
  - id: legoland-shanghai
    name: {zh: 上海乐高乐园, en: Legoland Shanghai}
    aliases: [乐高乐园, Legoland]
    point: [30.8650, 121.0550]
    minutes: [300, 420]
    fame: 3
    tags: [theme_park, family]
    indoor: false
    booking: {required: true}
    note: {zh: 在金山枫泾，适合十二岁以下的孩子；票价随日期变化。, en: "At Fengjing in Jinshan, for children up to twelve. Prices change by date."}
  - id: happy-valley
    name: {zh: 上海欢乐谷, en: Happy Valley Shanghai}
    aliases: [欢乐谷, Happy Valley]
    point: [31.0985, 121.2120]
    hours: "10:00-18:00"
    minutes: [240, 360]
    fame: 2
    tags: [theme_park, family]
    indoor: false
    note: {zh: 在佘山脚下，以过山车为主。, en: A roller coaster park at the foot of Sheshan.}
  - id: shanghai-zoo
    name: {zh: 上海动物园, en: Shanghai Zoo}
    point: [31.1945, 121.3580]
    hours: "Mar-Oct 08:00-17:00; Nov-Feb 08:00-16:30"
    ticket: 40
    minutes: [150, 210]
    fame: 2
    tags: [zoo, family, park]
    indoor: false
    note: {zh: 地铁10号线直达，园内有大熊猫。, en: "On metro line 10, and it has giant pandas."}
  - id: xujiahui-cathedral
    name: {zh: 徐家汇天主堂, en: St Ignatius Cathedral}
    aliases: [徐家汇天主教堂, 徐家汇书院, Xujiahui Cathedral]
    point: [31.1930, 121.4315]
    hours: "Tu-Sa 09:00-16:00"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [architecture, history]
    indoor: false
    note: {zh: 弥撒时不接待游客；隔壁的徐家汇书院可一并参观。, en: No sightseeing during Mass. The Xujiahui Library next door is worth a look too.}
  - id: yuyuan-road
    name: {zh: 愚园路, en: Yuyuan Road}
    aliases: [愚园路历史风貌区]
    point: [31.2215, 121.4280]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [old_street, architecture, shopping]
    indoor: false
    note: {zh: 老洋房和小店集中在江苏路地铁站两侧；与豫园不是一处。, en: "Old villas and small shops either side of Jiangsu Road metro station, nowhere near Yu Garden."}
  - id: zhangyuan
    name: {zh: 张园石库门街区, en: Zhangyuan}
    aliases: [静安张园, 张园西区, Zhang Garden]
    point: [31.2295, 121.4560]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [architecture, shopping, old_street]
    indoor: false
    note: {zh: 修复后的石库门街区，如今多是品牌店。, en: "Restored shikumen lanes, now mostly brand shops."}
  - id: duolun-road
    name: {zh: 多伦路文化名人街, en: Duolun Road}
    aliases: [多伦路]
    point: [31.2650, 121.4770]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 2
    tags: [old_street, history, cultural_district]
    indoor: false
    note: {zh: 往北走不远是鲁迅公园和甜爱路。, en: "Lu Xun Park and Tian'ai Road are a short walk north."}
  - id: old-millfun-1933
    name: {zh: 1933老场坊, en: 1933 Old Millfun}
    aliases: [老场坊]
    point: [31.2565, 121.4875]
    hours: "09:00-21:00"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [architecture, art]
    indoor: true
    note: {zh: 旧屠宰场，看点是交错的混凝土廊桥。, en: "A former abattoir, visited for its maze of concrete ramps."}
  - id: m50
    name: {zh: M50创意园, en: M50 Art District}
    aliases: [莫干山路50号]
    point: [31.2500, 121.4450]
    hours: "10:00-18:00"
    ticket: 0
    minutes: [60, 100]
    fame: 2
    tags: [art, cultural_district]
    indoor: false
    note: {zh: 苏州河边的画廊区，不少画廊周一休息。, en: Galleries beside Suzhou Creek; many shut on Mondays.}
  - id: power-station-of-art
    name: {zh: 上海当代艺术博物馆, en: Power Station of Art}
    point: [31.2030, 121.4935]
    hours: "Tu-Su 11:00-19:00"
    last_entry: 60
    ticket: 0
    minutes: [75, 120]
    fame: 2
    tags: [art, museum]
    indoor: true
    note: {zh: 由发电厂改建，部分特展收费。, en: A converted power station. Some exhibitions charge.}
  - id: west-bund
    name: {zh: 徐汇滨江, en: Xuhui Riverside}
    aliases: [徐汇西岸, West Bund]
    point: [31.1855, 121.4600]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [river, park, art]
    indoor: false
    note: {zh: 江边步道免费，沿线的龙美术馆和西岸美术馆另购票。, en: The river walk is free; the Long Museum and West Bund Museum along it charge.}
  - id: qibao
    name: {zh: 七宝古镇, en: Qibao Old Town}
    aliases: [七宝老街, Qibao]
    point: [31.1545, 121.3500]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [old_town, old_street, touristy]
    indoor: false
    note: {zh: 地铁可达的小水乡，以小吃为主，周末很挤。, en: "A small canal town on the metro, mostly snack shops and packed at weekends."}
  - id: guyi-garden
    name: {zh: 古猗园, en: Guyi Garden}
    aliases: [南翔古猗园]
    point: [31.2935, 121.3120]
    hours: "Mar-Nov 05:30-19:30; Dec-Feb 06:00-19:00"
    last_entry: 60
    ticket: 12
    minutes: [60, 100]
    fame: 2
    tags: [garden, history]
    indoor: false
    note: {zh: 南翔的明代园林，门外就能吃到南翔小笼。, en: "A Ming garden in Nanxiang, with the town's soup dumplings sold at its gate."}
  - id: guangfulin
    name: {zh: 广富林文化遗址, en: Guangfulin Relics Park}
    aliases: [广富林, Guangfulin]
    point: [31.0640, 121.1920]
    hours: "09:00-17:00"
    last_entry: 30
    minutes: [120, 180]
    fame: 2
    tags: [history, park, architecture]
    indoor: false
    note: {zh: 在松江，屋顶浮在水面的展馆须购票。, en: In Songjiang. The hall whose roofs rise from the lake needs a ticket.}

eateries:
  - id: nanxiang-steamed-bun
    kind: restaurant
    name: {zh: 南翔馒头店（豫园店）, en: Nanxiang Steamed Bun (Yu Garden)}
    aliases: [南翔馒头店, 南翔小笼]
    point: [31.2285, 121.4869]
    hours: "08:30-20:30"
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, dim_sum, touristy, jiangnan, seafood]
    dishes: {zh: 鲜肉小笼、蟹黄灌汤包, en: "Pork xiaolongbao, crab roe soup buns"}
  - id: lu-bo-lang
    kind: restaurant
    name: {zh: 绿波廊（豫园店）, en: Lu Bo Lang (Yu Garden)}
    aliases: [绿波廊, Lu Bo Lang]
    point: [31.2281, 121.4873]
    hours: "11:00-14:00,17:00-20:30"
    meals: [lunch, dinner]
    per_head: 180
    tags: [local, dim_sum, jiangnan]
    dishes: {zh: 桂花拉糕、眉毛酥、八宝鸭, en: "Osmanthus rice cake, eyebrow pastry, eight-treasure duck"}
  - id: jia-jia-tang-bao
    kind: restaurant
    name: {zh: 佳家汤包（黄河路店）, en: Jia Jia Tang Bao (Huanghe Road)}
    aliases: [佳家汤包, Jia Jia Tang Bao]
    point: [31.2368, 121.4662]
    hours: "07:30-20:00"
    meals: [breakfast, lunch, dinner]
    per_head: 45
    tags: [local, dim_sum, jiangnan, seafood]
    dishes: {zh: 鲜肉汤包、蟹粉汤包, en: Pork and crab soup dumplings}
  - id: yunnan-south-road
    kind: street
    name: {zh: 云南南路美食街, en: South Yunnan Road Food Street}
    aliases: [云南南路, 云南路美食街]
    point: [31.2300, 121.4762]
    hours: "10:00-21:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks, jiangnan]
    dishes: {zh: 白斩鸡、排骨年糕、盐水鸭, en: "Poached chicken, pork chop with rice cake, salted duck"}
  - id: da-hu-chun
    kind: restaurant
    name: {zh: 大壶春（四川中路店）, en: Da Hu Chun (Middle Sichuan Road)}
    aliases: [大壶春, Da Hu Chun]
    point: [31.2352, 121.4850]
    hours: "07:30-19:30"
    meals: [breakfast, lunch, dinner]
    per_head: 30
    tags: [local, snacks, jiangnan]
    dishes: {zh: 鲜肉生煎、咖喱牛肉汤, en: "Pan-fried pork buns, curry beef soup"}
  - id: shen-da-cheng
    kind: restaurant
    name: {zh: 沈大成（南京东路店）, en: Shen Da Cheng (East Nanjing Road)}
    aliases: [沈大成]
    point: [31.2373, 121.4733]
    hours: "08:00-21:00"
    meals: [breakfast, lunch, dinner]
    per_head: 40
    tags: [local, snacks, noodles, jiangnan]
    dishes: {zh: 条头糕、双酿团、小馄饨, en: "Sticky rice rolls, filled rice balls, small wontons"}
  - id: lao-zheng-xing
    kind: restaurant
    name: {zh: 老正兴菜馆（福州路店）, en: Lao Zheng Xing (Fuzhou Road)}
    aliases: [老正兴, Lao Zheng Xing]
    point: [31.2347, 121.4755]
    hours: "11:00-14:00,17:00-21:00"
    meals: [lunch, dinner]
    per_head: 150
    tags: [local, jiangnan, seafood]
    dishes: {zh: 油爆虾、草头圈子、红烧肉, en: "Flash-fried river shrimp, braised intestine on clover, red-braised pork"}
  - id: hong-chang-xing
    kind: restaurant
    name: {zh: 洪长兴（广西北路店）, en: Hong Chang Xing (North Guangxi Road)}
    aliases: [洪长兴]
    point: [31.2366, 121.4725]
    hours: "11:00-14:00,17:00-21:00"
    meals: [lunch, dinner]
    per_head: 130
    tags: [halal, hotpot]
    dishes: {zh: 涮羊肉、牛肉煎包, en: "Mutton hotpot, pan-fried beef buns"}
  - id: gongdelin
    kind: restaurant
    name: {zh: 功德林（南京西路店）, en: Gongdelin (West Nanjing Road)}
    aliases: [功德林, Godly]
    point: [31.2323, 121.4640]
    hours: "11:00-14:00,17:00-20:30"
    meals: [lunch, dinner]
    per_head: 100
    tags: [vegetarian, local, jiangnan]
    dishes: {zh: 素蟹粉、素鸭、罗汉面, en: "Mock crab, mock duck, mushroom noodles"}
  - id: guang-ming-cun
    kind: restaurant
    name: {zh: 光明邨大酒家（淮海中路店）, en: Guang Ming Cun (Middle Huaihai Road)}
    aliases: [光明邨, 光明村]
    point: [31.2226, 121.4628]
    hours: "11:00-13:30,17:00-20:30"
    meals: [lunch, dinner]
    per_head: 85
    tags: [local, jiangnan]
    dishes: {zh: 酱鸭、响油鳝丝、鲜肉月饼, en: "Soy-braised duck, sizzling eel, pork mooncakes"}
  - id: old-jesse
    kind: restaurant
    name: {zh: 老吉士酒家（天平路店）, en: Old Jesse (Tianping Road)}
    aliases: [老吉士, Old Jesse]
    point: [31.2052, 121.4332]
    hours: "11:00-14:30,17:30-22:00"
    meals: [lunch, dinner]
    per_head: 220
    tags: [local, jiangnan]
    dishes: {zh: 红烧肉、葱烤鱼头、糯米红枣, en: "Red-braised pork, scallion fish head, dates stuffed with sticky rice"}
  - id: fuchun-xiaolong
    kind: restaurant
    name: {zh: 富春小笼（愚园路店）, en: Fuchun Xiaolong (Yuyuan Road)}
    aliases: [富春小笼]
    point: [31.2235, 121.4325]
    hours: "07:00-21:00"
    meals: [breakfast, lunch, dinner]
    per_head: 45
    tags: [local, dim_sum, jiangnan]
    dishes: {zh: 鲜肉小笼、炸猪排, en: "Pork xiaolongbao, fried pork chop"}
  - id: wujiang-road
    kind: street
    name: {zh: 吴江路休闲街, en: Wujiang Road}
    aliases: [吴江路]
    point: [31.2318, 121.4580]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [snacks]
    dishes: {zh: 生煎、面食、甜品, en: "Pan-fried buns, noodles, desserts"}
  - id: wei-xiang-zhai
    kind: restaurant
    name: {zh: 味香斋（雁荡路店）, en: Wei Xiang Zhai (Yandang Road)}
    aliases: [味香斋]
    point: [31.2225, 121.4650]
    hours: "07:00-20:00"
    meals: [breakfast, lunch, dinner]
    per_head: 30
    tags: [local, noodles, jiangnan]
    dishes: {zh: 麻酱拌面、小牛肉汤, en: "Sesame noodles, beef soup"}
  - id: yangs-super-brand-mall
    kind: restaurant
    name: {zh: 小杨生煎（正大广场店）, en: "Yang's Dumplings (Super Brand Mall)"}
    aliases: [小杨生煎, "Yang's Dumplings"]
    point: [31.2388, 121.4947]
    hours: "10:00-21:30"
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, snacks, jiangnan, seafood]
    dishes: {zh: 鲜肉生煎、大虾生煎、粉丝汤, en: "Pan-fried pork or prawn buns, glass noodle soup"}
  - id: zhujiajiao-north-street
    kind: street
    name: {zh: 朱家角北大街, en: Zhujiajiao North Street}
    aliases: [北大街]
    point: [31.1122, 121.0508]
    hours: "09:00-18:00"
    meals: [lunch]
    per_head: 50
    tags: [local, snacks, touristy, jiangnan]
    dishes: {zh: 扎肉、粽子、熏青豆, en: "Leaf-wrapped pork, zongzi, smoked green beans"}

areas:
  - id: peoples-square-area
    name: {zh: 人民广场·南京东路, en: "People's Square and East Nanjing Road"}
    aliases: [人民广场, 南京路, 南京东路, "People's Square", Nanjing Road]
    point: [31.2360, 121.4735]
    tags: [central]
    nightly: {budget: [220, 350], comfort: [450, 750], luxury: [1100, 2000]}
    note: {zh: 三条地铁交会，步行可到外滩，第一次来最省事。, en: "Three metro lines and a walk to the Bund: the easiest base for a first visit."}
  - id: bund-yu-garden-area
    name: {zh: 外滩·豫园, en: The Bund and Yu Garden}
    aliases: [外滩, 豫园, 老城厢, The Bund]
    point: [31.2325, 121.4850]
    tags: [old_town, riverside, central]
    nightly: {budget: [240, 380], comfort: [550, 900], luxury: [1800, 3800]}
    note: {zh: 挨着老城厢和江边，江景房贵很多。, en: Between the old town and the river; a river view costs much more.}
  - id: huaihai-road-area
    name: {zh: 淮海路·新天地, en: Huaihai Road and Xintiandi}
    aliases: [淮海路, 新天地, 法租界, French Concession, Xintiandi]
    point: [31.2210, 121.4610]
    tags: [central, nightlife]
    nightly: {budget: [240, 380], comfort: [550, 900], luxury: [1400, 2800]}
    note: {zh: 梧桐街道，小馆子和酒吧多，适合散步。, en: "Shaded streets full of small restaurants and bars, good for walking."}
  - id: jingan-area
    name: {zh: 静安寺, en: "Jing'an"}
    aliases: [静安, 南京西路, Jingan]
    point: [31.2260, 121.4440]
    tags: [central, nightlife]
    nightly: {budget: [220, 350], comfort: [480, 800], luxury: [1300, 2600]}
    note: {zh: 地铁2号线直达两座机场和虹桥火车站。, en: Metro line 2 runs to both airports and Hongqiao station.}
  - id: lujiazui-area
    name: {zh: 陆家嘴, en: Lujiazui}
    aliases: [浦东, Pudong]
    point: [31.2350, 121.5040]
    tags: [riverside]
    nightly: {budget: [240, 380], comfort: [550, 900], luxury: [1500, 3200]}
    note: {zh: 高层景观酒店集中，街边小店少。, en: "High-rise hotels with views, but little street life."}
  - id: disney-resort-area
    name: {zh: 迪士尼度假区周边, en: Around the Disney resort}
    aliases: [迪士尼, 川沙, Disney]
    point: [31.1585, 121.6759]
    tags: [quiet]
    nightly: {budget: [180, 300], comfort: [380, 700], luxury: [1600, 3500]}
    note: {zh: 适合游园前后住，不少酒店有班车；进城较远。, en: "Good for the nights around a park day, often with a shuttle; far from the centre."}

routes:
  - id: shanghai-1-day
    name: {zh: 上海精华一日, en: Shanghai in a day}
    style: classic
    area: peoples-square-area
    days:
      - theme: {zh: 老城厢到外滩, en: From the old town to the Bund}
        places: [the-bund, yu-garden, yuyuan-bazaar, nanjing-road, huangpu-river-cruise]
  - id: shanghai-2-days
    name: {zh: 上海经典两日, en: Classic Shanghai in two days}
    style: classic
    area: peoples-square-area
    days:
      - theme: {zh: 老城与浦江西岸, en: The old town and the west bank}
        places: [the-bund, yu-garden, yuyuan-bazaar, nanjing-road]
      - theme: {zh: 浦东天际线, en: Pudong and its skyline}
        places: [oriental-pearl-tower, shanghai-museum-east, lujiazui-riverside, huangpu-river-cruise]
  - id: shanghai-3-days
    name: {zh: 上海经典三日, en: Classic Shanghai in three days}
    style: classic
    area: peoples-square-area
    days:
      - theme: {zh: 老城与浦江西岸, en: The old town and the west bank}
        places: [the-bund, yu-garden, yuyuan-bazaar, nanjing-road]
      - theme: {zh: 浦东天际线, en: Pudong and its skyline}
        places: [oriental-pearl-tower, shanghai-museum-east, lujiazui-riverside, huangpu-river-cruise]
      - theme: {zh: 梧桐街区与石库门, en: Plane trees and stone-gate lanes}
        places: [wukang-road, jingan-temple, xintiandi, first-congress-site, tianzifang]
  - id: shanghai-4-days
    name: {zh: 上海经典四日, en: Classic Shanghai in four days}
    style: classic
    area: peoples-square-area
    days:
      - theme: {zh: 老城与浦江西岸, en: The old town and the west bank}
        places: [the-bund, yu-garden, yuyuan-bazaar, nanjing-road]
      - theme: {zh: 浦东天际线, en: Pudong and its skyline}
        places: [oriental-pearl-tower, shanghai-museum-east, lujiazui-riverside, huangpu-river-cruise]
      - theme: {zh: 迪士尼一整天, en: A whole day at Disneyland}
        places: [shanghai-disneyland]
      - theme: {zh: 梧桐街区与石库门, en: Plane trees and stone-gate lanes}
        places: [wukang-road, jingan-temple, xintiandi, first-congress-site, tianzifang]
  - id: shanghai-5-days
    name: {zh: 上海经典五日, en: Classic Shanghai in five days}
    style: classic
    area: peoples-square-area
    days:
      - theme: {zh: 老城与浦江西岸, en: The old town and the west bank}
        places: [the-bund, yu-garden, yuyuan-bazaar, nanjing-road]
      - theme: {zh: 浦东天际线, en: Pudong and its skyline}
        places: [oriental-pearl-tower, shanghai-museum-east, lujiazui-riverside, huangpu-river-cruise]
      - theme: {zh: 迪士尼一整天, en: A whole day at Disneyland}
        places: [shanghai-disneyland]
      - theme: {zh: 江南水乡, en: A water town}
        places: [zhujiajiao]
      - theme: {zh: 梧桐街区与石库门, en: Plane trees and stone-gate lanes}
        places: [wukang-road, jingan-temple, xintiandi, first-congress-site, tianzifang]
  - id: shanghai-family-3-days
    name: {zh: 上海亲子三日, en: Three days in Shanghai with children}
    style: family
    area: peoples-square-area
    days:
      - theme: {zh: 恐龙与江景, en: Dinosaurs and the river}
        places: [shanghai-natural-history-museum, the-bund, nanjing-road, huangpu-river-cruise]
      - theme: {zh: 迪士尼一整天, en: A whole day at Disneyland}
        places: [shanghai-disneyland]
      - theme: {zh: 陆家嘴上天入海, en: High and low in Lujiazui}
        places: [oriental-pearl-tower, shanghai-ocean-aquarium, lujiazui-riverside]
  - id: shanghai-slow-3-days
    name: {zh: 上海慢游三日, en: Three slow days in Shanghai}
    style: slow
    area: huaihai-road-area
    days:
      - theme: {zh: 老城慢行, en: The old town at an easy pace}
        places: [yu-garden, the-bund, yuyuan-bazaar]
      - theme: {zh: 浦东看展看江, en: Art and the river in Pudong}
        places: [shanghai-museum-east, museum-of-art-pudong, lujiazui-riverside]
      - theme: {zh: 梧桐树下, en: Under the plane trees}
        places: [wukang-road, soong-ching-ling-residence, sinan-road]
