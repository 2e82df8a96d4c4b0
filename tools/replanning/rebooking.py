"""Another journey for one leg: the one that can still be caught, and that changes the trip least."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from ...trip.offer import NO_SEATS, JourneyOffers, Mode, RailNeeds
from ...trip.place import Place
from ...trip.plan import MOST_ALTERNATIVES, Item
from ...trip.policy import rank_of
from ...trip.scheduler.frames import BAGS_MINUTES
from ...trip.scheduler.items import journey_item
from ...trip.scheduler.journeys import Journey, usual_access
from ...trip.scheduler.spending import LADDER
from ...trip.scheduler.weighing import Weighed, weigh
from ..library.library import Library
from ..suppliers.booked import own_journey
from ..suppliers.estimating.estimates import estimate_journeys
from ..suppliers.legs import find_journeys
from ..suppliers.market import Market
from .course import Course, Leg, Spell
from .progress import Position

BEFORE_A_MEETING = timedelta(minutes=15)
_TO_CHOOSE_BEFORE_A_MEETING = timedelta(minutes=30)
_UNPLACED_VENUE = timedelta(minutes=30)
_WORTH_STOPPING = timedelta(hours=1)
_TOO_LONG_A_WAIT = timedelta(hours=8)
_DAY, _HOUR = timedelta(days=1), timedelta(hours=1)

# In yuan a head.
_AN_HOUR_MOVED, _UNSOCIAL_HOUR, _ANOTHER_DAY = 50, 90, 300
_BROKEN_WISH, _UNCONFIRMED, _ANOTHER_CLASS, _NO_SEAT = 400, 600, 150, 3000
_A_RARE_TRAIN, _NOT_THE_WAY_ASKED, _BARELY_IN_TIME = 400, 2000, 10_000


@dataclass(frozen=True)
class Rebooking:
    """For leg `number`, once the legs before it are settled."""

    course: Course
    legs: list[Leg]
    number: int
    position: Position | None
    meetings: Sequence[Sequence[Item]]
    """Each spell's, at their new hours."""
    too_late: list[Journey] = field(default_factory=list[Journey])
    """Those that `best` found could be caught, but not in time."""

    def at_the_venue(self, journey: Journey) -> datetime | None:
        """When it gets the traveller to the next city's first meeting, if there is one."""
        after, meetings = self.course.spells[self.number + 1], self.meetings[self.number + 1]
        return journey.out_at + _way(after, journey, meetings[0], arriving=True) if meetings else None

    def holds(self, journey: Journey, buffer: timedelta = BEFORE_A_MEETING, *, barely: bool = False) -> bool:
        """It can be reached from everything before it, and reaches what cannot be moved after it.

        `barely` leaves no margin for a venue that is only taken to be in the centre."""
        later = self.legs[self.number + 1 : self.number + 2]
        if there_at := self.at_the_venue(journey):
            meeting = self.meetings[self.number + 1][0]
            if there_at + buffer + margin_for(meeting) * (not barely) > meeting.start:
                return False
        if any(leg.item.booked and journey.out_at + 2 * _WORTH_STOPPING > leg.journey.be_there_by for leg in later):
            return False
        return self.follows(journey)

    def follows(self, journey: Journey) -> bool:
        spell, is_ready = self.course.spells[self.number], journey.be_there_by
        if any(m.end + _way(spell, journey, m, arriving=False) > is_ready for m in self.meetings[self.number]):
            return False
        if not (self.number and spell.streets):
            return True
        inward = self.legs[self.number - 1].journey
        base = self._hotel(journey) if inward.out_at.date() < is_ready.date() else None
        terminal, way_in = inward.ride(spell.streets, base or self.course.area(spell.streets.guide), arriving=True)
        minutes = way_in.minutes * bool(base) + journey.ride(spell.streets, base or terminal, arriving=False)[1].minutes
        return inward.out_at + timedelta(minutes=minutes) + _WORTH_STOPPING <= is_ready

    async def best(self, market: Market, day: date, *, instead: Mode | None, is_asked_for: bool) -> Leg | None:
        """A later day is asked about only if this one has nothing good. `is_asked_for` puts the wishes first."""
        old, found = self.legs[self.number], list[tuple[float, Journey]]()
        shift = day - old.day if is_asked_for else timedelta()
        for each in self._days(day):
            query = old.journey.leg.query.model_copy(update={"date": each, "rail": self._rail_needs(each)})
            offers = await find_journeys(market, query)
            found += await asyncio.to_thread(self._judged, market.library, offers, shift, instead, is_asked_for)
            found.sort(key=lambda pair: pair[0])
            due = max(old.item.end + shift, self.course.brief.now)
            if found and (is_asked_for or found[0][1].offer.arrives < due + _TOO_LONG_A_WAIT or each > day):
                break
        if not found:
            return None
        chosen, brief = found[0][1], self.course.brief
        firsts = {journey.offer.code: journey for _, journey in reversed(found)}
        others = [j for _, j in found if j.offer.code not in (None, chosen.offer.code) and firsts[j.offer.code] is j]
        same_day = (each for each in others if each.leg.query.date == chosen.leg.query.date)
        alternatives = tuple(journey_item(brief, each) for each in same_day)[:MOST_ALTERNATIVES]
        return Leg(journey_item(brief, chosen).model_copy(update={"alternatives": alternatives}), chosen)

    def _days(self, day: date) -> Iterator[date]:
        brief, query = self.course.brief, self.legs[self.number].journey.leg.query
        today = brief.now.astimezone(query.origin.zone).date()
        first = max(day, today, *(leg.journey.out_at.date() for leg in self.legs[: self.number][-1:]))
        first = max([first, *(meeting.end.date() for meeting in self.meetings[self.number])])
        if meetings := self.meetings[self.number + 1]:
            due = meetings[0].start.date()
            days = dict.fromkeys((min(first, due), due, due - _DAY))
            yield from (each for each in days if each >= today)
        else:
            yield from (first + n * _DAY for n in range(1 if brief.is_day_trip(query.destination) else 3))

    def _rail_needs(self, day: date) -> RailNeeds | None:
        """A change of trains is looked for only by someone who was going by train."""
        request, query = self.course.brief.request, self.legs[self.number].journey.leg.query
        if self.legs[self.number].item.kind != "train":
            return None
        now = self.course.brief.now.astimezone(query.origin.zone)
        after = now.time() if now.date() == day else None
        return RailNeeds(leave_after=after, high_speed=request.high_speed, direct_only=request.direct_only)

    def _judged(
        self, library: Library, leg: JourneyOffers, shift: timedelta, instead: Mode | None, is_asked_for: bool
    ) -> list[tuple[float, Journey]]:
        course = self.course
        if is_asked_for and course.brief.wishes_for(leg.query).booked:
            leg = own_journey(course.brief, leg, estimate_journeys(leg.query, library))
        any_is_real = any(offer.code for offer in leg.offers)
        weighed = weigh(course.brief, leg, LADDER[course.planned.level].hour_value, usual_access)
        within_reach = [each for each in weighed if self._can_catch(each.journey) and self.follows(each.journey)]
        self.too_late.extend(each.journey for each in within_reach if not self.holds(each.journey, barely=True))
        return [
            (
                self._upset(each, shift, any_is_real)
                + _BARELY_IN_TIME * (not self.holds(each.journey, _TO_CHOOSE_BEFORE_A_MEETING))
                + _NOT_THE_WAY_ASKED * (instead not in (None, each.journey.offer.mode))
                + _NO_SEAT * each.hurt * is_asked_for,
                each.journey,
            )
            for each in within_reach
            if self.holds(each.journey, barely=True)
        ]

    def _upset(self, weighed: Weighed, shift: timedelta, any_is_real: bool) -> float:
        old, (leg, offer, fare) = self.legs[self.number], weighed.journey
        later = max(offer.arrives - old.item.end - shift, timedelta())
        sooner = max(old.journey.offer.departs + shift - offer.departs, timedelta())
        longer = max(offer.arrives - offer.departs - (old.item.end - old.item.start), timedelta())
        sets_out, in_town = weighed.sets_out % 24, (weighed.in_town - 5) % 24 + 5
        has_no_seat = fare.seat_class == "standing" or (not offer.code and leg.shortages.get(offer.mode) in NO_SEATS)
        is_a_guess = not offer.code and any_is_real and offer.mode in ("train", "flight")
        seat = old.item.seat_class if old.item.way == offer.mode else None
        is_another_class = seat and rank_of(offer.mode, fare.seat_class) != rank_of(offer.mode, seat)
        agenda = self.course.brief.agenda
        is_out_of_policy = agenda and not agenda.allowance.allows_seat(offer.mode, fare.seat_class)
        return (
            float(fare.price.amount)
            + _AN_HOUR_MOVED * (later + 1.5 * sooner) / _HOUR
            + _UNSOCIAL_HOUR * (max(6.5 - sets_out, 0) + max(in_town - 23, 0))
            + _ANOTHER_DAY * (leg.query.date != old.day + shift)
            + _AN_HOUR_MOVED * longer / _HOUR
            + _A_RARE_TRAIN * (not offer.code and longer > _TOO_LONG_A_WAIT)
            + _BROKEN_WISH * bool(weighed.hurt)
            + _UNCONFIRMED * is_a_guess
            + _ANOTHER_CLASS * bool(is_another_class)
            + _NOT_THE_WAY_ASKED * bool(is_out_of_policy)
            + _NO_SEAT * has_no_seat
        )

    def _can_catch(self, journey: Journey) -> bool:
        spell, now, offer = self.course.spells[self.number], self.course.brief.now, journey.offer
        if not spell.streets:
            old = self.legs[self.number].journey
            is_there = now >= old.be_there_by and (offer.mode, offer.code and offer.origin) in (
                (old.offer.mode, old.offer.origin),
                (old.offer.mode, None),
            )
            minutes = 0 if is_there else usual_access(spell.city, offer.mode, None, None, True)[0]
            return now + timedelta(minutes=minutes) <= journey.be_there_by
        hotel = self._hotel(journey)
        here, free_at = self.position or (hotel or self.course.area(spell.streets.guide), now)
        goes_direct = not hotel or (self.position and self.position.has_set_out) or self.meetings[self.number]
        base = here if goes_direct or not hotel else hotel
        minutes = spell.streets.hop(here, base).minutes + journey.ride(spell.streets, base, arriving=False)[1].minutes
        return free_at + timedelta(minutes=minutes + BAGS_MINUTES * (not goes_direct) + 5) <= journey.be_there_by

    def _hotel(self, journey: Journey) -> Place | None:
        """The last one slept in before it."""
        spell, day = self.course.spells[self.number], journey.leg.query.date
        nights = [item for (city, on), item in self.course.nights.items() if city == spell.city.id and on < day]
        return self.course.hotel(spell.streets.guide, nights[-1]) if nights and spell.streets else None


def margin_for(meeting: Item) -> timedelta:
    return _UNPLACED_VENUE * (meeting.lat is None)


def _way(spell: Spell, journey: Journey, meeting: Item, *, arriving: bool) -> timedelta:
    if not spell.streets:
        return timedelta(minutes=usual_access(spell.city, journey.offer.mode, None, None, True)[0])
    ride = journey.ride(spell.streets, spell.place_of(meeting), arriving=arriving)[1]
    return timedelta(minutes=ride.minutes)
