"""Questions about what the plan costs: for one person, in another currency, and why so much."""

import re
from collections.abc import Iterator
from decimal import Decimal

from ...trip.base import Language
from ...trip.labels import label
from ...trip.money import Money, Rate, sum_label
from ...trip.own_money import in_own_money
from ...trip.plan import Plan
from ...trip.request import TripRequest
from ..answer.costs import cost_table
from ..answer.markdown import plain
from ..language.message import pattern
from ..language.vocabulary import vocabulary
from ..suppliers.rates import bundled_rate
from .lookups import Finding

_A_HEAD = pattern(r"人均|每个?人|一个?人|每位|\b(?:per (?:person|head)|a head|each(?! day)|pp)\b")
_A_DAY = pattern(r"每天|日均|一天|\b(?:per|a|each) day\b")
_LARGEST = 3


def currency_in(words: str) -> str | None:
    known = vocabulary().currencies
    named = (word for word in known if word in words and re.search(rf"(?<![a-z]){re.escape(word)}(?![a-z'])", words))
    return known.get(max(named, key=len, default=""))


def the_cost(words: str, plan: Plan, request: TripRequest, language: Language, rate: Rate | None) -> Finding:
    """The figure that was asked for, and then the table."""
    lines, own, asked = list[str](), plan.totals[0].currency if plan.totals else "CNY", currency_in(words)
    if asked and not (rate and rate.base == asked):
        rate = None if asked == own else bundled_rate(asked, own)
        if asked != own and not rate:
            lines.append(language.pick(f"没有{asked}的汇率。", f"I have no exchange rate for {asked}."))
    size, days = request.heads, len(plan.days)
    heads, daily = _A_HEAD.search(words), _A_DAY.search(words)
    if heads or daily or (asked and not lines):
        shares = (size if heads else 1) * (days if daily else 1)
        each = (Money(amount=Decimal(round(total.amount / shares)), currency=total.currency) for total in plan.totals)
        figure = sum_label(in_own_money(money, rate) for money in (each if shares > 1 else plan.totals))
        zh = ("人均" * bool(heads) + "每天" * bool(daily)) or "一共"
        en = (" a person" * bool(heads) + " a day" * bool(daily)) or " in all"
        lines.append(
            language.pick(f"**{zh}约{figure}**（{size}人，{days}天）。", f"**About {figure}{en}** (party of {size}).")
        )
    title, _, table = cost_table(plan, request, language, rate).partition("\n\n")
    return Finding(title.removeprefix("## "), ["\n\n".join((*lines, table))])


def largest_costs(plan: Plan, language: Language, rate: Rate | None) -> Finding:
    advice = language.pick(
        "想省钱的话，可以说“换个便宜点的酒店”，或者给个预算，比如“预算4000”。",
        "To spend less, say “a cheaper hotel”, or give a budget, as in “budget 4000 yuan”.",
    )
    lines = (f"- {plain(line)}" for line in _by_category(plan, language, rate))
    return Finding(language.pick("钱花在哪里", "Where the money goes"), [*lines, "", advice])


def _by_category(plan: Plan, language: Language, rate: Rate | None) -> Iterator[str]:
    whole = sum(total.amount for total in plan.totals)
    for cost in sorted(plan.costs(), key=lambda cost: -cost.amounts[0].amount)[:_LARGEST]:
        priced = [(item.price, item.name) for item in plan.items() if item.price and item.category == cost.category]
        price, name = max(priced, key=lambda pair: pair[0].amount)
        spent, dearest = (in_own_money(money, rate) for money in (cost.amounts[0], price))
        what, share = label(cost.category, language).capitalize(), f"{cost.amounts[0].amount / (whole or 1):.0%}"
        zh, en = ("每晚", " a night") if cost.category == "stay" else ("", "")
        yield language.pick(
            f"{what}{spent}，占{share}；最贵的是{name}，{zh}{dearest}",
            f"{what}: {spent}, or {share} of the total; the dearest is {name}, at {dearest}{en}",
        )
