"""The trip's hotels at each level of spending."""

from dataclasses import dataclass, field
from functools import cached_property
from statistics import median

from ..brief import Brief
from ..geo import Point, distance_km
from ..offer import StayOffer
from ..place import Place
from ..request import TripRequest
from .local import Habits
from .spending import LADDER, Spending
from .stays import best_stays, hotel_place, suitable_stays
from .supply import Supply

_BEST_SIGHTS = 10
_CUT_OFF = 10_000  # a hotel that the only way the traveller will ride does not reach


@dataclass
class Lodging:
    brief: Brief
    supply: Supply
    _chosen: dict[int, dict[str, list[StayOffer]]] = field(default_factory=dict[int, dict[str, list[StayOffer]]])
    _bases: dict[tuple[int, str], Place] = field(default_factory=dict[tuple[int, str], Place])

    def at(self, level: int) -> dict[str, list[StayOffer]]:
        """For each city, the one to take and then its alternatives."""
        if level not in self._chosen:
            self._chosen[level] = {city: self._stays_in(city, LADDER[level]) for city in self.supply.stays}
        return self._chosen[level]

    def base(self, level: int, city: str) -> Place:
        """The hotel, or the area where no night is spent."""
        if (level, city) not in self._bases:
            area, stays = self.supply.area(city), self.at(level).get(city)
            self._bases[level, city] = hotel_place(area, stays[0]) if stays else area
        return self._bases[level, city]

    def _stays_in(self, city: str, spending: Spending) -> list[StayOffer]:
        streets = self.supply.streets(city, Habits.of(self.brief.request, self.brief.party, spending.hour_value))
        area, guide = self.supply.area(city), self.supply.guides[city]
        centre = self._centre(city)
        downtown = min(
            (guide.sight[id] for id in list(self.supply.shortlists[city].appeal)[:_BEST_SIGHTS]),
            key=lambda sight: distance_km(sight.point, centre),
            default=area,
        )

        def rides(offer: StayOffer) -> float:
            hotel = hotel_place(area, offer)
            ways_out = (streets.hop(terminal, hotel) for terminal in guide.terminals if streets.habits.strict)
            cut_off = any(hop.is_unwanted for hop in ways_out)
            return _CUT_OFF * cut_off + 2 * streets.hop(hotel, downtown).fare / self.brief.party.rooms

        return best_stays(self._suitable[city], self._for_hotels, spending, centre, rides)

    @cached_property
    def _suitable(self) -> dict[str, list[StayOffer]]:
        return {city: suitable_stays(stays, self._for_hotels) for city, stays in self.supply.stays.items()}

    @cached_property
    def _for_hotels(self) -> TripRequest:
        """A budget for all the nights is a limit on each."""
        request = self.brief.request
        whole, nights = request.category_budgets.get("stay"), self.brief.days - 1
        if not whole or not nights:
            return request
        each = whole.model_copy(update={"amount": whole.amount / (nights * self.brief.party.rooms)})
        limit = min(each, request.nightly_budget or each, key=lambda money: money.amount)
        return request.model_copy(update={"nightly_budget": limit})

    def _centre(self, city: str) -> Point:
        request, guide, area = self.brief.request, self.supply.guides[city], self.supply.area(city)
        if request.stay_near or request.stay_kind:
            return (guide.place_named(request.stay_near, self.brief.language) or area).point
        days = (day for day in self.supply.skeleton.days if day.city == city)
        # Of the area twice over, so that the hotel stays put when a follow-up changes a sight or two.
        points = [area.point, area.point, *(guide.sight[day.places[0]].point for day in days if day.places)]
        return Point(median(point.lat for point in points), median(point.lon for point in points))
