city: chongqing
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 两江交汇的山城，看夜景、坐穿楼轻轨、吃火锅，远一点有武隆和大足石刻。, en: "A steep city between two rivers, known for night views, monorails and hotpot, with Wulong and the Dazu carvings further out."}
cautions:
  - kind: crowds
    text: {zh: 假期洪崖洞一带晚间封路限流，长江索道和游船要提前订。, en: On holiday evenings roads around Hongya Cave close and entry is limited; book the cableway and cruise ahead.}
  - kind: season
    months: [7, 8]
    text: {zh: 盛夏常接近40℃，坡坎又多，中午请尽量待在室内。, en: "Midsummer often nears 40°C and the streets are steep, so stay indoors around midday."}
usual_days: 3
icons: [hongya-cave]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 2, meal: {breakfast: 12, lunch: 30, dinner: 50}}

terminals:
  - id: chongqing-north-station
    kind: station
    code: CUW
    name: {zh: 重庆北站, en: Chongqing North Station}
    point: [29.6123, 106.5473]
    toward: [beijing, shanghai, wuhan, zhengzhou, chengdu, lanzhou]
  - id: chongqing-west-station
    kind: station
    code: CXW
    name: {zh: 重庆西站, en: Chongqing West Station}
    point: [29.5030, 106.4322]
    toward: [guangzhou, guiyang, kunming, nanning, xian]
  - id: chongqing-east-station
    kind: station
    code: COE
    name: {zh: 重庆东站, en: Chongqing East Station}
    point: [29.4871, 106.6692]
    toward: [changsha, zhangjiajie]
  - id: shapingba-station
    kind: station
    code: CYW
    name: {zh: 沙坪坝站, en: Shapingba Station}
    point: [29.5592, 106.4565]
  - id: jiangbei-airport
    kind: airport
    code: CKG
    name: {zh: 重庆江北国际机场, en: Chongqing Jiangbei International Airport}
    point: [29.7200, 106.6520]

