"""A look-up's arguments become the request and the question that a sentence would have become."""

from dataclasses import dataclass, field
from datetime import date

from ...trip.intent import Aside, Extra, Topic
from ...trip.problem import Problem
from ...trip.request import TripRequest
from ..briefing import derive
from ..language.spelling import respell
from .arguments import Arguments, BadArgumentError
from .lookups import Finding
from .questions import Question, questions_in


@dataclass(frozen=True)
class LookUp:
    topic: Topic
    city: str
    when: str | date
    origin: str | None = None
    """For flights."""
    place: str | None = None
    wishes: TripRequest = field(default_factory=TripRequest)
    extras: tuple[Extra, ...] = ()


@dataclass(frozen=True)
class LookedUp:
    question: Question
    finding: Finding
    assumptions: tuple[str, ...]
    degraded: tuple[str, ...]


def question_of(asked: LookUp, arguments: Arguments) -> tuple[TripRequest, Question]:
    language = arguments.language
    start = None if asked.origin is None else arguments.end(asked.origin, "origin", "airport")
    end = arguments.end(asked.city, "destination", "airport")
    here = (start or end).city
    route = {
        "origin": start and start.city.name[language],
        "destinations": (end.city.name[language],),
        "start_date": arguments.day(asked.when, here),
        "terminals": tuple(each.terminal.name[language] for each in (start, end) if each and each.terminal),
    }
    request, strangers = respell(derive(asked.wishes.model_copy(update=route)), arguments.names, language)
    places = (asked.place,) if asked.place else ()
    aside = Aside(intent="lookup", topics=(asked.topic,), extras=asked.extras, request=request, places=places)
    arguments.check(aside, here)
    if strangers or not (question := next(questions_in(aside, arguments.names), None)):
        name, city = next(iter(strangers), asked.place), end.city.name[language]
        zh, en = f"{city}的资料里没有“{name}”。", f"The guide to {city} has no place called “{name}”."
        raise BadArgumentError(Problem.of(language, "no_such_place", zh, en))
    return request, question
