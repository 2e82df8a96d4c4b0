"""Whole plans, offline and with no model."""

import asyncio
import json
from datetime import date, time
from decimal import Decimal

import pytest
from trips import BEIJING, KUNMING, NOW, XIAMEN, items, journeys, talk
from tripwright import Money, Planner, Reply, TripEdit, TripRequest, aplan_trip, check, plan_trip, stream_trip


@pytest.mark.parametrize("text", [XIAMEN, KUNMING, BEIJING])
def test_a_plan_is_whole_and_adds_up(text):
    reply = talk(text)
    assert (reply.status, reply.unapplied, reply.degraded) == ("planned", (), ())
    assert check(reply.plan, reply.request) == ([], [])
    assert len(journeys(reply)) == 2
    assert len(items(reply, "stay")) == reply.request.days - 1
    assert all(any(item.kind == "sight" for item in day.items) for day in reply.plan.days)
    assert all({"breakfast", "lunch", "dinner"} <= {item.meal for item in day.items} for day in reply.plan.days[1:-1])
    total = sum(item.price.amount for item in reply.plan.items())
    assert isinstance(total, Decimal)
    assert reply.plan.totals == (Money(amount=total, currency="CNY"),)
    assert Reply.model_validate_json(reply.model_dump_json()) == reply


def test_the_wishes_for_xiamen_hold():
    reply = talk(XIAMEN)
    assert [day.date for day in reply.plan.days] == [date(2026, 10, day) for day in (22, 23, 24, 25)]
    assert reply.plan.within_budget
    assert reply.plan.totals[0].amount <= 3500
    assert all(journey.start.time() >= time(9) for journey in journeys(reply))
    assert all("old_town" in stay.tags for stay in items(reply, "stay"))
    assert all(heading in reply.text for heading in ("## 第1天", "## 费用", "## 提前预订", "## 假设与说明"))


def test_an_island_is_reached_by_ferry_and_the_fare_is_paid_once():
    ferries = [item for item in items(talk(XIAMEN), "transfer") if item.mode == "ferry"]
    assert [ferry.price.amount for ferry in ferries] == [70, 0]


def test_parents_get_two_rooms_short_days_and_a_flight_home_on_the_last_day():
    reply = talk(KUNMING)
    assert {stay.rooms for stay in items(reply, "stay")} == {2}
    assert max(sum(item.kind == "sight" for item in day.items) for day in reply.plan.days) <= 3
    assert [(j.kind, j.end.date().day) for j in journeys(reply)] == [("flight", 23), ("flight", 27)]


@pytest.mark.parametrize("text", [BEIJING, "下周一周二在北京，想看故宫"])
def test_a_sight_is_not_visited_on_its_closing_day(text):
    reply = talk(text)
    [visit] = [item for item in items(reply, "sight") if item.place_id == "forbidden-city"]
    assert visit.start.date() in (date(2026, 10, 20), date(2026, 10, 21))


def test_a_sight_that_is_shut_throughout_is_reported():
    reply = talk("下周一在北京玩一天，想看故宫")
    assert (reply.status, [(r.constraint, r.asked) for r in reply.relaxed]) == (
        "compromise",
        [("must_see", "故宫博物院")],
    )


def test_booking_advice_says_when_sales_open():
    text = talk("Three days in Beijing from Shanghai on 17 November, we must see the Forbidden City").text
    assert "sales open Tue 3 Nov" in text  # the train, 14 days before
    assert "sales open Thu 12 Nov 20:00" in text  # the palace, 7 days before


def test_estimates_name_no_train_hotel_or_departure_time():
    reply = talk(XIAMEN)
    assert {(j.code, j.timing, j.price.basis) for j in journeys(reply)} == {(None, "approximate", "estimate")}
    assert {(stay.name, stay.price.basis) for stay in items(reply, "stay")} == {("中山路老城", "estimate")}
    lines = [line for line in reply.text.splitlines() if "高铁/动车" in line]
    assert len(lines) == 2
    assert all("小时" in line and ":" not in line.partition("[购票]")[0] for line in lines)


def test_over_budget_is_a_compromise_that_says_by_how_much():
    reply = talk("两个人从上海去厦门三天，总共1500")
    over = Money(amount=reply.plan.totals[0].amount - 1500)
    assert (reply.status, reply.plan.within_budget, reply.relaxed[0].constraint) == ("compromise", False, "budget")
    assert str(over) in reply.relaxed[0].got
    assert "把预算提到" in reply.text


def test_an_unknown_price_is_not_zero():
    reply = talk("下周五去厦门两天，要去厦门科技馆，预算9000")
    [visit] = [item for item in items(reply, "sight") if item.name == "厦门科技馆"]
    assert (visit.price, reply.plan.within_budget) == (None, None)
    assert visit.id in reply.plan.unpriced


def test_a_budget_in_another_currency_is_converted_and_says_so():
    reply = talk("3 days in Hangzhou from Shanghai, budget $900")
    assert reply.request.budget == Money(amount=900, currency="USD")
    assert reply.plan.within_budget
    assert any("$900 is taken as ¥" in line for line in reply.assumptions)


def test_a_budget_with_no_rate_is_not_judged():
    reply = talk("从上海去杭州三天，预算20000台币")
    assert (reply.plan.within_budget, reply.unapplied) == (None, ("TWD 20,000（没有汇率）",))


@pytest.mark.parametrize(
    ("party", "fares"),
    [("两个大人", 2), ("两大一小，孩子5岁", 2), ("两大一小，孩子8岁", 2.5), ("两大一小，孩子15岁", 3)],
)
def test_children_pay_rail_fares_by_age(party, fares):
    one = journeys(talk("下周五从上海去杭州两天"))[0].price.amount
    assert journeys(talk(f"下周五从上海去杭州两天，{party}"))[0].price.amount == one * Decimal(fares)


