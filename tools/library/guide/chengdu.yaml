city: chengdu
provenance: model-compiled
as_of: 2027-01-02
currency: CNY
intro: {zh: 看大熊猫、泡茶馆、吃川菜，都江堰、青城山和三星堆都能当天往返。, en: "A city of pandas, teahouses and Sichuan food, with Dujiangyan, Mount Qingcheng and Sanxingdui each a day trip away."}
cautions:
  - kind: crowds
    text: {zh: 假期熊猫基地和三星堆常提前售罄，去都江堰、青城山的动车票也要早买。, en: "On holidays the panda base and Sanxingdui sell out early, as do trains to Dujiangyan and Mount Qingcheng."}
  - kind: season
    months: [7, 8]
    text: {zh: 天热时熊猫多待在室内，请开园就到；暴雨时青城山等山区景点会临时关闭。, en: "Pandas stay indoors in the heat, so arrive at opening; heavy rain can shut Mount Qingcheng and other mountain sights."}
usual_days: 4
icons: [panda-base]
costs: {taxi_start: 9, taxi_start_km: 2, taxi_per_km: 1.9, meal: {breakfast: 12, lunch: 30, dinner: 50}}

terminals:
  - id: chengdu-east-station
    kind: station
    code: ICW
    name: {zh: 成都东站, en: Chengdu East Station}
    point: [30.6313, 104.1389]
    toward: [beijing, shanghai, xian, guangzhou, wuhan, chongqing, guiyang, kunming, lanzhou]
  - id: chengdu-south-station
    kind: station
    code: CNW
    name: {zh: 成都南站, en: Chengdu South Station}
    point: [30.6090, 104.0660]
  - id: chengdu-west-station
    kind: station
    code: CMW
    name: {zh: 成都西站, en: Chengdu West Station}
    point: [30.6864, 103.9745]
  - id: tianfu-airport
    kind: airport
    code: TFU
    name: {zh: 成都天府国际机场, en: Chengdu Tianfu International Airport}
    point: [30.3154, 104.4424]
  - id: shuangliu-airport
    kind: airport
    code: CTU
    name: {zh: 成都双流国际机场, en: Chengdu Shuangliu International Airport}
    point: [30.5723, 103.9541]

