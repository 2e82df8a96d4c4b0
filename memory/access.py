"""Secrets that open something: a user's token, and a trip's share link. Only their digests are stored."""

import hashlib
import secrets

from sqlalchemy import delete, select

from ..trip.base import Value
from ..trip.errors import UsageError
from .database import Database
from .tables import shares, tokens, trips


class Token(Value):
    id: int
    user_id: str


class Tokens:
    """Blocking."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, user_id: str) -> str:
        secret = f"tw_{secrets.token_urlsafe(32)}"
        with self._database.transaction() as connection:
            connection.execute(tokens.insert(), {"digest": _digest(secret), "user_id": user_id})
        return secret

    def user_of(self, secret: str) -> str | None:
        with self._database.transaction() as connection:
            return connection.scalar(select(tokens.c.user_id).where(tokens.c.digest == _digest(secret)))

    def listing(self) -> list[Token]:
        with self._database.transaction() as connection:
            return [Token(id=row.id, user_id=row.user_id) for row in connection.execute(select(tokens).order_by("id"))]

    def revoke(self, id: int) -> None:
        with self._database.transaction() as connection:
            if not (0 < id < 2**31 and connection.execute(delete(tokens).where(tokens.c.id == id)).rowcount):
                raise UsageError(f"There is no token {id}.")


class Shares:
    """A link opens the version that was shared, so nothing said later in the thread shows through it. Blocking."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, thread_id: str, version: int) -> str:
        secret = secrets.token_urlsafe(24)
        with self._database.transaction() as connection:
            connection.execute(shares.insert(), {"digest": _digest(secret), "thread_id": thread_id, "version": version})
        return secret

    def stored_trip(self, secret: str) -> str | None:
        # SQLite gives a forgotten version's number to the next trip, whoever's it is.
        is_shared = (shares.c.version == trips.c.version) & (shares.c.thread_id == trips.c.thread_id)
        query = select(trips.c.trip).join(shares, is_shared)
        with self._database.transaction() as connection:
            return connection.scalar(query.where(shares.c.digest == _digest(secret)))

    def any_for(self, thread_id: str) -> bool:
        with self._database.transaction() as connection:
            return bool(connection.scalar(select(shares.c.digest).where(shares.c.thread_id == thread_id).limit(1)))

    def revoke(self, thread_id: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(shares).where(shares.c.thread_id == thread_id))


def _digest(secret: str) -> str:
    """They are random and long, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
