"""Mends the thread's plan from now on, after a mishap or in mid-trip, instead of planning it afresh."""

import asyncio

from ..tools.answer.difference import difference
from ..tools.answer.query import describe
from ..tools.answer.relaxed import worded
from ..tools.budgets import budget_rate, local_currency
from ..tools.language.spelling import respell
from ..tools.orders.holding import all_held, with_held
from ..tools.orders.keeping import booking_changes
from ..tools.replanning.bookings import affected_orders, with_marked_rooms
from ..tools.replanning.explaining import gone_by
from ..tools.replanning.progress import has_gone_by, is_under_way
from ..tools.replanning.replanner import DATES
from ..trip.problem import Problem
from ..trip.reply import Notes
from .mending import mend, with_every_city
from .services import Call
from .state import State, Update
from .telling import announce


async def replan(state: State, call: Call) -> Update:
    understood, conversation, wishes = state["understood"], state["conversation"], state["mends"]
    trip = understood.trip
    assert trip.planned and wishes is not None
    language = trip.planned.language
    announce("replan", language, "正在从现在起重排", "Replanning from now")
    finds = await asyncio.to_thread(with_every_city, state["finds"], trip.planned.request, call.services)
    services = call.with_finds(finds).services if finds != state["finds"] else call.services
    standing, overtaken = trip.planned, Notes()
    if (asked := trip.meeting_to_move) and has_gone_by(asked, understood.request, understood.now):
        standing = standing.model_copy(update={"mishaps": conversation.trip.mishaps})
        overtaken = Notes(assumptions=(gone_by(asked, language),))
    result = await mend(services, standing, trip.mishaps, wishes, understood.now, state["turn"].suppliers_deadline())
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
    brief = result.brief.model_copy(update={"budget_rate": rate})
    relaxed = tuple(worded(wish, brief, result.planned.plan) for wish in result.notes.relaxed)
    told = booking_changes(conversation, marked, planned, language) if marked else difference(last, planned, rate)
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
        "notes": [result.notes.model_copy(update={"relaxed": relaxed}), Notes(changes=changes), overtaken],
    }
