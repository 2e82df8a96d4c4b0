"""Party, dates, route and wishes, in words that are easy to misread."""

from datetime import date, datetime, time

import pytest
import trips
from trips import journeys
from tripwright import plan_trip
from tripwright.tools.library.library import Library
from tripwright.trip.edits import MarkBooked

NOW = datetime.fromisoformat("2027-01-05T10:00+08:00")


def talk(*messages):
    return trips.talk(*messages, now=NOW)


@pytest.mark.parametrize(
    ("text", "adults", "children"),
    [
        ("My wife and I are going on our honeymoon to Sanya in April, 5 days, from Shanghai", 2, 0),
        ("我和老婆4月从上海去三亚度蜜月5天", 2, 0),
        ("我和老婆两个人带孩子去三亚", 2, 1),
        ("我和老婆一家三口去三亚", 2, 1),
        ("我们夫妻带爸妈去三亚", 4, 0),
        ("My sister and I go to Sanya, both of us vegetarian", 2, 0),
        ("My wife and I, 2 people with a budget of 5000, to Sanya", 2, 0),
    ],
)
def test_a_companion_is_counted_once(text, adults, children):
    reply = talk(text)
    assert (reply.request.adults, reply.request.children, reply.unapplied) == (adults, children, ())


@pytest.mark.parametrize(
    ("change", "start", "days"),
    [
        ("a week later", date(2027, 2, 27), 3),
        ("what if we go a couple of weeks later?", date(2027, 3, 6), 3),
        ("how about a week earlier?", date(2027, 2, 13), 3),
        ("come back a week later", date(2027, 2, 20), 10),
        ("晚一周", date(2027, 2, 27), 3),
        ("能不能早两天？", date(2027, 2, 18), 3),
        ("leave two weeks from now", date(2027, 1, 19), 3),
    ],
)
def test_later_and_earlier_count_from_the_plan(change, start, days):
    request = talk("Two people, Shanghai to Beijing Feb 20, 3 days", change).request
    assert (request.start_date, request.days) == (start, days)


@pytest.mark.parametrize("text", ["Shanghai to Beijing Feb 20, back a week later", "2月20日从上海去北京，一周后回"])
def test_the_way_back_counts_from_the_start(text):
    assert talk(text).request.end_date == date(2027, 2, 27)


@pytest.mark.parametrize(
    ("text", "cities"),
    [
        ("Landing in Beijing on March 8 and flying out of Shanghai on March 18, 2 adults", ("Beijing", "Shanghai")),
        ("Arrive Beijing March 8, depart Shanghai on the 18th", ("Beijing", "Shanghai")),
        ("3月8日到北京，18日从上海离开，两个人", ("北京", "上海")),
    ],
)
def test_the_city_that_a_trip_leaves_from_at_its_end_is_no_origin(text, cities):
    request = talk(text).request
    assert (request.origin, request.first_city, request.last_city) == (None, *cities)
    assert (request.start_date, request.end_date) == (date(2027, 3, 8), date(2027, 3, 18))


@pytest.mark.parametrize(
    ("text", "origin"),
    [
        ("Land in Beijing on March 8 and fly out of Shanghai on March 12. 2 adults from London", "London"),
        ("Arriving in Beijing on March 8, leaving from Shanghai on March 7, 4 days", "Shanghai"),
        ("3月8日到北京，从上海出发，玩3天", "上海"),
    ],
)
def test_an_origin_may_follow_the_arrival(text, origin):
    assert talk(text).request.origin == origin


@pytest.mark.parametrize(
    ("messages", "kinds"),
    [
        (["Tokyo and Kyoto, 6 days, flying from Shanghai"], ["flight", "train", "flight"]),
        (["从上海飞东京和京都6天"], ["flight", "train", "flight"]),
        (["Tokyo for 6 days, flying from Shanghai", "add Kyoto"], ["flight", "train", "flight"]),
        (["Tokyo and Kyoto, 6 days, flying from Shanghai, trains in between"], ["flight", "train", "flight"]),
        (["从上海飞北京再飞西安6天"], ["flight"] * 3),
        (["从上海去北京和西安6天，全程飞机"], ["flight"] * 3),
    ],
)
def test_flying_from_home_is_for_the_way_out_and_back(messages, kinds):
    reply = talk(*messages)
    assert ([journey.kind for journey in journeys(reply)], reply.relaxed) == (kinds, ())


