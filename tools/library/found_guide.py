"""A guide for a city that has none, built from a map source's places."""

import re
from collections.abc import Iterator, Sequence
from math import exp
from typing import Literal

from ...trip.base import Text
from ...trip.geo import distance_km
from ...trip.guide import Guide, LocalCosts
from ...trip.place import Area, AreaTag, City, Eatery, FoundPlace, Place, Sight, SightTag, Terminal
from .found_sights import as_sight, is_the_same, ranked_sights
from .price_levels import COMPILED_ON, local_costs, room_bands

FEWEST_SIGHTS = 4

_IN_REACH_KM, _AIRPORT_IN_REACH_KM = 70, 90
_USUAL_STATION_KM, _USUAL_AIRPORT_KM = 8, 28
_MOST_AREAS, _AREAS_APART_KM, _A_SHORT_RIDE_KM = 12, 2, 3
_FEW_HOTELS = frozenset({"mountain", "nature", "zoo", "theme_park", "cruise"})
_SETTINGS: dict[SightTag, AreaTag] = {
    "old_town": "old_town", "old_street": "old_town", "beach": "seaside", "lake": "lakeside", "river": "riverside",
}  # fmt: skip
_A_WALK_KM = 1.2
_MOST_EATERIES = 150
_FAME_OF_A_SUGGESTION = 3
_A_NOTED_EATERY = 0.25
_SAYS_STATION = re.compile(r"[站駅역]$|station|\bgare\b|bahnhof|\bhbf\b|termin|stazione|estaci", re.IGNORECASE)
_CREDITS = {"OpenStreetMap": "© OpenStreetMap contributors, ODbL"}


def sights_among(city: City, found: Sequence[FoundPlace]) -> list[Sight]:
    return ranked_sights(city, (place for place in found if _is_in_reach(city, place)))


