"""Language models, asked in the most portable way: any LangChain chat model, or an OpenAI-compatible endpoint."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_core.runnables import RunnableConfig
from pydantic import BaseModel, ValidationError

from ..settings import Role
from .tracing import span

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

Shape = TypeVar("Shape", bound=BaseModel)
Trouble = Literal["timeout", "unreachable", "refused", "nonsense"]
Output = Literal["json", "stream", "tools"]
Send = Callable[[dict[str, Any]], Awaitable[AIMessage]]

# The tag keeps unchecked model output out of LangGraph's message stream.
_UNSEEN: RunnableConfig = {"tags": ["nostream"]}


class ModelError(Exception):
    """Carries no text from the endpoint, which may echo a key."""

    def __init__(self, trouble: Trouble, status: int | None = None) -> None:
        super().__init__(trouble)
        self.trouble: Trouble = trouble
        self.status = status


class Client:
    """A chat model that is called as it is. A subclass adds what its kind of endpoint needs."""

    def __init__(self, chat: "BaseChatModel") -> None:
        self.chat = chat

    async def call(self, send: Send, output: Output, max_tokens: int) -> AIMessage:
        return await send({})


@dataclass(frozen=True)
class Model:
    """Each method makes one call, with no second try: a plan may wait for three, and a built-in stands ready."""

    role: Role
    client: Client

    async def ask(self, prompt: list[BaseMessage], shape: type[Shape], *, seconds: float, max_tokens: int) -> Shape:
        message = await self._call(
            lambda extra: self.client.chat.ainvoke(prompt, _UNSEEN, **extra), "json", seconds, max_tokens
        )
        # Some models think aloud first, or wrap the object in a code fence.
        answer = str(message.text).rpartition("</think>")[2]
        try:
            return shape.model_validate_json(answer[max(answer.find("{"), 0) : answer.rfind("}") + 1])
        except ValidationError:
            raise ModelError("nonsense") from None

    async def stream(
        self, prompt: list[BaseMessage], read: Callable[[str], None], *, seconds: float, max_tokens: int
    ) -> None:
        async def send(extra: dict[str, Any]) -> AIMessage:
            usage = None
            async for chunk in self.client.chat.astream(prompt, _UNSEEN, **extra):
                read(str(chunk.text))
                usage = chunk.usage_metadata or usage
            return AIMessage("", usage_metadata=usage)

        await self._call(send, "stream", seconds, max_tokens)

    async def use_tools(
        self, prompt: list[BaseMessage], tools: Sequence[type[BaseModel]], *, seconds: float
    ) -> AIMessage:
        async def send(extra: dict[str, Any]) -> AIMessage:
            return await self.client.chat.bind_tools(tools).ainvoke(prompt, _UNSEEN, **extra)  # pyright: ignore[reportUnknownMemberType]

        return await self._call(send, "tools", seconds, 300)

    async def _call(self, send: Send, output: Output, seconds: float, max_tokens: int) -> AIMessage:
        with span("model", self.role) as fields:
            try:
                async with asyncio.timeout(seconds):
                    message = await self.client.call(send, output, max_tokens)
            except TimeoutError:
                raise ModelError("timeout") from None
            except ModelError:
                raise
            except Exception as error:
                # A reply that is not a chat completion fails inside the client, as any of many types.
                raise ModelError("nonsense") from error
            if usage := message.usage_metadata:
                fields.update(input_tokens=usage["input_tokens"], output_tokens=usage["output_tokens"])
            return message


def prompt(instructions: str, data: object) -> list[BaseMessage]:
    """Whatever a traveller or a supplier wrote goes in as JSON data, and never among the instructions."""
    return [SystemMessage(instructions), HumanMessage(json.dumps(data, ensure_ascii=False, default=str))]
