city: changsha
provenance: model-compiled
as_of: 2027-01-04
currency: CNY
intro: {zh: 湘江边的湖南省会，白天看岳麓山、橘子洲和马王堆文物，夜里逛街吃湘菜；热门场馆都要预约。, en: "Hunan's capital on the Xiang: Yuelu Mountain, Orange Isle and the Mawangdui finds by day, and busy streets and hot food by night. The popular sights all need booking."}
cautions:
  - kind: season
    months: [7, 8]
    text: {zh: 盛夏常超过35度，岳麓山和橘子洲宜早晚去。, en: "Midsummer often passes 35°C, so see Yuelu Mountain and Orange Isle early or late."}
  - kind: crowds
    text: {zh: 假期里湖南博物院、岳麓山和橘子洲的名额很快约满，五一广场一带的地铁站可能临时封闭。, en: "Holiday slots for the Hunan Museum, Yuelu Mountain and Orange Isle go fast, and metro stops near Wuyi Square may shut for a time."}
usual_days: 3
icons: [orange-isle, yuelu-mountain]
costs: {taxi_start: 8, taxi_start_km: 2, taxi_per_km: 2, meal: {breakfast: 12, lunch: 35, dinner: 60}}

terminals:
  - id: changsha-south
    kind: station
    code: CWQ
    name: {zh: 长沙南站, en: Changsha South Station}
    point: [28.1501, 113.0599]
  - id: changsha-station
    kind: station
    code: CSQ
    name: {zh: 长沙站, en: Changsha Station}
    point: [28.1972, 113.0088]
  - id: huanghua-airport
    kind: airport
    code: CSX
    name: {zh: 长沙黄花国际机场, en: Changsha Huanghua International Airport}
    point: [28.1892, 113.2196]

