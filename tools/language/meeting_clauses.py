"""What each clause of a message says about a meeting."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from ...trip.place import City
from .dates.forms import DateWords
from .dates.scanning import scan_dates
from .meeting_times import AllDay, Hours, Lasting, PartOfDay, scan_meeting_times
from .meeting_words import MEETING
from .message import CITY, DATE, MARKS, OTHER, WAY, Message, Token, pattern
from .names import Cities, Names
from .numbers import COUNT, count

# Numbers that belong to an address, and cities that only lend a street their name.
_OF_AN_ADDRESS = pattern(
    r"(?:\d+|[一二三四五六七八九十]+)(?:号(?:楼|馆|门|院|会议室)|[楼层期座室])|(?<=[路街道])\d+号|\b(?:room"
    r"|floor|building|tower) \d+"
)
_A_STREET = pattern(r"[东西南北中]?(?:路|街|大道|大街)(?![过演])| (?:(?:east|west) )?(?:road|rd|street|avenue)\b")
_OF_A_COMPANY = pattern(r"巴巴|云|时代|银行|啤酒|饭店|大厦|公园|证券|(?<=中山)大学")
_SHIFTED = pattern(
    rf"(?P<way>提前|推迟|延后|推后|延迟)了?(?P<zh>{COUNT})天|\b(?P<en>{COUNT}|a) days? (?P<side>earlier|later)\b"
)
_RELATIVE = {
    0: r"当[天日晚](?:晚上)?|同一?天|\b(?:the |that )?same[ -](?:day|evening|night)\b|\bthat (?:evening|night|day)\b",
    1: r"第二天|次日|隔天|\b(?:the )?(?:next|following) (?:day|(?=morning|afternoon))|\bthe day after\b(?! tomorrow)",
    -1: r"[前头]一?天(?:晚上)?(?=[到去走出过])|前一晚|\bthe (?:day|night|evening) before\b",
}
_BREAK = pattern(
    rf"[,;!?\n]|:(?= )|\.(?!\d)|然后|接着|之后再|另外|\b(?:and )?then\b|(?<=[{WAY}\0])[、和及](?=[{DATE}{OTHER}])"
    rf"|\band (?=(?:another |one |an? |on |at |in )*[{DATE}{OTHER}{CITY}{WAY}])|、(?=[{DATE}])"
)
_WORDS = rf"[^{MARKS}\0,;]"
_VENUE_ZH = pattern(
    rf"(?:(?:地点|会场|地址)(?:[改换][到在成为]|[是在为:])|(?<![现正实])在|(?<={CITY})|[去到]"
    rf"(?={_WORDS}+[{WAY}{OTHER}]|{_WORDS}+(?:参加|出差))|{OTHER}\0*(?={_WORDS}+{WAY}))(?:{CITY})?\0*[市的]?"
    rf"(?P<venue>(?:(?![和跟与还]|参加|还要|有一?[个场]|举[行办]|召开|开[个一两]|出差|出发|[去在]|(?:条件|情况|前提)下)"
    rf"{_WORDS}){{2,40}}?)"
    rf"(?=[{WAY}{OTHER}{DATE}和跟与还]|参加|有一?[个场]|举[行办]|召开|出差|[见碰]面|开?$)"
)
_VENUE_EN = pattern(
    rf"\b(?:at|in|(?:venue|location)(?: is| has)?(?: now| moved to| changed to)?) (?:the )?(?P<venue>"
    rf"(?:{CITY}\0* )?(?:(?!\b(?:in|on|at|from|for|to|with|next|and|about)\b){_WORDS}){{2,60}}?)"
    rf" ?(?=[{MARKS}]|\b(?:in|on|at|from|for|to|with|next|and|about)\b|$)"
)
_NO_VENUE = pattern(
    r"^(?:[那这][里边儿个]|一下|有|要|需要|过去|开|再|还|的|去|the|an?|town|person|total|least|most|time|all|by"
    r"|for)+$|^(?:坐|想|有|开|左右|前|后|结束|准时|参加|住|玩|需|要|再|改|推|提前|取消)"
)
_FROM = pattern(
    r"(?:从|我们?人?(?:现在|目前)?(?:住在|在|常驻)|人在|\b(?:from|out of|based in|live in|(?:i'?m|i am|we'?re"
    r"|we are) in)) ?$"
)
_SETS_OUT = pattern(rf"^\0*市?(?:出发|过去|走|(?: ?[到去飞至→-]+ ?| to ){CITY})")
_BACK = pattern(r"(?:回到?|返回?|\b(?:back (?:to|in)|return(?:ing)? to|home to)) ?$")


class Cue(NamedTuple):
    name: str | None
    """As written, where the words say what kind of meeting it is."""


class DaysOn(NamedTuple):
    """From the meeting that was last spoken of."""

    days: int
    is_a_move: bool = False


@dataclass
class Clause:
    start: int
    end: int
    text: str
    masked: str
    """With a mark for each token."""
    tokens: list[Token[Any]]
    venue: Token[str] | None = None
    cities: list[Token[Cities]] = field(default_factory=list[Token[Cities]])
    """Those that it goes to, or is in."""
    origin: Token[Cities] | None = None
    home: Token[Cities] | None = None

    def all(self, kind: type) -> list[Any]:
        return [token.value for token in self.tokens if isinstance(token.value, kind)]

    def one(self, kind: type) -> Any:
        return next(iter(self.all(kind)), None)

    @property
    def is_timed(self) -> bool:
        return any(isinstance(token.value, Hours | AllDay | Lasting) for token in self.tokens)

    @property
    def is_dated(self) -> bool:
        return any(isinstance(token.value, DateWords | DaysOn | PartOfDay) for token in self.tokens)

    @property
    def city(self) -> list[City]:
        return self.cities[-1].value.options if self.cities else []

    def quote(self, token: Token[Any]) -> str:
        return self.text[token.start - self.start : token.end - self.start]

    def split(self, verb: re.Pattern[str]) -> tuple["Clause", "Clause"]:
        """Which meeting a change is to, and what it changes to: 周四的会|改到四点, "move the 2pm meeting |to 4"."""
        found = verb.search(self.masked)
        moves = (t.start - self.start for t in self.tokens if isinstance(t.value, DaysOn) and t.value.is_a_move)
        at = found.start() if found else next(moves, 0)
        if not re.search("[\u4e00-\u9fff]", self.masked):
            goal = pattern(r"\b(?:to|by) ").search(self.text, at)
            at = goal.start() if goal else at
        return self._part(self.start, self.start + at), self._part(self.start + at, self.end)

    def _part(self, start: int, end: int) -> "Clause":
        inside = slice(start - self.start, end - self.start)
        return Clause(
            start,
            end,
            self.text[inside],
            self.masked[inside],
            [token for token in self.tokens if start <= token.start < end],
            self.venue if self.venue and start < self.venue.end <= end else None,
            [token for token in self.cities if start <= token.start < end],
        )

    @property
    def words(self) -> str:
        return " ".join(self.masked.replace("\0", "").split())


def meeting_clauses(text: str, names: Names) -> list[Clause]:
    message = Message(text)
    message.masked = _OF_AN_ADDRESS.sub(lambda match: "x" * len(match[0]), message.masked)
    cities = (token for token in names.cities_in(message.masked) if not _is_only_a_name(message, token))
    message.add((Token(Cities(token.value), token.start, token.end) for token in cities), CITY)
    message.scan(MEETING, lambda match: Cue(text[slice(*match.span())] if match["kind"] else None), WAY)
    message.scan(_SHIFTED, _shifted, DATE)
    for days, words in _RELATIVE.items():
        message.scan(pattern(words), lambda _, days=days: DaysOn(days), DATE)
    scan_dates(message)
    scan_meeting_times(message)
    edges = [0, *(edge for match in _BREAK.finditer(message.masked) for edge in match.span()), len(text)]
    spans = (span for whole in zip(edges[::2], edges[1::2], strict=True) for span in _one_time_each(message, *whole))
    return [_clause(message, start, end) for start, end in spans if message.masked[start:end].strip()]


def _is_only_a_name(message: Message, city: Token[Any]) -> bool:
    return any(rest.match(message.masked, city.end) for rest in (_A_STREET, _OF_A_COMPANY))


def _shifted(match: re.Match[str]) -> DaysOn:
    is_earlier = match["way"] == "提前" or match["side"] == "earlier"
    return DaysOn(count(match["zh"] or match["en"]) * (-1 if is_earlier else 1), is_a_move=True)


def _one_time_each(message: Message, start: int, end: int) -> Iterator[tuple[int, int]]:
    """People leave out the comma between two meetings. The second then starts at its date, or else at its hour."""
    for first, second in pairwise(message.of(Hours, (start, end))):
        between = message.masked[first.end : second.start]
        if (
            not re.search(
                rf"[改换挪调推延]|(?:{WAY}\0*|开|一直)[到至] ?$|\b(?:to|until|till|ends?|ending|finish\w*)\b", between
            )
            and second.value.starts
        ):
            dates = message.of(DateWords, (first.end, second.start))
            cut = dates[0].start if dates else second.start
            if not re.match(r"\0*(?:结束|散会)", message.masked[second.start + 1 : end]):
                yield start, cut
                start = cut
    yield start, end


def _clause(message: Message, start: int, end: int) -> Clause:
    masked = message.masked[start:end]
    clause = Clause(start, end, message.text[start:end], masked, [t for t in message.tokens if start <= t.start < end])
    has_a_meeting = bool(clause.all(Cue))
    for token in message.of(Cities, (start, end)):
        before, after = message.masked[start : token.start], message.masked[token.start + 1 : end]
        # 我在北京有个会 says where the meeting is.
        is_there = has_a_meeting and before.endswith("在") and not before.endswith("住在")
        if _BACK.search(before):
            clause.home = token
        elif (_FROM.search(before) and not is_there) or _SETS_OUT.match(after):
            clause.origin = token
        else:
            clause.cities.append(token)
    finder = _VENUE_ZH if re.search("[\u4e00-\u9fff]", message.text[start:end]) else _VENUE_EN
    for match in finder.finditer(masked):
        first, last = (start + edge for edge in match.span("venue"))
        after_another = any(
            t and t.start < first and not message.words(t.end, first) for t in (clause.origin, clause.home)
        )
        if not (after_another or _NO_VENUE.search(match["venue"].strip())):
            clause.venue = Token(message.original[first:last].strip(), first, last)
            break
    return clause
