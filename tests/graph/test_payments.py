"""What the traveller has booked, and what they paid for it."""

from datetime import datetime

import pytest
from trips import items, journeys, talk

TRIP = "两个人11月20号从上海去北京3天，预算8000"
IN_ENGLISH = "Beijing from Shanghai Nov 20, 3 days, two of us, budget 8000"
ON_THE_DAY = datetime.fromisoformat("2026-11-20T08:00+08:00")


def paid(reply):
    """For the way out, the hotel and the way back."""
    out, back = journeys(reply)
    parts = ([out], items(reply, "stay"), [back])
    return tuple(sum(i.price.amount for i in part if i.price and i.price.source == "the traveller") for part in parts)


@pytest.mark.parametrize(
    ("words", "amounts"),
    [
        ("酒店订好了，花了1200", (0, 1200, 0)),
        ("酒店订好了，春熙路的亚朵，三晚1200", (0, 1200, 0)),
        ("酒店订了全季，每晚400", (0, 800, 0)),
        ("酒店订好了，一共才900", (0, 900, 0)),
        ("去程订好了，花了800", (800, 0, 0)),
        ("我已经订了9点的G1，每人553", (1106, 0, 0)),
        ("机票买好了，去程800，回程900", (800, 0, 900)),
        ("I booked the hotel, paid 1200", (0, 1200, 0)),
        ("I booked the Hilton for 2400", (0, 2400, 0)),
        ("I paid 1200 for the hotel", (0, 1200, 0)),
        ("train tickets are booked, 2200 for the two of us", (1100, 0, 1100)),
        ("I've booked the return, it cost 700 each", (0, 0, 1400)),
    ],
)
def test_what_was_paid_is_the_price_and_not_the_budget(words, amounts):
    trip = IN_ENGLISH if words.isascii() else TRIP
    for reply in (talk(trip, words), talk(f"{trip}. {words}")):
        assert (paid(reply), reply.request.budget.amount, reply.request.days) == (amounts, 8000, 3)


@pytest.mark.parametrize(
    ("words", "quote"),
    [
        ("机票酒店都订好了，一共花了5000", "一共花了5000"),
        ("酒店订好了，付了200定金", "付了200定金"),
        ("花了1200", "花了1200"),
    ],
)
def test_a_sum_that_is_not_one_bookings_price_is_unapplied(words, quote):
    reply = talk(TRIP, words)
    assert (reply.unapplied, paid(reply), reply.request.budget.amount) == ((quote,), (0, 0, 0), 8000)


@pytest.mark.parametrize(
    ("words", "field", "amount"),
    [
        ("酒店订好了，预算改成6000", "budget", 6000),
        ("机票订好了，酒店400一晚", "nightly_budget", 400),
        ("酒店订好了，吃饭人均100", "meal_budget", 100),
    ],
)
def test_a_limit_beside_a_booking_is_still_a_limit(words, field, amount):
    reply = talk(TRIP, words)
    assert (getattr(reply.request, field).amount, paid(reply)) == (amount, (0, 0, 0))


@pytest.mark.parametrize(
    "words",
    [
        "机票订好了再订酒店",
        "已经订了机票还需要酒店",
        "买了高铁票想住离车站近的酒店",
        "flights are booked so find a hotel",
    ],
)
def test_a_hotel_that_is_still_wanted_is_not_booked(words):
    reply = talk(f"{TRIP}，{words}")
    assert (reply.request.outbound.booked, reply.request.booked_hotel) == (True, None)


def test_a_count_of_whom_a_price_covers_leaves_the_party_alone():
    booked = talk(
        "我们一家三口，宝宝2岁半，11月22号从杭州去三亚玩5天，别太累，预算一万五",
        "机票我已经买好了，去程22号早上9点的，两个人一共花了3200",
    )
    assert (booked.request.child_ages, paid(booked), journeys(booked)[0].start.hour) == ((2,), (1600, 0, 1600), 9)
    assert any("还要另买" in line for line in booked.assumptions)
    later = talk("宝宝发烧了，推迟一周出发", thread_id=booked.thread_id)
    assert (later.request.child_ages, later.request.budget.amount, paid(later)) == ((2,), 15000, (0, 0, 0))
    assert [each.kind for each in journeys(later)] == ["flight", "flight"]


def test_the_way_out_is_marked_with_no_checklist_unless_it_is_by_another_means():
    assert [each.booked for each in journeys(talk(TRIP, "去程已经订好了"))] == [True, False]
    out = journeys(talk(f"{TRIP}，坐高铁", "去程机票订好了"))[0]
    assert (out.kind, out.booked) == ("flight", True)


def test_a_marked_journey_takes_the_price_that_is_told_later():
    assert paid(talk(TRIP, "回程订好了", "回程花了1100")) == (0, 0, 1100)


@pytest.mark.parametrize(
    "words", ["I booked the train already", "I booked the train, paid 2400", "I booked the return"]
)
def test_one_more_traveller_is_counted_and_told_to_buy_tickets(words):
    booked = talk(IN_ENGLISH, words)
    reply = talk("my husband can join after all", thread_id=booked.thread_id)
    was, now = journeys(booked)[1].price, journeys(reply)[1].price
    assert (now.amount, now.basis) == (was.amount * 3 / 2, "estimate")
    assert "tickets for 1 more are still to buy" in reply.changes[0]


def test_what_was_paid_is_not_spread_over_a_night_that_is_added():
    reply = talk(TRIP, "酒店订好了，花了1200", "多玩一天")
    assert [(night.price.amount, night.price.basis) for night in items(reply, "stay")] == [(600, "estimate")] * 3
    assert "还要另订" in reply.changes[0]


@pytest.mark.parametrize("words", ["酒店我已经订好了，住全季酒店", "回程我已经买好了，G7"])
def test_a_booking_in_mid_trip_keeps_its_estimate(words):
    first = talk(TRIP)
    reply = talk(words, thread_id=first.thread_id, now=ON_THE_DAY)
    booked = [item for item in reply.plan.items() if item.booked]
    assert booked and all(item.price.basis == "estimate" for item in booked)
    assert reply.plan.costs()[:2] == first.plan.costs()[:2]


def test_a_price_told_in_mid_trip_replaces_the_estimate():
    reply = talk("酒店订好了", "酒店花了100", thread_id=talk(TRIP).thread_id, now=ON_THE_DAY)
    assert paid(reply) == (0, 100, 0) and any("费用：少花" in line for line in reply.changes)
