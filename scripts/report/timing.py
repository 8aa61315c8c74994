"""How every time in the report is taken: in processor time, with the tree built beforehand."""

from random import Random
from time import process_time

from boggle import Board, Dictionary, Search, Solution, get_rules
from boggle.making.generate import random_board

RULES = {count: get_rules("orthogonal", neighbours=count) for count in (4, 8)}


def boards(side: int, count: int, seed: object) -> list[Board]:
    random = Random(f"{side} {seed}")
    return [random_board((side, side), random) for _ in range(count)]


def solved(board: Board, neighbours: int, words: Dictionary, strategy: str) -> Solution:
    search = Search(board, RULES[neighbours], words, strategy)
    search.advance()
    return search.solution()


def timed(
    board: Board, neighbours: int, words: Dictionary, strategy: str
) -> tuple[float, Solution]:
    start = process_time()
    solution = solved(board, neighbours, words, strategy)
    return process_time() - start, solution


def with_every_node(words: Dictionary) -> Dictionary:
    nodes = [words.root]
    for node in nodes:
        nodes += words.expand(node)
    return words
