"""Rules for the journeys out and back: their hours, a particular train, and what is already booked."""

from datetime import date, time
from typing import Any, NamedTuple

from .dates.forms import DateWords
from .message import CITY, DATE, MARKS, WAY, Message, Token, pattern
from .names import Cities
from .quantities.clocks import Clock
from .quantities.days import DayNumber
from .reading import Reading
from .stance import is_optional, is_part_of_a_reason, is_unwanted
from .terms import Terms
from .vocabulary import Term, vocabulary

Leg = str

_HOME = (
    r"回(?!头|酒店|宾馆|住处|房间)|返|到家|\b(?:(?:back|return(?:ing)?)(?! to (?:the|our|my) (?:hotel|room))|home)\b"
)
GOING_HOME = pattern(_HOME)
_LEG_AS_A_TOPIC = pattern(
    r"(?P<both>来回|往返|\b(?:both (?:ways|legs)|round[ -]trip)\b)"
    r"|(?P<inbound>[回返]程|回[来去]的|\b(?:return (?:journey|trip|leg)|(?:my|our|the) return|way back|way home)\b)"
    r"|(?P<outbound>去程|去的时候|\b(?:outbound|way there|way out)\b)"
)
_THERE = pattern(r"^(?:过?去|there\b|out\b)")
_HOME_NEXT = pattern(rf"^(?:[{MARKS} ]|to )*(?:{_HOME})")
_SETTING_OUT = pattern(r"去|出发|\bfrom\b")
_NEXT_LEG = pattern(rf"{DATE}|出发|\band\b|去")
_LEAVES = pattern(
    rf"出发|走|动身|启程|起飞|发车|@开(?![门馆放始会])|从|的车|{WAY}|{_HOME}"
    rf"|\b(?:leav|depart|start|set off|get away|head out|take off|from)"
)
_ARRIVES = pattern(
    r"@ ?(?:[以之]?[前后]|左右|之间)?(?:[能要就得]|必须|一定要)?(?:回?到(?!酒店)|抵达|落地)"
    rf"|\b(?:arriv\w+|land\w*|(?:get|be) (?:there|in|home|back)"
    rf"|(?:back|home)(?= (?:by|before)))\b[ a-z{MARKS}]{{0,24}}@"
)
_NO_LATER = pattern(rf"(?:no later than|最晚|不[要能]?晚于) ?{DATE}?@")
_NO_EARLIER = pattern(rf"(?:no earlier than|(?<!time )\b(?:until|till)|最早|不[要能]?早于) ?{DATE}?@|@ ?才")
_BEFORE = pattern(rf"\b(?:by|before|until|till) ?{DATE}?@|@ ?[以之]?前")
_AFTER = pattern(rf"\bafter ?{DATE}?@|@ ?[以之]?后")
_BOOKED = pattern(
    r"已经?[预]?[订定买]|[订定买](?:好了?|了|过了)"
    r"|\b(?:already (?:have|got)|booked|bought|reserved|have (?:our |my |a )?(?:tickets|reservation))\b"
)
_NOT_YET = pattern(r"没有?[订定买]|\b(?:not|n't|never)(?: yet)? (?:booked|bought)")
_NUMBER = pattern(
    r"(?<![a-z\d])(?:(?P<train>[gdcztk]\d{1,4})次?|(?P<flight>(?:[a-z][a-z\d]|\d[a-z])\d{3,4}))(?![a-z\d])"
)
_TRAIN_LETTER = pattern(r"(?<=[铁车际快达])\([gdcztk]\)")
# Without a city after it, 坐船去 is a boat to some island of the day's outing.
_OVERLAND = pattern(
    rf"[坐乘搭](?:(?P<ferry>轮?船|轮渡|渡轮)|(?:长途)?(?:大巴|汽车|巴士))"
    rf"(?=[从去到回至]{CITY}|[回过]?[去来回](?:[,.;!]|$))"
    r"|\bby (?:(?P<boat>ferry)|coach|long-distance bus)\b"
)
_ABOUT_MINUTES = 45


class ServiceNumber(NamedTuple):
    code: str
    mode: str


def scan_overland_ways(message: Message) -> None:
    def make(match: Any) -> Terms:
        return Terms([Term(wanted={"mode": "ferry" if match["ferry"] or match["boat"] else "coach"})])

    message.scan(_OVERLAND, make, WAY)


def scan_service_numbers(message: Message) -> None:
    def make(match: Any) -> ServiceNumber | None:
        code = match["train"] or match["flight"]
        # D1 is far more often the first day, and k500 or us500 money.
        plain = (len(code) < 3 and code[0] != "g") or code.rstrip("0123456789") in (
            *vocabulary().currencies,
            "us",
            "hk",
        )
        return None if plain else ServiceNumber(code.upper(), str(match.lastgroup))

    message.skip(_TRAIN_LETTER)
    message.scan(_NUMBER, make, WAY)


def is_booked(message: Message, token: Token[Any]) -> bool:
    words = f"{message.sentence_before(token)[-40:]} {message.after(token)}"
    return bool(_BOOKED.search(words)) and not _NOT_YET.search(words)


