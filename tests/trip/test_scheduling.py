"""Whole plans against suppliers whose offers force a choice."""

from datetime import date, time
from decimal import Decimal

import pytest
from standins.market import Hotels, Timetable, Weather
from trips import NOW, items, journeys, talk
from tripwright import Library, Money, Planner, Settings, TripRequest

FRIDAY = date(2026, 10, 23)
EVERY_FEW_HOURS = [(f"G{hour}", f"{hour:02}:00", 90, 100) for hour in range(8, 21, 3)]
NO_FLIGHTS = Timetable(lambda _: "no_service", "flight")


def plan(*suppliers, **wishes):
    request = TripRequest(**{"origin": "武汉", "destinations": ["北京"], "start_date": FRIDAY, "days": 3} | wishes)
    with Planner(Settings(offline=False), suppliers=suppliers) as planner:
        return planner.plan(request, now=NOW)


def codes(reply):
    return [journey.code for journey in journeys(reply)]


def cities(reply):
    return "".join(day.city[0] for day in reply.plan.days)


def fast_or_slow(query):
    return [("G1", "09:00" if query.date == FRIDAY else "16:00", 270, 600), ("K1", "08:00", 780, 150)]


def test_a_short_trip_takes_the_fast_train_unless_the_budget_needs_the_slow_one():
    assert codes(plan(Timetable(fast_or_slow), NO_FLIGHTS, budget=Money(amount=2600))) == ["G1", "G1"]
    tight = plan(Timetable(fast_or_slow), NO_FLIGHTS, budget=Money(amount=1200))
    assert (tight.status, codes(tight), tight.plan.within_budget) == ("planned", ["K1", "K1"], True)


def test_a_train_with_too_few_seats_is_not_taken():
    trains = Timetable(lambda q: [(code, *row, 2 if code == "G1" else 5) for code, *row in fast_or_slow(q)])
    assert codes(plan(trains, NO_FLIGHTS, adults=3)) == ["K1", "K1"]


@pytest.mark.parametrize(("first", "given_up", "kind"), [("budget", "mode", "train"), ("mode", "budget", "flight")])
def test_the_travellers_priority_decides_and_the_other_way_out_is_named(first, given_up, kind):
    flights = Timetable(lambda q: [("XX1", "09:00" if q.date == FRIDAY else "18:00", 120, 1200)], "flight")
    reply = plan(Timetable(fast_or_slow), flights, mode="flight", budget=Money(amount=2200), priorities=[first])
    assert (reply.status, {each.constraint for each in reply.relaxed}) == ("compromise", {given_up})
    assert {journey.kind for journey in journeys(reply)} == {kind}
    assert ("超出" if first == "budget" else "火车") in reply.relaxed[0].way_out
    assert "另一个办法" in reply.text


@pytest.mark.parametrize(("budget", "given_up"), [(3050, "budget"), (2000, "stay_features")])
def test_with_no_priority_the_wish_that_hurts_least_gives_way(budget, given_up):
    hotels = Hotels(lambda _: [("Plain", 100, 0, "budget", []), ("Pool", 1000, 0, "luxury", ["pool", "gym", "spa"])])
    trains = Timetable(lambda q: [("G1", "09:00" if q.date == FRIDAY else "16:00", 270, 450)])
    reply = plan(trains, NO_FLIGHTS, hotels, stay_features=["pool", "gym", "spa"], budget=Money(amount=budget))
    assert {each.constraint for each in reply.relaxed} == {given_up}


def test_one_wish_that_cannot_hold_costs_no_other():
    hotels = Hotels(lambda _: [("Plain", 300, 0, "comfort", []), ("Gym", 500, 3, "comfort", ["gym"])])
    reply = plan(hotels, stay_features=["pool", "gym"], must_see=["慕田峪长城"], budget=Money(amount=4000))
    assert [(each.constraint, each.asked) for each in reply.relaxed] == [("stay_features", "泳池")]
    assert {stay.name for stay in items(reply, "stay")} == {"Gym"}


