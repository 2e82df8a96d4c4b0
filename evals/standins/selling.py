"""Tuniu's train orders and LiteAPI's bookings, on top of their searches. Each keeps the truth about what was sold."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from email.message import Message
from typing import Any, Literal

from .liteapi import KEY, LiteApiStandIn
from .mcp import Payload, Tool, as_text
from .server import Response
from .supplier import Request, SupplierStandIn, require
from .tuniu import TuniuStandIn

Mishap = Literal["refuse", "drop", "stall", "504", "cut_off"]
"""The first two do nothing. The others do it, and lose the answer."""

_TRAIN_TOOLS = (
    Tool("queryTrainDetail", ("departureStationName", "arrivalStationName", "departureDate", "trainNum"), ()),
    Tool("bookTrain", ("resources", "adultTourists", "contact", "acceptStandingTicket"), ()),
    Tool("cancelOrder", ("orderId",), ()),
)
_SEAT_NAMES = {"edz": "二等", "ydz": "一等", "swz": "商务", "yw": "硬卧", "yz": "硬座"}


@dataclass
class Sale:
    id: str
    what: str
    amount: Decimal
    sent: Payload
    cancels: int = 0


class Till(SupplierStandIn):
    def __init__(self) -> None:
        super().__init__()
        self.sales: list[Sale] = []
        self.writes: list[Request] = []
        """Every request to book or cancel, whatever came of it."""
        self.mishaps: list[Mishap | None] = []
        """For the next writes, in order."""
        self.dearer: float = 0
        """Added to a ticket or a stay since it was searched for."""
        self.sold_out = False
        self.watch: Callable[[], None] = lambda: None
        """Called before and after each request is dealt with."""
        self.lock = threading.RLock()

    def clear(self) -> None:
        self.sales, self.writes, self.mishaps, self.requests, self.breaches = [], [], [], [], []

    def is_a_write(self, method: str, path: str, body: bytes) -> bool:
        raise NotImplementedError

    def refusal(self, request: Request) -> Response:
        raise NotImplementedError

    def answer(self, path: str, headers: Message, body: bytes) -> Response:
        request, mishap = Request(str(headers[":method"]), path, {}, headers, body, 0), None
        if len(body) < int(headers.get("Content-Length", 0)):
            return Response(status=400)  # its sender has died
        with self.lock:
            self.watch()
            if self.is_a_write(request.method, path, body):
                self.writes.append(request)
                mishap = self.mishaps.pop(0) if self.mishaps else None
            if mishap in ("refuse", "drop"):
                return self.refusal(request) if mishap == "refuse" else Response("Bad gateway", 502)
            response = super().answer(path, headers, body)
            self.watch()
        if mishap == "stall":
            return self.stall()
        return Response("Gateway timeout", 504) if mishap == "504" else response._replace(cut_off=mishap == "cut_off")


class TuniuSelling(Till, TuniuStandIn):
    """It takes no idempotency key: an order that is sent twice is sold twice."""

    def __init__(self) -> None:
        super().__init__()
        self.has_quota = False
        self.pay_at = "https://m.tuniu.com/order/{id}"
        self._listed_trains: dict[tuple[str, ...], Payload] = {}
        self._resources: dict[int, tuple[str, float]] = {}

    def is_a_write(self, method: str, path: str, body: bytes) -> bool:
        return b'"bookTrain"' in body or b'"cancelOrder"' in body

    def refusal(self, request: Request) -> Response:
        echo = {"successCode": False, "msg": f"下单失败：{request.json['params']['arguments']}"}
        return self._send(request.json["id"], {"result": as_text(echo)})

    def tool(self, request: Request) -> Tool:
        asked = request.json.get("params", {}).get("name")
        return next((tool for tool in _TRAIN_TOOLS if self.spell(tool.name) == asked), super().tool(request))

    def tools(self, request: Request) -> list[Tool]:
        return [self.tool(request), *(_TRAIN_TOOLS if request.path == "/mcp/train" else ())]

    def run(self, path: str, arguments: Payload) -> Payload:
        for key, run in (("trainNum", self._detail), ("resources", self._book), ("orderId", self._cancel)):
            if key in arguments:
                return as_text({"successCode": True} | run(arguments))
        return super().run(path, arguments)

    def _trains(self, arguments: Payload) -> list[Payload]:
        trains = self.rows.get("train") or super()._trains(arguments)
        self._listed_trains |= {(t["trainNum"], t["departureTime"][:10], t["departStationName"]): t for t in trains}
        return trains

    def _detail(self, asked: Payload) -> Payload:
        train = self._listed_trains[asked["trainNum"], asked["departureDate"], asked["departureStationName"]]
        stations = asked["departureStationName"], asked["arrivalStationName"]
        require(stations == (train["departStationName"], train["destStationName"]), "the train's stations")
        seats: list[Payload] = []
        for kind, name in _SEAT_NAMES.items():
            if listed := train["price"][f"{kind}Price"]:
                id, price = len(self._resources) + 1, float(listed) + self.dearer
                self._resources[id] = f"{asked['trainNum']} {asked['departureDate']}", price
                left = 0 if self.sold_out else train["seatAvailable"][f"{kind}Num"]
                seats.append({"seatName": name, "price": price, "leftNumber": left, "resId": id})
        info = {"departsDate": asked["departureDate"], "departTime": train["departureTime"][11:]}
        return {"data": {"trainInfo": info, "seatInfo": seats}}

    def _book(self, order: Payload) -> Payload:
        [resource], tourists = order["resources"], order["adultTourists"]
        what, price = self._resources[resource["resourceId"]]
        require(
            resource["adultPrice"] == price and what.endswith(resource["departsDate"]), "the detail's day and price"
        )
        require(tourists and order["contact"]["tel"] and order["acceptStandingTicket"] is False, "people, and a seat")
        for each in tourists:
            require(each.keys() == {"name", "psptType", "psptId", "tel", "isStuDisabledArmyPolice"}, "a tourist")
            require(each["psptType"] in (1, 2) and re.fullmatch(r"\w+", each["psptId"]), "an ID")
        sale = Sale(f"T{len(self.sales) + 1001}", what, Decimal(str(price)) * len(tourists), order)
        self.sales.append(sale)
        return {"orderId": sale.id, "orderDetailUrl": self.pay_at.format(id=sale.id, **order["contact"])}

    def _cancel(self, asked: Payload) -> Payload:
        {sale.id: sale for sale in self.sales}[asked["orderId"]].cancels += 1
        return {}


class LiteApiSelling(Till, LiteApiStandIn):
    """Like the real one, it echoes the guests' details."""

    def __init__(self) -> None:
        super().__init__()
        self.new_policy: Payload | None = None
        """The cancellation policy since the search."""
        self.fee = 0
        self._offers: dict[str, Payload] = {}
        self._prebooked: dict[str, Payload] = {}

    def is_a_write(self, method: str, path: str, body: bytes) -> bool:
        return method == "PUT" or path.endswith("/rates/book")

    def refusal(self, request: Request) -> Response:
        return Response("", 304) if request.method == "PUT" else _error(2013, f"booking failed: {request.json}")

    def reply(self, request: Request) -> Response:
        if request.headers["X-API-Key"] != KEY:
            return super().reply(request)
        match request.method, request.path.removeprefix("/v3.0/").split("/"):
            case "POST", ["hotels", "rates"] if "hotelIds" in request.json:
                return self._rates_of(request)
            case "POST", ["rates", "prebook"]:
                return self._prebook(request.json)
            case "POST", ["rates", "book"]:
                return self._book(request.json)
            case "GET", ["bookings"]:
                key = request.query["clientReference"]
                return Response({"data": [_booking(s) for s in self.sales if s.sent["clientReference"] == key]})
            case "PUT", ["bookings", id]:
                return self._cancel(id)
            case _:
                return super().reply(request)

    def _rates_of(self, request: Request) -> Response:
        asked = request.json
        ids = asked.pop("hotelIds")
        hotels = [each for each in self.hotels_for(asked | {"latitude": 0, "longitude": 0}) if each["id"] in ids]
        if self.sold_out or not hotels:
            return Response("", 204)
        for each in hotels:
            self._offers |= {
                o["offerId"]: o | {"what": f"{each['name']} {asked['checkin']} {asked['checkout']}"}
                for o in each["roomTypes"]
            }
        return Response({"data": [{"hotelId": each["id"], "roomTypes": each["roomTypes"]} for each in hotels]})

    def _prebook(self, asked: Payload) -> Response:
        require(asked.keys() == {"offerId", "usePaymentSdk"} and not asked["usePaymentSdk"], "an offer")
        offer = self._offers[asked["offerId"]]
        was, policy = offer["offerRetailRate"], self.new_policy and {"cancellationPolicies": self.new_policy}
        data: Payload = {
            "prebookId": f"P{len(self._prebooked)}",
            "price": round(was["amount"] + self.dearer, 2),
            "currency": was["currency"],
            "roomTypes": [{"rates": [rate | (policy or {}) for rate in offer["rates"]]}],
            "priceDifferencePercent": round(100 * self.dearer / was["amount"]),
            "cancellationChanged": bool(policy),
            "boardChanged": False,
        }
        self._prebooked[data["prebookId"]] = offer | data
        return Response({"data": data})

    def _book(self, order: Payload) -> Response:
        held = self._prebooked[order["prebookId"]]
        require(order["payment"] == {"method": "ACC_CREDIT_CARD"} and order["clientReference"], "payment, and a key")
        require(all(order["holder"][name] for name in ("firstName", "lastName", "email", "phone")), "a holder")
        numbers = [guest["occupancyNumber"] for guest in order["guests"] if guest["firstName"] and guest["lastName"]]
        require(numbers == [rate["occupancyNumber"] for rate in held["rates"]], "a lead guest for each room")
        if any(sale.sent["clientReference"] == order["clientReference"] for sale in self.sales):
            return _error(4005, "duplicate booking attempt with existing client reference")
        sent = order | {"currency": held["currency"]}
        self.sales.append(Sale(f"L{len(self.sales) + 1001}", held["what"], Decimal(str(held["price"])), sent))
        return Response({"data": _booking(self.sales[-1])})

    def _cancel(self, id: str) -> Response:
        if not (sale := next((sale for sale in self.sales if sale.id == id), None)):
            return Response("", 204)
        sale.cancels += 1
        refund = {"cancellation_fee": self.fee, "refund_amount": float(sale.amount) - self.fee}
        return Response({"data": {"bookingId": id, "status": "CANCELLED", "currency": sale.sent["currency"]} | refund})


def _booking(sale: Sale) -> dict[str, Any]:
    status = "CANCELLED" if sale.cancels else "CONFIRMED"
    return sale.sent | {"bookingId": sale.id, "status": status, "price": float(sale.amount)}


def _error(code: int, message: str) -> Response:
    return Response({"error": {"code": code, "message": message}}, 400)
