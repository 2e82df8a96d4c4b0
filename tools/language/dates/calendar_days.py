"""Days named by month and number."""

from datetime import date

from ..message import DATE
from ..numbers import COUNT, DAY_OF_MONTH, count
from .forms import (
    ANY_MONTH_EN,
    MONTH_EN,
    MONTH_ZH,
    NTH,
    SHIFT_EN,
    SHIFT_ZH,
    TO,
    YEAR_EN,
    YEAR_ZH,
    AmbiguousDate,
    Forms,
    Said,
    Span,
    month_start,
    next_day_numbered,
    one_day,
)  # fmt: skip

WITH_MONTH, WITHOUT_MONTH = Forms(), Forms()

_DAY_EN = rf"(?:{NTH}|(?<![\d:.])\d{{1,2}}(?!\d))"
_DAYS_EN = rf"(?:the )?(?P<day>{_DAY_EN})(?:(?:{TO}| and )(?:the )?(?P<until>{_DAY_EN}))?"
_NO_UNIT = r"(?![\d:]| ?-? ?(?:days?|nights?|weeks?|people|adults?|kids?|[ap]m|of us)\b)"
_SLASHED = r"(?<![\d/])(?P<a>\d{1,2})/(?P<b>\d{1,2})"
_AFTER_A_RANGE_SIGN = rf"(?<=[{DATE}\0][-~到至])"


@WITH_MONTH.add(
    r"(?<!\d)(?P<year>\d{4}) ?[-/.] ?(?P<month>0?[1-9]|1[0-2]) ?[-/.] ?(?P<day>\d{1,2})(?!\d)[号日]?",
    r"(?<!\d)(?P<year>20\d\d)(?P<month>0[1-9]|1[0-2])(?P<day>[0-2]\d|3[01])(?!\d)",
    rf"(?<!\d)(?P<year>20\d\d)[-/. ]{MONTH_EN}[-/. ](?P<day>{_DAY_EN})",
    rf"(?<!\d)(?P<year>20\d\d)[-/.](?P<day>\d{{1,2}})[-/.]{MONTH_EN}",
    rf"{MONTH_EN}[-/.](?P<year>20\d\d)[-/.](?P<day>\d{{1,2}})(?!\d)",
    rf"(?<!\d)(?P<day>\d{{1,2}})[-/.](?P<year>20\d\d)[-/.]{MONTH_EN}",
    rf"{YEAR_ZH}{MONTH_ZH}份?的? ?(?P<day>{DAY_OF_MONTH})(?: ?[号日](?!游)|(?![\d天人个晚位日十百千万点周]))",
    rf"{MONTH_EN}(?:\.? |[-/.]|, (?={NTH}))?(?:the )?(?P<day>{_DAY_EN})"
    rf"(?:(?:{TO}| and )(?:the )?(?P<until>{_DAY_EN}){_NO_UNIT}(?!(?: of)? {ANY_MONTH_EN}|[/.]\d))?{_NO_UNIT}{YEAR_EN}",
    rf"{_DAYS_EN}(?: day)?(?: of | in |[-/. ])?{MONTH_EN}{YEAR_EN}",
    rf"{MONTH_EN} (?P<day>(?=[a-z]){COUNT}){_NO_UNIT}{YEAR_EN}",
    r"(?<![\d.])(?P<month>0?[1-9]|1[0-2])[-.](?P<day>\d{1,2})(?: ?(?=出发|从|去|回|返|[-~到至] ?\d{1,2}[-.]\d))",
    r"(?<![\d.])(?P<month>0?[1-9]|1[0-2])\.(?P<day>\d{1,2})[号日]",
    rf"{_AFTER_A_RANGE_SIGN}(?P<month>0?[1-9]|1[0-2])[-.](?P<day>\d{{1,2}})(?!\d)",
    role="day",
)
def _named_month(said: Said) -> Span:
    first = said.month_day(said.month, count(said("day")))
    if not said("until"):
        return one_day(first)
    until = count(said("until"))
    if until < first.day and said("all").index(said("month")) > said("all").index(said("until")):
        # The 27th to the 3rd of April: the month belongs to the end.
        last = said.month_day(said.month, until)
        return Span(month_start(last, -1).replace(day=first.day), last, "range")
    return Span(first, next_day_numbered(until, first), "range")


