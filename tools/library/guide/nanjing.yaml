city: nanjing
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 六朝古都，钟山有陵，秦淮有灯，明城墙和梧桐树下藏着民国旧事。, en: "An old capital of wooded tombs, lantern-lit canals, Ming walls and Republican-era avenues under plane trees."}
cautions:
  - kind: season
    months: [7, 8]
    text: {zh: 七八月闷热，常超过35℃，钟山等户外景点宜赶早。, en: "July and August are humid and often above 35°C, so see Purple Mountain early in the day."}
  - kind: crowds
    text: {zh: 假期里南京博物院、总统府和中山陵很快约满，放票就要约。, en: "On public holidays the Nanjing Museum, Presidential Palace and mausoleum book out fast, so reserve as soon as you can."}
usual_days: 3
icons: [sun-yat-sen-mausoleum, fuzimiao]
costs: {taxi_start: 11, taxi_start_km: 3, taxi_per_km: 2.4, meal: {breakfast: 14, lunch: 35, dinner: 50}}

terminals:
  - id: nanjing-south-station
    kind: station
    code: NKH
    name: {zh: 南京南站, en: Nanjing South Station}
    point: [31.9708, 118.7931]
    toward: [beijing, shanghai, hangzhou, hefei, wuhan, xian, guangzhou, qingdao]
  - id: nanjing-station
    kind: station
    code: NJH
    name: {zh: 南京站, en: Nanjing Station}
    point: [32.0891, 118.7922]
  - id: nanjing-lukou-airport
    kind: airport
    code: NKG
    name: {zh: 南京禄口国际机场, en: Nanjing Lukou International Airport}
    point: [31.7350, 118.8660]

