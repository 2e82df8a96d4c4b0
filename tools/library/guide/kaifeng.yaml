city: kaifeng
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 北宋的都城，城墙里是湖泊、古塔、宋代主题园和夜市，秋天有菊展。, en: "The Northern Song capital, with lakes, old pagodas, Song theme parks and night markets inside its walls, and chrysanthemum shows in autumn."}
cautions:
  - kind: crowds
    text: {zh: 假期里清明上河园和万岁山很挤，看演出要提早占位。, en: "Millennium City Park and Wansui Mountain are packed on holidays; take your place early for a show."}
usual_days: 2
icons: [millennium-city-park, kaifeng-prefecture]
costs: {taxi_start: 7, taxi_start_km: 2.0, taxi_per_km: 1.6, meal: {breakfast: 10, lunch: 30, dinner: 50}}

terminals:
  - id: kaifeng-north-station
    kind: station
    code: KBF
    name: {zh: 开封北站, en: Kaifeng North Station}
    point: [34.8406, 114.2561]
  - id: kaifeng-station
    kind: station
    code: KFF
    name: {zh: 开封站, en: Kaifeng Station}
    point: [34.772, 114.3491]
  - id: songchenglu-station
    kind: station
    code: SFF
    name: {zh: 宋城路站, en: Songchenglu Station}
    point: [34.7858, 114.2786]
    toward: [zhengzhou]

