"""The trips that are not over, and the findings that each has been told of."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import select, update

from .conversations import Trip
from .database import Database
from .tables import threads, trips, turns


class Listed(NamedTuple):
    thread_id: str
    user_id: str | None


@dataclass(frozen=True)
class Watchlist:
    """Blocking."""

    database: Database

    def ending_from(self, day: date, user_id: str | None) -> list[Listed]:
        """With no user id, everyone's. The one that ends first comes first."""
        query = select(threads.c.id, threads.c.user_id).where(threads.c.ends_on >= day.isoformat())
        query = query.where(threads.c.user_id == user_id) if user_id else query
        with self.database.transaction() as connection:
            return [Listed(*row) for row in connection.execute(query.order_by(threads.c.ends_on, threads.c.id))]

    def reported(self, thread_id: str) -> set[str]:
        with self.database.transaction() as connection:
            return set(
                json.loads(connection.scalar(select(threads.c.reported).where(threads.c.id == thread_id)) or "[]")
            )

    def report(self, thread_id: str, keys: Iterable[str], turn: Mapping[str, str], trip: Trip) -> None:
        """All or nothing, so that a finding is neither lost nor told twice. A forgotten thread stays forgotten."""
        told = update(threads).where(threads.c.id == thread_id).values(reported=json.dumps(sorted(keys)))
        with self.database.transaction() as connection:
            if connection.execute(told).rowcount:
                connection.execute(turns.insert(), {"thread_id": thread_id, "status": "needs_input", **turn})
                body = trip.model_dump_json(exclude_defaults=True)
                connection.execute(trips.insert(), {"thread_id": thread_id, "trip": body})
