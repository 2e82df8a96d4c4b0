"""Amap's points of interest as our places."""

import re
from collections.abc import Iterator, Sequence

from ....trip.base import Text
from ....trip.geo import distance_km
from ....trip.place import City, FoundPlace
from ...language.folding import fold
from ..listed_places import Kind, bare, best_match, shortlist, tidy
from ..listed_tags import food_tags, sight_tags
from .hours import read_hours
from .wire import Poi

# By the start of the type code. Sights include museums, galleries, science halls, funfairs and pedestrian streets.
_KINDS: dict[Kind, tuple[str, ...]] = {
    "airport": ("150104",),
    "station": ("150200",),
    "sight": ("11", "1401", "1404", "1406", "1407", "080501", "0610"),
    "eatery": ("05",),
}
_REACH_KM: dict[Kind, int] = {"sight": 70, "eatery": 25, "station": 40, "airport": 80}
NAMED_REACH_KM = 120
_GRADES = {"世界遗产": 0.45, "5A": 0.45, "4A": 0.3, "国家级景点": 0.25, "3A": 0.15, "省级景点": 0.1}
_NOT_OPEN = re.compile(r"\([^)]*(?:暂停|停业|关闭|装修中|建设中|在建|不对外|未开放)|(?:货运|编组)站|通用机场")


def city_places(lists: Sequence[Sequence[Poi]], city: City, source: str) -> tuple[FoundPlace, ...]:
    """Each list is in Amap's own order."""
    kinds: dict[str, Kind | None] = {poi.id: _kind(poi) for pois in lists for poi in pois}
    parts = {poi.id for pois in lists for poi in pois if _is_a_part(poi, kinds.get(poi.parent))}
    found = (place for pois in lists for place in _places([p for p in pois if p.id not in parts], city, source))
    return shortlist((place for place in found if distance_km(city.point, place.point) <= _REACH_KM[place.kind]), city)


def named_place(pois: Sequence[Poi], name: str, city: City, source: str) -> FoundPlace | None:
    near = (place for place in _places(pois, city, source) if distance_km(city.point, place.point) <= NAMED_REACH_KM)
    return best_match(near, name, city)


def _places(pois: Sequence[Poi], city: City, source: str) -> Iterator[FoundPlace]:
    for rank, poi in enumerate(pois):
        kind, business = _kind(poi), poi.business
        if not kind or _NOT_OPEN.search(fold(poi.name)):
            continue
        # The broader levels of a type say little: every square is under 公园广场.
        words = (bare(fold(poi.name), city), business.keytag, *(each.split(";")[-1] for each in poi.type.split("|")))
        groups = (group for each in poi.type.split("|") for group in each.split(";")[1:2])
        opening = read_hours(business.opentime_week)
        yield FoundPlace(
            id=f"amap-{poi.id.lower()}",
            name=Text(zh=poi.name, en=poi.name),
            aliases=tuple(alias for alias in map(tidy, business.alias.split("|")[:5]) if alias),
            point=poi.point,
            kind=kind,
            source=source,
            notability=_notability(poi, kind, rank),
            sight_tags=sight_tags(*words) if kind == "sight" else (),
            food_tags=food_tags(*words, *groups) if kind == "eatery" else (),
            hours=opening.hours,
            last_entry=opening.last_entry,
            per_head=business.cost if kind == "eatery" else None,
        )


def _kind(poi: Poi) -> Kind | None:
    """A restaurant in an old house is listed as both, with what it mainly is first."""
    codes = poi.typecode.split("|")
    return next((kind for code in codes for kind, starts in _KINDS.items() if code.startswith(starts)), None)


def _is_a_part(poi: Poi, of: Kind | None) -> bool:
    """A museum or a graded sight within another, such as a temple by a lake, is a visit of its own."""
    return of == _kind(poi) != "eatery" and not _grade(poi) and not poi.typecode.startswith("14")


def _grade(poi: Poi) -> float:
    return max((worth for sign, worth in _GRADES.items() if sign in f"{poi.business.keytag} {poi.type}"), default=0)


def _notability(poi: Poi, kind: Kind, rank: int) -> float:
    rated, early = max(0, ((poi.business.rating or 0) - 3.5) / 1.5), 15 / (15 + rank)
    if kind == "sight":
        return round(_grade(poi) + 0.25 * rated + 0.3 * early, 3)
    return round(0.6 * rated + 0.4 * early if kind == "eatery" else early, 3)
