"""Kinds, forms, sums, tours and priorities, as the rule reader takes them."""

from typing import get_args

import pytest
from trips import NOW
from tripwright import TripRequest
from tripwright.memory.conversations import Conversation
from tripwright.tools.briefing import Briefing
from tripwright.tools.dialogue.understanding import Understanding
from tripwright.tools.language.folding import language_of
from tripwright.tools.language.names import Names
from tripwright.tools.language.vocabulary import vocabulary
from tripwright.tools.library.library import Library
from tripwright.trip.base import Language, Text
from tripwright.trip.labels import label
from tripwright.trip.place import BROADER, FoodTag, Hotel, SightTag, StayFeature

TRIP = "两个人从北京去成都玩4天，"
TAGS = {"interests": get_args(SightTag), "foods": get_args(FoodTag), "stay_features": get_args(StayFeature)}
INVENTED = {
    "sights": ["青岚山风景名胜区", "成都云锦博物馆(锦园)", "成都纸鸢艺术传承中心"],
    "eateries": ["阿婆灶(桐梓林店)", "阿婆灶(望平街店)", "成都澜庭酒店·听雨轩中餐厅", "重庆老火锅(望平街店)"],
    "hotels": ["成都澜庭酒店", "栖竹酒店(成都桐梓林地铁站店)", "栖竹酒店(成都望平街店)", "成都望平街亚朵酒店"],
}


class WithLongNames(Library):
    def guide(self, city):
        guide = super().guide(city)
        if city != "chengdu":
            return guide
        bare = {"aliases": (), "point": guide.sights[0].point}
        models = {
            "sights": guide.sights[0],
            "eateries": guide.eateries[0],
            "hotels": Hotel(id="hotel", name=Text(zh="", en=""), **bare),
        }
        more = {
            kind: (
                *getattr(guide, kind),
                *(
                    models[kind].model_copy(update={"id": f"{kind}-{n}", "name": Text(zh=name, en=name), **bare})
                    for n, name in enumerate(names)
                ),
            )
            for kind, names in INVENTED.items()
        }
        return guide.model_copy(update=more)


NAMES = Names(WithLongNames())


def read(*messages):
    conversation = Conversation()
    for text in messages:
        understood = Understanding(NAMES, conversation, language_of(text, None), lambda _: NOW).of_text(text)
        conversation = Conversation(trip=understood.trip)
    assert understood.problem is None
    return understood


def assert_reads(understood, expected):
    wanted = TripRequest(**expected)
    assert {name: getattr(understood.request, name) for name in expected} == {
        name: getattr(wanted, name) for name in expected
    }


@pytest.mark.parametrize("field", TAGS)
def test_every_tag_has_a_label_and_words_that_ask_for_it(field):
    worded = {term.wanted[field] for term in vocabulary().terms if isinstance(term.wanted.get(field), str)}
    assert set(TAGS[field]) - worded <= {"strenuous", "touristy"}
    assert all(label(tag, language) for tag in TAGS[field] for language in Language)


