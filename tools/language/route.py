"""Rules for where a trip starts and where it goes."""

from itertools import pairwise
from typing import NamedTuple

from ...trip.place import City
from ...trip.problem import Awaited
from .corrections import is_corrected
from .lasting import is_true_of_the_traveller
from .mentions import Mention, implied_by_places, is_home, read_mentions
from .message import Message, pattern
from .names import Cities, Places
from .quantities.days import Length
from .reading import Reading
from .stance import stance

ADDING = pattern(r"再去|还想?去|也想?去|加|顺便|顺路|\b(?:also|add|too|as well|then)\b")
_ONLY = pattern(r"只|\b(?:only|just)\b")
SWITCHING = pattern(r"(?:改去|换去|改到|改成去|\b(?:change|switch) (?:it )?to) ?$")
_STATION = pattern(r"(?P<side>[东西南北](?![\u4e00-\u9fff])|[东西南北](?=站|到|出发|去|至|的)|(?=站))站?")


class Route(NamedTuple):
    origin: City | None
    destinations: list[City]
    tentative: bool = False
    """在杭州 is the destination only for as long as nothing else is."""
    refused: tuple[City, ...] = ()
    names_a_city: bool = False
    mentions: tuple[Mention, ...] = ()
    """Those that were not refused."""


def read_route(message: Message, reading: Reading, before: Route, awaiting: Awaited | None) -> Route:
    mentions, tentative = read_mentions(message, reading, before.origin, before.destinations, awaiting)
    refused = [mention for mention in mentions if mention.role != "return" and _is_refused(message, mention, reading)]
    dropped = [mention.city for mention in refused]
    wanted = [mention for mention in mentions if not any(mention is other for other in refused)]
    # A city that is first named as the start stays that, though a later train "arrives in" it.
    first_roles = {mention.city: mention.role for mention in reversed(wanted)}
    if len(first_roles) > 1:
        wanted = [m for m in wanted if m.role == "origin" or first_roles[m.city] != "origin"]

    destinations = _destinations(message, reading, wanted, [c for c in before.destinations if c not in dropped])
    # 再从厦门去广州 names no new origin, and 回上海 names one only if nothing else does.
    starts = (m.city for m in wanted if m.role == "origin" and (m.city not in destinations or len(destinations) == 1))
    returns = (m.city for m in wanted if m.role == "return")
    origin = next(starts, None) or (before.origin not in dropped and before.origin) or next(returns, None)
    if origin and origin in destinations[1:]:
        destinations.remove(origin)  # 上海到厦门再到上海

    if destinations == before.destinations and _switches_to_a_place_elsewhere(message, [origin, *destinations]):
        destinations = []
    destinations = destinations or implied_by_places(message, origin)
    for mention in mentions:
        if isinstance(mention.token.value, Cities) and mention.city in (origin, *destinations, *dropped):
            mention.token.used = True
            _read_station(message, reading, mention)
    return Route(origin, destinations, tentative, tuple(dropped), bool(mentions), tuple(wanted))


def _destinations(message: Message, reading: Reading, wanted: list[Mention], kept: list[City]) -> list[City]:
    going = [mention for mention in wanted if mention.role == "destination"]
    for first, second in pairwise(going):
        if message.between(first.token, second.token) in ("or", "或", "或者", "还是", "还是去"):
            one, other = first.city.name, second.city.name
            reading.object("ambiguous_destination", f"去{one.zh}还是{other.zh}？", f"{one.en} or {other.en}?")
    named = list(dict.fromkeys(mention.city for mention in going))
    clauses = " ".join(message.clause(mention.token) for mention in going)
    has_added_days = any(t.value.change and t.value.days > 0 for m in going for t in message.near(m.token, Length))
    if has_added_days and not any(SWITCHING.search(message.before(mention.token)) for mention in going):
        return list(dict.fromkeys([*kept, *named]))  # 加两天去西安
    if ADDING.search(clauses) or (set(named) <= set(kept) and not _ONLY.search(clauses)):
        return list(dict.fromkeys([*kept, *named]))
    return named


def _switches_to_a_place_elsewhere(message: Message, ends: list[City | None]) -> bool:
    """改去西塘 changes the city as surely as 改去嘉兴 does."""
    return any(
        SWITCHING.search(message.before(token)) and all(o.city not in ends for o in token.value.options)
        for token in message.of(Places)
    )


def _is_refused(message: Message, mention: Mention, reading: Reading) -> bool:
    """Also notes what the mention tells of the traveller."""
    token, name = mention.token, mention.city.name.zh
    if is_corrected(message, token):
        return True
    mind = stance(message, token) if isinstance(token.value, Cities) else "wanted"
    if is_true_of_the_traveller(message, token):
        if mind == "visited":
            reading.remember("visited", name)
        elif mind == "wanted" and mention.role == "origin" and is_home(message, token):
            reading.remember("home", name)
        elif mind == "unwanted" and mention.role == "destination":
            reading.remember("turned_down", name)
    return mind in ("visited", "unwanted")


def _read_station(message: Message, reading: Reading, mention: Mention) -> None:
    """郑州东 and 武汉站, for a city with no guide to list its stations."""
    if station := _STATION.match(message.masked, mention.token.end):
        reading.read_spans.append(station.span())
        reading.wish("terminals", f"{mention.city.name.zh}{station['side']}站")
        reading.wish("mode", "train")
