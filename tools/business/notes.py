"""What a business trip's plan gives up, and what it takes for granted."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import pairwise

from ...trip.agenda import Appointment, Visit
from ...trip.base import Language
from ...trip.business_queries import Crossing
from ...trip.labels import day_label, label, length_label
from ...trip.money import sum_label
from ...trip.plan import Item, Plan
from ...trip.policy import breaches, seat_label
from ...trip.problem import Problem
from ...trip.reply import Relaxed
from ...trip.scheduler.business import BusinessSearch
from ...trip.scheduler.business_plan import BusinessPlan, Written
from ...trip.scheduler.journeys import Journey
from ...trip.scheduler.local import Hop
from ...trip.scheduler.passages import Step

_MINUTE = timedelta(minutes=1)


def against_the_policy(search: BusinessSearch, writer: BusinessPlan, written: Written) -> Iterator[Relaxed]:
    language, cities = search.brief.language, {id: visit.city.id for id, visit in written.visits.items()}
    if found := breaches(written.plan, search.agenda.allowance, cities, language):
        way_out = language.pick(
            "查到的选择里没有合规又赶得上会的，需申请超标",
            "nothing on offer both complies and is in time, so ask for approval",
        )
        if other := search.cheapest_compliant():
            way_out = language.pick("最便宜的合规方案是", "the cheapest compliant choice is ")
            way_out += _outline(writer.written(other.steps).plan, language)
        yield from (Relaxed(constraint="policy", asked=each.asked, got=each.got, way_out=way_out) for each in found)


def _outline(plan: Plan, language: Language) -> str:
    def journey(item: Item) -> str:
        which = f"{item.code} {item.start:%H:%M}" if item.code else f"{item.name} ({label('estimate', language)})"
        seat = item.seat_class and seat_label(item.kind, item.seat_class, language)
        return " ".join(
            filter(None, (day_label(item.start.date(), language), which, seat, item.price and str(item.price)))
        )

    parts = [
        journey(i) if i.is_journey else f"{i.name} {i.price or ''}"
        for i in plan.items()
        if i.is_journey or i.kind == "stay"
    ]
    total = sum_label(plan.totals)
    return language.join(dict.fromkeys(parts)) + language.pick(f"，合计{total}", f", {total} in all")


def against_the_clock(search: BusinessSearch, steps: Sequence[Step]) -> Iterator[Relaxed]:
    """A day of travel that was wished for and cannot be kept, and a buffer that has shrunk."""
    brief, agenda, language = search.brief, search.agenda, search.brief.language
    journeys = [step.what for step in steps if isinstance(step.what, Journey)]
    out = [each for each in journeys[:1] if each.leg.query.origin == brief.origin]
    back = [each for each in journeys[-1:] if each.leg.query.destination == brief.home]
    why = language.pick("改会议时间，或自己订好票再告诉我", "move the meeting, or book a journey yourself and tell me")
    for field, wished, taken, zh, en in (
        ("start_date", agenda.leave_on, out, "{}出发", "leaving on {}"),
        ("end_date", agenda.return_on, back, "{}返程", "going back on {}"),
    ):
        if wished and taken and (day := taken[0].leg.query.date) != wished:
            asked, got = (language.pick(zh, en).format(day_label(each, language)) for each in (wished, day))
            yield Relaxed(constraint=field, asked=asked, got=got, way_out=why)
    buffer = agenda.allowance.buffer_minutes
    for _, appointment, spare in _arrivals(steps):
        if spare < buffer:
            asked, got = (length_label(minutes, language) for minutes in (buffer, spare))
            asked = language.pick(
                f"{appointment.start:%H:%M}的会提前{asked}到",
                f"{asked} in hand before the {appointment.start:%H:%M} meeting",
            )
            yield Relaxed(
                constraint="buffer", asked=asked, got=language.pick(f"只提前{got}", f"only {got}"), way_out=why
            )


def _arrivals(steps: Sequence[Step]) -> Iterator[tuple[Journey, Appointment, int]]:
    """Each meeting that a journey leads to on the same day, with the minutes in hand."""
    moves = [step for step in steps if not isinstance(step.what, str)]
    journey = None
    for before, step in pairwise(moves):
        journey = before.what if isinstance(before.what, Journey) else journey if _is_a_ride(before) else None
        if journey and isinstance(step.what, Appointment):
            yield journey, step.what, (step.start - before.end) // _MINUTE


def _is_a_ride(step: Step) -> bool:
    return isinstance(step.what, Hop)


def taken_for_granted(search: BusinessSearch, steps: Sequence[Step], plan: Plan) -> Iterator[str]:
    language, allowance, pick = search.brief.language, search.agenda.allowance, search.brief.language.pick
    for journey, appointment, spare in _arrivals(steps):
        if journey.offer.timing == "approximate" and not journey.offer.booked:
            slack = appointment.start - spare * _MINUTE - search.due_at(appointment)
            by, city = journey.offer.arrives - slack, journey.leg.query.destination.name[language]
            yield pick(
                f"没有查到去{city}的实际班次：要赶上{appointment.start:%H:%M}的会，请买{by:%H:%M}以前到达的",
                f"No real service to {city} was found: for the {appointment.start:%H:%M} meeting, "
                f"book one that arrives by {by:%H:%M}",
            )
    limits = [
        *(seat_label(mode, seat, language) for mode, seat in allowance.seats.items()),
        *(
            pick(f"{visit.city.name.zh}每晚{cap}", f"{cap} a night in {visit.city.name.en}")
            for visit in search.agenda.visits
            if (cap := allowance.hotel_caps.get(visit.city.id))
        ),
        *[pick(f"总额{allowance.total}", f"{allowance.total} in all")] * bool(allowance.total),
    ]
    if limits:
        grade = pick(f"（{allowance.grade}）", f" ({allowance.grade})") if allowance.grade else ""
        yield pick(f"差旅标准{grade}：", f"Travel policy{grade}: ") + language.join(dict.fromkeys(limits))
        if plan.unpriced or any(total.currency != "CNY" for total in plan.totals):
            yield pick(
                "有价格未知或无法折算的项目，不能确定全部合规",
                "Some prices are unknown or have no rate, so compliance is not certain",
            )
    if any(item.band for item in plan.items()):
        yield pick(
            "房价、餐费和市内车费是按当地水平估算的（模型整理），没有核实具体酒店",
            "Rooms, meals and rides are estimated from local price levels (model-compiled); no hotel has been checked",
        )


def out_of_reach(part: Crossing | Visit, language: Language) -> Problem:
    def meeting(visit: Visit, index: int) -> str:
        start = visit.appointments[index].start
        day, city = day_label(start.date(), language), visit.city.name[language]
        return language.pick(f"{day}{start:%H:%M}在{city}的会", f"the meeting in {city} on {day} at {start:%H:%M}")

    if isinstance(part, Visit):
        zh, en = (
            f"{part.city.name.zh}的会排得太紧，来不及从一个会场赶到下一个",
            f"The meetings in {part.city.name.en} leave no time to get from one venue to the next",
        )
    elif part.before and part.after:
        first, second = meeting(part.before, -1), meeting(part.after, 0)
        zh, en = (
            f"开完{first}，查到的交通都赶不上{second}",
            f"After {first}, nothing that I found is in time for {second}",
        )
    elif part.after:
        zh, en = (
            f"查到的交通都赶不上{meeting(part.after, 0)}",
            f"Nothing that I found is in time for {meeting(part.after, 0)}",
        )
    else:
        zh, en = "会后两天里查不到回程", "I found no way home on the day of the last meeting, or the next"
    return Problem.of(language, "meeting_out_of_reach", f"{zh}。能改会议时间吗？", f"{en}. Can a meeting be moved?")
