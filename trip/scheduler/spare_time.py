"""Sights in the gaps of a business trip, for a traveller who has asked for some. Each is one more fixed point."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from ..agenda import UNPLACED_MARGIN, Appointment, Visit
from ..hours import open_windows
from ..place import Place, Sight
from ..skeleton import Shortlist
from ..tickets import ticket_cost
from ..wishes import can_visit
from .business import BusinessSearch
from .journeys import Journey
from .passages import Option, Step, Town

_MINUTE = timedelta(minutes=1)
# Minutes after midnight. What lies between them is kept for meals.
_BY_DAY, _BY_NIGHT = ((9 * 60, 12 * 60 + 30), (13 * 60 + 30, 18 * 60)), ((19 * 60, 21 * 60 + 30),)
_MOST_TRIED, _MOST_A_DAY = 12, 3

_End = tuple[Place | None, datetime]


def with_sights(
    search: BusinessSearch,
    trip: Option,
    shortlists: Mapping[str, Shortlist],
    is_sound: Callable[[Sequence[Step], bool], bool],
) -> Sequence[Step]:
    """`is_sound` judges the trip with one more sight, and is told whether that was asked for by name."""
    request, language, steps = search.brief.request, search.brief.language, list(trip.steps)
    named, seen = {*request.named_places, *request.would_like}, set[tuple[str, str]]()
    for visit in search.agenda.visits:
        guide, town = search.guides[visit.city.id], search.town(visit, trip)
        ranked = [guide.sight[id] for id in shortlists[guide.city].appeal] if guide.city in shortlists else []
        liked = (s for s in ranked if request.sightseeing or not set(request.interests).isdisjoint(s.tags))
        wanted = [*(s for s in ranked if s.name[language] in named), *list(liked)[:_MOST_TRIED]]
        for sight in (each for each in wanted if (guide.city, each.id) not in seen):
            tries = (
                tried for tried in _with(sight, steps, town, search) if is_sound(tried, sight.name[language] in named)
            )
            if found := next(tries, None):
                steps = found
                seen.add((guide.city, sight.id))
    return steps


def _with(sight: Sight, steps: list[Step], town: Town, search: BusinessSearch) -> Iterator[list[Step]]:
    """The first moment in each gap and part of a day at which it fits."""
    brief, visit = search.brief, town.visit
    fixed = [index for index, step in enumerate(steps) if isinstance(step.what, Journey | Appointment | Sight)]
    for before, after in pairwise(fixed):
        if visit not in (steps[before].visit, steps[after].visit):
            continue
        (start, free), (end, due) = _after(steps[before], town, visit), _before(steps[after], town, visit, search)
        for day in (free.date() + timedelta(days=n) for n in range((due.date() - free.date()).days + 1)):
            is_full = sum(isinstance(step.what, Sight) and step.start.date() == day for step in steps) >= _MOST_A_DAY
            if is_full or not can_visit(brief, sight, day, brief.request.on_day(brief.day_number(day))):
                continue
            for begins, ends in _slots(sight, day, visit):
                there = town.passage(start, free, sight, begins)
                if there and (onward := town.passage(sight, ends, end, due)):
                    cost = float(ticket_cost(sight, day, brief.party, town.streets.guide) or 0)
                    seeing = Step(sight, visit, sight, begins, ends, cost)
                    yield [*steps[: before + 1], *there.steps, seeing, *onward.steps, *steps[after:]]
                    break


def _slots(sight: Sight, day: date, visit: Visit) -> Iterator[tuple[datetime, datetime]]:
    midnight = datetime.combine(day, time(), visit.city.zone)
    windows = open_windows(sight.hours, day) if sight.hours else ((0, 24 * 60),)
    for length in dict.fromkeys(reversed(sight.minutes)):
        for first, last in _BY_NIGHT if sight.best == "evening" else _BY_DAY:
            for begins in range(first, last - length + 1, 15):
                if any(opens <= begins <= closes - max(length, sight.last_entry) for opens, closes in windows):
                    yield midnight + begins * _MINUTE, midnight + (begins + length) * _MINUTE


def _after(step: Step, town: Town, visit: Visit) -> _End:
    if isinstance(step.what, Journey):
        terminal = step.what.ride(town.streets, visit.area, arriving=True)[0]
        return None if terminal is visit.area else terminal, step.what.out_at
    is_unplaced = isinstance(step.what, Appointment) and not step.what.is_placed
    return step.place, step.end + UNPLACED_MARGIN / 2 * is_unplaced


def _before(step: Step, town: Town, visit: Visit, search: BusinessSearch) -> _End:
    if isinstance(step.what, Journey):
        terminal = step.what.ride(town.streets, visit.area, arriving=False)[0]
        return None if terminal is visit.area else terminal, step.what.be_there_by
    return step.place, search.due_at(step.what) if isinstance(step.what, Appointment) else step.start
