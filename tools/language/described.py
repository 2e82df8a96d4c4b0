"""Wishes that are described in pieces, and not named: see descriptions.yaml."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ...trip.base import Value
from ...trip.place import FoodTag, SightTag, StayFeature
from .fillers import is_plain
from .message import OTHER, ROOM, Message, Token, pattern
from .names import Cities, Region
from .quantities.amounts import Amount
from .quantities.clocks import Clock
from .subjects import subject_of
from .terms import Terms
from .vocabulary import Companion, Term, Words, vocabulary

# These fillers start another wish, so no description runs across them.
_GAP = r"((?:(?![和跟与及或并且还又不没别住想]|酒店|房间)[\u4e00-\u9fff]){0,6}?)"
_EATING = pattern(r"(?:[吃尝喝涮]|品味|来[点份顿杯]|找个?|餐厅|饭店)[^去逛看玩住]{0,12}$")
_TIED_TO_A_HOTEL = pattern(
    r"(?<!入)住|房|酒店|宾馆|民宿|客栈"
    r"|^(?:而且|并且|另外|还|也|最好|一定|必须|希望|需?要|得){0,4}(?:有|能|可以|提供|配|允许|适合)"
)
_MOST = 40
_pattern = cache(pattern)


class _File(Value):
    parts: dict[str, str]
    stay_features: dict[StayFeature, Words]
    foods: dict[FoodTag, Words]
    interests: dict[SightTag, Words]


class _Description(NamedTuple):
    source: str
    """A pattern whose groups are the gaps between the pieces."""
    needs: list[list[str]]
    """The words of each piece that must be there. Compiling every pattern would take a fifth of a second."""
    initials: set[str]
    """Of the first such piece's words, which rule most descriptions out at once."""
    term: Term
    applies: Callable[[Message, Token[Any]], bool]


def scan_descriptions(message: Message) -> None:
    """Last of all, since a description takes in the words that other scanners have read one by one."""
    characters, has = set(message.text), message.text.__contains__
    found = [
        (match, description)
        for description in _descriptions()
        if not characters.isdisjoint(description.initials) and all(any(map(has, words)) for words in description.needs)
        for match in _pattern(description.source).finditer(message.text)
        if all(is_plain(gap) for gap in match.groups() if gap)
    ]
    taken: list[Token[Terms]] = []
    for match, description in sorted(found, key=lambda each: -len(each[0][0]))[:_MOST]:
        touched = _overlapping(message.tokens, *match.span())
        start = min([match.start(), *(each.start for each in touched)])
        end = max([match.end(), *(each.end for each in touched)])
        token = Token(Terms([description.term]), start, end)
        is_free = not _overlapping(taken, start, end) and all(_gives_way(each, match, token) for each in touched)
        if is_free and description.applies(message, token):
            taken.append(token)
            message.add([token], ROOM if message.text.endswith(("房间", "客房"), 0, end) else OTHER)


def _overlapping(tokens: list[Token[Any]], start: int, end: int) -> list[Token[Any]]:
    return [token for token in tokens if token.start < end and token.end > start]


def _gives_way(other: Token[Any], match: re.Match[str], described: Token[Terms]) -> bool:
    """A name or a date never does, nor a known word that is cut into or that already says it all."""
    is_inside = match.start() <= other.start and other.end <= match.end()
    field = next(iter(described.value.options[0].wanted))
    if not isinstance(other.value, Terms):
        kinds = (Cities, Region) if field == "foods" else (Companion, Clock, Amount)
        return is_inside and isinstance(other.value, kinds)
    says_it_all = other.start <= match.start() and match.end() <= other.end
    is_alike = any(field in term.wanted for term in other.value.options)
    return not (says_it_all and (is_alike or not is_inside)) and (is_inside or field == "stay_features")


def _is_of_the_stay(message: Message, token: Token[Any]) -> bool:
    """After a clause about the hotel, 最好能看到山 is still about it, but 多看看山水 is not."""
    clause = message.text[slice(*message.clause_of(token))].lstrip()
    is_in_a_room = message.text.startswith(("房间", "房内", "客房", "窗帘"), token.start)
    return is_in_a_room or (bool(_TIED_TO_A_HOTEL.search(clause)) and subject_of(message, token) == "stay")


def _is_eaten(message: Message, token: Token[Any]) -> bool:
    return subject_of(message, token) == "food" or bool(_EATING.search(message.before(token) + message.quote(token)[0]))


def _is_an_outing(message: Message, token: Token[Any]) -> bool:
    return not subject_of(message, token) and not _is_eaten(message, token)


def _is_a_cuisine(message: Message, token: Token[Any]) -> bool:
    """In 吃四川的火锅 and 吃完去四川, the province is none."""
    is_next = re.search(r"[吃尝](?:试|一?[下点些顿]|正宗|地道|的)*$|[吃尝].*[和、]$", message.before(token))
    following = message.of(Terms, (token.end, token.end + 3))
    dishes = {term.wanted.get("foods") for each in following for term in each.value.options}
    return bool(is_next) and dishes <= {None, "local", "spicy"}


@cache
def _descriptions() -> list[_Description]:
    file = _File.model_validate(yaml.load(Path(__file__).with_name("descriptions.yaml").read_bytes(), yaml.CSafeLoader))
    return list(_compiled(file))


def _compiled(file: _File) -> Iterator[_Description]:
    for field, dislikes, applies in (
        ("stay_features", None, _is_of_the_stay),
        ("foods", "avoid_foods", _is_eaten),
        ("interests", "avoid_kinds", _is_an_outing),
    ):
        for tag, descriptions in getattr(file, field).items():
            term = Term(wanted={field: tag}, unwanted={dislikes: tag} if dislikes else {})
            yield from (_Description(*_regex(each, file.parts), term, applies) for each in descriptions)
    for tag, stems in vocabulary().cuisines.items():
        if long := [stem for stem in stems if len(stem) > 1 and not stem.isascii()]:
            term = Term(wanted={"foods": tag}, unwanted={"avoid_foods": tag})
            yield _Description(*_regex(f"{'/'.join(long)} dishes?", file.parts), term, _is_a_cuisine)


def _regex(description: str, parts: dict[str, str]) -> tuple[str, list[list[str]], set[str]]:
    source, needs = "", list[list[str]]()
    for piece in description.split():
        words = [word for each in piece.rstrip("?").split("/") for word in parts.get(each, each).split("/")]
        either = f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"
        if not piece.endswith("?"):
            source += _GAP * bool(needs) + either
            needs.append(words)
        else:
            source += f"(?:{_GAP}{either})?" if needs else f"(?:{either}{_GAP})?"
    return source, needs, {word[0] for word in needs[0]}
