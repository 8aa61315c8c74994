"""Of the words that the sweep reaches, those that can be spelled without repeating a tile."""

import re
from collections.abc import Generator, Iterator
from contextlib import suppress

from ...model.tiles import BLANK
from ..bitboard import Bitboard, members
from ..findings import Findings
from ..grid import Path
from ..paths.backtrack import TooSlow, backtrack

# By number of neighbours: a letter that comes again after as many moves as can lead back to it.
_MAY_REUSE_A_TILE = {4: re.compile(r"(?s)(.)(?:..)*.\1"), 8: re.compile(r"(?s)(.).+\1")}
_WORDS_AT_ONCE = 10_000


class Candidates:
    """Confirms words as the sweep reaches them, and adds them to the findings."""

    def __init__(self, board: Bitboard, findings: Findings) -> None:
        self._board, self._findings = board, findings
        self._may_reuse_a_tile = _MAY_REUSE_A_TILE[board.grid.neighbours].search
        # Whether a word can use none of the longer tiles. Without any, every word is so.
        self._has_a_tile_a_letter = board.long_starts.isdisjoint if board.long else bool
        self._last_traced: tuple[str, tuple[int, ...]] = "", ()
        self._hard_words: list[str] = []

    def lay_on_blanks(self, words: list[str], longest: int) -> Generator[None, None, bool]:
        """A run of blanks spells every word that fits on it. Returns whether they all do."""
        board, findings = self._board, self._findings
        run: Path = ()
        with suppress(TooSlow):
            while len(run) < min(longest, board.supply[BLANK]) and (
                longer := backtrack(board, BLANK * (len(run) + 1), members(board.blanks))
            ):
                run = board.tiles(longer[0])
                yield
        paths = [run[:length] for length in range(len(run) + 1)]
        lengths = range(findings.min_length, len(paths))
        for first in range(0, len(words) if lengths else 0, _WORDS_AT_ONCE):
            some = words[first : first + _WORDS_AT_ONCE]
            findings.words.update({word: paths[len(word)] for word in some if len(word) in lengths})
            yield
        return len(run) == longest

    def can_finish(self, word: str, laid: int) -> bool:
        """Whether the letters after `laid` are best left to `confirm`, which needs one end only."""
        left = len(word) - laid
        if left > self._board.look_ahead or (left == 2 and word[-1] == word[-3]):
            return False
        return self._has_a_tile_a_letter(word)

    def confirm(self, word: str, at: int, laid: int) -> None:
        """Add `word` to the findings if it has a path. Its first `laid` letters end on `at`."""
        board, words = self._board, self._findings.words
        if word in words or len(word) < self._findings.min_length:
            return
        if self._has_a_tile_a_letter(word):
            traced, cells = self._last_traced
            if traced.startswith(word):
                words[word] = board.tile(cells[len(word) - 1])
                return
            if board.exact and not self._may_reuse_a_tile(word):
                words[word] = board.tile(at.bit_length() - 1)
                return
            if board.blanks and self._needs_more_blanks(word):
                return
        try:
            for cells in backtrack(board, word, self._ends(at, word[laid:])):
                words[word] = board.tile(cells[-1])
                self._last_traced = word, cells
        except TooSlow:
            self._hard_words.append(word)

    def confirm_hard_words(self) -> Iterator[None]:
        """These come last, so that a search stopped on one of them has all the other words."""
        words, tracer = self._findings.words, self._findings.tracer
        for word in sorted(self._hard_words, key=len):
            if path := (yield from tracer.trace_with_pruning(word)):
                words[word] = path

    def _ends(self, at: int, rest: str) -> Iterator[int]:
        """The cells on which `rest`, of two letters at most, might end after one of `at`."""
        cells, offsets, ending_in = self._board.cells, self._board.offsets, self._board.ending_in
        while at:
            cell = at.bit_length() - 1
            ends = [cell]
            for letter in rest:
                fitting, origins, ends = ending_in[letter], ends, []
                for origin in origins:
                    for offset in offsets:
                        if cells[origin + offset] in fitting:
                            ends.append(origin + offset)
            yield from ends
            at ^= 1 << cell

    def _needs_more_blanks(self, word: str) -> bool:
        blanks, supply = self._board.supply[BLANK], self._board.supply
        if len(word) <= blanks:
            return False
        return sum([max(0, word.count(letter) - supply[letter]) for letter in set(word)]) > blanks
