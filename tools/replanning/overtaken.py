"""The parts of a request that events have overtaken: bookings that no longer stand, and its dates."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from ...memory.conversations import Planned
from ...trip.mishap import Full, Lost, Mishap
from ...trip.request import JourneyWishes, TripRequest


def withdrawn_by(last: Planned, news: Sequence[Mishap]) -> dict[str, Any]:
    request, withdrawn = last.request, dict[str, Any]()
    journeys = [item.leg for item in last.plan.items() if item.is_journey]
    for each in news:
        if isinstance(each, Lost) and request.origin and each.leg in (journeys[0], journeys[-1]):
            name = "outbound" if each.leg == journeys[0] else "inbound"
            wishes: JourneyWishes = getattr(request, name)
            withdrawn |= (
                {name: JourneyWishes(mode=each.instead)} if wishes.booked or wishes.code or each.instead else {}
            )
        elif isinstance(each, Lost) and each.leg in request.legs:
            left = withdrawn.get("legs", request.legs)
            withdrawn["legs"] = {leg: wishes for leg, wishes in left.items() if leg != each.leg}
        elif isinstance(each, Full):
            is_booked = any(item.booked and item.name == each.hotel for item in last.plan.items())
            withdrawn |= {"booked_hotel": None, "hotel_paid": None, "own_lodging": False} if is_booked else {}
            withdrawn |= {"hotel_brand": None} if request.hotel_brand == each.hotel else {}
    return withdrawn


def new_dates(last: Planned, request: TripRequest, first: date, end: date) -> dict[str, Any]:
    old, days = last.plan.days, (end - first).days + 1
    if (first, end) == (old[0].date, old[-1].date):
        return {}
    lost = (first - old[0].date).days
    day_wishes = (
        w.model_copy(update={"day": max(w.day - lost, 1)}) for w in request.day_wishes if w.day - lost <= days
    )
    return {"start_date": first, "end_date": end, "days": days, "day_wishes": tuple(day_wishes), "days_by_city": {}}
