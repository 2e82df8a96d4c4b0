"""One day's trains as data, whatever happens."""

import asyncio
from datetime import date

import pytest
from trips import NOW
from tripwright import Planner, TripwrightError
from tripwright.evals.standins.rail import row
from tripwright.evals.standins.server import Response

SECOND = {"O": (73, "有")}


def trains(origin="上海", destination="杭州", day="2026-10-22"):
    with Planner() as planner:
        return planner.trains(origin, destination, day, now=NOW)


@pytest.fixture
def planted(rail):
    rail.today = NOW.date()
    rail.trains["上海", "杭州"] = [
        row("G7", "AOH", "HGH", "09:20", "00:50", {"M": (117, "无"), "O": (73, "7")}, waiting_list=True),
        row("K5", "SHH", "HZH", "23:10", "02:05", {"1": (24.5, "有")}),
        row("G3", "AOH", "HGH", "07:00", "00:45", {"O": (73, "无")}),
    ]
    return rail


def test_every_train_is_listed_once_with_all_its_classes(planted):
    found = trains()
    assert (found.success, found.code, [t.number for t in found.data]) == (True, "ok", ["G3", "G7", "K5"])
    sold_out, train, night = found.data
    assert (train.origin, train.destination, train.minutes) == ("上海虹桥", "杭州东", 50)
    assert [(c.seat_class, c.price.amount, c.seats_left, c.waiting_list) for c in train.classes] == [
        ("second", 73, 7, False),
        ("first", 117, 0, True),
    ]
    price = train.classes[0].price
    assert (price.basis, price.as_of, price.source.startswith("12306")) == ("live", NOW, True)
    assert (sold_out.classes[0].seats_left, night.arrives.isoformat()) == (0, "2026-10-23T01:15:00+08:00")
    assert trains().data[1].classes[0].price.basis == "cached"
    assert len(planted.queries) == 1


@pytest.mark.parametrize(
    ("origin", "destination", "numbers"),
    [
        ("上海", "杭州东", ["G3", "G7"]),
        ("上海站", "杭州", ["K5"]),
        ("Shanghai Hongqiao", "Hangzhou East", ["G3", "G7"]),
        ("虹桥", "杭州市", ["G3", "G7"]),
    ],
)
def test_a_station_has_only_its_own_trains(planted, origin, destination, numbers):
    assert [train.number for train in trains(origin, destination).data] == numbers


def test_a_station_with_no_train_points_to_the_others(planted):
    found = trains(destination="杭州南")
    assert (found.success, found.code, found.data, "别的车站" in found.message) == (True, "no_service", (), True)


@pytest.mark.parametrize("day", ["10月22日", "Oct 22", "20261022", date(2026, 10, 22)])
def test_a_date_may_be_words(planted, day):
    assert trains(day=day).data[0].departs.date() == date(2026, 10, 22)


def test_tomorrow_is_the_origins_and_no_turn_is_stored(planted):
    with Planner() as planner:
        found = asyncio.run(planner.atrains("Shanghai", "Hangzhou", "tomorrow", now=NOW))
        assert not planner.memory(None).export()["threads"]
    assert ((found.data[0].departs.date() - NOW.date()).days, found.message[:15]) == (1, "3 direct trains")


@pytest.mark.parametrize(
    ("rows", "code", "listed", "says"),
    [
        ([], "no_service", 0, "没有直达"),
        ([row("G3", "AOH", "HGH", "07:00", "00:45", {"O": (73, "无")})], "sold_out", 1, "售完"),
        ([row("G3", "AOH", "HGH", "07:00", "00:45", {"O": (73, "无")}, waiting_list=True)], "waiting_list", 1, "候补"),
    ],
)
def test_no_seat_is_a_success_that_says_why(rail, rows, code, listed, says):
    rail.trains["上海", "杭州"] = rows
    found = trains()
    assert (found.success, found.code, len(found.data), says in found.message) == (True, code, listed, True)


def test_another_days_trains_never_stand_for_a_day_not_on_sale(planted):
    found = trains(day="2026-12-01")
    assert (found.success, found.code, found.data) == (True, "not_on_sale", ())
    assert ("11月17日" in found.message, "参考" in found.message) == (True, False)


def test_a_supplier_that_is_down_is_no_success(planted):
    planted.refusal = Response(status=503)
    found = trains("Shanghai", "Hangzhou")
    assert (found.success, found.code, found.data) == (False, "unavailable", ())
    assert "12306 is unavailable" in found.message


def test_a_route_that_no_supplier_serves_is_no_success(rail):
    assert (trains("Tokyo", "Osaka").code, rail.requests) == ("no_supplier", [])


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({}, "offline"),
        ({"origin": "没这地方"}, "unknown_origin"),
        ({"origin": ""}, "unknown_origin"),
        ({"destination": "北京大学"}, "unknown_destination"),
        ({"destination": "\0\ud800" * 999}, "unknown_destination"),
        ({"destination": "圣地亚哥"}, "ambiguous_destination"),
        ({"destination": "上海虹桥"}, "same_place"),
        ({"day": "2020-01-01"}, "past_date"),
        ({"day": "0001-01-01"}, "past_date"),
        ({"day": "9999-12-31"}, "date_too_far"),
        *(({"day": day}, "unreadable_date") for day in ("", "2027-02-30", "下个月", "明天或后天", "不是明天", "soon")),
    ],
)
def test_what_cannot_be_asked_keeps_the_shape(given, code):
    found = trains(**given)
    assert (found.success, found.code, '"data":[]' in found.model_dump_json()) == (False, code, True)


def test_a_callers_mistake_is_raised():
    with pytest.raises(TripwrightError, match="must be text"):
        trains(origin=None)
