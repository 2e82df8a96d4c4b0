"""All that a trip is made from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from ..brief import Brief
from ..guide import Guide
from ..offer import Forecast, JourneyOffers, Outlook, StayOffers, TicketOffer
from ..place import Area
from ..skeleton import Shortlist, Skeleton
from .local import Habits, Hops, Streets, Ways

_WORTH_RISING_FOR = 25
"""An appeal that an icon keeps unless it is too strenuous for the party."""


@dataclass(frozen=True)
class Supply:
    """The mappings are by city id, unless they say otherwise."""

    skeleton: Skeleton
    guides: Mapping[str, Guide]
    shortlists: Mapping[str, Shortlist]
    legs: Sequence[JourneyOffers]
    stays: Mapping[str, StayOffers]
    outlooks: Mapping[str, Outlook]
    tickets: Mapping[str, TicketOffer]
    """By the sight's name."""
    ways: Ways
    lasting: Callable[[str, Habits], Hops] | None = None
    """What other turns have worked out in a city by the same `ways`."""
    _streets: dict[tuple[str, Habits], Streets] = field(default_factory=dict[tuple[str, Habits], Streets])

    def streets(self, city: str, habits: Habits) -> Streets:
        """Every try at the trip shares the rides that have been worked out."""
        if not (streets := self._streets.get((city, habits))):
            lasting = self.lasting(city, habits) if self.lasting else {}
            streets = self._streets[city, habits] = Streets(self.guides[city], habits, self.ways, lasting)
        return streets

    def icons(self, brief: Brief) -> set[str]:
        """The names of the sights not to miss. A follow-up adds none to the days that it keeps."""
        days = self.skeleton.days
        settled = any(day.kept is not None or day.chosen for day in days)
        return {
            guide.sight[id].name[brief.language]
            for city, guide in self.guides.items()
            for id in (guide.icons if any(day.city == city for day in days) else ())
            if self.shortlists[city].appeal.get(id, 0) > _WORTH_RISING_FOR
            and (not settled or any(id in d.places for d in days))
        }

    def weather(self, city: str) -> dict[date, Forecast]:
        return {day.date: day for day in self.outlooks[city].days} if city in self.outlooks else {}

    def wet_days(self, city: str) -> dict[date, Forecast]:
        return {day: forecast for day, forecast in self.weather(city).items() if forecast.is_wet}

    def area(self, city: str) -> Area:
        return self.guides[city].area[self.skeleton.areas[city]]
