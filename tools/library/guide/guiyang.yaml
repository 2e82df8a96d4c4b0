city: guiyang
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro:
  zh: 海拔约1100米的贵州省会，夏天凉快、冬天阴冷，小吃多；青岩古镇在南郊，黄果树瀑布可当天往返。
  en: "Guizhou's capital at 1,100 m, cool in summer and damp in winter, with good street food, old Qingyan to the south and Huangguoshu Waterfall a long day trip away."
cautions:
  - kind: season
    months: [7, 8]
    text: {zh: 暑期黄果树瀑布限流，门票要提前几天订。, en: "Huangguoshu caps its numbers in the summer holidays, so book some days ahead."}
  - kind: season
    months: [12, 1, 2, 3]
    text: {zh: 冬春是枯水期，黄果树瀑布的水量小得多。, en: "Huangguoshu carries far less water in winter and early spring."}
usual_days: 3
icons: [jiaxiu-tower, qianling-park]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 1.8, meal: {breakfast: 12, lunch: 35, dinner: 60}}

terminals:
  - id: guiyang-north
    kind: station
    code: KQW
    name: {zh: 贵阳北站, en: Guiyang North Station}
    point: [26.6228, 106.6725]
  - id: guiyang-east
    kind: station
    code: KEW
    name: {zh: 贵阳东站, en: Guiyang East Station}
    point: [26.6676, 106.7407]
  - id: guiyang-station
    kind: station
    code: GIW
    name: {zh: 贵阳站, en: Guiyang Station}
    point: [26.5599, 106.6987]
  - id: longdongbao-airport
    kind: airport
    code: KWE
    name: {zh: 贵阳龙洞堡国际机场, en: Guiyang Longdongbao International Airport}
    point: [26.5385, 106.8008]