sights:
  - id: millennium-city-park
    name: {zh: 清明上河园, en: Millennium City Park}
    aliases: [清园, 上河园, Qingming Riverside Landscape Garden, Qingming Shanghe Garden]
    point: [34.809, 114.335]
    hours: "09:00-22:00"
    last_entry: 60
    ticket: 120
    minutes: [210, 300]
    fame: 5
    tags: [theme_park, show, history, family, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 照《清明上河图》建的园子，按节目单赶演出；夜间的《东京梦华》另购票，冬季通常停演。, en: "Built after the famous Song scroll; plan around the day's shows. The big night show costs extra and usually rests in winter."}
  - id: wansui-mountain
    name: {zh: 万岁山武侠城, en: Wansui Mountain Martial Arts City}
    aliases: [万岁山, 大宋武侠城, 万岁山大宋武侠城, 王婆说媒, Wansui Mountain, Wansuishan]
    point: [34.82, 114.336]
    minutes: [210, 330]
    fame: 5
    tags: [theme_park, show, family, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 从早到晚都有武侠实景演出，热门场次要提前占位；票价和闭园时间常调整。, en: "Stunt shows run all day, and the popular ones fill early. Prices and closing times change often."}
  - id: kaifeng-prefecture
    name: {zh: 开封府, en: Kaifeng Prefecture Hall}
    aliases: [Kaifeng Fu, Kaifengfu]
    point: [34.7905, 114.341]
    hours: "07:30-17:30"
    last_entry: 30
    ticket: 65
    minutes: [80, 120]
    fame: 5
    tags: [history, show, architecture, touristy]
    indoor: false
    best: morning
    note: {zh: 重建的北宋府衙，上午有开衙仪式和包公断案表演。, en: "A rebuilt Song government office, with an opening ceremony and Judge Bao plays in the morning."}
  - id: dragon-pavilion
    name: {zh: 龙亭公园, en: Dragon Pavilion Park}
    aliases: [龙亭, 潘杨湖, Dragon Pavilion, Longting]
    point: [34.8095, 114.3455]
    hours: "08:00-18:00"
    last_entry: 30
    minutes: [60, 100]
    fame: 4
    tags: [park, history, lake, viewpoint]
    indoor: false
    note: {zh: 清代大殿立在宋宫旧址的高台上；十月下旬到十一月有菊展，票价可能上调。, en: "A Qing hall on a high terrace where the Song palace stood. The chrysanthemum show, from late October into November, may raise the price."}
  - id: iron-pagoda
    name: {zh: 铁塔公园, en: Iron Pagoda Park}
    aliases: [铁塔, 开宝寺塔, 开封铁塔, Iron Pagoda]
    point: [34.8166, 114.3649]
    hours: "08:00-18:00"
    last_entry: 30
    minutes: [50, 80]
    fame: 5
    tags: [history, architecture, landmark, park]
    indoor: false
    note: {zh: 1049年的琉璃砖塔，因颜色像铁得名，是城里少有的北宋原物。, en: "Glazed brick the colour of iron, dated to 1049: one of the city's few Song originals."}
  - id: daxiangguo-temple
    name: {zh: 大相国寺, en: Daxiangguo Temple}
    aliases: [相国寺, Xiangguo Temple]
    point: [34.7925, 114.3485]
    hours: "08:00-18:00"
    last_entry: 30
    ticket: 40
    minutes: [50, 80]
    fame: 4
    tags: [temple, history]
    indoor: false
    note: {zh: 八角殿里有银杏木雕的四面千手观音。, en: "The octagonal hall holds a four-sided, thousand-armed Guanyin carved in ginkgo."}
  - id: lord-bao-temple
    name: {zh: 包公祠, en: Lord Bao Memorial Temple}
    aliases: [开封包公祠, Baogong Temple, Lord Bao Temple]
    point: [34.7925, 114.333]
    hours: "07:30-18:00"
    last_entry: 30
    ticket: 30
    minutes: [40, 60]
    fame: 4
    tags: [history, memorial]
    indoor: false
    note: {zh: 在包公湖西岸，沿湖可走到开封府。, en: "On the west shore of the lake, a walk from the prefecture hall."}
  - id: kaifeng-museum
    name: {zh: 开封博物馆, en: Kaifeng Museum}
    aliases: [开封市博物馆]
    point: [34.8, 114.25]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 140]
    fame: 4
    tags: [museum, history, family]
    indoor: true
    booking: {required: false}
    note: {zh: 在西边新区，讲清历代城址如何层层叠压。, en: "Out in the western new town, it explains how each city was buried under the next."}
  - id: drum-tower
    name: {zh: 鼓楼夜市, en: Drum Tower Night Market}
    aliases: [鼓楼, 鼓楼广场, 开封鼓楼, Drum Tower]
    point: [34.7965, 114.3505]
    hours: "18:00-24:00"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [market, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 傍晚小吃车一齐推进广场，点单前先问价。, en: Food carts roll into the square at dusk; ask the price before ordering.}
  - id: bookshop-street
    name: {zh: 书店街, en: Shudian Street}
    aliases: [Bookstore Street]
    point: [34.799, 114.3505]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [old_street, shopping, architecture]
    indoor: false
    note: {zh: 鼓楼北边的两层木楼老街。, en: Two-storey shopfronts running north from the Drum Tower.}
  - id: guildhall
    name: {zh: 山陕甘会馆, en: Shanshangan Guildhall}
    aliases: [Shan-Shaan-Gan Guild Hall]
    point: [34.8, 114.347]
    hours: "08:00-17:00"
    last_entry: 30
    minutes: [40, 60]
    fame: 3
    tags: [architecture, history, art]
    indoor: false
    note: {zh: 清代商人会馆，檐下的木雕最值得细看。, en: "A Qing merchants' hall; look closely at the woodcarving under the eaves."}
  - id: imperial-street
    name: {zh: 宋都御街, en: Song Imperial Street}
    aliases: [御街, 樊楼]
    point: [34.803, 114.3455]
    hours: "24/7"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [old_street, shopping, touristy]
    indoor: false
    note: {zh: 龙亭门前的仿宋商业街。, en: "Shops in Song style, leading to the Dragon Pavilion."}
  - id: yang-mansion
    name: {zh: 天波杨府, en: Tianbo Yang Mansion}
    aliases: [杨家府, Yang Family Mansion]
    point: [34.8135, 114.34]
    hours: "08:30-18:00"
    last_entry: 30
    minutes: [60, 90]
    fame: 3
    tags: [history, garden, show]
    indoor: false
    note: {zh: 以杨家将故事为主题的仿宋府邸。, en: A modern mansion and garden devoted to the tales of the Yang family generals.}
  - id: hanyuan
    name: {zh: 中国翰园, en: Hanyuan Stele Garden}
    aliases: [翰园, 翰园碑林]
    point: [34.813, 114.336]
    hours: "08:00-18:00"
    last_entry: 30
    minutes: [60, 100]
    fame: 3
    tags: [garden, art]
    indoor: false
    note: {zh: 山水园林里的书法碑廊，春节有庙会。, en: "Galleries of carved calligraphy in a garden, with a fair at Spring Festival."}
  - id: po-pagoda
    name: {zh: 繁塔, en: Po Pagoda}
    aliases: [Pota]
    point: [34.77, 114.36]
    hours: "09:00-17:30"
    last_entry: 30
    minutes: [30, 45]
    fame: 3
    tags: [history, architecture]
    indoor: false
    note: {zh: “繁”读作“婆”；比铁塔更早，外壁嵌满佛像砖。, en: "Older than the Iron Pagoda, and faced with thousands of Buddha tiles."}
  - id: yuwangtai
    name: {zh: 禹王台公园, en: Yuwangtai Park}
    aliases: [禹王台, 古吹台, Yuwangtai]
    point: [34.769, 114.3665]
    hours: "07:00-17:00"
    minutes: [45, 70]
    fame: 2
    tags: [park, history]
    indoor: false
    note: {zh: 离繁塔不远，春天有樱花。, en: "Close to the Po Pagoda, with cherry blossom in spring."}
  - id: yanqing-temple
    name: {zh: 延庆观, en: Yanqing Taoist Temple}
    point: [34.7925, 114.343]
    hours: "09:00-17:30"
    last_entry: 30
    minutes: [25, 40]
    fame: 2
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 看元代的玉皇阁。, en: Come for its Yuan dynasty brick pavilion.}
  - id: city-wall
    name: {zh: 开封城墙, en: Kaifeng City Wall}
    aliases: [大梁门, Daliang Gate]
    point: [34.8015, 114.3281]
    minutes: [40, 60]
    fame: 3
    tags: [history, architecture, viewpoint]
    indoor: false
    note: {zh: 从大梁门登城，可看上下叠压的古马道。, en: "Climb it at Daliang Gate, where older horse ramps lie one under another."}
  - id: imperial-river
    name: {zh: 大宋御河, en: Song Imperial River Cruise}
    aliases: [御河, 御河游船]
    point: [34.805, 114.34]
    hours: "09:00-18:30,19:00-22:00"
    minutes: [50, 70]
    fame: 3
    tags: [cruise, night_view, river]
    indoor: false
    best: evening
    note: {zh: 夜航沿岸有表演；冬天先问是否开船。, en: Night boats pass performers on the banks; ask whether they run in winter.}
  - id: baogong-lake
    name: {zh: 包公湖, en: Baogong Lake}
    point: [34.7895, 114.3375]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [lake, park]
    indoor: false
  - id: henan-university
    name: {zh: 河南大学明伦校区, en: Henan University Minglun Campus}
    aliases: [河南大学, 河大, Henan University]
    point: [34.811, 114.363]
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [campus, architecture, history]
    indoor: false
    booking: {required: false}
    note: {zh: 民国校舍成片；大礼堂2024年失火受损，入校规定先查。, en: A Republican-era campus whose auditorium burned in 2024. Check the rules for visitors first.}
  - id: shuanglong-lane
    name: {zh: 双龙巷, en: Shuanglong Lane}
    aliases: [双龙巷历史文化街区]
    point: [34.8045, 114.357]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 2
    tags: [old_street, history]
    indoor: false
    note: {zh: 相传赵匡胤兄弟住过的巷子，有修复的四合院。, en: Restored courtyards on a lane where the first two Song emperors are said to have lived.}
  - id: dongda-mosque
    name: {zh: 东大寺, en: Dongda Mosque}
    aliases: [开封东大寺]
    point: [34.7965, 114.361]
    minutes: [25, 40]
    fame: 2
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 中式院落的清真寺；衣着要得体，礼拜时勿打扰。, en: A mosque of Chinese courtyards. Dress modestly and keep clear of prayers.}
  - id: zhuxian
    name: {zh: 朱仙镇岳飞庙, en: Yue Fei Temple in Zhuxian}
    aliases: [朱仙镇, 岳飞庙, Zhuxian Town]
    point: [34.618, 114.257]
    hours: "08:00-17:00"
    minutes: [60, 100]
    fame: 2
    tags: [temple, history, art]
    indoor: false
    note: {zh: 在城南二十多公里，镇上还有木版年画作坊。, en: "Some 20 km south, in a town that also prints woodblock New Year pictures."}
  - id: jiao-yulu
    name: {zh: 焦裕禄纪念园, en: Jiao Yulu Memorial Park}
    aliases: [焦裕禄纪念馆]
    point: [34.832, 114.815]
    hours: "08:30-17:30"
    ticket: 0
    minutes: [60, 90]
    fame: 2
    tags: [memorial, revolution]
    indoor: false
    note: {zh: 在兰考县城，开车约一小时。, en: "In Lankao, about an hour away by car."}

