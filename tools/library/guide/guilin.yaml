city: guilin
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 漓江从桂林城里的石山间流到六十多公里外的阳朔，沿途有溶洞和田园，北边是龙脊梯田。, en: "The Li River runs from the limestone hills of Guilin to Yangshuo, some 60 km on, past caves and farmland. The Longji terraces lie to the north."}
cautions:
  - kind: season
    months: [5, 6, 7]
    text: {zh: 汛期涨水时，漓江游船和遇龙河竹筏会停航。, en: "High water in the rains stops the Li River boats and the Yulong rafts."}
  - kind: crowds
    text: {zh: 假期里游船和竹筏要提前订，进出阳朔的路很堵。, en: "On holidays, book boats and rafts ahead, and expect jams in and out of Yangshuo."}
usual_days: 4
icons: [li-river, elephant-hill]
costs: {taxi_start: 9, taxi_start_km: 2, taxi_per_km: 2, meal: {breakfast: 10, lunch: 35, dinner: 60}}

terminals:
  - id: guilin-station
    kind: station
    code: GLZ
    name: {zh: 桂林站, en: Guilin Station}
    point: [25.2643, 110.2772]
  - id: guilin-north
    kind: station
    code: GBZ
    name: {zh: 桂林北站, en: Guilin North Station}
    point: [25.3315, 110.2982]
  - id: guilin-west
    kind: station
    code: GEZ
    name: {zh: 桂林西站, en: Guilin West Station}
    point: [25.3574, 110.2625]
  - id: liangjiang-airport
    kind: airport
    code: KWL
    name: {zh: 桂林两江国际机场, en: Guilin Liangjiang International Airport}
    point: [25.2181, 110.0392]

