city: suzhou
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 护城河里是古典园林和枕河人家，城外是水乡古镇与太湖。, en: "Classical gardens and canal lanes inside the old moat, with water towns and Lake Tai beyond it."}
cautions:
  - kind: season
    months: [6, 7]
    text: {zh: 六月中到七月上旬多是梅雨，之后酷热，园林宜赶早。, en: "Mid-June to early July is usually wet, and great heat follows, so see the gardens early."}
  - kind: crowds
    text: {zh: 假期里拙政园和苏州博物馆常提前约满，平江路、山塘街可能限流。, en: "On public holidays the Humble Administrator's Garden and Suzhou Museum book out, and the old streets may limit entry."}
usual_days: 3
icons: [humble-administrators-garden]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 2, meal: {breakfast: 15, lunch: 35, dinner: 50}}

terminals:
  - id: suzhou-station
    kind: station
    code: SZH
    name: {zh: 苏州站, en: Suzhou Station}
    point: [31.3319, 120.6067]
    toward: [shanghai, nanjing, hangzhou, hefei, wuhan, chengdu, qingdao, xiamen, shenzhen]
  - id: suzhou-north-station
    kind: station
    code: OHH
    name: {zh: 苏州北站, en: Suzhou North Station}
    point: [31.4237, 120.6389]
    toward: [beijing, harbin, jinan, zhengzhou, xian, changsha, kunming]
  - id: suzhou-industrial-park-station
    kind: station
    code: KAH
    name: {zh: 苏州园区站, en: Suzhou Industrial Park Station}
    point: [31.3427, 120.7066]
  - id: suzhou-new-district-station
    kind: station
    code: ITH
    name: {zh: 苏州新区站, en: Suzhou New District Station}
    point: [31.3739, 120.5206]
  - id: suzhou-south-station
    kind: station
    code: SMU
    name: {zh: 苏州南站, en: Suzhou South Station}
    point: [31.0656, 120.7949]

