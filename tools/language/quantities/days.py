"""Lengths of stay, changes to them, and days of the trip."""

import re
from typing import NamedTuple

from ..message import pattern
from ..numbers import COUNT, ORDINAL, count
from .forms import N_OR_A, OR_SO, N, Scanner, first_number

_DAYS_IN = {
    "周": 7, "星期": 7, "礼拜": 7, "week": 7, "w": 7, "fortnight": 14, "月": 30, "month": 30, "年": 365, "year": 365,
}  # fmt: skip
_UNIT_ZH = r"天|日(?![元币])|晚|夜|周(?![岁年])|星期|礼拜|(?<=个)月|(?<=[一两])年"
_UNIT_EN = r"day|night(?! (?:view|market|train|flight))|week|fortnight|month|year(?!s?[ -]old)"
_PUT_OFF_ZH = (
    r"推迟|延后|往后[推延挪]?|提前|往前[提挪]?|[晚早](?=.{1,4}(?:出发|走|去))"
    r"|(?<![^,再那能不就果])[晚早](?=.{1,3}[天周期月](?:[吧呢吗行好可怎,.?]|$))"
)
_PUT_OFF_EN = r"(?:push|move|put|bring|shift)(?: \w+){0,3} (?:back|forward)|(?:postpone|delay)(?: \w+){0,3}?"
_JUST_EARLIER = r"(?:^|\b(?:about|maybe|actually,?|went) )(?=[\w ]{5,24}(?:earlier|sooner))"
_WHICH = r"最后一|[\d一二三四五六七八九十]{1,3}"
_TWO_DAYS_ZH = rf"(?:第|(?=最))(?P<one>{_WHICH})(?:天?[和跟与、]|天)第?(?P<other>{_WHICH})天(?:的?(?:行程|安排|顺序))?"
_TWO_DAYS_EN = r"(?=.{0,30}\bday)(?:the |days? ?)(?P<one>\w+)(?: day)? (?:and|with|&) (?:the |day ?)?(?P<other>\w+)"

A_LENGTH = pattern(
    r"(?<![第来明后今每周期拜])[\d一二两三四五六七八九十]天(?![气后])"
    rf"|(?<!\bin )\b\w+[ -](?:days|nights|weeks)\b|(?<!\bin )\b(?:a|{COUNT})[ -]?week\b"
)
"""For telling what a message is for, before it is scanned: unlike a token, it leaves out 住两晚 and 当天往返."""


class Length(NamedTuple):
    days: int
    nights_only: bool = False
    change: bool = False
    """`days` is how many more, or if negative fewer."""


class Postponement(NamedTuple):
    number: int
    """Negative brings the trip forward."""
    unit: str


class DayNumber(NamedTuple):
    number: int
    """-1 is the last day."""


class DaySwap(NamedTuple):
    one: int
    other: int
    """Either may be -1, the last day."""


def _length(match: re.Match[str]) -> Length:
    n, words = count(match["n"]), match.groupdict()
    if match["unit"] in ("晚", "夜", "night"):
        return Length(n + 1, nights_only=True)
    rest = count(words.get("more") or "0") * _DAYS_IN.get(words.get("of") or "", 1)
    return Length(n * _DAYS_IN.get(match["unit"], 1) + rest)


def _change(match: re.Match[str]) -> Length:
    fewer = re.search("少|减|缩|早|提前|less|fewer|short|earl|drop|cut", match[0])
    return Length(first_number(match) * (-1 if fewer else 1), change=True)


def _postponement(match: re.Match[str]) -> Postponement:
    return Postponement(
        count(match["n"]) * (-1 if re.search("前|早|forward|earl|soon", match[0]) else 1), match["unit"]
    )


def _day_number(match: re.Match[str]) -> DayNumber | None:
    return DayNumber(number) if (number := first_number(match)) else None


def _swap(match: re.Match[str]) -> DaySwap | None:
    days = [-1 if words in ("最后一", "last") else count(words) for words in (match["one"], match["other"])]
    return DaySwap(*days) if all(days) else None


