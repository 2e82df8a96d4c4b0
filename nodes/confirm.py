"""The pause for the traveller's decision, and what follows it.

The database is the truth and the interrupt only the pause. A resumed run has nothing of its state but the messages."""

import asyncio
import uuid
from contextlib import suppress
from time import monotonic

from langgraph.types import interrupt
from pydantic import ValidationError

from ..memory.orders import Ledger
from ..tools.dialogue.understanding import Understanding
from ..tools.orders.answers import Dealing, answer
from ..tools.orders.confirming import decide
from ..trip.base import Language
from ..trip.errors import UnknownOrderError
from ..trip.order import Decision, OrderAsk
from ..trip.reply import Notes
from .propose import catch_up, dealt, desk_of
from .services import Call
from .state import State, Turn, Update

_HOW = 'Resume with {"confirm": "<id>"} or {"decline": "<id>"}. Put `__travellers` in the context, never here.'


async def confirm(state: State, call: Call) -> Update:
    """It runs again from its top on resuming, so it only reads."""
    waiting = await asyncio.to_thread(Ledger(call.services.database, call.user_id).proposals, "open", call.thread_id)
    proposal = waiting[-1].model_dump(mode="json", exclude_defaults=True) if waiting else None
    resumed = interrupt({"proposal": proposal, "how": _HOW})
    with suppress(ValidationError):
        decision = (Decision.model_validate_json if isinstance(resumed, str) else Decision.model_validate)(resumed)
        return {"decision": decision}
    return {"decision": Decision()}


async def execute(state: State, call: Call) -> Update:
    """The one node that can send an order."""
    started, services, decision = monotonic(), call.services, state.get("decision") or Decision()
    conversation = await asyncio.to_thread(services.conversations.load, call.thread_id, call.user_id)
    desk, language = desk_of(call), conversation.trip.language or Language.ZH
    understood = Understanding(services.names, conversation, language, lambda _: desk.now).as_it_stands()
    dealing = Dealing(desk, call.thread_id, language, conversation.trip.planned)
    await catch_up(dealing, understood)
    try:
        await decide(dealing, decision.proposal_id, call.travellers, confirms=decision.confirms)
        said = (
            language.pick("确认订单", "Confirm the order") if decision.confirms else language.pick("不订了", "Decline")
        )
    except UnknownOrderError:
        said = "…"
        await answer(dealing, OrderAsk(action="agree"))
    request_id, deadline = call.request_id or uuid.uuid4().hex, services.settings.deadline
    return await dealt(dealing, understood) | {
        "turn": Turn(request_id=request_id, message=said, language=language, started=started, deadline=deadline),
        "conversation": conversation,
        "problem": None,
        "planned": None,
        "findings": [],
        "suggested": (),
        "notes": [Notes()],
    }
