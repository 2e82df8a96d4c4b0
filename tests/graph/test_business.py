"""Business trips, from a message to a plan."""

import re
from datetime import datetime

import pytest
from standins.market import Hotels, Timetable
from trips import NOW, items, journeys, talk
from tripwright import Meeting, Planner, Settings, TripEdit, TripRequest, check
from tripwright.tools.exports.export import export
from tripwright.trip.base import Language, Text
from tripwright.trip.geo import Point
from tripwright.trip.place import FoundPlace

GUOMAO = "下周三从上海去北京出差，14点到16点在国贸开会"
TWO_DAYS = f"{GUOMAO}，周四10点到12点在金融街开会"
POLICY = """\
hotel_caps: {北京: 600, default: 400}
default_grade: staff
grades:
  staff: {train: second, flight: economy}
  director: {aliases: [总监], train: first, hotel_caps: {Beijing: 900}, hour_value: 400}
"""
CLASSES = {"second": 600, "first": 1000, "business": 2000}


def held(reply):
    return [f"{item.start:%d %H:%M}-{item.end:%H:%M} {item.destination}" for item in items(reply, "meeting")]


def market(rows, hotels=(("Near", 550, 0.5, "comfort", ()),)):
    return [Timetable(rows), Timetable(lambda _: "no_service", "flight"), Hotels(lambda _: hotels)]


def shuttle(_):
    return [("G1", "07:00", 270, CLASSES), ("G2", "18:30", 270, CLASSES)]


def planned(tmp_path, suppliers, *messages, policy=None, user_id=None):
    (tmp_path / "policy.yaml").write_text(policy or "", "utf-8")
    settings, thread = Settings(offline=False, policy=policy and tmp_path / "policy.yaml"), None
    with Planner(settings, suppliers=suppliers) as planner:
        for message in messages:
            reply = planner.plan(message, thread_id=thread, user_id=user_id, now=NOW)
            thread = reply.thread_id
    return reply


@pytest.mark.parametrize(
    ("messages", "meetings"),
    [
        ([GUOMAO], ["21 14:00-16:00 国贸"]),
        ([GUOMAO, "会议改到四点"], ["21 16:00-18:00 国贸"]),
        ([GUOMAO, "会议推迟一天"], ["22 14:00-16:00 国贸"]),
        ([GUOMAO, "会是三点开始"], ["21 15:00-17:00 国贸"]),
        ([GUOMAO, "会议改到四点", "撤销"], ["21 14:00-16:00 国贸"]),
        ([GUOMAO, "再加一个会", "周四9点到10点在望京"], ["21 14:00-16:00 国贸", "22 09:00-10:00 望京"]),
        ([GUOMAO, "再加一个会", "算了"], ["21 14:00-16:00 国贸"]),
        ([TWO_DAYS, "周四的会取消了"], ["21 14:00-16:00 国贸"]),
        ([TWO_DAYS, "金融街的会改到下午两点"], ["21 14:00-16:00 国贸", "22 14:00-16:00 金融街"]),
        (["下周三从上海去北京玩3天", "周四下午2点到4点在国贸有个会"], ["22 14:00-16:00 国贸"]),
        (["周五下午四点到五点在杭州阿里巴巴西溪园区开会，上海出发"], ["16 16:00-17:00 阿里巴巴西溪园区"]),
        (
            ["From Beijing, meeting at Qianhai on 10/22 from 2:30 to 4", "make it an hour later"],
            ["22 15:30-17:00 Qianhai"],
        ),
    ],
)
def test_meetings_are_read_and_changed(messages, meetings):
    reply = talk(*messages)
    assert (held(reply), reply.unapplied) == (meetings, ())
    assert check(reply.plan, reply.request).faults == []


