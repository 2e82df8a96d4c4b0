"""Well-known business districts, where meetings are held and no guide goes. Their points are model-compiled."""

import csv
from functools import cache
from pathlib import Path

from ...trip.base import Text
from ...trip.geo import Point
from ...trip.place import Place


@cache
def districts() -> dict[str, list[Place]]:
    """By city id."""
    found: dict[str, list[Place]] = {}
    with Path(__file__).with_name("districts.csv").open(encoding="utf-8", newline="") as file:
        for number, row in enumerate(csv.DictReader(file)):
            found.setdefault(row["city"], []).append(
                Place(
                    id=f"district-{number}",
                    name=Text(zh=row["zh"], en=row["en"]),
                    aliases=tuple(filter(None, row["aliases"].split("|"))),
                    point=Point(float(row["lat"]), float(row["lon"])),
                )
            )
    return found
