"""Imported itineraries, where each came from, and their routes."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, String, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "itineraries",
        Column("id", Integer, primary_key=True),
        Column("owner", String, nullable=False),
        Column("outline", String, nullable=False),
        Column("popularity", Integer, nullable=False),
        Column("published", Boolean, nullable=False),
        Column("faults", Text, nullable=False),
        Column("itinerary", Text, nullable=False),
    )
    op.create_index("ix_itineraries_outline", "itineraries", ["owner", "outline"])
    op.create_table(
        "itinerary_sources",
        Column("owner", String, primary_key=True),
        Column("source", String, primary_key=True),
        Column("itinerary_id", Integer, ForeignKey("itineraries.id"), nullable=False, index=True),
    )
    op.create_table(
        "routes",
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
    )
    suiting = ["city", "style", "days", "months", "owner", "published", "popularity", "tags", "places"]
    op.create_index("ix_routes_suiting", "routes", suiting)
