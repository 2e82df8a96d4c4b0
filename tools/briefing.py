"""From what was understood to what will be planned: real names, limits, and a stated guess for each gap."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import product
from typing import Any

from ..trip.base import Language, Text
from ..trip.brief import Brief
from ..trip.guide import Guide
from ..trip.labels import day_label
from ..trip.money import Money, Rate
from ..trip.party import Party, rooms_for
from ..trip.place import BROADER, City, Terminal
from ..trip.reply import Notes, Relaxed
from ..trip.request import MAX_DAYS, TripRequest
from .budgets import BUDGETS, budget_rate, exchanged, local_currency
from .library.library import Library
from .library.loops import about_the_fit, loop_of
from .library.naming import name_places

_SATURDAY = 5
_NOTICE = timedelta(days=3)


def derive(request: TripRequest) -> TripRequest:
    """Fills in what follows from the rest: the third of start, end and length, and a total budget."""
    start, end, days = request.start_date, request.end_date, request.days
    update: dict[str, Any] = {}
    try:
        if start and end:
            update["days"] = days or (end - start).days + 1
        elif start and days:
            update["end_date"] = start + timedelta(days=days - 1)
        elif end and days:
            update["start_date"] = end - timedelta(days=days - 1)
    except OverflowError:
        pass  # far over the limit, which is reported by name
    if request.adults is not None or request.child_ages:
        update["children"] = max(request.children or 0, len(request.child_ages))
    if request.budget_per_head and request.adults is not None:
        update["budget"] = request.budget_per_head.times(request.adults + update["children"])
    if request.budget_per_day and (length := update.get("days", days)) and 0 < length <= MAX_DAYS:
        update["budget"] = request.budget_per_day.times(length)
    return request.model_copy(update=update)


def _broadened(request: TripRequest, guides: Mapping[str, Guide]) -> dict[str, Any]:
    """Where no place has a fine tag, the broader one stands for it."""
    asked = {name: getattr(request, name) for name in ("interests", "foods")}
    if not any(tag in BROADER for tags in asked.values() for tag in tags):
        return {}
    known = {tag for guide in guides.values() for place in (*guide.sights, *guide.eateries) for tag in place.tags}
    return {
        name: tuple(dict.fromkeys(tag if tag in known else BROADER.get(tag, tag) for tag in tags))
        for name, tags in asked.items()
    }


@dataclass
class Briefing:
    """For a request in which `problems` has found none."""

    request: TripRequest
    library: Library
    language: Language
    now: datetime
    planned_start: date | None
    """The start of the thread's last plan, so that an assumed date does not drift from day to day."""
    rates: Sequence[Rate] = ()
    """A supplier's, which come before the bundled ones."""
    notes: Notes = field(default_factory=Notes)

    def brief(self) -> Brief:
        request = self.request
        destinations = tuple(self._covered(self._cities(request.destinations)))
        guides = self.library.guides(destinations)
        self.notes = self.notes.plus(Notes(assumptions=(*about_the_fit(request, self.library.cities, self.language),)))
        loop = loop_of(request, destinations)
        usual = loop.days_in(guides, usual=True) if loop else {id: guide.usual_days for id, guide in guides.items()}
        usual |= {c.id: n for c in destinations if (n := request.days_by_city.get(c.name[self.language]))}
        days = request.days or self._usual_length(sum(usual.values()))
        origin = next(self._cities(filter(None, [request.origin])), None)
        self.request = request.model_copy(update=self._day_trips(destinations, days) | _broadened(request, guides))
        brief = self._definite(origin, destinations, request.start_date or self._start(days), days)
        named, notes = name_places(brief, guides)
        self.notes = self.notes.plus(notes)
        return brief.model_copy(update={"request": named})

    def for_a_lookup(self, origin: City | None, city: City, start: date, days: int = 1) -> Brief:
        """The city need not have a guide."""
        self.request = self.request.on_journey(self.request.outbound)
        return self._definite(origin, (city,), start, days)

    def _definite(self, origin: City | None, destinations: tuple[City, ...], start: date, days: int) -> Brief:
        party = self._party(days)
        currency = local_currency(self.library, destinations)
        filled = {
            "destinations": tuple(city.name[self.language] for city in destinations),
            "start_date": start,
            "end_date": start + timedelta(days=days - 1),
            "days": days,
            "adults": party.adults,
            "children": len(party.child_ages),
            "rooms": party.rooms,
        }
        home = next(self._cities(filter(None, [self.request.return_to])), None if self.request.one_way else origin)
        return Brief(
            request=self.request.model_copy(update=filled | self._budgets(party, days, currency)),
            language=self.language,
            now=self.now,
            origin=origin,
            home=home if home not in destinations else None,
            destinations=destinations,
            start=start,
            days=days,
            party=party,
            terminals=self._terminals((origin, *destinations) if origin else ()),
            budget_rate=budget_rate(self.request, currency, self.library, self.language, self.rates),
        )

    def _assume(self, zh: str, en: str) -> None:
        self.notes = self.notes.plus(Notes(assumptions=(self.language.pick(zh, en),)))

    def _cities(self, names: Iterable[str]) -> Iterator[City]:
        return (self.library.cities.named(name)[0] for name in names)

    def _covered(self, cities: Iterable[City]) -> Iterator[City]:
        for city in cities:
            if city.id in self.library.guided:
                yield city
            else:
                why = self.library.why_no_guide(city)
                zh, en = (f"，{why.zh}", f", and {why.en}") if why else ("", "")
                got = self.language.pick(f"没有这里的资料{zh}，未排入", f"left out, as there is no guide for it{en}")
                relaxed = Relaxed(constraint="destinations", asked=city.name[self.language], got=got)
                self.notes = self.notes.plus(Notes(relaxed=(relaxed,)))

    def _day_trips(self, destinations: tuple[City, ...], days: int) -> dict[str, Any]:
        """A day trip needs a base, with a day there before it and a day for going home."""
        asked = [city.name[self.language] for city in self._cities(self.request.day_trips) if city in destinations]
        if len(asked) < len(destinations) < days:
            return {"day_trips": tuple(asked)}
        got = self.language.pick("天数不够，改为途经", "a stop on the way, as there are too few days")
        relaxed = (Relaxed(constraint="day_trips", asked=name, got=got) for name in asked if len(destinations) > 1)
        self.notes = self.notes.plus(Notes(relaxed=tuple(relaxed)))
        return {"day_trips": ()}

    def _terminals(self, cities: Iterable[City]) -> dict[str, Terminal]:
        asked: dict[str, Terminal] = {}
        for city, name in product(cities, self.request.terminals):
            known = self.library.guide(city.id).terminals if city.id in self.library.guided else ()
            if listed := next((terminal for terminal in known if name in (terminal.name.zh, terminal.name.en)), None):
                asked[city.id] = listed
            elif city.id not in self.library.covered and name.startswith(city.name.zh):
                asked[city.id] = Terminal(
                    id="station", name=Text(zh=name, en=name), point=city.point, kind="station", code=None
                )
        return asked

    def _usual_length(self, days: int) -> int:
        self._assume(f"没说玩几天，按{days}天安排", f"No length was given, so the trip is {days} days")
        return days

    def _start(self, days: int) -> date:
        today = self.now.date()
        earliest = today + _NOTICE
        start = earliest + timedelta(days=(_SATURDAY - earliest.weekday()) % 7)
        if self.request.end_date:
            start = max(self.request.end_date - timedelta(days=days - 1), today)
        elif self.planned_start and self.planned_start > today:
            start = self.planned_start
        day = day_label(start, self.language)
        self._assume(f"没说哪天出发，按{day}安排", f"No date was given, so the trip starts on {day}")
        return start

    def _party(self, days: int) -> Party:
        request = self.request
        adults = request.adults or 1
        if request.adults is None:
            self._assume("没说人数，按1位成人计", "No head count was given, so the plan is for one adult")
        unknown_ages = (request.children or 0) - len(request.child_ages)
        rooms = request.rooms or rooms_for(adults, request.children or 0)
        if not request.rooms and days > 1 and adults + (request.children or 0) > 1:
            count = self.language.count(rooms, "间房", "room")
            self._assume(f"按{count}计", f"The party shares {count}")
        return Party(adults=adults, child_ages=(*request.child_ages, *[None] * unknown_ages), rooms=rooms)

    def _budgets(self, party: Party, days: int, currency: str) -> dict[str, Any]:
        budgets: dict[str, Money | None] = {name: getattr(self.request, name) for name in BUDGETS}
        if per_head := budgets.pop("budget_per_head"):
            budgets["budget"] = per_head.times(party.size)
        if per_day := budgets.pop("budget_per_day"):
            budgets["budget"] = per_day.times(days)
        categories = {name: self._in(currency, money) for name, money in self.request.category_budgets.items()}
        converted = {name: money and self._in(currency, money) for name, money in budgets.items()}
        return converted | {"category_budgets": {name: money for name, money in categories.items() if money}}

    def _in(self, currency: str, money: Money) -> Money | None:
        same, notes = exchanged(money, currency, self.rates, self.language)
        self.notes = self.notes.plus(notes)
        return same
