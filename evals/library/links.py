"""The import's links on real routes, against a model's labels of which guide place each of their places is."""

import csv
import gzip
import json
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from ...graph.planner import Planner
from ...settings import Settings
from ...tools.language.folding import fold
from ...trip.itinerary import Mention
from ..report import Outcome, Result, Score, part_of
from ..suite import Listed, Suite

LABELS = Path(__file__).with_name("links.csv")

_FILE = "routes.jsonl.gz"
_LEAST_PRECISION = 0.98

_Record = dict[str, Any]


class Label(NamedTuple):
    is_inside: bool
    """It is only a part of the guide's place, or a spot in it."""
    places: frozenset[str]
    """As city/place. Two guides may hold the same one."""


class Links(Suite[_Record]):
    """A route passes if none of its links is wrong. The targets are on the links."""

    needs = (_FILE,)
    source = "datasets/raw/route.jsonl of github.com/Vagueo/TravelRouteRecommendation, gzipped"
    note = "The routes are Mafengwo's, and the labels a model's. They cover a sample of 121 routes."
    uses_models = parallel = False

    def cases(self) -> Iterator[Listed[_Record]]:
        with gzip.open(self.data / _FILE, "rt", encoding="utf-8") as lines:
            for record in map(json.loads, lines):
                yield Listed(record["routeId"], record, part=part_of(record["routeId"]))

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[_Record], Outcome]]:
        with Planner(settings) as planner:
            yield partial(_run, planner, settings.home / "route.jsonl", labels())

    def scores(self, results: Sequence[Result]) -> Iterator[Score]:
        for part in ("tuning", "held out"):
            for name, found, of, least in (
                ("precision", "right", "links", _LEAST_PRECISION),
                ("recall", "found", "linkable", None),
                ("recall without spots inside a place", "found whole", "linkable whole", None),
            ):
                top, bottom = (sum(r.measures.get(key, 0) for r in results if r.part == part) for key in (found, of))
                if bottom:
                    yield Score(name=f"{name}, {part}", value=top / bottom, unit="share", at_least=least)


def labels() -> dict[str, Label]:
    """By the source's id. A place with no label is in no guide."""
    with LABELS.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file)
        return {row["poi_id"]: Label(row["relation"] == "inside", frozenset(row["places"].split())) for row in rows}


def _run(planner: Planner, file: Path, labelled: Mapping[str, Label], record: _Record) -> Outcome:
    file.write_text(json.dumps(record, ensure_ascii=False), "utf-8")
    imports = planner.imports(record["routeId"])  # a user of its own, so that it is merged with no other
    started = perf_counter()
    imports.add(file)
    seconds = perf_counter() - started
    days = [day for entry in imports.listing() for day in entry.itinerary.days]
    written = [day["poi_list"] for day in record["daily_routes"]]

    links, wrong, linkable, missed = 0, list[str](), list[Label](), list[tuple[str, Label]]()
    for places, mentions in zip(written, days or [()] * len(written), strict=True):
        known = [(place["poi_title"], labelled[place["poi_id"]]) for place in places if place["poi_id"] in labelled]
        linked = {f"{mention.city}/{mention.place}": mention for mention in mentions if mention.place}
        links += len(linked)
        wrong += (f"{mention.written} → {id}" for id, mention in linked.items() if not _is_right(id, mention, known))
        # A day keeps a place once, so that one link also stands for the spots in it.
        linkable += (label for _, label in known)
        missed += ((title, label) for title, label in known if label.places.isdisjoint(linked))

    whole = sum(not label.is_inside for label in linkable)
    faults = {"wrong": wrong, "missed": [title for title, _ in missed]}
    return Outcome(
        passed=not wrong,
        seconds=seconds,
        detail="; ".join(f"{fault}: {', '.join(which)}" for fault, which in faults.items() if which),
        measures={
            "links": links,
            "right": links - len(wrong),
            "linkable": len(linkable),
            "found": len(linkable) - len(missed),
            "linkable whole": whole,
            "found whole": whole - sum(not label.is_inside for _, label in missed),
        },
    )


def _is_right(id: str, mention: Mention, known: Sequence[tuple[str, Label]]) -> bool:
    return any(id in label.places and fold(mention.written) in fold(title) for title, label in known)
