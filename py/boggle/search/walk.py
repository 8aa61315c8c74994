"""The search that usually runs: from each tile, follow the paths that the Patricia tree allows.

A path goes down the tree by the letters that it spells, so it always stands at a node or part of
the way along an edge. Read `from_node`, `along_edge` and `arrive`; the rest serves them. Three
things make this quicker than `plain`:

- A node's child is found by its letter's code, in one look-up.
- A tile on the path shows NO_LETTER, so the same look-up tells whether a tile is free.
- A path goes on only if a letter that can come next is on one of the tiles around.
"""

from collections.abc import Generator, Iterable
from itertools import pairwise, repeat
from operator import attrgetter, length_hint

from ..words.patricia import ANY_LETTER, ASK, BIT, NO_LETTER, OTHER, Node, PatriciaTree
from .findings import Findings
from .grid import Path
from .scores import Scores
from .tiles import Tile, lay_out, look_around, parts, path_to, put_away

STEPS_BETWEEN_PAUSES = 5_000

PATIENCE = 150
"""The steps that a walk may take for each tile and each word found.

A walk pays for every path that spells a word, and the sweep pays once, but far more. Past this
the board spells the same things in so many ways that the sweep is the cheaper.
"""
_MORE_PATIENCE = 10  # the factor for games with letter values, where the sweep is slower still

_STARTS_AT_ONCE = 36
_MANY_EDGES = 8


def walk(tree: PatriciaTree, findings: Findings) -> Generator[None, None, bool]:
    """Returns whether it got to the end. If not, the sweep must take over."""
    tiles = yield from lay_out(findings.grid, tree.codes)
    walker, patience = _Walker(tree, findings), PATIENCE
    if findings.scorer:
        walker.found = yield from Scores(findings, findings.scorer, tiles).build()
        patience *= _MORE_PATIENCE
    started = 0
    for starts in _batches_of_starts(tiles):
        started += len(starts)
        findings.steps += walker.start_on(starts)
        while walker.postponed:
            findings.progress = (started - walker.unfinished_starts()) / len(tiles)
            yield
            if findings.steps > patience * (len(tiles) + len(findings.words)):
                return False
            findings.steps += walker.resume()
        findings.progress = started / len(tiles)
        yield
    put_away(findings.grid, tiles)
    return True


def _batches_of_starts(tiles: list[Tile]) -> Iterable[list[Tile]]:
    """Going letter by letter keeps the nodes in use few enough for the processor's cache."""
    if len(tiles) <= _STARTS_AT_ONCE:
        return [tiles]
    by_letter = (sorted(part, key=attrgetter("code")) for part in parts(tiles))
    return (starts for part in by_letter for starts in parts(part, _STARTS_AT_ONCE))


