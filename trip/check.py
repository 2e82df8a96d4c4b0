"""Checks a finished plan against the clock and the request. It shares no search code with the scheduler."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import NamedTuple

from .base import Language
from .geo import Point, distance_km
from .hours import open_windows
from .money import subtotals
from .plan import Day, Item, Kind, Plan
from .reply import Relaxed
from .request import TripRequest
from .unmet import unmet_wishes

_MEALTIMES = {"breakfast": (time(6), time(10)), "lunch": (time(11), time(14)), "dinner": (time(17), time(20, 30))}
_BOARDING = {"train": timedelta(minutes=30), "flight": timedelta(minutes=90), "ferry": timedelta(minutes=30)}
_NEXT_DOOR_KM = 0.2
_BEFORE_A_MEETING = timedelta(minutes=15)


class Verdict(NamedTuple):
    faults: list[str]
    """Reasons why nobody could travel by the plan. A plan with one is never shown."""
    relaxed: list[Relaxed]
    """Wishes that the plan does not meet."""


def check(plan: Plan, request: TripRequest, language: Language = Language.EN, *, exactly: bool = False) -> Verdict:
    """Unless `exactly`, a broader kind of sight or food will do for a fine one, which the library may not have."""
    items, party = list(plan.items()), request.party
    seats: dict[Kind, int] = {"train": party.rail_seats, "flight": party.air_seats}
    faults = [
        *_calendar(plan, request),
        *_sequence(items),
        *(fault for item in items for fault in _item(item, seats)),
        *(fault for day in plan.days for fault in _meals(day)),
        *_beds(plan, request),
        *_journeys(items, request),
        *_meetings(items, request),
        *_sums(plan, items),
    ]
    return Verdict(faults, unmet_wishes(plan, request, language, exactly=exactly))


def _calendar(plan: Plan, request: TripRequest) -> Iterator[str]:
    dates = [day.date for day in plan.days]
    if not dates or any(later - earlier != timedelta(days=1) for earlier, later in pairwise(dates)):
        yield "the days are not consecutive"
    elif request.start_date not in (None, dates[0]) or request.days not in (None, len(dates)):
        yield "the dates are not the ones asked for"


def _sequence(items: list[Item]) -> Iterator[str]:
    for before, after in pairwise(items):
        boards = after.is_journey and not after.walk_on
        if after.start < before.end + _BOARDING.get(after.way, timedelta()) * boards:
            yield f"{after.name} starts too soon after {before.name}"
        if before.lat is not None and before.lon is not None and after.lat is not None and after.lon is not None:
            apart = distance_km(Point(before.lat, before.lon), Point(after.lat, after.lon))
            if after.kind != "transfer" and apart > _NEXT_DOOR_KM:
                yield f"no transfer leads from {before.name} to {after.name}"
    visits = [(item.place_id, item.lat) for item in items if item.kind == "sight" and not item.continued]
    if len(visits) != len(set(visits)):
        yield "a sight is visited twice"


def _item(item: Item, seats: Mapping[Kind, int]) -> Iterator[str]:
    if item.end <= item.start:
        yield f"{item.name} takes no time"
    if (
        item.code
        and not item.booked
        and (item.timing == "approximate" or (item.price and item.price.basis == "estimate"))
    ):
        yield f"{item.name} is an estimate but has a number"
    if item.seats_left is not None and item.seats_left < seats.get(item.kind, seats["flight"]):
        yield f"{item.name} has too few seats left"
    if item.hours:
        midnight = datetime.combine(item.start.date(), time(), item.start.tzinfo)
        start, end = ((moment - midnight) / timedelta(minutes=1) for moment in (item.start, item.end))
        last_entry = 0 if item.continued else item.last_entry
        windows = open_windows(item.hours, item.start.date())
        if not any(opens <= start <= closes - last_entry and end <= closes for opens, closes in windows):
            yield f"{item.name} is shut at {item.start:%Y-%m-%d %H:%M}"


def _meals(day: Day) -> Iterator[str]:
    for item in day.items:
        if item.meal and not _MEALTIMES[item.meal][0] <= item.start.time() <= _MEALTIMES[item.meal][1]:
            yield f"{item.meal} on {day.date} is at {item.start:%H:%M}"
    meals = [item.meal for item in day.items if item.meal]
    if len(meals) > len(set(meals)):
        yield f"a meal is eaten twice on {day.date}"
    sights = [item for item in day.items if item.kind == "sight"]
    out_all_day = sights and sights[0].start.time() < time(11) and sights[-1].end.time() > time(15)
    if out_all_day and not any(item.meal == "lunch" or item.is_journey for item in day.items):
        yield f"no lunch on {day.date}"


def _beds(plan: Plan, request: TripRequest) -> Iterator[str]:
    journeys = [item for item in plan.items() if item.is_journey]
    for day in plan.days[:-1]:
        stays = [item for item in day.items if item.kind == "stay"]
        on_the_way = any(_takes_the_night(journey, day.date) for journey in journeys)
        if len(stays) > 1 or not (stays or on_the_way):
            yield f"the night of {day.date} has {len(stays)} beds"
        if any(request.rooms not in (None, stay.rooms) for stay in stays if not stay.booked):
            yield f"the night of {day.date} has the wrong number of rooms"


def _takes_the_night(journey: Item, evening: date) -> bool:
    """Whether it leaves before dawn, or is not yet over when there is no night left to sleep."""
    midnight = datetime.combine(evening + timedelta(days=1), time())
    leaves, arrives = (moment.replace(tzinfo=None) - midnight for moment in (journey.start, journey.end))
    return leaves <= timedelta(hours=6) and (leaves >= timedelta() or arrives >= timedelta(hours=3))


def _journeys(items: list[Item], request: TripRequest) -> Iterator[str]:
    comes_home = len(items) > 1 and (items[-1].is_journey or request.one_way or request.return_to)
    if request.meetings:  # The first or the last may be in the traveller's own city.
        comes_home = comes_home or (items and items[-1].kind == "meeting")
    sets_out = items and (items[0].is_journey or (request.meetings and items[0].kind == "meeting"))
    if request.origin and not (comes_home and sets_out):
        yield "the plan does not start and end with a journey"


def _meetings(items: list[Item], request: TripRequest) -> Iterator[str]:
    """Each is in the plan at its own hours, and whoever travels to its city is there with time in hand."""
    held = [item for item in items if item.kind == "meeting"]
    for meeting in request.meetings:
        if not any(meeting.times_in(item.start.tzinfo) == (item.start, item.end) for item in held):
            yield f"the meeting at {meeting.start:%Y-%m-%d %H:%M} is missed"
    if len(held) > len(request.meetings):
        yield "the plan has a meeting that was not asked for"
    has_just_come = False
    for before, item in pairwise(items if held else ()):
        has_just_come = before.is_journey or (has_just_come and before.kind == "transfer")
        if item.kind == "meeting" and has_just_come and item.start < before.end + _BEFORE_A_MEETING:
            yield f"there is no time in hand before {item.name}"


def _sums(plan: Plan, items: list[Item]) -> Iterator[str]:
    if set(plan.totals) != set(subtotals(item.price for item in items if item.price)):
        yield "the totals are not the sum of the items"
    if set(plan.unpriced) != {item.id for item in items if item.price is None}:
        yield "an unpriced item is not listed"
    if plan.unpriced and plan.within_budget is not None:
        yield "the budget is judged while items are unpriced"