@pytest.mark.parametrize(
    ("messages", "asks"),
    [
        (["下周三从上海去北京出差"], "几点"),
        (["从上海去北京，下午两点开会"], "哪一天"),
        (["从上海出发，下周三14点开会"], "哪个城市"),
        (["Meeting in Taizhou on Oct 22 at 2pm from Nanjing"], "Do you mean"),
        ([TWO_DAYS, "会议改到四点"], "哪个会"),
        ([GUOMAO, "再加一个会，周三15点到17点"], "重叠"),
        (["今天11点在北京开会，从上海出发"], "赶不上"),
        (["昨天14点在北京开会，从上海出发"], "过去了"),
    ],
)
def test_what_is_missing_or_impossible_is_asked(messages, asks):
    reply = talk(*messages)
    assert (reply.status, reply.plan) == ("needs_input", None)
    assert asks in reply.text


@pytest.mark.parametrize("message", ["从上海去杭州玩三天，酒店要有会议室", "开完会想去杭州玩两天，从上海出发"])
def test_a_holiday_that_mentions_a_meeting_stays_a_holiday(message):
    reply = talk(message)
    assert items(reply, "sight") and not reply.request.meetings


def test_the_way_back_leaves_time_for_the_ride_and_the_station(tmp_path):
    trains = market(lambda _: [("G7", "18:10", 70, 150), ("G9", "19:00", 70, 150)])
    reply = planned(tmp_path, trains, "南京开会到17:30，当晚回上海")
    assert [item.code for item in journeys(reply)] == ["G9"]


def test_an_afternoon_meeting_is_a_day_return_and_a_morning_one_needs_the_night_before(tmp_path):
    day_return = planned(tmp_path, market(shuttle), GUOMAO)
    assert [(item.code, item.start.day) for item in journeys(day_return)] == [("G1", 21), ("G2", 21)]
    assert not items(day_return, "stay", "sight")
    suppliers = market(shuttle, [("Far", 500, 15, "comfort", ()), ("Near", 550, 0.5, "comfort", ())])
    early = planned(tmp_path, suppliers, GUOMAO, "会议改到上午9点")
    assert (early.request.start_date.day, [item.name for item in items(early, "stay")]) == (20, ["Near"])


def test_a_hotel_is_priced_for_the_nights_that_are_spent_in_it(tmp_path):
    suppliers = market(shuttle)
    reply = planned(tmp_path, suppliers, "下周三从上海去北京，18点到20点在国贸开会")
    assert [day.date.day for day in reply.plan.days] == [21, 22]
    assert suppliers[2].asked[-1] == ("beijing", 21, 1)


def test_the_checker_fails_a_plan_that_misses_a_meeting():
    reply = talk(GUOMAO)
    moved = reply.request.model_copy(update={"meetings": (Meeting(start=datetime.fromisoformat("2026-10-21T09:00")),)})
    assert check(reply.plan, moved).faults == ["the meeting at 2026-10-21 09:00 is missed"]


def test_a_town_with_no_guide_is_planned_offline_and_each_guess_is_listed():
    reply = talk("下周四从郑州去安阳，上午10点在恒远机械厂开会")
    (meeting,) = items(reply, "meeting")
    assert (reply.status, meeting.lat, meeting.minutes) == ("planned", None, 120)
    assert all(any(words in line for line in reply.assumptions) for words in ("查不到“恒远机械厂”", "按2小时计"))


def test_a_map_source_places_a_venue_and_no_share_link_shows_it(tmp_path):
    class Map:
        name = "map"

        async def places(self, city, now):
            return ()

        async def place(self, city, name, now):
            there = {"name": Text(zh=name, en=name), "point": Point(40.0712, 116.2345)}
            return FoundPlace(id="x", kind="sight", source="map", notability=0, **there)

    reply = planned(tmp_path, [Map()], "下周三从上海去北京，上午9点在绝密公司和王五开会")
    assert items(reply, "meeting")[0].lat == 40.0712 and items(reply, "stay")
    for format in ("md", "html", "ics", "csv"):
        shared = export(reply.plan, Language.ZH, format, uid="secret").text
        assert not [words for words in ("绝密", "王五", "开会", "会议", "40.0712") if words in shared]


def test_sights_fill_the_spare_time_only_when_asked_for():
    assert not items(talk(f"{GUOMAO}，周五回"), "sight")
    reply = talk(f"{GUOMAO}，周五回", "想去故宫")
    assert (reply.status, [item.name for item in items(reply, "sight")]) == ("planned", ["故宫博物院"])
    assert len(items(talk(f"{GUOMAO}，顺便玩两天"), "sight")) > 2


