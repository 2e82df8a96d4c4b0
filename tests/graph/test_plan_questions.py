"""Questions about a plan, and follow-ups that leave it as it is."""

import pytest
from trips import items, talk
from tripwright.tools.suppliers.rates import convert

BEIJING = "11月17日从上海去北京玩3天，两个人，想去故宫"
HONG_KONG = "Hong Kong from Guangzhou Nov 21-22, two adults, we want to see Disneyland"


@pytest.mark.parametrize("words", ["人均多少钱", "每人多少钱", "人均多少？", "how much per person?", "How much each?"])
def test_the_cost_for_one_person(words):
    first = talk(BEIJING)
    reply = talk(words, thread_id=first.thread_id)
    assert reply.status == "answered" and f"¥{round(first.plan.totals[0].amount / 2):,}" in reply.text.split("|")[0]


@pytest.mark.parametrize("words", ["how much is that in pounds?", "换成英镑是多少"])
def test_the_cost_in_another_currency(words):
    first = talk(HONG_KONG)
    pounds = convert(first.plan.totals[0], "GBP")[0]
    assert str(pounds) in talk(words, thread_id=first.thread_id).text.split("|")[0]


def test_why_it_is_expensive_names_the_largest_cost_first():
    first = talk(HONG_KONG)
    largest = max((cost.amounts[0] for cost in first.plan.costs()), key=lambda money: money.amount)
    lines = talk("why is it so expensive?", thread_id=first.thread_id).text.splitlines()
    assert str(largest) in next(line for line in lines if line.startswith("- "))


@pytest.mark.parametrize(
    ("words", "note"), [("Do we need a visa?", "Exit-Entry Permit"), ("要不要办签证", "港澳通行证")]
)
def test_entry_rules_come_from_the_guide(words, note):
    assert note in talk(HONG_KONG, words).text


def test_if_it_rains_lists_what_is_outdoors_and_its_example_works():
    reply = talk(BEIJING, "下雨的话怎么办")
    assert reply.status == "answered" and "故宫博物院" in reply.text
    assert "去掉" in talk(reply.text.split("“")[1].split("”")[0], thread_id=reply.thread_id).text


@pytest.mark.parametrize("earlier", [(), ("第2天下雨",)])
def test_a_follow_up_that_changes_nothing_gets_a_short_answer(earlier):
    first = talk(BEIJING, *earlier)
    reply = talk("省博没约上", thread_id=first.thread_id)
    assert (reply.status, reply.plan, reply.unapplied) == (first.status, first.plan, ("省博没约上",))
    assert "省博没约上" in reply.text and "比如" in reply.text and "## 第1天" not in reply.text


@pytest.mark.parametrize(
    ("trip", "words", "name"),
    [(BEIJING, "故宫没约上", "故宫"), (HONG_KONG, "Disneyland is sold out on that day", "Disneyland")],
)
def test_a_sight_with_no_tickets_leaves_its_day(trip, words, name):
    first = talk(trip)
    before, after = (
        {item.start.date() for item in items(reply, "sight") if name in item.name}
        for reply in (first, talk(words, thread_id=first.thread_id))
    )
    assert before and before.isdisjoint(after)
