city: xining
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 青海省会，夏天凉爽，塔尔寺在近郊，青海湖可当天往返。, en: "Qinghai's capital, cool in summer, with Kumbum Monastery close by and Qinghai Lake a day trip away."}
cautions:
  - kind: altitude
    text: {zh: 西宁海拔约2260米，青海湖约3200米，先在城里住一晚再去湖边。, en: "Xining is at about 2,260 m and Qinghai Lake at 3,200 m, so sleep a night in town first."}
  - kind: season
    months: [7, 8]
    text: {zh: 七八月房价常翻倍，要早订。, en: "Rooms often double in July and August, so book early."}
  - kind: season
    months: [11, 12, 1, 2, 3]
    text: {zh: 冬天青海湖边严寒，游船和多数店铺停业。, en: "Qinghai Lake is bitterly cold in winter, when its boats and most shops stop."}
usual_days: 3
icons: [kumbum, qinghai-lake]
costs: {taxi_start: 8, taxi_start_km: 3, taxi_per_km: 1.6, meal: {breakfast: 14, lunch: 38, dinner: 60}}

terminals:
  - id: xining-station
    kind: station
    code: XNO
    name: {zh: 西宁站, en: Xining Station}
    point: [36.6208, 101.8130]
  - id: caojiabao-airport
    kind: airport
    code: XNN
    name: {zh: 西宁曹家堡国际机场, en: Xining Caojiabao International Airport}
    aliases: [曹家堡机场]
    point: [36.5286, 102.0393]

