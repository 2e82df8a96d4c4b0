city: zhangye
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 河西走廊中段的绿洲古城，城里有西夏卧佛，城外有七彩丹霞和祁连山下的石窟。, en: 'An oasis city of the Hexi Corridor, with a great reclining Buddha in town, and striped hills and cliff temples beyond it.'}
usual_days: 2
icons: [rainbow-danxia, giant-buddha]
costs: {taxi_start: 7, taxi_start_km: 2, taxi_per_km: 1.6, meal: {breakfast: 12, lunch: 35, dinner: 55}}

cautions:
  - kind: season
    months: [11, 12, 1, 2, 3]
    text: {zh: 冬季寒冷，草原枯黄，景区关门早，山路下雪可能封闭。, en: 'Winter is cold, the grasslands are brown, parks shut early and snow can close mountain roads.'}

terminals:
  - id: zhangye-west
    kind: station
    code: ZEJ
    name: {zh: 张掖西站, en: Zhangye West Station}
    point: [38.9225, 100.4266]
  - id: zhangye-station
    kind: station
    code: ZYJ
    name: {zh: 张掖站, en: Zhangye Station}
    point: [38.9735, 100.5181]
  - id: ganzhou-airport
    kind: airport
    code: YZY
    name: {zh: 张掖甘州机场, en: Zhangye Ganzhou Airport}
    point: [38.802, 100.6703]

