"""The classic loops, and the coaches and ferries that join their towns."""

from datetime import date
from itertools import pairwise

import pytest
from trips import items, talk
from tripwright.tools.library.library import Library
from tripwright.tools.library.loops import loops
from tripwright.tools.suppliers.estimating.estimates import estimate_journeys
from tripwright.tools.suppliers.estimating.links import known_links
from tripwright.trip.offer import JourneyQuery

LIBRARY = Library()


def towns(reply):
    return " ".join(dict.fromkeys(day.city for day in reply.plan.days))


def legs(reply):
    return [item for item in reply.plan.items() if item.is_journey]


def modes(origin, destination):
    ends = {"origin": LIBRARY.cities.by_id[origin], "destination": LIBRARY.cities.by_id[destination]}
    return {offer.mode for offer in estimate_journeys(JourneyQuery(**ends, date=date(2027, 6, 1), seats=1), LIBRARY)}


@pytest.mark.parametrize(
    ("messages", "route"),
    [
        (["从上海去云南玩8天"], "昆明 大理 丽江 香格里拉"),
        (["从上海去云南玩5天"], "大理 丽江"),
        (["从上海出发，青甘大环线7天"], "西宁 茶卡 大柴旦 敦煌 张掖"),
        (["从西安出发，青甘大环线4天"], "西宁 茶卡"),
        (["从北京去江南水乡5天"], "上海 苏州 嘉兴 杭州"),
        (["a week in Kansai from Beijing"], "Osaka Kobe Nara Kyoto"),
        (["川西小环线", "从成都出发"], "四姑娘山 丹巴 康定"),
        (["从上海去云南玩8天", "不去香格里拉", "改成10天"], "昆明 大理 丽江"),
        (["从上海去云南玩5天", "改成9天"], "昆明 大理 丽江 香格里拉"),
        (["从上海去云南玩5天，一定要去香格里拉"], "丽江 香格里拉"),
        (["从上海去云南玩8天", "只去大理丽江", "改成10天"], "大理 丽江"),
        (["从上海出发，云南十天，昆明大理丽江都去"], "昆明 大理 丽江"),
        (["从上海去云南大理玩3天"], "大理"),
        (["从上海去厦门3天", "想吃云南那边的菜"], "厦门"),
    ],
)
def test_a_loop_is_fitted_to_the_trip_and_named_towns_win(messages, route):
    reply = talk(*messages)
    assert (towns(reply), reply.unapplied) == (route, ())


def test_a_loop_is_named_with_what_it_leaves_out_and_its_season():
    said = " ".join(talk("12月5日从上海出发，青甘大环线7天").assumptions)
    assert all(words in said for words in ("按青甘大环线安排", "没排嘉峪关", "5至10月最好"))


def test_a_coach_is_an_estimated_transfer_that_counts_as_a_journey():
    reply = talk("下周五从成都去康定3天，两个人")
    out, back = legs(reply)
    for leg in (out, back):
        assert (leg.kind, leg.mode, leg.timing, leg.code, leg.lat) == ("transfer", "coach", "approximate", None, None)
        assert (leg.price.basis, leg.seat_class) == ("estimate", None)
    assert reply.plan.spent_on("journeys", "CNY") == out.price.amount + back.price.amount
    assert "大巴/拼车 成都 → 康定" in reply.text


def test_listed_towns_get_the_loops_legs_and_each_stop_its_main_sight_once():
    reply = talk("下周五从上海去西宁、茶卡、大柴旦、敦煌、嘉峪关、张掖8天")
    assert [leg.way for leg in legs(reply)] == ["flight", "coach", "coach", "coach", "train", "train", "flight"]
    seen = [item.name for item in items(reply, "sight") if not item.continued]
    for name in ("青海湖二郎剑", "茶卡盐湖", "翡翠湖", "莫高窟", "嘉峪关关城", "七彩丹霞"):
        assert sum(name in each for each in seen) == 1, name


def test_a_sight_on_the_way_that_is_refused_is_driven_past():
    reply = talk("下周五从西宁出发，青甘大环线6天，不去青海湖")
    assert legs(reply)[0].name == "西宁 → 茶卡"


def test_flying_to_a_loop_is_not_flying_round_it():
    reply = talk("下周五从上海坐飞机去青甘大环线8天")
    assert (reply.status, legs(reply)[0].kind, legs(reply)[-1].kind) == ("planned", "flight", "flight")


def test_a_ferry_can_be_asked_for_and_looked_up():
    assert [leg.way for leg in legs(talk("下周五从香港坐船去澳门两天"))] == ["ferry", "ferry"]
    assert {offer.mode for offer in talk("明天香港到澳门怎么走").offers} == {"ferry", "coach"}
    assert talk("下周五从上海去厦门3天，坐船去鼓浪屿").request.mode is None


def test_a_flight_to_a_town_with_no_airport_uses_no_railway_station():
    reply = talk("下周五从上海去京都3天")
    stations = {each.name.zh for each in LIBRARY.guide("kyoto").terminals}
    assert "大阪的机场" in legs(reply)[0].note
    assert not stations & {end for ride in items(reply, "transfer") for end in (ride.origin, ride.destination)}


@pytest.mark.parametrize(
    ("origin", "destination", "expected"),
    [
        ("dalian", "yantai", {"ferry"}),
        ("busan", "jeju", {"flight"}),
        ("lanzhou", "gannan", {"coach"}),
        ("shanghai", "hangzhou", {"train"}),
    ],
)
def test_no_coach_crosses_the_sea_and_no_train_runs_without_a_railway(origin, destination, expected):
    assert modes(origin, destination) == expected


def test_the_tables_name_only_known_towns_and_every_stop_has_a_guide():
    links = known_links()
    assert {id for link in links.links for id in link.between} <= LIBRARY.cities.by_id.keys()
    assert all(links.joining(*map(LIBRARY.cities.by_id.get, pair)) for pair in links.gateways.items())
    assert all(each.on_the_way.found_in(LIBRARY.guide(each.between[1])) for each in links.links if each.on_the_way)
    for loop in loops().values():
        assert set(loop.drop_first) <= loop.stop.keys() <= LIBRARY.covered.keys()
        assert all(modes(one, other) for one, other in pairwise(loop.stop))
