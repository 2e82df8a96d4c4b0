"""A message in a thread that has a plan: news of a mishap, an alternative accepted, or a wish in mid-trip."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from ...memory.conversations import Planned, Trip
from ...trip.plan import Item
from ...trip.reply import Notes
from ...trip.request import TripEdit
from ..dialogue.intents import purpose_of
from ..dialogue.turn import Understood
from ..dialogue.understanding import Understanding
from ..language.folding import fold
from ..language.hints import Hint
from ..language.message import pattern
from . import words
from .news import News
from .progress import is_over, is_under_way

_DAYS_AHEAD = {"今天": 0, "今晚": 0, "today": 0, "tonight": 0, "明天": 1, "tomorrow": 1, "后天": 2}
_NEAR_DAY = pattern(r"今[天晚]|明天|(?<!大)后天|\b(?:today|tonight|(?<!after )tomorrow)\b")
_SETS_A_DATE = pattern(r"回|返|出发|从|[\d两二三四五六七]天|\b(?:home|back|return|leave|from|days)\b")


def hear(understanding: Understanding, text: str, hints: Sequence[Hint]) -> Understood:
    trip = understanding.conversation.trip
    if not (planned := trip.planned):
        return understanding.of_text(text, hints)
    there = understanding.names.library.cities.any_of(*planned.request.destinations)
    now = understanding.now_in(next(iter(there), None))
    now = now.astimezone(there[0].zone) if there else now
    if words.ACCEPTS.search(fold(text)) and trip.offered:
        return _with(understanding, _accepted(trip, planned, now)).of_value(TripEdit())
    news = News(understanding.names, planned, now, planned.language)
    rest = text if is_over(planned, now) else news.read(text)
    if news.problem:
        return understanding.unreadable(news.problem)
    if not news.mishaps:
        return understanding.of_text(_by_its_day(understanding, text, planned, now), hints)
    informed = _with(
        understanding,
        trip.model_copy(update={"mishaps": (*dict.fromkeys((*trip.mishaps, *news.mishaps)),), "aside": None}),
    )
    is_a_wish = rest and purpose_of(rest, informed.conversation.trip).intent == "plan"
    understood = (
        informed.of_text(_by_its_day(informed, rest, planned, now)) if is_a_wish else informed.of_value(TripEdit())
    )
    notes = Notes(assumptions=tuple(news.assumptions), unapplied=(rest,) if rest and not is_a_wish else ())
    return understood.model_copy(update={"notes": notes.plus(understood.notes)})


def _with(understanding: Understanding, trip: Trip) -> Understanding:
    return replace(understanding, conversation=understanding.conversation.model_copy(update={"trip": trip}))


def _accepted(trip: Trip, planned: Planned, now: datetime) -> Trip:
    """As it was prepared, unless the plan or the clock has moved on since: then it is worked out again."""
    offered = trip.offered
    assert offered
    update: dict[str, object] = {"mishaps": (*dict.fromkeys((*trip.mishaps, *offered.mishaps)),), "offered": None}
    update["aside"] = None

    def begun(each: Planned) -> list[Item]:
        return [item for item in each.plan.items() if item.start < now]

    if offered.planned and begun(offered.planned) == begun(planned):
        update |= {"planned": offered.planned, "request": offered.request}
    return trip.model_copy(update=update)


def _by_its_day(understanding: Understanding, text: str, planned: Planned, now: datetime) -> str:
    """In mid-trip, 明天轻松点 is about one of its days, and sets no new start."""
    folded = fold(text)
    if not is_under_way(planned, now) or purpose_of(text, understanding.conversation.trip).intent != "plan":
        return text
    own = understanding.names.library.cities.any_of(*planned.request.destinations)
    is_elsewhere = any(set(own).isdisjoint(token.value) for token in understanding.names.cities_in(folded))
    if is_elsewhere or _SETS_A_DATE.search(folded) or planned.request.meetings:
        return text
    for word in reversed(list(_NEAR_DAY.finditer(folded))):
        number = (now.date() - planned.plan.days[0].date).days + 1 + _DAYS_AHEAD[word[0]]
        text = text[: word.start()] + (f"day {number}" if word[0].isascii() else f"第{number}天") + text[word.end() :]
    return text