def test_a_typed_meeting_keeps_its_moment_across_zones_and_can_be_edited():
    meeting = Meeting(place="Marunouchi, Tokyo", start=datetime.fromisoformat("2026-10-28T01:00Z"))
    request = TripRequest(origin="Shanghai", meetings=(meeting,))
    assert held(talk(request)) == ["28 10:00-12:00 Marunouchi, Tokyo"]
    later = meeting.model_copy(update={"start": datetime.fromisoformat("2026-10-29T15:00")})
    assert held(talk(request, TripEdit(meetings=(later,)))) == ["29 15:00-17:00 Marunouchi, Tokyo"]


def test_the_grade_sets_the_class_and_is_remembered(tmp_path):
    def classes(message):
        reply = planned(tmp_path, market(shuttle), message, policy=POLICY, user_id="ann")
        return reply.status, {item.seat_class for item in journeys(reply)}

    assert classes(GUOMAO) == ("planned", {"second"})
    assert classes(f"我是总监，{GUOMAO}") == ("planned", {"first"})
    assert classes(GUOMAO) == ("planned", {"first"})


def test_the_worth_of_an_hour_chooses_between_the_slow_and_the_dear(tmp_path):
    def rows(query):
        return [("D1", "08:00", 180, 100), ("G1", "10:30", 70, 400), ("G2", "18:00", 70, 150)]

    trip = "下周三从上海去南京，14点到16点在新街口开会"
    staff, director = (planned(tmp_path, market(rows), said + trip, policy=POLICY) for said in ("", "我是总监，"))
    assert (journeys(staff)[0].code, journeys(director)[0].code) == ("D1", "G1")


def test_a_wish_above_the_policy_is_shown_with_the_cheapest_compliant_choice(tmp_path):
    reply = planned(tmp_path, market(shuttle), f"{GUOMAO}，坐商务座", policy=POLICY)
    breach = reply.relaxed[0]
    assert (reply.status, breach.constraint, breach.got) == ("compromise", "policy", "G1 商务座")
    assert "G1 07:00 二等座 ¥600" in breach.way_out


def test_a_breach_that_nothing_avoids_says_so(tmp_path):
    suppliers = market(shuttle, [("Dear", 700, 0.5, "comfort", ())])
    (breach,) = planned(tmp_path, suppliers, TWO_DAYS, policy=POLICY).relaxed
    assert (breach.got, "申请超标" in breach.way_out) == ("Dear ¥700", True)


def test_the_total_makes_a_director_travel_in_a_lower_class(tmp_path):
    reply = planned(tmp_path, market(shuttle), f"我是总监，{GUOMAO}", policy=f"total: 1400\n{POLICY}")
    assert (reply.status, {item.seat_class for item in journeys(reply)}) == ("planned", {"second"})
    assert reply.plan.totals[0].amount <= 1400


def test_a_ticket_in_hand_is_kept_until_the_meeting_moves_away_from_it(tmp_path):
    kept = planned(tmp_path, market(shuttle), GUOMAO, "去程标记为已订", "会议改到三点")
    assert (journeys(kept)[0].code, journeys(kept)[0].booked) == ("G1", True)
    moved = planned(tmp_path, market(shuttle), GUOMAO, "去程标记为已订", "会议改到上午9点")
    assert (journeys(moved)[0].start.day, journeys(moved)[0].booked) == (20, False)
    assert any("退改" in line for line in moved.changes)


def test_a_hotel_that_is_come_back_to_is_booked_twice():
    days = zip(range(20, 25), ("北京", "北京", "天津", "北京", "北京"), strict=True)
    reply = talk("从上海出发，" + "，".join(f"10月{day}日上午10点在{city}开会" for day, city in days))
    stays = re.findall(r"10月(\d+)日（周.）入住：1间(\d)晚", reply.text)
    assert stays == [("19", "2"), ("21", "1"), ("22", "2")]
