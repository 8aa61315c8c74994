"""The result of a search."""

from bisect import bisect_left
from collections import Counter
from functools import cached_property
from typing import Any

from ..model.board import Board, Position
from ..model.errors import OptionError
from ..model.pausing import finish
from ..model.rules import Rules
from ..words.dictionary import Dictionary
from .findings import Findings

INCOMPLETE_NOTE = "Incomplete: the search was stopped, so the board may hold more words."


class Solution:
    """The words on a board, sorted. If `complete` is false, they are only those found so far."""

    def __init__(
        self, board: Board, rules: Rules, dictionary: Dictionary, findings: Findings, complete: bool
    ) -> None:
        self.board = board
        self.rules = rules
        self.dictionary = dictionary
        self.complete = complete
        self.words = findings.sorted_words()
        self.findings = findings

    def __repr__(self) -> str:
        state = "" if self.complete else ", incomplete"
        return f"<Solution: {len(self.words):,} words, {self.score:,} points{state}>"

    def __contains__(self, word: str) -> bool:
        index = bisect_left(self.words, word)
        return self.words[index : index + 1] == [word]

    @cached_property
    def score(self) -> int:
        lengths = Counter(map(len, self.words))
        return sum(self.rules.scoring.points(length) * count for length, count in lengths.items())

    @property
    def notes(self) -> list[str]:
        warning = [] if self.complete else [INCOMPLETE_NOTE]
        return [*self.board.notes, *self.dictionary.notes, *warning]

    def points(self, word: str) -> int:
        """What `word` scores here: 0 if it was not found."""
        return self.rules.points(word) if word in self else 0

    def path(self, word: str) -> list[Position]:
        """One way to trace a found word, as (row, column) from 0."""
        path = finish(self.findings.path(word)) if word in self else None
        if path is None:
            raise OptionError(f"{word!r} has no path here. Ask for one of the solution's words.")
        return path

    def to_dict(self) -> dict[str, Any]:
        """The result as plain data, with the keys of `boggle solve --format json`."""
        return {
            "board": self.board.rows,
            "rules": self.rules.name,
            "dictionary": self.dictionary.name,
            "complete": self.complete,
            "count": len(self.words),
            "score": self.score,
            "notes": self.notes,
            "words": [
                {
                    "word": word,
                    "score": self.rules.points(word),
                    "path": [list(position) for position in self.path(word)],
                }
                for word in self.words
            ],
        }
