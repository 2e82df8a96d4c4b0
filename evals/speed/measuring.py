"""Clocks and scales."""

import sys
from collections.abc import Callable, Iterable, Sequence
from statistics import median
from time import perf_counter

Act = Callable[[], object]


def seconds_of(act: Act) -> float:
    started = perf_counter()
    act()
    return perf_counter() - started


def interleaved(rounds: Iterable[Sequence[Act]]) -> list[float]:
    """Each side's median. The sides take turns to go first, so that a busy moment or a warm cache favours none."""
    times: list[list[float]] = []
    for number, acts in enumerate(rounds):
        order = -1 if number % 2 else 1
        times.append([seconds_of(act) for act in acts[::order]][::order])
    return [median(side) for side in zip(*times, strict=True)]


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
