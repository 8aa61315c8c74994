"""The search for large and hard boards: go down the tree once, moving all tiles together.

At each node, `at` is the set of tiles on which its prefix can end if tiles may repeat. An empty
set prunes the branch, and a word is reached once however many paths spell it. Allowing repeats
can only add words, so a word that might rely on one is confirmed by tracing it.
"""

import re
from collections.abc import Generator, Iterator

from ..words.patricia import Node, PatriciaTree
from .backtrack import TooSlow, backtrack
from .bitboard import Bitboard
from .findings import Findings
from .grid import Path

# By number of neighbours: a letter that comes again after as many moves as can lead back to it.
_MAY_REUSE_A_TILE = {4: re.compile(r"(?s)(.)(?:..)*.\1"), 8: re.compile(r"(?s)(.).+\1")}


def sweep(tree: PatriciaTree, findings: Findings) -> Iterator[None]:
    board = yield from findings.tracer.bitboard()
    candidates = _Candidates(board, findings)
    longest = min(findings.max_length, board.capacity)
    # A node is taken twice: on the way down for its children, and on the way up for its word.
    stack = [(tree.root, 0, False)]
    while stack:
        node, at, going_up = stack.pop()
        if not going_up and node.children != ():
            if node.word:
                stack.append((node, at, True))
            stack += yield from _reachable_children(tree, board, node, at, longest)
        elif node.word and node.depth >= findings.min_length:
            candidates.confirm(node.word, at)
            findings.progress = node.stop / len(tree.words)
        findings.steps += not going_up
        yield
    yield from candidates.confirm_hard_words()


def _reachable_children(
    tree: PatriciaTree, board: Bitboard, node: Node, at: int, longest: int
) -> Generator[None, None, list[tuple[Node, int, bool]]]:
    """The children of `node` that the board can spell on from `at`, last first, for the stack."""
    words, depth = tree.words, node.depth
    letter_before_last = words[node.start][depth - 2] if depth > 1 else ""
    reachable, around = [], 0
    for child in reversed(tree.expand(node)):
        masks = board[child.label[0]]
        # One AND shows whether a spread, which is many operations, is worth making.
        if (depth and not at & masks.beside) or child.depth > longest:
            continue
        if not depth:
            ends, done = masks.on, 1
        elif masks.is_inner or child.label[0] == letter_before_last:
            ends, done = at, depth
        else:
            around = around or board.spread(at)
            ends, done = around & masks.on, depth + 1
        for position in range(done, child.depth):
            yield
            if not (ends := _next_letter(board, ends, words[child.start], position)):
                break
        if ends:
            reachable.append((child, ends, False))
    return reachable


def _next_letter(board: Bitboard, at: int, word: str, position: int) -> int:
    """Where `word[position]` can lie, if the letter before it lies on one of `at`."""
    letter = word[position]
    masks = board[letter]
    # Stepping straight back is the commonest repeat, so it is ruled out here.
    turns_back = position > 1 and letter == word[position - 2]
    origins = at & (masks.between if turns_back else masks.beside)
    ends = origins and board.spread(origins) & masks.on
    if masks.is_inner and word[position - 1 : position + 1] in board.long_pairs:
        ends |= at & board.long
    return ends


class _Candidates:
    """Tells the words that the board holds from those that only repeating a tile would spell."""

    def __init__(self, board: Bitboard, findings: Findings) -> None:
        self._board, self._findings = board, findings
        self._may_reuse_a_tile = _MAY_REUSE_A_TILE[board.grid.neighbours].search
        self._exact = board.exact
        self._last_traced: tuple[str, Path] = "", ()
        self._hard_words: list[str] = []

    def confirm(self, word: str, ends: int) -> None:
        board, words = self._board, self._findings.words
        traced, path = self._last_traced
        if not board.long_starts or board.long_starts.isdisjoint(word):  # a tile for each letter
            if traced.startswith(word):  # "cats" vouches for "cat"
                words[word] = path[: len(word)]
                return
            if self._exact and not self._may_reuse_a_tile(word):
                end = ends.bit_length() - 1
                words[word] = end - end // board.stride
                return
        try:
            if cells := next(backtrack(board, word, ends), None):
                words[word] = path = board.tiles(cells)
                self._last_traced = word, path
        except TooSlow:
            self._hard_words.append(word)

    def confirm_hard_words(self) -> Iterator[None]:
        """These come last, so that a search stopped on one of them has all the other words."""
        for word in sorted(self._hard_words, key=len):
            if word not in self._findings.words and (
                path := (yield from self._findings.tracer.trace_with_pruning(word))
            ):
                self._findings.words[word] = path