sights:
  - id: humble-administrators-garden
    name: {zh: 拙政园, en: "Humble Administrator's Garden"}
    aliases: [Zhuozheng Garden, Zhuozhengyuan, 苏州园林, 苏州拙政园]
    point: [31.3265, 120.6247]
    hours: "Mar-Oct 07:30-17:30; Nov-Feb 07:30-17:00"
    last_entry: 30
    ticket: 80
    low_season: {months: [11, 12, 1, 2, 3, 6], ticket: 70}
    minutes: [90, 150]
    fame: 5
    tags: [garden, history, architecture, landmark]
    indoor: false
    best: morning
    booking: {required: true, opens_days_before: 7, via: {zh: 苏州园林旅游微信公众号, en: the 苏州园林旅游 WeChat account}}
    note: {zh: 一开园就进，先去中部水景，赶在旅行团前面。, en: "Enter at opening and go straight to the central pond, ahead of the tour groups."}
  - id: suzhou-museum
    name: {zh: 苏州博物馆（本馆）, en: Suzhou Museum}
    aliases: [苏州博物馆, 苏博, 苏博本馆, 苏州博物馆本馆, 忠王府]
    point: [31.3250, 120.6234]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 120]
    fame: 5
    tags: [museum, architecture, art, history]
    indoor: true
    booking: {required: true, opens_days_before: 7, opens_at: "08:00", via: {zh: 苏州博物馆官网或微信公众号, en: "the museum's website or WeChat account"}}
    note: {zh: 贝聿铭设计，紧邻拙政园；名额很紧，预约时别错选成西馆。, en: "I. M. Pei's building, beside the Humble Administrator's Garden; slots go fast, and the West branch is a different site."}
  - id: pingjiang-road
    name: {zh: 平江路, en: Pingjiang Road}
    aliases: [平江路历史街区, 平江历史街区, Pingjiang, Pingjiang Street, 平江古街, 平江老街]
    point: [31.3160, 120.6295]
    hours: "24/7"
    ticket: 0
    minutes: [75, 120]
    fame: 5
    tags: [old_street, old_town, river, touristy]
    indoor: false
    note: {zh: 主街拥挤，两侧的横巷安静得多；茶馆里可以听评弹。, en: The side lanes are far quieter than the main one; teahouses put on pingtan ballad singing.}
  - id: tiger-hill
    name: {zh: 虎丘, en: Tiger Hill}
    aliases: [虎丘山, 虎丘塔, 云岩寺塔, Huqiu, 虎丘景区, 虎丘山风景区]
    point: [31.3378, 120.5768]
    hours: "May-Oct 07:30-18:00; Nov-Apr 07:30-17:30"
    last_entry: 30
    ticket: 70
    low_season: {months: [11, 12, 1, 2, 3, 6], ticket: 60}
    minutes: [90, 150]
    fame: 5
    tags: [history, landmark, park, garden]
    indoor: false
    note: {zh: 山不高但有台阶，斜塔不能登；可坐船往返山塘街。, en: A low hill with steps and a leaning pagoda that cannot be climbed; boats link it to Shantang Street.}
  - id: lingering-garden
    name: {zh: 留园, en: Lingering Garden}
    aliases: [Liuyuan, Liu Garden]
    point: [31.3176, 120.5883]
    hours: "Mar-Oct 07:30-17:30; Nov-Feb 07:30-17:00"
    last_entry: 30
    ticket: 55
    low_season: {months: [11, 12, 1, 2, 3, 6], ticket: 45}
    minutes: [75, 100]
    fame: 4
    tags: [garden, architecture, history]
    indoor: false
    booking: {required: true, via: {zh: 苏州园林旅游微信公众号, en: the 苏州园林旅游 WeChat account}}
    note: {zh: 看点是曲廊漏窗和冠云峰；步行可到西园寺。, en: Look through the corridor windows and find the Cloud-Capped Peak rock; Xiyuan Temple is a short walk.}
  - id: lion-grove-garden
    name: {zh: 狮子林, en: Lion Grove Garden}
    aliases: [Lion Grove, Lion Forest Garden, Shizilin]
    point: [31.3234, 120.6247]
    hours: "Mar-Oct 07:30-17:30; Nov-Feb 07:30-17:00"
    last_entry: 30
    ticket: 40
    low_season: {months: [11, 12, 1, 2, 3, 6], ticket: 30}
    minutes: [60, 75]
    fame: 4
    tags: [garden, history, family]
    indoor: false
    booking: {required: true, via: {zh: 苏州园林旅游微信公众号, en: the 苏州园林旅游 WeChat account}}
    note: {zh: 假山是座迷宫，孩子喜欢；石面光滑，老人可在池边看。, en: "Children love the rock maze; its stone is slippery, and the pond side is the easy way round."}
  - id: shantang-street
    name: {zh: 山塘街, en: Shantang Street}
    aliases: [七里山塘, 山塘, Shantang, 山塘老街, 山塘古街]
    point: [31.3194, 120.5979]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [old_street, river, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 灯笼亮起后最好看；过了新民桥往虎丘方向，游客渐少。, en: Best once the lanterns are lit; the crowd thins past Xinmin Bridge toward Tiger Hill.}
  - id: hanshan-temple
    name: {zh: 寒山寺, en: Hanshan Temple}
    aliases: [Cold Mountain Temple]
    point: [31.3124, 120.5647]
    hours: "08:00-16:30"
    ticket: 20
    minutes: [45, 75]
    fame: 4
    tags: [temple, history, touristy]
    indoor: false
    note: {zh: 因《枫桥夜泊》闻名，敲钟另收费。, en: Famous for a Tang poem about its midnight bell; ringing the bell costs extra.}
  - id: maple-bridge
    name: {zh: 枫桥景区, en: Maple Bridge}
    aliases: [枫桥, 铁铃关, Fengqiao]
    point: [31.3130, 120.5630]
    hours: "08:00-17:00"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [river, history, park]
    indoor: false
    note: {zh: 就在寒山寺门外，可以看大运河上的货船。, en: "Just outside Hanshan Temple, with barges passing on the Grand Canal."}
  - id: xiyuan-temple
    name: {zh: 西园寺, en: Xiyuan Temple}
    aliases: [西园, 戒幢律寺, West Garden Temple, 西园戒幢律寺]
    point: [31.3168, 120.5830]
    hours: "08:00-17:00"
    ticket: 5
    minutes: [45, 75]
    fame: 3
    tags: [temple, garden]
    indoor: false
    note: {zh: 看五百罗汉堂，再吃一碗素面；寺里猫很多。, en: See the hall of 500 arhats and stay for vegetarian noodles; cats are everywhere.}
  - id: master-of-the-nets-garden
    name: {zh: 网师园, en: Master of the Nets Garden}
    aliases: [Master of the Nets, Wangshi Garden]
    point: [31.3004, 120.6298]
    hours: "Apr 21-Oct 20 07:30-17:30; Oct 21-Apr 20 07:30-17:00"
    last_entry: 30
    ticket: 40
    low_season: {months: [11, 12, 1, 2, 3, 6], ticket: 30}
    minutes: [45, 75]
    fame: 4
    tags: [garden, architecture, history]
    indoor: false
    note: {zh: 小而精，入口藏在阔家头巷里，车开不到门口。, en: "Small and finely made; the entrance is down Kuojiatou Lane, on foot only."}
  - id: master-of-the-nets-night-garden
    name: {zh: 网师园夜花园, en: Master of the Nets Night Garden}
    aliases: [夜游网师园, 网师园夜游, 夜花园, Night Garden]
    point: [31.3004, 120.6298]
    hours: "Mar 15-Nov 15 19:30-22:00"
    last_entry: 60
    ticket: 120
    minutes: [60, 90]
    fame: 3
    tags: [show, garden, night_view]
    indoor: false
    best: evening
    months: [3, 4, 5, 6, 7, 8, 9, 10, 11]
    booking: {required: false, via: {zh: 网师园微信公众号, en: "the garden's WeChat account"}}
    note: {zh: 在各厅堂轮流看昆曲、评弹短节目；与日场分开售票，冬季停演。, en: "Short Kunqu and pingtan pieces, hall by hall; ticketed apart from the day visit, and off in winter."}
  - id: canglang-pavilion
    name: {zh: 沧浪亭, en: Canglang Pavilion}
    aliases: [Surging Waves Pavilion, Blue Wave Pavilion]
    point: [31.2965, 120.6213]
    hours: "Apr 21-Oct 20 07:30-17:30; Oct 21-Apr 20 07:30-17:00"
    last_entry: 30
    ticket: 20
    low_season: {months: [11, 12, 1, 2, 3, 6], ticket: 15}
    minutes: [45, 60]
    fame: 3
    tags: [garden, history]
    indoor: false
    note: {zh: 苏州现存最老的园林，水在园外，留意各不相同的漏窗。, en: "The city's oldest garden borrows the water outside its wall; no two lattice windows match."}
  - id: couples-retreat-garden
    name: {zh: 耦园, en: "Couple's Retreat Garden"}
    aliases: [Ouyuan, Ou Garden]
    point: [31.3183, 120.6343]
    hours: "Mar-Oct 07:30-17:30; Nov-Feb 07:30-17:00"
    last_entry: 30
    ticket: 25
    minutes: [45, 60]
    fame: 3
    tags: [garden, history]
    indoor: false
    note: {zh: 三面临水，从平江路穿小巷过去，人比大园子少。, en: Canals run on three sides; reach it through the lanes from Pingjiang Road.}
  - id: garden-of-cultivation
    name: {zh: 艺圃, en: Garden of Cultivation}
    aliases: [Yipu]
    point: [31.3153, 120.6047]
    hours: "Mar-Oct 07:30-17:30; Nov-Feb 07:30-17:00"
    last_entry: 30
    ticket: 10
    minutes: [40, 60]
    fame: 2
    tags: [garden, history]
    indoor: false
    note: {zh: 藏在居民巷里，临池的水榭是间茶室。, en: "Hidden in residential lanes, with a teahouse over the pond."}
  - id: panmen
    name: {zh: 盘门, en: Panmen Gate}
    aliases: [盘门三景, 盘门景区, 瑞光塔, Pan Gate, Panmen, 水陆盘门]
    point: [31.2896, 120.6120]
    hours: "07:30-17:00"
    ticket: 40
    minutes: [60, 90]
    fame: 3
    tags: [history, architecture, garden, river]
    indoor: false
    note: {zh: 登上城墙才能看清水陆两道城门。, en: Climb the wall to see how the land and water gates pair up.}
  - id: north-temple-pagoda
    name: {zh: 北寺塔, en: North Temple Pagoda}
    aliases: [报恩寺, 北塔报恩寺, Beisi Pagoda]
    point: [31.3228, 120.6145]
    hours: "08:00-17:00"
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 拙政园借景的就是这座塔，塔后有一座安静的小园。, en: "This is the pagoda seen from the Humble Administrator's Garden; a quiet garden lies behind it."}
  - id: guanqian-street
    name: {zh: 观前街, en: Guanqian Street}
    aliases: [观前, 玄妙观, Guanqian]
    point: [31.3135, 120.6215]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [shopping, touristy]
    indoor: false
    note: {zh: 糕团、糖果老字号集中，适合买伴手礼。, en: The old cake and sweet shops are the place to buy something to take home.}
  - id: jinji-lake
    name: {zh: 金鸡湖·东方之门, en: Jinji Lake and the Gate of the Orient}
    aliases: [金鸡湖, 东方之门, 苏州中心, Jinji Lake, Gate of the Orient, 秋裤楼, 金鸡湖景区, 金鸡湖音乐喷泉]
    point: [31.3190, 120.6790]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [lake, night_view, landmark, architecture]
    indoor: false
    best: evening
    note: {zh: 西岸出地铁就到；音乐喷泉不是每天都有，先查公告。, en: The west shore is right by the metro; the fountain plays only on some nights.}
  - id: eslite-suzhou
    name: {zh: 诚品书店（苏州）, en: Eslite Bookstore Suzhou}
    aliases: [诚品书店, 诚品, Eslite]
    point: [31.3225, 120.7070]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 90]
    fame: 2
    tags: [shopping, art, family]
    indoor: true
    note: {zh: 在金鸡湖东岸，适合雨天；出门可走到月光码头。, en: "A wet-day stop on Jinji Lake's east shore, a walk from Moon Harbour."}
  - id: moat-night-cruise
    name: {zh: 古运河夜游, en: Old Canal Night Cruise}
    aliases: [古运河, 古运河游船, 护城河游船, 夜游护城河, canal cruise]
    point: [31.2945, 120.6070]
    hours: "18:30-21:00"
    ticket: 120
    minutes: [60, 80]
    fame: 3
    tags: [cruise, river, night_view, family]
    indoor: false
    best: evening
    note: {zh: 新市桥、山塘街等码头都有船，订票时看清上船地点。, en: "Boats leave from Xinshi Bridge, Shantang Street and other piers; check which one your ticket names."}
  - id: suzhou-museum-west
    name: {zh: 苏州博物馆西馆, en: Suzhou Museum West}
    aliases: [苏博西馆]
    point: [31.2955, 120.5460]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 150]
    fame: 3
    tags: [museum, history, art, family]
    indoor: true
    note: {zh: 在高新区，比本馆宽敞好进；儿童探索体验馆可能要另约。, en: "Out in the New District, roomier and easier to get into than the main site; the children's gallery may need its own booking."}
  - id: suzhou-silk-museum
    name: {zh: 苏州丝绸博物馆, en: Suzhou Silk Museum}
    aliases: [丝绸博物馆, Silk Museum]
    point: [31.3245, 120.6135]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [60, 75]
    fame: 2
    tags: [museum, history, family]
    indoor: true
    note: {zh: 能看到活蚕和传统织机，就在北寺塔附近。, en: "Live silkworms and traditional looms, close to the North Temple Pagoda."}
  - id: kunqu-museum
    name: {zh: 中国昆曲博物馆, en: China Kunqu Museum}
    aliases: [昆曲博物馆, 全晋会馆, Kunqu Museum]
    point: [31.3145, 120.6320]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [30, 50]
    fame: 2
    tags: [museum, architecture, art]
    indoor: true
    note: {zh: 馆舍是全晋会馆，抬头看古戏台的藻井。, en: "It occupies the Shanxi merchants' guildhall; look up at the dome over the stage."}
  - id: shiquan-street
    name: {zh: 十全街, en: Shiquan Street}
    aliases: [Shiquan Jie]
    point: [31.3018, 120.6260]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [old_street, shopping]
    indoor: false
    note: {zh: 咖啡馆和小店多，正好连起网师园和沧浪亭。, en: "Cafes and small shops, on the way from the Master of the Nets to Canglang Pavilion."}
  - id: shuangta-market
    name: {zh: 双塔市集, en: Shuangta Market}
    aliases: [双塔, Twin Pagodas Market]
    point: [31.3085, 120.6280]
    hours: "07:00-19:00"
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [market]
    indoor: true
    note: {zh: 菜场里有一排小吃摊，旁边是定慧寺巷的宋代双塔。, en: A food market with snack counters; the Song twin pagodas are down the lane.}
  - id: tongli
    name: {zh: 同里古镇, en: Tongli Water Town}
    aliases: [同里, 退思园, Tongli, Retreat and Reflection Garden]
    point: [31.1598, 120.7163]
    hours: "08:00-17:15"
    ticket: 100
    minutes: [180, 270]
    fame: 4
    tags: [old_town, garden, river, history]
    indoor: false
    note: {zh: 门票含退思园；地铁4号线到同里站后还要转车。, en: The ticket includes the Retreat and Reflection Garden; from Tongli metro station it is a further bus or taxi ride.}
  - id: zhouzhuang
    name: {zh: 周庄古镇, en: Zhouzhuang Water Town}
    aliases: [周庄, 沈厅, Zhouzhuang, 周庄双桥]
    point: [31.1170, 120.8460]
    hours: "07:30-21:00"
    ticket: 100
    minutes: [210, 300]
    fame: 4
    tags: [old_town, river, history, touristy]
    indoor: false
    note: {zh: 沈厅、张厅趁白天看；傍晚旅行团走后最安静。, en: See the Shen and Zhang houses by day; the town is calmest after the tour groups leave.}
  - id: luzhi
    name: {zh: 甪直古镇, en: Luzhi Water Town}
    aliases: [甪直, 保圣寺, Luzhi]
    point: [31.2735, 120.8690]
    hours: "08:30-17:00"
    ticket: 0
    minutes: [150, 210]
    fame: 3
    tags: [old_town, river, history]
    indoor: false
    note: {zh: 进镇免费，保圣寺的古代罗汉塑像等景点另购票。, en: "The town is free; Baosheng Temple's clay arhats and the other sights are ticketed."}
  - id: mudu
    name: {zh: 木渎古镇, en: Mudu Old Town}
    aliases: [木渎, 严家花园, Mudu]
    point: [31.2555, 120.5080]
    hours: "Apr-Oct 08:30-17:00; Nov-Mar 08:30-16:30"
    ticket: 78
    minutes: [120, 180]
    fame: 3
    tags: [old_town, garden, history]
    indoor: false
    note: {zh: 老街免费，票是严家花园、虹饮山房等园宅的联票。, en: The streets are free; the ticket covers the Yan Family Garden and other houses.}
  - id: tianping-hill
    name: {zh: 天平山, en: Tianping Hill}
    aliases: [Tianping Mountain, Tianpingshan]
    point: [31.2890, 120.5000]
    hours: "08:00-17:00"
    ticket: 30
    minutes: [120, 180]
    fame: 3
    tags: [mountain, nature, park, strenuous]
    indoor: false
    note: {zh: 十一月下旬到十二月初看红枫；枫林在山脚，登顶的石路很陡。, en: "The maples turn from late November; they grow at the foot, and the way to the top is steep and rocky."}
  - id: lingyan-hill
    name: {zh: 灵岩山, en: Lingyan Hill}
    aliases: [灵岩山寺, Lingyan Mountain, Lingyanshan]
    point: [31.2635, 120.4975]
    hours: "08:30-16:30"
    ticket: 1
    minutes: [90, 150]
    fame: 2
    tags: [mountain, temple, viewpoint, strenuous]
    indoor: false
    note: {zh: 砖石路上山，山顶寺里有素面；下山就是木渎。, en: A paved path climbs to a temple that serves vegetarian noodles; Mudu is at the bottom.}
  - id: shangfangshan-zoo
    name: {zh: 上方山森林动物世界, en: Shangfangshan Forest Zoo}
    aliases: [苏州动物园, 森林动物世界, Suzhou Zoo]
    point: [31.2400, 120.5780]
    hours: "08:00-16:30"
    ticket: 60
    minutes: [150, 210]
    fame: 2
    tags: [zoo, family, nature]
    indoor: false
    note: {zh: 园区沿山坡展开，路程长，带小孩最好备推车。, en: "It spreads a long way over a hillside, so bring a pushchair for small children."}
  - id: lake-tai-xishan
    name: {zh: 太湖西山岛, en: Xishan Island on Lake Tai}
    aliases: [太湖, 西山, 西山岛, 金庭, Lake Tai, Taihu, Xishan, 洞庭西山, 明月湾古村, 林屋洞, 石公山]
    point: [31.1200, 120.2950]
    hours: "24/7"
    ticket: 0
    minutes: [210, 300]
    fame: 3
    tags: [lake, nature, viewpoint]
    indoor: false
    note: {zh: 有大桥上岛，景点分散，包车或自驾方便；石公山、林屋洞各自售票。, en: "A bridge leads to the island, which is best toured by car; Shigong Hill and Linwu Cave have their own tickets."}
  - id: mountain-villa-embracing-beauty
    name: {zh: 环秀山庄, en: Mountain Villa with Embracing Beauty}
    aliases: [Huanxiu Villa, Huanxiu Shanzhuang]
    point: [31.3131, 120.6090]
    ticket: 15
    minutes: [30, 50]
    fame: 3
    tags: [garden, history]
    indoor: false
    note: {zh: 园子很小，看的是戈裕良叠的湖石假山。, en: "A very small World Heritage garden, known for its limestone rockery."}
  - id: yiyuan-garden
    name: {zh: 怡园, en: Garden of Pleasance}
    aliases: [Yiyuan Garden]
    point: [31.3108, 120.6172]
    hours: "07:30-17:00"
    ticket: 15
    minutes: [40, 60]
    fame: 2
    tags: [garden]
    indoor: false
    note: {zh: 离观前街很近，游客比几座名园少得多。, en: "Close to Guanqian Street, and far quieter than the famous gardens."}
  - id: suzhou-garden-museum
    name: {zh: 苏州园林博物馆, en: Suzhou Garden Museum}
    point: [31.3253, 120.6262]
    hours: "Tu-Su 09:00-16:30"
    minutes: [40, 60]
    fame: 2
    tags: [museum, garden, architecture]
    indoor: true
    note: {zh: 紧挨拙政园，先看造园手法再进园。, en: "Beside the Humble Administrator's Garden, and a good primer for it."}
  - id: xiangmen-wall
    name: {zh: 相门古城墙, en: Xiangmen City Wall}
    aliases: [相门城墙, 苏州城墙博物馆]
    point: [31.3158, 120.6360]
    minutes: [40, 60]
    fame: 2
    tags: [history, viewpoint, river]
    indoor: false
    note: {zh: 护城河边重建的城墙，从平江路步行可到。, en: "A rebuilt stretch of wall by the moat, a walk from Pingjiang Road."}
  - id: soochow-university
    name: {zh: 苏州大学天赐庄校区, en: Soochow University}
    aliases: [苏大本部, 东吴大学旧址, Suzhou University]
    point: [31.3055, 120.6365]
    ticket: 0
    minutes: [45, 70]
    fame: 2
    tags: [campus, architecture]
    indoor: false
    booking: {required: true}
    note: {zh: 老校区留有东吴大学的红砖楼，入校规定去前先查。, en: The old campus keeps its red-brick mission halls. Check the rules for visitors first.}
  - id: wu-culture-museum
    name: {zh: 吴文化博物馆, en: Museum of Wu}
    aliases: [吴中博物馆]
    point: [31.2590, 120.6410]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [60, 100]
    fame: 2
    tags: [museum, history, family]
    indoor: true
    last_entry: 60
    note: {zh: 在澹台湖边，看完可以走到宝带桥。, en: "On Dantai Lake, with a walk to the Precious Belt Bridge afterwards."}
  - id: imperial-kiln-museum
    name: {zh: 苏州御窑金砖博物馆, en: Imperial Kiln Brick Museum}
    aliases: [御窑金砖博物馆, 金砖博物馆]
    point: [31.3570, 120.6140]
    hours: "Tu-Su 09:00-17:00"
    minutes: [60, 90]
    fame: 2
    tags: [museum, architecture, history]
    indoor: true
    note: {zh: 故宫地砖的产地，馆舍由刘家琨设计。, en: "The Forbidden City's floor bricks were fired here. Liu Jiakun designed the museum."}
  - id: lake-tai-dongshan
    name: {zh: 洞庭东山, en: Dongshan Peninsula on Lake Tai}
    aliases: [太湖东山, 苏州东山, 东山雕花楼, 陆巷古村]
    point: [31.0800, 120.4000]
    minutes: [150, 240]
    fame: 3
    tags: [lake, old_town, nature]
    indoor: false
    note: {zh: 雕花楼、启园和陆巷古村相隔较远，各自售票。, en: "The Carved House, Qi Garden and Luxiang village lie well apart, each with its own ticket."}
  - id: jinxi
    name: {zh: 锦溪古镇, en: Jinxi Water Town}
    aliases: [锦溪]
    point: [31.1800, 120.9000]
    hours: "Apr-Oct 08:00-17:00; Nov-Mar 08:00-16:30"
    minutes: [120, 180]
    fame: 3
    tags: [old_town, river, lake]
    indoor: false
    note: {zh: 比周庄清静，两镇可以同一天去。, en: "Quieter than Zhouzhuang, and near enough to share its day."}
  - id: lili
    name: {zh: 黎里古镇, en: Lili Water Town}
    aliases: [柳亚子故居]
    point: [30.9925, 120.7090]
    minutes: [120, 180]
    fame: 2
    tags: [old_town, river, history]
    indoor: false
    note: {zh: 以暗弄堂和缆船石出名，宅院展馆另售票。, en: Known for covered alleys and carved mooring stones. Its mansions are ticketed.}
  - id: shajiabang
    name: {zh: 沙家浜风景区, en: Shajiabang}
    aliases: [沙家浜, 沙家浜芦苇荡]
    point: [31.5520, 120.7950]
    hours: "08:30-16:00"
    minutes: [150, 210]
    fame: 3
    tags: [nature, revolution, lake]
    indoor: false
    note: {zh: 在常熟，坐船穿芦苇荡另收费；秋天正赶上吃蟹。, en: "Reed marshes in Changshu, where boats cost extra. Autumn is the crab season."}

