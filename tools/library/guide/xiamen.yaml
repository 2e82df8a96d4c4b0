city: xiamen
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 闽南的海岛城市，有鼓浪屿的老别墅、骑楼老街、沙滩和小吃。, en: "An island city in southern Fujian, with the old villas of Gulangyu, arcaded streets, beaches and snacks."}
cautions:
  - kind: season
    months: [7, 8, 9]
    text: {zh: 七至九月有台风，鼓浪屿轮渡和索道可能临时停运。, en: From July to September a typhoon can stop the Gulangyu ferry and the cableway at short notice.}
  - kind: crowds
    text: {zh: 假期的鼓浪屿船票常提前售完，先买船票再定其他安排。, en: "On public holidays the Gulangyu ferry sells out days ahead, so buy that ticket first."}
usual_days: 4
icons: [gulangyu]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 2.4, meal: {breakfast: 15, lunch: 35, dinner: 50}}

terminals:
  - id: xiamen-north-station
    kind: station
    code: XKS
    name: {zh: 厦门北站, en: Xiamen North Station}
    point: [24.6397, 118.0686]
    toward: [beijing, shanghai, fuzhou, wuhan, xian, chengdu, kunming, guangzhou, shenzhen]
  - id: xiamen-station
    kind: station
    code: XMS
    name: {zh: 厦门站, en: Xiamen Station}
    point: [24.4703, 118.1111]
  - id: xiamen-gaoqi-airport
    kind: airport
    code: XMN
    name: {zh: 厦门高崎国际机场, en: Xiamen Gaoqi International Airport}
    point: [24.5374, 118.1268]

islands:
  - id: gulangyu-island
    name: {zh: 鼓浪屿, en: Gulangyu}
    pier: {id: xiagu-pier, name: {zh: 邮轮中心厦鼓码头, en: Xiagu Pier at the Cruise Terminal}, point: [24.4845, 118.0697]}
    landing: [24.4520, 118.0650]
    minutes: 40
    return_fare: 35
    hours: "07:10-17:30"
    booking: {required: true, via: {zh: 厦门轮渡微信公众号或小程序，实名购票, en: "the Xiamen Ferry WeChat account or mini program, with your ID or passport"}}

