"""Keeping to one supplier's rates, together with every other process that uses the database."""

import asyncio
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from time import monotonic, time

from ....memory.tally import Tally
from ..interfaces import SupplierError
from .asking import Asking

_CLOCKS_DIFFER_SECONDS = 60


class Turnstile:
    """Lets this process's queries through by rank, then in the order that they came.

    The first in line books the next free moment in the shared tally, so processes take turns, and none polls."""

    def __init__(self, rates: Sequence[tuple[int, float]], at_once: int, tally: Tally) -> None:
        self._rates = {f"{calls}/{seconds}": (seconds / calls, seconds) for calls, seconds in rates}
        self._tally = tally
        self._last_seen: Mapping[str, float] = {}
        """By the monotonic clock. Other processes can only have spent more since."""
        self._slots = asyncio.Semaphore(at_once)
        self._waiting: list[tuple[int, int]] = []
        self._numbers = count()
        self._moved = asyncio.Event()

    @asynccontextmanager
    async def admit(self, asking: Asking) -> AsyncGenerator[None]:
        """Refuses at once a query whose turn would come only after its deadline."""
        place = 1 + sum(rank <= asking.rank for rank, _ in self._waiting)
        if self._moment_of(place, self._last_seen, monotonic()) >= asking.deadline:
            raise SupplierError("busy")
        ticket = asking.rank, next(self._numbers)
        async with AsyncExitStack() as slot:
            self._waiting.append(ticket)
            try:
                while min(self._waiting) != ticket:
                    await self._moved.wait()
                # Calls that waited for a slot after their booked moments would leave in a bunch.
                await slot.enter_async_context(self._slots)
                if self._rates:
                    await self._wait_for_a_moment(asking.deadline)
            finally:
                self._waiting.remove(ticket)
                self._moved.set()
                self._moved.clear()
            yield

    async def _wait_for_a_moment(self, deadline: float) -> None:
        moment, seen = await asyncio.to_thread(self._book, deadline)
        if moment < deadline:
            await asyncio.sleep(moment - monotonic())
        self._last_seen = seen  # until now, this query was counted among those that wait
        if moment >= deadline:
            raise SupplierError("busy")

    def _book(self, deadline: float) -> tuple[float, dict[str, float]]:
        """The next free moment, which is taken if it is in time, and when each rate then has its whole burst again."""
        with self._tally.held() as spent:
            now = monotonic()
            epoch = time() - now  # only the wall clock is the same for every process
            was_set_back = spent.get("at", 0) > epoch + now + _CLOCKS_DIFFER_SECONDS
            whole_at = {rate: now if was_set_back else max(spent.get(rate, 0) - epoch, now) for rate in self._rates}
            if (moment := self._moment_of(1, whole_at, now)) < deadline:
                whole_at = {rate: max(whole_at[rate], moment) + gap for rate, (gap, _) in self._rates.items()}
                spent |= {"at": epoch + now} | {rate: epoch + at for rate, at in whole_at.items()}
        return moment, whole_at

    def _moment_of(self, place: int, whole_at: Mapping[str, float], now: float) -> float:
        """When there is room for the call at this place in the line."""
        rooms = (max(whole_at.get(rate, now), now) + place * gap - burst for rate, (gap, burst) in self._rates.items())
        return max((now, *rooms))
