"""What a share link may show. Only the fields that are listed here are copied, so a new one is private."""

from collections.abc import Collection
from typing import Any

from pydantic import BaseModel

from ...trip.base import Language
from ...trip.labels import label
from ...trip.plan import Day, Item, Plan, add_up
from ...trip.request import TripRequest
from ..language.folding import language_of

_KINDS = {"train", "flight", "transfer", "sight", "meal", "stay"}
_OF_ANY_ITEM = {
    "id", "kind", "start", "end", "start_zone", "end_zone", "timing", "mode", "between_cities", "walk_on", "meal",
    "continued", "booked",
}  # fmt: skip
_OF_A_ROUTE = {"name", "origin", "destination", "changes"}
_OF_A_PLACE = {"name", "lat", "lon", "place_id", "hours", "last_entry"}
_OF_A_RIDE = {"name", "origin", "destination", "lat", "lon", "from_point", "routed", "note"}
_OF_AN_OFFER = {"code", "airline", "seat_class", "on_sale", "reference_day", "tags", "tier", "band", "note"}
_OF_A_PRICE = {"amount", "currency", "basis", "source", "as_of"}
_OF_A_BOOKING = {"required", "opens_days_before", "opens_at", "closes_days_before", "via"}
_OF_A_FORECAST = {"date", "sky", "low", "high", "rain_chance", "typical", "source", "link"}


def public_copy(plan: Plan, language: Language | None = None) -> Plan:
    """The plan and nothing personal. `language` is by default the one that its cities are named in."""
    language = language or language_of(plan.days[0].city, None)
    # A transfer or an unnamed meal quotes the places beside it, which may be the traveller's own.
    places = {item.name for item in plan.items() if _is_a_public_place(item)}
    piers_and_stations = (item for item in plan.items() if item.is_journey or item.mode == "ferry")
    places.update(end for item in piers_and_stations for end in (item.origin, item.destination) if end)
    return add_up([_day(day, places, language) for day in plan.days], TripRequest())


def _day(day: Day, places: Collection[str], language: Language) -> Day:
    items = tuple(_item(item, places, language) for item in day.items if item.kind in _KINDS)
    # The day's own theme may be from an itinerary that the traveller wrote.
    sights = [item.name for item in items if item.kind == "sight" and not item.continued]
    weather = _only(day.weather, _OF_A_FORECAST)
    return Day.model_validate(
        {"date": day.date, "city": day.city, "theme": language.join(sights[:2]), "items": items, "weather": weather}
    )


def _item(item: Item, places: Collection[str], language: Language) -> Item:
    offer = set[str]() if item.booked else _OF_AN_OFFER
    if item.is_journey:
        fields = _OF_A_ROUTE | offer
    elif _is_a_public_place(item):
        fields = _OF_A_PLACE | offer
    else:
        fields = _OF_A_RIDE if item.origin in places and item.destination in places else set[str]()
    copied = {"name": _bare_name(item, places, language), "price": None} | (_only(item, _OF_ANY_ITEM | fields) or {})
    if not item.booked:
        copied |= {
            "price": _only(item.price, _OF_A_PRICE),
            "booking": _only(item.booking, _OF_A_BOOKING),
            "parts": [_item(part, places, language) for part in item.parts],
        }
    return Item.model_validate(copied)


def _is_a_public_place(item: Item) -> bool:
    return not item.booked if item.kind == "stay" else item.kind in ("sight", "meal") and bool(item.place_id)


def _bare_name(item: Item, places: Collection[str], language: Language) -> str:
    if item.meal:
        return label(item.meal, language).capitalize()
    if item.kind == "transfer":
        return " → ".join(end if end and end in places else "…" for end in (item.origin, item.destination))
    return language.pick("自行安排", "own arrangement")


def _only(value: BaseModel | None, fields: set[str]) -> dict[str, Any] | None:
    return value and value.model_dump(include=fields)
