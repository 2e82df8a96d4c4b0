# Words are comma-separated, in lower case and simplified characters. The longest match wins.

# `wanted` and `unwanted` are the request's fields that a term sets, plain or negated.
# `journey.*` sets the outbound or inbound times, or both, as the clause says.
terms:
  - words: 火车, 火车票, 车次, 铁路, 列车, train, trains, rail, train ticket, train tickets
    wanted: {mode: train}
    unwanted: {mode: flight}
  - words: 高铁, 高铁票, 动车, 动车票, high-speed rail, high speed rail, high-speed train, high-speed trains, bullet train
    wanted: {mode: train, high_speed: true}
  - {words: "绿皮车, 绿皮火车, 普速, 慢车, slow train, slow trains", wanted: {mode: train, seat_class: hard_sleeper}, unwanted: {high_speed: true}}
  - words: >-
      火车还是飞机, 高铁还是飞机, 飞机还是火车, 飞机还是高铁, 火车还是坐飞机, 高铁还是坐飞机, 飞机还是坐火车, 飞机还是坐高铁,
      train or plane, plane or train, train or flight, flight or train, train or fly, fly or take the train
    wanted: {mode: null, high_speed: false}
  - {words: "直飞, 直飞航班, direct flight, direct flights, nonstop flight, non-stop flight", wanted: {mode: flight, direct_only: true}}
  - {words: "直达, direct, nonstop, non-stop", wanted: {direct_only: true}}
  - {words: "中转, 转机, 换乘, 转车, layover, layovers, stopovers, connections, connecting flights", wanted: {direct_only: false}, unwanted: {direct_only: true}}
  - {words: "单程, 不用返程, 不要返程, 不回来, 不回来了, one way, one-way, no return, not coming back", wanted: {one_way: true}}
  - {words: "最便宜, 最实惠, 便宜, 特价, 低价, cheapest, cheap, cheaper, lowest fare", about: journey, wanted: {journey.prefer: cheapest}}
  - {words: "最早, earliest", about: journey, wanted: {journey.prefer: earliest}}
  - {words: "最晚, 最迟, latest", about: journey, wanted: {journey.prefer: latest}}
  - words: 最快, 时间最短, 时长最短, 用时最短, 耗时最短, fastest, quickest, shortest, shortest-duration
    about: journey
    wanted: {journey.prefer: fastest}
  - {words: "最便宜, 最实惠, 便宜, 实惠, cheapest, cheap, affordable", about: food}
  # Known, so that they are reported, but nothing that a plan can do.
  - words: 自驾, 开车, 租车, 大巴, 骑行, 开会, 签证, the next day, 住宿不用太, 酒店就不用太, 地铁站, 地铁口, 离地铁, 靠近地铁, 近地铁, 地铁附近, 地铁沿线, metro station, subway station, drive, driving, road trip
  - words: 预算不限, 预算充足, 预算比较足, 预算充裕, 预算无上限, 不考虑预算, 不限预算, 取消预算, 没有预算, 不设预算, 不差钱, no budget, no budget limit, unlimited budget, forget the budget
    wanted: {budget: null, budget_per_head: null, budget_per_day: null, thrifty: false}
  - words: >-
      不用订酒店, 不用酒店, 不需要酒店, 不住酒店, 不用住宿, 不需要住宿, 不用安排住宿, 住朋友家, 住亲戚家, 住同学家, 酒店不用订, 酒店不用管, 酒店就不用, 酒店不用安排, 住宿不用, 住宿自理, 住家里, no hotel, no hotel needed,
      don't need a hotel, staying with a friend, staying with friends, staying with family, stay with a friend, crashing at a friend's, staying at a friend's, stay at a friend's, stay with friends
    wanted: {own_lodging: true}
  - {words: "酒店订好了, 酒店已经订好了, 酒店已经订了, 酒店已订, 已经订了酒店, 订好了酒店, hotel is booked, already booked a hotel", wanted: {booked_hotel: ""}}
  - {words: "轮椅, 坐轮椅, wheelchair", wanted: {pace: relaxed, avoid_kinds: strenuous, local_transport: taxi, stay_features: accessible}}
  - {words: "太贵了, 太贵, 有点贵, too expensive, too pricey", wanted: {thrifty: true}, unwanted: {thrifty: true}}
  - {words: "太累了, 太赶了, 太满了, too tiring, too rushed, a bit much, too much, exhausting", wanted: {pace: relaxed}, unwanted: {pace: relaxed}}
  - words: 飞机, 航班, 机票, 飞, 打飞的, 航空, fly, flying, flight, flights, plane, by air
    wanted: {mode: flight}
    unwanted: {mode: train}
  - {words: "二等座, second class, second-class, 2nd class", wanted: {mode: train, seat_class: second}}
  - {words: "一等座", wanted: {mode: train, seat_class: first}, unwanted: {seat_class: second}}
  - {words: "商务座", wanted: {mode: train, seat_class: business}, unwanted: {seat_class: second}}
  - {words: "头等舱", wanted: {mode: flight, seat_class: first}}
  - {words: "商务舱, 公务舱", wanted: {mode: flight, seat_class: business}}
  - {words: "first class, first-class, 1st class", wanted: {seat_class: first}, unwanted: {seat_class: second}}
  - {words: "business class, business-class", wanted: {seat_class: business}}
  - {words: "硬卧, 卧铺, hard sleeper, sleeper, sleeper train", wanted: {mode: train, seat_class: hard_sleeper}}
  - {words: "软卧, soft sleeper", wanted: {mode: train, seat_class: soft_sleeper}}
  - {words: "硬座, hard seat, hard seats", wanted: {mode: train, seat_class: hard_seat}}
  - {words: "经济舱, economy class", wanted: {mode: flight, seat_class: economy}}
  - words: >-
      早班车, 早班机, 早班, 早车, 早班飞机, 早班高铁, 早班火车, 太早, early,
      early train, early trains, early flight, early flights, early departure, early departures, 早点出发
    wanted: {outbound.leave_by: "09:00"}
    unwanted: {journey.leave_after: "09:00"}
  - words: 早起, 起太早, 起早, early start, early starts, early morning, early mornings, early in the morning, early in the mornings
    wanted: {outbound.leave_by: "09:00"}
    unwanted: {journey.leave_after: "09:00", late_mornings: true}
  - {words: "睡个懒觉", wanted: {journey.leave_after: "11:00"}}
  - {words: "睡懒觉, 自然醒, sleep in, lie-in, late start, late starts", wanted: {journey.leave_after: "11:00", late_mornings: true}}
  - words: 红眼, 红眼航班, 夜车, 夜班机, 太晚, red-eye, red-eyes, red eye, redeye, overnight train, overnight flight, night train, too late
    unwanted: {journey.arrive_by: "22:30"}
  - words: 打车, 出租车, 出租, 打的, 的士, 计程车, 叫车, 滴滴, 网约车, taxi, taxis, cab, cabs, didi
    wanted: {local_transport: taxi}
    unwanted: {local_transport: transit}
  - words: 地铁, 轻轨, 轨道交通, 公交, 公交车, 公共交通, 公共交通工具, metro, subway, public transport, public transit, public transportation
    wanted: {local_transport: transit}
    unwanted: {local_transport: taxi}
  - words: >-
      轻松, 悠闲, 休闲, 舒适游, 慢游, 惬意, 悠哉, 放松, 慢节奏, 节奏慢, 放慢, 慢一点, 慢点, 透透气, 散心, 散散心, 慢慢, 佛系, 躺, 松弛, 躺平, 度假, 宽松, relaxed, relaxing, relax, easy, easier, easygoing,
      easy-going, leisurely, slow, slower, chill, laid-back, lighter, gentle
    wanted: {pace: relaxed}
    unwanted: {pace: normal}
  - words: >-
      累, 劳累, 走马观花, 匆忙, 太赶, 赶路, 折腾, 太满, 太紧, 辛苦, tiring, tired, rush, rushed, rushing, hectic, too busy
    unwanted: {pace: relaxed}
  - words: 特种兵, 紧凑, 紧密, 充实, 排满, 多逛几个, 多逛一些, 多去几个, 尽量多玩, packed, pack in, cram in, as much as you can, as much as i can, intense, fast-paced, as much as possible, as much as we can
    wanted: {pace: packed}
    unwanted: {pace: relaxed}
  - words: 走太多路, 走太多, 多走路, 走路太多, much walking, walk much, walk too much, walk a lot, walk far, long walks
    unwanted: {pace: relaxed, avoid_kinds: strenuous}
  - words: 少走路, 少走点路, 体力不好, 体力一般, less walking, little walking
    wanted: {pace: relaxed, avoid_kinds: strenuous}
  - words: 穷游, 省钱, 能省则省, 能省就省, 节省, 节约, 少花钱, 性价比, 性价比高, 经济实惠, 便宜, 实惠, 划算, 省一点, 省点, 预算有限, 预算不多, 预算不高, cheap, cheaper, cheapest, cheaply, on a budget, low budget, tight budget, affordable, save money
    wanted: {thrifty: true}
  - {words: "贵, expensive, pricey", unwanted: {thrifty: true}}
  - words: 便宜点, 便宜一点, 便宜些, 更便宜, 太贵了, 太贵, cheaper, less expensive, too expensive
    about: stay
    wanted: {stay_step: -1}
    unwanted: {stay_step: -1}
  - {words: "便宜点, 便宜一点, 便宜些, 更便宜", about: journey, wanted: {journey.prefer: cheapest}}
  - {words: "便宜点, 便宜一点, 便宜些, 更便宜, 最便宜", wanted: {thrifty: true}}
  - {words: "好一点, 好点, 好一些, 更好, 升级, nicer, better, upgrade", about: stay, wanted: {stay_step: 1}}
  - {words: "最便宜, 最实惠, 价格最低, cheapest, most affordable, most budget-friendly", about: stay, wanted: {cheapest_room: true}}
  - {words: "大床, 大床房, 大床间, 一张床, 一张大床, 单床, 单床房, 单床间, 单人房, 单人间, 单间, single room, single rooms, single bed, single-bed, king room, double bed, king bed, queen bed, one bed, double room, double rooms", wanted: {beds: 1}}
  - {words: "双床, 双床房, 双床间, 双人房, 双人间, 标间, 标准间, 两张床, 两张单人床, twin-bed, twin, twin beds, twin room, twin rooms, two beds", wanted: {beds: 2}}
  - words: 便宜, 经济, 经济型, 快捷, 实惠, 青旅, 青年旅舍, cheap, budget hotel, budget-friendly, hostel, affordable, inexpensive
    about: stay
    wanted: {stay_tier: budget}
  - {words: "贵, expensive, pricey", about: stay, unwanted: {stay_tier: budget}}
  - {words: "舒适型, 中档, mid-range, midrange", wanted: {stay_tier: comfort}}
  - words: 不错的酒店, 舒服的酒店, nice hotel, nice hotels, good hotel, good hotels, decent hotel, decent hotels, comfortable hotel, comfortable hotels
    wanted: {stay_tier: comfort}
  - {words: "两星, 两星级, 二星, 二星级, 2星, 2星级, 2-star, two-star, 2 star, two star, 2 stars, two stars", wanted: {stars: 2, stay_tier: budget}}
  - {words: "三星, 三星级, 3星, 3星级, 3-star, three-star, 3 star, three star, 3 stars, three stars", wanted: {stars: 3, stay_tier: comfort}}
  - {words: "四星, 四星级, 4星, 4星级, 4-star, four-star, 4 star, four star, 4 stars, four stars", wanted: {stars: 4, stay_tier: comfort}}
  - {words: "五星, 五星级, 5星, 5星级, 5-star, five-star, 5 star, five star, 5 stars, five stars", wanted: {stars: 5, stay_tier: luxury}}
  - words: 豪华, 高档, 高端, 奢华, luxury, luxurious, upscale, upmarket, high-end
    about: stay
    wanted: {stay_tier: luxury}
  - words: 免费景点, 免费的景点, 不要门票, 不收门票, 免门票, 不花钱的景点, free attractions, free sights
    wanted: {category_budgets.tickets: {amount: 0}}
  - {words: "收费景点, 收费的景点, paid attractions", unwanted: {category_budgets.tickets: {amount: 0}}}
  - words: 文化, 当地文化, 本地文化, 传统文化
    wanted: {interests: [culture, cultural_district]}
    unwanted: {avoid_kinds: [culture, cultural_district]}
  - {words: "住宿不用太好, 住宿不用太贵, 住宿不用很好, 住宿不用多好, 酒店不用太好, 酒店就不用太好", wanted: {stay_tier: budget}}
  - {words: "历史人文, 人文历史, 历史与人文, 历史和人文", wanted: {interests: [history, culture]}, unwanted: {avoid_kinds: [history, culture]}}
  - {words: "小众, 人少, 人比较少, 游客少, 游客较少, 游客人数较少, 冷门, 避开人流, 避开人群, off the beaten path, off the beaten track, hidden gems", wanted: {avoid_kinds: touristy}}
  - {words: "人多, 人挤人, 拥挤, crowds, crowded", unwanted: {avoid_kinds: touristy}}
  - {words: "清淡, mild food", wanted: {avoid_foods: spicy}}
  - {words: "猪肉, pork", unwanted: {foods: halal}}
  - {words: "肉, 荤, meat", unwanted: {foods: vegetarian}}

