"""Reading what a hosted MCP server sends back."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import httpx
from httpx_sse import EventSource
from pydantic import BaseModel, Field, JsonValue, TypeAdapter, ValidationError

from ..interfaces import SupplierError

Payload = dict[str, Any]

_EVENTS = "text/event-stream"
_PAYLOAD = TypeAdapter(Payload)


class Message(BaseModel):
    id: int | str | None = None
    result: Payload | None = None
    error: JsonValue = None


class Schema(BaseModel):
    properties: Payload = {}
    required: list[str] = []


class ListedTool(BaseModel):
    name: str
    arguments: Schema = Field(default=Schema(), alias="inputSchema")


class ToolList(BaseModel):
    tools: list[Any]
    next_cursor: str | None = Field(default=None, alias="nextCursor")


class _Content(BaseModel):
    text: str | None = None


class _Outcome(BaseModel):
    structured: Payload | None = Field(default=None, alias="structuredContent")
    content: list[_Content] = []


def read_message(response: httpx.Response, id: int) -> Message:
    """The answer to our request, among whatever else the server has to say."""
    for text in _texts(response):
        with suppress(ValidationError):
            message = Message.model_validate_json(text)
            # A server that could not read the request does not know its id.
            if (message.error and message.id in (id, None)) or (message.result is not None and message.id == id):
                return message
    raise SupplierError("unreadable")


def read_payload(result: Payload) -> Payload:
    outcome = _Outcome.model_validate(result)
    payload = outcome.structured
    if payload is None:
        payload = _parsed(next((part.text for part in outcome.content if part.text), None))
    return _parsed(payload["result"]) if payload.keys() == {"result"} else payload


def _parsed(value: object) -> Payload:
    try:
        return _PAYLOAD.validate_python(json.loads(value) if isinstance(value, str) else value)
    except json.JSONDecodeError:
        raise SupplierError("refused") from None  # prose is a message, and usually an error


def _texts(response: httpx.Response) -> Iterator[str]:
    # It is UTF-8 whatever the header says, and its last event may lack the closing blank line.
    text = response.content.decode("utf-8-sig", errors="replace")
    if _EVENTS in response.headers.get("Content-Type", "").lower():
        stream = httpx.Response(200, headers={"Content-Type": _EVENTS}, text=text + "\n\n")
        yield from (event.data for event in EventSource(stream).iter_sse())
    else:
        yield text