sights:
  - id: sun-yat-sen-mausoleum
    name: {zh: 中山陵, en: Sun Yat-sen Mausoleum}
    aliases: [钟山, 紫金山, 钟山风景区, Zhongshanling, Purple Mountain, 中山陵园, 中山陵景区]
    point: [32.0610, 118.8485]
    hours: "Tu-Su 08:30-17:00"
    ticket: 0
    minutes: [75, 120]
    fame: 5
    tags: [memorial, history, landmark, architecture, mountain]
    indoor: false
    booking: {required: true, via: {zh: 钟山风景区公众号或小程序, en: "the Zhongshan scenic area's WeChat account or mini program"}}
    note: {zh: 到祭堂要爬近四百级台阶；钟山各景点相距较远，可另购观光车票。, en: "Nearly four hundred steps lead to the hall. The mountain's sights are far apart, with a paid shuttle between them."}
  - id: fuzimiao
    name: {zh: 夫子庙秦淮风光带, en: Confucius Temple Quarter}
    aliases: [夫子庙, 秦淮河, 乌衣巷, Fuzimiao, Confucius Temple, Qinhuai River, 南京夫子庙, 秦淮风光带, 十里秦淮]
    point: [32.0222, 118.7836]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 5
    tags: [old_street, river, night_view, landmark, touristy]
    indoor: false
    note: {zh: 街区免费，大成殿另购票；亮灯后最好看，灯会期间会限流。, en: The streets are free and the temple hall is ticketed. Best once lit; entry is limited during the lantern festival.}
  - id: nanjing-museum
    name: {zh: 南京博物院, en: Nanjing Museum}
    aliases: [南博, 南京博物馆]
    point: [32.0425, 118.8199]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 180]
    fame: 5
    tags: [museum, history, art, family]
    indoor: true
    booking: {required: true, opens_days_before: 7, opens_at: "18:00", via: {zh: 南京博物院公众号或官网, en: "the museum's WeChat account or website"}}
    note: {zh: 名额紧张，放票就约；先看历史馆，再去地下的民国馆。, en: "Book as soon as tickets open. See the history galleries first, then the Republican street downstairs."}
  - id: ming-xiaoling
    name: {zh: 明孝陵, en: Ming Xiaoling Mausoleum}
    aliases: [石象路, 梅花山, 孝陵, Ming Xiaoling, Ming Tomb, Plum Blossom Hill, 明孝陵神道]
    point: [32.0545, 118.8345]
    hours: "Feb-Nov 06:30-18:30; Dec-Jan 07:00-17:30"
    ticket: 70
    minutes: [100, 150]
    fame: 5
    tags: [history, architecture, nature, park]
    indoor: false
    note: {zh: 门票含石象路和梅花山；与美龄宫、音乐台、灵谷景区有联票。, en: "The ticket covers the Sacred Way and Plum Blossom Hill. A joint ticket adds Meiling Palace, the Music Stage and Linggu."}
  - id: presidential-palace
    name: {zh: 总统府, en: Presidential Palace}
    aliases: [南京总统府, 煦园, Zongtongfu]
    point: [32.0462, 118.7922]
    hours: "Mar 01-Oct 14 Tu-Su 08:30-18:00; Oct 15-Feb 29 Tu-Su 08:30-17:00"
    last_entry: 60
    ticket: 35
    minutes: [90, 135]
    fame: 5
    tags: [history, architecture, garden, museum]
    indoor: false
    booking: {required: true, via: {zh: 南京总统府公众号, en: "the palace's WeChat account"}}
    note: {zh: 中轴线最挤，西侧的煦园值得多留些时间。, en: The central corridor is the busiest part; leave time for Xu Garden on the west side.}
  - id: massacre-memorial
    name: {zh: 侵华日军南京大屠杀遇难同胞纪念馆, en: Nanjing Massacre Memorial Hall}
    aliases: [南京大屠杀纪念馆, 大屠杀纪念馆, 遇难同胞纪念馆, 江东门纪念馆, Massacre Memorial, 侵华日军纪念馆, 南京大屠杀遇难同胞纪念馆]
    point: [32.0372, 118.7390]
    hours: "Tu-Su 08:30-17:30"
    last_entry: 60
    ticket: 0
    minutes: [90, 135]
    fame: 4
    tags: [memorial, history, museum]
    indoor: true
    booking: {required: true, via: {zh: 纪念馆公众号或官网, en: "the memorial's WeChat account or website"}}
    note: {zh: 请衣着庄重、保持安静；内容沉重，带幼童须斟酌。, en: Dress soberly and keep quiet. The exhibits may be too much for young children.}
  - id: xuanwu-lake
    name: {zh: 玄武湖公园, en: Xuanwu Lake}
    aliases: [玄武湖, Xuanwuhu, Xuanwu Lake Park]
    point: [32.0735, 118.7880]
    hours: "06:00-21:00"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [lake, park, family]
    indoor: false
    note: {zh: 从玄武门进、解放门出，正好接上鸡鸣寺和台城。, en: Enter at Xuanwu Gate and leave by Jiefang Gate for Jiming Temple and the wall.}
  - id: jiming-temple
    name: {zh: 鸡鸣寺, en: Jiming Temple}
    aliases: [古鸡鸣寺, Jimingsi]
    point: [32.0630, 118.7900]
    hours: "07:00-17:30"
    last_entry: 30
    ticket: 10
    minutes: [40, 60]
    fame: 4
    tags: [temple, history]
    indoor: false
    note: {zh: 门前的路是赏樱胜地，花季非常拥挤。, en: "The road outside is famous for cherry blossom, and packed when it flowers."}
  - id: laomendong
    name: {zh: 老门东, en: Laomendong}
    aliases: [老门东历史街区, 门东, Lao Mendong, Old East Gate]
    point: [32.0140, 118.7824]
    hours: "09:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, old_town, shopping, night_view]
    indoor: false
    note: {zh: 城墙脚下的老街巷，步行可到中华门和夫子庙。, en: "Old lanes under the wall, a walk from Zhonghua Gate and the Confucius Temple."}
  - id: qinhuai-cruise
    name: {zh: 秦淮河画舫夜游, en: Qinhuai River night cruise}
    aliases: [秦淮河游船, 秦淮画舫, 夜游秦淮, 画舫, Qinhuai cruise, 秦淮河夜游, 秦淮河画舫, 秦淮夜游]
    point: [32.0218, 118.7840]
    hours: "18:00-22:00"
    ticket: 100
    minutes: [50, 80]
    fame: 4
    tags: [cruise, river, night_view, family]
    indoor: false
    best: evening
    note: {zh: 在夫子庙泮池码头上船，周末和假日排队很久。, en: Board at Panchi pier by the Confucius Temple. Queues are long on weekends and holidays.}
  - id: niushoushan
    name: {zh: 牛首山文化旅游区, en: Niushou Mountain}
    aliases: [牛首山, 佛顶宫, Niushoushan, Usnisha Palace, 佛顶寺, 佛顶塔]
    point: [31.9100, 118.7400]
    hours: "08:30-17:30"
    last_entry: 60
    ticket: 160
    minutes: [180, 240]
    fame: 4
    tags: [temple, architecture, art, nature]
    indoor: false
    booking: {required: false, via: {zh: 牛首山文化旅游区公众号, en: "the park's WeChat account"}}
    note: {zh: 重点是佛顶宫的地下大殿；入口离得远，上山可另购观光车票。, en: The underground halls of the Usnisha Palace are the point. A paid shuttle saves the long walk up.}
  - id: hongshan-zoo
    name: {zh: 红山森林动物园, en: Hongshan Forest Zoo}
    aliases: [红山动物园, 红山, 熊猫, 大熊猫, Hongshan Zoo, pandas, 南京红山动物园]
    point: [32.0940, 118.7975]
    hours: "08:30-16:30"
    ticket: 40
    minutes: [150, 240]
    fame: 4
    tags: [zoo, family, nature]
    indoor: false
    best: morning
    booking: {required: false, via: {zh: 红山森林动物园公众号, en: "the zoo's WeChat account"}}
    note: {zh: 园区依山而建，坡多，先挑好想看的场馆再定入口。, en: "It is built over hills, so pick your animals before you pick your gate."}
  - id: meiling-palace
    name: {zh: 美龄宫, en: Meiling Palace}
    aliases: [国民政府主席官邸, Meiling Villa, Meilinggong, 宋美龄别墅]
    point: [32.0485, 118.8405]
    hours: "07:30-17:30"
    last_entry: 30
    ticket: 30
    minutes: [35, 50]
    fame: 4
    tags: [history, architecture]
    indoor: true
    note: {zh: 门外的陵园路就是梧桐大道；“项链”的形状只有从空中才看得到。, en: The famous plane tree avenue is just outside. The necklace shape of the trees shows only from the air.}
  - id: music-stage
    name: {zh: 中山陵音乐台, en: Music Stage}
    aliases: [音乐台, Open-air Music Hall]
    point: [32.0575, 118.8500]
    hours: "Feb-Nov 06:30-18:30; Dec-Jan 07:00-17:30"
    ticket: 10
    minutes: [25, 40]
    fame: 3
    tags: [architecture, park, family]
    indoor: false
    note: {zh: 在中山陵广场东南侧，可以喂鸽子。, en: "Just south-east of the mausoleum's plaza, with doves to feed."}
  - id: linggu
    name: {zh: 灵谷景区, en: Linggu Temple and Park}
    aliases: [灵谷寺, 灵谷塔, 无梁殿, Linggu Temple, Linggu]
    point: [32.0580, 118.8625]
    hours: "Feb-Nov 06:30-18:30; Dec-Jan 07:00-17:30"
    ticket: 35
    minutes: [60, 100]
    fame: 3
    tags: [temple, history, nature]
    indoor: false
    note: {zh: 钟山最清静的一片，秋天有桂花；寺院比景区关得早。, en: "The mountain's quietest corner, with osmanthus in autumn. The temple shuts before the park."}
  - id: taicheng-wall
    name: {zh: 南京城墙（台城段）, en: Nanjing City Wall (Taicheng)}
    aliases: [南京城墙, 明城墙, 城墙, 台城, City Wall, Taicheng, 南京明城墙, 台城城墙]
    point: [32.0647, 118.7911]
    hours: "08:30-17:00"
    ticket: 30
    minutes: [45, 75]
    fame: 4
    tags: [history, viewpoint, landmark]
    indoor: false
    note: {zh: 从解放门登城，一眼看尽玄武湖、鸡鸣寺和紫金山。, en: "Go up at Jiefang Gate for the lake, the temple and Purple Mountain in one view."}
  - id: zhonghua-gate
    name: {zh: 中华门瓮城, en: Zhonghua Gate}
    aliases: [中华门, 中华门城堡, 聚宝门, Zhonghuamen, Gate of China]
    point: [32.0148, 118.7766]
    hours: "08:30-22:00"
    last_entry: 30
    ticket: 50
    minutes: [45, 75]
    fame: 3
    tags: [history, architecture, viewpoint, night_view]
    indoor: false
    note: {zh: 看完藏兵洞，可沿城墙向东走到老门东。, en: "See the soldiers' vaults, then walk east along the wall to Laomendong."}
  - id: city-wall-museum
    name: {zh: 南京城墙博物馆, en: Nanjing City Wall Museum}
    aliases: [城墙博物馆, City Wall Museum]
    point: [32.0148, 118.7785]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [50, 75]
    fame: 2
    tags: [museum, history, family]
    indoor: true
    booking: {required: false}
    note: {zh: 紧挨中华门，先看馆再登城更有意思。, en: "Beside Zhonghua Gate, and best seen before climbing it."}
  - id: baoen-temple
    name: {zh: 大报恩寺遗址景区, en: Porcelain Tower Heritage Park}
    aliases: [大报恩寺, 报恩寺, 琉璃塔, Porcelain Tower, "Bao'en Temple", 大报恩寺塔, 大报恩塔]
    point: [32.0118, 118.7779]
    hours: "09:00-17:30"
    last_entry: 30
    ticket: 90
    minutes: [75, 120]
    fame: 3
    tags: [museum, history, temple, architecture]
    indoor: true
    note: {zh: 是建在遗址上的博物馆，塔为现代新建。, en: A museum over the excavated temple; the glass tower is modern.}
  - id: zhan-garden
    name: {zh: 瞻园, en: Zhan Garden}
    aliases: [太平天国历史博物馆, Zhanyuan]
    point: [32.0230, 118.7800]
    hours: "08:30-17:00"
    ticket: 30
    minutes: [50, 75]
    fame: 3
    tags: [garden, history, museum]
    indoor: false
    note: {zh: 门票含太平天国历史博物馆，夜游另售票。, en: The ticket includes the Taiping history museum. Evening openings are sold apart.}
  - id: examination-museum
    name: {zh: 中国科举博物馆（江南贡院）, en: Imperial Examination Museum}
    aliases: [科举博物馆, 中国科举博物馆, 江南贡院, Jiangnan Examination Hall]
    point: [32.0232, 118.7853]
    hours: "09:00-21:00"
    ticket: 50
    minutes: [60, 90]
    fame: 3
    tags: [museum, history, family]
    indoor: true
    note: {zh: 主展厅在地下，晚上也开，可放在夜游秦淮之前。, en: "The galleries are underground and open late, so it fits before an evening by the river."}
  - id: six-dynasties-museum
    name: {zh: 六朝博物馆, en: Oriental Metropolitan Museum}
    aliases: [六朝馆, Six Dynasties Museum]
    point: [32.0448, 118.7939]
    hours: "Tu-Su 09:00-17:30"
    last_entry: 30
    ticket: 30
    minutes: [60, 90]
    fame: 3
    tags: [museum, history, art, architecture]
    indoor: true
    note: {zh: 就在总统府东侧，地下一层有建康城墙遗址。, en: "Just east of the Presidential Palace, with a stretch of the ancient wall in its basement."}
  - id: yihe-road
    name: {zh: 颐和路历史街区, en: Yihe Road}
    aliases: [颐和路, 颐和路公馆区, Yihe Lu, 颐和公馆]
    point: [32.0662, 118.7649]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [old_street, architecture, history]
    indoor: false
    note: {zh: 多数公馆只能看外观，深秋梧桐最美。, en: Most villas are seen only from the street. The plane trees are best in late autumn.}
  - id: librairie-avant-garde
    name: {zh: 先锋书店（五台山店）, en: Librairie Avant-Garde}
    aliases: [先锋书店, Avant-Garde Bookstore]
    point: [32.0530, 118.7680]
    hours: "10:00-21:00"
    ticket: 0
    minutes: [30, 60]
    fame: 3
    tags: [shopping, art]
    indoor: true
    note: {zh: 地下车库改成的书店，适合雨天。, en: "A bookshop in a former underground car park, good in the rain."}
  - id: xinjiekou
    name: {zh: 新街口, en: Xinjiekou}
    aliases: [德基广场, 德基, Deji Plaza]
    point: [32.0436, 118.7789]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 90]
    fame: 3
    tags: [shopping]
    indoor: true
    note: {zh: 地铁站出口极多，先查好出口编号。, en: "The metro station has a great many exits, so look up your number first."}
  - id: nanjing-1912
    name: {zh: 1912街区, en: 1912 District}
    aliases: ["1912", 南京1912]
    point: [32.0468, 118.7906]
    hours: "11:30-02:00"
    ticket: 0
    minutes: [30, 60]
    fame: 2
    tags: [night_view, architecture]
    indoor: false
    best: evening
    note: {zh: 总统府西侧的民国风餐饮酒吧区。, en: Bars and restaurants in Republican-style buildings west of the Presidential Palace.}
  - id: chaotian-palace
    name: {zh: 朝天宫（南京市博物馆）, en: Chaotian Palace}
    aliases: [朝天宫, 南京市博物馆, Chaotiangong, Nanjing Municipal Museum]
    point: [32.0363, 118.7701]
    hours: "Tu-Su 09:00-18:00"
    last_entry: 60
    ticket: 25
    minutes: [60, 90]
    fame: 3
    tags: [museum, history, architecture]
    indoor: false
    note: {zh: 与南京博物院不是一处，这里是古建筑群，人少得多。, en: "Not the Nanjing Museum: these are old ceremonial halls, and far quieter."}
  - id: ganxi-residence
    name: {zh: 甘熙宅第, en: Ganxi Residence}
    aliases: [甘熙故居, 甘家大院, 南京市民俗博物馆, Gan Family Compound, 熙南里, 九十九间半]
    point: [32.0279, 118.7766]
    hours: "Tu-Su 09:00-17:30"
    last_entry: 30
    ticket: 20
    minutes: [45, 70]
    fame: 2
    tags: [architecture, history, museum]
    indoor: false
    note: {zh: 俗称“九十九间半”，出门就是熙南里。, en: "A maze of courtyards with folk crafts, next to the Xinanli lanes."}
  - id: yuhuatai
    name: {zh: 雨花台, en: Yuhuatai}
    aliases: [雨花台烈士陵园, 雨花台风景区, Yuhuatai Martyrs Memorial]
    point: [32.0020, 118.7755]
    hours: "08:00-17:00"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [memorial, park, history]
    indoor: false
    note: {zh: 园内的烈士纪念馆周一闭馆。, en: "The martyrs' museum in the park shuts on Mondays."}
  - id: qixia-mountain
    name: {zh: 栖霞山, en: Qixia Mountain}
    aliases: [栖霞寺, 栖霞山红叶, Qixiashan, Qixia Temple, 栖霞古寺]
    point: [32.1545, 118.9540]
    hours: "07:00-17:00"
    last_entry: 60
    minutes: [150, 210]
    fame: 3
    tags: [mountain, nature, temple, viewpoint]
    indoor: false
    note: {zh: 深秋红叶最好，届时票价上调；栖霞寺和千佛岩在山脚，不爬山也能看。, en: "The maples peak in late autumn, when the price rises. The temple and carved grottoes are at the foot and need no climb."}
  - id: yuejiang-tower
    name: {zh: 阅江楼, en: Yuejiang Tower}
    aliases: [狮子山, Yuejiang Lou]
    point: [32.0961, 118.7413]
    hours: "08:00-17:00"
    ticket: 40
    minutes: [50, 80]
    fame: 3
    tags: [viewpoint, river, architecture]
    indoor: false
    note: {zh: 楼是当代新建的，登楼为的是看长江和大桥。, en: The tower is modern; go for the view of the Yangtze and its bridge.}
  - id: yangtze-river-bridge
    name: {zh: 南京长江大桥, en: Nanjing Yangtze River Bridge}
    aliases: [长江大桥, Yangtze River Bridge]
    point: [32.1105, 118.7450]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [landmark, river, history, viewpoint]
    indoor: false
    note: {zh: 从南堡一带的江边看最好；进南堡公园、登桥头堡可能另收费。, en: Best seen from the bank by the south towers. The park there and the towers may charge.}
  - id: nanjing-eye
    name: {zh: 南京眼步行桥, en: Nanjing Eye Footbridge}
    aliases: [南京眼, Nanjing Eye]
    point: [31.9971, 118.6979]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [night_view, river, architecture, family]
    indoor: false
    best: evening
    note: {zh: 日落后亮灯，过桥就是江心洲，江上风大。, en: Lit after sunset and often windy; it crosses to Jiangxin Island.}
  - id: underwater-world
    name: {zh: 南京海底世界, en: Nanjing Underwater World}
    aliases: [海底世界, Underwater World]
    point: [32.0480, 118.8365]
    hours: "09:00-17:00"
    last_entry: 30
    minutes: [90, 120]
    fame: 2
    tags: [zoo, family]
    indoor: true
    note: {zh: 在明孝陵和美龄宫旁，是带孩子游钟山的雨天备选。, en: "Near Ming Xiaoling and Meiling Palace: a wet-weather choice with children."}
  - id: mochou-lake
    name: {zh: 莫愁湖公园, en: Mochou Lake}
    aliases: [莫愁湖, 胜棋楼, Mochouhu]
    point: [32.0375, 118.7545]
    hours: "07:00-18:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [lake, park, garden]
    indoor: false
    note: {zh: 春天看海棠，离江东门的纪念馆只有一两站地铁。, en: "Known for crab apple blossom in spring, and a short metro ride from the Massacre Memorial."}
  - id: nanjing-university
    name: {zh: 南京大学鼓楼校区, en: Nanjing University (Gulou Campus)}
    aliases: [南大鼓楼校区, Nanjing University]
    point: [32.0575, 118.7745]
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [campus, architecture, history]
    indoor: false
    booking: {required: true}
    note: {zh: 看爬满藤蔓的北大楼；入校规定常变，去前先查。, en: "Go for the ivy-covered North Building. Rules for visitors change often, so check first."}
  - id: ming-palace-ruins
    name: {zh: 明故宫遗址公园, en: Ming Palace Ruins}
    aliases: [明故宫, 明故宫遗址, 午朝门, Minggugong]
    point: [32.0425, 118.8128]
    hours: "06:30-18:30"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [history, park]
    indoor: false
    note: {zh: 只剩柱础和城门，可从南京博物院步行过来。, en: Only column bases and gates remain. It is a walk from the Nanjing Museum.}
  - id: meiyuan-xincun
    name: {zh: 梅园新村纪念馆, en: Meiyuan Xincun Memorial}
    aliases: [梅园新村, Meiyuan Xincun]
    point: [32.0440, 118.7965]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [memorial, revolution, history]
    indoor: true
    note: {zh: 国共谈判时中共代表团的驻地，在总统府以东。, en: "The Communist delegation lived here during the talks of 1946, east of the Presidential Palace."}
  - id: jiangning-silk-museum
    name: {zh: 江宁织造博物馆, en: Jiangning Imperial Silk Museum}
    aliases: [江宁织造府, 江宁织造]
    point: [32.0445, 118.7885]
    hours: "Tu-Su 09:00-17:30"
    ticket: 30
    minutes: [50, 80]
    fame: 3
    tags: [museum, history, garden]
    indoor: true
    last_entry: 30
    note: {zh: 讲曹雪芹家族、云锦和旗袍，就在总统府斜对面。, en: "Brocade, qipao and the family behind Dream of the Red Chamber, close to the Presidential Palace."}
  - id: yunjin-museum
    name: {zh: 南京云锦博物馆, en: Nanjing Brocade Museum}
    aliases: [云锦博物馆, Yunjin Museum]
    point: [32.0383, 118.7398]
    hours: "10:00-16:00"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [museum, art]
    indoor: true
    note: {zh: 可以看两人合操的木织机，紧邻江东门的纪念馆。, en: Two weavers work each wooden loom. It is next to the Massacre Memorial.}
  - id: deji-art-museum
    name: {zh: 德基艺术博物馆, en: Deji Art Museum}
    aliases: [德基美术馆, 金陵图数字艺术展]
    point: [32.0461, 118.7797]
    minutes: [75, 120]
    fame: 3
    tags: [museum, art, family]
    indoor: true
    note: {zh: 在德基广场二期楼上，晚上也开。, en: "Upstairs in the second phase of Deji Plaza, and open in the evening too."}
  - id: pukou-station
    name: {zh: 浦口火车站旧址, en: Old Pukou Railway Station}
    aliases: [浦口火车站, 浦口老火车站, 浦口老站]
    point: [32.0985, 118.7165]
    ticket: 0
    minutes: [50, 90]
    fame: 3
    tags: [history, architecture, old_street]
    indoor: false
    note: {zh: 朱自清《背影》里的车站，从中山码头坐轮渡过江最有味道。, en: "A station of 1914 on the north bank, best reached by the ferry from Zhongshan Pier."}
  - id: purple-mountain-observatory
    name: {zh: 紫金山天文台, en: Purple Mountain Observatory}
    aliases: [紫金山天文台旧址]
    point: [32.0665, 118.8245]
    hours: "09:00-17:00"
    ticket: 15
    minutes: [50, 80]
    fame: 2
    tags: [science, history, viewpoint, family, strenuous]
    indoor: false
    note: {zh: 院里陈列明清天文仪器，上山要走一段坡路。, en: Ming and Qing bronze instruments stand in the grounds. The way up is a steady climb.}
  - id: yanziji
    name: {zh: 燕子矶公园, en: Swallow Rock}
    aliases: [燕子矶, Yanziji]
    point: [32.1485, 118.8105]
    minutes: [45, 75]
    fame: 2
    tags: [river, viewpoint, park]
    indoor: false
    note: {zh: 伸入长江的石矶，傍晚可沿江边步道看日落。, en: "A crag above the Yangtze, with a riverside path for the sunset."}
  - id: jinling-town
    name: {zh: 金陵小城, en: Jinling Town}
    aliases: [金陵小镇, 燕集里]
    point: [31.9010, 118.7170]
    minutes: [90, 150]
    fame: 2
    tags: [architecture, night_view, show, touristy]
    indoor: false
    note: {zh: 牛首山西侧新建的仿古园区，亮灯后最好看，开放时间随季节变。, en: "A new quarter in period style west of Niushou Mountain, best once lit. Its hours change by season."}
  - id: gaochun-old-street
    name: {zh: 高淳老街, en: Gaochun Old Street}
    aliases: [淳溪老街]
    point: [31.3215, 118.8650]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 2
    tags: [old_street, old_town, history]
    indoor: false
    note: {zh: 离市区约九十公里，往返要大半天；街内小馆另收费。, en: "About 90 km south, so it takes most of a day. Its small museums charge."}

