"""Telling a look-up, a question about the plan or an undo from a request for a plan."""

import re
from typing import NamedTuple

from ...memory.conversations import Trip
from ...trip.intent import Extra, Intent, Topic
from ..language.booked_parts import BOOKED_OR_PAID
from ..language.folding import fold
from ..language.meeting_words import MEETING, ON_BUSINESS
from ..language.message import pattern
from ..language.quantities.days import A_LENGTH
from .journey_words import ANY_EXTRA, extras_in

_SHORT = 60
_UNDO = (
    r"(?<![不别])(?<!不要)(?:撤销|撤回|还原)|(?:恢复|改回|换回|回到)到?(?:上一[步版个]?|原来|之前|刚才)"
    r"|还是用?(?:原来|之前|刚才)[的那]|(?<!n't )\b(?:undo|revert)\b"
    r"|\b(?:go|change it|put it|switch) back(?: to (?:the |how it |what )?(?:previous|last|old|was)|\W*$)"
)
_FORGET = pattern(r"(?:忘掉|忘记|删除|删掉|清除)我的|\bforget (?:where i|what i|that i|my|about me|everything)\b")
_SETS_OUT_A_TRIP = r"天数|玩.{1,2}天"
_WHY = pattern(
    r"为什么(?!不能)|为啥|为何|理由|凭什么|怎么(?:没有?|不)[去排安选]"
    r"|\b(?:why\b(?! don'?t| not)|how come|what made you)"
)
_A_QUESTION = pattern(r"\?\W*$|[吗么]\W*$|多少钱|几点|去哪|多[久远]|^(?:what|when|where|how|is|are|does)\b")
IF_IT_RAINS = pattern(
    r"(?:(?:如果|要是|万一|假如)[^,;]{0,6}下[大暴]?[雨雪]了?|下[大暴]?[雨雪]的话),?(?:那|该|我们)*(?:怎么办|咋办|呢|有.{0,4}(?:方案|备选))"
    r"|\bwhat\b[a-z' ]{0,16} if it(?:'s)? (?:rain|snow)|\bif it (?:rain|snow)s,? what\b"
)
ENTRY_RULES = pattern(
    r"签证|签注|免签|通行证|护照|入藏函|\b(?:visas?|passports?|permits?|entry (?:rules|requirements))\b"
)
_OF_THE_PLAN = pattern(
    r"^(?:那|大概|平均|这样|这趟|算下来|请问)*(?:人均|每个?人|一个?人|每天|折合|[换折]算?成)[^,;\d]{0,8}多少"
    r"|^(?:一共|总共)?(?:要|是|合)?多少[美欧日韩英港]"
    r"|^(?:and |so )?how much (?:is (?:it|that|this) )?(?:per (?:person|head|day)|each|in [a-z ]+)\W*$"
    rf"|{IF_IT_RAINS.pattern}|(?:要不要|用不用|需不需要|是否).{{0,4}}(?:{ENTRY_RULES.pattern})"
    rf"|(?:{ENTRY_RULES.pattern})[^,;]{{0,24}}[吗么?]\W*$"
)
_A_POLITE_REQUEST = pattern(
    r"可以|能不?能?|行[吗么]|好[吗么]|怎么样|如何|要不|帮|想|请|[加换改]"
    r"|\b(?:can|could|would|shall|should|please|(?:how|what) about|what if|why (?:not|don'?t)|possible|let'?s|make)\b"
)
_CHANGES_TOO = pattern(r"改|加|去.+[,;]|\d[天号日]|\b(?:change|instead|add|go to|days)\b")
_PLANNING = pattern(r"行程|规划|攻略|安排|(?<!好)玩|旅游|旅行|日游|\b(?:plan|planning|itinerary|(?<!round )trip)\b")
_A_ROUTE = pattern(r"从|(?<![想要])去|\w到\w|\b(?:from|to) (?!\d|mon|tue|wed|thu|fri|sat|sun|today|tomorrow|next|stay)")
_EDITING = pattern(
    r"换|改|可以|能不能|不[要坐住]|已经?[订定买]|[订定买][了好]"
    r"|\b(?:change|switch|instead|can we|could we|booked|bought|rather|add)\b"
)
_ASKING = (
    r"查询?|搜索?|找|看[看下]|有没有|有哪些|有什么|还有|哪[些几趟班家里儿]|几点|多少钱|多久|多长时间|怎么样|如何|推荐|吗|呢"
    r"|\b(?:find|search|show|look(?:ing)?(?: up| for)?|list|check|what(?:'s)?|which|where|when|any|are there|is there"
    r"|how (?:much|long|about))\b"
)
_ASKS = pattern(rf"{_ASKING}|\?")
_WAYS = r"机票|航班|飞机|火车|高铁|动车|车票|车次|余票|\b(?:flights?|trains?)\b"
_HOW_TO_GET = r"怎么[走去](?!哪)|\bhow (?:do|can|should) (?:i|we) get\b|\bhow to get\b"
_BEDS = r"酒店|住宿|宾馆|民宿|住哪[里儿]?|\b(?:hotels?|where (?:to|should (?:i|we)) stay|places? to stay)\b"
_TOPICS: dict[Topic, str] = {
    "journeys": rf"{_WAYS}|{_HOW_TO_GET}|\b[gdcztk]\d{{1,4}}次?(?=几点|还?有没?有?票)|[^,;]到[^,;]+有票",
    "hotels": _BEDS,
    "weather": (
        r"天气|气温|多少度|下雨|下雪|[冷热]不[冷热]|[冷热](?=吗)|带伞(?=吗)|预报|\b(?:weather|forecast|temperature"
        r"|(?:will it|does it|going to|gonna) (?:rain|snow)|raining|snowing|how (?:hot|cold|warm)|need an umbrella)\b"
    ),
    "hours": (
        r"几点(?:开|关|闭)[门馆园]?|(?:开放|营业|开门|关门)时间|开不开门?|(?:开门?|开放|闭馆|关门|预约|门票)(?=吗)|哪天闭馆"
        r"|门票(?:多少钱?|价格|贵)|\b(?:opening (?:hours|times)|ticket prices?|entrance fee"
        r"|(?:open|close[sd]?)(?= ?\?| on | at | today| tomorrow|$))\b"
    ),
}
_TOPIC_CUES: dict[Topic, re.Pattern[str]] = {topic: pattern(words) for topic, words in _TOPICS.items()}
_WHAT_IT_COSTS = pattern(r"^(?![一总]共|这|全部)[^,;]{2,14}多少钱|^how much is (?!it|this|that|the (?:total|trip))")
_JUST_NAMED = pattern(
    rf"^[^,;]{{0,40}}的(?:便宜|特价)?(?:{_WAYS}|{_BEDS})票?\W*$|{_HOW_TO_GET}"
    rf"|^[a-z' ]+ to [a-z' ]+ (?:flights|trains)\b"
    rf"|^\W*(?:(?:i|we) need )?(?:an? |the )?(?:cheap(?:est)? |direct )?(?:{_WAYS}|{_BEDS}) (?:from|to|in|\w+ to)\b"
)
_ABOUT_TRAINS = pattern(r"有票|中转方案|怎么中转|经停|\b[gdcztk]\d{1,4}(?:次|停|途经|经过| (?:stop|call))|\btrain stop")
_RELATIVE = pattern(r"便宜[一点些]|好[一点些]|\b(?:cheaper|nicer|better)\b")
_IDEAS = (
    r"去哪[里儿]?(?:好玩|比较好|好)?|哪[里儿]好玩|有[什啥]么?推荐|(?:地方|城市|目的地)(?:可以)?推荐|(?:什么|啥)地方|周边"
    r"|推荐.{0,6}?(?:地方|城市|目的地)|(?<=[去找换])个(?=.{0,12}(?:地方|城市))"
    r"|\b(?:somewhere|where(?:'s| is) (?:good|nice|worth)|where (?:should|can|could|to)(?: i| we)? go|ideas?"
    r"|suggestions?|get ?away(?! before| after))\b"
)
_WANTS_IDEAS = pattern(_IDEAS)
_OTHERS = r"换一?[批个些]|别的|其他|\b(?:else|others?|another|different)\b"
WANTS_OTHERS = pattern(_OTHERS)
_WARMTH = (
    r"(?:暖和|温暖)一?[点些]?|避寒|过冬|不冷|怕冷"
    r"|\b(?:warm(?:er)?|winter sun|(?:escape|sick of|tired of) the cold)\b"
)
WANTS_WARMTH = pattern(_WARMTH)
_ONLY_ASKS = pattern(r"查|搜|有哪些|有没有|天气|[吗?]|\b(?:what|which|any|search|show|list|weather)\b")
_GOES_ON = pattern(r"呢|\b(?:what|how) about\b|^and\b.*\?")

