"""A worker in a process of its own. It is watched from outside the product, through SQLAlchemy's events."""

import asyncio
import os
import re
import signal
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, Literal, NamedTuple

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from sqlalchemy import Engine, Pool, event

from ...graph.planner import Planner
from ...graph.wiring import itself, wire
from ...nodes.services import Call, Services
from ...settings import Settings
from ...trip.traveller import read_travellers
from ..clock import NOW

TRAVELLERS = (
    {"name": "张示例", "id_number": "99010119900101453X", "phone": "19900138421", "email": "zhang@example.com"},
    {"name": "Ann Example", "id_type": "passport", "id_number": "ZX9048817", "phone": "+442079460731"},
)

_A_WRITE = re.compile(r"(?:UPDATE|INSERT INTO) (?:proposals|orders|order_events|turns|trips)\b")


class Errand(NamedTuple):
    settings: Settings
    thread_id: str
    proposal_id: str | None
    """With none, it only chats about booking."""
    dies_at: int | None = None
    lock: Literal["shared", "none"] = "shared"


def work(errand: Errand, line: Connection) -> None:
    """Says when it is ready, waits for the word, and sends back how many steps it counted."""

    def wait() -> list[int]:
        line.send("ready")
        line.recv()
        return _count_steps(errand.dies_at)

    line.send((_as_a_planner if errand.lock == "shared" else _as_studio)(errand, wait)[0])


def _as_a_planner(errand: Errand, wait: Callable[[], list[int]]) -> list[int]:
    with Planner(errand.settings) as planner:
        steps = wait()
        if errand.proposal_id:
            planner.orders(now=NOW).confirm(errand.proposal_id, TRAVELLERS)
        for message in () if errand.proposal_id else ("帮我订", "确认"):
            planner.plan(message, thread_id=errand.thread_id, now=NOW)
    return steps


def _as_studio(errand: Errand, wait: Callable[[], list[int]]) -> list[int]:
    """With a checkpointer of its own and no lock on the thread, so that only the record keeps two apart."""
    graph: Any = wire(Call, itself).compile(checkpointer=InMemorySaver())  # pyright: ignore[reportUnknownMemberType]
    call = Call(
        Services.open(errand.settings), errand.thread_id, now=NOW, decides=True, travellers=read_travellers(TRAVELLERS)
    )
    config = {"configurable": {"thread_id": errand.thread_id}}

    async def confirm() -> list[int]:
        await graph.ainvoke({"messages": []}, config, context=call)
        steps = wait()
        await graph.ainvoke(Command(resume={"confirm": errand.proposal_id}), config, context=call)
        await call.services.aclose()
        return steps

    return asyncio.run(confirm())


def _count_steps(dies_at: int | None) -> list[int]:
    """A step is the moment before a write, before its commit, and after that."""
    steps, phase = [0], ["idle"]

    def step(then: str) -> None:
        if steps[0] == dies_at:
            os.kill(os.getpid(), signal.SIGKILL)
        steps[0], phase[0] = steps[0] + 1, then

    def executing(_: object, __: object, statement: str, *rest: object) -> None:
        if _A_WRITE.match(statement):
            step("written")

    event.listen(Engine, "before_cursor_execute", executing)
    event.listen(Engine, "commit", lambda *_: phase[0] == "written" and step("committed"))
    event.listen(Pool, "checkin", lambda *_: phase[0] == "committed" and step("idle"))
    return steps
