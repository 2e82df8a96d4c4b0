"""What the graph needs from the database itself: a checkpointer, and a thread to itself."""

import asyncio
import uuid
from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import AsyncFileLock
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from ..memory.database import BUSY_SECONDS, OVERWRITING, UNSYNCED, Database

_SETTING_UP = 0x7472_6971  # an advisory lock's number
_MOST_LOCKS = 64

ThreadLock = Callable[[str], AbstractAsyncContextManager[None]]


@asynccontextmanager
async def checkpointer_of(database: Database) -> AsyncGenerator[BaseCheckpointSaver[Any]]:
    if database.path:
        # A transaction would keep every other writer out until a busy event loop came round to its commit.
        async with aiosqlite.connect(database.path, timeout=BUSY_SECONDS, isolation_level=None) as connection:
            await connection.execute(UNSYNCED)  # the turn itself is stored apart, and synced
            await connection.execute(OVERWRITING)
            checkpointer = AsyncSqliteSaver(connection)
            await checkpointer.setup()
            yield checkpointer
        return

    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
    from psycopg.rows import dict_row

    async with _pool(database, 4, prepare_threshold=0, row_factory=dict_row) as pool:
        async with _pool(database, 1) as own, _advisory_lock(own, _SETTING_UP):
            await AsyncPostgresSaver(pool).setup()
        yield AsyncPostgresSaver(pool)


@asynccontextmanager
async def thread_locks(database: Database) -> AsyncGenerator[ThreadLock]:
    """Against other processes: two turns that started from the same trip would each undo the other's change."""
    if database.path:
        yield partial(_file_lock, Path(f"{database.path}.locks"))
        return
    async with _pool(database, _MOST_LOCKS, configure=_keep_in_touch) as pool:
        yield lambda thread_id: _advisory_lock(pool, int(_lock_name(thread_id)[:15], 16))


async def _keep_in_touch(connection: Any) -> None:
    """Or the server would keep the locks of a machine that has lost its power for two hours."""
    await connection.execute("SET tcp_keepalives_idle=3; SET tcp_keepalives_interval=1; SET tcp_keepalives_count=3")


def _lock_name(thread_id: str) -> str:
    return uuid.uuid5(uuid.NAMESPACE_OID, thread_id).hex


@asynccontextmanager
async def _file_lock(folder: Path, thread_id: str) -> AsyncGenerator[None]:
    file = folder / _lock_name(thread_id)[:3]  # a bounded number of files
    async with AsyncFileLock(file, run_in_executor=False, thread_local=False):
        yield


@asynccontextmanager
async def _advisory_lock(pool: Any, number: int) -> AsyncGenerator[None]:
    """It ends with its connection, so a killed worker leaves none behind."""
    from psycopg import OperationalError

    async with pool.connection() as connection:
        released = False
        try:
            # A statement that waited would hold up the checkpointer's CREATE INDEX CONCURRENTLY for ever.
            while await (await connection.execute("SELECT pg_try_advisory_lock(%s)", (number,))).fetchone() != (True,):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            yield
            with suppress(OperationalError):
                await connection.execute("SELECT pg_advisory_unlock_all()")
                released = True
        finally:
            if not released:
                await connection.close()


def _pool(database: Database, most: int, configure: Any = None, **options: Any) -> Any:
    from psycopg_pool import AsyncConnectionPool

    return AsyncConnectionPool(
        kwargs={"autocommit": True, **_address(database), **options},
        configure=configure,
        min_size=1,
        max_size=most,
        max_idle=60,
        open=False,
        check=AsyncConnectionPool.check_connection,
    )


def _address(database: Database) -> dict[str, Any]:
    """In parts: libpq reads a URL otherwise than SQLAlchemy writes one, and quotes the password in its complaint."""
    return {**database.url.translate_connect_args(username="user", database="dbname"), **database.url.query}