eateries:
  - id: drum-tower-food
    kind: street
    name: {zh: 鼓楼小吃摊, en: Drum Tower stalls}
    point: [34.7965, 114.3505]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 45
    tags: [snacks, local, touristy]
    dishes: {zh: 炒凉粉、杏仁茶、羊肉炕馍, en: "Fried bean jelly, almond tea, lamb flatbread"}
  - id: xisi-food
    kind: street
    name: {zh: 西司夜市, en: Xisi night market}
    point: [34.7945, 114.334]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 40
    tags: [snacks, local, barbecue]
    dishes: {zh: 黄焖鱼、灌汤包、烤串, en: "Braised small fish, soup buns, skewers"}
  - id: simen-food
    kind: street
    name: {zh: 寺门小吃街, en: Simen food street}
    aliases: [寺门, 东大寺门]
    point: [34.7965, 114.3615]
    hours: "06:00-14:00"
    meals: [breakfast, lunch]
    per_head: 25
    tags: [halal, local, snacks]
    dishes: {zh: 羊肉汤、五香牛肉、花生糕, en: "Mutton soup, spiced beef, peanut brittle"}
  - id: xiaosongcheng
    kind: street
    name: {zh: 汴梁小宋城, en: Little Song City food hall}
    aliases: [小宋城]
    point: [34.817, 114.295]
    meals: [lunch, dinner]
    per_head: 55
    tags: [snacks, touristy]
    dishes: {zh: 室内的各色开封小吃, en: Kaifeng snacks under one roof}
  - id: west-gate-food
    kind: street
    name: {zh: 河大西门小吃, en: "Stalls at the university's west gate"}
    point: [34.811, 114.359]
    meals: [lunch, dinner]
    per_head: 28
    tags: [snacks, noodles]
    dishes: {zh: 鸡蛋灌饼、炒凉粉, en: "Egg-filled pancakes, fried bean jelly"}
  - id: park-food
    kind: street
    name: {zh: 清明上河园周边餐馆, en: Restaurants by Millennium City Park}
    point: [34.8065, 114.3375]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, touristy]
    dishes: {zh: 灌汤包、鲤鱼焙面, en: "Soup buns, carp under crisp noodles"}
  - id: diyilou
    kind: restaurant
    name: {zh: 第一楼（寺后街）, en: Di Yi Lou (Sihou Street)}
    aliases: [第一楼, Di Yi Lou]
    point: [34.7963, 114.347]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, touristy]
    dishes: {zh: 小笼灌汤包、鲤鱼焙面, en: "Soup buns, carp under crisp noodles"}
  - id: huangjia
    kind: restaurant
    name: {zh: 黄家老店, en: Huangjia Laodian}
    aliases: [黄家包子]
    point: [34.783, 114.342]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local]
    dishes: {zh: 灌汤包、红薯泥, en: "Soup buns, sweet potato mash"}
  - id: mayuxing
    kind: restaurant
    name: {zh: 马豫兴桶子鸡（鼓楼）, en: Ma Yu Xing (Drum Tower)}
    aliases: [马豫兴]
    point: [34.7963, 114.3512]
    meals: [lunch]
    per_head: 40
    tags: [local, halal, snacks]
    dishes: {zh: 桶子鸡，多为外带, en: "Barrel chicken, mostly to take away"}
  - id: youyixin
    kind: restaurant
    name: {zh: 又一新饭店, en: You Yi Xin}
    aliases: [又一新]
    point: [34.7965, 114.353]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local]
    dishes: {zh: 传统豫菜, en: Classic Henan dishes}

