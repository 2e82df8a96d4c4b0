"""Rules for a weekend that another date bears on."""

from datetime import date

from ...trip.labels import day_label
from .dates.forms import DAY, DateWords, Span, monday, one_day
from .message import Message, Token, pattern
from .quantities.days import Length
from .reading import Reading

_ANY_WEEKEND = pattern(r"(?:[找挑选]?一?个)?周末|(?:a |one |the )?(?:long )?weekend")
_FRIDAY, _SATURDAY, _SUNDAY = 4, 5, 6


def is_any_weekend(words: DateWords) -> bool:
    return bool(_ANY_WEEKEND.fullmatch(words.words["all"] or ""))


def weekend_at(start: Span, words: DateWords, reading: Reading, today: date) -> Span | None:
    """The first one in a period, or the one that opens on a day. None if there is no such weekend."""
    extra = DAY * bool(words.words.get("long"))
    if start.kind != "period":
        last = max(start.first + DAY + extra, monday(start.first) + _SUNDAY * DAY)
        return Span(start.first, last, "break") if start.first.weekday() >= _FRIDAY - extra.days else None
    earliest = max(start.first, today + DAY) + extra
    saturday = earliest + (_SATURDAY - earliest.weekday()) % 7 * DAY
    if saturday > start.last:
        return None
    day = day_label(saturday, reading.language)
    reading.assume(f"没说哪个周末，按{day}那个安排", f"No exact weekend was given, so it is that of {day}")
    return Span(saturday - extra, saturday + DAY, "break")


def from_the_eve(message: Message, token: Token[DateWords], span: Span, start: Span, today: date) -> Span | None:
    """In 周末去，周五晚上走 it is the Friday before that weekend, and not the one after."""
    eve = span.first - 7 * DAY
    if start.kind != "break" or token.value.form.role != "weekday" or token.value.words.get("shift"):
        return None
    if eve != start.first - DAY or eve < today or span.first <= start.last:
        return None
    return one_day(eve) if message.of(Length) else start._replace(first=eve)
