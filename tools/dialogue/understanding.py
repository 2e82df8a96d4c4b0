"""One message, read against everything that came before it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from typing import Any, get_args

from ...memory.conversations import Conversation, Trip
from ...trip.base import Language, Value
from ...trip.edits import OrderEdit, PlanEdit, Undo
from ...trip.intent import Aside, Intent, Topic
from ...trip.order import OrderAsk
from ...trip.place import City
from ...trip.problem import Problem
from ...trip.profile import Fact
from ...trip.reply import Notes
from ...trip.request import JourneyWishes, TripEdit, TripRequest, WordedEdit
from ...trip.traveller import without_secrets
from ..answer.query import describe, describe_aside
from ..briefing import derive
from ..business.policy_file import Policy
from ..itineraries.own_words import FOLLOW_IT, ONLY_ASKS_FOR_THE_PLAN
from ..itineraries.pasted import Pasted, fields_of, pasted_in
from ..language.folding import fold
from ..language.hints import Hint
from ..language.names import Names
from ..language.numbers import COUNT, ORDINAL, count
from ..language.reader import Read, Reader
from ..language.reading import Reading
from ..language.spelling import respell
from ..library.loops import fit_loop
from ..problems import problems
from ..replanning.progress import is_under_way
from .asides import aside_problems, settle_aside
from .intents import OWN_WORDS, WANTS_OTHERS, WANTS_WARMTH, Purpose, is_about_meetings, purpose_of
from .meeting_problems import for_this_traveller, meeting_problems, settle_meetings
from .pointing import Pointing, without_stale_picks
from .profile import fact_label, with_profile

_FOLLOWS_FROM = {
    "start_date": "end_date", "days": "end_date", "end_date": "days", "budget": "budget_per_head",
    "destinations": "loop",
}  # fmt: skip
_NTH_IDEA = re.compile(rf"第({COUNT})个|\bthe ({ORDINAL})(?: one)?\b(?! day)", re.ASCII)
_UNSAID_IF_WRONG = {"origin", "adults", "children", "rooms", "grade"}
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
class Understanding:
    names: Names
    conversation: Conversation
    language: Language
    now_in: Callable[[City | None], datetime]
    policy: Policy | None = None
    _notes: Notes = field(default=Notes(), init=False)

    def of_text(self, text: str, hints: Sequence[Hint] = ()) -> Understood:
        trip = self.conversation.trip
        if pasted := pasted_in(text, self.names):
            return self._follow(pasted)
        if any(day.as_written for day in trip.request.day_wishes) and FOLLOW_IT.search(fold(text)):
            before = self._trip_so_far()
            reader = replace(self._reader(before), understood=ONLY_ASKS_FOR_THE_PLAN)
            return self._plan(trip, before, reader.read(text, hints).reading)
        purpose = purpose_of(text, trip)
        if is_about_meetings(text, trip, purpose) and (understood := self._of_meetings(text, hints)):
            return understood
        if purpose.intent == "undo":
            return self._undo(text)
        if purpose.intent == "forget":
            zh = "要删除记下的信息，请用 tripwright memory 查看，再用 tripwright memory forget 删除。"
            en = "To see and delete what is stored, use tripwright memory and tripwright memory forget."
            return self.unreadable(Problem.of(self.language, "forget_elsewhere", zh, en))
        if purpose.intent == "question" and trip.planned:
            return self._question(text)
        if purpose.intent == "question":
            return self._aside(Purpose("ideas"), self._read_aside("", (), Purpose("ideas")), "")  # each has its reasons
        if purpose.intent != "plan":
            text = self._with_the_idea_named(text)
            read = self._read_aside(text, hints, purpose)
            if purpose.intent == "lookup" or not read.route.destinations:
                return self._aside(purpose, read, text)
        before = self._trip_so_far()
        read = self._reader(before).read(self._with_the_idea_named(text), hints)
        # The model may see a look-up in words that the rules could not place.
        unplaced = " ".join(read.reading.unapplied)
        topics: list[Any] = [
            h.value for h in hints if h.field == "lookup" and h.value in get_args(Topic) and h.quote in unplaced
        ]
        if topics and read.reading.fields["days"] == before.days:
            purpose = Purpose("lookup", tuple(dict.fromkeys(topics)))
            quoted = re.compile("|".join(re.escape(fold(hint.quote)) for hint in hints if hint.field == "lookup"))
            return self._aside(purpose, self._read_aside(text, hints, purpose, quoted), text)
        return self._plan(trip, before, read.reading)

    def of_value(self, typed: TripRequest | PlanEdit) -> Understood:
        if not isinstance(typed, TripRequest):
            return self._pointed_at(typed)
        before = self._trip_so_far()
        given = {name: getattr(typed, name) for name in typed.model_fields_set - {"text"}}
        outdated = {_FOLLOWS_FROM[name]: None for name in given if name in _FOLLOWS_FROM}
        request = before.model_copy(update=outdated | given) if isinstance(typed, TripEdit) else TripRequest(**given)
        trip = self.conversation.trip
        trip = trip.model_copy(update={"open_meetings": ()}) if "meetings" in given else trip
        if isinstance(typed, WordedEdit) and typed.text.strip():
            trip = trip.model_copy(update={"request": request})
            conversation = self.conversation.model_copy(update={"trip": trip})
            return replace(self, conversation=conversation).of_text(without_secrets(typed.text))
        return self._plan(trip, before, Reading(request, self.language))

    def _of_meetings(self, text: str, hints: Sequence[Hint]) -> Understood | None:
        from .meetings import Hearing  # its patterns take a while to compile, and a holiday needs none

        trip, before = self.conversation.trip, self._trip_so_far()
        before = settle_meetings(before, self.names, self.language, []) if before.meetings else before
        hearing = Hearing(self.names, self.language, self._now(before), self.policy)
        if not (heard := hearing.hear(text, before, trip.open_meetings)):
            return None
        reader = replace(self._reader(heard.request), last_planned=None)
        reading = heard.with_the_rest(reader.read(heard.rest, [h for h in hints if h.quote in heard.rest]).reading)
        return self._plan(trip.model_copy(update={"open_meetings": heard.open}), before, reading)

    def unreadable(self, problem: Problem) -> Understood:
        trip = self.conversation.trip
        return self._result("plan", trip.request, trip, problem=problem)

    def as_it_stands(self) -> Understood:
        trip = self.conversation.trip
        return self._result("order", trip.planned.request if trip.planned else trip.request, trip)

    def _trip_so_far(self) -> TripRequest:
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

    def _reader(self, previous: TripRequest, understood: re.Pattern[str] | None = None) -> Reader:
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
            understood=understood,
        )

    def _plan(self, trip: Trip, before: TripRequest, reading: Reading) -> Understood:
        said = _without_stale_bookings(self._respelt(reading, before), before, reading)
        said = without_stale_picks(said, before, trip.planned)
        if said.meetings:
            return self._business_trip(trip, said, reading)
        self._note(reading)
        request = fit_loop(derive(self._with_profile(said, reading)), self.names.library.cities, self.language)
        now = self._as_of(request, trip)
        if found := [*reading.problems, *problems(request, self.names.library, now.date(), self.language)]:
            problem = max(found, key=lambda each: each.code in ("trip_too_long", "party_too_large"))
            kept = {"request": _without_faults(said, before, found), "awaiting": problem.awaits, "aside": None}
            return self._result("plan", request, trip.model_copy(update=kept), reading, problem=problem, found=found)
        kept = {"request": derive(said), "awaiting": None if request.origin else "origin", "aside": None}
        return self._result("plan", request, trip.model_copy(update=kept), reading)

    def _business_trip(self, trip: Trip, said: TripRequest, reading: Reading) -> Understood:
        """Its dates are only wishes for the first and the last journey, so none is derived from another."""
        said = settle_meetings(said, self.names, self.language, reading.assumptions)
        self._note(reading)
        request = for_this_traveller(said, self._with_profile(said, reading))
        of_meetings = meeting_problems(request, self.names, self._as_of(request, trip), self.language, self.policy)
        found = [*reading.problems, *of_meetings]
        problem = next(iter(found), None)
        said = said.model_copy(update={name: None for p in found for name in p.fields if name in _UNSAID_IF_WRONG})
        awaiting = problem.awaits if problem else None if request.origin else "origin"
        kept = trip.model_copy(update={"request": said, "awaiting": awaiting, "aside": None})
        return self._result("plan", request, kept, reading, problem=problem, found=found)

    def _follow(self, pasted: Pasted) -> Understood:
        """The itinerary says where and for how long, whatever the words around it do."""
        settled = fields_of(pasted.itinerary, self.names.library, self.language)
        before = self._trip_so_far()
        blank = TripRequest().model_dump(
            include={"end_date", "must_see", "would_like", "first_city", "last_city", "loop"}
        )
        reading = self._reader(before.model_copy(update=blank | settled)).read(pasted.rest).reading
        reading.fields |= settled | {"end_date": None, "loop": None}
        reading.unapplied += pasted.itinerary.unlinked
        reading.assume(
            "按你贴的行程排，没有另加景点；其中的时刻和说明文字没有采用",
            "The days follow your itinerary, with no sights added; its times and remarks are not used",
        )
        return self._plan(self.conversation.trip, before, reading)

    def _pointed_at(self, edit: PlanEdit) -> Understood:
        trip = self.conversation.trip
        if isinstance(edit, Undo):
            return self._undo("")
        if not trip.planned or isinstance(edit, OrderEdit):
            return self.unreadable(
                Problem.of(self.language, "no_plan", "还没有行程可改。", "There is no plan to change yet.")
            )
        before = respell(trip.request, self.names, self.language)[0]
        reading = Reading(before, self.language, trip.planned.request)
        Pointing(reading, trip.planned, self.names).apply(edit)
        return self._plan(trip, before, reading)

    def _undo(self, text: str) -> Understood:
        earlier = self.conversation.earlier
        if earlier is None:
            return self.unreadable(
                Problem.of(self.language, "nothing_to_undo", "没有可以撤销的改动。", "There is nothing to undo.")
            )
        request = respell(earlier.request, self.names, self.language)[0]
        reader = replace(
            self._reader(request),
            understood=OWN_WORDS["undo"],
            last_planned=earlier.planned and earlier.planned.request,
        )
        reading = reader.read(text).reading
        # A refusal that is undone was not a lasting one either.
        now, then = (respell(trip.request, self.names, Language.ZH)[0] for trip in (self.conversation.trip, earlier))
        reading.retracted += set(now.avoid) - set(then.avoid)
        return self._plan(earlier, request, reading).model_copy(update={"intent": "undo"})

    def _question(self, text: str) -> Understood:
        trip = self.conversation.trip
        request = respell(trip.request, self.names, self.language)[0]
        places = tuple(entry.place.name[self.language] for entry in self._reader(request).read(text).places)
        return self._result("question", request, trip, aside=Aside(intent="lookup", places=places))

    def _read_aside(
        self, text: str, hints: Sequence[Hint], purpose: Purpose, understood: re.Pattern[str] | None = None
    ) -> Read:
        trip = self.conversation.trip
        previous = trip.aside.request if trip.aside and trip.aside.intent == purpose.intent else TripRequest()
        if purpose.intent == "lookup" and "journeys" not in purpose.topics:
            # Any city that it names is the one that it asks about, even the traveller's own.
            previous = previous.model_copy(update={"origin": None, "destinations": ()})
        previous = respell(previous, self.names, self.language)[0]
        understood = understood or OWN_WORDS[purpose.intent]
        if purpose.topics == ("hours",) and previous.start_date:
            # A day beside a sight is the day that is asked about, and not a day within the last look-up.
            undated = previous.model_copy(update={"start_date": None, "end_date": None, "days": None})
            if (read := self._reader(undated, understood).read(text, hints)).reading.fields["start_date"]:
                return read
        reader = self._reader(previous, understood)
        # Whoever asks where to go can only be saying where they are.
        return (replace(reader, awaiting="origin") if purpose.is_new else reader).read(text, hints)

    def _aside(self, purpose: Purpose, read: Read, text: str) -> Understood:
        trip, reading = self.conversation.trip, read.reading
        self._note(reading)
        intent = "ideas" if purpose.intent == "ideas" else "lookup"
        places = tuple(dict.fromkeys(entry.place.name[self.language] for entry in read.places))
        asked = derive(reading.request)
        said = Aside(intent=intent, topics=purpose.topics, extras=purpose.extras, request=asked, places=places)
        said = settle_aside(said, trip, self._trip_so_far(), homeward=read.homeward and not read.route.names_a_city)
        if intent == "ideas":
            warm = bool(WANTS_WARMTH.search(fold(text)) or (trip.aside and trip.aside.warm))
            said = said.model_copy(update={"ruled_out": self._ruled_out(read, text), "warm": warm})
        request = respell(said.request, self.names, self.language)[0]
        if intent == "ideas" or "journeys" in said.topics or not request.destinations:
            request = self._with_profile(request, reading, only_home=intent == "lookup")
        if intent == "lookup" and "journeys" not in said.topics and request.origin and not request.destinations:
            request = request.model_copy(update={"destinations": (request.origin,)})  # 明天下雨吗 is about home
        aside = said.model_copy(update={"request": request})
        found = [
            *reading.problems,
            *aside_problems(aside, self.names.library, self._now(request).date(), self.language),
        ]
        if found:
            said = said.model_copy(update={"request": _without_faults(said.request, TripRequest(), found)})
        problem = next(iter(found), None)
        kept = trip.model_copy(update={"aside": said, "awaiting": problem and problem.awaits})
        return self._result(intent, request, kept, reading, aside=aside, problem=problem, found=found)

    def _ruled_out(self, read: Read, text: str) -> tuple[str, ...]:
        earlier = self.conversation.trip.aside or Aside(intent="ideas")
        seen = earlier.suggested if WANTS_OTHERS.search(fold(text)) else ()
        cities = (*read.route.refused, *self.names.library.cities.any_of(*seen))
        return (*earlier.ruled_out, *(city.name.zh for city in cities))

    def _with_the_idea_named(self, text: str) -> str:
        """第二个 is the second city that was suggested."""
        aside = self.conversation.trip.aside
        if (
            aside
            and (nth := _NTH_IDEA.search(fold(text)))
            and 0 < (n := count(nth[1] or nth[2])) <= len(aside.suggested)
        ):
            return f"{text[: nth.start()]}{self.language.pick('去', 'to ')}{aside.suggested[n - 1]}{text[nth.end() :]}"
        return text

    def _respelt(self, reading: Reading, before: TripRequest) -> TripRequest:
        request, strangers = respell(reading.request, self.names, self.language)
        # A place that is left behind by a change of destination is no longer a wish.
        moved = before.model_copy(update={"origin": request.origin, "destinations": request.destinations})
        left_behind = respell(moved, self.names, self.language)[1]
        reading.unapplied += [name for name in strangers if name not in left_behind]
        return request

    def _with_profile(self, request: TripRequest, reading: Reading, *, only_home: bool = False) -> TripRequest:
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

    def _note(self, reading: Reading) -> None:
        self._notes = self._notes.plus(
            Notes(unapplied=tuple(reading.unapplied), assumptions=tuple(reading.assumptions))
        )

    def _as_of(self, request: TripRequest, trip: Trip) -> datetime:
        """A trip that is under way did not start in the past by mistake."""
        now, last = self._now(request), trip.planned
        if last and is_under_way(last, now) and request.start_date in (None, last.request.start_date):
            return min(now, datetime.combine(last.plan.days[0].date, time(), now.tzinfo))
        return now

    def _now(self, request: TripRequest) -> datetime:
        return self.now_in(next(iter(self.names.library.cities.any_of(request.origin, *request.destinations)), None))

    def _result(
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
            now=self._now(request),
            trip=trip,
            facts=tuple(reading.facts if reading else ()),
            retracted=tuple(reading.retracted if reading else ()),
            strangers=(*(p.stranger for p in found if p.stranger), *(reading.respelt if reading else ())),
            notes=self._notes,
            **rest,
        )


def _without_faults(request: TripRequest, before: TripRequest, found: list[Problem]) -> TripRequest:
    """The rest of a message is remembered, so that the traveller need only put right what was wrong."""
    mended = request.model_copy(update={name: getattr(before, name) for problem in found for name in problem.fields})
    if mended.start_date and mended.days:
        mended = mended.model_copy(update={"end_date": None})
    return derive(mended)


def _without_stale_bookings(request: TripRequest, before: TripRequest, reading: Reading) -> TripRequest:
    """A ticket is for one day and one route, so it does not move with the trip."""
    now, update = derive(request), dict[str, Any]()
    rerouted = before.destinations not in ((), now.destinations) or before.origin not in (None, now.origin)
    for leg, day in (("outbound", "start_date"), ("inbound", "end_date")):
        wishes: JourneyWishes = getattr(before, leg)
        moved = rerouted or getattr(before, day) not in (None, getattr(now, day))
        if wishes.booked and moved and wishes == getattr(request, leg):
            update[leg] = JourneyWishes()
    elsewhere = before.destinations[:1] not in ((), now.destinations[:1]) or before.start_date not in (
        None,
        now.start_date,
    )
    if elsewhere and before.booked_hotel is not None and before.booked_hotel == request.booked_hotel:
        update["booked_hotel"] = None
    if update:
        reading.assume(
            "之前订好的票或酒店与新行程对不上，已另行安排，记得退改",
            "What you had booked no longer fits this trip, so it is planned afresh; remember to change or cancel it",
        )
    return request.model_copy(update=update)
