"""Replanning from now, before a trip and in the middle of one."""

from datetime import date, datetime, timedelta

import pytest
from shopping import TRIP
from standins.market import Hotels, Timetable
from trips import NOW, items, journeys
from tripwright import Planner, Settings, check
from tripwright.trip.edits import SwapJourney

FLYING = "10月22日从上海坐飞机去厦门玩4天，两个人"
HANGZHOU = "10月22日从上海坐高铁去杭州玩2天"
MEETING = "从上海出发，10月20日下午2点到4点在南京新街口开会"
TWO_MEETINGS = "从北京出发，10月20日下午2点到5点在深圳南山科技园开会，21日上午10点在深圳福田见客户"


def at(moment):
    return datetime.fromisoformat(f"2026-10-{moment}+08:00")


class Thread:
    def __init__(self, planner, trip):
        self.planner, self.first = planner, planner.plan(trip, now=NOW)

    def say(self, message, now=NOW):
        reply = self.planner.plan(message, thread_id=self.first.thread_id, now=now)
        assert not reply.plan or check(reply.plan, reply.request).faults == []
        return reply


@pytest.fixture
def start():
    planners = []

    def start(trip, *suppliers):
        planners.append(Planner(Settings(offline=not suppliers), suppliers=suppliers))
        return Thread(planners[-1], trip)

    yield start
    for planner in planners:
        planner.close()


def trains():
    hours = ("08:30", "09:30", "12:00", "17:00", "19:00")
    return Timetable(lambda q: [(f"G{n}{q.origin.id == 'shanghai':d}", h, 60, 80) for n, h in enumerate(hours, 1)])


def hotels():
    return Hotels(lambda _: [("西湖饭店", 300, 0.1, "comfort", ()), ("湖畔宾馆", 380, 0.5, "comfort", ())])


def over(reply, now):
    return [item for item in reply.plan.items() if item.end <= now]


def offered(reply):
    return {
        name for item in reply.plan.items() for each in (item, *item.alternatives) for name in (each.code, each.name)
    }


@pytest.mark.parametrize(
    "words", ["航班取消了", "去程航班被取消了，怎么办？", "台风，航班停飞", "My flight was cancelled", "航班赶不上了"]
)
def test_an_estimated_flight_that_is_lost_becomes_a_later_estimate(start, words):
    thread = start(FLYING)
    reply = thread.say(words, at("22T07:00"))
    (old, back), (new, same_back) = journeys(thread.first), journeys(reply)
    assert new.start > old.start and (new.code, new.timing, new.price.basis) == (None, "approximate", "estimate")
    assert (same_back, reply.plan.days[1:], reply.unapplied) == (back, thread.first.plan.days[1:], ())
    assert any("按你说的是这一段" in line for line in reply.assumptions)
    assert thread.say("撤销", at("22T07:05")).plan == thread.first.plan


@pytest.mark.parametrize(
    "words",
    ["如果航班取消了怎么办", "航班没取消", "明天下雨吗", "航班会不会晚点", "故宫周一闭馆吗", "Is my flight delayed?"],
)
def test_a_question_or_a_supposition_is_no_mishap(start, words):
    thread = start(FLYING)
    thread.say(words, at("23T10:00"))
    assert thread.say("第4天轻松点", at("23T10:05")).plan.days[:3] == thread.first.plan.days[:3]
    assert journeys(thread.say("第3天轻松点", at("23T10:05"))) == journeys(thread.first)


def test_a_cancelled_train_is_never_offered_again(start):
    thread = start(HANGZHOU, trains())
    code = journeys(thread.first)[0].code
    for message in ("高铁停运", "第2天轻松点", "改成两个人", "多玩一天"):
        assert code not in offered(thread.say(message))
    found = thread.say("查一下10月22日上海到杭州的高铁").offers
    assert found and code not in {item.code for item in found}


def test_a_missed_way_home_adds_a_night_and_counts_no_refund(start):
    thread = start(f"{HANGZHOU}，回程坐G50", trains(), hotels())
    now = at("23T19:10")
    reply = thread.say("没赶上高铁", now)
    back, nights = journeys(reply)[-1], items(reply, "stay")
    assert (back.start.date(), reply.request.days, len(nights)) == (date(2026, 10, 24), 3, 2)
    assert over(reply, at("23T19:00")) == over(thread.first, at("23T19:00")) and nights[1].name == nights[0].name
    ride = next(item for item in reply.plan.items() if item.start >= now)
    assert (ride.kind, ride.origin) == ("transfer", over(reply, now)[-1].destination)
    extra = reply.plan.totals[0].amount - thread.first.plan.totals[0].amount + 80
    assert f"费用：多花¥{extra}" in reply.changes and any("能退多少未知" in line for line in reply.changes)


