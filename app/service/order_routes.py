"""Deciding on a proposal, and reading the record. These never join the queue, which stores and reruns its turns."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query
from pydantic import BaseModel, Field

from ...graph.orders import Orders
from ...trip.base import Value
from ...trip.order import AuditEvent, Order, Proposal
from ...trip.reply import Reply
from ...trip.traveller import Traveller
from .context import Asker, Serving, User

router = APIRouter()

InThread = Annotated[str | None, Query(max_length=200)]


class Confirmation(BaseModel, extra="forbid", hide_input_in_errors=True):
    travellers: list[Traveller] = Field(default=[], description="They go to the supplier, and are not stored.")


class Resolution(BaseModel, extra="forbid"):
    stands: bool = Field(strict=True, description="Whether the traveller found it at the supplier.")


class OrderList(Value):
    orders: list[Order]
    proposals: list[Proposal] = Field(description="Those that can still be confirmed.")


def _own(service: Serving, user_id: str | None) -> Orders:
    return service.planner.orders(user_id, now=service.now)


@router.post("/api/proposals/{proposal_id}/confirm")
def confirm_proposal(proposal_id: str, confirmation: Confirmation, service: Serving, user_id: Asker) -> Reply:
    """It answers when the supplier has, and goes on if the caller hangs up. To repeat it sends nothing more."""
    own = _own(service, user_id)
    may_pay = user_id is None or user_id in service.settings.payers
    if not may_pay and any(each.id == proposal_id and each.charges_now for each in own.waiting()):
        raise HTTPException(403, "This would charge the operator's account. Ask to be listed in TRIPWRIGHT_PAYERS.")
    return own.confirm(proposal_id, confirmation.travellers)


@router.post("/api/proposals/{proposal_id}/decline")
def decline_proposal(proposal_id: str, service: Serving, user_id: Asker) -> Reply:
    return _own(service, user_id).decline(proposal_id)


@router.get("/api/orders")
def list_orders(service: Serving, user_id: User, thread_id: InThread = None) -> OrderList:
    """Any whose outcome is in doubt is first looked up."""
    own = _own(service, user_id)
    return OrderList(orders=own.listing(thread_id), proposals=own.waiting(thread_id))


@router.get("/api/orders/audit")
def read_audit_trail(service: Serving, user_id: User, thread_id: InThread = None) -> list[AuditEvent]:
    return _own(service, user_id).audit(thread_id)


@router.post("/api/orders/{order_id}/resolve")
def resolve_order(order_id: str, resolution: Resolution, service: Serving, user_id: User) -> Order:
    """Only the record changes."""
    return _own(service, user_id).resolve(order_id, stands=resolution.stands)
