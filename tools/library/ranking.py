"""Ranking one city's sights for one traveller."""

from ...trip.brief import Brief
from ...trip.guide import Guide
from ...trip.place import Sight
from ...trip.skeleton import ICONIC, MOST_FAMOUS
from ...trip.wishes import can_visit

_APPEAL_OF_FAME = {1: 1.0, 2: 2.0, 3: 3.5, 4: 6.0, 5: MOST_FAMOUS}
_WANTED, _NEXT_ICON = 100.0, 10
_WALKS_FAR_FROM = 6


def appeal_of_sights(brief: Brief, guide: Guide) -> dict[str, float]:
    """Those that may be visited, the most appealing first."""
    days = [(day, brief.request.on_day(brief.day_number(day))) for day in brief.dates]
    possible = [s for s in guide.sights if any(can_visit(brief, s, day, wishes) for day, wishes in days)]
    scores = {sight.id: _appeal(brief, sight, guide.icons) for sight in possible}
    for interest in brief.request.interests:
        # Each interest is met at least once, even by a little-known sight.
        if best := max((s.id for s in possible if interest in s.tags), key=scores.__getitem__, default=None):
            scores[best] = max(scores[best], ICONIC + 1)
    return dict(sorted(scores.items(), key=lambda pair: -pair[1]))


def _appeal(brief: Brief, sight: Sight, icons: tuple[str, ...]) -> float:
    request = brief.request
    if sight.name[brief.language] in request.named_places:
        return _WANTED
    if sight.name[brief.language] in request.would_like:
        return ICONIC + 2
    appeal = ICONIC - _NEXT_ICON * icons.index(sight.id) if sight.id in icons else _APPEAL_OF_FAME[sight.fame]
    if any(tag in request.interests for tag in sight.tags):
        appeal = appeal * 1.5 + 4
    if brief.party.child_ages and "family" in sight.tags:
        appeal += 2
    frail = request.with_elders or any(age is not None and age < _WALKS_FAR_FROM for age in brief.party.child_ages)
    return appeal * 0.6 if frail and "strenuous" in sight.tags else appeal
