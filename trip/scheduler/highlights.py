"""What a one-night stop of a tour is for, and so how late its journeys may arrive or how early leave."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import pairwise
from math import inf
from typing import NamedTuple

from ..brief import Brief
from ..guide import Guide
from ..hours import open_windows, sunset
from ..offer import JourneyOffers
from ..place import City, Sight
from ..skeleton import Shortlist
from .local import Habits, Streets, estimate_ways
from .spending import LADDER

_FURTHEST_MINUTES = 90
_SETS_OUT, _USUAL_CLOSING, _LUNCH_BY = 8 * 60 + 30, 17 * 60, 12 * 60 + 30
_BAGS, _LUNCH = 15, 70


class Highlight(NamedTuple):
    """Either will do to see it. Both are in hours from the trip's first midnight."""

    in_town_by: float
    leave_after: float


def highlights(
    brief: Brief, legs: Sequence[JourneyOffers], guides: Mapping[str, Guide], shortlists: Mapping[str, Shortlist]
) -> dict[int, Highlight]:
    """By the number of the leg that leaves the stop."""
    by_road = any(offer.mode == "coach" for leg in legs for offer in leg.offers[:1])
    if len(brief.destinations) < 2 or not (brief.request.loop or by_road):
        return {}
    found: dict[int, Highlight] = {}
    for number, (inward, onward) in enumerate(pairwise(leg.query for leg in legs), 1):
        city = onward.origin
        guide, shortlist = guides[city.id], shortlists[city.id]
        if (onward.date - inward.date).days != 1 or brief.is_day_trip(city) or not shortlist.appeal:
            continue
        sight = guide.sight[next(iter(shortlist.appeal))]
        area = guide.area[(shortlist.route and shortlist.route.area) or guide.areas[0].id]
        streets = Streets(guide, Habits.of(brief.request, brief.party, LADDER[0].hour_value), estimate_ways)
        if (ride := streets.hop(area, sight).minutes) <= _FURTHEST_MINUTES and sight.best != "evening":
            midnight = (inward.date - brief.start).days * 24
            arrive, leave = (
                _last_entry(sight, city, inward.date) - ride - _LUNCH - _BAGS,
                _done(sight, onward.date, ride),
            )
            found[number] = Highlight(midnight + arrive / 60, midnight + 24 + leave / 60)
    return found


def _last_entry(sight: Sight, city: City, day: date) -> float:
    dusk, shortest = sunset(city.point, city.zone, day), sight.minutes[0]
    if not sight.hours:
        return (dusk if sight.is_landscape else _USUAL_CLOSING) - shortest
    closes = max((end for _, end in open_windows(sight.hours, day)), default=-inf)
    return min(closes - max(shortest, sight.last_entry), inf if sight.indoor else dusk - shortest)


def _done(sight: Sight, day: date, ride: int) -> float:
    """When a morning's visit leaves the traveller ready to go on."""
    opens = min((start for start, _ in open_windows(sight.hours, day)), default=inf) if sight.hours else 9 * 60
    back = max(_SETS_OUT + ride, opens) + sight.minutes[0] + ride
    return back + _BAGS + _LUNCH * (back > _LUNCH_BY)
