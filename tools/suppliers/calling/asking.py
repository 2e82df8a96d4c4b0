"""The terms on which a supplier is being asked, which reach its line without passing through its adapter."""

import asyncio
from collections.abc import Awaitable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from math import inf
from typing import TypeVar

from ..interfaces import Reason, SupplierError

Part = TypeVar("Part")


class Rank(IntEnum):
    """Where a supplier's limit makes queries wait, the lowest goes first."""

    MAIN_JOURNEY = 0
    USUAL = 1
    EXTRA = 2


@dataclass
class Asking:
    deadline: float = inf
    """By the event loop's clock."""
    rank: Rank = Rank.USUAL
    stale_because: list[Reason] = field(default_factory=list[Reason])
    """Each failure that an old reply has stood in for."""
    partial_because: list[Reason] = field(default_factory=list[Reason])
    """Each failure that has left a gap in the answer."""


ASKING: ContextVar[Asking] = ContextVar("asking")


async def whatever_answers(parts: Iterable[Awaitable[Part]]) -> list[Part]:
    """The parts of one answer, asked for at once. It raises only if all of them fail."""
    failures: list[Reason] = []

    async def attempt(part: Awaitable[Part]) -> list[Part]:
        try:
            return [await part]
        except SupplierError as error:
            failures.append(error.reason)
            return []

    found = [part for each in await asyncio.gather(*map(attempt, parts)) for part in each]
    if failures and not found:
        raise SupplierError(failures[0])
    ASKING.get(Asking()).partial_because.extend(failures)
    return found
