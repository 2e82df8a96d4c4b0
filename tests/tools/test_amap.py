import logging
from collections import Counter
from dataclasses import replace
from datetime import UTC, timedelta
from itertools import count

import pytest
from maps import asking, city
from trips import NOW
from tripwright import Planner, Settings
from tripwright.evals.standins.amap import KEY, AmapStandIn
from tripwright.tools.suppliers.amap import adapter
from tripwright.tools.suppliers.gcj import to_gcj
from tripwright.tools.tracing import collecting
from tripwright.trip.base import Text
from tripwright.trip.geo import Point, distance_km
from tripwright.trip.offer import RouteQuery

LUOYANG, TERMS = city("洛阳"), adapter.TERMS
RIDE = RouteQuery(city=LUOYANG, start=LUOYANG.point, end=Point(34.56, 112.47), mode="transit", leaves=NOW)
TAXI = RIDE.model_copy(update={"mode": "taxi"})
_ids = count(1)


def poi(name, typecode="110200", north=0.0, business=None, **more):
    lat, lon = to_gcj(Point(LUOYANG.point.lat + north, LUOYANG.point.lon))
    row = {"id": f"B{next(_ids)}", "name": name, "location": f"{lon},{lat}", "typecode": typecode, "citycode": "0379"}
    return row | more | ({} if business is None else {"business": business})


def route(amap, query=RIDE, **changes):
    return amap.ask(lambda market: market.route(query.model_copy(update=changes)))


@pytest.fixture
def standin():
    with AmapStandIn() as standin:
        yield standin


@pytest.fixture
def amap(standin, monkeypatch):
    monkeypatch.setattr(adapter, "TERMS", replace(TERMS, rates=()))
    with asking("amap", standin) as asker:
        yield asker


def test_a_weeks_places_take_seven_searches_and_are_kept_for_days(amap, standin):
    found = amap.places(LUOYANG)
    amap.now += timedelta(days=5)
    assert amap.places(LUOYANG) == found
    assert Counter(place.kind for place in found) == {"sight": 60, "eatery": 40, "station": 2, "airport": 1}
    assert len({place.id for place in found}) == len(found)
    assert len(standin.requests) == 7


def test_a_place_has_our_datum_tags_and_hours_and_only_a_meal_has_a_price(amap, standin):
    museum = {"opentime_week": "周二至周日 09:00-17:00 最晚进入16:00", "cost": "30.00", "alias": "洛博|市博"}
    standin.pois = [
        poi("洛阳博物馆", "140100", 0.01, museum, id="B017B0ABC"),
        poi("老马家", "050121", business={"cost": "45.00", "rating": []}, type="餐饮服务;中餐厅;清真菜馆"),
        poi("王城公园", business={"opentime_today": "08:30-18:30"}),
        poi("周公庙", business=[], citycode=[]),
    ]
    found = {place.name.zh: place for place in amap.places(LUOYANG)}
    museum, eatery = found["洛阳博物馆"], found["老马家"]
    assert distance_km(museum.point, Point(LUOYANG.point.lat + 0.01, LUOYANG.point.lon)) < 0.002
    assert (museum.id, museum.aliases, museum.sight_tags) == ("amap-b017b0abc", ("洛博", "市博"), ("museum",))
    assert (museum.hours, museum.last_entry, museum.per_head, museum.is_free) == ("Tu-Su 09:00-17:00", 60, None, False)
    assert (eatery.per_head, eatery.food_tags) == (45, ("halal",))
    assert found["王城公园"].hours is None
    assert found["周公庙"].sight_tags == ("temple",)


def test_grade_then_rating_outweigh_a_place_in_the_list(amap, standin):
    standin.pois = [
        poi("甲园"),
        poi("乙园", business={"rating": "4.8"}),
        poi("丙园", business={"rating": "4.5", "keytag": "4A景区"}),
        poi("丁园", business={"rating": "4.5", "keytag": "5A景区"}),
    ]
    assert [place.name.zh for place in amap.places(LUOYANG)] == ["丁园", "丙园", "乙园", "甲园"]