hotel_brands: >-
  全季, 汉庭, 如家, 亚朵, 桔子, 锦江之星, 维也纳酒店, 麗枫, 希尔顿, 万豪, 喜来登, 洲际, 凯悦, 香格里拉酒店, 假日酒店, 智选假日, 皇冠假日, 宜必思,
  索菲特, 威斯汀, 丽思卡尔顿, 诺富特, 凯宾斯基, 铂尔曼, 瑞吉, 文华东方, 华美达, 美居, 君悦, 柏悦,
  Sofitel, Westin, Ritz-Carlton, Four Seasons, Novotel, Kempinski, Pullman, Crowne Plaza, Mandarin Oriental, Radisson, Ramada, Mercure,
  Hilton, Marriott, Sheraton, Hyatt, InterContinental, Holiday Inn, Ibis, Atour, Hanting, Ji Hotel, Home Inn

companions:
  - {words: "爸妈, 我爸妈, 我爸我妈, 父母, folks, 爸爸妈妈, 爹妈, 公婆, 岳父母, 二老, 爷爷奶奶, 外公外婆, parents, grandparents, in-laws", adults: 2, elders: true}
  - words: 妈妈, 我妈, 老妈, 母亲, 爸爸, 我爸, 老爸, 父亲, 奶奶, 爷爷, 外婆, 外公, 姥姥, 老人, 长辈, mum, mom, mother, dad, father, grandma, grandpa, grandmother, grandfather
    adults: 1
    elders: true
  - words: >-
      老婆, 老公, 妻子, 丈夫, 太太, 爱人, 媳妇, 媳妇儿, 老伴, 未婚妻, 未婚夫, 另一半, 女朋友, 男朋友, 女友, 男友, 对象,
      wife, husband, hubby, partner, spouse, girlfriend, boyfriend, fiance, fiancee
    adults: 1
    partner: true
  - words: >-
      朋友, 闺蜜, 同事, 同学, 室友, 舍友, 好友, 同伴, 小伙伴, 姐姐, 我姐, 我妹, 我哥, 我弟, 表姐, 表妹, 表哥, 表弟, 妹妹, 哥哥, 弟弟,
      cousin, friend, colleague, sister, brother
    adults: 1
  - {words: "儿子, 女儿, 闺女, 孙子, 孙女, 外孙, son, daughter, toddler, baby", children: 1}
  - {words: "孩子, 小孩, 小孩子, 娃, 宝宝, 小朋友, child, kid", children: 1, general: true}
  - {words: "kids, children", children: 2, general: true}
  - {words: "情侣, 夫妻, 夫妇, 两口子, 老两口, 蜜月, 度蜜月, 二人世界, a couple, honeymoon, newlyweds", adults: 2, whole_party: true}
  - {words: "both of us", adults: 2, whole_party: true, general: true}
  - {words: "独自, 我自己, 自己去, 单人, solo, solo traveller, solo traveler, alone, by myself, just me, on my own", adults: 1, whole_party: true}

