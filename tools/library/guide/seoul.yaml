city: seoul
provenance: model-compiled
as_of: 2027-01-04
currency: KRW
intro: {zh: 群山和汉江之间的古都，朝鲜王宫、韩屋村、市场和购物街都有地铁可到。出发前请查入境规定。, en: "Joseon palaces, hanok lanes, markets and shopping streets between the mountains and the Han River, all on the metro. Check the entry rules before you go."}
cautions:
  - {kind: season, months: [12, 1, 2], text: {zh: 冬季常在零下，宫殿关门较早，韩国春节期间不少小店歇业。, en: "Winter is often below freezing, the palaces shut earlier, and many small shops close for Lunar New Year."}}
  - {kind: season, months: [7, 8], text: {zh: 盛夏闷热多暴雨，清溪川和汉江步道可能封闭。, en: Summer downpours can close the paths by the stream and the river.}}
usual_days: 4
icons: [gyeongbokgung, seoul-tower]
costs: {taxi_start: 4800, taxi_start_km: 1.6, taxi_per_km: 900, transit_factor: 2.2, child_tickets: false, meal: {breakfast: 7000, lunch: 12000, dinner: 20000}}

terminals:
  - id: seoul-station
    kind: station
    code: null
    name: {zh: 首尔站, en: Seoul Station}
    point: [37.5547, 126.9707]
  - id: yongsan-station
    kind: station
    code: null
    name: {zh: 龙山站, en: Yongsan Station}
    point: [37.5299, 126.9648]
  - id: incheon-airport
    kind: airport
    code: ICN
    name: {zh: 仁川国际机场, en: Incheon International Airport}
    aliases: [仁川机场, Incheon Airport]
    point: [37.449, 126.451]
  - id: gimpo-airport
    kind: airport
    code: GMP
    name: {zh: 首尔金浦国际机场, en: Gimpo International Airport}
    aliases: [金浦机场, Gimpo]
    point: [37.565, 126.801]