eateries:
  - id: song-he-lou
    kind: restaurant
    name: {zh: 松鹤楼（观前店）, en: Song He Lou (Guanqian)}
    aliases: [松鹤楼, Songhelou]
    point: [31.3127, 120.6208]
    hours: "11:00-13:30,17:00-20:30"
    meals: [lunch, dinner]
    per_head: 170
    tags: [local, jiangnan, seafood]
    dishes: {zh: 松鼠鳜鱼、清炒虾仁、响油鳝糊, en: "Squirrel-shaped mandarin fish, river shrimp, sizzling eel"}
  - id: de-yue-lou
    kind: restaurant
    name: {zh: 得月楼（观前店）, en: De Yue Lou (Guanqian)}
    aliases: [得月楼, Deyuelou]
    point: [31.3123, 120.6212]
    hours: "11:00-14:00,17:00-20:30"
    meals: [lunch, dinner]
    per_head: 150
    tags: [local, jiangnan]
    dishes: {zh: 松鼠鳜鱼、蜜汁火方、枣泥拉糕, en: "Squirrel-shaped mandarin fish, honeyed ham, date cake"}
  - id: tong-de-xing
    kind: restaurant
    name: {zh: 同得兴（十全街店）, en: Tong De Xing (Shiquan Street)}
    aliases: [同得兴, Tongdexing]
    point: [31.3018, 120.6235]
    hours: "07:00-13:00"
    meals: [breakfast, lunch]
    per_head: 45
    tags: [local, noodles, jiangnan]
    dishes: {zh: 枫镇大肉面、焖肉面, en: "Fengzhen white-broth pork noodles, braised pork noodles"}
  - id: yaba-shengjian
    kind: restaurant
    name: {zh: 哑巴生煎（临顿路店）, en: Yaba Shengjian (Lindun Road)}
    aliases: [哑巴生煎]
    point: [31.3172, 120.6245]
    hours: "07:00-19:00"
    meals: [breakfast, lunch, dinner]
    per_head: 28
    tags: [local, snacks, jiangnan]
    dishes: {zh: 生煎、泡泡馄饨、牛肉粉丝汤, en: "Pan-fried buns, bubble wontons, beef vermicelli soup"}
  - id: yu-xing-ji
    kind: restaurant
    name: {zh: 裕兴记（西北街店）, en: Yu Xing Ji (Xibei Street)}
    aliases: [裕兴记]
    point: [31.3240, 120.6210]
    hours: "07:00-20:00"
    meals: [breakfast, lunch, dinner]
    per_head: 60
    tags: [local, noodles, jiangnan, seafood]
    dishes: {zh: 两面黄、三虾面、焖肉面, en: "Crisp fried noodles, three-shrimp noodles, braised pork noodles"}
  - id: wumen-renjia
    kind: restaurant
    name: {zh: 吴门人家（潘儒巷店）, en: Wumen Renjia (Panru Lane)}
    aliases: [吴门人家]
    point: [31.3225, 120.6265]
    hours: "11:00-13:30,17:00-20:00"
    meals: [lunch, dinner]
    per_head: 130
    tags: [local, jiangnan]
    dishes: {zh: 樱桃肉、八宝鸭、熏鱼, en: "Cherry pork, eight-treasure duck, smoked fish"}
  - id: lu-yang-wonton
    kind: restaurant
    name: {zh: 绿杨馄饨（碧凤坊店）, en: Lu Yang Wonton (Bifengfang)}
    aliases: [绿杨馄饨]
    point: [31.3122, 120.6228]
    hours: "07:30-20:00"
    meals: [breakfast, lunch, dinner]
    per_head: 25
    tags: [local, snacks, jiangnan, seafood]
    dishes: {zh: 鲜肉馄饨、虾肉馄饨、汤包, en: "Pork or shrimp wontons, soup dumplings"}
  - id: pingjiang-road-snacks
    kind: street
    name: {zh: 平江路小吃, en: Pingjiang Road snack stalls}
    point: [31.3150, 120.6298]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, touristy, jiangnan]
    dishes: {zh: 桂花糖粥、鸡脚、海棠糕, en: "Sweet osmanthus congee, braised chicken feet, haitang cakes"}
  - id: shantang-street-snacks
    kind: street
    name: {zh: 山塘街小吃, en: Shantang Street snack stalls}
    point: [31.3201, 120.5974]
    hours: "09:00-22:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, touristy, jiangnan]
    dishes: {zh: 梅花糕、生煎、桂花糕, en: "Plum-blossom cakes, pan-fried buns, osmanthus cakes"}
  - id: shuangta-market-stalls
    kind: street
    name: {zh: 双塔市集小吃档, en: Shuangta Market food counters}
    point: [31.3085, 120.6280]
    hours: "07:00-19:00"
    meals: [breakfast, lunch]
    per_head: 35
    tags: [local, snacks, jiangnan, seafood]
    dishes: {zh: 糖粥、蟹壳黄、馄饨, en: "Sweet congee, sesame pastries, wontons"}
  - id: fengmen-hengjie
    kind: street
    name: {zh: 葑门横街, en: Fengmen Market Street}
    aliases: [横街, Fengmen Hengjie]
    point: [31.3010, 120.6410]
    hours: "06:30-18:00"
    meals: [breakfast, lunch]
    per_head: 30
    tags: [local, snacks, jiangnan]
    dishes: {zh: 糕团、爆鱼、时令鸡头米, en: "Rice cakes, fried fish, fox nuts in season"}
  - id: xiyuan-temple-noodles
    kind: restaurant
    name: {zh: 西园寺素面馆, en: Xiyuan Temple noodle hall}
    aliases: [西园寺素面]
    point: [31.3168, 120.5834]
    meals: [lunch]
    per_head: 20
    tags: [vegetarian, noodles]
    dishes: {zh: 观音面、素包（须先入寺）, en: "Mushroom noodles and vegetable buns, inside the temple"}
  - id: ligongdi
    kind: street
    name: {zh: 李公堤, en: Ligongdi}
    aliases: [Ligong Causeway]
    point: [31.3010, 120.6900]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 140
    tags: [local, western, jiangnan]
    dishes: {zh: 苏帮菜、西餐、湖鲜, en: "Suzhou dishes, Western food, lake fish"}
  - id: huaihai-street
    kind: street
    name: {zh: 淮海街, en: Huaihai Street}
    aliases: [日料街]
    point: [31.2950, 120.5590]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 120
    tags: [barbecue, noodles]
    dishes: {zh: 日式烤串、拉面、寿司, en: "Yakitori, ramen, sushi"}
  - id: shijia-restaurant
    kind: restaurant
    name: {zh: 石家饭店（木渎）, en: Shijia Restaurant (Mudu)}
    aliases: [石家饭店]
    point: [31.2525, 120.5160]
    hours: "11:00-13:30,17:00-20:00"
    meals: [lunch, dinner]
    per_head: 120
    tags: [local, jiangnan, seafood]
    dishes: {zh: 鲃肺汤、酱方、三虾豆腐, en: "Fish liver soup, soy-braised pork, three-shrimp tofu"}
  - id: tongli-mingqing-street
    kind: street
    name: {zh: 同里明清街, en: Tongli Ming-Qing Street}
    aliases: [明清街]
    point: [31.1585, 120.7190]
    hours: "09:00-20:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks, touristy, jiangnan]
    dishes: {zh: 状元蹄、袜底酥、芡实糕, en: "Braised pork knuckle, flaky biscuits, fox nut cake"}

