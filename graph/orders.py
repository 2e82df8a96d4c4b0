"""One user's orders: deciding on a proposal, and reading the record."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, TypeVar

from ..memory.identifiers import identifier
from ..memory.orders import Ledger
from ..nodes.propose import desk_of
from ..nodes.services import Call
from ..tools.orders.sending import recover, resolve
from ..trip.order import IN_DOUBT, AuditEvent, Decision, Order, Proposal
from ..trip.reply import Reply
from ..trip.traveller import Traveller, read_travellers
from .engine import Engine

Result = TypeVar("Result")
Travellers = Sequence[Traveller | Mapping[str, str | None]]


@dataclass(frozen=True)
class Orders:
    """Blocking. Another user's proposal or order is an UnknownOrderError."""

    _engine: Engine
    _user_id: str | None
    _now: datetime | None

    def confirm(self, proposal_id: str, travellers: Travellers = ()) -> Reply:
        """Rechecks the proposal and, if nothing has changed, sends it. To call it again sends nothing more."""
        return self._decide(Decision(confirm=_id(proposal_id)), read_travellers(travellers))

    def decline(self, proposal_id: str) -> Reply:
        return self._decide(Decision(decline=_id(proposal_id)), ())

    def proposal(self, proposal_id: str) -> Proposal:
        return self._ledger.proposal(_id(proposal_id))[0]

    def order(self, order_id: str) -> Order:
        return self._ledger.order(_id(order_id))

    def waiting(self, thread_id: str | None = None) -> list[Proposal]:
        """The proposals that can still be confirmed."""
        found = self._ledger.proposals("open", identifier("thread_id", thread_id))
        return [each for each in found if each.expires_at > self.now]

    def listing(self, thread_id: str | None = None) -> list[Order]:
        """Any that is in doubt is first looked up at its supplier."""
        thread_id = identifier("thread_id", thread_id)
        unsettled = {order.thread_id for order in self._ledger.orders(thread_id) if order.state in IN_DOUBT}
        for each in unsettled | {proposal.thread_id for proposal in self._ledger.proposals("confirmed", thread_id)}:
            self._alone(each, lambda call: recover(desk_of(call), call.thread_id))
        return self._ledger.orders(thread_id)

    def audit(self, thread_id: str | None = None) -> list[AuditEvent]:
        return self._ledger.audit(identifier("thread_id", thread_id))

    def resolve(self, order_id: str, *, stands: bool) -> Order:
        """Records what the traveller found at the supplier: that it is booked, or that it is gone."""
        order = self.order(order_id)
        return self._alone(order.thread_id, lambda call: resolve(desk_of(call), order.id, stands=stands))

    @property
    def now(self) -> datetime:
        return self._now or datetime.now(UTC)

    @property
    def _ledger(self) -> Ledger:
        return Ledger(self._engine.services.database, self._user_id)

    def _call(self, thread_id: str, travellers: tuple[Traveller, ...] = ()) -> Call:
        return Call(self._engine.services, thread_id, self._user_id, self._now, decides=True, travellers=travellers)

    def _decide(self, decision: Decision, travellers: tuple[Traveller, ...]) -> Reply:
        thread_id = self.proposal(decision.proposal_id).thread_id
        return self._engine.run(self._engine.resume(decision, self._call(thread_id, travellers))).result()

    def _alone(self, thread_id: str, work: Callable[[Call], Coroutine[Any, Any, Result]]) -> Result:
        """So that an order which another worker is sending is not taken for one that a crash left behind."""

        async def run() -> Result:
            async with self._engine.alone_in(thread_id):
                return await work(self._call(thread_id))

        return self._engine.run(run()).result()


def _id(value: object) -> str:
    return identifier("An id", "" if value is None else value) or ""
