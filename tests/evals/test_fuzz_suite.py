"""A few of the suite's seeded inputs, its caps, and the kinds of fault that it has found."""

import json
import signal
import subprocess
import sys
import zipfile

import pytest
from openpyxl import Workbook
from trips import NOW, talk, tripwright
from tripwright import Planner, Settings, TripwrightError, read_meetings

START = "DTSTART:20261021T020000Z"
ZONE = (
    "BEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:+0800\nTZOFFSETTO:+0800\nRRULE:FREQ=SECONDLY\nEND:STANDARD"
)


def calendar(tmp_path, event, zone=""):
    path = tmp_path / "meetings.ics"
    path.write_text(f"BEGIN:VCALENDAR\n{zone}BEGIN:VEVENT\nUID:a\n{event}\nEND:VEVENT\nEND:VCALENDAR\n", "utf-8")
    return path


def test_each_input_gets_a_result_or_a_clear_error():
    run = tripwright("eval", "fuzz", "--only", "*-?", "--json")
    results = json.loads(run.stdout)["results"]
    assert [each for each in results if not each["passed"]] == []
    assert run.returncode == 0 and len({each["group"] for each in results}) == 7


@pytest.mark.parametrize(("greed", "ends"), [("while True: pass", -signal.SIGXCPU), ("bytearray(2**31)", 1)])
def test_the_caps_stop_a_case(greed, ends):
    code = f"from tripwright.evals.caps import capped\nwith capped(cpu_seconds=0, most_bytes=2**30):\n    {greed}"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60, check=False)
    assert (run.returncode, b"MemoryError" in run.stderr) == (ends, ends == 1)


@pytest.mark.parametrize(
    ("event", "zone", "says"),
    [
        (f"{START}\nRRULE:COUNT=2", "", "does not repeat by"),
        (f"{START}\nRRULE:FREQ=HOURLY;COUNT=3;BYSETPOS=3", "", "does not repeat by"),
        (f"{START}\nRRULE:FREQ=DAILY;COUNT=3;BYMONTH=2;BYMONTHDAY=30", "", "does not repeat by"),
        (f"{START}\nRRULE:FREQ=DAILY;COUNT=3;INTERVAL=0", "", "does not repeat by"),
        (f"{START}\nDTEND:20261021T140000", "", "do not go together"),
        (f"{START}\nRRULE:FREQ=MONTHLY;COUNT=2;BYDAY=29MO", "", "do not go together"),
        (f"{START}\nEXDATE:140000", "", "do not go together"),
        ("DTSTART;TZID=Asia:20261021T140000", "", "time zone"),
        (START, f"BEGIN:VTIMEZONE\nTZID:Restless\n{ZONE}\nEND:VTIMEZONE\n", "yearly rule"),
        (START, "BEGIN:VTIMELONE\nTZID:Misspelt\nEND:VTIMEZONE\n", "damaged"),
    ],
)
def test_a_calendar_that_cannot_be_used_says_why(tmp_path, event, zone, says):
    with pytest.raises(TripwrightError, match=says):
        read_meetings(calendar(tmp_path, event, zone), NOW)


@pytest.mark.parametrize("move", ["改到9999-12-31", "会议改到9999-12-31 23点"])
def test_a_meeting_moved_to_the_end_of_the_calendar_is_too_far(move):
    reply = talk("今天从上海出发，明天14点在南京开会，周六回", move)
    assert reply.status == "needs_input" and "最多规划两年" in reply.text


def test_an_event_with_two_ids_is_read(tmp_path):
    [meeting] = read_meetings(calendar(tmp_path, f"UID:b\n{START}"), NOW).meetings
    assert meeting.start.isoformat() == "2026-10-21T02:00:00+00:00"


@pytest.mark.parametrize("value", ['"\\U99999999"', "[" * 600], ids=["escape", "nesting"])
def test_a_policy_that_breaks_the_yaml_reader_is_refused(tmp_path, value):
    (tmp_path / "policy.yaml").write_text(f"total: {value}", "utf-8")
    with pytest.raises(TripwrightError, match="not valid YAML"):
        Planner(Settings(policy=tmp_path / "policy.yaml"))


@pytest.mark.parametrize(
    ("sound", "damaged"), [(b'left="0.75"', b'left="x"'), (b'<row r="1"', b'<row r="99999999999"')]
)
def test_a_workbook_that_is_damaged_inside_is_refused(tmp_path, sound, damaged):
    book = Workbook()
    book.active.append(["day", "places"])
    book.save(tmp_path / "sound.xlsx")
    with zipfile.ZipFile(tmp_path / "sound.xlsx") as source, zipfile.ZipFile(tmp_path / "a.xlsx", "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(sound, damaged))
    with Planner() as planner:
        assert "not an xlsx workbook" in planner.imports().add(tmp_path / "a.xlsx").error
