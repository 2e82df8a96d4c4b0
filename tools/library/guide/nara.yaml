city: nara
provenance: model-compiled
as_of: 2027-01-04
currency: JPY
intro: {zh: 日本8世纪的都城，大佛、神社和鹿群都在一座公园里，从京都或大阪坐车不到一小时。, en: "Japan's eighth-century capital, whose Great Buddha, shrine and deer share one park, under an hour from Kyoto or Osaka."}
usual_days: 1
icons: [todaiji, nara-park]
costs:
  taxi_start: 700
  taxi_start_km: 1.1
  taxi_per_km: 420
  transit_factor: 3
  meal: {breakfast: 700, lunch: 1400, dinner: 2600}
  child_tickets: false

cautions:
  - kind: permit
    text: {zh: 出发前请按所持护照查询日本的入境规定。, en: "Check Japan's entry rules for your passport before you travel."}
  - kind: season
    months: [9, 10, 11]
    text: {zh: 秋天是鹿的发情期，公鹿易顶人，别让孩子靠近。, en: "Stags are aggressive in the autumn rut, so keep children away from them."}

terminals:
  - id: kintetsu-nara-station
    kind: station
    name: {zh: 近铁奈良站, en: Kintetsu Nara Station}
    point: [34.6844, 135.8275]
    code: null
  - id: nara-station
    kind: station
    name: {zh: 奈良站, en: Nara Station}
    aliases: [JR奈良站]
    point: [34.6808, 135.8189]
    code: null

