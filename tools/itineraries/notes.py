"""Finding the trips, and each trip's days, in travel notes."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...trip.request import MAX_DAYS
from ..language.folding import fold
from ..language.message import pattern
from ..language.numbers import COUNT, ORDINAL, count
from .phrases import SIGN, phrases_in, printable
from .written import Written

_DAY = pattern(
    rf"(?:(?<![a-z0-9])(?:day[ .-]?|d)(?P<a>\d{{1,2}})(?!\d)|\bday ?(?P<b>{COUNT})(?![a-z])"
    rf"|第 ?(?P<c>{COUNT}) ?[天日]|\b(?P<d>{ORDINAL}) day\b)(?:(?:-|~)(?:day ?|d)?\d{{1,2}}(?![\d:点]))?"
)
_BEFORE_A_HEADING = pattern(rf"(?:{SIGN}|\d){{0,12}}")
_ANOTHER_SUBJECT = re.compile(
    r"(?m)^[^\w\n]{0,9}(?:(?:旅行|实用|其他|相关|热门|一些)?(?:小?贴士|tips?|注意事项|总结|费用|花费|预算|美食|住宿|交通|推荐|评论|备选)"
    r"(?:推荐|攻略|明细|清单|建议|指南|景点|游记)?|写在最后|(?:travel |practical |other |related )?"
    r"(?:tips|notes|costs?|budget|comments|posts|where to (?:eat|stay)|getting around))[^\w\n]{0,9}$"
)
_A_TITLE = pattern(r"日游|[天日晚]|攻略|行程|路线|之旅|\b(?:days?|itinerary|trip|weekend)\b")
_ARROW = pattern(r"[→➔➜➝➞⇒👉]|->|=>")
_LONGEST_NAME, _LONGEST_ABOUT = 80, 400


class DayText(NamedTuple):
    number: int
    start: int
    """Of its marker."""
    body: int
    end: int


def day_number(folded: str) -> int | None:
    marker = _DAY.search(folded)
    return marker and count(marker["a"] or marker["b"] or marker["c"] or marker["d"])


def days_in(folded: str) -> list[list[DayText]]:
    """Each trip's days. A marker out of turn is only prose, as in 比第一天累; a heading for day one starts a trip."""
    markers: list[tuple[int, re.Match[str]]] = []
    for marker in _DAY.finditer(folded):
        number, last = day_number(marker[0]) or 0, markers[-1][0] if markers else 0
        before = folded[max(marker.start() - 13, 0) : marker.start()].rpartition("\n")[2]
        is_a_heading = bool(_BEFORE_A_HEADING.fullmatch(before))
        if number == last + 1 or (is_a_heading and (last < number <= MAX_DAYS or number == 1 < last)):
            markers.append((number, marker))
        elif is_a_heading and number == last == 1 and "\n#" in folded[markers[-1][1].end() : marker.start() - 9]:
            markers.append((number, marker))  # one-day trips, each under its own title
    trips: list[list[DayText]] = []
    for index, (number, marker) in enumerate(markers):
        end = markers[index + 1][1].start() if index + 1 < len(markers) else len(folded)
        other = _ANOTHER_SUBJECT.search(folded, marker.end(), end)
        if number == 1 or not trips:
            trips.append([])
        trips[-1].append(DayText(number, marker.start(), marker.end(), other.start() if other else end))
    return trips or _one_day(folded)


def trips_in(text: str, name: str, line: int = 1) -> Iterator[Written]:
    """`name` is for a trip that has no title."""
    text = text.replace("\r\n", "\n")
    folded, counted = fold(text), 0
    trips = days_in(folded)
    titles = [_title_at(folded, before[-1], days[0]) for before, days in pairwise(trips)]
    begins = 0
    for days, following, ends in zip(trips, [*trips[1:], None], [*titles, len(text)], strict=False):
        if following and _is_a_summary(folded, days, following):
            continue
        line, counted = line + folded.count("\n", counted, days[0].start), days[0].start
        opening = text[begins : days[0].start][:_LONGEST_ABOUT]
        lines = [title for each in opening.splitlines() if (title := printable(each).strip("#*_>|-=[【 :："))]
        title = next((each for each in lines if _A_TITLE.search(fold(each))), lines[0] if lines else name)
        written = Written(title.removeprefix("title: ")[:_LONGEST_NAME], line, " ".join((name, *lines)))
        for day in days:
            written.day(day.number).extend(phrases_in(text[day.body : min(day.end, ends)]))
        begins = ends
        yield written


def _one_day(folded: str) -> list[list[DayText]]:
    """With no marker, a line of arrows is a day out."""
    if not (arrow := _ARROW.search(folded)):
        return []
    start = max(folded.rfind(end, 0, arrow.start()) for end in "\n:") + 1
    other = _ANOTHER_SUBJECT.search(folded, start)
    return [[DayText(1, start, start, other.start() if other else len(folded))]]


def _title_at(folded: str, last: DayText, first: DayText) -> int:
    """Where one trip's last day ends, and the next one's title begins."""
    heading = folded.rfind("\n", last.body, first.start)
    marked = folded.find("\n#", last.body, heading)
    gap = folded.rfind("\n\n", last.body, len(folded[last.body : heading].rstrip()) + last.body)
    is_titled = gap > 0 and _A_TITLE.search(folded, gap, heading)
    return marked if 0 < marked < heading else gap if is_titled else first.start


def _is_a_summary(folded: str, days: list[DayText], following: list[DayText]) -> bool:
    """Notes often list the days in a line each, and then tell them at length."""
    if len(days) != len(following) or len(days) < 2:
        return False
    brief, full = (sum(day.end - day.body for day in trip[:-1]) for trip in (days, following))
    first = [fold(phrase.text) for phrase in phrases_in(folded[days[0].body : days[0].end])]
    told_again = sum(words in folded[following[0].body : following[0].end] for words in first[:20])
    return full > 1.5 * brief and 2 * told_again >= len(first[:20])
