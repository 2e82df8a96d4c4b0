"""Which stops stay, go or move. A stretch that nothing has touched is left exactly as it was."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from decimal import Decimal
from functools import cached_property
from math import inf

from ...trip.brief import Brief
from ...trip.mishap import Mishap, is_rained_off, is_shut
from ...trip.place import Sight
from ...trip.plan import Day
from ...trip.scheduler.day import DayDraft, blank_day, kept_day
from ...trip.scheduler.meals import choose_eateries, place_wanted_meals
from ...trip.scheduler.picking import APPEAL_OF_A_MINUTE
from ...trip.scheduler.spending import LADDER
from ...trip.skeleton import ICONIC, MOST_FAMOUS
from ...trip.wishes import can_visit
from ..library.keeping import as_it_was, still_suits
from ..library.ranking import appeal_of_sights
from .course import Course
from .stretches import Stretch

_WORTH_ANOTHER_DAY = 30
"""The appeal of a city's two best-known sights."""
_WAS_IN_THE_PLAN, _ANY_SIGHT, _FOR_AN_EMPTY_DAY = 4, 5, 10
_CANDIDATES, _AS_FULL_AS_IT_WAS = 30, 0.75
_LONG_AGO = timedelta(days=400)


@dataclass(frozen=True)
class Refitting:
    """One city's stretches."""

    course: Course
    stretches: Sequence[Stretch]
    news: Sequence[Mishap]
    changed: Collection[str]

    def run(self) -> None:
        homeless, gaps = list[Sight](self._newly_wanted()), dict[Stretch, float]()
        for stretch in self.stretches:
            had = self._old_sights(stretch)
            staying = [sight for sight in had if self._may_stay(stretch, sight)]
            is_unsuited = bool(self.changed and stretch.old) and not self._suits(stretch)
            if stretch.has_moved or staying != had or is_unsuited:
                is_much_as_it_was = 2 * len(staying) >= len(had) and not is_unsuited
                stretch.draft = self._refit(stretch, staying, is_much_as_it_was=is_much_as_it_was)
                homeless += [sight for sight in had if sight not in stretch.draft.timeline.sights]
                if stretch.is_new or is_unsuited or staying != had:
                    gaps[stretch] = (
                        inf if stretch.is_new or staying == had else _minutes_seeing(stretch) * _AS_FULL_AS_IT_WAS
                    )
        for sight in self._best_first(homeless):
            is_missed = self._is_wanted(sight) or (self.appeal(sight) >= _WORTH_ANOTHER_DAY and not self.changed)
            if is_missed and (stretch := self._find_a_day(sight)) and self._old_sights(stretch):
                gaps.setdefault(stretch, _minutes_seeing(stretch) * _AS_FULL_AS_IT_WAS)
        for stretch, minutes in gaps.items():
            self._fill(stretch, minutes)
        self._choose_eateries()

    @cached_property
    def _brief(self) -> Brief:
        return self.course.brief

    @cached_property
    def _when_planned(self) -> Brief:
        """A sight that is in the plan was booked in time."""
        return self._brief.model_copy(update={"now": self._brief.now - _LONG_AGO})

    @cached_property
    def _appeal(self) -> dict[str, float]:
        return appeal_of_sights(self._when_planned.model_copy(update={"mishaps": ()}), self.stretches[0].frame.guide)

    @cached_property
    def _in_the_old_plan(self) -> dict[str | None, bool]:
        """Whether each is booked."""
        return {item.place_id: item.booked for item in self.course.planned.plan.items() if item.kind == "sight"}

    def appeal(self, sight: Sight) -> float:
        return self._appeal.get(sight.id, 0) + 100 * self._in_the_old_plan.get(sight.id, False)

    def _best_first(self, sights: Iterable[Sight]) -> list[Sight]:
        return sorted(sights, key=lambda sight: -self.appeal(sight))

    def _is_wanted(self, sight: Sight) -> bool:
        return self.appeal(sight) > ICONIC and (
            sight.name[self._brief.language] in self._brief.request.named_places
            or self._in_the_old_plan.get(sight.id, True)
        )

    def _newly_wanted(self) -> list[Sight]:
        request, before, guide = self._brief.request, self.course.planned.request, self.stretches[0].frame.guide
        names = {*request.named_places, *request.would_like} - {*before.named_places, *before.would_like}
        interests = set(request.interests) - set(before.interests)
        asked = (s for s in guide.sights if s.name[self._brief.language] in names or interests.intersection(s.tags))
        return [sight for sight in asked if self.appeal(sight) > ICONIC and sight.id not in self._in_the_old_plan]

    def _old_sights(self, stretch: Stretch) -> list[Sight]:
        guide = stretch.frame.guide
        ids = (item.place_id for item in stretch.old if item.kind == "sight" and not item.continued)
        return [guide.sight[id] for id in ids if id in guide.sight]

    def _sights(self, stretch: Stretch) -> list[Sight]:
        return stretch.draft.timeline.sights if stretch.draft else self._old_sights(stretch)

    def _placed(self) -> set[str | None]:
        done = {item.place_id for stretch in self.stretches for item in stretch.done if item.kind == "sight"}
        return done | {sight.id for stretch in self.stretches for sight in self._sights(stretch)}

    def _may_stay(self, stretch: Stretch, sight: Sight) -> bool:
        day, wishes = stretch.frame.date, stretch.frame.wishes
        if is_shut(self.news, sight, day):
            return False
        if self._in_the_old_plan.get(sight.id):
            return True
        name = sight.name[self._brief.language]
        is_for_another_day = any(name in w.must_see for w in self._brief.request.day_wishes if w.day != wishes.day)
        if self.changed and (is_for_another_day or not can_visit(self._when_planned, sight, day, wishes)):
            return False
        return not is_rained_off(self.news, sight, day)

    def _suits(self, stretch: Stretch) -> bool:
        frame = stretch.frame
        day = Day(date=frame.date, city="", theme="", items=tuple(stretch.old))
        return still_suits(self._when_planned, self.course.planned.request, day, frame.guide)

    def _refit(self, stretch: Stretch, sights: list[Sight], *, is_much_as_it_was: bool) -> DayDraft:
        if is_much_as_it_was and (kept := self._kept(stretch, sights)):
            return kept
        elsewhere = {sight.id for each in self.stretches if each.draft for sight in each.draft.timeline.sights}
        return self._packed(stretch, [sight for sight in sights if sight.id not in elsewhere])

    def _kept(self, stretch: Stretch, sights: Sequence[Sight]) -> DayDraft | None:
        """Its meals, and these of its sights, none of them earlier than it was."""
        frame = stretch.frame
        stops = as_it_was(Day(date=frame.date, city="", theme="", items=tuple(stretch.old)), frame.city.id).kept or ()
        stops = [s for s in stops if s.place not in frame.guide.sight or frame.guide.sight[s.place] in sights]
        is_whole = not any(item.kind == "meeting" for item in stretch.old)
        draft = kept_day(frame, stops) if is_whole else None
        return draft and replace(draft, settled=False)

    def _packed(self, stretch: Stretch, sights: Iterable[Sight]) -> DayDraft:
        draft = blank_day(stretch.frame)
        for sight in self._best_first(sights):
            wanted = self.appeal(sight) >= _WORTH_ANOTHER_DAY
            tried = draft.try_visit(sight, wanted=wanted) or draft.try_visit(sight, wanted=wanted, briefly=True)
            draft.timeline = tried or draft.timeline
        draft.tidy()
        return draft

    def _may_add(self, stretch: Stretch, sight: Sight) -> bool:
        frame = stretch.frame
        is_open = not stretch.is_for_waiting and frame.free_until - frame.free_from >= sight.minutes[0]
        return is_open and can_visit(self._brief, sight, frame.date, frame.wishes)

    def _find_a_day(self, sight: Sight) -> Stretch | None:
        """The one that loses least by it. Only for a sight that was asked for is that a wet one."""
        options: list[tuple[tuple[bool, bool, float], Stretch, DayDraft]] = []
        for stretch in () if sight.id in self._placed() else self.stretches:
            had, frame = self._sights(stretch), stretch.frame
            was_here = sight in self._old_sights(stretch) and not is_shut(self.news, sight, frame.date)
            if not (self._may_add(stretch, sight) or (was_here and self._is_wanted(sight))):
                continue
            draft = stretch.draft or self._kept(stretch, had)
            if draft and (tried := draft.try_visit(sight)):
                draft = replace(draft, timeline=tried)
            else:
                draft = self._packed(stretch, [sight, *had])
            lost = [other for other in had if other not in draft.timeline.sights]
            loss = sum(map(self.appeal, lost))
            is_worth_it = not any(map(self._is_wanted, lost)) and (self._is_wanted(sight) or loss < self.appeal(sight))
            if sight in draft.timeline.sights and is_worth_it:
                is_another_day = sight.name[self._brief.language] not in frame.wishes.must_see
                is_wet = is_rained_off(self._brief.mishaps, sight, frame.date)
                options.append(((is_wet, is_another_day, loss + (not stretch.draft)), stretch, draft))
        if not options:
            return None
        _, stretch, stretch.draft = min(options, key=lambda option: option[0])
        return stretch

    def _fill(self, stretch: Stretch, minutes: float) -> None:
        draft, frame, placed = stretch.draft, stretch.frame, self._placed()
        if not draft or (self._brief.request.meetings and not self._brief.request.wants_sights):
            return
        spending = LADDER[self.course.planned.level]
        free = (frame.guide.sight[id] for id in self._appeal if id not in placed)
        sights = [
            s for s in free if self._may_add(stretch, s) and spending.allows(s.ticket or Decimal(0), self.appeal(s))
        ]
        sights = [s for s in sights if not is_rained_off(self._brief.mishaps, s, frame.date)][:_CANDIDATES]

        def gain(sight: Sight) -> float:
            worth = min(self.appeal(sight), MOST_FAMOUS) + _WAS_IN_THE_PLAN * (sight.id in self._in_the_old_plan)
            worth += _ANY_SIGHT if draft.timeline.sights else _FOR_AN_EMPTY_DAY
            return worth - APPEAL_OF_A_MINUTE * draft.least_detour(sight)

        while sights and sum(s.minutes for s in draft.timeline.stops if isinstance(s.place, Sight)) < minutes:
            sights.sort(key=gain)
            best = sights.pop()
            if gain(best) <= 0 or draft.spare_minutes <= 0:
                break
            draft.timeline = draft.try_visit(best) or draft.timeline

    def _choose_eateries(self) -> None:
        """None that another part of the trip has."""
        open_ones = [each for each in self.stretches if each.draft and not each.is_for_waiting]
        kept = (item for each in self.stretches for item in (*each.done, *(() if each.draft else each.old)))
        taken = tuple(item.name for item in kept if item.meal)
        drafts = [each.draft for each in open_ones if each.draft]
        for draft in drafts:
            wishes = draft.frame.wishes
            draft.frame = replace(draft.frame, wishes=wishes.model_copy(update={"avoid": (*wishes.avoid, *taken)}))
        if drafts:
            spending = LADDER[self.course.planned.level]
            if self.changed or self._brief.request.named_places:
                place_wanted_meals(self._brief, drafts, {}, spending)
            choose_eateries(self._brief, drafts, spending)


def _minutes_seeing(stretch: Stretch) -> int:
    return sum(item.minutes for item in stretch.old if item.kind == "sight")
