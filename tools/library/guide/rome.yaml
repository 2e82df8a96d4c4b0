city: rome
provenance: model-compiled
as_of: 2027-01-04
currency: EUR
intro: {zh: 古代遗址、教堂和喷泉挤在步行可达的老城里，梵蒂冈就在河对岸；热门场馆要早订票。, en: 'Ruins, churches and fountains crowd a walkable centre, with the Vatican across the river. Book the main sights early.'}
cautions:
  - kind: permit
    text: {zh: 出发前请查清所持护照入境意大利的规定。, en: Check the rules for entering Italy on your passport before you travel.}
  - kind: season
    months: [7, 8]
    text: {zh: 七八月常超过35℃，露天遗址宜一早去。, en: 'July and August often pass 35°C, so see the ruins early.'}
usual_days: 3
icons: [colosseum, vatican-museums]
costs: {taxi_start: 3.5, taxi_start_km: 0, taxi_per_km: 1.4, transit_factor: 4, meal: {breakfast: 6, lunch: 17, dinner: 28}, child_tickets: false}

terminals:
  - id: termini
    kind: station
    code: null
    name: {zh: 罗马特米尼车站, en: Roma Termini}
    point: [41.901, 12.5018]
  - id: tiburtina
    kind: station
    code: null
    name: {zh: 罗马蒂布尔蒂纳车站, en: Roma Tiburtina}
    point: [41.9106, 12.5308]
  - id: fiumicino
    kind: airport
    code: FCO
    name: {zh: 罗马菲乌米奇诺机场, en: Rome Fiumicino Airport}
    point: [41.7953, 12.252]
  - id: ciampino
    kind: airport
    code: CIA
    name: {zh: 罗马钱皮诺机场, en: Rome Ciampino Airport}
    point: [41.7994, 12.5949]

