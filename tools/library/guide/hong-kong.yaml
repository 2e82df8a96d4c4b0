city: hong-kong
provenance: model-compiled
as_of: 2027-01-04
currency: HKD
intro: {zh: 维多利亚港两岸的山海之城，高楼、老街和茶餐厅之外，还有主题乐园、郊野和离岛。, en: "A city of towers, street markets and tea cafés around Victoria Harbour, with theme parks, hills and islands close by."}
cautions:
  - {kind: permit, text: {zh: 内地居民须提前办好往来港澳通行证和赴香港签注，其他旅客请查入境规定。, en: "Mainland residents need an Exit-Entry Permit endorsed for Hong Kong before they go; others should check the entry rules."}}
  - {kind: season, months: [6, 7, 8, 9], text: {zh: 夏秋有台风和暴雨，八号风球下渡轮、缆车和多数景点停运。, en: "In typhoon season, a No. 8 signal stops the ferries and cable cars and shuts most sights."}}
  - {kind: crowds, text: {zh: 内地长假期间口岸和山顶缆车排长队，房价大涨。, en: Mainland holidays bring long queues at the border and the Peak Tram and much dearer rooms.}}
usual_days: 3
icons: [victoria-harbour, victoria-peak]
costs: {taxi_start: 29, taxi_start_km: 2, taxi_per_km: 8.5, transit_factor: 2.5, child_tickets: false, meal: {breakfast: 45, lunch: 75, dinner: 130}}
islands:
  - id: cheung-chau-island
    name: {zh: 长洲, en: Cheung Chau}
    pier: {id: central-pier-5, name: {zh: 中环5号码头, en: Central Pier 5}, point: [22.2876, 114.1594]}
    landing: [22.2086, 114.0283]
    minutes: 60
  - id: lamma-isle
    name: {zh: 南丫岛, en: Lamma Island}
    pier: {id: central-pier-4, name: {zh: 中环4号码头, en: Central Pier 4}, point: [22.2879, 114.1585]}
    landing: [22.2263, 114.1088]
    minutes: 45

terminals:
  - id: west-kowloon-station
    kind: station
    code: XJA
    name: {zh: 香港西九龙站, en: Hong Kong West Kowloon Station}
    aliases: [西九龙站, West Kowloon Station]
    point: [22.3037, 114.1649]
  - id: hong-kong-airport
    kind: airport
    code: HKG
    name: {zh: 香港国际机场, en: Hong Kong International Airport}
    aliases: [赤鱲角机场, Chek Lap Kok]
    point: [22.315, 113.935]
  - id: macau-ferry-terminal
    kind: port
    code: null
    name: {zh: 上环港澳码头, en: Hong Kong-Macau Ferry Terminal}
    aliases: [港澳码头]
    point: [22.2885, 114.152]
  - id: china-ferry-terminal
    kind: port
    code: null
    name: {zh: 中港城中国客运码头, en: China Ferry Terminal}
    aliases: [中港城码头, 中港码头]
    point: [22.2995, 114.1672]

