"""Solving a board: all at once, or a little at a time."""

from collections.abc import Callable, Generator
from math import inf
from time import perf_counter

from ..model.board import Board
from ..model.editions import Values
from ..model.errors import OptionError, positive_seconds
from ..model.pausing import advance
from ..model.rules import DEFAULT_RULES, Rules, get_rules
from ..reading.boards import BoardSource, read_board
from ..words.dictionary import DEFAULT_DICTIONARY, Dictionary, WordSource, as_dictionary
from .findings import Findings
from .solution import Solution
from .strategies import STRATEGIES, search

_SLICE_SECONDS = 0.005


class Search:
    """A search that can be paused, resumed, and asked at any time for its words so far."""

    def __init__(
        self, board: Board, rules: Rules, dictionary: Dictionary, strategy: str = "auto"
    ) -> None:
        if strategy not in STRATEGIES:
            # Not for visitors.
            raise OptionError(f"There is no strategy {strategy!r}. Use {', '.join(STRATEGIES)}.")
        self.board = board = board.played_by(rules)
        self.rules = rules
        self.dictionary = dictionary = dictionary.decided_by(board.tiles)
        self.findings = Findings.on(board, rules)
        self._strategy = strategy
        self._steps = search(dictionary, self.findings, strategy)

    @property
    def complete(self) -> bool:
        return self.findings.complete

    @property
    def progress(self) -> float:
        """Roughly how much is done, from 0 to 1."""
        return 1.0 if self.complete else self.findings.progress

    def advance(self, seconds: float = inf) -> bool:
        """Search for up to about `seconds` more. Returns whether the search is complete."""
        try:
            if seconds == inf:
                for _ in self._steps:
                    pass
            else:
                advance(self._steps, seconds)
        except BaseException:
            # Ctrl-C ends the generator, so the search starts over. It keeps what it has found.
            self.findings.steps = 0
            self._steps = search(self.dictionary, self.findings, self._strategy)
            raise
        return self.findings.complete

    def steps(self) -> Generator[None, None, Solution]:
        """The rest of the search, as part of a longer job that pauses too."""
        while not self.advance(_SLICE_SECONDS):
            yield
        return self.solution()

    def solution(self) -> Solution:
        return Solution(self.board, self.rules, self.dictionary, self.findings)


def solve(
    board: BoardSource,
    rules: str | Rules = DEFAULT_RULES,
    dictionary: WordSource = DEFAULT_DICTIONARY,
    *,
    neighbours: int | None = None,
    min_length: int | None = None,
    max_length: int | None = None,
    q: str | None = None,
    accents: str | None = None,
    time_limit: float | None = None,
    cancel: Callable[[], object] | None = None,
    progress: Callable[[float], object] | None = None,
    language: str | None = None,
    bonus: str | None = None,
    family_safe: bool = False,
    values: Values | None = None,
) -> Solution:
    """Find every word of `dictionary` on `board`.

    The search stops early, with an incomplete solution, after `time_limit` seconds or once
    `cancel()` is true. `progress` is called along the way with a fraction from 0 to 1.
    """
    words = as_dictionary(dictionary, accents, language, family_safe)
    rules = get_rules(
        rules,
        neighbours=neighbours,
        min_length=min_length,
        max_length=max_length,
        q=q,
        language=words.language,
        values=values,
    )
    running = Search(read_board(board, language=words.language).with_bonus(bonus), rules, words)
    if time_limit is None and cancel is None and progress is None:
        running.advance()
        return running.solution()
    # Not for visitors: the page keeps its own time.
    seconds = inf if time_limit is None else positive_seconds("The time limit", time_limit)
    deadline = perf_counter() + seconds
    while not running.complete and perf_counter() < deadline and not (cancel and cancel()):
        running.advance(min(_SLICE_SECONDS, seconds))
        if progress:
            progress(running.progress)
    return running.solution()
