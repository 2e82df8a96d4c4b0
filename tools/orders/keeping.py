"""Keeping what is booked when the trip is planned again, and saying so when it cannot be kept."""

from collections.abc import Iterator, Sequence

from ...memory.conversations import Conversation, Planned
from ...trip.base import Language
from ...trip.held import Held
from ...trip.order import LIVE, Order
from .holding import is_the_same, parts_of
from .wording import held_label


def booking_changes(
    conversation: Conversation, marked: Sequence[Held], planned: Planned, language: Language
) -> Iterator[str]:
    """An order that the plan contradicts is told of on every turn, until it is dealt with."""
    orders, last = [order for order in conversation.orders if order.state in LIVE], conversation.trip.planned
    if not (orders or marked):
        return
    parts, before = parts_of(planned), parts_of(last) if last else []
    for order in (o for o in orders if not any(is_the_same(o.held, part) for part in parts)):
        name = held_label(order.held, language)
        yield language.pick(
            f"注意：订单（{name}）与现在的行程对不上，还没有退。说“改订”或“取消订单”，先看费用再决定",
            f"Note: your order ({name}) no longer fits this plan, and has not been cancelled. "
            "Say “change the order” or “cancel the order” to see the fee first",
        )
    for held in marked:
        name, fits = held_label(held, language), any(is_the_same(held, p) and p.item.booked for p in parts)
        if fits and held not in conversation.trip.marked:
            yield language.pick(f"已标记为订好：{name}", f"Marked as booked: {name}")
        elif not fits and any(is_the_same(held, part) and part.item.booked for part in before):
            same_day = (part for part in parts if (part.part, part.day) == (held.part, held.day))
            yield next(filter(None, (_still_to_buy(held, part, language) for part in same_day)), "") or language.pick(
                f"注意：你订好的（{name}）与现在的行程对不上，记得退改",
                f"Note: what you booked ({name}) no longer fits this plan; remember to change or cancel it",
            )


def outgrown(replaced: Sequence[Held], planned: Planned, language: Language) -> Iterator[str]:
    """What the traveller booked in their own way stays in the plan, though it may no longer be enough."""
    booked = {held.part: held for held in replaced if held.item.booked}
    for part in parts_of(planned) if booked else ():
        if part.item.booked and (held := booked.get(part.part)) and (told := _still_to_buy(held, part, language)):
            yield told


def _still_to_buy(held: Held, part: Held, language: Language) -> str | None:
    was, now, name = held.party, part.party, held_label(held, language)
    if held.nights and (part.nights > held.nights or now.rooms > was.rooms):
        zh, en = "多出的房间或晚数还要另订", "the extra rooms or nights are still to book"
    elif not held.nights and (
        more := max(now.rail_seats - was.rail_seats if held.item.kind == "train" else now.size - was.size, 0)
    ):
        zh, en = f"新加的{more}人还要另外买票", f"tickets for {more} more are still to buy"
    else:
        return None
    counted = language.pick("，合计里已估算在内", ", and the total has an estimate for them") if part.item.price else ""
    return (
        language.pick(f"注意：你订好的（{name}）不够了，{zh}", f"Note: beyond what you booked ({name}), {en}") + counted
    )


def payments_due(orders: Sequence[Order], language: Language) -> Iterator[str]:
    for order in (each for each in orders if each.state == "unpaid"):
        name = order.held.item.code or order.held.item.name
        yield language.pick(
            f"{name}要在{order.supplier}付款才算订好，这里看不到是否已付",
            f"{name} holds only if it has been paid for at {order.supplier}, which cannot be seen from here",
        )
