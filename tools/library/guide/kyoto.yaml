city: kyoto
provenance: model-compiled
as_of: 2027-01-04
currency: JPY
intro: {zh: 做了一千多年都城的古都，寺院、神社和庭园沿三面山脚分布，宇治和大原半天可到。, en: "Japan's capital for over a thousand years, with temples, shrines and gardens along the hills on three sides, and Uji and Ohara close by."}
usual_days: 3
icons: [fushimi-inari, kiyomizudera]
costs:
  taxi_start: 500
  taxi_start_km: 0.9
  taxi_per_km: 400
  transit_factor: 3
  meal: {breakfast: 700, lunch: 1500, dinner: 3000}
  child_tickets: false

cautions:
  - kind: permit
    text: {zh: 出发前请按所持护照查询日本的入境规定。, en: "Check Japan's entry rules for your passport before you travel."}
  - kind: season
    months: [3, 4, 11]
    text: {zh: 樱花季和11月红叶季房价大涨，公交很挤，要早订房、多坐电车。, en: "In the cherry and November maple seasons rooms cost far more and buses are packed, so book early and use trains."}
  - kind: season
    months: [7, 8]
    text: {zh: 盛夏常超过35℃，户外的景点尽量放在早晚。, en: "High summer often passes 35°C, so keep outdoor sights for early and late."}

terminals:
  - id: kyoto-station
    kind: station
    name: {zh: 京都站, en: Kyoto Station}
    point: [34.9858, 135.7588]
    code: null

