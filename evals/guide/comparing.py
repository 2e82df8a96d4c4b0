"""Where a sight's point, hours and ticket differ from its listings."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Literal, NamedTuple

from ...trip.geo import distance_km
from ...trip.hours import Window, open_windows
from ...trip.place import Sight
from .listings import ALL_DAY, Listing

Field = Literal["point", "hours", "ticket"]

_NEAR_KM, _NEAR_A_PARK_KM = 0.5, 2.0
_GROUNDS = {"park", "garden", "mountain", "lake", "river", "beach", "nature", "zoo", "theme_park", "old_town", "campus"}
_LONG_VISIT = 90
_MINUTES_APART = 30
_PRICES_APART = 0.15


class Compared(NamedTuple):
    field: Field
    value: str
    """The guide's."""
    against: dict[str, str]
    """What each source that disagrees has instead."""


def compare(sight: Sight, listings: Sequence[Listing], year: int) -> Iterator[Compared]:
    """Only the facts that both sides have. One source is enough to bear out a point, but not hours or a ticket."""
    if km := {each.source: distance_km(sight.point, each.point) for each in listings if each.point}:
        far = {source: f"a point {apart:.1f} km away" for source, apart in km.items()}
        yield Compared(
            "point", "{:.4f} {:.4f}".format(*sight.point), far if min(km.values()) > _allowed_km(sight) else {}
        )
    if sight.hours and (timed := [each for each in listings if each.windows]):
        days = [date(year, month, day) for month in range(1, 13) for day in range(8, 15)]
        week = {day: open_windows(sight.hours, day) for day in days}
        differing = (each for each in timed if not _same_hours(week, sight.last_entry, each))
        yield Compared("hours", sight.hours, {each.source: _hours(each) for each in differing})
    if sight.ticket is not None and (priced := [each for each in listings if each.prices]):
        own = [float(sight.ticket), *([float(sight.low_season.ticket)] if sight.low_season else [])]
        differing = (each for each in priced if not _same_price(own, each.prices))
        yield Compared("ticket", _amounts(own), {each.source: _amounts(each.prices) for each in differing})


def _allowed_km(sight: Sight) -> float:
    is_large_park = sight.minutes[1] >= _LONG_VISIT and _GROUNDS.intersection(sight.tags)
    return _NEAR_A_PARK_KM if is_large_park else _NEAR_KM


def _same_hours(days: dict[date, tuple[Window, ...]], last_entry: int, listing: Listing) -> bool:
    """In some season. A listing may give the last entry as the closing time."""
    if listing.shut_on_mondays and all(windows for day, windows in days.items() if day.weekday() == 0):
        return False
    return any(
        abs(opens - listed_opens) <= _MINUTES_APART
        and closes - last_entry - _MINUTES_APART <= listed_closes
        and min(listed_closes, ALL_DAY[1]) <= closes + _MINUTES_APART
        for opens, closes in {(a, min(b, ALL_DAY[1])) for windows in days.values() for a, b in windows}
        for listed_opens, listed_closes in listing.windows
    )


def _same_price(own: Sequence[float], listed: Sequence[float]) -> bool:
    return any(abs(price - other) <= _PRICES_APART * price for price in own for other in listed)


def _hours(listing: Listing) -> str:
    windows = (f"{a // 60:02}:{a % 60:02}-{b // 60:02}:{b % 60:02}" for a, b in sorted(listing.windows))
    return ",".join(windows) + (" not Mo" if listing.shut_on_mondays else "")


def _amounts(amounts: Sequence[float]) -> str:
    return "/".join(f"{amount:g}" for amount in amounts)
