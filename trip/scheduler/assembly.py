"""One try at the whole trip: its days between given journeys and beds, written out as a plan."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from ..brief import Brief
from ..offer import StayOffer
from ..place import Area, City
from ..plan import Day, Item, Plan, add_up
from ..skeleton import SkeletonDay
from ..titles import theme_holds
from .budgeting import Option
from .day import DayDraft
from .frames import BAGS_MINUTES, Framing
from .items import DayItems, journey_item, stay_item
from .journeys import Journey
from .local import Habits
from .meals import choose_eateries
from .sights import CitySearch
from .spending import HURRIED_HOUR, LADDER
from .stays import hotel_place
from .supply import Supply

_SLACK = timedelta(minutes=10)


class Effort(NamedTuple):
    """How far to go for wishes that an easier try left out."""

    insist_on: Collection[str] = ()
    early_days: Collection[date] = ()
    least_hours: float = 0
    """Of sightseeing between the journeys, which are then chosen for speed."""
    by_taxi: bool = False
    near_the_terminal: bool = False
    """Take journeys that leave time only for a sight beside the station or airport."""


@dataclass(frozen=True)
class Assembly:
    brief: Brief
    supply: Supply
    option: Option
    effort: Effort
    other_journeys: Sequence[Sequence[Journey]]

    def plan(self) -> Plan:
        brief, skeleton = self.brief, self.supply.skeleton
        dated: dict[date, list[Item]] = {day: [] for day in brief.dates}
        allowance, days_left = self.option.allowance, brief.days
        for city in dict.fromkeys(stop.city for stop in skeleton.cities(brief)):
            days = sum(day.city == city.id for day in skeleton.days)
            share = allowance * days / days_left
            spent = self._add_city(dated, city, share)
            allowance, days_left = allowance - spent, days_left - days
        for journey, others in zip(self.option.chain.journeys, self.other_journeys, strict=True):
            alternatives = tuple(self._alternative(journey, other) for other in others)
            item = journey_item(brief, journey).model_copy(update={"alternatives": alternatives})
            dated[journey.leg.query.date].append(item)
        return add_up([self._day(day, dated[day.date]) for day in skeleton.days], brief.request)

    def _alternative(self, chosen: Journey, other: Journey) -> Item:
        brief, item = self.brief, journey_item(self.brief, other)
        query, language = chosen.leg.query, brief.language
        leaves_sooner = query.origin != brief.origin and other.be_there_by < chosen.be_there_by - _SLACK
        if leaves_sooner or (query.destination != brief.home and other.out_at > chosen.out_at + _SLACK):
            shorter = language.pick("当天的安排要缩短", "that day's plan would be cut short")
            return item.model_copy(update={"note": language.pick("；", "; ").join(filter(None, (item.note, shorter)))})
        return item

    def _add_city(self, dated: dict[date, list[Item]], city: City, allowance: float) -> float:
        """Returns what it spent of the allowance."""
        brief, supply, effort, spending = self.brief, self.supply, self.effort, LADDER[self.option.level]
        area, stays = supply.area(city.id), self.option.stays.get(city.id, ())
        streets = supply.streets(
            city.id, Habits.of(brief.request, brief.party, HURRIED_HOUR if effort.by_taxi else spending.hour_value)
        )
        early_days = {*effort.early_days, *(day.date for day in supply.skeleton.days if day.starts_at_dawn)}
        framing = Framing(brief, city, streets, hotel_place(area, stays[0]) if stays else area, early_days)
        search = CitySearch(
            brief=brief,
            frames=framing.frames(supply.skeleton.cities(brief), self.option.chain.journeys),
            skeleton={day.date: day for day in supply.skeleton.days if day.city == city.id},
            appeal=supply.shortlists[city.id].appeal,
            spending=spending,
            allowance=allowance,
            wet_days=supply.wet_days(city.id),
            insist_on=effort.insist_on,
        )
        drafts = search.run()
        choose_eateries(brief, drafts, spending)

        days = [list(DayItems(brief, draft.frame, draft.timeline)) for draft in drafts]
        mornings = [_morning(draft, items) for draft, items in zip(drafts, days, strict=True)]
        for draft, items, morning in zip(drafts, days, [*mornings[1:], None], strict=True):
            if stays and draft.frame.sleeps_here:
                items.append(self._night(area, stays, draft, morning))
                stays = stays[:1]
            dated[draft.frame.date] += items
        return search.spent

    def _night(self, area: Area, stays: Sequence[StayOffer], draft: DayDraft, morning: datetime | None) -> Item:
        frame, timeline = draft.frame, draft.timeline
        if timeline.slots or frame.start != frame.end:
            start = timeline.back_at
        elif frame.arrival and not frame.has_breakfast:
            start = frame.arrival.ends + BAGS_MINUTES * (frame.arrival.hop.minutes == 0)
        else:
            start = frame.free_from
        end = morning or frame.at(0) + timedelta(days=1, hours=9)
        night, *others = (stay_item(self.brief, area, stay, frame.at(start), end) for stay in stays)
        return night.model_copy(update={"alternatives": tuple(others)})

    def _day(self, planned: SkeletonDay, items: list[Item]) -> Day:
        number = self.brief.day_number(planned.date)
        in_order = sorted(items, key=lambda item: item.start)
        city = next(city for city in self.brief.destinations if city.id == planned.city)
        return Day(
            date=planned.date,
            city=city.name[self.brief.language],
            theme=self._theme(planned, in_order),
            items=tuple(
                item.model_copy(update={"id": f"d{number}-{n}"} | self._ticket(item))
                for n, item in enumerate(in_order, 1)
            ),
            weather=self.supply.weather(planned.city).get(planned.date),
        )

    def _ticket(self, item: Item) -> dict[str, Any]:
        """A seller's lowest price may be a concession's, so it counts only where the guide has none."""
        offer = self.supply.tickets.get(item.name) if item.kind == "sight" and not item.continued else None
        if not offer or item.price or not offer.price:
            return {"link": offer.link} if offer else {}
        language = self.brief.language
        lowest = (
            offer.note[language]
            if offer.note
            else language.pick(f"{offer.price.source}起价", f"{offer.price.source}'s lowest price")
        )
        note = " · ".join(filter(None, (lowest, item.note)))
        return {"link": offer.link, "price": offer.price.times(self.brief.party.size), "note": note}

    def _theme(self, planned: SkeletonDay, items: list[Item]) -> str:
        """The route's theme, as long as the day still holds what the theme is about."""
        language = self.brief.language
        sights = {item.place_id: item.name for item in items if item.kind == "sight" and not item.continued}
        if planned.theme and theme_holds(planned, sights, self.supply.guides[planned.city]):
            return planned.theme[language]
        if sights:
            appeal = self.supply.shortlists[planned.city].appeal
            best = sorted(sights, key=lambda id: -appeal.get(id or "", 0))[:2]
            return language.join(name for id, name in sights.items() if id in best)
        if items and items[0].is_journey and items[-1].kind == "stay":
            return language.pick("抵达", "Arrival")
        if not items or any(item.is_journey for item in items):
            return language.pick("在路上", "On the way")
        return language.pick("自由活动", "Free time")


def _morning(draft: DayDraft, items: list[Item]) -> datetime | None:
    """When the night before ends. A journey from the hotel's door may be all that there is of a day."""
    if items:
        return items[0].start
    return draft.frame.at(draft.frame.free_until) if draft.frame.departure else None