sights:
  - id: fushimi-inari
    name: {zh: 伏见稻荷大社, en: Fushimi Inari Shrine}
    aliases: [伏见稻荷, 稻荷大社, 千本鸟居, Fushimi Inari, Fushimi Inari Taisha]
    point: [34.9671, 135.7727]
    hours: "24/7"
    ticket: 0
    minutes: [70, 120]
    fame: 5
    tags: [temple, landmark, history]
    indoor: false
    best: morning
    note: {zh: 千本鸟居就在本殿后面，清早人少；登顶来回要两到三小时。, en: "The tunnels of gates start behind the main hall, and are quiet early. The summit is two to three hours there and back."}
  - id: kiyomizudera
    name: {zh: 清水寺, en: Kiyomizu-dera}
    aliases: [清水舞台, Kiyomizu, Kiyomizudera, Kiyomizu Temple]
    point: [34.9949, 135.7850]
    hours: "06:00-18:00; Jul-Aug 06:00-18:30"
    ticket: 500
    minutes: [60, 90]
    fame: 5
    tags: [temple, landmark, viewpoint, history]
    indoor: false
    note: {zh: 从公交站要走十分钟上坡；春、夏、秋各有一段时间夜间开放。, en: "Ten minutes uphill from the bus. It opens at night for a spell in spring, summer and autumn."}
  - id: kinkakuji
    name: {zh: 金阁寺, en: Kinkaku-ji}
    aliases: [鹿苑寺, Golden Pavilion, Kinkakuji]
    point: [35.0394, 135.7292]
    hours: "09:00-17:00"
    ticket: 500
    minutes: [45, 60]
    fame: 5
    tags: [temple, garden, landmark]
    indoor: false
    note: {zh: 沿单向步道绕池一周，金阁不能入内。, en: A one-way path circles the pond; the pavilion itself is not entered.}
  - id: arashiyama
    name: {zh: 岚山竹林, en: Arashiyama Bamboo Grove}
    aliases: [岚山, 竹林小径, 嵯峨野竹林, Arashiyama]
    point: [35.0170, 135.6719]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 5
    tags: [nature, landmark, touristy]
    indoor: false
    best: morning
    note: {zh: 竹林只有几百米长，九点以后很挤。, en: "The path is only a few hundred metres long, and packed after nine."}
  - id: gion
    name: {zh: 祇园与花见小路, en: Gion and Hanamikoji}
    aliases: [祇园, 祗园, 花见小路, Gion, Hanamikoji]
    point: [35.0025, 135.7750]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 5
    tags: [old_street, history, night_view]
    indoor: false
    note: {zh: 傍晚最有气氛；私家小巷不能进，也不要拦艺伎拍照。, en: "Best at dusk. Keep out of the private lanes, and do not stop geiko for photographs."}
  - id: sannenzaka
    name: {zh: 二年坂三年坂, en: Ninenzaka and Sannenzaka}
    aliases: [二年坂, 三年坂, 二三年坂, 产宁坂, 八坂塔, Ninenzaka, Sannenzaka, Yasaka Pagoda]
    point: [34.9975, 135.7810]
    hours: "24/7"
    ticket: 0
    minutes: [45, 70]
    fame: 4
    tags: [old_street, shopping, touristy]
    indoor: false
    note: {zh: 清水寺下的石阶老街，店铺多在傍晚六点前后关门。, en: "Stepped lanes below Kiyomizu-dera, whose shops shut at about six."}
  - id: yasaka-shrine
    name: {zh: 八坂神社, en: Yasaka Shrine}
    aliases: [Yasaka Jinja]
    point: [35.0037, 135.7786]
    hours: "24/7"
    ticket: 0
    minutes: [25, 40]
    fame: 4
    tags: [temple, night_view]
    indoor: false
    note: {zh: 入夜点灯，后面连着圆山公园；7月的祇园祭由这里主办。, en: "Lanterns are lit at night, and Maruyama Park lies behind. July's Gion Festival belongs to this shrine."}
  - id: nijo-castle
    name: {zh: 二条城, en: Nijo Castle}
    aliases: [元离宫二条城, Nijojo]
    point: [35.0142, 135.7500]
    hours: "08:45-17:00; Dec 29-31 off"
    last_entry: 60
    ticket: 1300
    minutes: [80, 110]
    fame: 4
    tags: [history, architecture, garden]
    indoor: false
    note: {zh: 票价含二之丸御殿；御殿在1、7、8、12月的周二和新年前后不开。, en: "The price includes Ninomaru Palace, which shuts around New Year and on Tuesdays in January, July, August and December."}
  - id: nishiki-market
    name: {zh: 锦市场, en: Nishiki Market}
    aliases: [Nishiki]
    point: [35.0050, 135.7649]
    hours: "10:00-18:00"
    ticket: 0
    minutes: [45, 70]
    fame: 4
    tags: [market, shopping, touristy]
    indoor: true
    note: {zh: 买了小吃请在店前吃完，不要边走边吃。, en: Finish a snack at its stall rather than eating as you walk.}
  - id: ginkakuji
    name: {zh: 银阁寺, en: Ginkaku-ji}
    aliases: [慈照寺, Silver Pavilion, Ginkakuji]
    point: [35.0270, 135.7982]
    hours: "Mar-Nov 08:30-17:00; Dec-Feb 09:00-16:30"
    ticket: 1000
    minutes: [40, 60]
    fame: 4
    tags: [temple, garden]
    indoor: false
    note: {zh: 看白沙庭和苔庭，门外就是哲学之道的北端。, en: "Gardens of raked sand and moss, at the north end of the Philosopher's Path."}
  - id: philosophers-path
    name: {zh: 哲学之道, en: "Philosopher's Path"}
    aliases: [哲学小道, Path of Philosophy]
    point: [35.0215, 135.7943]
    hours: "24/7"
    ticket: 0
    minutes: [35, 50]
    fame: 3
    tags: [nature, river]
    indoor: false
    note: {zh: 约两公里的水渠小路，樱花季最好看。, en: "About two kilometres beside a canal, at its best under the blossom."}
  - id: nanzenji
    name: {zh: 南禅寺, en: Nanzen-ji}
    aliases: [水路阁, Nanzenji]
    point: [35.0113, 135.7937]
    hours: "Mar-Nov 08:40-17:00; Dec-Feb 08:40-16:30; Dec 28-31 off"
    last_entry: 20
    ticket: 600
    minutes: [45, 70]
    fame: 3
    tags: [temple, garden, architecture]
    indoor: false
    note: {zh: 院子和红砖水路阁免费；票价是方丈庭园，登三门另付。, en: "The grounds and brick aqueduct are free. The ticket is for the abbot's garden; climbing the gate is extra."}
  - id: eikando
    name: {zh: 永观堂, en: Eikando}
    aliases: [禅林寺, Eikan-do]
    point: [35.0144, 135.7954]
    hours: "09:00-17:00"
    last_entry: 60
    ticket: 1000
    minutes: [45, 60]
    fame: 3
    tags: [temple, garden]
    indoor: false
    note: {zh: 红叶名所，秋季特别开放时票价更高。, en: "Famous for maples, and dearer during its autumn opening."}
  - id: heian-shrine
    name: {zh: 平安神宫, en: Heian Shrine}
    aliases: [Heian Jingu]
    point: [35.0160, 135.7824]
    hours: "06:00-17:00"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [temple, architecture, garden]
    indoor: false
    note: {zh: 社殿免费，后面的神苑另收费。, en: The courtyard is free; the garden behind it charges.}
  - id: tenryuji
    name: {zh: 天龙寺, en: Tenryu-ji}
    aliases: [Tenryuji]
    point: [35.0158, 135.6738]
    hours: "08:30-17:00"
    last_entry: 10
    ticket: 500
    minutes: [40, 60]
    fame: 4
    tags: [temple, garden]
    indoor: false
    note: {zh: 票价是庭园，进殿另付；北门出去就是竹林。, en: "The ticket is for the garden, and the halls are extra. The north gate opens on the bamboo."}
  - id: togetsukyo
    name: {zh: 渡月桥, en: Togetsukyo Bridge}
    aliases: [Togetsukyo]
    point: [35.0129, 135.6777]
    hours: "24/7"
    ticket: 0
    minutes: [20, 40]
    fame: 4
    tags: [river, viewpoint]
    indoor: false
    note: {zh: 沿北岸往上游走，人少，山景也更好。, en: Walk upstream on the north bank for fewer people and better views.}
  - id: monkey-park
    name: {zh: 岚山猴子公园, en: Iwatayama Monkey Park}
    aliases: [岚山猴子山, Arashiyama Monkey Park]
    point: [35.0114, 135.6766]
    hours: "09:00-16:30"
    last_entry: 30
    ticket: 800
    minutes: [60, 80]
    fame: 3
    tags: [zoo, family, viewpoint, strenuous]
    indoor: false
    note: {zh: 要爬约二十分钟山路，山顶有野生猕猴。, en: A twenty-minute climb to wild macaques and a view of the city.}
  - id: sagano-train
    name: {zh: 嵯峨野小火车, en: Sagano Romantic Train}
    aliases: [岚山小火车, 嵯峨野观光小火车, Sagano Scenic Railway]
    point: [35.0186, 135.6807]
    hours: "Mar 01-Dec 29 Th-Tu 09:00-17:00"
    last_entry: 60
    ticket: 880
    minutes: [60, 90]
    fame: 3
    tags: [nature, river, family]
    indoor: false
    booking: {required: false}
    months: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    note: {zh: 票价是单程，约25分钟，可从马堀站坐JR回来；大约每小时一班，旺季周三也开。, en: "The fare is one way, about 25 minutes; return by JR from Umahori. Trains leave about hourly, and on Wednesdays too in peak weeks."}
  - id: ryoanji
    name: {zh: 龙安寺, en: Ryoan-ji}
    aliases: [Ryoanji]
    point: [35.0345, 135.7183]
    hours: "Mar-Nov 08:00-17:00; Dec-Feb 08:30-16:30"
    ticket: 600
    minutes: [40, 60]
    fame: 4
    tags: [temple, garden]
    indoor: false
    note: {zh: 以十五块石头的枯山水出名，离金阁寺步行约二十分钟。, en: "The dry garden of fifteen rocks, twenty minutes on foot from the Golden Pavilion."}
  - id: imperial-palace
    name: {zh: 京都御所, en: Kyoto Imperial Palace}
    aliases: [京都御苑, Kyoto Gyoen]
    point: [35.0241, 135.7621]
    hours: "Apr-Aug Tu-Su 09:00-17:00; Mar,Sep Tu-Su 09:00-16:30; Oct-Feb Tu-Su 09:00-16:00; Dec 28-Jan 04 off"
    last_entry: 40
    ticket: 0
    minutes: [50, 75]
    fame: 3
    tags: [history, architecture, park]
    indoor: false
    note: {zh: 不用预约，安检后沿固定路线看宫殿外观。, en: "No booking is needed. After a bag check, a set path passes the outside of the halls."}
  - id: sanjusangendo
    name: {zh: 三十三间堂, en: Sanjusangen-do}
    aliases: [莲华王院, Sanjusangendo]
    point: [34.9879, 135.7717]
    hours: "Apr 01-Nov 15 08:30-17:00; Nov 16-Mar 31 09:00-16:00"
    last_entry: 30
    ticket: 600
    minutes: [40, 55]
    fame: 4
    tags: [temple, art, history]
    indoor: true
    note: {zh: 长殿里排着一千零一尊观音像，殿内不能拍照。, en: "One long hall holds 1,001 figures of Kannon. No photographs inside."}
  - id: tofukuji
    name: {zh: 东福寺, en: Tofuku-ji}
    aliases: [通天桥, Tofukuji]
    point: [34.9766, 135.7738]
    hours: "09:00-16:00"
    ticket: 600
    minutes: [45, 70]
    fame: 3
    tags: [temple, garden]
    indoor: false
    note: {zh: 票价是通天桥，红叶季加价；方丈庭园另付。, en: "The ticket is for Tsutenkyo Bridge, and rises in the maple season. The abbot's garden is extra."}
  - id: toji
    name: {zh: 东寺, en: To-ji}
    aliases: [教王护国寺, Toji, Toji Temple]
    point: [34.9806, 135.7477]
    hours: "08:00-17:00"
    last_entry: 30
    ticket: 800
    minutes: [45, 60]
    fame: 3
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 有日本最高的木造五重塔，每月21日有集市；特别开放时加价。, en: "Japan's tallest wooden pagoda, with a market on the 21st of each month. Special openings cost more."}
  - id: kamo-river
    name: {zh: 鸭川与先斗町, en: Kamo River and Pontocho}
    aliases: [鸭川, 先斗町, Kamo River, Kamogawa, Pontocho]
    point: [35.0050, 135.7712]
    hours: "24/7"
    ticket: 0
    minutes: [35, 60]
    fame: 4
    tags: [river, old_street, night_view]
    indoor: false
    best: evening
    note: {zh: 沿河散步，再穿过挂灯笼的窄巷；5月到9月餐馆搭出临河露台。, en: "Walk the bank, then the lantern-lit alley. Restaurants put out river terraces from May to September."}
  - id: shimogamo
    name: {zh: 下鸭神社, en: Shimogamo Shrine}
    aliases: [贺茂御祖神社, 纠之森]
    point: [35.0390, 135.7730]
    hours: "06:30-17:00"
    ticket: 0
    minutes: [45, 60]
    fame: 3
    tags: [temple, nature]
    indoor: false
    note: {zh: 参道穿过一片古老的树林。, en: The approach runs through an ancient wood.}
  - id: kifune
    name: {zh: 贵船神社, en: Kifune Shrine}
    aliases: [贵船, Kibune]
    point: [35.1217, 135.7629]
    hours: "May-Nov 06:00-20:00; Dec-Apr 06:00-18:00"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [temple, nature]
    indoor: false
    note: {zh: 坐叡山电车再换公交，石阶两旁是红灯笼。, en: "Red lanterns line the steps. Take the Eizan line, then a bus."}
  - id: sanzenin
    name: {zh: 三千院, en: Sanzen-in}
    aliases: [大原三千院, Sanzenin]
    point: [35.1197, 135.8344]
    hours: "09:00-17:00; Nov 08:30-17:00; Dec-Feb 09:00-16:30"
    ticket: 700
    minutes: [60, 90]
    fame: 3
    tags: [temple, garden, nature]
    indoor: false
    note: {zh: 大原山村里的苔庭，从市区坐公交约一小时。, en: "Moss gardens in the village of Ohara, about an hour by bus."}
  - id: byodoin
    name: {zh: 平等院, en: Byodo-in}
    aliases: [宇治平等院, 平等院凤凰堂, Byodoin]
    point: [34.8893, 135.8077]
    hours: "08:45-17:30"
    last_entry: 15
    ticket: 700
    minutes: [60, 90]
    fame: 4
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 在宇治，门前一条街都是茶铺；进凤凰堂内部另付并按时段排号。, en: "In Uji, at the end of a street of tea shops. The inside of the Phoenix Hall needs a further, timed ticket."}
  - id: railway-museum
    name: {zh: 京都铁道博物馆, en: Kyoto Railway Museum}
    point: [34.9871, 135.7424]
    hours: "Th-Tu 10:00-17:00; Dec 30-Jan 01 off"
    last_entry: 30
    ticket: 1500
    minutes: [100, 150]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    note: {zh: 从蒸汽机车到新干线都有实车。, en: "Real trains, from steam engines to the Shinkansen."}
  - id: kyoto-tower
    name: {zh: 京都塔, en: Kyoto Tower}
    aliases: [Nidec Kyoto Tower]
    point: [34.9875, 135.7593]
    hours: "10:00-21:00"
    last_entry: 30
    minutes: [35, 50]
    fame: 3
    tags: [viewpoint, night_view]
    indoor: true
    note: {zh: 就在京都站对面，适合等车前后上去。, en: "Across from the station, and handy before or after a train."}

