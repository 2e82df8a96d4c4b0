"""Whether a theme that was written for a route's day is still true of the day as planned."""

import re
from collections.abc import Collection, Iterator

from .guide import Guide, RouteDay
from .place import Sight
from .skeleton import SkeletonDay

_AND = re.compile("[与、，到,]")


def theme_holds(day: SkeletonDay, seen: Collection[str | None], guide: Guide) -> bool:
    """It needs the day's first sight, half of what is seen, and each thing that it speaks of."""
    if not (day.theme and day.places and day.places[0] in seen):
        return False
    if 2 * sum(id in day.places for id in seen) < len(seen):
        return False
    # A day that is kept from the last plan has its title in one language only.
    title, days = day.theme.zh, (each for route in guide.routes for each in route.days)
    written = [each for each in days if each.theme and title in (each.theme.zh, each.theme.en)]
    return any(_bears_out(each, seen, guide) for each in written or [RouteDay(theme=day.theme, places=day.places)])


def _bears_out(written: RouteDay, seen: Collection[str | None], guide: Guide) -> bool:
    """A part that names no sight, as 闹市 in 熊猫与闹市, may be about any of them."""
    if all(id in seen for id in written.places):
        return True
    sights = [guide.sight[id] for id in written.places if id in guide.sight]
    first, *others = (set(_named(part, sights)) for part in _AND.split(written.theme.zh if written.theme else ""))
    return all(not ids.isdisjoint(seen) for ids in (first or {written.places[0]}, *others))


def _named(words: str, sights: list[Sight]) -> Iterator[str]:
    """Those whose names have the most of these words."""
    pairs = [words[at : at + 2] for at in range(len(words) - 1)]
    names = {sight.id: " ".join(sight.names) for sight in sights}
    shared = {id: sum(pair in name for pair in pairs) for id, name in names.items()}
    return (id for id, count in shared.items() if count and count == max(shared.values()))