sights:
  - id: orange-isle
    name: {zh: 橘子洲, en: Orange Isle}
    aliases: [橘子洲头, 青年毛泽东雕像, Orange Island, Juzizhou]
    point: [28.186, 112.956]
    hours: "07:00-22:00"
    last_entry: 60
    ticket: 0
    minutes: [100, 150]
    fame: 5
    tags: [park, river, landmark, memorial]
    indoor: false
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note:
      zh: 地铁站到洲头的毛泽东雕像约三公里，观光车另收费；节假日地铁可能不停这一站。
      en: "The head of the young Mao is about 3 km from the metro, and the shuttle costs extra. Trains may skip the stop on holidays."
  - id: yuelu-mountain
    name: {zh: 岳麓山, en: Yuelu Mountain}
    aliases: [岳麓山风景区, Mount Yuelu, Yuelushan]
    point: [28.188, 112.929]
    hours: "07:00-22:00"
    ticket: 0
    minutes: [100, 150]
    fame: 5
    tags: [mountain, nature, viewpoint, history]
    indoor: false
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note: {zh: 步行约一小时到顶，索道和观光车另收费；枫叶在11月下旬到12月最红。, en: About an hour on foot to the top; the chairlift and shuttle cost extra. The maples peak from late November into December.}
  - id: hunan-museum
    name: {zh: 湖南博物院, en: Hunan Museum}
    aliases: [湖南省博物馆, 湖南博物馆, 湘博, 省博, 马王堆, 马王堆汉墓陈列, 辛追夫人, Hunan Provincial Museum, Mawangdui]
    point: [28.2152, 112.9878]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 180]
    fame: 5
    tags: [museum, history, art, family]
    indoor: true
    booking: {required: true, opens_days_before: 7, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note:
      zh: 先看马王堆汉墓陈列；免费票很紧张，放票当天就约。
      en: "Start with the Han tombs of Mawangdui. Free tickets go fast, so book on the day they are released."
  - id: yuelu-academy
    name: {zh: 岳麓书院, en: Yuelu Academy}
    aliases: [中国书院博物馆]
    point: [28.1835, 112.9358]
    hours: "May-Oct 07:30-18:00; Nov-Apr 08:00-17:30"
    ticket: 40
    minutes: [60, 90]
    fame: 5
    tags: [history, architecture, garden]
    indoor: false
    booking: {required: false}
    note:
      zh: 创办于976年的书院，从后门出去就是上山的路。
      en: "A Confucian school founded in 976, whose back gate opens on to the mountain path."
  - id: taiping-street
    name: {zh: 太平老街, en: Taiping Old Street}
    aliases: [太平街, Taiping Street]
    point: [28.1965, 112.9665]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [old_street, shopping, touristy]
    indoor: false
    note:
      zh: 不到四百米的麻石街，多是小吃和茶饮店，傍晚起很挤。
      en: "A short granite-paved street of snack and tea shops, packed from dusk."
  - id: wuyi-square
    name: {zh: 五一广场, en: Wuyi Square}
    aliases: [五一商圈, May Day Square]
    point: [28.1986, 112.9709]
    hours: "24/7"
    ticket: 0
    minutes: [20, 40]
    fame: 4
    tags: [shopping, landmark, night_view]
    indoor: false
    best: evening
    note:
      zh: 两条地铁线交会的闹市中心，节假日会限流。
      en: "The downtown crossroads of two metro lines, under crowd control on holidays."
  - id: huangxing-road
    name: {zh: 黄兴路步行街, en: Huangxing Road Pedestrian Street}
    aliases: [黄兴路, 黄兴南路步行街, 黄兴广场, Huangxing Road]
    point: [28.1915, 112.9705]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [shopping, night_view, touristy]
    indoor: false
    best: evening
    note: {zh: 从解放西路走到南门口，一路是霓虹和小吃。, en: Neon and snack counters all the way from Jiefang West Road to Nanmenkou.}
  - id: aiwan-pavilion
    name: {zh: 爱晚亭, en: Aiwan Pavilion}
    point: [28.184, 112.9322]
    hours: "07:00-22:00"
    ticket: 0
    minutes: [20, 30]
    fame: 4
    tags: [architecture, history, nature]
    indoor: false
    note: {zh: 在书院后面的枫林里，凭岳麓山的预约进入。, en: Among maples behind the academy; the booking for Yuelu Mountain covers it.}
  - id: lushan-temple
    name: {zh: 麓山寺, en: Lushan Temple}
    aliases: [古麓山寺]
    point: [28.1865, 112.9285]
    hours: "Apr-Oct 08:00-18:00; Nov-Mar 08:30-17:30"
    minutes: [30, 45]
    fame: 3
    tags: [temple, history]
    indoor: false
    note:
      zh: 岳麓山半山腰的佛寺，始建于西晋。
      en: "A Buddhist temple founded in the third century, halfway up Yuelu Mountain."
  - id: hunan-university
    name: {zh: 湖南大学, en: Hunan University}
    aliases: [湖大, 东方红广场]
    point: [28.1825, 112.939]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [campus, architecture]
    indoor: false
    note: {zh: 没有围墙的校园，去书院时顺路看红砖老楼。, en: An unwalled campus whose red-brick halls line the way to the academy.}
  - id: dufu-pavilion
    name: {zh: 杜甫江阁, en: Du Fu Pavilion}
    aliases: [Dufu Pavilion]
    point: [28.1885, 112.9632]
    hours: "09:00-22:00"
    minutes: [30, 45]
    fame: 4
    tags: [architecture, river, night_view]
    indoor: false
    best: evening
    note: {zh: 纪念杜甫的仿唐楼阁；在街边看灯不花钱，登楼的日场和夜场票价不同。, en: A Tang-style tower for the poet. Its lights are free from the street; day and evening tickets to climb it differ.}
  - id: tianxin-pavilion
    name: {zh: 天心阁, en: Tianxin Pavilion}
    aliases: [天心公园, 长沙古城墙]
    point: [28.1872, 112.9758]
    hours: "07:30-17:00"
    ticket: 32
    minutes: [45, 70]
    fame: 4
    tags: [history, architecture, park]
    indoor: false
    note: {zh: 长沙仅存的一段古城墙；公园免费，登阁买票。, en: It stands on the last stretch of the city wall. The park is free and the tower is ticketed.}
  - id: wenheyou
    name: {zh: 超级文和友, en: Super Wenheyou}
    aliases: [文和友, 长沙文和友, Wenheyou]
    point: [28.1935, 112.9645]
    hours: "11:00-24:00"
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [cultural_district, touristy]
    indoor: true
    note:
      zh: 商场里搭出的上世纪八十年代街坊，不吃饭也能逛。
      en: "A 1980s neighbourhood rebuilt inside a mall, which you can wander without eating."
  - id: ifs
    name: {zh: 长沙国金中心, en: Changsha IFS}
    aliases: [国金中心, IFS, 长沙IFS]
    point: [28.1955, 112.9735]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [40, 60]
    fame: 4
    tags: [shopping, landmark, art]
    indoor: true
    note: {zh: 七楼露台有KAWS雕塑，拍照常要排队。, en: People queue for photographs with the KAWS figures on the seventh-floor terrace.}
  - id: pozi-street
    name: {zh: 坡子街, en: Pozi Street}
    aliases: [坡子街美食街]
    point: [28.1935, 112.9675]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [old_street, touristy]
    indoor: false
    note:
      zh: 围着火神庙长起来的小吃街，庙里还有戏台。
      en: "A snack street that grew up round the fire god's temple and its opera stage."
  - id: jiayi-house
    name: {zh: 贾谊故居, en: Jia Yi House}
    aliases: [贾太傅祠, Former Residence of Jia Yi]
    point: [28.196, 112.9663]
    hours: "Tu-Su 09:00-16:30"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [history, museum]
    indoor: true
    note:
      zh: 太平街上纪念西汉贾谊的小院，有一口古井。
      en: "A small courtyard on Taiping Street with an ancient well, kept in memory of the Han scholar."
  - id: bamboo-slips-museum
    name: {zh: 长沙简牍博物馆, en: Changsha Bamboo Slips Museum}
    aliases: [简牍博物馆, Bamboo Slips Museum]
    point: [28.1885, 112.977]
    hours: "We-Mo 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [museum, history]
    indoor: true
    note:
      zh: 看走马楼出土的三国吴简；周二闭馆，周一照常开。
      en: "Official records of the kingdom of Wu, dug from wells downtown. It opens on Mondays and shuts on Tuesdays."
  - id: changsha-museum
    name: {zh: 长沙博物馆, en: Changsha Museum}
    aliases: [长沙市博物馆, 滨江文化园]
    point: [28.2445, 112.9745]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [80, 120]
    fame: 4
    tags: [museum, history, family]
    indoor: true
    booking: {required: false}
    note:
      zh: 商周青铜器和长沙窑瓷器是重点，约不到湖南博物院时可以来这里。
      en: "Strong on bronzes and Changsha ware, and a good second choice if Hunan Museum is full."
  - id: kaifu-temple
    name: {zh: 开福寺, en: Kaifu Temple}
    aliases: [古开福寺]
    point: [28.2275, 112.974]
    minutes: [40, 60]
    fame: 3
    tags: [temple, history]
    indoor: false
    best: morning
    note:
      zh: 五代始建的寺院，农历初一、十五香客很多。
      en: "A tenth-century foundation, thronged on the first and fifteenth of each lunar month."
  - id: martyrs-park
    name: {zh: 湖南烈士公园, en: Hunan Martyrs Park}
    aliases: [烈士公园, 年嘉湖, Martyrs Park]
    point: [28.2125, 112.9945]
    hours: "06:00-22:00"
    ticket: 0
    minutes: [50, 90]
    fame: 3
    tags: [park, lake, memorial, family]
    indoor: false
    note: {zh: 紧邻湖南博物院，有纪念塔和能划船的年嘉湖。, en: A memorial tower and a boating lake next door to Hunan Museum.}
  - id: chaozong-street
    name: {zh: 潮宗街, en: Chaozong Street}
    aliases: [潮宗街历史文化街区]
    point: [28.2085, 112.968]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [old_street, cultural_district]
    indoor: false
    note:
      zh: 老公馆里开着咖啡馆和小酒馆，比太平街清静。
      en: "Cafes and bars in old town houses, calmer than Taiping Street."
  - id: first-normal-school
    name: {zh: 湖南第一师范旧址, en: Hunan First Normal School}
    aliases: [第一师范, 湖南第一师范, 湖南一师]
    point: [28.1735, 112.9675]
    ticket: 0
    minutes: [45, 70]
    fame: 3
    tags: [revolution, campus, architecture]
    indoor: false
    booking: {required: false}
    note:
      zh: 毛泽东读书和任教的学校，灰白色的拱廊校舍按原样复建；先查开放日。
      en: "The arcaded school where Mao studied and taught, rebuilt as it was. Check its open days first."
  - id: xie-zilong
    name: {zh: 谢子龙影像艺术馆, en: Xie Zilong Photography Museum}
    aliases: [谢子龙, 谢子龙艺术馆]
    point: [28.1335, 112.9295]
    hours: "Tu-Su 10:00-18:00"
    minutes: [60, 90]
    fame: 4
    tags: [art, museum, architecture]
    indoor: true
    booking: {required: false}
    note: {zh: 洋湖边的清水混凝土展馆，票价随展览而定。, en: Pale concrete galleries beside Yanghu; the price depends on the exhibition.}
  - id: li-zijian
    name: {zh: 李自健美术馆, en: Li Zijian Art Museum}
    aliases: [李自健]
    point: [28.1345, 112.9305]
    hours: "Tu-Su 09:30-17:30"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [art, museum, architecture]
    indoor: true
    booking: {required: false}
    note:
      zh: 写实油画家的个人美术馆，与影像艺术馆相邻。
      en: "A realist painter's own gallery, beside the photography museum."
  - id: yanghu-wetland
    name: {zh: 洋湖湿地公园, en: Yanghu Wetland Park}
    aliases: [洋湖湿地, 洋湖]
    point: [28.127, 112.922]
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [park, nature, lake, family]
    indoor: false
    note:
      zh: 栈道穿过芦苇和水杉，夏天遮阴少。
      en: "Boardwalks through reeds and dawn redwoods, with little shade in summer."
  - id: meixi-arts-centre
    name: {zh: 梅溪湖国际文化艺术中心, en: Meixihu Culture and Arts Centre}
    aliases: [梅溪湖, 梅溪湖大剧院, 梅溪湖艺术中心, Meixi Lake]
    point: [28.1985, 112.899]
    hours: "24/7"
    ticket: 0
    minutes: [45, 80]
    fame: 3
    tags: [architecture, art, lake]
    indoor: false
    note:
      zh: 扎哈·哈迪德设计的白色建筑群；外面免费看，演出和展览另买票。
      en: "Zaha Hadid's white petals by the lake. The outside is free; shows and exhibitions are ticketed."
  - id: houhu
    name: {zh: 后湖国际艺术区, en: Houhu Art Park}
    aliases: [后湖, 后湖艺术园, Houhu]
    point: [28.164, 112.938]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [lake, art, park]
    indoor: false
    note: {zh: 大学城里的湖，岸边是画室和咖啡馆。, en: Studios and cafes round a lake among the universities.}
  - id: window-of-the-world
    name: {zh: 长沙世界之窗, en: Changsha Window of the World}
    aliases: [世界之窗, Window of the World]
    point: [28.2395, 113.049]
    ticket: 200
    minutes: [180, 300]
    fame: 4
    tags: [theme_park, family, touristy]
    indoor: false
    note:
      zh: 微缩名胜加过山车，夏天和十月常开夜场。
      en: "Miniature monuments and roller coasters, often open at night in summer and October."
  - id: sea-world
    name: {zh: 长沙海底世界, en: Changsha Underwater World}
    aliases: [海底世界]
    point: [28.2425, 113.0435]
    hours: "09:00-17:00"
    ticket: 150
    minutes: [100, 150]
    fame: 3
    tags: [zoo, family]
    indoor: true
    note: {zh: 世界之窗旁的水族馆，进门先看表演时间。, en: An aquarium beside the theme park; check the show times as you go in.}
  - id: changsha-zoo
    name: {zh: 长沙生态动物园, en: Changsha Ecological Zoo}
    aliases: [长沙动物园, Changsha Zoo]
    point: [28.0385, 113.0]
    hours: "09:00-17:00"
    last_entry: 40
    ticket: 42
    minutes: [180, 240]
    fame: 3
    tags: [zoo, family]
    indoor: false
    best: morning
    note: {zh: 票价只含步行区，车行区另付；园里坡多。, en: The price is for the hilly walking zone; the safari bus costs extra.}
  - id: botanical-garden
    name: {zh: 湖南省植物园, en: Hunan Botanical Garden}
    aliases: [省植物园, 湖南省森林植物园, 长沙植物园]
    point: [28.106, 113.026]
    hours: "May-Sep 08:00-18:00; Oct-Apr 08:00-17:30"
    minutes: [90, 150]
    fame: 3
    tags: [garden, nature, family]
    indoor: false
    booking: {required: false}
    note:
      zh: 三月下旬樱花和郁金香同开，那时的周末很挤。
      en: "Cherries and tulips flower together in late March, when weekends are crowded."
  - id: science-museum
    name: {zh: 湖南省科技馆, en: Hunan Science and Technology Museum}
    aliases: [湖南科技馆, 省科技馆]
    point: [28.115, 113.0045]
    hours: "We-Su 09:00-16:00"
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [science, museum, family]
    indoor: true
    booking: {required: false}
    note: {zh: 动手展项多，适合小学生。, en: Hands-on halls that suit children of primary school age.}
  - id: geology-museum
    name: {zh: 湖南省地质博物馆, en: Hunan Geological Museum}
    aliases: [地质博物馆]
    point: [28.115, 113.0005]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [70, 110]
    fame: 3
    tags: [science, museum, family]
    indoor: true
    booking: {required: false}
    note:
      zh: 有恐龙骨架和湖南的矿物晶体，可与科技馆同游。
      en: "Dinosaur skeletons and Hunan's crystals, a short walk from the science museum."
  - id: ferris-wheel
    name: {zh: 长沙摩天轮, en: Changsha Ferris Wheel}
    aliases: [贺龙摩天轮]
    point: [28.1822, 112.98]
    hours: "18:30-22:00"
    ticket: 66
    minutes: [30, 45]
    fame: 2
    tags: [viewpoint, night_view, family]
    indoor: false
    best: evening
    note: {zh: 在贺龙体育场旁，周末白天也开。, en: Beside He Long Stadium; at weekends it turns by day too.}
  - id: baisha-well
    name: {zh: 白沙古井, en: Baisha Well}
    aliases: [白沙井]
    point: [28.1845, 112.981]
    hours: "24/7"
    ticket: 0
    minutes: [15, 25]
    fame: 2
    tags: [history, park]
    indoor: false
    note: {zh: 街坊至今提着桶来这里打泉水。, en: Neighbours still bring their buckets to this spring.}
  - id: qingshuitang
    name: {zh: 中共湘区委员会旧址, en: Qingshuitang Party Memorial}
    aliases: [清水塘, 中国共产党长沙历史馆]
    point: [28.2025, 112.986]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [45, 70]
    fame: 2
    tags: [revolution, museum]
    indoor: true
    note:
      zh: 毛泽东和杨开慧住过的青砖平房，旁边是陈列馆。
      en: "The brick cottage where Mao and Yang Kaihui lived, with an exhibition hall beside it."
  - id: xinmin-society
    name: {zh: 新民学会旧址, en: Xinmin Society Site}
    aliases: [新民学会]
    point: [28.1965, 112.942]
    hours: "Tu-Su 09:00-17:00"
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [revolution, history]
    indoor: false
    note:
      zh: 1918年学会成立时的农舍，按原样复建。
      en: "A rebuilt farmhouse, where Mao and his friends founded their study society in 1918."
  - id: lei-feng-memorial
    name: {zh: 湖南雷锋纪念馆, en: Lei Feng Memorial Hall}
    aliases: [雷锋纪念馆, 雷锋故居]
    point: [28.2085, 112.84]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [50, 80]
    fame: 2
    tags: [memorial, museum]
    indoor: true
    note:
      zh: 建在雷锋的家乡，可以看他住过的茅屋。
      en: "In the model soldier's home village, with the thatched house of his childhood."
  - id: huayi-film-town
    name: {zh: 华谊兄弟电影小镇, en: Huayi Brothers Film Town}
    aliases: [华谊电影小镇, 长沙电影小镇]
    point: [28.0833, 112.911]
    minutes: [120, 180]
    fame: 2
    tags: [theme_park, architecture, touristy]
    indoor: false
    note:
      zh: 仿意大利小城的街景，多是来拍照的人；先查当天开放时间。
      en: "A mock Italian hill town, visited mostly for photographs. Check the day's hours first."
  - id: snow-world
    name: {zh: 湘江欢乐城欢乐雪域, en: Xiangjiang Snow World}
    aliases: [欢乐雪域, 湘江欢乐城]
    point: [28.0902, 112.9151]
    minutes: [120, 180]
    fame: 3
    tags: [theme_park, family, sports]
    indoor: true
    note: {zh: 架在废弃矿坑上的室内雪场，夏天也要穿厚衣。, en: An indoor snow park slung over an old quarry; dress warmly even in summer.}
  - id: tongguan-kiln-town
    name: {zh: 铜官窑古镇, en: Tongguan Kiln Town}
    aliases: [铜官窑, 铜官窑国风乐园, 黑石号]
    point: [28.413, 112.833]
    minutes: [180, 270]
    fame: 3
    tags: [theme_park, show, family, touristy]
    indoor: false
    note: {zh: 唐代窑址附近新建的仿古乐园，以演出为主，按场次安排路线。, en: A newly built period park near the Tang kilns; plan your way round by the show times.}
  - id: jinggang
    name: {zh: 靖港古镇, en: Jinggang Old Town}
    aliases: [靖港, Jinggang]
    point: [28.446, 112.772]
    hours: "08:00-17:30"
    minutes: [90, 150]
    fame: 3
    tags: [old_town, river, history]
    indoor: false
    note: {zh: 湘江边的旧米市码头；街巷免费，小展馆另收费。, en: An old rice port on the Xiang. The lanes are free and the small museums charge.}
  - id: huaminglou
    name: {zh: 花明楼刘少奇故里, en: Huaminglou}
    aliases: [花明楼, 刘少奇故居, 刘少奇纪念馆, 刘少奇故里]
    point: [28.0389, 112.6409]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [revolution, museum, park]
    indoor: false
    booking: {required: false}
    note:
      zh: 刘少奇的故居和纪念馆，去韶山时顺路。
      en: "Liu Shaoqi's family home and memorial, on the way to Shaoshan."
  - id: shaoshan
    name:
      zh: 韶山毛泽东故居
      en: "Mao's Birthplace at Shaoshan"
    aliases: [韶山, 毛泽东故居, 韶山冲, 毛泽东铜像广场, Shaoshan]
    point: [27.91, 112.489]
    hours: "08:30-17:00"
    ticket: 0
    minutes: [180, 240]
    fame: 4
    tags: [revolution, history, memorial]
    indoor: false
    booking: {required: true, via: {zh: 官方微信公众号或小程序, en: its official WeChat account or mini program}}
    note:
      zh: 故居、铜像广场和纪念馆之间坐收费环保车；纪念馆周一闭馆，暑假和12月26日前后排队很长。
      en: "A paid shuttle links the house, statue and museum, which shuts on Mondays. Queues are long in summer and around 26 December."

eateries:
  - id: huogongdian
    kind: restaurant
    name: {zh: 火宫殿（坡子街）, en: Huogongdian (Pozi Street)}
    aliases: [火宫殿, Huogongdian, Fire Palace]
    point: [28.1937, 112.9678]
    hours: "08:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 75
    tags: [local, hunan, snacks, touristy]
    dishes:
      zh: 臭豆腐、糖油粑粑、红烧肉
      en: "Stinky tofu, sticky rice cakes in syrup, red-braised pork"
  - id: wenheyou-crayfish
    kind: restaurant
    name: {zh: 文和友龙虾馆（海信广场）, en: Wenheyou Crayfish (Hisense Plaza)}
    point: [28.1935, 112.9645]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 120
    tags: [hunan, spicy, touristy]
    dishes:
      zh: 口味虾、猪油拌饭
      en: "Hot crayfish, rice with lard"
  - id: feidachu
    kind: restaurant
    name: {zh: 费大厨辣椒炒肉（五一广场）, en: Chef Fei (Wuyi Square)}
    aliases: [费大厨, Chef Fei]
    point: [28.1975, 112.971]
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, hunan, spicy]
    dishes:
      zh: 辣椒炒肉、皮蛋擂辣椒
      en: "Pork with green chillies, pounded peppers with preserved egg"
  - id: yuloudong
    kind: restaurant
    name: {zh: 玉楼东, en: Yuloudong}
    point: [28.1975, 112.999]
    meals: [lunch, dinner]
    per_head: 85
    tags: [local, hunan]
    dishes:
      zh: 麻辣子鸡、发丝百叶
      en: "Hot and numbing chicken, finely shredded tripe"
  - id: yangyuxing
    kind: restaurant
    name: {zh: 杨裕兴面馆（三王街）, en: Yangyuxing Noodles (Sanwang Street)}
    aliases: [杨裕兴]
    point: [28.1945, 112.9685]
    meals: [breakfast, lunch]
    per_head: 22
    tags: [local, noodles]
    dishes:
      zh: 酱汁面、肉丝粉
      en: "Noodles in pork sauce, rice noodles with shredded pork"
  - id: rice-noodle-street
    kind: street
    name: {zh: 湖南米粉街, en: Hunan rice noodle street}
    aliases: [米粉街]
    point: [28.1991, 112.9828]
    meals: [breakfast, lunch]
    per_head: 22
    tags: [local, noodles, hunan]
    dishes:
      zh: 长沙扁粉、常德牛肉粉
      en: "Flat Changsha rice noodles, Changde beef noodles"
  - id: taiping-snacks
    kind: street
    name: {zh: 太平街小吃摊, en: Taiping Street stalls}
    point: [28.1968, 112.9665]
    hours: "10:00-23:00"
    meals: [lunch, dinner]
    per_head: 40
    tags: [snacks, touristy]
    dishes:
      zh: 臭豆腐、大香肠、紫苏桃子
      en: "Stinky tofu, sausages, peach with perilla"
  - id: dongguashan
    kind: street
    name: {zh: 冬瓜山夜宵街, en: Dongguashan night food street}
    aliases: [冬瓜山]
    point: [28.169, 112.969]
    hours: "17:00-02:00"
    meals: [dinner]
    per_head: 60
    tags: [local, barbecue, snacks, spicy]
    dishes:
      zh: 肉肠、烧烤、卤味
      en: "Pork sausages, skewers, braised snacks"
  - id: lushan-south-road
    kind: street
    name: {zh: 麓山南路小吃街, en: Lushan South Road food street}
    aliases: [麓山南路]
    point: [28.1745, 112.937]
    hours: "10:00-23:00"
    meals: [lunch, dinner]
    per_head: 35
    tags: [local, snacks]
    dishes:
      zh: 糖油粑粑、炸串、盖码饭
      en: "Rice cakes in syrup, fried skewers, stir-fries over rice"
  - id: yingpan-food
    kind: street
    name: {zh: 营盘路湘菜馆, en: Yingpan Road restaurants}
    point: [28.207, 112.985]
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, hunan, spicy]
    dishes:
      zh: 小炒黄牛肉、剁椒鱼头
      en: "Stir-fried beef, fish head with chopped chillies"
  - id: sifangping
    kind: street
    name: {zh: 四方坪夜市, en: Sifangping night market}
    aliases: [四方坪]
    point: [28.2365, 113.006]
    hours: "17:00-02:00"
    meals: [dinner]
    per_head: 55
    tags: [barbecue, snacks, spicy]
    dishes:
      zh: 烧烤、口味虾
      en: "Skewers, hot crayfish"
  - id: yanghu-food
    kind: street
    name: {zh: 洋湖水街餐馆, en: Yanghu Water Street restaurants}
    aliases: [洋湖水街]
    point: [28.131, 112.928]
    meals: [lunch, dinner]
    per_head: 65
    tags: [hunan, local]
    dishes: {zh: 家常湘菜, en: Everyday Hunan dishes}
  - id: shaoshan-food
    kind: street
    name: {zh: 韶山冲农家菜, en: Shaoshan farmhouse kitchens}
    point: [27.915, 112.496]
    meals: [lunch]
    per_head: 60
    tags: [hunan, farmhouse, touristy]
    dishes:
      zh: 毛氏红烧肉、火焙鱼
      en: "Mao-style braised pork, small smoked fish"

