"""`tripwright serve` under strain: cut streams, a killed worker, and a steady load."""

import asyncio
import json
import os
import random
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from multiprocessing import get_context
from statistics import median
from time import monotonic
from typing import Any

import httpx
from httpx_sse import EventSource
from pydantic import SecretStr

from ..settings import Settings, SupplierName, variable
from .clock import NOW
from .databases import POSTGRES_SERVER, scratch_postgres
from .report import Outcome, p95
from .serving import Served, serving
from .standins.every import standing_in
from .suite import Listed, Suite

Trial = Callable[[Settings], Outcome]

KEYLESS: tuple[SupplierName, ...] = ("12306", "kiwi", "open-meteo", "frankfurter", "overpass")
_CITIES = "北京 上海 西安 成都 杭州 南京 武汉 长沙 厦门 青岛 重庆 广州 苏州 天津 洛阳 昆明".split()  # noqa: SIM905
_DELAY, _FIRST_EVENT_SECONDS = 0.5, 0.1


class Service(Suite[Trial]):
    note = f"Against stand-ins on loopback, which share the machine. The failover needs {POSTGRES_SERVER}."
    uses_models = parallel = False
    timed = True
    streams, plans_a_second, seconds = 200, 10, 60

    def cases(self) -> Iterator[Listed[Trial]]:
        yield Listed("cut-streams", partial(_cut_streams, self.streams))
        if POSTGRES_SERVER in os.environ:
            yield Listed("failover", _failover)
        yield Listed("load", partial(_load, self.plans_a_second, self.seconds))

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[Trial], Outcome]]:
        yield lambda trial: trial(settings)


def request_for_a_trip(chance: random.Random) -> str:
    origin, destination = chance.sample(_CITIES, 2)
    day = NOW + timedelta(days=chance.randint(2, 10))
    return f"{day.month}月{day.day}日从{origin}去{destination}玩{chance.randint(3, 5)}天，{chance.randint(1, 4)}个人"


def environment_for(settings: Settings) -> dict[str, str]:
    """With none of the caller's own settings."""

    def spelt(value: Any) -> str:
        return value.get_secret_value() if isinstance(value, SecretStr) else str(value)

    ours = {variable(name) for name in Settings.model_fields}
    given = {variable(name): value for name, value in settings if value is not None}
    given |= {variable(name): ",".join(getattr(settings, name) or ()) for name in ("suppliers", "payers")}
    return {k: v for k, v in os.environ.items() if k not in ours} | {k: spelt(v) for k, v in given.items()}


@contextmanager
def _with_stand_ins(settings: Settings, delay: float, **changes: Any) -> Generator[Callable[[], Any]]:
    with standing_in(KEYLESS, settings, NOW.date(), unthrottled=True, **changes) as (settings, running):
        for standin in running.values():
            standin.delay = delay
        yield partial(serving, "--now", NOW.isoformat(), environment=environment_for(settings))


def _cut_streams(streams: int, settings: Settings) -> Outcome:
    chance, begun = random.Random(7), monotonic()
    cuts = spoilt = 0
    with _with_stand_ins(settings, 0.02) as start, start() as served:
        for _ in range(streams):
            turn_id, seen = served.start(request_for_a_trip(chance))["turn_id"], list[dict[str, Any]]()
            while not seen or seen[-1]["type"] != "done":
                seen += _until_cut(served, turn_id, len(seen), chance.choice((40, 400, 4000, 40_000, 400_000)), chance)
                cuts += 1
            cuts -= 1
            is_whole = [event["number"] for event in seen] == list(range(1, len(seen) + 1))
            spoilt += not (is_whole and seen == list(served.events(turn_id)) and seen[-1]["reply"]["plan"])
    measures: dict[str, float] = {"streams": streams, "cuts": cuts, "spoilt": spoilt}
    return Outcome(passed=not spoilt, seconds=monotonic() - begun, measures=measures)