def test_a_night_train_takes_the_place_of_a_hotel_night_which_is_then_priced_again():
    def trains(query):
        out = ("Z1", "21:00", 600, {"hard_seat": 150, "hard_sleeper": 270})
        return [out if query.date == FRIDAY else ("G1", "16:00", 270, 600)]

    timetable, hotels = Timetable(trains), Hotels(lambda _: [("Inn", 300, 0, "comfort", [])])
    reply = plan(timetable, NO_FLIGHTS, hotels)
    assert (journeys(reply)[0].seat_class, len(items(reply, "stay"))) == ("hard_sleeper", 1)
    assert hotels.asked == [("beijing", 23, 2), ("beijing", 24, 1)]
    assert len(timetable.asked) == 2


def test_a_sold_out_leg_moves_by_a_day_and_only_what_changed_is_asked_again():
    def trains(query):
        return "sold_out" if (query.origin.id, query.date.day) == ("nanjing", 26) else EVERY_FEW_HOURS

    timetable = Timetable(trains)
    reply = plan(timetable, NO_FLIGHTS, destinations=["南京", "杭州"], days=6, in_order=True)
    assert (reply.status, all(codes(reply))) == ("planned", True)
    assert journeys(reply)[1].start.day in (25, 27)
    assert len(timetable.asked) == len(set(timetable.asked)) == 5


def test_a_sold_out_first_leg_turns_the_trip_round():
    trains = Timetable(
        lambda q: "sold_out" if (q.origin.id, q.destination.id) == ("wuhan", "nanjing") else EVERY_FEW_HOURS
    )
    reply = plan(trains, NO_FLIGHTS, destinations=["南京", "杭州"], days=6)
    assert (reply.status, cities(reply)) == ("planned", "杭杭杭南南南")


def test_repairs_end_when_nothing_helps():
    trains = Timetable(lambda _: "sold_out")
    reply = plan(trains, NO_FLIGHTS, destinations=["南京", "苏州", "杭州"], days=8, mode="train")
    assert (reply.status, {each.constraint for each in reply.relaxed}) == ("compromise", {"seats"})
    assert len(trains.asked) <= 12


def test_each_journey_and_stay_has_up_to_two_real_alternatives():
    hotels = Hotels(lambda _: [(f"Hotel {n}", 300 + n, n / 4, "comfort", []) for n in range(5)])
    reply = plan(Timetable(lambda _: EVERY_FEW_HOURS), NO_FLIGHTS, hotels, outbound={"leave_after": time(12)})
    out, back = journeys(reply)
    assert [each.code for each in (out, *out.alternatives)] == ["G14", "G17", "G20"]
    assert len({each.code for each in (back, *back.alternatives)}) == 3
    assert [[each.name for each in stay.alternatives] for stay in items(reply, "stay")] == [["Hotel 1", "Hotel 2"], []]
    assert reply.text.count("备选") == 6
    assert not any(item.alternatives for item in plan().plan.items())


def test_a_wet_day_is_spent_indoors():
    sight, wet = Library().guide("beijing").sight, date(2026, 10, 24)

    def hours_outdoors(reply):
        [day] = [day for day in reply.plan.days if day.date == wet]
        return sum(i.minutes for i in day.items if i.kind == "sight" and not sight[i.place_id].indoor) / 60

    reply = plan(Weather([wet]), days=5)
    assert hours_outdoors(reply) < 2 < hours_outdoors(plan(days=5))
    assert any("预报有雨" in line for line in reply.assumptions)


@pytest.mark.parametrize(("category", "amount"), [("stay", 600), ("meals", 350), ("tickets", 50), ("journeys", 800)])
def test_a_budget_for_one_category_holds(category, amount):
    reply = plan(Timetable(fast_or_slow), NO_FLIGHTS, category_budgets={category: Money(amount=amount)})
    assert (reply.status, reply.plan.spent_on(category, "CNY") <= amount) == ("planned", True)


def test_whoever_will_only_take_the_metro_gets_no_taxi():
    reply = plan(adults=3, local_transport="transit")
    assert {ride.mode for ride in items(reply, "transfer")} == {"walk", "transit"}


@pytest.mark.parametrize(("ages", "tickets"), [([4], 2), ([9], 2.5), ([4, 9, 15], 3)])
def test_children_pay_less_at_a_public_sight(ages, tickets):
    [visit] = [i for i in plan(adults=2, child_ages=ages).plan.items() if i.place_id == "forbidden-city"]
    assert (visit.price.amount, visit.price.basis) == (60 * Decimal(tickets), "estimate")


