"""What it would take to meet a wish that the plan gives up."""

from collections.abc import Sequence

from ...trip.brief import Brief
from ...trip.labels import field_label
from ...trip.money import sum_label
from ...trip.own_money import in_own_money
from ...trip.plan import Plan
from ...trip.reply import Relaxed


def way_out(wish: Relaxed, brief: Brief, plan: Plan, instead: Sequence[Relaxed]) -> str:
    """`instead` is what another plan that meets this wish gives up for it, if there is one."""
    language, pick = brief.language, brief.language.pick
    if instead:
        given_up = (
            f"{field_label(r.constraint, language)}{pick('（', ' (')}{r.asked} → {r.got}{pick('）', ')')}"
            for r in instead
        )
        return pick("保住这一条，改为放宽", "keep this, and give way on ") + language.join(given_up)
    match wish.constraint:
        case "budget":
            total = sum_label(in_own_money(each, brief.budget_rate) for each in plan.spent(brief.request))
            shorter = pick("缩短行程、", "shorten the trip, ") if brief.days > 1 else ""
            return pick(
                f"{shorter}换个近一些的目的地，或把预算提到{total}",
                f"{shorter}go somewhere nearer, or raise the budget to {total}",
            )
        case "nightly_budget" | "meal_budget" | "category_budgets":
            return pick("提高这一项的预算", "raise this limit")
        case "must_see" | "would_like" | "day_wishes" | "destinations":
            return pick("多玩一天，或换个日期", "add a day, or change the dates")
        case "days_by_city":
            return pick("让总天数和各地天数对得上", "make the trip's length and the days in each city agree")
        case "interests" | "foods":
            return pick("告诉我具体想去哪一处，或换个目的地", "name a place that you have in mind, or go elsewhere")
        case "rooms" | "stay_features" | "stay_tier" | "stay_kind" | "stay_near" | "hotel_brand":
            return pick("自己订好酒店再告诉我，或换个日期", "book a hotel yourself and tell me, or change the dates")
        case "seats":
            return pick("换一天走，或等别人退票", "travel on another day, or wait for a returned ticket")
        case _:
            return language.pick(
                "换一天走，或自己订好票再告诉我", "travel on another day, or book it yourself and tell me"
            )
