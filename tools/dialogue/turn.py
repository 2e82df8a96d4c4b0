"""What any message is read against, and what comes of reading it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from typing import Any

from ...memory.conversations import Conversation, Planned, Trip
from ...trip.base import Language, Value
from ...trip.intent import Aside, Intent
from ...trip.order import OrderAsk
from ...trip.place import City
from ...trip.problem import Problem
from ...trip.profile import Fact
from ...trip.reply import Notes
from ...trip.request import TripRequest
from ..answer.query import describe, describe_aside
from ..business.policy_file import Policy
from ..language.names import Names
from ..language.reader import Reader
from ..language.reading import PlannedDay, Reading
from ..language.spelling import respell
from ..replanning.progress import is_under_way
from .profile import fact_label, with_profile

_CARRIED_OVER = {"origin", "destinations", "start_date", "adults", "children", "child_ages", "rooms"}


class Understood(Value):
    intent: Intent
    request: TripRequest
    """With the profile applied, as the reply shows it."""
    query: str
    now: datetime
    trip: Trip
    """What to store. Its `planned` is the plan that this turn starts from."""
    aside: Aside | None = None
    """With its gaps filled, ready to answer."""
    problem: Problem | None = None
    strangers: tuple[str, ...] = ()
    """Names that stand where a city should, and that the gazetteer lacks."""
    facts: tuple[Fact, ...] = ()
    retracted: tuple[str, ...] = ()
    notes: Notes = Notes()
    order: OrderAsk | None = None


@dataclass
class Turn:
    names: Names
    conversation: Conversation
    language: Language
    now_in: Callable[[City | None], datetime]
    policy: Policy | None = None
    _notes: Notes = field(default=Notes(), init=False)

    def unreadable(self, problem: Problem) -> Understood:
        trip = self.conversation.trip
        return self.result("plan", trip.request, trip, problem=problem)

    def as_it_stands(self) -> Understood:
        trip = self.conversation.trip
        return self.result("order", trip.planned.request if trip.planned else trip.request, trip)

    def trip_so_far(self) -> TripRequest:
        """A plan that follows ideas or a look-up takes up what was said there."""
        trip = self.conversation.trip
        request = trip.request
        if trip.aside and trip.aside.intent == "ideas":
            request = trip.aside.request
        elif trip.aside and not request.destinations:
            said = trip.aside.request
            request = request.model_copy(
                update={name: value for name in _CARRIED_OVER if (value := getattr(said, name))}
            )
        return respell(request, self.names, self.language)[0]

    def reader(self, previous: TripRequest, understood: re.Pattern[str] | None = None) -> Reader:
        trip = self.conversation.trip
        planned = None if understood else trip.planned
        stay = next((item for item in (planned.plan.items() if planned else ()) if item.tier), None)
        return Reader(
            self.names,
            previous,
            self.language,
            today_in=lambda city: self.now_in(city).date(),
            awaiting=trip.awaiting if not understood or trip.aside else None,
            last_planned=planned and planned.request,
            last_tier=stay and stay.tier,
            last_days=tuple(self._days_of(planned)) if planned else (),
            understood=understood,
        )

    def _days_of(self, planned: Planned) -> Iterator[PlannedDay]:
        library = self.names.library
        for day, drafted in zip(planned.plan.days, planned.skeleton.days, strict=False):
            if city := library.guided.get(drafted.city):
                known = library.guide(city.id).sight
                seen = (item.place_id for item in day.items if item.kind == "sight")
                yield PlannedDay(city.name, [known[id].name for id in seen if id in known])

    def with_profile(self, request: TripRequest, reading: Reading, *, only_home: bool = False) -> TripRequest:
        profile = self.conversation.profile
        if profile is None:
            return request
        facts = [fact for fact in profile if fact.value not in reading.retracted]
        facts = [fact for fact in facts if not only_home or fact.kind in ("home", "seat_class")]
        request, used = with_profile(request, facts, self.names, self.language)
        new = [fact for fact in dict.fromkeys(reading.facts) if fact not in profile]
        for known, zh, en in (
            (used, "按以前记下的：你{}", "From before: {}"),
            (new, "已记住：你{}", "Noted for later trips: {}"),
        ):
            if known:
                listed = self.language.join(fact_label(fact, self.names, self.language) for fact in known)
                self._notes = self._notes.plus(Notes(assumptions=(self.language.pick(zh, en).format(listed),)))
        return request

    def note(self, reading: Reading) -> None:
        self._notes = self._notes.plus(
            Notes(unapplied=tuple(reading.unapplied), assumptions=tuple(reading.assumptions))
        )

    def as_of(self, request: TripRequest, trip: Trip) -> datetime:
        """A trip that is under way did not start in the past by mistake."""
        now, last = self.now(request), trip.planned
        if last and is_under_way(last, now) and request.start_date in (None, last.request.start_date):
            return min(now, datetime.combine(last.plan.days[0].date, time(), now.tzinfo))
        return now

    def now(self, request: TripRequest) -> datetime:
        return self.now_in(next(iter(self.names.library.cities.any_of(request.origin, *request.destinations)), None))

    def result(
        self,
        intent: Intent,
        request: TripRequest,
        trip: Trip,
        reading: Reading | None = None,
        found: Sequence[Problem] = (),
        **rest: Any,
    ) -> Understood:
        is_aside = intent in ("lookup", "ideas")
        return Understood(
            intent=intent,
            request=request,
            query=describe_aside(rest["aside"], self.language) if is_aside else describe(request, self.language),
            now=self.now(request),
            trip=trip,
            facts=tuple(reading.facts if reading else ()),
            retracted=tuple(reading.retracted if reading else ()),
            strangers=(*(p.stranger for p in found if p.stranger), *(reading.respelt if reading else ())),
            notes=self._notes,
            **rest,
        )