sights:
  - id: hongya-cave
    name: {zh: 洪崖洞, en: Hongya Cave}
    aliases: [洪崖洞民俗风貌区, Hongyadong, 洪崖洞夜景, 洪涯洞]
    point: [29.5651, 106.5753]
    hours: "11:00-23:00"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [night_view, architecture, landmark, touristy]
    indoor: false
    best: evening
    note: {zh: 顶层和底层都通马路；全景要到江边或千厮门大桥上看。, en: Both the top and bottom floors open on streets; the full view is from the riverside or Qiansimen Bridge.}
  - id: jiefangbei
    name: {zh: 解放碑步行街, en: Jiefangbei}
    aliases: [解放碑, Liberation Monument, 人民解放纪念碑]
    point: [29.5602, 106.5733]
    hours: "24/7"
    ticket: 0
    minutes: [40, 75]
    fame: 5
    tags: [landmark, shopping]
    indoor: false
    note: {zh: 八一路好吃街就在旁边，步行可到洪崖洞。, en: "Bayi Road food street is round the corner, and Hongya Cave a short walk away."}
  - id: yangtze-cableway
    name: {zh: 长江索道, en: Yangtze River Cableway}
    aliases: [索道, 过江索道, Yangtze Cableway, Yangtze cable car]
    point: [29.5590, 106.5830]
    hours: "08:00-22:00"
    ticket: 30
    minutes: [30, 60]
    fame: 5
    tags: [river, viewpoint, landmark, family, touristy]
    indoor: false
    booking: {required: false, via: {zh: 长江索道微信公众号, en: "the cableway's WeChat account"}}
    note: {zh: 按号排队，从南岸上新街一侧上车通常人少些。, en: "Boarding is by queue number, and the wait is usually shorter on the south bank."}
  - id: ciqikou
    name: {zh: 磁器口古镇, en: Ciqikou Old Town}
    aliases: [磁器口, 瓷器口, Ciqikou]
    point: [29.5830, 106.4465]
    hours: "10:00-20:00"
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [old_town, shopping, touristy]
    indoor: false
    note: {zh: 正街很挤，拐进横街和后街就清静了。, en: The main street is packed; the side lanes are much calmer.}
  - id: liziba
    name: {zh: 李子坝轻轨穿楼, en: Liziba Monorail Viewpoint}
    aliases: [李子坝, 轻轨穿楼, 单轨穿楼, Liziba, train through building, 李子坝轻轨站, 李子坝观景台]
    point: [29.5557, 106.5339]
    hours: "07:00-22:30"
    ticket: 0
    minutes: [20, 30]
    fame: 4
    tags: [landmark, viewpoint, family, touristy]
    indoor: false
    note: {zh: 观景平台在车站楼下的马路对面，列车几分钟一班。, en: The platform is across the road below the station; a train passes every few minutes.}
  - id: two-rivers-cruise
    name: {zh: 两江夜游, en: Two Rivers Night Cruise}
    aliases: [两江游, 夜游两江, 两江游船, night cruise, river cruise]
    point: [29.5700, 106.5850]
    hours: "19:30-22:20"
    ticket: 138
    minutes: [60, 90]
    fame: 4
    tags: [cruise, river, night_view, family]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 票价因船而异；登船码头不止一个，以票面为准。, en: "Fares vary by boat, and there are several piers, so check the one on your ticket."}
  - id: chaotianmen
    name: {zh: 朝天门广场, en: Chaotianmen Square}
    aliases: [朝天门, 来福士, Chaotianmen, Raffles City]
    point: [29.5708, 106.5840]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 4
    tags: [river, landmark, viewpoint]
    indoor: false
    note: {zh: 在广场尽头看嘉陵江汇入长江。, en: Watch the Jialing join the Yangtze from the tip of the square.}
  - id: shibati
    name: {zh: 十八梯, en: Shibati}
    aliases: [Eighteen Steps, 十八梯传统风貌区]
    point: [29.5545, 106.5695]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [old_street, night_view, touristy]
    indoor: false
    note: {zh: 从较场口一端进，一路下坡。, en: Start at the Jiaochangkou end and it is downhill all the way.}
  - id: shancheng-lane
    name: {zh: 山城步道（山城巷）, en: Mountain City Trail (Shancheng Lane)}
    aliases: [山城步道, 山城巷, Mountain City Trail, Shancheng Lane, 山城第三步道]
    point: [29.5535, 106.5630]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, viewpoint, history, strenuous]
    indoor: false
    note: {zh: 从七星岗一侧往下走省力，悬崖栈道可望长江。, en: Walk down from the Qixinggang side; the cliff walkway overlooks the Yangtze.}
  - id: kuixing-tower
    name: {zh: 魁星楼, en: Kuixing Tower}
    aliases: [魁星楼天桥, Kuixinglou]
    point: [29.5630, 106.5700]
    hours: "24/7"
    ticket: 0
    minutes: [15, 30]
    fame: 3
    tags: [architecture, viewpoint, touristy]
    indoor: false
    note: {zh: 看似平地的广场，其实是二十多层楼的楼顶。, en: What looks like a street-level square is a roof more than twenty floors up.}
  - id: huguang-guild-hall
    name: {zh: 湖广会馆, en: Huguang Guild Hall}
    aliases: [Huguang Huiguan]
    point: [29.5608, 106.5835]
    hours: "09:00-18:00"
    last_entry: 60
    ticket: 25
    minutes: [60, 90]
    fame: 3
    tags: [history, architecture, museum]
    indoor: false
    note: {zh: 清代会馆群，看戏楼木雕和湖广填四川的移民史。, en: Qing guild halls with carved stages and the story of the migration to Sichuan.}
  - id: luohan-temple
    name: {zh: 罗汉寺, en: Luohan Temple}
    aliases: [Arhat Temple]
    point: [29.5630, 106.5785]
    hours: "08:00-17:00"
    minutes: [30, 45]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 高楼之间的古寺，有五百罗汉堂。, en: "An old temple among tower blocks, with a hall of 500 arhats."}
  - id: three-gorges-museum
    name: {zh: 重庆中国三峡博物馆, en: Three Gorges Museum}
    aliases: [三峡博物馆, 重庆博物馆]
    point: [29.5650, 106.5468]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [museum, history, family]
    indoor: true
    note: {zh: 先看壮丽三峡展厅；广场对面就是人民大礼堂。, en: Start with the Three Gorges gallery; the Great Hall is across the square.}
  - id: great-hall
    name: {zh: 重庆市人民大礼堂, en: Great Hall of the People}
    aliases: [人民大礼堂, 大礼堂, Great Hall]
    point: [29.5647, 106.5500]
    hours: "24/7"
    ticket: 0
    minutes: [20, 30]
    fame: 3
    tags: [architecture, landmark]
    indoor: false
    note: {zh: 在广场看外观不收费，入内需另购票且只在白天开放。, en: Viewing it from the square is free; the interior is ticketed and open only by day.}
  - id: zhongshan-fourth-road
    name: {zh: 中山四路, en: Zhongshan Fourth Road}
    aliases: [周公馆, 桂园, 曾家岩, Zhongshan 4th Road]
    point: [29.5675, 106.5450]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [old_street, history, architecture]
    indoor: false
    note: {zh: 黄葛树下有桂园、周公馆等抗战旧址，馆舍多在周一闭馆。, en: Wartime residences line a shady street; most are shut on Mondays.}
  - id: testbed-2
    name: {zh: 鹅岭二厂, en: Testbed 2}
    aliases: [二厂, 二厂文创公园, 鹅岭贰厂, Eling Erchang, 贰厂文创公园]
    point: [29.5535, 106.5365]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 90]
    fame: 4
    tags: [art, shopping, viewpoint, touristy]
    indoor: false
    note: {zh: 先逛这里再下坡去李子坝，反过来要爬山。, en: Come here first and walk down to Liziba; the other way is a climb.}
  - id: eling-park
    name: {zh: 鹅岭公园, en: Eling Park}
    aliases: [鹅岭, Eling]
    point: [29.5525, 106.5325]
    hours: "06:00-22:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [park, garden, viewpoint]
    indoor: false
    note: {zh: 登瞰胜楼可同时望见长江和嘉陵江。, en: The tower looks over both the Yangtze and the Jialing.}
  - id: nanshan-viewpoint
    name: {zh: 南山一棵树观景台, en: Nanshan One Tree Viewpoint}
    aliases: [南山一棵树, 一棵树, 南山, Nanshan, Yikeshu]
    point: [29.5480, 106.5990]
    hours: "09:00-22:30"
    last_entry: 30
    ticket: 30
    minutes: [45, 60]
    fame: 4
    tags: [night_view, viewpoint]
    indoor: false
    best: evening
    note: {zh: 俯瞰渝中半岛；雾天不值得上山，节假日山路很堵。, en: "Overlooks the whole peninsula; skip it in fog, and expect holiday traffic on the hill road."}
  - id: longmenhao
    name: {zh: 龙门浩老街与下浩里, en: Longmenhao and Xiahaoli}
    aliases: [龙门浩, 龙门浩老街, 下浩里, 下浩老街, Longmenhao, Xiahaoli]
    point: [29.5575, 106.5920]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [old_street, architecture, night_view]
    indoor: false
    note: {zh: 离索道南站不远，可近看东水门大桥；台阶多。, en: "Stepped lanes beside Dongshuimen Bridge, near the cableway's south station."}
  - id: danzishi
    name: {zh: 弹子石老街, en: Danzishi Old Street}
    aliases: [弹子石, 长嘉汇, Danzishi, 长嘉汇弹子石老街]
    point: [29.5820, 106.5845]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [old_street, night_view, shopping]
    indoor: false
    note: {zh: 隔江正对朝天门，有扶梯上下。, en: "Faces Chaotianmen across the water, with escalators between the terraces."}
  - id: nanbin-road
    name: {zh: 南滨路, en: Nanbin Road}
    aliases: [Nanbin Lu]
    point: [29.5465, 106.5770]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [night_view, river]
    indoor: false
    best: evening
    note: {zh: 沿江散步，看对岸渝中半岛的灯火。, en: A riverside walk facing the lights of the peninsula.}
  - id: jiangbeizui
    name: {zh: 江北嘴江滩与千厮门大桥, en: Jiangbeizui Riverside and Qiansimen Bridge}
    aliases: [江北嘴, 千厮门大桥, 重庆大剧院, Jiangbeizui, Qiansimen Bridge]
    point: [29.5700, 106.5735]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [night_view, river, viewpoint]
    indoor: false
    best: evening
    note: {zh: 隔江看洪崖洞全景；汛期江滩可能封闭。, en: The full view of Hongya Cave across the river; the shore may close in floods.}
  - id: guanyinqiao
    name: {zh: 观音桥步行街, en: Guanyinqiao}
    aliases: [观音桥, 九街]
    point: [29.5770, 106.5290]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [shopping]
    indoor: false
    note: {zh: 本地人常逛的商圈，夜生活在附近的九街。, en: Where locals shop; the bars are on nearby Ninth Street.}
  - id: baigongguan
    name: {zh: 白公馆, en: Baigongguan}
    aliases: [Bai Mansion]
    point: [29.5790, 106.4285]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [memorial, history]
    indoor: false
    booking: {required: true, via: {zh: 红岩博物馆官方微信, en: "the Hongyan museum's WeChat account"}}
    note: {zh: 与渣滓洞之间有接驳车，可一并参观。, en: "A former political prison, linked to Zhazidong by a shuttle."}
  - id: zhazidong
    name: {zh: 渣滓洞, en: Zhazidong Prison}
    aliases: [Zhazidong]
    point: [29.5887, 106.4285]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [memorial, history]
    indoor: false
    booking: {required: true, via: {zh: 红岩博物馆官方微信, en: "the Hongyan museum's WeChat account"}}
    note: {zh: 《红岩》故事的发生地，刑讯室展陈可能吓到幼童。, en: The prison of the novel Red Crag; the torture displays may upset young children.}
  - id: chongqing-zoo
    name: {zh: 重庆动物园, en: Chongqing Zoo}
    aliases: [熊猫, 大熊猫, pandas]
    point: [29.5055, 106.5030]
    hours: "08:00-17:00"
    ticket: 25
    minutes: [120, 180]
    fame: 4
    tags: [zoo, family]
    indoor: false
    best: morning
    note: {zh: 大熊猫多，进园先去熊猫馆。, en: It keeps many giant pandas; go to them first.}
  - id: science-museum
    name: {zh: 重庆科技馆, en: Chongqing Science and Technology Museum}
    aliases: [科技馆, Chongqing Science Museum]
    point: [29.5750, 106.5750]
    hours: "Tu-Su 09:30-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 150]
    fame: 2
    tags: [science, museum, family]
    indoor: true
    booking: {required: false, via: {zh: 重庆科技馆微信公众号, en: "the museum's WeChat account"}}
    note: {zh: 在大剧院旁，适合雨天和酷暑；影院另收费。, en: Beside the Grand Theatre and good in rain or heat; films cost extra.}
  - id: huangjueping
    name: {zh: 黄桷坪涂鸦街, en: Huangjueping Graffiti Street}
    aliases: [黄桷坪, 涂鸦一条街, 涂鸦街, 交通茶馆, Huangjueping, Graffiti Street]
    point: [29.4915, 106.5385]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [art, old_street]
    indoor: false
    note: {zh: 川美老校区在这条街上，可到交通茶馆歇脚。, en: Painted blocks around the old art academy; rest at the Jiaotong Teahouse.}
  - id: laojun-cave
    name: {zh: 老君洞, en: Laojun Cave Temple}
    aliases: [老君洞道观, Laojundong]
    point: [29.5540, 106.6010]
    hours: "08:00-17:30"
    minutes: [60, 90]
    fame: 2
    tags: [temple, viewpoint, mountain, strenuous]
    indoor: false
    note: {zh: 依崖而建的道观，爬到高处可望渝中半岛。, en: A Taoist temple that climbs a cliff to a view of the city.}
  - id: dazu-carvings
    name: {zh: 大足石刻（宝顶山）, en: Dazu Rock Carvings (Baodingshan)}
    aliases: [大足石刻, 大足, 宝顶山, Dazu, Dazu Rock Carvings]
    point: [29.7530, 105.7950]
    hours: "08:30-18:00"
    last_entry: 90
    ticket: 115
    minutes: [150, 210]
    fame: 4
    tags: [history, art, temple, landmark]
    indoor: false
    note: {zh: 宝顶山是精华，值得请讲解；北山石刻在另一处，另售票。, en: Baodingshan is the main site and repays a guide; Beishan is elsewhere and has its own ticket.}
  - id: three-natural-bridges
    name: {zh: 武隆天生三桥, en: Wulong Three Natural Bridges}
    aliases: [天生三桥, 武隆, 武隆天坑, Wulong, Three Natural Bridges, 天坑三桥, 天生三硚]
    point: [29.4300, 107.7950]
    hours: "08:30-16:30"
    ticket: 155
    minutes: [150, 210]
    fame: 4
    tags: [nature, landmark]
    indoor: false
    booking: {required: false}
    note: {zh: 在仙女山镇游客中心换乘景区车；当天往返市区须早出发。, en: Shuttles leave from the visitor centre in Xiannüshan town; a day trip needs an early start.}
  - id: longshui-gorge
    name: {zh: 龙水峡地缝, en: Longshui Gorge}
    aliases: [龙水峡, 地缝, 武隆地缝, Longshuixia]
    point: [29.4050, 107.7950]
    hours: "08:30-16:30"
    ticket: 105
    minutes: [90, 120]
    fame: 3
    tags: [nature, river, strenuous]
    indoor: false
    note: {zh: 与天生三桥同游；栈道湿滑，台阶多。, en: Pairs with the Three Natural Bridges; the walkways are wet and have many steps.}
  - id: baixiangju
    name: {zh: 白象居, en: Baixiangju}
    point: [29.5585, 106.5815]
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [architecture, viewpoint]
    indoor: false
    note: {zh: 没有电梯的高层居民楼，连廊上能看到长江索道；请勿打扰住户。, en: "Tower blocks with no lifts, whose walkways face the cableway. People live here, so keep quiet."}
  - id: fairy-mountain
    name: {zh: 仙女山国家森林公园, en: Fairy Mountain}
    aliases: [仙女山, 武隆仙女山, Xiannv Mountain]
    point: [29.4950, 107.7150]
    ticket: 50
    minutes: [150, 240]
    fame: 3
    tags: [mountain, nature, family]
    indoor: false
    note: {zh: 武隆的高山草原，夏天凉快，冬天有雪；与天生三桥同游宜住一晚。, en: "High meadows in Wulong, cool in summer and snowy in winter. Stay a night to see the natural bridges too."}
  - id: crown-escalator
    name: {zh: 皇冠大扶梯, en: Crown Escalator}
    aliases: [两路口大扶梯, Huangguan Escalator]
    point: [29.5545, 106.5460]
    hours: "06:45-22:00"
    minutes: [15, 25]
    fame: 2
    tags: [landmark]
    indoor: true
    note: {zh: 一百多米长的收费扶梯，从两路口地铁站出来就是。, en: "A paid escalator over 100 m long, at Lianglukou metro station."}
  - id: daijiaxiang
    name: {zh: 戴家巷崖壁步道, en: Daijiaxiang Cliff Walk}
    aliases: [戴家巷, Daijiaxiang]
    point: [29.5650, 106.5715]
    ticket: 0
    minutes: [30, 50]
    fame: 2
    tags: [old_street, viewpoint, river, strenuous]
    indoor: false
    note: {zh: 沿崖壁下行可到洪崖洞，台阶多。, en: Many steps lead down the cliff toward Hongya Cave.}
  - id: tongyuan-gate
    name: {zh: 通远门城墙, en: Tongyuan Gate}
    aliases: [通远门]
    point: [29.5585, 106.5635]
    hours: "24/7"
    ticket: 0
    minutes: [25, 40]
    fame: 2
    tags: [history, park]
    indoor: false
    note: {zh: 老重庆留下的城门和一段城墙，离山城巷不远。, en: "A surviving gate and stretch of the old wall, near Shancheng Lane."}
  - id: beicang
    name: {zh: 北仓文创街区, en: Beicang Creative Quarter}
    aliases: [北仓文创园, Beicang]
    point: [29.5810, 106.5350]
    ticket: 0
    minutes: [40, 70]
    fame: 2
    tags: [cultural_district, shopping]
    indoor: false
    note: {zh: 纺织仓库改成的书店和咖啡馆，从观音桥步行可到。, en: "Bookshops and cafes in old textile warehouses, a walk from Guanyinqiao."}
  - id: hongyan-memorial
    name: {zh: 红岩革命纪念馆, en: Hongyan Revolutionary Memorial Hall}
    aliases: [红岩村, 红岩纪念馆, Red Rock Village]
    point: [29.5545, 106.4935]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [revolution, memorial, museum, history]
    indoor: true
    note: {zh: 八路军办事处旧址在馆后山坡上；与渣滓洞不在一处。, en: "The Eighth Route Army's wartime office is up the slope behind. Zhazidong is elsewhere."}
  - id: sichuan-fine-arts-huxi
    name: {zh: 四川美术学院（虎溪校区）, en: Sichuan Fine Arts Institute (Huxi)}
    aliases: [川美虎溪校区, 川美大学城校区, 罗中立美术馆]
    point: [29.6040, 106.2950]
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [campus, art]
    indoor: false
    note: {zh: 在大学城，离市中心约一小时；入校前先查预约规定。, en: "In University Town, about an hour from the centre. Check the booking rules before you go."}
  - id: nanshan-botanical-garden
    name: {zh: 重庆南山植物园, en: Nanshan Botanical Garden}
    aliases: [南山植物园]
    point: [29.5570, 106.6270]
    hours: "09:30-17:00"
    ticket: 30
    minutes: [120, 180]
    fame: 2
    tags: [garden, nature, family]
    indoor: false
    note: {zh: 春天樱花和山茶最好，温室另购票。, en: Best for cherry blossom and camellias in spring. The glasshouse costs extra.}
  - id: huangjueya
    name: {zh: 黄桷垭老街, en: Huangjueya Old Street}
    aliases: [黄桷垭, 黄葛古道, Huangjueya]
    point: [29.5390, 106.6020]
    ticket: 0
    minutes: [60, 90]
    fame: 2
    tags: [old_street, history]
    indoor: false
    note: {zh: 南山上的老街，有作家三毛幼年的故居。, en: "An old street on Nanshan, with the writer Sanmao's childhood home."}
  - id: happy-valley
    name: {zh: 重庆欢乐谷, en: Happy Valley Chongqing}
    aliases: [欢乐谷, Happy Valley]
    point: [29.6750, 106.5080]
    hours: "10:00-18:00"
    minutes: [240, 360]
    fame: 2
    tags: [theme_park, family]
    indoor: false
    note: {zh: 在城北礼嘉，有过山车和大摩天轮。, en: "Roller coasters and a big wheel at Lijia, north of the centre."}
  - id: chongqing-natural-history-museum
    name: {zh: 重庆自然博物馆, en: Chongqing Natural History Museum}
    point: [29.8200, 106.4030]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 150]
    fame: 2
    tags: [museum, science, family]
    indoor: true
    note: {zh: 在北碚，恐龙化石最有看头。, en: In Beibei. The dinosaur skeletons are the draw.}
  - id: diaoyu-fortress
    name: {zh: 合川钓鱼城, en: Diaoyu Fortress}
    aliases: [钓鱼城, Diaoyucheng]
    point: [30.0050, 106.3120]
    hours: "08:30-17:00"
    last_entry: 30
    minutes: [150, 210]
    fame: 2
    tags: [history, mountain, viewpoint]
    indoor: false
    note: {zh: 南宋抵御蒙古军的山城遗址，三面临江。, en: "A hilltop fortress with rivers on three sides, where the Song held off the Mongols."}

