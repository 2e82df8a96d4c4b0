"""Imported once by the fork server, so that no worker pays for imports or for loading the guide."""

import gc
from tempfile import TemporaryDirectory

from ...graph.planner import Planner
from ...settings import Settings
from ...tools.orders import liteapi_rooms, tuniu_trains
from .victim import NOW

__all__ = ["liteapi_rooms", "tuniu_trains"]

with (
    TemporaryDirectory() as home,
    Planner(Settings(home=home, database_url=None, offline=True), models={}) as planner,
):
    planner.plan("帮我订", now=NOW)
gc.freeze()
