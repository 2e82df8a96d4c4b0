"""An edit that was made by pointing at the plan, as the wishes that the same edit in words would give."""

from ...memory.conversations import Planned
from ...trip.edits import DropStop, PlaceStop, SwapJourney, SwapStay
from ...trip.request import JourneyWishes
from ..language.reading import Reading


def apply_edit(edit: PlaceStop | DropStop | SwapJourney | SwapStay, reading: Reading, planned: Planned) -> None:
    match edit:
        case PlaceStop():
            _place(edit, reading, planned)
        case DropStop(action="remove"):
            reading.wish("avoid", edit.place)
        case DropStop():
            reading.withdraw("must_see", edit.place)
        case SwapJourney():
            _swap_journey(edit, reading, planned)
        case SwapStay():
            reading.fields |= {"hotel_brand": edit.hotel, "booked_hotel": None, "own_lodging": False}
            reading.fields |= {"stay_near": edit.area, "stay_kind": None} if edit.area else {}
            reading.fields |= {"stay_tier": edit.tier, "stars": None} if edit.tier or edit.hotel else {}


def _place(edit: PlaceStop, reading: Reading, planned: Planned) -> None:
    days = planned.plan.days
    its_day = next((number for number, day in enumerate(days, 1) if edit.place in day.places), None)
    number = edit.day or its_day
    reading.wish("must_see", edit.place, number)
    if edit.position and number and number <= len(days):
        sights = (item.name for item in days[number - 1].items if item.kind == "sight" and not item.continued)
        order = [name for name in sights if name != edit.place]
        order.insert(edit.position - 1, edit.place)
        reading.put_in_order(number, order)


def _swap_journey(edit: SwapJourney, reading: Reading, planned: Planned) -> None:
    legs, request = [item.leg for item in planned.plan.items() if item.is_journey], planned.request
    wishes = JourneyWishes(code=edit.code, mode=edit.mode).model_dump()
    if edit.leg not in legs:
        reading.object("no_such_journey", "行程里没有这一段交通。", "The plan has no such journey.")
    elif request.origin and edit.leg == legs[0]:
        reading.fields["outbound"] = wishes
    elif edit.leg == legs[-1] and (request.return_to or (request.origin and not request.one_way)):
        reading.fields["inbound"] = wishes
    else:
        reading.fields["legs"] = reading.fields["legs"] | {edit.leg: wishes}
