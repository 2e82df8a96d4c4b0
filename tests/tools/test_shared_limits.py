"""Rates, quotas and the cache hold for several processes on one database."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import timedelta
from time import monotonic, time

import pytest
from sqlalchemy import func, select
from trips import NOW
from tripwright import Settings
from tripwright.evals.standins.server import Response
from tripwright.evals.standins.supplier import SupplierStandIn, require
from tripwright.memory.cache import SupplierCache
from tripwright.memory.database import Database
from tripwright.memory.tables import supplier_cache, supplier_limits
from tripwright.tools.suppliers.calling import turnstile
from tripwright.tools.suppliers.calling.asking import ASKING, Asking, Rank
from tripwright.tools.suppliers.calling.line import FARES_LAST, Line, Terms

pytestmark = pytest.mark.usefixtures("database")

WORKER = """
import ast, asyncio, sys
from datetime import UTC, datetime
from time import monotonic
from tripwright import Settings
from tripwright.memory.cache import SupplierCache
from tripwright.memory.database import Database
from tripwright.tools.suppliers.calling.asking import ASKING, Asking
from tripwright.tools.suppliers.interfaces import SupplierError
from tripwright.tools.suppliers.calling.line import FARES_LAST, Line, Terms
from tripwright.tools.suppliers.calling.responses import checked

name, url, calls, terms = sys.argv[1:]
cache = SupplierCache(Database(Settings()))
line = Line("desk", Terms(url, timeout=20, retries=False, **ast.literal_eval(terms)), cache)

async def ask(number):
    async def call():
        return checked(await line.request("GET", "/counted", params={"by": name})).text

    ASKING.set(Asking(monotonic() + 60))
    try:
        return (await line.fetch((name, number), str, call, datetime.now(UTC), FARES_LAST)).reply
    except SupplierError as error:
        return error.reason

async def main():
    await line.request("GET", "/ready")
    print("ready", flush=True)
    await asyncio.to_thread(input)
    print(*await asyncio.gather(*map(ask, range(int(calls)))))
    await line.aclose()

asyncio.run(main())
"""


class Desk(SupplierStandIn):
    """It allows a burst, and then one call for each `gap` seconds since the workers were let go."""

    def __init__(self, burst, gap):
        super().__init__()
        self.burst, self.gap, self.since = burst, gap, 0

    @property
    def counted(self):
        return [request for request in self.requests if request.path == "/counted"]

    def reply(self, request):
        so_far = sum(other.at <= request.at for other in self.counted)
        require(so_far <= self.burst + max(request.at - self.since, 0) / self.gap, "the limit")
        return Response("ok")


def two_workers(desk, calls, **terms):
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        commands = ([sys.executable, "-c", WORKER, name, desk.url, str(calls), repr(terms)] for name in "ab")
        workers = [stack.enter_context(subprocess.Popen(command, **options)) for command in commands]
        assert [worker.stdout.readline() for worker in workers] == ["ready\n"] * 2
        desk.since = monotonic()
        for worker in workers:
            print(file=worker.stdin, flush=True)
        return sorted(answer for worker in workers for answer in worker.stdout.read().split())


@pytest.fixture
def cache():
    with closing(Database(Settings())) as database:
        yield SupplierCache(database)


def rows(cache, table):
    with cache.database.transaction() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_two_processes_keep_to_one_rate():
    with Desk(burst=3, gap=0.1) as desk:
        assert (two_workers(desk, 10, rates=((3, 0.3),)), desk.breaches) == (["ok"] * 20, [])


@pytest.mark.parametrize(("limit", "refusal"), [("rates", "busy"), ("quotas", "quota")])
def test_two_processes_spend_one_allowance_to_the_last_call(limit, refusal):
    with Desk(burst=25, gap=3600) as desk:
        answers = two_workers(desk, 30, **{limit: ((25, 25 * 3600),)})
        assert (answers.count("ok"), answers.count(refusal), desk.breaches) == (25, 35, [])


async def ask(line, name, order, rank=Rank.USUAL):
    async def call():
        order.append(name)
        return name

    ASKING.set(Asking(monotonic() + 30, rank))
    await line.fetch((name,), str, call, NOW, FARES_LAST)


def test_a_main_journey_goes_ahead_of_those_that_wait_for_the_rate(cache):
    line, order = Line("desk", Terms("https://desk.invalid", timeout=5, rates=((1, 0.25),)), cache), []

    async def test():
        extras = [asyncio.create_task(ask(line, name, order, Rank.EXTRA)) for name in "abcde"]
        await asyncio.wait(extras, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(ask(line, "main", order, Rank.MAIN_JOURNEY), *extras)

    asyncio.run(test())
    assert order.index("main") <= 3


def test_a_clock_that_is_set_back_does_not_shut_the_supplier_out(cache, monkeypatch):
    terms, order, start = Terms("https://desk.invalid", timeout=5, rates=((2, 1),)), [], time()
    asyncio.run(ask(Line("desk", terms, cache), "before", order))
    monkeypatch.setattr(turnstile, "time", lambda: start - 3600)
    asyncio.run(ask(Line("desk", terms, cache), "after", order))
    assert order == ["before", "after"]


def test_a_line_with_no_limits_keeps_no_tally(cache):
    asyncio.run(ask(Line("desk", Terms("https://desk.invalid", timeout=5), cache), "once", order := []))
    assert (order, rows(cache, supplier_limits)) == (["once"], 0)


def test_writers_of_the_same_replies_neither_collide_nor_leave_expired_ones(cache):
    def put(number):
        cache.put((str(number % 3),), "reply", NOW + timedelta(minutes=number), timedelta(minutes=1))

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(put, range(120)))
    put(999)
    assert (cache.get(("0",), NOW + timedelta(minutes=999)).body, rows(cache, supplier_cache)) == ("reply", 1)
