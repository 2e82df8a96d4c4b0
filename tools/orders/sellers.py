"""The suppliers that take orders."""

from collections.abc import Iterable

from ..suppliers.calling.line import Line
from .seller import Seller


def sellers_on(lines: Iterable[Line]) -> list[Seller]:
    """Each is imported only if its supplier is on."""
    sellers: list[Seller] = []
    for line in lines:
        if line.name == "Tuniu":
            from .tuniu_trains import TuniuTrainSeller

            sellers.append(TuniuTrainSeller(line))
        elif line.name == "LiteAPI":
            from .liteapi_rooms import LiteApiSeller

            sellers.append(LiteApiSeller(line))
    return sellers
