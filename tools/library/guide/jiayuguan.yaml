city: jiayuguan
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 明长城西端的关城，立在祁连山和黑山之间的戈壁上，酒泉就在旁边。, en: 'The fort at the western end of the Ming Great Wall, in the desert between two ranges, with Jiuquan next door.'}
usual_days: 1
icons: [jiayu-fort]
costs: {taxi_start: 7, taxi_start_km: 2, taxi_per_km: 1.6, meal: {breakfast: 12, lunch: 35, dinner: 60}}

cautions:
  - kind: season
    months: [12, 1, 2]
    text: {zh: 冬季戈壁严寒多风，长城各处都在户外，关门也早。, en: 'The desert is bitter and windy in winter, and the wall sites are all outdoors and shut early.'}

terminals:
  - id: jiayuguan-south
    kind: station
    code: JBJ
    name: {zh: 嘉峪关南站, en: Jiayuguan South Station}
    point: [39.7167, 98.3092]
  - id: jiayuguan-station
    kind: station
    code: JGJ
    name: {zh: 嘉峪关站, en: Jiayuguan Station}
    point: [39.7638, 98.2539]
  - id: jiayuguan-airport
    kind: airport
    code: JGN
    name: {zh: 嘉峪关酒泉机场, en: Jiayuguan Jiuquan Airport}
    aliases: [嘉峪关机场]
    point: [39.857, 98.341]

sights:
  - id: jiayu-fort
    name: {zh: 嘉峪关关城, en: Jiayuguan Fort}
    aliases: [关城, 天下第一雄关, 嘉峪关文物景区, 嘉峪关长城, Jiayu Pass, Jiayuguan Pass]
    point: [39.8015, 98.2162]
    hours: "May-Oct 08:00-18:00; Nov-Apr 08:30-17:30"
    last_entry: 30
    ticket: 110
    minutes: [120, 180]
    fame: 5
    tags: [history, architecture, landmark, family, touristy]
    indoor: false
    note: {zh: 票价是含悬壁长城和第一墩的联票，三处相隔数公里，要另外坐车。, en: 'The ticket also covers the Overhanging Wall and the First Beacon, each a ride of several kilometres away.'}
  - id: overhanging-wall
    name: {zh: 悬壁长城, en: Overhanging Great Wall}
    aliases: [悬臂长城, Overhanging Wall, Xuanbi Great Wall]
    point: [39.8518, 98.1765]
    hours: "08:30-18:00"
    last_entry: 30
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [history, viewpoint, strenuous]
    indoor: false
    note: {zh: 凭关城联票进入，单独去要另买票；重修的城墙沿黑山陡坡而上，顶上能望戈壁。, en: 'Covered by the fort''s ticket, and charged without it. A rebuilt wall climbs a steep ridge to a view over the desert.'}
  - id: first-beacon
    name: {zh: 长城第一墩, en: First Beacon of the Great Wall}
    aliases: [天下第一墩, 第一墩, 讨赖河墩, First Beacon, First Pier]
    point: [39.7435, 98.2007]
    hours: "08:30-17:30"
    ticket: 0
    minutes: [45, 70]
    fame: 4
    tags: [history, river, viewpoint]
    indoor: false
    note: {zh: 凭关城联票进入，单独去要另买票，观光车另付；土墩立在讨赖河峡谷的崖边。, en: 'Covered by the fort''s ticket, and charged without it; the shuttle is extra. The earthen tower stands on the lip of a river gorge.'}
  - id: wall-museum
    name: {zh: 嘉峪关长城博物馆, en: Jiayuguan Great Wall Museum}
    aliases: [长城博物馆, Great Wall Museum]
    point: [39.8, 98.223]
    hours: "09:00-17:00"
    minutes: [40, 60]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 在关城景区里，讲历代长城和戍边生活；先查闭馆日。, en: 'In the fort''s grounds, on the wall and its garrisons through the ages; check its closing day.'}
  - id: wei-jin-tombs
    name: {zh: 新城魏晋壁画墓, en: Xincheng Wei-Jin Tombs}
    aliases: [魏晋墓, 魏晋壁画墓, 魏晋砖壁画墓, Wei-Jin Tombs]
    point: [39.85, 98.43]
    minutes: [45, 70]
    fame: 3
    tags: [history, art, museum]
    indoor: true
    note: {zh: 下到墓室看画着农耕和宴饮的彩绘砖，驿使图就出自这片墓群；墓内不能拍照。, en: Go down into a tomb whose bricks are painted with farming and feasting; no photographs inside.}
  - id: east-lake
    name: {zh: 东湖生态旅游景区, en: Jiayuguan East Lake Park}
    aliases: [嘉峪关东湖]
    point: [39.75, 98.3]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [park, lake, family]
    indoor: false
    note: {zh: 市区南部的人工湖，有一座海豚形的气象塔。, en: 'A man-made lake in the south of town, with a weather tower shaped like a dolphin.'}
  - id: jiuquan-park
    name: {zh: 酒泉西汉胜迹, en: Jiuquan Western Han Park}
    aliases: [西汉酒泉胜迹, 西汉胜迹, 酒泉公园, 泉湖公园]
    point: [39.742, 98.527]
    minutes: [60, 90]
    fame: 3
    tags: [park, history, garden]
    indoor: false
    note: {zh: 相传霍去病把御酒倒进这眼泉里与将士同饮，酒泉由此得名。, en: Gardens around the spring into which a Han general is said to have poured wine for his troops.}
  - id: jiuquan-drum-tower
    name: {zh: 酒泉鼓楼, en: Jiuquan Drum Tower}
    aliases: [酒泉钟鼓楼]
    point: [39.746, 98.508]
    hours: "24/7"
    ticket: 0
    minutes: [15, 25]
    fame: 2
    tags: [architecture, history]
    indoor: false
    note: {zh: 肃州老城中心的鼓楼，在街边看即可。, en: 'The drum tower at the centre of old Jiuquan, seen from the street.'}
  - id: wenshu-grottoes
    name: {zh: 文殊山石窟, en: Wenshu Mountain Grottoes}
    aliases: [文殊山, Wenshushan]
    point: [39.645, 98.34]
    minutes: [90, 120]
    fame: 2
    tags: [temple, art, history]
    indoor: false
    note: {zh: 祁连山脚的寺院和早期洞窟，有壁画的窟不一定开放。, en: Temples and early caves at the foot of the Qilian range; the painted caves are not always open.}

