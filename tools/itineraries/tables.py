"""Trips from rows: a row a place, a row a day, a column a day, or a row with whole notes."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ...trip.request import MAX_DAYS
from ..language.folding import fold
from .columns import Columns, by_meaning, columns_of, day_in, is_a_header
from .days import days_in
from .notes import trips_in
from .phrases import named, printable
from .written import BadRow, Collected, Written

Row = tuple[int, Sequence[str]]
"""With the line that it starts on."""

NO_HEADER = "no header row names the columns: it needs day and places (天, 景点), or Day 1, Day 2 and so on"

_ROWS_ABOVE_A_HEADER = 20
_BETWEEN_CELLS = re.compile(r"[|\t]")
_NAMES_A_TRIP = ("id", "trip")


def delimited_rows(text: str) -> Iterator[Row] | None:
    """Split at whichever delimiter shows a header; None if none does."""

    def rows(delimiter: str) -> Iterator[Row]:
        reader, line = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True), 1
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1

    def known_columns(delimiter: str) -> int:
        with suppress(csv.Error):
            return len(_header(rows(delimiter))[0])
        return 0

    best = max(",;\t|，", key=known_columns)
    return rows(best) if known_columns(best) else None


def trips_in_rows(rows: Iterable[Row]) -> Iterator[Collected]:
    rows = iter(rows)
    columns, header = _header(rows)
    if not columns:
        yield BadRow(1, NO_HEADER)
        return
    table = Table()
    for line, cells in rows:
        if any(cell.strip() for cell in cells[len(header) :]):
            yield BadRow(line, "it has more cells than the header; put quotes around a cell that holds the delimiter")
        elif any(cell.strip(" -:`") for cell in cells) and cells != header:
            yield from table.add(line, by_meaning(columns, cells))
    yield from table.trips


def with_tables_as_days(notes: str) -> str:
    """A table of one trip's days, in Markdown or pasted from a sheet, becomes a line a row."""
    lines = notes.split("\n")
    columns: Columns = {}
    above = None
    for at, line in enumerate(lines):
        cells = _BETWEEN_CELLS.split(line)
        if len(cells) < 2:
            columns = {}
        elif columns:
            row = by_meaning(columns, cells)
            number = day_in(row["day"]) or above
            places = f"{row.get('city', '')}\n{row['places']}".replace("<br>", "\n").replace("\n", " | ")
            lines[at], above = f"Day {number}: " * (number != above) + places * any(map(str.isalpha, places)), number
        elif {"day", "places"} <= (header := columns_of(cells)).keys() and header.keys().isdisjoint(_NAMES_A_TRIP):
            columns, lines[at], above = header, "", None
    return "\n".join(lines)


def _header(rows: Iterator[Row]) -> tuple[Columns, Sequence[str]]:
    for _, cells in islice(rows, _ROWS_ABOVE_A_HEADER):
        if is_a_header(columns := columns_of(cells)):
            return columns, cells
    return {}, ()


class Table:
    """A merged cell, or one left blank, means the same as the one above."""

    def __init__(self) -> None:
        self.trips: list[Written] = []
        self._open: dict[tuple[str, ...], Written] = {}
        self._dates: dict[tuple[str, ...], dict[str, int]] = {}
        self._above: dict[str, str] = {}

    def add(self, line: int, cells: dict[str, str]) -> Iterator[Collected]:
        """A trip that is whole in its row comes out at once. The others gather in `trips`."""
        places = cells.get("places", "")
        if any(map(str.isdigit, cells)) and not places:
            self._add_to_each_day(line, cells)
        elif places and (not cells.keys() & {"day", "date"} or _marks_days(places)):
            about, trips = _about(cells, "city", "about"), list(trips_in(places, line))
            yield from (Written(_about(cells, "trip") or t.name, line, f"{about} {t.about}", t.days) for t in trips)
            if not trips:
                yield BadRow(line, "it marks no day: add a day column, or write Day 1 or 第一天 before the places")
        elif reason := self._add_to_a_day(line, cells):
            yield BadRow(line, reason)

    def _add_to_each_day(self, line: int, cells: dict[str, str]) -> None:
        if not self.trips or any(cells.get(key) for key in (*_NAMES_A_TRIP, "number", "city")):
            self.trips.append(Written(_about(cells, "trip"), line, _about(cells, "city", "about")))
        for key, text in cells.items():
            if key.isdigit() and text:
                self.trips[-1].day(int(key)).extend(named(text))

    def _add_to_a_day(self, line: int, cells: dict[str, str]) -> str | None:
        places, before = cells.get("places", ""), self._above
        changed = {key for key, cell in cells.items() if cell and cell != before.get(key)}
        cells = self._above = (before if changed.isdisjoint(_NAMES_A_TRIP) else {}) | {
            key: cell for key, cell in cells.items() if cell
        }
        key = tuple(cells.get(each, "") for each in _NAMES_A_TRIP)
        if not places:
            return "it names no place"
        if not (number := self._day(key, cells)):
            day = _about(cells, "day", "date")[:20]
            return f"its day, “{day}”, is not one from 1 to {MAX_DAYS}" if day else "it has no day"
        starts_again = number == 1 and "day" in changed and not changed.isdisjoint(("number", "city"))
        if key not in self._open or (starts_again and cells.get("trip") == before.get("trip")):
            self._open[key] = Written(_about(cells, "trip"), line, _about(cells, "about"))
            self.trips.append(self._open[key])
        self._open[key].day(number).extend(named(places, _about(cells, "city")))
        return None

    def _day(self, key: tuple[str, ...], cells: dict[str, str]) -> int | None:
        if "day" in cells or "date" not in cells:
            return day_in(cells.get("day", ""))
        dates = self._dates.setdefault(key, {})
        number = day_in(cells["date"]) if fold(cells["date"]).startswith(("d", "第")) else None
        number = number or dates.setdefault(cells["date"], len(dates) + 1)
        return number if number <= MAX_DAYS else None


def _marks_days(text: str) -> bool:
    return any(len(days) > 1 for days in days_in(fold(text)))


def _about(cells: dict[str, str], *keys: str) -> str:
    return printable(" ".join(cells.get(key, "")[:200] for key in keys))
