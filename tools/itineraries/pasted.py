"""An itinerary that is pasted into the conversation, and is to be followed as it stands."""

from collections import Counter
from itertools import groupby
from typing import Any, NamedTuple

from ...trip.base import Language
from ...trip.itinerary import Itinerary, Mention
from ...trip.request import DayWishes
from ..language.fillers import CONTENT, unknown_words
from ..language.folding import fold
from ..language.message import Message, pattern
from ..language.names import Names
from ..language.terms import Terms, scan_vocabulary
from ..library.library import Library
from .days import ARROW, days_in
from .linking import Linker
from .notes import trips_in
from .own_words import FOLLOW_IT, end_of_days, lengths_in, own_words
from .phrases import SIGN
from .tables import with_tables_as_days

_LAID_OUT = pattern(rf"{ARROW.pattern}|\n{SIGN}{{0,12}}(?:d(?:ay)? ?2|第[二2][天日])|\b(?:d|day ?)2\b")
_A_WISH_FOR_A_DAY = pattern(
    r"(?<!本来)想|不要|希望|加上|[改换]成|去掉|\b(?:want|would like|'d like|add|swap|change|no)\b"
)
_SIGHTS_A_DAY_OF_A_WHOLE_PLAN = 2


class Pasted(NamedTuple):
    itinerary: Itinerary
    """What cannot be followed, such as a second trip, is among its unlinked words."""
    rest: str
    """The traveller's own words around it, which say who goes and when."""


def pasted_in(text: str, names: Names) -> Pasted | None:
    """A few wishes for single days are not one, unless the traveller says to follow them."""
    text = with_tables_as_days(text.replace("\r\n", "\n"))
    folded = fold(text)
    if not (trips := days_in(folded)) or trips[0][0].number != 1:
        return None
    start, is_asked = trips[0][0].start, bool(FOLLOW_IT.search(folded))
    is_laid_out = bool(_LAID_OUT.search(folded, start))
    if not ((is_asked or is_laid_out) if len(trips[0]) > 1 else (is_asked and is_laid_out)):
        return None
    linker = Linker(names, names.library.may_hold_a_place_in(folded[start : trips[-1][-1].end]))
    ends = end_of_days(text, trips[-1][-1], linker)
    written, *others = trips_in(text[:ends])
    rest = own_words(text[:start], text[start:ends], text[ends:])
    other_lengths = [words for words, days in lengths_in(rest) if days != len(written.days)]
    itinerary = linker.link(written)
    linked = sum(bool(mention.place) for mention in itinerary.mentions())
    if is_asked:
        is_one = any(stop.city for stop in itinerary.destinations) and len([*itinerary.mentions()]) > 1
    else:
        has_wishes = any(_A_WISH_FOR_A_DAY.match(folded[day.body : day.end].lstrip(" :,我i")) for day in trips[0])
        is_whole = linked >= _SIGHTS_A_DAY_OF_A_WHOLE_PLAN * len(itinerary.days) - 1
        is_one = is_whole and not has_wishes and not other_lengths
    if not is_one:
        return None
    unfollowed = (*other_lengths, *(each.name or " ".join(p.text for p in each.days[0]) for each in others))
    foods = [words for words in itinerary.unlinked if _is_only_food(words)]
    return Pasted(_with_unlinked(_without(itinerary, foods), unfollowed), "\n".join((rest, *foods)))


def _is_only_food(words: str) -> bool:
    """吃火锅 names no place, and is read as a wish for the trip."""
    message = Message(words)
    scan_vocabulary(message)
    wished = {field for token in message.of(Terms) for field in token.value.options[0].wanted}
    return bool(wished) and wished <= {"foods", "dishes"} and not CONTENT.search(unknown_words(message))


def _without(itinerary: Itinerary, unlinked: list[str]) -> Itinerary:
    def kept(day: tuple[Mention, ...]) -> tuple[Mention, ...]:
        return tuple(mention for mention in day if mention.place or mention.written not in unlinked)

    stops = (stop.model_copy(update={"days": tuple(map(kept, stop.days))}) for stop in itinerary.destinations)
    return itinerary.model_copy(update={"destinations": tuple(stops)})


def _with_unlinked(itinerary: Itinerary, words: tuple[str, ...]) -> Itinerary:
    *earlier, last = itinerary.destinations
    day = (*last.days[-1], *(Mention(written=each) for each in words if each))
    last = last.model_copy(update={"days": (*last.days[:-1], day)})
    return itinerary.model_copy(update={"destinations": (*earlier, last)})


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