festivals:
  - {words: "元旦, new year's day, new years day, new year's, new year", holiday: 元旦}
  - {words: "春节, 过年, spring festival, chinese new year, lunar new year", holiday: 春节}
  - {words: "除夕, 大年三十", holiday: 春节, offset: -1}
  - {words: "元宵, lantern festival", holiday: 春节, offset: 14}
  - {words: "清明, qingming", holiday: 清明节}
  - {words: "五一, 劳动节, labour day, labor day, may day, international workers' day, workers' day", holiday: 劳动节}
  - {words: "端午, dragon boat festival", holiday: 端午节}
  - {words: "中秋, mid-autumn festival, mid-autumn", holiday: 中秋节}
  - {words: "国庆, 十一, national day, golden week", holiday: 国庆节}
  - {words: "七夕, qixi", calendar: lunar, month: 7, day: 7}
  - {words: "重阳, double ninth", calendar: lunar, month: 9, day: 9}
  - {words: "暑假, summer holidays, summer holiday, summer vacation", month: 7, day: 5, lasts: 55}
  - {words: "寒假, winter holidays, winter vacation", month: 1, day: 20, lasts: 30}
  - {words: "圣诞, christmas, xmas", month: 12, day: 25}
  - {words: "平安夜, christmas eve", month: 12, day: 24}
  - {words: "boxing day", month: 12, day: 26}
  - {words: "跨年, new year's eve, new years eve", month: 12, day: 31}
  - {words: "情人节, valentine's day, valentines day", month: 2, day: 14}
  - {words: "妇女节, women's day", month: 3, day: 8}
  - {words: "saint patrick, saint patrick's, st patrick's, st. patrick's", month: 3, day: 17}
  - {words: "复活节, easter, easter sunday", calendar: easter}
  - {words: "good friday", calendar: easter, offset: -2}
  - {words: "easter monday", calendar: easter, offset: 1}
  - {words: "母亲节, mother's day, mothers day", month: 5, day: 8, weekday: 6}
  - {words: "memorial day", month: 5, day: 25, weekday: 0}
  - {words: "儿童节, children's day", month: 6, day: 1}
  - {words: "父亲节, father's day, fathers day", month: 6, day: 15, weekday: 6}
  - {words: "juneteenth", month: 6, day: 19}
  - {words: "independence day", month: 7, day: 4}
  - {words: "labor day weekend", month: 9, day: 1, weekday: 0, offset: -2, lasts: 3}
  - {words: "万圣节, halloween", month: 10, day: 31}
  - {words: "感恩节, thanksgiving", month: 11, day: 22, weekday: 3}
  - {words: "black friday", month: 11, day: 22, weekday: 3, offset: 1}

