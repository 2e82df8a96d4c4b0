"""Where each trip's days begin and end in travel notes."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from ...trip.request import MAX_DAYS
from ..language.message import pattern
from ..language.numbers import ENGLISH, ORDINAL, count
from .phrases import SIGN

ARROW = pattern(r"[→➔➜➝➞⇒👉]|->|=>")
NUMBER = rf"(?:\d{{1,3}}|[二三四五六]?十[一二三四五六七八九]?|[一二三四五六七八九]|{ENGLISH})"

_DAY = pattern(
    rf"(?:(?<![a-z0-9])(?:day[ .-]?|d)(?P<a>\d{{1,2}})(?![\d次口]|出口)|\bday ?(?P<b>{ENGLISH})"
    rf"|第 ?(?P<c>{NUMBER}) ?[天日]|(?P<d>{ORDINAL}|\b\d(?:st|nd|rd|th)) day\b)"
    r"(?:[-~](?:day ?|d)?(?P<until>\d{1,2})(?![\d:./点月]))?"
)
_BEFORE_A_HEADING = pattern(rf"(?:{SIGN}|[\d月日号]){{0,16}}")
_BESIDE_A_DAY = pattern(rf"(?:{SIGN}|[\d月日号周一二三四五六]|行程|景点|安排|places|plan)*(?:\(.*)?")
_A_DAY_OUT = pattern(
    r"(?m)(?:^#|\n\n|\A)[^\n→]{0,40}(?:[一1半]日游|\b(?:one|1)[ -]day\b|\bday trip\b)[^\n→]{0,40}\n{1,3}"
    rf"(?=(?P<route>[^\n]{{1,80}}?)(?:{ARROW.pattern}))"
)
_ANOTHER_SUBJECT = re.compile(
    r"(?m)^[^\w\n]{0,9}(?:(?:旅行|实用|其他|相关|热门|全部|一些|\d+ ?条)?"
    r"(?:小?贴士|tips?|注意事项|总结|费用|花费|预算|美食|住宿|交通|推荐|评论|备选|避[坑雷])"
    r"(?:推荐|攻略|明细|清单|建议|指南|景点|游记)?|写在最后|(?:travel |practical |other |related |\d+ )?"
    r"(?:tips|notes|costs?|budget|comments|posts|where to (?:eat|stay)|getting around))[^\w\n]{0,9}$"
)
_HEADING = re.compile(r"(?m)^#{1,6}(?= )")
_LEVEL_OF_A_TITLE = 2


class DayText(NamedTuple):
    number: int
    start: int
    """Of its marker."""
    body: int
    end: int


class _Marker(NamedTuple):
    number: int
    until: int
    """Day 3-4 is until 4."""
    start: int
    end: int
    is_a_heading: bool
    is_a_title: bool = False
    """It is not written, but the title above says that this is a day out."""


def day_number(folded: str) -> int | None:
    marker = _DAY.search(folded)
    return marker and _number(marker)


def is_only_a_day(folded: str) -> bool:
    """Day 1 (Monday) and 第一天 5月1日 are, but not D1 故宫."""
    return bool(_BESIDE_A_DAY.fullmatch(_DAY.sub("", folded, count=1)))


def days_in(folded: str) -> list[list[DayText]]:
    """Each trip's days."""
    markers = list(_in_turn(folded, sorted((*_written(folded), *_implied(folded)), key=lambda each: each.start)))
    trips: list[list[DayText]] = []
    for marker, following in zip(markers, [*markers[1:], None], strict=False):
        end = following.start if following else len(folded)
        if not following or following.number == 1:
            end = _end_of_section(folded, marker, end)
        if other := _ANOTHER_SUBJECT.search(folded, marker.end, end):
            end = other.start()
        if marker.number == 1 or not trips:
            trips.append([])
        trips[-1].append(DayText(marker.number, marker.start, marker.end, end))
        trips[-1] += (DayText(number, end, end, end) for number in range(marker.number + 1, marker.until + 1))
    return trips or _line_of_arrows(folded)


def _number(marker: re.Match[str]) -> int:
    return count(marker["a"] or marker["b"] or marker["c"] or marker["d"])


def _written(folded: str) -> Iterator[_Marker]:
    for marker in _DAY.finditer(folded):
        if 0 < (number := _number(marker)) <= MAX_DAYS:
            before = folded[max(marker.start() - 24, 0) : marker.start()].rpartition("\n")[2]
            is_labelled = marker["a"] is not None and before.rstrip().endswith(":")  # 路线B：D1
            until = int(marker["until"] or 0)
            until = until if number < until <= min(number + 6, MAX_DAYS) else number
            yield _Marker(number, until, *marker.span(), is_labelled or bool(_BEFORE_A_HEADING.fullmatch(before)))


def _implied(folded: str) -> Iterator[_Marker]:
    for title in _A_DAY_OUT.finditer(folded):
        if not _DAY.search(folded, title.start(), title.end("route")):
            yield _Marker(1, 1, title.end(), title.end(), is_a_heading=False, is_a_title=True)


def _in_turn(folded: str, markers: list[_Marker]) -> Iterator[_Marker]:
    """A marker out of turn is only prose, as in 比第一天累. So is one whose day has a heading further on."""
    headings = [each for each in markers if each.is_a_heading]
    last, seen, has_left_the_days = 0, 0, False
    for marker in markers:
        at = bisect_right(headings, marker.start, key=lambda each: each.start)
        coming = headings[at].number if at < len(headings) else None
        has_left_the_days |= bool(last and _ANOTHER_SUBJECT.search(folded, seen, marker.start))
        if marker.is_a_title:
            counts = coming in (None, 1) and (not last or folded.count("\n", seen, marker.start) > 2)
        elif marker.is_a_heading:
            # Days out follow each other with a title between them.
            is_titled = "\n#" in folded[seen : marker.start].rpartition("\n")[0]
            counts = marker.number > last or (marker.number == 1 and (last > 1 or is_titled))
        else:
            counts = marker.number == last + 1 != coming and not has_left_the_days
        seen = marker.end
        if counts:
            last, has_left_the_days = marker.until, False
            yield marker


def _end_of_section(folded: str, marker: _Marker, end: int) -> int:
    """A last day ends at the next heading that is not below its own."""
    own = _HEADING.match(folded[max(marker.start - 24, 0) : marker.start].rpartition("\n")[2])
    level = len(own[0]) if own else _LEVEL_OF_A_TITLE
    return next((each.start() for each in _HEADING.finditer(folded, marker.end, end) if len(each[0]) <= level), end)


def _line_of_arrows(folded: str) -> list[list[DayText]]:
    """With no marker at all, it is a day out."""
    if not (arrow := ARROW.search(folded)):
        return []
    start = max(folded.rfind(end, 0, arrow.start()) for end in ("\n", ":")) + 1
    other = _ANOTHER_SUBJECT.search(folded, start)
    return [[DayText(1, start, start, other.start() if other else len(folded))]]
