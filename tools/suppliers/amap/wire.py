"""Amap's replies. Numbers are strings, a missing value may be `[]`, and errors come with HTTP 200."""

import re
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    ModelWrapValidatorHandler,
    OnErrorOmit,
    ValidationError,
    model_validator,
)

from ....trip.geo import Point
from ..calling.line import Line, PassingError
from ..calling.responses import checked, good_rows
from ..gcj import to_gcj, to_wgs
from ..interfaces import Reason, SupplierError
from ..listed_places import tidy

Name = Annotated[str, AfterValidator(tidy), Field(min_length=1)]
Words = Annotated[str, Field(max_length=1000)]
Yuan = Annotated[Decimal, Field(gt=0, lt=100_000)]
"""Amap writes an unknown amount as 0."""

_REASONS: dict[str, Reason] = {
    "INVALID_USER_KEY": "bad_key",
    "SERVICE_NOT_AVAILABLE": "bad_key",
    "INVALID_USER_IP": "bad_key",
    "INVALID_USER_SIGNATURE": "bad_key",
    "USERKEY_PLAT_NOMATCH": "bad_key",
    "INSUFFICIENT_PRIVILEGES": "bad_key",
    "DAILY_QUERY_OVER_LIMIT": "quota",
    "USER_DAILY_QUERY_OVER_LIMIT": "quota",
    "ENGINE_RESPONSE_DATA_ERROR": "unknown_place",
}


class _Row(BaseModel):
    @model_validator(mode="wrap")
    @classmethod
    def _without_bad_extras(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        """An optional field that is blank or makes no sense is unknown, and does not cost the row."""
        try:
            return validate(given)
        except ValidationError as error:
            bad = {each["loc"][0] for each in error.errors() if each["loc"]}
            if not bad:
                raise
            return validate({name: value for name, value in given.items() if name not in bad})


class Business(_Row):
    opentime_week: Words = ""
    rating: Annotated[float, Field(gt=0, le=5)] | None = None
    cost: Yuan | None = None
    keytag: Words = ""
    alias: Words = ""


class Poi(_Row):
    id: str = Field(pattern="^[A-Za-z0-9]{1,32}$")
    name: Name
    location: str = Field(pattern=r"^1?\d\d(\.\d+)?,[0-8]?\d(\.\d+)?$", max_length=40)
    typecode: str = Field(pattern=r"^\d{6}(\|\d{6})*$", max_length=100)
    type: Words = ""
    citycode: Annotated[str, Field(pattern=r"^\d{3,4}$")] | None = None
    parent: Annotated[str, Field(max_length=32)] = ""
    business: Business = Business()

    @property
    def point(self) -> Point:
        lon, lat = self.location.split(",")
        return to_wgs(Point(float(lat), float(lon)))


class Ride(BaseModel):
    seconds: float
    fare: Decimal | None
    lines: tuple[str, ...] = ()


class _Cost(_Row):
    duration: float = Field(gt=0, lt=86_400)
    transit_fee: Yuan | None = None


class _BusLine(_Row):
    name: Name


class _Bus(_Row):
    buslines: list[OnErrorOmit[_BusLine]] = []


class _Segment(_Row):
    bus: _Bus = _Bus()


class _Way(_Row):
    cost: _Cost
    segments: list[OnErrorOmit[_Segment]] = []


class _Route(_Row):
    transits: list[Any] | None = None
    paths: list[Any] | None = None
    taxi_cost: Yuan | None = None


class _Reply(_Row):
    status: Literal["0", "1"]
    info: str = ""
    count: int | None = None
    pois: list[Any] | None = None
    route: _Route = _Route()

    def rows(self, found: list[Any] | None) -> list[Any]:
        """v5 leaves out a list that is empty."""
        is_empty = self.count == 0 or (self.count is None and "route" in self.model_fields_set)
        if found is None and not is_empty:
            raise SupplierError("unreadable")
        return found or []


class _BarredError(SupplierError):
    """It lasts until the next minute, so trying again at once is no use."""


def location(point: Point) -> str:
    shifted = to_gcj(point)
    return f"{shifted.lon:.6f},{shifted.lat:.6f}"


async def pois(line: Line, path: str, params: dict[str, str]) -> list[Poi]:
    reply = await _get(line, path, params)
    return good_rows(Poi, reply.rows(reply.pois))


async def transit(line: Line, path: str, params: dict[str, str]) -> list[Ride]:
    """The one that Amap recommends, if there is one."""
    reply = await _get(line, path, params)
    for way in good_rows(_Way, reply.rows(reply.route.transits)):
        # The lines of one segment are alternatives, and each name ends with its direction in brackets.
        names = [each.name for segment in way.segments for each in segment.bus.buslines[:1]]
        if names:
            lines = tuple(re.sub(r"(?<=.)\([^(]*--.*", "", name) for name in names[:8])
            return [Ride(seconds=way.cost.duration, fare=way.cost.transit_fee, lines=lines)]
    return []


async def taxi(line: Line, path: str, params: dict[str, str]) -> list[Ride]:
    reply = await _get(line, path, params)
    ways = good_rows(_Way, reply.rows(reply.route.paths))
    return [Ride(seconds=way.cost.duration, fare=reply.route.taxi_cost) for way in ways[:1]]


async def _get(line: Line, path: str, params: dict[str, str]) -> _Reply:
    key = line.key.get_secret_value() if line.key else ""
    response = checked(await line.request("GET", path, params=params | {"key": key}))
    reply = _Reply.model_validate_json(response.content)
    if reply.status == "1":
        return reply
    if reply.info.endswith("QPS_HAS_EXCEEDED_THE_LIMIT"):
        raise PassingError("throttled")
    if reply.info == "ACCESS_TOO_FREQUENT":
        raise _BarredError("throttled")
    raise SupplierError(_REASONS.get(reply.info, "refused"))
