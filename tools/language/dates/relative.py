"""Days and periods named from today: weekdays, weekends, weeks and months."""

import re
from datetime import date

from ..message import CITY
from ..numbers import COUNT, count
from .forms import (
    DAY,
    MONTH_EN,
    MONTH_ZH,
    NTH,
    SHIFT_EN,
    SHIFT_ZH,
    UNIT,
    YEAR_EN,
    YEAR_ZH,
    Forms,
    Said,
    Span,
    in_month,
    monday,
    month_start,
    moved,
    one_day,
)  # fmt: skip

DAYS, MONTHS, PERIODS = Forms(), Forms(), Forms()

WEEKDAY_EN = (
    r"(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|(?<!the )(?:mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun(?! yat)))\b"
)
WEEKDAY_ZH = r"(?:周|星期|礼拜)(?P<weekday>[一二三四五六日天]|[1-7](?!\d))"
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_NEAR_DAYS = {
    "大后天": 3, "后天": 2, "明天": 1, "明日": 1, "明儿": 1, "明": 1, "今天": 0, "今日": 0, "今": 0,
    "昨天": -1, "前天": -2,
    "the day after tomorrow": 2, "day after tomorrow": 2, "tomorrow": 1, "tmrw": 1, "tmr": 1, "today": 0, "tonight": 0,
    "yesterday": -1, "now": 0, "现在": 0,
}  # fmt: skip
_ON_THEIR_OWN = [word for word in _NEAR_DAYS if word not in ("今", "明", "now", "现在")]
_PART_EN = r"(?:the )?(?P<part>early|mid|late|later|earlier|(?:end|start|beginning|middle|rest) of)(?: in)?[ -]"
_PART_ZH = r"的?(?P<part>初|中旬?|底|末|[上下]旬|[上下]半月)"
_THIRDS = (
    ("上半", 1, 15), ("下半", 16, 31), ("初|上|earl|start|begin", 1, 10), ("中|mid", 11, 20), ("下|late", 21, 31),
    ("底|末|end", 25, 31),
)  # fmt: skip
_A_FEW = rf"(?P<n>{COUNT}|\ban?\b|(?:a )?couple(?: of)?|半)"


def weekday_number(word: str) -> int:
    return _WEEKDAYS.index(word[:3]) if len(word) > 1 else 6 if word in "日天" else count(word) - 1


@DAYS.add(
    rf"(?:{SHIFT_ZH}(?:(?:周|星期|礼拜)的?)?)?(?<![玩待呆住去][一两])(?<!第.){WEEKDAY_ZH}"
    r"(?!个|[亚起家位]|人(?!均)|天(?![气津])|日游)(?:[、和]?(?<=六)(?P<sunday>日))?",
    rf"\b(?:{SHIFT_EN} (?:week(?:'s|,| -)? (?:on )?)?)?{WEEKDAY_EN}"
    r"(?:,? (?:of |in )?(?:the )?(?:(?P<later>next|following|this) week|(?:week )?(?P<skip>after next)))?",
    role="weekday",
)
def _weekday(said: Said) -> Span:
    weekday = weekday_number(said("weekday"))
    counts_on = "coming" in said("shift") or (said("shift") == "following" and said.since)
    if (said("shift") and not counts_on) or said("later") or said("skip"):
        day = monday(said.today, 2 if said("skip") else said.shift) + weekday * DAY
        day += 7 * DAY * (day < said.today and said("shift") == "this")
    else:
        start = (said.since or said.today) + DAY * bool(said("shift"))
        day = start + (weekday - start.weekday()) % 7 * DAY
    return Span(day, day + DAY, "range") if said("sunday") else one_day(day)


@DAYS.add(
    rf"(?:{SHIFT_ZH}|[找挑选]一?个|(?<![第后])一个)?周末",
    rf"\b(?:{SHIFT_EN} |(?:a |one |the |that )?(?P<long>long )?)weekend\b",
)
def _weekend(said: Said) -> Span:
    saturday = monday(said.today if said("shift") else said.since or said.today, said.shift) + 5 * DAY
    if not said("shift") and saturday <= said.today:
        saturday += 7 * DAY
    first = saturday - DAY * bool(said("long"))
    return Span(first if saturday + DAY < said.today else max(first, said.today), saturday + DAY, "break")


@DAYS.add(
    "(?P<word>{})".format("|".join(rf"\b{word}\b" if word.isascii() else word for word in _ON_THEIR_OWN)),
    r"(?P<word>[今明](?=[早晚])|现在(?=到|就?出发|就走)|(?:(?<=from )|(?<=between ))now(?= (?:and|to|until|till) ))",
    role="day",
)
def _near_day(said: Said) -> Span:
    return one_day(said.today + _NEAR_DAYS[said("word")] * DAY)


@DAYS.add(
    rf"(?<!\d)(?!\d{{4}}年)(?P<n>{COUNT}|半)个?{UNIT}[以之]?(?P<on>后)",
    rf"过(?P<n>{COUNT})个?{UNIT}",
    rf"(?<!for ){_A_FEW} {UNIT}s? (?:from now|(?P<on>later)|hence)\b",
    rf"\bin {_A_FEW} {UNIT}s?'? time\b",
    # "Beijing in three days" is a length, but "to Beijing in three days" is a date.
    rf"(?P<lead>\bto {CITY}\0* |(?<!{CITY} )(?<!\0 ))\bin {_A_FEW} {UNIT}s?\b",
    rf"\bin {_A_FEW} (?P<unit>week|fortnight|month|year)s?\b",
)
def _from_now(said: Said) -> Span:
    if said("n") == "半":
        return one_day(said.today + (15 if said("unit") == "月" else 182) * DAY)
    return one_day(moved(said.today, count(said("n")), said("unit")))


