"""What a search has found so far."""

from collections.abc import Generator

from ..model.board import Position
from .bitboard import Bitboard
from .grid import Grid
from .trace import Path, Tracer


class Findings:
    """The state of one search. None of it is kept in the tree, which other searches share.

    Most callers want only the words, so a path is traced when it is first asked for.
    `clues` keeps what the search knew: the path, or a cell at or next to the end of one.
    """

    def __init__(self, grid: Grid, min_length: int, max_length: int) -> None:
        self.grid = grid
        self.min_length = min_length
        self.max_length = max_length
        self.words: list[str] = []
        self.clues: dict[str, Path | int] = {}
        self.strategy = ""
        self.steps = 0
        self.progress = 0.0
        self._tracer: Tracer | None = None

    def tracer(self) -> Generator[None, None, Tracer]:
        if self._tracer is None:
            self._tracer = Tracer((yield from Bitboard(self.grid).build()))
        return self._tracer

    def sorted_words(self) -> list[str]:
        shortest, longest = self.min_length, self.max_length
        # The sweep's words are nearly in order already, which a set would throw away.
        words = dict.fromkeys(self.words) if self.strategy == "sweep" else set(self.words)
        return sorted([word for word in words if shortest <= len(word) <= longest])

    def path(self, word: str) -> Generator[None, None, list[Position] | None]:
        """A path for any string, or None if the board has none."""
        tracer = yield from self.tracer()
        clue = self.clues.get(word)
        if clue is None or isinstance(clue, int):
            clue = yield from tracer.trace(word, clue)
        return [tracer.board.position(cell) for cell in clue] if clue else None

    def path_via(
        self, word: str, tile: Position, start: bool
    ) -> Generator[None, None, list[Position] | None]:
        """A path for `word` that starts on `tile` or passes through it, or None."""
        tracer = yield from self.tracer()
        path = yield from tracer.trace_via(word, tracer.board.cell(tile), start)
        return [tracer.board.position(cell) for cell in path] if path else None
