"""What a search has found so far."""

from collections.abc import Generator, Iterable
from functools import cached_property
from typing import Any, Self

from ..model.board import Board, Position
from ..model.rules import Rules
from ..model.scoring import Scorer
from .grid import Grid, Path
from .paths.trace import Tracer


class Findings:
    """The state of one search. None of it is kept in the tree, which other searches share."""

    strategy = ""
    steps = 0
    progress = 0.0
    complete = False

    def __init__(
        self, grid: Grid, min_length: int, max_length: int, scorer: Scorer | None = None
    ) -> None:
        self.grid = grid
        self.min_length = min_length
        self.max_length = max_length
        self.scorer = scorer
        """Given only if a word's paths can differ in points, so that the best must be found."""
        self.words: dict[str, Path | int] = {}
        """Each word's path, or only one of its last three tiles: few callers ask for more."""
        self.best: dict[str, tuple[int, Path]] = {}
        """With a scorer: each word's most points so far, and the path that gives them."""

    @classmethod
    def on(cls, board: Board, rules: Rules) -> Self:
        """None so far, on a board as it is played."""
        grid = Grid(board.tiles, board.width, rules.neighbours)
        # Bonuses under rules without values are for the scorer to refuse.
        scorer = Scorer(board, rules) if rules.scoring.values or board.bonus else None
        return cls(grid, rules.min_length, rules.max_length, scorer)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "tracer"}

    @cached_property
    def tracer(self) -> Tracer:
        return Tracer(self.grid)

    def add(self, word: str, path: Path) -> None:
        """Note a path for a word, which is kept if it is the first or the best."""
        self.words.setdefault(word, path)
        if self.scorer:
            points = self.scorer.points(word, self.positions(path))
            if word not in self.best or points > self.best[word][0]:
                self.best[word] = points, path

    def has_proven(self, word: str) -> bool:
        """Whether `best` has a path for `word` that none can beat."""
        return self.complete and word in self.best

    def trace(self, word: str) -> Generator[None, None, Path | None]:
        """A path for any string, or None if the board has none."""
        known = self.words.get(word)
        if known is None or isinstance(known, int):
            return (yield from self.tracer.trace(word, known))
        return known

    def positions(self, path: Iterable[int]) -> list[Position]:
        width = self.grid.width
        return [divmod(tile, width) for tile in path]
