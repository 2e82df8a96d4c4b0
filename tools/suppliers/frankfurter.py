"""Daily reference exchange rates from Frankfurter. It needs no key."""

import json
import re
from datetime import date, datetime, timedelta
from decimal import Decimal
from http import HTTPStatus

from pydantic import BaseModel, Field

from ...settings import Settings
from ...trip.money import Rate
from .calling.line import Line, Terms
from .calling.responses import checked
from .interfaces import Supplier, SupplierError

TERMS = Terms("https://api.frankfurter.dev/v2", timeout=3)

_RATES_LAST = timedelta(hours=6)


class _Record(BaseModel):
    date: date
    base: str
    quote: str
    rate: Decimal = Field(gt=0, lt=10**12)


class _Refusal(BaseModel):
    message: str


class Frankfurter:
    def __init__(self, line: Line) -> None:
        self.name, self._line = line.name, line

    async def rate(self, base: str, quote: str, now: datetime) -> Rate | None:
        path = f"/rate/{base}/{quote}"
        if not re.fullmatch("/rate/[A-Z]{3}/[A-Z]{3}", path):
            return None

        async def call() -> list[_Record]:
            response = await self._line.request("GET", path)
            if response.status_code == HTTPStatus.NOT_FOUND:
                _Refusal.model_validate_json(response.content)  # any other 404 page is a wrong address
                return []
            record = _record(checked(response).content)
            if (record.base, record.quote) != (base, quote):
                raise SupplierError("unreadable")
            return [record]

        seen = await self._line.fetch((path,), list[_Record], call, now, _RATES_LAST)
        return next((Rate(**dict(record), source=self._line.source) for record in seen.reply), None)


def suppliers(line: Line, settings: Settings) -> list[Supplier]:
    return [Frankfurter(line)]


def _record(body: bytes) -> _Record:
    try:
        # Pydantic's own parser would take the rate through a float.
        return _Record.model_validate(json.loads(body, parse_float=Decimal))
    except ValueError:
        raise SupplierError("unreadable") from None
