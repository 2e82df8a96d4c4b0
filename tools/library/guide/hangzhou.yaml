city: hangzhou
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 南宋故都依着西湖而建，湖西群山里是古寺和龙井茶园，城北是大运河。, en: "The Southern Song capital on West Lake, with temples and Longjing tea in the hills to the west and the Grand Canal to the north."}
cautions:
  - kind: crowds
    text: {zh: 假期西湖周边车辆限行、道路拥堵，请坐地铁再步行，灵隐寺要提前预约。, en: "On holidays the roads around West Lake are restricted and jammed, so take the metro and walk; book Lingyin ahead."}
  - kind: season
    months: [7, 8]
    text: {zh: 盛夏湿热，游湖请排在清晨或傍晚，雷雨大风时游船停航。, en: "Midsummer is hot and humid, so see the lake early or late; boats stop in storms."}
usual_days: 3
icons: [west-lake, lingyin-temple]
costs: {taxi_start: 13, taxi_start_km: 3, taxi_per_km: 2.5, meal: {breakfast: 15, lunch: 38, dinner: 55}}

terminals:
  - id: hangzhou-east-station
    kind: station
    code: HGH
    name: {zh: 杭州东站, en: Hangzhou East Station}
    point: [30.2935, 120.2082]
    toward: [shanghai, nanjing, hefei, beijing, harbin, qingdao, zhengzhou, chengdu, changsha, nanchang, kunming, guangzhou, xiamen]
  - id: hangzhou-west-station
    kind: station
    code: HVU
    name: {zh: 杭州西站, en: Hangzhou West Station}
    point: [30.3008, 119.9821]
    toward: [wuhan, xian]
  - id: hangzhou-station
    kind: station
    code: HZH
    name: {zh: 杭州站, en: Hangzhou Station}
    aliases: [城站]
    point: [30.2460, 120.1784]
  - id: hangzhou-south-station
    kind: station
    code: XHH
    name: {zh: 杭州南站, en: Hangzhou South Station}
    point: [30.1747, 120.2900]
  - id: hangzhou-xiaoshan-airport
    kind: airport
    code: HGH
    name: {zh: 杭州萧山国际机场, en: Hangzhou Xiaoshan International Airport}
    point: [30.2295, 120.4340]

