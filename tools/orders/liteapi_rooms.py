"""Hotel rooms from LiteAPI. Booking charges the card of the LiteAPI account at once."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from http import HTTPStatus
from typing import Any

import httpx
from pydantic import BaseModel, Field
from pydantic.alias_generators import to_camel

from ...trip.held import Held
from ...trip.money import Money, subtotals
from ...trip.order import Needs, Order, Penalty, Terms
from ...trip.traveller import Traveller
from ..suppliers.calling.line import Line
from ..suppliers.interfaces import SupplierError
from ..suppliers.liteapi.adapter import NATIONALITY, occupancies, room_id
from ..suppliers.liteapi.wire import Offer, Room, read_body
from .seller import Quote, Receipt, RefusedError

_BOOKING_HOST = "https://book.liteapi.travel/v3.0"
_GONE = {2001, 4040}
_NOT_BOOKED = {401, 2013, 4000, 4002, 4010}
_STATES = {"CONFIRMED": "booked", "CANCELLED": "cancelled", "CANCELLED_WITH_CHARGES": "cancelled"}
_TWO_LETTER_FAMILIES = ("欧阳", "司马", "上官", "诸葛", "东方", "皇甫", "尉迟", "公孙", "慕容", "司徒", "令狐", "夏侯")


class _Wire(BaseModel, alias_generator=to_camel, validate_by_name=True):
    pass


class _Offer(Offer):
    offer_id: str


class _Rooms(_Wire):
    rates: list[Room]


class _Vacancy(_Wire):
    hotel_id: str
    room_types: list[_Offer]


class _Prebooked(_Wire):
    prebook_id: str
    price: Decimal = Field(gt=0)
    currency: str
    room_types: list[_Rooms] = []
    price_difference_percent: Decimal | None = None
    cancellation_changed: bool | None = None
    board_changed: bool | None = None


class _Booking(_Wire):
    booking_id: str = Field(pattern=r"^[\w-]{1,64}$")
    client_reference: str | None = None
    status: str
    price: Decimal | None = None
    cancellation_fee: Decimal | None = None
    currency: str | None = None

    def receipt(self) -> Receipt:
        state: Any = _STATES.get(self.status)
        if not state:
            raise SupplierError("unreadable")
        return Receipt(state, self.booking_id, amount=self._money(self.price), fee=self._money(self.cancellation_fee))

    def _money(self, amount: Decimal | None) -> Money | None:
        return Money(amount=amount, currency=self.currency) if amount is not None and self.currency else None


class LiteApiSeller:
    can_look_up = True

    def __init__(self, line: Line) -> None:
        self.line, self._host = line, _BOOKING_HOST if line.is_official else line.url

    def needs(self, held: Held) -> Needs | None:
        if (held.item.supplier_id or "").startswith('["liteapi"') and held.item.price:
            return Needs(travellers=held.party.rooms, of_each=("name",), of_the_first=("phone", "email"))
        return None

    async def quote(self, held: Held, now: datetime) -> Quote | None:
        if not (offer := await self._offer(held)):
            return None
        asked = {"offerId": offer.offer_id, "usePaymentSdk": False}
        response = await self._send("POST", f"{self._host}/rates/prebook", json=asked)
        if _error_code(response) in _GONE:
            return None
        found = _Prebooked.model_validate(read_body(response)["data"])
        rooms = [room for each in found.room_types for room in each.rates] or offer.rates
        fees = (fee for room in rooms for fee in room.retail_rate.taxes_and_fees if not fee.included and fee.amount)
        amount = Money(amount=found.price, currency=found.currency)
        terms = Terms(
            amount=amount,
            charges_now=True,
            what=", ".join(filter(None, (rooms[0].name, rooms[0].board_name))),
            due_later=subtotals(Money(amount=fee.amount, currency=fee.currency) for fee in fees),
            penalties=_penalties(rooms, amount),
            altered=bool(found.price_difference_percent or found.cancellation_changed or found.board_changed),
        )
        return Quote(held, terms, found.prebook_id)

    async def place(self, quote: Quote, travellers: Sequence[Traveller], key: str, now: datetime) -> Receipt:
        first, leads = travellers[0], enumerate(travellers[: quote.held.party.rooms], 1)
        email = first.reveal("email")
        order = {
            "prebookId": quote.handle,
            "clientReference": key,
            "payment": {"method": "ACC_CREDIT_CARD"},
            "holder": {**_names(first), "email": email, "phone": first.reveal("phone")},
            "guests": [{"occupancyNumber": n, **_names(each), "email": email} for n, each in leads],
        }
        response = await self._send("POST", f"{self._host}/rates/book", json=order)
        if _error_code(response) in _NOT_BOOKED or response.status_code == HTTPStatus.UNAUTHORIZED:
            raise RefusedError("refused")
        return _Booking.model_validate(_data(response)).receipt()

    async def cancel(self, order: Order, now: datetime) -> Receipt:
        response = await self._send("PUT", f"{self._host}/bookings/{order.reference}")
        if response.status_code in (HTTPStatus.NO_CONTENT, HTTPStatus.NOT_MODIFIED, HTTPStatus.UNAUTHORIZED):
            raise RefusedError("refused")
        return _Booking.model_validate(_data(response)).receipt()

    async def look_up(self, order: Order) -> Receipt | None:
        response = await self._send("GET", f"{self._host}/bookings", params={"clientReference": order.id})
        rows: list[object] = [] if response.status_code == HTTPStatus.NO_CONTENT else _data(response) or []
        own = (each for each in map(_Booking.model_validate, rows) if each.client_reference == order.id)
        return next((each.receipt() for each in own), None)

    async def _offer(self, held: Held) -> _Offer | None:
        """An offer's id goes stale, so the room is found afresh."""
        wanted, party = held.item.supplier_id or "", held.party
        asked = {
            "checkin": str(held.day),
            "checkout": str(held.check_out),
            "currency": held.item.price.currency if held.item.price else "CNY",
            "guestNationality": NATIONALITY,
            "occupancies": occupancies(party.adults, party.child_ages, party.rooms),
            "hotelIds": [json.loads(wanted)[1]],
        }
        response = await self._send("POST", "/hotels/rates", json=asked)
        if response.status_code == HTTPStatus.NO_CONTENT or (body := read_body(response)) is None:
            return None
        offers = (
            offer
            for hotel in map(_Vacancy.model_validate, body["data"])
            for offer in hotel.room_types
            if len(offer.rates) == party.rooms and room_id(hotel.hotel_id, offer) == wanted
        )
        return min(offers, key=lambda offer: offer.offer_retail_rate.amount, default=None)

    async def _send(self, method: str, url: str, **options: Any) -> httpx.Response:
        headers = {"X-API-Key": self.line.key.get_secret_value() if self.line.key else ""}
        return await self.line.request(method, url, headers=headers, timeout=None, **options)


