"""Edits that are made by pointing at the plan."""

import pytest
from trips import NOW, items, journeys, talk
from tripwright import Settings
from tripwright.evals.standins.every import standing_in
from tripwright.trip.edits import DropStop, PlaceStop, SwapJourney, SwapStay, Undo

BEIJING = "下周二从上海去北京玩4天，两个人"
TWO_PARKS = "下周二去北京1天，要去景山公园和北海公园"


def sights(reply):
    return [[i.name for i in day.items if i.kind == "sight" and not i.continued] for day in reply.plan.days]


def put(place, day=None, position=None, action="move"):
    return PlaceStop(action=action, place=place, day=day, position=position)


def then(reply, *messages, **options):
    return talk(*messages, thread_id=reply.thread_id, **options)


def test_stops_are_removed_added_and_moved_as_in_chat():
    first = talk(BEIJING)
    gone = sights(first)[1][0]
    removed = then(first, DropStop(action="remove", place=gone))
    assert removed.plan == talk(BEIJING, f"不去{gone}").plan
    assert all(gone not in day for day in sights(removed))
    assert sights(then(first, Undo(action="undo"))) == sights(first)
    assert "北京动物园" in sights(then(first, put("北京动物园", 3, action="add")))[2]
    assert "北京动物园" in sights(then(first, put("北京动物园", 4)))[3]


def test_a_pin_holds_through_later_changes_until_it_is_taken_out():
    first = talk(BEIJING)
    place = sights(first)[2][-1]
    assert place in sights(then(first, put(place, action="pin"), "改成5天", "轻松一点"))[2]
    assert not then(first, DropStop(action="unpin", place=place)).request.named_places


def test_a_stop_moves_within_its_day_and_stays_when_it_is_unpinned():
    first = talk(TWO_PARKS)
    later = max(("景山公园", "北海公园"), key=sights(first)[0].index)
    moved = then(first, put(later, position=1))
    assert sights(moved)[0][0] == later
    assert f"依次去{later}" in moved.query
    assert any(f"顺序改为{later}" in change for change in moved.changes)
    assert sights(then(first, DropStop(action="unpin", place=later))) == sights(moved)


def test_an_order_that_the_hours_do_not_allow_is_reported():
    reply = talk("下周二去北京1天，要去故宫、天坛和什刹海", put("故宫", position=50))
    assert sights(reply)[0][-1] != "故宫博物院"
    assert any("依次去" in wish.asked for wish in reply.relaxed)


def test_a_short_name_removes_what_it_added():
    reply = talk(BEIJING, put("全聚德", 2, action="add"), DropStop(action="remove", place="全聚德"))
    assert (reply.status, reply.request.named_places) == ("planned", ())


@pytest.mark.parametrize("place", ["玉月冰川", "兵马俑", "全聚德"])
def test_what_is_no_sight_of_the_trip_fixes_no_order(place):
    reply = talk(BEIJING, put(place, 2, 1, "add"))
    assert reply.unapplied
    assert not reply.request.on_day(2).as_written


def test_a_day_past_the_end_is_refused_and_leaves_no_wish():
    refused = talk(BEIJING, put("北京动物园", 9, action="add"))
    assert "没有第9天" in refused.text
    assert not then(refused, "三个人").request.day_wishes


@pytest.mark.parametrize("leg", ["shanghai-to-beijing", "beijing-to-xian", "xian-to-shanghai"])
def test_any_journey_can_be_swapped(leg):
    def way(reply):
        return next(item.kind for item in journeys(reply) if item.leg == leg)

    first = talk("下周二从上海先去北京再去西安，7天")
    other = "train" if way(first) == "flight" else "flight"
    swapped = then(first, SwapJourney(action="swap_journey", leg=leg, mode=other))
    assert way(swapped) == other
    assert swapped.plan.totals != first.plan.totals
    assert swapped.query != first.query


def test_a_swap_keeps_the_hours_and_the_chain_that_were_asked_for():
    first = talk(f"{BEIJING}，去程下午3点以后出发，住全季")
    by_air = SwapJourney(action="swap_journey", leg="shanghai-to-beijing", mode="flight")
    request = then(first, by_air, SwapStay(action="swap_stay", area="前门")).request
    assert (request.outbound.leave_after.hour, request.hotel_brand) == (15, "全季")


def test_a_real_alternative_is_kept_until_the_trip_goes_elsewhere():
    with standing_in(("12306", "flyai"), Settings(), NOW.date(), unthrottled=True) as (settings, _):
        first = talk(BEIJING, settings=settings)
        out, hotel = journeys(first)[0], items(first, "stay")[0].alternatives[0].name
        code = out.alternatives[0].code
        swaps = SwapJourney(action="swap_journey", leg=out.leg, code=code), SwapStay(action="swap_stay", hotel=hotel)
        later = then(first, *swaps, "多玩一天", settings=settings)
        assert (journeys(later)[0].code, items(later, "stay")[0].name) == (code, hotel)
        assert then(first, "改去西安", settings=settings).relaxed == ()
