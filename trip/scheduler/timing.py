"""Putting clock times on a day's stops, in a given order."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ..hours import open_windows
from ..place import Meal, Place, Sight
from .frames import Frame
from .local import Hop
from .stops import Stop

_FINDING_A_TABLE = 10
_BEST_MEALTIME: dict[Meal, int] = {"breakfast": 8 * 60, "lunch": 12 * 60, "dinner": 18 * 60 + 10}


class Slot(NamedTuple):
    stop: Stop
    place: Place
    hop: Hop
    leaves: int
    begins: int

    @property
    def ends(self) -> int:
        return self.begins + self.stop.minutes


class Timeline(NamedTuple):
    slots: tuple[Slot, ...]
    way_back: Hop
    back_at: int
    travel: int
    strain: float
    """Minutes of travel, plus minutes' worth of waiting, odd mealtimes and a late night."""

    @property
    def stops(self) -> list[Stop]:
        return [slot.stop for slot in self.slots]

    @property
    def unwanted_rides(self) -> int:
        return sum(hop.is_unwanted for hop in (*(slot.hop for slot in self.slots), self.way_back))

    @property
    def sights(self) -> list[Sight]:
        return [slot.stop.place for slot in self.slots if isinstance(slot.stop.place, Sight)]


def time_stops(frame: Frame, stops: Sequence[Stop], back_by: int, to_beat: float = inf) -> Timeline | None:
    """None if a stop is shut, the day runs past `back_by`, or its strain is no less than `to_beat`."""
    now, here, back_by = frame.free_from, frame.start, min(back_by, frame.free_until)
    slots: list[tuple[Stop, Place, Hop, int, int]] = []  # most orders lose, and a plain tuple is far cheaper
    travel, strain = 0, 0.0
    for index, stop in enumerate(stops):
        place = stop.place or _where_to_eat(frame, stops, index, here, now)
        hop = frame.hop(here, place)
        ready = now + hop.minutes + (0 if stop.place else _FINDING_A_TABLE)
        if (begins := _first_start(stop, ready)) is None:
            return None
        crosses = place.island != here.island
        leaves = now if index and crosses else begins - hop.minutes
        if crosses and place.island and not _boat_runs(frame, hop, leaves):
            return None
        slots.append((stop, place, hop, leaves, begins))
        travel += hop.burden
        strain += _awkwardness(stop, begins, begins - ready)
        now, here = begins + stop.minutes, place
        if now > back_by or travel + strain + 0.1 * now >= to_beat:
            return None
    way_back = frame.hop(here, frame.end)
    back_at = now + way_back.minutes
    travel += way_back.burden
    strain = travel + strain + 0.1 * back_at
    if strain >= to_beat or (stops and back_at > back_by):
        return None
    return Timeline(tuple(map(Slot._make, slots)), way_back, back_at, travel, strain)


def _first_start(stop: Stop, ready: int) -> int | None:
    on_the_five = -(-ready // 5) * 5
    for first, last in stop.begins:
        if on_the_five <= last:
            return first if first > on_the_five else on_the_five
    return None


def _where_to_eat(frame: Frame, stops: Sequence[Stop], index: int, here: Place, now: int) -> Place:
    """Where the traveller is, if it is nearly time; otherwise where they are going next."""
    earliest = stops[index].begins[0][0]
    for stop in stops[index + 1 :]:
        if ahead := stop.place:
            break
    else:
        ahead = frame.end
    if ahead is frame.end:
        done = max(now + _FINDING_A_TABLE + 5, earliest) + stops[index].minutes
        if done + frame.hop(here, ahead).minutes > frame.free_until:
            return ahead
    if now + 40 >= earliest and (index or frame.start is frame.end or frame.has_begun):
        return here
    # A station is no place for dinner when the day's last sight will do.
    return here if index and ahead is frame.end and frame.departure and ahead is frame.departure.terminal else ahead


def _boat_runs(frame: Frame, hop: Hop, leaves: int) -> bool:
    for ride in hop.rides:
        if ride.island and ride.island.hours:
            return any(first <= leaves <= last for first, last in open_windows(ride.island.hours, frame.date))
        leaves += ride.minutes
    return True


def _awkwardness(stop: Stop, begins: int, waited: int) -> float:
    if (place := stop.place) and isinstance(place, Sight):
        best, after_nine = place.best, begins - 9 * 60 if begins > 9 * 60 else 0
        late = 0.3 * after_nine if best == "morning" else 0
        early = 0.05 * after_nine if place.fame == 5 and best != "evening" else 0
        return 0.1 * waited + late + early + (30 if stop.meal else 0)
    # An idle morning is worse than a free afternoon.
    return (0.3 if stop.meal == "lunch" else 0.05) * waited + 0.15 * abs(begins - _BEST_MEALTIME[stop.meal or "lunch"])
