"""What stands in when no supplier answers: a length and a fare with no number, an area with no hotel name."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache

from ....trip.base import Text
from ....trip.geo import distance_km
from ....trip.guide import Guide
from ....trip.money import Price
from ....trip.offer import Fare, JourneyOffer, JourneyQuery, Mode, StayOffer, StayQuery
from ....trip.place import Booking, City, Sight, Terminal
from ...library.library import Library
from ..rail.adapter import RAIL_BOOKING, RAIL_LINK
from .links import known_links
from .ways import Way, as_far_as, ways_between

_FITTED_ON = date(2027, 1, 2)
_OTHER_BOOKING = Booking(required=True, via=Text(zh="承运方官网或购票平台", en="the carrier or a booking site"))
_COACH_BOOKING = Booking(
    required=True,
    via=Text(zh="汽车站、购票平台，或请住处代约拼车", en="the coach station, a booking site or your hotel"),
)
_AT_BOTH_ENDS: dict[Mode, int] = {"train": 120, "flight": 240, "coach": 60, "ferry": 120}
_LAST_FAST_ARRIVAL = 23 * 60 + 30


def estimate_journeys(query: JourneyQuery, library: Library) -> list[JourneyOffer]:
    """One for each half hour that could be wished for. Their times are nominal, and never shown as departures."""
    return list(_journeys(query, library))  # pyright: ignore[reportArgumentType]


@lru_cache(maxsize=32)  # a turn needs them for its draft, and again beside the suppliers' offers
def _journeys(query: JourneyQuery, library: Library) -> tuple[JourneyOffer, ...]:
    ways = ways_between(query.origin, query.destination, library, query.date.month, with_a_coach=query.by_coach)
    return tuple(offer for way in ways for offer in _through_the_day(way, query, library))


def quickest_minutes(library: Library, origin: City, destination: City) -> float:
    """From one town to the other."""
    return min(way.minutes + _AT_BOTH_ENDS[way.mode] for way in ways_between(origin, destination, library))


def sight_on_the_way(query: JourneyQuery, library: Library) -> Sight | None:
    """The one of the destination's guide that the road there passes."""
    town, days = query.destination, query.days_there
    for link in known_links().joining(query.origin, town) if days and town.id in library.covered else ():
        if (stop := link.on_the_way) and link.between[1] == town.id and (days == 1 or not stop.only_for_one_night):
            sight = stop.found_in(library.guide(town.id))
            return sight if sight and set(sight.names).isdisjoint(query.not_at) else None
    return None


def estimate_stays(query: StayQuery, guide: Guide) -> list[StayOffer]:
    """The bottom and the middle of each of the area's price bands."""
    source = guide.source
    return [
        StayOffer(
            point=query.area.point,
            tier=tier,
            nightly=Price(amount=amount, currency=guide.currency, basis="estimate", source=source, as_of=guide.as_of),
            band=(low, high),
        )
        for tier, (low, high) in query.area.nightly.items()
        for amount in (low, Decimal(_round(float(low + high) / 2, 5)))
    ]


def _through_the_day(way: Way, query: JourneyQuery, library: Library) -> Iterator[JourneyOffer]:
    link, origin, destination = way.link, query.origin, query.destination
    stop = sight_on_the_way(query, library) if link and link.on_the_way else None
    if stop and link and link.on_the_way:
        way = as_far_as(link.on_the_way, way)
    minutes = _round(way.minutes, 5 if link else 30 if way.minutes > 150 else 10)
    midnight = datetime.combine(query.date, time(), origin.zone)
    on_12306 = way.mode == "train" and bool(origin.rail and destination.rail)
    walk_on = bool(link and link.walk_on)
    booking = RAIL_BOOKING if on_12306 else _COACH_BOOKING if way.mode == "coach" else _OTHER_BOOKING
    any_time = JourneyOffer(
        mode=way.mode,
        timing="approximate",
        origin_code=_likely_terminal(library, origin, query.origin_terminal, destination),
        destination_code=_likely_terminal(library, destination, query.destination_terminal, origin),
        departs=midnight,
        arrives=midnight,
        fares=tuple(Fare(seat_class=seat, price=_estimate(fare, way)) for seat, fare in way.fares.items()),
        high_speed=on_12306 and not way.runs_at_night,
        changes=way.changes,
        child_fares="CN" in (origin.country, destination.country) and way.mode in ("train", "flight"),
        walk_on=walk_on,
        sets_down_at=stop,
        overland_in=way.overland_in,
        booking=None if walk_on else booking,
        link=RAIL_LINK if on_12306 else None,
        note=way.note,
    )
    zone = destination.zone
    for leaves in way.leaves:
        if way.runs_at_night or leaves + minutes <= _LAST_FAST_ARRIVAL:
            departs = midnight + timedelta(minutes=leaves)
            arrives = datetime.fromtimestamp(departs.timestamp() + minutes * 60, zone)
            yield any_time.model_copy(update={"departs": departs, "arrives": arrives})


def _likely_terminal(library: Library, city: City, asked: Terminal | None, other_end: City) -> str | None:
    """The station that faces the other end. A flight ignores it, and uses the city's main airport."""
    if asked or city.id not in library.covered:
        return asked and asked.code
    stations = [terminal for terminal in library.guide(city.id).terminals if terminal.kind == "station"]
    facing = [
        (distance_km(library.cities.by_id[id].point, other_end.point), station.code)
        for station in stations
        for id in station.toward
    ]
    # A main station that names no direction serves all those that no other does.
    facing += [(distance_km(city.point, other_end.point), main.code) for main in stations[:1] if not main.toward]
    return min(facing, key=lambda pair: pair[0], default=(0, None))[1]


def _estimate(fare: float, way: Way) -> Price:
    if way.link:
        source, as_of = "model-compiled links", known_links().as_of
        return Price(amount=Decimal(round(fare)), currency="CNY", basis="estimate", source=source, as_of=as_of)
    amount = Decimal(_round(fare, 10 if fare > 100 else 5))
    return Price(amount=amount, currency="CNY", basis="estimate", source="distance", as_of=_FITTED_ON)


def _round(value: float, step: int) -> int:
    return max(round(value / step), 1) * step
