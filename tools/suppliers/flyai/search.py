"""What all of FlyAI's searches share."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any

from ....trip.base import Text
from ....trip.money import Price
from ....trip.place import City
from ..calling.line import FARES_LAST, Line, Seen
from ..interfaces import SupplierError
from . import cli
from .wire import Page, Row, read_page

HOME_PAGE = "https://www.fliggy.com/"

_REGIONS = {"CN", "HK", "MO", "TW"}


@dataclass
class FlyAI:
    line: Line
    program: str

    def __post_init__(self) -> None:
        self.name = self.line.name
        # As for a supplier at another address, what another program printed says so.
        stem = Path(self.program).stem
        self._source = f"{self.line.source} (fly.ai)" + ("" if stem == "flyai" else f" via {stem}")

    async def _search(
        self, command: str, options: Mapping[str, object], row: type[Row], now: datetime, lasts: timedelta = FARES_LAST
    ) -> Seen[Page[Row]]:
        words = cli.arguments(command, options)
        key = self.line.key.get_secret_value() if self.line.key else None
        if not key:
            raise SupplierError("bad_key")  # the program would use its trial key, whose data is old

        async def call() -> Page[Row]:
            return read_page(await cli.run(self.program, key, words), row)

        return await self.line.fetch((self.program, *words), Page[row], call, now, lasts)

    def _price(self, yuan: Decimal, seen: Seen[Any]) -> Price:
        return Price(amount=yuan, currency="CNY", basis=seen.basis, source=self._source, as_of=seen.at)


def knows(city: City) -> bool:
    return city.country in _REGIONS and not city.name.zh.isascii()


def credited(message: str, *notes: tuple[str, str]) -> Text:
    """With the credit and the message that Fliggy asks to have shown."""
    said = [*notes, ("来自飞猪 fly.ai", "from Fliggy's fly.ai"), *([(message, message)] if message else [])]
    return Text(zh="；".join(zh for zh, _ in said), en="; ".join(en for _, en in said))
