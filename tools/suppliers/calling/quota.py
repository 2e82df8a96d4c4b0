"""A key's allowance of calls. Unlike a rate it holds in every window."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from time import time

from ....memory.tally import Tally
from ..interfaces import SupplierError
from .asking import Asking, Rank

_SHARE_FOR_EXTRAS = 0.4
_GIVES_WAY_SECONDS, _LONGEST_WAIT_SECONDS = 2, 90
_ON_THE_WAY_SECONDS = 2  # the supplier counts a call when it arrives


class Quota:
    def __init__(self, limits: Sequence[tuple[int, float]], tally: Tally) -> None:
        self._limits = [(calls, seconds + _ON_THE_WAY_SECONDS) for calls, seconds in limits]
        self._tally = tally
        self._expected: dict[int, tuple[Rank, asyncio.Event]] = {}

    def expect(self, asking: Asking) -> None:
        """Lesser queries give way to this one, until it has had its call or its task is done."""
        if self._limits and id(asking) not in self._expected and (task := asyncio.current_task()):
            served = asyncio.Event()
            self._expected[id(asking)] = asking.rank, served
            task.add_done_callback(lambda _: (served.set(), self._expected.pop(id(asking))))

    async def spend(self, asking: Asking) -> None:
        """Counts one call, or refuses it if there is no room before its deadline."""
        if not self._limits:
            return
        clock, is_extra = asyncio.get_running_loop().time, asking.rank is Rank.EXTRA
        await self._give_way(asking.rank, min(_GIVES_WAY_SECONDS, (asking.deadline - clock()) / 3))
        try:
            while wait := await asyncio.to_thread(self._take, is_extra):
                if wait > min(_LONGEST_WAIT_SECONDS, 0 if is_extra else (asking.deadline - clock()) / 2):
                    raise SupplierError("busy" if is_extra or wait <= _LONGEST_WAIT_SECONDS else "quota")
                await asyncio.sleep(wait)
        finally:
            if expected := self._expected.get(id(asking)):
                expected[1].set()

    async def _give_way(self, rank: Rank, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while ahead := [e for other, e in self._expected.values() if other < rank and not e.is_set()]:
                    await ahead[0].wait()

    def _take(self, is_extra: bool) -> float:
        """Nought if the call is counted, else the seconds until there is room."""
        with self._tally.held() as spent:
            now, longest = time(), max(seconds for _, seconds in self._limits)
            tally: list[tuple[float, bool]] = spent.get("calls", [])
            tally = [(min(at, now), extra) for at, extra in tally if now - at < longest]
            calls, extras = [at for at, _ in tally], [at for at, extra in tally if extra]
            room = [_room_at(calls, most, seconds) for most, seconds in self._limits]
            if is_extra:
                room += [_room_at(extras, round(most * _SHARE_FOR_EXTRAS), seconds) for most, seconds in self._limits]
            if max(room) > now:
                return max(room) - now
            spent["calls"] = [*tally, (now, is_extra)]
            return 0


def _room_at(calls: Sequence[float], most: int, seconds: float) -> float:
    if not most:
        return inf
    return calls[-most] + seconds if len(calls) >= most else 0
