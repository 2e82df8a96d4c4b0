"""Cities with no guide, towns that the gazetteer lacks, and budgets at a live rate."""

import asyncio
import json
from datetime import date, timedelta
from decimal import Decimal

import pytest
from trips import NOW, items, journeys, tripwright
from tripwright import Planner, Settings
from tripwright.evals.standins.frankfurter import FrankfurterStandIn
from tripwright.evals.standins.model import refusal
from tripwright.evals.standins.open_meteo import OpenMeteoStandIn, town
from tripwright.evals.standins.overpass import OverpassStandIn
from tripwright.tools.suppliers.interfaces import SupplierError
from tripwright.trip.base import Text
from tripwright.trip.place import FoundPlace

YANTAI = "10月24日从上海去烟台三天，两个人，一定要去栈桥"
SIGHTS = {
    "八大关": "Badaguan", "烟台啤酒博物馆": "Tsingtao Beer Museum", "信号山公园": "Signal Hill Park",
    "五四广场": "May Fourth Square", "小鱼山": "Little Fish Hill", "天后宫": "Tianhou Temple",
    "湛山寺": "Zhanshan Temple", "台东步行街": "Taidong Street", "花石楼": "Huashi Villa", "鲁迅公园": "Lu Xun Park",
    "烟台栈桥": "Zhanqiao Pier",
}  # fmt: skip


