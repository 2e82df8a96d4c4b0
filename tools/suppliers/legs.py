"""Everything that could serve one leg: suppliers' trains and flights, and estimates where there are none."""

import asyncio
from collections.abc import Collection
from dataclasses import replace
from time import monotonic

from ...trip.base import Text
from ...trip.intent import Extra
from ...trip.mishap import still_running
from ...trip.offer import JourneyOffers, JourneyQuery, Mode, Shortage
from ...trip.place import Booking
from .estimating.estimates import estimate_journeys
from .flying import passengers
from .interfaces import JourneyAnswer, JourneySupplier
from .market import Market
from .rail_extras import days_either_side, with_a_change
from .stations import by_station

_MODES: tuple[Mode, ...] = ("train", "flight")
_WAIT_FOR_A_SUGGESTION = 4  # seconds
_WITHOUT_A_SEAT: dict[Shortage | None, Booking] = {
    "waiting_list": Booking(required=True, via=Text(zh="12306候补", en="the waiting list on 12306")),
    "sold_out": Booking(required=True, via=Text(zh="到12306留意退票", en="watch 12306 for returned tickets")),
}


async def find_journeys(
    market: Market, query: JourneyQuery, mode: Mode | None = None, extras: Collection[Extra] = ()
) -> JourneyOffers:
    estimating = asyncio.to_thread(estimate_journeys, query, market.library)
    asked = (_by(each, market, query, extras) for each in _MODES if market.suppliers and mode in (None, each))
    estimates, found = await asyncio.gather(estimating, asyncio.gather(*asked))
    offers = [offer for each in found for offer in each.offers]
    shortages: dict[Mode, Shortage] = {mode: why for each in found for mode, why in each.shortages.items()}
    if booking := _WITHOUT_A_SEAT.get(shortages.get("train")):
        estimates = [e.model_copy(update={"booking": booking}) if e.mode == "train" else e for e in estimates]
    # Joined trains are few, and may all be at the wrong hours, so a plan does not depend on them.
    offered = {offer.mode for offer in offers if not offer.parts}
    offers += [estimate for estimate in estimates if estimate.mode not in offered]
    everything = {
        "offers": tuple(still_running(market.mishaps, query, offers) if market.mishaps else offers),
        "shortages": shortages,
        "elsewhere": tuple(offer for each in found for offer in each.elsewhere),
    }
    return (found[0] if found else JourneyOffers(query=query, offers=())).model_copy(update=everything)


async def _by(mode: Mode, market: Market, query: JourneyQuery, extras: Collection[Extra]) -> JourneyOffers:
    if not (answer := await ask(market, query, mode)):
        return JourneyOffers(query=query, offers=())
    offers, elsewhere = await asyncio.to_thread(by_station, answer.offers, query, market.library)
    shortage = answer.shortage or (None if offers else "no_service")
    leg = JourneyOffers(
        query=query,
        offers=tuple(offers),
        shortages={mode: shortage} if shortage else {},
        has_every_train=mode == "train" and answer.final and shortage != "past",
        full=tuple(train for trains in by_station(answer.full, query, market.library) for train in trains),
        elsewhere=tuple(elsewhere),
    )
    return await _widened(market, leg, extras) if leg.has_every_train else leg


async def _widened(market: Market, leg: JourneyOffers, extras: Collection[Extra]) -> JourneyOffers:
    """The railway is asked for more only if no direct seat suits, or if the traveller wants it."""
    query, needs = leg.query, leg.query.rail
    stuck = needs is not None and not any(needs.suits(t) and t.departs > market.now for t in leg.offers)
    if "changes" in extras or (stuck and needs and not needs.direct_only):
        joined, hubs = await with_a_change(market, query)
        leg = leg.model_copy(update={"offers": (*leg.offers, *joined), "hubs": tuple(hubs)})
    # A route that needs a change today will need one tomorrow.
    if "other_days" in extras or (stuck and (leg.full or not any(offer.parts for offer in leg.offers))):
        if "other_days" not in extras:
            market = replace(market, deadline=min(market.deadline, monotonic() + _WAIT_FOR_A_SUGGESTION))
        leg = leg.model_copy(update={"other_days": tuple(await days_either_side(market, query))})
    return leg


async def ask(market: Market, query: JourneyQuery, mode: Mode) -> JourneyAnswer | None:
    """None if no supplier serves the query."""
    if not (suppliers := [each for each in market.serving(JourneySupplier, query) if each.mode == mode]):
        return None
    about = {"origin": query.origin.id, "destination": query.destination.id, "date": query.date, "seats": query.seats}
    # Only the railway knows whether a train has seats, so a reseller that is quicker does not overrule it.
    answer = await market.first(
        suppliers, lambda s: s.journeys(query, market.now), _will_do, in_order=mode == "train", **about
    )
    if not answer:
        return JourneyAnswer(shortage="unavailable")
    seats = query.seats if mode == "train" else passengers(query).seats
    if answer.offers and not any(fare.has_seats(seats) for offer in answer.offers for fare in offer.fares):
        return replace(answer, offers=(), shortage="sold_out", full=(*answer.full, *answer.offers))
    prices = [price for offer in answer.offers for fare in offer.fares for price in (fare.price, fare.for_the_party)]
    if all(price is None or price.currency == query.currency for price in prices):
        return answer
    convert = await market.converter(prices, query.currency)
    offers = (
        offer.model_copy(update={"fares": tuple(f.priced(convert) for f in offer.fares)}) for offer in answer.offers
    )
    return replace(answer, offers=tuple(offers))


def _will_do(answer: JourneyAnswer) -> bool:
    return bool(answer.offers) or answer.final
