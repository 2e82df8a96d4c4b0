"""The one owner of an event loop, the connection pools, the rate limits and the database."""

import asyncio
import queue
import uuid
import weakref
from collections.abc import Callable, Coroutine, Iterator, Mapping, Sequence
from concurrent.futures import Future
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, Self, TypeVar

from ..memory.archive import Archive
from ..memory.conversations import Footing
from ..memory.database import Database
from ..memory.identifiers import identifier
from ..memory.jobs import Job
from ..nodes.services import Call, Services
from ..settings import Role, Settings
from ..tools.dialogue.direct import LookedUp, LookUp
from ..tools.library.library import Library
from ..tools.suppliers.interfaces import Supplier
from ..trip.edits import PlanEdit
from ..trip.errors import UsageError
from ..trip.reply import Event, Reply
from ..trip.request import MAX_CHARACTERS, TripRequest
from ..trip.trains import Trains
from ..trip.traveller import without_secrets
from ..trip.watch import WatchReport
from .direct import find_trains, look_up
from .engine import Engine
from .orders import Orders
from .rehearsal import rehearse
from .watching import watch

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from ..tools.itineraries.imports import Imports

Message = str | TripRequest | PlanEdit
Result = TypeVar("Result")


class Planner:
    """Safe to share between threads and event loops. Close it, or use it in a `with` block."""

    def __init__(
        self,
        settings: Settings | None = None,
        *,
        suppliers: Sequence[Supplier] | None = None,
        library: Library | None = None,
        models: Mapping[Role, "BaseChatModel"] | None = None,
        loop: asyncio.AbstractEventLoop | None = None,
    ) -> None:
        """`loop` is a new event loop for it to run and close, if it is not to make its own."""
        self._engine = Engine(
            Services.open(settings or Settings(), suppliers=suppliers, library=library, models=models), loop
        )
        self._close = weakref.finalize(self, self._engine.stop)

    def plan(
        self, message: Message, *, user_id: str | None = None, thread_id: str | None = None, now: datetime | None = None
    ) -> Reply:
        return self._start(message, user_id, thread_id, now, lambda _: None).result()

    async def aplan(
        self, message: Message, *, user_id: str | None = None, thread_id: str | None = None, now: datetime | None = None
    ) -> Reply:
        return await asyncio.wrap_future(self._start(message, user_id, thread_id, now, lambda _: None))

    def stream(
        self, message: Message, *, user_id: str | None = None, thread_id: str | None = None, now: datetime | None = None
    ) -> Iterator[Event]:
        """The turn goes on, and is stored, even if the events are not read to the end."""
        events: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
        turn = self._start(message, user_id, thread_id, now, events.put)
        turn.add_done_callback(lambda _: events.put(None))
        yield from iter(events.get, None)
        turn.result()

    def trains(self, origin: str, destination: str, date: str | date, *, now: datetime | None = None) -> Trains:
        """One day's direct trains between two cities or stations. No turn is stored."""
        return self._beside_the_graph(now, find_trains, origin, destination, date).result()

    async def atrains(self, origin: str, destination: str, date: str | date, *, now: datetime | None = None) -> Trains:
        return await asyncio.wrap_future(self._beside_the_graph(now, find_trains, origin, destination, date))

    async def alook_up(self, asked: LookUp, *, now: datetime | None = None) -> LookedUp:
        """Flights, hotels, the weather or a sight's hours. No turn is stored, and a bad argument is a UsageError."""
        return await asyncio.wrap_future(self._beside_the_graph(now, look_up, asked))

    def watch(self, user_id: str | None = None, *, now: datetime | None = None) -> WatchReport:
        """Rechecks the saved trips that are not over, once. With no user id, everyone's."""
        return self._beside_the_graph(now, watch, self._engine.alone_in, identifier("user_id", user_id)).result()

    def run_job(self, job: Job, message: Message, now: datetime | None, emit: Callable[[Event], None]) -> Future[Reply]:
        """For the service. `emit` is called on the Planner's own thread."""
        return self._start(message, job.user_id, job.thread_id, now, emit, job)

    @property
    def database(self) -> Database:
        return self._engine.services.database

    @property
    def library(self) -> Library:
        return self._engine.services.library

    def memory(self, user_id: str | None) -> Archive:
        """What is stored about a user, to list, export or forget."""
        return Archive(self._engine.services.database, user_id)

    def orders(self, user_id: str | None = None, *, now: datetime | None = None) -> Orders:
        """A user's proposals and orders, to confirm, decline and list."""
        return Orders(self._engine, identifier("user_id", user_id), self._ready_at(now))

    def imports(self, user_id: str | None = None) -> "Imports":
        """A user's own itineraries, to import and review."""
        from ..tools.itineraries.imports import Imports

        services = self._engine.services
        return Imports(services.database, services.names, user_id)

    def warm_up(self) -> None:
        """Loads what the first turn would wait for. It stores nothing, and asks no supplier or model."""
        self._engine.run(rehearse(self._engine.services)).result()

    def close(self) -> None:
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _ready_at(self, now: object) -> datetime | None:
        if not self._close.alive:
            raise UsageError("This Planner is closed.")
        if now is not None and not (isinstance(now, datetime) and now.utcoffset() is not None):
            raise UsageError("now must be a datetime with a time zone, such as 2027-01-02T10:00+08:00.")
        return now

    def _beside_the_graph(
        self, now: object, find: Callable[..., Coroutine[Any, Any, Result]], *given: object
    ) -> Future[Result]:
        return self._engine.run(find(self._engine.services, *given, now=self._ready_at(now)))

    def _start(
        self,
        message: object,
        user_id: object,
        thread_id: object,
        now: object,
        emit: Callable[[Event], None],
        job: Job | None = None,
    ) -> Future[Reply]:
        now = self._ready_at(now)
        if not isinstance(message, Message):
            raise UsageError(f"message must be text, a TripRequest or a typed edit, not {type(message).__name__}.")
        call = Call(
            services=self._engine.services,
            thread_id=identifier("thread_id", thread_id) or str(uuid.uuid4()),
            user_id=identifier("user_id", user_id),
            now=now,
            typed=None if isinstance(message, str) else message,
            footing=Footing(True, job.id, job.attempt) if job else Footing(was_stored=thread_id is not None),
            request_id=job and job.request_id,
        )
        text = message if isinstance(message, str) else message.model_dump_json(exclude_unset=True)
        return self._engine.start(storable(text), call, emit)


def storable(text: str) -> str:
    """One character past the limit is enough to refuse it, and neither a lone surrogate nor a NUL can be stored.

    Nor may an ID number or a phone."""
    text = without_secrets(text[: 2 * MAX_CHARACTERS])
    return text[: MAX_CHARACTERS + 1].encode(errors="replace").decode().replace("\0", " ")
