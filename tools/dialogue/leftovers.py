"""What must not stay in a request: its faults, and bookings that no longer fit it."""

from typing import Any

from ...trip.party import rooms_for
from ...trip.problem import Problem
from ...trip.request import JourneyWishes, TripRequest
from ..briefing import derive
from ..language.reading import Reading


def without_faults(request: TripRequest, before: TripRequest, found: list[Problem]) -> TripRequest:
    """The rest of a message is remembered, so that the traveller need only put right what was wrong."""
    mended = request.model_copy(update={name: getattr(before, name) for problem in found for name in problem.fields})
    if mended.start_date and mended.days:
        mended = mended.model_copy(update={"end_date": None})
    return derive(mended)


def without_stale_bookings(request: TripRequest, before: TripRequest, reading: Reading) -> TripRequest:
    """A ticket is for one day and one route, so it does not move with the trip."""
    now, update = derive(request), dict[str, Any]()
    rerouted = before.destinations not in ((), now.destinations) or before.origin not in (None, now.origin)
    for leg, day in (("outbound", "start_date"), ("inbound", "end_date")):
        wishes: JourneyWishes = getattr(before, leg)
        moved = rerouted or getattr(before, day) not in (None, getattr(now, day))
        if wishes.booked and moved and wishes == getattr(request, leg):
            update[leg] = JourneyWishes()
    elsewhere = before.destinations[:1] not in ((), now.destinations[:1]) or before.start_date not in (
        None,
        now.start_date,
    )
    if elsewhere and before.booked_hotel is not None and before.booked_hotel == request.booked_hotel:
        update |= {"booked_hotel": None, "hotel_paid": None}
    if update:
        reading.assume(
            "之前订好的票或酒店与新行程对不上，已另行安排，记得退改",
            "What you had booked no longer fits this trip, so it is planned afresh; remember to change or cancel it",
        )
    return request.model_copy(update=_outdated_payments(now, before) | update)


def _outdated_payments(now: TripRequest, before: TripRequest) -> dict[str, Any]:
    """What was paid is not the price for more people or nights, nor of another train or hotel."""
    update = dict[str, Any]()
    has_grown = now.heads > before.heads
    for leg in ("outbound", "inbound"):
        was, wishes = getattr(before, leg), getattr(now, leg)
        if was.paid and was.paid == wishes.paid and (has_grown or was.code not in (None, wishes.code)):
            update[leg] = wishes.model_copy(update={"paid": None})
    if before.hotel_paid and before.hotel_paid == now.hotel_paid:
        is_another = now.booked_hotel is None or before.booked_hotel not in ("", now.booked_hotel)
        is_longer = before.days and (now.days or 0) > before.days
        if is_another or is_longer or _rooms(now) > _rooms(before):
            update["hotel_paid"] = None
    return update


def _rooms(request: TripRequest) -> int:
    return request.rooms or rooms_for(request.adults or 1, request.children or 0)
