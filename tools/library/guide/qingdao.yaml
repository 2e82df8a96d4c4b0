city: qingdao
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 红瓦老城贴着海湾，有德式建筑、啤酒和海鲜，东边是临海的崂山。, en: "A red-roofed old town on a bay, with German buildings, beer and seafood, and Mount Lao on the coast to the east."}
cautions:
  - kind: season
    months: [7, 8]
    text: {zh: 暑期和啤酒节期间海边的房价常翻倍，要早订。, en: "Seaside rooms often double in the summer holidays and the beer festival, so book early."}
  - kind: season
    months: [12, 1, 2, 3]
    text: {zh: 冬天海风很冷，不能下海，崂山的部分线路会关闭。, en: "In winter the sea wind is bitter, there is no bathing, and some routes on Mount Lao close."}
usual_days: 3
icons: [zhanqiao, badaguan]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 2.2, meal: {breakfast: 15, lunch: 40, dinner: 70}}

terminals:
  - id: qingdao-station
    kind: station
    code: QDK
    name: {zh: 青岛站, en: Qingdao Station}
    point: [36.063, 120.3074]
  - id: qingdao-north
    kind: station
    code: QHK
    name: {zh: 青岛北站, en: Qingdao North Station}
    point: [36.1692, 120.368]
    toward: [shanghai, suzhou, hangzhou, nanjing]
  - id: qingdao-west
    kind: station
    code: QUK
    name: {zh: 青岛西站, en: Qingdao West Station}
    point: [35.9024, 119.9504]
  - id: jiaodong-airport
    kind: airport
    code: TAO
    name: {zh: 青岛胶东国际机场, en: Qingdao Jiaodong International Airport}
    point: [36.3607, 120.0885]

