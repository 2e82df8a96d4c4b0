"""Cleaning one day's text into the phrases that may name places."""

import re
import unicodedata
from collections.abc import Iterator

from ...trip.base import one_line
from ..language.folding import fold
from ..language.message import pattern
from .written import Phrase

SIGN = r"(?u:[\W_])"
"""Punctuation, a space or an emoji."""

_LONGEST_PHRASE = 200
_NOT_TEXT = re.compile(
    r"!\[[^\[\]\n]{0,200}\]|(?<=\])\([^()\n]{0,2000}\)|https?://\S+|</?[a-z][^<>\n]{0,200}>|[*_`]+"  # Markdown
    r"|(?<![^\s#])#[^\s#]{1,30}#?|\[\w{1,6}R\]"  # hashtags and stickers
    r"|\d{1,2}[:：]\d\d"
)
_EMOJI = "\u2190-\u21ff\u2300-\u2bff\ufe0f\u20e3\U0001f000-\U0001faff"
_BETWEEN_PLACES = rf"[{_EMOJI}、+|/>~•]|=>|->|(?<![a-zà-ž\u0300-\u036f])-|-(?![a-zà-ž])|(?<![^ ])·|·(?= )"
_LIST = pattern(_BETWEEN_PLACES)
_PIECE = pattern(rf"(?:(?!{_BETWEEN_PLACES}|\.(?: |$)(?<!\b(?:st|mt|mr|dr)\. ))[^,;:!?\n])+")
_ASIDE = pattern(r"\((?![^()\n]{1,20}店\))[^()\n]{0,80}\)?")  # a branch is part of its name
LODGING = pattern(
    rf"^{SIGN}{{0,9}}(?:🏨|住宿|住在?|[入夜]住|[夜晚]?宿|酒店 ?:"
    r"|(?:hotel|accommodation|lodging) ?:|(?:stay|overnight)\b)"
)
_NOT_THE_ROUTE = pattern(
    rf"^{SIGN}{{0,9}}(?:交通|门票|总?(?:费用|花费)|人均|地址|电话|开放时间|备注|注意|提示|小贴士|避[坑雷]"
    r"|tips?|ps|notes?|cost|tickets?|address|transport|getting there) ?:"
)
_NOT_VISITED = pattern(
    r"没有?(?:去|时间|能|来得及|约|抢)|[不别](?:要|用|想|必)?去|不推荐|不值得|来不及|放弃|下次|跳过|取消"
    r"|本来|原计划|原本|听说|想起|有时间|如果|上一?次"
    r"|\b(?:skip\w*|avoid|did ?n[o']t|do ?n[o']t|could ?n[o']t|missed|next time|last time|if you)\b"
)
_GOING = (
    r"前往|游览|参观|打卡|漫步|夜游|抵达|到达|直奔|[去逛爬到看]了?"
    r"|\b(?:visit(?:ed)?|see|saw|explored?|tour(?:ed)?|climb(?:ed)?|(?:go|went|head(?:ed)?|walk(?:ed)?|on) to)\b"
)
_LEAD = pattern(
    r"(?:\d{1,2}(?:点半?|时|[.)] | ?[ap]m\b)|[上中下]午|[早晚]上"
    r"|清晨|傍晚|夜[晚间]|全天|首先|然后|之后|随后|接着|最后|我们|[先再]"
    rf"|\b(?:morning|afternoon|evening|night|noon|then|first|next|finally|later|and|we|i|in|at|the|am|pm"
    rf"|breakfast|lunch|dinner)\b|{SIGN})*"
    rf"(?P<going>{_GOING})?(?:{SIGN}|\bthe\b)*"
)
_ONLY_AN_ACTIVITY = pattern(
    r"(?:[早午中晚夜][餐饭宵]|吃饭?|用餐|酒店|民宿|宾馆|入住|退房|办理|休息|午休|自由活动|自由行|返程|返回|回家?"
    r"|出发|离开|结束"
    r"|集合|起床|行程|路线|安排|景点|美食|交通|门票|住宿|机场|[火高][车铁]站?|车站|地铁|公交|打车|步行|飞机"
    r"|[接送][机站]|购物|逛街|拍照|行李|放|坐|乘|第[一二三四五六七八九十]*"
    rf"|[周星期]{{1,2}}[一二三四五六日天]|[月日号元点约小时分钟天和]|\d|{SIGN}"
    r"|\b(?:breakfast|brunch|lunch|dinner|hotel|check|in|out|rest|free|time|day|arriv\w+|depart\w*|fly|flight|home"
    r"|back|return|airport|train|station|metro|subway|taxi|walk|shopping|to|at|by|the|and|h|hours?|min\w*|[ap]m"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b)*+"
)
_ENDS_LIKE_A_PLACE = pattern(
    r"[寺庙馆院园山湖海湾滩街巷路塔宫殿镇村岛桥楼店场陵洞峡]$"
    r"|\b(?:museum|park|temple|shrine|palace|tower|street|market|garden|lake|bridge|square|cafe)s?$"
)
_A_REMARK = pattern(
    r"很|太(?![原湖平古庙阳和子行白极清])|超级|真的|非常|建议|记得|可以|一定|需要|了|[啦哦呀]$|(?<![酒书网])吧$|[以之]后$|出发$"
    r"|^[坐乘]|\b(?:is|was|are|were|you)\b"
)


def phrases_in(text: str, city: str = "") -> Iterator[Phrase]:
    for line in _NOT_TEXT.sub(" ", text).splitlines():
        folded = fold(line)
        if not LODGING.search(folded) and not _NOT_THE_ROUTE.search(folded):
            yield from _phrases_of_a_line(line, _ASIDE.sub(lambda aside: " " * len(aside[0]), folded), city)


def named(text: str, city: str = "") -> list[Phrase]:
    """From a cell or a field that is meant for places, and is most often just one."""
    return [phrase._replace(is_a_name=True) for phrase in phrases_in(text, city)]


def _phrases_of_a_line(line: str, folded: str, city: str) -> Iterator[Phrase]:
    pieces = [piece for piece in _PIECE.finditer(folded) if piece[0].strip()]
    is_a_list = bool(_LIST.search(folded)) or all(_is_short(piece[0]) for piece in pieces)
    has_capitals = not line.islower()
    for piece in pieces:
        lead = _LEAD.match(folded, piece.start(), piece.end())
        start = lead.end() if lead else piece.start()
        words = folded[start : piece.end()].rstrip(" .]】」\"'")
        if _NOT_VISITED.search(piece[0]) or LODGING.search(words) or _ONLY_AN_ACTIVITY.fullmatch(words):
            continue
        stands_as_one = is_a_list or bool(lead and lead["going"]) or bool(_ENDS_LIKE_A_PLACE.search(words))
        is_a_name = stands_as_one and _is_short(words) and not _A_REMARK.search(words)
        text = printable(line[start : start + min(len(words), _LONGEST_PHRASE)])
        yield Phrase(text, is_a_name and not (has_capitals and text.isascii() and text.islower()), city)


def printable(text: str) -> str:
    return unicodedata.normalize("NFC", one_line(text))


def _is_short(words: str) -> bool:
    return len(words.split()) <= 8 if words.isascii() else len(words.replace(" ", "")) <= 20
