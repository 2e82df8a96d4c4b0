"""Proposals, orders and their audit trail."""

from alembic import op
from sqlalchemy import Column, Float, Integer, String, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "proposals",
        Column("id", String, primary_key=True),
        Column("thread_id", String, nullable=False, index=True),
        Column("user_id", String),
        Column("state", String, nullable=False),
        Column("expires_at", Float, nullable=False),
        Column("proposal", Text, nullable=False),
    )
    op.create_table(
        "orders",
        Column("number", Integer, primary_key=True),
        Column("id", String, nullable=False, unique=True),
        Column("proposal_id", String, nullable=False),
        Column("thread_id", String, nullable=False, index=True),
        Column("user_id", String, index=True),
        Column("state", String, nullable=False),
        Column("claim", String, unique=True),
        Column("record", Text, nullable=False),
    )
    op.create_table(
        "order_events",
        Column("number", Integer, primary_key=True),
        Column("thread_id", String, nullable=False, index=True),
        Column("user_id", String, index=True),
        Column("event", Text, nullable=False),
    )
