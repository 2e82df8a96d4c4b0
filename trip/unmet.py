"""The wishes that a plan does not meet, each with what was asked and what the plan has instead."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date, datetime
from decimal import Decimal
from functools import partial

from .base import Language
from .labels import day_label, label, on_day_label, times_label
from .money import Money, Rate
from .own_money import apart, in_own_money
from .place import BROADER
from .plan import Item, Plan
from .reply import Relaxed
from .request import JourneyWishes, TripRequest

_Unmet = tuple[str, str, str]
"""The request's field, what was asked, and what the plan has."""


class MissedPlace(Relaxed):
    """For whoever explains it. A reply has only the plain `Relaxed`."""

    place: str
    day: int | None
    """The one that it was wished for, if any."""


def unmet_wishes(plan: Plan, request: TripRequest, language: Language, *, exactly: bool) -> list[Relaxed]:
    def found(*parts: Callable[[Plan, TripRequest, Language], Iterator[_Unmet]]) -> Iterator[Relaxed]:
        return _as_relaxed(unmet for part in parts for unmet in part(plan, request, language))

    return [
        *found(_budgets, _cities, _journeys),
        *dict.fromkeys(_places(plan, request, language)),
        *found(partial(_kinds, broader={} if exactly else BROADER), _stays, _rides),
    ]


def budgets_exceeded(plan: Plan, request: TripRequest, language: Language, rate: Rate | None) -> Iterator[Relaxed]:
    """In the currency that the traveller counts in."""
    return _as_relaxed(_budgets(plan, request, language, rate))


def _as_relaxed(found: Iterable[_Unmet]) -> Iterator[Relaxed]:
    return (Relaxed(constraint=constraint, asked=asked, got=got) for constraint, asked, got in dict.fromkeys(found))


def _budgets(plan: Plan, request: TripRequest, language: Language, rate: Rate | None = None) -> Iterator[_Unmet]:
    def exceeded(constraint: str, limit: Money, amount: Decimal, what: str = "") -> _Unmet:
        spent = Money(amount=amount, currency=limit.currency)
        total, over = in_own_money(spent, rate), apart(spent, limit, rate)
        got = language.pick(f"{total}，超出{over}", f"{total}, which is {over} over")
        return constraint, f"{what} {in_own_money(limit, rate)}".strip(), got

    if request.budget and (over := plan.over_budget(request)):
        yield exceeded("budget", request.budget, request.budget.amount + over.amount)
    for category, limit in request.category_budgets.items():
        if (amount := plan.spent_on(category, limit.currency)) > limit.amount:
            yield exceeded("category_budgets", limit, amount, label(category, language))
    people = request.heads
    for constraint, limit, kind in (
        ("nightly_budget", request.nightly_budget, "stay"),
        ("meal_budget", request.meal_budget, "meal"),
    ):
        shares = [i.price.amount / (i.rooms or people) for i in plan.items() if i.kind == kind and i.price]
        if limit and shares and max(shares) > limit.amount:
            yield exceeded(constraint, limit, max(shares))


def _cities(plan: Plan, request: TripRequest, language: Language) -> Iterator[_Unmet]:
    seen = {day.city for day in plan.days if any(item.kind == "sight" for item in day.items)}
    for name in request.destinations if len(request.destinations) > 1 and not request.meetings else ():
        days, asked = sum(day.city == name for day in plan.days), request.days_by_city.get(name)
        if name not in seen:
            yield "destinations", name, language.pick("没有时间游览", "there is no time to see it")
        # A day trip may or may not have been counted among its base's days.
        elif asked and not days <= asked <= days + len(request.day_trips):
            yield "days_by_city", f"{name} {language.count(asked, '天', 'day')}", language.count(days, "天", "day")


def _journeys(plan: Plan, request: TripRequest, language: Language) -> Iterator[_Unmet]:
    journeys = [item for item in plan.items() if item.is_journey]
    for journey in journeys:
        is_out = bool(request.origin) and journey is journeys[0]
        is_back = bool(request.return_to or (request.origin and not request.one_way)) and journey is journeys[-1]
        between = request.legs.get(journey.leg or "", JourneyWishes())
        wishes = request.outbound if is_out else request.inbound if is_back else between
        # 坐飞机去 is about getting there, and not about the drives between a tour's towns.
        if not journey.booked and (is_out or is_back or not journey.between_cities):
            yield from _service(journey, wishes, request.on_journey(wishes), language)
        if not journey.booked and not _keeps_to(wishes, journey, plan.days[-1].date if is_back else None):
            clock = f"{journey.start:%H:%M}–{journey.end:%H:%M}"
            got = clock if journey.code else language.pick("估算的行程赶不上", "not possible by our estimate")
            yield "outbound" if is_out else "inbound", times_label(wishes, language), f"{journey.name} {got}"
        is_due_home = is_back and not (journey.booked or request.meetings)
        if is_due_home and request.end_date and journey.end.date() > request.end_date:
            got = day_label(journey.end.date(), language)
            yield "end_date", day_label(request.end_date, language), language.pick(f"{got}到家", f"home on {got}")


