"""What a turn adds to the database, and what a long thread or a full database adds to a turn."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import islice

from ...settings import Settings
from ..report import Outcome
from . import requests
from .bench import Bench, seeded
from .doors import Door, Python
from .measuring import Act, interleaved
from .served_doors import Http

_FLAT_ENOUGH, _MOST_KILOBYTES, _STORED_TURNS = 1.2, 50, 100_000
_TABLES_OF_A_TURN = ("threads", "turns", "trips", "jobs", "events", "checkpoints", "writes")
_SCATTERED_ID = "printf('%08x-%027d', n * 2654435761 % 4294967296, n)"
_KEPT_OF_A_TEXT = 200


def bytes_a_turn(kind: type[Door], bench: Bench) -> Outcome:
    door, chance, turns = bench.door(kind), seeded("bytes"), bench.times(20)
    before = _bytes(bench.settings)
    [seconds] = interleaved([partial(door.say, requests.trip(chance).text)] for _ in range(turns))
    kilobytes = (_bytes(bench.settings) - before) / turns / 1000
    return Outcome(
        passed=kilobytes < _MOST_KILOBYTES,
        seconds=seconds,
        detail=f"target {_MOST_KILOBYTES} KB",
        measures={"KB a turn": kilobytes},
    )


def long_conversation(bench: Bench) -> Outcome:
    """The turns around the 200th of one thread, against those around the 10th of another."""
    planner, around = bench.door(Python).planner, bench.times(14)

    def changes(first: int) -> Iterator[Act]:
        thread_id = bench.planned("3月5日从上海去杭州三天，不去雷峰塔").thread_id

        def change(turn: int) -> None:
            assert planner.plan(f"预算改成{5000 + turn}", thread_id=thread_id, now=requests.NOW).request.avoid

        for turn in range(2, first):
            change(turn)
        return (partial(change, turn) for turn in range(first, first + around))

    return _flat("times turn 10", *interleaved(zip(changes(bench.times(193)), changes(3), strict=True)))


def full_database(kind: type[Door], bench: Bench) -> Outcome:
    def turns(settings: Settings) -> Iterator[Act]:
        door, chance = bench.door(kind, settings), seeded("full", kind.__name__)
        # Beginning a thread, and then going on with it, between them use every index.
        thread_id = bench.planned("3月5日从上海去杭州三天", settings).thread_id
        for budget in range(5000, 5000 + bench.times(15)):
            text = requests.trip(chance).text
            yield lambda text=text, budget=budget: (door.say(text), door.say(f"预算改成{budget}", thread_id))

    full, empty = interleaved(zip(turns(_full(bench)), turns(bench.apart("empty")), strict=True))
    return _flat("times an empty database", full / 2, empty / 2)


def forgetting(bench: Bench) -> Outcome:
    def deletions(settings: Settings) -> Iterator[Act]:
        memory, chance = bench.door(Python, settings).planner.memory(None), seeded("forget")
        while True:
            yield partial(memory.forget, bench.planned(requests.trip(chance).text, settings).thread_id)

    rounds = zip(deletions(_full(bench)), deletions(bench.apart("empty")), strict=True)
    full, empty = interleaved(islice(rounds, bench.times(3)))
    return Outcome(passed=True, seconds=full, measures={"times an empty database": full / empty})


def _flat(name: str, seconds: float, usual: float) -> Outcome:
    passed, detail = seconds <= _FLAT_ENOUGH * usual, f"target {_FLAT_ENOUGH} times"
    return Outcome(passed=passed, seconds=seconds, detail=detail, measures={name: seconds / usual})


def _full(bench: Bench) -> Settings:
    """One served turn's rows, copied under other ids. Whole texts would take gigabytes, so each is cut short."""
    if not (settings := bench.apart("full")).home.exists():
        bench.door(Http, settings)
        with closing(_connected(settings)) as database, database:
            for table in _TABLES_OF_A_TURN:
                columns = database.execute("SELECT name, type, pk FROM pragma_table_info(?)", (table,)).fetchall()
                is_numbered = [kind for _, kind, key in columns if key] == ["INTEGER"]
                copies = ("NULL" if key and is_numbered else _copy_of(name, kind) for name, kind, key in columns)
                database.execute(
                    "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?), "
                    f"one AS MATERIALIZED (SELECT * FROM {table} LIMIT 1) "
                    f"INSERT INTO {table} SELECT {', '.join(copies)} FROM numbers, one",
                    (bench.times(_STORED_TURNS),),
                )
    return settings


def _copy_of(column: str, kind: str) -> str:
    if column in ("id", "thread_id", "job_id"):
        return _SCATTERED_ID
    return f'substr("{column}", 1, {_KEPT_OF_A_TEXT})' if kind in ("TEXT", "BLOB") else f'"{column}"'


def _bytes(settings: Settings) -> int:
    used = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count"
    with closing(_connected(settings)) as database:
        return database.execute(f"{used}, pragma_page_size").fetchone()[0]


def _connected(settings: Settings) -> sqlite3.Connection:
    return sqlite3.connect(settings.home / "tripwright.db", timeout=60)
