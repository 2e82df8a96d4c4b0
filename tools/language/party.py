"""Rules for who is travelling."""

from dataclasses import dataclass, field
from math import ceil
from typing import Any

from .corrections import is_corrected
from .message import MARKS, OTHER, ROOM, Message, Token, pattern
from .quantities.heads import Age, Heads, RoomEach
from .reading import Reading
from .stance import has_a_verdict, is_part_of_a_reason, stance
from .vocabulary import Companion

_ADULT_AGE, _ELDER_AGE = 18, 65
_JOINING = pattern(
    r"再[加带来多]|加(?!起|班)|又[有来]|多了?|也[去要来]|\b(?:add|also|too|more|extra|join\w*|another)\b"
)
_WE_ARE = pattern(r"(?:^我们是?|\bwe(?:'re| are))$")
_IN_ALL = pattern(r"一共|总共|变成|改成|\b(?:in all|in total|altogether|make it|now)\b")
_LEAVING = pattern(r"(?:不带|少了?|减|去掉|\b(?:without|minus|no)(?: my| the| our)?)$")
# 我妈不喜欢爬山 and 两个人都吃不了辣 refuse a thing, and nobody stays at home.
_OF_A_THING = pattern(rf"^.{{0,6}}?(?:[吃受坐看玩逛]|喜欢|爱|兴趣|过敏|allerg|[去来]不了[{MARKS}])")
_AFTER_A_ROOM = pattern(rf"{OTHER} ?{ROOM} ?(?:[,和加、+]|and|再加|另)? ?$")
_BESIDES = pattern(r"^ ?(?:,? ?(?:再?带|外?加(?!起)|和|还有|\+)|and\b|with\b|plus\b)")
_WHO_IT_SUITS = pattern(r"(?:可以|能够?|适合|方便|供)[带让给陪]?着?$")
_NOT_COMING = pattern(r"^(?:说|推荐|介绍|家(?!人))|^(?:'s|said|says|told|recommend|there\b)")
_FOR_SOMEONE = pattern(
    r"(?:帮|给|替|看望?|探望|见|找|听|其中)(?:一?[个位下])?我?的?老?$"
    r"|\b(?:visit(?:ing)?|meet(?:ing)?|see)(?: my| our)?$"
)


@dataclass
class _Group:
    """The people that one message mentions."""

    heads: dict[str, int] = field(default_factory=dict[str, int])
    companions: dict[str, Companion] = field(default_factory=dict[str, Companion])
    besides: bool = False
    """两个人带一个孩子 is three people."""
    in_the_pair: bool = False
    """我和朋友两个人带孩子 counts the friend once."""

    def __bool__(self) -> bool:
        return bool(self.heads or self.companions)

    @property
    def children(self) -> int:
        named = [c.children for c in self.companions.values() if not c.general]
        return (
            self.heads.get("children") or sum(named) or max((c.children for c in self.companions.values()), default=0)
        )

    @property
    def others(self) -> int:
        """Adults other than the speaker. 爸妈 and 我妈 in one message are two people, not three."""
        companions = [c for c in self.companions.values() if not c.whole_party]
        elders = [c.adults for c in companions if c.elders]
        parents = self.heads.get("elders") or sum(n for n in elders if n == max(elders))
        return parents + self.heads.get("friends", 0) + sum(c.adults for c in companions if not c.elders)

    @property
    def partners(self) -> int:
        """The one whom a word such as 蜜月 or 一家三口 has counted already."""
        return int(any(companion.partner for companion in self.companions.values()))

    @property
    def beyond_the_pair(self) -> int:
        return self.others - (self.in_the_pair or self.partners)

    @property
    def has_elders(self) -> bool:
        return "elders" in self.heads or any(companion.elders for companion in self.companions.values())

    @property
    def counted(self) -> int:
        return self.heads.get("people", 0) + self.heads.get("adults", 0)

    @property
    def is_everyone(self) -> bool:
        return bool(self.counted) or "family" in self.heads or any(c.whole_party for c in self.companions.values())


def read_party(message: Message, reading: Reading) -> None:
    _read_people(message, reading)
    for token in message.of(RoomEach):
        token.used = bool(reading.fields["adults"])
        reading.fields["rooms"] = ceil((reading.fields["adults"] or 0) / token.value.sharing) or reading.fields["rooms"]


