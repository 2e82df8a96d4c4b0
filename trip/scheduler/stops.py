"""A sight or a meal as something to fit into one day: when it may begin, and how long it takes."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from ..hours import Window, open_windows
from ..place import Eatery, Meal, Sight
from .frames import Frame

MEAL_MINUTES = 60
_MEAL_BEGINS: dict[Meal, Window] = {
    "breakfast": (7 * 60, 9 * 60 + 45),
    "lunch": (11 * 60 + 10, 13 * 60 + 50),
    "dinner": (17 * 60 + 10, 19 * 60 + 55),
}
_ANY_TIME: Window = (0, 24 * 60)
_MORNING_BY = 10 * 60 + 15
_LONG_VISIT, _AN_EVENING, _FAR_MINUTES = 240, 120, 75
_LUNCH_INSIDE_BEGINS_BY, _LUNCH_INSIDE_ENDS_AFTER = 11 * 60 + 30, 13 * 60 + 30
_OPEN_AFTER_DARK = {"night_view", "old_street", "old_town", "shopping", "market", "show", "theme_park", "hot_spring"}
_USUAL_HOURS: Window = (9 * 60, 17 * 60)
_USUAL_EVENING_HOURS: Window = (17 * 60, 22 * 60)


class Stop(NamedTuple):
    place: Sight | Eatery | None
    """None is a meal at whatever is near."""
    meal: Meal | None
    """On a sight, the visit is so long that this meal is eaten inside it."""
    minutes: int
    begins: tuple[Window, ...]


def meal_stop(frame: Frame, meal: Meal, eatery: Eatery | None = None) -> Stop:
    earliest, latest = _MEAL_BEGINS[meal]
    opens = open_windows(eatery.hours, frame.date) if eatery and eatery.hours else ((0, 24 * 60),)
    begins = ((max(start, earliest), min(end - MEAL_MINUTES, latest)) for start, end in opens)
    return Stop(eatery, meal, MEAL_MINUTES, tuple(window for window in begins if window[0] <= window[1]))


def visit_stop(
    frame: Frame, sight: Sight, minutes: int, *, lunch_inside: bool = False, when: Window = _ANY_TIME
) -> Stop:
    """`when` is the time within which it is to begin."""
    earliest, done_by = _worth_seeing(frame, sight)
    earliest, latest = max(earliest, when[0]), when[1]
    usual = _USUAL_EVENING_HOURS if sight.best == "evening" else _USUAL_HOURS
    if sight.is_landscape and sight.best != "evening":
        usual = usual[0], max(usual[1], frame.dusk)
    if lunch_inside:
        earliest, latest = max(earliest, _LUNCH_INSIDE_ENDS_AFTER - minutes), min(latest, _LUNCH_INSIDE_BEGINS_BY)
    begins: list[Window] = []
    for start, end in open_windows(sight.hours, frame.date) if sight.hours else (usual,):
        first, last = max(start, earliest), min(end - sight.last_entry, end - minutes, done_by - minutes, latest)
        if first <= last:
            begins.append((first, last))
    return Stop(sight, "lunch" if lunch_inside else None, minutes, tuple(begins))


def ways_to_visit(frame: Frame, sight: Sight, *, briefly: bool = False) -> Iterator[Stop]:
    """At its best hour first, and the longest visit first. None is shorter than the shortest that is worthwhile."""
    return filter(attrgetter("begins"), _visits(frame, sight, briefly))


def _visits(frame: Frame, sight: Sight, briefly: bool) -> Iterator[Stop]:
    shortest, usual = sight.minutes
    lengths = [shortest] if briefly else sorted({usual, (shortest + usual) // 20 * 10, shortest}, reverse=True)
    best = _ANY_TIME if briefly else _best_hours(frame, sight)
    for when in (best,) if best == _ANY_TIME else (best, _ANY_TIME):
        for minutes in lengths:
            if shortest <= minutes <= max(_LONG_VISIT + 60, shortest):
                yield visit_stop(frame, sight, minutes, when=when)
            if minutes >= max(_LONG_VISIT, shortest):
                yield visit_stop(frame, sight, minutes, lunch_inside=True, when=when)


def _best_hours(frame: Frame, sight: Sight) -> Window:
    if sight.best == "evening":
        return _ANY_TIME  # it is seen only then
    if "night_view" in sight.tags and sight.fame >= 4 and not sight.island and sight.minutes[1] <= _AN_EVENING:
        return frame.dusk - 30, _ANY_TIME[1]
    way_there = frame.hop(frame.start, sight).minutes
    if way_there >= _FAR_MINUTES and (sight.fame == 5 or sight.minutes[1] >= _LONG_VISIT - 60):
        # What an outing is for comes first, though lunch may come before it.
        return 0, frame.free_from + way_there + MEAL_MINUTES + 50
    return (0, _MORNING_BY) if sight.best == "morning" and sight.fame == 5 else _ANY_TIME


def _worth_seeing(frame: Frame, sight: Sight) -> Window:
    dusk = frame.dusk
    if sight.best == "evening":
        # A sight that shuts soon after a late summer dusk is still seen, as late as it allows.
        closes = max((end for _, end in open_windows(sight.hours, frame.date)), default=0) if sight.hours else 1440
        return min(dusk + 15, closes - max(sight.minutes[1], sight.last_entry)), 24 * 60
    if sight.indoor or not _OPEN_AFTER_DARK.isdisjoint(sight.tags):
        return _ANY_TIME
    opens, _ = min(open_windows(sight.hours, frame.date), default=_ANY_TIME) if sight.hours else _ANY_TIME
    return _ANY_TIME if opens + sight.minutes[0] > dusk else (0, dusk + 15)
