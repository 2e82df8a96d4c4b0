"""Finding a venue's city and point by the names that the library knows. One that it does not know has none."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...trip.place import Area, City, Place, Sight, Terminal
from ..language.folding import fold
from ..language.lexicon import Lexicon
from ..language.names import Names
from ..library.districts import districts

# A street that is named after a city is somewhere else: 南京西路, Nanjing Road.
_A_STREET = re.compile(r"[东西南北中]?(?:路|街|大道|大街)| (?:(?:east|west) )?(?:road|rd|street|st|avenue)\b")
_IN_MANY_CITIES = {
    "科技园", "软件园", "高新区", "高新园", "科学城", "金融城", "金融街", "世纪城",
    "政务区", "工业园区", "市民中心", "南山", "滨江", "河西", "后海", "江南", "东港", "狮山", "黄龙",
    "金桥", "观音山", "天鹅湖", "国家会展中心", "central", "sip",
    "hi-tech zone", "hi-tech park", "software park", "science city", "financial city", "century city", "houhai",
}  # fmt: skip


class Match(NamedTuple):
    place: Place
    is_whole: bool
    """Otherwise the venue's name only holds the place's."""


def city_of(text: str, names: Names, *, by_district: bool = True) -> City | None:
    """The city that an address or a title names. Only a district that one city alone has stands for it."""
    folded = fold(text)
    named = [t.value for t in names.cities_in(folded) if not _A_STREET.match(folded, t.end) and len(t.value) == 1]
    if named:
        # An address in Chinese starts with its city, and one in English ends with it.
        return named[-1 if folded.isascii() else 0][0]
    cities = names.library.cities.by_id
    known = Lexicon(
        (name, cities[id])
        for id, places in districts().items()
        for place in places
        for name in place.names
        if id in cities and by_district and fold(name) not in _IN_MANY_CITIES
    )
    return next((token.value[0] for token in known.find(folded)), None)


def known_place(venue: str, city: City, names: Names) -> Match | None:
    folded, own = fold(venue).strip(), [fold(name) for name in (city.name.zh, city.name.en)]
    bare = re.sub(rf"^(?:the )?(?:(?:{'|'.join(map(re.escape, own))})[市的 ,]*)?|[ ,]+{re.escape(own[1])}$", "", folded)
    found = [
        (folded[start:end] in (folded, bare), end - start, place)
        for start, end, place in _named_in(folded, city, names)
        if folded[start:end] not in own and (place.id.startswith("district") or not _A_STREET.match(folded, end))
    ]
    # Of equals the first, which is a district before a guide's wider area.
    best = max(found, key=lambda each: each[:2], default=None)
    return best and Match(best[2], best[0])


def _named_in(folded: str, city: City, names: Names) -> Iterator[tuple[int, int, Place]]:
    listed = Lexicon((name, place) for place in districts().get(city.id, ()) for name in place.names)
    yield from ((token.start, token.end, token.value[0]) for token in listed.find(folded))
    for token in names.places_in(city).find(folded) if city.id in names.library.guided else ():
        places = (entry.place for entry in token.value if isinstance(entry.place, Sight | Area | Terminal))
        yield from ((token.start, token.end, place) for place in places)
