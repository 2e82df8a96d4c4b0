"""The service's turns, from their acceptance to their last event. Any worker can run one, or take it over."""

import time
import uuid
import zlib
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Executable, bindparam, exists, func, select, tuple_, update

from ..trip.errors import BusyError, UnknownTurnError
from ..trip.reply import DoneEvent, Event, Reply
from .conversations import open_thread, require_thread
from .database import Database
from .tables import events, jobs

LEASE_SECONDS = 6
"""A worker that has not renewed its hold on a turn for this long is taken to be dead."""
_MOST_WAITING = 200
_CLAIMED_AT_ONCE = 20


class Job(NamedTuple):
    id: str
    thread_id: str
    user_id: str | None
    request_id: str
    message: str
    attempt: int
    """0 while it waits. Each write names its attempt, so a worker that has been replaced can write nothing."""
    finished: bool


class Stored(NamedTuple):
    number: int
    type: str
    json: str


_JOB = [jobs.c[name] for name in Job._fields]
_OPEN = jobs.c.finished == False  # noqa: E712  # "IS false" would not use the index

# Building a statement costs more than running it, and every turn runs these.
_BUSY_THREADS = select(jobs.c.thread_id).where(_OPEN, jobs.c.user_id.is_not_distinct_from(bindparam("user")))
_EARLIER = jobs.alias()
_IS_BEHIND = exists().where(
    _EARLIER.c.thread_id == jobs.c.thread_id, ~_EARLIER.c.finished, _EARLIER.c.number < jobs.c.number
)
_IS_FREE = _OPEN & (jobs.c.held_until < bindparam("now"))
_TO_CLAIM = select(jobs.c.id).where(_IS_FREE, ~_IS_BEHIND).order_by(jobs.c.number).limit(_CLAIMED_AT_ONCE)
_NUMBERING = (
    update(jobs)
    .where(jobs.c.id == bindparam("job"), _OPEN)
    .values(last_event=jobs.c.last_event + bindparam("added"))
    .returning(jobs.c.last_event)
)
_IF_STILL_HELD = _NUMBERING.where(jobs.c.attempt == bindparam("held_in"))
_IF_UNANSWERED = _NUMBERING.where(jobs.c.reply.is_(None))


class Jobs:
    """Blocking: call it from a worker thread."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def accept(
        self, user_id: str | None, thread_id: str | None, request_id: str, message: str, first: Event
    ) -> tuple[Job, list[Stored]]:
        """It is the caller's to run, unless an earlier turn of its thread is unfinished."""
        database = self._database
        with database.write_transaction() if thread_id is None else database.sole_transaction(user_id) as connection:
            if len(busy := connection.scalars(_BUSY_THREADS, {"user": user_id}).all()) >= _MOST_WAITING:
                raise BusyError(f"{_MOST_WAITING} of your turns are still unfinished.")
            if thread_id is None:
                open_thread(connection, thread_id := str(uuid.uuid4()), user_id)
            else:
                require_thread(connection, thread_id, user_id)
            job = Job(uuid.uuid4().hex, thread_id, user_id, request_id, message, int(thread_id not in busy), False)
            held = {"held_until": job.attempt and time.time() + LEASE_SECONDS, "last_event": 1}
            connection.execute(jobs.insert(), job._asdict() | held)
            return job, _write(connection, job.id, 1, [first])

    def get(self, id: str, user_id: str | None) -> Job:
        own = select(*_JOB).where(jobs.c.id == id, jobs.c.user_id == user_id)
        with self._database.transaction() as connection:
            if not (row := id.isalnum() and connection.execute(own).first()):
                raise UnknownTurnError("There is no such turn for this user.")
        return Job(*row)

    def unfinished(self, thread_id: str) -> list[Job]:
        query = select(*_JOB).where(_OPEN, jobs.c.thread_id == thread_id).order_by(jobs.c.number)
        with self._database.transaction() as connection:
            return [Job(*row) for row in connection.execute(query)]

    def claim(self) -> list[Job]:
        """Turns that are first in their thread, and that no living worker holds."""
        now = time.time()
        with self._database.transaction() as connection:
            if not (ids := connection.scalars(_TO_CLAIM, {"now": now}).all()):
                return []
            taken = {"attempt": jobs.c.attempt + 1, "held_until": now + LEASE_SECONDS}
            claimed = update(jobs).where(_IS_FREE, jobs.c.id.in_(ids)).values(taken).returning(*_JOB)
            return [Job(*row) for row in connection.execute(claimed, {"now": now})]

    def hold(self, held: Collection[Job], seconds: float = LEASE_SECONDS) -> set[str]:
        """The ids of those that are still the caller's."""
        mine = tuple_(jobs.c.id, jobs.c.attempt).in_([(job.id, job.attempt) for job in held])
        renewal = update(jobs).where(_OPEN, mine).values(held_until=time.time() + seconds).returning(jobs.c.id)
        with self._database.unsynced_transaction() as connection:
            return set(connection.scalars(renewal))

    def append(self, job: Job, batch: Sequence[Event]) -> list[Stored]:
        """Empty if the turn is no longer the caller's."""
        return self._append(job.id, batch, _IF_STILL_HELD, held_in=job.attempt)

    def cancel(self, job: Job, done: DoneEvent) -> bool:
        """False once its answer has been saved."""
        return bool(self._append(job.id, [done], _IF_UNANSWERED))

    def saved_reply(self, job: Job) -> Reply | None:
        """If a worker saved the turn, but did not live to send its last events."""
        with self._database.transaction() as connection:
            saved = connection.scalar(select(jobs.c.reply).where(jobs.c.id == job.id))
        return Reply.model_validate_json(saved) if saved else None

    def events(self, id: str, after: int) -> tuple[list[Stored], bool]:
        """And whether there will be no more."""
        batches = select(events).where(events.c.job_id == id, events.c.last > after).order_by(events.c.last)
        with self._database.transaction() as connection:
            is_over = not connection.scalar(select(func.count()).where(jobs.c.id == id, _OPEN))
            rows = connection.execute(batches).all()
        return [each for row in rows for each in _read(row.batch, row.last) if each.number > after], is_over

    def _append(self, id: str, batch: Sequence[Event], numbering: Executable, **given: int) -> list[Stored]:
        ending = {"finished": True, "reply": None, "message": ""} if isinstance(batch[-1], DoneEvent) else {}
        with self._database.unsynced_transaction() as connection:
            last = connection.scalar(numbering, {"job": id, "added": len(batch), **given, **ending})
            return _write(connection, id, last, batch) if last else []


def _write(connection: Connection, id: str, last: int, batch: Sequence[Event]) -> list[Stored]:
    stored = [
        Stored(number, event.type, event.model_copy(update={"number": number}).model_dump_json())
        for number, event in enumerate(batch, last - len(batch) + 1)
    ]
    lines = "\n".join(f"{each.type} {each.json}" for each in stored)
    connection.execute(events.insert(), {"job_id": id, "last": last, "batch": zlib.compress(lines.encode(), 3)})
    return stored


def _read(batch: bytes, last: int) -> list[Stored]:
    lines = zlib.decompress(batch).decode().split("\n")
    return [Stored(number, *line.split(" ", 1)) for number, line in enumerate(lines, last - len(lines) + 1)]
