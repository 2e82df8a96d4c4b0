"""A thread's meetings: reading a message against them, and what must still be asked before there can be a plan."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from ...trip.base import Language
from ...trip.labels import day_label
from ...trip.meeting import MAX_MEETINGS, USUAL_LENGTH, Meeting, OpenMeeting
from ...trip.place import City
from ...trip.problem import Problem
from ...trip.request import TripRequest
from ..business.policy_file import Policy
from ..business.venues import city_of
from ..language.folding import fold
from ..language.meeting_clauses import Clause, Cue, meeting_clauses
from ..language.meeting_context import has_meetings, the_rest, without_sightseeing
from ..language.meeting_fields import Fields
from ..language.meetings import MeetingReader
from ..language.message import pattern
from ..language.names import Names
from ..language.reading import Reading
from .meeting_problems import TOO_FAR

_A_GRADE = (
    r"(?:(?:我的?)?(?:职级|级别|职位)(?:是|为|改成|改为)?:? ?|我是(?:一?[个名位])?|按"
    r"|\b(?:(?:my )?grade(?: is|:)?|(?:i'?m|i am|as) an?) |^(?=[^,;]+$))"
    r"(?P<grade>{names})(?![a-z0-9])(?:级别?|的?标准)?(?![的要和让助秘])"
)
_A_HOLIDAY_INSTEAD = pattern(r"不出差了|(?:改|换成?)去.{2,8}(?:玩|旅游|度假)|\b(?:holiday|vacation)\b.* instead")
_A_DAY, _YEARS = timedelta(days=1), range(2000, 2201)


class Heard(NamedTuple):
    request: TripRequest
    """With the meetings that are whole."""
    open: tuple[OpenMeeting, ...]
    rest: str
    problems: list[Problem]
    assumptions: list[str]
    grade: str | None

    def with_the_rest(self, reading: Reading) -> Reading:
        """`reading` is of `rest`. A further city in it has no meeting, unless it answers where one is."""
        reading.problems[:0] = self.problems
        reading.assumptions += self.assumptions
        if self.grade:
            reading.remember("grade", self.grade)
        others = [name for name in reading.fields["destinations"] if name not in self.request.destinations]
        settled = {*self.request.destinations, *filter(None, [self.request.origin])}
        if self.request.meetings and all(meeting.city in settled for meeting in self.request.meetings):
            reading.unapplied += others
        return reading


@dataclass(frozen=True)
class Hearing:
    names: Names
    language: Language
    now: datetime
    policy: Policy | None
    to_move: datetime | None = None
    """The start of the meeting whose new hour was asked for."""

    def hear(self, text: str, before: TripRequest, open_meetings: Sequence[OpenMeeting]) -> Heard | None:
        """None where the words only looked like a meeting."""
        known = {self._opened(meeting): meeting for meeting in before.meetings}
        text, grade = self._without_the_grade(text)
        clauses = meeting_clauses(text, self.names)
        if not (known or open_meetings or has_meetings(clauses)):
            return None
        if known and _A_HOLIDAY_INSTEAD.search(fold(text)) and not any(clause.all(Cue) for clause in clauses):
            holiday = {"meetings": (), "destinations": (), "start_date": None, "end_date": None}
            return Heard(before.model_copy(update=holiday), (), text, [], [], grade)
        reader = MeetingReader([*known, *open_meetings], Fields(self.now.date(), self.language), before.start_date)
        asked = self.to_move and (self.to_move.date(), self.to_move.time())
        reader.to_move = next((each for each in known if (each.day, each.starts) == asked), None)
        reader.read_all(clauses)
        drafts, assumptions, problems = reader.meetings, list[str](), reader.fields.problems
        whole = [known.get(draft) or _closed(draft) for draft in drafts]
        origin, home = (self._city_in(clauses, end) for end in ("origin", "home"))
        update = _travel_days(before, list(known), reader) | {"grade": grade or before.grade}
        update["origin"] = origin or before.origin or (None if before.return_to else home)
        if (
            home
            and not (origin or before.origin)
            and len(drafts) == 1
            and (meeting := self._under_way(drafts[0], assumptions))
        ):
            whole = [meeting]
            update |= {"origin": None, "return_to": home, "end_date": None}
        elif origin and before.return_to == origin:
            update["return_to"] = None
        rest, sightseeing = without_sightseeing(
            the_rest(text, clauses, reader, list(known), keeps_home="return_to" not in update)
        )
        # A holiday that gains a meeting keeps its sights.
        was_a_holiday = before.destinations and before.days and not (known or open_meetings)
        update |= {
            "meetings": tuple(filter(None, whole))[:MAX_MEETINGS],
            **({"sightseeing": True} if was_a_holiday else {}),
            **sightseeing,
        }
        still_open = tuple(draft for draft, meeting in zip(drafts, whole, strict=True) if not meeting)
        problems += self._objections(drafts, still_open, had_any=bool(known))
        if known and not drafts:
            update |= {"destinations": (), "start_date": None, "end_date": None}
        elif cities := [city for draft in drafts if (city := self._city_of(draft)) and city != update["origin"]]:
            named = self.names.library.cities.named
            update["destinations"] = tuple(dict.fromkeys(city for city in cities if len(named(city)) == 1))
        elif open_meetings and not drafts:
            update["start_date"] = before.start_date or open_meetings[0].day
        return Heard(before.model_copy(update=update), still_open, rest, problems, assumptions, grade)

    def _city_of(self, draft: OpenMeeting) -> str | None:
        implied = None if draft.city else city_of(draft.place or "", self.names)
        return implied.name[self.language] if implied else draft.city

    def _city_in(self, clauses: Sequence[Clause], end: str) -> str | None:
        """A later 从南京去合肥 starts from a meeting's city, and not from home."""
        visited: list[City] = []
        for clause in clauses:
            if (token := getattr(clause, end)) and (cities := token.value.options)[0] not in visited:
                return cities[0].name[self.language] if len(cities) == 1 else clause.quote(token)
            visited += clause.city if end == "origin" and not clause.all(Cue) else []
        return None

    def _objections(
        self, drafts: Sequence[OpenMeeting], still_open: Sequence[OpenMeeting], had_any: bool
    ) -> Iterator[Problem]:
        if len(drafts) > MAX_MEETINGS:
            zh, en = (
                f"一趟最多排{MAX_MEETINGS}个会，请分几趟。",
                f"A trip takes at most {MAX_MEETINGS} meetings. Please split it.",
            )
            yield Problem.of(self.language, "trip_too_long", zh, en)
        yield from map(self._question, still_open[:1])
        if had_any and not drafts:
            zh = "会都取消了，这趟差不用出了；已订的票和酒店记得退。还有别的安排吗？"
            en = "No meeting is left, so there is no trip; remember to cancel what you booked. Anything else?"
            yield Problem.of(self.language, "no_meetings", zh, en)

    def _without_the_grade(self, text: str) -> tuple[str, str | None]:
        """Only the policy's own grades are known, and only when they are said of the traveller."""
        spellings = self.policy.spellings if self.policy else {}
        names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True))) or "(?!)"
        if not (found := pattern(_A_GRADE.format(names=names)).search(fold(text))):
            return text, None
        return f"{text[: found.start()]} {text[found.end() :]}", spellings[found["grade"]]

    def _opened(self, meeting: Meeting) -> OpenMeeting:
        city = next(iter(self.names.library.cities.named(meeting.city or "")), None)
        start, end = meeting.times_in(city.zone if city else meeting.start.tzinfo)
        about = meeting.model_dump(include={"name", "place", "city", "all_day"})
        return OpenMeeting(**about, day=start.date(), starts=start.time(), ends=meeting.end and end.time())

    def _under_way(self, draft: OpenMeeting, assumptions: list[str]) -> Meeting | None:
        """南京开会到17:30，当晚回上海 comes from someone who needs only the way back."""
        if draft.starts or not draft.ends or (not draft.day and draft.ends <= self.now.time()):
            return None
        end = datetime.combine(draft.day or self.now.date(), draft.ends)
        day, start = day_label(end.date(), self.language), end - USUAL_LENGTH
        assumptions.append(
            self.language.pick(
                f"按{day}你已在开会的城市来排，只排回程；没说会几点开始，按{start:%H:%M}计",
                f"You are taken to be there already on {day}, so only the way back is planned; "
                f"the meeting is taken to start at {start:%H:%M}",
            )
        )
        return Meeting(name=draft.name, place=draft.place, city=draft.city, start=start, end=end)

    def _question(self, draft: OpenMeeting) -> Problem:
        if draft.day and draft.day.year > _YEARS[-1]:
            return Problem.of(self.language, *TOO_FAR)
        day, where = day_label(draft.day, self.language) if draft.day else "", draft.place or draft.city
        zh, en = (
            ("几点开始、几点结束", "What time does {} start, and end?")
            if draft.day
            else ("是哪一天", "Which day is {}?")
            if draft.starts
            else ("是哪一天、几点到几点", "Which day is {}, and from when to when?")
        )
        which = f"the meeting{f' in {where}' * bool(where)}{f' on {day}' * bool(day)}"
        about = f"{day}{f'在{where}' * bool(where)}"
        return Problem.of(
            self.language, "meeting_time", f"{about + '的' if about else '这个'}会{zh}？", en.format(which)
        )


