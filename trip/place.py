"""Cities, and the places in them that a plan can use. A fact that is not known is None."""

from datetime import date
from decimal import Decimal
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import Field, model_validator

from .base import LocalTime, Text, Value
from .geo import Point
from .hours import Hours

Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Amount = Annotated[Decimal, Field(ge=0)]
Month = Annotated[int, Field(ge=1, le=12)]
Meal = Literal["breakfast", "lunch", "dinner"]
Tier = Literal["budget", "comfort", "luxury"]
# Stored routes keep their tags as bits in this order, so a new tag goes last.
SightTag = Literal[
    "architecture", "art", "beach", "campus", "cruise", "family", "garden", "history", "hot_spring",
    "lake", "landmark", "market", "memorial", "mountain", "museum", "nature", "night_view",
    "old_street", "old_town", "park", "river", "science", "shopping", "show", "strenuous", "temple",
    "theme_park", "touristy", "viewpoint", "zoo",
    "cultural_district", "culture", "library", "revolution", "sports",
]  # fmt: skip
FoodTag = Literal[
    "barbecue", "dim_sum", "halal", "hotpot", "local", "noodles", "roast_duck", "seafood", "snacks",
    "spicy", "touristy", "vegetarian", "western",
    "beijing", "cantonese", "fujian", "hunan", "japanese", "jiangnan", "korean", "shaanxi", "sichuan", "yunnan",
    "shanghai", "hubei", "anhui", "shandong", "hakka", "hainan", "taiwanese", "northeastern", "northwestern",
    "xinjiang", "tibetan", "asian", "southeast_asian", "middle_eastern", "latin_american", "bar", "buffet", "cafe",
    "creative", "dessert", "farmhouse", "fast_food", "fusion", "home_style", "teahouse",
]  # fmt: skip
DIETS: frozenset[str] = frozenset({"vegetarian", "halal"})
"""Foods that every meal must suit, where any other is only a liking."""
ON_REQUEST: frozenset[str] = frozenset({"bar", "cafe", "dessert", "teahouse"})
"""Such a place is a lunch or a dinner only for someone who asks for it."""
AreaTag = Literal["central", "lakeside", "near_station", "nightlife", "old_town", "quiet", "riverside", "seaside"]
StayFeature = Literal[
    "accessible", "breakfast", "family_room", "gym", "laundry", "parking", "pets", "pool", "spa",
    "free_parking", "ev_charging", "airport_shuttle", "scenic_pool", "private_pool", "kids_pool", "sauna",
    "hot_spring", "private_hot_spring", "sun_deck", "kids_room", "branded_kids_room", "playground", "kids_club",
    "cinema_room", "branded_cinema_room", "gaming_room", "gaming_hotel", "couples_room", "sleep_room", "suite",
    "view", "river_view", "lake_view", "sea_view", "mountain_view", "city_lights", "lakefront", "seafront",
    "good_location", "air_conditioning", "air_purifier", "kitchen", "washer", "smart_room", "smart_toilet", "butler",
    "robot_service", "front_desk", "laundry_service", "luggage_storage", "early_entry", "lounge", "meeting_room",
    "function_hall", "business_centre", "card_room", "billiards", "tea_room", "fishing", "gourmet", "apartment",
    "homestay", "inn", "farm_stay", "villa", "boutique", "designer", "unusual_stay", "historic_house", "old_villa",
    "courtyard", "siheyuan", "garden_setting", "photogenic", "editors_pick",
]  # fmt: skip
BROADER: dict[str, str] = {
    "culture": "history", "cultural_district": "history", "revolution": "memorial", "sports": "theme_park",
    "shanghai": "jiangnan", "hakka": "cantonese", "taiwanese": "fujian", "northwestern": "shaanxi",
    "dessert": "snacks", "farmhouse": "local", "fast_food": "snacks", "home_style": "local",
    "free_parking": "parking", "scenic_pool": "pool", "private_pool": "pool", "kids_pool": "pool", "sauna": "spa",
    "private_hot_spring": "hot_spring", "kids_room": "family_room", "branded_kids_room": "kids_room",
    "kids_club": "playground", "branded_cinema_room": "cinema_room", "gaming_hotel": "gaming_room",
    "river_view": "view", "lake_view": "view", "sea_view": "view", "mountain_view": "view", "city_lights": "view",
    "lakefront": "lake_view", "seafront": "sea_view", "washer": "laundry", "laundry_service": "laundry",
    "function_hall": "meeting_room", "inn": "homestay", "farm_stay": "homestay", "old_villa": "historic_house",
    "siheyuan": "courtyard", "garden_setting": "courtyard",
}  # fmt: skip
"""The tag that will do for a fine one, where no place has the fine one."""