def test_parts_duplicates_and_closed_places_are_left_out(amap, standin):
    parts = (
        "龙门石窟景区-奉先寺",
        "龙门石窟售票处",
        "龙门石窟(西北门)",
        "龙门石窟1号停车场",
        "龙门石窟",
        "龙门石窟大殿",
    )
    standin.pois = [
        poi("龙门石窟景区", id="B0WHOLE", business={"keytag": "5A景区"}),
        *map(poi, parts),
        poi("万佛洞", parent="B0WHOLE"),
        poi("香山寺", parent="B0WHOLE", business={"keytag": "4A景区"}),
        poi("丽景门"),
        poi("天子驾六博物馆(暂停开放)", "140100"),
        poi("远山", north=0.9),
        poi("真不同(老城店)", "050100"),
        poi("真不同(新区店)", "050100", 0.05),
        poi("洛阳站", "150200"),
        poi("洛阳站(进站口)", "150200"),
    ]
    assert amap.names(LUOYANG) == {"龙门石窟景区", "香山寺", "丽景门", "真不同(老城店)", "洛阳站"}


def test_a_town_that_amap_takes_for_another_is_searched_by_distance(amap, standin):
    town = LUOYANG.model_copy(update={"name": Text(zh="无名镇", en="Wuming")})
    found = amap.places(town)
    assert len(found) > 90
    assert all(distance_km(town.point, place.point) < 40 for place in found)
    assert standin.requests[-1].path == "/v5/place/around"


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ("龙门石窟", "龙门石窟景区"), ("洛阳龍門石窟", "龙门石窟景区"), ("王城", "王城公园"), ("白马寺", None),
        ("龙门天宫", None), ("真不同（新区店）", "真不同(新区店)"), ("龙" * 200, None), (" ", None),
    ],
)  # fmt: skip
def test_a_name_is_confirmed_only_by_a_close_match(amap, standin, asked, found):
    standin.pois = [
        *map(poi, ("龙门石窟售票处", "龙门石窟景区", "王城公园", "白马寺汉服体验馆")),
        poi("白马寺", "150700"),  # a bus stop
        poi("真不同(老城店)", "050100"),
        poi("真不同(新区店)", "050100"),
    ]
    place = amap.place(LUOYANG, asked)
    assert (place and place.name.zh, amap.degraded) == (found, [])


def test_nothing_is_asked_outside_the_mainland(amap, standin):
    for name in ("香港", "Tokyo"):
        assert amap.places(city(name)) is None
        assert route(amap, city=city(name)) is None
    assert (standin.requests, amap.degraded) == ([], [])


def test_transit_is_asked_by_citycode_in_amaps_datum_and_local_time(amap, standin):
    buses = [{"name": "81路(洛阳站--龙门(南))"}, {"name": "53路(甲--乙)"}]
    segments = [{"bus": {"buslines": [{"name": "地铁2号线(甲--乙)"}]}}, {"bus": []}, {"bus": {"buslines": buses}}]
    standin.pois = [poi("王城公园")]
    standin.transits = [{"cost": {"duration": "2401", "transit_fee": "4.0"}, "segments": segments}]
    offer = route(amap, leaves=NOW.replace(hour=7).astimezone(UTC))
    assert (offer.minutes, offer.lines) == (41, ("地铁2号线", "81路"))
    assert (offer.fare.amount, offer.fare.currency, offer.fare.basis, offer.fare.as_of) == (4, "CNY", "live", NOW)
    sent, end = standin.requests[-1].query, to_gcj(RIDE.end)
    assert (sent["city1"], sent["city2"], sent["date"], sent["time"]) == ("0379", "0379", "2026-10-14", "10-00")
    assert sent["destination"] == f"{end.lon:.6f},{end.lat:.6f}"


