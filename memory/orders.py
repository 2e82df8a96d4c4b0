"""The record of proposals and orders. Each change of state is one conditional UPDATE, committed with its audit line."""

from collections.abc import Collection, Generator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, bindparam, select, update
from sqlalchemy.exc import IntegrityError

from ..trip.errors import UnknownOrderError
from ..trip.order import LIVE, AuditEvent, Order, OrderState, Proposal, ProposalState
from .database import Database
from .tables import order_events, orders, proposals

_STATES = select(proposals.c.state).where(proposals.c.thread_id == bindparam("thread_id")).distinct()


@dataclass(frozen=True)
class Ledger:
    """One user's; with no user id, that of the threads that have no owner. Blocking."""

    database: Database
    user_id: str | None

    def orders(self, thread_id: str | None = None) -> list[Order]:
        """All that were confirmed, the oldest first."""
        confirmed = select(proposals.c.id).where(proposals.c.state.in_(("confirmed", "done")))
        return self._orders(*self._in(orders, thread_id), orders.c.proposal_id.in_(confirmed))

    def order(self, id: str) -> Order:
        if id.isprintable() and (found := self._orders(*self._in(orders), orders.c.id == id)):
            return found[0]
        raise UnknownOrderError("There is no such order for this user.")

    def proposal(self, id: str) -> tuple[Proposal, ProposalState]:
        query = select(proposals).where(*self._in(proposals), proposals.c.id == id)
        with self.database.transaction() as connection:
            if id.isprintable() and (row := connection.execute(query).first()):
                return Proposal.model_validate_json(row.proposal), row.state
        raise UnknownOrderError("There is no such proposal for this user.")

    def proposals(self, state: ProposalState, thread_id: str | None = None) -> list[Proposal]:
        query = select(proposals.c.proposal).where(*self._in(proposals, thread_id), proposals.c.state == state)
        with self.database.transaction() as connection:
            return list(map(Proposal.model_validate_json, connection.scalars(query.order_by(proposals.c.expires_at))))

    def audit(self, thread_id: str | None = None) -> list[AuditEvent]:
        query = select(order_events.c.event).where(*self._in(order_events, thread_id)).order_by(order_events.c.number)
        with self.database.transaction() as connection:
            return list(map(AuditEvent.model_validate_json, connection.scalars(query)))

    def propose(self, proposal: Proposal, new: Sequence[Order], now: datetime) -> None:
        """It replaces any that is open in its thread."""
        for earlier in self.proposals("open", proposal.thread_id):
            self.move_proposal(earlier, "open", "replaced", now)
        owner = {"thread_id": proposal.thread_id, "user_id": self.user_id}
        with self._durably() as connection:
            row = {"state": "open", "expires_at": proposal.expires_at.timestamp(), "proposal": _json(proposal)}
            connection.execute(proposals.insert(), {"id": proposal.id, **owner, **row})
            for order in new:
                row = {"proposal_id": proposal.id, "state": order.state, "record": _json(order)}
                connection.execute(orders.insert(), {"id": order.id, **owner, **row})
            steps = (f"{step.action} {step.held.item.name} {step.terms.amount}" for step in proposal.steps)
            self._note(connection, proposal, now, state="open", detail="; ".join(steps))

    def move_proposal(
        self, proposal: Proposal, old: ProposalState, new: ProposalState, now: datetime, detail: str = ""
    ) -> bool:
        """Of all who try the same move, one gets True. Once it is over, none of its orders can be sent."""
        move = update(proposals).where(*self._in(proposals), proposals.c.id == proposal.id, proposals.c.state == old)
        if new == "confirmed":
            move = move.where(proposals.c.expires_at > now.timestamp())
        with self._durably() as connection:
            if not connection.execute(move.values(state=new)).rowcount:
                return False
            if new != "confirmed":
                unsent = update(orders).where(orders.c.proposal_id == proposal.id, orders.c.state == "proposed")
                for id in connection.scalars(unsent.values(state="not_sent").returning(orders.c.id)).all():
                    if old == "confirmed":
                        self._note(connection, proposal, now, order_id=id, state="not_sent")
            self._note(connection, proposal, now, state=new, detail=detail)
        return True

    def move(self, order: Order, old: Collection[OrderState], now: datetime, detail: str = "") -> bool:
        """Stores `order` if it is in one of the `old` states. It is sent only under a confirmed proposal, and only
        if no other order for the same thing may stand."""
        move = update(orders).where(*self._in(orders), orders.c.id == order.id, orders.c.state.in_(old))
        if order.state == "sending":
            move = move.where(orders.c.proposal_id.in_(select(proposals.c.id).where(proposals.c.state == "confirmed")))
        values = {"state": order.state, "claim": _claim(order) if order.state in LIVE else None, "record": _json(order)}
        with self._durably() as connection:
            try:
                if not connection.execute(move.values(values)).rowcount:
                    return False
            except IntegrityError:
                connection.rollback()
                return False
            self._note(connection, order, now, order_id=order.id, state=order.state, detail=detail)
        return True

    @contextmanager
    def _durably(self) -> Generator[Connection]:
        """Whatever the database's own setting, this commit outlasts a power cut."""
        with self.database.transaction() as connection:
            connection.exec_driver_sql(
                "PRAGMA synchronous=FULL" if self.database.path else "SET LOCAL synchronous_commit=on"
            )
            yield connection

    def _note(self, connection: Connection, about: Proposal | Order, now: datetime, **fields: Any) -> None:
        proposal_id = about.id if isinstance(about, Proposal) else about.proposal_id
        event = AuditEvent(at=now, thread_id=about.thread_id, proposal_id=proposal_id, **fields)
        row = {"thread_id": about.thread_id, "user_id": self.user_id, "event": _json(event)}
        connection.execute(order_events.insert(), row)

    def _in(self, table: Table, thread_id: str | None = None) -> list[ColumnElement[bool]]:
        own = table.c.user_id == self.user_id
        return [own] if thread_id is None else [own, table.c.thread_id == thread_id]

    def _orders(self, *where: ColumnElement[bool]) -> list[Order]:
        with self.database.transaction() as connection:
            return orders_where(connection, *where)


def orders_of_thread(connection: Connection, thread_id: str) -> tuple[tuple[Order, ...], bool]:
    """Those that were sent, and whether a proposal is open. Every turn asks, and most threads have none."""
    states = set(connection.scalars(_STATES, {"thread_id": thread_id}))
    if not states:
        return (), False
    sent = orders_where(connection, orders.c.thread_id == thread_id, orders.c.state.not_in(("proposed", "not_sent")))
    return tuple(sent), "open" in states


def orders_where(connection: Connection, *where: ColumnElement[bool]) -> list[Order]:
    rows = connection.execute(select(orders.c.state, orders.c.record).where(*where).order_by(orders.c.number))
    return [Order.model_validate_json(record).model_copy(update={"state": state}) for state, record in rows]


def _claim(order: Order) -> str:
    held, item = order.held, order.held.item
    what = (
        held.part,
        held.day,
        held.nights,
        item.code or item.supplier_id,
        item.seat_class,
        held.party.size,
        item.rooms,
    )
    return "/".join(map(str, (order.thread_id, *what)))


def _json(value: Proposal | Order | AuditEvent) -> str:
    return value.model_dump_json(exclude_defaults=True)
