import gzip
import json

import pytest
import yaml
from trips import tripwright
from tripwright.evals.library.links import labels
from tripwright.evals.library.retrieval import CORPUS, REQUESTS, label_of
from tripwright.evals.library.size import LibrarySize
from tripwright.evals.report import Result
from tripwright.graph.planner import Planner
from tripwright.settings import Settings
from tripwright.tools.library.library import Library

LIBRARY = Library()


class Small(LibrarySize):
    sizes, searches, starts = (10, 20, 40), 5, 1


def evaluate(*arguments):
    report = json.loads(tripwright("eval", *arguments, "--json").stdout)
    return {result["id"]: result for result in report["results"]}, {s["name"]: s["value"] for s in report["scores"]}


def id_of(place):
    return next(id for id, label in labels().items() if label.places == {place} and not label.is_inside)


def test_links_are_graded_by_the_labels_and_not_by_the_words(tmp_path):
    # Synthetic: the palace is labelled as itself, the wall as no guide's, and the last is past recognising.
    places = {id_of("xian/huaqing-palace"): "华清宫", "unlabelled": "西安城墙", id_of("xian/mount-hua"): "某某峰"}
    day = {"day": "D1", "poi_list": [{"poi_id": id, "poi_title": title} for id, title in places.items()]}
    route = {"routeTitle": "西安一日", "routeId": "1", "days": 1, "daily_routes": [day]}
    (tmp_path / "routes.jsonl.gz").write_bytes(gzip.compress(json.dumps(route).encode()))
    results, scores = evaluate("links", "--data", str(tmp_path))
    assert (results["1"]["passed"], results["1"]["detail"]) == (
        False,
        "wrong: 西安城墙 → xian/city-wall; missed: 某某峰",
    )
    assert scores["precision, tuning"] == scores["recall, tuning"] == 0.5


def test_every_labelled_place_is_in_the_guide():
    labelled = {place for label in labels().values() for place in label.places}
    cities = {place.partition("/")[0] for place in labelled}
    assert labelled <= {f"{city}/{place.id}" for city in cities for place in LIBRARY.guide(city).places}


def test_the_corpus_imports_whole_and_has_every_route_that_fits(tmp_path):
    with Planner(Settings(home=tmp_path, offline=True), library=LIBRARY) as planner:
        report, entries = planner.imports().add(CORPUS), planner.imports().listing()
    assert (report.error, report.waiting, report.skipped, report.unlinked) == (None, 0, (), ())
    trips = [entry.itinerary for entry in entries]
    assert any(trip.months for trip in trips) and {trip.style for trip in trips} == {"classic", "family", "slow"}
    cities = {stop.city for trip in trips for stop in trip.destinations}
    known = {trip.name for trip in trips} | {label_of(r) for city in cities for r in LIBRARY.guide(city).routes}
    assert {fit for request in yaml.safe_load(REQUESTS.read_bytes()) for fit in request["fits"]} <= known


def test_retrieval_is_set_against_ranking_by_length_and_popularity():
    results, _ = evaluate("retrieval", "--only", "chengdu-temples,xian-museums")
    assert [(each["measures"]["top 1"], each["measures"]["baseline's top 1"]) for each in results.values()] == [
        (1, 0)
    ] * 2


@pytest.mark.parametrize(
    ("id", "says"),
    [
        ("sqlite-one-city", "among 40 routes"),
        ("postgresql-one-city", "among 40 routes"),
        ("start-up", "loaded beijing, shanghai of"),
    ],
)
def test_a_small_library_is_measured(tmp_path, id, says):
    suite = Small(tmp_path)
    if not (trial := {each.id: each.case for each in suite.cases()}.get(id)):
        pytest.skip("TEST_POSTGRES_URL is not set")
    with suite.worker(Settings(home=tmp_path, offline=True)) as run:
        assert says in run(trial).detail


def test_an_import_that_grows_with_the_square_misses_the_target(tmp_path):
    measures = ({"routes": n, "CPU seconds": 500 + n * n, "peak MB": 500 + n} for n in (10, 20, 40))
    results = [Result(id="import", group="import", passed=True, seconds=0, measures=each) for each in measures]
    missed = [score.name for score in Small(tmp_path).scores(results) if not score.met]
    assert missed == ["CPU seconds a route, last step over the earlier"]
