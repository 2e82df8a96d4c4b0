"""Times the fill of a three-city trip while every stand-in takes half a second to answer."""

from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from time import monotonic
from typing import NamedTuple

from ..graph.planner import Planner
from ..settings import Settings, SupplierName
from ..trip.reply import CardEvent, DoneEvent, StepEvent
from .clock import NOW
from .report import Outcome
from .standins.every import STAND_INS, standing_in
from .standins.supplier import SupplierStandIn
from .suite import Listed, Suite, warm_planner

_TRIP, _FOLLOW_UP = "10月20日从武汉去北京、西安、成都玩8天，两个人", "第二天轻松点"
_DELAY, _MOST_OVERHEAD = 0.5, 1.2


class Case(NamedTuple):
    suppliers: tuple[SupplierName, ...]
    chain: int
    """The most calls that must follow one another, by the suppliers' contracts."""


_CASES = {
    # The station table, the session, the moved path and four legs, with one request in flight.
    "no-key": Case(("12306", "kiwi", "open-meteo", "frankfurter", "overpass"), 7),
    "every-supplier": Case(tuple(STAND_INS), 7),
    # The list of tools, then the search.
    "without-12306": Case(("kiwi", "liteapi", "open-meteo", "frankfurter"), 2),
}


class Fill(Suite[Case]):
    uses_models = parallel = False
    timed = True
    note = "Against stand-ins on loopback, from an empty cache."

    def cases(self) -> Iterator[Listed[Case]]:
        return (Listed(name, case) for name, case in _CASES.items())

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[Case], Outcome]]:
        with warm_planner(settings):
            yield partial(_run, settings)


def _run(settings: Settings, case: Case) -> Outcome:
    with standing_in(case.suppliers, settings, NOW.date()) as (settings, running), Planner(settings) as planner:
        for standin in running.values():
            standin.delay = _DELAY
        events = [(monotonic(), event) for event in planner.stream(_TRIP, now=NOW)]
        reply, asked = next(event.reply for _, event in events if isinstance(event, DoneEvent)), _asked(running)
        planner.plan(_FOLLOW_UP, thread_id=reply.thread_id, now=NOW + timedelta(minutes=1))
        repeated = [name for name, *request in _asked(running, after=events[-1][0]) if (name, *request) in asked]
    steps = [(at, event) for at, event in events if isinstance(event, StepEvent)]
    drafted = next((at for at, event in events if isinstance(event, CardEvent) and event.state == "draft"), None)
    begun, ended = (next(at for at, step in steps if step.node == node) for node in ("fill", "schedule"))
    overhead = (ended - min(begun, drafted or begun)) / (case.chain * _DELAY)
    wrong = [
        *reply.degraded,
        *[f"the fill took {overhead:.2f} times its chain"] * (overhead > _MOST_OVERHEAD),
        *["the draft did not come first"] * (drafted is None or drafted > begun),
        *(f"the follow-up repeated a query to {name}" for name in dict.fromkeys(repeated)),
    ]
    measures = {"fill over its chain": overhead, "requests": len(asked), "whole turn": reply.trace.seconds}
    return Outcome(passed=not wrong, seconds=ended - begun, detail="; ".join(wrong), measures=measures)


def _asked(running: Mapping[SupplierName, SupplierStandIn], after: float = 0) -> list[tuple[object, ...]]:
    requests = ((name, each) for name, standin in running.items() for each in standin.requests if each.at > after)
    return [(name, request.path, request.query, request.body) for name, request in requests]
