"""The built-in planner: lays a library route's days onto the days of a trip."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import combinations

from ...trip.brief import Brief
from ...trip.geo import distance_km
from ...trip.guide import Guide, Route, RouteDay
from ...trip.hours import open_windows
from ...trip.place import Area, Sight
from ...trip.scheduler.day import DayDraft, blank_day
from ...trip.scheduler.frames import Frame
from ...trip.skeleton import ICONIC, CityDays, Shortlist, SkeletonDay
from ...trip.wishes import can_visit

_SAME_OUTING_KM = 6
_TOO_FAR_TO_COMMUTE_KM = 20
_DAYS_FOR_ONE_PLACE = 2


def area_asked_for(brief: Brief, guide: Guide) -> Area | None:
    request = brief.request
    if near := guide.place_named(request.stay_near, brief.language):
        return min(guide.areas, key=lambda area: (area is not near, distance_km(area.point, near.point)))
    fitting = [area for area in guide.areas if request.stay_kind in area.tags]
    return min(fitting, key=lambda area: area.island is not None, default=None)


def area_for_the_goal(brief: Brief, guide: Guide, usual: Area) -> Area:
    """A short trip for the sake of one far place, as 去西塘2天 is, sleeps beside it.

    Longer in a city with much to see, it is one outing among others.
    """
    named = set(brief.request.named_places)
    goal = next((sight for sight in guide.sights if {sight.name[brief.language]} == named), None)
    is_one_of_many = min(brief.days, guide.usual_days) > _DAYS_FOR_ONE_PLACE
    if not goal or is_one_of_many or distance_km(usual.point, goal.point) < _TOO_FAR_TO_COMMUTE_KM:
        return usual
    nearest = min(guide.areas, key=lambda area: distance_km(area.point, goal.point))
    return nearest if 2 * distance_km(nearest.point, goal.point) < distance_km(usual.point, goal.point) else usual


def lay_out(
    brief: Brief,
    stop: CityDays,
    guide: Guide,
    shortlist: Shortlist,
    frames: Sequence[Frame],
    decided: Mapping[date, SkeletonDay],
) -> list[SkeletonDay]:
    """Gives each day that is not yet decided the outing that makes the most of its expected hours."""
    open_frames = [frame for frame in frames if frame.date in stop.dates and frame.date not in decided]
    taken = {id for day in decided.values() if day.city == guide.city for id in day.places}
    outings = _outings(guide, shortlist, shortlist.route, taken, len(open_frames))
    worth = [[_worth(brief, day, outing, shortlist) for outing in outings] for day in map(blank_day, open_frames)]
    chosen = {frame.date: outings[i] for frame, i in zip(open_frames, _assign(worth), strict=True) if i is not None}

    def day(day: date) -> SkeletonDay:
        outing = chosen.get(day, SkeletonDay(date=day, city=guide.city))
        return outing.model_copy(update={"date": day})

    return [decided.get(each) or day(each) for each in stop.dates]


def theme_of(places: Sequence[str], routes: Sequence[Route]) -> RouteDay | None:
    """The library's day that is most like this one."""
    days = (day for route in routes for day in route.days if places and day.places[0] in places)
    return max(days, key=lambda day: len(set(day.places) & set(places)) / len({*day.places, *places}), default=None)


def _outings(
    guide: Guide, shortlist: Shortlist, route: Route | None, taken: set[str], wanted: int
) -> list[SkeletonDay]:
    """The route's days, then further ones made of the best sights that it leaves out."""
    left = [id for id in shortlist.appeal if id not in taken]
    outings: list[SkeletonDay] = []
    for day in route.days if route else ():
        if places := tuple(id for id in day.places if id in left):
            theme = day.theme if places[0] == day.places[0] else None
            outings.append(SkeletonDay(date=date.min, city=guide.city, theme=theme, places=places))
            left = [id for id in left if id not in places]
    # A sight that this traveller likes better than its fame suggests gets an outing to compete with the route's.
    while left and (len(outings) < wanted or (shortlist.appeal[left[0]] > ICONIC and len(outings) < wanted + 2)):
        anchor = guide.sight[left[0]].point
        near = [id for id in left if distance_km(anchor, guide.sight[id].point) <= _SAME_OUTING_KM]
        places = tuple(near[: 3 if len(left) > 2 * (wanted - len(outings)) else 2])
        outings.append(SkeletonDay(date=date.min, city=guide.city, places=places))
        left = [id for id in left if id not in places]
    return outings


def _worth(brief: Brief, day: DayDraft, outing: SkeletonDay, shortlist: Shortlist) -> float:
    """Roughly how much of an outing's appeal fits into a day; the scheduler works out the rest."""
    frame, meals = day.frame, len(day.timeline.slots)
    ends = min(frame.free_until, frame.rhythm.back_by)
    minutes, here = ends - frame.free_from - 50 * meals, frame.start
    worth, seen = 0.0, 0
    for sight in (frame.guide.sight[id] for id in outing.places):
        there = frame.hop(here, sight).minutes
        length = sum(sight.minutes) // 2
        fits = there + length + frame.hop(sight, frame.end).minutes <= minutes and seen < frame.rhythm.sights
        if fits and can_visit(brief, sight, frame.date, frame.wishes) and _open_in_time(frame, sight, ends):
            asked_for_today = sight.name[brief.language] in frame.wishes.must_see
            worth += shortlist.appeal[sight.id] * (2 if asked_for_today else 1)
            minutes, here, seen = minutes - there - length, sight, seen + 1
    # Other things being equal, the best outings go on whole days, and early in the trip.
    whole_day = not frame.arrival and not frame.departure
    return worth * (1.15 if whole_day else 1) * (1 - 0.002 * brief.day_number(frame.date))


def _open_in_time(frame: Frame, sight: Sight, ends: int) -> bool:
    arrives = frame.free_from + frame.hop(frame.start, sight).minutes
    earliest = max(arrives, 18 * 60 + 30) if sight.best == "evening" else arrives
    windows = open_windows(sight.hours, frame.date) if sight.hours else ((0, 24 * 60),)
    need = max(sight.minutes[0], sight.last_entry)
    return any(max(opens, earliest) + need <= min(closes, ends) for opens, closes in windows)


def _assign(worth: list[list[float]]) -> list[int | None]:
    """An outing for each day: the best pairs first, then swaps for as long as they help."""
    days, outings = len(worth), len(worth[0]) if worth else 0
    size = max(days, outings)

    def gain(day: int, outing: int) -> float:
        return worth[day][outing] if day < days and outing < outings else 0

    given: dict[int, int] = {}
    for day, outing in sorted(((d, o) for d in range(size) for o in range(size)), key=lambda pair: -gain(*pair)):
        if day not in given and outing not in given.values():
            given[day] = outing
    improved = True
    while improved:
        improved = False
        for a, b in combinations(range(size), 2):
            if gain(a, given[b]) + gain(b, given[a]) > gain(a, given[a]) + gain(b, given[b]) + 1e-9:
                given[a], given[b], improved = given[b], given[a], True
    return [given[day] if given[day] < outings else None for day in range(days)]
