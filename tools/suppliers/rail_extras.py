"""What else the railway can be asked about a leg: a change of trains, the days either side, and a train's stops."""

import asyncio
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, Protocol, runtime_checkable

from ...trip.offer import JourneyOffer, JourneyQuery, TrainStop
from ...trip.place import City
from .calling.asking import Rank
from .connections import SAME_STATION, hubs_between, joined
from .interfaces import JourneySupplier
from .market import Market
from .rail.adapter import SALE_DAYS, days_ahead
from .stations import by_station


@runtime_checkable
class Railway(JourneySupplier, Protocol):
    """The carrier itself. A reseller's quota is not spent on these queries."""

    async def stops(self, train: JourneyOffer, now: datetime) -> tuple[TrainStop, ...]: ...


async def with_a_change(market: Market, query: JourneyQuery) -> tuple[list[JourneyOffer], list[City]]:
    """Also the hubs about which the railway answered. The second is asked about only if the first will not do."""
    found: list[JourneyOffer] = []
    tried: list[City] = []
    for hub in hubs_between(query.origin, query.destination, market.library):
        firsts, seconds = await _trains(market, query, destination=hub, destination_terminal=None), []
        if firsts:
            in_time = [train for train in firsts if _suits(query, train)] or firsts
            day = (min(train.arrives for train in in_time) + SAME_STATION).date()
            seconds = await _trains(market, query, origin=hub, origin_terminal=None, date=day)
        if firsts is None or seconds is None:
            break
        found += joined(firsts, seconds, hub, market.library)
        tried.append(hub)
        if any(_suits(query, offer) for offer in found):
            break
    return found, tried


async def days_either_side(market: Market, query: JourneyQuery) -> list[JourneyOffer]:
    """Trains with seats that can be bought now."""
    days = (query.date + timedelta(days=step) for step in (-1, 1))
    asked = (_trains(market, query, date=day) for day in days if 0 <= days_ahead(day, market.now) <= SALE_DAYS)
    found = [train for trains in await asyncio.gather(*asked) for train in trains or ()]
    return [t for t in found if t.on_sale and t.seated_fares and t.departs > market.now and _suits(query, t)]


async def stops_of(market: Market, query: JourneyQuery, train: JourneyOffer) -> tuple[TrainStop, ...]:
    railways = market.serving(Railway, query)
    return await market.first(railways, lambda each: each.stops(train, market.now), train=train.code) or ()


def _suits(query: JourneyQuery, train: JourneyOffer) -> bool:
    return query.rail is None or query.rail.suits(train)


async def _trains(market: Market, leg: JourneyQuery, **changes: Any) -> list[JourneyOffer] | None:
    """None if the railway could not be asked. It waits behind every query that a plan needs."""
    query = leg.model_copy(update=changes)
    about = {"origin": query.origin.id, "destination": query.destination.id, "date": query.date}
    railways, at_leisure = market.serving(Railway, query), replace(market, rank=Rank.EXTRA)
    answer = await at_leisure.first(
        railways, lambda each: each.journeys(query, market.now), bool, in_order=False, **about
    )
    return answer and by_station(answer.offers, query, market.library)[0]
