"""Writing the stretches out as a plan again. What did not change keeps its every field, and its id."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise

from ...trip.brief import Brief
from ...trip.place import City
from ...trip.plan import Day, Item, Plan, add_up
from ...trip.scheduler.frames import BAGS_MINUTES
from ...trip.scheduler.items import DayItems
from ...trip.scheduler.journeys import CHECK_IN_MINUTES
from ...trip.skeleton import Skeleton, SkeletonDay
from ..library.keeping import as_it_was
from .course import Course, Leg
from .stretches import Stretch

_WHAT_AND_WHERE = ("kind", "name", "meal", "mode", "lat", "lon", "from_point")
_MORNING = 33 * 60
_SHORTEST_NIGHT = timedelta(minutes=15)


@dataclass(frozen=True)
class Rewriting:
    course: Course
    legs: Sequence[Leg]
    stretches: Sequence[Stretch]
    brief: Brief
    """With the trip's new dates."""

    def written(self) -> tuple[Plan, Skeleton]:
        old, dated = self.course.planned, self._with_ids(self._with_mornings(list(self._items())))
        before = {day.date: (day, planned) for day, planned in zip(old.plan.days, old.skeleton.days, strict=True)}
        days, outline = list[Day](), list[SkeletonDay]()
        for on in self.brief.dates:
            items = tuple(item for day, item in dated if day == on)
            day, planned = before.get(on, (None, None))
            if not (day and planned and day.items == items):
                city = self._city(on, planned)
                is_there = day and planned and planned.city == city.id
                name, weather = city.name[self.brief.language], day.weather if day and is_there else None
                day = Day(date=on, city=name, theme=self._theme(items, day), items=items, weather=weather)
                planned = as_it_was(day, city.id).model_copy(update={"kept": None})
            days.append(day)
            outline.append(planned)
        nights = ((each.frame, each.then) for each in self.stretches if each.then and each.then.kind == "stay")
        areas = old.skeleton.areas | {frame.city.id: self.course.area(frame.guide, night).id for frame, night in nights}
        return add_up(days, self.brief.request), Skeleton(days=tuple(outline), areas=areas)

    def _items(self) -> Iterator[tuple[date, Item]]:
        for number, spell in enumerate(self.course.spells):
            if not spell.streets:
                yield from ((day, item) for day, items in spell.days.items() for item in items)
            eaten: set[object] = set()
            for stretch in (each for each in self.stretches if each.spell == number):
                for item in self._of(stretch):
                    if not (item.meal and (stretch.frame.date, item.meal) in eaten):
                        yield stretch.frame.date, item
                    eaten.add((stretch.frame.date, item.meal))
            yield from ((leg.day, leg.item) for leg in self.legs[number : number + 1])

    def _of(self, stretch: Stretch) -> Iterator[Item]:
        frame, then, items = stretch.frame, stretch.then, [*stretch.done, *stretch.old]
        if stretch.draft:
            timeline = stretch.draft.timeline
            # With nothing left to do, the way back is still to be made.
            walked = replace(frame, wakes_here=frame.wakes_here or bool(stretch.done))
            fresh = (each for each in DayItems(self.brief, walked, timeline) if each.start >= self.brief.now)
            items = [*stretch.done, *(_as_before(item, stretch.old) for item in fresh)]
        yield from items
        if then and then.kind == "stay" and (stretch.draft or not then.id):
            in_town = frame.arrival.ends + BAGS_MINUTES if frame.arrival else frame.free_from
            start = items[-1].end if items else frame.at(in_town)
            start = max(start, then.start if then.booked and then.id else start)
            then = then.model_copy(update={"start": start, "end": then.end if then.id else frame.at(_MORNING)})
        yield from filter(None, [then])

    def _with_mornings(self, dated: list[tuple[date, Item]]) -> list[tuple[date, Item]]:
        """A night ends when the next day begins."""
        for index, ((day, item), (_, following)) in enumerate(pairwise(dated)):
            lead = timedelta(minutes=CHECK_IN_MINUTES["flight" if following.kind == "flight" else "train"])
            morning = following.start - lead * (following.is_journey and not following.walk_on)
            if item.kind == "stay" and item.end > self.brief.now and (item.end > morning or not item.id):
                end = max(min(morning, item.end), item.start + _SHORTEST_NIGHT)
                dated[index] = day, item.model_copy(update={"end": end})
        return dated

    def _with_ids(self, dated: list[tuple[date, Item]]) -> list[tuple[date, Item]]:
        """No id of the last plan goes to anything else."""
        used = {item.id for item in self.course.planned.plan.items()}
        for index, (day, item) in enumerate(dated):
            if not item.id:
                prefix = f"d{self.brief.day_number(day)}-"
                numbers = (int(id.removeprefix(prefix)) for id in used if id.startswith(prefix))
                used.add(id := f"{prefix}{max(numbers, default=0) + 1}")
                dated[index] = day, item.model_copy(update={"id": id})
        return dated

    def _city(self, day: date, planned: SkeletonDay | None) -> City:
        there = [each.frame.city for each in self.stretches if each.frame.date == day]
        by_id: Mapping[str, City] = {spell.city.id: spell.city for spell in self.course.spells}
        if planned and planned.city in by_id and (not there or by_id[planned.city] in there):
            return by_id[planned.city]
        return there[-1] if there else self.stretches[-1].frame.city

    def _theme(self, items: Sequence[Item], old: Day | None) -> str:
        def main(items: Sequence[Item]) -> list[str]:
            return [item.name for item in items if item.kind in ("sight", "meeting") and not item.continued]

        language = self.brief.language
        if old and main(items) and set(main(items)) == set(main(old.items)):
            return old.theme
        if any(item.is_journey for item in items):
            return language.join(main(items)[:2]) or language.pick("在路上", "On the way")
        return language.join(main(items)[:2]) or language.pick("自由活动", "Free time")


def _as_before(item: Item, old: Sequence[Item]) -> Item:
    """A stop that is still made keeps its ticket and its link, whenever it now is."""
    for other in old:
        is_the_same = all(getattr(other, name) == getattr(item, name) for name in _WHAT_AND_WHERE)
        if is_the_same and (item.kind == "sight" or (other.start, other.end) == (item.start, item.end)):
            return other.model_copy(update={"start": item.start, "end": item.end})
    return item
