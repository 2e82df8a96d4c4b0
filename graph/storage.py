"""What the graph needs from the database itself: a checkpointer, and a thread to itself."""

import asyncio
import uuid
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import AsyncFileLock
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from ..memory.database import BUSY_SECONDS, Database

_SETTING_UP = 0x7472_6971  # an advisory lock's number


@asynccontextmanager
async def checkpointer_of(database: Database) -> AsyncGenerator[BaseCheckpointSaver[Any]]:
    if database.path:
        async with aiosqlite.connect(database.path, timeout=BUSY_SECONDS) as connection:
            checkpointer = AsyncSqliteSaver(connection)
            await checkpointer.setup()
            yield checkpointer
        return

    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
    from psycopg.rows import dict_row
    from psycopg_pool import AsyncConnectionPool

    options = {"autocommit": True, "prepare_threshold": 0, "row_factory": dict_row}
    pool: Any = AsyncConnectionPool(
        _address(database),
        kwargs=options,
        min_size=1,
        max_size=4,
        open=False,
        check=AsyncConnectionPool.check_connection,
    )
    async with pool:
        async with _advisory_lock(database, _SETTING_UP):
            await AsyncPostgresSaver(pool).setup()
        yield AsyncPostgresSaver(pool)


@asynccontextmanager
async def thread_lock(database: Database, thread_id: str) -> AsyncGenerator[None]:
    """Against other processes: two turns that started from the same trip would each undo the other's change."""
    name = uuid.uuid5(uuid.NAMESPACE_OID, thread_id).hex
    if database.path:
        file = Path(f"{database.path}.locks", name[:3])  # a bounded number of files
        async with AsyncFileLock(file, run_in_executor=False, thread_local=False):
            yield
    else:
        async with _advisory_lock(database, int(name[:15], 16)):
            yield


@asynccontextmanager
async def _advisory_lock(database: Database, number: int) -> AsyncGenerator[None]:
    """It ends with its connection, so a killed worker leaves none behind."""
    from psycopg import AsyncConnection

    async with await AsyncConnection.connect(_address(database), autocommit=True) as connection:
        # A statement that waited would hold up the checkpointer's CREATE INDEX CONCURRENTLY for ever.
        while await (await connection.execute("SELECT pg_try_advisory_lock(%s)", (number,))).fetchone() != (True,):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        yield


def _address(database: Database) -> str:
    return database.url.set(drivername="postgresql").render_as_string(hide_password=False)