currencies:
  CNY: 元, 块, 块钱, 人民币, 元人民币, ¥, rmb, yuan, kuai
  USD: 美元, 美金, 美刀, $, us$, dollar, dollars, us dollars, bucks
  EUR: 欧元, €, euro, euros
  GBP: 英镑, £, pound, pounds, quid
  JPY: 日元, 日币, yen
  HKD: 港币, 港元, hk$
  TWD: 台币, 新台币, nt$
  MOP: 澳门元, 澳门币
  KRW: 韩元, won
  SGD: 新币, 新元, s$
  AUD: 澳元, a$
  CAD: 加元, c$
  VND: 越南盾, dong
  INR: 卢比, rupees
  RUB: 卢布, roubles, rubles
  MYR: 马币, 林吉特, ringgit
  CHF: 瑞士法郎, swiss francs
  THB: 泰铢, baht

regions: >-
  河北, 山西, 辽宁, 吉林省, 黑龙江, 江苏, 浙江, 安徽, 福建, 江西, 山东, 河南, 湖北, 湖南, 广东, 海南, 四川, 贵州, 云南, 陕西, 甘肃, 青海, 台湾,
  内蒙古, 内蒙, 广西, 西藏, 宁夏, 新疆, 东北, 江南, 中国, hebei, shanxi, liaoning, heilongjiang, jiangsu, zhejiang, anhui, fujian, jiangxi,
  shandong, henan, hubei, hunan, guangdong, hainan, sichuan, guizhou, yunnan, shaanxi, gansu, qinghai, taiwan, inner mongolia, guangxi,
  tibet, ningxia, xinjiang, china

