city: leshan
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 三江汇流处的小城，以唐代大佛和街头小吃出名；往西约30公里是峨眉山，上金顶要一整天。, en: "A town where three rivers meet, known for its Tang dynasty Buddha and its street food. Mount Emei is about 30 km west, and its summit takes a full day."}
cautions:
  - kind: crowds
    text: {zh: 假期里下到大佛脚下可能排队两三个小时，坐游船看要快得多。, en: "On holidays the queue down to the Buddha's feet can take two or three hours; the boat is much quicker."}
  - kind: altitude
    text: {zh: 峨眉山金顶海拔约3080米，比山下冷十几度，冬天要带冰爪。, en: "Emei's summit is at about 3,080 m and over ten degrees colder than the town; bring ice grips in winter."}
usual_days: 3
icons: [giant-buddha, mount-emei]
costs: {taxi_start: 7, taxi_start_km: 2, taxi_per_km: 1.8, meal: {breakfast: 12, lunch: 35, dinner: 55}}

terminals:
  - id: leshan-station
    kind: station
    code: IVW
    name: {zh: 乐山站, en: Leshan Station}
    point: [29.6046, 103.7097]
  - id: emeishan-station
    kind: station
    code: IXW
    name: {zh: 峨眉山站, en: Emeishan Station}
    point: [29.5786, 103.4647]

