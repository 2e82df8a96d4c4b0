city: macau
provenance: model-compiled
as_of: 2027-01-04
currency: MOP
intro: {zh: 半岛上是步行可达的教堂、庙宇和葡式广场，过桥是氹仔老街、路氹的度假村和路环渔村。, en: "Churches, temples and Portuguese squares on a walkable peninsula, with Taipa, the Cotai resorts and Coloane over the bridges."}
cautions:
  - {kind: permit, text: {zh: 内地居民须提前办好往来港澳通行证和赴澳门签注，其他旅客请查入境规定。, en: "Mainland residents need an Exit-Entry Permit endorsed for Macau before they go; others should check the entry rules."}}
  - {kind: season, months: [7, 8, 9], text: {zh: 台风来时渡轮停航，跨海大桥可能封闭。, en: A typhoon stops the ferries and can close the bridges.}}
  - {kind: crowds, text: {zh: 内地长假期间关闸排长队，大三巴一带限流，房价大涨。, en: "Mainland holidays bring border queues, crowd controls around St Paul's and much dearer rooms."}}
usual_days: 2
icons: [st-pauls, venetian]
costs: {taxi_start: 21, taxi_start_km: 1.6, taxi_per_km: 9, transit_factor: 1.6, child_tickets: false, meal: {breakfast: 40, lunch: 75, dinner: 130}}

terminals:
  - id: macau-airport
    kind: airport
    code: MFM
    name: {zh: 澳门国际机场, en: Macau International Airport}
    point: [22.1585, 113.5755]
  - id: border-gate
    kind: coach_station
    code: null
    name: {zh: 关闸口岸, en: Border Gate}
    aliases: [关闸, Portas do Cerco]
    point: [22.2158, 113.549]
  - id: outer-harbour
    kind: port
    code: null
    name: {zh: 外港客运码头, en: Outer Harbour Ferry Terminal}
    aliases: [外港码头]
    point: [22.1972, 113.5588]
  - id: taipa-ferry
    kind: port
    code: null
    name: {zh: 氹仔客运码头, en: Taipa Ferry Terminal}
    aliases: [氹仔码头]
    point: [22.1635, 113.5745]

