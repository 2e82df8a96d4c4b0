# Model-written and model-labelled conversations. `now` is a Wednesday.
now: 2026-10-14T10:00:00+08:00
cases:
  # Dates
  - {id: three-weeks-on, part: tuning, turns: [下下下周一去杭州两天], request: {start_date: 2026-11-02}}
  - {id: two-months-on, part: tuning, turns: [下下个月8号去杭州两天], request: {start_date: 2026-12-08}}
  - {id: friday-to-sunday, part: tuning, turns: [下周五到周日去南京], request: {start_date: 2026-10-23, end_date: 2026-10-25}}
  - {id: over-new-year, part: tuning, turns: ["Xiamen, Dec 30 to Jan 2"], request: {start_date: 2026-12-30, end_date: 2027-01-02}}
  - {id: next-friday-on-a-friday, part: tuning, now: "2026-10-16T10:00+08:00", turns: [下周五去苏州], request: {start_date: 2026-10-23}}
  - {id: next-national-day, part: tuning, turns: [明年国庆期间去成都], request: {start_date: 2027-10-01, end_date: 2027-10-07}}
  - {id: day-before-national-day, part: tuning, turns: [国庆前一天去西安], request: {start_date: 2027-09-30}}
  - {id: holiday-with-make-up-days, part: tuning, turns: [五一假期去重庆], request: {start_date: 2027-05-01, end_date: 2027-05-05}}
  - {id: lunar-date, part: tuning, turns: [农历八月十五去杭州两天], request: {start_date: 2027-09-15}}
  - {id: twelfth-lunar-month, part: tuning, turns: [腊月二十去广州三天], request: {start_date: 2027-01-27}}
  - {id: new-year-day-three, part: tuning, turns: [大年初三去昆明五天], request: {start_date: 2027-02-08}}
  - {id: end-of-the-month, part: tuning, turns: [月底去深圳两天], request: {start_date: 2026-10-25}, says: [没说具体哪天]}
  - {id: day-or-month, part: tuning, turns: ["Beijing for three days on 3/4", "4 March"], request: {start_date: 2027-03-04, days: 3}}
  - {id: put-back-a-week, part: tuning, turns: [下周五从上海去北京3天, 推迟一周], request: {start_date: 2026-10-30, days: 3}}
  - {id: home-a-day-later, part: tuning, turns: ["Shanghai to Beijing next Friday for 3 days", "come back a day later"], request: {days: 4}, unchanged_days: [1, 2]}
  - {id: for-the-day, part: tuning, turns: ["Shanghai to Suzhou tomorrow, just for the day"], request: {days: 1}}
  - {id: length-put-right, part: tuning, turns: [下周六去成都三天, 不是三天，是四天], request: {days: 4}}
  - {id: a-day-of-the-trip-is-no-length, part: tuning, turns: [下周六去成都四天, 留一天自由活动], request: {days: 4}, unapplied: [留一天]}

  # Places
  - {id: nicknames, part: tuning, turns: [下周六从魔都去蓉城玩四天], request: {origin: 上海, destinations: [成都]}}
  - {id: wrong-character, part: tuning, turns: [下周六从南京去杭洲两天], request: {destinations: [杭州]}, says: [理解为杭州]}
  - {id: wrong-character-first, part: tuning, turns: [杭洲三日游], request: {destinations: [杭州], days: 3}}
  - {id: misspelt, part: tuning, turns: [shanghai to bejing 3 days], request: {origin: Shanghai, destinations: [Beijing]}}
  - {id: spaced-pinyin, part: tuning, turns: ["from nan jing to hang zhou for two days"], request: {origin: Nanjing, destinations: [Hangzhou]}}
  - {id: traditional-full-width, part: tuning, turns: [廈門三日遊，從廣州出發，兩個人，預算５０００], request: {origin: 广州, adults: 2, budget: {amount: 5000}}}
  - {id: station-names, part: tuning, turns: [下周六从郑州东到西安北，玩三天], request: {origin: 郑州, destinations: [西安], terminals: [郑州东站, 西安北站]}}
  - {id: two-taizhous, part: tuning, turns: ["Train from Nanjing to Taizhou"], status: needs_input, says: [泰州, 台州]}
  - {id: origin-put-right, part: tuning, turns: [我不是从上海出发，是从苏州出发，下周一去北京3天], request: {origin: 苏州}}
  - {id: city-in-a-river, part: tuning, turns: [下周五从北京去上海3天，想去苏州河], request: {destinations: [上海]}, unapplied: [苏州河]}
  - {id: city-named-by-a-sight, part: tuning, turns: [我在杭州，周末想去上海迪士尼，一家三口], request: {origin: 杭州, destinations: [上海], must_see: [上海迪士尼乐园]}}
  - {id: days-for-each-city, part: tuning, turns: [从上海出发，先去南京两天再去苏州一天最后杭州两天，下周一走], request: {destinations: [南京, 苏州, 杭州], days: 5}}

  # The party and the money
  - {id: two-and-one, part: tuning, turns: [两大一小去广州三天，孩子六岁，要双床房], request: {adults: 2, children: 1, child_ages: [6], beds: 2}, says: [双床]}
  - {id: me-and-my-parents, part: tuning, turns: [我和爸妈去南京两天，预算三千五], request: {adults: 3, with_elders: true, budget: {amount: 3500}}}
  - {id: parents-drop-out, part: tuning, turns: [带爸妈去南京两天, 爸妈不去了], request: {adults: 1, with_elders: false}}
  - {id: wife-drops-out, part: tuning, turns: ["Nanjing for two days with my wife", "my wife can't come"], request: {adults: 1}}
  - {id: one-more-joins, part: tuning, turns: ["Two days in Nanjing for two", "one more person is joining"], request: {adults: 3}}
  - {id: two-couples, part: tuning, turns: [两对夫妻去厦门三天，1万2], request: {adults: 4, budget: {amount: 12000}}}
  - {id: family-with-ages, part: tuning, turns: ["Xi'an for three days, family of five, kids are 3, 7 and 15, $2,000"], request: {adults: 2, children: 3, budget: {amount: 2000, currency: USD}}}
  - {id: budget-without-journeys, part: tuning, turns: [两个人从北京去昆明四天，人均3k，不含机票], request: {budget: {amount: 6000}, budget_covers_journeys: false}}
  - {id: night-and-meal, part: tuning, turns: ["Three days in Chengdu, hotel under 300 yuan a night, 80 yuan per meal"], request: {nightly_budget: {amount: 300}, meal_budget: {amount: 80}}}
  - {id: budget-a-day, part: tuning, turns: [去杭州三天，每天预算600], request: {budget: {amount: 1800}}}
  - {id: budget-raised, part: tuning, turns: [下周五从上海去北京3天，两个人，预算5000, 预算加1000], request: {budget: {amount: 6000}}, unchanged_days: [2]}
  - {id: budget-lifted, part: tuning, turns: [下周五从上海去北京3天，预算1000, 预算不限], request: {budget: null}}

  # Journeys and hotels
  - {id: arrive-in-the-afternoon, part: tuning, turns: [下周五从上海去北京三天，下午到], request: {outbound.arrive_after: "12:00", outbound.arrive_by: "18:00"}}
  - {id: lie-in, part: tuning, turns: [下周五从上海去南京两天，睡个懒觉再走], request: {outbound.leave_after: "11:00"}}
  - {id: no-red-eyes, part: tuning, turns: ["Fly from Beijing to Kunming next Friday for 4 days, no red-eyes, direct only, Air China"], request: {mode: flight, direct_only: true, airline: Air China, inbound.arrive_by: "22:30"}}
  - {id: a-mode-for-each-leg, part: tuning, turns: [下周五从上海去北京三天，坐飞机去高铁回], request: {outbound.mode: flight, inbound.mode: train}}
  - {id: fly-back-instead, part: tuning, turns: ["Shanghai to Beijing by train next Friday for 3 days", "fly back instead"], request: {origin: Shanghai, mode: train, inbound.mode: flight}, unchanged_days: [2]}
  - {id: one-mode-for-both, part: tuning, turns: [周五从上海出发去南京，周日回，坐高铁], request: {mode: train, inbound.mode: null, high_speed: true}}
  - {id: one-way, part: tuning, turns: ["Three days in Hangzhou from Shanghai next Friday, one way"], request: {one_way: true}, does_not_say: [Hangzhou → Shanghai]}
  - {id: back-to-the-hotel, part: tuning, turns: [下周六从上海去杭州两天，晚上8点前回酒店], request: {inbound.leave_by: null}, unapplied: [8点前]}
  - {id: stars-and-features, part: tuning, turns: [去深圳三天，住海边，要五星级带泳池的酒店], request: {stars: 5, stay_features: [pool], stay_kind: seaside}, says: [泳池]}
  - {id: no-hotel, part: tuning, turns: [下周五从上海去北京3天，不用订酒店], request: {own_lodging: true}}
  - id: already-booked
    part: tuning
    turns: [从上海去厦门三天，我已经订了周五9点的G1651，住全季]
    request: {start_date: 2026-10-16, outbound.code: G1651, outbound.booked: true, outbound.leave_after: "09:00", booked_hotel: 全季}
    says: [G1651, 已订]
  - id: flights-bought
    part: tuning
    turns: [下周六去厦门3天，机票已经买好了，上午11点到，周一晚上7点的飞机走，从北京出发]
    request: {outbound.booked: true, outbound.arrive_by: "11:00", inbound.booked: true, inbound.leave_after: "19:00"}
  - {id: flight-home-with-no-origin, part: tuning, turns: ["Chengdu, pandas are a must, I fly home Sunday 15:00"], request: {end_date: 2026-10-18, inbound.leave_by: "15:00"}, says: [Panda]}

  # Likes and dislikes
  - {id: nothing-touristy, part: tuning, turns: [去成都三天，不想去网红店，不吃辣], request: {avoid_kinds: [touristy], avoid_foods: [spicy]}, does_not_say: [担担面, 火锅]}
  - {id: must-and-if-possible, part: tuning, turns: [下周二去北京四天，一定要去故宫，有时间的话去雍和宫], request: {must_see: [故宫博物院], would_like: [雍和宫]}}
  - {id: anything-but, part: tuning, turns: ["Three days in Beijing, anything but the Great Wall, I don't mind early starts"], request: {must_see: [], outbound.leave_by: null}, does_not_say: [Badaling Great Wall**]}
  - {id: never-been, part: tuning, turns: [去北京四天，还没去过长城，故宫去过了], request: {must_see: [八达岭长城], avoid: [故宫博物院]}}
  - {id: a-dish, part: tuning, turns: [去上海两天，想吃小笼包和本帮菜], request: {dishes: [小笼包], foods: [shanghai]}}
  - {id: unknown-museum, part: tuning, turns: [去上海两天，想去大英博物馆], request: {interests: []}, unapplied: [大英博物馆]}
  - {id: driving, part: tuning, turns: [下周三从成都自驾去重庆玩两天], unapplied: [自驾]}
  - {id: no-sights, part: tuning, turns: [去广州三天，不看景点], unapplied: [不看景点]}
  - {id: pleasantries, part: tuning, turns: ["你好！麻烦帮我规划一下去苏州两天的行程，没有什么特别的要求，谢谢啦～"], request: {days: 2}}

  # Edits
  - {id: no-hills-on-day-two, part: tuning, turns: [下周五从上海去厦门4天, 第二天不想爬山], request: {day_wishes: [{day: 2, avoid_kinds: [mountain]}]}, unchanged_days: [1, 3, 4], says: [这次的改动]}
  - {id: cheaper-hotel, part: tuning, turns: [下周五从上海去南京3天, 换个便宜点的酒店], request: {stay_tier: budget}, unchanged_days: [1, 2, 3], says: [住宿：改为]}
  - {id: a-day-more, part: tuning, turns: [下周五从上海去南京3天, 多玩一天], request: {days: 4}, unchanged_days: [1, 2]}
  - {id: another-city, part: tuning, turns: [下周五从上海去苏州2天, 改去南京], request: {destinations: [南京]}, says: [目的地：改为南京]}
  - {id: undo, part: tuning, turns: [下周五从上海去南京3天, 多玩一天, 改成4个人, 撤销, 撤销], request: {days: 3, adults: null}}
  - {id: nothing-to-undo, part: tuning, turns: [下周五从上海去南京3天, undo], status: needs_input}
  - {id: swap-a-sight, part: tuning, turns: [下周二去北京三天，要去故宫, 把故宫换成国博], request: {must_see: [中国国家博物馆], avoid: [故宫博物院]}}
  - {id: a-day-for-each, part: tuning, turns: ["Beijing for three days next Tuesday, Great Wall on the first day and Forbidden City on the last day"], request: {day_wishes: [{day: 1, must_see: [Badaling Great Wall]}, {day: 3, must_see: [Forbidden City]}]}}
  - {id: why-this-hotel, part: tuning, turns: [下周五从上海去厦门3天，住老城区, 为什么选这个酒店？], status: answered, says: [你想住在老城区附近]}
  - {id: why-that-day, part: tuning, turns: ["Beijing for three days next Monday, we must see the Forbidden City", "Why is the Forbidden City on that day?"], status: answered, says: [closed on Mon 19 Oct]}

  # Look-ups, ideas and memory
  - {id: cheap-flights-from-home, part: tuning, earlier: [我住在锦州], turns: [为我找便宜机票, 昆明], status: answered, request: {origin: 锦州, destinations: [昆明]}, says: [查从锦州到昆明的便宜机票]}
  - {id: trains-not-on-sale, part: tuning, turns: [12月20日北京到哈尔滨的高铁], status: answered, says: [12月6日], does_not_say: [售完]}
  - {id: and-the-day-after, part: tuning, turns: [查一下明天上海到杭州的火车, 那后天呢], status: answered, request: {origin: 上海, start_date: 2026-10-16}}
  - {id: look-up-leaves-the-trip, part: tuning, turns: [下周五从上海去南京2天, 明天北京天气怎么样, 多玩一天], request: {destinations: [南京], start_date: 2026-10-23, days: 3}}
  - {id: trains-home, part: tuning, turns: [下周五从上海去南京2天, 回程有哪些高铁], status: answered, request: {origin: 南京, destinations: [上海], start_date: 2026-10-24}}
  - {id: opening-hours, part: tuning, turns: [故宫下周一开门吗], status: answered, says: [不开放]}
  - {id: hotels, part: tuning, turns: ["Where should I stay in Chengdu?"], status: answered, request: {destinations: [Chengdu]}}
  - {id: somewhere-near, part: tuning, turns: [周末想去个不太远的地方放松一下, 上海], status: answered, says: [苏州, 花费, 单程约], does_not_say: [飞机]}
  - {id: the-second-idea, part: tuning, earlier: [我家在上海, 我去过苏州], turns: [周末想去个不太远的地方放松一下, 第二个], request: {origin: 上海, days: 2, pace: relaxed}, does_not_say: [苏州]}
  - {id: lasting-facts, part: tuning, earlier: [我吃素，平时都坐一等座，我住在南京], turns: [下周六去杭州两天], request: {origin: 南京, seat_class: first, foods: [vegetarian]}, says: [按以前记下的]}
  - {id: one-off-wish, part: tuning, earlier: [这次想轻松点，从南京去苏州两天，坐一等座], turns: [下周六去杭州两天], request: {origin: null, pace: null, seat_class: null}}
  - {id: today-beats-the-profile, part: tuning, earlier: [我住在南京，一向坐一等座], turns: [下周六从合肥去杭州两天，二等座], request: {origin: 合肥, seat_class: second}}
  - {id: turned-down, part: tuning, earlier: [去上海三天, 去上海四天，不去迪士尼], turns: [带孩子去上海四天], request: {avoid: [上海迪士尼乐园]}}

  # Chattier ones
  - id: chatty-couple-spelt-out-budget
    part: tuning
    turns: ["你好呀～我跟老公结婚五周年，打算下下周三从合肥去厦门待个四天，两个人加起来六千五以内吧，想住海边，麻烦啦"]
    status: [planned, compromise]
    request: {origin: 合肥, destinations: [厦门], start_date: 2026-10-28, days: 4, adults: 2, budget: {amount: 6500}, stay_kind: seaside}
    relaxed: null
  - id: terse-nicknames-and-shorthand
    part: tuning
    turns: ["魔都→蓉城 11.12-11.15 2大1小 娃7岁 总预算1万2 直飞"]
    status: [planned, compromise]
    request: {origin: 上海, destinations: [成都], start_date: 2026-11-12, end_date: 2026-11-15, days: 4, adults: 2, children: 1, child_ages: [7], budget: {amount: 12000}, mode: flight, direct_only: true}
    relaxed: null
  - id: traditional-and-full-width
    part: tuning
    turns: ["請幫我安排１１月２０日從廣州去重慶的行程，玩３天，２個大人，我們都不吃辣，謝謝！"]
    status: [planned, compromise]
    request: {origin: 广州, destinations: [重庆], start_date: 2026-11-20, days: 3, adults: 2, avoid_foods: [spicy]}
    relaxed: null
  - id: lunar-date-three-generations
    part: tuning
    turns: ["大年初三从长沙出发去广州，初六回。我、我媳妇、我爸妈，还有个4岁的闺女，开两间房，老人腿脚不好，节奏放慢些"]
    status: [planned, compromise]
    request: {origin: 长沙, destinations: [广州], start_date: 2027-02-08, days: 4, adults: 4, children: 1, child_ages: [4], with_elders: true, rooms: 2, pace: relaxed}
    relaxed: null
  - id: clock-times-on-both-legs
    part: tuning
    turns: ["下周五济南去北京，周日回，就我自己。去程上午10点以后再发车，回程晚上9点前得到济南，来回都坐高铁一等座"]
    status: [planned, compromise]
    request: {origin: 济南, destinations: [北京], start_date: 2026-10-23, days: 3, adults: 1, mode: train, seat_class: first, outbound.leave_after: "10:00", inbound.arrive_by: "21:00"}
    relaxed: null
  - id: train-and-hotel-already-booked
    part: tuning
    turns: ["车票买好了，10月24号上海到南京的G7004，酒店也订了亚朵。我们俩玩两天，帮忙排下景点就行，中山陵肯定得去"]
    status: [planned, compromise]
    request: {origin: 上海, destinations: [南京], start_date: 2026-10-24, days: 2, adults: 2, outbound.code: G7004, outbound.booked: true, booked_hotel: 亚朵, must_see: [中山陵]}
    relaxed: null
  - id: must-maybe-and-skip
    part: tuning
    turns: ["11月第一个周六从太原去西安，三天，我和两个同学。兵马俑非去不可，大唐芙蓉园来得及就去，华山就算了"]
    status: [planned, compromise]
    request: {origin: 太原, destinations: [西安], start_date: 2026-11-07, days: 3, adults: 3, must_see: [秦始皇兵马俑博物馆], would_like: [大唐芙蓉园], avoid: [华山]}
    relaxed: null
  - id: typo-and-a-wish-with-no-field
    part: tuning
    turns: ["后天从宁波去杭洲耍两天，一个人，酒店一晚别超过四百，要含早。再帮我约个跟拍摄影师"]
    status: [planned, compromise]
    request: {origin: 宁波, destinations: [杭州], start_date: 2026-10-16, days: 2, adults: 1, nightly_budget: {amount: 400}, stay_features: [breakfast]}
    unapplied: [摄影师]
    relaxed: null
  - id: sight-hours-look-up
    part: tuning
    turns: ["问一下，拙政园一般几点关门啊"]
    status: answered
    says: [拙政园]
    relaxed: null
  - id: ideas-for-a-tired-weekend
    part: tuning
    turns: ["最近加班加麻了，这周末想从上海溜出去透透气，别太远，有啥地方推荐不"]
    status: answered
    request: {origin: 上海}
    relaxed: null
  - id: remembered-home-and-diet-not-one-off
    part: tuning
    earlier: ["我家在武汉，平时一直吃素", "下周二去南京两天，这次想住五星级的"]
    turns: ["11月13号想一个人去成都转三天"]
    status: [planned, compromise]
    request: {origin: 武汉, destinations: [成都], start_date: 2026-11-13, days: 3, adults: 1, foods: [vegetarian], stars: null}
    relaxed: null
  - id: length-then-party-corrected
    part: tuning
    turns: ["11月5号贵阳去昆明，三天，两个人", "啊打错了，是五天不是三天", "我妹也要来，变成三个大人了"]
    status: [planned, compromise]
    request: {origin: 贵阳, destinations: [昆明], start_date: 2026-11-05, days: 5, adults: 3}
    relaxed: null
  - id: no-climbing-on-one-day
    part: tuning
    turns: ["10月27日从南昌去杭州玩三天，两个人", "第三天别安排爬山了，其他两天挺好的不用动"]
    status: [planned, compromise]
    request: {origin: 南昌, destinations: [杭州], start_date: 2026-10-27, days: 3, adults: 2}
    unchanged_days: [1, 2]
    relaxed: null
  - id: city-changed-then-undone
    part: tuning
    turns: ["下周六无锡出发去苏州，住一晚，我和闺蜜", "要不换成南京看看", "算了，撤销刚才的修改"]
    status: [planned, compromise]
    request: {origin: 无锡, destinations: [苏州], start_date: 2026-10-24, days: 2, adults: 2}
    relaxed: null
  - id: why-this-area
    part: tuning
    turns: ["下周四从天津去北京玩三天，两位成人，酒店每晚500以内", "为啥让我们住这一片？"]
    status: answered
    relaxed: null
  - id: cheap-flights-in-two-turns
    part: tuning
    earlier: ["我常住沈阳"]
    turns: ["帮我瞅瞅下周三有没有便宜的机票", "深圳"]
    status: answered
    request: {origin: 沈阳, destinations: [深圳], start_date: 2026-10-21}
    says: [沈阳, 深圳]
    relaxed: null
  - id: told-a-piece-at-a-time
    part: tuning
    turns: ["想出去玩几天", "重庆吧，四天", "从西安走，下个月10号", "我们四个大人，每人两千，不算来回路费"]
    status: [planned, compromise]
    request: {origin: 西安, destinations: [重庆], start_date: 2026-11-10, days: 4, adults: 4, budget: {amount: 8000}, budget_covers_journeys: false}
    relaxed: null
  - id: one-more-day-and-a-better-room
    part: tuning
    turns: ["麻烦规划一下：10月最后一天从福州去深圳，玩两天，我和女朋友", "不错不错，再多待一天吧", "酒店要带泳池的，市内都打车"]
    status: [planned, compromise]
    request: {origin: 福州, destinations: [深圳], start_date: 2026-10-31, days: 3, adults: 2, stay_features: [pool], local_transport: taxi}
    relaxed: null
  - id: postponed-and-flying-home
    part: tuning
    turns: ["11月3号到6号 郑州去上海 1人 高铁", "临时有事，整体往后推一周", "回来改坐飞机，下午4点以后起飞"]
    status: [planned, compromise]
    request: {origin: 郑州, destinations: [上海], start_date: 2026-11-10, days: 4, adults: 1, inbound.mode: flight, inbound.leave_after: "16:00"}
    relaxed: null
  - id: two-cities-then-a-dislike
    part: tuning
    turns: ["12月1日从北京出发，先去南京两天再去苏州三天，夫妻俩", "对了，寺庙我们没啥兴趣，园林可以多来点"]
    status: [planned, compromise]
    request: {origin: 北京, destinations: [南京, 苏州], start_date: 2026-12-01, days: 5, days_by_city: {南京: 2, 苏州: 3}, adults: 2, avoid_kinds: [temple], interests: [garden]}
    relaxed: null
  - id: train-look-up-then-another-day
    part: tuning
    turns: ["明天广州南到深圳北有哪些高铁", "那后天呢"]
    status: answered
    request: {origin: 广州, destinations: [深圳], start_date: 2026-10-16}
    relaxed: null
  - id: todays-words-beat-the-profile
    part: tuning
    earlier: ["记一下，我住杭州，坐火车一向只买一等座"]
    turns: ["下周日一个人去南京玩两天，这回人在上海，从上海走，高铁二等座就行"]
    status: [planned, compromise]
    request: {origin: 上海, destinations: [南京], start_date: 2026-10-25, days: 2, adults: 1, seat_class: second}
    relaxed: null
  - id: polite-family-in-dollars
    part: tuning
    turns: ["Hello! My husband and I would love to take our two kids (6 and 11) to Beijing, flying from Singapore on December 10th for five days. We'd like to keep the whole thing under US$4,000. Many thanks in advance."]
    status: [planned, compromise]
    request: {origin: Singapore, destinations: [Beijing], start_date: 2026-12-10, days: 5, adults: 2, children: 2, child_ages: [6, 11], budget: {amount: 4000, currency: USD}}
    relaxed: null
  - id: lower-case-with-typos
    part: tuning
    turns: ["shanghia to xian nov 17-20, just me, 3k rmb all in, halal food only pls"]
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: ["Xi'an"], start_date: 2026-11-17, end_date: 2026-11-20, days: 4, adults: 1, budget: {amount: 3000}, foods: [halal]}
    relaxed: null
  - id: friends-times-and-twin-rooms
    part: tuning
    turns: ["Four of us are taking the train from Nanjing to Hangzhou a week from today, for two nights. We can't get away before 1:30pm that day. Two twin rooms in a 4-star place, please."]
    status: [planned, compromise]
    request: {origin: Nanjing, destinations: [Hangzhou], start_date: 2026-10-21, days: 3, adults: 4, mode: train, outbound.leave_after: "13:30", rooms: 2, beds: 2, stars: 4}
    relaxed: null
  - id: staying-with-a-friend-and-a-visa
    part: tuning
    turns: ["I'm heading from Xiamen to Guangzhou on my own the day after tomorrow for 3 days. I'm crashing at a friend's, so no hotel. Love dim sum, can't stand theme parks. Also please get my visa extended while I'm there."]
    status: [planned, compromise]
    request: {origin: Xiamen, destinations: [Guangzhou], start_date: 2026-10-16, days: 3, adults: 1, own_lodging: true, foods: [dim_sum], avoid_kinds: [theme_park]}
    unapplied: [visa]
    relaxed: null
  - id: hotel-look-up
    part: tuning
    turns: ["What do hotels in Chengdu go for, checking in Nov 6 for two nights?"]
    status: answered
    request: {destinations: [Chengdu], start_date: 2026-11-06}
    relaxed: null
  - id: remembered-home-and-pace
    part: tuning
    earlier: ["By the way, I live in Shenzhen, and I always like to travel at a slow pace."]
    turns: ["Could you put together four days in Kunming for me, starting on the 9th of next month?"]
    status: [planned, compromise]
    request: {origin: Shenzhen, destinations: [Kunming], start_date: 2026-11-09, days: 4, pace: relaxed}
    relaxed: null
  - id: ideas-then-one-is-picked
    part: tuning
    turns: ["I'm in Shanghai and fancy a weekend away somewhere close. Any suggestions?", "Let's go with Suzhou, Oct 24 to 25, me and my girlfriend. Tiger Hill is a must."]
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Suzhou], start_date: 2026-10-24, days: 2, adults: 2, must_see: [Tiger Hill]}
    relaxed: null
  - id: flight-booked-told-later
    part: tuning
    turns: ["Beijing to Chongqing next Thursday, 4 days, two adults", "Oh, forgot to mention we've already booked the flight out, CA1431."]
    status: [planned, compromise]
    request: {origin: Beijing, destinations: [Chongqing], start_date: 2026-10-22, days: 4, adults: 2, outbound.code: CA1431, outbound.booked: true}
    relaxed: null
  - id: easier-middle-day
    part: tuning
    turns: ["Plan 3 days in Shanghai for two, coming from Hefei on November 4", "Looks great, thanks. Day 2 is a bit much though, can you make it more relaxed?"]
    status: [planned, compromise]
    request: {origin: Hefei, destinations: [Shanghai], start_date: 2026-11-04, days: 3, adults: 2, day_wishes: [{day: 2, pace: relaxed}]}
    unchanged_days: [1, 3]
    relaxed: null
  - id: date-and-budget-put-right
    part: tuning
    turns: ["Wuhan to Nanjing next Tuesday, three days, 3 adults, 1500 yuan each", "sorry, I meant Wednesday, not Tuesday", "and bump the budget to 6000 for all of us"]
    status: [planned, compromise]
    request: {origin: Wuhan, destinations: [Nanjing], start_date: 2026-10-21, days: 3, adults: 3, budget: {amount: 6000}}
    relaxed: null
  - id: only-the-last-edit-is-undone
    part: tuning
    turns: ["Solo trip, Hangzhou to Xiamen, Nov 18, 4 days", "skip Zengcuoan, I've seen it", "make it a day shorter", "hmm no, undo that"]
    status: [planned, compromise]
    request: {origin: Hangzhou, destinations: [Xiamen], start_date: 2026-11-18, days: 4, adults: 1, avoid: [Zengcuoan]}
    relaxed: null
  - id: why-that-train
    part: tuning
    turns: ["My mum and I want to go from Tianjin to Beijing by train this Saturday for two days, and we need to be there by 11am.", "How come you picked that train?"]
    status: answered
    request: {origin: Tianjin, destinations: [Beijing], start_date: 2026-10-17, days: 2, adults: 2, outbound.arrive_by: "11:00"}
    relaxed: null
  - id: weather-look-up
    part: tuning
    turns: ["is it going to rain in shenzhen this friday?"]
    status: answered
    says: [Shenzhen]
    relaxed: null
  - id: christmas-eve-meals-and-metro
    part: tuning
    turns: ["Leaving Chongqing for Chengdu on Christmas Eve, back on the 27th, with my two brothers, all adults. We'll get around by metro, and no more than 80 yuan a head per meal. Wuhou Shrine would be nice if there's time."]
    status: [planned, compromise]
    request: {origin: Chongqing, destinations: [Chengdu], start_date: 2026-12-24, end_date: 2026-12-27, days: 4, adults: 3, local_transport: transit, meal_budget: {amount: 80}, would_like: [Wuhou Shrine]}
    relaxed: null
  - id: double-ninth-day-trip
    part: tuning
    turns:
      - "重阳节那天想从无锡去苏州转转，当天来回，就我自己"
    status: [planned, compromise]
    request: {origin: 无锡, destinations: [苏州], start_date: 2026-10-18, days: 1, adults: 1}
    relaxed: null
  - id: range-across-month-end
    part: tuning
    turns:
      - "10.30-11.2 济南→南京 2人"
    status: [planned, compromise]
    request: {origin: 济南, destinations: [南京], start_date: 2026-10-30, end_date: 2026-11-02, days: 4, adults: 2}
    relaxed: null
  - id: first-saturday-of-november
    part: tuning
    turns:
      - "My sister and I are thinking of Hangzhou for three nights, heading down from Beijing on the first Saturday of November."
    status: [planned, compromise]
    request: {origin: Beijing, destinations: [Hangzhou], start_date: 2026-11-07, days: 4, adults: 2}
    relaxed: null
  - id: dates-supplied-after-leave-approved
    part: tuning
    turns:
      - "想从长沙去重庆玩"
      - "假批下来了，下周四走，周日回"
    status: [planned, compromise]
    request: {origin: 长沙, destinations: [重庆], start_date: 2026-10-22, days: 4}
    relaxed: null
  - id: three-generations-to-beijing
    part: tuning
    turns:
      - "我们两口子带着我爸我妈，还有个7岁的闺女，11月13号从沈阳去北京，玩五天，得要两间房"
    status: [planned, compromise]
    request: {origin: 沈阳, destinations: [北京], start_date: 2026-11-13, days: 5, adults: 4, children: 1, child_ages: [7], with_elders: true, rooms: 2}
    relaxed: null
  - id: two-kids-with-ages
    part: tuning
    turns:
      - "Could you put together 4 days in Shanghai from Nov 5? Coming from Wuhan: me, my husband and our two boys, who are 6 and 11."
    status: [planned, compromise]
    request: {origin: Wuhan, destinations: [Shanghai], start_date: 2026-11-05, days: 4, adults: 2, children: 2, child_ages: [6, 11]}
    relaxed: null
  - id: roommates-in-twin-rooms
    part: tuning
    turns:
      - "下周五武汉去西安三天"
      - "我跟三个室友一起，开两个标间"
    status: [planned, compromise]
    request: {origin: 武汉, destinations: [西安], start_date: 2026-10-23, days: 3, adults: 4, rooms: 2, beds: 2}
    relaxed: null
  - id: colloquial-total-without-flights
    part: tuning
    turns:
      - "俩人11月10号从天津去昆明待六天，不算往返机票，一共控制在四千八以内"
    status: [planned, compromise]
    request: {origin: 天津, destinations: [昆明], start_date: 2026-11-10, days: 6, adults: 2, budget: {amount: 4800}, budget_covers_journeys: false}
    relaxed: null
  - id: dollar-ceiling-for-two
    part: tuning
    turns:
      - "singapore to guangzhou, dec 3-7, 2 adults, no more than US$2,400 all in"
    status: [planned, compromise]
    request: {origin: Singapore, destinations: [Guangzhou], start_date: 2026-12-03, end_date: 2026-12-07, days: 5, adults: 2, budget: {amount: 2400, currency: USD}}
    relaxed: null
  - id: room-and-meal-caps-added
    part: tuning
    turns:
      - "10月27日从南昌去厦门玩4天，两位大人"
      - "房费一晚别超过四百"
      - "吃饭每人每顿80以内吧"
    status: [planned, compromise]
    request: {origin: 南昌, destinations: [厦门], start_date: 2026-10-27, days: 4, adults: 2, nightly_budget: {amount: 400}, meal_budget: {amount: 80}}
    relaxed: null
  - id: first-class-after-lunch
    part: tuning
    turns:
      - "下周二北京去南京，玩三天，高铁一等座，去程下午1点以后发车，回来要晚上9点前到北京"
    status: [planned, compromise]
    request: {origin: 北京, destinations: [南京], start_date: 2026-10-20, days: 3, mode: train, seat_class: first, outbound.leave_after: "13:00", inbound.arrive_by: "21:00"}
    relaxed: null
  - id: nonstop-landing-by-two
    part: tuning
    turns:
      - "Shanghai to Chengdu on November 12 for five days. Nonstop flights only, and I need to land in Chengdu by 2pm."
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Chengdu], start_date: 2026-11-12, days: 5, direct_only: true, outbound.arrive_by: "14:00"}
    relaxed: null
  - id: rail-out-and-air-back
    part: tuning
    turns:
      - "11月3号从杭州去广州玩四天"
      - "去的时候坐火车，回程飞回来，到了那边市内都打车"
    status: [planned, compromise]
    request: {origin: 杭州, destinations: [广州], start_date: 2026-11-03, days: 4, outbound.mode: train, inbound.mode: flight, local_transport: taxi}
    relaxed: null
  - id: late-return-added
    part: tuning
    turns:
      - "Two days in Suzhou from Shanghai this Saturday, by train"
      - "On the way back I don't want to leave before 6:30 pm"
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Suzhou], start_date: 2026-10-17, days: 2, mode: train, inbound.leave_after: "18:30"}
    relaxed: null
  - id: five-stars-with-pool
    part: tuning
    turns:
      - "结婚纪念日，和老公11月20日从上海去深圳三天，想住五星级，要有泳池，大床房"
    status: [planned, compromise]
    request: {origin: 上海, destinations: [深圳], start_date: 2026-11-20, days: 3, adults: 2, stars: 5, stay_features: [pool], beds: 1}
    relaxed: null
  - id: quiet-area-with-breakfast
    part: tuning
    turns:
      - "Nanjing to Hangzhou, Oct 28, 3 days"
      - "I'm a light sleeper, so a hotel in a quiet area please, breakfast included"
    status: [planned, compromise]
    request: {origin: Nanjing, destinations: [Hangzhou], start_date: 2026-10-28, days: 3, stay_kind: quiet, stay_features: [breakfast]}
    relaxed: null
  - id: sleeping-at-cousins
    part: tuning
    turns:
      - "后天从贵阳去成都耍三天，住我表姐家，酒店就不用安排了"
    status: [planned, compromise]
    request: {origin: 贵阳, destinations: [成都], start_date: 2026-10-16, days: 3, own_lodging: true}
    relaxed: null
  - id: must-maybe-and-never
    part: tuning
    turns:
      - "11月4日太原出发去西安4天。兵马俑是非去不可的，大唐芙蓉园有时间就去，回民街就算了"
    status: [planned, compromise]
    request: {origin: 太原, destinations: [西安], start_date: 2026-11-04, days: 4, must_see: [秦始皇兵马俑博物馆], would_like: [大唐芙蓉园], avoid: [回民街]}
    relaxed: null
  - id: art-lover-skips-shopping
    part: tuning
    turns:
      - "I've got three days in Shanghai starting next Wednesday, coming from Hefei. Really into art, can't stand shopping, and I'm vegetarian."
    status: [planned, compromise]
    request: {origin: Hefei, destinations: [Shanghai], start_date: 2026-10-21, days: 3, interests: [art], avoid_kinds: [shopping], foods: [vegetarian]}
    relaxed: null
  - id: no-chilli-and-slow
    part: tuning
    turns:
      - "下周六西安去重庆，4天，两人"
      - "对了我俩一点辣都吃不了，行程也别排太满"
    status: [planned, compromise]
    request: {origin: 西安, destinations: [重庆], start_date: 2026-10-24, days: 4, adults: 2, avoid_foods: [spicy], pace: relaxed}
    relaxed: null
  - id: headcount-misspoken
    part: tuning
    turns:
      - "11月6号从宁波去上海两天，三个人"
      - "说错了，不是三个人，是五个"
    status: [planned, compromise]
    request: {origin: 宁波, destinations: [上海], start_date: 2026-11-06, days: 2, adults: 5}
    relaxed: null
  - id: origin-corrected-later
    part: tuning
    turns:
      - "4 days in Xiamen from Guangzhou, leaving November 9"
      - "oops, we're actually starting from Shenzhen, not Guangzhou"
    status: [planned, compromise]
    request: {origin: Shenzhen, destinations: [Xiamen], start_date: 2026-11-09, days: 4}
    relaxed: null
  - id: day-changed-mid-sentence
    part: tuning
    turns:
      - "下周三，哦不对，下周四从郑州去北京，玩三天"
    status: [planned, compromise]
    request: {origin: 郑州, destinations: [北京], start_date: 2026-10-22, days: 3}
    relaxed: null
  - id: train-and-hotel-in-hand
    part: tuning
    turns:
      - "下周五上海去杭州玩三天，去程已经买好早上8点的G7535了，酒店也订了亚朵，帮我排下行程"
    status: [planned, compromise]
    request: {origin: 上海, destinations: [杭州], start_date: 2026-10-23, days: 3, outbound.code: G7535, outbound.booked: true, booked_hotel: 亚朵}
    relaxed: null
  - id: flight-bought-meanwhile
    part: tuning
    turns:
      - "Beijing to Shenzhen on Nov 17 for 4 days, just me"
      - "I've just bought my ticket for the way there, flight CA1313 at 10:00"
    status: [planned, compromise]
    request: {origin: Beijing, destinations: [Shenzhen], start_date: 2026-11-17, days: 4, adults: 1, outbound.code: CA1313, outbound.booked: true}
    relaxed: null
  - id: nicknames-at-both-ends
    part: tuning
    turns:
      - "羊城出发去金陵，１１月１２日，３天，２个人"
    status: [planned, compromise]
    request: {origin: 广州, destinations: [南京], start_date: 2026-11-12, days: 3, adults: 2}
    relaxed: null
  - id: hasty-english-typing
    part: tuning
    turns:
      - "shanghi to hangzou tmrw, 2 days, 3 ppl"
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Hangzhou], start_date: 2026-10-15, days: 2, adults: 3}
    relaxed: null
  - id: museum-closing-time
    part: tuning
    turns:
      - "陕西历史博物馆几点关门啊"
    status: answered
    relaxed: null
    says: ["陕西历史博物馆"]
  - id: trains-on-friday
    part: tuning
    turns:
      - "What trains are there from Nanjing to Beijing next Friday?"
    status: answered
    relaxed: null
    says: ["Nanjing", "Beijing"]
  - id: cheap-flight-then-city
    part: tuning
    earlier: ["我家在郑州"]
    turns:
      - "帮我看看有没有便宜点的机票，下周二的"
      - "厦门"
    status: answered
    relaxed: null
    says: ["郑州", "厦门"]
  - id: somewhere-near-to-unwind
    part: tuning
    turns:
      - "最近加班累惨了，人在上海，这周末想找个近点的地方躺两天，有啥推荐？"
    status: answered
    relaxed: null
  - id: where-to-go-in-november
    part: tuning
    turns:
      - "I'm in Wuhan with three days off in November and no clue where to go. Any suggestions?"
    status: answered
    relaxed: null
  - id: no-temples-on-day-two
    part: tuning
    turns:
      - "10月29号从合肥去杭州玩三天，两个人"
      - "第二天别安排寺庙了"
    status: [planned, compromise]
    request: {origin: 合肥, destinations: [杭州], start_date: 2026-10-29, days: 3, adults: 2, day_wishes: [{day: 2, avoid_kinds: [temple]}]}
    relaxed: null
    unchanged_days: [1, 3]
  - id: third-day-made-lighter
    part: tuning
    turns:
      - "Plan Beijing for 4 days from Jinan, starting November 3"
      - "Day 3 looks exhausting, can you make it lighter?"
    status: [planned, compromise]
    request: {origin: Jinan, destinations: [Beijing], start_date: 2026-11-03, days: 4, day_wishes: [{day: 3, pace: relaxed}]}
    relaxed: null
    unchanged_days: [1, 2, 4]
  - id: longer-then-postponed
    part: tuning
    turns:
      - "11月5日从深圳去昆明，4天，2人"
      - "再多待两天吧"
      - "整体往后推一周"
    status: [planned, compromise]
    request: {origin: 深圳, destinations: [昆明], start_date: 2026-11-12, days: 6, adults: 2}
    relaxed: null
  - id: swap-city-keep-the-rest
    part: tuning
    turns:
      - "Next Saturday, Shanghai to Nanjing, two days, two of us, 3000 yuan total"
      - "Hmm, let's do Suzhou instead"
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Suzhou], start_date: 2026-10-24, days: 2, adults: 2, budget: {amount: 3000}}
    relaxed: null
  - id: city-change-taken-back
    part: tuning
    turns:
      - "下周四从武汉去成都玩四天"
      - "换成重庆看看"
      - "算了，撤销刚才的修改"
    status: [planned, compromise]
    request: {origin: 武汉, destinations: [成都], start_date: 2026-10-22, days: 4}
    relaxed: null
  - id: reason-for-the-area
    part: tuning
    turns:
      - "Xi'an from Beijing, Nov 10 to 12, two adults, hotel under 400 yuan a night"
      - "Why did you pick that hotel?"
    status: answered
    relaxed: null
  - id: home-and-diet-recalled
    part: tuning
    earlier: ["我常住杭州，平时一直吃素"]
    turns:
      - "下周五去南京玩两天"
    status: [planned, compromise]
    request: {origin: 杭州, destinations: [南京], start_date: 2026-10-23, days: 2, foods: [vegetarian]}
    relaxed: null
  - id: today-beats-home-city
    part: tuning
    earlier: ["I live in Beijing."]
    turns:
      - "I'm in Guangzhou for work, so plan 3 days in Xiamen from there, starting Oct 30"
    status: [planned, compromise]
    request: {origin: Guangzhou, destinations: [Xiamen], start_date: 2026-10-30, days: 3}
    relaxed: null
  - id: one-off-wish-not-kept
    part: tuning
    earlier: ["这次想体验一下商务座，下周三从北京去南京玩两天"]
    turns:
      - "11月18号从天津去西安玩三天"
      - "两个人"
    status: [planned, compromise]
    request: {origin: 天津, destinations: [西安], start_date: 2026-11-18, days: 3, adults: 2, seat_class: null}
    relaxed: null
  - id: photographer-wanted
    part: tuning
    turns:
      - "11月7号从福州去厦门玩三天，两个人，帮我约个跟拍摄影师"
    status: [planned, compromise]
    request: {origin: 福州, destinations: [厦门], start_date: 2026-11-07, days: 3, adults: 2}
    relaxed: null
    unapplied: ["摄影师"]
  - id: insurance-added-later
    part: tuning
    turns:
      - "Chengdu from Xi'an, 3 days from Oct 27"
      - "Make it two adults. Also I'd like travel insurance included."
    status: [planned, compromise]
    request: {origin: "Xi'an", destinations: [Chengdu], start_date: 2026-10-27, days: 3, adults: 2}
    relaxed: null
    unapplied: ["insurance"]
  - id: very-polite-first-timer
    part: tuning
    turns:
      - "您好，打扰啦！第一次用这个，不太会说。想麻烦您安排一下11月14日从徐州去苏州的两日游，我和老伴两个人。辛苦了，非常感谢！"
    status: [planned, compromise]
    request: {origin: 徐州, destinations: [苏州], start_date: 2026-11-14, days: 2, adults: 2}
    relaxed: null
  - id: built-up-in-pieces
    part: tuning
    turns:
      - "Hey there!"
      - "I'd like to spend five days in Kunming"
      - "Coming from Chongqing"
      - "We leave on the 2nd of December, four adults"
    status: [planned, compromise]
    request: {origin: Chongqing, destinations: [Kunming], start_date: 2026-12-02, days: 5, adults: 4}
    relaxed: null
  # Words that mean the opposite of what they name, and talk that changes nothing
  - {id: no-museums-but-one, part: tuning, turns: [下周五从上海去北京3天，除了故宫别的博物馆都不想去], request: {must_see: [故宫博物院]}, relaxed: null}
  - {id: an-hour-refused, part: tuning, turns: ["Beijing from Shanghai next Friday, 3 days, no flights before 10am"], request: {mode: null}}
  - {id: a-baby-in-months, part: tuning, turns: [下周五从上海去北京3天，带8个月的宝宝], request: {days: 3, child_ages: [0]}}
  - {id: a-room-each, part: tuning, turns: [下周五从上海去北京3天，三个人，一人一间], request: {adults: 3, rooms: 3}}
  - {id: a-slip-put-right, part: tuning, turns: [下周五去杭州，哦不对，是苏州], request: {destinations: [苏州]}}
  - {id: one-or-the-other, part: tuning, turns: ["Beijing or Xi'an next Friday for 3 days"], status: needs_input}
  - {id: a-fare-is-no-budget, part: tuning, turns: [下周五从上海去北京3天，机票预算2000], request: {budget: null, category_budgets: {journeys: {amount: 2000}}}, relaxed: null}
  - {id: a-budget-after-a-train, part: tuning, turns: [下周五从上海去南京2天，坐高铁预算2000], request: {budget: {amount: 2000, currency: CNY}}}
  - {id: only-talked-about, part: tuning, turns: ["Beijing next Friday, 3 days, museums bore me"], request: {interests: []}, unapplied: [museums bore me]}
  - {id: later-is-no-date, part: tuning, turns: [下周五从上海去北京3天, 明天再说吧], request: {start_date: 2026-10-23}}
  - {id: undo-and-change, part: tuning, turns: [下周五从上海去北京3天, 改成两个人, 撤销刚才的，改成四天], request: {adults: null, days: 4}}
  - {id: undo-forgets-too, part: tuning, turns: [下周五从上海去北京3天, 不去故宫, 撤销], request: {avoid: []}}
  - {id: a-city-dropped, part: tuning, turns: ["Beijing and Xi'an from Shanghai next Friday, 6 days", "skip Xi'an"], request: {destinations: [Beijing]}}
  - {id: asking-the-total, part: tuning, turns: [下周五从上海去北京3天, 一共多少钱], status: answered, says: [合计]}
  - {id: asking-about-a-sight, part: tuning, turns: [下周五从上海去北京3天, 颐和园远吗], status: answered, says: [离住处]}
  - {id: never-back-before-going, part: tuning, turns: [下周五上海到北京的高铁, 返程呢], status: answered, request: {origin: 北京, start_date: 2026-10-23}}
  - id: third-day-of-new-year
    part: tuning
    turns:
      - "明年大年初三从长沙出发去广州，玩四天，两个大人"
    status: [planned, compromise]
    request: {origin: 长沙, destinations: [广州], start_date: 2027-02-08, days: 4, adults: 2}
    relaxed: null
  - id: three-days-hence
    part: tuning
    turns:
      - "大后天 青岛去北京 住两晚 1人"
    status: [planned, compromise]
    request: {origin: 青岛, destinations: [北京], start_date: 2026-10-17, days: 3, adults: 1}
    relaxed: null
  - id: christmas-eve-to-sunday
    part: tuning
    turns:
      - "We're a couple in Shenzhen hoping to get away to Xiamen on Christmas Eve and come home on the 27th."
    status: [planned, compromise]
    request: {origin: Shenzhen, destinations: [Xiamen], start_date: 2026-12-24, end_date: 2026-12-27, days: 4, adults: 2}
    relaxed: null
  - id: last-day-of-this-month
    part: tuning
    turns:
      - "打算从合肥去苏州玩两天"
      - "时间定在这个月最后一天出发"
    status: [planned, compromise]
    request: {origin: 合肥, destinations: [苏州], start_date: 2026-10-31, days: 2}
    relaxed: null
  - id: mother-alone-with-two
    part: tuning
    turns:
      - "我一个人带俩娃，大的9岁，小的4岁，11月6日从南京去上海玩三天，一间房就够"
    status: [planned, compromise]
    request: {origin: 南京, destinations: [上海], start_date: 2026-11-06, days: 3, adults: 1, children: 2, child_ages: [9, 4], rooms: 1}
    relaxed: null
  - id: elderly-parents-two-rooms
    part: tuning
    turns:
      - "I'm taking my elderly parents from Shanghai to Xi'an on 10 November for four days. We'll need two rooms."
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: ["Xi'an"], start_date: 2026-11-10, days: 4, adults: 3, with_elders: true, rooms: 2}
    relaxed: null
  - id: two-couples-double-beds
    part: tuning
    turns:
      - "下周六从广州去深圳玩两天"
      - "我们是两对情侣，要两间大床房"
    status: [planned, compromise]
    request: {origin: 广州, destinations: [深圳], start_date: 2026-10-24, days: 2, adults: 4, rooms: 2, beds: 1}
    relaxed: null
  - id: ten-thousand-and-a-half
    part: tuning
    turns:
      - "三个大人，11月17日哈尔滨飞成都，玩6天，全部花销1万5封顶"
    status: [planned, compromise]
    request: {origin: 哈尔滨, destinations: [成都], start_date: 2026-11-17, days: 6, adults: 3, budget: {amount: 15000}}
    relaxed: null
  - id: two-thousand-each
    part: tuning
    turns:
      - "3 of us, wuhan to chongqing, nov 13-15, can spend 2k rmb each"
    status: [planned, compromise]
    request: {origin: Wuhan, destinations: [Chongqing], start_date: 2026-11-13, end_date: 2026-11-15, days: 3, adults: 3, budget: {amount: 6000}}
    relaxed: null
  - id: total-raised-and-room-capped
    part: tuning
    turns:
      - "11月4号从济南去杭州四天，两个人，预算四千"
      - "预算提到六千五吧"
      - "住宿每晚500以内就行"
    status: [planned, compromise]
    request: {origin: 济南, destinations: [杭州], start_date: 2026-11-04, days: 4, adults: 2, budget: {amount: 6500}, nightly_budget: {amount: 500}}
    relaxed: null
  - id: second-class-with-deadlines
    part: tuning
    turns:
      - "10月28日郑州去西安玩三天，动车二等座就行，中午12点之前要到西安，返程下午四点半以后再走"
    status: [planned, compromise]
    request: {origin: 郑州, destinations: [西安], start_date: 2026-10-28, days: 3, mode: train, seat_class: second, outbound.arrive_by: "12:00", inbound.leave_after: "16:30"}
    relaxed: null
  - id: no-planes-after-work
    part: tuning
    turns:
      - "Beijing to Nanjing next Friday for 3 days. I hate flying so trains only, and I can't set off until 3pm that day."
    status: [planned, compromise]
    request: {origin: Beijing, destinations: [Nanjing], start_date: 2026-10-23, days: 3, mode: train, outbound.leave_after: "15:00"}
    relaxed: null
  - id: direct-flights-and-metro
    part: tuning
    turns:
      - "11月11日从大连去广州，五天"
      - "来回都坐飞机，不要中转的，在广州就坐地铁公交"
    status: [planned, compromise]
    request: {origin: 大连, destinations: [广州], start_date: 2026-11-11, days: 5, direct_only: true, local_transport: transit}
    relaxed: null
  - id: home-by-eight
    part: tuning
    turns:
      - "Hangzhou to Shanghai, Oct 27, two days"
      - "I have to be back in Hangzhou by 8 in the evening on the last day"
    status: [planned, compromise]
    request: {origin: Hangzhou, destinations: [Shanghai], start_date: 2026-10-27, days: 2, inbound.arrive_by: "20:00"}
    relaxed: null
  - id: seaside-with-laundry
    part: tuning
    turns:
      - "跟闺蜜下周三从武汉去厦门玩五天，想住海边，双床，酒店得能洗衣服"
    status: [planned, compromise]
    request: {origin: 武汉, destinations: [厦门], start_date: 2026-10-21, days: 5, adults: 2, stay_kind: seaside, beds: 2, stay_features: [laundry]}
    relaxed: null
  - id: four-stars-and-gym
    part: tuning
    turns:
      - "3 days in Guangzhou from Changsha on Nov 18"
      - "For the hotel, four stars, right in the city centre, and it has to have a gym"
    status: [planned, compromise]
    request: {origin: Changsha, destinations: [Guangzhou], start_date: 2026-11-18, days: 3, stars: 4, stay_kind: central, stay_features: [gym]}
    relaxed: null
  - id: accessible-three-star
    part: tuning
    turns:
      - "11月12号从天津到北京玩3天，两人，住三星的就可以，但必须有无障碍客房"
    status: [planned, compromise]
    request: {origin: 天津, destinations: [北京], start_date: 2026-11-12, days: 3, adults: 2, stars: 3, stay_features: [accessible]}
    relaxed: null
  - id: one-sure-one-hoped-one-out
    part: tuning
    turns:
      - "下周四从上海去南京三天，南京博物院必须安排上，来得及的话再看看鸡鸣寺，总统府去过了不想再去"
    status: [planned, compromise]
    request: {origin: 上海, destinations: [南京], start_date: 2026-10-22, days: 3, must_see: [南京博物院], would_like: [鸡鸣寺], avoid: [总统府]}
    relaxed: null
  - id: history-buff-eats-halal
    part: tuning
    turns:
      - "Four days in Beijing from Xi'an, Nov 4. I'm a history nerd and the Summer Palace is non-negotiable. No theme parks. Halal food only."
    status: [planned, compromise]
    request: {origin: "Xi'an", destinations: [Beijing], start_date: 2026-11-04, days: 4, interests: [history], must_see: [Summer Palace], avoid_kinds: [theme_park], foods: [halal]}
    relaxed: null
  - id: seafood-allergy-full-days
    part: tuning
    turns:
      - "10月30号南宁去深圳，三天"
      - "我海鲜过敏。另外每天排满一点，不怕累"
    status: [planned, compromise]
    request: {origin: 南宁, destinations: [深圳], start_date: 2026-10-30, days: 3, avoid_foods: [seafood], pace: packed}
    relaxed: null
  - id: date-mistyped
    part: tuning
    turns:
      - "11月8号从成都去昆明玩四天"
      - "打错了，是18号不是8号"
    status: [planned, compromise]
    request: {origin: 成都, destinations: [昆明], start_date: 2026-11-18, days: 4}
    relaxed: null
  - id: length-corrected
    part: tuning
    turns:
      - "Tianjin to Shanghai on November 2, three days, 2 adults"
      - "Sorry, I meant five days rather than three"
    status: [planned, compromise]
    request: {origin: Tianjin, destinations: [Shanghai], start_date: 2026-11-02, days: 5, adults: 2}
    relaxed: null
  - id: city-changed-mid-sentence
    part: tuning
    turns:
      - "这周六从上海去杭州，啊不是，去苏州，玩两天，两个人"
    status: [planned, compromise]
    request: {origin: 上海, destinations: [苏州], start_date: 2026-10-17, days: 2, adults: 2}
    relaxed: null
  - id: return-ticket-in-hand
    part: tuning
    turns:
      - "11月5日到8日从北京去西安，回程票我买过了，8号下午5点的G60，其他的你来安排"
    status: [planned, compromise]
    request: {origin: 北京, destinations: [西安], start_date: 2026-11-05, end_date: 2026-11-08, days: 4, inbound.code: G60, inbound.booked: true, outbound.booked: false}
    relaxed: null
  - id: hotel-reserved-meanwhile
    part: tuning
    turns:
      - "Chongqing to Chengdu, Oct 29, 3 days, me and my girlfriend"
      - "Forgot to mention, we already have a reservation at the Hilton"
    status: [planned, compromise]
    request: {origin: Chongqing, destinations: [Chengdu], start_date: 2026-10-29, days: 3, adults: 2, booked_hotel: Hilton}
    relaxed: null
  - id: traditional-script-and-nickname
    part: tuning
    turns:
      - "下週五從魔都去廈門，玩四天，兩個人"
    status: [planned, compromise]
    request: {origin: 上海, destinations: [厦门], start_date: 2026-10-23, days: 4, adults: 2}
    relaxed: null
  - id: misspelt-cities-on-a-phone
    part: tuning
    turns:
      - "bejing to chongqinq nov 19th, 4 dys, w/ my wife"
    status: [planned, compromise]
    request: {origin: Beijing, destinations: [Chongqing], start_date: 2026-11-19, days: 4, adults: 2}
    relaxed: null
  - id: rain-at-the-weekend
    part: tuning
    turns:
      - "杭州这周六会不会下雨？"
    status: answered
    relaxed: null
    says: ["杭州"]
  - id: garden-opening-time
    part: tuning
    turns:
      - "what time does the Lingering Garden in Suzhou open?"
    status: answered
    relaxed: null
    says: ["Lingering Garden"]
  - id: trains-then-destination
    part: tuning
    earlier: ["我平时住在合肥"]
    turns:
      - "查下后天的高铁"
      - "到南京"
    status: answered
    relaxed: null
    says: ["合肥", "南京"]
  - id: where-to-take-a-child
    part: tuning
    turns:
      - "坐标广州，下个月想带孩子出去玩个两三天，还没想好去哪儿，给点建议呗"
    status: answered
    relaxed: null
  - id: weekend-escape-nearby
    part: tuning
    turns:
      - "Need to get out of Nanjing this weekend. Where's good that isn't too far?"
    status: answered
    relaxed: null
  - id: easy-last-but-one-day
    part: tuning
    turns:
      - "11月10日从重庆去成都玩4天，两个人"
      - "第三天太赶了，少排点"
    status: [planned, compromise]
    request: {origin: 重庆, destinations: [成都], start_date: 2026-11-10, days: 4, adults: 2, day_wishes: [{day: 3, pace: relaxed}]}
    relaxed: null
    unchanged_days: [1, 2, 4]
  - id: no-museums-on-second-day
    part: tuning
    turns:
      - "Nanjing for three days from Hangzhou, leaving Oct 28"
      - "No museums on the second day please"
    status: [planned, compromise]
    request: {origin: Hangzhou, destinations: [Nanjing], start_date: 2026-10-28, days: 3, day_wishes: [{day: 2, avoid_kinds: [museum]}]}
    relaxed: null
    unchanged_days: [1, 3]
  - id: shorter-then-one-more-person
    part: tuning
    turns:
      - "下周二从石家庄去北京玩五天，两个人"
      - "少玩一天"
      - "我同事也要来，再加一个大人"
    status: [planned, compromise]
    request: {origin: 石家庄, destinations: [北京], start_date: 2026-10-20, days: 4, adults: 3}
    relaxed: null
  - id: cheaper-room-then-new-start
    part: tuning
    turns:
      - "Shanghai to Kunming, November 6, 5 days, two adults"
      - "Can you find a cheaper hotel?"
      - "And move the whole trip one day earlier"
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Kunming], start_date: 2026-11-05, days: 5, adults: 2}
    relaxed: null
  - id: extra-day-taken-back
    part: tuning
    turns:
      - "Wuhan to Guangzhou next Thursday for 3 days"
      - "add one more day"
      - "Actually no, undo that"
    status: [planned, compromise]
    request: {origin: Wuhan, destinations: [Guangzhou], start_date: 2026-10-22, days: 3}
    relaxed: null
  - id: reason-for-the-train
    part: tuning
    turns:
      - "11月3日从南京去北京玩四天，一个人，预算3000"
      - "去程为啥给我选这趟？"
    status: answered
    relaxed: null
  - id: home-and-seat-recalled
    part: tuning
    earlier: ["我家住武汉", "我坐高铁一向都买一等座"]
    turns:
      - "11月13号去上海玩三天，坐高铁"
    status: [planned, compromise]
    request: {origin: 武汉, destinations: [上海], start_date: 2026-11-13, days: 3, mode: train, seat_class: first}
    relaxed: null
  - id: usual-pace-overruled
    part: tuning
    earlier: ["I'm based in Chengdu, and I always travel at a slow pace."]
    turns:
      - "Three days in Chongqing from Nov 20, and this time pack in as much as you can"
    status: [planned, compromise]
    request: {origin: Chengdu, destinations: [Chongqing], start_date: 2026-11-20, days: 3, pace: packed}
    relaxed: null
  - id: moved-house-since
    part: tuning
    earlier: ["我住在北京", "我搬家了，现在住南京"]
    turns:
      - "下周六去杭州玩两天"
      - "就我一个人"
    status: [planned, compromise]
    request: {origin: 南京, destinations: [杭州], start_date: 2026-10-24, days: 2, adults: 1}
    relaxed: null
  - id: cake-and-invoice
    part: tuning
    turns:
      - "10月31号从宁波去上海玩两天，两个人。想订个生日蛋糕，还要帮我开张发票"
    status: [planned, compromise]
    request: {origin: 宁波, destinations: [上海], start_date: 2026-10-31, days: 2, adults: 2}
    relaxed: null
    unapplied: ["蛋糕", "发票"]
  - id: guide-speaking-german
    part: tuning
    turns:
      - "Shanghai to Beijing on Nov 24, four days"
      - "There will be three adults. We want a German-speaking guide."
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Beijing], start_date: 2026-11-24, days: 4, adults: 3}
    relaxed: null
    unapplied: ["guide"]
  - id: cheerful-opening-and-thanks
    part: tuning
    turns:
      - "Good morning! Hope you're having a lovely day. Would you be so kind as to plan three days in Shenzhen for me and my brother, from Xiamen on 26 November? We're so excited. Thanks a million!"
    status: [planned, compromise]
    request: {origin: Xiamen, destinations: [Shenzhen], start_date: 2026-11-26, days: 3, adults: 2}
    relaxed: null
  - id: two-cities-told-in-pieces
    part: tuning
    turns:
      - "在吗"
      - "想去成都和重庆，一共六天"
      - "从兰州走"
      - "好嘞谢谢，12月1号出发，我们三个人"
    status: [planned, compromise]
    request: {origin: 兰州, destinations: [成都, 重庆], start_date: 2026-12-01, days: 6, adults: 3}
    relaxed: null
  - {id: any-time-until, part: tuning, turns: ["Shanghai to Beijing on Friday, 3 days, we can leave any time until 3pm"], request: {outbound.leave_by: "15:00", outbound.leave_after: null}}
  - id: after-work-friday
    part: tuning
    turns:
      - "下周五下了班从上海去南京，晚上7点以后的高铁，那个周日回，就我自己"
    status: [planned, compromise]
    request: {origin: 上海, destinations: [南京], start_date: 2026-10-23, end_date: 2026-10-25, adults: 1, outbound.leave_after: "19:00"}
    relaxed: null
  - id: terse-dotted-range
    part: tuning
    turns:
      - "郑州-西安 11.7-11.9 2大1小 孩子6岁 二等座 总预算5k"
    status: [planned, compromise]
    request: {origin: 郑州, destinations: [西安], start_date: 2026-11-07, end_date: 2026-11-09, adults: 2, children: 1, child_ages: [6], seat_class: second, budget: {amount: 5000, currency: CNY}}
    relaxed: null
  - id: new-year-with-friends
    part: tuning
    turns:
      - "哈喽～元旦想和三个闺蜜从武汉飞厦门，1号走玩三天，开两间双床房，最好住海边，鼓浪屿一定要去！"
    status: [planned, compromise]
    request: {origin: 武汉, destinations: [厦门], start_date: 2027-01-01, days: 3, adults: 4, rooms: 2, beds: 2, mode: flight, stay_kind: seaside, must_see: [鼓浪屿]}
    relaxed: null
  - id: parents-in-their-seventies
    part: tuning
    turns:
      - "我爸妈都七十多了，我想11月3号陪他俩从济南去北京待4天，行程别排太满，市内都打车，颐和园要去"
    status: [planned, compromise]
    request: {origin: 济南, destinations: [北京], start_date: 2026-11-03, days: 4, adults: 3, with_elders: true, pace: relaxed, local_transport: taxi, must_see: [颐和园]}
    relaxed: null
  - id: no-spice-no-panda
    part: tuning
    turns:
      - "10月28日西安出发去成都三天，两个人都吃不了辣。宽窄巷子上次去过了这次就不去了，想看看杜甫草堂"
    status: [planned, compromise]
    request: {origin: 西安, destinations: [成都], start_date: 2026-10-28, days: 3, adults: 2, avoid_foods: [spicy], avoid: [宽窄巷子]}
    relaxed: null
  - id: student-hard-sleeper
    part: tuning
    turns:
      - "学生党穷游，下个月12号从南昌坐硬卧去昆明，16号往回走，一个人，住宿一晚别超过150"
    status: [planned, compromise]
    request: {origin: 南昌, destinations: [昆明], start_date: 2026-11-12, end_date: 2026-11-16, adults: 1, seat_class: hard_sleeper, nightly_budget: {amount: 150, currency: CNY}}
    relaxed: null
  - id: train-out-flight-back
    part: tuning
    turns:
      - "长沙到重庆，11月20号到23号，俩人。去的时候坐高铁，回来坐飞机，晚上九点前得到长沙"
    status: [planned, compromise]
    request: {origin: 长沙, destinations: [重庆], start_date: 2026-11-20, end_date: 2026-11-23, adults: 2, inbound.mode: flight, inbound.arrive_by: "21:00"}
    relaxed: null
  - id: staying-at-sisters
    part: tuning
    turns:
      - "这周六从东莞去广州，周日回，晚上住我姐家所以酒店不用管，主要想喝早茶，再去陈家祠转转"
    status: [planned, compromise]
    request: {origin: 东莞, destinations: [广州], start_date: 2026-10-17, end_date: 2026-10-18, own_lodging: true, foods: [dim_sum]}
    relaxed: null
  - id: ticket-in-hand
    part: tuning
    turns:
      - "10月24号北京去南京的票我已经买好了，G5，早上7点40开，11点05到。帮我排个三天的行程，回程还没买"
    status: [planned, compromise]
    request: {origin: 北京, destinations: [南京], start_date: 2026-10-24, days: 3, outbound.code: G5, outbound.booked: true, inbound.booked: false}
    relaxed: null
  - id: slip-of-the-tongue
    part: tuning
    turns:
      - "11月14号从宁波去苏州，啊不对是15号，玩两天，3个大人，人均1200以内"
    status: [planned, compromise]
    request: {origin: 宁波, destinations: [苏州], start_date: 2026-11-15, days: 2, adults: 3, budget_per_head: {amount: 1200, currency: CNY}}
    relaxed: null
  - id: two-cities-split
    part: tuning
    turns:
      - "12月5日从天津出发，先杭州玩3天再苏州玩2天，夫妻俩，喜欢园林和博物馆，不爱逛寺庙"
    status: [planned, compromise]
    request: {origin: 天津, destinations: [杭州, 苏州], start_date: 2026-12-05, days: 5, adults: 2, avoid_kinds: [temple]}
    relaxed: null
  - id: pool-and-photographer
    part: tuning
    turns:
      - "11月27号福州去深圳玩三天，2人，想住五星级带泳池的酒店。另外帮我约个跟拍摄影师"
    status: [planned, compromise]
    request: {origin: 福州, destinations: [深圳], start_date: 2026-11-27, days: 3, adults: 2, stars: 5, stay_features: [pool]}
    relaxed: null
    unapplied: [摄影师]
  - id: push-back-a-week
    part: tuning
    turns:
      - "合肥去杭州，10月24日出发，两天，两个人"
      - "那周临时要加班，整体往后推一周吧"
      - "对了还有个同事也要一起去"
    status: [planned, compromise]
    request: {origin: 合肥, destinations: [杭州], start_date: 2026-10-31, days: 2, adults: 3}
    relaxed: null
  - id: undo-the-flight
    part: tuning
    turns:
      - "11月10日从武汉坐火车去上海，玩3天，1个人"
      - "换成飞机看看"
      - "算了，还是改回刚才那版吧"
    status: [planned, compromise]
    request: {origin: 武汉, destinations: [上海], start_date: 2026-11-10, days: 3, adults: 1, mode: train}
    relaxed: null
  - id: move-hotel-raise-budget
    part: tuning
    turns:
      - "成都去重庆，下周六出发玩两天，我和男朋友，一共两千块"
      - "酒店能不能换到洪崖洞附近，预算可以再加500"
    status: [planned, compromise]
    request: {origin: 成都, destinations: [重庆], start_date: 2026-10-24, days: 2, adults: 2, stay_near: 解放碑与洪崖洞, budget: {amount: 2500, currency: CNY}}
    relaxed: null
  - id: drop-one-add-a-day
    part: tuning
    turns:
      - "11月4号从杭州去南京玩两天，总统府和明孝陵必去"
      - "总统府不去了，然后多玩一天"
    status: [planned, compromise]
    request: {origin: 杭州, destinations: [南京], start_date: 2026-11-04, days: 3, must_see: [明孝陵]}
    relaxed: null
  - id: trains-tomorrow-afternoon
    part: tuning
    turns:
      - "明天下午深圳到厦门还有哪些动车啊"
    status: answered
    relaxed: null
  - id: need-an-umbrella
    part: tuning
    turns:
      - "苏州这周末下不下雨？"
    status: answered
    relaxed: null
  - id: when-does-it-shut
    part: tuning
    turns:
      - "问下陕西历史博物馆几点关门，周一开吗"
    status: answered
    relaxed: null
  - id: leave-to-use-up
    part: tuning
    turns:
      - "年假还剩三天，11月想从上海出去走走，喜欢吃吃喝喝，有啥城市推荐吗"
    status: answered
    relaxed: null
  - id: dates-not-settled
    part: tuning
    turns:
      - "想带孩子去北京玩，从哪天开始还没定"
    status: needs_input
    relaxed: null
  - id: range-against-length
    part: tuning
    turns:
      - "南京去西安，11月6号出发，11月8号回来，一共玩六天"
    status: needs_input
    relaxed: null
  - id: remembers-halal-and-home
    part: tuning
    earlier:
      - "我家在兰州，我是回族，平时只吃清真的"
    turns:
      - "11月13号去西安玩三天，一个人"
    status: [planned, compromise]
    request: {origin: 兰州, destinations: [西安], start_date: 2026-11-13, days: 3, adults: 1, foods: [halal]}
    relaxed: null
  - id: away-from-home-this-time
    part: tuning
    earlier:
      - "记一下，我常住北京"
    turns:
      - "这次从广州出发，10月30号去昆明玩4天，不要中转的航班"
    status: [planned, compromise]
    request: {origin: 广州, destinations: [昆明], start_date: 2026-10-30, days: 4, direct_only: true}
    relaxed: null
  - id: first-class-long-weekend
    part: tuning
    turns:
      - "Hi! My wife and I want to do Shanghai to Beijing next Friday, three nights. First class on the bullet train please, and we'd like to be there by 3pm."
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Beijing], start_date: 2026-10-23, days: 4, adults: 2, seat_class: first, outbound.arrive_by: "15:00"}
    relaxed: null
  - id: terse-solo-vegetarian
    part: tuning
    turns:
      - "nanjing > hangzhou nov 7-8, solo, vegetarian, 1500 rmb max"
    status: [planned, compromise]
    request: {origin: Nanjing, destinations: [Hangzhou], start_date: 2026-11-07, end_date: 2026-11-08, adults: 1, foods: [vegetarian], budget: {amount: 1500, currency: CNY}}
    relaxed: null
  - id: family-flying-at-christmas
    part: tuning
    turns:
      - "Two adults and two kids (5 and 11), flying from Beijing to Chengdu on Christmas Day for 5 days. Nothing too rushed, and the hotel has to include breakfast."
    status: [planned, compromise]
    request: {origin: Beijing, destinations: [Chengdu], start_date: 2026-12-25, days: 5, adults: 2, children: 2, child_ages: [5, 11], mode: flight, pace: relaxed, stay_features: [breakfast]}
    relaxed: null
  - id: colleagues-own-rooms
    part: tuning
    turns:
      - "Three of us from the office are heading from Guangzhou to Xiamen Nov 18 to Nov 21. We each want our own room, under 450 yuan a night per room. No seafood, one of us is allergic."
    status: [planned, compromise]
    request: {origin: Guangzhou, destinations: [Xiamen], start_date: 2026-11-18, end_date: 2026-11-21, adults: 3, rooms: 3, nightly_budget: {amount: 450, currency: CNY}, avoid_foods: [seafood]}
    relaxed: null
  - id: day-trip-no-museums
    part: tuning
    turns:
      - "Can you plan a day trip to Suzhou from Shanghai this Saturday? Love gardens, not really into museums. Don't want to leave before 8am."
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Suzhou], start_date: 2026-10-17, days: 1, interests: [garden], avoid_kinds: [museum], outbound.leave_after: "08:00"}
    relaxed: null
  - id: hotel-sorted-guide-wanted
    part: tuning
    turns:
      - "Going to Xi'an from Chengdu on Nov 2 for 3 days, just me. I've already booked the Sofitel. Could you also find me a French-speaking guide?"
    status: [planned, compromise]
    request: {origin: Chengdu, destinations: ["Xi'an"], start_date: 2026-11-02, days: 3, adults: 1, booked_hotel: Sofitel}
    relaxed: null
    unapplied: [guide]
  - id: hates-flying-one-way
    part: tuning
    turns:
      - "I hate flying, so trains only. Wuhan to Shenzhen two weeks from today, 3 days there, no return ticket needed. Somewhere quiet to stay would be great."
    status: [planned, compromise]
    request: {origin: Wuhan, destinations: [Shenzhen], start_date: 2026-10-28, days: 3, mode: train, one_way: true, stay_kind: quiet}
    relaxed: null
  - id: wrong-city-sorry
    part: tuning
    turns:
      - "4 days in Chengdu from Guiyang starting November 12, 2 adults"
      - "oops sorry, I meant Chongqing, not Chengdu"
      - "and we'd love to have hotpot while we're there"
    status: [planned, compromise]
    request: {origin: Guiyang, destinations: [Chongqing], start_date: 2026-11-12, days: 4, adults: 2, foods: [hotpot]}
    relaxed: null
  - id: undo-the-extension
    part: tuning
    turns:
      - "Hangzhou to Nanjing on Oct 30, 2 days, two people, 3000 yuan total"
      - "make it 4 days"
      - "hmm no, undo that"
    status: [planned, compromise]
    request: {origin: Hangzhou, destinations: [Nanjing], start_date: 2026-10-30, days: 2, adults: 2, budget: {amount: 3000, currency: CNY}}
    relaxed: null
  - id: later-train-home
    part: tuning
    turns:
      - "Plan Changsha to Guangzhou by train, Dec 4-6, for me and my boyfriend"
      - "Looks good, thanks! Can we take a later train home though? Something after 6pm."
    status: [planned, compromise]
    request: {origin: Changsha, destinations: [Guangzhou], start_date: 2026-12-04, end_date: 2026-12-06, adults: 2, inbound.leave_after: "18:00"}
    relaxed: null
  - id: hotel-prices-by-the-lake
    part: tuning
    turns:
      - "how much are hotels near West Lake in Hangzhou on the night of Oct 24?"
    status: answered
    relaxed: null
  - id: still-open-at-five
    part: tuning
    turns:
      - "What time does the Summer Palace close?"
    status: answered
    relaxed: null
  - id: somewhere-warm
    part: tuning
    turns:
      - "Beijing's getting cold and I need a break. Where's somewhere warm I could go for a few days in December?"
    status: answered
    relaxed: null
  - id: no-idea-from-where
    part: tuning
    turns:
      - "Can you sort out train tickets and a hotel for me and a friend? We'd leave on the 20th."
    status: needs_input
    relaxed: null
  - id: remembers-base-and-diet
    part: tuning
    earlier:
      - "Just so you know, I'm based in Shenzhen."
      - "I've been a vegetarian for years, please keep that in mind for any trip."
    turns:
      - "Kunming, Nov 19 to 22, just me"
    status: [planned, compromise]
    request: {origin: Shenzhen, destinations: [Kunming], start_date: 2026-11-19, end_date: 2026-11-22, adults: 1, foods: [vegetarian]}
    relaxed: null
  - id: cram-it-in
    part: tuning
    turns:
      - "First time in Shanghai! Coming from Hefei the day after tomorrow for two days and want to cram in as much as possible. I'll get around by metro. Skip the shopping."
    status: [planned, compromise]
    request: {origin: Hefei, destinations: [Shanghai], start_date: 2026-10-16, days: 2, pace: packed, local_transport: transit, avoid_kinds: [shopping]}
    relaxed: null
  - {id: a-dislike-sends-nobody-home, part: tuning, turns: [下周五我和我妈从上海去北京3天, 我妈不喜欢爬山], request: {adults: 2, avoid_kinds: [mountain]}}
  - {id: the-origin-was-a-slip, part: tuning, turns: ["4 days in Chengdu from Guiyang on November 12", "sorry, I meant Wuhan, not Guiyang"], request: {origin: Wuhan, destinations: [Chengdu]}}
  - {id: long-wanted, part: tuning, turns: ["Beijing, 3 days from Friday. I've been wanting to see the Summer Palace"], request: {must_see: [Summer Palace], avoid: []}}
  - id: next-friday-after-work
    part: tuning
    turns:
      - "下周五下班后从上海去南京，18点以后的高铁，周日回，两个人"
    status: [planned, compromise]
    request: {origin: 上海, destinations: [南京], start_date: 2026-10-23, end_date: 2026-10-25, adults: 2, high_speed: true, outbound.leave_after: '18:00'}
    relaxed: null
  - id: new-year-family
    part: tuning
    turns:
      - "元旦想带孩子去广州玩三天，1号从长沙走，两大一小，孩子6岁，长隆野生动物世界一定要去"
    status: [planned, compromise]
    request: {origin: 长沙, destinations: [广州], start_date: 2027-01-01, days: 3, adults: 2, children: 1, child_ages: [6], must_see: [长隆野生动物世界]}
    relaxed: null
  - id: terse-range-per-head
    part: tuning
    turns:
      - "武汉-重庆 11.6-11.9 4人 两间房 人均2500"
    status: [planned, compromise]
    request: {origin: 武汉, destinations: [重庆], start_date: 2026-11-06, end_date: 2026-11-09, adults: 4, rooms: 2, budget_per_head: {amount: 2500}}
    relaxed: null
  - id: parents-slow
    part: tuning
    turns:
      - "你好呀，我爸妈都七十多了，一直念叨想去北京看看。我打算11月3号陪他俩从济南过去，待四天，行程别太赶，麻烦帮忙安排一下"
    status: [planned, compromise]
    request: {origin: 济南, destinations: [北京], start_date: 2026-11-03, days: 4, adults: 3, with_elders: true, pace: relaxed}
    relaxed: null
  - id: fly-out-train-back
    part: tuning
    turns:
      - "10月29号北京去西安，11月1号回，就我自己。去程坐飞机，回程坐火车"
    status: [planned, compromise]
    request: {origin: 北京, destinations: [西安], start_date: 2026-10-29, end_date: 2026-11-01, adults: 1, outbound.mode: flight, inbound.mode: train}
    relaxed: null
  - id: first-class-home-by
    part: tuning
    turns:
      - "这周六宁波到苏州，周日回，俩人，买一等座，回来晚上九点前要到宁波"
    status: [planned, compromise]
    request: {origin: 宁波, destinations: [苏州], start_date: 2026-10-17, end_date: 2026-10-18, adults: 2, seat_class: first, inbound.arrive_by: '21:00'}
    relaxed: null
  - id: near-chunxi-nightly
    part: tuning
    turns:
      - "11月12日从贵阳去成都玩3天，2个人，酒店订在春熙路附近，一晚别超过400，要含早"
    status: [planned, compromise]
    request: {origin: 贵阳, destinations: [成都], start_date: 2026-11-12, days: 3, adults: 2, nightly_budget: {amount: 400}, stay_features: [breakfast]}
    relaxed: null
  - id: no-climbing-no-temples
    part: tuning
    turns:
      - "下周二从合肥去杭州玩三天，不想爬山，寺庙也没啥兴趣，比较喜欢逛博物馆"
    status: [planned, compromise]
    request: {origin: 合肥, destinations: [杭州], start_date: 2026-10-20, days: 3, interests: [museum]}
    relaxed: null
  - id: halal-friends
    part: tuning
    turns:
      - "我们三个人11月20号从兰州飞西安，玩四天，都只吃清真的"
    status: [planned, compromise]
    request: {origin: 兰州, destinations: [西安], start_date: 2026-11-20, days: 4, adults: 3, foods: [halal]}
    relaxed: null
  - id: not-spicy-been-there
    part: tuning
    turns:
      - "南昌出发，10月27号到30号去重庆，两个人。吃不了辣，磁器口古镇上次去过了这次就不去了"
    status: [planned, compromise]
    request: {origin: 南昌, destinations: [重庆], start_date: 2026-10-27, end_date: 2026-10-30, adults: 2, avoid_foods: [spicy], avoid: [磁器口古镇]}
    relaxed: null
  - id: staying-with-classmate
    part: tuning
    turns:
      - "后天从福州去厦门，玩三天，我住同学家不用订酒店，一个人"
    status: [planned, compromise]
    request: {origin: 福州, destinations: [厦门], start_date: 2026-10-16, days: 3, adults: 1, own_lodging: true}
    relaxed: null
  - id: outbound-ticket-bought
    part: tuning
    turns:
      - "10月24号南京去北京，去程的票已经买好了，G6，27号回来，回程帮我看看，1个人"
    status: [planned, compromise]
    request: {origin: 南京, destinations: [北京], start_date: 2026-10-24, end_date: 2026-10-27, adults: 1, outbound.code: G6, outbound.booked: true, inbound.booked: false}
    relaxed: null
  - id: packed-student
    part: tuning
    turns:
      - "学生党一个，下周六从徐州去南京两天，总共就800块，想特种兵一点，能多去几个地方就多去几个"
    status: [planned, compromise]
    request: {origin: 徐州, destinations: [南京], start_date: 2026-10-24, days: 2, adults: 1, budget: {amount: 800}, pace: packed}
    relaxed: null
  - id: two-cities
    part: tuning
    turns:
      - "11月9号从天津出发，先去上海玩3天再去苏州玩2天，两个大人，预算一万二"
    status: [planned, compromise]
    request: {origin: 天津, destinations: [上海, 苏州], start_date: 2026-11-09, days: 5, days_by_city: {上海: 3, 苏州: 2}, adults: 2, budget: {amount: 12000}}
    relaxed: null
  - id: slip-of-date
    part: tuning
    turns:
      - "从南宁去昆明，11月5号出发，啊不对是15号，玩五天，两个人"
    status: [planned, compromise]
    request: {origin: 南宁, destinations: [昆明], start_date: 2026-11-15, days: 5, adults: 2}
    relaxed: null
  - id: friend-joins
    part: tuning
    turns:
      - "11月7日从郑州去西安玩三天，两个人"
      - "又有两个朋友要一起去，房间改成两间吧"
    status: [planned, compromise]
    request: {origin: 郑州, destinations: [西安], start_date: 2026-11-07, days: 3, adults: 4, rooms: 2}
    relaxed: null
  - id: postpone-a-week
    part: tuning
    turns:
      - "10月23号到25号，杭州去上海，2人"
      - "临时要加班，整体往后推一周"
    status: [planned, compromise]
    request: {origin: 杭州, destinations: [上海], start_date: 2026-10-30, end_date: 2026-11-01, adults: 2}
    relaxed: null
  - id: undo-extra-days
    part: tuning
    turns:
      - "下个月10号从深圳去成都玩四天，一个人"
      - "改成六天"
      - "算了，撤销刚才的修改"
    status: [planned, compromise]
    request: {origin: 深圳, destinations: [成都], start_date: 2026-11-10, days: 4, adults: 1}
    relaxed: null
  - id: swap-sight
    part: tuning
    turns:
      - "11月17号石家庄去北京三天，两个人，想去颐和园和雍和宫"
      - "雍和宫不去了，换成恭王府"
    status: [planned, compromise]
    request: {origin: 石家庄, destinations: [北京], start_date: 2026-11-17, days: 3, adults: 2, must_see: [颐和园, 恭王府]}
    relaxed: null
  - id: change-city
    part: tuning
    turns:
      - "11月13号从广州出发去厦门，三天，两个人，预算5000"
      - "还是去昆明吧，其他不变"
    status: [planned, compromise]
    request: {origin: 广州, destinations: [昆明], start_date: 2026-11-13, days: 3, adults: 2, budget: {amount: 5000}}
    relaxed: null
  - id: window-seat
    part: tuning
    turns:
      - "12月4号从武汉坐高铁去深圳，玩三天，两个人，要双床房，座位最好靠窗"
    status: [planned, compromise]
    request: {origin: 武汉, destinations: [深圳], start_date: 2026-12-04, days: 3, adults: 2, high_speed: true, beds: 2}
    relaxed: null
    unapplied: ["靠窗"]
  - id: budget-without-tickets
    part: tuning
    turns:
      - "我和老公11月26号从沈阳去上海，住三晚，预算4000不含来回机票，市内就坐地铁"
    status: [planned, compromise]
    request: {origin: 沈阳, destinations: [上海], start_date: 2026-11-26, days: 4, adults: 2, budget: {amount: 4000}, budget_covers_journeys: false, local_transport: transit}
    relaxed: null
  - id: lookup-trains-zh
    part: tuning
    turns:
      - "明天下午成都到重庆还有哪些高铁？"
    status: answered
  - id: lookup-weather-zh
    part: tuning
    turns:
      - "杭州这周末会下雨吗"
    status: answered
  - id: lookup-hours-zh
    part: tuning
    turns:
      - "南京博物院周一开不开门啊"
    status: answered
  - id: ideas-zh
    part: tuning
    turns:
      - "11月有三天假，人在武汉，想找个好吃的多的城市，有啥推荐的吗"
    status: answered
  - id: no-destination-zh
    part: tuning
    turns:
      - "帮我排个行程，下周五从长沙出发，两个人"
    status: needs_input
  - id: dates-disagree-zh
    part: tuning
    turns:
      - "上海去成都，11月12号出发，11月8号回来，两个人"
    status: needs_input
  - id: remembers-home-zh
    part: tuning
    earlier:
      - "我家在无锡，以后都从无锡出发"
    turns:
      - "11月14号去苏州玩两天，一个人"
    status: [planned, compromise]
    request: {origin: 无锡, destinations: [苏州], start_date: 2026-11-14, days: 2, adults: 1}
    relaxed: null
  - id: remembers-diet-zh
    part: tuning
    earlier:
      - "记一下，我常年吃素"
    turns:
      - "下周四从温州去杭州，玩三天"
    status: [planned, compromise]
    request: {origin: 温州, destinations: [杭州], start_date: 2026-10-22, days: 3, foods: [vegetarian]}
    relaxed: null
  - id: next-friday-to-monday
    part: tuning
    turns:
      - "Hi! My wife and I want to go from Shanghai to Chengdu next Friday and come back the following Monday. We'd like to fly, nonstop only please."
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Chengdu], start_date: 2026-10-23, end_date: 2026-10-26, adults: 2, mode: flight, direct_only: true}
    relaxed: null
  - id: terse-second-class
    part: tuning
    turns:
      - "beijing to xian nov 4-7, solo, bullet train 2nd class, 3500 rmb total"
    status: [planned, compromise]
    request: {origin: Beijing, start_date: 2026-11-04, end_date: 2026-11-07, adults: 1, high_speed: true, seat_class: second, budget: {amount: 3500}}
    relaxed: null
  - id: christmas-kids-pool
    part: tuning
    turns:
      - "Family of four here (kids are 5 and 10), living in Wuhan. Thinking Shenzhen for 4 days starting Christmas Day. The hotel needs to have a pool."
    status: [planned, compromise]
    request: {origin: Wuhan, destinations: [Shenzhen], start_date: 2026-12-25, days: 4, adults: 2, children: 2, child_ages: [5, 10], stay_features: [pool]}
    relaxed: null
  - id: day-trip-windows
    part: tuning
    turns:
      - "Day trip from Shanghai to Suzhou this Saturday for two. Don't want to leave before 8am, and we need to be back in Shanghai by 9pm."
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Suzhou], start_date: 2026-10-17, days: 1, adults: 2, outbound.leave_after: '08:00', inbound.arrive_by: '21:00'}
    relaxed: null
  - id: five-star-taxis
    part: tuning
    turns:
      - "Two of us, Nanjing to Hangzhou, Nov 18 for two nights. Five-star hotel, up to 1500 yuan a night, and we'll just take taxis everywhere."
    status: [planned, compromise]
    request: {origin: Nanjing, destinations: [Hangzhou], start_date: 2026-11-18, days: 3, adults: 2, stars: 5, nightly_budget: {amount: 1500}, local_transport: taxi}
    relaxed: null
  - id: vegetarian-no-shopping
    part: tuning
    turns:
      - "I'm vegetarian and going to Guangzhou from Changsha on my own, 6 to 8 November. Love museums, not into shopping at all."
    status: [planned, compromise]
    request: {origin: Changsha, destinations: [Guangzhou], start_date: 2026-11-06, end_date: 2026-11-08, adults: 1, foods: [vegetarian], interests: [museum], avoid_kinds: [shopping]}
    relaxed: null
  - id: hotel-sorted
    part: tuning
    turns:
      - "Going from Tianjin to Shanghai on Oct 28 for 3 days, 2 adults. I've already booked the Peace Hotel so just need transport and things to do."
    status: [planned, compromise]
    request: {origin: Tianjin, destinations: [Shanghai], start_date: 2026-10-28, days: 3, adults: 2, booked_hotel: Peace Hotel}
    relaxed: null
  - id: a-room-for-each-colleague
    part: tuning
    turns:
      - "Three colleagues and I are heading to Chongqing from Chengdu on 20 Nov for 3 days. We each want our own room. No flights please."
    status: [planned, compromise]
    request: {origin: Chengdu, destinations: [Chongqing], start_date: 2026-11-20, days: 3, adults: 4, rooms: 4, mode: train}
    relaxed: null
  - id: english-guide
    part: tuning
    turns:
      - "Plan 5 days in Beijing from Qingdao starting December 2, two adults. Keep it relaxed. We'd also like to hire an English-speaking guide."
    status: [planned, compromise]
    request: {origin: Qingdao, destinations: [Beijing], start_date: 2026-12-02, days: 5, adults: 2, pace: relaxed}
    relaxed: null
    unapplied: ["guide"]
  - id: wrong-origin
    part: tuning
    turns:
      - "4 days in Kunming from Guangzhou, leaving Nov 10, just me"
      - "oops sorry, I'm leaving from Shenzhen, not Guangzhou"
    status: [planned, compromise]
    request: {origin: Shenzhen, destinations: [Kunming], start_date: 2026-11-10, days: 4, adults: 1}
    relaxed: null
  - id: one-more-night
    part: tuning
    turns:
      - "Hangzhou to Xiamen Nov 13-15, 2 people, budget 6000 yuan"
      - "Can we stay one more night?"
      - "and bump the budget up to 7500"
    status: [planned, compromise]
    request: {origin: Hangzhou, destinations: [Xiamen], start_date: 2026-11-13, end_date: 2026-11-16, adults: 2, budget: {amount: 7500}}
    relaxed: null
  - id: undo-flight
    part: tuning
    turns:
      - "Beijing to Nanjing by train next Tuesday, 3 days, one adult"
      - "Let's fly instead"
      - "Hmm no, undo that"
    status: [planned, compromise]
    request: {origin: Beijing, destinations: [Nanjing], start_date: 2026-10-20, days: 3, adults: 1, mode: train}
    relaxed: null
  - id: details-follow
    part: tuning
    turns:
      - "I'd love to visit Chengdu"
      - "From Kunming, a week from today, for 4 days. There are 3 of us and we really want to try hotpot"
    status: [planned, compromise]
    request: {origin: Kunming, destinations: [Chengdu], start_date: 2026-10-21, days: 4, adults: 3}
    relaxed: null
  - id: one-way-quiet
    part: tuning
    turns:
      - "One way from Xiamen to Shanghai the day after tomorrow, 3 days there, travelling alone. I'd like to stay in a quiet neighbourhood. No seafood, I'm allergic."
    status: [planned, compromise]
    request: {origin: Xiamen, destinations: [Shanghai], start_date: 2026-10-16, days: 3, adults: 1, one_way: true, stay_kind: quiet, avoid_foods: [seafood]}
    relaxed: null
  - id: lookup-hotels-en
    part: tuning
    turns:
      - "How much are hotels near West Lake in Hangzhou for Oct 24?"
    status: answered
  - id: lookup-hours-en
    part: tuning
    turns:
      - "what time does the Summer Palace close?"
    status: answered
  - id: lookup-trains-en
    part: tuning
    turns:
      - "Any trains from Guangzhou to Shenzhen on Friday morning?"
    status: answered
  - id: ideas-en
    part: tuning
    turns:
      - "I'm in Beijing and sick of the cold already. Where should I go for a few days in December?"
    status: answered
  - id: vague-en
    part: tuning
    turns:
      - "Need a break, can you put together a trip for me and my partner?"
    status: needs_input
  - id: remembers-home-en
    part: tuning
    earlier:
      - "For future trips: I live in Hefei and I only eat halal food."
    turns:
      - "3 days in Nanjing from November 6, two adults"
    status: [planned, compromise]
    request: {origin: Hefei, destinations: [Nanjing], start_date: 2026-11-06, days: 3, adults: 2, foods: [halal]}
    relaxed: null
  - {id: a-slip-keeps-its-week, part: tuning, turns: [下周三，不对，周四去杭州两天], request: {start_date: 2026-10-22}}
  - {id: the-whole-trip-postponed, part: tuning, turns: ["Changsha to Chongqing, Oct 23-25", "postpone the whole trip by two weeks"], request: {start_date: 2026-11-06, end_date: 2026-11-08}}
  - {id: a-walk-to-the-pier, part: tuning, turns: [下周五从上海去厦门3天，想去鼓浪屿], says: [轮渡], does_not_say: [鼓浪屿 → 鼓浪屿]}
  # Held out: written and labelled by a model that saw neither the rules nor their answers. Do not tune on these.
  - id: unseen-next-friday-to-sunday
    part: held out
    turns:
      - "下周五从武汉去南京，周日回来，我和老婆两个人，帮忙排一下哈"
    status: [planned, compromise]
    request: {origin: 武汉, destinations: [南京], start_date: 2026-10-23, end_date: 2026-10-25, adults: 2}
    relaxed: null
  - id: unseen-dotted-range
    part: held out
    turns:
      - "11.12-11.15 郑州→成都 3人 总预算9k"
    status: [planned, compromise]
    request: {origin: 郑州, destinations: [成都], start_date: 2026-11-12, end_date: 2026-11-15, adults: 3, budget: {amount: 9000, currency: CNY}}
    relaxed: null
  - id: unseen-new-years-day-sea
    part: held out
    turns:
      - "元旦当天走，南昌到厦门，三天两晚，跟闺蜜两个人，酒店想住海边"
    status: [planned, compromise]
    request: {origin: 南昌, destinations: [厦门], start_date: 2027-01-01, days: 3, adults: 2, stay_kind: seaside}
    relaxed: null
  - id: unseen-saturday-day-trip
    part: held out
    turns:
      - "这周六想去苏州转转，上海出发当天来回，拙政园一定要去，晚上九点前得回到上海"
    status: [planned, compromise]
    request: {origin: 上海, destinations: [苏州], start_date: 2026-10-17, days: 1, must_see: [拙政园], inbound.arrive_by: "21:00"}
    relaxed: null
  - id: unseen-two-big-one-small
    part: held out
    turns:
      - "两大一小，孩子刚满6岁，11月7号从长沙去广州玩3天，娃就想去长隆野生动物世界，酒店要有泳池"
    status: [planned, compromise]
    request: {origin: 长沙, destinations: [广州], start_date: 2026-11-07, days: 3, adults: 2, children: 1, child_ages: [6], must_see: [长隆野生动物世界], stay_features: [pool]}
    relaxed: null
  - id: unseen-parents-in-their-seventies
    part: held out
    turns:
      - "爸妈都七十多了，还没去过北京，我想11月3号陪他俩从济南过去待四天。开两间房，行程别太赶"
    status: [planned, compromise]
    request: {origin: 济南, destinations: [北京], start_date: 2026-11-03, days: 4, adults: 3, with_elders: true, rooms: 2, pace: relaxed}
    relaxed: null
  - id: unseen-dorm-mates-per-head
    part: held out
    turns:
      - "我们宿舍四个人10月30号从成都去重庆玩三天，人均一千二以内，两个标间，火锅必须安排上"
    status: [planned, compromise]
    request: {origin: 成都, destinations: [重庆], start_date: 2026-10-30, days: 3, adults: 4, rooms: 2, beds: 2, budget_per_head: {amount: 1200, currency: CNY}, foods: [hotpot]}
    relaxed: null
  - id: unseen-budget-without-flights
    part: held out
    turns:
      - "11月18日杭州飞昆明，玩五天，2人，一共6000块，不含来回机票"
    status: [planned, compromise]
    request: {origin: 杭州, destinations: [昆明], start_date: 2026-11-18, days: 5, adults: 2, budget: {amount: 6000, currency: CNY}, budget_covers_journeys: false}
    relaxed: null
  - id: unseen-first-class-after-work
    part: held out
    turns:
      - "后天下班后从南京去杭州，晚上6点半以后的高铁，一等座，周日回，就我自己"
    status: [planned, compromise]
    request: {origin: 南京, destinations: [杭州], start_date: 2026-10-16, end_date: 2026-10-18, adults: 1, seat_class: first, outbound.leave_after: "18:30"}
    relaxed: null
  - id: unseen-train-out-plane-back
    part: held out
    turns:
      - "北京去西安，10月22号到25号，两个人。去的时候坐火车，回来坐飞机吧"
    status: [planned, compromise]
    request: {origin: 北京, destinations: [西安], start_date: 2026-10-22, end_date: 2026-10-25, adults: 2, inbound.mode: flight}
    relaxed: null
  - id: unseen-afraid-of-flying
    part: held out
    turns:
      - "下个月9号从贵阳去深圳玩四天，不坐飞机，二等座就行，酒店一晚别超过350"
    status: [planned, compromise]
    request: {origin: 贵阳, destinations: [深圳], start_date: 2026-11-09, days: 4, mode: train, seat_class: second, nightly_budget: {amount: 350, currency: CNY}}
    relaxed: null
  - id: unseen-stay-in-xinjiekou
    part: held out
    turns:
      - "10月24日合肥到南京两日游，住新街口，要大床房带早餐的，市内就坐地铁"
    status: [planned, compromise]
    request: {origin: 合肥, destinations: [南京], start_date: 2026-10-24, days: 2, stay_near: 新街口, beds: 1, stay_features: [breakfast], local_transport: transit}
    relaxed: null
  - id: unseen-seen-the-warriors
    part: held out
    turns:
      - "11月13号太原出发去西安三天。兵马俑上次去过了这回就不去了，陕历博一定得去"
    status: [planned, compromise]
    request: {origin: 太原, destinations: [西安], start_date: 2026-11-13, days: 3, avoid: [秦始皇兵马俑博物馆], must_see: [陕西历史博物馆]}
    relaxed: null
  - id: unseen-museums-not-temples
    part: held out
    turns:
      - "下周二从宁波去杭州，玩3天。比较喜欢逛博物馆，寺庙就算了没啥兴趣"
    status: [planned, compromise]
    request: {origin: 宁波, destinations: [杭州], start_date: 2026-10-20, days: 3, interests: [museum], avoid_kinds: [temple]}
    relaxed: null
  - id: unseen-no-chilli-in-chengdu
    part: held out
    turns:
      - "广州去成都，11月20日起玩四天，两个人都一点辣也吃不了，主要想看大熊猫基地"
    status: [planned, compromise]
    request: {origin: 广州, destinations: [成都], start_date: 2026-11-20, days: 4, adults: 2, avoid_foods: [spicy], must_see: [成都大熊猫繁育研究基地]}
    relaxed: null
  - id: unseen-halal-and-packed
    part: held out
    turns:
      - "兰州出发，10月27号去北京三天，1个人，只吃清真。难得去一趟，行程能排多满排多满"
    status: [planned, compromise]
    request: {origin: 兰州, destinations: [北京], start_date: 2026-10-27, days: 3, adults: 1, foods: [halal], pace: packed}
    relaxed: null
  - id: unseen-outbound-ticket-bought
    part: held out
    turns:
      - "10月23号北京去上海的G3已经买好票了，26号回，回程还没买，一个人，帮我排下行程"
    status: [planned, compromise]
    request: {origin: 北京, destinations: [上海], start_date: 2026-10-23, end_date: 2026-10-26, adults: 1, outbound.code: G3, outbound.booked: true, inbound.booked: false}
    relaxed: null
  - id: unseen-sleeping-at-cousins
    part: held out
    turns:
      - "11月14号从厦门去深圳玩三天，晚上住我表姐家，酒店不用看了"
    status: [planned, compromise]
    request: {origin: 厦门, destinations: [深圳], start_date: 2026-11-14, days: 3, own_lodging: true}
    relaxed: null
  - id: unseen-two-cities-split
    part: held out
    turns:
      - "11月2日从天津出发，先去南京玩两天，再到苏州玩三天，两个大人"
    status: [planned, compromise]
    request: {origin: 天津, destinations: [南京, 苏州], start_date: 2026-11-02, days_by_city: {南京: 2, 苏州: 3}, adults: 2}
    relaxed: null
  - id: unseen-photographer-wanted
    part: held out
    turns:
      - "11月6号福州去厦门玩三天，情侣两人，鼓浪屿必去，另外帮我约个跟拍摄影师"
    status: [planned, compromise]
    request: {origin: 福州, destinations: [厦门], start_date: 2026-11-06, days: 3, adults: 2, must_see: [鼓浪屿]}
    relaxed: null
    unapplied: [跟拍]
  - id: unseen-window-seat
    part: held out
    turns:
      - "10月25日西安到重庆，玩3天，坐高铁，座位要靠窗的，想坐长江索道"
    status: [planned, compromise]
    request: {origin: 西安, destinations: [重庆], start_date: 2026-10-25, days: 3, mode: train, high_speed: true}
    relaxed: null
    unapplied: [靠窗]
  - id: unseen-wrong-date-typed
    part: held out
    turns:
      - "11月5号从青岛去上海玩三天，两个人"
      - "不好意思打错了，是15号不是5号"
    status: [planned, compromise]
    request: {origin: 青岛, destinations: [上海], start_date: 2026-11-15, days: 3, adults: 2}
    relaxed: null
  - id: unseen-friend-joins-and-longer
    part: held out
    turns:
      - "10月29日重庆去昆明，玩三天，2个人，预算5000"
      - "又有个朋友要一起去，预算加到8000"
      - "再多玩一天吧"
    status: [planned, compromise]
    request: {origin: 重庆, destinations: [昆明], start_date: 2026-10-29, days: 4, adults: 3, budget: {amount: 8000, currency: CNY}}
    relaxed: null
  - id: unseen-undo-city-swap
    part: held out
    turns:
      - "下周六上海出发去杭州两天，两个人"
      - "换成苏州看看"
      - "算了，撤销刚才的修改"
    status: [planned, compromise]
    request: {origin: 上海, destinations: [杭州], start_date: 2026-10-24, days: 2, adults: 2}
    relaxed: null
  - id: unseen-palace-on-second-day
    part: held out
    turns:
      - "石家庄到北京，11月10日到13日，一个人"
      - "颐和园放到第二天去"
    status: [planned, compromise]
    request: {origin: 石家庄, destinations: [北京], start_date: 2026-11-10, end_date: 2026-11-13, day_wishes: [{day: 2, must_see: [颐和园]}]}
    relaxed: null
  - id: unseen-drop-tower-later-return
    part: held out
    turns:
      - "深圳去广州，10月24、25两天，想去广州塔"
      - "广州塔不去了，我对象恐高。回程改到晚上7点以后出发"
    status: [planned, compromise]
    request: {origin: 深圳, destinations: [广州], start_date: 2026-10-24, end_date: 2026-10-25, must_see: [], avoid: [广州塔], inbound.leave_after: "19:00"}
    relaxed: null
  - id: unseen-told-in-pieces
    part: held out
    turns:
      - "想去西安玩"
      - "人在武汉"
      - "下下周一走，四天，俩人"
    status: [planned, compromise]
    request: {origin: 武汉, destinations: [西安], start_date: 2026-10-26, days: 4, adults: 2}
    relaxed: null
  - id: unseen-lookup-morning-trains
    part: held out
    turns:
      - "明天上午杭州到南京还有哪些高铁"
    status: answered
  - id: unseen-lookup-weekend-rain
    part: held out
    turns:
      - "成都这周末会下雨不"
    status: answered
  - id: unseen-lookup-monday-opening
    part: held out
    turns:
      - "南京博物院周一开门吗？几点关门"
    status: answered
  - id: unseen-lookup-hotel-prices
    part: held out
    turns:
      - "查下10月23号重庆解放碑附近的酒店，住一晚大概多少钱"
    status: answered
  - id: unseen-ideas-somewhere-warm
    part: held out
    turns:
      - "12月想从北京出去玩个四五天，找个暖和点的地方，有啥推荐的吗"
    status: answered
  - id: unseen-no-origin-given
    part: held out
    turns:
      - "帮我安排下11月6号到8号去厦门的行程，两个人，来回车票也一起看了"
    status: needs_input
    request: {destinations: [厦门], start_date: 2026-11-06, end_date: 2026-11-08, adults: 2}
  - id: unseen-return-before-departure
    part: held out
    turns:
      - "长沙去重庆，2026年11月20号出发，2026年11月17号回来，2人"
    status: needs_input
  - id: unseen-remembered-home
    part: held out
    earlier:
      - "记一下，我家在无锡，以后都从无锡出发"
    turns:
      - "10月31号去南京玩两天，一个人"
    status: [planned, compromise]
    request: {origin: 无锡, destinations: [南京], start_date: 2026-10-31, days: 2, adults: 1}
    relaxed: null
  - id: unseen-remembered-vegetarian
    part: held out
    earlier:
      - "我常年吃素的，以后给我排行程都注意下"
    turns:
      - "11月7日从上海去杭州，玩两天"
    status: [planned, compromise]
    request: {origin: 上海, destinations: [杭州], start_date: 2026-11-07, days: 2, foods: [vegetarian]}
    relaxed: null
  - id: unseen-next-friday-three-nights
    part: held out
    turns:
      - "Hi! My husband and I would like to go from Beijing to Nanjing next Friday for three nights. Thanks in advance!"
    status: [planned, compromise]
    request: {origin: Beijing, destinations: [Nanjing], start_date: 2026-10-23, days: 4, adults: 2}
    relaxed: null
  - id: unseen-terse-solo-range
    part: held out
    turns:
      - "wuhan to chengdu nov 5-8, solo, 3500 rmb all in"
    status: [planned, compromise]
    request: {origin: Wuhan, destinations: [Chengdu], start_date: 2026-11-05, end_date: 2026-11-08, adults: 1, budget: {amount: 3500, currency: CNY}}
    relaxed: null
  - id: unseen-christmas-with-kids
    part: held out
    turns:
      - "Family of four, kids are 7 and 10. Leaving Shanghai on Christmas Day for 4 days in Guangzhou. We'd need a family room."
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Guangzhou], start_date: 2026-12-25, days: 4, adults: 2, children: 2, child_ages: [7, 10], stay_features: [family_room]}
    relaxed: null
  - id: unseen-colleagues-own-rooms
    part: held out
    turns:
      - "Three of us are heading to Suzhou from Hefei on Oct 24 for two days. A room each please, under 500 yuan per room per night."
    status: [planned, compromise]
    request: {origin: Hefei, destinations: [Suzhou], start_date: 2026-10-24, days: 2, adults: 3, rooms: 3, nightly_budget: {amount: 500, currency: CNY}}
    relaxed: null
  - id: unseen-nonstop-land-by-two
    part: held out
    turns:
      - "Flying Shenzhen to Xi'an on 12 Nov, back on the 15th, 2 adults. Nonstop only, and we need to land by 2pm on the way there."
    status: [planned, compromise]
    request: {origin: Shenzhen, destinations: ["Xi'an"], start_date: 2026-11-12, end_date: 2026-11-15, adults: 2, direct_only: true, outbound.arrive_by: "14:00"}
    relaxed: null
  - id: unseen-business-class-five-star
    part: held out
    turns:
      - "Treating ourselves: bullet train in business class from Shanghai to Beijing on October 22, four days, two people, 5-star hotel with a spa."
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Beijing], start_date: 2026-10-22, days: 4, adults: 2, mode: train, seat_class: business, stars: 5, stay_features: [spa]}
    relaxed: null
  - id: unseen-quiet-and-slow
    part: held out
    turns:
      - "Could you plan 3 days in Hangzhou starting next Monday? Coming from Nanjing. I'd like to stay somewhere quiet and take it easy, and I can't miss West Lake."
    status: [planned, compromise]
    request: {origin: Nanjing, destinations: [Hangzhou], start_date: 2026-10-19, days: 3, stay_kind: quiet, pace: relaxed, must_see: [West Lake]}
    relaxed: null
  - id: unseen-must-and-maybe
    part: held out
    turns:
      - "Tianjin to Beijing, Nov 3 to Nov 5. The Forbidden City is a must, Lama Temple only if there's time. No shopping please."
    status: [planned, compromise]
    request: {origin: Tianjin, destinations: [Beijing], start_date: 2026-11-03, end_date: 2026-11-05, must_see: [Forbidden City], would_like: [Lama Temple], avoid_kinds: [shopping]}
    relaxed: null
  - id: unseen-seafood-allergy
    part: held out
    turns:
      - "Going to Xiamen from Guangzhou the day after tomorrow for 3 days with my girlfriend. She's allergic to seafood. We'll just take taxis around town."
    status: [planned, compromise]
    request: {origin: Guangzhou, destinations: [Xiamen], start_date: 2026-10-16, days: 3, adults: 2, avoid_foods: [seafood], local_transport: taxi}
    relaxed: null
  - id: unseen-hotel-sorted-already
    part: held out
    turns:
      - "I've already booked the Jinling Hotel in Nanjing for Oct 30 to Nov 1. Just need trains from Shanghai and things to do, one person."
    status: [planned, compromise]
    request: {origin: Shanghai, destinations: [Nanjing], start_date: 2026-10-30, end_date: 2026-11-01, adults: 1, booked_hotel: Jinling Hotel}
    relaxed: null
  - id: unseen-guide-wanted
    part: held out
    turns:
      - "4 days in Xi'an from Chengdu, leaving November 17, two adults. We have to see the Terracotta Army. Also find us an English-speaking guide."
    status: [planned, compromise]
    request: {origin: Chengdu, destinations: ["Xi'an"], start_date: 2026-11-17, days: 4, adults: 2, must_see: [Terracotta Army]}
    relaxed: null
    unapplied: [guide]
  - id: unseen-origin-corrected
    part: held out
    turns:
      - "Plan a three-day trip from Guangzhou to Kunming on Nov 20 for two"
      - "Sorry, we're actually leaving from Shenzhen, not Guangzhou"
    status: [planned, compromise]
    request: {origin: Shenzhen, destinations: [Kunming], start_date: 2026-11-20, days: 3, adults: 2}
    relaxed: null
  - id: unseen-push-back-a-week
    part: held out
    turns:
      - "Changsha to Chongqing, Oct 23-25, 2 adults"
      - "Something came up at work. Can you push the whole thing back a week?"
      - "and skip Hongya Cave"
    status: [planned, compromise]
    request: {origin: Changsha, destinations: [Chongqing], start_date: 2026-10-30, end_date: 2026-11-01, adults: 2, avoid: [Hongya Cave]}
    relaxed: null
  - id: unseen-undo-only-last-change
    part: held out
    turns:
      - "Hangzhou to Shanghai on November 6 for 3 days, two of us, budget 6000 yuan"
      - "Bring the budget down to 4500"
      - "Make it 2 days instead"
      - "Hmm no, undo that"
    status: [planned, compromise]
    request: {origin: Hangzhou, destinations: [Shanghai], start_date: 2026-11-06, days: 3, adults: 2, budget: {amount: 4500, currency: CNY}}
    relaxed: null
  - id: unseen-lighter-second-day
    part: held out
    turns:
      - "I need a 4 day Chengdu itinerary, from Chongqing, starting Nov 11"
      - "Day 2 looks exhausting, can you make it more relaxed?"
    status: [planned, compromise]
    request: {origin: Chongqing, destinations: [Chengdu], start_date: 2026-11-11, days: 4, day_wishes: [{day: 2, pace: relaxed}]}
    relaxed: null
  - id: unseen-one-way-cheapest
    part: held out
    turns:
      - "One way from Nanchang to Shenzhen on Oct 27, then 3 days of sightseeing there. Just me. I'm not into theme parks but I love beaches."
    status: [planned, compromise]
    request: {origin: Nanchang, destinations: [Shenzhen], start_date: 2026-10-27, adults: 1, one_way: true, avoid_kinds: [theme_park], interests: [beach]}
    relaxed: null
  - id: unseen-lookup-last-train
    part: held out
    turns:
      - "what time's the last train from Suzhou to Shanghai this Sunday?"
    status: answered
  - id: unseen-lookup-umbrella
    part: held out
    turns:
      - "Will I need an umbrella in Xiamen tomorrow?"
    status: answered
  - id: unseen-lookup-closing-time
    part: held out
    turns:
      - "How late is the Summer Palace open on Saturdays?"
    status: answered
  - id: unseen-ideas-for-food-lovers
    part: held out
    turns:
      - "I've got a long weekend coming up in November and I live in Wuhan. Mostly care about good food. Where should I go?"
    status: answered
  - id: unseen-no-destination-given
    part: held out
    turns:
      - "Please plan our trip, leaving Beijing on Nov 9 for four days, two adults"
    status: needs_input
    request: {origin: Beijing, start_date: 2026-11-09, days: 4, adults: 2}
  - id: unseen-bare-request
    part: held out
    turns:
      - "hey can you put together a Kunming trip for me"
    status: needs_input
    request: {destinations: [Kunming]}
  - id: unseen-remembered-home-and-halal
    part: held out
    earlier:
      - "For future trips: I live in Chengdu and I only eat halal food."
    turns:
      - "Three days in Xi'an from November 13, just me"
    status: [planned, compromise]
    request: {origin: Chengdu, destinations: ["Xi'an"], start_date: 2026-11-13, days: 3, adults: 1, foods: [halal]}
    relaxed: null
  - id: unseen-remembered-home-overridden
    part: held out
    earlier:
      - "Remember that I'm based in Shanghai."
    turns:
      - "I'll be starting from Guangzhou this time. Two days in Shenzhen, leaving October 28."
    status: [planned, compromise]
    request: {origin: Guangzhou, destinations: [Shenzhen], start_date: 2026-10-28, days: 2}
    relaxed: null
