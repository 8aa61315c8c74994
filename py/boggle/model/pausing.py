"""Long work is a generator that yields often, so its caller can pause it or drop it."""

import gc
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

_NEVER = 1 << 30


def finish(steps: Generator[object, None, T]) -> T:
    """Take every step, and return the result."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: T = stop.value
        return result


def advance(steps: Iterator[object], seconds: float) -> bool:
    """Take steps for about `seconds`. Returns whether they have run out."""
    deadline = perf_counter() + seconds
    return not any(perf_counter() >= deadline for _ in steps)


@contextmanager
def without_long_pauses() -> Iterator[None]:
    """Put off full garbage collections, which on a large tree outlast many steps together."""
    young, middle, full = gc.get_threshold()
    if full == _NEVER:  # another search has done so, and will undo it
        yield
        return
    gc.set_threshold(young, middle, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, full)