sights:
  - id: todaiji
    name: {zh: 东大寺, en: Todai-ji}
    aliases: [奈良大佛, 东大寺大佛殿, Todaiji, Todaiji Temple]
    point: [34.6890, 135.8398]
    hours: "Apr-Oct 07:30-17:30; Nov-Mar 08:00-17:00"
    ticket: 800
    minutes: [60, 80]
    fame: 5
    tags: [temple, history, landmark, architecture]
    indoor: false
    note: {zh: 票价是大佛殿，殿内铜佛高约15米。, en: "The ticket is for the hall of the Great Buddha, a bronze about 15 m high."}
  - id: nara-park
    name: {zh: 奈良公园, en: Nara Park}
    aliases: [奈良鹿公园, Nara Deer Park]
    point: [34.6850, 135.8430]
    hours: "24/7"
    ticket: 0
    minutes: [50, 80]
    fame: 5
    tags: [park, nature, family, touristy]
    indoor: false
    note: {zh: 鹿是野生的，只能喂鹿仙贝，纸和塑料袋要收好。, en: "The deer are wild. Feed them only deer crackers, and put away paper and plastic."}
  - id: kasuga
    name: {zh: 春日大社, en: Kasuga Taisha}
    aliases: [春日神社, Kasuga Shrine]
    point: [34.6814, 135.8484]
    hours: "09:00-16:00"
    ticket: 700
    minutes: [50, 75]
    fame: 5
    tags: [temple, history, nature]
    indoor: false
    note: {zh: 票价和时间是本殿回廊的；外面的石灯笼参道免费，开得更久。, en: "The ticket and hours are for the inner cloister. The lantern-lined approach is free, and open longer."}
  - id: kofukuji
    name: {zh: 兴福寺, en: Kofuku-ji}
    aliases: [兴福寺国宝馆, Kofukuji]
    point: [34.6832, 135.8318]
    hours: "09:00-17:00"
    last_entry: 15
    ticket: 900
    minutes: [45, 70]
    fame: 4
    tags: [temple, history, art]
    indoor: false
    note: {zh: 票价是有阿修罗像的国宝馆；五重塔在多年大修，被工棚罩住。, en: The ticket is for the treasure hall and its Ashura. The five-storey pagoda is covered for years of repair.}
  - id: nigatsudo
    name: {zh: 二月堂, en: Nigatsu-do}
    aliases: [东大寺二月堂, Nigatsudo]
    point: [34.6893, 135.8443]
    hours: "24/7"
    ticket: 0
    minutes: [25, 40]
    fame: 4
    tags: [temple, viewpoint]
    indoor: false
    note: {zh: 廊台朝西，可看日落；3月1日到14日晚上有火把仪式。, en: The balcony faces the sunset. Torches are run along it on the nights of 1 to 14 March.}
  - id: wakakusa
    name: {zh: 若草山, en: Mount Wakakusa}
    aliases: [Wakakusayama]
    point: [34.6873, 135.8478]
    hours: "Mar 21-Dec 08 09:00-17:00"
    ticket: 150
    minutes: [60, 100]
    fame: 4
    tags: [mountain, viewpoint, nature]
    indoor: false
    months: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    note: {zh: 草坡从3月第三个周六开到12月第二个周日，登顶约四十分钟。, en: The grass slope opens from the third Saturday of March to the second Sunday of December. The top is about forty minutes up.}
  - id: naramachi
    name: {zh: 奈良町, en: Naramachi}
    aliases: [Nara-machi]
    point: [34.6765, 135.8300]
    hours: "10:00-17:00"
    ticket: 0
    minutes: [50, 80]
    fame: 4
    tags: [old_street, shopping, history]
    indoor: false
    note: {zh: 老商家改成了小店和咖啡馆；所列是多数店铺的时间。, en: "Merchants' houses turned into shops and cafés. The hours are those of most shops."}
  - id: horyuji
    name: {zh: 法隆寺, en: Horyu-ji}
    aliases: [Horyuji]
    point: [34.6143, 135.7344]
    hours: "Feb 22-Nov 03 08:00-17:00; Nov 04-Feb 21 08:00-16:30"
    last_entry: 30
    ticket: 2000
    minutes: [90, 130]
    fame: 5
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 在斑鸠町，有现存最古老的木构建筑群。, en: "In Ikaruga, with the oldest wooden buildings still standing."}
  - id: toshodaiji
    name: {zh: 唐招提寺, en: Toshodai-ji}
    aliases: [Toshodaiji]
    point: [34.6756, 135.7848]
    hours: "08:30-17:00"
    last_entry: 30
    ticket: 1000
    minutes: [50, 75]
    fame: 4
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 鉴真东渡后创建，金堂是8世纪的原物。, en: Founded by the Chinese monk Jianzhen; the main hall is the eighth-century original.}
  - id: yakushiji
    name: {zh: 药师寺, en: Yakushi-ji}
    aliases: [Yakushiji]
    point: [34.6684, 135.7843]
    hours: "09:00-17:00"
    last_entry: 30
    ticket: 1000
    minutes: [50, 70]
    fame: 3
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 东塔是奈良时代的原物，走十分钟可到唐招提寺。, en: The east pagoda survives from the Nara period. Toshodai-ji is ten minutes on foot.}
  - id: national-museum
    name: {zh: 奈良国立博物馆, en: Nara National Museum}
    aliases: [奈良博]
    point: [34.6832, 135.8365]
    hours: "Tu-Su 09:30-17:00; Dec 28-Jan 01 off"
    last_entry: 30
    ticket: 700
    minutes: [60, 100]
    fame: 4
    tags: [museum, art, history]
    indoor: true
    note: {zh: 以佛像见长；秋天的正仓院展另外预约购票。, en: Strong in Buddhist sculpture. The autumn Shosoin exhibition needs its own timed ticket.}
  - id: isuien
    name: {zh: 依水园, en: Isuien Garden}
    aliases: [Isuien]
    point: [34.6860, 135.8372]
    hours: "We-Mo 09:30-16:30; Dec 26-Jan 15 off"
    last_entry: 30
    ticket: 1200
    minutes: [40, 60]
    fame: 3
    tags: [garden]
    indoor: false
    note: {zh: 借东大寺南大门和若草山为景；9月下旬也会休园整修。, en: "It borrows Todai-ji's gate and the hills for its view. It also shuts for upkeep in late September."}
  - id: yoshikien
    name: {zh: 吉城园, en: Yoshikien Garden}
    aliases: [Yoshikien]
    point: [34.6853, 135.8362]
    hours: "09:00-17:00; Feb 24-28 off"
    last_entry: 30
    ticket: 0
    minutes: [25, 40]
    fame: 2
    tags: [garden]
    indoor: false
    note: {zh: 依水园隔壁，有池庭、苔庭和茶花庭。, en: "Pond, moss and tea gardens, next door to Isuien."}
  - id: gangoji
    name: {zh: 元兴寺, en: Gango-ji}
    aliases: [Gangoji]
    point: [34.6778, 135.8313]
    hours: "09:00-17:00"
    last_entry: 30
    ticket: 700
    minutes: [30, 45]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 在奈良町里，屋顶还用着飞鸟时代的瓦。, en: "In Naramachi, and still partly roofed with tiles of the Asuka period."}
  - id: sarusawa
    name: {zh: 猿泽池, en: Sarusawa Pond}
    aliases: [Sarusawa-ike]
    point: [34.6815, 135.8310]
    hours: "24/7"
    ticket: 0
    minutes: [15, 25]
    fame: 3
    tags: [lake]
    indoor: false
    note: {zh: 兴福寺台阶下的柳岸小池。, en: A willow-edged pond below the steps of Kofuku-ji.}
  - id: ukimido
    name: {zh: 浮见堂, en: Ukimido}
    aliases: [鹭池, Ukimido Pavilion]
    point: [34.6800, 135.8389]
    hours: "24/7"
    ticket: 0
    minutes: [20, 30]
    fame: 3
    tags: [lake, viewpoint]
    indoor: false
    note: {zh: 立在池上的六角亭，入夜亮灯。, en: "A six-sided pavilion over a pond, lit after dark."}
  - id: heijo-palace
    name: {zh: 平城宫遗址, en: Heijo Palace Site}
    aliases: [平城宫, 平城宫迹, 朱雀门, Heijo Palace]
    point: [34.6910, 135.7945]
    hours: "Tu-Su 09:00-16:30; Dec 29-Jan 03 off"
    last_entry: 30
    ticket: 0
    minutes: [70, 110]
    fame: 3
    tags: [history, park, museum]
    indoor: false
    note: {zh: 复原了朱雀门和大极殿；场地很大，几乎没有树荫。, en: "The main gate and audience hall have been rebuilt, on a wide site with little shade."}
  - id: shin-yakushiji
    name: {zh: 新药师寺, en: Shin-Yakushi-ji}
    aliases: [Shinyakushiji]
    point: [34.6759, 135.8461]
    hours: "09:00-17:00"
    minutes: [30, 45]
    fame: 2
    tags: [temple, art]
    indoor: true
    note: {zh: 小殿里围着一圈十二神将塑像。, en: Twelve guardian generals stand in a ring in one small hall.}
  - id: higashimuki
    name: {zh: 东向商店街, en: Higashimuki Shopping Street}
    aliases: [Higashimuki]
    point: [34.6832, 135.8287]
    hours: "10:00-20:00"
    ticket: 0
    minutes: [25, 45]
    fame: 3
    tags: [shopping, touristy]
    indoor: true
    note: {zh: 近铁站旁的拱廊街，南口的中谷堂常表演捣麻糬。, en: "The arcade by the Kintetsu station. Nakatanidou, at its south end, often pounds mochi in the window."}
  - id: kasugayama
    name: {zh: 春日山原始林, en: Kasugayama Primeval Forest}
    aliases: [春日山, Kasugayama]
    point: [34.6840, 135.8570]
    ticket: 0
    minutes: [120, 180]
    fame: 2
    tags: [nature, mountain, strenuous]
    indoor: false
    note: {zh: 千年禁伐的神山，只能沿步道走，天黑前下山。, en: "A sacred forest uncut for a thousand years. Keep to the trail, and be down before dark."}
  - id: hasedera
    name: {zh: 奈良长谷寺, en: Nara Hasedera Temple}
    aliases: [大和长谷寺]
    point: [34.5359, 135.9068]
    hours: "Apr-Sep 08:30-17:00; Oct-Nov,Mar 09:00-17:00; Dec-Feb 09:00-16:30"
    ticket: 500
    minutes: [80, 110]
    fame: 2
    tags: [temple, garden, strenuous]
    indoor: false
    note: {zh: 在樱井市，399级带顶的石阶通到本堂，以牡丹和绣球花出名。, en: "In Sakurai, where 399 roofed steps climb past peonies and hydrangeas to the main hall."}
  - id: yoshino
    name: {zh: 吉野山, en: Mount Yoshino}
    aliases: [吉野, 金峰山寺, Yoshino, Yoshinoyama]
    point: [34.3683, 135.8582]
    hours: "24/7"
    ticket: 0
    minutes: [180, 240]
    fame: 3
    tags: [mountain, nature, temple]
    indoor: false
    note: {zh: 4月上中旬樱花从山脚开到山顶；坐火车单程约一个半小时，寺院另收费。, en: "Blossom climbs the mountain in the first half of April. The train takes about 90 minutes each way, and temples charge."}

