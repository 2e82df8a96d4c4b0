"""A plan's expected expenses as CSV."""

import csv
import io
from datetime import datetime

from ...trip.base import Language, one_line
from ...trip.labels import label
from ...trip.plan import Item, Plan
from ...trip.policy import seat_label

# Without this mark, Excel reads the file in the system's own code page.
_BYTE_ORDER_MARK = "\ufeff"
_COLUMNS = (
    ("日期", "Date"), ("类别", "Category"), ("项目", "Item"), ("金额", "Amount"),
    ("币种", "Currency"), ("依据", "Basis"), ("来源", "Source"), ("截至", "As of"),
)  # fmt: skip


def expenses(plan: Plan, language: Language) -> str:
    """One row for each thing to pay for. An unknown amount is empty, and there is no row of totals to count twice."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(language.pick(*column) for column in _COLUMNS)
    for day in plan.days:
        for item in (part for whole in day.items for part in whole.parts or [whole]):
            if item.category and (not item.price or item.price.amount):
                what = (label(item.category, language).capitalize(), _name(item, language))
                writer.writerow((day.date.isoformat(), *map(_as_text, what), *_cost(item, language)))
    return _BYTE_ORDER_MARK + file.getvalue()


def _name(item: Item, language: Language) -> str:
    """A service's number never stands alone, where 1461 or 3E21 would be taken for a figure."""
    how = (
        seat_label(item.kind, item.seat_class, language)
        if item.seat_class
        else item.mode and label(item.mode, language)
    )
    return " ".join(filter(None, (item.code, item.name, how)))


def _cost(item: Item, language: Language) -> tuple[str, ...]:
    if not (price := item.price):
        why = (
            language.pick("已订，金额未知", "booked; amount unknown")
            if item.booked
            else language.pick("未知", "unknown")
        )
        return "", "", why, "", ""
    seen = price.as_of.date() if isinstance(price.as_of, datetime) else price.as_of
    return f"{price.amount:.2f}", price.currency, label(price.basis, language), _as_text(price.source), seen.isoformat()


def _as_text(words: str) -> str:
    """A spreadsheet runs what starts with =, +, - or @, and turns what is only figures into a number or a date."""
    line = one_line(words)
    has_words = sum(each.isalpha() for each in line) > 3 or not any(each.isdigit() for each in line)
    is_safe = line[:1].isalnum() and has_words and line.upper() not in ("TRUE", "FALSE")
    return line if is_safe or not line else f"'{line}"
