"""Requests as people type them, where one phrase bears on another."""

from collections import Counter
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
        ("Seoul to Tokyo for 3 days", "**KRW "),
        ("London to Paris for 3 days", "**£"),
        ("Dubai to Paris for 3 days", "**€"),
        ("Shanghai to Tokyo for 3 days", None),
    ],
)
def test_the_total_is_in_the_money_of_home_or_else_of_the_destination(text, own):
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


@pytest.mark.parametrize(
    ("text", "start", "days"),
    [
        ("From Shanghai to Hangzhou next month, a long weekend", date(2026, 11, 6), 3),
        ("From Shanghai to Hangzhou on Nov 13, a long weekend", date(2026, 11, 13), 3),
        ("Shenzhen to Chengdu for a weekend in November", date(2026, 11, 7), 2),
        ("12月找个周末从上海去南京", date(2026, 12, 5), 2),
        ("下个月周末从上海去苏州", date(2026, 11, 7), 2),
        ("下周末从上海去南京，周五晚上走", date(2026, 10, 23), 3),
        ("Shanghai to Nanjing next weekend, leaving Friday evening, back Sunday", date(2026, 10, 23), 3),
        ("春节从北京去广州，初二走初六回", date(2027, 2, 7), 5),
    ],
)
def test_another_date_says_which_part_of_a_break_is_meant(text, start, days):
    reply = talk(text)
    assert (reply.request.start_date, len(reply.plan.days), reply.unapplied) == (start, days, ())


def test_a_weekend_that_is_refused_sets_no_dates():
    reply = talk("11月从北京去上海玩3天，避开周末")
    assert (len(reply.plan.days), reply.unapplied) == (3, ("避开周末",))


@pytest.mark.parametrize(
    ("messages", "adults"),
    [
        (["从上海去北京3天", "再加一个人"], 2),
        (["3 days in Beijing from Shanghai", "one more person"], 2),
        (["我们四个朋友从深圳去成都玩3天"], 4),
        (["Three friends from Shanghai to Xiamen for 3 days"], 3),
        (["和三个朋友从深圳去成都玩3天"], 4),
    ],
)
def test_the_speaker_is_counted_once(messages, adults):
    assert talk(*messages).request.adults == adults


@pytest.mark.parametrize(
    ("text", "destinations"),
    [
        ("从成都去乐山和峨眉山玩3天", ("乐山", "峨眉山")),
        ("从成都去峨眉山、乐山玩3天", ("峨眉山", "乐山")),
        ("从成都去乐山玩3天，想爬峨眉山", ("乐山",)),
        ("10 days starting in Beijing and ending in Shanghai, with Xi'an in between", ("Beijing", "Shanghai", "Xi'an")),
    ],
)
def test_each_town_that_is_listed_is_a_stop(text, destinations):
    reply = talk(text)
    assert (reply.request.destinations, {day.city for day in reply.plan.days}) == (destinations, {*destinations})


@pytest.mark.parametrize(
    ("messages", "stays"),
    [
        (["从上海去大阪和京都玩5天", "加一天环球影城"], {"大阪": 4, "京都": 2}),
        (["5 days in Osaka and Kyoto from Shanghai", "add a day for Universal Studios"], {"Osaka": 4, "Kyoto": 2}),
        (["从上海去大阪和京都玩6天", "大阪少一天"], {"大阪": 2, "京都": 3}),
        (["从上海去大阪和京都玩6天", "spend 4 days in Kyoto"], {"Osaka": 2, "Kyoto": 4}),
        (["从成都去乐山和峨眉山玩3天", "峨眉山多待一天"], {"乐山": 2, "峨眉山": 2}),
        (["从上海去北京和西安玩7天，北京3天"], {"北京": 3, "西安": 4}),
        (["从上海去成都和重庆，各玩3天"], {"成都": 3, "重庆": 3}),
        (["2 days each in Tokyo and Kyoto from Shanghai"], {"Tokyo": 2, "Kyoto": 2}),
        (["从上海出发，北京3晚西安2晚"], {"北京": 3, "西安": 3}),
        (["从上海去北京3天西安2天", "西安改成4天"], {"北京": 3, "西安": 4}),
        (["从上海去北京3天西安2天", "不去西安了"], {"北京": 3}),
        (["从上海去北京玩4天", "再去西安玩2天"], {"北京": 4, "西安": 2}),
        (["从上海去北京玩4天", "加两天去西安"], {"北京": 4, "西安": 2}),
        (["从上海去北京玩4天", "改去西安玩2天"], {"西安": 2}),
    ],
)
def test_days_that_name_a_city_or_its_sight_are_that_citys(messages, stays):
    reply = talk(*messages)
    assert (reply.status, Counter(day.city for day in reply.plan.days), reply.unapplied) == ("planned", stays, ())


def test_a_day_that_is_added_to_a_loops_town_adds_one_day():
    before, after = talk("从上海去云南玩8天"), talk("从上海去云南玩8天", "丽江多待一天")
    assert Counter(day.city for day in after.plan.days) == Counter(["丽江", *(day.city for day in before.plan.days)])


def sights_by_day(reply):
    return [[item.place_id for item in day.items if item.kind == "sight"] for day in reply.plan.days]


@pytest.mark.parametrize("words", ["把第2天和第3天对调", "第二天跟第三天换一下", "swap days 2 and 3"])
def test_two_days_change_places(words):
    before = talk("10月21日从上海去北京玩4天")
    first, second, third, last = sights_by_day(before)
    after = talk(words, thread_id=before.thread_id)
    assert (after.status, sights_by_day(after), after.unapplied) == ("planned", [first, third, second, last], ())


@pytest.mark.parametrize("words", ["把第1天和第5天对调", "把第2天和第9天对调"])
def test_days_that_cannot_change_places_are_left_and_reported(words):
    reply = talk("从上海去大阪和京都玩5天", words)
    assert (reply.request.day_wishes, reply.unapplied) == ((), (words,))


def test_a_sight_that_is_changed_to_another_day_is_not_refused():
    request = talk("从上海去北京3天", "把故宫改成第二天").request
    assert (request.avoid, request.on_day(2).must_see) == ((), ("故宫博物院",))


def test_a_wish_that_was_taken_back_is_not_missed_when_its_day_goes():
    assert talk("从北京去上海玩3天，第三天去豫园", "不去豫园了", "改成2天").unapplied == ()
