"""Every combination of journeys for a business trip, tried in turn. It shares no code with the scheduler."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby, pairwise, product
from math import inf
from typing import NamedTuple

from ..trip.offer import JourneyOffer, Mode
from ..trip.place import City
from .business_market import RIDE_FARE, RIDE_MINUTES, room_rates, services
from .clock import NOW

_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)
_CHECK_IN, _EXIT = {"train": 40, "flight": 100}, {"train": 15, "flight": 35}
_BUFFER, _UNPLACED_BEFORE, _UNPLACED_AFTER, _FROM_HOME = 30, 30, 15, 60
_NIGHT_ENDS, _LEAST_REST = timedelta(hours=4), 120
# With no guide the streets and the meals are the product's own estimates, and these are the most that they come to.
_LONGEST_RIDE, _DEAREST_RIDE, _MEALS_A_DAY = 90, 140, 115
_MODES: tuple[Mode, ...] = ("train", "flight")


class Labelled(NamedTuple):
    city: City
    start: datetime
    end: datetime
    is_placed: bool


@dataclass(frozen=True)
class Exhaustive:
    seed: str
    home: City
    meetings: Sequence[Labelled]
    adults: int
    classes: Mapping[str, Collection[str]]
    caps: Mapping[str, int]
    guided: Collection[str]

    def cheapest(self) -> float | None:
        """The cost of the cheapest plan that is in time and within the classes and caps, if there is one."""
        visits = [list(held) for _, held in groupby(self.meetings, lambda meeting: meeting.city)]
        legs = [self._journeys(before, after) for before, after in pairwise([None, *visits, None])]
        least = min((self._cost(visits, chain) for chain in product(*legs)), default=inf)
        return None if least == inf else least

    def _journeys(
        self, before: list[Labelled] | None, after: list[Labelled] | None
    ) -> list[tuple[JourneyOffer | None, float]]:
        origin, destination = before[0].city if before else self.home, after[0].city if after else self.home
        if origin == destination:
            return [(None, 0)]
        first = before[-1].end.date() if before else (after or self.meetings)[0].start.date() - _DAY
        last = after[0].start.date() if after else first + _DAY
        days = (first + n * _DAY for n in range((last - first).days + 1))
        offers = (
            offer
            for day, mode in product(days, _MODES)
            for offer in services(self.seed, mode, origin, destination, day)
        )
        return [
            (offer, float(min(fares)) * self.adults)
            for offer in offers
            if offer.departs - (_CHECK_IN[offer.mode] + _FROM_HOME) * _MINUTE >= NOW
            if (fares := [fare.price.amount for fare in offer.fares if fare.seat_class in self.classes[offer.mode]])
        ]

    def _cost(self, visits: list[list[Labelled]], chain: Sequence[tuple[JourneyOffer | None, float]]) -> float:
        cost = sum(fare for _, fare in chain)
        for held, (inward, _), (onward, _) in zip(visits, chain, chain[1:], strict=False):
            dues = [m.start - (_BUFFER + _UNPLACED_BEFORE * (not m.is_placed)) * _MINUTE for m in held]
            gaps = [(earlier.end, due) for earlier, due in zip(held, dues[1:], strict=False)]
            if inward:
                gaps.append((inward.arrives + _EXIT[inward.mode] * _MINUTE, dues[0]))
            if onward:
                free = held[-1].end + _UNPLACED_AFTER * (not held[-1].is_placed) * _MINUTE
                gaps.append((free, onward.departs - _CHECK_IN[onward.mode] * _MINUTE))
            cost += sum(self._gap(held[0].city, free, due) for free, due in gaps)
        return cost

    def _gap(self, city: City, free: datetime, due: datetime) -> float:
        nights, has_a_guide = ((due - _NIGHT_ENDS).date() - (free - _NIGHT_ENDS).date()).days, city.id in self.guided
        minutes, fare = (RIDE_MINUTES, RIDE_FARE) if has_a_guide else (_LONGEST_RIDE, _DEAREST_RIDE)
        if (due - free) / _MINUTE < (2 * minutes + _LEAST_REST if nights else minutes):
            return inf
        meals = 0 if has_a_guide else _MEALS_A_DAY * (nights + 1) * self.adults
        if not nights:
            return fare + meals
        room = min((rate for rate in room_rates(self.seed, city) if rate <= self.caps[city.id]), default=inf)
        return 2 * fare + meals + nights * room * self.adults
