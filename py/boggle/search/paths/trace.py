"""The paths of one word: by `backtrack`, and where that drags on, by `pruning`."""

from collections.abc import Generator, Iterator

from ..bitboard import Bitboard, members
from ..grid import Grid, Path
from .backtrack import TooSlow, backtrack
from .pruning import Choices, Promising, choices_for, pruned_paths, union, viable


class Tracer:
    """Traces any string on one grid. Every method is a generator that pauses often."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._board: Bitboard | None = None

    def bitboard(self) -> Generator[None, None, Bitboard]:
        if self._board is None:
            self._board = yield from Bitboard(self._grid).build()
        return self._board

    def trace(self, word: str, near: int | None = None) -> Generator[None, None, Path | None]:
        """A path for `word`, or None. If given, `near` is one of the last three tiles of one."""
        board = yield from self.bitboard()
        if not 0 < len(word) <= board.capacity:
            return None
        if near is None:
            ends = _possible_ends(board, word)
        else:
            ends = _within_two_moves(board, board.cell(near))
        try:
            found = backtrack(board, word, ends)
        except TooSlow:
            return (yield from self.trace_with_pruning(word))
        return board.tiles(found[0]) if found else None

    def trace_with_pruning(self, word: str) -> Generator[None, None, Path | None]:
        board = yield from self.bitboard()
        return (yield from _first_path(board, word, choices_for(board, word)))

    def trace_via(self, word: str, tile: int, start: bool) -> Generator[None, None, Path | None]:
        """A path for `word` that starts on `tile`, or that passes through it."""
        board = yield from self.bitboard()
        if (paths := _few_paths(board, word)) is not None:
            return next((path for path in paths if tile in (path[:1] if start else path)), None)
        choices, bit = choices_for(board, word), 1 << board.cell(tile)
        for position, here in enumerate(choices[:1] if start else choices):
            if pinned := {text: bit for text, cells in here.items() if cells & bit}:
                before = [
                    {text: cells for text, cells in earlier.items() if at + len(text) <= position}
                    for at, earlier in enumerate(choices[:position])
                ]
                narrowed = [*before, pinned, *choices[position + 1 :]]
                if path := (yield from _first_path(board, word, narrowed)):
                    return path
        return None

    def tiles(self, word: str) -> Generator[None, None, tuple[set[int], set[int]]]:
        """The tiles on which a path for `word` starts, and those that one uses."""
        board = yield from self.bitboard()
        if (paths := _few_paths(board, word)) is not None:
            return {path[0] for path in paths}, {tile for path in paths for tile in path}
        starts: set[int] = set()
        used: set[int] = set()
        # Too many paths to list, so ask of each tile in question for just one.
        choices = yield from viable(board, word, choices_for(board, word))
        for position, here in enumerate(choices):
            for tile in board.tiles(members(union(here))):
                if tile not in (used if position else starts) and (
                    path := (yield from self.trace_via(word, tile, start=not position))
                ):
                    starts.add(path[0])
                    used.update(path)
                yield
        return starts, used

    def every_path(self, word: str, promising: Promising) -> Iterator[Path | None]:
        """The paths for `word`, with None for each pause. Those not `promising` may be left out."""
        board = yield from self.bitboard()
        if (paths := _few_paths(board, word)) is not None:
            yield from paths
            return
        for cells in pruned_paths(board, word, choices_for(board, word), promising):
            yield cells and board.tiles(cells)


def _possible_ends(board: Bitboard, word: str) -> Iterator[int]:
    return members(board.on[word[-1]] | (board.long if word[-1] in board.inner else 0))


def _within_two_moves(board: Bitboard, cell: int) -> Iterator[int]:
    yield cell
    yield from board.beside(cell)
    for beside in board.beside(cell):
        if board.cells[beside]:
            yield from board.beside(beside)


def _few_paths(board: Bitboard, word: str) -> list[Path] | None:
    """All the paths for `word`, or None if listing them would take too long."""
    if not 0 < len(word) <= board.capacity:
        return []
    try:
        found = backtrack(board, word, _possible_ends(board, word), only_one=False)
    except TooSlow:
        return None
    return list(map(board.tiles, found))


def _first_path(board: Bitboard, word: str, choices: Choices) -> Generator[None, None, Path | None]:
    for cells in pruned_paths(board, word, choices):
        if cells:
            return board.tiles(cells)
        yield
    return None
