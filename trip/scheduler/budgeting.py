"""Weighing journeys against beds, meals, rides and tickets before any day is worked out."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from statistics import fmean
from typing import NamedTuple, get_args

from ..brief import Brief
from ..offer import StayOffer
from ..plan import Plan
from ..request import Category
from ..tickets import ticket_cost
from .chains import Chain
from .local import Habits
from .lodging import Lodging
from .spending import LADDER
from .supply import Supply
from .weighing import HOURS_A_DAY

_ALL: tuple[Category, ...] = get_args(Category)
_GUESSED: tuple[Category, ...] = ("meals", "local_transport")
_RIDES_A_DAY, _USUAL_RIDE_KM, _TRANSIT_FARE = 4, 6, 4
_TICKETS_BOUGHT = 0.7  # of the skeleton's
_SAFETY, _AT_BEST = 1.05, 0.6
_OUT_OF_REACH = 0.1
"""A budget that even the cheapest trip exceeds by this share is no reason to leave out the icons."""

Costs = dict[Category, float]


class Option(NamedTuple):
    level: int
    chain: Chain
    stays: Mapping[str, Sequence[StayOffer]]
    """For each city, the one to take and then its alternatives."""
    allowance: float = inf
    """For the tickets of sights that were not asked for."""


@dataclass
class Budgeting:
    """Proposes what to try, and learns from each plan what meals and rides really cost on this trip."""

    brief: Brief
    supply: Supply
    lodging: Lodging
    chains: Sequence[Chain]
    first_level: int
    insisted_on: Collection[str]
    _factors: Costs = field(default_factory=dict[Category, float])
    _spent: set[tuple[int, float]] = field(default_factory=set[tuple[int, float]])
    _least_over: float = inf
    _estimates: dict[tuple[int, int], Costs] = field(default_factory=dict[tuple[int, int], Costs])

    def propose(self) -> Option | None:
        """The least burden that should fit every limit, or else what should exceed them least."""
        if not self._limits:
            return Option(self.first_level, self.chains[0], self.lodging.at(self.first_level))
        best: tuple[float, float, Option, Costs] | None = None
        for level in range(self.first_level, len(LADDER)):
            hardship, tickets = LADDER[level].hardship * self.brief.days, self._usual_tickets(level)
            for chain in self.chains:
                if best and not best[0] and best[1] <= chain.burden + hardship:
                    break
                option = Option(level, chain, self.lodging.at(level))
                costs = self._corrected(self._estimate(option), level)
                over = round(self._over({**costs, "tickets": costs["tickets"] + tickets}), 4)
                if (level, chain.cost) not in self._spent and (not best or (over, chain.burden + hardship) < best[:2]):
                    best = over, chain.burden + hardship, option, costs
        if not best or best[0] >= self._least_over:
            return None
        over, _, option, costs = best
        if over > _OUT_OF_REACH and self._least_over == inf and self._is_out_of_reach(costs):
            self._least_over = 0
            return option._replace(allowance=self._cost_of(self.supply.icons(self.brief))["tickets"])
        costs = costs if self._factors else self._estimate(option)
        left = (limit - sum(costs[each] for each in covered) for covered, limit in self._limits if "tickets" in covered)
        return option._replace(allowance=max(min(left, default=inf), 0))

    def accepts(self, option: Option, plan: Plan) -> bool:
        currency = next(iter(self.supply.guides.values())).currency
        spent: Costs = {category: float(plan.spent_on(category, currency)) for category in _ALL}
        if not (over := self._over(spent)):
            return True
        estimate = self._estimate(option)
        for category in _GUESSED:
            self._factors[category] = _SAFETY * spent[category] / max(estimate[category], 1)
        if self._over(self._corrected(estimate, option.level)) and spent["tickets"] <= estimate["tickets"]:
            self._spent.add((option.level, option.chain.cost))
        self._least_over = min(self._least_over, over + _SAFETY - 1)
        return False

    @cached_property
    def _limits(self) -> list[tuple[tuple[Category, ...], float]]:
        request = self.brief.request
        limits: list[tuple[tuple[Category, ...], float]] = [
            ((category,), float(money.amount)) for category, money in request.category_budgets.items()
        ]
        if request.budget:
            limits.append((_ALL if request.budget_covers_journeys else _ALL[1:], float(request.budget.amount)))
        return limits

    def _over(self, costs: Costs) -> float:
        """As a share of each limit."""
        return sum(
            max(sum(costs[c] for c in covered) - limit - 1e-6, 0) / max(limit, 1) for covered, limit in self._limits
        )

    def _is_out_of_reach(self, costs: Costs) -> bool:
        whole = [limit for limit in self._limits if len(limit[0]) > 1]
        return any(sum(costs[each] for each in covered) > limit for covered, limit in whole)

    def _corrected(self, costs: Costs, level: int) -> Costs:
        """Until a plan has shown better, the last rung gets the benefit of the doubt: after it, the journeys suffer."""
        factors = self._factors or (dict.fromkeys(_GUESSED, _AT_BEST) if level == len(LADDER) - 1 else {})
        return {category: cost * factors.get(category, 1) for category, cost in costs.items()}

    def _estimate(self, option: Option) -> Costs:
        """With only the tickets that were asked for."""
        key = option.level, id(option.chain)
        return self._estimates.get(key) or self._estimates.setdefault(key, self._worked_out(option))

    def _worked_out(self, option: Option) -> Costs:
        brief, chain, spending = self.brief, option.chain, LADDER[option.level]
        days = chain.hours(brief) / HOURS_A_DAY

        guide, party = self.supply.guides[brief.destinations[0].id], brief.party
        plain = guide.costs.meal
        meals = float(plain["breakfast"]) + float(plain["lunch"] + plain["dinner"]) * (
            1 + (spending.meal_ratio - 1) * 0.4
        )
        taxi = float(guide.costs.taxi_start + guide.costs.taxi_per_km * _USUAL_RIDE_KM) * party.taxis
        share = {"taxi": 1, "transit": 0, None: min(spending.hour_value * party.size / 150, 1)}
        by_taxi = share[brief.request.local_transport]
        ride = by_taxi * taxi + (1 - by_taxi) * _TRANSIT_FARE * party.size

        rates = [
            float(offer.nightly.amount if offer.nightly else 0)
            for city, (offer, *_) in option.stays.items()
            for _ in range(self.supply.stays[city].query.nights)
        ]
        prices = (journey.price(party) for journey in chain.journeys)
        return {
            "journeys": sum(float(price.amount) for price in prices if price),
            "stay": fmean(rates or [0]) * chain.hotel_nights(brief) * party.rooms,
            "meals": meals * party.size * days + self._asked_for["meals"],
            "tickets": self._asked_for["tickets"],
            "local_transport": ride * _RIDES_A_DAY * days + sum(self._terminal_fares(option)),
        }

    def _terminal_fares(self, option: Option) -> Iterator[int]:
        habits = Habits.of(self.brief.request, self.brief.party, LADDER[option.level].hour_value)
        for journey in option.chain.journeys:
            for city, arriving in ((journey.leg.query.origin.id, False), (journey.leg.query.destination.id, True)):
                if city in self.supply.guides:
                    streets, base = self.supply.streets(city, habits), self.lodging.base(option.level, city)
                    yield journey.ride(streets, base, arriving=arriving)[1].fare

    @cached_property
    def _asked_for(self) -> Costs:
        return self._cost_of({*self.brief.request.named_places, *self.insisted_on})

    def _cost_of(self, named: set[str]) -> Costs:
        brief, guides = self.brief, self.supply.guides.values() if named else ()
        sights = ((sight, guide) for guide in guides for sight in guide.sights if sight.name[brief.language] in named)
        eateries = (eatery for guide in guides for eatery in guide.eateries if eatery.name[brief.language] in named)
        return {
            "tickets": sum(float(ticket_cost(sight, brief.start, brief.party, guide) or 0) for sight, guide in sights),
            "meals": sum(float(eatery.per_head or 0) * brief.party.size for eatery in eateries),
        }

    def _usual_tickets(self, level: int) -> float:
        """The last rung buys tickets only with what is left over."""
        brief, total = self.brief, 0.0
        for day in self.supply.skeleton.days if level < len(LADDER) - 1 else ():
            guide, appeal = self.supply.guides[day.city], self.supply.shortlists[day.city].appeal
            for sight in (guide.sight[id] for id in day.places):
                ticket, named = sight.ticket_on(day.date), sight.name[brief.language] in brief.request.named_places
                if ticket and not named and LADDER[level].allows(ticket, appeal.get(sight.id, 0)):
                    total += float(ticket_cost(sight, day.date, brief.party, guide) or 0)
        own_limit = brief.request.category_budgets.get("tickets")
        return 0 if own_limit else total * _TICKETS_BOUGHT
