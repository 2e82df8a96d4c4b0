"""Reads a message's meetings, and its changes to those that the thread has. The rest is left for the trip's reader."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Any

from ...trip.base import Language
from ...trip.meeting import MAX_MEETINGS, OpenMeeting
from ...trip.problem import Problem
from .dates.forms import DAY, DateWords, Span, monday
from .meeting_clauses import ON_BUSINESS, Clause, Cue, DaysOn
from .meeting_times import AllDay, Hours, Lasting, PartOfDay
from .message import DATE, OTHER, WAY, pattern
from .numbers import COUNT, ORDINAL, count

_CANCELLING = pattern(
    r"取消|不开了|不用[去开]了|不去了|去掉|删掉|不参加|\b(?:cancel\w*|drop(?:ped)?|remove|called off|is off|scrap)\b"
)
_MOVING = pattern(
    r"[改换挪调移][到成在为至期]|推迟|推到|延[后迟期到长]|提前"
    r"|\b(?:(?:mov|chang|reschedul|postpon)(?:e[ds]?|ing)|push(?:ed)?|delayed|brought forward|(?:is|starts) now|now starts|earlier|later|extended)\b"
)
_ADDING = pattern(r"再|加|还有|还要|另|又|也|\b(?:add|another|also|one more|second|too|as well)\b")
_EARLIER = pattern(r"提前|\b(?:earlier|forward)\b")
_ENDING = pattern(
    rf"(?:{WAY}|开|一直|持续|延长)[到至] ?{OTHER}|{OTHER}(?:左右|前)?(?:才|能)?(?:结束|散会|开完)|\b(?:ends?|ending|finish\w*|runs?|extended)\b"
)
_RETURNING = pattern(r"回|返|\b(?:back|return\w*|home|round trip)\b")
_LEAVING = pattern(r"出发|动身|[走飞]|过去|^[^去]*到$|去$|\b(?:leav\w+|depart\w*|arriv\w+|fly\w*|go|travel\w*)\b")
_OF_TRAVEL = pattern(r"高铁|火车|飞机|航班|[的班趟]车|酒店|[玩逛吃住]|\b(?:train|flight|hotel|see|visit|stay)\b")
_NTH = pattern(rf"第({COUNT})(?:[个场]|(?={WAY}))|({ORDINAL}) (?:{WAY}|one)|(?P<last>最后|\blast (?:{WAY}|one))")
_EVERY = pattern(r"都|所有|全部|\b(?:both|all)\b")


@dataclass
class MeetingReader:
    meetings: list[OpenMeeting]
    today: date
    language: Language
    leave_on: date | None = None
    return_on: date | None = None
    problems: list[Problem] = field(default_factory=list[Problem])
    read: list[Clause] = field(default_factory=list[Clause])
    """The clauses that were about a meeting."""
    dated: list[Clause] = field(default_factory=list[Clause])
    """Those about a journey, whose day alone was read."""
    _current: int | None = None
    _is_named: bool = False
    """Whether the current one has been called a meeting, and is not only a trip's day and city so far."""
    _day: date | None = None
    _is_after_noon: bool = False

    def read_all(self, clauses: Sequence[Clause]) -> None:
        known = len(self.meetings)
        self._current = next((n for n, each in enumerate(self.meetings) if not (each.day and each.starts)), None)
        self._is_named = self._current is not None
        is_new = any(clause.all(Cue) for clause in clauses) or self._is_named
        of_journeys: list[Clause] = []
        for clause in clauses:
            if _is_of_a_journey(clause):
                of_journeys.append(clause)
            elif known and self._changes(clause):
                self.read.append(clause)
            elif (is_new or _ADDING.search(clause.words) or ON_BUSINESS.search(clause.words)) and self._describes(
                clause
            ):
                self.read.append(clause)
        if self._current is not None and not self._is_named and not self.meetings[self._current].starts:
            del self.meetings[self._current]
        for clause in of_journeys:
            self._date_a_journey(clause)

    def _describes(self, clause: Clause) -> bool:
        if not (clause.all(Cue) or clause.is_timed or clause.is_dated or clause.cities or clause.venue):
            return False
        span = self._span(clause)
        said = self._said(clause, span)
        if self._current is None or self._is_another(self.meetings[self._current], said, clause):
            self._begin(said)
        index = self._current or 0
        self.meetings[index] = self.meetings[index].model_copy(update=said)
        self._is_named |= bool(clause.all(Cue) or "starts" in said)
        if clause.venue and _EVERY.search(clause.words):
            self.meetings = [
                each.model_copy(update={"place": each.place or clause.venue.value}) for each in self.meetings
            ]
        if span and span.kind == "range" and self._is_named:
            later = range(1, min((span.last - span.first).days, MAX_MEETINGS) + 1)
            self.meetings += [self.meetings[index].model_copy(update={"day": span.first + n * DAY}) for n in later]
        elif span and span.kind == "range":
            self.leave_on, self.return_on = span.first, span.last
        return True

    def _is_another(self, current: OpenMeeting, said: dict[str, Any], clause: Clause) -> bool:
        differs = any(getattr(current, name) not in (None, said[name]) for name in ("day", "city") if name in said)
        is_one_more = self._is_named and bool(current.starts and clause.all(Cue) and _ADDING.search(clause.words))
        return differs or is_one_more or bool(current.starts and "starts" in said)

    def _begin(self, said: dict[str, Any]) -> None:
        """It is in the city, and on the day, that were last spoken of."""
        last = self.meetings[self._current] if self._current is not None else None
        city = last.city if last and "place" not in said else None
        if last and not self._is_named:
            # 周二去北京，周三开会: the first day is the journey's.
            self.meetings.remove(last)
            self.leave_on = last.day if said.get("day", last.day) != last.day else self.leave_on
            city = last.city
        self.meetings.append(OpenMeeting(city=city, day=last and last.day))
        self._current, self._is_named = len(self.meetings) - 1, False

    def _said(self, clause: Clause, span: Span | None) -> dict[str, Any]:
        cue, lasting, cities = clause.one(Cue), clause.one(Lasting), clause.city
        said: dict[str, Any] = {
            "name": cue and cue.name,
            "place": clause.venue and clause.venue.value,
            "city": cities and (cities[0].name[self.language] if len(cities) == 1 else cities[0].name.en),
            "day": span and span.kind != "period" and span.first,
            "minutes": lasting and lasting.minutes,
        }
        if part := clause.one(PartOfDay):
            self._is_after_noon = part.is_after_noon
        for number, hours in enumerate(clause.all(Hours)):
            starts, ends = (self._in_its_half(each, hours) for each in hours[:2])
            is_an_end = not ends and (number or (len(clause.all(Hours)) == 1 and _ENDING.search(clause.words)))
            said |= {"ends": starts} if is_an_end else {"starts": starts or said.get("starts"), "ends": ends}
        self._is_after_noon &= not clause.all(Hours)
        if clause.all(AllDay) and not clause.all(Hours):
            said |= {"starts": time(9), "ends": time(18), "all_day": True}
        return {name: value for name, value in said.items() if value}

    def _in_its_half(self, moment: time | None, hours: Hours) -> time | None:
        is_later = moment and self._is_after_noon and not hours.is_exact and moment.hour < 12
        return moment.replace(hour=moment.hour + 12) if moment and is_later else moment

    def _span(self, clause: Clause) -> Span | None:
        """A weekday is the first from the day that was last spoken of, or else from the trip's first."""
        since = self._day or min((each.day for each in self.meetings if each.day), default=None)
        spans = [span for words in clause.all(DateWords) if (span := self._resolved(words, since))]
        if (
            len(spans) == 2
            and spans[0].first < spans[1].first
            and pattern(rf"{DATE} ?(?:[-~到至]|to|through) ?{DATE}").search(clause.words)
        ):
            spans = [Span(spans[0].first, spans[1].first, "range")]
        if not spans and (relative := clause.one(DaysOn)) and since:
            day = (self._day or max(each.day for each in self.meetings if each.day)) + relative.days * DAY
            spans = [Span(day, day)]
        self._day = spans[0].first if spans else self._day
        return next(iter(spans), None)

    def _resolved(self, words: DateWords, since: date | None) -> Span | None:
        try:
            return words.resolve(self.today, since and max(since, self.today))
        except ValueError:
            zh, en = f"“{words.words['all']}”是哪一天？", f"Which day is “{words.words['all']}”?"
            self.problems.append(Problem.of(self.language, "meeting_day", zh, en))
            return None

    def _changes(self, clause: Clause) -> bool:
        cancels, moves = _CANCELLING.search(clause.words), _MOVING.search(clause.words)
        says_when = clause.is_timed or clause.is_dated or clause.venue or clause.cities
        corrects = not (self._is_named or _ADDING.search(clause.words) or clause.all(DateWords) or clause.cities) and (
            (clause.is_timed and (clause.all(Cue) or _ENDING.search(clause.words)))
            or (clause.venue and not clause.is_timed)
        )
        if not ((cancels and (clause.all(Cue) or clause.is_dated)) or (moves and says_when) or corrects):
            return False
        which, news = (clause, clause) if cancels else clause.split(_MOVING)
        meant = self._meant(which)
        if not meant or (len(meant) > 1 and not (_EVERY.search(clause.words) or (cancels and which.is_dated))):
            self._ask_which(meant)
        elif cancels:
            self.meetings = [each for number, each in enumerate(self.meetings) if number not in meant]
            self._current = None
        else:
            for number in meant:
                self.meetings[number] = self._changed(self.meetings[number], news)
        return True

    def _meant(self, which: Clause) -> list[int]:
        if nth := _NTH.search(which.words):
            number = len(self.meetings) if nth["last"] else count(nth[1] or nth[2])
            return [number - 1] if 0 < number <= len(self.meetings) else []
        hours, part, venue, cue = which.one(Hours), which.one(PartOfDay), which.venue, which.one(Cue)

        def fits(meeting: OpenMeeting) -> bool:
            days = (self._resolved(words, meeting.day) for words in which.all(DateWords))
            starts = meeting.starts or time()
            return (
                all(span and meeting.day and span.first <= meeting.day <= span.last for span in days)
                and (not which.city or any(meeting.city in (city.name.zh, city.name.en) for city in which.city))
                and (not hours or not hours.starts or hours.starts.hour % 12 == starts.hour % 12)
                and (not part or part.is_after_noon == (starts.hour >= 12))
            )

        fitting = [number for number, meeting in enumerate(self.meetings) if fits(meeting)]
        labels = [which.words, (venue and venue.value or "").lower(), (cue and cue.name or "").lower()]
        called = [
            number
            for number in fitting
            for word in (self.meetings[number].place, self.meetings[number].name)
            if word and any(word.lower() in label for label in labels)
        ]
        return list(dict.fromkeys(called)) or fitting

    def _changed(self, meeting: OpenMeeting, news: Clause) -> OpenMeeting:
        self._day = meeting.day and monday(meeting.day)
        span = self._span(news) if news.all(DateWords) else None
        self._is_after_noon = bool(meeting.starts and meeting.starts.hour >= 18)
        said = self._said(news, span)
        said.pop("name", None)
        if (relative := news.one(DaysOn)) and meeting.day:
            said["day"] = meeting.day + relative.days * DAY
        if "city" in said:
            said.setdefault("place", None)
        if "minutes" in said and _MOVING.search(news.words) and meeting.starts:
            by = timedelta(minutes=said.pop("minutes")) * (-1 if _EARLIER.search(news.words) else 1)
            if "延长" in news.words or "extended" in news.words:
                said["ends"] = _later(meeting.ends or _later(meeting.starts, timedelta(hours=2)), by)
            else:
                said["starts"] = _later(meeting.starts, by)
        if "starts" in said and "ends" not in said and meeting.starts and meeting.ends:
            by = datetime.combine(date.min, said["starts"]) - datetime.combine(date.min, meeting.starts)
            said["ends"] = _later(meeting.ends, by)
        if news.all(PartOfDay) and not news.all(Hours):
            said |= {"starts": None, "ends": None}
        hours = {"all_day": False} if {"starts", "ends"} & said.keys() else {}
        return meeting.model_copy(update=hours | ({"ends": None} if "minutes" in said else {}) | said)

    def _ask_which(self, meant: Sequence[int]) -> None:
        listed = self.language.join(
            f"{each.day:%m-%d} {each.starts:%H:%M} {each.place or each.city or ''}".strip()
            for each in self.meetings
            if each.day and each.starts
        )
        zh, en = (
            ("说的是哪个会？", "Which meeting do you mean?")
            if meant
            else ("没有找到这个会。", "I have no such meeting.")
        )
        zh, en = (
            f"{zh}现在有：{listed}。请带上日期和钟点再说一遍。",
            f"{en} There are: {listed}. Say it again with its day and hour.",
        )
        self.problems.append(Problem.of(self.language, "which_meeting", zh, en))

    def _date_a_journey(self, clause: Clause) -> None:
        days = [each.day for each in self.meetings if each.day] or [self.today]
        is_back, relative, words = _RETURNING.search(clause.words), clause.one(DaysOn), clause.one(DateWords)
        if not (is_back or _LEAVING.search(clause.words)) or not (relative or words):
            return
        if relative:
            since = (self.return_on if relative.is_a_move else None) or max(days) if is_back else min(days)
            day = since + relative.days * DAY
        elif span := self._resolved(words, max(days) if is_back else min(days) - 6 * DAY):
            day = span.first
        else:
            return
        self.dated.append(clause)
        if is_back:
            self.return_on = day
        if not is_back or pattern(r"往返|来回|round trip").search(clause.words):
            self.leave_on = day
        undated = [number for number, each in enumerate(self.meetings) if not each.day]
        if words and not is_back and len(undated) == len(self.meetings) == 1:
            # 周三从上海出发，下午2点开会: the day is the meeting's, which may need the night before.
            self.meetings[0], self.leave_on = self.meetings[0].model_copy(update={"day": day}), None


def _is_of_a_journey(clause: Clause) -> bool:
    if clause.all(Cue):
        return False
    if _RETURNING.search(clause.words):
        return True
    is_a_trip = bool(clause.cities) and not clause.all(Hours)
    return not is_a_trip and bool(_OF_TRAVEL.search(clause.words) or _LEAVING.search(clause.words))


def _later(moment: time, by: timedelta) -> time:
    return (datetime.combine(date(2000, 1, 2), moment) + by).time()