sights:
  - id: kumbum
    name: {zh: 塔尔寺, en: Kumbum Monastery}
    aliases: [Kumbum, "Ta'er Monastery", Taer Temple]
    point: [36.4878, 101.5660]
    hours: "08:00-17:00"
    ticket: 70
    low_season: {months: [11, 12, 1, 2, 3], ticket: 40}
    minutes: [120, 180]
    fame: 5
    tags: [temple, history, architecture, landmark]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 建在宗喀巴的出生地，看酥油花、壁画和堆绣；殿内不拍照，暑期赶在旅行团之前到。, en: "Built where Tsongkhapa was born, and known for butter sculpture, murals and appliqué. No photographs in the halls; in summer, arrive before the tour groups."}
  - id: qinghai-lake
    name: {zh: 青海湖二郎剑景区, en: Qinghai Lake (Erlangjian)}
    aliases: [青海湖, 二郎剑, Qinghai Lake, Erlangjian, Kokonor]
    point: [36.5800, 100.4950]
    hours: "08:30-18:00"
    ticket: 90
    low_season: {months: [11, 12, 1, 2, 3], ticket: 50}
    minutes: [150, 210]
    fame: 5
    tags: [lake, nature, viewpoint, landmark, touristy]
    indoor: false
    note: {zh: 海拔约3200米，单程约两个半小时，游船和观光车另付。七月油菜花开，也最堵车；冬天湖面封冻，风很大。, en: "At about 3,200 m and two and a half hours each way; boats and shuttles cost extra. July has the rapeseed flowers and the worst traffic. The lake freezes in winter, and the wind is bitter."}
  - id: dongguan-mosque
    name: {zh: 东关清真大寺, en: Dongguan Mosque}
    aliases: [东关清真寺, 东关大寺, Dongguan Grand Mosque]
    point: [36.6153, 101.7952]
    hours: "08:00-18:00"
    minutes: [40, 60]
    fame: 5
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 青海最大的清真寺；衣着要遮肩过膝，礼拜殿不对游客开放，周五中午聚礼时不接待参观。, en: "Qinghai's largest mosque. Cover shoulders and knees; the prayer hall is for worshippers, and visits stop for Friday's midday prayers."}
  - id: qinghai-museum
    name: {zh: 青海省博物馆, en: Qinghai Provincial Museum}
    aliases: [青海博物馆, 省博, Qinghai Museum]
    point: [36.6300, 101.7550]
    hours: "Tu-Su 09:00-16:30"
    last_entry: 30
    ticket: 0
    minutes: [90, 130]
    fame: 4
    tags: [museum, history, family]
    indoor: true
    booking: {required: false}
    note: {zh: 看彩陶和都兰出土的丝绸、金器。, en: "Painted pottery, and silk and gold from the tombs at Dulan."}
  - id: tibetan-museum
    name: {zh: 青海藏文化博物院, en: Qinghai Tibetan Culture Museum}
    aliases: [藏文化博物院, 藏文化博物馆, 藏医药文化博物馆, Tibetan Medicine Museum]
    point: [36.6930, 101.7490]
    hours: "May-Sep 09:00-17:00; Oct-Apr 09:00-16:00"
    ticket: 60
    minutes: [90, 140]
    fame: 4
    tags: [museum, art, history]
    indoor: true
    note: {zh: 有一幅600多米长的唐卡长卷，另有藏医药和服饰展。, en: "Holds a thangka scroll over 600 m long, with galleries of Tibetan medicine and dress."}
  - id: riyue
    name: {zh: 日月山, en: Sun and Moon Mountain}
    aliases: [Riyue Mountain]
    point: [36.4400, 101.0950]
    minutes: [45, 70]
    fame: 4
    tags: [mountain, viewpoint, history, touristy]
    indoor: false
    note: {zh: 海拔约3500米，相传文成公主由此入藏；在去青海湖的路上，风大。, en: "A windy pass at about 3,500 m on the way to the lake, which Princess Wencheng is said to have crossed to Tibet."}
  - id: wildlife-park
    name: {zh: 青藏高原野生动物园, en: Qinghai-Tibet Plateau Wildlife Park}
    aliases: [西宁野生动物园, 西宁动物园, 野生动物园, Xining Wildlife Park, Xining Zoo]
    point: [36.6230, 101.7320]
    hours: "08:30-18:00"
    ticket: 30
    minutes: [120, 180]
    fame: 4
    tags: [zoo, family]
    indoor: false
    note: {zh: 来看雪豹、兔狲和荒漠猫；园子在山坡上，熊猫馆和海洋馆另收费。, en: "Come for the snow leopards and Pallas's cats. The site is steep, and the pandas and aquarium cost extra."}
  - id: mojia-street
    name: {zh: 莫家街, en: Mojia Street}
    point: [36.6185, 101.7830]
    hours: "09:00-22:00"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [market, old_street, touristy]
    indoor: false
    note: {zh: 老牌小吃街，游客多，土特产先比价。, en: "A long-standing snack street, busy with visitors; compare prices on local produce."}
  - id: tulou
    name: {zh: 北禅寺, en: Beichan Temple}
    aliases: [土楼观, 北山寺, 北山土楼观, Tulou Temple]
    point: [36.6410, 101.7860]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [temple, history, viewpoint, strenuous]
    indoor: false
    note: {zh: 贴着红色崖壁的道观，台阶陡，崖上洞窟多不开放。, en: A Taoist temple on a red cliff. The steps are steep and most of the caves are shut.}
  - id: nanshan
    name: {zh: 南山公园, en: Nanshan Park}
    aliases: [西宁南山, 凤凰台]
    point: [36.6030, 101.7680]
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [park, viewpoint]
    indoor: false
    note: {zh: 从山上看河谷里的整座城。, en: A hill park that looks along the city in its valley.}
  - id: nanchan
    name: {zh: 南禅寺, en: Nanchan Temple}
    point: [36.6100, 101.7720]
    hours: "09:00-17:00"
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [temple, architecture]
    indoor: false
    note: {zh: 南山脚下的汉传佛寺，可与南山公园一起走。, en: "A Chinese Buddhist temple at the foot of Nanshan, easily paired with the park."}
  - id: ma-bufang
    name: {zh: 马步芳公馆, en: Ma Bufang Mansion}
    aliases: [馨庐, 青海省民俗博物馆]
    point: [36.6170, 101.8050]
    minutes: [50, 70]
    fame: 3
    tags: [history, architecture, museum]
    indoor: false
    note: {zh: 民国军阀的宅院，部分墙面镶玉石；曾长期闭馆，先确认是否开放。, en: "A warlord's compound with walls faced in jade. It has had long closures, so confirm that it is open."}
  - id: shuijing
    name: {zh: 水井巷, en: Shuijing Lane}
    aliases: [水井巷市场]
    point: [36.6205, 101.7730]
    hours: "09:00-21:00"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [market, shopping]
    indoor: false
    note: {zh: 市中心的商业小巷，卖牦牛肉干、枸杞和小饰品。, en: "A central lane of shops selling yak jerky, goji berries and trinkets."}
  - id: tangdao
    name: {zh: 唐道637, en: Tangdao 637}
    aliases: [唐道]
    point: [36.6430, 101.7130]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [shopping, night_view]
    indoor: false
    best: evening
    note: {zh: 海湖新区的步行街区，有书店和咖啡馆，适合晚饭后逛。, en: "A pedestrian quarter of bookshops and cafés in the new town, good after dinner."}
  - id: peoples-park
    name: {zh: 人民公园, en: "People's Park"}
    aliases: [西宁人民公园]
    point: [36.6370, 101.7600]
    ticket: 0
    minutes: [45, 70]
    fame: 2
    tags: [park, family]
    indoor: false
    note: {zh: 湟水边的老公园，五月看郁金香。, en: "An old riverside park, with tulips in May."}
  - id: science-museum
    name: {zh: 青海省科学技术馆, en: Qinghai Science and Technology Museum}
    aliases: [青海科技馆, 科技馆]
    point: [36.6460, 101.7050]
    hours: "We-Su 09:30-16:30"
    ticket: 0
    minutes: [90, 120]
    fame: 2
    tags: [science, museum, family]
    indoor: true
    note: {zh: 适合孩子的动手展馆；先查闭馆日。, en: Hands-on halls for children; check its closing days first.}
  - id: nature-museum
    name: {zh: 青藏高原自然博物馆, en: Qinghai-Tibet Plateau Natural History Museum}
    aliases: [自然博物馆]
    point: [36.6930, 101.7520]
    hours: "09:00-17:00"
    ticket: 60
    minutes: [60, 100]
    fame: 2
    tags: [museum, science, family]
    indoor: true
    note: {zh: 在藏文化博物院对面，用标本和布景讲高原的生态。, en: "Specimens and dioramas of the plateau, across the road from the Tibetan Culture Museum."}
  - id: dangar
    name: {zh: 丹噶尔古城, en: Dangar Old Town}
    aliases: [丹噶尔, 湟源古城, Dangar]
    point: [36.6870, 101.2620]
    minutes: [60, 90]
    fame: 3
    tags: [old_town, history]
    indoor: false
    note: {zh: 湟源的茶马商城，在去青海湖的路上；走街不收费，院落另售票。, en: An old tea and horse market town on the road to the lake. The street is free; its courtyards are ticketed.}
  - id: huzhu
    name: {zh: 互助土族故土园, en: Huzhu Tu Folk Park}
    aliases: [土族故土园, 互助土族园, Huzhu]
    point: [36.8350, 101.9500]
    minutes: [120, 180]
    fame: 3
    tags: [culture, show, family, touristy]
    indoor: false
    note: {zh: 看土族庄廓、轮子秋和青稞酒作坊；表演多在夏季。, en: "Farmsteads, wheel-swing acrobatics and barley distilling of the Tu people. Shows are mostly in summer."}
  - id: guide-geopark
    name: {zh: 贵德国家地质公园, en: Guide National Geopark}
    aliases: [阿什贡, 贵德地质公园, 贵德丹霞, Ashigong]
    point: [36.1400, 101.5700]
    minutes: [100, 150]
    fame: 3
    tags: [nature, mountain, viewpoint]
    indoor: false
    note: {zh: 黄河边的彩色峡谷，少有遮阴；途中翻拉脊山，单程近两小时。, en: "Coloured canyons by the Yellow River, with little shade, nearly two hours away over the Laji range."}
  - id: kanbula
    name: {zh: 坎布拉国家森林公园, en: Kanbula National Forest Park}
    aliases: [坎布拉, Kanbula]
    point: [36.1200, 101.7600]
    minutes: [210, 270]
    fame: 3
    tags: [nature, mountain, lake, viewpoint]
    indoor: false
    months: [5, 6, 7, 8, 9, 10]
    note: {zh: 红色峰林下是碧绿的李家峡水库，单程两小时以上；先确认开放范围。, en: "Red peaks above the green Lijiaxia reservoir, over two hours each way; check which parts are open."}
  - id: menyuan
    name: {zh: 门源百里油菜花海, en: Menyuan Rapeseed Fields}
    aliases: [门源油菜花, 百里油菜花海, Menyuan]
    point: [37.4600, 101.4000]
    minutes: [120, 180]
    fame: 4
    tags: [nature, viewpoint]
    indoor: false
    months: [7]
    note: {zh: 祁连山下的花田，七月中下旬最盛；开车单程约三小时，也可坐动车到门源。, en: "Yellow fields below the Qilian range, at their peak in mid to late July. About three hours by road, or take a train to Menyuan."}
  - id: qutan
    name: {zh: 瞿昙寺, en: Qutan Temple}
    aliases: [Qutan Monastery]
    point: [36.3530, 102.2960]
    minutes: [90, 120]
    fame: 3
    tags: [temple, architecture, art, history]
    indoor: false
    note: {zh: 乐都山里的明初官式建筑，回廊壁画保存完好。, en: "Early Ming palace-style halls in the hills of Ledu, with well-kept gallery murals."}
  - id: atomic-city
    name: {zh: 青海原子城纪念馆, en: Qinghai Atomic City Memorial}
    aliases: [原子城, 原子城纪念馆, Atomic City]
    point: [36.9570, 100.9000]
    ticket: 0
    minutes: [75, 110]
    fame: 3
    tags: [memorial, museum, history]
    indoor: true
    note: {zh: 金银滩草原上的核武器研制基地旧址，海拔约3100米；周一闭馆，外籍游客先问清能否前往。, en: "China's first nuclear weapons base, at about 3,100 m on the Jinyintan grassland. Closed on Mondays; foreign visitors should ask first whether the area is open to them."}
  - id: laoye
    name: {zh: 大通老爷山, en: Laoye Mountain}
    aliases: [老爷山]
    point: [36.9330, 101.6980]
    hours: "08:00-17:00"
    ticket: 20
    minutes: [120, 180]
    fame: 2
    tags: [mountain, temple, strenuous]
    indoor: false
    note: {zh: 大通县城边的石峰，农历六月初六有花儿会。, en: "A crag above Datong town, where folk singers gather on the sixth day of the sixth lunar month."}

