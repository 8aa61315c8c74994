"""How every time in the report is taken: in processor time, with the tree built beforehand."""

import gc
from random import Random
from time import process_time
from unittest.mock import patch

from boggle import Board, Dictionary, Search, Solution, get_rules
from boggle.making.generate import random_board
from boggle.search import tiles

RULES = {count: get_rules("orthogonal", neighbours=count) for count in (4, 8)}


def boards(side: int, count: int, seed: object) -> list[Board]:
    random = Random(f"{side} {seed}")
    return [random_board((side, side), random) for _ in range(count)]


def solved(board: Board, neighbours: int, words: Dictionary, strategy: str) -> Solution:
    search = Search(board, RULES[neighbours], words, strategy)
    search.advance()
    return search.solution()


def timed(
    cases: list[Board], neighbours: int, words: Dictionary, strategy: str
) -> list[dict[str, float]]:
    """The seconds, steps and words of each board."""
    samples: list[dict[str, float]] = []
    gc.collect()
    gc.disable()  # as in `timeit`: or one board would pay for another's garbage
    try:
        # Only small boards can reuse the tiles of the one before, so here none does.
        with patch.object(tiles, "_SPARE_TILES", 0):
            for board in cases:
                start = process_time()
                solution = solved(board, neighbours, words, strategy)
                seconds, found = process_time() - start, solution.findings
                if found.strategy != strategy:
                    raise RuntimeError(f"The {strategy} handed over a board of side {board.width}.")
                samples.append(
                    {"seconds": seconds, "steps": found.steps, "words": len(found.words)}
                )
    finally:
        gc.enable()
    return samples


def with_every_node(words: Dictionary) -> Dictionary:
    nodes = [words.root]
    for node in nodes:
        nodes += words.expand(node)
    return words