sights:
  - id: giant-buddha
    name: {zh: 乐山大佛, en: Leshan Giant Buddha}
    aliases: [大佛, 凌云寺, 凌云山, 九曲栈道, 乌尤寺, 麻浩崖墓, Giant Buddha, Leshan Buddha, Big Buddha, Wuyou Temple]
    point: [29.5469, 103.7693]
    hours: "Apr 01-Oct 07 07:30-18:30; Oct 08-Mar 31 08:00-17:30"
    ticket: 80
    minutes: [120, 180]
    fame: 5
    tags: [landmark, history, temple]
    indoor: false
    booking: {required: false}
    note: {zh: 71米高的唐代坐佛，门票含乌尤寺。下到佛脚的栈道又陡又窄，假日可排两小时以上，有时封闭维修；长假门票会售罄。, en: A seated Buddha of 71 m; the ticket includes Wuyou Temple. The steep stairs to the feet can mean a two-hour queue on holidays and sometimes close for repair. Long holidays sell out.}
  - id: mount-emei
    name: {zh: 峨眉山金顶, en: Mount Emei Golden Summit}
    aliases: [峨眉山, 峨眉山景区, 峨眉, 金顶, 雷洞坪, 万年寺, 清音阁, Mount Emei, Mt Emei, Emei Shan, Emeishan, Emei, Golden Summit]
    point: [29.5720, 103.4440]
    hours: "May-Oct 06:00-18:30; Nov-Apr 07:00-18:00"
    ticket: 370
    minutes: [450, 480]
    fame: 5
    tags: [mountain, temple, nature, viewpoint, landmark]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 票价含160元门票、观光车和金顶往返索道，隆冬有淡季价。从山脚坐车约两小时到雷洞坪，再步行半小时到索道；金顶海拔3079米，带厚衣，冬天要冰爪，别在猴子面前拿食物。看日出或加游万年寺、清音阁需多留一天。, en: "The price covers ¥160 entry, the bus and the summit cableway both ways, and drops in midwinter. The bus takes about two hours, then it is a half-hour climb to the cableway. The top is at 3,079 m: bring warm clothes, and crampons in winter, and hide food from the monkeys. Sunrise or the mid-mountain temples need another day."}
  - id: buddha-boat
    name: {zh: 乐山大佛游船, en: Giant Buddha River Cruise}
    aliases: [大佛游船, 船游大佛, Buddha boat, Buddha cruise]
    point: [29.5600, 103.7640]
    hours: "Apr 01-Oct 07 07:30-18:00; Oct 08-Mar 31 08:00-17:00"
    ticket: 70
    minutes: [45, 70]
    fame: 4
    tags: [cruise, river, viewpoint, family]
    indoor: false
    note: {zh: 不用爬山就能看到大佛全身，船不靠岸；涨水或大雾会停航，上船码头以票面为准。, en: "The whole figure with no stairs; the boat does not land. Floods and fog stop it, and your ticket names the pier."}
  - id: zhanggongqiao
    name: {zh: 张公桥好吃街, en: Zhanggongqiao Food Street}
    aliases: [张公桥, 张公桥美食街, Zhanggongqiao]
    point: [29.5725, 103.7620]
    hours: "24/7"
    ticket: 0
    minutes: [45, 80]
    fame: 5
    tags: [market, night_view]
    indoor: false
    best: evening
    note: {zh: 钵钵鸡、油炸串串和甜皮鸭集中在几条街上，每样少点一些。, en: "A few blocks of cold skewers, fried skewers and sweet-skinned duck; order a little of each."}
  - id: oriental-buddha-park
    name: {zh: 东方佛都, en: Oriental Buddha Park}
    aliases: [Oriental Buddha Capital, Dongfang Fodu]
    point: [29.5450, 103.7770]
    ticket: 80
    minutes: [100, 150]
    fame: 4
    tags: [art, temple, touristy, strenuous]
    indoor: false
    note: {zh: 现代开凿的石窟和巨型佛像，紧挨大佛，但门票各买各的；台阶多。, en: "Modern caves and huge carvings next to the old Buddha, on a separate ticket and with many steps."}
  - id: suji
    name: {zh: 苏稽古镇, en: Suji Old Town}
    aliases: [苏稽, Suji]
    point: [29.5930, 103.6670]
    hours: "24/7"
    ticket: 0
    minutes: [80, 130]
    fame: 4
    tags: [old_town, river, family]
    indoor: false
    note: {zh: 跷脚牛肉的老家，饭后过石板桥到河边喝茶。, en: "The home of the local beef soup, with a stone slab bridge and riverside tea."}
  - id: shangzhongshun
    name: {zh: 上中顺街区, en: Shangzhongshun Quarter}
    aliases: [上中顺, 上中顺特色街区, Shangzhongshun]
    point: [29.5580, 103.7620]
    hours: "24/7"
    ticket: 0
    minutes: [45, 80]
    fame: 4
    tags: [old_street, shopping, night_view]
    indoor: false
    note: {zh: 老城里翻新的几条街，小吃多，走几步就是江边。, en: "Restored streets of snack shops in the old town, a few steps from the river."}
  - id: jiading-fang
    name: {zh: 嘉定坊, en: Jiading Fang}
    aliases: [嘉定古街, 嘉州长卷]
    point: [29.5600, 103.7730]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 3
    tags: [old_street, shopping, touristy]
    indoor: false
    note: {zh: 大佛北边的仿古街，适合下山后歇脚。, en: "A mock-antique street north of the Buddha, for a rest after the stairs."}
  - id: leshan-confucian-temple
    name: {zh: 乐山文庙与老霄顶, en: Leshan Confucian Temple and Laoxiao Hill}
    aliases: [乐山文庙, 老霄顶, Leshan Confucian Temple]
    point: [29.5610, 103.7530]
    hours: "09:00-17:00"
    minutes: [50, 80]
    fame: 2
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 老城高处的文庙和小山，游人少；先查闭馆日。, en: A quiet temple and hill above the old town; check its closing day.}
  - id: baoguo-temple
    name: {zh: 报国寺, en: Baoguo Temple}
    aliases: [峨眉山报国寺, Baoguo Monastery]
    point: [29.5710, 103.4400]
    ticket: 8
    minutes: [45, 75]
    fame: 4
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 峨眉山脚的第一座大寺，不用买进山门票。, en: "The first great temple at the foot of the mountain, outside its ticket gate."}
  - id: fuhu-temple
    name: {zh: 伏虎寺, en: Fuhu Temple}
    aliases: [Crouching Tiger Temple, Fuhu Monastery]
    point: [29.5640, 103.4330]
    hours: "08:00-16:00"
    ticket: 6
    minutes: [50, 80]
    fame: 3
    tags: [temple, nature]
    indoor: false
    note: {zh: 楠木林里的尼众寺院，有五百罗汉堂；从报国寺步行约二十分钟。, en: "A nunnery in tall woods, with a hall of 500 arhats, twenty minutes on foot from Baoguo."}
  - id: dafo-chanyuan
    name: {zh: 大佛禅院, en: Dafo Chanyuan Monastery}
    aliases: [峨眉山大佛禅院, Dafo Chanyuan]
    point: [29.5890, 103.4900]
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [temple, garden, architecture]
    indoor: false
    note: {zh: 峨眉山市区重建的大寺院，道路平坦。, en: "A large rebuilt monastery in the town below the mountain, all on level ground."}
  - id: only-emei
    name: {zh: 只有峨眉山, en: Only Emei Theatre Park}
    aliases: [只有峨眉山戏剧幻城, Only Emei]
    point: [29.5850, 103.4560]
    minutes: [100, 150]
    fame: 3
    tags: [show, touristy]
    indoor: true
    best: evening
    booking: {required: false}
    note: {zh: 边走边看的大型演出，场次随季节变，冬季可能停演，以票面时间为准。, en: A large walk-through show. Times vary by season and it may rest in winter; go by your ticket.}
  - id: exiu-lake
    name: {zh: 峨秀湖, en: Exiu Lake}
    aliases: [峨秀湖度假区]
    point: [29.5700, 103.4680]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 2
    tags: [lake, park, family]
    indoor: false
    note: {zh: 峨眉山站旁的环湖步道，适合等车时散步。, en: "A lakeside path near the mountain's railway station, good while waiting for a train."}
  - id: luocheng
    name: {zh: 罗城古镇, en: Luocheng Old Town}
    aliases: [罗城, 船形街, Luocheng]
    point: [29.3850, 104.0300]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [old_town, architecture, history]
    indoor: false
    note: {zh: 船形老街的长廊下摆满茶桌，上午最热闹；开车单程一个多小时。, en: "Tea tables fill the arcades of a boat-shaped street, liveliest before noon. It is over an hour each way by car."}
  - id: jiayang-railway
    name: {zh: 嘉阳小火车, en: Jiayang Steam Railway}
    aliases: [嘉阳, 芭石铁路, 芭蕉沟, Jiayang]
    point: [29.2800, 103.8500]
    minutes: [210, 270]
    fame: 3
    tags: [history, nature, family]
    indoor: false
    booking: {required: false}
    note: {zh: 窄轨蒸汽火车开往老矿镇芭蕉沟，每天只有几班，先查时刻和上车站；三月油菜花期票很紧。, en: "Narrow-gauge steam to an old mining town. There are few trains, so check the time and boarding station; seats are scarce in the March rapeseed bloom."}
  - id: qianwei-temple
    name: {zh: 犍为文庙, en: Qianwei Confucian Temple}
    point: [29.2090, 103.9450]
    hours: "09:00-18:00"
    minutes: [50, 80]
    fame: 3
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 保存完整的大型文庙，可与罗城排在同一天。, en: "A large and complete temple to Confucius, easily paired with Luocheng."}
  - id: thousand-buddha-cliff
    name: {zh: 夹江千佛岩, en: Jiajiang Thousand Buddha Cliff}
    aliases: [千佛岩, 东风堰, Thousand Buddha Cliff]
    point: [29.7538, 103.5402]
    minutes: [80, 120]
    fame: 3
    tags: [history, art, river]
    indoor: false
    note: {zh: 青衣江边的唐代摩崖造像，崖下是仍在灌溉的东风堰。, en: Tang dynasty niches above the Qingyi River and an old canal that still waters the fields.}
  - id: guo-moruo-house
    name: {zh: 郭沫若故居, en: Guo Moruo House}
    aliases: [沫若故居, "Guo Moruo's Former Residence"]
    point: [29.4130, 103.5490]
    minutes: [50, 80]
    fame: 3
    tags: [history, museum]
    indoor: true
    note: {zh: 作家在沙湾的老宅，前店后院；先查闭馆日。, en: "The writer's family shop and courtyards in Shawan; check its closing day."}
  - id: sansu-shrine
    name: {zh: 三苏祠, en: Three Su Shrine}
    aliases: [眉山三苏祠, 苏东坡故居, Sansu Shrine]
    point: [30.0440, 103.8290]
    minutes: [100, 150]
    fame: 3
    tags: [history, garden, museum]
    indoor: false
    booking: {required: false}
    note: {zh: 苏洵、苏轼、苏辙的故居园林，在眉山，高铁约半小时；先查闭馆日。, en: "The garden home of the poet Su Shi, his father and his brother, half an hour by fast train in Meishan; check its closing day."}

