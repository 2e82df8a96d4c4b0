"""What `retrieve`, `skeleton`, `fill` and `schedule` do for a trip that has meetings."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from ..memory.conversations import Planned
from ..tools.answer.changes import changes
from ..tools.answer.journey_caveats import journey_caveats, unmet_by_the_journeys
from ..tools.answer.relaxed import with_a_way_out
from ..tools.briefing import Briefing
from ..tools.budgets import live_rates
from ..tools.business.agenda import AgendaMaker
from ..tools.business.notes import against_the_clock, against_the_policy, out_of_reach, taken_for_granted
from ..tools.business.own_arrangements import own_bed, own_leg
from ..tools.library.library import Library
from ..tools.library.ranking import appeal_of_sights
from ..tools.orders.holding import with_held
from ..tools.orders.keeping import booking_changes
from ..tools.replanning.replanner import DATES
from ..tools.suppliers.interfaces import RouteSupplier, WeatherSupplier
from ..tools.suppliers.market import Market
from ..trip.agenda import Agenda
from ..trip.brief import Brief
from ..trip.business_queries import crossings, hotel_queries, without_held
from ..trip.check import check
from ..trip.offer import JourneyOffers, Outlook, Query, Routed, StayOffers, WeatherQuery
from ..trip.problem import Problem
from ..trip.reply import Notes
from ..trip.scheduler.business import BusinessSearch
from ..trip.scheduler.business_plan import BusinessPlan, Written
from ..trip.scheduler.journeys import Journey
from ..trip.scheduler.passages import Option, Step
from ..trip.scheduler.routing import rides_to_time, with_routes
from ..trip.scheduler.spare_time import with_sights
from ..trip.scheduler.supply import Supply
from ..trip.skeleton import Nights, Shortlist, Skeleton, SkeletonDay
from .bookings import holding
from .mending import with_every_city
from .services import Call, Services
from .state import State, Update
from .telling import announce

_MOST_REPAIRS = 2


async def place_meetings(state: State, call: Call) -> Update:
    """Its brief spans the meetings' own days. The journeys may yet add one at either end."""
    turn, understood, language = state["turn"], state["understood"], state["turn"].language
    announce("retrieve", language, "正在找会场的位置", "Placing the meetings")
    request = understood.request
    finds = await asyncio.to_thread(with_every_city, state["finds"], request, call.services)
    services = call.services if finds is state["finds"] else call.with_finds(finds).services
    market = Market(services.suppliers, services.library, understood.now, language, turn.suppliers_deadline("places"))
    maker = AgendaMaker(request, services.names, language, services.policy)
    agenda, rates = await asyncio.gather(maker.agenda(market), live_rates(market, request))
    first, last = agenda.visits[0].first_day, max(visit.last_day for visit in agenda.visits)
    spanned = {"start_date": first, "days": (last - first).days + 1, "rooms": request.rooms or request.adults or 1}
    briefing = Briefing(request.model_copy(update=spanned), services.library, language, understood.now, None, rates)
    brief = await asyncio.to_thread(briefing.brief)
    guides = services.library.guides(brief.destinations) if brief.request.wants_sights else {}
    shortlists = {
        id: Shortlist(city=id, routes=(), appeal=appeal_of_sights(brief, each)) for id, each in guides.items()
    }
    notes = Notes(assumptions=tuple(maker.assumptions), degraded=tuple(market.degraded))
    brief = holding(state, brief, services.names).model_copy(update={"agenda": agenda})
    return {"brief": brief, "finds": finds, "shortlists": shortlists, "notes": [briefing.notes, notes]}


def first_skeleton(state: State) -> Skeleton:
    """It has no days until the journeys are chosen. A room in hand is looked for on the nights that it was for."""
    last = state["understood"].trip.planned
    return Skeleton(days=(), areas={}, nights=last.skeleton.nights if last and state["brief"].held else {})


def business_queries(brief: Brief, agenda: Agenda, skeleton: Skeleton, services: Services) -> Iterator[Query]:
    yield from (query for crossing in crossings(brief, agenda) for query in crossing.queries)
    hotels = hotel_queries(brief, agenda, skeleton)
    yield from (hotels[visit.id] for visit in agenda.visits if not own_bed(brief, visit, hotels.get(visit.id)))
    if any(isinstance(supplier, WeatherSupplier) for supplier in services.suppliers):
        yield from (WeatherQuery(city=city, dates=tuple(brief.dates)) for city in brief.destinations)