def test_cities_are_put_in_the_order_that_wastes_least_unless_one_was_given():
    listed = {"origin": "北京", "destinations": ["南京", "广州", "苏州", "深圳"], "days": 9}
    order = "".join(dict.fromkeys(cities(plan(**listed))))
    assert abs(order.index("南") - order.index("苏")) == abs(order.index("广") - order.index("深")) == 1
    assert "".join(dict.fromkeys(cities(plan(**listed, in_order=True)))) == "南广苏深"


def test_yunnan_in_ten_days():
    reply = talk("云南十天，昆明大理丽江，从上海出发")
    assert (reply.status, cities(reply)) == ("planned", "昆昆大大大大丽丽丽丽")
    assert [journey.name for journey in journeys(reply)][-1] == "丽江 → 上海"
    assert {"stone-forest", "dali-old-town", "snow-mountain"} <= {item.place_id for item in reply.plan.items()}


def test_an_open_jaw_trip_comes_in_and_goes_out_where_it_was_told_to():
    reply = plan(destinations=["昆明", "丽江"], days=6, first_city="丽江", return_to="长沙")
    assert [journey.name for journey in journeys(reply)] == ["武汉 → 丽江", "丽江 → 昆明", "昆明 → 长沙"]


def test_a_day_trip_comes_back_to_the_same_hotel():
    reply = talk("下周五从北京去上海5天，去苏州一日游")
    [outing] = [day for day in reply.plan.days if day.city == "苏州"]
    assert [item.name for item in outing.items if item.is_journey] == ["上海 → 苏州", "苏州 → 上海"]
    assert [stay.name for stay in items(reply, "stay")] == [items(reply, "stay")[0].name] * 4
    assert not any("行李" in (item.note or "") for item in outing.items)
    assert talk("好的", thread_id=reply.thread_id).plan == reply.plan


@pytest.mark.parametrize(
    ("text", "sight", "earliest", "latest"),
    [
        ("下周五从北京去西安三天", "terracotta-army", 8, 12),
        ("下周五从上海去成都两天", "panda-base", 7, 10),
        ("下周五从北京去上海三天", "the-bund", 16, 21),
    ],
)
def test_a_short_trip_has_the_citys_icon_at_its_best_hour(text, sight, earliest, latest):
    reply = talk(text)
    visit = next(item for item in items(reply, "sight") if item.place_id == sight)
    assert earliest <= visit.start.hour <= latest
    assert talk("好的", thread_id=reply.thread_id).plan == reply.plan


def test_a_day_trip_with_no_way_back_moves_or_is_given_up():
    def trains(no_return_on):
        return Timetable(
            lambda q: EVERY_FEW_HOURS[: 1 if q.origin.id == "suzhou" and q.date.day in no_return_on else 9]
        )

    trip = {"destinations": ["上海", "苏州"], "day_trips": ["苏州"], "days": 6}
    moved = plan(trains({25}), NO_FLIGHTS, **trip)
    assert (moved.status, cities(moved)) == ("planned", "上上上苏上上")
    dropped = plan(trains(range(32)), NO_FLIGHTS, **trip)
    assert ([(each.constraint, each.asked) for each in dropped.relaxed], cities(dropped)) == (
        [("destinations", "苏州")],
        "上" * 6,
    )


def test_a_day_trip_leaves_in_the_morning_even_after_another():
    reply = talk("下周五上海4天，苏州一日游，杭州一日游")
    assert [journey.start.hour < 10 for journey in journeys(reply)] == [True, False, True, False]


def test_adding_a_day_trip_changes_only_its_day():
    first = talk("下周五从北京去上海5天")
    second = talk("加一个苏州一日游", thread_id=first.thread_id)
    assert [a.places == b.places for a, b in zip(first.plan.days, second.plan.days, strict=True)].count(False) == 1


def test_days_for_each_city_that_do_not_add_up_are_reported():
    reply = plan(destinations=["上海", "杭州"], days=8, days_by_city={"上海": 2, "杭州": 2})
    assert {each.constraint for each in reply.relaxed} == {"days_by_city"}


def test_too_few_seats_on_every_train_is_sold_out():
    reply = plan(Timetable(lambda q: [(*row, 2) for row in fast_or_slow(q)]), NO_FLIGHTS, adults=4, mode="train")
    assert (reply.status, {each.constraint for each in reply.relaxed}) == ("compromise", {"seats"})
