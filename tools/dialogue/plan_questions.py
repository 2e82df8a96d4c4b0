"""Answering a question about the plan, which leaves the plan as it is."""

import re
from collections.abc import Mapping, Sequence

from ...trip.base import Language
from ...trip.geo import Point, distance_km
from ...trip.guide import Guide
from ...trip.labels import length_label
from ...trip.money import Rate
from ...trip.place import Sight
from ...trip.plan import Plan
from ...trip.request import TripRequest
from ..answer.costs import cost_table
from ..answer.days import day_heading, timetable
from ..answer.journeys import journey_line
from ..answer.markdown import plain
from ..language.folding import fold
from ..language.message import Message
from ..language.quantities.days import DayNumber, scan_days
from .lookups import Finding
from .reasons import reasons

_WHY = re.compile(r"为什么|为啥|为何|理由|凭什么|怎么|why|how come|what made")
_COST = re.compile(r"多少钱|费用|花费|预算|贵|total|cost|how much|budget|expensive")
_JOURNEYS = re.compile(
    r"几点[到走出回]|什么时候[到走出回]|车|飞机|航班|arrive|leave|get (?:there|back|home)|train|flight"
)


def answer_from_the_plan(
    question: str,
    places: Sequence[str],
    plan: Plan,
    request: TripRequest,
    guides: Mapping[str, Guide],
    language: Language,
    budget_rate: Rate | None,
) -> list[Finding]:
    words, pick = fold(question), language.pick
    sights = [sight for guide in guides.values() for sight in guide.sights if sight.name[language] in places]
    message = Message(question)
    scan_days(message)
    numbers = [len(plan.days) if t.value.number < 0 else t.value.number for t in message.of(DayNumber)]
    if _WHY.search(words):
        lines = reasons(question, places, plan, request, guides, language) or [
            pick("行程里没有这一项。", "The plan has no such part.")
        ]
        return [Finding(pick("为什么这样安排", "Why"), [f"- {plain(line)}" for line in lines])]
    if sights:
        return [_about(sight, plan, request, guides, language) for sight in sights]
    if days := [(number, plan.days[number - 1]) for number in numbers if number <= len(plan.days)]:
        return [
            _of_markdown(f"{day_heading(n, day, language, with_city=False)}\n\n{timetable(day, language)}")
            for n, day in days
        ]
    if _COST.search(words):
        return [_of_markdown(cost_table(plan, request, language, budget_rate))]
    if _JOURNEYS.search(words) and (journeys := [item for item in plan.items() if item.is_journey]):
        return [
            Finding(pick("往返交通", "The journeys"), [journey_line(item, language) for item in journeys], journeys)
        ]
    sorry = pick("- 行程和资料里没有这个问题的答案。", "- Neither the plan nor the guide has the answer to that.")
    return [Finding(pick("答不上来", "I can't say"), [sorry])]


def _about(sight: Sight, plan: Plan, request: TripRequest, guides: Mapping[str, Guide], language: Language) -> Finding:
    name, pick = sight.name[language], language.pick
    length = length_label(sight.minutes[1], language)
    lines = [
        pick(f"一般玩{length}，名气{sight.fame}/5", f"A visit takes about {length}; its fame is {sight.fame} of 5")
    ]
    stays = (Point(item.lat, item.lon) for item in plan.items() if item.kind == "stay" and item.lat and item.lon)
    if km := round(min((distance_km(stay, sight.point) for stay in stays), default=0)):
        lines.append(pick(f"离住处直线约{km}公里", f"About {km} km from where you stay, as the crow flies"))
    lines += [*([sight.note[language]] if sight.note else []), *reasons("", [name], plan, request, guides, language)]
    return Finding(name, [f"- {plain(line)}" for line in lines])


def _of_markdown(card: str) -> Finding:
    title, _, body = card.partition("\n\n")
    return Finding(title.removeprefix("## ").replace("\\", ""), [body])
