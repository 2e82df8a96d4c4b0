city: paris
provenance: model-compiled
as_of: 2027-01-04
currency: EUR
intro: {zh: 塞纳河穿城而过，博物馆和老街区靠步行加地铁就能走遍；不少博物馆周一或周二闭馆。, en: 'Museums and old quarters line the Seine, all within reach on foot and by metro. Many museums shut on Monday or Tuesday.'}
cautions:
  - kind: permit
    text: {zh: 出发前请查清所持护照入境法国的规定。, en: Check the rules for entering France on your passport before you travel.}
usual_days: 4
icons: [eiffel-tower, louvre]
costs: {taxi_start: 4.5, taxi_start_km: 0, taxi_per_km: 1.7, transit_factor: 7, meal: {breakfast: 9, lunch: 20, dinner: 32}, child_tickets: false}

terminals:
  - id: gare-du-nord
    kind: station
    code: null
    name: {zh: 巴黎北站, en: Gare du Nord}
    point: [48.8809, 2.3553]
  - id: gare-de-lyon
    kind: station
    code: null
    name: {zh: 巴黎里昂车站, en: Gare de Lyon}
    point: [48.8443, 2.3744]
  - id: gare-de-lest
    kind: station
    code: null
    name: {zh: 巴黎东站, en: Gare de l'Est}
    point: [48.8766, 2.3592]
  - id: gare-montparnasse
    kind: station
    code: null
    name: {zh: 蒙帕纳斯车站, en: Gare Montparnasse}
    point: [48.841, 2.3203]
  - id: cdg
    kind: airport
    code: CDG
    name: {zh: 巴黎戴高乐机场, en: Paris Charles de Gaulle Airport}
    point: [49.0097, 2.5479]
  - id: orly
    kind: airport
    code: ORY
    name: {zh: 巴黎奥利机场, en: Paris Orly Airport}
    point: [48.7262, 2.3652]

sights:
  - id: eiffel-tower
    name: {zh: 埃菲尔铁塔, en: Eiffel Tower}
    aliases: [巴黎铁塔, 艾菲尔铁塔, Tour Eiffel]
    point: [48.8583, 2.2945]
    hours: "09:30-23:45"
    last_entry: 60
    ticket: 36.7
    minutes: [90, 150]
    fame: 5
    tags: [landmark, viewpoint, architecture, touristy]
    indoor: false
    booking: {required: false}
    note: {zh: 票价是电梯登顶，只到二层更便宜；天黑后每逢整点闪灯。, en: The price is for the lift to the top; the second floor costs less. It sparkles on the hour after dark.}
  - id: louvre
    name: {zh: 卢浮宫, en: Louvre Museum}
    aliases: [罗浮宫, 卢浮宫博物馆, Louvre]
    point: [48.8611, 2.3358]
    hours: "Mo,Th,Sa,Su 09:00-18:00; We,Fr 09:00-21:00; Jan 01,May 01,Dec 25 off"
    last_entry: 60
    ticket: 32
    minutes: [150, 210]
    fame: 5
    tags: [museum, art, history, landmark]
    indoor: true
    booking: {required: false}
    note: {zh: 周二闭馆，分时段票常提前售罄；欧洲经济区公民和居民22欧元，未满18岁免费。, en: 'Shut on Tuesdays, and timed tickets often sell out. EEA citizens and residents pay €22; under-18s are free.'}
  - id: notre-dame
    name: {zh: 巴黎圣母院, en: Notre-Dame Cathedral}
    aliases: [圣母院, Notre-Dame, Notre Dame]
    point: [48.853, 2.3499]
    hours: "Mo-Fr 07:50-19:00; Th 07:50-22:00; Sa,Su 08:15-19:30"
    last_entry: 30
    ticket: 0
    minutes: [45, 70]
    fame: 5
    tags: [architecture, history, landmark, temple]
    indoor: true
    booking: {required: false}
    note: {zh: 入内免费，在官网约好时段可少排队；登塔另买票。, en: 'Entry is free, and a slot from its website shortens the queue. The towers are ticketed.'}
  - id: arc-de-triomphe
    name: {zh: 凯旋门, en: Arc de Triomphe}
    aliases: [巴黎凯旋门]
    point: [48.8738, 2.295]
    hours: "10:00-22:30; Tu 11:00-22:30; Jan 01,May 01,Dec 25 off"
    last_entry: 45
    ticket: 22
    low_season: {months: [10, 11, 12, 1, 2, 3], ticket: 16}
    minutes: [40, 70]
    fame: 5
    tags: [landmark, viewpoint, history]
    indoor: false
    booking: {required: false}
    note: {zh: 走地下通道过去，别横穿环岛；登顶要爬近三百级台阶。, en: 'Use the underpass, never the roundabout. Nearly 300 steps lead to the roof.'}
  - id: versailles
    name: {zh: 凡尔赛宫, en: Palace of Versailles}
    aliases: [凡尔赛, Versailles]
    point: [48.8049, 2.1204]
    hours: "Apr-Oct Tu-Su 09:00-18:30; Nov-Mar Tu-Su 09:00-17:30; Jan 01,May 01,Dec 25 off"
    last_entry: 45
    ticket: 35
    low_season: {months: [11, 12, 1, 2, 3], ticket: 25}
    minutes: [210, 300]
    fame: 5
    tags: [history, architecture, garden, art]
    indoor: false
    best: morning
    booking: {required: true}
    note: {zh: 周一闭馆；票价是含花园和特里亚农宫的通票，坐RER C线前往。, en: Shut on Mondays. The pass includes the gardens and the Trianons; take RER line C.}
  - id: orsay
    name: {zh: 奥赛博物馆, en: Orsay Museum}
    aliases: [奥赛, 奥赛美术馆, Musée d'Orsay, Musee d'Orsay, Orsay]
    point: [48.86, 2.3266]
    hours: "Tu-Su 09:30-18:00; Th 09:30-21:45; May 01,Dec 25 off"
    last_entry: 60
    ticket: 16
    minutes: [100, 150]
    fame: 4
    tags: [museum, art]
    indoor: true
    booking: {required: false}
    note: {zh: 老火车站改的美术馆，先上顶层看印象派；周一闭馆。, en: A former station; start with the Impressionists at the top. Shut on Mondays.}
  - id: montmartre
    name: {zh: 蒙马特与圣心大教堂, en: Montmartre and Sacré-Cœur}
    aliases: [蒙马特, 蒙马特高地, 圣心大教堂, 圣心堂, 小丘广场, 爱墙, Montmartre, Sacré-Cœur, Sacre Coeur]
    point: [48.8867, 2.343]
    hours: "06:30-22:30"
    ticket: 0
    minutes: [90, 150]
    fame: 4
    tags: [old_street, viewpoint, temple, architecture]
    indoor: false
    note: {zh: 坡多，可坐缆车上山；台阶下别理系手绳的人，看好随身物品。, en: A funicular spares the climb. Ignore the bracelet sellers below the steps and watch your bag.}
  - id: seine-cruise
    name: {zh: 塞纳河游船, en: Seine River Cruise}
    aliases: [塞纳河, 夜游塞纳河, Seine cruise, Seine, Bateaux Mouches]
    point: [48.864, 2.3059]
    hours: "10:15-22:00"
    minutes: [70, 80]
    fame: 4
    tags: [cruise, river, night_view, family]
    indoor: false
    best: evening
    note: {zh: 从阿尔玛桥旁开船，一圈约70分钟；涨水时停航。, en: A loop of about 70 minutes from the Pont de l'Alma. High water stops the boats.}
  - id: champs-elysees
    name: {zh: 香榭丽舍大街, en: Champs-Élysées}
    aliases: [香榭丽舍, 香街, Champs-Elysees, Champs Elysees]
    point: [48.8705, 2.305]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 4
    tags: [shopping, landmark, touristy]
    indoor: false
    note: {zh: 商店集中在靠凯旋门的一半，另一半是林荫道。, en: The shops fill the upper half; the lower half runs between gardens.}
  - id: sainte-chapelle
    name: {zh: 圣礼拜堂, en: Sainte-Chapelle}
    aliases: [圣礼拜教堂, Sainte Chapelle]
    point: [48.8554, 2.345]
    hours: "Apr-Sep 09:00-19:00; Oct-Mar 09:00-17:00; Jan 01,May 01,Dec 25 off"
    last_entry: 30
    ticket: 22
    minutes: [45, 60]
    fame: 4
    tags: [architecture, history, art, temple]
    indoor: true
    booking: {required: false}
    note: {zh: 上层四面都是彩窗，晴天最好看；安检要排队。, en: 'The upper chapel is walled with stained glass, best in sun. Allow for the security queue.'}
  - id: luxembourg
    name: {zh: 卢森堡公园, en: Luxembourg Gardens}
    aliases: [卢森堡花园, Jardin du Luxembourg]
    point: [48.8469, 2.3366]
    hours: "Apr-Sep 07:30-19:30; Mar,Oct 08:00-18:00; Nov-Feb 08:15-16:30"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [garden, park, family]
    indoor: false
    note: {zh: 关门时间跟着日落变；孩子可以在水池放小帆船。, en: Closing time follows the sunset. Children sail toy boats on the pond.}
  - id: garnier
    name: {zh: 巴黎歌剧院, en: Palais Garnier}
    aliases: [加尼叶歌剧院, 加尼耶歌剧院, Opéra Garnier, Opera Garnier, Paris Opera]
    point: [48.872, 2.3317]
    hours: "10:00-17:00"
    last_entry: 60
    ticket: 25
    minutes: [60, 80]
    fame: 4
    tags: [architecture, art]
    indoor: true
    booking: {required: true}
    note: {zh: 排练时观众厅不开放；有整修计划，先查当天能否参观。, en: 'Rehearsals close the auditorium. Renovation is planned, so check your date.'}
  - id: lafayette
    name: {zh: 老佛爷百货, en: Galeries Lafayette}
    aliases: [老佛爷, 巴黎老佛爷]
    point: [48.8736, 2.3321]
    hours: "Mo-Sa 10:00-20:30; Su 11:00-20:00"
    ticket: 0
    minutes: [50, 100]
    fame: 4
    tags: [shopping, viewpoint, touristy]
    indoor: true
    note: {zh: 彩色穹顶和楼顶露台都免费看；办退税要带护照。, en: The glass dome and roof terrace are free. Bring your passport for tax refunds.}
  - id: tuileries
    name: {zh: 杜乐丽花园, en: Tuileries Garden}
    aliases: [杜伊勒里花园, Tuileries]
    point: [48.8636, 2.3267]
    hours: "Apr-Sep 07:00-21:00; Oct-Mar 07:30-19:30"
    ticket: 0
    minutes: [30, 45]
    fame: 4
    tags: [garden, park, family]
    indoor: false
    note: {zh: 从卢浮宫走到协和广场，正好穿过它。, en: The natural walk from the Louvre to the Concorde.}
  - id: concorde
    name: {zh: 协和广场, en: Place de la Concorde}
    aliases: [Concorde]
    point: [48.8655, 2.3212]
    hours: "24/7"
    ticket: 0
    minutes: [15, 25]
    fame: 3
    tags: [landmark, history]
    indoor: false
    note: {zh: 中央的方尖碑来自埃及卢克索。, en: The obelisk at its centre came from Luxor.}
  - id: orangerie
    name: {zh: 橘园美术馆, en: Orangerie Museum}
    aliases: [橘园, 橘园博物馆, Orangerie]
    point: [48.8638, 2.3227]
    hours: "We-Mo 09:00-18:00; May 01,Dec 25 off"
    last_entry: 45
    ticket: 12.5
    minutes: [60, 80]
    fame: 4
    tags: [museum, art]
    indoor: true
    booking: {required: false}
    note: {zh: 两间椭圆厅挂着莫奈的《睡莲》；周二闭馆。, en: Two oval rooms hold Monet's Water Lilies. Shut on Tuesdays.}
  - id: marais
    name: {zh: 玛黑区与孚日广场, en: Le Marais and Place des Vosges}
    aliases: [玛黑区, 玛莱区, 孚日广场, Marais, Place des Vosges]
    point: [48.8556, 2.3655]
    hours: "09:00-20:00"
    ticket: 0
    minutes: [60, 120]
    fame: 4
    tags: [old_street, shopping, architecture]
    indoor: false
    note: {zh: 老宅、小店和画廊很密，周日也多半营业。, en: 'Mansions, small shops and galleries, most of them open on Sundays.'}
  - id: latin-quarter
    name: {zh: 拉丁区, en: Latin Quarter}
    aliases: [莎士比亚书店, Shakespeare and Company, Quartier Latin]
    point: [48.8525, 2.347]
    hours: "24/7"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [old_street, culture]
    indoor: false
    note: {zh: 从莎士比亚书店往索邦大学走，一路是书店和小巷。, en: Bookshops and lanes climb from the river to the Sorbonne.}
  - id: pantheon
    name: {zh: 先贤祠, en: Panthéon}
    aliases: [巴黎先贤祠, Pantheon]
    point: [48.8462, 2.3461]
    hours: "Apr-Sep 10:00-18:30; Oct-Mar 10:00-18:00; Jan 01,May 01,Dec 25 off"
    last_entry: 45
    ticket: 16
    low_season: {months: [10, 11, 12, 1, 2, 3], ticket: 13}
    minutes: [45, 70]
    fame: 3
    tags: [history, architecture, memorial]
    indoor: true
    note: {zh: 雨果、伏尔泰和居里夫妇葬在地宫。, en: 'Hugo, Voltaire and the Curies lie in the crypt.'}
  - id: invalides
    name: {zh: 荣军院, en: Les Invalides}
    aliases: [拿破仑墓, 巴黎荣军院, Invalides, Napoleon's Tomb]
    point: [48.856, 2.3126]
    hours: "10:00-18:00; Jan 01,May 01,Dec 25 off"
    last_entry: 30
    ticket: 17
    minutes: [75, 120]
    fame: 4
    tags: [history, museum, architecture]
    indoor: true
    note: {zh: 一张票看军事博物馆和金顶下的拿破仑墓。, en: One ticket covers the army museum and Napoleon's tomb.}
  - id: rodin
    name: {zh: 罗丹美术馆, en: Rodin Museum}
    aliases: [罗丹博物馆, Musée Rodin]
    point: [48.8553, 2.3159]
    hours: "Tu-Su 10:00-18:30"
    last_entry: 45
    ticket: 14
    minutes: [60, 90]
    fame: 3
    tags: [museum, art, garden]
    indoor: true
    note: {zh: 《思想者》在花园里；周一闭馆。, en: The Thinker sits in the garden. Shut on Mondays.}
  - id: trocadero
    name: {zh: 特罗卡德罗广场, en: Trocadéro}
    aliases: [夏乐宫, 夏悠宫, Trocadero, Palais de Chaillot]
    point: [48.862, 2.2885]
    hours: "24/7"
    ticket: 0
    minutes: [20, 35]
    fame: 4
    tags: [viewpoint]
    indoor: false
    note: {zh: 隔河正对铁塔，清早人少。, en: 'It faces the tower across the river, and is emptiest early.'}
  - id: alexandre-bridge
    name: {zh: 亚历山大三世桥, en: Pont Alexandre III}
    aliases: [亚历山大桥]
    point: [48.8639, 2.3136]
    hours: "24/7"
    ticket: 0
    minutes: [15, 25]
    fame: 3
    tags: [river, architecture]
    indoor: false
    note: {zh: 镀金雕像的桥，连着荣军院和大小皇宫。, en: A gilded bridge between the Invalides and the Grand Palais.}
  - id: petit-palais
    name: {zh: 小皇宫, en: Petit Palais}
    aliases: [小皇宫美术馆]
    point: [48.866, 2.3149]
    hours: "Tu-Su 10:00-18:00"
    last_entry: 45
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [museum, art, architecture]
    indoor: true
    note: {zh: 常设展免费，内院有咖啡座。, en: 'The permanent collection is free, with a café in the courtyard.'}
  - id: palais-royal
    name: {zh: 巴黎皇家宫殿, en: Palais-Royal}
    aliases: [皇家宫殿, Palais Royal]
    point: [48.864, 2.3372]
    hours: "08:00-20:30"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [garden, architecture]
    indoor: false
    note: {zh: 能看的是黑白条纹柱庭院、拱廊和花园。, en: 'You can see the striped columns, the arcades and the garden.'}
  - id: saint-germain
    name: {zh: 圣日耳曼德佩, en: Saint-Germain-des-Prés}
    aliases: [花神咖啡馆, 双叟咖啡馆, Saint-Germain, Café de Flore]
    point: [48.854, 2.3335]
    hours: "24/7"
    ticket: 0
    minutes: [40, 70]
    fame: 3
    tags: [old_street, culture, shopping]
    indoor: false
    note: {zh: 老教堂旁就是两家文人咖啡馆，常要排队。, en: 'Two literary cafés, often with queues, stand by the old abbey church.'}
  - id: catacombs
    name: {zh: 巴黎地下墓穴, en: Paris Catacombs}
    aliases: [地下墓穴, Catacombs]
    point: [48.8338, 2.3323]
    hours: "Tu-Su 09:45-20:30"
    last_entry: 60
    ticket: 31
    minutes: [60, 80]
    fame: 3
    tags: [history, strenuous]
    indoor: true
    booking: {required: false}
    note: {zh: 通道窄、台阶多，不适合幼儿和行动不便的人。, en: Narrow tunnels and many steps; not for small children or anyone unsteady.}
  - id: pere-lachaise
    name: {zh: 拉雪兹神父公墓, en: Père Lachaise Cemetery}
    aliases: [拉雪兹公墓, Père Lachaise, Pere Lachaise]
    point: [48.86, 2.3895]
    hours: "Mo-Fr 08:00-17:30; Sa 08:30-17:30; Su 09:00-17:30"
    ticket: 0
    minutes: [60, 100]
    fame: 3
    tags: [history, memorial, park]
    indoor: false
    note: {zh: 肖邦和王尔德葬在这里，进门先看地图。, en: Chopin and Wilde are buried here; check the map at the gate.}
  - id: moulin-rouge
    name: {zh: 红磨坊, en: Moulin Rouge}
    aliases: [红磨坊歌舞]
    point: [48.8841, 2.3324]
    hours: "20:30-23:00"
    minutes: [110, 120]
    fame: 3
    tags: [show, touristy]
    indoor: true
    best: evening
    booking: {required: true}
    note: {zh: 歌舞有裸露场面，着装要整齐；以票面场次为准。, en: The revue has some nudity and a dress code; go by the time on your ticket.}
  - id: evolution-gallery
    name: {zh: 进化大展厅, en: Grand Gallery of Evolution}
    aliases: [法国国家自然历史博物馆, 巴黎自然历史博物馆, Grande Galerie de l'Évolution]
    point: [48.8422, 2.3565]
    hours: "We-Mo 10:00-18:00"
    last_entry: 60
    ticket: 13
    minutes: [75, 120]
    fame: 3
    tags: [museum, science, family]
    indoor: true
    note: {zh: 在巴黎植物园里，大厅里是成队的动物标本；周二闭馆。, en: 'A procession of mounted animals, in the Jardin des Plantes. Shut on Tuesdays.'}
  - id: disneyland
    name: {zh: 巴黎迪士尼乐园, en: Disneyland Paris}
    aliases: [巴黎迪士尼, 迪士尼, Disneyland]
    point: [48.8706, 2.7797]
    hours: "09:30-21:00"
    minutes: [360, 480]
    fame: 4
    tags: [theme_park, family]
    indoor: false
    booking: {required: true}
    note: {zh: 票价和闭园时间按日期浮动；坐RER A线到终点。, en: Prices and closing times vary by date. Take RER line A to its end.}
  - id: fontainebleau
    name: {zh: 枫丹白露宫, en: Château de Fontainebleau}
    aliases: [枫丹白露, Fontainebleau]
    point: [48.4021, 2.6995]
    hours: "Apr-Sep We-Mo 09:30-18:00; Oct-Mar We-Mo 09:30-17:00; Jan 01,May 01,Dec 25 off"
    last_entry: 45
    minutes: [150, 210]
    fame: 3
    tags: [history, architecture, garden]
    indoor: false
    note: {zh: 从里昂车站坐火车再换公交，比凡尔赛清静；周二闭馆。, en: A train from Gare de Lyon and a bus; calmer than Versailles. Shut on Tuesdays.}
  - id: giverny
    name: {zh: 莫奈花园, en: Monet's Garden at Giverny}
    aliases: [吉维尼, 莫奈故居, Giverny, Monet's Garden]
    point: [49.0754, 1.5337]
    hours: "Apr-Oct 10:00-18:00"
    last_entry: 30
    minutes: [120, 150]
    fame: 3
    tags: [garden, art]
    indoor: false
    booking: {required: false}
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 冬季不开；坐火车到韦尔农再换接驳车。, en: 'Shut in winter. Take the train to Vernon, then a shuttle.'}

eateries:
  - id: chartier
    kind: restaurant
    name: {zh: 夏蒂埃餐厅, en: Bouillon Chartier}
    point: [48.8719, 2.343]
    hours: "11:30-24:00"
    meals: [lunch, dinner]
    per_head: 25
    tags: [local]
    dishes: {zh: 蜗牛、油封鸭, en: 'Snails, duck confit'}
  - id: pied-de-cochon
    kind: restaurant
    name: {zh: 猪脚餐厅, en: Au Pied de Cochon}
    point: [48.8635, 2.3437]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, seafood]
    dishes: {zh: 洋葱汤、烤猪脚、生蚝, en: 'Onion soup, pig''s trotter, oysters'}
  - id: as-du-fallafel
    kind: restaurant
    name: {zh: 法拉费之王, en: L'As du Fallafel}
    point: [48.8574, 2.3591]
    hours: "Su-Th 11:00-23:00; Fr 11:00-15:00"
    meals: [lunch, dinner]
    per_head: 15
    tags: [middle_eastern, vegetarian]
    dishes: {zh: 炸鹰嘴豆丸子卷饼, en: Falafel in pitta}
  - id: procope
    kind: restaurant
    name: {zh: 普罗可布餐厅, en: Le Procope}
    point: [48.853, 2.3388]
    hours: "12:00-24:00"
    meals: [lunch, dinner]
    per_head: 55
    tags: [local, touristy]
    dishes: {zh: 红酒炖鸡, en: Coq au vin}
  - id: angelina
    kind: restaurant
    name: {zh: 安吉丽娜茶室, en: Angelina}
    point: [48.8651, 2.3284]
    hours: "08:00-19:00"
    meals: [breakfast, lunch]
    per_head: 30
    tags: [cafe, dessert]
    dishes: {zh: 热巧克力、栗子蛋糕, en: 'Hot chocolate, Mont-Blanc'}
  - id: mosque-restaurant
    kind: restaurant
    name: {zh: 巴黎大清真寺餐厅, en: Restaurant of the Grande Mosquée}
    point: [48.8415, 2.356]
    meals: [lunch, dinner]
    per_head: 30
    tags: [halal, middle_eastern]
    dishes: {zh: 古斯米、塔吉锅, en: 'Couscous, tagines'}
  - id: rue-cler
    kind: street
    name: {zh: 克莱尔街餐馆, en: Rue Cler cafés}
    point: [48.8567, 2.3062]
    hours: "08:00-22:30"
    meals: [breakfast, lunch, dinner]
    per_head: 30
    tags: [local]
    dishes: {zh: 奶酪、牛排薯条, en: 'Cheese, steak frites'}
  - id: mouffetard
    kind: street
    name: {zh: 穆浮塔街餐馆, en: Rue Mouffetard restaurants}
    point: [48.8427, 2.3497]
    hours: "11:00-23:00"
    meals: [lunch, dinner]
    per_head: 25
    tags: [local, snacks]
    dishes: {zh: 可丽饼、奶酪火锅, en: 'Crêpes, fondue'}
  - id: abbesses
    kind: street
    name: {zh: 阿贝斯街小馆, en: Rue des Abbesses bistros}
    point: [48.8848, 2.3372]
    hours: "08:00-23:00"
    meals: [breakfast, lunch, dinner]
    per_head: 30
    tags: [local]
    dishes: {zh: 法棍、洋葱汤, en: 'Baguettes, onion soup'}
  - id: sainte-anne
    kind: street
    name: {zh: 圣安娜街面馆, en: Rue Sainte-Anne noodle shops}
    point: [48.8672, 2.3362]
    hours: "11:30-22:00"
    meals: [lunch, dinner]
    per_head: 20
    tags: [japanese, noodles, asian]
    dishes: {zh: 拉面、乌冬, en: 'Ramen, udon'}
  - id: choisy
    kind: street
    name: {zh: 十三区华人街餐馆, en: Avenue de Choisy restaurants}
    point: [48.824, 2.3615]
    hours: "11:30-22:30"
    meals: [lunch, dinner]
    per_head: 20
    tags: [cantonese, southeast_asian]
    dishes: {zh: 越南粉、烧腊, en: 'Pho, roast meats'}
  - id: versailles-market
    kind: street
    name: {zh: 凡尔赛圣母市场餐馆, en: Restaurants at the Versailles market square}
    point: [48.8066, 2.132]
    meals: [lunch, dinner]
    per_head: 28
    tags: [local]
    dishes: {zh: 荞麦饼、当日套餐, en: 'Galettes, set lunches'}

areas:
  - id: opera-area
    name: {zh: 歌剧院一带, en: Around the Opéra}
    aliases: [歌剧院]
    point: [48.87, 2.335]
    tags: [central]
    nightly: {budget: [110, 170], comfort: [190, 320], luxury: [480, 1000]}
    note: {zh: 地铁线多，步行可到卢浮宫和百货公司。, en: 'Many metro lines, and a walk from the Louvre and the big stores.'}
  - id: left-bank-area
    name: {zh: 左岸拉丁区一带, en: The Left Bank}
    aliases: [左岸, 拉丁区, Latin Quarter]
    point: [48.8505, 2.343]
    tags: [central, old_town, riverside]
    nightly: {budget: [100, 160], comfort: [180, 310], luxury: [430, 900]}
    note: {zh: 餐馆多，有RER B线通机场；房间偏小。, en: Plenty to eat and RER B to the airport; rooms are small.}
  - id: marais-area
    name: {zh: 玛黑区一带, en: Around the Marais}
    aliases: [玛黑区, Marais]
    point: [48.8575, 2.359]
    tags: [old_town, nightlife]
    nightly: {budget: [110, 170], comfort: [190, 330], luxury: [450, 900]}
    note: {zh: 夜里热闹，老楼不一定有电梯。, en: Lively at night; old buildings may have no lift.}
  - id: eiffel-area
    name: {zh: 铁塔附近, en: Near the Eiffel Tower}
    aliases: [埃菲尔铁塔, Eiffel Tower]
    point: [48.8535, 2.302]
    tags: [quiet]
    nightly: {budget: [100, 160], comfort: [180, 300], luxury: [420, 900]}
    note: {zh: 安静的住宅区，看得到铁塔的房间贵不少。, en: Quiet and residential; a tower view costs much more.}

routes:
  - id: paris-1-day
    name: {zh: 巴黎经典一日, en: Classic Paris in one day}
    style: classic
    area: opera-area
    days:
      - theme: {zh: 卢浮宫到铁塔, en: From the Louvre to the tower}
        places: [eiffel-tower, louvre, notre-dame, seine-cruise]
  - id: paris-2-days
    name: {zh: 巴黎经典两日, en: Classic Paris in two days}
    style: classic
    area: opera-area
    days:
      - theme: {zh: 卢浮宫与西岱岛, en: The Louvre and the island}
        places: [louvre, notre-dame, sainte-chapelle, latin-quarter]
      - theme: {zh: 铁塔与凯旋门, en: The tower and the arch}
        places: [eiffel-tower, arc-de-triomphe, trocadero, champs-elysees, seine-cruise]
  - id: paris-3-days
    name: {zh: 巴黎经典三日, en: Classic Paris in three days}
    style: classic
    area: opera-area
    days:
      - theme: {zh: 卢浮宫与西岱岛, en: The Louvre and the island}
        places: [louvre, notre-dame, sainte-chapelle, latin-quarter]
      - theme: {zh: 铁塔与凯旋门, en: The tower and the arch}
        places: [eiffel-tower, arc-de-triomphe, trocadero, champs-elysees, seine-cruise]
      - theme: {zh: 奥赛与蒙马特, en: The Orsay and Montmartre}
        places: [orsay, montmartre, tuileries, lafayette]
  - id: paris-4-days
    name: {zh: 巴黎经典四日, en: Classic Paris in four days}
    style: classic
    area: opera-area
    days:
      - theme: {zh: 卢浮宫与西岱岛, en: The Louvre and the island}
        places: [louvre, notre-dame, sainte-chapelle, latin-quarter]
      - theme: {zh: 铁塔与凯旋门, en: The tower and the arch}
        places: [eiffel-tower, arc-de-triomphe, trocadero, champs-elysees, seine-cruise]
      - theme: {zh: 奥赛与蒙马特, en: The Orsay and Montmartre}
        places: [orsay, montmartre, tuileries, lafayette]
      - theme: {zh: 凡尔赛, en: Versailles}
        places: [versailles]
  - id: paris-5-days
    name: {zh: 巴黎经典五日, en: Classic Paris in five days}
    style: classic
    area: opera-area
    days:
      - theme: {zh: 卢浮宫与西岱岛, en: The Louvre and the island}
        places: [louvre, notre-dame, sainte-chapelle, latin-quarter]
      - theme: {zh: 铁塔与凯旋门, en: The tower and the arch}
        places: [eiffel-tower, arc-de-triomphe, trocadero, champs-elysees, seine-cruise]
      - theme: {zh: 奥赛与蒙马特, en: The Orsay and Montmartre}
        places: [orsay, montmartre, tuileries, lafayette]
      - theme: {zh: 凡尔赛, en: Versailles}
        places: [versailles]
      - theme: {zh: 左岸与玛黑, en: The Left Bank and the Marais}
        places: [luxembourg, marais, pantheon, saint-germain]
  - id: paris-family-3-days
    name: {zh: 巴黎亲子三日, en: Paris with children in three days}
    style: family
    area: opera-area
    days:
      - theme: {zh: 铁塔与游船, en: The tower and a boat}
        places: [eiffel-tower, trocadero, seine-cruise]
      - theme: {zh: 卢浮宫与花园, en: The Louvre and its garden}
        places: [louvre, tuileries]
      - theme: {zh: 迪士尼, en: Disneyland}
        places: [disneyland]
  - id: paris-slow-3-days
    name: {zh: 巴黎慢游三日, en: Slow Paris in three days}
    style: slow
    area: opera-area
    days:
      - theme: {zh: 铁塔与游船, en: The tower and a boat}
        places: [eiffel-tower, trocadero, seine-cruise]
      - theme: {zh: 卢浮宫与花园, en: The Louvre and its garden}
        places: [louvre, tuileries]
      - theme: {zh: 圣母院与左岸, en: Notre-Dame and the Left Bank}
        places: [notre-dame, latin-quarter, luxembourg]
