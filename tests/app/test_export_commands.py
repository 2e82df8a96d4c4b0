import subprocess

from icalendar import Calendar
from trips import BEIJING, NOW, XIAMEN, program, talk, tripwright

AT = ("--now", NOW.isoformat())


def test_plan_writes_a_calendar_that_a_later_export_updates():
    command = [program("tripwright"), "plan", XIAMEN, *AT, "--format", "ics"]
    run = subprocess.run(command, capture_output=True, timeout=120, check=True)
    assert run.stdout.count(b"\n") == run.stdout.count(b"\r\n") == run.stdout.count(b"\r")
    thread = run.stderr.decode().partition("--thread ")[2].split()[0]
    assert thread.encode() not in run.stdout
    first, later = (
        {event.uid: event.summary for event in Calendar.from_ical(text).events if not event.walk("VALARM")}
        for text in (run.stdout, tripwright("export", "--thread", thread, "--format", "ics").stdout)
    )
    assert len(first) > 8
    assert first == later


def test_a_stored_trip_is_exported_only_for_its_owner():
    thread = talk(BEIJING, user_id="ann").thread_id
    run = tripwright("export", "--thread", thread, "--user", "ann", "--format", "html")
    assert (run.returncode, run.stdout.startswith("<!doctype html>"), "Forbidden City" in run.stdout) == (0, True, True)
    run = tripwright("export", "--thread", thread, "--user", "bob")
    assert (run.returncode, run.stdout, "no thread" in run.stderr) == (2, "", True)


def test_with_no_plan_there_is_no_file_and_a_reason():
    question = talk("我想出去玩，昨天去杭州")
    run = tripwright("plan", "我想出去玩，昨天去杭州", *AT, "--format", "html")
    assert (run.returncode, run.stdout, question.text.strip() in run.stderr) == (1, "", True)
    run = tripwright("export", "--thread", question.thread_id)
    assert (run.returncode, run.stdout, "no plan" in run.stderr) == (1, "", True)


def test_a_wish_that_the_file_misses_is_said_beside_it():
    run = tripwright("plan", "下周四从上海去厦门玩4天，两个人，预算300", *AT, "--format", "html")
    assert (run.returncode, "没能满足的要求" in run.stderr) == (0, True)


def test_a_look_up_in_another_language_leaves_the_export_in_the_plans_own():
    thread = talk("下周四从上海去杭州玩3天", "What is the weather in Beijing tomorrow?").thread_id
    text = tripwright("export", "--thread", thread).stdout
    assert "## 费用" in text and "## Cost" not in text
