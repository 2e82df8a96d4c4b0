"""Getting about a city: the ways between two places, and the one that this party would take."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from ..base import Text
from ..geo import distance_km
from ..guide import Guide
from ..offer import TERMINAL_KINDS, Mode, RouteOffer
from ..party import Party
from ..place import Eatery, Island, Place, Sight, Terminal
from ..plan import LocalMode
from ..request import TripRequest

_SAME_PLACE_KM = 0.08
_ROAD_KM_PER_KM = 1.3
_WALK_MINUTES_PER_KM = 13 * _ROAD_KM_PER_KM
_SUBURBS_KM = 70
_TOWN_KM = 12  # beyond this much road, a ride is on an expressway or a suburban line
_UNWANTED_RIDE_MINUTES = 600
_ENDLESS_RIDE_MINUTES = 200
_OF_THE_GUIDE = Sight, Eatery


class Ride(NamedTuple):
    mode: LocalMode
    minutes: int
    fare: int | None
    """For the whole party."""
    to: Place
    island: Island | None = None
    """Set on the crossing to an island, which only runs at certain hours."""
    routed: RouteOffer | None = None
    """Where a routing supplier has timed it."""


class Hop(NamedTuple):
    minutes: int
    rides: tuple[Ride, ...]
    burden: int
    """Its minutes, and many more if it cannot be made in the only way that the traveller will go."""

    @property
    def is_unwanted(self) -> bool:
        return self.burden > self.minutes

    @property
    def fare(self) -> int:
        return sum(ride.fare or 0 for ride in self.rides)


NO_HOP = Hop(0, (), 0)
Hops = dict[tuple[str, str], Hop]
"""By the ids of their ends."""


class Habits(NamedTuple):
    heads: int
    taxis: int
    walk_km: float
    hour_value: float
    """What one person would pay to save an hour by taxi."""
    mode: LocalMode | None
    strict: bool

    def cost_of(self, ride: Ride) -> float:
        """Its fare, and what the party would pay for its time."""
        return (ride.fare or 0) + self.hour_value * self.heads / 60 * ride.minutes

    @classmethod
    def of(cls, request: TripRequest, party: Party, hour_value: float) -> "Habits":
        walk_km, haste = (0.8, 1.3) if request.is_gentle else (1.1, 0.5)
        return cls(
            party.size, party.taxis, walk_km, hour_value * haste, request.local_transport, request.rides_only_one_way
        )


Ways = Callable[[Guide, Place, Place, Habits], Sequence[Ride]]
"""Every way to go overland between two places: none if they are one place, and only a walk if they are next door."""


@dataclass(frozen=True)
class Streets:
    """One city, as one party gets about it."""

    guide: Guide
    habits: Habits
    ways: Ways
    lasting: Hops = field(default_factory=Hops)
    """Between the guide's own sights and eateries, so that other turns may share it."""
    _known: Hops = field(default_factory=Hops)

    def __post_init__(self) -> None:
        self._known.update(self.lasting)

    def hop(self, start: Place, end: Place) -> Hop:
        key = start.id, end.id
        if not (hop := self._known.get(key)):
            hop = self._known[key] = self._hop(start, end, self.habits)
            if type(start) in _OF_THE_GUIDE and type(end) in _OF_THE_GUIDE:
                self.lasting[key] = hop
        return hop

    def hop_by_night(self, start: Place, end: Place) -> Hop:
        return self._hop(start, end, self.habits._replace(mode="taxi"))

    def terminal(self, mode: Mode, name: str | None = None, code: str | None = None, toward: str = "") -> Place | None:
        """None if the guide has none of that kind."""
        if not (of_its_kind := [t for t in self.guide.terminals if t.kind == TERMINAL_KINDS[mode]]):
            return None
        known = next((terminal for terminal in of_its_kind if terminal.is_called(name, code)), None)
        if known or not name:
            # A port or a coach station has no code for an estimate to name it by.
            return known or next((t for t in of_its_kind if not t.code and toward in t.toward), of_its_kind[0])
        # The guide does not know where this one is; the main one's distance is the best guess.
        id = f"unlisted-{name.encode().hex()}"
        return of_its_kind[0].model_copy(update={"id": id, "name": Text(zh=name, en=name), "aliases": (), "code": None})

    def _hop(self, start: Place, end: Place, habits: Habits) -> Hop:
        if start.island == end.island:
            return self._overland(start, end, habits)
        islands = {island.id: island for island in self.guide.islands}
        parts, shore = list[Hop](), start
        if start.island:
            island = islands[start.island]
            # The way back is on the return ticket.
            parts += [
                self._overland(shore, _landing(island), habits),
                _by(Ride("ferry", island.minutes, 0, island.pier)),
            ]
            shore = island.pier
        if end.island:
            island = islands[end.island]
            fare = None if island.return_fare is None else ceil(island.return_fare * habits.heads)
            crossing = Ride("ferry", island.minutes, fare, _landing(island), island)
            parts += [self._overland(shore, island.pier, habits), _by(crossing)]
            shore = crossing.to
        parts.append(self._overland(shore, end, habits))
        rides = tuple(ride for part in parts for ride in part.rides)
        return Hop(sum(part.minutes for part in parts), rides, sum(part.burden for part in parts))

    def _overland(self, start: Place, end: Place, habits: Habits) -> Hop:
        ways = self.ways(self.guide, start, end, habits)
        if len(ways) < 2:
            return _by(ways[0]) if ways else NO_HOP
        by_mode: dict[LocalMode, Ride] = {}
        for way in ways:
            if way.minutes <= _ENDLESS_RIDE_MINUTES or way.mode == habits.mode or _is_near_the_quickest(way, ways):
                by_mode[way.mode] = way
        walk, asked = by_mode.pop("walk", None), by_mode.get(habits.mode or "walk")
        if asked and habits.strict:
            return _by(asked)
        # Where no metro or bus serves, people walk further before they hail a taxi.
        patience = 1 if "transit" in by_mode or habits.mode == "taxi" else 2 if habits.mode else 1.5
        if walk and walk.minutes <= habits.walk_km * _WALK_MINUTES_PER_KM * patience:
            way = walk
        else:
            way = asked or min(by_mode.values(), key=habits.cost_of)
        return Hop(way.minutes, (way,), way.minutes + _UNWANTED_RIDE_MINUTES * habits.strict)


