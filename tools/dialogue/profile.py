"""Letting what is known of a traveller fill what today's words leave open."""

from collections.abc import Sequence
from typing import Any

from ...trip.base import Language
from ...trip.labels import label
from ...trip.place import Eatery, Sight
from ...trip.profile import Fact
from ...trip.request import TripRequest
from ..language.names import Names

_PHRASES = {
    "home": ("住在{}", "you live in {}"),
    "mode": ("坐{}", "you go by {}"),
    "seat_class": ("坐{}", "you travel in {}"),
    "pace": ("喜欢{}", "you like this: {}"),
    "foods": ("吃{}", "you eat {}"),
    "avoid_foods": ("不吃{}", "you avoid {}"),
    "avoid_kinds": ("不喜欢{}", "you dislike {}"),
    "turned_down": ("不想去{}", "you turned down {}"),
    "visited": ("去过{}", "you have been to {}"),
    "grade": ("的职级是{}", "your grade is {}"),
}
_MEATY = {"roast_duck", "seafood", "barbecue", "hotpot"}


def fact_label(fact: Fact, names: Names, language: Language) -> str:
    if fact.kind in ("home", "turned_down", "visited"):
        cities = names.library.cities.named(fact.value)
        value = cities[0].name[language] if cities else fact.value
    else:
        value = fact.value if fact.kind == "grade" else label(fact.value, language)
    return language.pick(*_PHRASES[fact.kind]).format(value)


def with_profile(
    request: TripRequest, facts: Sequence[Fact], names: Names, language: Language
) -> tuple[TripRequest, list[Fact]]:
    """Also returns the facts that made a difference."""
    used: list[Fact] = []
    for fact in facts:
        if update := _from(fact, request, names, language):
            request = request.model_copy(update=update)
            used.append(fact)
    return request, used


def _from(fact: Fact, request: TripRequest, names: Names, language: Language) -> dict[str, Any]:
    kind, value = fact.kind, fact.value
    if kind == "home":
        home = [city.name[language] for city in names.library.cities.named(value)][:1]
        return {"origin": home[0]} if home and not request.origin and home[0] not in request.destinations else {}
    if kind == "seat_class":
        other_mode = request.mode == ("train" if value == "economy" else "flight")
        habit = {kind: value, "if_possible": (*request.if_possible, kind)}  # 一等座 is no wish to fly first class
        return {} if request.seat_class or other_mode or request.thrifty else habit
    if kind == "grade":
        return {kind: value} if request.meetings and not request.grade else {}
    if kind in ("pace", "mode"):
        return {} if getattr(request, kind) else {kind: value}
    if kind in ("turned_down", "visited"):
        return _avoiding(value, request, names, language)
    today = {*request.foods, *request.avoid_foods, *request.interests, *request.avoid_kinds}
    overruled = value in today or (value == "vegetarian" and (today & _MEATY or request.dishes))
    return {} if overruled else {kind: (*getattr(request, kind), value)}


def _avoiding(name: str, request: TripRequest, names: Names, language: Language) -> dict[str, Any]:
    library = names.library
    cities = (city for city in library.cities.any_of(*request.destinations) if city.id in library.guided)
    places = (entry.place for city in cities for entry in names.places_in(city).meanings(name))
    place = next((p.name[language] for p in places if isinstance(p, Sight | Eatery) and p.name.zh == name), None)
    spoken_of = (*request.named_places, *request.would_like, *request.avoid)
    return {"avoid": (*request.avoid, place)} if place and place not in spoken_of else {}
