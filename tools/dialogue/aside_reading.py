"""Reading a message that leaves the trip as it is: a question, a look-up or a call for ideas."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...trip.intent import Aside
from ...trip.request import TripRequest
from ..briefing import derive
from ..language.folding import fold
from ..language.hints import Hint
from ..language.numbers import COUNT, ORDINAL, count
from ..language.reader import Read
from ..language.spelling import respell
from .asides import aside_problems, settle_aside
from .intents import OWN_WORDS, WANTS_OTHERS, WANTS_WARMTH, Purpose
from .leftovers import without_faults
from .turn import Turn, Understood

_NTH_IDEA = re.compile(rf"第({COUNT})个|\bthe ({ORDINAL})(?: one)?\b(?! day)", re.ASCII)


def understand_question(turn: Turn, text: str) -> Understood:
    trip = turn.conversation.trip
    request = respell(trip.request, turn.names, turn.language)[0]
    places = tuple(entry.place.name[turn.language] for entry in turn.reader(request).read(text).places)
    return turn.result("question", request, trip, aside=Aside(intent="lookup", places=places))


def read_aside(
    turn: Turn, text: str, hints: Sequence[Hint], purpose: Purpose, understood: re.Pattern[str] | None = None
) -> Read:
    trip = turn.conversation.trip
    previous = trip.aside.request if trip.aside and trip.aside.intent == purpose.intent else TripRequest()
    if purpose.intent == "lookup" and "journeys" not in purpose.topics:
        # Any city that it names is the one that it asks about, even the traveller's own.
        previous = previous.model_copy(update={"origin": None, "destinations": ()})
    previous = respell(previous, turn.names, turn.language)[0]
    understood = understood or OWN_WORDS[purpose.intent]
    if purpose.topics == ("hours",) and previous.start_date:
        # A day beside a sight is the day that is asked about, and not a day within the last look-up.
        undated = previous.model_copy(update={"start_date": None, "end_date": None, "days": None})
        if (read := turn.reader(undated, understood).read(text, hints)).reading.fields["start_date"]:
            return read
    reader = turn.reader(previous, understood)
    # Whoever asks where to go can only be saying where they are.
    return (replace(reader, awaiting="origin") if purpose.is_new else reader).read(text, hints)


def understand_aside(turn: Turn, purpose: Purpose, read: Read, text: str) -> Understood:
    trip, reading = turn.conversation.trip, read.reading
    turn.note(reading)
    intent = "ideas" if purpose.intent == "ideas" else "lookup"
    places = tuple(dict.fromkeys(entry.place.name[turn.language] for entry in read.places))
    asked = derive(reading.request)
    said = Aside(intent=intent, topics=purpose.topics, extras=purpose.extras, request=asked, places=places)
    said = settle_aside(said, trip, turn.trip_so_far(), homeward=read.homeward and not read.route.names_a_city)
    if intent == "ideas":
        warm = bool(WANTS_WARMTH.search(fold(text)) or (trip.aside and trip.aside.warm))
        said = said.model_copy(update={"ruled_out": _ruled_out(turn, read, text), "warm": warm})
    request = respell(said.request, turn.names, turn.language)[0]
    if intent == "ideas" or "journeys" in said.topics or not request.destinations:
        request = turn.with_profile(request, reading, only_home=intent == "lookup")
    if intent == "lookup" and "journeys" not in said.topics and request.origin and not request.destinations:
        request = request.model_copy(update={"destinations": (request.origin,)})  # 明天下雨吗 is about home
    aside = said.model_copy(update={"request": request})
    found = [
        *reading.problems,
        *aside_problems(aside, turn.names.library, turn.now(request).date(), turn.language),
    ]
    if found:
        said = said.model_copy(update={"request": without_faults(said.request, TripRequest(), found)})
    problem = next(iter(found), None)
    kept = trip.model_copy(update={"aside": said, "awaiting": problem and problem.awaits})
    return turn.result(intent, request, kept, reading, aside=aside, problem=problem, found=found)


def _ruled_out(turn: Turn, read: Read, text: str) -> tuple[str, ...]:
    earlier = turn.conversation.trip.aside or Aside(intent="ideas")
    seen = earlier.suggested if WANTS_OTHERS.search(fold(text)) else ()
    cities = (*read.route.refused, *turn.names.library.cities.any_of(*seen))
    return (*earlier.ruled_out, *(city.name.zh for city in cities))


def with_the_idea_named(turn: Turn, text: str) -> str:
    """第二个 is the second city that was suggested."""
    aside = turn.conversation.trip.aside
    if aside and (nth := _NTH_IDEA.search(fold(text))) and 0 < (n := count(nth[1] or nth[2])) <= len(aside.suggested):
        return f"{text[: nth.start()]}{turn.language.pick('去', 'to ')}{aside.suggested[n - 1]}{text[nth.end() :]}"
    return text
