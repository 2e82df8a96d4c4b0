"""A request made definite: real cities, fixed dates and a head count."""

from datetime import date, datetime, time, timedelta

from .agenda import Agenda
from .base import Language, Value
from .geo import distance_km
from .held import Held
from .mishap import Mishap
from .money import Rate
from .offer import JourneyQuery, StayQuery
from .party import Party
from .place import City, Terminal
from .request import JourneyWishes, TripRequest

_FIRST_FLIGHT, _FLYING_KMH, _TAXIING_HOURS = time(8), 800, 1


class Brief(Value):
    request: TripRequest
    """The traveller's request with every gap filled and every amount in the destination's currency."""
    language: Language
    now: datetime
    origin: City | None
    home: City | None
    """Where the last journey goes."""
    destinations: tuple[City, ...]
    start: date
    days: int
    party: Party
    terminals: dict[str, Terminal]
    """The station or airport that was asked for, by city id."""
    budget_rate: Rate | None = None
    """From the currency that the traveller counts in, if that is not the plan's."""
    agenda: Agenda | None = None
    """For a business trip, whose days are only settled once it is scheduled."""
    held: tuple[Held, ...] = ()
    """What is booked, and has not been asked to change."""
    replaced: tuple[Held, ...] = ()
    """Parts of the last plan that the traveller has since booked in their own way, at a price that is not known."""
    mishaps: tuple[Mishap, ...] = ()

    @property
    def dates(self) -> list[date]:
        return [self.start + timedelta(days=offset) for offset in range(self.days)]

    def held_for(self, query: JourneyQuery | StayQuery) -> Held | None:
        return next((held for held in self.held if held.is_for(query, self.request)), None)

    def wishes_for(self, leg: JourneyQuery) -> JourneyWishes:
        if self.held and (held := self.held_for(leg)):
            # Of a journey that was only estimated, the traveller may yet tell the number and the hour.
            said = JourneyWishes() if held.item.code else held.wishes_in(self.request)
            return said.model_copy(update={"booked": True, "mode": held.item.way})
        if leg.origin == self.origin:
            return self.request.outbound
        return self.request.inbound if leg.destination == self.home else self.request.legs.get(leg.leg, JourneyWishes())

    def leaves_for_home(self, city: City, days_there: int) -> date:
        """The last day; or the one before, where no flight lands on the day that it leaves, as from Paris to China."""
        last, back = self.dates[-1], self.request.inbound
        is_settled = back.booked or back.code or back.leave_after or back.leave_by
        if not self.home or days_there < 3 or is_settled or self.request.on_day(self.days).must_see:
            return last
        flight = timedelta(hours=distance_km(city.point, self.home.point) / _FLYING_KMH + _TAXIING_HOURS)
        lands = (datetime.combine(last, _FIRST_FLIGHT, city.zone) + flight).astimezone(self.home.zone)
        return last - timedelta(days=lands.date() > last)

    def is_day_trip(self, city: City) -> bool:
        return city.name[self.language] in self.request.day_trips

    def day_number(self, day: date) -> int:
        return (day - self.start).days + 1
