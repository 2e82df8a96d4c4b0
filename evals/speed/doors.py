"""The interfaces, each as a client that costs little. Each raises unless it got what it asked for."""

import json
import shutil
import subprocess
import sys
import uuid
from collections.abc import Generator, Mapping
from contextlib import AbstractContextManager, contextmanager
from datetime import date
from pathlib import Path
from typing import Any, Self

from ...graph.planner import Planner
from ...settings import Settings
from ...tools.exports.export import Format, export
from ...trip.base import Language, Text
from ...trip.reply import Reply
from ..service import environment_for
from . import requests
from .requests import NOW

TRIPWRIGHT = str(Path(sys.executable).with_name("tripwright"))
LANGGRAPH = shutil.which("langgraph", path=Path(sys.executable).parent)
AT_NOW = ("--now", NOW.isoformat())


def environment(settings: Settings) -> dict[str, str]:
    """With bytecode kept, as it is for an installed package, and no limit on turns."""
    settings.home.mkdir(parents=True, exist_ok=True)
    return environment_for(settings.model_copy(update={"turns_a_minute": 10**6})) | {"PYTHONDONTWRITEBYTECODE": ""}


def run(settings: Settings, *command: str) -> bytes:
    done = subprocess.run(command, env=environment(settings), cwd=settings.home, capture_output=True, check=False)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command)}: {(done.stderr or done.stdout).decode(errors='replace')[-500:]}")
    return done.stdout


class Door:
    @classmethod
    def opened(cls, settings: Settings) -> AbstractContextManager[Self]:
        raise NotImplementedError

    def say(self, text: str, thread_id: str | None = None) -> str:
        """Returns the thread."""
        reply = self._turn(text, thread_id)
        if reply["status"] not in ("planned", "compromise", "answered") or reply["unapplied"]:
            raise RuntimeError(f"{text!r} was not understood: {reply['status']}, {reply['unapplied']}")
        return reply["thread_id"]

    def trains(self, origin: Text, destination: Text, day: date) -> None:
        self.say(requests.trains(origin, destination, day, Language.ZH))

    def _turn(self, text: str, thread_id: str | None) -> Mapping[str, Any]:
        raise NotImplementedError


class Python(Door):
    def __init__(self, planner: Planner) -> None:
        self.planner = planner

    @classmethod
    @contextmanager
    def opened(cls, settings: Settings) -> Generator[Self]:
        with Planner(settings) as planner:
            planner.warm_up()
            yield cls(planner)

    def trains(self, origin: Text, destination: Text, day: date) -> None:
        assert self.planner.trains(origin.zh, destination.zh, day, now=NOW).data

    def export(self, reply: Reply, format: Format) -> None:
        assert reply.plan
        export(reply.plan, Language.ZH, format, uid=reply.thread_id, request=reply.request, now=NOW)

    def bring_in(self, file: Path) -> None:
        assert self.planner.imports(uuid.uuid4().hex).add(file).trips

    def _turn(self, text: str, thread_id: str | None) -> Mapping[str, Any]:
        return dict(self.planner.plan(text, thread_id=thread_id, now=NOW))


class CommandLine(Door):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @classmethod
    @contextmanager
    def opened(cls, settings: Settings) -> Generator[Self]:
        yield cls(settings)

    def export(self, reply: Reply, format: Format) -> None:
        run(self._settings, TRIPWRIGHT, "export", "--thread", reply.thread_id, "--format", format)

    def bring_in(self, file: Path) -> None:
        run(self._settings, TRIPWRIGHT, "library", "import", str(file), "--user", uuid.uuid4().hex)

    def _turn(self, text: str, thread_id: str | None) -> Mapping[str, Any]:
        thread = ("--thread", thread_id) if thread_id else ()
        return json.loads(run(self._settings, TRIPWRIGHT, "plan", text, "--json", *AT_NOW, *thread))