sights:
  - id: gulangyu
    name: {zh: 鼓浪屿, en: Gulangyu}
    aliases: [鼓浪屿岛, Kulangsu, Gulangyu Island, Gulang Island, 万国建筑博览, 鼓浪屿风景区]
    point: [24.4470, 118.0640]
    island: gulangyu-island
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [architecture, history, landmark, old_town]
    indoor: false
    note: {zh: 全岛步行，坡多；离开主街往笔山路、鸡山路走就清静了。, en: "The island is hilly and seen on foot; Bishan Road and Jishan Road are far quieter than the main lanes."}
  - id: sunlight-rock
    name: {zh: 日光岩, en: Sunlight Rock}
    aliases: [晃岩, Riguang Rock, Riguangyan]
    point: [24.4451, 118.0624]
    island: gulangyu-island
    hours: "Jun-Sep 08:00-18:00; Oct-May 08:00-17:30"
    ticket: 50
    minutes: [45, 75]
    fame: 4
    tags: [viewpoint, landmark, mountain, strenuous]
    indoor: false
    note: {zh: 鼓浪屿最高点，台阶陡、顶台小，早去少排队。, en: "The island's highest point has steep steps and a tiny summit; go early to avoid the queue."}
  - id: shuzhuang-garden
    name: {zh: 菽庄花园, en: Shuzhuang Garden}
    aliases: [菽庄, 钢琴博物馆, Piano Museum]
    point: [24.4416, 118.0648]
    island: gulangyu-island
    hours: "Jun-Sep 08:00-18:00; Oct-May 08:00-17:30"
    ticket: 30
    minutes: [45, 75]
    fame: 4
    tags: [garden, museum, architecture]
    indoor: false
    note: {zh: 钢琴博物馆在园内，不另收费。, en: "The Piano Museum is inside the garden and on the same ticket."}
  - id: haoyue-garden
    name: {zh: 皓月园, en: Haoyue Garden}
    aliases: [郑成功雕像, Koxinga Statue]
    point: [24.4438, 118.0710]
    island: gulangyu-island
    hours: "Jun-Sep 08:00-18:00; Oct-May 08:00-17:30"
    ticket: 10
    minutes: [30, 45]
    fame: 3
    tags: [garden, history, memorial]
    indoor: false
    note: {zh: 郑成功巨像立在海边岩石上，对岸就是双子塔。, en: "The giant Koxinga statue stands on a rock over the sea, facing the twin towers."}
  - id: organ-museum
    name: {zh: 风琴博物馆（八卦楼）, en: Organ Museum (Bagua Mansion)}
    aliases: [风琴博物馆, 八卦楼, Organ Museum, Bagua Mansion]
    point: [24.4508, 118.0634]
    island: gulangyu-island
    hours: "Jun-Sep 08:15-18:15; Oct-May 08:15-17:45"
    ticket: 15
    minutes: [30, 45]
    fame: 3
    tags: [museum, architecture]
    indoor: true
    note: {zh: 认准红色圆顶，从三丘田码头上坡即到。, en: "Look for the red dome, a short walk uphill from Sanqiutian pier."}
  - id: gulangyu-foreign-artefacts
    name: {zh: 故宫鼓浪屿外国文物馆, en: Kulangsu Gallery of Foreign Artefacts}
    aliases: [外国文物馆, Gallery of Foreign Artefacts]
    point: [24.4542, 118.0608]
    island: gulangyu-island
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 50
    minutes: [45, 75]
    fame: 2
    tags: [museum, art, history]
    indoor: true
    note: {zh: 在救世医院旧址，展出故宫收藏的外国钟表、瓷器等。, en: "Foreign clocks and porcelain from the Palace Museum, shown in a former mission hospital."}
  - id: longtou-road
    name: {zh: 龙头路, en: Longtou Road}
    aliases: [龙头路商业街, Longtou Lu]
    point: [24.4472, 118.0662]
    island: gulangyu-island
    hours: "09:00-22:00"
    ticket: 0
    minutes: [30, 60]
    fame: 3
    tags: [old_street, shopping, touristy]
    indoor: false
    note: {zh: 岛上小吃和伴手礼最集中的几条巷子，午间最挤。, en: "The island's snack and souvenir lanes, most crowded around midday."}
  - id: nanputuo-temple
    name: {zh: 南普陀寺, en: Nanputuo Temple}
    aliases: [南普陀, Nanputuo, South Putuo Temple, 五老峰]
    point: [24.4442, 118.0918]
    hours: "08:00-17:00"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [temple, history, architecture]
    indoor: false
    booking: {required: false, via: {zh: 南普陀寺微信公众号, en: "the temple's WeChat account"}}
    note: {zh: 寺后可登五老峰，俯瞰厦大和海面。, en: "Steps behind the halls climb Wulao Peak for a view over the university and the sea."}
  - id: xiamen-university
    name: {zh: 厦门大学, en: Xiamen University}
    aliases: [厦大, 芙蓉隧道, 芙蓉湖, Xiada, XMU, 厦大思明校区, 厦门大学思明校区]
    point: [24.4392, 118.0960]
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [campus, architecture]
    indoor: false
    booking: {required: true, via: {zh: 厦门大学访客预约系统（微信）, en: "the university's visitor booking system on WeChat"}}
    note: {zh: 入校名额很紧，教学日与周末、假期的开放时段不同，以预约到的时段为准。, en: "Places are scarce, and visiting hours differ between teaching days and holidays; go by the slot you book."}
  - id: xiamen-botanical-garden
    name: {zh: 厦门园林植物园, en: Xiamen Botanical Garden}
    aliases: [植物园, 厦门植物园, 万石植物园, Botanical Garden, Wanshi Botanical Garden, 万石山植物园]
    point: [24.4534, 118.0908]
    hours: "06:30-18:00"
    ticket: 30
    minutes: [120, 210]
    fame: 5
    tags: [garden, nature, park, family]
    indoor: false
    best: morning
    booking: {required: false, via: {zh: 厦门园林植物园微信公众号, en: "the garden's WeChat account"}}
    note: {zh: 雨林区定时喷雾，入园先问时段；园大坡多，去多肉区可坐观光车。, en: "Ask at the gate when the rainforest mist runs; the shuttle saves the climb to the cacti."}
  - id: huandao-road
    name: {zh: 环岛路, en: Huandao Road}
    aliases: [环岛南路, Island Ring Road, Huandao Lu, 环岛路木栈道, 椰风寨]
    point: [24.4275, 118.1310]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 5
    tags: [beach, nature, family]
    indoor: false
    note: {zh: 曾厝垵到黄厝一段最适合骑行，遮阴少，注意防晒。, en: "The stretch from Zengcuoan to Huangcuo is the best to cycle; there is little shade."}
  - id: zengcuoan
    name: {zh: 曾厝垵, en: Zengcuoan}
    aliases: [曾厝垵文创村, 曾厝安, Zeng Cuo An]
    point: [24.4285, 118.1200]
    hours: "10:00-23:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, market, shopping, touristy]
    indoor: false
    note: {zh: 渔村改成的小吃街区，傍晚起热闹；海鲜先问价再点。, en: "A fishing village turned snack quarter, liveliest from dusk; ask the price of seafood first."}
  - id: zhongshan-road
    name: {zh: 中山路步行街, en: Zhongshan Road Pedestrian Street}
    aliases: [中山路, Zhongshan Road, Zhongshan Lu, 中山路骑楼]
    point: [24.4567, 118.0745]
    hours: "09:00-22:30"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, shopping, architecture, touristy]
    indoor: false
    note: {zh: 骑楼街一直通到海边，老字号多在两侧巷子里。, en: "The arcades run down to the sea, with old snack shops in the side lanes."}
  - id: shapowei
    name: {zh: 沙坡尾, en: Shapowei}
    aliases: [沙坡尾艺术西区, 艺术西区, 避风坞, Shapowei Art Zone]
    point: [24.4408, 118.0829]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, art, shopping]
    indoor: false
    note: {zh: 老避风坞周围的小店多在午后才开门。, en: "Most of the small shops round the old harbour open only after midday."}
  - id: hulishan-fortress
    name: {zh: 胡里山炮台, en: Hulishan Fortress}
    aliases: [胡里山, Hulishan, Hulishan Fort]
    point: [24.4324, 118.1014]
    hours: "Jun-Sep 08:00-18:00; Oct-May 08:00-17:30"
    ticket: 25
    minutes: [60, 75]
    fame: 4
    tags: [history, viewpoint, family]
    indoor: false
    note: {zh: 主角是清末的克虏伯大炮，入园可问操炮表演的场次。, en: "Its pride is a late Qing Krupp gun; ask at the gate about the costumed gun drill."}
  - id: baicheng-beach
    name: {zh: 白城沙滩, en: Baicheng Beach}
    aliases: [白城, 厦大白城, Baicheng, 白城海滩]
    point: [24.4350, 118.0960]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [beach, family]
    indoor: false
    note: {zh: 适合看日落，沿木栈道可走到胡里山炮台。, en: "Good at sunset, with a boardwalk on to Hulishan Fortress."}
  - id: huangcuo-beach
    name: {zh: 黄厝沙滩, en: Huangcuo Beach}
    aliases: [黄厝海滩, Huangcuo, 黄厝海边]
    point: [24.4400, 118.1530]
    hours: "24/7"
    ticket: 0
    minutes: [45, 90]
    fame: 3
    tags: [beach, family]
    indoor: false
    note: {zh: 朝东南，是看日出的地方；玩沙先查潮汐。, en: "It faces the sunrise; check the tide before planning time on the sand."}
  - id: jimei-school-village
    name: {zh: 集美学村, en: Jimei School Village}
    aliases: [集美, 龙舟池, Jimei, Dragon Boat Pond]
    point: [24.5695, 118.0950]
    hours: "24/7"
    ticket: 0
    minutes: [90, 120]
    fame: 4
    tags: [architecture, campus, history]
    indoor: false
    note: {zh: 地铁1号线跨海段可看海；校舍多只能看外观，龙舟池边最好看。, en: "Metro line 1 crosses the sea to get here; most schools are seen from outside, best across the Dragon Boat Pond."}
  - id: tan-kah-kee-museum
    name: {zh: 陈嘉庚纪念馆, en: Tan Kah Kee Museum}
    aliases: [嘉庚纪念馆, Tan Kah Kee Memorial Hall]
    point: [24.5735, 118.1025]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [45, 60]
    fame: 3
    tags: [museum, memorial, history]
    indoor: true
    note: {zh: 讲集美学村和厦大创办人的一生，南边就是鳌园。, en: "The life of the founder of Jimei's schools and the university; his tomb garden, Aoyuan, is just south."}
  - id: xiamen-garden-expo
    name: {zh: 厦门园博苑, en: Xiamen Garden Expo Park}
    aliases: [园博苑, 园博园, 厦门园林博览苑, Garden Expo Park]
    point: [24.5745, 118.0712]
    hours: "Apr-Oct 07:30-19:00; Nov-Mar 07:30-18:00"
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [garden, park, family]
    indoor: false
    note: {zh: 园区分布在多座小岛上，挑几个展园或坐观光车。, en: "The gardens spread over several islets; pick a few or take the shuttle."}
  - id: eighth-market
    name: {zh: 第八市场, en: Eighth Market}
    aliases: [八市, 八市海鲜市场, Bashi, Bashi Market, 厦门八市]
    point: [24.4612, 118.0710]
    hours: "06:00-19:00"
    ticket: 0
    minutes: [45, 60]
    fame: 4
    tags: [market, old_street]
    indoor: false
    note: {zh: 上午海鲜最全；买了可找小店加工，先谈好加工费。, en: "The catch is best in the morning; nearby kitchens cook what you buy, so agree the fee first."}
  - id: zhonggu-cableway
    name: {zh: 钟鼓索道, en: Zhonggu Cableway}
    aliases: [钟鼓山索道, Zhonggu Cable Car, 钟鼓缆车]
    point: [24.4530, 118.0897]
    hours: "08:30-17:30"
    ticket: 80
    minutes: [45, 60]
    fame: 3
    tags: [viewpoint, family, touristy]
    indoor: false
    booking: {required: false, via: {zh: 钟鼓索道微信公众号, en: "the cableway's WeChat account"}}
    note: {zh: 在植物园西门旁，原地往返；大风雷雨会停运。, en: "A round trip from beside the botanical garden's west gate; it stops in high wind and thunderstorms."}
  - id: yanwu-bridge-deck
    name: {zh: 演武大桥观景平台, en: Yanwu Bridge Viewing Deck}
    aliases: [演武大桥, Yanwu Bridge]
    point: [24.4361, 118.0854]
    hours: "24/7"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [viewpoint, night_view]
    indoor: false
    note: {zh: 能同时看到鼓浪屿和双子塔的灯光。, en: "The lights of both Gulangyu and the twin towers are in view."}
  - id: shimao-twin-towers
    name: {zh: 世茂双子塔观光厅, en: Shimao Twin Towers Observation Deck}
    aliases: [双子塔, 厦门双子塔, 世茂海峡大厦, 云上厦门, Twin Towers, 世茂双子塔]
    point: [24.4383, 118.0837]
    hours: "09:00-21:00"
    last_entry: 30
    ticket: 160
    minutes: [45, 60]
    fame: 3
    tags: [viewpoint, landmark, night_view]
    indoor: true
    note: {zh: 可俯瞰鼓浪屿全岛，雾天不值得上。, en: "It looks down on the whole of Gulangyu; skip it in fog."}
  - id: lujiang-night-cruise
    name: {zh: 鹭江夜游, en: Lujiang Night Cruise}
    aliases: [夜游鹭江, Lujiang Cruise, night cruise, 鹭江游船]
    point: [24.4520, 118.0745]
    hours: "19:00-21:30"
    minutes: [50, 75]
    fame: 3
    tags: [cruise, night_view, family]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 从海上看两岸灯光，不登鼓浪屿；各航线码头不同，以船票为准。, en: "The boat does not land on Gulangyu, and piers vary by operator, so check your ticket."}
  - id: lujiang-promenade
    name: {zh: 鹭江道海滨, en: Lujiang Road Waterfront}
    aliases: [鹭江道, Lujiang Road]
    point: [24.4560, 118.0697]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [night_view, viewpoint]
    indoor: false
    best: evening
    note: {zh: 中山路走到头即是，隔海看鼓浪屿的灯光。, en: "At the foot of Zhongshan Road, facing the lights of Gulangyu."}
  - id: bailuzhou-park
    name: {zh: 白鹭洲公园, en: Bailuzhou Park}
    aliases: [白鹭洲, 筼筜湖, Yundang Lake, Bailuzhou]
    point: [24.4766, 118.0889]
    hours: "24/7"
    ticket: 0
    minutes: [45, 60]
    fame: 3
    tags: [park, lake, night_view]
    indoor: false
    best: evening
    note: {zh: 环筼筜湖的步道平坦，北岸有咖啡街。, en: "Level paths circle Yundang Lake, with a row of cafés on the north shore."}
  - id: mountains-to-sea-trail
    name: {zh: 山海健康步道（狐尾山段）, en: Mountains-to-Sea Trail (Huwei Hill)}
    aliases: [山海健康步道, 山海步道, 狐尾山, Mountains-to-Sea Trail, 云海线步道]
    point: [24.4867, 118.0814]
    hours: "06:00-22:00"
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [nature, viewpoint, park]
    indoor: false
    note: {zh: 高架步道全程很长，从邮轮中心一端走狐尾山一段即可。, en: "The raised walkway is very long; the Huwei Hill section, from the cruise terminal end, is enough."}
  - id: xiamen-science-museum
    name: {zh: 厦门科技馆, en: Xiamen Science and Technology Museum}
    aliases: [科技馆, Science Museum]
    point: [24.4931, 118.1032]
    hours: "Tu-Su 09:00-17:00"
    minutes: [120, 180]
    fame: 3
    tags: [science, museum, family]
    indoor: true
    note: {zh: 主展厅、儿童馆和影院分别售票，也有套票。, en: "The main halls, children's hall and cinema are ticketed separately or as a bundle."}
  - id: xiamen-museum
    name: {zh: 厦门市博物馆, en: Xiamen Museum}
    aliases: [厦门博物馆, Xiamen City Museum]
    point: [24.4935, 118.1050]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [60, 90]
    fame: 2
    tags: [museum, history]
    indoor: true
    note: {zh: 与科技馆同在文化艺术中心，适合雨天。, en: "It shares the Culture and Art Centre with the science museum, which suits a wet day."}
  - id: overseas-chinese-museum
    name: {zh: 华侨博物院, en: Overseas Chinese Museum}
    aliases: [华侨博物馆]
    point: [24.4445, 118.0855]
    hours: "Tu-Su 09:30-16:30"
    last_entry: 60
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [museum, history]
    indoor: true
    note: {zh: 讲下南洋的历史，步行可到南普陀寺和沙坡尾。, en: "The story of Chinese emigration, within a walk of Nanputuo and Shapowei."}
  - id: wuyuan-bay-wetland
    name: {zh: 五缘湾湿地公园, en: Wuyuan Bay Wetland Park}
    aliases: [五缘湾, Wuyuan Bay, Wuyuanwan]
    point: [24.5188, 118.1733]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 2
    tags: [park, nature, family]
    indoor: false
    note: {zh: 木栈道平缓，可看黑天鹅；帆船码头在海湾北侧。, en: "Easy boardwalks and black swans; the sailing marina is further north on the bay."}
  - id: yunshuiyao-tulou
    name: {zh: 南靖土楼（云水谣）, en: Nanjing Tulou (Yunshuiyao)}
    aliases: [土楼, 福建土楼, 南靖土楼, 云水谣, tulou, Fujian Tulou, Yunshuiyao, 云水谣古镇, 和贵楼, 怀远楼]
    point: [24.6680, 117.0880]
    hours: "08:00-17:30"
    ticket: 90
    minutes: [150, 210]
    fame: 4
    tags: [architecture, history, old_town]
    indoor: false
    note: {zh: 在漳州南靖山里，往返要一整天，拼车或一日游最省事；含和贵楼、怀远楼。, en: "A whole day out in the hills, easiest by tour bus or shared car; the ticket covers Hegui Lou and Huaiyuan Lou."}
  - id: yongding-tulou
    name: {zh: 永定土楼（洪坑）, en: Yongding Tulou (Hongkeng)}
    aliases: [永定土楼, 洪坑土楼, 振成楼, Yongding Tulou, Zhencheng Lou]
    point: [24.6659, 116.9735]
    hours: "08:00-17:30"
    ticket: 90
    minutes: [120, 180]
    fame: 3
    tags: [architecture, history]
    indoor: false
    note: {zh: 比云水谣更远，一天选一处即可；楼里仍有住户，上楼先问。, en: "Further than Yunshuiyao, so choose one for a day trip; people live here, so ask before going upstairs."}
  - id: xiamen-underwater-world
    name: {zh: 厦门海底世界, en: Xiamen Underwater World}
    aliases: [鼓浪屿海底世界]
    point: [24.4487, 118.0680]
    minutes: [60, 100]
    fame: 3
    tags: [zoo, family]
    indoor: true
    island: gulangyu-island
    note: {zh: 在鼓浪屿钢琴码头旁，场馆不大。, en: A small aquarium by the Piano Pier on Gulangyu.}
  - id: haitian-tanggou
    name: {zh: 海天堂构, en: Haitian Tanggou Mansion}
    aliases: [Haitian Tanggou]
    point: [24.4455, 118.0675]
    minutes: [40, 60]
    fame: 2
    tags: [architecture, history]
    indoor: true
    island: gulangyu-island
    note: {zh: 五栋中西合璧的华侨别墅，对面是黄荣远堂。, en: "Five villas that mix Chinese and Western styles, opposite the Huang Rongyuan mansion."}
  - id: yuyuan-lin-qiaozhi
    name: {zh: 毓园, en: Lin Qiaozhi Memorial Garden}
    aliases: [林巧稚纪念馆, 林巧稚纪念园]
    point: [24.4433, 118.0680]
    hours: "08:00-17:30"
    ticket: 0
    minutes: [20, 35]
    fame: 2
    tags: [memorial, garden]
    indoor: false
    island: gulangyu-island
    note: {zh: 纪念妇产科医生林巧稚，在去皓月园的路上。, en: "It honours a pioneering obstetrician, on the way to Haoyue Garden."}
  - id: aoyuan
    name: {zh: 集美鳌园, en: Turtle Garden}
    aliases: [鳌园, 嘉庚公园, Aoyuan]
    point: [24.5712, 118.1035]
    hours: "Jun-Sep 08:00-18:00; Oct-May 08:00-17:30"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [memorial, garden, architecture]
    indoor: false
    note: {zh: 陈嘉庚的墓园，长廊里的青石雕值得细看。, en: "Tan Kah Kee's tomb garden, with a gallery of fine stone carving."}
  - id: shili-changdi
    name: {zh: 集美十里长堤, en: Jimei Causeway}
    aliases: [十里长堤, Shili Changdi]
    point: [24.5665, 118.0880]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [viewpoint, park]
    indoor: false
    note: {zh: 傍晚看日落和过海的地铁，在集美学村站旁。, en: "Go at dusk for the sunset and the metro crossing the sea, by Jimei School Village station."}
  - id: guanyinshan-beach
    name: {zh: 观音山沙滩, en: Guanyinshan Beach}
    aliases: [厦门观音山, 观音山梦幻海岸]
    point: [24.4950, 118.1950]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 2
    tags: [beach, family]
    indoor: false
    note: {zh: 在岛东侧，适合看日出，游乐项目另收费。, en: "On the east shore, good for sunrise. Its amusements charge."}
  - id: railway-culture-park
    name: {zh: 铁路文化公园, en: Railway Culture Park}
    aliases: [厦门铁路公园]
    point: [24.4570, 118.0895]
    hours: "24/7"
    ticket: 0
    minutes: [35, 60]
    fame: 2
    tags: [park, history]
    indoor: false
    note: {zh: 沿旧铁轨的林荫步道，经过植物园西门附近。, en: "A shaded walk along a disused line, passing near the botanical garden's west gate."}
  - id: haicang-bay-park
    name: {zh: 海沧湾公园, en: Haicang Bay Park}
    aliases: [海沧湾]
    point: [24.4750, 118.0375]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [park, viewpoint]
    indoor: false
    note: {zh: 隔海看厦门岛和鼓浪屿，游客不多。, en: A quiet shore that looks across to Xiamen Island and Gulangyu.}
  - id: xiamen-fantawild
    name: {zh: 厦门方特梦幻王国, en: Xiamen Fantawild Dreamland}
    aliases: [厦门方特, 方特梦幻王国]
    point: [24.6830, 118.1730]
    minutes: [270, 390]
    fame: 3
    tags: [theme_park, family]
    indoor: false
    note: {zh: 在同安，要玩一整天；隔壁的东方神画另售票。, en: "A whole day out in Tong'an. The Oriental Heritage park next door has its own ticket."}
  - id: tianluokeng-tulou
    name: {zh: 田螺坑土楼群, en: Tianluokeng Tulou Cluster}
    aliases: [田螺坑, 四菜一汤土楼, 裕昌楼, Tianluokeng]
    point: [24.5890, 117.0530]
    minutes: [150, 210]
    fame: 3
    tags: [architecture, history, viewpoint]
    indoor: false
    note: {zh: 五座土楼俗称“四菜一汤”，从厦门单程约三小时。, en: "Five earthen houses seen from above, about three hours each way from Xiamen."}

