"""The service's trials, at a small size."""

from pathlib import Path

import pytest
from tripwright import Settings
from tripwright.evals.databases import POSTGRES_SERVER
from tripwright.evals.service import Service


class Small(Service):
    streams, plans_a_second, seconds = 6, 4, 1


def outcome_of(name):
    suite = Small(Path())
    trials = {listed.id: listed.case for listed in suite.cases()}
    if name not in trials:
        pytest.skip(f"{POSTGRES_SERVER} is not set")
    with suite.worker(Settings()) as run:
        return run(trials[name])


def test_cut_streams_resume():
    measures = outcome_of("cut-streams").measures
    assert (measures["cuts"] > 0, measures["spoilt"]) == (True, 0)


def test_a_killed_workers_turn_is_finished_by_the_other():
    assert outcome_of("failover").passed


def test_plans_that_overlap_all_succeed():
    measures = outcome_of("load").measures
    assert (measures["plans"], measures["errors"]) == (4, 0)
