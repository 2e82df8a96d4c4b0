import os
from dataclasses import replace
from pathlib import Path

import pytest
from shopping import Shop
from trips import NOW
from tripwright.evals.databases import POSTGRES_SERVER, scratch_postgres
from tripwright.evals.orders.trial import selling
from tripwright.evals.serving import serving
from tripwright.evals.standins.model import ModelStandIn
from tripwright.evals.standins.rail import RailStandIn
from tripwright.settings import variable
from tripwright.tools.suppliers.rail import adapter as railway


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test is offline, in its own folder, with none of the developer's settings."""
    for name in list(os.environ):
        if name.startswith(("TRIPWRIGHT_", "OPENAI_", "LANGSMITH_", "LANGCHAIN_")) or name.upper().endswith(
            ("_PROXY", "_API_KEY")
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TRIPWRIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TRIPWRIGHT_OFFLINE", "1")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("subprocess_site")))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def postgres(monkeypatch):
    if POSTGRES_SERVER not in os.environ:
        pytest.skip(f"{POSTGRES_SERVER} is not set")
    with scratch_postgres() as url:
        monkeypatch.setenv("TRIPWRIGHT_DATABASE_URL", url)
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    if request.param == "postgres":
        request.getfixturevalue("postgres")


@pytest.fixture
def rail(monkeypatch):
    """It has only the trains that the test plants, and need not be asked at 12306's pace."""
    monkeypatch.setattr(railway, "TERMS", replace(railway.TERMS, rates=()))
    with RailStandIn() as standin:
        standin.invents = False
        monkeypatch.delenv("TRIPWRIGHT_OFFLINE")
        monkeypatch.setenv("TRIPWRIGHT_SUPPLIERS", "12306")
        monkeypatch.setenv("TRIPWRIGHT_12306_URL", standin.url)
        yield standin
    assert standin.breaches == []


@pytest.fixture
def model(monkeypatch):
    with ModelStandIn() as standin:
        monkeypatch.setenv("TRIPWRIGHT_MODEL", "stand-in")
        monkeypatch.setenv("OPENAI_BASE_URL", standin.url)
        yield standin


@pytest.fixture
def served():
    with serving("--now", NOW.isoformat()) as service:
        yield service


@pytest.fixture
def shop(monkeypatch):
    """Trains from Tuniu and hotels from LiteAPI, both of which take orders."""
    with selling() as ((tuniu, liteapi), settings):
        for name, value in settings.items():
            monkeypatch.setenv(variable(name), str(value))
        yield Shop(tuniu, liteapi)
    assert tuniu.breaches == liteapi.breaches == []