def test_a_hard_seat_that_will_do_keeps_to_the_budget():
    assert talk("学生党穷游，这周五晚上从南京出发去长沙，周日晚上回，就800块，硬座青旅都行").plan.within_budget


@pytest.mark.parametrize(
    ("changes", "seats"),
    [
        (["回程坐一等座"], ["second", "first"]),
        (["去程坐卧铺，回来坐高铁"], ["hard_sleeper", "second"]),
        (["回程坐一等座", "都坐二等座吧"], ["second", "second"]),
    ],
)
def test_a_class_may_be_for_one_way(changes, seats):
    reply = talk("上海去北京4天", *changes)
    assert ([journey.seat_class for journey in journeys(reply)], reply.relaxed) == (seats, ())


@pytest.mark.parametrize(
    "text",
    [
        "带爸妈去西安，他们都70多了，我妈膝盖不好走不了太多路，3月中旬从武汉出发，4天，想看兵马俑",
        "去三亚4天，老婆怀孕5个月了",
        "去三亚4天，孩子每天中午要午睡",
        "Beijing for 4 days with my parents, they're in their seventies",
        "Beijing for 4 days, my wife is 5 months pregnant",
        "Beijing for 4 days, my mum's knees are bad",
    ],
)
def test_frailty_gives_an_easy_trip(text):
    reply = talk(text)
    request = reply.request
    assert (request.pace, request.avoid_kinds, request.days, reply.unapplied) == ("relaxed", ("strenuous",), 4, ())


def test_a_pasted_trip_keeps_its_early_sight_and_its_food():
    reply = talk("按这个攻略算下多少钱，2个人\nD1 到成都，春熙路-太古里\nD2 早起熊猫基地，下午文殊院，晚上吃火锅")
    assert reply.request.on_day(2).must_see == ("成都大熊猫繁育研究基地", "文殊院")
    assert (reply.request.foods, reply.unapplied) == (("hotpot",), ())


@pytest.mark.parametrize(
    ("messages", "field", "value"),
    [
        (["Tokyo for 3 days, we'd like nice hotels"], "stay_tier", "comfort"),
        (["Beijing with my wife, 3 days", "she's vegetarian btw"], "foods", ("vegetarian",)),
        (["Beijing, Xi'an and Chengdu, 6 days", "skip Chengdu, it's too much"], "pace", None),
        (["去北京3天", "不去长城，酒店太贵了"], "stay_tier", "budget"),
        (["Beijing for 3 days", "it's too much"], "pace", "relaxed"),
        (["Rome for 3 days, 150 euros a night, near the Colosseum"], "stay_near", "Colosseum and Roman Forum"),
        (["去北京3天，每晚500以内，故宫附近"], "stay_near", "故宫博物院"),
    ],
)
def test_a_remark_is_read_with_what_came_before(messages, field, value):
    reply = talk(*messages)
    assert (getattr(reply.request, field), reply.unapplied) == (value, ())


@pytest.mark.parametrize(
    ("trip", "change", "budget"),
    [
        ("去北京3天预算800", "算了加到1000吧", "¥1,000"),
        ("去北京3天两个人人均800", "算了加到1500吧", "¥3,000"),
        ("Beijing for 3 days, $300", "ok make it 450", "$450"),
    ],
)
def test_a_bare_new_sum_moves_the_budget(trip, change, budget):
    assert str(talk(trip, change).request.budget) == budget


@pytest.mark.parametrize(
    "messages",
    [
        ("Shanghai to Beijing March 8, leaving Beijing March 12",),
        ("Shanghai to Beijing March 8", "leave Beijing March 12"),
    ],
)
def test_leaving_the_destination_is_the_way_back(messages):
    days = talk(*messages).plan.days
    assert (days[0].date, days[-1].date) == (date(2027, 3, 8), date(2027, 3, 12))


def test_leaving_one_of_several_cities_does_not_move_the_start():
    reply = talk("Shanghai to Beijing and Xi'an March 8 for 8 days, leaving Beijing March 12")
    assert (reply.request.start_date, reply.unapplied) == (date(2027, 3, 8), ("March 12",))


