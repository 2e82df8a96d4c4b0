"""The traveller's stance on a thing: for it or against it, and how firmly."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from .fillers import is_plain
from .message import CITY, MARKS, PLACE, Message, Token, pattern
from .quantities.days import DayNumber, Length

Stance = Literal["wanted", "unwanted", "visited", "indifferent", "unclear"]

# The last cue before a thing decides, so 不想爬山想看海 reads both ways. Longer cues come first.
_CUE = pattern(
    r"(?P<indifferent>不介意|不怕|不嫌|不在[乎意]|可以接受|能接受"
    r"|\b(?:do(?:n'?t| not) mind|not (?:afraid|scared) of|fine with|ok(?:ay)? with)\b)"
    r"|(?P<wanted>不[能想要可]错过|不[得能]不|非(?=[去看吃坐住])|少不了|别忘了?|不错|不如|不少|不[仅光管]|[特分]别"
    r"|差不多|不超过|不[含算]|不包[含括]|能不能|为什么不|何不|可不可以|要不要?|有没有|没有?[去看吃玩]过|不[要能]?[晚早]于"
    r"|\b(?:can'?t|cannot|don'?t|not|never) (?:want to )?(?:miss|forget|wait)|\bno (?:more|later|earlier) than"
    r"|\bnot only|\bwhy (?:not|don'?t)|\b(?:never|haven'?t|not yet|have not) (?:yet )?(?:been|seen|visited|tried))"
    r"|(?P<visited>[去看逛玩]过|(?:\balready|'ve|\bhave) (?:already )?"
    r"(?:been(?= (?:to|in|up|there)\b)|seen|visited|done)|\balready (?:saw|did))"
    r"|(?P<exception>除了|\b(?:except|apart from|other than|(?:any|every)(?:thing|where) but)\b)"
    r"|(?P<unwanted>[不别没](?:太|怎么|是很|很|大|有)?(?:想要?|要|用|能|喜欢|爱|打算|考虑|需要|希望|愿意)?"
    rf"|避[开免]|讨厌|拒绝|害?怕|恐|取消|[去删换]掉|(?<![至最多])少[去吃逛点些]|忌|太(?=[{MARKS}]|$)"
    rf"|\btoo(?: many| much)?(?= ?[{MARKS}]|$)"
    r"|\b(?:(?:do|does|would|will|can|ca|wo)(?: not|n'?t)|not|cannot|never)(?: really)?"
    r"(?: want| like| need| interested| keen| stand| into| an? fan| fussed| bothered| care)?\b"
    r"|\b(?:no longer|no|nothing|without|avoid(?:ing)?|skip|hates?|dislikes?|drop|remove|cancel|allergic|fewer"
    r"|(?:sick|tired|scared|afraid) of|instead of|rather than)\b)"
    r"|(?P<again>想|要|喜欢|但是?|改[成为去坐]?|换[成为]?|而?是|只|就|尽量|所以|因此"
    rf"|(?<=[{MARKS}])(?:再|然后)?加上?|(?<=[{MARKS}] )and (?:then )?(?:add|include|do|see|visit|go to)\b"
    rf"|(?<=[{MARKS}] )so\b|\b(?:therefore|but|want|prefer|love|like|must|rather|just|only|more)\b)"
)
# What is said of a thing after it counts for more than what came before.
_VERDICT = pattern(
    r"(?P<wanted>没有?[去看]过|非.{1,2}不可|不可$|不[能想可]错过|不错|少不了|不能少|必不可少|only\b(?! (?:if|when))"
    r"|(?:至少|起码|[得要])[留玩逛待]|重头戏|主要目的|is (?:a must|non-negotiable)"
    rf"|(?:以外|之外)?(?:哪儿?里?|别的|其他)的?[{MARKS}]?都?不|(?:以外|之外)?[还也]想)"
    r"|(?P<visited>[去看逛玩]过)"
    r"|(?P<indifferent>无所谓|都行|也行|都可以|也可以|不限|没关系|is fine|are fine|is ok)"
    r"|(?P<unwanted>不(?:想|要|用|能)?(?:去|看|吃|坐|玩|逛|来)?了?[吧啦]?$|[去来吃受]不了|不感兴趣|没(?:啥|什么|有)?兴趣"
    r"|不(?:太|怎么|是很)?(?:喜欢|爱)|免了|算了|过敏|[去删换]掉|取消|人?太多|留在家"
    rf"|(?:换|改)[成为去]? ?(?=[{MARKS}])|allerg\w*|at home|(?:dropped|pulled) out"
    r"|(?:can'?t|cannot|isn'?t|won'?t|aren'?t|is not|are not) (?:be )?(?:com\w*|make it))"
)
_LIST = rf"(?:[{MARKS}、和跟与或\"' ]|and|or)*"
_AFTERWARDS = pattern(
    rf"^{_LIST}?(?:我们?|已经|之前|以前|上[次回]|去年|早|这次|就|(?:一[个样])?都|也|先|可以|还|是)*"
    rf"(?:{_VERDICT.pattern})"
)
_REFUSED_LATER = pattern(rf"^[^{MARKS}]{{0,8}}(?:[不没](?![过错管])|\b(?:isn't|aren't|not)\b)[^{MARKS}]*$")
_REPLACED = pattern(r"\b(?:replace|swap|change)(?: the)?$")
_ONLY_A_LIST = pattern(rf"^{_LIST}$")
_ASKS_FOR = pattern(
    r"想|要|喜欢|爱|[去坐乘搭住看吃逛玩尝带加选订换]|安排|改|体验|参观|游览|打卡|希望|感受|了解|欣赏|领略|探[索访]|品味|享[受用]|冲着|[试喝找游对]|有(?!点)|使?用"
    r"|\b(?:want|like|love|prefer|must|need|see|visit|take|taking|by|add|include|try|eat|explore|experience|taste|use|using|with|in|into|for|only|enjoy)\b"
)
_IF_POSSIBLE = pattern(
    r"尽量|尽可能|最好|如果|有时间|有空|来得及|顺便|顺路|可以的话|优先"
    r"|\b(?:if|ideally|preferabl[ey]|prefer|maybe|perhaps|try to|would be nice|time permitting)\b"
)
_MUST = pattern(r"必须|一定|务必|\b(?:must|have to|need to)\b")
_REASON = r"这样|那样|以便|免得|省得|\b(?:so that|so (?:i|we) can|that way)\b"
_OPENS_WITH_A_REASON = pattern(rf"^(?:and )?(?:{_REASON}|万一|毕竟|it'll\b|it will\b)")
_A_REASON = pattern(_REASON)


def stance(message: Message, token: Token[Any]) -> Stance:
    if token.role in ("wanted", "unwanted"):
        return token.role
    before, after = message.before(token), message.after(token)
    if _REPLACED.search(before):
        return "wanted" if _is_only_retimed(message, token) else "unwanted"
    if verdict := _AFTERWARDS.match(after):
        return "wanted" if _is_only_retimed(message, token) else _kind(verdict)
    cues = [*_CUE.finditer(before)]
    if not cues:
        return "unclear" if _REFUSED_LATER.match(after) else _stance_of_its_list(message, token)
    if cues[-1]["exception"]:
        return "wanted" if any(cue["unwanted"] for cue in cues) else "unwanted"  # no museums except this one
    if cues[-1]["unwanted"] and not is_plain(before[cues[-1].end() :]):
        return "unclear"  # the refusal may be about the words in between
    return _kind(cues[-1])


def is_unwanted(message: Message, token: Token[Any]) -> bool:
    return stance(message, token) in ("unwanted", "visited")


def has_a_verdict(message: Message, token: Token[Any]) -> bool:
    return bool(_AFTERWARDS.match(message.after(token)))


def is_only_talked_about(message: Message, token: Token[Any]) -> bool:
    """Nothing asks for it, and unknown words stand beside it: "museums bore me" is no wish for museums."""
    before, after = message.before(token), message.after(token)
    if token.role == "wanted" or _ASKS_FOR.search(before) or has_a_verdict(message, token):
        return False
    beside = re.split(f"[{MARKS}]", before)[-1], re.split(f"[{MARKS}]", after)[0]
    return not all(is_plain(words) or is_plain(_IF_POSSIBLE.sub(" ", _CUE.sub(" ", words))) for words in beside)


def is_optional(message: Message, token: Token[Any]) -> bool:
    """Whether it is only "if possible", by its own clause or by one that says nothing else."""
    clause = message.clause(token)
    opener = message.sentence_before(token).split(",")[-2:-1]
    conditions = (clause, *(words for words in opener if is_plain(words) and not re.search(f"[{MARKS}]", words)))
    return not _MUST.search(clause) and any(_IF_POSSIBLE.search(words) for words in conditions)


def stance_words(message: Message) -> Iterator[tuple[int, int]]:
    """Where the words are that only take a stance, and so are no wish of their own."""
    return (match.span() for cue in (_CUE, _VERDICT, _IF_POSSIBLE) for match in cue.finditer(message.masked))


def gives_a_reason(clause: str) -> bool:
    """这样不会太赶 says why the last wish was made, and makes no new one."""
    return bool(_OPENS_WITH_A_REASON.match(clause))


def is_part_of_a_reason(message: Message, token: Token[Any]) -> bool:
    before = message.before(token)
    return gives_a_reason(before) or bool(_A_REASON.search(before))


def _is_only_retimed(message: Message, token: Token[Any]) -> bool:
    """西安改成4天 and "change the zoo to day 2" put nothing in its place."""
    return any(
        isinstance(following.value, Length | DayNumber)
        and message.between(token, following) in ("改", "改成", "改为", "换成", "to")
        and not message.after(following).lstrip("的").startswith((CITY, PLACE))
        for following in message.of(object, (token.end, token.end + 6))[:1]
    )


def _kind(cue: re.Match[str]) -> Stance:
    return cue.lastgroup if cue.lastgroup in ("unwanted", "visited", "indifferent") else "wanted"


def _stance_of_its_list(message: Message, token: Token[Any]) -> Stance:
    """A comma ends the first clause of "no museums, temples or parks", but it is one list."""
    ahead = message.words(token.start, token.end + 40).partition(".")[0]
    in_a_list = _ONLY_A_LIST.match(message.clause(token)) and " or " in f" {message.before(token)} {ahead}"
    cues = [*_CUE.finditer(message.sentence_before(token))] if in_a_list else []
    return _kind(cues[-1]) if cues else "wanted"
