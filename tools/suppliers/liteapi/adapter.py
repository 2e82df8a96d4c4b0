"""Hotel rooms worldwide from LiteAPI.

Its offers have no link: LiteAPI has no page for travellers, and another site's page would not sell at this rate."""

import asyncio
import json
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from decimal import ROUND_UP, Decimal
from typing import Any, TypedDict

from ....settings import Settings
from ....trip.base import Text
from ....trip.money import Money, Price, subtotals, sum_label
from ....trip.offer import StayOffer, StayQuery
from ..calling.line import FARES_LAST, PLACES_LAST, Line, Seen, Terms
from ..hotel_grades import room_features, star_features, tier_of
from ..interfaces import Supplier, SupplierError
from ..rates import convert
from .wire import Details, Offer, Room, Vacancy, read_details, read_rates

# No rate limit is published.
TERMS = Terms("https://api.liteapi.travel/v3.0", timeout=9, rates=((5, 1),), at_once=5)

_SEARCH_SECONDS = 6
_RADII_METRES = (3000, 15_000)
_HOTELS, _RATES_A_HOTEL, _MOST_LOCATED = 50, 5, 4
NATIONALITY, _USUAL_AGE = "CN", 8
_WITH_BREAKFAST = re.compile(r"breakfast|(?:half|full) board|all.inclusive", re.I)
_WITHOUT = re.compile(r"\b(?:no|not|without|excluded)\b", re.I)


class _Occupancy(TypedDict):
    adults: int
    children: list[int]


def suppliers(line: Line, settings: Settings) -> list[Supplier]:
    return [LiteApi(line)]


class LiteApi:
    def __init__(self, line: Line) -> None:
        self.name, self._line = line.name, line
        self._headers = {"X-API-Key": line.key.get_secret_value() if line.key else ""}

    async def stays(self, query: StayQuery, now: datetime) -> tuple[StayOffer, ...]:
        for radius in _RADII_METRES:
            seen = await self._rates(query, radius, now)
            if vacancies := [vacancy for vacancy in seen.reply if vacancy.offers]:
                located = await self._located(vacancies, now)
                # The bundled exchange rates are read from a file.
                if offers := await asyncio.to_thread(self._offers, query, located, seen, now):
                    return offers
                raise SupplierError("unreadable")
        return ()

    async def _rates(self, query: StayQuery, radius: int, now: datetime) -> Seen[list[Vacancy]]:
        body = {
            "checkin": str(query.check_in),
            "checkout": str(query.check_in + timedelta(days=query.nights)),
            "currency": query.currency,
            "guestNationality": NATIONALITY,
            "occupancies": occupancies(query.adults, query.child_ages, query.rooms),
            "latitude": query.area.point.lat,
            "longitude": query.area.point.lon,
            "radius": radius,
            "maxRatesPerHotel": _RATES_A_HOTEL,
            "limit": _HOTELS,
            "timeout": _SEARCH_SECONDS,
            "includeHotelData": True,
        }

        async def call() -> list[Vacancy]:
            response = await self._line.request("POST", "/hotels/rates", json=body, headers=self._headers)
            return await asyncio.to_thread(read_rates, response)

        return await self._line.fetch(("rates", json.dumps(body)), list[Vacancy], call, now, FARES_LAST)

    async def _located(self, vacancies: list[Vacancy], now: datetime) -> list[Vacancy]:
        """A reply may lack the hotels' points. Each costs a query, so only the cheapest few are looked up."""
        vacancies = sorted(vacancies, key=lambda each: min(offer.offer_retail_rate.amount for offer in each.offers))
        lost = [each.hotel.id for each in vacancies if not each.hotel.point][:_MOST_LOCATED]
        found = dict(zip(lost, await asyncio.gather(*(self._details(id, now) for id in lost)), strict=True))
        return [
            Vacancy(hotel=each.hotel.model_copy(update=found.get(each.hotel.id)), offers=each.offers)
            for each in vacancies
        ]

    async def _details(self, id: str, now: datetime) -> dict[str, Any]:
        async def call() -> Details:
            response = await self._line.request("GET", "/data/hotel", params={"hotelId": id}, headers=self._headers)
            return read_details(response)

        try:
            seen = await self._line.fetch(("hotel", id), Details, call, now, PLACES_LAST, optional=True)
        except SupplierError:
            return {}  # its price is still good
        return seen.reply.model_dump(exclude_none=True)

    def _offers(
        self, query: StayQuery, vacancies: list[Vacancy], seen: Seen[Any], now: datetime
    ) -> tuple[StayOffer, ...]:
        """Each hotel's cheapest, and any dearer one that has something more."""
        kept: list[StayOffer] = []
        for vacancy in vacancies:
            whole = (o for o in vacancy.offers if len(o.rates) == query.rooms and o.offer_retail_rate.amount)
            own: list[StayOffer] = []
            for offer in sorted((self._stay(query, vacancy, o, seen, now) for o in whole), key=lambda o: o.price):
                if not any(set(offer.features) <= set(cheaper.features) for cheaper in own):
                    own.append(offer)
            kept += own
        return tuple(kept)

    def _stay(self, query: StayQuery, vacancy: Vacancy, offer: Offer, seen: Seen[Any], now: datetime) -> StayOffer:
        hotel, currency = vacancy.hotel, offer.offer_retail_rate.currency
        fees = (fee for room in offer.rates for fee in room.retail_rate.taxes_and_fees if not fee.included)
        due = subtotals(Money(amount=fee.amount, currency=fee.currency) for fee in fees if fee.amount)
        added = [_in(currency, money) for money in due]
        total = offer.offer_retail_rate.amount + sum(amount for amount in added if amount is not None)
        each = (total / (query.rooms * query.nights)).quantize(Decimal("0.01"), ROUND_UP)
        nightly = Price(amount=each, currency=currency, basis=seen.basis, source=self._line.source, as_of=seen.at)
        stars = min(int(hotel.stars or 0), 5)
        in_every_room = set[str].intersection(*map(_features, offer.rates))
        notes = [*_fees(due, is_priced=None not in added), *_conditions(query, offer, now)]
        if not hotel.point:
            notes.append(("位置未核实", "its place is unverified"))
        return StayOffer(
            hotel=hotel.name,
            supplier_id=room_id(hotel.id, offer),
            point=hotel.point or query.area.point,
            is_placed=hotel.point is not None,
            tier=tier_of(stars, nightly, query),
            nightly=None if None in added else nightly,
            features=(*star_features(stars), *sorted(in_every_room)),
            note=Text(zh="；".join(zh for zh, _ in notes), en="; ".join(en for _, en in notes)),
        )


