"""Ordering and marking on the page, in headless Chromium."""

import re

import pytest
from browsing import answer, button, open_trip, say
from playwright.sync_api import expect
from shopping import TRAVELLERS, everything_stored, leaks
from trips import NOW
from tripwright.evals.serving import serving

TRIP = "Two days in Hangzhou from Shanghai on 22 October by train, two people"


@pytest.fixture
def service(shop, monkeypatch):
    monkeypatch.setenv("TRIPWRIGHT_TILE_URL", "none")
    with serving("--now", NOW.isoformat()) as served:
        yield served


def fill_in(page, **changes):
    for number, traveller in enumerate((TRAVELLERS[0] | changes, TRAVELLERS[1]), 1):
        group = page.get_by_role("group", name=f"Traveller {number}")
        group.get_by_label("ID type").select_option(traveller.get("id_type", "id_card"))
        for name, value in traveller.items():
            if (field := group.locator(f"input[name={name}]")).count():
                field.fill(value)


def test_the_form_confirms_and_a_changed_price_asks_again(page, service, shop, tmp_path):
    open_trip(page, service, TRIP)
    button(page, "Book it").click()
    confirm = button(page, re.compile("money moves now"))
    expect(confirm).to_be_visible()
    page.get_by_label("Your message").fill("yes")
    page.keyboard.press("Enter")
    expect(answer(page).locator("form")).to_be_visible()
    fill_in(page, id_number="123")
    page.get_by_label("Email").press("Enter")
    confirm.click()
    expect(page.get_by_role("alert")).to_contain_text("no valid ID number")
    shop.liteapi.dearer = 90
    fill_in(page)
    confirm.click()
    expect(answer(page)).to_contain_text("The offer has changed")
    page.reload()
    fill_in(page)
    assert shop.writes == 0
    confirm.dblclick()
    expect(answer(page).get_by_role("link", name="Pay")).to_have_count(2)
    expect(page.locator("form.confirmation")).to_have_count(0)
    assert shop.writes == 3
    kept = page.evaluate("JSON.stringify([localStorage, sessionStorage, location.href])")
    assert leaks(kept, page.content(), everything_stored(tmp_path), service.log.read_text()) == []

    button(page, re.compile("Cancel the order.*Hotel")).click()
    expect(answer(page)).to_contain_text("fee ¥0")
    button(page, "Confirm ¥0").click()
    expect(button(page, re.compile("Mark as booked.*Hotel"))).to_be_visible()
    assert [sale.cancels for sale in shop.liteapi.sales] == [1]


def test_an_item_is_marked_and_an_unknown_outcome_is_resolved(page, service, shop):
    open_trip(page, service, TRIP)
    button(page, re.compile("Mark as booked.*Hotel")).click()
    expect(button(page, re.compile("Unmark as booked.*Hotel"))).to_be_visible()
    shop.tuniu.mishaps = ["504"]
    say(page, "book the outbound train")
    fill_in(page)
    button(page, re.compile("Confirm ¥")).click()
    button(page, "I looked, and it does").click()
    expect(button(page, "I looked, and it does")).to_have_count(0)
    assert (shop.states(), shop.writes) == (["booked"], 1)