def _closed(draft: OpenMeeting) -> Meeting | None:
    if not (draft.day and draft.starts and draft.day.year in _YEARS):
        return None
    start = datetime.combine(draft.day, draft.starts)
    end = datetime.combine(draft.day, draft.ends) if draft.ends else start + timedelta(minutes=draft.minutes or 0)
    while draft.ends and end <= start:
        end += _A_DAY / 2
    about = {name: value[:200] for name in ("name", "place", "city") if (value := getattr(draft, name))}
    return Meeting(**about, start=start, end=end if end > start else None, all_day=draft.all_day)


def _travel_days(before: TripRequest, known: Sequence[OpenMeeting], reader: MeetingReader) -> dict[str, Any]:
    """A day that was wished for moves with the meeting next to it, but an added one moves it only if it must."""
    was, now = ([m.day for m in each if m.day and m.day.year in _YEARS] for each in (known, reader.meetings))
    first, last = (edge(now) - edge(was) if was and now else timedelta() for edge in (min, max))
    if len(now) > len(was) > 0:
        first = min(min(now) - (before.start_date or min(now)), timedelta())
        last = max(max(now) - (before.end_date or max(now)), timedelta())
    return {
        "start_date": reader.leave_on or (before.start_date and before.start_date + first),
        "end_date": reader.return_on or (before.end_date and before.end_date + last),
    }
