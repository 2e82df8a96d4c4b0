"""What every supplier gets from the shared line, seen through an adapter of a few lines and a real server."""

import asyncio
import logging
from datetime import timedelta
from decimal import Decimal
from time import monotonic

import pytest
from pydantic import SecretStr
from trips import NOW
from tripwright import Library, Settings
from tripwright.evals.standins.server import Response
from tripwright.evals.standins.supplier import SupplierStandIn
from tripwright.memory.cache import SupplierCache
from tripwright.memory.database import Database
from tripwright.tools.suppliers.calling.asking import Rank
from tripwright.tools.suppliers.calling.line import FARES_LAST, Line, Terms
from tripwright.tools.suppliers.calling.responses import checked
from tripwright.tools.suppliers.market import Market
from tripwright.trip.base import Language
from tripwright.trip.money import Rate

KEY = "made-up+key"


class Bank(SupplierStandIn):
    def __init__(self, *statuses):
        super().__init__()
        self.statuses = list(statuses)

    def reply(self, request):
        return Response("7", self.statuses.pop(0) if self.statuses else 200)


class Rates:
    def __init__(self, bank, cache, name="bank", key=KEY, **terms):
        self.name = name
        self.line = Line(name, Terms("https://bank.invalid", timeout=5, **terms), cache, bank.url, SecretStr(key))

    async def rate(self, base, quote, now):
        async def call():
            params = {"base": base, "key": self.line.key.get_secret_value()}
            return checked(await self.line.request("GET", "/rate", params=params)).text

        seen = await self.line.fetch((base,), str, call, now, FARES_LAST)
        return Rate(
            base=base, quote=quote, rate=Decimal(seen.reply), date=seen.at.date(), source=f"{self.name} {seen.basis}"
        )


@pytest.fixture
def cache():
    database = Database(Settings())
    yield SupplierCache(database)
    database.close()


def market(*suppliers, minutes=0, seconds=20, rank=Rank.USUAL):
    return Market(suppliers, Library(), NOW + timedelta(minutes=minutes), Language.EN, monotonic() + seconds, rank)


def run(test, *suppliers):
    async def and_close():
        try:
            return await test()
        finally:
            for supplier in suppliers:
                await supplier.line.aclose()

    return asyncio.run(and_close())


def test_identical_queries_in_flight_are_one_request_and_are_then_cached_for_their_life(cache):
    with Bank() as bank:
        rates = Rates(bank, cache)

        async def test():
            together = await asyncio.gather(*(market(rates).rate("USD", "CNY") for _ in range(5)))
            later = [await market(rates, minutes=minutes).rate("USD", "CNY") for minutes in (14, 16)]
            return [rate.source for rate in (*together, *later)]

        assert run(test, rates) == [*["bank live"] * 5, "bank cached", "bank live"]
        assert len(bank.requests) == 2


def test_the_cache_is_kept_apart_by_account_and_address(cache):
    with Bank() as bank, Bank() as other:
        all_three = Rates(bank, cache), Rates(bank, cache, key="another"), Rates(other, cache)

        async def test():
            return [(await market(rates).rate("USD", "CNY")).source for rates in all_three]

        assert run(test, *all_three) == ["bank live"] * 3


@pytest.mark.parametrize(
    ("statuses", "requests", "why"),
    [([503], 2, None), ([503, 503], 2, "reached"), ([401], 1, "key"), ([404], 1, "refused")],
)
def test_only_what_may_pass_is_tried_again_and_only_once(cache, statuses, requests, why):
    with Bank(*statuses) as bank:
        asker = market(rates := Rates(bank, cache))
        rate = run(lambda: asker.rate("USD", "CNY"), rates)
        assert (len(bank.requests), rate is None) == (requests, bool(why))
        assert [why in line for line in asker.degraded] == [True] * bool(why)


def test_a_supplier_that_keeps_failing_is_left_alone(cache):
    with Bank(*[503] * 20) as bank:
        asker = market(rates := Rates(bank, cache, failures=3))

        async def test():
            return [await asker.rate(base, "CNY") for base in ("USD", "EUR", "JPY", "GBP")]

        assert run(test, rates) == [None] * 4
        assert (len(bank.requests), set(asker.degraded)) == (3, {"bank is unavailable: it could not be reached"})


@pytest.mark.parametrize(("minutes", "source"), [(90, "bank cached"), (60 * 25, None)])
def test_an_old_answer_stands_in_for_a_day(cache, minutes, source):
    with Bank(200, 503, 503) as bank:
        later = market(rates := Rates(bank, cache), minutes=minutes)

        async def test():
            await market(rates).rate("USD", "CNY")
            return await later.rate("USD", "CNY")

        rate = run(test, rates)
        assert (rate and rate.source, "earlier answer" in later.degraded[0]) == (source, bool(source))


def test_another_sources_live_answer_comes_before_an_old_one(cache):
    with Bank(200, 503, 503) as failing, Bank() as sound:
        first, second = Rates(failing, cache), Rates(sound, cache, "spare")

        async def test():
            await market(first, second).rate("USD", "CNY")
            assert sound.requests == []
            return await market(first, second, minutes=90).rate("USD", "CNY")

        assert run(test, first, second).source == "spare live"


def test_a_second_source_is_started_while_the_first_stalls(cache):
    with Bank() as stalled, Bank() as sound:
        stalled.fault = "timeout"
        asker = market(first := Rates(stalled, cache), second := Rates(sound, cache, "spare"), seconds=4)
        assert (run(lambda: asker.rate("USD", "CNY"), first, second).source, asker.degraded) == ("spare live", [])


def test_a_query_that_cannot_make_the_deadline_is_not_queued(cache):
    with Bank() as bank:
        asker = market(rates := Rates(bank, cache, rates=((1, 600),)), seconds=500)

        async def test():
            return [bool(await asker.rate(base, "CNY")) for base in ("USD", "EUR")]

        assert (run(test, rates), len(bank.requests)) == ([True, False], 1)
        assert "rate limit" in asker.degraded[0]


def test_a_main_journey_goes_ahead_of_those_that_wait(cache):
    with Bank() as bank:
        bank.delay, rates = 0.3, Rates(bank, cache, at_once=1)

        async def test():
            extras = [
                asyncio.create_task(market(rates, rank=Rank.EXTRA).rate(c, "CNY")) for c in ("AAA", "BBB", "CCC", "DDD")
            ]
            while not bank.requests:  # noqa: ASYNC110  # the server is on another thread
                await asyncio.sleep(0.01)
            await asyncio.gather(market(rates, rank=Rank.MAIN_JOURNEY).rate("USD", "CNY"), *extras)

        run(test, rates)
        assert [request.query["base"] for request in bank.requests].index("USD") <= 2


def test_one_askers_deadline_neither_fails_another_nor_counts_against_the_supplier(cache):
    with Bank() as bank:
        bank.delay, rates = 0.6, Rates(bank, cache, failures=1)

        async def test():
            return await asyncio.gather(*(market(rates, seconds=seconds).rate("USD", "CNY") for seconds in (0.4, 20)))

        assert [bool(rate) for rate in run(test, rates)] == [False, True]


def test_the_key_is_in_no_log_and_not_in_the_database(cache, caplog, home):
    caplog.set_level(logging.DEBUG)
    with Bank(503) as bank:
        asker = market(rates := Rates(bank, cache))
        assert run(lambda: asker.rate("USD", "CNY"), rates)
    stored = b"".join(path.read_bytes() for path in home.glob("*.db*") if path.is_file())
    assert ("key=***" in caplog.text, "made-up" in caplog.text, b"made-up" in stored) == (True, False, False)
