"""Train tickets from Tuniu. An order is made unpaid, and is paid for on Tuniu's page.

Tuniu takes no idempotency key, and finds an order only by its own number, so a lost answer cannot be looked up."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from urllib.parse import urlsplit

from pydantic import AliasPath, BaseModel, Field
from pydantic.alias_generators import to_camel

from ...trip.held import Held
from ...trip.money import Money
from ...trip.offer import WEB_LINK, SeatClass
from ...trip.order import Needs, Order, Penalty, Terms
from ...trip.traveller import Traveller
from ..suppliers.calling.line import Line
from ..suppliers.calling.mcp import Endpoint
from ..suppliers.calling.mcp_wire import Payload, read_payload
from ..suppliers.calling.responses import good_rows
from ..suppliers.interfaces import SupplierError
from ..suppliers.rail.wire import CHINA
from .seller import Quote, Receipt, RefusedError

_SEATS: dict[str, SeatClass] = {
    "商务": "business", "特等": "premier", "一等": "first", "二等": "second", "高级软卧": "deluxe_sleeper",
    "软卧": "soft_sleeper", "一等卧": "soft_sleeper", "动卧": "emu_sleeper", "硬卧": "hard_sleeper",
    "二等卧": "hard_sleeper", "软": "soft_seat", "硬": "hard_seat",
}  # fmt: skip
_ID_TYPES = {"id_card": 1, "passport": 2}
# China Railway's share of the fare for a refund, by the hours left before the train goes.
_REFUND_FEES = ((8 * 24, Decimal("0.05")), (48, Decimal("0.1")), (24, Decimal("0.2")))
_NOT_RUN = re.compile(r"-3260[012]\b")  # JSON-RPC's codes for a request that no tool was given
_MAY_HAVE_RUN = re.compile(r"超时|处理中|异常|timeout|timed out|\b50[024]\b", re.IGNORECASE)


class _Wire(BaseModel, alias_generator=to_camel, coerce_numbers_to_str=True):
    pass


class _Seat(_Wire):
    seat_name: str = Field(max_length=20)
    price: Decimal = Field(gt=0, lt=10**6)
    left_number: int
    res_id: int


class _Detail(_Wire):
    day: date = Field(validation_alias=AliasPath("data", "trainInfo", "departsDate"))
    leaves: time | None = Field(default=None, validation_alias=AliasPath("data", "trainInfo", "departTime"))
    seats: list[object] = Field(validation_alias=AliasPath("data", "seatInfo"))


class _Made(_Wire):
    order_id: str = Field(pattern=r"^[\w-]{1,64}$")
    order_detail_url: str | None = None


class TuniuTrainSeller:
    can_look_up = False

    def __init__(self, line: Line) -> None:
        self.line = line
        key = {"apiKey": line.key.get_secret_value() if line.key else ""}
        self._endpoint = Endpoint(line, "/mcp/train", key, {429: "quota"})

    def needs(self, held: Held) -> Needs | None:
        item = held.item
        is_one_train = item.kind == "train" and item.code and item.seat_class in _SEATS.values() and not item.parts
        in_china = item.start.utcoffset() == item.end.utcoffset() == timedelta(hours=8)
        # Only adults' tickets are documented.
        if is_one_train and in_china and item.on_sale and not item.reference_day and not held.party.child_ages:
            return Needs(travellers=held.party.adults, of_each=("name", "id_number"), of_the_first=("phone",))
        return None

    async def quote(self, held: Held, now: datetime) -> Quote | None:
        item, heads = held.item, held.party.adults
        asked = {"departureStationName": item.origin, "arrivalStationName": item.destination}
        await self.line.take_a_call()
        asked |= {"departureDate": held.day.isoformat(), "trainNum": item.code}
        detail = _Detail.model_validate(await self._call("queryTrainDetail", asked, now))
        leaves = datetime.combine(detail.day, detail.leaves or item.start.time(), CHINA)
        seats = (each for each in good_rows(_Seat, detail.seats) if each.left_number >= heads)
        seat = next((s for s in seats if _SEATS.get(s.seat_name.removesuffix("座")) == item.seat_class), None)
        # A train that has been retimed is not the one that the days were planned around.
        if not seat or leaves != item.start:
            return None
        amount = Money(amount=seat.price * heads)
        fees = tuple(Penalty(after=leaves - timedelta(hours=h), fee=amount.times(share)) for h, share in _REFUND_FEES)
        return Quote(held, Terms(amount=amount, charges_now=False, penalties=fees), str(seat.res_id))

    async def place(self, quote: Quote, travellers: Sequence[Traveller], key: str, now: datetime) -> Receipt:
        held, phone = quote.held, travellers[0].reveal("phone")
        fare = float(quote.terms.amount.amount / held.party.adults)
        tourists = [
            {
                "name": each.reveal("name"),
                "psptType": _ID_TYPES[each.id_type],
                "psptId": each.reveal("id_number").upper(),
                "tel": each.reveal("phone") or phone,
                "isStuDisabledArmyPolice": 0,
            }
            for each in travellers[: held.party.adults]
        ]
        order: Payload = {
            "resources": [{"resourceId": int(quote.handle), "departsDate": held.day.isoformat(), "adultPrice": fare}],
            "adultTourists": tourists,
            "contact": {"tel": phone},
            "acceptStandingTicket": False,
        }
        payload = await self._call("bookTrain", order, now)
        made = _Made.model_validate(payload if "orderId" in payload else payload.get("data"))
        return Receipt("unpaid", made.order_id, self._own_page(made.order_detail_url or ""))

    async def cancel(self, order: Order, now: datetime) -> Receipt:
        payload = await self._call("cancelOrder", {"orderId": order.reference}, now)
        if not any(payload.get(flag) in (True, "true") for flag in ("success", "successCode")):
            raise SupplierError("unreadable")
        return Receipt("cancelled", order.reference or "")

    async def look_up(self, order: Order) -> Receipt | None:
        raise SupplierError("refused")

    async def _call(self, tool: str, arguments: Payload, now: datetime) -> Payload:
        try:
            spelt = await self._endpoint.spell(tool, arguments, now)
        except SupplierError as error:
            raise RefusedError(error.reason) from None
        try:
            message = await self._endpoint.call_once(spelt)
        except SupplierError as error:
            raise (RefusedError if error.reason in ("bad_key", "quota") else SupplierError)(error.reason) from None
        if message.error or (message.result or {}).get("isError"):
            raise (RefusedError if _NOT_RUN.search(str(message.error)) else SupplierError)("refused")
        payload = read_payload(message.result or {})
        if any(payload.get(flag) in (False, "false") for flag in ("success", "successCode")):
            raise (SupplierError if _MAY_HAVE_RUN.search(str(payload)) else RefusedError)("refused")
        return payload

    def _own_page(self, url: str) -> str | None:
        """The traveller is sent to pay at no other site."""
        is_tunius = re.match(r"https?://(?:[a-z0-9-]+\.)*tuniu\.(?:com|cn)(?:[/?]|$)", url)
        is_the_lines = url.startswith(f"{urlsplit(self.line.url)._replace(path='').geturl()}/")
        return url if re.match(WEB_LINK, url) and url.isprintable() and (is_tunius or is_the_lines) else None
