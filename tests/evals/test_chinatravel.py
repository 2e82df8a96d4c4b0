import asyncio
import json
from datetime import date, datetime, timedelta

import pytest
from standins.sandbox import query, write_data
from trips import tripwright
from tripwright.evals.chinatravel.export import ExportError, export
from tripwright.evals.chinatravel.grader import grade
from tripwright.evals.chinatravel.library import SandboxLibrary
from tripwright.evals.chinatravel.possible import impossibilities
from tripwright.evals.chinatravel.queries import Query, activities
from tripwright.evals.chinatravel.sandbox import Sandbox
from tripwright.evals.chinatravel.suppliers import SandboxJourneys, SandboxStays
from tripwright.evals.clock import NOW
from tripwright.evals.report import Report
from tripwright.trip.offer import JourneyQuery, StayQuery
from tripwright.trip.plan import Day, Item, add_up
from tripwright.trip.request import TripRequest

FIRST = datetime.fromisoformat("2026-10-20T00:00+08:00")
REQUEST = TripRequest(origin="南京", destinations=("苏州",), adults=2)


@pytest.fixture
def sandbox(tmp_path):
    return Sandbox(write_data(tmp_path / "data"))


def journeys(sandbox, mode, *cities):
    origin, destination = SandboxLibrary(sandbox).cities.any_of(*cities)
    asked = JourneyQuery(origin=origin, destination=destination, date=date(2026, 10, 20), seats=2)
    return asyncio.run(SandboxJourneys(sandbox, mode).journeys(asked, NOW))


def test_usable_services_run_on_any_day_and_arrive_on_the_right_one(sandbox):
    trains = journeys(sandbox, "train", "南京", "苏州").offers
    assert [(train.code, train.high_speed, f"{train.arrives:%d %H:%M}") for train in trains] == [
        ("G1", True, "20 09:10"),
        ("G3", True, "20 14:10"),
        ("K5", False, "21 05:30"),
    ]
    assert str(trains[0].fares[0].price) == "¥100.5"
    (slow,) = journeys(sandbox, "train", "南京", "广州").offers
    assert slow.arrives - slow.departs == timedelta(hours=25.5)


@pytest.mark.parametrize("mode", ["train", "flight"])
def test_a_pair_with_no_service_says_so(sandbox, mode):
    answer = journeys(sandbox, mode, "苏州", "广州")
    assert (answer.offers, answer.shortage) == ((), "no_service")


def test_every_hotel_is_offered_with_its_beds_and_its_feature(sandbox):
    library = SandboxLibrary(sandbox)
    city, area = library.covered["suzhou"], library.guide("suzhou").areas[0]
    asked = StayQuery(city=city, area=area, check_in=date(2026, 10, 20), nights=1, rooms=1)
    offers = asyncio.run(SandboxStays(sandbox).stays(asked, NOW))
    assert [(offer.hotel, offer.price) for offer in offers] == [
        ("竹影客栈", 180),
        ("临水酒店", 420),
        ("高台大酒店", 900),
    ]
    assert {"pool", "twin_beds"} <= set(offers[1].features)


def item(kind, name, start, end, **fields):
    """Times are hours since the trip's first midnight."""
    start, end = (FIRST + timedelta(minutes=round(60 * hours)) for hours in (start, end))
    return Item(kind=kind, name=name, start=start, end=end, price=None, **fields)


def ride(mode, start, end):
    return item("transfer", mode, start, end, mode=mode)


def plan_of(*days):
    dates = (FIRST.date() + timedelta(days=number) for number in range(len(days)))
    return add_up([Day(date=on, city="苏州", theme="", items=d) for on, d in zip(dates, days, strict=True)], REQUEST)


OUT = item("train", "out", 8, 9 + 1 / 6, code="G1", origin="南京南站", destination="苏州站")
BACK = item("train", "back", 39, 40 + 1 / 6, code="G2", origin="苏州站", destination="南京南站")