def schedule_meetings(state: State, call: Call, agenda: Agenda) -> Update:
    brief, library, asked = state["brief"], call.services.library, state["skeletons"][0]
    search = _search(state, library, agenda, asked)
    if not isinstance(trip := search.best(), Option):
        return {"skeletons": [], "problem": out_of_reach(trip, brief.language)}
    outlooks = (each for each in state.get("offers", []) if isinstance(each, Outlook))
    writer = BusinessPlan(
        brief, search.guides, {(each.query.city.id, d.date): d for each in outlooks for d in each.days}
    )
    steps = _with_sights(search, writer, trip, state) if brief.request.wants_sights else trip.steps
    written = writer.written(steps)
    skeleton = _skeleton(written, agenda, asked)
    is_real = any(item.kind == "stay" and not item.band for item in written.plan.items())
    is_for_other_nights = hotel_queries(brief, agenda, skeleton) != hotel_queries(brief, agenda, asked)
    if is_real and is_for_other_nights and (rounds := state.get("repairs", 0)) < _MOST_REPAIRS:
        return {"skeletons": [skeleton], "repairs": rounds + 1}
    routers = [supplier for supplier in call.services.suppliers if isinstance(supplier, RouteSupplier)]
    if routers and "rides" not in state and (rides := rides_to_time(brief, written.plan, skeleton)):
        return {"skeletons": [skeleton], "rides": rides}
    return {"skeletons": [], **_finished(state, search, writer, steps, skeleton)}


def _search(state: State, library: Library, agenda: Agenda, skeleton: Skeleton) -> BusinessSearch:
    brief, found = state["brief"], state.get("offers", [])
    legs = {each.query: own_leg(brief, each, library) for each in found if isinstance(each, JourneyOffers)}
    hotels, priced = hotel_queries(brief, agenda, skeleton), [each for each in found if isinstance(each, StayOffers)]
    stays = {
        visit.id: own_bed(brief, visit, hotels.get(visit.id))
        or next(each.offers for each in priced if each.query == hotels[visit.id])
        for visit in agenda.visits
    }
    ways = with_routes(library.ways, [each for each in found if isinstance(each, Routed)])
    return BusinessSearch(
        without_held(brief), agenda, library.guides(visit.city for visit in agenda.visits), legs, stays, ways
    )


def _with_sights(search: BusinessSearch, writer: BusinessPlan, trip: Option, state: State) -> Sequence[Step]:
    def is_sound(steps: Sequence[Step], was_named: bool) -> bool:
        written = writer.written(steps)
        is_affordable = was_named or not any(search.excesses(Option(steps=tuple(steps))))
        return is_affordable and not check(written.plan, _as_planned(search.brief, written).request).faults

    return with_sights(search, trip, state["shortlists"], is_sound)


def _skeleton(written: Written, agenda: Agenda, asked: Skeleton) -> Skeleton:
    """With the nights that each hotel must be priced for."""
    nights = dict(asked.nights)
    for visit in agenda.visits:
        slept = (
            day.date
            for day in written.plan.days
            for item in day.items
            if item.kind == "stay" and written.visits[item.id] is visit
        )
        if dates := list(slept):
            nights[visit.id] = Nights(check_in=dates[0], count=len(dates))
    days = (
        SkeletonDay(date=day.date, city=city.id) for day, city in zip(written.plan.days, written.cities, strict=True)
    )
    return Skeleton(days=tuple(days), areas={visit.city.id: visit.area.id for visit in agenda.visits}, nights=nights)


def _as_planned(brief: Brief, written: Written) -> Brief:
    start, days = written.plan.days[0].date, len(written.plan.days)
    dates = {"start_date": start, "days": days, "end_date": start + timedelta(days=days - 1)}
    return brief.model_copy(update={"start": start, "days": days, "request": brief.request.model_copy(update=dates)})


def _finished(
    state: State, search: BusinessSearch, writer: BusinessPlan, steps: Sequence[Step], skeleton: Skeleton
) -> Update:
    written, understood, last = writer.written(steps), state["understood"], state["conversation"].trip.planned
    plan, brief, language = written.plan, _as_planned(search.brief, written), search.brief.language
    faults, unmet = check(plan, brief.request, language)
    if faults:
        zh = f"排出的行程没有通过检查（{faults[0]}），所以不给你看。请核对会议的时间。"
        en = f"The plan failed its check ({faults[0]}), so it is not shown. Please check the meetings' times."
        return {"problem": Problem.of(language, "no_valid_plan", zh, en)}
    legs = [step.what.leg for step in steps if isinstance(step.what, Journey)]
    journeys, supply = (
        [i for i in plan.items() if i.is_journey],
        Supply(skeleton, search.guides, {}, legs, {}, {}, {}, search.ways),
    )
    wishes = (*unmet, *unmet_by_the_journeys(brief, journeys, legs))
    planned = Planned(request=brief.request, skeleton=skeleton, plan=plan, language=language)
    planned = with_held(planned, state["brief"].held)
    bookings = Notes(changes=tuple(booking_changes(state["conversation"], understood.trip.marked, planned, language)))
    notes = Notes(
        assumptions=(*taken_for_granted(search, steps, plan), *journey_caveats(brief, journeys, supply)),
        relaxed=(
            *against_the_policy(search, replace(writer, brief=brief), written),
            *against_the_clock(search, steps),
            *(with_a_way_out(wish, brief, plan) for wish in wishes),
        ),
        changes=tuple(changes(last, planned, brief)) if last and last.language is language else (),
    )
    dates = {name: getattr(brief.request, name) for name in DATES}
    understood = understood.model_copy(update={"request": understood.request.model_copy(update=dates)})
    return {"planned": planned, "brief": brief, "understood": understood, "notes": [bookings, notes]}
