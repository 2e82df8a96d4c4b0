city: guangzhou
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 两千年的岭南商都，早茶、西关骑楼和珠江夜景最值得来。, en: "A southern trading city two thousand years old, visited for dim sum, arcaded streets and the Pearl River at night."}
cautions:
  - kind: season
    months: [6, 7, 8, 9]
    text: {zh: 夏季湿热，多雷雨，偶有台风，珠江游船和广州塔户外项目可能暂停。, en: "Summer is hot and stormy, and a typhoon can stop river cruises and Canton Tower's outdoor rides."}
  - kind: season
    months: [4, 10]
    text: {zh: 广交会从四月、十月中旬起各办约三周，房价大涨，要早订。, en: "The Canton Fair runs for about three weeks from mid-April and mid-October, when rooms cost far more."}
usual_days: 3
icons: [canton-tower]
costs: {taxi_start: 12, taxi_start_km: 3, taxi_per_km: 2.6, meal: {breakfast: 15, lunch: 35, dinner: 50}}

terminals:
  - id: guangzhou-south-station
    kind: station
    code: IZQ
    name: {zh: 广州南站, en: Guangzhou South Station}
    point: [22.9914, 113.2640]
    toward: [beijing, shanghai, wuhan, changsha, xian, chengdu, kunming, nanning, guilin, zhanjiang, zhuhai, shenzhen]
  - id: guangzhou-east-station
    kind: station
    code: GGQ
    name: {zh: 广州东站, en: Guangzhou East Station}
    point: [23.1537, 113.3196]
    toward: [shantou, xiamen, fuzhou, ganzhou]
  - id: guangzhou-baiyun-station
    kind: station
    code: GBA
    name: {zh: 广州白云站, en: Guangzhou Baiyun Station}
    point: [23.1940, 113.2405]
  - id: guangzhou-station
    kind: station
    code: GZQ
    name: {zh: 广州站, en: Guangzhou Station}
    point: [23.1526, 113.2523]
  - id: guangzhou-north-station
    kind: station
    code: GBQ
    name: {zh: 广州北站, en: Guangzhou North Station}
    point: [23.3794, 113.1984]
  - id: guangzhou-xintang-station
    kind: station
    code: XWQ
    name: {zh: 广州新塘站, en: Guangzhou Xintang Station}
    point: [23.1368, 113.6005]
  - id: guangzhou-baiyun-airport
    kind: airport
    code: CAN
    name: {zh: 广州白云国际机场, en: Guangzhou Baiyun International Airport}
    point: [23.3925, 113.2990]

