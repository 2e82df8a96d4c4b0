"""Kills and full disks during writes. What was acknowledged must open whole, and the next turn must work."""

import multiprocessing
import shutil
import signal
import sqlite3
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple, get_args

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, NullPool, create_engine

from ..graph.planner import Planner
from ..settings import Settings
from .clock import NOW
from .durability_victim import STORIES, USER, Trouble, forget_all, import_routes, tell
from .report import Outcome, Result, Score
from .suite import Listed, Suite

_SEEDS, _MOST_SECONDS = 6, 60
_Case = tuple[str, Trouble, int]


class _Rehearsal(NamedTuple):
    """A story with no trouble."""

    start: Path
    states: list[dict[str, Any]]
    """Before each step, and after the last."""
    reach: dict[Trouble, float]


class Durability(Suite[_Case]):
    uses_models = False

    def cases(self) -> Iterator[Listed[_Case]]:
        for story, trouble, seed in product(STORIES, get_args(Trouble), range(_SEEDS)):
            yield Listed(f"{story}-{trouble}-{seed}", (story, trouble, seed), story)

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[_Case], Outcome]]:
        yield partial(_run, settings, cache(partial(_rehearse, settings)))

    def scores(self, results: Sequence[Result]) -> Iterator[Score]:
        yield from super().scores(results)
        yield Score(name="runs that were cut short", value=sum(each.measures.get("cut short", 0) for each in results))


def _run(settings: Settings, rehearsal_of: Callable[[str], _Rehearsal], case: _Case) -> Outcome:
    story, trouble, seed = case
    rehearsal, started = rehearsal_of(story), perf_counter()
    amount = (seed + Random(str(case)).random()) / _SEEDS * rehearsal.reach[trouble]
    with _copy_of(rehearsal.start, settings) as own:
        done, error = _suffer(own, story, trouble, amount)
        faults = list(_faults(own, story, done, rehearsal.states))
    if isinstance(error, tuple) and not (error[0] == "StorageError" and "disk" in error[1] and "free" in error[1]):
        faults.append(f"the error does not say to free some space: {error}")
    return Outcome(
        passed=not faults,
        seconds=perf_counter() - started,
        detail="; ".join(faults) or f"steps acknowledged: {done}",
        measures={"cut short": done < len(STORIES[story].steps)},
    )


def _faults(settings: Settings, story: str, done: int, states: list[dict[str, Any]]) -> Iterator[str]:
    with Planner(settings) as planner, closing(sqlite3.connect(settings.home / "tripwright.db")) as file:
        if file.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            yield "the file is damaged"
        for kind, found in _state(planner).items():
            if all(found != state[kind] for state in states[done : done + 2]):
                yield f"the {kind} are neither as before step {done + 1} nor as after it"
        for step in STORIES[story].steps[done : done + 1]:
            if step in (import_routes, forget_all):
                step(planner)
                if _state(planner) != states[done + 1]:
                    yield "doing it again does not finish it"
        for thread_id in (*(thread.id for thread in planner.memory(USER).listing().threads), None):
            reply = planner.plan("下周四从上海去杭州一天", user_id=USER, thread_id=thread_id, now=NOW)
            if not reply.plan:
                yield f"the next turn gives no plan: {reply.status}"
        forget_all(planner)
        if file.execute("SELECT thread_id FROM checkpoints UNION SELECT thread_id FROM writes").fetchall():
            yield "a message is left that cannot be forgotten"


def _state(planner: Planner) -> dict[str, Any]:
    """Without the ids and timings, which differ from run to run."""
    stored = planner.memory(USER).export()
    threads = [
        ([(turn["message"], turn["answer"]) for turn in each["turns"]], each["trips"]) for each in stored["threads"]
    ]
    facts = [(fact["kind"], fact["value"]) for fact in stored["facts"]]
    return {"threads": sorted(threads, key=lambda each: each[0]), "facts": facts, "imports": stored["imports"]}


def _rehearse(settings: Settings, story: str) -> _Rehearsal:
    start = settings.home / story
    start.mkdir()
    if story == "migration":
        _create_the_first_version(start / "tripwright.db")
    if earlier := STORIES[story].earlier:
        with Planner(settings.model_copy(update={"home": start})) as planner:
            for step in earlier:
                step(planner)
    with _copy_of(start, settings) as own, Planner(own) as planner:
        states = [_state(planner)]
        for step in STORIES[story].steps:
            step(planner)
            states.append(_state(planner))
    with _copy_of(start, settings) as own:
        return _Rehearsal(start, states, _suffer(own, story, None, 0)[1])


def _create_the_first_version(path: Path) -> None:
    with create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool).begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "tripwright.memory:migrations")
        command.upgrade(config, "0001")
        connection.exec_driver_sql(f"INSERT INTO threads VALUES ('old', '{USER}', '', 0)")
        connection.exec_driver_sql("INSERT INTO turns VALUES (1, 'old', '你好', '你好', 'needs_input', '想去哪里？')")


@contextmanager
def _copy_of(home: Path, settings: Settings) -> Generator[Settings]:
    with TemporaryDirectory(dir=settings.home) as copy:
        shutil.copytree(home, copy, dirs_exist_ok=True)
        yield settings.model_copy(update={"home": Path(copy)})


def _suffer(settings: Settings, story: str, trouble: Trouble | None, amount: float) -> tuple[int, Any]:
    """How many steps were acknowledged, and the process's last word."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([f"{__package__}.orders.warm", __name__])
    line, theirs = context.Pipe(duplex=False)
    process = context.Process(target=tell, args=(settings, story, trouble, amount, theirs))
    process.start()
    theirs.close()
    heard: list[Any] = []
    with line, suppress(EOFError):
        while line.poll(_MOST_SECONDS):
            heard.append(line.recv())
        process.kill()
        raise TimeoutError("the process hung")
    process.join()
    assert process.exitcode == 0 or (process.exitcode == -signal.SIGKILL and "kill" in str(trouble)), process.exitcode
    return heard.count("done"), heard[-1] if heard else None
