"""Rechecking saved trips."""

import json
import threading
from datetime import date, timedelta

import pytest
from sqlalchemy import select, update
from standins.market import Hotels, Timetable, Weather
from trips import NOW, items, journeys, tripwright
from tripwright import Planner, Settings
from tripwright.evals.standins.every import standing_in
from tripwright.evals.standins.liteapi import hotel, offer
from tripwright.memory.history import History
from tripwright.memory.tables import trips

FLYING = "10月22日从上海坐飞机去厦门玩4天"
LATER = NOW + timedelta(hours=6)


class Skies:
    def __init__(self):
        self.fares = {"MU1": 600, "MU2": 700}
        self.rooms = {"海景饭店": 300, "老城宾馆": 380}
        self.weather = Weather([])
        flights = Timetable(self._flights, "flight")
        hotels = Hotels(lambda _: [(name, rate, 0.2, "comfort", ()) for name, rate in self.rooms.items()])
        self.planner = Planner(Settings(offline=False), suppliers=[flights, hotels, self.weather])

    def _flights(self, query):
        if query.origin.id != "shanghai":
            return [("MU9", "18:00", 120, 600)]
        return [(code, f"1{code[-1]}:00", 120, fare) for code, fare in self.fares.items()]

    def kinds(self, **options):
        return [f.kind for trip in self.planner.watch(now=LATER, **options).trips for f in trip.findings]


@pytest.fixture
def skies(database):
    skies = Skies()
    with skies.planner:
        yield skies


def test_a_vanished_flight_is_told_once_and_replaces_nothing_until_it_is_accepted(skies):
    planner = skies.planner
    first = planner.plan(FLYING, user_id="ann", now=NOW)
    talk = {"user_id": "ann", "thread_id": first.thread_id, "now": LATER}
    assert skies.kinds() == []
    del skies.fares["MU1"]
    assert skies.kinds(user_id="bob") == []
    [trip] = planner.watch(now=LATER).trips
    assert [each.kind for each in trip.findings] == ["vanished"] and skies.kinds() == []
    [stored] = planner.memory("ann").export()["threads"]
    assert stored["turns"][-1]["answer"] == trip.text and "MU1" in trip.text and "接受" in trip.text
    assert History(planner.database, "ann").turns(first.thread_id, 1, 0)[0].text == trip.text
    assert stored["trips"][-1]["planned"] == stored["trips"][0]["planned"]
    accepted = planner.plan("接受", **talk)
    assert accepted.plan == trip.alternative and journeys(accepted)[0].code == "MU2"
    assert planner.plan("撤销", **talk).plan == first.plan and skies.kinds() == []


def test_a_price_is_news_only_beyond_the_threshold_and_from_the_last_one_told(skies):
    skies.planner.plan(FLYING, now=NOW)
    told = []
    for skies.fares["MU1"] in (640, 680, 690, 900):
        told.append(skies.kinds())
    assert told == [[], ["price"], [], ["price"]]


def test_a_report_is_in_the_currency_that_the_plan_is_shown_in(skies):
    skies.planner.plan("Fly from Shanghai to Xiamen on October 22 for 4 days, budget $2000", now=NOW)
    skies.fares["MU1"] = 900
    [trip] = skies.planner.watch(now=LATER).trips
    assert "$" in trip.findings[0].text and "$" in trip.changes[-2] and "¥" not in trip.text


def test_rain_and_a_full_hotel_are_met_together_even_after_the_plan_has_changed(skies):
    first = skies.planner.plan(FLYING, now=NOW)
    skies.weather.wet_days = [date(2026, 10, 24)]
    assert skies.kinds() == ["weather"]
    del skies.rooms["海景饭店"]
    assert skies.kinds() == ["vanished"]
    skies.weather.wet_days = []
    skies.planner.plan("多玩一天", thread_id=first.thread_id, now=LATER)
    accepted = skies.planner.plan("accept", thread_id=first.thread_id, now=LATER)
    sights = skies.planner.library.guide("xiamen").sight
    assert accepted.request.days == 5 and {night.name for night in items(accepted, "stay")} == {"老城宾馆"}
    assert all(sights[item.place_id].indoor for item in accepted.plan.days[2].items if item.kind == "sight")


def test_a_bad_trip_stops_no_other_and_one_that_is_over_is_not_read(skies):
    planner = skies.planner
    over = planner.plan("10月1日从上海去杭州玩2天", now=NOW - timedelta(days=20))
    bad, good = (planner.plan(FLYING, now=NOW) for _ in range(2))
    with planner.database.transaction() as connection:
        connection.execute(update(trips).where(trips.c.thread_id != good.thread_id).values(trip="{"))
        assert connection.scalar(select(trips.c.version).where(trips.c.thread_id == over.thread_id))
    del skies.fares["MU1"]
    found = {trip.thread_id: trip for trip in planner.watch(now=LATER).trips}
    assert set(found) == {bad.thread_id, good.thread_id}
    assert "damaged" in found[bad.thread_id].error and found[good.thread_id].findings


def test_two_watchers_at_once_tell_it_once(skies):
    skies.planner.plan(FLYING, now=NOW)
    other, told = Skies(), []
    with other.planner:
        for each in (skies, other):
            del each.fares["MU1"]
        runs = [threading.Thread(target=lambda s=each: told.extend(s.kinds())) for each in (skies, other)]
        for run in runs:
            run.start()
        for run in runs:
            run.join()
    assert told == ["vanished"]


def test_12306_is_never_asked_and_a_supplier_that_is_down_has_lost_nothing():
    names = ("12306", "kiwi", "liteapi", "open-meteo")
    with standing_in(names, Settings(), NOW.date(), unthrottled=True) as (settings, running), Planner(settings) as p:
        first = p.plan("10月22日从上海去厦门玩4天，去程坐飞机，回程坐高铁", now=NOW)
        running["12306"].requests.clear()
        running["kiwi"].fault = running["liteapi"].fault = "html"
        [down] = p.watch(now=LATER).trips
        assert (down.findings, len(down.unchecked)) == ((), 2)

        running["kiwi"].fault = running["liteapi"].fault = None
        running["kiwi"].itineraries = []
        running["liteapi"].hotels = [hotel("Another Inn", offer(900), latitude=24.45, longitude=118.08)]
        running["open-meteo"].days[date(2026, 10, 24)] = {"weather_code": 63, "precipitation_probability_max": 90}
        [trip] = p.watch(now=LATER + timedelta(hours=2)).trips
        assert sorted(each.kind for each in trip.findings) == ["vanished", "vanished", "weather"]
        train = journeys(first)[-1]
        assert train.code and train in list(trip.alternative.items()) and running["12306"].requests == []


def test_the_command_is_silent_without_news_and_prints_json_on_request():
    planned = json.loads(tripwright("plan", FLYING, "--now", NOW.isoformat(), "--json").stdout)
    quiet, listed = (tripwright("watch", "--now", LATER.isoformat(), *more) for more in ((), ("--json",)))
    assert (quiet.returncode, quiet.stdout, quiet.stderr) == (0, "", "")
    assert [trip["thread_id"] for trip in json.loads(listed.stdout)["trips"]] == [planned["thread_id"]]
