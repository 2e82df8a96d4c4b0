"""What a new process loads, and what a server does before its first request."""

import gc
import pkgutil
import re
from importlib import import_module

import pytest
from trips import BEIJING, NOW, XIAMEN, tripwright
from tripwright import Planner, tools
from tripwright.tools.language.message import LatePattern

# Each takes from 20 ms to a second. Import one inside the function that needs it.
HEAVY = """
alembic borax cn2an currency_converter fastapi icalendar jinja2 jsonschema langchain_core.output_parsers
langchain_openai mcp numpy openai openpyxl psycopg pypinyin selectolax sqlalchemy.dialects.postgresql starlette uvicorn
""".split()  # noqa: SIM905


def imported_by(monkeypatch, *arguments):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    run = tripwright(*arguments)
    assert run.returncode == 0
    return {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}


@pytest.mark.parametrize("message", [XIAMEN, BEIJING], ids=["zh", "en"])
def test_a_plain_plan_in_a_new_home_imports_nothing_heavy(monkeypatch, rail, message):
    imported = imported_by(monkeypatch, "plan", message, "--now", NOW.isoformat())
    assert "sqlalchemy" in imported
    assert imported.intersection(HEAVY) == set()


def test_help_imports_none_of_the_planner(monkeypatch):
    imported = imported_by(monkeypatch, "--help")
    assert "typer" in imported
    assert imported & {"httpx", "langgraph", "pydantic", "sqlalchemy", "yaml"} == set()


def test_warming_up_stores_nothing_and_asks_nobody(rail, model):
    with Planner() as planner:
        planner.warm_up()
        assert (planner.memory(None).listing().threads, rail.requests, model.asked) == ((), [], [])


def test_every_pattern_that_is_compiled_late_compiles():
    for module in pkgutil.walk_packages(tools.__path__, f"{tools.__name__}."):
        import_module(module.name)
    late = [each for each in gc.get_objects() if type(each) is LatePattern]
    assert len(late) > 100
    assert all(each.flags & re.ASCII for each in late)