class _Walker:
    """Extends paths. Each method gets a path's last tile, and where the path is in the tree.

    That is at `node` or, if it has only `depth` of the node's letters, on the edge to it.
    """

    def __init__(self, tree: PatriciaTree, findings: Findings) -> None:
        self.tree, self.grid = tree, findings.grid
        self.found: dict[str, Path | int] | Scores = findings.words
        """Takes each word, with the number of its last tile."""
        self.shortest, self.longest = findings.min_length, findings.max_length
        self.postponed: list[tuple[Node, int, list[Tile]]] = []
        self.allowed_steps = repeat(True, 0)
        """One for each step until the next pause. Taking them is quicker than counting."""

    def from_node(self, node: Node, tile: Tile) -> None:
        """Try each neighbour whose letter begins an edge out of `node`."""
        if node.depth >= self.longest or not next(self.allowed_steps, False):
            self.postpone(node, node.depth, tile)
            return
        slots, code = node.slots, tile.code
        tile.code = NO_LETTER
        for neighbour in tile.near:
            child = slots[neighbour.code]
            if child is None:
                continue
            neighbour.previous = tile
            if child.second is None:  # an edge of one letter: `arrive`, without the cost of a call
                if child.word is not None and child.depth >= self.shortest:
                    self.found[child.word] = neighbour.number
                if child.next & neighbour.around:
                    self.from_node(child, neighbour)
            elif child is not ASK:
                if child.second & neighbour.around:
                    self.along_edge(child, node.depth + 1, neighbour, child.second)
            elif neighbour.code != OTHER:  # a common letter, whose node is not built yet
                self.arrive(self.tree.build_child(node, neighbour.text), node.depth + 1, neighbour)
            elif neighbour.letters == ANY_LETTER:  # a blank
                self.take_every_edge(node, neighbour)
            else:
                self.ask_the_tree(node, node.depth, neighbour)
        tile.code = code

    def along_edge(self, node: Node, depth: int, tile: Tile, wanted: int) -> None:
        """Try each neighbour that can be the edge's next letter. `wanted` is that letter's bit."""
        if depth >= self.longest or not next(self.allowed_steps, False):
            self.postpone(node, depth, tile)
            return
        code = tile.code
        tile.code = NO_LETTER
        for neighbour in tile.near:
            if neighbour.letters & wanted and neighbour.code != NO_LETTER:
                neighbour.previous = tile
                if neighbour.code != OTHER or neighbour.letters == ANY_LETTER:  # it, or a blank
                    self.arrive(node, depth + 1, neighbour)
                else:
                    self.ask_the_tree(node, depth, neighbour)
        tile.code = code

    def arrive(self, node: Node, depth: int, tile: Tile) -> None:
        """The path has just taken `tile`. Note its word, and go on if the tiles around allow."""
        if depth < node.depth:
            wanted = BIT[self.tree.codes.get(node.prefix[depth], OTHER)]
            if wanted & tile.around:
                self.along_edge(node, depth, tile, wanted)
            return
        if node.word is not None and depth >= self.shortest:
            self.found[node.word] = tile.number
        if node.next & tile.around:
            self.from_node(node, tile)

    def ask_the_tree(self, node: Node, depth: int, tile: Tile) -> None:
        """Go down the tree by a rare letter, or by a tile such as Qu, u|m or -er."""
        if depth > 0 and self.grid.only_starts(tile.text):
            return
        for letters in self.grid.readings(tile.text):
            prefix = node.prefix[:depth] + letters
            if len(prefix) <= self.longest and (child := self.tree.find(prefix, node)):
                if not self.grid.only_ends(tile.text):
                    self.arrive(child, len(prefix), tile)
                elif child.word == prefix and len(prefix) >= self.shortest:
                    self.found[prefix] = tile.number

    def take_every_edge(self, node: Node, blank: Tile) -> None:
        """A blank can be the first letter of any edge out of `node`."""
        children = node.children or self.tree.expand(node)
        if has_many := len(children) > _MANY_EDGES:
            # Much lies ahead, so it pays to tell the tiles around that this blank is used.
            blank.letters = 0
            look_around(blank.near)
        depth, around = node.depth + 1, blank.around
        for child in children:
            if child.second is not None:
                if child.second & around:
                    self.along_edge(child, depth, blank, child.second)
                continue
            if child.word is not None and depth >= self.shortest:
                self.found[child.word] = blank.number
            if child.next & around:
                self.from_node(child, blank)
        if has_many:
            blank.letters = ANY_LETTER
            for tile in blank.near:
                tile.around = ANY_LETTER

    # Recursion is quickest but cannot pause. So when it is time to, each path that would have
    # gone on is postponed, and the recursion runs out.

    def start_on(self, tiles: list[Tile]) -> int:
        """Begin a path on each of `tiles`. Returns the steps taken."""
        off_board = Tile()
        off_board.code, off_board.near, off_board.previous = NO_LETTER, tiles, None
        self.allowed_steps = repeat(True, STEPS_BETWEEN_PAUSES + 1)  # getting on is no step
        self.from_node(self.tree.root, off_board)
        return STEPS_BETWEEN_PAUSES - length_hint(self.allowed_steps)

    def postpone(self, node: Node, depth: int, tile: Tile) -> None:
        """Keep a path for later, unless it is as long as a word may be."""
        if depth < self.longest:
            self.postponed.append((node, depth, path_to(tile)))

    def resume(self) -> int:
        """Go on with postponed paths until it is time for a pause. Returns the steps taken."""
        self.allowed_steps = repeat(True, STEPS_BETWEEN_PAUSES)
        while self.postponed and length_hint(self.allowed_steps):
            node, depth, path = self.postponed.pop()
            codes = [tile.code for tile in path]
            for tile, previous in pairwise(path):
                tile.previous, previous.code = previous, NO_LETTER
            self.arrive(node, depth, path[0])
            for tile, code in zip(path, codes, strict=True):
                tile.code = code
        return STEPS_BETWEEN_PAUSES - length_hint(self.allowed_steps)

    def unfinished_starts(self) -> int:
        return len({path[-2] for _, _, path in self.postponed})
