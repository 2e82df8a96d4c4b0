"""The built-in guide and gazetteer."""

import shutil
from datetime import date

import pytest
from trips import NOW, ROOT
from tripwright import Library, Planner, TripRequest, TripwrightError
from tripwright.tools.language.names import Names
from tripwright.tools.language.reader import Reader
from tripwright.tools.language.spelling import respell
from tripwright.tools.suppliers.estimating.estimates import estimate_journeys
from tripwright.trip.base import Language
from tripwright.trip.geo import distance_km
from tripwright.trip.offer import JourneyQuery

LIBRARY = Library()
CITIES = [city.name.zh for city in LIBRARY.covered.values()]
NAMES = Names(LIBRARY)
MOST_VISITED = {
    "北京", "上海", "广州", "深圳", "成都", "重庆", "杭州", "西安",
    "南京", "苏州", "武汉", "长沙", "厦门", "青岛", "天津",
}  # fmt: skip
SMALL_TOWNS = {
    "chaka", "dachaidan", "danba", "daocheng", "jiayuguan",
    "jiuzhaigou", "kangding", "shangri-la", "siguniang", "zhangye",
}  # fmt: skip


def test_the_guide_covers_where_people_go():
    at_home = ["大理", "丽江", "三亚", "桂林", "哈尔滨", "洛阳", "张家界", "黄山", "拉萨", "香港", "澳门", "锦州"]
    abroad = ["东京", "京都", "大阪", "首尔", "曼谷", "新加坡", "巴黎", "罗马", "伦敦", "纽约"]
    assert set(CITIES) >= {*MOST_VISITED, *at_home, *abroad}
    assert sum(city.country == "CN" for city in LIBRARY.covered.values()) >= 50


@pytest.mark.parametrize("name", CITIES)
def test_a_guide_is_complete(name):
    [city] = LIBRARY.cities.named(name)
    guide = LIBRARY.guide(city.id)
    assert (guide.city, guide.provenance) == (city.id, "model-compiled")
    is_small = city.id in SMALL_TOWNS
    assert len(guide.sights) >= (5 if is_small else 40 if name in MOST_VISITED else 20)
    assert {eatery.kind for eatery in guide.eateries} >= ({"street"} if is_small else {"street", "restaurant"})
    assert {len(route.days) for route in guide.routes} >= ({1, 2} if is_small else {1, 2, 3})
    assert {route.style for route in guide.routes} == {"classic", "family", "slow"}
    assert guide.currency == "CNY"
    assert any("touristy" in sight.tags for sight in guide.sights)
    assert all(distance_km(place.point, city.point) < 200 for place in guide.places)
    assert all(id in LIBRARY.cities.by_id for terminal in guide.terminals for id in terminal.toward)


@pytest.mark.parametrize("name", CITIES)
def test_every_sight_can_be_asked_for_by_either_name(name):
    """Only read, since a turn for each of the guide's sights would take minutes."""

    def must_see(text, language):
        read = Reader(NAMES, TripRequest(), language, lambda _: NOW.date()).read(text)
        return respell(read.reading.request, NAMES, language)[0].must_see

    [city] = LIBRARY.cities.named(name)
    names = [sight.name for sight in LIBRARY.guide(city.id).sights]
    assert [must_see(f"去{name}，要去{each.zh}", Language.ZH) for each in names] == [(each.zh,) for each in names]
    in_english = [must_see(f"To {city.name.en}, we must see {each.en}", Language.EN) for each in names]
    assert in_english == [(each.en,) for each in names]


def test_every_city_has_a_way_to_a_guide_city():
    [destination] = LIBRARY.cities.named("Guangzhou")
    origins = [city for city in LIBRARY.cities.by_id.values() if city != destination]
    assert sum(city.country == "CN" for city in origins) >= 336
    for origin in origins:
        query = JourneyQuery(origin=origin, destination=destination, date=date(2027, 3, 1), seats=1)
        assert estimate_journeys(query, LIBRARY), origin.id


def test_a_guide_that_breaks_the_schema_is_named(tmp_path):
    path = shutil.copy(ROOT / "tools/library/guide/xiamen.yaml", tmp_path / "xiamen.yaml")
    path.write_bytes(path.read_bytes().replace(b'"24/7"', b'"whenever"', 1))
    with (
        Planner(library=Library(tmp_path)) as planner,
        pytest.raises(TripwrightError, match=r"(?s)xiamen\.yaml.*whenever"),
    ):
        planner.plan("去厦门两天", now=NOW)
