"""What the travel types' values are called in an answer."""

from datetime import date, datetime

from .base import Language
from .request import JourneyWishes

_LABELS = {
    "train": ("火车", "train"), "flight": ("飞机", "flight"),
    "walk": ("步行", "walk"), "transit": ("公共交通", "public transport"), "taxi": ("打车", "taxi"),
    "ferry": ("轮渡", "ferry"), "coach": ("大巴/拼车", "coach"),
    "breakfast": ("早餐", "breakfast"), "lunch": ("午餐", "lunch"), "dinner": ("晚餐", "dinner"),
    "budget": ("经济型", "budget"), "comfort": ("舒适型", "mid-range"), "luxury": ("高档", "upmarket"),
    "relaxed": ("节奏轻松", "easy pace"), "normal": ("节奏适中", "usual pace"), "packed": ("节奏紧凑", "full days"),
    "live": ("实时", "live"), "cached": ("缓存", "cached"), "reference": ("参考价", "guide price"),
    "estimate": ("估算", "estimate"),
    "business": ("商务座", "business class"), "premier": ("特等座", "premier class"),
    "premium_first": ("优选一等座", "premium first class"), "first": ("一等座", "first class"),
    "second": ("二等座", "second class"), "deluxe_sleeper": ("高级软卧", "deluxe sleeper"),
    "soft_sleeper": ("软卧", "soft sleeper"), "emu_sleeper": ("动卧", "high-speed sleeper"),
    "hard_sleeper": ("硬卧", "hard sleeper"), "soft_seat": ("软座", "soft seat"),
    "hard_seat": ("硬座", "hard seat"), "standing": ("无座", "standing"), "economy": ("经济舱", "economy"),
    "central": ("市中心", "the centre"), "lakeside": ("湖边", "the lake"),
    "near_station": ("火车站", "the station"), "nightlife": ("热闹的地方", "the nightlife"),
    "old_town": ("老城区", "the old town"), "quiet": ("安静的地方", "quiet streets"),
    "riverside": ("江边", "the river"), "seaside": ("海边", "the sea"),
    "architecture": ("建筑", "architecture"), "art": ("艺术", "art"), "beach": ("海滩", "beaches"),
    "campus": ("校园", "campuses"), "cruise": ("游船", "boat trips"), "family": ("亲子", "family outings"),
    "garden": ("园林", "gardens"), "history": ("历史古迹", "history"), "hot_spring": ("温泉", "hot springs"),
    "lake": ("湖景", "lakes"), "landmark": ("地标", "landmarks"), "market": ("市集", "markets"),
    "memorial": ("纪念地", "memorials"), "mountain": ("爬山", "hill climbs"), "museum": ("博物馆", "museums"),
    "nature": ("自然风光", "nature"), "night_view": ("夜景", "night views"), "old_street": ("老街", "old streets"),
    "park": ("公园", "parks"), "river": ("江景", "rivers"), "science": ("科技馆", "science"),
    "shopping": ("购物", "shopping"), "show": ("演出", "shows"), "strenuous": ("费体力的景点", "hard walking"),
    "temple": ("寺庙", "temples"), "theme_park": ("主题乐园", "theme parks"),
    "touristy": ("网红地点", "touristy places"), "viewpoint": ("观景台", "viewpoints"), "zoo": ("动物", "animals"),
    "culture": ("人文景观", "cultural sights"), "cultural_district": ("文化旅游区", "cultural districts"),
    "revolution": ("红色景点", "revolutionary sites"), "library": ("图书馆", "libraries"),
    "sports": ("运动娱乐", "sport and play"),
    "barbecue": ("烧烤", "barbecue"), "dim_sum": ("早茶点心", "dim sum"), "halal": ("清真", "halal food"),
    "hotpot": ("火锅", "hotpot"), "local": ("本地菜", "local food"), "noodles": ("面食", "noodles"),
    "roast_duck": ("烤鸭", "roast duck"), "seafood": ("海鲜", "seafood"), "snacks": ("小吃", "street food"),
    "spicy": ("辣", "spicy food"), "vegetarian": ("素食", "vegetarian food"), "western": ("西餐", "Western food"),
    "beijing": ("京菜", "Beijing food"), "cantonese": ("粤菜", "Cantonese food"), "fujian": ("闽菜", "Fujian food"),
    "hunan": ("湘菜", "Hunan food"), "japanese": ("日料", "Japanese food"), "jiangnan": ("江浙菜", "Jiangnan food"),
    "korean": ("韩餐", "Korean food"), "shaanxi": ("陕菜", "Shaanxi food"), "sichuan": ("川菜", "Sichuan food"),
    "yunnan": ("云南菜", "Yunnan food"),
    "shanghai": ("本帮菜", "Shanghai food"), "hubei": ("湖北菜", "Hubei food"), "anhui": ("徽菜", "Anhui food"),
    "shandong": ("鲁菜", "Shandong food"), "hakka": ("客家菜", "Hakka food"), "hainan": ("海南菜", "Hainan food"),
    "taiwanese": ("台湾菜", "Taiwanese food"), "northeastern": ("东北菜", "Dongbei food"),
    "northwestern": ("西北菜", "north-western food"), "xinjiang": ("新疆菜", "Xinjiang food"),
    "tibetan": ("藏餐", "Tibetan food"), "asian": ("亚洲菜", "pan-Asian food"),
    "southeast_asian": ("东南亚菜", "South-East Asian food"), "middle_eastern": ("中东菜", "Middle Eastern food"),
    "latin_american": ("拉美菜", "Latin American food"), "bar": ("酒吧", "bars"), "buffet": ("自助餐", "buffets"),
    "cafe": ("咖啡馆", "cafés"), "creative": ("创意菜", "creative cooking"),
    "dessert": ("面包甜点", "cakes and desserts"), "farmhouse": ("农家菜", "farmhouse cooking"),
    "fast_food": ("快餐简餐", "quick meals"), "fusion": ("融合菜", "fusion food"),
    "home_style": ("家常中餐", "home-style Chinese food"), "teahouse": ("茶馆", "teahouses"),
    "high_speed": ("高铁/动车", "high-speed train"), "direct": ("直达", "direct"), "cheapest": ("最便宜", "cheapest"),
    "earliest": ("最早", "earliest"), "latest": ("最晚", "latest"), "fastest": ("最快", "fastest"),
    "accessible": ("无障碍", "step-free access"), "family_room": ("家庭房", "family room"), "gym": ("健身房", "gym"),
    "laundry": ("洗衣", "laundry"), "parking": ("停车场", "parking"), "pets": ("可带宠物", "pets allowed"),
    "pool": ("泳池", "pool"), "spa": ("水疗", "spa"),
    "free_parking": ("免费停车", "free parking"), "ev_charging": ("充电桩", "car charging"),
    "airport_shuttle": ("机场班车", "airport shuttle"), "scenic_pool": ("网红泳池", "scenic pool"),
    "private_pool": ("私人泳池", "private pool"), "kids_pool": ("儿童泳池", "children's pool"),
    "sauna": ("桑拿", "sauna"), "private_hot_spring": ("私汤", "private hot spring"),
    "sun_deck": ("日光浴场", "sun deck"), "kids_room": ("亲子房", "children's themed room"),
    "branded_kids_room": ("自营亲子房", "own-brand children's room"), "playground": ("儿童乐园", "playground"),
    "kids_club": ("儿童俱乐部", "kids' club"), "cinema_room": ("影音房", "cinema room"),
    "branded_cinema_room": ("自营影音房", "own-brand cinema room"), "gaming_room": ("电竞房", "gaming room"),
    "gaming_hotel": ("电竞酒店", "gaming hotel"), "couples_room": ("情侣房", "couples' room"),
    "sleep_room": ("舒睡房", "sleep-friendly room"), "suite": ("套房", "suite"), "view": ("窗外好景", "a good view"),
    "river_view": ("江景房", "river view"), "lake_view": ("湖景房", "lake view"), "sea_view": ("海景房", "sea view"),
    "mountain_view": ("山景房", "mountain view"), "city_lights": ("夜景房", "night view"),
    "lakefront": ("湖畔酒店", "on the lake"), "seafront": ("迷人海景", "on the seafront"),
    "good_location": ("位置好", "great location"), "air_conditioning": ("空调", "air conditioning"),
    "air_purifier": ("空气净化器", "air purifier"), "kitchen": ("厨房", "kitchen"),
    "washer": ("洗衣机", "washing machine"), "smart_room": ("智能客控", "smart room controls"),
    "smart_toilet": ("智能马桶", "smart toilet"), "butler": ("管家服务", "butler service"),
    "robot_service": ("机器人服务", "robot service"), "front_desk": ("24小时前台", "24-hour front desk"),
    "laundry_service": ("洗衣服务", "laundry service"), "luggage_storage": ("行李寄存", "luggage storage"),
    "early_entry": ("提前入园", "early park entry"), "lounge": ("行政酒廊", "executive lounge"),
    "meeting_room": ("会议厅", "meeting room"), "function_hall": ("多功能厅", "function hall"),
    "business_centre": ("商务中心", "business centre"), "card_room": ("棋牌室", "card and mahjong room"),
    "billiards": ("桌球室", "billiards"), "tea_room": ("茶室", "tea room"), "fishing": ("钓鱼", "fishing"),
    "gourmet": ("美食酒店", "known for its food"), "apartment": ("酒店公寓", "serviced apartment"),
    "homestay": ("民宿", "homestay"), "inn": ("客栈", "inn"), "farm_stay": ("农家乐", "farm stay"),
    "villa": ("别墅", "villa"), "boutique": ("小而美", "small boutique hotel"),
    "designer": ("设计师酒店", "design hotel"), "unusual_stay": ("特色住宿", "an unusual stay"),
    "historic_house": ("历史名宅", "historic house"), "old_villa": ("老洋房", "old Western-style house"),
    "courtyard": ("中式庭院", "Chinese courtyard"), "siheyuan": ("四合院", "courtyard house"),
    "garden_setting": ("园林建筑", "garden setting"), "photogenic": ("拍照出片", "photogenic"),
    "editors_pick": ("平台推荐", "editors' pick"),
    "journeys": ("往返交通", "journeys"), "stay": ("住宿", "the hotel"), "meals": ("餐饮", "meals"),
    "tickets": ("门票", "tickets"), "local_transport": ("市内交通", "local transport"),
    "one_bed": ("大床", "one bed"), "twin_beds": ("双床", "twin beds"),
    "clear": ("晴", "clear"), "cloud": ("多云", "cloudy"), "fog": ("雾", "fog"), "rain": ("雨", "rain"),
    "snow": ("雪", "snow"), "thunder": ("雷雨", "thunderstorms"),
    **{f"{stars}_star": (f"{stars}星", f"{stars}-star") for stars in range(1, 6)},
}  # fmt: skip
# What a request's fields are about, by how their names begin.
_FIELDS = {
    ("budget", "thrifty", "nightly_budget", "meal_budget", "category_budgets"): ("预算", "the budget"),
    ("stay", "hotel", "stars", "beds", "rooms", "cheapest_room"): ("住宿", "the hotel"),
    ("must_see", "would_like", "interests", "day_wishes"): ("想去的地方", "the places to see"),
    ("avoid",): ("忌讳", "what to avoid"),
    ("foods", "dishes"): ("想吃的", "the food"),
    ("mode", "seat_class", "high_speed", "direct_only", "airline", "terminals"): ("交通方式", "the way to travel"),
    ("outbound", "inbound"): ("往返时间", "the journey times"),
    ("local_transport",): _LABELS["local_transport"],
    ("end_date",): ("到家的日子", "the day home"),
    ("destinations", "days_by_city", "day_trips"): ("目的地", "the destinations"),
    ("seats", "code"): ("车票", "the tickets"),
    ("pace",): ("节奏", "the pace"),
}
# Spelt out because strftime follows the process's locale, not the traveller's language.
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def label(value: str, language: Language) -> str:
    return language.pick(*_LABELS[value])