eateries:
  - id: zhanggongqiao-food
    kind: street
    name: {zh: 张公桥小吃店, en: Zhanggongqiao snack shops}
    point: [29.5725, 103.7620]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, sichuan, spicy]
    dishes: {zh: 油炸串串、钵钵鸡、甜皮鸭, en: "Fried skewers, cold skewers in chilli oil, sweet-skinned duck"}
  - id: dongdajie-food
    kind: street
    name: {zh: 东大街小吃, en: Dongda Street snack shops}
    aliases: [东大街]
    point: [29.5600, 103.7610]
    hours: "07:30-21:00"
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [local, snacks, sichuan]
    dishes: {zh: 豆腐脑、咔饼、烧麦, en: "Savoury soft tofu, stuffed flatbread, shaomai"}
  - id: jiaxing-road-food
    kind: street
    name: {zh: 嘉兴路美食街, en: Jiaxing Road restaurants}
    aliases: [嘉兴路]
    point: [29.5900, 103.7520]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, barbecue, sichuan, spicy]
    dishes: {zh: 烧烤、麻辣烫、冰粉, en: "Barbecue, spicy skewer pots, iced jelly"}
  - id: jiading-food
    kind: street
    name: {zh: 嘉定坊餐馆, en: Jiading Fang restaurants}
    point: [29.5600, 103.7730]
    hours: "10:00-21:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, sichuan, touristy]
    dishes: {zh: 西坝豆腐、跷脚牛肉, en: "Xiba tofu, beef soup"}
  - id: fengsiniang
    kind: restaurant
    name: {zh: 冯四孃跷脚牛肉, en: Feng Siniang Beef Soup}
    aliases: [冯四孃, 冯四嬢]
    point: [29.5850, 103.7550]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, sichuan]
    dishes: {zh: 跷脚牛肉、粉蒸牛肉、血旺, en: "Beef and offal soup, steamed beef, blood curd"}
  - id: yepo
    kind: restaurant
    name: {zh: 叶婆婆钵钵鸡, en: "Granny Ye's Bobo Chicken"}
    aliases: [叶婆婆]
    point: [29.5780, 103.7570]
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, sichuan, spicy]
    dishes: {zh: 红油和藤椒钵钵鸡, en: Cold skewers in chilli oil or green pepper broth}
  - id: gushixiang
    kind: restaurant
    name: {zh: 古市香跷脚牛肉, en: Gushixiang Beef Soup}
    aliases: [古市香]
    point: [29.5935, 103.6675]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, sichuan]
    dishes: {zh: 跷脚牛肉、火爆牛肝, en: "Beef and offal soup, quick-fried liver"}
  - id: baoguo-food
    kind: street
    name: {zh: 报国寺山脚餐馆, en: Restaurants below Baoguo Temple}
    point: [29.5715, 103.4470]
    hours: "07:00-21:30"
    meals: [breakfast, lunch, dinner]
    per_head: 55
    tags: [local, sichuan, touristy]
    dishes: {zh: 雪魔芋烧鸭、豆花、山笋, en: "Duck with konjac, soft tofu, bamboo shoots"}
  - id: emei-food
    kind: street
    name: {zh: 峨眉好吃街, en: Emei town food street}
    point: [29.6000, 103.4900]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, sichuan, barbecue]
    dishes: {zh: 峨眉豆腐脑、卤鸭、烧烤, en: "Soft tofu with crisp pork, braised duck, barbecue"}
  - id: luocheng-food
    kind: street
    name: {zh: 罗城老街餐馆, en: Luocheng old street eateries}
    point: [29.3852, 104.0302]
    meals: [lunch]
    per_head: 40
    tags: [local, sichuan]
    dishes: {zh: 罗城牛肉、豆花饭, en: "Luocheng beef, soft tofu with rice"}
  - id: qianwei-food
    kind: street
    name: {zh: 犍为文庙周边小吃, en: Snack shops by the Qianwei temple}
    point: [29.2095, 103.9460]
    meals: [lunch]
    per_head: 30
    tags: [local, snacks]
    dishes: {zh: 犍为薄饼、叶儿粑, en: "Radish wraps, leaf-wrapped rice cakes"}

