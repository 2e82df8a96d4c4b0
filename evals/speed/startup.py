"""New processes, with their bytecode compiled."""

import sys
from collections.abc import Callable
from functools import partial

from ...settings import Settings
from ..report import Outcome
from ..service import KEYLESS
from ..standins.every import standing_in
from . import requests
from .bench import Bench, seeded
from .doors import CommandLine, run
from .measuring import interleaved

_RUNS, _MOST_OVER_LANGGRAPH = 5, 2


def within(most: float, command: tuple[str, ...], bench: Bench) -> Outcome:
    (act := partial(run, bench.settings, *command))()
    [seconds] = interleaved([[act]] * bench.times(2 * _RUNS))
    return Outcome(passed=seconds <= most, seconds=seconds, detail=f"target {most * 1000:.0f} ms")


def offline_plan(bench: Bench) -> Outcome:
    return _cold_plan(bench, lambda _: bench.settings)


def first_plan(bench: Bench) -> Outcome:
    return _cold_plan(bench, lambda number: bench.apart(f"new-{number}"))


def plan_with_suppliers(bench: Bench) -> Outcome:
    with standing_in(KEYLESS, bench.settings, requests.NOW.date(), unthrottled=True) as (settings, _):
        return _cold_plan(bench, lambda _: settings)


def _cold_plan(bench: Bench, settings_for: Callable[[int], Settings]) -> Outcome:
    chance, langgraph = seeded("cold"), partial(run, bench.settings, sys.executable, "-c", "import langgraph.graph")
    unmeasured, *plans = (
        partial(CommandLine(settings_for(number)).say, requests.trip(chance).text)
        for number in range(1 + bench.times(_RUNS))
    )
    unmeasured()
    seconds, floor = interleaved((plan, langgraph) for plan in plans)
    return Outcome(
        passed=seconds <= _MOST_OVER_LANGGRAPH * floor,
        seconds=seconds,
        detail=f"target {_MOST_OVER_LANGGRAPH} times",
        measures={"times LangGraph's import": seconds / floor},
    )