class City(Value):
    id: Id
    name: Text
    aliases: tuple[str, ...] = ()
    country: str = Field(pattern="^[A-Z]{2}$")
    point: Point
    timezone: str
    rail: Literal["high_speed", "conventional"] | None = Field(
        default=None, description="Its best China Railway service."
    )
    station: str | None = Field(default=None, description="Its main station, as 12306 spells it.")
    air: Literal["hub", "regional"] | None = Field(
        default=None, description="A regional airport has few direct routes."
    )

    def __hash__(self) -> int:
        return hash(self.id)

    def __eq__(self, other: object) -> bool:
        """Field by field is slow, and the scheduler asks this for every offer."""
        return self is other or (isinstance(other, City) and self.id == other.id and super().__eq__(other))

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)


class Place(Value):
    id: Id
    name: Text
    aliases: tuple[str, ...] = ()
    point: Point
    island: Id | None = Field(default=None, description="The island that it is on, if only a ferry reaches it.")

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name.zh, self.name.en, *self.aliases)


class Terminal(Place):
    kind: Literal["station", "airport", "coach_station", "port"]
    code: str | None = Field(pattern="^[A-Z]{3}$", description="12306 telecode, or IATA code.")
    toward: tuple[Id, ...] = Field(default=(), description="Cities whose journeys mostly use this terminal.")
    usual_km: float | None = Field(default=None, description="The distance to allow, if its point is only the town's.")

    def is_called(self, name: str | None, code: str | None) -> bool:
        """By its code, or by name for a supplier that gives none: 浦东机场T2 is 上海浦东国际机场."""
        if self.code and code:
            return code == self.code
        if self.kind == "airport" and name and "机场" in name:
            own, other = (each.partition("机场")[0].removesuffix("国际") for each in (self.name.zh, name))
            return bool(other) and own.endswith(other)
        return self.name.zh in (name, f"{name}站")


class Booking(Value):
    required: bool = Field(description="False means that booking ahead is only advisable.")
    opens_days_before: int | None = Field(default=None, ge=0)
    opens_at: LocalTime | None = None
    closes_days_before: int = Field(default=0, ge=0, description="1 where no ticket is sold on the day.")
    via: Text | None = None


class LowSeason(Value):
    months: tuple[Month, ...]
    ticket: Amount


class Sight(Place):
    hours: Hours | None = None
    last_entry: int = Field(default=0, ge=0, description="Minutes before closing.")
    ticket: Amount | None = Field(default=None, description="One adult at the gate; 0 is free.")
    low_season: LowSeason | None = None
    minutes: tuple[int, int] = Field(description="The shortest worthwhile visit, and the usual one.")
    fame: int = Field(ge=1, le=5)
    tags: tuple[SightTag, ...] = Field(min_length=1)
    indoor: bool
    best: Literal["morning", "evening"] | None = Field(default=None, description="An evening sight is seen after dark.")
    months: tuple[Month, ...] = Field(default=(), description="If it has a season.")
    booking: Booking | None = None
    note: Text | None = None

    @model_validator(mode="after")
    def _visit_lengths_are_ordered(self) -> Self:
        if not 0 < self.minutes[0] <= self.minutes[1]:
            raise ValueError("minutes must be [shortest, usual]")
        return self

    @property
    def is_landscape(self) -> bool:
        """With no known hours, it is taken to be open for as long as it is light."""
        return not self.indoor and self.tags[0] in ("lake", "nature")

    def ticket_on(self, day: date) -> Decimal | None:
        return self.low_season.ticket if self.low_season and day.month in self.low_season.months else self.ticket


class Eatery(Place):
    kind: Literal["street", "restaurant"]
    hours: Hours | None = None
    meals: tuple[Meal, ...] = ("lunch", "dinner")
    per_head: Amount | None = None
    tags: tuple[FoodTag, ...] = ()
    dishes: Text | None = None


class FoundPlace(Place):
    """As a map source lists it. What the source does not say is None."""

    kind: Literal["sight", "eatery", "station", "airport"]
    source: str
    notability: float = Field(ge=0, le=1, description="By the source's own signs, such as a rating or an article.")
    sight_tags: tuple[SightTag, ...] = ()
    food_tags: tuple[FoodTag, ...] = ()
    hours: Hours | None = None
    last_entry: int = Field(default=0, ge=0)
    is_free: bool = Field(default=False, description="The source says so; a missing fee does not.")
    per_head: Amount | None = Field(default=None, description="The usual bill for a meal, in yuan.")


class Hotel(Place):
    """Known by name, so that a traveller can ask for it. Its rooms and prices come from a supplier."""


class Area(Place):
    """A neighbourhood to stay in."""

    tags: tuple[AreaTag, ...] = ()
    nightly: dict[Tier, tuple[Amount, Amount]] = Field(min_length=1, description="One room, on an ordinary night.")
    note: Text | None = None


class Island(Value):
    id: Id
    name: Text
    pier: Place = Field(description="Where visitors board on the mainland.")
    landing: Point
    minutes: int = Field(gt=0, description="One crossing, with its queue.")
    return_fare: Amount | None = None
    hours: Hours | None = Field(default=None, description="When boats leave the pier for the island.")
    booking: Booking | None = None
