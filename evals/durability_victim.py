"""A story of writes, told in a process that is killed or runs out of room. It is watched from outside the product."""

import os
import resource
import signal
import sqlite3
import threading
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from time import perf_counter
from typing import Literal, NamedTuple

from sqlalchemy import Pool, event

from ..graph.planner import Planner
from ..settings import Settings
from .clock import NOW

USER = "traveller"
_A_PAGE = 4096

Step = Callable[[Planner], object]
Trouble = Literal["kill-at-statement", "kill-in-time", "file-limit", "page-limit"]


def say(message: str, thread: int | None = None) -> Step:
    def step(planner: Planner) -> object:
        thread_id = None if thread is None else planner.memory(USER).listing().threads[thread].id
        return planner.plan(message, user_id=USER, thread_id=thread_id, now=NOW)

    return step


def import_routes(planner: Planner) -> object:
    return planner.imports(USER).add(Path(__file__).parent / "library" / "routes.csv")


def forget_a_thread(planner: Planner) -> None:
    memory = planner.memory(USER)
    memory.forget(memory.listing().threads[0].id)


def forget_all(planner: Planner) -> None:
    planner.memory(USER).forget()


class Story(NamedTuple):
    earlier: tuple[Step, ...]
    """Stored before the trouble. With none, opening the database is part of the story."""
    steps: tuple[Step, ...]


_TWO_TRIPS = say("下周四从上海去杭州两天，我一直不吃辣"), say("Two days in Suzhou from Nanjing next Friday")
STORIES = {
    "turns": Story(_TWO_TRIPS, (say("改成3天", 0), say("下周六从上海去南京两天，我住在上海"), say("撤销", 1))),
    "import": Story(_TWO_TRIPS, (import_routes,)),
    "forget": Story((*_TWO_TRIPS, import_routes), (forget_a_thread, forget_all)),
    "creation": Story((), _TWO_TRIPS[:1]),
    "migration": Story((), _TWO_TRIPS[:1]),
}


def tell(settings: Settings, story: str, trouble: Trouble | None, amount: float, line: Connection) -> None:
    """Sends "done" after each step, and then the error if there was one, or else what each trouble may come to."""
    statements, is_armed = count(), threading.Event()
    pages_before = _bytes(settings, "db") // _A_PAGE

    def executing(_: str) -> None:
        if is_armed.is_set() and next(statements) == int(amount) and trouble == "kill-at-statement":
            _die()

    def connecting(connection: sqlite3.Connection, _: object) -> None:
        connection.set_trace_callback(executing)
        if trouble == "page-limit":
            connection.execute(f"PRAGMA max_page_count={pages_before + int(amount) + 1}")

    event.listen(Pool, "connect", connecting)
    try:
        with ExitStack() as stack:
            planner = stack.enter_context(Planner(settings)) if STORIES[story].earlier else None
            if trouble == "file-limit":
                resource.setrlimit(resource.RLIMIT_FSIZE, (int(amount), int(amount)))
            if trouble == "kill-in-time":
                threading.Timer(amount, _die).start()
            is_armed.set()
            started, planner = perf_counter(), planner or stack.enter_context(Planner(settings))
            for step in STORIES[story].steps:
                step(planner)
                line.send("done")
            log = _bytes(settings, "db-wal")
        size = _bytes(settings, "db")
        reach = {"kill-at-statement": next(statements), "kill-in-time": perf_counter() - started}
        line.send(reach | {"file-limit": max(size, log), "page-limit": size // _A_PAGE - pages_before})
    except Exception as error:
        line.send((type(error).__name__, str(error)))


def _bytes(settings: Settings, suffix: str) -> int:
    file = settings.home / f"tripwright.{suffix}"
    return file.stat().st_size if file.exists() else 0


def _die() -> None:
    os.kill(os.getpid(), signal.SIGKILL)
