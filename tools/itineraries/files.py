"""Collecting the trips in a file."""

import csv
import email
import email.policy
import io
import re
import zipfile
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from ...trip.errors import FileError
from .notes import trips_in
from .pages import notes_of
from .phrases import printable
from .records import trips_in_json
from .tables import NO_HEADER, Row, delimited_rows, trips_in_rows, with_tables_as_days
from .written import BadRow, Collected

MAX_BYTES = 50_000_000

_MOST_UNPACKED, _MOST_ROWS = 6 * MAX_BYTES, 2**20
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "gb18030", "big5", "cp1252"]
_ANY_NOISE = 1.0  # emoji and short cells look like noise
_UNNAMED_SHEET = re.compile(r"(?:Sheet|工作表) ?\d*")


def collect(path: Path) -> Iterator[Collected]:
    if not (read := _READERS.get(path.suffix.lower())):
        raise FileError(
            f"{printable(path.suffix)} files are not read. Save it as text, Markdown, HTML, CSV, xlsx or JSONL."
        )
    try:
        if path.stat().st_size > MAX_BYTES:
            raise FileError("It is over 50 MB. Split it into smaller files.")
        if not path.is_file():
            raise FileError("It is not a file. Name each file to import.")
        yield from read(path.read_bytes())
    except OSError as error:
        raise FileError(f"It cannot be read: {error.strerror}.") from error
    except csv.Error as error:
        raise FileError(f"It is not valid CSV, perhaps for a quote that is never closed: {error}.") from error


def _text(data: bytes) -> str:
    if (text := from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_NOISE).best()) is None:
        raise FileError("It is not text, or its encoding is unclear. Save it as UTF-8.")
    return str(text)


def _notes(text: str) -> Iterator[Collected]:
    text = with_tables_as_days(io.StringIO(text, newline=None).read())
    if rows := delimited_rows(text):
        return trips_in_rows(rows)
    trips = trips_in(text)
    if not (first := next(trips, None)):
        raise FileError("No day is marked in it. Write Day 1, D1 or 第一天 before each day's places.")
    return chain([first], trips)


def _page(data: bytes) -> Iterator[Collected]:
    return _notes(notes_of(_text(data)))


def _archived_page(data: bytes) -> Iterator[Collected]:
    page = email.message_from_bytes(data, policy=email.policy.default).get_body(("html",))
    html = page and page.get_payload(decode=True)
    return _page(html if isinstance(html, bytes) else b"")


def _delimited(data: bytes) -> Iterator[Collected]:
    if not (rows := delimited_rows(_text(data))):
        raise FileError(f"{NO_HEADER[0].upper()}{NO_HEADER[1:]}.")
    return trips_in_rows(rows)


def _workbook(data: bytes) -> Iterator[Collected]:
    from openpyxl import load_workbook

    with _damage_as_an_error():
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    if unpacked > _MOST_UNPACKED:
        raise FileError("It unpacks to over 300 MB. Split it into smaller files.")
    with _damage_as_an_error():
        sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
    for sheet in sheets:
        yield from _sheet(printable(sheet.title), _filled_rows(sheet))


def _filled_rows(sheet: Any) -> Iterator[Row]:
    with _damage_as_an_error():
        sheet.reset_dimensions()
        for line, row in enumerate(sheet.iter_rows(values_only=True), 1):
            if line > _MOST_ROWS:  # the rows before a damaged row number are made up one by one
                raise ValueError("no sheet has so many rows")
            if any(cells := ["" if cell is None else str(cell) for cell in row]):
                yield line, cells


@contextmanager
def _damage_as_an_error() -> Generator[None]:
    """openpyxl and zipfile have no one error for a damaged file: they raise whatever they run into."""
    try:
        yield
    except Exception as error:
        raise FileError("It is not an xlsx workbook, or has a password. Save it again as xlsx or CSV.") from error


def _sheet(title: str, rows: Iterator[Row]) -> Iterator[Collected]:
    first = next(rows, None)
    for each in trips_in_rows(chain([first], rows)) if first else ():
        if isinstance(each, BadRow):
            yield BadRow(each.line, f"in {title}, {each.reason}")
        else:
            yield replace(each, source="" if _UNNAMED_SHEET.fullmatch(title) else title)


_READERS: dict[str, Callable[[bytes], Iterator[Collected]]] = {
    **dict.fromkeys(("", ".txt", ".md", ".markdown"), lambda data: _notes(_text(data))),
    **dict.fromkeys((".html", ".htm"), _page),
    **dict.fromkeys((".mhtml", ".mht"), _archived_page),
    **dict.fromkeys((".csv", ".tsv"), _delimited),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), lambda data: trips_in_json(_text(data))),
    ".xlsx": _workbook,
}
