city: urumqi
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 天山北麓的新疆首府，有巴扎和博物馆，天池、南山可当天往返。时间均为北京时间，当地作息晚约两小时；安检多，随身带证件。, en: "Xinjiang's capital, with bazaars, a fine museum and the Tianshan a day trip away. Times are Beijing time, though daily life runs about two hours later. Carry ID for the frequent checks."}
cautions:
  - kind: season
    months: [11, 12, 1, 2, 3]
    text: {zh: 冬天严寒，天池封冻，下雪时进山的路可能封闭。, en: "Winter is severe: Heavenly Lake freezes, and snow may close the mountain roads."}
usual_days: 3
icons: [tianchi, grand-bazaar]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 1.3, meal: {breakfast: 15, lunch: 42, dinner: 70}}

terminals:
  - id: urumqi-station
    kind: station
    code: WAR
    name: {zh: 乌鲁木齐站, en: Urumqi Station}
    point: [43.8394, 87.5262]
  - id: urumqi-south
    kind: station
    code: WMR
    name: {zh: 乌鲁木齐南站, en: Urumqi South Station}
    point: [43.7791, 87.5832]
  - id: tianshan-airport
    kind: airport
    code: URC
    name: {zh: 乌鲁木齐天山国际机场, en: Urumqi Tianshan International Airport}
    aliases: [地窝堡机场, 乌鲁木齐地窝堡国际机场, Diwopu Airport]
    point: [43.9071, 87.4742]

