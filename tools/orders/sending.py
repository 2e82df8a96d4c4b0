"""The only code that makes a supplier book or cancel, and finding out afterwards what came of it."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from datetime import timedelta
from functools import partial
from urllib.parse import unquote

from ...trip.errors import UsageError
from ...trip.order import IN_DOUBT, LIVE, PLACED, Order, OrderState, Proposal, Step
from ...trip.traveller import Traveller, secrets_of
from ..suppliers.interfaces import SupplierError
from .desk import Desk
from .seller import Quote, Receipt, RefusedError

_SETTLES_IN = timedelta(minutes=30)
"""Until then, what the supplier does not show may still be on its way through."""


async def carry_out(
    desk: Desk, proposal: Proposal, quotes: Mapping[str, Quote], travellers: Sequence[Traveller]
) -> bool:
    """False, with nothing sent, unless this is the call that confirmed it. `quotes` are by order id."""
    move = desk.ledger.move_proposal
    if not await asyncio.to_thread(move, proposal, "open", "confirmed", desk.now, "price and terms rechecked"):
        return False
    for step in proposal.steps:
        if not await _take(desk, step, quotes.get(step.order_id), travellers):
            break
    await asyncio.to_thread(move, proposal, "confirmed", "done", desk.now)
    return True


async def recover(desk: Desk, thread_id: str) -> None:
    """Ends what a crash left half done, and asks after each order that is in doubt. It sends none."""
    for proposal in await asyncio.to_thread(desk.ledger.proposals, "confirmed", thread_id):
        await asyncio.to_thread(desk.ledger.move_proposal, proposal, "confirmed", "done", desk.now, "interrupted")
    for order in await asyncio.to_thread(desk.ledger.orders, thread_id):
        if order.state in IN_DOUBT:
            await _find_out(desk, order, "interrupted")


async def resolve(desk: Desk, order_id: str, *, stands: bool) -> Order:
    """The traveller has looked in the supplier's own app. Only the record changes."""
    order = await asyncio.to_thread(desk.ledger.order, order_id)
    state = "booked" if stands else "cancelled" if order.reference else "failed"
    if not await _move(desk, order, LIVE, state, "by the traveller's word"):
        raise UsageError(f"That order is {order.state.replace('_', ' ')}, so there is nothing to resolve.")
    return order.model_copy(update={"state": state})


async def _take(desk: Desk, step: Step, quote: Quote | None, travellers: Sequence[Traveller]) -> bool:
    seller, before = desk.seller_named(step.supplier), await asyncio.to_thread(desk.ledger.order, step.order_id)
    if not seller:
        return False
    try:
        await seller.line.take_a_call()  # first, so that an order is not in doubt while it waits for the quota
    except SupplierError:
        return False
    order = before.model_copy(update={"sent_at": desk.now})
    if quote:
        state, send = "sending", partial(seller.place, quote, travellers, order.id, desk.now)
    else:
        state, send = "cancelling", partial(seller.cancel, order, desk.now)
    if not await _move(desk, order, ("proposed",) if quote else PLACED, state, str(step.terms.amount)):
        return False
    try:
        receipt = await desk.ask(seller, step.action, send)
    except RefusedError as error:
        await _move(desk, order, IN_DOUBT, "failed" if quote else before.state, f"{step.action} {error.reason}")
        return False
    except SupplierError as error:
        await _find_out(desk, order.model_copy(update={"state": state}), error.reason)
    else:
        # Whatever was concluded meanwhile, the supplier's own answer is the truth.
        await _record(desk, order, _without(receipt, travellers), (*LIVE, "failed"), "the supplier's answer")
    after = await asyncio.to_thread(desk.ledger.order, order.id)
    return after.state in (PLACED if quote else ("cancelled",))


async def _find_out(desk: Desk, order: Order, why: str) -> None:
    is_cancelling = order.state in ("cancelling", "cancel_unknown")
    doubt: OrderState = "cancel_unknown" if is_cancelling else "unknown"
    await _move(desk, order, ("cancelling",) if is_cancelling else ("sending",), doubt, why)
    if not (seller := desk.seller_named(order.supplier)) or not seller.can_look_up:
        return
    try:
        receipt = await desk.ask(seller, "look_up", partial(seller.look_up, order))
    except SupplierError:
        return
    has_settled = not order.sent_at or desk.now - order.sent_at > _SETTLES_IN
    if receipt and (has_settled or not is_cancelling or receipt.state == "cancelled"):
        await _record(desk, order, receipt, (doubt,), "looked up")
    elif has_settled and not is_cancelling:
        await _move(desk, order, (doubt,), "failed", "looked up, and the supplier has no such order")


async def _record(desk: Desk, order: Order, receipt: Receipt, old: Collection[OrderState], how: str) -> None:
    terms = order.terms.model_copy(update={"amount": receipt.amount or order.terms.amount})
    update = {"reference": receipt.reference, "link": receipt.link, "fee": receipt.fee, "terms": terms}
    await _move(desk, order.model_copy(update=update), old, receipt.state, how)


async def _move(desk: Desk, order: Order, old: Collection[OrderState], state: OrderState, detail: str) -> bool:
    return await asyncio.to_thread(desk.ledger.move, order.model_copy(update={"state": state}), old, desk.now, detail)


def _without(receipt: Receipt, travellers: Sequence[Traveller]) -> Receipt:
    """A link that holds a traveller's number cannot be kept."""
    link = unquote(receipt.link or "").lower()
    return receipt._replace(link=None) if any(each.lower() in link for each in secrets_of(travellers)) else receipt
