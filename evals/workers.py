"""Runs cases in processes of their own, so that even a crash in native code costs one case only."""

import multiprocessing
import os
import signal
import traceback
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

from ..settings import Settings
from ..trip.errors import TripwrightError, UsageError
from .lineups import without_secrets
from .report import Outcome
from .suites import open_suite

_SECONDS_TO_STOP, _SECONDS_TO_TIDY_UP = 3, 60


class Job(NamedTuple):
    suite: str
    data: Path | None
    settings: Settings


class Crash(NamedTuple):
    reason: str
    seconds: float = 0


class _Worker:
    def __init__(self, job: Job, scratch: str) -> None:
        # A fork would inherit neither the Planner's thread nor a clean stdout, and Windows has none.
        context = multiprocessing.get_context("spawn")
        self.line, theirs = context.Pipe()
        self.case: str | None = None
        self._patience = _SECONDS_TO_STOP
        self._process = context.Process(target=_serve, args=(job, scratch, theirs))
        self._process.start()
        theirs.close()

    def give(self, case: str) -> None:
        self.case = case
        with suppress(OSError):  # it has died, and `answer` will say so
            self.line.send(case)

    def answer(self) -> Outcome | Crash | None:
        """None when it is set up."""
        try:
            return self.line.recv()
        except (EOFError, OSError):
            self.stop()
            return Crash(f"the process ended with exit code {self._process.exitcode}")

    def dismiss(self) -> None:
        """It may have servers of its own to stop, which would outlive it if it were killed."""
        self._patience = _SECONDS_TO_TIDY_UP
        self.line.close()

    def stop(self) -> None:
        self.line.close()
        self._process.join(self._patience)
        self._process.kill()
        self._process.join()


def run_cases(job: Job, ids: Sequence[str], jobs: int) -> Generator[tuple[str, Outcome | Crash]]:
    """In the order in which they finish. ProcessPoolExecutor would give up every case when one process dies."""
    waiting, workers = deque(ids), dict[object, _Worker]()
    with ExitStack() as stack:
        scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        while waiting or workers:
            while len(workers) < min(jobs, len(waiting)):
                worker = _Worker(job, scratch)
                stack.callback(worker.stop)
                workers[worker.line] = worker
            for line in wait([worker.line for worker in workers.values()]):
                worker = workers[line]
                case, answer = worker.case, worker.answer()
                if case is not None and answer is not None:
                    yield case, answer
                elif isinstance(answer, Crash):
                    raise UsageError(f"The suite cannot start: {without_secrets(answer.reason, job.settings)}")
                if waiting and not worker.line.closed:
                    worker.give(waiting.popleft())
                else:
                    workers.pop(line).dismiss()


def _serve(job: Job, scratch: str, line: Connection) -> None:
    """Ends when the line closes, as it does even if the runner is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # stdout is kept for the report
    with suppress(EOFError, ConnectionError), ExitStack() as stack:
        try:
            home = stack.enter_context(TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True))
            suite = open_suite(job.suite, job.data)
            cases = {each.id: each.case for each in suite.cases()}
            run = stack.enter_context(suite.worker(job.settings.model_copy(update={"home": Path(home)})))
        except Exception as error:
            line.send(Crash(str(error) if isinstance(error, TripwrightError) else _describe(error)))
            return
        line.send(None)
        while True:
            line.send(_attempt(run, cases[line.recv()]))


def _attempt(run: Callable[[Any], Outcome], case: object) -> Outcome | Crash:
    started = perf_counter()
    try:
        return run(case)
    except Exception as error:
        return Crash(_describe(error), perf_counter() - started)


def _describe(error: Exception) -> str:
    frames = reversed(traceback.extract_tb(error.__traceback__)[-3:])
    where = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__}: {error} (at {where})".encode(errors="replace").decode()
