"""Replanning from now: the journeys first, then the nights between them, then only the days that these touch."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, NamedTuple

from ...memory.conversations import Planned
from ...trip.agenda import Agenda
from ...trip.brief import Brief
from ...trip.check import check
from ...trip.mishap import Delayed, Lost, Mishap, Repriced
from ...trip.plan import Item
from ...trip.problem import Problem
from ...trip.reply import Notes
from ...trip.request import TripRequest
from ..briefing import Briefing
from ..orders.holding import replaced_parts
from ..suppliers.market import Market
from . import explaining
from .beds import Beds, Nights
from .course import Course, Leg
from .overtaken import new_dates, withdrawn_by
from .progress import done_in, position_in
from .rebooking import Rebooking
from .refitting import Refitting
from .rewriting import Rewriting
from .stretches import Stretches

DATES = ("start_date", "end_date", "days")
_OF_EVERY_JOURNEY = {"mode", "seat_class", "high_speed", "direct_only", "airline", "terminals", "legs"}


class Replanned(NamedTuple):
    planned: Planned
    brief: Brief
    settled: dict[str, Any]
    """The request's fields that events have overtaken: its dates, and bookings that no longer stand."""
    notes: Notes

    def settle(self, said: TripRequest) -> TripRequest:
        """A business trip's own dates are only wishes, so they stay as they were said."""
        fields = (name for name in self.settled if not (said.meetings and name in DATES))
        return said.model_copy(update={name: self.settled[name] for name in fields})


async def replan(market: Market, last: Planned, wishes: dict[str, Any], agenda: Agenda | None) -> Replanned | Problem:
    """For the market's mishaps that `last` has not met yet, and for the request's fields in `wishes`."""
    news = [each for each in market.mishaps if each not in last.mishaps]

    def prepared() -> _Replanner:
        withdrawn = withdrawn_by(last, news)
        request = last.request.model_copy(update=withdrawn | wishes)
        briefing = Briefing(request, market.library, market.language, market.now, None)
        known = {"mishaps": market.mishaps, "agenda": agenda, "replaced": replaced_parts(last, request)}
        brief = briefing.brief().model_copy(update=known)
        return _Replanner(Course.of(brief, last, market.library), market, news, set(wishes), withdrawn, briefing.notes)

    return await (await asyncio.to_thread(prepared)).run()


