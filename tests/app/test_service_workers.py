"""Turns that are cancelled, forgotten or cut off from their worker or database while they run."""

import signal
import threading
from contextlib import ExitStack

import pytest
from sqlalchemy import NullPool, create_engine
from trips import NOW
from tripwright.evals.serving import serving

BEIJING = "下周二从上海去北京玩4天，两个人"


class Hold:
    """It stops the next turn at the reader model."""

    def __init__(self, model):
        self.model, self.reached, self.released = model, threading.Event(), threading.Event()

    def start(self, served, message, thread_id):
        self.model.says["reader"] = self._wait
        started = served.start(message, thread_id)
        assert self.reached.wait(60)
        return started

    def _wait(self, _):
        self.model.says["reader"] = {"findings": []}
        self.reached.set()
        self.released.wait(60)
        return {"findings": []}


@pytest.fixture
def hold(model):
    yield (held := Hold(model))
    held.released.set()


@pytest.fixture
def worker():
    with ExitStack() as stack:
        yield lambda: stack.enter_context(serving("--now", NOW.isoformat()))


def planned_thread(served):
    return served.reply(served.start(BEIJING))["thread_id"]


def is_whole(events):
    return [event["number"] for event in events] == list(range(1, len(events) + 1)) and events[-1]["type"] == "done"


def test_a_cancelled_turn_changes_nothing_and_the_next_one_runs(database, hold, worker):
    served = worker()
    thread_id = planned_thread(served)
    slow = hold.start(served, "改去西安", thread_id)
    assert served.http.post(f"/api/turns/{slow['turn_id']}/cancel").status_code == 204
    hold.released.set()
    assert served.reply(slow)["error"]["code"] == "cancelled"
    assert served.http.post(f"/api/turns/{slow['turn_id']}/cancel").status_code == 409
    assert served.reply(served.start("三个人", thread_id))["request"]["destinations"] == ["北京"]
    assert " ERROR " not in served.log.read_text()


def test_forgetting_a_thread_stops_its_turn_and_leaves_no_word_of_it(hold, worker, home):
    served = worker()
    thread_id = planned_thread(served)
    started = hold.start(served, "多玩一天 unrepeatable", thread_id)
    events = served.events(started["turn_id"])
    next(events)
    assert served.http.delete(f"/api/threads/{thread_id}").status_code == 204
    assert all(event["type"] != "done" for event in events)
    planned_thread(served)  # by when the stopped turn has wound up
    assert not any(b"unrepeatable" in file.read_bytes() for file in home.glob("tripwright.db*") if file.is_file())


@pytest.mark.parametrize("end", ["kill", "terminate"])
def test_another_worker_finishes_the_turn_of_one_that_ends(hold, worker, end):
    doomed = worker()
    started = hold.start(doomed, "多玩一天", planned_thread(doomed))
    getattr(doomed.process, end)()
    events = list(worker().events(started["turn_id"]))
    assert is_whole(events)
    assert sum(event.get("restart", False) for event in events) == 1
    assert events[-1]["reply"]["request"]["days"] == 5


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs SIGSTOP")
def test_a_frozen_worker_holds_nothing_up_and_saves_nothing_when_it_wakes(postgres, hold, worker, monkeypatch):
    frozen = worker()
    thread_id = planned_thread(frozen)
    started = hold.start(frozen, "多玩一天", thread_id)
    frozen.process.send_signal(signal.SIGSTOP)
    try:
        monkeypatch.setenv("TRIPWRIGHT_DEADLINE", "3")
        events = list(worker().events(started["turn_id"]))
    finally:
        frozen.process.send_signal(signal.SIGCONT)
    hold.released.set()
    assert is_whole(events)
    assert list(frozen.events(started["turn_id"])) == events
    assert frozen.reply(frozen.start("三个人", thread_id))["request"]["days"] == 5
    assert len(frozen.http.get(f"/api/threads/{thread_id}").json()["turns"]) == 3


def test_a_turn_outlives_the_loss_of_every_connection_to_the_database(postgres, hold, worker):
    served = worker()
    thread_id = planned_thread(served)
    started = hold.start(served, "多玩一天", thread_id)
    with create_engine(postgres.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool).begin() as admin:
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        admin.exec_driver_sql(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")
    hold.released.set()
    assert served.reply(started)["request"]["days"] == 5
    assert served.reply(served.start("多玩一天", thread_id))["request"]["days"] == 6