eateries:
  - id: fuzimiao-snacks
    kind: street
    name: {zh: 夫子庙贡院街小吃, en: Gongyuan Street snacks}
    aliases: [夫子庙小吃, 秦淮小吃]
    point: [32.0226, 118.7846]
    hours: "09:00-22:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks, touristy, jiangnan]
    dishes: {zh: 鸭血粉丝汤、赤豆元宵、梅花糕, en: "Duck blood vermicelli soup, red bean rice balls, plum blossom cakes"}
  - id: laomendong-snacks
    kind: street
    name: {zh: 老门东小吃街, en: Laomendong snack lanes}
    aliases: [老门东小吃]
    point: [32.0145, 118.7824]
    hours: "09:00-22:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, jiangnan]
    dishes: {zh: 糖芋苗、小馄饨、酥烧饼, en: "Sweet taro, wontons, flaky sesame cakes"}
  - id: kexiang
    kind: street
    name: {zh: 科巷, en: Kexiang Food Street}
    aliases: [科巷菜场, Kexiang]
    point: [32.0402, 118.7915]
    hours: "07:00-21:00"
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [local, snacks, jiangnan]
    dishes: {zh: 烤鸭、汤包、糕团, en: "Nanjing roast duck, soup dumplings, rice cakes"}
  - id: mingwalang
    kind: street
    name: {zh: 明瓦廊, en: Mingwalang Food Street}
    aliases: [Mingwalang]
    point: [32.0385, 118.7770]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, noodles, snacks, jiangnan]
    dishes: {zh: 皮肚面、鸭血粉丝汤, en: "Pork rind noodles, duck blood vermicelli soup"}
  - id: hongmiao
    kind: street
    name: {zh: 红庙美食街, en: Hongmiao Food Street}
    aliases: [红庙]
    point: [32.0490, 118.7865]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, snacks, jiangnan]
    dishes: {zh: 锅贴、馄饨、炸串, en: "Potstickers, wontons, fried skewers"}
  - id: shiziqiao
    kind: street
    name: {zh: 狮子桥美食街, en: Shiziqiao Food Street}
    aliases: [狮子桥, Shiziqiao, Lion Bridge]
    point: [32.0705, 118.7735]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, snacks, jiangnan]
    dishes: {zh: 盐水鸭、汤包、鸭血粉丝汤, en: "Salted duck, soup dumplings, duck blood vermicelli soup"}
  - id: liji-halal
    kind: restaurant
    name: {zh: 李记清真馆（打钉巷）, en: Liji Halal (Dading Lane)}
    aliases: [李记清真馆, 李记锅贴, Liji]
    point: [32.0315, 118.7735]
    hours: "06:00-19:00"
    meals: [breakfast, lunch]
    per_head: 30
    tags: [local, halal, snacks, jiangnan]
    dishes: {zh: 牛肉锅贴、牛肉馄饨、牛杂汤, en: "Beef potstickers, beef wontons, beef offal soup"}
  - id: jiangyouji-laomendong
    kind: restaurant
    name: {zh: 蒋有记（老门东店）, en: Jiangyouji (Laomendong)}
    aliases: [蒋有记, Jiangyouji]
    point: [32.0150, 118.7826]
    meals: [lunch, dinner]
    per_head: 30
    tags: [local, halal, snacks, jiangnan]
    dishes: {zh: 牛肉锅贴、牛肉汤, en: "Beef potstickers, beef soup"}
  - id: qifangge
    kind: restaurant
    name: {zh: 奇芳阁（夫子庙店）, en: Qifangge (Confucius Temple)}
    aliases: [奇芳阁, Qifangge]
    point: [32.0228, 118.7840]
    meals: [breakfast, lunch, dinner]
    per_head: 40
    tags: [local, halal, snacks, jiangnan]
    dishes: {zh: 鸭油酥烧饼、麻油干丝、素菜包, en: "Duck fat sesame cakes, shredded tofu in sesame oil, vegetable buns"}
  - id: jiming-vegetarian
    kind: restaurant
    name: {zh: 鸡鸣寺百味斋（寺内）, en: Baiweizhai (inside Jiming Temple)}
    aliases: [百味斋, 鸡鸣寺素面]
    point: [32.0634, 118.7902]
    meals: [lunch]
    per_head: 35
    tags: [vegetarian, noodles]
    dishes: {zh: 素面、素什锦, en: "Vegetarian noodles, mixed vegetables"}
  - id: lvliuju
    kind: restaurant
    name: {zh: 绿柳居（太平南路店）, en: Lüliuju (Taiping South Road)}
    aliases: [绿柳居, Lvliuju, Luliuju]
    point: [32.0335, 118.7875]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, vegetarian, halal, jiangnan]
    dishes: {zh: 素菜包、素烧鸭，也有清真荤菜, en: Vegetable buns and mock duck; halal meat dishes too}
  - id: maxiangxing
    kind: restaurant
    name: {zh: 马祥兴菜馆（云南北路店）, en: Maxiangxing (Yunnan North Road)}
    aliases: [马祥兴, Maxiangxing]
    point: [32.0684, 118.7741]
    hours: "11:00-20:30"
    meals: [lunch, dinner]
    per_head: 100
    tags: [local, halal, jiangnan, seafood]
    dishes: {zh: 美人肝、松鼠鱼、蛋烧卖、凤尾虾, en: "Duck sweetbreads, squirrel fish, egg shaomai, phoenix-tail prawns"}
  - id: nanjing-impressions-deji
    kind: restaurant
    name: {zh: 南京大牌档（德基广场店）, en: Nanjing Impressions (Deji Plaza)}
    aliases: [南京大牌档, 南京大排档, Nanjing Impressions]
    point: [32.0461, 118.7797]
    hours: "11:00-21:30"
    meals: [lunch, dinner]
    per_head: 85
    tags: [local, jiangnan]
    dishes: {zh: 盐水鸭、美龄粥、狮子头, en: "Salted duck, Meiling congee, lion's head meatballs"}
  - id: nanjing-impressions-zhongshanling
    kind: restaurant
    name: {zh: 南京大牌档（中山陵店）, en: Nanjing Impressions (Sun Yat-sen Mausoleum)}
    point: [32.0545, 118.8480]
    meals: [lunch, dinner]
    per_head: 85
    tags: [local, jiangnan]
    dishes: {zh: 烤鸭包、盐水鸭、糖芋苗, en: "Roast duck dumplings, salted duck, sweet taro"}
  - id: meiyuan-jinling
    kind: restaurant
    name: {zh: 金陵饭店梅苑, en: Plum Garden (Jinling Hotel)}
    aliases: [梅苑]
    point: [32.0444, 118.7777]
    meals: [lunch, dinner]
    per_head: 280
    tags: [local, jiangnan]
    dishes: {zh: 盐水鸭、炖生敲、淮扬点心, en: "Salted duck, braised eel, Huaiyang dim sum"}
  - id: nanjing-1912-restaurants
    kind: street
    name: {zh: 1912街区餐厅, en: 1912 District restaurants}
    point: [32.0468, 118.7906]
    hours: "11:30-22:00"
    meals: [lunch, dinner]
    per_head: 110
    tags: [local, western, jiangnan]
    dishes: {zh: 民国菜、淮扬菜、西餐, en: "Republican-era dishes, Huaiyang cooking, Western food"}

