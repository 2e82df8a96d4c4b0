"""A price, with where it came from."""

from ...trip.base import Language
from ...trip.labels import label
from ...trip.money import Price
from .markdown import plain


def price_label(price: Price | None, language: Language) -> str:
    if price is None:
        return language.pick("价格未知", "price unknown")
    if price.basis == "estimate":
        return language.pick(f"约{price}", f"about {price}")
    if price.basis == "reference":
        return (
            language.pick(f"参考价{price}", f"{price} (guide price)") if price.amount else language.pick("免费", "free")
        )
    seen = f"{plain(price.source)} {label(price.basis, language)} {price.as_of:%m-%d %H:%M}"
    return language.pick(f"{price}（{seen}）", f"{price} ({seen})")


def booked_label(price: Price | None, language: Language) -> str:
    if price is None:
        return language.pick("已订，未计价", "booked, so not priced")
    if price.basis == "estimate":
        return language.pick(f"已订，按原先的估价{price}计", f"booked, counted at the earlier estimate of {price}")
    return language.pick(f"已订，{price}", f"booked, {price}")
