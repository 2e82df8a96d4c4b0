city: tokyo
provenance: model-compiled
as_of: 2027-01-04
currency: JPY
intro: {zh: 日本的首都，寺社、庭园和繁华街区由电车连在一起，镰仓和富士山下的河口湖可当天往返。, en: "Japan's capital, where trains link temples, gardens and busy districts, with Kamakura and the foot of Mount Fuji a day trip away."}
usual_days: 5
icons: [sensoji, shibuya-crossing]
costs:
  taxi_start: 500
  taxi_start_km: 1
  taxi_per_km: 430
  transit_factor: 3
  meal: {breakfast: 700, lunch: 1400, dinner: 2800}
  child_tickets: false

cautions:
  - kind: permit
    text: {zh: 出发前请按所持护照查询日本的入境规定。, en: "Check Japan's entry rules for your passport before you travel."}
  - kind: season
    months: [3, 4]
    text: {zh: 3月下旬到4月上旬是樱花季，房价大涨，要早订。, en: "Rooms cost far more in the cherry season of late March and early April, so book early."}
  - kind: season
    months: [12, 1]
    text: {zh: 12月29日到1月3日前后，许多博物馆、庭园和餐馆休息。, en: "Many museums, gardens and restaurants close from about 29 December to 3 January."}

terminals:
  - id: tokyo-station
    kind: station
    name: {zh: 东京站, en: Tokyo Station}
    point: [35.6812, 139.7671]
    code: null
  - id: haneda-airport
    kind: airport
    name: {zh: 东京羽田机场, en: Tokyo Haneda Airport}
    aliases: [羽田机场, Haneda]
    point: [35.5447, 139.7686]
    code: HND
  - id: narita-airport
    kind: airport
    name: {zh: 东京成田国际机场, en: Narita International Airport}
    aliases: [成田机场, Narita Airport]
    point: [35.7720, 140.3929]
    code: NRT

