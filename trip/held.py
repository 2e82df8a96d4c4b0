"""Something in a plan that the traveller has, by an order or by their own word. Later plans keep it."""

from datetime import date, time, timedelta
from typing import Literal

from .base import Value
from .offer import JourneyQuery, StayQuery
from .party import Party
from .plan import Item
from .request import JourneyWishes, TripRequest

_OF_A_JOURNEY = {"mode", "seat_class", "high_speed", "airline", "terminals"}
HOTEL_WISHES = {
    "stay_near", "stay_kind", "stay_tier", "cheapest_room", "stars", "beds", "stay_features", "hotel_brand",
    "booked_hotel", "own_lodging", "nightly_budget", "rooms",
}  # fmt: skip
_OF_THE_DATES = {"start_date", "days", "days_by_city", "first_city", "last_city"}


class Held(Value):
    item: Item
    """A journey, a sight, or the first night of a stay."""
    day: date
    nights: int = 0
    city: str = ""
    """Its id, unless this is a journey."""
    earlier_stays: int = 0
    """In that city, on a trip that comes back to it."""
    way: Literal["outbound", "inbound"] | None = None
    party: Party
    request: TripRequest
    """The wishes that it was chosen by."""
    order_id: str | None = None

    @property
    def check_out(self) -> date:
        return self.day + timedelta(days=self.nights)

    @property
    def part(self) -> str:
        """Which part of the trip it is for, whatever the date."""
        stay = f"stay-{self.earlier_stays + 1}" if self.earlier_stays else "stay"
        return self.item.leg or f"{self.city}/{stay if self.nights else self.item.place_id}"

    def suits(self, request: TripRequest) -> bool:
        """False once the traveller has asked for something else."""
        item, before = self.item, self.request
        changed = {name for name in TripRequest.model_fields if getattr(request, name) != getattr(before, name)}
        changed = {name for name in changed if getattr(request, name)}  # a wish that is withdrawn rules nothing out
        if changed & {"adults", "children"} or (self.nights and "rooms" in changed):
            return False
        if self.nights:
            named = request.hotel_brand or request.booked_hotel
            return not changed & HOTEL_WISHES or bool(named and named in item.name)
        if not item.is_journey:
            return True
        met = {"mode": request.mode == item.way, "seat_class": request.seat_class == item.seat_class}
        met |= {"high_speed": item.way != "train" or "high_speed" in item.tags, "airline": item.way != "flight"}
        return all(met.get(name) for name in changed & _OF_A_JOURNEY) and self._meets(self.wishes_in(request))

    def is_for(self, query: JourneyQuery | StayQuery, request: TripRequest) -> bool:
        if isinstance(query, JourneyQuery):
            return (self.item.leg, self.day) == (query.leg, query.date)
        if not self.nights or self.city != query.city.id:
            return False
        # A night on a train is not known of until the journeys are chosen.
        same_dates = all(getattr(request, name) == getattr(self.request, name) for name in _OF_THE_DATES)
        covers = query.check_in <= self.day and self.check_out <= query.check_in + timedelta(days=query.nights)
        return covers and (same_dates or query.nights == self.nights)

    def wishes_in(self, request: TripRequest) -> JourneyWishes:
        return getattr(request, self.way) if self.way else request.legs.get(self.part, JourneyWishes())

    def _meets(self, wishes: JourneyWishes) -> bool:
        item, before = self.item, self.wishes_in(self.request)
        if not item.code:
            return wishes.mode in (None, item.way)
        return wishes == before or (
            wishes.code in (None, item.code)
            and wishes.mode in (None, item.way)
            and wishes.seat_class in (None, before.seat_class, item.seat_class)
            and wishes.prefer in (None, before.prefer)
            and (wishes.leave_after or time.min) <= item.start.time() <= (wishes.leave_by or time.max)
            and (wishes.arrive_after or time.min) <= item.end.time() <= (wishes.arrive_by or time.max)
        )