sights:
  - id: panda-base
    name: {zh: 成都大熊猫繁育研究基地, en: Chengdu Panda Base}
    aliases: [熊猫, 大熊猫, 熊猫基地, 大熊猫基地, 花花, pandas, panda, Panda Base, giant pandas, 大熊猫繁育研究基地, 熊猫繁育基地, 大熊猫繁育基地]
    point: [30.7360, 104.1440]
    hours: "Mar-Oct 07:30-18:00; Nov-Feb 08:00-17:30"
    last_entry: 60
    ticket: 55
    minutes: [150, 240]
    fame: 5
    tags: [zoo, nature, family]
    indoor: false
    best: morning
    booking: {required: true, opens_days_before: 14, via: {zh: 成都大熊猫繁育研究基地微信公众号, en: its official WeChat account}}
    note: {zh: 开园就进，熊猫午后多在睡觉；南门离老馆舍近，天热时熊猫在室内。, en: "Arrive at opening, as pandas sleep after lunch. The south gate is nearest the older enclosures; on hot days they stay indoors."}
  - id: kuanzhai-alley
    name: {zh: 宽窄巷子, en: Kuanzhai Alleys}
    aliases: [宽窄, 宽巷子, 窄巷子, Kuanzhai, Kuanzhai Alley, Wide and Narrow Alleys, 宽窄巷, 井巷子]
    point: [30.6661, 104.0510]
    hours: "24/7"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [old_street, architecture, shopping, touristy]
    indoor: false
    note: {zh: 上午人少；吃饭可去北边不远的奎星楼街。, en: Mornings are quieter; Kuixinglou Street just north is better for a meal.}
  - id: wuhou-shrine
    name: {zh: 武侯祠, en: Wuhou Shrine}
    aliases: [武侯祠博物馆, Wuhou Temple, Wuhouci]
    point: [30.6480, 104.0455]
    hours: "09:00-18:00"
    last_entry: 60
    ticket: 50
    minutes: [90, 120]
    fame: 5
    tags: [history, temple, museum, garden]
    indoor: false
    booking: {required: false, via: {zh: 成都武侯祠微信公众号, en: its official WeChat account}}
    note: {zh: 红墙竹影在惠陵旁，逛完可直接去隔壁锦里。, en: "The red-walled bamboo lane is by Liu Bei's tomb; Jinli is next door."}
  - id: jinli
    name: {zh: 锦里古街, en: Jinli Street}
    aliases: [锦里, Jinli, 锦里老街]
    point: [30.6488, 104.0469]
    hours: "09:00-22:00"
    ticket: 0
    minutes: [45, 90]
    fame: 4
    tags: [old_street, night_view, shopping, touristy]
    indoor: false
    note: {zh: 灯笼亮起后最好看，也最挤。, en: "At its prettiest, and most crowded, once the lanterns are lit."}
  - id: dujiangyan
    name: {zh: 都江堰景区, en: Dujiangyan Irrigation System}
    aliases: [都江堰, 都江堰水利工程, Dujiangyan, 安澜索桥, 宝瓶口]
    point: [31.0038, 103.6057]
    hours: "08:00-17:30"
    last_entry: 30
    ticket: 80
    minutes: [150, 210]
    fame: 5
    tags: [history, river, landmark, nature]
    indoor: false
    booking: {required: false, via: {zh: 青城山都江堰微信公众号, en: its official WeChat account}}
    note: {zh: 从秦堰楼进、离堆公园出，一路下坡；犀浦站有城际列车。, en: Enter at Qinyan Tower and leave by Lidui Park to walk downhill; trains run from Xipu.}
  - id: sanxingdui
    name: {zh: 三星堆博物馆, en: Sanxingdui Museum}
    aliases: [三星堆, Sanxingdui]
    point: [31.0040, 104.2160]
    hours: "08:30-18:00"
    last_entry: 60
    ticket: 72
    minutes: [150, 210]
    fame: 5
    tags: [museum, history, art]
    indoor: true
    booking: {required: true, opens_days_before: 5, opens_at: "20:00", via: {zh: 三星堆博物馆官网或小程序, en: "the museum's website or WeChat mini program"}}
    note: {zh: 在广汉，门票紧俏，放票就订；租讲解器更看得懂。, en: "In Guanghan. Tickets go fast, so book on release; an audio guide helps."}
  - id: mount-qingcheng
    name: {zh: 青城山（前山）, en: Mount Qingcheng (front mountain)}
    aliases: [青城山, 青城前山, Mount Qingcheng, Qingchengshan, 青城山前山]
    point: [30.9000, 103.5720]
    hours: "08:00-17:00"
    ticket: 80
    minutes: [210, 270]
    fame: 4
    tags: [mountain, temple, nature, strenuous]
    indoor: false
    booking: {required: false, via: {zh: 青城山都江堰微信公众号, en: its official WeChat account}}
    note: {zh: 前山看道观，后山另售票；索道能省去大半台阶。, en: The Taoist temples are on the front mountain; the cable car saves most of the steps.}
  - id: du-fu-cottage
    name: {zh: 杜甫草堂, en: Du Fu Thatched Cottage}
    aliases: [草堂, 杜甫草堂博物馆, Du Fu Cottage, "Du Fu's Thatched Cottage"]
    point: [30.6628, 104.0263]
    hours: "09:00-18:00"
    last_entry: 60
    ticket: 50
    minutes: [90, 120]
    fame: 4
    tags: [history, garden, museum]
    indoor: false
    note: {zh: 从南门出去就是浣花溪公园，可步行到四川博物院。, en: "The south gate opens on Huanhuaxi Park, which leads to the Sichuan Museum."}
  - id: peoples-park
    name: {zh: 人民公园, en: "People's Park"}
    aliases: [鹤鸣茶社, Heming Teahouse, Renmin Park]
    point: [30.6597, 104.0548]
    hours: "06:30-22:00"
    ticket: 0
    minutes: [45, 90]
    fame: 4
    tags: [park, family]
    indoor: false
    note: {zh: 到鹤鸣茶社点一碗盖碗茶，自己续水，想坐多久都行。, en: Order a lidded bowl of tea at Heming Teahouse and top it up for as long as you like.}
  - id: chunxi-road
    name: {zh: 春熙路与太古里, en: Chunxi Road and Taikoo Li}
    aliases: [春熙路, 太古里, IFS, 爬墙熊猫, Chunxi Road, Taikoo Li, 春熙路步行街, 远洋太古里]
    point: [30.6565, 104.0785]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [shopping, landmark, touristy]
    indoor: false
    note: {zh: 爬墙熊猫的正脸在IFS七楼露台。, en: "The climbing panda's face is on the seventh-floor terrace of the IFS mall."}
  - id: daci-temple
    name: {zh: 大慈寺, en: Daci Temple}
    aliases: [Daci Monastery]
    point: [30.6573, 104.0815]
    hours: "08:00-17:00"
    ticket: 0
    minutes: [30, 45]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 藏在太古里中间，寺里有茶园。, en: A quiet temple with a tea garden in the middle of Taikoo Li.}
  - id: wenshu-monastery
    name: {zh: 文殊院, en: Wenshu Monastery}
    aliases: [文殊坊, Wenshu, Wenshu Temple]
    point: [30.6775, 104.0697]
    hours: "08:00-17:00"
    ticket: 0
    minutes: [60, 90]
    fame: 4
    tags: [temple, history, garden]
    indoor: false
    note: {zh: 寺内有茶园和素斋，门外是老字号小吃。, en: "There is a tea garden and a vegetarian kitchen inside, and old snack shops outside."}
  - id: chengdu-museum
    name: {zh: 成都博物馆, en: Chengdu Museum}
    aliases: [成博]
    point: [30.6597, 104.0610]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [museum, history, family]
    indoor: true
    booking: {required: false, via: {zh: 成都博物馆微信公众号, en: its official WeChat account}}
    note: {zh: 别错过石犀和楼上的皮影展。, en: Look for the stone rhinoceros and the shadow puppets upstairs.}
  - id: tianfu-square
    name: {zh: 天府广场, en: Tianfu Square}
    point: [30.6598, 104.0633]
    hours: "24/7"
    ticket: 0
    minutes: [15, 30]
    fame: 3
    tags: [landmark]
    indoor: false
    note: {zh: 成都博物馆在西侧，四川科技馆在北侧。, en: Chengdu Museum is on the west side and the science museum on the north.}
  - id: science-museum
    name: {zh: 四川科技馆, en: Sichuan Science and Technology Museum}
    aliases: [科技馆, Sichuan Science Museum]
    point: [30.6623, 104.0633]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 150]
    fame: 2
    tags: [science, museum, family]
    indoor: true
    booking: {required: true, via: {zh: 四川科技馆微信公众号, en: its official WeChat account}}
    note: {zh: 动手展项多，周末和假期名额紧张。, en: Many hands-on exhibits; places run out at weekends and in school holidays.}
  - id: sichuan-museum
    name: {zh: 四川博物院, en: Sichuan Museum}
    aliases: [川博, 四川省博物馆]
    point: [30.6633, 104.0317]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    ticket: 0
    minutes: [90, 120]
    fame: 3
    tags: [museum, history, art]
    indoor: true
    booking: {required: false, via: {zh: 四川博物院微信公众号, en: its official WeChat account}}
    note: {zh: 汉代画像砖和张大千书画是看点。, en: "Come for the Han picture bricks and Zhang Daqian's paintings."}
  - id: qingyang-palace
    name: {zh: 青羊宫, en: Qingyang Temple}
    aliases: [Qingyang Palace, Qingyanggong]
    point: [30.6632, 104.0390]
    hours: "08:00-17:30"
    ticket: 10
    minutes: [40, 60]
    fame: 3
    tags: [temple, history, architecture]
    indoor: false
    note: {zh: 看八卦亭和三清殿前的铜羊。, en: See the Eight Trigrams Pavilion and the bronze goats at this Taoist temple.}
  - id: huanhuaxi-park
    name: {zh: 浣花溪公园, en: Huanhuaxi Park}
    aliases: [浣花溪, Huanhuaxi]
    point: [30.6595, 104.0280]
    hours: "24/7"
    ticket: 0
    minutes: [40, 60]
    fame: 2
    tags: [park, lake, nature]
    indoor: false
    note: {zh: 诗歌大道通向杜甫草堂，湖上常有白鹭。, en: "A walk paved with poems leads to Du Fu's cottage; egrets gather on the lake."}
  - id: jinsha-museum
    name: {zh: 金沙遗址博物馆, en: Jinsha Site Museum}
    aliases: [金沙遗址, 金沙博物馆, 金沙, Jinsha]
    point: [30.6835, 104.0105]
    hours: "Tu-Su 09:00-18:00; 2025 Dec 05-2027 Apr 30 off"
    last_entry: 60
    ticket: 70
    minutes: [90, 150]
    fame: 4
    tags: [museum, history]
    indoor: true
    note: {zh: 闭馆整修至2027年4月底，去之前先确认是否已恢复开放。, en: Closed for renovation until the end of April 2027; confirm that it has reopened before you go.}
  - id: sichuan-opera
    name: {zh: 蜀风雅韵川剧, en: Shufeng Yayun Sichuan Opera}
    aliases: [蜀风雅韵, 川剧, 变脸, 川剧变脸, Sichuan opera, face changing, Shufeng Yayun]
    point: [30.6630, 104.0425]
    hours: "20:00-21:30"
    minutes: [90, 90]
    fame: 3
    tags: [show, art, family]
    indoor: true
    booking: {required: false}
    note: {zh: 变脸、吐火和手影的集锦演出，票价按座位分档。, en: "A variety bill with face changing, fire spitting and hand shadows; prices depend on the seat."}
  - id: jiuyan-bridge
    name: {zh: 九眼桥与安顺廊桥, en: Jiuyan Bridge and Anshun Bridge}
    aliases: [九眼桥, 安顺廊桥, Jiuyanqiao, Jiuyan Bridge, Anshun Bridge, 九眼桥酒吧街]
    point: [30.6441, 104.0834]
    hours: "24/7"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [night_view, river, landmark]
    indoor: false
    best: evening
    note: {zh: 从合江亭沿河走到九眼桥，看廊桥的倒影。, en: Walk the bank from Hejiang Pavilion for the lit bridge and its reflection.}
  - id: yulin-road
    name: {zh: 玉林路, en: Yulin Road}
    aliases: [玉林, 玉林西路, 小酒馆, Yulin]
    point: [30.6290, 104.0540]
    hours: "24/7"
    ticket: 0
    minutes: [45, 90]
    fame: 3
    tags: [old_street, shopping]
    indoor: false
    best: evening
    note: {zh: 主街多酒馆，两侧巷子里是咖啡馆和老小区。, en: Bars line the main road; the side lanes have cafes and everyday neighbourhood life.}
  - id: twin-towers
    name: {zh: 金融城双子塔, en: Financial City Twin Towers}
    aliases: [双子塔, 交子公园, 天府双塔, Twin Towers]
    point: [30.5835, 104.0655]
    hours: "24/7"
    ticket: 0
    minutes: [30, 45]
    fame: 2
    tags: [night_view, architecture]
    indoor: false
    best: evening
    note: {zh: 在交子公园一带看塔身灯光，亮灯安排会有调整。, en: Watch from around Jiaozi Park; the lighting schedule varies.}
  - id: eastern-suburb-memory
    name: {zh: 东郊记忆, en: Eastern Suburb Memory}
    aliases: [Dongjiao Jiyi, Dongjiao Memory]
    point: [30.6715, 104.1205]
    hours: "24/7"
    ticket: 0
    minutes: [60, 120]
    fame: 3
    tags: [art, architecture, shopping, touristy]
    indoor: false
    note: {zh: 老电子管厂改成的园区，店铺午后才热闹。, en: A former electronics works whose shops liven up after noon.}
  - id: wangjianglou-park
    name: {zh: 望江楼公园, en: Wangjiang Tower Park}
    aliases: [望江楼, 望江公园, Wangjianglou]
    point: [30.6320, 104.0900]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [60, 90]
    fame: 2
    tags: [park, garden, history, river]
    indoor: false
    note: {zh: 竹林和茶座所在的园区免费，古建筑区另收费。, en: The bamboo groves and tea gardens are free to enter; the historic enclosure has a ticket.}
  - id: natural-history-museum
    name: {zh: 成都自然博物馆, en: Chengdu Natural History Museum}
    aliases: [自然博物馆, Natural History Museum]
    point: [30.6785, 104.1400]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 60
    minutes: [120, 150]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    booking: {required: true, via: {zh: 成都自然博物馆微信公众号, en: its official WeChat account}}
    note: {zh: 在成都理工大学旁，镇馆之宝是合川马门溪龙。, en: Beside the University of Technology; its star is a giant Mamenchisaurus.}
  - id: chengdu-zoo
    name: {zh: 成都动物园, en: Chengdu Zoo}
    point: [30.7125, 104.1035]
    hours: "Apr-Nov 08:00-17:00; Dec-Mar 08:30-17:00"
    ticket: 20
    minutes: [120, 180]
    fame: 2
    tags: [zoo, family]
    indoor: false
    note: {zh: 地铁直达，隔壁就是昭觉寺。, en: "On the metro, and next door to Zhaojue Temple."}
  - id: happy-valley
    name: {zh: 成都欢乐谷, en: Happy Valley Chengdu}
    aliases: [欢乐谷, Happy Valley]
    point: [30.7240, 104.0320]
    ticket: 230
    minutes: [240, 360]
    fame: 2
    tags: [theme_park, family]
    indoor: false
    note: {zh: 大型项目有身高限制，营业时间随季节调整。, en: "The big rides have height limits, and hours change with the season."}
  - id: guanxian-old-town
    name: {zh: 灌县古城与南桥, en: Guanxian Old Town and South Bridge}
    aliases: [灌县古城, 南桥, Guanxian]
    point: [30.9985, 103.6145]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [old_town, river, night_view]
    indoor: false
    note: {zh: 就在都江堰景区出口，南桥入夜后亮灯。, en: Right outside the irrigation works; the South Bridge is lit after dark.}
  - id: panda-valley
    name: {zh: 都江堰熊猫谷, en: Panda Valley}
    aliases: [熊猫谷]
    point: [30.9720, 103.5830]
    hours: "08:30-17:00"
    last_entry: 60
    ticket: 55
    minutes: [90, 150]
    fame: 3
    tags: [zoo, nature, family]
    indoor: false
    best: morning
    booking: {required: true, via: {zh: 熊猫谷微信公众号, en: its official WeChat account}}
    note: {zh: 比市区的基地小而清静，有散养的小熊猫。, en: "Smaller and calmer than the city base, with free-roaming red pandas."}
  - id: leshan-buddha
    name: {zh: 乐山大佛, en: Leshan Giant Buddha}
    aliases: [大佛, Leshan Buddha, Giant Buddha]
    point: [29.5469, 103.7693]
    hours: "Apr-Sep 07:30-18:30; Oct-Mar 08:00-17:30"
    ticket: 80
    minutes: [150, 210]
    fame: 4
    tags: [landmark, history, temple, mountain, strenuous]
    indoor: false
    booking: {required: false}
    note: {zh: 坐高铁到乐山；下到佛脚要排队走陡梯，看全貌可另乘游船。, en: "Take a fast train to Leshan. Steep, slow stairs lead to the feet; a separate boat trip shows the whole figure."}
  - id: huanglongxi
    name: {zh: 黄龙溪古镇, en: Huanglongxi Old Town}
    aliases: [黄龙溪, Huanglongxi]
    point: [30.3176, 103.9690]
    hours: "24/7"
    ticket: 0
    minutes: [120, 180]
    fame: 3
    tags: [old_town, river, family, touristy]
    indoor: false
    note: {zh: 夏天孩子爱在街心溪水里玩，带套换洗衣服。, en: "Children play in the street stream in summer, so bring dry clothes."}
  - id: luodai
    name: {zh: 洛带古镇, en: Luodai Old Town}
    aliases: [洛带, Luodai]
    point: [30.6385, 104.3250]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 2
    tags: [old_town, architecture, history]
    indoor: false
    note: {zh: 看客家会馆，尝伤心凉粉。, en: "A Hakka town of guild halls, known for its fiery bean jelly."}
  - id: qingcheng-back-mountain
    name: {zh: 青城后山, en: Qingcheng Back Mountain}
    aliases: [青城山后山, 泰安古镇]
    point: [30.9230, 103.4900]
    hours: "08:00-17:30"
    ticket: 20
    minutes: [240, 330]
    fame: 3
    tags: [mountain, nature, strenuous]
    indoor: false
    note: {zh: 以溪谷瀑布为主，与前山不通票；索道另收费，汛期常封山。, en: "Streams and waterfalls, ticketed apart from the front mountain. Cableways cost extra, and it often shuts in the rains."}
  - id: xiling-snow-mountain
    name: {zh: 西岭雪山, en: Xiling Snow Mountain}
    aliases: [Xiling Xueshan]
    point: [30.6950, 103.1900]
    hours: "09:00-17:30"
    last_entry: 120
    ticket: 120
    minutes: [240, 330]
    fame: 3
    tags: [mountain, nature, viewpoint, family]
    indoor: false
    note: {zh: 冬季可滑雪，两段索道另收费；山顶海拔三千多米，往返要一整天。, en: "Skiing in winter, with two cableways that cost extra. The top is above 3,000 m and the trip takes all day."}
  - id: dujiangyan-panda-park
    name: {zh: 都江堰中华大熊猫苑, en: Dujiangyan Panda Park}
    aliases: [中华大熊猫苑, 都江堰熊猫乐园]
    point: [30.9400, 103.5800]
    hours: "08:30-16:30"
    ticket: 58
    minutes: [120, 150]
    fame: 2
    tags: [zoo, family, nature]
    indoor: false
    best: morning
    note: {zh: 在去青城山的路上，游人比市区的基地少。, en: "On the road to Mount Qingcheng, and quieter than the base in town."}
  - id: jiezi
    name: {zh: 街子古镇, en: Jiezi Ancient Town}
    aliases: [Jiezi]
    point: [30.8170, 103.5560]
    hours: "24/7"
    ticket: 0
    minutes: [90, 150]
    fame: 2
    tags: [old_town, river]
    indoor: false
    note: {zh: 在青城山南边，可排在同一天。, en: "South of Mount Qingcheng, and can share its day."}
  - id: anren
    name: {zh: 安仁古镇, en: Anren Ancient Town}
    aliases: [Anren]
    point: [30.5100, 103.6170]
    hours: "24/7"
    ticket: 0
    minutes: [120, 180]
    fame: 3
    tags: [old_town, history, architecture]
    indoor: false
    note: {zh: 老街免费，刘氏庄园和各公馆另购票。, en: The streets are free; the Liu family manor and other mansions charge.}
  - id: jianchuan-museum
    name: {zh: 建川博物馆聚落, en: Jianchuan Museum Cluster}
    aliases: [建川博物馆, Jianchuan Museum]
    point: [30.5040, 103.6230]
    hours: "09:00-17:30"
    last_entry: 60
    minutes: [180, 240]
    fame: 2
    tags: [museum, history, memorial]
    indoor: true
    note: {zh: 在安仁，有几十座近现代史展馆，挑几座看即可。, en: "Dozens of halls on modern history, in Anren. Choose a few."}
  - id: yongling-museum
    name: {zh: 成都永陵博物馆, en: Yongling Museum}
    aliases: [永陵博物馆, 王建墓, "Wang Jian's Tomb"]
    point: [30.6761, 104.0445]
    hours: "Tu-Su 09:00-17:00"
    last_entry: 30
    ticket: 20
    minutes: [45, 70]
    fame: 2
    tags: [history, museum]
    indoor: true
    note: {zh: 可进墓室看棺床上的二十四伎乐石刻，离宽窄巷子不远。, en: The tomb chamber has 24 carved musicians. It is not far from Kuanzhai Alley.}
  - id: zhaojue-temple
    name: {zh: 昭觉寺, en: Zhaojue Temple}
    point: [30.7100, 104.1030]
    hours: "08:00-17:00"
    minutes: [45, 75]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 紧邻成都动物园，从熊猫基地回城时顺路。, en: "Next to the zoo, on the way back from the panda base."}
  - id: hejiang-pavilion
    name: {zh: 合江亭, en: Hejiang Pavilion}
    aliases: [Hejiangting]
    point: [30.6470, 104.0810]
    hours: "24/7"
    ticket: 0
    minutes: [20, 30]
    fame: 2
    tags: [river, night_view]
    indoor: false
    note: {zh: 府河与南河在此汇合，沿河可步行到安顺廊桥。, en: "The city's two rivers meet here, a short walk from Anshun Bridge."}
  - id: sichuan-university
    name: {zh: 四川大学（望江校区）, en: Sichuan University}
    aliases: [四川大学, 川大望江校区]
    point: [30.6330, 104.0810]
    ticket: 0
    minutes: [60, 90]
    fame: 2
    tags: [campus, architecture]
    indoor: false
    note: {zh: 紧邻望江楼公园；入校规定常变，请带好证件。, en: "Beside Wangjianglou Park. Entry rules change, so bring ID."}
  - id: global-center
    name: {zh: 新世纪环球中心, en: New Century Global Center}
    aliases: [成都环球中心]
    point: [30.5715, 104.0631]
    hours: "10:00-22:00"
    ticket: 0
    minutes: [60, 100]
    fame: 2
    tags: [shopping, architecture, family]
    indoor: true
    note: {zh: 商场免费，室内水上乐园另购票。, en: The mall is free; its indoor water park needs a ticket.}
  - id: tianfu-art-park
    name: {zh: 天府艺术公园, en: Tianfu Art Park}
    aliases: [天府美术馆, 成都市美术馆]
    point: [30.7200, 104.0370]
    ticket: 0
    minutes: [90, 120]
    fame: 2
    tags: [art, park, architecture]
    indoor: false
    note: {zh: 湖边有两座美术馆，周一闭馆。, en: Two art museums stand by the lake; both shut on Mondays.}
  - id: baoguang-temple
    name: {zh: 新都宝光寺, en: Baoguang Temple}
    aliases: [宝光寺]
    point: [30.8350, 104.1580]
    hours: "08:00-17:00"
    minutes: [60, 100]
    fame: 2
    tags: [temple, history]
    indoor: false
    note: {zh: 以清代五百罗汉堂出名，在去三星堆的方向上。, en: "Known for its Qing hall of 500 arhats, in the direction of Sanxingdui."}