areas:
  - id: old-town-area
    name: {zh: 乐山老城张公桥一带, en: "Leshan old town, near Zhanggongqiao"}
    aliases: [张公桥, 乐山老城, 上中顺]
    point: [29.5680, 103.7610]
    tags: [central, riverside, nightlife]
    nightly: {budget: [100, 180], comfort: [220, 380], luxury: [480, 900]}
    note: {zh: 步行就能吃遍小吃，去大佛和码头都近。, en: "Street food on foot, and a short ride to the Buddha and the boats."}
  - id: emei-foot-area
    name: {zh: 峨眉山脚报国寺一带, en: The foot of Mount Emei}
    aliases: [报国寺, 峨眉山脚, 峨眉山]
    point: [29.5720, 103.4480]
    tags: [quiet]
    nightly: {budget: [110, 200], comfort: [260, 480], luxury: [650, 1400]}
    note: {zh: 方便赶早班上山车，不少酒店有温泉；暑假和长假涨价明显。, en: "Good for the first bus up, and many hotels have hot springs. Prices jump in summer and on long holidays."}
  - id: station-area
    name: {zh: 乐山站一带, en: Around Leshan Station}
    aliases: [乐山站, 高铁站]
    point: [29.6020, 103.7150]
    tags: [near_station]
    nightly: {budget: [90, 160], comfort: [200, 340], luxury: [420, 750]}
    note: {zh: 酒店较新，坐高铁去峨眉山约一刻钟。, en: "Newer hotels, about fifteen minutes by train from the mountain."}

