"""The search for large and hard boards: go down the tree once, moving all tiles together.

At each node, `at` is the set of cells on which its prefix can end if tiles may repeat. An empty
set prunes the branch, and a word is reached once however many paths spell it. Allowing repeats
can only add words, so each is a candidate until it is confirmed.
"""

from collections.abc import Iterator

from ...words.patricia import Node, PatriciaTree
from ..bitboard import Bitboard
from ..findings import Findings
from .candidates import Candidates

Entry = tuple[Node, int, int]
"""A node, how many of its letters have been laid, and the cells on which the last can lie.

If letters remain, only those cells are kept from which the next two can be spelled.
"""

_ALL_BELOW_DONE = -1


def sweep(tree: PatriciaTree, findings: Findings) -> Iterator[None]:
    board = yield from findings.tracer.bitboard()
    candidates = Candidates(board, findings)
    words, longest = tree.words, min(findings.max_length, board.capacity)
    if board.blanks and (yield from candidates.lay_on_blanks(words, longest)):
        return
    stack: list[Entry] = []
    for first in reversed(tree.expand(tree.root)):
        _push(stack, board, first, 1, board.on[first.label[0]])
        yield
    while stack:
        node, laid, at = stack.pop()
        word, depth = node.prefix, node.depth
        if laid == _ALL_BELOW_DONE:
            candidates.confirm(word, at, depth)
            findings.progress = node.stop / len(words)
        elif depth > longest:
            continue
        elif laid == depth:
            if node.word:  # confirmed after the words below it, so "cats" can vouch for "cat"
                stack.append((node, _ALL_BELOW_DONE, at))
            _push_children(stack, board, node.children or tree.expand(node), word, at)
            findings.steps += 1
        elif node.children == () and candidates.can_finish(word, laid):
            candidates.confirm(word, at, laid)
        else:
            _push(stack, board, node, laid + 1, _lay(board, at, word, laid))
        yield
    yield from candidates.confirm_hard_words()


def _push_children(
    stack: list[Entry], board: Bitboard, children: tuple[Node, ...], prefix: str, at: int
) -> None:
    """Push those whose labels can begin beside `at`, so that they come off in order."""
    before, laid, letter_before_last = board.before, len(prefix), prefix[-2:-1]
    around = 0
    for child in reversed(children):
        # One AND shows whether a spread, which costs as much as ten, is worth making.
        if origins := at & before[child.label[:2]]:
            letter, ends_soon = child.label[0], child.children == () and len(child.label) < 3
            if letter == letter_before_last:
                _push(stack, board, child, laid, origins)
            elif ends_soon or letter in board.inner:
                stack.append((child, laid, origins))
            else:  # the usual case, in which the children can share one spread
                around = around or board.spread(at)
                ends = around & board.on[letter]
                if child.label == letter:
                    stack.append((child, laid + 1, ends))
                else:
                    _push(stack, board, child, laid + 1, ends)


def _push(stack: list[Entry], board: Bitboard, node: Node, laid: int, at: int) -> None:
    """Push a node, unless its label cannot go on from `at`."""
    if laid < node.depth:
        word = node.prefix
        at &= board.before[word[laid : laid + 2]]
        if laid > 1 and word[laid] == word[laid - 2]:  # the commonest repeat: a step straight back
            at &= board.between[word[laid]]
    if at:
        stack.append((node, laid, at))


def _lay(board: Bitboard, at: int, word: str, laid: int) -> int:
    """Where `word[laid]` can lie, if the letter before it lies on one of `at`."""
    ends = board.spread(at) & board.on[word[laid]]
    if word[laid - 1 : laid + 1] in board.long_pairs:  # it may be on the same tile
        ends |= at & board.long
    return ends
