"""Opening hours, written in OpenStreetMap's syntax."""

from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Annotated
from zoneinfo import ZoneInfo

from opening_hours import OpeningHours, State, validate
from pydantic import AfterValidator

from .geo import Point

Window = tuple[int, int]
"""Opening and closing time in minutes after the day's midnight; a late closing passes 1440."""

_MINUTE = timedelta(minutes=1)
_DAY_AND_NIGHT = timedelta(hours=30)


def _well_formed(hours: str) -> str:
    if not validate(hours):
        raise ValueError(f"{hours!r} is not in OpenStreetMap opening_hours syntax")
    return hours


Hours = Annotated[str, AfterValidator(_well_formed)]


@lru_cache(maxsize=2048)
def _parsed(hours: str) -> OpeningHours:
    return OpeningHours(hours)


@lru_cache(maxsize=8192)
def open_windows(hours: str, day: date) -> tuple[Window, ...]:
    midnight = datetime.combine(day, time())
    limit = midnight + _DAY_AND_NIGHT
    return tuple(
        ((start - midnight) // _MINUTE, ((end or limit) - midnight) // _MINUTE)
        for start, end, state, _ in _parsed(hours).intervals(midnight, limit)
        if state == State.OPEN and start.date() == day
    )


@lru_cache(maxsize=1024)
def sunset(point: Point, zone: ZoneInfo, day: date) -> int:
    """Minutes after midnight."""
    daylight = OpeningHours("sunrise-sunset", timezone=zone, coords=point, auto_country=False)
    dusk = daylight.next_change(datetime.combine(day, time(12), zone))
    return dusk.hour * 60 + dusk.minute if dusk and dusk.date() == day else 24 * 60
