city: lanzhou
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 黄河穿城而过的甘肃省会，海拔约1500米，早上吃牛肉面，傍晚逛河岸，炳灵寺石窟可当天往返。, en: "Gansu's capital, strung along the Yellow River at 1,500 m: beef noodles in the morning, the riverbank at dusk, and the Bingling caves a day trip away."}
cautions:
  - kind: season
    months: [12, 1, 2, 3]
    text: {zh: 冬天刘家峡去炳灵寺的船多半停航，只能绕公路。, en: "Boats from Liujiaxia to Bingling mostly stop in winter, which leaves the long way by road."}
usual_days: 2
icons: [zhongshan-bridge, gansu-museum]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 1.4, meal: {breakfast: 13, lunch: 35, dinner: 60}}

terminals:
  - id: lanzhou-west
    kind: station
    code: LAJ
    name: {zh: 兰州西站, en: Lanzhou West Station}
    point: [36.0676, 103.7493]
  - id: lanzhou-station
    kind: station
    code: LZJ
    name: {zh: 兰州站, en: Lanzhou Station}
    point: [36.0342, 103.8485]
  - id: zhongchuan-airport
    kind: airport
    code: LHW
    name: {zh: 兰州中川国际机场, en: Lanzhou Zhongchuan International Airport}
    aliases: [中川机场]
    point: [36.5152, 103.6200]

