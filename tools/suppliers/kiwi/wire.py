"""The fields of Kiwi's reply that are read."""

from decimal import Decimal
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime, OnErrorOmit, StringConstraints
from pydantic.alias_generators import to_camel

from ....trip.offer import WEB_LINK
from ..calling.mcp_wire import Payload
from ..calling.responses import good_rows
from ..interfaces import SupplierError

_Iata = Annotated[str, StringConstraints(pattern="^[A-Z]{3}$")]
_Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100, pattern=r"^[^\x00-\x1f]*$")]


class _Wire(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class Segment(_Wire):
    origin: _Iata = Field(alias="from")
    destination: _Iata = Field(alias="to")
    from_name: _Name | None = None
    to_name: _Name | None = None
    carrier_name: _Name | None = None
    flight_number: str = Field(pattern="^[A-Z0-9]{2,3} ?[0-9]{1,4}[A-Z]?$")


class Leg(_Wire):
    departure_time: NaiveDatetime
    duration_seconds: int = Field(gt=0, lt=5 * 24 * 3600)
    stops: int = Field(default=0, ge=0, le=9)
    cabin_class: _Name | None = None
    segments: list[Segment] = Field(min_length=1, max_length=6)


class Itinerary(_Wire):
    price: Decimal = Field(gt=0, lt=10**10, description="For the whole party.")
    booking_url: str = Field(pattern=WEB_LINK, max_length=2000)
    baggage: dict[_Name, OnErrorOmit[int]] | None = None
    outbound: Leg


class Results(_Wire):
    currency: str = Field(pattern="^[A-Z]{3}$")
    itineraries: list[Itinerary]


class _Envelope(BaseModel):
    currency: str
    itineraries: list[Any]


def read_results(payload: Payload) -> Results:
    if payload.get("error"):
        raise SupplierError("refused")
    envelope = _Envelope.model_validate(payload)
    return Results(currency=envelope.currency.upper(), itineraries=good_rows(Itinerary, envelope.itineraries))
