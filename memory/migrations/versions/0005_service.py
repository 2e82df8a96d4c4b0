"""The service's queue of turns, their events, access tokens and share links."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, LargeBinary, String, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("turns", Column("job_id", String))
    op.create_table(
        "jobs",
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
    op.create_table(
        "events",
        Column("job_id", String, ForeignKey("jobs.id"), primary_key=True),
        Column("last", Integer, primary_key=True),
        Column("batch", LargeBinary, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("id", Integer, primary_key=True),
        Column("digest", String, nullable=False, unique=True),
        Column("user_id", String, nullable=False),
    )
    op.create_table(
        "shares",
        Column("digest", String, primary_key=True),
        Column("thread_id", String, ForeignKey("threads.id"), nullable=False, index=True),
        Column("version", Integer, ForeignKey("trips.version"), nullable=False),
    )
