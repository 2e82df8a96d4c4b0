from pathlib import Path

from tripwright import Settings
from tripwright.evals.replan import Replan


def test_a_sample_of_every_kind_of_disruption_passes():
    suite = Replan(Path())
    sample = [listed.case for listed in suite.cases()][::23]
    with suite.worker(Settings()) as run:
        outcomes = [run(case) for case in sample]
    assert [outcome.detail for outcome in outcomes if not outcome.passed] == []
    assert len({case.kind for case in sample}) >= 6 and {case.is_live for case in sample} == {False, True}
