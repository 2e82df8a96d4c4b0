"""A few of the suite's seeded runs, and that its judge sees what it should."""

import json
from dataclasses import replace

from shopping import TRIP
from trips import tripwright
from tripwright import audit_trail
from tripwright.evals.orders.judging import wrongs

SOME = [
    "kill-book-9",
    "kill-change-30",
    "kill-in-flight-book-13",
    "race-book-0",
    "race-unlocked-book-0",
    "lost-answer-book-13",
]


def test_no_order_is_doubled_unconfirmed_or_lost():
    run = tripwright("eval", "orders", "--only", ",".join(f"*[es]-{id}" for id in SOME), "--json")
    results = json.loads(run.stdout)["results"]
    assert [each for each in results if not each["passed"]] == []
    assert run.returncode == 0 and len(results) >= len(SOME)


def test_the_judge_finds_each_kind_of_wrong(shop):
    proposed = shop.say(TRIP, "订去程")
    steps, orders, [sale] = proposed.proposal.steps, shop.confirm(proposed).orders, shop.tuniu.sales

    def kinds(sales, confirmed, recorded):
        return {kind for kind, _ in wrongs(sales, confirmed, recorded, audit_trail())}

    assert kinds([sale], steps, orders) == set()
    assert kinds([sale, sale], steps, orders) == {"double"}
    assert kinds([sale], [], orders) == kinds([replace(sale, amount=1)], steps, orders) == {"unconfirmed"}
    assert kinds([sale], steps, []) == kinds([], steps, orders) == {"lost"}
