"""The rule for which of a trip's days a wish is about."""

from datetime import date
from typing import Any, NamedTuple

from .dates.forms import DateWords
from .message import Message, Token, pattern
from .names import Places
from .quantities.days import DayNumber
from .reading import Reading
from .terms import Terms

_NEW_SENTENCE = pattern(r"[.;!?]")


class TripDay(NamedTuple):
    token: Token[Any]
    number: int


def day_of_trip(message: Message, token: Token[Any], reading: Reading, today: date) -> TripDay | None:
    """The day that a wish is for: 第二天 or 周五, in its clause or just before it."""
    start, first = message.clause_of(token)[0], reading.planned_start
    # A day that an earlier clause only brought up, as in "day 2 is a lot, make it easier", is still the subject.
    brought_up = message.of(DayNumber, (max(start - 100, 0), start))[-1:]
    openers = [
        day
        for day in brought_up
        if not _NEW_SENTENCE.search(message.between(day, token))
        and not message.near(day, Places)
        and (isinstance(token.value, Terms) or not message.near(day, Terms))
    ]
    dated = [each for each in message.near(token, DateWords) if each.role == "within" and first]
    days: list[Token[Any]] = sorted([*message.near(token, DayNumber), *dated], key=lambda day: day.start) or openers
    # The day comes first in 第二天去故宫, and last in "the zoo on day 2" or 把故宫挪到第三天.
    later = [
        day
        for day in days
        if day.start > token.start and message.between(token, day).endswith(("on", "to", "到", "在"))
    ]
    day = next(iter(later or [day for day in reversed(days) if day.start < token.start] or days), None)
    if day is None:
        return None
    if isinstance(day.value, DayNumber):
        number = day.value.number if day.value.number > 0 else reading.planned_days
        return TripDay(day, number) if number else None
    number = (day.value.resolve(today, first).first - first).days + 1
    return TripDay(day, number) if 1 <= number <= (reading.planned_days or number) else None
