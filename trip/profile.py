"""What stays true of a traveller from one trip to the next."""

from typing import Literal

from .base import Value

FactKind = Literal[
    "home", "mode", "seat_class", "pace", "foods", "avoid_foods", "avoid_kinds", "turned_down", "visited", "grade"
]

ONE_AT_A_TIME: frozenset[FactKind] = frozenset({"home", "mode", "seat_class", "pace", "grade"})


class Fact(Value):
    kind: FactKind
    value: str
    """A city or a place by its Chinese name; anything else as the request spells it."""
