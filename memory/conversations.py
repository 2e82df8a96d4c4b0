"""Threads: their turns, the summary of the old ones, and each version of their trip."""

from datetime import datetime
from typing import Any, NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, Row, bindparam, select, update

from ..trip.base import Language, Value
from ..trip.errors import CancelledTurnError, StorageError, UnknownThreadError
from ..trip.held import Held
from ..trip.intent import Aside
from ..trip.meeting import OpenMeeting
from ..trip.mishap import Mishap
from ..trip.money import Rate
from ..trip.order import Order
from ..trip.place import City
from ..trip.plan import Plan
from ..trip.problem import Awaited
from ..trip.profile import Fact
from ..trip.reply import Reply
from ..trip.request import TripRequest
from ..trip.skeleton import Skeleton
from .database import Database
from .orders import orders_of_thread
from .profiles import facts_of
from .tables import jobs, threads, trips, turns

# Building a statement costs more than running it, and every turn runs these.
_THREAD = select(threads).where(threads.c.id == bindparam("thread_id"))
_RECENT = (
    select(turns.c.id, turns.c.message, turns.c.query)
    .where(turns.c.thread_id == bindparam("thread_id"), turns.c.id > bindparam("after"))
    .order_by(turns.c.id)
)
_LATEST = select(trips).where(trips.c.thread_id == bindparam("thread_id")).order_by(trips.c.version.desc()).limit(1)
_ENDS_ON = update(threads).where(threads.c.id == bindparam("thread_id")).values(ends_on=bindparam("day"))
_IF_STILL_HELD = update(jobs).where(
    jobs.c.id == bindparam("job_id"), jobs.c.attempt == bindparam("held_in"), ~jobs.c.finished
)


class Planned(Value):
    request: TripRequest
    """With its gaps filled, as it was planned."""
    skeleton: Skeleton
    plan: Plan
    language: Language
    """The one that its names and notes are in, whatever the thread has spoken since."""
    level: int = 0
    """Its rung on the ladder of spending."""
    mishaps: tuple[Mishap, ...] = ()
    """Those that it allows for."""
    rates: tuple[Rate, ...] = ()
    """What its budget was converted at, and its prices were shown at."""

    @property
    def shown_at(self) -> Rate | None:
        return next(iter(self.rates), None)


class Offered(Value):
    """What `watch` has found, and the traveller has yet to accept."""

    mishaps: tuple[Mishap, ...]
    request: TripRequest
    planned: Planned | None
    """The alternative, until the plan that it stands in for changes."""


class Trip(Value):
    request: TripRequest = TripRequest()
    """Only what was said in this thread. The profile is applied afresh on each turn, so that it can be forgotten."""
    language: Language | None = None
    awaiting: Awaited | None = None
    """What the last answer asked for, which is how a bare city name is understood."""
    open_meetings: tuple[OpenMeeting, ...] = ()
    """Those whose day or hour has been asked for."""
    meeting_to_move: datetime | None = None
    """The start of the one that cannot be reached in time, until there is a plan again."""
    aside: Aside | None = None
    planned: Planned | None = None
    undo_to: int | None = None
    """The version before the last change of plan."""
    towns: tuple[City, ...] = ()
    """Those that it names, and the gazetteer lacks."""
    further: dict[str, tuple[str, ...]] = {}
    """By city id, the names of the sights that a model suggested and a source confirmed."""
    marked: tuple[Held, ...] = ()
    """What the traveller says they have booked. Orders are kept apart, where no undo reaches them."""
    is_booking: bool = False
    """They have been given the checklist."""
    mishaps: tuple[Mishap, ...] = ()
    offered: Offered | None = None


class PastTurn(Value):
    id: int
    message: str
    query: str


class Conversation(Value):
    summary: str = ""
    recent: tuple[PastTurn, ...] = ()
    """The turns that are not in the summary."""
    trip: Trip = Trip()
    version: int | None = None
    earlier: Trip | None = None
    """The trip that an undo goes back to; loaded only for one."""
    profile: tuple[Fact, ...] | None = None
    """None with no user id, when nothing carries from one thread to another."""
    orders: tuple[Order, ...] = ()
    """Those that were sent."""
    awaits_confirmation: bool = False


class Footing(NamedTuple):
    """What was so when a turn began, and must still be for it to be saved."""

    was_stored: bool = False
    """Its thread."""
    job_id: str | None = None
    """The service's record of the turn."""
    attempt: int = 0


