city: chaka
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 柴达木盆地东缘的盐湖小镇，海拔约3100米，翻过橡皮山就是青海湖。, en: 'A salt town at 3,100 m on the eastern rim of the Qaidam Basin, one pass away from Qinghai Lake.'}
usual_days: 1
icons: [chaka-salt-lake]
costs: {taxi_start: 10, taxi_start_km: 3, taxi_per_km: 2.5, meal: {breakfast: 15, lunch: 45, dinner: 60}}

cautions:
  - kind: altitude
    text: {zh: 茶卡海拔约3100米，最好先在西宁住一晚，并做好防晒。, en: 'Chaka is at about 3,100 m: sleep a night in Xining first, and guard against the sun.'}
  - kind: season
    months: [11, 12, 1, 2, 3]
    text: {zh: 冬季严寒，盐湖少有倒影，不少旅馆歇业，先确认景区是否开放。, en: 'Winter is bitter, with few reflections and many hotels shut; check that the lake parks are open.'}

terminals:
  - id: chaka-coach
    kind: coach_station
    code: null
    name: {zh: 茶卡汽车站, en: Chaka Coach Station}
    point: [36.79, 99.08]
    usual_km: 2

sights:
  - id: chaka-salt-lake
    name: {zh: 茶卡盐湖, en: Chaka Salt Lake}
    aliases: [天空之镜, 茶卡盐湖景区, Caka Salt Lake, Chaka Lake]
    point: [36.76, 99.08]
    ticket: 60
    minutes: [150, 210]
    fame: 5
    tags: [lake, nature, landmark, family, touristy]
    indoor: false
    best: morning
    note: {zh: 晴朗无风才有倒影，早晚光线最好；小火车和鞋套另付，下湖只走划定区域。, en: 'The mirror needs a clear, still day and is best early or late. The little train and overshoes cost extra; wade only where marked.'}
  - id: sky-one
    name: {zh: 茶卡天空壹号, en: Chaka Sky No. 1}
    aliases: [天空壹号, 天空一号, Sky No. 1]
    point: [36.72, 99.19]
    minutes: [120, 180]
    fame: 3
    tags: [lake, nature, family, touristy]
    indoor: false
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 同一片盐湖东侧的另一个景区，门票不通用，两处选一处即可。, en: 'A second park on the east side of the same lake, with its own ticket; one of the two is enough.'}
  - id: erlangjian
    name: {zh: 青海湖二郎剑景区, en: Qinghai Lake (Erlangjian)}
    aliases: [青海湖, 二郎剑, Qinghai Lake, Erlangjian, Kokonor]
    point: [36.58, 100.495]
    hours: "08:30-18:00"
    ticket: 90
    low_season: {months: [11, 12, 1, 2, 3], ticket: 50}
    minutes: [150, 210]
    fame: 5
    tags: [lake, nature, viewpoint, landmark, touristy]
    indoor: false
    note: {zh: 离茶卡约150公里，适合放在往返西宁的路上；游船和观光车另付，七月有油菜花。, en: 'About 150 km from Chaka, so best seen on the way to or from Xining. Boats and shuttles cost extra; the rapeseed flowers in July.'}
  - id: heimahe
    name: {zh: 黑马河, en: Heimahe}
    aliases: [黑马河镇, 黑马河乡, 黑马河日出]
    point: [36.73, 99.78]
    minutes: [45, 75]
    fame: 4
    tags: [lake, nature, viewpoint]
    indoor: false
    best: morning
    note: {zh: 青海湖西南岸看日出的地方，夏天清晨也很冷；穿过牧民草场到湖边可能收费。, en: 'The sunrise shore of Qinghai Lake, cold at dawn even in summer. Herders may charge to cross their pasture to the water.'}
  - id: xiangpi-pass
    name: {zh: 橡皮山, en: Xiangpi Mountain Pass}
    aliases: [橡皮山垭口, Xiangpi Mountain]
    point: [36.755, 99.61]
    hours: "24/7"
    ticket: 0
    minutes: [15, 25]
    fame: 2
    tags: [mountain, viewpoint]
    indoor: false
    note: {zh: 109国道上海拔约3800米的垭口，两侧是夏季牧场；走高速不经过。, en: 'A pass at about 3,800 m among summer pastures on highway 109; the expressway misses it.'}

eateries:
  - id: chaka-food
    kind: street
    name: {zh: 茶卡镇餐馆, en: Eateries in Chaka town}
    point: [36.79, 99.079]
    meals: [lunch, dinner]
    per_head: 65
    tags: [local, northwestern, noodles]
    dishes: {zh: 茶卡羊肉、炕锅、面片, en: 'Chaka mutton, pan-roast meat and potatoes, torn noodles'}
  - id: heimahe-food
    kind: street
    name: {zh: 黑马河镇餐馆, en: Eateries in Heimahe town}
    point: [36.727, 99.779]
    meals: [lunch]
    per_head: 60
    tags: [local, northwestern]
    dishes: {zh: 手抓羊肉、牦牛酸奶, en: 'Boiled mutton, yak yoghurt'}
  - id: erlangjian-food
    kind: street
    name: {zh: 二郎剑景区外餐馆, en: Eateries outside Erlangjian}
    point: [36.576, 100.492]
    meals: [lunch]
    per_head: 65
    tags: [local, sichuan, touristy]
    dishes: {zh: 炕锅羊肉、家常炒菜, en: 'Pan-roast mutton, stir-fries'}

areas:
  - id: chaka-town
    name: {zh: 茶卡镇上, en: Chaka town centre}
    point: [36.79, 99.08]
    tags: [central]
    nightly: {budget: [100, 200], comfort: [250, 450], luxury: [550, 900]}
    note: {zh: 离盐湖几公里，方便一早入园；七八月房价常翻倍。, en: 'A few kilometres from the lake, for an early start; rates often double in July and August.'}
  - id: heimahe-area
    name: {zh: 黑马河一带, en: Around Heimahe}
    aliases: [黑马河]
    point: [36.727, 99.779]
    tags: [lakeside, quiet]
    nightly: {budget: [100, 200], comfort: [250, 450], luxury: [500, 800]}
    note: {zh: 只为看日出才住，条件简单，冬季多歇业。, en: 'Simple rooms for the sunrise, mostly shut in winter.'}

routes:
  - id: chaka-1-day
    name: {zh: 茶卡经典一日, en: Classic Chaka in one day}
    style: classic
    area: chaka-town
    days:
      - theme: {zh: 盐湖倒影, en: Reflections on the salt lake}
        places: [chaka-salt-lake]
  - id: chaka-2-days
    name: {zh: 茶卡经典两日, en: Classic Chaka in two days}
    style: classic
    area: chaka-town
    days:
      - theme: {zh: 盐湖倒影, en: Reflections on the salt lake}
        places: [chaka-salt-lake]
      - theme: {zh: 青海湖南岸, en: The south shore of Qinghai Lake}
        places: [erlangjian, heimahe]
  - id: chaka-family-1-day
    name: {zh: 茶卡亲子一日, en: Chaka with children in one day}
    style: family
    area: chaka-town
    days:
      - theme: {zh: 盐湖倒影, en: Reflections on the salt lake}
        places: [chaka-salt-lake]
  - id: chaka-slow-2-days
    name: {zh: 茶卡慢游两日, en: Slow Chaka in two days}
    style: slow
    area: chaka-town
    days:
      - theme: {zh: 盐湖倒影, en: Reflections on the salt lake}
        places: [chaka-salt-lake]
      - theme: {zh: 翻山看青海湖, en: Over the pass to Qinghai Lake}
        places: [heimahe, xiangpi-pass]