def test_a_broader_tag_is_of_the_same_family():
    assert all(any({fine, broad} <= set(tags) for tags in TAGS.values()) for fine, broad in BROADER.items())


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("想看看历史人文，不去红色景点", {"interests": ["history", "culture"], "avoid_kinds": ["revolution"]}),
        ("想吃韩国的料理，至少吃一顿北京菜", {"foods": ["korean", "beijing"], "origin": "北京"}),
        ("酒店要能看电影，还要24小时前台", {"stay_features": ["cinema_room", "front_desk"]}),
        ("酒店要能看到夜景", {"stay_features": ["city_lights"], "interests": []}),
        ("住一间大床房，想看夜景", {"stay_features": [], "interests": ["night_view"], "rooms": 1, "beds": 1}),
        ("酒店要有可以带小孩玩的乐园", {"stay_features": ["playground"], "interests": [], "children": 0}),
        ("酒店要有给孩子用的泳池", {"stay_features": ["kids_pool"], "children": 0}),
        ("带孩子住有泳池的酒店", {"stay_features": ["pool"], "children": 1}),
        ("酒店窗外就是河", {"stay_features": ["river_view"]}),
        ("酒店要有不花钱的车位，最好还能带狗", {"stay_features": ["free_parking", "pets"]}),
        ("住大床房，带孩子玩游乐园", {"stay_features": [], "interests": ["theme_park"], "children": 1}),
        ("住大床房，想去自然风光好的地方", {"stay_features": [], "interests": ["nature"]}),
        ("想住能看到青岚山的酒店", {"stay_features": ["mountain_view"], "must_see": []}),
        ("想吃云南那边的菜，不吃汉堡", {"foods": ["yunnan"], "avoid_foods": ["fast_food"]}),
        ("想去繁华的街道逛逛", {"interests": ["shopping"]}),
        ("想体验酒吧文化", {"foods": ["bar"], "interests": []}),
        ("想去海边和游乐园", {"interests": ["beach", "theme_park"]}),
        ("酒店四百一晚", {"nightly_budget": {"amount": 400}, "days": 4}),
        ("酒店要安静，价格不超过500", {"nightly_budget": {"amount": 500}, "budget": None}),
        ("预算一共一千八", {"budget": {"amount": 1800}}),
        ("一天花销300", {"budget_per_day": {"amount": 300}, "days": 4}),
        ("青岚山是重头戏", {"must_see": ["青岚山风景名胜区"]}),
        ("开两间单人房", {"rooms": 2, "beds": 1, "adults": 2}),
        ("只坐地铁", {"local_transport": "transit", "if_possible": []}),
        ("市内主要使用出租车", {"local_transport": "taxi", "if_possible": ["local_transport"]}),
        ("坐高铁或飞机", {"mode": None, "high_speed": False}),
        ("吃饭一顿平均别超过100", {"meal_budget": {"amount": 100}, "budget": None}),
        ("酒店每人每晚200以内", {"nightly_budget": {"amount": 400}}),
        ("酒店预算400", {"nightly_budget": {"amount": 400}, "category_budgets": {}}),
        ("住宿方面，预算1500元", {"nightly_budget": None, "category_budgets": {"stay": {"amount": 1500}}}),
        (
            "总预算8000，门票每人200，打车费不超过300",
            {
                "budget": {"amount": 8000},
                "category_budgets": {"tickets": {"amount": 400}, "local_transport": {"amount": 300}},
                "local_transport": None,
            },
        ),
        ("预算是2500，谢谢", {"budget": {"amount": 2500}, "days": 4}),
        ("每人每天500", {"budget": {"amount": 4000}}),
        ("预算3000，想看熊猫，熊猫最重要，其次是预算", {"priorities": ["must_see", "budget"]}),
        ("最后回上海", {"origin": "北京", "destinations": ["成都"], "return_to": "上海"}),
        ("想去青岚山和锦园", {"must_see": ["青岚山风景名胜区", "成都云锦博物馆(锦园)"]}),
        ("想去博物馆", {"must_see": [], "interests": ["museum"]}),
        ("想吃重庆老火锅", {"must_see": [], "foods": ["hotpot"]}),
        ("想吃阿婆灶（望平街店）", {"must_see": ["阿婆灶(望平街店)"]}),
        ("想吃望平街附近的阿婆灶", {"must_see": ["阿婆灶(望平街店)"]}),
        ("想吃成都澜庭酒店的听雨轩", {"must_see": ["成都澜庭酒店·听雨轩中餐厅"], "hotel_brand": None}),
        ("选择成都澜庭酒店", {"must_see": [], "hotel_brand": "成都澜庭酒店"}),
        ("住栖竹酒店", {"hotel_brand": "栖竹酒店"}),
        ("住桐梓林的栖竹酒店", {"hotel_brand": "栖竹酒店(成都桐梓林地铁站店)"}),
        ("住望平街那家亚朵", {"hotel_brand": "成都望平街亚朵酒店"}),
        ("住在澜庭酒店附近", {"hotel_brand": None, "stay_near": "成都澜庭酒店"}),
    ],
)
def test_wishes(words, expected):
    understood = read(TRIP + words)
    assert_reads(understood, expected)
    assert understood.notes.unapplied == ()


@pytest.mark.parametrize("words", ["酒店要有火锅", "酒店里要有博物馆", "酒店要有特色服务", "酒店不要有小孩玩的乐园"])
def test_what_no_hotel_offer_lists_is_left_unapplied(words):
    understood = read(TRIP + words)
    assert_reads(understood, {"stay_features": [], "interests": [], "foods": [], "avoid_kinds": [], "children": 0})
    assert understood.notes.unapplied == (words,)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("从上海回成都玩三天", {"origin": "上海", "destinations": ["成都"], "days": 3}),
        ("从上海回成都老家待四天", {"origin": "上海", "destinations": ["成都"]}),
        ("和一位老同学从上海去成都玩三天", {"adults": 2}),
    ],
)
def test_route_and_party(text, expected):
    assert_reads(read(text), expected)


