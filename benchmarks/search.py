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
WORK = {4: [(4, 1000, 15), (30, 3, 15), (200, 1, 5)], 8: [(4, 1000, 7), (30, 3, 7), (200, 1, 3)]}
WITH_BLANKS = [
    ("pers/l?tg/sine/ters", 15),
    ("pers/l?tg/si?e/ters", 9),
    ("p?rs/l?tg/si?e/ters", 5),
    ("p?rs/l?tg/si?e/te?s", 5),
    ("p?rs/l?t?/si?e/te?s", 5),
    ("p?rs/l?t?/?i?e/te?s", 3),
]


def race(
    baseline: Callable[[], object], ours: Callable[[], object], rounds: int, agree: bool = True
) -> list[tuple[float, float]]:
    """The seconds that each takes, in rounds in which they take turns to go first."""
    times = []
    for round_number in range(rounds):
        seconds, results = {}, {}
        for run in (baseline, ours) if round_number % 2 else (ours, baseline):
            gc.collect()
            start = process_time()
            results[run] = run()
            seconds[run] = process_time() - start
        if agree and results[baseline] != results[ours]:
            sys.exit("The two searches disagree.")
        times.append((seconds[baseline], seconds[ours]))
    return times


def show(name: str, times: list[tuple[float, float]], ratios: list[float]) -> None:
    medians = [f"{median(column) * 1000:,.0f} ms" for column in zip(*times, strict=True)]
    cells = [name, *medians, f"{median(ratios):.2f}×", f"{ratios[0]:.2f}×"]
    print(f"| {' | '.join(cells)} |", flush=True)


def compare(
    name: str, baseline: Callable[[], object], ours: Callable[[], object], rounds: int
) -> None:
    times = race(baseline, ours, rounds)
    show(name, times, [theirs / mine for theirs, mine in times])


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
        compare(
            name,
            lambda: textbook.find_words(board.tiles, links, textbook.load_trie(path)),
            lambda: boggle.solve(board.to_file(), rules, boggle.load_dictionary(source)).words,
            9,
        )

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
    print("\n| 200 dice boards, six bonuses each | Classic | By best path | Cost | First round |")
    print("|---|---|---|---|---|")
    for rules in ("ruzzle", "wordblitz", "friends", "wordament"):
        plain = partial(scores, "classic", [""] * len(lines), boggle.load_dictionary("enable"))
        words.forget()
        times = race(plain, partial(scores, rules, bonuses, words), 7, agree=False)
        show(f"`{rules}`", times, [valued / classic for classic, valued in times])


SECTIONS: dict[str, Callable[[], None]] = {
    "loading": loading,
    "straight": partial(random_boards, 4),
    "diagonals": partial(random_boards, 8),
    "blanks": blanks,
    "values": letter_values,
}


def main(sections: Sequence[str] = ()) -> None:
    print(f"Python {platform.python_version()} on {sys.platform}\n")
    print("| Work | Textbook | Ours | Speed | First round |\n|---|---|---|---|---|")
    for name in sections or SECTIONS:
        SECTIONS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
