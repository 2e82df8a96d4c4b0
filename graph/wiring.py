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

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Send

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


async def itself(call: Call) -> Call:
    return call


def wire(context: type[Any], call_of: Callable[[Any], Awaitable[Call]]) -> StateGraph[State, Any, Input, Output]:
    """`call_of` turns a run's context into a Call: Planner passes one in, while Studio has only JSON."""

    async def call_in(state: Any, runtime: Runtime[Any]) -> Call:
        return (await call_of(runtime.context)).with_finds(state.get("finds"))

    def with_call(node: Callable[[Any, Call], Awaitable[Update]]) -> Any:
        async def run(state: Any, runtime: Runtime[Any]) -> Update:
            with collecting() as spans, span("node", node.__name__):
                update = await node(state, await call_in(state, runtime))
            return update | {"spans": spans}

        return run

    async def at_start(_: Input, runtime: Runtime[Any]) -> Literal["rewrite", "confirm"]:
        """A proposal stays open when a later message ends its pause, so there is a way back to one."""
        return "confirm" if (await call_of(runtime.context)).decides else "rewrite"

    async def after_skeleton(state: State, runtime: Runtime[Any]) -> list[Send] | Literal["schedule"]:
        return errands(state, await call_in(state, runtime)) or "schedule"

    async def after_schedule(state: State, runtime: Runtime[Any]) -> list[Send] | list[str] | Literal["schedule"]:
        return await after_skeleton(state, runtime) if state["skeletons"] else ["summarize", "remember"]

    graph = StateGraph(State, context_schema=context, input_schema=Input, output_schema=Output)
    for node in (
        rewrite,
        ask,
        lookup,
        replan,
        retrieve,
        skeleton,
        schedule,
        summarize,
        remember,
        deliver,
        propose,
        confirm,
        execute,
    ):
        graph.add_node(node.__name__, with_call(node), input_schema=State)
    graph.add_node("fill", with_call(fill), input_schema=Errand)

    graph.add_conditional_edges(START, at_start)
    graph.add_conditional_edges("rewrite", _after_rewrite)
    graph.add_conditional_edges("replan", _after_replan, ["retrieve", "summarize", "remember"])
    graph.add_edge("retrieve", "skeleton")
    graph.add_conditional_edges("skeleton", after_skeleton, ["fill", "schedule"])
    graph.add_edge("fill", "schedule")
    graph.add_conditional_edges("schedule", after_schedule, ["fill", "schedule", "summarize", "remember"])
    for last in ("ask", "lookup", "propose", "execute"):
        graph.add_edge(last, "summarize")
        graph.add_edge(last, "remember")
    graph.add_edge(["summarize", "remember"], "deliver")
    graph.add_conditional_edges("deliver", _after_deliver)
    graph.add_edge("confirm", "execute")
    return graph


async def _after_deliver(state: State) -> Literal["confirm", "__end__"]:
    return "confirm" if (dealt := state.get("dealt")) and dealt.proposal else "__end__"


async def _after_replan(state: State) -> list[str]:
    return ["retrieve"] if state["mends"] is None else ["summarize", "remember"]


async def _after_rewrite(state: State) -> Literal["propose", "ask", "lookup", "replan", "retrieve"]:
    if state["understood"].order:
        return "propose"
    if state["mends"] is not None:
        return "replan"
    return "ask" if state["problem"] else "lookup" if state["understood"].aside else "retrieve"
