"""A city's region is a circle around the gazetteer's point, since no reference has boundaries."""

from collections.abc import Iterator

from ...tools.library.gazetteer import Gazetteer
from ...trip.geo import Point, distance_km
from ...trip.guide import Guide
from ...trip.place import City

_DAY_TRIP_KM = 150
_REMOTE_KM = 200


def is_in_region(point: Point, city: City) -> bool:
    return distance_km(point, city.point) <= _DAY_TRIP_KM


def nearest_city(point: Point, cities: Gazetteer) -> City:
    return min(cities.by_id.values(), key=lambda city: distance_km(point, city.point))


def strays(guide: Guide, cities: Gazetteer) -> Iterator[str]:
    """A remote place may lie a little farther out, if no other city is nearer to it."""
    city = cities.by_id[guide.city]
    points = [(place.id, place.point) for place in (*guide.places, *(island.pier for island in guide.islands))]
    for id, point in (*points, *((island.id, island.landing) for island in guide.islands)):
        km = distance_km(point, city.point)
        if not is_in_region(point, city) and (km > _REMOTE_KM or nearest_city(point, cities) != city):
            yield f"{id} is {km:.0f} km from the city"
