from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar
from selectolax.lexbor import LexborHTMLParser
from trips import BEIJING, NOW, XIAMEN, items, journeys, talk
from tripwright.tools.exports.export import export, public_copy
from tripwright.trip.base import Language
from tripwright.trip.money import Price
from tripwright.trip.place import Booking
from tripwright.trip.plan import Day, Item, Plan, add_up
from tripwright.trip.request import TripRequest

FORMATS = ("md", "ics", "html")
SHANGHAI, PACIFIC = ZoneInfo("Asia/Shanghai"), ZoneInfo("America/Los_Angeles")
NOON = datetime(2026, 11, 20, 12, tzinfo=SHANGHAI)


def item(kind="sight", name="The Bund", **fields):
    usual = {"start": NOON, "end": NOON + timedelta(hours=1), "price": None, "place_id": "bund"}
    return Item(kind=kind, name=name, **usual | fields)


def plan_of(*items, theme=""):
    return add_up([Day(date=items[0].start.date(), city="Shanghai", theme=theme, items=items)], TripRequest())


def exported(plan, format, *, language=Language.EN, uid="secret-key", now=NOW, public=False, request=None):
    stored = Plan.model_validate_json(plan.model_dump_json(exclude_defaults=True))
    request = None if public else request or TripRequest()
    return export(stored, language, format, uid=uid, request=request, now=now).text


def events(plan, **options):
    return Calendar.from_ical(exported(plan, "ics", **options)).events


def test_a_flight_over_the_date_line_keeps_both_zones():
    leaves, lands = NOON.replace(hour=13), NOON.replace(hour=9, tzinfo=PACIFIC)
    flight = item("flight", "PVG → SFO", code="MU589", origin="PVG", start=leaves, end=lands)
    calendar = Calendar.from_ical(exported(plan_of(flight), "ics"))
    (event,) = calendar.events
    assert [(moment.hour, moment.tzinfo) for moment in (event.start, event.end)] == [(13, SHANGHAI), (9, PACIFIC)]
    assert (event.end - event.start, event["location"]) == (timedelta(hours=12), "PVG")
    # A calendar with no zone database of its own goes by the file's definitions.
    defined = {zone.tz_name: zone.to_tz(lookup_tzid=False) for zone in calendar.timezones}
    assert [moment.replace(tzinfo=defined[moment.tzinfo.key]) for moment in (leaves, lands)] == [leaves, lands]


@pytest.mark.parametrize(
    "start", [datetime.fromisoformat("2026-11-20T12:00+05:45"), datetime(2026, 11, 1, 1, 30, fold=1, tzinfo=PACIFIC)]
)
def test_a_moment_that_no_zone_can_name_is_in_utc(start):
    (event,) = events(plan_of(item(start=start, end=start.astimezone(UTC) + timedelta(hours=3))))
    assert (event.start.utcoffset(), event.start.timestamp()) == (timedelta(0), start.timestamp())


def test_each_sight_named_meal_and_stay_is_an_event_with_its_place():
    reply = talk(BEIJING)
    found = events(reply.plan)
    for stop in (stop for stop in items(reply, "sight", "meal") if stop.place_id):
        (event,) = (event for event in found if event.start == stop.start)
        assert (event.end, event.start.tzinfo, event["location"]) == (stop.end, SHANGHAI, stop.name)
        assert (event["geo"].latitude, event["geo"].longitude) == (stop.lat, stop.lon)
    (stay,) = (event for event in found if event.summary.startswith("Stay"))
    assert (stay.start, stay.end) == (reply.request.start_date, reply.plan.days[-1].date)


def test_an_estimated_journey_has_no_departure_time():
    reply = talk(BEIJING)
    estimates = [event for event in events(reply.plan) if "(estimate" in event.summary]
    assert [event.start for event in estimates] == [journey.start.date() for journey in journeys(reply)]
    assert all(f"{each.start:%H:%M}" not in event.description for each in journeys(reply) for event in estimates)


def test_each_of_two_trains_is_an_event_and_says_if_its_times_are_another_days():
    parts = (item("train", "A → B", code="G1"), item("train", "B → C", code="G2", reference_day=NOW.date()))
    found = events(plan_of(item("train", "A → C", parts=parts)))
    assert [event.summary for event in found] == ["G1 A → B", "G2 B → C (another day's times)"]


@pytest.mark.parametrize(
    ("opens_at", "start", "trigger"),
    [
        (time(20), datetime(2026, 11, 13, 20, tzinfo=SHANGHAI), timedelta(minutes=-10)),
        (None, date(2026, 11, 13), timedelta(hours=8)),
    ],
)
def test_an_alarm_rings_when_booking_opens(opens_at, start, trigger):
    plan = plan_of(item(booking=Booking(required=True, opens_days_before=7, opens_at=opens_at)))
    _, reminder = events(plan)
    assert (reminder.start, reminder.walk("VALARM")[0].TRIGGER) == (start, trigger)
    assert "sales open Fri 13 Nov" in reminder.description
    (visit,) = events(plan, now=NOON - timedelta(days=2))
    assert "on sale now" in visit.description


