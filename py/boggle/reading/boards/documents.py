"""A board in JSON or its kin: alone, or anywhere in a puzzle's data."""

import re
from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from ...model.errors import BoardError
from ...model.wording import excerpt
from .. import nested
from ..nested import Value
from ..text import normalise
from . import bonus_grid, either, emoji, lists, one_line, row_lines, several
from .layout import Layout, Size, check_list_size
from .limit import too_large
from .rows import common_widths, split_row, split_run

_BRACKETED_TILE = re.compile(r"\s*+\[ ?[\w?.*#]{1,4} ?\] *+[\w\[?.]")
_BOARD_KEY = re.compile(
    r"(?:board|grid|letter|tile|row|cell|matrix|dice|layout|puzzle)s?[_ -]?(?:data|state|string)?$",
    re.IGNORECASE,
)
_ANSWER_KEY = re.compile(
    r"(?<!cross)word|answer|solution|clue|hint|found|tag|coord|path|theme|bonus|multipl|author|editor|player|name",
    re.IGNORECASE,
)
_LETTER_KEYS = ("letter", "letters", "char", "character", "tile", "text", "face", "l", "value")
_WIDTH_KEYS = ("width", "columns", "cols", "size")
_ROW = re.compile(r"[^\d:{}@=!]++|(?:.*[:🇦-🇿].*:.*)", re.DOTALL)
# How much a key promises, from best to worst.
_EXACT, _NAMED, _UNKNOWN, _ANSWERS = range(4)
_MOST_VALUES = 300_000
_MOST_DEPTH = 30


class _Found(NamedTuple):
    rank: tuple[int, ...]
    key: str
    board: str | list[Value]
    beside: dict[str, Value]
    """The object that holds it, which may also give its width and bonuses."""


def is_document(text: str) -> bool:
    return nested.is_nested(text) and not _BRACKETED_TILE.match(text)


def read(text: str, size: Size | None, limit: int, notes: list[str]) -> Layout:
    check_list_size(text, limit)
    values = nested.parse(text, BoardError)
    top = values[0] if len(values) == 1 else values
    if isinstance(top, list) and len(top) == 2 and _is_grid(top[0]) and _bonus_rows(top[1]):
        top = {"board": top[0], "bonus": top[1]}
    if isinstance(top, list) and _is_grid(top) and not _are_boards(top):
        return _layout(_Found((), "", top, {}), size, limit, notes)
    if isinstance(top, list) and len(top) > limit:
        raise too_large(limit)
    found = list(_search(top, "", _UNKNOWN, {}, [_MOST_VALUES], 0))
    if not found:
        raise BoardError(
            'The JSON holds no board. Give its rows as a list, such as ["cat", "dog", "ems"].'
        )
    best = min(found, key=lambda each: each.rank)
    equals = [each.board for each in found if each.rank == best.rank]
    if (count := 1 + sum(board != best.board for board in equals)) > 1:
        notes.append(several.note(count))
    if best.key and best.rank[0] > _NAMED:
        notes.append(f"Read the board under {excerpt(best.key)}. For another, give it alone.")
    return _layout(best, size, limit, notes)


def _search(
    value: Value, key: str, promise: int, beside: dict[str, Value], budget: list[int], depth: int
) -> Iterator[_Found]:
    """All that could be a board, in the document's order."""
    budget[0] -= 1
    if depth > _MOST_DEPTH or budget[0] < 0:
        return
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _search(inner, name, _promise(name, promise), value, budget, depth + 1)
    elif isinstance(value, str):
        is_named = promise <= _NAMED and _BOARD_KEY.search(key) and len(value) > 3
        if (is_named or _is_board_on_a_line(value)) and _ROW.fullmatch(value):
            yield _Found((_NAMED if is_named else _ANSWERS, 2), key, value, beside)
    elif isinstance(value, list) and value:
        if not _is_grid(value) or _are_boards(value):
            for item in value[:_MOST_VALUES]:
                yield from _search(item, key, promise, beside, budget, depth + 1)
        elif _is_even(value):
            is_small = promise != _EXACT and len(value) < 3 and not isinstance(value[0], list)
            yield _Found((promise, is_small), key, value, beside)
        elif promise == _EXACT or (promise == _NAMED and key.lower().endswith(("board", "grid"))):
            yield _Found((promise, 3), key, value, beside)  # so that its fault is named


def _promise(key: str, outer: int) -> int:
    if outer == _ANSWERS:
        return outer
    if key.lower() == "board":
        return _EXACT
    if _BOARD_KEY.search(key) and not re.search("bonus|multipl", key, re.IGNORECASE):
        return _NAMED
    return _ANSWERS if _ANSWER_KEY.search(key) else max(outer, _NAMED)