eateries:
  - id: higashimuki-food
    kind: street
    name: {zh: 东向商店街餐馆, en: Higashimuki restaurants}
    point: [34.6830, 135.8287]
    hours: "11:00-21:00"
    meals: [lunch, dinner]
    per_head: 1700
    tags: [japanese, local]
    dishes: {zh: 柿叶寿司、炸猪排、乌冬, en: "Persimmon-leaf sushi, pork cutlets, udon"}
  - id: naramachi-food
    kind: street
    name: {zh: 奈良町餐馆, en: Naramachi restaurants}
    point: [34.6785, 135.8295]
    meals: [lunch, dinner]
    per_head: 2500
    tags: [japanese, local]
    dishes: {zh: 茶粥、大和蔬菜套餐, en: "Tea porridge, set meals of local vegetables"}
  - id: sanjo-food
    kind: street
    name: {zh: 三条通餐馆, en: Sanjo Street restaurants}
    point: [34.6819, 135.8245]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 2200
    tags: [japanese, noodles]
    dishes: {zh: 拉面、居酒屋小菜, en: "Ramen, izakaya dishes"}
  - id: yume-kaze
    kind: street
    name: {zh: 梦风广场餐馆, en: Yume-Kaze Plaza restaurants}
    point: [34.6847, 135.8390]
    meals: [lunch]
    per_head: 1700
    tags: [japanese, noodles, touristy]
    dishes: {zh: 三轮素面、葛粉点心, en: "Miwa somen, kudzu sweets"}
  - id: horyuji-food
    kind: street
    name: {zh: 法隆寺门前餐馆, en: Eateries at the Horyu-ji gate}
    point: [34.6112, 135.7352]
    meals: [lunch]
    per_head: 1400
    tags: [japanese, noodles]
    dishes: {zh: 乌冬、柿叶寿司, en: "Udon, persimmon-leaf sushi"}
  - id: shizuka
    kind: restaurant
    name: {zh: 志津香釜饭（公园店）, en: Kamameshi Shizuka}
    aliases: [志津香]
    point: [34.6846, 135.8353]
    meals: [lunch]
    per_head: 1900
    tags: [japanese, local]
    dishes: {zh: 釜饭, en: Rice cooked in an iron pot}
  - id: hiraso
    kind: restaurant
    name: {zh: 平宗（奈良店）, en: Hiraso}
    aliases: [平宗]
    point: [34.6803, 135.8309]
    meals: [lunch, dinner]
    per_head: 2000
    tags: [japanese, local]
    dishes: {zh: 柿叶寿司、茶粥, en: "Persimmon-leaf sushi, tea porridge"}
  - id: mizuya
    kind: restaurant
    name: {zh: 水谷茶屋, en: Mizuya Chaya}
    point: [34.6840, 135.8470]
    meals: [lunch]
    per_head: 1100
    tags: [japanese, noodles]
    dishes: {zh: 乌冬、蕨饼, en: "Udon, bracken mochi"}
  - id: edogawa
    kind: restaurant
    name: {zh: 江户川鳗鱼（奈良町店）, en: Edogawa Naramachi}
    point: [34.6793, 135.8290]
    meals: [lunch, dinner]
    per_head: 3800
    tags: [japanese]
    dishes: {zh: 鳗鱼饭, en: Grilled eel on rice}
  - id: mentouan
    kind: restaurant
    name: {zh: 面斗庵, en: Mentouan}
    point: [34.6816, 135.8287]
    meals: [lunch]
    per_head: 1200
    tags: [japanese, noodles]
    dishes: {zh: 油豆腐包乌冬, en: Udon in a pouch of fried tofu}

