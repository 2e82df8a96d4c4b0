"""Trips from JSON. Keys are recognised by what they say, since every site and script names them in its own way."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, cast

from ...trip.request import MAX_DAYS
from .columns import by_meaning, columns_of, meaning
from .phrases import named, printable
from .tables import Table
from .written import BadRow, Collected, Phrase, Written

_NAME, _CITY = re.compile("title|name|标题|名称", re.I), re.compile("city|destination|城市|目的地", re.I)
_DAYS = re.compile("da(?:y|ily)|itinerary|schedule|行程|日程", re.I)
_TRIPS = ("trips", "routes", "itineraries", "data")


def trips_in_json(text: str) -> Iterator[Collected]:
    """A record a line, or else one document."""
    table = Table()
    for line, parsed in _documents(text):
        if isinstance(parsed, BadRow):
            yield parsed
            continue
        listed = _as_list(parsed) or [each for key in _TRIPS for each in _as_list(_fields(parsed).get(key))]
        for number, record in enumerate(listed or [parsed], 1):
            for each in _trip(_fields(record), table, line):
                yield (
                    BadRow(line, f"in record {number}, {each.reason}") if listed and isinstance(each, BadRow) else each
                )
    yield from table.trips


def _documents(text: str) -> Iterator[tuple[int, Any]]:
    with suppress(ValueError, RecursionError):
        yield 1, json.loads(text)
        return
    for line, record in enumerate(io.StringIO(text, newline=None), 1):
        try:
            if record.strip():
                yield line, json.loads(record)
        except (ValueError, RecursionError) as error:
            yield line, BadRow(line, f"it is not JSON: {getattr(error, 'msg', 'it is nested too deeply or too long')}")


def _trip(record: dict[str, Any], table: Table, line: int) -> Iterator[Collected]:
    cells = by_meaning(columns_of(list(record)), [_text(value) for value in record.values()])
    if len(days := list(_days(record))) > MAX_DAYS:
        yield BadRow(line, f"it has over {MAX_DAYS} days")
    elif days:
        yield Written(_said(record, _NAME), line, printable(f"{_said(record, _CITY)} {cells.get('about', '')}"), days)
    elif "1" in cells:
        yield from table.add(line, {"number": str(line)} | cells)
    elif "places" in cells:
        yield from table.add(line, cells)
    else:
        yield BadRow(line, 'it has no days: write {"title": …, "days": [["a place", …], …]}')


def _days(record: dict[str, Any]) -> Iterator[list[Phrase]]:
    """They may stand under destinations."""
    own = (_as_list(value) for key, value in record.items() if _DAYS.search(key) and not (meaning(key) or "").isdigit())
    stops = [each for each in _as_list(record.get("destinations")) if not isinstance(each, str)]
    for each in next(filter(None, own), stops):
        yield from (_day(day, _said(_fields(each), _CITY)) for day in _as_list(_fields(each).get("days")) or [each])


def _day(day: Any, city: str) -> list[Phrase]:
    fields = _fields(day)
    listed = [value for key, value in fields.items() if meaning(key) == "places"]
    other = [value for key, value in fields.items() if _as_list(value) or meaning(key) == "text"]
    places = (listed or sorted(other, key=lambda value: not _as_list(value))[:1]) if fields else [day]
    return [
        phrase
        for value in places
        for place in _as_list(value) or [value]
        for phrase in named(
            _said(_fields(place), _NAME) or _text(place), _said(_fields(place), _CITY) or _said(fields, _CITY) or city
        )
    ]


def _said(fields: dict[str, Any], key: re.Pattern[str]) -> str:
    keys = (each for each in fields if key.search(each) and (key is _CITY or not _CITY.search(each)))
    return printable(next(filter(None, (_text(fields[each]) for each in keys)), "")[:200])


def _text(value: Any) -> str:
    if isinstance(value, str | int | float):
        return str(value).strip()
    return "、".join(each for each in _as_list(value) if isinstance(each, str))


def _fields(value: Any) -> dict[str, Any]:
    return cast(dict[str, Any], value) if isinstance(value, dict) else {}


def _as_list(value: Any) -> list[Any]:
    return cast(list[Any], value) if isinstance(value, list) else []
