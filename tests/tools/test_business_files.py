"""Calendars and policies in, expenses out."""

import csv
import io
import json

import pytest
from trips import NOW, ROOT, talk, tripwright
from tripwright import Planner, Settings, TripwrightError, read_meetings
from tripwright.tools.exports.export import export
from tripwright.trip.base import Language

CALENDAR, POLICY = (ROOT / "tests/samples" / name for name in ("meetings.ics", "policy.yaml"))
AT_TEN = "DTSTART;TZID=Europe/London:20261023T100000"


def calendar(tmp_path, *events):
    body = "".join(f"BEGIN:VEVENT\nUID:a\nSUMMARY:Review\n{event}\nEND:VEVENT\n" for event in events)
    path = tmp_path / "meetings.ics"
    path.write_text(f"BEGIN:VCALENDAR\nVERSION:2.0\n{body}END:VCALENDAR\n", "utf-8")
    return path


@pytest.mark.parametrize(
    ("events", "starts"),
    [
        (["DTSTART;TZID=China Standard Time:20261021T140000"], ["10-21 14:00+0800"]),
        (["DTSTART:20261021T140000"], ["10-21 14:00"]),
        (["DTSTART;VALUE=DATE:20261021\nDTEND;VALUE=DATE:20261023"], ["10-21 09:00", "10-22 09:00"]),
        ([f"{AT_TEN}\nRRULE:FREQ=WEEKLY;UNTIL=20261030T100000Z"], ["10-23 10:00+0100", "10-30 10:00+0000"]),
        ([f"{AT_TEN}\nRRULE:FREQ=DAILY;COUNT=2\nEXDATE:20261023T090000Z"], ["10-24 10:00+0100"]),
        (
            [f"{AT_TEN}\nRRULE:FREQ=DAILY;COUNT=2", "RECURRENCE-ID:20261024T090000Z\nDTSTART:20261024T130000Z"],
            ["10-23 10:00+0100", "10-24 13:00+0000"],
        ),
        (
            [
                f"{AT_TEN}\nRRULE:FREQ=DAILY;COUNT=2",
                "RECURRENCE-ID:20261024T090000Z\nSTATUS:CANCELLED\nDTSTART:20261024T090000Z",
            ],
            ["10-23 10:00+0100"],
        ),
        (["SEQUENCE:10\nDTSTART:20261021T150000", "SEQUENCE:9\nDTSTART:20261021T140000"], ["10-21 15:00"]),
    ],
)
def test_a_calendar_gives_each_meeting_that_is_to_come(tmp_path, events, starts):
    meetings = read_meetings(calendar(tmp_path, *events), NOW).meetings
    assert [f"{meeting.start:%m-%d %H:%M%z}" for meeting in meetings] == starts


@pytest.mark.parametrize(
    ("event", "says"),
    [
        (f"{AT_TEN}\nRRULE:FREQ=WEEKLY", "'Review': it repeats without end"),
        (f"{AT_TEN}\nRRULE:FREQ=DAILY;COUNT=45", "the limit is 30"),
        ("DTSTART;TZID=Mars/Olympus:20261021T140000", "Mars/Olympus, is not known"),
        ("DTSTART:tomorrow", "DTSTART cannot be read"),
        ("LOCATION:Beijing", "no DTSTART"),
        ("DTSTART:20261021T140000\nDTEND:20261021T130000", "end must be after start"),
        ("DTSTART:20250101T140000", "no meeting to travel to"),
        ("DTSTART:20261021T140000\nLOCATION:https://example.com/j/1", "no meeting to travel to"),
    ],
)
def test_a_calendar_that_cannot_be_used_says_why(tmp_path, event, says):
    with pytest.raises(TripwrightError, match=says):
        read_meetings(calendar(tmp_path, event), NOW)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("total: 5000\ngrades:\n  staff:\n    train: luxury", "line 4: grades.staff.train: Input should be"),
        ("total: 5000\nhotel_cap: 4", "line 2: hotel_cap: there is no such field"),
        ("hotel_caps:\n  Atlantis: 400", "line 2: hotel_caps.Atlantis: no city"),
        ("total: -1", "line 1: total"),
        ("total: 1\ntotal: 2", "line 2: total is given twice"),
        ("total: 1\n\tgrades: x", "line 2: this is not valid YAML"),
        ("default_grade: boss", "default_grade boss is not one of the grades"),
        ("currency: XXX", "line 1: currency: there is no exchange rate"),
        ("", "holds no policy"),
    ],
)
def test_a_bad_policy_names_the_line_or_the_field(tmp_path, text, says):
    (tmp_path / "policy.yaml").write_text(text, "utf-8")
    with pytest.raises(TripwrightError, match=says):
        Planner(Settings(policy=tmp_path / "policy.yaml"))


