"""A guide is written in its own currency and planned in yuan, so that one trip has one total."""

from decimal import Decimal
from typing import Any

from ...trip.guide import Guide
from ..suppliers.rates import bundled_rate


def in_yuan(guide: Guide) -> Guide:
    """As it is, if there is no rate."""
    if guide.currency == "CNY" or not (rate := bundled_rate(guide.currency, "CNY")):
        return guide

    def converted(value: Any, key: str = "") -> Any:
        match value:
            case Decimal():  # every decimal in a guide is an amount
                return (value * rate.rate).quantize(Decimal("0.1" if key == "taxi_per_km" else 1))
            case dict():
                return {key: converted(each, key) for key, each in value.items()}  # pyright: ignore[reportUnknownVariableType, reportUnknownArgumentType]
            case tuple():
                return tuple(map(converted, value))  # pyright: ignore[reportUnknownArgumentType]
            case _:
                return value

    return Guide.model_validate(converted(guide.model_dump()) | {"currency": "CNY", "rate": rate})