sights:
  - id: zhanqiao
    name: {zh: 栈桥, en: Zhanqiao Pier}
    aliases: [青岛栈桥, 回澜阁, Zhanqiao, Zhan Bridge]
    point: [36.06, 120.3146]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 5
    tags: [landmark, viewpoint, history, touristy]
    indoor: false
    note: {zh: 长堤尽头是啤酒商标上的回澜阁，冬天海鸥成群；夜间和大风浪时桥面可能封闭。, en: "The pavilion at the end is the one on the beer label, and gulls flock here in winter. The pier itself may shut at night and in rough seas."}
  - id: badaguan
    name: {zh: 八大关, en: Badaguan}
    aliases: [八大关风景区, 花石楼, 公主楼, 蝴蝶楼, Huashi Villa, Eight Great Passes]
    point: [36.0534, 120.3458]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [architecture, history, garden, landmark]
    indoor: false
    note: {zh: 林荫路两旁是各国式样的别墅，秋色最好；花石楼、公主楼等白天开放，另行买票。, en: "Villas of many styles on shaded avenues, best in autumn. Huashi Villa and a few others open by day and charge for entry."}
  - id: laoshan
    name: {zh: 崂山, en: Mount Lao}
    aliases: [崂山风景区, 崂山太清宫, 太清宫, 仰口, 崂山仰口, Laoshan, Lao Mountain, Taiqing Palace, Yangkou]
    point: [36.14, 120.67]
    hours: "Mar-Jun 07:00-17:00; Jul-Aug 06:00-19:00; Sep-Nov 07:00-17:30; Dec-Feb 07:30-17:00"
    last_entry: 120
    ticket: 140
    low_season: {months: [11, 12, 1, 2, 3], ticket: 110}
    minutes: [270, 360]
    fame: 5
    tags: [mountain, nature, temple, viewpoint]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 这里指太清到仰口的沿海线，从大河东游客中心换乘观光车；票价含车，太清宫和索道另付。, en: "This is the coastal route from Taiqing to Yangkou, by park bus from the Dahedong visitor centre. The price covers the bus, but not Taiqing Palace or the cableways."}
  - id: beer-museum
    name: {zh: 青岛啤酒博物馆, en: Tsingtao Beer Museum}
    aliases: [啤酒博物馆, 青啤博物馆, 青岛啤酒厂, Beer Museum, Tsingtao Brewery]
    point: [36.0792, 120.3415]
    hours: "Apr-Oct 08:30-17:30; Nov-Mar 08:30-16:30"
    ticket: 60
    low_season: {months: [11, 12, 1, 2, 3], ticket: 50}
    minutes: [75, 110]
    fame: 5
    tags: [museum, history]
    indoor: true
    booking: {required: false}
    note: {zh: 设在1903年的老厂房里，成人票含品酒；暑期热门时段要早订。, en: "In the brewery of 1903, with a tasting for adults. Book early for summer slots."}
  - id: may-fourth-square
    name: {zh: 五四广场, en: May Fourth Square}
    aliases: [五月的风, 浮山湾灯光秀, Wusi Square, May 4th Square]
    point: [36.0615, 120.3795]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 5
    tags: [landmark, night_view]
    indoor: false
    best: evening
    note: {zh: 红色雕塑背后是浮山湾的高楼；灯光秀并非每晚都有，去前查当天安排。, en: "A red sculpture before the towers of Fushan Bay. The light show does not run every night, so check first."}
  - id: sailing-centre
    name: {zh: 青岛奥帆中心, en: Olympic Sailing Centre}
    aliases: [奥帆中心, 奥帆, 情人坝, Olympic Sailing Center, Lovers Dam]
    point: [36.056, 120.388]
    hours: "May-Oct 05:00-23:00; Nov-Apr 06:00-22:00"
    last_entry: 30
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [landmark, viewpoint, night_view]
    indoor: false
    note: {zh: 沿情人坝走到白色灯塔，回望城市天际线；帆船出海另收费。, en: Walk the breakwater to its white lighthouse for the skyline; sailing trips cost extra.}
  - id: cathedral
    name: {zh: 圣弥厄尔教堂, en: "St Michael's Cathedral"}
    aliases: [天主教堂, 浙江路天主教堂, 圣弥厄尔大教堂, Catholic Church]
    point: [36.068, 120.3155]
    hours: "Mo-Sa 08:30-17:00; Su 10:00-17:00"
    ticket: 10
    minutes: [30, 45]
    fame: 4
    tags: [architecture, history, landmark]
    indoor: true
    note: {zh: 坡顶的双塔教堂，弥撒时不接待游客。, en: Twin towers on a hilltop; closed to sightseers during Mass.}
  - id: signal-hill
    name: {zh: 信号山公园, en: Signal Hill Park}
    aliases: [信号山, Signal Hill, Xinhaoshan]
    point: [36.0665, 120.3265]
    hours: "08:00-17:00"
    minutes: [45, 60]
    fame: 4
    tags: [park, viewpoint]
    indoor: false
    note: {zh: 爬十几分钟就能俯瞰红瓦和海湾，山顶旋转观景楼要买票。, en: A short climb for red roofs and the bay; the revolving lookout charges for entry.}
  - id: xiaoyushan
    name: {zh: 小鱼山公园, en: Xiaoyushan Park}
    aliases: [小鱼山, Xiaoyushan, Little Fish Hill]
    point: [36.059, 120.3315]
    hours: "07:30-18:30"
    minutes: [30, 50]
    fame: 4
    tags: [park, viewpoint]
    indoor: false
    note: {zh: 山顶的阁楼一面看汇泉湾，一面看老城。, en: The pavilion on top faces Huiquan Bay on one side and the old town on the other.}
  - id: governors-residence
    name: {zh: 德国总督楼旧址博物馆, en: "German Governor's Residence"}
    aliases:
      - 德国总督楼
      - 总督楼
      - 总督官邸
      - 迎宾馆
      - 德国总督府
      - "Governor's Residence"
    point: [36.0662, 120.329]
    hours: "08:30-17:00"
    ticket: 20
    low_season: {months: [11, 12, 1, 2, 3], ticket: 13}
    minutes: [45, 70]
    fame: 4
    tags: [museum, architecture, history]
    indoor: true
    note: {zh: 信号山东坡的花岗岩官邸，室内保存完好；去前查闭馆日。, en: "A granite mansion with its interiors intact, on the east side of Signal Hill; check its closing day."}
  - id: daxue-road
    name: {zh: 大学路, en: Daxue Road}
    aliases: [网红墙, 大学路网红墙, 龙江路, University Road]
    point: [36.062, 120.3275]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [old_street, art]
    indoor: false
    note: {zh: 咖啡馆和老宅集中的一条街，鱼山路口的红墙常要排队拍照。, en: "Cafes and old houses, with a queue for photographs at the red wall on the Yushan Road corner."}
  - id: zhongshan-road
    name: {zh: 中山路与大鲍岛, en: Zhongshan Road and Dabaodao}
    aliases: [中山路, 大鲍岛, 上街里, 银鱼巷, Zhongshan Road, Dabaodao]
    point: [36.0705, 120.3145]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [old_street, shopping, architecture]
    indoor: false
    note: {zh: 老商业街，北段两侧是修缮过的里院。, en: "The old shopping street, with restored courtyard tenements around its north end."}
  - id: pichaiyuan
    name: {zh: 劈柴院, en: Pichaiyuan}
    aliases: [Firewood Court]
    point: [36.0705, 120.3128]
    ticket: 0
    minutes: [20, 30]
    fame: 3
    tags: [old_street, touristy]
    indoor: false
    note: {zh: 中山路旁的百年小吃巷，看看即可，点海鲜先问价。, en: A century-old snack lane off Zhongshan Road; ask the price before ordering seafood.}
  - id: protestant-church
    name: {zh: 江苏路基督教堂, en: Jiangsu Road Protestant Church}
    aliases: [基督教堂, Protestant Church]
    point: [36.0648, 120.3232]
    hours: "09:00-17:00"
    minutes: [20, 35]
    fame: 3
    tags: [architecture, history]
    indoor: true
    note: {zh: 黄墙绿顶的德式钟楼，周日上午有礼拜。, en: A yellow German church with a green clock tower; services take Sunday morning.}
  - id: little-qingdao
    name: {zh: 小青岛, en: Little Qingdao Island}
    aliases: [小青岛公园, 琴岛, Xiaoqingdao]
    point: [36.053, 120.319]
    hours: "07:00-18:00"
    minutes: [35, 50]
    fame: 3
    tags: [park, viewpoint]
    indoor: false
    note: {zh: 有堤与岸相连，岛上的白灯塔正对栈桥。, en: A causeway leads out to a white lighthouse that faces the pier.}
  - id: naval-museum
    name: {zh: 海军博物馆, en: Naval Museum}
    aliases: [中国海军博物馆, 青岛海军博物馆, Navy Museum]
    point: [36.055, 120.3235]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 160]
    fame: 4
    tags: [museum, history, family]
    indoor: false
    booking: {required: true}
    note: {zh: 可以登上退役军舰；须实名预约，外籍游客先确认能否入馆。, en: Retired warships that you can board. Book with ID; foreign visitors should confirm that they will be admitted.}
  - id: luxun-park
    name: {zh: 鲁迅公园, en: Lu Xun Park}
    aliases: [琴屿路, Qinyu Road]
    point: [36.0545, 120.3275]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [park, viewpoint]
    indoor: false
    note: {zh: 红礁石和黑松之间的海边步道，西接琴屿路。, en: A shore path among red rocks and pines that runs west into Qinyu Road.}
  - id: underwater-world
    name: {zh: 青岛海底世界, en: Qingdao Underwater World}
    aliases: [海底世界, 青岛水族馆, Underwater World]
    point: [36.0555, 120.331]
    hours: "08:30-16:30"
    minutes: [100, 140]
    fame: 4
    tags: [zoo, family]
    indoor: true
    note: {zh: 老水族馆加海底隧道，水母馆值得看；暑假很挤。, en: A historic aquarium with a tunnel and good jellyfish; packed in the summer holidays.}
  - id: first-beach
    name: {zh: 第一海水浴场, en: No. 1 Bathing Beach}
    aliases: [一浴, 汇泉湾, Number One Beach]
    point: [36.0555, 120.3375]
    hours: "24/7"
    ticket: 0
    minutes: [40, 75]
    fame: 4
    tags: [beach, family]
    indoor: false
    note: {zh: 沙细坡缓，游泳季在七月到九月，初夏可能有浒苔。, en: "Gently shelving sand. Swimming runs from July to September, and green algae can wash up in early summer."}
  - id: second-beach
    name: {zh: 第二海水浴场, en: No. 2 Bathing Beach}
    aliases: [二浴, Number Two Beach]
    point: [36.049, 120.343]
    hours: "09:00-17:00"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [beach, viewpoint]
    indoor: false
    note: {zh: 就在八大关脚下，东头是花石楼。, en: "At the foot of Badaguan, with Huashi Villa at its east end."}
  - id: taipingjiao
    name: {zh: 太平角公园, en: Taipingjiao Park}
    aliases: [太平角, 第三海水浴场, Taipingjiao]
    point: [36.047, 120.3555]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [park, viewpoint, beach]
    indoor: false
    note: {zh: 从八大关沿木栈道往东，人少得多。, en: "The boardwalk east of Badaguan, with far fewer people."}
  - id: zhongshan-park
    name: {zh: 中山公园, en: Zhongshan Park}
    aliases: [青岛中山公园]
    point: [36.0625, 120.347]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 3
    tags: [park, garden, family]
    indoor: false
    note: {zh: 四月中旬前后看樱花，花期周末很挤。, en: "Cherry blossom comes around mid-April, and fills the park at weekends."}
  - id: taipingshan-cableway
    name: {zh: 太平山索道, en: Taiping Hill Chairlift}
    aliases: [太平山, Taipingshan]
    point: [36.066, 120.353]
    minutes: [45, 75]
    fame: 3
    tags: [viewpoint, family]
    indoor: false
    note: {zh: 敞开式吊椅从树梢上看城市和海，大风停运。, en: "Open chairs above the trees, with views of city and sea; wind stops them."}
  - id: tv-tower
    name: {zh: 青岛电视塔, en: Qingdao TV Tower}
    aliases: [电视塔]
    point: [36.069, 120.3545]
    hours: "Jan 01-Oct 10 08:30-21:00; Oct 11-Dec 31 09:00-17:00"
    ticket: 50
    minutes: [40, 60]
    fame: 2
    tags: [viewpoint]
    indoor: true
    note: {zh: 在太平山上，能同时看到新老城区；有海雾就别上。, en: On Taiping Hill between the old and new towns; skip it in sea fog.}
  - id: zhanshan-temple
    name: {zh: 湛山寺, en: Zhanshan Temple}
    point: [36.0645, 120.3595]
    minutes: [40, 60]
    fame: 3
    tags: [temple, architecture]
    indoor: false
    note: {zh: 太平山东麓的佛寺，建于1930年代。, en: A Buddhist temple of the 1930s below Taiping Hill.}
  - id: qingdao-zoo
    name: {zh: 青岛动物园, en: Qingdao Zoo}
    point: [36.068, 120.344]
    hours: "08:00-17:00"
    last_entry: 30
    minutes: [90, 130]
    fame: 2
    tags: [zoo, family]
    indoor: false
    note: {zh: 紧挨中山公园的小型动物园，园内有坡。, en: "A small, hilly zoo beside Zhongshan Park."}
  - id: qingdaoshan-fort
    name: {zh: 青岛山炮台遗址, en: Qingdao Hill Fort}
    aliases: [青岛山, 一战遗址博物馆]
    point: [36.07, 120.336]
    minutes: [50, 80]
    fame: 2
    tags: [history, museum, viewpoint]
    indoor: false
    note: {zh: 德军留下的炮台和地下指挥部，山下有一战主题博物馆。, en: "German gun positions and an underground command post, with a First World War museum below."}
  - id: prison-museum
    name: {zh: 德国监狱旧址博物馆, en: German Prison Museum}
    aliases: [德国监狱]
    point: [36.0603, 120.3215]
    ticket: 25
    minutes: [40, 60]
    fame: 2
    tags: [museum, history]
    indoor: true
    note: {zh: 带圆塔的红砖监狱，牢房可以进去看。, en: A red-brick jail with a round tower and cells that you can enter.}
  - id: tianhou-temple
    name: {zh: 天后宫, en: Tianhou Temple}
    aliases: [青岛民俗博物馆, 青岛市民俗博物馆]
    point: [36.0615, 120.3222]
    hours: "08:30-16:30"
    ticket: 0
    minutes: [25, 40]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 始建于明代的妈祖庙，比城市本身还老。, en: "A Ming temple to the sea goddess, older than the city itself."}
  - id: post-museum
    name: {zh: 青岛邮电博物馆, en: Qingdao Post and Telecom Museum}
    aliases: [邮电博物馆]
    point: [36.0635, 120.3172]
    hours: "May-Oct 09:30-18:00; Nov-Apr 10:00-17:00"
    minutes: [30, 45]
    fame: 2
    tags: [museum, architecture]
    indoor: true
    note: {zh: 德国邮局旧址，收藏许多老电话；中午可能休息。, en: Old telephones in the former German post office; it may shut for lunch.}
  - id: laoshe-house
    name: {zh: 骆驼祥子博物馆, en: Rickshaw Boy Museum}
    aliases: [老舍故居, Lao She House]
    point: [36.0632, 120.328]
    ticket: 0
    minutes: [25, 40]
    fame: 2
    tags: [museum, history]
    indoor: true
    note: {zh: 老舍在这座小楼里写成《骆驼祥子》；去前查闭馆日。, en: The house where Lao She wrote Rickshaw Boy; check its closing day.}
  - id: kang-youwei-house
    name: {zh: 康有为故居, en: Kang Youwei House}
    point: [36.061, 120.3345]
    hours: "May-Oct Tu-Su 09:00-17:00; Nov-Apr Tu-Su 09:00-16:30"
    minutes: [25, 40]
    fame: 2
    tags: [museum, history]
    indoor: true
    note: {zh: 康有为晚年的住所，可与小鱼山连着走。, en: "The reformer's last home, a short walk from Xiaoyushan."}
  - id: taidong
    name: {zh: 台东步行街, en: Taidong Pedestrian Street}
    aliases: [台东, 台东夜市, Taidong]
    point: [36.0824, 120.3509]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [shopping, market]
    indoor: false
    best: evening
    note: {zh: 入夜小吃摊最多，从啤酒博物馆可以走过来。, en: "Thick with snack stalls after dark, and within a walk of the brewery."}
  - id: beer-street
    name: {zh: 登州路啤酒街, en: Dengzhou Road Beer Street}
    aliases: [啤酒街, Beer Street]
    point: [36.0787, 120.3422]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 酒厂门口的一排啤酒屋，海鲜按斤计价，先问清楚。, en: "Beer halls at the brewery gate; seafood is sold by weight, so ask first."}
  - id: yanerdao
    name: {zh: 燕儿岛山公园, en: "Yan'erdao Hill Park"}
    aliases: [燕儿岛]
    point: [36.0535, 120.396]
    ticket: 0
    minutes: [35, 60]
    fame: 3
    tags: [park, viewpoint]
    indoor: false
    note: {zh: 奥帆中心东侧的崖下栈道，浪大时别靠近。, en: A boardwalk under the cliffs east of the marina; keep back in a heavy swell.}
  - id: xiaomaidao
    name: {zh: 小麦岛公园, en: Xiaomaidao Park}
    aliases: [小麦岛, Xiaomaidao, Wheat Island]
    point: [36.054, 120.426]
    ticket: 0
    minutes: [50, 80]
    fame: 4
    tags: [park, viewpoint, nature]
    indoor: false
    note: {zh: 步行过堤上岛，草坡适合看日落，几乎没有遮阴。, en: Cross the causeway on foot to grassy slopes that are good at sunset; there is little shade.}
  - id: polar-ocean
    name: {zh: 青岛极地海洋公园, en: Qingdao Polar Ocean Park}
    aliases: [极地海洋世界, 极地海洋公园, 海昌极地海洋公园, Polar Ocean World]
    point: [36.068, 120.438]
    minutes: [180, 240]
    fame: 4
    tags: [zoo, theme_park, family]
    indoor: true
    booking: {required: false}
    note: {zh: 有白鲸、企鹅和北极熊，进门先看表演时间。, en: "Belugas, penguins and polar bears; check the show times as you go in."}
  - id: sculpture-park
    name: {zh: 青岛雕塑园, en: Qingdao Sculpture Park}
    aliases: [雕塑园, 海之恋公园]
    point: [36.078, 120.448]
    hours: "05:00-20:00"
    minutes: [35, 60]
    fame: 2
    tags: [park, art]
    indoor: false
    note: {zh: 海边草地上的露天雕塑，步道通往石老人。, en: "Sculptures on seaside lawns, on the path to Shilaoren."}
  - id: shilaoren
    name: {zh: 石老人海水浴场, en: Shilaoren Beach}
    aliases: [石老人, Shilaoren, Old Stone Man Beach]
    point: [36.0905, 120.465]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [beach, family]
    indoor: false
    note: {zh: 沙滩宽阔，地铁可到；只在夏季白天的开放水域游泳。, en: "A broad beach on the metro; swim only in the marked water, by day in summer."}
  - id: qingdao-museum
    name: {zh: 青岛市博物馆, en: Qingdao Museum}
    aliases: [青岛博物馆, Qingdao Municipal Museum]
    point: [36.102, 120.4665]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [museum, history]
    indoor: true
    booking: {required: false}
    note: {zh: 讲城市的来历，两尊北魏石佛是看点。, en: "The city's story, and two towering Northern Wei stone Buddhas."}
  - id: shazikou
    name: {zh: 沙子口广场, en: Shazikou Square}
    aliases: [沙子口, Shazikou]
    point: [36.113, 120.544]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 2
    tags: [viewpoint, beach]
    indoor: false
    note: {zh: 去崂山路上的渔港海湾，适合回程停下吃海鲜。, en: "A fishing bay on the road to Mount Lao, handy for seafood on the way back."}
  - id: beijiushui
    name: {zh: 北九水, en: Beijiushui}
    aliases: [九水游览区, 崂山北九水]
    point: [36.215, 120.595]
    hours: "Mar-Jun 07:00-17:00; Jul-Aug 06:00-19:00; Sep-Nov 07:00-17:30; Dec-Feb 07:30-17:00"
    last_entry: 120
    minutes: [180, 240]
    fame: 3
    tags: [nature, river, mountain]
    indoor: false
    note: {zh: 崂山北侧的溪谷，入口与沿海线不同；夏秋雨后水最好。, en: "A stream valley with its own gate on the north side of Mount Lao, best after summer and autumn rain."}
  - id: jufeng
    name: {zh: 巨峰游览区, en: Jufeng Peak}
    aliases: [巨峰, 崂顶, 崂山巨峰, Jufeng]
    point: [36.175, 120.625]
    minutes: [240, 330]
    fame: 3
    tags: [mountain, viewpoint, strenuous]
    indoor: false
    best: morning
    note: {zh: 绕崂山最高峰走一圈，台阶很多，要单独留一天；冰雪天可能封山。, en: "A stepped circuit of Mount Lao's summit that needs its own day; ice can close it."}
  - id: expo-garden
    name: {zh: 青岛世界园艺博览园, en: Qingdao Horticultural Expo Garden}
    aliases: [世博园, 世园会]
    point: [36.195, 120.502]
    hours: "09:00-17:00"
    minutes: [120, 180]
    fame: 2
    tags: [garden, park, family]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 2014年园艺博览会的园址，面积很大。, en: The wide grounds of the 2014 horticultural exposition.}
  - id: golden-beach
    name: {zh: 金沙滩, en: Golden Sand Beach}
    aliases: [黄岛金沙滩, 金沙滩啤酒城, Golden Beach, Jinshatan]
    point: [35.959, 120.24]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [beach, family]
    indoor: false
    note: {zh: 在胶州湾对岸的黄岛，走隧道或坐地铁；啤酒节七八月在旁边举行。, en: "Across the bay in Huangdao, by tunnel or metro. The beer festival is held beside it in July and August."}
  - id: tangdao-bay
    name: {zh: 唐岛湾公园, en: Tangdao Bay Park}
    aliases: [唐岛湾, Tangdao Bay]
    point: [35.942, 120.19]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 2
    tags: [park, viewpoint]
    indoor: false
    note: {zh: 黄岛的平静海湾，适合骑车。, en: "A calm bay in Huangdao, good by bicycle."}
  - id: wildlife-world
    name: {zh: 青岛森林野生动物世界, en: Qingdao Forest Wildlife World}
    aliases: [森林野生动物世界, 野生动物园]
    point: [35.985, 120.095]
    hours: "Apr-Oct 08:15-17:00; Nov-Mar 08:30-16:30"
    minutes: [180, 240]
    fame: 3
    tags: [zoo, family]
    indoor: false
    note: {zh: 在黄岛小珠山下，离市区约一小时车程。, en: "Below Xiaozhu Hill in Huangdao, about an hour's drive from town."}
  - id: dazhushan
    name: {zh: 大珠山, en: Dazhu Mountain}
    aliases: [大珠山风景区, Dazhushan]
    point: [35.76, 119.99]
    hours: "07:30-17:00"
    minutes: [180, 240]
    fame: 2
    tags: [mountain, nature, strenuous]
    indoor: false
    note: {zh: 四月满山杜鹃时最值得去，路程较远。, en: "A long way out, and most worth it for the azaleas in April."}

