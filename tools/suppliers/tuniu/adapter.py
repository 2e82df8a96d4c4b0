"""Flights, trains, hotels and tickets in mainland China, from Tuniu's open platform."""

import re
from datetime import datetime, timedelta
from math import ceil

from ....settings import Settings
from ....trip.base import Text
from ....trip.offer import StayOffer, StayQuery, TicketOffer, TicketQuery
from ..calling.line import FARES_LAST, Line, Terms
from ..hotel_grades import star_features, tier_of
from ..interfaces import Supplier, SupplierError
from .desk import MAINLAND, Desk
from .journeys import TuniuFlights, TuniuTrains
from .wire import Hotel, Ticket

TERMS = Terms("https://openapi.tuniu.cn", timeout=15, at_once=5, quotas=((5, 60), (50, 24 * 3600)))

_HOTEL_LINK, _TICKET_LINK = "https://hotel.tuniu.com/", "https://menpiao.tuniu.com/"
# An unrated hotel's grade is like so many stars, which it may not claim.
_LIKE_STARS = {"经济型": 2, "舒适型": 3, "高档型": 4, "豪华型": 5}
_AFTER_THE_LANDMARK = re.compile("[·与（].*|(?<=..)(周边|一带|岛上|湖边|海滨|老城|中心区)$")
_NO_ADMISSION = re.compile("讲解|导览|索道|缆车|观光车|电瓶车|接驳|停车|餐|不含(大?门票|入园)")
_ADMISSION = re.compile("(?<!不含)(?<!不含大)门票")
_GROUNDS = re.compile("(国家级?)?(风景名胜区|旅游度假区|旅游景区|风景区|旅游区|景区)$")


def suppliers(line: Line, settings: Settings) -> list[Supplier]:
    return [TuniuFlights(line), TuniuTrains(line), TuniuHotels(line), TuniuTickets(line)]


class TuniuHotels(Desk[Hotel]):
    path, tool, rows_under, row, lasts = "hotel", "tuniu_hotel_search", "hotels", Hotel, FARES_LAST

    def serves(self, query: StayQuery) -> bool:
        return query.city.country == MAINLAND

    async def stays(self, query: StayQuery, now: datetime) -> tuple[StayOffer, ...]:
        arguments = {
            "cityName": query.city.name.zh,
            "checkIn": query.check_in.isoformat(),
            "checkOut": (query.check_in + timedelta(days=query.nights)).isoformat(),
            "keyword": _AFTER_THE_LANDMARK.sub("", query.area.name.zh),
            "adultNum": ceil(query.adults / query.rooms),  # the price is one room's
        }
        seen = await self.search(arguments, now)
        priced = ((hotel, self.price(hotel.lowest_price, seen)) for hotel in seen.reply.rows if hotel.lowest_price)
        offers = tuple(
            StayOffer(
                hotel=hotel.hotel_name,
                point=query.area.point,
                is_placed=False,
                tier=tier_of(_stars(hotel.star_name) or _LIKE_STARS.get(hotel.star_name), nightly, query),
                nightly=nightly,
                features=star_features(_stars(hotel.star_name)),
                link=_HOTEL_LINK,
                note=_from_price(hotel.address),
            )
            for hotel, nightly in priced
        )
        if seen.reply.rows and not offers:
            raise SupplierError("not_real")
        return offers


class TuniuTickets(Desk[Ticket]):
    path, tool, rows_under, row, lasts = "ticket", "query_cheapest_tickets", "tickets", Ticket, timedelta(days=3)

    def serves(self, query: TicketQuery) -> bool:
        return query.city.country == MAINLAND

    async def ticket(self, query: TicketQuery, now: datetime) -> TicketOffer | None:
        # Many cities have a 中山公园.
        city, sight = query.city.name.zh, query.sight.name.zh
        seen = await self.search({"scenic_name": sight if city in sight else city + sight}, now)
        if seen.reply.scenic_name and not _is_the_sight(seen.reply.scenic_name, query):
            return None
        tickets = [ticket for ticket in seen.reply.rows if _admits(ticket.ticket_type)]
        for_adults = [ticket for ticket in tickets if "成人" in ticket.ticket_type]
        if amounts := [ticket.price for ticket in for_adults or tickets if ticket.price]:
            # The search takes no date, so this is no offer for the day.
            price = self.price(min(amounts), seen).model_copy(update={"basis": "reference"})
            return TicketOffer(price=price, link=_TICKET_LINK)
        if any(ticket.price is None for ticket in tickets):
            raise SupplierError("not_real")
        return None


def _stars(grade: str) -> int | None:
    return next((stars for stars, digit in enumerate("一二三四五", 1) if re.match(f"[{digit}{stars}]星", grade)), None)


def _from_price(address: str) -> Text:
    zh, en = "最便宜房型的起价", "a from-price, for the cheapest room"
    return Text(zh=f"{zh}，地址：{address}", en=f"{en}; address: {address}") if address else Text(zh=zh, en=en)


def _admits(ticket_type: str) -> bool:
    """A cable car or an audio guide is cheap, and gets nobody in."""
    return bool(_ADMISSION.search(ticket_type)) or not _NO_ADMISSION.search(ticket_type)


def _is_the_sight(found: str, query: TicketQuery) -> bool:
    """故宫 will do for 故宫博物院. An alias that does not just shorten the name may be a part with its own ticket."""
    city = query.city.name.zh
    name, found = _bare(query.sight.name.zh, city), _bare(found, city)
    is_an_alias = any(found == _bare(alias, city) for alias in query.sight.aliases)
    return found == name or (is_an_alias and bool(re.search(".*".join(map(re.escape, found)), name)))


def _bare(sight: str, city: str) -> str:
    return _GROUNDS.sub("", re.sub(f"^{re.escape(city)}市?(?=..)", "", sight))