# What each kind of message says only to be that kind, and is therefore no wish left unapplied.
OWN_WORDS: dict[Intent, re.Pattern[str]] = {
    "undo": pattern(rf"{_UNDO}|算了|\bno\b"),
    "lookup": pattern(
        rf"{ANY_EXTRA.pattern}|{_TOPICS['weather']}|{_TOPICS['hours']}|{_HOW_TO_GET}|住哪[里儿]?|余票|还?有没?有?票|{_ASKING}"
        r"|[这那][趟班]车?|\b(?:like|prices?|cost|go for|check(?:ing)?[ -]in)\b"
    ),
    "ideas": pattern(
        rf"{_IDEAS}|{_OTHERS}|{_WARMTH}|不要?太远|近一?[点些]|不远|别太远|不知道|\bwhy\b|为什么"
        r"|\b(?:(?:not|isn't) (?:too )?far(?: away)?|close by|close|nearby|away|no (?:clue|idea))\b"
    ),
}


class Purpose(NamedTuple):
    intent: Intent
    topics: tuple[Topic, ...] = ()
    is_new: bool = False
    extras: tuple[Extra, ...] = ()


def purpose_of(text: str, trip: Trip) -> Purpose:
    words, aside = fold(text).strip(), trip.aside
    if len(words) <= _SHORT and re.search(_UNDO, words, re.ASCII):
        return Purpose("undo")
    if _FORGET.search(words) and not re.search(_SETS_OUT_A_TRIP, words):
        return Purpose("forget")
    if _WHY.search(words) and (trip.planned or (aside and aside.suggested)):
        return Purpose("question")
    if trip.planned and len(words) <= _SHORT and _OF_THE_PLAN.search(words) and not _CHANGES_TOO.search(words):
        return Purpose("question")
    if extras := _extras(words, trip):
        topics = ("journeys", *_topics(ANY_EXTRA.sub(" ", words), trip))
        return Purpose("lookup", tuple(dict.fromkeys(topics)), extras=extras)
    if topics := _topics(words, trip):
        return Purpose("lookup", topics)
    if _WANTS_IDEAS.search(words) and (not trip.request.destinations or WANTS_OTHERS.search(words)):
        return Purpose("ideas", is_new=not (aside and aside.suggested))
    if aside and not _PLANNING.search(words) and _goes_on_with_the_aside(words, trip):
        return Purpose(aside.intent, aside.topics, extras=aside.extras if trip.awaiting else ())
    if trip.planned and len(words) <= _SHORT and _A_QUESTION.search(words) and not _A_POLITE_REQUEST.search(words):
        # 酒店订好了，一共多少钱 brings news first, and the new plan has the answer.
        return Purpose("plan" if BOOKED_OR_PAID.search(words.rpartition(",")[0]) else "question")
    return Purpose("plan")


