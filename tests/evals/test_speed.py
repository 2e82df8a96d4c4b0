"""The suite at a tiny scale. No time is judged."""

from pathlib import Path

import pytest
from tripwright import Settings
from tripwright.evals.speed.suite import Speed


@pytest.fixture
def measured():
    suite = Speed(Path())
    suite.scale = 0.01
    trials = {each.id: each.case for each in suite.cases()}
    with suite.worker(Settings()) as run:
        yield lambda id: run(trials[id])


def test_every_feature_is_understood_and_every_quick_interface_answers(measured):
    small = [each.id for each in Speed(Path()).cases() if each.id.endswith("-small-python")]
    assert len(small) == 8
    assert all(measured(id).seconds > 0 for id in (*small, "reading", "turn-200", "help"))
    assert "times the small one" in measured("export-large-python").measures
    for id in ("edit-small-http", "export-small-http", "edit-small-mcp", "export-small-cli"):
        assert "times Python" in measured(id).measures
    assert "times one worker" in measured("two-workers").measures
    assert "times an empty database" in measured("full-python").measures


def test_a_plan_keeps_to_its_calls_and_tokens(measured):
    measures = measured("tokens").measures
    assert measures["calls in sequence"] == 3
    assert 1000 < measures["tokens"] <= 5000
    assert measured("waiting").measures["times the chain"] >= 1
