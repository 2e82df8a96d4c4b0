"""Asking whichever supplier can answer a query, and the next one if it fails or is slow."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, NamedTuple, TypeVar

from ...trip.base import Language
from ...trip.errors import StorageError
from ...trip.mishap import Mishap, with_rooms
from ...trip.money import Price, Rate
from ...trip.offer import Forecast, RouteOffer, RouteQuery, StayOffers, StayQuery, TicketOffer, TicketQuery
from ...trip.place import City
from ..library.library import Library
from ..tracing import span
from .calling.asking import ASKING, Asking, Rank
from .estimating.estimates import estimate_stays
from .interfaces import (
    RateSupplier,
    Reason,
    RouteSupplier,
    StaySupplier,
    Supplier,
    SupplierError,
    TicketSupplier,
    WeatherSupplier,
)

Answer = TypeVar("Answer")
Kind = TypeVar("Kind", bound=Supplier)

REASONS: dict[Reason, tuple[str, str]] = {
    "timeout": ("超时", "it timed out"),
    "unreachable": ("连接不上", "it could not be reached"),
    "refused": ("请求被拒绝", "it refused the request"),
    "throttled": ("请求太频繁", "it is getting too many requests"),
    "quota": ("额度已用完", "its quota is used up"),
    "bad_key": ("密钥无效", "it did not accept the key"),
    "unreadable": ("返回的内容无法识别", "its answer could not be read"),
    "unknown_place": ("它不认识这个地点", "it does not know the place"),
    "busy": ("受它的频率限制，来不及查", "its rate limit left no time to ask"),
    "not_real": ("它只给了测试或打码的价格", "it gave only test or masked prices"),
    "not_installed": ("它的命令行程序没有安装或无法运行", "its program is not installed, or cannot be run"),
}
_SLOW_SECONDS = 2.5
_GRACE_SECONDS = 0.1  # for a line to fall back on its cache
_log = logging.getLogger(__name__)


class _Result(NamedTuple):
    answer: Any
    trouble: str | None
    """With an answer, it says that the answer is an old one, or has a gap."""


def _is_good(task: asyncio.Task[_Result], will_do: Callable[[Any], bool]) -> bool:
    answer, trouble = task.result()
    return answer is not None and not trouble and will_do(answer)


@dataclass
class Market:
    suppliers: Sequence[Supplier]
    library: Library
    now: datetime
    language: Language
    deadline: float
    """By the monotonic clock."""
    rank: Rank = Rank.USUAL
    degraded: list[str] = field(default_factory=list[str])
    mishaps: tuple[Mishap, ...] = ()
    """What they rule out is not offered."""

    def serving(self, kind: type[Kind], query: object) -> list[Kind]:
        found = (supplier for supplier in self.suppliers if isinstance(supplier, kind))
        return [supplier for supplier in found if not (serves := getattr(supplier, "serves", None)) or serves(query)]

    async def first(
        self,
        suppliers: Iterable[Kind],
        ask: Callable[[Kind], Awaitable[Answer]],
        will_do: Callable[[Answer], bool] = bool,
        *,
        in_order: bool = False,
        **about: object,
    ) -> Answer | None:
        """The first live answer that will do; else an old one; else an empty one. None if every supplier failed.

        With `in_order`, a later supplier's answer is held for as long as an earlier one may still give its own.
        It never raises for a supplier's sake, since an exception in one branch would cancel the others."""
        waiting, running, lesser = list(suppliers), list[asyncio.Task[_Result]](), list[Answer]()
        patience = min(_SLOW_SECONDS, (self.deadline - asyncio.get_running_loop().time()) / 3)
        try:
            while waiting or running:
                if waiting and not (in_order and any(task.done() and _is_good(task, will_do) for task in running)):
                    running.append(asyncio.create_task(self._ask(waiting.pop(0), ask, about)))
                awaited = running[:1] if in_order else running
                await asyncio.wait(awaited, timeout=patience if waiting else None, return_when=asyncio.FIRST_COMPLETED)
                for task in [task for task in awaited if task.done()]:
                    running.remove(task)
                    answer, trouble = task.result()
                    self.degraded += [trouble] if trouble else []
                    if _is_good(task, will_do):
                        return answer
                    lesser += [] if answer is None else [answer]
        finally:
            for task in running:
                task.cancel()
        return next(filter(will_do, lesser), lesser[0] if lesser else None)

    async def stays(self, query: StayQuery) -> StayOffers:
        about = {"area": query.area.id, "check_in": query.check_in, "nights": query.nights, "rooms": query.rooms}
        found = await self.first(
            self.serving(StaySupplier, query), lambda s: s.stays(query, self.now), bool, in_order=False, **about
        )
        if not (found := with_rooms(self.mishaps, query.city.id, found or ())):
            return StayOffers(query=query, offers=tuple(estimate_stays(query, self.library.guide(query.city.id))))
        convert = await self.converter((offer.nightly for offer in found), query.currency)
        offers = (
            o.model_copy(update={"nightly": convert(o.nightly)})
            if o.nightly and o.nightly.currency != query.currency
            else o
            for o in found
        )
        return StayOffers(query=query, offers=tuple(offers))

    async def ticket(self, query: TicketQuery) -> TicketOffer | None:
        suppliers = self.serving(TicketSupplier, query)
        return await self.first(suppliers, lambda s: s.ticket(query, self.now), place=query.sight.id)

    async def route(self, query: RouteQuery) -> RouteOffer | None:
        suppliers = self.serving(RouteSupplier, query)
        return await self.first(suppliers, lambda s: s.route(query, self.now), city=query.city.id, mode=query.mode)

    async def weather(self, city: City, days: Sequence[date]) -> tuple[Forecast, ...]:
        suppliers = self.serving(WeatherSupplier, city)
        return await self.first(suppliers, lambda s: s.weather(city, days, self.now), city=city.id) or ()

    async def rate(self, base: str, quote: str) -> Rate | None:
        suppliers = self.serving(RateSupplier, (base, quote))
        return await self.first(suppliers, lambda s: s.rate(base, quote, self.now), base=base, quote=quote)

    async def converter(self, prices: Iterable[Price | None], currency: str) -> Callable[[Price], Price]:
        """For these prices. One that has no rate stays as it is."""
        foreign = {price.currency for price in prices if price} - {currency}
        rates = await asyncio.gather(*(self.rate(each, currency) for each in sorted(foreign)))
        by_base = {rate.base: rate for rate in rates if rate}
        return lambda price: price.at(by_base[price.currency]) if price.currency in by_base else price

    async def _ask(self, supplier: Kind, ask: Callable[[Kind], Awaitable[Any]], about: dict[str, object]) -> _Result:
        asking, pick = Asking(self.deadline, self.rank), self.language.pick
        ASKING.set(asking)
        answer = None
        try:
            with span("tool", supplier.name, **about):
                async with asyncio.timeout_at(self.deadline + _GRACE_SECONDS):
                    answer = await ask(supplier)
            if not (troubles := asking.stale_because + asking.partial_because):
                return _Result(answer, None)
            reason = troubles[0]
        except TimeoutError:
            reason = "timeout"
        except SupplierError as error:
            reason = error.reason
        except StorageError:
            raise
        except Exception as error:
            # Only its kind: the message of another's exception may hold their key.
            _log.debug("supplier %s raised %s", supplier.name, type(error).__name__)
            reason = "unreadable"
        if reason == "busy" and self.rank is Rank.EXTRA:
            return _Result(answer, None)  # the plan is as good as it would be without that supplier
        zh, en = REASONS.get(reason, REASONS["unreadable"])
        old = "" if answer is None else pick("，只有早先查到的结果", ", so only an earlier answer is at hand")
        if answer is not None and not asking.stale_because:
            old = pick("，只查到一部分", ", so part of its answer is missing")
        return _Result(answer, pick(f"{supplier.name}暂时查不到：{zh}", f"{supplier.name} is unavailable: {en}") + old)
