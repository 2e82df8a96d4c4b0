"""The graph.

START → rewrite ─┬→ ask ─────────────────────────────────────┬─┬→ summarize ─┬→ deliver ─┬→ END
                 ├→ lookup ──────────────────────────────────┤ └→ remember ──┘           └→ confirm (interrupt)
                 ├→ propose ─────────────────────────────────┼←──────────────── execute ←───┘
                 ├→ replan ──────────────────────────────────┤
                 └→ retrieve → skeleton → fill ×N → schedule ┘
                                           ↑─ repair ─┘
"""

# LangGraph's builder leaves its own type variables open.
# pyright: reportUnknownMemberType=false

from collections.abc import Awaitable, Callable, Sequence
from itertools import product
from typing import Any, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command, Send

from ..nodes.ask import ask
from ..nodes.confirm import confirm, execute
from ..nodes.deliver import deliver
from ..nodes.fill import errands, fill
from ..nodes.lookup import lookup
from ..nodes.propose import propose
from ..nodes.remember import remember
from ..nodes.replan import replan
from ..nodes.retrieve import retrieve
from ..nodes.rewrite import rewrite
from ..nodes.schedule import schedule
from ..nodes.services import Call
from ..nodes.skeleton import skeleton
from ..nodes.state import Errand, Input, Output, State, Update
from ..nodes.summarize import summarize
from ..tools.tracing import collecting, span

Node = Callable[[Any, Call], Awaitable[Update]]
Choice = Callable[[State, Call], Sequence[Send | str] | str]

_ANSWERING = ("summarize", "remember")


async def itself(call: Call) -> Call:
    return call


def wire(context: type[Any], call_of: Callable[[Any], Awaitable[Call]]) -> StateGraph[State, Any, Input, Output]:
    """`call_of` turns a run's context into a Call: Planner passes one in, while Studio has only JSON."""
    graph = StateGraph(State, context_schema=context, input_schema=Input, output_schema=Output)

    def add(node: Node, choose: Choice | None = None, among: tuple[str, ...] = (), given: type[Any] = State) -> None:
        """A node makes its own choice, since a conditional edge would first copy every channel of the state."""

        async def run(state: Any, runtime: Runtime[Any]) -> Any:
            call = await call_of(runtime.context)
            with collecting() as spans, span("node", node.__name__):
                update = await node(state, call.with_finds(state.get("finds")))
            update = update | {"spans": spans}
            return Command(update=update, goto=choose(state | update, call)) if choose else update

        graph.add_node(node.__name__, run, input_schema=given, destinations=among or None)

    async def at_start(_: Input, runtime: Runtime[Any]) -> Literal["rewrite", "confirm"]:
        """A proposal stays open when a later message ends its pause, so there is a way back to one."""
        return "confirm" if (await call_of(runtime.context)).decides else "rewrite"

    add(rewrite, _after_rewrite, ("propose", "ask", "lookup", "replan", "retrieve"))
    add(replan, _after_replan, ("retrieve", *_ANSWERING))
    add(skeleton, _after_skeleton, ("fill", "schedule"))
    add(fill, given=Errand)
    add(schedule, _after_schedule, ("fill", "schedule", *_ANSWERING))
    add(deliver, _after_deliver, ("confirm", END))
    for node in (ask, lookup, retrieve, propose, summarize, remember, confirm, execute):
        add(node)

    graph.add_conditional_edges(START, at_start)
    graph.add_edge("retrieve", "skeleton")
    graph.add_edge("fill", "schedule")
    for last, answering in product(("ask", "lookup", "propose", "execute"), _ANSWERING):
        graph.add_edge(last, answering)
    graph.add_edge(list(_ANSWERING), "deliver")
    graph.add_edge("confirm", "execute")
    return graph


def _after_rewrite(state: State, _: Call) -> Literal["propose", "ask", "lookup", "replan", "retrieve"]:
    if state["understood"].order:
        return "propose"
    if state["mends"] is not None:
        return "replan"
    return "ask" if state["problem"] else "lookup" if state["understood"].aside else "retrieve"


def _after_replan(state: State, _: Call) -> Sequence[str] | Literal["retrieve"]:
    return "retrieve" if state["mends"] is None else _ANSWERING


def _after_skeleton(state: State, call: Call) -> list[Send] | Literal["schedule"]:
    return errands(state, call.with_finds(state["finds"])) or "schedule"


def _after_schedule(state: State, call: Call) -> Sequence[Send | str] | Literal["schedule"]:
    return _after_skeleton(state, call) if state["skeletons"] else _ANSWERING


def _after_deliver(state: State, _: Call) -> Literal["confirm", "__end__"]:
    return "confirm" if (dealt := state.get("dealt")) and dealt.proposal else "__end__"
