"""The public data sets, each read into listings for one city at a time."""

import csv
import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ...tools.library.gazetteer import Gazetteer
from ...trip.geo import Point, distance_km
from ...trip.place import City
from .listings import Listing, prices_in, says_shut_on_mondays, windows_in
from .regions import is_in_region, nearest_city

FILES = {
    "osm-china": "osm-china/spots.jsonl.gz",
    "5a": "china-5a/5a.jsonl",
    "divisions": "china-divisions/divisions.csv.gz",
    "europe": "europe-8-cities/poi.csv.gz",
    "osm-paris-nyc": "osm-paris-nyc/pois.jsonl.gz",
    "qunar": "qunar-352-cities/sights.csv.gz",
    "wikivoyage": "wikivoyage-en-text/cities.jsonl.gz",
}
_TOP = 10
_CHINESE = re.compile(r"[一-鿿][一-鿿·\d]+")
_QUNAR_NAME = re.compile(r"(.*[一-鿿）]|)(.*)", re.DOTALL)
_QUNAR_ADULT = re.compile(r"'([^'+]+?)(?:大?门票)+成人票[^']*': \['¥([\d.]+)")
_SEVERAL = re.compile("[、·—-]")

Row = dict[str, Any]


class References:
    def __init__(self, folder: Path, cities: Gazetteer) -> None:
        self._cities = cities
        self._rows = {source: list(_read(folder / file)) for source, file in FILES.items()}
        self._qunar_rows: dict[str, list[Row]] = defaultdict(list)
        for row in self._rows["qunar"]:
            self._qunar_rows[row["city"]].append(row)

    def listings(self, city: City) -> list[list[Listing]]:
        """A list for each source. Among namesakes, the best known comes first, or else the most central."""
        # A 5A area that is made of several sights has the point of only one.
        single = (each for each in self._five_a(city) if not _SEVERAL.search(each.names[0]))
        sources = self._osm_china(), single, self._europe(), self._osm_abroad()
        qunar = [each for name in (city.name.zh, *self._prefectures(city)) for each in self._qunar(name)]
        return [*(_placed(city, each) for each in sources), qunar, list(self._wikivoyage(city))]

    def best_known(self, city: City) -> dict[str, list[Listing]]:
        """Up to ten by each sign of popularity."""
        viewed = {each.popularity: each for each in reversed(_placed(city, self._europe()))}
        five_a = _placed(city, self._five_a(city))
        lists = {
            "page views": [viewed[views] for views in sorted(viewed, reverse=True)],
            "5A": [each for each in five_a if each.point and nearest_city(each.point, self._cities) == city],
            "Qunar's order": list(self._qunar(city.name.zh)),
        }
        return {sign: listings[:_TOP] for sign, listings in lists.items() if listings}

    def _osm_china(self) -> Iterator[Listing]:
        # The file's "curated" rows are not from the map, and most are rounded to a kilometre.
        for row in (row for row in self._rows["osm-china"] if "curated" not in row["id"]):
            names = _names(row["name"], row.get("en"))
            yield Listing("osm", names, Point(row["lat"], row["lng"]))

    def _five_a(self, city: City) -> Iterator[Listing]:
        divisions = self._rows["divisions"]
        codes = {row["id"][:2] for row in divisions if row["name"] == city.name.zh}
        provinces = {row["name"] for row in divisions if row["id"] in codes}
        for row in self._rows["5a"]:
            if row["province"] in provinces and row["lat"] is not None:
                yield Listing("5a", (row["name"],), Point(row["lat"], row["lon"]))

    def _europe(self) -> Iterator[Listing]:
        """Its hours are rounded to the hour and its prices are levels, so neither is used."""
        for row in self._rows["europe"]:
            point, views = Point(float(row["lat"]), float(row["lon"])), float(row["monthly_pageviews"] or 0)
            yield Listing("europe", _names(row["name"], row["wikipedia_title"]), point, popularity=views)

    def _osm_abroad(self) -> Iterator[Listing]:
        for row in self._rows["osm-paris-nyc"]:
            if row["layer"] in ("attractions", "museums"):
                hours = row.get("opening_hours", "")
                yield Listing(
                    "osm",
                    _names(*(row.get(key) for key in ("name", "name:en", "name:zh", "name:zh-Hans"))),
                    Point(row["lat"], row["lon"]),
                    windows_in(hours),
                    says_shut_on_mondays(hours),
                    (0,) if row.get("fee") == "no" else prices_in(row.get("charge", "")),
                    row["n_name_tags"],
                )

    def _prefectures(self, city: City) -> list[str]:
        """Qunar lists a county's sights under its prefecture."""
        divisions = self._rows["divisions"]
        parents = {row["pid"] for row in divisions if row["name"] == city.name.zh and row["deep"] == "2"}
        return [row["name"] for row in divisions if row["id"] in parents]

    def _qunar(self, city: str) -> Iterator[Listing]:
        for row in sorted(self._qunar_rows.get(city, ()), key=lambda row: int(row["rank"])):
            [(zh, en), *_] = _QUNAR_NAME.findall(row["名字"])
            hours, tickets = row["开放时间"], row["门票"]
            # A list of offers also has tours, and the tickets of other sights.
            own = (float(price) for name, price in _QUNAR_ADULT.findall(tickets) if name in zh or zh in name)
            prices = tuple(own) if tickets.startswith("{") else prices_in(tickets)
            yield Listing("qunar", _names(zh or en), None, windows_in(hours), says_shut_on_mondays(hours), prices)

    def _wikivoyage(self, city: City) -> Iterator[Listing]:
        titles = city.name.en.replace("'", "_"), f"{city.name.en} City"
        for line in (
            line for row in self._rows["wikivoyage"] if row["title"] in titles for line in row["text"].split("\n")
        ):
            name, after = re.split(r" \(|[,.] |$", line, maxsplit=1)
            local = _CHINESE.match(after)
            windows, prices = windows_in(line), prices_in(line)
            if windows or prices:
                names = _names(name, local and local[0])
                yield Listing("wikivoyage", names, None, windows, says_shut_on_mondays(line), prices)


def _placed(city: City, listings: Iterable[Listing]) -> list[Listing]:
    inside = [(each, each.point) for each in listings if each.point and is_in_region(each.point, city)]
    return [
        each for each, _ in sorted(inside, key=lambda pair: (-pair[0].popularity, distance_km(pair[1], city.point)))
    ]


def _names(*names: str | None) -> tuple[str, ...]:
    return tuple(name for name in names if name)


def _read(file: Path) -> Iterator[Row]:
    with (gzip.open if file.suffix == ".gz" else open)(file, "rt", encoding="utf-8", newline="") as lines:
        yield from csv.DictReader(lines) if ".csv" in file.suffixes else map(json.loads, lines)
