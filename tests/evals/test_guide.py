"""The guide suite, on a made-up guide and made-up references."""

import gzip
import json

import pytest
import yaml
from trips import ROOT, tripwright
from tripwright.evals.guide.references import FILES
from tripwright.evals.guide.suite import GuideAndReferences
from tripwright.evals.guide.verdicts import Disagreement, read_verdicts
from tripwright.evals.report import Result
from tripwright.settings import Settings

CENTRE = [30.58, 114.27]


def named(id, zh, north=0.0):
    return {"id": id, "name": {"zh": zh, "en": id.title()}, "point": [CENTRE[0] + north, CENTRE[1]]}


def sight(id, zh, north=0.0, **facts):
    usual = {"minutes": [60, 90], "fame": 4, "tags": ["history"], "indoor": False, "hours": "09:00-17:00", "ticket": 50}
    return named(id, zh, north) | usual | facts


def route(id, *days):
    words = {"zh": "一天", "en": "A day"}
    return {"id": id, "name": words, "area": "centre", "days": [{"theme": words, "places": [day]} for day in days]}


GUIDE = {
    "city": "wuhan",
    "provenance": "made up",
    "as_of": "2027-01-04",
    "currency": "CNY",
    "intro": {"zh": "江城", "en": "A river city"},
    "usual_days": 2,
    "costs": {
        "taxi_start": 9,
        "taxi_start_km": 3,
        "taxi_per_km": 2,
        "meal": {"breakfast": 9, "lunch": 30, "dinner": 40},
    },
    "terminals": [named("station", "武汉站") | {"kind": "station", "code": None}],
    "areas": [named("centre", "市中心") | {"nightly": {"comfort": [200, 300]}}],
    "sights": [
        sight("tower", "青云楼"),
        sight("hall", "望江堂"),
        sight("lake", "碧水湖", tags=["lake"]),
        sight("temple", "白云寺"),
        sight("drum", "武汉鼓楼"),
        sight("lanterns", "灯会园", hours="Sa 09:00-17:00", months=[11]),
        sight("shed", "小草堂", hours="09:00-09:20"),
        sight("stray", "远山亭", north=3),
    ],
    "routes": [route("in-season", "tower", "lanterns"), route("too-short", "shed")],
}


def spot(name, north=0.0, east=0.0, id="Sa1"):
    return {"id": id, "name": name, "en": "", "lat": CENTRE[0] + north, "lng": CENTRE[1] + east}


REFERENCES = {
    "osm-china": [
        spot("青云楼", north=0.003),
        spot("望江堂", north=0.012),
        spot("碧水湖风景区", north=0.012),
        spot("白云寺南门"),
        spot("白云寺", id="S-curated-1"),
        spot("鼓楼", east=0.7),
    ],
    "5a": [
        {"province": "湖北", "name": "白云寺景区", "lat": 39.9, "lon": 116.4},
        {"province": "湖南", "name": "白云寺景区", "lat": CENTRE[0], "lon": CENTRE[1]},
    ],
    "divisions": "id,pid,deep,name\n42,0,0,湖北\n4201,42,1,武汉\n",
    "europe": "",
    "osm-paris-nyc": [],
    "qunar": """city,rank,名字,开放时间,门票
武汉,1,青云楼Tower,全年 08:30-17:00,"{'青云楼门票成人票': ['¥48起'], '一日游': ['¥300起']}"
武汉,2,望江堂,周二-周日 09:00-17:00,"{'别处门票成人票': ['¥50起'], '望江堂门票成人票': ['¥20起']}"
武汉,3,无名园,,
武汉,4,碧水湖西岸,,
长沙,1,白云寺,全天开放,
""",
    "wikivoyage": [{"title": "Wuhan", "text": "Green Water (碧水湖), 1 Shore Rd. 9AM-5PM. Calm. Free."}],
}


@pytest.fixture
def data(tmp_path):
    for source, rows in REFERENCES.items():
        text = rows if isinstance(rows, str) else "\n".join(map(json.dumps, rows))
        file = tmp_path / FILES[source]
        file.parent.mkdir()
        file.write_bytes(gzip.compress(text.encode()) if file.suffix == ".gz" else text.encode())
    return tmp_path


@pytest.fixture
def suite(data):
    (data / "wuhan.yaml").write_text(yaml.safe_dump(GUIDE), "utf-8")

    class MadeUp(GuideAndReferences):
        folder = data

    return MadeUp(data)


def run(suite, group):
    with suite.worker(Settings(offline=True, home=suite.data / "home")) as grade:
        chosen = (each for each in suite.cases() if each.group == group)
        return {each.id.split("/")[-1]: Result(**dict(grade(each.case)), id=each.id, group=group) for each in chosen}


def test_a_point_is_matched_by_name_and_a_large_park_has_more_room(suite):
    results = run(suite, "sights")
    agrees = {
        id: result.measures["point agrees"] for id, result in results.items() if "point agrees" in result.measures
    }
    assert agrees == {"tower": 1, "hall": 0, "lake": 1}
    scores = {score.name: score for score in suite.scores(list(results.values()))}
    assert scores["sights matched by name"].value == 3 / 8
    assert (scores["point: agrees"].value, scores["point: agrees"].met) == (2 / 3, False)


def test_hours_and_tickets_that_differ_are_named(suite):
    results = run(suite, "sights")
    assert {id for id, result in results.items() if not result.passed} == {"hall", "lake"}
    assert "qunar has 09:00-17:00 not Mo" in results["hall"].detail
    assert "ticket 50, but qunar has 20 " in results["hall"].detail
    assert results["lake"].detail == "ticket 50, but wikivoyage has 0 (not looked at)"


@pytest.mark.parametrize(("value", "passes"), [("50", True), ("45", False)])
def test_a_verdict_holds_only_for_the_value_that_was_looked_at(suite, value, passes):
    suite.verdicts = {Disagreement("wuhan", "lake", "ticket", value, "wikivoyage"): "older"}
    assert run(suite, "sights")["lake"].passed is passes


def test_a_stray_point_and_a_missing_favourite_are_named(suite):
    [result] = run(suite, "regions").values()
    assert not result.passed
    assert result.detail.startswith("stray is 33")
    assert result.detail.endswith("lacks 无名园")
    assert result.measures == {"top ten by Qunar's order: in the guide": 3 / 4}


def test_a_route_is_planned_in_its_season_and_one_that_cannot_be_fails(suite):
    results = run(suite, "routes")
    assert (results["in-season"].passed, results["in-season"].detail) == (True, "from 2027-11-05")
    assert not results["too-short"].passed


def test_every_verdict_has_a_reason_that_the_manual_explains():
    manual = (ROOT / "docs/checking-the-guide.md").read_text("utf-8")
    assert {reason for reason in read_verdicts().values() if f"| `{reason}` |" not in manual} == set()


def test_the_command_compares_sights_only_when_it_has_data(data):
    def groups(*options):
        done = tripwright("eval", "guide", "--only", "wuhan*", "--json", *options)
        return {result["group"] for result in json.loads(done.stdout)["results"]}

    assert groups() == {"regions", "routes"}
    assert groups("--data", str(data)) == {"regions", "routes", "sights"}
