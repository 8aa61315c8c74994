"""The one board reader, behind files, standard input, the page's text box and links.

Text flows one way: it is decoded and tidied, what surrounds the board is taken off, the module
for its form finds the rows, and `shape` checks them and reads their tiles.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from ...model.board import Board
from ...model.errors import BoardError
from ...model.language import Language, get_language
from ...model.limits import MAX_BOARD_BYTES, MAX_BOARD_CHARACTERS, MAX_TILES
from ..text import decode, normalise, straighten_quotes
from . import (
    bonus_grid,
    documents,
    either,
    emoji,
    lists,
    one_line,
    row_lines,
    several,
    surroundings,
    tile_lines,
)
from .layout import Layout, check_text_size, too_large
from .shape import board_of

__all__ = ["BoardSource", "read_board", "too_large"]

BoardSource = str | bytes | Board | Iterable[str | Iterable[str]]

_PLAIN_ROWS = re.compile(r"[a-z]++(?:(?:/[a-z]++)++|(?:\n[a-z]++)++)")


def read_board(
    source: BoardSource,
    *,
    accents: str = "ignore",
    limit: int = MAX_TILES,
    language: str | Language | None = None,
) -> Board:
    """Read text, bytes or a list of rows. A lone Q stays Q: what it means is up to the rules."""
    folding = get_language(language, accents)
    if isinstance(source, Board):
        return source.spelled_in(folding)
    if board := _read_plain(source, limit):
        return board
    notes: list[str] = []
    if isinstance(source, bytes | bytearray):
        if len(source) > MAX_BOARD_BYTES:
            raise too_large(limit)
        source, notes = decode(bytes(source), "board", BoardError)
    if isinstance(source, str):
        layout = _read_text(source, limit, notes)
    elif isinstance(source, Iterable):
        layout = lists.read(source, None, limit, notes)
    else:
        raise BoardError(
            f"A board must be text or a list of rows, not {type(source).__name__}. "
            "For a file, pass what it contains."
        )
    return board_of(layout, folding, limit, notes)


def _read_plain(source: object, limit: int) -> Board | None:
    """A short cut for even rows of a to z, which bulk users solve by the thousand."""
    if isinstance(source, str) and len(source) <= 2 * limit and _PLAIN_ROWS.fullmatch(source):
        rows = source.split("/" if "/" in source else "\n")
        height, width = len(rows), len(rows[0])
        if "qu" not in source and len(set(map(len, rows))) == 1 and height * width <= limit:
            notes = () if "/" in source else row_lines.other_shapes(height, width)
            return Board(tuple("".join(rows)), width, notes)
    return None


def _read_text(text: str, limit: int, notes: list[str]) -> Layout:
    if len(text) > MAX_BOARD_CHARACTERS:
        raise too_large(limit)
    text = surroundings.unwrapped(normalise(text), notes)
    if documents.is_document(text):
        return documents.read(text, None, limit, notes)
    check_text_size(text, limit)
    text = emoji.as_letters(emoji.without_chat(straighten_quotes(text), notes))
    text, size, title = surroundings.split_at_size_line(text, limit, notes)
    if documents.is_document(text):
        return documents.read(text, size, limit, notes)
    text = several.first_board(text, size, title, notes)
    text, bonus = bonus_grid.split(either.joined(text, size), size)
    layout = (
        tile_lines.read(text, size, notes)
        or one_line.read(text, size, limit, notes)
        or row_lines.read(text, size, limit, notes)
    )
    return replace(layout, bonus=bonus)
