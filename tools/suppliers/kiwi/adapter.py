"""Flights worldwide from Kiwi.com's public MCP server. It needs no key, and only ever searches."""

import asyncio
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

import airportsdata

from ....settings import Settings
from ....trip.base import Text
from ....trip.geo import Point, distance_km
from ....trip.money import Price
from ....trip.offer import Fare, JourneyOffer, JourneyQuery, Mode, SeatClass
from ....trip.place import Booking, City, Terminal
from ..calling.line import FARES_LAST, Line, Seen, Terms
from ..calling.mcp import Endpoint
from ..calling.mcp_wire import Payload
from ..flying import can_be_flown, passengers
from ..interfaces import JourneyAnswer, Supplier, SupplierError
from .wire import Itinerary, Results, read_results

TERMS = Terms("https://mcp.kiwi.com", timeout=30, rates=((12, 6),), at_once=6)

_BOOKING = Booking(required=True, via=Text(zh="Kiwi.com", en="Kiwi.com"))
_CABINS: dict[SeatClass | None, str] = {"business": "C", "first": "F"}
_CLASSES: dict[str, SeatClass] = {
    "m": "economy", "economy": "economy", "c": "business", "business": "business", "f": "first", "first": "first",
}  # fmt: skip
_ITS_OWN_AIRPORT_KM, _ANOTHER_CITY_KM = 60, 250


class Airport(NamedTuple):
    point: Point
    timezone: str


def suppliers(line: Line, settings: Settings) -> list[Supplier]:
    return [KiwiFlights(line)]


@cache
def airports() -> dict[str, Airport]:
    """By IATA code. The first call reads a file."""
    return {code: Airport(Point(a["lat"], a["lon"]), a["tz"]) for code, a in airportsdata.load("IATA").items()}


class KiwiFlights:
    mode: Mode = "flight"

    def __init__(self, line: Line) -> None:
        self.name, self._source, self._endpoint = line.name, line.source, Endpoint(line)
        self._loading = asyncio.Lock()

    def serves(self, query: JourneyQuery) -> bool:
        return can_be_flown(query)

    async def journeys(self, query: JourneyQuery, now: datetime) -> JourneyAnswer:
        async with self._loading:
            arguments = await asyncio.to_thread(_arguments, query)
        seen = await self._endpoint.call("search-flight", arguments, Results, read_results, now, FARES_LAST)
        return await asyncio.to_thread(self._answer, query, seen)

    def _answer(self, query: JourneyQuery, seen: Seen[Results]) -> JourneyAnswer:
        # Kiwi chooses among the cities of one name, and may choose another than ours.
        ours = [
            itinerary
            for itinerary in seen.reply.itineraries
            if _is_at(itinerary.outbound.segments[0].origin, query.origin)
            and _is_at(itinerary.outbound.segments[-1].destination, query.destination)
        ]
        if seen.reply.itineraries and not ours:
            raise SupplierError("unknown_place")
        offers = tuple(self._offer(i, query, seen) for i in ours if i.outbound.departure_time.date() == query.date)
        return JourneyAnswer(offers, None if offers else "no_service")

    def _offer(self, itinerary: Itinerary, query: JourneyQuery, seen: Seen[Results]) -> JourneyOffer:
        leg = itinerary.outbound
        first, last = leg.segments[0], leg.segments[-1]
        departs = leg.departure_time.replace(tzinfo=_zone(first.origin, query.origin))
        arrives = departs.astimezone(UTC) + timedelta(seconds=leg.duration_seconds)
        # The currency is the reply's, which need not be the one asked for.
        party = Price(
            amount=itinerary.price, currency=seen.reply.currency, basis=seen.basis, source=self._source, as_of=seen.at
        )
        each = (party.amount / passengers(query).seats).quantize(Decimal("0.01"))
        cabin = _CLASSES.get((leg.cabin_class or "").lower()) or _CLASSES[_CABINS.get(query.seat_class, "M").lower()]
        return JourneyOffer(
            mode="flight",
            code="/".join(segment.flight_number.replace(" ", "") for segment in leg.segments),
            origin=first.from_name or first.origin,
            destination=last.to_name or last.destination,
            origin_code=first.origin,
            destination_code=last.destination,
            departs=departs,
            arrives=arrives.astimezone(_zone(last.destination, query.destination)),
            fares=(Fare(seat_class=cabin, price=party.model_copy(update={"amount": each}), for_the_party=party),),
            airline=" / ".join(dict.fromkeys(s.carrier_name for s in leg.segments if s.carrier_name)) or None,
            changes=max(leg.stops, len(leg.segments) - 1),
            booking=_BOOKING,
            link=itinerary.booking_url,
            note=_note(itinerary),
        )


def _arguments(query: JourneyQuery) -> Payload:
    table = airports()
    return {
        "flyFrom": _called(query.origin, query.origin_terminal, table),
        "flyTo": _called(query.destination, query.destination_terminal, table),
        "departureDate": f"{query.date:%d/%m/%Y}",
        **passengers(query)._asdict(),
        "cabinClass": _CABINS.get(query.seat_class, "M"),
        "currency": query.currency,
        "locale": "en",
        "sort": "price",
        "max_sector_stopovers": 1,
        # A reply does not mark these, and a missed connection would be the traveller's own loss.
        "allow_self_transfer": False,
        "allow_diff_airport_connection": False,
    }


def _called(city: City, asked: Terminal | None, table: dict[str, Airport]) -> str:
    """A name searches all of a city's airports, and a code only one."""
    if asked and asked.kind == "airport" and asked.code:
        return asked.code
    name, _, province = city.name.en.partition(" (")
    # Two Chinese cities can share a spelling. Each has one airport, and the table has few airfields to mistake for it.
    if province and city.country == "CN":
        km, code = min((distance_km(city.point, airport.point), code) for code, airport in table.items())
        return code if km <= _ITS_OWN_AIRPORT_KM else name
    return name


def _is_at(code: str, city: City) -> bool:
    """An airport that is newer than the table gets the benefit of the doubt."""
    airport = airports().get(code)
    return not airport or distance_km(airport.point, city.point) <= _ANOTHER_CITY_KM


def _zone(code: str, city: City) -> ZoneInfo:
    # All of China flies by Beijing time, whatever zone a table gives Xinjiang.
    airport = airports().get(code)
    return ZoneInfo(airport.timezone) if airport and city.country != "CN" else city.zone


def _note(itinerary: Itinerary) -> Text | None:
    notes = [
        (f"在{stop}中转", f"change at {stop}")
        for stop in (segment.to_name or segment.destination for segment in itinerary.outbound.segments[:-1])
    ]
    if (itinerary.baggage or {}).get("checkedBag") == 0:
        notes.append(("不含托运行李", "no checked bag"))
    return Text(zh="；".join(zh for zh, _ in notes), en="; ".join(en for _, en in notes)) if notes else None
