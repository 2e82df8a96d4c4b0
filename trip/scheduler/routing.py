"""Putting a routing supplier's times and fares in place of the estimates for a plan's own rides."""

from collections.abc import Iterable, Sequence
from math import ceil

from ..brief import Brief
from ..geo import Point, distance_km
from ..guide import Guide
from ..offer import Routed, RouteQuery
from ..place import Place, Terminal
from ..plan import Item, Plan
from ..skeleton import Skeleton
from .local import Habits, Ride, Ways

_MOST_RIDES = 6  # Amap times three a second, and the plan waits for them


def rides_to_time(brief: Brief, plan: Plan, skeleton: Skeleton) -> list[RouteQuery]:
    """The longest, where an estimate can be most wrong. A day that a follow-up keeps is left as it is."""
    new_days = (day for day, planned in zip(plan.days, skeleton.days, strict=True) if planned.kept is None)
    rides = sorted((item for day in new_days for item in day.items if not item.routed), key=lambda item: -item.minutes)
    return _queries(brief, rides)[:_MOST_RIDES]


def rides_timed(brief: Brief, plan: Plan) -> list[RouteQuery]:
    """A follow-up needs their times again, which the cache has."""
    return _queries(brief, (item for item in plan.items() if item.routed))


def _queries(brief: Brief, items: Iterable[Item]) -> list[RouteQuery]:
    found: dict[tuple[Point, Point], RouteQuery] = {}
    for ride in items:
        if ride.mode in ("taxi", "transit") and (start := ride.from_point):
            end = Point(ride.lat or 0, ride.lon or 0)
            city = min(brief.destinations, key=lambda city, start=start: distance_km(city.point, start))
            found.setdefault(
                (start, end), RouteQuery(city=city, start=start, end=end, mode=ride.mode, leaves=ride.start)
            )
    return list(found.values())


def with_routes(ways: Ways, routes: Iterable[Routed]) -> Ways:
    """A ride that was timed keeps its mode, so that the plan does not slip to one that was only estimated."""
    known = {(each.query.start, each.query.end): each for each in routes if each.offer}

    def routed(guide: Guide, start: Place, end: Place, habits: Habits) -> Sequence[Ride]:
        estimated, route = ways(guide, start, end, habits), known.get((start.point, end.point))
        ride = route and next((ride for ride in estimated if ride.mode == route.query.mode), None)
        if not route or not route.offer or not ride or habits.mode not in (None, ride.mode):
            return estimated
        if any(isinstance(place, Terminal) and place.usual_km for place in (start, end)):
            return estimated  # the route was only to the middle of town
        payers, fare = habits.taxis if ride.mode == "taxi" else habits.heads, route.offer.fare
        total = ceil(fare.amount * payers) if fare else ride.fare
        return (ride._replace(minutes=route.offer.minutes, fare=total, routed=route.offer),)

    return routed if known else ways
