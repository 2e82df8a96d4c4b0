"""Trips from rows: a row a place, a row a day, a row a trip with a column a day, or a row with whole notes."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ...trip.request import MAX_DAYS
from ..language.folding import fold
from ..language.numbers import COUNT, count
from .notes import day_number, days_in, trips_in
from .phrases import named, printable
from .written import BadRow, Collected, Written

Row = tuple[int, Sequence[str]]
"""With the line that it starts on."""

_HEADINGS = {
    "id": r"(?:trip|route|itinerary|路线|线路|行程)?(?:id|编号)",
    "trip": r"(?:trip|route|tour)(?:name|title)?|itinerary(?:name|title)|title|标题|(?:路线|线路)(?:名称?)?|行程名称?",
    "city": r"city|cities|destinations?|城市|目的地",
    "day": r"days?(?:no|number)?|天数?|第几天|日程|日次",
    "date": r"date|日期",
    "places": r"(?:place|sight|attraction|stop|poi|spot|location)s?(?:name|title)?|activit(?:y|ies)|itinerary|plan|text"
    r"|content|(?:游览|主要)?(?:景点|地点)(?:名称?)?|行程(?:安排|内容)?|安排|内容|正文",
    "name": r"name|名称",
    "about": r"style|party|season|tags?|类型|人群|适合人群|季节|标签",
}
_A_NUMBER = re.compile(rf"({COUNT})(?:\.0)?")
_ROWS_ABOVE_A_HEADER = 20
NO_HEADER = "no header row names the columns: it needs day and places (天, 景点), or Day 1, Day 2 and so on"


def delimited_rows(text: str) -> Iterator[Row] | None:
    """Split at whichever delimiter shows a header; None if none does."""

    def rows(delimiter: str) -> Iterator[Row]:
        reader, line = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True), 1
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1

    def known_columns(delimiter: str) -> int:
        return max((len(_columns(cells)) for _, cells in islice(rows(delimiter), _ROWS_ABOVE_A_HEADER)), default=0)

    best = max(",;\t|，", key=known_columns)
    return rows(best) if known_columns(best) else None


def trips_in_rows(rows: Iterable[Row], name: str) -> Iterator[Collected]:
    rows = iter(rows)
    header = next((cells for _, cells in islice(rows, _ROWS_ABOVE_A_HEADER) if _columns(cells)), None)
    if header is None:
        yield BadRow(1, NO_HEADER)
        return
    table, columns = Table(name), _columns(header)
    for line, cells in rows:
        if any(cell.strip() for cell in cells[len(header) :]):
            yield BadRow(line, "it has more cells than the header; put quotes around a cell that holds the delimiter")
        elif any(cell.strip(" -:") for cell in cells) and _columns(cells) != columns:
            yield from table.add(line, {key: cells[at].strip() for key, at in columns.items() if at < len(cells)})
    yield from table.trips.values()


def meaning(heading: str) -> str | None:
    folded = fold(heading)
    if len(folded) < 16 and (number := day_number(folded)):
        return str(number)
    bare = re.sub(r"\(.*|[\W_]", "", folded[:40])
    return next((key for key, words in _HEADINGS.items() if re.fullmatch(words, bare)), None)


def _columns(cells: Sequence[str]) -> dict[str, int]:
    """Empty unless these are a header's."""
    columns = {key: at for at, cell in reversed(list(enumerate(cells))) if (key := meaning(cell))}
    if "name" in columns:
        columns.setdefault("trip" if "places" in columns or "1" in columns else "places", columns.pop("name"))
    is_wide = "1" in columns and ("2" in columns or "trip" in columns)
    return columns if is_wide or ("places" in columns and len(columns) > 1) else {}


class Table:
    def __init__(self, name: str) -> None:
        self.trips: dict[tuple[str, str], Written] = {}
        self._name = name
        self._above: dict[str, str] = {}
        self._dates: dict[tuple[str, str], dict[str, int]] = {}

    def add(self, line: int, cells: dict[str, str]) -> Iterator[Collected]:
        """A trip that is whole in its row comes out at once. The others gather in `trips`."""
        name, places = printable(cells.get("trip", ""))[:80], cells.get("places", "")
        about = printable(f"{cells.get('city', '')} {cells.get('about', '')}")
        if days := {int(key): text for key, text in cells.items() if key.isdigit() and text}:
            written = Written(name or self._name, line, about)
            for number, text in days.items():
                written.day(number).extend(named(text))
            yield written
        elif not places:
            yield BadRow(line, "it names no place")
        elif not cells.keys() & {"day", "date"} or len(next(iter(days_in(fold(places))), ())) > 1:
            trips = list(trips_in(places, name or self._name, line))
            yield from (Written(name or t.name, line, f"{about} {t.about}", t.days) for t in trips)
            if not trips:
                yield BadRow(line, "it marks no day: add a day column, or write Day 1 or 第一天 before the places")
        elif bad := self._add_to_a_day(line, cells):
            yield bad

    def _add_to_a_day(self, line: int, cells: dict[str, str]) -> BadRow | None:
        # A merged cell, or one left blank, means the same as the one above.
        is_a_new_trip = any(cells.get(key) not in (None, "", self._above.get(key)) for key in ("id", "trip"))
        cells = self._above = ({} if is_a_new_trip else self._above) | {k: v for k, v in cells.items() if v}
        key = cells.get("id", "") if "trip" not in cells else "", printable(cells.get("trip", ""))[:80]
        if "day" in cells:
            day = fold(cells["day"])
            number = day_number(day) or ((bare := _A_NUMBER.fullmatch(day)) and count(bare[1]))
        else:
            dates = self._dates.setdefault(key, {})
            number = "date" in cells and dates.setdefault(cells["date"], len(dates) + 1)
        if not number or number > MAX_DAYS:
            return BadRow(line, f"its day, “{printable(cells.get('day', ''))[:20]}”, is not one from 1 to {MAX_DAYS}")
        written = self.trips.setdefault(key, Written(key[1] or self._name, line, printable(cells.get("about", ""))))
        written.day(number).extend(named(cells["places"], printable(cells.get("city", ""))))
        return None
