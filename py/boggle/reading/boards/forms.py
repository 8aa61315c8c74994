"""The one way that a board's text flows.

It is decoded and tidied; what surrounds the board is taken off; the module for its form finds the
rows; and `shape` checks them and reads their tiles. No step goes back to an earlier one.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from ...model.board import Board
from ...model.errors import BoardError
from ...model.language import Language
from ...model.limits import MAX_BOARD_BYTES, MAX_BOARD_CHARACTERS
from ..text import decode, normalise, straighten_quotes
from . import bonus_grid, documents, either, emoji, lines, lists, several, surroundings, too_large
from .rows import DIGRAPHS, ROOM_FOR_TITLES, Layout
from .shape import board_of

_FILLED_LINE = re.compile(r"\S[^\n]*+")
_AT_MOST_ONE_TILE = re.compile(r"[^\s\d,;|/\"'`()\[\]=+:\-\u2500-\u257f][^\s,;/]{0,40}+")


def read(source: object, language: Language, limit: int) -> Board:
    notes: list[str] = []
    if isinstance(source, bytes | bytearray):
        if len(source) > MAX_BOARD_BYTES:
            raise too_large(limit)
        source, notes = decode(bytes(source), "board", BoardError)
    elif isinstance(source, dict):  # a puzzle's JSON, parsed already; its keys are no rows
        source = json.dumps(source, skipkeys=True, default=lambda _: None)
    elif hasattr(source, "to_numpy"):  # a data frame, which would give the names of its columns
        source = source.to_numpy()
    if isinstance(source, str):
        layout = _read_text(source, limit, notes)
    elif isinstance(source, Iterable):
        layout = lists.read(source, None, limit, notes)
    else:
        # Not for visitors: only a program can cause it.
        raise BoardError(
            f"A board must be text or a list of rows, not {type(source).__name__}. "
            "For a file, pass what it contains."
        )
    return board_of(layout, language, limit, notes)


def _read_text(text: str, limit: int, notes: list[str]) -> Layout:
    if len(text) > MAX_BOARD_CHARACTERS:
        raise too_large(limit)
    text = surroundings.unwrapped(normalise(text, keep=DIGRAPHS), notes)
    if documents.is_document(text):
        return documents.read(text, None, limit, notes)
    if _has_more(_FILLED_LINE, text, 3 * limit + ROOM_FOR_TITLES):  # with rules and bonuses
        raise too_large(limit)
    text = emoji.as_letters(emoji.without_chat(straighten_quotes(text), notes))
    text, size, title = surroundings.split_at_size_line(text, limit, notes)
    if documents.is_document(text):
        return documents.read(text, size, limit, notes)
    text = several.first_board(surroundings.without_settings(text, notes), size, title, notes)
    text, bonus = bonus_grid.split(either.joined(text, size), size)
    if _has_more(_AT_MOST_ONE_TILE, text, limit):
        raise too_large(limit)
    return replace(lines.read(text, size, limit, notes), bonus=bonus)


def _has_more(pattern: re.Pattern[str], text: str, most: int) -> bool:
    """A count made in C, which spares an oversized board the splitting into rows."""
    return len(text) > most and any(islice(pattern.finditer(text), most, None))
