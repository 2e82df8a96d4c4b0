"""Requests as people type them, where one phrase bears on another."""

from datetime import date

import pytest
from trips import items, talk
from tripwright import TripRequest


@pytest.mark.parametrize(
    ("text", "start", "days"),
    [
        ("寒假从杭州去三亚，1月25号走，玩4天", date(2027, 1, 25), 4),
        ("11月从上海去北京，20号到23号", date(2026, 11, 20), 4),
        ("Paris from London for a long weekend, Nov 6 to 8", date(2026, 11, 6), 3),
        ("A weekend in Paris from London on Nov 7", date(2026, 11, 7), 2),
    ],
)
def test_an_exact_date_settles_a_vague_one(text, start, days):
    reply = talk(text)
    assert (reply.request.start_date, len(reply.plan.days), reply.unapplied) == (start, days, ())


@pytest.mark.parametrize(
    ("trip", "change", "dropped", "added"),
    [
        ("London to Paris, 3 days", "skip the Louvre and add Versailles", "Louvre Museum", "Palace of Versailles"),
        ("上海去北京3天", "去掉故宫加上天坛", "故宫博物院", "天坛公园"),
    ],
)
def test_a_refusal_ends_where_an_addition_begins(trip, change, dropped, added):
    request = talk(trip, change).request
    assert (request.avoid, request.must_see) == ((dropped,), (added,))


@pytest.mark.parametrize("before", ["明天上海到南京的高铁", "故宫周五开门吗"])
def test_opening_hours_are_for_the_day_asked_and_not_the_last_lookups(before):
    assert "10月19日（周一） 不开放" in talk(before, "故宫周一开门吗").text


def test_a_venue_may_stand_between_the_person_and_the_verb():
    reply = talk("下周二下午2点跟张总在北京国贸三期见面，从上海出发")
    [meeting] = items(reply, "meeting")
    assert (meeting.start.hour, reply.unapplied) == (14, ())
    assert "国贸三期见面" not in reply.text


def test_being_a_student_is_no_unmet_wish():
    assert talk("我是大学生，从成都去重庆两天").unapplied == ()


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("Seoul to Tokyo for 3 days", "(KRW "),
        ("London to Paris for 3 days", "(£"),
        ("Dubai to Paris for 3 days", "(€"),
        ("Shanghai to Tokyo for 3 days", None),
    ],
)
def test_the_total_is_also_in_the_money_of_home_or_else_of_the_destination(text, own):
    total = next(line for line in talk(text).text.splitlines() if "**Total**" in line)
    assert own in total if own else "(" not in total


def test_a_caution_that_cities_share_is_said_once():
    [caution] = [note for note in talk("11月20号上海出发关西5天").assumptions if "入境规定" in note]
    assert caution.startswith("大阪、奈良、京都：")


def test_the_night_before_the_first_day_has_that_days_wishes():
    request = TripRequest(avoid=("故宫博物院",))
    assert request.on_day(0).avoid == request.avoid


@pytest.mark.parametrize("budget", [3500, 3600, 3800])
def test_an_island_day_sees_the_island_before_it_takes_the_ferry_back(budget):
    reply = talk(f"下周四从上海去厦门玩4天，两个人，预算{budget}")
    assert reply.plan.within_budget
    assert "日光岩" in {item.name for item in items(reply, "sight")}


def test_somewhere_warm_in_winter_is_in_the_south_and_so_is_the_next_batch():
    asked = "12月想找个暖和的地方，从北京出发，有什么推荐"
    for reply in (talk(asked), talk(asked, "换一批")):
        assert "暖和" in reply.query
        assert not reply.unapplied
        assert len(reply.offers) == 3
        assert not any(city in reply.text for city in ("天津", "济南", "大同", "青岛", "南京"))


def test_work_with_no_hour_and_places_to_look_at_gets_a_plan_of_sights():
    assert items(talk("下周二从上海去西安出差三天，想去大雁塔走走"), "sight")


def test_a_work_trip_with_a_length_and_no_meeting_is_planned():
    reply = talk("下周二从杭州去长沙出差，待三天，在不太累的情况下越省越好")
    assert (len(reply.plan.days), reply.request.meetings) == (3, ())
    assert talk("下周二从杭州去长沙出差").status == "needs_input"
