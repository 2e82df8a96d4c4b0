"""A sight that two guides of one trip both list is visited once."""

from collections import defaultdict
from collections.abc import Mapping

from ...trip.brief import Brief
from ...trip.geo import distance_km
from ...trip.place import Sight
from ...trip.skeleton import ICONIC, CityDays, journey_queries
from ..suppliers.estimating.estimates import sight_on_the_way
from .library import Library

_SAME_SIGHT_KM = 15  # many a town has its own 人民公园


def once_each(
    brief: Brief, library: Library, cities: list[CityDays], appeals: Mapping[str, Mapping[str, float]]
) -> dict[str, dict[str, float]]:
    """Each city's sights by appeal. A shared one stays with the town whose road passes it, or else with the nearer."""
    appeal = {city: dict(each) for city, each in appeals.items()}
    if len(appeal) < 2:
        return appeal
    legs = journey_queries(brief, cities)
    passed = {(leg.destination.id, sight.id) for leg in legs if (sight := sight_on_the_way(leg, library))}
    by_name: dict[str, list[tuple[str, Sight]]] = defaultdict(list)
    for city, ids in appeal.items():
        for sight in (library.guide(city).sight[id] for id in ids):
            by_name[sight.name.zh].append((city, sight))
            ids[sight.id] = max(ids[sight.id], ICONIC * ((city, sight.id) in passed))

    def drawbacks(entry: tuple[str, Sight]) -> tuple[bool, bool, float]:
        city, sight = entry
        km = distance_km(library.guide(city).areas[0].point, sight.point)
        return sight.name[brief.language] not in brief.request.named_places, (city, sight.id) not in passed, km

    for entries in (each for each in by_name.values() if len(each) > 1):
        (base, kept), *others = sorted(entries, key=drawbacks)
        for city, sight in others:
            if city != base and distance_km(sight.point, kept.point) < _SAME_SIGHT_KM:
                appeal[base][kept.id] = max(appeal[base][kept.id], appeal[city].pop(sight.id))
    return {city: dict(sorted(each.items(), key=lambda pair: -pair[1])) for city, each in appeal.items()}
