"""Prints the graph as the architecture page shows it."""

from tripwright.graph.wiring import itself, wire
from tripwright.nodes.services import Call


def drawing() -> str:
    edges = wire(Call, itself).compile().get_graph().edges
    lines = (f"    {edge.source} {'-.->' if edge.conditional else '-->'} {edge.target}" for edge in sorted(edges))
    return "\n".join(("flowchart TD", *lines)).replace("__start__", "START").replace("__end__", "END")


if __name__ == "__main__":
    print(drawing())