eateries:
  - id: eighth-market-food
    kind: street
    name: {zh: 八市小吃（开禾路）, en: Eighth Market stalls (Kaihe Road)}
    aliases: [开禾路, Kaihe Road]
    point: [24.4610, 118.0715]
    hours: "06:30-19:00"
    meals: [breakfast, lunch, dinner]
    per_head: 45
    tags: [local, snacks, seafood, fujian]
    dishes: {zh: 沙茶面、五香卷、满煎糕、海鲜, en: "Satay noodles, five-spice rolls, griddle cake, seafood"}
  - id: longtou-road-food
    kind: street
    name: {zh: 龙头路小吃街, en: Longtou Road snack street}
    aliases: [龙头路小吃]
    point: [24.4474, 118.0664]
    island: gulangyu-island
    hours: "09:00-22:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [snacks, local, touristy, fujian, seafood]
    dishes: {zh: 鱼丸汤、海蛎煎、麻糍、馅饼, en: "Fish ball soup, oyster omelette, mochi, filled pastries"}
  - id: linji-fish-balls
    kind: restaurant
    name: {zh: 林记木担鱼丸（龙头路）, en: Lin Ji Fish Balls (Longtou Road)}
    aliases: [林记鱼丸, 林记木担鱼丸]
    point: [24.4470, 118.0665]
    island: gulangyu-island
    meals: [lunch, dinner]
    per_head: 25
    tags: [snacks, local, fujian, seafood]
    dishes: {zh: 鱼丸汤、包心鱼丸, en: "Fish ball soup, stuffed fish balls"}
  - id: linsixi
    kind: restaurant
    name: {zh: 林四喜闽南传家菜（鼓浪屿店）, en: Lin Sixi (Gulangyu)}
    aliases: [林四喜, Lin Sixi]
    point: [24.4476, 118.0658]
    island: gulangyu-island
    meals: [lunch, dinner]
    per_head: 110
    tags: [local, seafood, fujian]
    dishes: {zh: 闽南家常菜、海蛎煎、海鲜, en: "Southern Fujian home cooking, oyster omelette, seafood"}
  - id: zengcuoan-food
    kind: street
    name: {zh: 曾厝垵小吃街, en: Zengcuoan snack street}
    aliases: [曾厝垵小吃]
    point: [24.4283, 118.1202]
    hours: "10:00-23:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [snacks, seafood, barbecue, touristy]
    dishes: {zh: 烤生蚝、海蛎煎、土笋冻、鲜果, en: "Grilled oysters, oyster omelette, sea worm jelly, fresh fruit"}
  - id: shapowei-food
    kind: street
    name: {zh: 沙坡尾大学路, en: Daxue Road in Shapowei}
    aliases: [大学路, Daxue Road]
    point: [24.4413, 118.0838]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks, western, fujian, seafood]
    dishes: {zh: 沙茶面、闽南小吃、咖啡甜点, en: "Satay noodles, local snacks, coffee and cakes"}
  - id: huangzehe
    kind: restaurant
    name: {zh: 黄则和花生汤（中山路店）, en: Huang Zehe (Zhongshan Road)}
    aliases: [黄则和, Huang Zehe]
    point: [24.4562, 118.0717]
    hours: "07:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 25
    tags: [snacks, local, touristy, fujian]
    dishes: {zh: 花生汤、韭菜盒、炸枣, en: "Sweet peanut soup, chive pockets, fried sesame dumplings"}
  - id: 1980-rouzong
    kind: restaurant
    name: {zh: 1980烧肉粽（中山路店）, en: 1980 Shao Rouzong (Zhongshan Road)}
    aliases: [1980烧肉粽]
    point: [24.4570, 118.0783]
    meals: [lunch, dinner]
    per_head: 30
    tags: [snacks, local, fujian, seafood]
    dishes: {zh: 烧肉粽、鱼丸汤、扁食, en: "Pork rice dumplings, fish ball soup, wontons"}
  - id: yuehua-shacha
    kind: restaurant
    name: {zh: 月华沙茶面（镇邦路店）, en: Yuehua Satay Noodles (Zhenbang Road)}
    aliases: [月华沙茶面]
    point: [24.4573, 118.0720]
    meals: [breakfast, lunch]
    per_head: 35
    tags: [noodles, local, fujian, seafood]
    dishes: {zh: 沙茶面、炸五香, en: "Satay noodles, fried five-spice rolls"}
  - id: wutang-shacha
    kind: restaurant
    name: {zh: 乌糖沙茶面（民族路）, en: Wutang Satay Noodles (Minzu Road)}
    aliases: [乌糖沙茶面, 乌糖]
    point: [24.4435, 118.0812]
    hours: "06:30-13:30"
    meals: [breakfast, lunch]
    per_head: 50
    tags: [noodles, local, fujian, seafood]
    dishes: {zh: 沙茶面，自选海鲜和配料, en: Satay noodles with your choice of seafood and toppings}
  - id: nanputuo-vegetarian
    kind: restaurant
    name: {zh: 南普陀素菜馆, en: Nanputuo Vegetarian Restaurant}
    aliases: [南普陀素菜, 南普陀素斋]
    point: [24.4443, 118.0924]
    meals: [lunch]
    per_head: 80
    tags: [vegetarian, local, fujian]
    dishes: {zh: 半月沉江、素面、素饼, en: "Mushroom and gluten soup, vegetarian noodles, pastries"}
  - id: dafang-vegetarian
    kind: restaurant
    name: {zh: 大方素食馆（思明南路）, en: Dafang Vegetarian (Siming South Road)}
    aliases: [大方素食, Dafang]
    point: [24.4432, 118.0878]
    meals: [lunch, dinner]
    per_head: 75
    tags: [vegetarian]
    dishes: {zh: 中式素菜、仿荤菜, en: Chinese vegetable and mock meat dishes}
  - id: lujiang-hotel-restaurant
    kind: restaurant
    name: {zh: 鹭江宾馆观海餐厅, en: Lujiang Hotel rooftop restaurant}
    aliases: [鹭江宾馆, Lujiang Hotel]
    point: [24.4566, 118.0705]
    meals: [breakfast, lunch, dinner]
    per_head: 130
    tags: [dim_sum, local, seafood, fujian]
    dishes: {zh: 早茶点心、薄饼、闽南菜, en: "Dim sum, popiah, southern Fujian dishes"}
  - id: xiaoyanjing
    kind: restaurant
    name: {zh: 小眼镜大排档（湖滨中路店）, en: Xiao Yanjing (Hubin Middle Road)}
    aliases: [小眼镜, 小眼镜大排档]
    point: [24.4705, 118.0975]
    meals: [lunch, dinner]
    per_head: 110
    tags: [seafood, local, fujian]
    dishes: {zh: 酱油水海鱼、白灼虾、海蛎煎, en: "Fish in light soy broth, poached prawns, oyster omelette"}
  - id: jimei-dashe-food
    kind: street
    name: {zh: 集美大社小吃, en: Dashe village snacks in Jimei}
    aliases: [集美大社, 大社]
    point: [24.5735, 118.0992]
    meals: [lunch, dinner]
    per_head: 35
    tags: [snacks, noodles, local, fujian, seafood]
    dishes: {zh: 沙茶面、海蛎煎、炸五香, en: "Satay noodles, oyster omelette, fried five-spice rolls"}