def found(city, number, zh, en, **known):
    point = (city.point.lat + 0.004 * (number % 4), city.point.lon + 0.006 * (number // 4))
    usual = {"kind": "sight", "notability": max(0.9 - 0.06 * number, 0), "sight_tags": ("history",), "point": point}
    return FoundPlace(id=f"p{number}", name=Text(zh=zh, en=en), source="OpenStreetMap", **usual | known)


class Map:
    name = "OpenStreetMap"

    def __init__(self, sights=SIGHTS, others=()):
        self.sights, self.others, self.asked, self.failure, self.delay = sights, others, [], None, 0

    async def places(self, city, now):
        self.asked.append(city.id)
        await asyncio.sleep(self.delay)
        if self.failure:
            raise SupplierError(self.failure)
        sights = (found(city, n, zh, en, is_free=n == 0) for n, (zh, en) in enumerate(self.sights.items()))
        return (*sights, *(found(city, 20 + n, name, name, kind=kind) for n, (name, kind) in enumerate(self.others)))

    async def place(self, city, name, now):
        self.asked.append(name)
        known = {"小麦岛": {}, "外滩": {"point": (31.24, 121.49)}}
        return found(city, 15 + len(name), name, name, **known[name]) if name in known else None


@pytest.fixture(autouse=True)
def online(home, monkeypatch):
    monkeypatch.delenv("TRIPWRIGHT_OFFLINE")
    monkeypatch.setenv("TRIPWRIGHT_SUPPLIERS", "")


def chat(planner, *messages, now=NOW, thread_id=None, **options):
    for message in messages:
        reply = planner.plan(message, thread_id=thread_id, now=now, **options)
        thread_id = reply.thread_id
    return reply


def talk(supplier, *messages, **options):
    with Planner(suppliers=[supplier]) as planner:
        return chat(planner, *messages, **options)


def seen(reply):
    return [item.name for item in items(reply, "sight")]


def test_a_city_with_no_guide_is_planned_from_a_map_and_says_so():
    reply = talk(Map(), YANTAI)
    assert (reply.status, reply.unapplied, reply.degraded) == ("planned", (), ())
    assert {"烟台栈桥", "八大关", "烟台啤酒博物馆"} <= set(seen(reply)) <= set(SIGHTS)
    assert "© OpenStreetMap contributors, ODbL" in reply.text
    tickets = {item.name: item.price and item.price.amount for item in items(reply, "sight")}
    assert (tickets.pop("八大关"), set(tickets.values())) == (0, {None})
    assert "| 门票 | ¥0 + 未知 |" in reply.text
    assert all(item.timing == "approximate" for item in items(reply, "sight"))
    for item in items(reply, "stay", "meal", "transfer"):
        assert (item.price.basis, item.price.currency, "model-compiled" in item.price.source) == (
            "estimate",
            "CNY",
            True,
        )


def test_a_town_with_no_data_and_a_failing_model_gets_a_reason_and_no_filler(model):
    model.everyone_says(refusal("overloaded", 500))
    reply = talk(Map({}), "从上海去阜新三天")
    assert (reply.status, reply.error.code, reply.plan) == ("failed", "no_guide", None)
    assert "阜新" in reply.error.message and "没有找到景点" in reply.error.message
    assert "第1天" not in reply.text


def test_too_few_sights_a_failed_source_and_a_slow_one_each_say_why():
    assert "只有2个景点" in talk(Map({"甲园": "A Garden", "乙园": "B Garden"}), YANTAI).error.message
    broken, slow = Map(), Map()
    broken.failure, slow.delay = "unreachable", 60
    assert "OpenStreetMap现在也查不到" in talk(broken, YANTAI).error.message
    with Planner(Settings(deadline=2), suppliers=[slow]) as planner:
        reply = chat(planner, YANTAI)
    assert (reply.error.code, reply.degraded) == ("no_guide", ("OpenStreetMap暂时查不到：超时",))


def test_beside_other_cities_one_that_cannot_be_planned_is_relaxed():
    reply = talk(Map({}), "从上海去南京和阜新四天")
    assert (reply.status, [(r.constraint, r.asked) for r in reply.relaxed]) == (
        "compromise",
        [("destinations", "阜新")],
    )
    assert "没有找到景点" in reply.relaxed[0].got


def test_no_map_is_asked_offline_or_for_a_built_in_city_or_for_the_weather():
    source = Map()
    with Planner(Settings(offline=True), suppliers=[source]) as planner:
        assert chat(planner, YANTAI).error.message.startswith("我还没有烟台的景点资料，没法排出")
    assert talk(source, "从烟台去南京两天").plan
    assert talk(source, "烟台明天天气怎么样").status == "answered"
    assert source.asked == []


def test_follow_ups_name_the_maps_places_even_one_named_like_a_city():
    with Planner(suppliers=[Map()]) as planner:
        reply = chat(planner, YANTAI, "不去八大关，想去台东步行街")
        assert reply.request.destinations == ("烟台",)
        assert {"烟台栈桥", "台东步行街"} <= set(seen(reply)) and "八大关" not in seen(reply)
        hours = chat(planner, "湛山寺几点开门", thread_id=reply.thread_id)
        assert "湛山寺" in hours.text and "ODbL" in hours.text
        assert "八大关" in seen(chat(planner, "撤销", thread_id=reply.thread_id))


def test_one_can_stay_by_the_maps_station():
    reply = talk(Map(others=[("烟台", "station")]), f"{YANTAI}，住火车站附近")
    assert (reply.status, items(reply, "stay")[0].name) == ("planned", "烟台站一带")


def test_a_built_guide_is_in_no_listing_and_no_idea():
    with Planner(suppliers=[Map()]) as planner:
        thread = chat(planner, YANTAI).thread_id
        assert "烟台" not in chat(planner, "改去火星", thread_id=thread).text
        ideas = chat(planner, "从济南出发，周末去哪玩")
        assert ideas.status == "answered" and "烟台" not in ideas.text


def test_wishes_outlast_a_turn_in_which_the_source_is_down():
    source = Map()
    with Planner(suppliers=[source]) as planner:
        thread = chat(planner, YANTAI).thread_id
        source.failure = "unreachable"
        assert chat(planner, "改成四天", thread_id=thread).error.code == "no_guide"
        source.failure = None
        assert chat(planner, "改成四天", thread_id=thread).request.must_see == ("烟台栈桥",)


def test_abroad_has_its_own_prices_and_rules_and_odd_names_are_not_misread():
    sights = {"普拉多博物馆": "Prado Museum", "索罗亚博物馆": "Museo Sorolla", **SIGHTS}
    source = Map(sights, [("Shanghai", "eatery"), ("Friday", "eatery"), ("Madrid", "station")])
    reply = talk(source, "From Shanghai to Madrid on Friday for 5 days, 2 adults and a child of 4, must see the Prado")
    request = reply.request
    assert (request.origin, request.start_date, request.terminals) == ("Shanghai", date(2026, 10, 16), ())
    assert request.must_see == ("Prado Museum",)
    assert items(reply, "stay")[0].price.amount > 2 * items(talk(Map(), YANTAI), "stay")[0].price.amount
    assert "half price" not in reply.text
    from_the_airport = items(reply, "transfer")[0]
    assert from_the_airport.origin == "Madrid's airport" and from_the_airport.minutes >= 45


def test_two_cities_abroad_are_joined_by_train_at_full_fare():
    reply = talk(Map(), "11月3日从上海去名古屋和广岛7天，带一个8岁小孩")
    assert [journey.kind for journey in journeys(reply)] == ["flight", "train", "flight"]
    assert "半价" not in reply.text


def test_only_the_suggestions_that_the_source_confirms_are_used_and_they_stay(model):
    names = ("小麦岛", "翡翠月亮冰川", "外滩")
    model.says["planner"] = {"days": [{"day": 2, "places": ["p1"]}], "more": [{"day": 2, "name": n} for n in names]}
    with Planner(suppliers=[Map()]) as planner:
        first = chat(planner, YANTAI)
        assert (model.roles, first.degraded) == (["reader", "planner", "writer"], ())
        assert "小麦岛" in first.plan.days[1].places
        assert not any(name in first.text for name in names[1:])
    model.says["planner"] = {"days": [{"day": 3, "places": ["p2"]}]}
    later = talk(Map(), "第三天轻松点", thread_id=first.thread_id)
    assert later.plan.days[1].places == first.plan.days[1].places


def test_a_new_process_follows_up_from_the_cache_until_it_runs_out(monkeypatch):
    with OverpassStandIn() as overpass:
        monkeypatch.setenv("TRIPWRIGHT_SUPPLIERS", "overpass")
        monkeypatch.setenv("TRIPWRIGHT_OVERPASS_URL", overpass.url)
        with Planner() as planner:
            first = chat(planner, "11月20日从上海去烟台三天")
            unwanted = seen(first)[0]
            run = tripwright("plan", f"不去{unwanted}", "--thread", first.thread_id, "--now", NOW.isoformat(), "--json")
            assert json.loads(run.stdout)["request"]["avoid"] == [unwanted]
            assert len(overpass.requests) == 1
            assert chat(planner, "改成四天", thread_id=first.thread_id, now=NOW + timedelta(days=8)).plan
    assert (len(overpass.requests), overpass.breaches) == (2, [])


@pytest.fixture
def towns():
    with OpenMeteoStandIn() as meteo, OverpassStandIn() as overpass:
        meteo.today = NOW.date()
        settings = Settings(suppliers=["open-meteo", "overpass"], **meteo.settings(), **overpass.settings())
        with Planner(settings) as planner:
            yield meteo, planner
        assert meteo.breaches == overpass.breaches == []


def searched(meteo):
    return {request.query["name"] for request in meteo.requests if "name" in request.query}


def test_towns_are_looked_up_by_name_alone_even_one_that_sounds_like_a_city(towns):
    meteo, planner = towns
    meteo.towns["大荔"] = [town(1, "大荔", "Dali", latitude=34.8, longitude=109.94)]
    meteo.towns["海盐"] = [town(2, "海盐", "Haiyan", latitude=30.53, longitude=120.95)]
    reply = chat(planner, "从海盐出发去大荔玩三天", "改成四天")
    assert (reply.status, reply.request.origin[:2], reply.request.destinations[0][:2]) == ("planned", "海盐", "大荔")
    assert all(abs(sight.lat - 34.8) < 0.5 for sight in items(reply, "sight"))
    assert searched(meteo) == {"大荔", "海盐"}


def test_a_home_town_that_was_looked_up_is_the_origin_of_a_later_thread(towns):
    meteo, planner = towns
    meteo.towns["海盐"] = [town(2, "海盐", "Haiyan", latitude=30.53, longitude=120.95)]
    chat(planner, "从海盐出发去南京两天", "我住在海盐", user_id="lin")
    assert chat(planner, "去苏州两天", user_id="lin").request.origin.startswith("海盐")


def test_two_likely_towns_get_a_question_and_none_gets_the_usual_answer(towns):
    meteo, planner = towns
    where = {"country_code": "US", "timezone": "America/New_York"}
    meteo.towns["Springfield"] = [
        town(1, "斯普林菲尔德", "Springfield", latitude=39.8, longitude=-89.6, **where),
        town(2, "斯普林菲尔德", "Springfield", latitude=42.1, longitude=-72.6, **where),
    ]
    meteo.towns["Erewhon"] = []
    asked = chat(planner, "3 days in Springfield from Chicago")
    assert asked.status == "needs_input" and "Springfield (near Boston)" in asked.text
    reply = chat(planner, "Springfield near Boston", thread_id=asked.thread_id)
    assert (reply.request.days, round(items(reply, "stay")[0].lon)) == (3, -73)
    assert "I don't know a city called “Erewhon”" in chat(planner, "3 days in Erewhon from Chicago").text


def test_a_budget_takes_the_suppliers_rate_and_else_the_bundled_one():
    message = "3 days in Nanjing from Shanghai, budget 500 euros"
    with FrankfurterStandIn() as rates, Planner(Settings(suppliers=["frankfurter"], **rates.settings())) as planner:
        assert chat(planner, "3 days in Nanjing from Shanghai, budget 4000 yuan").plan and not rates.requests
        rates.fault = "5xx"
        bundled = chat(planner, message)
        rates.fault = None
        live = chat(planner, message)
        more = ("How much does it cost?", "the train to Nanjing is cancelled")
        later = [planner.plan(each, thread_id=live.thread_id, now=NOW) for each in more]
        hotels = chat(planner, "Find hotels in Nanjing under 50 euros")
    assert "European Central Bank" in bundled.text and len(bundled.degraded) == 1
    [line] = [line for line in live.assumptions if "€500" in line]
    assert "¥4,000" in line and "Frankfurter" in line and str(rates.day) in line
    assert live.plan.totals[0].amount <= Decimal(4000) and all("budget of €500" in each.text for each in (live, *later))
    assert any("¥400" in line and "Frankfurter" in line for line in hotels.assumptions)
