"""Standard input, output and error, any of which may be closed, full or cut short."""

import errno
import io
import os
import sys
from collections.abc import Iterable
from typing import IO, Any


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def is_terminal(stream: IO[Any] | None) -> bool:
    return stream is not None and stream.isatty()


def say(message: str) -> None:
    """Write to standard error. A message that cannot be written must not cost the result."""
    try:
        if sys.stderr is not None:
            print(message, file=sys.stderr, flush=True)
    except OSError:
        give_up_on(sys.stderr)


def tell(notes: Iterable[str]) -> None:
    for note in notes:
        say(f"Note: {note}")


def standard_input() -> IO[bytes]:
    return _if_open(sys.stdin)


def write_standard_output(data: bytes) -> None:
    out, rest = _if_open(sys.stdout), memoryview(data)
    try:
        while rest:  # an unbuffered stream may take a part, and fails only when asked again
            rest = rest[out.write(rest) or 0 :]
        out.flush()
    except OSError as error:
        give_up_on(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            raise


def give_up_on(stream: IO[Any]) -> None:
    """Otherwise Python tries the failed write again as it exits, and complains."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _if_open(stream: Any) -> IO[bytes]:
    if stream is None:
        raise OSError(errno.EBADF, "it is closed")
    buffer: IO[bytes] = stream.buffer
    return buffer