def test_a_way_out_that_moves_to_the_next_day_drops_a_night(start):
    thread = start("10月22日从上海坐高铁去杭州玩3天", trains())
    reply = thread.say("没赶上高铁", journeys(thread.first)[0].start + timedelta(minutes=5))
    late = thread.say("今天的高铁全部停运", at("22T10:00"))
    assert (reply.request.days, late.request.start_date, len(items(late, "stay"))) == (3, date(2026, 10, 23), 1)
    assert any("不再住" in line for line in late.changes)


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        ("高铁晚点两小时", 120),
        ("晚点一个半小时", 90),
        ("火车延误了，大概40分钟", 40),
        ("The train is 2 hours late", 120),
    ],
)
def test_a_delay_keeps_the_train_and_moves_what_follows(start, words, minutes):
    thread = start(HANGZHOU, trains())
    old = journeys(thread.first)[0]
    reply = thread.say(words, old.start - timedelta(minutes=30))
    new = journeys(reply)[0]
    assert (new.id, new.code, new.price, new.end - old.end) == (old.id, old.code, old.price, timedelta(minutes=minutes))
    assert reply.plan.days[1] == thread.first.plan.days[1]
    assert journeys(thread.say("晚点三小时", old.start))[0].end - old.end == timedelta(hours=3)


def test_a_full_hotel_is_left_from_tonight_and_never_offered_again(start):
    thread = start("10月22日从上海坐高铁去杭州玩4天", hotels())
    reply = thread.say("酒店满房", at("23T15:00"))
    assert [night.name for night in items(reply, "stay")] == ["西湖饭店", "湖畔宾馆", "湖畔宾馆"]
    assert over(reply, at("23T15:00")) == over(thread.first, at("23T15:00"))
    assert items(thread.say("多玩一天", at("23T16:00")), "stay")[-1].name == "湖畔宾馆"

    early = start(HANGZHOU, hotels())
    assert all("西湖饭店" not in offered(early.say(message)) for message in ("酒店订满了", "换个便宜点的酒店"))


@pytest.mark.parametrize(("words", "now"), [("明天下雨", at("23T21:00")), ("第3天下雨，改室内", NOW)])
def test_rain_moves_a_day_indoors_for_good(start, words, now):
    thread = start(FLYING)
    sights = thread.planner.library.guide("xiamen").sight
    wet = thread.say(words, now)
    assert wet.plan.days[:2] == thread.first.plan.days[:2] and wet.unapplied == ()
    for reply in (wet, thread.say("第3天紧凑点", now)):
        seen = [sights[item.place_id] for item in reply.plan.days[2].items if item.kind == "sight"]
        assert seen and all(sight.indoor for sight in seen)


def test_a_closed_sight_moves_to_another_day_and_today_goes_on_from_its_gate(start):
    thread = start("10月20日从上海坐高铁去北京玩4天，第2天去天坛")
    visit = next(item for item in thread.first.plan.items() if item.name == "天坛公园")
    now = visit.start + timedelta(minutes=5)
    reply = thread.say("天坛今天临时闭园", now)
    moved = next(item for item in reply.plan.items() if item.name == "天坛公园")
    onward = next(item for item in reply.plan.items() if item.start >= now and item.kind == "transfer")
    assert moved.start.date() > now.date() and onward.origin == "天坛公园"
    assert over(reply, now) == over(thread.first, now)


def test_news_that_matches_nothing_is_a_question_and_changes_nothing(start):
    thread = start(FLYING)
    assert [thread.say(words).status for words in ("高铁停运", "明天下雨")] == ["needs_input"] * 2
    assert thread.say("撤销").status == "needs_input"


@pytest.mark.parametrize("words", ["明天轻松点", "多玩一天", "明天回家", "换个便宜点的酒店", "回程改坐高铁"])
def test_any_follow_up_works_in_mid_trip_and_leaves_the_past(start, words):
    thread, now = start(FLYING), at("23T10:00")
    reply = thread.say(words, now)
    assert reply.status == "planned" and reply.plan != thread.first.plan
    assert over(reply, now) == over(thread.first, now)


def test_what_is_booked_stays_unless_it_is_what_was_lost(start):
    thread = start(f"{HANGZHOU}，回程已经订了G40，酒店已经订好了", trains())
    booked = [(item.id, item.name, item.code) for item in thread.first.plan.items() if item.booked]
    reply = thread.say("去程高铁停运")
    assert len(booked) == 2 and [(i.id, i.name, i.code) for i in reply.plan.items() if i.booked] == booked
    lost = thread.say("G40停运了")
    assert not journeys(lost)[-1].booked and "G40" not in offered(thread.say("改成两个人"))
    assert any("G40能退多少未知" in line for line in lost.changes)


def test_a_moved_meeting_changes_only_the_journey_that_no_longer_fits(start):
    thread = start(MEETING, trains())
    reply = thread.say("会议改到四点")
    [meeting], (out, back) = items(reply, "meeting"), journeys(reply)
    assert (meeting.start, out) == (at("20T16:00"), journeys(thread.first)[0]) and back.start > meeting.end
    assert {line[:3] for line in reply.changes} >= {"会议：", "交通：", "时间：", "费用："}
    assert thread.say("撤销").plan == thread.first.plan