def field_label(field: str, language: Language) -> str:
    return next((language.pick(*words) for names, words in _FIELDS.items() if field.startswith(names)), field)


def day_label(day: date, language: Language, *, year: bool = False) -> str:
    return language.pick(
        f"{f'{day.year}年' if year else ''}{day.month}月{day.day}日（{weekday_label(day, language)}）",
        f"{weekday_label(day, language)[:3]} {day.day} {_MONTHS[day.month - 1]}{f' {day.year}' if year else ''}",
    )


def weekday_label(day: date, language: Language) -> str:
    return language.pick(f"周{'一二三四五六日'[day.weekday()]}", _WEEKDAYS[day.weekday()])


def on_day_label(place: str, day: int, language: Language) -> str:
    return language.pick(f"第{day}天去{place}", f"{place} on day {day}")


def times_label(times: JourneyWishes, language: Language) -> str:
    phrases: list[str] = []
    for after, by, zh, en in (
        (times.leave_after, times.leave_by, "出发", "leave"),
        (times.arrive_after, times.arrive_by, "到达", "arrive"),
    ):
        if after and by:
            clock = f"{after:%H:%M}" if after == by else f"{after:%H:%M}–{by:%H:%M}"
            phrases.append(language.pick(f"{clock}{zh}", f"{en} {clock}"))
        elif after:
            phrases.append(language.pick(f"{after:%H:%M}以后{zh}", f"{en} after {after:%H:%M}"))
        elif by:
            phrases.append(language.pick(f"{by:%H:%M}以前{zh}", f"{en} by {by:%H:%M}"))
    return language.join(phrases)


def length_label(minutes: int, language: Language) -> str:
    hours, rest = divmod(minutes, 60)
    if not hours:
        return language.pick(f"{rest}分钟", f"{rest} min")
    if rest in (0, 30):
        return language.pick(f"{minutes / 60:g}小时", f"{minutes / 60:g} h")
    return language.pick(f"{hours}小时{rest}分", f"{hours} h {rest} min")


def part_of_day(moment: datetime, language: Language) -> str:
    parts = ((5, "凌晨", "night"), (8, "清晨", "early morning"), (12, "上午", "morning"), (13, "中午", "midday"),
             (18, "下午", "afternoon"), (24, "晚上", "evening"))  # fmt: skip
    return next(language.pick(zh, en) for until, zh, en in parts if moment.hour < until)