sights:
  - id: st-pauls
    name: {zh: 大三巴牌坊, en: Ruins of St Paul's}
    aliases: [大三巴, Ruins of St. Paul's, Ruins of St. Paul, Ruins of Saint Paul's]
    point: [22.1975, 113.5409]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 5
    tags: [landmark, history, architecture, touristy]
    indoor: false
    best: morning
    note: {zh: 教堂大火后留下的前壁，九点前人少；背后的遗址只在白天开放。, en: 'The front of a burnt church, quiet before nine. The site behind it opens only by day.'}
  - id: venetian
    name: {zh: 澳门威尼斯人, en: The Venetian Macao}
    aliases: [威尼斯人, Venetian]
    point: [22.1475, 113.5605]
    hours: "10:00-23:00"
    ticket: 0
    minutes: [60, 110]
    fame: 5
    tags: [shopping, landmark, touristy]
    indoor: true
    note: {zh: 室内运河免费，贡多拉另收费；未满21岁不能进娱乐场。, en: The indoor canals are free and gondolas cost extra. Casinos admit nobody under 21.}
  - id: senado
    name: {zh: 议事亭前地, en: Senado Square}
    aliases: [议事厅前地, 市政署大楼, Largo do Senado, Senate Square]
    point: [22.1935, 113.5398]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 5
    tags: [old_town, architecture, history]
    indoor: false
    note: {zh: 沿波浪纹碎石路可一直走到大三巴。, en: Its wave-patterned paving leads on towards the ruins.}
  - id: cunha
    name: {zh: 官也街, en: Rua do Cunha}
    aliases: [氹仔旧城区, Cunha Street, Taipa Village]
    point: [22.1535, 113.557]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [50, 80]
    fame: 5
    tags: [old_street, shopping, touristy]
    indoor: false
    note: {zh: 小吃和手信集中，两旁小巷更清静。, en: 'Snack and biscuit shops, with calmer lanes on either side.'}
  - id: monte-fort
    name: {zh: 大炮台, en: Monte Fort}
    aliases: [大炮台花园, Fortaleza do Monte, Mount Fortress]
    point: [22.197, 113.5424]
    hours: "07:00-19:00"
    ticket: 0
    minutes: [30, 45]
    fame: 4
    tags: [history, viewpoint]
    indoor: false
    note: {zh: 大三巴旁有扶梯上山。, en: An escalator climbs from beside the ruins.}
  - id: macao-museum
    name: {zh: 澳门博物馆, en: Macao Museum}
    aliases: [Macau Museum]
    point: [22.1972, 113.5421]
    hours: "Tu-Su 10:00-18:00"
    last_entry: 30
    ticket: 15
    minutes: [50, 80]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 建在炮台里，周一闭馆。, en: Built into the fort; closed on Mondays.}
  - id: a-ma
    name: {zh: 妈阁庙, en: A-Ma Temple}
    aliases: [妈祖阁, 媽閣廟, A Ma Temple]
    point: [22.1861, 113.5313]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [30, 45]
    fame: 4
    tags: [temple, history]
    indoor: false
    note: {zh: 依山而建的妈祖庙，面向内港。, en: Shrines to the sea goddess climb the rocks above the Inner Harbour.}
  - id: macau-tower
    name: {zh: 澳门旅游塔, en: Macau Tower}
    aliases: [澳门塔, 旅游塔]
    point: [22.1798, 113.5378]
    hours: "Mo-Fr 10:00-19:00; Sa,Su 10:00-20:00"
    minutes: [60, 90]
    fame: 4
    tags: [viewpoint, landmark]
    indoor: true
    note: {zh: 观光层须购票，蹦极另外预订。, en: 'The decks need a ticket, and the bungee jump is booked separately.'}
  - id: parisian
    name: {zh: 澳门巴黎人, en: The Parisian Macao}
    aliases: [巴黎人, 巴黎人铁塔, Parisian]
    point: [22.1436, 113.5628]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [night_view, landmark, shopping]
    indoor: false
    best: evening
    note: {zh: 在对面花园看铁塔亮灯，登塔另收费。, en: See the tower lit from the garden opposite; going up costs extra.}
  - id: londoner
    name: {zh: 澳门伦敦人, en: The Londoner Macao}
    aliases: [伦敦人, Londoner]
    point: [22.1459, 113.5653]
    hours: "24/7"
    ticket: 0
    minutes: [35, 60]
    fame: 4
    tags: [architecture, shopping, touristy]
    indoor: true
    note: {zh: 有仿建的大本钟，天桥连着威尼斯人。, en: 'A replica Big Ben, joined to the Venetian by a footbridge.'}
  - id: wynn-palace
    name: {zh: 永利皇宫, en: Wynn Palace}
    aliases: [永利皇宫缆车, 永利皇宫表演湖]
    point: [22.1479, 113.57]
    hours: "12:00-22:00"
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [show, night_view, family]
    indoor: false
    note: {zh: 湖上有音乐喷泉，免费缆车的运行时间另查。, en: Fountains play on the lake; check the hours of its free cable car.}
  - id: grand-lisboa
    name: {zh: 新葡京, en: Grand Lisboa}
    aliases: [新葡京酒店]
    point: [22.1908, 113.5433]
    hours: "24/7"
    ticket: 0
    minutes: [20, 40]
    fame: 4
    tags: [landmark, night_view]
    indoor: false
    note: {zh: 大堂陈列着大型玉雕和牙雕，对面是老葡京。, en: 'Large carvings fill the lobby, across the road from the original Lisboa.'}
  - id: st-dominics
    name: {zh: 玫瑰圣母堂, en: St Dominic's Church}
    aliases: [玫瑰堂, 板樟堂, St. Dominic's Church]
    point: [22.1948, 113.5404]
    hours: "10:00-18:00"
    ticket: 0
    minutes: [15, 25]
    fame: 3
    tags: [architecture, history]
    indoor: true
    note: {zh: 黄墙绿窗的巴洛克教堂。, en: A yellow baroque church with green shutters.}
  - id: love-lane
    name: {zh: 恋爱巷, en: Travessa da Paixão}
    aliases: [Love Lane, Travessa da Paixao]
    point: [22.1972, 113.5404]
    hours: "24/7"
    ticket: 0
    minutes: [10, 20]
    fame: 3
    tags: [old_street]
    indoor: false
    note: {zh: 大三巴脚下的粉色短巷。, en: A short pink lane just below the ruins.}
  - id: felicidade
    name: {zh: 福隆新街, en: Rua da Felicidade}
    aliases: [Happiness Street]
    point: [22.1938, 113.5376]
    hours: "24/7"
    ticket: 0
    minutes: [20, 40]
    fame: 3
    tags: [old_street, history]
    indoor: false
    note: {zh: 成排的中式老铺屋，多是饼家和食肆。, en: 'Rows of Chinese shophouses, now bakeries and eating places.'}
  - id: mandarins-house
    name: {zh: 郑家大屋, en: Mandarin's House}
    aliases: [亚婆井前地, Lilau Square]
    point: [22.1886, 113.535]
    hours: "Mo,Tu,Th-Su 10:00-18:00"
    last_entry: 30
    ticket: 0
    minutes: [35, 50]
    fame: 3
    tags: [history, architecture]
    indoor: false
    note: {zh: 郑观应的故居，周三休息。, en: The home of the reformer Zheng Guanying; closed on Wednesdays.}
  - id: penha
    name: {zh: 主教山小堂, en: Penha Church}
    aliases: [主教山, 西望洋山, 西望洋圣堂, Penha Hill]
    point: [22.1868, 113.5351]
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [viewpoint, architecture, strenuous]
    indoor: false
    note: {zh: 要走一段陡坡，可望见旅游塔和大桥。, en: A steep walk to a view of the tower and bridges.}
  - id: guia
    name: {zh: 东望洋炮台, en: Guia Fortress}
    aliases: [东望洋灯塔, 东望洋山, 松山灯塔, Guia Lighthouse]
    point: [22.1965, 113.5497]
    hours: "09:00-18:00"
    last_entry: 30
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [viewpoint, history, park]
    indoor: false
    note: {zh: 半岛最高处，小教堂里有壁画。, en: 'The top of the peninsula, with frescoes in its chapel.'}
  - id: st-lazarus
    name: {zh: 疯堂斜巷, en: St Lazarus Quarter}
    aliases: [望德堂区, 仁慈堂婆仔屋, 疯堂十号]
    point: [22.1977, 113.545]
    hours: "24/7"
    ticket: 0
    minutes: [25, 45]
    fame: 3
    tags: [old_street, art]
    indoor: false
    note: {zh: 安静的葡式街区，院子里有老樟树。, en: 'Quiet Portuguese streets, and a courtyard under old camphor trees.'}
  - id: fishermans-wharf
    name: {zh: 澳门渔人码头, en: Macau Fisherman's Wharf}
    aliases: [渔人码头, Fisherman's Wharf]
    point: [22.1925, 113.557]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [architecture, touristy]
    indoor: false
    note: {zh: 仿罗马竞技场和欧式街景，主要供拍照。, en: 'A mock Roman arena and European streets, mainly for photographs.'}
  - id: science-center
    name: {zh: 澳门科学馆, en: Macao Science Center}
    aliases: [Macau Science Center]
    point: [22.1862, 113.5568]
    hours: "Mo-We,Fr-Su 10:00-18:00"
    ticket: 50
    minutes: [90, 140]
    fame: 3
    tags: [science, museum, family]
    indoor: true
    note: {zh: 周四闭馆，天文馆另购票。, en: Closed on Thursdays; the planetarium costs extra.}
  - id: grand-prix-museum
    name: {zh: 澳门大赛车博物馆, en: Macao Grand Prix Museum}
    aliases: [大赛车博物馆, Grand Prix Museum]
    point: [22.1947, 113.553]
    hours: "Mo,We-Su 10:00-18:00"
    last_entry: 30
    ticket: 80
    minutes: [60, 100]
    fame: 3
    tags: [museum, family]
    indoor: true
    note: {zh: 有赛车和模拟器，周二闭馆。, en: Racing cars and simulators; closed on Tuesdays.}
  - id: taipa-houses
    name: {zh: 龙环葡韵, en: Taipa Houses}
    aliases: [龙环葡韵住宅式博物馆]
    point: [22.1539, 113.5598]
    hours: "Tu-Su 10:00-19:00"
    last_entry: 30
    ticket: 0
    minutes: [35, 60]
    fame: 4
    tags: [architecture, museum, garden]
    indoor: false
    note: {zh: 湿地边的五栋绿色小楼，周一只能看外观。, en: 'Five green villas beside a wetland, seen only from outside on Mondays.'}
  - id: teamlab
    name: {zh: 澳门teamLab超自然空间, en: teamLab SuperNature Macao}
    aliases: [teamLab, 超自然空间]
    point: [22.1465, 113.559]
    minutes: [75, 110]
    fame: 3
    tags: [art, family]
    indoor: true
    booking: {required: false}
    note: {zh: 威尼斯人里的数字艺术展，按场次入场，先查休馆日。, en: 'Digital art inside the Venetian, by timed ticket; check for closed days.'}
  - id: galaxy
    name: {zh: 澳门银河, en: Galaxy Macau}
    aliases: [银河度假城, 银河钻石大堂]
    point: [22.149, 113.5544]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [shopping, show]
    indoor: true
    note: {zh: 从官也街步行可到，大堂有免费的钻石表演。, en: 'A walk from Taipa''s old streets, with a free show in the lobby.'}
  - id: studio-city
    name: {zh: 新濠影汇, en: Studio City}
    aliases: [影汇之星, 8字摩天轮, Golden Reel]
    point: [22.141, 113.561]
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [family, shopping]
    indoor: true
    note: {zh: 8字摩天轮和水上乐园各自购票。, en: The figure-of-eight wheel and the water park each need a ticket.}
  - id: panda-pavilion
    name: {zh: 澳门大熊猫馆, en: Macao Giant Panda Pavilion}
    aliases: [石排湾郊野公园, Giant Panda Pavilion]
    point: [22.1266, 113.5591]
    hours: "Tu-Su 10:00-13:00,14:00-17:00"
    minutes: [45, 75]
    fame: 3
    tags: [zoo, family, park]
    indoor: false
    note: {zh: 周一休馆，中午休息一小时。, en: 'Closed on Mondays, and for an hour at lunchtime.'}
  - id: coloane
    name: {zh: 路环市区, en: Coloane Village}
    aliases: [路环, 路环渔村, 路环圣方济各圣堂, Coloane]
    point: [22.1172, 113.5515]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [old_town, architecture]
    indoor: false
    note: {zh: 海边的彩色小屋和黄色小教堂，安德鲁蛋挞的老店在这里。, en: 'Painted houses, a yellow chapel and the first Lord Stow''s bakery.'}
  - id: hac-sa
    name: {zh: 黑沙海滩, en: Hac Sa Beach}
    aliases: [黑沙滩, Hac Sa]
    point: [22.1195, 113.5695]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [beach, nature]
    indoor: false
    note: {zh: 沙色偏深，可接着走龙爪角海岸径。, en: 'Dark sand, with a coastal path from its south end.'}

eateries:
  - id: cunha-food
    kind: street
    name: {zh: 官也街小吃, en: Rua do Cunha snacks}
    point: [22.1535, 113.557]
    hours: "10:30-21:30"
    meals: [lunch, dinner]
    per_head: 80
    tags: [local, snacks, touristy]
    dishes: {zh: 牛杂、猪扒包、木糠布甸, en: 'Beef offal, pork chop buns, serradura'}
  - id: felicidade-food
    kind: street
    name: {zh: 福隆新街食肆, en: Rua da Felicidade eateries}
    point: [22.1938, 113.5376]
    hours: "11:30-22:00"
    meals: [lunch, dinner]
    per_head: 100
    tags: [local, cantonese, noodles]
    dishes: {zh: 虾籽捞面、粥, en: 'Shrimp roe noodles, congee'}
  - id: three-lamps
    kind: street
    name: {zh: 三盏灯小吃, en: Three Lamps eateries}
    aliases: [三盏灯]
    point: [22.204, 113.5462]
    hours: "08:00-19:00"
    meals: [breakfast, lunch]
    per_head: 55
    tags: [snacks, southeast_asian, noodles]
    dishes: {zh: 椰汁鸡面、鱼汤粉, en: 'Coconut chicken noodles, Burmese fish soup'}
  - id: se-lane
    kind: street
    name: {zh: 大堂巷小吃, en: Travessa da Sé snacks}
    aliases: [大堂巷]
    point: [22.1941, 113.5411]
    hours: "11:00-21:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [snacks, local]
    dishes: {zh: 咖喱鱼蛋、牛杂, en: 'Curry fish balls, beef offal'}
  - id: wong-chi-kei
    kind: restaurant
    name: {zh: 黄枝记, en: Wong Chi Kei}
    point: [22.194, 113.54]
    hours: "08:30-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 90
    tags: [cantonese, noodles]
    dishes: {zh: 云吞面、蟹粥, en: 'Wonton noodles, crab congee'}
  - id: a-lorcha
    kind: restaurant
    name: {zh: 船屋葡国餐厅, en: A Lorcha}
    aliases: [船屋]
    point: [22.1872, 113.5315]
    hours: "Mo,We-Su 12:30-15:00,18:30-22:00"
    meals: [lunch, dinner]
    per_head: 300
    tags: [western, local]
    dishes: {zh: 非洲鸡、马介休球, en: 'African chicken, salt cod fritters'}
  - id: tai-lei-loi
    kind: restaurant
    name: {zh: 大利来记, en: Tai Lei Loi Kei}
    aliases: [大利来]
    point: [22.1532, 113.558]
    hours: "08:00-18:00"
    meals: [breakfast, lunch]
    per_head: 65
    tags: [local, snacks]
    dishes: {zh: 猪扒包, en: Pork chop buns}
  - id: seng-cheong
    kind: restaurant
    name: {zh: 诚昌饭店, en: Seng Cheong}
    point: [22.1537, 113.557]
    hours: "12:00-22:30"
    meals: [lunch, dinner]
    per_head: 180
    tags: [cantonese, seafood]
    dishes: {zh: 水蟹粥, en: Crab congee}
  - id: fernandos
    kind: restaurant
    name: {zh: 法兰度餐厅, en: Fernando's}
    aliases: [法兰度]
    point: [22.1218, 113.571]
    hours: "12:00-21:30"
    meals: [lunch, dinner]
    per_head: 280
    tags: [western, local]
    dishes: {zh: 烤乳猪、炒蚬, en: 'Suckling pig, clams'}
  - id: lord-stows
    kind: restaurant
    name: {zh: 安德鲁饼店, en: Lord Stow's Bakery}
    aliases: [安德鲁蛋挞, Lord Stow's]
    point: [22.1183, 113.5518]
    hours: "07:00-21:00"
    meals: [breakfast, lunch]
    per_head: 40
    tags: [dessert, local]
    dishes: {zh: 蛋挞, en: Egg tarts}
  - id: nga-tim
    kind: restaurant
    name: {zh: 雅憩花园餐厅, en: Nga Tim Café}
    aliases: [雅憩]
    point: [22.117, 113.5513]
    hours: "12:00-22:00"
    meals: [lunch, dinner]
    per_head: 170
    tags: [local, seafood]
    dishes: {zh: 葡国鸡、咖喱蟹, en: 'Portuguese chicken, curried crab'}

areas:
  - id: peninsula-area
    name: {zh: 新马路与南湾一带, en: Around the historic centre}
    aliases: [新马路, 南湾, 澳门半岛, Macau Peninsula]
    point: [22.192, 113.541]
    tags: [central, old_town]
    nightly: {budget: [350, 600], comfort: [700, 1200], luxury: [1600, 3200]}
    note: {zh: 步行可到老城各处，周末房价高得多。, en: The old town is on foot from here; weekends cost much more.}
  - id: cotai-area
    name: {zh: 路氹金光大道一带, en: Around the Cotai Strip}
    aliases: [路氹, 金光大道, Cotai]
    point: [22.146, 113.5635]
    tags: [nightlife]
    nightly: {budget: [650, 950], comfort: [1000, 1800], luxury: [2200, 5000]}
    note: {zh: 大型度假村，多有往返口岸的免费巴士。, en: 'Large resorts, most with free buses to the border and ferries.'}
  - id: taipa-area
    name: {zh: 氹仔市区, en: Taipa town}
    aliases: [氹仔, Taipa]
    point: [22.157, 113.556]
    tags: [quiet]
    nightly: {budget: [400, 650], comfort: [700, 1100], luxury: [1400, 2600]}
    note: {zh: 靠近官也街和机场。, en: Near Rua do Cunha and the airport.}

routes:
  - id: macau-1-day
    name: {zh: 澳门经典一日, en: Classic Macau in one day}
    style: classic
    area: peninsula-area
    days:
      - theme: {zh: 老城与路氹, en: The old town and Cotai}
        places: [st-pauls, venetian, senado, cunha, monte-fort, parisian]
  - id: macau-2-days
    name: {zh: 澳门经典两日, en: Classic Macau in two days}
    style: classic
    area: peninsula-area
    days:
      - theme: {zh: 历史城区, en: The historic centre}
        places: [st-pauls, senado, monte-fort, a-ma, macau-tower, grand-lisboa]
      - theme: {zh: 氹仔与路氹, en: Taipa and Cotai}
        places: [venetian, cunha, taipa-houses, londoner, wynn-palace, parisian]
  - id: macau-3-days
    name: {zh: 澳门经典三日, en: Classic Macau in three days}
    style: classic
    area: peninsula-area
    days:
      - theme: {zh: 历史城区, en: The historic centre}
        places: [st-pauls, senado, monte-fort, a-ma, macau-tower, grand-lisboa]
      - theme: {zh: 氹仔与路氹, en: Taipa and Cotai}
        places: [venetian, cunha, taipa-houses, londoner, wynn-palace, parisian]
      - theme: {zh: 路环, en: Coloane}
        places: [coloane, panda-pavilion, hac-sa]
  - id: macau-family-2-days
    name: {zh: 澳门亲子两日, en: Macau with children in two days}
    style: family
    area: cotai-area
    days:
      - theme: {zh: 大三巴与科学馆, en: The ruins and the Science Center}
        places: [st-pauls, senado, science-center]
      - theme: {zh: 熊猫与运河, en: Pandas and canals}
        places: [venetian, panda-pavilion, teamlab, cunha]
  - id: macau-slow-3-days
    name: {zh: 澳门慢游三日, en: Slow Macau in three days}
    style: slow
    area: peninsula-area
    days:
      - theme: {zh: 老城慢步, en: A stroll in the old town}
        places: [st-pauls, senado, macao-museum]
      - theme: {zh: 氹仔慢步, en: A stroll in Taipa}
        places: [venetian, cunha, taipa-houses]
      - theme: {zh: 路环海边, en: Coloane by the sea}
        places: [coloane, hac-sa]
