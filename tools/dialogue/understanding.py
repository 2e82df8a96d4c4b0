"""One message, read against everything that came before it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

from ...memory.conversations import Trip
from ...trip.base import Language
from ...trip.edits import OrderEdit, PlanEdit, Undo
from ...trip.intent import Topic
from ...trip.problem import Problem
from ...trip.request import TripEdit, TripRequest, WordedEdit
from ...trip.traveller import without_secrets
from ..briefing import derive
from ..itineraries.own_words import FOLLOW_IT, ONLY_ASKS_FOR_THE_PLAN
from ..itineraries.pasted import Pasted, fields_of, pasted_in
from ..language.folding import fold
from ..language.hints import Hint
from ..language.reading import Reading
from ..language.spelling import respell
from ..library.loops import fit_loop
from ..problems import problems
from .aside_reading import read_aside, understand_aside, understand_question, with_the_idea_named
from .intents import OWN_WORDS, Purpose, is_about_meetings, purpose_of
from .leftovers import without_faults, without_stale_bookings
from .meeting_problems import for_this_traveller, meeting_problems, settle_meetings
from .pointing import Pointing, without_stale_picks
from .turn import Turn, Understood

_FOLLOWS_FROM = {
    "start_date": "end_date", "days": "end_date", "end_date": "days", "budget": "budget_per_head",
    "destinations": "loop",
}  # fmt: skip
_UNSAID_IF_WRONG = {"origin", "adults", "children", "rooms", "grade"}


class Understanding(Turn):
    def of_text(self, text: str, hints: Sequence[Hint] = ()) -> Understood:
        trip = self.conversation.trip
        if pasted := pasted_in(text, self.names):
            return self._follow(pasted)
        if any(day.as_written for day in trip.request.day_wishes) and FOLLOW_IT.search(fold(text)):
            before = self.trip_so_far()
            reader = replace(self.reader(before), understood=ONLY_ASKS_FOR_THE_PLAN)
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
            return understand_question(self, text)
        if purpose.intent == "question":
            return understand_aside(
                self, Purpose("ideas"), read_aside(self, "", (), Purpose("ideas")), ""
            )  # each has its reasons
        if purpose.intent != "plan":
            text = with_the_idea_named(self, text)
            read = read_aside(self, text, hints, purpose)
            if purpose.intent == "lookup" or not read.route.destinations:
                return understand_aside(self, purpose, read, text)
        before = self.trip_so_far()
        read = self.reader(before).read(with_the_idea_named(self, text), hints)
        # The model may see a look-up in words that the rules could not place.
        unplaced = " ".join(read.reading.unapplied)
        topics: list[Any] = [
            h.value for h in hints if h.field == "lookup" and h.value in get_args(Topic) and h.quote in unplaced
        ]
        if topics and read.reading.fields["days"] == before.days:
            purpose = Purpose("lookup", tuple(dict.fromkeys(topics)))
            quoted = re.compile("|".join(re.escape(fold(hint.quote)) for hint in hints if hint.field == "lookup"))
            return understand_aside(self, purpose, read_aside(self, text, hints, purpose, quoted), text)
        return self._plan(trip, before, read.reading)

    def of_value(self, typed: TripRequest | PlanEdit) -> Understood:
        if not isinstance(typed, TripRequest):
            return self._pointed_at(typed)
        before = self.trip_so_far()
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

        trip, before = self.conversation.trip, self.trip_so_far()
        before = settle_meetings(before, self.names, self.language, []) if before.meetings else before
        hearing = Hearing(self.names, self.language, self.now(before), self.policy, trip.meeting_to_move)
        if not (heard := hearing.hear(text, before, trip.open_meetings)):
            return None
        reader = replace(self.reader(heard.request), last_planned=None)
        reading = heard.with_the_rest(reader.read(heard.rest, [h for h in hints if h.quote in heard.rest]).reading)
        return self._plan(trip.model_copy(update={"open_meetings": heard.open}), before, reading)

    def _plan(self, trip: Trip, before: TripRequest, reading: Reading) -> Understood:
        said = without_stale_bookings(self._respelt(reading, before), before, reading)
        said = without_stale_picks(said, before, trip.planned)
        if said.meetings:
            return self._business_trip(trip, said, reading)
        self.note(reading)
        request = fit_loop(derive(self.with_profile(said, reading)), self.names.library.cities, self.language)
        now = self.as_of(request, trip)
        if found := [*reading.problems, *problems(request, self.names.library, now.date(), self.language)]:
            problem = max(found, key=lambda each: each.code in ("trip_too_long", "party_too_large"))
            kept = {"request": without_faults(said, before, found), "awaiting": problem.awaits, "aside": None}
            return self.result("plan", request, trip.model_copy(update=kept), reading, problem=problem, found=found)
        kept = {"request": derive(said), "awaiting": None if request.origin else "origin", "aside": None}
        return self.result("plan", request, trip.model_copy(update=kept), reading)

    def _business_trip(self, trip: Trip, said: TripRequest, reading: Reading) -> Understood:
        """Its dates are only wishes for the first and the last journey, so none is derived from another."""
        said = settle_meetings(said, self.names, self.language, reading.assumptions)
        self.note(reading)
        request = for_this_traveller(said, self.with_profile(said, reading))
        of_meetings = meeting_problems(request, self.names, self.as_of(request, trip), self.language, self.policy)
        found = [*reading.problems, *of_meetings]
        problem = next(iter(found), None)
        said = said.model_copy(update={name: None for p in found for name in p.fields if name in _UNSAID_IF_WRONG})
        awaiting = problem.awaits if problem else None if request.origin else "origin"
        kept = trip.model_copy(update={"request": said, "awaiting": awaiting, "aside": None})
        return self.result("plan", request, kept, reading, problem=problem, found=found)

    def _follow(self, pasted: Pasted) -> Understood:
        """The itinerary says where and for how long, whatever the words around it do."""
        settled = fields_of(pasted.itinerary, self.names.library, self.language)
        before = self.trip_so_far()
        blank = TripRequest().model_dump(
            include={"end_date", "must_see", "would_like", "first_city", "last_city", "loop"}
        )
        reading = self.reader(before.model_copy(update=blank | settled)).read(pasted.rest).reading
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
            self.reader(request),
            understood=OWN_WORDS["undo"],
            last_planned=earlier.planned and earlier.planned.request,
        )
        reading = reader.read(text).reading
        # A refusal that is undone was not a lasting one either.
        now, then = (respell(trip.request, self.names, Language.ZH)[0] for trip in (self.conversation.trip, earlier))
        reading.retracted += set(now.avoid) - set(then.avoid)
        return self._plan(earlier, request, reading).model_copy(update={"intent": "undo"})

    def _respelt(self, reading: Reading, before: TripRequest) -> TripRequest:
        request, strangers = respell(reading.request, self.names, self.language)
        # A place that is left behind by a change of destination is no longer a wish.
        moved = before.model_copy(update={"origin": request.origin, "destinations": request.destinations})
        left_behind = respell(moved, self.names, self.language)[1]
        reading.unapplied += [name for name in strangers if name not in left_behind]
        return request
