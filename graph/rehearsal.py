"""Turns that nobody asked for, so that a server's first real one finds everything loaded."""

import uuid
from dataclasses import replace
from typing import Any

from langchain_core.messages import HumanMessage

from ..nodes.services import Call, Services
from .wiring import itself, wire

_MESSAGES = (
    "下周四从上海去杭州玩两天，两个人，预算三千五",
    "Two days in Beijing from Shanghai next Monday, with 900 dollars",
)


async def rehearse(services: Services) -> None:
    """Each stops short of `deliver`, which would store it."""
    alone = replace(services, suppliers=(), models={})
    graph: Any = wire(Call, itself).compile(interrupt_before=["deliver"])  # pyright: ignore[reportUnknownMemberType]
    for message in _MESSAGES:
        await graph.ainvoke({"messages": [HumanMessage(message)]}, context=Call(alone, str(uuid.uuid4())))
