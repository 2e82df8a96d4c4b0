city: tianjin
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 海河边的老港城，看租界洋楼、听相声、吃早点；滨海和蓟州各需单独一天。周一许多场馆闭馆。, en: "A river port of concession-era villas, comic teahouses and good breakfasts. The coast and the Jizhou hills each take a day, and many museums shut on Mondays."}
cautions:
  - kind: season
    months: [12, 1, 2]
    text: {zh: 冬季寒冷风大，海河游船通常停航，蓟州山区部分景点关闭。, en: "Winter is cold and windy: the Hai River boats usually stop, and some of Jizhou's mountain sights close."}
  - kind: crowds
    text: {zh: 假期里天津之眼和国家海洋博物馆很快约满，要提前订。, en: "On public holidays the Tianjin Eye and the National Maritime Museum book out fast, so reserve ahead."}
usual_days: 2
icons: [five-avenues, tianjin-eye]
costs: {taxi_start: 11, taxi_start_km: 3, taxi_per_km: 2, meal: {breakfast: 12, lunch: 35, dinner: 60}}

terminals:
  - id: tianjin-station
    kind: station
    code: TJP
    name: {zh: 天津站, en: Tianjin Station}
    point: [39.1357, 117.2036]
    toward: [beijing]
  - id: tianjin-west
    kind: station
    code: TXP
    name: {zh: 天津西站, en: Tianjin West Station}
    point: [39.1573, 117.1571]
    toward: [shanghai, jinan, nanjing, hangzhou, suzhou]
  - id: tianjin-south
    kind: station
    code: TIP
    name: {zh: 天津南站, en: Tianjin South Station}
    point: [39.0561, 117.0545]
  - id: binhai-airport
    kind: airport
    code: TSN
    name: {zh: 天津滨海国际机场, en: Tianjin Binhai International Airport}
    point: [39.1273, 117.3542]

