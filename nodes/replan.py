"""Mends the thread's plan from now on, after a mishap or in mid-trip, instead of planning it afresh."""

import asyncio
from datetime import datetime
from typing import Any

from ..memory.conversations import Planned
from ..tools.answer.changes import as_shown
from ..tools.answer.difference import difference
from ..tools.answer.query import describe
from ..tools.answer.relaxed import worded
from ..tools.budgets import budget_rate, local_currency
from ..tools.business.agenda import AgendaMaker
from ..tools.language.spelling import respell
from ..tools.library.finds import Finds
from ..tools.library.found_guide import bare_guide
from ..tools.orders.holding import all_held, with_held
from ..tools.orders.keeping import booking_changes
from ..tools.replanning import replanner
from ..tools.replanning.bookings import affected_orders, with_marked_rooms
from ..tools.replanning.follow_ups import language_of_the_plan
from ..tools.replanning.progress import is_under_way
from ..tools.replanning.replanner import DATES, Replanned
from ..tools.suppliers.market import Market
from ..trip.mishap import Mishap
from ..trip.problem import Problem
from ..trip.reply import Notes
from .services import Call, Services
from .state import State, Update
from .telling import announce


async def replan(state: State, call: Call) -> Update:
    understood, conversation, wishes = state["understood"], state["conversation"], state["mends"]
    trip = understood.trip
    assert trip.planned and wishes is not None
    language = language_of_the_plan(trip.planned)
    announce("replan", language, "正在从现在起重排", "Replanning from now")
    finds = await asyncio.to_thread(with_every_city, state["finds"], trip.planned, call.services)
    services = call.with_finds(finds).services if finds != state["finds"] else call.services
    result = await mend(
        services, trip.planned, trip.mishaps, wishes, understood.now, state["turn"].suppliers_deadline()
    )
    is_free_to_start_again = trip.mishaps == trip.planned.mishaps and not is_under_way(trip.planned, understood.now)
    if isinstance(result, Problem):
        is_booked = any(item.booked for item in trip.planned.plan.items())
        return {"mends": None} if is_free_to_start_again and not is_booked else {"problem": result}
    if is_free_to_start_again and any(each.constraint == "policy" for each in result.notes.relaxed):
        return {"mends": None}  # A larger change may comply.
    released = [each for each in conversation.trip.marked if each not in trip.marked]
    marked = [each for each in trip.marked if each not in conversation.trip.marked and understood.intent != "undo"]
    planned = with_held(with_marked_rooms(result.planned, marked), all_held(conversation.orders, trip), released)
    last = conversation.trip.planned
    assert last
    # The plan's own request has its budget converted already.
    currency = local_currency(services.library, result.brief.destinations)
    rate = budget_rate(understood.request, currency, services.library, language, last.rates)
    brief, shown = (
        result.brief.model_copy(update={"budget_rate": rate}),
        (as_shown(last, rate), as_shown(planned, rate)),
    )
    relaxed = tuple(worded(wish, brief, result.planned.plan) for wish in result.notes.relaxed)
    told = booking_changes(conversation, marked, planned, language) if marked else difference(*shown, language)
    changes = (*told, *(() if marked else affected_orders(conversation.orders, last.plan, planned.plan, language)))
    dates = {name: getattr(planned.request, name) for name in DATES}
    request = respell(understood.request, services.names, language)[0].model_copy(update=result.settled | dates)
    trip = trip.model_copy(update={"request": result.settle(trip.request)})
    return {
        "turn": state["turn"].model_copy(update={"language": language}),
        "understood": understood.model_copy(
            update={"request": request, "query": describe(request, language), "trip": trip}
        ),
        "finds": finds,
        "brief": brief,
        "planned": planned,
        "notes": [result.notes.model_copy(update={"relaxed": relaxed}), Notes(changes=changes)],
    }


async def mend(
    services: Services,
    last: Planned,
    mishaps: tuple[Mishap, ...],
    wishes: dict[str, Any],
    now: datetime,
    deadline: float,
) -> Replanned | Problem:
    language = language_of_the_plan(last)
    market = Market(services.suppliers, services.library, now, language, deadline, mishaps=mishaps)
    request = last.request.model_copy(update=wishes)
    maker = AgendaMaker(request, services.names, language, services.policy)
    return await replanner.replan(market, last, wishes, await maker.agenda(market) if request.meetings else None)


def with_every_city(finds: Finds, planned: Planned, services: Services) -> Finds:
    """A meeting may be in a city that has no guide. Blocking."""
    cities = services.library.cities.any_of(*(meeting.city for meeting in planned.request.meetings))
    services.library.guides(cities)
    bare = {city.id: bare_guide(city) for city in cities if city.id not in services.library.guided}
    return finds.model_copy(update={"guides": finds.guides | bare}) if bare else finds