sights:
  - id: canton-tower
    name: {zh: 广州塔, en: Canton Tower}
    aliases: [小蛮腰, Guangzhou Tower, 广州电视塔, 广州小蛮腰]
    point: [23.1090, 113.3191]
    hours: "09:30-22:30"
    last_entry: 30
    ticket: 150
    minutes: [75, 120]
    fame: 5
    tags: [landmark, viewpoint, night_view]
    indoor: true
    booking: {required: false, via: {zh: 广州塔微信公众号, en: "the tower's WeChat account"}}
    note: {zh: 基础票只到室内观光层，摩天轮和户外平台另售；看塔身要到江对岸。, en: "The basic ticket covers the indoor decks only; the tower itself looks best from across the river."}
  - id: shamian
    name: {zh: 沙面, en: Shamian Island}
    aliases: [沙面岛, Shamian, Shameen, 沙面大街, 沙面公园]
    point: [23.1097, 113.2393]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [architecture, history, river]
    indoor: false
    note: {zh: 旧租界的洋楼和古榕，从黄沙地铁站过桥即到。, en: "Old concession mansions under banyans, over a bridge from Huangsha metro."}
  - id: chen-clan-academy
    name: {zh: 陈家祠, en: Chen Clan Ancestral Hall}
    aliases: [陈氏书院, 广东民间工艺博物馆, Chen Clan Academy]
    point: [23.1297, 113.2402]
    hours: "Tu-Su 09:00-17:30"
    last_entry: 30
    ticket: 10
    minutes: [60, 90]
    fame: 5
    tags: [architecture, history, museum, art]
    indoor: false
    booking: {required: false, via: {zh: 广东民间工艺博物馆微信公众号, en: the Guangdong Folk Arts Museum WeChat account}}
    note: {zh: 精华在屋脊陶塑、灰塑和砖雕，记得抬头看。, en: "Look up: the finest work is the pottery, plaster and carved brick along the roofs."}
  - id: chimelong-safari-park
    name: {zh: 长隆野生动物世界, en: Chimelong Safari Park}
    aliases: [长隆, 长隆动物园, 长隆野生动物园, 熊猫, Chimelong, Safari Park, pandas]
    point: [23.0055, 113.3100]
    hours: "09:30-18:00"
    ticket: 350
    minutes: [300, 420]
    fame: 5
    tags: [zoo, theme_park, family]
    indoor: false
    best: morning
    booking: {required: false, via: {zh: 长隆旅游App或小程序, en: the Chimelong app or WeChat mini program}}
    note: {zh: 开园先坐小火车或缆车，动物上午更活跃。, en: "Ride the safari train or cable car first; the animals are livelier in the morning."}
  - id: pearl-river-cruise
    name: {zh: 珠江夜游, en: Pearl River Night Cruise}
    aliases: [夜游珠江, 珠江, 天字码头, Pearl River, Pearl River Cruise, 珠江游船, 珠江夜游船, 大沙头码头]
    point: [23.1188, 113.2665]
    hours: "18:30-22:00"
    ticket: 88
    minutes: [60, 90]
    fame: 5
    tags: [cruise, river, night_view, family]
    indoor: false
    best: evening
    booking: {required: false}
    note: {zh: 天字、大沙头等多个码头都发船，买票时看清码头和楼层。, en: "Boats leave from Tianzi, Dashatou and other piers; check the pier and deck on your ticket."}
  - id: beijing-road
    name: {zh: 北京路步行街, en: Beijing Road Pedestrian Street}
    aliases: [北京路, Beijing Road, Beijing Lu, 千年古道遗址]
    point: [23.1259, 113.2636]
    hours: "10:00-22:30"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [shopping, old_street, history, touristy]
    indoor: false
    note: {zh: 街心玻璃下是历代路面遗址。, en: "Glass panels in the street show the road surfaces of earlier dynasties."}
  - id: yongqingfang
    name: {zh: 永庆坊, en: Yongqingfang}
    aliases: [恩宁路, 西关永庆坊, 粤剧艺术博物馆, Yongqing Fang, Enning Road]
    point: [23.1175, 113.2325]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [old_street, old_town, architecture, touristy]
    indoor: false
    note: {zh: 别错过粤剧艺术博物馆的园林，它比街区关门早。, en: "See the garden of the Cantonese Opera museum, which closes earlier than the lanes."}
  - id: shangxiajiu
    name: {zh: 上下九步行街, en: Shangxiajiu Pedestrian Street}
    aliases: [上下九, Shangxiajiu, 上下九路]
    point: [23.1175, 113.2429]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 60]
    fame: 4
    tags: [old_street, shopping, touristy]
    indoor: false
    note: {zh: 看点是骑楼和老茶楼，往西可一路走到永庆坊。, en: "Come for the arcades and old teahouses, and walk on west to Yongqingfang."}
  - id: yuexiu-park
    name: {zh: 越秀公园, en: Yuexiu Park}
    aliases: [越秀山, 五羊石像, 五羊雕像, Five Rams Statue, 五羊雕塑]
    point: [23.1425, 113.2600]
    hours: "06:00-22:00"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [park, landmark, history, family]
    indoor: false
    note: {zh: 五羊石像靠近西门，园内有坡，还留着一段明代城墙。, en: "The Five Rams statue is near the west gate; the park is hilly and keeps a stretch of Ming wall."}
  - id: baiyun-mountain
    name: {zh: 白云山, en: Baiyun Mountain}
    aliases: [摩星岭, Baiyun Shan, White Cloud Mountain, 白云山风景区]
    point: [23.1590, 113.2900]
    hours: "06:00-22:00"
    ticket: 5
    minutes: [150, 240]
    fame: 4
    tags: [mountain, nature, viewpoint]
    indoor: false
    note: {zh: 南门可坐索道或电瓶车上山，摩星岭另收门票。, en: "A cable car and shuttles go up from the south gate; the summit has its own small ticket."}
  - id: guangdong-museum
    name: {zh: 广东省博物馆, en: Guangdong Museum}
    aliases: [省博, 粤博, 广东博物馆, Guangdong Provincial Museum, 广东省博]
    point: [23.1175, 113.3212]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 150]
    fame: 4
    tags: [museum, history, art, family]
    indoor: true
    booking: {required: true, via: {zh: 广东省博物馆微信公众号或小程序, en: "the museum's WeChat account or mini program"}}
    note: {zh: 潮州木雕和端砚最有特色，孩子喜欢自然展厅的恐龙。, en: "Chaozhou woodcarving and inkstones stand out; children like the dinosaurs."}
  - id: huacheng-square
    name: {zh: 花城广场, en: Huacheng Square}
    aliases: [海心沙, Flower City Square, Haixinsha]
    point: [23.1200, 113.3192]
    hours: "24/7"
    ticket: 0
    minutes: [45, 60]
    fame: 4
    tags: [night_view, landmark, architecture]
    indoor: false
    best: evening
    note: {zh: 正对广州塔，亮灯后最好看，大剧院就在西侧。, en: "It faces Canton Tower and is best with the lights on; the opera house is on its west side."}
  - id: sacred-heart-cathedral
    name: {zh: 石室圣心大教堂, en: Sacred Heart Cathedral}
    aliases: [圣心大教堂, 石室, Stone House Cathedral, 石室教堂, 圣心教堂, 石室圣心教堂]
    point: [23.1172, 113.2547]
    hours: "Tu-Su 09:00-11:30,14:30-17:00"
    ticket: 0
    minutes: [25, 40]
    fame: 4
    tags: [architecture, history, landmark]
    indoor: true
    note: {zh: 弥撒期间不接待参观，入内衣着须遮肩过膝。, en: "No sightseeing during Mass; cover your shoulders and knees."}
  - id: nanyue-king-museum
    name: {zh: 南越王博物院（王墓展区）, en: Nanyue King Museum (Tomb Site)}
    aliases: [南越王博物院, 南越王博物馆, 南越王墓, 西汉南越王博物馆, Nanyue King Museum, 南越王墓博物馆]
    point: [23.1405, 113.2557]
    hours: "Tu-Su 09:00-17:30"
    last_entry: 30
    ticket: 10
    minutes: [75, 120]
    fame: 4
    tags: [museum, history]
    indoor: true
    booking: {required: false, via: {zh: 南越王博物院微信公众号, en: "the museum's WeChat account"}}
    note: {zh: 可走进墓室，再看丝缕玉衣；别与北京路旁的王宫展区弄混。, en: "Walk through the tomb, then see the jade suit; the palace site near Beijing Road is a separate branch."}
  - id: sun-yat-sen-memorial-hall
    name: {zh: 中山纪念堂, en: Sun Yat-sen Memorial Hall}
    aliases: [孙中山纪念堂, Zhongshan Memorial Hall]
    point: [23.1355, 113.2595]
    hours: "09:00-17:30"
    ticket: 10
    minutes: [40, 60]
    fame: 4
    tags: [memorial, architecture, history]
    indoor: false
    note: {zh: 园区免费，进主体建筑才要票；北面紧接越秀山。, en: "The grounds are free and the ticket is for the hall; Yuexiu Hill rises just behind."}
  - id: dafo-temple
    name: {zh: 大佛寺, en: Dafo Temple}
    aliases: [大佛古寺, Big Buddha Temple]
    point: [23.1250, 113.2622]
    ticket: 0
    minutes: [20, 40]
    fame: 3
    tags: [temple, night_view, architecture]
    indoor: false
    best: evening
    note: {zh: 紧邻北京路，入夜后楼阁亮灯，在寺外也能看。, en: "Just off Beijing Road; its floodlit tiers can be seen from outside after dark."}
  - id: liurong-temple
    name: {zh: 六榕寺, en: Temple of the Six Banyan Trees}
    aliases: [六榕塔, Liurong Temple, Six Banyan Temple]
    point: [23.1308, 113.2548]
    hours: "08:00-16:30"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 以花塔闻名，步行可到光孝寺。, en: "Known for its Flower Pagoda, and a short walk from Guangxiao Temple."}
  - id: guangxiao-temple
    name: {zh: 光孝寺, en: Guangxiao Temple}
    aliases: [Bright Filial Piety Temple]
    point: [23.1318, 113.2511]
    hours: "08:00-17:00"
    minutes: [40, 60]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 六祖惠能剃度之地，农历初一、十五人很多。, en: "Where the Zen patriarch Huineng was ordained; packed at new and full moon."}
  - id: lizhiwan
    name: {zh: 荔枝湾, en: Lychee Bay}
    aliases: [荔枝湾涌, 荔湾湖公园, 泮塘, Lizhiwan, Liwan Lake, 荔湾湖, 泮塘五约, 西关大屋]
    point: [23.1235, 113.2290]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [old_town, river, park, lake]
    indoor: false
    note: {zh: 河涌连着荔湾湖和泮塘五约老村，游船另收费。, en: "The canal links Liwan Lake and the old lanes of Pantang; boats cost extra."}
  - id: dongshankou
    name: {zh: 东山口, en: Dongshankou}
    aliases: [东山洋楼, 新河浦, Xinhepu, 庙前西街]
    point: [23.1220, 113.2910]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [architecture, old_street, art, shopping]
    indoor: false
    note: {zh: 红砖洋楼集中在恤孤院路和新河浦一带，小店午后才热闹。, en: "The red-brick villas cluster round Xuguyuan Road and Xinhepu; the shops wake up after midday."}
  - id: chimelong-paradise
    name: {zh: 长隆欢乐世界, en: Chimelong Paradise}
    aliases: [欢乐世界, 长隆游乐园]
    point: [23.0020, 113.3245]
    hours: "10:00-19:00"
    ticket: 250
    minutes: [300, 420]
    fame: 4
    tags: [theme_park, family]
    indoor: false
    booking: {required: false, via: {zh: 长隆旅游App或小程序, en: the Chimelong app or WeChat mini program}}
    note: {zh: 以过山车为主，带小孩先看身高限制。, en: "Mostly roller coasters; check the height limits for young children."}
  - id: chimelong-circus
    name: {zh: 长隆国际大马戏, en: Chimelong International Circus}
    aliases: [长隆大马戏, 大马戏, Chimelong Circus, 长隆马戏]
    point: [23.0050, 113.3215]
    hours: "19:00-21:00"
    minutes: [90, 100]
    fame: 3
    tags: [show, family]
    indoor: false
    best: evening
    booking: {required: false, via: {zh: 长隆旅游App或小程序, en: the Chimelong app or WeChat mini program}}
    note: {zh: 与各园门票分开，场次随日期变，以票面为准。, en: "Ticketed apart from the parks; show times vary by date, so go by your ticket."}
  - id: guangzhou-zoo
    name: {zh: 广州动物园, en: Guangzhou Zoo}
    aliases: [市动物园]
    point: [23.1405, 113.3005]
    hours: "08:00-18:00"
    last_entry: 120
    ticket: 20
    minutes: [120, 180]
    fame: 3
    tags: [zoo, family]
    indoor: false
    note: {zh: 地铁直达，也有大熊猫，比长隆省钱省力。, en: "On the metro and with its own pandas: a cheaper, easier day than Chimelong."}
  - id: guangdong-science-center
    name: {zh: 广东科学中心, en: Guangdong Science Center}
    aliases: [科学中心, Science Center]
    point: [23.0418, 113.3570]
    hours: "Tu-Su 09:30-17:00"
    last_entry: 60
    ticket: 60
    minutes: [180, 240]
    fame: 3
    tags: [science, museum, family]
    indoor: true
    note: {zh: 在大学城西端，展馆很大，挑三四个就够半天。, en: "At the west end of the university island; three or four halls fill half a day."}
  - id: south-china-botanical-garden
    name: {zh: 华南国家植物园, en: South China National Botanical Garden}
    aliases: [华南植物园, 植物园, Botanical Garden]
    point: [23.1850, 113.3610]
    hours: "07:30-17:30"
    ticket: 20
    minutes: [150, 210]
    fame: 3
    tags: [garden, nature, family]
    indoor: false
    note: {zh: 温室群最值得看，需另购票或买套票。, en: "The glasshouses are the highlight and need an extra or combined ticket."}
  - id: yuntai-garden
    name: {zh: 云台花园, en: Yuntai Garden}
    aliases: [Yuntai]
    point: [23.1583, 113.2880]
    hours: "08:00-18:00"
    ticket: 10
    minutes: [45, 75]
    fame: 3
    tags: [garden, park]
    indoor: false
    note: {zh: 在白云山南门索道站旁，可顺路游览。, en: "Beside the cable car at Baiyun Mountain's south gate."}
  - id: whampoa-military-academy
    name: {zh: 黄埔军校旧址, en: Whampoa Military Academy}
    aliases: [黄埔军校, Huangpu Military Academy]
    point: [23.0890, 113.4190]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [history, memorial, museum]
    indoor: false
    booking: {required: true, via: {zh: 黄埔军校旧址纪念馆微信预约, en: "the memorial's booking page on WeChat"}}
    note: {zh: 在长洲岛上，可开车过桥，也可从鱼珠码头坐轮渡。, en: "On Changzhou Island, reached by road or by the ferry from Yuzhu pier."}
  - id: huangpu-ancient-port
    name: {zh: 黄埔古港, en: Huangpu Ancient Port}
    aliases: [黄埔古村, 黄埔村, Huangpu Village]
    point: [23.0915, 113.3915]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 2
    tags: [old_town, history, river]
    indoor: false
    note: {zh: 在海珠区而非黄埔区，村里祠堂和小吃都多。, en: "In Haizhu district despite its name, with ancestral halls and snack shops in the village."}
  - id: shawan-ancient-town
    name: {zh: 沙湾古镇, en: Shawan Ancient Town}
    aliases: [沙湾, Shawan, 留耕堂]
    point: [22.9047, 113.3317]
    hours: "09:00-17:30"
    ticket: 0
    minutes: [120, 150]
    fame: 3
    tags: [old_town, architecture, history]
    indoor: false
    note: {zh: 街巷免费，留耕堂等展馆另售通票；姜撞奶是当地名产。, en: "The lanes are free and the halls share a paid pass; try the ginger milk curd."}
  - id: yuyin-garden
    name: {zh: 余荫山房, en: Yuyin Garden}
    aliases: [余荫园, Yuyin Shanfang]
    point: [23.0139, 113.3902]
    hours: "08:00-18:00"
    last_entry: 30
    ticket: 18
    minutes: [60, 90]
    fame: 3
    tags: [garden, architecture, history]
    indoor: false
    note: {zh: 岭南四大名园之一，小而精，留意彩色玻璃窗。, en: "A small, intricate Lingnan garden; look through the coloured glass windows."}
  - id: baomo-garden
    name: {zh: 宝墨园, en: Baomo Garden}
    aliases: [Baomo]
    point: [22.8945, 113.2870]
    hours: "08:30-17:30"
    ticket: 54
    minutes: [120, 180]
    fame: 3
    tags: [garden, family]
    indoor: false
    note: {zh: 锦鲤池很受孩子欢迎，可与沙湾古镇同一天。, en: "Children love the koi ponds; it pairs well with Shawan."}
  - id: haizhu-wetland
    name: {zh: 海珠国家湿地公园, en: Haizhu National Wetland Park}
    aliases: [海珠湿地, Haizhu Wetland]
    point: [23.0770, 113.3300]
    hours: "Tu-Su 09:00-18:00"
    last_entry: 60
    ticket: 20
    minutes: [90, 150]
    fame: 2
    tags: [nature, park, family]
    indoor: false
    note: {zh: 市区里的河涌与果林，冬季适合观鸟。, en: "Creeks and orchards inside the city, with the best birdwatching in winter."}
  - id: party-pier
    name: {zh: 琶醍, en: Party Pier}
    aliases: [珠江琶醍, Pati]
    point: [23.1104, 113.3342]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [night_view, river]
    indoor: false
    best: evening
    note: {zh: 啤酒厂改成的江边酒吧区，可从广州塔坐有轨电车来。, en: "Riverside bars in an old brewery, a tram ride from Canton Tower."}
  - id: foshan-ancestral-temple
    name: {zh: 佛山祖庙, en: Foshan Ancestral Temple}
    aliases: [祖庙, 黄飞鸿纪念馆, Zumiao]
    point: [23.0315, 113.1078]
    hours: "08:30-18:00"
    last_entry: 30
    ticket: 20
    minutes: [90, 150]
    fame: 3
    tags: [temple, history, architecture, show]
    indoor: false
    note: {zh: 广佛线地铁直达，有醒狮表演，隔壁是岭南天地。, en: "On the Guangfo metro line, with lion dance shows and the Lingnan Tiandi lanes next door."}
  - id: chimelong-water-park
    name: {zh: 长隆水上乐园, en: Chimelong Water Park}
    aliases: [长隆水上世界]
    point: [23.0045, 113.3190]
    minutes: [240, 330]
    fame: 3
    tags: [theme_park, family]
    indoor: false
    months: [5, 6, 7, 8, 9]
    note: {zh: 开园日期和票价每年不同，自带泳衣。, en: Its dates and prices change each year. Bring swimwear.}
  - id: chimelong-birds-park
    name: {zh: 长隆飞鸟乐园, en: Chimelong Birds Park}
    aliases: [飞鸟乐园]
    point: [23.0180, 113.2850]
    minutes: [180, 240]
    fame: 2
    tags: [zoo, family, nature]
    indoor: false
    note: {zh: 不在长隆主园区内，要另外坐车。, en: "It lies apart from the main resort, a short ride away."}
  - id: zhenhai-tower
    name: {zh: 越秀山镇海楼, en: Zhenhai Tower on Yuexiu Hill}
    aliases: [广州镇海楼, 广州博物馆镇海楼]
    point: [23.1407, 113.2602]
    hours: "Tu-Su 09:00-17:00"
    ticket: 10
    minutes: [45, 70]
    fame: 3
    tags: [museum, history, architecture]
    indoor: true
    note: {zh: 在越秀公园里，是广州博物馆的主馆，顶层可以望老城。, en: "The city museum inside Yuexiu Park, with a view of the old city from the top floor."}
  - id: nanyue-palace-site
    name: {zh: 南越王宫博物馆, en: Nanyue Palace Site}
    aliases: [南越王宫, 南越国宫署遗址]
    point: [23.1295, 113.2645]
    hours: "Tu-Su 09:00-17:30"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [museum, history]
    indoor: true
    last_entry: 30
    booking: {required: false}
    note: {zh: 在北京路北端，与王墓展区不是一处。, en: "At the north end of Beijing Road, and a different place from the king's tomb."}
  - id: ersha-island
    name: {zh: 二沙岛, en: Ersha Island}
    aliases: [二沙岛艺术公园, 星海音乐厅, 海心桥, Ershadao]
    point: [23.1115, 113.3010]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 3
    tags: [park, river, art, viewpoint]
    indoor: false
    note: {zh: 江边草地正对广州塔，可经海心桥走过去。, en: "Riverside lawns face Canton Tower, and Haixin footbridge leads across."}
  - id: baietan-art-centre
    name: {zh: 白鹅潭大湾区艺术中心, en: Baietan Greater Bay Area Art Centre}
    aliases: [白鹅潭艺术中心, 大湾区艺术中心, 广东美术馆新馆, 广东美术馆, Guangdong Museum of Art]
    point: [23.1010, 113.2345]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [museum, art, architecture]
    indoor: true
    last_entry: 30
    booking: {required: false}
    note: {zh: 美术馆、非遗馆和文学馆同在一楼群，特展另收费。, en: "Museums of art, crafts and literature share the building. Special shows charge."}
  - id: grandview-ocean-world
    name: {zh: 正佳极地海洋世界, en: Grandview Polar Ocean World}
    aliases: [正佳海洋世界, 正佳海洋馆]
    point: [23.1348, 113.3215]
    hours: "10:00-22:00"
    minutes: [100, 150]
    fame: 3
    tags: [zoo, family]
    indoor: true
    note: {zh: 在正佳广场商场里，雨天和酷暑带孩子合适。, en: "Inside Grandview Mall, so it suits children in rain or heat."}
  - id: guangzhou-cultural-centre
    name: {zh: 广州市文化馆（新馆）, en: Guangzhou Cultural Centre}
    aliases: [广州市文化馆, 广州文化馆, 广州文化馆新馆]
    point: [23.0790, 113.3210]
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [garden, architecture, culture]
    indoor: false
    booking: {required: true}
    note: {zh: 海珠湖边新建的岭南园林式建筑群，周末名额紧。, en: New halls and gardens in Lingnan style by Haizhu Lake. Weekend places go quickly.}
  - id: taigucang
    name: {zh: 太古仓码头, en: Taigucang Wharf}
    aliases: [太古仓, Taikoo Wharf]
    point: [23.0885, 113.2490]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 2
    tags: [river, night_view, architecture]
    indoor: false
    best: evening
    note: {zh: 红砖仓库改成的餐厅酒吧，朝西可看日落。, en: "Red-brick warehouses turned into bars and restaurants, facing the sunset."}
  - id: peasant-movement-institute
    name: {zh: 农民运动讲习所旧址, en: Peasant Movement Institute}
    aliases: [广州农讲所, 番禺学宫]
    point: [23.1305, 113.2705]
    hours: "Tu-Su 09:00-17:30"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [revolution, memorial, history, architecture]
    indoor: false
    note: {zh: 红墙黄瓦的院落原是番禺学宫。, en: The red-walled courtyards were once a Confucian school.}
  - id: lingnan-impression
    name: {zh: 岭南印象园, en: Lingnan Impression Park}
    point: [23.0370, 113.4010]
    hours: "09:30-18:00"
    minutes: [120, 180]
    fame: 2
    tags: [culture, family, architecture, touristy]
    indoor: false
    note: {zh: 大学城里由旧村改建的民俗园，有定时演出。, en: "A folk park made from an old village on the university island, with timed shows."}
  - id: nansha-tianhou-temple
    name: {zh: 南沙天后宫, en: Nansha Tianhou Temple}
    point: [22.7600, 113.6157]
    hours: "08:30-17:00"
    ticket: 20
    minutes: [75, 120]
    fame: 2
    tags: [temple, viewpoint]
    indoor: false
    note: {zh: 面朝珠江口，离市中心约六十公里。, en: "It faces the Pearl River estuary, some 60 km from the centre."}