eateries:
  - id: kuixinglou-street
    kind: street
    name: {zh: 奎星楼街, en: Kuixinglou Street}
    aliases: [奎星楼, 魁星楼街, Kuixinglou]
    point: [30.6720, 104.0515]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 60
    tags: [local, snacks, spicy, sichuan]
    dishes: {zh: 串串、冒菜、糖油果子, en: "Skewers in chilli broth, maocai, glazed rice balls"}
  - id: jinli-snacks
    kind: street
    name: {zh: 锦里小吃街, en: Jinli snack street}
    point: [30.6495, 104.0470]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [snacks, touristy, spicy]
    dishes: {zh: 三大炮、钵钵鸡、凉糕, en: "Sticky rice balls, cold chicken skewers, rice jelly"}
  - id: jianshe-road
    kind: street
    name: {zh: 建设路小吃街, en: Jianshe Road snack street}
    aliases: [建设路, 建设巷, Jianshe Road]
    point: [30.6755, 104.1005]
    hours: "12:00-23:00"
    meals: [lunch, dinner]
    per_head: 40
    tags: [snacks, barbecue, spicy]
    dishes: {zh: 烤苕皮、锅巴土豆、烤猪蹄, en: "Grilled sweet potato sheets, crisp potatoes, grilled trotters"}
  - id: yulin-food
    kind: street
    name: {zh: 玉林美食街区, en: Yulin food streets}
    point: [30.6300, 104.0570]
    hours: "11:00-24:00"
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, hotpot, barbecue, spicy, sichuan]
    dishes: {zh: 串串香、火锅、烧烤, en: "Skewer hotpot, hotpot, barbecue"}
  - id: xiangxiang-lane
    kind: street
    name: {zh: 望平街香香巷, en: Xiangxiang Lane (Wangping Street)}
    aliases: [香香巷, 望平街, Wangping Street]
    point: [30.6560, 104.0900]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, hotpot, sichuan, spicy]
    dishes: {zh: 火锅、川菜、冰粉, en: "Hotpot, Sichuan dishes, ice jelly"}
  - id: guanxian-food
    kind: street
    name: {zh: 灌县古城小吃, en: Guanxian Old Town eateries}
    point: [30.9990, 103.6160]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [local, snacks, sichuan]
    dishes: {zh: 葱葱卷、渣渣面、白果炖鸡, en: "Vegetable rolls, minced pork noodles, chicken with ginkgo nuts"}
  - id: chen-mapo
    kind: restaurant
    name: {zh: 陈麻婆豆腐（青华路店）, en: Chen Mapo Tofu (Qinghua Road)}
    aliases: [陈麻婆, 陈麻婆豆腐, Chen Mapo Tofu]
    point: [30.6648, 104.0315]
    hours: "11:30-14:30,17:30-21:00"
    meals: [lunch, dinner]
    per_head: 70
    tags: [local, spicy, sichuan]
    dishes: {zh: 麻婆豆腐、回锅肉、宫保鸡丁, en: "Mapo tofu, twice-cooked pork, kung pao chicken"}
  - id: long-chaoshou
    kind: restaurant
    name: {zh: 龙抄手（春熙路总店）, en: Long Chaoshou (Chunxi Road)}
    aliases: [龙抄手, Long Chaoshou]
    point: [30.6562, 104.0748]
    hours: "09:00-21:00"
    meals: [lunch, dinner]
    per_head: 45
    tags: [local, snacks, touristy, sichuan]
    dishes: {zh: 抄手、小吃套餐, en: "Wontons, snack sampler"}
  - id: zhong-dumplings
    kind: restaurant
    name: {zh: 钟水饺（人民公园店）, en: "Zhong Dumplings (People's Park)"}
    aliases: [钟水饺, Zhong Dumplings]
    point: [30.6603, 104.0555]
    meals: [lunch]
    per_head: 30
    tags: [local, snacks, sichuan, spicy]
    dishes: {zh: 红油水饺、担担面, en: "Dumplings in chilli oil, dandan noodles"}
  - id: zhang-laoer
    kind: restaurant
    name: {zh: 洞子口张老二凉粉（文殊院）, en: "Zhang Lao'er Liangfen (Wenshu Monastery)"}
    aliases: [张老二凉粉, 洞子口张老二]
    point: [30.6762, 104.0692]
    hours: "09:30-18:30"
    meals: [lunch]
    per_head: 20
    tags: [local, noodles, snacks, spicy, sichuan]
    dishes: {zh: 甜水面、黄凉粉、白凉粉, en: "Sweet water noodles, yellow and white bean jelly"}
  - id: wenshu-vegetarian
    kind: restaurant
    name: {zh: 文殊院素餐厅, en: Wenshu Monastery vegetarian restaurant}
    aliases: [文殊院素斋, 香园]
    point: [30.6772, 104.0708]
    meals: [lunch]
    per_head: 50
    tags: [vegetarian]
    dishes: {zh: 素斋、仿荤菜, en: "Temple dishes, mock meats"}
  - id: pansunshi
    kind: restaurant
    name: {zh: 盘飧市（华兴街店）, en: Pansunshi (Huaxing Street)}
    aliases: [盘飧市, Pansunshi]
    point: [30.6622, 104.0765]
    hours: "11:30-14:00,17:30-20:30"
    meals: [lunch, dinner]
    per_head: 75
    tags: [local, sichuan]
    dishes: {zh: 卤味、卤肉锅盔, en: "Soy-braised meats, braised pork flatbread"}
  - id: huangcheng-laoma
    kind: restaurant
    name: {zh: 皇城老妈（皇城店）, en: Huangcheng Laoma (Second Ring Road)}
    aliases: [皇城老妈, Huangcheng Laoma]
    point: [30.6215, 104.0520]
    meals: [lunch, dinner]
    per_head: 180
    tags: [hotpot, local, sichuan, spicy]
    dishes: {zh: 鸳鸯火锅、老妈牛肉、毛肚, en: "Split-pot hotpot, house beef, tripe"}
  - id: huangcheng-halal
    kind: street
    name: {zh: 皇城清真寺周边餐馆, en: Eateries by Huangcheng Mosque}
    point: [30.6580, 104.0605]
    meals: [lunch, dinner]
    per_head: 50
    tags: [halal, local, sichuan, spicy]
    dishes: {zh: 清真川菜、粉蒸牛肉、牛肉面, en: "Halal Sichuan dishes, steamed beef, beef noodles"}
  - id: kuanzhai-snacks
    kind: street
    name: {zh: 宽窄巷子小吃, en: Kuanzhai snack stalls}
    point: [30.6658, 104.0505]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [snacks, touristy, spicy]
    dishes: {zh: 蛋烘糕、三大炮、担担面, en: "Filled egg pancakes, sticky rice balls, dandan noodles"}

