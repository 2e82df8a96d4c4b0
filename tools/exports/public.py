"""What a share link may show. Only the fields that are listed here are copied, so a new one is private."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from pydantic import BaseModel

from ...trip.base import Language
from ...trip.labels import label
from ...trip.plan import Day, Item, Plan, add_up
from ...trip.request import TripRequest

_KINDS = {"train", "flight", "transfer", "sight", "meal", "stay"}
_OF_ANY_ITEM = {
    "id", "kind", "start", "end", "start_zone", "end_zone", "timing", "mode", "between_cities", "walk_on", "meal",
    "continued", "booked",
}  # fmt: skip
_OF_A_ROUTE = {"name", "origin", "destination", "changes"}
_OF_A_PLACE = {"name", "lat", "lon", "place_id", "hours", "last_entry"}
_OF_A_RIDE = {"lat", "lon", "from_point", "routed", "note"}
_OF_AN_OFFER = {"code", "airline", "seat_class", "on_sale", "reference_day", "tags", "tier", "band", "note"}
_OF_A_PRICE = {"amount", "currency", "basis", "source", "as_of"}
_OF_A_BOOKING = {"required", "opens_days_before", "opens_at", "closes_days_before", "via"}
_OF_A_FORECAST = {"date", "sky", "low", "high", "rain_chance", "typical", "source", "link"}


def public_copy(plan: Plan, language: Language) -> Plan:
    """The plan and nothing personal."""
    places = _public_names(plan, language)
    return add_up([_day(day, places, language) for day in plan.days], TripRequest())


def _public_names(plan: Plan, language: Language) -> dict[str, str]:
    """What a transfer may call each of its ends, since one may be the traveller's own hotel or meeting."""
    items, hotel = list(plan.items()), language.pick("住处", "the hotel")
    names = [hotel, *(item.name for item in items if _is_a_public_place(item))]
    names += [end for i in items if i.is_journey or i.mode == "ferry" for end in (i.origin, i.destination)]
    # An estimated journey names only its cities. Its stations are named by the transfers to and from it.
    names += [ride.destination for ride, after in pairwise(items) if after.kind in ("train", "flight")]
    names += [ride.origin for before, ride in pairwise(items) if before.kind in ("train", "flight")]
    own = {item.name for item in items if item.kind not in _KINDS}
    booked = {item.name: hotel for item in items if item.kind == "stay" and item.booked}
    return {name: name for name in names if name and name not in own} | booked


def _day(day: Day, places: Mapping[str, str], language: Language) -> Day:
    items = tuple(_item(item, places, language) for item in day.items if item.kind in _KINDS)
    # The day's own theme may be from an itinerary that the traveller wrote.
    sights = [item.name for item in items if item.kind == "sight" and not item.continued]
    weather = _only(day.weather, _OF_A_FORECAST)
    return Day.model_validate(
        {"date": day.date, "city": day.city, "theme": language.join(sights[:2]), "items": items, "weather": weather}
    )


def _item(item: Item, places: Mapping[str, str], language: Language) -> Item:
    offer = set[str]() if item.booked else _OF_AN_OFFER
    copied: dict[str, Any] = item.model_dump(include=_OF_ANY_ITEM) | {"price": None}
    if item.is_journey:
        copied |= item.model_dump(include=_OF_A_ROUTE | offer)
    elif _is_a_public_place(item):
        copied |= item.model_dump(include=_OF_A_PLACE | offer)
    elif item.kind == "transfer":
        origin, destination = (places.get(end or "", "…") for end in (item.origin, item.destination))
        copied |= {"name": f"{origin} → {destination}", "origin": origin, "destination": destination}
        if (origin, destination) == (item.origin, item.destination):
            copied |= item.model_dump(include=_OF_A_RIDE)
    elif item.meal:  # It is named after the place that it is near.
        copied["name"] = label(item.meal, language).capitalize()
    else:
        copied["name"] = language.pick("自行安排", "own arrangement")
    if not item.booked:
        copied |= {
            "price": _only(item.price, _OF_A_PRICE),
            "booking": _only(item.booking, _OF_A_BOOKING),
            "parts": [_item(part, places, language) for part in item.parts],
        }
    return Item.model_validate(copied)


def _is_a_public_place(item: Item) -> bool:
    return not item.booked if item.kind == "stay" else item.kind in ("sight", "meal") and bool(item.place_id)


def _only(value: BaseModel | None, fields: set[str]) -> dict[str, Any] | None:
    return value and value.model_dump(include=fields)
