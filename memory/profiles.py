"""Each user's lasting facts."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, select

from ..trip.profile import ONE_AT_A_TIME, Fact
from .database import Database
from .tables import facts, threads


class StoredFact(Fact):
    id: int
    thread_id: str


class Profiles:
    """Blocking: call it from a worker thread."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def record(
        self, user_id: str, thread_id: str, learnt: Iterable[Fact], untrue: Iterable[str], *, was_stored: bool = False
    ) -> None:
        """A new fact replaces the one that it contradicts. `untrue` are the values of those that no longer hold.

        Nothing is learnt from a thread that `was_stored`, and has since been forgotten."""
        own = facts.c.user_id == user_id
        with self._database.sole_transaction(user_id) as connection:
            if was_stored and not connection.scalar(select(threads.c.id).where(threads.c.id == thread_id)):
                return
            connection.execute(
                delete(facts).where(own, facts.c.kind.not_in(("home", "visited")), facts.c.value.in_(untrue))
            )
            for fact in learnt:
                rival = (
                    facts.c.kind == fact.kind
                    if fact.kind in ONE_AT_A_TIME
                    else (facts.c.value == fact.value) & facts.c.kind.not_in(ONE_AT_A_TIME)
                )
                connection.execute(delete(facts).where(own, rival))
                connection.execute(facts.insert(), {"user_id": user_id, "thread_id": thread_id, **fact.model_dump()})


def facts_of(connection: Connection, user_id: str) -> list[StoredFact]:
    rows = connection.execute(select(facts).where(facts.c.user_id == user_id).order_by(facts.c.id))
    return [StoredFact(id=row.id, thread_id=row.thread_id, kind=row.kind, value=row.value) for row in rows]