sights:
  - id: five-avenues
    name: {zh: 五大道, en: Five Great Avenues}
    aliases: [民园广场, 大理道, Wudadao, Five Avenues, Minyuan Square, 五大道文化旅游区, 民园体育场, 睦南道]
    point: [39.109, 117.196]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [architecture, history, landmark]
    indoor: false
    note: {zh: 从民园广场出发，步行或骑车看洋楼；四月初大理道海棠开时非常挤。, en: Start at Minyuan Square and see the villas on foot or by bicycle. Crab-apple blossom packs Dali Road in early April.}
  - id: tianjin-eye
    name: {zh: 天津之眼, en: Tianjin Eye}
    aliases: [天津之眼摩天轮, 摩天轮, 天津眼, 永乐桥摩天轮]
    point: [39.1534, 117.1804]
    hours: "Mo 18:00-21:30; Tu-Su 09:30-21:30"
    minutes: [45, 75]
    fame: 5
    tags: [landmark, night_view, viewpoint, family]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 架在桥上的摩天轮，一圈约半小时；夜场票紧张，在河边看不花钱。, en: A wheel on a bridge that turns in about half an hour. Evening seats sell out; the view from the bank is free.}
  - id: culture-street
    name: {zh: 古文化街, en: Ancient Culture Street}
    aliases: [津门故里, 天后宫, Guwenhua Jie, 天津古文化街]
    point: [39.142, 117.1866]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 5
    tags: [old_street, shopping, history, touristy]
    indoor: false
    best: morning
    note: {zh: 卖泥人和年画的仿古街，中间是天后宫；店铺傍晚陆续关门。, en: Clay figures and New Year prints around the Tianhou Temple; the shops shut by evening.}
  - id: italian-town
    name: {zh: 意式风情区, en: Italian Style Town}
    aliases: [意大利风情区, 意风区, 意大利风情街, 意式风情街, 马可波罗广场, Italian Town, Italian Concession, 天津意式风情街]
    point: [39.1334, 117.1924]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [architecture, old_street, night_view, touristy]
    indoor: false
    note: {zh: 以马可波罗广场为中心的旧意租界，街上的西餐馆偏贵。, en: The old Italian concession around Marco Polo Square; its restaurants are on the dear side.}
  - id: porcelain-house
    name: {zh: 瓷房子, en: Porcelain House}
    aliases: [China House]
    point: [39.1225, 117.196]
    hours: "Apr-Oct 09:00-19:00; Nov-Mar 09:00-18:30"
    last_entry: 30
    ticket: 50
    minutes: [30, 50]
    fame: 4
    tags: [architecture, art, touristy]
    indoor: false
    note: {zh: 贴满瓷片的法式小楼，很多人只在门外看。, en: "A French villa covered in china shards, which many see only from the street."}
  - id: haihe-cruise
    name: {zh: 海河游船, en: Hai River Cruise}
    aliases: [海河夜游, 夜游海河, 海河, Haihe Cruise, 海河观光船, 海河夜游船]
    point: [39.1325, 117.2025]
    ticket: 100
    minutes: [55, 70]
    fame: 4
    tags: [cruise, river, night_view]
    indoor: false
    best: evening
    months: [4, 5, 6, 7, 8, 9, 10, 11]
    booking: {required: false}
    note: {zh: 票价是夜航的，天津站等码头可以上船；冬季停航。, en: "The price is for a night boat, from the station pier among others. Boats stop for the winter."}
  - id: jiefang-bridge
    name: {zh: 解放桥与津湾广场, en: Jiefang Bridge and Jinwan Plaza}
    aliases: [解放桥, 津湾广场, 世纪钟, Jiefang Bridge, Jinwan Plaza, Century Clock]
    point: [39.1315, 117.1995]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [landmark, river, night_view]
    indoor: false
    best: evening
    note: {zh: 天津站旁的老铁桥，两岸亮灯后最好看。, en: "An old steel bridge by the station, best when both banks are lit."}
  - id: xikai-church
    name: {zh: 西开教堂, en: Xikai Cathedral}
    aliases: [西开天主堂, 西开大教堂]
    aliases:
      - 西开天主教堂
      - Xikai Church
      - "St Joseph's Cathedral"
    point: [39.115, 117.1895]
    hours: "08:30-16:00"
    ticket: 0
    minutes: [25, 40]
    fame: 4
    tags: [architecture, history]
    indoor: true
    note: {zh: 滨江道尽头的绿顶教堂，弥撒时不宜参观。, en: Green domes at the end of Binjiang Road; avoid the hours of Mass.}
  - id: binjiang-road
    name: {zh: 滨江道步行街, en: Binjiang Road}
    aliases: [滨江道, 金街, 劝业场, Binjiang Dao, 天津劝业场, 和平路步行街]
    point: [39.1215, 117.1935]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [shopping]
    indoor: false
    note: {zh: 市中心的主要商业街，老劝业场在和平路口。, en: "The main shopping street, with the old Quanyechang store at Heping Road."}
  - id: zhang-xueliang-house
    name: {zh: 张学良故居, en: Zhang Xueliang House}
    aliases: [少帅府]
    point: [39.1218, 117.1952]
    hours: "09:00-17:30"
    last_entry: 30
    minutes: [45, 70]
    fame: 3
    tags: [history, architecture]
    indoor: true
    note: {zh: 挨着瓷房子，楼里有真人情景演出。, en: "Near the Porcelain House, with costumed scenes played in its rooms."}
  - id: jingyuan
    name: {zh: 静园, en: Jingyuan Garden}
    aliases: [溥仪故居, Jingyuan, Garden of Serenity]
    point: [39.1205, 117.1835]
    hours: "Tu-Su 09:00-17:00"
    ticket: 20
    minutes: [40, 60]
    fame: 3
    tags: [history, architecture, museum]
    indoor: true
    note: {zh: 溥仪去东北之前住的宅子。, en: Where the last emperor lived before he left for Manchuria.}
  - id: prince-qing-mansion
    name: {zh: 庆王府, en: "Prince Qing's Mansion"}
    point: [39.1112, 117.195]
    hours: "09:00-17:30"
    last_entry: 30
    minutes: [35, 50]
    fame: 3
    tags: [history, architecture]
    indoor: true
    note: {zh: 五大道上少数能进去看的大宅之一。, en: One of the few great houses of the avenues that you can enter.}
  - id: jiefang-north-road
    name: {zh: 解放北路, en: Jiefang North Road}
    aliases: [利顺德, 金融街, Astor Hotel, 利顺德大饭店, 利顺德博物馆]
    point: [39.1235, 117.2065]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [architecture, history, old_street]
    indoor: false
    note: {zh: 一街石柱老银行，南头是利顺德饭店。, en: A street of columned banks that ends near the Astor Hotel.}
  - id: liang-qichao-house
    name: {zh: 梁启超故居, en: Liang Qichao House}
    aliases: [饮冰室, 梁启超纪念馆]
    point: [39.1355, 117.1925]
    hours: "Tu-Su 09:00-12:00,13:00-16:00"
    ticket: 10
    minutes: [30, 50]
    fame: 2
    tags: [museum, history]
    indoor: true
    note: {zh: 住宅和书斋饮冰室并排，就在意风区里。, en: "The reformer's home and study, side by side in the Italian quarter."}
  - id: drum-tower
    name: {zh: 天津鼓楼, en: Tianjin Drum Tower}
    aliases: [鼓楼, 广东会馆, Drum Tower, 鼓楼商业街, 天津老城厢]
    point: [39.1393, 117.1745]
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [old_street, history]
    indoor: false
    note: {zh: 重建的鼓楼和商业街；旁边广东会馆的木戏楼值得另买票。, en: A rebuilt tower among shops; the wooden theatre of the Guangdong Guild Hall beside it is worth its ticket.}
  - id: mingliu-teahouse
    name: {zh: 名流茶馆, en: Mingliu Teahouse}
    aliases: [相声, 听相声, 天津相声, crosstalk]
    point: [39.1438, 117.1862]
    minutes: [110, 130]
    fame: 3
    tags: [show]
    indoor: true
    booking: {required: false}
    note: {zh: 古文化街的相声园子，多为下午和晚上开场，以票面时间为准；全程中文。, en: "Comic dialogue in Chinese, on Ancient Culture Street. Shows are mostly in the afternoon and evening; go by your ticket."}
  - id: dabei-temple
    name: {zh: 大悲禅院, en: Dabei Monastery}
    aliases: [大悲院, Dabei Temple]
    point: [39.154, 117.1845]
    hours: "Tu-Su 09:00-16:00"
    minutes: [35, 60]
    fame: 3
    tags: [temple]
    indoor: false
    note: {zh: 摩天轮附近香火很旺的佛寺；去前查是否闭院。, en: A busy Buddhist temple near the wheel; check its closing day.}
  - id: tianjin-museum
    name: {zh: 天津博物馆, en: Tianjin Museum}
    aliases: [天博]
    point: [39.0845, 117.208]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 30
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [museum, history, art]
    indoor: true
    booking: {required: false}
    note: {zh: 书画、瓷器和近代史都强，旁边是自然博物馆。, en: "Strong in painting, porcelain and modern history, beside the natural history museum."}
  - id: natural-history
    name: {zh: 天津自然博物馆, en: Tianjin Natural History Museum}
    aliases: [自然博物馆]
    point: [39.085, 117.203]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 30
    ticket: 0
    minutes: [90, 120]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 天鹅形的大楼里有恐龙骨架和动物标本。, en: Dinosaurs and mounted animals in a building shaped like a swan.}
  - id: zhou-deng-memorial
    name: {zh: 周恩来邓颖超纪念馆, en: Zhou Enlai and Deng Yingchao Memorial}
    aliases: [周邓纪念馆, 周恩来纪念馆]
    point: [39.093, 117.1587]
    hours: "Tu-Su 09:00-16:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [memorial, history]
    indoor: true
    note: {zh: 在水上公园北侧，参观专机另收费。, en: "North of the Water Park; the premier's aircraft costs extra."}
  - id: water-park
    name: {zh: 水上公园, en: Tianjin Water Park}
    aliases: [天津水上公园]
    point: [39.086, 117.165]
    hours: "06:30-22:00"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [park, lake, family]
    indoor: false
    note: {zh: 有湖和小岛的城市公园，南边是动物园。, en: "A city park of lakes and islets, with the zoo to the south."}
  - id: tianjin-zoo
    name: {zh: 天津动物园, en: Tianjin Zoo}
    point: [39.078, 117.162]
    hours: "Mar 15-Oct 15 08:30-18:00; Oct 16-Mar 14 08:30-17:00"
    last_entry: 60
    ticket: 30
    minutes: [120, 180]
    fame: 3
    tags: [zoo, family]
    indoor: false
    note: {zh: 园子大而平，上午动物更活跃。, en: Large and level; the animals are livelier in the morning.}
  - id: shi-courtyard
    name: {zh: 杨柳青石家大院, en: Shi Family Courtyard}
    aliases: [石家大院, 杨柳青, 杨柳青古镇, Yangliuqing]
    point: [39.131, 117.005]
    hours: "09:00-17:00"
    minutes: [90, 130]
    fame: 3
    tags: [history, architecture, old_town]
    indoor: false
    note: {zh: 带戏楼的清代商人宅院，周围是年画作坊；去前查闭馆日。, en: "A Qing merchant's house with its own theatre, among print workshops; check its closing day."}
  - id: maritime-museum
    name: {zh: 国家海洋博物馆, en: National Maritime Museum}
    aliases: [海洋博物馆, 海博馆, Maritime Museum]
    point: [39.105, 117.788]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [150, 210]
    fame: 4
    tags: [museum, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 离市区一个多小时车程，化石、标本和古船够看半天。, en: "Over an hour's drive out, with half a day of fossils, specimens and old ships."}
  - id: binhai-library
    name: {zh: 滨海新区图书馆, en: Binhai Library}
    aliases: [滨海图书馆, 滨海之眼, 天津滨海图书馆, 滨海文化中心]
    point: [39.0155, 117.6775]
    hours: "Mo 14:00-20:00; Tu-Su 10:00-20:00"
    ticket: 0
    minutes: [35, 60]
    fame: 3
    tags: [architecture, library]
    indoor: true
    note: {zh: 白色波浪书山围着一个圆球，高处的书是印上去的。, en: White terraces ripple around a sphere; the books high up are only printed on.}
  - id: carrier-park
    name: {zh: 泰达航母主题公园, en: TEDA Aircraft Carrier Park}
    aliases: [航母公园, 泰达航母, 基辅号, 滨海航母主题公园, 天津航母]
    point: [39.1553, 117.8083]
    hours: "09:00-17:00"
    ticket: 220
    minutes: [180, 240]
    fame: 3
    tags: [theme_park, family]
    indoor: false
    note: {zh: 可以登上苏联航母基辅号，演出多在暖季。, en: Board the Soviet carrier Kiev; most shows run in the warm months.}
  - id: panshan
    name: {zh: 盘山, en: Mount Pan}
    aliases: [盘山风景区, Panshan, 蓟州盘山, 蓟县盘山]
    point: [40.0833, 117.2667]
    minutes: [240, 300]
    fame: 4
    tags: [mountain, nature, temple, strenuous]
    indoor: false
    best: morning
    note: {zh: 在蓟州，开车单程约两小时；索道另付，冬季先查是否开放。, en: "In Jizhou, about two hours' drive each way. Cableways cost extra; check opening in winter."}
  - id: dule-temple
    name: {zh: 独乐寺, en: Dule Temple}
    aliases: [蓟州独乐寺, 蓟县独乐寺]
    point: [40.0442, 117.3965]
    hours: "08:00-17:00"
    minutes: [60, 80]
    fame: 3
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 蓟州城里的辽代木阁，内有约16米高的观音像。, en: "A Liao timber pavilion in Jizhou town, built around a Guanyin about 16 m tall."}
  - id: huangyaguan
    name: {zh: 黄崖关长城, en: Huangyaguan Great Wall}
    aliases: [黄崖关, Huangyaguan, Huangya Pass]
    point: [40.243, 117.443]
    hours: "08:00-17:00"
    minutes: [120, 180]
    fame: 3
    tags: [history, mountain, strenuous]
    indoor: false
    note: {zh: 陡而人少，离市区两个多小时，可与独乐寺同一天。, en: "Steep and uncrowded, over two hours from town; it pairs with Dule Temple."}
  - id: haichang-polar-park
    name: {zh: 天津海昌极地海洋公园, en: Tianjin Haichang Polar Ocean Park}
    aliases: [天津极地海洋馆, 天津极地海洋世界, 天津海昌]
    point: [39.0040, 117.6640]
    hours: "09:00-16:30"
    minutes: [150, 210]
    fame: 3
    tags: [zoo, family]
    indoor: true
    note: {zh: 在滨海新区，可与滨海图书馆排在同一天。, en: "In Binhai, and near enough to share a day with the library."}
  - id: nankai-university
    name: {zh: 南开大学（八里台校区）, en: Nankai University}
    aliases: [南开大学, 南开八里台校区]
    point: [39.1020, 117.1640]
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [campus, history]
    indoor: false
    booking: {required: true}
    note: {zh: 与天津大学老校区相邻，入校规定去前先查。, en: "It adjoins Tianjin University's old campus. Check the rules for visitors first."}
  - id: tianjin-university
    name: {zh: 天津大学卫津路校区, en: Tianjin University}
    aliases: [天津大学老校区, 北洋广场]
    point: [39.1085, 117.1680]
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [campus, architecture]
    indoor: false
    booking: {required: true}
    note: {zh: 四月海棠开时最热闹，入校规定去前先查。, en: Liveliest when the crab apples flower in April. Check the rules for visitors first.}
  - id: tianjin-tv-tower
    name: {zh: 天津广播电视塔, en: Tianjin Radio and TV Tower}
    aliases: [天塔, 天津电视塔, 天塔湖]
    point: [39.0910, 117.1740]
    minutes: [50, 80]
    fame: 3
    tags: [viewpoint, landmark, night_view]
    indoor: true
    note: {zh: 立在湖中的观光塔，紧邻水上公园。, en: "An observation tower standing in a lake, next to the Water Park."}
  - id: zhangyuan
    name: {zh: 天津张园, en: Zhang Garden in Tianjin}
    point: [39.1225, 117.1860]
    minutes: [40, 60]
    fame: 3
    tags: [history, architecture]
    indoor: true
    note: {zh: 孙中山和溥仪都住过，与静园同在鞍山道。, en: "Both Sun Yat-sen and Puyi lived here, on the same street as Jingyuan."}
  - id: wanghailou-church
    name: {zh: 望海楼教堂, en: Wanghailou Church}
    aliases: [望海楼天主堂]
    point: [39.1465, 117.1895]
    ticket: 0
    minutes: [15, 30]
    fame: 2
    tags: [architecture, history]
    indoor: false
    note: {zh: 在狮子林桥头，不开门时只能看外观。, en: "By Shizilin Bridge, and often seen only from outside."}
  - id: tianjin-confucian-temple
    name: {zh: 天津文庙, en: Tianjin Confucian Temple}
    aliases: [天津文庙博物馆]
    point: [39.1400, 117.1815]
    hours: "Tu-Su 09:00-16:30"
    minutes: [35, 55]
    fame: 2
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 在鼓楼和古文化街之间，府庙、县庙并列。, en: "Two temples side by side, between the Drum Tower and Ancient Culture Street."}
  - id: li-shutong-house
    name: {zh: 李叔同故居, en: Li Shutong House}
    aliases: [李叔同故居纪念馆, 弘一法师故居]
    point: [39.1440, 117.1915]
    hours: "Tu-Su 09:00-16:30"
    ticket: 0
    minutes: [35, 55]
    fame: 2
    tags: [memorial, history, garden]
    indoor: false
    note: {zh: 复建的宅院，与古文化街隔河相望。, en: "The rebuilt home of the artist who became the monk Hongyi, across the river from Ancient Culture Street."}
  - id: pingjin-memorial
    name: {zh: 平津战役纪念馆, en: Pingjin Campaign Memorial}
    aliases: [平津纪念馆]
    point: [39.1630, 117.1240]
    hours: "Tu-Su 09:00-16:00"
    ticket: 0
    minutes: [60, 100]
    fame: 2
    tags: [memorial, revolution, museum]
    indoor: true
    note: {zh: 馆外陈列着坦克和火炮。, en: Tanks and guns stand in the grounds.}
  - id: tianjin-science-museum
    name: {zh: 天津科学技术馆, en: Tianjin Science and Technology Museum}
    aliases: [天津科技馆]
    point: [39.0850, 117.2145]
    hours: "We-Su 09:00-16:30"
    ticket: 0
    minutes: [90, 130]
    fame: 2
    tags: [science, museum, family]
    indoor: true
    booking: {required: false}
    note: {zh: 与天津博物馆同在文化中心，球幕电影另收费。, en: In the same cultural centre as Tianjin Museum. The dome cinema charges.}
  - id: tianjin-art-museum
    name: {zh: 天津美术馆, en: Tianjin Art Museum}
    point: [39.0842, 117.2100]
    hours: "Tu-Su 09:00-16:30"
    ticket: 0
    minutes: [50, 80]
    fame: 2
    tags: [art, museum]
    indoor: true
    note: {zh: 就在天津博物馆旁，特展可能收费。, en: Next to Tianjin Museum. Special shows may charge.}
  - id: dagu-fort
    name: {zh: 大沽口炮台遗址, en: Taku Forts}
    aliases: [大沽口炮台, 大沽炮台, Dagu Fort]
    point: [38.9765, 117.7075]
    minutes: [60, 90]
    fame: 2
    tags: [history, museum]
    indoor: false
    note: {zh: 海河入海口的清代炮台，附有博物馆。, en: "Qing gun platforms at the mouth of the Hai River, with a museum."}
  - id: dongjiang-shore-park
    name: {zh: 东疆建设开发纪念公园, en: Dongjiang Seaside Park}
    aliases: [东疆亲海公园, 东疆港海边]
    point: [38.9900, 117.8150]
    ticket: 0
    minutes: [60, 100]
    fame: 2
    tags: [park, viewpoint, family]
    indoor: false
    note: {zh: 看海上日出的地方，离市区约六十公里，风大。, en: "A windy place to see the sun rise from the sea, some 60 km from the centre."}
  - id: tianjin-happy-valley
    name: {zh: 天津欢乐谷, en: Happy Valley Tianjin}
    point: [39.1760, 117.4580]
    minutes: [240, 360]
    fame: 3
    tags: [theme_park, family]
    indoor: false
    note: {zh: 在东丽湖，冬季部分户外项目停开。, en: By Dongli Lake. Some outdoor rides stop in winter.}
  - id: limutai
    name: {zh: 梨木台风景区, en: Limutai}
    aliases: [梨木台]
    point: [40.2000, 117.5500]
    hours: "08:00-17:00"
    minutes: [180, 240]
    fame: 2
    tags: [mountain, nature, strenuous]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 蓟州北部的峡谷山林，冬季封山。, en: "Wooded gorges in the north of Jizhou, closed in winter."}

