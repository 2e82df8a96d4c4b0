"""What a turn returns, whole or as a stream."""

from typing import Annotated, Literal

from pydantic import Field

from .base import Value
from .plan import Item, Plan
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
    proposal: None = Field(default=None, description="Always null: Tripwright places no orders.")


class StepEvent(Value):
    type: Literal["step"] = "step"
    number: int = 0
    node: str
    message: str
    draft: str | None = Field(
        default=None, description="The skeleton and its estimates as Markdown, while suppliers are asked."
    )


class TextEvent(Value):
    type: Literal["text"] = "text"
    number: int = 0
    text: str


class CardEvent(Value):
    type: Literal["card"] = "card"
    number: int = 0
    kind: Literal["day", "cost", "booking", "offers", "notes"]
    text: str = Field(description="The card as Markdown.")
    items: tuple[Item, ...] = ()


class DoneEvent(Value):
    type: Literal["done"] = "done"
    number: int = 0
    reply: Reply


Event = Annotated[StepEvent | TextEvent | CardEvent | DoneEvent, Field(discriminator="type")]