routes:
  - id: leshan-1-day
    name: {zh: 乐山经典一日, en: Classic Leshan in one day}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 大佛与老城小吃, en: "The Buddha and the old town's snacks"}
        places: [giant-buddha, buddha-boat, zhanggongqiao, shangzhongshun]
  - id: leshan-2-days
    name: {zh: 乐山经典两日, en: Classic Leshan in two days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 大佛与老城小吃, en: "The Buddha and the old town's snacks"}
        places: [giant-buddha, buddha-boat, zhanggongqiao, shangzhongshun]
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
  - id: leshan-3-days
    name: {zh: 乐山经典三日, en: Classic Leshan in three days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 大佛与老城小吃, en: "The Buddha and the old town's snacks"}
        places: [giant-buddha, buddha-boat, zhanggongqiao, shangzhongshun]
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
      - theme: {zh: 山脚的寺院与苏稽, en: "Temples under the mountain, and Suji"}
        places: [baoguo-temple, fuhu-temple, suji, dafo-chanyuan]
  - id: leshan-4-days
    name: {zh: 乐山经典四日, en: Classic Leshan in four days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 大佛与老城小吃, en: "The Buddha and the old town's snacks"}
        places: [giant-buddha, buddha-boat, zhanggongqiao, shangzhongshun]
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
      - theme: {zh: 山脚的寺院与苏稽, en: "Temples under the mountain, and Suji"}
        places: [baoguo-temple, fuhu-temple, suji, dafo-chanyuan]
      - theme: {zh: 犍为的茶馆与文庙, en: Teahouses and a temple in Qianwei}
        places: [luocheng, qianwei-temple]
  - id: leshan-5-days
    name: {zh: 乐山经典五日, en: Classic Leshan in five days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 大佛与老城小吃, en: "The Buddha and the old town's snacks"}
        places: [giant-buddha, buddha-boat, zhanggongqiao, shangzhongshun]
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
      - theme: {zh: 山脚的寺院与苏稽, en: "Temples under the mountain, and Suji"}
        places: [baoguo-temple, fuhu-temple, suji, dafo-chanyuan]
      - theme: {zh: 犍为的茶馆与文庙, en: Teahouses and a temple in Qianwei}
        places: [luocheng, qianwei-temple]
      - theme: {zh: 千佛岩与三苏祠, en: "Cliff carvings and a poet's home"}
        places: [sansu-shrine, thousand-buddha-cliff]
  - id: leshan-family-3-days
    name: {zh: 乐山亲子三日, en: Leshan with children in three days}
    style: family
    area: old-town-area
    days:
      - theme: {zh: 山上水上看大佛, en: The Buddha by land and water}
        places: [giant-buddha, buddha-boat, zhanggongqiao]
      - theme: {zh: 上金顶, en: Up to the Golden Summit}
        places: [mount-emei]
      - theme: {zh: 蒸汽小火车, en: The steam railway}
        places: [jiayang-railway]
  - id: leshan-slow-3-days
    name: {zh: 乐山慢游三日, en: Slow Leshan in three days}
    style: slow
    area: old-town-area
    days:
      - theme: {zh: 山上水上看大佛, en: The Buddha by land and water}
        places: [giant-buddha, buddha-boat, zhanggongqiao]
      - theme: {zh: 山脚的寺院, en: Temples under the mountain}
        places: [baoguo-temple, fuhu-temple]
      - theme: {zh: 苏稽与老城, en: Suji and the old town}
        places: [suji, shangzhongshun]