sights:
  - id: li-river
    name: {zh: 漓江游船, en: Li River Cruise}
    aliases: [漓江, 游漓江, 漓江风景区, 九马画山, Li River, Lijiang River]
    point: [24.78, 110.493]
    hours: "09:30-16:00"
    last_entry: 240
    ticket: 215
    minutes: [240, 270]
    fame: 5
    tags: [cruise, river, nature, landmark]
    indoor: false
    best: morning
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note:
      zh: 上午从磨盘山码头开船，约四小时后在阳朔下船，不返航；地图位置是下船处，别去那里登船。票价是三星船，四星船更贵，从竹江码头走。枯水期可能缩短航程。
      en: "Boats leave Mopanshan pier in the morning and end in Yangshuo about four hours on; they do not bring you back. The map point is the landing, so do not go there to board. This is the three-star fare; dearer boats use Zhujiang pier. Low water can shorten the trip."
  - id: elephant-hill
    name: {zh: 象鼻山, en: Elephant Trunk Hill}
    aliases: [象山公园, 象山景区, Elephant Hill, Xiangbishan]
    point: [25.2705, 110.2918]
    hours: "07:00-18:00"
    ticket: 0
    minutes: [50, 80]
    fame: 5
    tags: [landmark, river, park, touristy]
    indoor: false
    booking: {required: false}
    note:
      zh: 像一头在江边饮水的象，从爱情岛一侧看得最完整。
      en: "The rock looks like an elephant drinking, and is seen best from the islet to its north."
  - id: yulong-river
    name: {zh: 遇龙河, en: Yulong River}
    aliases: [遇龙河漂流, 遇龙河竹筏, Yulong River rafting]
    point: [24.779, 110.432]
    hours: "08:00-16:30"
    minutes: [100, 150]
    fame: 5
    tags: [river, nature, cruise]
    indoor: false
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note:
      zh: 人工撑的竹筏按两人一筏卖，各河段价格不同；幼儿、高龄老人和孕妇不能上筏，可以沿河散步或骑车。
      en: "Poled rafts are sold for two, priced by the stretch. Small children, the very old and pregnant women may not board, but the riverside path is open to all."
  - id: west-street
    name: {zh: 阳朔西街, en: Yangshuo West Street}
    aliases: [西街, West Street]
    point: [24.7782, 110.4896]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, shopping, touristy]
    indoor: false
    note:
      zh: 从县城通到江边的老街，天黑后酒吧很吵；啤酒鱼按斤计价，先问清。
      en: "The old street down to the river, loud with bars after dark. Beer fish is sold by weight, so ask first."
  - id: longji
    name: {zh: 龙脊梯田, en: Longji Rice Terraces}
    aliases: [龙脊, 龙胜梯田, 金坑大寨, 平安寨, 黄洛瑶寨, Longji, Longsheng Rice Terraces]
    point: [25.758, 110.12]
    hours: "08:00-18:00"
    ticket: 80
    minutes: [210, 270]
    fame: 5
    tags: [nature, mountain, viewpoint, strenuous]
    indoor: false
    note:
      zh: 单程两个多小时，一天只够看一个寨子；五月前后灌水，九月下旬到十月金黄，收割后景色平淡。金坑有收费索道。
      en: "Over two hours each way, so choose one village. The fields are flooded around May, gold from late September into October, and plain after harvest. Jinkeng has a paid cableway."
  - id: two-rivers
    name: {zh: 两江四湖, en: Two Rivers and Four Lakes}
    aliases: [两江四湖夜游, 榕湖, 杉湖, 榕杉湖]
    point: [25.277, 110.2855]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [lake, night_view]
    indoor: false
    best: evening
    note: {zh: 沿榕湖、杉湖散步看灯不花钱，夜游船另买票。, en: The lit paths round the lakes are free; the night boat is ticketed.}
  - id: sun-moon-pagodas
    name: {zh: 日月双塔, en: Sun and Moon Pagodas}
    aliases: [双塔, 日月塔, Twin Pagodas]
    point: [25.2743, 110.2903]
    hours: "08:00-22:00"
    ticket: 35
    minutes: [25, 45]
    fame: 4
    tags: [architecture, night_view, lake]
    indoor: false
    best: evening
    note: {zh: 两塔由水下通道相连；只在岸上看不用买票。, en: A tunnel under the lake joins the two. You need no ticket to look from the shore.}
  - id: princes-city
    name:
      zh: 靖江王城
      en: "Jingjiang Princes' City"
    aliases: [独秀峰, 王城, 靖江王府, 独秀峰王城, Solitary Beauty Peak]
    point: [25.2845, 110.2946]
    hours: "08:00-18:00"
    last_entry: 60
    ticket: 100
    minutes: [90, 120]
    fame: 4
    tags: [history, architecture, viewpoint]
    indoor: false
    note:
      zh: 明代藩王府，后来是贡院；登独秀峰的台阶很陡。
      en: "A Ming prince's seat, later an examination hall. The steps up its peak are steep."
  - id: east-west-lanes
    name: {zh: 东西巷, en: East and West Lanes}
    aliases: [正阳东西巷, 正阳步行街, Dongxi Lane]
    point: [25.281, 110.295]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 4
    tags: [old_street, shopping, touristy]
    indoor: false
    note:
      zh: 王城南门外翻修过的街巷，往南接正阳步行街。
      en: "Restored lanes at the palace's south gate, leading to Zhengyang pedestrian street."
  - id: xiaoyao-tower
    name: {zh: 逍遥楼, en: Xiaoyao Tower}
    point: [25.2813, 110.2973]
    ticket: 0
    minutes: [20, 30]
    fame: 3
    tags: [architecture, river, viewpoint]
    indoor: false
    note: {zh: 解放桥头重建的唐式楼阁，楼上能看漓江。, en: A rebuilt Tang tower that looks over the river by Jiefang Bridge.}
  - id: reed-flute-cave
    name: {zh: 芦笛岩, en: Reed Flute Cave}
    aliases: [芦笛景区, Ludi Cave]
    point: [25.3119, 110.2691]
    hours: "09:00-17:00"
    ticket: 90
    minutes: [60, 80]
    fame: 4
    tags: [nature, family, touristy]
    indoor: true
    note:
      zh: 离市区最近的大溶洞，分批跟讲解进洞。
      en: "The big show cave nearest town, entered in guided groups."
  - id: seven-star-park
    name: {zh: 七星景区, en: Seven Star Park}
    aliases: [七星公园, 七星岩, 骆驼山]
    point: [25.2745, 110.3083]
    hours: "08:00-18:00"
    minutes: [100, 150]
    fame: 4
    tags: [park, nature, family]
    indoor: false
    note:
      zh: 有花桥、骆驼山和摩崖石刻；七星岩另买票，别逗野猴。
      en: "An old bridge, Camel Hill and cliff inscriptions. The cave has its own ticket; leave the wild monkeys alone."
  - id: diecai-hill
    name: {zh: 叠彩山, en: Diecai Hill}
    aliases: [叠彩, Folded Brocade Hill]
    point: [25.295, 110.299]
    hours: "07:00-18:00"
    minutes: [60, 80]
    fame: 3
    tags: [viewpoint, mountain, park, strenuous]
    indoor: false
    note: {zh: 穿过风洞登顶，能看到全城和漓江。, en: Climb through a breezy cave for a view of the city and river.}
  - id: fubo-hill
    name: {zh: 伏波山, en: Fubo Hill}
    aliases: [还珠洞]
    point: [25.287, 110.2995]
    minutes: [40, 60]
    fame: 3
    tags: [viewpoint, history, river]
    indoor: false
    note: {zh: 江边的孤峰，山脚洞里有唐代佛像。, en: A lone riverside peak with Tang Buddhas in the cave at its foot.}
  - id: guilin-museum
    name: {zh: 桂林博物馆, en: Guilin Museum}
    aliases: [桂林市博物馆]
    point: [25.243, 110.183]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [80, 120]
    fame: 3
    tags: [museum, history, family]
    indoor: true
    note:
      zh: 在临桂新区，以明代梅瓶收藏出名。
      en: "Out in Lingui district, and known for its Ming plum vases."
  - id: yao-mountain
    name: {zh: 尧山, en: Yao Mountain}
    aliases: [尧山索道, Yaoshan]
    point: [25.3, 110.366]
    hours: "08:00-17:00"
    minutes: [90, 120]
    fame: 2
    tags: [mountain, viewpoint]
    indoor: false
    note: {zh: 坐索道到约900米的山顶看峰林，有雾时不值得上。, en: A chairlift rises to about 900 m for a view over the karst; skip it in mist.}
  - id: daxu
    name: {zh: 大圩古镇, en: Daxu Old Town}
    aliases: [大圩, Daxu]
    point: [25.182, 110.415]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [old_town, history, river]
    indoor: false
    note: {zh: 漓江边的旧商埠，留着石板街和万寿桥。, en: An old river market with a flagstone street and a humpbacked bridge.}
  - id: crown-cave
    name: {zh: 冠岩, en: Crown Cave}
    aliases: [冠岩景区, Guanyan]
    point: [25.0529, 110.452]
    hours: "08:30-16:00"
    minutes: [100, 150]
    fame: 3
    tags: [nature, family, touristy]
    indoor: true
    note:
      zh: 地下河溶洞，洞里的小火车和船可另买票。
      en: "A river cave with a little train and boats, which can be added to the ticket."
  - id: xingping
    name: {zh: 兴坪古镇, en: Xingping Old Town}
    aliases: [兴坪, 黄布倒影, 20元人民币背景, Xingping]
    point: [24.92, 110.527]
    hours: "08:00-19:00"
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [old_town, river, viewpoint]
    indoor: false
    note: {zh: 沿江往上游走，就是20元人民币背面的山水；排筏另买票。, en: The view on the ¥20 note is a short walk upstream. Rafts are ticketed.}
  - id: xianggong-hill
    name: {zh: 相公山, en: Xianggong Hill}
    aliases: [Xianggong Mountain]
    point: [24.933, 110.49]
    hours: "06:00-18:00"
    ticket: 60
    minutes: [50, 75]
    fame: 4
    tags: [viewpoint, mountain, river, strenuous]
    indoor: false
    best: morning
    note:
      zh: 爬约二十分钟台阶俯瞰漓江大弯；在兴坪对岸，开车要绕路。
      en: "Twenty minutes of steps lead to a view of the river's bend. It is across the water from Xingping, a long way round by road."
  - id: ten-mile-gallery
    name: {zh: 十里画廊, en: Ten-Mile Gallery}
    aliases: [阳朔十里画廊, 工农桥]
    point: [24.742, 110.488]
    hours: "07:00-19:00"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [nature, viewpoint, family]
    indoor: false
    note:
      zh: 县城往南的峰林公路，适合骑车；沿途景点各自收费，旺季限行。
      en: "A road south of Yangshuo that is best cycled. Its sights charge separately, and cars are restricted in high season."
  - id: moon-hill
    name: {zh: 月亮山, en: Moon Hill}
    point: [24.724, 110.472]
    minutes: [45, 80]
    fame: 3
    tags: [mountain, viewpoint]
    indoor: false
    note: {zh: 山顶有天然石拱，路边就能看到；想登山先查步道是否开放。, en: A natural arch that shows from the road. Check that the path is open if you mean to climb.}
  - id: big-banyan
    name: {zh: 大榕树, en: Big Banyan Tree}
    aliases: [大榕树景区]
    point: [24.735, 110.485]
    hours: "08:00-17:30"
    ticket: 20
    minutes: [30, 45]
    fame: 3
    tags: [nature, family, touristy]
    indoor: false
    note:
      zh: 河边的千年古榕，电影《刘三姐》在这里取景。
      en: "An ancient riverside banyan, famous from the film Liu Sanjie."
  - id: silver-cave
    name: {zh: 银子岩, en: Silver Cave}
    aliases: [Yinziyan]
    point: [24.653, 110.445]
    hours: "09:00-17:30"
    ticket: 65
    minutes: [80, 110]
    fame: 4
    tags: [nature, family, touristy]
    indoor: true
    note:
      zh: 洞内单向步行约两公里，节假日人挤人。
      en: "A one-way walk of about 2 km underground, slow going on holidays."
  - id: ruyi-peak
    name: {zh: 如意峰, en: Ruyi Peak}
    aliases: [如意峰索道]
    point: [24.69, 110.425]
    minutes: [120, 150]
    fame: 3
    tags: [mountain, viewpoint]
    indoor: false
    booking: {required: false}
    note:
      zh: 坐索道上山，走吊桥和玻璃栈道看峰林。
      en: "A cableway, a rope bridge and glass walkways above the karst."
  - id: impression-liu-sanjie
    name: {zh: 印象刘三姐, en: Impression Liu Sanjie}
    aliases: [刘三姐演出, Impression Sanjie Liu]
    point: [24.767, 110.504]
    hours: "19:30-22:30"
    minutes: [70, 80]
    fame: 4
    tags: [show, night_view, touristy]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 以江面和山峰为舞台的露天演出，以票面场次为准；涨水时和深冬可能停演。, en: An open-air show on the river; go by the time on your ticket. It may stop in floods and in midwinter.}
  - id: shangri-la-park
    name: {zh: 世外桃源, en: Shangri-La Park}
    aliases: [阳朔世外桃源]
    point: [24.874, 110.39]
    hours: "08:00-17:30"
    minutes: [70, 100]
    fame: 3
    tags: [lake, cruise, family, touristy]
    indoor: false
    note:
      zh: 坐小船穿过田园和山洞，就在桂林到阳朔的公路旁。
      en: "A short boat ride past fields and through a cave, beside the road to Yangshuo."
  - id: lingqu
    name: {zh: 灵渠, en: Lingqu Canal}
    aliases: [兴安灵渠, Lingqu]
    point: [25.598, 110.683]
    hours: "May-Oct 08:30-18:30; Nov-Apr 08:00-18:00"
    minutes: [100, 150]
    fame: 3
    tags: [history, river, park]
    indoor: false
    note: {zh: 秦代开凿的运河，连通长江和珠江两大水系。, en: A canal dug for the First Emperor to link the Yangtze and Pearl river systems.}

