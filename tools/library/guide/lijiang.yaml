city: lijiang
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 玉龙雪山下的纳西古城，有流水穿城的老街、山脚的村落，虎跳峡可当天往返。, en: "A Naxi town of canals below Jade Dragon Snow Mountain, with old villages close by and Tiger Leaping Gorge a day trip away."}
cautions:
  - kind: altitude
    text: {zh: 丽江海拔约2400米，雪山大索道上到4506米，先在城里适应一天再上山。, en: "Lijiang is at about 2,400 m and the glacier cableway reaches 4,506 m, so spend a day in town first."}
  - kind: crowds
    text: {zh: 假期里雪山大索道的票放出即空，订不到可改去云杉坪。, en: "Holiday seats on the glacier cableway go at once; Spruce Meadow is the fallback."}
usual_days: 3
icons: [lijiang-old-town, snow-mountain]
costs: {taxi_start: 8, taxi_start_km: 3, taxi_per_km: 2.2, meal: {breakfast: 15, lunch: 40, dinner: 60}}

terminals:
  - id: lijiang-station
    kind: station
    code: LHM
    name: {zh: 丽江站, en: Lijiang Station}
    point: [26.8143, 100.2512]
  - id: sanyi-airport
    kind: airport
    code: LJG
    name: {zh: 丽江三义国际机场, en: Lijiang Sanyi International Airport}
    point: [26.6748, 100.2438]