sights:
  - id: zhongshan-bridge
    name: {zh: 中山桥, en: Zhongshan Bridge}
    aliases: [黄河铁桥, 黄河第一桥, Yellow River Iron Bridge, Iron Bridge]
    point: [36.0648, 103.8146]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 5
    tags: [landmark, river, history, night_view]
    indoor: false
    note: {zh: "1909年建成的铁桥，只供步行，入夜亮灯；节假日可能单向通行。", en: "An iron bridge of 1909, now for walkers and lit at night. It may be one-way on holidays."}
  - id: gansu-museum
    name: {zh: 甘肃省博物馆, en: Gansu Provincial Museum}
    aliases: [甘肃博物馆, 甘博, 省博, Gansu Museum]
    point: [36.0665, 103.7720]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 180]
    fame: 5
    tags: [museum, history, art, family]
    indoor: true
    booking: {required: true, via: {zh: 甘肃省博物馆微信公众号, en: "The museum's WeChat account"}}
    note: {zh: 看铜奔马、彩陶和黄河古象；暑期名额紧，放票就约。, en: "Home of the bronze Flying Horse, painted pottery and a fossil elephant. Summer places go quickly."}
  - id: baita
    name: {zh: 白塔山公园, en: White Pagoda Hill}
    aliases: [白塔山, Baita Mountain, Baitashan]
    point: [36.0690, 103.8135]
    hours: "06:30-19:30"
    ticket: 0
    minutes: [60, 100]
    fame: 5
    tags: [park, viewpoint, temple]
    indoor: false
    note: {zh: 过中山桥就是山门，爬半小时台阶俯瞰黄河。, en: The gate is across the bridge; half an hour of steps earns the view of the river.}
  - id: mother
    name: {zh: 黄河母亲雕塑, en: Yellow River Mother Sculpture}
    aliases: [黄河母亲, 黄河母亲像, Yellow River Mother]
    point: [36.0675, 103.7960]
    hours: "24/7"
    ticket: 0
    minutes: [20, 35]
    fame: 4
    tags: [landmark, art, river]
    indoor: false
    note: {zh: 南岸步道上的花岗岩雕塑，附近码头暖季可坐羊皮筏子，另收费。, en: A granite mother and child on the south bank. Sheepskin rafts take paying riders nearby in the warm months.}
  - id: waterwheel
    name: {zh: 兰州水车博览园, en: Lanzhou Waterwheel Park}
    aliases: [水车博览园, 水车园, Waterwheel Park]
    point: [36.0665, 103.8480]
    minutes: [40, 60]
    fame: 4
    tags: [park, river, history, family]
    indoor: false
    note: {zh: 复原的黄河灌溉大水车，冬季多不转动。, en: "Rebuilt irrigation wheels on the river, mostly still in winter."}
  - id: cruise
    name: {zh: 黄河游船, en: Yellow River Cruise}
    aliases: [夜游黄河, 黄河夜游]
    point: [36.0645, 103.8180]
    hours: "10:00-22:00"
    minutes: [45, 60]
    fame: 3
    tags: [cruise, river, night_view, touristy]
    indoor: false
    best: evening
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 从中山桥附近的码头上船看两岸灯光；水大时停航。, en: "Boats leave from near the bridge to see the banks lit up, and stop when the river is high."}
  - id: cableway
    name: {zh: 黄河索道, en: Yellow River Cableway}
    aliases: [兰州黄河索道]
    point: [36.0655, 103.8070]
    hours: "09:00-18:00"
    ticket: 55
    minutes: [40, 60]
    fame: 3
    tags: [viewpoint, river, family]
    indoor: false
    note: {zh: 跨河到白塔山上，可省去爬山；价格为往返。, en: Crosses the river to the top of White Pagoda Hill and saves the climb. The price is for a return.}
  - id: wuquan
    name: {zh: 五泉山公园, en: Five Springs Park}
    aliases: [五泉山, Wuquan Mountain]
    point: [36.0370, 103.8230]
    hours: "08:00-20:00"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [park, temple, history]
    indoor: false
    note: {zh: 寺庙顺山而上，相传五眼泉是霍去病戳出来的。, en: Temples climb past five springs that legend credits to the Han general Huo Qubing.}
  - id: lanshan
    name: {zh: 兰山公园, en: Lanshan Park}
    aliases: [兰山, 三台阁, 皋兰山, Santai Pavilion]
    point: [36.0200, 103.8370]
    hours: "24/7"
    minutes: [60, 100]
    fame: 4
    tags: [viewpoint, mountain, night_view, park]
    indoor: false
    best: evening
    note: {zh: 城南山顶看全城夜景；山路弯多，先约好回程的车。, en: "The whole city lights up below this summit. The road winds, so arrange your ride down first."}
  - id: danxia
    name: {zh: 兰州水墨丹霞, en: Lanzhou Ink Danxia}
    aliases: [水墨丹霞, 兰州丹霞, Shuimo Danxia, Ink Danxia]
    point: [36.3200, 103.6100]
    minutes: [150, 210]
    fame: 4
    tags: [nature, viewpoint, mountain]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 机场方向的彩色丘陵，坐观光车串起观景台，雨后颜色最深；有时暂停开放，先看公告。, en: "Striped hills toward the airport, with a shuttle between lookouts and the deepest colours after rain. It closes at times, so check first."}
  - id: bingling
    name: {zh: 炳灵寺石窟, en: Bingling Temple Grottoes}
    aliases: [炳灵寺, Bingling Temple, Bingling Caves]
    point: [35.8055, 103.0444]
    minutes: [150, 210]
    fame: 4
    tags: [art, history, temple, river]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10, 11]
    note: {zh: 峡谷里有唐代大佛和西秦造像。走公路或从刘家峡坐快艇，单程都要两个半小时上下；船票和特窟另付。, en: "A Tang colossus and fifth-century figures in a gorge, about two and a half hours away by road or by speedboat from Liujiaxia. Boats and special caves cost extra."}
  - id: liujiaxia
    name: {zh: 刘家峡水库, en: Liujiaxia Reservoir}
    aliases: [刘家峡, 黄河三峡, 黄洮交汇, Liujiaxia]
    point: [35.9300, 103.3450]
    minutes: [45, 80]
    fame: 3
    tags: [lake, river, viewpoint]
    indoor: false
    note: {zh: 看浑黄的洮河汇入碧绿的黄河，去炳灵寺顺路。, en: "The muddy Tao meets a green Yellow River here, on the way to Bingling."}
  - id: jiandu
    name: {zh: 甘肃简牍博物馆, en: Gansu Bamboo Slips Museum}
    aliases: [简牍博物馆, Jiandu Museum]
    point: [36.0800, 103.7250]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [80, 120]
    fame: 4
    tags: [museum, history]
    indoor: true
    booking: {required: false}
    note: {zh: 从汉简上读边塞士卒的书信和驿站账目。, en: "Han dynasty wooden slips that record frontier soldiers' letters and post-station accounts."}
  - id: river-tower
    name: {zh: 黄河楼, en: Yellow River Tower}
    aliases: [兰州黄河楼]
    point: [36.0880, 103.7350]
    minutes: [50, 80]
    fame: 3
    tags: [viewpoint, architecture, touristy]
    indoor: false
    note: {zh: 河边新建的仿古高楼，可坐电梯登顶。, en: "A new tower in the old style by the river, with a lift to the top."}
  - id: old-street
    name: {zh: 兰州老街, en: Lanzhou Old Street}
    point: [36.0790, 103.7320]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [shopping, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 仿古商业街，离西站不远，亮灯后好看些。, en: "A shopping street in period style near the West Station, best with its lanterns lit."}
  - id: zhangye-road
    name: {zh: 张掖路步行街, en: Zhangye Road Pedestrian Street}
    aliases: [张掖路, Zhangye Road]
    point: [36.0590, 103.8220]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [shopping]
    indoor: false
    note: {zh: 老城的主商业街，西头连着大众巷的小吃。, en: "The old centre's shopping street, with the snacks of Dazhong Lane at its west end."}
  - id: city-god
    name: {zh: 兰州府城隍庙, en: Lanzhou City God Temple}
    aliases: [城隍庙, 兰州城隍庙]
    point: [36.0597, 103.8200]
    hours: "09:00-17:00"
    ticket: 0
    minutes: [25, 40]
    fame: 2
    tags: [temple, market, architecture]
    indoor: false
    note: {zh: 张掖路上的清代院落，里面是古玩摊和茶座。, en: "Qing courtyards off Zhangye Road, filled with curio stalls and tea tables."}
  - id: xiguan-mosque
    name: {zh: 西关清真大寺, en: Xiguan Mosque}
    aliases: [西关清真寺]
    point: [36.0590, 103.8120]
    hours: "08:00-19:00"
    minutes: [20, 30]
    fame: 3
    tags: [temple, architecture]
    indoor: false
    note: {zh: 立在路中央的大清真寺；礼拜时不便参观，衣着要得体。, en: A large mosque on an island in the road. Dress modestly and avoid prayer times.}
  - id: baiyun
    name: {zh: 白云观, en: Baiyun Taoist Temple}
    aliases: [White Cloud Temple]
    point: [36.0645, 103.8050]
    hours: "09:00-17:00"
    ticket: 0
    minutes: [25, 40]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 滨河路边的清代道观，从中山桥走去黄河母亲会经过。, en: A Qing temple on the riverside walk between the bridge and the sculpture.}
  - id: city-museum
    name: {zh: 兰州市博物馆, en: Lanzhou City Museum}
    aliases: [白衣寺塔, 白衣寺]
    point: [36.0540, 103.8300]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [45, 70]
    fame: 2
    tags: [museum, history]
    indoor: true
    note: {zh: 设在白衣寺旧址，院里有一座明代砖塔。, en: "Set in a former temple, around a Ming brick pagoda."}
  - id: eighth-route
    name: {zh: 八路军兰州办事处纪念馆, en: Eighth Route Army Lanzhou Office}
    aliases: [八路军办事处]
    point: [36.0540, 103.8240]
    hours: "Tu-Su 09:00-16:30"
    ticket: 0
    minutes: [30, 50]
    fame: 2
    tags: [memorial, revolution, history]
    indoor: true
    note: {zh: 抗战时期的联络处旧址，凭证件入内。, en: A wartime Communist liaison office; bring ID.}
  - id: xinglong
    name: {zh: 兴隆山, en: Xinglong Mountain}
    aliases: [兴隆山自然保护区]
    point: [35.7950, 104.0650]
    hours: "08:00-17:00"
    ticket: 40
    minutes: [180, 240]
    fame: 3
    tags: [mountain, nature, temple, strenuous]
    indoor: false
    months: [5, 6, 7, 8, 9, 10]
    note: {zh: 榆中的云杉林和道观，台阶多，十月上中旬看红叶。, en: "Spruce woods and Taoist shrines in Yuzhong, with many steps and autumn colour in early to mid October."}
  - id: hekou
    name: {zh: 河口古镇, en: Hekou Old Town}
    aliases: [河口古城, Hekou]
    point: [36.1700, 103.4400]
    minutes: [60, 100]
    fame: 2
    tags: [old_town, history, river]
    indoor: false
    note: {zh: 城西黄河边修复过的渡口老镇。, en: A restored ferry town on the river west of the city.}
  - id: qingcheng
    name: {zh: 青城古镇, en: Qingcheng Old Town}
    aliases: [青城镇]
    point: [36.3350, 104.1950]
    hours: "Apr-Oct 08:00-18:00; Nov-Mar 09:00-17:30"
    minutes: [120, 160]
    fame: 3
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 靠水烟生意兴起的小镇，有祠堂和书院；单程近两小时。, en: "Ancestral halls and an academy built on the water-pipe tobacco trade, nearly two hours away."}

