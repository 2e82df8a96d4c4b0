"""OpenStreetMap's elements as our places."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from math import log1p
from typing import Literal, Self

from opening_hours import OpeningHours, State, validate
from pydantic import BaseModel, Field, model_validator

from ....trip.base import Text
from ....trip.geo import Point, distance_km
from ....trip.place import City, FoundPlace
from ...language.folding import fold
from ..gcj import in_mainland
from ..listed_places import Kind, bare, shortlist, tidy
from ..listed_tags import food_tags, sight_tags
from .query import EATERIES, NAME_KEYS, NOT_A_RAILWAY, OTHER_EATERIES, SIGHTS

Tags = dict[str, str]

_CHINESE = re.compile("[\u4e00-\u9fff]")
_TRANSLATION = re.compile("name:[a-z]{2,3}")
_A_TIME = re.compile(r"\d:\d\d|24/7|sunrise|dawn")
_SIGNS = {
    "wikidata": 0.15,
    "wikipedia": 0.12,
    "heritage": 0.05,
    "website": 0.03,
    "opening_hours": 0.04,
    "cuisine": 0.04,
}
_MANY_TRANSLATIONS = 40
_WIDEST_GROUNDS_KM = 4


class _Centre(BaseModel):
    lat: float = Field(ge=-90, le=90)
    lon: float = Field(ge=-180, le=180)


class _Bounds(BaseModel):
    minlat: float = Field(ge=-90, le=90)
    minlon: float = Field(ge=-180, le=180)
    maxlat: float = Field(ge=-90, le=90)
    maxlon: float = Field(ge=-180, le=180)

    @property
    def km(self) -> float:
        return distance_km(Point(self.minlat, self.minlon), Point(self.maxlat, self.maxlon))

    def holds(self, point: Point) -> bool:
        return self.minlat < point.lat < self.maxlat and self.minlon < point.lon < self.maxlon


class Element(BaseModel):
    type: Literal["node", "way", "relation"]
    id: int = Field(gt=0, lt=2**63)
    lat: float | None = Field(default=None, ge=-90, le=90)
    lon: float | None = Field(default=None, ge=-180, le=180)
    center: _Centre | None = None
    bounds: _Bounds | None = None
    tags: Tags = {}

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if not self.point and not self.bounds:
            raise ValueError("an element needs a position")
        return self

    @property
    def key(self) -> str:
        return f"osm-{self.type}-{self.id}"

    @property
    def point(self) -> Point | None:
        at = self.center or self
        return None if at.lat is None or at.lon is None else Point(at.lat, at.lon)


def city_places(elements: Sequence[Element], city: City, source: str, now: datetime) -> tuple[FoundPlace, ...]:
    tags = {element.key: element.tags for element in elements if element.tags}
    found = sorted(places(elements, city, source, now), key=lambda place: -place.notability)
    # One place is often mapped twice, as a point and as an outline, under one Wikidata item.
    found = list({(p.kind, tags[p.id].get("wikidata", p.id)): p for p in reversed(found)}.values())
    extents = {e.key: e.bounds for e in elements if e.bounds and e.bounds.km <= _WIDEST_GROUNDS_KM}
    grounds = [(place, extents[place.id]) for place in found if place.kind == "sight" and place.id in extents]

    def is_a_part(place: FoundPlace) -> bool:
        """An open park or quarter can hold sights of their own, but what is behind one gate is one visit."""
        stands_alone = "wikidata" in tags[place.id] or tags[place.id].get("tourism") == "museum"
        return any(
            whole.notability > place.notability and (not stands_alone or _has_a_gate(tags[whole.id]))
            for whole, extent in grounds
            if extent.holds(place.point)
        )

    return shortlist((place for place in found if place.kind != "sight" or not is_a_part(place)), city)


def places(elements: Sequence[Element], city: City, source: str, now: datetime) -> Iterator[FoundPlace]:
    """Not those over the mainland's border, such as Macau's for Zhuhai."""
    mainland = in_mainland(city.point)
    for element in {element.key: element for element in elements if element.point}.values():
        tags, point, kind = element.tags, element.point, _kind(element.tags)
        names = {key: name for key in NAME_KEYS if (name := tidy(tags.get(key, "")))}
        if not (point and kind and "name" in names) or _is_shut(tags) or in_mainland(point) != mainland:
            continue
        name = _name(names, kind, city)
        words = [bare(fold(each), city) for each in (name.zh, name.en)]
        listed = (*names.values(), tidy(tags.get("iata", "")))
        aliases = dict.fromkeys(alias.strip() for each in listed for alias in each.split(";") if each != name.en)
        yield FoundPlace(
            id=element.key,
            name=name,
            aliases=tuple(alias for alias in aliases if alias not in ("", name.zh, name.en)),
            point=point,
            kind=kind,
            source=source,
            notability=_notability(tags, kind, name, city),
            sight_tags=sight_tags(*words, *_sight_words(tags)) if kind == "sight" else (),
            food_tags=food_tags(*words, *_food_words(tags)) if kind == "eatery" else (),
            hours=_hours(tags.get("opening_hours", ""), now),
            is_free=tags.get("fee") == "no",
        )


def _kind(tags: Tags) -> Kind | None:
    if tags.get("aeroway") == "aerodrome":
        return (
            "airport"
            if "iata" in tags and "military" not in (tags.get("aerodrome:type"), tags.get("landuse"))
            else None
        )
    if tags.get("railway") == "station":
        is_metro = tags.get("subway") == "yes" and tags.get("train") != "yes"
        return None if is_metro or re.search(NOT_A_RAILWAY, tags.get("station", "")) else "station"
    if tags.get("amenity") in f"{EATERIES}|{OTHER_EATERIES}".split("|"):
        return "eatery"
    # A ride or an animal's enclosure has an `attraction` tag.
    is_a_sight = any(tags.get(key) in values.split("|") for key, values in SIGHTS.items())
    return "sight" if is_a_sight and ("attraction" not in tags or "wikidata" in tags) else None


def _is_shut(tags: Tags) -> bool:
    closed = tags.get("opening_hours") in ("off", "closed")
    return closed or tags.get("access") in ("private", "no") or "yes" in (tags.get("disused"), tags.get("abandoned"))


def _has_a_gate(tags: Tags) -> bool:
    return tags.get("tourism") in ("museum", "zoo", "aquarium", "theme_park") or tags.get("fee") == "yes"


def _name(names: Tags, kind: Kind, city: City) -> Text:
    local = names["name"]
    en = names.get("name:en", local)
    zh = names.get("name:zh-Hans") or names.get("name:zh") or (local if _CHINESE.search(local) else en)
    if kind == "station" and city.country == "CN" and _CHINESE.match(zh[-1]) and zh[-1] != "站":
        zh += "站"  # the map leaves it off
    return Text(zh=zh, en=en)


def _notability(tags: Tags, kind: Kind, name: Text, city: City) -> float:
    translations = min(sum(bool(_TRANSLATION.fullmatch(key)) for key in tags), _MANY_TRANSLATIONS)
    score = sum(worth for sign, worth in _SIGNS.items() if sign in tags)
    score += 0.5 * log1p(translations) / log1p(_MANY_TRANSLATIONS)
    if kind == "sight":
        score += 0.1 * ("tourism" in tags) + 0.1 * (tags.get("heritage") == "1")  # 1 is World Heritage
    elif kind == "eatery":
        score *= 0.5 if "brand" in tags or "brand:wikidata" in tags else 1
    else:
        is_the_citys = city.name.zh in name.zh or city.name.en in name.en
        score += 0.2 * is_the_citys + 0.2 * ("international" in f"{tags.get('aerodrome:type')} {name.en.lower()}")
    return round(min(score, 1), 3)


def _sight_words(tags: Tags) -> list[str]:
    words = [tags[key] for key in (*SIGHTS, "museum", "building", "man_made") if key in tags]
    return [*words, "historic"] if "historic" in tags or "heritage" in tags else words


def _food_words(tags: Tags) -> list[str]:
    """`diet:vegetarian=yes` promises only some dishes, which is enough to eat there."""
    diets = [diet for diet in ("vegetarian", "vegan", "halal") if tags.get(f"diet:{diet}") in ("yes", "only")]
    return [tags["amenity"], *map(str.strip, tags.get("cuisine", "").lower().split(";")), *diets]


def _hours(text: str, now: datetime) -> str | None:
    """Valid hours may still tell nothing: a bare comment, days without times, or a past season."""
    if len(text) > 255 or not _A_TIME.search(re.sub('"[^"]*"', "", text)) or not validate(text):
        return None
    start = now.replace(tzinfo=None)
    year = OpeningHours(text).intervals(start, start + timedelta(days=366))
    return text if any(state == State.OPEN for _, _, state, _ in year) else None
