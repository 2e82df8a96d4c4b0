"""Suppliers' replies, kept for a short while."""

import hashlib
import json
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select

from .database import Database
from .tables import supplier_cache

Key = tuple[str, ...]
"""Starts with the supplier's base URL, so that a stand-in's reply never answers for the real one."""


class Cached(NamedTuple):
    body: str
    seen_at: datetime


# Building a statement costs more than running it.
_entry = supplier_cache.c
_FRESH = select(_entry.body, _entry.seen_at).where(
    _entry.key == bindparam("key"), _entry.seen_at <= bindparam("now"), _entry.expires_at > bindparam("now")
)
# Two writers that each waited for the other's row would deadlock.
_EXPIRED = select(_entry.key).where(_entry.expires_at <= bindparam("now")).with_for_update(skip_locked=True)
_SWEEP = delete(supplier_cache).where(_entry.key.in_(_EXPIRED))


class SupplierCache:
    def __init__(self, database: Database) -> None:
        self.database = database
        new = database.insert(supplier_cache)
        replaced = {name: new.excluded[name] for name in ("body", "seen_at", "expires_at")}
        self._store = new.on_conflict_do_update(index_elements=["key"], set_=replaced)

    def get(self, key: Key, now: datetime) -> Cached | None:
        with self.database.transaction() as connection:
            row = connection.execute(_FRESH, {"key": digest(key), "now": now.timestamp()}).first()
        return Cached(row.body, datetime.fromtimestamp(row.seen_at, now.tzinfo)) if row else None

    def put(self, key: Key, body: str, now: datetime, lasts: timedelta) -> None:
        row = {"key": digest(key), "body": body, "seen_at": now.timestamp(), "expires_at": (now + lasts).timestamp()}
        with self.database.unsynced_transaction() as connection:
            connection.execute(self._store, row)
            connection.execute(_SWEEP, {"now": now.timestamp()})


def digest(key: Key) -> str:
    # A base URL may hold a password.
    return hashlib.sha256(json.dumps(key).encode()).hexdigest()