eateries:
  - id: guangzhou-restaurant
    kind: restaurant
    name: {zh: 广州酒家（文昌总店）, en: Guangzhou Restaurant (Wenchang Road)}
    aliases: [广州酒家, Guangzhou Restaurant]
    point: [23.1172, 113.2410]
    hours: "08:00-15:00,17:30-21:00"
    meals: [breakfast, lunch, dinner]
    per_head: 120
    tags: [dim_sum, local, cantonese, seafood]
    dishes: {zh: 文昌鸡、虾饺、早茶, en: "Wenchang chicken, prawn dumplings, morning dim sum"}
  - id: taotaoju
    kind: restaurant
    name: {zh: 陶陶居（第十甫路总店）, en: Tao Tao Ju (Dishifu Road)}
    aliases: [陶陶居, Tao Tao Ju]
    point: [23.1166, 113.2392]
    meals: [breakfast, lunch, dinner]
    per_head: 110
    tags: [dim_sum, local, cantonese, seafood]
    dishes: {zh: 虾饺、烧鹅、叉烧, en: "Prawn dumplings, roast goose, barbecued pork"}
  - id: panxi
    kind: restaurant
    name: {zh: 泮溪酒家, en: Panxi Restaurant}
    aliases: [泮溪, Panxi]
    point: [23.1250, 113.2290]
    meals: [breakfast, lunch, dinner]
    per_head: 110
    tags: [dim_sum, local, cantonese]
    dishes: {zh: 象形点心、马蹄糕, en: "Animal-shaped dim sum, water chestnut cake"}
  - id: beiyuan
    kind: restaurant
    name: {zh: 北园酒家（小北路）, en: Beiyuan Restaurant (Xiaobei Road)}
    aliases: [北园酒家, Beiyuan]
    point: [23.1400, 113.2692]
    meals: [breakfast, lunch, dinner]
    per_head: 120
    tags: [dim_sum, local, cantonese]
    dishes: {zh: 早茶点心、花雕鸡, en: "Dim sum, chicken in Shaoxing wine"}
  - id: diandude
    kind: restaurant
    name: {zh: 点都德（聚福楼）, en: Dian Dou De (Huifu East Road)}
    aliases: [点都德, Dian Dou De]
    point: [23.1237, 113.2625]
    hours: "08:00-21:00"
    meals: [breakfast, lunch, dinner]
    per_head: 85
    tags: [dim_sum, local, cantonese, seafood]
    dishes: {zh: 红米肠、虾饺、蛋挞, en: "Red rice rolls, prawn dumplings, egg tarts"}
  - id: bingsheng
    kind: restaurant
    name: {zh: 炳胜品味（珠江新城店）, en: Bingsheng (Zhujiang New Town)}
    aliases: [炳胜, Bingsheng]
    point: [23.1185, 113.3235]
    meals: [lunch, dinner]
    per_head: 180
    tags: [local, seafood, cantonese]
    dishes: {zh: 脆皮叉烧、菠萝包、豆腐花, en: "Crisp barbecued pork, pineapple buns, tofu pudding"}
  - id: nanxin
    kind: restaurant
    name: {zh: 南信牛奶甜品专家（第十甫路）, en: Nanxin Desserts (Dishifu Road)}
    aliases: [南信, 南信双皮奶, Nanxin]
    point: [23.1168, 113.2397]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 30
    tags: [snacks, local, cantonese]
    dishes: {zh: 双皮奶、姜撞奶、牛三星, en: "Double-skin milk, ginger milk curd, beef offal soup"}
  - id: baohua-road-food
    kind: street
    name: {zh: 宝华路小吃, en: Baohua Road snack shops}
    aliases: [宝华路, Baohua Road]
    point: [23.1190, 113.2370]
    hours: "08:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [snacks, noodles, local, cantonese]
    dishes: {zh: 鱼皮、云吞面、艇仔粥, en: "Fish skin salad, wonton noodles, sampan congee"}
  - id: xihua-road-food
    kind: street
    name: {zh: 西华路美食街, en: Xihua Road food street}
    aliases: [西华路, Xihua Road]
    point: [23.1345, 113.2445]
    hours: "07:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [snacks, local, cantonese]
    dishes: {zh: 肠粉、生煎、牛杂、糖水, en: "Rice rolls, pan-fried buns, beef offal, sweet soups"}
  - id: huifu-road-food
    kind: street
    name: {zh: 惠福东路美食街, en: Huifu East Road food street}
    aliases: [惠福东路, 惠福美食花街, Huifu Road]
    point: [23.1238, 113.2632]
    hours: "10:00-22:30"
    meals: [lunch, dinner]
    per_head: 50
    tags: [snacks, local, touristy, cantonese]
    dishes: {zh: 牛杂、煲仔饭、烧腊, en: "Beef offal, claypot rice, roast meats"}
  - id: wenming-road-food
    kind: street
    name: {zh: 文明路糖水街, en: Wenming Road dessert street}
    aliases: [文明路, Wenming Road]
    point: [23.1255, 113.2690]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 35
    tags: [snacks, local, cantonese]
    dishes: {zh: 糖水、椰子炖鸡汤, en: "Sweet soups, chicken soup steamed in a coconut"}
  - id: wucaiji
    kind: restaurant
    name: {zh: 吴财记面家（大同路）, en: Wu Cai Ji Noodles (Datong Road)}
    aliases: [吴财记]
    point: [23.1148, 113.2372]
    meals: [lunch]
    per_head: 25
    tags: [noodles, local, cantonese]
    dishes: {zh: 云吞面、猪手面, en: "Wonton noodles, pork trotter noodles"}
  - id: huimin-restaurant
    kind: restaurant
    name: {zh: 回民饭店（中山六路）, en: Huimin Restaurant (Zhongshan 6th Road)}
    aliases: [回民饭店]
    point: [23.1282, 113.2488]
    meals: [breakfast, lunch, dinner]
    per_head: 70
    tags: [halal, dim_sum, local, cantonese]
    dishes: {zh: 清真早茶、牛肉烧卖、脆皮火鹅, en: "Halal dim sum, beef siu mai, roast goose"}
  - id: dafo-vegetarian
    kind: restaurant
    name: {zh: 大佛寺素食阁, en: Dafo Temple vegetarian restaurant}
    aliases: [大佛寺素食]
    point: [23.1253, 113.2622]
    meals: [lunch, dinner]
    per_head: 50
    tags: [vegetarian]
    dishes: {zh: 粤式素菜、素点心, en: Cantonese vegetarian dishes and dim sum}
  - id: tiyu-xi-food
    kind: street
    name: {zh: 体育西横街·天河南, en: Tiyu Xi and Tianhe South lanes}
    aliases: [体育西横街, 六运小区]
    point: [23.1325, 113.3165]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, snacks, western, cantonese]
    dishes: {zh: 烧腊、粉面、糖水、各地小馆, en: "Roast meats, noodles, sweet soups, small restaurants of every kind"}
  - id: huangpu-port-food
    kind: street
    name: {zh: 黄埔古港小吃街, en: Huangpu Ancient Port snack street}
    aliases: [黄埔古港小吃]
    point: [23.0912, 113.3918]
    meals: [lunch, dinner]
    per_head: 35
    tags: [snacks, local, cantonese]
    dishes: {zh: 艇仔粥、姜撞奶、鸡仔饼, en: "Sampan congee, ginger milk curd, savoury biscuits"}
  - id: shawan-food
    kind: street
    name: {zh: 沙湾古镇小吃, en: Shawan old town snack shops}
    aliases: [沙湾小吃]
    point: [22.9050, 113.3325]
    meals: [lunch]
    per_head: 35
    tags: [snacks, local, cantonese]
    dishes: {zh: 姜撞奶、鱼皮角、炸牛奶, en: "Ginger milk curd, fish-skin dumplings, fried milk"}

