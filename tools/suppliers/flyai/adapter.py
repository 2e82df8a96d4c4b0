"""Flights, trains, hotels and tickets in China from Fliggy's FlyAI. It only searches; each offer links to Fliggy."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import Decimal

from ....settings import Settings
from ....trip.geo import Point, distance_km
from ....trip.money import Price
from ....trip.offer import (
    StayOffer,
    StayQuery,
    TicketOffer,
    TicketQuery,
)
from ..calling.line import Line, Terms
from ..gcj import to_wgs
from ..hotel_grades import star_features, tier_of
from ..interfaces import Supplier, SupplierError
from .journeys import Journeys
from .search import HOME_PAGE, FlyAI, credited, knows
from .tickets import search_word, the_sight
from .wire import Attraction, Hotel, amount

# No rate limit is published. Each query starts Node.
TERMS = Terms("https://flyai.open.fliggy.com", timeout=10, rates=((12, 3),), at_once=8)

_TICKETS_LAST = timedelta(days=1)
_FARTHEST_HOTEL_KM = 30
_STARS = {"经济": 2, "舒适": 3, "高档": 4, "豪华": 5, "二星": 2, "三星": 3, "四星": 4, "五星": 5}


def suppliers(line: Line, settings: Settings) -> list[Supplier]:
    program = settings.flyai_command
    return [
        Journeys(line, program, "flight"),
        Journeys(line, program, "train"),
        Hotels(line, program),
        Tickets(line, program),
    ]


class Hotels(FlyAI):
    def serves(self, query: StayQuery) -> bool:
        return knows(query.city)

    async def stays(self, query: StayQuery, now: datetime) -> tuple[StayOffer, ...]:
        near: str | None = re.split("[·（(]|(?<=..)(?:与|一带|周边)", query.area.name.zh)[0] or None
        offers = await self._offers(query, near, None, now)
        if near and not offers:
            near, offers = None, await self._offers(query, None, None, now)
        # Only about ten come back, and the nearest ten may all be dear.
        cheap = int(min(high for _, high in query.area.nightly.values()))
        if offers and query.currency == "CNY" and min(offer.price for offer in offers) > cheap:
            with suppress(SupplierError):
                offers += await self._offers(query, near, cheap, now)
        return tuple({offer.hotel: offer for offer in offers}.values())

    async def _offers(self, query: StayQuery, near: str | None, most: int | None, now: datetime) -> list[StayOffer]:
        options = {
            "dest-name": query.city.name.zh,
            "poi-name": near,
            "check-in-date": query.check_in,
            "check-out-date": query.check_in + timedelta(days=query.nights),
            "max-price": most,
            "sort": "distance_asc" if near else "rate_desc",
        }
        seen = await self._search("search-hotel", options, Hotel, now)
        rows, message = seen.reply.rows, seen.reply.message
        offers = [_stay(query, row, self._price(yuan, seen), message) for row in rows if (yuan := amount(row.price))]
        if rows and not offers:
            raise SupplierError("not_real")
        return [offer for offer in offers if distance_km(offer.point, query.area.point) <= _FARTHEST_HOTEL_KM]


class Tickets(FlyAI):
    def serves(self, query: TicketQuery) -> bool:
        return knows(query.city)

    async def ticket(self, query: TicketQuery, now: datetime) -> TicketOffer | None:
        options = {"city-name": query.city.name.zh, "keyword": search_word(query)}
        seen = await self._search("search-poi", options, Attraction, now, _TICKETS_LAST)
        if not (row := the_sight(query, seen.reply.rows)):
            return None
        quoted, is_free = row.ticket_info and row.ticket_info.price, row.free_poi_status == "FREE"
        yuan = Decimal(0) if is_free else amount(quoted)
        if quoted and yuan is None:
            raise SupplierError("not_real")
        caveat = (
            ("飞猪标为免费", "free, by Fliggy") if is_free else ("起价，以购票页为准", "a from-price: see the page")
        )
        return TicketOffer(
            # The search takes no date.
            price=None if yuan is None else self._price(yuan, seen._replace(basis="reference")),
            link=row.jump_url or HOME_PAGE,
            note=credited(seen.reply.message, *([] if yuan is None else [caveat])),
        )


def _stay(query: StayQuery, row: Hotel, price: Price, message: str) -> StayOffer:
    point = to_wgs(Point(row.latitude, row.longitude)) if row.latitude and row.longitude else None
    stars = _STARS.get((row.star or "")[:2])
    return StayOffer(
        hotel=row.name,
        point=point or query.area.point,
        is_placed=point is not None,
        tier=tier_of(stars, price, query),
        nightly=price,
        features=star_features(stars),
        link=row.detail_url or HOME_PAGE,
        note=credited(message, ("起价，税费未知", "a from-price, taxes unknown")),
    )