eateries:
  - id: bayi-road
    kind: street
    name: {zh: 八一路好吃街, en: Bayi Road food street}
    aliases: [八一好吃街, 八一路, Bayi Road]
    point: [29.5590, 106.5738]
    hours: "09:00-23:00"
    meals: [lunch, dinner]
    per_head: 40
    tags: [snacks, local, touristy, sichuan, spicy]
    dishes: {zh: 酸辣粉、山城小汤圆、烤苕皮, en: "Hot and sour noodles, small rice dumplings, grilled sweet potato sheets"}
  - id: jiaochangkou-night-market
    kind: street
    name: {zh: 较场口夜市, en: Jiaochangkou night market}
    point: [29.5565, 106.5705]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 50
    tags: [snacks, barbecue, seafood]
    dishes: {zh: 烧烤、小龙虾、冰粉, en: "Barbecue, crayfish, ice jelly"}
  - id: ciqikou-snacks
    kind: street
    name: {zh: 磁器口小吃街, en: Ciqikou snack street}
    point: [29.5832, 106.4470]
    hours: "10:00-20:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [snacks, local, touristy, sichuan, spicy]
    dishes: {zh: 毛血旺、鸡杂、陈麻花, en: "Blood curd stew, chicken giblets, fried dough twists"}
  - id: guanyinqiao-food
    kind: street
    name: {zh: 观音桥好吃街, en: Guanyinqiao food street}
    point: [29.5780, 106.5275]
    hours: "10:00-23:00"
    meals: [lunch, dinner]
    per_head: 40
    tags: [snacks, local, sichuan, spicy]
    dishes: {zh: 酸辣粉、串串、炸洋芋, en: "Hot and sour noodles, skewers, fried potatoes"}
  - id: ninth-street
    kind: street
    name: {zh: 九街美食, en: Ninth Street eateries}
    aliases: [Jiujie]
    point: [29.5825, 106.5375]
    hours: "17:00-02:00"
    meals: [dinner]
    per_head: 90
    tags: [hotpot, barbecue, spicy]
    dishes: {zh: 火锅、烤鱼、江湖菜, en: "Hotpot, grilled fish, country-style dishes"}
  - id: hongya-snacks
    kind: street
    name: {zh: 洪崖洞小吃街, en: Hongya Cave food floors}
    point: [29.5651, 106.5753]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [snacks, touristy, spicy]
    dishes: {zh: 酸辣粉、小面、凉糕, en: "Hot and sour noodles, Chongqing noodles, rice jelly"}
  - id: nanbin-food
    kind: street
    name: {zh: 南滨路餐饮街, en: Nanbin Road restaurants}
    point: [29.5470, 106.5790]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 110
    tags: [hotpot, local, sichuan, spicy]
    dishes: {zh: 江景火锅、河鱼、川菜, en: "Hotpot with a river view, river fish, Sichuan dishes"}
  - id: nanshan-chicken-street
    kind: street
    name: {zh: 南山泉水鸡一条街, en: Nanshan spring water chicken street}
    aliases: [泉水鸡一条街, 泉水鸡]
    point: [29.5460, 106.6150]
    hours: "11:00-21:00"
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, spicy, sichuan]
    dishes: {zh: 泉水鸡、炒鸡杂, en: "Spring water chicken, fried giblets"}
  - id: haoyoulai
    kind: restaurant
    name: {zh: 好又来酸辣粉（八一路店）, en: Haoyoulai (Bayi Road)}
    aliases: [好又来, Haoyoulai]
    point: [29.5592, 106.5742]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 15
    tags: [snacks, noodles, spicy]
    dishes: {zh: 酸辣粉, en: Hot and sour sweet potato noodles}
  - id: huashi-noodles
    kind: restaurant
    name: {zh: 花市豌杂面（解放碑）, en: Huashi Wanza Noodles (Jiefangbei)}
    aliases: [花市豌杂面, Huashi Noodles]
    point: [29.5600, 106.5700]
    meals: [breakfast, lunch]
    per_head: 20
    tags: [local, noodles, sichuan, spicy]
    dishes: {zh: 豌杂面、小面, en: "Noodles with peas and minced pork, Chongqing noodles"}
  - id: qiuerguan
    kind: restaurant
    name: {zh: 丘二馆（解放碑）, en: "Qiu'erguan (Jiefangbei)"}
    aliases: [丘二馆]
    point: [29.5597, 106.5748]
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, noodles, sichuan]
    dishes: {zh: 炖鸡汤、鸡汤面, en: "Slow-cooked chicken soup, chicken noodles"}
  - id: peijie-hotpot
    kind: restaurant
    name: {zh: 珮姐老火锅（较场口店）, en: Peijie Hotpot (Jiaochangkou)}
    aliases: [珮姐, 佩姐老火锅, Peijie]
    point: [29.5578, 106.5695]
    meals: [lunch, dinner]
    per_head: 120
    tags: [hotpot, spicy, touristy]
    dishes: {zh: 九宫格火锅、毛肚、鸭肠, en: "Nine-square hotpot, tripe, duck intestine"}
  - id: liangshan-chicken
    kind: restaurant
    name: {zh: 李子坝梁山鸡（李子坝店）, en: Liziba Liangshan Chicken (Liziba)}
    aliases: [梁山鸡, 李子坝梁山鸡]
    point: [29.5550, 106.5350]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, spicy, sichuan]
    dishes: {zh: 梁山鸡、芋儿, en: "Chicken stewed with chilli and herbs, taro"}
  - id: huangjueping-tihua
    kind: restaurant
    name: {zh: 胡记蹄花汤（黄桷坪）, en: Huji Trotter Soup (Huangjueping)}
    aliases: [胡蹄花, 胡记蹄花]
    point: [29.4912, 106.5390]
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, sichuan, spicy]
    dishes: {zh: 蹄花汤、家常川菜, en: "Pork trotter soup, home-style Sichuan dishes"}

