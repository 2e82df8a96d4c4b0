"""Asking one built-in supplier at its stand-in, for what a plan does not show."""

import asyncio
from datetime import date

from trips import NOW
from tripwright import Planner, Settings
from tripwright.memory.cache import SupplierCache
from tripwright.memory.database import Database
from tripwright.tools.library.gazetteer import built_in_gazetteer
from tripwright.tools.suppliers.built_in import open_source
from tripwright.tools.suppliers.calling.asking import ASKING, Asking
from tripwright.tools.suppliers.interfaces import SupplierError
from tripwright.trip.offer import JourneyQuery

DAY = date(2026, 10, 22)


def city(id):
    return built_in_gazetteer().by_id[id]


def leg(origin="shanghai", destination="xiamen", **details):
    return JourneyQuery(origin=city(origin), destination=city(destination), **{"date": DAY, "seats": 1, **details})


def plan(name, standin, text):
    with Planner(Settings(offline=False, suppliers=[name], **standin.settings())) as planner:
        return planner.plan(text, now=NOW)


def search(name, standin, ask, **changes):
    """What `ask` makes of the suppliers, or the reason that it fails. Each search is like a new process."""
    settings = Settings(offline=False, suppliers=[name], **standin.settings() | changes)
    database = Database(settings)

    async def run():
        source = open_source(name, settings, SupplierCache(database))
        ASKING.set(Asking(asyncio.get_running_loop().time() + 20))
        try:
            return await ask(*source.suppliers)
        except SupplierError as error:
            return error.reason
        finally:
            await source.line.aclose()

    try:
        return asyncio.run(run())
    finally:
        database.close()
