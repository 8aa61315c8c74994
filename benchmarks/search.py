"""`boggle.solve` against the textbook search, in CPython or in Pyodide.

Name some of the sections to run only those: `python -m benchmarks.search straight blanks`.
"""

import gc
import os
import platform
import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import boggle
from boggle.making.generate import random_board
from boggle.model.resources import DATA, ROOT
from boggle.search.grid import adjacency

from . import textbook

ENABLE = DATA / "en" / "enable.txt"
PUBLIC_DATA = Path(os.environ.get("BOGGLE_TEST_DATA", ROOT.parent / "shared" / "data"))

# By number of neighbours: the side, boards in a round, and rounds.
WORK = {4: [(4, 300, 15), (30, 1, 15), (200, 1, 3)], 8: [(4, 300, 7), (30, 1, 7), (200, 1, 1)]}
WITH_BLANKS = [
    ("pers/l?tg/sine/ters", 9),
    ("pers/l?tg/si?e/ters", 5),
    ("p?rs/l?tg/si?e/ters", 3),
]
FIRST_ROUNDS = 3

Work = Callable[[], object]
Times = list[tuple[float, float]]


def race(
    baseline: Work, ours: Work, rounds: int, agree: bool = True, prepare: Work = lambda: None
) -> Times:
    """The seconds that each takes, in rounds in which they take turns to go first."""
    times = []
    for round_number in range(rounds):
        seconds, results = {}, {}
        prepare()
        for run in (baseline, ours) if round_number % 2 else (ours, baseline):
            gc.collect()
            start = process_time()
            results[run] = run()
            seconds[run] = process_time() - start
        if agree and results[baseline] != results[ours]:
            sys.exit("The two searches disagree.")
        times.append((seconds[baseline], seconds[ours]))
    return times


def show(name: str, later: Times, first: Times) -> None:
    """The two sides' median times, and the median of their ratio in first and later rounds."""
    medians = [f"{median(column) * 1000:,.0f} ms" for column in zip(*later, strict=True)]
    ratios = [
        f"{median(a / b for a, b in times):.2f}×" if times else "" for times in (first, later)
    ]
    print(f"| {' | '.join([name, *medians, *ratios])} |", flush=True)


def compare(name: str, baseline: Work, ours: Work, rounds: int, words: boggle.Dictionary) -> None:
    """In a first round, `words` has none of its nodes built."""
    first = race(baseline, ours, min(rounds, FIRST_ROUNDS), prepare=words.forget)
    show(name, race(baseline, ours, rounds), first)


@cache
def enable_trie() -> textbook.Trie:
    trie = textbook.load_trie(ENABLE)
    gc.freeze()  # or each collection, on either side's clock, would go through it
    return trie


def lines_of(boards: Sequence[boggle.Board]) -> list[str]:
    return [board.to_line() for board in boards]


def loading() -> None:
    def load_and_solve(name: str, path: Path, source: str | Path, rules: str) -> None:
        board = boggle.read_board("scvs/alta/nfdt/gtam")
        links = adjacency(4, 4, boggle.get_rules(rules).neighbours)
        times = race(
            lambda: textbook.find_words(board.tiles, links, textbook.load_trie(path)),
            lambda: boggle.solve(board.to_file(), rules, boggle.load_dictionary(source)).words,
            5,
        )
        show(name, times, [])

    load_and_solve("Load `enable`, solve a 4×4", ENABLE, "enable", "classic")
    if (classroom := PUBLIC_DATA / "5desk.txt").exists():
        load_and_solve("Read `5desk.txt`, solve a 4×4", classroom, classroom, "orthogonal")
    else:
        print("| Read `5desk.txt`, solve a 4×4 | It is not in `BOGGLE_TEST_DATA` | | | |")


def random_boards(neighbours: int) -> None:
    def one_size(side: int, count: int, rounds: int) -> None:
        random = Random(side)
        boards = [random_board((side, side), random) for _ in range(count)]
        lines, links = lines_of(boards), adjacency(side, side, neighbours)
        rules = "wordhunt" if neighbours == 8 else "orthogonal"  # in both, Q is a plain Q
        trie, words = enable_trie(), boggle.load_dictionary("enable")
        compare(
            f"{count:,} of {side}×{side}, {'diagonals' if neighbours == 8 else 'no diagonals'}",
            lambda: [textbook.find_words(board.tiles, links, trie) for board in boards],
            lambda: [boggle.solve(line, rules, words).words for line in lines],
            rounds,
            words,
        )

    for work in WORK[neighbours]:
        one_size(*work)


def blanks() -> None:
    def one_board(line: str, rounds: int) -> None:
        tiles, words = line.replace("/", ""), boggle.load_dictionary("enable")
        compare(
            f"`{line}`",
            partial(textbook.find_words_with_blanks, [*tiles], adjacency(4, 4, 8), enable_trie()),
            lambda: boggle.solve(line, dictionary=words).words,
            rounds,
            words,
        )

    for work in WITH_BLANKS:
        one_board(*work)


def letter_values() -> None:
    """What best paths cost: here the baseline is our own solve of the same boards."""
    random = Random(0)
    lines = lines_of([random_board((4, 4), random, "dice") for _ in range(200)])
    kinds = ("dl", "dl", "tl", "dw", "dw", "tw")

    def some_bonuses() -> str:
        tiles = zip(random.sample(range(16), len(kinds)), kinds, strict=True)
        return ",".join(f"r{tile // 4}c{tile % 4}:{kind}" for tile, kind in tiles)

    def scores(rules: str, bonuses: Sequence[str], words: boggle.Dictionary) -> list[int]:
        games = zip(lines, bonuses, strict=True)
        return [boggle.solve(line, rules, words, bonus=bonus).score for line, bonus in games]

    bonuses, words = [some_bonuses() for _ in lines], boggle.load_dictionary("enable")
    classic = partial(scores, "classic", [""] * len(lines), words)
    print("\n| 200 dice boards, six bonuses each | By best path | Classic | | Cost |")
    print("|---|---|---|---|---|")
    classic()
    for rules in ("ruzzle", "wordament"):
        show(
            f"`{rules}`", race(partial(scores, rules, bonuses, words), classic, 5, agree=False), []
        )


SECTIONS: dict[str, Callable[[], None]] = {
    "loading": loading,
    "straight": partial(random_boards, 4),
    "diagonals": partial(random_boards, 8),
    "blanks": blanks,
    "values": letter_values,
}


def main(sections: Sequence[str] = ()) -> None:
    print(f"Python {platform.python_version()} on {sys.platform}\n")
    print("| Work | Textbook | Ours | First | Later |\n|---|---|---|---|---|")
    for name in sections or SECTIONS:
        SECTIONS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