# These go before dates, since "a day later" alone would be tomorrow.
scan_changes = Scanner(
    (_swap, rf"{_TWO_DAYS_ZH}(?:[对互交调]换|[对互]调|[换调](?=一下|[个换过]|$))(?:一下|过来|个?顺序)?"),
    (_swap, rf"\b(?:swap|switch|exchange) {_TWO_DAYS_EN}(?: days?)?(?: a?round)?"),
    (_change, rf"(?:晚|早|提前|推迟|延后){N}天再?[回返]"),
    (_change, rf"\b(?:back|home|return) {N_OR_A} days? (?:later|earlier|early)\b"),
    (_postponement, rf"(?:{_PUT_OFF_ZH}){N}个?(?P<unit>天|周|星期|月)"),
    (_postponement, rf"\b(?:{_PUT_OFF_EN})(?: by)? {N_OR_A} (?P<unit>day|week|month)s?\b"),
    (
        _postponement,
        rf"(?:\b(?:leave|go|start|(?:move|make|do|shift)(?: \w+){{1,3}}) |{_JUST_EARLIER})"
        rf"(?P<n>{COUNT}|(?:a )?couple of|\ban?\b) (?P<unit>day|week|month)s? (?:earlier|sooner|later)\b",
    ),
    (lambda _: Length(2), r"(?:第二天|次日|隔天)(?=(?:[上中下]午|晚上)?就?[回返])|(?<=return )the next day"),
    (lambda _: Length(1), r"\b(?:just )?for the day\b"),
)
scan_days = Scanner(
    (_day_number, r"(?<![a-z0-9])d(?P<n>[1-9])(?![\da-z次])"),
    (_day_number, rf"第{N}[天日]|\bday ?(?P<m>{COUNT})\b(?! (?:people|adults?))"),
    (_day_number, rf"\b(?:the )?(?P<n>{ORDINAL}|\d{{1,2}}(?:st|nd|rd|th)) day\b"),
    (lambda _: DayNumber(-1), r"最后一天|\b(?:the )?(?:last|final) day\b"),
    (_change, rf"(?:再?[多少][玩待住留呆]?|再[加玩待住留]|增?加|减少?|延长|缩短){N}[天晚]"),
    (_change, rf"{N_OR_A} (?:(?:more|extra|fewer|less) (?:day|night)s?|days? (?:more|longer|less|shorter))\b"),
    (_change, rf"\b(?:add|drop|cut|(?:extend|shorten)(?: \w+){{0,2}} by) {N_OR_A} (?:day|night)s?\b"),
    (lambda _: Length(1, change=True), r"\banother (?:day|night)\b"),
    (lambda m: Length(count(m["n"].replace("and ", "")) // 24), r"\b(?P<n>24|48|72|twenty[ -](?:and )?four) hours\b"),
    (lambda m: Length(15 if "月" in m[0] else 183), r"半个月|半年"),
    (_length, rf"{N}个?(?P<unit>天|周|星期|月)[又零加](?P<more>{COUNT})个?(?P<of>天|周|星期|月)"),
    (_length, rf"{N_OR_A} (?P<unit>week|month)s? and (?P<more>{COUNT}|a) (?P<of>day|week)s?\b"),
    (_length, r"\b(?P<n>\d{1,2})(?P<unit>d)(?:\d{1,2}n)?\b"),
    (_length, r"(?<=[a-z,] )(?<!budget )(?P<n>\d)(?P<unit>w)\b"),  # after Chinese, 2w is 两万
    (_length, rf"{N} ?(?P<unit>天|日) ?{COUNT} ?[晚夜]"),
    (_length, rf"{COUNT} ?[晚夜] ?{N} ?(?P<unit>天)"),
    (_length, rf"{OR_SO}{N} ?个?(?P<unit>{_UNIT_ZH})(?:(?<=个晚)上)?"),
    (_length, rf"{N_OR_A}[ -](?P<unit>day)s?,? (?:and )?{COUNT}[ -]nights?\b"),
    (_length, rf"{OR_SO}{N_OR_A}[ -]?(?:full )?(?P<unit>{_UNIT_EN})s?\b"),
    (_length, rf"{N}(?= (?!more|extra|less|fewer|of|on|for|per|in)[a-z-]{{3,12}} (?P<unit>day)s\b)"),  # two lazy days
    (lambda _: Length(1), r"当[天日](?:往返|来回|返回|回)"),
    (lambda _: Length(1), r"\b(?:day[ -]trips?|(?:back|return(?:ing)?) (?:on )?the same day)\b"),
)
