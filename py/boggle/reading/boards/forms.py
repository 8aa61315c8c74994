"""The one way that a board's text flows.

It is decoded and tidied; what surrounds the board is taken off; the module for its form finds the
rows; and `shape` checks them and reads their tiles. No step goes back to an earlier one.
"""

import json
from collections.abc import Iterable
from dataclasses import replace

from ...model.board import Board
from ...model.errors import BoardError
from ...model.language import Language
from ...model.limits import MAX_BOARD_BYTES, MAX_BOARD_CHARACTERS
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
from .layout import Layout, check_text_size
from .limit import too_large
from .shape import board_of


def read(source: object, language: Language, limit: int) -> Board:
    notes: list[str] = []
    if isinstance(source, bytes | bytearray):
        if len(source) > MAX_BOARD_BYTES:
            raise too_large(limit)
        source, notes = decode(bytes(source), "board", BoardError)
    if isinstance(source, dict):  # a puzzle's JSON, parsed already; its keys are no rows
        source = json.dumps(source, skipkeys=True, default=lambda _: None)
    if isinstance(source, str):
        layout = _read_text(source, limit, notes)
    elif isinstance(source, Iterable):
        layout = lists.read(source, None, limit, notes)
    else:
        raise BoardError(
            f"A board must be text or a list of rows, not {type(source).__name__}. "
            "For a file, pass what it contains."
        )
    return board_of(layout, language, limit, notes)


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