eateries:
  - id: chunhelou
    kind: restaurant
    name: {zh: 春和楼（中山路）, en: Chunhelou (Zhongshan Road)}
    aliases: [春和楼, Chunhelou]
    point: [36.0706, 120.3135]
    meals: [lunch, dinner]
    per_head: 90
    tags: [local, shandong]
    dishes: {zh: 香酥鸡、油爆海螺、蒸饺, en: "Crisp chicken, flash-fried whelk, steamed dumplings"}
  - id: wangjie
    kind: restaurant
    name: {zh: 王姐烧烤（中山路）, en: Wangjie Barbecue (Zhongshan Road)}
    aliases: [王姐烧烤]
    point: [36.069, 120.3138]
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, barbecue, snacks]
    dishes: {zh: 烤鱿鱼、烤肉串, en: "Grilled squid, pork skewers"}
  - id: chuange
    kind: restaurant
    name: {zh: 船歌鱼水饺（闽江路）, en: Chuange Fish Dumplings (Minjiang Road)}
    aliases: [船歌鱼水饺, 船歌]
    point: [36.0715, 120.392]
    meals: [lunch, dinner]
    per_head: 95
    tags: [local, seafood, shandong]
    dishes: {zh: 墨鱼水饺、鲅鱼水饺, en: "Cuttlefish dumplings, mackerel dumplings"}
  - id: kaihai
    kind: restaurant
    name: {zh: 开海红岛海鲜虾水饺, en: Kaihai Seafood}
    aliases: [开海]
    point: [36.07, 120.389]
    meals: [lunch, dinner]
    per_head: 120
    tags: [local, seafood]
    dishes: {zh: 虾水饺、清蒸海鲜, en: "Prawn dumplings, steamed seafood"}
  - id: wanhechun
    kind: restaurant
    name: {zh: 万和春（台东）, en: Wanhechun (Taidong)}
    aliases: [万和春]
    point: [36.0835, 120.352]
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, fast_food]
    dishes: {zh: 排骨米饭, en: Braised ribs with rice}
  - id: huangdao-road-food
    kind: street
    name: {zh: 大鲍岛餐馆, en: Dabaodao eateries}
    point: [36.0712, 120.3165]
    meals: [breakfast, lunch, dinner]
    per_head: 55
    tags: [local, snacks, seafood]
    dishes: {zh: 锅贴、甜沫、辣炒蛤蜊, en: "Potstickers, savoury millet porridge, chilli clams"}
  - id: taidong-food
    kind: street
    name: {zh: 台东夜市小吃, en: Taidong night market stalls}
    point: [36.0824, 120.3509]
    hours: "16:00-23:00"
    meals: [dinner]
    per_head: 50
    tags: [snacks, barbecue]
    dishes: {zh: 脂渣、烤鱿鱼、海菜凉粉, en: "Pork crackling, grilled squid, seaweed jelly"}
  - id: yingkou-road
    kind: street
    name: {zh: 营口路市场啤酒屋, en: Beer houses at Yingkou Road Market}
    aliases: [营口路市场]
    point: [36.0855, 120.3565]
    meals: [lunch, dinner]
    per_head: 90
    tags: [local, seafood]
    dishes: {zh: 现买现做的海鲜、散啤, en: "Market seafood cooked to order, draught beer"}
  - id: daxue-food
    kind: street
    name: {zh: 黄县路小馆, en: Huangxian Road eateries}
    point: [36.063, 120.3272]
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, home_style]
    dishes: {zh: 海鲜家常菜、海鲜面, en: "Home-style seafood, seafood noodles"}
  - id: yunxiao-road
    kind: street
    name: {zh: 云霄路美食街, en: Yunxiao Road restaurants}
    aliases: [云霄路]
    point: [36.069, 120.388]
    meals: [lunch, dinner]
    per_head: 100
    tags: [seafood, shandong]
    dishes: {zh: 辣炒蛤蜊、海肠捞饭, en: "Chilli clams, spoon worm rice"}
  - id: maidao-food
    kind: street
    name: {zh: 麦岛路餐馆, en: Maidao Road restaurants}
    point: [36.065, 120.4215]
    meals: [lunch, dinner]
    per_head: 85
    tags: [local, seafood]
    dishes: {zh: 海鲜小炒、鲅鱼水饺, en: "Seafood stir-fries, mackerel dumplings"}
  - id: shazikou-food
    kind: street
    name: {zh: 沙子口海鲜馆, en: Shazikou seafood restaurants}
    point: [36.116, 120.542]
    meals: [lunch, dinner]
    per_head: 95
    tags: [local, seafood]
    dishes: {zh: 鲅鱼、崂山菇炖鸡, en: "Mackerel, chicken with mountain mushrooms"}
  - id: qingshan-food
    kind: street
    name: {zh: 青山渔村渔家菜, en: Qingshan village kitchens}
    point: [36.154, 120.681]
    meals: [lunch]
    per_head: 80
    tags: [farmhouse, seafood]
    dishes: {zh: 海菜凉粉、炖杂鱼, en: "Seaweed jelly, mixed fish stew"}
  - id: golden-beach-food
    kind: street
    name: {zh: 金沙滩渔家菜, en: Golden Sand Beach restaurants}
    point: [35.964, 120.237]
    meals: [lunch, dinner]
    per_head: 90
    tags: [local, seafood]
    dishes: {zh: 蒸海鲜、烧烤, en: "Steamed seafood, skewers"}