sights:
  - id: colosseum
    name: {zh: 斗兽场与古罗马广场, en: Colosseum and Roman Forum}
    aliases: [斗兽场, 罗马斗兽场, 古罗马斗兽场, 罗马竞技场, 古罗马广场, 古罗马遗址, 帕拉蒂尼山, Colosseum, Colosseo, Roman Forum, Palatine Hill]
    point: [41.8902, 12.4923]
    hours: "Apr-Sep 08:30-19:15; Oct 01-24 08:30-18:30; Oct 25-Mar 31 08:30-16:30; Dec 25 off"
    last_entry: 60
    ticket: 18
    minutes: [180, 240]
    fame: 5
    tags: [history, landmark, architecture]
    indoor: false
    best: morning
    booking: {required: true, opens_days_before: 30}
    note: {zh: 一张实名票含斗兽场、广场和帕拉蒂尼山，要带证件；遗址里少有遮阴。, en: 'One named ticket covers the arena, the Forum and the Palatine; bring ID. There is little shade.'}
  - id: vatican-museums
    name: {zh: 梵蒂冈博物馆, en: Vatican Museums}
    aliases: [西斯廷教堂, 西斯廷礼拜堂, 梵蒂冈, Sistine Chapel, Vatican Museum, Vatican]
    point: [41.9065, 12.4536]
    hours: "Mo-Sa 08:00-20:00; Jan 01,Jan 06,Feb 11,Mar 19,May 01,Jun 29,Aug 15,Dec 25,Dec 26 off"
    last_entry: 120
    ticket: 20
    minutes: [150, 210]
    fame: 5
    tags: [museum, art, history]
    indoor: true
    best: morning
    booking: {required: false}
    note: {zh: 网上订票另加5欧元，可免长队；周日和宗教节日多闭馆，衣着要遮肩过膝。, en: Booking online adds €5 and spares a long queue. Shut on most Sundays and feast days; cover shoulders and knees.}
  - id: st-peters
    name: {zh: 圣彼得大教堂, en: St Peter's Basilica}
    aliases: [圣彼得广场, 圣伯多禄大殿, St Peter's, St. Peter's Basilica, St Peter's Square]
    point: [41.9022, 12.4539]
    hours: "07:00-19:00"
    ticket: 0
    minutes: [90, 120]
    fame: 5
    tags: [temple, architecture, art, landmark]
    indoor: true
    note: {zh: 安检常排一小时，登穹顶另付费；周三上午有教宗接见时可能不开。, en: 'Security can take an hour, and the dome is ticketed. It may shut on Wednesday mornings for the papal audience.'}
  - id: trevi
    name: {zh: 特雷维喷泉, en: Trevi Fountain}
    aliases: [许愿池, 罗马许愿池, 特莱维喷泉, Trevi, Fontana di Trevi]
    point: [41.9009, 12.4833]
    hours: "24/7"
    ticket: 2
    minutes: [20, 40]
    fame: 5
    tags: [landmark, art, touristy]
    indoor: false
    note: {zh: 白天到22点下到池边要买票，在广场上看免费。, en: 'The ticket is for the water''s edge, by day and until 22:00; the view from the square is free.'}
  - id: pantheon
    name: {zh: 万神殿, en: Pantheon}
    aliases: [万神庙]
    point: [41.8986, 12.4769]
    hours: "09:00-19:00; Jan 01,Aug 15,Dec 25 off"
    last_entry: 30
    ticket: 7
    minutes: [30, 50]
    fame: 5
    tags: [history, architecture, temple]
    indoor: true
    booking: {required: false}
    note: {zh: 近两千年的混凝土穹顶；弥撒时不接待游客。, en: 'A concrete dome nearly 2,000 years old. Visits pause during Mass.'}
  - id: spanish-steps
    name: {zh: 西班牙广场, en: Spanish Steps}
    aliases: [西班牙台阶, 西班牙阶梯, Piazza di Spagna]
    point: [41.9059, 12.4827]
    hours: "24/7"
    ticket: 0
    minutes: [25, 45]
    fame: 4
    tags: [landmark, shopping, touristy]
    indoor: false
    note: {zh: 坐在台阶上会被罚款；对面是名店街。, en: Sitting on the steps can be fined. The fashion streets start opposite.}
  - id: navona
    name: {zh: 纳沃纳广场, en: Piazza Navona}
    aliases: [纳沃那广场, 四河喷泉, Navona]
    point: [41.8989, 12.4731]
    hours: "24/7"
    ticket: 0
    minutes: [25, 45]
    fame: 4
    tags: [architecture, art, landmark]
    indoor: false
    note: {zh: 长条形广场沿用古代赛场的轮廓，中央是贝尼尼的喷泉。, en: 'It keeps the outline of an ancient stadium, around Bernini''s fountain.'}
  - id: sant-angelo
    name: {zh: 圣天使堡, en: Castel Sant'Angelo}
    aliases: [圣天使城堡, 天使堡, 圣天使桥]
    point: [41.9031, 12.4663]
    hours: "Tu-Su 09:00-19:30"
    last_entry: 60
    ticket: 16
    minutes: [70, 100]
    fame: 4
    tags: [history, viewpoint, museum]
    indoor: false
    booking: {required: false}
    note: {zh: 皇陵改成的教宗堡垒，顶层能望见圣彼得大教堂；周一闭馆。, en: 'An emperor''s tomb turned papal fort, with a view of St Peter''s. Shut on Mondays.'}
  - id: borghese-gallery
    name: {zh: 博尔盖塞美术馆, en: Borghese Gallery}
    aliases: [博格塞美术馆, 波各赛美术馆, Galleria Borghese]
    point: [41.9142, 12.4921]
    hours: "Tu-Su 09:00-19:00"
    last_entry: 75
    ticket: 18
    minutes: [100, 120]
    fame: 4
    tags: [museum, art]
    indoor: true
    booking: {required: true}
    note: {zh: 每场限两小时，常提前几周订满；票价含预约费。, en: Two-hour slots often fill weeks ahead. The price includes the booking fee.}
  - id: villa-borghese
    name: {zh: 博尔盖塞公园, en: Villa Borghese Gardens}
    aliases: [博格塞公园, 苹丘, Villa Borghese, Pincio]
    point: [41.9128, 12.4846]
    hours: "07:00-19:00"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [park, garden, family, viewpoint]
    indoor: false
    note: {zh: 可以划船、租四轮脚踏车，西头的露台适合看日落。, en: 'Rowing boats and pedal carts, with a sunset terrace at the western end.'}
  - id: vittoriano
    name: {zh: 威尼斯广场与祖国祭坛, en: Piazza Venezia and the Vittoriano}
    aliases: [威尼斯广场, 祖国祭坛, 维托里亚诺, Piazza Venezia, Vittoriano, Altar of the Fatherland]
    point: [41.8947, 12.4831]
    hours: "09:30-19:30"
    last_entry: 45
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [landmark, viewpoint, memorial]
    indoor: false
    note: {zh: 下层平台免费，登顶电梯另买票。, en: The lower terraces are free; the lift to the roof is not.}
  - id: trastevere
    name: {zh: 特拉斯提弗列, en: Trastevere}
    aliases: [特拉斯提弗列区, 越台伯河区]
    point: [41.8895, 12.4705]
    hours: "24/7"
    ticket: 0
    minutes: [60, 100]
    fame: 4
    tags: [old_street, night_view]
    indoor: false
    best: evening
    note: {zh: 河西的石板小巷，晚上满街餐桌。, en: Cobbled lanes west of the river that fill with tables at night.}
  - id: capitoline
    name: {zh: 卡比托利欧博物馆, en: Capitoline Museums}
    aliases: [卡比托利欧广场, 卡皮托利尼博物馆, Musei Capitolini, Campidoglio]
    point: [41.893, 12.4827]
    hours: "09:30-19:30; May 01,Dec 25 off"
    last_entry: 60
    minutes: [90, 130]
    fame: 3
    tags: [museum, art, history]
    indoor: true
    note: {zh: 母狼铜像在这里，廊台俯瞰古罗马广场；票价随特展变。, en: 'Home of the bronze she-wolf, with a gallery above the Forum. The price varies with exhibitions.'}
  - id: mouth-of-truth
    name: {zh: 真理之口, en: Mouth of Truth}
    aliases: [真言之口, Bocca della Verità]
    point: [41.8881, 12.4815]
    hours: "09:30-17:30"
    minutes: [20, 30]
    fame: 4
    tags: [landmark, family, touristy]
    indoor: false
    note: {zh: 在教堂门廊里，排队把手伸进去拍照。, en: People queue in a church porch to put a hand in the stone mouth.}
  - id: maria-maggiore
    name: {zh: 圣母大殿, en: Santa Maria Maggiore}
    aliases: [圣母玛利亚大教堂, 圣母大教堂, St Mary Major]
    point: [41.8976, 12.4984]
    hours: "07:00-19:00"
    last_entry: 30
    ticket: 0
    minutes: [35, 50]
    fame: 4
    tags: [temple, art, architecture]
    indoor: true
    note: {zh: 有五世纪的镶嵌画，教宗方济各葬在这里。, en: It has fifth-century mosaics and the tomb of Pope Francis.}
  - id: lateran
    name: {zh: 拉特兰圣若望大殿, en: St John Lateran}
    aliases: [拉特朗圣若望大殿, San Giovanni in Laterano]
    point: [41.8859, 12.5057]
    hours: "07:00-18:30"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [temple, architecture, history]
    indoor: true
    note: {zh: 罗马的主教座堂，回廊另收费。, en: The cathedral of Rome; its cloister is ticketed.}
  - id: popolo
    name: {zh: 人民广场, en: Piazza del Popolo}
    aliases: [波波洛广场]
    point: [41.9107, 12.4764]
    hours: "24/7"
    ticket: 0
    minutes: [20, 35]
    fame: 3
    tags: [landmark, architecture]
    indoor: false
    note: {zh: 北门旁的教堂里有两幅卡拉瓦乔。, en: The church by its north gate holds two Caravaggios.}
  - id: campo-de-fiori
    name: {zh: 鲜花广场, en: Campo de' Fiori}
    aliases: [花田广场, Campo de Fiori]
    point: [41.8956, 12.4722]
    hours: "Mo-Sa 07:00-14:00"
    ticket: 0
    minutes: [25, 40]
    fame: 3
    tags: [market, touristy]
    indoor: false
    best: morning
    note: {zh: 时间指早市；晚上这里是酒吧区。, en: The hours are the market's; at night it is a square of bars.}
  - id: caracalla
    name: {zh: 卡拉卡拉浴场, en: Baths of Caracalla}
    aliases: [卡拉卡拉大浴场, Terme di Caracalla]
    point: [41.879, 12.4924]
    hours: "Apr-Sep Tu-Su 09:00-19:00; Oct-Mar Tu-Su 09:00-16:30"
    last_entry: 60
    ticket: 8
    minutes: [60, 90]
    fame: 3
    tags: [history, architecture]
    indoor: false
    note: {zh: 高大的浴场遗址，人不多；有展览时加价。, en: Towering ruins with few crowds. Exhibitions add to the price.}
  - id: orange-garden
    name: {zh: 橘园与马耳他锁孔, en: Orange Garden and Aventine Keyhole}
    aliases: [橘子公园, 橙园, 马耳他锁孔, Orange Garden, Aventine Keyhole, Giardino degli Aranci]
    point: [41.8849, 12.4803]
    hours: "Apr-Sep 07:00-20:00; Oct-Mar 07:00-18:00"
    ticket: 0
    minutes: [35, 55]
    fame: 3
    tags: [garden, viewpoint]
    indoor: false
    note: {zh: 山顶小园看全城，再走几分钟，从锁孔里望教堂穹顶。, en: 'A hilltop garden, minutes from the keyhole that frames St Peter''s dome.'}
  - id: circus-maximus
    name: {zh: 马克西穆斯竞技场, en: Circus Maximus}
    aliases: [马西莫竞技场, Circo Massimo]
    point: [41.886, 12.4857]
    hours: "24/7"
    ticket: 0
    minutes: [15, 30]
    fame: 3
    tags: [history, park]
    indoor: false
    note: {zh: 古代赛车场如今是草地，发掘区另收费。, en: The chariot track is now a field; its excavated end is ticketed.}
  - id: constantine-arch
    name: {zh: 君士坦丁凯旋门, en: Arch of Constantine}
    aliases: [Arco di Costantino]
    point: [41.8898, 12.4906]
    hours: "24/7"
    ticket: 0
    minutes: [10, 15]
    fame: 3
    tags: [history, landmark]
    indoor: false
    note: {zh: 就在斗兽场旁，隔着围栏看。, en: 'Seen through railings, beside the Colosseum.'}
  - id: trajan-market
    name: {zh: 图拉真市场, en: Trajan's Market}
    aliases: [图拉真广场, 图拉真柱, 帝国广场, Trajan's Column, Imperial Fora]
    point: [41.8957, 12.4863]
    hours: "09:30-19:30"
    last_entry: 60
    minutes: [60, 80]
    fame: 3
    tags: [history, museum]
    indoor: false
    note: {zh: 多层的古代砖构建筑，记功柱在街上就能看。, en: Several storeys of ancient brickwork; the column shows from the street.}
  - id: janiculum
    name: {zh: 贾尼科洛山, en: Janiculum Hill}
    aliases: [贾尼科洛, Gianicolo, Janiculum]
    point: [41.8916, 12.4613]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 3
    tags: [viewpoint, park]
    indoor: false
    note: {zh: 俯瞰老城的屋顶，正午鸣炮。, en: 'A terrace above the old city''s domes, where a cannon fires at noon.'}
  - id: appian-way
    name: {zh: 亚壁古道, en: Appian Way}
    aliases: [阿皮亚古道, Via Appia]
    point: [41.8522, 12.5208]
    hours: "08:00-18:00"
    ticket: 0
    minutes: [90, 150]
    fame: 3
    tags: [history, park, nature]
    indoor: false
    note: {zh: 松树和古墓之间的石板路，可以租车骑行。, en: 'Roman paving between pines and tombs, good by bicycle.'}
  - id: callixtus
    name: {zh: 圣卡利斯托地下墓穴, en: Catacombs of St Callixtus}
    aliases: [地下墓穴, Catacombs, San Callisto]
    point: [41.8587, 12.5109]
    hours: "Th-Tu 09:00-12:00,14:00-17:00"
    ticket: 10
    minutes: [45, 60]
    fame: 3
    tags: [history]
    indoor: true
    note: {zh: 只能跟讲解进入；周三不开，冬末通常另休几周。, en: 'Guided visits only. Shut on Wednesdays, and usually for some weeks in late winter.'}
  - id: san-clemente
    name: {zh: 圣克莱门特教堂, en: Basilica of San Clemente}
    aliases: [San Clemente]
    point: [41.8893, 12.4976]
    hours: "Mo-Sa 09:00-12:30,14:00-18:00; Su 12:00-18:00"
    last_entry: 30
    ticket: 10
    minutes: [45, 60]
    fame: 3
    tags: [history, temple]
    indoor: true
    booking: {required: false}
    note: {zh: 门票用于地下两层：早期教堂和密特拉神庙。, en: 'The ticket is for the levels below, an earlier church and a shrine of Mithras.'}
  - id: doria-pamphilj
    name: {zh: 多利亚潘菲利美术馆, en: Doria Pamphilj Gallery}
    aliases: [潘菲利美术馆, Doria Pamphilj]
    point: [41.8978, 12.4815]
    hours: "Mo,Tu,Th 09:00-19:00; Fr-Su 10:00-20:00"
    last_entry: 60
    minutes: [60, 90]
    fame: 3
    tags: [museum, art, architecture]
    indoor: true
    booking: {required: false}
    note: {zh: 贵族府邸里的私人收藏；周三闭馆。, en: A family's collection in its own palace. Shut on Wednesdays.}
  - id: sant-ignazio
    name: {zh: 圣依纳爵堂, en: Church of Sant'Ignazio}
    aliases: [圣依纳爵教堂, Sant'Ignazio]
    point: [41.8992, 12.4797]
    hours: "09:00-20:00"
    ticket: 0
    minutes: [20, 30]
    fame: 3
    tags: [temple, art]
    indoor: true
    note: {zh: 天顶画和假穹顶都靠透视画成。, en: Its soaring ceiling and its dome are both tricks of paint.}
  - id: ostia-antica
    name: {zh: 奥斯提亚古城, en: Ostia Antica}
    aliases: [奥斯蒂亚古城]
    point: [41.7578, 12.2985]
    hours: "Apr-Sep Tu-Su 08:30-19:00; Oct-Mar Tu-Su 08:30-16:30"
    last_entry: 60
    ticket: 18
    minutes: [150, 210]
    fame: 3
    tags: [history, architecture]
    indoor: false
    note: {zh: 古罗马港城的整片街区，坐城郊铁路可到；周一不开。, en: 'Whole streets of Rome''s old port, on the suburban railway. Shut on Mondays.'}
  - id: villa-deste
    name: {zh: 埃斯特别墅, en: Villa d'Este}
    aliases: [千泉宫, 蒂沃利, Tivoli]
    point: [41.9633, 12.796]
    hours: "Apr-Sep 08:45-19:30; Oct-Mar 08:45-17:00; Mo 14:00-17:00"
    last_entry: 60
    ticket: 15
    minutes: [90, 120]
    fame: 3
    tags: [garden, architecture, history, strenuous]
    indoor: false
    note: {zh: 蒂沃利山坡上的喷泉园林，台阶多；周一上午不开。, en: 'Terraces of fountains in Tivoli, with many steps. Shut on Monday mornings.'}
  - id: hadrians-villa
    name: {zh: 哈德良别墅, en: Hadrian's Villa}
    aliases: [Villa Adriana]
    point: [41.946, 12.7725]
    hours: "Apr-Sep 09:00-19:00; Oct-Mar 09:00-17:00"
    last_entry: 90
    ticket: 12
    minutes: [100, 150]
    fame: 3
    tags: [history, architecture, park]
    indoor: false
    note: {zh: 很大的皇家离宫遗址，与埃斯特别墅排在同一天。, en: The wide ruins of an emperor's retreat; pair it with Villa d'Este.}

eateries:
  - id: da-enzo
    kind: restaurant
    name: {zh: 恩佐小馆, en: Da Enzo al 29}
    point: [41.8881, 12.4778]
    hours: "Mo-Sa 12:15-15:00,19:00-22:30"
    meals: [lunch, dinner]
    per_head: 35
    tags: [local]
    dishes: {zh: 培根蛋面、提拉米苏, en: 'Carbonara, tiramisu'}
  - id: armando
    kind: restaurant
    name: {zh: 阿曼多餐馆, en: Armando al Pantheon}
    point: [41.899, 12.4762]
    hours: "Mo-Sa 12:30-15:00,19:00-23:00"
    meals: [lunch, dinner]
    per_head: 50
    tags: [local]
    dishes: {zh: 番茄猪颊肉面、炖牛尾, en: 'Amatriciana, oxtail'}
  - id: roscioli
    kind: restaurant
    name: {zh: 罗肖利餐厅, en: Roscioli}
    point: [41.8942, 12.4742]
    meals: [lunch, dinner]
    per_head: 55
    tags: [local]
    dishes: {zh: 奶酪胡椒面、火腿, en: 'Cacio e pepe, cured meats'}
  - id: pizzarium
    kind: restaurant
    name: {zh: 邦奇切块披萨, en: Bonci Pizzarium}
    point: [41.9067, 12.4467]
    meals: [lunch, dinner]
    per_head: 18
    tags: [local, snacks]
    dishes: {zh: 称重披萨、炸饭团, en: 'Pizza by weight, supplì'}
  - id: giolitti
    kind: restaurant
    name: {zh: 乔利蒂冰淇淋, en: Giolitti}
    point: [41.9011, 12.4773]
    hours: "07:30-24:00"
    meals: [breakfast, lunch]
    per_head: 8
    tags: [dessert, cafe]
    dishes: {zh: 冰淇淋, en: Gelato}
  - id: trastevere-food
    kind: street
    name: {zh: 特拉斯提弗列小馆, en: Trastevere trattorias}
    point: [41.8897, 12.4715]
    hours: "12:00-23:30"
    meals: [lunch, dinner]
    per_head: 30
    tags: [local]
    dishes: {zh: 薄底披萨、意面, en: 'Thin pizza, pasta'}
  - id: ghetto-food
    kind: street
    name: {zh: 犹太区餐馆, en: Jewish quarter restaurants}
    point: [41.8925, 12.4775]
    hours: "12:00-22:30"
    meals: [lunch, dinner]
    per_head: 35
    tags: [local]
    dishes: {zh: 炸洋蓟, en: Fried artichokes}
  - id: monti-food
    kind: street
    name: {zh: 蒙蒂区小馆, en: Monti trattorias}
    point: [41.895, 12.491]
    hours: "12:00-23:00"
    meals: [lunch, dinner]
    per_head: 30
    tags: [local]
    dishes: {zh: 意面、千层面, en: 'Pasta, lasagne'}
  - id: borgo-food
    kind: street
    name: {zh: 博尔戈街餐馆, en: Borgo Pio restaurants}
    point: [41.9038, 12.461]
    hours: "11:30-22:30"
    meals: [lunch, dinner]
    per_head: 28
    tags: [local, touristy]
    dishes: {zh: 意面、披萨, en: 'Pasta, pizza'}
  - id: testaccio-market
    kind: street
    name: {zh: 泰斯塔乔市场, en: Testaccio Market}
    point: [41.8777, 12.4738]
    hours: "Mo-Sa 07:00-15:30"
    meals: [breakfast, lunch]
    per_head: 14
    tags: [local, snacks]
    dishes: {zh: 炖牛肉三明治, en: Braised beef sandwiches}
  - id: esquilino-food
    kind: street
    name: {zh: 维托里奥广场亚洲餐馆, en: Asian restaurants around Piazza Vittorio}
    point: [41.8955, 12.5045]
    hours: "11:30-22:30"
    meals: [lunch, dinner]
    per_head: 20
    tags: [asian, noodles]
    dishes: {zh: 中式炒菜、面条、咖喱, en: 'Chinese dishes, noodles, curries'}
  - id: croce-food
    kind: street
    name: {zh: 十字街餐馆, en: Via della Croce restaurants}
    point: [41.9057, 12.4798]
    hours: "11:30-22:30"
    meals: [lunch, dinner]
    per_head: 32
    tags: [local, touristy]
    dishes: {zh: 鲜意面、提拉米苏, en: 'Fresh pasta, tiramisu'}

areas:
  - id: centro-area
    name: {zh: 万神殿一带老城, en: The historic centre}
    aliases: [万神殿, Centro Storico]
    point: [41.899, 12.476]
    tags: [central, old_town]
    nightly: {budget: [95, 150], comfort: [170, 300], luxury: [420, 900]}
    note: {zh: 多数景点走路能到，但离地铁远；城市税另付。, en: 'Most sights are a walk away, but the metro is not. City tax is extra.'}
  - id: termini-area
    name: {zh: 特米尼车站一带, en: Around Termini}
    aliases: [特米尼, Termini]
    point: [41.8995, 12.499]
    tags: [near_station]
    nightly: {budget: [60, 100], comfort: [110, 190], luxury: [280, 550]}
    note: {zh: 两条地铁和机场快线都在这里，夜里留意财物。, en: Two metro lines and the airport train; take care at night.}
  - id: prati-area
    name: {zh: 普拉蒂区, en: Prati}
    aliases: [梵蒂冈, Vatican]
    point: [41.9075, 12.462]
    tags: [quiet]
    nightly: {budget: [75, 120], comfort: [130, 230], luxury: [320, 600]}
    note: {zh: 街道整齐安静，靠近梵蒂冈。, en: 'Orderly, quiet streets beside the Vatican.'}

routes:
  - id: rome-1-day
    name: {zh: 罗马经典一日, en: Classic Rome in one day}
    style: classic
    area: centro-area
    days:
      - theme: {zh: 斗兽场与老城, en: The Colosseum and the old centre}
        places: [colosseum, trevi, pantheon, spanish-steps, navona]
  - id: rome-2-days
    name: {zh: 罗马经典两日, en: Classic Rome in two days}
    style: classic
    area: centro-area
    days:
      - theme: {zh: 古罗马, en: Ancient Rome}
        places: [colosseum, trevi, vittoriano, pantheon, constantine-arch]
      - theme: {zh: 梵蒂冈, en: The Vatican}
        places: [vatican-museums, st-peters, sant-angelo, navona]
  - id: rome-3-days
    name: {zh: 罗马经典三日, en: Classic Rome in three days}
    style: classic
    area: centro-area
    days:
      - theme: {zh: 古罗马, en: Ancient Rome}
        places: [colosseum, trevi, vittoriano, pantheon, constantine-arch]
      - theme: {zh: 梵蒂冈, en: The Vatican}
        places: [vatican-museums, st-peters, sant-angelo, navona]
      - theme: {zh: 美术馆与广场, en: A gallery and the squares}
        places: [borghese-gallery, spanish-steps, villa-borghese, popolo]
  - id: rome-4-days
    name: {zh: 罗马经典四日, en: Classic Rome in four days}
    style: classic
    area: centro-area
    days:
      - theme: {zh: 古罗马, en: Ancient Rome}
        places: [colosseum, trevi, vittoriano, pantheon, constantine-arch]
      - theme: {zh: 梵蒂冈, en: The Vatican}
        places: [vatican-museums, st-peters, sant-angelo, navona]
      - theme: {zh: 美术馆与广场, en: A gallery and the squares}
        places: [borghese-gallery, spanish-steps, villa-borghese, popolo]
      - theme: {zh: 浴场与河西, en: The baths and across the river}
        places: [caracalla, mouth-of-truth, orange-garden, circus-maximus, trastevere]
  - id: rome-5-days
    name: {zh: 罗马经典五日, en: Classic Rome in five days}
    style: classic
    area: centro-area
    days:
      - theme: {zh: 古罗马, en: Ancient Rome}
        places: [colosseum, trevi, vittoriano, pantheon, constantine-arch]
      - theme: {zh: 梵蒂冈, en: The Vatican}
        places: [vatican-museums, st-peters, sant-angelo, navona]
      - theme: {zh: 美术馆与广场, en: A gallery and the squares}
        places: [borghese-gallery, spanish-steps, villa-borghese, popolo]
      - theme: {zh: 浴场与河西, en: The baths and across the river}
        places: [caracalla, mouth-of-truth, orange-garden, circus-maximus, trastevere]
      - theme: {zh: 蒂沃利, en: Tivoli}
        places: [villa-deste, hadrians-villa]
  - id: rome-family-3-days
    name: {zh: 罗马亲子三日, en: Rome with children in three days}
    style: family
    area: centro-area
    days:
      - theme: {zh: 斗兽场, en: The Colosseum}
        places: [colosseum, mouth-of-truth]
      - theme: {zh: 教堂与城堡, en: The basilica and the castle}
        places: [st-peters, sant-angelo, navona]
      - theme: {zh: 喷泉与公园, en: Fountains and a park}
        places: [trevi, pantheon, villa-borghese]
  - id: rome-slow-3-days
    name: {zh: 罗马慢游三日, en: Slow Rome in three days}
    style: slow
    area: centro-area
    days:
      - theme: {zh: 斗兽场, en: The Colosseum}
        places: [colosseum, mouth-of-truth]
      - theme: {zh: 梵蒂冈, en: The Vatican}
        places: [vatican-museums, st-peters]
      - theme: {zh: 老城漫步, en: A stroll in the old centre}
        places: [trevi, pantheon, navona]