def test_the_command_line_takes_a_calendar_a_policy_and_a_grade(tmp_path):
    (tmp_path / "policy.yaml").write_bytes(POLICY.read_text("utf-8").replace("\n", "\r\n").encode("gb18030"))
    options = ("--meetings", str(CALENDAR), "--policy", "policy.yaml", "--grade", "总监", "--now", NOW.isoformat())
    run = tripwright("plan", "从上海出发，坐高铁", *options, "--json")
    items = [item for day in json.loads(run.stdout)["plan"]["days"] for item in day["items"]]
    assert [(item["name"], item["start"]) for item in items if item["kind"] == "meeting"] == [
        ("季度评审", "2026-10-21T14:00:00+08:00"),
        ("供应商会谈", "2026-10-22T10:00:00+08:00"),
    ]
    assert items[0]["seat_class"] == "first"
    assert "晚宴: it is cancelled" in run.stderr


def test_expenses_add_up_keep_text_as_text_and_leave_the_unknown_empty():
    reply = talk("下周三从上海去北京，9点到11点在国贸开会，酒店已经订好了")
    first = reply.plan.days[0]
    names = ("=1+1", "@SUM(A1)", "\t-2", "1461", "1E5", "10-21", "TRUE")
    odd = tuple(first.items[0].model_copy(update={"name": name, "seat_class": None, "price": None}) for name in names)
    plan = reply.plan.model_copy(
        update={"days": (first.model_copy(update={"items": odd + first.items}), *reply.plan.days[1:])}
    )
    text = export(plan, Language.ZH, "csv", uid="a", request=reply.request).text
    assert text.encode().startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(text[1:])))
    assert [(row["项目"], row["金额"], row["依据"]) for row in rows[:7]] == [
        (f"'{n.strip()}", "", "未知") for n in names
    ]
    assert [row["金额"] for row in rows if row["类别"] == "住宿"] == [""]
    assert sum(float(row["金额"] or 0) for row in rows) == reply.plan.totals[0].amount


def test_files_are_read_as_people_save_them(tmp_path):
    untidy = tmp_path / "untidy.ics"
    untidy.write_bytes(CALENDAR.read_text("utf-8").replace("\n", " \r").encode("utf-16"))
    assert read_meetings(untidy, NOW) == read_meetings(CALENDAR, NOW)
    (tmp_path / "policy.yaml").write_text("grades: {7: {train: 一等座, flight: Economy}}", "utf-8-sig")
    reply = talk("职级7，下周三从上海去杭州，14点开会", settings=Settings(policy=tmp_path / "policy.yaml"))
    assert "差旅标准（7）：一等座、经济舱" in reply.assumptions


def test_the_service_changes_meetings_exports_expenses_and_shares_no_meeting(served):
    thread = served.reply(served.start("下周三从上海去北京，14点到16点在国贸开会"))["thread_id"]
    meeting = {"name": "Project Osprey", "place": "望京鱼鹰大厦", "city": "北京", "start": "2026-10-22T09:00"}
    change = {"action": "change", "request": {"meetings": [meeting]}}
    reply = served.reply(served.http.post(f"/api/trips/{thread}/edits", json=change).raise_for_status().json())
    assert "Project Osprey" in reply["text"] and reply["request"]["origin"] == "上海"
    expenses = served.http.get(f"/api/trips/{thread}/export", params={"format": "csv"})
    assert expenses.headers["content-type"].startswith("text/csv") and expenses.content.startswith(
        "\ufeff日期".encode()
    )
    page = served.http.get(served.http.post(f"/api/trips/{thread}/share").json()["path"]).raise_for_status().text
    assert "北京" in page and "Osprey" not in page and "鱼鹰" not in page
