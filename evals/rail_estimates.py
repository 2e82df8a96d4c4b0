"""The offline estimate of the quickest train between two guide cities, against a real timetable."""

import csv
import gzip
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from ..settings import Settings
from ..tools.library.library import Library
from ..tools.suppliers.estimating.estimates import estimate_journeys
from ..trip.offer import JourneyQuery
from .report import Outcome, Result, Score, part_of
from .suite import Listed, Suite

_FILE = "stop_times.csv.gz"
_MOST_ERROR = 0.15
_ANY_DAY = date(2023, 12, 15)


class _Case(NamedTuple):
    cities: tuple[str, str]
    minutes: int


class _Stop(NamedTuple):
    seq: int
    city: str
    arrives: int
    """In minutes since the train set out."""
    departs: int


class RailEstimates(Suite[_Case]):
    """A pair passes within 15%. The target is on the median of the held-out pairs."""

    needs = (_FILE,)
    source = (
        "a row for each stop (columns train_no, seq, station, arrive, depart, elapsed), from the timetables in "
        "github.com/Hu-xiaojiao/12306-code-database-2023-12-15"
    )
    note = "The timetable is 12306's of 15 December 2023, as compiled by Hu-xiaojiao. Only direct trains count."
    uses_models = parallel = False

    def cases(self) -> Iterator[Listed[_Case]]:
        for cities, minutes in sorted(fastest_trains(self.data / _FILE, _stations(Library())).items()):
            id = "-".join(cities)
            yield Listed(id, _Case(cities, minutes), part=part_of(id))

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[_Case], Outcome]]:
        library = Library()
        library.guides(library.covered.values())
        yield partial(_run, library)

    def scores(self, results: Sequence[Result]) -> Iterator[Score]:
        for part, most in (("tuning", None), ("held out", _MOST_ERROR)):
            # A pair that crashed has no measure, and is wholly wrong.
            if errors := [result.measures.get("error", 1) for result in results if result.part == part]:
                yield Score(name=f"median error, {part}", value=median(errors), unit="share", at_most=most)


def fastest_trains(file: Path, city_of: Mapping[str, str]) -> dict[tuple[str, str], int]:
    """The fewest minutes on one train, either way, for each pair of cities in alphabetical order."""
    trains: dict[str, list[_Stop]] = defaultdict(list)
    with gzip.open(file, "rt", encoding="utf-8", newline="") as rows:
        for row in csv.DictReader(rows):
            if city := city_of.get(row["station"]):
                seq, arrives = int(row["seq"]), _minutes(row["elapsed"])
                waits = (_minutes(row["depart"]) - _minutes(row["arrive"])) % (24 * 60) if arrives else 0
                trains[row["train_no"]].append(_Stop(seq, city, arrives, arrives + waits))
    fastest: dict[tuple[str, str], int] = {}
    for stops in trains.values():
        for on, off in combinations(sorted(stops), 2):
            if on.city != off.city and (minutes := off.arrives - on.departs) > 0:
                pair = min(on.city, off.city), max(on.city, off.city)
                fastest[pair] = min(minutes, fastest.get(pair, minutes))
    return fastest


def _stations(library: Library) -> dict[str, str]:
    """Those in each city's guide, and those named for the city and a point of the compass."""
    return {
        name: id
        for id, city in library.covered.items()
        for name in (
            *(city.name.zh + side for side in ("", *"东南西北")),
            *(each.name.zh.removesuffix("站") for each in library.guide(id).terminals if each.kind == "station"),
        )
    }


def _run(library: Library, case: _Case) -> Outcome:
    origin, destination = (library.cities.by_id[id] for id in case.cities)
    started = perf_counter()
    offers = estimate_journeys(JourneyQuery(origin=origin, destination=destination, date=_ANY_DAY, seats=1), library)
    minutes = min((offer.arrives - offer.departs) / timedelta(minutes=1) for offer in offers if offer.mode == "train")
    error = abs(minutes / case.minutes - 1)
    return Outcome(
        passed=error <= _MOST_ERROR,
        seconds=perf_counter() - started,
        detail=f"{minutes:.0f} minutes; the fastest train takes {case.minutes}",
        measures={"error": error},
    )


def _minutes(clock: str) -> int:
    hours, minutes = clock.split(":")
    return int(hours) * 60 + int(minutes)
