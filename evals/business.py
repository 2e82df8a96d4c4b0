"""Business trips from raw text, graded by the checker, the labelled meetings and an exhaustive search."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from decimal import Decimal
from functools import partial
from pathlib import Path
from statistics import fmean
from time import perf_counter
from typing import Literal

import yaml

from ..graph.planner import Planner
from ..settings import Settings
from ..trip.base import Value
from ..trip.check import check
from ..trip.meeting import Meeting
from ..trip.plan import Plan
from ..trip.reply import Reply
from .business_market import EvenStreets, Hotels, Timetable
from .business_search import Exhaustive, Labelled
from .clock import NOW
from .report import Outcome, Result, Score, Usage
from .suite import Listed, Suite

_CLASSES = {
    "staff": {"train": ["second"], "flight": ["economy"]},
    "director": {"train": ["second", "first"], "flight": ["economy", "business"]},
}
_CAPS = {"Beijing": 600, "Shanghai": 600, "Shenzhen": 550, "default": 480}
_ANY_LENGTH = timedelta(hours=2)


class Case(Value):
    id: str
    says: tuple[str, ...]
    home: str
    meetings: tuple[str, ...]
    adults: int = 1
    grade: Literal["staff", "director"] = "staff"
    total: Literal["tight", "short"] | None = None
    asks: bool = False
    """The turn before the last must be a question."""


class Business(Suite[Case]):
    note = "The cases are model-labelled, and the timetables and hotels are invented."

    def cases(self) -> Iterator[Listed[Case]]:
        for part, cases in yaml.safe_load(Path(__file__).with_name("business.yaml").read_bytes()).items():
            yield from (Listed(case.id, case, part=part) for case in map(Case.model_validate, cases))

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[Case], Outcome]]:
        yield partial(_run, settings, EvenStreets())

    def scores(self, results: Sequence[Result]) -> Iterable[Score]:
        def values(measure: str) -> list[float]:
            return [result.measures[measure] for result in results if measure in result.measures]

        yield from super().scores(results)
        yield Score(name="plans that miss a meeting", value=sum(values("missed")), at_most=0)
        if found := values("compliant"):
            yield Score(name="cases where the search finds a compliant plan", value=len(found))
            yield Score(name="of those, the planner finds one", value=fmean(found), unit="share", at_least=1)


def _run(settings: Settings, library: EvenStreets, case: Case) -> Outcome:
    home, meetings = library.cities.named(case.home)[0], [_labelled(line, library) for line in case.meetings]
    caps = {each.city.id: _CAPS.get(each.city.name.en, _CAPS["default"]) for each in meetings}
    search = Exhaustive(case.id, home, meetings, case.adults, _CLASSES[case.grade], caps, library.covered)
    cheapest = search.cheapest()
    total = -(-int(cheapest - (case.total == "short")) // case.adults) if cheapest and case.total else None
    settings = settings.model_copy(update={"offline": False, "policy": _policy(settings.home, total)})
    suppliers, replies = [Timetable(case.id, "train"), Timetable(case.id, "flight"), Hotels(case.id)], list[Reply]()
    with Planner(settings, suppliers=suppliers, library=library) as planner:
        started = perf_counter()
        for message in case.says:
            replies.append(planner.plan(message, thread_id=replies[0].thread_id if replies else None, now=NOW))
        seconds, reply = perf_counter() - started, replies[-1]
    is_possible = cheapest is not None and case.total != "short"
    missed = list(_missed(reply, meetings))
    breaches = list(_breaches(reply.plan, search, total, library)) if reply.plan else []
    is_compliant = bool(reply.plan and not (missed or breaches or reply.relaxed) and _is_real(reply.plan))
    is_honestly_stuck = not reply.plan and cheapest is None and len(reply.request.meetings) == len(meetings)
    wrong = [
        *missed,
        *[f"there is no plan: {reply.text[:100].strip()}"] * (not reply.plan and not is_honestly_stuck),
        *[f"a compliant plan exists at {cheapest}: {[*breaches, *reply.relaxed]}"] * (is_possible and not is_compliant),
        *[f"a breach is not shown: {breaches}"]
        * (bool(breaches) != any(r.constraint == "policy" for r in reply.relaxed)),
        *[f"it starts from {reply.request.origin}"] * (library.cities.any_of(reply.request.origin) != [home]),
        *[f"it is for {reply.request.adults} adults"] * ((reply.request.adults or 1) != case.adults),
        *["a missing fact was not asked for"] * (case.asks and replies[-2].status != "needs_input"),
        *["it adds sightseeing"] * bool(reply.plan and any(item.kind == "sight" for item in reply.plan.items())),
    ]
    measures = {"missed": float(bool(missed))} | ({"compliant": float(is_compliant)} if is_possible else {})
    asked = bool(wrong) and reply.status == "needs_input"
    return Outcome(
        passed=not wrong,
        seconds=seconds,
        detail="; ".join(wrong),
        asked=asked,
        measures=measures,
        usage=Usage.of(*replies),
    )


def _labelled(line: str, library: EvenStreets) -> Labelled:
    name, day, hours, *unplaced = line.split()
    city = library.cities.named(name)[0]
    start, *end = (
        datetime.fromisoformat(f"{NOW.year}-{day}T{hour}").replace(tzinfo=city.zone) for hour in hours.split("-")
    )
    return Labelled(city, start, end[0] if end else start + _ANY_LENGTH, not unplaced)


def _policy(folder: Path, total: int | None) -> Path:
    grades = {name: {mode: seats[-1] for mode, seats in modes.items()} for name, modes in _CLASSES.items()}
    policy = {
        "hotel_caps": _CAPS,
        "grades": {"staff": grades["staff"], "director": grades["director"] | {"aliases": ["总监"]}},
    }
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "policy.yaml"
    path.write_text(yaml.safe_dump(policy | {"default_grade": "staff"} | ({"total": total} if total else {})), "utf-8")
    return path


def _missed(reply: Reply, meetings: Sequence[Labelled]) -> Iterator[str]:
    """By the labels, and not by what was understood."""
    if not reply.plan:
        return
    labelled = tuple(Meeting(start=each.start, end=each.end) for each in meetings)
    yield from check(reply.plan, reply.request.model_copy(update={"meetings": labelled})).faults
    legs = [(item.start, item.leg or "") for item in reply.plan.items() if item.is_journey]
    for meeting in meetings:
        came, leaves = [leg for at, leg in legs if at < meeting.start], [leg for at, leg in legs if at > meeting.start]
        is_there = (
            came[-1].endswith(f"-to-{meeting.city.id}") if came else "".join(leaves[:1]).startswith(meeting.city.id)
        )
        if not is_there:
            yield f"the traveller is not in {meeting.city.name.en} at {meeting.start:%m-%d %H:%M}"


def _breaches(plan: Plan, search: Exhaustive, total: int | None, library: EvenStreets) -> Iterator[str]:
    for day in plan.days:
        cap = search.caps.get(library.cities.named(day.city)[0].id, 0) * search.adults
        for item in day.items:
            if item.kind in search.classes and item.seat_class not in (
                *search.classes[item.kind],
                "hard_sleeper",
                "hard_seat",
            ):
                yield f"{item.code} is in {item.seat_class}"
            if item.kind == "stay" and item.price and item.price.amount > cap:
                yield f"{item.name} costs {item.price}"
    if total and sum((each.amount for each in plan.totals), Decimal(0)) > total * search.adults:
        yield f"the total is {plan.totals[0]}, over {total * search.adults}"


def _is_real(plan: Plan) -> bool:
    return all(item.code for item in plan.items() if item.is_journey)
