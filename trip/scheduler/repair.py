"""Other skeletons to ask suppliers about, when their offers have broken this one."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ..brief import Brief
from ..offer import NO_SEATS, JourneyOffers, StayOffers
from ..plan import Plan
from ..skeleton import Nights, Skeleton, SkeletonDay
from .compromise import Scheduled, Scheduler
from .weights import weight_of


class Draft(NamedTuple):
    """What one skeleton came to."""

    scheduler: Scheduler
    scheduled: Scheduled | None

    @property
    def broken_legs(self) -> list[JourneyOffers]:
        """Those that are sold out, or whose real services leave no time in the city that they go to."""
        brief, legs = self.scheduler.brief, self.scheduler.supply.legs
        answered = [leg for leg in legs if leg.shortages or any(o.code and not o.booked for o in leg.offers)]
        movable = [leg for leg in legs if leg in answered or brief.is_day_trip(leg.query.destination)]
        if not self.scheduled:
            return sorted(movable, key=lambda leg: not brief.is_day_trip(leg.query.destination))
        plan = self.scheduled.plan
        taken = zip(legs, (item for item in plan.items() if item.is_journey), strict=True)
        sold_out = [leg for leg, journey in taken if not journey.code and leg.shortages.get("train") in NO_SEATS]
        unseen = {each.asked for each in self.scheduled.relaxed if each.constraint == "destinations"}
        return sold_out + [
            leg for leg in movable if leg.query.destination.name[brief.language] in unseen and leg not in sold_out
        ]

    @property
    def drawbacks(self) -> tuple[float, ...]:
        if not self.scheduled:
            return (2,)
        faulty, sees_nothing, hurt = self.scheduled.drawbacks
        return faulty, sees_nothing, hurt + weight_of("seats", self.scheduler.brief.request) * len(self.broken_legs)


def best_draft(drafts: Sequence[Draft]) -> Draft:
    """Of equals the first. A later draft of the same days replaces the earlier, since it put the prices right."""
    latest = {tuple(_route(draft.scheduler.supply.skeleton)): draft for draft in drafts}
    return min(latest.values(), key=lambda draft: draft.drawbacks)


def repairs(draft: Draft, tried: Sequence[Draft]) -> list[Skeleton]:
    brief, supply = draft.scheduler.brief, draft.scheduler.supply
    known = [_route(each.scheduler.supply.skeleton) for each in tried]
    for leg in draft.broken_legs:
        if others := [each for each in _other_skeletons(brief, supply.skeleton, leg) if _route(each) not in known]:
            return others
    real = draft.scheduled and _with_real_nights(supply.skeleton, supply.stays, draft.scheduled.plan)
    return [real] if real else []


def _route(skeleton: Skeleton) -> list[str]:
    return [day.city for day in skeleton.days]


def _other_skeletons(brief: Brief, skeleton: Skeleton, broken: JourneyOffers) -> Iterator[Skeleton]:
    """A leg between two destinations moves by a day. The first or last cannot, so the trip is turned round."""
    request, query, days = brief.request, broken.query, skeleton.days
    if outing := next(filter(brief.is_day_trip, (query.origin, query.destination)), None):
        yield from _other_days_for(outing.id, brief, skeleton)
    if request.day_trips or len(brief.destinations) < 2:
        return
    if query.origin in brief.destinations and query.destination in brief.destinations:
        if request.days_by_city.keys() & {city.name[brief.language] for city in (query.origin, query.destination)}:
            return
        at = brief.day_number(query.date) - 1
        for moved, to in ((at - 1, query.destination), (at, query.origin)):
            if sum(day.city == days[moved].city for day in days) > 1:
                changed = (*days[:moved], SkeletonDay(date=days[moved].date, city=to.id), *days[moved + 1 :])
                yield Skeleton(days=changed, areas=skeleton.areas)
    elif not (request.in_order or request.loop or request.first_city or request.last_city or request.day_wishes):
        order = list(dict.fromkeys(day.city for day in days))[::-1]
        turned = zip(sorted(days, key=lambda day: order.index(day.city)), brief.dates, strict=True)
        dated = tuple(day.model_copy(update={"date": on, "kept": None}) for day, on in turned)
        yield Skeleton(days=dated, areas=skeleton.areas)


def _other_days_for(outing: str, brief: Brief, skeleton: Skeleton) -> Iterator[Skeleton]:
    """A day trip changes places with the day after or before it; or it is given up, for a day at its base."""
    days, route = skeleton.days, _route(skeleton)
    at, bases = route.index(outing), {city.id for city in brief.destinations if not brief.is_day_trip(city)}
    base = next(city for city in reversed(route[:at]) if city in bases)
    for other in (at + 1, at - 1):
        # Its base's first day and the trip's last are for the journeys.
        if 0 < other < len(days) - 1 and route[other] == base and base in route[: min(at, other)]:
            swapped = {at: days[other], other: days[at]}
            moved = (swapped.get(n, day).model_copy(update={"date": day.date}) for n, day in enumerate(days))
            yield Skeleton(days=tuple(moved), areas=skeleton.areas)
            break
    yield Skeleton(days=(*days[:at], SkeletonDay(date=days[at].date, city=base), *days[at + 1 :]), areas=skeleton.areas)


def _with_real_nights(skeleton: Skeleton, stays: Mapping[str, StayOffers], plan: Plan) -> Skeleton | None:
    """If a hotel was priced for other nights than the plan spends in it."""
    slept: dict[str, list[date]] = {}
    base = ""
    for planned, day in zip(skeleton.days, plan.days, strict=True):
        base = planned.city if planned.city in stays else base
        if any(item.kind == "stay" and not item.band and not item.booked for item in day.items):
            slept.setdefault(base, []).append(day.date)
    moved = {
        city: Nights(check_in=dates[0], count=len(dates))
        for city, dates in slept.items()
        if (dates[0], len(dates)) != (stays[city].query.check_in, stays[city].query.nights)
    }
    return skeleton.model_copy(update={"nights": skeleton.nights | moved}) if moved else None