sights:
  - id: jiaxiu-tower
    name: {zh: 甲秀楼, en: Jiaxiu Tower}
    aliases: [翠微园, 浮玉桥, Jiaxiu Pavilion]
    point: [26.5745, 106.716]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 5
    tags: [landmark, architecture, history, night_view]
    indoor: false
    note:
      zh: 南明河中的明代楼阁；入内要在白天，亮灯后在两岸看。
      en: "A Ming tower on a rock in the Nanming River. Go in by day, or see it lit from the banks."
  - id: qianling-park
    name: {zh: 黔灵山公园, en: Qianling Mountain Park}
    aliases: [黔灵山, 黔灵公园, 弘福寺, 黔灵湖, Qianling Park, Qianlingshan, Hongfu Temple]
    point: [26.602, 106.692]
    hours: "07:00-18:00"
    minutes: [120, 180]
    fame: 5
    tags: [park, mountain, temple, family]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 沿九曲径上弘福寺，再下到黔灵湖；野生猕猴会抢塑料袋，别喂也别摸。, en: Climb the zigzag path to Hongfu Temple and come down by the lake. Wild macaques snatch bags; do not feed or touch them.}
  - id: qingyan
    name: {zh: 青岩古镇, en: Qingyan Ancient Town}
    aliases: [青岩, Qingyan]
    point: [26.334, 106.683]
    hours: "08:30-17:00"
    ticket: 10
    minutes: [120, 180]
    fame: 5
    tags: [old_town, history, architecture, touristy]
    indoor: false
    note: {zh: 明代屯兵的石头城；票价只含进镇，城墙和小景点要买套票。, en: A stone garrison town of the Ming. The price is for entry; the walls and houses need the full ticket.}
  - id: huangguoshu
    name: {zh: 黄果树瀑布, en: Huangguoshu Waterfall}
    aliases: [黄果树, 黄果树大瀑布, 陡坡塘, 天星桥, 水帘洞, Huangguoshu]
    point: [25.992, 105.666]
    hours: "07:30-18:00"
    last_entry: 150
    ticket: 220
    minutes: [270, 330]
    fame: 5
    tags: [nature, river, landmark, strenuous]
    indoor: false
    best: morning
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note:
      zh: 票价含观光车，三个片区要走上万步；单程约两小时，六到十月水大，暑假门票常售罄。
      en: "The price covers buses between three areas, with much walking in each. It is about two hours each way, and fullest from June to October; summer dates sell out."
  - id: guizhou-museum
    name: {zh: 贵州省博物馆, en: Guizhou Provincial Museum}
    aliases: [贵州博物馆, 省博, Guizhou Museum]
    point: [26.65, 106.642]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [100, 150]
    fame: 4
    tags: [museum, history, family]
    indoor: true
    booking: {required: false}
    note:
      zh: 苗族银饰和各民族服饰最值得看。
      en: "Go for the Miao silver and the costumes of Guizhou's peoples."
  - id: geology-museum
    name: {zh: 贵州省地质博物馆, en: Guizhou Geological Museum}
    aliases: [地质博物馆]
    point: [26.627, 106.615]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 120]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 有贵州龙、鱼龙和大片海百合化石。, en: Marine reptiles and great slabs of fossil sea lilies.}
  - id: tianhetan
    name: {zh: 天河潭, en: Tianhe Pool}
    aliases: [天河潭景区, Tianhetan]
    point: [26.438, 106.575]
    hours: "08:30-18:00"
    last_entry: 90
    minutes: [150, 210]
    fame: 4
    tags: [nature, cruise, family]
    indoor: false
    note:
      zh: 有钙化滩瀑布和要坐船进的水洞；溶洞、船和观光车分项收费。
      en: "Travertine falls and a cave entered by boat. The caves, boat and shuttle are priced separately."
  - id: yelang-valley
    name: {zh: 花溪夜郎谷, en: Yelang Valley}
    aliases: [夜郎谷]
    point: [26.385, 106.64]
    ticket: 20
    minutes: [70, 100]
    fame: 4
    tags: [art, architecture]
    indoor: false
    note: {zh: 艺术家宋培伦用二十多年垒出的石头城堡和人脸柱。, en: Stone castles and faces that the artist Song Peilun piled up over two decades.}
  - id: huaxi-park
    name: {zh: 花溪公园, en: Huaxi Park}
    aliases: [花溪, 黄金大道]
    point: [26.437, 106.666]
    hours: "08:30-18:00"
    minutes: [60, 100]
    fame: 3
    tags: [park, river, family]
    indoor: false
    note:
      zh: 河上有一长串石磴；附近的梧桐道十一月变黄。
      en: "Stepping stones cross the river, and the plane trees nearby turn gold in November."
  - id: shili-hetan
    name: {zh: 十里河滩, en: Shili Hetan Wetland}
    aliases: [花溪湿地公园, 花溪十里河滩]
    point: [26.46, 106.674]
    hours: "24/7"
    ticket: 0
    minutes: [60, 110]
    fame: 3
    tags: [park, nature, river, family]
    indoor: false
    note: {zh: 花溪河边平坦的湿地步道，可以骑车。, en: Level paths for walking or cycling along the Huaxi River.}
  - id: confucius-academy
    name: {zh: 贵阳孔学堂, en: Guiyang Confucius Academy}
    aliases: [孔学堂]
    point: [26.464, 106.679]
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [culture, architecture]
    indoor: false
    note: {zh: 十里河滩旁新建的汉唐式讲堂和殿宇。, en: Modern halls in Han and Tang style above the wetland.}
  - id: qingyun-market
    name: {zh: 青云市集, en: Qingyun Market}
    aliases: [青云路, 青云路步行街]
    point: [26.566, 106.709]
    ticket: 0
    minutes: [50, 80]
    fame: 4
    tags: [market, shopping, touristy]
    indoor: false
    note:
      zh: 旧厂房改成的小吃和文创市集，傍晚起热闹。
      en: "Food stalls and craft shops in old factory buildings, lively from late afternoon."
  - id: wenchang-pavilion
    name: {zh: 文昌阁, en: Wenchang Pavilion}
    aliases: [贵阳文昌阁]
    point: [26.5845, 106.717]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [history, architecture]
    indoor: false
    note: {zh: 老东门城墙上少见的九角阁楼。, en: A rare nine-cornered tower on the wall of the old east gate.}
  - id: yangming-shrine
    name: {zh: 阳明祠, en: Yangming Shrine}
    aliases: [扶风山]
    point: [26.588, 106.723]
    hours: "Tu-Su 09:00-17:00"
    minutes: [40, 60]
    fame: 3
    tags: [history, garden]
    indoor: false
    note:
      zh: 纪念王阳明的清代祠堂，院里有老桂树。
      en: "A Qing shrine to the philosopher Wang Yangming, among old osmanthus trees."
  - id: minsheng-road
    name: {zh: 民生路, en: Minsheng Road}
    aliases: [民生路菜市场, 民生路集贸市场]
    point: [26.5835, 106.713]
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [market, old_street]
    indoor: false
    best: morning
    note:
      zh: 老城的菜市街，卖脆哨、糍粑和各种辣椒。
      en: "The old centre's market street, for pork crackling, rice cakes and chillies."
  - id: taiping-road
    name: {zh: 太平路, en: Taiping Road}
    aliases: [太平路街区]
    point: [26.585, 106.707]
    hours: "24/7"
    ticket: 0
    minutes: [35, 60]
    fame: 3
    tags: [shopping, cultural_district]
    indoor: false
    note: {zh: 翻新过的老街区，小咖啡馆多。, en: A renovated old street with many small coffee bars.}
  - id: huaguoyuan
    name: {zh: 花果园湿地公园, en: Huaguoyuan Wetland Park}
    aliases: [花果园, 贵阳白宫, Huaguoyuan]
    point: [26.568, 106.685]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [night_view, park]
    indoor: false
    best: evening
    note:
      zh: 湖边是密集的高楼和俗称“白宫”的大宅，后者只能看外观。
      en: "A lake ringed by tower blocks and a mansion nicknamed the White House, which is seen only from outside."
  - id: guanshanhu-park
    name: {zh: 观山湖公园, en: Guanshan Lake Park}
    aliases: [观山湖]
    point: [26.64, 106.632]
    hours: "06:30-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [park, lake, family]
    indoor: false
    note: {zh: 省博物馆附近的大片湖泊和树林。, en: Lakes and woods close to the provincial museum.}
  - id: ocean-world
    name: {zh: 多彩贵州城极地海洋世界, en: Guiyang Polar Ocean World}
    aliases: [极地海洋世界, 贵阳海洋馆]
    point: [26.542, 106.828]
    hours: "09:00-17:30"
    last_entry: 90
    ticket: 149
    minutes: [120, 180]
    fame: 2
    tags: [zoo, family]
    indoor: true
    note:
      zh: 在机场附近，适合下雨天带孩子去。
      en: "An aquarium near the airport, useful with children in the rain."
  - id: tianlong-tunpu
    name: {zh: 天龙屯堡, en: Tianlong Tunpu}
    aliases: [屯堡, 天龙古镇]
    point: [26.3542, 106.158]
    minutes: [90, 120]
    fame: 3
    tags: [old_town, history, culture]
    indoor: false
    note:
      zh: 明代驻军后裔的石头村寨，有戴面具的地戏；在去黄果树的路上。
      en: "A stone village of Ming soldiers' descendants, with masked opera, on the road to Huangguoshu."
  - id: zhijin-cave
    name: {zh: 织金洞, en: Zhijin Cave}
    aliases: [织金洞景区]
    point: [26.7583, 105.931]
    minutes: [150, 210]
    fame: 4
    tags: [nature, strenuous]
    indoor: true
    booking: {required: false}
    note:
      zh: 洞厅极大，要上下走两个多小时；开车单程约两小时。
      en: "Vast chambers that take over two hours of steps to cross, about two hours away by car."
  - id: dragon-palace
    name: {zh: 安顺龙宫, en: Dragon Palace Cave}
    aliases: [龙宫, 龙宫景区, Longgong]
    point: [26.108, 105.882]
    minutes: [150, 210]
    fame: 3
    tags: [nature, cruise, family]
    indoor: false
    booking: {required: false}
    note:
      zh: 坐小船游地下河，涨水时会停航。
      en: "Small boats follow an underground river, and stop when it runs high."
  - id: nanjiang-canyon
    name: {zh: 南江大峡谷, en: Nanjiang Grand Canyon}
    aliases: [南江峡谷]
    point: [26.945, 106.97]
    hours: "08:00-17:30"
    minutes: [180, 240]
    fame: 3
    tags: [nature, river, strenuous]
    indoor: false
    note: {zh: 开阳的峡谷栈道和瀑布；漂流只在夏季前后开，另收费。, en: Gorge walkways and waterfalls in Kaiyang. Rafting runs in the warm months and costs extra.}
  - id: hongfeng-lake
    name: {zh: 红枫湖, en: Hongfeng Lake}
    aliases: [Red Maple Lake]
    point: [26.535, 106.42]
    hours: "07:00-19:00"
    minutes: [90, 150]
    fame: 2
    tags: [lake, nature]
    indoor: false
    note:
      zh: 多岛的大水库，是城市水源，不能游泳。
      en: "A reservoir full of islands. It is the city's drinking water, so there is no swimming."