areas:
  - id: kintetsu-area
    name: {zh: 近铁奈良站一带, en: Around Kintetsu Nara Station}
    aliases: [近铁奈良]
    point: [34.6835, 135.8280]
    tags: [central, near_station]
    nightly: {budget: [6000, 11000], comfort: [13000, 24000], luxury: [35000, 70000]}
    note: {zh: 走路可到公园和奈良町，店铺关得早。, en: A walk from the park and Naramachi; shops shut early.}
  - id: jr-area
    name: {zh: JR奈良站一带, en: Around JR Nara Station}
    point: [34.6810, 135.8200]
    tags: [near_station]
    nightly: {budget: [6000, 10000], comfort: [11000, 20000], luxury: [26000, 45000]}
    note: {zh: 连锁酒店多，去法隆寺方便。, en: "Chain hotels, on the line to Horyu-ji."}
  - id: park-area
    name: {zh: 奈良公园一带, en: Around Nara Park}
    aliases: [奈良公园, Nara Park]
    point: [34.6800, 135.8350]
    tags: [quiet]
    nightly: {budget: [8000, 14000], comfort: [20000, 38000], luxury: [50000, 130000]}
    note: {zh: 多老牌酒店和日式旅馆，清早的公园很安静。, en: "Old hotels and ryokan, with the park at its quietest in the early morning."}