def _read_people(message: Message, reading: Reading) -> None:
    coming, leaving, joining = _groups(message)
    ages = [years for token in message.of(Age) for years in token.value.years]
    for token in message.of(Age):
        token.used = True
    fields = reading.fields
    fields["rooms"] = coming.heads.pop("rooms", fields["rooms"])
    if not (coming or leaving or ages):
        return

    child_ages = [years for years in ages if years < _ADULT_AGE]
    children = max(coming.children, len(child_ages))
    elders = coming.has_elders or any(years >= _ELDER_AGE for years in ages)
    if fields["adults"] is None and joining and reading.last_days:
        fields["adults"] = 1  # as the last plan assumed
    if fields["adults"] is None or (coming.is_everyone and (not joining or _IN_ALL.search(message.text))):
        adults, children = _count(coming, children, reading)
    else:
        if joining:
            # 我同事也要来，再加一个大人 is one person, said twice.
            adults = fields["adults"] + max(coming.others, coming.counted)
            children, child_ages = (fields["children"] or 0) + children, [*fields["child_ages"], *child_ages]
        else:
            # 孩子5岁 and 我妈腿脚不好 say more about the party, and leave the rest of it as it is.
            adults = max(fields["adults"], 1 + coming.others)
            children = children if "children" in coming.heads else max(children, fields["children"] or 0)
        adults = max(adults - leaving.others - leaving.counted, 1)
        children = max(children - leaving.children, 0) if not any(c.general for c in leaving.companions.values()) else 0
        child_ages = (child_ages or fields["child_ages"])[:children]
        elders = elders or (fields["with_elders"] and not (leaving.has_elders and leaving.others > 1) and adults > 1)
    fields.update(adults=adults, children=children, child_ages=tuple(child_ages), with_elders=elders)


def _count(group: _Group, children: int, reading: Reading) -> tuple[int, int]:
    heads = group.heads
    if "adults" in heads:
        return heads["adults"] + heads.get("elders", 0), children
    if "family" in heads:
        if not children and group.others == group.partners and heads["family"] > 2:
            children = min(heads["family"] - 2, 2)
            adults = heads["family"] - children
            reading.assume(
                f"一家人按{adults}位成人、{children}位儿童计",
                f"The family is taken as {adults} adults and {children} under 18",
            )
        return max(heads["family"] - children, 1), children
    if "people" in heads:
        people = heads["people"]
        if group.besides and people <= 2:
            return people + (group.beyond_the_pair if people == 2 else group.others), children
        return (people - children if people > children else people), children
    is_a_pair = any(companion.whole_party and companion.adults == 2 for companion in group.companions.values())
    return (2 + group.beyond_the_pair if is_a_pair else 1 + group.others), children


def _groups(message: Message) -> tuple[_Group, _Group, bool]:
    """Who is coming, who no longer is, and whether the first are in addition to the party so far."""
    coming, leaving, joining, rooms = _Group(), _Group(), False, 0
    for token in message.tokens:
        if not isinstance(token.value, Heads | Companion) or token.used or _is_someone_else(message, token):
            continue
        token.used = True
        if is_corrected(message, token):
            continue
        words = message.before(token)
        # 我一个人去，酒店要有可以带小孩玩的乐园 describes the hotel.
        if coming.heads.get("people") == 1 and isinstance(token.value, Companion) and _WHO_IT_SUITS.search(words):
            continue
        gone = _has_dropped_out(message, token)
        is_rooms = isinstance(token.value, Heads) and token.value.who == "rooms"
        group = leaving if gone and not is_rooms else coming
        is_two = token.value.general and token.value.adults if isinstance(token.value, Companion) else None
        group.in_the_pair |= bool(is_two or token.value == Heads("people", 2)) and group.others == 1
        if isinstance(token.value, Companion):
            group.companions[message.text[token.start : token.end].lstrip("我老")[:3]] = token.value
        else:
            who, number = token.value
            if who == "friends" and number > 1 and _is_the_whole_party(message, token):
                who = "people"
            if who == "rooms":
                number = rooms = number + rooms * _is_more_rooms(message, token)
            earlier = group.heads.get(who, 0) if "是" not in words else 0
            group.heads[who] = earlier + number if who == "children" else max(earlier, number)
            group.besides |= who == "people" and bool(_BESIDES.match(message.words(token.end, token.end + 12)))
        joining |= group is coming and bool(
            _JOINING.search(f"{words[-12:]} {message.quote(token)} {message.after(token)[:12]}")
        )
    return coming, leaving, joining


def _is_the_whole_party(message: Message, token: Token[Any]) -> bool:
    """我们四个朋友 and "Three friends from Shanghai" count the speaker among them."""
    opens = token.start == 0 and message.after(token).startswith(("from", "going", "travel", "从"))
    return bool(_WE_ARE.search(message.before(token)) or (opens and not _JOINING.search(message.clause(token))))


def _is_more_rooms(message: Message, token: Token[Any]) -> bool:
    """The second count in 一间大床房和一间双床房."""
    return bool(_AFTER_A_ROOM.search(message.words(max(token.start - 16, 0), token.start)))


def _has_dropped_out(message: Message, token: Token[Any]) -> bool:
    """不想带孩子去爬山 refuses a hill, and not the child."""
    refused = has_a_verdict(message, token) and stance(message, token) == "unwanted"
    return bool(_LEAVING.search(message.before(token))) or (refused and not _OF_A_THING.match(message.after(token)))


def _is_someone_else(message: Message, token: Token[Any]) -> bool:
    mentioned = _NOT_COMING.match(message.after(token)) or _FOR_SOMEONE.search(message.before(token))
    counted = isinstance(token.value, Heads) and token.value.who not in ("friends", "people")
    is_the_party = (
        isinstance(token.value, Heads) and token.value.who == "people" and "其中" not in message.before(token)
    )
    return is_part_of_a_reason(message, token) or (bool(mentioned) and not counted and not is_the_party)
