"""Asking suppliers for what the library lacks: a town, a city's places, or one more sight."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ...trip.base import Language, Text
from ...trip.place import City, FoundPlace
from ..suppliers.calling.asking import Rank
from ..suppliers.interfaces import CitySupplier, PlaceSupplier
from ..suppliers.market import Market
from .finds import Finds
from .found_guide import FEWEST_SIGHTS, build_guide, sights_among, with_sight
from .towns import towns_called

_MOST_TOWNS, _MOST_GUIDES = 4, 8
"""In one turn."""
_LONGEST_NAME = 60


@dataclass
class Explorer:
    """For one turn, in which it asks nothing twice. Its market has the library without the finds."""

    market: Market
    finds: Finds
    troubles: dict[str, list[str]] = field(default_factory=dict[str, list[str]])
    """What failed, by city id."""
    _asked: set[str] = field(default_factory=set[str])

    async def look_up(self, names: Iterable[str]) -> None:
        """Towns, by name."""
        new = [name for name in dict.fromkeys(names) if name not in self._asked and _could_be_a_name(name)]
        new = new[: _MOST_TOWNS - len(self._asked)]
        self._asked.update(new)
        await asyncio.gather(*map(self._look_up, new))

    async def explore(self, cities: Iterable[City], further: Mapping[str, Sequence[str]]) -> None:
        """Builds the guides that these cities lack. `further` are the sights that earlier turns added, by city id."""
        await asyncio.gather(*(self._explore(city, further.get(city.id, ())) for city in self.unexplored(cities)))

    def unexplored(self, cities: Iterable[City]) -> list[City]:
        done = {*self.market.library.covered, *self.finds.guides, *self.finds.lacking}
        room = max(_MOST_GUIDES - len(self.finds.guides), 0) if self.market.suppliers else 0
        return [city for city in dict.fromkeys(cities) if city.id not in done][:room]

    async def confirm(self, named: Iterable[tuple[City, str]]) -> dict[tuple[City, str], str]:
        """Adds to each city's guide the sight that a source knows by that name, and returns their ids."""
        market = replace(self.market, rank=Rank.EXTRA)

        async def find(city: City, name: str) -> FoundPlace | None:
            suppliers = market.serving(PlaceSupplier, city)
            return await market.first(suppliers, lambda s: s.place(city, name, market.now), city=city.id)

        asked = [(city, name) for city, name in dict.fromkeys(named) if _could_be_a_name(name)]
        ids: dict[tuple[City, str], str] = {}
        for (city, name), place in zip(asked, await asyncio.gather(*(find(*each) for each in asked)), strict=True):
            if place:
                guide, id = with_sight(self.finds.guides[city.id], city, place)
                self._add(guides=self.finds.guides | {city.id: guide})
                ids |= {(city, name): id} if id else {}
        return ids

    async def _look_up(self, name: str) -> None:
        market = self.market
        if found := await market.first(market.serving(CitySupplier, name), lambda s: s.cities(name, market.now)):
            towns = await asyncio.to_thread(lambda: towns_called(name, found, market.library.cities))
            # A town that the thread knows keeps the name under which its trip has it.
            known = {town.id: town for town in self.finds.towns}
            for town in towns:
                old = known.get(town.id)
                known[town.id] = old.model_copy(update={"aliases": (*old.aliases, name)}) if old else town
            self._add(towns=tuple(known.values()))

    async def _explore(self, city: City, further: Sequence[str]) -> None:
        market = replace(self.market, degraded=self.troubles.setdefault(city.id, []))
        suppliers = market.serving(PlaceSupplier, city)
        found = await market.first(suppliers, lambda s: s.places(city, market.now), _is_enough, city=city.id)
        sights = await asyncio.to_thread(sights_among, city, found or ())
        if found and len(sights) >= FEWEST_SIGHTS:
            guide = await asyncio.to_thread(build_guide, city, found, sights)
            self._add(guides=self.finds.guides | {city.id: guide})
            await self.confirm((city, name) for name in further)
            return
        if not suppliers:
            why = Text(zh="也没有启用能查到这里的地图数据源", en="no map source in use covers it")
        elif found is None or (market.degraded and not found):
            sources = Language.EN.join(dict.fromkeys(supplier.name for supplier in suppliers))
            why = Text(zh=f"{sources}现在也查不到", en=f"{sources} is not answering just now")
        else:
            few = Language.EN.count(len(sights), "", "sight")
            why = Text(zh=f"地图数据里也只有{len(sights)}个景点", en=f"the map has only {few} there")
            why = why if sights else Text(zh="地图数据里也没有找到景点", en="the map has no sights there")
        self._add(lacking=self.finds.lacking | {city.id: why})

    def _add(self, **update: object) -> None:
        self.finds = self.finds.model_copy(update=update)


def _is_enough(found: tuple[FoundPlace, ...]) -> bool:
    return sum(place.kind == "sight" for place in found) >= FEWEST_SIGHTS


def _could_be_a_name(name: str) -> bool:
    return 0 < len(name.strip()) <= _LONGEST_NAME and name.isprintable()
