"""A plan in the official format. Places and times are the plan's own; prices and local legs are the sandbox's."""

from datetime import datetime, time, timedelta

from ...trip.party import Party
from ...trip.plan import Item, Plan
from ...trip.request import TripRequest
from .environment import in_its_window
from .legs import Leg, LegMode
from .queries import Json
from .rows import DAY, ServiceKind, clock, minutes
from .sandbox import Sandbox
from .schema import SERVICE_ID

_MODES: dict[str | None, LegMode] = {"walk": "walk", "transit": "metro", "taxi": "taxi"}


class ExportError(Exception):
    """The plan holds something that the sandbox does not, such as an estimate."""


def export(plan: Plan, request: TripRequest, sandbox: Sandbox) -> Json:
    origin, destinations = request.origin, request.destinations
    if not origin or len(destinations) != 1 or not {origin, *destinations} <= sandbox.cities.keys():
        raise ExportError(f"a trip from {origin} to {', '.join(destinations)} is not between two of the cities")
    party = Party(adults=request.adults or 1, child_ages=(None,) * (request.children or 0), rooms=request.rooms or 1)
    writer = _Writer(sandbox, origin, destinations[0], party)
    itinerary = [
        {"day": number, "activities": writer.day(datetime.combine(day.date, time()), day.items)}
        for number, day in enumerate(plan.days, 1)
    ]
    return {"people_number": party.size, "start_city": origin, "target_city": destinations[0], "itinerary": itinerary}


class _Writer:
    """Follows the traveller through the days, since an activity carries the way to it from the one before."""

    def __init__(self, sandbox: Sandbox, origin: str, destination: str, party: Party) -> None:
        self._sandbox, self._origin, self._party = sandbox, origin, party
        self._city = sandbox.cities[destination]
        self._last: tuple[Item, Json] | None = None
        self._transfers: list[Item] = []

    def day(self, midnight: datetime, items: tuple[Item, ...]) -> list[Json]:
        activities: list[Json] = []
        for item in items:
            if item.kind == "transfer":
                self._transfers.append(item)
            elif item.continued and self._last and self._last[0].place_id == item.place_id:
                self._last[1]["end_time"] = _clock(item.end, midnight)
                self._last = item, self._last[1]
            elif activity := self._activity(item, midnight):
                activity["transports"] = [self._priced(leg) for leg in self._way_to(item, activity, midnight)]
                activities.append(activity)
                self._last, self._transfers = (item, activity), []
        return activities

    def _activity(self, item: Item, midnight: datetime) -> Json | None:
        if item.is_journey:
            return self._service(item)
        times = {"start_time": _clock(item.start, midnight), "end_time": _clock(item.end, midnight)}
        people, city = self._party.size, self._city
        if item.kind == "meal" and not item.place_id:
            return self._hotel_breakfast(item, times)
        if item.kind == "meal" and (restaurant := city.restaurants.get(item.name)):
            return {"type": item.meal, "position": item.name, **times, **_bill(restaurant.price, people)}
        if item.kind == "sight" and (sight := city.sights.get(item.name)):
            return {"type": "attraction", "position": item.name, **times, **_bill(sight.price, people, "tickets")}
        if item.kind == "stay" and (hotel := city.hotels.get(item.name)):
            if minutes(times["start_time"]) < DAY:
                times["end_time"] = clock(DAY)
            bill = _bill(hotel.price, item.rooms or self._party.rooms, "rooms")
            return {"type": "accommodation", "position": item.name, **times, **bill, "room_type": hotel.beds}
        raise ExportError(f"the {item.kind} {item.name} is not in the sandbox")

    def _service(self, item: Item) -> Json:
        kind: ServiceKind = "train" if item.kind == "train" else "airplane"
        cities = (self._city.name, self._origin) if self._last else (self._origin, self._city.name)
        row = next((row for row in self._sandbox.services(kind, *cities) if row.code == item.code), None)
        if not row or row.price is None:
            raise ExportError(f"the {item.kind} {item.name} ({item.code or 'an estimate'}) is not in the sandbox")
        return {
            "type": kind,
            SERVICE_ID[kind]: item.code,
            "start": item.origin,
            "end": item.destination,
            "start_time": f"{item.start:%H:%M}",
            "end_time": f"{item.end:%H:%M}",
            **_bill(row.price, self._party.size, "tickets"),
        }

    def _hotel_breakfast(self, meal: Item, times: dict[str, str]) -> Json | None:
        """The format has no other meal without a restaurant, and its hotels serve only within the window."""
        if meal.meal != "breakfast" or self._transfers or not self._last or self._last[0].kind != "stay":
            return None
        breakfast = {"type": "breakfast", "position": self._last[1]["position"], **times, "price": 0, "cost": 0}
        return breakfast if in_its_window(breakfast) else None

    def _way_to(self, item: Item, activity: Json, midnight: datetime) -> tuple[Leg, ...]:
        """Transfers with no activity between them, as around a bag stop, become one direct leg.

        Its mode is the longest transfer's, unless another's comes nearer to arriving when the plan does."""
        if not self._last:
            return ()
        before, written = self._last
        start, end = written.get("position") or written["end"], activity.get("position") or activity["start"]
        if start == end:
            return ()
        leaves = _clock(self._transfers[0].start if self._transfers else before.end, midnight)
        longest_first = sorted(self._transfers, key=lambda transfer: -transfer.minutes)
        if any(transfer.mode not in _MODES for transfer in longest_first):
            raise ExportError(f"the way to {item.name} is not on foot, by metro or by taxi")
        streets = self._city.streets
        ways = [legs for each in longest_first if (legs := streets.legs(start, end, leaves, _MODES[each.mode]))]
        if not ways:
            # With no transfer the places are next door, and with no metro answer they share a station.
            return streets.legs(start, end, leaves, "walk")
        due = minutes(_clock(self._transfers[-1].end, midnight))
        return min(ways, key=lambda legs: max(minutes(legs[-1].end_time) - due, 0))

    def _priced(self, leg: Leg) -> Json:
        if leg.mode == "walk":
            return {**leg._asdict(), "cost": 0}
        count, unit = (self._party.taxis, "cars") if leg.mode == "taxi" else (self._party.size, "tickets")
        return {**leg._asdict(), **_bill(leg.price, count, unit)}


def _bill(price: float, count: int, unit: str | None = None) -> Json:
    return {"price": price, "cost": round(price * count, 2), **({unit: count} if unit else {})}


def _clock(moment: datetime, midnight: datetime) -> str:
    """Hours go on past 24."""
    if (since := moment.replace(tzinfo=None) - midnight) < timedelta():
        raise ExportError(f"{moment:%Y-%m-%d %H:%M} belongs to the day after it, which the format cannot say")
    return clock(since // timedelta(minutes=1))
