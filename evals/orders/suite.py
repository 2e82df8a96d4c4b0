"""Seeded runs that kill a worker at each step of an order, confirm twice at once, or lose the supplier's answer."""

import os
import random
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import product
from time import perf_counter
from typing import Literal, NamedTuple, get_args

from ...graph.planner import Planner
from ...settings import Settings
from ..databases import POSTGRES_SERVER, scratch_postgres
from ..report import Outcome, Result, Score
from ..standins.selling import Mishap
from ..suite import Listed, Suite
from .judging import Wrong
from .trial import Story, Trial, selling

Trouble = Literal["kill", "kill-in-flight", "race", "race-unlocked", "lost-answer"]

# 500 in all. Each kill's number is its step, and there are more of them than steps.
RUNS: dict[tuple[Trouble, Story], int] = {
    ("kill", "book"): 60, ("kill", "cancel"): 60, ("kill", "change"): 70, ("kill", "chat"): 30,
    ("kill-in-flight", "book"): 30, ("kill-in-flight", "cancel"): 15, ("kill-in-flight", "change"): 25,
    ("race", "book"): 30, ("race", "cancel"): 10, ("race", "change"): 10,
    ("race-unlocked", "book"): 30, ("race-unlocked", "cancel"): 15, ("race-unlocked", "change"): 15,
    ("lost-answer", "book"): 45, ("lost-answer", "cancel"): 15, ("lost-answer", "change"): 40,
}  # fmt: skip
_PATIENCE = 3
"""Seconds that a worker waits for a supplier that has stalled."""


class Case(NamedTuple):
    database: str
    trouble: Trouble
    story: Story
    number: int


class Orders(Suite[Case]):
    uses_models = False
    note = "Against stand-ins on loopback. No order is placed with a real service."

    def cases(self) -> Iterator[Listed[Case]]:
        databases = ("sqlite", "postgres") if POSTGRES_SERVER in os.environ else ("sqlite",)
        for database, ((trouble, story), runs) in product(databases, RUNS.items()):
            for number in range(runs):
                case = Case(database, trouble, story, number)
                yield Listed("-".join(map(str, case)), case, group=f"{database} {trouble}")

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[Case], Outcome]]:
        with ExitStack() as stack:
            tills, ours = stack.enter_context(selling())

            @cache
            def worker_on(database: str) -> tuple[Planner, Settings]:
                url = stack.enter_context(scratch_postgres()) if database == "postgres" else None
                own = Settings(**dict(settings) | ours | {"database_url": url})
                return stack.enter_context(Planner(own)), own

            def trial_of(database: str, story: Story) -> Trial:
                trial = Trial(*worker_on(database), tills)
                trial.set_up(story)
                return trial

            @cache
            def steps_of(database: str, story: Story) -> tuple[int, int]:
                trial = trial_of(database, story)
                [own], suppliers = trial.run(trial.errand())
                return own or 0, suppliers

            def run(case: Case) -> Outcome:
                steps = steps_of(case.database, case.story) if case.trouble.startswith("kill") else (0, 0)
                return _run(trial_of(case.database, case.story), case, *steps)

            yield run

    def scores(self, results: Sequence[Result]) -> Iterable[Score]:
        yield from super().scores(results)
        for wrong in get_args(Wrong):
            yield Score(name=f"{wrong} orders", value=sum(each.measures.get(wrong, 0) for each in results), at_most=0)


def _run(trial: Trial, case: Case, own_steps: int, suppliers_steps: int) -> Outcome:
    started, number = perf_counter(), case.number
    if case.trouble == "kill":
        steps, struck = own_steps, trial.run(trial.errand(dies_at=number % own_steps))[0] == [None]
    elif case.trouble == "kill-in-flight":
        steps = suppliers_steps
        struck = trial.run(trial.errand(), killed_at_request=number % steps)[0] == [None]
    elif case.trouble == "lost-answer":
        mishaps = get_args(Mishap)
        till = trial.plant(mishap := mishaps[number % len(mishaps)], number // len(mishaps))
        impatient = trial.settings.model_copy(update={"deadline": _PATIENCE} if mishap == "stall" else {})
        trial.run(trial.errand(settings=impatient))
        steps, struck = 0, not till.mishaps
    else:
        before = sum(len(till.writes) for till in trial.tills)
        trial.run(*[trial.errand(lock="shared" if case.trouble == "race" else "none")] * 2)
        steps, struck = 0, sum(len(till.writes) for till in trial.tills) > before
    found = trial.aftermath(random.Random(str(case[1:])))
    faults = [
        *(f"{wrong}: {what}" for wrong, what in found),
        *(breach for till in trial.tills for breach in till.breaches),
        *["the trouble never came"] * (not struck),
        *[f"there are {steps} steps, and too few runs to reach them"] * (steps > RUNS[case.trouble, case.story]),
    ]
    measures = {wrong: float(sum(kind == wrong for kind, _ in found)) for wrong in get_args(Wrong)}
    measures |= {"steps": steps} if steps else {}
    return Outcome(passed=not faults, seconds=perf_counter() - started, detail="; ".join(faults), measures=measures)