sights:
  - id: sensoji
    name: {zh: 浅草寺, en: Senso-ji}
    aliases: [浅草, 雷门, 仲见世, 仲见世商店街, Sensoji, Sensoji Temple, Asakusa, Kaminarimon]
    point: [35.7148, 139.7967]
    hours: "Apr-Sep 06:00-17:00; Oct-Mar 06:30-17:00"
    ticket: 0
    minutes: [60, 100]
    fame: 5
    tags: [temple, history, landmark, touristy]
    indoor: false
    best: morning
    note: {zh: 从雷门穿过仲见世走到本堂；本堂关门后仍可进院子看灯。, en: Walk from the Thunder Gate through the stalls to the main hall. The grounds stay open and lit after the hall shuts.}
  - id: shibuya-crossing
    name: {zh: 涩谷十字路口, en: Shibuya Crossing}
    aliases: [涩谷, 涉谷, 忠犬八公像, 八公像, Shibuya, Hachiko, Shibuya Scramble]
    point: [35.6595, 139.7005]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 5
    tags: [landmark, shopping, night_view]
    indoor: false
    note: {zh: 八公像就在路口旁，傍晚人流最大。, en: "Hachiko's statue is beside the crossing, which is busiest at dusk."}
  - id: meiji-shrine
    name: {zh: 明治神宫, en: Meiji Shrine}
    aliases: [Meiji Jingu]
    point: [35.6764, 139.6993]
    hours: "Jan 06:40-16:20; Feb 06:20-16:50; Mar 05:40-17:20; Apr 05:10-17:50; May-Aug 05:00-18:00; Sep 05:20-17:20; Oct 05:40-16:40; Nov 06:10-16:10; Dec 06:40-16:00"
    ticket: 0
    minutes: [60, 80]
    fame: 5
    tags: [temple, park, history]
    indoor: false
    note: {zh: 从原宿站穿过树林走约十分钟到本殿；御苑和博物馆另收费。, en: The shrine is ten minutes through the woods from Harajuku Station. Its garden and museum are extra.}
  - id: skytree
    name: {zh: 东京晴空塔, en: Tokyo Skytree}
    aliases: [晴空塔, 天空树, 东京天空树, Skytree]
    point: [35.7101, 139.8107]
    hours: "10:00-22:00"
    last_entry: 60
    ticket: 2400
    minutes: [60, 100]
    fame: 5
    tags: [viewpoint, landmark, night_view, family]
    indoor: true
    booking: {required: false}
    note: {zh: 票价按350米展望台的平日票计，随日期浮动；450米回廊另加钱。, en: "The price is a weekday ticket for the 350 m deck, and varies by date. The 450 m gallery is extra."}
  - id: tokyo-tower
    name: {zh: 东京塔, en: Tokyo Tower}
    aliases: [东京铁塔]
    point: [35.6586, 139.7454]
    hours: "09:00-23:00"
    last_entry: 30
    ticket: 1500
    minutes: [50, 75]
    fame: 5
    tags: [viewpoint, landmark, night_view]
    indoor: true
    note: {zh: 票价是150米的主展望台；拍全塔可去旁边的芝公园和增上寺。, en: The ticket is for the main deck at 150 m. Shiba Park and Zojo-ji next door have the view of the whole tower.}
  - id: shibuya-sky
    name: {zh: 涩谷天空展望台, en: Shibuya Sky}
    aliases: [涩谷SKY, 涩谷天空, 涩谷展望台]
    point: [35.6584, 139.7022]
    hours: "10:00-22:30"
    last_entry: 70
    ticket: 3400
    minutes: [60, 80]
    fame: 4
    tags: [viewpoint, night_view]
    indoor: false
    booking: {required: false}
    note: {zh: 按时段入场，日落场很早售完；票价按下午三点后的网络票计，风雨天屋顶关闭。, en: "Entry is timed and sunset sells out early. The price is an online ticket after 15:00; wind or rain closes the roof."}
  - id: harajuku
    name: {zh: 原宿与表参道, en: Harajuku and Omotesando}
    aliases: [原宿, 表参道, 竹下通, Harajuku, Omotesando, Takeshita Street]
    point: [35.6700, 139.7060]
    hours: "11:00-20:00"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [shopping, architecture, touristy]
    indoor: false
    note: {zh: 竹下通卖潮流小物和可丽饼，表参道看名店建筑；所列是多数店铺的时间。, en: "Takeshita Street has teenage fashion and crêpes, Omotesando the flagship buildings. The hours are those of most shops."}
  - id: shinjuku-gyoen
    name: {zh: 新宿御苑, en: Shinjuku Gyoen}
    aliases: [Shinjuku Gyoen National Garden]
    point: [35.6852, 139.7101]
    hours: "Tu-Su 09:00-16:30; Mar 15-Sep 30 Tu-Su 09:00-18:00; Mar 25-Apr 24 09:00-18:00; Nov 01-15 09:00-16:30; Dec 29-Jan 03 off"
    last_entry: 30
    ticket: 500
    minutes: [60, 100]
    fame: 4
    tags: [garden, park, family]
    indoor: false
    note: {zh: 樱花最盛的日子可能要预约，不能带酒入园。, en: "The busiest blossom days may need a reservation, and alcohol is not allowed."}
  - id: kabukicho
    name: {zh: 新宿歌舞伎町, en: Shinjuku Kabukicho}
    aliases: [歌舞伎町, 新宿, 黄金街, Kabukicho, Shinjuku, Golden Gai]
    point: [35.6948, 139.7020]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [night_view, shopping, touristy]
    indoor: false
    best: evening
    note: {zh: 看霓虹灯、哥斯拉头像和黄金街的小酒吧；不要跟拉客的人进店。, en: "Neon, the Godzilla head and the tiny bars of Golden Gai. Do not follow a tout into any of them."}
  - id: metropolitan-building
    name: {zh: 东京都厅展望室, en: Tokyo Metropolitan Government Building}
    aliases: [东京都厅, 都厅, Tocho]
    point: [35.6896, 139.6917]
    hours: "09:30-22:00; Dec 29-Jan 03 off"
    last_entry: 30
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [viewpoint, night_view]
    indoor: true
    note: {zh: 45层的免费展望室；南北两间轮流休息，去之前先查。, en: "Free decks on the 45th floor. The two close on different days, so check first."}
  - id: imperial-palace
    name: {zh: 皇居, en: Imperial Palace}
    aliases: [皇居外苑, 二重桥, 东京皇居, Tokyo Imperial Palace, Nijubashi]
    point: [35.6803, 139.7550]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [history, landmark, park]
    indoor: false
    note: {zh: 这里指可以自由进入的外苑和二重桥前；进宫内须另外报名导览。, en: This is the open outer garden and the view of Nijubashi. The inner grounds need a place on a tour.}
  - id: east-gardens
    name: {zh: 皇居东御苑, en: Imperial Palace East Gardens}
    aliases: [东御苑, 江户城遗址]
    point: [35.6865, 139.7575]
    hours: "Tu-Th,Sa,Su 09:00-17:00; Nov-Feb Tu-Th,Sa,Su 09:00-16:00; Apr 15-Aug 31 Tu-Th,Sa,Su 09:00-18:00; Dec 28-Jan 03 off"
    last_entry: 30
    ticket: 0
    minutes: [60, 80]
    fame: 3
    tags: [garden, history]
    indoor: false
    note: {zh: 江户城的石墙和天守台都在园内，周一和周五不开。, en: "The walls and keep base of Edo Castle, closed on Mondays and Fridays."}
  - id: ginza
    name: {zh: 银座, en: Ginza}
    aliases: [银座四丁目]
    point: [35.6712, 139.7650]
    hours: "10:30-20:30"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [shopping, architecture]
    indoor: false
    note: {zh: 周末下午中央通改为步行街；所列是多数商场的时间。, en: The main street closes to cars on weekend afternoons. The hours are those of most stores.}
  - id: tsukiji
    name: {zh: 筑地场外市场, en: Tsukiji Outer Market}
    aliases: [筑地, 筑地市场, Tsukiji, Tsukiji Market]
    point: [35.6654, 139.7707]
    hours: "Mo-Sa 06:00-14:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [market, touristy]
    indoor: false
    best: morning
    note: {zh: 周日和部分周三多数店铺休息；金枪鱼拍卖已搬到丰洲。, en: Most stalls rest on Sundays and some Wednesdays. The tuna auction has moved to Toyosu.}
  - id: teamlab-planets
    name: {zh: 丰洲teamLab Planets, en: teamLab Planets}
    aliases: [丰洲teamLab, teamLab Planets Tokyo]
    point: [35.6491, 139.7898]
    hours: "08:30-22:00"
    last_entry: 60
    ticket: 4400
    minutes: [100, 150]
    fame: 4
    tags: [art, museum, family]
    indoor: true
    booking: {required: true, via: {zh: 官网或授权售票平台, en: The official site or an authorised seller}}
    note: {zh: 要赤脚涉水，穿能卷到膝盖的裤子；票价随日期浮动，这里取中间价。, en: "You wade barefoot, so wear trousers that roll to the knee. Prices vary by date; this is a middling one."}
  - id: teamlab-borderless
    name: {zh: teamLab无界美术馆, en: teamLab Borderless}
    aliases: [teamLab无界, 无界美术馆, 麻布台teamLab]
    point: [35.6620, 139.7434]
    hours: "08:30-21:00"
    last_entry: 60
    ticket: 4400
    minutes: [100, 150]
    fame: 3
    tags: [art, museum, family]
    indoor: true
    booking: {required: true, via: {zh: 官网或授权售票平台, en: The official site or an authorised seller}}
    note: {zh: 在麻布台之丘，偶有休馆日；票价随日期浮动，这里取中间价。, en: "In Azabudai Hills, with occasional closing days. Prices vary by date; this is a middling one."}
  - id: odaiba
    name: {zh: 台场, en: Odaiba}
    aliases: [御台场, 台场海滨公园, Odaiba Seaside Park]
    point: [35.6290, 139.7745]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [shopping, night_view, family, park]
    indoor: false
    note: {zh: 坐百合海鸥号过海，在海滨看彩虹大桥。, en: "Cross on the Yurikamome line, and look back at Rainbow Bridge from the shore."}
  - id: ueno-park
    name: {zh: 上野公园, en: Ueno Park}
    aliases: [上野, 上野恩赐公园, 不忍池, Ueno]
    point: [35.7146, 139.7732]
    hours: "05:00-23:00"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [park, lake, family]
    indoor: false
    note: {zh: 赏樱名所，夏天不忍池开满荷花。, en: "Known for its cherry avenue, and for the lotuses on Shinobazu Pond in summer."}
  - id: national-museum
    name: {zh: 东京国立博物馆, en: Tokyo National Museum}
    aliases: [东博]
    point: [35.7188, 139.7765]
    hours: "Tu-Th,Su 09:30-17:00; Fr,Sa 09:30-20:00; Dec 26-Jan 01 off"
    last_entry: 30
    ticket: 1000
    minutes: [90, 150]
    fame: 4
    tags: [museum, history, art]
    indoor: true
    note: {zh: 时间少就看本馆和东洋馆；特展另外购票。, en: "If time is short, see the Japanese and Asian galleries. Special exhibitions are extra."}
  - id: ueno-zoo
    name: {zh: 上野动物园, en: Ueno Zoo}
    point: [35.7165, 139.7713]
    hours: "Tu-Su 09:30-17:00; Dec 29-Jan 01 off"
    last_entry: 60
    ticket: 600
    minutes: [100, 150]
    fame: 3
    tags: [zoo, family]
    indoor: false
    note: {zh: 日本最早的动物园，分东西两园。, en: "Japan's oldest zoo, in an east and a west garden."}
  - id: ameyoko
    name: {zh: 阿美横町, en: Ameyoko}
    aliases: [阿美横丁, Ameya Yokocho]
    point: [35.7101, 139.7745]
    hours: "10:00-20:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [market, shopping]
    indoor: false
    note: {zh: 铁路高架下的商店街，卖零食、药妆和海货。, en: "Snacks, cosmetics and seafood, sold along the railway arches."}
  - id: akihabara
    name: {zh: 秋叶原, en: Akihabara}
    aliases: [秋叶原电器街, Akiba]
    point: [35.6997, 139.7714]
    hours: "11:00-20:00"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [shopping, cultural_district]
    indoor: false
    note: {zh: 动漫、手办和电器店集中，多数快到中午才开门。, en: "Anime, figure and electronics shops, most of which open late in the morning."}
  - id: roppongi-hills
    name: {zh: 六本木之丘, en: Roppongi Hills}
    aliases: [六本木, 六本木新城, 六本木展望台, Roppongi, Tokyo City View]
    point: [35.6605, 139.7292]
    hours: "10:00-22:00"
    last_entry: 30
    minutes: [60, 100]
    fame: 3
    tags: [viewpoint, night_view, art]
    indoor: true
    note: {zh: 森大厦52层正对东京塔；展望台票价随展览和日期变化。, en: The 52nd floor of Mori Tower faces Tokyo Tower. Its ticket changes with the exhibition and the date.}
  - id: disneyland
    name: {zh: 东京迪士尼乐园, en: Tokyo Disneyland}
    aliases: [东京迪士尼, 迪士尼, 迪士尼乐园, Disneyland]
    point: [35.6329, 139.8804]
    hours: "09:00-21:00"
    ticket: 9400
    minutes: [360, 540]
    fame: 4
    tags: [theme_park, family]
    indoor: false
    booking: {required: true, via: {zh: 官网或授权售票平台, en: The official site or an authorised seller}}
    note: {zh: 须先买指定日期的票；票价随日期浮动，这里取中间价。, en: Buy a dated ticket beforehand. Prices vary by date; this is a middling one.}
  - id: disneysea
    name: {zh: 东京迪士尼海洋, en: Tokyo DisneySea}
    aliases: [迪士尼海洋, 海洋迪士尼, DisneySea]
    point: [35.6267, 139.8851]
    hours: "09:00-21:00"
    ticket: 9400
    minutes: [360, 540]
    fame: 4
    tags: [theme_park, family]
    indoor: false
    booking: {required: true, via: {zh: 官网或授权售票平台, en: The official site or an authorised seller}}
    note: {zh: 与迪士尼乐园分开售票，各要一整天；票价随日期浮动，这里取中间价。, en: "Ticketed apart from Disneyland, and a whole day too. Prices vary by date; this is a middling one."}
  - id: ghibli-museum
    name: {zh: 三鹰之森吉卜力美术馆, en: Ghibli Museum}
    aliases: [吉卜力美术馆, 三鹰美术馆, 宫崎骏美术馆]
    point: [35.6962, 139.5704]
    hours: "We-Mo 10:00-18:00; Dec 27-Jan 02 off"
    last_entry: 120
    ticket: 1000
    minutes: [100, 130]
    fame: 3
    tags: [museum, art, family]
    indoor: true
    booking: {required: true, closes_days_before: 1, via: {zh: 罗森票务（Lawson Ticket）, en: Lawson Ticket}}
    note: {zh: 每月10日发售下个月的票，现场不售；换展时会连续休馆。, en: "Next month's tickets go on sale on the 10th, and none at the door. It shuts for some days between exhibitions."}
  - id: harry-potter
    name: {zh: 东京哈利波特影城, en: Warner Bros. Studio Tour Tokyo}
    aliases: [哈利波特影城, Harry Potter Studio Tour]
    point: [35.7450, 139.6460]
    minutes: [210, 240]
    fame: 3
    tags: [theme_park, family]
    indoor: true
    booking: {required: true, via: {zh: 官网或授权售票平台, en: The official site or an authorised seller}}
    note: {zh: 在丰岛园站旁，按时段入场，票价随日期浮动。, en: "Beside Toshimaen Station. Entry is timed, and prices vary by date."}
  - id: yanaka
    name: {zh: 谷中银座, en: Yanaka Ginza}
    aliases: [谷中, 谷根千, Yanaka]
    point: [35.7277, 139.7657]
    hours: "10:00-18:00"
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [old_street, shopping]
    indoor: false
    note: {zh: 老住宅区里的短街，周围多小寺院。, en: A short shopping street in an old quarter of small temples.}
  - id: meguro-river
    name: {zh: 目黑川, en: Meguro River}
    aliases: [中目黑, Nakameguro]
    point: [35.6455, 139.6980]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [river, shopping]
    indoor: false
    note: {zh: 3月下旬樱花盖住河面，平时逛沿岸的咖啡馆和小店。, en: "Blossom roofs the river in late March; at other times, come for the cafés and shops."}
  - id: kamakura-buddha
    name: {zh: 镰仓大佛, en: Great Buddha of Kamakura}
    aliases: [高德院, Kotoku-in, Kamakura Daibutsu]
    point: [35.3168, 139.5357]
    hours: "Apr-Sep 08:00-17:30; Oct-Mar 08:00-17:00"
    last_entry: 15
    ticket: 300
    minutes: [30, 45]
    fame: 4
    tags: [temple, history, landmark]
    indoor: false
    note: {zh: 13世纪的露天铜佛；从东京坐火车约一小时到镰仓，再换江之电到长谷。, en: "A 13th-century bronze in the open air. Take the train for an hour to Kamakura, then the Enoden to Hase."}
  - id: tsurugaoka
    name: {zh: 鹤冈八幡宫, en: Tsurugaoka Hachimangu}
    aliases: [Tsurugaoka]
    point: [35.3260, 139.5564]
    hours: "06:00-20:00"
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 镰仓的主要神社，从车站沿小町通走过去。, en: "Kamakura's chief shrine, reached from the station along Komachi Street."}
  - id: kamakura-crossing
    name: {zh: 镰仓高校前, en: Kamakurakokomae Crossing}
    aliases: [灌篮高手路口, 镰仓高校前站, Slam Dunk Crossing]
    point: [35.3067, 139.5021]
    hours: "24/7"
    ticket: 0
    minutes: [20, 30]
    fame: 3
    tags: [viewpoint, touristy]
    indoor: false
    note: {zh: 《灌篮高手》里的海边道口，拍照别站上车道。, en: The seaside level crossing from Slam Dunk. Keep off the road for photographs.}
  - id: enoshima
    name: {zh: 江之岛, en: Enoshima}
    aliases: [江岛, 江之岛神社]
    point: [35.3003, 139.4805]
    hours: "24/7"
    ticket: 0
    minutes: [90, 120]
    fame: 3
    tags: [beach, viewpoint, temple, strenuous]
    indoor: false
    note: {zh: 走桥上岛，台阶多；灯塔、扶梯和岩洞另收费，傍晚关闭。, en: "Walk over the bridge and expect steps. The tower, escalators and caves charge, and close by evening."}
  - id: kawaguchiko
    name: {zh: 富士山河口湖, en: Lake Kawaguchi and Mount Fuji}
    aliases: [河口湖, 富士山, 大石公园, Mount Fuji, Mt Fuji, Kawaguchiko, Lake Kawaguchi]
    point: [35.5230, 138.7460]
    hours: "24/7"
    ticket: 0
    minutes: [120, 180]
    fame: 4
    tags: [lake, mountain, nature, viewpoint]
    indoor: false
    best: morning
    note: {zh: 这里指在北岸大石公园看山，不是登山；从新宿坐车约两小时，先订座，冬天上午最容易看到山。, en: "This is the view from Oishi Park on the north shore, not the climb. Reserve the two-hour ride from Shinjuku; winter mornings are clearest."}
  - id: arakurayama
    name: {zh: 新仓山浅间公园, en: Arakurayama Sengen Park}
    aliases: [新仓山, 忠灵塔, Chureito Pagoda]
    point: [35.5013, 138.8014]
    hours: "24/7"
    ticket: 0
    minutes: [60, 75]
    fame: 3
    tags: [viewpoint, park, strenuous]
    indoor: false
    note: {zh: 爬约400级台阶，看五重塔和富士山同框。, en: About 400 steps lead to the view of the pagoda with Mount Fuji behind it.}

