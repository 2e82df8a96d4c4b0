"""Plans a library route as it is written, on days that suit it."""

from datetime import date, datetime, time, timedelta

from ...graph.planner import Planner
from ...settings import Settings
from ...tools.library.gazetteer import Gazetteer
from ...tools.library.library import Library
from ...trip.check import check
from ...trip.geo import distance_km
from ...trip.guide import Guide, Route
from ...trip.hours import open_windows
from ...trip.place import City, Sight
from ...trip.request import DayWishes, TripRequest
from ..report import Outcome

_DAYS_AHEAD = range(60, 60 + 365)
_CHILD_AGE = 8


class _OneRoute(Library):
    """Has only the route that is being tried and its sights, so that the planner cannot prefer others."""

    def __init__(self, whole: Library, guide: Guide, route: Route) -> None:
        super().__init__(gazetteer=whole.cities)
        sights = tuple(guide.sight[id] for day in route.days for id in day.places)
        self._only = guide.model_copy(update={"routes": (route,), "sights": sights, "icons": ()})
        self.covered = {guide.city: whole.covered[guide.city]}

    def guide(self, city: str) -> Guide:
        return self._only


def try_route(library: Library, city: City, route: Route, settings: Settings) -> Outcome:
    """A day of travel with no sights comes before and after, so that the route has whole days, and only those."""
    guide = library.guide(city.id)
    days = [[guide.sight[id] for id in day.places] for day in route.days]
    start = max((guide.as_of + timedelta(ahead) for ahead in _DAYS_AHEAD), key=lambda start: _open_from(start, days))
    everything = tuple(sight.name.zh for day in days for sight in day)
    request = TripRequest(
        origin=_neighbour(city, library.cities).name.zh,
        destinations=(city.name.zh,),
        start_date=start - timedelta(1),
        days=len(days) + 2,
        adults=2,
        child_ages=(_CHILD_AGE,) if route.style == "family" else (),
        pace="relaxed" if route.style == "slow" else None,
        day_wishes=(
            *(DayWishes(day=n, must_see=(day[0].name.zh,)) for n, day in enumerate(days, 2)),
            *(DayWishes(day=n, avoid=everything) for n in (1, len(days) + 2)),
        ),
    )
    with Planner(settings, library=_OneRoute(library, guide, route)) as planner:
        reply = planner.plan(request, now=datetime.combine(guide.as_of, time(10), city.zone))
    if not reply.plan:
        return Outcome(passed=False, seconds=reply.trace.seconds, detail=f"{reply.status}: {reply.text}")
    planned = [{item.place_id for item in day.items if item.kind == "sight"} for day in reply.plan.days[1:-1]]
    faults = check(reply.plan, request).faults
    for number, ((main, *_), ids) in enumerate(zip(days, planned, strict=True)):
        if main.id not in ids or not _is_open(main, start + timedelta(number)):
            faults.append(f"day {number + 1} cannot have {main.id}")
    left_out = [sight.id for day in days for sight in day if not any(sight.id in ids for ids in planned)]
    return Outcome(
        passed=not faults,
        seconds=reply.trace.seconds,
        detail="; ".join((*faults, f"from {start}", *(f"no time for {id}" for id in left_out))),
        measures={"route sights planned": 1 - len(left_out) / sum(map(len, days))},
    )


def _neighbour(city: City, cities: Gazetteer) -> City:
    others = (each for each in cities.by_id.values() if each != city and len(cities.named(each.name.zh)) == 1)
    return min(others, key=lambda other: distance_km(other.point, city.point))


def _open_from(start: date, days: list[list[Sight]]) -> tuple[int, int]:
    """How many of the main sights are open on their days, and how many of all."""
    is_open = [[_is_open(sight, start + timedelta(n)) for sight in day] for n, day in enumerate(days)]
    return sum(day[0] for day in is_open), sum(map(sum, is_open))


def _is_open(sight: Sight, day: date) -> bool:
    return (not sight.months or day.month in sight.months) and (not sight.hours or bool(open_windows(sight.hours, day)))
