"""Follow-ups that move or cancel a meeting: 会议改到四点, 周四的会取消了, "make it an hour later"."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from ...trip.base import Language
from ...trip.meeting import USUAL_LENGTH, OpenMeeting
from ...trip.problem import Problem
from .dates.forms import DAY, DateWords, monday
from .meeting_clauses import Clause, Cue, DaysOn
from .meeting_fields import ENDING, Fields
from .meeting_times import Hours, PartOfDay
from .message import DATE, OTHER, WAY, pattern
from .numbers import COUNT, ORDINAL, count

_CANCELLING = pattern(
    r"取消|不开了|不用[去开]了|不去了|去掉|删掉|不参加|\b(?:cancel\w*|drop(?:ped)?|remove|called off|is off|scrap)\b"
)
_MOVING = pattern(
    rf"[改换挪调移][到成在为至期]|改(?=[{DATE}{OTHER}])|推迟|推到|延[后迟期到长]|提前(?!\0*[{DATE}{OTHER}]?\0*[到去走出])"
    r"|\b(?:(?:mov|chang|reschedul|postpon)(?:e[ds]?|ing)|push(?:ed)?|delayed|brought forward|(?:is|starts) now"
    rf"|now starts|extended)\b|{OTHER}\0* (?:earlier|later)\b"
)
_EARLIER = pattern(r"提前|\b(?:earlier|forward)\b")
_LONGER = pattern(r"延长|\bextended\b")
_OF_THE_VENUE = pattern(r"地点|会场|\b(?:venue|location)\b")
_NTH = pattern(rf"第({COUNT})(?:[个场]|(?={WAY}))|({ORDINAL}) (?:{WAY}|one)|(?P<last>最后|\blast (?:{WAY}|one))")
EVERY = pattern(r"都|所有|全部|\b(?:both|all)\b")


def is_a_change(clause: Clause, *, may_correct: bool) -> bool:
    """A correction has no verb: 会是三点开始, "the venue is Guomao"."""
    if _CANCELLING.search(clause.words):
        return bool(clause.all(Cue) or clause.is_dated)
    if _MOVING.search(clause.masked) or any(days.is_a_move for days in clause.all(DaysOn)):
        return bool(clause.is_timed or clause.is_dated or clause.venue or clause.cities)
    is_of_one = clause.all(Cue) or ENDING.search(clause.words) or _OF_THE_VENUE.search(clause.words)
    return (
        may_correct
        and bool(is_of_one and (clause.is_timed or clause.venue))
        and not (clause.all(DateWords) or clause.cities)
    )


def with_the_change(
    meetings: Sequence[OpenMeeting], clause: Clause, fields: Fields, to_move: OpenMeeting | None
) -> list[OpenMeeting]:
    cancels = _CANCELLING.search(clause.words)
    which, news = (clause, clause) if cancels else clause.split(_MOVING)
    meant = _meant(meetings, which, fields)
    if not EVERY.search(clause.words) and not (cancels and which.all(DateWords)):
        meant = [number for number in meant if meetings[number] == to_move] or meant
    if not meant or (len(meant) > 1 and not (EVERY.search(clause.words) or (cancels and which.all(DateWords)))):
        fields.problems.append(_which(meetings, bool(meant), fields.language))
        return list(meetings)
    if cancels:
        return [each for number, each in enumerate(meetings) if number not in meant]
    return [_changed(each, news, clause, fields) if number in meant else each for number, each in enumerate(meetings)]


def _meant(meetings: Sequence[OpenMeeting], which: Clause, fields: Fields) -> list[int]:
    if nth := _NTH.search(which.words):
        number = len(meetings) if nth["last"] else count(nth[1] or nth[2])
        return [number - 1] if 0 < number <= len(meetings) else []
    hours, part = which.one(Hours), which.one(PartOfDay)

    def fits(meeting: OpenMeeting) -> bool:
        days, starts = (fields.resolved(words, meeting.day) for words in which.all(DateWords)), meeting.starts or time()
        return (
            all(span and meeting.day and span.first <= meeting.day <= span.last for span in days)
            and (not which.city or any(meeting.city in (city.name.zh, city.name.en) for city in which.city))
            and (not hours or not hours.starts or hours.starts.hour % 12 == starts.hour % 12)
            and (not part or part.is_after_noon == (starts.hour >= 12))
        )

    def is_called(meeting: OpenMeeting) -> bool:
        return any(word and word.lower() in which.text for word in (meeting.place, meeting.name))

    fitting = [number for number, meeting in enumerate(meetings) if fits(meeting)]
    return [number for number in fitting if is_called(meetings[number])] or fitting


def _changed(meeting: OpenMeeting, news: Clause, whole: Clause, fields: Fields) -> OpenMeeting:
    """It keeps its length. A weekday is the one in its own week."""
    fields.day = meeting.day and monday(meeting.day)
    fields.is_after_noon = bool(meeting.starts and meeting.starts.hour >= 18)
    said = fields.of(news, fields.span(news) if news.all(DateWords) else None)
    said.pop("name", None)
    if (relative := news.one(DaysOn)) and meeting.day:
        said["day"] = meeting.day + relative.days * DAY
    if said.get("city", meeting.city) != meeting.city:
        said.setdefault("place", None)
    if "minutes" in said and _MOVING.search(whole.masked) and meeting.starts:
        by = timedelta(minutes=said.pop("minutes")) * (-1 if _EARLIER.search(whole.words) else 1)
        if _LONGER.search(whole.words):
            said["ends"] = _later(meeting.ends or _later(meeting.starts, USUAL_LENGTH), by)
        else:
            said["starts"] = _later(meeting.starts, by)
    if "starts" in said and "ends" not in said and meeting.starts and meeting.ends:
        by = datetime.combine(date.min, said["starts"]) - datetime.combine(date.min, meeting.starts)
        said["ends"] = _later(meeting.ends, by)
    if (
        (part := news.one(PartOfDay))
        and "starts" not in said
        and part.is_after_noon != ((meeting.starts or time()).hour >= 12)
    ):
        said |= {"starts": None, "ends": None}
    hours = {"all_day": False} if {"starts", "ends"} & said.keys() else {}
    return meeting.model_copy(update=hours | ({"ends": None} if "minutes" in said else {}) | said)


def _which(meetings: Sequence[OpenMeeting], any_fits: bool, language: Language) -> Problem:
    listed = language.join(
        f"{each.day:%m-%d} {each.starts:%H:%M} {each.place or each.city or ''}".strip()
        for each in meetings
        if each.day and each.starts
    )
    zh, en = (
        ("说的是哪个会？", "Which meeting do you mean?")
        if any_fits
        else ("没有找到这个会。", "I have no such meeting.")
    )
    zh, en = (
        f"{zh}现在有：{listed}。请带上日期和钟点再说一遍。",
        f"{en} There are: {listed}. Say it again with its day and hour.",
    )
    return Problem.of(language, "which_meeting", zh, en)


def _later(moment: time, by: timedelta) -> time:
    return (datetime.combine(date(2000, 1, 2), moment) + by % DAY).time()
