"""Near-duplicates: trips of one outline whose places differ by at most one added and one dropped."""

from ...memory.itineraries import Filing
from ...trip.itinerary import Itinerary

_FEWEST_TO_SPARE_ONE = 4


def outline(itinerary: Itinerary, *, is_sound: bool) -> str:
    """A sound route is never held back by a near-duplicate that waits for review."""
    stops = (f"{stop.city}:{len(stop.days)}" for stop in itinerary.destinations)
    return " ".join((*stops, itinerary.style, *map(str, itinerary.months), "sound" if is_sound else "waiting"))


class Clusters:
    """Each is filed under its places, and under those with any one left out, so no two trips are ever compared."""

    def __init__(self) -> None:
        self._by_key: dict[int, Filing] = {}

    def find(self, itinerary: Itinerary, outline: str) -> Filing | None:
        return next((self._by_key[key] for key in _keys(itinerary, outline) if key in self._by_key), None)

    def add(self, itinerary: Itinerary, cluster: Filing) -> None:
        for key in _keys(itinerary, cluster.outline):
            self._by_key.setdefault(key, cluster)


def _keys(itinerary: Itinerary, outline: str) -> list[int]:
    places = sorted({f"{each.city}/{each.place}" if each.place else each.written for each in itinerary.mentions()})
    whole = hash(outline) + sum(map(hash, places))
    return [whole, *(whole - hash(place) for place in places if len(places) >= _FEWEST_TO_SPARE_ONE)]
