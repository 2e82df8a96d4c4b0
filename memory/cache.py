"""Suppliers' replies, kept for a short while."""

import hashlib
import json
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import delete, select

from .database import Database
from .tables import supplier_cache

Key = tuple[str, ...]
"""Starts with the supplier's base URL, so that a stand-in's reply never answers for the real one."""


class Cached(NamedTuple):
    body: str
    seen_at: datetime


class SupplierCache:
    def __init__(self, database: Database) -> None:
        self.database = database

    def get(self, key: Key, now: datetime) -> Cached | None:
        entry = supplier_cache.c
        fresh = select(entry.body, entry.seen_at).where(
            entry.key == digest(key), entry.seen_at <= now.timestamp(), entry.expires_at > now.timestamp()
        )
        with self.database.transaction() as connection:
            row = connection.execute(fresh).first()
        return Cached(row.body, datetime.fromtimestamp(row.seen_at, now.tzinfo)) if row else None

    def put(self, key: Key, body: str, now: datetime, lasts: timedelta) -> None:
        entry = supplier_cache.c
        row = {"body": body, "seen_at": now.timestamp(), "expires_at": (now + lasts).timestamp()}
        new = self.database.insert(supplier_cache).values(key=digest(key), **row)
        # Two writers that each waited for the other's row would deadlock.
        expired = select(entry.key).where(entry.expires_at <= now.timestamp()).with_for_update(skip_locked=True)
        with self.database.transaction() as connection:
            connection.execute(new.on_conflict_do_update(index_elements=["key"], set_=row))
            connection.execute(delete(supplier_cache).where(entry.key.in_(expired)))


def digest(key: Key) -> str:
    # A base URL may hold a password.
    return hashlib.sha256(json.dumps(key).encode()).hexdigest()
