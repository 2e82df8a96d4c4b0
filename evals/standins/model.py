"""A scripted model behind an OpenAI-compatible endpoint."""

import json
from collections.abc import Iterable
from email.message import Message
from itertools import chain
from typing import Any, NamedTuple

from .server import Response, StandIn

_ROLES = {'"findings"': "reader", '"areas"': "planner", "[[day 1]]": "writer", '"summary"': "memory", "tools": "tools"}


class Asked(NamedTuple):
    role: str
    data: dict[str, Any]
    body: dict[str, Any]
    authorization: str | None


class ModelStandIn(StandIn):
    """`says[role]` is an answer, or a function from the request to an answer or a Response.

    The writer's answer may be an iterator of pieces. The answer of `tools` is a list of (name, arguments)."""

    def __init__(self) -> None:
        self.asked: list[Asked] = []
        self.says: dict[str, Any] = {
            "reader": {"findings": []},
            "planner": _the_draft,
            "writer": _a_line_a_day,
            "tools": [],
            "memory": {"summary": "The traveller has been changing the budget."},
        }

    @property
    def roles(self) -> list[str]:
        return [asked.role for asked in self.asked]

    def everyone_says(self, answer: object) -> None:
        self.says = dict.fromkeys(self.says, answer)

    def answer(self, path: str, headers: Message, body: bytes) -> Response:
        assert path.endswith("/chat/completions")
        sent = json.loads(body)
        system, user = (message["content"] for message in sent["messages"][:2])
        role = next(role for word, role in _ROLES.items() if word in system)
        asked = Asked(role, json.loads(user), sent, headers["Authorization"])
        self.asked.append(asked)
        said: Any = self.says[role](asked) if callable(self.says[role]) else self.says[role]
        if isinstance(said, Response):
            return said
        usage = {"prompt_tokens": len(json.dumps(sent["messages"], ensure_ascii=False)), "completion_tokens": 7}
        reply: dict[str, Any] = {
            "id": "1",
            "created": 0,
            "model": "x",
            "usage": usage | {"total_tokens": sum(usage.values())},
        }
        if sent.get("stream"):
            pieces: Iterable[str] = (
                (said[at : at + 3] for at in range(0, len(said), 3)) if isinstance(said, str) else said
            )
            chunks = (
                reply | {"usage": None, "choices": [{"index": 0, "delta": {"role": "assistant", "content": piece}}]}
                for piece in pieces
            )
            return Response(chain(chunks, [reply | {"choices": ()}]))
        message: dict[str, Any] = {"role": "assistant", "content": said if isinstance(said, str) else json.dumps(said)}
        if role == "tools" and not isinstance(said, str | dict):
            calls = [
                {"id": f"c{n}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
                for n, (name, arguments) in enumerate(said)
            ]
            message = {"role": "assistant", "content": "", "tool_calls": calls}
        return Response(reply | {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]})


def refusal(message: str, status: int = 400) -> Response:
    return Response({"error": {"message": message, "type": "invalid_request_error"}}, status)


def _the_draft(asked: Asked) -> dict[str, Any]:
    return {"days": [{"day": day["day"], "places": day["draft"]} for day in asked.data["days"]]}


def _a_line_a_day(asked: Asked) -> str:
    return "".join(day + _line(asked.data["language"], places) for day, places in asked.data["days"].items())


def _line(language: str, places: list[str]) -> str:
    return (
        ""
        if not places
        else f"今天慢慢逛{places[0]}。"
        if language == "Chinese"
        else f" Take your time at {places[0]}. "
    )
