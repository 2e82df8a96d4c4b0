"""Look-ups with typed arguments. They run no graph, call no model and store no turn."""

import asyncio
from datetime import date, datetime
from time import monotonic

from ..nodes.services import Services
from ..nodes.state import Turn
from ..tools.dialogue.arguments import Arguments, BadArgumentError, language_of_arguments
from ..tools.dialogue.direct import LookedUp, LookUp, question_of
from ..tools.dialogue.lookups import Lookups
from ..tools.dialogue.timetable import timetable, train_query
from ..tools.suppliers.market import Market
from ..trip.errors import UsageError
from ..trip.place import City
from ..trip.trains import Trains


async def find_trains(
    services: Services, origin: object, destination: object, day: object, now: datetime | None
) -> Trains:
    if not (isinstance(origin, str) and isinstance(destination, str) and isinstance(day, str | date)):
        raise UsageError("origin and destination must be text, and date must be text or a date.")
    arguments = Arguments(services.names, language_of_arguments(origin, destination), now)
    try:
        query = await asyncio.to_thread(train_query, arguments, origin, destination, day)
    except BadArgumentError as error:
        return Trains.failed(error.code, str(error))
    if services.settings.offline:
        zh, en = "现在是离线模式，查不了火车票。", "Trains cannot be checked in offline mode."
        return Trains.failed("offline", arguments.language.pick(zh, en))
    return await timetable(_market(services, arguments, query.origin), query)


async def look_up(services: Services, asked: LookUp, now: datetime | None) -> LookedUp:
    arguments = Arguments(services.names, language_of_arguments(asked.origin, asked.city, asked.place), now)
    request, question = await asyncio.to_thread(question_of, asked, arguments)
    lookups = Lookups(_market(services, arguments, question.origin or question.city), request)
    finding = await lookups.answer(question)
    return LookedUp(question, finding, tuple(lookups.assumptions), tuple(dict.fromkeys(lookups.market.degraded)))


def _market(services: Services, arguments: Arguments, city: City) -> Market:
    """Suppliers get as long as they would in a turn."""
    language = arguments.language
    turn = Turn(request_id="", message="", language=language, started=monotonic(), deadline=services.settings.deadline)
    return Market(services.suppliers, services.library, arguments.now_in(city), language, turn.suppliers_deadline())
