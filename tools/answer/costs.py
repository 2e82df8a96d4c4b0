"""What the trip costs, by category and against the budget."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate, pairwise

from ...trip.base import Language
from ...trip.labels import label
from ...trip.money import Money, Rate, sum_label
from ...trip.own_money import apart, in_own_money
from ...trip.plan import CategoryCost, Plan
from ...trip.request import TripRequest
from .markdown import plain
from .peaks import peak_warning


def cost_table(plan: Plan, request: TripRequest, language: Language, budget_rate: Rate | None = None) -> str:
    rows = [
        language.pick("## 费用\n\n| 类别 | 金额 | 依据 |", "## Cost\n\n| Category | Amount | Basis |"),
        "|---|---:|---|",
    ]
    rate = budget_rate if budget_rate and [each.currency for each in plan.totals] == [budget_rate.quote] else None
    costs = plan.costs()
    for cost, amounts in zip(costs, _rows(costs, rate), strict=True):
        bases = language.join(label(basis, language) for basis in cost.bases)
        amount = _sum(amounts) + (language.pick(" + 未知", " + unknown") if cost.is_partial else "")
        rows.append(f"| {label(cost.category, language).capitalize()} | {amount} | {bases} |")
    total, everyone = language.pick("合计", "Total"), language.pick("全体合计", "whole party")
    as_planned = language.pick("（合{}）", " ({})").format(_sum(plan.totals)) if rate else ""
    rows.append(f"| **{total}** | **{_sum(plan.totals, rate)}**{as_planned} | {everyone} |")
    verdict = filter(None, (_against_budget(plan, request, language, rate), peak_warning(plan, language)))
    remarks = (_unpriced(plan, language), language.pick("", " ").join(verdict), _about(budget_rate, language))
    return "\n\n".join(filter(None, ("\n".join(rows), *remarks)))


def total_label(plan: Plan, language: Language, budget_rate: Rate | None = None) -> str:
    total = _sum(plan.totals, budget_rate)
    if plan.unpriced:
        return language.pick(f"已知费用约{total}", f"about {total} for what is priced")
    return language.pick(f"预计{total}", f"about {total} in all")


def _rows(costs: Sequence[CategoryCost], rate: Rate | None) -> list[tuple[Money, ...]]:
    """It is the running sum that is converted, so that the rounded rows still add up."""
    rows = [cost.amounts for cost in costs]
    if not rate:
        return rows
    sums = accumulate((amounts[0].amount for amounts in rows), initial=Decimal(0))
    return [(apart(a, b, rate),) for a, b in pairwise(Money(amount=each, currency=rate.quote) for each in sums)]


def _about(rate: Rate | None, language: Language) -> str:
    if not rate:
        return ""
    one = f"1 {rate.base} = {rate.rate:.4g} {rate.quote}"
    return language.pick(
        f"金额按{rate.source} {rate.date}的汇率（{one}）折算并取整，实付以付款时的汇率为准。",
        f"Amounts are converted at {rate.source}'s rate of {rate.date} ({one}) and rounded; your own rate may differ.",
    )


def _sum(amounts: tuple[Money, ...], rate: Rate | None = None) -> str:
    return sum_label(in_own_money(each, rate) for each in amounts)


def _unpriced(plan: Plan, language: Language) -> str:
    sentences: list[str] = []
    for booked, zh, en in (
        (True, "已订的未计入：{}。", "Not included, as it is already booked: {}."),
        (False, "价格未知、未计入：{}。", "Not included, as the price is unknown: {}."),
    ):
        names = dict.fromkeys(plain(item.name) for item in plan.items() if item.price is None and item.booked is booked)
        sentences += [language.pick(zh, en).format(language.join(names))] if names else []
    return " ".join(sentences)


def _against_budget(plan: Plan, request: TripRequest, language: Language, rate: Rate | None) -> str:
    if not request.budget:
        return ""
    scope = "" if request.budget_covers_journeys else language.pick("（不含城际交通）", " (journeys apart)")
    budget, currency = f"{in_own_money(request.budget, rate)}{scope}", request.budget.currency
    spent = sum((each.amount for each in plan.spent(request) if each.currency == currency), Decimal(0))
    gap = apart(request.budget, Money(amount=spent, currency=currency), rate)
    if plan.over_budget(request):
        return language.pick(f"比预算{budget}多{gap}。", f"That is {gap} over the budget of {budget}.")
    if plan.within_budget is None:
        return language.pick(f"还不能确定是否在预算{budget}之内。", f"It is not certain that this is within {budget}.")
    return language.pick(
        f"在预算{budget}之内，余{gap}。", f"That is within the budget of {budget}, with {gap} to spare."
    )