@WITH_MONTH.add(rf"{_SLASHED}{TO}(?P<c>\d{{1,2}})/(?P<d>\d{{1,2}})(?!\d|/\d\d?(?!\d)){YEAR_EN}")
def _slashed_range(said: Said) -> Span:
    """Of day/month and month/day, the one that makes the shorter trip."""
    spans: list[Span] = []
    for a, b, c, d in ("abcd", "badc"):
        if int(said(a)) <= 12 and int(said(c)) <= 12:
            first = said.month_day(int(said(a)), int(said(b)))
            last = said._replace(words={}, since=first).month_day(int(said(c)), int(said(d)))
            spans.append(Span(first, last, "range"))
    return min(spans, key=lambda span: abs(span.last - span.first))


@WITH_MONTH.add(
    rf"{_SLASHED}(?:/(?P<year>\d{{4}}|\d\d))?(?![\d/])[号日]?",
    r"(?<![\d.-])(?P<a>\d{1,2})[-.](?P<b>\d{1,2})[-.](?P<year>20\d\d)(?!\d)",
    r"(?:^|(?<=, )|(?<=,)|(?<=on ))(?P<a>\d{1,2})\.(?P<b>\d\d)(?=$|[,;])",
    rf"(?<=day )(?P<a>\d{{1,2}})[-.](?P<b>\d{{1,2}}){_NO_UNIT}",
    role="day",
)
def _numbers_only(said: Said) -> Span:
    a, b = int(said("a")), int(said("b"))
    if a > 12:
        return one_day(said.month_day(b, a))
    if b <= 12 and a != b and not said("chinese"):
        # 3/4 is in March in New York and in April in London.
        raise AmbiguousDate([said.month_day(a, b), said.month_day(b, a)])
    return one_day(said.month_day(a, b))


@WITH_MONTH.add(
    rf"{SHIFT_ZH}月的?(?P<day>{DAY_OF_MONTH})(?:[号日]|(?={TO}))",
    rf"{_DAYS_EN}(?: day)?(?: of| in)? {SHIFT_EN} month\b",
    rf"\b{SHIFT_EN} month,? (?:on )?(?:the )?(?P<day>{NTH})",
    role="day",
)
def _near_month(said: Said) -> Span:
    first = month_start(said.today, said.shift).replace(day=count(said("day")))
    return Span(first, next_day_numbered(count(said("until")), first), "range") if said("until") else one_day(first)


@WITHOUT_MONTH.add(
    rf"(?P<day>{DAY_OF_MONTH})号(?!线|门|楼|口|馆)",
    rf"(?<![\d.])(?P<day>\d{{1,2}})(?={TO}{DATE})",
    rf"{_AFTER_A_RANGE_SIGN}(?P<day>{DAY_OF_MONTH})日",
    r"(?<![\d.])(?P<day>\d{1,2})日(?=出发|从|去|回|返|到|至|[-~]|[上中下]午|[早晚]上)",
    r"(?<![\d.玩])(?P<day>[123]\d)日(?![游元币]|\d+[晚夜]|行程)",
    rf"(?:\bthe (?P<day>{NTH})|(?<!\d)(?P<number>\d{{1,2}})(?:st|nd|rd|th))\b"
    r"(?=$| ?[,.;!?)-]| (?:to|till|until|through|and|for|from|at|with|in the|please)\b)",
    r"(?<=\0\0 )(?P<day>\d{1,2})(?=$|[,.;]| (?:to(?! \d\d?(?:[:.]\d\d| ?[ap]\.?m\b)| noon)|for|from)\b)",
    role="number",
)
def _day_alone(said: Said) -> Span:
    since: date = said.since or said.today
    return one_day(next_day_numbered(count(said("day") or said("number")), since))
