"""Long work is a generator that yields often, so its caller can pause it or drop it."""

from collections.abc import Generator, Iterator
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")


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
