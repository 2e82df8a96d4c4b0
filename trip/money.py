"""Amounts, and where each one came from."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from typing import Literal, Self

from pydantic import AwareDatetime, Field

from .base import Value

Basis = Literal["live", "cached", "reference", "estimate"]

THE_TRAVELLER = "the traveller"
"""The source of a price that they gave themselves."""

_SYMBOLS = {"CNY": "¥", "USD": "$", "EUR": "€", "GBP": "£"}


class Money(Value):
    amount: Decimal = Field(ge=0)
    currency: str = Field(default="CNY", pattern="^[A-Z]{3}$")

    def times(self, factor: Decimal | int) -> Self:
        return self.model_copy(update={"amount": self.amount * factor})

    def __str__(self) -> str:
        digits = f"{self.amount:,.2f}".rstrip("0").removesuffix(".")
        return _SYMBOLS.get(self.currency, f"{self.currency} ") + digits


class Rate(Value):
    """One unit of `base` buys `rate` units of `quote`."""

    base: str
    quote: str
    rate: Decimal = Field(gt=0)
    date: date
    source: str


class Price(Money):
    basis: Basis
    source: str
    as_of: AwareDatetime | date

    def at(self, rate: Rate) -> Self:
        """In the rate's other currency. The source keeps the first amount, and the rate's day."""
        amount = (self.amount * rate.rate).quantize(Decimal("0.01"))
        source = f"{self.source}, {self} at {rate.source}'s rate of {rate.date}"
        return self.model_copy(update={"amount": amount, "currency": rate.quote, "source": source})


def sum_label(amounts: Iterable[Money]) -> str:
    """Such as ¥300 + $40."""
    return " + ".join(map(str, amounts))


def subtotals(amounts: Iterable[Money]) -> tuple[Money, ...]:
    """One sum for each currency: different currencies are never added up."""
    sums: dict[str, Decimal] = {}
    for money in amounts:
        sums[money.currency] = sums.get(money.currency, Decimal(0)) + money.amount
    return tuple(Money(amount=amount, currency=currency) for currency, amount in sums.items())
