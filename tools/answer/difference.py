"""What a replan changed, and what that comes to in time and in money."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from decimal import Decimal
from itertools import groupby, pairwise

from ...memory.conversations import Planned
from ...trip.base import Language
from ...trip.labels import day_label, label, length_label, part_of_day
from ...trip.mishap import Lost
from ...trip.money import Money, Rate, subtotals, sum_label
from ...trip.own_money import plan_in_own_money
from ...trip.plan import Day, Item, Plan
from .changes import day_changes

_MINUTE = timedelta(minutes=1)


def difference(last: Planned, planned: Planned, shown_at: Rate | None) -> list[str]:
    """In the plan's language, and in the currency that it is shown in."""
    language, (before, after) = planned.language, (plan_in_own_money(each.plan, shown_at) for each in (last, planned))
    old_days = {day.date: day for day in before.days}
    found = [
        *_journeys(before, after, language),
        *_meetings(before, after, language),
        *_still_in_time(before, after, language),
        *_nights(before, after, language),
    ]
    for day in before.days:
        if day.date < after.days[0].date or day.date > after.days[-1].date:
            places = language.join(item.name for item in day.items if item.kind == "sight" and not item.continued)
            gone = language.pick(
                f"{day_label(day.date, language)}不再是行程的一天",
                f"{day_label(day.date, language)} is no longer part of the trip",
            )
            found.append(gone + (language.pick(f"，原有{places}", f"; it had {places}") if places else ""))
    for number, day in enumerate(after.days, 1):
        found += day_changes(
            number, old_days.get(day.date, Day(date=day.date, city="", theme="", items=())), day, language
        )
    if before.days == after.days:
        return [language.pick("行程没有变化", "Nothing in the plan had to change")]
    lost = [each for each in planned.mishaps if isinstance(each, Lost) and each not in last.mishaps]
    return [*found, _time(before, after, language), *_cost(before, after, lost, language)]


def called(item: Item, language: Language) -> str:
    """An estimate has no hour."""
    day = day_label(item.start.date(), language)
    if not item.is_journey:
        return f"{day} {item.start:%H:%M} {item.name}"
    when = f"{item.start:%H:%M}" if item.timing == "scheduled" else part_of_day(item.start, language)
    return f"{day} {when} {item.code or label(item.way, language)} {item.name}"


def _pairs(before: Plan, after: Plan) -> Iterator[tuple[Item, Item]]:
    old, new = ([item for item in plan.items() if item.is_journey] for plan in (before, after))
    return zip(old, new, strict=False)


def _journeys(before: Plan, after: Plan, language: Language) -> Iterator[str]:
    pick = language.pick
    for old, new in _pairs(before, after):
        if old.id == new.id and new.minutes_late != old.minutes_late:
            late = length_label(new.minutes_late, language) if new.minutes_late else pick("0分钟", "0 min")
            due = pick(f"，{new.end:%H:%M}到", f", and arrives at {new.end:%H:%M}") if new.timing == "scheduled" else ""
            yield pick(
                f"交通：{called(old, language)}晚点{late}{due}", f"Journey: {called(old, language)} is {late} late{due}"
            )
        elif (old.code, old.way, old.start) != (new.code, new.way, new.start):
            price = pick(f"，{new.price}", f", {new.price}") if new.price else ""
            guess = _as_an_estimate(old, new, language) if new.timing == "approximate" else ""
            yield pick(
                f"交通：改乘{called(new, language)}{price}{guess}；原为{called(old, language)}",
                f"Journey: now {called(new, language)}{price}{guess}, instead of {called(old, language)}",
            )


