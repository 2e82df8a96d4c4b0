"""Writing a business trip's steps out as a plan."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from itertools import accumulate

from ..agenda import Appointment, Visit
from ..brief import Brief
from ..guide import Guide
from ..labels import label
from ..money import Basis, Price
from ..offer import Forecast, StayOffer
from ..place import City, Meal, Place, Sight
from ..plan import Day, Item, Plan, add_up
from ..tickets import ticket_cost
from .items import journey_item, stay_item, transfer_item
from .journeys import Journey
from .local import Hop
from .passages import Step, eating_once


@dataclass(frozen=True)
class Written:
    plan: Plan
    cities: list[City]
    """One for each day."""
    visits: dict[str, Visit]
    """By item id, for all but the journeys."""


@dataclass(frozen=True)
class BusinessPlan:
    brief: Brief
    guides: Mapping[str, Guide]
    weather: Mapping[tuple[str, date], Forecast]

    def written(self, steps: Sequence[Step]) -> Written:
        steps = eating_once(steps)
        # What comes before a night belongs to its evening, even after midnight; and the days never run backwards.
        own_days = [step.evening or step.start.date() for step in steps]
        dates = list(accumulate(reversed(own_days), min))[::-1]
        days, cities, visits = list[Day](), list[City](), dict[str, Visit]()
        for number in range(1, (dates[-1] - dates[0]).days + 2):
            day, items = dates[0] + timedelta(days=number - 1), list[Item]()
            for index in (index for index, on in enumerate(dates) if on == day):
                for item in self._items(steps[index], _is_by_an_estimate(steps, index)):
                    items.append(item.model_copy(update={"id": f"d{number}-{len(items) + 1}"}))
                    visits |= {items[-1].id: visit} if (visit := steps[index].visit) else {}
            cities.append(_city_on(day, steps, dates))
            name, weather = cities[-1].name[self.brief.language], self.weather.get((cities[-1].id, day))
            elsewhere = {i.id: visits[i.id].city for i in items if i.id in visits and visits[i.id].city != cities[-1]}
            days.append(
                Day(date=day, city=name, theme=self._theme(items, elsewhere), items=tuple(items), weather=weather)
            )
        return Written(add_up(days, self.brief.request), cities, visits)

    def _theme(self, items: Sequence[Item], elsewhere: Mapping[str, City]) -> str:
        """A day goes by the city that it ends in, so what happens in another names that."""
        language = self.brief.language

        def called(item: Item) -> str:
            city = elsewhere.get(item.id)
            return item.name + (language.pick(f"（{city.name.zh}）", f" ({city.name.en})") if city else "")

        if named := dict.fromkeys(called(item) for item in items if item.kind in ("meeting", "sight")):
            return language.join(list(named)[:2])
        if items and not any(item.is_journey for item in items):
            return language.pick("没有会议", "No meetings")
        is_there = items and items[-1].kind == "stay"
        return language.pick("抵达", "Arrival") if is_there else language.pick("在路上", "On the way")

    def _items(self, step: Step, is_estimated: bool) -> Iterator[Item]:
        what, visit, place = step.what, step.visit, step.place
        if isinstance(what, Journey):
            yield journey_item(self.brief, what)
        elif not (visit and place):
            raise AssertionError("only a journey is outside every city")
        elif isinstance(what, StayOffer):
            yield stay_item(self.brief, visit.area, what, step.start, step.end)
        elif isinstance(what, Hop):
            yield from self._transfers(what, place, step, self.guides[visit.city.id], is_estimated)
        else:
            guide = self.guides[visit.city.id]
            common = Item(
                kind="meeting",
                name="",
                start=step.start,
                end=step.end,
                price=None,
                lat=place.point.lat,
                lon=place.point.lon,
            )
            yield common.model_copy(update=self._stop(what, place, step.start.date(), guide))

    def _stop(self, what: Appointment | Sight | Meal, place: Place, day: date, guide: Guide) -> dict[str, object]:
        language, party = self.brief.language, self.brief.party
        where = place.name[language]
        if isinstance(what, Appointment):
            free = Price(amount=Decimal(0), basis="reference", source="the traveller", as_of=self.brief.now.date())
            unplaced = {} if what.is_placed else {"lat": None, "lon": None}
            return {"name": what.name, "price": free, "destination": where, **unplaced}
        if isinstance(what, Sight):
            return {
                "kind": "sight",
                "name": where,
                "timing": "scheduled" if what.hours else "approximate",
                "price": _price(ticket_cost(what, day, party, guide), "reference", guide),
                "place_id": what.id,
                "note": what.note and what.note[language],
                **{field: getattr(what, field) for field in ("hours", "last_entry", "tags", "booking")},
            }
        name = language.pick(f"{where}附近{label(what, language)}", f"{what.capitalize()} near {where}")
        bill = _price(guide.costs.meal[what] * party.size, "estimate", guide)
        return {"kind": "meal", "name": name, "meal": what, "price": bill}

    def _transfers(self, hop: Hop, start: Place, step: Step, guide: Guide, is_estimated: bool) -> Iterator[Item]:
        leaves, timing = step.start, "approximate" if is_estimated else "scheduled"
        for ride in hop.rides:
            price = _price(None if ride.fare is None else Decimal(ride.fare), "estimate", guide)
            arrives = leaves + timedelta(minutes=ride.minutes)
            yield transfer_item(self.brief, ride, start, (leaves, arrives), timing, price)
            start, leaves = ride.to, arrives


def _price(amount: Decimal | None, basis: Basis, guide: Guide) -> Price | None:
    if amount is None:
        return None
    return Price(amount=amount, currency=guide.currency, basis=basis, source=guide.source, as_of=guide.as_of)


def _is_by_an_estimate(steps: Sequence[Step], index: int) -> bool:
    beside = (step.what for step in steps[max(index - 1, 0) : index + 2])
    return any(isinstance(what, Journey) and what.offer.timing == "approximate" for what in beside)


def _city_on(day: date, steps: Sequence[Step], dates: Sequence[date]) -> City:
    """Where the day ends; or for a day on the way, where the traveller is next, or was last."""
    placed = [(on, step.visit.city) for on, step in zip(dates, steps, strict=True) if step.visit]
    today, later = [city for on, city in placed if on == day], [city for on, city in placed if on > day]
    return (today[-1:] or later[:1] or [placed[-1][1]])[0]
