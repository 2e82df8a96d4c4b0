"""The part of `skeleton` in which the planner model adds to a built guide. Only what a source confirms is used."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import BaseModel

from ..tools.language.folding import fold
from ..tools.library.exploring import Explorer
from ..tools.library.ranking import appeal_of_sights
from ..tools.suppliers.market import Market
from ..trip.place import City
from ..trip.reply import Notes
from ..trip.skeleton import Shortlist
from .services import Call
from .state import State, Update

_MOST_SUGGESTIONS = 4  # a map source takes one query at a time

PROMPT = f"""
The sights of a city in `from_a_map` come from a map, which may lack some. For a day there, you may add up to \
{_MOST_SUGGESTIONS} well-known sights that are not listed, each by its usual local name, under one more key:
"more": [{{"day": 1, "name": "..."}}]"""


class Suggestion(BaseModel):
    day: int
    name: str


class Confirmed(NamedTuple):
    ids: list[tuple[int, str]]
    """Each day's number, with a sight."""
    update: Update
    notes: Notes


async def confirm(
    suggestions: Sequence[Suggestion], city_on: Mapping[int, City], state: State, call: Call
) -> Confirmed:
    """`city_on` has the days that are open to the model, by number."""
    brief, understood, finds = state["brief"], state["understood"], state["finds"]
    # Words that were not understood may have been a refusal of that very place.
    unread = fold(" ".join(understood.notes.unapplied))
    open_days = {day: city for day, city in city_on.items() if city.id in finds.guides}
    asked = [s for s in suggestions if s.day in open_days and fold(s.name) not in unread][:_MOST_SUGGESTIONS]
    if not asked:
        return Confirmed([], {}, Notes())
    deadline = state["turn"].suppliers_deadline("suggestions")
    explorer = Explorer(
        Market(call.services.suppliers, call.services.library, brief.now, brief.language, deadline), finds
    )
    found = await explorer.confirm((open_days[each.day], each.name) for each in asked)
    further = dict(understood.trip.further)
    for (city, name), id in found.items():
        if id not in finds.guides[city.id].sight:
            further[city.id] = (*further.get(city.id, ()), name)
    shortlists = {
        city.id: Shortlist(city=city.id, routes=(), appeal=appeal_of_sights(brief, explorer.finds.guides[city.id]))
        for city, _ in found
    }
    update = {
        "finds": explorer.finds,
        "shortlists": state["shortlists"] | shortlists,
        "understood": understood.model_copy(update={"trip": understood.trip.model_copy(update={"further": further})}),
    }
    ids = [(each.day, id) for each in asked if (id := found.get((open_days[each.day], each.name)))]
    return Confirmed(ids, update, Notes(degraded=tuple(explorer.market.degraded)))
