"""What differs from one destination to another: money, cautions, namesakes, distances and the way home."""

from datetime import date, time, timedelta
from decimal import Decimal

import pytest
import yaml
from trips import ROOT, items, journeys, talk
from tripwright import Library
from tripwright.tools.library.exchange import in_yuan
from tripwright.tools.suppliers.rates import bundled_rate
from tripwright.trip.guide import Guide

LIBRARY = Library()


def as_written(city):
    return Guide.model_validate(yaml.load((ROOT / f"tools/library/guide/{city}.yaml").read_bytes(), yaml.CSafeLoader))


def amounts(guide):
    bands = (amount for area in guide.areas for band in area.nightly.values() for amount in band)
    return [*(s.ticket for s in guide.sights), *bands, *guide.costs.meal.values(), guide.costs.taxi_per_km]


@pytest.mark.parametrize(("city", "currency"), [("tokyo", "JPY"), ("london", "GBP"), ("macau", "MOP")])
def test_a_guide_abroad_is_read_in_yuan(city, currency):
    written, guide = as_written(city), LIBRARY.guide(city)
    assert (written.currency, guide.currency, guide.rate) == (currency, "CNY", bundled_rate(currency, "CNY"))
    for before, after in zip(amounts(written), amounts(guide), strict=True):
        # Unknown stays unknown, and free stays free.
        assert after == (pytest.approx(before * guide.rate.rate, abs=Decimal("0.5")) if before else before)
    assert [(s.point, s.minutes) for s in guide.sights] == [(s.point, s.minutes) for s in written.sights]


def test_the_pataca_follows_the_hong_kong_dollar():
    assert bundled_rate("HKD", "MOP").rate == pytest.approx(Decimal("1.03"))


def test_a_guide_with_no_rate_keeps_its_currency():
    guide = as_written("tokyo").model_copy(update={"currency": "XTS"})
    assert in_yuan(guide) == guide


def test_a_trip_through_several_currencies_has_one_total_and_states_each_rate():
    reply = talk("下周五从广州去香港、澳门玩4天")
    assert [total.currency for total in reply.plan.totals] == ["CNY"]
    assert "1 HKD = ¥" in reply.text and "1 MOP = ¥" in reply.text
    tickets = [item.price for item in items(reply, "sight") if item.price and item.price.amount]
    assert tickets and all("from HKD" in price.source or "from MOP" in price.source for price in tickets)


@pytest.mark.parametrize(("budget", "currency", "sign"), [("900 dollars", "USD", "$"), ("€900", "EUR", "€")])
def test_every_price_is_shown_in_the_currency_of_the_budget(budget, currency, sign):
    reply = talk(f"Two days in Suzhou from Shanghai next Friday, budget {budget}")
    [total] = reply.plan.totals
    same = f"**{sign}{round(total.amount / bundled_rate(currency, 'CNY').rate):,}** ({total})"
    assert same in reply.text and f"budget of {sign}900" in reply.text and f"1 {currency} = " in reply.text
    assert "¥" not in reply.text.partition("## Cost")[0]
    assert same in talk("How much does it cost?", thread_id=reply.thread_id).text


@pytest.mark.parametrize(
    ("city", "message", "shown"),
    [
        ("lhasa", "明年1月12日去拉萨2天", [True, True, True]),  # a permit, the altitude, and snow in winter
        ("lhasa", "明年7月12日去拉萨2天", [True, True, False]),
        ("beijing", "明年10月2日去北京2天", [True, False]),  # holiday crowds, and the summer
        ("beijing", "明年7月12日去北京2天", [False, True]),
    ],
)
def test_a_caution_is_given_only_when_it_holds(city, message, shown):
    said = "".join(talk(message).assumptions)
    assert [caution.text.zh in said for caution in LIBRARY.guide(city).cautions] == shown


def test_a_caution_is_printed_in_the_travellers_language():
    assert "Lhasa is at about 3,650 m" in talk("Two days in Lhasa next Friday").text


@pytest.mark.parametrize(
    ("message", "must_see"), [("想去厦门大学生穷游2天", ()), ("去厦门2天，想去厦门大学", ("厦门大学",))]
)
def test_a_student_is_not_a_campus(message, must_see):
    request = talk(message).request
    assert (request.destinations, request.must_see) == (("厦门",), must_see)


@pytest.mark.parametrize(
    ("message", "options", "answer", "meant"),
    [
        ("从南京去迪士尼玩2天", ("上海", "香港", "东京", "巴黎"), "上海的", "上海迪士尼乐园"),
        ("2 days at Universal Studios", ("Beijing", "Osaka", "Singapore"), "Osaka", "Universal Studios Japan"),
    ],
)
def test_a_sight_that_several_cities_have_is_asked_about(message, options, answer, meant):
    question = talk(message)
    assert (question.status, question.unapplied) == ("needs_input", ())
    assert all(city in question.text for city in options)
    reply = talk(answer, thread_id=question.thread_id)
    assert reply.request.days == 2 and meant in [item.name for item in items(reply, "sight")]


def test_switching_to_a_sight_elsewhere_changes_the_city():
    request = talk("从上海去厦门2天，要去鼓浪屿", "改去南浔").request
    assert (request.destinations, request.must_see, request.days) == (("嘉兴",), ("南浔古镇",), 2)
    assert talk("从上海去厦门2天", "改到上海虹桥站出发").request.destinations == ("厦门",)


def test_the_namesake_in_ones_own_city_needs_no_question():
    reply = talk("从上海去迪士尼玩1天")
    assert (reply.status, reply.request.must_see, journeys(reply)) == ("planned", ("上海迪士尼乐园",), [])


@pytest.mark.parametrize(
    ("message", "area"),
    [
        ("从上海去西塘2天", "西塘"),
        ("从上海去西塘2天，住在南湖附近", "南湖·月河"),
        ("去北京4天，要去环球影城", "王府井·东单"),
    ],
)
def test_a_short_trip_to_one_far_place_sleeps_beside_it(message, area):
    assert {stay.name for stay in items(talk(message), "stay")} == {area}


@pytest.mark.parametrize(
    ("message", "days_early"),
    [
        ("11月3日从上海去巴黎玩6天", 1),
        ("11月3日从北京去纽约6天", 1),
        ("11月3日从上海去东京6天", 0),
        ("Six days in Beijing from New York on 3 November", 0),
    ],
)
def test_a_long_haul_trip_is_home_on_its_last_day(message, days_early):
    reply, last_day = talk(message), date(2026, 11, 8)
    home = journeys(reply)[-1]
    assert reply.status == "planned"
    assert (home.start.date(), home.end.date()) == (last_day - timedelta(days=days_early), last_day)
    assert all(stay.end <= home.start for stay in items(reply, "stay"))


def test_the_hour_to_be_home_by_is_on_the_last_day():
    reply = talk("11月3日从上海去伦敦5天，最后一天下午3点前到家")
    lands = journeys(reply)[-1].end
    assert (reply.status, lands.date()) == ("planned", date(2026, 11, 7)) and lands.time() <= time(15)
