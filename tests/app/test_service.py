"""Turns and trips over real HTTP."""

import json
from itertools import islice

import pytest
from trips import XIAMEN

BEIJING = "下周二从上海去北京玩4天，两个人"


def edit(served, thread_id, **change):
    return served.reply(served.http.post(f"/api/trips/{thread_id}/edits", json=change).raise_for_status().json())


def test_a_turn_streams_text_and_cards_and_resumes_from_any_event(each_shared):
    started = each_shared.start(XIAMEN)
    first = list(islice(each_shared.events(started["turn_id"]), 2))
    events = first + list(each_shared.events(started["turn_id"], after=2))
    assert [event["number"] for event in events] == list(range(1, len(events) + 1))
    cards = {f"[[{event['id']}]]": event for event in events if event["type"] == "card"}
    texts = [event["text"] for event in events if event["type"] == "text"]
    assert {card["kind"] for card in cards.values()} >= {"journey", "stay", "day", "cost"}
    assert cards.keys() <= set(texts)
    assert "".join(cards[text]["text"] if text in cards else text for text in texts) == events[-1]["reply"]["text"]
    for after in range(len(events) + 2):
        assert list(each_shared.events(started["turn_id"], after)) == events[after:]


def test_turns_of_one_thread_run_in_the_order_sent_with_nobody_listening(each_shared):
    thread_id = each_shared.start(BEIJING)["thread_id"]
    *_, last = [each_shared.start("多玩一天", thread_id) for _ in range(3)]
    assert each_shared.reply(last)["request"]["days"] == 7
    turns = each_shared.http.get(f"/api/threads/{thread_id}").json()["turns"]
    assert [turn["message"] for turn in turns] == [BEIJING, *["多玩一天"] * 3]
    assert [(trip["thread_id"], trip["days"]) for trip in each_shared.http.get("/api/trips").json()] == [(thread_id, 7)]


def test_a_question_comes_as_a_card_with_its_answers(shared):
    started = shared.start("Train from Nanjing to Taizhou tomorrow")
    [card] = [event for event in shared.events(started["turn_id"]) if event.get("kind") == "question"]
    assert sorted(card["options"]) == ["台州", "泰州"]
    assert shared.reply(shared.start("泰州", started["thread_id"]))["status"] == "answered"


def test_an_edit_is_a_turn_and_the_trip_follows(each_shared):
    thread_id = each_shared.reply(each_shared.start(BEIJING))["thread_id"]
    plan = edit(each_shared, thread_id, action="swap_stay", tier="luxury")["plan"]
    assert {i["tier"] for day in plan["days"] for i in day["items"] if i["kind"] == "stay"} == {"luxury"}
    assert each_shared.http.get(f"/api/trips/{thread_id}").json()["plan"] == plan
    assert edit(each_shared, thread_id, action="change", request={"airline": "东\0航"})["plan"]


@pytest.mark.parametrize(
    "change",
    [
        {"action": "swap_stay"},
        {"action": "swap_journey", "leg": "shanghai-to-beijing"},
        {"action": "change", "request": {"outbound": {"leave_after": "09:00:00Z"}}},
        {"action": "change", "request": {"airline": "\ud800"}},
        {"action": "add", "place": "\ud800"},
    ],
)
def test_an_edit_that_cannot_mean_anything_is_refused(shared, change):
    path = f"/api/trips/{shared.reply(shared.start(BEIJING))['thread_id']}/edits"
    refused = shared.http.post(path, content=json.dumps(change), headers={"Content-Type": "application/json"})
    assert refused.status_code == 422


def test_a_share_link_shows_the_plan_as_it_was_until_it_is_revoked(each_shared):
    thread_id = each_shared.reply(each_shared.start(f"{BEIJING}，预算8765，我的电话是13800001111"))["thread_id"]
    path = each_shared.http.post(f"/api/trips/{thread_id}/share").json()["path"]
    each_shared.reply(each_shared.start("改去西安", thread_id))
    page = each_shared.http.get(path).text
    assert "故宫" in page
    assert not any(personal in page for personal in ("8765", "8,765", "13800001111", thread_id, "西安"))
    assert "BEGIN:VCALENDAR" in each_shared.http.get(f"/api/trips/{thread_id}/export?format=ics").text
    each_shared.http.delete(f"/api/trips/{thread_id}/share")
    assert each_shared.http.get(path).status_code == 404
    assert path.rpartition("/")[2] not in each_shared.log.read_text()


def test_forgetting_a_thread_forgets_its_events_and_links(each_shared):
    started = each_shared.start(BEIJING)
    each_shared.reply(started)
    path = each_shared.http.post(f"/api/trips/{started['thread_id']}/share").json()["path"]
    assert each_shared.http.delete(f"/api/threads/{started['thread_id']}").status_code == 204
    for gone in (path, f"/api/turns/{started['turn_id']}/events", f"/api/trips/{started['thread_id']}"):
        assert each_shared.http.get(gone).status_code == 404
    assert each_shared.http.get("/api/threads").json() == []