areas:
  - id: jiefangbei-area
    name: {zh: 解放碑与洪崖洞, en: Jiefangbei and Hongya Cave}
    aliases: [解放碑, 洪崖洞, Jiefangbei]
    point: [29.5605, 106.5735]
    tags: [central, nightlife]
    nightly: {budget: [160, 260], comfort: [350, 600], luxury: [850, 1800]}
    note: {zh: 主要景点步行可达，节假日拥挤且涨价明显。, en: Walk to the main sights; crowded and much dearer on holidays.}
  - id: shibati-area
    name: {zh: 较场口与十八梯, en: Jiaochangkou and Shibati}
    aliases: [较场口, 十八梯, Jiaochangkou, Shibati]
    point: [29.5560, 106.5700]
    tags: [central, old_town]
    nightly: {budget: [140, 240], comfort: [300, 520], luxury: [700, 1300]}
    note: {zh: 两条轨道线交汇；订房时问清是否要爬台阶。, en: Two rail lines meet here; ask about steps before booking.}
  - id: guanyinqiao-area
    name: {zh: 观音桥, en: Guanyinqiao}
    aliases: [观音桥, 九街]
    point: [29.5770, 106.5290]
    tags: [central, nightlife]
    nightly: {budget: [130, 220], comfort: [280, 450], luxury: [600, 1100]}
    note: {zh: 地势较平，餐馆多，去北站和机场方便。, en: "Flatter, full of restaurants, and handy for the North Station and the airport."}
  - id: nanbin-area
    name: {zh: 南滨路, en: Nanbin Road}
    aliases: [南滨路, 南岸, Nanbin]
    point: [29.5500, 106.5850]
    tags: [riverside, quiet]
    nightly: {budget: [160, 260], comfort: [350, 600], luxury: [750, 1500]}
    note: {zh: 江景房多，出行多靠打车。, en: "Many rooms face the skyline, but you will rely on taxis."}
  - id: chongqing-north-area
    name: {zh: 重庆北站周边, en: Around Chongqing North Station}
    aliases: [重庆北站, 北站, Chongqing North]
    point: [29.6140, 106.5470]
    tags: [near_station]
    nightly: {budget: [110, 180], comfort: [220, 350], luxury: [450, 750]}
    note: {zh: 适合早班高铁；南北广场相距较远，先看清进站口。, en: "Good for an early train; check which of the station's two squares you need."}

