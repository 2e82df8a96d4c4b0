"""What suppliers have found for one turn, and the library as it looks with that added."""

from collections.abc import Sequence
from functools import cached_property

from ...trip.base import Text, Value
from ...trip.guide import Guide
from ...trip.place import City, Place
from ...trip.scheduler.local import Habits, Ride
from .library import Library


class Finds(Value):
    """It ends with the turn. The next one builds it again, from replies that the suppliers' lines have cached."""

    towns: tuple[City, ...] = ()
    """Those that the gazetteer lacks."""
    guides: dict[str, Guide] = {}
    lacking: dict[str, Text] = {}
    """Why no guide could be built, by city id."""

    def __bool__(self) -> bool:
        return bool(self.towns or self.guides or self.lacking)


class WiderLibrary(Library):
    """The library underneath is left as it is, so no other turn sees these finds."""

    def __init__(self, own: Library, finds: Finds) -> None:
        super().__init__(gazetteer=own.cities.including(finds.towns))
        self._own, self._finds = own, finds

    @cached_property
    def covered(self) -> dict[str, City]:
        return self._own.covered

    @property
    def guided(self) -> dict[str, City]:
        return self.covered | {id: self.cities.by_id[id] for id in self._finds.guides}

    def guide(self, city: str) -> Guide:
        return self._finds.guides.get(city) or self._own.guide(city)

    def may_hold_a_place_in(self, folded: str) -> list[City]:
        return [*self._own.may_hold_a_place_in(folded), *(self.cities.by_id[id] for id in self._finds.guides)]

    def why_no_guide(self, city: City) -> Text | None:
        return self._finds.lacking.get(city.id)

    def ways(self, guide: Guide, start: Place, end: Place, habits: Habits) -> Sequence[Ride]:
        return (super() if guide.city in self._finds.guides else self._own).ways(guide, start, end, habits)