sights:
  - id: lijiang-old-town
    name: {zh: 丽江古城, en: Lijiang Old Town}
    aliases: [大研古城, 大研古镇, 大研, 大水车, Old Town of Lijiang, Lijiang Ancient Town, Dayan]
    point: [26.8765, 100.2335]
    hours: "24/7"
    ticket: 50
    minutes: [90, 150]
    fame: 5
    tags: [old_town, history, architecture, landmark, touristy]
    indoor: false
    note: {zh: 票价是古城维护费，留好凭证；从大水车顺水往南走，清早人最少。, en: "The price is the upkeep fee; keep the receipt. Follow the stream south from the waterwheels, early if you want it quiet."}
  - id: snow-mountain
    name: {zh: 玉龙雪山与蓝月谷, en: Jade Dragon Snow Mountain and Blue Moon Valley}
    aliases: [玉龙雪山, 蓝月谷, 白水河, Jade Dragon Snow Mountain, Blue Moon Valley, 冰川公园, 玉龙雪山大索道, 冰川大索道, Yulong Snow Mountain, Jade Dragon, Glacier Park]
    point: [27.1005, 100.2585]
    hours: "07:30-16:30"
    last_entry: 90
    ticket: 240
    minutes: [270, 360]
    fame: 5
    tags: [mountain, nature, viewpoint, landmark, strenuous]
    indoor: false
    best: morning
    booking: {required: true, via: {zh: 丽江旅游集团微信小程序, en: "Lijiang Tourism Group's WeChat mini program"}}
    note: {zh: 票价含进山费、大索道和环保车，下山后坐车去蓝月谷。索道票限量，大风会停运；上站海拔4506米，先在城里适应一天，幼儿、孕妇和心肺不好的人不宜上。, en: "The price covers entry, the glacier cableway and the bus on to the valley. Seats sell out and wind stops the cars. The top is at 4,506 m: acclimatise for a day, and avoid it with small children, in pregnancy or with heart or lung trouble."}
  - id: shuhe
    name: {zh: 束河古镇, en: Shuhe Old Town}
    aliases: [束河, 青龙桥, Shuhe]
    point: [26.9235, 100.2039]
    hours: "24/7"
    ticket: 30
    minutes: [90, 150]
    fame: 5
    tags: [old_town, history, family]
    indoor: false
    note: {zh: 比大研小而安静，过青龙桥沿水走到九鼎龙潭；门票并非总是收取。, en: Smaller and calmer than the main old town; cross Qinglong Bridge and follow the water to its spring. The ticket is not always collected.}
  - id: mu-mansion
    name: {zh: 木府, en: Mu Mansion}
    aliases: [Mufu, "Mu's Mansion", Mu Palace, Mu Residence]
    point: [26.8729, 100.2323]
    hours: "08:30-17:30"
    last_entry: 30
    ticket: 40
    minutes: [60, 100]
    fame: 4
    tags: [history, architecture, garden]
    indoor: false
    note: {zh: 重建的木氏土司府，后花园连着狮子山。, en: "The rebuilt seat of the Naxi chieftains, whose garden climbs Lion Hill."}
  - id: lion-hill
    name: {zh: 狮子山万古楼, en: Lion Hill and Wangu Tower}
    aliases: [狮子山, 万古楼, Lion Hill, Wangu Tower]
    point: [26.8738, 100.2302]
    hours: "08:30-18:00"
    ticket: 35
    minutes: [40, 60]
    fame: 4
    tags: [viewpoint, park, architecture, strenuous]
    indoor: false
    note: {zh: 要爬一段台阶，楼上能看到整片古城屋顶和雪山。, en: Steps lead to a tower that looks over the roofs to the snow mountain.}
  - id: black-dragon-pool
    name: {zh: 黑龙潭公园, en: Black Dragon Pool}
    aliases: [黑龙潭, 玉泉公园, Heilongtan]
    point: [26.8885, 100.2330]
    hours: "07:00-19:00"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [park, lake, viewpoint, family]
    indoor: false
    best: morning
    note: {zh: 晴天早上看雪山倒影；入园可能查古城维护费凭证。, en: The mountain shows in the water on clear mornings; the gate may ask for the old town upkeep receipt.}
  - id: sifang-street
    name: {zh: 四方街, en: Sifang Square}
    aliases: [丽江四方街, Sifang Street, Square Street]
    point: [26.8755, 100.2329]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [old_street, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 古城的中心，入夜沿河亮灯；旁边的酒吧街很吵，点单前问清价格。, en: "The heart of the old town, lit along the canals at night. The bars beside it are loud; ask prices before you order."}
  - id: baisha
    name: {zh: 白沙古镇, en: Baisha Old Town}
    aliases: [白沙, 白沙村, Baisha]
    point: [26.9565, 100.2149]
    hours: "08:00-19:00"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [old_town, history, viewpoint]
    indoor: false
    note: {zh: 木氏迁往大研之前的居所，街上抬头就是雪山；村子不关门，但店铺天黑前后就打烊。, en: "The first home of the Mu chieftains, with the mountain at the end of the street. There is no gate, but the shops shut around dusk."}
  - id: baisha-murals
    name: {zh: 白沙壁画, en: Baisha Murals}
    aliases: [大宝积宫, Baisha Frescoes]
    point: [26.9580, 100.2170]
    minutes: [40, 60]
    fame: 3
    tags: [art, history, temple]
    indoor: true
    note: {zh: 明代壁画把汉传佛教、藏传佛教和道教画在一起，殿内不能拍照。, en: "Ming dynasty walls that mix Chinese Buddhist, Tibetan and Taoist figures; no photographs inside."}
  - id: yuhu-village
    name: {zh: 玉湖村, en: Yuhu Village}
    aliases: [雪嵩村, 洛克故居, 龙女湖, Yuhu]
    point: [27.0170, 100.2190]
    hours: "24/7"
    minutes: [75, 120]
    fame: 4
    tags: [nature, architecture, viewpoint, history]
    indoor: false
    note: {zh: 雪山脚下的石头村，植物学家洛克曾住在这里；骑马和故居另收费。, en: A stone village under the mountain where the botanist Joseph Rock lived; horses and his house cost extra.}
  - id: spruce-meadow
    name: {zh: 云杉坪, en: Spruce Meadow}
    aliases: [云杉坪索道, Yunshanping]
    point: [27.1435, 100.2299]
    hours: "08:00-16:00"
    ticket: 160
    minutes: [180, 240]
    fame: 3
    tags: [nature, mountain, viewpoint, family]
    indoor: false
    booking: {required: true, via: {zh: 丽江旅游集团微信小程序, en: "Lijiang Tourism Group's WeChat mini program"}}
    note: {zh: 海拔约3200米，栈道平缓，可代替大索道，索道下面就是蓝月谷；票价含100元进山费，同一天只需付一次。, en: "Level boardwalks at about 3,200 m, a gentler choice than the glacier, with Blue Moon Valley at the foot of the cableway. The price includes the ¥100 park entry, which is due only once a day."}
  - id: yak-meadow
    name: {zh: 牦牛坪, en: Yak Meadow}
    aliases: [牦牛坪索道, Maoniuping]
    point: [27.1705, 100.2412]
    ticket: 165
    minutes: [150, 210]
    fame: 2
    tags: [nature, mountain, viewpoint]
    indoor: false
    booking: {required: true, via: {zh: 丽江旅游集团微信小程序, en: "Lijiang Tourism Group's WeChat mini program"}}
    note: {zh: 三条索道里最远、人最少的一条；票价含100元进山费，同一天只需付一次。, en: "The farthest and emptiest of the three cableways. The price includes the ¥100 park entry, which is due only once a day."}
  - id: impression-lijiang
    name: {zh: 印象丽江, en: Impression Lijiang}
    aliases: [印象丽江演出]
    point: [27.1020, 100.2560]
    ticket: 280
    minutes: [70, 80]
    fame: 3
    tags: [show, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 以雪山为背景的白天露天演出，每天只有几场，以票面时间为准；进山费另付。, en: "An open-air daytime show with the mountain behind it. There are only a few a day, so go by your ticket; park entry is extra."}
  - id: tiger-leaping-gorge
    name: {zh: 虎跳峡, en: Tiger Leaping Gorge}
    aliases: [上虎跳, 上虎跳峡, Hutiaoxia]
    point: [27.1922, 100.1141]
    hours: "Apr-Oct 07:30-16:30; Nov-Mar 08:00-16:00"
    ticket: 45
    minutes: [180, 240]
    fame: 4
    tags: [river, nature, viewpoint, strenuous]
    indoor: false
    note: {zh: 这里指上虎跳，下到江边台阶很多；开车单程要留两小时，雨季先查是否封路。高路徒步另需两天。, en: "This is the upper gorge, with many steps down to the river. Allow two hours each way by car, and check for closures in the rains. The high trail needs two days of its own."}
  - id: first-bend
    name: {zh: 长江第一湾, en: First Bend of the Yangtze}
    aliases: [石鼓, 石鼓镇, 石鼓古镇, Shigu, First Bend]
    point: [26.8720, 99.9630]
    hours: "08:00-18:00"
    minutes: [45, 75]
    fame: 3
    tags: [river, viewpoint, history]
    indoor: false
    note: {zh: 金沙江在石鼓镇掉头向东北；包车去虎跳峡时可以绕过来。, en: "The river turns back north-east at Shigu, a detour on a drive to the gorge."}
  - id: lashi-lake
    name: {zh: 拉市海, en: Lashi Lake}
    aliases: [拉市海湿地公园, Lashihai]
    point: [26.8730, 100.1450]
    minutes: [90, 150]
    fame: 4
    tags: [lake, nature, family, touristy]
    indoor: false
    note: {zh: 冬天有候鸟；骑马和划船套餐价格差别大，先谈清楚。, en: "Migrant birds winter here. Riding and boating packages vary widely, so settle the price first."}
  - id: zhiyun-temple
    name: {zh: 指云寺, en: Zhiyun Monastery}
    aliases: [Zhiyun Temple]
    point: [26.8560, 100.0980]
    minutes: [40, 60]
    fame: 2
    tags: [temple, architecture]
    indoor: false
    note: {zh: 拉市海西南的藏传佛教寺院，游人不多。, en: A quiet Tibetan Buddhist monastery south-west of Lashi Lake.}
  - id: dongba-museum
    name: {zh: 丽江市博物院, en: Lijiang Museum}
    aliases: [东巴文化博物馆, 东巴博物馆, 丽江博物馆, Dongba Culture Museum, Dongba Museum]
    point: [26.8935, 100.2320]
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [museum, history, art]
    indoor: true
    note: {zh: 在黑龙潭北端，看东巴象形文字和经书；去之前先查闭馆日。, en: "Dongba pictographs and scriptures, at the north end of Black Dragon Pool; check its closing day first."}
  - id: zhongyi-market
    name: {zh: 忠义市场, en: Zhongyi Market}
    aliases: [忠义农贸市场]
    point: [26.8695, 100.2325]
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [market]
    indoor: false
    best: morning
    note: {zh: 古城南边的菜市场，卖山货、水果和铜器。, en: "The produce market on the south side of the old town, with mountain foods, fruit and copperware."}
  - id: wuyi-street
    name: {zh: 五一街与大石桥, en: Wuyi Street and the Great Stone Bridge}
    aliases: [五一街, 大石桥, Wuyi Street]
    point: [26.8755, 100.2360]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 3
    tags: [old_street, shopping]
    indoor: false
    note: {zh: 从大石桥往东，小店和民谣酒吧渐渐换成住家的巷子。, en: "East of the bridge, shops and folk bars give way to lanes where people live."}
  - id: fang-guoyu-house
    name: {zh: 方国瑜故居, en: Fang Guoyu House}
    point: [26.8750, 100.2395]
    hours: "09:00-17:00"
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [museum, history, architecture]
    indoor: true
    note: {zh: 纳西族历史学家的老宅，可以细看本地院落的格局。, en: "The family home of a Naxi historian, and a good look at a local courtyard house."}
  - id: romance-show
    name: {zh: 丽江千古情, en: Lijiang Romance Park}
    aliases: [丽江千古情景区, 丽江宋城, Romance of Lijiang]
    point: [26.8270, 100.2120]
    minutes: [120, 180]
    fame: 3
    tags: [show, theme_park, family, touristy]
    indoor: true
    best: evening
    booking: {required: false}
    note: {zh: 主题园区加约一小时的室内歌舞，多在下午和晚上开演，以票面时间为准。, en: "A theme park around an hour-long indoor show, mostly staged in the afternoon and evening; go by your ticket."}
  - id: jade-water-village
    name: {zh: 玉水寨, en: Jade Water Village}
    aliases: [Yushuizhai, Yushui Village]
    point: [26.9985, 100.2010]
    minutes: [60, 90]
    fame: 3
    tags: [park, history, touristy]
    indoor: false
    note: {zh: 围着山泉建的东巴文化景区，有祭祀场和歌舞。, en: "A park of Dongba shrines and dances, built around a mountain spring."}
  - id: yufeng-temple
    name: {zh: 玉峰寺, en: Yufeng Monastery}
    aliases: [万朵山茶, Yufeng Temple]
    point: [26.9920, 100.1970]
    hours: "07:30-17:30"
    minutes: [40, 60]
    fame: 2
    tags: [temple, garden]
    indoor: false
    note: {zh: 以一株老山茶出名，春天开花时最值得去。, en: "Known for one ancient camellia, and best when it flowers in spring."}
  - id: qingxi-reservoir
    name: {zh: 清溪水库, en: Qingxi Reservoir}
    point: [26.9060, 100.2310]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [lake, viewpoint]
    indoor: false
    best: morning
    note: {zh: 黑龙潭以北的一片静水，没风时能拍到雪山倒影。, en: Still water north of Black Dragon Pool that mirrors the mountain when the wind drops.}

