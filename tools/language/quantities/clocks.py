"""Clock times and parts of the day."""

import re
from datetime import time
from itertools import pairwise
from typing import NamedTuple

from ..message import DATE, Message, Token
from ..numbers import COUNT, count
from .forms import Scanner

_PARTS = {
    "凌晨": (0, 6), "一大早": (6, 8), "一早": (6, 9), "早上": (6, 10), "早晨": (6, 10), "上午": (7, 12),
    "中午": (11, 14), "下午": (12, 18), "傍晚": (16, 20), "晚上": (18, 23), "下班后": (18, 23), "夜里": (20, 23),
    "早": (6, 10), "晚": (18, 23),
    "morning": (7, 12), "midday": (11, 14), "afternoon": (12, 18), "evening": (18, 23), "after work": (18, 23),
}  # fmt: skip
_PART_ZH = "|".join(word for word in _PARTS if not word.isascii() and len(word) > 1) + f"|(?<=[{DATE}\0当])[早晚]"
_PART_EN = "|".join(word for word in _PARTS if word.isascii())


class Clock(NamedTuple):
    earliest: time
    latest: time


def scan_clocks(message: Message) -> None:
    _scan(message)
    # 下午2点到6点 and "between 6am and 10am" are one window each.
    windows: list[Token[Clock]] = []
    for first, second in pairwise(message.of(Clock)):
        joined = message.between(first, second) in ("到", "至", "-", "~", "and", "to")
        if joined and first.value.earliest == first.value.latest and not (windows and windows[-1].end > first.start):
            opens, closes = first.value.earliest, second.value.latest
            closes = closes.replace(hour=closes.hour + 12) if closes < opens and closes.hour < 12 else closes
            windows.append(Token(Clock(opens, closes), first.start, second.end))
    message.add(windows)


def _clock(match: re.Match[str]) -> Clock:
    words = match.groupdict("")
    hour, part = count(words["hour"]), words["part"]
    minute = 30 if words.get("minute") == "半" else count(words.get("minute") or "0")
    if hour < 12 and (part in ("pm", "night") or _PARTS.get(part, (0,))[0] >= 12 or (part == "中午" and hour < 3)):
        hour += 12
    elif hour == 12 and part in ("am", "凌晨"):
        hour = 0
    elif not part and hour < 6 and ":" not in match[0]:
        hour += 12  # nobody means three in the morning by 3点
    moment = time(23, 59) if hour == 24 or (hour == 12 and part in ("晚上", "夜里")) else time(hour, minute)
    return Clock(moment, moment)


_scan = Scanner(
    (_clock, rf"\b(?P<hour>{COUNT})(?:[:.](?P<minute>\d\d))?(?: o'clock)? (?:in the|at) (?P<part>{_PART_EN}|night)\b"),
    (_clock, rf"(?P<part>{_PART_ZH})? ?(?<![\d.])(?P<hour>\d{{1,2}}):(?P<minute>\d\d)(?! ?[ap]m|\d)"),
    (_clock, r"\b(?P<hour>\d{1,2})(?=(?: ?- ?| to | and )\d{1,2} ?(?P<part>[ap]m)\b)"),
    (_clock, r"\b(?P<hour>\d{1,2})(?:[:.](?P<minute>\d\d))? ?(?P<part>[ap]m)\b"),
    (_clock, rf"(?:(?P<part>{_PART_ZH})|(?!一点))(?P<hour>{COUNT})点钟?(?:(?P<minute>半|\d\d|[二三四五]?十五?)分?)?"),
    (lambda _: Clock(time(12), time(12)), r"\bnoon\b"),
    (lambda m: Clock(*map(time, _PARTS[m[0]])), rf"{_PART_ZH}|(?<!early )(?<!early in the )\b(?:{_PART_EN})\b"),
)