eateries:
  - id: mazilu
    kind: restaurant
    name: {zh: 马子禄牛肉面（大众巷）, en: Mazilu Beef Noodles (Dazhong Lane)}
    aliases: [马子禄, Mazilu]
    point: [36.0605, 103.8170]
    hours: "06:30-14:30"
    meals: [breakfast, lunch]
    per_head: 22
    tags: [halal, local, noodles]
    dishes: {zh: 牛肉面，加肉加蛋, en: "Beef noodles, with extra beef and an egg"}
  - id: mogouyan
    kind: restaurant
    name: {zh: 磨沟沿老字号牛肉面, en: Mogouyan Beef Noodles}
    aliases: [磨沟沿]
    point: [36.0610, 103.8300]
    meals: [breakfast, lunch]
    per_head: 22
    tags: [halal, local, noodles]
    dishes: {zh: 牛肉面、小菜, en: "Beef noodles, pickles"}
  - id: wumule
    kind: restaurant
    name: {zh: 吾穆勒蓬灰牛肉面, en: Wumule Beef Noodles}
    aliases: [吾穆勒]
    point: [36.0780, 103.7780]
    meals: [breakfast, lunch]
    per_head: 25
    tags: [halal, local, noodles]
    dishes: {zh: 蓬灰牛肉面, en: Beef noodles pulled with plant ash}
  - id: duji
    kind: restaurant
    name: {zh: 杜记甜食, en: Duji Sweets}
    aliases: [杜记]
    point: [36.0600, 103.8171]
    meals: [lunch]
    per_head: 20
    tags: [halal, local, snacks]
    dishes: {zh: 灰豆子、甜醅、酿皮, en: "Sweet pea soup, fermented oats, cold wheat noodles"}
  - id: axiya
    kind: restaurant
    name: {zh: 阿西娅羊羔肉, en: Axiya Lamb Restaurant}
    aliases: [阿西娅]
    point: [36.0530, 103.8400]
    meals: [lunch, dinner]
    per_head: 100
    tags: [halal, local, northwestern]
    dishes: {zh: 手抓羊肉、黄焖羊羔肉、三炮台, en: "Boiled mutton, braised lamb, lidded-bowl tea"}
  - id: zhengning
    kind: street
    name: {zh: 正宁路夜市, en: Zhengning Road night market}
    aliases: [正宁路, Zhengning Road]
    point: [36.0540, 103.8180]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 50
    tags: [snacks, barbecue, local, touristy]
    dishes: {zh: 牛奶鸡蛋醪糟、烤羊肉、羊杂, en: "Milk and egg rice wine, grilled lamb, offal soup"}
  - id: nanguan
    kind: street
    name: {zh: 南关民族风味一条街, en: Nanguan night market}
    aliases: [南关夜市]
    point: [36.0545, 103.8235]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 50
    tags: [halal, snacks, barbecue]
    dishes: {zh: 烤肉、炒面片、杏皮水, en: "Skewers, fried noodle squares, apricot drink"}
  - id: dazhong
    kind: street
    name: {zh: 大众巷, en: Dazhong Lane}
    point: [36.0603, 103.8170]
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, snacks, noodles]
    dishes: {zh: 酿皮、炒面片、烤肉, en: "Cold wheat noodles, fried noodle squares, skewers"}
  - id: old-street-food
    kind: street
    name: {zh: 兰州老街餐馆, en: Lanzhou Old Street restaurants}
    point: [36.0790, 103.7322]
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, northwestern]
    dishes: {zh: 手抓羊肉、百合、浆水面, en: "Boiled mutton, lily bulbs, sour-broth noodles"}
  - id: liujiaxia-food
    kind: street
    name: {zh: 刘家峡镇餐馆, en: Eateries in Liujiaxia town}
    point: [35.9400, 103.3150]
    meals: [lunch]
    per_head: 60
    tags: [local]
    dishes: {zh: 黄河鲤鱼、手抓羊肉, en: "River carp, boiled mutton"}

