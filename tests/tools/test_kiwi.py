from datetime import datetime, timedelta

import pytest
from searching import leg, plan, search
from trips import NOW, items
from tripwright.evals.standins.kiwi import KiwiStandIn, itinerary
from tripwright.tools.library.library import Library

MORNING = datetime.fromisoformat("2026-10-22T10:00")


@pytest.fixture
def kiwi():
    with KiwiStandIn() as standin:
        yield standin
    assert standin.breaches == []


def ask(kiwi, *cities, **details):
    return search("kiwi", kiwi, lambda flights: flights.journeys(leg(*cities, **details), NOW))


def test_a_plan_flies_at_the_price_of_the_whole_party_from_the_airport_that_kiwi_names(kiwi):
    kiwi.itineraries = [itinerary(["XMN", "PKX"], MORNING, 170, 2345)]
    reply = plan("kiwi", kiwi, "10月22日从厦门坐飞机去北京玩3天，两个大人一个8岁孩子")
    flight = items(reply, "flight")[0]
    assert (flight.price.amount, flight.price.basis, flight.airline) == (2345, "live", "Sample Air")
    assert flight.link.startswith("https://kiwi.example/u/")
    assert any("大兴" in ride.name for ride in items(reply, "transfer"))
    assert {(c.arguments["flyFrom"], c.arguments["departureDate"]) for c in kiwi.calls} == {
        ("Xiamen", "22/10/2026"),
        ("Beijing", "24/10/2026"),
    }


def test_a_short_train_ride_is_not_searched(kiwi):
    assert plan("kiwi", kiwi, "下周五从上海去杭州两天").status == "planned"
    assert kiwi.requests == []


def test_children_are_counted_as_airlines_count_them(kiwi):
    fare = ask(kiwi, adults=1, child_ages=(0, 1, 11, 12, None)).offers[0].fares[0]
    assert [kiwi.calls[0].arguments[kind] for kind in ("adults", "children", "infants")] == [2, 3, 1]
    assert fare.price.amount * 5 == fare.for_the_party.amount


@pytest.mark.parametrize(
    ("cities", "route", "leaves", "minutes", "departs", "arrives"),
    [
        (("shanghai", "tokyo"), ["PVG", "NRT"], "2026-10-22T10:00", 180, "10:00+08:00", "2026-10-22T14:00+09:00"),
        (("tokyo", "los-angeles"), ["HND", "LAX"], "2026-10-22T00:30", 600, "00:30+09:00", "2026-10-21T18:30-07:00"),
        # London's clocks go back during this flight.
        (("london", "beijing"), ["LHR", "PEK"], "2026-10-24T22:00", 600, "22:00+01:00", "2026-10-25T15:00+08:00"),
    ],
)
def test_each_end_is_in_its_own_time_zone(kiwi, cities, route, leaves, minutes, departs, arrives):
    leaves = datetime.fromisoformat(leaves)
    kiwi.itineraries = [itinerary(route, leaves, minutes, 3000)]
    (offer,) = ask(kiwi, *cities, date=leaves.date()).offers
    assert offer.departs.isoformat(timespec="minutes").endswith(departs)
    assert offer.arrives.isoformat(timespec="minutes") == arrives


def test_a_connection_has_all_its_numbers(kiwi):
    kiwi.itineraries = [row := itinerary(["SHA", "WUH", "XMN"], MORNING, 400, 600)]
    (offer,) = ask(kiwi).offers
    assert offer.code.split("/") == [segment["flightNumber"] for segment in row["outbound"]["segments"]]
    assert (offer.changes, offer.origin_code, offer.destination_code) == (1, "SHA", "XMN")
    assert "Wuhan" in offer.note.en
    assert "no checked bag" in offer.note.en


def test_the_airport_cabin_and_currency_that_were_asked_for_are_sent(kiwi):
    hongqiao = next(terminal for terminal in Library().guide("shanghai").terminals if terminal.code == "SHA")
    fare = ask(kiwi, origin_terminal=hongqiao, seat_class="business", currency="USD").offers[0].fares[0]
    assert [kiwi.calls[0].arguments[name] for name in ("flyFrom", "cabinClass", "currency")] == ["SHA", "C", "USD"]
    assert (fare.seat_class, fare.price.currency) == ("business", "USD")


def test_a_journey_between_two_cities_of_the_trip_is_asked_for_in_its_own_cabin(kiwi):
    plan("kiwi", kiwi, "10月22日从上海出发去北京和厦门玩6天，北京到厦门坐头等舱")
    cabins = [call.arguments["cabinClass"] for call in kiwi.calls]
    assert (cabins.count("F"), {*cabins}) == (1, {"F", "M"})


def test_a_price_in_another_currency_never_passes_as_the_one_asked_for(kiwi):
    kiwi.currency = "EUR"
    assert {offer.fares[0].for_the_party.currency for offer in ask(kiwi).offers} == {"EUR"}


def test_a_city_that_shares_its_spelling_is_asked_for_by_its_airport(kiwi):
    assert {offer.origin_code for offer in ask(kiwi, "taizhou-zhejiang", "beijing").offers} == {"HYN"}


def test_flights_of_another_city_are_not_offered(kiwi):
    kiwi.itineraries = [itinerary(["YTY", "PEK"], MORNING, 120, 600)]
    assert ask(kiwi, "taizhou-zhejiang", "beijing") == "unknown_place"


def test_bad_rows_and_other_days_cost_only_themselves(kiwi):
    good = itinerary(["PVG", "XMN"], MORNING, 110, 600)
    flaws = [{"price": "6xx"}, {"price": 0}, {"bookingUrl": "javascript:void(0)"}, {"outbound": None}]
    tomorrow = itinerary(["PVG", "XMN"], MORNING + timedelta(days=1), 110, 300)
    kiwi.itineraries, kiwi.fault = [*(good | flaw for flaw in flaws), tomorrow, good], "bad_row"
    assert [offer.fares[0].price.amount for offer in ask(kiwi).offers] == [600]


def test_no_flights_is_an_answer_but_the_old_shape_is_a_failure(kiwi):
    kiwi.fault = "changed_shape"
    assert ask(kiwi) == "unreadable"
    kiwi.fault = "empty"
    assert ask(kiwi).shortage == "no_service"


def test_a_repeated_search_is_the_same_and_says_that_it_is_cached(kiwi):
    first, again = ask(kiwi).offers[0], ask(kiwi, seats=2).offers[0]
    assert again.model_copy(update={"fares": first.fares}) == first
    assert (again.fares[0].for_the_party.basis, len(kiwi.calls)) == ("cached", 1)
