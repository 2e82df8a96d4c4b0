city: beijing
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 中轴线串起宫殿与坛庙，胡同里是日常，城外是皇家园林和长城。, en: "Palaces and altars on one long axis, daily life in the hutongs, and imperial gardens and the Great Wall beyond."}
cautions:
  - kind: crowds
    text: {zh: 故宫、国博和天安门广场的假期名额放出即满，请在放票时预约；八达岭要一早出发。, en: "Holiday slots for the Forbidden City, National Museum and Tiananmen go as soon as they are released, and Badaling needs an early start."}
  - kind: season
    months: [7, 8]
    text: {zh: 暑期门票难约，遇暴雨预警时长城和山区景点会临时关闭。, en: "Summer tickets sell out fast, and a rainstorm warning shuts the Great Wall and other mountain sights."}
usual_days: 4
icons: [forbidden-city, badaling-great-wall]
costs: {taxi_start: 13, taxi_start_km: 3, taxi_per_km: 2.3, meal: {breakfast: 18, lunch: 45, dinner: 60}}

terminals:
  - id: beijing-south-station
    kind: station
    code: VNP
    name: {zh: 北京南站, en: Beijing South Station}
    point: [39.8635, 116.3724]
    toward: [shanghai, tianjin, jinan, qingdao, nanjing, hangzhou, hefei, fuzhou, xiamen]
  - id: beijing-west-station
    kind: station
    code: BXP
    name: {zh: 北京西站, en: Beijing West Station}
    point: [39.8937, 116.3151]
    toward: [shijiazhuang, zhengzhou, xian, wuhan, changsha, guangzhou, shenzhen, chengdu, kunming]
  - id: beijing-chaoyang-station
    kind: station
    code: IFP
    name: {zh: 北京朝阳站, en: Beijing Chaoyang Station}
    point: [39.9433, 116.5024]
    toward: [shenyang, harbin, changchun, dalian]
  - id: beijing-fengtai-station
    kind: station
    code: FTP
    name: {zh: 北京丰台站, en: Beijing Fengtai Station}
    point: [39.8500, 116.2953]
    toward: [taiyuan]
  - id: qinghe-station
    kind: station
    code: QIP
    name: {zh: 清河站, en: Qinghe Station}
    point: [40.0398, 116.3087]
    toward: [hohhot, datong]
  - id: beijing-station
    kind: station
    code: BJP
    name: {zh: 北京站, en: Beijing Station}
    point: [39.9011, 116.4210]
  - id: beijing-north-station
    kind: station
    code: VAP
    name: {zh: 北京北站, en: Beijing North Station}
    point: [39.9459, 116.3462]
  - id: beijing-capital-airport
    kind: airport
    code: PEK
    name: {zh: 北京首都国际机场, en: Beijing Capital International Airport}
    point: [40.0803, 116.5938]
  - id: beijing-daxing-airport
    kind: airport
    code: PKX
    name: {zh: 北京大兴国际机场, en: Beijing Daxing International Airport}
    point: [39.5098, 116.4105]

