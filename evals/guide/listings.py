"""A sight as a reference lists it, and the hours and prices that can be read from its prose."""

import re
from typing import NamedTuple

from ...trip.geo import Point
from ...trip.hours import Window

ALL_DAY: Window = (0, 24 * 60)

_CLOCK = r"(\d{1,2})(?:[:：](\d\d)\s*([AP]M)?|\s*([AP]M))"
_RANGE = re.compile(rf"{_CLOCK}\s*[-–—~～至]+\s*(?:次日)?{_CLOCK}")
_ALWAYS = re.compile(r"全天开放|24 hours|24/7")
_MONDAY = re.compile(r"周一\s*(全天)?(不开放|闭馆|闭园)|周二[-至到]周日|\bTu-Su\b|[Cc]losed (on )?(Mondays?|M\b)")
_AMOUNT = re.compile(r"(?:[¥￥€£$₩฿]|MOP|RMB)\s?(\d[\d,]*(?:\.\d+)?)|(\d[\d,]*)\s?(?:baht|won|yuan|元)")
_FREE = re.compile(r"(?:^|[.] )[Ff]ree\b[^.]*[.]?\s*(?:\(updated[^)]*\))?$|^免费|^无需门票")


class Listing(NamedTuple):
    source: str
    names: tuple[str, ...]
    point: Point | None = None
    windows: frozenset[Window] = frozenset()
    """Of any season or weekday."""
    shut_on_mondays: bool = False
    prices: tuple[float, ...] = ()
    """In the local currency. Any of them may be the adult ticket."""
    popularity: float = 0


def windows_in(text: str) -> frozenset[Window]:
    found = {(_minutes(*clocks[:4]), _minutes(*clocks[4:])) for clocks in _RANGE.findall(text)}
    windows = {(opens, closes if closes > opens else closes + ALL_DAY[1]) for opens, closes in found}
    return frozenset(windows | {ALL_DAY} if _ALWAYS.search(text) else windows)


def says_shut_on_mondays(text: str) -> bool:
    return bool(_MONDAY.search(text))


def prices_in(text: str) -> tuple[float, ...]:
    amounts = [float((before or after).replace(",", "")) for before, after in _AMOUNT.findall(text)]
    return (*amounts, 0) if _FREE.search(text) else tuple(amounts)


def _minutes(hour: str, minute: str, *half: str) -> int:
    hours = int(hour) % 12 + 12 * ("PM" in half) if any(half) else int(hour)
    return hours * 60 + int(minute or 0)