routes:
  - id: chongqing-1-day
    name: {zh: 重庆经典一日, en: Classic Chongqing in one day}
    style: classic
    area: jiefangbei-area
    days:
      - theme: {zh: 山城精华, en: The best of the mountain city}
        places: [hongya-cave, jiefangbei, yangtze-cableway, liziba, shibati]
  - id: chongqing-2-days
    name: {zh: 重庆经典两日, en: Classic Chongqing in two days}
    style: classic
    area: jiefangbei-area
    days:
      - theme: {zh: 渝中半岛, en: The Yuzhong peninsula}
        places: [jiefangbei, hongya-cave, yangtze-cableway, shibati, shancheng-lane]
      - theme: {zh: 沿嘉陵江, en: Along the Jialing}
        places: [ciqikou, liziba, testbed-2, two-rivers-cruise]
  - id: chongqing-3-days
    name: {zh: 重庆经典三日, en: Classic Chongqing in three days}
    style: classic
    area: jiefangbei-area
    days:
      - theme: {zh: 渝中半岛, en: The Yuzhong peninsula}
        places: [jiefangbei, hongya-cave, shibati, shancheng-lane, kuixing-tower]
      - theme: {zh: 嘉陵江与沙坪坝, en: The Jialing and Shapingba}
        places: [ciqikou, liziba, zhazidong, baigongguan]
      - theme: {zh: 长江两岸, en: Both banks of the Yangtze}
        places: [yangtze-cableway, longmenhao, huguang-guild-hall, chaotianmen, nanshan-viewpoint]
  - id: chongqing-4-days
    name: {zh: 重庆经典四日, en: Classic Chongqing in four days}
    style: classic
    area: jiefangbei-area
    days:
      - theme: {zh: 渝中半岛, en: The Yuzhong peninsula}
        places: [jiefangbei, hongya-cave, shibati, shancheng-lane, kuixing-tower]
      - theme: {zh: 沙坪坝旧事, en: Old Shapingba}
        places: [ciqikou, zhazidong, baigongguan]
      - theme: {zh: 鹅岭与上清寺, en: Eling and Shangqingsi}
        places: [liziba, three-gorges-museum, testbed-2, great-hall, two-rivers-cruise]
      - theme: {zh: 长江两岸, en: Both banks of the Yangtze}
        places: [yangtze-cableway, longmenhao, huguang-guild-hall, chaotianmen, nanshan-viewpoint]
  - id: chongqing-5-days
    name: {zh: 重庆经典五日, en: Classic Chongqing in five days}
    style: classic
    area: jiefangbei-area
    days:
      - theme: {zh: 渝中半岛, en: The Yuzhong peninsula}
        places: [jiefangbei, hongya-cave, shibati, shancheng-lane, kuixing-tower]
      - theme: {zh: 沙坪坝旧事, en: Old Shapingba}
        places: [ciqikou, zhazidong, baigongguan]
      - theme: {zh: 武隆喀斯特, en: The Wulong karst}
        places: [three-natural-bridges, longshui-gorge]
      - theme: {zh: 鹅岭与上清寺, en: Eling and Shangqingsi}
        places: [liziba, three-gorges-museum, testbed-2, great-hall, two-rivers-cruise]
      - theme: {zh: 长江两岸, en: Both banks of the Yangtze}
        places: [yangtze-cableway, longmenhao, huguang-guild-hall, chaotianmen, nanshan-viewpoint]
  - id: chongqing-family-3-days
    name: {zh: 重庆亲子三日, en: Chongqing with children in three days}
    style: family
    area: jiefangbei-area
    days:
      - theme: {zh: 半岛与两江, en: The peninsula and its rivers}
        places: [yangtze-cableway, jiefangbei, hongya-cave]
      - theme: {zh: 坐单轨游山城, en: The city by monorail}
        places: [chongqing-zoo, liziba, three-gorges-museum]
      - theme: {zh: 嘉陵江边, en: Beside the Jialing}
        places: [ciqikou, science-museum, two-rivers-cruise]
  - id: chongqing-slow-3-days
    name: {zh: 重庆慢游三日, en: Slow Chongqing in three days}
    style: slow
    area: jiefangbei-area
    days:
      - theme: {zh: 半岛漫步, en: A stroll on the peninsula}
        places: [jiefangbei, shibati, hongya-cave]
      - theme: {zh: 鹅岭与上清寺, en: Eling and Shangqingsi}
        places: [three-gorges-museum, liziba, eling-park]
      - theme: {zh: 长江两岸, en: Both banks of the Yangtze}
        places: [yangtze-cableway, huguang-guild-hall, longmenhao]