areas:
  - id: xinjiekou-area
    name: {zh: 新街口, en: Xinjiekou}
    aliases: [新街口商圈, 大行宫, Daxinggong]
    point: [32.0430, 118.7810]
    tags: [central]
    nightly: {budget: [170, 280], comfort: [350, 580], luxury: [800, 1500]}
    note: {zh: 地铁一、二号线交会，去各个方向都方便。, en: "Metro lines 1 and 2 cross here, so every direction is easy."}
  - id: fuzimiao-area
    name: {zh: 夫子庙·老门东, en: Confucius Temple and Laomendong}
    aliases: [夫子庙, 老门东, 秦淮河, Fuzimiao, Laomendong]
    point: [32.0235, 118.7840]
    tags: [old_town, riverside, nightlife]
    nightly: {budget: [160, 270], comfort: [330, 580], luxury: [800, 1700]}
    note: {zh: 看完夜景可走回酒店，临街的房间较吵。, en: Walk home from the river lights; rooms on the street can be noisy.}
  - id: xuanwu-lake-area
    name: {zh: 玄武湖·鼓楼, en: Xuanwu Lake and Gulou}
    aliases: [玄武湖, 鼓楼, 湖南路, Xuanwu Lake, Gulou]
    point: [32.0690, 118.7780]
    tags: [lakeside, central]
    nightly: {budget: [160, 260], comfort: [320, 520], luxury: [700, 1400]}
    note: {zh: 早晚可以沿湖散步，离南京站近。, en: "Lakeside walks morning and evening, close to Nanjing Station."}
  - id: zhongshan-gate-area
    name: {zh: 中山门·钟山, en: Zhongshan Gate and Purple Mountain}
    aliases: [中山门, 钟山, 明故宫, 苜蓿园, Purple Mountain]
    point: [32.0410, 118.8260]
    tags: [quiet]
    nightly: {budget: [160, 260], comfort: [330, 550], luxury: [750, 1500]}
    note: {zh: 树多安静，靠近南京博物院和明孝陵。, en: "Leafy and quiet, near the Nanjing Museum and Ming Xiaoling."}
  - id: south-station-area
    name: {zh: 南京南站, en: Nanjing South Station area}
    aliases: [南站, Nanjing South]
    point: [31.9760, 118.7930]
    tags: [near_station]
    nightly: {budget: [140, 220], comfort: [270, 430], luxury: [550, 900]}
    note: {zh: 适合赶早班高铁，也有地铁直达机场。, en: "Good for an early train, with a direct metro to the airport."}