sights:
  - id: west-lake
    name: {zh: 西湖, en: West Lake}
    aliases: [西湖景区, Xihu, 集贤亭, 柳浪闻莺, 西湖风景区, 西湖风景名胜区, 西子湖]
    point: [30.2531, 120.1570]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 5
    tags: [lake, landmark, park, nature]
    indoor: false
    note: {zh: 东岸离地铁最近，也最适合看日落；周末环湖堵车，步行更可靠。, en: "The east shore is nearest the metro and best for sunset; lakeside roads jam at weekends, so walk."}
  - id: lingyin-temple
    name: {zh: 灵隐寺·飞来峰, en: Lingyin Temple and Feilai Peak}
    aliases: [灵隐寺, 灵隐, 飞来峰, 永福寺, Lingyin, Lingyin Temple, Feilai Peak, 灵隐飞来峰, 灵隐景区]
    point: [30.2428, 120.0968]
    hours: "07:30-17:30"
    last_entry: 30
    ticket: 0
    minutes: [120, 180]
    fame: 5
    tags: [temple, history, art]
    indoor: false
    best: morning
    booking: {required: true, opens_days_before: 7, opens_at: "08:00", closes_days_before: 1, via: {zh: 微信或支付宝“杭州灵隐飞来峰”小程序, en: the 杭州灵隐飞来峰 mini program in WeChat or Alipay}}
    note: {zh: 免票但须实名预约，一次预约含石刻、灵隐寺和永福寺；带证件原件。, en: "Free but by named reservation, which covers the carvings, Lingyin and Yongfu temples; bring the ID you booked with."}
  - id: three-pools-cruise
    name: {zh: 西湖游船·三潭印月, en: West Lake Boat to Three Pools Mirroring the Moon}
    aliases: [三潭印月, 西湖游船, 小瀛洲, Three Pools Mirroring the Moon, West Lake cruise, 三潭映月]
    point: [30.2555, 120.1565]
    hours: "08:00-17:00"
    last_entry: 30
    ticket: 55
    minutes: [90, 120]
    fame: 5
    tags: [cruise, lake, garden, family]
    indoor: false
    note: {zh: 湖滨等码头都能上船，船票含登岛；回程可换一个码头上岸。, en: "Board at Hubin or another pier; the fare includes the island, and you may return to a different shore."}
  - id: leifeng-pagoda
    name: {zh: 雷峰塔, en: Leifeng Pagoda}
    aliases: [雷峰夕照, Leifeng Tower]
    point: [30.2339, 120.1450]
    hours: "Nov 01-Mar 15 08:00-17:30; Mar 16-Apr 30 08:00-19:00; May-Oct 08:00-20:00"
    last_entry: 30
    ticket: 40
    minutes: [60, 75]
    fame: 4
    tags: [landmark, viewpoint, history]
    indoor: false
    note: {zh: 有扶梯和电梯，塔顶看全湖，底层是旧塔遗址。, en: "Escalators and a lift reach a view of the whole lake; the old pagoda's ruins lie in the base."}
  - id: broken-bridge
    name: {zh: 断桥·白堤, en: Broken Bridge and Bai Causeway}
    aliases: [断桥, 白堤, 断桥残雪, 平湖秋月, Broken Bridge, Bai Causeway]
    point: [30.2609, 120.1470]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [lake, landmark, touristy]
    indoor: false
    note: {zh: 清早人最少；沿白堤走到头就是孤山。, en: Emptiest early in the day; the causeway leads on to Solitary Hill.}
  - id: su-causeway
    name: {zh: 苏堤, en: Su Causeway}
    aliases: [苏堤春晓, Sudi]
    point: [30.2440, 120.1335]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [lake, park, nature]
    indoor: false
    note: {zh: 全长近三公里，中途不好打车，南端连着花港观鱼。, en: Nearly three kilometres with no taxis on the way; Flower Harbour is at the south end.}
  - id: hefang-street
    name: {zh: 河坊街·南宋御街, en: Hefang Street and the Imperial Street}
    aliases: [河坊街, 清河坊, 南宋御街, Hefang Street, Qinghefang, 清河坊街, 清河坊历史街区]
    point: [30.2423, 120.1645]
    hours: "09:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, shopping, market, touristy]
    indoor: false
    note: {zh: 拐进大井巷，看胡庆余堂的老药铺。, en: Turn into Dajing Lane for the old Hu Qing Yu Tang pharmacy.}
  - id: xixi-wetland
    name: {zh: 西溪国家湿地公园, en: Xixi National Wetland Park}
    aliases: [西溪, 西溪湿地, Xixi, Xixi Wetland, 西溪湿地公园]
    point: [30.2670, 120.0620]
    hours: "Apr 01-Oct 07 07:30-18:30; Oct 08-Mar 31 08:00-17:30"
    last_entry: 60
    ticket: 80
    minutes: [180, 240]
    fame: 4
    tags: [nature, park, cruise, family]
    indoor: false
    note: {zh: 园子很大，坐船最省力，船票另买；深秋看芦花。, en: "It is large and easiest by boat, paid separately; the reeds flower in late autumn."}
  - id: songcheng
    name: {zh: 杭州宋城, en: Songcheng}
    aliases: [宋城, 宋城千古情, 千古情, Song Dynasty Town, 宋城景区]
    point: [30.1725, 120.0930]
    hours: "10:00-21:00"
    ticket: 320
    minutes: [180, 270]
    fame: 4
    tags: [theme_park, show, family, touristy]
    indoor: false
    booking: {required: false, via: {zh: 宋城官网或微信公众号, en: "Songcheng's website or WeChat account"}}
    note: {zh: 门票按《宋城千古情》的场次和座位出售，先定场次再排行程。, en: "Tickets are sold by seat for a sitting of the main show, so choose the sitting first."}
  - id: longjing-village
    name: {zh: 龙井村, en: Longjing Tea Village}
    aliases: [龙井, 龙井茶园, Longjing, Longjing Village, Dragon Well]
    point: [30.2220, 120.1005]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [nature]
    indoor: false
    note: {zh: 清明前后是采茶季；进茶农家喝茶，先问好价钱。, en: Picking peaks around early April; ask the price before sitting down to tea in a farmhouse.}
  - id: nine-creeks
    name: {zh: 九溪烟树, en: Nine Creeks}
    aliases: [九溪, 九溪十八涧, Jiuxi]
    point: [30.2040, 120.1085]
    hours: "24/7"
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [nature, family]
    indoor: false
    note: {zh: 从龙井村往下走最省力，要踩石头过溪，雨后路滑。, en: Walk it downhill from Longjing; the stepping stones are slippery after rain.}
  - id: faxi-temple
    name: {zh: 上天竺法喜寺, en: Faxi Temple}
    aliases: [法喜寺, 上天竺, Upper Tianzhu Temple]
    point: [30.2290, 120.0910]
    hours: "07:00-18:00"
    ticket: 10
    minutes: [60, 75]
    fame: 3
    tags: [temple, touristy]
    indoor: false
    note: {zh: 从灵隐沿天竺路可以走上来，寺里中午有斋饭。, en: Tianzhu Road walks up here from Lingyin; the canteen serves a vegetarian lunch.}
  - id: yue-fei-temple
    name: {zh: 岳王庙, en: Yue Fei Temple}
    aliases: [岳庙, 岳飞墓, Yuewang Temple]
    point: [30.2552, 120.1300]
    hours: "07:30-17:30"
    last_entry: 30
    ticket: 25
    minutes: [40, 60]
    fame: 3
    tags: [history, memorial]
    indoor: false
    note: {zh: 岳飞墓在大殿西侧；出门过街就是苏堤北口。, en: "The general's tomb is west of the main hall; Su Causeway starts across the road."}
  - id: quyuan-garden
    name: {zh: 曲院风荷, en: Quyuan Lotus Garden}
    aliases: [Quyuan Fenghe]
    point: [30.2520, 120.1290]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [garden, lake, park]
    indoor: false
    note: {zh: 夏天看荷花，深秋看水杉。, en: Come for lotus in summer and red dawn redwoods in late autumn.}
  - id: flower-harbour
    name: {zh: 花港观鱼, en: Flower Harbour}
    aliases: [花港, 花港公园, Huagang Guanyu, 花港观鱼公园]
    point: [30.2338, 120.1365]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [park, garden, lake, family]
    indoor: false
    note: {zh: 红鱼池最受孩子欢迎，园边有去三潭印月的码头。, en: Children like the red carp pond; boats for the island leave from a pier nearby.}
  - id: solitary-hill
    name: {zh: 孤山·西泠印社, en: Solitary Hill and Xiling Seal Society}
    aliases: [孤山, 西泠印社, Gushan, Solitary Hill]
    point: [30.2538, 120.1375]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [garden, history, lake, art]
    indoor: false
    note: {zh: 西泠印社的山上小园只在白天开放；早春北坡有梅花。, en: "The seal society's hillside garden opens only by day; plums flower on the north slope in early spring."}
  - id: baoshi-hill
    name: {zh: 宝石山, en: Baoshi Hill}
    aliases: [保俶塔, Baochu Pagoda, Gem Hill]
    point: [30.2632, 120.1430]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [viewpoint, mountain, nature, strenuous]
    indoor: false
    note: {zh: 台阶不长就能俯看白堤；山顶岩石没有护栏，雨天别爬。, en: A short flight of steps gives a view over the lake; stay off the unfenced summit rocks in rain.}
  - id: jingci-temple
    name: {zh: 净慈寺, en: Jingci Temple}
    aliases: [南屏晚钟, 净寺]
    point: [30.2312, 120.1447]
    hours: "07:00-17:00"
    ticket: 10
    minutes: [40, 60]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 在雷峰塔对面，走到寺内高处可以回望塔身。, en: "It faces Leifeng Pagoda, which shows well from the upper terraces."}
  - id: hubin-street
    name: {zh: 湖滨步行街, en: Hubin Pedestrian Street}
    aliases: [湖滨, 湖滨银泰, 西湖夜景, Hubin]
    point: [30.2565, 120.1583]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [shopping, night_view, lake]
    indoor: false
    best: evening
    note: {zh: 隔湖能看到宝石山亮灯；龙翔桥站节假日很挤，可改走凤起路站。, en: "Baoshi Hill is lit across the water; on holidays use Fengqi Road station, as Longxiangqiao is packed."}
  - id: impression-west-lake
    name: {zh: 印象西湖·最忆是杭州, en: Impression West Lake}
    aliases: [印象西湖, 最忆是杭州, Enduring Memories of Hangzhou]
    point: [30.2528, 120.1305]
    hours: "19:30-21:00"
    ticket: 360
    minutes: [60, 70]
    fame: 3
    tags: [show, lake, night_view]
    indoor: false
    best: evening
    months: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    booking: {required: false, via: {zh: 印象西湖微信公众号或票务平台, en: "the show's WeChat account or a ticketing app"}}
    note: {zh: 湖上露天演出，隆冬有停演期，开场时间以当天场次为准。, en: "An open-air show on the water that pauses in midwinter; check the day's start time."}
  - id: qianjiang-city-balcony
    name: {zh: 钱江新城城市阳台, en: Qianjiang City Balcony}
    aliases: [钱江新城, 城市阳台, 钱江新城灯光秀, 钱塘江, Qiantang River]
    point: [30.2440, 120.2120]
    hours: "24/7"
    ticket: 0
    minutes: [45, 60]
    fame: 3
    tags: [night_view, river, viewpoint, architecture]
    indoor: false
    best: evening
    note: {zh: 灯光秀不是每晚都有，去前查当周安排。, en: "The light show does not run every night; check the week's schedule."}
  - id: six-harmonies-pagoda
    name: {zh: 六和塔, en: Six Harmonies Pagoda}
    aliases: [Liuhe Pagoda, Liuhe Tower]
    point: [30.1983, 120.1266]
    hours: "07:00-17:00"
    ticket: 20
    minutes: [45, 75]
    fame: 3
    tags: [history, architecture, viewpoint, river]
    indoor: false
    note: {zh: 登塔另买票，楼梯陡，上面能看钱塘江大桥。, en: Climbing it costs extra; steep stairs lead to a view of the Qiantang bridge.}
  - id: tiger-spring
    name: {zh: 虎跑公园, en: Tiger Spring}
    aliases: [虎跑, 虎跑梦泉, Hupao]
    point: [30.2110, 120.1260]
    hours: "07:00-17:00"
    ticket: 15
    minutes: [45, 75]
    fame: 2
    tags: [park, nature, history]
    indoor: false
    note: {zh: 进门的水杉溪道清晨最好看，茶室用泉水泡龙井。, en: "The wooded stream is best early; the teahouse brews Longjing with the spring's water."}
  - id: hangzhou-zoo
    name: {zh: 杭州动物园, en: Hangzhou Zoo}
    aliases: [熊猫, 大熊猫, pandas]
    point: [30.2150, 120.1300]
    hours: "07:00-17:00"
    last_entry: 30
    ticket: 20
    minutes: [120, 180]
    fame: 2
    tags: [zoo, family, park]
    indoor: false
    note: {zh: 园子依山而建，坡多，推婴儿车较费力。, en: "It is built on a hillside, so a pushchair is hard work."}
  - id: national-tea-museum
    name: {zh: 中国茶叶博物馆（双峰馆区）, en: China National Tea Museum (Shuangfeng)}
    aliases: [中国茶叶博物馆, 茶叶博物馆, 茶博, Tea Museum]
    point: [30.2355, 120.1155]
    hours: "We-Mo 09:00-16:30"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [museum, garden, history]
    indoor: true
    note: {zh: 展馆就在茶园里；另有龙井馆区，打车时说清是双峰。, en: "It stands in tea fields; tell the driver Shuangfeng, as there is a second site at Longjing."}
  - id: national-silk-museum
    name: {zh: 中国丝绸博物馆, en: China National Silk Museum}
    aliases: [丝绸博物馆, Silk Museum]
    point: [30.2250, 120.1465]
    hours: "Mo 12:00-17:00; Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [75, 120]
    fame: 2
    tags: [museum, history, art, family]
    indoor: true
    note: {zh: 织造馆里能看到传统织机；离雷峰塔不远，适合雨天。, en: See the traditional looms in the weaving hall; a good wet-day stop near Leifeng Pagoda.}
  - id: hu-xueyan-residence
    name: {zh: 胡雪岩故居, en: "Hu Xueyan's Residence"}
    aliases: [胡雪岩旧居]
    point: [30.2390, 120.1680]
    hours: "08:00-17:00"
    ticket: 20
    minutes: [45, 75]
    fame: 3
    tags: [architecture, garden, history]
    indoor: false
    note: {zh: 芝园的假山和楠木厅最值得细看。, en: "Linger over the garden's rockery and the nanmu hall."}
  - id: deshou-palace
    name: {zh: 南宋德寿宫遗址博物馆, en: Deshou Palace Museum}
    aliases: [德寿宫, Deshou Palace]
    point: [30.2420, 120.1685]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [museum, history, architecture]
    indoor: true
    booking: {required: false, via: {zh: 南宋德寿宫遗址博物馆微信公众号, en: "the museum's WeChat account"}}
    note: {zh: 复原的殿宇下面是宫殿遗址，红墙在馆外就能拍。, en: The excavations lie under the rebuilt hall; the red wall can be seen from outside.}
  - id: gongchen-bridge
    name: {zh: 拱宸桥·桥西历史街区, en: Gongchen Bridge and the Grand Canal}
    aliases: [拱宸桥, 京杭大运河, 大运河, 桥西直街, Grand Canal, Gongchen Bridge]
    point: [30.3205, 120.1345]
    hours: "24/7"
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [river, old_street, history]
    indoor: false
    note: {zh: 可从武林门码头坐水上巴士来；桥西有伞、扇和刀剪剑博物馆。, en: "Come by water bus from Wulinmen; museums of umbrellas, fans and blades are on the west bank."}
  - id: xiaohe-street
    name: {zh: 小河直街, en: Xiaohe Street}
    aliases: [小河直街历史文化街区, Xiaohe Zhijie]
    point: [30.3105, 120.1310]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [old_street, river]
    indoor: false
    note: {zh: 临河的老民居里开着茶馆小店，可沿运河走到拱宸桥。, en: Waterside houses with teashops; the canal path goes on to Gongchen Bridge.}
  - id: liangzhu-ruins
    name: {zh: 良渚古城遗址公园, en: Liangzhu Ancient City Ruins}
    aliases: [良渚, 良渚古城, 良渚遗址, Liangzhu]
    point: [30.3950, 119.9900]
    hours: "09:00-17:00"
    last_entry: 60
    ticket: 60
    minutes: [150, 210]
    fame: 3
    tags: [history, park, nature]
    indoor: false
    booking: {required: false, via: {zh: 良渚古城小程序, en: the Liangzhu Ancient City mini program}}
    note: {zh: 园区大、树荫少，建议坐观光车；先看博物院更容易看懂。, en: "Vast and shadeless, so take the shuttle; it makes more sense after the museum."}
  - id: liangzhu-museum
    name: {zh: 良渚博物院, en: Liangzhu Museum}
    aliases: [良渚博物馆]
    point: [30.3795, 120.0235]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [museum, history, architecture]
    indoor: true
    booking: {required: false, via: {zh: 良渚博物院官网或微信公众号, en: "the museum's website or WeChat account"}}
    note: {zh: 以玉琮、玉璧见长；与遗址公园相隔几公里，要坐车。, en: Known for its Neolithic jades; the ruins are a short drive away.}
  - id: qiandao-lake
    name: {zh: 千岛湖中心湖区, en: Qiandao Lake}
    aliases: [千岛湖, Thousand Island Lake]
    point: [29.5965, 119.0100]
    hours: "08:00-17:00"
    last_entry: 240
    ticket: 195
    minutes: [270, 330]
    fame: 3
    tags: [lake, cruise, nature, viewpoint]
    indoor: false
    best: morning
    booking: {required: false, via: {zh: 千岛湖旅游微信公众号, en: the Qiandao Lake tourism WeChat account}}
    note: {zh: 费用含门票和游船；船多在上午开，坐早班高铁去或住一晚。, en: "The price covers entry and the boat; most boats leave in the morning, so take an early train or stay over."}
  - id: wuzhen
    name: {zh: 乌镇西栅, en: Wuzhen West Scenic Zone}
    aliases: [乌镇, 西栅, Wuzhen, Xizha]
    point: [30.7500, 120.4850]
    hours: "09:00-22:00"
    ticket: 150
    minutes: [240, 330]
    fame: 4
    tags: [old_town, river, night_view, touristy]
    indoor: false
    note: {zh: 在嘉兴桐乡，东栅另售票；想看夜景，先安排好回程的车。, en: "It is in Tongxiang, outside Hangzhou, and the east zone has its own ticket; arrange a ride back if you stay for the lights."}
  - id: prince-bay-park
    name: {zh: 太子湾公园, en: Prince Bay Park}
    aliases: [太子湾, Taiziwan Park]
    point: [30.2289, 120.1374]
    ticket: 0
    minutes: [45, 80]
    fame: 3
    tags: [park, garden, family]
    indoor: false
    note: {zh: 三四月看郁金香和樱花，花季可能要预约。, en: "Tulips and cherry blossom in March and April, when booking may be needed."}
  - id: maojiabu
    name: {zh: 茅家埠, en: Maojiabu}
    point: [30.2440, 120.1190]
    hours: "24/7"
    ticket: 0
    minutes: [45, 80]
    fame: 3
    tags: [lake, nature]
    indoor: false
    note: {zh: 西湖西侧的水湾，比湖东清静得多。, en: "Inlets on the west side of the lake, far quieter than the east shore."}
  - id: yanggong-causeway
    name: {zh: 杨公堤, en: Yanggong Causeway}
    aliases: [Yanggongdi]
    point: [30.2374, 120.1264]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [lake, nature]
    indoor: false
    note: {zh: 堤上通车，沿途可拐进曲院风荷和花港观鱼。, en: "It carries traffic, and links Quyuan Garden with Flower Harbour."}
  - id: guo-villa
    name: {zh: 郭庄, en: "Guo's Villa"}
    aliases: [Guozhuang]
    point: [30.2475, 120.1275]
    hours: "08:00-17:00"
    ticket: 10
    minutes: [40, 60]
    fame: 2
    tags: [garden, lake, architecture]
    indoor: false
    note: {zh: 临湖的清代私家园林，可以喝茶看苏堤。, en: "A Qing private garden on the shore, with tea tables facing Su Causeway."}
  - id: hangzhou-botanical-garden
    name: {zh: 杭州植物园, en: Hangzhou Botanical Garden}
    aliases: [灵峰探梅]
    point: [30.2550, 120.1170]
    hours: "07:00-17:00"
    ticket: 10
    minutes: [90, 120]
    fame: 2
    tags: [garden, nature, family]
    indoor: false
    note: {zh: 早春到灵峰看梅花，去灵隐寺时顺路。, en: "Plum blossom in early spring, on the way to Lingyin."}
  - id: yunqi-bamboo-trail
    name: {zh: 云栖竹径, en: Yunqi Bamboo Trail}
    aliases: [Bamboo-lined Path at Yunqi]
    point: [30.1880, 120.0860]
    ticket: 8
    minutes: [60, 90]
    fame: 3
    tags: [nature, park]
    indoor: false
    note: {zh: 平缓的竹林石径，夏天凉快。, en: "A gentle stone path through bamboo, cool in summer."}
  - id: meijiawu
    name: {zh: 梅家坞, en: Meijiawu Tea Village}
    aliases: [梅家坞茶文化村, Meijiawu]
    point: [30.2050, 120.0830]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 2
    tags: [nature, culture]
    indoor: false
    note: {zh: 茶园和农家茶楼多，喝茶买茶先问价。, en: Tea terraces and family teahouses; ask the price before you drink or buy.}
  - id: manjuelong
    name: {zh: 满觉陇, en: Manjuelong}
    aliases: [满陇桂雨]
    point: [30.2220, 120.1230]
    hours: "24/7"
    ticket: 0
    minutes: [45, 80]
    fame: 2
    tags: [nature]
    indoor: false
    note: {zh: 九月底到十月桂花最盛，那时路也最堵。, en: "Best, and most jammed, when the osmanthus flowers in late September and October."}
  - id: north-peak
    name: {zh: 北高峰·灵顺寺, en: Beigao Peak}
    aliases: [灵顺寺, 北高峰索道, 天下第一财神庙]
    point: [30.2500, 120.0925]
    minutes: [75, 120]
    fame: 2
    tags: [mountain, temple, viewpoint]
    indoor: false
    note: {zh: 在灵隐寺后山，可步行或坐索道；索道和山顶的灵顺寺另收费。, en: "Behind Lingyin, on foot or by cableway. The cableway and the summit temple charge."}
  - id: city-god-pavilion
    name: {zh: 吴山城隍阁, en: Chenghuang Pavilion}
    aliases: [城隍阁, 吴山天风]
    point: [30.2395, 120.1575]
    hours: "08:00-20:00"
    last_entry: 30
    ticket: 30
    minutes: [50, 80]
    fame: 3
    tags: [viewpoint, architecture, strenuous]
    indoor: false
    note: {zh: 从河坊街步行上山，登阁可同时望见西湖和钱塘江。, en: "A walk uphill from Hefang Street, with views of both the lake and the river."}
  - id: zhejiang-museum-zhijiang
    name: {zh: 浙江省博物馆（之江馆区）, en: Zhejiang Provincial Museum}
    aliases: [浙江省博物馆, 浙博之江馆]
    point: [30.1600, 120.0950]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [120, 180]
    fame: 3
    tags: [museum, history, art]
    indoor: true
    note: {zh: 主馆在城西南的之江文化中心，不在孤山；《富春山居图》真迹很少展出。, en: "The main building is in the south-west of the city, not on Solitary Hill. Its Fuchun Mountains scroll is rarely shown."}
  - id: hangzhou-museum
    name: {zh: 杭州博物馆, en: Hangzhou Museum}
    point: [30.2410, 120.1615]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 30
    ticket: 0
    minutes: [60, 100]
    fame: 2
    tags: [museum, history]
    indoor: true
    note: {zh: 在吴山脚下，战国水晶杯最有名。, en: "At the foot of Wu Hill, and best known for a crystal cup over 2,000 years old."}
  - id: xianghu
    name: {zh: 湘湖, en: Xianghu Lake}
    aliases: [湘湖旅游度假区, Xianghu]
    point: [30.1500, 120.2200]
    hours: "24/7"
    ticket: 0
    minutes: [120, 180]
    fame: 2
    tags: [lake, park, nature]
    indoor: false
    note: {zh: 在萧山，游人比西湖少，游船另购票。, en: "In Xiaoshan, and less crowded than West Lake. Boats cost extra."}
  - id: hangzhou-safari-park
    name: {zh: 杭州野生动物世界, en: Hangzhou Safari Park}
    aliases: [杭州野生动物园]
    point: [30.1520, 119.9870]
    hours: "09:30-16:30"
    ticket: 220
    minutes: [240, 300]
    fame: 2
    tags: [zoo, family]
    indoor: false
    note: {zh: 在富阳，分步行区和乘车区，要留大半天。, en: "In Fuyang, with walking and drive-through zones that take most of a day."}

