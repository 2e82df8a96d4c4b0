city: london
provenance: model-compiled
as_of: 2027-01-04
currency: GBP
intro: {zh: 泰晤士河两岸有王宫、市场和剧院，大博物馆多数免费；地铁和公交可直接刷感应银行卡。, en: 'Palaces, markets and theatres along the Thames, with most great museums free. A contactless card pays for the Tube and buses.'}
cautions:
  - kind: permit
    text: {zh: 出发前请查清所持护照入境英国的规定。, en: Check the rules for entering the United Kingdom on your passport before you travel.}
  - kind: season
    months: [12]
    text: {zh: 12月25日公共交通停运，景点几乎都关门。, en: On 25 December public transport stops and nearly every sight shuts.}
usual_days: 4
icons: [british-museum, big-ben]
costs: {taxi_start: 4.2, taxi_start_km: 0, taxi_per_km: 3, transit_factor: 9, meal: {breakfast: 9, lunch: 17, dinner: 28}, child_tickets: false}

terminals:
  - id: st-pancras
    kind: station
    code: null
    name: {zh: 圣潘克拉斯车站, en: St Pancras International}
    point: [51.5314, -0.1261]
  - id: kings-cross
    kind: station
    code: null
    name: {zh: 国王十字车站, en: King's Cross Station}
    point: [51.5316, -0.1233]
  - id: euston
    kind: station
    code: null
    name: {zh: 尤斯顿车站, en: Euston Station}
    point: [51.5282, -0.1337]
  - id: paddington
    kind: station
    code: null
    name: {zh: 帕丁顿车站, en: Paddington Station}
    point: [51.5167, -0.1769]
  - id: heathrow
    kind: airport
    code: LHR
    name: {zh: 伦敦希思罗机场, en: London Heathrow Airport}
    point: [51.47, -0.4543]
  - id: gatwick
    kind: airport
    code: LGW
    name: {zh: 伦敦盖特威克机场, en: London Gatwick Airport}
    point: [51.1565, -0.161]

sights:
  - id: british-museum
    name: {zh: 大英博物馆, en: British Museum}
    aliases: [不列颠博物馆]
    point: [51.5194, -0.127]
    hours: "10:00-17:00; Fr 10:00-20:30; Dec 24-26 off"
    last_entry: 15
    ticket: 0
    minutes: [120, 180]
    fame: 5
    tags: [museum, history, art]
    indoor: true
    booking: {required: false}
    note: {zh: 常设展免费，约好时段进门更快；大件行李不能带入。, en: 'The collection is free, and a timed slot gets you in sooner. Large bags are refused.'}
  - id: big-ben
    name: {zh: 大本钟与议会大厦, en: Big Ben and the Houses of Parliament}
    aliases: [大本钟, 议会大厦, 国会大厦, 威斯敏斯特宫, Big Ben, Houses of Parliament, Palace of Westminster]
    point: [51.5007, -0.1246]
    hours: "24/7"
    ticket: 0
    minutes: [25, 40]
    fame: 5
    tags: [landmark, architecture, history]
    indoor: false
    note: {zh: 这里指看外观，桥上角度最好；入内参观要另订票。, en: 'This is the view from outside, best from the bridge. Tours inside are booked separately.'}
  - id: tower-of-london
    name: {zh: 伦敦塔, en: Tower of London}
    aliases: [Crown Jewels]
    point: [51.5081, -0.0759]
    hours: "Mar-Oct Tu-Sa 09:00-17:30; Mar-Oct Su,Mo 10:00-17:30; Nov-Feb Tu-Sa 09:00-16:30; Nov-Feb Su,Mo 10:00-16:30; Dec 24-26 off"
    last_entry: 90
    ticket: 37
    minutes: [120, 180]
    fame: 5
    tags: [history, landmark, architecture, family]
    indoor: false
    best: morning
    booking: {required: false}
    note: {zh: 开门后先看王室珠宝，队最短。, en: 'See the Crown Jewels first, before the queue builds.'}
  - id: tower-bridge
    name: {zh: 伦敦塔桥, en: Tower Bridge}
    aliases: [塔桥]
    point: [51.5055, -0.0754]
    hours: "24/7"
    ticket: 0
    minutes: [25, 45]
    fame: 5
    tags: [landmark, river, architecture]
    indoor: false
    note: {zh: 过桥免费，上层玻璃走廊另买票。, en: Crossing is free; the glass walkways above are ticketed.}
  - id: buckingham-palace
    name: {zh: 白金汉宫, en: Buckingham Palace}
    aliases: [卫兵换岗, Changing of the Guard]
    point: [51.5014, -0.1419]
    hours: "07:00-20:00"
    ticket: 0
    minutes: [40, 70]
    fame: 5
    tags: [landmark, history, architecture]
    indoor: false
    best: morning
    note: {zh: 这里指看外观；换岗在部分日子的11点举行，国事厅主要在夏季售票开放。, en: 'This is the outside. The guard changes at 11:00 on some days, and the State Rooms open by ticket mainly in summer.'}
  - id: westminster-abbey
    name: {zh: 威斯敏斯特教堂, en: Westminster Abbey}
    aliases: [西敏寺, 威斯敏斯特大教堂]
    point: [51.4994, -0.1273]
    hours: "Mo-Fr 09:30-16:30; Sa 09:00-16:00"
    last_entry: 60
    ticket: 31
    minutes: [75, 100]
    fame: 4
    tags: [temple, history, architecture]
    indoor: true
    booking: {required: false}
    note: {zh: 君主加冕的地方；周日只做礼拜，不供参观。, en: The coronation church. Sundays are for worship only.}
  - id: london-eye
    name: {zh: 伦敦眼, en: London Eye}
    aliases: [伦敦摩天轮]
    point: [51.5033, -0.1196]
    hours: "11:00-18:00"
    ticket: 39
    minutes: [50, 70]
    fame: 4
    tags: [viewpoint, landmark, family, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 一圈约半小时，网上早订便宜；夏季开得更晚，一月通常停运检修一段时间。, en: 'Half an hour round, and cheaper booked early. It runs later in summer, and usually shuts for part of January.'}
  - id: national-gallery
    name: {zh: 英国国家美术馆, en: National Gallery}
    aliases: [国家美术馆, 国家画廊]
    point: [51.5089, -0.1283]
    hours: "10:00-18:00; Fr 10:00-21:00; Jan 01,Dec 24-26 off"
    ticket: 0
    minutes: [80, 120]
    fame: 4
    tags: [museum, art]
    indoor: true
    note: {zh: 梵高的《向日葵》在这里，常设展免费。, en: Van Gogh's Sunflowers hangs in the free collection.}
  - id: trafalgar-square
    name: {zh: 特拉法加广场, en: Trafalgar Square}
    aliases: [鸽子广场]
    point: [51.508, -0.1281]
    hours: "24/7"
    ticket: 0
    minutes: [15, 25]
    fame: 4
    tags: [landmark]
    indoor: false
    note: {zh: 纳尔逊纪念柱和四只铜狮，就在国家美术馆门前。, en: 'Nelson''s Column and its lions, at the National Gallery''s door.'}
  - id: st-pauls
    name: {zh: 圣保罗大教堂, en: St Paul's Cathedral}
    aliases: [St Paul's, St. Paul's Cathedral]
    point: [51.5138, -0.0984]
    hours: "Mo-Sa 08:30-16:30; We 10:00-16:30"
    last_entry: 30
    ticket: 27
    minutes: [70, 110]
    fame: 4
    tags: [temple, architecture, viewpoint]
    indoor: true
    note: {zh: 登顶要爬528级台阶；周日不供参观。, en: It is 528 steps to the top. No sightseeing on Sundays.}
  - id: natural-history
    name: {zh: 自然历史博物馆, en: Natural History Museum}
    aliases: [自然史博物馆, 伦敦自然历史博物馆]
    point: [51.4967, -0.1764]
    hours: "10:00-17:50; Dec 24-26 off"
    last_entry: 20
    ticket: 0
    minutes: [100, 150]
    fame: 4
    tags: [museum, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 有蓝鲸骨架和恐龙厅，学校假期排队很长。, en: 'A blue whale and dinosaurs, with long queues in school holidays.'}
  - id: v-and-a
    name: {zh: 维多利亚与阿尔伯特博物馆, en: Victoria and Albert Museum}
    aliases: [V&A, V&A博物馆]
    point: [51.4966, -0.1722]
    hours: "10:00-17:45; Fr 10:00-22:00; Dec 24-26 off"
    ticket: 0
    minutes: [90, 130]
    fame: 4
    tags: [museum, art]
    indoor: true
    note: {zh: 服装、珠宝和各国工艺，特展另收费。, en: 'Fashion, jewellery and craft from everywhere; exhibitions cost extra.'}
  - id: science-museum
    name: {zh: 伦敦科学博物馆, en: Science Museum}
    aliases: [科学博物馆]
    point: [51.4978, -0.1745]
    hours: "10:00-18:00; Dec 24-26 off"
    last_entry: 45
    ticket: 0
    minutes: [90, 130]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    booking: {required: false}
    note: {zh: 从蒸汽机到航天器，儿童互动馆另收费。, en: From steam engines to spacecraft; the hands-on gallery is ticketed.}
  - id: hyde-park
    name: {zh: 海德公园, en: Hyde Park}
    aliases: [Serpentine]
    point: [51.5073, -0.1657]
    hours: "05:00-24:00"
    ticket: 0
    minutes: [45, 80]
    fame: 4
    tags: [park, lake, family]
    indoor: false
    note: {zh: 沿湖往西可以一直走到肯辛顿宫。, en: The lakeside path leads west toward Kensington Palace.}
  - id: st-james-park
    name: {zh: 圣詹姆斯公园, en: St James's Park}
    aliases: [St James Park]
    point: [51.5025, -0.1348]
    hours: "05:00-24:00"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [park, lake, family]
    indoor: false
    note: {zh: 在白金汉宫和大本钟之间，湖里有鹈鹕。, en: 'Pelicans live on its lake, between the palace and Big Ben.'}
  - id: covent-garden
    name: {zh: 科文特花园, en: Covent Garden}
    aliases: [考文特花园, 柯芬园]
    point: [51.512, -0.1227]
    hours: "10:00-21:00"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [market, shopping]
    indoor: false
    note: {zh: 老市场改成的商店和餐馆，常有街头表演。, en: Shops and street performers in an old market hall.}
  - id: piccadilly
    name: {zh: 皮卡迪利广场与唐人街, en: Piccadilly Circus and Chinatown}
    aliases: [皮卡迪利广场, 唐人街, 莱斯特广场, Piccadilly Circus, Chinatown, Leicester Square]
    point: [51.5104, -0.1325]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [night_view, shopping, touristy]
    indoor: false
    best: evening
    note: {zh: 灯牌、剧院和中餐馆都在几条街内。, en: 'Bright signs, theatres and Chinese restaurants within a few streets.'}
  - id: borough-market
    name: {zh: 博罗市场, en: Borough Market}
    aliases: [博罗集市, 巴罗市场]
    point: [51.5055, -0.091]
    hours: "Tu-Fr 10:00-17:00; Sa 09:00-17:00; Su 10:00-16:00"
    ticket: 0
    minutes: [45, 70]
    fame: 4
    tags: [market]
    indoor: false
    note: {zh: 老牌食品市场，周六最挤，周一休市。, en: 'An old food market, packed on Saturdays and shut on Mondays.'}
  - id: tate-modern
    name: {zh: 泰特现代美术馆, en: Tate Modern}
    aliases: [泰特现代, 千禧桥, Millennium Bridge]
    point: [51.5076, -0.0994]
    hours: "10:00-18:00; Dec 24-26 off"
    ticket: 0
    minutes: [70, 110]
    fame: 4
    tags: [museum, art]
    indoor: true
    note: {zh: 旧发电厂改建，过千禧桥就是圣保罗大教堂。, en: 'A former power station, a footbridge away from St Paul''s.'}
  - id: sky-garden
    name: {zh: 空中花园, en: Sky Garden}
    aliases: [天空花园]
    point: [51.5112, -0.0835]
    hours: "Mo-Fr 10:00-18:00; Sa,Su 11:00-21:00"
    last_entry: 60
    ticket: 0
    minutes: [45, 60]
    fame: 3
    tags: [viewpoint, garden]
    indoor: true
    booking: {required: true}
    note: {zh: 免费的高层观景厅，约提前三周放票。, en: A free viewing hall whose tickets appear about three weeks ahead.}
  - id: shard
    name: {zh: 碎片大厦, en: The Shard}
    aliases: [夏德大厦, Shard]
    point: [51.5045, -0.0865]
    minutes: [50, 70]
    fame: 3
    tags: [viewpoint, architecture]
    indoor: true
    booking: {required: false}
    note: {zh: 全城最高的观景台，开放日和票价常变。, en: The city's highest viewing deck; days and prices vary.}
  - id: greenwich
    name: {zh: 格林尼治天文台, en: Royal Observatory Greenwich}
    aliases: [格林尼治, 格林威治, 格林威治天文台, 本初子午线, Greenwich, Royal Observatory]
    point: [51.4769, -0.0005]
    hours: "10:00-17:00; Dec 24-26 off"
    last_entry: 60
    ticket: 24
    minutes: [100, 150]
    fame: 4
    tags: [science, history, viewpoint, park]
    indoor: false
    booking: {required: false}
    note: {zh: 本初子午线在院内；山下的公园和海事博物馆免费，馆内部分区域在整修。, en: The prime meridian crosses its yard. The park and maritime museum below are free; parts of the site are being renovated.}
  - id: thames-cruise
    name: {zh: 泰晤士河游船, en: Thames River Cruise}
    aliases: [泰晤士河, Thames cruise, Thames]
    point: [51.5018, -0.1232]
    hours: "10:00-18:00"
    minutes: [45, 70]
    fame: 3
    tags: [cruise, river, family]
    indoor: false
    note: {zh: 从威斯敏斯特码头上船，可选环线，或单程到伦敦塔。, en: 'From Westminster Pier, as a loop or one way to the Tower.'}
  - id: oxford-street
    name: {zh: 牛津街与摄政街, en: Oxford Street and Regent Street}
    aliases: [牛津街, 摄政街, Oxford Street, Regent Street]
    point: [51.5152, -0.1419]
    hours: "Mo-Sa 10:00-21:00; Su 12:00-18:00"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [shopping]
    indoor: false
    note: {zh: 百货和旗舰店集中，走路时收好手机。, en: Department stores and flagships; keep your phone out of reach.}
  - id: harrods
    name: {zh: 哈罗德百货, en: Harrods}
    aliases: [哈罗德, 哈洛德百货]
    point: [51.4994, -0.1632]
    hours: "Mo-Sa 10:00-21:00; Su 12:00-18:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [shopping, touristy]
    indoor: true
    note: {zh: 不买东西也可以看看食品厅。, en: The food halls are worth a look even if you buy nothing.}
  - id: notting-hill
    name: {zh: 诺丁山, en: Notting Hill}
    aliases: [波多贝罗市场, Portobello Road, Portobello Market]
    point: [51.5152, -0.205]
    hours: "09:00-18:00"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [market, old_street]
    indoor: false
    note: {zh: 彩色排屋和古董摊，周六摊位最全。, en: 'Painted terraces and antique stalls, fullest on Saturdays.'}
  - id: camden-market
    name: {zh: 卡姆登市场, en: Camden Market}
    aliases: [肯顿市场, Camden]
    point: [51.5415, -0.1463]
    hours: "10:00-18:00"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [market, shopping, touristy]
    indoor: false
    note: {zh: 运河边的古着店和小吃摊。, en: Vintage clothes and food stalls by the canal.}
  - id: sherlock-museum
    name: {zh: 福尔摩斯博物馆, en: Sherlock Holmes Museum}
    aliases: [贝克街, Baker Street]
    point: [51.5238, -0.1585]
    hours: "09:30-18:00"
    last_entry: 30
    minutes: [35, 50]
    fame: 3
    tags: [museum, touristy]
    indoor: true
    booking: {required: false}
    note: {zh: 照小说布置的小楼，楼梯很窄。, en: A narrow house furnished after the stories.}
  - id: platform-nine
    name: {zh: 九又四分之三站台, en: Platform Nine and Three-Quarters}
    aliases: [Platform 9¾, Platform 9 3/4]
    point: [51.5322, -0.124]
    hours: "09:00-20:00"
    ticket: 0
    minutes: [20, 45]
    fame: 3
    tags: [family, touristy]
    indoor: true
    note: {zh: 在国王十字车站大厅，自己拍照免费，但要排队。, en: 'In the King''s Cross concourse; your own photograph is free, after a queue.'}
  - id: harry-potter-studio
    name: {zh: 哈利波特影城, en: Harry Potter Studio Tour}
    aliases: [哈利波特片场, 华纳兄弟影城, 哈利波特工作室, Warner Bros. Studio Tour, Harry Potter Studios]
    point: [51.6906, -0.4181]
    hours: "09:30-20:00"
    last_entry: 210
    ticket: 58.5
    minutes: [210, 240]
    fame: 4
    tags: [theme_park, family]
    indoor: true
    booking: {required: true}
    note: {zh: 现场不售票，常提前一两个月订满；这是起价，坐火车到沃特福德再换接驳车。, en: 'No tickets at the door, and it often fills a month or two ahead. This is the lowest price; take the train to Watford Junction and the shuttle.'}
  - id: windsor-castle
    name: {zh: 温莎城堡, en: Windsor Castle}
    aliases: [温莎, 温莎古堡, Windsor]
    point: [51.4826, -0.6066]
    hours: "Mar-Oct Th-Mo 10:00-17:15; Nov-Feb Th-Mo 10:00-16:15; Dec 25-26 off"
    last_entry: 75
    ticket: 36
    minutes: [150, 180]
    fame: 4
    tags: [history, architecture]
    indoor: false
    booking: {required: false}
    note: {zh: 通常周二、周三关闭；圣乔治礼拜堂周日不供参观。, en: Usually shut on Tuesdays and Wednesdays. St George's Chapel takes no sightseers on Sundays.}
  - id: kew-gardens
    name: {zh: 邱园, en: Kew Gardens}
    aliases: [英国皇家植物园, Kew]
    point: [51.4787, -0.2956]
    hours: "Apr-Sep 10:00-19:00; Feb,Mar,Oct 10:00-17:00; Nov-Jan 10:00-15:30"
    last_entry: 60
    minutes: [150, 210]
    fame: 3
    tags: [garden, nature, family]
    indoor: false
    note: {zh: 很大的植物园，有维多利亚时代的温室；票价随季节变。, en: Wide botanic gardens with Victorian glasshouses. Prices vary by season.}
  - id: oxford
    name: {zh: 牛津大学, en: University of Oxford}
    aliases: [Oxford University]
    point: [51.7534, -1.254]
    hours: "09:00-17:00"
    minutes: [210, 270]
    fame: 4
    tags: [campus, architecture, history]
    indoor: false
    note: {zh: 从帕丁顿坐火车约一小时；各学院分别售票，开放日不同。, en: About an hour from Paddington. Each college has its own ticket and open days.}
  - id: cambridge
    name: {zh: 剑桥大学, en: University of Cambridge}
    aliases: [康桥, Cambridge University]
    point: [52.2043, 0.1165]
    hours: "09:00-17:00"
    minutes: [210, 270]
    fame: 4
    tags: [campus, architecture, river]
    indoor: false
    note: {zh: 从国王十字坐火车约一小时；学院和撑篙船另付费，考试季多不开放。, en: 'About an hour from King''s Cross. Colleges and punts charge separately, and many colleges shut for exams.'}
  - id: stonehenge
    name: {zh: 巨石阵, en: Stonehenge}
    aliases: [史前巨石阵]
    point: [51.184, -1.857]
    hours: "Apr-Aug 09:30-18:00; Sep-Mar 09:30-17:00; Dec 25 off"
    last_entry: 120
    minutes: [100, 140]
    fame: 3
    tags: [history, landmark]
    indoor: false
    booking: {required: false}
    note: {zh: 单程两个多小时，坐一日游大巴最省事；票价按日期浮动。, en: 'Over two hours each way, and simplest by coach tour. Prices vary by date.'}

eateries:
  - id: borough-food
    kind: street
    name: {zh: 博罗市场小吃摊, en: Borough Market stalls}
    point: [51.5055, -0.091]
    hours: "Tu-Sa 10:00-17:00; Su 10:00-16:00"
    meals: [lunch]
    per_head: 16
    tags: [local, snacks]
    dishes: {zh: 生蚝、奶酪三明治, en: 'Oysters, cheese toasties'}
  - id: chinatown-food
    kind: street
    name: {zh: 爵禄街中餐馆, en: Gerrard Street restaurants}
    point: [51.5117, -0.1311]
    hours: "12:00-23:00"
    meals: [lunch, dinner]
    per_head: 28
    tags: [cantonese, dim_sum, roast_duck]
    dishes: {zh: 点心、烧鸭, en: 'Dim sum, roast duck'}
  - id: brick-lane
    kind: street
    name: {zh: 砖巷餐馆, en: Brick Lane restaurants}
    point: [51.5205, -0.0718]
    hours: "12:00-23:00"
    meals: [lunch, dinner]
    per_head: 22
    tags: [asian, spicy, halal]
    dishes: {zh: 咖喱、烤饼, en: 'Curries, naan'}
  - id: camden-food
    kind: street
    name: {zh: 卡姆登小吃摊, en: Camden Market stalls}
    point: [51.5413, -0.146]
    hours: "11:00-18:00"
    meals: [lunch]
    per_head: 14
    tags: [snacks, vegetarian]
    dishes: {zh: 各国街头小吃, en: Street food from many countries}
  - id: kensington-food
    kind: street
    name: {zh: 南肯辛顿餐馆, en: South Kensington restaurants}
    point: [51.4945, -0.1738]
    hours: "08:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 25
    tags: [western]
    dishes: {zh: 可丽饼、意面, en: 'Crêpes, pasta'}
  - id: greenwich-food
    kind: street
    name: {zh: 格林尼治市场小吃摊, en: Greenwich Market stalls}
    point: [51.4816, -0.009]
    hours: "10:00-17:30"
    meals: [lunch]
    per_head: 13
    tags: [snacks]
    dishes: {zh: 馅饼、卷饼, en: 'Pies, wraps'}
  - id: south-bank-food
    kind: street
    name: {zh: 南岸餐馆, en: South Bank restaurants}
    point: [51.506, -0.1168]
    hours: "11:30-22:30"
    meals: [lunch, dinner]
    per_head: 27
    tags: [western]
    dishes: {zh: 汉堡、披萨, en: 'Burgers, pizza'}
  - id: rules
    kind: restaurant
    name: {zh: 鲁尔斯餐厅, en: Rules Restaurant}
    point: [51.5108, -0.1232]
    meals: [lunch, dinner]
    per_head: 85
    tags: [local]
    dishes: {zh: 野味、牛肉腰子派, en: 'Game, steak and kidney pie'}
  - id: dishoom
    kind: restaurant
    name: {zh: 迪舒姆印度餐厅, en: Dishoom Covent Garden}
    point: [51.5125, -0.1269]
    hours: "08:00-23:00"
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [asian, vegetarian, spicy]
    dishes: {zh: 黑扁豆、咖喱鸡, en: 'Black dal, chicken curry'}
  - id: regency-cafe
    kind: restaurant
    name: {zh: 摄政小馆, en: Regency Café}
    point: [51.494, -0.1322]
    hours: "Mo-Fr 07:00-14:30; Sa 07:00-12:00"
    meals: [breakfast, lunch]
    per_head: 12
    tags: [local]
    dishes: {zh: 英式早餐, en: Full English breakfast}
  - id: poppies
    kind: restaurant
    name: {zh: 波比炸鱼薯条, en: Poppies Fish and Chips (Spitalfields)}
    point: [51.5203, -0.0739]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 24
    tags: [local, seafood]
    dishes: {zh: 炸鱼薯条, en: Fish and chips}
  - id: cheshire-cheese
    kind: restaurant
    name: {zh: 老柴郡奶酪酒馆, en: Ye Olde Cheshire Cheese}
    point: [51.5143, -0.1072]
    meals: [lunch, dinner]
    per_head: 28
    tags: [local]
    dishes: {zh: 肉派、艾尔啤酒, en: 'Pies, ale'}

areas:
  - id: bloomsbury-area
    name: {zh: 布鲁姆斯伯里, en: Bloomsbury}
    aliases: [大英博物馆, Russell Square]
    point: [51.5215, -0.1255]
    tags: [central, quiet]
    nightly: {budget: [90, 140], comfort: [160, 260], luxury: [340, 650]}
    note: {zh: 步行可到西区，地铁直通希思罗。, en: 'A walk from the West End, with a direct Tube to Heathrow.'}
  - id: west-end-area
    name: {zh: 伦敦西区, en: The West End}
    aliases: [科文特花园, Covent Garden, Soho]
    point: [51.5125, -0.127]
    tags: [central, nightlife]
    nightly: {budget: [120, 180], comfort: [210, 350], luxury: [480, 950]}
    note: {zh: 剧院和餐馆在门口，夜里吵。, en: 'Theatres and restaurants at the door, and noise at night.'}
  - id: south-bank-area
    name: {zh: 南岸一带, en: The South Bank}
    aliases: [南岸, Waterloo]
    point: [51.503, -0.114]
    tags: [riverside, central]
    nightly: {budget: [100, 150], comfort: [170, 280], luxury: [350, 650]}
    note: {zh: 连锁酒店多，过桥就是大本钟。, en: Chain hotels a bridge away from Big Ben.}
  - id: paddington-area
    name: {zh: 帕丁顿一带, en: Around Paddington}
    aliases: [帕丁顿, Paddington]
    point: [51.515, -0.175]
    tags: [near_station]
    nightly: {budget: [75, 120], comfort: [140, 220], luxury: [300, 550]}
    note: {zh: 去机场和温莎方便，老楼房间小。, en: Handy for Heathrow and Windsor; rooms in the old terraces are small.}

routes:
  - id: london-1-day
    name: {zh: 伦敦经典一日, en: Classic London in one day}
    style: classic
    area: bloomsbury-area
    days:
      - theme: {zh: 伦敦地标, en: London's landmarks}
        places: [big-ben, british-museum, buckingham-palace, tower-bridge]
  - id: london-2-days
    name: {zh: 伦敦经典两日, en: Classic London in two days}
    style: classic
    area: bloomsbury-area
    days:
      - theme: {zh: 威斯敏斯特与大英博物馆, en: Westminster and the British Museum}
        places: [big-ben, british-museum, buckingham-palace, trafalgar-square, piccadilly]
      - theme: {zh: 伦敦塔与老城, en: The Tower and the City}
        places: [tower-of-london, tower-bridge, borough-market, st-pauls]
  - id: london-3-days
    name: {zh: 伦敦经典三日, en: Classic London in three days}
    style: classic
    area: bloomsbury-area
    days:
      - theme: {zh: 威斯敏斯特, en: Westminster}
        places: [big-ben, buckingham-palace, westminster-abbey, london-eye, st-james-park]
      - theme: {zh: 伦敦塔与老城, en: The Tower and the City}
        places: [tower-of-london, tower-bridge, borough-market, st-pauls]
      - theme: {zh: 博物馆与西区, en: Museums and the West End}
        places: [british-museum, national-gallery, covent-garden, trafalgar-square, piccadilly]
  - id: london-4-days
    name: {zh: 伦敦经典四日, en: Classic London in four days}
    style: classic
    area: bloomsbury-area
    days:
      - theme: {zh: 威斯敏斯特, en: Westminster}
        places: [big-ben, buckingham-palace, westminster-abbey, london-eye, st-james-park]
      - theme: {zh: 伦敦塔与老城, en: The Tower and the City}
        places: [tower-of-london, tower-bridge, borough-market, st-pauls]
      - theme: {zh: 博物馆与西区, en: Museums and the West End}
        places: [british-museum, national-gallery, covent-garden, trafalgar-square, piccadilly]
      - theme: {zh: 南肯辛顿, en: South Kensington}
        places: [natural-history, v-and-a, hyde-park, harrods]
  - id: london-5-days
    name: {zh: 伦敦经典五日, en: Classic London in five days}
    style: classic
    area: bloomsbury-area
    days:
      - theme: {zh: 威斯敏斯特, en: Westminster}
        places: [big-ben, buckingham-palace, westminster-abbey, london-eye, st-james-park]
      - theme: {zh: 伦敦塔与老城, en: The Tower and the City}
        places: [tower-of-london, tower-bridge, borough-market, st-pauls]
      - theme: {zh: 博物馆与西区, en: Museums and the West End}
        places: [british-museum, national-gallery, covent-garden, trafalgar-square, piccadilly]
      - theme: {zh: 南肯辛顿, en: South Kensington}
        places: [natural-history, v-and-a, hyde-park, harrods]
      - theme: {zh: 温莎, en: Windsor}
        places: [windsor-castle]
  - id: london-family-3-days
    name: {zh: 伦敦亲子三日, en: London with children in three days}
    style: family
    area: bloomsbury-area
    days:
      - theme: {zh: 大本钟与恐龙, en: Big Ben and the dinosaurs}
        places: [big-ben, natural-history, london-eye]
      - theme: {zh: 城堡与木乃伊, en: A castle and mummies}
        places: [tower-of-london, british-museum, tower-bridge]
      - theme: {zh: 哈利波特, en: Harry Potter}
        places: [harry-potter-studio]
  - id: london-slow-3-days
    name: {zh: 伦敦慢游三日, en: Slow London in three days}
    style: slow
    area: bloomsbury-area
    days:
      - theme: {zh: 王宫与公园, en: The palace and the park}
        places: [big-ben, buckingham-palace, st-james-park]
      - theme: {zh: 大英博物馆, en: The British Museum}
        places: [british-museum, covent-garden]
      - theme: {zh: 伦敦塔与塔桥, en: The Tower and its bridge}
        places: [tower-of-london, tower-bridge]