areas:
  - id: beijing-road-area
    name: {zh: 北京路·公园前, en: Beijing Road and Gongyuanqian}
    aliases: [北京路, 公园前, 越秀, Beijing Road]
    point: [23.1262, 113.2615]
    tags: [central, nightlife]
    nightly: {budget: [170, 270], comfort: [330, 520], luxury: [700, 1200]}
    note: {zh: 两条主干地铁在此交会，去哪都方便；广交会期间全城房价大涨。, en: "Two main metro lines cross here; rates across the city soar during the Canton Fair."}
  - id: xiguan-area
    name: {zh: 西关·沙面, en: Xiguan and Shamian}
    aliases: [西关, 沙面, 荔湾, 上下九, Xiguan, Shamian]
    point: [23.1160, 113.2390]
    tags: [old_town, riverside]
    nightly: {budget: [140, 230], comfort: [280, 460], luxury: [1000, 1800]}
    note: {zh: 老茶楼和骑楼就在门口，部分旅馆楼龄较老。, en: "Old teahouses and arcades at the door; some hotels show their age."}
  - id: zhujiang-new-town-area
    name: {zh: 珠江新城, en: Zhujiang New Town}
    aliases: [广州塔, 花城广场, Canton Tower]
    point: [23.1220, 113.3170]
    tags: [central, riverside, nightlife]
    nightly: {budget: [240, 360], comfort: [480, 800], luxury: [1400, 2800]}
    note: {zh: 高层江景酒店集中，步行可看广州塔夜景。, en: "High-rise hotels with river views, a walk from the lights of Canton Tower."}
  - id: tianhe-area
    name: {zh: 天河体育中心·广州东站, en: Tianhe and Guangzhou East}
    aliases: [天河, 体育西, Tianhe]
    point: [23.1400, 113.3190]
    tags: [central, near_station]
    nightly: {budget: [190, 300], comfort: [380, 620], luxury: [900, 1900]}
    note: {zh: 商场多，地铁3号线通机场和长隆，高峰很挤。, en: "Malls all round; metro line 3 serves the airport and Chimelong but is packed at rush hour."}
  - id: chimelong-area
    name: {zh: 汉溪长隆, en: Chimelong}
    aliases: [长隆, 番禺, Panyu]
    point: [22.9962, 113.3244]
    tags: [near_station]
    nightly: {budget: [160, 260], comfort: [320, 550], luxury: [1000, 2200]}
    note: {zh: 适合带孩子玩长隆，离广州南站近，离老城远。, en: "Handy for the parks and Guangzhou South station, but far from the old city."}

