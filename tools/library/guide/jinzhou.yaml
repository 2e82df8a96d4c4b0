city: jinzhou
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 辽西走廊上的海滨城市，有退潮才露出的笔架山天桥、辽代的寺与塔，还有出名的烧烤。, en: "A coastal city of western Liaoning, with the tidal causeway to Bijia Mountain, Liao temples and pagodas, and famous barbecue."}
cautions:
  - kind: season
    months: [11, 12, 1, 2, 3]
    text: {zh: 冬天海边很冷，还会结冰，海滨景点大多停业或缩短开放。, en: "The shore is cold and can freeze in winter, when most seaside sights close or cut their hours."}
usual_days: 3
icons: [bijia-mountain, liaoshen-memorial]
costs: {taxi_start: 7, taxi_start_km: 2.0, taxi_per_km: 1.8, meal: {breakfast: 10, lunch: 30, dinner: 60}}

terminals:
  - id: jinzhou-south-station
    kind: station
    code: JOD
    name: {zh: 锦州南站, en: Jinzhou South Station}
    point: [41.0145, 121.1212]
  - id: jinzhou-station
    kind: station
    code: JZD
    name: {zh: 锦州站, en: Jinzhou Station}
    point: [41.1225, 121.1351]
  - id: jinzhou-north-station
    kind: station
    code: JFT
    name: {zh: 锦州北站, en: Jinzhou North Station}
    point: [41.1792, 121.1214]
  - id: jinzhou-bay-airport
    kind: airport
    code: JNZ
    name: {zh: 锦州湾机场, en: Jinzhou Bay Airport}
    point: [40.9362, 121.2771]

