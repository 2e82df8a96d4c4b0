"""Head counts, rooms and ages."""

import re
from typing import Literal, NamedTuple

from ..numbers import COUNT, count
from .forms import N_OR_A, OR_SO, Make, N, Scanner, first_number

Who = Literal["people", "adults", "children", "elders", "friends", "family", "rooms"]

_CHILD = r"小孩子?|孩子|儿童|小朋友|娃娃?|宝宝|婴儿|儿子|女儿"
_CHILD_EN = r"child(?:ren)?|kids?|toddlers?|bab(?:y|ies)|infants?|sons?|daughters?|boys?|girls?|teen(?:ager)?s?"
_FRIEND = (
    r"(?:[老好]|要好的|[大中小]学|[高初]中|[男女]性?(?!朋友))?"
    r"(?:朋友|同事|同学|闺蜜|室友|舍友|好友|小?伙伴|同伴|家人|姐妹|兄弟|哥们|亲戚|发小|战友|老乡)"
)
_FRIEND_EN = r"friends?|colleagues?|mates?|brothers?|sisters?|cousins?|classmates?|others?"
_SIXTY_ON = "sixt|sevent|eight|ninet"
_MORE_AGES = rf"(?:(?:,| and|, and) {COUNT}(?! ?(?:days?|nights?|rooms?))\b){{0,4}}"


class Heads(NamedTuple):
    who: Who
    number: int


class RoomEach(NamedTuple):
    sharing: int = 1


class Age(NamedTuple):
    years: tuple[int, ...]


def _ages(match: re.Match[str]) -> Age:
    return Age(tuple(map(count, re.findall(COUNT, match[0], re.ASCII))))


def _decade(match: re.Match[str]) -> Age:
    return Age((count(match["n"] + "y" * match["n"].isalpha()),))


def _heads(who: Who) -> Make:
    return lambda match: Heads(who, first_number(match))


def _two_or_three(who: Who) -> Make:
    return lambda match: Heads(who, 2 if "俩" in match[0] else 3)


def _rooms(match: re.Match[str]) -> Heads | None:
    return Heads("rooms", number) if (number := first_number(match)) else None


scan_heads = Scanner(
    (lambda _: RoomEach(sharing=2), r"(?:(?<=[两2]人)|(?<=[两2]个人))一间房?"),
    (
        lambda _: RoomEach(),
        r"[一每]人一间房?|各住一间|分开住|\b(?:separate rooms|(?:a|one) room each|(?:our|their) own rooms?)\b",
    ),
    (_ages, rf"(?:(?<=kids, )|(?<=children, )|(?<=\bwho are )){COUNT} and {COUNT}\b(?! ?(?:days?|nights?))"),
    (lambda _: Age((0,)), rf"{COUNT}(?:个月大?的?(?=宝宝|婴儿|娃|孩子)|[ -]months?[ -]old\b)"),
    (_ages, r"(?<![一二两三四五六七八九百])[六七八九]十[多来]?(?:岁|(?<=多)了)"),
    (_ages, r"(?<=[都经快妈爸们奶爷婆公])[6-9]\d(?:[多来]?了|[多来](?=[,;.! ]|$))"),
    (_ages, r"(?:(?<=he is )|(?<=he's )|(?<=who is )|(?<=who's ))[6-9]\d(?=[,;.!)]|$| and\b)"),
    (_decade, rf"\bin (?:their|his|her|my|our) (?:early |mid[ -]|late )?(?P<n>[6-9]0|{_SIXTY_ON})(?:ie)?s\b"),
    (_ages, rf"(?:{COUNT} ?岁? ?[和、] ?)?{COUNT} ?周?岁半?"),
    (_ages, rf"(?:{COUNT}(?:-? and |, ))?{COUNT}[ -](?:years?[ -]olds?|yo)\b"),
    (_ages, rf"\bage[ds]? {COUNT}{_MORE_AGES}"),
    (_ages, rf"(?:(?<=kids )|(?<=children )|(?<=son )|(?<=daughter ))(?:are |is |\(){COUNT}{_MORE_AGES}"),
    (lambda m: Heads("adults", 2 * first_number(m)), rf"{N}对(?:夫妻|夫妇|情侣)|(?P<m>{COUNT}) couples\b"),
    (lambda _: Heads("adults", 2), r"(?:^|(?<=[,;.] )|(?<=,))couple(?=[,;.]|$|'?s? (?:trip|getaway)\b)"),
    (_rooms, rf"{N} ?[间个]客?房间?|(?P<m>{COUNT}) ?间(?!.{{0,5}}(?:[餐饭书茶]|咖啡|[博美]..))"),
    (_rooms, rf"{N}[个套](?=大床|[单双]床|[单双]人[房间]|标[间准]|单间|(?:家庭|亲子|套)房)"),
    (_rooms, rf"{N_OR_A} (?:hotel )?rooms?\b(?! service)"),
    (
        _rooms,
        rf"{N}(?= (?:twin|double|single|king)(?:[ -]bed(?:ded)?)? rooms?)",
    ),
    (_heads("family"), rf"[一全]家{N}口人?|(?P<m>{COUNT})口之家|\bfamily of (?P<k>{COUNT})"),
    (_heads("adults"), rf"{N} ?(?:[个位名]?(?:大人|成年?人)|大(?= ?{COUNT} ?[小老]))"),
    (_heads("adults"), rf"{N_OR_A} (?:adults?|grown-?ups?)\b"),
    (_heads("children"), rf"{N} ?(?:[个位名]?(?:{_CHILD})|(?<=\0.)小(?!时))"),
    (_heads("children"), rf"{N_OR_A} (?:young |small |little )?(?:{_CHILD_EN})\b"),
    (_heads("elders"), rf"{N} ?(?:[个位名]?(?:老年?人家?|长辈)|(?<=\0.)老)"),
    (_heads("elders"), rf"{N_OR_A} (?:seniors?|elderly (?:people|parents?))\b"),
    (
        _heads("friends"),
        rf"{N} ?[个位名](?:{_FRIEND})|(?:(?<=另外)|(?<=其他)|(?<=[和与跟]另))(?P<m>{COUNT})[个位名]?人",
    ),
    (_heads("friends"), rf"(?<!staying with )(?<!stay with ){N_OR_A} (?!friend's)(?:{_FRIEND_EN})\b"),
    (
        _heads("people"),
        rf"{OR_SO}(?<![万每]){N} ?(?:[个位名口]?人(?!均|民|[房间文])|位(?![于置])|个?(?:大?学生|女生|男生))",
    ),
    (_heads("people"), rf"{OR_SO}{N} ?(?:more |extra )?(?:people|persons?|travell?ers?|pax|ppl|guests?|of us)\b"),
    (_heads("people"), rf"\b(?:party|group) of {N}|(?<=我们)(?P<m>{COUNT})个(?!.?[月晚星礼景小])"),
    (_heads("people"), rf"\b(?:we are|we're) {N}\b(?! (?:years?|days?|nights?|hours?|minutes?))"),
    (_heads("people"), rf"\bfor (?!\d{{3}}){N}(?= ?(?:[,.;!]|$|from\b|in\b|next\b))"),
    (_two_or_three("children"), rf"[俩仨](?:{_CHILD})"),
    (_two_or_three("elders"), r"[俩仨]老人家?"),
    (_two_or_three("adults"), r"[俩仨]大人"),
    (_two_or_three("friends"), rf"[俩仨](?:{_FRIEND})"),
    (_two_or_three("people"), r"(?:我们|咱们?|我)?(?<![他她])(?<![他她]们)[俩仨]人?"),
)
