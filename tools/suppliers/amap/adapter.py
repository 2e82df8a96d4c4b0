"""Places, opening hours and local routes in mainland China, from Amap (高德) with the user's key."""

import asyncio
from datetime import datetime, timedelta
from math import ceil
from statistics import mode
from typing import NamedTuple

from ....settings import Settings
from ....trip.geo import distance_km
from ....trip.money import Price
from ....trip.offer import RouteOffer, RouteQuery
from ....trip.place import City, FoundPlace
from ..calling.line import PLACES_LAST, Line, Terms
from ..interfaces import Supplier, SupplierError
from ..listed_places import tidy
from . import wire
from .places import NAMED_REACH_KM, city_places, named_place
from .wire import Poi, Ride

TERMS = Terms("https://restapi.amap.com", timeout=4, rates=((1, 0.35),), at_once=3)

_SIGHTS = "110000|080501|061001"
# Type codes, and how many pages of each. An individual's key has 5,000 place searches a month.
_SEARCHES = ((_SIGHTS, 3), ("140100|140400|140600", 1), ("050000", 2), ("150104|150200", 1))
_ROUTES_LAST = timedelta(days=3)
# Until each hour, the time that is asked for. Service is much the same all day, so a ride may move at no cost.
_TIMES = ((6, "3-00"), (21, "10-00"), (23, "22-00"), (24, "23-30"))


class _Scope(NamedTuple):
    """How to search one city."""

    path: str
    params: dict[str, str]


class Amap:
    def __init__(self, line: Line) -> None:
        self.name, self._line = line.name, line

    def serves(self, query: RouteQuery | City) -> bool:
        return (query if isinstance(query, City) else query.city).country == "CN"

    async def places(self, city: City, now: datetime) -> tuple[FoundPlace, ...]:
        scope, first = await self._locate(city, now)

        async def pages(types: str, count: int) -> list[Poi]:
            known = first if types == _SIGHTS else []
            numbers = range(2 if types == _SIGHTS else 1, count + 1)
            found = await asyncio.gather(*(self._search(scope, now, page, types=types) for page in numbers))
            return [poi for page in (known, *found) for poi in page]

        lists = await asyncio.gather(*(pages(*search) for search in _SEARCHES))
        return await asyncio.to_thread(city_places, lists, city, self._line.source)

    async def place(self, city: City, name: str, now: datetime) -> FoundPlace | None:
        keywords = tidy(name.replace("|", " "))
        if not keywords:
            return None
        scope, _ = await self._locate(city, now)
        pois = await self._search(scope, now, keywords=keywords)
        return await asyncio.to_thread(named_place, pois, name, city, self._line.source)

    async def route(self, query: RouteQuery, now: datetime) -> RouteOffer | None:
        params = {"origin": wire.location(query.start), "destination": wire.location(query.end), "show_fields": "cost"}
        path, ask = "/v5/direction/driving", wire.taxi
        if query.mode == "transit":
            path, ask = "/v5/direction/transit/integrated", wire.transit
            code, leaves = await self._citycode(query.city, now), query.leaves.astimezone(query.city.zone)
            time = next(time for until, time in _TIMES if leaves.hour < until)
            params |= {"city1": code, "city2": code, "date": leaves.date().isoformat(), "time": time}
        about = (path, *params.items())
        seen = await self._line.fetch(about, list[Ride], lambda: ask(self._line, path, params), now, _ROUTES_LAST)
        if not seen.reply:
            return None
        ride = seen.reply[0]
        # Amap's taxi fare is its own guess, with no tolls.
        basis = "estimate" if query.mode == "taxi" else seen.basis
        fare = Price(amount=ride.fare, basis=basis, source=self._line.source, as_of=seen.at) if ride.fare else None
        return RouteOffer(minutes=ceil(ride.seconds / 60), fare=fare, lines=ride.lines)

    async def _citycode(self, city: City, now: datetime) -> str:
        _, pois = await self._locate(city, now)
        if codes := [poi.citycode for poi in pois if poi.citycode]:
            return mode(codes)
        raise SupplierError("unknown_place")

    async def _locate(self, city: City, now: datetime) -> tuple[_Scope, list[Poi]]:
        """With the first page of its sights. A town whose name Amap takes for another's is searched by distance."""
        scope = _Scope("/v5/place/text", {"region": city.name.zh, "city_limit": "true"})
        pois = await self._search(scope, now, types=_SIGHTS)
        if any(distance_km(city.point, poi.point) <= NAMED_REACH_KM / 3 for poi in pois):
            return scope, pois
        scope = _Scope("/v5/place/around", {"location": wire.location(city.point), "radius": "30000"})
        return scope, await self._search(scope, now, types=_SIGHTS)

    async def _search(self, scope: _Scope, now: datetime, page: int = 1, **what: str) -> list[Poi]:
        line = self._line
        params = what | scope.params | {"show_fields": "business", "page_size": "25", "page_num": str(page)}
        about = (scope.path, *params.items())
        return (await line.fetch(about, list[Poi], lambda: wire.pois(line, scope.path, params), now, PLACES_LAST)).reply


def suppliers(line: Line, settings: Settings) -> list[Supplier]:
    return [Amap(line)]
