"""`plan_trip()` and its async and streaming forms, on a default Planner for each set of settings."""

import asyncio
import os
import threading
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache

from ..settings import Settings
from ..trip.errors import UsageError
from ..trip.order import AuditEvent, Order
from ..trip.reply import Event, Reply
from ..trip.watch import WatchReport
from .orders import Travellers
from .planner import Message, Planner

_opening = threading.Lock()


def plan_trip(
    message: Message,
    *,
    user_id: str | None = None,
    thread_id: str | None = None,
    now: datetime | None = None,
    settings: Settings | None = None,
) -> Reply:
    """Plans a trip from a sentence, or goes on with the trip of `thread_id`.

    A traveller's mistake comes back as a Reply. A caller's mistake raises a TripwrightError."""
    return _default(settings).plan(message, user_id=user_id, thread_id=thread_id, now=now)


async def aplan_trip(
    message: Message,
    *,
    user_id: str | None = None,
    thread_id: str | None = None,
    now: datetime | None = None,
    settings: Settings | None = None,
) -> Reply:
    """`plan_trip()` for async code."""
    planner = await asyncio.to_thread(_default, settings)
    return await planner.aplan(message, user_id=user_id, thread_id=thread_id, now=now)


def stream_trip(
    message: Message,
    *,
    user_id: str | None = None,
    thread_id: str | None = None,
    now: datetime | None = None,
    settings: Settings | None = None,
) -> Iterator[Event]:
    """`plan_trip()` as numbered events. The last one is `done`, and holds the Reply."""
    return _default(settings).stream(message, user_id=user_id, thread_id=thread_id, now=now)


def confirm_order(
    proposal_id: str,
    travellers: Travellers = (),
    *,
    user_id: str | None = None,
    now: datetime | None = None,
    settings: Settings | None = None,
) -> Reply:
    """Sends a `Reply.proposal`, if its price and terms still hold; if not, the Reply has a new one.

    Call it only on the traveller's own decision, and never as a model's tool. `travellers` are not stored."""
    return _default(settings).orders(user_id, now=now).confirm(proposal_id, travellers)


def decline_order(
    proposal_id: str, *, user_id: str | None = None, now: datetime | None = None, settings: Settings | None = None
) -> Reply:
    return _default(settings).orders(user_id, now=now).decline(proposal_id)


def list_orders(
    *,
    user_id: str | None = None,
    thread_id: str | None = None,
    now: datetime | None = None,
    settings: Settings | None = None,
) -> list[Order]:
    """Any whose outcome is in doubt is first looked up."""
    return _default(settings).orders(user_id, now=now).listing(thread_id)


def audit_trail(
    *, user_id: str | None = None, thread_id: str | None = None, settings: Settings | None = None
) -> list[AuditEvent]:
    """Every step of every proposal and order, the oldest first."""
    return _default(settings).orders(user_id).audit(thread_id)


def watch_trips(
    *, user_id: str | None = None, now: datetime | None = None, settings: Settings | None = None
) -> WatchReport:
    """Rechecks the saved trips that are not over, once, and tells their threads. With no user id, everyone's."""
    return _default(settings).watch(user_id, now=now)


def _default(settings: object) -> Planner:
    if settings is not None and not isinstance(settings, Settings):
        raise UsageError(f"settings must be a tripwright.Settings, not {type(settings).__name__}.")
    with _opening:
        return _planner(settings or Settings(), os.getpid())


@lru_cache(maxsize=8)
def _planner(settings: Settings, process: int) -> Planner:
    """By process too, since a fork does not inherit the thread that a Planner runs on."""
    return Planner(settings)
