"""Each supplier going wrong in each way, under a whole turn."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from functools import partial
from time import perf_counter
from typing import NamedTuple, get_args

from ..graph.planner import Planner
from ..settings import Settings, SupplierName
from ..tools.suppliers.built_in import LISTINGS
from ..trip.check import check
from ..trip.reply import Reply
from .clock import NOW
from .report import Outcome
from .standins.every import STAND_INS, standing_in
from .standins.supplier import Fault
from .suite import Listed, Suite, warm_planner

_DEADLINE = 15
_USUAL_TRIP = "10月22日从上海去北京3天，两个人"
# A trip that makes use of the supplier.
_TRIPS: dict[SupplierName, str] = {
    "kiwi": f"{_USUAL_TRIP}，坐飞机",
    "frankfurter": f"{_USUAL_TRIP}，预算1500美元",
    "amap": "10月22日从上海去北京和安阳6天，两个人",
    "overpass": "10月22日从上海去北京和安阳6天，两个人",
}
_CLAIMS_OF_NONE = ("已售完", "没有直达", "没有直飞", "候补")


class Case(NamedTuple):
    supplier: SupplierName
    fault: Fault | None


class Faults(Suite[Case]):
    uses_models = False
    note = "Against stand-ins on loopback. No real service is contacted."

    def cases(self) -> Iterator[Listed[Case]]:
        for name in STAND_INS:
            for fault in (None, *get_args(Fault)):
                yield Listed(f"{name}-{fault or 'healthy'}", Case(name, fault))

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[Case], Outcome]]:
        with warm_planner(settings):
            yield partial(_run, settings)


def _run(settings: Settings, case: Case) -> Outcome:
    with (
        standing_in([case.supplier], settings, NOW.date(), deadline=_DEADLINE) as (settings, running),
        Planner(settings) as planner,
    ):
        standin = running[case.supplier]
        standin.fault = case.fault
        started = perf_counter()
        reply = planner.plan(_TRIPS.get(case.supplier, _USUAL_TRIP), now=NOW)
        seconds = perf_counter() - started
    key = settings.account(case.supplier)[1]
    wrong = [
        *_mislabelled(reply, case),
        *standin.breaches,
        *["the supplier was not asked"] * (not standin.requests),
        *["the turn missed its deadline"] * (seconds > _DEADLINE),
        *["the key is in the reply"] * bool(key and key.get_secret_value() in reply.model_dump_json()),
    ]
    return Outcome(passed=not wrong, seconds=seconds, detail="; ".join(wrong))


def _mislabelled(reply: Reply, case: Case) -> Iterator[str]:
    if not reply.plan:
        yield f"there is no plan: {reply.text[:100]}"
        return
    yield from check(reply.plan, reply.request).faults
    title, items = LISTINGS[case.supplier].title, list(reply.plan.items())
    credits = [
        *(item.price.source for item in items if item.price),
        *(day.weather.source for day in reply.plan.days if day.weather),
        *reply.assumptions,
    ]
    used, blamed = any(title in line for line in credits), any(title in line for line in reply.degraded)
    # A rate is a reply of one row.
    answers = case.fault is None or (case.fault == "bad_row" and case.supplier != "frankfurter")
    if used != answers:
        yield "its answer was used" if used else "its answer was not used"
    if blamed == answers and case.fault != "empty":
        yield f"it is said to have failed: {reply.degraded[0]}" if blamed else "its failure is not reported"
    if not answers and any(item.code or (item.price and item.price.basis in ("live", "cached")) for item in items):
        yield "an estimate passes as real"
    if blamed and any(words in reply.text for words in _CLAIMS_OF_NONE):
        yield "a failure is reported as there being none"
