"""Places and opening hours from OpenStreetMap (© its contributors, ODbL), through Overpass. It needs no key."""

import asyncio
from collections.abc import Callable
from datetime import datetime

from pydantic import BaseModel, JsonValue

from ....settings import Settings
from ....trip.place import City, FoundPlace
from ..calling.line import PLACES_LAST, Line, Terms
from ..calling.responses import checked, good_rows
from ..interfaces import Supplier, SupplierError
from ..listed_places import best_match
from .places import Element, city_places, places
from .query import SERVER_SECONDS, city_query, name_query

# Volunteers run the server, and ask for one query at a time.
TERMS = Terms("https://overpass-api.de", timeout=SERVER_SECONDS + 2, at_once=1)

_PATH = "/api/interpreter"

Found = tuple[FoundPlace, ...]


class _Reply(BaseModel):
    elements: list[JsonValue]
    remark: str = ""


class Overpass:
    def __init__(self, line: Line) -> None:
        self.name, self._line = line.name, line

    async def places(self, city: City, now: datetime) -> Found:
        return await self._ask(city_query(city), lambda found: city_places(found, city, self._line.source, now), now)

    async def place(self, city: City, name: str, now: datetime) -> FoundPlace | None:
        query = await asyncio.to_thread(name_query, city, name)
        if not query:
            return None
        alike = await self._ask(query, lambda found: tuple(places(found, city, self._line.source, now)), now)
        return await asyncio.to_thread(best_match, alike, name, city)

    async def _ask(self, query: str, read: Callable[[list[Element]], Found], now: datetime) -> Found:
        line = self._line

        async def call() -> Found:
            # Lists of public servers give each one's address with its path.
            url = line.url.removesuffix(_PATH) + _PATH
            response = checked(await line.request("POST", url, data={"data": query}))
            return await asyncio.to_thread(lambda: read(_elements(response.content)))

        return (await line.fetch((query,), Found, call, now, PLACES_LAST)).reply


def _elements(body: bytes) -> list[Element]:
    reply = _Reply.model_validate_json(body)
    if "runtime error" in reply.remark:  # it comes with HTTP 200, and with whatever was found until then
        raise SupplierError("timeout" if "timed out" in reply.remark else "unreachable")
    # Extents come as rows of their own, which must not hide that every place is unreadable.
    extents = [row for row in reply.elements if _is_an_extent(row)]
    found = good_rows(Element, [row for row in reply.elements if not _is_an_extent(row)])
    return found + good_rows(Element, extents)


def _is_an_extent(row: JsonValue) -> bool:
    return isinstance(row, dict) and "bounds" in row


def suppliers(line: Line, settings: Settings) -> list[Supplier]:
    return [Overpass(line)]
