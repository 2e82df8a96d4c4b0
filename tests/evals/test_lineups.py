import json
from pathlib import Path

import pytest
from trips import tripwright
from tripwright.evals.standins.model import ModelStandIn, refusal

CASES = """
now: 2026-10-14T10:00+08:00
cases:
  - {id: plain, turns: 下周四从上海去杭州两天}
  - {id: not-slowly, turns: 下周四从上海去苏州两天, does_not_say: 慢慢逛}
"""


@pytest.fixture(autouse=True)
def cases(home):
    Path("mine.yaml").write_text(CASES, encoding="utf-8")


def test_two_lineups_are_compared_by_passes_calls_and_tokens(model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-secret")
    ran = tripwright("eval", "mine.yaml", "--models", "none", "--models", "writer=small", "--json", "--out", "out")
    found = json.loads(ran.stdout)
    before, after = found["before"], found["after"]
    assert (ran.returncode, before["figure"]["right"], after["figure"]["right"]) == (1, 1, 0.5)
    assert (before["models"], after["models"], set(model.roles)) == ({}, {"writer": "small"}, {"writer"})
    assert (before["usage"]["calls"], after["usage"]["calls"], after["usage"]["output_tokens"]) == (0, 2, 14)
    assert [(change["id"], change["detail"]) for change in found["changes"]] == [
        ("not-slowly", "the answer says 慢慢逛")
    ]
    written = "".join(file.read_text(encoding="utf-8") for file in Path("out").rglob("mine*"))
    assert ("tokens out" in written, "very-secret" in written, model.url in written) == (True, False, False)
    backwards = tripwright("eval", "compare", "out/after", "out/before")
    assert (backwards.returncode, "not-slowly" in backwards.stdout) == (0, True)


def test_a_lineup_in_a_file_gets_no_other_key_and_regresses_if_it_never_answers(model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-shared-secret")
    monkeypatch.setenv("TRIPWRIGHT_WRITER_API_KEY", "sk-writers-secret")
    with ModelStandIn() as other:
        other.everyone_says(refusal("no key", 401))
        Path("other.env").write_text(f"TRIPWRIGHT_MODEL=large\r\nOPENAI_BASE_URL={other.url}\r\n", encoding="utf-8-sig")
        ran = tripwright("eval", "mine.yaml", "--only", "plain", "--models", "small", "--models", "other.env")
    assert (ran.returncode, "Every model call of the second run failed" in ran.stdout) == (1, True)
    assert {(asked.body["model"], asked.authorization) for asked in other.asked} == {("large", "Bearer none")}
    assert {asked.body["model"] for asked in model.asked} == {"small"}