routes:
  - id: nanjing-1-day
    name: {zh: 南京精华一日, en: The best of Nanjing in a day}
    style: classic
    area: xinjiekou-area
    days:
      - theme: {zh: 金陵精华, en: Old capital highlights}
        places: [sun-yat-sen-mausoleum, ming-xiaoling, presidential-palace, fuzimiao]
  - id: nanjing-2-days
    name: {zh: 南京经典两日, en: Classic Nanjing in two days}
    style: classic
    area: xinjiekou-area
    days:
      - theme: {zh: 钟山脚下, en: At the foot of Purple Mountain}
        places: [sun-yat-sen-mausoleum, ming-xiaoling, nanjing-museum]
      - theme: {zh: 老城今昔, en: "The old city, past and present"}
        places: [presidential-palace, massacre-memorial, fuzimiao, laomendong, qinhuai-cruise]
  - id: nanjing-3-days
    name: {zh: 南京经典三日, en: Classic Nanjing in three days}
    style: classic
    area: xinjiekou-area
    days:
      - theme: {zh: 老城与秦淮, en: The old city and its river}
        places: [fuzimiao, massacre-memorial, laomendong, zhonghua-gate, qinhuai-cruise]
      - theme: {zh: 钟山林荫, en: The woods of Purple Mountain}
        places: [sun-yat-sen-mausoleum, ming-xiaoling, meiling-palace, music-stage]
      - theme: {zh: 城中访古, en: History in the city centre}
        places: [nanjing-museum, presidential-palace, jiming-temple, xuanwu-lake]
  - id: nanjing-4-days
    name: {zh: 南京经典四日, en: Classic Nanjing in four days}
    style: classic
    area: xinjiekou-area
    days:
      - theme: {zh: 秦淮河畔, en: Along the Qinhuai}
        places: [fuzimiao, laomendong, zhonghua-gate, zhan-garden, qinhuai-cruise]
      - theme: {zh: 钟山林荫, en: The woods of Purple Mountain}
        places: [sun-yat-sen-mausoleum, ming-xiaoling, meiling-palace, music-stage]
      - theme: {zh: 文物与湖城, en: Old Nanjing by the walls}
        places: [nanjing-museum, jiming-temple, taicheng-wall, xuanwu-lake]
      - theme: {zh: 近代南京, en: Twentieth-century Nanjing}
        places: [presidential-palace, massacre-memorial, yihe-road, librairie-avant-garde]
  - id: nanjing-5-days
    name: {zh: 南京经典五日, en: Classic Nanjing in five days}
    style: classic
    area: xinjiekou-area
    days:
      - theme: {zh: 秦淮河畔, en: Along the Qinhuai}
        places: [fuzimiao, laomendong, zhonghua-gate, zhan-garden, qinhuai-cruise]
      - theme: {zh: 钟山林荫, en: The woods of Purple Mountain}
        places: [sun-yat-sen-mausoleum, ming-xiaoling, meiling-palace, music-stage]
      - theme: {zh: 文物与湖城, en: Old Nanjing by the walls}
        places: [nanjing-museum, jiming-temple, taicheng-wall, xuanwu-lake]
      - theme: {zh: 城南佛迹, en: Buddhist sites to the south}
        places: [niushoushan, baoen-temple]
      - theme: {zh: 近代南京, en: Twentieth-century Nanjing}
        places: [presidential-palace, massacre-memorial, yihe-road, librairie-avant-garde]
  - id: nanjing-family-3-days
    name: {zh: 南京亲子三日, en: Nanjing with children in three days}
    style: family
    area: xinjiekou-area
    days:
      - theme: {zh: 边玩边学, en: Stories of the old capital}
        places: [nanjing-museum, fuzimiao, examination-museum, qinhuai-cruise]
      - theme: {zh: 城北户外, en: Outdoors in the north of town}
        places: [hongshan-zoo, xuanwu-lake, taicheng-wall]
      - theme: {zh: 钟山郊游, en: An outing to Purple Mountain}
        places: [sun-yat-sen-mausoleum, ming-xiaoling, music-stage]
  - id: nanjing-slow-3-days
    name: {zh: 南京慢游三日, en: Nanjing at an easy pace in three days}
    style: slow
    area: fuzimiao-area
    days:
      - theme: {zh: 秦淮河畔, en: Along the Qinhuai}
        places: [fuzimiao, zhan-garden, laomendong]
      - theme: {zh: 城东林荫, en: The leafy east}
        places: [ming-xiaoling, nanjing-museum, meiling-palace]
      - theme: {zh: 城中闲步, en: A stroll through the centre}
        places: [presidential-palace, xuanwu-lake, jiming-temple]
