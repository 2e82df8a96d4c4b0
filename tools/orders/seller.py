"""The one interface to a supplier that takes orders."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple, Protocol

from ...trip.held import Held
from ...trip.money import Money
from ...trip.order import Needs, Order, Terms
from ...trip.traveller import Traveller
from ..suppliers.calling.line import Line
from ..suppliers.interfaces import SupplierError


class RefusedError(SupplierError):
    """The supplier has certainly not done it. After any other error, it may have."""


class Quote(NamedTuple):
    held: Held
    terms: Terms
    handle: str
    """What the supplier needs in order to sell exactly this. It is never stored."""


class Receipt(NamedTuple):
    state: Literal["unpaid", "booked", "cancelled"]
    reference: str
    link: str | None = None
    amount: Money | None = None
    fee: Money | None = None


class Seller(Protocol):
    """Nothing here is cached, and nothing is tried twice."""

    line: Line
    can_look_up: bool

    def needs(self, held: Held) -> Needs | None:
        """None if it does not sell this."""

    async def quote(self, held: Held, now: datetime) -> Quote | None:
        """None if it can no longer be had."""

    async def place(self, quote: Quote, travellers: Sequence[Traveller], key: str, now: datetime) -> Receipt: ...

    async def cancel(self, order: Order, now: datetime) -> Receipt: ...

    async def look_up(self, order: Order) -> Receipt | None:
        """None if the supplier has no order with its key."""
