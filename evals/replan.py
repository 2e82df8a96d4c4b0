"""Seeded trips, each disrupted in every way and at several moments: what stays, what changes, and how quickly."""

import random
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from itertools import product
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple

from ..graph.planner import Planner
from ..settings import Settings, SupplierName
from ..trip.check import check
from ..trip.plan import Item, Plan
from ..trip.reply import Reply
from .report import Outcome, Result, Score
from .standins.every import standing_in
from .suite import Listed, Suite, warm_planner

_PLANNED_AT = datetime.fromisoformat("2026-10-14T10:00+08:00")
_MOST_SECONDS = 0.2
_SUPPLIERS: tuple[SupplierName, ...] = ("12306", "kiwi", "liteapi", "open-meteo")
_TRIPS = (
    "10月22日从上海坐飞机去厦门玩4天，两个人",
    "10月20日从上海坐高铁去北京玩3天，一定要去故宫",
    "10月21日从武汉去西安、成都玩6天，两个大人一个8岁孩子",
    "10月23日从南京去杭州玩2天，酒店已经订好了",
    "10月22日从广州去桂林玩4天，带爸妈，回程已经订了下午5点的高铁",
    "10月20日从北京去上海玩4天，苏州当天往返",
    "Four days in Chengdu from Shenzhen on October 21, two adults, by plane",
    "Five days in Tokyo from Shanghai on October 22",
    "从上海出发，10月20日下午2点到5点在北京国贸开会",
    "从杭州出发，10月21日上午10点到12点在深圳开会，22日下午2点在广州开会",
)
_KINDS = ("cancelled", "delayed", "missed", "full", "rain", "closed", "meeting")
_MOMENTS = ("the day before", "shortly before", "on the spot")


class Case(NamedTuple):
    trip: str
    kind: str
    moment: str
    is_live: bool


class Told(NamedTuple):
    message: str
    about: Item
    now: datetime


class Replan(Suite[Case]):
    uses_models = parallel = False
    timed = True
    note = (
        "Seconds are the turn's, less those in which a supplier was being asked. Its CPU time includes the stand-ins'."
    )

    def cases(self) -> Iterator[Listed[Case]]:
        for is_live, (number, trip), kind, moment in product((False, True), enumerate(_TRIPS, 1), _KINDS, _MOMENTS):
            is_business = "开会" in trip
            if kind not in (("rain", "closed", "full") if is_business else ("meeting",)):
                group = "stand-ins" if is_live else "offline"
                yield Listed(
                    f"{group}-{number}-{kind}-{moment.replace(' ', '-')}", Case(trip, kind, moment, is_live), group
                )

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[Case], Outcome]]:
        with (
            warm_planner(settings) as offline,
            standing_in(_SUPPLIERS, settings, _PLANNED_AT.date(), unthrottled=True) as (live_settings, _),
            Planner(live_settings) as live,
        ):
            first = offline.plan(_TRIPS[0], now=_PLANNED_AT)
            offline.plan("航班晚点两个半小时", thread_id=first.thread_id, now=_PLANNED_AT)
            yield partial(_run, offline, live)

    def scores(self, results: Sequence[Result]) -> Iterator[Score]:
        yield from super().scores(results)
        for name in ("seconds", "CPU seconds"):
            for group in dict.fromkeys(result.group for result in results):
                own = [r.measures.get(name, r.seconds) for r in results if r.group == group and not r.crashed]
                if len(own) > 1:
                    yield Score(name=f"{group}: median {name}", value=median(own), unit="seconds")
                    slow = quantiles(own, n=20, method="inclusive")[-1]
                    limit = _MOST_SECONDS if name == "seconds" else None
                    yield Score(name=f"{group}: p95 {name}", value=slow, unit="seconds", at_most=limit)
                    yield Score(name=f"{group}: most {name}", value=max(own), unit="seconds")


def _run(offline: Planner, live: Planner, case: Case) -> Outcome:
    planner = live if case.is_live else offline
    first = planner.plan(case.trip, now=_PLANNED_AT)
    assert first.plan, first.text
    told = _told(case, first.plan)
    started = process_time()
    reply = planner.plan(told.message, thread_id=first.thread_id, now=told.now)
    measures = {"CPU seconds": process_time() - started, "replanned": float(bool(reply.plan))}
    if reply.plan:
        wrong = list(_wrong(case, told, first.plan, reply.plan, reply))
        ahead = [item for item in first.plan.items() if item.start >= told.now]
        changed = sum(item not in list(reply.plan.items()) for item in ahead)
        measures["share of what was ahead that changed"] = changed / max(len(ahead), 1)
        undone = planner.plan("undo" if case.trip.isascii() else "撤销", thread_id=first.thread_id, now=told.now)
        wrong += ["undo did not bring the plan back"] * (undone.plan != first.plan)
    else:
        # Only a meeting or a booked journey can leave no way, and then it must say which.
        is_fixed = any(item.kind == "meeting" or (item.booked and item.is_journey) for item in first.plan.items())
        is_explained = any(words in reply.text for words in ("赶不上", "接不上"))
        wrong = [] if is_fixed and is_explained else [reply.text.strip()]
    detail = f"{told.now:%m-%d %H:%M} {told.message}: " + "; ".join(wrong or reply.changes or [reply.text.strip()])
    return Outcome(passed=not wrong, seconds=_own_seconds(reply), detail=detail, measures=measures)


