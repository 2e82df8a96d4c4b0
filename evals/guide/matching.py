"""Pairs a sight with a reference's row by name. The sight's own point plays no part."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from ...tools.language.folding import fold
from ...tools.library.gazetteer import Gazetteer
from ...trip.place import City, Sight
from .listings import Listing
from .regions import nearest_city

_KIND = re.compile(
    r"(国家级?)?(文化|生态)?(旅游|风景名胜|风景|游览)?(度假区|风景区|景区|旅游区|名胜区|游览区)$|(国家森林|国家)?公园$"
)
_ASIDE = re.compile(r"\(.*?\)|\b(the|of)\b")
_SHORTEST_NAME, _SHORTEST_LATIN_PART = 2, 8


class Index:
    """One source's rows for one city. Of namesakes, the one that is given first is used."""

    def __init__(self, city: City, listings: Iterable[Listing], cities: Gazetteer) -> None:
        self._city = city
        self._exact: dict[str, Listing] = {}
        self._short: dict[str, Listing] = {}
        self._cities = cities
        for listing in listings:
            for name in listing.names:
                self._exact.setdefault(_spelling(name), listing)
                self._short.setdefault(_stem(name, city), listing)

    def find(self, sight: Sight) -> Listing | None:
        """An alias comes last, since it may name only a part of the sight."""
        for name in sight.names:
            found = self._exact.get(_spelling(name)) or self._short.get(_stem(name, self._city))
            if found and not self._is_another_citys(found, sight):
                return found
        return None

    def _is_another_citys(self, listing: Listing, sight: Sight) -> bool:
        """Every city has its 鼓楼, so a row that lies nearer to another needs the sight's whole name."""
        if not listing.point or _bare(sight.name.zh) in map(_bare, listing.names):
            return False
        return nearest_city(listing.point, self._cities) != self._city


def is_covered(listing: Listing, city: City, sights: Iterable[Sight]) -> bool:
    """Looser than a match: 东湖 covers 东湖磨山, and 虎丘 covers a row of three gardens."""
    own = {_stem(name, city) for sight in sights for name in sight.names}
    theirs = {_stem(part, city) for name in listing.names for part in (name, *re.split("[（）、]", name)) if part}
    return any(a == b or _is_part(a, b) or _is_part(b, a) for a in own for b in theirs)


def _is_part(name: str, other: str) -> bool:
    return name in other and len(name) >= (_SHORTEST_LATIN_PART if name.isascii() else _SHORTEST_NAME)


@cache
def _spelling(name: str) -> str:
    letters = unicodedata.normalize("NFKD", _ASIDE.sub("", fold(name)))
    return "".join(filter(str.isalnum, letters)) or name


def _bare(name: str) -> str:
    return _KIND.sub("", _spelling(name))


@cache
def _stem(name: str, city: City) -> str:
    """武汉东湖风景区 is 东湖."""
    bare = _bare(name)
    local = bare.removeprefix(f"{city.name.zh}市").removeprefix(city.name.zh)
    return next((each for each in (local, bare) if len(each) >= _SHORTEST_NAME), _spelling(name))
