"""What Overpass is asked, in its query language."""

import re
from math import cos, radians

from ....trip.place import City
from ...language.folding import fold
from ..listed_places import bare, tidy, unaccented

SERVER_SECONDS = 18
NAME_KEYS = ("name", "name:en", "name:zh", "name:zh-Hans", "alt_name", "short_name", "official_name")
SIGHTS = {
    "tourism": "attraction|museum|gallery|viewpoint|zoo|aquarium|theme_park",
    "historic": "castle|palace|monument|archaeological_site|ruins|fort|city_gate|citywalls|monastery",
    "leisure": "park|garden|nature_reserve|water_park",
    "amenity": "place_of_worship|marketplace|planetarium",
    "natural": "beach|peak|volcano|hot_spring",
}
EATERIES = "restaurant|food_court"
OTHER_EATERIES = "cafe|fast_food"
NOT_A_RAILWAY = "subway|light_rail|monorail|funicular|miniature"

_FOOD_KM, _CITY_KM, _DAY_TRIP_KM, _AIRPORT_KM = 4, 12, 35, 70
_KM_PER_DEGREE = 111.2
_ACCENTED = "àáâãäåçèéêëìíîïñòóôõöōùúûüū"

# Overpass cannot sort, and cuts a result off by id. So each band of fame has a limit of its own. Every translation of
# a name is a tag, which makes the number of tags the one measure of fame that the server can take.
_BANDS = (
    ("nwr.sights[wikidata](if:count_tags()>=35)", 400),
    ("nwr.sights[wikidata](if:count_tags()>=22)(if:count_tags()<35)", 300),
    ("nwr.sights[wikidata](if:count_tags()>=12)(if:count_tags()<22)", 200),
    ("nwr.sights[wikidata](if:count_tags()<12)", 150),
    ("nwr.sights[!wikidata][tourism](if:count_tags()>=6)", 100),
    ("way.sights[!wikidata]", 100),
    ("node.sights[!wikidata]", 60),
    ("nwr.eateries[wikidata]", 60),
    ("nwr.eateries[cuisine][opening_hours](if:count_tags()>=14)", 80),
    ("nwr.eateries[cuisine]", 60),
    ('nwr.eateries["diet:vegetarian"="only"]', 10),
    ('nwr.eateries["diet:halal"~"^(yes|only)$"]', 10),
    ("nwr.eateries", 60),
    ("nwr.stations(if:count_tags()>=20)", 100),
    ("nwr.stations(if:count_tags()<20)", 60),
)


def city_query(city: City) -> str:
    near, far = _box(city, _CITY_KM), _box(city, _DAY_TRIP_KM)
    sights = (
        *(f"nwr{near}{_any_of(key, SIGHTS[key])}[name];" for key in SIGHTS),
        *(f"nwr{far}{_any_of(key, SIGHTS[key])}[name][wikidata];" for key in ("tourism", "historic")),
    )
    return _query(
        f"({''.join(sights)})->.sights;",
        f"nwr{_box(city, _FOOD_KM)}{_any_of('amenity', EATERIES)}[name]->.eateries;",
        f'nwr{_box(city, 20)}[railway="station"][station!~"{NOT_A_RAILWAY}"][name]->.stations;',
        *(f"{band};out tags center {most};" for band, most in _BANDS),
        f'nwr{_box(city, _AIRPORT_KM)}[aeroway="aerodrome"][iata][name];out tags center 30;',
        # The extent of each large sight tells which others are only parts of it.
        "(way.sights[tourism];relation.sights[tourism];);out ids bb 2000;",
    )


def name_query(city: City, name: str) -> str | None:
    """Only the name's letters and digits are sent, so nothing in it can act as a pattern or a statement."""
    words = re.findall(r"[^\W_]+", bare(tidy(name), city))[:8]
    if len("".join(words)) < 2:
        return None
    pattern = ".*".join("".join(map(_spellings, word)) for word in words)
    sights = "".join(f"nwr{_box(city, _DAY_TRIP_KM)}{_any_of(key, SIGHTS[key])}[name];" for key in SIGHTS)
    eateries = f"nwr{_box(city, _CITY_KM)}{_any_of('amenity', f'{EATERIES}|{OTHER_EATERIES}')}[name];"
    named = "".join(f'nwr.places["{key}"~"{pattern}",i];' for key in NAME_KEYS)
    return _query(
        f"({sights}{eateries})->.places;",
        f"({named})->.named;",
        "nwr.named[wikidata];out tags center 100;",
        "nwr.named[!wikidata];out tags center 100;",
    )


def _spellings(letter: str) -> str:
    """With or without an accent, and as written or simplified. Each is whole, as the server may compare bytes."""
    plain = unaccented(fold(letter))
    accented = (each for each in _ACCENTED if unaccented(each) == plain)
    found = [each for each in dict.fromkeys((letter, plain, *accented)) if each.isalnum()]
    return f"({'|'.join(found)})" if len(found) > 1 else letter


def _query(*statements: str) -> str:
    return "\n".join((f"[out:json][timeout:{SERVER_SECONDS}];", *statements))


def _any_of(key: str, values: str) -> str:
    return f'[{key}~"^({values})$"]'


def _box(city: City, km: float) -> str:
    """The server finds what is in a box much sooner than what is in a circle."""
    (lat, lon), north = city.point, km / _KM_PER_DEGREE
    east = north / cos(radians(lat))
    edges = (max(lat - north, -90), max(lon - east, -180), min(lat + north, 90), min(lon + east, 180))
    return f"({','.join(f'{edge:.4f}' for edge in edges)})"
