"""Calling a hosted MCP server's tools over plain HTTP."""

import asyncio
import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from http import HTTPStatus
from importlib.metadata import version
from itertools import count
from typing import NamedTuple

import httpx

from ..interfaces import Reason, SupplierError
from .line import Line, Reply, Seen
from .mcp_wire import ListedTool, Message, Payload, ToolList, read_message, read_payload
from .responses import checked, good_rows

_PROTOCOL = "2025-03-26"
_ACCEPT = {"Accept": "application/json, text/event-stream"}
_SESSION = "Mcp-Session-Id"
_WANTS_A_SESSION = re.compile(r"session|initiali[sz]", re.IGNORECASE)
_TOOLS_LAST, _DOUBTED_TOOLS_LAST = timedelta(days=7), timedelta(hours=1)
_MOST_PAGES = 5


class _Tool(NamedTuple):
    name: str
    arguments: list[str]
    required: list[str]


class Endpoint:
    """One server's address. It opens a session only if the server asks for one."""

    def __init__(
        self,
        line: Line,
        path: str = "",
        headers: Mapping[str, str] | None = None,
        reasons: Mapping[int, Reason] | None = None,
    ) -> None:
        self.line = line
        self._path, self._headers, self._reasons = path, {**_ACCEPT, **(headers or {})}, reasons
        self._ids = count(1)
        self._session: dict[str, str] = {}
        self._opening = asyncio.Lock()

    async def call(
        self,
        tool: str,
        arguments: Payload,
        shape: type[Reply],
        read: Callable[[Payload], Reply],
        now: datetime,
        lasts: timedelta,
    ) -> Seen[Reply]:
        """Names are the documented ones, and are sent as the server spells them today. What `read` returns is kept."""
        spelt = _spelt(tool, arguments, await self._tools(now, _TOOLS_LAST))
        refused = False

        async def call() -> Reply:
            nonlocal refused
            message = await self._ask("tools/call", spelt or {})
            if refused := bool(message.error or (message.result or {}).get("isError")):
                raise SupplierError("refused")
            return read(read_payload(message.result or {}))

        async def attempt() -> Seen[Reply] | SupplierError:
            about = (self._path, tool, json.dumps(arguments, sort_keys=True))
            try:
                return await self.line.fetch(about, shape, call, now, lasts) if spelt else SupplierError("unreadable")
            except SupplierError as error:
                return error

        outcome = await attempt()
        if refused or not spelt:
            # The names may have changed since they were listed.
            tried = spelt
            with suppress(SupplierError):
                spelt = _spelt(tool, arguments, await self._tools(now, _DOUBTED_TOOLS_LAST))
            if spelt and spelt != tried:
                outcome = await attempt()
        if isinstance(outcome, SupplierError):
            raise outcome
        return outcome

    async def spell(self, tool: str, arguments: Payload, now: datetime) -> Payload:
        if not (spelt := _spelt(tool, arguments, await self._tools(now, _DOUBTED_TOOLS_LAST))):
            raise SupplierError("unreadable")
        return spelt

    async def call_once(self, spelt: Payload) -> Message:
        """Exactly one request, with no cache: for a call that may change something."""
        id = next(self._ids)
        response = await self._post({"id": id, "method": "tools/call", "params": spelt}, self._session)
        return read_message(checked(response, self._reasons), id)

    async def _tools(self, now: datetime, lasts: timedelta) -> list[_Tool]:
        about = (self._path, "tools/list")
        return (await self.line.fetch(about, list[_Tool], self._list_tools, now, lasts, free=True)).reply

    async def _list_tools(self) -> list[_Tool]:
        """None at all from a server that will not say."""
        tools, cursor = list[ListedTool](), None
        for _ in range(_MOST_PAGES):
            message = await self._ask("tools/list", {"cursor": cursor} if cursor else {})
            if message.error:
                return []
            page = ToolList.model_validate(message.result)
            tools += good_rows(ListedTool, page.tools)
            if not (cursor := page.next_cursor):
                break
        return [_Tool(tool.name, list(tool.arguments.properties), tool.arguments.required) for tool in tools]

    async def _ask(self, method: str, params: Payload) -> Message:
        id, session = next(self._ids), self._session
        request = {"id": id, "method": method, "params": params}
        response = await self._post(request, session)
        if _wants_a_session(response, id, bool(session)):
            async with self._opening:
                if self._session is session:
                    self._session = await self._open_session()
            response = await self._post(request, self._session)
        return read_message(checked(response, self._reasons), id)

    async def _open_session(self) -> dict[str, str]:
        id, client = next(self._ids), {"name": "Tripwright", "version": await asyncio.to_thread(version, "tripwright")}
        params: Payload = {"protocolVersion": _PROTOCOL, "capabilities": {}, "clientInfo": client}
        response = checked(await self._post({"id": id, "method": "initialize", "params": params}, {}), self._reasons)
        if read_message(response, id).error:
            raise SupplierError("refused")
        session = {_SESSION: response.headers[_SESSION]} if _SESSION in response.headers else {}
        checked(await self._post({"method": "notifications/initialized"}, session), self._reasons)
        return session

    async def _post(self, message: Payload, session: dict[str, str]) -> httpx.Response:
        body = {"jsonrpc": "2.0", **message}
        return await self.line.request("POST", self._path, json=body, headers=self._headers | session)


def _wants_a_session(response: httpx.Response, id: int, has_one: bool) -> bool:
    if response.is_success:
        return bool(_WANTS_A_SESSION.search(str(read_message(response, id).error)))
    if response.status_code == HTTPStatus.NOT_FOUND:
        return has_one  # it has expired
    return response.status_code == HTTPStatus.BAD_REQUEST and bool(_WANTS_A_SESSION.search(response.text))


def _spelt(name: str, arguments: Payload, tools: list[_Tool]) -> Payload | None:
    """None if the tool is gone, or now needs an argument that we do not know.

    An argument that is no longer listed is still sent: to leave it out would ask for another trip."""
    if not tools:
        return {"name": name, "arguments": arguments}
    if not (tool := next((tool for tool in tools if _folded(tool.name) == _folded(name)), None)):
        return None
    spellings = {_folded(argument): argument for argument in tool.arguments}
    sent = {spellings.get(_folded(argument), argument): value for argument, value in arguments.items()}
    return {"name": tool.name, "arguments": sent} if sent.keys() >= set(tool.required) else None


def _folded(name: str) -> str:
    return re.sub("[_-]", "", name).lower()