@dataclass
class _Replanner:
    course: Course
    market: Market
    news: Sequence[Mishap]
    changed: Collection[str]
    withdrawn: dict[str, Any]
    briefed: Notes
    _legs: list[Leg] = field(init=False)
    _meetings: list[list[Item]] = field(init=False)

    async def run(self) -> Replanned | Problem:
        course = self.course
        self._legs, self._meetings = list(course.legs), self._moved_meetings()
        for number in range(len(self._legs)):
            if problem := await self._settle(number):
                return problem
        last = course.brief.dates[-1]
        if self._legs and not course.spells[-1].streets:
            last = course.planned.plan.days[-1].date + (self._legs[-1].day - course.legs[-1].day)
        nights = await Beds(course, self.market, self.news, self.changed).between(self._legs, last)
        return await asyncio.to_thread(self._finished, nights, last)

    def _moved_meetings(self) -> list[list[Item]]:
        """Those that kept their hours are told apart first, and the others are matched in order."""
        held = [[item for item in spell.items if item.kind == "meeting"] for spell in self.course.spells]
        asked = sorted(self.course.brief.request.meetings, key=lambda meeting: meeting.start.replace(tzinfo=None))
        hours = {(item.start, item.end): item.start.tzinfo for items in held for item in items}
        moved = [meeting for meeting in asked if not any(meeting.times_in(z) == when for when, z in hours.items())]
        for spell, items in zip(self.course.spells, held, strict=True):
            for index, item in enumerate(items):
                if moved and all(meeting.times_in(spell.city.zone) != (item.start, item.end) for meeting in asked):
                    start, end = moved.pop(0).times_in(spell.city.zone)
                    items[index] = item.model_copy(update={"start": start, "end": end})
            items.sort(key=lambda item: item.start)
        return held

    def _done(self, number: int) -> list[Item]:
        """Nothing beyond a journey that has changed can have happened. Nor can a meeting that has moved."""
        if self._legs[:number] != self.course.legs[:number]:
            return []
        done = done_in(self.course.spells[number], self.course.brief.now, self.news)
        moved = (n for n, item in enumerate(done) if item.kind == "meeting" and item not in self._meetings[number])
        return done[: next(moved, None)]

    async def _settle(self, number: int) -> Problem | None:
        course, old = self.course, self.course.legs[number]
        position = position_in(course, course.spells[number], self._done(number))
        rebooking = Rebooking(course, self._legs, number, position, self._meetings)
        told = [each for each in self.news if isinstance(each, Lost | Delayed) and _is_about(each, old)]
        lost = next((each for each in told if isinstance(each, Lost)), None)
        for delay in (each for each in told if isinstance(each, Delayed)):
            self._legs[number] = _delayed(course.brief, old, delay)
        leg, is_ahead = self._legs[number], self._legs[number].item.start > course.brief.now
        day = self._day_asked_for(number) if is_ahead else None
        is_repriced = any(isinstance(each, Repriced) and each.name == old.item.leg for each in self.news)
        has_moved = self._legs[: number + 1] != course.legs[: number + 1] or any(
            self._meetings[n] != [item for item in course.spells[n].items if item.kind == "meeting"]
            for n in (number, number + 1)
        )
        if not (lost or day or is_repriced):
            is_fixed = leg.item.booked or (not is_ahead and self._legs[:number] == course.legs[:number])
            if not has_moved or rebooking.holds(leg.journey, barely=is_fixed or bool(leg.item.minutes_late)):
                return None
            if is_fixed:
                is_too_late = rebooking.follows(leg.journey)
                clash = self._meetings[number + 1][:1] if is_too_late else self._meetings[number][-1:]
                soonest = rebooking.at_the_venue(leg.journey) if is_too_late else None
                return explaining.cannot_be_kept(course.brief.language, leg.item, next(iter(clash), None), soonest)
        found = await rebooking.best(self.market, day or old.day, instead=lost and lost.instead, is_asked_for=bool(day))
        if not found:
            later = [each for each in self._legs[number + 1 : number + 2] if each.item.booked]
            fixed = [*self._meetings[number + 1][:1], *(each.item for each in later)]
            running = [*rebooking.too_late, *[leg.journey] * (not lost and rebooking.follows(leg.journey))]
            soonest = min(filter(None, map(rebooking.at_the_venue, running)), default=None)
            return explaining.no_way(course.brief.language, old.item, fixed, soonest)
        self._legs[number] = found
        return None

    def _day_asked_for(self, number: int) -> date | None:
        """Where a follow-up has asked for another journey."""
        course, leg = self.course, self.course.legs[number]
        is_home = number == len(course.legs) - 1 and not course.spells[-1].streets
        if is_home and {"days", "end_date"}.intersection(self.changed):
            return leg.day + (course.brief.dates[-1] - course.planned.plan.days[-1].date)
        own = "inbound" if is_home else "outbound" if number == 0 else "legs"
        is_asked = own in self.changed or (not leg.item.booked and _OF_EVERY_JOURNEY.intersection(self.changed))
        return leg.day if is_asked else None

    def _finished(self, nights: Nights, last: date) -> Replanned | Problem:
        course, legs, language = self.course, self._legs, self.course.brief.language
        first = course.planned.plan.days[0].date
        if legs and not (course.spells[0].streets or course.spells[0].items):
            first = legs[0].day
        done = [self._done(number) for number in range(len(course.spells))]
        stretches = list(Stretches(course, legs, nights, last, done, self._meetings))
        for city in dict.fromkeys(each.frame.city.id for each in stretches):
            Refitting(course, [each for each in stretches if each.frame.city.id == city], self.news, self.changed).run()
        settled = self.withdrawn | new_dates(course.planned, course.brief.request, first, last)
        request = course.brief.request.model_copy(update=settled)
        brief = course.brief.model_copy(update={"request": request, "start": first, "days": (last - first).days + 1})
        plan, skeleton = Rewriting(course, legs, stretches, brief).written()
        faults, relaxed = check(plan, request, language)
        if faults:
            return explaining.failed_its_check(language, faults[0])
        kept = {"request": request, "plan": plan, "skeleton": skeleton, "mishaps": self.market.mishaps}
        planned = course.planned.model_copy(update=kept)
        positions = (position_in(course, spell, items) for spell, items in zip(course.spells, done, strict=True))
        here = next((each for each in reversed(list(positions)) if each), None)
        notes = Notes(
            assumptions=tuple(explaining.assumptions(brief, course.planned.plan, plan, self.news, here)),
            relaxed=(
                *explaining.still_unmet(brief, plan, relaxed),
                *explaining.against_the_policy(brief, plan, stretches),
            ),
            degraded=tuple(self.market.degraded),
        )
        return Replanned(planned, brief, settled, self.briefed.plus(notes))


def _is_about(mishap: Lost | Delayed, leg: Leg) -> bool:
    return (mishap.leg, mishap.code, mishap.departs.date()) == (leg.item.leg, leg.item.code, leg.day)


def _delayed(brief: Brief, leg: Leg, delay: Delayed) -> Leg:
    """One that should have left even so has lost its time on the way."""
    item, more = leg.item, timedelta(minutes=delay.minutes - leg.item.minutes_late)
    first_told = next(each for each in brief.mishaps if isinstance(each, Delayed) and _is_about(each, leg))
    has_left = item.start + more <= brief.now and more > timedelta()
    start = item.start if has_left else max(item.start + more, first_told.departs)
    item = item.model_copy(update={"start": start, "end": item.end + more, "minutes_late": delay.minutes})
    offer = leg.journey.offer.model_copy(update={"arrives": leg.journey.offer.arrives + more})
    return Leg(item, leg.journey._replace(offer=offer))
