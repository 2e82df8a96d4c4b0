"""Somebody's own trip, as the library keeps it: destinations, their days, and each day's places."""

from collections.abc import Iterator

from .base import Value
from .guide import Style
from .place import Id, Month


class Mention(Value):
    written: str
    city: Id | None = None
    place: Id | None = None
    """None where the words could not be linked to one place of a guide."""


class Destination(Value):
    city: Id | None
    days: tuple[tuple[Mention, ...], ...]


class Itinerary(Value):
    name: str
    style: Style = "classic"
    months: tuple[Month, ...] = ()
    """If it says that it is for a season."""
    destinations: tuple[Destination, ...]

    @property
    def days(self) -> list[tuple[Mention, ...]]:
        return [day for destination in self.destinations for day in destination.days]

    def mentions(self) -> Iterator[Mention]:
        return (mention for day in self.days for mention in day)

    @property
    def unlinked(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(mention.written for mention in self.mentions() if not mention.place))
