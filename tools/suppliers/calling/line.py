"""The way to one supplier: its cache, limits, time-out, retry and circuit breaker. Every adapter goes through one."""

import asyncio
import logging
import ssl
import threading
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, partial
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar
from urllib.parse import quote_plus, urlsplit

import httpx
from circuitbreaker import CircuitBreaker
from pydantic import SecretStr, ValidationError
from tenacity import AsyncRetrying, retry_if_exception

from ....memory.cache import SupplierCache
from ....memory.tally import Tally
from ....trip.money import Basis
from ..interfaces import Reason, SupplierError
from .asking import ASKING, Asking
from .quota import Quota
from .responses import adapter_of
from .turnstile import Turnstile

Reply = TypeVar("Reply")

SEATS_LAST, FARES_LAST, PLACES_LAST = timedelta(minutes=5), timedelta(minutes=15), timedelta(days=7)

_BETTER_THAN_NOTHING = timedelta(hours=24)
"""How long past its life a reply is kept, to stand in when the supplier fails."""
_RETRY_AFTER_SECONDS: dict[Reason, float] = {"unreachable": 0.2, "timeout": 0, "throttled": 1}
_NOT_AN_OUTAGE: set[Reason] = {"unknown_place", "busy", "not_real"}
_LOADING_CERTIFICATES = threading.Lock()  # it is slow, and every line would begin it at once
_A_FAIR_TRY_SECONDS = 7
_MOST_BYTES = 20_000_000


@dataclass(frozen=True)
class Terms:
    """How one supplier may be used."""

    official_url: str
    timeout: float
    """Seconds for one try."""
    rates: tuple[tuple[int, float], ...] = ()
    """Each is a burst of calls, and the seconds in which it is earned again."""
    at_once: int = 4
    """In one process. Rates and quotas hold for all the processes on one database."""
    failures: int = 3
    """After this many in a row, the supplier is left alone for `rest` seconds."""
    rest: int = 60
    retries: bool = True
    quotas: tuple[tuple[int, float], ...] = ()
    """Each is the most calls that one key may make in any window of so many seconds."""


class Seen(NamedTuple, Generic[Reply]):
    reply: Reply
    basis: Basis
    at: datetime