sights:
  - id: forbidden-city
    name: {zh: 故宫博物院, en: Forbidden City}
    aliases: [故宫, 紫禁城, Palace Museum, 故宫博物馆, 故宫珍宝馆, 太和殿]
    point: [39.9156, 116.3908]
    hours: "Apr-Oct Tu-Su 08:30-17:00; Nov-Mar Tu-Su 08:30-16:30"
    last_entry: 60
    ticket: 60
    low_season: {months: [11, 12, 1, 2, 3], ticket: 40}
    minutes: [150, 210]
    fame: 5
    tags: [history, architecture, museum, landmark]
    indoor: false
    booking: {required: true, opens_days_before: 7, opens_at: "20:00", closes_days_before: 1, via: {zh: 故宫博物院小程序或官网, en: "the museum's website or WeChat mini program"}}
    note: {zh: 午门进、神武门或东华门出，单向参观；珍宝馆和钟表馆另购票。, en: "One way only: in at the Meridian Gate, out at the north or east gate. The treasure and clock galleries cost extra."}
  - id: badaling-great-wall
    name: {zh: 八达岭长城, en: Badaling Great Wall}
    aliases: [长城, 八达岭, 万里长城, Great Wall, Badaling]
    point: [40.3543, 116.0065]
    hours: "Apr-Oct 06:30-16:30; Nov-Mar 07:30-16:00"
    ticket: 40
    low_season: {months: [11, 12, 1, 2, 3], ticket: 35}
    minutes: [150, 210]
    fame: 5
    tags: [history, landmark, mountain, strenuous, viewpoint]
    indoor: false
    booking: {required: false, via: {zh: 长城内外旅游公众号, en: the 长城内外旅游 WeChat account}}
    note: {zh: 从清河站或北京北站坐高铁最省时；南段人少，腿脚不便可另购缆车票。, en: The fast train from Qinghe or Beijing North is quickest. The south side is quieter; a cable car costs extra.}
  - id: tiananmen-square
    name: {zh: 天安门广场, en: Tiananmen Square}
    aliases: [天安门, Tiananmen, 人民英雄纪念碑]
    point: [39.9032, 116.3915]
    hours: "05:00-22:00"
    ticket: 0
    minutes: [40, 60]
    fame: 5
    tags: [landmark, history, memorial]
    indoor: false
    best: morning
    booking: {required: true, closes_days_before: 1, via: {zh: 天安门广场预约参观小程序, en: the 天安门广场预约参观 WeChat mini program}}
    note: {zh: 带好证件，安检排队要留足时间；看升旗须约专门时段，降旗后广场通常清场。, en: "Bring ID and allow for security queues. The flag raising has its own booking slot, and the square is usually cleared after the flag is lowered."}
  - id: summer-palace
    name: {zh: 颐和园, en: Summer Palace}
    aliases: [昆明湖, 万寿山, Yiheyuan, 十七孔桥, 佛香阁]
    point: [39.9967, 116.2740]
    hours: "Apr-Oct 06:00-20:00; Nov-Mar 06:30-19:00"
    last_entry: 60
    ticket: 30
    low_season: {months: [11, 12, 1, 2, 3], ticket: 20}
    minutes: [150, 210]
    fame: 5
    tags: [garden, history, lake, architecture, landmark]
    indoor: false
    booking: {required: false, opens_days_before: 7, via: {zh: 颐和园或畅游公园公众号, en: the 颐和园 or 畅游公园 WeChat account}}
    note: {zh: 佛香阁等园中园另购票，周一关闭，平日也比大园关得早。, en: "The Tower of Buddhist Incense and other inner sites cost extra, shut on Mondays and close earlier than the park."}
  - id: temple-of-heaven
    name: {zh: 天坛公园, en: Temple of Heaven}
    aliases: [天坛, 祈年殿, 回音壁, Tiantan]
    point: [39.8822, 116.4066]
    hours: "Apr-Oct Tu-Su 08:00-18:00; Nov-Mar Tu-Su 08:00-17:00"
    last_entry: 30
    ticket: 34
    low_season: {months: [11, 12, 1, 2, 3], ticket: 28}
    minutes: [90, 150]
    fame: 5
    tags: [history, architecture, landmark, park]
    indoor: false
    booking: {required: false, opens_days_before: 7, via: {zh: 天坛或畅游公园公众号, en: the 天坛 or 畅游公园 WeChat account}}
    note: {zh: 票价和时间按含祈年殿、回音壁、圜丘的联票计；外围公园早开晚关，周一也开。, en: "Price and hours are for the through ticket to the halls and altar. The park around them opens longer, and on Mondays too."}
  - id: mutianyu-great-wall
    name: {zh: 慕田峪长城, en: Mutianyu Great Wall}
    aliases: [慕田峪, Mutianyu]
    point: [40.4311, 116.5578]
    hours: "Mar 16-Nov 15 07:30-18:00; Nov 16-Mar 15 08:00-17:00"
    ticket: 45
    minutes: [180, 240]
    fame: 4
    tags: [history, mountain, strenuous, viewpoint, family]
    indoor: false
    note: {zh: 比八达岭清静；摆渡车、缆车和滑道都另收费。, en: "Quieter than Badaling. The shuttle, cable car and toboggan each cost extra."}
  - id: national-museum
    name: {zh: 中国国家博物馆, en: National Museum of China}
    aliases: [国博, 国家博物馆, National Museum]
    point: [39.9039, 116.3951]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [120, 180]
    fame: 4
    tags: [museum, history, art]
    indoor: true
    booking: {required: true, opens_days_before: 7, opens_at: "17:00", via: {zh: 国家博物馆官网或小程序, en: "the museum's website or WeChat mini program"}}
    note: {zh: 时间紧就直奔地下一层的“古代中国”。, en: "If time is short, go straight to Ancient China in the basement."}
  - id: jingshan-park
    name: {zh: 景山公园, en: Jingshan Park}
    aliases: [景山, 万春亭, Jingshan, Coal Hill]
    point: [39.9236, 116.3904]
    hours: "Apr-Oct 06:00-21:00; Nov-Mar 06:30-20:00"
    last_entry: 30
    ticket: 2
    minutes: [40, 60]
    fame: 4
    tags: [park, viewpoint, history]
    indoor: false
    note: {zh: 就在故宫北门对面，登万春亭可俯瞰整座宫城。, en: "Opposite the Forbidden City's north gate; the top pavilion looks over the whole palace."}
  - id: beihai-park
    name: {zh: 北海公园, en: Beihai Park}
    aliases: [琼华岛, Beihai Gongyuan]
    point: [39.9244, 116.3830]
    hours: "Apr-Oct 06:00-21:00; Nov-Mar 06:30-20:00"
    last_entry: 30
    ticket: 10
    low_season: {months: [11, 12, 1, 2, 3], ticket: 5}
    minutes: [60, 100]
    fame: 4
    tags: [garden, lake, park, history, family]
    indoor: false
    note: {zh: 北门出来过马路就是什刹海；白塔所在的永安寺另购票。, en: "Shichahai is across the road from the north gate. The White Dagoba's temple costs extra."}
  - id: shichahai
    name: {zh: 什刹海, en: Shichahai Lakes}
    aliases: [后海, 前海, 烟袋斜街, 银锭桥, Houhai, Shichahai]
    point: [39.9376, 116.3870]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [lake, old_street, night_view]
    indoor: false
    note: {zh: 银锭桥一带酒吧多，沿后海往西走就安静了。, en: Bars cluster at Yinding Bridge; it gets quiet further west along Houhai.}
  - id: nanluoguxiang
    name: {zh: 南锣鼓巷, en: Nanluoguxiang}
    aliases: [南锣, 胡同, hutong, hutongs, Nanluogu Xiang]
    point: [39.9355, 116.3969]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [old_street, shopping, touristy]
    indoor: false
    note: {zh: 主街拥挤，拐进帽儿胡同、雨儿胡同更有味道。, en: "The main lane is packed; turn off into Mao'er or Yu'er Hutong."}
  - id: prince-gong-mansion
    name: {zh: 恭王府, en: "Prince Gong's Mansion"}
    aliases: [恭王府博物馆, 和珅府, "Prince Kung's Mansion", Gongwangfu]
    point: [39.9358, 116.3800]
    hours: "Tu-Su 08:30-17:00"
    last_entry: 50
    ticket: 40
    minutes: [75, 120]
    fame: 4
    tags: [history, architecture, garden]
    indoor: false
    booking: {required: true, via: {zh: 恭王府博物馆小程序, en: "the museum's WeChat mini program"}}
    note: {zh: 精华在后花园，别把时间都花在前院。, en: "The garden at the back is the best part, so save time for it."}
  - id: lama-temple
    name: {zh: 雍和宫, en: Lama Temple}
    aliases: [Yonghegong, Yonghe Temple]
    point: [39.9456, 116.4110]
    hours: "Apr-Oct 09:00-17:00; Nov-Mar 09:00-16:30"
    last_entry: 30
    ticket: 25
    minutes: [60, 90]
    fame: 4
    tags: [temple, history, architecture]
    indoor: false
    booking: {required: false, via: {zh: 雍和宫公众号, en: "the temple's WeChat account"}}
    note: {zh: 院内赠香，不必在门外买；农历初一、十五人最多。, en: Incense is handed out inside. The first and fifteenth of the lunar month are the busiest days.}
  - id: old-summer-palace
    name: {zh: 圆明园, en: Old Summer Palace}
    aliases: [圆明园遗址公园, 大水法, Yuanmingyuan, 西洋楼遗址]
    point: [40.0051, 116.2972]
    hours: "07:00-18:00"
    ticket: 10
    minutes: [100, 150]
    fame: 4
    tags: [history, garden, park, lake]
    indoor: false
    note: {zh: 西洋楼遗址在东北角，另购票，从东门进最近。, en: "The European ruins are in the north-east corner, nearest the east gate, and cost extra."}
  - id: qianmen-street
    name: {zh: 前门大街·大栅栏, en: Qianmen Street and Dashilar}
    aliases: [前门, 前门大街, 大栅栏, Qianmen, Qianmen Street, Dashilar, 前门步行街, 杨梅竹斜街]
    point: [39.8950, 116.3920]
    hours: "09:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [old_street, shopping, touristy, night_view]
    indoor: false
    note: {zh: 往西是杨梅竹斜街，往东是三里河，都比主街清静。, en: Yangmeizhu lane to the west and Sanlihe to the east are calmer than the main street.}
  - id: olympic-park
    name: {zh: 奥林匹克公园（鸟巢·水立方）, en: Olympic Park}
    aliases: [奥林匹克公园, 鸟巢, 水立方, 国家体育场, "Bird's Nest", Water Cube, 国家游泳中心]
    point: [39.9915, 116.3875]
    hours: "06:00-21:30"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [landmark, architecture, night_view]
    indoor: false
    best: evening
    note: {zh: 在广场看亮灯外景免费，进场馆另购票。, en: Seeing the lit stadiums from the plaza is free; going inside costs extra.}
  - id: universal-beijing
    name: {zh: 北京环球影城, en: Universal Studios Beijing}
    aliases: [环球影城, 环球度假区, Universal Studios, Universal, 北京环球度假区]
    point: [39.8553, 116.6767]
    hours: "10:00-19:00"
    ticket: 418
    minutes: [360, 480]
    fame: 4
    tags: [theme_park, family]
    indoor: false
    booking: {required: true, via: {zh: 北京环球度假区App或小程序, en: "the resort's app or WeChat mini program"}}
    note: {zh: 票价和开闭园时间随日期变化，周末和假期贵不少。, en: Prices and hours change by date; weekends and holidays cost much more.}
  - id: wangfujing
    name: {zh: 王府井大街, en: Wangfujing Street}
    aliases: [王府井, Wangfujing, 王府井步行街]
    point: [39.9120, 116.4052]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [shopping, touristy, night_view]
    indoor: false
    note: {zh: 往北走到东堂，晚上亮灯后很好看。, en: "Walk north to St Joseph's Church, which is lit at night."}
  - id: confucius-temple
    name: {zh: 孔庙和国子监, en: Confucius Temple and Imperial College}
    aliases: [孔庙, 国子监, Confucius Temple, Guozijian, Imperial College, 国子监街, 孔庙和国子监博物馆]
    point: [39.9451, 116.4083]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 30
    minutes: [60, 80]
    fame: 3
    tags: [history, temple, architecture]
    indoor: false
    note: {zh: 两院相通，一票通用，离雍和宫只隔一条街。, en: "One ticket covers both compounds, across the road from the Lama Temple."}
  - id: wudaoying-hutong
    name: {zh: 五道营胡同, en: Wudaoying Hutong}
    aliases: [五道营, Wudaoying]
    point: [39.9470, 116.4065]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [30, 50]
    fame: 2
    tags: [old_street, shopping]
    indoor: false
    note: {zh: 咖啡馆和小店多，适合逛完雍和宫歇脚。, en: Its cafes and small shops make a good rest after the Lama Temple.}
  - id: drum-and-bell-towers
    name: {zh: 北京钟鼓楼, en: Drum and Bell Towers}
    aliases: [钟鼓楼, 鼓楼, 钟楼, Drum Tower, Bell Tower]
    point: [39.9393, 116.3897]
    hours: "Apr-Oct 09:30-17:30; Nov-Mar Tu-Su 09:30-16:30"
    last_entry: 30
    ticket: 30
    minutes: [40, 60]
    fame: 3
    tags: [history, architecture, viewpoint, strenuous]
    indoor: false
    note: {zh: 票价为两楼联票；楼梯很陡，鼓楼上有定时击鼓表演。, en: "The price covers both towers. The stairs are steep, and there is drumming at set times."}
  - id: art-district-798
    name: {zh: 798艺术区, en: 798 Art District}
    aliases: ["798", 798艺术中心, 798 Art Zone]
    point: [39.9829, 116.4898]
    hours: "10:00-18:00"
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [art, architecture, shopping]
    indoor: false
    note: {zh: 园区免费，大型展览单独售票，不少画廊周一休息。, en: "The district is free but big shows charge, and many galleries shut on Mondays."}
  - id: sanlitun
    name: {zh: 三里屯, en: Sanlitun}
    aliases: [三里屯太古里, 太古里, Taikoo Li]
    point: [39.9340, 116.4485]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 90]
    fame: 3
    tags: [shopping, night_view]
    indoor: false
    note: {zh: 南区多潮流店，北区多大牌，往北可步行到亮马河。, en: Street fashion is in the south block and luxury in the north; the Liangma River is a walk further north.}
  - id: liangma-river
    name: {zh: 亮马河, en: Liangma River}
    aliases: [亮马河国际风情水岸, Liangmahe]
    point: [39.9470, 116.4600]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [river, night_view]
    indoor: false
    best: evening
    note: {zh: 沿岸步道免费，游船另购票且冬季停航。, en: The lit towpath is free. Boats cost extra and stop for the winter.}
  - id: beijing-zoo
    name: {zh: 北京动物园, en: Beijing Zoo}
    aliases: [熊猫, 大熊猫, 熊猫馆, pandas]
    point: [39.9385, 116.3310]
    hours: "Apr-Oct 07:30-19:00; Nov-Mar 07:30-18:00"
    last_entry: 60
    ticket: 15
    low_season: {months: [11, 12, 1, 2, 3], ticket: 10}
    minutes: [100, 180]
    fame: 3
    tags: [zoo, family, park]
    indoor: false
    best: morning
    note: {zh: 熊猫上午最活跃，买票时确认是否含熊猫馆；海洋馆另购票。, en: Pandas are liveliest early; check that your ticket covers their house. The aquarium costs extra.}
  - id: science-museum
    name: {zh: 中国科学技术馆, en: China Science and Technology Museum}
    aliases: [中国科技馆, China Science Museum]
    point: [40.0044, 116.3922]
    hours: "Tu-Su 09:30-17:00"
    last_entry: 30
    ticket: 30
    minutes: [120, 210]
    fame: 3
    tags: [science, museum, family]
    indoor: true
    booking: {required: true, opens_days_before: 7, via: {zh: 中国科技馆官网或公众号, en: "the museum's website or WeChat account"}}
    note: {zh: 儿童科学乐园和特效影院单独售票。, en: "The young children's gallery and the cinemas have their own tickets."}
  - id: natural-history-museum
    name: {zh: 国家自然博物馆, en: Natural History Museum of China}
    aliases: [北京自然博物馆, 自然博物馆, Natural History Museum]
    point: [39.8818, 116.3936]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [90, 120]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    booking: {required: true, via: {zh: 国家自然博物馆官网或公众号, en: "the museum's website or WeChat account"}}
    note: {zh: 恐龙厅最受孩子欢迎，紧邻天坛西门。, en: "Children head for the dinosaurs. The Temple of Heaven's west gate is close by."}
  - id: military-museum
    name: {zh: 中国人民革命军事博物馆, en: "Military Museum of the Chinese People's Revolution"}
    aliases: [军博, 军事博物馆, Military Museum]
    point: [39.9080, 116.3177]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [museum, history, family]
    indoor: true
    booking: {required: true, via: {zh: 军事博物馆官网或公众号, en: "the museum's website or WeChat account"}}
    note: {zh: 飞机、坦克等大型实物集中在一层和地下一层。, en: The aircraft and tanks are on the ground floor and in the basement.}
  - id: ming-tombs
    name: {zh: 明十三陵（定陵）, en: Ming Tombs (Dingling)}
    aliases: [十三陵, 明十三陵, 定陵, Ming Tombs, Dingling]
    point: [40.2943, 116.2170]
    hours: "08:30-16:30"
    ticket: 60
    low_season: {months: [11, 12, 1, 2, 3], ticket: 40}
    minutes: [75, 100]
    fame: 3
    tags: [history, architecture]
    indoor: false
    note: {zh: 定陵可下地宫；长陵和神路另购票，彼此相距数公里。, en: Dingling has the open burial chamber. Changling and the Sacred Way are kilometres away and ticketed apart.}
  - id: fragrant-hills
    name: {zh: 香山公园, en: Fragrant Hills Park}
    aliases: [香山, 香山红叶, Fragrant Hills, Xiangshan]
    point: [39.9915, 116.1880]
    hours: "Apr 01-Nov 15 06:00-18:30; Nov 16-Mar 31 06:00-18:00"
    ticket: 10
    low_season: {months: [12, 1, 2, 3], ticket: 5}
    minutes: [150, 210]
    fame: 3
    tags: [mountain, strenuous, nature, park, viewpoint]
    indoor: false
    note: {zh: 深秋红叶最好，那时的周末也最挤，坐西郊线比开车省事。, en: Late autumn brings red leaves and weekend crowds; the Xijiao tram beats driving.}
  - id: gubei-water-town
    name: {zh: 古北水镇, en: Gubei Water Town}
    aliases: [古北, Gubei]
    point: [40.6490, 117.2680]
    hours: "09:00-22:00"
    ticket: 140
    minutes: [210, 300]
    fame: 3
    tags: [old_town, night_view, touristy]
    indoor: false
    note: {zh: 新建的仿古小镇，离市区远，看夜景宜住一晚；司马台长城另购票。, en: "A modern recreation far from town, so stay over for the lights. The Simatai wall above it costs extra."}
  - id: tsinghua-university
    name: {zh: 清华大学, en: Tsinghua University}
    aliases: [清华, 清华园, Tsinghua]
    point: [39.9997, 116.3183]
    hours: "Sa-Su 09:00-16:00"
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [campus, architecture]
    indoor: false
    booking: {required: true, via: {zh: 参观清华小程序, en: the 参观清华 WeChat mini program}}
    note: {zh: 学期中一般只在周末和节假日接待游客，寒暑假另行公告，名额紧张。, en: In term it usually admits visitors only on weekends and holidays; vacation days are announced apart. Places are scarce.}
  - id: national-grand-theatre
    name: {zh: 国家大剧院（外景）, en: National Centre for the Performing Arts}
    aliases: [国家大剧院, 大剧院, NCPA, National Grand Theatre]
    point: [39.9033, 116.3835]
    hours: "24/7"
    ticket: 0
    minutes: [20, 40]
    fame: 2
    tags: [architecture, night_view, landmark]
    indoor: false
    best: evening
    note: {zh: 绕水池看倒影免费，入内参观或看演出另购票。, en: The walk round the reflecting pool is free; tours and performances need tickets.}
  - id: yuyuantan-park
    name: {zh: 玉渊潭公园, en: Yuyuantan Park}
    aliases: [玉渊潭, Yuyuantan]
    point: [39.9155, 116.3130]
    hours: "Apr-Oct 06:00-21:00; Nov-Mar 06:30-19:00"
    last_entry: 30
    ticket: 2
    minutes: [60, 90]
    fame: 2
    tags: [park, lake, family]
    indoor: false
    note: {zh: 早春樱花最有名，花季票价上调、人也多。, en: "Known for cherry blossom in early spring, when the price and the crowds go up."}
  - id: peking-university
    name: {zh: 北京大学, en: Peking University}
    aliases: [未名湖, 博雅塔, 北大校园]
    point: [39.9920, 116.3050]
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [campus, architecture, lake]
    indoor: false
    booking: {required: true}
    note: {zh: 一般只在周末、节假日和寒暑假接待游客，名额紧张；从东门入校。, en: "It usually admits visitors only on weekends, holidays and in vacations, by the east gate. Places are scarce."}
  - id: mao-memorial-hall
    name: {zh: 毛主席纪念堂, en: Chairman Mao Memorial Hall}
    aliases: [毛泽东纪念堂, "Mao's Mausoleum", Mausoleum of Mao Zedong]
    point: [39.9011, 116.3915]
    hours: "Tu-Su 08:00-12:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [memorial, revolution, history]
    indoor: true
    best: morning
    booking: {required: true, closes_days_before: 1}
    note: {zh: 只在上午开放，包和相机须先寄存。, en: Open in the morning only. Bags and cameras must be checked first.}
  - id: imperial-ancestral-temple
    name: {zh: 太庙, en: Imperial Ancestral Temple}
    aliases: [劳动人民文化宫, Taimiao]
    point: [39.9100, 116.3936]
    minutes: [40, 60]
    fame: 2
    tags: [history, architecture]
    indoor: false
    note: {zh: 紧挨天安门东侧，大殿气派，游人比故宫少得多。, en: "Just east of Tiananmen, with grand halls and far fewer people than the palace."}
  - id: ditan-park
    name: {zh: 地坛公园, en: Temple of Earth}
    aliases: [Ditan Park]
    point: [39.9515, 116.4098]
    hours: "06:00-20:30"
    ticket: 2
    minutes: [45, 70]
    fame: 2
    tags: [park, history]
    indoor: false
    note: {zh: 在雍和宫北边，深秋看银杏，春节有庙会。, en: "North of the Lama Temple, with ginkgos in late autumn and a fair at Chinese New Year."}
  - id: dongjiaominxiang
    name: {zh: 东交民巷, en: Legation Quarter}
    aliases: [Dongjiaominxiang]
    point: [39.9015, 116.4040]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [old_street, architecture, history]
    indoor: false
    note: {zh: 旧使馆和银行多数只能看外观。, en: Most of the old legations and banks can be seen only from the street.}
  - id: white-stupa-temple
    name: {zh: 妙应寺白塔, en: Miaoying Temple}
    aliases: [白塔寺, 妙应寺, White Stupa Temple]
    point: [39.9238, 116.3570]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 20
    minutes: [40, 60]
    fame: 2
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 元代白塔，周围胡同的咖啡馆露台也能看到它。, en: The Yuan dynasty stupa can also be seen from cafe roofs in the lanes around it.}
  - id: capital-museum
    name: {zh: 首都博物馆, en: Capital Museum}
    aliases: [首博]
    point: [39.9050, 116.3358]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [museum, history, art]
    indoor: true
    note: {zh: 讲北京城的历史，约不到国博时可以来这里。, en: "It tells the city's own story, and is a good fallback when the National Museum is full."}
  - id: beijing-aquarium
    name: {zh: 北京海洋馆, en: Beijing Aquarium}
    point: [39.9422, 116.3340]
    hours: "Apr-Oct 09:00-17:30; Nov-Mar 10:00-16:30"
    last_entry: 30
    ticket: 175
    minutes: [120, 180]
    fame: 3
    tags: [zoo, family]
    indoor: true
    note: {zh: 在北京动物园北区，两处可排在同一天。, en: "It stands in the north of the zoo, so the two fit one day."}
  - id: beijing-planetarium
    name: {zh: 北京天文馆, en: Beijing Planetarium}
    point: [39.9362, 116.3305]
    hours: "We-Su 09:00-16:30"
    last_entry: 30
    ticket: 10
    minutes: [90, 120]
    fame: 2
    tags: [science, museum, family]
    indoor: true
    booking: {required: true}
    note: {zh: 在动物园对面，球幕节目另购票。, en: Opposite the zoo. The dome shows cost extra.}
  - id: national-botanical-garden
    name: {zh: 国家植物园, en: China National Botanical Garden}
    aliases: [北京植物园, Beijing Botanical Garden]
    point: [39.9985, 116.2085]
    hours: "Mar 16-Nov 15 06:00-21:00; Nov 16-Mar 15 06:30-19:00"
    last_entry: 120
    ticket: 5
    minutes: [120, 180]
    fame: 3
    tags: [garden, park, nature, family]
    indoor: false
    note: {zh: 票价为北园门票，温室和卧佛寺另购票；离香山很近。, en: The price is for the north garden; the glasshouse and Wofo Temple cost extra. The Fragrant Hills are close by.}
  - id: happy-valley
    name: {zh: 北京欢乐谷, en: Happy Valley Beijing}
    aliases: [欢乐谷, Happy Valley]
    point: [39.8660, 116.4880]
    hours: "10:00-18:00"
    ticket: 299
    minutes: [240, 360]
    fame: 3
    tags: [theme_park, family]
    indoor: false
    note: {zh: 以过山车为主；冬季部分项目停运，旺季另有夜场。, en: "Mostly roller coasters. Some rides stop in winter, and peak season adds evening hours."}
  - id: beijing-wildlife-park
    name: {zh: 北京野生动物园, en: Beijing Wildlife Park}
    aliases: [大兴野生动物园]
    point: [39.4930, 116.3270]
    hours: "09:00-17:00"
    last_entry: 60
    ticket: 150
    minutes: [240, 300]
    fame: 3
    tags: [zoo, family]
    indoor: false
    note: {zh: 在大兴最南端，往返加游览要一整天。, en: "At the far south of Daxing, so it takes a whole day with the rides."}
  - id: juyongguan
    name: {zh: 居庸关长城, en: Juyongguan Great Wall}
    aliases: [居庸关, Juyongguan, Juyong Pass]
    point: [40.2885, 116.0680]
    hours: "08:30-16:30"
    ticket: 40
    minutes: [120, 180]
    fame: 2
    tags: [history, mountain, strenuous, viewpoint]
    indoor: false
    note: {zh: 比八达岭近、人也少，但台阶陡，没有缆车。, en: "Nearer and quieter than Badaling, but steep and with no cable car."}
  - id: hongluo-temple
    name: {zh: 红螺寺, en: Hongluo Temple}
    point: [40.3740, 116.6190]
    hours: "08:30-17:00"
    last_entry: 30
    ticket: 54
    minutes: [120, 180]
    fame: 2
    tags: [temple, mountain, nature]
    indoor: false
    note: {zh: 在怀柔，可与慕田峪排在同一天。, en: "In Huairou, and can share a day with Mutianyu."}
  - id: shougang-park
    name: {zh: 首钢园, en: Shougang Park}
    aliases: [首钢园区, 首钢滑雪大跳台, Big Air Shougang]
    point: [39.9170, 116.1540]
    ticket: 0
    minutes: [90, 150]
    fame: 2
    tags: [architecture, park]
    indoor: false
    note: {zh: 旧钢厂改成的园区，有高炉和冬奥大跳台；场馆另购票。, en: A former steelworks with blast furnaces and the Olympic big air ramp. Venues charge separately.}
  - id: panjiayuan
    name: {zh: 潘家园旧货市场, en: Panjiayuan Antique Market}
    aliases: [潘家园, Panjiayuan]
    point: [39.8740, 116.4520]
    ticket: 0
    minutes: [60, 100]
    fame: 2
    tags: [market, shopping]
    indoor: false
    note: {zh: 周末摊位最多；所谓古董大多是仿品。, en: Weekends have the most stalls. Most of the antiques are copies.}

