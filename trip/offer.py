"""What the planner asks suppliers, and what they answer."""

from collections.abc import Callable
from datetime import date, time
from decimal import Decimal
from typing import Literal, Self

from pydantic import AwareDatetime, Field

from .base import Text, Value
from .geo import Point
from .money import Price
from .party import Party
from .place import Area, Booking, City, Sight, Terminal, Tier

Mode = Literal["train", "flight", "coach", "ferry"]
TERMINAL_KINDS: dict[Mode, str] = {"train": "station", "flight": "airport", "coach": "coach_station", "ferry": "port"}
Timing = Literal["scheduled", "approximate"]
WEB_LINK = r"^https?://[^\s<>]+$"
SeatClass = Literal[
    "business", "premier", "premium_first", "first", "second", "deluxe_sleeper", "soft_sleeper",
    "emu_sleeper", "hard_sleeper", "soft_seat", "hard_seat", "standing", "economy",
]  # fmt: skip
Sky = Literal["clear", "cloud", "fog", "rain", "snow", "thunder"]
Shortage = Literal["sold_out", "waiting_list", "not_on_sale", "no_service", "unavailable", "past"]
"""Why a supplier has nothing to offer. Each one calls for different advice."""
NO_SEATS: tuple[Shortage, ...] = ("sold_out", "waiting_list")


class RailNeeds(Value):
    """What a train must be, for there to be no need to look for another way."""

    leave_after: time | None = None
    leave_by: time | None = None
    arrive_by: time | None = None
    high_speed: bool = False
    direct_only: bool = False

    def suits(self, train: "JourneyOffer") -> bool:
        same_day = train.arrives.date() == train.departs.date()
        return (
            bool(train.seated_fares)
            and (train.high_speed or not self.high_speed)
            and (self.leave_after or time.min) <= train.departs.time() <= (self.leave_by or time.max)
            and (not self.arrive_by or (same_day and train.arrives.time() <= self.arrive_by))
        )


def leg_id(origin: City, destination: City) -> str:
    return f"{origin.id}-to-{destination.id}"


class JourneyQuery(Value):
    origin: City
    destination: City
    date: date
    seats: int
    """On a train, where the youngest need none."""
    adults: int = 1
    child_ages: tuple[int | None, ...] = ()
    seat_class: SeatClass | None = None
    currency: str = "CNY"
    origin_terminal: Terminal | None = None
    destination_terminal: Terminal | None = None
    rail: RailNeeds | None = Field(default=None, description="None for someone who flies, or has a ticket.")
    by_coach: bool = Field(default=False, description="One was asked for, even if trains run.")
    days_there: int | None = Field(default=None, description="For a tour's drive, which may set down at a sight.")
    not_at: tuple[str, ...] = Field(default=(), description="The sights where it must not.")

    @property
    def leg(self) -> str:
        return leg_id(self.origin, self.destination)

    def terminals_missed_by(self, offer: "JourneyOffer") -> list[Terminal]:
        """Those that were asked for, and are of the offer's kind."""
        ends = (
            (self.origin_terminal, offer.origin, offer.origin_code),
            (self.destination_terminal, offer.destination, offer.destination_code),
        )
        kind = TERMINAL_KINDS[offer.mode]
        return [asked for asked, name, code in ends if asked and asked.kind == kind and not asked.is_called(name, code)]


class Fare(Value):
    seat_class: SeatClass
    price: Price = Field(description="For one adult.")
    seats_left: int | None = Field(default=None, description="None where there are plenty, or nobody has counted.")
    for_the_party: Price | None = Field(default=None, description="Where the supplier prices everyone together.")
    plenty: bool = Field(default=False, description="The supplier says that many seats are left.")
    waiting_list: bool = Field(default=False, description="None is left, but the carrier keeps a list.")
    parts: tuple["Fare", ...] = Field(default=(), description="One for each of the offer's parts.")

    def has_seats(self, seats: int) -> bool:
        return self.seats_left is None or self.seats_left >= seats

    def priced(self, convert: Callable[[Price], Price]) -> Self:
        party = self.for_the_party and convert(self.for_the_party)
        parts = tuple(part.priced(convert) for part in self.parts)
        return self.model_copy(update={"price": convert(self.price), "for_the_party": party, "parts": parts})


