"""The graph as `langgraph dev` serves it. The server brings its own checkpointer and event loop."""

import asyncio
import uuid
from typing import Any
from weakref import WeakKeyDictionary

from langgraph.config import get_config
from pydantic import AwareDatetime, BaseModel, Field

from ..nodes.services import Call, Services
from ..settings import Settings
from ..trip.traveller import Traveller
from .wiring import wire


class Options(BaseModel, hide_input_in_errors=True):
    """Addresses and keys are left to the environment, so that no request can send a key elsewhere."""

    model: str | None = Field(default=None, description="The model for every role. With none, no model is called.")
    reader_model: str | None = Field(default=None, description="Reads the traveller's message.")
    planner_model: str | None = Field(default=None, description="Picks each day's sights from the library.")
    writer_model: str | None = Field(default=None, description="Writes the lines around the timetable.")
    memory_model: str | None = Field(default=None, description="Folds old turns into a summary.")
    offline: bool = Field(default=False, description="Contact no supplier.")
    user_id: str | None = Field(default=None, description="Whose thread this is.")
    now: AwareDatetime | None = Field(default=None, description="Plan as if it were this moment.")
    # The server copies a context into each checkpoint's metadata, except for the keys that begin like this.
    travellers: tuple[Traveller, ...] = Field(
        default=(), alias="__travellers", description="Only for the run that confirms an order."
    )


_opened: WeakKeyDictionary[asyncio.AbstractEventLoop, dict[str, asyncio.Future[Services]]] = WeakKeyDictionary()


async def _call(options: Options | None) -> Call:
    options = options or Options()
    chosen = {name: value for name, value in options if value and name in Settings.model_fields}
    opened, key = _opened.setdefault(asyncio.get_running_loop(), {}), repr(chosen)
    if key not in opened or (opened[key].done() and opened[key].exception()):
        opened[key] = asyncio.ensure_future(asyncio.to_thread(_open, chosen))
    thread_id = get_config().get("configurable", {}).get("thread_id") or uuid.uuid4()
    services = await asyncio.shield(opened[key])
    return Call(
        services,
        str(thread_id),
        options.user_id or None,
        options.now,
        answers_in_the_state=True,
        travellers=options.travellers,
    )


def _open(chosen: dict[str, Any]) -> Services:
    return Services.open(Settings.with_dotenv(**chosen))


graph = wire(Options, _call).compile(name="Tripwright")  # pyright: ignore[reportUnknownMemberType]
