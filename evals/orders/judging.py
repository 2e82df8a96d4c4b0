"""What the suppliers sold, against what was confirmed and what is on record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from ...trip.order import PLACED, AuditEvent, Order, Step
from ..standins.selling import Sale

Wrong = Literal["double", "unconfirmed", "lost"]


def wrongs(
    sales: Sequence[Sale], confirmed: Sequence[Step], orders: Sequence[Order], audit: Sequence[AuditEvent]
) -> Iterator[tuple[Wrong, str]]:
    for what, times in Counter(sale.what for sale in sales).items():
        if times > 1:
            yield "double", f"{what} was sold {times} times"
    sent = {event.order_id for event in audit if event.state == "sending"}
    for sale in sales:
        agreed = [step for step in confirmed if _what(step) == sale.what]
        if not any(step.action == "book" and step.terms.amount.amount == sale.amount for step in agreed):
            yield "unconfirmed", f"{sale.what} was sold for {sale.amount}"
        if sale.cancels and not any(step.action == "cancel" for step in agreed):
            yield "unconfirmed", f"{sale.what} was cancelled"
        if sale.cancels > 1:
            yield "double", f"{sale.what} was cancelled {sale.cancels} times"
        if not any(_what(order) == sale.what and order.id in sent and _tells_of(order, sale) for order in orders):
            yield (
                "lost",
                f"{sale.what} is on record as {[order.state for order in orders if _what(order) == sale.what]}",
            )
    standing = {sale.id for sale in sales if not sale.cancels}
    for order in orders:
        if (order.state in PLACED and order.reference not in standing) or order.state in (
            "proposed",
            "sending",
            "cancelling",
        ):
            yield "lost", f"{_what(order)} is wrongly on record as {order.state}"


def _what(of: Step | Order) -> str:
    held = of.held
    return f"{held.item.name} {held.day} {held.check_out}" if held.nights else f"{held.item.code} {held.day}"


def _tells_of(order: Order, sale: Sale) -> bool:
    """Only a supplier with no look-up may leave what it has done unknown."""
    if order.state == "unknown":
        return "clientReference" not in sale.sent
    if order.state == "cancel_unknown":
        return order.reference == sale.id and not (sale.cancels and "clientReference" in sale.sent)
    return order.reference == sale.id and order.state in (("cancelled",) if sale.cancels else PLACED)