# Words whose characters must not be read as the start of a name or a term.
not_names: 轻轨穿楼, 穿楼轻轨, 穿楼的轻轨, 生日蛋糕, 三星堆, 文化中心, 电动车, 其中, 自然而然, 大学生, 大学同学, 大学室友, 大学毕业, 上大学, 飞快, 晚上, 早上, 加上, 马上, 带上, 路上, 以上, 网上, 完成, 东西, 明早, 三明治, 大理石, 北海道, 来宾馆, 积累, 辛苦了, 起飞, a couple of

# City names that are also plain words. They count only after "from", "to" or "in".
everyday_names: nice, male, hue, cologne, phoenix, reading, mobile, split, bath, can tho, fez, perm, bole, aba, jos, kota, thane, cali

# Words that carry no wish of their own. What is left of a clause without them was not understood.
fillers: >-
  我, 我们, 咱们, 你, 您, 他, 她, 他们, 大家, 自己, 本人, 家人, 一家, 全家, 一行, 一起, 一共, 总共, 共, 合计, 其中,
  的, 地, 得, 了, 着, 过, 吧, 呢, 吗, 嘛, 啊, 呀, 哦, 噢, 哈, 啦, 嗯, 呗, 哟, 是, 就, 就是, 也, 还, 还有, 还是, 都,
  再, 又, 才, 和, 跟, 与, 及, 以及, 或, 或者, 并, 并且, 而且, 但, 但是, 不过, 然后, 之后, 接着, 先, 最后, 另外, 此外,
  同时, 顺便, 所以, 因为, 如果, 的话, 这, 那, 这个, 那个, 这次, 这趟, 本次, 这些, 这样, 那就, 那边, 这边, 那里, 当地,
  一个, 一下, 一些, 一点, 一点儿, 一趟, 一次, 一顿, 几个, 个, 些, 点, 点儿, 下, 趟, 次, 种, 家, 很, 太, 挺, 更, 最,
  较, 比较, 非常, 特别, 稍微, 有点, 多, 左右, 大概, 大约, 约, 差不多, 上下, 想, 想要, 要, 需要, 希望, 打算, 准备,
  计划, 考虑, 可以, 能, 能够, 会, 请, 麻烦, 帮, 帮忙, 帮我, 给, 为, 把, 让, 对, 尽量, 尽可能, 最好, 一定, 必须, 务必,
  肯定, 必去, 必看, 主要, 重点, 只, 只有, 只要, 喜欢, 爱, 偏好, 感兴趣, 优先, 首选, 不, 别, 没, 没有, 不要, 不用,
  不想, 不能, 避开, 避免, 讨厌, 怕, 拒绝, 取消, 去掉, 删掉, 算了, 过敏, 错过, 忘, 去, 到, 来, 往, 前往, 从, 由, 自,
  至, 在, 于, 回, 返, 返回, 回来, 回去, 回家, 回程, 返程, 去程, 往返, 来回, 出发, 启程, 动身, 起飞, 出发地, 目的地,
  到达, 抵达, 走, 过去, 出去, 出门, 玩, 玩儿, 游, 游玩, 旅游, 旅行, 出游, 出行, 之旅, 自由行, 行, 逛, 转, 看, 参观,
  游览, 打卡, 体验, 感受, 欣赏, 吃, 尝, 品尝, 住, 住宿, 入住, 酒店, 宾馆, 待, 呆, 停留, 坐, 乘, 乘坐, 搭, 赶, 带,
  带上, 带着, 陪, 加, 加上, 有, 找, 选, 选择, 订, 用, 做, 弄, 排, 安排, 规划, 制定, 设计, 推荐, 生成, 行程, 攻略,
  路线, 线路, 方案, 景点, 景区, 地方, 地点, 附近, 旁边, 周边, 一带, 靠近, 离, 近, 里, 内, 中, 上, 前, 后, 以前, 之前,
  以后, 以内, 之内, 以下, 期间, 时候, 时间, 日期, 天数, 人数, 当, 当天, 那天, 全程, 整体, 节奏, 交通, 方式, 市内, 市,
  省, 城市, 位置, 当前, 目前, 现在, 预算, 总, 花, 花费, 费用, 开销, 经费, 钱, 价格, 控制, 超过, 不超过, 最多, 上限,
  封顶, 改, 改成, 改为, 改到, 换, 换成, 调, 调整, 提高, 降, 增加, 变成, 好, 好的, 好了, 就好, 就行, 即可, 为主, 合适,
  方便, 什么, 怎么, 怎样, 如何, 怎么样, 一份, 份, 详细, 具体, 谢谢, 多谢, 感谢, 辛苦了, 你好, 您好, 在吗, 嗨, 拜托,
  其实, 其他, 等, 之类, 类, 式, 人, 票, 车票, 件事, 总体, 转转, 逛逛, 尝尝, 正宗, 地道, 这块, 关键, 服务, 反正, 好好,
  各种, 那些, 著名, 有名, 特色, 传统, 比如, 例如, 像, 尤其, 小孩们, 们, 啥的, 要求, 需求, 信息, 方面, 关于, 至于,
  包括, 整个, 整趟, 旅程, 旅途, 基本, 基本上, 直接, 首先, 其次, 对了, 清楚, 说, 讲, 提供, 足够, 够, 齐, 全, 应该,
  细节, 问, 小, 小小, 两个, 几天, 吃饭, 用餐, 餐饮, 一切, 所有, 事, 情况, 根据, 实际, 合理, 随便, 看看, 试试, 记得,
  记住, 挑, 挑选, 定, 买, 已, 已经, 预订, 提前, 进, 进去, 起来, 出来, 及时, 感觉, 觉得, 真的, 确实, 刚好, 正好, 班,
  班次, 一班, 那种, 一间, 房, 房间, 之间, 边, 处, 所, 被, 向, 同, 以, 而, 若, 且, 则, 时, 每, 各, 啥, 哪, 咯, 哇, 嘿,
  噻, 哒, 喽, 滴, 真, 蛮, 超, 刚, 正, 曾, 呵, 唉, 诶, 一直, 总是, 一向, 向来, 平时, 平常, 通常, 一般, 习惯, 从来,
  从不, 每次, 常住, 搬, 坐标, 我家, 这回, 有时间, 有空, 来得及, 顺路, 介意, 接受, 无所谓, 没关系, 挪, 放, 移, 少, 减,
  涨, 除了, 以外, 之外, 别的, 哪里, 哪儿, 忌, 吃不了, 素食者, 者, 必, 落地, 发车, 到家, 结束, 开始, 那儿, 这儿, 站,
  级, 同行, 一块, 一块儿, 结伴, 收到, 明白, 不错, 太好了, 棒, 完美, 没问题, 再见, 哈哈, 满意, 耍, 转悠, 溜, 溜达,
  逛吃, 走走, 出趟门, 跑, 呆个, 开, 约个, 来点, 来个, 整, 搞, 瞅, 瞅瞅, 瞧, 帮着, 问下, 请问, 想问, 记, 记下, 告诉,
  提醒, 说下, 忘了, 忘记, 补充, 另, 额, 呃, 噢对, 哎, 诶呀, 嗨呀, 亲, 哈喽, 早安, 晚安, 好呀, 好嘞, 好滴, 行吧, 可,
  成, 中不中, 太棒了, 厉害, 喜欢这个, 感恩, 费心, 有劳, 劳驾, 抱歉, 临时, 有事, 突然, 终于, 难得, 最近, 近期, 到时,
  到时候, 届时, 反而, 干脆, 要不, 不然, 否则, 总之, 总的来说, 其余, 剩下, 余下, 别的都, 其它, 大致, 大体, 估计, 可能,
  也许, 或许, 应, 该, 得要, 想着, 想去, 打算着, 琢磨, 盼, 期待, 愿意, 乐意, 倾向, 偏向, 首先呢, 第一, 第二, 一是,
  二是, 加起来, 算上, 算, 合起来, 一路, 沿途, 途中, 路上, 当时, 今年, 明年, 这一片, 一片, 片, 那块, 那一带, 跟前,
  门口, 范围, 标准, 水平, 档次, 规格, 条件, 情形, 样子, 样, 似的, 这么, 那么, 多少, 些许, 略, 稍, 稍稍, 尽, 尽早,
  绝对, 肯定得, 千万, 万万, 十分, 相当, 极, 格外, 蛮好, 挺好, 很好, 好玩, 好看, 值得, 经典, 热门, 必玩, 主流, 常规,
  普通, 正常, 简单, 大众, 原来, 之前的, 刚才, 刚刚, 现在的, 修改, 改动, 更改, 变, 变动, 重新, 重排, 继续, 接下来,
  往后, 往前, 全部, 花销, 开支, 客房, 建议, 每天, 大的, 老大, 老二, 年迈, 激动, 开心, 兴奋,
  冲着, 发呆, 发发呆, 他俩, 她俩, 他们俩, 学生党, 大学生, 见面, 碰面, 喝, 版, 版本, 年假, 假, 还剩, 一贯, 常年, 长期, 念叨,
  a, able, about, above, absolutely, accommodation, accommodations, accordingly, across, activities, actually, add,
  additional, additionally, adult, adults, advance, after, afterwards, again, ago, ah, ahead, all, allergic, allergy,
  almost, along, already, alright, also, although, altogether, always, am, amazing, an, and, another, any, anyone,
  anything, anyway, anywhere, apart, appreciate, approximately, are, aren't, around, arrange, arrangement,
  arrangements, arranging, arrival, arrive, arrives, arriving, as, ask, asking, assistance, at, attraction,
  attractions, available, avoid, away, awesome, back, based, basically, be, because, been, before, believe, below,
  best, best-known, between, bit, book, booked, booking, both, bought, break, brilliant, bring, bringing, btw,
  budget, bump, but, by, bye, can, can't, cannot, cap, case, catch, ceiling, certainly, chain, change, check,
  checking, cheers, choose, city, classic, clearly, close, come, coming, complete, considering, cool, cost, could,
  couple, cover, covers, create, currently, daily, day, days, decent, decided, definite, definitely, depart,
  departing, departs, departure, destination, details, dining, do, doable, does, doesn't, doing, don't, done, dont,
  drop, during, each, eat, either, else, end, enjoy, enough, entire, entirely, especially, even, eventually, ever,
  every, everyone, everything, exactly, excellent, except, explore, exploring, extra, family, famous, fan, fancy,
  fantastic, far, feel, feeling, felt, few, figure, finally, find, fine, finish, first, fit, follow, fond, food, for,
  forget, forgot, free, from, full, fully, fun, further, generally, get, gets, getting, give, glad, go, goes, going,
  gone, gonna, good, got, gotta, great, guess, guys, had, happy, has, hate, have, haven't, having, he, he'd, he'll, he's, head, heading,
  hear, hello, help, her, here, hey, heya, hi, highlights, him, his, hit, hiya, hmm, holiday, home, honestly, hope,
  hopefully, hoping, hotel, hotels, how, however, i, i'd, i'll, i'm, i've, idea, ideal, ideally, if, im, important,
  in, incl, include, included, including, increase, indeed, information, inside, instead, intend, interested, into,
  is, isn't, it, it'll, it's, itinerary, its, join, joining, journey, just, keen, keep, kind, kinda, kindly, know,
  last, later, least, leave, leaving, legs, less, let, let's, lets, like, likely, likes, limit, little, live, lived,
  living, local, longer, look, looking, looks, lot, lots, love, loved, lovely, loves, lower, main, mainly, make,
  many, max, maximum, maybe, me, meal, meals, mean, meant, mention, might, mind, mine, miss, more, most, mostly,
  move, moved, much, must, must-see, must-sees, must-visit, must-visits, my, myself, near, nearby, necessary, need,
  needed, needs, never, next, nice, no, none, nope, nor, normally, not, nothing, now, number, obviously, of, off, oh,
  ok, okay, on, once, one, only, oops, opt, option, options, or, order, other, others, otherwise, our, ours, out,
  outbound, over, overall, own, pace, part, particularly, people, per, perfect, perhaps, permitting, person,
  personally, pick, place, places, plan, planned, planner, planning, plans, please, pls, plus, pop, popular,
  possible, possibly, pre, prefer, preferably, preferences, prepare, pretty, probably, proper, provided, put, quick,
  quickly, quite, raise, rather, ready, real, really, reckon, reduce, regarding, remember, remove, replace, request,
  requests, requirement, requirements, reserve, reserved, rest, restaurant, restaurants, return, returning, right,
  room, rooms, roughly, round, said, same, say, schedule, second, see, seeing, seems, seen, select, set, shall, she, she'd, she'll, she's,
  shorter, should, show, side, sights, sightseeing, simple, simply, since, skip, small, so, some, something,
  somewhere, sorry, sort, sorted, sounds, specific, spend, spending, spots, squeeze, start, starting, stay, staying,
  still, stuff, such, suffice, sufficient, suggest, suitable, super, suppose, sure, surely, swap, swing, switch,
  take, taking, tell, than, thank, thanks, thanx, that, that'd, that'll, that's, the, their, them, then, there,
  there's, these, they, they'd, they're, thing, things, think, thinking, third, this, those, though, thought,
  through, throughout, thx, ticket, tickets, till, time, to, together, too, top, tops, total, totally, tour, towards,
  transport, transportation, travel, travelers, traveling, travellers, travelling, trip, trips, truly, try, two,
  typo, um, under, unless, until, up, upon, us, use, usual, usually, vacation, very, visit, visited, visiting, wait,
  wanna, want, wanted, wanting, wants, was, way, ways, we, we'd, we'll, we're, we've, well, went, were, what,
  whatever, when, whenever, where, whether, which, while, who, whole, will, wish, with, within, without, won't,
  wonderful, wondering, work, works, worth, would, wow, wrong, yeah, yep, yes, yet, you, you'd, you're, your, yup,
  down, land, landing, area, neighbourhood, neighborhood, district, twice, elderly, excited, thrilled, a million, nerd, buff, lover, reservation, reservations, the office, the night of, for years, everywhere, future, w/,
  两次, 几次, 本来, 原本, 决定, 越, 不可,
  手里, 手头, 食品, 随意, 身心, 出, 一站, 抽, 中间, 一同, 重要, 要紧, ending, stop, 费, 遍, 旅馆, 毕业, 厅, 顿, 大餐, 涮, 街头, 古老, 意义, 秀丽, 户外, 刺激, 贴心, 设备, 系统, 允许, 容易, 坐坐, 知识, 缅怀, 友好, 全天, 吃喝,
  景, 色, 相对, 看一看, 逛一逛, 走一走, 尝一尝, 试一试, 玩一玩, 转一转, 太过, 过于, 旅行的, 看一下, 当然, 顺带, 另一, 一番, 美好, 愉快,
  作为, 使用, 采用, 选用, 利用, 通过, 靠, 依靠, 代步, 工具, 通勤, 城内, 城里, 市里, 市区内, 城际, 跨城, 本地, 本地人, 知名, 出名, 闻名, 必吃, 招牌,
  繁华, 热闹, 美丽, 漂亮, 优美, 美, 壮丽, 迷人, 精致, 美味, 好吃, 可口, 新鲜, 有趣, 有意思, 独特, 丰富, 大型, 代表性, 有代表性, 标志性, 各类, 各大, 各式,
  各个, 不同, 多种, 相关, 有关, 内容, 资源, 类型, 类别, 主题, 风格, 氛围, 气息, 魅力, 底蕴, 场所, 场馆, 区域, 景观, 景色, 项目, 活动, 尝试, 享受, 享用, 品味, 了解,
  领略, 体会, 探索, 探访, 寻找, 观赏, 观看, 观光, 拜访, 走访, 游历, 接触, 亲近, 学习, 漫步, 散步, 爬, 登, 赏, 度过, 为期, 进行, 展开, 制订, 定制, 给出, 给予, 求,
  怎么办, 适合, 适宜, 兴趣, 有兴趣, 偏爱, 钟爱, 热爱, 喜爱, 爱好, 爱好者, 迷, 中意, 向往, 渴望, 期望, 配, 配有, 配备, 设有, 带有, 具备, 具有, 拥有, 自带, 含有, 包含, 附带,
  支持, 设施, 功能, 房型, 餐厅, 餐馆, 饭店, 饭馆, 馆子, 菜, 菜系, 菜肴, 料理, 口味, 风味, 食物, 饮食, 一餐, 店, 一家店, 分店, 那家, 这家, 一家的, 位于, 名为, 名叫, 叫, 指定,
  下榻, 预定, 平均, 限制, 限额, 金额, 额度, 总额, 支出, 消费, 总计, 总费用, 高于, 低于, 超出, 多于, 少于, 至少, 起码, 顶多, 至多, 限, 保持, 保证, 确保, 身处, 所在, 所在地,
  位于的, 此次, 一场, 一段, 一座, 一所, 假期, 地区, 目标, 能否, 是否, 可否, 均, 皆, 仅, 一律, 统一, 深度, 深入, 务求, 这里, 那座, 如下, 以上的,
  offer, offers, offering, provide, provides, feature, features, featuring, equipped, service, services, facilities, located, current, location, mode,
  experience, taste, sample, learn, cuisine, dishes, style, bustling, authentic, beautiful, well-known, exceed, exceeding, average, formulate, using
