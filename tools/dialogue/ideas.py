"""Three places to go, for a traveller who has not chosen one."""

from collections.abc import Container
from datetime import datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from ...trip.base import Language
from ...trip.brief import Brief
from ...trip.guide import Guide
from ...trip.labels import label, length_label
from ...trip.money import Money
from ...trip.offer import JourneyOffers
from ...trip.place import City, Sight
from ...trip.plan import Item
from ...trip.request import TripRequest
from ...trip.scheduler.items import journey_item
from ...trip.scheduler.journeys import CHECK_IN_MINUTES
from ...trip.scheduler.spending import LADDER
from ...trip.scheduler.weighing import rank_journeys
from ...trip.skeleton import CityDays, journey_queries
from ..answer.markdown import plain
from ..briefing import Briefing
from ..library.library import Library
from ..library.ranking import appeal_of_sights
from ..suppliers.estimating.estimates import estimate_journeys, quickest_minutes
from .lookups import Finding

USUAL_DAYS = 3

_RESTFUL = {"lake", "garden", "park", "beach", "hot_spring", "nature", "old_town"}
_SIGHTS_A_DAY, _IDEAS = 3, 3
_WARM_UP_TO = {10: 26, 11: 24.6, 12: 23.5, 1: 23.5, 2: 23.5, 3: 24.6, 4: 26}
"""The latitude in each cool month. The guide has no climate, and its highland towns lie further north."""
_ACCESS_MINUTES = 140
"""The most by which `quickest_minutes` exceeds a journey with its check-in."""


class Idea(NamedTuple):
    city: City
    journey: Item
    sights: list[Sight]
    cost: Money
    score: float


def best_ideas(
    request: TripRequest, library: Library, language: Language, now: datetime, ruled_out: Container[str], *, warm: bool
) -> list[Idea]:
    origin = library.cities.named(request.origin or "")[0]
    briefing = Briefing(request, library, language, now, None)
    start, days = request.start_date or now.date() + timedelta(days=7), request.days or USUAL_DAYS
    cities = (city for city in library.covered.values() if city != origin and city.name.zh not in ruled_out)
    cities = (city for city in cities if not warm or abs(city.point.lat) <= _WARM_UP_TO.get(start.month, 90))
    best: list[Idea] = []
    most_fit = 10 if request.interests or request.is_gentle else 5
    # The nearest first: once the way alone outweighs any appeal, no further guide needs loading.
    for minutes, _, city in sorted((quickest_minutes(library, origin, city), city.id, city) for city in cities):
        if len(best) == _IDEAS and best[-1].score >= most_fit - _for_the_way(minutes - _ACCESS_MINUTES, days):
            break
        if idea := _idea(briefing.for_a_lookup(origin, city, start, days), library):
            best = sorted((*best, idea), key=lambda idea: -idea.score)[:_IDEAS]
    return best


def _for_the_way(minutes: float, days: int) -> float:
    return 30 * 2 * minutes / (days * 12 * 60)


def idea_finding(number: int, idea: Idea, request: TripRequest, library: Library, language: Language) -> Finding:
    journey, pick = idea.journey, language.pick
    way = label("high_speed" if "high_speed" in journey.tags else journey.way, language)
    length, sights = length_label(journey.minutes, language), language.join(s.name[language] for s in idea.sights[:3])
    days = language.count(request.days or USUAL_DAYS, "天", "day")
    people = language.count(request.heads, "人", "person", "people")
    lines = [
        f"- {plain(library.guide(idea.city.id).intro[language])}",
        pick(f"- 适合你的：{plain(sights)}", f"- For you: {plain(sights)}"),
        pick(f"- 路上：{way}单程约{length}", f"- Getting there: about {length} each way by {way}"),
        pick(
            f"- 花费：{people}{days}约{idea.cost}（估算，含往返和住宿）",
            f"- Cost: about {idea.cost} for {people} and {days} (an estimate, with journeys and hotel)",
        ),
    ]
    if request.budget and request.budget.currency == idea.cost.currency and idea.cost.amount > request.budget.amount:
        lines.append(pick(f"- 超出了{request.budget}的预算", f"- That is over the budget of {request.budget}"))
    return Finding(f"{number}. {idea.city.name[language]}", lines, [journey])


def _idea(brief: Brief, library: Library) -> Idea | None:
    request, [city] = brief.request, brief.destinations
    guide = library.guide(city.id)
    query = journey_queries(brief, [CityDays(city, [brief.start])])[0]
    leg = JourneyOffers(query=query, offers=tuple(estimate_journeys(query, library)))
    ranked = rank_journeys(brief, leg, LADDER[0].hour_value)
    if not ranked:
        return None
    journey = journey_item(brief, ranked[0])
    liked = set(request.interests) or (_RESTFUL if request.is_gentle else set[str]())
    appeal = appeal_of_sights(brief, guide)
    sights = sorted((guide.sight[id] for id in appeal), key=lambda s: (liked.isdisjoint(s.tags), -appeal[s.id]))
    sights = sights[: _SIGHTS_A_DAY * brief.days]
    cost = _rough_cost(brief, guide, journey, sights)
    fit = sum(sight.fame * (2 if liked.intersection(sight.tags) else 1) for sight in sights) / max(len(sights), 1)
    lacking = sum(all(tag not in sight.tags for sight in sights) for tag in request.interests)
    way = _for_the_way(journey.minutes + CHECK_IN_MINUTES[ranked[0].offer.mode], brief.days)
    too_dear = bool(request.budget and cost.amount > request.budget.amount)
    return Idea(city, journey, sights, cost, fit - way - 8 * lacking - 10 * too_dear)


def _rough_cost(brief: Brief, guide: Guide, journey: Item, sights: list[Sight]) -> Money:
    bands = guide.areas[0].nightly
    tier = brief.request.stay_tier or ("budget" if brief.request.thrifty or brief.request.budget else "comfort")
    beds = sum(bands.get(tier) or next(iter(bands.values()))) / 2 * brief.party.rooms * (brief.days - 1)
    each = (sum(guide.costs.meal.values()) + 2 * guide.costs.taxi_start) * brief.days
    each += sum(sight.ticket or 0 for sight in sights[: 2 * brief.days])
    total = Decimal(beds) + each * brief.party.size + (2 * journey.price.amount if journey.price else 0)
    return Money(amount=Decimal(round(total / 100) * 100), currency=guide.currency)
