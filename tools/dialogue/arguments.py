"""A look-up that comes as arguments, and not as a sentence. Each one names one thing, or is refused."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from itertools import product
from typing import NamedTuple

from ...trip.base import Language, Text, one_line
from ...trip.errors import UsageError
from ...trip.intent import Aside
from ...trip.place import City, Terminal
from ...trip.problem import Awaited, Problem, no_such_city, which_city
from ..language.dates.forms import DateWords
from ..language.dates.scanning import scan_dates
from ..language.folding import fold, language_of
from ..language.message import Message
from ..language.names import Names
from .asides import aside_problems

_LONGEST = 80
_TERMINAL_WORD = re.compile(
    r"(?:火车|高铁)?站$|(?:国际)?机场$|(?: railway| train)? station$|(?: international)? airport$"
)
_TERMINAL_ENDINGS = ("", "站", "机场", " station", " airport", " international airport")
_STATION = re.compile(r"(?P<city>[\u4e00-\u9fff]{2,}?)(?:(?P<side>[东西南北])站?|站)")


class BadArgumentError(UsageError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.code = problem.code


class End(NamedTuple):
    city: City
    terminal: Terminal | None = None


def language_of_arguments(*given: object) -> Language:
    return language_of(" ".join(_tidy(each) for each in given if isinstance(each, str)), None)


@dataclass(frozen=True)
class Arguments:
    """Blocking, as it may read a guide."""

    names: Names
    language: Language
    now: datetime | None

    def now_in(self, city: City) -> datetime:
        return (self.now or datetime.now(UTC)).astimezone(city.zone)

    def city(self, name: str, role: Awaited = "destination") -> City:
        return self._only(role, name, map(End, self.names.library.cities.named(_tidy(name)))).city

    def end(self, name: str, role: Awaited, kind: str) -> End:
        """A city, or one of its terminals of this kind."""
        cities = self.names.library.cities.named(_tidy(name))
        return self._only(role, name, map(End, cities) if cities else self._terminals(fold(_tidy(name)), kind))

    def day(self, when: str | date, city: City) -> date:
        if not isinstance(when, str):
            return when.date() if isinstance(when, datetime) else when
        message = Message(_tidy(when))
        with suppress(ValueError):
            return date.fromisoformat(message.text)
        scan_dates(message)
        with suppress(ValueError):  # not just one date, or one that does not exist
            (words,) = message.of(DateWords)
            span = words.value.resolve(self.now_in(city).date())
            if span.first == span.last and message.text[: words.start] + message.text[words.end :] in ("", "on "):
                return span.first
        zh = f"看不出“{_tidy(when)}”是哪一天，请写成“年-月-日”或“明天”这样。"
        en = f"“{_tidy(when)}” is not one day that I can read. Write YYYY-MM-DD, or words such as “tomorrow”."
        raise BadArgumentError(Problem.of(self.language, "unreadable_date", zh, en))

    def check(self, aside: Aside, city: City) -> None:
        if problem := next(aside_problems(aside, self.names.library, self.now_in(city).date(), self.language), None):
            raise BadArgumentError(problem)

    def _only(self, role: Awaited, name: str, ends: Iterable[End]) -> End:
        found = list({end.city: end for end in ends}.values())
        if not found:
            raise BadArgumentError(no_such_city(role, _tidy(name), self.language))
        if len(found) > 1:
            raise BadArgumentError(which_city(role, [end.city for end in found], self.language))
        return found[0]

    def _terminals(self, folded: str, kind: str) -> list[End]:
        library = self.names.library
        named = [city for token in self.names.cities_in(folded) for city in token.value]
        if listed := self._listed(named, folded, kind):
            return listed
        if kind == "station" and (parts := _STATION.fullmatch(folded)):
            # No guide lists every station, so this one is taken as it is written.
            name = Text(zh=folded.removesuffix("站"), en=folded)
            if cities := library.cities.named(parts["city"]):
                return [End(c, Terminal(id="station", name=name, point=c.point, kind=kind, code=None)) for c in cities]
        return self._listed(library.may_hold_a_place_in(folded), folded, kind)

    def _listed(self, cities: Iterable[City], folded: str, kind: str) -> list[End]:
        guided = (city for city in cities if city.id in self.names.library.guided)
        entries = (
            entry
            for city in guided
            for name in _in_full(folded, city)
            for entry in self.names.places_in(city).meanings(name)
        )
        return [End(city, place) for city, place in entries if isinstance(place, Terminal) and place.kind == kind]


def _in_full(folded: str, city: City) -> Iterator[str]:
    """A sentence needs the whole name to tell a station from a district. An argument does not."""
    name = _TERMINAL_WORD.sub("", folded)
    for start, end in product(("", city.name.zh, f"{city.name.en} "), _TERMINAL_ENDINGS):
        yield start + name + end


def _tidy(text: str) -> str:
    """Fit to be quoted in a message."""
    return one_line(text)[:_LONGEST]
