"""One of Tuniu's four endpoints."""

from datetime import datetime, timedelta
from decimal import Decimal
from functools import partial
from typing import ClassVar, Generic

from ....trip.money import Price
from ..calling.line import Line, Seen
from ..calling.mcp import Endpoint
from ..calling.mcp_wire import Payload
from .wire import Page, Row, read_page

MAINLAND = "CN"


class Desk(Generic[Row]):
    path: ClassVar[str]
    tool: ClassVar[str]
    rows_under: ClassVar[str]
    lasts: ClassVar[timedelta]
    row: type[Row]

    def __init__(self, line: Line) -> None:
        self.name, self._source = line.name, line.source
        key = {"apiKey": line.key.get_secret_value() if line.key else ""}
        # A 429 is the quota, and to try again at once would only spend more of it.
        self._endpoint = Endpoint(line, f"/mcp/{self.path}", key, {429: "quota"})

    async def search(self, arguments: Payload, now: datetime) -> Seen[Page[Row]]:
        shape: type[Page[Row]] = Page[self.row]
        read = partial(read_page, shape, self.row, self.rows_under)
        return await self._endpoint.call(self.tool, arguments, shape, read, now, self.lasts)

    def price(self, amount: Decimal, seen: Seen[Page[Row]]) -> Price:
        return Price(amount=amount, currency="CNY", basis=seen.basis, source=self._source, as_of=seen.at)
