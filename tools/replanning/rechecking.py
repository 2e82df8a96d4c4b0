"""Asking again about what a saved plan depends on. Only a supplier's fresh and whole answer counts."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from ...trip.labels import day_label, label
from ...trip.mishap import Full, Lost, Mishap, Rain, Repriced, due_out
from ...trip.money import Price
from ...trip.offer import StayQuery
from ...trip.own_money import in_own_money
from ...trip.plan import Item
from ...trip.scheduler.journeys import Journey
from ...trip.watch import WatchFinding
from ..answer.difference import called
from ..suppliers.built_in import LISTINGS
from ..suppliers.interfaces import StaySupplier, Supplier
from ..suppliers.legs import ask
from ..suppliers.market import Market
from .course import Course, Leg, Spell

# A price has changed once it has moved by both.
LEAST_SHARE, LEAST_AMOUNT = Decimal("0.1"), 50


class Noticed(NamedTuple):
    key: str
    """The same for as long as it is the same news."""
    finding: WatchFinding
    mishap: Mishap


def without_the_railway(suppliers: Sequence[Supplier]) -> list[Supplier]:
    """12306 is asked only while a traveller waits for the answer."""
    return [each for each in suppliers if each.name != LISTINGS["12306"].title]


@dataclass(frozen=True)
class Rechecking:
    course: Course
    market: Market
    told: set[str]
    unchecked: list[str] = field(default_factory=list[str])

    async def run(self) -> list[Noticed]:
        """Those that have not been told."""
        course = self.course
        cities = {spell.city.id: spell for spell in course.spells if spell.streets}
        checks = (
            *map(self._journey, course.legs),
            *(self._hotel(spell, nights) for spell in cities.values() for nights in self._stays(spell)),
            *map(self._weather, cities.values()),
        )
        return [each for found in await asyncio.gather(*checks) for each in found if each.key not in self.told]

    def _seller_of(self, price: Price) -> Market:
        """That another supplier does not list it says nothing."""
        suppliers = self.market.suppliers
        own = [each for each in suppliers if price.source.startswith(each.name)]
        is_built_in = price.source.startswith(tuple(each.title for each in LISTINGS.values()))
        return replace(self.market, suppliers=own if own or is_built_in else suppliers, degraded=[], mishaps=())

    def _is_in_doubt(self, market: Market) -> bool:
        self.unchecked.extend(market.degraded)
        return bool(market.degraded)

    async def _journey(self, leg: Leg) -> list[Noticed]:
        item, brief = leg.item, self.course.brief
        if not (item.code and item.price) or item.booked or item.reference_day or item.start <= brief.now:
            return []
        market, query, what = self._seller_of(item.price), leg.journey.leg.query, called(item, brief.language)
        answer = await ask(market, query, leg.journey.offer.mode)
        if self._is_in_doubt(market) or not answer or answer.shortage in ("unavailable", "not_on_sale", "past"):
            return []
        seats = query.seats if item.kind == "train" else brief.party.air_seats
        same = (each for each in answer.offers if (each.code, each.departs) == (item.code, due_out(item)))
        fares = [
            (o, f) for o in same for f in o.fares if f.has_seats(seats) and item.seat_class in (None, f.seat_class)
        ]
        key = f"{item.leg} {item.code} {due_out(item).isoformat()}"
        if prices := [price for pair in fares if (price := Journey(leg.journey.leg, *pair).price(brief.party))]:
            return list(self._repriced(key, what, item.leg or "", item.price, prices))
        text = brief.language.pick(f"{what}已经查不到座位", f"{what} is no longer on offer")
        lost = Lost(kind="gone", leg=item.leg or "", mode=item.way, code=item.code, departs=due_out(item))
        return [Noticed(key, WatchFinding(kind="vanished", text=text), lost)]

    def _stays(self, spell: Spell) -> Iterator[list[tuple[date, Item]]]:
        """Each named hotel that is still to be booked and checked into."""
        for stay in self.course.planned.plan.stays():
            day, first = stay[0]
            is_here = self.course.nights.get((spell.city.id, day.date)) == first
            if is_here and not (first.band or first.booked) and first.start > self.course.brief.now:
                yield [(day.date, night) for day, night in stay]

    async def _hotel(self, spell: Spell, nights: list[tuple[date, Item]]) -> list[Noticed]:
        (day, night), brief = nights[0], self.course.brief
        if not (night.price and spell.streets):
            return []
        guide = spell.streets.guide
        query = StayQuery.of(brief.party, spell.city, self.course.area(guide, night), day, len(nights), guide.currency)
        if not (market := self._seller_of(night.price)).serving(StaySupplier, query):
            return []
        rooms = [offer for offer in (await market.stays(query)).offers if offer.hotel == night.name]
        if self._is_in_doubt(market):
            return []
        key, pick = f"{spell.city.id} {night.name} {day}", brief.language.pick
        if rooms:
            prices = [room.nightly.times(brief.party.rooms) for room in rooms if room.nightly]
            what = pick(f"{night.name}每晚", f"A night at {night.name}")
            return list(self._repriced(key, what, night.name, night.price, prices))
        when = day_label(day, brief.language)
        text = pick(f"{night.name}从{when}起已经查不到房间", f"{night.name} no longer lists a room from {when}")
        return [
            Noticed(
                key, WatchFinding(kind="vanished", text=text), Full(city=spell.city.id, hotel=night.name, since=day)
            )
        ]

    def _repriced(self, key: str, what: str, name: str, was: Price, prices: Sequence[Price]) -> Iterator[Noticed]:
        """Measured from each price already told, too, so that one which creeps is not told again and again."""
        alike = (each for each in prices if each.currency == was.currency)
        if not (price := min(alike, key=lambda each: abs(each.amount - was.amount), default=None)):
            return
        known = [was.amount, *(Decimal(each.rpartition("=")[2]) for each in self.told if each.startswith(f"{key}="))]
        if all(abs(price.amount - amount) >= max(amount * LEAST_SHARE, LEAST_AMOUNT) for amount in known):
            brief = self.course.brief
            old, new = (in_own_money(each, self.course.planned.shown_at) for each in (was, price))
            text = brief.language.pick(f"{what}的价格变了：{old} → {new}", f"{what} has gone from {old} to {new}")
            yield Noticed(
                f"{key}={price.amount}", WatchFinding(kind="price", text=text), Repriced(name=name, seen=brief.now)
            )

    async def _weather(self, spell: Spell) -> list[Noticed]:
        course, language = self.course, self.course.brief.language
        sights = spell.streets.guide.sight if spell.streets else {}
        outdoors = [
            day.date
            for day in course.planned.plan.days
            if not (day.weather and day.weather.is_wet) and Rain(date=day.date) not in self.market.mishaps
            if day.city == spell.city.name[language]
            if any(
                i.start > course.brief.now and i.place_id in sights and not sights[i.place_id].indoor for i in day.items
            )
        ]
        market = replace(self.market, degraded=[])
        forecasts = await market.weather(spell.city, outdoors) if outdoors else ()
        found: list[Noticed] = []
        for each in () if self._is_in_doubt(market) else forecasts:
            if each.is_wet and each.date in outdoors:
                day, sky, city = (
                    day_label(each.date, language),
                    label(each.sky or "rain", language),
                    spell.city.name[language],
                )
                text = language.pick(
                    f"{city}{day}预报有{sky}（{each.source}）", f"Forecast for {city} on {day}: {sky} ({each.source})"
                )
                found.append(
                    Noticed(f"weather {each.date}", WatchFinding(kind="weather", text=text), Rain(date=each.date))
                )
        return found
