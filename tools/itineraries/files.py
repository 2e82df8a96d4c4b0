"""Collecting the trips in a file."""

import csv
import email
import email.policy
import io
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree.ElementTree import ParseError

from charset_normalizer import from_bytes
from selectolax.lexbor import LexborHTMLParser

from ...trip.errors import FileError
from .notes import trips_in
from .phrases import printable
from .records import trips_in_lines
from .tables import NO_HEADER, delimited_rows, trips_in_rows
from .written import BadRow, Collected

MAX_BYTES = 50_000_000

_MOST_UNPACKED = 6 * MAX_BYTES
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "gb18030", "big5", "cp1252"]
_AROUND_THE_ARTICLE = ["script", "style", "noscript", "template", "nav", "aside", "footer", "form", "svg"]
_BLOCKS = "p, div, li, br, tr, dt, dd, section, blockquote, h1, h2, h3, h4, h5, h6"


def collect(path: Path) -> Iterator[Collected]:
    if not (read := _READERS.get(path.suffix.lower())):
        raise FileError(f"{path.suffix} files are not read. Save it as text, Markdown, HTML, CSV, xlsx or JSONL.")
    try:
        with path.open("rb") as file:
            if path.stat().st_size > MAX_BYTES or len(data := file.read(MAX_BYTES + 1)) > MAX_BYTES:
                raise FileError("It is over 50 MB. Split it into smaller files.")
        yield from read(data, printable(path.stem))
    except OSError as error:
        raise FileError(f"It cannot be read: {error.strerror}.") from error
    except csv.Error as error:
        raise FileError(f"It is not valid CSV, perhaps for a quote that is never closed: {error}.") from error


def _text(data: bytes) -> str:
    if (text := from_bytes(data, cp_isolation=_ENCODINGS).best()) is None:
        raise FileError("It is not text. Save it as UTF-8.")
    return str(text)


def _notes(text: str, name: str) -> Iterator[Collected]:
    trips = trips_in(text, name)
    if first := next(trips, None):
        yield from (first, *trips)
    elif rows := delimited_rows(text):
        yield from trips_in_rows(rows, name)
    else:
        raise FileError("No day is marked in it. Write Day 1, D1 or 第一天 before each day's places.")


def _page(data: bytes, name: str) -> Iterator[Collected]:
    page = LexborHTMLParser(" ".join(_text(data).split()))
    title = page.css_first("h1") or page.css_first("title")
    heading = title.text() if title else ""
    page.strip_tags(_AROUND_THE_ARTICLE)
    for selector, gap in ((_BLOCKS, "\n"), ("td, th", " | ")):
        for node in page.css(selector):
            node.insert_after(gap)
    for node in page.css("h1, h2"):
        node.insert_before("\n# ")
    return _notes(f"{heading}\n{page.body.text() if page.body else ''}", name)


def _archived_page(data: bytes, name: str) -> Iterator[Collected]:
    page = email.message_from_bytes(data, policy=email.policy.default).get_body(("html",))
    html = page and page.get_payload(decode=True)
    return _page(html if isinstance(html, bytes) else b"", name)


def _delimited(data: bytes, name: str) -> Iterator[Collected]:
    if not (rows := delimited_rows(_text(data))):
        raise FileError(f"{NO_HEADER[0].upper()}{NO_HEADER[1:]}.")
    return trips_in_rows(rows, name)


def _workbook(data: bytes, name: str) -> Iterator[Collected]:
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _MOST_UNPACKED:
            raise FileError("It unpacks to over 300 MB. Split it into smaller files.")
        sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        for sheet in sheets:
            sheet.reset_dimensions()  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]
            cells = (["" if cell is None else str(cell) for cell in row] for row in sheet.iter_rows(values_only=True))
            for each in trips_in_rows(enumerate(cells, 1), name if len(sheets) == 1 else f"{name} {sheet.title}"):
                yield BadRow(each.line, f"in {sheet.title}, {each.reason}") if isinstance(each, BadRow) else each
    except (zipfile.BadZipFile, KeyError, ValueError, ParseError) as error:
        raise FileError("It is not an xlsx workbook, or has a password. Save it again as xlsx or CSV.") from error


def _lines(data: bytes, name: str) -> Iterator[Collected]:
    return trips_in_lines(enumerate(io.StringIO(_text(data), newline=None), 1), name)


_READERS: dict[str, Callable[[bytes, str], Iterator[Collected]]] = {
    **dict.fromkeys(("", ".txt", ".md", ".markdown"), lambda data, name: _notes(_text(data), name)),
    **dict.fromkeys((".html", ".htm"), _page),
    **dict.fromkeys((".mhtml", ".mht"), _archived_page),
    **dict.fromkeys((".csv", ".tsv"), _delimited),
    **dict.fromkeys((".jsonl", ".ndjson"), _lines),
    ".json": lambda data, name: trips_in_lines([(1, _text(data))], name),
    ".xlsx": _workbook,
}
