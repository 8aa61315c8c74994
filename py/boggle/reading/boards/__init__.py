"""The one board reader, behind files, standard input, the page's text box and links."""

import re
from collections.abc import Iterable

from ...model.board import Board
from ...model.errors import BoardError
from ...model.language import Language, get_language
from ...model.limits import MAX_TILES
from ...model.wording import t, tn

__all__ = ["BoardSource", "read_board", "too_large"]

BoardSource = str | bytes | Board | Iterable[str | Iterable[str]]

_PLAIN_LINE = re.compile(r"[a-z]++(?:/[a-z]++)++")
_PLAIN_FILE = re.compile(r"(?:([1-9][0-9]{0,3})[\r\n]++)?((?:[a-z]++[\r\n]*+)++)")


def read_board(
    source: BoardSource,
    *,
    accents: str | None = None,
    limit: int | None = MAX_TILES,
    language: str | Language | None = None,
) -> Board:
    """Read text, bytes or a list of rows. A lone Q stays Q: what it means is up to the rules."""
    folding = get_language(language, accents)
    limit = MAX_TILES if limit is None else limit
    if isinstance(source, Board):
        return source.spelled_in(folding) if language else source
    if isinstance(source, str | bytes) and (board := _read_plain(source, folding, limit)):
        return board
    from . import forms  # its many patterns take longer to compile than a solve takes

    return forms.read(source, folding, limit)


def too_large(limit: int, cause: str = "") -> BoardError:
    cause = cause or tn(
        "The board is over the limit of {count} tile.",
        "The board is over the limit of {count} tiles.",
        limit,
    )
    if limit < MAX_TILES:
        # Translators: {most} is a number of tiles.
        remedy = t("The command line, `boggle solve`, takes up to {most}.", most=MAX_TILES)
    else:
        remedy = t("Use a smaller board.")
    return BoardError(f"{cause} {remedy}")


def _read_plain(source: str | bytes, language: Language, limit: int) -> Board | None:
    """A short cut for even rows of a to z, which bulk users solve by the thousand."""
    if len(source) > 2 * limit or not source.isascii():
        return None
    text = language.fold(source if isinstance(source, str) else source.decode())
    if _PLAIN_LINE.fullmatch(text):
        rows = text.split("/")
        width = len(rows[0])
    elif file := _PLAIN_FILE.fullmatch(text):
        rows = file[2].split()
        width = len(rows)
        if file[1] not in (None, str(width)):
            return None
    else:
        return None
    if "qu" in text or len(rows) * width > limit or set(map(len, rows)) != {width}:
        return None
    return Board.of_letters("".join(rows), width)
