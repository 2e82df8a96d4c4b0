"""The hours of a meeting: 14点到16点, 下午2-4点, from 10 to noon, 开到17:30, 两个小时."""

import re
from datetime import time
from typing import NamedTuple

from .message import Message, pattern
from .numbers import COUNT, ENGLISH, count

_PART = r"凌晨|早上|早晨|上午|中午|下午|午后|傍晚|晚上|夜里|[早晚](?=[\d七八九十六])"
_AFTER_NOON = ("下午", "午后", "傍晚", "晚上", "夜里", "晚", "pm", "p.m.", "afternoon", "evening")
_HOUR = rf"(?:(?<![\d.:])\d{{1,2}}(?!\d)|[二]?十[一二三四五六七八九]?|[一二两三四五六七八九]|{ENGLISH})"
_MINUTES = r"半|[一三]刻|\d\d?(?![\d个位人])|[二三四五]?十五?(?![个位人])"
_TO = r" ?(?:[-~]+|[开一直]*[到至]|to|till|until|through|and) ?"
_BEFORE_SEVEN = 7


def _clock(name: str) -> str:
    return (
        rf"(?P<{name}>(?:(?P<{name}_part>{_PART}) ?)?(?:(?P<{name}_noon>\bnoon\b|\bmidday\b)|(?P<{name}_hour>{_HOUR})"
        rf"(?P<{name}_mark>(?::|\.(?=\d\d ?[ap]m))(?P<{name}_digits>\d\d)|[点时]钟?整?(?:"
        rf"(?P<{name}_words>{_MINUTES})分?)?| o'clock)?"
        rf"(?: ?(?:in the )?(?P<{name}_half>[ap]m\b|[ap]\.m\.|morning|afternoon|evening))?))"
    )


_RANGE = pattern(rf"(?P<lead>\b(?:from|between|at) )?{_clock('a')}{_TO}{_clock('b')}")
_SINGLE = pattern(rf"(?P<lead>\b(?:at|to|until|till|by) )?{_clock('a')}")
_COUNTED = pattern(r" ?(?:[个位人天晚间号日月楼层期]|小时|分钟|(?:people|of us|days?|nights?|hours?|min|adults?|yuan))")
_GOES_ON = pattern(r" (?!(?:in|on|at|for|with|and|to|until|till|from|next|sharp|instead)\b)[a-z]")
_LENGTH = pattern(
    rf"(?:(?P<hours>\d\.\d|{COUNT}|\ban?)个?(?P<half>半| and a half)?|(?P<only_half>半个?|\bhalf an))[ -]?"
    rf"(?:小时|钟头|(?:hours?|hrs?|h)\b)"
    rf"(?P<and_half> and a half)?|(?P<minutes>{COUNT})[ -]?(?:分钟|min(?:ute)?s?\b)"
)
_ALL_DAY = pattern(r"全天|一?整天|开一天|\b(?:all|full|whole)[ -]day\b")
_ANY_PART = pattern(rf"{_PART}|\b(?:morning|afternoon|evening)\b")


class Hours(NamedTuple):
    starts: time | None
    ends: time | None = None
    is_exact: bool = True
    """It says which half of the day it is in."""


class Lasting(NamedTuple):
    minutes: int


class AllDay(NamedTuple):
    pass


class PartOfDay(NamedTuple):
    is_after_noon: bool


def scan_meeting_times(message: Message) -> None:
    message.scan(_LENGTH, _length)
    message.scan(_RANGE, _range)
    message.scan(_SINGLE, _single)
    message.scan(_ALL_DAY, lambda _: AllDay())
    message.scan(_ANY_PART, lambda match: PartOfDay(match[0] in _AFTER_NOON))


def _length(match: re.Match[str]) -> Lasting:
    if match["minutes"]:
        return Lasting(count(match["minutes"]))
    hours = match["hours"] or "0"
    half = match["half"] or match["only_half"] or match["and_half"]
    return Lasting(round(60 * (float(hours) if "." in hours else count(hours))) + 30 * bool(half))


def _is_marked(match: re.Match[str], name: str) -> bool:
    return any(match[f"{name}_{group}"] for group in ("mark", "half", "noon"))


def _is_a_count(match: re.Match[str], name: str) -> bool:
    return not _is_marked(match, name) and bool(_COUNTED.match(match.string, match.end()))


def _range(match: re.Match[str]) -> Hours | None:
    is_timed = match["lead"] or match["a_part"] or _is_marked(match, "a") or _is_marked(match, "b")
    if not is_timed or _is_a_count(match, "b") or (" and " in match[0] and match["lead"] != "between "):
        return None
    starts, ends = _time(match, "a"), _time(match, "b")
    # 2-4pm and 下午2点到4点 say the half of the day once.
    if not _half(match, "a") and starts.hour < 12 and starts.replace(hour=starts.hour + 12) < ends:
        starts = starts.replace(hour=starts.hour + 12) if _half(match, "b") else starts
    if ends <= starts and ends.hour < 12 and not _half(match, "b"):
        ends = ends.replace(hour=ends.hour + 12)
    return Hours(starts, ends, bool(_half(match, "a") or _half(match, "b")))


def _single(match: re.Match[str]) -> Hours | None:
    if not (_is_marked(match, "a") or match["lead"]) or _is_a_count(match, "a"):
        return None
    if not _is_marked(match, "a") and _GOES_ON.match(match.string, match.end()):
        return None  # at 1 Canada Square
    if match["a"] == "一点" and not re.search(r"[到在\ue000-\ue006\0]$|^$", match.string[: match.start()]):
        return None  # 早一点, 便宜一点
    moment, is_exact = _time(match, "a"), bool(_half(match, "a"))
    return Hours(None, moment, is_exact) if match["lead"] in ("until ", "till ") else Hours(moment, None, is_exact)


def _half(match: re.Match[str], name: str) -> str | None:
    return match[f"{name}_part"] or match[f"{name}_half"]


def _time(match: re.Match[str], name: str) -> time:
    if match[f"{name}_noon"]:
        return time(12)
    said, half, words = match[f"{name}_hour"], _half(match, name), match[f"{name}_words"] or "0"
    hour = count(said)
    minute = int(match[f"{name}_digits"] or {"半": 30, "一刻": 15, "三刻": 45}.get(words) or count(words))
    is_early = hour < _BEFORE_SEVEN and not said.startswith("0") and half in (None, "中午")
    if hour < 12 and (half in _AFTER_NOON or is_early):
        hour += 12
    return time(23, 59) if hour == 24 else time(hour, minute)
