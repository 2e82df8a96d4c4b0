"""Each feature through each interface that offers it, small and ten times larger."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from random import Random
from statistics import median
from typing import Any, NamedTuple

from ...tools.exports.export import Format
from ...trip.base import Language
from ..library import made_up
from ..report import Outcome
from ..standins.rail import main_station, row
from . import requests
from .bench import Bench, seeded
from .doors import LANGGRAPH, CommandLine, Door, Python
from .measuring import Act, interleaved, peak_megabytes
from .served_doors import Http, Mcp, Studio

SIZES = {"small": 1, "large": 10}
DOORS: dict[str, type[Door]] = {"python": Python, "http": Http, "mcp": Mcp, "cli": CommandLine}
if LANGGRAPH:
    DOORS["studio"] = Studio
_RUNS, _RUNS_FOR_A_TARGET = {1: 9, 10: 1}, {1: 41, 10: 5}
_MOST_GROWTH, _MOST_MEGABYTES, _MOST_OVER_HTTP = 12, 300, 1.3
_TRAINS, _ROUTES = 20, 50
_FORMATS: tuple[Format, ...] = ("md", "ics", "html")

Acts = Callable[[Bench, Any, Random, int], Iterator[Act]]
"""Endless, for one kind of door and one size. What each act needs is prepared before it is yielded."""


class Feature(NamedTuple):
    acts: Acts
    seconds: float | None = None
    """The target for a small one through Python."""
    doors: tuple[str, ...] = tuple(DOORS)
    sizes: tuple[str, ...] = tuple(SIZES)


def plans(bench: Bench, kind: type[Door], chance: Random, size: int) -> Iterator[Act]:
    return (partial(bench.door(kind).say, requests.trip(chance, size).text) for _ in count())


def _business_trips(bench: Bench, kind: type[Door], chance: Random, size: int) -> Iterator[Act]:
    return (partial(bench.door(kind).say, requests.business_trip(chance, size)) for _ in count())


def _follow_ups(
    words: Callable[[Random, Language, int], str], bench: Bench, kind: type[Door], chance: Random, size: int
) -> Iterator[Act]:
    while True:
        trip = requests.trip(chance, size)
        # A server keeps some of what it worked out for the plan, as a Planner does.
        thread_id = bench.door(Python if kind is CommandLine else kind).say(trip.text)
        for _ in range(size):  # a long trip takes long to prepare
            yield partial(bench.door(kind).say, words(chance, trip.language, size), thread_id)


def _look_ups(bench: Bench, kind: type[Door], chance: Random, size: int) -> Iterator[Act]:
    while True:
        origin, destination = chance.sample(requests.CITIES, 2)
        text = requests.trains(origin, destination, requests.day_on_sale(chance), chance.choice(list(Language)))
        yield partial(bench.door(kind).say, text)


def _timetables(bench: Bench, kind: type[Door], chance: Random, size: int) -> Iterator[Act]:
    """From a stand-in that answers at once. Each door has a cache of its own, and few queries recur."""
    online = {"offline": False, "suppliers": ("12306",), "unthrottled": True, **bench.rail.settings()}
    door = bench.door(kind, bench.apart(f"trains-{kind.__name__}", **online))
    door.trains(requests.CITIES[0], requests.CITIES[1], requests.NOW.date())
    while True:
        (origin, destination), day = chance.sample(requests.CITIES, 2), requests.day_on_sale(chance)
        ends, seats = (main_station(origin.zh), main_station(destination.zh)), {"O": (553, "有"), "M": (933, "4")}
        leaving = sorted(f"{chance.randint(6, 17):02}:{chance.randrange(60):02}" for _ in range(_TRAINS * size))
        rows = [row(f"G{number}", *ends, at, "05:10", seats) for number, at in enumerate(leaving, 1)]
        bench.rail.trains[origin.zh, destination.zh, str(day)] = rows
        yield partial(door.trains, origin, destination, day)


def _imports(bench: Bench, kind: type[Python | CommandLine], chance: Random, size: int) -> Iterator[Act]:
    library, file = bench.door(Python).planner.library, bench.settings.home / f"routes-{size}.jsonl"
    while True:
        cities = [library.cities.named(city.zh)[0].id for city in chance.sample(requests.CITIES, 3)]
        made_up.write(file, library, cities, _ROUTES * size)
        yield partial(bench.door(kind).bring_in, file)


def _exports(bench: Bench, kind: type[Python | CommandLine | Http], chance: Random, size: int) -> Iterator[Act]:
    while True:
        reply = bench.planned(requests.trip(chance, size).text)
        yield from (partial(bench.door(kind).export, reply, format) for format in _FORMATS)


FEATURES = {
    "plan": Feature(plans, 0.06),
    "edit": Feature(partial(_follow_ups, requests.edit), 0.04),
    "look-up": Feature(_look_ups, 0.015, sizes=("small",)),
    "timetable": Feature(_timetables),
    "business": Feature(_business_trips),
    "replan": Feature(partial(_follow_ups, requests.disruption), 0.2),
    "import": Feature(_imports, doors=("python", "cli")),
    "export": Feature(_exports, doors=("python", "http", "cli")),
}


def measure(name: str, door: str, size: str, bench: Bench) -> Outcome:
    if door != "python":
        return _against_python(name, DOORS[door], SIZES[size], bench)
    return _small(name, bench) if size == "small" else _against_small(name, bench)


def _small(name: str, bench: Bench) -> Outcome:
    most = FEATURES[name].seconds
    [seconds] = interleaved(zip(islice(_acts(name, Python, 1, bench), _runs(bench, 1, bool(most)))))
    detail = f"target {most * 1000:.0f} ms" if most else ""
    return Outcome(passed=not most or seconds <= most, seconds=seconds, detail=detail)


def _against_small(name: str, bench: Bench) -> Outcome:
    """Small ones differ more, so each round has five of them."""
    small, large = _acts(name, Python, 1, bench, "beside large"), _acts(name, Python, 10, bench)
    rounds = _runs(bench, 10, name == "plan")
    seconds, *others = interleaved([next(large), *islice(small, 5)] for _ in range(rounds))
    measures = {"times the small one": seconds / median(others)}
    if name != "plan":
        return Outcome(passed=True, seconds=seconds, measures=measures)
    megabytes = peak_megabytes()
    return Outcome(
        passed=seconds <= _MOST_GROWTH * median(others) and megabytes < _MOST_MEGABYTES,
        seconds=seconds,
        detail=f"target {_MOST_GROWTH} times, and {_MOST_MEGABYTES} MB",
        measures=measures | {"peak MB": megabytes},
    )


def _against_python(name: str, kind: type[Door], size: int, bench: Bench) -> Outcome:
    """Both are given the same requests, which neither has seen."""
    has_target = (name, kind) == ("plan", Http)
    runs = 1 if kind in (CommandLine, Studio) else _runs(bench, size, has_target)
    sides = (_acts(name, each, size, bench, kind.__name__) for each in (kind, Python))
    seconds, direct = interleaved(islice(zip(*sides, strict=True), runs))
    return Outcome(
        passed=not has_target or seconds <= _MOST_OVER_HTTP * direct,
        seconds=seconds,
        detail=f"target {_MOST_OVER_HTTP} times" if has_target else "",
        measures={"times Python": seconds / direct},
    )


def _runs(bench: Bench, size: int, has_target: bool) -> int:
    return bench.times((_RUNS_FOR_A_TARGET if has_target else _RUNS)[size])


def _acts(name: str, kind: type[Door], size: int, bench: Bench, seed: str = "") -> Iterator[Act]:
    return FEATURES[name].acts(bench, kind, seeded(name, size, seed), size)