eateries:
  - id: chongshan
    kind: restaurant
    name: {zh: 崇善米粉（依仁路）, en: Chongshan Rice Noodles (Yiren Road)}
    aliases: [崇善米粉]
    point: [25.279, 110.2925]
    meals: [breakfast, lunch]
    per_head: 15
    tags: [local, noodles]
    dishes: {zh: 卤菜粉、锅烧, en: Rice noodles in gravy with crisp pork}
  - id: chunji
    kind: restaurant
    name: {zh: 椿记烧鹅（中山中路）, en: Chunji Roast Goose (Zhongshan Road)}
    aliases: [椿记烧鹅, 椿记]
    point: [25.273, 110.285]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, cantonese]
    dishes:
      zh: 烧鹅、荔浦芋头
      en: "Roast goose, Lipu taro"
  - id: xiaonanguo
    kind: restaurant
    name: {zh: 小南国（文明路）, en: Xiaonanguo (Wenming Road)}
    aliases: [小南国]
    point: [25.2725, 110.2895]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local]
    dishes:
      zh: 芋头扣肉、桂北家常菜
      en: "Steamed pork with taro, northern Guangxi dishes"
  - id: zhengyang-food
    kind: street
    name: {zh: 正阳步行街小吃, en: Zhengyang Street snack shops}
    point: [25.2785, 110.2935]
    hours: "10:00-23:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, touristy]
    dishes:
      zh: 马蹄糕、油茶、米粉
      en: "Water chestnut cakes, oil tea, rice noodles"
  - id: jiangan-food
    kind: street
    name: {zh: 建干路餐馆, en: Jiangan Road restaurants}
    point: [25.283, 110.315]
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, barbecue]
    dishes:
      zh: 恭城油茶、烧烤
      en: "Gongcheng oil tea, skewers"
  - id: west-street-food
    kind: street
    name: {zh: 西街餐馆, en: West Street restaurants}
    point: [24.778, 110.49]
    hours: "10:00-24:00"
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, western, touristy]
    dishes:
      zh: 啤酒鱼、田螺酿
      en: "Beer fish, stuffed snails"
  - id: dashifu
    kind: restaurant
    name: {zh: 大师傅啤酒鱼（阳朔）, en: Dashifu Beer Fish (Yangshuo)}
    aliases: [大师傅啤酒鱼]
    point: [24.777, 110.488]
    meals: [lunch, dinner]
    per_head: 95
    tags: [local]
    dishes:
      zh: 啤酒鱼、竹筒鸡
      en: "Beer fish, chicken in bamboo"
  - id: yulong-food
    kind: street
    name: {zh: 遇龙河农家菜, en: Yulong River farmhouse kitchens}
    point: [24.78, 110.433]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, farmhouse]
    dishes:
      zh: 土鸡、酿豆腐
      en: "Farm chicken, stuffed tofu"
  - id: xingping-food
    kind: street
    name: {zh: 兴坪老街餐馆, en: Xingping old street eateries}
    point: [24.9198, 110.5275]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks]
    dishes:
      zh: 漓江虾、松花糖
      en: "River shrimp, puffed rice sweets"
  - id: longji-food
    kind: street
    name: {zh: 龙脊寨子农家菜, en: Longji village kitchens}
    point: [25.7585, 110.1205]
    meals: [lunch]
    per_head: 60
    tags: [local, farmhouse]
    dishes:
      zh: 竹筒饭、腊肉
      en: "Rice in bamboo, smoked pork"
  - id: gaotian-food
    kind: street
    name: {zh: 月亮山下农家菜, en: Farmhouse kitchens below Moon Hill}
    point: [24.727, 110.477]
    meals: [lunch]
    per_head: 55
    tags: [local, farmhouse]
    dishes:
      zh: 啤酒鱼、南瓜花酿
      en: "Beer fish, stuffed pumpkin flowers"

