"""Keeping offensive words off a board."""

from collections.abc import Container, Generator, Sequence
from dataclasses import replace
from random import Random

from ..model.board import BLANK, HOLE, Board
from ..model.errors import OptionError
from ..model.limits import MAX_WORD_LETTERS
from ..model.rules import Rules
from ..search.solution import Solution
from ..search.solver import Search
from ..words.dictionary import Dictionary
from .draws import pick

_MAX_ROUNDS = 200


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
    """Swap tiles that are not `fixed` until `board` is clean. That keeps a true roll of dice."""
    tiles = list(board.tiles)
    movable = [at for at, tile in enumerate(tiles) if at not in fixed and tile != HOLE]
    for _ in range(_MAX_ROUNDS):
        board = replace(board, tiles=tuple(tiles))
        paths = yield from offending_paths(board, rules, unsafe, excused)
        if not paths:
            return board
        for path in paths:
            free = [at for at in path if at not in fixed]
            if not free:
                raise CannotBeMadeSafe
            one, other = free[pick(random, len(free))], movable[pick(random, len(movable))]
            tiles[one], tiles[other] = tiles[other], tiles[one]
    raise CannotBeMadeSafe


class CannotBeMadeSafe(OptionError):
    def __str__(self) -> str:
        return "No board of this size was found that spells nothing offensive. Use a smaller one."