def test_a_journey_across_time_zones_keeps_both():
    out, back = journeys(talk("A week in Shanghai from San Francisco on 3 December"))
    assert (out.start.isoformat()[-6:], out.end.isoformat()[-6:]) == ("-08:00", "+08:00")
    assert 11 * 60 <= out.minutes == back.minutes <= 15 * 60


def test_a_trip_that_is_all_journey_asks_for_more_days():
    reply = talk("A day trip from London to Beijing next Friday")
    assert (reply.status, reply.plan) == ("needs_input", None)
    assert "no time left" in reply.text


def test_several_cities_are_joined_and_one_with_no_guide_is_reported():
    reply = talk("下周五从北京去南京、镇江和杭州玩6天")
    assert [j.name for j in journeys(reply)] == ["北京 → 南京", "南京 → 杭州", "杭州 → 北京"]
    assert [(r.constraint, r.asked) for r in reply.relaxed] == [("destinations", "镇江")]


def test_the_longest_trip_for_the_largest_party():
    reply = talk("下周五从上海去北京玩60天，50个人")
    assert (len(reply.plan.days), len(items(reply, "stay")), items(reply, "stay")[0].rooms) == (60, 59, 25)


def test_an_invented_sight_is_unapplied():
    reply = talk("Two days in Hangzhou, include the Jade Moon Glacier")
    assert reply.unapplied == ("include the Jade Moon Glacier",)
    assert not any("Jade" in item.name and "Glacier" in item.name for item in reply.plan.items())


def test_a_travellers_words_stay_text():
    reply = talk("去杭州两天，看[这里](http://x.test/a)<img src=x>\x1b[2J")
    assert reply.unapplied
    assert not any(markup in reply.text for markup in ("[这里](", " <img", ")<img", "\x1b"))


def test_the_same_request_gives_the_same_plan():
    assert talk(KUNMING).plan == talk(KUNMING).plan


def test_a_typed_request_and_a_typed_edit():
    request = TripRequest(
        origin="魔都", destinations=["北京"], start_date="2026-10-20", days=3, must_see=["故宫", "月宫"]
    )
    first = talk(request)
    assert (first.request.origin, first.request.must_see, first.unapplied) == ("上海", ("故宫博物院",), ("月宫",))
    edited = talk(TripEdit(days=4, adults=2), thread_id=first.thread_id).request
    assert (edited.origin, edited.end_date, edited.adults) == ("上海", date(2026, 10, 23), 2)


def test_the_stream_is_numbered_and_spells_out_the_reply():
    events = list(stream_trip(XIAMEN, now=NOW))
    assert [event.number for event in events] == list(range(1, len(events) + 1))
    assert (events[0].type, events[-1].type) == ("step", "done")
    steps = [event.node for event in events if event.type == "step"]
    assert steps == ["rewrite", "retrieve", "skeleton", "fill", "fill", "fill", "schedule", "summarize"]
    cards = {event.placeholder: event.text for event in events if event.type == "card"}
    assert "".join(cards.get(e.text, e.text) for e in events if e.type == "text") == events[-1].reply.text


def test_every_form_works_inside_a_running_loop():
    async def both():
        return plan_trip(KUNMING, now=NOW), *await asyncio.gather(*(aplan_trip(KUNMING, now=NOW) for _ in range(3)))

    blocking, *awaited = asyncio.run(both())
    assert all(reply.plan == blocking.plan for reply in awaited)
    assert len({reply.thread_id for reply in awaited}) == 3


def test_the_json_has_the_documented_fields():
    reply = json.loads(talk(XIAMEN).model_dump_json())
    assert reply["request"]["budget"] == {"amount": "3500", "currency": "CNY"}
    journey = reply["plan"]["days"][0]["items"][0]
    assert (journey["lat"], journey["start"][-6:]) == (None, "+08:00")
    assert set(journey["price"]) == {"amount", "currency", "basis", "source", "as_of"}


@pytest.mark.parametrize("text", ["下周六从苏州去上海迪士尼，当天来回", "11月10日从上海去西安6天，一定要去华山"])
def test_a_far_or_long_must_see_gets_an_early_start(text):
    assert talk(text).status == "planned"


def test_with_no_origin_the_last_day_still_ends_in_time_for_the_flight():
    reply = talk("Chengdu, pandas are a must, I fly home Sunday 15:00")
    assert reply.plan.days[-1].items[-1].end.time() <= time(12, 30)


def test_a_diet_holds_for_every_named_eatery():
    menus = " ".join(meal.note or "" for meal in items(talk("下周五从上海去厦门4天，海鲜过敏"), "meal"))
    assert not any(word in menus for word in ("海鲜", "海蛎", "鱼丸", "沙茶"))


def test_the_main_sight_takes_the_morning_from_a_lesser_one():
    reply = talk("Four days in Beijing from Shanghai next Thursday, two people, budget ¥7000")
    seen = reply.plan.days[1].places
    assert seen.index("Forbidden City") < seen.index("Jingshan Park")


def test_what_other_turns_have_worked_out_changes_no_plan():
    requests = [f"下周四从上海去厦门玩3天，{party}" for party in ("两个人", "两个人，只坐地铁", "五个人", "两大三小")]
    with Planner() as planner:
        in_turn = [planner.plan(request, now=NOW).plan for request in requests * 2]
    for request, plan in zip(requests * 2, in_turn, strict=True):
        with Planner() as planner:
            assert planner.plan(request, now=NOW).plan == plan