def estimate_ways(guide: Guide, start: Place, end: Place, habits: Habits) -> Sequence[Ride]:
    """From the straight-line distance."""
    km = distance_km(start.point, end.point)
    for place in (start, end):
        if type(place) is Terminal and place.usual_km and start != end:
            km = max(km, place.usual_km)
    if km < _SAME_PLACE_KM:
        return ()
    if km <= habits.walk_km or end.island:
        return (Ride("walk", _up_to_five(km * _WALK_MINUTES_PER_KM), 0, end),)
    costs = guide.costs
    taxi_minutes, taxi_fare, transit_minutes, transit_fare = _by_road(
        km, costs.taxi_start, costs.taxi_start_km, costs.taxi_per_km, costs.transit_factor
    )
    return (
        Ride("taxi", taxi_minutes, taxi_fare * habits.taxis, end),
        Ride("transit", transit_minutes, transit_fare * habits.heads, end),
    )


@lru_cache(maxsize=32_768)
def _by_road(km: float, start: Decimal, start_km: float, per_km: Decimal, transit: float) -> tuple[int, int, int, int]:
    """The minutes and the fare of one taxi, and then of one seat on transit."""
    road = km * _ROAD_KM_PER_KM
    town, open_road = min(road, _TOWN_KM), max(road - _TOWN_KM, 0)
    by_rail = max(road - _SUBURBS_KM, 0)  # that far out, there is a fast train
    # Meters add about a third on long rides, for the empty way back.
    metered_km = max(road - start_km, 0) + open_road / 3
    return (
        _up_to_five(6 + 2.2 * town + 0.9 * open_road),
        ceil(float(start) + float(per_km) * metered_km),
        _up_to_five(15 + 2.4 * town + 1.15 * open_road - 0.65 * by_rail),
        ceil((2 + 0.15 * town + 0.22 * open_road + 0.25 * by_rail) * transit),
    )


def _is_near_the_quickest(way: Ride, ways: Sequence[Ride]) -> bool:
    return way.minutes <= 2 * min(each.minutes for each in ways)


def _by(ride: Ride) -> Hop:
    return Hop(ride.minutes, (ride,), ride.minutes)


def _landing(island: Island) -> Place:
    return Place(id=island.id, name=island.name, point=island.landing, island=island.id)


def _up_to_five(minutes: float) -> int:
    return ceil(minutes / 5) * 5
