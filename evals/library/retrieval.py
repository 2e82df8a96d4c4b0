"""Whether a request finds a route that fits it, among the guide's and a corpus of imported ones."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import fmean
from time import perf_counter

import yaml

from ...graph.planner import Planner
from ...memory.database import Database
from ...memory.itineraries import Itineraries
from ...settings import Settings
from ...tools.language.folding import language_of
from ...tools.library.library import Library
from ...trip.base import Value
from ...trip.guide import Route
from ..report import Outcome, Result, Score, Usage, part_of
from ..suite import Listed, Suite
from .searching import NOW, search_for

CORPUS, REQUESTS = (Path(__file__).with_name(name) for name in ("routes.csv", "requests.yaml"))

_LEAST_IN_THE_TOP_3 = 0.9


class Request(Value):
    id: str
    text: str
    fits: tuple[str, ...]


class Retrieval(Suite[Request]):
    note = (
        "The routes are model-compiled, and the requests model-labelled. The baseline ranks by length, then popularity."
    )

    def cases(self) -> Iterator[Listed[Request]]:
        for request in map(Request.model_validate, yaml.safe_load(REQUESTS.read_bytes())):
            yield Listed(request.id, request, part=part_of(request.id))

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[Request], Outcome]]:
        library = Library()
        with Planner(settings, library=library) as planner, closing(Database(settings)) as database:
            planner.imports().add(CORPUS)
            yield partial(_run, planner, library, Itineraries(database, None))

    def scores(self, results: Sequence[Result]) -> Iterator[Score]:
        for part in ("tuning", "held out"):
            for name in ("top 3", "top 1", "baseline's top 3", "baseline's top 1"):
                if hits := [result.measures.get(name, 0) for result in results if result.part == part]:
                    least = _LEAST_IN_THE_TOP_3 if name == "top 3" else None
                    yield Score(name=f"{name}, {part}", value=fmean(hits), unit="share", at_least=least)


def _run(planner: Planner, library: Library, store: Itineraries, case: Request) -> Outcome:
    reply = planner.plan(case.text, now=NOW)
    if not reply.plan:
        return Outcome(passed=False, seconds=0, detail=reply.text, asked=True, usage=Usage.of(reply))
    language = language_of(case.text, None)
    search = search_for(reply.request, language, library, store)
    started = perf_counter()
    routes = search()
    seconds = perf_counter() - started
    assert all(used.name == routes[0].name[language] for used in reply.routes), "the plan searched otherwise"

    (city,), days = library.cities.any_of(*reply.request.destinations), len(reply.plan.days)
    every = (*library.guide(city.id).routes, *store.all_routes(city.id))
    baseline = sorted(every, key=lambda route: (abs(len(route.days) - days), -route.popularity))
    measures = {
        f"{whose}top {top}": float(any(label_of(route) in case.fits for route in ranked[:top]))
        for whose, ranked in (("", routes), ("baseline's ", baseline))
        for top in (3, 1)
    }
    detail = f"found {', '.join(map(label_of, routes[:3]))}; fits {', '.join(case.fits)}"
    return Outcome(
        passed=bool(measures["top 3"]), seconds=seconds, detail=detail, measures=measures, usage=Usage.of(reply)
    )


def label_of(route: Route) -> str:
    return route.id if route.source == "guide" else route.name.zh
