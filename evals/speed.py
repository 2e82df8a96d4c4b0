"""Times warm, offline turns with no model, and weighs the process that took them."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from statistics import median
from time import perf_counter

from ..graph.planner import Planner
from ..memory.conversations import Conversation
from ..settings import Settings
from ..tools.dialogue.understanding import Understanding
from ..tools.language.folding import language_of
from ..tools.language.names import Names
from ..tools.library.library import Library
from .report import Outcome
from .suite import Listed, Suite, warm_planner

_NOW = datetime.fromisoformat("2027-01-02T10:00+08:00")
_RUNS = 15
_LIMIT_SECONDS, _LIMIT_MB = 0.2, 250
_READING_SECONDS, _LINEAR_ENOUGH, _FLAT_ENOUGH = 0.005, 15, 1.2
# Each run leaves on another day, so that nothing worked out for one date is timed twice.
_TRIPS = {
    "4-days-tight-budget": "3月{}日从上海去厦门玩4天，两个人，预算3500，住在老城区附近，尽量不赶早班车。",
    "5-days-with-parents": "从锦州出发，3月{}日去昆明五天，带爸妈，别太累",
    "3-days-in-english": "Three days in Beijing from Shanghai on March {}, two adults and a child, "
    "we must see the Forbidden City.",
    "4-days-over-budget": "3月{}日两个人从北京去广州四天，总共1500",
    "9-days-3-cities": "3月{}日从北京去南京、苏州、杭州玩9天，两个人",
}
_PIECES = {
    "sentences": "".join(text.format(1) for text in _TRIPS.values()),
    "no-punctuation": "想去故宫不爬山坐高铁两个人预算3000周五",
}

_Trial = Callable[[Planner], Outcome]


class Speed(Suite[_Trial]):
    uses_models = parallel = False
    timed = True

    def cases(self) -> Iterator[Listed[_Trial]]:
        yield from (Listed[_Trial](name, partial(_plans, text)) for name, text in _TRIPS.items())
        yield Listed("reading", lambda _: _usual_reading())
        for name, piece in _PIECES.items():
            yield Listed(f"reading-{name}", lambda _, piece=piece: _long_reading(piece))
        yield Listed("turn-200", _long_conversation)

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[_Trial], Outcome]]:
        with warm_planner(settings) as planner:
            yield lambda trial: trial(planner)


def _plans(text: str, planner: Planner) -> Outcome:
    times = [_time(text.format(day), planner) for day in range(1, _RUNS + 2)][1:]
    seconds, megabytes = median(times), peak_megabytes()
    detail = f"slowest {max(times) * 1000:.0f} ms" + (f", peak {megabytes:.0f} MB" if megabytes else "")
    return Outcome(passed=seconds <= _LIMIT_SECONDS and megabytes <= _LIMIT_MB, seconds=seconds, detail=detail)


def _usual_reading() -> Outcome:
    names = Names(Library())
    seconds = median(_read(text.format(day), names) for text in _TRIPS.values() for day in range(1, _RUNS + 1))
    return Outcome(passed=seconds <= _READING_SECONDS, seconds=seconds)


def _long_reading(piece: str) -> Outcome:
    names = Names(Library())
    short, long = (min(_read((piece * 400)[:length], names) for _ in range(5)) for length in (800, 8000))
    detail = f"8,000 characters take {long / short:.1f} times as long as 800"
    return Outcome(passed=long / short <= _LINEAR_ENOUGH, seconds=long, detail=detail)


def _long_conversation(planner: Planner) -> Outcome:
    """Turn 200 against turn 10, each as the median of the nine turns around it."""
    reply = planner.plan("3月5日从上海去杭州三天，不去雷峰塔", now=_NOW)
    times = [0.0]
    for turn in range(2, 205):
        started = perf_counter()
        reply = planner.plan(f"预算改成{5000 + turn}", thread_id=reply.thread_id, now=_NOW)
        times.append(perf_counter() - started)
    early, late = (median(times[turn - 5 : turn + 4]) for turn in (10, 200))
    passed = late <= _FLAT_ENOUGH * early and bool(reply.request.avoid)
    return Outcome(passed=passed, seconds=late, detail=f"{late / early:.2f} times turn 10")


def _read(text: str, names: Names) -> float:
    """The rule reader alone."""
    started = perf_counter()
    Understanding(names, Conversation(), language_of(text, None), lambda _: _NOW).of_text(text)
    return perf_counter() - started


def _time(text: str, planner: Planner) -> float:
    started = perf_counter()
    reply = planner.plan(text, now=_NOW)
    assert reply.plan, reply.text
    return perf_counter() - started


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
