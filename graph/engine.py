"""The event loop that runs the graph, one turn at a time in each thread."""

import asyncio
import threading
import weakref
from collections.abc import AsyncGenerator, Callable, Coroutine
from concurrent.futures import Future
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from langchain_core.messages import HumanMessage
from langgraph.types import Command

from ..memory.database import BUSY_SECONDS
from ..nodes.services import Call, Services
from ..trip.errors import StorageError
from ..trip.order import Decision
from ..trip.reply import DoneEvent, Event, Reply
from .storage import checkpointer_of, thread_locks
from .wiring import itself, wire

Result = TypeVar("Result")


class Engine:
    """Runs turns on a loop of its own, so that callers may block, await, or already be inside a loop."""

    def __init__(self, services: Services, loop: asyncio.AbstractEventLoop | None) -> None:
        self.services = services
        self._busy: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()
        self._resources = AsyncExitStack()
        self._loop = loop or asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._serve, name="tripwright", daemon=True)
        self._thread.start()
        try:
            self._graph: Any = self.run(self._open()).result()
        except BaseException:
            self._loop.call_soon_threadsafe(self._loop.stop)
            raise

    def start(self, text: str, call: Call, emit: Callable[[Event], None]) -> Future[Reply]:
        return self.run(self._turn(text, call, emit))

    def run(self, work: Coroutine[Any, Any, Result]) -> Future[Result]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    @asynccontextmanager
    async def alone_in(self, thread_id: str) -> AsyncGenerator[None]:
        async with self._busy.setdefault(thread_id, asyncio.Lock()), self._thread_lock(thread_id):
            yield

    async def resume(self, decision: Decision, call: Call) -> Reply:
        config = {"configurable": {"thread_id": call.thread_id}}
        run = partial(self._graph.astream, config=config, context=call, stream_mode="custom", durability="exit")
        async with self.alone_in(call.thread_id):
            with self.services.database.errors():
                # A pause that has been resumed before would be given that earlier answer again.
                async for _ in run({"messages": []}):
                    pass
                events = [event async for event in run(Command(resume=decision.model_dump()))]
        return next(event.reply for event in events if isinstance(event, DoneEvent))

    def stop(self) -> None:
        if self._thread.is_alive():
            self.run(self._shut_down())
            if threading.current_thread() is not self._thread:
                self._thread.join(BUSY_SECONDS)

    def _serve(self) -> None:
        self._loop.run_forever()
        self._loop.close()

    async def _open(self) -> Any:
        with self.services.database.errors():
            checkpointer = await self._resources.enter_async_context(checkpointer_of(self.services.database))
            self._thread_lock = await self._resources.enter_async_context(thread_locks(self.services.database))
        return wire(Call, itself).compile(checkpointer=checkpointer)  # pyright: ignore[reportUnknownMemberType]

    async def _turn(self, text: str, call: Call, emit: Callable[[Event], None]) -> Reply:
        async with self._busy.setdefault(call.thread_id, asyncio.Lock()), AsyncExitStack() as held:
            if call.footing.was_stored:
                await self._enter_thread(call, held)
            else:
                held.push_async_exit(partial(self._drop_if_it_failed, call.thread_id))
            config = {"configurable": {"thread_id": call.thread_id}}
            run = self._graph.astream(
                {"messages": [HumanMessage(text)]}, config, context=call, stream_mode="custom", durability="exit"
            )
            number, done = 0, None
            with self.services.database.errors():
                async for event in run:
                    number += 1
                    event = event.model_copy(update={"number": number})
                    if isinstance(event, DoneEvent):
                        done = event  # held back until the checkpoint is written
                    else:
                        emit(event)
        assert done, "every path through the graph ends in deliver"
        emit(done)
        return done.reply

    async def _enter_thread(self, call: Call, held: AsyncExitStack) -> None:
        # Before the graph runs, which would write the message into that thread's checkpoint.
        await asyncio.to_thread(call.services.conversations.require, call.thread_id, call.user_id)
        # A job is first in its thread's queue. Whoever keeps it out for a whole turn has frozen, and lost its lease.
        patience = self.services.settings.deadline if call.footing.job_id else None
        with self.services.database.errors(), suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await held.enter_async_context(self._thread_lock(call.thread_id))
        held.push_async_callback(self._keep_forgotten, call.thread_id)

    async def _drop_if_it_failed(self, thread_id: str, error: type[BaseException] | None, *_: object) -> None:
        """A first turn that was not stored leaves a checkpoint in no thread, where no forgetting would find it."""
        if error:
            with suppress(StorageError):  # the turn's own error says more
                await self._keep_forgotten(thread_id)

    async def _keep_forgotten(self, thread_id: str) -> None:
        """However a turn ends it writes a checkpoint, even if its thread was forgotten while it ran."""
        if not await asyncio.to_thread(self.services.conversations.is_stored, thread_id):
            with self.services.database.errors():
                await self._graph.checkpointer.adelete_thread(thread_id)
            await asyncio.to_thread(self.services.database.scrub)

    async def _shut_down(self) -> None:
        try:
            turns = asyncio.all_tasks() - {asyncio.current_task()}
            for turn in turns:
                turn.cancel()
            await asyncio.gather(*turns, return_exceptions=True)
            await self._resources.aclose()
            await self.services.aclose()
        finally:
            self._loop.stop()