areas:
  - id: guanqian-pingjiang-area
    name: {zh: 观前街·平江路, en: Guanqian Street and Pingjiang Road}
    aliases: [观前街, 平江路, 古城, Guanqian, Pingjiang Road]
    point: [31.3140, 120.6260]
    tags: [old_town, central]
    nightly: {budget: [160, 260], comfort: [320, 550], luxury: [900, 1800]}
    note: {zh: 步行可到拙政园和苏博；巷子里的民宿车开不到门口。, en: Within a walk of the main garden and museum; taxis cannot reach guesthouses in the lanes.}
  - id: shantang-shilu-area
    name: {zh: 山塘街·石路, en: Shantang Street and Shilu}
    aliases: [山塘街, 石路, Shantang]
    point: [31.3165, 120.5975]
    tags: [riverside, nightlife]
    nightly: {budget: [140, 230], comfort: [280, 480], luxury: [700, 1300]}
    note: {zh: 看夜景方便，离留园、虎丘和苏州站都近。, en: "Handy for the lantern-lit canal, the western sights and Suzhou Station."}
  - id: shiquan-street-area
    name: {zh: 十全街·南门, en: Shiquan Street and Nanmen}
    aliases: [十全街, 南门, Shiquan Street]
    point: [31.3010, 120.6240]
    tags: [central, quiet]
    nightly: {budget: [150, 240], comfort: [300, 500], luxury: [750, 1400]}
    note: {zh: 古城南部，小园林和小馆子多，游客较少。, en: "The south of the old city, with small gardens, small restaurants and fewer visitors."}
  - id: jinji-lake-area
    name: {zh: 金鸡湖, en: Jinji Lake}
    aliases: [工业园区, 东方之门, SIP]
    point: [31.3180, 120.6730]
    tags: [lakeside, nightlife]
    nightly: {budget: [200, 300], comfort: [400, 650], luxury: [1000, 2200]}
    note: {zh: 湖景酒店和商场集中，地铁1号线直达古城。, en: "Lake-view hotels and malls, on metro line 1 to the old city."}
  - id: suzhou-station-area
    name: {zh: 苏州站周边, en: Around Suzhou Station}
    aliases: [苏州站, 苏州火车站]
    point: [31.3355, 120.6070]
    tags: [near_station]
    nightly: {budget: [120, 200], comfort: [240, 380], luxury: [500, 850]}
    note: {zh: 过护城河就是古城，适合赶早班车。, en: "Just across the moat from the old city, and good for an early train."}

