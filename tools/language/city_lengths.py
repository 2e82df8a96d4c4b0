"""Rules for how many of a trip's days one of its cities gets."""

from collections.abc import Mapping
from typing import Any

from .message import CITY, Message, Token, pattern
from .names import Cities, Places
from .quantities.days import Length
from .reading import Reading
from .stance import is_unwanted

_CITY_THEN_LENGTH = pattern(r"(?:[只就想要]|至少)?[玩待呆住留]?|安排|改[成为到]|for|to")
_EACH = pattern(r"(?:各|每个?(?:城市|地方))[玩待呆住]?@|@(?:(?:in|for|at) )?each\b(?! way)|@per city")
_AND = r" ?(?:[、和跟与及+&/]|and)? ?"
_ENDS_A_LIST, _OPENS_A_LIST = pattern(rf"{CITY}(?! $){_AND}$"), pattern(rf"^(?:[+&/]|and) ?{CITY}")

Stays = dict[str, Token[Length]]


def lengths_by_city(message: Message, reading: Reading, lengths: list[Token[Length]]) -> Stays:
    """北京3天西安2天, 一共7天，北京4天, or 加一天环球影城."""
    destinations = reading.fields["destinations"]
    if len(destinations) < 2:
        return {}
    stays = {name: t for t in lengths for name in _cities_of(message, reading, t) if name in destinations}
    if len(stays) != 1:
        return stays
    # In 先去北京再去西安玩7天, with each city named once and no other length, the days are the whole trip's.
    [(name, length)] = stays.items()
    named = [token.value.options[0].name[reading.language] for token in message.of(Cities)]
    is_a_part = named.count(name) > 1 or not {*destinations} <= {*named} or length.value.change
    return stays if is_a_part or any(other.value.days > length.value.days for other in lengths) else {}


def give_days(reading: Reading, stays: Stays) -> int | None:
    """Records them, and returns the length of the trip that follows, if one does."""
    fields, planned = reading.fields, _planned_stays(reading)
    asked = {name: _days(token.value, planned.get(name, 0)) for name, token in stays.items()}
    # A loop lists every town here, even those that the last plan had no time for.
    cities = {*planned, *asked} if fields["loop"] and planned else {*fields["destinations"]}
    fixed = fields["days_by_city"] = {name: n for name, n in fields["days_by_city"].items() if name in cities} | asked
    fields["day_trips"] = tuple(name for name in fields["day_trips"] if asked.get(name, 1) == 1)
    if not planned or {*asked} == cities:
        if len(asked) > 1 and all(token.value.nights_only for token in stays.values()):
            fixed[[*asked][-1]] += 1  # the day of going home
        return sum(fixed.values()) if len(fixed) > 1 else None
    # 京都玩2天 leaves the trip as long as it was, if another city can make up the difference.
    free, total = cities - {*fixed, *fields["day_trips"]}, sum(planned.values())
    only_shares = {*planned} == cities and not any(token.value.change for token in stays.values())
    if only_shares and free and sum(fixed.get(name, 1) for name in cities) <= total:
        return total
    return sum(fixed.get(name) or planned.get(name, 1) for name in cities)


def days_of_those_left(reading: Reading) -> int | None:
    """Where every city has its own length, one that is dropped takes its days with it."""
    fixed, destinations = reading.fields["days_by_city"], reading.fields["destinations"]
    is_shorter = destinations and {*destinations} < fixed.keys() and not reading.fields["loop"]
    return sum(fixed[name] for name in destinations) if is_shorter else None


def _days(length: Length, planned: int) -> int:
    return max(planned + length.days, 1) if length.change else length.days - length.nights_only


def _planned_stays(reading: Reading) -> Mapping[str, int]:
    """The days that the last plan gave to each city that is still on the route."""
    cities = [day.city[reading.language] for day in reading.last_days]
    return {name: cities.count(name) for name in reading.fields["destinations"] if name in cities}


def _cities_of(message: Message, reading: Reading, length: Token[Length]) -> list[str]:
    cities, destinations = message.near(length, Cities), reading.fields["destinations"]
    if _EACH.search(f"{message.before(length)}@{message.after(length)}"):
        named = {token.value.options[0].name[reading.language] for token in cities}
        return [name for name in destinations if name in named] or list(destinations)
    if length.value.change:
        meant = [token.value.options[0] for token in cities if not is_unwanted(message, token)] or [
            option.city for token in message.near(length, Places) for option in token.value.options
        ]
        names = {city.name[reading.language] for city in meant} & {*destinations}
        return [*names] if len(names) == 1 and reading.last_days else []
    if length.value.days <= length.value.nights_only:
        return []
    own = (city for city in reversed(cities) if _is_its_own(message, city, length))
    return [city.value.options[0].name[reading.language] for city in own][:1]


def _is_its_own(message: Message, city: Token[Any], length: Token[Length]) -> bool:
    """The days in 北京和西安玩7天 are no one city's."""
    if city.start > length.start:
        return message.between(length, city) == "in" and not _OPENS_A_LIST.match(message.after(city))
    return bool(_CITY_THEN_LENGTH.fullmatch(message.between(city, length))) and not _ENDS_A_LIST.search(
        message.masked[max(city.start - 30, 0) : city.start].replace("\0", "")
    )
