"""What the routes work with, and who is asking."""

import asyncio
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Annotated

from aiolimiter import AsyncLimiter
from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ...graph.planner import Planner
from ...memory.access import Tokens
from ...settings import Settings
from .worker import Worker

_TURNS_WITH_A_TOKEN, _TURNS_ON_THIS_MACHINE, _REQUESTS_A_TURN = 60, 1200, 10
_WRONG_TOKENS = 30
_CALLERS_REMEMBERED = 10_000


@dataclass
class Service:
    settings: Settings
    planner: Planner
    worker: Worker
    needs_tokens: bool
    now: datetime | None

    def __post_init__(self) -> None:
        self._limiter = lru_cache(_CALLERS_REMEMBERED)(_limiter)

    def turns_a_minute(self, user_id: str | None) -> int:
        return self.settings.turns_a_minute or (_TURNS_WITH_A_TOKEN if user_id else _TURNS_ON_THIS_MACHINE)

    async def count(self, what: str, who: str | None, a_minute: int) -> None:
        if not (limiter := self._limiter(what, who, a_minute)).has_capacity():
            raise HTTPException(429, f"Over {a_minute} {what} a minute. Wait a little.")
        await limiter.acquire()


def _limiter(what: str, who: str | None, a_minute: int) -> AsyncLimiter:
    return AsyncLimiter(a_minute)


async def _service(request: Request) -> Service:
    return request.app.state.service


Serving = Annotated[Service, Depends(_service)]


async def _user(
    request: Request,
    service: Serving,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    """None is whoever sits at this machine."""
    user_id = bearer and await asyncio.to_thread(Tokens(service.planner.database).user_of, bearer.credentials)
    # A proxy on this machine makes anyone's request look local.
    is_relayed = any(name in request.headers for name in ("forwarded", "x-forwarded-for", "x-real-ip"))
    if not user_id and (service.needs_tokens or is_relayed or "authorization" in request.headers):
        await service.count("wrong tokens", request.client and request.client.host, _WRONG_TOKENS)
        raise HTTPException(401, "Send a valid token as Authorization: Bearer. tripwright token create makes one.")
    await service.count("requests", user_id, _REQUESTS_A_TURN * service.turns_a_minute(user_id))
    return user_id


User = Annotated[str | None, Depends(_user)]


async def _asker(service: Serving, user_id: User) -> str | None:
    await service.count("turns", user_id, service.turns_a_minute(user_id))
    return user_id


Asker = Annotated[str | None, Depends(_asker)]
"""A user whose request sets the planner or a supplier to work."""
