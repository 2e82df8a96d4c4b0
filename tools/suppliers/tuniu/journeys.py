"""Tuniu's flights and trains. Each page of results costs a call, so as a rule only the first is read."""

import re
from collections.abc import Callable, Iterator
from datetime import date, datetime, time, timedelta

from ....trip.base import Text
from ....trip.offer import Fare, JourneyOffer, JourneyQuery, Mode, SeatClass
from ....trip.place import Booking
from ..calling.line import FARES_LAST, SEATS_LAST, Seen
from ..flying import can_be_flown, passengers
from ..interfaces import JourneyAnswer, SupplierError
from ..rail.adapter import RAIL_BOOKING, RAIL_LINK, SALE_DAYS, days_ahead, is_high_speed
from ..rail.wire import CHINA
from .desk import MAINLAND, Desk
from .wire import TRAIN_CLASSES, Flight, Page, Row, Train

_FLIGHT_LINK = "https://flight.tuniu.com/"
_FLIGHT_BOOKING = Booking(required=True, via=Text(zh="途牛", en="Tuniu"))
_CABINS: dict[str, SeatClass] = {"头等": "first", "公务": "business", "商务": "business"}
# Airlines count no further than nine, and the railway no further than twenty.
_PLENTY_BY_AIR, _PLENTY_BY_RAIL = 9, 21
_MORE_RUN = Text(zh="途牛还有别的班次未列出", en="Tuniu lists more services than were read")


class _Journeys(Desk[Row]):
    rows_under = "data"

    async def answer(
        self,
        query: JourneyQuery,
        now: datetime,
        seats: int,
        offers_of: Callable[[Seen[Page[Row]]], Iterator[JourneyOffer]],
    ) -> JourneyAnswer:
        """Nothing is sold out while a page is unread. If the quota does not reach it, the search fails."""
        route = {
            "departureCityName": query.origin.name.zh,
            "arrivalCityName": query.destination.name.zh,
            "departureDate": query.date.isoformat(),
        }
        first = seen = await self.search(route, now)
        page, pages, any_run = 1, first.reply.total_page_num or 1, False
        while True:
            priced = list(offers_of(seen))
            if seen.reply.rows and not priced:
                raise SupplierError("not_real")
            running = [offer for offer in priced if offer.departs.date() == query.date]
            note = _MORE_RUN if page < pages else None
            if offers := tuple(
                offer.model_copy(update={"fares": fares, "note": note})
                for offer in running
                if (fares := tuple(f for f in offer.fares if f.has_seats(seats)))
            ):
                return JourneyAnswer(offers)
            any_run, page = any_run or bool(running), page + 1
            if page > pages or not priced:
                return JourneyAnswer(shortage="sold_out" if any_run else "no_service")
            by_id = self.path == "train" and first.reply.query_id
            seen = await self.search(({"queryId": by_id} if by_id else route) | {"pageNum": page}, now)


class TuniuFlights(_Journeys[Flight]):
    mode: Mode = "flight"
    path, tool, row, lasts = "flight", "searchLowestPriceFlight", Flight, FARES_LAST

    def serves(self, query: JourneyQuery) -> bool:
        return _is_domestic(query) and can_be_flown(query)

    async def journeys(self, query: JourneyQuery, now: datetime) -> JourneyAnswer:
        return await self.answer(query, now, passengers(query).seats, lambda seen: self._offers(seen, query.date))

    def _offers(self, seen: Seen[Page[Flight]], day: date) -> Iterator[JourneyOffer]:
        for flight in seen.reply.rows:
            departs = _dated(flight.departure_time, datetime.combine(day, time(), CHINA))
            arrives = _dated(flight.arrival_time, departs)
            if not flight.base_price or flight.total_tax is None or arrives <= departs:
                continue
            numbers = re.findall("[A-Z0-9]+", flight.flight_number)
            cabin = _CABINS.get(flight.cabin_class[:2], "economy")
            fare = Fare(seat_class=cabin, price=self.price(flight.base_price + flight.total_tax, seen))
            yield JourneyOffer(
                mode="flight",
                code="/".join(numbers),
                origin=_airport(flight.departure_airport),
                destination=_airport(flight.arrival_airport),
                origin_code=_iata(flight.departure_airport),
                destination_code=_iata(flight.arrival_airport),
                departs=departs,
                arrives=arrives,
                fares=(_counted(fare, flight.remaining_seats, _PLENTY_BY_AIR),),
                airline=flight.airline_company or None,
                changes=len(numbers) - 1,
                booking=_FLIGHT_BOOKING,
                link=_FLIGHT_LINK,
            )


class TuniuTrains(_Journeys[Train]):
    mode: Mode = "train"
    path, tool, row, lasts = "train", "searchLowestPriceTrain", Train, SEATS_LAST

    def serves(self, query: JourneyQuery) -> bool:
        return _is_domestic(query) and bool(query.origin.rail and query.destination.rail)

    async def journeys(self, query: JourneyQuery, now: datetime) -> JourneyAnswer:
        ahead = days_ahead(query.date, now)
        if not 0 <= ahead <= SALE_DAYS:
            return JourneyAnswer(shortage="past" if ahead < 0 else "not_on_sale")
        return await self.answer(query, now, query.seats, self._offers)

    def _offers(self, seen: Seen[Page[Train]]) -> Iterator[JourneyOffer]:
        for train in seen.reply.rows:
            if fares := tuple(
                _counted(
                    Fare(seat_class=seat_class, price=self.price(amount, seen)),
                    train.seat_available.get(f"{kind}Num"),
                    _PLENTY_BY_RAIL,
                )
                for kind, seat_class in TRAIN_CLASSES.items()
                if (amount := train.price.get(f"{kind}Price"))
            ):
                yield JourneyOffer(
                    mode="train",
                    code=train.train_num,
                    origin=train.depart_station_name,
                    destination=train.dest_station_name,
                    departs=train.departure_time,
                    arrives=train.arrival_time,
                    fares=fares,
                    high_speed=is_high_speed(train.train_num),
                    booking=RAIL_BOOKING,
                    link=RAIL_LINK,
                )


def _is_domestic(query: JourneyQuery) -> bool:
    return query.origin.country == query.destination.country == MAINLAND


def _counted(fare: Fare, left: int | None, plenty: int) -> Fare:
    return fare.model_copy(update={"plenty": True} if left and left >= plenty else {"seats_left": left})


def _dated(moment: datetime | str, not_before: datetime) -> datetime:
    if isinstance(moment, datetime):
        return moment
    same_day = datetime.combine(not_before.date(), time.fromisoformat(moment), CHINA)
    return same_day + timedelta(days=same_day < not_before)


def _iata(airport: str) -> str | None:
    return found[0] if (found := re.search("(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])", airport)) else None


def _airport(name: str) -> str:
    """浦东T2 is 浦东机场T2."""
    return name if "机场" in name else re.sub(r"^[\u4e00-\u9fff]+", r"\g<0>机场", name)
