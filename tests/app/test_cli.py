import json
from pathlib import Path

import pytest
from trips import BEIJING, NOW, XIAMEN, talk, tripwright

AT = ("--now", NOW.isoformat())


def test_plan_pipes_markdown_and_says_how_to_go_on():
    run = tripwright("plan", XIAMEN, *AT)
    assert (run.returncode, run.stdout) == (0, talk(XIAMEN).text)
    assert "--thread" in run.stderr


def test_a_terminal_gets_it_typeset(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    run = tripwright("plan", *BEIJING.split(), *AT)
    assert "Forbidden City" in run.stdout
    assert "\x1b[" in run.stdout
    assert "**" not in run.stdout


def test_chat_keeps_one_thread():
    run = tripwright("chat", *AT, stdin="去杭州两天\n\n南京\nexit\n去北京\n")
    assert [line for line in run.stdout.splitlines() if line.startswith("# ")] == [
        "# 杭州 · 2天",
        "# 南京 → 杭州 · 2天",
    ]


def test_dotenv_is_read_and_offline_overrides_it(rail, monkeypatch):
    rail.invents = True
    monkeypatch.delenv("TRIPWRIGHT_12306_URL")
    Path(".env").write_text(f"TRIPWRIGHT_12306_URL={rail.url}")
    tripwright("plan", XIAMEN, *AT, "--offline")
    assert rail.queries == []
    tripwright("plan", XIAMEN, *AT)
    assert len(rail.queries) == 2


def test_a_refusal_exits_with_one():
    run = tripwright("plan", "", "--json")
    assert (run.returncode, json.loads(run.stdout)["error"]["code"]) == (1, "empty_message")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("plan", "去杭州", "--now", "soon"), "--now"),
        (("plan", "去杭州", "--thread", "x"), "no thread"),
        (("eval", "x"), "smoke"),
        (("memory", "forget", "--all", "--user", ""), "user_id"),
        (("library", "review", "--user", ""), "user_id"),
    ],
)
def test_a_callers_mistake_is_one_line(arguments, cause):
    run = tripwright(*arguments)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert cause in run.stderr


def test_doctor_says_what_a_key_would_add_and_what_is_wrong(monkeypatch):
    run = tripwright("doctor")
    assert (run.returncode, run.stdout.count("with OPENAI_API_KEY, would add")) == (0, 4)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-secret")
    Path(".env").write_text("TRIPWRIGHT_MODEL=m\nOPENAI_BASE_URL=https://models.example/v1")
    run = tripwright("doctor")
    assert (run.returncode, "m at models.example has no key" in run.stdout, "secret" in run.stdout) == (1, True, False)
    monkeypatch.setenv("TRIPWRIGHT_DEADLINE", "soon")
    assert "TRIPWRIGHT_DEADLINE" in tripwright("doctor").stdout