eateries:
  - id: tsukiji-stalls
    kind: street
    name: {zh: 筑地海鲜小吃摊, en: Tsukiji seafood stalls}
    point: [35.6652, 139.7703]
    hours: "Mo-Sa 06:00-14:00"
    meals: [breakfast, lunch]
    per_head: 3000
    tags: [japanese, seafood, snacks, touristy]
    dishes: {zh: 海鲜盖饭、寿司、玉子烧, en: "Seafood bowls, sushi, rolled omelette"}
  - id: omoide-yokocho
    kind: street
    name: {zh: 思出横丁, en: Omoide Yokocho}
    aliases: [回忆横丁]
    point: [35.6930, 139.6995]
    hours: "17:00-23:00"
    meals: [dinner]
    per_head: 3000
    tags: [japanese, barbecue, local]
    dishes: {zh: 烤鸡串、炖杂, en: "Yakitori, offal stew"}
  - id: hoppy-street
    kind: street
    name: {zh: 浅草Hoppy通, en: Hoppy Street}
    point: [35.7137, 139.7940]
    hours: "12:00-22:00"
    meals: [lunch, dinner]
    per_head: 2800
    tags: [japanese, local]
    dishes: {zh: 炖牛筋、烤串, en: "Beef tendon stew, skewers"}
  - id: ameyoko-food
    kind: street
    name: {zh: 阿美横町小馆, en: Ameyoko eateries}
    point: [35.7098, 139.7746]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 1800
    tags: [japanese, seafood, snacks]
    dishes: {zh: 海鲜盖饭、烤串, en: "Seafood bowls, skewers"}
  - id: ramen-street
    kind: street
    name: {zh: 东京拉面街, en: Tokyo Ramen Street}
    point: [35.6801, 139.7680]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 1300
    tags: [japanese, noodles]
    dishes: {zh: 蘸面、酱油拉面, en: "Dipping noodles, soy ramen"}
  - id: monja-street
    kind: street
    name: {zh: 月岛文字烧街, en: Tsukishima Monja Street}
    point: [35.6632, 139.7812]
    hours: "11:30-22:00"
    meals: [lunch, dinner]
    per_head: 2500
    tags: [japanese, local]
    dishes: {zh: 文字烧, en: Monjayaki}
  - id: komachi-food
    kind: street
    name: {zh: 镰仓小町通餐馆, en: Komachi Street eateries}
    point: [35.3213, 139.5520]
    hours: "11:00-18:00"
    meals: [lunch]
    per_head: 2000
    tags: [japanese, seafood, snacks]
    dishes: {zh: 小银鱼盖饭、荞麦面, en: "Whitebait bowls, soba"}
  - id: ichiran-shibuya
    kind: restaurant
    name: {zh: 一兰拉面（涩谷店）, en: Ichiran Shibuya}
    aliases: [一兰, 一兰拉面, Ichiran]
    point: [35.6611, 139.7010]
    meals: [lunch, dinner]
    per_head: 1500
    tags: [japanese, noodles]
    dishes: {zh: 豚骨拉面, en: Pork-bone ramen}
  - id: maisen
    kind: restaurant
    name: {zh: Maisen炸猪排（青山本店）, en: Tonkatsu Maisen Aoyama}
    aliases: [Maisen]
    point: [35.6680, 139.7115]
    hours: "11:00-21:00"
    meals: [lunch, dinner]
    per_head: 2800
    tags: [japanese]
    dishes: {zh: 炸猪排, en: Pork cutlets}
  - id: daikokuya
    kind: restaurant
    name: {zh: 大黑家天妇罗, en: Daikokuya Tempura}
    aliases: [大黑家, Daikokuya]
    point: [35.7128, 139.7955]
    hours: "11:00-20:00"
    meals: [lunch, dinner]
    per_head: 2500
    tags: [japanese, local]
    dishes: {zh: 炸虾盖饭, en: Prawn tempura on rice}
  - id: rengatei
    kind: restaurant
    name: {zh: 炼瓦亭, en: Rengatei}
    point: [35.6728, 139.7660]
    hours: "Mo-Sa 11:15-14:30,17:30-20:30"
    meals: [lunch, dinner]
    per_head: 3200
    tags: [japanese, western]
    dishes: {zh: 蛋包饭、炸猪排, en: "Omelette rice, pork cutlet"}
  - id: ts-tantan
    kind: restaurant
    name: {zh: "T's担担面（东京站）", en: "T's Tantan"}
    point: [35.6798, 139.7673]
    meals: [lunch, dinner]
    per_head: 1300
    tags: [vegetarian, noodles]
    dishes: {zh: 纯素担担面（在检票口内）, en: "Vegan sesame ramen, inside the ticket gates"}
  - id: hoto-fudo
    kind: restaurant
    name: {zh: 馎饦不动（河口湖北本店）, en: Hoto Fudo}
    aliases: [Houtou Fudou]
    point: [35.5240, 138.7725]
    meals: [lunch]
    per_head: 1500
    tags: [japanese, noodles, local]
    dishes: {zh: 南瓜味噌宽面, en: Flat noodles in pumpkin and miso broth}