routes:
  - id: nara-1-day
    name: {zh: 奈良经典一日, en: Classic Nara in one day}
    style: classic
    area: kintetsu-area
    days:
      - theme: {zh: 大佛、鹿与神社, en: "The Buddha, the deer and the shrine"}
        places: [todaiji, nara-park, kasuga, nigatsudo, kofukuji]
  - id: nara-2-days
    name: {zh: 奈良经典两日, en: Classic Nara in two days}
    style: classic
    area: kintetsu-area
    days:
      - theme: {zh: 大佛、鹿与神社, en: "The Buddha, the deer and the shrine"}
        places: [todaiji, nara-park, kasuga, nigatsudo, kofukuji]
      - theme: {zh: 西之京与法隆寺, en: The western temples and Horyu-ji}
        places: [horyuji, toshodaiji, yakushiji]
  - id: nara-3-days
    name: {zh: 奈良经典三日, en: Classic Nara in three days}
    style: classic
    area: kintetsu-area
    days:
      - theme: {zh: 大佛、鹿与神社, en: "The Buddha, the deer and the shrine"}
        places: [todaiji, nara-park, kasuga, nigatsudo, kofukuji]
      - theme: {zh: 西之京与法隆寺, en: The western temples and Horyu-ji}
        places: [horyuji, toshodaiji, yakushiji]
      - theme: {zh: 佛像、庭园与老街, en: "Sculpture, a garden and old streets"}
        places: [naramachi, national-museum, isuien, gangoji, sarusawa]
  - id: nara-family-2-days
    name: {zh: 奈良亲子两日, en: Nara with children in two days}
    style: family
    area: kintetsu-area
    days:
      - theme: {zh: 喂鹿与大佛, en: The deer and the Buddha}
        places: [nara-park, todaiji, ukimido]
      - theme: {zh: 宫殿遗址与商店街, en: The palace site and the arcade}
        places: [heijo-palace, higashimuki]
  - id: nara-slow-2-days
    name: {zh: 奈良慢游两日, en: Slow Nara in two days}
    style: slow
    area: park-area
    days:
      - theme: {zh: 大佛与庭园, en: The Buddha and a garden}
        places: [todaiji, nara-park, isuien]
      - theme: {zh: 神社与老街, en: The shrine and old streets}
        places: [kasuga, ukimido, naramachi]
