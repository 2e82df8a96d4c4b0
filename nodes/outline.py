"""What `skeleton` drafts from, and shows to the planner model."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, Self

from pydantic import BaseModel

from ..memory.conversations import Planned
from ..tools.answer.query import describe
from ..tools.library.drafting import area_asked_for, area_for_the_goal, lay_out, theme_of
from ..tools.library.keeping import reopens_only_whole_days, untouched_days
from ..tools.library.library import Library
from ..tools.library.written_days import written_days
from ..tools.suppliers.booked import own_journey
from ..tools.suppliers.estimating.estimates import estimate_journeys
from ..trip.brief import Brief
from ..trip.guide import Guide
from ..trip.offer import JourneyOffers
from ..trip.place import City
from ..trip.scheduler.chains import Timetable
from ..trip.scheduler.frames import Frame, Framing
from ..trip.scheduler.highlights import highlights
from ..trip.scheduler.journeys import Journey
from ..trip.scheduler.local import Habits, Streets, estimate_ways
from ..trip.scheduler.spending import LADDER
from ..trip.skeleton import CityDays, Shortlist, Skeleton, SkeletonDay, by_city, journey_queries
from ..trip.wishes import can_visit
from . import suggestions

_SIGHTS_SHOWN = 24
DAYS_SHOWN = 14
_AREAS_SHOWN = 6


class DayChoice(BaseModel):
    day: int
    places: list[str]


class Choices(BaseModel):
    days: list[DayChoice]
    areas: list[str] = []
    more: list[suggestions.Suggestion] = []

    def adding(self, sights: list[tuple[int, str]]) -> Self:
        """Each follows its day's main sight."""
        days = {choice.day: choice.places for choice in reversed(self.days)}
        for day, id in reversed(sights):
            days[day] = [*days.get(day, [])[:1], id, *days.get(day, [])[1:]]
        return self.model_copy(update={"days": [DayChoice(day=day, places=days[day]) for day in sorted(days)]})


def _expected_journeys(
    brief: Brief, library: Library, cities: list[CityDays], shortlists: Mapping[str, Shortlist]
) -> list[Journey]:
    estimates = {query: estimate_journeys(query, library) for query in journey_queries(brief, cities)}
    legs = [own_journey(brief, JourneyOffers(query=q, offers=tuple(each)), each) for q, each in estimates.items()]
    sights = highlights(brief, legs, library.guides(brief.destinations), shortlists)
    chains = Timetable(brief, legs, LADDER[0].hour_value, highlights=sights).chains
    return chains[0].journeys if chains else []


