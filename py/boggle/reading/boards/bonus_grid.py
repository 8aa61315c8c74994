"""A second grid, under the board and of its shape, that gives each tile's bonus."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from ...model.board import Board
from ...model.bonus import OTHER_NAMES, Bonus
from ...model.errors import BoardError
from ...model.wording import tn
from ..text import unquote
from .rows import Size, is_row, split_row

Grid = list[list[str]]

_KIND = r"(?:[dt23][lw])"
_CELL = re.compile(rf"[-–—._]?|{_KIND}(?:\+[0-9]+)?|[0-9]+(?:\+{_KIND})?", re.IGNORECASE)
_RUN = re.compile(rf"{_KIND}|[-–—._]", re.IGNORECASE)
_CHARACTERS = re.compile(r"""[-–—._dtlw0-9+\s,;|"']*+""", re.IGNORECASE)
_NAMED = re.compile(_KIND, re.IGNORECASE)
_NO_TILE = re.compile(r"(?<![a-z])[-–—](?![a-z])|[23][lw]|\+", re.IGNORECASE)
_ANY_MARK = re.compile(r"[-–—0-9lwLW]")
_HEADING = re.compile(r"\s*(?:bonus(?:es)?|multipliers?)\s*:?[\s,;]*", re.IGNORECASE)


def split(text: str, size: Size | None) -> tuple[str, Grid]:
    """The board's own text, and the grid at its end if there is one."""
    last = text.rstrip().rpartition("\n")[2]
    part = last.rstrip("/").rpartition("/")[2]
    if "/" in last and _NO_TILE.search(part) and _cells(part):
        text = text.replace("/", "\n")
    lines = text.split("\n")
    tail = _tail(lines) if _ANY_MARK.search(text) else []
    if all(cell in ("", ".", "_") for _, cells in tail for cell in cells):
        return text, []
    own = [line for line in lines[: tail[0][0]] if is_row(line) and not _HEADING.fullmatch(line)]
    width = len(tail[-1][1])
    line = own[0] if len(own) == 1 else ""
    is_one_line = "/" in line or sum(map(str.isalpha, line)) >= len(tail) * width > width
    total = len(own) + len(tail)
    height = min(len(tail), size[0] if size else len(tail) if is_one_line else total // 2)
    if height in (0, total) or (size and total == size[0]):
        return text, []
    end, grid = tail[-height][0], [cells for _, cells in tail[-height:]]
    written = "\n".join(lines[end:])
    if total == 2 * height + 1 and len(tail) > height and not any(tail[-height - 1][1]):
        end, total = tail[-height - 1][0], total - 1  # a spreadsheet's empty row between the two
    first_row = split_row(own[0] if own else lines[tail[0][0]])
    widths = {size[1]} if size else {width} if is_one_line else first_row.widths()
    is_even = all(len(cells) == width for cells in grid)
    fits = (is_one_line or total == 2 * height) and width in widths and is_even
    if is_unmistakable(written) or (fits and (size or _needs_no_size(written))):
        return "\n".join(line for line in lines[:end] if not _HEADING.fullmatch(line)), grid
    return text, []


def _needs_no_size(grid: str) -> bool:
    """Numbers alone are more likely slips, and unbroken letters are more likely tiles."""
    if _NAMED.search(grid):
        return not grid.replace("\n", "").isalpha()
    return not re.search(r"\d", grid)


def is_unmistakable(text: str) -> bool:
    """Whether `text` marks a bonus, and could not be tiles: `dl` and `.` are also tiles."""
    if not _CHARACTERS.fullmatch(text):
        return False
    rows = [line for line in text.split("\n") if is_row(line)]
    marks = _NAMED.sub(r" \g<0> ", "\n".join(rows))
    if not re.search(r"[\dlwLW]", marks):
        return False
    has_dashes = re.search(r"(?m)^ *-(?: +-)+ *$", text)
    return bool((_NO_TILE.search(marks) or has_dashes) and all(map(_cells, rows)))


def is_grid(rows: Iterable[Iterable[str]]) -> bool:
    cells = [cell for row in rows for cell in row]
    return all(map(_CELL.fullmatch, cells)) and any(map(_NAMED.search, cells))


def apply(bonus: Grid | str, board: Board) -> Board:
    if not bonus:
        return board
    if isinstance(bonus, str):
        return board.with_bonus(bonus)
    if len(bonus) != board.height:
        raise BoardError(
            tn(
                "The grid of bonuses has {count} row, but the board has {height}. Give it every "
                "row, with - for no bonus.",
                "The grid of bonuses has {count} rows, but the board has {height}. Give it every "
                "row, with - for no bonus.",
                len(bonus),
                height=board.height,
            )
        )
    marks = []
    for row, cells in enumerate(bonus):
        if len(cells) != board.width:
            raise BoardError(
                tn(
                    "Row {row} of the bonuses has {count} cell, but the board is {width} wide. "
                    "Give every tile a cell, with - for no bonus.",
                    "Row {row} of the bonuses has {count} cells, but the board is {width} wide. "
                    "Give every tile a cell, with - for no bonus.",
                    len(cells),
                    row=row + 1,
                    width=board.width,
                )
            )
        for column, cell in enumerate(cells):
            kinds = filter(str.isalnum, cell.lower().split("+"))
            marks += [Bonus(row, column, OTHER_NAMES.get(kind, kind)) for kind in kinds]
    return replace(board, bonus=tuple(marks))


def _tail(lines: list[str]) -> list[tuple[int, list[str]]]:
    """The last lines that could be rows of bonuses, with their places."""
    tail, cells_of = [], cache(_cells)
    for at in reversed(range(len(lines))):
        line = lines[at].strip(" ")
        if cells := cells_of(line) if line else None:
            tail.append((at, cells))
        elif is_row(line):
            break
    # Among rows like `- DL -`, a row of unbroken dashes is a rule.
    if not any(_NAMED.search(lines[at]) and not split_row(lines[at]).delimiter for at, _ in tail):
        tail = [(at, cells) for at, cells in tail if not re.search("[-–—]{2}", lines[at])]
    return tail[::-1]


def _cells(line: str) -> list[str] | None:
    if not _CHARACTERS.fullmatch(line):
        return None
    row = split_row(line)
    cells = list(map(unquote, row.cells))
    if row.delimiter is None:
        run = "".join(cells)
        cells = [run] if _CELL.fullmatch(run) else _RUN.findall(run)
        return cells if "".join(cells) == run else None
    return cells if all(map(_CELL.fullmatch, cells)) else None
