city: danba
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 大渡河上游的嘉绒藏乡，山坡上是白色藏寨和古碉；县城海拔约1900米，适合在川西途中歇一晚。, en: 'Gyarong Tibetan villages and stone towers above the upper Dadu River. The town is at only 1,900 m, a restful night in western Sichuan.'}
usual_days: 2
icons: [jiaju]
costs: {taxi_start: 7, taxi_start_km: 2, taxi_per_km: 3, meal: {breakfast: 15, lunch: 40, dinner: 60}}

cautions:
  - kind: season
    months: [6, 7, 8, 9]
    text: {zh: 雨季峡谷公路常有落石和塌方，先查路况，别赶夜路。, en: 'Rockfalls and landslides hit the gorge roads in the rains; check them, and do not drive at night.'}

terminals:
  - id: danba-coach
    kind: coach_station
    code: null
    name: {zh: 丹巴汽车站, en: Danba Coach Station}
    point: [30.88, 101.89]
    usual_km: 2

sights:
  - id: jiaju
    name: {zh: 甲居藏寨, en: Jiaju Tibetan Village}
    aliases: [甲居, Jiaju]
    point: [30.925, 101.875]
    ticket: 50
    minutes: [120, 180]
    fame: 5
    tags: [architecture, viewpoint, culture, family, touristy]
    indoor: false
    note: {zh: 藏房顺着山坡铺开，几个观景台之间要坐车；三月下旬梨花开，十月底起看秋色。, en: 'Houses spread down a mountainside, with a ride between the platforms. Pears blossom in late March, and leaves turn from late October.'}
  - id: zhonglu
    name: {zh: 中路藏寨, en: Zhonglu Tibetan Village}
    aliases: [中路乡, Zhonglu]
    point: [30.905, 101.935]
    minutes: [120, 180]
    fame: 4
    tags: [architecture, viewpoint, culture, nature]
    indoor: false
    note: {zh: 比甲居安静，可在田地和碉楼间散步；上山的路窄而多弯。, en: 'Quieter than Jiaju, with walks among fields and towers; the road up is narrow and winding.'}
  - id: suopo
    name: {zh: 梭坡古碉群, en: Suopo Watchtowers}
    aliases: [梭坡, 梭坡古碉, 梭坡碉楼, Suopo]
    point: [30.845, 101.92]
    minutes: [40, 90]
    fame: 4
    tags: [history, architecture, viewpoint]
    indoor: false
    note: {zh: 石碉最密集的村子，可在河对岸公路边远望，也可进村近看。, en: 'The thickest cluster of stone towers, seen from the road across the river or on foot in the village.'}
  - id: yak-valley
    name: {zh: 牦牛谷, en: Yak Valley}
    aliases: [东谷天然盆景, Maoniugu]
    point: [30.68, 101.74]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [nature, river]
    indoor: false
    note: {zh: 去八美的公路沿着溪流和树林走，秋天最好看。, en: 'The Bamei road follows a wooded stream here, at its best in autumn.'}
  - id: badi
    name: {zh: 巴底邛山村, en: Qiongshan Village in Badi}
    aliases: [巴底, 邛山村, 丹巴美人谷, 巴底土司官寨]
    point: [31.11, 101.86]
    minutes: [75, 120]
    fame: 2
    tags: [history, architecture, culture]
    indoor: false
    note: {zh: 人称美人谷的山村，留有土司官寨遗址，游客设施很少。, en: 'A hill village with the ruins of a chieftain''s manor, and few services for visitors.'}

eateries:
  - id: danba-food
    kind: street
    name: {zh: 丹巴县城餐馆, en: Eateries in Danba town}
    point: [30.879, 101.89]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, sichuan, tibetan]
    dishes: {zh: 香猪腿、酸菜包子、川菜, en: 'Cured pork leg, pickled-greens buns, Sichuan dishes'}
  - id: jiaju-food
    kind: street
    name: {zh: 甲居藏家菜, en: Family kitchens in Jiaju}
    point: [30.925, 101.875]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, tibetan, farmhouse]
    dishes: {zh: 腊肉、火烧馍、酥油茶, en: 'Cured pork, ember-baked bread, butter tea'}

areas:
  - id: jiaju-area
    name: {zh: 甲居一带, en: In and around Jiaju}
    aliases: [甲居, 甲居藏寨]
    point: [30.925, 101.875]
    tags: [quiet]
    nightly: {budget: [120, 220], comfort: [280, 520], luxury: [700, 1500]}
    note: {zh: 住藏家民宿，多可包早晚饭。, en: 'Tibetan guesthouses, most of which can serve dinner and breakfast.'}
  - id: town-area
    name: {zh: 丹巴县城, en: Danba county town}
    aliases: [章谷镇]
    point: [30.879, 101.89]
    tags: [central, riverside]
    nightly: {budget: [90, 160], comfort: [190, 320], luxury: [380, 600]}
    note: {zh: 坐班车和吃饭方便。, en: Handy for coaches and meals.}
  - id: zhonglu-area
    name: {zh: 中路一带, en: In and around Zhonglu}
    aliases: [中路藏寨]
    point: [30.905, 101.935]
    tags: [quiet]
    nightly: {budget: [120, 220], comfort: [300, 550], luxury: [800, 1600]}
    note: {zh: 有不少观景民宿，最好请店家来接。, en: Many guesthouses with views; ask to be fetched.}

routes:
  - id: danba-1-day
    name: {zh: 丹巴经典一日, en: Classic Danba in one day}
    style: classic
    area: jiaju-area
    days:
      - theme: {zh: 藏寨与古碉, en: A village and the stone towers}
        places: [jiaju, suopo]
  - id: danba-2-days
    name: {zh: 丹巴经典两日, en: Classic Danba in two days}
    style: classic
    area: jiaju-area
    days:
      - theme: {zh: 藏寨与古碉, en: A village and the stone towers}
        places: [jiaju, suopo]
      - theme: {zh: 中路的田园, en: The fields of Zhonglu}
        places: [zhonglu]
  - id: danba-family-1-day
    name: {zh: 丹巴亲子一日, en: Danba with children in one day}
    style: family
    area: jiaju-area
    days:
      - theme: {zh: 藏寨与古碉, en: A village and the stone towers}
        places: [jiaju, suopo]
  - id: danba-slow-2-days
    name: {zh: 丹巴慢游两日, en: Slow Danba in two days}
    style: slow
    area: jiaju-area
    days:
      - theme: {zh: 甲居的藏房, en: The houses of Jiaju}
        places: [jiaju]
      - theme: {zh: 田园与古碉, en: Fields and towers}
        places: [zhonglu, suopo]
