"""A hosted MCP server, less its tools."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple
from uuid import uuid4

from .server import Response
from .supplier import Request, SupplierStandIn, require

Payload = dict[str, Any]


class Tool(NamedTuple):
    name: str
    required: tuple[str, ...]
    optional: tuple[str, ...]


class ToolCall(NamedTuple):
    path: str
    arguments: Payload
    at: float


class McpStandIn(SupplierStandIn):
    streams = False
    """It answers in server-sent events."""

    def __init__(self) -> None:
        super().__init__()
        self.calls: list[ToolCall] = []
        self.spell: Callable[[str], str] = str
        """How the documented names of tools and arguments have drifted."""
        self.lists_tools = True
        self.needs_session = False
        self.sessions: dict[str, bool] = {}
        """Whether each one's client has said that it is initialized."""
        self.outcome: Payload | None = None
        """The `result` or `error` of every tool call, if a test plants one."""

    def tool(self, request: Request) -> Tool:
        raise NotImplementedError

    def tools(self, request: Request) -> list[Tool]:
        return [self.tool(request)]

    def run(self, path: str, arguments: Payload) -> Payload:
        """The call's `result`."""
        raise NotImplementedError

    def reply(self, request: Request) -> Response:
        message, tool = request.json, self.tool(request)
        require(request.method == "POST" and message["jsonrpc"] == "2.0", "JSON-RPC by POST")
        require(request.headers["Content-Type"] == "application/json", "a JSON body")
        accepted = {kind.strip() for kind in request.headers.get("Accept", "").split(",")}
        require(accepted >= {"application/json", "text/event-stream"}, "both Accept types")
        if self.needs_session and (handshake := self._handshake(request)):
            return handshake
        if message["method"] == "tools/list":
            return self._send(message["id"], self._list(self.tools(request)))
        require(message["method"] == "tools/call", "a known method")
        return self._send(message["id"], self._call(tool, request))

    def _handshake(self, request: Request) -> Response | None:
        message, session = request.json, request.headers["Mcp-Session-Id"]
        if message["method"] == "initialize":
            require(message["params"].keys() >= {"protocolVersion", "capabilities", "clientInfo"}, "who is calling")
            self.sessions[session := uuid4().hex] = False
            response = self._send(message["id"], {"result": {"protocolVersion": "2025-03-26", "capabilities": {}}})
            return response._replace(headers=(*response.headers, ("Mcp-Session-Id", session)))
        if session not in self.sessions:
            return Response({"id": None, **_error(-32000, "No valid session ID")}, 404 if session else 400)
        if message["method"] == "notifications/initialized":
            require("id" not in message, "a notification has no id")
            self.sessions[session] = True
            return Response(status=202)
        require(self.sessions[session], "notifications/initialized comes first")
        return None

    def _list(self, tools: list[Tool]) -> Payload:
        if not self.lists_tools:
            return _error(-32601, "Method not found")
        return {"result": {"tools": list(map(self._listed, tools))}}

    def _listed(self, tool: Tool) -> Payload:
        schema: Payload = {
            "type": "object",
            "properties": {self.spell(name): {} for name in (*tool.required, *tool.optional)},
            "required": [self.spell(name) for name in tool.required],
        }
        return {"name": self.spell(tool.name), "description": "Search", "inputSchema": schema}

    def _call(self, tool: Tool, request: Request) -> Payload:
        params = request.json["params"]
        if params["name"] != self.spell(tool.name):
            self.breaches.append(f"{request.path}: no tool {params['name']}")
            return _error(-32602, "Unknown tool")
        documented = {self.spell(name): name for name in (*tool.required, *tool.optional)}
        arguments = {documented[name]: value for name, value in params["arguments"].items()}
        require(arguments.keys() >= set(tool.required), "the required arguments")
        self.calls.append(ToolCall(request.path, arguments, request.at))
        return self.outcome or {"result": self.run(request.path, arguments)}

    def _send(self, id: object, outcome: Payload) -> Response:
        message = {"jsonrpc": "2.0", "id": id, **outcome}
        if not self.streams:
            return Response(message)
        progress = {"jsonrpc": "2.0", "method": "notifications/message", "params": {"data": "Searching"}}
        another = {"jsonrpc": "2.0", "id": "another", "result": dict[str, Any]()}
        texts = (json.dumps(each, ensure_ascii=False, indent=0) for each in (progress, another, message))
        events = ("event: message\n" + "".join(f"data: {line}\n" for line in text.split("\n")) + "\n" for text in texts)
        return Response(": ping\n\n" + "".join(events), headers=(("Content-Type", "text/event-stream"),))


def as_text(payload: Payload) -> Payload:
    return {"content": [{"type": "text", "text": json.dumps(payload, ensure_ascii=False)}]}


def _error(code: int, message: str) -> Payload:
    return {"error": {"code": code, "message": message}}
