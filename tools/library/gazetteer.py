"""Every city that a trip can start from."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache, lru_cache
from pathlib import Path
from typing import Self

from ...trip.geo import distance_km
from ...trip.place import City
from ..language.folding import fold


class Gazetteer:
    def __init__(self, cities: Iterable[City]) -> None:
        self.by_id = {city.id: city for city in cities}
        self.by_name: dict[str, list[City]] = defaultdict(list)
        for city in self.by_id.values():
            for name in {fold(name) for name in (city.name.zh, city.name.en, *city.aliases)}:
                self.by_name[name].append(city)

    def including(self, towns: Sequence[City]) -> Self:
        """A copy. A town that it has already only lends its names."""
        if not towns:
            return self
        wider = copy(self)
        wider.by_id, wider.by_name = {town.id: town for town in towns} | self.by_id, dict(self.by_name)
        for name, cities in Gazetteer(towns).by_name.items():
            wider.by_name[name] = self.by_name.get(name) or [wider.by_id[city.id] for city in cities]
        return wider

    def named(self, name: str) -> list[City]:
        """More than one means that the name is ambiguous."""
        folded = fold(name).strip()
        return self.by_name.get(folded) or self.by_name.get(folded.removesuffix("市"), [])

    def any_of(self, *names: str | None) -> list[City]:
        """Every city that one of the names could mean, in their order."""
        return [city for name in names for city in self.named(name or "")]

    def nearest_airport(self, city: City) -> City:
        """The city whose airport serves this one: itself, if it has one."""
        return city if city.air else _nearest_airport(self, city)


@lru_cache(maxsize=32)
def _nearest_airport(cities: Gazetteer, city: City) -> City:
    # A big airport is worth a longer drive.
    return min(
        (other for other in cities.by_id.values() if other.air),
        key=lambda other: distance_km(city.point, other.point) + (0 if other.air == "hub" else 100),
    )


@cache
def built_in_gazetteer() -> Gazetteer:
    with Path(__file__).with_name("cities.csv").open(encoding="utf-8", newline="") as file:
        return Gazetteer(_city(row) for row in csv.DictReader(file))


def _city(row: dict[str, str]) -> City:
    return City.model_validate(
        {
            "id": row["id"],
            "name": {"zh": row["zh"], "en": row["en"]},
            "aliases": row["aliases"].split("|") if row["aliases"] else (),
            "point": (row["lat"], row["lon"]),
            **{column: row[column] or None for column in ("country", "timezone", "rail", "station", "air")},
        }
    )