def _as_an_estimate(old: Item, new: Item, language: Language) -> str:
    """With no hours to show, two on one day would read alike."""
    if (minutes := (new.start - old.start) // _MINUTE) <= 0 or new.start.date() != old.start.date():
        return language.pick("（估算）", " (an estimate)")
    length = length_label(minutes, language)
    return language.pick(f"（估算，晚约{length}出发）", f" (an estimate, leaving about {length} later)")


def _meetings(before: Plan, after: Plan, language: Language) -> Iterator[str]:
    was = {item.id: item for item in before.items() if item.kind == "meeting"}
    for new in after.items():
        if new.kind == "meeting" and (old := was.get(new.id)) and (old.start, old.end) != (new.start, new.end):
            then, now = (f"{day_label(i.start.date(), language)} {i.start:%H:%M}–{i.end:%H:%M}" for i in (old, new))
            yield language.pick(f"会议：{then} → {now}", f"Meeting: {then} → {now}")


def _still_in_time(before: Plan, after: Plan, language: Language) -> Iterator[str]:
    """For each meeting that a changed journey leads straight to."""
    arrivals, has_changed = {item.id: item.end for item in before.items() if item.is_journey}, False
    for last, item in pairwise(each for each in after.items() if each.kind != "meal"):
        has_changed = arrivals.get(last.id) != last.end if last.is_journey else has_changed and last.kind == "transfer"
        if has_changed and item.kind == "meeting":
            spare, is_guessed = length_label((item.start - last.end) // _MINUTE, language), item.lat is None
            yield language.pick(
                f"赶得上{item.start:%H:%M}的会：约{last.end:%H:%M}到{'市中心' if is_guessed else '会场'}，提前{spare}",
                f"You still make the {item.start:%H:%M} meeting: at the {'town centre' if is_guessed else 'venue'} "
                f"by about {last.end:%H:%M}, with {spare} in hand",
            )


def _nights(before: Plan, after: Plan, language: Language) -> Iterator[str]:
    old, new = ({day.date: i for day in plan.days for i in day.items if i.kind == "stay"} for plan in (before, after))

    def names(day: date) -> tuple[str | None, ...]:
        return tuple(_hotel(nights[day], language) if day in nights else None for nights in (old, new))

    for (was, now), run in groupby(sorted({*old, *new}), names):
        days = list(run)
        when = day_label(days[0], language) + language.pick(
            f"起{len(days)}晚", f", {language.count(len(days), '', 'night')}"
        )
        if was and now and was != now:
            yield language.pick(f"住宿：{when}改住{now}；原为{was}", f"Hotel: {now} instead of {was}, from {when}")
        elif was != now:
            zh, en = ("加住", "added") if now else ("不再住", "dropped")
            yield language.pick(f"住宿：{when}{zh}{now or was}", f"Hotel: {en} {now or was}, from {when}")


def _hotel(night: Item, language: Language) -> str:
    return night.name + (language.pick(f"（每晚{night.price}）", f" ({night.price} a night)") if night.price else "")


def _time(before: Plan, after: Plan, language: Language) -> str:
    pick, parts = language.pick, list[str]()
    for old, new in _pairs(before, after):
        if minutes := (new.end - old.end) // _MINUTE:
            about = pick("约", "about ") if "approximate" in (old.timing, new.timing) else ""
            length = about + length_label(abs(minutes), language)
            zh, en = ("晚", "later") if minutes > 0 else ("早", "sooner")
            parts.append(pick(f"{zh}{length}到{new.destination}", f"{length} {en} into {new.destination}"))
    old, new = (sum(item.minutes for item in plan.items() if item.kind == "sight") for plan in (before, after))
    if old != new:
        length, (zh, en) = length_label(abs(new - old), language), ("多", "more") if new > old else ("少", "less")
        parts.append(pick(f"游览时间{zh}{length}", f"{length} {en} at the sights"))
    return pick("时间：", "Time: ") + (pick("；", "; ").join(parts) or pick("没有增减", "none lost or gained"))


def _cost(before: Plan, after: Plan, lost: Sequence[Lost], language: Language) -> Iterator[str]:
    """What was paid for, and is no longer used, is not money back until someone says so."""
    pick, kept = language.pick, {item.id for item in after.items()}
    tickets = {each.leg for each in lost if each.kind != "gone"}
    paid = [item for item in before.items() if item.id not in kept and (item.booked or item.leg in tickets)]
    repriced = {(item.name, item.code, item.start.date()) for item in after.items() if item.booked}
    paid = [item for item in paid if (item.name, item.code, item.start.date()) not in repriced]
    refunded = _plus(_by_currency(after.totals), _by_currency(before.totals), -1)
    newly_unpriced = {*after.unpriced} - {*before.unpriced}
    unknown = dict.fromkeys(item.name for item in after.items() if item.id in newly_unpriced)
    partly = pick("已知价格的部分", "of what is priced, ") if unknown else ""
    yield pick("费用：", "Cost: ") + partly + _more_or_less(_plus(refunded, _prices(paid)), language)
    if paid:
        names = language.join(dict.fromkeys(item.code or item.name for item in paid))
        worth, best = _amounts(_prices(paid)), _more_or_less(refunded, language)
        yield pick(
            f"原来的{names}{worth and f'（{worth}）'}能退多少未知，没有算作退回的钱"
            + (worth and f"；没付过或全额退回的话，{best}"),
            f"No refund is known for {names}{worth and f' ({worth})'}, so none is counted"
            + (worth and f"; if it is unpaid or refunded in full: {best}"),
        )
    if before.totals != after.totals:
        old, new = (sum_label(plan.totals) for plan in (before, after))
        yield pick(f"行程合计：{old} → {new}", f"The plan's total: {old} → {new}")
    if unknown:
        yield pick(
            f"价格未知，没有算在内：{language.join(unknown)}",
            f"Not counted, as no price is known: {language.join(unknown)}",
        )


def _by_currency(amounts: Sequence[Money]) -> dict[str, Decimal]:
    return {money.currency: money.amount for money in subtotals(amounts)}


def _prices(items: Sequence[Item]) -> dict[str, Decimal]:
    return _by_currency([item.price for item in items if item.price and item.price.amount])


def _plus(one: dict[str, Decimal], other: dict[str, Decimal], sign: int = 1) -> dict[str, Decimal]:
    return {name: one.get(name, Decimal(0)) + sign * other.get(name, Decimal(0)) for name in one | other}


def _amounts(sums: dict[str, Decimal]) -> str:
    return sum_label(Money(amount=abs(amount), currency=currency) for currency, amount in sums.items())


def _more_or_less(sums: dict[str, Decimal], language: Language) -> str:
    parts = [
        language.pick(f"{'多' if amount > 0 else '少'}花{money}", f"{money} {'more' if amount > 0 else 'less'}")
        for currency, amount in sums.items()
        if amount
        for money in [_amounts({currency: amount})]
    ]
    return language.join(parts) or language.pick("不增不减", "the same")
