"""Turns and trips over real HTTP."""

from itertools import islice

import pytest
from trips import NOW, XIAMEN
from tripwright.evals.serving import serving

BEIJING = "下周二从上海去北京玩4天，两个人"


def sights(reply):
    return [
        [i["name"] for i in day["items"] if i["kind"] == "sight" and not i["continued"]]
        for day in reply["plan"]["days"]
    ]


def edit(served, thread_id, **change):
    return served.reply(served.http.post(f"/api/trips/{thread_id}/edits", json=change).raise_for_status().json())


def test_a_turn_streams_text_and_cards_and_resumes_from_any_event(database, served):
    started = served.start(XIAMEN)
    first = list(islice(served.events(started["turn_id"]), 2))
    events = first + list(served.events(started["turn_id"], after=2))
    assert [event["number"] for event in events] == list(range(1, len(events) + 1))
    cards = {f"[[{event['id']}]]": event for event in events if event["type"] == "card"}
    texts = [event["text"] for event in events if event["type"] == "text"]
    assert {card["kind"] for card in cards.values()} >= {"journey", "stay", "day", "cost"}
    assert cards.keys() <= set(texts)
    assert "".join(cards[text]["text"] if text in cards else text for text in texts) == events[-1]["reply"]["text"]
    for after in range(len(events) + 2):
        assert list(served.events(started["turn_id"], after)) == events[after:]


def test_turns_of_one_thread_run_in_the_order_sent_with_nobody_listening(database, served):
    thread_id = served.start(BEIJING)["thread_id"]
    *_, last = [served.start("多玩一天", thread_id) for _ in range(3)]
    assert served.reply(last)["request"]["days"] == 7
    turns = served.http.get(f"/api/threads/{thread_id}").json()["turns"]
    assert [turn["message"] for turn in turns] == [BEIJING, *["多玩一天"] * 3]
    assert [(trip["thread_id"], trip["days"]) for trip in served.http.get("/api/trips").json()] == [(thread_id, 7)]


def test_a_question_comes_as_a_card_with_its_answers(served):
    started = served.start("Train from Nanjing to Taizhou tomorrow")
    [card] = [event for event in served.events(started["turn_id"]) if event.get("kind") == "question"]
    assert sorted(card["options"]) == ["台州", "泰州"]
    assert served.reply(served.start("泰州", started["thread_id"]))["status"] == "answered"


def test_a_cancelled_turn_changes_nothing_and_the_next_one_runs(database, rail):
    with serving("--now", NOW.isoformat()) as served:
        thread_id = served.reply(served.start(BEIJING))["thread_id"]
        rail.delay = 3
        slow = served.start("改去西安", thread_id)
        next(event for event in served.events(slow["turn_id"]) if event.get("state") == "draft")
        assert served.http.post(f"/api/turns/{slow['turn_id']}/cancel").status_code == 204
        assert served.reply(slow)["error"]["code"] == "cancelled"
        assert served.http.post(f"/api/turns/{slow['turn_id']}/cancel").status_code == 409
        rail.delay = 0
        assert served.reply(served.start("三个人", thread_id))["request"]["destinations"] == ["北京"]


def test_another_worker_finishes_the_turn_of_one_that_is_killed(database, rail):
    with serving("--now", NOW.isoformat()) as doomed, serving("--now", NOW.isoformat()) as other:
        thread_id = doomed.reply(doomed.start(BEIJING))["thread_id"]
        rail.delay = 2
        started = doomed.start("多玩一天", thread_id)
        seen = next(event for event in doomed.events(started["turn_id"]) if event.get("state") == "draft")["number"]
        doomed.process.kill()
        rail.delay = 0
        rest = list(other.events(started["turn_id"], after=seen))
    assert [event["number"] for event in rest] == list(range(seen + 1, seen + len(rest) + 1))
    assert sum(event.get("restart", False) for event in rest) == 1
    assert rest[-1]["reply"]["request"]["days"] == 5