eateries:
  - id: lou-wai-lou
    kind: restaurant
    name: {zh: 楼外楼（孤山店）, en: Lou Wai Lou (Solitary Hill)}
    aliases: [楼外楼, Lou Wai Lou]
    point: [30.2527, 120.1363]
    hours: "11:00-14:00,16:30-20:00"
    meals: [lunch, dinner]
    per_head: 200
    tags: [local, touristy, jiangnan, seafood]
    dishes: {zh: 西湖醋鱼、龙井虾仁、东坡肉, en: "West Lake vinegar fish, Longjing shrimp, Dongpo pork"}
  - id: zhi-wei-guan
    kind: restaurant
    name: {zh: 知味观（湖滨总店）, en: Zhi Wei Guan (Hubin)}
    aliases: [知味观, Zhiweiguan]
    point: [30.2548, 120.1595]
    hours: "07:00-21:00"
    meals: [breakfast, lunch, dinner]
    per_head: 55
    tags: [local, snacks, dim_sum, jiangnan]
    dishes: {zh: 鲜肉小笼、猫耳朵、片儿川, en: "Pork xiaolongbao, cat's-ear pasta, pian'erchuan noodles"}
  - id: kui-yuan-guan
    kind: restaurant
    name: {zh: 奎元馆（解放路店）, en: Kui Yuan Guan (Jiefang Road)}
    aliases: [奎元馆, Kuiyuanguan]
    point: [30.2527, 120.1655]
    hours: "10:00-20:30"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, noodles, jiangnan, seafood]
    dishes: {zh: 虾爆鳝面、片儿川, en: "Shrimp and fried eel noodles, pian'erchuan noodles"}
  - id: xinfeng-snacks
    kind: restaurant
    name: {zh: 新丰小吃（解放路店）, en: Xinfeng Snacks (Jiefang Road)}
    aliases: [新丰小吃]
    point: [30.2526, 120.1635]
    hours: "06:30-20:00"
    meals: [breakfast, lunch, dinner]
    per_head: 22
    tags: [local, snacks, jiangnan, seafood]
    dishes: {zh: 虾肉小笼、喉口馒头、牛肉粉丝, en: "Shrimp xiaolongbao, small pork buns, beef vermicelli soup"}
  - id: grandmas-home-hubin
    kind: restaurant
    name: {zh: 外婆家（湖滨店）, en: "Grandma's Home (Hubin)"}
    aliases: [外婆家, "Grandma's Home"]
    point: [30.2535, 120.1585]
    hours: "10:30-14:00,16:30-21:00"
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, jiangnan]
    dishes: {zh: 茶香鸡、外婆红烧肉, en: "Tea-scented chicken, red-braised pork"}
  - id: green-tea-longjing-road
    kind: restaurant
    name: {zh: 绿茶餐厅（龙井路店）, en: Green Tea (Longjing Road)}
    aliases: [绿茶餐厅, Green Tea Restaurant]
    point: [30.2385, 120.1175]
    hours: "10:30-21:00"
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, jiangnan]
    dishes: {zh: 绿茶烤鸡、面包诱惑, en: "Roast chicken, toast with ice cream"}
  - id: shan-wai-shan
    kind: restaurant
    name: {zh: 山外山菜馆（玉泉店）, en: Shan Wai Shan (Yuquan)}
    aliases: [山外山]
    point: [30.2560, 120.1170]
    hours: "11:00-14:00,16:30-20:00"
    meals: [lunch, dinner]
    per_head: 150
    tags: [local, jiangnan]
    dishes: {zh: 八宝鱼头王、东坡肉, en: "Fish head pot, Dongpo pork"}
  - id: tian-wai-tian
    kind: restaurant
    name: {zh: 天外天菜馆（灵隐店）, en: Tian Wai Tian (Lingyin)}
    aliases: [天外天]
    point: [30.2432, 120.1015]
    meals: [lunch]
    per_head: 110
    tags: [local, touristy, jiangnan, seafood]
    dishes: {zh: 龙井虾仁、东坡肉, en: "Longjing shrimp, Dongpo pork"}
  - id: faxi-temple-canteen
    kind: restaurant
    name: {zh: 法喜寺斋堂, en: Faxi Temple canteen}
    aliases: [法喜寺斋饭]
    point: [30.2291, 120.0909]
    hours: "10:30-13:00"
    meals: [lunch]
    per_head: 5
    tags: [vegetarian]
    dishes: {zh: 素斋饭（须先购票入寺）, en: "Rice and vegetables, inside the temple's ticket gate"}
  - id: gaoyin-street
    kind: street
    name: {zh: 高银街美食街, en: Gaoyin Street}
    aliases: [高银街]
    point: [30.2433, 120.1630]
    hours: "10:30-22:00"
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, touristy, jiangnan]
    dishes: {zh: 叫花鸡、东坡肉、宋嫂鱼羹, en: "Beggar's chicken, Dongpo pork, Sister Song's fish soup"}
  - id: zhongshan-south-road
    kind: street
    name: {zh: 中山南路美食街, en: South Zhongshan Road Food Street}
    aliases: [中山南路, 鼓楼小吃]
    point: [30.2370, 120.1662]
    hours: "10:00-23:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, jiangnan]
    dishes: {zh: 葱包桧、烤禽、定胜糕, en: "Pressed scallion rolls, roast poultry, dingsheng rice cakes"}
  - id: damalong
    kind: street
    name: {zh: 大马弄, en: Damalong Market Lane}
    aliases: [Damalong]
    point: [30.2352, 120.1655]
    hours: "06:30-13:00"
    meals: [breakfast, lunch]
    per_head: 25
    tags: [local, snacks, jiangnan]
    dishes: {zh: 烧饼油条、卷鸡、酥鱼, en: "Flatbread with fried dough, tofu-skin rolls, crisp fish"}
  - id: wulin-night-market
    kind: street
    name: {zh: 武林夜市, en: Wulin Night Market}
    aliases: [武林路夜市]
    point: [30.2635, 120.1565]
    hours: "18:00-23:00"
    meals: [dinner]
    per_head: 50
    tags: [snacks, barbecue, touristy]
    dishes: {zh: 烤串、臭豆腐、葱包桧, en: "Skewers, stinky tofu, pressed scallion rolls"}
  - id: shengli-river-food-street
    kind: street
    name: {zh: 胜利河美食街, en: Shengli River Food Street}
    aliases: [胜利河]
    point: [30.3000, 120.1460]
    hours: "12:00-02:00"
    meals: [lunch, dinner]
    per_head: 95
    tags: [local, seafood, barbecue, jiangnan]
    dishes: {zh: 海鲜、烧烤、杭帮家常菜, en: "Seafood, barbecue, Hangzhou home cooking"}
  - id: dadou-road
    kind: street
    name: {zh: 大兜路美食街, en: Dadou Road}
    aliases: [大兜路]
    point: [30.3020, 120.1395]
    hours: "10:30-21:30"
    meals: [lunch, dinner]
    per_head: 90
    tags: [local, jiangnan]
    dishes: {zh: 杭帮菜、河鲜、茶点, en: "Hangzhou dishes, river fish, tea and snacks"}
  - id: fang-lao-da
    kind: restaurant
    name: {zh: 方老大面（江城路店）, en: Fang Lao Da Noodles (Jiangcheng Road)}
    aliases: [方老大]
    point: [30.2300, 120.1675]
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, noodles, jiangnan]
    dishes: {zh: 茄汁拌川、腰花拌川、片儿川, en: "Tossed noodles with tomato or kidney, pian'erchuan noodles"}