eateries:
  - id: quanjude-qianmen
    kind: restaurant
    name: {zh: 全聚德（前门店）, en: Quanjude (Qianmen)}
    aliases: [全聚德, Quanjude]
    point: [39.8962, 116.3922]
    hours: "11:00-21:00"
    meals: [lunch, dinner]
    per_head: 190
    tags: [local, roast_duck, touristy, beijing]
    dishes: {zh: 挂炉烤鸭、芥末鸭掌, en: "Peking duck, mustard duck web"}
  - id: siji-minfu-gugong
    kind: restaurant
    name: {zh: 四季民福（故宫店）, en: Siji Minfu (Forbidden City)}
    aliases: [四季民福, Siji Minfu]
    point: [39.9132, 116.3965]
    hours: "10:30-22:30"
    meals: [lunch, dinner]
    per_head: 160
    tags: [local, roast_duck, beijing, seafood]
    dishes: {zh: 烤鸭、贝勒烤肉, en: "Peking duck, griddled lamb"}
  - id: jubaoyuan-niujie
    kind: restaurant
    name: {zh: 聚宝源（牛街总店）, en: Jubaoyuan (Niujie)}
    aliases: [聚宝源, Jubaoyuan]
    point: [39.8853, 116.3570]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 120
    tags: [local, hotpot, halal, beijing]
    dishes: {zh: 铜锅涮肉、麻酱烧饼, en: "Copper-pot mutton, sesame buns"}
  - id: kaorouji-shichahai
    kind: restaurant
    name: {zh: 烤肉季（什刹海总店）, en: Kaorouji (Shichahai)}
    aliases: [烤肉季, Kaorouji]
    point: [39.9375, 116.3878]
    meals: [lunch, dinner]
    per_head: 140
    tags: [local, barbecue, halal, beijing]
    dishes: {zh: 炙子烤羊肉、它似蜜, en: "Griddled mutton, sweet glazed lamb"}
  - id: nanmen-shuanrou-tiantan
    kind: restaurant
    name: {zh: 南门涮肉（天坛店）, en: Nanmen Hotpot (Temple of Heaven)}
    aliases: [南门涮肉, Nanmen Shuanrou]
    point: [39.8715, 116.4100]
    meals: [lunch, dinner]
    per_head: 120
    tags: [local, hotpot, halal, beijing]
    dishes: {zh: 手切鲜羊肉、百叶, en: "Hand-cut mutton hotpot, tripe"}
  - id: gongdelin-qianmen
    kind: restaurant
    name: {zh: 功德林（前门东大街店）, en: Gongdelin (Qianmen East Street)}
    aliases: [功德林, Gongdelin]
    point: [39.8992, 116.4055]
    meals: [lunch, dinner]
    per_head: 90
    tags: [vegetarian]
    dishes: {zh: 素火腿、罗汉斋、素点心, en: "Mock ham, monks' vegetables, pastries"}
  - id: guijie
    kind: street
    name: {zh: 簋街, en: Guijie Food Street}
    aliases: [Guijie, Ghost Street]
    point: [39.9395, 116.4190]
    hours: "11:00-02:00"
    meals: [lunch, dinner]
    per_head: 120
    tags: [spicy, hotpot, seafood]
    dishes: {zh: 麻辣小龙虾、烤鱼, en: "Spicy crayfish, grilled fish"}
  - id: niujie
    kind: street
    name: {zh: 牛街, en: Niujie Muslim Food Street}
    aliases: [Niujie, Ox Street]
    point: [39.8865, 116.3573]
    hours: "07:00-19:00"
    meals: [breakfast, lunch]
    per_head: 40
    tags: [local, halal, snacks, beijing]
    dishes: {zh: 牛肉包子、驴打滚、年糕, en: "Beef buns, bean-flour rolls, rice cakes"}
  - id: huguosi-snacks
    kind: restaurant
    name: {zh: 护国寺小吃（护国寺总店）, en: Huguosi Snacks (Huguosi Street)}
    aliases: [护国寺小吃, Huguosi Snacks]
    point: [39.9340, 116.3680]
    hours: "06:00-20:30"
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [local, halal, snacks, beijing]
    dishes: {zh: 豆汁焦圈、豌豆黄、面茶, en: "Fermented mung bean drink with fried rings, pea cake, millet porridge"}
  - id: yaoji-chaogan
    kind: restaurant
    name: {zh: 姚记炒肝（鼓楼店）, en: Yaoji Chaogan (Drum Tower)}
    aliases: [姚记炒肝, Yaoji]
    point: [39.9396, 116.3908]
    hours: "06:00-22:00"
    meals: [breakfast, lunch, dinner]
    per_head: 35
    tags: [local, snacks, beijing]
    dishes: {zh: 炒肝、包子、卤煮, en: "Liver stew, pork buns, stewed offal with flatbread"}
  - id: fangzhuanchang-noodles
    kind: restaurant
    name: {zh: 方砖厂69号炸酱面（方砖厂胡同店）, en: Fangzhuanchang No. 69 Noodles}
    aliases: [方砖厂炸酱面, 方砖厂69号]
    point: [39.9362, 116.3925]
    meals: [lunch, dinner]
    per_head: 30
    tags: [local, noodles, beijing]
    dishes: {zh: 炸酱面、腊八蒜, en: "Noodles with fried bean sauce, pickled garlic"}
  - id: xianyukou
    kind: street
    name: {zh: 鲜鱼口美食街, en: Xianyukou Food Street}
    aliases: [鲜鱼口, Xianyukou]
    point: [39.8948, 116.3942]
    hours: "10:00-21:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, snacks, touristy, beijing]
    dishes: {zh: 炒肝、锅贴、炸糕, en: "Liver stew, potstickers, fried cakes"}
  - id: menkuang-hutong
    kind: street
    name: {zh: 门框胡同, en: Menkuang Hutong}
    aliases: [廊房二条]
    point: [39.8952, 116.3893]
    hours: "10:00-21:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, beijing]
    dishes: {zh: 卤煮、爆肚、褡裢火烧, en: "Stewed offal, flash-boiled tripe, long fried dumplings"}
  - id: yinsan-douzhi
    kind: restaurant
    name: {zh: 尹三豆汁（天坛北门店）, en: Yinsan Douzhi (Temple of Heaven)}
    aliases: [尹三豆汁]
    point: [39.8888, 116.4070]
    meals: [breakfast]
    per_head: 15
    tags: [local, snacks, beijing]
    dishes: {zh: 豆汁、焦圈、烧饼, en: "Fermented mung bean drink, fried rings, sesame buns"}
  - id: wudaokou
    kind: street
    name: {zh: 五道口, en: Wudaokou}
    point: [39.9915, 116.3317]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [barbecue, noodles, snacks]
    dishes: {zh: 韩式烤肉、各地面食、枣糕, en: "Korean barbecue, regional noodles, date cake"}
  - id: sanlitun-restaurants
    kind: street
    name: {zh: 三里屯餐饮街区, en: Sanlitun restaurants}
    point: [39.9352, 116.4480]
    hours: "11:00-22:00"
    meals: [lunch, dinner]
    per_head: 130
    tags: [western]
    dishes: {zh: 汉堡、比萨、各国菜, en: "Burgers, pizza, international food"}

