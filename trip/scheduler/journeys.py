"""One journey: its fare for the party, and the time that it needs at each end."""

from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from ..geo import distance_km
from ..money import Price
from ..offer import Fare, JourneyOffer, JourneyOffers, Mode
from ..party import Party
from ..place import City, Place
from .local import NO_HOP, Hop, Streets

CHECK_IN_MINUTES: dict[Mode, int] = {"train": 40, "flight": 100, "coach": 15, "ferry": 45}
EXIT_MINUTES: dict[Mode, int] = {"train": 15, "flight": 35, "coach": 5, "ferry": 20}
FEW_SEATS = 5

_USUAL_ACCESS: dict[Mode, int] = {"train": 40, "flight": 60, "coach": 20, "ferry": 40}
_WALK_ON_MINUTES = 10
_TRANSIT_RUNS = range(6 * 60 + 30, 22 * 60)

Access = Callable[[City, Mode, str | None, str | None, bool], tuple[int, int]]
"""The minutes and the least fare between a city's centre and a terminal, by name and code, and by day or night."""


def usual_access(city: City, mode: Mode, name: str | None, code: str | None, by_day: bool) -> tuple[int, int]:
    return _USUAL_ACCESS[mode], 0


@lru_cache(maxsize=4096)
def transit_serves(mode: Mode, hour: float, *, arriving: bool) -> bool:
    """Whether the metro and buses run when the traveller needs them for a journey that leaves or arrives then."""
    minute = hour * 60 + (EXIT_MINUTES[mode] if arriving else -CHECK_IN_MINUTES[mode] - 60)
    return round(minute) % 1440 in _TRANSIT_RUNS


def check_in_minutes(offer: JourneyOffer) -> int:
    return _WALK_ON_MINUTES if offer.walk_on else CHECK_IN_MINUTES[offer.mode]


def exit_minutes(offer: JourneyOffer) -> int:
    return EXIT_MINUTES["coach" if offer.walk_on else offer.mode]


def is_at_the_door(offer: JourneyOffer, city: City) -> bool:
    """Its length includes the ride in that city, so no terminal there is used."""
    return city.id in offer.overland_in or (offer.walk_on and offer.mode == "coach")


class Journey(NamedTuple):
    leg: JourneyOffers
    offer: JourneyOffer
    fare: Fare

    def fares(self, party: Party) -> Decimal | int:
        if not self.offer.child_fares:
            return party.size
        return party.rail_fares if self.offer.mode == "train" else party.air_seats

    def price(self, party: Party) -> Price | None:
        if self.offer.booked:
            return self.offer.paid
        return self.fare.for_the_party or self.fare.price.times(self.fares(party))

    def ride(self, streets: Streets, base: Place, *, arriving: bool) -> tuple[Place, Hop]:
        """The terminal at one end, and the way between it and `base`. Where there is none, `base` is the end."""
        offer, query = self.offer, self.leg.query
        here, there = (query.destination, query.origin) if arriving else (query.origin, query.destination)
        if arriving and offer.sets_down_at:
            return streets.guide.sight[offer.sets_down_at.id], NO_HOP
        name, code = (offer.destination, offer.destination_code) if arriving else (offer.origin, offer.origin_code)
        if is_at_the_door(offer, here) or not (terminal := streets.terminal(offer.mode, name, code, there.id)):
            return base, NO_HOP
        if offer.walk_on:  # such trains call at several of a city's stations
            stations = (each for each in streets.guide.terminals if each.kind == "station")
            terminal = min(stations, key=lambda each: distance_km(each.point, base.point), default=terminal)
        when = offer.arrives if arriving else offer.departs
        by_day = transit_serves(offer.mode, when.hour + when.minute / 60, arriving=arriving)
        hop = streets.hop if by_day else streets.hop_by_night
        return terminal, hop(terminal, base) if arriving else hop(base, terminal)

    @property
    def be_there_by(self) -> datetime:
        return self.offer.departs - timedelta(minutes=check_in_minutes(self.offer))

    @property
    def out_at(self) -> datetime:
        return self.offer.arrives + timedelta(minutes=exit_minutes(self.offer))