areas:
  - id: chunxi-area
    name: {zh: 春熙路与太古里, en: Chunxi Road and Taikoo Li}
    aliases: [春熙路, 太古里, Chunxi Road, Taikoo Li]
    point: [30.6560, 104.0769]
    tags: [central, nightlife]
    nightly: {budget: [160, 260], comfort: [350, 600], luxury: [1000, 2200]}
    note: {zh: 两条地铁交汇，吃饭购物最方便。, en: "Two metro lines meet here, amid the best choice of food and shops."}
  - id: kuanzhai-area
    name: {zh: 宽窄巷子与少城, en: Kuanzhai and Shaocheng}
    aliases: [宽窄巷子, 少城, 人民公园, Kuanzhai]
    point: [30.6660, 104.0535]
    tags: [central, old_town]
    nightly: {budget: [150, 240], comfort: [320, 520], luxury: [750, 1500]}
    note: {zh: 老城的林荫小街，步行可到人民公园。, en: "Tree-lined old lanes within a walk of People's Park."}
  - id: wenshu-area
    name: {zh: 文殊院周边, en: Around Wenshu Monastery}
    aliases: [文殊院, Wenshu]
    point: [30.6745, 104.0670]
    tags: [central, quiet]
    nightly: {budget: [120, 200], comfort: [260, 420], luxury: [600, 1100]}
    note: {zh: 安静实惠，小吃多，去熊猫基地较近。, en: "Quiet and good value, on the panda base's side of the centre."}
  - id: wuhou-area
    name: {zh: 武侯祠与锦里, en: Wuhou Shrine and Jinli}
    aliases: [武侯祠, 锦里, Jinli]
    point: [30.6460, 104.0460]
    tags: [central]
    nightly: {budget: [130, 220], comfort: [280, 450], luxury: [600, 1100]}
    note: {zh: 逛完锦里夜景可以走回住处。, en: Walk home after an evening in Jinli.}
  - id: chengdu-east-area
    name: {zh: 成都东站周边, en: Around Chengdu East Station}
    aliases: [成都东站, 东站, Chengdu East]
    point: [30.6310, 104.1340]
    tags: [near_station]
    nightly: {budget: [120, 200], comfort: [250, 400], luxury: [500, 850]}
    note: {zh: 适合早班高铁，离景点较远。, en: "Good for an early train, but far from the sights."}

