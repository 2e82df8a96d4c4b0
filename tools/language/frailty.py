"""Rules for a traveller who cannot do much: sore joints, pregnancy, a daily nap or great age."""

from typing import NamedTuple

from .message import Message, pattern
from .numbers import COUNT
from .quantities.heads import Age
from .reading import Reading

_GREAT_AGE = 70
_JOINTS = r"(?:knees?|hips?|legs?|ankles?|back|heart)"
_SIGNS = ("膝", "腿", "腰", "脚", "心脏", "关节", "行动", "走不", "年纪", "年事", "拐", "孕", "午睡", "午觉", "午休",
          "knee", "hip", "leg", "ankle", "bad ", "sore ", "mobility", "arthritis", "cane", "stick", "crutch", "pregnan",
          "nap")  # fmt: skip
_FRAIL = pattern(
    r"(?<![火鸡鸭羊猪])(?:膝盖|膝关节|腿脚|腿|腰|脚|心脏|关节)"
    r"也?都?(?:有点)?(?:不太?(?:好|方?便|行|利索|舒服)|[疼痛]|有伤|受过?伤)"
    r"|行动不太?方?便|走不[了动](?:[太很]?[多远久长]的?)?路|走不(?:动|了?太?远)"
    r"|年纪(?:比较|都|也|很)?大|年事已高|拄着?拐杖?|关节炎"
    rf"|(?:怀孕|有身孕|孕妇|孕[早中晚]?期|孕(?=\d))了?(?:,?(?:已经|都|快|刚|才|有)?{COUNT}个?多?[月周])?"
    r"|(?P<nap>(?:(?:每天|中午|下午|得|需?要|回酒店|睡个?)){0,5}(?:午睡|午觉|午休)"
    r"|\b(?:(?:afternoon|midday|daily) )?naps?\b)"
    rf"|\b(?:bad|sore|weak|dodgy|injured|sprained) {_JOINTS}\b|(?:'s )?\b(?:knee|hip|leg|ankle)s? "
    r"(?:problems?|trouble|pain|injury|surgery|replacement|hurts?|(?:is|are) (?:bad|sore|weak)|(?:is|are)n't good)\b"
    r"|\b(?:(?:limited|poor|reduced) mobility|mobility (?:issues|problems)|arthritis|crutches|walking stick|a cane)\b"
    rf"|(?:'s )?\b(?:{COUNT} (?:months?|weeks?) )?pregnant\b(?:,? \(?{COUNT} (?:month|week)s\b)?"
)
_DENIED = pattern(
    r"(?:[不没][有想用需要]*|(?:\bno|\bnot|n't|\bnever)(?: need| want| have| take)?(?: for| to)?(?: an?)?)$"
)


class Frailty(NamedTuple):
    naps: bool


def scan_frailty(message: Message) -> None:
    """Before lengths, since 怀孕5个月 is not the trip's."""
    if any(map(message.text.__contains__, _SIGNS)):
        message.scan(_FRAIL, lambda match: Frailty(bool(match["nap"])))


def read_frailty(message: Message, reading: Reading) -> None:
    """Before the wishes, so that a pace or a hike that is asked for in so many words still holds."""
    tokens = [token for token in message.of(Frailty) if not _DENIED.search(message.before(token))]
    for token in tokens:
        token.used = True
    is_very_old = any(years >= _GREAT_AGE for token in message.of(Age) for years in token.value.years)
    if tokens or (is_very_old and not reading.fields["pace"]):
        reading.wish("pace", "relaxed")
        reading.wish("avoid_kinds", "strenuous")
    if any(token.value.naps for token in tokens):
        reading.assume("节奏已放慢，但没有专门留出午睡的时间", "The pace is easy, but no hour is set aside for the nap")
