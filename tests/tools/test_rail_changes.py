"""A change of trains and the days either side, for when no direct seat fits."""

from dataclasses import replace
from itertools import pairwise

import pytest
from trips import NOW, journeys, talk
from tripwright import Settings
from tripwright.evals.standins.rail import row, telecode
from tripwright.tools.suppliers.rail import adapter as railway
from tripwright.tools.suppliers.rail.adapter import TERMS

ASK = "查10月22日南京到厦门的火车"
TRIP = "10月22日从南京去厦门4天，两个人，坐火车"
DIRECT = ("南京", "厦门")


def train(code, boards, alights, departs, takes, fare=400, left="有", **others):
    return row(code, telecode(boards), telecode(alights), departs, takes, {"O": (fare, left)}, **others)


@pytest.fixture(autouse=True)
def trains(rail):
    rail.today = NOW.date()
    rail.trains["南京", "福州"] = [train("G1", "南京南", "福州", "08:00", "04:00", 380)]
    rail.trains["福州", "厦门"] = [
        train("D2", "福州", "厦门北", "12:20", "01:30", 90),
        train("D3", "福州", "厦门北", "12:45", "01:30", 95, left="4"),
        train("D4", "福州", "厦门北", "14:00", "01:30", 90),
    ]
    rail.trains["厦门", "南京"] = [train("G9", "厦门北", "南京南", "15:00", "06:00")]


def test_two_trains_are_joined_with_a_safe_change(rail):
    reply = talk(ASK)
    (offer,) = reply.offers
    assert ([part.code for part in offer.parts], offer.price.amount, offer.seats_left) == (["G1", "D3"], 475, 4)
    assert all(words in reply.text for words in ("没有直达火车", "福州同站换乘，45分钟", "合计¥475"))
    assert [query[1:] for query in rail.queries] == [DIRECT, ("南京", "福州"), ("福州", "厦门")]


def test_a_plan_takes_them_and_books_each():
    reply = talk(TRIP)
    out = journeys(reply)[0]
    assert (reply.status, out.code, out.changes, out.price.amount) == ("planned", "G1+D3", 1, 950)
    assert ("**G1 南京南 → 福州**" in reply.text, "**D3 福州 → 厦门北**" in reply.text) == (True, True)


def test_the_second_hub_is_tried_and_a_change_of_station_takes_longer(rail):
    rail.trains["南京", "福州"] = []
    reply = talk(ASK)
    assert (reply.offers, "经福州、杭州也没有合适的中转" in reply.text) == ((), True)
    assert len({city for query in rail.queries for city in query[1:]} - {*DIRECT}) == 2

    rail.trains["上海", "杭州"] = [train("G1", "上海虹桥", "杭州东", "08:00", "01:00")]
    rail.trains["杭州", "厦门"] = [
        train("D2", "杭州西", "厦门北", "10:00", "05:00"),
        train("D3", "杭州西", "厦门北", "11:10", "05:00"),
        train("D4", "桐庐", "厦门北", "11:05", "04:00"),
    ]
    reply = talk("查10月22日上海到厦门的火车")
    assert ([offer.code for offer in reply.offers], "杭州东换到杭州西，2小时10分" in reply.text) == (["G1+D3"], True)


def test_a_town_is_reached_through_its_own_junction(rail):
    rail.trains["北京", "昆明"] = [train("G1", "北京西", "昆明南", "08:00", "10:40")]
    rail.trains["昆明", "大理"] = [train("D2", "昆明南", "大理", "19:30", "02:20")]
    assert [offer.code for offer in talk("查10月22日北京到大理的火车").offers] == ["G1+D2"]


def test_after_a_night_train_the_change_is_next_day_and_allows_for_delay(rail):
    rail.trains["南京", "福州"] = [row("K1", "NJH", telecode("福州"), "22:00", "14:00", {"3": (200, "有")})]
    (offer,) = talk(ASK).offers
    assert (offer.code, offer.end.day, [part.seat_class for part in offer.parts]) == (
        "K1+D4", 23, ["hard_sleeper", "second"],
    )  # fmt: skip


def test_nothing_more_is_asked_while_a_direct_seat_fits(rail):
    rail.trains[DIRECT] = [train("G5", "南京南", "厦门北", "07:00", "06:00")]
    first = talk(ASK)
    assert len(rail.queries) == 1
    assert [offer.code for offer in talk("可以中转吗", thread_id=first.thread_id).offers] == ["G5", "G1+D3"]
    assert "10月23日（周五）有1趟直达车有票" in talk("前后几天呢", thread_id=first.thread_id).text


def test_a_direct_train_at_the_wrong_hour_does_not_fit(rail):
    rail.trains[DIRECT] = [train("G5", "南京南", "厦门北", "16:00", "06:00")]
    assert journeys(talk(f"{TRIP}，去程下午3点前到"))[0].code == "G1+D3"


@pytest.mark.parametrize("wish", ["坐飞机", "坐火车，不要中转"])
def test_no_change_is_sought_for_someone_who_wants_none(rail, wish):
    talk(f"10月22日从南京去厦门4天，{wish}")
    assert not any("福州" in query for query in rail.queries)


def test_a_sold_out_day_suggests_those_either_side_that_are_on_sale(rail):
    rail.trains[DIRECT] = [train("G5", "南京南", "厦门北", "11:00", "06:00", left="无", sale="N")]
    rail.trains[(*DIRECT, "2026-10-27")] = [train("G5", "南京南", "厦门北", "11:00", "06:00", 420)]
    reply = talk("查10月28日南京到厦门的火车")
    assert all(words in reply.text for words in ("已售完", "G1+D3", "10月27日（周二）有1趟直达车有票，每人¥420起"))
    assert {query[0][-2:] for query in rail.queries} == {"27", "28"}


def test_extra_queries_give_way_to_the_pace_and_the_deadline(rail, monkeypatch):
    monkeypatch.setattr(railway, "TERMS", replace(TERMS, rates=((3, 600),)))
    reply = talk(TRIP)
    assert ([journey.code for journey in journeys(reply)], reply.degraded) == ([None, "G9"], ())
    assert (len(rail.queries), "也没有合适的中转" in reply.text) == (2, False)


def test_one_request_is_in_flight_and_only_a_burst_goes_at_once(rail, monkeypatch):
    monkeypatch.setattr(railway, "TERMS", TERMS)
    rail.trains.clear()
    rail.delay = 0.03
    talk(TRIP, settings=Settings(deadline=10))
    assert len(rail.queries) == 4
    assert all(later.at - earlier.at >= rail.delay for earlier, later in pairwise(rail.requests))