sights:
  - id: tianchi
    name: {zh: 天山天池, en: Heavenly Lake}
    aliases: [天池, 马牙山, Tianchi, Heavenly Lake of Tianshan]
    point: [43.8900, 88.1250]
    hours: "Apr-Oct 09:00-19:00; Nov-Mar 09:30-19:00"
    last_entry: 120
    ticket: 155
    low_season: {months: [11, 12, 1, 2, 3], ticket: 105}
    minutes: [240, 300]
    fame: 5
    tags: [lake, mountain, nature, landmark]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 票价含区间车，从山下游客中心上山还要近一小时，游船和马牙山索道另付。湖面海拔约1900米，冬天封冻；暑期排队久。, en: "The price includes the shuttle, nearly an hour up from the visitor centre; boats and the Maya cableway are extra. The lake, at about 1,900 m, freezes in winter. Summer queues are long."}
  - id: grand-bazaar
    name: {zh: 新疆国际大巴扎, en: Xinjiang International Grand Bazaar}
    aliases: [大巴扎, 国际大巴扎, Grand Bazaar, International Grand Bazaar]
    point: [43.7788, 87.6152]
    hours: "10:30-22:30"
    ticket: 0
    minutes: [75, 120]
    fame: 5
    tags: [market, shopping, landmark, architecture, touristy]
    indoor: false
    note: {zh: 卖干果、乐器和手工艺品，傍晚常有歌舞；多比价，登塔另收费。, en: "Dried fruit, instruments and crafts, often with dancing toward evening. Compare prices; the tower costs extra."}
  - id: xinjiang-museum
    name: {zh: 新疆维吾尔自治区博物馆, en: Xinjiang Regional Museum}
    aliases: [新疆博物馆, 自治区博物馆, 区博, Xinjiang Museum]
    point: [43.8190, 87.5840]
    hours: "Tu-Su 10:30-18:00"
    last_entry: 90
    ticket: 0
    minutes: [120, 180]
    fame: 5
    tags: [museum, history, art, family]
    indoor: true
    booking: {required: true, via: {zh: 新疆博物馆微信公众号, en: "The museum's WeChat account"}}
    note: {zh: 看古代干尸、织锦和唐代俑；暑期名额紧，开放时间常会延长。, en: "Desert mummies, brocades and Tang figurines. Summer places go quickly, and the hours are often longer then."}
  - id: hongshan
    name: {zh: 红山公园, en: Red Hill Park}
    aliases: [红山, 红山塔, Hongshan Park, Hongshan]
    point: [43.8070, 87.6050]
    hours: "Apr-Oct 07:00-23:00; Nov-Mar 08:30-21:00"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [park, viewpoint, landmark, family]
    indoor: false
    note: {zh: 红色崖头上有座清代砖塔，晴天能望见博格达峰。, en: "A Qing pagoda on a red bluff, with Bogda Peak in sight on clear days."}
  - id: grand-canyon
    name: {zh: 天山大峡谷, en: Tianshan Grand Canyon}
    aliases: [乌鲁木齐天山大峡谷, 照壁山, Urumqi Grand Canyon]
    point: [43.3894, 87.3919]
    minutes: [240, 300]
    fame: 4
    tags: [nature, mountain, lake, viewpoint]
    indoor: false
    months: [5, 6, 7, 8, 9, 10]
    note: {zh: 南山里的云杉峡谷、湖泊和草场，靠区间车串联；不是库车的同名峡谷。, en: "Spruce valleys, lakes and pasture in the southern hills, linked by shuttle. It is not the red canyon near Kuqa."}
  - id: nanshan
    name: {zh: 南山牧场, en: Nanshan Pasture}
    aliases: [南山, 西白杨沟, 白杨沟, Nanshan, West Baiyang Gully]
    point: [43.4400, 87.1700]
    minutes: [150, 210]
    fame: 4
    tags: [nature, mountain, family]
    indoor: false
    months: [5, 6, 7, 8, 9, 10]
    note: {zh: 这里指西白杨沟，有毡房、草坡和瀑布；骑马先谈好价钱和时长。, en: "This is the West Baiyang valley, with yurts, meadows and a waterfall. Agree the price and length of a horse ride first."}
  - id: juhuatai
    name: {zh: 菊花台, en: Juhuatai Meadow}
    aliases: [Juhuatai]
    point: [43.4700, 87.1100]
    hours: "May-Oct 10:00-19:00"
    minutes: [75, 120]
    fame: 3
    tags: [nature, viewpoint]
    indoor: false
    months: [6, 7, 8, 9]
    note: {zh: 南山的一片高台草甸，盛夏开满野花。, en: "A high meadow in the southern hills, full of wild flowers in midsummer."}
  - id: ski-resort
    name: {zh: 丝绸之路国际滑雪场, en: Silk Road Ski Resort}
    aliases: [丝绸之路滑雪场, 丝绸之路国际度假区, 丝路滑雪场]
    point: [43.4431, 87.4123]
    minutes: [210, 300]
    fame: 4
    tags: [sports, mountain]
    indoor: false
    months: [11, 12, 1, 2, 3]
    note: {zh: 离市区约一小时，雪季约从十一月下旬到三月；雪票按日期和时长定价。, en: "About an hour from town, with snow from roughly late November to March. Passes are priced by date and length."}
  - id: erdaoqiao
    name: {zh: 二道桥市场, en: Erdaoqiao Market}
    aliases: [二道桥, Erdaoqiao]
    point: [43.7805, 87.6140]
    hours: "10:30-21:00"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [market, shopping]
    indoor: false
    note: {zh: 大巴扎旁的老商圈，周围巷子里有馕铺和布料店。, en: "The older trading quarter beside the bazaar, with naan bakers and cloth shops in its lanes."}
  - id: peoples-park
    name: {zh: 人民公园, en: "People's Park"}
    aliases: [鉴湖公园, 阅微草堂]
    point: [43.7970, 87.6030]
    hours: "08:30-21:30"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [park, lake, family]
    indoor: false
    note: {zh: 市民跳麦西热甫的老公园，有鉴湖和纪念纪晓岚的草堂。, en: "An old park where people gather to dance, with a lake and a hall for the exiled scholar Ji Xiaolan."}
  - id: shuimogou
    name: {zh: 水磨沟公园, en: Shuimogou Park}
    aliases: [水磨沟, Shuimogou]
    point: [43.8250, 87.6550]
    hours: "07:30-21:30"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [park, nature, temple]
    indoor: false
    note: {zh: 城东有泉水和老榆树的山沟，夏天阴凉。, en: "A spring-fed valley of old elms on the east side, cool in summer."}
  - id: hongguang
    name: {zh: 红光山大佛寺, en: Hongguang Hill Buddha Temple}
    aliases: [红光山, 大佛寺, Hongguangshan]
    point: [43.8820, 87.6100]
    hours: "10:00-20:00"
    minutes: [60, 100]
    fame: 3
    tags: [temple, viewpoint, park]
    indoor: false
    note: {zh: 城北山坡上的新建寺院，有一尊高大的金色立佛。, en: "A modern temple on a northern hill, below a tall golden Buddha."}
  - id: art-museum
    name: {zh: 新疆美术馆, en: Xinjiang Art Museum}
    point: [43.8220, 87.5900]
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [art, museum]
    indoor: true
    note: {zh: 展出新疆题材的绘画，离自治区博物馆不远；先查闭馆日。, en: "Paintings of Xinjiang, not far from the regional museum; check its closing day."}
  - id: geology-museum
    name: {zh: 新疆地质矿产博物馆, en: Xinjiang Geological Museum}
    aliases: [地质博物馆, 地矿博物馆]
    point: [43.8250, 87.5870]
    hours: "Tu-Su 10:30-17:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    note: {zh: 看恐龙化石、矿石和和田玉。, en: "Dinosaur fossils, ores and Hotan jade."}
  - id: confucian-temple
    name: {zh: 乌鲁木齐文庙, en: Urumqi Confucian Temple}
    aliases: [文庙, Confucian Temple]
    point: [43.7980, 87.6220]
    ticket: 0
    minutes: [25, 40]
    fame: 2
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 人民广场东北的安静院落，中午可能休息。, en: "Quiet courtyards north-east of People's Square, which may shut over lunch."}
  - id: shaanxi-mosque
    name: {zh: 陕西大寺, en: Shaanxi Mosque}
    point: [43.7870, 87.6180]
    minutes: [20, 30]
    fame: 2
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 清代的中式木构清真寺；能否入内以现场为准。, en: A Qing mosque built in Chinese timber style. Ask at the gate whether visitors may enter.}
  - id: eighth-route
    name: {zh: 八路军驻新疆办事处纪念馆, en: Eighth Route Army Xinjiang Office}
    aliases: [八路军办事处]
    point: [43.7690, 87.6130]
    hours: "Tu-Su 10:30-14:00,15:30-18:30"
    minutes: [35, 50]
    fame: 2
    tags: [memorial, revolution, history]
    indoor: true
    note: {zh: 胜利路上的两层小楼，抗战时期的联络处。, en: A wartime Communist liaison office in a two-storey house on Shengli Road.}
  - id: botanical-garden
    name: {zh: 乌鲁木齐植物园, en: Urumqi Botanical Garden}
    aliases: [植物园]
    point: [43.8900, 87.5600]
    hours: "08:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 2
    tags: [garden, park, family]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 春天看郁金香，秋天看菊花。, en: Tulips in spring and chrysanthemums in autumn.}
  - id: yamalike
    name: {zh: 雅玛里克山, en: Yamalik Hill}
    aliases: [雅山, 妖魔山]
    point: [43.7900, 87.5650]
    hours: "08:00-19:00"
    ticket: 0
    minutes: [75, 110]
    fame: 2
    tags: [park, mountain, viewpoint]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 城西绿化过的荒山，步道通往看全城的塔楼。, en: "A replanted hill on the west side, with paths to towers that overlook the city."}
  - id: safari-park
    name: {zh: 天山野生动物园, en: Tianshan Safari Park}
    aliases: [野生动物园, Tianshan Wildlife Park]
    point: [43.6800, 87.8400]
    hours: "10:00-17:00"
    minutes: [180, 240]
    fame: 3
    tags: [zoo, family]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 园区很大，坐车看野马、野驴和猛兽。, en: "A very large park, toured by bus, with wild horses, wild asses and big predators."}
  - id: asia-centre
    name: {zh: 亚洲大陆地理中心, en: Geographical Centre of Asia}
    aliases: [亚心, 亚心塔, Centre of Asia]
    point: [43.6748, 87.3325]
    minutes: [40, 60]
    fame: 2
    tags: [landmark]
    indoor: false
    note: {zh: 田野里的一座标志塔，去南山时可绕过来；先确认是否开放。, en: "A marker tower among fields, a detour on the way to the southern hills; check that it is open."}
  - id: salt-lake
    name: {zh: 新疆盐湖景区, en: Xinjiang Salt Lake}
    aliases: [盐湖, 达坂城盐湖, Dabancheng Salt Lake]
    point: [43.4000, 88.1100]
    hours: "10:00-19:30"
    minutes: [90, 140]
    fame: 3
    tags: [lake, nature, family]
    indoor: false
    months: [5, 6, 7, 8, 9, 10]
    note: {zh: 去吐鲁番路上的盐湖，可看盐田、泡盐水漂浮。, en: "Salt pans and brine pools to float in, on the Turpan road."}
  - id: wind-farm
    name: {zh: 达坂城风力发电站, en: Dabancheng Wind Farm}
    aliases: [达坂城风车, 达坂城风电场]
    point: [43.5700, 87.8500]
    hours: "08:00-20:00"
    minutes: [20, 30]
    fame: 2
    tags: [viewpoint]
    indoor: false
    note: {zh: 雪山前成片的风机，只在观景区停车，风很猛。, en: "Ranks of turbines before the snow peaks. Stop only at the viewing area, and expect fierce wind."}