eateries:
  - id: nishiki-stalls
    kind: street
    name: {zh: 锦市场小吃摊, en: Nishiki stalls}
    point: [35.0050, 135.7655]
    hours: "10:00-18:00"
    meals: [lunch]
    per_head: 2000
    tags: [japanese, snacks, touristy]
    dishes: {zh: 玉子烧、豆乳甜甜圈、渍菜, en: "Rolled omelette, soy doughnuts, pickles"}
  - id: pontocho-food
    kind: street
    name: {zh: 先斗町餐馆, en: Pontocho restaurants}
    point: [35.0058, 135.7710]
    hours: "17:00-23:00"
    meals: [dinner]
    per_head: 5000
    tags: [japanese, local]
    dishes: {zh: 京都家常菜、烤鸡串, en: "Kyoto home cooking, yakitori"}
  - id: ramen-koji
    kind: street
    name: {zh: 京都拉面小路, en: Kyoto Ramen Koji}
    aliases: [拉面小路]
    point: [34.9857, 135.7575]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 1300
    tags: [japanese, noodles]
    dishes: {zh: 各地拉面, en: Ramen from around Japan}
  - id: inari-food
    kind: street
    name: {zh: 伏见稻荷参道小吃, en: Inari approach eateries}
    point: [34.9677, 135.7707]
    hours: "10:00-17:00"
    meals: [lunch]
    per_head: 1300
    tags: [japanese, snacks, noodles]
    dishes: {zh: 稻荷寿司、油豆腐乌冬, en: "Inari sushi, udon with fried tofu"}
  - id: arashiyama-food
    kind: street
    name: {zh: 岚山大街餐馆, en: Arashiyama main street eateries}
    point: [35.0150, 135.6773]
    hours: "11:00-17:00"
    meals: [lunch]
    per_head: 2300
    tags: [japanese, snacks, touristy]
    dishes: {zh: 汤豆腐、豆皮、荞麦面, en: "Simmered tofu, tofu skin, soba"}
  - id: daiichi-asahi
    kind: restaurant
    name: {zh: 本家第一旭, en: Honke Daiichi Asahi}
    aliases: [第一旭]
    point: [34.9868, 135.7626]
    hours: "Fr-We 06:00-24:00"
    meals: [breakfast, lunch, dinner]
    per_head: 1100
    tags: [japanese, noodles, local]
    dishes: {zh: 酱油拉面, en: Soy ramen}
  - id: omen
    kind: restaurant
    name: {zh: Omen乌冬（银阁寺本店）, en: Omen Ginkakuji}
    point: [35.0262, 135.7950]
    meals: [lunch]
    per_head: 1800
    tags: [japanese, noodles]
    dishes: {zh: 蔬菜蘸汁乌冬, en: Dipping udon with vegetables}
  - id: junsei
    kind: restaurant
    name: {zh: 南禅寺顺正, en: Nanzenji Junsei}
    aliases: [顺正, Junsei]
    point: [35.0115, 135.7890]
    meals: [lunch, dinner]
    per_head: 4500
    tags: [japanese, local]
    dishes: {zh: 汤豆腐套餐, en: Simmered tofu set meals}
  - id: izuju
    kind: restaurant
    name: {zh: 祇园Izuju寿司, en: Izuju}
    point: [35.0039, 135.7770]
    meals: [lunch]
    per_head: 2800
    tags: [japanese, seafood, local]
    dishes: {zh: 青花鱼寿司、箱寿司, en: "Mackerel sushi, pressed sushi"}
  - id: shigetsu
    kind: restaurant
    name: {zh: 天龙寺篩月, en: Shigetsu}
    point: [35.0152, 135.6737]
    hours: "Fr-We 11:00-14:00"
    meals: [lunch]
    per_head: 4000
    tags: [japanese, vegetarian]
    dishes: {zh: 精进料理, en: Zen temple cooking}
  - id: gontaro
    kind: restaurant
    name: {zh: 权太吕（金阁寺店）, en: Gontaro Kinkakuji}
    aliases: [权太吕]
    point: [35.0360, 135.7265]
    meals: [lunch]
    per_head: 1800
    tags: [japanese, noodles]
    dishes: {zh: 荞麦面、乌冬, en: "Soba, udon"}
  - id: nakamura-tokichi
    kind: restaurant
    name: {zh: 中村藤吉（宇治本店）, en: Nakamura Tokichi}
    aliases: [中村藤吉]
    point: [34.8894, 135.8017]
    meals: [lunch]
    per_head: 2200
    tags: [japanese, noodles]
    dishes: {zh: 茶荞麦面、抹茶冻, en: "Green tea soba, matcha jelly"}

