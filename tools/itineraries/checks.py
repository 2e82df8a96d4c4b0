"""What keeps an itinerary out of the library until somebody has looked at it, and the routes that one yields."""

from collections.abc import Iterator
from itertools import pairwise

from ...memory.itineraries import Offered
from ...trip.base import Text
from ...trip.guide import Route, RouteDay
from ...trip.itinerary import Itinerary, Mention
from ...trip.party import Party
from ...trip.place import Sight
from ...trip.request import TripRequest
from ...trip.scheduler.local import Habits, Streets
from ..library.library import Library

_LONGEST_DAY = 14 * 60
_BY_TAXI = Habits.of(TripRequest(local_transport="taxi"), Party(adults=1, child_ages=(), rooms=1), 0)


class Checks:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._streets: dict[str, Streets] = {}

    def faults(self, itinerary: Itinerary) -> Iterator[str]:
        mentions = list(itinerary.mentions())
        linked = sum(bool(mention.place) for mention in mentions)
        if not any(self.routes(itinerary)):
            yield "none of its places is a sight of a known city"
            return
        if 2 * linked < len(mentions):
            yield f"only {linked} of its {len(mentions)} places are known"
        days = ((stop.city, day) for stop in itinerary.destinations for day in stop.days)
        for number, (city, day) in enumerate(days, 1):
            if city and (minutes := self._minutes(city, self._sights(city, day))) > _LONGEST_DAY:
                yield f"day {number} needs {minutes // 60} hours, even with short visits and taxis"

    def routes(self, itinerary: Itinerary) -> Iterator[Offered]:
        """One for each city. A sight that it returns to counts on its first day."""
        for city in dict.fromkeys(stop.city for stop in itinerary.destinations if stop.city):
            seen: dict[str, Sight] = {}
            days: list[RouteDay] = []
            for day in (day for stop in itinerary.destinations if stop.city == city for day in stop.days):
                if new := [sight for sight in self._sights(city, day) if sight.id not in seen]:
                    days.append(RouteDay(places=tuple(s.id for s in sorted(new, key=lambda sight: -sight.fame))))
                    seen |= {sight.id: sight for sight in new}
            if days:
                name = Text(zh=itinerary.name, en=itinerary.name)
                route = Route(
                    id="imported", name=name, style=itinerary.style, months=itinerary.months, days=tuple(days)
                )
                yield Offered(city, route, {tag for sight in seen.values() for tag in sight.tags})

    def _sights(self, city: str, day: tuple[Mention, ...]) -> list[Sight]:
        ids = [mention.place for mention in day if mention.city == city and mention.place]
        return [sight for id in ids if (sight := self._library.guide(city).sight.get(id))]

    def _minutes(self, city: str, sights: list[Sight]) -> int:
        if sights and city not in self._streets:
            self._streets[city] = Streets(self._library.guide(city), _BY_TAXI, self._library.ways)
        rides = sum(self._streets[city].hop(start, end).minutes for start, end in pairwise(sights))
        return rides + sum(sight.minutes[0] for sight in sights)