class Line:
    """It belongs to the first event loop that uses it."""

    def __init__(
        self, name: str, terms: Terms, cache: SupplierCache, url: str | None = None, key: SecretStr | None = None
    ) -> None:
        self.name, self.terms, self.key = name, terms, key
        self.url = (url or terms.official_url).rstrip("/")
        self.is_official = self.url == terms.official_url
        # What came from any other address says so for as long as it is stored.
        self.source = name if self.is_official else f"{name} via {urlsplit(self.url).netloc.rpartition('@')[2]}"
        self._cache = cache
        self._account = name, self.url, key.get_secret_value() if key else ""
        self._turnstile = Turnstile(terms.rates, terms.at_once, Tally(cache.database, (*self._account, "rates")))
        self._quota = Quota(terms.quotas, Tally(cache.database, (*self._account, "quota")))
        self._breaker: Any = CircuitBreaker(terms.failures, terms.rest, _is_an_outage)
        self._in_flight: dict[tuple[str, ...], asyncio.Task[Any]] = {}
        self._client: asyncio.Task[httpx.AsyncClient] | None = None
        if key:
            logging.getLogger("httpx").addFilter(self._without_the_key)

    async def fetch(
        self,
        about: tuple[object, ...],
        shape: type[Reply],
        call: Callable[[], Awaitable[Reply]],
        now: datetime,
        lasts: timedelta,
        *,
        free: bool = False,
        optional: bool = False,
    ) -> Seen[Reply]:
        """A fresh reply from the cache; else `call`'s, which counts as one query; else an old one.

        `about` must hold every argument of the call. `call` raises SupplierError for a reply that is not to be kept,
        and must not itself fetch. A `free` call takes nothing from the quota, and the failure of an `optional` one
        is no outage."""
        asking = ASKING.get(Asking())
        self._quota.expect(asking)
        key = (*self._account, *map(str, about))
        if joined := self._in_flight.get(key):
            await asyncio.wait([joined])
        # Another asker's deadline is no reason for this one to go without.
        if not joined or _ran_out_of_time(joined):
            if key not in self._in_flight:
                once = partial(self._once, call, asking, free, optional)
                self._in_flight[key] = asyncio.create_task(self._fetch(key, shape, once, now, lasts, asking))
                self._in_flight[key].add_done_callback(partial(self._landed, key))
            joined = self._in_flight[key]
        seen, trouble = await asyncio.shield(joined)
        if trouble:
            asking.stale_because.append(trouble)
        return seen

    async def take_a_call(self) -> None:
        """Waits for room in the quota, for a `request` that must be neither cached nor tried again."""
        await self._quota.spend(ASKING.get(Asking()))

    async def request(self, method: str, url: str, **options: Any) -> httpx.Response:
        """On the pooled client, which keeps cookies and follows no redirect. `url` may be a path below the line's."""
        # Loading the certificate store reads files, which must not hold up the event loop.
        self._client = self._client or asyncio.create_task(asyncio.to_thread(_client, self.terms.timeout))
        client = await asyncio.shield(self._client)
        try:
            async with client.stream(method, url if "://" in url else self.url + url, **options) as response:
                body = bytearray()
                async for chunk in response.aiter_bytes():
                    body += chunk
                    if len(body) > _MOST_BYTES:
                        raise SupplierError("unreadable")
        # The cause is dropped, since it names the address, which may hold the key.
        except httpx.TimeoutException:
            raise SupplierError("timeout") from None
        except (httpx.HTTPError, httpx.InvalidURL):
            raise SupplierError("unreachable") from None
        headers = [(name, value) for name, value in response.headers.multi_items() if name != "content-encoding"]
        return httpx.Response(response.status_code, headers=headers, content=bytes(body), request=response.request)

    async def aclose(self) -> None:
        logging.getLogger("httpx").removeFilter(self._without_the_key)
        if self._client and not self._client.cancelled():
            await (await self._client).aclose()

    async def _fetch(
        self,
        key: tuple[str, ...],
        shape: type[Reply],
        once: Callable[[], Awaitable[Reply]],
        now: datetime,
        lasts: timedelta,
        asking: Asking,
    ) -> tuple[Seen[Reply], Reason | None]:
        old = await asyncio.to_thread(self._kept, key, shape, now)
        if old and now - old.at < lasts:
            return old, None
        try:
            async with asyncio.timeout_at(None if asking.deadline == inf else asking.deadline):
                tries = partial(self._has_had_its_tries, asking)
                retrying = AsyncRetrying(stop=tries, retry=retry_if_exception(_may_pass), wait=_pause, reraise=True)
                reply: Reply = await retrying(once)
        except (SupplierError, TimeoutError) as error:
            reason = error.reason if isinstance(error, SupplierError) else "timeout"
            if not old:
                raise SupplierError(reason) from None
            return old, reason
        body = adapter_of(shape).dump_json(reply, by_alias=True).decode()
        await asyncio.to_thread(self._cache.put, key, body, now, lasts + _BETTER_THAN_NOTHING)
        return Seen(reply, "live", now), None

    async def _once(self, call: Callable[[], Awaitable[Reply]], asking: Asking, free: bool, optional: bool) -> Reply:
        self._refuse_while_resting()
        if not free:
            await self._quota.spend(asking)
        async with self._turnstile.admit(asking):
            self._refuse_while_resting()
            with nullcontext() if optional else self._breaker:
                left = asking.deadline - asyncio.get_running_loop().time() - 0.02
                try:
                    return await asyncio.wait_for(call(), min(self.terms.timeout, left))
                except TimeoutError:
                    # A try that our own deadline cut short says little about the supplier.
                    if left < min(self.terms.timeout, _A_FAIR_TRY_SECONDS):
                        raise PassingError("timeout" if left > min(self.terms.timeout, 1) / 4 else "busy") from None
                    raise SupplierError("timeout") from None
                except ValidationError:
                    raise SupplierError("unreadable") from None

    def _has_had_its_tries(self, asking: Asking, state: Any) -> bool:
        """A retry with no time to finish would spend a call, and hide why the first try failed."""
        left = asking.deadline - asyncio.get_running_loop().time() - _pause(state)
        return state.attempt_number > self.terms.retries or left < min(self.terms.timeout, 1) / 3

    def _refuse_while_resting(self) -> None:
        if self._breaker.opened:
            raise _RestingError(self._breaker.last_failure.reason)

    def _kept(self, key: tuple[str, ...], shape: type[Reply], now: datetime) -> Seen[Reply] | None:
        cached = self._cache.get(key, now)
        try:
            return cached and Seen(adapter_of(shape).validate_json(cached.body), "cached", cached.seen_at)
        except ValidationError:
            return None  # another version stored it

    def _landed(self, key: tuple[str, ...], task: asyncio.Task[Any]) -> None:
        del self._in_flight[key]
        if not task.cancelled():
            task.exception()  # everyone who asked may have stopped waiting

    def _without_the_key(self, record: logging.LogRecord) -> bool:
        """httpx logs each address."""
        secret, message = self.key.get_secret_value() if self.key else "", record.getMessage()
        record.msg, record.args = message.replace(quote_plus(secret), "***").replace(secret, "***"), ()
        return True


class PassingError(SupplierError):
    """The supplier says that it will pass: it is tried again, and is no outage."""


class _RestingError(SupplierError):
    """The breaker is open, for the reason given."""


def _client(timeout: float) -> httpx.AsyncClient:
    with _LOADING_CERTIFICATES:
        certificates = _certificates()
    return httpx.AsyncClient(
        headers={"User-Agent": "Tripwright"},
        timeout=httpx.Timeout(timeout, connect=min(timeout, 2)),
        verify=certificates,
    )


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _ran_out_of_time(task: asyncio.Task[Any]) -> bool:
    error = None if task.cancelled() else task.exception()
    return isinstance(error, SupplierError) and error.reason in ("timeout", "busy")


def _is_an_outage(_: type[BaseException], error: BaseException) -> bool:
    return isinstance(error, SupplierError) and type(error) is not PassingError and error.reason not in _NOT_AN_OUTAGE


def _may_pass(error: BaseException) -> bool:
    return (type(error) is SupplierError or type(error) is PassingError) and error.reason in _RETRY_AFTER_SECONDS


def _pause(state: Any) -> float:
    return _RETRY_AFTER_SECONDS[state.outcome.exception().reason]
