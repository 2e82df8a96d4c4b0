"""A few of the suite's seeded runs."""

import json

from trips import tripwright

SOME = [
    "migration-kill-at-statement-1",
    "migration-file-limit-5",
    "turns-file-limit-1",
    "turns-page-limit-2",
    "turns-kill-at-statement-3",
]


def test_what_was_stored_opens_after_a_kill_or_a_full_disk():
    run = tripwright("eval", "durability", "--only", ",".join(SOME), "--json")
    results = json.loads(run.stdout)["results"]
    assert [each for each in results if not each["passed"]] == []
    assert sum(each["measures"]["cut short"] for each in results) >= len(SOME) - 1
    assert run.returncode == 0 and len(results) == len(SOME)
