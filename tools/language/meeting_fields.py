"""A clause's tokens as a meeting's fields, read in the light of the clauses before it."""

from dataclasses import dataclass, field
from datetime import date, time
from typing import Any

from ...trip.base import Language
from ...trip.meeting import WORKING_DAY
from ...trip.problem import Problem
from .dates.forms import DAY, DateWords, Span
from .meeting_clauses import Clause, Cue, DaysOn
from .meeting_times import AllDay, Hours, Lasting, PartOfDay
from .message import DATE, OTHER, WAY, pattern

ENDING = pattern(
    rf"(?:{WAY}|开|一直|持续|延长)[到至] ?{OTHER}|{OTHER}(?:左右|前)?(?:才|能)?(?:结束|散会|开完)"
    r"|\b(?:ends?|ending|finish\w*|runs?|extended)\b"
)
_DAY_TO_DAY = pattern(rf"{DATE} ?(?:[-~到至]|to|through) ?{DATE}")


@dataclass
class Fields:
    today: date
    language: Language
    problems: list[Problem] = field(default_factory=list[Problem])
    day: date | None = None
    """The one that was last spoken of."""
    is_after_noon: bool = False

    def of(self, clause: Clause, span: Span | None) -> dict[str, Any]:
        """Only those that it gives."""
        cue, lasting, cities, times = clause.one(Cue), clause.one(Lasting), clause.city, clause.all(Hours)
        said: dict[str, Any] = {
            "name": cue and cue.name,
            "place": clause.venue and clause.venue.value,
            "city": cities and (cities[0].name[self.language] if len(cities) == 1 else clause.quote(clause.cities[-1])),
            "day": span and span.kind != "period" and span.first,
            "minutes": lasting and lasting.minutes,
        }
        if part := clause.one(PartOfDay):
            self.is_after_noon = part.is_after_noon
        for number, hours in enumerate(times):
            starts, ends = (self._in_its_half(each, hours) for each in hours[:2])
            is_an_end = not ends and (number or (len(times) == 1 and ENDING.search(clause.words)))
            said |= {"ends": starts} if is_an_end else {"starts": starts or said.get("starts"), "ends": ends}
        self.is_after_noon &= not times
        if clause.all(AllDay) and not times:
            said |= {"starts": WORKING_DAY[0], "ends": WORKING_DAY[1], "all_day": True}
        return {name: value for name, value in said.items() if value}

    def span(self, clause: Clause, first: date | None = None, last: date | None = None) -> Span | None:
        """A weekday is the next from the day last spoken of, or else from the trip's `first`."""
        spans = [span for words in clause.all(DateWords) if (span := self.resolved(words, self.day or first))]
        if len(spans) == 2 and spans[0].first < spans[1].first and _DAY_TO_DAY.search(clause.words):
            spans = [Span(spans[0].first, spans[1].first, "range")]
        if not spans and (relative := clause.one(DaysOn)) and (since := self.day or last):
            spans = [Span(since + relative.days * DAY, since + relative.days * DAY)]
        self.day = spans[0].first if spans else self.day
        return next(iter(spans), None)

    def resolved(self, words: DateWords, since: date | None) -> Span | None:
        try:
            return words.resolve(self.today, since and max(since, self.today))
        except ValueError:
            zh, en = f"“{words.words['all']}”是哪一天？", f"Which day is “{words.words['all']}”?"
            self.problems.append(Problem.of(self.language, "meeting_day", zh, en))
            return None

    def _in_its_half(self, moment: time | None, hours: Hours) -> time | None:
        is_later = moment and self.is_after_noon and not hours.is_exact and moment.hour < 12
        return moment.replace(hour=moment.hour + 12) if moment and is_later else moment
