"""Live seats, fares and stops from China Railway's 12306. It needs no key, and only ever reads."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from functools import partial

from ....settings import Settings
from ....trip.base import Text
from ....trip.money import Price
from ....trip.offer import Fare, JourneyOffer, JourneyQuery, Mode, Shortage, TrainStop
from ....trip.place import Booking, City
from ..calling.line import FARES_LAST, PLACES_LAST, SEATS_LAST, Line, Seen, Terms
from ..interfaces import JourneyAnswer, Supplier, SupplierError
from .site import SEARCH_PAGE, RailSite
from .wire import CHINA, Station, StopRow, Train, dated_stops

# As a careful visitor: one request at a time, three seconds apart on average, and no pressing on after a refusal.
# The burst is for the station table and one trip's few legs.
TERMS = Terms("https://kyfw.12306.cn", timeout=8, rates=((5, 15),), at_once=1, failures=1, retries=False)

SALE_DAYS = 14
RAIL_BOOKING = Booking(required=True, opens_days_before=SALE_DAYS, via=Text(zh="12306", en="12306"))
RAIL_LINK = TERMS.official_url + SEARCH_PAGE

_STOPS_LAST = timedelta(days=1)


def suppliers(line: Line, settings: Settings) -> list[Supplier]:
    return [Rail12306(line)]


def is_high_speed(code: str) -> bool:
    return code[0] in "GDC"


def days_ahead(day: date, now: datetime) -> int:
    return (day - now.astimezone(CHINA).date()).days


class Rail12306:
    mode: Mode = "train"

    def __init__(self, line: Line) -> None:
        self.name, self._line, self._site = line.name, line, RailSite(line)

    def serves(self, query: JourneyQuery) -> bool:
        return bool(query.origin.station and query.destination.station)

    async def journeys(self, query: JourneyQuery, now: datetime) -> JourneyAnswer:
        # The site answers a date that is not on sale with the same page as a block, so none is ever sent.
        if (ahead := days_ahead(query.date, now)) < 0:
            return JourneyAnswer(shortage="past", final=True)
        weeks_too_early = max(ahead - SALE_DAYS + 6, 0) // 7
        day = query.date - timedelta(weeks=weeks_too_early)

        stations = (await self._line.fetch(("stations",), list[Station], self._site.stations, now, PLACES_LAST)).reply
        asked = _telecode(query.origin, stations), _telecode(query.destination, stations), day
        call = partial(self._site.trains, *asked, {station.code: station.name for station in stations})
        lasts = FARES_LAST if weeks_too_early else SEATS_LAST
        seen = await self._line.fetch(("trains", *asked), list[Train], call, now, lasts)

        trains = [self._offer(train, query.date, day, seen) for train in seen.reply]
        offers, full = (_with_fares(trains, query.seats, enough=enough) for enough in (True, False))
        return JourneyAnswer(offers, _shortage(offers, full), final=True, full=full)

    async def stops(self, train: JourneyOffer, now: datetime) -> tuple[TrainStop, ...]:
        if not (train.supplier_id and train.origin and train.origin_code and train.destination_code):
            return ()
        day = train.reference_day or train.departs.date()
        asked = train.supplier_id, train.origin_code, train.destination_code, day
        call = partial(self._site.stops, *asked)
        rows = (await self._line.fetch(("stops", *asked), list[StopRow], call, now, _STOPS_LAST, optional=True)).reply
        return dated_stops(rows, train.origin, train.departs) if rows else ()

    def _offer(self, train: Train, travels: date, day: date, seen: Seen[list[Train]]) -> JourneyOffer:
        """`day` is the one that was asked for. Another day's seats say nothing about those when one `travels`."""
        is_reference = day != travels
        on_sale, basis = train.on_sale and not is_reference, "reference" if is_reference else seen.basis
        fares = tuple(
            Fare(
                seat_class=seats.seat_class,
                price=Price(amount=seats.fare, currency="CNY", basis=basis, source=self._line.source, as_of=seen.at),
                seats_left=seats.left if on_sale else None,
                plenty=on_sale and seats.left is None,
                waiting_list=on_sale and seats.waiting_list,
            )
            for seats in train.seats
        )
        departs = datetime.combine(travels, time(), CHINA) + train.leaves
        return JourneyOffer(
            mode="train",
            code=train.code,
            origin=train.origin,
            destination=train.destination,
            origin_code=train.boards,
            destination_code=train.alights,
            departs=departs,
            arrives=departs + train.takes,
            fares=fares,
            high_speed=is_high_speed(train.code),
            on_sale=on_sale,
            reference_day=day if is_reference else None,
            supplier_id=train.id,
            booking=_booking(train, day, seen.at, is_reference=is_reference),
            link=RAIL_LINK,
        )


def _booking(train: Train, day: date, seen_at: datetime, *, is_reference: bool) -> Booking:
    """Each station starts to sell at its own hour, which is the same every day."""
    before = max((day - train.opens_on).days, 0) if train.opens_on and not is_reference else SALE_DAYS
    opens = datetime.combine(day - timedelta(days=before), train.opens_at or time.max, CHINA)
    is_paused = not (train.on_sale or is_reference) and opens < seen_at
    return RAIL_BOOKING.model_copy(
        update={"opens_days_before": None if is_paused else before, "opens_at": train.opens_at}
    )


def _telecode(city: City, stations: Sequence[Station]) -> str:
    """Any one station will do: the site answers for all the stations of its city."""
    station = next((s for s in stations if s.name == city.station), None)
    station = station or next((s for s in stations if s.city == city.name.zh), None)
    if not station:
        raise SupplierError("unknown_place")
    return station.code


def _with_fares(trains: Sequence[JourneyOffer], seats: int, *, enough: bool) -> tuple[JourneyOffer, ...]:
    kept = (tuple(f for f in t.fares if f.has_seats(seats) == enough) for t in trains)
    return tuple(train.model_copy(update={"fares": fares}) for train, fares in zip(trains, kept, strict=True) if fares)


def _shortage(offers: Sequence[JourneyOffer], full: Sequence[JourneyOffer]) -> Shortage | None:
    if offers:
        return None if any(offer.on_sale for offer in offers) else "not_on_sale"
    if any(fare.waiting_list for train in full for fare in train.fares):
        return "waiting_list"
    return "sold_out" if full else "no_service"