areas:
  - id: drum-tower-area
    name: {zh: 鼓楼一带, en: Around the Drum Tower}
    aliases: [鼓楼, Drum Tower]
    point: [34.796, 114.349]
    tags: [central, old_town, nightlife]
    nightly: {budget: [90, 170], comfort: [220, 400], luxury: [500, 900]}
    note: {zh: 步行可到夜市、大相国寺和开封府。, en: "Walk to the night market, Daxiangguo Temple and the prefecture hall."}
  - id: longting-area
    name: {zh: 龙亭与清明上河园一带, en: Around the Dragon Pavilion}
    aliases: [龙亭, 清明上河园, 万岁山]
    point: [34.807, 114.336]
    tags: [lakeside, old_town]
    nightly: {budget: [100, 190], comfort: [250, 450], luxury: [600, 1200]}
    note: {zh: 看完夜场能走回去；节假日涨价多，路也堵。, en: Walk home from the night shows. Holidays bring steep prices and jams.}
  - id: new-town-area
    name: {zh: 开封新区, en: Kaifeng new town}
    aliases: [金明广场, 宋城路]
    point: [34.797, 114.285]
    tags: [quiet, near_station]
    nightly: {budget: [90, 160], comfort: [200, 360], luxury: [450, 900]}
    note: {zh: 连锁酒店多，靠近去郑州的城际车站。, en: Chain hotels near the intercity station for Zhengzhou.}

