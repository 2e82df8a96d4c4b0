"""Services that are started once, for the tests that need no settings of their own. Each test finds them empty."""

import os
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import httpx
import pytest
from trips import NOW
from tripwright.evals.databases import POSTGRES_SERVER, scratch_postgres
from tripwright.evals.serving import serving


@pytest.fixture(scope="session")
def lend(tmp_path_factory):
    started = {}

    def start(database):
        settings = {"TRIPWRIGHT_HOME": str(tmp_path_factory.mktemp("shared")), "TRIPWRIGHT_OFFLINE": "1"}
        if database == "postgres":
            if POSTGRES_SERVER not in os.environ:
                pytest.skip(f"{POSTGRES_SERVER} is not set")
            settings["TRIPWRIGHT_DATABASE_URL"] = stack.enter_context(scratch_postgres())
        environment = {name: value for name, value in os.environ.items() if not name.startswith("TRIPWRIGHT_")}
        return stack.enter_context(serving("--now", NOW.isoformat(), environment=environment | settings))

    @contextmanager
    def borrowed(database):
        service = started[database] = started.get(database) or start(database)
        with httpx.Client(base_url=service.url, timeout=service.http.timeout, trust_env=False) as http:
            yield replace(service, http=http)
        service.http.delete("/api/memory").raise_for_status()

    with ExitStack() as stack:
        yield borrowed


@pytest.fixture
def shared(lend):
    with lend("sqlite") as service:
        yield service


@pytest.fixture(params=["sqlite", "postgres"])
def each_shared(lend, request):
    with lend(request.param) as service:
        yield service
