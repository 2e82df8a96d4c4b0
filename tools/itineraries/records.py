"""Trips from JSON. Keys are recognised by what they say, since every site and script names them in its own way."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, cast

from ...trip.request import MAX_DAYS
from .phrases import named, printable
from .tables import Table, meaning
from .written import BadRow, Collected, Phrase, Written

_NAME, _CITY = re.compile("title|name|标题|名称", re.I), re.compile("city|destination|城市|目的地", re.I)
_DAYS = re.compile("da(?:y|ily)|itinerary|schedule|destinations|行程|日程", re.I)


def trips_in_lines(lines: Iterable[tuple[int, str]], name: str) -> Iterator[Collected]:
    table = Table(name)
    for line, text in lines:
        try:
            parsed: Any = json.loads(text) if text.strip() else []
        except (ValueError, RecursionError) as error:
            yield BadRow(line, f"it is not JSON: {getattr(error, 'msg', 'it is nested too deeply or too long')}")
            continue
        for record in _as_list(parsed) if isinstance(parsed, list) else [parsed]:
            yield from _trip(_fields(record), table, name, line)
    yield from table.trips.values()


def _trip(record: dict[str, Any], table: Table, name: str, line: int) -> Iterator[Collected]:
    days = next((_as_list(value) for key, value in record.items() if _DAYS.search(key) and _as_list(value)), None)
    cells = {key: _text(value) for heading, value in record.items() if (key := meaning(heading))}
    if days is None and not cells:
        yield BadRow(line, 'it has no days: write {"title": …, "days": [["a place", …], …]}')
    elif days is None:
        is_a_trip = "places" in cells or "1" in cells
        yield from table.add(line, {"trip" if is_a_trip else "places": cells.get("name", "")} | cells)
    elif len(days) > MAX_DAYS:
        yield BadRow(line, f"it has over {MAX_DAYS} days")
    else:
        about = printable(f"{_said(record, _CITY)} {cells.get('about', '')}")
        yield Written(_said(record, _NAME)[:80] or name, line, about, [_day(day) for day in days])


def _day(day: Any) -> list[Phrase]:
    fields = _fields(day)
    listed = [value for key, value in fields.items() if meaning(key) == "places"]
    places = next(iter((*listed, *filter(_as_list, fields.values()))), None if fields else day)
    return [
        phrase
        for place in _as_list(places) or [places]
        for phrase in named(
            _said(_fields(place), _NAME) or _text(place), _said(_fields(place), _CITY) or _said(fields, _CITY)
        )
    ]


def _said(fields: dict[str, Any], key: re.Pattern[str]) -> str:
    keys = (each for each in fields if key.search(each) and (key is _CITY or not _CITY.search(each)))
    return printable(next(filter(None, (_text(fields[each]) for each in keys)), ""))


def _text(value: Any) -> str:
    if isinstance(value, str | int | float):
        return str(value).strip()
    return "、".join(each for each in _as_list(value) if isinstance(each, str))


def _fields(value: Any) -> dict[str, Any]:
    return cast(dict[str, Any], value) if isinstance(value, dict) else {}


def _as_list(value: Any) -> list[Any]:
    return cast(list[Any], value) if isinstance(value, list) else []
