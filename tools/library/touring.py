"""Which city the traveller is in on each day."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from ...trip.brief import Brief
from ...trip.guide import Guide
from ...trip.place import City
from ...trip.scheduler.tours import Problem, Tour, Visit, search_tours
from ...trip.skeleton import CityDays, city_days
from .loops import loop_of

Minutes = Callable[[City, City], float]

_WORTH_REORDERING = 0.9
_EVERY_CITY, _NO_DEADLINE = 1e6, 10**6


def share_days(brief: Brief, guides: Mapping[str, Guide], minutes: Minutes) -> list[CityDays]:
    """Each city gets days in proportion to how much it has to see. A day trip starts from the nearest base."""
    outings = [city for city in brief.destinations if brief.is_day_trip(city)]
    bases = [city for city in brief.destinations if city not in outings]
    request, loop = brief.request, loop_of(brief.request, brief.destinations)
    # A loop runs the way that it does for a reason, such as gaining height slowly.
    is_as_usual = request.loop and loop and all(base.id in loop.stop for base in bases)
    if not is_as_usual or request.first_city or request.last_city:
        bases = _in_best_order(brief, bases, minutes)
    trips = {
        base.id: [city.id for city in outings if min(bases, key=lambda b: minutes(b, city)) is base] for base in bases
    }

    asked = brief.request.days_by_city
    fewest, usual = {base.id: 1 for base in bases}, {base.id: guides[base.id].usual_days for base in bases}
    if loop:
        fewest, usual = loop.days_in(fewest, usual=False), loop.days_in(usual, usual=True)
    lengths = {base.id: asked.get(base.name[brief.language], fewest[base.id]) for base in bases}
    if trips[bases[-1].id]:
        lengths[bases[-1].id] = max(lengths[bases[-1].id], 2)  # the last day is for going home
    while sum(lengths.values()) + len(outings) > brief.days:
        spare = [b.id for b in bases if lengths[b.id] > 1 and b.name[brief.language] not in asked] or list(lengths)
        lengths[max(spare, key=lambda id: lengths[id] - (id == bases[-1].id and bool(trips[id])))] -= 1
    flexible = [base.id for base in bases if base.name[brief.language] not in asked] or list(lengths)
    while sum(lengths.values()) + len(outings) < brief.days:
        lengths[min(flexible, key=lambda id: (lengths[id] + 0.5) / usual[id])] += 1

    days: list[str] = []
    for id, length in lengths.items():
        first = min(max(length - 1, 1), 2)
        days += [*[id] * first, *trips[id], *[id] * (length - first)]
    return city_days(brief, days)


def _in_best_order(brief: Brief, cities: list[City], minutes: Minutes) -> list[City]:
    """As they were listed, unless another order saves a fair share of the time on the way."""
    request, language = brief.request, brief.language
    first = [city for city in cities if city.name[language] == request.first_city]
    last = [city for city in cities if city.name[language] == request.last_city and city not in first]
    free = [city for city in cities if city not in (*first, *last)]
    if len(free) > 1 and not request.in_order:
        stops = [first[0] if first else brief.origin, last[0] if last else brief.home, *free]
        travel = [[round(minutes(a, b)) if a and b and a != b else 0 for b in stops] for a in stops]
        listed = list(range(2, len(stops)))
        visits = dict.fromkeys(listed, Visit(_EVERY_CITY, 0, 0, _NO_DEADLINE))
        [found] = search_tours(Problem(travel, [Tour(0, 1, 0, _NO_DEADLINE, visits)], travel_weight=1))

        def length(order: list[int]) -> int:
            return sum(travel[a][b] for a, b in pairwise((0, *order, 1)))

        if length(found) < _WORTH_REORDERING * length(listed):
            free = [free[number - 2] for number in found]
    return [*first, *free, *last]
