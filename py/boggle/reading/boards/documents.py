"""A board in JSON or its kin: alone, or anywhere in a puzzle's data."""

import re
from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from ...model.errors import BoardError
from ...model.wording import excerpt, t
from .. import nested
from ..nested import Value
from . import bonus_grid, either, lines, lists, several, too_large
from .rows import ROOM_FOR_TITLES, Layout, Size, common_widths, split_row, split_run

_BRACKETED_TILE = re.compile(r"\s*+\[ ?[\w?.*#]{1,4} ?\] *+[\w\[?.]")
_BOARD_KEY = re.compile(
    r"(?:board|grid|letter|tile|row|cell|matrix|dice|layout|puzzle)s?[_ -]?(?:data|state|string)?$",
    re.IGNORECASE,
)
_ANSWER_KEY = re.compile(
    r"(?<!cross)word|answer|solution|clue|hint|found|tag|coord|path|theme|bonus|multipl|author|editor|player|name",
    re.IGNORECASE,
)
_BONUS_KEY = re.compile("bonus|multipl", re.IGNORECASE)
_MENTIONS_BONUS = re.compile(
    r"'[dt23][lw]'|'(?:double|triple)[_ -]?(?:letter|word)"
    r"|^'(?:bonus|mult(?!iplayer))\w*': [\[{]+'?\d",
    re.IGNORECASE,
)
_LETTER_KEYS = ("letter", "letters", "char", "character", "tile", "text", "face", "l", "value")
_WIDTH_KEYS = ("width", "columns", "cols", "size")
_ROW = re.compile(r"[^\d:{}@=!]++|(?:.*[:🇦-🇿].*:.*)", re.DOTALL)
# How much a key promises, from best to worst.
_EXACT, _NAMED, _UNKNOWN, _ANSWERS = range(4)
_MOST_VALUES = 300_000


class _Found(NamedTuple):
    rank: tuple[int, ...]
    key: str
    board: str | list[Value]
    beside: dict[str, Value]
    """The object that holds it, which may also give its width and bonuses."""


def is_document(text: str) -> bool:
    return nested.is_nested(text) and not _BRACKETED_TILE.match(text)


def read(text: str, size: Size | None, limit: int, notes: list[str]) -> Layout:
    if "{" not in text and text.count(",") > 2 * limit + ROOM_FOR_TITLES:  # with its bonuses
        raise too_large(limit)
    values = nested.parse(text, BoardError)
    top = values[0] if len(values) == 1 else values
    if isinstance(top, list) and len(top) == 2 and _is_grid(top[0]) and _bonus_rows(top[1]):
        top = {"board": top[0], "bonus": top[1]}
    if isinstance(top, list) and _is_one_grid(top):
        return _layout(_Found((), "", top, {}), size, limit, notes)
    found = list(_search(top, "", _UNKNOWN, {}, iter(range(_MOST_VALUES, 0, -1))))
    if not found:
        raise BoardError(
            t('The JSON holds no board. Give its rows as a list, such as ["cat", "dog", "ems"].')
        )
    best = min(found, key=lambda each: each.rank)
    equals = [each.board for each in found if each.rank == best.rank]
    if (count := 1 + sum(board != best.board for board in equals)) > 1:
        notes.append(several.note(count))
    if best.key and best.rank[0] > _NAMED:
        notes.append(
            t("Read the board under {key}. For another, give it alone.", key=excerpt(best.key))
        )
    return _layout(best, size, limit, notes)


def _search(
    value: Value, key: str, promise: int, beside: dict[str, Value], budget: Iterator[int]
) -> Iterator[_Found]:
    """All that could be a board, in the document's order."""
    if not next(budget, 0):
        return
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _search(inner, name, _promise(name, promise), value, budget)
    elif isinstance(value, str):
        is_named = promise <= _NAMED and _BOARD_KEY.search(key) and len(value) > 3
        if (is_named or _is_board_on_a_line(value)) and _ROW.fullmatch(value):
            yield _Found((_NAMED if is_named else _ANSWERS, 2), key, value, beside)
    elif isinstance(value, list) and value:
        if not _is_one_grid(value):
            for item in value[:_MOST_VALUES]:
                yield from _search(item, key, promise, beside, budget)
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
    if _BOARD_KEY.search(key) and not _BONUS_KEY.search(key):
        return _NAMED
    return _ANSWERS if _ANSWER_KEY.search(key) else max(outer, _NAMED)