areas:
  - id: wangfujing-area
    name: {zh: 王府井·东单, en: Wangfujing and Dongdan}
    aliases: [王府井, 东单, Wangfujing]
    point: [39.9140, 116.4090]
    tags: [central]
    nightly: {budget: [280, 420], comfort: [550, 900], luxury: [1400, 2800]}
    note: {zh: 步行可到故宫，地铁线多，第一次来最省心。, en: "A walk from the Forbidden City and on several metro lines: the easiest base for a first visit."}
  - id: qianmen-area
    name: {zh: 前门·大栅栏, en: Qianmen and Dashilar}
    aliases: [前门, 大栅栏, Qianmen]
    point: [39.8935, 116.3900]
    tags: [central, old_town]
    nightly: {budget: [240, 380], comfort: [480, 800], luxury: [1200, 2400]}
    note: {zh: 在天安门和天坛之间，老字号多，看升旗方便。, en: "Between Tiananmen and the Temple of Heaven, among old restaurants and handy for the flag raising."}
  - id: gulou-area
    name: {zh: 鼓楼·什刹海胡同区, en: Drum Tower and Shichahai hutongs}
    aliases: [鼓楼, 什刹海, 后海, 南锣鼓巷, Gulou, Houhai]
    point: [39.9385, 116.3940]
    tags: [old_town, lakeside, nightlife]
    nightly: {budget: [220, 380], comfort: [500, 850], luxury: [1300, 2600]}
    note: {zh: 可住四合院，但房间偏小，车常开不到门口。, en: "Courtyard hotels, though rooms are small and taxis often cannot reach the door."}
  - id: sanlitun-area
    name: {zh: 三里屯·国贸, en: Sanlitun and the CBD}
    aliases: [三里屯, 国贸, Sanlitun, Guomao, CBD]
    point: [39.9280, 116.4520]
    tags: [nightlife]
    nightly: {budget: [280, 420], comfort: [550, 950], luxury: [1300, 2800]}
    note: {zh: 餐厅酒吧和国际酒店集中，去首都机场方便。, en: "Restaurants, bars and international hotels, on the Capital Airport side of town."}
  - id: xizhimen-area
    name: {zh: 西直门·动物园, en: Xizhimen and the zoo}
    aliases: [西直门, Xizhimen]
    point: [39.9390, 116.3460]
    tags: [near_station]
    nightly: {budget: [230, 350], comfort: [430, 700], luxury: [900, 1600]}
    note: {zh: 紧邻北京北站，去颐和园和八达岭都顺路。, en: "Beside Beijing North Station, and on the way to the Summer Palace and Badaling."}
  - id: south-station-area
    name: {zh: 北京南站·陶然亭, en: South Station and Taoranting}
    aliases: [北京南站, 陶然亭, Beijing South]
    point: [39.8690, 116.3740]
    tags: [near_station]
    nightly: {budget: [200, 320], comfort: [380, 600], luxury: [750, 1200]}
    note: {zh: 房价较低，适合赶早班高铁。, en: "Cheaper, and good for an early train."}

