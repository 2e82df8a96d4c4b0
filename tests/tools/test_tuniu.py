import logging
import time
from datetime import datetime, timedelta

import pytest
from searching import DAY, city, leg, plan, search
from trips import NOW, items
from tripwright.evals.standins.tuniu import KEY, TuniuStandIn, flight, hotel, ticket, train
from tripwright.tools.library.library import Library
from tripwright.tools.suppliers.calling import quota
from tripwright.trip.offer import StayQuery, TicketQuery

MORNING = datetime.fromisoformat("2026-10-22T10:00")
STATIONS, AIRPORTS = ("上海虹桥", "厦门北"), ("浦东T1", "高崎国际机场")
BEIJING = Library().guide("beijing")
PALACE = next(sight for sight in BEIJING.sights if sight.name.zh.startswith("故宫"))


@pytest.fixture
def tuniu():
    with TuniuStandIn() as standin:
        yield standin
    assert standin.breaches == []


def flights(tuniu, **details):
    return search("tuniu", tuniu, lambda *desks: desks[0].journeys(leg(**details), NOW))


def trains(tuniu, **details):
    return search("tuniu", tuniu, lambda *desks: desks[1].journeys(leg(**details), NOW))


def hotels(tuniu, nights=2, **settings):
    query = StayQuery(city=city("beijing"), area=BEIJING.areas[0], check_in=DAY, nights=nights, rooms=2, adults=4)
    return search("tuniu", tuniu, lambda *desks: desks[2].stays(query, NOW), **settings)


def palace_ticket(tuniu):
    query = TicketQuery(city=city("beijing"), sight=PALACE, date=DAY)
    return search("tuniu", tuniu, lambda *desks: desks[3].ticket(query, NOW))


def desks_called(tuniu):
    return sorted(call.path.removeprefix("/mcp/") for call in tuniu.calls)


