"""Seeded routes and requests over real guides, as many as are wanted."""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count, islice
from pathlib import Path
from random import Random

from ...memory.itineraries import Filing, Itineraries
from ...tools.itineraries.checks import Checks
from ...tools.itineraries.clustering import outline
from ...tools.library.library import Library
from ...trip.guide import Style
from ...trip.itinerary import Destination, Itinerary, Mention
from ...trip.request import TripRequest

_STYLES: dict[Style, str] = {"classic": "", "family": "亲子", "slow": "慢游"}
_SEASONS: dict[tuple[int, ...], str] = {
    (): "",
    (3, 4, 5): "春季",
    (6, 7, 8): "夏季",
    (9, 10, 11): "秋季",
    (12, 1, 2): "冬季",
}
_A_BATCH, _MOST_POPULAR = 500, 50


def itineraries(library: Library, cities: Sequence[str]) -> Iterator[Itinerary]:
    """Each is 1 to 5 days in one city. Most are for anybody, in any season."""
    random = Random(0)
    for number in count(1):
        guide = library.guide(random.choice(cities))
        sights = iter(random.sample(guide.sights, len(guide.sights)))
        days = (islice(sights, random.randint(2, 4)) for _ in range(random.randint(1, 5)))
        mentions = (tuple(Mention(written=s.name.zh, city=guide.city, place=s.id) for s in day) for day in days)
        yield Itinerary(
            name=f"{library.covered[guide.city].name.zh} {number}",
            style=random.choices(list(_STYLES), (4, 1, 1))[0],
            months=random.choices(list(_SEASONS), (12, 1, 1, 1, 1))[0],
            destinations=(Destination(city=guide.city, days=tuple(filter(None, mentions))),),
        )


def write(file: Path, library: Library, cities: Sequence[str], size: int) -> None:
    with file.open("w", encoding="utf-8") as lines:
        for trip in islice(itineraries(library, cities), size):
            title = f"{trip.name} {_STYLES[trip.style]} {_SEASONS[trip.months]}"
            days = [[mention.written for mention in day] for day in trip.days]
            print(json.dumps({"title": title, "days": days}, ensure_ascii=False), file=lines)


def store(into: Itineraries, library: Library, cities: Sequence[str], size: int) -> None:
    """Past the import, which would merge some and hold others back, so that exactly this many can be retrieved."""
    checks, random, trips = Checks(library), Random(0), islice(itineraries(library, cities), size)

    def filing(trip: Itinerary) -> Filing:
        sources = [f"{trip.name} {copy}" for copy in range(min(int(random.paretovariate(2)), _MOST_POPULAR))]
        return Filing(trip, outline(trip, is_sound=True), (), list(checks.routes(trip)), sources)

    while batch := [filing(trip) for trip in islice(trips, _A_BATCH)]:
        into.file(batch)


def requests(library: Library, cities: Sequence[str]) -> Iterator[TripRequest]:
    """With up to three interests, and up to two places to see."""
    random = Random(1)
    while True:
        guide, party = library.guide(random.choice(cities)), random.choices(list(_STYLES), (4, 1, 1))[0]
        yield TripRequest(
            destinations=(library.covered[guide.city].name.zh,),
            start_date=date(2027, random.randint(2, 12), 10),
            days=random.randint(1, 5),
            adults=2,
            children=int(party == "family"),
            child_ages=(7,) if party == "family" else (),
            with_elders=party == "slow",
            interests=tuple(dict.fromkeys(s.tags[0] for s in random.sample(guide.sights, random.randint(0, 3)))),
            must_see=tuple(sight.name.zh for sight in random.sample(guide.sights, random.randint(0, 2))),
        )