eateries:
  - id: bazaar-food
    kind: street
    name: {zh: 大巴扎美食街, en: Grand Bazaar food street}
    point: [43.7780, 87.6160]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 70
    tags: [xinjiang, snacks, barbecue, touristy]
    dishes: {zh: 烤包子、羊肉串、酸奶刨冰, en: "Baked samsa, lamb skewers, iced yoghurt"}
  - id: lingguan
    kind: street
    name: {zh: 领馆巷, en: Lingguan Lane}
    aliases: [领馆巷美食街]
    point: [43.7715, 87.6150]
    meals: [lunch, dinner]
    per_head: 55
    tags: [xinjiang, halal, local, barbecue]
    dishes: {zh: 馕坑肉、抓饭、烤包子, en: "Tandoor lamb, pilaf, baked samsa"}
  - id: hetian-street
    kind: street
    name: {zh: 和田二街, en: Hetian Second Street}
    aliases: [和田街]
    point: [43.7850, 87.5980]
    meals: [lunch, dinner]
    per_head: 50
    tags: [xinjiang, halal, local, snacks]
    dishes: {zh: 抓饭、缸子肉、面肺子, en: "Pilaf, mutton stewed in a mug, stuffed lung"}
  - id: youhao-food
    kind: street
    name: {zh: 友好路餐馆, en: Youhao Road restaurants}
    point: [43.8200, 87.5900]
    meals: [lunch, dinner]
    per_head: 65
    tags: [xinjiang, local, noodles, spicy]
    dishes: {zh: 炒米粉、椒麻鸡、拌面, en: "Fiery rice noodles, pepper chicken, laghman"}
  - id: hai-erbage
    kind: restaurant
    name: {zh: 海尔巴格餐厅（延安路）, en: "Herembag (Yan'an Road)"}
    aliases: [海尔巴格, Herembag]
    point: [43.7680, 87.6280]
    meals: [lunch, dinner]
    per_head: 110
    tags: [xinjiang, halal, middle_eastern]
    dishes: {zh: 烤肉、抓饭、土耳其菜, en: "Kebabs, pilaf, Turkish dishes"}
  - id: miraj
    kind: restaurant
    name: {zh: 米拉吉餐厅, en: Miraj Restaurant}
    aliases: [米拉吉, Miraj]
    point: [43.7700, 87.6160]
    meals: [lunch, dinner]
    per_head: 100
    tags: [xinjiang, halal, local]
    dishes: {zh: 抓饭、烤羊排、薄皮包子, en: "Pilaf, roast lamb ribs, steamed dumplings"}
  - id: xuezhan
    kind: restaurant
    name: {zh: 血站大盘鸡, en: Xuezhan Big-Plate Chicken}
    point: [43.8130, 87.5820]
    meals: [lunch, dinner]
    per_head: 70
    tags: [xinjiang, local, spicy]
    dishes: {zh: 大盘鸡配皮带面, en: Big-plate chicken with belt noodles}
  - id: shuixigou-food
    kind: street
    name: {zh: 水西沟镇农家乐, en: Farm kitchens in Shuixigou}
    point: [43.4650, 87.4550]
    meals: [lunch]
    per_head: 75
    tags: [xinjiang, farmhouse, barbecue]
    dishes: {zh: 手抓肉、烤肉、奶茶, en: "Boiled mutton, kebabs, milk tea"}
  - id: baiyang-food
    kind: street
    name: {zh: 西白杨沟毡房, en: Yurt kitchens at West Baiyang}
    point: [43.4420, 87.1730]
    meals: [lunch]
    per_head: 80
    tags: [xinjiang, local]
    dishes: {zh: 纳仁、包尔萨克、奶茶, en: "Meat on noodles, fried dough, milk tea"}
  - id: chaiwopu
    kind: street
    name: {zh: 柴窝堡辣子鸡街, en: Chaiwopu chilli chicken restaurants}
    aliases: [柴窝堡]
    point: [43.5350, 87.9600]
    meals: [lunch]
    per_head: 65
    tags: [xinjiang, local, spicy]
    dishes: {zh: 辣子鸡、花卷, en: "Dry chilli chicken, steamed rolls"}

