"""Keeping offensive words off a board."""

from collections.abc import Container, Generator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from ..model.board import BLANK, HOLE, Board
from ..model.errors import OptionError
from ..model.limits import MAX_WORD_LETTERS
from ..model.rules import Rules
from ..model.wording import t
from ..search.solution import Solution
from ..search.solver import Search
from ..words.dictionary import Dictionary
from .draws import pick

_MAX_ROUNDS = 200
# A swap disturbs two places, so on a large board it makes offences as fast as it mends them.
_MOST_TILES_TO_SWAP = 100
# A round finds each word only once, so a larger board is first mended in overlapping squares.
_SQUARE_SIDE, _SQUARE_STEP = 16, 12


def offences(board: Board, rules: Rules, unsafe: Dictionary) -> Generator[None, None, Solution]:
    """The words of `unsafe` that can be seen on `board`, whether or not their length scores."""
    any_length = replace(rules, min_length=min(3, rules.min_length), max_length=MAX_WORD_LETTERS)
    tiles = tuple(HOLE if tile == BLANK else tile for tile in board.tiles)
    return Search(Board(tiles, board.width), any_length, unsafe).steps()


def offending_paths(
    board: Board, rules: Rules, unsafe: Dictionary, excused: Sequence[str] = ()
) -> Generator[None, None, list[list[int]]]:
    """As tile numbers. What lies inside an `excused` word, as in "class", cannot be helped."""
    within = " ".join(excused) + " " + " ".join(excused)[::-1]
    found, paths = (yield from offences(board, rules, unsafe)), []
    for word in found.words:
        if word not in within:
            path = yield from found.trace(word)
            paths.append([row * board.width + column for row, column in path])
    return paths


def made_safe(
    board: Board,
    random: Random,
    rules: Rules,
    unsafe: Dictionary,
    fixed: Container[int] = (),
    excused: Sequence[str] = (),
) -> Generator[None, None, Board]:
    """Change tiles that are not `fixed` until `board` is clean.

    A small board's tiles are only swapped, which keeps a true roll of dice.
    """
    tiles = list(board.tiles)
    movable = [at for at, tile in enumerate(tiles) if at not in fixed and tile != HOLE]

    def mend(numbers: Sequence[int], width: int) -> Generator[None, None, None]:
        for _ in range(_MAX_ROUNDS):
            part = Board(tuple(tiles[at] for at in numbers), width)
            paths = yield from offending_paths(part, rules, unsafe, excused)
            if not paths:
                return
            for path in paths:
                free = [numbers[at] for at in path if numbers[at] not in fixed]
                if not free:
                    raise CannotBeMadeSafe
                one, other = free[pick(random, len(free))], movable[pick(random, len(movable))]
                if len(tiles) <= _MOST_TILES_TO_SWAP:
                    tiles[one], tiles[other] = tiles[other], tiles[one]
                else:
                    tiles[one] = board.tiles[other]
        raise CannotBeMadeSafe

    if len(tiles) > _SQUARE_SIDE**2:
        for rows, columns in product(_spans(board.height), _spans(board.width)):
            numbers = [row * board.width + column for row in rows for column in columns]
            yield from mend(numbers, len(columns))
            yield
    yield from mend(range(len(tiles)), board.width)
    return replace(board, tiles=tuple(tiles))


def _spans(length: int) -> list[range]:
    return [range(at, min(at + _SQUARE_SIDE, length)) for at in range(0, length, _SQUARE_STEP)]


class CannotBeMadeSafe(OptionError):
    def __str__(self) -> str:
        return t(
            "No board of this size was found that spells nothing offensive. Use a smaller one."
        )