@pytest.mark.parametrize(
    ("text", "legs", "unapplied"),
    [
        (
            "北京到西安的G87已经订好了，西安到成都的D1911已经订好了",
            ["train", "booked G87", "booked D1911", "flight"],
            (),
        ),
        ("酒店订好了，西安到成都坐飞机", ["train", "train", "flight", "flight"], ()),
        ("成都到北京坐飞机", ["train", "train", "train", "flight"], ("飞机",)),
    ],
)
def test_words_about_a_journey_between_two_cities_are_for_that_leg_alone(text, legs, unapplied):
    reply = talk("1月12日从上海去北京、西安、成都玩9天", text)
    assert [f"booked {item.code}" if item.booked else item.kind for item in journeys(reply)] == legs
    assert reply.unapplied == unapplied


def test_news_of_a_booking_is_not_lost_to_the_question_after_it():
    reply = talk("1月12日从上海去北京玩3天", "酒店订好了，一共多少钱")
    assert {item.booked for item in reply.plan.items() if item.kind == "stay"} == {True}


def test_two_stays_in_one_city_are_booked_apart():
    cities = {19: "北京", 20: "北京", 21: "天津", 22: "北京", 23: "北京"}
    first = talk("从上海出发，" + "，".join(f"1月{day}日9点到18点在{city}开会" for day, city in cities.items()))
    stays = [night for (_, night), *_ in first.plan.stays()]
    assert len(stays) > 2
    reply = plan_trip(MarkBooked(action="mark_booked", item=stays[0].id), thread_id=first.thread_id, now=NOW)
    assert [night.booked for (_, night), *_ in reply.plan.stays()] == [True] + [False] * (len(stays) - 1)


def test_an_added_meeting_leaves_the_day_home_where_it_was():
    first = "Meeting in Guangzhou next Tuesday at 2pm, from Beijing, back Wednesday evening"
    assert journeys(talk(first, "Add another meeting Wednesday at 10am"))[-1].start.date() == date(2027, 1, 13)


@pytest.mark.parametrize(("words", "hours"), [("next Wednesday 10 to 11am", (10, 11)), ("Jan 13 2 to 4pm", (14, 16))])
def test_a_number_after_a_day_may_be_an_hour(words, hours):
    [meeting] = talk(f"Meeting in Guangzhou {words}, from Beijing").request.meetings
    assert (meeting.start.date(), (meeting.start.hour, meeting.end.hour)) == (date(2027, 1, 13), hours)


@pytest.mark.parametrize("words", ["first class on the way back", "first class please"])
def test_economy_is_no_way_round_first_class(words):
    back = journeys(talk("3 days in Xi'an from Beijing on Friday", words))[-1]
    assert (back.kind, back.seat_class) == ("train", "first")


def test_a_habit_of_first_class_on_trains_does_not_reach_flights():
    trips.talk("我一向坐一等座", user_id="u", now=NOW)
    reply = trips.talk("下周二从上海去三亚玩4天", user_id="u", now=NOW)
    assert (reply.status, {item.seat_class for item in journeys(reply)}) == ("planned", {"economy"})


def test_an_hour_to_be_in_the_home_city_is_for_the_way_back():
    reply = talk("这周末从上海去杭州", "下午五点前到上海")
    assert (reply.request.destinations, reply.request.inbound.arrive_by) == (("杭州",), time(17))


def test_couple_on_its_own_is_two():
    assert talk("5 days in Xiamen from Nanjing, couple").request.adults == 2


@pytest.mark.parametrize("words", ["We already booked a hotel so don't include that", "酒店已经订好了，不用算了"])
def test_a_booked_hotel_can_be_left_out_of_the_total(words):
    reply = talk("5 days in Xiamen from Nanjing", words)
    assert ({item.price.amount for item in trips.items(reply, "stay")}, reply.unapplied) == ({0}, ())


@pytest.mark.parametrize("words", ["不想早起", "Nothing too early in the morning"])
def test_late_mornings_are_for_every_day(words):
    reply = talk("从南京去厦门5天", words)
    assert min(item.start.time() for item in trips.items(reply, "sight")) >= time(9, 30)
    assert reply.unapplied == ()


def test_a_hill_that_is_climbed_is_hard_walking():
    reply = talk("5 days in Guilin from Shenzhen on January 22 with my mom. She's 72 and can't walk much.")
    assert "Diecai Hill" not in {item.name for item in trips.items(reply, "sight")}
    assert "strenuous" in Library().guide("guilin").sight["diecai-hill"].tags
