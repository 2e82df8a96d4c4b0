"""Round one's result: which day, where and what, all by library id."""

from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from itertools import groupby, pairwise
from typing import NamedTuple

from .base import Text, Value
from .brief import Brief
from .guide import Guide, Route
from .offer import JourneyQuery, Mode, RailNeeds, StayQuery, TicketQuery
from .place import City, Id, Meal

# On the scale of appeal. No sight is above an icon by its fame alone.
ICONIC, MOST_FAMOUS = 40.0, 16.0
WORTH_A_SPECIAL_TRIP = 9.0
"""The appeal from which a sight is a reason for the trip."""
_MOST_TICKETS_ASKED = 4  # ticket suppliers have small quotas


class Shortlist(Value):
    """What the library holds for one city of a trip, ranked for this traveller."""

    city: Id
    routes: tuple[Route, ...]
    appeal: dict[Id, float]
    """The sights that may be visited, the most appealing first."""

    @property
    def route(self) -> Route | None:
        return next(iter(self.routes), None)


class KeptStop(Value):
    place: Id | None
    meal: Meal | None
    minutes: int
    begins: int = 0
    """Minutes after midnight."""


class SkeletonDay(Value):
    date: date
    city: Id
    theme: Text | None = None
    places: tuple[Id, ...] = ()
    """Sights, the most important first."""
    chosen: bool = False
    """A model chose these for this traveller, so they give way less readily than a route's."""
    starts_at_dawn: bool = False
    kept: tuple[KeptStop, ...] | None = None
    """The stops of a day that a follow-up did not touch, which therefore stays as it was."""


class CityDays(NamedTuple):
    """One unbroken time in a city. A day trip splits its base's in two, and the second may be only that evening."""

    city: City
    dates: list[date]


class Nights(Value):
    check_in: date
    count: int


class Skeleton(Value):
    days: tuple[SkeletonDay, ...]
    areas: dict[Id, Id]
    """Where to stay in each city."""
    nights: dict[Id, Nights] = {}
    """For a city whose hotel nights the journeys have moved, as a night train does."""

    def cities(self, brief: Brief) -> list[CityDays]:
        return city_days(brief, (day.city for day in self.days))


def city_days(brief: Brief, city_of_each_day: Iterable[Id]) -> list[CityDays]:
    by_id = {city.id: city for city in brief.destinations}
    stops: list[CityDays] = []
    for id, days in groupby(zip(city_of_each_day, brief.dates, strict=True), lambda pair: pair[0]):
        if stops and brief.is_day_trip(stops[-1].city) and stops[-2].city.id != id:
            stops.append(CityDays(stops[-2].city, []))
        stops.append(CityDays(by_id[id], [day for _, day in days]))
    return stops


def by_city(cities: list[CityDays]) -> list[CityDays]:
    """With the days before and after a day trip together."""
    each = dict.fromkeys(stop.city for stop in cities)
    return [CityDays(city, [day for stop in cities if stop.city == city for day in stop.dates]) for city in each]


def journey_queries(brief: Brief, cities: list[CityDays]) -> list[JourneyQuery]:
    """A leg leaves on the first day in the city that it goes to; the way home, or back from a day trip, on the last."""
    first, last = cities[0], cities[-1]
    # Only where no supplier is asked: any other leg stays the same query when a repair moves the next one.
    days_in = {stop.city: len(stop.dates) for stop in cities if not (stop.city.rail or stop.city.air)}
    legs = [
        (brief.origin, first.city, first.dates[0]),
        *((a.city, b.city, a.dates[0] if brief.is_day_trip(a.city) else b.dates[0]) for a, b in pairwise(cities)),
        (last.city, brief.home, brief.leaves_for_home(last.city, len(last.dates))),
    ]
    queries = [
        JourneyQuery(
            origin=origin,
            destination=destination,
            date=day,
            seats=brief.party.rail_seats,
            adults=brief.party.adults,
            child_ages=brief.party.child_ages,
            origin_terminal=brief.terminals.get(origin.id),
            destination_terminal=brief.terminals.get(destination.id),
            days_there=days_in.get(destination) if len(cities) > 1 else None,
            not_at=brief.request.avoid,
        )
        for origin, destination, day in legs
        if origin and destination
    ]
    return [_as_wished(brief, query) for query in queries]


def _as_wished(brief: Brief, query: JourneyQuery) -> JourneyQuery:
    seat_class = brief.request.on_journey(brief.wishes_for(query)).seat_class
    by_coach = _mode(brief, query) == "coach"
    return query.model_copy(update={"seat_class": seat_class, "rail": _rail_needs(brief, query), "by_coach": by_coach})


def _mode(brief: Brief, query: JourneyQuery) -> Mode | None:
    return brief.wishes_for(query).mode or brief.request.mode


def _rail_needs(brief: Brief, query: JourneyQuery) -> RailNeeds | None:
    wishes, request = brief.wishes_for(query), brief.request
    if wishes.booked or _mode(brief, query) not in (None, "train"):
        return None
    hours = wishes.model_dump(include={"leave_after", "leave_by", "arrive_by"})
    return RailNeeds(**hours, high_speed=request.on_journey(wishes).high_speed, direct_only=request.direct_only)


def stay_queries(brief: Brief, skeleton: Skeleton, guides: Mapping[str, Guide]) -> list[StayQuery]:
    """One hotel a base. It is kept through a day trip, and every evening before the way home is a night."""
    evenings: dict[City, list[date]] = {}
    cities = skeleton.cities(brief)
    leaves = brief.leaves_for_home(cities[-1].city, len(cities[-1].dates))
    for index, stop in enumerate(cities):
        base = cities[index - 1].city if brief.is_day_trip(stop.city) else stop.city
        evenings.setdefault(base, []).extend(day for day in stop.dates if day < leaves)
    return [
        StayQuery.of(
            brief.party,
            city,
            guides[city.id].area[skeleton.areas[city.id]],
            nights.check_in,
            nights.count,
            guides[city.id].currency,
        )
        for city, dates in evenings.items()
        if dates and (nights := skeleton.nights.get(city.id, Nights(check_in=dates[0], count=len(dates))))
    ]


def ticket_queries(brief: Brief, skeleton: Skeleton, guides: Mapping[str, Guide]) -> list[TicketQuery]:
    """The sights whose price the guide lacks, then the dearest."""
    cities = {city.id: city for city in brief.destinations}
    planned = (
        TicketQuery(city=cities[day.city], sight=guides[day.city].sight[id], date=day.date)
        for day in skeleton.days
        for id in day.places
    )
    paid = (query for query in planned if query.sight.ticket != 0)
    return sorted(paid, key=lambda query: -(query.sight.ticket or Decimal("Infinity")))[:_MOST_TICKETS_ASKED]
