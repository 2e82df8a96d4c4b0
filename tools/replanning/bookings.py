"""What is booked, after a replan. It never cancels or places one."""

from collections.abc import Iterator, Sequence
from datetime import date

from ...memory.conversations import Planned
from ...trip.base import Language
from ...trip.held import Held
from ...trip.order import LIVE, Order
from ...trip.plan import Item, Plan
from ..orders.wording import held_label


def affected_orders(orders: Sequence[Order], before: Plan, after: Plan, language: Language) -> Iterator[str]:
    for order in (each for each in orders if each.state in LIVE):
        name = held_label(order.held, language)
        if not _is_used(order.held, after):
            yield language.pick(
                f"注意：订单（{name}）受到影响，还没有退，也没有另订。说“改订”或“取消订单”，先看费用再决定",
                f"Note: your order ({name}) is affected. It has not been cancelled, and nothing else has been "
                "ordered. Say “change the order” or “cancel the order” to see the fee first",
            )
    was = {item.id for item in before.items()}
    if any(item.id not in was and (item.is_journey or item.kind == "stay") for item in after.items()):
        yield language.pick(
            "这里只改了行程：没有替你订或退任何票和房间",
            "Only the plan has changed: nothing was booked or cancelled for you",
        )


def with_marked_rooms(planned: Planned, marked: Sequence[Held]) -> Planned:
    """A room that was booked from an estimate takes the name that it was marked under."""

    def named(day: date, item: Item) -> Item:
        own = next((held for held in marked if item.kind == "stay" and held.day <= day < held.check_out), None)
        return item.model_copy(update={"name": own.item.name, "band": None}) if own else item

    days = (day.model_copy(update={"items": tuple(named(day.date, i) for i in day.items)}) for day in planned.plan.days)
    return planned.model_copy(update={"plan": planned.plan.model_copy(update={"days": tuple(days)})})


def _is_used(held: Held, plan: Plan) -> bool:
    own = held.item
    days = [
        day.date
        for day in plan.days
        for item in day.items
        if item.booked and (item.kind, item.name, item.code) == (own.kind, own.name, own.code)
    ]
    return sum(held.day <= day < held.check_out for day in days) == held.nights if held.nights else held.day in days
