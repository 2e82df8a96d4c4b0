"""What a follow-up changed."""

from collections.abc import Iterator

from ...memory.conversations import Planned
from ...trip.base import Language
from ...trip.brief import Brief
from ...trip.labels import day_label, label, part_of_day
from ...trip.money import Rate, sum_label
from ...trip.own_money import in_own_money, plan_in_own_money
from ...trip.plan import Day, Item
from .query import party_label


def changes(last: Planned, planned: Planned, brief: Brief) -> list[str]:
    language, last, planned = brief.language, _as_shown(last, brief.budget_rate), _as_shown(planned, brief.budget_rate)
    before, after = last.plan, planned.plan
    was, found = _outline(last, language), list[str]()
    for what, now in _outline(planned, language).items():
        if now != was[what]:
            found.append(language.pick(f"{what}：改为{now or '无'}", f"{what}: now {now or 'none'}"))
    if before.days[0].city == after.days[0].city:
        for number, (old, new) in enumerate(zip(before.days, after.days, strict=False), 1):
            found += day_changes(number, old, new, language)
    if before.totals != after.totals:
        old, new = (sum_label(plan.totals) for plan in (before, after))
        found.append(language.pick(f"合计：{old} → {new}", f"Total: {old} → {new}"))
    return found or [language.pick("行程没有变化", "Nothing in the plan had to change")]


def _as_shown(planned: Planned, rate: Rate | None) -> Planned:
    if not rate:
        return planned
    budget = planned.request.budget
    request = planned.request.model_copy(update={"budget": budget and in_own_money(budget, rate)})
    return planned.model_copy(update={"plan": plan_in_own_money(planned.plan, rate), "request": request})


def _outline(planned: Planned, language: Language) -> dict[str, str]:
    plan, request, pick = planned.plan, planned.request, language.pick
    stays = (_stay(item, language) for item in plan.items() if item.kind == "stay")
    return {
        pick("目的地", "Where"): language.join(request.destinations),
        pick("日期", "Dates"): "–".join(day_label(plan.days[end].date, language) for end in (0, -1)),
        pick("会议", "Meetings"): language.join(
            f"{day_label(item.start.date(), language)} {item.start:%H:%M}–{item.end:%H:%M} {item.destination}"
            for item in plan.items()
            if item.kind == "meeting"
        ),
        pick("人数", "Party"): party_label(request, language),
        pick("预算", "Budget"): str(request.budget or ""),
        pick("交通", "Journeys"): language.join(_journey(item, language) for item in plan.items() if item.is_journey),
        pick("住宿", "Hotel"): language.join(dict.fromkeys(stays)),
    }


def _journey(item: Item, language: Language) -> str:
    how = item.code or f"{part_of_day(item.start, language)} {label(item.way, language)}"
    return f"{item.name} ({how})"


def _stay(item: Item, language: Language) -> str:
    details = (item.tier and label(item.tier, language), item.price and str(item.price))
    return " ".join(filter(None, (item.name, *details)))


def day_changes(number: int, old: Day, new: Day, language: Language) -> Iterator[str]:
    was, now = old.places, new.places
    parts = [
        language.pick(zh, en) + language.join(names)
        for zh, en, names in (
            ("去掉", "dropped ", [name for name in was if name not in now]),
            ("加上", "added ", [name for name in now if name not in was]),
        )
        if names
    ]
    if _sights(old) != _sights(new) and sorted(_sights(old)) == sorted(_sights(new)):
        parts.append(language.pick("顺序改为", "now in the order ") + language.join(_sights(new)))
    if parts:
        yield language.pick(f"第{number}天：{'；'.join(parts)}", f"Day {number}: {'; '.join(parts)}")


def _sights(day: Day) -> list[str]:
    return [item.name for item in day.items if item.kind == "sight" and not item.continued]
