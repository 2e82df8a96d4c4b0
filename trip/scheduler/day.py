"""One day while it is being put together."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement, pairwise
from math import inf
from operator import itemgetter

from ..place import Eatery, Meal, Place, Sight
from ..skeleton import KeptStop
from .frames import Frame
from .stops import Stop, meal_stop, visit_stop, ways_to_visit
from .timing import Timeline, time_stops

_ALL_DAY, _USUAL_TRAVEL = 24 * 60, 150
_MEALS: tuple[Meal, ...] = ("lunch", "dinner")


@dataclass(eq=False)
class DayDraft:
    """Each `try_` method returns the changed day without changing it, or None if it would not hold."""

    frame: Frame
    timeline: Timeline
    settled: bool = False
    """Kept from the plan before: only a place that was asked for may be added."""

    @property
    def spare_minutes(self) -> int:
        """How much more sightseeing the pace allows."""
        rhythm, seen = self.frame.rhythm, _visit_minutes(self.timeline)
        if self.settled or len(seen) >= rhythm.sights:
            return 0
        return rhythm.sightseeing_minutes - sum(seen) - _long_rides(self.timeline) if seen else _ALL_DAY

    def is_too_much(self, timeline: Timeline) -> bool:
        """For an easy day, once its long rides are counted."""
        is_over = sum(_visit_minutes(timeline)) + _long_rides(timeline) > self.frame.rhythm.sightseeing_minutes
        return is_over and self.frame.wishes.pace == "relaxed" and _long_rides(timeline) > 0

    def try_visit(self, sight: Sight, *, wanted: bool = False, briefly: bool = False) -> Timeline | None:
        """A wanted sight may overrule the pace."""
        spare = _ALL_DAY if wanted else self.spare_minutes
        for way in ways_to_visit(self.frame, sight, briefly=briefly):
            if way.minutes <= spare and (best := self._best(_insertions(self.timeline.stops, way), wanted)):
                return best
        return None

    def try_meal(self, meal: Meal, eatery: Eatery, *, instead_of: Container[str] | None = None) -> Timeline | None:
        """An eatery that is wanted comes with those that it may replace, and may overrule the pace."""
        wanted, stop = instead_of is not None, meal_stop(self.frame, meal, eatery)
        stops = [
            each._replace(place=None)
            if each.meal == meal and each.place and each.place.id in (instead_of or ())
            else each
            for each in self.timeline.stops
        ]
        if meal not in eatery.meals:
            return None
        if meal == "breakfast":
            free = self.frame.has_breakfast and not any(other.meal == meal for other in stops)
            return self._best([[stop, *stops]], wanted) if free else None
        return self._best(_insertions(stops, stop), wanted)

    def try_order(self, visits: Sequence[Stop], *, wanted: bool = False) -> Timeline | None:
        """These visits, in this order, in place of the day's own. Its meals go wherever they fit best."""
        stops = self.timeline.stops
        meals = [meal_stop(self.frame, "lunch") if isinstance(s.place, Sight) else s for s in stops if s.meal]
        inside = [visit for visit in visits if visit.meal]
        if len(inside) > 1 or (inside and any(meal.meal == "lunch" and meal.place for meal in meals)):
            return None
        meals = [meal for meal in meals if not (inside and meal.meal == "lunch")]
        orders: list[list[Stop]] = []
        for places in combinations_with_replacement(range(len(visits) + 1), len(meals)):
            orders.append(list(visits))
            for meal, place in reversed(list(zip(meals, places, strict=True))):
                orders[-1].insert(place, meal)
        return self._best(orders, wanted)

    def least_detour(self, place: Place) -> int:
        """About the fewest minutes that it could add, whatever the hours: far quicker to work out than a try."""
        hop, slots = self.frame.hop, self.timeline.slots
        reach = [hop(stop, place).burden for stop in (self.frame.start, *(s.place for s in slots), self.frame.end)]
        direct = (*(slot.hop.burden for slot in slots), self.timeline.way_back.burden)
        return min(there + onward - saved for (there, onward), saved in zip(pairwise(reach), direct, strict=True))

    def tidy(self) -> None:
        """Moves each sight to its best position, now that the others are known; or to where the traveller wrote it."""
        if self.frame.wishes.as_written and (written := self._in_the_written_order()):
            self.timeline = written
            return
        for stop in self.timeline.stops:
            if isinstance(stop.place, Sight) and not stop.meal and not self.settled:
                rest = [other for other in self.timeline.stops if other is not stop]
                self.timeline = self._best(_insertions(rest, stop), wanted=False) or self.timeline
        if not self.settled and (swaps := list(_swaps_round_a_meal(self.timeline.stops))):
            self.timeline = self._best([self.timeline.stops, *swaps], wanted=False) or self.timeline

    def _in_the_written_order(self) -> Timeline | None:
        order = self.frame.wishes.must_see
        visits = [stop for stop in self.timeline.stops if isinstance(stop.place, Sight)]
        at = [next((order.index(n) for n in stop.place.names if n in order), None) for stop in visits if stop.place]
        if None in at:
            return None
        written = [stop for _, stop in sorted(zip(at, visits, strict=True), key=itemgetter(0))]
        sights = [(stop.place, stop.minutes) for stop in written if isinstance(stop.place, Sight)]
        # The order counts for more than a sight's best hour, and then than its usual length.
        at_any_hour = [visit_stop(self.frame, sight, minutes) for sight, minutes in sights]
        briefly = [visit_stop(self.frame, sight, sight.minutes[0]) for sight, _ in sights]
        tries = (self.try_order(each, wanted=True) for each in (written, at_any_hour, briefly))
        return next(filter(None, tries), None)

    def _best(self, orders: Iterable[list[Stop]], wanted: bool) -> Timeline | None:
        back_by = self.frame.free_until if wanted else max(self.frame.rhythm.back_by, self.timeline.back_at)
        best = None
        for order in orders:
            best = time_stops(self.frame, order, back_by, best.strain if best else inf) or best
        return best if not best or wanted or best.unwanted_rides <= self.timeline.unwanted_rides else None