eateries:
  - id: jingtie-market
    kind: street
    name: {zh: 镜铁市场, en: Jingtie Market}
    aliases: [镜铁小吃城]
    point: [39.795, 98.273]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, barbecue, snacks, northwestern]
    dishes: {zh: 嘉峪关烤肉、烤饼、杏皮茶, en: 'Lamb skewers, grilled flatbread, apricot tea'}
  - id: datang-street
    kind: street
    name: {zh: 大唐美食街, en: Datang Food Street}
    point: [39.777, 98.272]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, barbecue, noodles, touristy]
    dishes: {zh: 烤肉、羊肉垫卷子、搓鱼面, en: 'Skewers, mutton with dough rolls, hand-rolled noodles'}

areas:
  - id: centre-area
    name: {zh: 新华路一带, en: Around Xinhua Road}
    aliases: [新华中路]
    point: [39.792, 98.275]
    tags: [central]
    nightly: {budget: [90, 160], comfort: [200, 350], luxury: [420, 700]}
    note: {zh: 吃烤肉方便，打车十几分钟到关城。, en: 'Near the grills, and a quarter of an hour by taxi from the fort.'}
  - id: south-area
    name: {zh: 南市区, en: The southern new town}
    point: [39.745, 98.3]
    tags: [quiet, near_station]
    nightly: {budget: [100, 170], comfort: [220, 380], luxury: [450, 800]}
    note: {zh: 酒店较新，靠近高铁站。, en: 'Newer hotels, near the high-speed station.'}

routes:
  - id: jiayuguan-1-day
    name: {zh: 嘉峪关经典一日, en: Classic Jiayuguan in one day}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 长城的西端, en: The western end of the wall}
        places: [jiayu-fort, overhanging-wall, first-beacon]
  - id: jiayuguan-2-days
    name: {zh: 嘉峪关经典两日, en: Classic Jiayuguan in two days}
    style: classic
    area: centre-area
    days:
      - theme: {zh: 长城的西端, en: The western end of the wall}
        places: [jiayu-fort, overhanging-wall, first-beacon]
      - theme: {zh: 画像砖与酒泉, en: Painted bricks and Jiuquan}
        places: [wei-jin-tombs, jiuquan-park, jiuquan-drum-tower]
  - id: jiayuguan-family-1-day
    name: {zh: 嘉峪关亲子一日, en: Jiayuguan with children in one day}
    style: family
    area: centre-area
    days:
      - theme: {zh: 关城与湖边, en: The fort and the lake}
        places: [jiayu-fort, wall-museum, east-lake]
  - id: jiayuguan-slow-2-days
    name: {zh: 嘉峪关慢游两日, en: Slow Jiayuguan in two days}
    style: slow
    area: centre-area
    days:
      - theme: {zh: 关城与博物馆, en: The fort and its museum}
        places: [jiayu-fort, wall-museum]
      - theme: {zh: 画像砖与酒泉, en: Painted bricks and Jiuquan}
        places: [wei-jin-tombs, jiuquan-park, jiuquan-drum-tower]
