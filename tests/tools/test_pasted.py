from datetime import date

import pytest
from trips import NOW, XIAMEN, journeys, talk
from tripwright import Library, Planner

DAYS = "D1 故宫→景山公园\nD2 颐和园→圆明园"
WHO = "下周二从天津出发，两个人"
FOLLOWED = [{"故宫博物院", "景山公园"}, {"颐和园", "圆明园"}]
TUESDAY = date(2026, 10, 20)


def sights(reply):
    return [{item.name for item in day.items if item.kind == "sight"} for day in reply.plan.days]


@pytest.mark.parametrize(
    "messages",
    [
        [f"按这个走，帮我查票算钱：{WHO}\n{DAYS}"],
        [f"D1 故宫-景山 D2 颐和园-圆明园 按这个走，帮我查票算钱，{WHO}"],
        [f"第一天：故宫、景山公园\n第二天：颐和园、圆明园\n\n{WHO}"],
        [f"按这个走，{WHO}\n|天|景点|\n|-|-|\n|1|故宫、景山|\n|2|颐和园、圆明园|"],
        [f"{WHO}，按下面的行程走", DAYS],
        [DAYS, f"按这个走，{WHO}"],
    ],
)
def test_a_pasted_itinerary_is_the_skeleton_and_is_priced(messages):
    reply = talk(*messages)
    assert sights(reply) == FOLLOWED
    assert (reply.request.origin, reply.request.start_date, reply.request.adults) == ("天津", TUESDAY, 2)
    assert len(journeys(reply)) == 2
    assert reply.plan.totals[0].amount > 0
    assert len(messages) > 1 or reply.unapplied == ()


def test_its_faults_are_named():
    reply = talk(f"按这个走，帮我查票算钱，下周一从天津出发\n{DAYS}")
    assert reply.status == "compromise"
    assert "故宫博物院周一闭馆" in reply.text


@pytest.mark.parametrize("layout", ["按这个走，{who}\n{notes}", "{notes}\n按这个走，{who}", "按这个走\n{notes}\n{who}"])
def test_the_dates_and_sums_of_the_notes_are_not_the_travellers(layout):
    notes = (
        "🔥北京2天1晚攻略\n2025年5月1日从广州出发，我们4个人\n人均1500\n"
        "Day1 5月1日 故宫→景山公园\n门票：60元\nDay2 5月2日 颐和园→圆明园\n总花费：6000元\n#北京旅游 #恭王府"
    )
    reply = talk(layout.format(who="10月20日从天津出发，两个人", notes=notes))
    request = reply.request
    assert (request.origin, request.start_date, request.adults, request.budget) == ("天津", TUESDAY, 2, None)
    assert (sights(reply), reply.unapplied) == (FOLLOWED, ())


def test_what_is_not_followed_is_quoted():
    reply = talk(f"按这个走，{WHO}，玩5天\n{DAYS}→王二小的花园\n\n# 西安两日游\nD1 兵马俑\nD2 大雁塔")
    assert sights(reply) == FOLLOWED
    assert set(reply.unapplied) == {"王二小的花园", "玩5天", "西安两日游"}


def test_english_notes_and_the_wishes_after_them():
    reply = talk(
        "Follow this itinerary and price it, from Tianjin next Tuesday:\n"
        "Day 1: Forbidden City, Bob's Noodle Bar\nDay 2: Summer Palace\nWe are 3 adults, budget 4,000 yuan"
    )
    assert sights(reply) == [{"Forbidden City"}, {"Summer Palace"}]
    assert (reply.request.adults, reply.request.budget.amount) == (3, 4000)
    assert reply.unapplied == ("Bob's Noodle Bar",)


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ("灵隐寺→西湖→河坊街", ["灵隐寺"]),
        ("D1 灵隐寺\nD2 西湖→雷峰塔\nD3 拙政园→狮子林", ["灵隐寺", "雷峰塔", "拙政园"]),
        ("D1 中山陵\nD2 瘦西湖→个园\nD3 总统府→夫子庙", ["中山陵", "瘦西湖", "总统府"]),
    ],
    ids=["one day", "two cities", "a day trip"],
)
def test_each_day_stays_in_its_city(days, expected):
    reply = talk(f"按这个走，下周二从上海出发\n{days}")
    assert all(any(name in each for each in day) for name, day in zip(expected, sights(reply), strict=True))


def test_it_can_be_edited_afterwards():
    reply = talk(f"按这个走，{WHO}\n{DAYS}", "第二天加上天坛", "不去景山了")
    assert sights(reply) == [{"故宫博物院"}, {"颐和园", "圆明园", "天坛公园"}]


def test_a_city_with_no_guide_is_named_with_its_places():
    reply = talk(f"按这个走，{WHO}\nD1 鹤岗：天水湖→新世纪广场\nD2 将军石")
    assert (reply.error.code, reply.request.destinations, reply.request.days) == ("no_guide", ("鹤岗",), 2)
    assert reply.unapplied == ("天水湖", "新世纪广场", "将军石")


@pytest.mark.parametrize(
    "messages",
    [
        ["下周二从天津去北京三天，第一天去故宫，第二天去长城，第三天去颐和园"],
        ["下周二天津→北京，玩3天，第一天去故宫和景山，第二天去颐和园和圆明园"],
        ["下周二从天津去北京3天\n第一天：故宫、景山\n第二天：颐和园、圆明园"],
        ["下周二从天津去北京3天", "第一天想去故宫和景山\n第二天想去颐和园和圆明园"],
        ["下周二从天津去北京3天", "按这个行程，第一天去故宫和景山"],
    ],
)
def test_wishes_for_some_days_are_no_paste(messages):
    request = talk(*messages).request
    assert request.days == 3
    assert not any(day.as_written for day in request.day_wishes)


@pytest.mark.parametrize(
    ("message", "needed", "most"),
    [
        (XIAMEN, "xiamen", 2),
        ("下周二从天津出发，想看兵马俑，两天", "xian", 10),
        (f"按这个走，{WHO}\n{DAYS}", "beijing", 10),
    ],
)
def test_only_the_guides_that_may_be_needed_are_loaded(message, needed, most):
    loaded = set()

    class Watched(Library):
        def guide(self, city):
            loaded.add(city)
            return super().guide(city)

    with Planner(library=Watched()) as planner:
        assert planner.plan(message, now=NOW).plan
    assert needed in loaded
    assert len(loaded) <= most, loaded


def test_saying_to_follow_it_in_the_next_turn_leaves_nothing_unapplied():
    assert talk(DAYS, f"按这个走，帮我查票算钱，{WHO}").unapplied == ()


def test_a_day_wish_may_name_its_day_as_notes_do():
    [wishes] = talk("去北京3天，D2想去故宫").request.day_wishes
    assert (wishes.day, wishes.must_see, wishes.as_written) == (2, ("故宫博物院",), False)