def test_a_second_import_updates_the_first():
    first = talk(XIAMEN)
    dropped = items(first, "sight")[1].name
    second = talk(f"不去{dropped}", thread_id=first.thread_id)
    before, after = events(first.plan), events(second.plan, now=NOW + timedelta(minutes=1))
    old, new = ({event.uid: event.summary for event in found} for found in (before, after))
    assert (len(old), dropped in old.values(), dropped in new.values()) == (len(before), True, False)
    kept = [uid for uid, summary in old.items() if "→" in summary or summary.startswith("Stay")]
    assert len(kept) >= 3
    assert set(kept) <= set(new)
    assert after[0].sequence > before[0].sequence
    for other in (events(first.plan, uid="another"), events(first.plan, public=True)):
        assert not set(old) & {event.uid for event in other}


def test_other_peoples_text_stays_text():
    name = "<script>x</script> ![a](https://a.example/a.png) | A, B; \\ C\r\nEND:VEVENT\x1b"
    price = Price(amount=1, basis="live", source=name, as_of=NOW)
    plan = plan_of(item(name=name, note=name, price=price, link="javascript:alert(1)"), theme=name)
    one_line = name.replace("\r\n", " ").removesuffix("\x1b")
    (event,) = events(plan)
    assert (event.summary, "url" in event, "<" in event.description) == (one_line, False, False)
    page = LexborHTMLParser(exported(plan, "html", request=TripRequest(origin=f"</title>{name}")))
    assert not page.css("script, img, a")
    assert one_line in page.css_first("li").text()
    assert one_line in page.css(".sources td")[2].text()


@pytest.mark.parametrize(("message", "language"), [(XIAMEN, Language.ZH), (BEIJING, Language.EN)])
def test_the_page_and_the_markdown_are_the_answers_plan(message, language):
    reply = talk(message)
    markdown, html = (exported(reply.plan, f, language=language, request=reply.request) for f in ("md", "html"))
    lines = [line for line in markdown.splitlines() if line.startswith(("- ", "# "))]
    assert len(lines) > 20
    assert set(lines) <= set(reply.text.splitlines())
    assert reply.query not in markdown
    page = LexborHTMLParser(html)
    assert len(page.css(".day")) == len(reply.plan.days)
    assert str(reply.plan.totals[0]) in page.css_first(".cost").text()
    assert "**" not in page.body.text()
    assert not page.css("script, link, [src]")
    assert "default-src 'none'" in page.css_first("meta[http-equiv]").attributes["content"]


def test_a_price_shows_its_basis_and_age():
    price = Price(amount=553, basis="live", source="12306", as_of=NOW)
    html = exported(plan_of(item("train", "A → B", code="G1", price=price)), "html", now=NOW + timedelta(days=3))
    cells = [cell.text() for cell in LexborHTMLParser(html).css(".sources td")]
    assert cells == ["G1", "¥553", "live · 12306", "2026-10-14 10:00 (3 days ago)"]


def test_a_public_copy_has_the_sights_and_not_what_was_booked():
    reply = talk("下周四从上海去厦门玩3天，3个人，预算9876，已经买了D3205的票，酒店订了海景花园酒店")
    assert all(own in reply.text for own in ("海景花园", "D3205", "9,876", "3位成人"))
    copy = public_copy(reply.plan, Language.ZH)
    assert [day.places for day in copy.days] == [day.places for day in reply.plan.days]
    assert (copy.totals, public_copy(copy, Language.ZH)) == (reply.plan.totals, copy)
    files = (exported(reply.plan, f, language=Language.ZH, public=True).replace("\r\n ", "") for f in FORMATS)
    for text in (copy.model_dump_json(), *files):
        assert [own for own in ("海景花园", "D3205", "9,876", "3位成人", "secret-key") if own in text] == []


def test_a_public_copy_has_no_meeting_link_theme_verdict_or_new_field():
    class Later(Item):
        passport: str = "SECRET"

    there = {"lat": 12.3456, "lon": 65.4321, "place_id": None}
    plan = plan_of(
        item("meeting", "SECRET Ltd", **there),
        item("meal", "Lunch near SECRET Ltd", meal="lunch", **there),
        item("transfer", "SECRET Ltd → The Bund", origin="SECRET Ltd", destination="The Bund", note="SECRET", **there),
        Later(**dict(item(link="https://shop.example/?session=SECRET"))),
        item("stay", "Peace Hotel", rooms=7, alternatives=(item("stay", link="https://shop.example/SECRET"),)),
        theme="SECRET",
    ).model_copy(update={"within_budget": False})
    assert "SECRET Ltd" in [event.summary for event in events(plan)]
    copy = public_copy(plan, Language.EN)
    assert [each.name for each in copy.items()] == ["Lunch", "… → The Bund", "The Bund", "Peace Hotel"]
    assert (copy.within_budget, copy.days[0].items[-1].rooms) == (None, None)
    assert not any(own in copy.model_dump_json(serialize_as_any=True) for own in ("SECRET", "12.3456"))


def test_a_suppliers_train_is_timed_in_its_zone_and_public_without_its_link(rail):
    rail.invents = True
    reply = talk(XIAMEN)
    train = journeys(reply)[0]
    own, public = (
        next(event for event in events(reply.plan, public=public) if event.summary == f"{train.code} {train.name}")
        for public in (False, True)
    )
    assert (own.start, own.end, own.end.tzinfo, own["url"]) == (train.start, train.end, SHANGHAI, train.link)
    assert (public.start, "url" in public) == (train.start, False)
