"""What a turn returns, whole or as a stream."""

from typing import Annotated, Literal

from pydantic import Field

from .base import Value
from .offer import Forecast
from .order import Order, Proposal
from .plan import CategoryCost, Item, Plan
from .request import TripRequest
from .trace import Trace

Status = Literal["planned", "compromise", "answered", "needs_input", "needs_confirmation", "failed"]


class Relaxed(Value):
    constraint: str = Field(description="The field of the request that could not be met.")
    asked: str
    got: str
    way_out: str | None = Field(default=None, description="What it would take to meet it after all.")


class Failure(Value):
    code: str
    message: str


class RouteUsed(Value):
    name: str
    source: Literal["guide", "own", "published"]


class Notes(Value):
    """Everything that the traveller should know beside the answer."""

    unapplied: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    relaxed: tuple[Relaxed, ...] = ()
    degraded: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()
    routes: tuple[RouteUsed, ...] = ()

    def plus(self, *others: "Notes") -> "Notes":
        merged = {
            name: tuple(dict.fromkeys(line for notes in (self, *others) for line in getattr(notes, name)))
            for name in Notes.model_fields
        }
        return self.model_copy(update=merged)


class Reply(Value):
    status: Status
    thread_id: str
    query: str
    text: str
    request: TripRequest
    plan: Plan | None = None
    offers: tuple[Item, ...] = ()
    unapplied: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    relaxed: tuple[Relaxed, ...] = ()
    degraded: tuple[str, ...] = ()
    changes: tuple[str, ...] = Field(default=(), description="How the plan differs from the thread's last.")
    routes: tuple[RouteUsed, ...] = Field(default=(), description="The library's routes that the plan drew on.")
    trace: Trace
    error: Failure | None = None
    proposal: Proposal | None = Field(default=None, description="What awaits `confirm_order()`.")
    orders: tuple[Order, ...] = Field(default=(), description="The thread's, on a turn that is about orders.")


class StepEvent(Value):
    type: Literal["step"] = "step"
    number: int = 0
    node: str
    message: str
    restart: bool = Field(default=False, description="The turn begins again: drop its text and cards so far.")


class TextEvent(Value):
    type: Literal["text"] = "text"
    number: int = 0
    text: str = Field(description="Markdown. [[day-1]] stands for the card with that id.")


class CardEvent(Value):
    """It replaces any earlier card with its id."""

    type: Literal["card"] = "card"
    number: int = 0
    id: str
    kind: Literal[
        "journey", "stay", "day", "cost", "weather", "question", "booking", "offers", "notes", "proposal", "orders"
    ]
    state: Literal["draft", "live", "final"] = "final"
    text: str = Field(default="", description="The card as Markdown.")
    items: tuple[Item, ...] = ()
    weather: tuple[Forecast, ...] = ()
    costs: tuple[CategoryCost, ...] = ()
    options: tuple[str, ...] = Field(default=(), description="Answers to a question, each to be sent as a message.")
    proposal: Proposal | None = None
    orders: tuple[Order, ...] = ()

    @property
    def placeholder(self) -> str:
        return f"[[{self.id}]]"


class DoneEvent(Value):
    type: Literal["done"] = "done"
    number: int = 0
    reply: Reply


Event = Annotated[StepEvent | TextEvent | CardEvent | DoneEvent, Field(discriminator="type")]
