"""The graph's state. Only the messages are checkpointed: the trip's one home is the database."""

from collections.abc import Sequence
from time import monotonic
from typing import Annotated, Any, Literal, NamedTuple

from langchain_core.messages import AnyMessage
from langgraph.channels import UntrackedValue
from langgraph.graph import add_messages
from typing_extensions import TypedDict

from ..memory.conversations import Conversation, Planned
from ..settings import Role
from ..tools.answer.page import Block
from ..tools.dialogue.lookups import Finding
from ..tools.dialogue.turn import Understood
from ..tools.library.finds import Finds
from ..tools.suppliers.calling.asking import Rank
from ..trip.base import Language, Value
from ..trip.brief import Brief
from ..trip.offer import Found, Query, RouteQuery
from ..trip.order import Decision, Order, Proposal
from ..trip.problem import Problem
from ..trip.reply import Failure, Notes
from ..trip.scheduler.repair import Draft
from ..trip.skeleton import CityDays, Shortlist, Skeleton
from ..trip.trace import Span

Waiter = Role | Literal["places", "rates", "suggestions", "suppliers"]

# Of the turn's deadline: the most that each may take, and the point by which it must be done.
_SHARES: dict[Waiter, tuple[float, float]] = {
    "reader": (0.25, 0.3),
    "places": (0.4, 0.5),
    "rates": (0.07, 0.55),
    "planner": (0.3, 0.6),
    "suggestions": (0.1, 0.66),
    "suppliers": (0.2, 0.8),
    "writer": (0.3, 0.95),
    "memory": (0.2, 0.95),
}


class Turn(Value):
    request_id: str
    message: str
    language: Language
    started: float
    deadline: float

    def suppliers_deadline(self, waiter: Waiter = "suppliers") -> float:
        return monotonic() + self.seconds_for(waiter)

    def seconds_for(self, waiter: Waiter) -> float:
        most, done_by = _SHARES[waiter]
        return max(min(most * self.deadline, self.started + done_by * self.deadline - monotonic()), 0)


class Errand(TypedDict):
    """All that one branch of `fill` is told."""

    query: Query
    brief: Brief
    deadline: float
    rank: Rank
    finds: Finds


class Dealt(NamedTuple):
    """What a turn about orders came to."""

    blocks: tuple[Block, ...]
    proposal: Proposal | None
    orders: tuple[Order, ...]
    error: Failure | None


class Gathered(UntrackedValue[list[Any]]):
    """A list that any node may add to, even at the same time as another, and that ends with the turn."""

    def update(self, values: Sequence[list[Any]]) -> bool:
        if values:
            self.value = [*(self.get() if self.is_available() else ()), *(each for added in values for each in added)]
        return bool(values)


class Input(TypedDict):
    messages: Annotated[list[AnyMessage], add_messages]


class Output(Input):
    reply: Annotated[dict[str, Any], UntrackedValue]


class State(Output):
    turn: Annotated[Turn, UntrackedValue]
    conversation: Annotated[Conversation, UntrackedValue]
    finds: Annotated[Finds, UntrackedValue]
    understood: Annotated[Understood, UntrackedValue]
    problem: Annotated[Problem | None, UntrackedValue]
    mends: Annotated[dict[str, Any] | None, UntrackedValue]
    """The request's changed fields, if the last plan is to be mended rather than made afresh."""
    brief: Annotated[Brief, UntrackedValue]
    cities: Annotated[list[CityDays], UntrackedValue]
    shortlists: Annotated[dict[str, Shortlist], UntrackedValue]
    skeletons: Annotated[list[Skeleton], UntrackedValue]
    """Waiting to be filled and scheduled: the first draft, or the repairs of one."""
    offers: Annotated[list[Found], Gathered]
    rides: Annotated[list[RouteQuery], UntrackedValue]
    """The plan's own, once it has been made, for a routing supplier to time."""
    drafts: Annotated[list[Draft], UntrackedValue]
    repairs: Annotated[int, UntrackedValue]
    planned: Annotated[Planned | None, UntrackedValue]
    findings: Annotated[list[Finding], UntrackedValue]
    suggested: Annotated[tuple[str, ...], UntrackedValue]
    dealt: Annotated[Dealt, UntrackedValue]
    decision: Annotated[Decision, UntrackedValue]
    answer: Annotated[list[str], UntrackedValue]
    notes: Annotated[list[Notes], Gathered]
    spans: Annotated[list[Span], Gathered]


Update = dict[str, Any]
