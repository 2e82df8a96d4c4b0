"""The FastAPI application, and serving it."""

import asyncio
import socket
import sys
from collections.abc import AsyncGenerator, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from datetime import datetime
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware

from ...graph.planner import Planner
from ...memory.access import Tokens
from ...settings import Settings
from ...trip.errors import UsageError
from ..startup import loading
from . import memory_routes, order_routes, page_routes, trip_routes, turn_routes
from .context import Service
from .gate import Gate, is_loopback
from .logs import log_to_stderr
from .refusals import Refusal, refuse_plainly
from .worker import Worker

_SECONDS_TO_STOP = 2
_SWITCH_SECONDS = 0.001  # the longest that a request waits for the interpreter, at each step, while a plan is computed


def application(service: Service, hosts: Collection[str]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncGenerator[None]:
        async with service.worker.working():
            yield

    app = FastAPI(
        title="Tripwright",
        version=version("tripwright"),
        lifespan=lifespan,
        docs_url=None,  # both viewers would load from a CDN
        redoc_url=None,
        responses={status: {"model": Refusal} for status in (422, "4XX", "5XX")},
    )
    app.state.service = service
    for routes in (turn_routes, trip_routes, order_routes, memory_routes, page_routes):
        app.include_router(routes.router)
    app.mount("/static", GZipMiddleware(StaticFiles(directory=page_routes.PAGE)))
    refuse_plainly(app)
    app.add_middleware(Gate, hosts=hosts, is_public=service.needs_tokens)
    return app


def serve(settings: Settings, host: str, port: int, allowed_hosts: Collection[str], now: datetime | None) -> None:
    hosts = {name.lower() for name in (host, *allowed_hosts) if not is_loopback(name)}
    with Planner(settings, loop=_loop_for_many_turns()) as planner:
        if hosts and not Tokens(planner.database).listing():
            raise UsageError("Beyond this machine, the service needs tokens. Run tripwright token create USER first.")
        try:
            listening = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            raise UsageError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None
        # asyncio sets this only on sockets of its own making, and without it each answer waits 40 ms for an ACK.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        log_to_stderr()
        sys.setswitchinterval(_SWITCH_SECONDS)
        with loading():
            planner.warm_up()
        service = Service(settings, planner, Worker(planner, now), needs_tokens=bool(hosts), now=now)
        config = uvicorn.Config(
            application(service, hosts),
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=_SECONDS_TO_STOP,
        )
        address = f"[{host}]" if ":" in host else host
        print(f"Tripwright is at http://{address}:{listening.getsockname()[1]}/", file=sys.stderr, flush=True)
        uvicorn.Server(config).run([listening])


def _loop_for_many_turns() -> asyncio.AbstractEventLoop | None:
    """With one helper thread, since more only take the interpreter from each other and from new requests.

    That needs uvloop, which looks up host names on threads of its own. Only on Linux is its clock the deadlines'."""
    if sys.platform != "linux":
        return None
    import uvloop

    loop = uvloop.new_event_loop()
    loop.set_default_executor(ThreadPoolExecutor(1))
    return loop