def _is_grid(value: Value) -> bool:
    """Whether this is a list of rows or of tiles, and not of anything larger."""
    if not isinstance(value, list):
        return False
    cells = [cell for row in value[:50] for cell in (row[:50] if isinstance(row, list) else [row])]
    odd = sum(not isinstance(_letter(cell), str | None) for cell in cells)
    # Rows with a stray value are still rows, to be refused. One of them must not pass for a board.
    return not odd or (odd <= len(cells) / 2 and all(isinstance(row, list) for row in value[:50]))


def _is_one_grid(rows: list[Value]) -> bool:
    return not rows or (_is_grid(rows) and not all(map(_is_whole_board, rows[:20])))


def _is_whole_board(value: Value) -> bool:
    """Whether this list or string is a board, rather than a row of one."""
    if isinstance(value, str):
        return value.count("/") > 1 and bool(common_widths(map(split_row, value.split("/"))))
    if not isinstance(value, list) or len(value) < 3:
        return False
    rows = [row.replace(" ", "x") for row in value[:50] if isinstance(row, str)]
    return (len(set(map(len, rows))) == 1 and len(rows[0]) > 4) or several.are_rows(rows)


def _is_board_on_a_line(text: str) -> bool:
    is_square_run = text.isalpha() and len(text) in (16, 25, 36)
    return is_square_run or _is_whole_board(text) or several.are_rows(text[:500].split())


def _is_even(rows: list[Value]) -> bool:
    sample = [_letter(row) for row in rows[:50]]
    if all(isinstance(row, list) for row in sample):
        grid = [
            [_letter(cell) or "" for cell in row[:50]] for row in sample if isinstance(row, list)
        ]
        cells = [cell if isinstance(cell, str) else "!" for row in grid for cell in row]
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
    board, beside = found.board, found.beside
    given = (str(beside.get(key)) for key in _WIDTH_KEYS)
    width = next((int(each) for each in given if re.fullmatch("[0-9]{1,6}", each)), 0)
    if isinstance(board, str):
        text = either.joined(lists.tidy(board), size)
        if text.isalpha() and not size and width and len(text) % width == 0:
            size = len(text) // width, width
        layout = lines.read(text, size, limit, notes)
    else:
        side = isqrt(len(board))
        width = width or (size[1] if size else side if found.key and side**2 == len(board) else 0)
        is_flat = bool(board) and not any(isinstance(row, list) for row in board[:50])
        if is_flat and width and _are_tiles([str(_letter(each) or "") for each in board[:50]]):
            board = [board[at : at + width] for at in range(0, len(board), width)]
        rows = (list(map(_letter, row)) if isinstance(row, list) else row for row in board)
        layout = lists.read(rows, size, limit, notes)
        if isinstance(board[0] if board else None, list):
            layout.bonus = _bonus_rows(list(map(_bonuses_on_tiles, board)))
    layout.bonus = layout.bonus or _bonuses_beside(beside, notes)
    return layout


def _bonus_rows(value: Value) -> bonus_grid.Grid:
    grid = [
        [str(cell or "") for cell in row] if isinstance(row, list) else str(row).split()
        for row in (value if isinstance(value, list) else [])
    ]
    return grid if bonus_grid.is_grid(grid) else []


def _bonuses_on_tiles(row: Value) -> Value:
    cells = row if isinstance(row, list) else []
    return [cell.get("bonus") if isinstance(cell, dict) else None for cell in cells]


def _bonuses_beside(beside: dict[str, Value], notes: list[str]) -> bonus_grid.Grid | str:
    for key in filter(_BONUS_KEY.search, beside):
        if isinstance(marks := beside[key], str) and re.match(r"r\d+c\d+:", marks):
            return marks
        if grid := _bonus_rows(beside[key]):
            return grid
    for key, value in beside.items():
        if _MENTIONS_BONUS.search(f"{key!r}: {value!r}"):
            notes.append(
                # Translators: 'bonus' is a key in JSON, and stays in English.
                t(
                    "Any bonuses under {key} were not used. Give them under 'bonus', as a "
                    "grid like the board or as 'r0c1:dl,r2c2:tw'.",
                    key=excerpt(key),
                )
            )
    return ""
