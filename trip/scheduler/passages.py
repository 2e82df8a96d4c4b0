"""From one fixed point of a business trip to the next, within a city: the rides, meals and nights between them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from ..agenda import Appointment, Visit
from ..offer import StayOffer
from ..place import Meal, Place, Sight, Terminal
from .chains import SMALL_HOURS
from .journeys import Journey
from .local import Hop, Streets
from .stays import hotel_place

_MINUTE, _HOUR, _DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
_A_MEAL, _BREAKFAST, _LEAST_REST = 40 * _MINUTE, 30 * _MINUTE, 2 * _HOUR
# The earliest, the usual and the latest start.
_MEALTIMES: dict[Meal, tuple[time, time, time]] = {
    "lunch": (time(11), time(12), time(14)),
    "dinner": (time(17), time(18, 30), time(20, 30)),
}
_BREAKFAST_FROM, _BREAKFAST_BY = time(6), time(8)
_TRANSIT_FROM, _TRANSIT_UNTIL = time(6, 30), time(22)


class Step(NamedTuple):
    what: Hop | Meal | StayOffer | Appointment | Sight | Journey
    visit: Visit | None
    place: Place | None
    """Where it is, or where a ride starts."""
    start: datetime
    end: datetime
    cost: float = 0
    evening: date | None = None
    """For a night, which may start after midnight."""


class Bed(NamedTuple):
    offer: StayOffer
    hurt: float
    breaches: int
    burden: float
    """For one night, as are the others."""


class Option(NamedTuple):
    """One way to make a part of the trip."""

    hurt: float = 0
    """The weight of the traveller's own wishes that it breaks."""
    breaches: int = 0
    """Of the policy."""
    burden: float = 0
    """Its money and time, in yuan a head."""
    cost: float = 0
    steps: tuple[Step, ...] = ()

    def then(self, other: "Option") -> "Option":
        return Option(
            self.hurt + other.hurt,
            self.breaches + other.breaches,
            self.burden + other.burden,
            self.cost + other.cost,
            self.steps + other.steps,
        )


@dataclass(frozen=True)
class Town:
    """One visit, with one hotel and one way of getting about."""

    visit: Visit
    streets: Streets
    bed: Bed
    rooms: int
    hour_value: float

    def passage(
        self, start: Place | None, free: datetime, end: Place | None, due: datetime, eats_by: datetime | None = None
    ) -> Option | None:
        """None if it cannot be made in time. A place that is None is the traveller's door, wherever that is.

        Whoever is at `end` when due may go on with a meal there until `eats_by`."""
        if due < free:
            return None
        first, nights = (free - SMALL_HOURS).date(), ((due - SMALL_HOURS).date() - (free - SMALL_HOURS).date()).days
        if nights:
            steps = self._overnight(start, free, end, due, first, nights)
        else:
            steps = self._by_day(start, free, end, due, max(due, eats_by or due))
        if steps is None:
            return None
        size, bed = self.streets.habits.heads, self.bed
        rides = [step.what for step in steps if isinstance(step.what, Hop)]
        burden = sum(hop.fare / size + self.hour_value * hop.minutes / 120 for hop in rides) + nights * bed.burden
        cost = sum(step.cost for step in steps)
        return Option(nights * bed.hurt, nights * bed.breaches, burden, cost, tuple(steps))

    def _by_day(
        self, start: Place | None, free: datetime, end: Place | None, due: datetime, eats_by: datetime
    ) -> list[Step] | None:
        """Time in hand is spent by the next meeting, and never at a station."""
        if not (start and end):
            here = start or end
            return list(self._meals(here, free, eats_by)) if here else []
        lingers = isinstance(end, Terminal)
        hop = self._hop(start, end, due - _HOUR if lingers else free)
        if free + hop.minutes * _MINUTE > due:
            hop = self.streets.hop_by_night(start, end)
        takes = hop.minutes * _MINUTE
        if free + takes > due:
            return None
        if lingers:
            return [*self._meals(start, free, due - takes), *self._ride(hop, start, due - takes)]
        return [*self._ride(hop, start, free), *self._meals(end, free + takes, eats_by)]

    def _overnight(
        self, start: Place | None, free: datetime, end: Place | None, due: datetime, first: date, nights: int
    ) -> list[Step] | None:
        offer, zone = self.bed.offer, free.tzinfo
        hotel = hotel_place(self.visit.area, offer)
        there, away = self._hop(start or hotel, hotel, free), self._hop(hotel, end or hotel, due - _HOUR)
        steps = list(self._ride(there, start or hotel, free))
        here_from, leaves = free + there.minutes * _MINUTE, due - away.minutes * _MINUTE
        if leaves - here_from < _LEAST_REST:
            return None
        rate = float(offer.nightly.amount) * self.rooms if offer.nightly else 0
        for evening in (first + n * _DAY for n in range(nights)):
            meals = list(self._meals(hotel, here_from, datetime.combine(evening, time(22), zone)))
            retires = meals[-1].end if meals else here_from
            breakfast = min(datetime.combine(evening + _DAY, _BREAKFAST_BY, zone), leaves - _BREAKFAST)
            eats = breakfast >= max(datetime.combine(evening + _DAY, _BREAKFAST_FROM, zone), retires + _LEAST_REST)
            steps += [*meals, Step(offer, self.visit, hotel, retires, breakfast if eats else leaves, rate, evening)]
            steps += [self._meal("breakfast", hotel, breakfast, _BREAKFAST)] if eats else []
            here_from = steps[-1].end
        return [*steps, *self._meals(hotel, here_from, leaves), *self._ride(away, hotel, leaves)]

    def _hop(self, start: Place, end: Place, when: datetime) -> Hop:
        by_day = _TRANSIT_FROM <= when.time() <= _TRANSIT_UNTIL
        return self.streets.hop(start, end) if by_day else self.streets.hop_by_night(start, end)

    def _ride(self, hop: Hop, start: Place, leaves: datetime) -> Iterator[Step]:
        if hop.rides:
            yield Step(hop, self.visit, start, leaves, leaves + hop.minutes * _MINUTE, hop.fare)

    def _meals(self, place: Place, free: datetime, until: datetime) -> Iterator[Step]:
        for meal, times in _MEALTIMES.items():
            earliest, usual, latest = (datetime.combine(free.date(), each, free.tzinfo) for each in times)
            begins = max(min(usual, until - _A_MEAL), free)
            if earliest <= begins <= latest and begins + _A_MEAL <= until:
                yield self._meal(meal, place, begins, _A_MEAL)

    def _meal(self, meal: Meal, place: Place, begins: datetime, takes: timedelta) -> Step:
        bill = float(self.streets.guide.costs.meal[meal]) * self.streets.habits.heads
        return Step(meal, self.visit, place, begins, begins + takes, bill)


def eating_once(steps: Iterable[Step]) -> list[Step]:
    """Each passage finds its own meals, so a noon meeting may have a lunch on either side."""
    eaten: set[tuple[date, str]] = set()
    kept: list[Step] = []
    for step in steps:
        if isinstance(step.what, str):
            if (step.start.date(), step.what) in eaten:
                continue
            eaten.add((step.start.date(), step.what))
        kept.append(step)
    return kept