def test_stops_are_removed_added_moved_and_pinned_as_in_chat(served):
    reply = served.reply(served.start(BEIJING))
    thread_id, before = reply["thread_id"], sights(reply)
    gone = before[1][0]
    removed = edit(served, thread_id, action="remove", place=gone)
    in_words = served.reply(served.start(f"不去{gone}", served.reply(served.start(BEIJING))["thread_id"]))
    assert removed["plan"] == in_words["plan"]
    assert all(gone not in day for day in sights(removed))
    assert sights(edit(served, thread_id, action="undo")) == before
    assert "北京动物园" in sights(edit(served, thread_id, action="add", place="北京动物园", day=3))[2]
    assert "北京动物园" in sights(edit(served, thread_id, action="move", place="北京动物园", day=4))[3]
    pinned = edit(served, thread_id, action="pin", place=before[0][0])["request"]["day_wishes"]
    assert {wishes["day"]: wishes["must_see"] for wishes in pinned}[1] == [before[0][0]]
    unpinned = edit(served, thread_id, action="unpin", place=before[0][0])["request"]["day_wishes"]
    assert all(before[0][0] not in wishes["must_see"] for wishes in unpinned)
    assert edit(served, thread_id, action="add", place="玉月冰川")["unapplied"] == ["玉月冰川"]


def test_a_stop_moves_within_its_day(served):
    reply = served.reply(served.start("下周二去北京1天，要去景山公园和北海公园"))
    day = sights(reply)[0]
    later = max(("景山公园", "北海公园"), key=day.index)
    assert sights(edit(served, reply["thread_id"], action="move", place=later, position=1))[0][0] == later


@pytest.mark.parametrize("leg", ["shanghai-to-beijing", "beijing-to-xian", "xian-to-shanghai"])
def test_any_journey_can_be_swapped(served, leg):
    def ways(reply):
        return {i["leg"]: i["kind"] for day in reply["plan"]["days"] for i in day["items"] if i["leg"]}

    reply = served.reply(served.start("下周二从上海先去北京再去西安，7天"))
    other = "train" if ways(reply)[leg] == "flight" else "flight"
    swapped = edit(served, reply["thread_id"], action="swap_journey", leg=leg, mode=other)
    assert ways(swapped)[leg] == other
    assert swapped["plan"]["totals"] != reply["plan"]["totals"]


def test_a_stay_can_be_swapped(served):
    thread_id = served.reply(served.start(BEIJING))["thread_id"]
    plan = edit(served, thread_id, action="swap_stay", tier="luxury")["plan"]
    assert {i["tier"] for day in plan["days"] for i in day["items"] if i["kind"] == "stay"} == {"luxury"}
    assert served.http.get(f"/api/trips/{thread_id}").json()["plan"] == plan


def test_a_share_link_shows_the_plan_as_it_was_until_it_is_revoked(database, served):
    thread_id = served.reply(served.start(f"{BEIJING}，预算8765，我的电话是13800001111"))["thread_id"]
    path = served.http.post(f"/api/trips/{thread_id}/share").json()["path"]
    served.reply(served.start("改去西安", thread_id))
    page = served.http.get(path).text
    assert "故宫" in page
    assert not any(personal in page for personal in ("8765", "8,765", "13800001111", thread_id, "西安"))
    assert "BEGIN:VCALENDAR" in served.http.get(f"/api/trips/{thread_id}/export?format=ics").text
    served.http.delete(f"/api/trips/{thread_id}/share")
    assert served.http.get(path).status_code == 404
    assert path.rpartition("/")[2] not in served.log.read_text()


def test_forgetting_a_thread_forgets_its_events_and_links(database, served):
    started = served.start(BEIJING)
    served.reply(started)
    path = served.http.post(f"/api/trips/{started['thread_id']}/share").json()["path"]
    assert served.http.delete(f"/api/threads/{started['thread_id']}").status_code == 204
    for gone in (path, f"/api/turns/{started['turn_id']}/events", f"/api/trips/{started['thread_id']}"):
        assert served.http.get(gone).status_code == 404
    assert served.http.get("/api/threads").json() == []