areas:
  - id: xiguan-area
    name: {zh: 西关十字一带, en: Around Xiguan}
    aliases: [西关, 西关十字, 张掖路, 中山桥]
    point: [36.0580, 103.8180]
    tags: [central, nightlife]
    nightly: {budget: [110, 190], comfort: [240, 420], luxury: [550, 1100]}
    note: {zh: 步行可到中山桥和夜市，有地铁直达西站。, en: "A walk from the bridge and the night markets, on the metro to the West Station."}
  - id: west-area
    name: {zh: 兰州西站一带, en: Around Lanzhou West Station}
    aliases: [西站]
    point: [36.0705, 103.7560]
    tags: [near_station]
    nightly: {budget: [100, 180], comfort: [220, 380], luxury: [480, 900]}
    note: {zh: 坐高铁和机场城际方便，离省博物馆近。, en: "Good for fast trains and the airport line, and near the provincial museum."}
  - id: square-area
    name: {zh: 东方红广场一带, en: Around Dongfanghong Square}
    aliases: [东方红广场]
    point: [36.0520, 103.8420]
    tags: [central]
    nightly: {budget: [110, 190], comfort: [240, 420], luxury: [550, 1100]}
    note: {zh: 商场和餐馆多，离兰州站近。, en: "Plenty of shops and restaurants, near Lanzhou Station."}

