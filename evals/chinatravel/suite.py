"""ChinaTravel from raw text: the real graph plans each request on the sandbox, and the grader judges the plan."""

import json
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import pairwise
from statistics import fmean, median
from time import perf_counter

from ...graph.planner import Planner
from ...settings import Settings
from ...trip.check import check
from ...trip.reply import Reply
from ..clock import NOW
from ..report import Outcome, Result, Score, Usage, p95, part_of
from ..suite import Listed, Suite
from . import CREDIT, SOURCE
from .export import ExportError, export
from .grader import grade, metrics
from .library import SandboxLibrary
from .possible import impossibilities
from .queries import Json, Query, read_queries
from .sandbox import Sandbox
from .suppliers import sandbox_suppliers

_TARGETS = {"all": 0.92, "human": 0.8}


class ChinaTravel(Suite[Query]):
    needs = ("sandbox.zip", "queries.jsonl")
    source = SOURCE
    note = f"{CREDIT} A pass counts towards FPR, is physically possible, and has no fault by the product's own check."

    def cases(self) -> Iterator[Listed[Query]]:
        for query in read_queries(self.data):
            yield Listed(query.uid, query, group=query.tag, part=part_of(query.uid))

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[Query], Outcome]]:
        sandbox = Sandbox(self.data)
        with sandbox_planner(settings, sandbox) as planner:
            yield partial(_run, planner, sandbox)

    def scores(self, results: Sequence[Result]) -> Iterator[Score]:
        if not results:
            return
        sandbox, queries = Sandbox(self.data), {query.uid: query for query in read_queries(self.data)}
        tallies = {each.id: each.measures or grade({}, queries[each.id], sandbox).tally for each in results}
        selections = {"all": list(results)}
        for name in (*sorted({each.group for each in results}), "tuning", "held out"):
            if name and (chosen := [each for each in results if name in (each.group, each.part)]):
                selections[name] = chosen
        for name, chosen in selections.items():
            passed = fmean(each.passed for each in chosen)
            yield Score(name=f"{name}: passed", value=passed, unit="share", at_least=_TARGETS.get(name))
        for name, chosen in selections.items():
            yield Score(name=f"{name}: FPR", value=fmean(tallies[each.id]["final"] for each in chosen), unit="share")
        official = metrics(list(tallies.values()))
        yield from (Score(name=name, value=value, unit="share") for name, value in official.items() if name != "FPR")
        if seconds := [each.seconds for each in results if not each.crashed]:
            yield Score(name="median turn", value=median(seconds), unit="seconds")
            yield Score(name="p95 turn", value=p95(seconds), unit="seconds")


@contextmanager
def sandbox_planner(settings: Settings, sandbox: Sandbox) -> Generator[Planner]:
    """The product with the sandbox as its only library and suppliers, and every city's data loaded."""
    # Offline would switch these suppliers off too. They replace the built-in ones, so still nothing is contacted.
    settings = settings.model_copy(update={"offline": False})
    with Planner(settings, suppliers=sandbox_suppliers(sandbox), library=SandboxLibrary(sandbox)) as planner:
        cities = list(sandbox.cities.values())
        for origin, city in pairwise((cities[-1], *cities)):
            for place in city.poi:
                city.streets.nearest_station(place)
            # An error in one city is recorded against that city's cases, and must not stop the others.
            with suppress(Exception):
                planner.plan(f"从{origin.name}去{city.name}玩两天", now=NOW)
        yield planner


def _run(planner: Planner, sandbox: Sandbox, query: Query) -> Outcome:
    started = perf_counter()
    reply = planner.plan(query.nature_language, now=NOW)
    seconds = perf_counter() - started

    plan, reasons = _official_plan(reply, sandbox)
    verdict = grade(plan, query, sandbox)
    if reply.plan and plan:
        reasons += verdict.reasons
        if verdict.schema and verdict.environment.passed:
            reasons += [f"impossible: {why}" for why in impossibilities(plan, query, sandbox)]
        reasons += [f"check: {fault}" for fault in check(reply.plan, reply.request).faults]
    admitted = [f"relaxed: {each.constraint}" for each in reply.relaxed] + [f"unapplied: {w}" for w in reply.unapplied]
    return Outcome(
        passed=not reasons,
        seconds=seconds,
        detail="; ".join(reasons + admitted) if reasons else "",
        asked=bool(reasons) and (reply.status == "needs_input" or bool(reply.unapplied)),
        measures=verdict.tally,
        usage=Usage.of(reply),
        files={f"plans/{query.uid}.json": json.dumps(plan, ensure_ascii=False, indent=2)},
    )


def _official_plan(reply: Reply, sandbox: Sandbox) -> tuple[Json, list[str]]:
    """Or the empty one, with the reason."""
    if not reply.plan:
        return {}, [f"no plan ({reply.error.code if reply.error else reply.status}): {reply.text.strip()[:200]}"]
    try:
        return export(reply.plan, reply.request, sandbox), []
    except ExportError as error:
        return {}, [f"export: {error}"]
