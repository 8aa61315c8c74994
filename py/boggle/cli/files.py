"""Reading the user's files and writing results."""

import os
import shutil
import sys
from pathlib import Path

from ..model.errors import BoggleError


def read_input(name: str, what: str, limit: int) -> bytes:
    """A file, or standard input for `-`. Reads one byte past `limit` and no more."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(limit + 1)
        with Path(name).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise BoggleError(
            f"Cannot read {what} {name!r}: {error.strerror}. Check the path."
        ) from None


def check_writable(name: str | None) -> None:
    """Fail now, and not after a long search."""
    if name in (None, "-"):
        return
    path = Path(name or "")
    if path.is_dir() or not path.parent.is_dir():
        cause = "it is a folder" if path.is_dir() else "its folder does not exist"
        raise BoggleError(f"Cannot write {name!r}: {cause}. Choose another path.")


def write_output(content: str | bytes, name: str | None = None) -> None:
    """Write to standard output, or to a file that is replaced whole or not at all."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        if name is None or name == "-":
            _write_standard_output(data)
        elif Path(name).exists() and not Path(name).is_file():
            Path(name).write_bytes(data)  # a device or a pipe, which must not be replaced
        else:
            _replace(Path(name).resolve(), data)
    except OSError as error:
        raise BoggleError(
            f"Cannot write {name or 'the output'!r}: {error.strerror}. Choose another place."
        ) from None


def _write_standard_output(data: bytes) -> None:
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Otherwise Python tries the same write again as it exits, and complains.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".boggle-{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