eateries:
  - id: laokaili
    kind: restaurant
    name: {zh: 老凯俚酸汤鱼（省府路）, en: Laokaili Sour Soup Fish (Shengfu Road)}
    aliases: [老凯俚, 老凯里]
    point: [26.583, 106.7105]
    meals: [lunch, dinner]
    per_head: 90
    tags: [local, hotpot, spicy]
    dishes:
      zh: 酸汤鱼、米豆腐
      en: "Fish in sour soup, rice tofu"
  - id: lianghuanzhai
    kind: restaurant
    name: {zh: 亮欢寨（飞山街）, en: Lianghuanzhai (Feishan Street)}
    aliases: [亮欢寨]
    point: [26.583, 106.703]
    meals: [lunch, dinner]
    per_head: 95
    tags: [local, hotpot]
    dishes: {zh: 苗家酸汤鱼, en: Miao sour soup fish}
  - id: jinpai-luoji
    kind: restaurant
    name: {zh: 金牌罗记肠旺面, en: Luoji Changwang Noodles}
    aliases: [罗记肠旺面]
    point: [26.5835, 106.714]
    meals: [breakfast, lunch]
    per_head: 18
    tags: [local, noodles, spicy]
    dishes: {zh: 肠旺面, en: Egg noodles with pork intestine and blood curd}
  - id: feiwan
    kind: restaurant
    name: {zh: 花溪飞碗牛肉粉, en: Feiwan Beef Noodles (Huaxi)}
    aliases: [飞碗牛肉粉]
    point: [26.433, 106.672]
    meals: [breakfast, lunch]
    per_head: 20
    tags: [local, noodles]
    dishes: {zh: 花溪牛肉粉, en: Huaxi beef rice noodles}
  - id: qingyun-food
    kind: street
    name: {zh: 青云市集小吃摊, en: Qingyun Market stalls}
    point: [26.566, 106.7092]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks, barbecue, touristy]
    dishes:
      zh: 烙锅、丝娃娃、冰浆
      en: "Griddled snacks, vegetable wraps, fruit ice"
  - id: minsheng-food
    kind: street
    name: {zh: 民生路小吃店, en: Minsheng Road snack shops}
    point: [26.5837, 106.7132]
    meals: [breakfast, lunch]
    per_head: 25
    tags: [local, snacks]
    dishes:
      zh: 糯米饭、豆腐圆子、洋芋粑
      en: "Sticky rice, tofu balls, potato cakes"
  - id: erqi-road
    kind: street
    name: {zh: 二七路小吃街, en: Erqi Road snack street}
    aliases: [二七路]
    point: [26.562, 106.701]
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, snacks, touristy]
    dishes:
      zh: 恋爱豆腐果、丝娃娃
      en: "Stuffed grilled tofu, vegetable wraps"
  - id: qianling-food
    kind: street
    name: {zh: 枣山路餐馆, en: Zaoshan Road eateries}
    point: [26.596, 106.695]
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, noodles]
    dishes:
      zh: 羊肉粉、辣子鸡
      en: "Mutton rice noodles, chilli chicken"
  - id: qingyan-food
    kind: street
    name: {zh: 青岩古镇小吃, en: Qingyan snack shops}
    point: [26.3345, 106.6832]
    meals: [lunch]
    per_head: 50
    tags: [local, snacks, touristy]
    dishes:
      zh: 卤猪脚、糕粑稀饭、玫瑰糖
      en: "Braised trotters, sweet rice cake porridge, rose candy"
  - id: guanshanhu-food
    kind: street
    name: {zh: 观山湖会展城餐馆, en: Restaurants by the Guanshanhu exhibition centre}
    point: [26.646, 106.644]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, hotpot]
    dishes:
      zh: 酸汤牛肉、豆米火锅
      en: "Beef in sour soup, bean hotpot"
  - id: huangguoshu-food
    kind: street
    name: {zh: 黄果树新城餐馆, en: Huangguoshu town eateries}
    point: [25.999, 105.675]
    meals: [lunch]
    per_head: 55
    tags: [local, touristy]
    dishes:
      zh: 裹卷、酸汤鱼
      en: "Rice sheet rolls, fish in sour soup"