eateries:
  - id: northwest-corner
    kind: street
    name: {zh: 西北角小吃街, en: Xibeijiao snack streets}
    aliases: [西北角, Xibeijiao]
    point: [39.145, 117.165]
    hours: "06:00-14:00"
    meals: [breakfast, lunch]
    per_head: 25
    tags: [local, snacks, halal]
    dishes: {zh: 煎饼馃子、锅巴菜、卷圈, en: "Jianbing, mung bean strips in gravy, fried rolls"}
  - id: nanshi
    kind: street
    name: {zh: 南市食品街, en: Nanshi Food Street}
    aliases: [食品街]
    point: [39.1319, 117.1776]
    hours: "08:00-22:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [snacks, local, touristy]
    dishes: {zh: 麻花、炸糕、熟梨糕, en: "Dough twists, fried cakes, steamed rice cakes"}
  - id: liaoning-road
    kind: street
    name: {zh: 辽宁路小吃街, en: Liaoning Road snack street}
    point: [39.124, 117.1915]
    meals: [lunch, dinner]
    per_head: 40
    tags: [snacks, barbecue]
    dishes: {zh: 炸串、糖堆儿, en: "Fried skewers, candied haws"}
  - id: italian-food
    kind: street
    name: {zh: 意风区西餐馆, en: Italian quarter restaurants}
    point: [39.1338, 117.193]
    meals: [lunch, dinner]
    per_head: 120
    tags: [western, touristy]
    dishes: {zh: 比萨、牛排, en: "Pizza, steak"}
  - id: xian-road-food
    kind: street
    name: {zh: 西安道餐馆, en: "Xi'an Road restaurants"}
    point: [39.113, 117.1905]
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, home_style]
    dishes: {zh: 八珍豆腐、老爆三, en: "Seafood tofu, flash-fried pork and offal"}
  - id: yuyang-food
    kind: street
    name: {zh: 蓟州鼓楼餐馆, en: "Eateries by Jizhou's drum tower"}
    point: [40.044, 117.401]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, farmhouse]
    dishes: {zh: 咯吱盒、炖柴鸡, en: "Fried bean rolls, stewed farm chicken"}
  - id: beitang-food
    kind: street
    name: {zh: 北塘海鲜街, en: Beitang seafood restaurants}
    point: [39.105, 117.713]
    meals: [lunch, dinner]
    per_head: 100
    tags: [seafood, local]
    dishes: {zh: 皮皮虾、熬杂鱼, en: "Mantis shrimp, braised fish"}
  - id: goubuli
    kind: restaurant
    name: {zh: 狗不理（山东路）, en: Goubuli (Shandong Road)}
    aliases: [狗不理, 狗不理包子, Goubuli]
    point: [39.1235, 117.1945]
    meals: [lunch, dinner]
    per_head: 120
    tags: [local, touristy]
    dishes: {zh: 猪肉包、三鲜包, en: "Pork buns, pork and prawn buns"}
  - id: kiessling
    kind: restaurant
    name: {zh: 起士林, en: Kiessling}
    aliases: [起士林西餐厅]
    point: [39.1145, 117.209]
    meals: [lunch, dinner]
    per_head: 140
    tags: [western]
    dishes: {zh: 罐焖牛肉、红菜汤, en: "Potted beef, borscht"}
  - id: guiyuan
    kind: restaurant
    name: {zh: 桂园餐厅, en: Guiyuan Restaurant}
    aliases: [桂园]
    point: [39.1115, 117.19]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local]
    dishes: {zh: 黑蒜子牛肉粒、八珍豆腐, en: "Beef with garlic, seafood tofu"}
  - id: erduoyan
    kind: restaurant
    name: {zh: 耳朵眼炸糕（大胡同）, en: Erduoyan Fried Cakes (Dahutong)}
    aliases: [耳朵眼炸糕, 耳朵眼]
    point: [39.147, 117.176]
    meals: [breakfast, lunch]
    per_head: 20
    tags: [local, snacks]
    dishes: {zh: 豆沙炸糕, en: Fried rice cakes with bean paste}
  - id: hongqishun
    kind: restaurant
    name: {zh: 鸿起顺, en: Hongqishun}
    point: [39.099, 117.215]
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, halal]
    dishes: {zh: 扒牛肉条、羊肉蒸饺, en: "Braised beef, mutton dumplings"}

