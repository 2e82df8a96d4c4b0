"""One city's places and routes, as `library show` prints them."""

from collections.abc import Iterable
from datetime import date

from ...trip.base import Value
from ...trip.guide import Guide, Route
from ...trip.place import City, Place, Terminal


class ListedPlace(Value):
    id: str
    kind: str
    name: str
    name_en: str
    aliases: tuple[str, ...]
    lat: float
    lon: float


class ListedRoute(Value):
    id: str
    name: str
    style: str
    source: str
    popularity: int
    days: tuple[tuple[str, ...], ...]


class CityListing(Value):
    name: str
    name_en: str
    provenance: str
    as_of: date
    places: tuple[ListedPlace, ...]
    routes: tuple[ListedRoute, ...]


def city_listing(city: City, guide: Guide, imported: Iterable[Route]) -> CityListing:
    routes = (
        ListedRoute(
            name=route.name.zh,
            days=tuple(tuple(guide.sight[id].name.zh for id in day.places if id in guide.sight) for day in route.days),
            **route.model_dump(include={"id", "style", "source", "popularity"}),
        )
        for route in (*guide.routes, *imported)
    )
    return CityListing(
        name=city.name.zh,
        name_en=city.name.en,
        provenance=guide.provenance,
        as_of=guide.as_of,
        places=tuple(map(_listed, guide.places)),
        routes=tuple(routes),
    )


def _listed(place: Place) -> ListedPlace:
    return ListedPlace(
        id=place.id,
        kind=place.kind if isinstance(place, Terminal) else type(place).__name__.lower(),
        name=place.name.zh,
        name_en=place.name.en,
        aliases=(place.name.en, *place.aliases),
        lat=place.point.lat,
        lon=place.point.lon,
    )
