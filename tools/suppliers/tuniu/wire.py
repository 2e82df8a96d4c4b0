"""The fields of Tuniu's replies that are read."""

import re
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    TypeAdapter,
    model_validator,
)
from pydantic.alias_generators import to_camel

from ....trip.offer import SeatClass
from ..calling.mcp_wire import Payload
from ..calling.responses import good_rows
from ..interfaces import SupplierError
from ..rail.wire import CHINA

Row = TypeVar("Row")

# An EMU's first and second sleepers are the soft and hard sleepers that 12306 sells.
TRAIN_CLASSES: dict[str, SeatClass] = {
    "swz": "business", "tdz": "premier", "ydz": "first", "edz": "second", "gjrw": "deluxe_sleeper",
    "rw": "soft_sleeper", "ydw": "soft_sleeper", "dw": "emu_sleeper", "yw": "hard_sleeper", "edw": "hard_sleeper",
    "rz": "soft_seat", "yz": "hard_seat", "wz": "standing",
}  # fmt: skip
_PRICES = {f"{kind}Price" for kind in TRAIN_CLASSES}
_ROWS = TypeAdapter(list[Any])


def _amount(value: object) -> object:
    """A blank or masked price is no price: ¥3xx is not 3."""
    if not isinstance(value, str):
        return value
    digits = re.sub(r"[¥￥,元起\s]", "", value)
    return None if re.fullmatch(r"|[0-9.]*[xX*?][0-9xX*?.]*", digits) else digits


def _count(value: object) -> object:
    """Such as ">9" and "充足" are no count."""
    if isinstance(value, str) and not value.strip().isdecimal():
        return 0 if re.search("无|售罄|售完", value) else None
    return value


def _in_china(value: object) -> datetime:
    """Left to Pydantic, 0830 would be a moment of 1970."""
    if not re.match(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d", str(value)):
        raise ValueError("not a date and time")
    moment = datetime.fromisoformat(str(value))
    return moment.astimezone(CHINA) if moment.tzinfo else moment.replace(tzinfo=CHINA)


_Yuan = Annotated[Annotated[Decimal, Field(ge=0, lt=10**6)] | None, BeforeValidator(_amount)]
_Count = Annotated[Annotated[int, Field(ge=0)] | None, BeforeValidator(_count)]
_Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00-\x1f]{1,80}$")]
_Remark = Annotated[str, BeforeValidator(lambda value: " ".join(str(value or "").split())[:80])]
_Moment = Annotated[datetime, BeforeValidator(_in_china)]
_Clock = Annotated[str, StringConstraints(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$")]


class _Wire(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


class Flight(_Wire):
    flight_number: str = Field(pattern="^[A-Z0-9]{2}[0-9]{1,4}[A-Z]?([-+/,|][A-Z0-9]{2}[0-9]{1,4}[A-Z]?){0,3}$")
    airline_company: _Remark = ""
    departure_airport: _Name
    arrival_airport: _Name
    # Their format is not documented, so a bare time of day is read too.
    departure_time: _Clock | _Moment
    arrival_time: _Clock | _Moment
    cabin_class: _Remark = ""
    remaining_seats: _Count = None
    base_price: _Yuan
    total_tax: _Yuan


class Train(_Wire):
    train_num: str = Field(pattern="^[A-Z]?[0-9]{1,5}$")
    depart_station_name: _Name
    dest_station_name: _Name
    departure_time: _Moment
    arrival_time: _Moment
    price: dict[_Name, _Yuan]
    seat_available: dict[_Name, _Count]

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.arrival_time <= self.departure_time or not self.price.keys() & _PRICES:
            raise ValueError("not a train")
        return self


class Hotel(_Wire):
    hotel_name: _Name
    star_name: _Remark = ""
    address: _Remark = ""
    lowest_price: _Yuan


class Ticket(_Wire):
    price: _Yuan
    ticket_type: _Remark = ""


class Page(_Wire, Generic[Row]):
    rows: list[Row]
    query_id: Annotated[str, StringConstraints(max_length=200)] | None = None
    total_page_num: int | None = None
    scenic_name: _Remark = Field(default="", alias="scenic_name")


def read_page(shape: type[Page[Row]], row: type[Row], key: str, payload: Payload) -> Page[Row]:
    if any(payload.get(flag) in (False, "false") for flag in ("success", "successCode")):
        raise SupplierError("refused")
    # A missing list means that there is nothing, unless something else has taken its place.
    if key not in payload and any(value and isinstance(value, list | dict) for value in payload.values()):
        raise SupplierError("unreadable")
    return shape.model_validate(payload | {"rows": good_rows(row, _ROWS.validate_python(payload.get(key) or []))})
