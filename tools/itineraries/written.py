"""A trip as somebody wrote it, before any of its words is linked to a place."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Phrase(NamedTuple):
    text: str
    is_a_name: bool
    """It stands where a place would. Otherwise it is prose, which may hold some."""
    city: str = ""
    """What the source says that it is in."""


@dataclass
class Written:
    name: str
    """Empty if it has no title."""
    line: int
    about: str = ""
    """Whatever else is said of the whole trip."""
    days: list[list[Phrase]] = field(default_factory=list[list[Phrase]])
    source: str = ""
    """The name of its sheet."""

    def day(self, number: int) -> list[Phrase]:
        self.days += ([] for _ in range(number - len(self.days)))
        return self.days[number - 1]


class BadRow(NamedTuple):
    line: int
    reason: str


Collected = Written | BadRow
