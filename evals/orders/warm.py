"""Imported once by the fork server. It places an order, so that no worker pays for imports or for loading data."""

import gc
from contextlib import suppress
from importlib import import_module
from tempfile import TemporaryDirectory

from ...graph.planner import Planner
from ...settings import ROLES, Settings
from .trial import Trial, selling

for name in ("psycopg", "psycopg_pool", "langgraph.checkpoint.postgres.aio", "sqlalchemy.dialects.postgresql.psycopg"):
    with suppress(ImportError):
        import_module(name)

with TemporaryDirectory() as home, selling() as (tills, theirs):
    no_models = dict.fromkeys(("model", *(f"{role}_model" for role in ROLES)))
    settings = Settings(home=home, database_url=None, **no_models, **theirs)
    with Planner(settings) as planner:
        Trial(planner, settings, tills).set_up("cancel")
gc.freeze()