def build_guide(city: City, found: Sequence[FoundPlace], sights: Sequence[Sight]) -> Guide:
    source, famous = found[0].source, [sight for sight in sights if sight.fame == 5]
    taken, costs = {sight.id for sight in sights}, local_costs(city.country)
    others = {p.id: p for p in found if p.kind != "sight" and p.id not in taken and _is_in_reach(city, p)}
    ranked = sorted(others.values(), key=lambda place: -place.notability)
    eateries = {place.name: _eatery(place, costs) for place in reversed(ranked) if place.kind == "eatery"}
    stations = _stations(city, ranked)
    return Guide(
        city=city.id,
        provenance=f"{source} and model-compiled",
        credit=_credit(city, source),
        as_of=COMPILED_ON,
        currency="CNY",
        intro=Text(
            zh=f"{city.name.zh}不在内置指南里，景点取自地图数据，按知名度挑选。",
            en=f"{city.name.en} is not in the built-in guide, so its sights come from map data, by notability.",
        ),
        usual_days=min(max(sum(sight.fame > 1 for sight in sights) // 6, 1 + (len(sights) > 5)), 3),
        icons=tuple(sight.id for sight in famous[:2]),
        costs=costs,
        terminals=(*stations, *_airports(city, ranked)),
        sights=tuple(sights),
        eateries=tuple(reversed(eateries.values()))[:_MOST_EATERIES],
        areas=tuple(_areas(city, sights, stations[0])),
    )


def bare_guide(city: City) -> Guide:
    """Enough for a business trip: the country's price level, and the usual way to a station and an airport."""
    name = Text(zh=f"{city.name.zh}市中心", en=f"central {city.name.en}")
    # A guide for a holiday must have sights, so this one cannot pass for one.
    return Guide.model_construct(
        city=city.id,
        provenance="model-compiled",
        as_of=COMPILED_ON,
        currency="CNY",
        intro=city.name,
        usual_days=1,
        costs=local_costs(city.country),
        terminals=(*_stations(city, ()), *_airports(city, ())),
        sights=(),
        areas=(Area(id="centre", name=name, point=city.point, tags=("central",), nightly=room_bands(city.country)),),
    )


def with_sight(guide: Guide, city: City, place: FoundPlace) -> tuple[Guide, str | None]:
    """Also the sight's id, which may be one that the guide had; None for what is no sight of this city."""
    if place.kind != "sight" or not _is_in_reach(city, place):
        return guide, None
    if known := next((sight for sight in guide.sights if is_the_same(place, sight)), None):
        return guide, known.id
    if any(place.id == other.id for other in guide.places):
        return guide, None
    fields = {name: getattr(guide, name) for name in Guide.model_fields}
    fields["sights"] = (*guide.sights, as_sight(place, _FAME_OF_A_SUGGESTION))
    if guide.credit and (credit := _credit_for(place.source)) not in guide.credit.en:
        fields["credit"] = Text(zh=f"{guide.credit.zh}。另有地点来自{credit}", en=f"{guide.credit.en}. Also: {credit}")
    return Guide(**fields), place.id


def _is_in_reach(city: City, place: FoundPlace) -> bool:
    return distance_km(city.point, place.point) <= (_AIRPORT_IN_REACH_KM if place.kind == "airport" else _IN_REACH_KM)


def _credit(city: City, source: str) -> Text:
    credit = _credit_for(source)
    return Text(
        zh=f"{city.name.zh}的地点和开放时间来自{credit}，出发前请核对；游览时长按类型估计，"
        f"估算的房价、餐费和车费按该国家或地区的物价水平折合人民币（模型整理，{COMPILED_ON}）",
        en=f"Places and opening hours in {city.name.en} come from {credit}; check them before you go. Visits are "
        f"timed by kind, and estimated rooms, meals and rides follow the country's price level, in yuan "
        f"(model-compiled, {COMPILED_ON})",
    )


def _credit_for(source: str) -> str:
    return next((f"{source} ({credit})" for name, credit in _CREDITS.items() if source.startswith(name)), source)


def _eatery(place: FoundPlace, costs: LocalCosts) -> Eatery:
    """An ordinary one is estimated as a plain dinner. A noted one could cost anything."""
    known = place.model_dump(include={"id", "name", "aliases", "point", "hours"})
    usual = costs.meal["dinner"] if place.notability < _A_NOTED_EATERY else None
    return Eatery(**known, per_head=place.per_head or usual, kind="restaurant", tags=place.food_tags)


def _areas(city: City, sights: Sequence[Sight], station: Terminal) -> Iterator[Area]:
    """Each is named after a sight or the station. The first has the most sights within a short ride."""

    def handiness(base: Sight) -> float:
        near = sum(s.fame**2 * exp(-distance_km(base.point, s.point) / _A_SHORT_RIDE_KM) for s in sights)
        return near if _FEW_HOTELS.isdisjoint(base.tags) else near / 2

    bases: list[Place] = []
    for sight in sorted(sights[: 3 * _MOST_AREAS], key=handiness, reverse=True):
        if all(distance_km(sight.point, base.point) > _AREAS_APART_KM for base in bases):
            bases.append(sight)
    for base in (*bases[:_MOST_AREAS], *([] if station.usual_km else [station])):
        near = (tag for sight in sights if distance_km(base.point, sight.point) <= _A_WALK_KM for tag in sight.tags)
        tags: list[AreaTag] = ["central"] if base is bases[0] else ["near_station"] if base is station else []
        tags.extend(dict.fromkeys(_SETTINGS[tag] for tag in near if tag in _SETTINGS))
        yield Area(
            id=f"around-{base.id}",
            name=Text(zh=f"{base.name.zh}一带", en=f"{base.name.en} area"),
            point=base.point,
            tags=tuple(tags),
            nightly=room_bands(city.country),
        )


def _stations(city: City, places: Sequence[FoundPlace]) -> list[Terminal]:
    stations = [_terminal(place) for place in places if place.kind == "station"]
    main = city.station or city.name.zh
    stations.sort(key=lambda station: (not station.is_called(main, None), not station.name.zh.startswith(city.name.zh)))
    name = Text(zh=f"{city.name.zh}的火车站", en=f"{city.name.en}'s railway station")
    return stations or [_unnamed(city, "station", name, _USUAL_STATION_KM)]


def _airports(city: City, places: Sequence[FoundPlace]) -> list[Terminal]:
    airports = [_terminal(place) for place in places if place.kind == "airport"]
    if not city.air:
        # An estimated flight to such a city includes the ride from another's airport.
        name = Text(zh="市内的机场接驳点", en="the airport transfer stop in town")
        return [_unnamed(city, "airport", name, None), *airports]
    name = Text(zh=f"{city.name.zh}的机场", en=f"{city.name.en}'s airport")
    return airports or [_unnamed(city, "airport", name, _USUAL_AIRPORT_KM)]


def _terminal(place: FoundPlace) -> Terminal:
    """A map often lists a station under the bare name of its town or quarter."""

    def as_a_station(name: str) -> str:
        return name if _SAYS_STATION.search(name) else name + ("站" if "\u4e00" <= name[-1] <= "\u9fff" else " Station")

    if place.kind == "airport":
        return Terminal(
            id=place.id, name=place.name, aliases=place.aliases, point=place.point, kind="airport", code=None
        )
    name = Text(zh=as_a_station(place.name.zh), en=as_a_station(place.name.en))
    return Terminal(id=place.id, name=name, point=place.point, kind="station", code=None)


def _unnamed(city: City, kind: Literal["station", "airport"], name: Text, km: float | None) -> Terminal:
    return Terminal(id=f"unnamed-{kind}", name=name, point=city.point, kind=kind, code=None, usual_km=km)