areas:
  - id: wuyi-area
    name: {zh: 五一广场一带, en: Around Wuyi Square}
    aliases: [五一广场, 黄兴路, Wuyi Square]
    point: [28.197, 112.972]
    tags: [central, nightlife]
    nightly: {budget: [140, 240], comfort: [300, 550], luxury: [850, 1800]}
    note: {zh: 夜市走路就到；避开解放西路的临街房，节假日房价常翻倍。, en: The night streets are a walk away. Avoid rooms over Jiefang West Road; holiday prices often double.}
  - id: yuelu-area
    name: {zh: 岳麓山与溁湾镇一带, en: Yuelu Mountain and Yingwanzhen}
    aliases: [岳麓山, 溁湾镇, 大学城]
    point: [28.199, 112.946]
    tags: [quiet, riverside]
    nightly: {budget: [110, 200], comfort: [250, 430], luxury: [600, 1100]}
    note:
      zh: 在河西，地铁过江几站就是闹市。
      en: "On the west bank, a few metro stops from downtown."
  - id: beichen-area
    name: {zh: 北辰三角洲, en: Beichen Delta}
    aliases: [北辰]
    point: [28.24, 112.977]
    tags: [riverside, quiet]
    nightly: {budget: [130, 220], comfort: [280, 480], luxury: [700, 1300]}
    note:
      zh: 江景房多，挨着长沙博物馆。
      en: "Many river views, beside Changsha Museum."
  - id: south-station-area
    name: {zh: 长沙南站一带, en: Around Changsha South Station}
    aliases: [长沙南站, 高铁南站]
    point: [28.151, 113.052]
    tags: [near_station]
    nightly: {budget: [110, 190], comfort: [220, 380], luxury: [500, 850]}
    note:
      zh: 赶高铁或坐磁浮去机场方便，进城约半小时。
      en: "Handy for trains and the airport maglev, half an hour from downtown."

