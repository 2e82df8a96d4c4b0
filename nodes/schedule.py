"""Picks among the offers, times every day and adds up the cost. If the offers break the skeleton, asks for a repair."""

import asyncio

from ..memory.conversations import Planned
from ..tools.answer.caveats import caveats, unmet_by_the_offers
from ..tools.answer.changes import changes
from ..tools.answer.relaxed import explained
from ..tools.library.keeping import as_it_was
from ..tools.library.library import Library
from ..tools.suppliers.booked import own_journey, own_stay
from ..tools.suppliers.estimating.estimates import estimate_journeys
from ..tools.suppliers.interfaces import RouteSupplier
from ..trip.brief import Brief
from ..trip.labels import length_label
from ..trip.offer import JourneyOffers, Outlook, Routed, StayOffers, Ticketed
from ..trip.problem import Problem
from ..trip.reply import Notes
from ..trip.scheduler.compromise import Scheduled, Scheduler
from ..trip.scheduler.repair import Draft, best_draft, repairs
from ..trip.scheduler.routing import rides_to_time, with_routes
from ..trip.scheduler.supply import Supply
from ..trip.skeleton import Skeleton, journey_queries, stay_queries
from .bookings import with_bookings
from .business import schedule_meetings
from .services import Call
from .state import State, Update
from .telling import announce

_MOST_REPAIRS = 2


async def schedule(state: State, call: Call) -> Update:
    announce("schedule", state["brief"].language, "正在排时间、算费用", "Timing the days and adding up")
    if agenda := state["brief"].agenda:
        return await asyncio.to_thread(schedule_meetings, state, call, agenda)
    return with_bookings(state, await asyncio.to_thread(_schedule, state, call))


def _schedule(state: State, call: Call) -> Update:
    brief, library, rounds = state["brief"], call.services.library, state.get("repairs", 0)
    drafts = [*state.get("drafts", []), *(_draft(state, library, skeleton) for skeleton in state["skeletons"])]
    best = best_draft(drafts)
    if rounds < _MOST_REPAIRS and "rides" not in state and (skeletons := repairs(best, drafts)):
        return {"skeletons": skeletons, "drafts": drafts, "repairs": rounds + 1}
    if not best.scheduled or best.scheduled.sees_nothing:
        return {"skeletons": [], "problem": _no_time(brief, best.scheduler.supply)}
    if faults := best.scheduled.faults:
        zh = f"排出的行程没有通过检查（{faults[0]}），所以不给你看。换个日期或天数再试试。"
        en = f"The plan failed its check ({faults[0]}), so it is not shown. Try another date or length."
        return {"skeletons": [], "problem": Problem.of(brief.language, "no_valid_plan", zh, en)}
    skeleton = best.scheduler.supply.skeleton
    routers = [supplier for supplier in call.services.suppliers if isinstance(supplier, RouteSupplier)]
    if routers and "rides" not in state and (rides := rides_to_time(brief, best.scheduled.plan, skeleton)):
        # The days are then timed again as they stand, and only one that no longer holds is planned afresh.
        days = zip(best.scheduled.plan.days, skeleton.days, strict=True)
        settled = skeleton.model_copy(update={"days": tuple(as_it_was(day, planned.city) for day, planned in days)})
        return {"skeletons": [settled], "drafts": [best], "rides": rides}
    return {"skeletons": [], **_finished(state, best.scheduler, best.scheduled)}


def _draft(state: State, library: Library, skeleton: Skeleton) -> Draft:
    brief, last = state["brief"], state["understood"].trip.planned
    # An edit that saves money is not a reason to spend it on something else.
    same_means = last and last.request.budget == brief.request.budget and any(day.kept for day in skeleton.days)
    level = last.level if last and same_means else 0
    if "rides" in state and (before := state["drafts"][0].scheduled):
        level = before.level
    scheduler = Scheduler(brief, _supply(state, library, skeleton), level)
    return Draft(scheduler, scheduler.plan())


def _supply(state: State, library: Library, skeleton: Skeleton) -> Supply:
    """What `fill` found for this skeleton, except where the traveller has arranged something else."""
    brief, found = state["brief"], state.get("offers", [])
    guides = library.guides(brief.destinations)
    journeys = {each.query: each for each in found if isinstance(each, JourneyOffers)}
    stays = [each for each in found if isinstance(each, StayOffers)]
    routes = [each for each in found if isinstance(each, Routed)]
    return Supply(
        skeleton=skeleton,
        guides=guides,
        shortlists=state["shortlists"],
        legs=[
            own_journey(brief, journeys[q], estimate_journeys(q, library) if brief.wishes_for(q).booked else [])
            for q in journey_queries(brief, skeleton.cities(brief))
        ],
        stays={
            query.city.id: own_stay(brief, query) or next(each for each in stays if each.query == query)
            for query in stay_queries(brief, skeleton, guides)
        },
        outlooks={each.query.city.id: each for each in found if isinstance(each, Outlook)},
        tickets={e.query.sight.name[brief.language]: e.offer for e in found if isinstance(e, Ticketed) and e.offer},
        ways=with_routes(library.ways, routes),
        lasting=None if routes else library.hops,
    )


def _finished(state: State, scheduler: Scheduler, scheduled: Scheduled) -> Update:
    brief, supply, plan, language = scheduler.brief, scheduler.supply, scheduled.plan, scheduler.brief.language
    planned = Planned(
        request=brief.request, skeleton=supply.skeleton, plan=plan, language=language, level=scheduled.level
    )
    last = state["conversation"].trip.planned
    given_up = (*scheduled.relaxed, *unmet_by_the_offers(brief, plan, supply))
    notes = Notes(
        assumptions=tuple(caveats(brief, plan, supply)),
        relaxed=tuple(explained(wish, scheduler, scheduled) for wish in given_up),
        changes=tuple(changes(last, planned, brief)) if last and last.language is language else (),
    )
    return {"planned": planned, "notes": [notes]}


def _no_time(brief: Brief, supply: Supply) -> Problem:
    legs = supply.legs
    quickest = (min((o.arrives.timestamp() - o.departs.timestamp() for o in leg.offers), default=0) for leg in legs)
    length = length_label(round(sum(quickest) / 1800) * 30, brief.language)
    why = brief.language.pick(f"路上共约{length}，", f"The journeys take about {length} in all. ") if legs else ""
    return Problem.of(
        brief.language,
        "no_time",
        f"{why}按这个日期和天数，没有时间游览。要多玩几天，还是换一天出发？",
        f"{why}With these dates there is no time left to see anything. Would you add days, or leave on another day?",
    )
