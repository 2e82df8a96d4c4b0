"""The interfaces that are a server in a process of its own."""

import json
import socket
import subprocess
import uuid
from collections.abc import Generator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import date
from http.client import HTTPConnection
from time import monotonic, sleep
from typing import Any, Self
from urllib.parse import urlencode, urlsplit

from ...settings import Settings
from ...tools.exports.export import Format
from ...trip.base import Text
from ...trip.reply import Reply
from ..serving import serving
from ..standins.server import free_port
from .doors import AT_NOW, LANGGRAPH, TRIPWRIGHT, Door, environment
from .requests import NOW

_PATIENCE = 120
_QUIET_STUDIO = {
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "LANGSMITH_TRACING": "false",
    "OTEL_ENABLED": "false",
}


class Connection(HTTPConnection):
    """httpx would cost a millisecond or two a request."""

    def __init__(self, url: str) -> None:
        super().__init__(urlsplit(url).netloc, timeout=_PATIENCE)
        self.url, self._used = url, monotonic()

    def fetch(self, path: str, body: object = None) -> bytes:
        if monotonic() - self._used > 2:
            self.close()  # before the server drops it as idle
        sent = None if body is None else json.dumps(body).encode()
        self.request("POST" if sent else "GET", path, sent, {"Content-Type": "application/json"})
        response = self.getresponse()
        content, self._used = response.read(), monotonic()
        if response.status != 200:
            raise RuntimeError(f"{path}: {response.status} {content[:500]!r}")
        return content


class Http(Door):
    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    @classmethod
    @contextmanager
    def opened(cls, settings: Settings) -> Generator[Self]:
        with serving(*AT_NOW, environment=environment(settings)) as served, closing(Connection(served.url)) as http:
            yield cls(http)

    def trains(self, origin: Text, destination: Text, day: date) -> None:
        query = urlencode({"origin": origin.zh, "destination": destination.zh, "date": day})
        assert json.loads(self.connection.fetch(f"/api/trains?{query}"))["data"]

    def export(self, reply: Reply, format: Format) -> None:
        self.connection.fetch(f"/api/trips/{reply.thread_id}/export?format={format}")

    def _turn(self, text: str, thread_id: str | None) -> Mapping[str, Any]:
        started = json.loads(self.connection.fetch("/api/turns", {"message": text, "thread_id": thread_id}))
        events = self.connection.fetch(f"/api/turns/{started['turn_id']}/events")
        return json.loads(events.rpartition(b"\ndata: ")[2].partition(b"\n")[0])["reply"]


class Mcp(Door):
    """The SDK's client would check each result against its schema, which takes longer than a look-up."""

    def __init__(self, server: subprocess.Popen[bytes]) -> None:
        self._server, self._sent = server, 0

    @classmethod
    @contextmanager
    def opened(cls, settings: Settings) -> Generator[Self]:
        command, pipe = [TRIPWRIGHT, "mcp", *AT_NOW], subprocess.PIPE
        with subprocess.Popen(command, env=environment(settings), cwd=settings.home, stdin=pipe, stdout=pipe) as server:
            door, client = cls(server), {"name": "speed", "version": "1"}
            door._ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
            door._send(method="notifications/initialized")
            yield door

    def trains(self, origin: Text, destination: Text, day: date) -> None:
        assert self._call("find_trains", origin=origin.zh, destination=destination.zh, date=str(day))["trains"]

    def _turn(self, text: str, thread_id: str | None) -> Mapping[str, Any]:
        return self._call("plan_trip", message=text, thread_id=thread_id)

    def _call(self, tool: str, **arguments: object) -> Any:
        if (result := self._ask("tools/call", name=tool, arguments=arguments)).get("isError"):
            raise RuntimeError(result["content"])
        return result["structuredContent"]

    def _ask(self, method: str, **params: object) -> Any:
        self._sent += 1
        self._send(id=self._sent, method=method, params=params)
        assert self._server.stdout
        return next(said for said in map(json.loads, self._server.stdout) if said.get("id") == self._sent)["result"]

    def _send(self, **message: object) -> None:
        assert self._server.stdin
        self._server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self._server.stdin.flush()


class Studio(Door):
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @classmethod
    @contextmanager
    def opened(cls, settings: Settings) -> Generator[Self]:
        port, variables, folder = free_port(), environment(settings) | _QUIET_STUDIO, settings.home
        config = {"dependencies": ["."], "graphs": {"planner": "tripwright.graph.studio:graph"}}
        (folder / "langgraph.json").write_text(json.dumps(config))
        command = [str(LANGGRAPH), "dev", "--no-browser", "--no-reload", "--port", str(port)]
        with (
            (folder / "studio.log").open("wb") as log,
            subprocess.Popen(command, env=variables, cwd=folder, stdout=log, stderr=log) as server,
            closing(Connection(f"http://127.0.0.1:{port}")) as http,
        ):
            try:
                _await_listening(server, port)
                yield cls(http)
            finally:
                server.terminate()

    def _turn(self, text: str, thread_id: str | None) -> Mapping[str, Any]:
        asked = {
            "assistant_id": "planner",
            "input": {"messages": [{"role": "user", "content": text}]},
            "context": {"now": NOW.isoformat()},
            "if_not_exists": "create",
        }
        return json.loads(self._connection.fetch(f"/threads/{thread_id or uuid.uuid4()}/runs/wait", asked))["reply"]


def _await_listening(server: subprocess.Popen[bytes], port: int) -> None:
    deadline = monotonic() + _PATIENCE
    while server.poll() is None and monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        sleep(0.1)
    raise RuntimeError("langgraph dev did not start.")
