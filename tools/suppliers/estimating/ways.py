"""The ways from one town to another that are likely to exist, each with a length and a fare."""

from collections.abc import Iterator
from typing import NamedTuple

from ....trip.base import Text
from ....trip.geo import distance_km
from ....trip.offer import Mode, SeatClass
from ....trip.place import City
from ...library.library import Library
from .links import Link, OnTheWay, known_links
from .rail_abroad import shared_network
from .rail_network import fastest_minutes
from .roads import by_coach, joined_by_road

_FAST_CLASSES: dict[SeatClass, float] = {"second": 1, "first": 1.6, "business": 3.2}
_SLOW_CLASSES: dict[SeatClass, float] = {"hard_seat": 1, "hard_sleeper": 1.8, "soft_sleeper": 2.8}
_SHORTEST_FLIGHT_KM, _LONGEST_DRIVE_KM = 350, 450
_LONGEST_FAST_TRAIN = 13 * 60
_LAST_COACH = 18 * 60
_BY_ROAD = Text(zh="班车或拼车，班次请向当地车站核实", en="a bus or a shared car; ask locally for the times")
_BY_SEA = Text(zh="两地隔海，不知道有没有固定船班，请先核实", en="the sea lies between; check first that a boat runs")


class Way(NamedTuple):
    mode: Mode
    minutes: float
    fares: dict[SeatClass, float]
    runs_at_night: bool
    note: Text | None = None
    changes: int = 0
    leaves: range = range(7 * 60, 22 * 60 + 1, 30)
    """The nominal departures, in minutes after midnight."""
    link: Link | None = None
    overland_in: tuple[str, ...] = ()


def ways_between(
    origin: City, destination: City, library: Library, month: int | None = None, *, with_a_coach: bool = False
) -> list[Way]:
    """Never none. Beside a train or a known link, a coach is guessed at only for someone who wants one."""
    links = [each for each in known_links().joining(origin, destination) if month in (None, *(each.months or [month]))]
    ways = [_by_link(link) for link in links]
    if not any(link.no_train or link.mode == "train" for link in links):
        ways += _trains(origin, destination)
    takes_off, lands = _airport(origin, library), _airport(destination, library)
    can_fly = distance_km(takes_off.point, lands.point) >= _SHORTEST_FLIGHT_KM
    is_a_drive = not can_fly or distance_km(origin.point, destination.point) <= _LONGEST_DRIVE_KM
    is_wanted = with_a_coach and all(way.mode != "coach" for way in ways)
    if (is_wanted or (not ways and is_a_drive)) and joined_by_road(origin, destination):
        minutes, fare = by_coach(origin, destination)
        leaves = range(7 * 60, _LAST_COACH + 1, 30)
        ways.append(Way("coach", minutes, {"soft_seat": fare}, minutes > 15 * 60, _BY_ROAD, leaves=leaves))
    if can_fly or (not ways and takes_off != lands):
        ways.append(_flight(origin, destination, takes_off, lands, library))
    km = distance_km(origin.point, destination.point)
    return ways or [Way("ferry", 30 + km * 2.2, {"soft_seat": 30 + km * 1.2}, True, _BY_SEA)]


def as_far_as(stop: OnTheWay, way: Way) -> Way:
    leaves = stop.leaves.hour * 60 + stop.leaves.minute
    return way._replace(
        minutes=stop.minutes,
        fares={"soft_seat": stop.fare},
        leaves=range(leaves, leaves + 1),
        overland_in=way.link.between if way.link else (),
    )


def _by_link(link: Link) -> Way:
    first, last = (each.hour * 60 + each.minute for each in (link.first, link.last))
    leaves = range(first, last + 1, 30)
    by_rail = link.mode == "train"
    fares: dict[SeatClass, float] = {"second" if by_rail else "soft_seat": link.fare}
    return Way(link.mode, link.minutes, fares, not by_rail, link.note, leaves=leaves, link=link)


def _trains(origin: City, destination: City) -> Iterator[Way]:
    """Minutes and yuan for each kilometre as the crow flies."""
    km = distance_km(origin.point, destination.point)
    if origin.rail and destination.rail:
        minutes = fastest_minutes(origin, destination)
        if fast := minutes <= _LONGEST_FAST_TRAIN:
            fares: dict[SeatClass, float] = {seat: (5 + 0.56 * km) * ratio for seat, ratio in _FAST_CLASSES.items()}
            yield Way("train", minutes, fares, runs_at_night=False)
        fares = {seat: (12 + 0.16 * km) * ratio for seat, ratio in _SLOW_CLASSES.items()}
        leaves = range(7 * 60, 22 * 60 + 1, 180 if fast else 30)
        yield Way("train", 20 + km * 0.95, fares, runs_at_night=True, leaves=leaves)
    elif network := shared_network(origin, destination):
        fare = 25 + km * network.yuan_a_km
        yield Way("train", 20 + km * network.minutes_a_km, {"second": fare, "first": fare * 1.5}, False)


def _airport(city: City, library: Library) -> City:
    return library.cities.by_id.get(known_links().gateways.get(city.id, "")) or library.cities.nearest_airport(city)


def _flight(origin: City, destination: City, takes_off: City, lands: City, library: Library) -> Way:
    km = distance_km(takes_off.point, lands.point)
    abroad = origin.country != destination.country
    is_dear = abroad or shared_network(origin, destination)
    minutes, fare = 55 + km / 13, (700 + 0.38 * km) if is_dear else (330 + 0.36 * km)
    notes: list[tuple[str, str]] = []
    changes = int("regional" in (takes_off.air, lands.air) and (abroad or km > 1500))
    if changes:
        minutes, fare = minutes + 150, fare * 1.1
        notes.append(("已按中转一次估算", "allows for one change of plane"))
    by_night = km > 3500 or minutes > 10 * 60
    overland_in: list[str] = []
    for city, airport in ((origin, takes_off), (destination, lands)):
        if city != airport and (ride := _ride_to_the_airport(city, airport, library)):
            minutes, fare = minutes + ride[0], fare + ride[1]
            overland_in.append(city.id)
            hours = f"{max(round(ride[0] / 30), 1) / 2:g}"
            zh = f"经{airport.name.zh}的机场，含约{hours}小时地面交通"
            notes.append((zh, f"by way of {airport.name.en}'s airport, with some {hours} h overland"))
    note = Text(zh="；".join(zh for zh, _ in notes), en="; ".join(en for _, en in notes)) if notes else None
    fares: dict[SeatClass, float] = {"economy": fare, "business": fare * 3, "first": fare * 4}
    return Way("flight", minutes, fares, by_night or minutes > 14 * 60, note, changes, overland_in=tuple(overland_in))


def _ride_to_the_airport(city: City, airport: City, library: Library) -> tuple[float, float] | None:
    """Its minutes and fare. None where the town's guide lists that airport, since the plan then has its own ride."""
    links = known_links()
    terminals = library.guide(city.id).terminals if city.id in library.covered else ()
    if city.id not in links.gateways and any(terminal.kind == "airport" for terminal in terminals):
        return None
    if city.id in links.gateways and (link := next(iter(links.joining(city, airport)), None)):
        return link.minutes, link.fare
    km = distance_km(city.point, airport.point)
    return 30 + km * 0.7, km * 0.5
