"""A finished plan taken apart again: its journeys, and the spells in one city between them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple, Self
from zlib import crc32

from ...memory.conversations import Planned
from ...trip.base import Text
from ...trip.brief import Brief
from ...trip.geo import Point
from ...trip.guide import Guide
from ...trip.mishap import due_out
from ...trip.money import Price
from ...trip.offer import Fare, JourneyOffer, JourneyOffers, JourneyQuery, StayOffer
from ...trip.place import Area, City, Place, Terminal
from ...trip.plan import Item
from ...trip.scheduler.frames import Frame, Framing
from ...trip.scheduler.journeys import Journey
from ...trip.scheduler.local import Habits, Streets
from ...trip.scheduler.spending import LADDER
from ...trip.scheduler.stays import hotel_place
from ..library.library import Library

_A_WORKING_HOUR = 300


class Leg(NamedTuple):
    item: Item
    journey: Journey
    """It leaves by the timetable, since a late train may make up time, and arrives as late as the item does."""

    @property
    def day(self) -> date:
        return self.journey.leg.query.date


@dataclass(eq=False)
class Spell:
    city: City
    streets: Streets | None
    """None at home, where nothing is planned."""
    days: dict[date, list[Item]] = field(default_factory=dict[date, list[Item]])

    @property
    def items(self) -> list[Item]:
        return [item for items in self.days.values() for item in items]

    @cached_property
    def _places(self) -> dict[Point, Place]:
        guide = self.streets and self.streets.guide
        return {place.point: place for place in (*guide.sights, *guide.eateries, *guide.terminals)} if guide else {}

    def place_of(self, item: Item, hotels: Iterable[Place] = ()) -> Place:
        """Where the traveller is when it ends."""
        point = self.city.point if item.lat is None or item.lon is None else Point(item.lat, item.lon)
        if known := next((hotel for hotel in hotels if hotel.point == point), self._places.get(point)):
            return known
        ride_there = (ride for ride in self.items if ride.destination and (ride.lat, ride.lon) == point)
        name = item.destination or next(ride_there, item).destination or item.name
        return Place(id=f"at-{crc32(f'{point}'.encode())}", name=Text(zh=name, en=name), point=point)


@dataclass(frozen=True)
class Course:
    """Leg `n` leads from spell `n` to spell `n + 1`."""

    brief: Brief
    planned: Planned
    spells: list[Spell]
    legs: list[Leg]

    @classmethod
    def of(cls, brief: Brief, planned: Planned, library: Library) -> Self:
        """Blocking, the first time that a guide is used."""
        guides, by_id = library.guides(brief.destinations), library.cities.by_id
        hour = _A_WORKING_HOUR if brief.agenda else LADDER[planned.level].hour_value
        habits = Habits.of(brief.request, brief.party, hour)
        streets = {id: Streets(guide, habits, library.ways) for id, guide in guides.items()}
        journeys = [(day.date, item) for day in planned.plan.days for item in day.items if item.is_journey]
        ends = [item.ends for _, item in journeys]
        ids = [ends[0][0], *(there for _, there in ends)] if ends else [planned.skeleton.days[0].city]
        spells = [Spell(by_id[id], None if by_id[id] in (brief.origin, brief.home) else streets.get(id)) for id in ids]
        number = 0
        for day in planned.plan.days:
            for item in day.items:
                if item.is_journey:
                    number += 1
                else:
                    spells[number].days.setdefault(day.date, []).append(item)
        legs = [_leg(brief, day, item, *spells[n : n + 2]) for n, (day, item) in enumerate(journeys)]
        return cls(brief, planned, spells, legs)

    @cached_property
    def nights(self) -> dict[tuple[str, date], Item]:
        """By city id and evening."""
        days = ((spell.city.id, day, items) for spell in self.spells for day, items in spell.days.items())
        return {(city, day): item for city, day, items in days for item in items if item.kind == "stay"}

    def area(self, guide: Guide, night: Item | None = None) -> Area:
        ids = (night and night.place_id, self.planned.skeleton.areas.get(guide.city))
        return next((guide.area[id] for id in ids if id and id in guide.area), guide.areas[0])

    def hotel(self, guide: Guide, night: Item | None) -> Place:
        area = self.area(guide, night)
        return hotel_place(area, offer_of(night)) if night else area

    def frames(self, number: int, legs: list[Leg], last: date, hotel: Place) -> Iterator[Frame]:
        """A spell's days between `legs`, on a trip that ends on `last`."""
        spell = self.spells[number]
        inward, onward = (legs[n].journey if 0 <= n < len(legs) else None for n in (number - 1, number))
        if spell.streets:
            early = {day.date for day in self.planned.skeleton.days if day.starts_at_dawn}
            framing = Framing(self.brief, spell.city, spell.streets, hotel, early)
            yield from framing.between([self.planned.plan.days[0].date, last], inward, onward)


def offer_of(night: Item) -> StayOffer:
    point = Point(night.lat or 0, night.lon or 0)
    return StayOffer(hotel=None if night.band else night.name, point=point, tier=night.tier or "comfort", nightly=None)


def _leg(brief: Brief, day: date, item: Item, before: Spell, after: Spell) -> Leg:
    party = brief.party
    query = JourneyQuery(
        origin=before.city,
        destination=after.city,
        date=day,
        seats=party.rail_seats,
        adults=party.adults,
        child_ages=party.child_ages,
        seat_class=brief.request.seat_class,
        origin_terminal=brief.terminals.get(before.city.id),
        destination_terminal=brief.terminals.get(after.city.id),
    )
    rides_there = [ride.destination for ride in before.items[-2:] if ride.kind == "transfer"]
    rides_on = [ride.origin for ride in after.items[:2] if ride.kind == "transfer"]
    ends: dict[str, Any] = {"overland_in": ()}
    for end, spell, names in (("origin", before, rides_there), ("destination", after, rides_on)):
        if terminal := _terminal(spell, names):
            ends |= {end: terminal.name.zh, f"{end}_code": terminal.code}
        elif item.code:
            ends[end] = getattr(item, end)
        elif spell.items:
            ends["overland_in"] += (spell.city.id,)
    sights = after.streets.guide.sights if after.streets else ()
    price = item.price or Price(amount=Decimal(0), basis="reference", source="the traveller", as_of=day)
    mode: Any = item.way
    offer = JourneyOffer(
        mode=mode,
        timing=item.timing,
        code=item.code,
        departs=due_out(item).astimezone(before.city.zone),
        arrives=item.end.astimezone(after.city.zone),
        fares=(Fare(seat_class=item.seat_class or "second", price=price),),
        walk_on=item.walk_on,
        sets_down_at=next((s for s in sights if item.between_cities and item.destination in s.names), None),
        **ends,
    )
    return Leg(item, Journey(JourneyOffers(query=query, offers=()), offer, offer.fares[0]))


def _terminal(spell: Spell, names: list[str | None]) -> Terminal | None:
    terminals = spell.streets.guide.terminals if spell.streets else ()
    return next((each for each in terminals if each.name.zh in names or each.name.en in names), None)
