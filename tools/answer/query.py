"""A request as one self-contained sentence."""

from collections.abc import Iterable, Iterator

from ...trip.base import Language
from ...trip.intent import Aside
from ...trip.labels import day_label, field_label, label, times_label
from ...trip.request import DayWishes, TripRequest


def describe(request: TripRequest, language: Language) -> str:
    parts = (
        *_outline(request, language),
        *_meetings(request, language),
        *_money(request, language),
        *_travel(request, language),
        *_lodging(request, language),
        *_likes(request, language),
        *_ranks(request, language),
    )
    days = (
        language.pick(f"第{wishes.day}天", f"day {wishes.day}: ") + language.join(said)
        for wishes in request.day_wishes
        if (said := list(_wishes(wishes, language)))
    )
    return language.pick("，", "; ").join((*parts, *days))


def describe_aside(aside: Aside, language: Language) -> str:
    request, pick = aside.request, language.pick
    if aside.intent == "ideas":
        warm = pick("推荐暖和的目的地（按纬度和月份判断）：", "Suggest somewhere warm, going by latitude and month. ")
        return (warm if aside.warm else pick("推荐目的地：", "Suggest where to go. ")) + describe(request, language)
    mode, cheap = request.outbound.mode or request.mode, request.outbound.prefer == "cheapest" or request.thrifty
    ways = {
        "flight": ("机票", "flights"), "train": ("火车票", "trains"), "coach": ("汽车票", "coaches"),
        "ferry": ("船票", "ferries"), None: ("车票或机票", "trains or flights"),
    }[mode]  # fmt: skip
    subjects = {
        "journeys": pick("便宜" * cheap + ways[0], "cheap " * cheap + ways[1]),
        "hotels": pick("住宿", "hotels"),
        "weather": pick("天气", "the weather"),
        "hours": pick("开放时间和门票", "hours and tickets"),
    }
    what = language.join(subjects[topic] for topic in aside.topics)
    where = language.join(aside.places if aside.topics == ("hours",) else request.destinations)
    if "journeys" in aside.topics:
        where = pick("从{}" if where else "从{}出发", "from {} ").format(request.origin) * bool(request.origin) + pick(
            f"到{where}", f"to {where}"
        ) * bool(where)
    else:
        where = pick(where, f"for {where}") * bool(where)
    day = day_label(request.start_date, language) if request.start_date else ""
    return pick(
        f"查{day}{where}{'的' * bool(day or where)}{what}", f"Find {what} {where}{f' on {day}' * bool(day)}".strip()
    )


def party_label(request: TripRequest, language: Language) -> str:
    adults = language.count(request.adults or 1, "位成人", "adult")
    if not request.children:
        return adults
    ages = language.join(map(str, request.child_ages))
    children = language.count(request.children, "位儿童", "child", "children")
    return language.join([adults, children + (language.pick(f"（{ages}岁）", f" (aged {ages})") if ages else "")])


def _outline(request: TripRequest, language: Language) -> Iterator[str]:
    where = language.join(
        name + (f" ({language.count(days, '天', 'day')})" if (days := request.days_by_city.get(name)) else "")
        for name in request.destinations
    )
    start = language.pick(f"从{request.origin}", f"From {request.origin} ") if request.origin else ""
    end = language.pick(f"去{where}", f"{'to' if start else 'To'} {where}") if where else language.pick("出发", "")
    if request.origin or where:
        yield (start + end).strip()
    yield from _touring(request, language)
    if request.start_date:
        day = day_label(request.start_date, language, year=True)
        yield language.pick(f"{day}出发", f"leaving {day}")
    if request.days:
        yield language.count(request.days, "天", "day")
    if request.adults:
        yield party_label(request, language) + (
            language.pick("，有长辈", ", with elders") if request.with_elders else ""
        )
    if request.rooms:
        yield language.count(request.rooms, "间房", "room")


def _meetings(request: TripRequest, language: Language) -> Iterator[str]:
    for meeting in request.meetings:
        hours = "–".join(f"{moment:%H:%M}" for moment in (meeting.start, meeting.end) if moment)
        when, where = f"{day_label(meeting.start.date(), language)} {hours}", meeting.place or meeting.city
        yield language.pick(
            f"{when}{f'在{where}' * bool(where)}开会", f"a meeting on {when}{f' at {where}' * bool(where)}"
        )
    if request.meetings and request.grade:
        yield language.pick(f"职级{request.grade}", f"grade {request.grade}")
    if request.meetings and request.sightseeing:
        yield language.pick("有空看看景点", "with sights in the spare time")


def _touring(request: TripRequest, language: Language) -> Iterator[str]:
    ways = (
        (request.in_order, "按这个顺序", "in that order"),
        (request.first_city, "先到{}", "{} first"),
        (request.last_city, "最后到{}", "{} last"),
        (language.join(request.day_trips), "{}当天往返", "{} as a day trip"),
        (request.return_to, "返程到{}", "ending in {}"),
    )
    return (language.pick(zh, en).format(value) for value, zh, en in ways if value)


