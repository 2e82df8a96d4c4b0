"""Caps on time and memory that the kernel keeps, so that they also stop a regular expression or native code."""

import resource
from collections.abc import Generator
from contextlib import contextmanager
from math import ceil
from time import process_time


@contextmanager
def capped(*, cpu_seconds: int, most_bytes: int) -> Generator[None]:
    """Past its time, the process ends. Past its memory, it gets a MemoryError."""
    caps = {
        resource.RLIMIT_CPU: ceil(process_time()) + cpu_seconds,
        resource.RLIMIT_DATA: most_bytes,
        resource.RLIMIT_CORE: 0,
    }
    before = {kind: resource.getrlimit(kind) for kind in caps}
    try:
        for kind, cap in caps.items():
            resource.setrlimit(kind, (cap, before[kind][1]))
        yield
    finally:
        for kind, limits in before.items():
            resource.setrlimit(kind, limits)