sights:
  - id: bijia-mountain
    name: {zh: 笔架山, en: Bijia Mountain}
    aliases: [大笔架山, 笔架山天桥, 笔架山风景区, Bijiashan, Mount Bijia]
    point: [40.8265, 121.069]
    minutes: [150, 210]
    fame: 5
    tags: [beach, landmark, temple, nature, touristy]
    indoor: false
    note: {zh: 退潮时可沿卵石“天桥”走上岛，涨潮要另买票坐船。每天潮时不同，先查潮汐表，涨潮时别上天桥；冬季可能停船。, en: "A shingle causeway reaches the island at low tide; otherwise pay for a boat. Check the day's tide table and stay off it on a rising tide. Boats may stop in winter."}
  - id: liaoshen-memorial
    name: {zh: 辽沈战役纪念馆, en: Liaoshen Campaign Memorial}
    aliases: [辽沈纪念馆, 辽沈战役, Liaoshen Memorial]
    point: [41.1315, 121.1425]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 60
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [museum, revolution, memorial, history]
    indoor: true
    booking: {required: false}
    note: {zh: 讲1948年的战役，别错过《攻克锦州》全景画。, en: "The campaign of 1948, with a full-circle painting of the battle for the city."}
  - id: fengguo-temple
    name: {zh: 奉国寺, en: Fengguo Temple}
    aliases: [义县奉国寺, 义县大佛寺]
    point: [41.5428, 121.2425]
    minutes: [75, 120]
    fame: 5
    tags: [temple, architecture, history, art]
    indoor: false
    note: {zh: 始建于1020年，辽代大殿里并坐七尊彩塑大佛；在义县，开车约一小时。, en: "Seven painted Buddhas sit in a Liao timber hall, founded in 1020. It is in Yi County, about an hour by car."}
  - id: yiwulu-mountain
    name: {zh: 医巫闾山, en: Yiwulu Mountain}
    aliases: [闾山, 大观音阁, 北镇闾山, Mount Yiwulu, Yiwulushan]
    point: [41.615, 121.715]
    minutes: [180, 240]
    fame: 4
    tags: [mountain, nature, history, viewpoint, strenuous]
    indoor: false
    best: morning
    note: {zh: 这里指北镇的大观音阁景区，开车单程约一个半小时；四月下旬山下梨花开，冬天石阶结冰。, en: "This is the Guanyin Pavilion side near Beizhen, about 90 minutes by car. Pear orchards flower below it in late April, and the steps ice over in winter."}
  - id: guangji-temple
    name: {zh: 广济寺与古塔公园, en: Guangji Temple and Pagoda Park}
    aliases: [广济寺, 大广济寺, 古塔公园, 锦州古塔, 广济寺塔, Guangji Temple, Guta Park]
    point: [41.1125, 121.117]
    ticket: 0
    minutes: [50, 80]
    fame: 4
    tags: [temple, history, architecture, park, landmark]
    indoor: false
    note: {zh: 1057年的八角砖塔，旁边是天后宫等清代建筑；寺院比公园关得早。, en: "An octagonal brick pagoda of 1057, beside Qing halls that include a Mazu temple. The halls shut before the park."}
  - id: jinzhou-museum
    name: {zh: 锦州市博物馆, en: Jinzhou Museum}
    aliases: [锦州博物馆]
    point: [41.1125, 121.1155]
    hours: "Tu-Su 09:00-16:00"
    last_entry: 30
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [museum, history, family]
    indoor: true
    note: {zh: 紧挨广济寺，有辽西的文物和化石。, en: "Relics and fossils of western Liaoning, next to Guangji Temple."}
  - id: guta-night-market
    name: {zh: 古塔夜市, en: Guta Night Market}
    aliases: [锦州古塔夜市]
    point: [41.111, 121.1185]
    hours: "17:00-23:00"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [market, night_view]
    indoor: false
    best: evening
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 天暖时最热闹。, en: At its liveliest on warm evenings.}
  - id: linghe-night-market
    name: {zh: 凌河夜市, en: Linghe Night Market}
    aliases: [锦州夜市]
    point: [41.113, 121.153]
    hours: "17:00-23:00"
    ticket: 0
    minutes: [50, 80]
    fame: 4
    tags: [market, night_view, touristy]
    indoor: false
    best: evening
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 一长街的烧烤和小吃，暑期周末很挤。, en: "A long street of grills and snacks, packed on summer weekends."}
  - id: north-putuo
    name: {zh: 北普陀山, en: North Putuo Mountain}
    aliases: [北普陀, 观音洞, Beiputuo Mountain]
    point: [41.1712, 121.0442]
    minutes: [150, 210]
    fame: 4
    tags: [mountain, temple, nature]
    indoor: false
    note: {zh: 城西北的佛教名山，寺院散在山坡上。, en: Temples scattered over a hill just north-west of town.}
  - id: expo-garden
    name: {zh: 锦州世博园, en: Jinzhou Expo Garden}
    aliases: [世博园, 锦州园博园]
    point: [40.905, 121.202]
    minutes: [120, 180]
    fame: 4
    tags: [garden, park, beach, family]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 2013年园林博览会留下的海边园区，面积很大，春天有郁金香。, en: "The large seaside grounds of a 2013 garden show, with tulips in spring."}
  - id: baisha-bay
    name: {zh: 白沙湾海滨浴场, en: Baisha Bay Beach}
    aliases: [白沙湾, Baisha Bay]
    point: [40.89, 121.18]
    minutes: [75, 120]
    fame: 3
    tags: [beach, family]
    indoor: false
    months: [6, 7, 8, 9]
    note: {zh: 在世博园附近，下水前看潮位。, en: Near the Expo Garden; check the tide before you swim.}
  - id: wanfotang
    name: {zh: 万佛堂石窟, en: Wanfotang Grottoes}
    aliases: [万佛堂, Wanfotang]
    point: [41.5729, 121.1554]
    hours: "Apr-Oct 08:30-16:30; Nov-Mar 08:30-16:00"
    last_entry: 30
    ticket: 35
    minutes: [45, 70]
    fame: 4
    tags: [history, art, temple]
    indoor: false
    note: {zh: 大凌河崖壁上的北魏石窟，风化较重，看第六窟的交脚弥勒。, en: Weathered Northern Wei caves above the Daling River; look for the cross-ankled Maitreya in cave 6.}
  - id: guangsheng-pagoda
    name: {zh: 广胜寺塔, en: Guangsheng Pagoda}
    aliases: [嘉福寺塔]
    point: [41.533, 121.233]
    minutes: [20, 30]
    fame: 2
    tags: [architecture, history]
    indoor: false
    note: {zh: 义县老城西南的辽代砖塔。, en: "A Liao brick pagoda in the south-west of Yi County's old town."}
  - id: fossil-museum
    name: {zh: 宜州化石馆, en: Yizhou Fossil Museum}
    aliases: [义县化石馆, 中德古生物博物馆]
    point: [41.54, 121.21]
    minutes: [60, 90]
    fame: 2
    tags: [museum, science, family]
    indoor: true
    note: {zh: 陈列辽西出土的恐龙、鸟和鱼化石；去前先确认是否开馆。, en: "Dinosaurs, birds and fish from the local beds; confirm that it is open before you go."}
  - id: beizhen-temple
    name: {zh: 北镇庙, en: Beizhen Temple}
    point: [41.599, 121.76]
    minutes: [60, 90]
    fame: 4
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 历代祭祀医巫闾山的山神庙，存有许多元明清石碑。, en: "Where emperors sacrificed to the mountain, with many steles from the Yuan onward."}
  - id: twin-pagodas
    name: {zh: 崇兴寺双塔, en: Chongxing Twin Pagodas}
    aliases: [北镇双塔, 崇兴寺]
    point: [41.603, 121.795]
    minutes: [25, 40]
    fame: 3
    tags: [architecture, history]
    indoor: false
    note: {zh: 北镇城东北角并立的两座辽塔。, en: "Two Liao pagodas side by side, in the north-east corner of Beizhen."}
  - id: beizhen-drum-tower
    name: {zh: 北镇鼓楼, en: Beizhen Drum Tower}
    aliases: [李成梁石坊, 广宁城, 广宁古城]
    point: [41.596, 121.79]
    minutes: [30, 45]
    fame: 2
    tags: [history, architecture, old_town]
    indoor: false
    note: {zh: 明代广宁城的中心，南边是李成梁石坊。, en: "The centre of a Ming garrison town, with General Li Chengliang's stone arch to its south."}
  - id: qingyan-temple
    name: {zh: 青岩寺, en: Qingyan Temple}
    aliases: [歪脖老母, 北镇青岩寺]
    point: [41.515, 121.64]
    minutes: [150, 210]
    fame: 4
    tags: [temple, mountain, strenuous]
    indoor: false
    best: morning
    note: {zh: 供奉“歪脖老母”，要爬很长的台阶；农历初一、十五香客很多。, en: "Pilgrims climb long stairs to a Guanyin with a tilted head, above all on the 1st and 15th of the lunar month."}
  - id: east-lake-park
    name: {zh: 东湖公园, en: Donghu Park}
    aliases: [锦州东湖公园, 东湖文化广场]
    point: [41.1, 121.17]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [park, river, family]
    indoor: false
    note: {zh: 小凌河边散步的地方。, en: A place to stroll along the Xiaoling River.}
  - id: red-beach
    name: {zh: 红海滩, en: Red Beach}
    aliases: [红海滩风景廊道, 盘锦红海滩]
    point: [40.9143, 121.8894]
    minutes: [180, 240]
    fame: 3
    tags: [nature, viewpoint]
    indoor: false
    months: [6, 7, 8, 9, 10]
    note: {zh: 在盘锦，开车单程约两小时；碱蓬九月到十月上旬最红，涨潮时会被淹没。, en: "In Panjin, about two hours by car. The seepweed is reddest from September to early October, and high tide covers it."}
  - id: xingcheng
    name: {zh: 兴城古城, en: Xingcheng Old Town}
    aliases: [宁远古城, 宁远卫城, Xingcheng]
    point: [40.621, 120.7076]
    minutes: [120, 180]
    fame: 3
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 在葫芦岛，明代城墙完整；进城免费，登城和文庙要买票。, en: A complete Ming wall in Huludao. The streets are free; the wall and the Confucian temple take tickets.}

