"""Opening the database, which is a SQLite file or PostgreSQL: migrations, and plain errors."""

import errno
import sqlite3
from collections.abc import Generator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING

from filelock import FileLock
from sqlalchemy import (
    URL,
    Column,
    Connection,
    MetaData,
    String,
    Table,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
)
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from ..settings import Settings
from ..trip.errors import SettingsError, StorageError
from .tables import metadata

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

BUSY_SECONDS = 15
UNSYNCED = "PRAGMA synchronous=NORMAL"
OVERWRITING = "PRAGMA secure_delete=ON"

_MIGRATIONS = Path(__file__).with_name("migrations")
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
_MIGRATING, _OF_A_USER = 0x7472_6970, 0x7472_6972  # advisory locks' numbers
_MOST_BYTES_REWRITTEN = 32_000_000
_POSTGRES_DISK_FULL = "53100"
_BAD_URL = "Bad setting database_url (TRIPWRIGHT_DATABASE_URL): "


class Database:
    """Blocking: call it from a worker thread."""

    def __init__(self, settings: Settings) -> None:
        self.url = _url(settings)
        self.path = Path(self.url.database or "") if self.url.drivername == "sqlite" else None
        """None for PostgreSQL."""
        self.is_in_its_home = not settings.database_url
        self.name = str(self.path or self.url.set(drivername="postgresql", query={}))
        """Without its password."""
        try:
            waiting = {"timeout" if self.path else "connect_timeout": BUSY_SECONDS}
            self._engine = create_engine(self.url, connect_args=waiting, pool_pre_ping=not self.path)
        except ImportError:
            raise SettingsError(f'{_BAD_URL}PostgreSQL needs pip install "tripwright[postgres]"') from None
        # SQLite sets how it syncs for a whole connection, so such writes need their own.
        self._unsynced = create_engine(self.url, connect_args=waiting) if self.path else self._engine
        if self.path:
            event.listen(self._engine, "connect", partial(_configure, [OVERWRITING]))
            event.listen(self._unsynced, "connect", partial(_configure, [OVERWRITING, UNSYNCED]))
        # SQLite makes a second writer sleep and try again, where a lock wakes it at once.
        self._writing: AbstractContextManager[object] = RLock() if self.path else nullcontext()
        with self.errors(), self._alone() as connection:
            self._upgrade(connection)

    @contextmanager
    def transaction(self) -> Generator[Connection]:
        with self.errors(), self._engine.begin() as connection:
            yield connection

    @contextmanager
    def write_transaction(self) -> Generator[Connection]:
        """For a write that a turn waits on. It queues with this process's other such writes."""
        with self._writing, self.transaction() as connection:
            yield connection

    @contextmanager
    def sole_transaction(self, user_id: str | None) -> Generator[Connection]:
        """One at a time for each user, so that what it has read is still so when it writes."""
        with self.write_transaction() as connection:
            if self.path:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execute(select(func.pg_advisory_xact_lock(_OF_A_USER, func.hashtext(user_id or ""))))
            yield connection

    @contextmanager
    def unsynced_transaction(self) -> Generator[Connection]:
        """It does not wait for the disk. A power cut may lose it, but damages nothing."""
        with self._writing, self.errors(), self._unsynced.begin() as connection:
            if not self.path:
                connection.exec_driver_sql("SET LOCAL synchronous_commit = off")
            yield connection

    @contextmanager
    def errors(self) -> Generator[None]:
        try:
            yield
        except (DBAPIError, PoolTimeoutError, sqlite3.Error, OSError, self._engine.dialect.loaded_dbapi.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            if _has_no_room(cause):
                raise StorageError(
                    f"The database {self.name} cannot be written: {cause}. Its disk may be full: free some space. "
                    "What was stored before is safe. Then check whether this last change was made."
                ) from error
            advice = "repair it, or set TRIPWRIGHT_HOME to another folder" if self.path else "check that it is running"
            raise StorageError(
                f"The database {self.name} cannot be used: {cause}. It has been left as it is; {advice}."
            ) from error

    def insert(self, table: Table) -> "sqlite.Insert | postgresql.Insert":
        """One that can be told what to do on a conflict."""
        if self.path:
            return sqlite.insert(table)

        from sqlalchemy.dialects import postgresql

        return postgresql.insert(table)

    def scrub(self) -> None:
        """A deleted row is overwritten, but stays in SQLite's log, and a page that it was moved from may keep a piece.

        Only rewriting the file clears those pieces, and in a large one that would stop every other turn."""
        if not self.path:
            return
        with self.errors(), self._engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            if self.path.stat().st_size <= _MOST_BYTES_REWRITTEN:
                connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._unsynced.dispose()
        self._engine.dispose()

    @contextmanager
    def _alone(self) -> Generator[Connection]:
        """Two processes must not both migrate, and SQLite does not wait its turn when switching to WAL."""
        if self.path:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(f"{self.path}.lock", timeout=BUSY_SECONDS), self._engine.connect() as connection:
                yield connection
        else:
            with self._engine.connect() as connection:
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATING)))
                yield connection

    def _upgrade(self, connection: Connection) -> None:
        known = sorted(path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/[0-9]*.py"))
        versioned = inspect(connection).has_table(_VERSION.name)
        current = connection.scalar(select(_VERSION)) if versioned else None
        if current not in (None, *known):
            raise StorageError(f"The database {self.name} was written by a newer Tripwright. Upgrade to open it.")
        if self.path:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if current == known[-1]:
            return
        if self.path:
            # The driver would commit each CREATE by itself, and a crash would leave half a schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        if versioned:
            _migrate(connection)
        else:
            _create(connection, known[-1])
        connection.commit()


def _has_no_room(cause: BaseException | None) -> bool:
    """SQLite reports a quota, or a limit on a file's size, as a write that failed."""
    return (
        getattr(cause, "sqlite_errorname", None) in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")
        or getattr(cause, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        or getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
    )


def _create(connection: Connection, version: str) -> None:
    """Without Alembic, which takes half a second to import."""
    metadata.create_all(connection, checkfirst=False)
    _VERSION.create(connection)
    connection.execute(_VERSION.insert(), {"version_num": version})


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def _configure(pragmas: list[str], connection: sqlite3.Connection, _: object) -> None:
    for pragma in pragmas:
        connection.execute(pragma)


def _url(settings: Settings) -> URL:
    if not settings.database_url:
        return URL.create("sqlite", database=str(settings.home / "tripwright.db"))
    try:
        url = make_url(settings.database_url)
    except (ArgumentError, ValueError):
        url = None
    if url and "@" in (url.host or ""):  # the rest of the password would be shown as the host
        raise SettingsError(f"{_BAD_URL}write an @ in the password as %40")
    if url and url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url and url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=str(Path(url.database).absolute()))
    raise SettingsError(f"{_BAD_URL}must be sqlite:///path/to/file or postgresql://user:password@host/database")
