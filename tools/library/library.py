"""The route library: one guide file a destination, each read when a plan first needs it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import yaml
from pydantic import ValidationError

from ...trip.base import Text
from ...trip.errors import LibraryError
from ...trip.guide import Guide
from ...trip.place import City, Place
from ...trip.scheduler.local import Habits, Hops, Ride, estimate_ways
from .exchange import in_yuan
from .gazetteer import Gazetteer, built_in_gazetteer
from .skimming import names_of, sharing_a_name

BUILT_IN = Path(__file__).with_name("guide")
_MOST_RIDE_TABLES = 32


def _no_hops_yet(city: str, habits: Habits) -> Hops:
    return {}


class Library:
    def __init__(self, folder: Path = BUILT_IN, gazetteer: Gazetteer | None = None) -> None:
        self._folder = folder
        self._gazetteer = gazetteer
        self._guides: dict[str, Guide] = {}
        self.hops: Callable[[str, Habits], Hops] = lru_cache(_MOST_RIDE_TABLES)(_no_hops_yet)
        """The rides that turns have worked out, for each city and kind of party."""

    @property
    def cities(self) -> Gazetteer:
        return self._gazetteer or built_in_gazetteer()

    @cached_property
    def covered(self) -> dict[str, City]:
        """The cities that have a guide, by id."""
        ids = {path.stem for path in self._folder.glob("*.yaml")}
        if unknown := ids - self.cities.by_id.keys():
            raise LibraryError(f"{self._folder}: no city in the gazetteer has the id {', '.join(sorted(unknown))}")
        return {id: self.cities.by_id[id] for id in sorted(ids)}

    @property
    def guided(self) -> dict[str, City]:
        """Those, and any for which this turn has built one."""
        return self.covered

    def may_hold_a_place_in(self, folded: str) -> list[City]:
        """The cities whose guides are worth loading to read this text."""
        found = sharing_a_name(folded, self._names)
        return [city for id, city in self.covered.items() if id in found]

    @cached_property
    def _names(self) -> dict[str, str]:
        return {id: names_of((self._folder / f"{id}.yaml").read_text("utf-8", "replace")) for id in self.covered}

    def why_no_guide(self, city: City) -> Text | None:
        """Why none could be built, if that was tried."""
        return None

    def guide(self, city: str) -> Guide:
        if city not in self._guides:
            path = self._folder / f"{city}.yaml"
            try:
                self._guides[city] = in_yuan(Guide.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader)))
            except (OSError, yaml.YAMLError, ValidationError) as error:
                raise LibraryError(f"{path} is not a valid guide: {error}") from error
        return self._guides[city]

    def ways(self, guide: Guide, start: Place, end: Place, habits: Habits) -> Sequence[Ride]:
        """Every way between two places of a city. Override it if you know the streets.

        It must do no I/O, and its answers are kept for later turns."""
        return estimate_ways(guide, start, end, habits)

    def guides(self, cities: Iterable[City]) -> dict[str, Guide]:
        return {city.id: self.guide(city.id) for city in cities if city.id in self.guided}
