"""What the FlyAI program prints. Its live replies and its documentation differ, and both are read."""

import re
from decimal import Decimal
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    NaiveDatetime,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic.alias_generators import to_camel

from ..calling.responses import good_rows
from ..interfaces import SupplierError
from .cli import failure

Row = TypeVar("Row")


def _or_none(value: object, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValidationError:
        return None


_LENIENT = WrapValidator(_or_none)
_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
_Word = Annotated[_Name | None, _LENIENT]
_Code = Annotated[Annotated[str, Field(pattern="^[A-Z]{3}$")] | None, _LENIENT]
_Link = Annotated[Annotated[str, Field(pattern=r"^https?://[!-;=?-~]+$", max_length=2000)] | None, _LENIENT]
_Message = Annotated[str, BeforeValidator(lambda text: " ".join(text.split())[:200] if isinstance(text, str) else "")]


class _Wire(BaseModel, alias_generator=to_camel, coerce_numbers_to_str=True):
    pass


class Segment(_Wire):
    marketing_transport_no: str = Field(pattern="^[A-Z0-9]{2,8}$")
    marketing_transport_name: _Word = None
    dep_station_name: _Name
    dep_station_code: _Code = None
    dep_term: _Word = None
    dep_date_time: NaiveDatetime
    arr_station_name: _Name
    arr_station_code: _Code = None
    arr_term: _Word = None
    arr_date_time: NaiveDatetime
    seat_class_name: _Word = None


class _Journey(_Wire):
    segments: list[Segment] = Field(min_length=1, max_length=4)


class Itinerary(_Wire):
    journeys: list[_Journey] = Field(min_length=1, max_length=1, description="A second would be a way back.")
    ticket_price: _Word = None
    adult_price: _Word = None
    price: _Word = None
    jump_url: _Link = None

    @property
    def fare(self) -> str | None:
        return self.ticket_price or self.adult_price or self.price

    @model_validator(mode="after")
    def _has_a_fare(self) -> Self:
        if not self.fare:
            raise ValueError("no fare")
        return self


class Hotel(_Wire):
    name: _Name
    price: _Name
    latitude: Annotated[Annotated[float, Field(ge=-90, le=90)] | None, _LENIENT] = None
    longitude: Annotated[Annotated[float, Field(ge=-180, le=180)] | None, _LENIENT] = None
    star: _Word = None
    detail_url: _Link = None


class Ticket(_Wire):
    price: _Word = None
    ticket_name: _Word = None


class Attraction(_Wire):
    name: _Name
    free_poi_status: _Word = None
    ticket_info: Ticket | None = None
    jump_url: _Link = None


class Page(BaseModel, Generic[Row]):
    rows: list[Row]
    message: str
    """Fliggy asks that it be shown."""


class _Items(_Wire):
    item_list: list[Any]


class _Envelope(_Wire):
    status: int | None = None
    message: _Message = ""
    system_message: _Message = ""
    data: _Items | None = None


def read_page(printed: str, shape: type[Row]) -> Page[Row]:
    reply = _Envelope.model_validate_json(printed)
    if reply.status == 0 and reply.data:
        return Page[shape](rows=good_rows(shape, reply.data.item_list), message=reply.system_message)
    said_no = reply.status or "data" in reply.model_fields_set
    raise SupplierError(failure(reply.message) or ("refused" if said_no else "unreadable"))


def amount(price: str | None) -> Decimal | None:
    """None unless the whole of it is a number above zero: ¥7xx is masked, and is not 7."""
    number = re.fullmatch(r"[¥￥]?\s*([0-9]{1,7}(?:\.[0-9]+)?)", price or "")
    return (Decimal(number[1]) or None) if number else None