areas:
  - id: old-town-area
    name: {zh: 栈桥老城一带, en: The old town near the pier}
    aliases: [栈桥, 中山路, 老城区, Zhanqiao]
    point: [36.066, 120.315]
    tags: [central, old_town, near_station, seaside]
    nightly: {budget: [120, 220], comfort: [280, 520], luxury: [700, 1400]}
    note: {zh: 走路可到青岛站和老城景点，坡多；暑期房价常翻倍。, en: A hilly walk from the station and the old sights; prices often double in summer.}
  - id: fushan-bay-area
    name: {zh: 五四广场一带, en: Around May Fourth Square}
    aliases: [五四广场, 香港中路, 奥帆中心, May Fourth Square]
    point: [36.0655, 120.382]
    tags: [central, seaside, nightlife]
    nightly: {budget: [150, 250], comfort: [340, 600], luxury: [850, 1800]}
    note: {zh: 酒店新，两条地铁交会，东西两头都方便。, en: "Newer hotels where two metro lines meet, handy for both ends of the coast."}
  - id: taidong-area
    name: {zh: 台东一带, en: Around Taidong}
    aliases: [台东, Taidong]
    point: [36.082, 120.349]
    tags: [nightlife]
    nightly: {budget: [100, 190], comfort: [230, 400], luxury: [500, 850]}
    note: {zh: 便宜，吃饭方便，但不靠海。, en: "Cheap and good for food, but away from the sea."}
  - id: shilaoren-area
    name: {zh: 石老人一带, en: Around Shilaoren}
    aliases: [石老人, Shilaoren]
    point: [36.094, 120.461]
    tags: [seaside, quiet]
    nightly: {budget: [140, 240], comfort: [320, 580], luxury: [850, 1800]}
    note: {zh: 靠近沙滩和崂山，离老城远。, en: "Near the beach and Mount Lao, far from the old town."}