areas:
  - id: hubin-area
    name: {zh: 湖滨·龙翔桥, en: Hubin and Longxiangqiao}
    aliases: [湖滨, 龙翔桥, 西湖, Hubin, West Lake]
    point: [30.2560, 120.1615]
    tags: [central, lakeside]
    nightly: {budget: [200, 320], comfort: [420, 700], luxury: [1200, 2600]}
    note: {zh: 走几分钟就到西湖，地铁1号线直达东站；节假日涨价多。, en: "Minutes from the lake, on metro line 1 from the East station; holiday prices climb steeply."}
  - id: hefang-street-area
    name: {zh: 河坊街·吴山, en: Hefang Street and Wushan}
    aliases: [河坊街, 吴山广场, Hefang Street]
    point: [30.2440, 120.1640]
    tags: [old_town, central]
    nightly: {budget: [160, 260], comfort: [320, 520], luxury: [800, 1500]}
    note: {zh: 老城小吃多，离西湖和杭州站都不远。, en: "Old-town eating, within reach of both the lake and Hangzhou Station."}
  - id: wulin-area
    name: {zh: 武林广场, en: Wulin Square}
    aliases: [武林, 武林门, Wulin]
    point: [30.2715, 120.1590]
    tags: [central, nightlife]
    nightly: {budget: [170, 280], comfort: [350, 580], luxury: [800, 1500]}
    note: {zh: 商场和夜市集中，去西湖、运河都方便。, en: "Malls and a night market, midway between the lake and the canal."}
  - id: lingyin-area
    name: {zh: 灵隐·青芝坞, en: Lingyin and Qingzhiwu}
    aliases: [灵隐, 青芝坞, 白乐桥, Lingyin]
    point: [30.2500, 120.1085]
    tags: [quiet]
    nightly: {budget: [200, 320], comfort: [450, 800], luxury: [1800, 4500]}
    note: {zh: 山边民宿多，夜里安静；离地铁远，周末堵车。, en: "Guesthouses under the hills, quiet at night but far from the metro and jammed at weekends."}
  - id: qianjiang-new-town-area
    name: {zh: 钱江新城, en: Qianjiang New Town}
    aliases: [市民中心, Qianjiang]
    point: [30.2490, 120.2070]
    tags: [riverside]
    nightly: {budget: [200, 300], comfort: [400, 650], luxury: [1000, 2000]}
    note: {zh: 江边的高层酒店较新，到西湖要坐地铁。, en: "Newer high-rise hotels by the river, a metro ride from the lake."}
  - id: east-station-area
    name: {zh: 杭州东站周边, en: Around Hangzhou East Station}
    aliases: [杭州东站, 火车东站, East Station]
    point: [30.2910, 120.2050]
    tags: [near_station]
    nightly: {budget: [140, 220], comfort: [260, 420], luxury: [600, 1000]}
    note: {zh: 适合晚到或早走，附近没什么可逛。, en: For a late arrival or an early train; there is little to see nearby.}

