"""The library's listings as plain text."""

from collections.abc import Sequence

from ..memory.itineraries import Entry
from ..tools.itineraries.imports import Report
from ..tools.library.listing import CityListing

_MOST_LISTED = 40


def show_city(city: CityListing) -> None:
    print(f"{city.name} {city.name_en} ({city.provenance}, {city.as_of})")
    for kind in dict.fromkeys(place.kind for place in city.places):
        print(f"\n{kind}")
        for place in (each for each in city.places if each.kind == kind):
            print(f"  {place.name}  {place.name_en}")
    print("\nroutes")
    for route in city.routes:
        print(f"  {route.name} ({route.style}, {route.source}, popularity {route.popularity})")
        for number, day in enumerate(route.days, 1):
            print(f"    Day {number}: {' → '.join(day)}")


def show_report(report: Report) -> None:
    if report.trips or not report.error:
        print(
            f"{report.file}: {report.stored} stored, {report.waiting} waiting for review, "
            f"{report.merged} merged with a near-duplicate, {report.known} imported before"
        )
    if report.error:
        print(f"{report.file}: {report.error}")
    for row in report.skipped[:_MOST_LISTED]:
        print(f"  Line {row.line} is skipped: {row.reason}.")
    if (more := len(report.skipped) - _MOST_LISTED) > 0:
        print(f"  {more} more are skipped (see --json).")
    if report.unlinked:
        more = len(report.unlinked) - _MOST_LISTED
        names = ", ".join(report.unlinked[:_MOST_LISTED])
        print(f"  Kept, but not linked to a known place: {names}" + f" and {more} more (see --json)" * (more > 0))
    if report.waiting:
        print("  Run tripwright library review to see why.")


def show_entries(entries: Sequence[Entry]) -> None:
    for entry in entries:
        state = "waiting: " + "; ".join(entry.faults) if entry.faults else "published" if entry.published else "stored"
        print(f"{entry.id}. {entry.itinerary.name} (popularity {entry.popularity}; {state})")
        for number, day in enumerate(entry.itinerary.days, 1):
            print(f"    Day {number}: {' → '.join(each.written + ' (?)' * (not each.place) for each in day)}")
    if not entries:
        print("There is nothing to review.")