def test_a_part_of_a_name_is_matched_and_the_guess_is_stated():
    understood = read(TRIP + "想去纸鸢传承中心")
    assert understood.request.must_see == ("成都纸鸢艺术传承中心",)
    assert "把“纸鸢传承中心”理解为成都纸鸢艺术传承中心" in understood.notes.assumptions


def test_refusing_a_chain_refuses_every_branch():
    brief = Briefing(read(TRIP + "不想吃阿婆灶").request, NAMES.library, Language.ZH, NOW, None).brief()
    assert set(brief.request.avoid) == {"阿婆灶(桐梓林店)", "阿婆灶(望平街店)"}


def test_two_kinds_of_room_are_counted_and_left_unapplied():
    understood = read("三个人从北京去成都4天，一间大床房和一间双床房")
    assert_reads(understood, {"rooms": 2, "beds": None})
    assert understood.notes.unapplied


@pytest.mark.parametrize(
    "prose", ["", "我想去苏州玩3天", "带爸妈和孩子，从学校出发", "2020年10月1日去，10月7日回", "南京或者扬州都行"]
)
def test_a_form_outranks_its_prose(prose):
    request = read(f"[当前位置苏州,目标位置南京,旅行人数5,旅行天数2] {prose}").request
    assert (request.origin, request.destinations, request.days) == ("苏州", ("南京",), 2)
    assert request.adults + request.children == 5


@pytest.mark.parametrize(
    ("messages", "expected", "restated"),
    [
        (["从上海去北京西安8天"], {"destinations": ["北京", "西安"], "terminals": []}, "8天"),
        (["从北京出发，上海南京杭州8天"], {"destinations": ["上海", "南京", "杭州"]}, "8天"),
        (["Shanghai for 5 days with a day trip to Suzhou"], {"day_trips": ["Suzhou"], "days": 5}, "Shanghai, Suzhou"),
        (["云南十天，昆明大理丽江"], {"destinations": ["昆明", "大理", "丽江"], "days": 10, "in_order": False}, "10天"),
        (
            ["从上海出发，云南十天，昆明大理丽江，昆明进丽江出"],
            {"destinations": ["昆明", "大理", "丽江"], "first_city": "昆明", "last_city": "丽江"},
            "先到昆明，最后到丽江",
        ),
        (
            ["从上海去昆明大理丽江9天", "先去丽江再去大理最后昆明"],
            {"destinations": ["丽江", "大理", "昆明"], "in_order": True},
            "按这个顺序",
        ),
        (["从上海先去昆明再去大理6天", "顺序随便"], {"in_order": False}, "昆明、大理"),
        (
            ["住上海，去苏州一日游"],
            {"destinations": ["上海", "苏州"], "day_trips": ["苏州"], "days": None},
            "苏州当天往返",
        ),
        (["从南京去苏州一日游"], {"day_trips": [], "days": 1}, "1天"),
        (["从北京去上海4天", "加一个苏州一日游", "改去成都"], {"day_trips": [], "days": 4}, "成都"),
        (
            ["Nine days from Shanghai: Kunming, Dali and Lijiang, fly into Lijiang and out of Kunming"],
            {"origin": "Shanghai", "first_city": "Lijiang", "last_city": "Kunming"},
            "Lijiang first; Kunming last",
        ),
        (
            ["4 days in Shanghai from Beijing with a day trip to Suzhou, budget 3000, budget matters most"],
            {"days": 4, "day_trips": ["Suzhou"], "priorities": ["budget"]},
            "what matters most: the budget",
        ),
        (
            ["Beijing to Chengdu for 4 days, 500 yuan for tickets, then fly back to Shanghai"],
            {"return_to": "Shanghai", "category_budgets": {"tickets": {"amount": 500}}},
            "tickets at most ¥500",
        ),
    ],
)
def test_tours(messages, expected, restated):
    understood = read(*messages)
    assert_reads(understood, expected)
    assert restated in understood.query


def test_a_word_between_the_number_and_the_days_hides_neither():
    request = read("Two relaxed days in Hangzhou from Shanghai, we enjoy old towns").request
    assert (request.days, request.pace, request.interests) == (2, "relaxed", ("old_town",))
