"""Towns by name, from Open-Meteo's copy of GeoNames."""

import asyncio
import unicodedata
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from ....trip.base import Text
from ....trip.geo import Point
from ....trip.place import City
from ...language.folding import fold
from ..calling.line import PLACES_LAST, Line
from ..calling.responses import good_rows
from ..interfaces import SupplierError
from .wire import ask

_LONGEST_NAME = 60
_FEWEST_PEOPLE = 500
_DWARFED = 10
"""A namesake with this many times fewer people is not the one that was meant."""
_SEATS_OF_GOVERNMENT = ("PPLA", "PPLC", "PPLG")
# A part of a town, and places that are historical, abandoned or destroyed.
_NOT_TOWNS = {"PPLX", "PPLH", "PPLCH", "PPLQ", "PPLW"}


class _Reply(BaseModel, extra="allow"):
    results: list[Any] | None = None

    @property
    def rows(self) -> list[Any]:
        """No `results` means no match, unless something else has taken its place."""
        if self.results is None and not all(type(value) in (int, float) for value in (self.model_extra or {}).values()):
            raise SupplierError("unreadable")
        return self.results or []


class _Place(BaseModel):
    id: int = Field(ge=0)
    name: str = Field(max_length=_LONGEST_NAME, pattern=r"^[^<>\[\]{}\p{Cc}]+$")
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)
    timezone: ZoneInfo
    country_code: str | None = Field(default=None, pattern="^[A-Z]{2}$")
    feature_code: str = Field(max_length=10)
    population: int | None = None

    @property
    def people(self) -> int:
        return self.population or 0

    @property
    def is_a_town(self) -> bool:
        """Many a county seat has no population on record."""
        code = self.feature_code
        is_settlement = code.startswith("PPL") and code not in _NOT_TOWNS
        return is_settlement and (self.people >= _FEWEST_PEOPLE or code.startswith(_SEATS_OF_GOVERNMENT))


class Towns:
    def __init__(self, line: Line) -> None:
        self.name, self._line = line.name, line

    async def cities(self, name: str, now: datetime) -> tuple[City, ...]:
        """The towns of exactly this name, the most populous first."""
        name = " ".join(name.split())
        if not 1 < len(name) <= _LONGEST_NAME:
            return ()
        zh, en = await asyncio.gather(self._search(name, "zh", now), self._search(name, "en", now))
        # The search also finds names that are only alike.
        named = {place.id: place for place in (*zh.values(), *en.values()) if _bare(place.name) == _bare(name)}
        towns = sorted((place for place in named.values() if place.is_a_town), key=lambda town: (-town.people, town.id))
        return tuple(
            City(
                id=f"geonames-{town.id}",
                name=Text(zh=zh.get(town.id, town).name, en=en.get(town.id, town).name),
                country=town.country_code,
                point=Point(town.latitude, town.longitude),
                timezone=town.timezone.key,
            )
            for town in towns
            if town.country_code and town.people * _DWARFED >= towns[0].people
        )

    async def _search(self, name: str, language: str, now: datetime) -> dict[int, _Place]:
        params = {"name": name, "count": 20, "language": language, "format": "json"}

        async def call() -> list[_Place]:
            rows = _Reply.model_validate_json(await ask(self._line, "search", params)).rows
            return await asyncio.to_thread(good_rows, _Place, rows)  # a time zone is read from a file

        seen = await self._line.fetch(("search", params), list[_Place], call, now, PLACES_LAST)
        return {place.id: place for place in seen.reply}


def _bare(name: str) -> str:
    """Without case, accents, punctuation, or the word for a town's rank."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", fold(name))))
    return letters[:-1] if len(letters) > 2 and letters[-1] in "市县镇" else letters