sights:
  - id: rainbow-danxia
    name: {zh: 七彩丹霞, en: Rainbow Danxia}
    aliases: [张掖七彩丹霞, 张掖丹霞, 临泽丹霞, 七彩丹霞景区, Rainbow Mountains, Zhangye Danxia, Danxia Landform]
    point: [38.9514, 100.0792]
    hours: "Apr-Oct 07:00-19:30; Nov-Mar 08:00-17:30"
    last_entry: 60
    ticket: 93
    minutes: [150, 210]
    fame: 5
    tags: [nature, viewpoint, landmark, family, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 票价含串起各观景台的观光车；日落前和雨后颜色最浓，开放时间随日出日落调整。, en: 'The price includes the shuttle between platforms. Colours are deepest before sunset and after rain, and the hours shift with the daylight.'}
  - id: giant-buddha
    name: {zh: 张掖大佛寺, en: Zhangye Giant Buddha Temple}
    aliases: [大佛寺, Giant Buddha Temple, Dafo Temple]
    point: [38.93, 100.4547]
    hours: "08:30-18:00"
    last_entry: 30
    ticket: 40
    minutes: [60, 90]
    fame: 5
    tags: [temple, history, architecture]
    indoor: true
    note: {zh: 始建于西夏，大殿里是一尊长约35米的木胎泥塑卧佛。, en: 'Founded under the Western Xia, its hall holds a reclining Buddha of clay on wood, about 35 m long.'}
  - id: mati-temple
    name: {zh: 马蹄寺, en: Mati Temple}
    aliases: [马蹄寺石窟, 马蹄寺石窟群, 三十三天石窟, Matisi, Horse Hoof Temple]
    point: [38.4841, 100.4174]
    ticket: 74
    minutes: [150, 210]
    fame: 5
    tags: [temple, history, mountain, art]
    indoor: false
    note: {zh: 凿在崖壁里的佛窟，票价含三十三天石窟；窟内通道又窄又陡，旺季要排队。, en: 'Shrines cut into a cliff; the price includes the Thirty-Three Heavens grotto, whose steep, narrow tunnels draw queues in summer.'}
  - id: pingshanhu
    name: {zh: 平山湖大峡谷, en: Pingshanhu Grand Canyon}
    aliases: [平山湖, Pingshanhu]
    point: [39.17, 100.74]
    minutes: [180, 240]
    fame: 4
    tags: [nature, viewpoint, strenuous]
    indoor: false
    note: {zh: 红色砂岩峡谷，可以只看观景台，也可以下到谷底再爬上来；遮阴很少。, en: 'Red sandstone canyons to see from the rim, or to walk down into and climb out of; there is little shade.'}
  - id: binggou
    name: {zh: 冰沟丹霞, en: Binggou Danxia}
    aliases: [冰沟, Binggou]
    point: [38.9925, 99.9024]
    minutes: [120, 150]
    fame: 4
    tags: [nature, viewpoint, strenuous]
    indoor: false
    note: {zh: 看的是石柱和城堡般的造型，台阶多、游人少，可与七彩丹霞排在同一天。, en: 'Pillars and castle-like rocks, with many steps and few people; it shares a day well with the striped hills.'}
  - id: wooden-pagoda
    name: {zh: 木塔寺, en: Wooden Pagoda Temple}
    aliases: [万寿寺木塔, 张掖木塔, Muta Temple]
    point: [38.9317, 100.4496]
    hours: "08:00-17:00"
    minutes: [20, 40]
    fame: 3
    tags: [temple, architecture, history]
    indoor: false
    note: {zh: 广场边的八角九层塔，离大佛寺步行十分钟。, en: 'A nine-storey octagonal pagoda on the square, ten minutes on foot from the reclining Buddha.'}
  - id: zhenyuan-tower
    name: {zh: 镇远楼, en: Zhenyuan Tower}
    aliases: [张掖鼓楼, 张掖钟鼓楼, Zhangye Drum Tower]
    point: [38.9335, 100.458]
    hours: "24/7"
    ticket: 0
    minutes: [15, 25]
    fame: 3
    tags: [architecture, history, night_view]
    indoor: false
    best: evening
    note: {zh: 老城十字路口的明代鼓楼，在街边看即可，夜里亮灯。, en: 'A Ming drum tower at the old town''s crossroads, seen from the street and lit at night.'}
  - id: shanxi-guildhall
    name: {zh: 张掖山西会馆, en: Zhangye Shanxi Guildhall}
    aliases: [山西会馆, Shanxi Guildhall]
    point: [38.929, 100.4555]
    hours: "08:30-17:30"
    minutes: [20, 40]
    fame: 2
    tags: [architecture, history]
    indoor: false
    note: {zh: 清代晋商建的戏台和牌楼，紧挨大佛寺。, en: 'A stage and archway built by Qing merchants, next to the reclining Buddha.'}
  - id: wetland-park
    name: {zh: 张掖国家湿地公园, en: Zhangye National Wetland Park}
    aliases: [张掖湿地公园, Zhangye Wetland]
    point: [38.975, 100.45]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [park, nature, lake, family]
    indoor: false
    note: {zh: 城北的芦苇荡和栈道，夏秋最好看。, en: 'Reed beds and boardwalks north of town, best in summer and autumn.'}
  - id: shandan-ranch
    name: {zh: 山丹军马场, en: Shandan Horse Ranch}
    aliases: [山丹马场, 军马场, Shandan Ranch]
    point: [38.13, 101.22]
    minutes: [150, 210]
    fame: 4
    tags: [nature, viewpoint, family]
    indoor: false
    months: [6, 7, 8, 9]
    note: {zh: 祁连山下的大片牧场，海拔约3000米；开车单程两个多小时，骑马另付。, en: 'Wide pastures at about 3,000 m below the Qilian range, over two hours each way by car; riding costs extra.'}
  - id: biandukou
    name: {zh: 扁都口, en: Biandukou}
    aliases: [扁都口油菜花]
    point: [38.22, 100.93]
    minutes: [40, 75]
    fame: 3
    tags: [nature, viewpoint]
    indoor: false
    months: [6, 7, 8, 9]
    note: {zh: 227国道穿过祁连山的峡口，七月山前开满油菜花。, en: 'Where highway 227 enters the Qilian range, with rapeseed flowering below it in July.'}
  - id: kangle-grassland
    name: {zh: 康乐草原, en: Kangle Grassland}
    aliases: [肃南康乐草原]
    point: [38.8, 99.9]
    minutes: [90, 150]
    fame: 2
    tags: [nature, viewpoint]
    indoor: false
    months: [6, 7, 8, 9]
    note: {zh: 裕固族的高山牧场，从丹霞往南还要走一段盘山路。, en: 'High pastures of the Yugur people, up a winding road south of the striped hills.'}
  - id: heishui-ruins
    name: {zh: 黑水国遗址, en: Heishuiguo Ruins}
    aliases: [黑水国, Heishuiguo]
    point: [39.02, 100.34]
    minutes: [40, 60]
    fame: 2
    tags: [history]
    indoor: false
    note: {zh: 沙丘间的夯土城墙，适合对古迹有兴趣的人。, en: 'Rammed-earth town walls among dunes, for those keen on ruins.'}