eateries:
  - id: zhongyi-stalls
    kind: street
    name: {zh: 忠义市场小吃摊, en: Zhongyi Market stalls}
    point: [26.8695, 100.2325]
    hours: "07:00-15:00"
    meals: [breakfast, lunch]
    per_head: 25
    tags: [local, snacks, noodles, yunnan]
    dishes: {zh: 鸡豆凉粉、丽江粑粑、米灌肠, en: "Chickpea jelly, Lijiang baba, rice sausage"}
  - id: zhongyi-night-market
    kind: street
    name: {zh: 忠义夜市, en: Zhongyi night market}
    point: [26.8690, 100.2335]
    hours: "18:00-24:00"
    meals: [dinner]
    per_head: 50
    tags: [snacks, barbecue, touristy]
    dishes: {zh: 烧烤、包浆豆腐、炸洋芋, en: "Skewers, grilled tofu, fried potatoes"}
  - id: wuyi-street-food
    kind: street
    name: {zh: 五一街餐馆, en: Wuyi Street restaurants}
    point: [26.8755, 100.2365]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, yunnan, touristy]
    dishes: {zh: 纳西烤鱼、野生菌火锅、鲜花饼, en: "Naxi grilled fish, wild mushroom hotpot, rose pastries"}
  - id: xiangshan-ribs
    kind: street
    name: {zh: 象山市场腊排骨, en: Cured rib restaurants at Xiangshan Market}
    aliases: [象山市场]
    point: [26.8900, 100.2250]
    hours: "11:00-21:30"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, hotpot, yunnan]
    dishes: {zh: 腊排骨火锅, en: Cured pork rib hotpot}
  - id: huama-street
    kind: street
    name: {zh: 花马街美食街, en: Huama Street restaurants}
    aliases: [花马街, Huama Street]
    point: [26.8900, 100.2190]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, hotpot, barbecue, yunnan]
    dishes: {zh: 黑山羊火锅、菌子火锅、烧烤, en: "Black goat hotpot, mushroom hotpot, skewers"}
  - id: shuhe-food
    kind: street
    name: {zh: 束河水边餐馆, en: Shuhe canalside restaurants}
    point: [26.9240, 100.2035]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, yunnan]
    dishes: {zh: 纳西烤肉、腊排骨、水性杨花, en: "Naxi roast pork, cured ribs, water plant greens"}
  - id: baisha-food
    kind: street
    name: {zh: 白沙老街餐馆, en: Baisha old street eateries}
    point: [26.9565, 100.2152]
    hours: "10:00-20:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks, yunnan]
    dishes: {zh: 铜锅饭、鸡豆凉粉、酥油茶, en: "Copper-pot rice, chickpea jelly, butter tea"}
  - id: yuhu-food
    kind: street
    name: {zh: 玉湖村农家菜, en: Yuhu farmhouse kitchens}
    point: [27.0165, 100.2192]
    meals: [lunch]
    per_head: 60
    tags: [local, hotpot, yunnan]
    dishes: {zh: 土鸡火锅、丽江粑粑, en: "Farm chicken hotpot, Lijiang baba"}
  - id: lashi-food
    kind: street
    name: {zh: 拉市海农家菜, en: Lashi Lake farmhouse kitchens}
    point: [26.8700, 100.1490]
    meals: [lunch]
    per_head: 60
    tags: [local, hotpot, yunnan]
    dishes: {zh: 土鸡火锅、烤鱼, en: "Farm chicken hotpot, grilled fish"}
  - id: qiaotou-food
    kind: street
    name: {zh: 虎跳峡镇餐馆, en: Eateries in Hutiaoxia town}
    point: [27.1820, 100.0560]
    meals: [lunch]
    per_head: 45
    tags: [local, yunnan]
    dishes: {zh: 家常炒菜、米线, en: "Home-style stir-fries, rice noodles"}
  - id: xuechu
    kind: restaurant
    name: {zh: 雪厨餐厅（甘海子）, en: Xuechu Restaurant (Ganhaizi)}
    aliases: [雪厨, Xuechu]
    point: [27.1010, 100.2575]
    meals: [lunch]
    tags: [touristy]
    dishes: {zh: 自助餐, en: Buffet}
  - id: amayi
    kind: restaurant
    name: {zh: 阿妈意纳西饮食院, en: Amayi Naxi Restaurant}
    aliases: [阿妈意, Amayi]
    point: [26.8753, 100.2350]
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, yunnan]
    dishes: {zh: 纳西烤肉、米灌肠、纳西炒饭, en: "Naxi roast pork, rice sausage, Naxi fried rice"}
  - id: snack-88
    kind: restaurant
    name: {zh: 88号小吃店, en: No. 88 Snack Shop}
    aliases: [88号小吃]
    point: [26.8756, 100.2355]
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, snacks, yunnan]
    dishes: {zh: 鸡豆凉粉、黄豆面、丽江粑粑, en: "Chickpea jelly, soybean noodles, Lijiang baba"}
  - id: apo-ribs
    kind: restaurant
    name: {zh: 阿婆腊排骨（古城）, en: Apo Cured Ribs (old town)}
    aliases: [阿婆腊排骨]
    point: [26.8715, 100.2360]
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, hotpot, yunnan]
    dishes: {zh: 腊排骨火锅, en: Cured pork rib hotpot}

