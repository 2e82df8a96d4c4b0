"""A bed for each night that the trip now has. One that still stands is kept."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import groupby

from ...trip.geo import distance_km
from ...trip.guide import Guide
from ...trip.held import HOTEL_WISHES
from ...trip.mishap import Full, Mishap, Repriced
from ...trip.offer import StayOffer, StayQuery
from ...trip.place import Area, City
from ...trip.plan import Item
from ...trip.scheduler.chains import SMALL_HOURS
from ...trip.scheduler.items import stay_item
from ...trip.scheduler.spending import LADDER
from ...trip.scheduler.stays import best_stays, suitable_stays
from ..library.drafting import area_asked_for
from ..suppliers.booked import own_stay
from ..suppliers.market import Market
from .course import Course, Leg, offer_of

Nights = dict[tuple[str, date], Item]


def tonight(now: datetime, city: City) -> date:
    return (now.astimezone(city.zone) - SMALL_HOURS).date()


@dataclass(frozen=True)
class Beds:
    course: Course
    market: Market
    news: Sequence[Mishap]
    changed: Collection[str]
    """The request's fields."""

    async def between(self, legs: list[Leg], last: date) -> Nights:
        course, nights = self.course, Nights()
        for city, guide, evenings in self._needed(legs, last):
            kept = {day: night for day in evenings if (night := course.nights.get((city.id, day)))}
            kept = {day: night for day, night in kept.items() if self._stands(city, day, night)}
            nights |= {(city.id, day): night for day, night in kept.items()}
            for is_kept, run in groupby(evenings, kept.__contains__):
                if not is_kept:
                    days = list(run)
                    night = await self._find(city, guide, days)
                    nights |= {(city.id, day): night.model_copy(update={"alternatives": ()}) for day in days}
                    nights[city.id, days[0]] = night
        return nights

    def _needed(self, legs: list[Leg], last: date) -> Iterator[tuple[City, Guide, list[date]]]:
        for number, spell in enumerate(self.course.spells):
            if spell.streets:
                guide = spell.streets.guide
                frames = self.course.frames(number, legs, last, self.course.area(guide))
                yield spell.city, guide, [frame.date for frame in frames if frame.sleeps_here]

    @property
    def _is_newly_paid(self) -> bool:
        return "hotel_paid" in self.changed and bool(self.course.brief.request.hotel_paid)

    def _stands(self, city: City, day: date, night: Item) -> bool:
        if day < tonight(self.course.brief.now, city):
            return True
        for each in self.news:
            if isinstance(each, Full) and (each.city, each.hotel) == (city.id, night.name) and day >= each.since:
                return False
        is_repriced = any(isinstance(each, Repriced) and each.name == night.name for each in self.news)
        if self._is_newly_paid:
            return False
        return night.booked or not (is_repriced or HOTEL_WISHES.intersection(self.changed))

    async def _find(self, city: City, guide: Guide, days: list[date]) -> Item:
        brief = self.course.brief
        known = [(abs(day - days[0]), night) for (id, day), night in self.course.nights.items() if id == city.id]
        old = min(known, key=lambda pair: pair[0])[1] if known else None
        area = self._area(guide, old)
        query = StayQuery.of(brief.party, city, area, days[0], len(days), guide.currency)
        # A hotel that was booked for other nights is not booked for these.
        is_own = brief.request.own_lodging or "booked_hotel" in self.changed or self._is_newly_paid
        stays = (is_own and own_stay(brief, query)) or await self.market.stays(query)
        suitable, agenda = suitable_stays(stays, brief.request), brief.agenda
        allowed = [each for each in suitable if not agenda or agenda.allowance.allows_room(city.id, each.nightly)]
        best, *others = self._ranked(allowed or suitable[:1], area, old)
        evening = datetime.combine(days[0], time(21), city.zone)
        night, *alternatives = (
            stay_item(brief, area, o, evening, evening + timedelta(hours=12)) for o in (best, *others)
        )
        return night.model_copy(update={"alternatives": tuple(alternatives)})

    def _area(self, guide: Guide, old: Item | None) -> Area:
        """An estimate names only an area, so it is the area that is full."""
        brief, area = self.course.brief, self.course.area(guide, old)
        if {"stay_near", "stay_kind"}.intersection(self.changed):
            area = area_asked_for(brief, guide) or area
        full = {each.hotel for each in brief.mishaps if isinstance(each, Full) and each.city == guide.city}
        others = (each for each in guide.areas if full.isdisjoint(each.names))
        return min(others, key=lambda o: (o.island != area.island, distance_km(o.point, area.point)), default=area)

    def _ranked(self, suitable: list[StayOffer], area: Area, old: Item | None) -> list[StayOffer]:
        request, spending = self.course.brief.request, LADDER[self.course.planned.level]
        if not old or HOTEL_WISHES.intersection(self.changed):
            return best_stays(suitable, request, spending, area.point, lambda _: 0)
        rate = float(old.price.amount) / (old.rooms or 1) if old.price else None
        is_repriced = any(isinstance(each, Repriced) for each in self.news)
        alike = [offer for offer in suitable if offer.hotel == old.name and not is_repriced]
        alike = alike or [offer for offer in suitable if offer.band and offer.tier == old.tier]
        if alike and rate is not None:
            return [min(alike, key=lambda offer: abs(float(offer.price) - rate))]
        like_the_old = request.model_copy(update={"stay_tier": request.stay_tier or old.tier})
        return best_stays(alike or suitable, like_the_old, spending, offer_of(old).point, lambda _: 0)