routes:
  - id: beijing-1-day
    name: {zh: 北京中轴一日, en: "Beijing's central axis in a day"}
    style: classic
    area: wangfujing-area
    days:
      - theme: {zh: 皇城中轴, en: The imperial axis}
        places: [forbidden-city, tiananmen-square, jingshan-park, shichahai]
  - id: beijing-2-days
    name: {zh: 北京经典两日, en: Classic Beijing in two days}
    style: classic
    area: wangfujing-area
    days:
      - theme: {zh: 皇城中轴, en: The imperial axis}
        places: [forbidden-city, tiananmen-square, jingshan-park, shichahai]
      - theme: {zh: 北上长城, en: North to the Great Wall}
        places: [badaling-great-wall, olympic-park]
  - id: beijing-3-days
    name: {zh: 北京经典三日, en: Classic Beijing in three days}
    style: classic
    area: wangfujing-area
    days:
      - theme: {zh: 皇城中轴, en: The imperial axis}
        places: [forbidden-city, tiananmen-square, jingshan-park, shichahai]
      - theme: {zh: 京城西北, en: North-west of the city}
        places: [badaling-great-wall, summer-palace]
      - theme: {zh: 南城漫步, en: The old south city}
        places: [temple-of-heaven, national-museum, qianmen-street]
  - id: beijing-4-days
    name: {zh: 北京经典四日, en: Classic Beijing in four days}
    style: classic
    area: wangfujing-area
    days:
      - theme: {zh: 南城漫步, en: The old south city}
        places: [temple-of-heaven, national-museum, qianmen-street]
      - theme: {zh: 皇城中轴, en: The imperial axis}
        places: [forbidden-city, tiananmen-square, jingshan-park, shichahai]
      - theme: {zh: 北上长城, en: North to the Great Wall}
        places: [badaling-great-wall, olympic-park]
      - theme: {zh: 西郊园林, en: Gardens of the western suburbs}
        places: [summer-palace, old-summer-palace]
  - id: beijing-5-days
    name: {zh: 北京经典五日, en: Classic Beijing in five days}
    style: classic
    area: wangfujing-area
    days:
      - theme: {zh: 南城漫步, en: The old south city}
        places: [temple-of-heaven, national-museum, qianmen-street]
      - theme: {zh: 皇城中轴, en: The imperial axis}
        places: [forbidden-city, tiananmen-square, jingshan-park, wangfujing]
      - theme: {zh: 北上长城, en: North to the Great Wall}
        places: [badaling-great-wall, olympic-park]
      - theme: {zh: 西郊园林, en: Gardens of the western suburbs}
        places: [summer-palace, old-summer-palace]
      - theme: {zh: 北城胡同, en: Hutongs of the north city}
        places: [lama-temple, prince-gong-mansion, nanluoguxiang, shichahai]
  - id: beijing-family-3-days
    name: {zh: 北京亲子三日, en: Beijing with children in three days}
    style: family
    area: wangfujing-area
    days:
      - theme: {zh: 走进皇城, en: Into the imperial city}
        places: [forbidden-city, tiananmen-square, beihai-park]
      - theme: {zh: 一起登长城, en: Up the Great Wall together}
        places: [badaling-great-wall, olympic-park]
      - theme: {zh: 城西游园, en: Parks of the north-west}
        places: [summer-palace, beijing-zoo, shichahai]
  - id: beijing-slow-3-days
    name: {zh: 北京慢游三日, en: Beijing at an easy pace in three days}
    style: slow
    area: wangfujing-area
    days:
      - theme: {zh: 南城漫步, en: The old south city}
        places: [temple-of-heaven, tiananmen-square, qianmen-street]
      - theme: {zh: 宫城与湖畔, en: The old imperial heart}
        places: [forbidden-city, beihai-park, shichahai]
      - theme: {zh: 西郊园林, en: Gardens of the western suburbs}
        places: [summer-palace, old-summer-palace]