eateries:
  - id: mojia-food
    kind: street
    name: {zh: 莫家街小吃, en: Mojia Street stalls}
    point: [36.6185, 101.7830]
    hours: "09:00-22:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, touristy]
    dishes: {zh: 酿皮、酸奶、烤羊肉, en: "Cold wheat noodles, yoghurt, grilled lamb"}
  - id: xiananguan
    kind: street
    name: {zh: 下南关街, en: Xiananguan Street}
    aliases: [下南关]
    point: [36.6140, 101.7920]
    meals: [breakfast, lunch]
    per_head: 30
    tags: [halal, local, snacks]
    dishes: {zh: 羊杂碎、甜醅、馍馍, en: "Mutton offal soup, sweet fermented barley, breads"}
  - id: daxin
    kind: street
    name: {zh: 大新街夜市, en: Daxin Street night market}
    aliases: [大新街]
    point: [36.6215, 101.7850]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 50
    tags: [snacks, barbecue, local]
    dishes: {zh: 炕锅羊肉、烤串、牛奶鸡蛋醪糟, en: "Pan-roast mutton, skewers, milk and egg rice wine"}
  - id: limeng
    kind: street
    name: {zh: 力盟步行街餐馆, en: Limeng pedestrian street restaurants}
    aliases: [力盟]
    point: [36.6290, 101.7640]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, hotpot]
    dishes: {zh: 青海土火锅、牦牛肉, en: "Qinghai copper hotpot, yak"}
  - id: tangdao-food
    kind: street
    name: {zh: 唐道餐馆, en: Tangdao restaurants}
    point: [36.6430, 101.7135]
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, hotpot]
    dishes: {zh: 牦牛肉火锅、炕锅, en: "Yak hotpot, pan-roast meat and potatoes"}
  - id: yixin
    kind: restaurant
    name: {zh: 益鑫羊肉手抓馆, en: Yixin Mutton House}
    aliases: [益鑫, 益鑫手抓]
    point: [36.6195, 101.7900]
    meals: [lunch, dinner]
    per_head: 80
    tags: [halal, local, northwestern]
    dishes: {zh: 手抓羊肉、黄焖羊肉, en: "Boiled mutton on the bone, braised mutton"}
  - id: mazhong
    kind: restaurant
    name: {zh: 马忠食府, en: Mazhong Food Hall}
    aliases: [马忠]
    point: [36.6182, 101.7831]
    meals: [lunch, dinner]
    per_head: 45
    tags: [halal, local, snacks, noodles]
    dishes: {zh: 酿皮、羊肠面、酸奶, en: "Cold wheat noodles, sausage noodles, yoghurt"}
  - id: shalihai
    kind: restaurant
    name: {zh: 沙力海美食城, en: Shalihai Restaurant}
    aliases: [沙力海]
    point: [36.6240, 101.7790]
    meals: [lunch, dinner]
    per_head: 80
    tags: [halal, local, northwestern]
    dishes: {zh: 手抓羊肉、炕锅羊排, en: "Boiled mutton, pan-roast lamb ribs"}
  - id: kumbum-food
    kind: street
    name: {zh: 塔尔寺门外餐馆, en: Eateries outside Kumbum}
    point: [36.4940, 101.5700]
    meals: [lunch]
    per_head: 45
    tags: [local, noodles, tibetan]
    dishes: {zh: 面片、牦牛肉、酸奶, en: "Noodle squares, yak, yoghurt"}
  - id: lake-food
    kind: street
    name: {zh: 二郎剑景区外餐馆, en: Eateries outside Erlangjian}
    point: [36.5760, 100.4920]
    meals: [lunch]
    per_head: 65
    tags: [local, sichuan, touristy]
    dishes: {zh: 炕锅羊肉、家常炒菜, en: "Pan-roast mutton, stir-fries"}

