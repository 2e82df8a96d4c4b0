"""The sandbox's places as a library of guides. `name.zh` is a place's exact name in the sandbox."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import cached_property
from math import ceil
from statistics import median

from ...tools.library.library import Library
from ...trip.base import Text
from ...trip.geo import Point
from ...trip.guide import Guide, LocalCosts
from ...trip.place import ON_REQUEST, Area, City, Eatery, FoodTag, Hotel, Meal, Place, Sight, SightTag, Terminal
from ...trip.plan import LocalMode
from ...trip.scheduler.local import Habits, Ride
from .legs import LegMode
from .nicknames import with_nicknames
from .rows import DAY, RestaurantRow, SightRow, Venue, clock, minutes
from .sandbox import CityTables, Sandbox
from .tags import food_tags, sight_tags, stay_features

__all__ = ["SandboxLibrary", "stay_features"]

# The sights are listed by popularity: each fame, and the row at which it ends.
_FAME_UNTIL = {5: 8, 4: 25, 3: 70, 2: 160}
_SHORTEST_VISIT = 30
_INDOORS = {"museum", "art", "library", "show"}
_SERVES_BREAKFAST = {"snacks", "dessert", "cafe", "fast_food", "dim_sum", "teahouse"}
_SERVED: dict[Meal, tuple[str, str]] = {
    # It opens by the first time, and closes no sooner than the second.
    "breakfast": ("08:30", "08:00"),
    "lunch": ("13:30", "12:00"),
    "dinner": ("19:30", "18:00"),
}
_MODES: dict[LegMode, LocalMode] = {"walk": "walk", "metro": "transit", "taxi": "taxi"}
_PLAIN_FOOD = ("小吃", "快餐简餐")
_AS_OF = date(2024, 10, 28)


class SandboxLibrary(Library):
    def __init__(self, sandbox: Sandbox) -> None:
        super().__init__()
        self.sandbox = sandbox

    @cached_property
    def covered(self) -> dict[str, City]:
        return {city.id: city for city in self.cities.any_of(*self.sandbox.cities)}

    def may_hold_a_place_in(self, folded: str) -> list[City]:
        return list(self.covered.values())

    def ways(self, guide: Guide, start: Place, end: Place, habits: Habits) -> Sequence[Ride]:
        """The sandbox's own legs, with a minute in hand. It has none to a place that it does not list."""
        city, a, b = self.sandbox.cities[self.covered[guide.city].name.zh], start.name.zh, end.name.zh
        if a not in city.poi or b not in city.poi:
            return super().ways(guide, start, end, habits)
        payers = {"walk": 0, "metro": habits.heads, "taxi": habits.taxis}
        return [
            Ride(ours, way.minutes + 1, ceil(way.fare * payers[mode]), end)
            for mode, ours in (_MODES.items() if a != b else ())
            if (way := city.streets.way(a, b, mode))
        ]

    def guide(self, city: str) -> Guide:
        if city not in self._guides:
            guide = _guide(city, self.sandbox.cities[self.covered[city].name.zh])
            self._guides[city] = with_nicknames(guide, self.covered[city])
        return self._guides[city]


def _guide(id: str, city: CityTables) -> Guide:
    sights = tuple(_sight(number, row) for number, row in enumerate(city.sights.values()))
    plain = [row.price for row in city.restaurants.values() if row.cuisine in _PLAIN_FOOD]
    plain_meal = _quantile(plain or [row.price for row in city.restaurants.values()], 0.5)
    return Guide(
        city=id,
        provenance="ChinaTravel sandbox",
        as_of=_AS_OF,
        currency="CNY",
        intro=Text(zh="", en=""),
        usual_days=3,
        costs=LocalCosts(
            taxi_start=Decimal(11),
            taxi_start_km=1.8,
            taxi_per_km=Decimal("3.5"),
            meal={"breakfast": Decimal(0), "lunch": plain_meal, "dinner": plain_meal * 3 / 2},
            child_tickets=False,
        ),
        terminals=tuple(_terminals(city)),
        sights=sights,
        eateries=tuple(_eatery(number, row, city.name) for number, row in enumerate(city.restaurants.values())),
        hotels=tuple(
            Hotel(id=f"hotel-{number}", name=_name(row.name), aliases=(row.name_en,), point=Point(row.lat, row.lon))
            for number, row in enumerate(city.hotels.values())
        ),
        areas=(_centre(city, sights),),
    )