sights:
  - id: gyeongbokgung
    name: {zh: 景福宫, en: Gyeongbokgung Palace}
    aliases: [Gyeongbokgung, Gyeongbok Palace]
    point: [37.5778, 126.9769]
    hours: "Nov-Feb 09:00-17:00; Mar-May,Sep-Oct 09:00-18:00; Jun-Aug 09:00-18:30; Tu off"
    last_entry: 60
    ticket: 3000
    minutes: [90, 140]
    fame: 5
    tags: [history, architecture, landmark]
    indoor: false
    best: morning
    note: {zh: 周二休息；穿韩服免票，10点和14点有守门将换岗。, en: 'Closed on Tuesdays, and free in hanbok. The guard changes at 10:00 and 14:00.'}
  - id: seoul-tower
    name: {zh: N首尔塔, en: N Seoul Tower}
    aliases: [首尔塔, 南山塔, 南山首尔塔, Seoul Tower, Namsan Tower, Namsan]
    point: [37.5512, 126.9882]
    hours: "10:00-22:30"
    last_entry: 30
    minutes: [75, 110]
    fame: 5
    tags: [viewpoint, landmark, night_view]
    indoor: false
    best: evening
    note: {zh: 塔下平台免费，观景台和缆车分别购票；出租车不能上山顶。, en: 'The terrace is free, and the deck and cable car each need a ticket. Taxis cannot drive to the top.'}
  - id: bukchon
    name: {zh: 北村韩屋村, en: Bukchon Hanok Village}
    aliases: [北村, 三清洞, Bukchon, Samcheong-dong]
    point: [37.5826, 126.9836]
    hours: "10:00-17:00"
    ticket: 0
    minutes: [60, 90]
    fame: 5
    tags: [old_town, architecture]
    indoor: false
    note: {zh: 核心巷子只在10点至17点允许游览，违者罚款；请保持安静。, en: 'The main lanes admit visitors only from 10:00 to 17:00, on pain of a fine. Keep your voice down.'}
  - id: myeongdong
    name: {zh: 明洞, en: Myeongdong}
    aliases: [明洞商业街, 明洞圣堂, Myeong-dong]
    point: [37.5636, 126.985]
    hours: "10:00-22:30"
    ticket: 0
    minutes: [60, 110]
    fame: 5
    tags: [shopping, market, touristy]
    indoor: false
    note: {zh: 化妆品店集中，小吃摊傍晚出摊。, en: 'Cosmetics shops, with food carts from late afternoon.'}
  - id: changdeokgung
    name: {zh: 昌德宫, en: Changdeokgung Palace}
    aliases: [昌德宫后苑, Changdeokgung, Secret Garden]
    point: [37.5794, 126.991]
    hours: "Nov-Jan 09:00-17:30; Feb-May,Sep-Oct 09:00-18:00; Jun-Aug 09:00-18:30; Mo off"
    last_entry: 60
    ticket: 3000
    minutes: [70, 120]
    fame: 4
    tags: [history, architecture, garden]
    indoor: false
    note: {zh: 周一休息；后苑另购票，按场次限额入内。, en: 'Closed on Mondays. The rear garden has its own limited, timed tickets.'}
  - id: deoksugung
    name: {zh: 德寿宫, en: Deoksugung Palace}
    aliases: [德寿宫石墙路, Deoksugung]
    point: [37.5658, 126.9751]
    hours: "Tu-Su 09:00-21:00"
    last_entry: 60
    ticket: 1000
    minutes: [45, 75]
    fame: 3
    tags: [history, architecture]
    indoor: false
    note: {zh: 韩式殿阁与西式石楼并立，周一休息。, en: Korean halls beside Western stone ones; closed on Mondays.}
  - id: jongmyo
    name: {zh: 宗庙, en: Jongmyo Shrine}
    aliases: [Jongmyo]
    point: [37.573, 126.9945]
    hours: "Mo,We-Su 09:00-17:30"
    last_entry: 60
    ticket: 1000
    minutes: [60, 75]
    fame: 3
    tags: [history, architecture]
    indoor: false
    note: {zh: 供奉朝鲜历代国王；周二休息，平日须按场次跟讲解。, en: 'The shrine of the Joseon kings. Closed on Tuesdays, and seen by timed tour on weekdays.'}
  - id: gwanghwamun
    name: {zh: 光化门广场, en: Gwanghwamun Square}
    aliases: [光化门, Gwanghwamun]
    point: [37.5725, 126.9769]
    hours: "24/7"
    ticket: 0
    minutes: [20, 40]
    fame: 4
    tags: [landmark, history]
    indoor: false
    note: {zh: 有世宗和李舜臣像，周末常有集会。, en: 'Statues of King Sejong and Admiral Yi, and frequent weekend rallies.'}
  - id: insadong
    name: {zh: 仁寺洞, en: Insadong}
    aliases: [Insa-dong, Ssamziegil]
    point: [37.5743, 126.9849]
    hours: "10:00-20:30"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [old_street, shopping, art]
    indoor: false
    note: {zh: 工艺品店、画廊和传统茶馆。, en: 'Craft shops, galleries and tea houses.'}
  - id: ikseondong
    name: {zh: 益善洞, en: Ikseon-dong}
    aliases: [益善洞韩屋村, Ikseondong]
    point: [37.574, 126.9898]
    hours: "11:00-22:00"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [old_street, shopping]
    indoor: false
    note: {zh: 窄巷里的韩屋多改成了咖啡馆。, en: Narrow lanes of hanok turned into cafés.}
  - id: jogyesa
    name: {zh: 曹溪寺, en: Jogyesa Temple}
    aliases: [Jogyesa]
    point: [37.574, 126.9819]
    hours: "24/7"
    ticket: 0
    minutes: [20, 35]
    fame: 2
    tags: [temple]
    indoor: false
    note: {zh: 佛诞前后院里挂满灯笼。, en: Lanterns fill the yard around Buddha's Birthday.}
  - id: cheonggyecheon
    name: {zh: 清溪川, en: Cheonggyecheon}
    aliases: [Cheonggye Stream]
    point: [37.5691, 126.9787]
    hours: "24/7"
    ticket: 0
    minutes: [30, 50]
    fame: 4
    tags: [river, park]
    indoor: false
    note: {zh: 从清溪广场沿水向东可走到广藏市场。, en: Follow the water east from the plaza to reach Gwangjang Market.}
  - id: gwangjang
    name: {zh: 广藏市场, en: Gwangjang Market}
    aliases: [Gwangjang]
    point: [37.5701, 126.9996]
    hours: "09:00-22:30"
    ticket: 0
    minutes: [45, 75]
    fame: 4
    tags: [market, touristy]
    indoor: false
    note: {zh: 点小吃前看清价格，带些现金。, en: 'Check prices before you order, and bring some cash.'}
  - id: namdaemun
    name: {zh: 南大门市场, en: Namdaemun Market}
    aliases: [南大门, 崇礼门, Namdaemun, Sungnyemun]
    point: [37.5592, 126.9776]
    hours: "Mo-Sa 09:00-18:00"
    ticket: 0
    minutes: [45, 75]
    fame: 3
    tags: [market, shopping]
    indoor: false
    note: {zh: 紧挨崇礼门，周日多数店铺休息。, en: Beside the old south gate; most shops rest on Sundays.}
  - id: ddp
    name: {zh: 东大门设计广场, en: Dongdaemun Design Plaza}
    aliases: [东大门, DDP, Dongdaemun]
    point: [37.5667, 127.0095]
    hours: "10:00-20:00"
    ticket: 0
    minutes: [45, 80]
    fame: 4
    tags: [architecture, art, shopping]
    indoor: false
    note: {zh: 建筑免费，展览另购票；周围服装城开到深夜。, en: The building is free and exhibitions cost extra. The clothes malls around it open late.}
  - id: naksan
    name: {zh: 骆山公园, en: Naksan Park}
    aliases: [梨花壁画村, 骆山, Ihwa Mural Village]
    point: [37.5806, 127.0075]
    hours: "24/7"
    ticket: 0
    minutes: [50, 80]
    fame: 3
    tags: [park, viewpoint, history, strenuous]
    indoor: false
    note: {zh: 沿旧城墙上坡，适合看日落。, en: 'An uphill walk along the city wall, good at sunset.'}
  - id: hongdae
    name: {zh: 弘大, en: Hongdae}
    aliases: [弘大商圈, 弘益大学, 延南洞, Yeonnam-dong]
    point: [37.555, 126.9232]
    hours: "11:00-24:00"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [shopping, night_view]
    indoor: false
    best: evening
    note: {zh: 服装小店和街头演出，周末夜里最热闹。, en: 'Small fashion shops and buskers, busiest on weekend nights.'}
  - id: ewha
    name: {zh: 梨花女子大学, en: Ewha Womans University}
    aliases: [梨大, 梨花女大, Ewha]
    point: [37.561, 126.9463]
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [campus, architecture]
    indoor: false
    note: {zh: 看峡谷般的下沉建筑，不要进教学区。, en: 'See the sunken valley building, and keep out of the teaching areas.'}
  - id: seongsu
    name: {zh: 圣水洞, en: Seongsu-dong}
    aliases: [Seongsu]
    point: [37.543, 127.0555]
    hours: "11:00-21:00"
    ticket: 0
    minutes: [75, 120]
    fame: 4
    tags: [shopping, art]
    indoor: false
    note: {zh: 旧厂房里的快闪店和咖啡馆。, en: Pop-up shops and cafés in old factories.}
  - id: seoul-forest
    name: {zh: 首尔林, en: Seoul Forest}
    aliases: [首尔森林]
    point: [37.5444, 127.0374]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 3
    tags: [park, family]
    indoor: false
    note: {zh: 有鹿园和银杏林，步行可到圣水洞。, en: 'Deer and ginkgo groves, a walk from Seongsu''s shops.'}
  - id: itaewon
    name: {zh: 梨泰院, en: Itaewon}
    aliases: [汉南洞, Hannam-dong]
    point: [37.5345, 126.9946]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 3
    tags: [shopping, night_view]
    indoor: false
    note: {zh: 各国餐馆、酒吧和设计师小店。, en: 'Restaurants from many countries, bars and designer shops.'}
  - id: national-museum
    name: {zh: 韩国国立中央博物馆, en: National Museum of Korea}
    aliases: [国立中央博物馆]
    point: [37.5239, 126.9803]
    hours: "Mo,Tu,Th,Fr,Su 09:30-17:30; We,Sa 09:30-21:00"
    last_entry: 30
    minutes: [100, 160]
    fame: 4
    tags: [museum, history, art]
    indoor: true
    note: {zh: 别错过两尊半跏思惟像；收费办法和休馆日先查官网。, en: Do not miss the two pensive bodhisattvas. Check its website for admission charges and closed days.}
  - id: war-memorial
    name: {zh: 战争纪念馆, en: War Memorial of Korea}
    aliases: [War Memorial]
    point: [37.5366, 126.9772]
    hours: "Tu-Su 09:30-18:00"
    last_entry: 60
    ticket: 0
    minutes: [75, 120]
    fame: 3
    tags: [museum, memorial, history]
    indoor: true
    note: {zh: 户外陈列飞机和坦克，周一闭馆。, en: Aircraft and tanks stand outside; closed on Mondays.}
  - id: yeouido
    name: {zh: 汝矣岛汉江公园, en: Yeouido Hangang Park}
    aliases: [汉江公园, 汉江, 汝矣岛, Han River, Hangang Park, Yeouido]
    point: [37.5284, 126.934]
    hours: "24/7"
    ticket: 0
    minutes: [50, 90]
    fame: 4
    tags: [river, park, family]
    indoor: false
    note: {zh: 可野餐、骑车或坐游船，四月初有樱花。, en: 'Picnics, bicycles and river boats, with cherry blossom in early April.'}
  - id: banpo
    name: {zh: 盘浦大桥月光彩虹喷泉, en: Banpo Bridge Rainbow Fountain}
    aliases: [盘浦大桥, 月光彩虹喷泉, Banpo Bridge]
    point: [37.511, 126.996]
    hours: "19:30-21:30"
    ticket: 0
    minutes: [40, 60]
    fame: 3
    tags: [night_view, river, show]
    indoor: false
    best: evening
    months: [4, 5, 6, 7, 8, 9, 10]
    note: {zh: 只在四月至十月喷水，下雨或大风时取消。, en: 'It plays from April to October, except in rain or high wind.'}
  - id: starfield
    name: {zh: 星空图书馆, en: Starfield Library}
    aliases: [COEX, 别马当图书馆, COEX Mall]
    point: [37.51, 127.06]
    hours: "10:30-22:00"
    ticket: 0
    minutes: [30, 60]
    fame: 4
    tags: [library, shopping, architecture]
    indoor: true
    note: {zh: 商场中庭里的高大书墙。, en: Towering bookshelves in the atrium of a mall.}
  - id: bongeunsa
    name: {zh: 奉恩寺, en: Bongeunsa Temple}
    aliases: [Bongeunsa]
    point: [37.515, 127.0575]
    hours: "05:00-22:00"
    ticket: 0
    minutes: [35, 55]
    fame: 3
    tags: [temple, history]
    indoor: false
    note: {zh: 高楼之间的古寺，有一尊大弥勒像。, en: 'An old temple among towers, with a tall Maitreya statue.'}
  - id: lotte-world
    name: {zh: 乐天世界, en: Lotte World}
    aliases: [乐天世界乐园, Lotte World Adventure]
    point: [37.5111, 127.0982]
    hours: "10:00-21:00"
    minutes: [270, 390]
    fame: 4
    tags: [theme_park, family]
    indoor: true
    booking: {required: false}
    note: {zh: 大半在室内，冬天和雨天也能玩。, en: 'Largely indoors, so it works in winter and in rain.'}
  - id: seoul-sky
    name: {zh: 乐天世界塔, en: Lotte World Tower}
    aliases: [乐天塔, 首尔天空, 石村湖, Seoul Sky]
    point: [37.5126, 127.1025]
    hours: "10:30-22:00"
    last_entry: 60
    minutes: [60, 90]
    fame: 3
    tags: [viewpoint, landmark]
    indoor: true
    note: {zh: 楼高555米，脚下是石村湖。, en: A 555 m tower above Seokchon Lake.}
  - id: everland
    name: {zh: 爱宝乐园, en: Everland}
    aliases: [三星爱宝乐园]
    point: [37.294, 127.2025]
    hours: "10:00-20:00"
    minutes: [330, 420]
    fame: 4
    tags: [theme_park, zoo, family]
    indoor: false
    booking: {required: false}
    note: {zh: 在龙仁，有大熊猫；票价和闭园时间随日期变化。, en: 'In Yongin, with pandas. The price and closing time vary by date.'}
  - id: nami-island
    name: {zh: 南怡岛, en: Nami Island}
    aliases: [Namiseom]
    point: [37.8065, 127.5255]
    hours: "08:00-21:00"
    ticket: 19000
    minutes: [150, 210]
    fame: 4
    tags: [nature, park, family, touristy]
    indoor: false
    note: {zh: 位置是加平码头，票含往返渡船；秋叶和雪景最出名。, en: 'This is the wharf at Gapyeong, and the ticket includes the ferry. Best known in autumn and in snow.'}
  - id: dmz
    name: {zh: 临津阁与非军事区, en: Imjingak and the DMZ}
    aliases: [临津阁, 非军事区, 三八线, DMZ, Imjingak]
    point: [37.8895, 126.74]
    hours: "Tu-Su 09:00-17:00"
    minutes: [210, 270]
    fame: 4
    tags: [history, memorial]
    indoor: false
    best: morning
    booking: {required: true}
    note: {zh: 地道和展望台须带护照随团进入，周一不开放，也可能临时关闭。, en: 'The tunnel and observatory need a passport and a tour. They shut on Mondays, and sometimes at short notice.'}

eateries:
  - id: gwangjang-food
    kind: street
    name: {zh: 广藏市场小吃巷, en: Gwangjang Market food alley}
    point: [37.5701, 126.9996]
    hours: "09:00-22:30"
    meals: [breakfast, lunch, dinner]
    per_head: 15000
    tags: [korean, snacks, local]
    dishes: {zh: 绿豆煎饼、紫菜包饭、生拌牛肉, en: 'Mung bean pancakes, gimbap, raw beef'}
  - id: myeongdong-food
    kind: street
    name: {zh: 明洞小吃摊, en: Myeongdong food carts}
    point: [37.5625, 126.985]
    hours: "17:00-23:00"
    meals: [dinner]
    per_head: 20000
    tags: [korean, snacks, touristy]
    dishes: {zh: 炒年糕、鸡蛋糕, en: 'Tteokbokki, egg bread'}
  - id: tongin
    kind: street
    name: {zh: 通仁市场, en: Tongin Market}
    point: [37.5808, 126.97]
    meals: [lunch]
    per_head: 10000
    tags: [korean, snacks, local]
    dishes: {zh: 铜钱便当、油炒年糕, en: 'Coin lunchboxes, fried rice cakes'}
  - id: mangwon
    kind: street
    name: {zh: 望远市场, en: Mangwon Market}
    point: [37.556, 126.9062]
    hours: "10:00-21:00"
    meals: [lunch, dinner]
    per_head: 12000
    tags: [korean, snacks, local]
    dishes: {zh: 炸鸡块、刀切面, en: 'Glazed chicken, knife-cut noodles'}
  - id: hongdae-food
    kind: street
    name: {zh: 弘大烤肉街, en: Hongdae barbecue restaurants}
    point: [37.5555, 126.925]
    hours: "12:00-24:00"
    meals: [lunch, dinner]
    per_head: 28000
    tags: [korean, barbecue]
    dishes: {zh: 烤五花肉, en: Grilled pork belly}
  - id: noryangjin
    kind: street
    name: {zh: 鹭梁津水产市场, en: Noryangjin Fish Market}
    aliases: [鹭梁津, Noryangjin]
    point: [37.5148, 126.9378]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 60000
    tags: [korean, seafood]
    dishes: {zh: 生鱼片、辣鱼汤, en: 'Raw fish, spicy fish stew'}
  - id: bangi-food
    kind: street
    name: {zh: 芳荑洞美食街, en: Bangi-dong food street}
    point: [37.515, 127.11]
    hours: "11:30-24:00"
    meals: [lunch, dinner]
    per_head: 25000
    tags: [korean, barbecue]
    dishes: {zh: 烤肉、炸鸡, en: 'Barbecue, fried chicken'}
  - id: tosokchon
    kind: restaurant
    name: {zh: 土俗村参鸡汤, en: Tosokchon Samgyetang}
    aliases: [土俗村, Tosokchon]
    point: [37.5777, 126.9715]
    hours: "10:00-22:00"
    meals: [lunch, dinner]
    per_head: 22000
    tags: [korean, local]
    dishes: {zh: 参鸡汤, en: Ginseng chicken soup}
  - id: kyoja
    kind: restaurant
    name: {zh: 明洞饺子, en: Myeongdong Kyoja}
    point: [37.5625, 126.9856]
    hours: "10:30-21:00"
    meals: [lunch, dinner]
    per_head: 14000
    tags: [korean, noodles]
    dishes: {zh: 刀切面、蒸饺, en: 'Knife-cut noodles, dumplings'}
  - id: jin-ok-hwa
    kind: restaurant
    name: {zh: 陈玉华一只鸡, en: Jin Ok-hwa Chicken}
    aliases: [陈玉华]
    point: [37.5705, 127.0058]
    hours: "10:30-24:00"
    meals: [lunch, dinner]
    per_head: 19000
    tags: [korean, hotpot]
    dishes: {zh: 一只鸡火锅, en: Whole chicken hotpot}
  - id: woo-lae-oak
    kind: restaurant
    name: {zh: 又来屋, en: Woo Lae Oak}
    point: [37.5682, 126.9987]
    hours: "Tu-Su 11:30-21:00"
    meals: [lunch, dinner]
    per_head: 30000
    tags: [korean, noodles]
    dishes: {zh: 平壤冷面、烤牛肉, en: 'Cold buckwheat noodles, bulgogi'}
  - id: osegyehyang
    kind: restaurant
    name: {zh: 五世界香, en: Osegyehyang}
    point: [37.5748, 126.9853]
    meals: [lunch, dinner]
    per_head: 16000
    tags: [vegetarian, korean]
    dishes: {zh: 素食韩餐, en: Vegan Korean dishes}
  - id: eid
    kind: restaurant
    name: {zh: EID清真韩餐, en: EID Halal Korean Food}
    point: [37.5335, 126.9975]
    meals: [lunch, dinner]
    per_head: 16000
    tags: [halal, korean]
    dishes: {zh: 烤牛肉、参鸡汤, en: 'Bulgogi, ginseng chicken soup'}

areas:
  - id: myeongdong-area
    name: {zh: 明洞一带, en: Around Myeongdong}
    aliases: [明洞, Myeongdong]
    point: [37.5625, 126.9845]
    tags: [central, near_station]
    nightly: {budget: [60000, 110000], comfort: [140000, 250000], luxury: [350000, 700000]}
    note: {zh: 靠近王宫和南山，有机场大巴。, en: 'Near the palaces and Namsan, with airport buses.'}
  - id: jongno-area
    name: {zh: 钟路与仁寺洞一带, en: Around Jongno and Insadong}
    aliases: [钟路, 仁寺洞, Jongno, Insadong]
    point: [37.5725, 126.9875]
    tags: [central, old_town]
    nightly: {budget: [55000, 100000], comfort: [130000, 230000], luxury: [350000, 750000]}
    note: {zh: 步行可到王宫，也有韩屋民宿。, en: 'A walk from the palaces, with some hanok guesthouses.'}
  - id: hongdae-area
    name: {zh: 弘大一带, en: Around Hongdae}
    aliases: [弘大, Hongdae]
    point: [37.5565, 126.924]
    tags: [nightlife]
    nightly: {budget: [50000, 100000], comfort: [130000, 220000], luxury: [280000, 480000]}
    note: {zh: 机场铁路直达，夜里较吵。, en: 'On the airport railway, and loud at night.'}
  - id: gangnam-area
    name: {zh: 江南区一带, en: Around Gangnam}
    aliases: [江南区, Gangnam]
    point: [37.505, 127.049]
    tags: [nightlife]
    nightly: {budget: [70000, 120000], comfort: [150000, 270000], luxury: [400000, 800000]}
    note: {zh: 去乐天世界方便，离王宫较远。, en: 'Handy for Lotte World, but far from the palaces.'}

routes:
  - id: seoul-1-day
    name: {zh: 首尔经典一日, en: Classic Seoul in one day}
    style: classic
    area: myeongdong-area
    days:
      - theme: {zh: 王宫、韩屋与南山, en: 'A palace, hanok lanes and Namsan'}
        places: [gyeongbokgung, seoul-tower, bukchon, myeongdong]
  - id: seoul-2-days
    name: {zh: 首尔经典两日, en: Classic Seoul in two days}
    style: classic
    area: myeongdong-area
    days:
      - theme: {zh: 王宫、韩屋与南山, en: 'A palace, hanok lanes and Namsan'}
        places: [gyeongbokgung, seoul-tower, bukchon, myeongdong]
      - theme: {zh: 昌德宫、市场与弘大, en: 'Changdeokgung, a market and Hongdae'}
        places: [changdeokgung, gwangjang, insadong, cheonggyecheon, hongdae]
  - id: seoul-3-days
    name: {zh: 首尔经典三日, en: Classic Seoul in three days}
    style: classic
    area: myeongdong-area
    days:
      - theme: {zh: 王宫、韩屋与南山, en: 'A palace, hanok lanes and Namsan'}
        places: [gyeongbokgung, seoul-tower, bukchon, myeongdong]
      - theme: {zh: 昌德宫、市场与弘大, en: 'Changdeokgung, a market and Hongdae'}
        places: [changdeokgung, gwangjang, insadong, cheonggyecheon, hongdae]
      - theme: {zh: 圣水洞与江南, en: Seongsu and Gangnam}
        places: [starfield, seongsu, bongeunsa, ddp]
  - id: seoul-4-days
    name: {zh: 首尔经典四日, en: Classic Seoul in four days}
    style: classic
    area: myeongdong-area
    days:
      - theme: {zh: 王宫、韩屋与南山, en: 'A palace, hanok lanes and Namsan'}
        places: [gyeongbokgung, seoul-tower, bukchon, myeongdong]
      - theme: {zh: 昌德宫、市场与弘大, en: 'Changdeokgung, a market and Hongdae'}
        places: [changdeokgung, gwangjang, insadong, cheonggyecheon, hongdae]
      - theme: {zh: 圣水洞与江南, en: Seongsu and Gangnam}
        places: [starfield, seongsu, bongeunsa, ddp]
      - theme: {zh: 博物馆与汉江, en: Museums and the Han River}
        places: [national-museum, yeouido, war-memorial]
  - id: seoul-5-days
    name: {zh: 首尔经典五日, en: Classic Seoul in five days}
    style: classic
    area: myeongdong-area
    days:
      - theme: {zh: 王宫、韩屋与南山, en: 'A palace, hanok lanes and Namsan'}
        places: [gyeongbokgung, seoul-tower, bukchon, myeongdong]
      - theme: {zh: 昌德宫、市场与弘大, en: 'Changdeokgung, a market and Hongdae'}
        places: [changdeokgung, gwangjang, insadong, cheonggyecheon, hongdae]
      - theme: {zh: 圣水洞与江南, en: Seongsu and Gangnam}
        places: [starfield, seongsu, bongeunsa, ddp]
      - theme: {zh: 博物馆与汉江, en: Museums and the Han River}
        places: [national-museum, yeouido, war-memorial]
      - theme: {zh: 南怡岛, en: Nami Island}
        places: [nami-island]
  - id: seoul-family-3-days
    name: {zh: 首尔亲子三日, en: Seoul with children in three days}
    style: family
    area: myeongdong-area
    days:
      - theme: {zh: 王宫与首尔塔, en: The palace and the tower}
        places: [gyeongbokgung, seoul-tower, myeongdong]
      - theme: {zh: 乐天世界, en: Lotte World}
        places: [lotte-world]
      - theme: {zh: 博物馆与江边, en: A museum and the riverbank}
        places: [national-museum, yeouido]
  - id: seoul-slow-3-days
    name: {zh: 首尔慢游三日, en: Slow Seoul in three days}
    style: slow
    area: jongno-area
    days:
      - theme: {zh: 景福宫与北村, en: Gyeongbokgung and Bukchon}
        places: [gyeongbokgung, bukchon]
      - theme: {zh: 昌德宫与茶馆, en: Changdeokgung and tea houses}
        places: [changdeokgung, insadong, ikseondong]
      - theme: {zh: 明洞与南山, en: Myeongdong and Namsan}
        places: [seoul-tower, myeongdong, deoksugung]
