"""Rechecks each saved trip that is not over, once, and tells its thread what has changed. It orders nothing."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from time import monotonic

from ..memory.conversations import Conversation, Offered, Planned
from ..memory.watchlist import Listed, Watchlist
from ..nodes.mending import mend, with_every_city
from ..nodes.services import Call, Services
from ..tools.answer.difference import difference
from ..tools.answer.markdown import plain, section
from ..tools.answer.query import describe
from ..tools.briefing import Briefing
from ..tools.library.exploring import Explorer
from ..tools.library.finds import Finds
from ..tools.replanning.course import Course
from ..tools.replanning.rechecking import Noticed, Rechecking, without_the_railway
from ..tools.suppliers.market import Market
from ..trip.base import Language
from ..trip.errors import TripwrightError, UnknownThreadError
from ..trip.problem import Problem
from ..trip.watch import WatchedTrip, WatchReport

_log = logging.getLogger(__name__)


async def watch(
    services: Services,
    alone_in: Callable[[str], AbstractAsyncContextManager[None]],
    user_id: str | None,
    *,
    now: datetime | None,
) -> WatchReport:
    services = replace(services, suppliers=without_the_railway(services.suppliers))
    anywhere = (now or datetime.now(UTC)).astimezone(UTC) - timedelta(hours=12)
    found: list[WatchedTrip | None] = []
    for listed in await asyncio.to_thread(Watchlist(services.database).ending_from, anywhere.date(), user_id):
        try:
            async with alone_in(listed.thread_id):
                found.append(await _recheck(services, listed, now or datetime.now(UTC)))
        except UnknownThreadError:
            continue
        except Exception as error:
            _log.debug("thread %s could not be rechecked", listed.thread_id, exc_info=True)
            why = str(error) if isinstance(error, TripwrightError) else type(error).__name__
            found.append(WatchedTrip(**listed._asdict(), error=why))
    return WatchReport(trips=tuple(filter(None, found)))


async def _recheck(services: Services, listed: Listed, now: datetime) -> WatchedTrip | None:
    watchlist = Watchlist(services.database)
    conversation = await asyncio.to_thread(services.conversations.load, *listed)
    trip = conversation.trip
    if not (last := trip.planned) or all(item.end <= now for item in last.plan.items()):
        return None
    language, now = last.language, now.astimezone(next(last.plan.items()).start.tzinfo)
    services = await _with_its_cities(services, conversation, last, now)
    market = Market(services.suppliers, services.library, now, language, _deadline(services), mishaps=trip.mishaps)
    briefing = Briefing(last.request, services.library, language, now, None)
    course = await asyncio.to_thread(lambda: Course.of(briefing.brief(), last, services.library))
    rechecking = Rechecking(course, market, await asyncio.to_thread(watchlist.reported, listed.thread_id))
    noticed = await rechecking.run()
    result = WatchedTrip(**listed._asdict(), unchecked=tuple(dict.fromkeys(rechecking.unchecked)))
    if not noticed:
        return result

    mishaps = tuple(dict.fromkeys((*(trip.offered.mishaps if trip.offered else ()), *(n.mishap for n in noticed))))
    other = await mend(services, last, tuple(dict.fromkeys((*trip.mishaps, *mishaps))), {}, now, _deadline(services))
    if isinstance(other, Problem):
        planned, request, changes = None, trip.request, [other.message]
    else:
        planned, request = other.planned, other.settle(trip.request)
        changes = [*difference(last, planned, last.shown_at), *other.notes.degraded]
    text = _report(noticed, changes, planned is not None, language)
    offered = trip.model_copy(update={"offered": Offered(mishaps=mishaps, request=request, planned=planned)})
    heading = language.pick("（定时复查）", "(Scheduled recheck)")
    turn = {"message": heading, "query": describe(last.request, language), "answer": text}
    keys = {*rechecking.told, *(each.key for each in noticed)}
    await asyncio.to_thread(watchlist.report, listed.thread_id, keys, turn, offered)
    told = {"findings": tuple(each.finding for each in noticed), "changes": tuple(changes), "text": text}
    return result.model_copy(update=told | {"alternative": planned and planned.plan})


async def _with_its_cities(services: Services, conversation: Conversation, last: Planned, now: datetime) -> Services:
    """A trip to a city that no guide holds needs the one that was built from the map."""
    trip, call = conversation.trip, Call(services, "")
    market = Market(services.suppliers, services.library, now, last.language, _deadline(services))
    explorer = Explorer(market, Finds(towns=trip.towns))
    wider = call.with_finds(explorer.finds).services
    await explorer.explore(wider.library.cities.any_of(*last.request.destinations), trip.further)
    finds = await asyncio.to_thread(
        with_every_city, explorer.finds, last.request, call.with_finds(explorer.finds).services
    )
    return call.with_finds(finds).services


def _deadline(services: Services) -> float:
    return monotonic() + services.settings.deadline


def _report(noticed: Sequence[Noticed], changes: Sequence[str], has_alternative: bool, language: Language) -> str:
    pick = language.pick
    parts = [
        section(pick("复查发现", "A recheck has found"), [plain(each.finding.text) for each in noticed]),
        section(pick("备选方案", "The alternative"), [plain(line) for line in changes]),
        pick(
            "你的行程没有改，也没有订或退任何东西。回复“接受”就换成备选方案。"
            if has_alternative
            else "回复“接受”，我再找一次。",
            "Your plan is unchanged, and nothing was booked or cancelled. Reply “accept” to take the alternative."
            if has_alternative
            else "Reply “accept”, and I will look again.",
        ),
    ]
    return "\n\n".join(parts)
