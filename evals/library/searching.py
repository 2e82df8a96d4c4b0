"""The search that a plan makes for its routes, alone. A reply names only the first of them."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from ...memory.itineraries import Itineraries
from ...tools.briefing import Briefing
from ...tools.library.library import Library
from ...tools.library.ranking import appeal_of_sights
from ...tools.library.retrieval import best_routes
from ...trip.base import Language
from ...trip.guide import Route
from ...trip.request import TripRequest
from ...trip.skeleton import CityDays

NOW = datetime.fromisoformat("2027-01-02T10:00+08:00")


def search_for(
    request: TripRequest, language: Language, library: Library, store: Itineraries
) -> Callable[[], tuple[Route, ...]]:
    """For a trip to one city. What comes before the search is done at once, so that the search can be timed."""
    brief = Briefing(request, library, language, NOW, None, []).brief()
    (city,) = brief.destinations
    guide = library.guide(city.id)
    return partial(best_routes, brief, CityDays(city, brief.dates), guide, appeal_of_sights(brief, guide), store)
