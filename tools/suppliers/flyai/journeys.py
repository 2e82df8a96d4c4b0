"""FlyAI's flights and trains. It gives no seat counts."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from ....trip.base import Text
from ....trip.money import Price
from ....trip.offer import (
    Fare,
    JourneyOffer,
    JourneyQuery,
    Mode,
    SeatClass,
)
from ....trip.place import Booking
from ..interfaces import JourneyAnswer, SupplierError
from ..rail.adapter import SALE_DAYS, days_ahead, is_high_speed
from .search import HOME_PAGE, FlyAI, credited, knows
from .wire import Itinerary, amount

_FLIGGY = Text(zh="飞猪", en="Fliggy")
_DIRECT, _RECOMMENDED = 1, 2
_CLASSES: dict[Mode, dict[str, SeatClass]] = {
    "flight": {
        "经济舱": "economy", "超级经济舱": "economy", "商务舱": "business", "公务舱": "business", "头等舱": "first",
    },
    "train": {
        "商务座": "business", "特等座": "premier", "优选一等座": "premium_first", "一等座": "first", "二等座": "second",
        "高级软卧": "deluxe_sleeper", "软卧": "soft_sleeper", "一等卧": "soft_sleeper", "动卧": "emu_sleeper",
        "硬卧": "hard_sleeper", "二等卧": "hard_sleeper", "软座": "soft_seat", "硬座": "hard_seat", "无座": "standing",
    },
}  # fmt: skip
# A wish for an airline is matched against its full name.
_AIRLINES = {
    "国航": "中国国际航空", "东航": "中国东方航空", "南航": "中国南方航空", "海航": "海南航空",
    "厦航": "厦门航空", "川航": "四川航空", "深航": "深圳航空", "山航": "山东航空",
}  # fmt: skip


@dataclass
class Journeys(FlyAI):
    mode: Mode

    def serves(self, query: JourneyQuery) -> bool:
        ends = query.origin, query.destination
        return all(knows(city) and (city.air if self.mode == "flight" else city.rail) for city in ends)

    async def journeys(self, query: JourneyQuery, now: datetime) -> JourneyAnswer:
        if self.mode == "train" and days_ahead(query.date, now) > SALE_DAYS:
            return JourneyAnswer(shortage="not_on_sale")
        wished = next((name for name, seat in _CLASSES[self.mode].items() if seat == query.seat_class), None)
        offers = await self._offers(query, wished, now)
        return JourneyAnswer(offers or (await self._offers(query, None, now) if wished else ()))

    async def _offers(self, query: JourneyQuery, seat_class: str | None, now: datetime) -> tuple[JourneyOffer, ...]:
        options = {
            "origin": query.origin.name.zh,
            "destination": query.destination.name.zh,
            "dep-date": query.date,
            "journey-type": _DIRECT if self.mode == "train" else None,
            "seat-class-name": seat_class,
            "sort-type": _RECOMMENDED,
        }
        seen = await self._search(f"search-{self.mode}", options, Itinerary, now)
        rows = seen.reply.rows
        priced = [(row, self._price(yuan, seen)) for row in rows if (yuan := amount(row.fare))]
        offers = [offer for row, price in priced if (offer := self._offer(query, row, price, seen.reply.message))]
        if rows and not offers:
            raise SupplierError("unreadable" if priced else "not_real")
        return _one_for_each_service(offers)

    def _offer(self, query: JourneyQuery, row: Itinerary, price: Price, message: str) -> JourneyOffer | None:
        segments, by_rail = row.journeys[0].segments, self.mode == "train"
        first, last = segments[0], segments[-1]
        departs = first.dep_date_time.replace(tzinfo=query.origin.zone)
        arrives = last.arr_date_time.replace(tzinfo=query.destination.zone)
        seat_class = _CLASSES[self.mode].get(first.seat_class_name or "")
        if not seat_class or departs.date() != query.date or not timedelta() < arrives - departs < timedelta(days=4):
            return None
        notes = [("余票未核实", "seats unverified") if by_rail else ("税费未知", "taxes unknown")]
        if first.dep_term or last.arr_term:
            terminals = f"{first.dep_term or '?'} → {last.arr_term or '?'}"
            notes.insert(0, (terminals, terminals))
        if changes_at := "、".join(segment.arr_station_name for segment in segments[:-1]):
            notes.insert(0, (f"在{changes_at}中转", f"change at {changes_at}"))
        airline = None if by_rail else first.marketing_transport_name
        return JourneyOffer(
            mode=self.mode,
            code="/".join(segment.marketing_transport_no for segment in segments),
            origin=first.dep_station_name,
            destination=last.arr_station_name,
            origin_code=first.dep_station_code,
            destination_code=last.arr_station_code,
            departs=departs,
            arrives=arrives,
            fares=(Fare(seat_class=seat_class, price=price),),
            high_speed=by_rail and all(is_high_speed(segment.marketing_transport_no) for segment in segments),
            airline=airline and _AIRLINES.get(airline, airline),
            changes=len(segments) - 1,
            booking=Booking(required=True, opens_days_before=SALE_DAYS if by_rail else None, via=_FLIGGY),
            link=row.jump_url or HOME_PAGE,
            note=credited(message, *notes),
        )


def _one_for_each_service(offers: list[JourneyOffer]) -> tuple[JourneyOffer, ...]:
    """Each class of a train or flight comes as a row of its own."""
    found: dict[tuple[object, ...], JourneyOffer] = {}
    for offer in sorted(offers, key=lambda offer: (offer.departs, offer.fares[0].price.amount)):
        known = found.setdefault(service := (offer.code, offer.departs, offer.arrives), offer)
        if all(fare.seat_class != offer.fares[0].seat_class for fare in known.fares):
            found[service] = known.model_copy(update={"fares": known.fares + offer.fares})
    return tuple(found.values())
