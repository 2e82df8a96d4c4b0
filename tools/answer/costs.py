"""What the trip costs, by category and against the budget."""

from decimal import Decimal

from ...trip.base import Language
from ...trip.labels import label
from ...trip.money import Money, Rate
from ...trip.plan import Plan
from ...trip.request import TripRequest
from .markdown import plain


def cost_table(plan: Plan, request: TripRequest, language: Language, budget_rate: Rate | None = None) -> str:
    rows = [
        language.pick("## 费用\n\n| 类别 | 金额 | 依据 |", "## Cost\n\n| Category | Amount | Basis |"),
        "|---|---:|---|",
    ]
    for cost in plan.costs():
        bases = language.join(label(basis, language) for basis in cost.bases)
        amount = _sum(cost.amounts) + (language.pick(" + 未知", " + unknown") if cost.is_partial else "")
        rows.append(f"| {label(cost.category, language).capitalize()} | {amount} | {bases} |")
    total, everyone = language.pick("合计", "Total"), language.pick("全体合计", "whole party")
    rows.append(f"| **{total}** | **{_sum(plan.totals)}**{_in_own_money(plan, budget_rate, language)} | {everyone} |")
    remarks = (_unpriced(plan, language), _against_budget(plan, request, language))
    return "\n\n".join(filter(None, ("\n".join(rows), *remarks)))


def total_label(plan: Plan, language: Language, budget_rate: Rate | None = None) -> str:
    total = _sum(plan.totals) + _in_own_money(plan, budget_rate, language)
    if plan.unpriced:
        return language.pick(f"已知费用约{total}", f"about {total} for what is priced")
    return language.pick(f"预计{total}", f"about {total} in all")


def _in_own_money(plan: Plan, rate: Rate | None, language: Language) -> str:
    """The total in the currency that the traveller counts in. A budget was converted at the same rate."""
    if not rate or [total.currency for total in plan.totals] != [rate.quote]:
        return ""
    same = Money(amount=Decimal(round(plan.totals[0].amount / rate.rate)), currency=rate.base)
    return language.pick(f"（合{same}）", f" ({same})")


def _sum(amounts: tuple[Money, ...]) -> str:
    return " + ".join(map(str, amounts))


def _unpriced(plan: Plan, language: Language) -> str:
    sentences: list[str] = []
    for booked, zh, en in (
        (True, "已订的未计入：{}。", "Not included, as it is already booked: {}."),
        (False, "价格未知、未计入：{}。", "Not included, as the price is unknown: {}."),
    ):
        names = dict.fromkeys(plain(item.name) for item in plan.items() if item.price is None and item.booked is booked)
        sentences += [language.pick(zh, en).format(language.join(names))] if names else []
    return " ".join(sentences)


def _against_budget(plan: Plan, request: TripRequest, language: Language) -> str:
    if not request.budget:
        return ""
    scope = "" if request.budget_covers_journeys else language.pick("（不含城际交通）", " (journeys apart)")
    budget, spent = f"{request.budget}{scope}", plan.spent(request)
    if over := plan.over_budget(request):
        return language.pick(f"比预算{budget}多{over}。", f"That is {over} over the budget of {budget}.")
    if plan.within_budget is None:
        return language.pick(f"还不能确定是否在预算{budget}之内。", f"It is not certain that this is within {budget}.")
    left = Money(amount=request.budget.amount - sum(money.amount for money in spent), currency=request.budget.currency)
    return language.pick(
        f"在预算{budget}之内，余{left}。", f"That is within the budget of {budget}, with {left} to spare."
    )