routes:
  - id: lanzhou-1-day
    name: {zh: 兰州经典一日, en: Classic Lanzhou in one day}
    style: classic
    area: xiguan-area
    days:
      - theme: {zh: 省博与黄河两岸, en: The museum and the riverbanks}
        places: [gansu-museum, zhongshan-bridge, baita, mother]
  - id: lanzhou-2-days
    name: {zh: 兰州经典两日, en: Classic Lanzhou in two days}
    style: classic
    area: xiguan-area
    days:
      - theme: {zh: 省博与黄河两岸, en: The museum and the riverbanks}
        places: [gansu-museum, zhongshan-bridge, baita, mother]
      - theme: {zh: 水车与城南的山, en: Waterwheels and the southern hills}
        places: [wuquan, waterwheel, lanshan, zhangye-road]
  - id: lanzhou-3-days
    name: {zh: 兰州经典三日, en: Classic Lanzhou in three days}
    style: classic
    area: xiguan-area
    days:
      - theme: {zh: 省博与黄河两岸, en: The museum and the riverbanks}
        places: [gansu-museum, zhongshan-bridge, baita, mother]
      - theme: {zh: 炳灵寺与刘家峡, en: Bingling and Liujiaxia}
        places: [bingling, liujiaxia]
      - theme: {zh: 水车与城南的山, en: Waterwheels and the southern hills}
        places: [wuquan, waterwheel, lanshan, zhangye-road]
  - id: lanzhou-4-days
    name: {zh: 兰州经典四日, en: Classic Lanzhou in four days}
    style: classic
    area: xiguan-area
    days:
      - theme: {zh: 省博与黄河两岸, en: The museum and the riverbanks}
        places: [gansu-museum, zhongshan-bridge, baita, mother]
      - theme: {zh: 炳灵寺与刘家峡, en: Bingling and Liujiaxia}
        places: [bingling, liujiaxia]
      - theme: {zh: 丹霞与汉简, en: Striped hills and Han slips}
        places: [danxia, jiandu, old-street]
      - theme: {zh: 水车与城南的山, en: Waterwheels and the southern hills}
        places: [wuquan, waterwheel, lanshan, zhangye-road]
  - id: lanzhou-5-days
    name: {zh: 兰州经典五日, en: Classic Lanzhou in five days}
    style: classic
    area: xiguan-area
    days:
      - theme: {zh: 省博与黄河两岸, en: The museum and the riverbanks}
        places: [gansu-museum, zhongshan-bridge, baita, mother]
      - theme: {zh: 炳灵寺与刘家峡, en: Bingling and Liujiaxia}
        places: [bingling, liujiaxia]
      - theme: {zh: 丹霞与汉简, en: Striped hills and Han slips}
        places: [danxia, jiandu, old-street]
      - theme: {zh: 兴隆山, en: Xinglong Mountain}
        places: [xinglong]
      - theme: {zh: 水车与城南的山, en: Waterwheels and the southern hills}
        places: [wuquan, waterwheel, lanshan, zhangye-road]
  - id: lanzhou-family-2-days
    name: {zh: 兰州亲子两日, en: Lanzhou with children in two days}
    style: family
    area: xiguan-area
    days:
      - theme: {zh: 省博与黄河母亲, en: The museum and the south bank}
        places: [gansu-museum, mother]
      - theme: {zh: 铁桥、索道与水车, en: "The bridge, the cableway and the wheels"}
        places: [zhongshan-bridge, cableway, waterwheel]
  - id: lanzhou-slow-2-days
    name: {zh: 兰州慢游两日, en: Slow Lanzhou in two days}
    style: slow
    area: xiguan-area
    days:
      - theme: {zh: 铁桥与白塔, en: The bridge and the pagoda}
        places: [zhongshan-bridge, baita, zhangye-road]
      - theme: {zh: 省博与黄河母亲, en: The museum and the south bank}
        places: [gansu-museum, mother]
