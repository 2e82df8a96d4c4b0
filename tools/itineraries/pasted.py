"""An itinerary that is pasted into the conversation, and is to be followed as it stands."""

from collections import Counter
from itertools import groupby
from typing import Any, NamedTuple

from ...trip.base import Language
from ...trip.itinerary import Itinerary
from ...trip.request import DayWishes
from ..language.folding import fold
from ..language.message import pattern
from ..language.names import Names
from ..library.library import Library
from .linking import Linker
from .notes import DayText, days_in, trips_in
from .phrases import LODGING, SIGN, phrases_in

_FOLLOW_IT = pattern(
    r"(?:就|请|帮我)?(?:按照?|照着?|跟着|根据)(?:这|以[下上]|[下上]面|我的)[个份篇条的]{0,2}(?:行程|路线|攻略|计划|安排)?(?:[走来玩]|安排)?"
    r"|这[个份篇条](?:行程|路线|攻略)"
    r"|\b(?:(?:follow|price|use|check) (?:this|these|my)|this|my) (?:itinerary|route|plan|schedule|notes)\b"
    r"|\b(?:follow|price) this\b"
)
_ONLY_ASKS_FOR_THE_PLAN = pattern(
    rf"{_FOLLOW_IT.pattern}|(?:帮我)?(?:查查?[车机门]?票|算算?(?:一?下)?(?:多少)?(?:钱|费用|花费|预算)|看看?(?:行不行|合不合理))"
    r"|\b(?:price it|cost it|(?:check|find) (?:the )?(?:tickets|trains|prices)|add (?:it )?up(?: the costs?)?)\b|[#*]"
)
_LAID_OUT = pattern(rf"[→➔➜➝➞⇒👉]|->|\n{SIGN}{{0,12}}(?:d(?:ay)? ?2|第[二2][天日])|\bd2\b")
_CLAUSE = pattern(r"[^,;!?\n]+")
_IS_A_WISH = pattern(
    r"出发|[个位大]人|预算|帮我|[下这本]周|\d[月号]|\b(?:from|adults?|people|budget|leaving|next|please)\b"
)
_SIGHTS_A_DAY_OF_A_WHOLE_PLAN = 2


class Pasted(NamedTuple):
    itinerary: Itinerary
    rest: str
    """The words around it, which say who goes and when."""


def pasted_in(text: str, names: Names) -> Pasted | None:
    """A few wishes for single days are not one, unless the traveller says to follow them."""
    text = text.replace("\r\n", "\n")
    folded = fold(text)
    is_asked = bool(_FOLLOW_IT.search(folded))
    if not (is_asked or _LAID_OUT.search(folded)) or not (trips := days_in(folded)):
        return None
    if trips[0][0].number != 1 or (len(trips[0]) < 2 and not is_asked):
        return None
    linker = Linker(names, names.library.may_hold_a_place_in(folded))
    ends = _end_of(text, trips[-1][-1], linker)
    written = next(trips_in(text[:ends], ""), None)
    if not written:
        return None
    itinerary = linker.link(written)
    linked = sum(bool(mention.place) for mention in itinerary.mentions())
    if linked < (2 if is_asked else _SIGHTS_A_DAY_OF_A_WHOLE_PLAN * len(itinerary.days) - 1):
        return None
    days = text[trips[0][0].start : ends]
    lodging = [line for line in days.splitlines() if LODGING.search(fold(line))][:1]
    rest = "\n".join((text[: trips[0][0].start], *lodging, text[ends:]))
    for own_words in reversed(list(_ONLY_ASKS_FOR_THE_PLAN.finditer(fold(rest)))):
        rest = f"{rest[: own_words.start()]} {rest[own_words.end() :]}"
    return Pasted(itinerary, rest)


def _end_of(text: str, last: DayText, linker: Linker) -> int:
    """The first clause after the last day's places that speaks to us."""
    ends = len(text)
    for clause in reversed(list(_CLAUSE.finditer(fold(text), last.body))):
        if any(map(linker.holds_a_place, phrases_in(text[clause.start() : clause.end()]))):
            break
        if clause.start() > last.body and (_IS_A_WISH.search(clause[0]) or _ONLY_ASKS_FOR_THE_PLAN.search(clause[0])):
            ends = clause.start()
    return ends


def fields_of(itinerary: Itinerary, library: Library, language: Language) -> dict[str, Any]:
    """The request's fields that it settles."""
    cities = library.cities.by_id
    stops = [stop for stop in itinerary.destinations if stop.city]
    each_day = [cities[stop.city].name[language] for stop in stops for _ in stop.days if stop.city]
    order = [name for name, _ in groupby(each_day)]
    lengths = Counter(each_day)
    outings = [b for a, b, c in zip(order, order[1:], order[2:], strict=False) if a == c and lengths[b] == 1]
    places = {
        (city, place.id): place.name[language]
        for city in {mention.city for mention in itinerary.mentions() if mention.city}
        for place in library.guide(city).places
    }
    wishes: list[DayWishes] = []
    for number, day in enumerate(itinerary.days, 1):
        earlier = {name for each in wishes for name in each.must_see}
        names = (places[m.city, m.place] for m in day if m.city and m.place)
        wishes.append(DayWishes(day=number, must_see=tuple(n for n in names if n not in earlier), as_written=True))
    return {
        "destinations": tuple(lengths),
        "days": len(wishes),
        "days_by_city": dict(lengths) if len(lengths) > 1 else {},
        "in_order": len(lengths) > 1,
        "day_trips": tuple(outings),
        "day_wishes": tuple(wishes),
    }