class Conversations:
    """Blocking: call it from a worker thread."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def require(self, thread_id: str, user_id: str | None) -> None:
        with self._database.transaction() as connection:
            require_thread(connection, thread_id, user_id)

    def is_stored(self, thread_id: str) -> bool:
        with self._database.transaction() as connection:
            return bool(connection.execute(_THREAD, {"thread_id": thread_id}).first())

    def load(self, thread_id: str, user_id: str | None) -> Conversation:
        """A thread that is not stored yet is an empty one."""
        with self._database.transaction() as connection:
            profile = (
                tuple(Fact(kind=f.kind, value=f.value) for f in facts_of(connection, user_id)) if user_id else None
            )
            thread = _thread(connection, thread_id, user_id)
            if thread is None:
                return Conversation(profile=profile)
            recent = connection.execute(_RECENT, {"thread_id": thread_id, "after": thread.folded_through}).all()
            latest = connection.execute(_LATEST, {"thread_id": thread_id}).first()
            orders, awaits_confirmation = orders_of_thread(connection, thread_id)
        return Conversation(
            orders=orders,
            awaits_confirmation=awaits_confirmation,
            summary=thread.summary,
            recent=tuple(PastTurn(id=row.id, message=row.message, query=row.query) for row in recent),
            trip=self._parse(latest.trip) if latest else Trip(),
            version=latest.version if latest else None,
            profile=profile,
        )

    def with_earlier(self, conversation: Conversation) -> Conversation:
        with self._database.transaction() as connection:
            stored = connection.scalar(select(trips.c.trip).where(trips.c.version == conversation.trip.undo_to))
        return conversation.model_copy(update={"earlier": self._parse(stored) if stored else None})

    def save_turn(self, user_id: str | None, message: str, reply: Reply, trip: Trip | None, footing: Footing) -> None:
        """`trip` is the new version, if the turn made one."""
        was_stored, job_id, attempt = footing
        job = {"job_id": job_id, "held_in": attempt}
        thread_id, trace = reply.thread_id, reply.trace.model_dump_json(exclude_defaults=True)
        turn = {"message": message, "query": reply.query, "status": reply.status, "answer": reply.text, "trace": trace}
        with self._database.write_transaction() as connection:
            # With the turn, so that a worker which takes the job over finds either both or neither.
            if job_id and not connection.execute(_IF_STILL_HELD, {**job, "reply": reply.model_dump_json()}).rowcount:
                raise CancelledTurnError("The turn has already ended.")
            if not connection.execute(_THREAD, {"thread_id": thread_id}).first():
                if was_stored:
                    raise _unknown(thread_id)  # it has been forgotten meanwhile
                open_thread(connection, thread_id, user_id)
            connection.execute(turns.insert(), {"thread_id": thread_id, "job_id": job_id, **turn})
            if trip:
                body = trip.model_dump_json(exclude_defaults=True)
                connection.execute(trips.insert(), {"thread_id": thread_id, "trip": body})
            if reply.plan:
                connection.execute(_ENDS_ON, {"thread_id": thread_id, "day": reply.plan.days[-1].date.isoformat()})

    def fold(self, thread_id: str, summary: str, through: int) -> None:
        """From now on `summary` stands for the turns up to `through`, which stay stored."""
        with self._database.transaction() as connection:
            connection.execute(
                update(threads)
                .where(threads.c.id == thread_id, threads.c.folded_through < through)
                .values(summary=summary, folded_through=through)
            )

    def _parse(self, stored: str) -> Trip:
        try:
            return Trip.model_validate_json(stored)
        except ValidationError as error:
            raise StorageError(f"This thread's trip in {self._database.name} is damaged.") from error


def open_thread(connection: Connection, thread_id: str, user_id: str | None) -> None:
    connection.execute(threads.insert(), {"id": thread_id, "user_id": user_id, "summary": "", "folded_through": 0})


def require_thread(connection: Connection, thread_id: str, user_id: str | None) -> None:
    if not thread_id.isprintable() or _thread(connection, thread_id, user_id) is None:
        raise _unknown(thread_id)


def _thread(connection: Connection, thread_id: str, user_id: str | None) -> Row[*tuple[Any, ...]] | None:
    thread = connection.execute(_THREAD, {"thread_id": thread_id}).first()
    if thread is not None and thread.user_id != user_id:
        raise _unknown(thread_id)
    return thread


def _unknown(thread_id: str) -> UnknownThreadError:
    return UnknownThreadError(f"There is no thread {thread_id[:200]!r} for this user.")
