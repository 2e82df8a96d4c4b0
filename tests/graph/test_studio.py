"""The real `langgraph dev`, with its ban on blocking calls left on."""

import os
import shutil
import subprocess
import time
from contextlib import suppress

import httpx
import pytest
from langgraph_sdk import get_sync_client
from shopping import TRAVELLERS, TRIP, everything_stored, leaks
from trips import NOW, ROOT, XIAMEN, program
from tripwright.evals.standins.frankfurter import FrankfurterStandIn
from tripwright.evals.standins.open_meteo import OpenMeteoStandIn
from tripwright.evals.standins.overpass import OverpassStandIn
from tripwright.evals.standins.rail import row
from tripwright.evals.standins.server import free_port

QUIET = {
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "LANGSMITH_TRACING": "false",
    "OTEL_ENABLED": "false",
}


@pytest.fixture
def maps(rail, monkeypatch):
    with OverpassStandIn() as overpass, OpenMeteoStandIn() as meteo, FrankfurterStandIn() as rates:
        meteo.today = NOW.date()
        monkeypatch.setenv("TRIPWRIGHT_SUPPLIERS", "12306,overpass,open-meteo,frankfurter")
        for name, url in (overpass.settings() | meteo.settings() | rates.settings()).items():
            monkeypatch.setenv(f"TRIPWRIGHT_{name.upper()}", url)
        yield


@pytest.fixture
def studio(tmp_path, rail, maps, model, monkeypatch):
    monkeypatch.delenv("TRIPWRIGHT_MODEL")
    shutil.copy(ROOT / "langgraph.json", tmp_path)
    port, log = free_port(), tmp_path / "server.log"
    command = [program("langgraph"), "dev", "--no-browser", "--no-reload", "--port", str(port)]
    with log.open("w") as out, subprocess.Popen(command, env=os.environ | QUIET, stdout=out, stderr=out) as server:
        try:
            for _ in range(600):
                assert server.poll() is None, log.read_text()
                with suppress(httpx.TransportError):
                    if httpx.get(f"http://127.0.0.1:{port}/ok").is_success:
                        break
                time.sleep(0.1)
            yield get_sync_client(url=f"http://127.0.0.1:{port}")
        finally:
            server.terminate()


def test_studio_plans_remembers_and_takes_a_model_for_each_role(studio, rail, model):
    rail.trains["上海", "厦门"] = [row("G1651", "AOH", "XKS", "09:20", "05:50", {"O": (430, "有")})]
    thread = studio.threads.create()["thread_id"]

    def say(text, **context):
        message = {"messages": [{"role": "user", "content": [{"type": "text", "text": text}]}]}
        return studio.runs.wait(thread, "planner", input=message, context={"now": NOW.isoformat(), **context})

    first = say(XIAMEN)
    assert "G1651" in first["messages"][-1]["content"]
    assert (first["reply"]["status"], first["reply"]["degraded"], model.asked) == ("planned", [], [])

    second = say("改成5天，预算6000", reader_model="small", writer_model="large")["reply"]
    assert (second["request"]["origin"], second["request"]["days"], second["degraded"]) == ("上海", 5, [])
    assert [(asked.role, asked.body["model"]) for asked in model.asked] == [("reader", "small"), ("writer", "large")]

    for text in ("改去盱眙，预算900美元", "第二天轻松点"):
        elsewhere = say(text, planner_model="large")["reply"]
        assert (elsewhere["request"]["destinations"], elsewhere["degraded"]) == (["盱眙"], [])
        assert "OpenStreetMap contributors" in elsewhere["text"] and "Frankfurter" in elsewhere["text"]

    [assistant] = studio.assistants.search()
    schemas = studio.assistants.get_schemas(assistant["assistant_id"])
    assert list(schemas["input_schema"]["properties"]) == ["messages"]
    assert {"reader_model", "planner_model", "writer_model", "memory_model"} <= set(
        schemas["context_schema"]["properties"]
    )


def test_studio_pauses_for_an_order_and_takes_its_travellers_from_the_context(maps, shop, request, tmp_path):
    studio = request.getfixturevalue("studio")
    thread = studio.threads.create()["thread_id"]

    def run(text=None, resume=None, **context):
        given = (
            {"input": {"messages": [{"role": "user", "content": text}]}} if text else {"command": {"resume": resume}}
        )
        return studio.runs.wait(thread, "planner", **given, context={"now": NOW.isoformat(), **context})

    run(TRIP)
    id = run("订去程")["__interrupt__"][0]["value"]["proposal"]["id"]
    for resume in ("yes", True, {"confirm": "another"}):
        assert run(resume=resume, __travellers=TRAVELLERS)["__interrupt__"][0]["value"]["proposal"]["id"] == id
    assert (run("第二天轻松点")["reply"]["status"], shop.writes) == ("planned", 0)
    run("确认")
    done = run(resume={"confirm": id}, __travellers=TRAVELLERS)
    assert ([order["state"] for order in done["reply"]["orders"]], shop.writes) == (["unpaid"], 1)
    history = studio.threads.get_history(thread, limit=200)
    assert leaks(str(history), everything_stored(tmp_path / "home"), (tmp_path / "server.log").read_text()) == []
    assert leaks(str(studio.runs.list(thread))), "the docs say that the server keeps them with the run"