areas:
  - id: centre-area
    name: {zh: 喷水池与大十字一带, en: Around Penshuichi and Dashizi}
    aliases: [喷水池, 大十字, 甲秀楼]
    point: [26.583, 106.708]
    tags: [central, nightlife]
    nightly: {budget: [110, 200], comfort: [250, 450], luxury: [600, 1200]}
    note:
      zh: 老城中心，小吃和地铁都近；七八月避暑客多，房价大涨。
      en: "The old centre, close to food and the metro. Prices jump in July and August."
  - id: guanshanhu-area
    name: {zh: 观山湖区, en: Guanshanhu}
    aliases: [观山湖, 会展城]
    point: [26.645, 106.642]
    tags: [quiet]
    nightly: {budget: [120, 200], comfort: [260, 450], luxury: [600, 1200]}
    note:
      zh: 酒店较新，靠近省博物馆和贵阳北站。
      en: "Newer hotels, near the museum and the north station."
  - id: huaxi-area
    name: {zh: 花溪一带, en: Huaxi}
    aliases: [花溪]
    point: [26.435, 106.673]
    tags: [quiet, riverside]
    nightly: {budget: [90, 170], comfort: [220, 400], luxury: [600, 1500]}
    note:
      zh: 去青岩和天河潭近，进城约四十分钟。
      en: "Near Qingyan and Tianhe Pool, about 40 minutes from the centre."

