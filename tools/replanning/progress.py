"""How far the traveller has got: what is over or under way, and where that leaves them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from ...memory.conversations import Planned
from ...trip.mishap import Mishap, is_rained_off, is_shut
from ...trip.place import Place, Sight, Terminal
from ...trip.plan import Item
from ...trip.request import TripRequest
from .course import Course, Spell

_HARDLY_BEGUN = timedelta(minutes=45)
_STILL_TRAVELLING = timedelta(hours=6)


class Position(NamedTuple):
    place: Place
    free_at: datetime

    @property
    def has_set_out(self) -> bool:
        """At a station or an airport, with the bags."""
        return isinstance(self.place, Terminal)


def is_under_way(planned: Planned, now: datetime) -> bool:
    items, first = list(planned.plan.items()), planned.plan.days[0].date
    has_begun = items[0].start <= now or first <= now.astimezone(items[0].start.tzinfo).date()
    is_last_day = now.astimezone(items[-1].end.tzinfo).date() <= planned.plan.days[-1].date
    return has_begun and (is_last_day or now <= items[-1].end + _STILL_TRAVELLING)


def is_over(planned: Planned, now: datetime) -> bool:
    return now.date() > planned.plan.days[-1].date and not is_under_way(planned, now)


def has_gone_by(start: datetime, request: TripRequest, now: datetime) -> bool:
    """The meeting that was to begin at `start` has not been moved, and is over."""
    hours = (meeting.times_in(start.tzinfo) for meeting in request.meetings)
    return any(begins == start and ends <= now for begins, ends in hours)


def done_in(spell: Spell, now: datetime, news: Sequence[Mishap]) -> list[Item]:
    """What is under way is finished, unless it is shut or rained off: then it ends now, or was never begun."""
    done: list[Item] = []
    for item in spell.items:
        is_the_rest = bool(done) and done[-1].end > now and (item.continued or _is_inside(item, spell))
        if (item.end > now if item.kind == "stay" else item.start >= now) and not is_the_rest:
            break
        place, day = spell.place_of(item), item.start.date()
        is_closed = isinstance(place, Sight) and is_shut(news, place, day)
        is_off = is_closed or (isinstance(place, Sight) and is_rained_off(news, place, day))
        if item.kind == "sight" and item.end > now and is_off:
            if now - item.start > _HARDLY_BEGUN or (item.start < now and not is_closed):
                done.append(item.model_copy(update={"end": now.astimezone(item.end.tzinfo)}))
            break
        done.append(item)
    return done


def position_in(course: Course, spell: Spell, done: Sequence[Item]) -> Position | None:
    if not (done and spell.streets):
        return None
    nights = (night for (city, _), night in course.nights.items() if city == spell.city.id)
    hotels = [course.hotel(spell.streets.guide, night) for night in nights]
    return Position(spell.place_of(done[-1], hotels), max(done[-1].end, course.brief.now))


def _is_inside(item: Item, spell: Spell) -> bool:
    """The lunch in the middle of a long visit."""
    return any(other.continued and other.start == item.end for other in spell.items)
