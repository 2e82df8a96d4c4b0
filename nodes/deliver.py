"""Where `summarize` and `remember` meet: the reply is put together and the turn is stored."""

import asyncio
from time import monotonic

from langchain_core.messages import AIMessage
from langgraph.config import get_stream_writer

from ..memory.conversations import Trip
from ..tools.answer.page import notes_section
from ..trip.reply import CardEvent, DoneEvent, Failure, Notes, Reply, Status
from ..trip.request import MAX_CHARACTERS
from ..trip.trace import Trace
from .services import Call
from .state import State, Update
from .telling import show
from .unchanged import is_for_nothing


async def deliver(state: State, call: Call) -> Update:
    turn, understood, planned, problem = state["turn"], state["understood"], state["planned"], state["problem"]
    language, notes = turn.language, Notes().plus(*state["notes"])
    answer = list(state["answer"])
    said = Notes(degraded=notes.degraded) if is_for_nothing(state, notes) else notes
    if closing := notes_section(said, language):
        answer.append(show(CardEvent(id="notes", kind="notes", text=closing)))
    is_there_already = understood.request.meetings and understood.request.return_to
    if planned and not (understood.request.origin or is_there_already):
        zh, en = (
            "你从哪个城市出发？告诉我，我把往返交通也排上。",
            "Which city do you leave from? Tell me, and I will add the journeys.",
        )
        answer.append(show(CardEvent(id="question", kind="question", text=language.pick(zh, en))))
    elif state["suggested"]:
        text = language.pick("选一个，我来排行程。", "Pick one, and I will plan it.")
        answer.append(show(CardEvent(id="question", kind="question", text=text, options=state["suggested"])))

    offers = (item for finding in state["findings"] for item in finding.items)
    reply = Reply(
        status=_status(state, notes),
        thread_id=call.thread_id,
        query=understood.query,
        text="".join(answer),
        request=understood.request,
        plan=planned and planned.plan,
        offers=tuple(item.model_copy(update={"id": f"o{number}"}) for number, item in enumerate(offers, 1)),
        error=Failure(code=problem.code, message=problem.message) if problem and problem.is_refusal else None,
        trace=Trace(request_id=turn.request_id, seconds=monotonic() - turn.started, spans=tuple(state["spans"])),
        **dict(notes),
    )
    if dealt := state.get("dealt"):
        status = "needs_confirmation" if dealt.proposal else "failed" if dealt.error else "answered"
        of_orders = {"status": status, "proposal": dealt.proposal, "orders": dealt.orders, "error": dealt.error}
        reply = reply.model_copy(update=of_orders)
    save = call.services.conversations.save_turn
    await asyncio.to_thread(save, call.user_id, turn.message[:MAX_CHARACTERS], reply, _new_version(state), call.footing)
    get_stream_writer()(DoneEvent(reply=reply))
    if not call.answers_in_the_state:
        return {"messages": [AIMessage(reply.status)]}
    return {"messages": [AIMessage(reply.text)], "reply": reply.model_dump(mode="json")}


def _status(state: State, notes: Notes) -> Status:
    if problem := state["problem"]:
        return "failed" if problem.is_refusal else "needs_input"
    if not state["planned"]:
        return "answered"
    return "compromise" if notes.relaxed else "planned"


def _new_version(state: State) -> Trip | None:
    conversation, understood, planned = state["conversation"], state["understood"], state["planned"]
    trip = understood.trip
    if trip is conversation.trip:
        return None
    update: Update = {"language": state["turn"].language}
    if trip.aside and state["suggested"]:
        update["aside"] = trip.aside.model_copy(update={"suggested": state["suggested"]})
    if trip.mishaps != conversation.trip.mishaps and understood.intent != "undo":
        update["undo_to"] = conversation.version
    if planned or (state["problem"] and state["problem"].meeting):
        update["meeting_to_move"] = state["problem"] and state["problem"].meeting
    if planned:
        rates = tuple(filter(None, [state["brief"].budget_rate]))
        update["planned"] = planned.model_copy(update={"mishaps": trip.mishaps, "rates": rates})
        if trip.offered and trip.planned and planned.plan != trip.planned.plan:
            update["offered"] = trip.offered.model_copy(update={"planned": None})
        if trip.planned and (planned.request != trip.planned.request or trip.marked != conversation.trip.marked):
            update["undo_to"] = conversation.trip.undo_to if understood.intent == "undo" else conversation.version
    trip = trip.model_copy(update=update)
    return trip if trip != conversation.trip else None
