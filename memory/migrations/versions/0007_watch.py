"""When each thread's trip ends, so that `watch` reads only those that have not, and what it has reported."""

import json
import zlib

from alembic import op
from sqlalchemy import Column, String, Text, text

revision = "0007"
down_revision = "0006"

_LATEST = "SELECT thread_id, trip FROM trips WHERE version IN (SELECT max(version) FROM trips GROUP BY thread_id)"


def upgrade() -> None:
    op.add_column("threads", Column("ends_on", String))
    op.add_column("threads", Column("reported", Text))
    op.create_index("ix_threads_ends_on", "threads", ["ends_on"])
    connection, ends = op.get_bind(), list[dict[str, str]]()
    for thread_id, trip in connection.execute(text(_LATEST)):
        try:
            body = zlib.decompress(trip) if isinstance(trip, bytes) else trip
            ends.append({"id": thread_id, "day": json.loads(body)["planned"]["plan"]["days"][-1]["date"]})
        except (ValueError, LookupError, TypeError, zlib.error):
            continue  # it has no plan
    if ends:
        connection.execute(text("UPDATE threads SET ends_on = :day WHERE id = :id"), ends)