def read_journeys(message: Message, reading: Reading, today: date) -> None:
    for token in (each for each in message.tokens if each.role != "between"):
        if isinstance(token.value, ServiceNumber) and not is_unwanted(message, token):
            leg, token.used = _leg_of(message, token, reading, today), True
            reading.wish(f"{leg}.code", token.value.code)
            reading.wish(f"{leg}.mode", token.value.mode)
            reading.wish(f"{leg}.booked", is_booked(message, token))
        elif isinstance(token.value, Terms) and message.masked[token.start] == WAY and is_bought(message, token):
            for leg in legs_meant(message, token):
                reading.wish(f"{leg}.booked", True)
    for token in message.of(Clock):
        if not token.used and not is_part_of_a_reason(message, token):
            _read_clock(message, token, reading, today)


def legs_meant(message: Message, token: Token[Any]) -> tuple[Leg, ...]:
    """Both, unless its own words name one, or its sentence has set out to speak of one."""
    after = message.after(token)
    ahead, behind = after.partition(WAY)[0][:24], message.before(token).rpartition(WAY)[2]
    if _THERE.match(ahead) and WAY in after and GOING_HOME.search(after):
        return ("outbound",)  # 飞机去高铁回
    topics = [*_LEG_AS_A_TOPIC.finditer(f"{message.sentence_before(token)} {ahead}")][-1:]
    ticket_home = _HOME_NEXT.match(ahead) or (GOING_HOME.search(behind) and not _SETTING_OUT.search(behind))
    leg = (
        "inbound"
        if ticket_home and not any(t.lastgroup == "both" for t in topics)
        else next((t.lastgroup for t in topics), None)
    )
    return (leg,) if leg in ("outbound", "inbound") else ("outbound", "inbound")


def is_bought(message: Message, token: Token[Any]) -> bool:
    """Only its own clause counts: in 酒店订好了，坐高铁去 it is the hotel that is booked."""
    clause = message.clause(token)
    return bool(_BOOKED.search(clause)) and not _NOT_YET.search(clause) and not message.near(token, ServiceNumber)


def _read_clock(message: Message, token: Token[Clock], reading: Reading, today: date) -> None:
    words = f"{message.before(token)[-40:]}@{message.after(token)[:16]}"
    arrives, leg = bool(_ARRIVES.search(words)), _leg_of(message, token, reading, today)
    days = message.near(token, DayNumber)
    # 晚上去外滩 is about a sight, and 晚上去上海 about a train.
    leaves = _LEAVES.search(words) or ("@去" in words and message.near(token, Cities))
    leaves = leaves or ("@的" in words and reading.fields[leg]["booked"])
    if not (arrives or leaves) or any(day.value.number > 1 and leg == "outbound" for day in days):
        return
    earliest, latest = token.value
    if not reading.fields[leg]["booked"]:
        earliest, latest = _window(token.value, words, leg == "inbound" or arrives, is_unwanted(message, token))
    limits = f"{leg}.{'arrive' if arrives else 'leave'}"
    reading.wish(f"{limits}_after", earliest)
    reading.wish(f"{limits}_by", latest, optional=is_optional(message, token))
    for used in (token, *days):
        used.used = True


def _leg_of(message: Message, token: Token[Any], reading: Reading, today: date) -> Leg:
    """Looks no further than the next leg, for 周五晚上出发周日下午回."""
    ahead = _NEXT_LEG.split(message.after(token).lstrip(f"{DATE} "))[0]
    last_day = {-1, reading.planned_days} - {1}
    is_home = GOING_HOME.search(ahead) or any(city.role == "return" for city in message.near(token, Cities))
    if is_home or any(day.value.number in last_day for day in message.near(token, DayNumber)):
        return "inbound"
    start = reading.planned_start
    for dated in [each for each in message.near(token, DateWords) if each.start < token.start][-1:]:
        if dated.role in ("within", "end") and start:
            dated.used = dated.used or reading.is_last_day(dated.value.resolve(today, start).first)
            return "inbound" if dated.used else "outbound"
    behind = message.before(token)
    topics = [*_LEG_AS_A_TOPIC.finditer(message.sentence_before(token))][-1:]
    if not _SETTING_OUT.search(message.clause(token)):
        behind = message.sentence_before(token)  # 回来坐飞机，下午起飞
    going_home = GOING_HOME.search(_SETTING_OUT.split(behind)[-1]) or any(t.lastgroup == "inbound" for t in topics)
    return "inbound" if going_home else "outbound"


def _window(clock: Clock, words: str, is_a_deadline: bool, unwanted: bool) -> tuple[time | None, time | None]:
    if _NO_LATER.search(words) or (_AFTER if unwanted else _BEFORE).search(words):
        return None, clock.earliest
    if _NO_EARLIER.search(words) or (_BEFORE if unwanted else _AFTER).search(words):
        return clock.earliest, None
    if unwanted:
        return (clock.latest, None) if clock.earliest < time(12) else (None, clock.earliest)
    if clock.earliest != clock.latest:
        return clock
    minute = clock.earliest.hour * 60 + clock.earliest.minute
    other = time(*divmod(max(minute - _ABOUT_MINUTES, 0) if is_a_deadline else min(minute + _ABOUT_MINUTES, 1439), 60))
    return min(other, clock.earliest), max(other, clock.earliest)
