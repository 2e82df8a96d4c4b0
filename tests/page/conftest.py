"""One service, its stand-ins and one browser, for all the page's tests."""

import os
import shutil
import threading
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from trips import NOW
from tripwright import Settings
from tripwright.evals.serving import serving
from tripwright.evals.standins.every import standing_in
from tripwright.evals.standins.server import Response, StandIn
from tripwright.settings import variable

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
PATIENCE_MS = 20_000


class TileStandIn(StandIn):
    def answer(self, path, headers, body):
        tile = '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"/>'
        return Response(tile, headers=(("Content-Type", "image/svg+xml"),))


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("there is no Chromium on the PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="module")
def suppliers(browser):
    with standing_in(["flyai", "open-meteo"], Settings(), NOW.date()) as (_, running):
        yield running


@pytest.fixture(scope="module")
def service_home(tmp_path_factory):
    return tmp_path_factory.mktemp("service")


@pytest.fixture(scope="module")
def service(suppliers, service_home):
    with TileStandIn() as tiles:
        settings = {"home": service_home, "tile_url": tiles.url + "/{z}/{x}/{y}", "tile_datum": "gcj02"}
        for standin in suppliers.values():
            settings |= standin.settings()
        environment = {variable(field): str(value) for field, value in settings.items()} | {
            "TRIPWRIGHT_SUPPLIERS": ",".join(suppliers),
            "PYTHONPATH": str(Path(__file__).parents[1] / "subprocess_site"),
            "PATH": os.environ["PATH"],
        }
        with serving("--now", NOW.isoformat(), environment=environment) as served:
            yield served


@pytest.fixture
def forecast(suppliers, monkeypatch):
    """A turn for a city that no test has yet visited stays in mid-answer until this is set."""
    released, reply = threading.Event(), suppliers["open-meteo"].reply
    monkeypatch.setattr(suppliers["open-meteo"], "reply", lambda request: released.wait() and reply(request))
    yield released
    released.set()


@pytest.fixture
def page(browser, service):
    """Far from the trip's time zone. It must end with no script error, broken policy or request beyond loopback."""
    faults = []

    def check(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            faults.append(request.url)

    size = {"width": 1360, "height": 860}
    with browser.new_context(
        base_url=service.url, viewport=size, locale="en-GB", timezone_id="America/Lima"
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", check)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        yield context.new_page()
    assert faults == []