@DAYS.add(
    rf"(?:未来|接下来的?|今后|之后的?)(?P<n>{COUNT})个?{UNIT}",
    rf"\b(?:the )?(?:next|(?:up)?coming|following) (?P<n>{COUNT}|couple(?: of)?) {UNIT}s\b",
    r"\bthe (?:next|coming) (?P<unit>fortnight)\b",
    rf"(?P<n>{COUNT}) (?:next|(?:up)?coming) {UNIT}s\b",
)
def _days_ahead(said: Said) -> Span:
    last = moved(said.today, count(said("n") or "1"), said("unit"))
    return Span(said.today + DAY, last, "range" if said("unit") in ("天", "day") else "period")


@DAYS.add(
    rf"\b(?:the )?next (?P<n>{COUNT}) (?:business|working|work) ?days\b", rf"(?:未来|接下来的?)(?P<n>{COUNT})个工作日"
)
def _workdays_ahead(said: Said) -> Span:
    ahead = (said.today + n * DAY for n in range(1, 100))
    days = [day for day in ahead if day.weekday() < 5][: count(said("n"))]
    return Span(min(days), max(days), "range")


@MONTHS.add(
    rf"{YEAR_ZH}第(?P<month>{COUNT})个月",
    rf"\b(?:the )?(?P<month>{NTH}) month(?= of){YEAR_EN}",
    rf"(?:{YEAR_ZH}{MONTH_ZH}份?|{SHIFT_ZH}月)(?:{_PART_ZH})?",
    rf"月{_PART_ZH}",
    r"(?<!\d)(?P<year>20\d\d)[-/.](?P<month>0?[1-9]|1[0-2])(?![\d./-])",
    r"(?<![\d/])(?P<month>0?[1-9]|1[0-2])[-/](?P<year>20\d\d)(?!\d)",
    # "May" and "march" are verbs too, so they need a word before them or a year after.
    rf"(?:\b{_PART_EN}|\b(?:in|this|next|of|from|to|during|until|around) |(?!may|mar)|(?=[a-z]+(?:$|[,.]))"
    rf"|(?=[a-z]+[ /-]20\d\d))"
    rf"{MONTH_EN}{YEAR_EN}",
    rf"\b(?:{_PART_EN})?(?:{SHIFT_EN}|(?<=of )the) month\b",
)
def _month(said: Said) -> Span:
    today = said.since or said.today
    first, last = next(((a, b) for cue, a, b in _THIRDS if re.match(cue, said("part"))), (1, 31))
    if said("month"):
        gone = (said.month, last) < (today.month, today.day)
        start = date(said.year or today.year + gone, said.month, 1)
    else:
        start = month_start(said.today, said.shift if said("shift") else int(last < today.day))
    return Span(start.replace(day=first), in_month(start, last), "period")


@PERIODS.add(
    r"(?P<part>[上下前后])半周",
    rf"{SHIFT_ZH}(?:周|星期|礼拜)(?!边)",
    rf"\b(?:{_PART_EN})?(?:{SHIFT_EN}|(?<=of )the|(?<=in )the) (?:work ?)?(?:week|fortnight)\b(?! of| after)",
    r"\b(?:the )?week (?P<later>after next)\b",
)
def _week(said: Said) -> Span:
    start = monday(said.today, said.shift + ("coming" in said("shift")))
    parts = (("上|前|earl|start|begin", 0, 2), ("mid", 1, 3), ("下|后|late|end", 3, 6))
    first, last = next(((a, b) for cue, a, b in parts if re.match(cue, said("part"))), (0, 6))
    return Span(
        start + first * DAY,
        start + (4 if "work" in said("all") else 13 if "fortnight" in said("all") else last) * DAY,
        "period",
    )


@PERIODS.add(
    rf"{YEAR_ZH}第(?P<n>{COUNT})个?(?:周|星期)(?(year)|(?(years)|(?!)))",
    rf"\b(?:the )?(?P<n>{NTH}|last) week(?= (?:of|in) (?:20\d\d|(?:next|this) year)){YEAR_EN}",
    rf"\bweek (?P<n>\d{{1,2}})\b(?! (?:people|adults)){YEAR_EN}",
)
def _numbered_week(said: Said) -> Span:
    year = said.year or said.today.year
    start = monday(date(year, 12, 28)) if said("n") == "last" else date.fromisocalendar(year, count(said("n")), 1)
    return Span(start, start + 6 * DAY, "period")


@PERIODS.add(
    rf"{YEAR_ZH}(?:年|(?<=年))(?P<part>初|中|底|末)",
    r"\b(?:the )?(?P<part>early|(?:end|start|beginning) of) (?:the year|(?P<years>(?:next|this) year))",
)
def _part_of_a_year(said: Said) -> Span:
    month = 12 if re.match("底|末|end", said("part")) else 6 if said("part") == "中" else 1
    start = date(said.year or said.today.year + (month < said.today.month), month, 1)
    return Span(start, in_month(start, 31), "period")


@MONTHS.add(
    rf"{YEAR_ZH}(?P<side>最后|前|头) ?(?P<n>{COUNT}) ?个?{UNIT}(?(year)|(?(years)|(?!)))",
    rf"\b(?:the )?(?P<side>first|last) (?P<n>{COUNT}) {UNIT}s(?= (?:of|in) (?:20\d\d|(?:next|this) year)){YEAR_EN}",
)
def _edge_of_a_year(said: Said) -> Span:
    year, n = said.year or said.today.year, count(said("n"))
    if said("side") in ("最后", "last"):
        return Span(moved(date(year + 1, 1, 1), -n, said("unit")), date(year, 12, 31), "period")
    return Span(date(year, 1, 1), moved(date(year, 1, 1), n, said("unit")) - DAY, "period")
