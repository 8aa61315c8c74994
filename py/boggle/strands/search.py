"""The search for a puzzle's answers.

It covers the board with words as cheaply as it can, and then looks in each cover for words that
run together into a spangram. Each round tries more covers than the last, and favours words that
agree with the best solution so far.
"""

from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from functools import reduce
from itertools import islice
from math import inf
from operator import and_
from typing import NamedTuple

from ..model.board import Position
from ..search.grid import Grid
from ..words.patricia import PatriciaTree
from .covers import cheapest_first, fair_costs, lay_pieces
from .lexicon import Lexicon
from .ranking import Ranking
from .strand import Strand, all_strands, links_of, spans, strand_along

SHORTEST_ANSWER = 4
_MOST_SPANGRAM_WORDS = 4
# A real puzzle has about 3,000.
_MOST_STRANDS = 40_000
# The beam's width, and the covers to look into.
_ROUNDS = ((150, 400), (600, 1200), (2500, 3000))
# A cover that costs this much more than the best solution's has no hope.
_HOPELESS = 14
# A short word fits almost anywhere, but counts only inside the spangram.
_SHORT_WORD_COST = 3
_FOUND_COST = -20


class Piece(NamedTuple):
    """A word on a set of tiles, with each way to trace it there."""

    word: str
    tiles: int
    strands: list[Strand]


class Candidate(NamedTuple):
    cost: float
    spangram: Strand
    parts: tuple[str, ...]
    """The spangram's words."""
    theme: tuple[Strand, ...]
    cover: tuple[int, ...]


class StrandsSearch:
    """`found` gives each answer that the player has, with its path if that is known."""

    def __init__(
        self,
        grid: Grid,
        lexicon: Lexicon,
        count: int | None,
        clue: str,
        found: Mapping[str, Sequence[int]],
        ruled_out: Collection[str],
    ) -> None:
        self.grid, self.lexicon, self.count = grid, lexicon, count
        self.ranking = Ranking(lexicon, clue)
        self._claimed, self.ruled_out = found, set(ruled_out)
        self._links = links_of(grid)
        self.found: dict[str, list[Strand]] = {}
        """Those of `found` that are on the board, with their possible paths."""
        self.words: set[str] = set()
        """Every word on the board."""
        self.candidates: dict[tuple[str, ...], Candidate] = {}
        self.has_too_many_words = False
        self.progress = 0.0

    def run(self) -> Generator[None, None, None]:
        pieces = yield from self._pieces()
        shapes, tile_count = [each.tiles for each in pieces], len(self.grid.tiles)
        tried = set()
        for number, (beam, covers) in enumerate(_ROUNDS):
            best = min(self.candidates.values(), default=None)
            costs = [self._cost(each, best) for each in pieces]
            costs = yield from fair_costs(shapes, costs, tile_count)
            most = sum(costs[at] for at in best.cover) + _HOPELESS if best else inf
            ways = yield from lay_pieces(shapes, costs, tile_count, beam, most)
            for cover in islice(cheapest_first(ways, (1 << tile_count) - 1, shapes, costs), covers):
                if cover not in tried:
                    tried.add(cover)
                    yield from self._consider(cover, [pieces[at] for at in cover])
                yield
            self.progress = (number + 1) ** 2 / len(_ROUNDS) ** 2

    def positions(self, strand: Strand) -> list[Position]:
        return [divmod(tile, self.grid.width) for tile in strand.path]

    def _pieces(self) -> Generator[None, None, list[Piece]]:
        for each in (yield from all_strands(self.grid, PatriciaTree(self._claimed), _MOST_STRANDS)):
            self.found.setdefault(each.letters, []).append(each)
        used = 0
        for word, ways in self.found.items():
            ways[:] = [each for each in ways if each.path == tuple(self._claimed[word])] or ways
            used |= reduce(and_, (each.tiles for each in ways))
        strands = yield from all_strands(self.grid, self.lexicon.tree, _MOST_STRANDS)
        self.has_too_many_words = len(strands) > _MOST_STRANDS
        self.words = {each.letters for each in strands}
        free = [it for it in strands if not it.tiles & used and it.letters not in self.found]
        alike: dict[tuple[str, int], list[Strand]] = {}
        for each in (*free, *(way for ways in self.found.values() for way in ways)):
            alike.setdefault((each.letters, each.tiles), []).append(each)
        return [Piece(*key, each) for key, each in alike.items()]

    def _cost(self, piece: Piece, best: Candidate | None) -> float:
        if piece.word in self.found:
            return _FOUND_COST
        if len(piece.word) < SHORTEST_ANSWER:
            return self.ranking.part_cost(piece.word) + _SHORT_WORD_COST
        theme = list(self.found)
        if best:
            theme = [each.letters for each in best.theme if not each.tiles & piece.tiles]
            theme += () if best.spangram.tiles & piece.tiles else best.parts
        return self.ranking.word_cost(piece.word) - self.ranking.fit(piece.word, theme)

    def _consider(self, cover: tuple[int, ...], pieces: list[Piece]) -> Iterator[None]:
        for chain in self._spangrams(pieces):
            parts = tuple(each.letters for each in chain)
            path = tuple(tile for each in chain for tile in each.path)
            spangram = strand_along("".join(parts), path, self.grid.width)
            others = [each for each in pieces if not each.tiles & spangram.tiles]
            answers = (spangram.letters, *sorted(each.word for each in others))
            if (
                self._allows(answers)
                and (theme := _uncrossed(others, spangram.squares)) is not None
            ):
                cost = self.ranking.cost(parts, answers[1:])
                # A found answer that is no word is several, as only the spangram is.
                cost += _HOPELESS * sum(not self.lexicon.zipf(word) for word in answers[1:])
                candidate = Candidate(cost, spangram, parts, theme, cover)
                self.candidates[answers] = min(candidate, self.candidates.get(answers, candidate))
            yield

    def _allows(self, answers: Sequence[str]) -> bool:
        distinct = set(answers)
        is_new = len(distinct) == len(answers) and distinct.isdisjoint(self.ruled_out)
        return is_new and distinct.issuperset(self.found) and len(answers[0]) >= SHORTEST_ANSWER

    def _spangrams(self, cover: list[Piece]) -> Iterator[tuple[Strand, ...]]:
        """The runs of a cover's words that span the board, and leave the right theme words."""
        short = [each.tiles for each in cover if len(each.word) < SHORTEST_ANSWER]
        longest = len(cover) - self.count + 1 if self.count else _MOST_SPANGRAM_WORDS
        if not len(short) <= longest <= _MOST_SPANGRAM_WORDS:
            return
        needed, strands = sum(short), [way for each in cover for way in each.strands]
        chains: list[tuple[tuple[Strand, ...], int]] = [((), 0)]
        for size in range(1, longest + 1):
            chains = [
                ((*chain, each), tiles | each.tiles)
                for chain, tiles in chains[:_MOST_STRANDS]
                for each in strands
                if not each.tiles & tiles
                and (not chain or each.path[0] in self._links[chain[-1].path[-1]])
            ]
            if size == longest or not self.count:
                yield from (
                    chain
                    for chain, tiles in chains
                    if needed & tiles == needed and spans(tiles, self.grid)
                )


def _uncrossed(pieces: Sequence[Piece], squares: int) -> tuple[Strand, ...] | None:
    """A strand of each piece, none of which crosses another or cuts one of `squares`."""
    if not pieces:
        return ()
    for cuts, strand in {each.squares: each for each in pieces[0].strands}.items():
        if not cuts & squares and (rest := _uncrossed(pieces[1:], squares | cuts)) is not None:
            return (strand, *rest)
    return None