def test_a_meeting_that_can_no_longer_be_reached_is_said_so_and_can_be_moved(start):
    thread = start(
        MEETING, Timetable(lambda _: [("G1", "11:00", 60, 80), ("G2", "14:30", 60, 80), ("G3", "21:00", 60, 80)])
    )
    stuck = thread.say("G1停运了", at("20T10:30"))
    assert stuck.status == "needs_input" and "赶不上" in stuck.text
    assert journeys(thread.say("会议改到五点", at("20T10:35")))[0].code == "G2"


def test_a_late_train_that_still_makes_the_meeting_is_kept_and_said_to(start):
    thread = start("I have a meeting in Hangzhou on October 20 at 10am. Coming from Shanghai, back same day.")
    reply = thread.say("my train is delayed by an hour", at("20T07:00"))
    assert journeys(reply)[0].minutes_late == 60 and reply.plan.totals == thread.first.plan.totals
    assert "You still make the 10:00 meeting: at the town centre by about 09:30, with 30 min in hand" in reply.changes


@pytest.mark.parametrize("answer", ["改到下午4点", "下午4点", "会议推迟两小时"])
def test_the_meeting_out_of_reach_is_the_one_that_the_answer_moves(start, answer):
    thread = start(TWO_MEETINGS)
    assert "最早约15:05到会场，15:20以后" in thread.say("航班取消了", at("20T06:30")).text
    reply = thread.say(answer, at("20T06:35"))
    assert [each.start for each in items(reply, "meeting")] == [at("20T16:00"), at("21T10:00")]
    assert "哪个会" in thread.say("改到下午5点", at("20T06:40")).text


def test_a_meeting_that_is_over_is_not_asked_about_again(start):
    thread = start(TWO_MEETINGS)
    thread.say("航班取消了", at("20T06:30"))
    reply = thread.say("周三的会改到下午3点了", at("20T18:30"))
    assert items(reply, "meeting")[1].start == at("21T15:00") and "按你另想办法到了" in reply.text


def test_a_wish_that_cannot_be_met_is_told_in_mid_trip_too(start):
    thread, now = start("10月22日从上海去北京玩3天，两个人"), at("22T12:00")
    assert [each.asked for each in thread.say("第2天想看海", now).relaxed] == ["海滩"]
    assert thread.say("第6天轻松点", now).unapplied == ("第6天的要求（行程只有3天）",)


def test_two_legs_lost_in_one_message_both_lose_their_wishes(start):
    thread = start("10月22日从上海先去北京再去西安最后去成都，9天")
    for leg in ("beijing-to-xian", "xian-to-chengdu"):
        wished = thread.say(SwapJourney(action="swap_journey", leg=leg, mode="train")).request.legs
    assert len(wished) == 2
    assert thread.say("去西安的高铁停运了，去成都的高铁也停运了").request.legs == {}


def test_a_mishap_names_the_order_that_it_affects_and_sends_nothing(shop):
    shop.confirm(shop.say(TRIP, "订去程"))
    writes, code = shop.writes, journeys(shop.say("第2天轻松点"))[0].code
    assert not any("订单" in line for line in shop.say("第2天下雨").changes)
    reply = shop.say("去程高铁取消了")
    assert (reply.proposal, shop.writes, shop.states()) == (None, writes, ["unpaid"])
    assert any("订单" in line and code in line for line in reply.changes)
    assert code not in offered(shop.say("多玩一天"))


def test_a_lunch_that_is_due_is_eaten_where_the_traveller_is(start):
    thread = start("10月22日去西安、成都玩5天")
    lunch = next(item for item in thread.first.plan.days[1].items if item.meal == "lunch")
    assert any(
        item.meal == "lunch" for item in thread.say("酒店满房", lunch.start - timedelta(minutes=19)).plan.days[1].items
    )


def test_a_delay_may_shrink_after_the_train_has_left(start):
    thread = start(HANGZHOU, trains())
    old = journeys(thread.first)[0]
    thread.say("晚点五小时", old.start)
    assert journeys(thread.say("晚点两小时", old.start + timedelta(hours=5)))[0].end == old.end + timedelta(hours=2)


@pytest.mark.parametrize("messages", [("帮我订", "回程订好了", "酒店订好了"), ("回程已经订了G40，酒店已经订好了",)])
def test_what_is_booked_in_mid_trip_stays_booked(start, messages):
    thread = start(HANGZHOU, trains())
    *_, reply = [thread.say(message, at("22T15:00")) for message in messages]
    back, wet = journeys(reply)[-1], thread.say("明天下雨", at("22T16:00"))
    assert back.booked and journeys(wet)[-1] == back and items(wet, "stay")[0].booked