routes:
  - id: hangzhou-1-day
    name: {zh: 杭州精华一日, en: Hangzhou in a day}
    style: classic
    area: hubin-area
    days:
      - theme: {zh: 湖山精华, en: The best of the lake and hills}
        places: [west-lake, lingyin-temple, three-pools-cruise, leifeng-pagoda]
  - id: hangzhou-2-days
    name: {zh: 杭州经典两日, en: Classic Hangzhou in two days}
    style: classic
    area: hubin-area
    days:
      - theme: {zh: 西湖水上与南岸, en: On the lake and its south shore}
        places: [west-lake, three-pools-cruise, leifeng-pagoda, flower-harbour, hefang-street]
      - theme: {zh: 古寺与西湖北线, en: Temples and the north shore}
        places: [lingyin-temple, broken-bridge, su-causeway, solitary-hill, hubin-street]
  - id: hangzhou-3-days
    name: {zh: 杭州经典三日, en: Classic Hangzhou in three days}
    style: classic
    area: hubin-area
    days:
      - theme: {zh: 西湖水上与南岸, en: On the lake and its south shore}
        places: [west-lake, three-pools-cruise, leifeng-pagoda, flower-harbour, hefang-street]
      - theme: {zh: 茶山溪谷, en: Tea hills and streams}
        places: [longjing-village, nine-creeks, national-tea-museum, six-harmonies-pagoda]
      - theme: {zh: 古寺与西湖北线, en: Temples and the north shore}
        places: [lingyin-temple, broken-bridge, su-causeway, solitary-hill, hubin-street]
  - id: hangzhou-4-days
    name: {zh: 杭州经典四日, en: Classic Hangzhou in four days}
    style: classic
    area: hubin-area
    days:
      - theme: {zh: 西湖水上与南岸, en: On the lake and its south shore}
        places: [west-lake, three-pools-cruise, leifeng-pagoda, flower-harbour, hefang-street]
      - theme: {zh: 茶山溪谷, en: Tea hills and streams}
        places: [longjing-village, nine-creeks, national-tea-museum, six-harmonies-pagoda]
      - theme: {zh: 湿地与运河, en: Wetland and canal}
        places: [xixi-wetland, gongchen-bridge, xiaohe-street]
      - theme: {zh: 古寺与西湖北线, en: Temples and the north shore}
        places: [lingyin-temple, broken-bridge, su-causeway, solitary-hill, hubin-street]
  - id: hangzhou-5-days
    name: {zh: 杭州经典五日, en: Classic Hangzhou in five days}
    style: classic
    area: hubin-area
    days:
      - theme: {zh: 西湖水上与南岸, en: On the lake and its south shore}
        places: [west-lake, three-pools-cruise, leifeng-pagoda, flower-harbour]
      - theme: {zh: 古寺与西湖北线, en: Temples and the north shore}
        places: [lingyin-temple, broken-bridge, su-causeway, solitary-hill, hubin-street]
      - theme: {zh: 茶山到钱塘江边, en: From the tea hills to the river}
        places: [longjing-village, songcheng, nine-creeks]
      - theme: {zh: 湿地与运河, en: Wetland and canal}
        places: [xixi-wetland, gongchen-bridge, xiaohe-street]
      - theme: {zh: 南宋老城, en: The Southern Song old town}
        places: [hefang-street, deshou-palace, hu-xueyan-residence, qianjiang-city-balcony]
  - id: hangzhou-family-3-days
    name: {zh: 杭州亲子三日, en: Three days in Hangzhou with children}
    style: family
    area: hubin-area
    days:
      - theme: {zh: 坐船游西湖, en: West Lake by boat}
        places: [west-lake, three-pools-cruise, flower-harbour, leifeng-pagoda]
      - theme: {zh: 动物与大戏, en: Animals and a big show}
        places: [songcheng, hangzhou-zoo]
      - theme: {zh: 石窟与老街, en: Caves and old streets}
        places: [lingyin-temple, broken-bridge, hefang-street]
  - id: hangzhou-slow-3-days
    name: {zh: 杭州慢游三日, en: Three slow days in Hangzhou}
    style: slow
    area: hubin-area
    days:
      - theme: {zh: 湖上半日闲, en: Unhurried on the lake}
        places: [west-lake, three-pools-cruise, hubin-street]
      - theme: {zh: 古寺与茶, en: Temples and tea}
        places: [lingyin-temple, longjing-village, national-tea-museum]
      - theme: {zh: 北岸园林, en: Gardens of the north shore}
        places: [broken-bridge, solitary-hill, quyuan-garden]