def _sight(number: int, row: SightRow) -> Sight:
    tags: tuple[SightTag, ...] = sight_tags(row)
    fame = next((fame for fame, until in _FAME_UNTIL.items() if number < until), 1)
    if fame >= 4 and tags[0] in ("history", "culture"):
        tags = (*tags, "landmark")
    elif fame >= 4 and tags[0] == "shopping":
        tags = (*tags, "touristy")
    opens, closes = row.hours
    shortest = min(max(round(60 * row.min_hours), _SHORTEST_VISIT), closes - opens)
    usual = min(max(round(30 * (row.min_hours + row.max_hours)), shortest), closes - opens)
    return Sight(
        id=f"sight-{number}",
        name=_name(row.name),
        point=Point(row.lat, row.lon),
        hours=_hours(row),
        ticket=_yuan(row.price),
        minutes=(shortest, usual),
        fame=fame,
        tags=tags,
        indoor=not _INDOORS.isdisjoint(tags),
        best="evening" if "夜" in row.name and "night_view" in tags and closes >= minutes("21:00") else None,
    )


def _eatery(number: int, row: RestaurantRow, city: str) -> Eatery:
    tags, dishes = food_tags(row, city), row.dishes.strip().replace(",", "、")
    return Eatery(
        id=f"eatery-{number}",
        name=_name(row.name),
        point=Point(row.lat, row.lon),
        kind="restaurant",
        hours=_hours(row),
        meals=_meals(row, tags),
        per_head=_yuan(row.price),
        tags=tags,
        dishes=_name(dishes) if dishes else None,
    )


def _meals(row: RestaurantRow, tags: Sequence[FoodTag]) -> tuple[Meal, ...]:
    """Those that suit its kind; or if it is shut for all of them, whichever it is open for."""
    opens, closes = row.hours
    open_for: list[Meal] = [
        m for m, (by, until) in _SERVED.items() if opens <= minutes(by) and closes >= minutes(until)
    ]
    suits: dict[Meal, bool] = {
        "breakfast": not _SERVES_BREAKFAST.isdisjoint(tags),
        "lunch": "bar" not in tags,
        "dinner": "bar" in tags or ON_REQUEST.isdisjoint(tags),
    }
    fitting: list[Meal] = [meal for meal in open_for if suits[meal]]
    return tuple(fitting or open_for)


def _terminals(city: CityTables) -> Iterator[Terminal]:
    places = city.sights.keys() | city.restaurants.keys() | city.hotels.keys()
    for number, (name, spot) in enumerate(city.poi.items()):
        if name.endswith(("站", "机场")) and name not in places:
            kind = "station" if name.endswith("站") else "airport"
            yield Terminal(id=f"{kind}-{number}", name=_name(name), point=Point(*spot), kind=kind, code=None)


def _centre(city: CityTables, sights: Sequence[Sight]) -> Area:
    """Among the better-known sights. The median is not drawn out of town by a far one."""
    known = sights[: _FAME_UNTIL[3]]
    prices = [row.price for row in city.hotels.values()]
    low, fair, good, high = (_quantile(prices, share) for share in (0.05, 0.35, 0.8, 0.97))
    return Area(
        id="centre",
        name=Text(zh="市中心一带", en="The city centre"),
        point=Point(median(sight.point.lat for sight in known), median(sight.point.lon for sight in known)),
        tags=("central",),
        nightly={"budget": (low, fair), "comfort": (fair, good), "luxury": (good, high)},
    )


def _hours(row: Venue) -> str:
    opens, closes = row.hours
    return "24/7" if (opens, closes) == (0, DAY) else f"{clock(opens)}-{clock(closes)}"


def _name(words: str) -> Text:
    return Text(zh=words, en=words)


def _yuan(price: float) -> Decimal:
    return Decimal(f"{price:g}")


def _quantile(prices: Sequence[float], share: float) -> Decimal:
    return _yuan(sorted(prices)[int(share * len(prices))])
