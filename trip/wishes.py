"""Whether a sight is allowed on a given day of this traveller's trip."""

from datetime import date

from .brief import Brief
from .hours import open_windows
from .mishap import is_rained_off, is_shut
from .place import Sight
from .request import DayWishes


def can_visit(brief: Brief, sight: Sight, day: date, wishes: DayWishes) -> bool:
    if sight.hours and not open_windows(sight.hours, day):
        return False
    booking = sight.booking
    if booking and booking.required and (day - brief.now.date()).days < booking.closes_days_before:
        return False
    name = sight.name[brief.language]
    if name in wishes.avoid or (brief.mishaps and is_shut(brief.mishaps, sight, day)):
        return False
    if name in brief.request.named_places or name in brief.request.would_like:
        return True
    if brief.mishaps and is_rained_off(brief.mishaps, sight, day):
        return False
    if wishes.as_written and set(brief.request.interests).isdisjoint(sight.tags):
        return False
    if sight.island and "cruise" in wishes.avoid_kinds:
        return False
    in_season = not sight.months or day.month in sight.months
    return in_season and set(wishes.avoid_kinds).isdisjoint(sight.tags)