routes:
  - id: guiyang-1-day
    name: {zh: 贵阳经典一日, en: Classic Guiyang in one day}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 黔灵山与老城, en: Qianling Mountain and the old centre}
        places: [jiaxiu-tower, qianling-park, wenchang-pavilion, qingyun-market]
  - id: guiyang-2-days
    name: {zh: 贵阳经典两日, en: Classic Guiyang in two days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 黔灵山与老城, en: Qianling Mountain and the old centre}
        places: [jiaxiu-tower, qianling-park, wenchang-pavilion, qingyun-market]
      - theme: {zh: 青岩与花溪, en: Qingyan and Huaxi}
        places: [qingyan, yelang-valley, huaxi-park]
  - id: guiyang-3-days
    name: {zh: 贵阳经典三日, en: Classic Guiyang in three days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 黔灵山与老城, en: Qianling Mountain and the old centre}
        places: [jiaxiu-tower, qianling-park, wenchang-pavilion, qingyun-market]
      - theme: {zh: 黄果树瀑布, en: Huangguoshu Waterfall}
        places: [huangguoshu]
      - theme: {zh: 青岩与花溪, en: Qingyan and Huaxi}
        places: [qingyan, yelang-valley, huaxi-park]
  - id: guiyang-4-days
    name: {zh: 贵阳经典四日, en: Classic Guiyang in four days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 黔灵山与老城, en: Qianling Mountain and the old centre}
        places: [jiaxiu-tower, qianling-park, wenchang-pavilion, qingyun-market]
      - theme: {zh: 黄果树瀑布, en: Huangguoshu Waterfall}
        places: [huangguoshu]
      - theme: {zh: 青岩与花溪, en: Qingyan and Huaxi}
        places: [qingyan, yelang-valley, huaxi-park]
      - theme: {zh: 博物馆与湖, en: Museums and a lake}
        places: [guizhou-museum, geology-museum, guanshanhu-park]
  - id: guiyang-5-days
    name: {zh: 贵阳经典五日, en: Classic Guiyang in five days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 黔灵山与老城, en: Qianling Mountain and the old centre}
        places: [jiaxiu-tower, qianling-park, wenchang-pavilion, qingyun-market]
      - theme: {zh: 黄果树瀑布, en: Huangguoshu Waterfall}
        places: [huangguoshu]
      - theme: {zh: 青岩与花溪, en: Qingyan and Huaxi}
        places: [qingyan, yelang-valley, huaxi-park]
      - theme: {zh: 织金洞, en: Zhijin Cave}
        places: [zhijin-cave]
      - theme: {zh: 博物馆与湖, en: Museums and a lake}
        places: [guizhou-museum, geology-museum, guanshanhu-park]
  - id: guiyang-family-3-days
    name: {zh: 贵阳亲子三日, en: Guiyang with children in three days}
    style: family
    area: centre-area
    days:
      - theme: {zh: 山寺与河上楼阁, en: A hill temple and a river tower}
        places: [jiaxiu-tower, qianling-park]
      - theme: {zh: 水洞与石头城堡, en: A water cave and stone castles}
        places: [tianhetan, yelang-valley]
      - theme: {zh: 博物馆与湖, en: Museums and a lake}
        places: [guizhou-museum, geology-museum, guanshanhu-park]
  - id: guiyang-slow-3-days
    name: {zh: 贵阳慢游三日, en: Slow Guiyang in three days}
    style: slow
    area: centre-area
    days:
      - theme: {zh: 山寺与河上楼阁, en: A hill temple and a river tower}
        places: [jiaxiu-tower, qianling-park]
      - theme: {zh: 古镇与河滩, en: An old town and a riverbank}
        places: [qingyan, shili-hetan]
      - theme: {zh: 博物馆与市集, en: The museum and a market}
        places: [guizhou-museum, qingyun-market]