areas:
  - id: kawaramachi-area
    name: {zh: 四条河原町一带, en: Around Shijo Kawaramachi}
    aliases: [四条, 河原町, 四条河原町, Kawaramachi]
    point: [35.0038, 135.7680]
    tags: [central, nightlife]
    nightly: {budget: [8000, 14000], comfort: [17000, 32000], luxury: [55000, 130000]}
    note: {zh: 吃饭方便，走路可到祇园；住宿税按人另收。, en: "Plenty to eat, and Gion is a walk away. A lodging tax is added for each guest."}
  - id: station-area
    name: {zh: 京都站一带, en: Around Kyoto Station}
    point: [34.9870, 135.7590]
    tags: [near_station]
    nightly: {budget: [7000, 12000], comfort: [14000, 26000], luxury: [40000, 85000]}
    note: {zh: 去机场、奈良和宇治都方便；住宿税按人另收。, en: "Handy for the airport train, Nara and Uji. A lodging tax is added for each guest."}
  - id: higashiyama-area
    name: {zh: 祇园与东山一带, en: Around Gion and Higashiyama}
    aliases: [祇园, 东山, Gion, Higashiyama]
    point: [35.0010, 135.7775]
    tags: [old_town, quiet]
    nightly: {budget: [10000, 16000], comfort: [22000, 42000], luxury: [75000, 200000]}
    note: {zh: 多町家和日式旅馆，可以赶在人潮前去清水寺。, en: "Townhouses and ryokan, from which to reach Kiyomizu-dera before the crowds."}

