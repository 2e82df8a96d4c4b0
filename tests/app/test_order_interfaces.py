"""Orders from the command line and over HTTP."""

import json
import os
import pty
import subprocess

from shopping import SECRETS, TRAVELLERS, TRIP, everything_stored, leaks
from trips import NOW, program, tripwright
from tripwright.evals.serving import serving

AT = ("--now", NOW.isoformat())


def test_a_paused_run_is_confirmed_from_a_file_in_another_process(database, shop, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGGRAPH_STRICT_MSGPACK", "true")
    shop.say(TRIP)
    id = json.loads(tripwright("plan", "帮我订", "--thread", shop.thread_id, "--json", *AT).stdout)["proposal"]["id"]
    (file := tmp_path / "people.json").write_text(json.dumps(TRAVELLERS))
    confirm = ("orders", "confirm", id, "--travellers", str(file), *AT)
    assert (tripwright(*confirm, stdin="yes\n").returncode, shop.writes) == (2, 0)
    done = tripwright(*confirm, "--yes")
    assert (done.returncode, done.stderr, shop.writes, "去付款" in done.stdout) == (0, "", 3, True)
    *_, hotel = json.loads(tripwright("orders", "--json", *AT).stdout)["orders"]
    proposed = tripwright("orders", "cancel", hotel["id"], *AT)
    assert (proposed.returncode, "取消费" in proposed.stdout, shop.writes) == (3, True, 3)
    assert f"order {hotel['id']}  sending" in tripwright("orders", "audit").stdout


def test_chat_confirms_only_at_its_own_prompts_on_a_terminal(shop):
    shop.say(TRIP)
    chat = ("chat", "--thread", shop.thread_id, *AT)
    total = shop.say("订酒店").proposal.totals[0].amount.normalize()
    tripwright(*chat, stdin=f"订酒店\ny\n{total:f}\n")
    assert shop.writes == 0
    keys, terminal = pty.openpty()
    streams = {"stdin": terminal, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    typed = {
        "Ctrl-D": "订酒店",
        "[y/N]": "y",
        "姓名": "张示例",
        "手机号": SECRETS[1],
        "邮箱": "a@example.com",
        "输入": f"{total:f}\nexit",
    }
    with subprocess.Popen([program("tripwright"), *chat], start_new_session=True, **streams) as process:
        shown = b""
        for prompt, answer in typed.items():
            while prompt.encode() not in shown:
                shown += (read := os.read(process.stderr.fileno(), 4096))
                assert read, shown.decode()
            os.write(keys, f"{answer}\n".encode())
        process.communicate()
    echoed = os.read(keys, 4096).decode()
    os.close(keys), os.close(terminal)
    assert (shop.states(), "张示例" in echoed, leaks(echoed)) == (["booked"], True, [])


def test_a_token_alone_does_not_charge_the_operators_card(shop):
    token = tripwright("token", "create", "ann").stdout.strip()
    with serving("--allow-host", "trips.example", *AT) as served:
        served.http.headers["Authorization"] = f"Bearer {token}"
        thread = served.reply(served.start(TRIP))["thread_id"]
        proposal = served.reply(served.start("订酒店", thread))["proposal"]
        refused = served.http.post(f"/api/proposals/{proposal['id']}/confirm", json={"travellers": TRAVELLERS})
    assert (proposal["charges_now"], refused.status_code, shop.writes) == (True, 403, 0)


def test_over_http_only_the_owner_confirms_and_no_number_is_kept(database, shop, tmp_path, monkeypatch):
    monkeypatch.setenv("TRIPWRIGHT_PAYERS", "ann")
    ann, bob = ({"Authorization": f"Bearer {tripwright('token', 'create', n).stdout.strip()}"} for n in ("ann", "bob"))
    with serving("--allow-host", "trips.example", *AT) as served:
        http = served.http
        http.headers.update(ann)
        thread = served.reply(served.start(TRIP))["thread_id"]
        events = list(served.events(served.start("帮我订", thread)["turn_id"]))
        [card] = [event for event in events if event.get("kind") == "proposal"]
        path, body = f"/api/proposals/{card['proposal']['id']}/confirm", {"travellers": TRAVELLERS}
        served.reply(served.start(f"确认 {SECRETS[0]} {SECRETS[1]}", thread))
        refused = [
            http.post(path, json=body, headers=bob),
            http.post(path, json=body, headers={"Authorization": "Bearer wrong"}),
            http.post(path, json=body, headers={"Origin": "http://other.example"}),
            http.post(path, json={"travellers": [TRAVELLERS[0] | {"id_type": SECRETS[0]}]}),
        ]
        assert ([each.status_code for each in refused], shop.writes) == ([404, 401, 403, 422], 0)
        done = [http.post(path, json=body) for _ in range(2)]
        assert ([each.json()["status"] for each in done], shop.writes) == (["answered"] * 2, 3)
        orders = http.get("/api/orders").json()["orders"]
        assert [order["state"] for order in orders] == ["unpaid", "unpaid", "booked"]
        assert (
            http.get("/api/orders", headers=bob).json()["orders"]
            == http.get("/api/orders/audit", headers=bob).json()
            == []
        )
        resolve = f"/api/orders/{orders[0]['id']}/resolve"
        assert [http.post(resolve, json={"stands": True}, headers=who).status_code for who in (bob, ann)] == [404, 200]
        assert http.delete(f"/api/threads/{thread}").status_code == http.delete("/api/memory").status_code == 409
        shared = http.get(http.post(f"/api/trips/{thread}/share").json()["path"]).text
        assert not any(order["reference"] in shared or order["held"]["item"]["name"] in shared for order in orders[2:])
        answers = (each.text for each in (*refused, *done, http.get("/api/memory/export")))
        assert leaks(everything_stored(tmp_path), served.log.read_text(), shared, *answers) == []
