"""A plan's amounts as the traveller reads them: in the currency that they count in. With no rate, nothing changes."""

from decimal import Decimal
from typing import TypeVar

from .money import Money, Rate
from .plan import Day, Item, Plan

_M = TypeVar("_M", bound=Money)
_HALF, _WITH_CENTS_BELOW = Decimal("0.5"), 2


def in_own_money(money: _M, rate: Rate | None) -> _M:
    if not rate or money.currency != rate.quote:
        return money
    return money.model_copy(update={"amount": _rounded(money.amount, rate), "currency": rate.base})


def apart(one: Money, other: Money, rate: Rate | None) -> Money:
    """The difference between the two as they are shown, unless rounding has hidden it."""
    shown, exact = in_own_money(one, rate), one.model_copy(update={"amount": abs(one.amount - other.amount)})
    amount = abs(shown.amount - in_own_money(other, rate).amount)
    return Money(amount=amount, currency=shown.currency) if amount else in_own_money(exact, rate)


def plan_in_own_money(plan: Plan, rate: Rate | None) -> Plan:
    """Only to be shown: each figure is rounded by itself, so the items need not add up to the total."""
    if not rate:
        return plan
    days = tuple(day_in_own_money(day, rate) for day in plan.days)
    return plan.model_copy(update={"days": days, "totals": tuple(in_own_money(each, rate) for each in plan.totals)})


def day_in_own_money(day: Day, rate: Rate | None) -> Day:
    return day.model_copy(update={"items": _each(day.items, rate)}) if rate else day


def item_in_own_money(item: Item, rate: Rate | None) -> Item:
    if not rate or not item.price or item.price.currency != rate.quote:
        return item
    update = {
        "price": in_own_money(item.price, rate),
        "band": item.band and tuple(_rounded(each, rate) for each in item.band),
        "parts": _each(item.parts, rate),
        "alternatives": _each(item.alternatives, rate),
    }
    return item.model_copy(update=update)


def _each(items: tuple[Item, ...], rate: Rate) -> tuple[Item, ...]:
    return tuple(item_in_own_money(item, rate) for item in items)


def _rounded(amount: Decimal, rate: Rate) -> Decimal:
    """The roundest figure that is worth the same, so a budget or a ticket of JPY 1,300 comes back as 1,300."""
    exact = amount / rate.rate
    for step in (1000, 100, 10):
        if (rounder := Decimal(round(exact / step) * step)) and abs(rounder - exact) * rate.rate <= _HALF:
            return rounder
    return round(exact, 2) if exact < _WITH_CENTS_BELOW else Decimal(round(exact))
