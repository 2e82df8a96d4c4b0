"""What a replan takes for granted, and why there is none."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from ...trip.base import Language
from ...trip.brief import Brief
from ...trip.check import check
from ...trip.labels import day_label
from ...trip.mishap import Closed, Delayed, Full, Mishap, Rain
from ...trip.plan import Item, Plan
from ...trip.policy import breaches
from ...trip.problem import Problem
from ...trip.reply import Relaxed
from ..answer.bookings import still_to_book
from ..answer.difference import called
from .progress import Position
from .rebooking import BEFORE_A_MEETING
from .stretches import Stretch

_OF_EACH_ITEM = {
    "stay_tier", "nightly_budget", "stay_features", "hotel_brand", "meal_budget", "avoid", "local_transport", "mode",
    "seat_class", "high_speed", "direct_only", "airline", "outbound",
}  # fmt: skip


def assumptions(brief: Brief, old: Plan, new: Plan, news: Sequence[Mishap], here: Position | None) -> Iterator[str]:
    language, pick = brief.language, brief.language.pick
    before = {item.id for item in old.items()}
    fresh = [item for item in new.items() if item.id not in before]
    if here and any(item.start.date() == here.free_at.date() for item in fresh) and not _is_on_board(brief, new):
        place = here.place.name[language]
        yield pick(
            f"按原计划，你现在在{place}或正在去的路上，从那里接着排",
            f"By the plan you are at, or on the way to, {place}; it goes on from there",
        )
    if any(item.is_journey and item.timing == "approximate" for item in fresh):
        yield pick(
            "新的交通是估算，不是具体班次：请先向承运方确认有没有座位，并问原票能不能改签",
            "The new journey is an estimate, not a listed service: ask the carrier about seats and your ticket",
        )
    if any(isinstance(each, Delayed) for each in news):
        yield pick(
            "晚点可能缩短，请仍按原定时间到车站或机场",
            "A delay may shrink, so be at the station or airport at the usual time",
        )
    for each in news:
        if isinstance(each, Full) and any(i.band and i.name == each.hotel and i.end > brief.now for i in old.items()):
            yield pick(
                f"行程里只有区域（{each.hotel}），没有具体酒店，所以换到了最近的区域；在原区域另找到房间的话，说“撤销”",
                f"The plan named only an area ({each.hotel}), so it moves to the nearest other; "
                "say “undo” if you find another room there",
            )
        elif isinstance(each, Rain):
            yield from _in_the_rain(brief, new, each)
        elif isinstance(each, Closed):
            yield from _when_closed(brief, old, each)
    if any(item.kind == "stay" for item in fresh) and any(i.kind == "stay" and i.end <= brief.now for i in new.items()):
        slept, *later = dict.fromkeys(item.name for item in new.items() if item.kind == "stay" and item.id)
        if any(isinstance(each, Full) and each.hotel == slept for each in news) and later:
            yield pick(
                "换酒店当天记得退房，行李带着或先送过去", "On the day of the move, check out and take or send your bags"
            )


def _when_closed(brief: Brief, old: Plan, closed: Closed) -> Iterator[str]:
    pick = brief.language.pick
    for visit in [item for item in old.items() if item.kind == "sight" and item.place_id == closed.place][-1:]:
        when = day_label(visit.start.date(), brief.language)
        if visit.end <= brief.now:
            yield pick(
                f"按原计划，{visit.name}已经去过，所以没有改动", f"By the plan {visit.name} is behind you, so it stays"
            )
        elif visit.start.date() != closed.date:
            yield pick(
                f"{visit.name}排在{when}，不受影响", f"{visit.name} is planned for {when}, which is not affected"
            )


def _in_the_rain(brief: Brief, plan: Plan, rain: Rain) -> Iterator[str]:
    pick, when = brief.language.pick, day_label(rain.date, brief.language)
    ahead = [item for day in plan.days if day.date == rain.date for item in day.items if item.start >= brief.now]
    sights = [item for item in ahead if item.kind == "sight" and not item.continued]
    if names := brief.language.join(i.name for i in sights if i.booked or i.name in brief.request.named_places):
        yield pick(
            f"{names}是你指定或已订的，仍在{when}，记得带伞",
            f"{names} stays on {when}, as you asked for or booked it; take an umbrella",
        )
    if not sights:
        yield pick(
            f"{when}余下的时间排不进合适的室内景点，留作自由活动",
            f"No indoor sight fits the rest of {when}, so it is free time",
        )


def _is_on_board(brief: Brief, plan: Plan) -> bool:
    return any(item.is_journey and item.start <= brief.now < item.end for item in plan.items())


def against_the_policy(brief: Brief, plan: Plan, stretches: Sequence[Stretch]) -> list[Relaxed]:
    sleeps_in = {each.frame.date: each.frame.city.id for each in stretches if each.frame.sleeps_here}
    cities = {item.id: sleeps_in.get(day.date, "") for day in plan.days for item in day.items}
    found = breaches(plan, brief.agenda.allowance, cities, brief.language) if brief.agenda else ()
    return [Relaxed(constraint="policy", asked=each.asked, got=each.got) for each in found]


def still_unmet(brief: Brief, plan: Plan, relaxed: Sequence[Relaxed]) -> list[Relaxed]:
    """A wish about each night, ride or journey is not held against those that are over."""
    ahead = {each.constraint for each in check(still_to_book(plan, brief.now), brief.request).relaxed}
    return [each for each in relaxed if each.constraint in ahead or each.constraint not in _OF_EACH_ITEM]


def no_way(language: Language, old: Item, fixed: Sequence[Item], soonest: datetime | None) -> Problem:
    """`soonest` is when the traveller could be at the meeting's venue."""
    what = called(old, language)
    if not fixed:
        zh = f"没有找到能代替{what}的班次，行程还没有改。请联系承运方，或告诉我换哪天、换什么方式走。"
        en = f"I found nothing to take instead of {what}, so the plan is not changed yet. "
        en += "Ask the carrier, or tell me another day."
        return Problem.of(language, "no_way", zh, en)
    goal = called(fixed[0], language)
    is_a_meeting = fixed[0].kind == "meeting"
    if not is_a_meeting:
        zh, en = (
            "要放弃它的话，请说“回程赶不上了”或它的班次号加“赶不上了”。",
            "To give that one up, say that you will miss it.",
        )
    elif soonest:
        there = _soonest(soonest, fixed[0], language)
        zh, en = f"{there}会议能改到几点？", f"{there}When could the meeting be instead?"
    else:
        zh, en = (
            "当天已经查不到赶得上的班次。会议能改到哪一天？",
            "Nothing else gets there that day. Which day could it be?",
        )
    problem = Problem.of(
        language,
        "no_way",
        f"能代替{what}的班次都赶不上{goal}，行程还没有改。{zh}",
        f"Nothing that could replace {what} is in time for {goal}, so the plan is not changed yet. {en}",
    )
    return problem.model_copy(update={"meeting": fixed[0].start if is_a_meeting else None})