@dataclass(frozen=True)
class Outline:
    """What is fixed before anyone chooses a sight."""

    brief: Brief
    guides: Mapping[str, Guide]
    shortlists: Mapping[str, Shortlist]
    cities: list[CityDays]
    expected_journeys: list[Journey]
    """Empty if a follow-up reopens no day that they bear on."""
    kept: dict[date, SkeletonDay]
    """What the traveller wrote, or a follow-up left alone."""
    kept_areas: Mapping[str, str]

    @classmethod
    def of(
        cls,
        brief: Brief,
        library: Library,
        cities: list[CityDays],
        shortlists: Mapping[str, Shortlist],
        last: Planned | None,
    ) -> Self:
        guides = library.guides(brief.destinations)
        kept = untouched_days(brief, last, cities, guides, shortlists) if last else {}
        areas = last.skeleton.areas if last and kept else {}
        is_between_journeys = last and reopens_only_whole_days(cities, kept, last)
        journeys = [] if is_between_journeys else _expected_journeys(brief, library, cities, shortlists)
        return cls(brief, guides, shortlists, cities, journeys, written_days(brief, cities, guides) | kept, areas)

    def skeleton(self, chosen: Mapping[date, SkeletonDay], suggested_areas: list[str]) -> Skeleton:
        days: list[SkeletonDay] = []
        areas = {stop.city.id: self._area(stop, suggested_areas) for stop in by_city(self.cities)}
        for stop in by_city(self.cities):
            id = stop.city.id
            frames = self._frames(stop, areas[id])
            days += lay_out(self.brief, stop, self.guides[id], self.shortlists[id], frames, {**chosen, **self.kept})
        return Skeleton(days=tuple(sorted(days, key=lambda day: day.date)), areas=areas)

    def for_a_model(self, draft: Skeleton) -> dict[str, Any]:
        frames = {
            f.date: f
            for stop in by_city(self.cities)
            for f in self._frames(stop, draft.areas[stop.city.id])
            if f.date in stop.dates
        }
        open_days = [day for day in draft.days if day.date in frames and day.date not in self.kept][:DAYS_SHOWN]
        return {
            "traveller": describe(self.brief.request, self.brief.language),
            "days": [self._day_for_a_model(day, frames[day.date]) for day in open_days],
            "library": {city: self._catalogue(city) for city in dict.fromkeys(day.city for day in open_days)},
        }

    def known_choices(self, choices: Choices) -> dict[date, SkeletonDay]:
        """An id that the library does not have, or that cannot be visited that day, is dropped."""
        brief = self.brief
        city_on = {brief.day_number(day): (day, stop.city.id) for stop in self.cities for day in stop.dates}
        taken = {(day.city, id) for day in self.kept.values() for id in day.places}
        chosen: dict[date, SkeletonDay] = {}
        for choice in choices.days:
            day, city = city_on.get(choice.day, (None, ""))
            if day is None or day in self.kept or day in chosen:
                continue
            listed = (
                id
                for id in dict.fromkeys(choice.places)
                if id in self.shortlists[city].appeal and (city, id) not in taken
            )
            wishes = brief.request.on_day(choice.day)
            if places := tuple(id for id in listed if can_visit(brief, self.guides[city].sight[id], day, wishes)):
                like = theme_of(places, self.shortlists[city].routes)
                chosen[day] = SkeletonDay(date=day, city=city, theme=like and like.theme, places=places, chosen=True)
                taken |= {(city, id) for id in places}
        return chosen

    @property
    def open_days(self) -> dict[int, City]:
        return {self.brief.day_number(d): stop.city for stop in self.cities for d in stop.dates if d not in self.kept}

    def _area(self, stop: CityDays, suggested: list[str]) -> str:
        guide = self.guides[stop.city.id]
        if asked := area_asked_for(self.brief, guide):
            return asked.id
        mainland = {area.id for area in guide.areas if not area.island}
        route = self.shortlists[guide.city].route
        usual = area_for_the_goal(self.brief, guide, guide.area[(route and route.area) or guide.areas[0].id]).id
        return next((id for id in (self.kept_areas.get(guide.city, ""), *suggested) if id in mainland), usual)

    def _frames(self, stop: CityDays, area: str) -> list[Frame]:
        guide = self.guides[stop.city.id]
        streets = Streets(guide, Habits.of(self.brief.request, self.brief.party, LADDER[0].hour_value), estimate_ways)
        return Framing(self.brief, stop.city, streets, guide.area[area]).frames(self.cities, self.expected_journeys)

    def _day_for_a_model(self, day: SkeletonDay, frame: Frame) -> dict[str, Any]:
        begins, ends = frame.at(frame.free_from), frame.at(min(frame.free_until, frame.rhythm.back_by))
        free = f"{begins:%a %H:%M}-{ends:%H:%M}"
        return {"day": self.brief.day_number(day.date), "city": day.city, "free": free, "draft": day.places}

    def _catalogue(self, city: str) -> dict[str, list[str]]:
        guide = self.guides[city]
        sights = (guide.sight[id] for id in list(self.shortlists[city].appeal)[:_SIGHTS_SHOWN])
        return {
            "sights": [
                f"{s.id} {s.minutes[1]}min {s.point.lat:.2f},{s.point.lon:.2f} {' '.join(s.tags[:2])}"
                + (f" {s.name[self.brief.language]}" if guide.credit else "")  # a map's ids say nothing
                for s in sights
            ],
            "areas": [f"{area.id} {' '.join(area.tags)}" for area in guide.areas[:_AREAS_SHOWN]],
        }