def is_about_meetings(text: str, trip: Trip, purpose: Purpose) -> bool:
    """A look-up stays one, even if it says what the train is for."""
    folded = fold(text)
    if purpose.intent == "plan":
        return bool(trip.request.meetings or trip.open_meetings or MEETING.search(folded) or ON_BUSINESS.search(folded))
    return purpose.intent in ("lookup", "ideas") and bool(MEETING.search(folded)) and not _ONLY_ASKS.search(folded)


def _goes_on_with_the_aside(words: str, trip: Trip) -> bool:
    if trip.awaiting or (trip.aside and trip.aside.suggested and (not trip.planned or WANTS_OTHERS.search(words))):
        return True
    if trip.planned:
        return bool(_GOES_ON.search(words)) and not _EDITING.search(words)
    return not A_LENGTH.search(words)


def _extras(words: str, trip: Trip) -> tuple[Extra, ...]:
    after_journeys = bool(trip.aside and "journeys" in trip.aside.topics)
    extras, rest = extras_in(words, after_journeys=after_journeys), ANY_EXTRA.sub(" ", words)
    if _PLANNING.search(rest) or A_LENGTH.search(rest) or _EDITING.search(rest):
        return ()
    # On their own these may be about anything: 地铁怎么换乘, 途经苏州, 前后几天的天气.
    by_rail = after_journeys or "journeys" in _topics(rest, trip) or _ABOUT_TRAINS.search(words)
    if "journeys" not in (_topics(rest, trip) or ("journeys",)) or not (by_rail or {"all", "compare"} & {*extras}):
        return ()
    return extras


def _topics(words: str, trip: Trip) -> tuple[Topic, ...]:
    named: list[Topic] = [topic for topic in _TOPICS if _TOPIC_CUES[topic].search(words)]
    if _PLANNING.search(words):
        return ()
    if not named:
        return ("hours",) if _WHAT_IT_COSTS.search(words) and not _A_ROUTE.search(words) else ()
    is_an_edit = _EDITING.search(words) or (trip.planned and _RELATIVE.search(words))
    asks = (_ASKS.search(words) or _JUST_NAMED.search(words)) and not is_an_edit
    is_a_trip = A_LENGTH.search(words) and _A_ROUTE.search(words)
    stands_alone: dict[Topic, object] = {
        "journeys": asks and not A_LENGTH.search(words),
        "hotels": asks and not is_a_trip,
        "weather": not is_a_trip and not re.search(r"如果|要是|的话|\bif\b", words),
        "hours": not A_LENGTH.search(words),
    }
    return tuple(topic for topic in named if stands_alone[topic])