routes:
  - id: qingdao-1-day
    name: {zh: 青岛经典一日, en: Classic Qingdao in one day}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 从栈桥到浮山湾, en: From the pier to Fushan Bay}
        places: [zhanqiao, badaguan, cathedral, signal-hill, may-fourth-square]
  - id: qingdao-2-days
    name: {zh: 青岛经典两日, en: Classic Qingdao in two days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 红瓦老城, en: The red-roofed old town}
        places: [zhanqiao, cathedral, signal-hill, zhongshan-road, governors-residence, daxue-road]
      - theme: {zh: 别墅、啤酒与夜景, en: "Villas, beer and city lights"}
        places: [badaguan, beer-museum, may-fourth-square, second-beach, sailing-centre]
  - id: qingdao-3-days
    name: {zh: 青岛经典三日, en: Classic Qingdao in three days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 红瓦老城, en: The red-roofed old town}
        places: [zhanqiao, cathedral, signal-hill, zhongshan-road, governors-residence, daxue-road]
      - theme: {zh: 崂山海岸, en: The coast of Mount Lao}
        places: [laoshan]
      - theme: {zh: 别墅、啤酒与夜景, en: "Villas, beer and city lights"}
        places: [badaguan, beer-museum, may-fourth-square, second-beach, sailing-centre]
  - id: qingdao-4-days
    name: {zh: 青岛经典四日, en: Classic Qingdao in four days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 红瓦老城, en: The red-roofed old town}
        places: [zhanqiao, cathedral, signal-hill, zhongshan-road, governors-residence, daxue-road]
      - theme: {zh: 别墅、啤酒与夜景, en: "Villas, beer and city lights"}
        places: [badaguan, beer-museum, may-fourth-square, second-beach, sailing-centre]
      - theme: {zh: 崂山海岸, en: The coast of Mount Lao}
        places: [laoshan]
      - theme: {zh: 汇泉湾与军舰, en: Huiquan Bay and the warships}
        places: [naval-museum, xiaoyushan, little-qingdao, first-beach, taidong]
  - id: qingdao-5-days
    name: {zh: 青岛经典五日, en: Classic Qingdao in five days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 红瓦老城, en: The red-roofed old town}
        places: [zhanqiao, cathedral, signal-hill, zhongshan-road, governors-residence, daxue-road]
      - theme: {zh: 别墅、啤酒与夜景, en: "Villas, beer and city lights"}
        places: [badaguan, beer-museum, may-fourth-square, second-beach, sailing-centre]
      - theme: {zh: 崂山海岸, en: The coast of Mount Lao}
        places: [laoshan]
      - theme: {zh: 东部海岸, en: The eastern shore}
        places: [xiaomaidao, shilaoren, qingdao-museum, yanerdao]
      - theme: {zh: 汇泉湾与军舰, en: Huiquan Bay and the warships}
        places: [naval-museum, xiaoyushan, little-qingdao, first-beach, taidong]
  - id: qingdao-family-3-days
    name: {zh: 青岛亲子三日, en: Qingdao with children in three days}
    style: family
    area: fushan-bay-area
    days:
      - theme: {zh: 栈桥与海底世界, en: The pier and the aquarium}
        places: [zhanqiao, underwater-world, first-beach]
      - theme: {zh: 极地动物与沙滩, en: Polar animals and a beach}
        places: [polar-ocean, shilaoren, may-fourth-square]
      - theme: {zh: 军舰与八大关, en: Warships and villas}
        places: [badaguan, naval-museum]
  - id: qingdao-slow-3-days
    name: {zh: 青岛慢游三日, en: Slow Qingdao in three days}
    style: slow
    area: fushan-bay-area
    days:
      - theme: {zh: 老城慢步, en: A stroll in the old town}
        places: [zhanqiao, cathedral, zhongshan-road]
      - theme: {zh: 别墅与海滩, en: Villas and the shore}
        places: [badaguan, second-beach, taipingjiao]
      - theme: {zh: 啤酒与海湾, en: Beer and the bay}
        places: [beer-museum, sailing-centre, may-fourth-square]
