"""What the headings of a table, or the keys of a record, mean."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ...trip.request import MAX_DAYS
from ..language.folding import fold
from ..language.numbers import count
from .days import NUMBER, day_number, is_only_a_day

Columns = dict[str, list[int]]
"""By meaning. A day's own column is under its number."""

_HEADINGS = {
    "id": r"(?:trip|route|itinerary|路线|线路|行程)(?:id|编号)",
    "number": r"id|编号",
    "trip": r"(?:trip|route|tour)(?:name|title)?|itinerary(?:name|title)|title|标题|(?:路线|线路)(?:名称?)?|行程名称?",
    "city": r"city|cities|destinations?|城市|目的地",
    "day": r"days?(?:no|number)?|天数?|第几天|日程|日次",
    "date": r"date|日期",
    "places": r"(?:place|sight|attraction|stop|poi|spot|location)s?(?:name|title)?\d?"
    r"|(?:游览|主要)?(?:景点|地点)(?:名称?)?\d?|morning|afternoon|evening|[上中下]午|[早晚]上",
    "text": r"activit(?:y|ies)|itinerary|plan|text|content|行程(?:安排|内容)?|安排|内容|正文",
    "name": r"name|名称",
    "about": r"style|party|season|tags?|类型|人群|适合人群|季节|标签",
}
_A_NUMBER = re.compile(rf"({NUMBER})(?:\.0+)?")
_MOST_COLUMNS = 200


@lru_cache(1000)
def meaning(heading: str) -> str | None:
    folded = fold(heading[:40]).strip()
    if (number := day_number(folded)) and number <= MAX_DAYS and is_only_a_day(folded):
        return str(number)
    bare = re.sub(r"\(.*|[\W_]", "", folded)
    return next((key for key, words in _HEADINGS.items() if re.fullmatch(words, bare)), None)


def columns_of(headings: Sequence[str]) -> Columns:
    columns: Columns = {}
    for at, heading in enumerate(headings[:_MOST_COLUMNS]):
        if (key := meaning(heading)) and (key in ("places", "about") or key not in columns):
            columns.setdefault(key, []).append(at)
    if "text" in columns:
        columns.setdefault("places", columns.pop("text"))
    if "name" in columns:
        columns.setdefault("trip" if "places" in columns or "1" in columns else "places", columns.pop("name"))
    if "places" not in columns and "day" in columns and "trip" in columns:
        columns["places"] = columns.pop("trip")  # 天数, 路线
    return columns


def is_a_header(columns: Columns) -> bool:
    is_wide = "1" in columns and ("2" in columns or "trip" in columns)
    return is_wide or ("places" in columns and len(columns) > 1)


def by_meaning(columns: Columns, cells: Sequence[str]) -> dict[str, str]:
    return {key: "\n".join(cells[at] for at in each if at < len(cells)).strip() for key, each in columns.items()}


def day_in(cell: str) -> int | None:
    folded = fold(cell)
    number = day_number(folded) or ((bare := _A_NUMBER.fullmatch(folded)) and count(bare[1]))
    return number if number and number <= MAX_DAYS else None