routes:
  - id: guangzhou-1-day
    name: {zh: 广州经典一日, en: Classic Guangzhou in a day}
    style: classic
    area: beijing-road-area
    days:
      - theme: {zh: 从西关到珠江, en: From Xiguan to the river}
        places: [chen-clan-academy, shamian, canton-tower, yongqingfang, huacheng-square]
  - id: guangzhou-2-days
    name: {zh: 广州经典两日, en: Classic Guangzhou in two days}
    style: classic
    area: beijing-road-area
    days:
      - theme: {zh: 西关与珠江, en: Xiguan and the river}
        places: [chen-clan-academy, shamian, yongqingfang, sacred-heart-cathedral, pearl-river-cruise]
      - theme: {zh: 古城与新城, en: Old city and new}
        places: [canton-tower, yuexiu-park, nanyue-king-museum, beijing-road, huacheng-square]
  - id: guangzhou-3-days
    name: {zh: 广州经典三日, en: Classic Guangzhou in three days}
    style: classic
    area: beijing-road-area
    days:
      - theme: {zh: 越秀古城, en: The old heart of Yuexiu}
        places: [yuexiu-park, nanyue-king-museum, sun-yat-sen-memorial-hall, beijing-road, pearl-river-cruise]
      - theme: {zh: 西关风情, en: Old Xiguan}
        places: [chen-clan-academy, shamian, yongqingfang, shangxiajiu, sacred-heart-cathedral]
      - theme: {zh: 珠江两岸新城, en: The new city on the river}
        places: [canton-tower, guangdong-museum, dongshankou, huacheng-square]
  - id: guangzhou-4-days
    name: {zh: 广州经典四日, en: Classic Guangzhou in four days}
    style: classic
    area: beijing-road-area
    days:
      - theme: {zh: 越秀古城, en: The old heart of Yuexiu}
        places: [yuexiu-park, nanyue-king-museum, sun-yat-sen-memorial-hall, beijing-road, pearl-river-cruise]
      - theme: {zh: 西关风情, en: Old Xiguan}
        places: [chen-clan-academy, shamian, yongqingfang, shangxiajiu, sacred-heart-cathedral]
      - theme: {zh: 长隆一日, en: A day at Chimelong}
        places: [chimelong-safari-park]
      - theme: {zh: 珠江两岸新城, en: The new city on the river}
        places: [canton-tower, guangdong-museum, dongshankou, huacheng-square]
  - id: guangzhou-5-days
    name: {zh: 广州经典五日, en: Classic Guangzhou in five days}
    style: classic
    area: beijing-road-area
    days:
      - theme: {zh: 越秀古城, en: The old heart of Yuexiu}
        places: [yuexiu-park, nanyue-king-museum, sun-yat-sen-memorial-hall, beijing-road, pearl-river-cruise]
      - theme: {zh: 西关风情, en: Old Xiguan}
        places: [chen-clan-academy, shamian, yongqingfang, shangxiajiu, sacred-heart-cathedral]
      - theme: {zh: 长隆一日, en: A day at Chimelong}
        places: [chimelong-safari-park]
      - theme: {zh: 山色与古寺, en: Green hills and old temples}
        places: [baiyun-mountain, yuntai-garden, liurong-temple, dafo-temple]
      - theme: {zh: 珠江两岸新城, en: The new city on the river}
        places: [canton-tower, guangdong-museum, dongshankou, huacheng-square]
  - id: guangzhou-family
    name: {zh: 广州亲子三日, en: Guangzhou with children}
    style: family
    area: beijing-road-area
    days:
      - theme: {zh: 珠江新城, en: Zhujiang New Town}
        places: [canton-tower, guangdong-museum, huacheng-square]
      - theme: {zh: 长隆一日, en: A day at Chimelong}
        places: [chimelong-safari-park, chimelong-circus]
      - theme: {zh: 老城与江风, en: Old streets and the river}
        places: [shamian, yongqingfang, pearl-river-cruise]
  - id: guangzhou-slow
    name: {zh: 广州慢游三日, en: Guangzhou at an easy pace}
    style: slow
    area: xiguan-area
    days:
      - theme: {zh: 西关慢走, en: Unhurried Xiguan}
        places: [chen-clan-academy, lizhiwan, yongqingfang]
      - theme: {zh: 老城江岸, en: The old riverside}
        places: [shamian, sacred-heart-cathedral, pearl-river-cruise]
      - theme: {zh: 越秀旧迹, en: Traces of old Yuexiu}
        places: [nanyue-king-museum, sun-yat-sen-memorial-hall, beijing-road]
