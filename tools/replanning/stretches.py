"""The free time that is left of a trip, in stretches: a day in one city, or the part of one up to a meeting."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta

from ...trip.place import Place
from ...trip.plan import Item
from ...trip.scheduler.day import DayDraft
from ...trip.scheduler.frames import BAGS_MINUTES, Connection, Frame
from ...trip.scheduler.local import NO_HOP
from .beds import Nights
from .course import Course, Leg, Spell
from .progress import Position, position_in
from .rebooking import BEFORE_A_MEETING, margin_for

_DAY, _MINUTE = timedelta(days=1), timedelta(minutes=1)
_MOST_OF_A_DAY_LEFT = 13 * 60


@dataclass(eq=False)
class Stretch:
    spell: int
    frame: Frame
    done: list[Item]
    old: list[Item]
    """What the last plan had for it, apart from the night."""
    has_moved: bool
    """One of its edges has, so `old` no longer fits."""
    is_for_waiting: bool = False
    """With luggage, or around a meeting: no sight is added to it."""
    is_new: bool = False
    then: Item | None = None
    """The meeting or the night that ends it."""
    draft: DayDraft | None = field(default=None, init=False)
    """None for as long as it stays as it was."""


@dataclass(frozen=True)
class Stretches:
    course: Course
    legs: list[Leg]
    nights: Nights
    last: date
    done: Sequence[Sequence[Item]]
    """By spell, as `meetings` are."""
    meetings: Sequence[Sequence[Item]]

    def __iter__(self) -> Iterator[Stretch]:
        for number, spell in enumerate(self.course.spells):
            if spell.streets:
                guide, course = spell.streets.guide, self.course
                area, old_last = course.area(guide), course.planned.plan.days[-1].date
                before = {frame.date: frame for frame in course.frames(number, course.legs, old_last, area)}
                for frame in course.frames(number, self.legs, self.last, area):
                    yield from self._day(number, spell, frame, before.get(frame.date))

    def _day(self, number: int, spell: Spell, bare: Frame, was: Frame | None) -> Iterator[Stretch]:
        course, day = self.course, bare.date
        keys = [(spell.city.id, day - _DAY), (spell.city.id, day)]
        woke, night = (self.nights.get(key) for key in keys)
        frame = self._at_the_hotel(number, bare, woke, night)
        had = spell.days.get(day, [])
        ids = {item.id for item in had}
        done = [item for item in self.done[number] if item.id in ids]
        old = [item for item in had[len(done) :] if item.kind != "stay"]
        meetings = [each for each in self.meetings[number] if each.start.date() == day and each not in done]
        is_elsewhere = any(_where(self.nights.get(key)) != _where(course.nights.get(key)) for key in keys)
        ends_otherwise = not was or _leaving(was) != _leaving(bare) or is_elsewhere
        held = [item for item in old if item.kind == "meeting"]
        has_moved = ends_otherwise or _arriving(was) != _arriving(bare) or meetings != held
        then = night if frame.sleeps_here and not any(item.kind == "stay" for item in done) else None
        if not then and frame.sleeps_here:  # the night is over
            yield Stretch(number, frame, done, [], has_moved=False, is_for_waiting=True)
            return
        is_at_work = any(each.start.date() == day for each in self.meetings[number])
        position = position_in(course, spell, done)
        if is_at_work:
            frame = _straight_there(_straight_from_there(frame))
        frame = _from_now(frame, course.brief.now, position, done, self.legs[min(number, len(self.legs) - 1) :][:1])
        has_the_day_back = frame.sleeps_here and frame.free_from <= _MOST_OF_A_DAY_LEFT
        is_for_waiting = is_at_work or bool(position and position.has_set_out and not has_the_day_back)
        if has_moved:
            early = old
            if meetings and meetings[-1:] == held[-1:] and not ends_otherwise:
                cut = old.index(meetings[-1]) + 1  # What follows the day's last meeting is untouched.
                early, old, has_moved = old[:cut], old[cut:], False
            for meeting in meetings:
                venue = spell.place_of(meeting)
                yield Stretch(
                    number, _until(frame, venue, meeting), done, early, True, is_for_waiting=True, then=meeting
                )
                frame = replace(frame, arrival=None, has_breakfast=False, wakes_here=True)
                frame, done = replace(frame, start=venue, free_from=_minute(frame, meeting.end)), []
        is_new = not was or (frame.sleeps_here and not was.sleeps_here)
        yield Stretch(number, frame, done, old, has_moved, is_for_waiting, is_new, then)

    def _at_the_hotel(self, number: int, bare: Frame, woke: Item | None, night: Item | None) -> Frame:
        course = self.course
        hotel = course.hotel(bare.guide, night if bare.sleeps_here else woke if bare.wakes_here else None)
        frame = next(each for each in course.frames(number, self.legs, self.last, hotel) if each.date == bare.date)
        return replace(frame, start=course.hotel(bare.guide, woke)) if frame.wakes_here and woke else frame


def _arriving(frame: Frame | None) -> object:
    return frame and frame.arrival and frame.arrival.journey.offer


def _leaving(frame: Frame) -> object:
    offer = frame.departure and frame.departure.journey.offer
    return frame.sleeps_here, offer and (offer.mode, offer.origin, offer.origin_code, offer.departs)


def _where(night: Item | None) -> object:
    return night and (night.name, night.lat, night.lon)


def _minute(frame: Frame, moment: datetime) -> int:
    return -((frame.at(0) - moment) // _MINUTE)


def _from_now(
    frame: Frame, now: datetime, position: Position | None, done: Sequence[Item], onward: Sequence[Leg]
) -> Frame:
    if not position:
        return replace(frame, free_from=max(frame.free_from, _minute(frame, now)))
    here, free_from = position.place, _minute(frame, position.free_at)
    seen = [item for item in done if item.kind == "sight"]
    rhythm = frame.rhythm._replace(
        sights=max(frame.rhythm.sights - len(seen), 1),
        sightseeing_minutes=frame.rhythm.sightseeing_minutes - sum(item.minutes for item in seen),
    )
    eaten = tuple(item.meal for item in done if item.meal)
    frame = replace(
        frame,
        start=here,
        free_from=free_from,
        rhythm=rhythm,
        eaten=eaten,
        has_begun=True,
        has_breakfast=False,
        arrival=None,
    )
    if not (position.has_set_out and onward):
        return frame
    if not frame.sleeps_here:
        return _straight_there(frame)
    # The bags go to the hotel first.
    back = Connection(onward[0].journey, here, frame.hop(here, frame.end), free_from, with_bags=True)
    return replace(frame, arrival=back, start=frame.end, free_from=back.ends + BAGS_MINUTES)


def _straight_there(frame: Frame) -> Frame:
    """To the station or the airport, without calling at the hotel."""
    if not (leaving := frame.departure):
        return frame
    direct = leaving._replace(hop=NO_HOP, starts=leaving.ends)
    return replace(frame, departure=direct, end=leaving.terminal, free_until=leaving.ends)


def _straight_from_there(frame: Frame) -> Frame:
    if not (come := frame.arrival):
        return frame
    direct = come._replace(hop=NO_HOP)
    return replace(frame, arrival=direct, start=come.terminal, free_from=come.starts, has_breakfast=False)


def _until(frame: Frame, venue: Place, meeting: Item) -> Frame:
    due = _minute(frame, meeting.start - BEFORE_A_MEETING - margin_for(meeting))
    free_from = frame.free_from
    if frame.has_breakfast:  # whoever wakes here gets up in time
        free_from = min(free_from, due - frame.hop(frame.start, venue).minutes - 15)
    frame = replace(frame, departure=None, sleeps_here=False, wakes_here=True)
    return replace(frame, end=venue, free_from=free_from, free_until=due)
