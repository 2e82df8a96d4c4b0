"""Reading 12306's station table, its rows of trains and its lists of stops."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import accumulate
from typing import Annotated, NamedTuple
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from ....trip.offer import SeatClass, TrainStop
from ..interfaces import SupplierError

CHINA = ZoneInfo("Asia/Shanghai")

# Rows have grown wider over time, but the first 56 columns keep their meaning.
_LEAST_COLUMNS = 56
_BUTTON, _ID, _CODE, _BOARDS, _ALIGHTS, _DEPARTS, _DURATION, _SALE = 1, 2, 3, 6, 7, 8, 10, 11
_WAITING_LIST, _FARES, _OPENS = 37, 39, 55
_STANDING_COLUMN, _STANDING_FROM = 26, 3000
_CLASSES: dict[str, tuple[SeatClass, tuple[int, ...]]] = {
    "9": ("business", (32,)), "P": ("premier", (25,)), "D": ("premium_first", (20,)), "M": ("first", (31,)),
    "O": ("second", (30,)), "S": ("second", (30,)), "6": ("deluxe_sleeper", (21,)), "A": ("deluxe_sleeper", (21,)),
    "4": ("soft_sleeper", (23,)), "I": ("soft_sleeper", (23,)), "F": ("emu_sleeper", (33, 23)),
    "3": ("hard_sleeper", (28,)), "J": ("hard_sleeper", (28,)), "2": ("soft_seat", (24,)), "1": ("hard_seat", (29,)),
}  # fmt: skip
_FARE_GROUP = re.compile(r"(.)([0-9]{5})([0-9]{4})")
_CLOCK = re.compile(r"([0-9]{2}):([0-5][0-9])")
_SALES = ("Y", "N", "IS_TIME_NOT_BUY")
_OPENING_HOUR = re.compile(r"(?<![0-9])([01]?[0-9]|2[0-3])点(?:([0-5]?[0-9])分)?起售")
_SUSPENDED = re.compile("暂停发售|停运")
_LONGEST_NAME = 20
_DAY = timedelta(days=1)


class Station(NamedTuple):
    name: str
    code: str
    city: str


class Seats(NamedTuple):
    seat_class: SeatClass
    fare: Decimal
    left: int | None
    """None is more than 20, or not on sale yet."""
    waiting_list: bool


class Train(BaseModel):
    id: str
    code: str
    boards: str
    alights: str
    origin: str
    destination: str
    leaves: timedelta
    """After the midnight of the day asked for. The row's own date is when the train left its first station."""
    takes: timedelta
    on_sale: bool
    opens_on: date | None
    opens_at: time | None
    seats: tuple[Seats, ...]


class StopRow(BaseModel):
    station_name: Annotated[str, Field(min_length=1, max_length=_LONGEST_NAME)]
    arrive_time: Annotated[str, Field(pattern=r"^(([01][0-9]|2[0-3]):[0-5][0-9]|----)$")]
    start_time: Annotated[str, Field(pattern=r"^(([01][0-9]|2[0-3]):[0-5][0-9]|----)$")]


def read_stations(script: str) -> list[Station]:
    """The table comes as JavaScript, and is parsed, never run."""
    records = (record.split("|") for record in script.split("@")[1:])
    return [Station(r[1][:_LONGEST_NAME], r[2], r[7]) for r in records if len(r) > 7 and re.fullmatch("[A-Z]{3}", r[2])]


def read_trains(rows: Sequence[object], station_names: Mapping[str, str]) -> list[Train]:
    """One bad row does not cost the others. If all are bad, the shape has changed."""
    running = [row for row in rows if not _SUSPENDED.search(str(row))]
    trains = [train for row in running if isinstance(row, str) and (train := _train(row.split("|"), station_names))]
    if running and not trains:
        raise SupplierError("unreadable")
    return trains


def dated_stops(rows: Sequence[StopRow], boards: str, departs: datetime) -> tuple[TrainStop, ...]:
    """The list has no dates: a day passes whenever the clock wraps, and the traveller's own departure fixes them."""
    here = next((index for index, row in enumerate(rows) if row.station_name == boards), None)
    if here is None:
        raise SupplierError("unreadable")
    clocks = [_clock(text) for row in rows for text in (row.arrive_time, row.start_time)]
    clocks[-1] = None  # the terminus is given a departure too
    since = list(accumulate(clocks, _next_time, initial=timedelta()))[1:]
    midnight = datetime.combine(departs.date(), time(), CHINA) - since[2 * here + 1] // _DAY * _DAY
    times = [None if clock is None else midnight + passed for clock, passed in zip(clocks, since, strict=True)]
    return tuple(
        TrainStop(station=row.station_name, arrives=arrives, departs=leaves)
        for row, arrives, leaves in zip(rows, times[::2], times[1::2], strict=True)
    )


def _next_time(last: timedelta, clock: timedelta | None) -> timedelta:
    return last if clock is None else last + (clock - last) % _DAY


def _train(columns: list[str], names: Mapping[str, str]) -> Train | None:
    if len(columns) < _LEAST_COLUMNS or not re.fullmatch(r"[A-Z]?[0-9]{1,4}", columns[_CODE]):
        return None
    leaves, takes, seats = _clock(columns[_DEPARTS]), _clock(columns[_DURATION]), tuple(_seats(columns))
    if leaves is None or leaves >= _DAY or not takes or not seats or columns[_SALE] not in _SALES:
        return None
    if columns[_BOARDS] not in names or columns[_ALIGHTS] not in names:
        return None
    opens, hour = _opens(columns[_OPENS]), _OPENING_HOUR.search(columns[_BUTTON])
    return Train(
        id=columns[_ID][:_LONGEST_NAME],
        code=columns[_CODE],
        boards=columns[_BOARDS],
        alights=columns[_ALIGHTS],
        origin=names[columns[_BOARDS]][:_LONGEST_NAME],
        destination=names[columns[_ALIGHTS]][:_LONGEST_NAME],
        leaves=leaves,
        takes=takes,
        on_sale=columns[_SALE] != "IS_TIME_NOT_BUY",
        opens_on=opens and opens.date(),
        opens_at=opens.time() if opens else hour and time(int(hour[1]), int(hour[2] or 0)),
        seats=seats,
    )


def _clock(text: str) -> timedelta | None:
    match = _CLOCK.fullmatch(text)
    return timedelta(hours=int(match[1]), minutes=int(match[2])) if match else None


def _opens(text: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.strptime(text, "%Y%m%d%H%M").replace(tzinfo=CHINA)


def _seats(columns: list[str]) -> Iterator[Seats]:
    fares = columns[_FARES]
    for group in filter(None, (_FARE_GROUP.fullmatch(fares, at, at + 10) for at in range(0, len(fares), 10))):
        code, tenths, tail = group.groups()
        known = ("standing", (_STANDING_COLUMN,)) if int(tail) >= _STANDING_FROM else _CLASSES.get(code)
        shown = known and next((columns[index] for index in known[1] if columns[index]), "")
        if not known or not shown or not int(tenths) or not re.fullmatch("[有无*]|[0-9]{1,2}", shown):
            continue
        left = int(shown) if shown.isdigit() else None
        if columns[_SALE] == "IS_TIME_NOT_BUY":
            left = None
        elif columns[_SALE] == "N" or shown in "无*":
            left = 0
        waiting_list = shown == "无" and columns[_WAITING_LIST] == "1" and known[0] != "standing"
        yield Seats(known[0], Decimal(tenths) / 10, left, waiting_list)
