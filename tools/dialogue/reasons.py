"""Why the plan is as it is, told from the request and the guide."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta

from ...trip.base import Language
from ...trip.guide import Guide
from ...trip.hours import open_windows
from ...trip.labels import day_label, label, length_label, times_label, weekday_label
from ...trip.place import Sight
from ...trip.plan import Item, Plan
from ...trip.request import TripRequest
from ..language.folding import fold

_ABOUT_THE_STAY = re.compile(r"酒店|住|区域|hotel|stay|area")
_ABOUT_THE_WAY = re.compile(r"车|飞|航班|高铁|交通|[gdcztk]\d|train|fl[iy]|journey")


def reasons(
    question: str,
    places: Sequence[str],
    plan: Plan,
    request: TripRequest,
    guides: Mapping[str, Guide],
    language: Language,
) -> list[str]:
    """A question that names nothing gets the reason for each main choice."""
    sights = [sight for guide in guides.values() for sight in guide.sights if sight.name[language] in places]
    stay, way = _ABOUT_THE_STAY.search(fold(question)), _ABOUT_THE_WAY.search(fold(question))
    everything = not (sights or stay or way)
    if everything:
        visited = {item.place_id for item in plan.items()}
        sights = sorted((s for g in guides.values() for s in g.sights if s.id in visited), key=lambda s: -s.fame)[:3]
    journeys = [item for item in plan.items() if item.is_journey and (way or everything)]
    stays = {item.name: item for item in plan.items() if item.kind == "stay" and (stay or everything)}
    has_routes = all(guide.routes for guide in guides.values())
    found = [
        *((item.name, _for_a_journey(item, item is journeys[0], request, language)) for item in journeys),
        *((name, _for_a_stay(item, request, language, has_routes)) for name, item in stays.items()),
        *((s.name[language], _for_a_sight(s, plan, request, language)) for s in sights if not stay),
    ]
    return [name + language.pick("：", ": ") + language.pick("；", "; ").join(why) for name, why in found]


def closure(sight: Sight, day: date, language: Language) -> str | None:
    """None if it is open that day."""
    if not sight.hours or open_windows(sight.hours, day):
        return None
    name, weekday, when = sight.name[language], weekday_label(day, language), day_label(day, language)
    if any(open_windows(sight.hours, day + timedelta(days=offset)) for offset in range(1, 7)):
        return language.pick(f"{name}{weekday}闭馆", f"{name} is closed on {weekday}s")
    return language.pick(f"{name}{when}不开放", f"{name} is closed on {when}")


def why_left_out(sight: Sight, dates: Sequence[date], today: date, language: Language) -> str:
    open_days = [day for day in dates if not sight.hours or open_windows(sight.hours, day)]
    notice = sight.booking.closes_days_before if sight.booking and sight.booking.required else 0
    if not open_days:
        shut = language.join(day_label(day, language) for day in dates[:3])
        return language.pick(f"{shut}不开放", f"it is closed on {shut}")
    if all((day - today).days < notice for day in open_days):
        return language.pick(
            f"要提前{notice}天预约，已经来不及", f"it must be booked {notice} day(s) ahead, and it is too late"
        )
    length = length_label(sight.minutes[0], language)
    return language.pick(
        f"游览至少要{length}，加上路程，在它的开放时间内排不下",
        f"it takes at least {length}, and with the way there that does not fit its hours",
    )


def _for_a_journey(item: Item, outward: bool, request: TripRequest, language: Language) -> Iterator[str]:
    pick, wishes = language.pick, request.outbound if outward else request.inbound
    if item.booked:
        yield pick("你已经订好了", "you have booked it")
        return
    asked = [
        label(value, language) for value in (wishes.mode or request.mode, request.seat_class, wishes.prefer) if value
    ]
    if asked := [*asked, *filter(None, [times_label(wishes, language), wishes.code])]:
        yield pick("你要求", "you asked for: ") + language.join(asked)
    way, length = item.code or label(item.way, language), length_label(item.minutes, language)
    yield pick(
        f"{way}约{length}，在可选的走法里，票价、门到门用时和留给游玩的时间综合最好",
        f"{way} takes about {length}, and of the choices it best balances fare, door-to-door time and time left to "
        f"see things",
    )


def _for_a_stay(item: Item, request: TripRequest, language: Language, has_routes: bool) -> Iterator[str]:
    pick = language.pick
    if item.booked:
        yield pick("你已经安排好了", "you have arranged it")
        return
    near = request.stay_near or (request.stay_kind in item.tags and label(request.stay_kind or "", language))
    yield (
        pick(f"你想住在{near}附近", f"you asked to be near {near}")
        if near
        else pick("这条路线通常住这里，去各景点顺路", "it is the usual base for this route")
        if has_routes
        else pick("这一带去各景点方便", "it is handy for the sights")
    )
    tier, limit = label(item.tier or "comfort", language), request.nightly_budget or request.budget
    if request.stay_tier:
        yield pick(f"你要{tier}", f"you asked for {tier}")
    elif limit:
        yield pick(f"按{limit}的预算选了{tier}", f"{tier} is what the budget of {limit} allows")


def _for_a_sight(sight: Sight, plan: Plan, request: TripRequest, language: Language) -> Iterator[str]:
    pick, name = language.pick, sight.name[language]
    dates = [day.date for day in plan.days]
    day = next((day.date for day in plan.days for item in day.items if item.name == name), None)
    if day is None:
        disliked = [label(tag, language) for tag in sight.tags if tag in request.avoid_kinds]
        if name in request.avoid or disliked:
            yield pick("你说过要避开", "you asked to avoid ") + language.join(disliked or [name])
        elif name in request.named_places or (
            sight.hours and not any(open_windows(sight.hours, each) for each in dates)
        ):
            yield why_left_out(sight, dates, date.min, language)
        else:
            yield pick(
                "这几天的时间给了更有名或更顺路的地方；想去的话告诉我",
                "the time went to places that are better known or more on the way; say so if you want it",
            )
        return
    if name in (*request.named_places, *request.would_like):
        yield pick("你点名要去", "you asked for it")
    if liked := [label(tag, language) for tag in sight.tags if tag in request.interests]:
        yield pick("你喜欢", "you like ") + language.join(liked)
    yield (
        pick("是当地最有名的去处之一", "it is one of the city's best-known sights")
        if sight.fame >= 4
        else pick("和当天其他安排顺路", "it is on that day's way")
    )
    shut = language.join(
        day_label(each, language) for each in dates[:7] if sight.hours and not open_windows(sight.hours, each)
    )
    if shut:
        yield pick(
            f"{shut}不开放，所以排在{day_label(day, language)}",
            f"it is closed on {shut}, hence {day_label(day, language)}",
        )
