"""Proposals, orders, and the record of what became of them."""

from datetime import datetime
from decimal import Decimal
from typing import Literal

from pydantic import AwareDatetime, Field

from .base import Language, Value
from .held import Held
from .money import Money
from .traveller import Detail

OrderState = Literal[
    "proposed", "sending", "unknown", "unpaid", "booked", "cancelling", "cancel_unknown", "cancelled", "failed",
    "not_sent",
]  # fmt: skip
ProposalState = Literal["open", "confirmed", "done", "declined", "replaced", "expired", "withdrawn"]

PLACED: tuple[OrderState, ...] = ("unpaid", "booked")
IN_DOUBT: tuple[OrderState, ...] = ("sending", "unknown", "cancelling", "cancel_unknown")
LIVE = (*PLACED, *IN_DOUBT)
"""The supplier has it, or may have."""


class Penalty(Value):
    after: AwareDatetime | None = Field(description="None is from the start.")
    fee: Money


class Terms(Value):
    """What the traveller agrees to. If any of it changes, they are asked again."""

    amount: Money = Field(description="The price for everyone; for a cancellation, the most that it costs.")
    charges_now: bool = Field(description="Money moves on confirmation, and not later on the supplier's page.")
    what: str = Field(default="", description="The supplier's name for the seat or the room.")
    due_later: tuple[Money, ...] = Field(default=(), description="Taxes and fees to pay at the hotel.")
    penalties: tuple[Penalty, ...] = Field(default=(), description="What cancelling costs, as time goes on.")
    altered: bool = Field(default=False, description="The supplier says that it differs from its search result.")

    def fee_at(self, now: datetime) -> Money:
        due = (each.fee for each in self.penalties if each.after is None or each.after <= now)
        return max(due, key=lambda fee: fee.amount, default=self.amount.times(Decimal(0)))


class Step(Value):
    action: Literal["book", "cancel"]
    order_id: str
    supplier: str
    held: Held
    terms: Terms


class Needs(Value):
    """The details that `confirm_order()` must be given."""

    travellers: int = 0
    of_each: tuple[Detail, ...] = ()
    of_the_first: tuple[Detail, ...] = ()

    def of(self, index: int) -> tuple[Detail, ...]:
        return self.of_each if index else tuple(dict.fromkeys((*self.of_each, *self.of_the_first)))


class Proposal(Value):
    """Its steps are taken in order, and stop at the first that does not succeed."""

    id: str
    thread_id: str
    language: Language
    steps: tuple[Step, ...]
    totals: tuple[Money, ...] = Field(description="Prices and cancellation fees, one sum for each currency.")
    charges_now: bool
    needs: Needs
    expires_at: AwareDatetime


class Order(Value):
    id: str = Field(description="Also the idempotency key that the supplier is sent.")
    proposal_id: str
    thread_id: str
    supplier: str
    state: OrderState
    held: Held
    terms: Terms
    sent_at: AwareDatetime | None = Field(default=None, description="When it, or its cancellation, was sent.")
    reference: str | None = Field(default=None, description="The supplier's own number for it.")
    link: str | None = Field(default=None, description="The supplier's page, on which it is paid for.")
    fee: Money | None = Field(default=None, description="What cancelling it cost, where the supplier said.")


class AuditEvent(Value):
    at: AwareDatetime
    thread_id: str
    proposal_id: str
    order_id: str | None = None
    state: OrderState | ProposalState = Field(description="What the order, or else the proposal, became.")
    detail: str = ""


class OrderAsk(Value):
    """What a message wants of orders. Nothing here confirms one."""

    action: Literal["book", "change", "cancel", "decline", "agree", "list"]
    parts: tuple[str, ...] | None = None
    """Each is a `Held.part`, or an order's id. None is all of them."""


class Decision(Value):
    """What a paused run is resumed with. It names the proposal, so a bare "yes" decides nothing."""

    confirm: str = ""
    decline: str = ""

    @property
    def confirms(self) -> bool:
        return bool(self.confirm) and not self.decline

    @property
    def proposal_id(self) -> str:
        return self.decline or self.confirm