def _ranks(request: TripRequest, language: Language) -> Iterator[str]:
    if request.priorities:
        names = dict.fromkeys(field_label(field, language) for field in request.priorities)
        yield language.pick("优先保证", "what matters most: ") + language.join(names)


def _money(request: TripRequest, language: Language) -> Iterator[str]:
    limits = (
        (request.budget, "总预算{}", "budget {}"),
        (request.budget_per_head, "人均{}", "{} a head"),
        (request.budget_per_day, "每天{}", "{} a day"),
        (request.nightly_budget, "每间每晚不超过{}", "at most {} a room a night"),
        (request.meal_budget, "每人每餐不超过{}", "at most {} a head a meal"),
        (not request.budget_covers_journeys, "不含往返交通", "not counting the journeys"),
        (request.late_mornings, "每天晚些出门", "late mornings"),
        (request.thrifty, "尽量省钱", "keeping costs down"),
    )
    yield from (language.pick(zh, en).format(value) for value, zh, en in limits if value)
    for category, limit in request.category_budgets.items():
        yield language.pick("{}不超过{}", "{} at most {}").format(label(category, language), limit)


def _travel(request: TripRequest, language: Language) -> Iterator[str]:
    mode = "high_speed" if request.high_speed and request.mode == "train" else request.mode
    if ways := _labels(filter(None, (mode, request.seat_class)), language):
        yield language.pick("坐", "by ") + ways
    if request.slow_trains:
        yield language.pick("普速列车也行", "a slow train will do")
    if request.direct_only:
        yield label("direct", language)
    if request.airline:
        yield request.airline
    if request.one_way:
        yield language.pick("单程", "one way")
    if request.terminals:
        yield language.pick("经", "via ") + language.join(request.terminals)
    between = ((wishes, "中途一段", "between cities: ") for wishes in request.legs.values())
    for wishes, zh, en in ((request.outbound, "去程", "out: "), *between, (request.inbound, "返程", "back: ")):
        booked = language.pick("已订", "booked") if wishes.booked else None
        how = _labels(filter(None, (wishes.mode, wishes.seat_class, wishes.prefer)), language)
        booked = f"{booked} {wishes.paid}" if booked and wishes.paid else booked
        if words := language.join(filter(None, (booked, wishes.code, how, times_label(wishes, language)))):
            yield language.pick(zh, en) + words
    if request.local_transport:
        mostly = "local_transport" in request.if_possible
        yield language.pick("市内" + "尽量" * mostly, f"around town {'mostly ' * mostly}by ") + label(
            request.local_transport, language
        )


def _lodging(request: TripRequest, language: Language) -> Iterator[str]:
    if request.own_lodging:
        yield language.pick("不用订酒店", "no hotel needed")
    elif request.booked_hotel is not None:
        known = language.join(str(each) for each in (request.booked_hotel, request.hotel_paid) if each)
        yield language.pick("酒店已订", "hotel booked") + (f" ({known})" if known else "")
    if near := request.stay_near or (request.stay_kind and label(request.stay_kind, language)):
        yield language.pick(f"住在{near}附近", f"staying near {near}")
    tier = None if request.stars else request.stay_tier
    if kinds := hotel_label(request, language, *filter(None, (tier, "cheapest" if request.cheapest_room else None))):
        yield language.pick("住宿：", "hotel: ") + kinds


def hotel_label(request: TripRequest, language: Language, *more: str) -> str:
    return language.join(filter(None, (request.hotel_brand, _labels((*more, *request.hotel_features), language))))


def _likes(request: TripRequest, language: Language) -> Iterator[str]:
    yield from _wishes(request, language)
    if request.would_like:
        yield language.pick("有时间就去", "if there is time: ") + language.join(request.would_like)
    if request.dishes:
        yield language.pick("想尝", "to taste: ") + language.join(request.dishes)
    for tags, zh, en in (
        (request.foods, "想吃", "to eat: "),
        (request.avoid_foods, "不吃", "no "),
    ):
        if tags:
            yield language.pick(zh, en) + _labels(tags, language)


def _wishes(wishes: TripRequest | DayWishes, language: Language) -> Iterator[str]:
    if wishes.pace:
        yield label(wishes.pace, language)
    if wishes.must_see:
        is_ordered = isinstance(wishes, DayWishes) and wishes.as_written
        zh, en = ("依次去", "in this order: ") if is_ordered else ("要去", "must see ")
        yield language.pick(zh, en) + language.join(wishes.must_see)
    if wishes.interests:
        yield language.pick("喜欢", "likes ") + _labels(wishes.interests, language)
    if avoided := [*wishes.avoid, *(label(tag, language) for tag in wishes.avoid_kinds)]:
        yield language.pick("避开", "avoiding ") + language.join(avoided)


def _labels(values: Iterable[str], language: Language) -> str:
    return language.join(label(value, language) for value in values)
