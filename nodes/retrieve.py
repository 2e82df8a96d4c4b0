"""The request made definite, and the library's routes and sights for it, ranked for this traveller."""

import asyncio
from collections.abc import Iterator, Mapping
from functools import partial

from ..memory.itineraries import Itineraries
from ..tools.briefing import Briefing
from ..tools.budgets import live_rates
from ..tools.library.ranking import appeal_of_sights
from ..tools.library.retrieval import best_routes
from ..tools.library.shared_sights import once_each
from ..tools.library.touring import share_days
from ..tools.library.written_days import written_cities
from ..tools.suppliers.estimating.estimates import quickest_minutes
from ..tools.suppliers.market import Market
from ..trip.brief import Brief
from ..trip.guide import Guide
from ..trip.reply import Notes
from ..trip.skeleton import CityDays, Shortlist, by_city
from .bookings import holding
from .business import place_meetings
from .services import Call
from .state import State, Update
from .telling import announce

_SIGHTS_FOR_A_FULL_DAY = 3


async def retrieve(state: State, call: Call) -> Update:
    if state["understood"].request.meetings:
        return await place_meetings(state, call)
    turn, understood, library = state["turn"], state["understood"], call.services.library
    request, last = understood.request, understood.trip.planned
    announce("retrieve", turn.language, "正在查路线库", "Searching the route library")
    market = Market(call.services.suppliers, library, understood.now, turn.language, turn.suppliers_deadline("rates"))
    rates = await live_rates(market, request)
    briefing = Briefing(request, library, turn.language, understood.now, last and last.request.start_date, rates)
    brief, cities, shortlists = await asyncio.to_thread(_search, briefing, state, call)
    return {
        "brief": brief,
        "cities": cities,
        "shortlists": shortlists,
        "notes": [
            briefing.notes,
            Notes(assumptions=tuple(_about_the_map(brief, library.guides(brief.destinations)))),
            Notes(degraded=tuple(market.degraded)),
        ],
    }


def _search(briefing: Briefing, state: State, call: Call) -> tuple[Brief, list[CityDays], dict[str, Shortlist]]:
    brief = holding(state, briefing.brief(), call.services.names)
    guides = call.services.library.guides(brief.destinations)
    minutes = partial(quickest_minutes, call.services.library)
    cities = written_cities(brief, guides) or share_days(brief, guides, minutes)
    imported = Itineraries(call.services.database, call.user_id)
    shortlists: dict[str, Shortlist] = {}
    appeals = {city: appeal_of_sights(brief, guide) for city, guide in guides.items()}
    appeals = once_each(brief, call.services.library, cities, appeals)
    for stop in by_city(cities):
        guide = guides[stop.city.id]
        appeal = appeals[guide.city]
        routes = best_routes(brief, stop, guide, appeal, imported)
        shortlists[guide.city] = Shortlist(city=guide.city, routes=routes, appeal=appeal)
    return brief, cities, shortlists


def _about_the_map(brief: Brief, guides: Mapping[str, Guide]) -> Iterator[str]:
    credits = [guide.credit[brief.language] for guide in guides.values() if guide.credit]
    yield from credits
    if credits and (known := sum(len(guide.sights) for guide in guides.values())) < _SIGHTS_FOR_A_FULL_DAY * brief.days:
        yield brief.language.pick(
            f"只查到{known}个景点，排不满{brief.days}天，其余时间留作自由活动",
            f"Only {known} sights were found, too few to fill {brief.days} days, so the rest is free time",
        )
