"""LiteAPI's search host."""

import re
from datetime import date, timedelta
from typing import Any

from .server import Response
from .supplier import Request, SupplierStandIn, require

KEY = "made-up-liteapi-key"

_REQUIRED = {"checkin", "checkout", "currency", "guestNationality", "occupancies", "latitude", "longitude"}
_OPTIONAL = {
    "radius", "maxRatesPerHotel", "limit", "offset", "timeout", "includeHotelData", "starRating",
    "refundableRatesOnly", "boardType",
}  # fmt: skip
_YUAN_BY_STARS = ((2, 130), (2, 190), (3, 290), (3, 370), (4, 540), (5, 1150))
_ROOMS = (("Standard King Room", "Room Only", 1), ("Superior Twin Room", "Breakfast Included", 1.2))
_TO_A_YUAN = {"CNY": 1, "HKD": 1.1, "MOP": 1.1, "TWD": 4.4, "THB": 4.6, "JPY": 21, "KRW": 190}


class LiteApiStandIn(SupplierStandIn):
    """All its data is synthetic."""

    def __init__(self) -> None:
        super().__init__()
        self.hotels: list[dict[str, Any]] | None = None
        """Each from `hotel()`, in place of the made-up ones."""
        self.details: dict[str, dict[str, Any]] = {}
        self.response: Response | None = None
        """In place of every reply with rates."""
        self.sandbox = False

    def settings(self) -> dict[str, Any]:
        return {"liteapi_url": f"{self.url}/v3.0", "liteapi_api_key": KEY}

    def hotels_for(self, asked: dict[str, Any]) -> list[dict[str, Any]]:
        _check(asked)
        return _made_up(asked) if self.hotels is None else self.hotels

    def reply(self, request: Request) -> Response:
        if request.headers["X-API-Key"] != KEY:
            return Response({"error": {"code": 401, "message": "Unauthorized"}}, 401)
        if (request.method, request.path) == ("GET", "/v3.0/data/hotel"):
            found = self.details.get(request.query["hotelId"])
            return Response({"data": found}) if found else Response({"error": {"message": "not found"}}, 404)
        require((request.method, request.path) == ("POST", "/v3.0/hotels/rates"), "a search, and no booking")
        require(request.headers["Content-Type"] == "application/json", "JSON")
        hotels = self.hotels_for(asked := request.json)
        if self.response or self.fault == "empty" or not hotels:
            return self.response or Response("", 204)
        most = asked.get("maxRatesPerHotel")
        data: list[Any] = [{"hotelId": each["id"], "roomTypes": each["roomTypes"][:most]} for each in hotels]
        listed = [{name: value for name, value in each.items() if name != "roomTypes"} for each in hotels]
        if self.fault == "bad_row":
            data.insert(0, {"hotelId": hotels[0]["id"], "roomTypes": [{"offerRetailRate": "?"}]})
        body = {"results" if self.fault == "changed_shape" else "data": data, "sandbox": self.sandbox}
        return Response(body | ({"hotels": listed} if asked.get("includeHotelData") else {}))


def hotel(name: str, *offers: dict[str, Any], **fields: object) -> dict[str, Any]:
    return {"id": f"lp-{name}", "name": name, "address": "1 Example Road", "roomTypes": list(offers), **fields}


def offer(total: float, currency: str = "CNY", rooms: int = 1, **rate: Any) -> dict[str, Any]:
    """`total` is for all the rooms and nights. `taxes`, and any other field of a rate, is for each room."""
    share = [{"amount": round(total / rooms, 2), "currency": currency}]
    usual: dict[str, Any] = {
        "name": "Standard Room",
        "boardName": "Room Only",
        "retailRate": {"total": share, "taxesAndFees": rate.pop("taxes", None)},
        "cancellationPolicies": {"refundableTag": "NRFN", "cancelPolicyInfos": []},
    }
    return {
        "offerId": f"offer-{total}",
        "offerRetailRate": {"amount": total, "currency": currency},
        "suggestedSellingPrice": {"amount": round(total * 1.1, 2), "currency": currency},
        "rates": [usual | rate | {"occupancyNumber": n + 1} for n in range(rooms)],
    }


def tax(amount: float, currency: str = "CNY", *, included: bool = False) -> dict[str, Any]:
    return {"included": included, "description": "City tax", "amount": amount, "currency": currency}


def _check(asked: dict[str, Any]) -> None:
    require(_REQUIRED <= asked.keys() <= _REQUIRED | _OPTIONAL, "the documented fields")
    require(date.fromisoformat(asked["checkin"]) < date.fromisoformat(asked["checkout"]), "at least one night")
    require(re.fullmatch("[A-Z]{3} [A-Z]{2}", f"{asked['currency']} {asked['guestNationality']}"), "ISO codes")
    require(abs(asked["latitude"]) <= 90 and abs(asked["longitude"]) <= 180, "a point")
    require(all(type(asked.get(name, 1)) is int for name in ("radius", "limit", "timeout")), "whole numbers")
    require(asked["occupancies"], "a room")
    for room in asked["occupancies"]:
        require(room.keys() <= {"adults", "children"} and room["adults"] >= 1, "an adult in each room")
        require(all(type(age) is int and 0 <= age < 18 for age in room.get("children", [])), "children's ages")


def _made_up(asked: dict[str, Any]) -> list[dict[str, Any]]:
    first, rooms, currency = date.fromisoformat(asked["checkin"]), len(asked["occupancies"]), asked["currency"]
    scale = (date.fromisoformat(asked["checkout"]) - first).days * _TO_A_YUAN.get(currency, 0.14)
    penalty = {"cancelTime": f"{first - timedelta(days=1)} 10:00:00", "amount": 100, "currency": currency}
    terms = {
        "taxes": [tax(round(20 * scale, 2), currency, included=True), tax(round(5 * scale, 2), currency)],
        "cancellationPolicies": {"refundableTag": "RFN", "cancelPolicyInfos": [penalty]},
    }
    return [
        hotel(
            f"Example Hotel {n}",
            *(
                offer(round(yuan * dearer * scale * rooms, 2), currency, rooms, name=name, boardName=board, **terms)
                for name, board, dearer in _ROOMS
            ),
            stars=stars,
            latitude=asked["latitude"] + n / 2000,
            longitude=asked["longitude"] - n / 2000,
        )
        for n, (stars, yuan) in enumerate(_YUAN_BY_STARS, start=1)
    ]
