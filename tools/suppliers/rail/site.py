"""The requests that 12306's own pages make: a session, a query path that moves, and a list of stops."""

import asyncio
import re
from collections.abc import Mapping
from datetime import date
from typing import Any

import httpx
from pydantic import BaseModel
from pydantic_core import from_json

from ..calling.line import Line
from ..calling.responses import checked, good_rows
from ..interfaces import SupplierError
from .wire import Station, StopRow, Train, read_stations, read_trains

SEARCH_PAGE = "/otn/leftTicket/init"

_STATIONS = "/otn/resources/js/framework/station_name.js"
_STOPS = "/otn/czxx/queryByTrainNo"
_BROWSER = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0 Safari/537.36"
_QUERY_PATH = re.compile(r"/otn/leftTicket/query[A-Z]?")


class _Trains(BaseModel):
    result: list[object]
    map: dict[str, str] = {}


class _TrainsReply(BaseModel):
    status: bool
    data: _Trains | None = None
    c_url: str | None = None


class _Stops(BaseModel):
    data: list[object]


class _StopsReply(BaseModel):
    data: _Stops


class RailSite:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._query_path = "/otn/leftTicket/query"
        self._has_session = False

    async def stations(self) -> list[Station]:
        script = checked(await self._get(_STATIONS)).text
        if "station_names" not in script[:100]:
            raise SupplierError("refused")
        if not (stations := await asyncio.to_thread(read_stations, script)):
            raise SupplierError("unreadable")
        return stations

    async def trains(self, origin: str, destination: str, day: date, names: Mapping[str, str]) -> list[Train]:
        # The site is known to mind the order of these.
        params = {
            "leftTicketDTO.train_date": day.isoformat(),
            "leftTicketDTO.from_station": origin,
            "leftTicketDTO.to_station": destination,
            "purpose_codes": "ADULT",
        }
        if not self._has_session:
            checked(await self._get(SEARCH_PAGE))
        self._has_session = False  # after any failure, the next visit starts afresh
        for _ in range(2):
            if found := self._read(await self._get(self._query_path, params)):
                self._has_session = True
                return read_trains(found.result, {**found.map, **names})
        raise SupplierError("refused")

    async def stops(self, train_no: str, boards: str, alights: str, day: date) -> list[StopRow]:
        params = {
            "train_no": train_no,
            "from_station_telecode": boards,
            "to_station_telecode": alights,
            "depart_date": day.isoformat(),
        }
        return good_rows(StopRow, _StopsReply.model_validate(_json(await self._get(_STOPS, params))).data.data)

    def _read(self, response: httpx.Response) -> _Trains | None:
        """None if the query path has moved, which it does every few days."""
        if response.is_redirect:
            return self._move(response.url.join(response.headers.get("location", "")))
        reply = _TrainsReply.model_validate(_json(response))
        if reply.status and reply.data:
            return reply.data
        return self._move(response.url.join(f"../{reply.c_url}"))

    def _move(self, target: httpx.URL) -> None:
        site = httpx.URL(self._line.url)
        path = target.path.removeprefix(site.path.rstrip("/"))
        if target.netloc != site.netloc or not _QUERY_PATH.fullmatch(path):
            raise SupplierError("refused")
        self._query_path = path

    async def _get(self, path: str, params: dict[str, str] | None = None) -> httpx.Response:
        headers = {"User-Agent": _BROWSER, "Referer": self._line.url + SEARCH_PAGE}
        return await self._line.request("GET", path, params=params, headers=headers)


def _json(response: httpx.Response) -> Any:
    """Any other body is the page with which the site turns a visitor away."""
    try:
        return from_json(checked(response).content.decode("utf-8-sig"))
    except ValueError:
        raise SupplierError("refused") from None
