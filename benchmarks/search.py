"""`boggle.solve(...).words` against the textbook search. Runs in CPython and in Pyodide."""

import gc
import platform
import sys
from collections.abc import Callable
from random import Random
from statistics import median
from time import perf_counter

import boggle
from boggle.making.generate import random_board
from boggle.model.resources import DATA
from boggle.search.grid import adjacency

from . import textbook

Words = list[list[str]]

# Side, boards in a round, rounds.
WORK = [(4, 1000, 15), (30, 3, 9), (200, 1, 3)]


def compare(
    name: str, baseline: Callable[[], Words], ours: Callable[[], Words], rounds: int
) -> None:
    """Alternate the two, check that they agree, and print the median ratio and the first."""
    times: list[tuple[float, float]] = []
    for round_number in range(rounds):
        seconds, words = {}, {}
        for run in (baseline, ours) if round_number % 2 else (ours, baseline):
            gc.collect()
            start = perf_counter()
            words[run] = run()
            seconds[run] = perf_counter() - start
        if words[baseline] != words[ours]:
            sys.exit(f"{name}: the two searches disagree")
        times.append((seconds[baseline], seconds[ours]))
    ratios = [theirs / mine for theirs, mine in times]
    theirs, mine = (median(column) * 1000 for column in zip(*times, strict=True))
    cells = [name, f"{theirs:,.0f} ms", f"{mine:,.0f} ms", f"{median(ratios):.2f}×"]
    print(f"| {' | '.join(cells)} | {ratios[0]:.2f}× |", flush=True)


def compare_boards(side: int, count: int, rounds: int, neighbours: int) -> None:
    random = Random(side)
    boards = [random_board((side, side), random) for _ in range(count)]
    lines = ["/".join(map("".join, board.rows)).replace("qu", "(q)u") for board in boards]
    links = adjacency(side, side, neighbours)
    rules = "wordhunt" if neighbours == 8 else "orthogonal"  # in both, Q is a plain Q
    trie, words = textbook.load_trie(DATA / "enable.txt"), boggle.load_dictionary("enable")
    compare(
        f"{count:,} of {side}×{side}, {neighbours} neighbours",
        lambda: [textbook.find_words(board.tiles, links, trie) for board in boards],
        lambda: [boggle.solve(line, rules, words).words for line in lines],
        rounds,
    )


def main() -> None:
    print(f"Python {platform.python_version()} on {sys.platform}\n")
    print("| Work | Textbook | Ours | Ratio | First round |\n|---|---|---|---|---|")
    board = random_board((4, 4), Random(0))
    links = adjacency(4, 4, 8)
    compare(
        "Load the list, solve one board",
        lambda: [textbook.find_words(board.tiles, links, textbook.load_trie(DATA / "enable.txt"))],
        lambda: [boggle.solve(board.to_line(), "wordhunt", boggle.load_dictionary("enable")).words],
        9,
    )
    for neighbours in (8, 4):
        for side, count, rounds in WORK:
            compare_boards(side, count, rounds, neighbours)


if __name__ == "__main__":
    main()
