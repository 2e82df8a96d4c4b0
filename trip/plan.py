"""A timed, priced trip."""

from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from itertools import groupby
from typing import Any, Literal

from pydantic import AwareDatetime, Field

from .base import Value
from .geo import Point
from .money import Basis, Money, Price, subtotals
from .offer import Forecast, Mode, SeatClass, Timing
from .place import Booking, Meal, Tier
from .request import Category, TripRequest

Kind = Literal["train", "flight", "transfer", "sight", "meal", "stay", "meeting"]
LocalMode = Literal["walk", "transit", "taxi", "ferry"]

MOST_ALTERNATIVES = 2
CATEGORIES: dict[Kind, Category] = {
    "train": "journeys", "flight": "journeys", "stay": "stay", "meal": "meals", "sight": "tickets",
    "transfer": "local_transport",
}  # fmt: skip


def _zone_of(moment: str) -> Callable[[dict[str, Any]], str | None]:
    """JSON keeps only a moment's offset, from which its zone cannot be told."""
    return lambda fields: getattr(fields[moment].tzinfo, "key", None)


class Item(Value):
    id: str = ""
    kind: Kind
    name: str
    start: AwareDatetime
    end: AwareDatetime
    start_zone: str | None = Field(
        default_factory=_zone_of("start"), description="The IANA name of the time zone that `start` is in."
    )
    end_zone: str | None = Field(default_factory=_zone_of("end"))
    timing: Timing = "scheduled"
    lat: float | None = None
    lon: float | None = None
    code: str | None = None
    supplier_id: str | None = Field(default=None, description="Names a room to the supplier that sells it.")
    price: Price | None = Field(description="For the whole party; None when it is not known.")

    leg: str | None = Field(default=None, description="A journey's two cities, such as shanghai-to-xiamen.")
    origin: str | None = None
    destination: str | None = None
    mode: LocalMode | Mode | None = None
    between_cities: bool = Field(default=False, description="A transfer that is a journey, by coach or ferry.")
    walk_on: bool = Field(default=False, description="A journey that nobody books or checks in for.")
    from_point: Point | None = Field(default=None, description="Where a transfer starts; `lat` and `lon` are its end.")
    routed: bool = Field(default=False, description="A routing supplier timed this transfer.")
    seat_class: SeatClass | None = None
    seats_left: int | None = None
    airline: str | None = None
    changes: int = 0
    minutes_late: int = Field(default=0, description="A delay that `start` and `end` already include.")
    parts: tuple["Item", ...] = Field(default=(), description="Two trains, whose tickets are bought apart.")
    plenty_of_seats: bool = False
    waiting_list: bool = False
    reason: str | None = Field(default=None, description="Why a look-up recommends it.")
    on_sale: bool = Field(default=True, description="If not, `booking` says when sales open.")
    reference_day: date | None = Field(default=None, description="The other day whose times and fare these are.")

    place_id: str | None = None
    hours: str | None = None
    last_entry: int = 0
    tags: tuple[str, ...] = ()
    continued: bool = Field(default=False, description="The rest of a long visit, after lunch inside it.")
    meal: Meal | None = None

    rooms: int | None = None
    tier: Tier | None = None
    band: tuple[Decimal, Decimal] | None = None

    booked: bool = Field(
        default=False, description="The traveller has it already. It has a price only if that is known."
    )
    booking: Booking | None = None
    link: str | None = None
    note: str | None = None
    alternatives: tuple["Item", ...] = Field(
        default=(), description="Real ones, for a journey or a stay's first night."
    )

    @property
    def is_journey(self) -> bool:
        return self.between_cities or self.kind in ("train", "flight")

    @property
    def ends(self) -> tuple[str, str]:
        """The ids of a journey's two cities."""
        origin, _, destination = (self.leg or "").partition("-to-")
        return origin, destination

    @property
    def way(self) -> str:
        """How a journey or a transfer is made."""
        return self.mode or self.kind

    @property
    def category(self) -> Category | None:
        return "journeys" if self.is_journey else CATEGORIES.get(self.kind)

    @property
    def minutes(self) -> int:
        return round((self.end.timestamp() - self.start.timestamp()) / 60)


class Day(Value):
    date: date
    city: str
    theme: str
    items: tuple[Item, ...]
    weather: Forecast | None = None

    @property
    def places(self) -> list[str]:
        """Its sights and its named places to eat."""
        return [i.name for i in self.items if i.kind in ("sight", "meal") and i.place_id and not i.continued]


class CategoryCost(Value):
    category: Category
    amounts: tuple[Money, ...]
    bases: tuple[Basis, ...]
    is_partial: bool = Field(description="Some price in it is not known.")


class Plan(Value):
    days: tuple[Day, ...]
    totals: tuple[Money, ...]
    unpriced: tuple[str, ...] = Field(description="The ids of the items that the totals leave out.")
    within_budget: bool | None

    def items(self) -> Iterator[Item]:
        return (item for day in self.days for item in day.items)

    def stays(self) -> Iterator[list[tuple[Day, Item]]]:
        """Each run of nights in a row at one hotel."""
        nights = [(day, item) for day in self.days for item in day.items if item.kind == "stay"]
        keys = [(item.name, item.booked, day.date.toordinal() - n) for n, (day, item) in enumerate(nights)]
        return ([nights[n] for n in run] for _, run in groupby(range(len(nights)), keys.__getitem__))

    def spent(self, request: TripRequest) -> tuple[Money, ...]:
        """What counts against the budget."""
        counted = (item for item in self.items() if request.budget_covers_journeys or not item.is_journey)
        return subtotals(item.price for item in counted if item.price)

    def costs(self) -> tuple[CategoryCost, ...]:
        by_category: dict[Category, list[Item]] = {category: [] for category in CATEGORIES.values()}
        for item in self.items():
            if category := item.category:
                by_category[category].append(item)
        return tuple(
            CategoryCost(
                category=category,
                amounts=subtotals(prices),
                bases=tuple(dict.fromkeys(price.basis for price in prices)),
                is_partial=any(not (item.price or item.booked) for item in items),
            )
            for category, items in by_category.items()
            if (prices := [item.price for item in items if item.price])
        )

    def spent_on(self, category: Category, currency: str) -> Decimal:
        prices = (item.price for item in self.items() if item.category == category)
        return sum((price.amount for price in prices if price and price.currency == currency), Decimal(0))

    def over_budget(self, request: TripRequest) -> Money | None:
        """By how much the known prices alone exceed the budget."""
        budget = request.budget
        for spent in self.spent(request):
            if budget and spent.currency == budget.currency and spent.amount > budget.amount:
                return Money(amount=spent.amount - budget.amount, currency=budget.currency)
        return None


def add_up(days: list[Day], request: TripRequest) -> Plan:
    items = [item for day in days for item in day.items]
    plan = Plan(
        days=tuple(days),
        totals=subtotals(item.price for item in items if item.price),
        unpriced=tuple(item.id for item in items if item.price is None),
        within_budget=None,
    )
    if not request.budget or plan.unpriced or any(t.currency != request.budget.currency for t in plan.totals):
        return plan
    return plan.model_copy(update={"within_budget": plan.over_budget(request) is None})
