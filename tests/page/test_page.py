"""The page, in headless Chromium."""

import json
import math
import re
from contextlib import closing
from datetime import timedelta

import pytest
from browsing import BEIJING, answer, button, open_trip, say
from playwright.sync_api import expect
from standins.relay import cutting_relay
from trips import NOW
from tripwright import Settings
from tripwright.memory.access import Tokens
from tripwright.memory.database import Database
from tripwright.tools.suppliers.gcj import to_gcj
from tripwright.trip.geo import Point

HOSTILE = '<img src=x onerror="window.hacked=1"><script>window.hacked=1</script>'
PHONE = {"width": 390, "height": 844}


def stops(page):
    return page.locator(".stop:has(.number.sight) strong")


def choose(page, opener, choice):
    """Makes an edit, and waits for the trip that follows from it."""
    button(page, opener).first.click()
    with page.expect_response(re.compile(r"/api/trips/[^/]+$")) as trip:
        button(page.get_by_role("dialog"), choice).first.click()
    return trip.value.json()


def script_turn(page, *events):
    """The next turn's events are these, and the stream then breaks off."""
    body = "".join(f"data: {json.dumps(event | {'number': n})}\n\n" for n, event in enumerate(events, 1))
    page.route("**/events", lambda route: route.abort())
    page.route("**/events", lambda route: route.fulfill(body=body, content_type="text/event-stream"), times=1)


def test_cards_go_from_draft_to_live_to_final_across_a_reload(page, forecast):
    page.clock.set_fixed_time(NOW + timedelta(minutes=7))
    page.goto("/")
    say(page, "Three days in Xi'an from Shanghai next Tuesday by train")
    for _ in ("before", "after"):
        expect(page.locator("[data-kind=day][data-state=draft]")).to_have_count(3)
        expect(page.locator("[data-kind=stay][data-state=live]")).to_be_visible()
        expect(page.locator(".progress")).to_contain_text("weather")
        page.reload()
    forecast.set()
    expect(answer(page).locator("[data-kind=journey]").first).to_contain_text("live · 7 minutes ago")
    expect(page.locator("[data-kind=weather]")).to_contain_text("°C")
    expect(page.locator(".exchange")).to_have_count(1)
    expect(page.locator("[data-state=draft], [data-state=live], .progress")).to_have_count(0)
    expect(page.get_by_role("status")).to_contain_text("The plan is ready")


def test_a_connection_that_drops_mid_answer_loses_and_doubles_nothing(page, service):
    resumed_from, cuts = [], [900, 6000, 12_000, 12_000]
    page.on(
        "request", lambda sent: sent.url.endswith("/events") and resumed_from.append(int(sent.headers["last-event-id"]))
    )
    with cutting_relay(service.url, cuts) as url:
        page.goto(url)
        say(page, BEIJING)
        expect(button(answer(page), "Timeline and map")).to_have_count(4)
        pieced_together = answer(page).inner_text()
        assert (cuts, resumed_from) == ([], sorted(resumed_from))
        assert len(set(resumed_from)) > 1  # not every cut counts: a busy browser drops what it had not yet read
        page.reload()
        expect(answer(page)).to_have_text(pieced_together, use_inner_text=True)


def test_cancelling_drops_the_draft(page, forecast):
    page.goto("/")
    say(page, "Two days in Chengdu next Tuesday")
    expect(page.locator("[data-state=draft]").first).to_be_visible()
    button(page, "Cancel").click()
    expect(answer(page)).to_have_text("Cancelled. The trip is as it was.")


def test_a_restart_clears_the_turn_and_an_unknown_card_shows_its_markdown(page):
    page.goto("/")
    script_turn(
        page,
        {"type": "text", "text": "First try"},
        {"type": "card", "id": "day-1", "kind": "day", "state": "draft", "text": "First draft"},
        {"type": "step", "message": "Starting over", "restart": True},
        {"type": "card", "id": "new", "kind": "from_the_future", "state": "final", "text": "**Held** for you"},
        {"type": "text", "text": "[[new]]"},
    )
    say(page, "hello")
    expect(page.locator(".progress")).to_contain_text("Reconnecting")
    expect(page.locator(".answer")).to_have_text("Held for you")


def test_a_question_is_answered_by_its_options(page):
    page.goto("/")
    say(page, "Train from Nanjing to Taizhou tomorrow")
    button(page, "泰州").click()
    expect(answer(page)).to_have_attribute("data-status", "answered")
    expect(page.locator(".said").last).to_contain_text("泰州")


