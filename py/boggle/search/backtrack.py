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
    cells, links, ending_in = board.cells, board.links, board.ending_in
    # The word is spelled backwards, so `path` is its end and `left` letters have yet to be laid.
    left, untried = len(word), iter(ends)
    paths: list[tuple[int, ...]] = []
    path: tuple[int, ...] = ()
    stack: list[tuple[int, Iterator[int]]] = []
    for _ in range(_STEPS):
        fitting = ending_in[word[left - 1]]
        for cell in untried:
            if cells[cell] in fitting and cell not in path:
                break
        else:
            if not path:
                return paths
            path, (left, untried) = path[1:], stack.pop()
            continue
        letters = _letters_played(board, cells[cell], word, left) if len(cells[cell]) > 1 else 1
        if letters == left:
            paths.append((cell, *path))
            if only_one:
                return paths
        elif letters:
            stack.append((left, untried))
            left, untried, path = left - letters, iter(links[cell]), (cell, *path)
    raise TooSlow


def _letters_played(board: Bitboard, tile: str, word: str, stop: int) -> int:
    """How many letters before `stop` a longer or special tile can be: 0 if it does not fit."""
    lengths = [n for n in board.lengths if board.grid.can_play(tile, word, stop - n, stop)]
    if len(lengths) > 1:  # as (a|ba) can: too rare to make room for here
        raise TooSlow
    return sum(lengths)
