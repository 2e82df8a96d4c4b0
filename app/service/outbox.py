"""Carrying a turn's events from the Planner's thread to the service's loop, several at a time."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator

from ...trip.reply import Event

_LINGER_SECONDS = 0.05


class Outbox:
    def __init__(self) -> None:
        self._events = deque[Event]()
        self._stirred, self._loop = asyncio.Event(), asyncio.get_running_loop()

    def put(self, event: Event) -> None:
        """From any thread. Only the first of a batch pays for waking the loop."""
        self._events.append(event)
        if len(self._events) == 1:
            self._loop.call_soon_threadsafe(self._stirred.set)

    async def batches(self, sender: asyncio.Task[None]) -> AsyncIterator[list[Event]]:
        """Events that come close together are one batch. It ends as the sender does, and with its error."""
        sender.add_done_callback(lambda _: self._stirred.set())
        while not sender.done() or self._events:
            if self._events:
                await asyncio.wait([sender], timeout=_LINGER_SECONDS)
                yield [self._events.popleft() for _ in range(len(self._events))]
            else:
                await self._stirred.wait()
                self._stirred.clear()
        sender.result()
