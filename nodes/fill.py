"""Round two: one branch for each leg, stay, ticket and forecast of the skeleton, all at once."""

from collections.abc import Iterator

from langgraph.types import Send

from ..tools.answer.cards import live_card
from ..tools.suppliers.booked import own_stay
from ..tools.suppliers.calling.asking import Rank
from ..tools.suppliers.interfaces import TicketSupplier, WeatherSupplier
from ..tools.suppliers.legs import find_journeys
from ..tools.suppliers.market import Market
from ..trip.brief import Brief
from ..trip.offer import (
    Found,
    JourneyQuery,
    Outlook,
    Query,
    Routed,
    RouteQuery,
    StayQuery,
    Ticketed,
    TicketQuery,
    WeatherQuery,
)
from ..trip.reply import Notes
from ..trip.scheduler.routing import rides_timed
from ..trip.skeleton import Skeleton, journey_queries, stay_queries, ticket_queries
from .business import business_queries
from .services import Call, Services
from .state import Errand, State, Update
from .telling import announce, preview


def errands(state: State, call: Call) -> list[Send]:
    """Only what has not been asked yet this turn, so that a repair repeats nothing. The main journeys go first."""
    brief, asked, queries = state["brief"], [each.query for each in state.get("offers", [])], list[Query]()
    wanted = (query for skeleton in state["skeletons"] for query in _queries(brief, skeleton, call.services))
    last = state["understood"].trip.planned
    keeps_a_day = any(day.kept for skeleton in state["skeletons"] for day in skeleton.days)
    timed = rides_timed(brief, last.plan) if last and keeps_a_day else ()
    for query in (*wanted, *timed, *state.get("rides", ())):
        if query not in asked and query not in queries:
            queries.append(query)
    deadline, finds = state["turn"].suppliers_deadline(), state["finds"]
    found = (Errand(query=q, brief=brief, deadline=deadline, rank=_rank(q, brief), finds=finds) for q in queries)
    return [Send("fill", errand) for errand in sorted(found, key=lambda errand: errand["rank"])]


async def fill(errand: Errand, call: Call) -> Update:
    services, brief = call.services, errand["brief"]
    market = Market(services.suppliers, services.library, brief.now, brief.language, errand["deadline"], errand["rank"])
    market.mishaps = brief.mishaps
    found = await _find(market, errand["query"])
    if services.suppliers and (card := live_card(brief, found)):
        preview([card])
    return {"offers": [found], "notes": [Notes(degraded=tuple(market.degraded))]}


async def _find(market: Market, query: Query) -> Found:
    language = market.language
    match query:
        case JourneyQuery():
            leg = f"{query.origin.name[language]} → {query.destination.name[language]}"
            announce("fill", language, f"正在查{leg}的交通", f"Pricing {leg}")
            return await find_journeys(market, query)
        case StayQuery(city=city):
            announce("fill", language, f"正在查{city.name.zh}的住宿", f"Pricing the stay in {city.name.en}")
            return await market.stays(query)
        case WeatherQuery(city=city):
            announce("fill", language, f"正在查{city.name.zh}的天气", f"Checking the weather in {city.name.en}")
            return Outlook(query=query, days=await market.weather(city, query.dates))
        case TicketQuery(sight=sight):
            announce("fill", language, f"正在查{sight.name.zh}的门票", f"Pricing {sight.name.en}")
            return Ticketed(query=query, offer=await market.ticket(query))
        case RouteQuery():
            return Routed(query=query, offer=await market.route(query))


def _queries(brief: Brief, skeleton: Skeleton, services: Services) -> Iterator[Query]:
    if brief.agenda:
        yield from business_queries(brief, brief.agenda, skeleton, services)
        return
    guides = services.library.guides(brief.destinations)
    yield from journey_queries(brief, skeleton.cities(brief))
    yield from (query for query in stay_queries(brief, skeleton, guides) if not own_stay(brief, query))
    if any(isinstance(supplier, WeatherSupplier) for supplier in services.suppliers):
        # For all the trip's days, since a repair may move a city to any of them.
        yield from (WeatherQuery(city=city, dates=tuple(brief.dates)) for city in brief.destinations)
    if any(isinstance(supplier, TicketSupplier) for supplier in services.suppliers):
        yield from ticket_queries(brief, skeleton, guides)


def _rank(query: Query, brief: Brief) -> Rank:
    if isinstance(query, JourneyQuery) and (query.origin == brief.origin or query.destination == brief.home):
        return Rank.MAIN_JOURNEY
    return Rank.EXTRA if isinstance(query, TicketQuery | RouteQuery) else Rank.USUAL