def _until_cut(served: Served, turn_id: str, after: int, most: int, chance: random.Random) -> list[dict[str, Any]]:
    """The connection is closed at a random byte, which may be inside an event or a character."""
    path, read, cut = f"/api/turns/{turn_id}/events", b"", chance.randrange(most)
    with served.http.stream("GET", path, headers={"Last-Event-ID": str(after)}) as response:
        for chunk in response.iter_raw():
            if len(read := read + chunk) >= cut:
                break
    whole = httpx.Response(200, headers=response.headers, content=b"".join(read[:cut].rpartition(b"\n\n")[:2]))
    return [sent.json() for sent in EventSource(whole).iter_sse() if sent.data]


def _failover(settings: Settings) -> Outcome:
    with (
        scratch_postgres() as url,
        _with_stand_ins(settings, _DELAY, database_url=url) as start,
        start() as doomed,
        start() as other,
    ):
        turn_id, seen = doomed.start(request_for_a_trip(random.Random(1)))["turn_id"], list[dict[str, Any]]()
        killed = 0.0
        with suppress(httpx.TransportError):
            for event in doomed.events(turn_id):
                seen.append(event)
                if event.get("state") == "live" and not killed:
                    doomed.process.kill()
                    killed = monotonic()
        seen += other.events(turn_id, len(seen))
        seconds = monotonic() - killed
    is_whole = [event["number"] for event in seen] == list(range(1, len(seen) + 1))
    is_taken_over = any(event.get("restart") for event in seen) and bool(seen[-1]["reply"]["plan"])
    return Outcome(passed=is_whole and is_taken_over, seconds=seconds, measures={"seconds from the kill": seconds})


def _load(a_second: int, seconds: int, settings: Settings) -> Outcome:
    chance = random.Random(11)
    with _with_stand_ins(settings, _DELAY) as start, start() as served:
        for _ in range(3):
            served.reply(served.start(request_for_a_trip(chance)))
        messages = [request_for_a_trip(chance) for _ in range(a_second * seconds)]
        # In a process of its own, so that its clock does not wait for the stand-ins' threads.
        with ProcessPoolExecutor(1, get_context("spawn")) as client:
            turns = client.submit(_send, served.url, messages, 1 / a_second).result()
        logged = served.log.read_text("utf-8", "replace").count(" ERROR ")
    firsts, wholes, replies = zip(*turns, strict=True)
    errors = logged + sum(not reply.get("plan") for reply in replies)
    measures = {
        "plans": len(turns),
        "errors": errors,
        "degraded": sum(bool(reply.get("degraded")) for reply in replies),
        "first event, median": median(firsts),
        "first event, p95": p95(firsts),
        "whole turn, median": median(wholes),
        "whole turn, p95": p95(wholes),
    }
    return Outcome(passed=not errors and p95(firsts) <= _FIRST_EVENT_SECONDS, seconds=seconds, measures=measures)


def _send(url: str, messages: list[str], gap: float) -> list[tuple[float, float, dict[str, Any]]]:
    return asyncio.run(_timed_turns(url, messages, gap))


async def _timed_turns(url: str, messages: list[str], gap: float) -> list[tuple[float, float, dict[str, Any]]]:
    """Each begins at its own moment, whether or not the others have ended. From then: its first event, and its last."""

    async def turn(number: int, message: str) -> tuple[float, float, dict[str, Any]]:
        await asyncio.sleep(begun + number * gap - monotonic())
        due, first, body = begun + number * gap, 0.0, bytearray()
        try:
            started = (await http.post(f"{url}/api/turns", json={"message": message})).raise_for_status().json()
            async with http.stream("GET", f"{url}/api/turns/{started['turn_id']}/events") as response:
                async for chunk in response.aiter_raw():
                    first, body = first or monotonic() - due, body + chunk
            reply = json.loads(body.rpartition(b"\ndata: ")[2].partition(b"\n")[0])["reply"]
        except (httpx.HTTPError, ValueError, KeyError):
            reply = dict[str, Any]()
        return (
            first or monotonic() - due,
            monotonic() - due,
            {name: bool(reply.get(name)) for name in ("plan", "degraded")},
        )

    async with httpx.AsyncClient(timeout=120, trust_env=False, limits=httpx.Limits(max_connections=None)) as http:
        begun = monotonic()
        return await asyncio.gather(*(turn(number, message) for number, message in enumerate(messages)))