sights:
  - id: victoria-harbour
    name: {zh: 维多利亚港, en: Victoria Harbour}
    aliases: [维港, 維多利亞港, 维港夜景, 幻彩咏香江, Victoria Harbor, Symphony of Lights]
    point: [22.2932, 114.1705]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 5
    tags: [night_view, landmark, viewpoint]
    indoor: false
    best: evening
    note: {zh: 在尖沙咀文化中心外的海滨看对岸港岛亮灯。, en: Watch the island light up from the waterfront outside the Cultural Centre.}
  - id: victoria-peak
    name: {zh: 太平山顶, en: Victoria Peak}
    aliases: [太平山, 山顶缆车, 凌霄阁, 卢吉道, The Peak, Peak Tram, Sky Terrace 428, Lugard Road]
    point: [22.2711, 114.1501]
    hours: "07:30-23:00"
    ticket: 0
    minutes: [90, 150]
    fame: 5
    tags: [viewpoint, landmark, mountain, night_view]
    indoor: false
    note: {zh: 山顶和卢吉道免费，缆车与摩天台另购票；所列为缆车时间，日落前后排队最久。, en: 'The hill and Lugard Road are free; the tram and Sky Terrace cost extra. The hours are the tram''s, and its queue is longest near sunset.'}
  - id: disneyland
    name: {zh: 香港迪士尼乐园, en: Hong Kong Disneyland}
    aliases: [迪士尼, 香港迪士尼, 迪士尼乐园, 港迪, Disneyland, Disney]
    point: [22.3131, 114.0441]
    hours: "10:30-20:30"
    ticket: 669
    minutes: [360, 540]
    fame: 5
    tags: [theme_park, family]
    indoor: false
    booking: {required: true}
    note: {zh: 所列为最低档票价，须预约入园日；时间逐日不同，淡季部分平日闭园。, en: 'This is the lowest price tier, and the date must be reserved. Hours vary, and it shuts on some off-season weekdays.'}
  - id: ocean-park
    name: {zh: 香港海洋公园, en: Ocean Park}
    aliases: [海洋公园, Ocean Park Hong Kong]
    point: [22.2467, 114.1757]
    hours: "10:00-18:00"
    ticket: 538
    minutes: [270, 390]
    fame: 4
    tags: [theme_park, zoo, family]
    indoor: false
    booking: {required: false}
    note: {zh: 有大熊猫、水族馆和临海缆车；闭园日和时间先查官网日历。, en: 'Pandas, an aquarium and a cable car above the sea; check its calendar for hours and closed days.'}
  - id: avenue-of-stars
    name: {zh: 星光大道, en: Avenue of Stars}
    aliases: [尖沙咀海滨, 尖沙咀海滨长廊, Tsim Sha Tsui Promenade]
    point: [22.2931, 114.1745]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [landmark, viewpoint, touristy]
    indoor: false
    note: {zh: 栏杆上有影星手印，沿路有李小龙和梅艳芳铜像。, en: 'Film stars'' handprints line the rail, near statues of Bruce Lee and Anita Mui.'}
  - id: star-ferry
    name: {zh: 天星小轮, en: Star Ferry}
    aliases: [天星码头, 尖沙咀钟楼]
    point: [22.2937, 114.1686]
    hours: "06:30-23:30"
    ticket: 5
    minutes: [25, 40]
    fame: 4
    tags: [cruise, landmark, family]
    indoor: false
    note: {zh: 从尖沙咀到中环约十分钟；所列为平日上层单程票，周末略贵。, en: About ten minutes from Tsim Sha Tsui to Central. This is the weekday upper-deck single; weekends cost a little more.}
  - id: big-buddha
    name: {zh: 天坛大佛与昂坪, en: Tian Tan Buddha and Ngong Ping}
    aliases: [天坛大佛, 宝莲禅寺, 宝莲寺, 昂坪, 昂坪360, 大屿山, Big Buddha, Tian Tan Buddha, Ngong Ping, Ngong Ping 360, Po Lin Monastery]
    point: [22.254, 113.905]
    hours: "10:00-17:30"
    ticket: 0
    minutes: [120, 180]
    fame: 4
    tags: [temple, landmark, mountain, viewpoint, strenuous]
    indoor: false
    note: {zh: 大佛免费，要爬两百多级台阶；东涌上山的缆车另购票，也可坐巴士。, en: 'The Buddha is free, up more than 200 steps. The cable car from Tung Chung costs extra, and a bus also runs.'}
  - id: mong-kok
    name: {zh: 旺角与女人街, en: Mong Kok and the Ladies Market}
    aliases: [旺角, 女人街, 波鞋街, 金鱼街, Mong Kok, Mongkok, Ladies Market, Ladies' Market]
    point: [22.3175, 114.1709]
    hours: "12:00-23:00"
    ticket: 0
    minutes: [60, 100]
    fame: 5
    tags: [market, shopping, touristy]
    indoor: false
    note: {zh: 摊位午后才摆齐，可以还价。, en: 'The stalls fill out in the afternoon, and haggling is usual.'}
  - id: temple-street
    name: {zh: 庙街夜市, en: Temple Street Night Market}
    aliases: [庙街, 廟街, Temple Street]
    point: [22.3058, 114.1698]
    hours: "17:00-23:00"
    ticket: 0
    minutes: [45, 70]
    fame: 4
    tags: [market, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 杂货摊、算命摊和大排档，天黑后才热闹。, en: 'Trinkets, fortune tellers and pavement kitchens, lively only after dark.'}
  - id: wong-tai-sin
    name: {zh: 黄大仙祠, en: Wong Tai Sin Temple}
    aliases: [黄大仙, 啬色园, Wong Tai Sin]
    point: [22.3427, 114.1936]
    hours: "07:30-16:30"
    ticket: 0
    minutes: [45, 70]
    fame: 4
    tags: [temple, architecture]
    indoor: false
    note: {zh: 以求签出名，春节期间非常拥挤。, en: 'Known for its fortune sticks, and packed at Chinese New Year.'}
  - id: palace-museum
    name: {zh: 香港故宫文化博物馆, en: Hong Kong Palace Museum}
    aliases: [香港故宫, 香港故宫博物馆]
    point: [22.3016, 114.1553]
    hours: "Mo,We,Th,Su 10:00-18:00; Fr,Sa 10:00-20:00"
    last_entry: 60
    ticket: 70
    minutes: [100, 160]
    fame: 4
    tags: [museum, history, art]
    indoor: true
    booking: {required: false}
    note: {zh: 周二闭馆，特展另购票。, en: Closed on Tuesdays; special exhibitions cost more.}
  - id: m-plus
    name: {zh: M+博物馆, en: M Plus Museum}
    aliases: [M+, M+ Museum, M Plus]
    point: [22.3009, 114.1596]
    hours: "Tu-Th,Sa,Su 10:00-18:00; Fr 10:00-22:00"
    last_entry: 30
    ticket: 190
    minutes: [90, 150]
    fame: 4
    tags: [museum, art, architecture]
    indoor: true
    note: {zh: 当代艺术、设计和影像，周一闭馆。, en: 'Contemporary art, design and film; closed on Mondays.'}
  - id: west-kowloon-park
    name: {zh: 西九艺术公园, en: West Kowloon Art Park}
    aliases: [西九文化区, 西九龙文化区, 西九龙海滨长廊, West Kowloon Cultural District]
    point: [22.3, 114.156]
    hours: "06:00-23:00"
    ticket: 0
    minutes: [35, 60]
    fame: 3
    tags: [park, viewpoint, family]
    indoor: false
    note: {zh: 两座博物馆之间的临海草坪，适合看日落。, en: 'Harbourside lawns between the two museums, good at sunset.'}
  - id: mid-levels
    name: {zh: 中环半山扶梯, en: Central Mid-Levels Escalator}
    aliases: [半山扶梯, 中环, 石板街, 中环街市, 嘉咸街, Mid-Levels Escalator, Central Market, Pottinger Street]
    point: [22.2832, 114.1545]
    hours: "06:00-24:00"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [old_street, landmark]
    indoor: false
    note: {zh: 上午十点前扶梯只下行；两旁是石板街和嘉咸街。, en: 'It runs downhill until 10:00. Pottinger and Graham Streets lie on either side.'}
  - id: tai-kwun
    name: {zh: 大馆, en: Tai Kwun}
    aliases: [大館, 旧中区警署]
    point: [22.2813, 114.1542]
    hours: "08:00-23:00"
    ticket: 0
    minutes: [50, 80]
    fame: 4
    tags: [history, architecture, art]
    indoor: false
    note: {zh: 旧警署和监狱改成的文化场地；展厅开得晚，部分周一休息。, en: 'A former police station and prison. Its galleries open later, and some rest on Mondays.'}
  - id: man-mo
    name: {zh: 文武庙, en: Man Mo Temple}
    aliases: [荷李活道, Hollywood Road]
    point: [22.284, 114.1502]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [20, 35]
    fame: 3
    tags: [temple, history]
    indoor: true
    note: {zh: 殿内挂满盘香，门外是古董街。, en: 'Incense coils hang from the roof, with antique shops outside.'}
  - id: pmq
    name: {zh: 元创方, en: PMQ}
    point: [22.2834, 114.1519]
    hours: "11:00-19:00"
    ticket: 0
    minutes: [30, 50]
    fame: 2
    tags: [art, shopping]
    indoor: false
    note: {zh: 旧警察宿舍里的本地设计小店；所列为多数店铺的时间。, en: Local designers in old police quarters; the hours are those of most shops.}
  - id: lan-kwai-fong
    name: {zh: 兰桂坊, en: Lan Kwai Fong}
    aliases: [蘭桂坊, LKF]
    point: [22.2808, 114.1554]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 3
    tags: [night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 斜坡上的酒吧街，周末深夜最挤。, en: 'A sloping street of bars, fullest late at weekends.'}
  - id: observation-wheel
    name: {zh: 香港摩天轮, en: Hong Kong Observation Wheel}
    aliases: [中环摩天轮, 中环海滨, Observation Wheel]
    point: [22.2853, 114.1618]
    hours: "11:00-23:00"
    last_entry: 30
    ticket: 20
    minutes: [30, 45]
    fame: 3
    tags: [viewpoint, family]
    indoor: false
    note: {zh: 就在中环天星码头旁。, en: Beside the Star Ferry's Central pier.}
  - id: golden-bauhinia
    name: {zh: 金紫荆广场, en: Golden Bauhinia Square}
    aliases: [金紫荆, 香港会展中心, Golden Bauhinia]
    point: [22.2842, 114.1738]
    hours: "24/7"
    ticket: 0
    minutes: [20, 35]
    fame: 4
    tags: [landmark, memorial, touristy]
    indoor: false
    note: {zh: 纪念香港回归，早上八点升旗。, en: 'It marks the 1997 handover, and the flag goes up at 08:00.'}
  - id: causeway-bay
    name: {zh: 铜锣湾, en: Causeway Bay}
    aliases: [銅鑼灣, 铜锣湾时代广场]
    point: [22.28, 114.184]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [shopping]
    indoor: false
    note: {zh: 百货和商场集中，可坐叮叮车前往。, en: 'Department stores and malls, on the tram line.'}
  - id: tramways
    name: {zh: 香港叮叮车, en: Hong Kong Tramways}
    aliases: [叮叮车, Ding Ding]
    point: [22.2808, 114.1592]
    hours: "06:00-23:30"
    minutes: [30, 50]
    fame: 3
    tags: [history, family]
    indoor: false
    note: {zh: 从中环坐上层往湾仔方向；后门上车，下车时付几港元。, en: Ride upstairs from Central towards Wan Chai. Board at the back and pay a few dollars as you leave.}
  - id: harbour-city
    name: {zh: 海港城, en: Harbour City}
    aliases: [海运大厦, 海运观点, Ocean Terminal]
    point: [22.296, 114.1683]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [shopping, viewpoint]
    indoor: true
    note: {zh: 海运大厦尽头的天台可免费看海港。, en: The deck at the end of Ocean Terminal has a free harbour view.}
  - id: k11-musea
    name: {zh: K11人文购物艺术馆, en: K11 Musea}
    aliases: [K11]
    point: [22.2944, 114.1742]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [shopping, art]
    indoor: true
    note: {zh: 紧挨星光大道，下雨时的好去处。, en: 'Right behind the Avenue of Stars, and useful in rain.'}
  - id: museum-of-art
    name: {zh: 香港艺术馆, en: Hong Kong Museum of Art}
    aliases: [HKMoA]
    point: [22.2935, 114.1721]
    hours: "Mo-We,Fr 10:00-18:00; Sa,Su 10:00-21:00"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [museum, art]
    indoor: true
    note: {zh: 中国书画和外销画，周四闭馆。, en: Chinese painting and China trade art; closed on Thursdays.}
  - id: space-museum
    name: {zh: 香港太空馆, en: Hong Kong Space Museum}
    aliases: [太空馆, Space Museum]
    point: [22.2943, 114.1719]
    hours: "Mo,We-Fr 13:00-21:00; Sa,Su 10:00-21:00"
    ticket: 10
    minutes: [60, 90]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    note: {zh: 周二闭馆，天象厅另购票。, en: Closed on Tuesdays; dome shows cost extra.}
  - id: science-museum
    name: {zh: 香港科学馆, en: Hong Kong Science Museum}
    point: [22.301, 114.1776]
    hours: "Mo-We,Fr 10:00-19:00; Sa,Su 10:00-21:00"
    last_entry: 60
    ticket: 20
    minutes: [90, 150]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    note: {zh: 多是能动手的展品，周四闭馆。, en: Mostly hands-on exhibits; closed on Thursdays.}
  - id: history-museum
    name: {zh: 香港历史博物馆, en: Hong Kong Museum of History}
    point: [22.3018, 114.1773]
    hours: "Mo,We-Fr 10:00-18:00; Sa,Su 10:00-19:00"
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [museum, history]
    indoor: true
    note: {zh: 在科学馆对面，周二闭馆。, en: Opposite the Science Museum; closed on Tuesdays.}
  - id: yau-ma-tei
    name: {zh: 油麻地警署与果栏, en: Yau Ma Tei Police Station and Fruit Market}
    aliases: [油麻地, 油麻地警署, 果栏, Yau Ma Tei]
    point: [22.3096, 114.1688]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [old_street, history, market]
    indoor: false
    note: {zh: 港片里常见的街景；警署只看外观，馆内展览另订票。, en: Streets known from police films. This is the view from outside; the exhibition within is booked separately.}
  - id: flower-market
    name: {zh: 旺角花墟与雀鸟花园, en: Flower Market and Bird Garden}
    aliases: [花墟, 雀鸟花园]
    point: [22.325, 114.1721]
    hours: "09:30-19:00"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [market, garden]
    indoor: false
    note: {zh: 走到花墟道尽头就是雀鸟花园。, en: The bird garden is at the far end of the flower shops.}
  - id: sham-shui-po
    name: {zh: 深水埗, en: Sham Shui Po}
    aliases: [鸭寮街, 大南街, Apliu Street]
    point: [22.3303, 114.1619]
    hours: "11:00-21:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [old_street, market]
    indoor: false
    note: {zh: 电子旧货、布行和平价小吃。, en: 'Second-hand electronics, cloth merchants and cheap snacks.'}
  - id: nan-lian
    name: {zh: 南莲园池与志莲净苑, en: Nan Lian Garden and Chi Lin Nunnery}
    aliases: [南莲园池, 志莲净苑, Nan Lian Garden, Chi Lin Nunnery]
    point: [22.3393, 114.2046]
    hours: "07:00-21:00"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [garden, temple, architecture]
    indoor: false
    note: {zh: '仿唐园林和木构寺院，寺院16:30关门。', en: 'A Tang-style garden and timber nunnery; the nunnery shuts at 16:30.'}
  - id: walled-city
    name: {zh: 九龙寨城公园, en: Kowloon Walled City Park}
    aliases: [九龙城寨, 九龙寨城, Kowloon Walled City]
    point: [22.3321, 114.1903]
    hours: "06:30-23:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [park, history]
    indoor: false
    note: {zh: 城寨已拆，留下衙门和南门遗迹。, en: The tenements are gone; the yamen and traces of the south gate remain.}
  - id: monster-building
    name: {zh: 益昌大厦, en: Monster Building}
    aliases: [怪兽大厦, Yick Cheong Building]
    point: [22.2842, 114.2123]
    ticket: 0
    minutes: [15, 25]
    fame: 3
    tags: [architecture]
    indoor: false
    note: {zh: 仍是民居，请安静并遵守拍照告示。, en: 'People live here: keep quiet and heed the signs about photographs.'}
  - id: kennedy-town
    name: {zh: 坚尼地城, en: Kennedy Town}
    aliases: [坚尼地城海旁]
    point: [22.2835, 114.128]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [viewpoint, old_street]
    indoor: false
    note: {zh: 街道尽头就是海，傍晚光线最好。, en: 'Its streets end at the sea, best in late afternoon.'}
  - id: hku
    name: {zh: 香港大学, en: University of Hong Kong}
    aliases: [港大, HKU]
    point: [22.284, 114.1378]
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [campus, architecture]
    indoor: false
    note: {zh: 本部大楼最值得看；旺季可能要求访客登记。, en: The Main Building is the thing to see; visitors may have to register at busy times.}
  - id: hong-kong-park
    name: {zh: 香港公园, en: Hong Kong Park}
    aliases: [茶具文物馆]
    point: [22.2772, 114.1615]
    hours: "06:00-23:00"
    ticket: 0
    minutes: [40, 70]
    fame: 2
    tags: [park, family]
    indoor: false
    note: {zh: '靠近山顶缆车总站，观鸟园17:00关门。', en: 'Near the Peak Tram terminus; the aviary shuts at 17:00.'}
  - id: repulse-bay
    name: {zh: 浅水湾, en: Repulse Bay}
    aliases: [淺水灣]
    point: [22.2365, 114.1965]
    hours: "24/7"
    ticket: 0
    minutes: [45, 80]
    fame: 4
    tags: [beach, family]
    indoor: false
    note: {zh: 从中环坐双层巴士翻山可到。, en: A double-decker ride over the hills from Central.}
  - id: stanley
    name: {zh: 赤柱, en: Stanley}
    aliases: [赤柱市集, 美利楼, Stanley Market, Murray House]
    point: [22.2186, 114.2122]
    hours: "10:00-18:00"
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [market, beach, history]
    indoor: false
    note: {zh: 海边小镇，从市集沿海走到美利楼。, en: A seaside village; follow the front from the market to Murray House.}
  - id: dragons-back
    name: {zh: 龙脊, en: Dragon's Back}
    aliases: [龙脊径, Dragons Back]
    point: [22.2272, 114.2398]
    hours: "07:00-18:00"
    ticket: 0
    minutes: [150, 210]
    fame: 3
    tags: [mountain, nature, viewpoint, strenuous]
    indoor: false
    best: morning
    note: {zh: 从土地湾起步，山脊没有遮阴；山径不设门，天黑前下山。, en: Start at To Tei Wan. The ridge has no shade and no gate; be down before dark.}
  - id: shek-o
    name: {zh: 石澳, en: Shek O}
    aliases: [石澳泳滩]
    point: [22.23, 114.251]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [beach, nature]
    indoor: false
    note: {zh: 沙滩和彩色村屋，可接在龙脊之后。, en: 'A beach and painted houses, handy after the Dragon''s Back.'}
  - id: tai-o
    name: {zh: 大澳渔村, en: Tai O Fishing Village}
    aliases: [大澳, Tai O]
    point: [22.254, 113.8625]
    hours: "09:00-18:00"
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [old_town, nature]
    indoor: false
    note: {zh: 水上棚屋和海味街，与昂坪有巴士相通；店铺傍晚打烊。, en: 'Stilt houses and dried seafood, a bus ride from Ngong Ping; the shops shut at dusk.'}
  - id: cheung-chau
    name: {zh: 长洲岛, en: Cheung Chau}
    aliases: [长洲, 张保仔洞]
    point: [22.209, 114.029]
    island: cheung-chau-island
    hours: "24/7"
    ticket: 0
    minutes: [150, 240]
    fame: 3
    tags: [beach, old_town, family]
    indoor: false
    note: {zh: 岛上靠步行或骑车，周末渡轮很挤。, en: Get about on foot or by bicycle; weekend ferries are crowded.}
  - id: lamma
    name: {zh: 南丫岛, en: Lamma Island}
    aliases: [榕树湾, 索罟湾, Lamma]
    point: [22.2265, 114.1115]
    island: lamma-isle
    hours: "24/7"
    ticket: 0
    minutes: [180, 240]
    fame: 3
    tags: [nature, beach]
    indoor: false
    note: {zh: 榕树湾到索罟湾步行约一个半小时，索罟湾的回程船较少。, en: 'Yung Shue Wan to Sok Kwu Wan is about 90 minutes on foot, with fewer boats back from the far end.'}
  - id: sai-kung
    name: {zh: 西贡海滨, en: Sai Kung Waterfront}
    aliases: [西贡码头, 西贡海鲜街, Sai Kung]
    point: [22.381, 114.2745]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 3
    tags: [viewpoint, market]
    indoor: false
    note: {zh: 渔船在码头边卖海鲜，也有小船去附近海岛。, en: 'Boats sell their catch at the pier, and others run to nearby islands.'}
  - id: east-dam
    name: {zh: 万宜水库东坝, en: High Island Reservoir East Dam}
    aliases: [东坝, 万宜水库, 破边洲, 麦理浩径, East Dam, MacLehose Trail]
    point: [22.3617, 114.3731]
    hours: "07:00-18:00"
    ticket: 0
    minutes: [120, 180]
    fame: 3
    tags: [nature, viewpoint, strenuous]
    indoor: false
    note: {zh: 看六角岩柱；没有商店，回程车难等，天黑前离开。, en: 'Hexagonal rock columns. There are no shops and rides back are scarce, so leave before dark.'}

eateries:
  - id: temple-street-food
    kind: street
    name: {zh: 庙街大排档, en: Temple Street food stalls}
    point: [22.309, 114.1702]
    hours: "17:30-23:30"
    meals: [dinner]
    per_head: 130
    tags: [local, cantonese, touristy]
    dishes: {zh: 煲仔饭、蚝饼、炒蟹, en: 'Claypot rice, oyster omelette, fried crab'}
  - id: dundas-street
    kind: street
    name: {zh: 旺角登打士街小吃, en: Dundas Street snacks}
    point: [22.3158, 114.1712]
    hours: "12:00-23:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, snacks]
    dishes: {zh: 咖喱鱼蛋、鸡蛋仔, en: 'Curry fish balls, egg waffles'}
  - id: sai-kung-food
    kind: street
    name: {zh: 西贡海鲜酒家, en: Sai Kung seafood restaurants}
    point: [22.3795, 114.2721]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 400
    tags: [seafood, cantonese]
    dishes: {zh: 清蒸鱼、椒盐濑尿虾, en: 'Steamed fish, salt and pepper mantis shrimp'}
  - id: tai-o-food
    kind: street
    name: {zh: 大澳永安街小吃, en: Wing On Street snacks in Tai O}
    point: [22.2542, 113.8622]
    hours: "10:00-18:00"
    meals: [lunch]
    per_head: 80
    tags: [local, snacks, seafood]
    dishes: {zh: 大鱼蛋、虾酱炒饭、沙翁, en: 'Fish balls, shrimp paste rice, sugared puffs'}
  - id: stanley-food
    kind: street
    name: {zh: 赤柱大街餐馆, en: Stanley Main Street restaurants}
    point: [22.2189, 114.2112]
    hours: "11:30-22:00"
    meals: [lunch, dinner]
    per_head: 200
    tags: [western, touristy]
    dishes: {zh: 比萨、炸鱼薯条, en: 'Pizza, fish and chips'}
  - id: lan-fong-yuen
    kind: restaurant
    name: {zh: 兰芳园（中环）, en: Lan Fong Yuen}
    aliases: [兰芳园]
    point: [22.2827, 114.1537]
    hours: "Mo-Sa 07:30-18:00"
    meals: [breakfast, lunch]
    per_head: 70
    tags: [local, cantonese]
    dishes: {zh: 丝袜奶茶、猪扒包, en: 'Milk tea, pork chop bun'}
  - id: australia-dairy
    kind: restaurant
    name: {zh: 澳洲牛奶公司, en: Australia Dairy Company}
    aliases: [澳牛]
    point: [22.3046, 114.1705]
    hours: "Mo-We,Fr-Su 07:30-22:00"
    meals: [breakfast, lunch]
    per_head: 60
    tags: [local, cantonese]
    dishes: {zh: 炒蛋多士、炖奶, en: 'Scrambled egg on toast, steamed milk'}
  - id: yung-kee
    kind: restaurant
    name: {zh: 镛记酒家, en: Yung Kee}
    aliases: [镛记]
    point: [22.2816, 114.1558]
    hours: "11:00-22:30"
    meals: [lunch, dinner]
    per_head: 450
    tags: [cantonese, local]
    dishes: {zh: 烧鹅、皮蛋酸姜, en: 'Roast goose, century egg with ginger'}
  - id: maks-noodle
    kind: restaurant
    name: {zh: 麦奀云吞面世家, en: Mak's Noodle}
    aliases: [麦奀]
    point: [22.283, 114.1545]
    hours: "11:00-21:00"
    meals: [lunch, dinner]
    per_head: 75
    tags: [noodles, cantonese]
    dishes: {zh: 云吞面, en: Wonton noodles}
  - id: tim-ho-wan
    kind: restaurant
    name: {zh: 添好运（深水埗）, en: Tim Ho Wan (Sham Shui Po)}
    aliases: [添好运, Tim Ho Wan]
    point: [22.329, 114.1662]
    hours: "10:00-21:30"
    meals: [lunch, dinner]
    per_head: 100
    tags: [dim_sum, cantonese]
    dishes: {zh: 酥皮叉烧包、虾饺, en: 'Baked pork buns, prawn dumplings'}
  - id: kams
    kind: restaurant
    name: {zh: 甘牌烧鹅, en: Kam's Roast Goose}
    point: [22.2777, 114.1753]
    hours: "11:30-21:30"
    meals: [lunch, dinner]
    per_head: 160
    tags: [cantonese, local]
    dishes: {zh: 烧鹅、叉烧, en: 'Roast goose, barbecued pork'}
  - id: islamic-canteen
    kind: restaurant
    name: {zh: 湾仔伊斯兰中心餐厅, en: Islamic Centre Canteen}
    point: [22.2766, 114.1789]
    meals: [lunch]
    per_head: 90
    tags: [halal, dim_sum]
    dishes: {zh: 清真点心, en: Halal dim sum}
  - id: po-lin-kitchen
    kind: restaurant
    name: {zh: 宝莲禅寺斋堂, en: Po Lin vegetarian kitchen}
    point: [22.2555, 113.9078]
    hours: "11:30-16:30"
    meals: [lunch]
    per_head: 150
    tags: [vegetarian]
    dishes: {zh: 斋菜套餐、豆腐花, en: 'Vegetarian set meals, tofu pudding'}
  - id: chi-lin-vegetarian
    kind: restaurant
    name: {zh: 志莲素斋, en: Chi Lin Vegetarian}
    aliases: [龙门楼]
    point: [22.3392, 114.2058]
    hours: "12:00-21:00"
    meals: [lunch, dinner]
    per_head: 280
    tags: [vegetarian, cantonese]
    dishes: {zh: 素点心、菌菇, en: 'Vegetarian dim sum, mushrooms'}

areas:
  - id: tst-area
    name: {zh: 尖沙咀一带, en: Around Tsim Sha Tsui}
    aliases: [尖沙咀, Tsim Sha Tsui, TST]
    point: [22.2985, 114.1725]
    tags: [central, seaside, near_station]
    nightly: {budget: [400, 700], comfort: [900, 1600], luxury: [2500, 5500]}
    note: {zh: 步行到维港，离高铁站近。, en: A walk from the harbour and close to the high-speed station.}
  - id: mong-kok-area
    name: {zh: 旺角与油麻地一带, en: Around Mong Kok and Yau Ma Tei}
    aliases: [旺角, 油麻地, 佐敦, Mong Kok]
    point: [22.314, 114.1705]
    tags: [central, nightlife]
    nightly: {budget: [300, 550], comfort: [650, 1100], luxury: [1500, 2600]}
    note: {zh: 较便宜，房间小，街上吵。, en: 'Cheaper, with small rooms and loud streets.'}
  - id: central-area
    name: {zh: 中环与上环一带, en: Around Central and Sheung Wan}
    aliases: [中环, 上环, Sheung Wan]
    point: [22.2855, 114.1525]
    tags: [central, nightlife]
    nightly: {budget: [500, 800], comfort: [950, 1700], luxury: [3000, 6500]}
    note: {zh: 去山顶和各码头方便，坡路多。, en: 'Handy for the Peak and the piers, with steep streets.'}
  - id: causeway-area
    name: {zh: 铜锣湾与湾仔一带, en: Around Causeway Bay and Wan Chai}
    aliases: [铜锣湾, 湾仔, Causeway Bay, Wan Chai]
    point: [22.279, 114.1805]
    tags: [central]
    nightly: {budget: [400, 700], comfort: [800, 1400], luxury: [2000, 4000]}
    note: {zh: 购物和吃饭方便。, en: Good for shops and food.}

routes:
  - id: hong-kong-1-day
    name: {zh: 香港经典一日, en: Classic Hong Kong in one day}
    style: classic
    area: tst-area
    days:
      - theme: {zh: 山顶与维港, en: The Peak and the harbour}
        places: [victoria-peak, victoria-harbour, mid-levels, star-ferry, avenue-of-stars]
  - id: hong-kong-2-days
    name: {zh: 香港经典两日, en: Classic Hong Kong in two days}
    style: classic
    area: tst-area
    days:
      - theme: {zh: 中环、山顶与维港, en: 'Central, the Peak and the harbour'}
        places: [victoria-peak, victoria-harbour, mid-levels, tai-kwun, star-ferry]
      - theme: {zh: 九龙的庙宇与街市, en: Temples and markets of Kowloon}
        places: [mong-kok, wong-tai-sin, avenue-of-stars, nan-lian, temple-street]
  - id: hong-kong-3-days
    name: {zh: 香港经典三日, en: Classic Hong Kong in three days}
    style: classic
    area: tst-area
    days:
      - theme: {zh: 中环、山顶与维港, en: 'Central, the Peak and the harbour'}
        places: [victoria-peak, victoria-harbour, mid-levels, tai-kwun, star-ferry]
      - theme: {zh: 九龙的庙宇与街市, en: Temples and markets of Kowloon}
        places: [mong-kok, wong-tai-sin, avenue-of-stars, nan-lian, temple-street]
      - theme: {zh: 迪士尼乐园, en: Disneyland}
        places: [disneyland]
  - id: hong-kong-4-days
    name: {zh: 香港经典四日, en: Classic Hong Kong in four days}
    style: classic
    area: tst-area
    days:
      - theme: {zh: 中环、山顶与维港, en: 'Central, the Peak and the harbour'}
        places: [victoria-peak, victoria-harbour, mid-levels, tai-kwun, star-ferry]
      - theme: {zh: 九龙的庙宇与街市, en: Temples and markets of Kowloon}
        places: [mong-kok, wong-tai-sin, avenue-of-stars, nan-lian, temple-street]
      - theme: {zh: 迪士尼乐园, en: Disneyland}
        places: [disneyland]
      - theme: {zh: 西九文化区, en: West Kowloon}
        places: [palace-museum, m-plus, west-kowloon-park, harbour-city]
  - id: hong-kong-5-days
    name: {zh: 香港经典五日, en: Classic Hong Kong in five days}
    style: classic
    area: tst-area
    days:
      - theme: {zh: 中环、山顶与维港, en: 'Central, the Peak and the harbour'}
        places: [victoria-peak, victoria-harbour, mid-levels, tai-kwun, star-ferry]
      - theme: {zh: 九龙的庙宇与街市, en: Temples and markets of Kowloon}
        places: [mong-kok, wong-tai-sin, avenue-of-stars, nan-lian, temple-street]
      - theme: {zh: 迪士尼乐园, en: Disneyland}
        places: [disneyland]
      - theme: {zh: 西九文化区, en: West Kowloon}
        places: [palace-museum, m-plus, west-kowloon-park, harbour-city]
      - theme: {zh: 大屿山, en: Lantau}
        places: [big-buddha, tai-o]
  - id: hong-kong-family-3-days
    name: {zh: 香港亲子三日, en: Hong Kong with children in three days}
    style: family
    area: tst-area
    days:
      - theme: {zh: 山顶与维港, en: The Peak and the harbour}
        places: [victoria-peak, victoria-harbour, star-ferry]
      - theme: {zh: 迪士尼乐园, en: Disneyland}
        places: [disneyland]
      - theme: {zh: 海洋公园, en: Ocean Park}
        places: [ocean-park]
  - id: hong-kong-slow-3-days
    name: {zh: 香港慢游三日, en: Slow Hong Kong in three days}
    style: slow
    area: tst-area
    days:
      - theme: {zh: 山顶与维港, en: The Peak and the harbour}
        places: [victoria-peak, victoria-harbour, star-ferry]
      - theme: {zh: 港岛南岸, en: The south shore}
        places: [repulse-bay, stanley]
      - theme: {zh: 故宫馆与海滨, en: The Palace Museum and the waterfront}
        places: [palace-museum, west-kowloon-park]
