"""A user's threads and lasting facts: reading and forgetting them."""

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Path, Query

from ...memory.history import History, ThreadHeading, ToldTurn
from ...memory.jobs import Jobs
from ...memory.profiles import StoredFact
from ...tools.dialogue.profile import fact_label
from ...tools.language.names import Names
from ...trip.base import Language, Text, Value
from ...trip.errors import UsageError
from .context import Serving, User
from .messages import Said

router = APIRouter()

Limit = Annotated[int, Query(ge=1, le=100)]
Offset = Annotated[int, Query(ge=0, le=10**6)]
WithOrders = Annotated[bool, Query(description="Also the record of orders that may still stand. None is cancelled.")]


class ThreadView(Value):
    id: str
    turns: tuple[ToldTurn, ...]


class WordedFact(StoredFact):
    words: Text


class Facts(Value):
    facts: tuple[WordedFact, ...]


def _worded(fact: StoredFact, names: Names) -> WordedFact:
    zh, en = (fact_label(fact, names, language) for language in (Language.ZH, Language.EN))
    return WordedFact(**dict(fact), words=Text(zh=zh, en=en))


@router.get("/api/threads")
def list_threads(service: Serving, user_id: User, limit: Limit = 20, offset: Offset = 0) -> list[ThreadHeading]:
    return History(service.planner.database, user_id).threads(limit, offset)


@router.get("/api/threads/{thread_id}")
def read_thread(thread_id: str, service: Serving, user_id: User, limit: Limit = 20, offset: Offset = 0) -> ThreadView:
    """Its latest turns, the oldest first, and then any that are unfinished."""
    database = service.planner.database
    # In this order, so that a turn which ends between the two is not missed.
    open_jobs = [] if offset or not thread_id.isprintable() else Jobs(database).unfinished(thread_id)
    told = History(database, user_id).turns(thread_id, limit, offset)
    unfinished = (
        ToldTurn(turn_id=job.id, message=said.edit.model_dump_json(exclude_unset=True) if said.edit else said.text)
        for job in open_jobs
        if all(job.id != turn.turn_id for turn in told) and (said := Said.of(job))
    )
    return ThreadView(id=thread_id, turns=(*told, *unfinished))


@router.delete("/api/threads/{thread_id}", status_code=204)
def forget_thread(thread_id: str, service: Serving, user_id: User, with_orders: WithOrders = False) -> None:
    service.planner.memory(user_id).forget(thread_id, with_orders=with_orders)


@router.get("/api/memory")
def list_facts(service: Serving, user_id: User) -> Facts:
    names = Names(service.planner.library)
    return Facts(facts=tuple(_worded(fact, names) for fact in service.planner.memory(user_id).facts()))


@router.get("/api/memory/export")
def export_memory(service: Serving, user_id: User) -> dict[str, Any]:
    return service.planner.memory(user_id).export()


@router.delete("/api/memory/facts/{fact_id}", status_code=204)
def forget_fact(fact_id: Annotated[int, Path(ge=0, lt=2**31)], service: Serving, user_id: User) -> None:
    try:
        service.planner.memory(user_id).forget_fact(fact_id)
    except UsageError as error:
        raise HTTPException(404, str(error)) from None


@router.delete("/api/memory", status_code=204)
def forget_everything(service: Serving, user_id: User, with_orders: WithOrders = False) -> None:
    service.planner.memory(user_id).forget(with_orders=with_orders)