def blank_day(frame: Frame) -> DayDraft:
    """A day with only the meals that fall between its journeys."""
    meals: list[Stop] = []
    for meal in _MEALS:
        if meal not in frame.eaten and time_stops(frame, [*meals, meal_stop(frame, meal)], frame.free_until):
            meals.append(meal_stop(frame, meal))
    timeline = time_stops(frame, meals, frame.free_until)
    assert timeline, "a day with no stops always holds"
    return DayDraft(frame, timeline)


def kept_day(frame: Frame, kept: Sequence[KeptStop]) -> DayDraft | None:
    """The day as it was, if it still holds between this turn's journeys."""
    eateries = {eatery.id: eatery for eatery in frame.guide.eateries}
    stops = [
        visit_stop(
            frame,
            frame.guide.sight[stop.place],
            stop.minutes,
            lunch_inside=bool(stop.meal),
            when=(stop.begins, _ALL_DAY),
        )
        if stop.place in frame.guide.sight
        else meal_stop(frame, stop.meal or "lunch", eateries.get(stop.place or ""))
        for stop in kept
    ]
    if not {stop.meal for stop in blank_day(frame).timeline.stops} <= {stop.meal for stop in stops}:
        return None
    timeline = time_stops(frame, stops, frame.free_until)
    return timeline and DayDraft(frame, timeline, settled=True)


def _visit_minutes(timeline: Timeline) -> list[int]:
    return [slot.stop.minutes for slot in timeline.slots if isinstance(slot.stop.place, Sight)]


def _long_rides(timeline: Timeline) -> int:
    return max(timeline.travel - _USUAL_TRAVEL, 0)


def _swaps_round_a_meal(stops: list[Stop]) -> Iterator[list[Stop]]:
    """Moving either sight alone would push the meal out of its hours."""
    for at in range(1, len(stops) - 1):
        before, meal, after = stops[at - 1 : at + 2]
        if meal.meal and not (before.meal or after.meal):
            yield [*stops[: at - 1], after, meal, before, *stops[at + 2 :]]


def _insertions(stops: list[Stop], new: Stop) -> list[list[Stop]]:
    """A stop with a meal takes the place of that meal; any other may go anywhere."""
    if new.meal:
        open_meals = (i for i, stop in enumerate(stops) if stop.meal == new.meal and not stop.place)
        return [[*stops[:i], new, *stops[i + 1 :]] for i in open_meals]
    return [[*stops[:i], new, *stops[i:]] for i in range(len(stops) + 1)]
