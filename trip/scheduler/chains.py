"""Joining one journey for each leg into a chain that leaves time in every city."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from functools import cached_property
from itertools import pairwise
from math import inf
from operator import itemgetter
from typing import NamedTuple

from ..brief import Brief
from ..offer import JourneyOffers
from ..plan import MOST_ALTERNATIVES
from .highlights import Highlight
from .journeys import Access, Journey, usual_access
from .weighing import Weighed, daytime, weigh

SMALL_HOURS = timedelta(hours=4)  # a train before 04:00 belongs to the evening before

_LEAST_HOURS_IN_A_CITY = (1.5, 0.25)  # the second is the last resort
_A_SLEEP_HOURS = 7
_NO_BED_AT_ALL = 1500
_MISSED_HIGHLIGHT = 1200
_MOST_CHAINS = 12
_NO_HURRY = timedelta(days=3)


class Chain(NamedTuple):
    hurt: float
    burden: float
    cost: float
    links: tuple[Weighed, ...]

    @property
    def journeys(self) -> list[Journey]:
        return [link.journey for link in self.links]

    def hours(self, brief: Brief) -> float:
        """For sightseeing, in all."""
        edges = [0, *(hour for link in self.links for hour in (link.sets_out, link.in_town)), brief.days * 24]
        spells = list(zip(edges[::2], edges[1::2], strict=True))[bool(brief.origin) : -1 if brief.home else None]
        return sum(daytime(leaves) - daytime(arrives) for arrives, leaves in spells)

    def hotel_nights(self, brief: Brief) -> int:
        """A journey takes the night that it leaves in before dawn, and each that it arrives too late for."""
        taken = 0
        for journey in self.journeys:
            query = journey.leg.query
            if query.origin != brief.origin:
                taken += (journey.be_there_by - SMALL_HOURS).date() < query.date
            if query.destination != brief.home:
                taken += max(((journey.out_at - SMALL_HOURS).date() - query.date).days, 0)
            else:
                taken += (brief.dates[-1] - query.date).days
        return max(brief.days - 1 - taken, 0)


class Timetable:
    """Every journey that could serve each leg of a trip."""

    def __init__(
        self,
        brief: Brief,
        legs: Sequence[JourneyOffers],
        hour_value: float,
        access: Access = usual_access,
        highlights: Mapping[int, Highlight] | None = None,
    ) -> None:
        self._brief, self._highlights = brief, highlights or {}
        self._legs = [self._in_time(leg, weigh(brief, leg, hour_value, access)) for leg in legs]

    @cached_property
    def chains(self) -> list[Chain]:
        """Of the chains that break the fewest wishes: the best, then each that is the best at a lower cost."""
        for hours in _LEAST_HOURS_IN_A_CITY:
            chains = [Chain(0, 0, 0, ())]
            for number, leg in enumerate(self._legs):
                chains = self._past_a_stop(chains, leg, hours, self._highlights.get(number))
            if chains:
                return _undominated(chains)
        return []

    def alternatives(self, chain: Chain) -> list[list[Journey]]:
        """For each leg, other real services that break no more wishes, and connect with the rest of the chain."""
        found: list[list[Journey]] = []
        for index, (chosen, leg) in enumerate(zip(chain.links, self._legs, strict=True)):
            others: dict[str, Journey] = {}
            for other in sorted(leg, key=lambda each: (each.hurt, each.burden)):
                code, links = other.journey.offer.code, (*chain.links[:index], other, *chain.links[index + 1 :])
                if len(others) == MOST_ALTERNATIVES or other.hurt > chosen.hurt or chosen.journey.offer.booked:
                    break
                if (
                    code
                    and code != chosen.journey.offer.code
                    and all(_hours_between(*pair) >= 1 for pair in pairwise(links))
                ):
                    others.setdefault(code, other.journey)
            found.append(list(others.values()))
        return found

    def _in_time(self, leg: JourneyOffers, weighed: Iterable[Weighed]) -> list[Weighed]:
        brief = self._brief
        ends = inf if leg.query.destination == brief.home else brief.days * 24
        no_hurry = leg.query.date - brief.now.date() > _NO_HURRY
        return [each for each in weighed if each.in_town < ends and (no_hurry or self._can_be_caught(each))]

    def _can_be_caught(self, each: Weighed) -> bool:
        brief, offer = self._brief, each.journey.offer
        hours_to_go = (offer.departs.timestamp() - brief.now.timestamp()) / 3600
        leaves_at = (offer.departs.date() - brief.start).days * 24 + offer.departs.hour + offer.departs.minute / 60
        return offer.booked or hours_to_go >= leaves_at - each.sets_out - 1e-6

    def _past_a_stop(
        self, chains: list[Chain], leg: list[Weighed], hours: float, highlight: Highlight | None
    ) -> list[Chain]:
        """Whoever came too late for the stop's highlight should stay for it in the morning."""
        if not highlight:
            return self._extended(chains, leg, hours)
        in_time = [chain for chain in chains if chain.links[-1].in_town <= highlight.in_town_by]
        late = [chain for chain in chains if chain.links[-1].in_town > highlight.in_town_by]
        hasty = [
            link._replace(burden=link.burden + _MISSED_HIGHLIGHT * (link.sets_out < highlight.leave_after))
            for link in leg
        ]
        return [*self._extended(in_time, leg, hours), *self._extended(late, hasty, hours)]

    def _extended(self, chains: list[Chain], leg: list[Weighed], hours: float) -> list[Chain]:
        """One sweep through the day: `ready` holds the chains worth going on from by the time of each departure."""

        after_a_day_trip = any(
            self._brief.is_day_trip(link.journey.leg.query.origin) for c in chains[:1] for link in c.links[-1:]
        )
        clock, least = (float, _A_SLEEP_HOURS) if after_a_day_trip else (daytime, hours)

        def arrival(chain: Chain) -> float:
            return clock(chain.links[-1].in_town) + least if chain.links else -inf

        needs_a_night = self._brief.days > 1 and len(self._legs) == 2
        waiting = sorted(((arrival(chain), chain) for chain in chains), key=itemgetter(0), reverse=True)
        ready: list[Chain] = []
        extended: list[Chain] = []
        for link in sorted(leg, key=lambda each: each.sets_out):
            leaves = clock(link.sets_out)
            arrived: list[Chain] = []
            while waiting and waiting[-1][0] <= leaves:
                arrived.append(waiting.pop()[1])
            ready = _undominated((*ready, *arrived)) if arrived else ready
            extended += [
                Chain(
                    chain.hurt + link.hurt,
                    chain.burden + link.burden + _NO_BED_AT_ALL * (needs_a_night and _leaves_no_night(chain, link)),
                    chain.cost + link.cost,
                    (*chain.links, link),
                )
                for chain in ready
            ]
        return extended


def _leaves_no_night(chain: Chain, link: Weighed) -> bool:
    return bool(chain.links) and max(chain.links[-1].in_town - 5, 0) // 24 >= (link.sets_out - 3) // 24


def _undominated(chains: Iterable[Chain]) -> list[Chain]:
    front: list[Chain] = []
    for chain in sorted(chains, key=lambda chain: (round(chain.hurt, 6), chain.burden, chain.cost)):
        if front and chain.hurt > front[0].hurt + 1e-6:
            break
        if not front or chain.cost < front[-1].cost:
            front.append(chain)
    if len(front) > _MOST_CHAINS:
        return [front[round(step * (len(front) - 1) / (_MOST_CHAINS - 1))] for step in range(_MOST_CHAINS)]
    return front


def _hours_between(earlier: Weighed, later: Weighed) -> float:
    return daytime(later.sets_out) - daytime(earlier.in_town)
