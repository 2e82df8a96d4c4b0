"""Keeping Python's garbage collector from slowing a command. The library leaves it to its caller."""

import atexit
import gc
from collections.abc import Generator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def collect_rarely() -> None:
    """A turn's objects then die uncollected, and the last collection, of everything, is skipped."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


@contextmanager
def loading() -> Generator[None]:
    """What is made here lasts as long as the process, so no collection ever looks through it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
