"""The wishes of a request that can stand in another's way, and the request without some of them."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ..base import Language
from ..labels import label
from ..place import DIETS
from ..request import JourneyWishes, TripRequest

_PLAIN = (
    "high_speed", "direct_only", "airline", "end_date", "local_transport", "stay_tier", "hotel_brand",
    "nightly_budget", "meal_budget", "category_budgets",
)  # fmt: skip
_TIMES: dict[str, None] = dict.fromkeys(("leave_after", "leave_by", "arrive_after", "arrive_by"))


class Wish(NamedTuple):
    constraint: str
    asked: str | None
    """As `relaxed` would word it, where the constraint holds several wishes."""
    field: str
    value: str | None = None
    """One of the field's values. None is the whole field."""

    def is_called(self, constraint: str, asked: str | None) -> bool:
        return self.constraint == constraint and self.asked in (None, asked)


def wishes_of(request: TripRequest, language: Language) -> Iterator[Wish]:
    """The total budget is not one: a try that cannot keep to it exceeds it by as little as it can."""
    yield from (Wish(name, None, name) for name in _PLAIN if getattr(request, name))
    journeys = {"outbound": request.outbound, "inbound": request.inbound}
    open_ = {name: wishes for name, wishes in journeys.items() if not wishes.booked}
    if request.mode or any(wishes.mode for wishes in open_.values()):
        yield Wish("mode", None, "mode")
    if request.seat_class or any(wishes.seat_class for wishes in open_.values()):
        yield Wish("seat_class", None, "seat_class")
    if any(wishes.code for wishes in open_.values()):
        yield Wish("code", None, "code")
    yield from (Wish(name, None, name) for name, wishes in open_.items() if any(getattr(wishes, t) for t in _TIMES))
    for name in ("must_see", "would_like"):
        yield from (Wish(name, place, name, place) for place in getattr(request, name))
    for name in ("interests", "foods", "stay_features"):
        yield from (Wish(name, label(tag, language), name, tag) for tag in getattr(request, name) if tag not in DIETS)
    for name, feature in (
        ("stars", f"{request.stars}_star"),
        ("beds", "one_bed" if request.beds == 1 else "twin_beds"),
    ):
        if getattr(request, name):
            yield Wish("stay_features", label(feature, language), name)


def without(request: TripRequest, wishes: Iterable[Wish]) -> TripRequest:
    for wish in wishes:
        request = request.model_copy(update=_eased(request, wish))
    return request


def _eased(request: TripRequest, wish: Wish) -> dict[str, Any]:
    def journey(wishes: JourneyWishes, update: dict[str, None]) -> JourneyWishes:
        return wishes if wishes.booked else wishes.model_copy(update=update)

    name = wish.field
    if wish.value:
        return {name: tuple(each for each in getattr(request, name) if each != wish.value)}
    if name in ("outbound", "inbound"):
        return {name: journey(getattr(request, name), _TIMES)}
    if name in ("mode", "seat_class", "code"):
        both = {"outbound": journey(request.outbound, {name: None}), "inbound": journey(request.inbound, {name: None})}
        return both | ({name: None} if name != "code" else {})
    # A limit on the room that has to give is still exceeded by as little as can be.
    cheapest = {"cheapest_room": True} if name in ("nightly_budget", "category_budgets") else {}
    return {name: TripRequest.model_fields[name].default} | cheapest
