"""Showing a user everything that is stored about them, and forgetting it."""

import json
from typing import Any

from sqlalchemy import column, delete, func, inspect, select, table, update

from ..trip.base import Value
from ..trip.errors import LiveOrderError, UsageError
from ..trip.order import LIVE
from .conversations import require_thread
from .database import Database
from .identifiers import identifier
from .itineraries import Itineraries
from .orders import Ledger
from .profiles import StoredFact, facts_of
from .tables import events, facts, jobs, order_events, orders, proposals, shares, threads, trips, turns

_LANGGRAPH_TABLES = ("checkpoints", "writes", "checkpoint_blobs", "checkpoint_writes")


class ThreadSummary(Value):
    id: str
    turns: int
    query: str


class Listing(Value):
    facts: tuple[StoredFact, ...]
    threads: tuple[ThreadSummary, ...]


class Archive:
    """One user's data; with no user id, that of the threads that have no owner. Blocking."""

    def __init__(self, database: Database, user_id: str | None) -> None:
        self._database, self._user_id = database, identifier("user_id", user_id)
        self._own_threads = select(threads.c.id).where(threads.c.user_id == user_id)

    def facts(self) -> tuple[StoredFact, ...]:
        with self._database.transaction() as connection:
            return tuple(facts_of(connection, self._user_id) if self._user_id else ())

    def listing(self) -> Listing:
        latest = (
            select(func.max(turns.c.id).label("turn"), func.count().label("number"))
            .where(turns.c.thread_id.in_(self._own_threads))
            .group_by(turns.c.thread_id)
            .subquery()
        )
        rows = select(turns.c.thread_id, latest.c.number, turns.c.query).join(latest, turns.c.id == latest.c.turn)
        known = self.facts()
        with self._database.transaction() as connection:
            return Listing(
                facts=known,
                threads=tuple(
                    ThreadSummary(id=row.thread_id, turns=row.number, query=row.query)
                    for row in connection.execute(rows.order_by(turns.c.id))
                ),
            )

    def export(self) -> dict[str, Any]:
        listing, ledger = self.listing(), Ledger(self._database, self._user_id)
        with self._database.transaction() as connection:
            own = connection.execute(select(threads).where(threads.c.id.in_(self._own_threads)))
            exported: dict[str, dict[str, Any]] = {
                row.id: {"id": row.id, "summary": row.summary, "turns": [], "trips": []} for row in own
            }
            for row in connection.execute(
                select(turns).where(turns.c.thread_id.in_(self._own_threads)).order_by(turns.c.id)
            ):
                turn = {name: getattr(row, name) for name in ("message", "query", "status", "answer")}
                exported[row.thread_id]["turns"].append(turn | {"trace": json.loads(row.trace or "null")})
            for row in connection.execute(
                select(trips).where(trips.c.thread_id.in_(self._own_threads)).order_by(trips.c.version)
            ):
                exported[row.thread_id]["trips"].append(json.loads(row.trip))
        return {
            "user_id": self._user_id,
            "facts": [fact.model_dump() for fact in listing.facts],
            "threads": list(exported.values()),
            "orders": [order.model_dump(mode="json") for order in ledger.orders()],
            "audit": [event.model_dump(mode="json") for event in ledger.audit()],
            "imports": [each.model_dump(mode="json") for each in Itineraries(self._database, self._user_id).listing()],
        }

    def forget_fact(self, id: int) -> None:
        with self._database.transaction() as connection:
            if not connection.execute(delete(facts).where(facts.c.id == id, facts.c.user_id == self._user_id)).rowcount:
                raise UsageError(f"There is no fact {id} for this user.")
        self._database.scrub()

    def forget(self, thread_id: str | None = None, *, with_orders: bool = False) -> None:
        """One thread, or else all of them: the turns, trips, checkpoints and the facts that were learnt there.

        With all of them go the imported routes. The record of an order that may stand goes only `with_orders`."""
        doomed = self._own_threads if thread_id is None else self._own_threads.where(threads.c.id == thread_id)
        with self._database.sole_transaction(self._user_id) as connection:
            if thread_id is not None:
                require_thread(connection, thread_id, self._user_id)
            # Deleted first and counted after, so that one which is sent meanwhile is not missed.
            theirs = orders.c.thread_id.in_(doomed)
            connection.execute(delete(orders).where(theirs, orders.c.state.not_in(() if with_orders else LIVE)))
            if live := connection.scalar(select(func.count()).where(theirs)):
                raise LiveOrderError(
                    f"Nothing was forgotten: {live} order(s) may still stand, and forgetting cancels none. "
                    "Cancel them first, or forget them too, by with_orders or --with-orders."
                )
            stored = inspect(connection).get_table_names()
            checkpoints = [table(name, column("thread_id")) for name in _LANGGRAPH_TABLES if name in stored]
            # Ended first, so that a turn which is running adds nothing between these statements.
            connection.execute(update(jobs).where(jobs.c.thread_id.in_(doomed), ~jobs.c.finished).values(finished=True))
            doomed_jobs = select(jobs.c.id).where(jobs.c.thread_id.in_(doomed))
            connection.execute(delete(events).where(events.c.job_id.in_(doomed_jobs)))
            for each in (proposals, order_events, jobs, shares, turns, trips, facts, *checkpoints):
                connection.execute(delete(each).where(each.c.thread_id.in_(doomed)))
            if thread_id is None:
                connection.execute(delete(facts).where(facts.c.user_id == self._user_id))
            connection.execute(delete(threads).where(threads.c.id.in_(doomed)))
            # On a full disk, a failed first turn cannot remove its checkpoint. Elsewhere it may be another program's.
            for each in checkpoints if thread_id is None and self._database.is_in_its_home else ():
                connection.execute(delete(each).where(each.c.thread_id.not_in(select(threads.c.id))))
        if thread_id is None:
            Itineraries(self._database, self._user_id).remove()
        self._database.scrub()
