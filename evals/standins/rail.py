"""A stand-in for 12306 that is strict about requests. Its trains, and most of its telecodes, are synthetic."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from functools import cache
from itertools import product
from random import Random
from string import ascii_uppercase
from typing import Any, Literal, NamedTuple
from urllib.parse import urlencode

from ...tools.library.library import Library
from ...trip.geo import distance_km
from ...trip.place import City
from .server import Response
from .supplier import Request, SupplierStandIn, require

_TRAINS = ["leftTicketDTO.train_date", "leftTicketDTO.from_station", "leftTicketDTO.to_station", "purpose_codes"]
_STOPS = ["train_no", "from_station_telecode", "to_station_telecode", "depart_date"]
_COLUMNS = {"9": 32, "D": 20, "M": 31, "O": 30, "F": 33, "4": 23, "3": 28, "1": 29, "standing": 26}
_NOT_IN_THE_GUIDE = {"TLU": ("桐庐", "hangzhou"), "JZD": ("锦州", "jinzhou")}
_FAST_KM = 1900


class _Station(NamedTuple):
    name: str
    city: City


def row(
    code: str,
    boards: str,
    alights: str,
    departs: str,
    takes: str,
    seats: Mapping[str, tuple[float, str]],
    **others: Any,
) -> str:
    """`seats` maps a class code to its fare in yuan and what is left. `others` are the names below."""
    given = {"sale": "Y", "button": "预订", "left_origin": "20261022", "waiting_list": False, "opens": "", "width": 59}
    given |= others
    columns = [""] * int(given["width"])
    columns[1:11] = [str(given["button"]), f"5l000{code}0", code, boards, alights, boards, alights, departs, "", takes]
    columns[9] = _clock(_minutes(departs) + _minutes(takes))
    columns[11], columns[13], columns[55] = (str(given[name]) for name in ("sale", "left_origin", "opens"))
    columns[37] = "1" if given["waiting_list"] else "0"
    for seat, (fare, left) in seats.items():
        columns[_COLUMNS[seat]] = left
        columns[39] += f"O{round(fare * 10):05}3000" if seat == "standing" else f"{seat}{round(fare * 10):05}0021"
    return "|".join(columns)


def telecode(station: str) -> str:
    return next(code for code, each in _stations().items() if each.name == station)


def main_station(city: str) -> str:
    """Its telecode, by the city's Chinese name."""
    return next(code for code, each in _stations().items() if each.city.name.zh == city)