def room_id(hotel_id: str, offer: Offer) -> str:
    """Unlike an offer's own id, it does not go stale."""
    return json.dumps(["liteapi", hotel_id, offer.rates[0].name, offer.rates[0].board_name], ensure_ascii=False)


def occupancies(grown_ups: int, child_ages: Sequence[int | None], count: int) -> list[_Occupancy]:
    """As even as can be. Every room needs an adult, so the eldest children count as such where there are too few."""
    ages = sorted((_USUAL_AGE if age is None else age for age in child_ages), reverse=True)
    adults = max(grown_ups, count)
    rooms = [_Occupancy(adults=len(range(n, adults, count)), children=[]) for n in range(count)]
    for age in ages[adults - grown_ups :]:
        min(rooms, key=lambda room: room["adults"] + len(room["children"]))["children"].append(age)
    return rooms


def _in(currency: str, money: Money) -> Decimal | None:
    """A fee that is paid at the hotel may be in the hotel's own currency."""
    if money.currency == currency:
        return money.amount
    return converted[0].amount if (converted := convert(money, currency)) else None


def _features(room: Room) -> set[str]:
    has_breakfast = _WITH_BREAKFAST.search(room.board_name) and not _WITHOUT.search(room.board_name)
    return room_features(room.name) | ({"breakfast"} if has_breakfast else set())


def _fees(due: tuple[Money, ...], *, is_priced: bool) -> Iterator[tuple[str, str]]:
    if fees := sum_label(due):
        if is_priced:
            yield f"已计入另付的税费，全程共{fees}", f"counts {fees} of taxes and fees for the stay, paid separately"
        else:
            yield f"另付税费{fees}，没有汇率，算不出总价", f"no total, for want of an exchange rate for {fees} of fees"


def _conditions(query: StayQuery, offer: Offer, now: datetime) -> Iterator[tuple[str, str]]:
    if name := offer.rates[0].name:
        yield name, name
    policies = [room.cancellation_policies for room in offer.rates]
    tags = {policy and policy.refundable_tag for policy in policies}
    penalties = (each for policy in policies if policy for each in policy.cancel_policy_infos if each.amount)
    free_until = min((penalty.cancel_time.replace(tzinfo=UTC) for penalty in penalties), default=now)
    if "NRFN" in tags:
        yield "不可退", "non-refundable"
    elif tags == {"RFN"} and free_until > now:
        when = f"{free_until.astimezone(query.city.zone):%m-%d %H:%M}"
        yield f"当地时间{when}前可免费取消", f"free to cancel until {when} local time"
    if None in query.child_ages:
        yield f"儿童按{_USUAL_AGE}岁询价", f"priced for a child of {_USUAL_AGE}"
    yield "LiteAPI没有预订页面，别处的价格可能不同", "LiteAPI has no booking page, and other sites' rates may differ"
