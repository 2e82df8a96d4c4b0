"""What the answer says is true of the plan, and worth saying."""

import re
from decimal import Decimal

import pytest
from trips import items, journeys, talk
from tripwright import Reply


@pytest.mark.parametrize(
    ("message", "sight", "in_a_title"),
    [
        ("下周一从上海去丽江玩3天，不去黑龙潭", "黑龙潭", "黑龙潭"),
        ("下周四去洛阳玩4天，带爸妈，轻松点", "二里头", "二里头"),
        ("Four days in Paris next Thursday at an easy pace, skip Montmartre", "Montmartre", "Montmartre"),
        ("Three days in Paris next Thursday, skip the Arc de Triomphe", "Arc de Triomphe", "the arch"),
    ],
)
def test_a_title_names_no_sight_that_its_day_leaves_out(message, sight, in_a_title):
    for day in talk(message).plan.days:
        assert in_a_title not in day.theme or any(sight in place for place in day.places)


def test_a_title_that_is_borne_out_is_kept_through_a_follow_up():
    reply = talk("下周四去大阪玩4天", "换个便宜点的酒店")
    [day] = [day for day in reply.plan.days if day.theme == "大阪城与道顿堀"]
    assert {"大阪城", "道顿堀"} <= set(day.places)


@pytest.mark.parametrize(("origin", "destination"), [("London", "Paris"), ("Boston", "New York")])
def test_a_train_abroad_is_an_estimate_with_no_number(origin, destination):
    reply = talk(f"{origin} to {destination} for 3 days next Friday")
    assert [(each.kind, each.code, each.price.basis) for each in journeys(reply)] == [("train", None, "estimate")] * 2
    assert ("Eurostar" in reply.text and "Gare du Nord" in reply.text) == (origin == "London")


@pytest.mark.parametrize(
    "message",
    [
        "下周三从上海去杭州出差，下午3点在西湖区开会，当天往返",
        "下周三从上海去南京出差，上午10点到11点半在新街口开会，当天往返",
        "下周三从北京去上海开会，上午10点到11点半在陆家嘴",
    ],
)
def test_a_day_of_meetings_has_lunch_where_there_is_time_for_it(message):
    reply = talk(message)
    [lunch], [meeting] = [each for each in items(reply, "meal") if each.meal == "lunch"], items(reply, "meeting")
    assert lunch.start.date() == meeting.start.date() and not reply.relaxed


def test_train_and_plane_are_compared_only_where_there_is_a_choice():
    assert "门到门" in talk("下周四从上海去厦门玩3天").text
    assert "门到门" not in talk("下周四从北京去拉萨玩5天").text


def test_a_coach_that_is_months_away_need_not_be_booked_now():
    later, soon = (talk(f"{when}从成都去四姑娘山玩3天").text for when in ("明年4月10日", "后天"))
    assert "出发前一周内订即可" in later and "现在就办" not in later and "现在就办" in soon


def test_a_town_with_no_metro_is_not_said_to_have_one():
    reply = talk("下周四去敦煌玩3天，市内坐公交")
    assert any(ride.mode == "transit" for ride in items(reply, "transfer")) and "地铁" not in reply.text


PARIS = "London to Paris for 3 days next Friday, 2 people, budget £"


def test_the_rounded_costs_add_up_to_the_total_and_the_budget():
    reply = talk(PARIS + "900")
    table = reply.text.partition("## Cost")[2].partition("## Book")[0]
    *rows, total, budget, spare = map(Decimal, re.findall(r"£([\d.]*\d)", table))
    assert (sum(rows), total + spare, budget) == (total, budget, 900)
    assert reply.plan.totals[0].currency == "CNY" and "1 EUR = 0." in reply.text


@pytest.mark.parametrize("more", ["make it 4 days", "budget £300", "the train to Paris is cancelled"])
def test_a_follow_up_tells_its_changes_in_the_same_currency(more):
    reply = talk(PARIS + "1200", more)
    assert "£" in "".join(reply.changes) and "¥" not in reply.text.partition("## Cost")[0]


def test_a_budget_that_is_exceeded_is_worded_in_its_own_currency():
    [wish] = talk(PARIS + "300").relaxed
    assert wish.asked == "£300" and wish.got.startswith("£") and "raise the budget to £" in wish.way_out


def test_a_budget_in_a_small_unit_comes_back_as_it_was_said():
    assert "budget of JPY 100,000" in talk("Three days in Tokyo next Friday, budget 100000 yen").text


def test_a_sight_that_is_shut_on_the_day_it_was_wished_for_says_so():
    reply = talk("下周一去北京玩3天，第一天去故宫")
    [wish] = reply.relaxed
    assert "周一闭馆，排在第" in wish.got
    assert Reply.model_validate_json(reply.model_dump_json()).relaxed == (wish,)


@pytest.mark.parametrize(
    ("message", "is_warned"),
    [
        ("solo trip to Bangkok from Chengdu over Chinese New Year, 6 nights, max 6000 rmb", True),
        ("Shanghai to Beijing on May 3 for 3 days, budget 6000 rmb", True),
        ("Shanghai to Beijing on May 13 for 3 days, budget 6000 rmb", False),
        ("Seoul to Bangkok on May 3 for 3 days, budget 9000 rmb", False),
    ],
)
def test_a_budget_verdict_in_a_peak_holiday_comes_with_a_warning(message, is_warned):
    [verdict] = [line for line in talk(message).text.splitlines() if line.startswith("That is within")]
    assert ("ordinary-day estimates" in verdict) is is_warned


def test_a_look_up_in_another_language_is_no_change_to_the_plan():
    asked = ("下周四从上海去杭州玩3天", "What is the weather in Beijing tomorrow?", "Make day 2 more relaxed")
    assert talk(*asked).changes == talk(asked[0], asked[2]).changes == ()
