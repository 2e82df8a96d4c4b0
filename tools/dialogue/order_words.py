"""Messages about booking. One counts only if it says nothing else, so that no wish is swallowed with it."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ...trip.held import Held
from ...trip.traveller import HIDDEN
from ..language.folding import fold

Verb = Literal["book", "change", "cancel", "decline", "agree", "list", "mark", "booked", "unmark"]

_LONGEST = 120
_FILLERS = re.compile(
    r"这样|不错|[很挺]好|没问题|(?:looks|sounds) (?:good|great)|perfect"
    r"|[帮给替]我们?|麻烦你?|可以|能不能|那么?就?|现在|直接|一下|这[个些份趟家班张]?|全部|所有|按照?|行程"
    r"|方案|我们?[想要]?|好的|自己|[请把就先都也再和的吧呀啊吗了能好行是]"
    r"|\b(?:please|can|could|would|you|go ahead|let'?s|now|just|i'?d like to|want to"
    r"|for (?:me|us)|i'?ve|we'?ve|i|we|have|has|is|are|it'?s|it|them|this|that|these|the|my|our|all|both|everything|and"
    r"|too|also|then|yes|ok(?:ay)?|great|thanks|trip|plan|for|as|already|myself)\b|[\W_]"
)
_VERBS: dict[Verb, re.Pattern[str]] = {
    "unmark": re.compile(
        r"取消标记|标记?[为成](?:未|没有?)[订定买]|\b(?:unmark|mark\b(?=.*\bnot booked)|not booked)\b"
    ),
    "mark": re.compile(r"标记?|[为成]?已经?预?[订定]|\b(?:mark\b(?=.*\bbooked)|(?<=as )booked)\b"),
    "list": re.compile(
        r"^(?:查看?|看[看下]?)?一?下?(?:我的)?订单(?:状态|情况|呢)?\W*$|订[好上]了?[吗没]有?"
        r"|^(?:(?:show|list|check) (?:me )?)?(?:my )?(?:orders|bookings|order status)\W*$"
    ),
    "booked": re.compile(
        r"已经?预?[订定买约][好了过]*|预?[订定买约](?:[好完到过]了?|了)|\b(?:booked|bought|reserved)\b"
    ),
    "decline": re.compile(
        r"(?:不[用要想]?|别)(?:预?订|买|下单)|^(?:不要|不用|不|算|取消|放弃|拒绝)了?\W*$"
        r"|\b(?:do not|don'?t) (?:book|order|buy)\b|^(?:no(?:,? thanks)?|cancel|decline|never mind)\W*$"
    ),
    "cancel": re.compile(
        r"(?:取消|退订|退掉|退)(?:预订|订单)?|(?:撤销|撤回)(?=.*订)|订单|预订(?=.*取消)"
        r"|\b(?:cancel|refund|undo(?=.*\b(?:order|booking))|orders?|bookings?|reservations?)\b"
    ),
    "change": re.compile(
        r"改签|改订|重新订|[修更]?改订单|\b(?:rebook|change\b(?=.*\b(?:order|booking))|orders?|bookings?)\b"
    ),
    "agree": re.compile(
        r"确[认定](?:订单|下单|预订|付款|支付)?|同意|没问题|^(?:是的?|好的?|对|行|可以|嗯+)\W*$"
        r"|\b(?:confirm(?:ed)?(?: (?:the |this |my )?(?:order|booking))?|approved?|agreed?)\b"
        r"|^(?:y|yes|yep|ok|okay|sure|go ahead|do it)(?:,? please)?\W*$"
    ),
    "book": re.compile(
        r"(?:怎么|如何)?(?:预?订|预定|定(?!行程)|下单|购?买)(?:清单)?"
        r"|\b(?:(?:how (?:do i|to) )?(?:book|reserve|buy)|(?:place the )?order)\b"
    ),
}
# 了 reports what has happened, unless the message asks for something: 航班取消了, but 把酒店取消了吧.
_MUST_SAY = {
    "mark": re.compile(r"标.*已|mark"),
    "booked": re.compile(r"已|好了|^(?!.*[帮请给吧])"),
    "cancel": re.compile(r"取消(?!了)|[把帮请].*取消|退|撤|cancel|refund|undo"),
    "change": re.compile(r"改|重新|rebook|change"),
}
# Each narrows a group of parts, and the groups add up.
_KINDS: tuple[tuple[re.Pattern[str], Callable[[Held], bool]], ...] = (
    (re.compile(r"酒店|住宿|房间?|\b(?:hotels?|rooms?|stay)\b"), lambda held: bool(held.nights)),
    (re.compile(r"门票|\bentr(?:y|ance) tickets?\b"), lambda held: held.item.kind == "sight"),
    (re.compile(r"(?:火车|高铁|动车)票?|车票|\btrains?(?: tickets?)?\b"), lambda held: held.item.kind == "train"),
    (re.compile(r"飞?机票|航班|飞机|\b(?:flights?|plane tickets?)\b"), lambda held: held.item.kind == "flight"),
    (re.compile(r"往返|来回|交通|票|\b(?:tickets?|journeys?)\b"), lambda held: held.item.is_journey),
)
_WAYS = {
    "outbound": re.compile(r"去程|去的(?=[票车火高动机航飞])|\b(?:outbound|outward|way there)\b"),
    "inbound": re.compile(r"[返回]程|回来的|\b(?:return|inbound|way (?:back|home))\b"),
}


class OrderWords(NamedTuple):
    verb: Verb
    parts: list[Held] | None
    """None if it names none."""
    by_name: bool = False
    """It names a train, a hotel, a sight or the way out or back, and not just a kind."""


def order_words(text: str, parts: Callable[[], Sequence[Held]]) -> OrderWords | None:
    if HIDDEN in text and _VERBS["agree"].search(fold(text)):
        return OrderWords("agree", None)
    if len(text) > _LONGEST:
        return None
    words = re.sub(r"[0-9a-f]{8}-[0-9a-f-]{27}", "", fold(text)).strip()
    for verb, cue in _VERBS.items():
        if cue.search(words) and _MUST_SAY.get(verb, cue).search(words):
            rest, named, by_name = _targets(words, parts())
            if not _FILLERS.sub("", cue.sub(" ", rest)):
                return OrderWords(verb, named, by_name)
    return None


def _targets(words: str, parts: Sequence[Held]) -> tuple[str, list[Held] | None, bool]:
    named: list[Held] = []
    for part in sorted(parts, key=lambda part: -len(part.item.name)):
        if name := next((name for name in _names(part) if name in words), None):
            named.append(part)
            words = re.sub(f"{re.escape(name)}次?", " ", words)
    kinds: list[Callable[[Held], bool]] = []
    ways = [way for way, cue in _WAYS.items() if cue.search(words)]
    for way in ways:
        words = _WAYS[way].sub(" ", words)
    for cue, fits in _KINDS:
        words, found = cue.subn(" ", words)
        kinds += [fits] * bool(found)
    if named:
        return words, named, True
    of_a_kind = [part for part in parts if any(fits(part) for fits in kinds)]
    if ways:
        # 去程机票 is not the train that was planned.
        modes = [fits for fits in kinds if not any(fits(part) for part in parts if not part.item.is_journey)]
        legs = [part for part in parts if part.way in ways and all(fits(part) for fits in modes)]
        others = [part for part in of_a_kind if not part.item.is_journey]
        return words, [part for part in parts if part in legs or part in others], bool(legs) and not others
    return words, of_a_kind if kinds else None, False


def _names(part: Held) -> list[str]:
    """故宫 will do for 故宫博物院."""
    item = part.item
    name = fold((item.code or "") if item.is_journey else "" if item.band else item.name)
    ends = range(len(name), 1, -1) if item.kind == "sight" and not name.isascii() else (len(name),)
    return [name[:end] for end in ends if name and name[:end] not in part.request.destinations]