eateries:
  - id: linghe-food
    kind: street
    name: {zh: 凌河夜市小吃摊, en: Linghe market stalls}
    point: [41.113, 121.153]
    hours: "Apr-Oct 17:00-23:00"
    meals: [dinner]
    per_head: 50
    tags: [barbecue, snacks, northeastern]
    dishes: {zh: 烤串、烤海鲜、鸡架, en: "Skewers, grilled shellfish, chicken frames"}
  - id: guta-food
    kind: street
    name: {zh: 古塔夜市小吃摊, en: Guta market stalls}
    point: [41.111, 121.1185]
    hours: "Apr-Oct 17:00-23:00"
    meals: [dinner]
    per_head: 45
    tags: [barbecue, snacks, local]
    dishes: {zh: 小串、烤饼、炒焖子, en: "Small skewers, grilled bread, fried starch jelly"}
  - id: central-food
    kind: street
    name: {zh: 中央大街一带餐馆, en: Restaurants around Zhongyang Street}
    point: [41.116, 121.136]
    meals: [lunch, dinner]
    per_head: 60
    tags: [barbecue, northeastern, local]
    dishes: {zh: 锦州烧烤、锅包肉, en: "Jinzhou barbecue, sweet-and-sour pork"}
  - id: university-food
    kind: street
    name: {zh: 渤海大学周边餐馆, en: Eateries by Bohai University}
    point: [41.083, 121.117]
    meals: [lunch, dinner]
    per_head: 35
    tags: [snacks, barbecue, home_style]
    dishes: {zh: 烧烤、家常菜, en: "Skewers, home cooking"}
  - id: bijia-food
    kind: street
    name: {zh: 笔架山海鲜餐馆, en: Seafood restaurants by Bijia Mountain}
    point: [40.83, 121.068]
    meals: [lunch, dinner]
    per_head: 90
    tags: [seafood, touristy]
    dishes: {zh: 皮皮虾、梭子蟹、蛤蜊, en: "Mantis shrimp, swimming crab, clams"}
  - id: baisha-food
    kind: street
    name: {zh: 白沙湾海鲜餐馆, en: Seafood restaurants at Baisha Bay}
    point: [40.893, 121.179]
    meals: [lunch, dinner]
    per_head: 80
    tags: [seafood]
    dishes: {zh: 炖杂鱼、贝类, en: "Stewed fish, shellfish"}
  - id: yixian-food
    kind: street
    name: {zh: 义县老城餐馆, en: "Eateries in Yi County's old town"}
    point: [41.539, 121.241]
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, northeastern]
    dishes: {zh: 伊斯兰烧饼、羊汤, en: "Sesame flatbread, mutton soup"}
  - id: beizhen-food
    kind: street
    name: {zh: 北镇鼓楼周边餐馆, en: Eateries in central Beizhen}
    point: [41.595, 121.79]
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, northeastern]
    dishes: {zh: 熏猪蹄、水豆腐, en: "Smoked trotters, soft tofu"}
  - id: lushan-food
    kind: street
    name: {zh: 闾山脚下农家菜, en: Farmhouse kitchens below Yiwulu Mountain}
    point: [41.612, 121.725]
    meals: [lunch]
    per_head: 50
    tags: [farmhouse, northeastern]
    dishes: {zh: 小鸡炖蘑菇、干豆腐, en: "Chicken and mushroom stew, tofu sheets"}
  - id: rusu
    kind: restaurant
    name: {zh: 奉国寺素斋, en: Vegetarian dining hall at Fengguo Temple}
    point: [41.542, 121.242]
    meals: [lunch]
    tags: [vegetarian]
    dishes: {zh: 寺院素食, en: Temple vegetarian food}

