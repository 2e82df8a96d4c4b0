"""A plan's title, and the line of facts under it. With no request, they say nothing of who travels."""

from ...trip.base import Language
from ...trip.labels import day_label
from ...trip.money import Rate
from ...trip.plan import Plan
from ...trip.request import TripRequest
from .costs import total_label
from .markdown import plain
from .query import party_label


def trip_title(plan: Plan, request: TripRequest | None, language: Language) -> str:
    cities = dict.fromkeys(day.city for day in plan.days)
    route = " → ".join(filter(None, (request and request.origin, *cities, request and request.return_to)))
    return f"{plain(route)} · {language.count(len(plan.days), '天', 'day')}"


def trip_heading(
    plan: Plan, request: TripRequest | None, language: Language, budget_rate: Rate | None, *, year: bool = False
) -> str:
    ends = dict.fromkeys((plan.days[0].date, plan.days[-1].date))
    facts = (
        " – ".join(day_label(day, language, year=year) for day in ends),
        request and party_label(request, language),
        total_label(plan, language, budget_rate),
    )
    return f"# {trip_title(plan, request, language)}\n\n{' · '.join(filter(None, facts))}"