@pytest.mark.parametrize("fee", ["", [], "0.0"])
def test_a_blank_fare_is_unknown(amap, standin, fee):
    segments = [{"bus": {"buslines": [{"name": "9路"}]}}]
    standin.transits = [{"cost": {"duration": "600", "transit_fee": fee}, "segments": segments}]
    offer = route(amap)
    assert (offer.minutes, offer.fare) == (10, None)


def test_a_ride_that_moves_within_the_day_repeats_nothing(amap, standin):
    for query, basis in ((RIDE, "cached"), (TAXI, "estimate")):
        first = route(amap, query)
        moved = route(amap, query, leaves=NOW - timedelta(minutes=25))
        assert (moved.minutes, moved.fare.amount, moved.fare.basis) == (first.minutes, first.fare.amount, basis)
    route(amap, end=Point(34.7, 112.5))
    assert [request.path.split("/")[3] for request in standin.requests] == ["text", "transit", "driving", "transit"]


def test_no_transit_at_night_is_not_a_failure(amap):
    assert route(amap)
    assert (route(amap, leaves=NOW.replace(hour=23, minute=40)), amap.degraded) == (None, [])
    assert route(amap, TAXI, leaves=NOW.replace(hour=23, minute=40)).fare.amount > 0


@pytest.mark.parametrize(
    ("info", "said"),
    [
        ("INVALID_USER_KEY", "did not accept the key"),
        ("USERKEY_PLAT_NOMATCH", "did not accept the key"),
        ("USER_DAILY_QUERY_OVER_LIMIT", "quota"),
        ("ACCESS_TOO_FREQUENT", "too many requests"),
        ("INVALID_PARAMS", "refused"),
        ("ENGINE_RESPONSE_DATA_ERROR", "does not know the place"),
    ],
)
def test_an_error_in_a_200_is_named_and_neither_retried_nor_kept(amap, standin, info, said):
    standin.errors = [info]
    assert amap.places(LUOYANG) is None
    assert said in amap.degraded[0]
    assert len(standin.requests) == 1
    assert amap.places(LUOYANG)


def test_the_limit_per_second_is_retried_and_is_no_outage(amap, standin):
    standin.errors = ["CUQPS_HAS_EXCEEDED_THE_LIMIT"] * 3
    assert route(amap, TAXI) is None
    assert route(amap, TAXI)


@pytest.mark.parametrize("fault", ["empty", "bad_row", "changed_shape", "html"])
def test_faults_are_told_from_there_being_none(amap, standin, fault):
    standin.fault = fault
    for ask in (lambda: amap.places(LUOYANG), lambda: route(amap, TAXI)):
        assert bool(ask()) == (fault == "bad_row")
        assert ["could not be read" in each for each in amap.degraded] == [True] * (fault in ("changed_shape", "html"))


def test_the_key_is_in_no_log_trace_error_or_file(amap, standin, caplog, home):
    caplog.set_level(logging.DEBUG)
    shown = []

    async def traced(market, query):
        with collecting() as spans:
            shown.extend((await market.route(query), market.degraded, spans))
        assert spans

    async def raised(market):
        with pytest.raises(Exception, match="unreachable") as caught:
            await market.suppliers[0].route(TAXI, NOW)
        shown.append(caught.getrepr(style="short", chain=True))

    with Planner(Settings(offline=False, suppliers=["amap"], **standin.settings())) as planner:
        reply = planner.plan("下周五从北京去安阳玩两天", now=NOW)
    assert "Amap via" in reply.text
    shown.append(reply.model_dump_json())
    amap.ask(lambda market: traced(market, RIDE))
    standin.fault = "cut_off"
    amap.ask(raised)
    standin.fault = "5xx"
    amap.ask(lambda market: traced(market, TAXI))
    assert all(request.query["key"] == KEY for request in standin.requests)
    assert "key=***" in caplog.text
    assert KEY not in caplog.text + "".join(map(str, shown)) + str([vars(record) for record in caplog.records])
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"typecode" in stored
    assert KEY.encode() not in stored
