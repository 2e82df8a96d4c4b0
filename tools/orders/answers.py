"""What a turn about orders comes to: a proposal, a checklist, or what became of a confirmation."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...memory.conversations import Planned
from ...trip.base import Language
from ...trip.held import Held
from ...trip.order import IN_DOUBT, LIVE, PLACED, Order, OrderAsk, Proposal
from ...trip.reply import Failure
from ..answer.bookings import checklist
from ..answer.markdown import plain
from ..suppliers.market import REASONS
from .desk import Desk, Rechecked
from .holding import is_the_same, parts_of
from .wording import held_label


@dataclass
class Dealing:
    """One turn's. It gathers what there is to say."""

    desk: Desk
    thread_id: str
    language: Language
    planned: Planned | None
    lines: list[str] = field(default_factory=list[str])
    """Markdown."""
    checklist: str = ""
    proposal: Proposal | None = None
    shows_orders: bool = False
    error: Failure | None = None

    def say(self, zh: str, en: str) -> None:
        self.lines.append(self.language.pick(zh, en))

    def fail(self, code: str, zh: str, en: str) -> None:
        self.say(zh, en)
        self.error = Failure(code=code, message=self.language.pick(zh, en))

    def name(self, held: Held) -> str:
        return plain(held_label(held, self.language))

    async def orders(self) -> list[Order]:
        return await asyncio.to_thread(self.desk.ledger.orders, self.thread_id)

    async def propose(self, rechecked: Rechecked, to_cancel: Sequence[Order]) -> None:
        """An order is not given up for a replacement that cannot be had."""
        for held in rechecked.gone:
            self.say(
                f"{self.name(held)}：已售完或有变动，订不了。告诉我换哪一个。",
                f"{self.name(held)} is sold out or has changed. Tell me what to take instead.",
            )
        for held, reason in rechecked.unchecked:
            zh, en = REASONS[reason]
            self.say(
                f"{self.name(held)}：暂时核不了价（{zh}），稍后再试。",
                f"{self.name(held)} could not be rechecked with its supplier ({en}). Try again shortly.",
            )
        missing = {held.part for held in (*rechecked.gone, *(held for held, _ in rechecked.unchecked))}
        to_cancel = [order for order in to_cancel if order.held.part not in missing]
        self.proposal = await self.desk.propose(self.thread_id, self.language, rechecked.quotes, to_cancel)


async def answer(dealing: Dealing, ask: OrderAsk) -> None:
    desk = dealing.desk
    orders, waiting = await dealing.orders(), await asyncio.to_thread(desk.ledger.proposals, "open", dealing.thread_id)
    dealing.shows_orders = bool(orders) and (ask.action == "list" or any(o.state in IN_DOUBT for o in orders))
    if ask.action == "decline":
        for proposal in waiting:
            await asyncio.to_thread(desk.ledger.move_proposal, proposal, "open", "declined", desk.now)
        dealing.say("好的，没有发出任何订单。", "Very well. Nothing has been sent.")
    elif ask.action == "cancel":
        await _cancel(dealing, [o for o in orders if ask.parts is None or {o.id, o.held.part} & {*ask.parts}])
    elif ask.action in ("agree", "list"):
        dealing.proposal = next((each for each in waiting if each.expires_at > desk.now), None)
        if not dealing.proposal and not dealing.shows_orders:
            dealing.say(
                "没有等待确认的订单。要订的话说“帮我订”。", "No order awaits confirmation. Say “book it” for one."
            )
    elif dealing.planned:
        await _book(dealing, dealing.planned, ask, [order for order in orders if order.state in LIVE])
    else:
        dealing.say("先告诉我去哪里，排好行程才能订。", "Tell me where you are going first: there is no plan to book.")


async def _book(dealing: Dealing, planned: Planned, ask: OrderAsk, live: list[Order]) -> None:
    desk, parts = dealing.desk, parts_of(planned)
    stale = [order for order in live if not any(is_the_same(order.held, part) for part in parts)]
    if ask.parts is not None:
        stale = [order for order in stale if order.held.part in ask.parts]
    if ask.action == "change" and not stale:
        dealing.say(
            "先告诉我行程怎么改，比如“去程换成下午的车”，再说“改订”。",
            "First change the plan, as in “leave in the afternoon”, and then say “change the order”.",
        )
        return
    doubtful = {order.held.part for order in live if order.state in IN_DOUBT}
    wanted = [p for p in parts if not p.item.booked and p.part not in doubtful and p.part in (ask.parts or [p.part])]
    if ask.action == "change":
        # With a new city or route, a replacement is known only by its kind.
        kept, lost = {part.part for part in parts}, [order.held for order in stale]
        kinds = {held.item.category for held in lost if held.part not in kept}
        wanted = [p for p in wanted if p.item.category in kinds or any(p.part == held.part for held in lost)]
    rechecked = await desk.recheck([part for part in wanted if desk.seller_of(part)])
    for held, terms, _ in rechecked.quotes:
        if not held.nights and held.item.price and held.item.price.amount != terms.amount.amount:
            old, new = held.item.price, terms.amount
            dealing.say(
                f"{dealing.name(held)}：行程里是{old}，现在是{new}。",
                f"{dealing.name(held)} was {old}, and is now {new}.",
            )
    # One whose replacement must be bought elsewhere stays until the traveller cancels it.
    elsewhere = {part.part for part in wanted if not desk.seller_of(part)}
    await dealing.propose(rechecked, [o for o in _cancellable(dealing, stale) if o.held.part not in elsewhere])
    quoted = [quote.held for quote in rechecked.quotes]
    rest = [part for part in wanted if part not in quoted and part not in rechecked.gone]
    today = desk.now.astimezone(planned.plan.days[0].items[0].start.tzinfo).date()
    dealing.checklist = checklist(rest, planned.request, dealing.language, today)
    if not (dealing.proposal or dealing.checklist or dealing.lines or doubtful):
        dealing.say("没有还需要订的了。", "There is nothing left to book.")
        dealing.shows_orders = bool(live)


async def _cancel(dealing: Dealing, named: list[Order]) -> None:
    await dealing.propose(Rechecked([], [], []), _cancellable(dealing, named))
    if not dealing.proposal and not dealing.lines:
        dealing.say(
            "这里没有可以取消的订单。在别处订的，请到原处退。",
            "There is no order here to cancel. What you booked elsewhere must be cancelled there.",
        )


def _cancellable(dealing: Dealing, orders: Sequence[Order]) -> list[Order]:
    placed = [order for order in orders if order.state in PLACED]
    can = [order for order in placed if order.reference and dealing.desk.seller_named(order.supplier)]
    for order in (each for each in placed if each not in can):
        name, supplier = dealing.name(order.held), plain(order.supplier)
        dealing.say(
            f"{name}：这里取消不了，请到{supplier}办理。", f"{name} cannot be cancelled here. Do it at {supplier}."
        )
    return can