def _is_grid(value: Value) -> bool:
    """Whether this is a list of rows or of tiles, and not of anything larger."""
    if not isinstance(value, list):
        return False
    rows = value[:50]
    if any(isinstance(row, list) for row in rows):
        rows = [cell for row in rows for cell in (row[:50] if isinstance(row, list) else [row])]
    return all(isinstance(_letter(each), str | None) for each in rows)


def _are_boards(rows: list[Value]) -> bool:
    """Whether each of these lists or strings is a whole board, rather than a row."""
    if not rows:
        return False
    for row in rows[:20]:
        if isinstance(row, str):
            parts = row.split("/")
            if len(parts) < 3 or not common_widths(map(split_row, parts)):
                return False
        elif isinstance(row, list) and len(row) > 2:
            strings = [cell.replace(" ", "x") for cell in row[:50] if isinstance(cell, str)]
            is_tall = len({len(each) for each in strings}) == 1 and len(strings[0]) > 4
            if not is_tall and not several.are_rows(strings):
                return False
        else:
            return False
    return True


def _is_board_on_a_line(text: str) -> bool:
    is_square_run = text.isalpha() and len(text) in (16, 25, 36)
    return is_square_run or _are_boards([text]) or several.are_rows(text[:500].split())


def _is_even(rows: list[Value]) -> bool:
    sample = [_letter(row) for row in rows[:50]]
    if all(isinstance(row, list) for row in sample):
        grid = [
            [_letter(cell) or "" for cell in row[:50]] for row in sample if isinstance(row, list)
        ]
        cells = [str(cell) for row in grid for cell in row]
        are_tiles = all(_ROW.fullmatch(cell or " ") and len(cell) < 40 for cell in cells)
        return len(set(map(len, grid))) == 1 and are_tiles and any(map(str.strip, cells))
    strings = [row or " " for row in sample if isinstance(row, str | None)]
    if len(strings) < max(2, len(sample)) or not all(map(_ROW.fullmatch, strings)):
        return False
    as_runs = (split_run(row) for row in strings)
    return _are_tiles(strings) or bool(
        common_widths(map(split_row, strings)) or common_widths(as_runs)
    )


def _are_tiles(items: list[str]) -> bool:
    return sum(len(item) <= 1 for item in items) > len(items) / 2 and max(map(len, items)) < 7


def _letter(cell: Value) -> Value:
    """The letter of a tile that is written as an object."""
    if isinstance(cell, dict) and not any(isinstance(each, list) for each in cell.values()):
        letters = (cell[key] for key in _LETTER_KEYS if key in cell)
        return next((each for each in letters if len(str(each or "")) <= 5), cell)
    return cell


def _layout(found: _Found, size: Size | None, limit: int, notes: list[str]) -> Layout:
    board, width = found.board, _width(found.beside)
    if isinstance(board, str):
        text = either.joined(emoji.as_letters(normalise(board)), size)
        if text.isalpha() and not size and width and len(text) % width == 0:
            size = len(text) // width, width
        layout = one_line.read(text, size, limit, notes) or row_lines.read(text, size, limit, notes)
    else:
        if len(board) > limit:
            raise too_large(limit)
        side = isqrt(len(board))
        width = width or (size[1] if size else side if found.key and side**2 == len(board) else 0)
        is_flat = bool(board) and not any(isinstance(row, list) for row in board[:50])
        if is_flat and width and _are_tiles([str(_letter(each) or "") for each in board[:50]]):
            board = [board[at : at + width] for at in range(0, len(board), width)]
        rows = [list(map(_letter, row)) if isinstance(row, list) else row for row in board]
        layout = lists.read(rows, size, limit, notes)
        layout.bonus = _bonuses_on_tiles(board)
    layout.bonus = layout.bonus or _bonuses_beside(found.beside)
    return layout


def _width(beside: dict[str, Value]) -> int:
    given = (str(beside.get(key)) for key in _WIDTH_KEYS)
    return next((int(each) for each in given if re.fullmatch("[0-9]{1,6}", each)), 0)


def _bonus_rows(value: Value) -> bonus_grid.Grid:
    if not isinstance(value, list) or not _is_grid(value):
        return []
    grid = [
        [str(cell or "") for cell in row] if isinstance(row, list) else str(row).split()
        for row in value
    ]
    return grid if bonus_grid.is_grid(grid) else []


def _bonuses_on_tiles(rows: list[Value]) -> bonus_grid.Grid:
    if not rows or not isinstance(rows[0], list) or dict not in map(type, rows[0]):
        return []
    return _bonus_rows(
        [
            [cell.get("bonus") if isinstance(cell, dict) else None for cell in row]
            for row in rows
            if isinstance(row, list)
        ]
    )


def _bonuses_beside(beside: dict[str, Value]) -> bonus_grid.Grid | str:
    for key, value in beside.items():
        if re.search("bonus|multipl", key, re.IGNORECASE):
            if isinstance(value, str) and re.match(r"r\d+c\d+:", value):
                return value
            if grid := _bonus_rows(value):
                return grid
    return ""