routes:
  - id: changsha-1-day
    name: {zh: 长沙经典一日, en: Classic Changsha in one day}
    style: classic
    area: wuyi-area
    days:
      - theme: {zh: 岳麓山与橘子洲, en: Yuelu Mountain and Orange Isle}
        places: [orange-isle, yuelu-mountain, yuelu-academy, huangxing-road]
  - id: changsha-2-days
    name: {zh: 长沙经典两日, en: Classic Changsha in two days}
    style: classic
    area: wuyi-area
    days:
      - theme:
          zh: 山、书院与江洲
          en: "The mountain, the academy and the isle"
        places: [orange-isle, yuelu-mountain, yuelu-academy, aiwan-pavilion, dufu-pavilion]
      - theme: {zh: 马王堆与老街, en: Mawangdui and the old streets}
        places: [hunan-museum, taiping-street, ifs, wenheyou, huangxing-road]
  - id: changsha-3-days
    name: {zh: 长沙经典三日, en: Classic Changsha in three days}
    style: classic
    area: wuyi-area
    days:
      - theme:
          zh: 山、书院与江洲
          en: "The mountain, the academy and the isle"
        places: [orange-isle, yuelu-mountain, yuelu-academy, aiwan-pavilion, dufu-pavilion]
      - theme: {zh: 马王堆与老街, en: Mawangdui and the old streets}
        places: [hunan-museum, taiping-street, ifs, wenheyou, huangxing-road]
      - theme: {zh: 城墙与美术馆, en: The city wall and the galleries}
        places: [tianxin-pavilion, xie-zilong, li-zijian, bamboo-slips-museum]
  - id: changsha-4-days
    name: {zh: 长沙经典四日, en: Classic Changsha in four days}
    style: classic
    area: wuyi-area
    days:
      - theme:
          zh: 山、书院与江洲
          en: "The mountain, the academy and the isle"
        places: [orange-isle, yuelu-mountain, yuelu-academy, aiwan-pavilion, dufu-pavilion]
      - theme: {zh: 马王堆与老街, en: Mawangdui and the old streets}
        places: [hunan-museum, taiping-street, ifs, wenheyou, huangxing-road]
      - theme: {zh: 城墙与美术馆, en: The city wall and the galleries}
        places: [tianxin-pavilion, xie-zilong, li-zijian, bamboo-slips-museum]
      - theme: {zh: 韶山与花明楼, en: Shaoshan and Huaminglou}
        places: [shaoshan, huaminglou]
  - id: changsha-5-days
    name: {zh: 长沙经典五日, en: Classic Changsha in five days}
    style: classic
    area: wuyi-area
    days:
      - theme:
          zh: 山、书院与江洲
          en: "The mountain, the academy and the isle"
        places: [orange-isle, yuelu-mountain, yuelu-academy, aiwan-pavilion, dufu-pavilion]
      - theme: {zh: 马王堆与老街, en: Mawangdui and the old streets}
        places: [hunan-museum, taiping-street, ifs, wenheyou, huangxing-road]
      - theme: {zh: 城墙与美术馆, en: The city wall and the galleries}
        places: [tianxin-pavilion, xie-zilong, li-zijian, bamboo-slips-museum]
      - theme: {zh: 韶山与花明楼, en: Shaoshan and Huaminglou}
        places: [shaoshan, huaminglou]
      - theme: {zh: 城北江岸, en: The northern riverfront}
        places: [changsha-museum, kaifu-temple, chaozong-street]
  - id: changsha-family-3-days
    name: {zh: 长沙亲子三日, en: Changsha with children in three days}
    style: family
    area: wuyi-area
    days:
      - theme: {zh: 江洲与老街, en: The isle and an old street}
        places: [orange-isle, taiping-street]
      - theme: {zh: 博物院与湖, en: The museum and a boating lake}
        places: [hunan-museum, martyrs-park]
      - theme: {zh: 乐园与水族馆, en: Rides and an aquarium}
        places: [window-of-the-world, sea-world]
  - id: changsha-slow-3-days
    name: {zh: 长沙慢游三日, en: Slow Changsha in three days}
    style: slow
    area: wuyi-area
    days:
      - theme: {zh: 江洲与老街, en: The isle and an old street}
        places: [orange-isle, taiping-street]
      - theme: {zh: 书院与山林, en: The academy and its woods}
        places: [yuelu-mountain, yuelu-academy, aiwan-pavilion]
      - theme: {zh: 博物院与湖, en: The museum and a boating lake}
        places: [hunan-museum, martyrs-park]
