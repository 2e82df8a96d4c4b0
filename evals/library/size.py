"""What a large library costs: retrieval among many routes, importing them, and starting with many guides."""

import multiprocessing
import os
import shutil
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from itertools import islice, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import TypeVar

from ...graph.planner import Planner
from ...memory.database import Database
from ...memory.itineraries import Itineraries
from ...settings import Settings
from ...tools.library.library import BUILT_IN, Library
from ...trip.base import Language
from ...trip.guide import Guide
from ..databases import POSTGRES_SERVER, scratch_postgres
from ..report import Outcome, Result, Score, p95
from ..speed.measuring import peak_megabytes
from ..suite import Listed, Suite
from . import made_up
from .searching import NOW, search_for

_CITY, _MESSAGE = "beijing", "3月10日从上海去北京玩三天，两个人，想去故宫"
_NEEDED = [_CITY, "shanghai"]  # the origin's guide has its stations
_RETRIEVAL_SECONDS, _LINEAR_ENOUGH, _FLAT_ENOUGH = 0.02, 1.5, 1.2

_Trial = Callable[[Settings], Outcome]
_Answer = TypeVar("_Answer")


class LibrarySize(Suite[_Trial]):
    note = f"The routes are made up. PostgreSQL needs {POSTGRES_SERVER}. Imports and start-up are CPU time."
    uses_models = parallel = False
    timed = True
    sizes: tuple[int, ...] = (2500, 5000, 10_000, 20_000)
    searches, starts = 300, 5

    def cases(self) -> Iterator[Listed[_Trial]]:
        servers = {"sqlite": False} | ({"postgresql": True} if POSTGRES_SERVER in os.environ else {})
        for name, on_postgres in servers.items():
            for where, cities in (("spread", list(Library().covered)), ("one-city", [_CITY])):
                trial = partial(_retrieval, on_postgres, cities, self.sizes[-1], self.searches)
                yield Listed[_Trial](f"{name}-{where}", trial, "retrieval")
        yield from (Listed[_Trial](f"import-{size}", partial(_import, size), "import") for size in self.sizes)
        yield Listed[_Trial]("start-up", partial(_start_up, self.starts), "start-up")

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[_Trial], Outcome]]:
        def run(trial: _Trial) -> Outcome:
            with TemporaryDirectory(dir=settings.home) as home:
                return trial(settings.model_copy(update={"home": Path(home)}))

        yield run

    def scores(self, results: Sequence[Result]) -> Iterator[Score]:
        yield from super().scores(results)
        imports = [result.measures for result in results if result.group == "import" and result.measures]
        for cost in ("CPU seconds", "peak MB") if len(imports) > 2 else ():
            # By differences, since what every import costs at its start would hide a curve.
            steps = pairwise((imports[0], imports[-2], imports[-1]))
            early, late = ((b[cost] - a[cost]) / (b["routes"] - a["routes"]) for a, b in steps)
            if early > 0:
                yield Score(
                    name=f"{cost} a route, last step over the earlier", value=late / early, at_most=_LINEAR_ENOUGH
                )


def _retrieval(on_postgres: bool, cities: list[str], size: int, searches: int, settings: Settings) -> Outcome:
    library, times, busy = Library(), list[float](), list[float]()
    with (
        scratch_postgres() if on_postgres else nullcontext() as url,
        closing(Database(settings.model_copy(update={"database_url": url}))) as database,
    ):
        store = Itineraries(database, None)
        made_up.store(store, library, cities, size)
        for request in islice(made_up.requests(library, cities), searches):
            search = search_for(request, Language.ZH, library, store)
            started, spent = perf_counter(), process_time()
            search()
            times.append(perf_counter() - started)
            busy.append(process_time() - spent)
    detail = f"p95 among {size:,} routes; median {median(times) * 1000:.1f} ms; own CPU p95 {p95(busy) * 1000:.1f} ms"
    return Outcome(passed=p95(times) <= _RETRIEVAL_SECONDS, seconds=p95(times), detail=detail)


def _import(size: int, settings: Settings) -> Outcome:
    library, file = Library(), settings.home / "routes.jsonl"
    made_up.write(file, library, list(library.covered), size)
    return _in_a_new_process(partial(_weigh_import, file, size, settings))


def _weigh_import(file: Path, size: int, settings: Settings) -> Outcome:
    library = Library()
    with Planner(settings, library=library) as planner:
        library.guides(library.covered.values())
        before, started = peak_megabytes(), process_time()
        report = planner.imports().add(file)
        seconds, peak = process_time() - started, peak_megabytes()
    outcomes = f"{report.stored} stored, {report.merged} merged, {report.waiting} waiting"
    return Outcome(
        passed=report.trips == size,
        seconds=seconds,
        detail=report.error or f"{outcomes}; peak {peak:.0f} MB, of which the import added {peak - before:.0f}",
        measures={"routes": size, "CPU seconds": seconds, "peak MB": peak},
    )


def _start_up(starts: int, settings: Settings) -> Outcome:
    (alone := settings.home / "guide").mkdir()
    for city in _NEEDED:
        shutil.copy(BUILT_IN / f"{city}.yaml", alone)
    Database(settings).close()
    turns = [[_in_a_new_process(partial(_cold_plan, f, settings)) for f in (BUILT_IN, alone)] for _ in range(starts)]
    (seconds, loaded), (least, _) = map(min, zip(*turns, strict=True))
    guides = f"loaded {', '.join(loaded)} of {len(Library().covered)} guides"
    return Outcome(
        passed=loaded == _NEEDED and seconds <= _FLAT_ENOUGH * least,
        seconds=seconds,
        detail=f"{guides}; {seconds * 1000:.0f} ms, and {least * 1000:.0f} ms with no other guide",
        measures={"guides loaded": len(loaded)},
    )


class _WatchedLibrary(Library):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.loaded: set[str] = set()

    def guide(self, city: str) -> Guide:
        self.loaded.add(city)
        return super().guide(city)


def _cold_plan(folder: Path, settings: Settings) -> tuple[float, list[str]]:
    """Python's own imports are done by now. They would hide the difference."""
    library, started = _WatchedLibrary(folder), process_time()
    with Planner(settings, library=library) as planner:
        reply = planner.plan(_MESSAGE, now=NOW)
        assert reply.plan, reply.text
        return process_time() - started, sorted(library.loaded)


def _in_a_new_process(work: Callable[[], _Answer]) -> _Answer:
    # A spawned process would start with this one's peak memory as its own.
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    with ProcessPoolExecutor(1, context) as pool:
        return pool.submit(work).result()