def _penalties(rooms: Sequence[Room], amount: Money) -> tuple[Penalty, ...]:
    """Terms that are not given count as no refund."""
    policies = [room.cancellation_policies for room in rooms]
    lists = [each.cancel_policy_infos for each in policies if each and each.refundable_tag == "RFN"]
    if len(lists) < len(rooms) or not all(lists):
        return (Penalty(after=None, fee=amount),)

    def fee_from(moment: datetime) -> Money:
        fees = (max((p.amount for p in own if p.cancel_time <= moment), default=Decimal(0)) for own in lists)
        return Money(amount=sum(fees, Decimal(0)), currency=lists[0][0].currency or amount.currency)

    moments = sorted({penalty.cancel_time for own in lists for penalty in own if penalty.amount})
    return tuple(Penalty(after=moment.replace(tzinfo=UTC), fee=fee_from(moment)) for moment in moments)


def _names(traveller: Traveller) -> dict[str, str]:
    name = traveller.reveal("name")
    given, _, family = name.rpartition(" ")
    if "\u4e00" <= name[0] <= "\u9fff":
        length = 2 if name.startswith(_TWO_LETTER_FAMILIES) else 1
        family, given = name[:length], name[length:].strip()
    return {"firstName": given or family, "lastName": family}


def _error_code(response: httpx.Response) -> object:
    with suppress(ValueError, KeyError, TypeError):
        return response.json()["error"]["code"]
    return None


def _data(response: httpx.Response) -> Any:
    if not response.is_success or _error_code(response):
        raise SupplierError("unreachable" if response.is_server_error else "refused")
    return json.loads(response.content, parse_float=Decimal)["data"]
