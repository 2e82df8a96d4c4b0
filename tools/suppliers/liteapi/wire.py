"""What LiteAPI answers."""

import json
from decimal import Decimal
from http import HTTPStatus
from typing import Annotated, Any, cast

import httpx
from pydantic import AliasPath, BaseModel, BeforeValidator, Field, NaiveDatetime, StringConstraints, field_validator
from pydantic.alias_generators import to_camel

from ....trip.geo import Point
from ..calling.responses import checked, good_rows
from ..interfaces import Reason, SupplierError

_NO_AVAILABILITY = 2001
_ERRORS: dict[object, Reason] = {401: "bad_key", 5000: "unreachable"}


def _first(value: object) -> object:
    return cast(list[object], value)[0] if isinstance(value, list) and value else cast(object, value)


_OR_EMPTY = BeforeValidator(lambda value: value or [])
_Text = Annotated[str, BeforeValidator(lambda text: text[:200] if isinstance(text, str) else "")]
_Stars = Annotated[float, Field(ge=0, le=7)]


class _Wire(BaseModel, alias_generator=to_camel, validate_by_name=True):
    pass


class Amount(_Wire):
    amount: Decimal = Field(ge=0, lt=10**12)
    currency: str = Field(pattern="^[A-Z]{3}$")


class Tax(Amount):
    included: bool


class _RetailRate(_Wire):
    taxes_and_fees: Annotated[list[Tax], _OR_EMPTY] = []


class _Penalty(_Wire):
    cancel_time: NaiveDatetime = Field(description="In GMT.")
    amount: Decimal
    currency: str | None = None


class _Cancellation(_Wire):
    refundable_tag: _Text = ""
    cancel_policy_infos: Annotated[list[_Penalty], _OR_EMPTY] = []


class Room(_Wire):
    name: _Text = ""
    board_name: _Text = ""
    retail_rate: _RetailRate
    cancellation_policies: _Cancellation | None = None


class Offer(_Wire):
    offer_retail_rate: Annotated[Amount, BeforeValidator(_first)] = Field(description="All rooms, the whole stay.")
    rates: list[Room] = Field(min_length=1)


class _Available(_Wire):
    hotel_id: str
    room_types: list[Offer]

    @field_validator("room_types", mode="before")
    @classmethod
    def _without_bad_offers(cls, rows: object) -> object:
        try:
            return good_rows(Offer, cast(list[Any], rows)) if isinstance(rows, list) else rows
        except SupplierError:
            raise ValueError("no offer can be read") from None


class Details(_Wire):
    latitude: float | None = Field(default=None, ge=-90, le=90)
    longitude: float | None = Field(default=None, ge=-180, le=180)
    stars: _Stars | None = None

    @property
    def point(self) -> Point | None:
        return Point(self.latitude, self.longitude) if self.latitude and self.longitude else None


class Hotel(Details):
    id: str = Field(max_length=100)
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class Vacancy(BaseModel):
    hotel: Hotel
    offers: list[Offer]


class _Rates(_Wire):
    data: list[Any]
    hotels: Annotated[list[Any], _OR_EMPTY] = []


class _DetailsReply(BaseModel):
    location: Details = Field(validation_alias=AliasPath("data", "location"))
    stars: _Stars | None = Field(default=None, validation_alias=AliasPath("data", "starRating"))


class _Error(BaseModel):
    code: int | str | None = None


class _Outcome(BaseModel):
    error: _Error | None = None
    sandbox: bool | None = None


def read_rates(response: httpx.Response) -> list[Vacancy]:
    if response.status_code == HTTPStatus.NO_CONTENT or (body := read_body(response)) is None:
        return []
    reply = _Rates.model_validate(body)
    hotels = {hotel.id: hotel for hotel in good_rows(Hotel, reply.hotels)}
    rows = good_rows(_Available, reply.data)
    found = [Vacancy(hotel=hotels[row.hotel_id], offers=row.room_types) for row in rows if row.hotel_id in hotels]
    if rows and not found:
        raise SupplierError("unreadable")
    return found


def read_details(response: httpx.Response) -> Details:
    if response.status_code == HTTPStatus.NOT_FOUND:
        return Details()
    reply = _DetailsReply.model_validate(read_body(response))
    return reply.location.model_copy(update={"stars": reply.stars})


def read_body(response: httpx.Response) -> Any:
    """None where nothing is available, which may come under any status."""
    try:
        body = json.loads(response.content, parse_float=Decimal)
        outcome = _Outcome.model_validate(body)
    except ValueError:
        checked(response, {408: "timeout"})
        raise SupplierError("unreadable") from None
    code = outcome.error and outcome.error.code
    if code == _NO_AVAILABILITY:
        return None
    if code in _ERRORS:
        raise SupplierError(_ERRORS[code])
    checked(response, {408: "timeout"})
    if outcome.error:
        raise SupplierError("refused")
    if outcome.sandbox:
        raise SupplierError("not_real")
    return body
