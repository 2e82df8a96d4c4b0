"""What has been spent of each supplier's rates and quotas, by every process."""

from alembic import op
from sqlalchemy import Column, String, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "supplier_limits",
        Column("key", String, primary_key=True),
        Column("spent", Text, nullable=False),
    )
