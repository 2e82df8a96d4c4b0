"""Rules for a loop that is asked for by name, and for the follow-ups that change its stops."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ...trip.place import City
from ...trip.problem import Awaited
from ..briefing import derive
from ..library.gazetteer import Gazetteer
from ..library.loops import Loop, fit_loop, loops
from .corrections import is_corrected
from .lexicon import Lexicon
from .mentions import ENTRY, EXIT, ORIGIN_BEFORE, Mention, implied_by_places
from .message import CITY, Message, Token, pattern
from .names import Cities, Region
from .reading import Reading
from .route import ADDING, Route
from .stance import stance

_OF_SOMETHING_ELSE = pattern(
    r"[吃尝喝在]@(?![玩旅待])|@(?:那边)?的?(?:[菜人味茶]|风[味格]|特色|美食|小吃|米线|出发)"
    r"|@ ?(?:food|cuisine|style|dishes)"
)
_AS_A_GOAL = pattern(r"(?:[去到走玩]|[改换][成为]?|\b(?:to|in|visit|do|make it)(?: the)?) ?@|@ ?(?:玩|游|instead)")
_AMONG_OTHERS = pattern(rf"{ADDING.pattern}|一定|必须|必去|包[括含]|\b(?:must|includ\w+)\b")


class LoopName(NamedTuple):
    loop: Loop
    is_a_region: bool


def scan_loops(message: Message) -> None:
    """After every other name, since 浙江南浔 holds no 江南. Only a province may be part of a loop's name."""

    def is_free(found: Token[list[LoopName]]) -> bool:
        others = (t for t in message.tokens if t.start < found.end and found.start < t.end)
        return all(isinstance(t.value, Region) and found.start <= t.start and t.end <= found.end for t in others)

    for found in filter(is_free, _names().find(message.text)):
        token = Token(found.value[0], found.start, found.end)
        before, after = message.text[max(token.start - 20, 0) : token.start], message.text[token.end : token.end + 12]
        if not ORIGIN_BEFORE.search(before) and not _OF_SOMETHING_ELSE.search(f"{before}@{after}"):
            message.add([token], CITY)


def follow_loop(
    message: Message, reading: Reading, route: Route, before: Route, cities: Gazetteer, awaiting: Awaited | None
) -> Route:
    """The route with every stop that the loop may have. `settle_loop` fits them to the length, once that is read."""
    fields, language = reading.fields, reading.language
    origin = _origin_on_the_loop(route, awaiting) if fields["loop"] else None
    named = [m for m in route.mentions if m.role == "destination" and m.city != origin]
    token = next(_wanted(message, before), None)
    if token and not _towns_win(message, token, named):
        if token.value.loop.id != fields["loop"]:
            fields.update(loop=token.value.loop.id, loop_with=(), loop_without=(), day_trips=(), days_by_city={})
            fields["in_order"] = False
    elif token or not set(before.destinations) - {*route.refused, route.origin} <= set(route.destinations):
        fields.update(loop=None, loop_with=(), loop_without=())
    if not (loop := loops().get(fields["loop"] or "")):
        return route

    route = route._replace(origin=origin or route.origin, tentative=False)
    asked = [*(mention.city for mention in named), *implied_by_places(message, route.origin)]
    wanted = [
        city for city in dict.fromkeys((*cities.any_of(*fields["loop_with"]), *asked)) if city not in route.refused
    ]
    refused = [
        city for city in dict.fromkeys((*cities.any_of(*fields["loop_without"]), *route.refused)) if city not in wanted
    ]
    fields["loop_with"], fields["loop_without"] = (tuple(c.name[language] for c in each) for each in (wanted, refused))
    stops = dict.fromkeys((*(cities.by_id[id] for id in loop.stop), *wanted))
    for mention in route.mentions:
        mention.token.used |= isinstance(mention.token.value, Cities) and mention.city in stops
    if not (left := [city for city in stops if city != route.origin and city not in refused]):
        fields.update(loop=None, loop_with=(), loop_without=())
    return route._replace(destinations=left)


def settle_loop(reading: Reading, cities: Gazetteer) -> None:
    if reading.fields["loop"]:
        fitted = fit_loop(derive(reading.request), cities, reading.language)
        reading.fields.update(destinations=fitted.destinations, day_trips=fitted.day_trips)


def _wanted(message: Message, before: Route) -> Iterator[Token[LoopName]]:
    """A region that is only mentioned does not replace a trip that is under way."""
    for token in message.of(LoopName):
        token.used = True
        is_a_goal = not (before.destinations and token.value.is_a_region) or token.start == 0
        is_a_goal = is_a_goal or _AS_A_GOAL.search(f"{message.before(token)}@{message.after(token)}")
        if is_a_goal and stance(message, token) == "wanted" and not is_corrected(message, token):
            yield token


def _towns_win(message: Message, token: Token[LoopName], named: list[Mention]) -> bool:
    """去云南大理 is a trip to 大理. In 一定要去大理 and in 昆明进丽江出, the towns are only among the stops."""

    def is_among_others(mention: Mention) -> bool:
        words = f"{message.before(mention.token)}@{message.after(mention.token)}"
        return any(cue.search(words) for cue in (_AMONG_OTHERS, ENTRY, EXIT))

    listed = [mention for mention in named if not is_among_others(mention)]
    return len(listed) > (not token.value.is_a_region)


def _origin_on_the_loop(route: Route, awaiting: Awaited | None) -> City | None:
    """A stop may turn out to be where the traveller lives, as 成都 often is for 川西."""
    answers = awaiting == "origin" and not route.origin and len(route.mentions) == 1
    return next((m.city for m in route.mentions if m.role == "origin" or (answers and not m.role)), None)


@cache
def _names() -> Lexicon[LoopName]:
    return Lexicon(
        (name, LoopName(loop, name in loop.regions))
        for loop in loops().values()
        for name in (*loop.regions, *loop.aliases, loop.name.zh, loop.name.en.removeprefix("the "))
    )
