"""The routes that best fit one traveller's days in one city: the guide's own, and imported ones."""

from math import log2

from ...memory.itineraries import Itineraries, Wanted
from ...trip.brief import Brief
from ...trip.guide import Guide, Route, Style
from ...trip.skeleton import CityDays

_KEPT = 5
_A_DAY_TOO_MANY_OR_FEW, _A_MUST_SEE, _AN_INTEREST, _RULED_OUT, _OUT_OF_SEASON = 3, 4, 5, 6, 6
_FOR_THIS_PARTY, _ONES_OWN, _MOST_FOR_POPULARITY, _MOST_FOR_FAME = 3, 1.5, 2, 1.5
_ENOUGH_OF_AN_INTEREST, _GREAT_APPEAL = 0.6, 20


def best_routes(
    brief: Brief, stop: CityDays, guide: Guide, appeal: dict[str, float], imported: Itineraries
) -> tuple[Route, ...]:
    request, month = brief.request, stop.dates[0].month
    style: Style = "family" if brief.party.child_ages else "slow" if request.is_gentle else "classic"
    named = {*request.named_places, *request.would_like}
    places = [sight.id for sight in guide.sights if sight.name[brief.language] in named]
    wanted = Wanted(guide.city, len(stop.dates), month, style, places, request.interests)
    routes = (*guide.routes, *imported.candidates(wanted))
    return tuple(sorted(routes, key=lambda route: -_fit(route, wanted, guide, appeal))[:_KEPT])


def _fit(route: Route, wanted: Wanted, guide: Guide, appeal: dict[str, float]) -> float:
    """A sight with no appeal is one that this traveller cannot or will not visit."""
    everything = route.places
    sights = [guide.sight[id] for id in everything if id in appeal]
    liked = sum(not set(wanted.tags).isdisjoint(sight.tags) for sight in sights) / len(everything)
    covered = sum(any(tag in sight.tags for sight in sights) for tag in wanted.tags) / max(len(wanted.tags), 1)
    highlights = [min(appeal.get(id, 0), _GREAT_APPEAL) for day in route.days for id in day.places[:3]]
    return (
        _A_MUST_SEE * sum(id in everything for id in wanted.places) / max(len(wanted.places), 1) ** 0.5
        + _AN_INTEREST * covered * min(liked / _ENOUGH_OF_AN_INTEREST, 1)
        + _FOR_THIS_PARTY * (0 if route.style == "classic" else 1 if route.style == wanted.style else -1)
        + _MOST_FOR_FAME * sum(highlights) / (_GREAT_APPEAL * 3 * len(route.days))
        + min(log2(route.popularity) / 2, _MOST_FOR_POPULARITY)
        + _ONES_OWN * (route.source == "own")
        - _A_DAY_TOO_MANY_OR_FEW * abs(len(route.days) - wanted.days)
        - _RULED_OUT * (1 - len(sights) / len(everything))
        - _OUT_OF_SEASON * bool(route.months and wanted.month not in route.months)
    )