areas:
  - id: square-area
    name: {zh: 人民广场一带, en: "Around People's Square"}
    aliases: [人民广场, 小西门, 南门]
    point: [43.7940, 87.6150]
    tags: [central]
    nightly: {budget: [120, 210], comfort: [260, 480], luxury: [600, 1300]}
    note: {zh: 在大巴扎和红山之间，有地铁；七到九月房价高。, en: "Between the bazaar and Red Hill, on the metro. Rates climb from July to September."}
  - id: youhao-area
    name: {zh: 友好路一带, en: Around Youhao Road}
    aliases: [友好路, 友好商圈]
    point: [43.8190, 87.5910]
    tags: [central]
    nightly: {budget: [130, 220], comfort: [280, 500], luxury: [650, 1400]}
    note: {zh: 商场多，步行可到自治区博物馆。, en: "Plenty of malls, and a walk from the regional museum."}
  - id: station-area
    name: {zh: 乌鲁木齐站一带, en: Around Urumqi Station}
    aliases: [高铁站]
    point: [43.8410, 87.5330]
    tags: [near_station]
    nightly: {budget: [120, 200], comfort: [240, 420], luxury: [550, 1100]}
    note: {zh: 酒店新，去机场也近，离老城远。, en: "Newer hotels, close to the airport too, but far from the old centre."}

