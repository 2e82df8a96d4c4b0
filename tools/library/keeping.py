"""Which days of the last plan a follow-up leaves as they were."""

from collections.abc import Container, Iterator, Mapping
from datetime import date, time, timedelta

from ...memory.conversations import Planned
from ...trip.base import Text
from ...trip.brief import Brief
from ...trip.geo import distance_km
from ...trip.guide import Guide
from ...trip.place import DIETS, Sight
from ...trip.plan import Day
from ...trip.request import TripRequest
from ...trip.skeleton import ICONIC, CityDays, KeptStop, Shortlist, SkeletonDay
from ...trip.wishes import can_visit

# A change to any of these reshapes the whole trip. Every other is judged day by day.
_OF_THE_WHOLE = {
    "destinations",
    "days_by_city",
    "in_order",
    "first_city",
    "last_city",
    "category_budgets",
    "priorities",
    "start_date",
    "pace",
    "thrifty",
    "meal_budget",
}
_OF_EVERY_JOURNEY = {"origin", "mode", "direct_only", "terminals", "legs"}


def untouched_days(
    brief: Brief,
    last: Planned,
    cities: list[CityDays],
    guides: Mapping[str, Guide],
    shortlists: Mapping[str, Shortlist],
) -> dict[date, SkeletonDay]:
    request, before = brief.request, last.request
    changed = {name for name in TripRequest.model_fields if getattr(request, name) != getattr(before, name)}
    if {*request.destinations} - {*request.day_trips} == {*before.destinations} - {*before.day_trips}:
        changed -= {"destinations"} if "day_trips" in changed else set[str]()
    if changed & _OF_THE_WHOLE or ("budget" in changed and last.plan.over_budget(request)):
        return {}
    city_on = {day: stop.city.id for stop in cities for day in stop.dates}
    reopened = {day for stop in cities for day in (*stop.dates[:1], *stop.dates[-1:]) if changed & _OF_EVERY_JOURNEY}
    if "outbound" in changed:
        reopened.add(brief.start)
    if changed & {"days", "inbound", "one_way", "return_to"}:
        reopened |= {brief.dates[-1], last.plan.days[-1].date}
    kept = {
        day.date: as_it_was(day, planned.city)
        for day, planned in zip(last.plan.days, last.skeleton.days, strict=True)
        if city_on.get(day.date) == planned.city
        and day.date not in reopened
        and still_suits(brief, before, day, guides[planned.city])
    }
    if len(kept) == brief.days:
        for guide in guides.values():
            for sight in _newly_wanted(brief, last, guide, shortlists[guide.city]):
                kept.pop(_best_day_for(sight, brief, guide, kept), None)
    return kept


def reopens_only_whole_days(cities: list[CityDays], kept: Container[date], last: Planned) -> bool:
    """The trip has its old shape, and each day that is not kept lay between two hotel nights, with no journey in it."""
    city_on = {day: stop.city.id for stop in cities for day in stop.dates}
    if city_on != {day.date: day.city for day in last.skeleton.days}:
        return False
    nights = {day.date for day in last.plan.days if any(item.kind == "stay" for item in day.items)}
    travelling = {end.date() for item in last.plan.items() if item.is_journey for end in (item.start, item.end)}
    return all({day - timedelta(days=1), day} <= nights and day not in travelling for day in city_on if day not in kept)


def _newly_wanted(brief: Brief, last: Planned, guide: Guide, shortlist: Shortlist) -> Iterator[Sight]:
    request, before = brief.request, last.request
    seen = [item for item in last.plan.items() if item.kind == "sight"]
    names = {*request.must_see, *request.would_like} - {*before.must_see, *before.would_like, *(i.name for i in seen)}
    interests = set(request.interests) - {*before.interests, *(tag for item in seen for tag in item.tags)}
    for sight in (guide.sight[id] for id, appeal in shortlist.appeal.items() if appeal > ICONIC):
        if sight.name[brief.language] in names or interests.intersection(sight.tags):
            interests -= set(sight.tags)
            yield sight


def _best_day_for(sight: Sight, brief: Brief, guide: Guide, kept: Mapping[date, SkeletonDay]) -> date:
    """A whole day that holds nothing else that was asked for, and passes nearest."""

    def drawbacks(day: SkeletonDay) -> tuple[bool, bool, float]:
        sights = [guide.sight[id] for id in day.places]
        travelling = bool(brief.origin) and day.date in (brief.start, brief.dates[-1])
        spoken_for = any(other.name[brief.language] in brief.request.named_places for other in sights)
        return travelling, spoken_for, min((distance_km(sight.point, other.point) for other in sights), default=0)

    days = (
        day
        for day in kept.values()
        if day.city == guide.city
        and can_visit(brief, sight, day.date, brief.request.on_day(brief.day_number(day.date)))
    )
    return best.date if (best := min(days, key=drawbacks, default=None)) else date.min


def still_suits(brief: Brief, before: TripRequest, day: Day, guide: Guide) -> bool:
    number = brief.day_number(day.date)
    wishes, earlier = brief.request.on_day(number), before.on_day(number)
    here = {item.name for item in day.items}
    for_other_days = {name for other in brief.request.day_wishes if other.day != number for name in other.must_see}
    sights = (guide.sight.get(item.place_id or "") for item in day.items if item.kind == "sight")
    newly_disliked = {*wishes.avoid_kinds, *brief.request.avoid_foods} - {*earlier.avoid_kinds, *before.avoid_foods}
    new_diet = DIETS.intersection(brief.request.foods) - set(before.foods)
    eaten = [item for item in day.items if item.kind == "meal" and item.place_id]
    return (
        (wishes.pace, brief.request.late_mornings) == (earlier.pace, before.late_mornings)
        and (not wishes.as_written or wishes.must_see == earlier.must_see)
        and set(wishes.must_see) - set(earlier.must_see) <= here
        and not here & {*wishes.avoid, *for_other_days}
        and all(sight and can_visit(brief, sight, day.date, wishes) for sight in sights)
        and all(newly_disliked.isdisjoint(item.tags) and new_diet.issubset(item.tags) for item in eaten)
    )


def as_it_was(day: Day, city: str) -> SkeletonDay:
    stops: list[KeptStop] = []
    for item in day.items:
        if item.continued:
            lunch, morning = stops.pop(), stops.pop()
            minutes = morning.minutes + lunch.minutes + item.minutes
            stops.append(morning.model_copy(update={"meal": "lunch", "minutes": minutes}))
        elif item.kind == "sight" or (item.meal and (item.place_id or item.meal != "breakfast")):
            begins = item.start.hour * 60 + item.start.minute
            stops.append(KeptStop(place=item.place_id, meal=item.meal, minutes=item.minutes, begins=begins))
    early = any(item.meal == "breakfast" and item.end.time() <= time(7) for item in day.items)
    sights = tuple(item.place_id for item in day.items if item.kind == "sight" and item.place_id and not item.continued)
    return SkeletonDay(
        date=day.date,
        city=city,
        theme=Text(zh=day.theme, en=day.theme),
        places=sights,
        starts_at_dawn=early,
        kept=tuple(stops),
    )