def test_export_keeps_what_the_format_can_say_and_adds_nothing(sandbox):
    first = [
        OUT,
        ride("transit", 9.5, 10),
        ride("walk", 10.25, 10.5),
        item("sight", "听雨园", 10.5, 12, place_id="garden"),
        item("meal", "听雨园内午餐", 12, 13, meal="lunch"),
        item("sight", "听雨园（续）", 13, 14, place_id="garden", continued=True),
        ride("taxi", 14, 14.25),
        item("meal", "附近晚餐", 18, 19, meal="dinner"),
        item("sight", "灯笼街", 22, 24.25, place_id="street"),
        ride("transit", 24.25, 25),
        item("stay", "竹影客栈", 25, 32, rooms=1),
    ]
    second = [item("meal", "附近早餐", 32, 32.5, meal="breakfast"), ride("taxi", 38, 38.25), BACK]
    official = export(plan_of(first, second), REQUEST, sandbox)
    assert [
        (each.get("position"), each["end_time"], [(leg["mode"], leg["start_time"]) for leg in each["transports"]][:2])
        for each in activities(official)
    ] == [
        (None, "09:10", []),
        ("听雨园", "14:00", [("walk", "09:30"), ("metro", "09:31")]),
        ("灯笼街", "24:15", [("taxi", "14:00")]),
        ("竹影客栈", "32:00", [("walk", "24:15")]),  # it shares the street's metro station
        ("竹影客栈", "08:30", []),
        (None, "16:10", [("taxi", "14:00")]),
    ]
    asked = Query(**query())
    assert grade(official, asked, sandbox).reasons == impossibilities(official, asked, sandbox) == []


def test_a_direct_leg_takes_the_mode_that_keeps_the_plans_time(sandbox):
    by_the_hotel = [ride("walk", 9.5, 10), ride("taxi", 10, 10.25)]
    official = export(plan_of([OUT, *by_the_hotel, item("sight", "云雾山", 13, 15)]), REQUEST, sandbox)
    (leg,) = activities(official)[1]["transports"]
    assert (leg["start"], leg["mode"], leg["start_time"], leg["cars"]) == ("苏州站", "taxi", "09:30", 1)


def test_export_does_not_move_a_visit_to_make_its_leg_fit(sandbox):
    day = [OUT, ride("walk", 9.5, 9.75), item("sight", "云雾山", 9.75, 12, place_id="hill"), ride("taxi", 12, 12.5)]
    official = export(plan_of([*day, BACK]), REQUEST, sandbox)
    assert grade(official, Query(**query()), sandbox).reasons[0].startswith("time.order: 云雾山")


@pytest.mark.parametrize("estimate", [item("stay", "市中心一带", 20, 32), item("flight", "back", 20, 21)])
def test_export_refuses_what_the_sandbox_does_not_hold(sandbox, estimate):
    with pytest.raises(ExportError, match="not in the sandbox"):
        export(plan_of([OUT, estimate]), REQUEST, sandbox)


def test_the_suite_plans_from_the_text_alone_and_writes_each_plan(tmp_path):
    queries = [
        query("sound"),
        query("secret", gold=["result=(allactivities_count(plan)==99)"], tag="human"),
        query("vague", text="想出去玩"),
    ]
    out = tmp_path / "out"
    run = tripwright(
        "eval", "chinatravel", "--data", str(write_data(tmp_path / "data", queries)), "--out", str(out), "--json"
    )
    report = Report.model_validate_json(run.stdout)
    sound, secret, vague = report.results
    assert (sound.passed, sound.detail) == (True, "")
    assert secret.detail.startswith("gold: `result=(allactivities_count(plan)==99)`")
    assert vague.detail.startswith("no plan")

    plans = {path.stem: json.loads(path.read_bytes()) for path in (out / "plans").iterdir()}
    assert plans["sound"] == plans["secret"] != plans["vague"] == {}
    scores = {score.name: score for score in report.scores}
    assert (scores["all: FPR"].value, scores["EPR macro"].value) == (1 / 3, 2 / 3)
    assert not scores["human: passed"].met
    assert run.returncode == 1
    assert "234040d" in report.note
