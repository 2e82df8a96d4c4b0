"""What is said of a journey between two of the trip's own cities, and so is not about the way out or back."""

from itertools import groupby, pairwise
from typing import Any

from ...trip.offer import leg_id
from ...trip.place import City
from .journeys import ServiceNumber, is_booked, is_bought
from .message import WAY, Message, Token, pattern
from .names import Cities
from .quantities.clocks import Clock
from .reading import Reading
from .route import Route
from .stance import stance
from .terms import Terms

_TO = pattern(rf"(?:[坐乘]?{WAY})?(?:[到去至飞回→-]|to|->)|[坐乘]?{WAY}")


def read_middle_legs(message: Message, reading: Reading, route: Route) -> None:
    """What cannot be tied to a leg that the trip has is left unapplied."""
    if len(route.destinations) < 2 or WAY not in message.masked:
        return
    for token in (each for each in message.tokens if message.masked[each.start] == WAY and not each.used):
        if not (ends := _ends(message, token, route)):
            continue
        token.used, token.role = True, "between"
        if (wishes := _wishes(message, token)) and _make_sure_of(ends, reading, route):
            leg, legs = leg_id(*ends), reading.fields["legs"]
            reading.fields["legs"] = {**legs, leg: {**legs.get(leg, {}), **wishes}}
            unread = message.near(token, Clock)
        else:
            unread = [token, *message.near(token, Clock)]
        for each in unread:
            each.used = True
            reading.unapplied.append(message.quote(each))


def _ends(message: Message, token: Token[Any], route: Route) -> tuple[City, City] | None:
    named = message.near(token, Cities)
    if len(named) != 2 or not _TO.fullmatch(message.between(*named)):
        return None
    cities = [city for each in named for city in each.value.options[:1] if city in route.destinations]
    return (cities[0], cities[1]) if len({*cities} - {route.origin}) == 2 else None


def _wishes(message: Message, token: Token[Any]) -> dict[str, Any]:
    if stance(message, token) != "wanted":
        return {}
    if isinstance(token.value, ServiceNumber):
        return token.value._asdict() | {"booked": is_booked(message, token)}
    wanted = token.value.options[0].wanted if isinstance(token.value, Terms) else {}
    wishes = {name: wanted[name] for name in ("mode", "seat_class") if name in wanted}
    return wishes | {"booked": True} if wishes and is_bought(message, token) else wishes


def _make_sure_of(ends: tuple[City, City], reading: Reading, route: Route) -> bool:
    """That the one follows the other: in the last plan, or else in the order named, which is then kept."""
    planned = [name for name, _ in groupby(day.city for day in reading.last_days)]
    if (ends[0].name, ends[1].name) in pairwise(planned):
        return True
    reading.fields["in_order"] |= (follows := ends in pairwise(route.destinations))
    return follows
