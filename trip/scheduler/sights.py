"""Filling a city's days: what was asked for, then the best of the rest, then whatever is on the way."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from math import inf

from ..geo import distance_km
from ..place import Sight
from ..skeleton import ICONIC, MOST_FAMOUS, WORTH_A_SPECIAL_TRIP
from ..tickets import ticket_cost
from .city_days import CityDays
from .day import DayDraft
from .meals import place_wanted_meals
from .picking import APPEAL_OF_A_MINUTE, pick
from .spending import Spending
from .stops import Stop
from .timing import Timeline

_DETOUR_FOR_APPEAL = ((WORTH_A_SPECIAL_TRIP, 150), (5.5, 50), (3.5, 35), (0, 25))
_DETOUR_FOR_AN_EMPTY_DAY = 90
_APPEAL_OF_ANY_SIGHT = 1.5
_ON_ITS_OWN_DAY, _AS_ITS_DAYS_THEME = 4, 3
_USUAL_WAY_MINUTES, _WORTH_THE_WAY_MINUTES = 20, 120
_OUT_IN_THE_RAIN, _OUT_WHEN_EVERY_DAY_IS_WET, _SHELTERED = 0.3, 0.8, 1.3
_MORE_OF_THE_SAME, _PRICE_UNKNOWN = 0.9, 0.8
_CANDIDATES_A_DAY, _MOST_CANDIDATES, _NEAREST = 6, 90, 4
_TRIES_FOR_AN_INTEREST = 8


@dataclass(kw_only=True)
class CitySearch(CityDays):
    appeal: Mapping[str, float]
    spending: Spending
    allowance: float
    """For the tickets of sights that were not asked for."""
    insist_on: Container[str]
    """Interests and names that an earlier try left out. They now go in first, whatever the pace or the price."""
    spent: float = 0
    """Of the allowance."""

    @property
    def _left(self) -> float:
        return max(self.allowance - self.spent, 0)

    def run(self) -> list[DayDraft]:
        request, language = self.brief.request, self.brief.language
        sights = [self.frames[0].guide.sight[id] for id in self.appeal]
        named = request.named_places
        wanted = [s for s in sights if (name := s.name[language]) in named or name in self.insist_on]
        passed = {frame.set_down_at for frame in self.frames}
        wanted += [sight for sight in sights if sight.id in passed and sight not in wanted]
        self.start_with(sorted(wanted, key=lambda sight: (sight.name[language] not in named, -sight.minutes[0])))
        for interest in request.interests:
            if interest in self.insist_on and not any(interest in sight.tags for sight in self.placed()):
                self._place_any_of([sight for sight in sights if interest in sight.tags])
        place_wanted_meals(self.brief, self.days, self.skeleton, self.spending)

        kept = (sight for day in self.days if day.settled for sight in day.timeline.sights)
        self.spent += sum(self._price(sight) for sight in kept if sight not in wanted)
        candidates = [] if all(day.settled for day in self.days) else self._candidates(sights)
        self._fill(candidates)
        for sight in candidates:
            self._place_on_the_way(sight)
        if not self.placed():
            self._place_any_of(sights)
        for day in self.days:
            day.tidy()
        return self.days

    def _place_any_of(self, sights: list[Sight]) -> None:
        """The best if time and money allow, and otherwise the one that takes least of them."""

        def minutes_and_money(sight: Sight) -> float:
            km = min(distance_km(sight.point, place.point) for f in self.frames for place in (f.start, f.end))
            dear = max(self._price(sight) - self._left, 0)
            return sight.minutes[0] + 5 * km + 5 * dear - 4 * self.appeal[sight.id]

        for sight in nsmallest(_TRIES_FOR_AN_INTEREST, sights, key=minutes_and_money):
            if self.place_wanted(sight, briefly=False):
                self.spent += self._price(sight)
                return

    def _candidates(self, sights: list[Sight]) -> list[Sight]:
        """The skeleton's, the most appealing, and the nearest to where each day starts and ends."""
        placed = {sight.id for sight in self.placed()}
        free = [sight for sight in sights if sight.id not in placed and self._is_affordable(sight)]
        planned = {id for day in self.skeleton.values() for id in day.places}
        ends = {place.point for frame in self.frames for place in (frame.start, frame.end)}
        km = [{sight.id: distance_km(sight.point, point) for sight in free} for point in ends]
        room = min(_CANDIDATES_A_DAY * len(self.frames) + 2 * _NEAREST, _MOST_CANDIDATES)
        best = nsmallest(room, free, key=lambda s: 0.2 * min(each[s.id] for each in km) - self.appeal[s.id])
        chosen = planned | {sight.id for sight in best}
        chosen.update(id for each in km for id in nsmallest(_NEAREST, each, key=each.__getitem__))
        return [sight for sight in free if sight.id in chosen]

    def _fill(self, candidates: list[Sight]) -> None:
        days = [day for day in self.days if not day.settled]
        if not candidates:
            return
        worth, kinds = dict[str, float](), Counter[str]()
        for sight in candidates:
            kind, appeal = sight.tags[0], self.appeal[sight.id]
            repeats = 0 if appeal >= WORTH_A_SPECIAL_TRIP else kinds[kind] / len(days)
            worth[sight.id] = (appeal + _APPEAL_OF_ANY_SIGHT) * _MORE_OF_THE_SAME**repeats
            if sight.ticket is None and appeal < WORTH_A_SPECIAL_TRIP and self.frames[0].guide.lists_tickets:
                worth[sight.id] *= _PRICE_UNKNOWN
            kinds[kind] += 1
        prices = {sight.id: self._price(sight) for sight in candidates}

        def profit(day: DayDraft, sight: Sight) -> float:
            return self._profit(day, sight, worth[sight.id])

        orders = pick(days, candidates, profit, prices=prices, allowance=self._left)
        for day, order in zip(days, orders, strict=True):
            self._adopt(day, order, {sight.id: profit(day, sight) for sight in _sights(order) if sight.id in worth})
            self.spent += sum(prices.get(sight.id, 0) for sight in day.timeline.sights)

    def _profit(self, day: DayDraft, sight: Sight, worth: float) -> float:
        frame, planned = day.frame, self.planned_for(day)
        if not self.may_visit(frame, sight):
            return 0
        if frame.date in self.wet_days:
            if not sight.indoor:
                always = all(other.date in self.wet_days for other in self.frames)
                return worth * (_OUT_WHEN_EVERY_DAY_IS_WET if always else _OUT_IN_THE_RAIN)
            worth *= _SHELTERED
        way_there = frame.hop(frame.start, sight).minutes
        if sight.id in planned and self.skeleton[frame.date].chosen:
            worth += ICONIC
        if planned[:1] == (sight.id,) and not frame.arrival and not frame.departure:
            # A whole day was set aside for it, so the way there is no reason to stay in.
            return worth + _ON_ITS_OWN_DAY + _AS_ITS_DAYS_THEME + 2 * APPEAL_OF_A_MINUTE * way_there
        if self.appeal[sight.id] >= MOST_FAMOUS:
            worth += 2 * APPEAL_OF_A_MINUTE * max(min(way_there, _WORTH_THE_WAY_MINUTES) - _USUAL_WAY_MINUTES, 0)
        if sight.island and sight.id in planned[1:] and frame.guide.sight[planned[0]].island == sight.island:
            # No other day will cross the water, while what is on the mainland can wait.
            worth += APPEAL_OF_A_MINUTE * way_there
        return worth + _ON_ITS_OWN_DAY * (sight.id in planned)

    def _adopt(self, day: DayDraft, order: list[Stop], profits: Mapping[str, float]) -> None:
        """The search only approximates meals and the pace. If its order does not hold, the best sights go in first."""
        keeps_its_own = {sight.id for sight in day.timeline.sights} <= {sight.id for sight in _sights(order)}
        if keeps_its_own and (tried := day.try_order(order)) and not day.is_too_much(tried):
            day.timeline = tried
            return
        for sight in sorted((s for s in _sights(order) if s.id in profits), key=lambda sight: -profits[sight.id]):
            day.timeline = day.try_visit(sight) or day.timeline

    def _place_on_the_way(self, sight: Sight) -> None:
        """On whichever day it is least out of the way, perhaps for a shorter visit than the search allowed for."""
        price = self._price(sight)
        if price > self._left or self.is_placed(sight):
            return
        usual = next(minutes for least, minutes in _DETOUR_FOR_APPEAL if self.appeal[sight.id] >= least)
        options: list[tuple[int, DayDraft, Timeline]] = []
        for day in self.days:
            if sight.minutes[0] > day.spare_minutes or not self.may_visit(day.frame, sight):
                continue
            limit: float = usual if day.timeline.sights else max(usual, _DETOUR_FOR_AN_EMPTY_DAY)
            if day.frame.date in self.wet_days and not sight.indoor and day.timeline.sights:
                continue
            if not day.timeline.sights and sight.id in self.planned_for(day):
                limit = limit * 2 if day.frame.arrival or day.frame.departure else inf
            if day.least_detour(sight) <= limit:
                tried = day.try_visit(sight)
                if tried and (detour := tried.travel - day.timeline.travel) <= limit:
                    options.append((detour, day, tried))
        if options:
            _, day, day.timeline = min(options, key=lambda option: option[0])
            self.spent += price

    def _price(self, sight: Sight) -> float:
        return float(ticket_cost(sight, self.frames[0].date, self.brief.party, self.frames[0].guide) or 0)

    def _is_affordable(self, sight: Sight) -> bool:
        ticket, appeal = sight.ticket_on(self.frames[0].date), self.appeal[sight.id]
        if ticket is None:
            is_like_the_rest = not self.frames[0].guide.lists_tickets and self.spending.ticket_limit > 0
            return appeal >= WORTH_A_SPECIAL_TRIP or is_like_the_rest or not self.brief.request.budget
        asked = sight.name[self.brief.language] in self.brief.request.would_like
        return not ticket or ((asked or self.spending.allows(ticket, appeal)) and self._price(sight) <= self._left)


def _sights(stops: Sequence[Stop]) -> list[Sight]:
    return [stop.place for stop in stops if isinstance(stop.place, Sight)]
