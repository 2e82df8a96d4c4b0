"""What follows the traveller's own decision on one proposal."""

import asyncio
from collections.abc import Sequence

from ...trip.errors import UnknownOrderError
from ...trip.order import IN_DOUBT, PLACED, Order, Proposal, ProposalState
from ...trip.traveller import Traveller
from .answers import Dealing
from .desk import Rechecked
from .holding import is_the_same, parts_of
from .sending import carry_out, recover
from .wording import lacking

_OVER: dict[ProposalState, tuple[str, str]] = {
    "declined": ("这份订单已被你放弃，没有发出。", "You turned this proposal down, so it was not sent."),
    "replaced": ("这份订单已被新的取代，没有发出。", "A newer proposal has replaced this one, so it was not sent."),
    "expired": ("这份订单已过期，没有发出。", "This proposal has expired, so it was not sent."),
    "withdrawn": ("行程或订单已经变了，这份订单没有发出。", "The trip or its orders have changed, so it was not sent."),
}


async def decide(dealing: Dealing, proposal_id: str, travellers: Sequence[Traveller], *, confirms: bool) -> None:
    desk = dealing.desk
    proposal, state = await asyncio.to_thread(desk.ledger.proposal, proposal_id)
    if proposal.thread_id != dealing.thread_id:
        raise UnknownOrderError("That proposal is of another thread.")
    if state != "open":
        await recover(desk, proposal.thread_id)
        await _too_late(dealing, proposal)
    elif not confirms:
        if await _close(dealing, proposal, "declined"):
            dealing.say("好的，没有发出任何订单。", "Very well. Nothing has been sent.")
    elif not _still_applies(dealing, proposal, orders := await dealing.orders()):
        if await _close(dealing, proposal, "withdrawn"):
            dealing.fail("proposal_withdrawn", *_OVER["withdrawn"])
    elif fault := lacking(proposal.needs, travellers, dealing.language):
        dealing.lines.append(fault)
        dealing.proposal = proposal
    else:
        await _confirm(dealing, proposal, {order.id: order for order in orders}, travellers)


async def _confirm(
    dealing: Dealing, proposal: Proposal, orders: dict[str, Order], travellers: Sequence[Traveller]
) -> None:
    desk = dealing.desk
    to_book = [step for step in proposal.steps if step.action == "book"]
    to_cancel = [orders[step.order_id] for step in proposal.steps if step.action == "cancel"]
    rechecked = await desk.recheck([step.held for step in to_book])
    if rechecked.unchecked and proposal.expires_at > desk.now:
        dealing.say(
            "供应商暂时核不了价，所以没有发出。请稍后再确认一次。",
            "The supplier could not recheck the price, so nothing was sent. Confirm again shortly.",
        )
        dealing.proposal = proposal
        return
    quotes = {step.order_id: quote for step in to_book for quote in rechecked.quotes if quote.held == step.held}
    terms = {id: quote.terms for id, quote in quotes.items()} | {o.id: desk.cancellation(o) for o in to_cancel}
    changed = [step for step in proposal.steps if terms.get(step.order_id) != step.terms]
    if changed or proposal.expires_at <= desk.now:
        state = "replaced" if changed else "expired"
        if await _close(dealing, proposal, state, "price or terms changed" * bool(changed)):
            dealing.say(
                *(
                    ("价格或条件变了，所以没有发出。", "The offer has changed, so nothing was sent.")
                    if changed
                    else _OVER[state]
                )
            )
            for step in (step for step in changed if step.order_id in terms):
                name, old, new = dealing.name(step.held), step.terms.amount, terms[step.order_id].amount
                if old == new:
                    dealing.say(f"{name}：条款变了。", f"{name}: its terms have changed.")
                else:
                    dealing.say(f"{name}：{old} → {new}。", f"{name}: {old} → {new}.")
            await dealing.propose(rechecked, to_cancel)
            if not dealing.proposal:
                dealing.fail("not_available", "没有订任何东西。", "Nothing was booked.")
    elif await carry_out(desk, proposal, quotes, travellers):
        await _report(dealing, proposal)
    else:
        await _too_late(dealing, proposal)


async def _report(dealing: Dealing, proposal: Proposal) -> None:
    orders, dealing.shows_orders = {order.id: order for order in await dealing.orders()}, True
    steps = [(step, orders[step.order_id]) for step in proposal.steps]
    for step, order in steps:
        if step.action == "book" and order.terms.amount != step.terms.amount:
            name, agreed, charged = dealing.name(step.held), step.terms.amount, order.terms.amount
            dealing.say(
                f"{name}：你确认的是{agreed}，供应商记的是{charged}。",
                f"{name}: you agreed to {agreed}, but the supplier says {charged}.",
            )
    undone = [(step, o) for step, o in steps if o.state not in (PLACED if step.action == "book" else ("cancelled",))]
    if not undone:
        return
    step, order = undone[0]
    name = dealing.name(step.held)
    if order.state in IN_DOUBT:
        dealing.fail("outcome_unknown", f"{name}：结果未知。", f"{name}: outcome unknown.")
    elif step.action == "book":
        dealing.fail("order_failed", f"{name}：没有订上。", f"{name} was not booked.")
    else:
        dealing.fail(
            "cancel_failed", f"{name}：没能取消，订单仍然有效。", f"{name} was not cancelled, and still stands."
        )
    placed = [order for each, order in steps if each.action == "book" and order.state in PLACED]
    if placed and step.action == "book":
        dealing.say(
            "其余已下的订单见下。想撤销它们就确认下面的取消；想留着就不用管。",
            "What was ordered is below. To undo it, confirm the cancellation; to keep it, do nothing.",
        )
        await dealing.propose(Rechecked([], [], []), placed)


async def _too_late(dealing: Dealing, proposal: Proposal) -> None:
    _, state = await asyncio.to_thread(dealing.desk.ledger.proposal, proposal.id)
    if state in ("confirmed", "done"):
        dealing.say("这份订单已经确认过，不会再发一次。", "This was already confirmed, and is not sent again.")
        await _report(dealing, proposal)
    else:
        state = "expired" if state == "open" else state
        dealing.fail(f"proposal_{state}", *_OVER[state])


async def _close(dealing: Dealing, proposal: Proposal, state: ProposalState, detail: str = "") -> bool:
    desk = dealing.desk
    if not (closed := await asyncio.to_thread(desk.ledger.move_proposal, proposal, "open", state, desk.now, detail)):
        await _too_late(dealing, proposal)
    return closed


def _still_applies(dealing: Dealing, proposal: Proposal, orders: Sequence[Order]) -> bool:
    parts, desk = parts_of(dealing.planned) if dealing.planned else [], dealing.desk
    placed = {order.id for order in orders if order.state in PLACED}
    return all(
        desk.seller_named(step.supplier)
        and (
            any(is_the_same(step.held, part) and not part.item.booked for part in parts)
            if step.action == "book"
            else step.order_id in placed
        )
        for step in proposal.steps
    )