areas:
  - id: centre-area
    name: {zh: 大十字一带, en: Around Dashizi}
    aliases: [大十字, 莫家街]
    point: [36.6210, 101.7800]
    tags: [central]
    nightly: {budget: [100, 190], comfort: [230, 420], luxury: [550, 1100]}
    note: {zh: 步行可到小吃街；七八月房价常是平时的两三倍。, en: A walk from the food streets. Rates often double or treble in July and August.}
  - id: haihu-area
    name: {zh: 海湖新区, en: Haihu New District}
    aliases: [海湖]
    point: [36.6430, 101.7150]
    tags: [quiet]
    nightly: {budget: [130, 220], comfort: [280, 500], luxury: [650, 1400]}
    note: {zh: 酒店新，出城去青海湖和塔尔寺方便。, en: "Newer hotels, on the side of town nearest the lake and Kumbum."}
  - id: station-area
    name: {zh: 西宁站一带, en: Around Xining Station}
    point: [36.6170, 101.8090]
    tags: [near_station]
    nightly: {budget: [90, 160], comfort: [200, 350], luxury: [450, 800]}
    note: {zh: 适合赶早班火车，离东关不远。, en: "Handy for an early train, and not far from the mosque."}

routes:
  - id: xining-1-day
    name: {zh: 西宁经典一日, en: Classic Xining in one day}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 塔尔寺与东关, en: Kumbum and the Muslim quarter}
        places: [kumbum, dongguan-mosque, mojia-street]
  - id: xining-2-days
    name: {zh: 西宁经典两日, en: Classic Xining in two days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 塔尔寺与东关, en: Kumbum and the Muslim quarter}
        places: [kumbum, dongguan-mosque, mojia-street]
      - theme: {zh: 青海湖与日月山, en: Qinghai Lake and the pass}
        places: [qinghai-lake, riyue]
  - id: xining-3-days
    name: {zh: 西宁经典三日, en: Classic Xining in three days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 塔尔寺与东关, en: Kumbum and the Muslim quarter}
        places: [kumbum, dongguan-mosque, mojia-street]
      - theme: {zh: 青海湖与日月山, en: Qinghai Lake and the pass}
        places: [qinghai-lake, riyue]
      - theme: {zh: 两座博物馆, en: Two museums}
        places: [qinghai-museum, tibetan-museum, tulou, tangdao]
  - id: xining-4-days
    name: {zh: 西宁经典四日, en: Classic Xining in four days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 塔尔寺与东关, en: Kumbum and the Muslim quarter}
        places: [kumbum, dongguan-mosque, mojia-street]
      - theme: {zh: 青海湖与日月山, en: Qinghai Lake and the pass}
        places: [qinghai-lake, riyue]
      - theme: {zh: 两座博物馆, en: Two museums}
        places: [qinghai-museum, tibetan-museum, tulou, tangdao]
      - theme: {zh: 黄河边的丹霞, en: Red canyons by the Yellow River}
        places: [guide-geopark]
  - id: xining-5-days
    name: {zh: 西宁经典五日, en: Classic Xining in five days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 塔尔寺与东关, en: Kumbum and the Muslim quarter}
        places: [kumbum, dongguan-mosque, mojia-street]
      - theme: {zh: 青海湖与日月山, en: Qinghai Lake and the pass}
        places: [qinghai-lake, riyue]
      - theme: {zh: 两座博物馆, en: Two museums}
        places: [qinghai-museum, tibetan-museum, tulou, tangdao]
      - theme: {zh: 黄河边的丹霞, en: Red canyons by the Yellow River}
        places: [guide-geopark]
      - theme: {zh: 河湟古寺与土乡, en: An old temple and Tu country}
        places: [qutan, huzhu]
  - id: xining-family-3-days
    name: {zh: 西宁亲子三日, en: Xining with children in three days}
    style: family
    area: haihu-area
    days:
      - theme: {zh: 高原动物与博物馆, en: Plateau animals and the museum}
        places: [wildlife-park, qinghai-museum]
      - theme: {zh: 塔尔寺与东关, en: Kumbum and the Muslim quarter}
        places: [kumbum, dongguan-mosque, mojia-street]
      - theme: {zh: 青海湖, en: Qinghai Lake}
        places: [qinghai-lake]
  - id: xining-slow-3-days
    name: {zh: 西宁慢游三日, en: Slow Xining in three days}
    style: slow
    area: centre-area
    days:
      - theme: {zh: 东关与博物馆, en: The mosque and the museum}
        places: [dongguan-mosque, qinghai-museum]
      - theme: {zh: 塔尔寺, en: Kumbum}
        places: [kumbum, nanshan]
      - theme: {zh: 青海湖, en: Qinghai Lake}
        places: [qinghai-lake]
