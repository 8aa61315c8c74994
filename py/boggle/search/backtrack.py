"""Tracing one word by plain backtracking, which settles nearly every word in microseconds."""

from collections.abc import Iterable, Iterator

from .bitboard import Bitboard

_STEPS = 2_000


class TooSlow(Exception):
    """Backtracking has used up its steps, so the word needs `pruning`."""


def backtrack(
    board: Bitboard, word: str, ends: Iterable[int], only_one: bool = True
) -> list[tuple[int, ...]]:
    """The cells of the paths for `word` that finish on one of `ends`. Can raise TooSlow."""
    cells, offsets, ending_in = board.cells, board.offsets, board.ending_in
    steps_left, paths = _STEPS, []
    # The word is spelled backwards, so `path` is its end and `left` letters have yet to be laid.
    stack: list[tuple[int, tuple[int, ...], int, Iterator[int]]] = []
    left, last, untried = len(word), 0, iter(ends)
    path: tuple[int, ...] = ()
    while (steps_left := steps_left - 1) >= 0:
        fitting = ending_in[word[left - 1]]
        for offset in untried:
            if cells[last + offset] in fitting and last + offset not in path:
                break
        else:
            if not stack:
                return paths
            left, path, last, untried = stack.pop()
            steps_left -= 0 if path else board.cost_of_a_member
            continue
        cell = last + offset
        letters = 1 if len(cells[cell]) == 1 else _letters_played(board, cells[cell], word, left)
        if letters == left:
            paths.append((cell, *path))
            if only_one:
                return paths
        elif letters:
            stack.append((left, path, last, untried))
            left, path, last, untried = left - letters, (cell, *path), cell, iter(offsets)
    raise TooSlow


def _letters_played(board: Bitboard, tile: str, word: str, stop: int) -> int:
    """How many letters before `stop` a longer or special tile can be: 0 if it does not fit."""
    lengths = [n for n in board.lengths if board.grid.can_play(tile, word, stop - n, stop)]
    if len(lengths) > 1:  # as (a|ba) can: too rare to make room for here
        raise TooSlow
    return sum(lengths)
