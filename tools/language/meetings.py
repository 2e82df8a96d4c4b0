"""Reads a message's meetings, and its changes to those that the thread has. The rest is left for the trip's reader."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from ...trip.meeting import MAX_MEETINGS, OpenMeeting
from .dates.forms import DAY, DateWords
from .meeting_changes import EVERY, is_a_change, with_the_change
from .meeting_clauses import Clause, Cue, DaysOn
from .meeting_fields import Fields
from .meeting_times import Hours
from .meeting_words import ON_BUSINESS
from .message import pattern

_ADDING = pattern(r"再|(?<!参)加|还有|还要|另|又|也|\b(?:add|another|also|one more|second|too|as well)\b")
_RETURNING = pattern(r"回|返|\b(?:back|return\w*|home|round trip)\b")
_THERE_AND_BACK = pattern(r"往返|来回|round trip")
_LEAVING = pattern(r"出发|动身|[走飞]|过去|^[^去]*到$|去$|\b(?:leav\w+|depart\w*|arriv\w+|fly\w*|go|travel\w*)\b")
_OF_TRAVEL = pattern(
    r"高铁|火车|飞机|航班|[的班趟]车|酒店|去程|[玩逛吃住订]|\b(?:train|flight|hotel|see|visit|stay|booked)\b"
)
_NEVER_MIND = pattern(r"没有?会|不开会|不加了|算了|\b(?:no meetings?|never ?mind|forget it)\b")


@dataclass
class MeetingReader:
    meetings: list[OpenMeeting]
    fields: Fields
    trip_starts: date | None
    leave_on: date | None = None
    return_on: date | None = None
    to_move: OpenMeeting | None = None
    """The one whose new hour was asked for. A change that could be to several is to it, and so is a bare hour."""
    read: list[Clause] = field(default_factory=list[Clause])
    """The clauses that were about a meeting."""
    dated: list[Clause] = field(default_factory=list[Clause])
    """Those about a journey, whose day alone was read."""
    _current: int | None = None
    _leading_up: list[Clause] = field(default_factory=list[Clause])
    """All that there is of the current one, while it is only a day and a city, and has not been called a meeting."""

    def read_all(self, clauses: Sequence[Clause]) -> None:
        known, of_journeys = len(self.meetings), list[Clause]()
        self._current = next((n for n, each in enumerate(self.meetings) if not (each.day and each.starts)), None)
        is_for_work = any(ON_BUSINESS.search(clause.text) for clause in clauses)
        is_new = is_for_work or self._current is not None or any(clause.all(Cue) for clause in clauses)
        for clause in clauses:
            adds = bool(_ADDING.search(clause.words))
            answers = self.to_move and clause.is_timed and not (is_new or adds)
            if _NEVER_MIND.search(clause.text) and not clause.is_dated and self._current is not None and not self.read:
                del self.meetings[self._current]
                self._current, self.read = None, [clause]
            elif _is_of_a_journey(clause):
                of_journeys.append(clause)
            elif known and (answers or is_a_change(clause, may_correct=self._current is None and not adds)):
                self.meetings, self._current = with_the_change(self.meetings, clause, self.fields, self.to_move), None
                self.read.append(clause)
            elif is_new or (adds and clause.all(Hours)):
                self._describe(clause)
        # A business trip with no meeting yet keeps its day and city, and is asked for the hour.
        if self._leading_up and not (is_for_work and len(self.meetings) == 1):
            self.meetings.pop()
            self.read = [clause for clause in self.read if clause not in self._leading_up]
        for clause in of_journeys:
            self._date_a_journey(clause)

    @property
    def _days(self) -> list[date]:
        return sorted(each.day for each in self.meetings if each.day)

    def _describe(self, clause: Clause) -> None:
        if not (clause.all(Cue) or clause.is_timed or clause.is_dated or clause.cities or clause.venue):
            return
        span = self.fields.span(clause, *(self._days[:1] or [self.trip_starts]), *self._days[-1:])
        said, is_leading_up = self.fields.of(clause, span), bool(self._leading_up)
        if self._current is None or _is_another(self.meetings[self._current], said, clause):
            self._begin(said)
            is_leading_up = True
        index = self._current or 0
        self.meetings[index] = self.meetings[index].model_copy(update=said)
        is_leading_up &= not (clause.all(Cue) or "starts" in said)
        self._leading_up = [*self._leading_up, clause] if is_leading_up else []
        self.read.append(clause)
        if clause.venue and EVERY.search(clause.words):
            self.meetings = [each.model_copy(update={"place": each.place or said["place"]}) for each in self.meetings]
        if span and span.kind == "range" and is_leading_up:
            self.leave_on, self.return_on = span.first, span.last
        elif span and span.kind == "range" and "starts" in said:
            later = range(1, min((span.last - span.first).days, MAX_MEETINGS) + 1)
            self.meetings += [self.meetings[index].model_copy(update={"day": span.first + n * DAY}) for n in later]
        elif span and span.kind == "range":
            self.return_on = span.last

    def _begin(self, said: dict[str, Any]) -> None:
        """It is in the city, and on the day, that were last spoken of."""
        last = self.meetings[self._current] if self._current is not None else None
        city = last.city if last and ("place" not in said or self._leading_up) else None
        if last and self._leading_up:
            # 周二去北京，周三开会: the first day is the journey's.
            self.meetings.pop()
            is_first = not self.meetings and said.get("day", last.day) != last.day
            self.leave_on = last.day if is_first else self.leave_on
        self.meetings.append(OpenMeeting(city=city, day=last and last.day))
        self._current = len(self.meetings) - 1

    def _date_a_journey(self, clause: Clause) -> None:
        days, relative, words = self._days or [self.fields.today], clause.one(DaysOn), clause.one(DateWords)
        is_back = _RETURNING.search(clause.words)
        if not (is_back or _LEAVING.search(clause.words)):
            return
        if relative:
            since = (self.return_on if relative.is_a_move else None) or days[-1] if is_back else days[0]
            day = since + relative.days * DAY
        elif words and (span := self.fields.resolved(words, days[-1] if is_back else days[0] - 6 * DAY)):
            day = span.first
        else:
            return
        self.dated.append(clause)
        if is_back:
            self.return_on = day
        if not is_back or _THERE_AND_BACK.search(clause.words):
            self.leave_on = day
        if words and not is_back and len(self.meetings) == 1 and not self._days:
            # 周三从上海出发，下午2点开会: the day is the meeting's, which may need the night before.
            self.meetings[0], self.leave_on = self.meetings[0].model_copy(update={"day": day}), None


def _is_another(current: OpenMeeting, said: dict[str, Any], clause: Clause) -> bool:
    differs = any(getattr(current, name) not in (None, said[name]) for name in ("day", "city") if name in said)
    is_one_more = clause.all(Cue) and _ADDING.search(clause.words)
    return differs or bool(current.starts and (is_one_more or "starts" in said))


def _is_of_a_journey(clause: Clause) -> bool:
    if clause.all(Cue):
        return False
    if _RETURNING.search(clause.words):
        return True
    is_a_trip = bool(clause.cities) and not clause.all(Hours)
    return not is_a_trip and bool(_OF_TRAVEL.search(clause.words) or _LEAVING.search(clause.words))
