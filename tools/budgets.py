"""The traveller's budgets, in the currency of the prices."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from ..trip.base import Language
from ..trip.money import Money, Rate
from ..trip.place import City
from ..trip.reply import Notes
from ..trip.request import TripRequest
from .library.library import Library
from .suppliers.interfaces import RateSupplier
from .suppliers.market import Market
from .suppliers.rates import bundled_rate, convert, currency_of

BUDGETS = ("budget", "budget_per_head", "budget_per_day", "nightly_budget", "meal_budget")


async def live_rates(market: Market, request: TripRequest) -> list[Rate]:
    """From each budget's currency to that of the prices, where a supplier has one."""
    budgets = (*(getattr(request, name) for name in BUDGETS), *request.category_budgets.values())
    given = {money.currency for money in budgets if money}
    if not given or not any(isinstance(supplier, RateSupplier) for supplier in market.suppliers):
        return []
    currency = await asyncio.to_thread(
        local_currency, market.library, market.library.cities.any_of(*request.destinations)
    )
    rates = await asyncio.gather(*(market.rate(each, currency) for each in sorted(given - {currency})))
    return [rate for rate in rates if rate]


async def in_local_money(market: Market, request: TripRequest) -> tuple[TripRequest, Notes]:
    """For a look-up or for ideas, which have no brief of their own."""
    if not (given := {name: money for name in BUDGETS if (money := getattr(request, name))}):
        return request, Notes()
    return await asyncio.to_thread(_in_local_money, market, request, given, await live_rates(market, request))


def _in_local_money(
    market: Market, request: TripRequest, given: Mapping[str, Money], rates: Sequence[Rate]
) -> tuple[TripRequest, Notes]:
    cities = (market.library.cities.named(name)[0] for name in request.destinations)
    currency = local_currency(market.library, cities)
    local, notes = dict[str, Money | None](), Notes()
    for name, money in given.items():
        local[name], said = exchanged(money, currency, rates, market.language)
        notes = notes.plus(said)
    return request.model_copy(update=local), notes


def exchanged(money: Money, currency: str, live: Sequence[Rate], language: Language) -> tuple[Money | None, Notes]:
    """At a supplier's rate, or else the bundled one. The notes name the rate, or say that there is none."""
    if money.currency == currency:
        return money, Notes()
    if rate := _among(live, money.currency, currency):
        same = Money(amount=Decimal(round(money.amount * rate.rate)), currency=currency)
        zh = f"{money}按{rate.source} {rate.date}的汇率折合{same}"
        en = f"{money} is taken as {same}, at {rate.source}'s rate of {rate.date}"
    elif converted := convert(money, currency):
        same, day = converted
        zh = f"{money}按{day}的欧洲央行参考汇率折合{same}"
        en = f"{money} is taken as {same}, at the European Central Bank's rate of {day}"
    else:
        return None, Notes(unapplied=(language.pick(f"{money}（没有汇率）", f"{money} (no exchange rate)"),))
    return same, Notes(assumptions=(language.pick(zh, en),))


def budget_rate(
    request: TripRequest, currency: str, library: Library, language: Language, live: Sequence[Rate] = ()
) -> Rate | None:
    """From the currency that the traveller counts in, if that is another: the budget's, or else that of home."""
    given = [money.currency for name in BUDGETS if (money := getattr(request, name))]
    if not given and language == Language.EN:
        given = _currencies_on_the_way(request, library)
    rates = (_among(live, own, currency) or bundled_rate(own, currency) for own in given if own != currency)
    return next(filter(None, rates), None)


def _currencies_on_the_way(request: TripRequest, library: Library) -> list[str]:
    """The origin's first. Whoever sets out from mainland China counts in yuan."""
    origins = library.cities.named(request.origin)[:1] if request.origin else []
    if any(city.country == "CN" for city in origins):
        return []
    cities = (*origins, *library.cities.any_of(*request.destinations))
    return [currency for city in cities if (currency := currency_of(city.country))]


def local_currency(library: Library, destinations: Iterable[City]) -> str:
    return next((guide.currency for guide in library.guides(destinations).values()), "CNY")


def _among(rates: Sequence[Rate], base: str, quote: str) -> Rate | None:
    return next((rate for rate in rates if (rate.base, rate.quote) == (base, quote)), None)