areas:
  - id: zhongshan-road-area
    name: {zh: 中山路老城, en: Zhongshan Road old town}
    aliases: [中山路, Zhongshan Road, 轮渡]
    point: [24.4555, 118.0765]
    tags: [old_town, central]
    nightly: {budget: [140, 220], comfort: [280, 450], luxury: [700, 1200]}
    note: {zh: 小吃和地铁都在步行范围；游客白天去鼓浪屿要到邮轮中心上船。, en: "Food and the metro are at the door; by day, visitors board for Gulangyu at the cruise terminal."}
  - id: shapowei-area
    name: {zh: 厦大·沙坡尾, en: Shapowei and the university}
    aliases: [沙坡尾, 厦大, Shapowei]
    point: [24.4410, 118.0855]
    tags: [seaside, nightlife]
    nightly: {budget: [160, 260], comfort: [320, 550], luxury: [1100, 2000]}
    note: {zh: 步行可到南普陀寺和白城沙滩，节假日易堵车。, en: "Nanputuo and Baicheng Beach are a walk away; the roads jam on holidays."}
  - id: huandao-road-area
    name: {zh: 曾厝垵·环岛路, en: Zengcuoan and Huandao Road}
    aliases: [曾厝垵, 环岛路, 黄厝, Zengcuoan]
    point: [24.4295, 118.1210]
    tags: [seaside]
    nightly: {budget: [100, 190], comfort: [260, 480], luxury: [800, 1600]}
    note: {zh: 近海、民宿多；主街夜里吵，进城靠公交或打车。, en: "Guesthouses near the beach; the main lanes are noisy at night, and town is a bus or taxi ride away."}
  - id: gulangyu-area
    name: {zh: 鼓浪屿岛上, en: On Gulangyu}
    aliases: [鼓浪屿, Gulangyu]
    point: [24.4465, 118.0655]
    island: gulangyu-island
    tags: [seaside, quiet]
    nightly: {budget: [160, 260], comfort: [350, 650], luxury: [900, 1800]}
    note: {zh: 早晚最清静；进出要坐船，行李得自己拖过坡路。, en: "Peaceful early and late, but every trip needs the ferry and luggage goes on foot."}
  - id: yundang-lake-area
    name: {zh: 筼筜湖, en: Yundang Lake}
    aliases: [白鹭洲, 湖滨北路, Bailuzhou]
    point: [24.4810, 118.0870]
    tags: [lakeside, central, quiet]
    nightly: {budget: [160, 240], comfort: [300, 480], luxury: [600, 1100]}
    note: {zh: 环境安静，离邮轮中心码头近。, en: "Calm, and close to the Gulangyu boats at the cruise terminal."}
  - id: xiamen-station-area
    name: {zh: 厦门站周边, en: Around Xiamen Station}
    aliases: [火车站, 梧村]
    point: [24.4730, 118.1100]
    tags: [near_station]
    nightly: {budget: [120, 190], comfort: [230, 380], luxury: [550, 900]}
    note: {zh: 商场多，地铁和BRT方便；不要与岛外的厦门北站混淆。, en: "Malls, metro and rapid buses; not to be confused with Xiamen North, which is off the island."}

