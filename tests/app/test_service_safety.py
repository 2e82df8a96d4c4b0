"""Who may use the service, and how much."""

from trips import NOW, XIAMEN, tripwright
from tripwright.evals.serving import serving

TRAINS = "/api/trains?origin=上海&destination=北京&date=2026-10-20"


def as_user(name):
    return {"Authorization": f"Bearer {tripwright('token', 'create', name).stdout.strip()}"}


def test_other_hosts_sites_and_proxies_are_refused(shared):
    def status(**headers):
        return shared.http.get("/api/threads", headers={k.replace("_", "-"): v for k, v in headers.items()}).status_code

    assert (status(), status(Origin=shared.url), status(Host="localhost:1")) == (200, 200, 200)
    assert status(Host="rebound.example") == status(Host="127.0.0.1.example") == status(Host="[") == 403
    assert status(Origin="http://other.example") == status(Origin="null") == status(Origin="http://127.0.0.1:1") == 403
    assert status(Sec_Fetch_Site="cross-site") == 403
    assert status(X_Forwarded_For="192.0.2.1") == status(Authorization="Bearer wrong") == 401


def test_serving_beyond_this_machine_needs_a_token():
    refused = tripwright("serve", "--host", "0.0.0.0")
    assert (refused.returncode, "token create" in refused.stderr) == (2, True)


def test_no_id_opens_what_is_another_users(database, home):
    ann, bob = as_user("ann"), as_user("bob")
    with serving("--allow-host", "trips.example", "--now", NOW.isoformat()) as served:
        assert served.http.get("/api/threads").status_code == 401
        served.http.headers.update(ann | {"Host": "trips.example"})
        started = served.start(f"我不吃辣。{XIAMEN}")
        served.reply(started)
        [fact, *_] = served.http.get("/api/memory").json()["facts"]
        thread, trip, turn = (
            f"/api/threads/{started['thread_id']}",
            f"/api/trips/{started['thread_id']}",
            f"/api/turns/{started['turn_id']}",
        )
        served.http.headers.update(bob)
        tries = [
            *(served.http.get(path) for path in (thread, trip, f"{trip}/export", f"{trip}/places", f"{turn}/events")),
            *(served.http.delete(path) for path in (thread, f"{trip}/share", f"/api/memory/facts/{fact['id']}")),
            *(served.http.post(path) for path in (f"{trip}/share", f"{turn}/cancel")),
            served.http.post(f"{trip}/edits", json={"action": "undo"}),
            served.http.post("/api/turns", json={"message": "多玩一天", "thread_id": started["thread_id"]}),
        ]
        assert {response.status_code for response in tries} == {404}
        assert served.http.get("/api/threads").json() == served.http.get("/api/trips").json() == []
        served.http.delete("/api/memory")
        assert served.http.get(trip, headers=ann).status_code == 200
        tripwright("token", "revoke", "1")
        assert served.http.get(trip, headers=ann).status_code == 401
    secret = ann["Authorization"].split()[1].encode()
    assert not any(secret in file.read_bytes() for file in home.rglob("*") if file.is_file())


def test_limits_answer_413_and_429_and_trains_keep_their_shape(monkeypatch):
    monkeypatch.setenv("TRIPWRIGHT_TURNS_A_MINUTE", "3")
    with serving("--now", NOW.isoformat()) as served:
        assert served.http.post("/api/turns", json={"message": "长" * 50_000}).status_code == 413
        in_chunks = iter([b'{"message": "', *[b"a" * 50_000] * 3, b'"}'])
        json = {"Content-Type": "application/json"}
        assert served.http.post("/api/turns", content=in_chunks, headers=json).status_code == 413
        answers = [served.http.get(path) for path in (TRAINS, "/api/trains?origin=上海", TRAINS, TRAINS)]
    assert [answer.status_code for answer in answers] == [200, 422, 200, 429]
    assert all((a.json()["success"], a.json()["data"]) == (False, []) and a.json()["message"] for a in answers)


def test_a_request_id_runs_through_the_log_and_nobodys_words_do(each_shared):
    each_shared.http.headers["X-Request-ID"] = "asked-1"
    body = r'{"message": "去厦门两天 private\u0000\ud800\n2027 ERROR forged"}'
    started = each_shared.http.post("/api/turns", content=body, headers={"Content-Type": "application/json"}).json()
    assert each_shared.reply(started)["trace"]["request_id"] == "asked-1"
    assert each_shared.http.get("/api/threads/%00%0Aforged").status_code == 404
    log = each_shared.log.read_text()
    assert f"[asked-1] turn {started['turn_id']} planned" in log
    assert "[asked-1] POST /api/turns 200" in log
    assert not any(word in log for word in ("private", "forged", "厦门"))
