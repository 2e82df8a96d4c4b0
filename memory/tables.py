"""The database's tables. A change here needs a migration beside it."""

import zlib
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
)

metadata = MetaData()


class Words(TypeDecorator[str]):
    """Text that a user, a model or a supplier had a hand in. PostgreSQL refuses a NUL."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: object) -> str | None:
        return value and value.replace("\0", " ")


class LongJson(TypeDecorator[str]):
    """Compressed in SQLite, whose text columns take bytes too. PostgreSQL compresses a long value by itself."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | bytes | None:
        return zlib.compress(value.encode(), 1) if value and dialect.name == "sqlite" else value

    def process_result_value(self, value: Any, dialect: Dialect) -> str | None:
        try:
            return zlib.decompress(value).decode() if isinstance(value, bytes) else value
        except zlib.error:
            return repr(value)  # which its reader reports as damaged


threads = Table(
    "threads",
    metadata,
    Column("id", String, primary_key=True),
    Column("user_id", String, index=True),
    Column("summary", Words, nullable=False),
    Column("folded_through", Integer, nullable=False),
    Column("ends_on", String, index=True),
    Column("reported", Text),
)

turns = Table(
    "turns",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("thread_id", String, ForeignKey("threads.id"), nullable=False, index=True),
    Column("message", Text, nullable=False),
    Column("query", Words, nullable=False),
    Column("status", String, nullable=False),
    Column("answer", Words, nullable=False),
    Column("trace", Text),
    Column("job_id", String),
)

facts = Table(
    "facts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", String, nullable=False, index=True),
    Column("thread_id", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("value", String, nullable=False),
)

trips = Table(
    "trips",
    metadata,
    Column("version", Integer, primary_key=True),
    Column("thread_id", String, ForeignKey("threads.id"), nullable=False, index=True),
    Column("trip", LongJson, nullable=False),
)

supplier_cache = Table(
    "supplier_cache",
    metadata,
    Column("key", String, primary_key=True),
    Column("body", Text, nullable=False),
    Column("seen_at", Float, nullable=False),
    Column("expires_at", Float, nullable=False, index=True),
)

supplier_limits = Table(
    "supplier_limits",
    metadata,
    Column("key", String, primary_key=True),
    Column("spent", Text, nullable=False),
)

itineraries = Table(
    "itineraries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("owner", String, nullable=False),
    Column("outline", String, nullable=False),
    Column("popularity", Integer, nullable=False),
    Column("published", Boolean, nullable=False),
    Column("faults", Text, nullable=False),
    Column("itinerary", Text, nullable=False),
    Index("ix_itineraries_outline", "owner", "outline"),
)

itinerary_sources = Table(
    "itinerary_sources",
    metadata,
    Column("owner", String, primary_key=True),
    Column("source", String, primary_key=True),
    Column("itinerary_id", Integer, ForeignKey("itineraries.id"), nullable=False, index=True),
)

# It repeats its itinerary's owner, publication and popularity, so that retrieval needs no join.
routes = Table(
    "routes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("itinerary_id", Integer, ForeignKey("itineraries.id"), nullable=False, index=True),
    Column("owner", String, nullable=False),
    Column("published", Boolean, nullable=False),
    Column("popularity", Integer, nullable=False),
    Column("city", String, nullable=False),
    Column("days", Integer, nullable=False),
    Column("months", Integer, nullable=False),
    Column("style", String, nullable=False),
    Column("tags", BigInteger, nullable=False),
    Column("places", Text, nullable=False),
    Column("route", Text, nullable=False),
    # It holds all that a search filters and orders by, so that only the best rows are read.
    Index("ix_routes_suiting", "city", "style", "days", "months", "owner", "published", "popularity", "tags", "places"),
)

jobs = Table(
    "jobs",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("thread_id", String, ForeignKey("threads.id"), nullable=False, index=True),
    Column("user_id", String),
    Column("request_id", String, nullable=False),
    Column("message", Text, nullable=False),
    Column("attempt", Integer, nullable=False),
    Column("held_until", Float, nullable=False),
    Column("last_event", Integer, nullable=False),
    Column("finished", Boolean, nullable=False, index=True),
    Column("reply", Text),
)

# A row holds the events that were written together, as compressed lines of JSON; `last` is the last one's number.
events = Table(
    "events",
    metadata,
    Column("job_id", String, ForeignKey("jobs.id"), primary_key=True),
    Column("last", Integer, primary_key=True),
    Column("batch", LargeBinary, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("digest", String, nullable=False, unique=True),
    Column("user_id", String, nullable=False),
)

shares = Table(
    "shares",
    metadata,
    Column("digest", String, primary_key=True),
    Column("thread_id", String, ForeignKey("threads.id"), nullable=False, index=True),
    Column("version", Integer, ForeignKey("trips.version"), nullable=False),
)

proposals = Table(
    "proposals",
    metadata,
    Column("id", String, primary_key=True),
    Column("thread_id", String, nullable=False, index=True),
    Column("user_id", String),
    Column("state", String, nullable=False),
    Column("expires_at", Float, nullable=False),
    Column("proposal", Text, nullable=False),
)

# `id` is the idempotency key. `claim` names what is bought for as long as the order may stand, so that no two can.
orders = Table(
    "orders",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("proposal_id", String, nullable=False),
    Column("thread_id", String, nullable=False, index=True),
    Column("user_id", String, index=True),
    Column("state", String, nullable=False),
    Column("claim", String, unique=True),
    Column("record", Text, nullable=False),
)

order_events = Table(
    "order_events",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("thread_id", String, nullable=False, index=True),
    Column("user_id", String, index=True),
    Column("event", Text, nullable=False),
)
