"""With no seller: the checklist, and marking what the traveller has booked."""

import pytest
from trips import BEIJING, XIAMEN, items, journeys, talk
from tripwright import list_orders
from tripwright.evals.standins.rail import row
from tripwright.trip.edits import MarkBooked

NOVEMBER = "11月20日从上海去北京3天，两个人，坐高铁，想去故宫"


def test_with_no_key_booking_gives_a_checklist_in_order_with_sale_times():
    reply = talk(NOVEMBER, "帮我订")
    lines = [line for line in reply.text.splitlines() if line[:1].isdigit()]
    assert (reply.status, reply.proposal, list_orders()) == ("answered", None, [])
    assert "上海 → 北京" in lines[0] and "11月6日" in lines[0] and "开售" in lines[0] and "](<https://" in lines[0]
    assert "北京 → 上海" in lines[1] and "住宿" in lines[2] and any("故宫" in line for line in lines[3:])


@pytest.mark.parametrize(
    "words",
    [
        "帮我订",
        "订吧",
        "就这样，帮我订了吧",
        "Looks good, book it",
        "就按这个订",
        "好的，帮我预订吧",
        "Book it",
        "ok, please book it all for me",
    ],
)
def test_ways_to_ask_for_it(words):
    assert "\n1. " in talk(XIAMEN, words).text


@pytest.mark.parametrize(
    "words", ["帮我订个便宜点的酒店", "不用订酒店", "好的", "酒店订好了", "订明天去南京的高铁", "book a 4 star hotel"]
)
def test_a_message_that_says_more_is_read_as_before(words):
    reply = talk(XIAMEN, words)
    assert "\n1. " not in reply.text and "已标记" not in reply.text


def test_with_no_plan_there_is_nothing_to_book():
    assert "no plan to book" in talk("book it").text


def test_a_marked_train_keeps_its_times_and_fare_when_it_is_no_longer_sold(rail):
    rail.trains["上海", "厦门"] = [row("G1651", "AOH", "XKS", "09:20", "05:50", {"O": (430, "有")})]
    marked = talk(XIAMEN, "G1651订好了")
    assert "已标记" in marked.changes[0]
    rail.trains.clear()
    later = talk("多玩一天", thread_id=marked.thread_id, now=journeys(marked)[0].start.replace(day=16))
    train = journeys(later)[0]
    assert (train.booked, train.code, f"{train.start:%H:%M}–{train.end:%H:%M}") == (True, "G1651", "09:20–15:10")
    assert train.price.amount == 860 and "G1651" not in talk("帮我订", thread_id=marked.thread_id).text
    moved = talk("改成下周五出发", thread_id=marked.thread_id)
    assert "对不上" in moved.changes[0] and not journeys(moved)[0].booked


def test_after_the_checklist_plain_words_mark_an_item_and_undo_unmarks_it():
    reply = talk(BEIJING, "book it", "I booked the hotel", "we have bought the outbound tickets")
    assert [each.booked for each in journeys(reply)] == [True, False]
    assert all(night.booked and night.price.basis == "estimate" for night in items(reply, "stay"))
    assert not journeys(talk("undo", thread_id=reply.thread_id))[0].booked


def test_a_typed_edit_marks_a_sight_which_then_keeps_its_day():
    first = talk(NOVEMBER)
    palace = next(item for item in items(first, "sight") if "故宫" in item.name)
    later = talk(MarkBooked(action="mark_booked", item=palace.id), "多玩一天，轻松点", thread_id=first.thread_id)
    kept = next(item for item in items(later, "sight") if item.name == palace.name)
    assert (kept.booked, kept.start.date()) == (True, palace.start.date())
    unmarked = talk(MarkBooked(action="unmark_booked", item=kept.id), thread_id=first.thread_id)
    assert not any(item.booked for item in unmarked.plan.items())
    assert talk(MarkBooked(action="mark_booked", item="none"), thread_id=first.thread_id).status == "needs_input"


@pytest.mark.parametrize(
    "words",
    [("帮我订", "去程已经订好了"), ("帮我订", "酒店订好了"), ("我已经订了9点的G1651",), ("我已经订了全季酒店",)],
)
def test_what_was_estimated_stays_in_the_total_once_it_is_booked(words):
    first = talk("下周四从上海去厦门玩3天，两个人，预算4000")
    before = {cost.category: cost.amounts for cost in first.plan.costs()}
    for reply in (talk(*words, thread_id=first.thread_id), talk("第二天不想爬山", thread_id=first.thread_id)):
        after = {cost.category: cost.amounts for cost in reply.plan.costs()}
        assert (after["journeys"], after["stay"]) == (before["journeys"], before["stay"])
        assert {item.price.basis for item in reply.plan.items() if item.booked} == {"estimate"}
        assert reply.plan.within_budget and "已订，按原先的估价¥" in reply.text


def test_a_marked_slow_train_stays_one_at_its_own_fare():
    first = talk("下周四从上海去北京玩5天，坐硬卧")
    was, now = journeys(first)[0], journeys(talk("帮我订", "去程订好了", thread_id=first.thread_id))[0]
    assert (now.booked, now.minutes, now.price) == (True, was.minutes, was.price)


def test_a_flight_that_is_booked_does_not_take_the_fare_of_the_train_that_was_planned():
    reply = talk("下周四从上海去厦门玩3天，坐高铁", "机票已经订好了")
    assert [(each.kind, each.price) for each in journeys(reply)] == [("flight", None)] * 2


def test_asking_for_the_cheapest_hotel_gives_up_the_marked_one_and_says_so():
    reply = talk(XIAMEN, "帮我订", "酒店订好了", "换成最便宜的酒店")
    assert not any(night.booked for night in items(reply, "stay")) and "对不上" in reply.changes[0]
