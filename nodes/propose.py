"""Answers a message about orders. It rechecks and proposes, and can send none."""

from ..memory.orders import Ledger
from ..tools.answer.page import Block
from ..tools.dialogue.turn import Understood
from ..tools.orders.answers import Dealing, answer
from ..tools.orders.desk import Desk
from ..tools.orders.holding import all_held, with_held
from ..tools.orders.sending import recover
from ..tools.orders.wording import how_to_confirm, orders_text, proposal_text
from ..trip.base import Language
from ..trip.order import LIVE
from ..trip.reply import CardEvent, TextEvent
from .services import Call
from .state import Dealt, State, Update
from .telling import announce


async def propose(state: State, call: Call) -> Update:
    understood, language = state["understood"], state["turn"].language
    assert understood.order
    announce("propose", language, "正在核对价格和订单", "Rechecking prices and orders")
    dealing = Dealing(desk_of(call), call.thread_id, language, understood.trip.planned)
    await recover(dealing.desk, call.thread_id)
    await catch_up(dealing, understood)
    await answer(dealing, understood.order)
    return await dealt(dealing, understood)


def desk_of(call: Call) -> Desk:
    services = call.services
    return Desk(Ledger(services.database, call.user_id), services.sellers, services.settings.deadline, call.now)


async def catch_up(dealing: Dealing, understood: Understood) -> None:
    """The orders are the truth, and the stored plan may be behind them."""
    if dealing.planned and (orders := await dealing.orders()):
        ended = (order.held for order in orders if order.state not in LIVE and order.reference)
        dealing.planned = with_held(dealing.planned, all_held(orders, understood.trip), ended)


async def dealt(dealing: Dealing, understood: Understood) -> Update:
    await catch_up(dealing, understood)
    orders, proposal, language = tuple(await dealing.orders()), dealing.proposal, dealing.language
    blocks: list[Block] = [TextEvent(text=line) for line in dealing.lines]
    if dealing.shows_orders and orders:
        blocks.append(CardEvent(id="orders", kind="orders", text=orders_text(orders, language), orders=orders))
    if proposal:
        text = f"{proposal_text(proposal, dealing.desk.now)}\n\n{how_to_confirm(proposal, dealing.desk.ledger.user_id)}"
        blocks.append(CardEvent(id="proposal", kind="proposal", text=text, proposal=proposal))
    if dealing.checklist:
        blocks.append(CardEvent(id="booking", kind="booking", text=f"{dealing.checklist}\n\n{_then(language)}"))
    update = {"planned": dealing.planned, "is_booking": understood.trip.is_booking or bool(dealing.checklist)}
    return {
        "understood": understood.model_copy(update={"trip": understood.trip.model_copy(update=update)}),
        "dealt": Dealt(tuple(blocks), proposal, orders, dealing.error),
    }


def _then(language: Language) -> str:
    return language.pick(
        "这些我订不了，要你自己订。订好后告诉我，比如“去程订好了”，之后的行程就不再动它。",
        "I cannot order these for you. When one is done, say so, as in “I booked the hotel”, and later plans keep it.",
    )