def test_a_first_trip_fits_the_quota_and_leaves_the_key_nowhere(tuniu, home, caplog):
    caplog.set_level(logging.DEBUG)
    reply = plan("tuniu", tuniu, "10月22日从厦门坐飞机去北京玩3天，两个人")
    assert desks_called(tuniu) == ["flight", "flight", "hotel", "train", "train"]
    assert {item.price.basis for item in items(reply, "flight", "stay")} == {"live"}
    assert not reply.degraded
    assert "起价" in reply.text
    assert KEY not in reply.model_dump_json() + caplog.text
    assert not any(KEY.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_beyond_the_sale_window_no_train_is_asked_for_and_tickets_get_the_calls(tuniu):
    plan("tuniu", tuniu, "11月20日从厦门坐飞机去北京玩3天")
    assert desks_called(tuniu) == ["flight", "flight", "hotel", "ticket", "ticket"]


def test_a_longer_trip_spends_the_quota_on_its_main_journeys_and_says_what_it_missed(tuniu):
    reply = plan("tuniu", tuniu, "10月20日从厦门去北京、西安、成都玩8天")
    ends = [(call.arguments.get("departureCityName"), call.arguments.get("arrivalCityName")) for call in tuniu.calls]
    assert (len(ends), sum("厦门" in pair for pair in ends)) == (5, 4)
    assert any("频率限制" in line for line in reply.degraded)


def test_the_quota_holds_from_one_run_to_the_next_by_the_minute_and_the_day(tuniu, monkeypatch):
    tuniu.has_quota, start = False, time.time()

    def at(seconds, nights):
        monkeypatch.setattr(quota, "time", lambda: start + seconds)
        return hotels(tuniu, nights)

    for n in range(5):
        at(n, 1 + n)
    assert at(50, 6) == "busy"
    for n in range(5, 50):
        at(60 * n, 1 + n)
    assert (at(23 * 3600, 60), len(tuniu.calls)) == ("quota", 50)
    assert at(25 * 3600, 60)[0].nightly.basis == "live"


def test_a_bad_key_and_a_spent_quota_are_told_apart_and_not_retried(tuniu):
    assert hotels(tuniu, tuniu_api_key="another") == "bad_key"
    tuniu.fault = "429"
    assert (hotels(tuniu), len(tuniu.requests)) == ("quota", 2)


def test_only_the_mainland_is_served(tuniu):
    async def served(by_air, by_rail, *_):
        return [
            desk.serves(leg("beijing", id)) for id in ("xiamen", "hong-kong", "tokyo") for desk in (by_air, by_rail)
        ]

    assert search("tuniu", tuniu, served) == [True, True, False, False, False, False]


def test_a_fare_includes_its_tax_whether_in_strings_or_numbers(tuniu):
    tuniu.rows["flight"] = [
        flight("ZZ1", AIRPORTS, MORNING, 100, 500) | {"remainingSeats": 2},
        flight("ZZ2", AIRPORTS, MORNING, 100, 0) | {"basePrice": 600.5, "totalTax": "50", "remainingSeats": ">9"},
        flight("ZZ3", AIRPORTS, MORNING, 100, 100) | {"remainingSeats": "1"},
        flight("ZZ4", AIRPORTS, MORNING, 100, 100) | {"totalTax": ""},
        flight("ZZ5", AIRPORTS, MORNING, 100, "1xx"),
    ]
    found = [(o.code, o.fares[0].price.amount, o.fares[0].seats_left) for o in flights(tuniu, adults=2).offers]
    assert found == [("ZZ1", 570, 2), ("ZZ2", 650.5, None)]


def test_times_in_an_unknown_format_fail_and_are_not_taken_for_another_day(tuniu):
    tuniu.rows["flight"] = [flight("ZZ1", AIRPORTS, MORNING, 1, 500) | {"departureTime": "0830", "arrivalTime": "1030"}]
    assert flights(tuniu) == "unreadable"


def test_a_bare_time_of_day_is_dated_by_the_search(tuniu):
    tuniu.rows["flight"] = [
        flight("ZZ1", AIRPORTS, MORNING, 1, 500) | {"departureTime": "23:10", "arrivalTime": "01:00"}
    ]
    assert flights(tuniu).offers[0].arrives.isoformat() == "2026-10-23T01:00:00+08:00"


@pytest.mark.parametrize(("name", "place"), [("大兴", "北京大兴国际机场"), ("北京首都国际机场T3", "北京首都国际机场")])
def test_the_ride_to_town_starts_at_the_airport_that_is_named(tuniu, name, place):
    tuniu.rows["flight"] = [flight("ZZ1", ("高崎", name), MORNING, 170, 500)]
    reply = plan("tuniu", tuniu, "10月22日从厦门坐飞机去北京玩2天")
    assert any(ride.name.startswith(place) for ride in reply.plan.days[0].items if ride.kind == "transfer")


def test_a_train_has_only_the_classes_with_seats_for_everyone(tuniu):
    seats = {"rw": (116.5, 0), "yw": (79.5, 1), "yz": (25.5, 3), "wz": (25.5, 99)}
    tuniu.rows["train"] = [train("1461", STATIONS, MORNING, 26 * 60, **seats)]
    (offer,) = trains(tuniu, seats=2).offers
    assert [(f.seat_class, f.price.amount, f.seats_left) for f in offer.fares] == [
        ("hard_seat", 25.5, 3),
        ("standing", 25.5, None),
    ]
    assert (offer.arrives.isoformat(), offer.high_speed) == ("2026-10-23T12:00:00+08:00", False)
    assert trains(tuniu, seats=5, seat_class="first").offers[0].fares[0].seat_class == "standing"
    assert len(tuniu.calls) == 1


def test_too_few_seats_no_train_and_not_on_sale_are_three_answers(tuniu):
    tuniu.rows["train"] = [train("G1", STATIONS, MORNING, 360, edz=(500, 1))]
    assert trains(tuniu, seats=2).shortage == "sold_out"
    tuniu.rows["train"] = []
    assert trains(tuniu, date=NOW.date() + timedelta(days=14)).shortage == "no_service"
    assert trains(tuniu, date=NOW.date() + timedelta(days=15)).shortage == "not_on_sale"
    assert len(tuniu.calls) == 2


def test_nothing_is_sold_out_while_a_page_is_unread(tuniu):
    tuniu.rows["train"] = [train(f"G{n}", STATIONS, MORNING, 360, edz=(500, 9 * (n in (12, 25)))) for n in range(1, 30)]
    (offer,) = trains(tuniu).offers
    assert (offer.code, tuniu.calls[-1].arguments.keys()) == ("G12", {"queryId", "pageNum"})
    assert "more services" in offer.note.en


def test_a_hotel_is_unplaced_and_has_a_from_price(tuniu):
    tuniu.rows["hotel"] = [hotel("甲", 320, "四星级"), hotel("乙", "¥1,480", "豪华型"), hotel("丙", "¥3xx")]
    offers = hotels(tuniu)
    assert [(o.nightly.amount, o.tier, o.features) for o in offers] == [
        (320, "comfort", ("4_star",)),
        (1480, "luxury", ()),
    ]
    assert all(not offer.is_placed and "from-price" in offer.note.en for offer in offers)
    assert tuniu.calls[0].arguments == {
        "cityName": "北京", "checkIn": "2026-10-22", "checkOut": "2026-10-24", "keyword": "王府井", "adultNum": 2,
    }  # fmt: skip


def test_masked_prices_alone_are_no_answer(tuniu):
    tuniu.rows = {
        "hotel": [hotel("丙", "¥3xx")],
        "flight": [flight("ZZ1", AIRPORTS, MORNING, 100, "5**")],
        "ticket": [ticket("成人票", "6x")],
    }
    assert {hotels(tuniu), flights(tuniu), palace_ticket(tuniu)} == {"not_real"}


def test_a_ticket_is_an_adults_way_in_and_only_a_reference(tuniu):
    tuniu.rows["ticket"] = [ticket("学生票", 20), ticket("成人讲解（不含门票）", 15), ticket("成人票", 60)]
    price = palace_ticket(tuniu).price
    assert (price.amount, price.basis) == (60, "reference")
    assert tuniu.calls[0].arguments == {"scenic_name": f"北京{PALACE.name.zh}"}


@pytest.mark.parametrize(("found", "is_ours"), [("故宫", True), ("沈阳故宫博物院", False), ("故宫博物院珍宝馆", False)])
def test_a_ticket_for_another_sight_is_none(tuniu, found, is_ours):
    tuniu.fields = {"scenic_name": found}
    assert bool(palace_ticket(tuniu)) == is_ours


@pytest.mark.parametrize("ask", [flights, trains, hotels, palace_ticket])
def test_a_changed_shape_or_a_false_flag_fails_and_one_bad_row_does_not(tuniu, ask):
    tuniu.fault = "changed_shape"
    assert ask(tuniu) == "unreadable"
    tuniu.fault = "empty"
    for flag in ("success", "successCode"):
        tuniu.fields = {flag: False}
        assert ask(tuniu) == "refused"
    tuniu.fault, tuniu.fields = "bad_row", {}
    found = ask(tuniu)
    assert not isinstance(found, str)
    assert getattr(found, "offers", found)


def test_a_missing_list_means_that_there_is_none(tuniu):
    tuniu.fault = "empty"
    assert (flights(tuniu).shortage, hotels(tuniu), palace_ticket(tuniu)) == ("no_service", (), None)
