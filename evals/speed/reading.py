"""The rule reader alone."""

from functools import partial

from ...memory.conversations import Conversation
from ...tools.dialogue.understanding import Understanding
from ...tools.language.folding import language_of
from ...tools.language.names import Names
from ..report import Outcome
from . import requests
from .bench import Bench, seeded
from .doors import Python
from .measuring import interleaved

_MOST_SECONDS, _LINEAR_ENOUGH = 0.005, 15
PIECES = {
    "sentences": "。".join(requests.trip(seeded("reading", number)).text for number in range(5)) + "。",
    "no-punctuation": "想去故宫不爬山坐高铁两个人预算3000周五",
}


def usual(bench: Bench) -> Outcome:
    names, chance = Names(bench.door(Python).planner.library), seeded("reading")
    [seconds] = interleaved([partial(_read, requests.trip(chance).text, names)] for _ in range(bench.times(75)))
    return Outcome(passed=seconds <= _MOST_SECONDS, seconds=seconds, detail=f"target {_MOST_SECONDS * 1000:.0f} ms")


def long(piece: str, bench: Bench) -> Outcome:
    names = Names(bench.door(Python).planner.library)
    sides = [partial(_read, (piece * 400)[:length], names) for length in (8000, 800)]
    sides[-1]()
    seconds, short = interleaved([sides] * bench.times(3))
    return Outcome(
        passed=seconds <= _LINEAR_ENOUGH * short,
        seconds=seconds,
        detail=f"8,000 characters against 800: target {_LINEAR_ENOUGH} times",
        measures={"times the small one": seconds / short},
    )


def _read(text: str, names: Names) -> None:
    Understanding(names, Conversation(), language_of(text, None), lambda _: requests.NOW).of_text(text)