routes:
  - id: chengdu-1-day
    name: {zh: 成都经典一日, en: Classic Chengdu in one day}
    style: classic
    area: chunxi-area
    days:
      - theme: {zh: 熊猫与老成都, en: Pandas and old Chengdu}
        places: [panda-base, kuanzhai-alley, wuhou-shrine, jinli]
  - id: chengdu-2-days
    name: {zh: 成都经典两日, en: Classic Chengdu in two days}
    style: classic
    area: chunxi-area
    days:
      - theme: {zh: 熊猫与闹市, en: Pandas and downtown}
        places: [panda-base, wenshu-monastery, chunxi-road, jiuyan-bridge]
      - theme: {zh: 老成都, en: Old Chengdu}
        places: [wuhou-shrine, kuanzhai-alley, peoples-park, jinli]
  - id: chengdu-3-days
    name: {zh: 成都经典三日, en: Classic Chengdu in three days}
    style: classic
    area: chunxi-area
    days:
      - theme: {zh: 老成都, en: Old Chengdu}
        places: [wuhou-shrine, kuanzhai-alley, peoples-park, jinli]
      - theme: {zh: 都江堰山水, en: The hills and waters of Dujiangyan}
        places: [dujiangyan, guanxian-old-town]
      - theme: {zh: 熊猫与闹市, en: Pandas and downtown}
        places: [panda-base, wenshu-monastery, chunxi-road, jiuyan-bridge]
  - id: chengdu-4-days
    name: {zh: 成都经典四日, en: Classic Chengdu in four days}
    style: classic
    area: chunxi-area
    days:
      - theme: {zh: 老成都, en: Old Chengdu}
        places: [wuhou-shrine, kuanzhai-alley, peoples-park, jinli]
      - theme: {zh: 都江堰山水, en: The hills and waters of Dujiangyan}
        places: [dujiangyan, mount-qingcheng]
      - theme: {zh: 古蜀文明, en: The ancient Shu kingdom}
        places: [sanxingdui]
      - theme: {zh: 熊猫与闹市, en: Pandas and downtown}
        places: [panda-base, wenshu-monastery, chunxi-road, jiuyan-bridge]
  - id: chengdu-5-days
    name: {zh: 成都经典五日, en: Classic Chengdu in five days}
    style: classic
    area: chunxi-area
    days:
      - theme: {zh: 老成都, en: Old Chengdu}
        places: [wuhou-shrine, kuanzhai-alley, peoples-park, jinli]
      - theme: {zh: 熊猫与闹市, en: Pandas and downtown}
        places: [panda-base, wenshu-monastery, chunxi-road, jiuyan-bridge]
      - theme: {zh: 都江堰山水, en: The hills and waters of Dujiangyan}
        places: [dujiangyan, mount-qingcheng]
      - theme: {zh: 古蜀文明, en: The ancient Shu kingdom}
        places: [sanxingdui]
      - theme: {zh: 浣花溪畔, en: Along the Huanhua stream}
        places: [du-fu-cottage, sichuan-museum, qingyang-palace, sichuan-opera]
  - id: chengdu-family-3-days
    name: {zh: 成都亲子三日, en: Chengdu with children in three days}
    style: family
    area: chunxi-area
    days:
      - theme: {zh: 少城亲子游, en: The old centre with children}
        places: [kuanzhai-alley, peoples-park, science-museum, sichuan-opera]
      - theme: {zh: 都江堰山水, en: The hills and waters of Dujiangyan}
        places: [dujiangyan, guanxian-old-town]
      - theme: {zh: 熊猫与城东, en: Pandas and the east side}
        places: [panda-base, natural-history-museum, chunxi-road]
  - id: chengdu-slow-3-days
    name: {zh: 成都慢游三日, en: Slow Chengdu in three days}
    style: slow
    area: kuanzhai-area
    days:
      - theme: {zh: 少城闲逛, en: An easy day in the old centre}
        places: [kuanzhai-alley, peoples-park, chengdu-museum]
      - theme: {zh: 熊猫与城北, en: Pandas and the north side}
        places: [panda-base, wenshu-monastery, chunxi-road]
      - theme: {zh: 祠堂与园林, en: Shrines and gardens}
        places: [wuhou-shrine, du-fu-cottage, jinli]
