"""Tracing one word by plain backtracking, which settles nearly every word in microseconds."""

from collections.abc import Iterator

from ..model.tiles import BLANK
from .bitboard import Bitboard

_STEPS = 2_000


class TooSlow(Exception):
    """Backtracking has used up its steps, so the word needs `pruning`."""


def backtrack(board: Bitboard, word: str, ends: int) -> Iterator[tuple[int, ...]]:
    """The cells of each path for `word` that finishes on one of `ends`. Can raise TooSlow."""
    cells, offsets, has_long_tiles = board.cells, board.offsets, bool(board.long_starts)
    blank = BLANK if board.blanks else None
    # Pruning, and picking a cell out of a mask, both cost more on a larger board.
    steps_left, cost_of_an_end = min(_STEPS + len(cells) // 5, 5 * _STEPS), len(cells) // 5_000
    while ends:
        end = ends.bit_length() - 1
        # The word is spelled backwards: a cell, how many letters are left for it, and what follows.
        stack: list[tuple[int, int, tuple[int, ...]]] = [(end, len(word), ())]
        while stack:
            cell, left, path = stack.pop()
            steps_left -= 1
            if steps_left < 0:
                raise TooSlow
            tile = cells[cell]
            if len(tile) > 1:
                if (length := _letters_played(board, tile, word, left)) == 0:
                    continue
                left -= length
            elif tile == word[left - 1] or tile == blank:
                left -= 1
            else:
                continue
            path = (cell, *path)
            if not left:
                yield path
                continue
            fitting = word[left - 1], blank
            for offset in offsets:
                tile = cells[cell + offset]
                fits = tile in fitting or (has_long_tiles and len(tile) > 1)
                if fits and cell + offset not in path:
                    stack.append((cell + offset, left, path))
        ends ^= 1 << end
        steps_left -= cost_of_an_end


def _letters_played(board: Bitboard, tile: str, word: str, stop: int) -> int:
    """How many letters before `stop` a longer or special tile can be: 0 if it does not fit."""
    if word[stop - 1] not in tile:
        return 0
    lengths = [n for n in board.lengths if board.grid.can_play(tile, word, stop - n, stop)]
    if len(lengths) > 1:  # as (a|ba) can: too rare to make room for here
        raise TooSlow
    return sum(lengths)