areas:
  - id: centre-area
    name: {zh: 桂林市中心, en: Central Guilin}
    aliases: [正阳步行街, 两江四湖, 中心广场]
    point: [25.277, 110.2915]
    tags: [central, lakeside]
    nightly: {budget: [100, 180], comfort: [240, 450], luxury: [650, 1400]}
    note:
      zh: 步行可到象鼻山和湖边，去龙脊和游船码头也从这里出发。
      en: "A walk from Elephant Trunk Hill and the lakes, and the base for Longji and the cruise."
  - id: west-street-area
    name:
      zh: 阳朔西街一带
      en: "Around West Street, Yangshuo"
    aliases: [西街, 阳朔县城, West Street]
    point: [24.777, 110.488]
    tags: [nightlife, riverside]
    nightly: {budget: [100, 200], comfort: [250, 500], luxury: [700, 1600]}
    note: {zh: 吃饭租车方便，选离酒吧远的房间；到桂林约一个半小时。, en: Handy for meals and bicycles; take a room away from the bars. Guilin is about 90 minutes off.}
  - id: yulong-area
    name: {zh: 遇龙河沿岸, en: Along the Yulong River}
    aliases: [遇龙河, Yulong River]
    point: [24.77, 110.445]
    tags: [quiet, riverside]
    nightly: {budget: [150, 280], comfort: [380, 750], luxury: [1000, 2500]}
    note:
      zh: 田野里的民宿，出门要骑车或叫车。
      en: "Guesthouses among the fields, where you need a bicycle or a taxi."
  - id: station-area
    name: {zh: 桂林站一带, en: Around Guilin Station}
    aliases: [桂林站]
    point: [25.265, 110.28]
    tags: [near_station]
    nightly: {budget: [80, 150], comfort: [180, 320], luxury: [450, 800]}
    note:
      zh: 房价低，去阳朔的班车多。
      en: "Cheaper rooms, with frequent buses to Yangshuo."