routes:
  - id: urumqi-1-day
    name: {zh: 乌鲁木齐经典一日, en: Classic Urumqi in one day}
    style: classic
    area: square-area
    days:
      - theme: {zh: 博物馆、红山与巴扎, en: "The museum, Red Hill and the bazaar"}
        places: [grand-bazaar, xinjiang-museum, hongshan]
  - id: urumqi-2-days
    name: {zh: 乌鲁木齐经典两日, en: Classic Urumqi in two days}
    style: classic
    area: square-area
    days:
      - theme: {zh: 博物馆、红山与巴扎, en: "The museum, Red Hill and the bazaar"}
        places: [grand-bazaar, xinjiang-museum, hongshan]
      - theme: {zh: 天山天池, en: Heavenly Lake}
        places: [tianchi]
  - id: urumqi-3-days
    name: {zh: 乌鲁木齐经典三日, en: Classic Urumqi in three days}
    style: classic
    area: square-area
    days:
      - theme: {zh: 博物馆、红山与巴扎, en: "The museum, Red Hill and the bazaar"}
        places: [grand-bazaar, xinjiang-museum, hongshan]
      - theme: {zh: 天山天池, en: Heavenly Lake}
        places: [tianchi]
      - theme: {zh: 天山大峡谷, en: Tianshan Grand Canyon}
        places: [grand-canyon]
  - id: urumqi-4-days
    name: {zh: 乌鲁木齐经典四日, en: Classic Urumqi in four days}
    style: classic
    area: square-area
    days:
      - theme: {zh: 博物馆、红山与巴扎, en: "The museum, Red Hill and the bazaar"}
        places: [grand-bazaar, xinjiang-museum, hongshan]
      - theme: {zh: 天山天池, en: Heavenly Lake}
        places: [tianchi]
      - theme: {zh: 天山大峡谷, en: Tianshan Grand Canyon}
        places: [grand-canyon]
      - theme: {zh: 城里的公园与美术馆, en: Parks and paintings}
        places: [shuimogou, art-museum, peoples-park]
  - id: urumqi-5-days
    name: {zh: 乌鲁木齐经典五日, en: Classic Urumqi in five days}
    style: classic
    area: square-area
    days:
      - theme: {zh: 博物馆、红山与巴扎, en: "The museum, Red Hill and the bazaar"}
        places: [grand-bazaar, xinjiang-museum, hongshan]
      - theme: {zh: 天山天池, en: Heavenly Lake}
        places: [tianchi]
      - theme: {zh: 天山大峡谷, en: Tianshan Grand Canyon}
        places: [grand-canyon]
      - theme: {zh: 南山的草场, en: Pastures of the southern hills}
        places: [nanshan, juhuatai]
      - theme: {zh: 城里的公园与美术馆, en: Parks and paintings}
        places: [shuimogou, art-museum, peoples-park]
  - id: urumqi-family-3-days
    name: {zh: 乌鲁木齐亲子三日, en: Urumqi with children in three days}
    style: family
    area: youhao-area
    days:
      - theme: {zh: 博物馆与巴扎, en: Museums and the bazaar}
        places: [xinjiang-museum, grand-bazaar, geology-museum]
      - theme: {zh: 天山天池, en: Heavenly Lake}
        places: [tianchi]
      - theme: {zh: 野生动物园, en: The safari park}
        places: [safari-park]
  - id: urumqi-slow-3-days
    name: {zh: 乌鲁木齐慢游三日, en: Slow Urumqi in three days}
    style: slow
    area: square-area
    days:
      - theme: {zh: 博物馆与红山, en: The museum and Red Hill}
        places: [xinjiang-museum, hongshan]
      - theme: {zh: 天山天池, en: Heavenly Lake}
        places: [tianchi]
      - theme: {zh: 巴扎与老公园, en: The bazaar and an old park}
        places: [grand-bazaar, erdaoqiao, peoples-park]
