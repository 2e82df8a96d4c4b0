"""An edit that was made by pointing at the plan, as the wishes that the same edit in words would give."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...memory.conversations import Planned
from ...trip.edits import DropStop, PlaceStop, SwapJourney, SwapStay
from ...trip.place import Sight
from ...trip.request import JourneyWishes, TripRequest
from ..language.names import Names
from ..language.reading import Reading
from ..language.spelling import respell


@dataclass
class Pointing:
    reading: Reading
    planned: Planned
    names: Names

    def apply(self, edit: PlaceStop | DropStop | SwapJourney | SwapStay) -> None:
        if isinstance(edit, SwapJourney):
            self._swap_journey(edit)
        elif isinstance(edit, SwapStay):
            self._swap_stay(edit)
        elif not (known := self._spelt([edit.place])):
            self.reading.unapplied.append(edit.place)
        elif isinstance(edit, PlaceStop):
            self._place(known[0], edit)
        elif edit.action == "remove":
            self.reading.wish("avoid", known[0])
        else:
            self._unpin(known[0])

    def _spelt(self, places: Iterable[str]) -> list[str]:
        """As the request has them, so that a wish finds its opposite."""
        asked = TripRequest(destinations=self.planned.request.destinations, must_see=tuple(places))
        return list(respell(asked, self.names, self.reading.language)[0].must_see)

    def _is_a_sight(self, name: str) -> bool:
        cities = self.names.library.cities.any_of(*self.planned.request.destinations)
        guided = (city for city in cities if city.id in self.names.library.guided)
        return any(
            isinstance(each.place, Sight) for city in guided for each in self.names.places_in(city).meanings(name)
        )

    def _place(self, name: str, edit: PlaceStop) -> None:
        days, reading = self.planned.plan.days, self.reading
        its_day = next((number for number, day in enumerate(days, 1) if name in self._spelt(day.places)), None)
        number = edit.day or its_day
        if number and number > len(days):
            zh, en = f"行程只有{len(days)}天，没有第{number}天。", f"The trip has no day {number}."
            reading.object("no_such_day", zh, en)
        elif not edit.position:
            reading.wish("must_see", name, number)
        elif not number or not self._is_a_sight(name):
            reading.wish("must_see", name, number)
            reading.unapplied.append(reading.language.pick(f"排在第{edit.position}个", f"position {edit.position}"))
        else:
            sights = self._spelt(item.name for item in days[number - 1].items if item.kind == "sight")
            order = [each for each in sights if each != name]
            order.insert(edit.position - 1, name)
            reading.wish("must_see", order, number)
            reading.put_in_order(number, order)

    def _unpin(self, name: str) -> None:
        for wishes in self.reading.fields["day_wishes"]:
            if name in wishes["must_see"]:
                wishes["as_written"] = False  # such a day has no room for what is not pinned
        self.reading.withdraw("must_see", name)

    def _swap_journey(self, edit: SwapJourney) -> None:
        legs = [item.leg for item in self.planned.plan.items() if item.is_journey]
        request, fields = self.planned.request, self.reading.fields
        if edit.leg not in legs:
            self.reading.object("no_such_journey", "行程里没有这一段交通。", "The plan has no such journey.")
            return
        if request.origin and edit.leg == legs[0]:
            among, key = fields, "outbound"
        elif edit.leg == legs[-1] and (request.return_to or (request.origin and not request.one_way)):
            among, key = fields, "inbound"
        else:
            among, key = fields["legs"], edit.leg
        # One train or flight settles the hours. Another mode must still keep to those that were asked for.
        was = JourneyWishes.model_validate(among.get(key, {}))
        kept = JourneyWishes() if edit.code or was.booked else was
        among[key] = kept.model_dump() | {"code": edit.code, "mode": edit.mode}

    def _swap_stay(self, edit: SwapStay) -> None:
        fields = self.reading.fields
        chain = None if _is_a_hotel_of(self.planned, fields["hotel_brand"]) else fields["hotel_brand"]
        fields |= {"hotel_brand": edit.hotel or chain, "booked_hotel": None, "own_lodging": False}
        fields |= {"stay_near": edit.area, "stay_kind": None} if edit.area else {}
        fields |= {"stay_tier": edit.tier, "stars": None} if edit.tier or edit.hotel else {}


def without_stale_picks(request: TripRequest, before: TripRequest, planned: Planned | None) -> TripRequest:
    """One train, flight or hotel that was picked for a route is no wish for another."""
    if not planned:
        return request
    gone, days = set(before.destinations) - set(request.destinations), planned.plan.days
    is_elsewhere = bool(gone) and gone == set(before.destinations)
    moved = is_elsewhere or before.origin not in (None, request.origin)
    update: dict[str, object] = {"legs": {}} if is_elsewhere and request.legs == before.legs else {}
    for name, city in (("outbound", days[0].city), ("inbound", days[-1].city)):
        wishes: JourneyWishes = getattr(request, name)
        if (moved or city in gone) and wishes.code and wishes == getattr(before, name) and not wishes.booked:
            update[name] = wishes.model_copy(update={"code": None, "mode": None})
    if is_elsewhere and _is_a_hotel_of(planned, request.hotel_brand):
        update["hotel_brand"] = None
    return request.model_copy(update=update) if update else request


def _is_a_hotel_of(planned: Planned, name: str | None) -> bool:
    return any(item.kind == "stay" and item.name == name for item in planned.plan.items())
