"""The short answer to a follow-up of which nothing was applied."""

from ..tools.answer.markdown import plain
from ..tools.answer.page import Block, unmet_section
from ..trip.reply import CardEvent, Notes, TextEvent
from .state import State


def is_for_nothing(state: State, notes: Notes) -> bool:
    planned, before, understood = state["planned"], state["conversation"].trip, state["understood"]
    if not (notes.unapplied and planned and before.planned) or understood.facts or understood.retracted:
        return False
    is_the_same = (planned.request, planned.plan) == (before.planned.request, before.planned.plan)
    return is_the_same and understood.trip.mishaps == before.mishaps


def short_answer(state: State, notes: Notes) -> list[Block]:
    language = state["turn"].language
    advice = language.pick(
        "行程没有变化。可以换个说法，比如“第2天轻松点”“换个便宜点的酒店”，或者“不去”加上景点的全名。",
        "The plan has not changed. Try other words, such as “make day 2 easier”, “a cheaper hotel”, "
        "or “skip” and a sight's full name.",
    )
    return [
        TextEvent(text=f"> {plain(state['understood'].query)}"),
        CardEvent(id="unmet", kind="notes", text=unmet_section(notes, language)),
        TextEvent(text=advice),
    ]
