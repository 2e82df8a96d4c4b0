"""The part that each city plays in a message: a start, a goal, or neither."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from ...trip.place import City, Terminal
from ...trip.problem import Awaited, which_city
from .corrections import is_corrected
from .gateways import GATEWAYS
from .message import CITY, MARKS, PLACE, WAY, Message, Token, pattern
from .names import Cities, Places
from .quantities.clocks import Clock
from .quantities.days import Length
from .reading import Reading
from .stance import is_unwanted
from .vocabulary import vocabulary

Role = Literal["origin", "at", "destination", "return"]

_LIVES_IN = (
    r"家住?在?|(?:(?<=我)|(?<=我们|现在|目前|平时|平常|一直))住在?|常住|搬到了?"
    r"|\b(?:(?:live|living|based) in|moved to|home is)"
)
_FROM = (
    r"从|由|(?<!各)自|(?:出发地点?|出发城市|起点|当前位置|所在地|所在城市)(?:是|为|在|:|改[成为]|换成)?|坐标|人在|身处"
    rf"|\b(?:from|leaving|departing|out of|origin:?|current location(?::| is)?|start(?:ing)? (?:in|at))|{_LIVES_IN}"
)
_TO = (
    r"去|到|至|往|游|玩|逛|(?:目的地|目标位置|目标城市)(?:是|为|:)?|改[成为]?|换成?|加上?|(?:去|到|玩)一?[趟下]|->|→"
    r"|\b(?:to|in|visit(?:ing)?|around|explore|exploring|see|tour|add|do|go with|destination:?|make it)"
)
ORIGIN_BEFORE = pattern(rf"(?:{_FROM}) ?$")
_HOME = pattern(rf"(?:{_LIVES_IN}) ?$")
_WHERE = f"[{CITY}{PLACE}]"
ENTRY = pattern(
    rf"@市?{WAY}?进(?![行站])|第一站(?:[是去到:]|先去)?@"
    r"|\binto ?@|\b(?:first stop(?: is|:)?|begin(?:ning)? in) ?@"
    r"|\bstart(?:ing)? in ?@ ?and (?:end|finish)"
)
EXIT = pattern(
    rf"@市?{WAY}?(?:出(?![发差去门行游来租])|结束)|(?:最后一站|终点)[是去到:]?@"
    rf"|\binto ?{CITY}.{{0,24}}\bout (?:of|from) ?@|\b(?:last stop(?: is|:)?|(?:end|ending|finish|finishing) in) ?@"
)
# 从上海回成都玩三天 is a trip to 成都, where 从上海回成都 alone is the way home.
_BACK_TO, _FOR_A_STAY = rf"市?(?:出发)?[坐乘]?{WAY}?回(?:到|一?趟|老家)?", r".{0,2}(?:[玩待呆住过]|旅[游行]|探亲)"
# In order: the first cue that is found decides. @ stands for the city.
_CUES: tuple[tuple[Role | None, re.Pattern[str]], ...] = (
    (None, pattern(r"(?:上次|上回|去年|听说|\b(?:last (?:time|year)|used to|went)\b)(?!.*(?:想|这次|\bwant)).*@")),
    ("destination", pattern(rf"住在?@(?:{PLACE}|.{{0,4}}附近)")),
    ("destination", pattern(rf"{ENTRY.pattern}|{EXIT.pattern}|\b(?:home|back) from ?@")),
    ("origin", pattern(rf"从@{_BACK_TO}{CITY}{_FOR_A_STAY}")),
    ("destination", pattern(rf"从{CITY}{_BACK_TO}@{_FOR_A_STAY}")),
    ("return", pattern(r"(?:回|返回?|回到|[回返]程[去到]|\b(?:back|return|returning|home) (?:to|in)) ?@")),
    ("destination", pattern(rf"@市? ?[坐乘]?{WAY}?(?:回|返|\bback\b|\bhome\b)")),
    ("origin", pattern(rf"(?:{_FROM}) ?@|@市? ?(?:出发|起飞|启程|动身|过去|过来)|是@人")),
    ("at", pattern(r"(?:在|位于|\b(?:located|i'm|i am|we're|we are|currently) in) ?@")),
    ("at", pattern(rf"\b(?:i'm|i am|we're|we are) (?:an? \w+|(?:an? )?[{MARKS}]) in ?@")),
    ("origin", pattern(rf"(?<!\bto)(?<!\bin)@to {_WHERE}")),
    ("destination", pattern(rf"(?:{_TO}) ?@|{WAY}@(?! ?[到去至])")),
    ("origin", pattern(rf"@市? ?(?:[坐乘]?{WAY}? ?(?:去|到|至|往|前往|\bto\b)|{WAY}|-+>?|→|>) ?{_WHERE}")),
    ("origin", pattern(r"^@ ?(?:to [a-z]|到)")),
    ("destination", pattern(rf"{_WHERE} ?[->]+ ?@|@市? ?(?:玩|旅游|旅行|之旅|自由行|游|行程|攻略)")),
    ("destination", pattern(r"@ ?(?:trip|itinerary|instead|in between)\b")),
)
_PART_OF_A_NAME = pattern(
    r"^(?:[东西南北中]?路(?!线)|街|区|河|湾|景区|公园|广场|大桥|航空|菜|话|大学(?!生)|银行|时间|风味"
    r"|(?:road|street|university|scenic|park|square|lake|museum|river|airlines?)\b)"
)
_JOINED = pattern(rf"^市? ?(?:[{MARKS}、,和跟与及或+&/ -]|再|然后|最后|接着|还有|还是|者|\b(?:and|then|or)\b){{0,6}}$")
_BASE = pattern(r"(?:住在?|以|\b(?:stay(?:ing)?|sleep(?:ing)?) in)$")
_OUT_AND_BACK = pattern(r"一日游|1日游|当[天日]|day[ -]trip|same day|for the day")
_OUT_TO = pattern(rf"(?:去|到|游去|(?:trips? )?to) ?(?:{CITY} ?(?:[、和,]|and)? ?)*")
_ONE_OF_THE_DAYS = pattern(r"(?:其中|[抽留拿]出?|中间)$")
_FROM_OR_TO = pattern(r"\b(?:from|to|in) ?@")


@dataclass
class Mention:
    token: Token[Any]
    city: City
    role: Role | None


def read_mentions(
    message: Message, reading: Reading, origin: City | None, destinations: list[City], awaiting: Awaited | None
) -> tuple[list[Mention], bool]:
    """Also says whether the one city is only where the traveller is, so that a sight may yet name the goal."""
    known = {origin, *destinations}
    mentions = _with_cues(message, reading, known)
    tentative = [mention.role for mention in mentions] == ["at"] and not destinations
    _mark_stops(message, mentions, origin)
    for mention in (m for m in mentions if m.role == "destination" and m.city == origin and destinations):
        if message.near(mention.token, Clock):  # 五点前到上海 is the way home
            mention.role = mention.token.role = "return"
    for first, second in pairwise(mentions):
        roles = {first.role, second.role}
        if second.role is None and is_corrected(message, first.token):
            second.role = first.role
        elif roles == {"destination", None} and _JOINED.match(message.between(first.token, second.token)):
            first.role = second.role = "destination"

    named = {mention.city for mention in mentions if mention.role == "destination"}
    loose = [m for m in mentions if m.role is None and m.city not in known and isinstance(m.token.value, Cities)]
    for mention in mentions:
        if mention.role == "at" and not origin and mention.city not in (*named, *destinations):
            goes_elsewhere = named or destinations or loose or implied_by_places(message, mention.city)
            mention.role = "origin" if goes_elsewhere or awaiting == "origin" else "destination"
    # In "I meant Chongqing, not Chengdu", the new city takes the part that the old one had.
    replaced = next((m.city for m in mentions if m.city in known and is_corrected(message, m.token)), None)
    vacant: Awaited | None = replaced and ("origin" if replaced == origin else "destination")
    for mention in loose:
        mention.role = _guess(mention.token, bool(named), bool(destinations), vacant or awaiting)
    if (
        len(mentions) == len(loose) == 2
        and not origin
        and message.text[loose[0].token.end : loose[1].token.start] == " "
    ):
        loose[0].role, loose[1].role = "origin", "destination"
        name = loose[0].city.name
        reading.assume(f"把{name.zh}当作出发地", f"{name.en} is taken as the origin")
    return mentions, tentative


def _mark_stops(message: Message, mentions: list[Mention], origin: City | None) -> None:
    """Cities with no cue of their own are goals as the two ends of a day trip, or in a list with a known goal."""
    if any(day_trip_length(message, mention.token) for mention in mentions):
        for mention in mentions:
            is_a_base = _BASE.search(message.before(mention.token)) or _has_a_length(message, mention.token)
            if is_a_base or day_trip_length(message, mention.token):
                mention.role = mention.role or "destination"
    goals = {mention.city for mention in mentions if mention.role == "destination"}
    if origin or len(goals) > 1 or any(mention.role == "origin" for mention in mentions):
        for first, second in pairwise(mentions):
            is_listed = not first.role and _JOINED.match(message.between(first.token, second.token))
            if is_listed and not second.role and goals & {first.city, second.city}:
                first.role = "destination"


def _has_a_length(message: Message, city: Token[Any]) -> bool:
    following = message.of(Length, (city.end, city.end + 16))
    return any(message.between(city, length) in ("", "玩", "for") for length in following)


def day_trip_length(message: Message, city: Token[Any]) -> Token[Length] | None:
    """The words that make it one: 苏州一日游, 抽一天去苏州, "a day trip to Suzhou"."""
    for length in message.of(Length, (max(city.start - 40, 0), city.end + 8)):
        said = _OUT_AND_BACK.search(message.text, length.start, length.end + 6)
        if length.value.days != 1 or not (said or _ONE_OF_THE_DAYS.search(message.before(length))):
            continue
        if length.start < city.start and _OUT_TO.fullmatch(message.between(length, city)):
            return length
        joins = ("", "玩", "as a", "as", "for a", "on a", *[","] * (message.quote(length)[0] == "当"))
        if length.start > city.start and message.between(city, length) in joins:
            return length
    return None


def is_home(message: Message, token: Token[Any]) -> bool:
    return bool(_HOME.search(message.before(token)))


def implied_by_places(message: Message, origin: City | None) -> list[City]:
    """想看兵马俑 names a city as surely as 想去西安 does."""
    wanted = (token for token in message.of(Places) if not is_unwanted(message, token))
    cities = ({option.city for option in token.value.options} for token in wanted)
    return list(dict.fromkeys(city for options in cities if len(options) == 1 for city in options if city != origin))


def _with_cues(message: Message, reading: Reading, known: set[City | None]) -> list[Mention]:
    mentions: list[Mention] = []
    for token in message.tokens:
        cities = _cities(token.value)
        if not cities or _PART_OF_A_NAME.match(message.after(token)):
            continue
        words = f"{message.before(token)}@{message.after(token)}"
        cued = list[Role | None](role for role, cue in _CUES if cue.search(words))[:1]
        cued = list[Role | None](["destination"]) if token.role in GATEWAYS else cued
        options = [city for city in cities if city in known] or cities
        if message.text[token.start : token.end] in vocabulary().everyday_names and not _FROM_OR_TO.search(words):
            token.used = True
        elif len(options) > 1:
            token.used = True
            reading.problems.append(
                which_city("origin" if cued == ["origin"] else "destination", options, reading.language)
            )
        elif cued != [None]:
            mentions.append(Mention(token, options[0], cued[0] if cued else None))
    return mentions


def _cities(value: object) -> list[City]:
    if isinstance(value, Places):
        return [option.city for option in value.options if isinstance(option.place, Terminal)][:1]
    return value.options if isinstance(value, Cities) else []


def _guess(token: Token[Any], another_is_named: bool, has_a_goal: bool, awaiting: Awaited | None) -> Role | None:
    """For a city that no word marks as a start or a goal."""
    if token.role in ("origin", "destination"):
        return token.role
    if another_is_named:
        return None
    if awaiting == "origin":
        return "origin"
    return "destination" if awaiting or not has_a_goal or token.start == 0 else None
