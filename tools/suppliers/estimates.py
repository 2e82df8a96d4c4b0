"""What stands in when no supplier answers: a length and a fare with no number, an area with no hotel name."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import NamedTuple

from ...trip.base import Text
from ...trip.geo import distance_km
from ...trip.guide import Guide
from ...trip.money import Price
from ...trip.offer import Fare, JourneyOffer, JourneyQuery, Mode, SeatClass, StayOffer, StayQuery
from ...trip.place import Booking, City, Terminal
from ..library.gazetteer import Gazetteer
from ..library.library import Library
from .rail import RAIL_BOOKING, RAIL_LINK
from .rail_abroad import shared_network
from .rail_network import fastest_minutes

_FITTED_ON = date(2027, 1, 2)
_OTHER_BOOKING = Booking(required=True, via=Text(zh="承运方官网或购票平台", en="the carrier or a booking site"))

_FAST_CLASSES: dict[SeatClass, float] = {"second": 1, "first": 1.6, "business": 3.2}
_SLOW_CLASSES: dict[SeatClass, float] = {"hard_seat": 1, "hard_sleeper": 1.8, "soft_sleeper": 2.8}
_AT_BOTH_ENDS: dict[Mode, int] = {"train": 120, "flight": 240}
_SHORTEST_FLIGHT_KM = 350
_LONGEST_FAST_TRAIN = 13 * 60
_LAST_FAST_ARRIVAL = 23 * 60 + 30


class _Service(NamedTuple):
    mode: Mode
    minutes: float
    fares: dict[SeatClass, float]
    runs_at_night: bool
    note: Text | None = None
    changes: int = 0
    every: int = 30
    """Minutes between the nominal departures."""


def estimate_journeys(query: JourneyQuery, library: Library) -> list[JourneyOffer]:
    """One for each half hour that could be wished for. Their times are nominal, and never shown as departures."""
    return [
        offer
        for service in _services(query.origin, query.destination, library.cities)
        for offer in _through_the_day(service, query, library)
    ]


def quickest_minutes(library: Library, origin: City, destination: City) -> float:
    """From one town to the other."""
    services = _services(origin, destination, library.cities)
    return min(service.minutes + _AT_BOTH_ENDS[service.mode] for service in services)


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


def _through_the_day(service: _Service, query: JourneyQuery, library: Library) -> Iterator[JourneyOffer]:
    minutes = _round(service.minutes, 30 if service.minutes > 150 else 10)
    midnight = datetime.combine(query.date, time(), query.origin.zone)
    by_rail, all_the_way = service.mode == "train", bool(query.origin.rail and query.destination.rail)
    any_time = JourneyOffer(
        mode=service.mode,
        timing="approximate",
        origin_code=_likely_terminal(library, query.origin, query.origin_terminal, query.destination),
        destination_code=_likely_terminal(library, query.destination, query.destination_terminal, query.origin),
        departs=midnight,
        arrives=midnight,
        fares=tuple(Fare(seat_class=seat, price=_estimate(fare)) for seat, fare in service.fares.items()),
        high_speed=by_rail and all_the_way and not service.runs_at_night,
        changes=service.changes,
        child_fares="CN" in (query.origin.country, query.destination.country),
        booking=RAIL_BOOKING if by_rail and all_the_way else _OTHER_BOOKING,
        link=RAIL_LINK if by_rail and all_the_way else None,
        note=service.note,
    )
    for leaves in range(7 * 60, 22 * 60 + 1, service.every):
        if service.runs_at_night or leaves + minutes <= _LAST_FAST_ARRIVAL:
            departs = midnight + timedelta(minutes=leaves)
            arrives = (departs.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(query.destination.zone)
            yield any_time.model_copy(update={"departs": departs, "arrives": arrives})


def _services(origin: City, destination: City, cities: Gazetteer) -> Iterator[_Service]:
    km = distance_km(origin.point, destination.point)
    by_rail = bool(origin.rail and destination.rail)
    if by_rail:
        yield from _trains(origin, destination, km)
    elif network := shared_network(origin, destination):
        by_rail, fare = True, 25 + km * network.yuan_a_km
        yield _Service("train", 20 + km * network.minutes_a_km, {"second": fare, "first": fare * 1.5}, False)
    takes_off, lands = cities.nearest_airport(origin), cities.nearest_airport(destination)
    if distance_km(takes_off.point, lands.point) >= _SHORTEST_FLIGHT_KM:
        yield _flight(origin, destination, takes_off, lands)
    elif not by_rail:
        yield _by_road_to_the_railway(origin, destination, km)


def _trains(origin: City, destination: City, km: float) -> Iterator[_Service]:
    """Minutes and yuan for each kilometre as the crow flies."""
    minutes = fastest_minutes(origin, destination)
    if fast := minutes <= _LONGEST_FAST_TRAIN:
        fares: dict[SeatClass, float] = {seat: (5 + 0.56 * km) * ratio for seat, ratio in _FAST_CLASSES.items()}
        yield _Service("train", minutes, fares, runs_at_night=False)
    fares = {seat: (12 + 0.16 * km) * ratio for seat, ratio in _SLOW_CLASSES.items()}
    yield _Service("train", 20 + km * 0.95, fares, runs_at_night=True, every=180 if fast else 30)


def _flight(origin: City, destination: City, takes_off: City, lands: City) -> _Service:
    km = distance_km(takes_off.point, lands.point)
    abroad = origin.country != destination.country
    is_dear = abroad or shared_network(origin, destination)
    minutes, fare = 55 + km / 13, (700 + 0.38 * km) if is_dear else (330 + 0.36 * km)
    notes: list[tuple[str, str]] = []
    changes = int("regional" in (takes_off.air, lands.air) and (abroad or km > 1500))
    if changes:
        minutes, fare = minutes + 150, fare * 1.1
        notes.append(("已按中转一次估算", "allows for one change of plane"))
    for city, airport in ((origin, takes_off), (destination, lands)):
        if city is not airport:
            road = distance_km(city.point, airport.point)
            minutes, fare = minutes + 30 + road * 0.7, fare + road * 0.5
            notes.append(
                (
                    f"经{airport.name.zh}的机场，含地面交通",
                    f"by way of {airport.name.en}'s airport, with the ride to it",
                )
            )
    note = Text(zh="；".join(zh for zh, _ in notes), en="; ".join(en for _, en in notes)) if notes else None
    fares: dict[SeatClass, float] = {"economy": fare, "business": fare * 3, "first": fare * 4}
    return _Service("flight", minutes, fares, km > 3500 or minutes > 10 * 60, note, changes)


def _by_road_to_the_railway(origin: City, destination: City, km: float) -> _Service:
    """Too near to fly, and one end has no railway: a coach covers the rest."""
    town = destination if origin.rail else origin
    note = Text(
        zh=f"资料里没有{town.name.zh}的铁路客运站，已含公路接驳；也可全程坐大巴",
        en=f"no main-line station is known in {town.name.en}, so this includes a road link; a coach may go all the way",
    )
    return _Service("train", 45 + km * 0.9, {"second": 20 + 0.5 * km}, runs_at_night=False, note=note, changes=1)


def _likely_terminal(library: Library, city: City, asked: Terminal | None, other_end: City) -> str | None:
    """The station that faces the other end. A flight ignores it, and uses the city's main airport."""
    if asked or city.id not in library.covered:
        return asked and asked.code
    facing = (
        (distance_km(library.cities.by_id[id].point, other_end.point), terminal.code)
        for terminal in library.guide(city.id).terminals
        for id in terminal.toward
    )
    return min(facing, key=lambda pair: pair[0], default=(0, None))[1]


def _estimate(fare: float) -> Price:
    amount = Decimal(_round(fare, 10 if fare > 100 else 5))
    return Price(amount=amount, currency="CNY", basis="estimate", source="distance", as_of=_FITTED_ON)


def _round(value: float, step: int) -> int:
    return max(round(value / step), 1) * step
