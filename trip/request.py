"""What a traveller has asked for. A field that they have said nothing about is None or empty."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from .base import LocalTime, Value
from .meeting import MAX_MEETINGS, Meeting
from .money import Money
from .offer import Mode, SeatClass
from .party import Party
from .place import AreaTag, FoodTag, SightTag, StayFeature, Tier

MAX_CHARACTERS = 8000
MAX_DAYS = 60
MAX_PEOPLE = 50
SERVICE_NUMBER = "^[A-Z0-9]{1,7}(/[A-Z0-9]{1,7}){0,3}$"

Pace = Literal["relaxed", "normal", "packed"]
Category = Literal["journeys", "stay", "meals", "tickets", "local_transport"]


class JourneyWishes(Value):
    """For the way out, or the way back. Times are local, on the day of the journey."""

    leave_after: LocalTime | None = None
    leave_by: LocalTime | None = None
    arrive_after: LocalTime | None = None
    arrive_by: LocalTime | None = None
    mode: Mode | None = Field(default=None, description="Overrides the trip's.")
    seat_class: SeatClass | None = Field(default=None, description="Overrides the trip's.")
    prefer: Literal["cheapest", "earliest", "latest", "fastest"] | None = None
    code: str | None = Field(default=None, pattern=SERVICE_NUMBER, description="A train or flight number.")
    booked: bool = Field(default=False, description="A fixed point, which is never priced or swapped.")
    paid: Money | None = Field(default=None, description="For a booked one, and for the whole party.")


class DayWishes(Value):
    day: int = Field(ge=1, description="Counted from 1.")
    pace: Pace | None = None
    must_see: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    interests: tuple[SightTag, ...] = ()
    avoid_kinds: tuple[SightTag, ...] = ()
    as_written: bool = Field(default=False, description="It has only the places that were asked for, in their order.")


_ANY_DAY = DayWishes(day=1)


class TripRequest(Value):
    origin: str | None = None
    destinations: tuple[str, ...] = ()
    start_date: date | None = None
    end_date: date | None = None
    days: int | None = None
    days_by_city: dict[str, Annotated[int, Field(ge=1)]] = {}
    in_order: bool = Field(default=False, description="The destinations are to be visited as they are listed.")
    first_city: str | None = Field(default=None, description="The destination to arrive in.")
    last_city: str | None = Field(default=None, description="The destination to go home from.")
    day_trips: tuple[str, ...] = Field(default=(), description="Destinations to see in a day, from another's hotel.")
    return_to: str | None = Field(default=None, description="Where the trip ends, if not at the origin.")
    loop: str | None = Field(default=None, description="A classic loop's id. The destinations then follow from it.")
    loop_with: tuple[str, ...] = Field(default=(), description="Towns that the loop keeps, however short the trip.")
    loop_without: tuple[str, ...] = ()

    meetings: tuple[Meeting, ...] = Field(
        default=(), max_length=MAX_MEETINGS, description="With any, it is a business trip, and they set its dates."
    )
    grade: str | None = Field(default=None, max_length=60, description="The traveller's, in the travel policy.")
    sightseeing: bool = Field(default=False, description="Fill a business trip's spare time with sights.")

    adults: int | None = Field(default=None, ge=0)
    children: int | None = Field(default=None, ge=0)
    child_ages: tuple[Annotated[int, Field(ge=0, le=17)], ...] = ()
    with_elders: bool = False
    rooms: int | None = Field(default=None, ge=1)

    budget: Money | None = Field(default=None, description="For the whole party and the whole trip.")
    budget_per_head: Money | None = None
    budget_per_day: Money | None = None
    budget_covers_journeys: bool = True
    nightly_budget: Money | None = Field(default=None, description="For one room.")
    meal_budget: Money | None = Field(default=None, description="For one person.")
    category_budgets: dict[Category, Money] = Field(default={}, description="For the whole party and the whole trip.")

    mode: Mode | None = None
    seat_class: SeatClass | None = None
    high_speed: bool = Field(default=False, description="Of trains, only high-speed ones.")
    slow_trains: bool = Field(default=False, description="A long ride on a conventional train will do.")
    direct_only: bool = False
    airline: str | None = None
    one_way: bool = False
    terminals: tuple[str, ...] = Field(default=(), description="Stations or airports to use.")
    outbound: JourneyWishes = JourneyWishes()
    inbound: JourneyWishes = JourneyWishes()
    legs: dict[str, JourneyWishes] = Field(default={}, description="For the journeys between, by an item's `leg`.")
    local_transport: Literal["taxi", "transit"] | None = Field(
        default=None, description="For every ride; for most of them, if it is listed in `if_possible`."
    )

    stay_near: str | None = Field(default=None, description="An area, sight, station or airport.")
    stay_kind: AreaTag | None = None
    stay_tier: Tier | None = None
    cheapest_room: bool = False
    stars: int | None = Field(default=None, ge=1, le=5)
    beds: Literal[1, 2] | None = Field(default=None, description="In each room.")
    stay_features: tuple[StayFeature, ...] = ()
    hotel_brand: str | None = Field(default=None, description="A chain, or one hotel's full name.")
    booked_hotel: str | None = Field(default=None, description="Its name; empty if that was not given.")
    hotel_paid: Money | None = Field(default=None, description="For the booked hotel: every room and night.")
    own_lodging: bool = Field(default=False, description="No hotel is needed.")

    must_see: tuple[str, ...] = Field(default=(), description="Sights and places to eat.")
    would_like: tuple[str, ...] = Field(default=(), description="The same, but only if they fit.")
    avoid: tuple[str, ...] = ()
    interests: tuple[SightTag, ...] = ()
    avoid_kinds: tuple[SightTag, ...] = ()
    foods: tuple[FoodTag, ...] = ()
    avoid_foods: tuple[FoodTag, ...] = ()
    dishes: tuple[str, ...] = ()
    pace: Pace | None = None
    late_mornings: bool = Field(default=False, description="Days set out at 09:30, unless a must-see needs it sooner.")
    thrifty: bool = False
    day_wishes: tuple[DayWishes, ...] = ()
    if_possible: tuple[str, ...] = Field(default=(), description="Fields to give up first when wishes conflict.")
    priorities: tuple[str, ...] = Field(default=(), description="Fields to give up last, the most important first.")

    def on_day(self, day: int) -> DayWishes:
        """One day's own wishes, with the pace and the dislikes of the whole trip folded in."""
        day = max(day, 1)  # a journey may set out the night before the first day
        own = next((wishes for wishes in self.day_wishes if wishes.day == day), _ANY_DAY)
        return DayWishes(
            day=day,
            pace=own.pace or ("relaxed" if self.is_gentle else self.pace or "normal"),
            must_see=own.must_see,
            avoid=(*self.avoid, *own.avoid),
            avoid_kinds=(*self.avoid_kinds, *own.avoid_kinds),
            as_written=own.as_written,
        )

    def on_journey(self, wishes: JourneyWishes) -> "TripRequest":
        """With that journey's own class in place of the trip's."""
        if not wishes.seat_class:
            return self
        own = {"seat_class": wishes.seat_class, "mode": wishes.mode or self.mode, "high_speed": False}
        return self.model_copy(update=own)

    @property
    def heads(self) -> int:
        return (self.adults or 1) + (self.children or 0)

    @property
    def party(self) -> Party:
        """One adult and one room, unless it says otherwise."""
        unknown = (None,) * ((self.children or 0) - len(self.child_ages))
        return Party(adults=self.adults or 1, child_ages=(*self.child_ages, *unknown), rooms=self.rooms or 1)

    @property
    def class_is_for_flights_too(self) -> bool:
        """Economy is no way round a firm wish for a higher class."""
        is_firm = self.seat_class in ("business", "first") and "seat_class" not in self.if_possible
        return self.mode == "flight" or (is_firm and not self.mode)

    @property
    def wants_sights(self) -> bool:
        """On a business trip."""
        return bool(self.sightseeing or self.named_places or self.would_like or self.interests)

    @property
    def is_gentle(self) -> bool:
        return self.pace == "relaxed" or (self.with_elders and not self.pace)

    @property
    def rides_only_one_way(self) -> bool:
        return bool(self.local_transport) and "local_transport" not in self.if_possible

    @property
    def hotel_features(self) -> tuple[str, ...]:
        """As a hotel's offer lists them."""
        stars, beds = self.stars and f"{self.stars}_star", self.beds and ("one_bed", "twin_beds")[self.beds - 1]
        return tuple(feature for feature in (stars, beds, *self.stay_features) if feature)

    def flies_with(self, airline: str) -> bool:
        """东航 is 中国东方航空: its letters are in the full name, in order."""
        letters = iter(airline.lower())
        return all(letter in letters for letter in (self.airline or "").lower())

    @property
    def named_places(self) -> tuple[str, ...]:
        """Every place to go to, whether or not its day was given."""
        if not self.day_wishes:
            return self.must_see
        return (*self.must_see, *(name for wishes in self.day_wishes for name in wishes.must_see))


class TripEdit(TripRequest):
    """A change to a thread's request: only the fields that are given change."""


class WordedEdit(TripEdit):
    """Typed fields, such as a calendar's meetings, with a message that is read on top of them."""

    text: str
