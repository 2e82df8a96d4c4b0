"""The words for what goes wrong on a trip. Every pattern is for folded text."""

import re

from ...trip.offer import Mode
from ..language.folding import fold
from ..language.message import pattern
from ..language.numbers import COUNT, ORDINAL, count

_MODES: dict[Mode, str] = {
    "flight": r"航班|飞机|班机|机票|误机|\b(?:flights?|plane|fly)\b",
    "train": r"高铁|动车|火车|列车|车次|车票|\btrains?\b",
    "coach": r"大巴|班车|客车|\b(?:coach|bus)\b",
    "ferry": r"轮渡|船|\b(?:ferry|boat)\b",
}
_WAYS = "|".join(_MODES.values())
_BEDS = r"酒店|宾馆|民宿|旅馆|客栈|住处|\b(?:hotel|hostel|guesthouse|inn)\b"

CODE = pattern(r"\b(?:[gdcztk]\d{1,4}|(?:[a-z]{2}|\d[a-z]|[a-z]\d)\d{3,4})\b")
HOMEWARD = pattern(r"回程|返程|回去|回家|回来|\b(?:return|home|back|inbound)\b")
OUTWARD = pattern(r"去程|\b(?:outbound|outward|(?:flight|train|way) (?:out|there))\b")
FROM = pattern(r"从|出发|\b(?:from|out of)\b")
SERVICE = pattern(rf"{_WAYS}|{CODE.pattern}|回程|返程|去程|[赶误]上?了?车|\bway (?:home|back|out)\b")
JOURNEY_TROUBLES = {
    "missed": pattern(
        r"没有?赶上|赶不上|没坐上|错过|(?<!延)误了|误[机车]|\bmiss(?:ed)?\b|\b(?:won't|can't|didn't) (?:make|catch)\b"
    ),
    "cancelled": pattern(
        r"(?:被|已经?|临时|都|全部)取消|(?<=.)取消[了啦]?\W*(?:怎么办|咋办)?$|取消了|停运|停飞|停航|停开"
        r"|\b(?:cancell?ed|suspended|scrapped|called off|grounded|(?:not|isn't|aren't) running)\b"
    ),
    "delayed": pattern(
        r"晚点(?![的再出走回去起儿]|一[点些])|延误|推迟|延迟|晚了|\b(?:delay(?:ed)?|running late|behind schedule)\b"
        r"|\b(?:is|be|hours?|minutes?|mins?) late\b"
    ),
}
BARE = pattern(r"^\W*(?:我们?)?[又再还]?要?(?:没赶上|晚点|延误|停运)(?:了|\d|[一两二三四五半到])|^(?:没赶上|停运)$")
"""Trouble that can only be a journey's."""
FULL = pattern(
    rf"满房|客满|没有?房间?了|超售|(?:{_BEDS}).{{0,12}}(?:[订住]?满了|没有?房|订不[到上]|售罄|取消了我)"
    rf"|\b(?:fully booked|overbooked|booked (?:up|out)|no (?:vacanc(?:y|ies)|rooms? (?:left|available)))\b"
    rf"|(?:{_BEDS}).{{0,30}}\b(?:(?:is|was|'s) (?:now )?full|sold out|no rooms?)\b"
)
CLOSED = pattern(r"闭[馆园]|关门了|关了|关闭|不开[门放了]?|暂停开放|停业|封[山闭]|\b(?:closed|shut|closure)\b")
NO_TICKET = pattern(
    r"没有?(?:预?约|抢|买|订)[上到]|(?:约|抢|买|订)不[上到]|约满|卖[完光]|售罄|没有?票了"
    r"|\bsold out\b|\bno tickets? left|\bcouldn't get (?:a )?tickets?"
)
SOME_SIGHT = pattern(r"景[点区]|[博美][物术]馆|这[里儿]|^临时|\b(?:museum|park|sight|attraction|it's|it is)\b")
RAIN = pattern(
    r"(?:下|有)(?:[大暴小中雷阵]|着)*[雨雪]|[大暴雷阵]雨|雨天|台风"
    r"|\b(?:rain(?:s|y|ing)?|snow(?:s|ing)|pouring|storm[sy]?|thunderstorms?|typhoon|downpour)\b(?! ?forest)"
)
NOT_A_REPORT = pattern(
    r"如果|要是|万一|假如|的话|会不会|是不是|有没有|是否|[吗么](?<!怎么)(?<!什么)\W*$|几点|哪天|怕|以免|避[开免]|容易|经常|不怕|也[要去想]"
    r"|[没不别未](?:有|会|要|想)?被?(?:取消|晚点|延误|停运|下雨|满房|闭馆|错过)|把.*取消|(?:帮我|请|我要|我想).{0,6}(?:取消|推迟)"
    r"|我.{0,2}取消了"
    r"|\b(?:if|in case|unless|whether|avoid|even|often|when|don't want|(?:i|we)(?:'ve| have)? cancell?ed)\b"
    r"|(?:\bnot|n't|\bno|\bnever) (?:been |be |going to |to )?(?:cancel|delay|late|rain|full|closed|miss)"
    r"|^\W*(?:is|are|was|will|does|do|has|did|what|which|how)\b(?! miss)|(?<!办)\?$"
)
INSTEAD = pattern(
    rf"(?:改|换|想)[坐乘成为]?(?:{_WAYS})"
    rf"|\b(?:take|by|get|find|switch to) (?:me |us )?(?:an? |the )?(?:{_WAYS})|\bfly instead"
)
WHAT_NOW = pattern(
    r"怎么办|咋办|室内|^\W*(?:请|帮我|帮忙|麻烦)*(?:重新?[安规]?[排划]|调整|改|看看|换)一?[下个家班趟]?(?:行程|计划|酒店|别的)?吧?\W*$"
    r"|^\W*(?:糟糕?|完|坏|哎呀)了?\W*$"
    r"|\b(?:what (?:now|do (?:i|we) do|should (?:i|we) do)|indoors?|re-?plan|oh no|(?:find|pick) (?:me |us )?another)\b"
    rf"|^\W*(?:please )?help\W*$|^.{{0,12}}(?:{INSTEAD.pattern}).{{0,9}}$"
    rf"|^[大概约要晚了 ]*(?:{COUNT}|半)个?半?(?:小时|分钟)"
)
ALL_OF_THEM = pattern(r"都|全[部线天]|所有|\b(?:all|every)\b")
FURTHER = pattern(r"[又再]|\b(?:another|further|more)\b")
UNTIL = pattern(r"[到至]|\b(?:until|till|to)\b")
ARRIVING = pattern(r"到达|抵达|落地|才到|\b(?:arriv|land)")
NEXT_DAY = pattern(r"明[天早]|凌晨|\btomorrow\b|\dam\b")
NTH_DAY = pattern(rf"第({COUNT})天|\bday ({COUNT})|({ORDINAL}) day\b")
LAST_DAY = pattern(r"最后一天|\b(?:last|final) day\b")
EVERY_DAY = pattern(r"这几天|天天|每天|全程|\b(?:every day|all week|the whole trip)\b")
ACCEPTS = pattern(
    r"^\W*(?:好的?|行|可以|ok|yes)?\W*(?:(?:我?接受|采用|就?用|换成)(?:这个)?(?:备选|新|替代)方案|接受"
    r"|(?:i )?accept(?: it| the alternative)?)吧?\W*$"
)