class RailStandIn(SupplierStandIn):
    def __init__(self) -> None:
        super().__init__()
        self.trains: dict[tuple[str, ...], list[Any]] = {}
        """Planted rows, by the two cities' Chinese names, which an ISO date may follow."""
        self.stops: dict[str, list[tuple[str, str, str]]] = {}
        """By train number: each station, with its arrival and departure."""
        self.invents = True
        """Whether trains run where none is planted."""
        self.today: date | None = None
        """If it is given, a date that is not on sale is a breach."""
        self.refusal: Response | None = None
        """The answer to every query for trains."""
        self.path = "queryG"
        self.moves_by: Literal["redirect", "c_url"] = "redirect"
        self.queries: list[tuple[str, str, str]] = []
        self._shown: dict[tuple[str, ...], list[str]] = {}
        self._stations = _stations()

    @property
    def paths(self) -> list[str]:
        return [request.path for request in self.requests]

    def settings(self) -> dict[str, Any]:
        return {"rail_url": self.url}

    def reply(self, request: Request) -> Response:
        require(request.method == "GET", "only reads")
        require("Mozilla" in request.headers.get("User-Agent", ""), "a browser's User-Agent")
        require(request.headers.get("Referer", "").endswith("/otn/leftTicket/init"), "the search page as Referer")
        if request.path == "/otn/resources/js/framework/station_name.js":
            records = (f"@x|{s.name}|{code}|x|x|0|0001|{s.city.name.zh}|||" for code, s in self._stations.items())
            return Response(f"var station_names ='{''.join(records)}';")
        if request.path == "/otn/leftTicket/init":
            return Response("<html></html>", headers=(("Set-Cookie", "BIGipServerotn=1; Path=/"),))
        if request.path == "/otn/czxx/queryByTrainNo":
            return self._stop_list(request.query)
        require(re.fullmatch("/otn/leftTicket/query[A-Z]?", request.path), "a known path")
        require("BIGipServerotn" in request.headers.get("Cookie", ""), "the session's cookie")
        require(list(request.query) == _TRAINS, "the four parameters, in their order")
        if request.path == f"/otn/leftTicket/{self.path}":
            return self._train_list(*request.query.values())
        if self.moves_by == "redirect":
            return Response(status=302, headers=(("Location", f"{self.path}?{urlencode(request.query)}"),))
        return Response({"status": False, "c_url": f"leftTicket/{self.path}", "c_name": "CLeftTicketUrl"})

    def _train_list(self, day: str, boards: str, alights: str, purpose: str) -> Response:
        self._require_on_sale(day)
        require(purpose == "ADULT", "purpose_codes")
        origin, destination = self._stations[boards].city, self._stations[alights].city
        route = origin.name.zh, destination.name.zh
        self.queries.append((day, *route))
        if self.refusal:
            return self.refusal
        invented = list(_invented(origin, destination, day)) if self.invents else []
        rows = [] if self.fault == "empty" else self.trains.get((*route, day), self.trains.get(route, invented))
        if self.fault == "bad_row":
            rows = [row("G9", boards, "ZZZ", "09:00", "01:00", {"O": (1, "有")}), *rows]
        whole = [columns for each in rows if len(columns := str(each).split("|")) > 10]
        self._shown |= {(columns[2], columns[6], columns[7]): columns for columns in whole}
        names = {code: self._stations[code].name for each in whole for code in each[6:8] if code in self._stations}
        data = {"trains": rows} if self.fault == "changed_shape" else {"result": rows, "flag": "1", "map": names}
        return Response({"httpstatus": 200, "status": True, "messages": "", "data": data})

    def _stop_list(self, query: dict[str, str]) -> Response:
        require(list(query) == _STOPS, "the four parameters")
        *train, day = query.values()
        self._require_on_sale(day)
        columns = self._shown[tuple(train)]
        first, last = (self._stations[code].name for code in columns[6:8])
        stops = self.stops.get(columns[3], [(first, "----", columns[8]), (last, columns[9], columns[9])])
        rows = [
            {"station_no": f"{n:02}", "station_name": name, "arrive_time": arrives, "start_time": leaves}
            for n, (name, arrives, leaves) in enumerate([] if self.fault == "empty" else stops, 1)
        ]
        rows += [{"station_no": "99"}] if self.fault == "bad_row" else []
        return Response({"status": True, "data": {"stops" if self.fault == "changed_shape" else "data": rows}})

    def _require_on_sale(self, day: str) -> None:
        require(date.fromisoformat(day).isoformat() == day, "a zero-padded date")
        require(not self.today or 0 <= (date.fromisoformat(day) - self.today).days <= 14, "a date that is on sale")


def _invented(origin: City, destination: City, day: str) -> Iterator[str]:
    """The same timetable every day, with other seats."""
    km, timetable = distance_km(origin.point, destination.point), Random(origin.id + destination.id)
    seats = Random(origin.id + destination.id + day)
    ends = [next(code for code, each in _stations().items() if each.city.id == c.id) for c in (origin, destination)]
    fast = origin.rail == destination.rail == "high_speed" and km < _FAST_KM
    for hour in range(6, 22):
        slow = not fast or hour in (11, 19)
        leaves, takes = hour * 60 + timetable.randrange(60), round(15 + km * (0.95 if slow else 0.36))
        takes += timetable.randrange(1 + takes // 6)
        if (slow or leaves + takes < 24 * 60) and (fast or hour % 3 == 1):
            classes = {"1": 0.17, "3": 0.3, "4": 0.46} if slow else {"O": 0.56, "M": 0.9, "9": 1.8}
            fares = {
                seat: (round(8 + km * rate), "有" if seat in "O13" else seats.choice(("有", "12", "3", "无")))
                for seat, rate in classes.items()
            }
            code = f"{'K' if slow else 'G'}{timetable.randrange(1, 99)}{hour:02}"
            length, left = f"{takes // 60:02}:{takes % 60:02}", day.replace("-", "")
            yield row(code, ends[0], ends[1], _clock(leaves), length, fares, left_origin=left, waiting_list=True)


@cache
def _stations() -> dict[str, _Station]:
    """By telecode. A city's first is its main one."""
    library = Library()
    found = {
        terminal.code: _Station(terminal.name.zh.removesuffix("站"), city)
        for city in library.covered.values()
        for terminal in library.guide(city.id).terminals
        if terminal.kind == "station" and terminal.code
    }
    found |= {code: _Station(name, library.cities.by_id[id]) for code, (name, id) in _NOT_IN_THE_GUIDE.items()}
    named = {station.name for station in found.values()}
    spare = (code for letters in product(ascii_uppercase, repeat=3) if (code := "".join(letters)) not in found)
    cities = library.cities.by_id.values()
    return found | {next(spare): _Station(c.station, c) for c in cities if c.station and c.station not in named}


def _minutes(clock: str) -> int:
    return int(clock[:2]) * 60 + int(clock[3:])


def _clock(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"
