"""The part of `rewrite` that goes beyond the library: the message is read again once suppliers know its cities."""

import asyncio
from collections.abc import Callable, Iterator
from datetime import datetime

from ..memory.conversations import Conversation, Trip
from ..tools.dialogue.turn import Understood
from ..tools.language.names import Names
from ..tools.library.exploring import Explorer
from ..tools.library.finds import Finds
from ..tools.library.library import Library
from ..tools.library.towns import plain_name
from ..tools.suppliers.market import Market
from ..trip.intent import Aside
from ..trip.place import City
from ..trip.reply import Notes
from .services import Call
from .state import Turn
from .telling import announce

_MOST_READINGS = 4  # again for a town, for another that the first one hid, and for their guides


async def understand_anywhere(
    understand: Callable[[Names], Understood], call: Call, turn: Turn, conversation: Conversation, now: datetime
) -> tuple[Understood, Finds]:
    """A message about the library's own cities is read once, and asks no supplier."""
    services, trips = call.services, [conversation.trip, *filter(None, [conversation.earlier])]
    market = Market(services.suppliers, services.library, now, turn.language, turn.suppliers_deadline("places"))
    explorer = Explorer(market, Finds(towns=tuple({town.id: town for t in trips for town in t.towns}.values())))
    further = {city: names for trip in trips for city, names in trip.further.items()}

    def widened() -> Names:
        return call.with_finds(explorer.finds).services.names

    async def explore(cities: list[City]) -> None:
        for city in explorer.unexplored(cities):
            announce("rewrite", turn.language, f"正在查{city.name.zh}的景点", f"Finding sights in {city.name.en}")
        await explorer.explore(cities, further)

    # The thread's own cities come first, since a follow-up may name their places.
    finds, names = explorer.finds, widened()
    library = names.library
    await explore([city for trip in trips for city in _to_be_guided(trip, library)])
    homes = (fact.value for fact in conversation.profile or () if fact.kind == "home")
    await explorer.look_up(plain_name(home) for home in homes if not library.cities.named(home))
    readings = 0
    while True:
        if explorer.finds != finds:
            finds, names = explorer.finds, widened()
        readings += 1
        understood, library = await asyncio.to_thread(understand, names), names.library
        if readings < _MOST_READINGS:
            await explorer.look_up(understood.strangers)
            if explorer.finds == finds:  # a new town may change where the trip goes
                await explore(_asked_about(understood, library))
        if explorer.finds == finds:
            return _settled(understood, explorer, conversation.trip, library), finds


def _to_be_guided(trip: Trip, library: Library) -> list[City]:
    aside = trip.aside.request.destinations if trip.aside and _needs_a_guide(trip.aside) else ()
    return _cities((*trip.request.destinations, *aside), library)


def _asked_about(understood: Understood, library: Library) -> list[City]:
    is_needed = understood.intent in ("plan", "undo") or (understood.aside and _needs_a_guide(understood.aside))
    return _cities(understood.request.destinations, library) if is_needed else []


def _needs_a_guide(aside: Aside) -> bool:
    return not {"hotels", "hours"}.isdisjoint(aside.topics)


def _cities(names: tuple[str, ...], library: Library) -> list[City]:
    return [cities[0] for cities in map(library.cities.named, names) if len(cities) == 1]


def _settled(understood: Understood, explorer: Explorer, before: Trip, library: Library) -> Understood:
    """With what failed on the way, and with the towns that later turns will need."""
    trip, problem, needed = understood.trip, understood.problem, _asked_about(understood, library)
    troubles = [*explorer.market.degraded, *(line for city in needed for line in explorer.troubles.get(city.id, ()))]
    planned_before = library.cities.any_of(*before.request.destinations)
    if problem and problem.code == "no_guide" and needed and set(needed) <= set(planned_before):
        trip = before  # read without its guide, the trip would lose its wishes for good
    elif explorer.finds.towns or trip.further:
        named = {city.id for city in library.cities.any_of(*_city_names(understood))}
        is_asking = problem and problem.code.startswith("ambiguous")
        towns = tuple(town for town in explorer.finds.towns if is_asking or town.id in named)
        further = {city: names for city, names in trip.further.items() if city in named}
        trip = trip.model_copy(update={"towns": towns, "further": further})
    notes = understood.notes.plus(Notes(degraded=tuple(troubles)))
    return understood.model_copy(update={"trip": trip, "notes": notes})


def _city_names(understood: Understood) -> Iterator[str | None]:
    trip = understood.trip
    for part in filter(None, (understood, trip, trip.aside, trip.planned)):
        yield from (part.request.origin, part.request.return_to, *part.request.destinations)
