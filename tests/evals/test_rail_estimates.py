import gzip
import json
from datetime import date, timedelta

import pytest
from trips import tripwright
from tripwright.tools.library.library import Library
from tripwright.tools.suppliers.estimating.estimates import estimate_journeys
from tripwright.trip.offer import JourneyQuery

LIBRARY = Library()

# Synthetic. The quickest from Nanjing to Suzhou runs the other way, and waits at Suzhou over midnight.
TIMETABLE = """train_no,seq,station,arrive,depart,elapsed
A,1,南京南,08:00,08:00,00:00
A,2,苏州北,09:30,09:30,01:30
B,1,上海虹桥,23:30,23:30,00:00
B,2,苏州,23:55,00:05,00:25
B,3,昆山,00:20,00:22,00:50
B,4,南京,00:55,00:55,01:25
"""


def trains(origin, destination):
    cities = LIBRARY.cities.by_id
    query = JourneyQuery(origin=cities[origin], destination=cities[destination], date=date(2027, 3, 1), seats=1)
    return [offer for offer in estimate_journeys(query, LIBRARY) if offer.mode == "train"]


def hours(origin, destination):
    return min(offer.arrives - offer.departs for offer in trains(origin, destination)) / timedelta(hours=1)


def test_each_pair_of_guide_cities_is_held_to_its_fastest_train(tmp_path):
    (tmp_path / "stop_times.csv.gz").write_bytes(gzip.compress(TIMETABLE.encode()))
    report = json.loads(tripwright("eval", "rail-estimates", "--data", str(tmp_path), "--json").stdout)
    real = {result["id"]: int(result["detail"].split()[-1]) for result in report["results"]}
    assert real == {"nanjing-shanghai": 85, "nanjing-suzhou": 50, "shanghai-suzhou": 25}
    scores = {score["name"]: score for score in report["scores"]}
    assert scores["median error, held out"]["value"] == pytest.approx(abs(hours("nanjing", "shanghai") * 60 / 85 - 1))
    assert (scores["median error, held out"]["at_most"], scores["median error, tuning"]["at_most"]) == (0.15, None)


def test_a_train_follows_the_lines_and_takes_as_long_either_way():
    # Lijiang is the nearer, and no trunk line leads to it.
    assert hours("chengdu", "xian") < hours("chengdu", "lijiang") == hours("lijiang", "chengdu")


@pytest.mark.parametrize(
    ("origin", "destination", "fast"),
    [("haikou", "sanya", True), ("guangzhou", "wenchang", False), ("chengdu", "lhasa", False)],
)
def test_no_fast_train_crosses_to_hainan_or_tibet(origin, destination, fast):
    assert any(offer.high_speed for offer in trains(origin, destination)) is fast
