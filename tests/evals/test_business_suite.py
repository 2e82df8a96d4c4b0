import json

from trips import tripwright


def test_the_business_suite_finds_the_one_plan_that_a_tight_total_allows():
    run = tripwright("eval", "business", "--only", "night-before,two-days,unknown-company", "--json")
    report = json.loads(run.stdout)
    assert report["passed"]
    assert [result["measures"].get("compliant") for result in report["results"]] == [1, 1, None]
