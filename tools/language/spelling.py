"""Spelling every name in a request as the library does, in the language of the answer."""

from collections.abc import Iterable

from ...trip.base import Language
from ...trip.place import Area, Eatery, Place, Sight, Terminal
from ...trip.request import DayWishes, TripRequest
from .names import Names


def respell(request: TripRequest, names: Names, language: Language) -> tuple[TripRequest, list[str]]:
    """Also returns the places that are in no guide of this trip, which it leaves out."""
    library = names.library
    unknown: list[str] = []

    def city(name: str) -> str:
        found = library.cities.named(name)
        return found[0].name[language] if len(found) == 1 else name

    def places(given: Iterable[str], *kinds: type[Place]) -> tuple[str, ...]:
        where = (*request.destinations, *(filter(None, [request.origin]) if kinds == (Terminal,) else ()))
        cities = [city for city in library.cities.any_of(*where) if city.id in library.guided]
        spelt: list[str] = []
        for name in given:
            options = [entry.place for city in cities for entry in names.places_in(city).meanings(name)]
            fitting = [place for kind in kinds for place in options if isinstance(place, kind)]
            # A name that is already a place's own must not turn into a namesake that has it as an alias.
            if best := min(fitting, key=lambda place: name not in (place.name.zh, place.name.en), default=None):
                spelt.append(best.name[language])
            else:
                unknown.append(name)
        return tuple(dict.fromkeys(spelt))

    def to_see(wishes: TripRequest | DayWishes) -> dict[str, tuple[str, ...]]:
        return {"must_see": places(wishes.must_see, Sight, Eatery), "avoid": places(wishes.avoid, Sight, Eatery)}

    destinations = tuple(dict.fromkeys(map(city, request.destinations)))
    # A city with no guide has no list of stations, so its own are taken as they are written.
    ends = (each for name in (request.origin, *destinations) for each in library.cities.named(name or ""))
    prefixes = tuple(each.name.zh for each in ends if each.id not in library.covered)
    unlisted = [name for name in request.terminals if name.startswith(prefixes)]
    stops = {name: city(value) for name in ("first_city", "last_city") if (value := getattr(request, name))}
    day_trips = tuple(name for name in map(city, request.day_trips) if name in destinations)
    days = [wishes.model_copy(update=to_see(wishes)) for wishes in request.day_wishes]
    if not any(wishes.as_written and wishes.must_see for wishes in days):
        days = [wishes.model_copy(update={"as_written": False}) for wishes in days]  # it was for another city
    update = {
        **{name: value if value in destinations else None for name, value in stops.items()},
        "day_trips": day_trips if len(day_trips) < len(destinations) else (),
        "return_to": request.return_to and city(request.return_to),
        "origin": request.origin and city(request.origin),
        "destinations": destinations,
        "days_by_city": {city(name): n for name, n in request.days_by_city.items() if city(name) in destinations},
        "terminals": (*unlisted, *places((name for name in request.terminals if name not in unlisted), Terminal)),
        "would_like": places(request.would_like, Sight, Eatery),
        "stay_near": next(iter(places(filter(None, [request.stay_near]), Area, Place)), None),
        "day_wishes": tuple(wishes for wishes in days if wishes != DayWishes(day=wishes.day)),
    }
    if destinations:
        return request.model_copy(update=update | to_see(request)), unknown
    # 迪士尼 waits as it was said, until the traveller has chosen its city.
    return request.model_copy(update=update | {"avoid": places(request.avoid, Sight, Eatery)}), unknown