routes:
  - id: xiamen-1-day
    name: {zh: 厦门经典一日, en: Classic Xiamen in a day}
    style: classic
    area: zhongshan-road-area
    days:
      - theme: {zh: 鼓浪屿与老城, en: Gulangyu and the old town}
        places: [gulangyu, sunlight-rock, shuzhuang-garden, zhongshan-road]
  - id: xiamen-2-days
    name: {zh: 厦门经典两日, en: Classic Xiamen in two days}
    style: classic
    area: zhongshan-road-area
    days:
      - theme: {zh: 鼓浪屿与老城, en: Gulangyu and the old town}
        places: [gulangyu, sunlight-rock, shuzhuang-garden, zhongshan-road]
      - theme: {zh: 古寺与南岸, en: The temple quarter and the south shore}
        places: [nanputuo-temple, huandao-road, xiamen-university, baicheng-beach, zengcuoan]
  - id: xiamen-3-days
    name: {zh: 厦门经典三日, en: Classic Xiamen in three days}
    style: classic
    area: zhongshan-road-area
    days:
      - theme: {zh: 五老峰下, en: Below Wulao Peak}
        places: [xiamen-botanical-garden, nanputuo-temple, xiamen-university, shapowei]
      - theme: {zh: 鼓浪屿与老城, en: Gulangyu and the old town}
        places: [gulangyu, sunlight-rock, shuzhuang-garden, zhongshan-road, lujiang-promenade]
      - theme: {zh: 南岸看海, en: Along the south shore}
        places: [huandao-road, hulishan-fortress, baicheng-beach, zengcuoan]
  - id: xiamen-4-days
    name: {zh: 厦门经典四日, en: Classic Xiamen in four days}
    style: classic
    area: zhongshan-road-area
    days:
      - theme: {zh: 五老峰下, en: Below Wulao Peak}
        places: [xiamen-botanical-garden, nanputuo-temple, xiamen-university, shapowei]
      - theme: {zh: 鼓浪屿与老城, en: Gulangyu and the old town}
        places: [gulangyu, sunlight-rock, shuzhuang-garden, zhongshan-road, lujiang-promenade]
      - theme: {zh: 跨海去集美, en: Across the water to Jimei}
        places: [jimei-school-village, tan-kah-kee-museum, xiamen-garden-expo]
      - theme: {zh: 南岸看海, en: Along the south shore}
        places: [huandao-road, hulishan-fortress, baicheng-beach, zengcuoan]
  - id: xiamen-5-days
    name: {zh: 厦门经典五日, en: Classic Xiamen in five days}
    style: classic
    area: zhongshan-road-area
    days:
      - theme: {zh: 五老峰下, en: Below Wulao Peak}
        places: [xiamen-botanical-garden, nanputuo-temple, xiamen-university, shapowei]
      - theme: {zh: 鼓浪屿与老城, en: Gulangyu and the old town}
        places: [gulangyu, sunlight-rock, shuzhuang-garden, zhongshan-road, lujiang-promenade]
      - theme: {zh: 土楼一日, en: A day among the tulou}
        places: [yunshuiyao-tulou]
      - theme: {zh: 跨海去集美, en: Across the water to Jimei}
        places: [jimei-school-village, tan-kah-kee-museum, xiamen-garden-expo]
      - theme: {zh: 南岸看海, en: Along the south shore}
        places: [huandao-road, hulishan-fortress, baicheng-beach, zengcuoan]
  - id: xiamen-family
    name: {zh: 厦门亲子三日, en: Xiamen with children}
    style: family
    area: zhongshan-road-area
    days:
      - theme: {zh: 花园与科学, en: Plants and discovery}
        places: [xiamen-botanical-garden, xiamen-science-museum, bailuzhou-park]
      - theme: {zh: 坐船去鼓浪屿, en: By boat to Gulangyu}
        places: [gulangyu, shuzhuang-garden, longtou-road]
      - theme: {zh: 海边玩沙, en: A day by the sea}
        places: [huandao-road, hulishan-fortress, huangcuo-beach]
  - id: xiamen-slow
    name: {zh: 厦门慢游三日, en: Xiamen at an easy pace}
    style: slow
    area: zhongshan-road-area
    days:
      - theme: {zh: 老城与鹭江, en: The old town and its waterfront}
        places: [zhongshan-road, eighth-market, lujiang-promenade]
      - theme: {zh: 鼓浪屿慢走, en: Unhurried Gulangyu}
        places: [gulangyu, shuzhuang-garden, organ-museum]
      - theme: {zh: 古寺与渔港, en: The temple quarter and the old harbour}
        places: [nanputuo-temple, shapowei, baicheng-beach]
