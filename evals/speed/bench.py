"""What the cases share. Each thing is started when a case first needs it, so that one case alone is quick."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from ...settings import Settings
from ...trip.reply import Reply
from ..standins.rail import RailStandIn
from .doors import CommandLine, Door, Python
from .requests import CITIES, NOW

Opened = TypeVar("Opened", bound=Door)


@dataclass
class Bench:
    settings: Settings
    stack: ExitStack
    scale: float
    _doors: dict[tuple[type[Door], Settings], Any] = field(default_factory=dict[tuple[type[Door], Settings], Any])

    def times(self, usually: int) -> int:
        return max(1, round(usually * self.scale))

    def door(self, kind: type[Opened], settings: Settings | None = None) -> Opened:
        """By default all are offline and share one database, so a thread that one began goes on through any."""
        key = kind, settings or self.settings
        if key not in self._doors:
            self._doors[key] = self.stack.enter_context(kind.opened(key[1]))
            if key[1].offline and kind is not CommandLine:
                # So that no case pays for loading a guide.
                cities = [city.zh for city in CITIES[: self.times(len(CITIES))]]
                self._doors[key].say(f"明天去{'、'.join(cities)}玩{len(cities)}天")
        return self._doors[key]

    def apart(self, name: str, **changes: Any) -> Settings:
        """With a home of that name."""
        return Settings(**dict(self.settings) | {"home": self.settings.home / name} | changes)

    def planned(self, text: str, settings: Settings | None = None) -> Reply:
        reply = self.door(Python, settings).planner.plan(text, now=NOW)
        if not reply.plan:
            raise RuntimeError(f"{text!r} gave no plan: {reply.text}")
        return reply

    @cached_property
    def rail(self) -> RailStandIn:
        return self.stack.enter_context(RailStandIn())


def seeded(*names: object) -> Random:
    return Random(" ".join(map(str, names)))
