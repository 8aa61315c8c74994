"""Tracing one word where backtracking drags on: before each step, rule out what cannot work."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence

from ..bitboard import Bitboard, members

Choices = list[dict[str, int]]
"""For each position in a word, the texts that a tile could add there, and the cells that can."""

Promising = Callable[[Sequence[int], list[int]], bool]
"""Given a path's cells, and the cells that could play each letter left: is it worth going on?"""


def choices_for(board: Bitboard, word: str) -> Choices:
    choices: Choices = []
    for at, letter in enumerate(word):
        here = {letter: board.blanks} if board.blanks else {}
        for length in board.lengths:
            text = word[at : at + length]
            for tile in board.reading.get(text, ()):
                if len(tile) == 1 or board.grid.can_play(tile, word, at, at + len(text)):
                    here[text] = here.get(text, 0) | board.holding(tile)
        choices.append(here)
    return choices


def pruned_paths(
    board: Bitboard, word: str, choices: Choices, promising: Promising | None = None
) -> Iterator[tuple[int, ...] | None]:
    """The cells of each path for `word`, with None for every pause in between."""
    # Paths, each with how many letters it spells, its cells as a mask, and its untried moves.
    stack: list[tuple[tuple[int, ...], int, int, Iterator[tuple[int, int]]]] = []
    path: tuple[int, ...] = ()
    at = used = 0
    while True:
        if at == len(word):
            yield path
        else:
            reach = board.spread(1 << path[-1]) if path else -1
            left = yield from viable(board, word, choices, at, reach, used)
            if left and (promising is None or promising(path, [union(here) for here in left])):
                stack.append((path, at, used, _moves(board, left[0], path)))
        while stack:
            path, at, used, moves = stack[-1]
            cell, length = next(moves, (0, 0))
            if not length:
                stack.pop()
            elif board.grid.can_play(board.cells[cell], word, at, at + length):
                path, at, used = (*path, cell), at + length, used | 1 << cell
                break
            yield None
        else:
            return


def viable(
    board: Bitboard, word: str, choices: Choices, at: int = 0, reach: int = -1, used: int = 0
) -> Generator[None, None, Choices]:
    """What is left of `choices[at:]` for a path that goes on into `reach`. Empty if it cannot.

    A pass forwards and one backwards find the cells that could play each position if tiles
    could repeat. Those must then be numerous enough to do without repeats.
    """
    free, count = ~used, len(word) - at
    left: Choices = [{} for _ in range(count)]
    reached = [reach] + [0] * count
    for position, here in enumerate(left):
        for text, cells in choices[at + position].items():
            if cells := cells & reached[position] & free:
                here[text] = cells
                reached[position + len(text)] |= board.spread(cells)
        yield
    if not reached[count]:
        return []
    for position in reversed(range(count)):
        for text in left[position]:
            if position + len(text) < count:
                left[position][text] &= board.spread(union(left[position + len(text)]))
        yield
    return left if _has_letters(board, word[at:], left) and _has_room(board, left) else []


def union(here: dict[str, int]) -> int:
    all_cells = 0
    for cells in here.values():
        all_cells |= cells
    return all_cells


def _has_letters(board: Bitboard, letters: str, choices: Choices) -> bool:
    """Whether the cells among `choices` hold `letters`, with blanks making up the rest."""
    by_text: dict[str, int] = {}
    for here in choices:
        for text, cells in here.items():
            by_text[text] = by_text.get(text, 0) | cells
    missing, blanks = Counter(letters), union(by_text) & board.blanks
    for text, cells in by_text.items():
        count = (cells & ~blanks).bit_count()
        for letter in text:
            missing[letter] -= count
    return sum(count for count in missing.values() if count > 0) <= blanks.bit_count()


def _has_room(board: Bitboard, choices: Choices) -> bool:
    """Without diagonals a path alternates chessboard colours, and either can run out."""
    if board.grid.neighbours == 8 or any(len(text) > 1 for here in choices for text in here):
        return True
    for alternate in (choices[::2], choices[1::2]):
        cells = 0
        for here in alternate:
            cells |= union(here)
        if cells.bit_count() < len(alternate):
            return False
    return True


def _moves(board: Bitboard, here: dict[str, int], path: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The cells to try next, each with the number of letters that it adds."""
    if not path:
        return ((cell, len(text)) for text, cells in here.items() for cell in _lowest_first(cells))
    used = set(path)

    def exits(move: tuple[int, int]) -> int:
        onward = (move[0] + offset for offset in board.offsets)
        return sum(bool(board.cells[cell]) and cell not in used for cell in onward)

    # Warnsdorff's rule: a path that must fill the board strands fewer tiles this way.
    moves = [(cell, len(text)) for text, cells in here.items() for cell in members(cells)]
    return iter(sorted(moves, key=exits))


def _lowest_first(mask: int) -> Iterator[int]:
    """The order in which a walk tries one letter's tiles: what it found quickly, so will this."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