def _soonest(there_at: datetime, meeting: Item, language: Language) -> str:
    day = "" if there_at.date() == meeting.start.date() else f"{day_label(there_at.date(), language)} "
    there, starts = f"{day}{there_at:%H:%M}", f"{there_at + BEFORE_A_MEETING:%H:%M}"
    return language.pick(
        f"最早约{there}到会场，{starts}以后开始才来得及。",
        f"The soonest you could be there is about {there}, for a start at {starts} or later. ",
    )


def gone_by(meeting: datetime, language: Language) -> str:
    when = f"{day_label(meeting.date(), language)} {meeting:%H:%M}"
    return language.pick(
        f"{when}的会已经过去，按你另想办法到了来排；要是还没出发，请连同出发地和余下的会重新告诉我",
        f"The meeting on {when} is over, so I take it that you got there another way; "
        "if you have not left, tell me again where you start from and which meetings remain",
    )


def cannot_be_kept(language: Language, journey: Item, meeting: Item | None, soonest: datetime | None) -> Problem:
    what = called(journey, language)
    there = _soonest(soonest, meeting, language) if soonest and meeting else ""
    clash = called(meeting, language) if meeting else language.pick("前后的交通", "the journey beside it")
    problem = Problem.of(
        language,
        "booked_in_the_way",
        f"{what}与{clash}接不上。它已订或已出发，所以行程还没有改。{there}"
        f"要改会议时间，还是换一班（说“{journey.code or '回程'}赶不上了”）？",
        f"{what} no longer fits with {clash}. It is booked or has left, so the plan is not changed yet. {there}"
        f"Will the meeting move, or shall I find another (say “I will miss {journey.code or 'the way home'}”)?",
    )
    return problem.model_copy(update={"meeting": meeting and meeting.start})


def failed_its_check(language: Language, fault: str) -> Problem:
    zh = f"改出的行程没有通过检查（{fault}），所以行程还没有改。告诉我想换哪天或哪一班，我再试。"
    en = f"The new plan failed its check ({fault}), so the plan is not changed yet. Tell me another day or journey."
    return Problem.of(language, "no_valid_plan", zh, en)