_CLAUSE = re.compile(r"(?:[^,;!?\n.]|\.(?=\d)|(?<=\d),(?=\d))+\??")
_JOINED = pattern(r"而且|并且|另外|\b(?:and (?=the|my|our|it)|so |but )")
_HOURS = pattern(
    rf"(?:(\d+\.\d+)|({COUNT}|\ban?\b))? ?个?(半| and a half|half an)? ?个?(?:小时|钟头|(?<![a-z])(?:hours?|hrs?|h)\b)"
)
_MINUTES = pattern(rf"({COUNT}) ?(?:分钟|min)|(?<=小时)({COUNT})分")
_NIGHTS = {"今晚": "今天", "今早": "今天", "明晚": "明天", "明早": "明天", "今明": "今天明天", "tonight": "today"}
_SHORTEST_NAME = 2


def clauses(text: str) -> list[tuple[str, str]]:
    """Each as it was written, and folded."""
    folded = fold(text)
    parted = _JOINED.sub(lambda joint: ",".ljust(len(joint[0])), folded)
    spans = (match.span() for match in _CLAUSE.finditer(parted) if match[0].strip())
    return [(text[start:end].strip(), parted[start:end].strip()) for start, end in spans]


def mode_in(clause: str) -> Mode | None:
    return next((mode for mode, cue in _MODES.items() if re.search(cue, clause, re.ASCII)), None)


def minutes_in(text: str) -> int:
    hours, minutes = _HOURS.search(text), _MINUTES.search(text)
    try:
        whole = (float(hours[1] or count(hours[2] or "0")) + 0.5 * bool(hours[3])) if hours else 0
        return round(whole * 60) + (count(minutes[1] or minutes[2]) if minutes else 0)
    except (ValueError, ArithmeticError):
        return 0


def spelt_out(clause: str) -> str:
    return re.sub("|".join(_NIGHTS), lambda word: _NIGHTS[word[0]], clause)


def is_named(hotel: str, clause: str) -> bool:
    """By its whole name, or by the words that stand before 酒店."""
    name, short = fold(hotel), re.split(_BEDS, FULL.sub("酒店", clause))[0].strip()
    return name in clause or (len(short) >= _SHORTEST_NAME and short not in ("the", "our") and short in name)