class JourneyOffer(Value):
    mode: Mode
    timing: Timing = "scheduled"
    code: str | None = Field(default=None, description="The supplier's train or flight number.")
    origin: str | None = Field(default=None, description="The station or airport, if it is known.")
    destination: str | None = None
    origin_code: str | None = Field(default=None, description="Telecode or IATA code.")
    destination_code: str | None = None
    departs: AwareDatetime
    arrives: AwareDatetime
    fares: tuple[Fare, ...] = Field(min_length=1)
    high_speed: bool = False
    airline: str | None = None
    changes: int = 0
    parts: tuple["JourneyOffer", ...] = Field(default=(), description="Two trains, whose tickets are bought apart.")
    on_sale: bool = Field(default=True, description="If not, `booking` says when sales open.")
    reference_day: date | None = Field(default=None, description="The other day whose times and fares these are.")
    supplier_id: str | None = Field(default=None, description="What its supplier needs to be asked more about it.")
    child_fares: bool = Field(default=True, description="False where everyone pays the adult fare.")
    booked: bool = Field(default=False, description="The traveller's own ticket, whose fare is not shown.")
    paid: Price | None = Field(default=None, description="What that ticket cost for the party, where it is known.")
    walk_on: bool = Field(default=False, description="It runs often, and nobody books it or checks in.")
    sets_down_at: Sight | None = Field(default=None, description="A sight on the way, from which the day goes on.")
    overland_in: tuple[str, ...] = Field(default=(), description="Cities where it starts or ends at the door.")
    booking: Booking | None = None
    link: str | None = Field(default=None, pattern=WEB_LINK)
    note: Text | None = None

    @property
    def seated_fares(self) -> list[Fare]:
        return [fare for fare in self.fares if fare.seat_class != "standing"]


class TrainStop(Value):
    station: str
    arrives: AwareDatetime | None = Field(description="None where the train starts.")
    departs: AwareDatetime | None = Field(description="None where it ends.")


class StayQuery(Value):
    city: City
    area: Area
    check_in: date
    nights: int
    rooms: int
    adults: int = 1
    child_ages: tuple[int | None, ...] = ()
    currency: str = "CNY"

    @classmethod
    def of(cls, party: Party, city: City, area: Area, check_in: date, nights: int, currency: str = "CNY") -> Self:
        return cls(city=city, area=area, check_in=check_in, nights=nights, currency=currency, **dict(party))


class StayOffer(Value):
    hotel: str | None = Field(default=None, description="None for an estimate, which names only the area.")
    point: Point
    is_placed: bool = Field(default=True, description="False where the point is only the area's.")
    tier: Tier
    nightly: Price | None = Field(description="For one room.")
    features: tuple[str, ...] = Field(default=(), description="Each StayFeature, and such as 4_star or twin_beds.")
    booked: bool = False
    supplier_id: str | None = Field(default=None, description="What its supplier needs in order to sell it.")
    band: tuple[Decimal, Decimal] | None = Field(default=None, description="The range behind an estimate.")
    link: str | None = Field(default=None, pattern=WEB_LINK)
    note: Text | None = None

    @property
    def price(self) -> Decimal:
        """For ranking: an unknown price comes last."""
        return self.nightly.amount if self.nightly else Decimal("Infinity")


class TicketQuery(Value):
    city: City
    sight: Sight
    date: date


class TicketOffer(Value):
    price: Price | None = Field(description="The lowest for one person, which may be a concession's.")
    link: str | None = Field(default=None, pattern=WEB_LINK)
    note: Text | None = None


class RouteQuery(Value):
    city: City
    start: Point
    end: Point
    mode: Literal["transit", "taxi"]
    leaves: AwareDatetime


class RouteOffer(Value):
    minutes: int = Field(gt=0)
    fare: Price | None = Field(description="For one ticket, or one car.")
    lines: tuple[str, ...] = Field(default=(), description="The metro and bus lines to take.")


class Forecast(Value):
    date: date
    sky: Sky | None
    low: float
    high: float
    rain_chance: int | None
    typical: bool = Field(default=False, description="The mean of past years, for a day beyond the forecast.")
    source: str
    link: str | None = None
    """Where the source asks to be credited."""

    @property
    def is_wet(self) -> bool:
        return (
            not self.typical
            and self.sky in ("rain", "snow", "thunder")
            and (self.rain_chance is None or self.rain_chance >= 60)
        )


class JourneyOffers(Value):
    """Everything that could serve one leg: suppliers' offers, and estimates where there are none."""

    query: JourneyQuery
    offers: tuple[JourneyOffer, ...]
    shortages: dict[Mode, Shortage] = {}
    has_every_train: bool = Field(default=False, description="The carrier itself has answered.")
    full: tuple[JourneyOffer, ...] = Field(default=(), description="Trains, with the classes that lack the seats.")
    elsewhere: tuple[JourneyOffer, ...] = Field(default=(), description="Of another station than the one asked for.")
    other_days: tuple[JourneyOffer, ...] = Field(default=(), description="Direct trains with seats, a day either side.")
    hubs: tuple[City, ...] = Field(default=(), description="Where a change of trains was looked for.")


class WeatherQuery(Value):
    city: City
    dates: tuple[date, ...]


class Outlook(Value):
    query: WeatherQuery
    days: tuple[Forecast, ...]


class StayOffers(Value):
    query: StayQuery
    offers: tuple[StayOffer, ...]


class Ticketed(Value):
    query: TicketQuery
    offer: TicketOffer | None


class Routed(Value):
    query: RouteQuery
    offer: RouteOffer | None


Query = JourneyQuery | StayQuery | WeatherQuery | TicketQuery | RouteQuery
Found = JourneyOffers | StayOffers | Outlook | Ticketed | Routed
