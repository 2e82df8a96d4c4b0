"""A city's days, with the sights that were asked for in them."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from ..brief import Brief
from ..place import Sight
from ..skeleton import SkeletonDay
from ..wishes import can_visit
from .day import DayDraft, blank_day, kept_day
from .frames import Frame
from .picking import ESSENTIAL, pick
from .timing import Timeline


@dataclass(kw_only=True)
class CityDays:
    brief: Brief
    frames: Sequence[Frame]
    skeleton: Mapping[date, SkeletonDay]
    wet_days: Container[date]
    days: list[DayDraft] = field(init=False)

    def start_with(self, wanted: list[Sight]) -> None:
        """Changing a kept day is better than missing a must-see, and so are shorter visits."""
        possible = [sight for sight in wanted if any(self.may_visit(frame, sight) for frame in self.frames)]
        if any(frame.wishes.as_written for frame in self.frames):
            self.days = [self._as_written(frame, possible) for frame in self.frames]
            for sight in possible:
                _ = self.place_wanted(sight, briefly=False) or self.place_wanted(sight, briefly=True)
            return
        named = self.brief.request.named_places
        best: tuple[int, list[DayDraft]] | None = None
        for keep, briefly in ((True, False), (False, False), (False, True)):
            self.days = [self._first_draft(frame, keep) for frame in self.frames]
            if not keep and len(possible) > 1:
                orders = pick(self.days, possible, self._wanted_profit, wanted=True, briefly=briefly)
                for day, order in zip(self.days, orders, strict=True):
                    day.timeline = day.try_order(order, wanted=True) or day.timeline
            left_out = [sight for sight in possible if not self.place_wanted(sight, briefly)]
            if any(day.settled for day in self.days):
                left_out = [sight for sight in left_out if sight.name[self.brief.language] in named]
            missed = len(left_out)
            if not best or missed < best[0]:
                best = missed, self.days
            if not missed:
                break
        self.days = best[1] if best else []

    def _as_written(self, frame: Frame, wanted: list[Sight]) -> DayDraft:
        """With as many of its own as will fit. One that has to move never pushes another off its day."""
        own = [s for s in wanted if s.name[self.brief.language] in frame.wishes.must_see and self.may_visit(frame, s)]
        drafts = [self._first_draft(frame, keep=True), blank_day(frame)]
        for day, briefly in zip(drafts, (False, True), strict=True):
            for sight in (each for each in own if each not in day.timeline.sights):
                day.timeline = day.try_visit(sight, wanted=True, briefly=briefly) or day.timeline
        return max(drafts, key=lambda day: sum(sight in own for sight in day.timeline.sights))

    def _first_draft(self, frame: Frame, keep: bool) -> DayDraft:
        planned = self.skeleton.get(frame.date)
        kept = keep and planned and planned.kept is not None and kept_day(frame, planned.kept)
        return kept or blank_day(frame)

    def _wanted_profit(self, day: DayDraft, sight: Sight) -> float:
        if not self.may_visit(day.frame, sight):
            return 0
        on_its_day = sight.name[self.brief.language] in day.frame.wishes.must_see
        return ESSENTIAL * (1 + 0.2 * on_its_day) + 10 * (sight.id in self.planned_for(day))

    def place_wanted(self, sight: Sight, briefly: bool) -> bool:
        def drawbacks(option: tuple[DayDraft, Timeline]) -> tuple[float, ...]:
            day, tried = option
            on_its_day = sight.name[self.brief.language] in day.frame.wishes.must_see
            wet = day.frame.date in self.wet_days and not sight.indoor and not day.settled
            planned = sight.id in self.planned_for(day)
            return not on_its_day, wet, not planned, day.settled, tried.strain - day.timeline.strain

        if self.is_placed(sight):
            return True
        days = (day for day in self.days if self.may_visit(day.frame, sight))
        options = [(day, tried) for day in days if (tried := day.try_visit(sight, wanted=True, briefly=briefly))]
        if options:
            day, day.timeline = min(options, key=drawbacks)
        return bool(options)

    def planned_for(self, day: DayDraft) -> tuple[str, ...]:
        planned = self.skeleton.get(day.frame.date)
        return planned.places if planned else ()

    def placed(self) -> list[Sight]:
        return [sight for day in self.days for sight in day.timeline.sights]

    def is_placed(self, sight: Sight) -> bool:
        return any(slot.stop.place is sight for day in self.days for slot in day.timeline.slots)

    def may_visit(self, frame: Frame, sight: Sight) -> bool:
        if sight.id == self.frames[0].set_down_at and frame is not self.frames[0]:
            return False
        return can_visit(self.brief, sight, frame.date, frame.wishes)