areas:
  - id: shinjuku-area
    name: {zh: 新宿一带, en: Around Shinjuku}
    aliases: [新宿, Shinjuku]
    point: [35.6905, 139.7005]
    tags: [central, nightlife, near_station]
    nightly: {budget: [10000, 16000], comfort: [20000, 36000], luxury: [60000, 140000]}
    note: {zh: 去哪里都有车，去富士山也从这里出发；西口比东口安静。, en: "Trains go everywhere, and to Mount Fuji. The west side is quieter than the east."}
  - id: ueno-area
    name: {zh: 上野与浅草一带, en: Around Ueno and Asakusa}
    aliases: [上野, 浅草, Ueno, Asakusa]
    point: [35.7115, 139.7850]
    tags: [old_town, near_station]
    nightly: {budget: [8000, 13000], comfort: [15000, 27000], luxury: [38000, 75000]}
    note: {zh: 房价较低，去成田机场方便。, en: "Cheaper rooms, and direct trains to Narita."}
  - id: ginza-area
    name: {zh: 银座与东京站一带, en: Around Ginza and Tokyo Station}
    aliases: [银座, Ginza]
    point: [35.6745, 139.7665]
    tags: [central, near_station]
    nightly: {budget: [11000, 17000], comfort: [22000, 40000], luxury: [75000, 180000]}
    note: {zh: 靠近新干线，去迪士尼也方便。, en: Close to the Shinkansen and the line to the Disney parks.}
  - id: shibuya-area
    name: {zh: 涩谷一带, en: Around Shibuya}
    aliases: [涩谷, Shibuya]
    point: [35.6585, 139.6995]
    tags: [central, nightlife]
    nightly: {budget: [12000, 18000], comfort: [25000, 45000], luxury: [65000, 140000]}
    note: {zh: 逛街和夜生活方便，房价偏高。, en: "Good for shops and late nights, at a price."}