routes:
  - id: kaifeng-1-day
    name: {zh: 开封经典一日, en: Classic Kaifeng in one day}
    style: classic
    area: drum-tower-area
    days:
      - theme: {zh: 开封府与清明上河园, en: The prefecture hall and the Song park}
        places: [millennium-city-park, kaifeng-prefecture, drum-tower]
  - id: kaifeng-2-days
    name: {zh: 开封经典两日, en: Classic Kaifeng in two days}
    style: classic
    area: drum-tower-area
    days:
      - theme: {zh: 清明上河园与龙亭, en: The Song park and the Dragon Pavilion}
        places: [millennium-city-park, dragon-pavilion, imperial-street]
      - theme: {zh: 府衙、古寺与铁塔, en: "The hall, the temple and the Iron Pagoda"}
        places: [kaifeng-prefecture, iron-pagoda, daxiangguo-temple, lord-bao-temple, drum-tower]
  - id: kaifeng-3-days
    name: {zh: 开封经典三日, en: Classic Kaifeng in three days}
    style: classic
    area: drum-tower-area
    days:
      - theme: {zh: 清明上河园与龙亭, en: The Song park and the Dragon Pavilion}
        places: [millennium-city-park, dragon-pavilion, imperial-street]
      - theme: {zh: 府衙、古寺与铁塔, en: "The hall, the temple and the Iron Pagoda"}
        places: [kaifeng-prefecture, iron-pagoda, daxiangguo-temple, lord-bao-temple, drum-tower]
      - theme: {zh: 万岁山看演出, en: Shows at Wansui Mountain}
        places: [wansui-mountain]
  - id: kaifeng-4-days
    name: {zh: 开封经典四日, en: Classic Kaifeng in four days}
    style: classic
    area: drum-tower-area
    days:
      - theme: {zh: 清明上河园与龙亭, en: The Song park and the Dragon Pavilion}
        places: [millennium-city-park, dragon-pavilion, imperial-street]
      - theme: {zh: 府衙、古寺与铁塔, en: "The hall, the temple and the Iron Pagoda"}
        places: [kaifeng-prefecture, iron-pagoda, daxiangguo-temple, lord-bao-temple, drum-tower]
      - theme: {zh: 万岁山看演出, en: Shows at Wansui Mountain}
        places: [wansui-mountain]
      - theme: {zh: 博物馆与老建筑, en: The museum and old buildings}
        places: [kaifeng-museum, guildhall, po-pagoda, bookshop-street]
  - id: kaifeng-family-3-days
    name: {zh: 开封亲子三日, en: Kaifeng with children in three days}
    style: family
    area: longting-area
    days:
      - theme: {zh: 清明上河园, en: A day in the Song park}
        places: [millennium-city-park]
      - theme: {zh: 包公与博物馆, en: Judge Bao and the museum}
        places: [kaifeng-prefecture, kaifeng-museum, drum-tower]
      - theme: {zh: 万岁山看演出, en: Shows at Wansui Mountain}
        places: [wansui-mountain]
  - id: kaifeng-slow-3-days
    name: {zh: 开封慢游三日, en: Slow Kaifeng in three days}
    style: slow
    area: drum-tower-area
    days:
      - theme: {zh: 府衙与古寺, en: The hall and the temple}
        places: [kaifeng-prefecture, daxiangguo-temple]
      - theme: {zh: 清明上河园, en: A day in the Song park}
        places: [millennium-city-park]
      - theme: {zh: 龙亭与铁塔, en: The Dragon Pavilion and the Iron Pagoda}
        places: [dragon-pavilion, iron-pagoda]
