"""Running turns apart from the requests that asked for them, and following their events from any worker."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from time import monotonic

from ...graph.planner import Planner
from ...memory.jobs import Job, Jobs, Stored
from ...trip.errors import CancelledTurnError, StorageError, UnknownThreadError
from ...trip.reply import DoneEvent, Event, Reply, TextEvent
from .logs import REQUEST_ID
from .messages import Said, ending, received, starting_over
from .outbox import Outbox

_SWEEP_SECONDS, _POLL_SECONDS = 0.5, 0.1
_MOST_ATTEMPTS = 3
_MOST_AT_ONCE = 40  # past this, a turn waits for its start, so that a rush does not run every turn out of time
_log = logging.getLogger(__name__)


@dataclass
class _Run:
    job: Job
    stored: list[Stored]
    """This attempt's events, so that its followers need not read them back."""
    grown: asyncio.Event = field(default_factory=asyncio.Event)
    task: asyncio.Task[None] = field(init=False)

    def wake_followers(self) -> None:
        self.grown.set()
        self.grown = asyncio.Event()


class Worker:
    def __init__(self, planner: Planner, now: datetime | None = None) -> None:
        self._planner, self._now, self._jobs = planner, now, Jobs(planner.database)
        self._writer = ThreadPoolExecutor(1)  # so that a new turn never queues behind others' events
        self._runs: dict[str, _Run] = {}
        self._look_again, self._room = asyncio.Event(), asyncio.Semaphore(_MOST_AT_ONCE)

    @asynccontextmanager
    async def working(self) -> AsyncGenerator[None]:
        sweeping = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            runs = list(self._runs.values())
            for task in (tasks := [sweeping, *(run.task for run in runs)]):
                task.cancel()
            await asyncio.wait(tasks)
            if runs:  # so that another worker, or the next start, need not wait to take them over
                await asyncio.to_thread(self._jobs.hold, [run.job for run in runs], 0)

    async def submit(self, user_id: str | None, thread_id: str | None, said: Said) -> Job:
        job, stored = await asyncio.to_thread(
            self._jobs.accept,
            user_id,
            thread_id,
            REQUEST_ID.get(),
            said.model_dump_json(exclude_unset=True),
            received(said),
        )
        if job.attempt:
            self._begin(job, stored)
        return job

    async def job(self, id: str, user_id: str | None) -> Job:
        run = self._runs.get(id)
        return run.job if run and run.job.user_id == user_id else await asyncio.to_thread(self._jobs.get, id, user_id)

    async def cancel(self, job: Job) -> bool:
        is_cancelled = not job.finished and await asyncio.to_thread(self._jobs.cancel, job, ending(job, "cancelled"))
        if is_cancelled and (run := self._runs.get(job.id)):
            run.task.cancel()
        self._look_again.set()
        return is_cancelled

    async def follow(self, job: Job, after: int) -> AsyncIterator[list[Stored]]:
        while True:
            run = self._runs.get(job.id)
            grown = run.grown if run else asyncio.Event()
            if run and run.stored and run.stored[0].number <= after + 1:
                batch, is_over = [each for each in run.stored if each.number > after], False
            else:
                batch, is_over = await asyncio.to_thread(self._jobs.events, job.id, after)
            if batch:
                after = batch[-1].number
                yield batch
            if is_over or (batch and batch[-1].type == "done"):
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(grown.wait(), None if run else _POLL_SECONDS)

    async def _sweep(self) -> None:
        """Keeps this worker's hold on its turns, drops those that have been cancelled, and takes up free ones."""
        renewal_due = 0.0
        while True:
            self._look_again.clear()
            try:
                runs = list(self._runs.values()) if monotonic() >= renewal_due else []
                renewal_due = monotonic() + _SWEEP_SECONDS if runs else renewal_due
                held = await asyncio.to_thread(self._jobs.hold, [run.job for run in runs]) if runs else set[str]()
                for run in (each for each in runs if each.job.id not in held):
                    run.task.cancel()
                for job in await asyncio.to_thread(self._jobs.claim):
                    self._begin(job, [])
            except StorageError as error:
                _log.error("%s", error)
            except Exception:  # with no sweep, every queued turn would wait for ever
                _log.exception("the sweep failed")
            with suppress(TimeoutError):
                async with asyncio.timeout(_SWEEP_SECONDS):
                    await self._look_again.wait()

    def _begin(self, job: Job, stored: list[Stored]) -> None:
        if earlier := self._runs.get(job.id):
            earlier.task.cancel()
        run = self._runs[job.id] = _Run(job, stored)
        run.task = asyncio.create_task(self._run(run))
        run.task.add_done_callback(lambda _: self._end(run))

    def _end(self, run: _Run) -> None:
        if self._runs.get(run.job.id) is run:
            del self._runs[run.job.id]
        run.wake_followers()
        self._look_again.set()

    async def _run(self, run: _Run) -> None:
        """If it stops before `done`, the turn has ended elsewhere, or its hold will lapse and it will be run again."""
        REQUEST_ID.set(run.job.request_id)
        outbox, loop = Outbox(), asyncio.get_running_loop()
        answering = asyncio.create_task(self._answer(run.job, outbox.put))
        try:
            async for batch in outbox.batches(answering):
                if not (stored := await loop.run_in_executor(self._writer, self._jobs.append, run.job, batch)):
                    return
                run.stored += stored
                run.wake_followers()
        except StorageError as error:
            _log.error("%s", error)
        finally:
            answering.cancel()

    async def _answer(self, job: Job, put: Callable[[Event], None]) -> None:
        saved = await self._saved(job) if job.attempt > 1 else None
        if not saved and job.attempt <= _MOST_ATTEMPTS:
            if job.attempt > 1:
                put(starting_over(job))
            if await self._plan(job, put):
                return
            saved = await self._saved(job)
        retold = saved and [starting_over(job), TextEvent(text=saved.text), DoneEvent(reply=saved)]
        for event in retold or [ending(job, "internal_error")]:
            put(event)

    async def _plan(self, job: Job, put: Callable[[Event], None]) -> bool:
        """False if it broke, perhaps after its answer was saved."""
        try:
            async with self._room:
                reply = await asyncio.wrap_future(self._planner.run_job(job, Said.of(job).message, self._now, put))
            _log.info("turn %s %s in %.0f ms", job.id, reply.status, 1000 * reply.trace.seconds)
        except (CancelledTurnError, UnknownThreadError):
            _log.info("turn %s was cancelled, forgotten or taken over", job.id)
        except Exception:
            _log.exception("turn %s failed", job.id)
            return False
        return True

    async def _saved(self, job: Job) -> Reply | None:
        return await asyncio.to_thread(self._jobs.saved_reply, job)