routes:
  - id: kyoto-1-day
    name: {zh: 京都经典一日, en: Classic Kyoto in one day}
    style: classic
    area: kawaramachi-area
    days:
      - theme: {zh: 鸟居与东山, en: The gates and the eastern hills}
        places: [fushimi-inari, kiyomizudera, sannenzaka, gion, yasaka-shrine]
  - id: kyoto-2-days
    name: {zh: 京都经典两日, en: Classic Kyoto in two days}
    style: classic
    area: kawaramachi-area
    days:
      - theme: {zh: 鸟居与东山, en: The gates and the eastern hills}
        places: [fushimi-inari, kiyomizudera, sannenzaka, gion, yasaka-shrine]
      - theme: {zh: 岚山与金阁寺, en: Arashiyama and the Golden Pavilion}
        places: [arashiyama, kinkakuji, tenryuji, togetsukyo, ryoanji]
  - id: kyoto-3-days
    name: {zh: 京都经典三日, en: Classic Kyoto in three days}
    style: classic
    area: kawaramachi-area
    days:
      - theme: {zh: 鸟居与东山, en: The gates and the eastern hills}
        places: [fushimi-inari, kiyomizudera, sannenzaka, gion, yasaka-shrine]
      - theme: {zh: 岚山与金阁寺, en: Arashiyama and the Golden Pavilion}
        places: [arashiyama, kinkakuji, tenryuji, togetsukyo, ryoanji]
      - theme: {zh: 二条城与哲学之道, en: "Nijo Castle and the Philosopher's Path"}
        places: [nijo-castle, ginkakuji, nishiki-market, philosophers-path, kamo-river]
  - id: kyoto-4-days
    name: {zh: 京都经典四日, en: Classic Kyoto in four days}
    style: classic
    area: kawaramachi-area
    days:
      - theme: {zh: 鸟居与东山, en: The gates and the eastern hills}
        places: [fushimi-inari, kiyomizudera, sannenzaka, gion, yasaka-shrine]
      - theme: {zh: 岚山与金阁寺, en: Arashiyama and the Golden Pavilion}
        places: [arashiyama, kinkakuji, tenryuji, togetsukyo, ryoanji]
      - theme: {zh: 二条城与哲学之道, en: "Nijo Castle and the Philosopher's Path"}
        places: [nijo-castle, ginkakuji, nishiki-market, philosophers-path, kamo-river]
      - theme: {zh: 宇治与城南, en: Uji and the south}
        places: [byodoin, sanjusangendo, tofukuji]
  - id: kyoto-5-days
    name: {zh: 京都经典五日, en: Classic Kyoto in five days}
    style: classic
    area: kawaramachi-area
    days:
      - theme: {zh: 鸟居与东山, en: The gates and the eastern hills}
        places: [fushimi-inari, kiyomizudera, sannenzaka, gion, yasaka-shrine]
      - theme: {zh: 岚山与金阁寺, en: Arashiyama and the Golden Pavilion}
        places: [arashiyama, kinkakuji, tenryuji, togetsukyo, ryoanji]
      - theme: {zh: 二条城与哲学之道, en: "Nijo Castle and the Philosopher's Path"}
        places: [nijo-castle, ginkakuji, nishiki-market, philosophers-path, kamo-river]
      - theme: {zh: 宇治与城南, en: Uji and the south}
        places: [byodoin, sanjusangendo, tofukuji]
      - theme: {zh: 北山的寺社, en: Shrines and temples of the north}
        places: [sanzenin, kifune, shimogamo]
  - id: kyoto-family-3-days
    name: {zh: 京都亲子三日, en: Kyoto with children in three days}
    style: family
    area: station-area
    days:
      - theme: {zh: 鸟居与火车, en: Gates and trains}
        places: [fushimi-inari, railway-museum]
      - theme: {zh: 竹林与猴子, en: Bamboo and monkeys}
        places: [arashiyama, monkey-park, togetsukyo]
      - theme: {zh: 清水寺与老街, en: Kiyomizu-dera and its lanes}
        places: [kiyomizudera, sannenzaka, gion]
  - id: kyoto-slow-3-days
    name: {zh: 京都慢游三日, en: Slow Kyoto in three days}
    style: slow
    area: higashiyama-area
    days:
      - theme: {zh: 清水寺与老街, en: Kiyomizu-dera and its lanes}
        places: [kiyomizudera, sannenzaka, gion]
      - theme: {zh: 岚山慢步, en: A stroll in Arashiyama}
        places: [arashiyama, tenryuji, togetsukyo]
      - theme: {zh: 鸟居与金阁, en: The gates and the Golden Pavilion}
        places: [fushimi-inari, kinkakuji]