def _service(journey: Item, wishes: JourneyWishes, request: TripRequest, language: Language) -> Iterator[_Unmet]:
    mode, seat = wishes.mode or request.mode, request.seat_class
    is_for_flights_too = (
        mode or request.class_is_for_flights_too or (request.meetings and seat in ("business", "first"))
    )
    if mode not in (None, journey.way):
        yield "mode", label(mode or "", language), f"{journey.name} {label(journey.way, language)}"
    elif seat and journey.seat_class not in (None, seat) and (is_for_flights_too or journey.kind == "train"):
        yield "seat_class", label(seat, language), f"{journey.name} {label(journey.seat_class or '', language)}"
    if wishes.code not in (None, journey.code):
        yield "code", wishes.code or "", language.pick("查不到这一班的余票", "no seats on it could be confirmed")
    if request.high_speed and journey.kind == "train" and "high_speed" not in journey.tags:
        yield "high_speed", label("high_speed", language), f"{journey.name} {label('train', language)}"
    if request.direct_only and journey.changes:
        yield "direct_only", label("direct", language), journey.name + language.pick("需中转", " needs a change")
    if request.airline and journey.airline and not request.flies_with(journey.airline):
        yield "airline", request.airline, journey.airline


def _keeps_to(times: JourneyWishes, journey: Item, last_day: date | None) -> bool:
    leaves, arrives = journey.start.replace(tzinfo=None), journey.end.replace(tzinfo=None)
    limits = (
        (leaves, leaves.date(), times.leave_after, times.leave_by),
        (arrives, last_day or leaves.date(), times.arrive_after, times.arrive_by),
    )
    return all(
        (after is None or moment >= datetime.combine(day, after))
        and (by is None or moment <= datetime.combine(day, by))
        for moment, day, after, by in limits
    )


def _places(plan: Plan, request: TripRequest, language: Language) -> Iterator[MissedPlace]:
    day_of = {i.name: n for n, day in enumerate(plan.days, 1) for i in day.items if i.kind in ("sight", "meal")}
    wished = [(name, wishes.day) for wishes in request.day_wishes for name in wishes.must_see]
    for constraint, names in (("must_see", request.named_places), ("would_like", request.would_like)):
        for name in (each for each in names if each not in day_of):
            got = language.pick("没有排入", "left out")
            yield MissedPlace(constraint=constraint, asked=name, got=got, place=name, day=dict(wished).get(name))
    for name, day in wished:
        if (planned := day_of.get(name, day)) != day:
            asked, got = on_day_label(name, day, language), language.pick(f"排在第{planned}天", f"on day {planned}")
            yield MissedPlace(constraint="day_wishes", asked=asked, got=got, place=name, day=day)


def _kinds(plan: Plan, request: TripRequest, language: Language, broader: Mapping[str, str]) -> Iterator[_Unmet]:
    for number, day in enumerate(plan.days, 1):
        wishes = request.on_day(number)
        for item in day.items:
            dislikes = wishes.avoid_kinds if item.kind == "sight" else request.avoid_foods if item.meal else ()
            disliked = not item.continued and set(item.tags).intersection(dislikes)
            if item.name in wishes.avoid or (
                disliked and item.name not in (*request.named_places, *request.would_like)
            ):
                yield "avoid", language.pick(f"不去{item.name}", f"no {item.name}"), item.name
    none = language.pick("行程里没有合适的地方", "no such place fits the plan")
    for constraint, liked, kind in (("interests", request.interests, "sight"), ("foods", request.foods, "meal")):
        found = {tag for item in plan.items() if item.kind == kind for tag in item.tags}
        yield from (
            (constraint, label(tag, language), none) for tag in liked if found.isdisjoint((tag, broader.get(tag)))
        )


def _stays(plan: Plan, request: TripRequest, language: Language) -> Iterator[_Unmet]:
    stays = [item for item in plan.items() if item.kind == "stay" and not item.booked]
    if stays and request.stay_kind and not any(request.stay_kind in stay.tags for stay in stays):
        yield "stay_kind", label(request.stay_kind, language), stays[0].name
    for stay in stays:
        if request.stay_tier and stay.tier and stay.tier != request.stay_tier:
            yield "stay_tier", label(request.stay_tier, language), label(stay.tier, language)
        # An estimate is for a price band, from which the traveller picks a hotel that has these.
        for feature in () if stay.band else request.hotel_features:
            if feature not in (*stay.tags, *map(BROADER.get, stay.tags)):
                yield "stay_features", label(feature, language), stay.name
    named, brand = [stay.name for stay in stays if not stay.band], (request.hotel_brand or "").lower()
    # One hotel, named in full, can only be in one of the trip's cities.
    if request.hotel_brand and brand not in map(str.lower, named):
        yield from (("hotel_brand", request.hotel_brand, name) for name in named if brand not in name.lower())
    if len(plan.days) > 1 and all(item.kind != "stay" for item in plan.items()):
        on_the_way = language.pick("夜里都在路上", "every night is spent on the way")
        yield from (("rooms", label(feature, language), on_the_way) for feature in request.hotel_features)
        yield from (("hotel_brand", name, on_the_way) for name in filter(None, [request.hotel_brand]))


def _rides(plan: Plan, request: TripRequest, language: Language) -> Iterator[_Unmet]:
    asked, rides = request.local_transport, [item for item in plan.items() if item.mode in ("taxi", "transit")]
    others = [ride for ride in rides if ride.mode != asked]
    if asked and others and (request.rides_only_one_way or 2 * len(others) > len(rides)):
        mode = label(others[0].mode or "", language)
        got = language.pick(
            f"{len(others)}段{mode}，如{others[0].name}", f"{len(others)} by {mode}, such as {others[0].name}"
        )
        yield "local_transport", label(asked, language), got
