"""Whole turns with several suppliers' stand-ins at once."""

import json
from datetime import UTC, datetime

import pytest
from trips import NOW, items, journeys, tripwright
from tripwright import Planner, Settings
from tripwright.evals.standins.every import STAND_INS, standing_in
from tripwright.evals.standins.rail import row
from tripwright.settings import variable

TRIP = "10月22日从上海去北京、西安6天，两个人"


def test_the_draft_streams_before_any_supplier_is_asked_and_every_part_is_then_live():
    with standing_in(STAND_INS, Settings(), NOW.date()) as (settings, running), Planner(settings) as planner:
        events = list(planner.stream(TRIP, now=NOW))
    reply, filling = events[-1].reply, next(e.number for e in events if e.type == "step" and e.node == "fill")
    cards = [event for event in events if event.type == "card"]
    draft = "".join(card.text for card in cards if card.number < filling)
    assert all(words in draft for words in ("故宫", "上海 → 北京", "约¥"))
    for id in ("journey-shanghai-to-beijing", "stay-xian"):
        assert [card.state for card in cards if card.id == id] == ["draft", "live", "final"]
    assert [card.state for card in cards if card.id == "weather-beijing"] == ["live", "final"]
    assert (reply.degraded, [each for standin in running.values() for each in standin.breaches]) == ((), [])
    assert all(item.price.basis == "live" and item.link for item in (*journeys(reply), *items(reply, "stay")))
    assert all(day.weather for day in reply.plan.days)
    assert any(ride.routed for ride in items(reply, "transfer"))
    assert any(sight.link for sight in items(reply, "sight"))


def test_a_follow_up_keeps_the_timed_rides_of_the_other_days():
    with standing_in(["amap"], Settings(), NOW.date()) as (settings, _), Planner(settings) as planner:
        first = planner.plan(TRIP, now=NOW)
        second = planner.plan("第二天轻松点", thread_id=first.thread_id, now=NOW)

    def others(reply):
        return [
            (i.name, i.start, i.end)
            for n, day in enumerate(reply.plan.days)
            if n != 1
            for i in day.items
            if i.kind != "stay"
        ]

    assert others(second) == others(first)


def test_a_quicker_reseller_does_not_overrule_the_railways_sold_out():
    with standing_in(["12306", "flyai"], Settings(), NOW.date()) as (settings, running), Planner(settings) as planner:
        rail = running["12306"]
        rail.trains["上海", "北京"] = [row("G1", "AOH", "VNP", "09:00", "04:30", {"O": (600, "无")}, sale="N")]
        rail.delay = 0.7
        reply = planner.plan("10月22日上海到北京的高铁", now=NOW)
        assert running["flyai"].requests
    assert ("售完" in reply.text, "FlyAI" in reply.text) == (True, False)


@pytest.mark.parametrize("fault", [None, "html"])
def test_doctor_live_asks_each_supplier(monkeypatch, fault):
    monkeypatch.delenv("TRIPWRIGHT_OFFLINE")
    with standing_in(STAND_INS, Settings(), datetime.now(UTC).date()) as (_, running):
        for standin in running.values():
            standin.fault = fault
            for field, value in standin.settings().items():
                monkeypatch.setenv(variable(field), ",".join(running) if field == "suppliers" else str(value))
        run = tripwright("doctor", "--live")
    verdicts = [line.split()[0] for line in run.stdout.splitlines() if line.split()[2:3] == ["live"]]
    assert (verdicts, run.returncode) == (["problem" if fault else "ok"] * len(running), bool(fault)), run.stdout


def test_the_faults_suite_runs():
    run = tripwright("eval", "faults", "--only", "kiwi-bad_row", "--only", "liteapi-5xx", "--json")
    assert (run.returncode, [result["passed"] for result in json.loads(run.stdout)["results"]]) == (0, [True, True])