areas:
  - id: old-town-area
    name: {zh: 丽江古城一带, en: In and around Lijiang Old Town}
    aliases: [丽江古城, 大研古城, 四方街, Lijiang Old Town]
    point: [26.8745, 100.2360]
    tags: [central, old_town, nightlife]
    nightly: {budget: [100, 200], comfort: [260, 500], luxury: [800, 1800]}
    note: {zh: 车进不了古城，石板路不好拖箱子，选靠近入口、远离酒吧街的客栈。, en: "No cars, and the cobbles are hard on suitcases: pick an inn near a gate and away from the bars."}
  - id: shuhe-area
    name: {zh: 束河一带, en: In and around Shuhe}
    aliases: [束河, 束河古镇, Shuhe]
    point: [26.9225, 100.2060]
    tags: [old_town, quiet]
    nightly: {budget: [100, 190], comfort: [260, 500], luxury: [800, 2000]}
    note: {zh: 夜里安静，去雪山更近，到大研要坐车。, en: "Quiet at night and nearer the mountain, a ride from the main old town."}
  - id: baisha-area
    name: {zh: 白沙一带, en: In and around Baisha}
    aliases: [白沙, 白沙古镇, Baisha]
    point: [26.9555, 100.2155]
    tags: [quiet]
    nightly: {budget: [130, 240], comfort: [350, 650], luxury: [900, 2200]}
    note: {zh: 不少院子能看雪山；店铺关得早，离车站远。, en: Many courtyards face the mountain; shops shut early and the station is far.}
  - id: new-town-area
    name: {zh: 丽江新城, en: Lijiang new town}
    aliases: [福慧路, 七星街]
    point: [26.8790, 100.2210]
    tags: [central]
    nightly: {budget: [90, 160], comfort: [200, 360], luxury: [500, 1000]}
    note: {zh: 连锁酒店多，车能到门口，适合带老人或大件行李。, en: "Chain hotels that a car can reach, good with elders or heavy bags."}