eateries:
  - id: ganzhou-market
    kind: street
    name: {zh: 甘州市场, en: Ganzhou Market}
    aliases: [甘州夜市]
    point: [38.935, 100.46]
    meals: [lunch, dinner]
    per_head: 40
    tags: [local, snacks, noodles, barbecue, northwestern]
    dishes: {zh: 搓鱼子、炒炮、卷子鸡, en: 'Hand-rolled noodles, chopped fried noodles, chicken with dough rolls'}
  - id: danxia-food
    kind: street
    name: {zh: 七彩丹霞景区外餐馆, en: Eateries outside Rainbow Danxia}
    point: [38.975, 100.065]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, northwestern, touristy]
    dishes: {zh: 卷子鸡、羊肉、面食, en: 'Chicken with dough rolls, mutton, noodles'}
  - id: mati-food
    kind: street
    name: {zh: 马蹄寺景区农家菜, en: Farmhouse kitchens at Mati Temple}
    point: [38.485, 100.42]
    meals: [lunch]
    per_head: 60
    tags: [local, farmhouse]
    dishes: {zh: 手抓羊肉、酥油茶, en: 'Boiled mutton, butter tea'}

areas:
  - id: drum-tower-area
    name: {zh: 鼓楼一带, en: Around the Drum Tower}
    aliases: [甘州区, 镇远楼]
    point: [38.933, 100.457]
    tags: [central]
    nightly: {budget: [90, 160], comfort: [200, 360], luxury: [450, 800]}
    note: {zh: 走路可到大佛寺和夜市。, en: A walk from the reclining Buddha and the night market.}
  - id: danxia-area
    name: {zh: 七彩丹霞一带, en: By Rainbow Danxia}
    aliases: [七彩丹霞, 丹霞七彩镇]
    point: [38.975, 100.065]
    tags: [quiet]
    nightly: {budget: [90, 170], comfort: [220, 420], luxury: [600, 1400]}
    note: {zh: 方便看日出日落，离市区约40公里，冬季不少店歇业。, en: 'Handy for sunrise and sunset, about 40 km from town; many inns shut in winter.'}

routes:
  - id: zhangye-1-day
    name: {zh: 张掖经典一日, en: Classic Zhangye in one day}
    style: classic
    area: drum-tower-area
    days:
      - theme: {zh: 卧佛与丹霞, en: The reclining Buddha and the striped hills}
        places: [rainbow-danxia, giant-buddha, wooden-pagoda]
  - id: zhangye-2-days
    name: {zh: 张掖经典两日, en: Classic Zhangye in two days}
    style: classic
    area: drum-tower-area
    days:
      - theme: {zh: 卧佛与丹霞, en: The reclining Buddha and the striped hills}
        places: [rainbow-danxia, giant-buddha, wooden-pagoda]
      - theme: {zh: 崖壁上的佛窟, en: Shrines in the cliff}
        places: [mati-temple, zhenyuan-tower]
  - id: zhangye-3-days
    name: {zh: 张掖经典三日, en: Classic Zhangye in three days}
    style: classic
    area: drum-tower-area
    days:
      - theme: {zh: 两种丹霞, en: Two kinds of red rock}
        places: [rainbow-danxia, binggou]
      - theme: {zh: 石窟与卧佛, en: Grottoes and the reclining Buddha}
        places: [giant-buddha, mati-temple, zhenyuan-tower]
      - theme: {zh: 红色峡谷与湿地, en: Red canyons and reed beds}
        places: [pingshanhu, wetland-park]
  - id: zhangye-family-2-days
    name: {zh: 张掖亲子两日, en: Zhangye with children in two days}
    style: family
    area: drum-tower-area
    days:
      - theme: {zh: 老城与湿地, en: The old town and the wetland}
        places: [giant-buddha, wetland-park, wooden-pagoda]
      - theme: {zh: 彩色的山, en: The striped hills}
        places: [rainbow-danxia]
  - id: zhangye-slow-3-days
    name: {zh: 张掖慢游三日, en: Slow Zhangye in three days}
    style: slow
    area: drum-tower-area
    days:
      - theme: {zh: 老城与湿地, en: The old town and the wetland}
        places: [giant-buddha, wetland-park, wooden-pagoda]
      - theme: {zh: 彩色的山, en: The striped hills}
        places: [rainbow-danxia]
      - theme: {zh: 崖壁上的佛窟, en: Shrines in the cliff}
        places: [mati-temple, zhenyuan-tower]
