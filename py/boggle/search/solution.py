"""The result of a search."""

from collections import Counter
from collections.abc import Generator, Iterator
from functools import cached_property
from typing import Any

from ..model.board import Board, Position
from ..model.bonus import write_bonus
from ..model.errors import OptionError
from ..model.notes import letter_notes
from ..model.pausing import finish
from ..model.rules import Rules
from ..model.scoring import Scorer
from ..model.wording import t, translatable
from ..words.dictionary import Dictionary
from .findings import Findings
from .paths.questions import Paths

INCOMPLETE_NOTE = translatable(
    "Incomplete: the search was stopped, so the board may hold more words."
)
UNPROVEN_NOTE = translatable(
    "Incomplete: the search was stopped, so the board may hold more words, and better paths."
)


class Solution:
    """The words on a board, sorted. If `complete` is false, they are only those found so far."""

    def __init__(
        self, board: Board, rules: Rules, dictionary: Dictionary, findings: Findings
    ) -> None:
        self.board = board
        self.rules = rules
        self.dictionary = dictionary
        self.findings = findings
        self.complete = findings.complete
        self.words = dictionary.language.in_order(sorted(findings.words))
        # A search that goes on must not change the points of a solution taken from it.
        self._best = findings.best if self.complete else findings.best.copy()

    # Not for visitors.
    def __repr__(self) -> str:
        state = "" if self.complete else ", incomplete"
        return f"<Solution: {len(self.words):,} words, {self.score:,} points{state}>"

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __bool__(self) -> bool:
        """True even with no words, as programs that test `if solution:` expect."""
        return True

    def __contains__(self, word: str) -> bool:
        return word in self._found

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "paths"}

    @cached_property
    def paths(self) -> Paths:
        """For questions about any string, found or not."""
        return Paths(self.board, self.rules, self.findings)

    @cached_property
    def _found(self) -> frozenset[str]:
        return frozenset(self.words)

    @cached_property
    def _scorer(self) -> Scorer:
        return self.findings.scorer or Scorer(self.board, self.rules)

    @cached_property
    def score(self) -> int:
        if self._scorer.by_path:
            best = self._best
            return sum([best[w][0] if w in best else self.points(w) for w in self.words])
        lengths = Counter(map(len, self.words))
        return sum(self.rules.scoring.points(length) * count for length, count in lengths.items())

    @property
    def notes(self) -> list[str]:
        warning = UNPROVEN_NOTE if self._scorer.by_path else INCOMPLETE_NOTE
        notes = [*self.board.notes, *self.dictionary.notes]
        notes += letter_notes(self.board, self.rules, self.dictionary.language)
        return notes if self.complete else [*notes, t(warning)]

    def spelling(self, word: str) -> str:
        """`word` as the word list writes it."""
        return self.dictionary.spelling(word)

    def points(self, word: str) -> int:
        """What `word` scores here, by its best path: 0 if it was not found."""
        if word not in self:
            return 0
        if word in self._best:
            return self._best[word][0]
        return self._scorer.points(word, self.path(word) if self._scorer.by_path else ())

    def path(self, word: str) -> list[Position]:
        """The way to trace a found word that scores most, as (row, column) from 0."""
        return finish(self.trace(word))

    def trace(self, word: str) -> Generator[None, None, list[Position]]:
        """`path`, for a caller that must be able to pause."""
        path = None
        if word in self:
            best = self._best.get(word)
            path = best[1] if best else (yield from self.findings.trace(word))
        if not path:
            raise OptionError(
                t("{word} has no path here. Ask for one of the solution's words.", word=repr(word))
            )
        if self._scorer.by_path and word not in self._best:
            self._best[word] = self._scorer.points(word, self.findings.positions(path)), path
        return self.findings.positions(path)

    def entry(self, word: str, path: list[Position] | None = None) -> dict[str, Any]:
        """One of the `words` of `to_dict`. Give its `path` if that has been traced already."""
        return {
            "word": word,
            "spelling": self.spelling(word),
            "score": self.points(word),
            "path": [list(position) for position in path or self.path(word)],
        }

    def to_dict(self, words: list[dict[str, Any]] | None = None) -> dict[str, Any]:
        """The result as plain data, with the keys of `boggle solve --format json`."""
        return {
            "board": self.board.rows,
            "bonus": write_bonus(self.board.bonus),
            "rules": self.rules.name,
            "dictionary": self.dictionary.name,
            "complete": self.complete,
            "count": len(self.words),
            "score": self.score,
            "notes": self.notes,
            "words": [self.entry(word) for word in self.words] if words is None else words,
        }
