"""Tries at one set of wishes: first within the budget, then harder for whatever was left out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property
from typing import Literal, NamedTuple

from ..brief import Brief
from ..geo import distance_km
from ..offer import Mode
from ..place import City, Sight
from ..plan import Plan
from .assembly import Assembly, Effort
from .budgeting import Budgeting
from .chains import Timetable
from .highlights import highlights
from .journeys import Access, usual_access
from .local import Habits
from .lodging import Lodging
from .spending import HURRIED_HOUR, LADDER, THRIFTY_FROM
from .supply import Supply

_MOST_TRIES_AT_THE_BUDGET = 4
_ANY_SIGHT = "any sight"

_Step = Literal["put it first", "get up early", "quicker journeys", "quickest journeys", "taxis"]


class Tried(NamedTuple):
    plan: Plan
    level: int
    hours: float


@dataclass(frozen=True)
class Attempt:
    brief: Brief
    supply: Supply
    first_level: int
    _timetables: dict[tuple[float, bool], Timetable] = field(default_factory=dict[tuple[float, bool], Timetable])

    def tries(self) -> Iterator[Tried]:
        """None if the journeys leave no time for the trip."""
        tried = list(self._within_budget(Effort()))
        if self.brief.days == 1 and (not tried or tried[-1].plan.over_budget(self.brief.request)):
            tried = [*self._within_budget(Effort(near_the_terminal=True)), *tried]
        yield from tried
        if not tried:
            return
        last = tried[-1]
        missed = self._missed(last.plan)
        if not missed and self.brief.days > 1:
            yield from self._for_the_icons(last.plan)
        yield from self._insisting(missed, last)

    def _for_the_icons(self, plan: Plan) -> Iterator[Tried]:
        icons = self.supply.icons(self.brief)
        request = self.brief.request
        for early in (False,) if request.is_gentle or request.late_mornings else (False, True):
            if unseen := icons - {item.name for item in plan.items()}:
                for tried in self._within_budget(Effort(icons, self._days_for(unseen) if early else ())):
                    plan = tried.plan
                    yield tried

    def _insisting(self, missed: set[str], last: Tried) -> Iterator[Tried]:
        """Step by step, until nothing is left out."""
        request = self.brief.request
        effort, named = Effort(missed), {*request.named_places, _ANY_SIGHT}
        steps = list[_Step](() if missed <= named else ("put it first",))
        if not missed <= set(request.would_like):
            steps += ["get up early", "taxis", "quicker journeys", "quicker journeys", "quickest journeys", "taxis"]
        for step in steps:
            match step:
                case "get up early":
                    effort = effort._replace(early_days=self._days_for(missed))
                case "quicker journeys":
                    effort = effort._replace(least_hours=last.hours + 1, by_taxi=False)
                case "quickest journeys":
                    most = max(chain.hours(self.brief) for chain in self._timetable(HURRIED_HOUR).chains)
                    if most < last.hours + 0.1:
                        effort = effort._replace(least_hours=min(effort.least_hours, last.hours - 0.1))
                        continue
                    effort = effort._replace(least_hours=most - 0.1)
                case "taxis":
                    effort = effort._replace(by_taxi=True, early_days={*effort.early_days, *self.brief.dates[1:3]})
                case _:
                    pass
            tried = list(self._within_budget(effort))
            yield from tried
            last = tried[-1] if tried else last
            if not self._missed(last.plan):
                return

    def _within_budget(self, effort: Effort) -> Iterator[Tried]:
        brief, supply = self.brief, self.supply
        usual = THRIFTY_FROM if brief.request.thrifty else 0
        timetable = self._timetable(
            HURRIED_HOUR if effort.least_hours else LADDER[usual].hour_value, effort.near_the_terminal
        )
        chains = [chain for chain in timetable.chains if chain.hours(brief) >= effort.least_hours]
        if effort.near_the_terminal:
            known = [chain.journeys for chain in self._timetable(LADDER[usual].hour_value).chains]
            chains = [chain for chain in chains if chain.journeys not in known]
        budgeting = Budgeting(brief, supply, self._lodging, chains, max(self.first_level, usual), effort.insist_on)
        for _ in range(_MOST_TRIES_AT_THE_BUDGET if chains else 0):
            if not (option := budgeting.propose()):
                return
            plan = Assembly(brief, supply, option, effort, timetable.alternatives(option.chain)).plan()
            yield Tried(plan, option.level, option.chain.hours(brief))
            if budgeting.accepts(option, plan):
                return

    @cached_property
    def _lodging(self) -> Lodging:
        return Lodging(self.brief, self.supply)

    def _timetable(self, hour_value: float, near_the_terminal: bool = False) -> Timetable:
        key = hour_value, near_the_terminal
        if key not in self._timetables:
            brief, supply = self.brief, self.supply
            sights = highlights(brief, supply.legs, supply.guides, supply.shortlists)
            self._timetables[key] = Timetable(brief, supply.legs, hour_value, self._access(*key), sights)
        return self._timetables[key]

    def _access(self, hour_value: float, near_the_terminal: bool) -> Access:
        brief, supply = self.brief, self.supply
        usual, frugal = (Habits.of(brief.request, brief.party, value) for value in (hour_value, 0))

        @cache
        def access(city: City, mode: Mode, name: str | None, code: str | None, by_day: bool) -> tuple[int, int]:
            if city.id not in supply.guides:
                return usual_access(city, mode, name, code, by_day)
            terminal, goal = supply.streets(city.id, usual).terminal(mode, name, code), supply.area(city.id)
            if not terminal:
                return 0, 0
            if near_the_terminal:
                goal = min(self._open_sights(), key=lambda s: distance_km(s.point, terminal.point), default=goal)
            quick, cheap = (
                (streets.hop if by_day else streets.hop_by_night)(terminal, goal)
                for streets in (supply.streets(city.id, habits) for habits in (usual, frugal))
            )
            return quick.minutes, cheap.fare

        return access

    def _missed(self, plan: Plan) -> set[str]:
        """The names, interests and foods that were asked for, that the library has, and that are not in the plan."""
        request, language = self.brief.request, self.brief.language
        stops = [item for item in plan.items() if item.kind in ("sight", "meal")]
        asked = {*request.named_places, *request.would_like, *request.interests, *request.foods}
        missed = asked - {word for item in stops for word in (item.name, *item.tags)}
        if missed:
            eateries = (eatery for guide in self.supply.guides.values() for eatery in guide.eateries)
            missed &= {
                word for place in (*self._open_sights(), *eateries) for word in (place.name[language], *place.tags)
            }
        seen = {day.city for day in plan.days if any(item.kind == "sight" for item in day.items)}
        return missed if seen == {day.city for day in plan.days} else missed | {_ANY_SIGHT}

    def _open_sights(self) -> Iterator[Sight]:
        guides, shortlists = self.supply.guides, self.supply.shortlists
        return (guide.sight[id] for city, guide in guides.items() for id in shortlists[city].appeal)

    def _days_for(self, missed: set[str]) -> frozenset[date]:
        ids = {sight.id for sight in self._open_sights() if sight.name[self.brief.language] in missed}
        days = self.supply.skeleton.days
        planned = {day.date for day in days if not ids.isdisjoint(day.places)}
        return frozenset(planned or (day.date for day in (days[1:3] or days)))
