"""A company's travel policy, as it applies to one traveller."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from .base import Language, Value
from .labels import label
from .money import Money
from .offer import SeatClass
from .plan import Item, Plan

# A berth counts as the seat that travel policies usually pair it with.
_RANKS: dict[SeatClass, int] = {
    "standing": 0, "hard_seat": 0, "economy": 1, "second": 1, "hard_sleeper": 1, "soft_seat": 1, "first": 2,
    "soft_sleeper": 2, "emu_sleeper": 2, "premium_first": 3, "premier": 3, "deluxe_sleeper": 4, "business": 4,
}  # fmt: skip
_FIRST_CLASS_CABIN = 5


def rank_of(mode: str, seat: SeatClass) -> int:
    """First class is below business on a train, and above it in the air."""
    return _FIRST_CLASS_CABIN if (mode, seat) == ("flight", "first") else _RANKS[seat]


class Allowance(Value):
    """With no policy, nothing is limited. Amounts are in the plan's currency."""

    grade: str | None = None
    seats: dict[str, SeatClass] = {}
    """The class to book, and the highest allowed, for `train` and `flight`."""
    hotel_caps: dict[str, Money] = {}
    """For one room and night, by city id."""
    total: Money | None = None
    """For the whole party."""
    hour_value: float = 100
    """What an hour of one traveller's time is worth."""
    buffer_minutes: int = 30

    def allows_seat(self, mode: str, seat: SeatClass) -> bool:
        return mode not in self.seats or rank_of(mode, seat) <= rank_of(mode, self.seats[mode])

    def allows_room(self, city: str, nightly: Money | None) -> bool:
        cap = self.hotel_caps.get(city)
        return not (cap and nightly and nightly.currency == cap.currency and nightly.amount > cap.amount)


class Breach(NamedTuple):
    asked: str
    got: str


def breaches(plan: Plan, allowance: Allowance, cities: dict[str, str], language: Language) -> list[Breach]:
    """`cities` gives each stay's city id, by the item's id. What the traveller has booked is not judged."""
    found = [each for item in plan.items() if not item.booked for each in _of(item, allowance, cities, language)]
    if limit := allowance.total:
        spent = sum((total.amount for total in plan.totals if total.currency == limit.currency), Decimal(0))
        if spent > limit.amount:
            total, over = (Money(amount=each, currency=limit.currency) for each in (spent, spent - limit.amount))
            asked = language.pick(f"差旅标准：总额不超过{limit}", f"the policy's total of {limit}")
            found.append(Breach(asked, language.pick(f"{total}，超出{over}", f"{total}, which is {over} over")))
    return list(dict.fromkeys(found))


def _of(item: Item, allowance: Allowance, cities: dict[str, str], language: Language) -> Iterator[Breach]:
    for part in item.parts or [item]:
        if part.seat_class and not allowance.allows_seat(part.kind, part.seat_class):
            most, taken = (seat_label(part.kind, s, language) for s in (allowance.seats[part.kind], part.seat_class))
            yield Breach(
                language.pick(f"差旅标准：不高于{most}", f"the policy's {most} at most"),
                f"{part.code or part.name} {taken}",
            )
    if item.kind == "stay" and item.price:
        nightly = Money(amount=item.price.amount / (item.rooms or 1), currency=item.price.currency)
        if not allowance.allows_room(cities[item.id], nightly):
            cap = allowance.hotel_caps[cities[item.id]]
            asked = language.pick(f"差旅标准：每间每晚不超过{cap}", f"the policy's {cap} a room and night")
            yield Breach(asked, f"{item.name} {nightly}")


def seat_label(mode: str, seat: SeatClass, language: Language) -> str:
    cabins = {"business": "公务舱", "first": "头等舱"} if mode == "flight" and language is Language.ZH else {}
    return cabins.get(seat) or label(seat, language)
