"""Reading the user's files and writing results."""

import errno
import os
import re
import shlex
import shutil
import stat
from contextlib import nullcontext, suppress
from itertools import count
from pathlib import Path

from ..model.errors import BoggleError
from ..model.limits import MAX_BOARD_BYTES
from ..picture import MAX_PICTURE_BYTES, is_picture
from .streams import standard_input, tell, write_standard_output

_LIKE_A_BOARD = re.compile(r"[^\W\d_]{9,}|(?:[^\W\d_]{2,}[/ ,]){2,}[^\W\d_]{2,}")


def read_board_file(name: str) -> bytes:
    """Text or a picture."""
    if _LIKE_A_BOARD.fullmatch(name) and not os.path.lexists(name):
        raise BoggleError(
            f"Cannot read the board file {name!r}: there is none. Check the path. If these are "
            f"the board's letters, write --board {shlex.quote(name)}"
        )
    return read_input(name, "the board file", MAX_BOARD_BYTES, MAX_PICTURE_BYTES)


def read_input(name: str, what: str, limit: int, picture_limit: int = 0) -> bytes:
    """A file, or standard input for `-`. Reads one byte past the limit and no more."""
    try:
        with nullcontext(standard_input()) if name == "-" else Path(name).open("rb") as file:
            data = file.read(limit + 1)
            if limit < len(data) <= picture_limit and is_picture(data):
                data += file.read(picture_limit - limit)
            return data
    except OSError as error:
        source = f"{what} {name!r}" if name != "-" else "standard input"
        remedy = "Check the path." if name != "-" else "Name a file instead."
        raise BoggleError(f"Cannot read {source}: {error.strerror}. {remedy}") from None


def check_writable(name: str | None) -> None:
    """Fail now, and not after a long search."""
    if name is None or name == "-":
        return
    try:
        if stat.S_ISDIR(_mode(Path(name))):
            raise OSError(errno.EISDIR, "it is a folder")
        if not Path(name).resolve().parent.is_dir():
            raise OSError(errno.ENOENT, "its folder does not exist")
    except OSError as error:
        raise BoggleError(
            f"Cannot write {name!r}: {error.strerror}. Choose another path."
        ) from None


def write_output(content: str | bytes, name: str | None = None, *, complete: bool = True) -> None:
    """Write to standard output, or to a file that is replaced whole or not at all.

    A result that is not `complete` may be worth less than the file it replaces, so that is kept.
    """
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if name is None or name == "-":
        try:
            return write_standard_output(data)
        except OSError as error:
            raise BoggleError(
                f"Cannot write to standard output: {error.strerror}. Name a file with -o."
            ) from None
    try:
        _write_file(Path(name), data, complete)
    except OSError as error:
        rescued = ""
        if isinstance(content, str):
            with suppress(OSError):
                write_standard_output(data)
                rescued = " The result went to standard output instead."
        raise BoggleError(
            f"Cannot write {name!r}: {error.strerror}.{rescued or ' Choose another place.'}"
        ) from None


def _mode(path: Path) -> int:
    """0 if nothing is there."""
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return 0


def _write_file(path: Path, data: bytes, complete: bool) -> None:
    mode = _mode(path)
    if mode and not stat.S_ISREG(mode):
        path.write_bytes(data)  # a device or a pipe, which must not be replaced
        return
    target = path.resolve()
    draft = target.with_name(f".boggle-{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        if mode:
            draft.chmod(stat.S_IMODE(mode))
            if not complete and target.read_bytes() != data:
                _keep_as_previous(path)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _keep_as_previous(path: Path) -> None:
    kept = path.with_name(f"{path.name}.previous")
    note = f"The result is incomplete, so the earlier file is kept as {kept}"
    if os.path.lexists(kept):
        names = (kept.with_name(f"{kept.name}.{number}") for number in count(1))
        older = next(name for name in names if not os.path.lexists(name))
        kept.rename(older)
        note += f", and the one before it as {older}"
    shutil.copy2(path, kept)
    tell([f"{note}."])
