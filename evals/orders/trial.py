"""One order from its plan to its aftermath, against suppliers that keep the truth."""

import multiprocessing
import random
from collections.abc import Generator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import count
from typing import Any, Literal

from ...graph.planner import Planner
from ...settings import Settings
from ...trip.order import Proposal, Step
from ..clock import NOW
from ..standins.selling import LiteApiSelling, Mishap, Till, TuniuSelling
from . import victim
from .judging import Wrong, wrongs
from .victim import TRAVELLERS, Errand

Story = Literal["book", "cancel", "change", "chat"]

_TRIP = "10月22日从上海去杭州2天，两个人，坐高铁"
_MOST_SECONDS = 120


@contextmanager
def selling() -> Generator[tuple[tuple[Till, Till], dict[str, Any]]]:
    """Trains from Tuniu and hotels from LiteAPI, and the settings that reach only them."""
    with TuniuSelling() as tuniu, LiteApiSelling() as liteapi:
        tuniu.rows["hotel"] = []
        ours = {"offline": False, "suppliers": "tuniu,liteapi", "unthrottled": True}
        yield (tuniu, liteapi), ours | tuniu.settings() | liteapi.settings()


@dataclass
class Trial:
    planner: Planner
    """Another worker on the same database, which the traveller turns to afterwards."""
    settings: Settings
    tills: Sequence[Till]
    thread_id: str = ""
    proposal: Proposal | None = None
    confirmed: list[Step] = field(default_factory=list[Step])

    def set_up(self, story: Story) -> None:
        for till in self.tills:
            till.clear()
        self.thread_id = self.planner.plan(_TRIP, now=NOW).thread_id
        if story in ("cancel", "change"):
            self._confirm(self._say("帮我订"))
        if story == "change":
            self._say("改成3天")
        if story != "chat":
            self.proposal = self._say({"book": "帮我订", "cancel": "取消订单", "change": "改订"}[story])
            assert self.proposal, "there is nothing to confirm"
            self.confirmed += self.proposal.steps

    def plant(self, mishap: Mishap, number: int) -> Till:
        """On one of the proposal's writes."""
        assert self.proposal
        steps = self.proposal.steps[: number % len(self.proposal.steps) + 1]
        till = self.tills[bool(steps[-1].held.nights)]
        till.mishaps = [*(None for step in steps[:-1] if step.supplier == steps[-1].supplier), mishap]
        return till

    def run(self, *errands: Errand, killed_at_request: int | None = None) -> tuple[list[int | None], int]:
        """Each worker's count of steps, or None if it was killed; and the suppliers' count."""
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([f"{__package__}.warm"])
        lines = [context.Pipe() for _ in errands]
        workers = [
            context.Process(target=victim.work, args=(e, theirs)) for e, (_, theirs) in zip(errands, lines, strict=True)
        ]
        moments, counted = count(), list[int | None]()

        def watch() -> None:
            if next(moments) == killed_at_request:
                workers[0].kill()

        for till in self.tills:
            till.watch = watch
        try:
            for worker, (_, theirs) in zip(workers, lines, strict=True):
                worker.start()
                theirs.close()
            for line, _ in lines:
                line.recv()
            for line, _ in lines:
                line.send("go")
            for worker, (line, _) in zip(workers, lines, strict=True):
                worker.join(_MOST_SECONDS)
                assert worker.exitcode in (0, -9), f"a worker ended with {worker.exitcode}"
                counted.append(None if worker.exitcode else line.recv())
        finally:
            for worker in workers:
                with suppress(AttributeError):
                    worker.kill()
            for till in self.tills:
                with till.lock:
                    till.watch = lambda: None
        return counted, next(moments)

    def errand(self, **changes: object) -> Errand:
        return Errand(self.settings, self.thread_id, self.proposal and self.proposal.id)._replace(**changes)

    def aftermath(self, chance: random.Random) -> list[tuple[Wrong, str]]:
        """The traveller tries everything again, in any order, and the record is judged each time."""
        found: list[tuple[Wrong, str]] = []
        for act in chance.sample(("look", "confirm again", "ask again", "look later"), 4):
            if act == "confirm again":
                self._confirm(self.proposal)
            elif act == "ask again" and self.proposal:
                self._confirm(self._say("帮我订" if self.proposal.steps[0].action == "book" else "取消订单"))
            own = self.planner.orders(now=NOW + timedelta(hours=act == "look later"))
            orders, sales = own.listing(self.thread_id), [sale for till in self.tills for sale in till.sales]
            found += wrongs(sales, self.confirmed, orders, own.audit(self.thread_id))
        return list(dict.fromkeys(found))

    def _say(self, message: str) -> Proposal | None:
        return self.planner.plan(message, thread_id=self.thread_id, now=NOW).proposal

    def _confirm(self, proposal: Proposal | None) -> None:
        if proposal:
            self.confirmed += proposal.steps
            self.planner.orders(now=NOW).confirm(proposal.id, TRAVELLERS)
