"""What every map source needs: telling whether two names are one, and choosing a city's places from a long list."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal

from ...trip.base import one_line
from ...trip.geo import distance_km
from ...trip.place import DIETS, City, FoundPlace
from ..language.folding import fold

Kind = Literal["sight", "eatery", "station", "airport"]

_MOST: dict[Kind, int] = {"sight": 60, "eatery": 40, "station": 4, "airport": 2}
_FOR_EACH_DIET = 4
_LONGEST_NAME = 80
_SAME_PLACE_KM = 3
_BRACKETS = re.compile(r"\([^()]*\)")
_OFFICIAL_ENDING = re.compile(
    r"(?<=..)(?:国家级?)?(?:文化|生态)?(?:旅游)?(?:风景名胜区|风景区|景区|旅游区|游览区|度假区)$| scenic (?:area|spot)$"
)
_OFTEN_UNSAID = re.compile(r"(?<=..)(?:遗址公园|公园|博物院)$|(?<=...)博物馆$")
_OFTEN_UNSAID_WORDS = {"museum", "musee", "museo", "park", "cathedral", "cathedrale", "basilica", "basilique"}
_SMALL_WORDS = {"the", "of", "s", "de", "du", "del", "di", "la", "le"}
_FACILITY = re.compile(
    r"(?:售票[处厅亭口点]|检票[处口]|停车[场点]|出入口|入口|出口|[进出]站口|候车[室厅]|航站楼|游客(?:服务)?中心|服务[处台]|"
    r"管理[处局]|卫生间|洗手间|厕所|[东南西北]{1,2}\d?门|正门|[侧后]门|\d号门)$"
    r"|\b(?:ticket (?:office|booth)|car park|parking(?: lot)?|entrance|exit|visitor cent(?:er|re)|toilets?)$"
)
_PART = re.compile(r"(?:.{0,6}区)?[-·:,( ].+|.{0,5}(?:[殿厅堂亭阁门楼廊]|[东南西北展][区馆]|广场|码头|观景台)")


def tidy(name: str) -> str:
    """A source's text on one short line."""
    return one_line(name[:_LONGEST_NAME])


def unaccented(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)))


def bare(name: str, city: City) -> str:
    """Without brackets, an ending such as 风景区, or the city's name in front."""
    plain = _OFFICIAL_ENDING.sub("", _BRACKETS.sub("", name.replace("（", "(").replace("）", ")").lower()).strip())
    shorter = re.sub(rf"^(?:the )?(?:{re.escape(city.name.zh)}市?|{re.escape(city.name.en.lower())} )?", "", plain)
    return shorter if len(shorter) > 1 else plain


def best_match(places: Iterable[FoundPlace], name: str, city: City) -> FoundPlace | None:
    """Spelling must agree: a likeness of letters would take the north station for the south one."""
    asked = fold(tidy(name))
    wanted = _words(bare(asked, city))

    def closeness(place: FoundPlace) -> int:
        names = [bare(fold(each), city) for each in place.names]
        if _words(asked) in (_words(fold(each)) for each in place.names):
            return 3 if "(" in asked else 2  # the very branch that was named
        if wanted in map(_words, names):
            return 2
        return wanted in (_words(_OFTEN_UNSAID.sub("", each)) - _OFTEN_UNSAID_WORDS for each in names)

    close = [(closeness(place), place.notability, place) for place in places if wanted and not _is_a_facility(place)]
    return max((each for each in close if each[0]), key=lambda each: each[:2], default=(0, 0, None))[2]


def shortlist(places: Iterable[FoundPlace], city: City) -> tuple[FoundPlace, ...]:
    """The most notable of each kind, once each and without their parts. A far place must be more notable."""
    ranked = sorted(places, key=lambda p: (distance_km(city.point, p.point) / 250 - p.notability, p.id))
    whole = [place for place in ranked if not _is_a_facility(place)]
    chosen: list[FoundPlace] = []
    for kind, most in _MOST.items():
        distinct = _distinct([place for place in whole if place.kind == kind], city)
        if kind == "sight":
            distinct = _without_parts(distinct[: most * 3], city)
        chosen += distinct[:most]
        for diet in sorted(DIETS):
            chosen += [p for p in [p for p in distinct if diet in p.food_tags][:_FOR_EACH_DIET] if p not in chosen]
    return tuple(chosen)


def _distinct(ranked: Sequence[FoundPlace], city: City) -> list[FoundPlace]:
    """One branch stands for a chain of eateries."""
    seen: dict[frozenset[str], list[FoundPlace]] = {}
    kept: list[FoundPlace] = []
    for place in ranked:
        names = {_words(bare(fold(name), city)) for name in (place.name.zh, place.name.en)}
        namesakes = (other for name in names for other in seen.get(name, ()))
        if not any(place.kind == "eatery" or _are_near(place, other) for other in namesakes):
            kept.append(place)
            for name in names:
                seen.setdefault(name, []).append(place)
    return kept


def _without_parts(sights: Sequence[FoundPlace], city: City) -> list[FoundPlace]:
    """A part is named after its whole, as 故宫博物院-太和殿 is. One that outshines the whole is a sight itself."""
    named = [(bare(fold(sight.name.zh), city), sight) for sight in sights]

    def is_a_part(name: str, sight: FoundPlace) -> bool:
        return any(
            name.startswith(start)
            and _PART.fullmatch(name, len(start))
            and ("-" in name[len(start) :] or whole.notability >= sight.notability)
            and distance_km(sight.point, whole.point) < (0.4 if name[len(start)] == " " else _SAME_PLACE_KM)
            for start, whole in named
        )

    return [sight for name, sight in named if not is_a_part(name, sight)]


def _is_a_facility(place: FoundPlace) -> bool:
    """A city gate that is famous in its own right has a short name, such as 大南门."""
    name = fold(place.name.zh)
    if place.kind == "eatery" or (place.notability >= 0.5 and len(name) <= 3):
        return False
    return any(_FACILITY.search(each.strip()) for each in (name.rstrip(")"), _BRACKETS.sub("", name)))


def _are_near(a: FoundPlace, b: FoundPlace) -> bool:
    return distance_km(a.point, b.point) < _SAME_PLACE_KM


def _words(folded: str) -> frozenset[str]:
    return (
        frozenset(re.findall(r"\w+", re.sub(r"(?<=[\u4e00-\u9fff])\W+(?=\w)", "", unaccented(folded)))) - _SMALL_WORDS
    )
