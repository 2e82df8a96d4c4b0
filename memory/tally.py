"""What has been spent of one supplier's limit, by every process that uses the database."""

import json
from collections.abc import Generator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import select

from .cache import Key, digest
from .database import Database
from .tables import supplier_limits


class Tally:
    def __init__(self, database: Database, key: Key) -> None:
        self._database, self._key = database, digest(key)

    @contextmanager
    def held(self) -> Generator[dict[str, Any]]:
        """Blocking. No other process or thread has it until the block ends, when its changes are stored."""
        row = supplier_limits.c.key == self._key
        # Writing first takes PostgreSQL's lock on the row, or SQLite's on the file, even if the row is new.
        lock = self._database.insert(supplier_limits).values(key=self._key, spent="{}")
        with self._database.transaction() as connection:
            connection.execute(lock.on_conflict_do_update(index_elements=["key"], set_={"key": self._key}))
            spent = json.loads(connection.execute(select(supplier_limits.c.spent).where(row)).scalar_one())
            yield spent
            connection.execute(supplier_limits.update().where(row).values(spent=json.dumps(spent)))