def _told(case: Case, plan: Plan) -> Told:
    chance, items, english = (
        random.Random(f"{case.trip} {case.kind} {case.moment}"),
        list(plan.items()),
        case.trip.isascii(),
    )
    kinds = {"full": "stay", "rain": "sight", "closed": "sight", "meeting": "meeting"}
    about = chance.choice(
        [i for i in items if (i.kind == kinds[case.kind] and not i.continued if case.kind in kinds else i.is_journey)]
    )
    minutes = {"the day before": -chance.randint(14 * 60, 24 * 60), "shortly before": -chance.randint(100, 240)}
    now = about.start + timedelta(minutes=minutes.get(case.moment, 10 if case.kind in ("missed", "closed") else -20))
    day = next(day.date for day in plan.days if about in day.items)
    zh, en, later = f"{day.month}月{day.day}日", f"on {day:%B} {day.day}", about.start + timedelta(hours=2)
    way = {"flight": ("航班", "flight"), "train": ("火车", "train"), "coach": ("大巴", "coach")}.get(
        about.way, ("船", "ferry")
    )
    journeys = [item for item in items if item.is_journey and item.start.date() == about.start.date()]
    zh += f"去{about.destination}的" if about.is_journey and len(journeys) > 1 and not about.code else ""
    service = about.code if about.code and about.code.isalnum() else way[english]
    messages = {
        "cancelled": (f"{zh}{service}取消了", f"The {service} {en} is cancelled"),
        "delayed": (f"{zh}{service}晚点两小时", f"The {service} {en} is delayed by two hours"),
        "missed": (f"{zh}{service}赶不上了", f"We will miss the {service} {en}"),
        "full": (f"{zh}酒店满房", f"The hotel is full {en}"),
        "rain": (f"{zh}下雨，改室内", f"It is going to rain {en}"),
        "closed": (f"{about.name}{zh}临时关闭", f"{about.name} is closed {en}"),
        "meeting": (f"{zh}的会改到{later:%H:%M}", ""),
    }
    return Told(messages[case.kind][english], about, now)


def _wrong(case: Case, told: Told, before: Plan, after: Plan, reply: Reply) -> Iterator[str]:
    about, now, kept = told.about, told.now, list(after.items())
    yield from check(after, reply.request).faults
    # What the plan had after a journey that was never made did not happen.
    until = min(now, about.start) if about.is_journey else now
    past = [item for item in before.items() if item.end <= until]
    if kept[: len(past)] != past:
        yield "the past has changed"
    old = {item.id for item in before.items()}
    yield from (
        f"{item.name} is new, and starts before now" for item in kept if item.id not in old and item.start < now
    )
    has_lost_days = after.days[0].date != before.days[0].date or (about.is_journey and len(before.days) > 1)
    for item in (each for each in before.items() if each.booked and each.name != about.name):
        if item.is_journey and item not in kept:
            yield f"the booked {item.name} has changed"
        elif not has_lost_days and all(
            (k.id, k.name, k.price, k.booked) != (item.id, item.name, item.price, True) for k in kept
        ):
            yield f"the booked {item.name} is gone"
    if not _is_dealt_with(case.kind, about, after):
        yield f"{about.name} is not dealt with"
    if after != before and not all(any(line.startswith(w) for line in reply.changes) for w in _HEADINGS):
        yield "the difference in time and cost is not shown"


_HEADINGS = (("时间：", "Time: "), ("费用：", "Cost: "))


def _is_dealt_with(kind: str, about: Item, after: Plan) -> bool:
    offered = [each for item in after.items() for each in (item, *item.alternatives)]
    same_day = [item for item in offered if item.start.date() == about.start.date()]
    match kind:
        case "cancelled" | "missed":
            return all(
                (i.leg, i.way, i.code, i.start) != (about.leg, about.way, about.code, about.start) for i in offered
            )
        case "delayed":
            return all(item.end == about.end + timedelta(hours=2) for item in offered if item.id == about.id)
        case "full":
            return all(
                item.name != about.name for item in offered if item.place_id == about.place_id and item.end >= about.end
            )
        case "closed":
            return all(item.place_id != about.place_id for item in same_day if item.kind == "sight")
        case "meeting":
            return any(item.kind == "meeting" and item.start == about.start + timedelta(hours=2) for item in offered)
        case _:
            return True


def _own_seconds(reply: Reply) -> float:
    """The queries for one date run side by side, so only the longest of them is taken off."""
    longest: dict[str | None, float] = {}
    for span in (each for each in reply.trace.spans if each.kind == "tool"):
        round_of = span.arguments.get("date", "hotel" if "check_in" in span.arguments else None)
        longest[round_of] = max(longest.get(round_of, 0), span.seconds)
    return reply.trace.seconds - sum(longest.values())
