"""What has gone wrong with a trip. A thread keeps each one, so that no later plan runs into it again."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import Literal

from pydantic import AwareDatetime, Field

from .base import Value
from .offer import JourneyOffer, JourneyQuery, Mode, StayOffer
from .place import Sight
from .plan import Item

_NEXT_OF_ITS_KIND = timedelta(hours=2)
_THE_SAME_HOUR = timedelta(minutes=30)


class Lost(Value):
    """A journey that cannot be taken."""

    kind: Literal["cancelled", "missed", "gone"]
    leg: str
    mode: str
    code: str | None
    departs: AwareDatetime
    all_day: bool = Field(default=False, description="Nothing of its mode runs on that leg that day.")
    instead: Mode | None = Field(default=None, description="How the traveller would now like to go.")

    def rules_out(self, query: JourneyQuery, offer: JourneyOffer) -> bool:
        same_day = offer.departs.date() == self.departs.date()
        if query.leg != self.leg:
            return False
        if self.kind == "missed" and same_day and offer.departs <= self.departs:
            return True
        if not same_day or offer.mode != self.mode:
            return False
        if self.all_day:
            return True
        if not offer.code:  # an estimate near that hour could be the very same service
            runs_often = self.kind == "missed" and self.mode != "flight"
            return offer.departs < self.departs + _NEXT_OF_ITS_KIND / (2 if runs_often else 1)
        if not self.code:
            return abs(offer.departs - self.departs) < _THE_SAME_HOUR
        own = set(self.code.replace("+", " ").replace("/", " ").split())
        return offer.code == self.code or any(each.code in own for each in (offer, *offer.parts))


class Delayed(Value):
    leg: str
    code: str | None
    departs: AwareDatetime = Field(description="By the timetable.")
    minutes: int


class Full(Value):
    city: str
    hotel: str = Field(description="As the plan names it: for an estimate, the area.")
    since: date = Field(description="The first night that it has no room for.")


class Repriced(Value):
    name: str = Field(description="A journey's leg, or a hotel.")
    seen: AwareDatetime


class Closed(Value):
    place: str = Field(description="The sight's id.")
    date: date


class Rain(Value):
    date: date


Mishap = Lost | Delayed | Full | Repriced | Closed | Rain


def still_running(
    mishaps: Sequence[Mishap], query: JourneyQuery, offers: Iterable[JourneyOffer]
) -> Iterator[JourneyOffer]:
    """Without those that are lost, and with a late one's real arrival."""
    lost = [each for each in mishaps if isinstance(each, Lost)]
    late = {(each.code, each.departs): each.minutes for each in mishaps if isinstance(each, Delayed) and each.code}
    for offer in offers:
        if not any(each.rules_out(query, offer) for each in lost):
            minutes = late.get((offer.code or "", offer.departs))
            yield offer.model_copy(update={"arrives": offer.arrives + timedelta(minutes=minutes)}) if minutes else offer


def with_rooms(mishaps: Sequence[Mishap], city: str, offers: Iterable[StayOffer]) -> tuple[StayOffer, ...]:
    full = {each.hotel for each in mishaps if isinstance(each, Full) and each.city == city}
    return tuple(offer for offer in offers if offer.hotel not in full)


def has_fallen_through(mishaps: Sequence[Mishap], booked: Item) -> bool:
    return any(
        (isinstance(each, Lost) and (each.leg, each.code, each.departs) == (booked.leg, booked.code, due_out(booked)))
        or (isinstance(each, Full) and booked.kind == "stay" and each.hotel == booked.name)
        for each in mishaps
    )


def due_out(journey: Item) -> datetime:
    """By the timetable."""
    return journey.start - timedelta(minutes=journey.minutes_late)


def is_shut(mishaps: Sequence[Mishap], sight: Sight, day: date) -> bool:
    return any(isinstance(each, Closed) and (each.place, each.date) == (sight.id, day) for each in mishaps)


def is_rained_off(mishaps: Sequence[Mishap], sight: Sight, day: date) -> bool:
    return not sight.indoor and any(isinstance(each, Rain) and each.date == day for each in mishaps)
