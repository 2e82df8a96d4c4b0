"""A 4-day plan with a stand-in for every model role: its calls, its tokens, and how long a traveller waits."""

import json
import re
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from statistics import median
from time import monotonic, sleep
from typing import Any, NamedTuple

from ...graph.planner import Planner
from ...trip.reply import CardEvent, DoneEvent
from ..report import Outcome
from ..service import KEYLESS
from ..standins.every import standing_in
from ..standins.model import Asked, ModelStandIn
from ..standins.supplier import SupplierStandIn
from . import requests
from .bench import Bench, seeded

_TOKEN = re.compile(r"[A-Za-z]{1,5}|\d{1,3}|\S")
_TOKENS_AROUND_A_MESSAGE = 4
_FIRST_TOKEN, _TOKENS_A_SECOND, _SUPPLIER_SECONDS = 0.5, 50, 0.5
_MOST_CALLS, _MOST_TOKENS = 3, 5000
_DRAFT_SECONDS, _WHOLE_SECONDS, _MOST_OVER_THE_CHAIN = 0.1, 15, 1.15
_OPENINGS = {
    "Chinese": "{}很适合这趟旅行，有老街也有好吃的，节奏不赶，每天都留了歇脚的时间。",
    "English": "{} suits this trip well, with old streets and good food, and each day leaves time to rest. ",
}


class _Call(NamedTuple):
    start: float
    end: float
    tokens: int = 0


class _Paced(ModelStandIn):
    """It answers at the length that the prompts ask for, and takes as long as a model would, times `pace`."""

    def __init__(self) -> None:
        super().__init__()
        self.pace, self.calls, self.trip = 0.0, list[_Call](), requests.trip(seeded("first"))
        self._plain = self.says
        self.says = self.says | {"reader": self._read, "planner": self._choose, "writer": self._write}

    def _read(self, asked: Asked) -> str:
        found = [
            {"quote": words, "field": field} | ({"value": words} if field in ("origin", "destination") else {})
            for field, words in self.trip.parts.items()
        ]
        return "".join(self._said(asked, json.dumps({"findings": found}, ensure_ascii=False)))

    def _choose(self, asked: Asked) -> str:
        areas = [city["areas"][0].split()[0] for city in asked.data["library"].values()]
        return "".join(self._said(asked, json.dumps(self._plain["planner"](asked) | {"areas": areas})))

    def _write(self, asked: Asked) -> Iterator[str]:
        opening = _OPENINGS[asked.data["language"]].format(self.trip.parts["destination"])
        return self._said(asked, opening + self._plain["writer"](asked))

    def _said(self, asked: Asked, text: str) -> Iterator[str]:
        start, pieces = monotonic(), re.findall(rf"\s*(?:{_TOKEN.pattern})", text)
        for number, piece in enumerate(pieces):
            sleep(max(0, start + self.pace * (_FIRST_TOKEN + number / _TOKENS_A_SECOND) - monotonic()))
            yield piece
        sent = sum(_TOKENS_AROUND_A_MESSAGE + len(_TOKEN.findall(each["content"])) for each in asked.body["messages"])
        self.calls.append(_Call(start, monotonic(), sent + len(pieces)))


class _Turn(NamedTuple):
    seconds: float
    draft: float
    """From the reader's answer to the first draft card."""
    models: list[_Call]
    suppliers: list[_Call]


def calls_and_tokens(bench: Bench) -> Outcome:
    turns = list(_turns(bench, bench.times(8), pace=0))
    calls = max(len(_in_sequence(turn.models)) for turn in turns)
    tokens = max(sum(call.tokens for call in turn.models) for turn in turns)
    return Outcome(
        passed=calls <= _MOST_CALLS and tokens <= _MOST_TOKENS,
        seconds=median(turn.seconds for turn in turns),
        detail=f"the most of any plan: target {_MOST_CALLS} calls, and {_MOST_TOKENS:,} tokens",
        measures={"calls in sequence": calls, "tokens": tokens},
    )


def waiting(bench: Bench) -> Outcome:
    turns = list(_turns(bench, bench.times(3), pace=min(bench.scale, 1)))
    seconds, draft = median(turn.seconds for turn in turns), median(turn.draft for turn in turns)
    chains = [sum(call.end - call.start for call in _in_sequence(turn.models + turn.suppliers)) for turn in turns]
    ratio = median(turn.seconds / chain for turn, chain in zip(turns, chains, strict=True))
    return Outcome(
        passed=draft <= _DRAFT_SECONDS and seconds <= _WHOLE_SECONDS and ratio <= _MOST_OVER_THE_CHAIN,
        seconds=seconds,
        detail=f"target {_WHOLE_SECONDS} s, {_DRAFT_SECONDS * 1000:.0f} ms and {_MOST_OVER_THE_CHAIN} times",
        measures={"ms to the draft": 1000 * draft, "times the chain": ratio},
    )


def _turns(bench: Bench, number: int, pace: float) -> Iterator[_Turn]:
    chance = seeded("models", pace)
    with _standing_in(bench) as (planner, model, suppliers):
        _turn(planner, model, suppliers)
        model.pace = pace
        for supplier in suppliers:
            supplier.delay = pace * _SUPPLIER_SECONDS
        for _ in range(number):
            model.trip = requests.trip(chance)
            yield _turn(planner, model, suppliers)


@contextmanager
def _standing_in(bench: Bench) -> Generator[tuple[Planner, _Paced, list[SupplierStandIn]]]:
    with _Paced() as model:
        changes: dict[str, Any] = {"model": "stand-in", "base_url": model.url, "unthrottled": True}
        with (
            standing_in(KEYLESS, bench.settings, requests.NOW.date(), **changes) as (settings, running),
            Planner(settings) as planner,
        ):
            yield planner, model, list(running.values())


def _turn(planner: Planner, model: _Paced, suppliers: list[SupplierStandIn]) -> _Turn:
    start, drafted = monotonic(), list[float]()
    for event in planner.stream(model.trip.text, now=requests.NOW):
        if isinstance(event, CardEvent) and event.state == "draft":
            drafted.append(monotonic())
        if isinstance(event, DoneEvent) and (event.reply.degraded or not event.reply.plan):
            raise RuntimeError(f"{model.trip.text!r} fell back: {event.reply.degraded or event.reply.text}")
    calls = [call for call in model.calls if call.start > start]
    asked = [_Call(r.at, r.at + each.delay) for each in suppliers for r in each.requests if r.at > start]
    return _Turn(monotonic() - start, drafted[0] - calls[0].end, calls, asked)


def _in_sequence(calls: Iterable[_Call]) -> list[_Call]:
    """Calls that overlap count as one."""
    merged: list[_Call] = []
    for call in sorted(calls):
        if merged and call.start < merged[-1].end:
            merged[-1] = _Call(merged[-1].start, max(merged[-1].end, call.end))
        else:
            merged.append(call)
    return merged
