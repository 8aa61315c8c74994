"""Tracing one word by plain backtracking, which settles nearly every word in microseconds."""

from collections.abc import Iterable

from ..bitboard import Bitboard

_TRIES = 500
_NO_WAY = -1


class TooSlow(Exception):
    """Backtracking has used up its tries, so the word needs `pruning`."""


def backtrack(
    board: Bitboard, word: str, ends: Iterable[int], only_one: bool = True
) -> list[tuple[int, ...]]:
    """The cells of the paths for `word` that finish on one of `ends`. Can raise TooSlow."""
    cells, offsets, ending_in = board.cells, board.offsets, board.ending_in
    paths: list[tuple[int, ...]] = []
    # The word is spelled backwards: each fork is a cell, the path after it, and the letters left.
    forks: list[tuple[int, tuple[int, ...], int]] = []
    last_tiles, tries = ending_in[word[-1]], 0
    for end in ends:
        if cells[end] in last_tiles:
            forks.append((end, (), len(word)))
        while forks:
            if (tries := tries + 1) > _TRIES:
                raise TooSlow
            way, path, left = forks.pop()
            while way != _NO_WAY:  # most steps offer one way on, which spares making a fork
                cell, way, path = way, _NO_WAY, (way,) + path  # noqa: RUF005 (it is quicker)
                tile = cells[cell]
                left -= 1 if len(tile) == 1 else _letters_played(board, tile, word, left)
                if left > 0:
                    fitting = ending_in[word[left - 1]]
                    for offset in offsets:
                        if cells[cell + offset] in fitting and cell + offset not in path:
                            if way != _NO_WAY:
                                forks.append((way, path, left))
                            way = cell + offset
                elif left == 0:
                    paths.append(path)
                    if only_one:
                        return paths
    return paths


def _letters_played(board: Bitboard, tile: str, word: str, stop: int) -> int:
    """How many letters before `stop` a longer or special tile is: too many if it does not fit."""
    lengths = [n for n in board.lengths if board.grid.can_play(tile, word, stop - n, stop)]
    if len(lengths) > 1:  # as (a|ba) can: too rare to make room for here
        raise TooSlow
    return lengths[0] if lengths else stop + 1
