"""Answering a question about the plan, which leaves the plan as it is."""

import re
from collections.abc import Mapping, Sequence

from ...trip.base import Language
from ...trip.geo import Point, distance_km
from ...trip.guide import Guide
from ...trip.labels import day_label, length_label
from ...trip.money import Rate
from ...trip.place import Sight
from ...trip.plan import Plan
from ...trip.request import TripRequest
from ..answer.days import day_heading, timetable
from ..answer.journeys import journey_line
from ..answer.markdown import plain
from ..language.folding import fold
from ..language.message import Message
from ..language.quantities.days import DayNumber, scan_days
from .cost_questions import currency_in, largest_costs, the_cost
from .intents import ENTRY_RULES, IF_IT_RAINS
from .lookups import Finding
from .reasons import reasons

_WHY = re.compile(r"为什么|为啥|为何|理由|凭什么|怎么|why|how come|what made")
_DEAR = re.compile(r"贵|[这那]么多钱|费用.{0,3}高|超[支预]|expensive|pricey|so much|so high|over budget")
_COST = re.compile(r"多少(?:钱|\W*$)|人均|费用|花费|预算|贵|total|cost|how much|budget|expensive|per person")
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
    if IF_IT_RAINS.search(words):
        return [_in_the_rain(plan, guides, language)]
    if ENTRY_RULES.search(words):
        return [_entry_rules(guides, language)]
    if _WHY.search(words) and _DEAR.search(words) and not sights:
        return [largest_costs(plan, language, budget_rate)]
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
    if _COST.search(words) or currency_in(words):
        return [the_cost(words, plan, request, language, budget_rate)]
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


def _in_the_rain(plan: Plan, guides: Mapping[str, Guide], language: Language) -> Finding:
    pick = language.pick
    outdoors = {sight.name[language] for guide in guides.values() for sight in guide.sights if not sight.indoor}
    by_day = {n: [name for name in day.places if name in outdoors] for n, day in enumerate(plan.days, 1)}
    lines = [
        f"- {pick(f'第{n}天，', f'Day {n}, ')}{day_label(plan.days[n - 1].date, language)}"
        + (
            pick("：户外的有", ": outdoors at ") + plain(language.join(names))
            if names
            else pick("：没有户外景点", ": no outdoor sights")
        )
        for n, names in by_day.items()
    ]
    worst = max(by_day, key=lambda n: len(by_day[n]))
    advice = pick(
        f"哪天要下雨就告诉我，比如“第{worst}天下雨”，我把那天换成室内的。",
        f"Tell me which day will be wet, as in “rain on day {worst}”, and I will move it indoors.",
    )
    return Finding(pick("如果下雨", "If it rains"), [*lines, "", advice])


def _entry_rules(guides: Mapping[str, Guide], language: Language) -> Finding:
    notes = [each.text[language] for guide in guides.values() for each in guide.cautions if each.kind == "permit"]
    advice = language.pick(
        "是否要签证或其他证件取决于你的护照，这里查不了，请以官方的规定为准。",
        "Whether you need a visa depends on your passport, and I cannot check that: ask the consulate before you book.",
    )
    return Finding(
        language.pick("入境与证件", "Entry rules"), [f"- {plain(line)}" for line in (*dict.fromkeys(notes), advice)]
    )


def _of_markdown(card: str) -> Finding:
    title, _, body = card.partition("\n\n")
    return Finding(title.removeprefix("## ").replace("\\", ""), [body])
