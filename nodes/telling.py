"""How a node tells the traveller what is going on."""

from collections.abc import Iterable

from langgraph.config import get_stream_writer

from ..settings import Role
from ..tools.answer.page import Block
from ..tools.models import ModelError
from ..trip.base import Language
from ..trip.reply import CardEvent, Notes, StepEvent, TextEvent

_ROLES: dict[Role, str] = {"reader": "理解", "planner": "规划", "writer": "写作", "memory": "记忆"}
_TROUBLES = {
    "timeout": ("超时", "timed out"),
    "unreachable": ("连接不上", "could not be reached"),
    "refused": ("拒绝了请求", "refused the request"),
    "nonsense": ("的回答无法使用", "gave an unusable answer"),
}


def announce(node: str, language: Language, zh: str, en: str) -> None:
    get_stream_writer()(StepEvent(node=node, message=language.pick(zh, en)))


def preview(cards: Iterable[CardEvent]) -> None:
    """Cards that have no place in the text yet."""
    for card in cards:
        get_stream_writer()(card)


def show(block: Block) -> str:
    """Streams a block, and returns its Markdown. The blocks of a turn, joined, are the reply's text."""
    text, write = block.text and f"{block.text}\n\n", get_stream_writer()
    write(block.model_copy(update={"text": text}))
    if isinstance(block, CardEvent):
        write(TextEvent(text=block.placeholder))
    return text


def fell_back(role: Role, error: ModelError, language: Language) -> Notes:
    trouble = language.pick(*_TROUBLES[error.trouble]) + (f" (HTTP {error.status})" if error.status else "")
    line = language.pick(
        f"{_ROLES[role]}模型（{role}）{trouble}，已改用内置方案",
        f"The {role} model {trouble}, so the built-in {role} took over",
    )
    return Notes(degraded=(line,))
