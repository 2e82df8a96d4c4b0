"""Every speed target: each feature through each interface, start-up, storage, workers and models."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from ...settings import Settings
from ..report import Outcome
from ..suite import Listed, Suite
from . import models, reading, startup, storage, workers
from .bench import Bench
from .doors import TRIPWRIGHT, Python
from .features import FEATURES, measure
from .served_doors import Http

Trial = Callable[[Bench], Outcome]

_OTHERS: dict[str, dict[str, Trial]] = {
    "reading": {
        "reading": reading.usual,
        **{f"reading-{name}": partial(reading.long, piece) for name, piece in reading.PIECES.items()},
    },
    "start-up": {
        "python-import": partial(startup.within, 0.05, (sys.executable, "-c", "import tripwright")),
        "help": partial(startup.within, 0.2, (TRIPWRIGHT, "--help")),
        "cold-offline": startup.offline_plan,
        "cold-suppliers": startup.plan_with_suppliers,
        "cold-new-home": startup.first_plan,
    },
    "workers": {"two-workers": workers.two_against_one},
    "storage": {
        "turn-200": storage.long_conversation,
        "bytes-python": partial(storage.bytes_a_turn, Python),
        "bytes-http": partial(storage.bytes_a_turn, Http),
        "full-python": partial(storage.full_database, Python),
        "full-http": partial(storage.full_database, Http),
        "full-forget": storage.forgetting,
    },
    "models": {"tokens": models.calls_and_tokens, "waiting": models.waiting},
}


class Speed(Suite[Trial]):
    note = "Run it on an idle machine. A case whose detail names no target only reports."
    uses_models = parallel = False
    timed = True
    scale = 1.0
    """Of the runs, the stored turns and the stand-ins' delays."""

    def cases(self) -> Iterator[Listed[Trial]]:
        for name, feature in FEATURES.items():
            for door in feature.doors:
                for size in feature.sizes:
                    yield Listed[Trial](f"{name}-{size}-{door}", partial(measure, name, door, size), name)
        for group, trials in _OTHERS.items():
            yield from (Listed(id, trial, group) for id, trial in trials.items())

    @contextmanager
    def worker(self, settings: Settings) -> Generator[Callable[[Trial], Outcome]]:
        with ExitStack() as stack:
            bench = Bench(settings, stack, self.scale)
            yield lambda trial: trial(bench)
