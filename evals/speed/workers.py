"""Two processes of `tripwright serve` on one database, against one."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from queue import SimpleQueue

from ..report import Outcome
from . import requests
from .bench import Bench, seeded
from .measuring import interleaved
from .served_doors import Connection, Http

_CLIENTS_A_WORKER, _PLANS, _ROUNDS, _LEAST_GAIN = 3, 42, 3, 1.6


def two_against_one(bench: Bench) -> Outcome:
    # Other settings, though of no effect here, make it another process.
    second = bench.settings.model_copy(update={"unthrottled": True})
    urls = [bench.door(Http, settings).connection.url for settings in (bench.settings, second)]
    chance, plans = seeded("workers"), bench.times(_PLANS)

    def load(urls: list[str]) -> partial[None]:
        return partial(_plan_all, urls, [requests.trip(chance).text for _ in range(plans)])

    two, one = interleaved((load(urls), load(urls[:1])) for _ in range(bench.times(_ROUNDS)))
    return Outcome(
        passed=one >= _LEAST_GAIN * two,
        seconds=two / plans,
        detail=f"target {_LEAST_GAIN} times",
        measures={"times one worker": one / two, "plans a second": plans / two},
    )


def _plan_all(urls: list[str], messages: list[str]) -> None:
    """Each client takes the next message as soon as it has its answer."""
    clients, waiting = urls * _CLIENTS_A_WORKER, SimpleQueue[str | None]()
    for message in (*messages, *[None] * len(clients)):
        waiting.put(message)

    def client(url: str) -> None:
        with closing(Connection(url)) as connection:
            while message := waiting.get():
                Http(connection).say(message)

    with ThreadPoolExecutor(len(clients)) as pool:
        list(pool.map(client, clients))