areas:
  - id: binjiang-area
    name: {zh: 滨江道一带, en: Around Binjiang Road}
    aliases: [滨江道, 和平路, 营口道, Binjiang Road]
    point: [39.12, 117.193]
    tags: [central, nightlife]
    nightly: {budget: [130, 220], comfort: [280, 500], luxury: [700, 1300]}
    note: {zh: 地铁方便，走路可到五大道和海河。, en: "On the metro, and a walk from the avenues and the river."}
  - id: station-area
    name: {zh: 天津站与意风区一带, en: By the station and the Italian quarter}
    aliases: [天津站, 意风区, 海河]
    point: [39.1345, 117.1975]
    tags: [central, riverside, near_station]
    nightly: {budget: [130, 230], comfort: [300, 520], luxury: [750, 1600]}
    note: {zh: 看夜景和坐城际列车都方便。, en: Good for the river at night and for trains to Beijing.}
  - id: avenues-area
    name: {zh: 五大道与小白楼一带, en: The avenues and Xiaobailou}
    aliases: [五大道, 小白楼, Wudadao]
    point: [39.1125, 117.204]
    tags: [quiet, central]
    nightly: {budget: [150, 250], comfort: [330, 580], luxury: [800, 1800]}
    note: {zh: 夜里安静，有老洋楼改的酒店。, en: "Quiet at night, with hotels in old villas."}