routes:
  - id: guilin-1-day
    name: {zh: 桂林经典一日, en: Classic Guilin in one day}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 桂林城里的山水, en: Hills and lakes in town}
        places: [elephant-hill, princes-city, reed-flute-cave, east-west-lanes, two-rivers, sun-moon-pagodas]
  - id: guilin-2-days
    name: {zh: 桂林经典两日, en: Classic Guilin in two days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 桂林城里的山水, en: Hills and lakes in town}
        places: [elephant-hill, princes-city, reed-flute-cave, east-west-lanes, two-rivers, sun-moon-pagodas]
      - theme: {zh: 顺漓江到阳朔, en: Down the Li River to Yangshuo}
        places: [li-river, west-street]
  - id: guilin-3-days
    name: {zh: 桂林经典三日, en: Classic Guilin in three days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 桂林城里的山水, en: Hills and lakes in town}
        places: [elephant-hill, princes-city, reed-flute-cave, east-west-lanes, two-rivers, sun-moon-pagodas]
      - theme: {zh: 顺漓江到阳朔, en: Down the Li River to Yangshuo}
        places: [li-river, west-street]
      - theme: {zh: 遇龙河田园, en: The Yulong River countryside}
        places: [yulong-river, ten-mile-gallery, silver-cave]
  - id: guilin-4-days
    name: {zh: 桂林经典四日, en: Classic Guilin in four days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 桂林城里的山水, en: Hills and lakes in town}
        places: [elephant-hill, princes-city, reed-flute-cave, east-west-lanes, two-rivers, sun-moon-pagodas]
      - theme: {zh: 顺漓江到阳朔, en: Down the Li River to Yangshuo}
        places: [li-river, west-street]
      - theme: {zh: 遇龙河田园, en: The Yulong River countryside}
        places: [yulong-river, ten-mile-gallery, silver-cave]
      - theme: {zh: 龙脊梯田, en: The Longji terraces}
        places: [longji]
  - id: guilin-5-days
    name: {zh: 桂林经典五日, en: Classic Guilin in five days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 桂林城里的山水, en: Hills and lakes in town}
        places: [elephant-hill, princes-city, reed-flute-cave, east-west-lanes, two-rivers, sun-moon-pagodas]
      - theme: {zh: 顺漓江到阳朔, en: Down the Li River to Yangshuo}
        places: [li-river, west-street]
      - theme: {zh: 遇龙河田园, en: The Yulong River countryside}
        places: [yulong-river, ten-mile-gallery, silver-cave]
      - theme: {zh: 龙脊梯田, en: The Longji terraces}
        places: [longji]
      - theme:
          zh: 兴坪与漓江大弯
          en: "Xingping and the river's bend"
        places: [xingping, xianggong-hill]
  - id: guilin-family-3-days
    name: {zh: 桂林亲子三日, en: Guilin with children in three days}
    style: family
    area: centre-area
    days:
      - theme: {zh: 象山与溶洞, en: The elephant and a cave}
        places: [elephant-hill, reed-flute-cave, seven-star-park]
      - theme: {zh: 顺漓江到阳朔, en: Down the Li River to Yangshuo}
        places: [li-river, west-street]
      - theme: {zh: 河边的一天, en: A day by the Yulong}
        places: [yulong-river, ten-mile-gallery]
  - id: guilin-slow-3-days
    name: {zh: 桂林慢游三日, en: Slow Guilin in three days}
    style: slow
    area: centre-area
    days:
      - theme: {zh: 象山与湖边, en: The elephant and the lakes}
        places: [elephant-hill, east-west-lanes, two-rivers]
      - theme: {zh: 顺漓江到阳朔, en: Down the Li River to Yangshuo}
        places: [li-river, west-street]
      - theme: {zh: 河边的一天, en: A day by the Yulong}
        places: [yulong-river, ten-mile-gallery]