routes:
  - id: suzhou-1-day
    name: {zh: 苏州精华一日, en: Suzhou in a day}
    style: classic
    area: guanqian-pingjiang-area
    days:
      - theme: {zh: 园林与水巷, en: Gardens and canal lanes}
        places: [humble-administrators-garden, suzhou-museum, pingjiang-road, lion-grove-garden, shantang-street]
  - id: suzhou-2-days
    name: {zh: 苏州经典两日, en: Classic Suzhou in two days}
    style: classic
    area: guanqian-pingjiang-area
    days:
      - theme: {zh: 古城东北的园林与水巷, en: "Gardens and canals of the old city's north-east"}
        places: [humble-administrators-garden, suzhou-museum, pingjiang-road, lion-grove-garden]
      - theme: {zh: 阊门外的名胜, en: West of the old walls}
        places: [tiger-hill, lingering-garden, hanshan-temple, xiyuan-temple, shantang-street]
  - id: suzhou-3-days
    name: {zh: 苏州经典三日, en: Classic Suzhou in three days}
    style: classic
    area: guanqian-pingjiang-area
    days:
      - theme: {zh: 古城东北的园林与水巷, en: "Gardens and canals of the old city's north-east"}
        places: [humble-administrators-garden, suzhou-museum, pingjiang-road, lion-grove-garden]
      - theme: {zh: 阊门外的名胜, en: West of the old walls}
        places: [tiger-hill, lingering-garden, hanshan-temple, xiyuan-temple, shantang-street]
      - theme: {zh: 从城南小园到湖畔, en: From the small southern gardens to the lake}
        places: [master-of-the-nets-garden, canglang-pavilion, panmen, shiquan-street, jinji-lake]
  - id: suzhou-4-days
    name: {zh: 苏州经典四日, en: Classic Suzhou in four days}
    style: classic
    area: guanqian-pingjiang-area
    days:
      - theme: {zh: 古城东北的园林与水巷, en: "Gardens and canals of the old city's north-east"}
        places: [humble-administrators-garden, suzhou-museum, pingjiang-road, lion-grove-garden]
      - theme: {zh: 阊门外的名胜, en: West of the old walls}
        places: [tiger-hill, lingering-garden, hanshan-temple, xiyuan-temple, shantang-street]
      - theme: {zh: 水乡同里, en: The water town of Tongli}
        places: [tongli]
      - theme: {zh: 从城南小园到湖畔, en: From the small southern gardens to the lake}
        places: [master-of-the-nets-garden, canglang-pavilion, panmen, shiquan-street, jinji-lake]
  - id: suzhou-5-days
    name: {zh: 苏州经典五日, en: Classic Suzhou in five days}
    style: classic
    area: guanqian-pingjiang-area
    days:
      - theme: {zh: 古城东北的园林与水巷, en: "Gardens and canals of the old city's north-east"}
        places: [humble-administrators-garden, suzhou-museum, pingjiang-road, lion-grove-garden]
      - theme: {zh: 阊门外的名胜, en: West of the old walls}
        places: [tiger-hill, lingering-garden, hanshan-temple, xiyuan-temple, shantang-street]
      - theme: {zh: 水乡同里, en: The water town of Tongli}
        places: [tongli]
      - theme: {zh: 城西山水与古镇, en: Hills and an old town to the west}
        places: [mudu, tianping-hill, suzhou-museum-west]
      - theme: {zh: 从城南小园到湖畔, en: From the small southern gardens to the lake}
        places: [master-of-the-nets-garden, canglang-pavilion, panmen, shiquan-street, jinji-lake]
  - id: suzhou-family-3-days
    name: {zh: 苏州亲子三日, en: Three days in Suzhou with children}
    style: family
    area: guanqian-pingjiang-area
    days:
      - theme: {zh: 假山迷宫与小桥流水, en: Rock mazes and little bridges}
        places: [humble-administrators-garden, lion-grove-garden, pingjiang-road, moat-night-cruise]
      - theme: {zh: 动物与探索, en: Animals and hands-on history}
        places: [shangfangshan-zoo, suzhou-museum-west]
      - theme: {zh: 城北的古塔与老街, en: Pagodas and old streets in the north}
        places: [tiger-hill, suzhou-silk-museum, shantang-street]
  - id: suzhou-slow-3-days
    name: {zh: 苏州慢游三日, en: Three slow days in Suzhou}
    style: slow
    area: guanqian-pingjiang-area
    days:
      - theme: {zh: 一园一馆一条街, en: The old city at an easy pace}
        places: [humble-administrators-garden, suzhou-museum, pingjiang-road]
      - theme: {zh: 城西园寺, en: Gardens and temples in the west}
        places: [lingering-garden, xiyuan-temple, shantang-street]
      - theme: {zh: 城南小园, en: Small gardens in the south}
        places: [master-of-the-nets-garden, canglang-pavilion, shiquan-street]
