"""The road, ferry and local rail links that are known by name, from `links.yaml`."""

from datetime import date, time
from functools import cache, cached_property
from pathlib import Path

import yaml

from ....trip.base import Text, Value
from ....trip.guide import Guide
from ....trip.offer import Mode
from ....trip.place import City, Id, Month, Sight


class OnTheWay(Value):
    """A sight of the second town's guide, where whoever drives there from the first gets out."""

    sight: str
    """How its Chinese name begins."""
    leaves: time
    """From the hotel's door, early enough to see the second town's own sight too."""
    minutes: int
    fare: int
    only_for_one_night: bool = False
    """Whoever stays longer sees it from the town, and at leisure."""

    def found_in(self, guide: Guide) -> Sight | None:
        named = (sight for sight in guide.sights if sight.name.zh.startswith(self.sight))
        return max(named, key=lambda sight: sight.fame, default=None)


class Link(Value):
    between: tuple[Id, Id]
    mode: Mode
    minutes: int
    fare: int
    first: time
    last: time
    note: Text
    months: tuple[Month, ...] = ()
    no_train: bool = False
    walk_on: bool = False
    on_the_way: OnTheWay | None = None


class Links(Value):
    as_of: date
    gateways: dict[Id, Id]
    links: tuple[Link, ...]

    def joining(self, one: City, other: City) -> list[Link]:
        return self._by_ends.get(frozenset((one.id, other.id)), [])

    @cached_property
    def _by_ends(self) -> dict[frozenset[str], list[Link]]:
        found: dict[frozenset[str], list[Link]] = {}
        for link in self.links:
            found.setdefault(frozenset(link.between), []).append(link)
        return found


@cache
def known_links() -> Links:
    return Links.model_validate(yaml.load(Path(__file__).with_name("links.yaml").read_bytes(), yaml.CSafeLoader))
