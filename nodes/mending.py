"""What a turn and a scheduled recheck both need in order to mend a plan."""

from datetime import datetime
from typing import Any

from ..memory.conversations import Planned
from ..tools.business.agenda import AgendaMaker
from ..tools.library.finds import Finds
from ..tools.library.found_guide import bare_guide
from ..tools.replanning.replanner import Replanned, replan
from ..tools.suppliers.market import Market
from ..trip.mishap import Mishap
from ..trip.problem import Problem
from ..trip.request import TripRequest
from .services import Services


async def mend(
    services: Services,
    last: Planned,
    mishaps: tuple[Mishap, ...],
    wishes: dict[str, Any],
    now: datetime,
    deadline: float,
) -> Replanned | Problem:
    market = Market(services.suppliers, services.library, now, last.language, deadline, mishaps=mishaps)
    request = last.request.model_copy(update=wishes)
    maker = AgendaMaker(request, services.names, last.language, services.policy)
    return await replan(market, last, wishes, await maker.agenda(market) if request.meetings else None)


def with_every_city(finds: Finds, request: TripRequest, services: Services) -> Finds:
    """A meeting may be in a city that has no guide. Blocking, as it loads those of the others."""
    cities = services.library.cities.any_of(*(meeting.city for meeting in request.meetings))
    services.library.guides(cities)
    bare = {city.id: bare_guide(city) for city in cities if city.id not in services.library.guided}
    return finds.model_copy(update={"guides": finds.guides | bare}) if bare else finds
