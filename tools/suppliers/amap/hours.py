"""Amap's opening hours, which are free text, in OpenStreetMap's syntax."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from opening_hours import validate

from ...language.folding import fold

_MONTHS = dict(enumerate(("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"), 1))
_DAYS = dict(zip("一二三四五六日天", ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su", "Su"), strict=True))
_DAYS_BY_NAME = {"周末": "Sa,Su", "工作日": "Mo-Fr"}
_DAY_MINUTES = 24 * 60
_LONGEST_LAST_ENTRY = 240

_TO, _TIME, _DATE = r" ?[-至到~] ?", r"\d\d?:[0-5]\d", r"\d\d?[-/月]\d\d?日?"
_WEEK, _DAY, _ENTRY = "(?:周|星期)", "[一二三四五六日天]", "(?:进入|入[园馆场内]|[售检]票)"
_TOKEN = re.compile(
    rf"(?P<span>{_TIME}{_TO}(?:次日)?{_TIME})"
    rf"|(?P<last_entry>(?:最晚|停止){_ENTRY}(?:时间)?:? ?{_TIME}|{_TIME} ?(?:停止|最晚){_ENTRY})"
    rf"|(?P<dates>{_DATE}{_TO}(?:次年)?{_DATE}|\d\d?月?{_TO}(?:次年)?\d\d?月)"
    rf"|(?P<days>{_WEEK}{_DAY}(?:{_TO}{_WEEK}?{_DAY})?|周末|工作日)"
    r"|(?P<closed>(?:全天)?(?:不开放|不营业|关闭|闭[馆园店]|休息|店休|除外))"
    r"|(?P<all_day>24小时|全天)"
    r"|(?P<holiday>(?:法定)?节假日|元旦节?|除夕|(?:春|清明|劳动|端午|中秋|国庆)节)"
    r"|(?P<season>[旺淡夏冬]季)"
    r"|(?P<filler>开放|营业|时间|全年|每[天日]?|[及和、: ])"
    r"|(?P<unknown>.)"
)
_HAS_A_FACT = re.compile(rf"\d|{_WEEK}[一二三四五六日天末]|工作日|[旺淡夏冬]季|全天|暂停|^(?:闭[馆园]|休息)$")
_SEPARATOR = re.compile("[,()]|注:")


class Opening(NamedTuple):
    hours: str | None = None
    last_entry: int = 0
    """Minutes before closing. Where it varies, the earliest."""


@dataclass
class _Rule:
    dates: list[str] = field(default_factory=list[str])
    days: list[str] = field(default_factory=list[str])
    spans: list[tuple[int, int]] = field(default_factory=list[tuple[int, int]])
    is_closed: bool = False
    on_holidays: bool = False
    in_a_season: bool = False
    last_entry: int = 0

    @property
    def is_complete(self) -> bool:
        return self.is_closed or bool(self.spans)

    @property
    def selector(self) -> str:
        return f"{','.join(self.dates)} {','.join(self.days)}".strip()


def read_hours(text: str) -> Opening:
    """Unknown unless every time and weekday in it is understood. Remarks, and the hours of holidays, are left out."""
    try:
        rules = [rule for clause in re.split("[;\n]", fold(text)) for rule in _rules(clause)]
    except (ValueError, LookupError):
        return Opening()
    rules = [rule for rule in rules if rule.selector or not rule.on_holidays]
    spans: dict[str, list[tuple[int, int]]] = {}
    for rule in rules:
        if rule.spans:
            spans.setdefault(rule.selector, []).extend(rule.spans)
    # A later rule overrides an earlier one, so the general ones go first and the closures last.
    written = [f"{selector} {_written(spans[selector])}".strip() for selector in sorted(spans, key=_narrowness)]
    written += dict.fromkeys(f"{rule.selector} off" for rule in rules if rule.is_closed)
    hours = "; ".join(written)
    if not spans or any(rule.is_closed and not rule.selector for rule in rules) or not validate(hours):
        return Opening()
    return Opening(hours, max(rule.last_entry for rule in rules))


def _rules(clause: str) -> list[_Rule]:
    facts = " ".join(piece for piece in _SEPARATOR.split(clause) if _HAS_A_FACT.search(piece))
    rules = [_Rule()]
    for token in _TOKEN.finditer(facts):
        kind, rule = token.lastgroup, rules[-1]
        if kind in ("dates", "days", "holiday", "season") and rule.is_complete:
            rule = _Rule(dates=rule.dates.copy() if kind == "days" else [])
            rules.append(rule)
        _apply(rule, kind, token[0])
    if (rules[-1].selector and not rules[-1].is_complete) or any(r.in_a_season and not r.dates for r in rules):
        raise ValueError(clause)
    return [rule for rule in rules if rule.is_complete]


def _apply(rule: _Rule, kind: str | None, text: str) -> None:
    minutes = [int(hour) * 60 + int(minute) for hour, minute in re.findall(r"(\d+):(\d+)", text)]
    match kind:
        case "span" if max(minutes) <= _DAY_MINUTES and not rule.is_closed:
            rule.spans.append((minutes[0], minutes[1] or _DAY_MINUTES))
        case "all_day":
            rule.spans.append((0, _DAY_MINUTES))
        case "last_entry":
            before = (rule.spans[-1][1] - minutes[0]) % _DAY_MINUTES
            rule.last_entry = before if before <= _LONGEST_LAST_ENTRY else 0
        case "dates":
            rule.dates.append(_dates([int(number) for number in re.findall(r"\d+", text)]))
        case "days":
            rule.days.append(_DAYS_BY_NAME.get(text) or "-".join(_DAYS[day] for day in text if day in _DAYS))
        case "closed" if not rule.spans:
            rule.is_closed = True
        case "holiday":
            rule.on_holidays = True
        case "season":
            rule.in_a_season = True
        case "filler":
            pass
        case _:
            raise ValueError(text)


def _dates(numbers: list[int]) -> str:
    if len(numbers) == 2:
        return "-".join(_MONTHS[month] for month in numbers)
    return "-".join(f"{_MONTHS[month]} {day:02}" for month, day in (numbers[:2], numbers[2:]))


def _narrowness(selector: str) -> bool:
    return selector not in ("", "Mo-Su")


def _written(spans: list[tuple[int, int]]) -> str:
    return ",".join("-".join(f"{at // 60:02}:{at % 60:02}" for at in span) for span in dict.fromkeys(spans))
