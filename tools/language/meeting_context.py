"""The words round a meeting: whether they make a business trip, and which are left for the trip's reader."""

import re
from collections.abc import Sequence

from ...trip.meeting import OpenMeeting
from .dates.forms import DateWords
from .folding import fold
from .meeting_clauses import Clause, Cue, DaysOn
from .meeting_times import AllDay, Hours
from .meeting_words import ON_BUSINESS
from .meetings import MeetingReader
from .message import pattern
from .quantities.days import A_LENGTH

# What holds a meeting's clause together, and so is no wish.
_GLUE = pattern(
    r"出差|出发|过去|参加|举[行办]|召开|地点|会场|时间|开始|结束|散会|开完|持续|一直|每天|大[概约]|左右|需要"
    r"|还有|还要|另外|[和跟与]客户|客户"
    r"|取消|不开了|不用[去开]了|不去了|去掉|删掉|[改换挪调移][到成在为至]|推迟|推到|延[后迟到长]|提前"
    r"|第.[个场]?|最后|一[个场]|那个|这个|有个?|我们?在?"
    r"|行业|没有?会|不加了|算了|开完会?"
    r"|(?<!不)[从去在到的要了再加是把都开和至]"
    r"|\b(?:business trip|work trip|i'(?:m|ve)|i|we|got|should|take|make|have|has|had|need|get|be|been|is|are"
    r"|was|they|it|an?|the|my|our|at|in|on|from|for|to|by|of"
    r"|with|and|about|around|both|all|add|another|also|one more|starts?|starting|ends?|ending|finish\w*|lasts?"
    r"|lasting|runs?|attend\w*"
    r"|cancel\w*|drop\w*|remove|off|called|mov\w+|push\w*|reschedul\w+|postpon\w+|chang\w+|back|now|earlier"
    r"|later|coming|leaving|travel\w*"
    r"|venue|location|first|second|third|last|every day|each day|daily|based|clients?)\b"
)
_SIGHTSEEING = pattern(
    r"(?P<no>不用?(?:安排)?|没时间|\bno )?(?:(?:顺便|顺道|抽空|空余时间|有空|会后|开完会)?想?(?:逛逛|逛一[下逛]"
    r"|转转|玩玩|玩一[下玩]|观光|看看景点)"
    r"|(?<=[不排用])景点|(?=玩.{1,2}天)|\b(?:(?:some |do some )?sightseeing|see (?:the|some) sights|look around)\b)"
)
_PLAY = pattern(
    r"玩|旅游|度假|景点|游览|打卡|想要?去[^,]+(?:看一?看|走一?走)|酒店.*(?:能|可以)"
    r"|\b(?:holiday|vacation|sightseeing|explore)\b"
)
_ATTENDING = pattern(r"参加|\b(?:attend\w*|have|got)\b")


def has_meetings(clauses: Sequence[Clause]) -> bool:
    """A holiday may mention one, as 开完会想去玩 and 年会想去三亚 do. It takes an hour, or plain words and no play."""
    cues, words = [clause for clause in clauses if clause.all(Cue)], ",".join(clause.text for clause in clauses)
    if any(clause.all(Hours) or clause.all(AllDay) for clause in cues):
        return True
    is_plain = any(not cue.name for clause in cues for cue in clause.all(Cue)) or (cues and _ATTENDING.search(words))
    is_timed = cues and any(clause.all(Hours) for clause in clauses)
    if ON_BUSINESS.search(words) and is_timed:
        return True
    # With its length given and no meeting named, a work trip can be planned as it stands.
    is_open = ON_BUSINESS.search(words) and not A_LENGTH.search(words)
    return bool(is_plain or is_timed or is_open) and not _PLAY.search(words)


def the_rest(
    text: str, clauses: Sequence[Clause], reader: MeetingReader, known: Sequence[OpenMeeting], *, keeps_home: bool
) -> str:
    parts: list[str] = []
    for clause in clauses:
        spans: list[tuple[int, int]] = []
        if clause in reader.read:
            spans += [(token.start, token.end) for token in (*clause.tokens, *filter(None, [clause.venue]))]
            spans += [
                (clause.start + glue.start(), clause.start + glue.end()) for glue in _GLUE.finditer(clause.masked)
            ]
            # 金融街的会 says which one is meant.
            called = (re.search(re.escape(fold(each.place)), clause.text) for each in known if each.place)
            spans += [(clause.start + place.start(), clause.start + place.end()) for place in called if place]
        elif clause in reader.dated:
            spans += [
                (token.start, token.end) for token in clause.tokens if isinstance(token.value, DateWords | DaysOn)
            ]
        if clause.home and not keeps_home:
            spans.append((clause.home.start, clause.home.end))
        kept = (
            " " if any(start <= at < end for start, end in spans) else text[at]
            for at in range(clause.start, clause.end)
        )
        parts.append(" ".join("".join(kept).split()))
    return ", ".join(filter(None, parts))


def without_sightseeing(text: str) -> tuple[str, dict[str, bool]]:
    if not (found := _SIGHTSEEING.search(fold(text))):
        return text, {}
    return text[: found.start()] + text[found.end() :], {"sightseeing": not found["no"]}