def test_a_trip_is_planned_and_edited_by_keyboard_alone(page):
    def tab_to(target):
        for _ in range(60):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    page.goto("/")
    expect(page.get_by_role("textbox")).to_be_focused()
    page.keyboard.insert_text(BEIJING)
    page.keyboard.press("Enter")
    tab_to(page.get_by_role("tab", name="Day 1"))
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("tabpanel", name="Day 2")).to_be_visible()
    gone = stops(page).first.inner_text()
    tab_to(opener := button(page, f"Change {gone}"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name=gone)).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(opener).to_be_focused()
    page.keyboard.press("Enter")
    tab_to(button(page, "Remove"))
    page.keyboard.press("Enter")
    expect(opener).to_have_count(0)
    expect(page.get_by_role("tabpanel")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text(gone)
    assert not re.search(r"- (button|textbox|link|tab)(:|$)", page.locator("body").aria_snapshot(), re.MULTILINE)
    page.reload()
    expect(page.locator(".said").last).to_have_text(f"You: Remove {gone}")


def test_stops_are_added_moved_pinned_and_undone_on_a_phone(page, service):
    zoo = "Beijing Zoo"
    page.set_viewport_size(PHONE)
    open_trip(page, service, "Three days in Beijing next Tuesday")
    button(page, "Trip and map").click()
    choose(page, "Add a stop", zoo)
    expect(page.locator(".news")).to_contain_text(zoo)
    choose(page, f"Change {zoo}", "Day 2")
    expect(stops(page).filter(has_text=zoo)).to_have_count(0)
    button(page, "Undo").click()
    expect(page.locator(".stop", has_text=zoo)).to_contain_text("Pinned")
    choose(page, f"Change {zoo}", "Unpin")
    expect(page.locator(".pinned")).to_have_count(0)
    choose(page, f"Change {zoo}", "Pin to this day")
    expect(page.locator(".stop", has_text=zoo)).to_contain_text("Pinned")
    assert page.locator(".trip").evaluate("pane => pane.scrollWidth") <= PHONE["width"]


def test_a_stop_moves_within_its_day(page, service):
    open_trip(page, service, "Two days in Hangzhou next Tuesday")
    second = stops(page).nth(1).inner_text()
    choose(page, f"Change {second}", "Earlier")
    expect(page.locator(".said").last).to_contain_text(f"Make {second} sight 1")
    expect(stops(page).first).to_have_text(second)


def test_a_train_and_a_hotel_are_swapped_and_the_total_follows(page, service):
    train, *_, stay = open_trip(page, service)["plan"]["days"][0]["items"]
    other_train, other_stay = train["alternatives"][0], stay["alternatives"][0]
    choose(page, f"Swap {train['name']}", f"Choose {other_train['code']}")
    expect(page.locator(".timeline .hours")).to_contain_text(other_train["start"][11:16])
    [total] = choose(page, f"Swap {stay['name']}", f"Choose {other_stay['name']}")["plan"]["totals"]
    expect(page.locator(".timeline .offer").last).to_contain_text(other_stay["name"])
    page.get_by_role("tab", name="Cost").click()
    expect(page.locator(".total")).to_contain_text(f"¥{int(float(total['amount'])):,}")
    expect(page.locator(".costs")).to_contain_text("Budget ¥9,000")
    page.locator(".costs summary", has_text="Journeys").click()
    expect(page.locator(".costs .lines li").first).to_contain_text(re.compile("FlyAI.*as of"))


def test_guesses_unknowns_and_unmet_wishes_are_not_dressed_up(page, service):
    open_trip(page, service, "下周二从上海坐大巴去杭州玩2天，预算3000，酒店已经订好了，想去玉月冰川")
    button(page, "中文").click()
    trip = page.get_by_role("region", name="行程")
    for journey in (trip.locator(".offer").first, page.locator("[data-kind=journey]").first):
        expect(journey).to_contain_text(re.compile("，约.*约¥"))
        expect(journey).not_to_contain_text(re.compile(r"\d:\d\d|实时"))
    expect(trip.locator("[data-id=unmet]")).to_contain_text("玉月冰川")
    page.get_by_role("tab", name="费用").click()
    expect(trip.locator("summary", has_text="住宿")).to_contain_text("未知")
    expect(trip.locator(".costs")).to_contain_text("还不能确定是否在预算内")


def test_hostile_text_stays_text(page, service):
    def poison(route):
        trip = route.fetch().json()
        trip["plan"]["days"][0]["theme"] = HOSTILE
        for item in trip["plan"]["days"][0]["items"]:
            item |= {"name": HOSTILE, "note": HOSTILE, "link": "javascript:window.hacked=1"}
        route.fulfill(json=trip)

    page.route("**/api/trips/*", poison)
    tiles = service.http.get("/api/config").json()["tiles"] | {"credit": HOSTILE}
    page.route("**/api/config", lambda route: route.fulfill(json={"tiles": tiles}))
    open_trip(page, service, f"{BEIJING} {HOSTILE}")
    for place in (".said", ".timeline strong", ".map-label", ".leaflet-control-attribution"):
        expect(page.locator(place).first).to_contain_text(HOSTILE)
    links = "![a](/a.png) [b](javascript:alert(1)) [c](data:text/html,x) <mailto:d@e.example> [web](https://a.example/)"
    script_turn(page, {"type": "text", "text": f"{HOSTILE} {links}"})
    say(page, "hello")
    expect(page.locator(".answer").last).to_contain_text(HOSTILE)
    expect(page.locator(".answer").last.get_by_role("link")).to_have_text(["web"])
    expect(
        page.locator("main script, main img:not(.leaflet-tile), main a:not([href^=http], [href='#'])")
    ).to_have_count(0)
    assert page.evaluate("window.hacked") is None


@pytest.mark.parametrize("datum", ["wgs84", "gcj02"])
def test_a_stop_is_drawn_where_its_tiles_have_it(page, service, datum):
    if datum == "wgs84":
        tiles = service.http.get("/api/config").json()["tiles"] | {"datum": datum}
        page.route("**/api/config", lambda route: route.fulfill(json={"tiles": tiles}))
    sight = next(i for i in open_trip(page, service)["plan"]["days"][0]["items"] if i["kind"] == "sight")
    tile = page.locator(".leaflet-tile-loaded").first
    zoom, x, y = map(int, tile.get_attribute("src").split("/")[-3:])
    corner, pin = tile.bounding_box(), page.locator(".map").get_by_title(sight["name"], exact=True).bounding_box()
    drawn = (256 * x + pin["x"] + pin["width"] / 2 - corner["x"], 256 * y + pin["y"] + pin["height"] / 2 - corner["y"])

    def pixel(point):
        down = (1 - math.asinh(math.tan(math.radians(point.lat))) / math.pi) / 2
        return (point.lon + 180) / 360 * 256 * 2**zoom, down * 256 * 2**zoom

    point = Point(sight["lat"], sight["lon"])
    places = {"wgs84": pixel(point), "gcj02": pixel(to_gcj(point))}
    assert [name for name, place in places.items() if math.dist(place, drawn) < 2] == [datum]


def test_with_no_tiles_the_map_has_numbers_names_a_path_and_a_scale(page, service):
    page.route("**/api/config", lambda route: route.fulfill(json={"tiles": None}))
    open_trip(page, service)
    expect(page.locator(".map .number:is(.sight, .meal)")).to_have_text(page.locator(".stop .number").all_inner_texts())
    expect(page.locator(".map-label", has_text=stops(page).first.inner_text())).to_be_visible()
    expect(page.locator(".map-path")).to_be_visible()
    expect(page.locator(".leaflet-control-scale")).to_have_text(re.compile(r"\d+ k?m"))
    expect(page.locator(".map img")).to_have_count(0)


def test_a_trip_is_shared_revoked_downloaded_and_printed(page, service):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_trip(page, service)
    for name in ("Share", "Create a link", "Copy"):
        button(page, name).click()
    expect(page.get_by_role("dialog")).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert "Beijing" in service.http.get(link).text
    button(page, "Revoke every link").click()
    expect(page.get_by_role("dialog")).to_contain_text("Every link is revoked")
    assert service.http.get(link).status_code == 404
    button(page, "Close").click()
    with page.expect_download() as saved:
        button(page, "Calendar").click()
    assert saved.value.path().read_text("utf-8").startswith("BEGIN:VCALENDAR")
    button(page, "Print").click()
    expect(page.frame_locator("iframe").get_by_role("heading", level=1)).to_contain_text("Beijing")


def test_a_token_is_asked_for_and_kept_and_what_is_remembered_can_be_forgotten(page, service_home):
    with closing(Database(Settings(home=service_home))) as database:
        token = Tokens(database).create("ann")
    page.set_extra_http_headers({"X-Forwarded-For": "192.0.2.1"})  # as behind a proxy
    page.on("dialog", lambda question: question.accept())
    page.goto("/")
    say(page, f"I never eat spicy food. {BEIJING}")
    for attempt, told in (("wrong", "Enter your token"), (token, "not accepted")):
        expect(page.get_by_role("dialog")).to_contain_text(told)
        page.get_by_label("Token", exact=True).fill(attempt)
        page.keyboard.press("Enter")
    expect(answer(page)).to_be_visible()
    page.goto("/")
    button(page, "What is remembered").click()
    button(page, "Forget that you avoid spicy food").click()
    expect(page.get_by_role("dialog")).to_contain_text("No preferences")
    for name in ("Close", "Past trips", re.compile("^Shanghai → Beijing")):
        button(page, name).click()
    expect(page.get_by_role("tab")).to_have_count(5)
    for name in ("Past trips", "Forget Shanghai → Beijing"):
        button(page, name).click()
    expect(page.get_by_role("heading", name="Where to?")).to_be_visible()
    button(page, "Past trips").click()
    expect(page.get_by_role("dialog")).to_contain_text("No trips yet")
