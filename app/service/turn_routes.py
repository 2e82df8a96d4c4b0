"""Starting a turn, following it and cancelling it; and trains, which need no turn."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Header, HTTPException, Query
from pydantic import BaseModel, Field, field_validator
from sse_starlette import EventSourceResponse

from ...graph.planner import storable
from ...trip.base import Value
from ...trip.trains import Trains
from .context import Asker, Serving, User
from .messages import Said
from .refusals import TRAINS, TrainsRefusal

router = APIRouter()

_HIGHEST_NUMBER = 2**31 - 1
_PING_SECONDS = 10
_Words = Annotated[str, Query(max_length=100)]


class NewTurn(BaseModel, extra="forbid"):
    message: str = Field(examples=["下周四从上海去厦门玩4天，两个人，预算5000"])
    thread_id: str | None = Field(default=None, max_length=200)

    @field_validator("message", mode="before")
    @classmethod
    def _storable(cls, message: object) -> object:
        return storable(message) if isinstance(message, str) else message


class Started(Value):
    turn_id: str
    thread_id: str


@router.post("/api/turns")
async def start_turn(turn: NewTurn, service: Serving, user_id: Asker) -> Started:
    """Answers at once. The turn runs after any earlier one of its thread, whether or not anyone listens."""
    job = await service.worker.submit(user_id, turn.thread_id, Said(text=turn.message))
    return Started(turn_id=job.id, thread_id=job.thread_id)


@router.get("/api/turns/{turn_id}/events", response_class=EventSourceResponse, status_code=200)
async def follow_turn(
    turn_id: str,
    service: Serving,
    user_id: User,
    last_event_id: Annotated[int, Header(ge=0, le=_HIGHEST_NUMBER)] = 0,
) -> EventSourceResponse:
    """Server-sent events: `id` is the number, `event` is step, text, card or done, and `data` is JSON."""
    job = await service.worker.job(turn_id, user_id)

    async def frames() -> AsyncIterator[bytes]:
        async for batch in service.worker.follow(job, last_event_id):
            yield "".join(f"id: {each.number}\nevent: {each.type}\ndata: {each.json}\n\n" for each in batch).encode()

    return EventSourceResponse(frames(), ping=_PING_SECONDS, sep="\n")


@router.post("/api/turns/{turn_id}/cancel", status_code=204)
async def cancel_turn(turn_id: str, service: Serving, user_id: User) -> None:
    """Its last event is then a failed reply with the code `cancelled`, and the trip stays as it was."""
    if not await service.worker.cancel(await service.worker.job(turn_id, user_id)):
        raise HTTPException(409, "This turn has already ended.")


@router.get(TRAINS, responses={status: {"model": TrainsRefusal} for status in (422, "4XX", "5XX")})
async def find_trains(origin: _Words, destination: _Words, date: _Words, service: Serving, _: Asker) -> Trains:
    """`success` is true when the railway answered, even with no train, and false when it could not be asked."""
    return await service.planner.atrains(origin, destination, date, now=service.now)
