"""The search for large and hard boards: go down the tree once, moving all tiles together.

At each node, `at` is the set of tiles on which its prefix can end if tiles may repeat. An empty
set prunes the branch, and a word is reached once however many paths spell it. Allowing repeats
can only add words, so a word that might rely on one is confirmed by tracing it.
"""

import re
from collections.abc import Iterator

from ..words.patricia import Node, PatriciaTree
from .findings import Findings
from .trace import Path, TooSlow

# A double letter cannot be one tile used twice, since no tile touches itself.
_may_reuse_a_tile = re.compile(r"(.).+\1", re.DOTALL).search


def sweep(tree: PatriciaTree, findings: Findings) -> Iterator[None]:
    findings.strategy = "sweep"
    tracer = yield from findings.tracer()
    board, words, clues = tracer.board, tree.words, findings.clues
    spread, long_pairs, long_starts = board.spread, board.long_pairs, board.long_starts
    longest = min(findings.max_length, board.capacity)
    exact = board.exact
    hard_words: list[str] = []
    traced = ""
    traced_path: Path = ()

    # The node being explored, its children still to visit, `at`, and the tiles next to `at`.
    node, children, at, reach = tree.root, iter(tree.expand(tree.root)), 0, -1
    stack: list[tuple[Node, Iterator[Node], int, int]] = []
    while True:
        child = next(children, None)
        if child is None:
            # Words are judged on the way back up, so that "cats" can vouch for "cat".
            if not stack:
                break
            findings.progress = node.stop / len(words)
            word, ends, one_short = node.word, at, False
            node, children, at, reach = stack.pop()
        elif child.depth > longest:
            continue
        else:
            spelling, ends, one_short = words[child.start], at, False
            for position in range(node.depth, child.depth):
                letter = spelling[position]
                masks = board[letter]
                staying = 0
                if long_pairs and spelling[position - 1 : position + 1] in long_pairs:
                    staying = ends & board.long
                # One AND shows whether a spread, which is eight operations, is worth making.
                # Stepping straight back is the commonest repeat, so it is ruled out here.
                turns_back = position > 1 and letter == spelling[position - 2]
                origins = ends & (masks.between if turns_back else masks.beside)
                if not position:
                    ends = masks.on
                elif not origins:
                    ends = 0
                elif child.children == () and position + 1 == child.depth and not staying:
                    ends, one_short = origins, True  # a leaf needs one end, not all of them
                else:
                    yield
                    if position > node.depth or turns_back:
                        ends = spread(origins) & masks.on
                    else:
                        reach = reach or spread(at)  # shared by the node's children
                        ends = reach & masks.on
                if staying:
                    ends |= staying
                if not ends:
                    break
            if not ends:
                continue
            findings.steps += 1
            if child.children != ():
                stack.append((node, children, at, reach))
                node, children, at, reach = child, iter(tree.expand(child)), ends, 0
                continue
            word = child.word

        if word is None or len(word) < findings.min_length:
            continue
        yield
        tile_a_letter = not long_starts or long_starts.isdisjoint(word)
        if tile_a_letter and traced.startswith(word):
            clues[word] = traced_path[: len(word)]
        elif tile_a_letter and exact and not _may_reuse_a_tile(word):
            clues[word] = ends.bit_length() - 1
        else:
            try:
                path = tracer.backtrack(word, ends, board.offsets if one_short else (0,))
            except TooSlow:
                hard_words.append(word)
                continue
            if path is None:
                continue
            traced = word
            clues[word] = traced_path = path
        findings.words.append(word)

    # These come last, so that a search stopped on one of them has all the other words.
    for word in sorted(hard_words, key=len):
        if path := (yield from tracer.trace_with_pruning(word)):
            clues[word] = path
            findings.words.append(word)