areas:
  - id: central-area
    name: {zh: 中央大街与锦州站一带, en: Zhongyang Street and Jinzhou Station}
    aliases: [中央大街, 锦州站]
    point: [41.118, 121.135]
    tags: [central, near_station]
    nightly: {budget: [80, 150], comfort: [180, 320], luxury: [400, 700]}
    note: {zh: 去纪念馆和夜市都近；高铁锦州南站在十多公里外。, en: Close to the memorial and the night markets. The south station is over 10 km away.}
  - id: guta-area
    name: {zh: 古塔一带, en: Around the old pagoda}
    aliases: [古塔, 古塔区]
    point: [41.113, 121.121]
    tags: [old_town, nightlife]
    nightly: {budget: [80, 140], comfort: [160, 290], luxury: [350, 600]}
  - id: coast-area
    name: {zh: 笔架山海滨, en: The coast at Bijia Mountain}
    aliases: [笔架山, 滨海新区]
    point: [40.836, 121.066]
    tags: [seaside, quiet]
    nightly: {budget: [80, 160], comfort: [200, 360], luxury: [400, 750]}
    note: {zh: 方便赶早潮；暑期涨价，冬天不少店歇业。, en: "Handy for an early tide. Dearer in summer, and much is shut in winter."}

routes:
  - id: jinzhou-1-day
    name: {zh: 锦州经典一日, en: Classic Jinzhou in one day}
    style: classic
    area: central-area
    days:
      - theme: {zh: 笔架山与纪念馆, en: The causeway and the memorial}
        places: [bijia-mountain, liaoshen-memorial, linghe-night-market]
  - id: jinzhou-2-days
    name: {zh: 锦州经典两日, en: Classic Jinzhou in two days}
    style: classic
    area: central-area
    days:
      - theme: {zh: 笔架山与纪念馆, en: The causeway and the memorial}
        places: [bijia-mountain, liaoshen-memorial, linghe-night-market]
      - theme: {zh: 奉国寺与古塔, en: Liao temples and pagodas}
        places: [fengguo-temple, wanfotang, guangji-temple]
  - id: jinzhou-3-days
    name: {zh: 锦州经典三日, en: Classic Jinzhou in three days}
    style: classic
    area: central-area
    days:
      - theme: {zh: 纪念馆与古塔, en: The memorial and the old pagoda}
        places: [liaoshen-memorial, guangji-temple, jinzhou-museum, guta-night-market]
      - theme: {zh: 笔架山与海边, en: The causeway and the coast}
        places: [bijia-mountain, expo-garden]
      - theme: {zh: 义县古迹, en: The monuments of Yi County}
        places: [fengguo-temple, wanfotang, guangsheng-pagoda]
  - id: jinzhou-4-days
    name: {zh: 锦州经典四日, en: Classic Jinzhou in four days}
    style: classic
    area: central-area
    days:
      - theme: {zh: 纪念馆与古塔, en: The memorial and the old pagoda}
        places: [liaoshen-memorial, guangji-temple, jinzhou-museum, guta-night-market]
      - theme: {zh: 笔架山与海边, en: The causeway and the coast}
        places: [bijia-mountain, expo-garden]
      - theme: {zh: 义县古迹, en: The monuments of Yi County}
        places: [fengguo-temple, wanfotang, guangsheng-pagoda]
      - theme: {zh: 闾山与北镇, en: The mountain and Beizhen}
        places: [yiwulu-mountain, beizhen-temple, twin-pagodas]
  - id: jinzhou-5-days
    name: {zh: 锦州经典五日, en: Classic Jinzhou in five days}
    style: classic
    area: central-area
    days:
      - theme: {zh: 纪念馆与古塔, en: The memorial and the old pagoda}
        places: [liaoshen-memorial, guangji-temple, jinzhou-museum, guta-night-market]
      - theme: {zh: 笔架山与海边, en: The causeway and the coast}
        places: [bijia-mountain, expo-garden]
      - theme: {zh: 义县古迹, en: The monuments of Yi County}
        places: [fengguo-temple, wanfotang, guangsheng-pagoda]
      - theme: {zh: 闾山与北镇, en: The mountain and Beizhen}
        places: [yiwulu-mountain, beizhen-temple, twin-pagodas]
      - theme: {zh: 北普陀山与夜市, en: A temple hill and the night market}
        places: [north-putuo, east-lake-park, linghe-night-market]
  - id: jinzhou-family-3-days
    name: {zh: 锦州亲子三日, en: Jinzhou with children in three days}
    style: family
    area: central-area
    days:
      - theme: {zh: 纪念馆与古塔, en: The memorial and the old pagoda}
        places: [liaoshen-memorial, guangji-temple]
      - theme: {zh: 笔架山与海边, en: The causeway and the coast}
        places: [bijia-mountain, expo-garden]
      - theme: {zh: 大佛与化石, en: Buddhas and fossils}
        places: [fengguo-temple, fossil-museum]
  - id: jinzhou-slow-3-days
    name: {zh: 锦州慢游三日, en: Slow Jinzhou in three days}
    style: slow
    area: central-area
    days:
      - theme: {zh: 纪念馆与古塔, en: The memorial and the old pagoda}
        places: [liaoshen-memorial, guangji-temple]
      - theme: {zh: 笔架山看潮, en: The tide at Bijia Mountain}
        places: [bijia-mountain]
      - theme: {zh: 奉国寺与石窟, en: The temple and the grottoes}
        places: [fengguo-temple, wanfotang]