routes:
  - id: lijiang-1-day
    name: {zh: 丽江经典一日, en: Classic Lijiang in one day}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 古城与黑龙潭, en: The old town and Black Dragon Pool}
        places: [lijiang-old-town, mu-mansion, black-dragon-pool, lion-hill, sifang-street]
  - id: lijiang-2-days
    name: {zh: 丽江经典两日, en: Classic Lijiang in two days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 古城与黑龙潭, en: The old town and Black Dragon Pool}
        places: [lijiang-old-town, mu-mansion, black-dragon-pool, lion-hill, sifang-street]
      - theme: {zh: 雪山与束河, en: The snow mountain and Shuhe}
        places: [snow-mountain, shuhe]
  - id: lijiang-3-days
    name: {zh: 丽江经典三日, en: Classic Lijiang in three days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 古城与黑龙潭, en: The old town and Black Dragon Pool}
        places: [lijiang-old-town, mu-mansion, black-dragon-pool, lion-hill, sifang-street]
      - theme: {zh: 雪山与蓝月谷, en: The snow mountain and Blue Moon Valley}
        places: [snow-mountain]
      - theme: {zh: 雪山下的村镇, en: Villages under the mountain}
        places: [shuhe, baisha, yuhu-village, baisha-murals]
  - id: lijiang-4-days
    name: {zh: 丽江经典四日, en: Classic Lijiang in four days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 古城与黑龙潭, en: The old town and Black Dragon Pool}
        places: [lijiang-old-town, mu-mansion, black-dragon-pool, lion-hill, sifang-street]
      - theme: {zh: 雪山与蓝月谷, en: The snow mountain and Blue Moon Valley}
        places: [snow-mountain]
      - theme: {zh: 雪山下的村镇, en: Villages under the mountain}
        places: [shuhe, baisha, yuhu-village, baisha-murals]
      - theme: {zh: 金沙江峡谷, en: The gorge of the upper Yangtze}
        places: [tiger-leaping-gorge, first-bend]
  - id: lijiang-5-days
    name: {zh: 丽江经典五日, en: Classic Lijiang in five days}
    style: classic
    area: old-town-area
    days:
      - theme: {zh: 大研古城, en: The lanes of the old town}
        places: [lijiang-old-town, mu-mansion, lion-hill, sifang-street]
      - theme: {zh: 雪山与蓝月谷, en: The snow mountain and Blue Moon Valley}
        places: [snow-mountain]
      - theme: {zh: 雪山下的村镇, en: Villages under the mountain}
        places: [shuhe, baisha, yuhu-village, baisha-murals]
      - theme: {zh: 金沙江峡谷, en: The gorge of the upper Yangtze}
        places: [tiger-leaping-gorge, first-bend]
      - theme: {zh: 黑龙潭与拉市海, en: Black Dragon Pool and Lashi Lake}
        places: [black-dragon-pool, lashi-lake, dongba-museum]
  - id: lijiang-family-3-days
    name: {zh: 丽江亲子三日, en: Lijiang with children in three days}
    style: family
    area: old-town-area
    days:
      - theme: {zh: 古城与黑龙潭, en: The old town and Black Dragon Pool}
        places: [lijiang-old-town, black-dragon-pool, dongba-museum]
      - theme: {zh: 雪山下的草甸与湖, en: A meadow and lakes under the peaks}
        places: [spruce-meadow]
      - theme: {zh: 束河与拉市海, en: Shuhe and Lashi Lake}
        places: [shuhe, lashi-lake]
  - id: lijiang-slow-3-days
    name: {zh: 丽江慢游三日, en: Slow Lijiang in three days}
    style: slow
    area: shuhe-area
    days:
      - theme: {zh: 古城慢步, en: A stroll in the old town}
        places: [lijiang-old-town, mu-mansion, black-dragon-pool]
      - theme: {zh: 雪山下的草甸与湖, en: A meadow and lakes under the peaks}
        places: [spruce-meadow]
      - theme: {zh: 束河与白沙, en: Shuhe and Baisha}
        places: [shuhe, baisha]
