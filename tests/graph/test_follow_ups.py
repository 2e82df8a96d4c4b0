from datetime import date

import pytest
from trips import items, journeys, talk


def test_an_easier_second_day_leaves_the_others_alone():
    first = talk("10月24日从郑州去西安三天")
    second = talk("第二天轻松点", thread_id=first.thread_id)
    assert second.plan.days[1] != first.plan.days[1]
    assert second.plan.days[2] == first.plan.days[2]
    # The first night lasts until the second morning, which now starts later.
    assert second.plan.days[0].items[:-1] == first.plan.days[0].items[:-1]


def test_dropping_a_sight_changes_only_its_day():
    first = talk("下周五从北京去上海4天，要去迪士尼")
    victim = next(item for item in first.plan.days[2].items if item.kind == "sight" and "迪士尼" not in item.name)
    second = talk(f"不去{victim.name}", thread_id=first.thread_id)
    assert victim.name not in [item.name for item in items(second, "sight")]
    assert [second.plan.days[n] for n in (0, 3)] == [first.plan.days[n] for n in (0, 3)]
    assert second.plan.days[1].items[:-1] == first.plan.days[1].items[:-1]


def test_a_new_city_leaves_nothing_of_the_old_one():
    reply = talk("下周六从上海去苏州两天，想去拙政园", "改去南京")
    assert (reply.status, reply.unapplied) == ("planned", ())
    assert "苏州" not in reply.model_dump_json()


def test_a_day_more():
    reply = talk("下周五从上海去南京两天，两个人", "多玩一天")
    assert (reply.request.end_date, reply.request.adults, len(items(reply, "stay"))) == (date(2026, 10, 25), 2, 2)


def test_with_no_origin_the_stay_is_planned_and_the_origin_asked_for():
    first = talk("想去成都玩四天")
    assert (first.status, journeys(first), first.request.start_date) == ("planned", [], None)
    assert first.text.rstrip().endswith("我把往返交通也排上。")
    second = talk("兰州", thread_id=first.thread_id)
    assert [j.name for j in journeys(second)] == ["兰州 → 成都", "成都 → 兰州"]
    assert second.plan.days[0].date == first.plan.days[0].date


def test_a_change_of_language_keeps_the_trip():
    reply = talk("下周二从上海去北京三天，要去故宫", "please make it four days")
    assert (reply.request.origin, reply.request.must_see, reply.request.days) == ("Shanghai", ("Forbidden City",), 4)
    assert reply.status == "planned"


def test_undo_brings_back_the_very_plan_one_step_at_a_time():
    replies = [talk("下周五从上海去厦门4天，两个人，预算4000")]
    for edit in ("第二天轻松点", "改去南京", "换个便宜点的酒店"):
        replies.append(talk(edit, thread_id=replies[0].thread_id))
    talk("明天北京天气怎么样", "好的", thread_id=replies[0].thread_id)
    for earlier in reversed(replies[:-1]):
        undone = talk("撤销", thread_id=earlier.thread_id)
        assert (undone.plan, undone.request) == (earlier.plan, earlier.request)
    assert talk("撤销", thread_id=undone.thread_id).status == "needs_input"


def test_a_cheaper_hotel_changes_only_the_nights_and_says_so():
    first = talk("下周五从上海去南京3天，两个人，预算3000")
    second = talk("换个便宜点的酒店", thread_id=first.thread_id)
    assert items(second, "sight", "meal", "transfer", "train") == items(first, "sight", "meal", "transfer", "train")
    assert items(second, "stay")[0].price.amount < items(first, "stay")[0].price.amount
    assert [line[:2] for line in second.changes] == ["住宿", "合计"]


@pytest.mark.parametrize("wish", ["加上北京环球度假区", "想吃涮肉", "想去动物园"])
def test_a_new_wish_takes_room_from_one_day_only(wish):
    first = talk("下周二从上海去北京5天")
    second = talk(wish, thread_id=first.thread_id)
    assert second.status == "planned"
    assert sum(old.places != new.places for old, new in zip(first.plan.days, second.plan.days, strict=True)) <= 1


def test_a_booking_does_not_move_with_the_trip():
    reply = talk("从上海去厦门三天，我已经订了周五9点的G1651，住全季", "改到下周六")
    assert not any(item.booked for item in reply.plan.items())
    assert "记得退改" in reply.text


def test_a_wish_that_is_only_if_possible_gives_way_first():
    trip = "下周五从上海去北京三天，"
    assert journeys(talk(f"{trip}最好坐火车，上午11点前必须到"))[0].kind == "flight"
    assert journeys(talk(f"{trip}坐火车，最好上午11点前到"))[0].kind == "train"


def test_an_easier_day_counts_its_long_rides():
    first = "Three days in Beijing from Shanghai next Monday, two adults and a child"
    reply = talk(first, "Make the second day easier")
    assert [item.name for item in reply.plan.days[1].items if item.kind == "sight"] == ["Badaling Great Wall"]


def test_a_whole_day_that_becomes_the_day_home_stays_in_town():
    reply = talk("下周二从上海去西安玩5天，两个人", "改成3天")
    assert "西安城墙" in reply.plan.days[-1].places
