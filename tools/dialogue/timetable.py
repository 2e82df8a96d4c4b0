"""Every direct train of one day, as data."""

import asyncio
from collections.abc import Iterable
from datetime import date, timedelta

from ...trip.intent import Aside
from ...trip.labels import day_label
from ...trip.offer import NO_SEATS, JourneyOffer, JourneyOffers, JourneyQuery, Shortage
from ...trip.request import TripRequest
from ...trip.trains import Found, Seats, Train, Trains
from ..answer.rail_news import why_no_seat
from ..briefing import Briefing
from ..suppliers.legs import ask
from ..suppliers.market import Market
from .arguments import Arguments


def train_query(arguments: Arguments, origin: str, destination: str, when: str | date) -> JourneyQuery:
    start, end = arguments.end(origin, "origin", "station"), arguments.end(destination, "destination", "station")
    day, language = arguments.day(when, start.city), arguments.language
    request = TripRequest(origin=start.city.name[language], destinations=(end.city.name[language],), start_date=day)
    arguments.check(Aside(intent="lookup", topics=("journeys",), request=request), start.city)
    return JourneyQuery(
        origin=start.city,
        destination=end.city,
        date=day,
        seats=1,
        origin_terminal=start.terminal,
        destination_terminal=end.terminal,
    )


async def timetable(market: Market, query: JourneyQuery) -> Trains:
    language, pick = market.language, market.language.pick
    answer = await ask(market, query, "train")
    if not answer:
        return Trains.failed(
            "no_supplier", pick("没有能查这条线路火车的数据源。", "No supplier has this route's trains.")
        )
    if answer.shortage == "past":
        return Trains.failed("past_date", await _explain(market, query, "past"))
    running = [t for t in (*answer.offers, *answer.full) if t.code and not t.parts and t.departs > market.now]
    if answer.shortage == "unavailable" or (market.degraded and not running and not answer.final):
        return Trains.failed("unavailable", await _explain(market, query, "unavailable"))

    asked = [train for train in running if not query.terminals_missed_by(train)]
    # Another day's timetable tells when sales open, but not that a train will run.
    trains = _merged(train for train in asked if not train.reference_day)
    code = _outcome(asked)
    if code == "ok":
        day, count = day_label(query.date, language), language.count(len(trains), "趟直达车", "direct train")
        message = _sentences(market, pick(f"{day}有{count}", f"{count} on {day}"))
    elif running and not asked:
        zh, en = (
            "所问的车站没有直达车，同城别的车站有",
            "No direct train uses that station, but others in its city have some",
        )
        message = _sentences(market, pick(zh, en))
    else:
        message = await _explain(market, query, code, asked)
    return Trains(success=True, code=code, data=trains, message=message)


def _outcome(trains: list[JourneyOffer]) -> Found:
    fares = [fare for train in trains if train.on_sale for fare in train.fares]
    if any(fare.has_seats(1) for fare in fares):
        return "ok"
    if not all(train.on_sale for train in trains):
        return "not_on_sale"
    if any(fare.waiting_list for fare in fares):
        return "waiting_list"
    return "sold_out" if trains else "no_service"


def _merged(offers: Iterable[JourneyOffer]) -> tuple[Train, ...]:
    """A supplier lists a train's full classes apart from its others."""
    runs: dict[tuple[object, ...], list[JourneyOffer]] = {}
    for offer in sorted(offers, key=lambda each: (each.departs, each.arrives)):
        runs.setdefault((offer.code, offer.origin, offer.destination), []).append(offer)
    return tuple(_train(*run) for run in runs.values())


def _train(offer: JourneyOffer, *rest: JourneyOffer) -> Train:
    fares = sorted((fare for each in (offer, *rest) for fare in each.fares), key=lambda fare: fare.price.amount)
    return Train(
        number=offer.code or "",
        origin=offer.origin,
        destination=offer.destination,
        departs=offer.departs,
        arrives=offer.arrives,
        minutes=(offer.arrives - offer.departs) // timedelta(minutes=1),
        on_sale=offer.on_sale,
        classes=tuple(Seats.model_validate(fare, from_attributes=True) for fare in fares),
    )


async def _explain(market: Market, query: JourneyQuery, why: Shortage, trains: Iterable[JourneyOffer] = ()) -> str:
    briefing = Briefing(TripRequest(), market.library, market.language, market.now, None)
    brief = await asyncio.to_thread(briefing.for_a_lookup, query.origin, query.destination, query.date)
    # The other day's trains are not listed, so the message must not speak of them.
    seen = tuple(train.model_copy(update={"reference_day": None}) for train in trains)
    leg = JourneyOffers(query=query, offers=seen, full=seen if why in NO_SEATS else (), shortages={"train": why})
    return _sentences(market, why_no_seat(brief, leg))


def _sentences(market: Market, first: str | None) -> str:
    stop = market.language.pick("。", ". ")
    return "".join(sentence + stop for sentence in (first, *market.degraded) if sentence).strip()