routes:
  - id: tokyo-1-day
    name: {zh: 东京经典一日, en: Classic Tokyo in one day}
    style: classic
    area: shinjuku-area
    days:
      - theme: {zh: 从浅草到涩谷, en: From Asakusa to Shibuya}
        places: [sensoji, shibuya-crossing, meiji-shrine, tokyo-tower]
  - id: tokyo-2-days
    name: {zh: 东京经典两日, en: Classic Tokyo in two days}
    style: classic
    area: shinjuku-area
    days:
      - theme: {zh: 浅草、上野与晴空塔, en: "Asakusa, Ueno and the Skytree"}
        places: [sensoji, skytree, ueno-park, akihabara]
      - theme: {zh: 原宿、涩谷与新宿, en: "Harajuku, Shibuya and Shinjuku"}
        places: [shibuya-crossing, meiji-shrine, harajuku, shibuya-sky, kabukicho]
  - id: tokyo-3-days
    name: {zh: 东京经典三日, en: Classic Tokyo in three days}
    style: classic
    area: shinjuku-area
    days:
      - theme: {zh: 浅草、上野与晴空塔, en: "Asakusa, Ueno and the Skytree"}
        places: [sensoji, skytree, ueno-park, akihabara]
      - theme: {zh: 原宿、涩谷与新宿, en: "Harajuku, Shibuya and Shinjuku"}
        places: [shibuya-crossing, meiji-shrine, harajuku, shibuya-sky, kabukicho]
      - theme: {zh: 筑地、银座与东京塔, en: "Tsukiji, Ginza and Tokyo Tower"}
        places: [tokyo-tower, tsukiji, imperial-palace, ginza]
  - id: tokyo-4-days
    name: {zh: 东京经典四日, en: Classic Tokyo in four days}
    style: classic
    area: shinjuku-area
    days:
      - theme: {zh: 浅草、上野与晴空塔, en: "Asakusa, Ueno and the Skytree"}
        places: [sensoji, skytree, ueno-park, akihabara]
      - theme: {zh: 原宿、涩谷与新宿, en: "Harajuku, Shibuya and Shinjuku"}
        places: [shibuya-crossing, meiji-shrine, harajuku, shibuya-sky, kabukicho]
      - theme: {zh: 筑地、银座与东京塔, en: "Tsukiji, Ginza and Tokyo Tower"}
        places: [tokyo-tower, tsukiji, imperial-palace, ginza]
      - theme: {zh: 镰仓与湘南海岸, en: Kamakura and its coast}
        places: [kamakura-buddha, tsurugaoka, kamakura-crossing, enoshima]
  - id: tokyo-5-days
    name: {zh: 东京经典五日, en: Classic Tokyo in five days}
    style: classic
    area: shinjuku-area
    days:
      - theme: {zh: 浅草、上野与晴空塔, en: "Asakusa, Ueno and the Skytree"}
        places: [sensoji, skytree, ueno-park, akihabara]
      - theme: {zh: 原宿、涩谷与新宿, en: "Harajuku, Shibuya and Shinjuku"}
        places: [shibuya-crossing, meiji-shrine, harajuku, shibuya-sky, kabukicho]
      - theme: {zh: 筑地、银座与东京塔, en: "Tsukiji, Ginza and Tokyo Tower"}
        places: [tokyo-tower, tsukiji, imperial-palace, ginza]
      - theme: {zh: 镰仓与湘南海岸, en: Kamakura and its coast}
        places: [kamakura-buddha, tsurugaoka, kamakura-crossing, enoshima]
      - theme: {zh: 富士山下, en: At the foot of Mount Fuji}
        places: [kawaguchiko, arakurayama]
  - id: tokyo-family-3-days
    name: {zh: 东京亲子三日, en: Tokyo with children in three days}
    style: family
    area: ginza-area
    days:
      - theme: {zh: 浅草与动物园, en: Asakusa and the zoo}
        places: [sensoji, ueno-zoo, skytree]
      - theme: {zh: 迪士尼乐园, en: Disneyland}
        places: [disneyland]
      - theme: {zh: 光影、海湾与涩谷, en: "Digital art, the bay and Shibuya"}
        places: [teamlab-planets, odaiba, shibuya-crossing]
  - id: tokyo-slow-3-days
    name: {zh: 东京慢游三日, en: Slow Tokyo in three days}
    style: slow
    area: ueno-area
    days:
      - theme: {zh: 浅草与谷中, en: Asakusa and Yanaka}
        places: [sensoji, yanaka]
      - theme: {zh: 神宫的树林与涩谷, en: The shrine woods and Shibuya}
        places: [meiji-shrine, shibuya-crossing]
      - theme: {zh: 皇居与银座, en: The palace and Ginza}
        places: [imperial-palace, ginza, tokyo-tower]
