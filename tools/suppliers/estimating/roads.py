"""Whether a road joins two towns, and how long a coach takes on it. It is all model-compiled."""

from ....trip.geo import Point, distance_km
from ....trip.place import City

# Within each, a coach crosses the borders.
_NEIGHBOURS = ("CN HK MO", "MY SG", "CA US", "AT CZ DE HU SI SK HR RS RO BG", "ES PT", "EE LV LT", "KH LA TH VN")
_ARCHIPELAGOS = {"BS", "CV", "FJ", "ID", "MV", "PF", "PH", "SC"}
# Each as its country, a centre and a radius. No bridge reaches these.
_ISLANDS = (
    ("CN", Point(19, 109.7), 150), ("CN", Point(16.8, 112.3), 100),  # Hainan, the Paracels
    ("JP", Point(26.4, 127.9), 90), ("JP", Point(24.5, 124.6), 120), ("JP", Point(43.5, 142.7), 260),
    ("KR", Point(33.4, 126.5), 60), ("TW", Point(24.4, 118.3), 30), ("TW", Point(23.6, 119.6), 30),
    ("TH", Point(9.6, 100), 35), ("VN", Point(10.2, 104), 35), ("MY", Point(6.35, 99.8), 30),
    ("MY", Point(4, 114), 650), ("GB", Point(54.6, -6.7), 100), ("ES", Point(39.6, 2.9), 70),
    ("ES", Point(39, 1.4), 40), ("ES", Point(28.3, -16.6), 60), ("ES", Point(28, -15.6), 45),
    ("FR", Point(42.1, 9.1), 110), ("IT", Point(40, 9), 160), ("IT", Point(37.5, 14), 150),
    ("GR", Point(35.2, 24.9), 130), ("GR", Point(36.4, 25.4), 30), ("GR", Point(37.4, 25.3), 30),
    ("GR", Point(36.2, 28), 50), ("PT", Point(32.7, -17), 60), ("TZ", Point(-6.1, 39.3), 45),
    ("AU", Point(-42, 146.6), 230), ("NZ", Point(-44.5, 170.5), 430), ("CA", Point(48.5, -123.5), 45),
    ("US", Point(21.5, -158), 60), ("US", Point(20.8, -156.3), 60),
)  # fmt: skip
_ONE_TOWN_KM = 45
_MOUNTAINS_WEST_OF, _MOUNTAINS_SOUTH_OF = 103.5, 35.5


def joined_by_road(one: City, other: City) -> bool:
    countries, is_near = {one.country, other.country}, distance_km(one.point, other.point) < _ONE_TOWN_KM
    if _island(one) != _island(other):
        return False
    if countries & _ARCHIPELAGOS:
        return is_near and len(countries) == 1
    return is_near or len(countries) == 1 or any(countries <= set(group.split()) for group in _NEIGHBOURS)


def by_coach(one: City, other: City) -> tuple[float, float]:
    """Minutes and yuan. Roads wind and climb on the Tibetan plateau's edge, from Yunnan to southern Gansu."""
    km = distance_km(one.point, other.point)
    border = 45 * (one.country != other.country)
    if any(map(_is_in_the_mountains, (one, other))):
        return 20 + km * 1.6, 15 + km * 0.6
    return 25 + km + border, 15 + km * 0.42


def _island(city: City) -> Point | None:
    return next((at for land, at, km in _ISLANDS if land == city.country and distance_km(city.point, at) < km), None)


def _is_in_the_mountains(city: City) -> bool:
    return city.country == "CN" and city.point.lon < _MOUNTAINS_WEST_OF and city.point.lat < _MOUNTAINS_SOUTH_OF
