"""Where each price came from and how old it is, since an export is read long after it was planned."""

from datetime import date, datetime

from ...trip.base import Language
from ...trip.labels import label
from ...trip.money import Basis, Price, subtotals, sum_label
from ...trip.plan import Plan
from ..answer.markdown import plain

_IN_CHINESE = {"distance": "按距离", "model-compiled guide": "内置指南（模型整理）"}


def price_sources(plan: Plan, language: Language, today: date) -> str:
    groups: dict[tuple[Basis, str, str], list[tuple[str, Price]]] = {}
    for item in plan.items():
        if (price := item.price) and item.category and (not item.booked or price.basis == "estimate"):
            what = plain(item.code) if item.code else label(item.category, language).capitalize()
            groups.setdefault((price.basis, price.source, _age(price, language, today)), []).append((what, price))
    rows: list[str] = []
    for (basis, source, age), prices in groups.items():
        names = language.join(dict.fromkeys(what for what, _ in prices))
        amount = sum_label(subtotals(price for _, price in prices))
        rows.append(f"| {names} | {amount} | {label(basis, language)} · {_source(source, language)} | {age} |")
    head = language.pick(
        "## 价格来源\n\n| 项目 | 金额 | 依据 | 截至 |", "## Price sources\n\n| For | Amount | Basis | As of |"
    )
    return "\n".join([head, "|---|---:|---|---|", *rows]) if rows else ""


def _source(source: str, language: Language) -> str:
    return plain(language.pick(_IN_CHINESE.get(source, source), source))


def _age(price: Price, language: Language, today: date) -> str:
    seen = price.as_of
    days = (today - (seen.date() if isinstance(seen, datetime) else seen)).days
    ago = language.pick(f"（{days}天前）", f" ({language.count(days, '', 'day')} ago)") if days > 0 else ""
    # A bare date is read back from JSON as a midnight with no zone.
    clock = f" {seen:%H:%M}" if isinstance(seen, datetime) and seen.tzinfo else ""
    return f"{seen:%Y-%m-%d}{clock}{ago}"