routes:
  - id: tianjin-1-day
    name: {zh: 天津经典一日, en: Classic Tianjin in one day}
    style: classic
    area: binjiang-area
    days:
      - theme: {zh: 洋楼与海河, en: Villas and the river}
        places: [five-avenues, tianjin-eye, culture-street, italian-town, porcelain-house]
  - id: tianjin-2-days
    name: {zh: 天津经典两日, en: Classic Tianjin in two days}
    style: classic
    area: binjiang-area
    days:
      - theme: {zh: 五大道与洋楼, en: The avenues and their villas}
        places: [five-avenues, porcelain-house, xikai-church, binjiang-road, jiefang-bridge]
      - theme: {zh: 老城与海河, en: The old city and the river}
        places: [tianjin-eye, culture-street, italian-town, drum-tower, dabei-temple]
  - id: tianjin-3-days
    name: {zh: 天津经典三日, en: Classic Tianjin in three days}
    style: classic
    area: binjiang-area
    days:
      - theme: {zh: 五大道与洋楼, en: The avenues and their villas}
        places: [five-avenues, porcelain-house, xikai-church, binjiang-road, jiefang-bridge]
      - theme: {zh: 老城与海河, en: The old city and the river}
        places: [tianjin-eye, culture-street, italian-town, drum-tower, dabei-temple]
      - theme: {zh: 博物馆与公园, en: Museums and a park}
        places: [tianjin-museum, zhou-deng-memorial, water-park]
  - id: tianjin-4-days
    name: {zh: 天津经典四日, en: Classic Tianjin in four days}
    style: classic
    area: binjiang-area
    days:
      - theme: {zh: 五大道与洋楼, en: The avenues and their villas}
        places: [five-avenues, porcelain-house, xikai-church, binjiang-road, jiefang-bridge]
      - theme: {zh: 老城与海河, en: The old city and the river}
        places: [tianjin-eye, culture-street, italian-town, drum-tower, dabei-temple]
      - theme: {zh: 滨海新区, en: The coast at Binhai}
        places: [maritime-museum, binhai-library]
      - theme: {zh: 博物馆与公园, en: Museums and a park}
        places: [tianjin-museum, zhou-deng-memorial, water-park]
  - id: tianjin-5-days
    name: {zh: 天津经典五日, en: Classic Tianjin in five days}
    style: classic
    area: binjiang-area
    days:
      - theme: {zh: 五大道与洋楼, en: The avenues and their villas}
        places: [five-avenues, porcelain-house, xikai-church, binjiang-road, jiefang-bridge]
      - theme: {zh: 老城与海河, en: The old city and the river}
        places: [tianjin-eye, culture-street, italian-town, drum-tower, dabei-temple]
      - theme: {zh: 滨海新区, en: The coast at Binhai}
        places: [maritime-museum, binhai-library]
      - theme: {zh: 蓟州长城与古寺, en: The wall and a temple in Jizhou}
        places: [huangyaguan, dule-temple]
      - theme: {zh: 博物馆与公园, en: Museums and a park}
        places: [tianjin-museum, zhou-deng-memorial, water-park]
  - id: tianjin-family-3-days
    name: {zh: 天津亲子三日, en: Tianjin with children in three days}
    style: family
    area: binjiang-area
    days:
      - theme: {zh: 老街与摩天轮, en: An old street and the wheel}
        places: [tianjin-eye, culture-street, italian-town]
      - theme: {zh: 滨海新区, en: The coast at Binhai}
        places: [maritime-museum, binhai-library]
      - theme: {zh: 恐龙与洋楼, en: Dinosaurs and villas}
        places: [five-avenues, natural-history]
  - id: tianjin-slow-3-days
    name: {zh: 天津慢游三日, en: Slow Tianjin in three days}
    style: slow
    area: avenues-area
    days:
      - theme: {zh: 五大道慢步, en: A stroll on the avenues}
        places: [five-avenues, prince-qing-mansion, xikai-church]
      - theme: {zh: 老街与摩天轮, en: An old street and the wheel}
        places: [tianjin-eye, culture-street, italian-town]
      - theme: {zh: 旧宅与老银行, en: Old homes and banks}
        places: [jingyuan, jiefang-north-road, jiefang-bridge]
