"""Hard boards, stopping, and the largest board."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from itertools import product
from random import Random
from string import ascii_lowercase
from time import process_time

import boggle
from boggle.making.generate import random_board
from boggle.model.bonus import KINDS

PATIENCE = 20


def square(tile: str, side: int) -> str:
    return "/".join([tile * side] * side)


def after(seconds: float) -> Callable[[], bool]:
    """A limit in processor time, which other work on the machine does not use up."""
    deadline = process_time() + seconds
    return lambda: process_time() > deadline


def hard_boards() -> None:
    stems = ["a" * 8 + a + b for a, b in product(ascii_lowercase, repeat=2)]
    print("| Hard board | Words | Time |\n|---|---|---|")
    for name, board, words in [
        ("12×12 of a, 676 words with one stem", square("a", 12), stems),
        ("6×6 of a, two impossible words", square("a", 6), ["a" * 37, "a" * 20 + "b"]),
        ("4×4 with 8 blanks, `enable`", "p?r?/l?t?/?i?e/?e?s", "enable"),
        ("4×4 with 12 blanks, `enable`", "p???/??t?/?i??/???s", "enable"),
        ("4×4 of blanks, `enable`", square("?", 4), "enable"),
    ]:
        start = process_time()
        solution = boggle.solve(
            board, "classic", boggle.load_dictionary(words), cancel=after(PATIENCE)
        )
        time = f"{(process_time() - start) * 1000:,.0f} ms"
        outcome = time if solution.complete else f"Stopped after {PATIENCE} s"
        print(f"| {name} | {len(solution.words):,} | {outcome} |")


def letter_values() -> None:
    print("\n| `ruzzle`, a bonus on every third tile | Words | Time |\n|---|---|---|")
    for side in (100, 101):
        random = Random(side)
        bonus = ",".join(
            f"r{tile // side}c{tile % side}:{random.choice(list(KINDS))}"
            for tile in range(0, side**2, 3)
        )
        board, start = random_board((side, side), random), process_time()
        solution = boggle.solve(board, "ruzzle", boggle.load_dictionary("enable"), bonus=bonus)
        print(f"| {side}×{side} | {len(solution.words):,} | {process_time() - start:.1f} s |")


def lateness() -> None:
    """How long after its limit a search comes back, with a dictionary never used before."""
    print("\n| Stopped search | Latest return, of 7 limits |\n|---|---|")
    for name, board, words in [
        ("Inside one word", boggle.read_board("a...a...a/" * 2 + square("a", 9)), ["a" * 87]),
        ("4×4 of blanks", boggle.read_board(square("?", 4)), "enable"),
        ("4×4 with 6 blanks", boggle.read_board("p?rs/l?t?/?i?e/te?s"), "enable"),
        ("80×80", random_board((80, 80), Random(0)), "enable"),
        ("1000×1000", random_board((1000, 1000), Random(0)), "enable"),
    ]:
        late = []
        for step in range(7):
            dictionary, limit = boggle.load_dictionary(words), 0.005 * 2.4**step
            start = process_time()
            solution = boggle.solve(board, dictionary=dictionary, cancel=after(limit))
            if not solution.complete:
                late.append(process_time() - start - limit)
            del solution
        print(f"| {name} | {max(late) * 1000:.0f} ms |")


def largest_boards() -> None:
    print("\n| `boggle solve`, 4 neighbours | Time | Peak memory |\n|---|---|---|")
    for side in (250, 500, 1000):
        with tempfile.TemporaryFile() as board:
            board.write(random_board((side, side), Random(0)).to_file().encode())
            board.seek(0)
            command = [
                sys.executable,
                "-m",
                "boggle",
                "solve",
                "--rules=orthogonal",
                "--dict=enable",
            ]
            process = subprocess.Popen(command, stdin=board, stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"The {side}×{side} board failed.")
        seconds = usage.ru_utime + usage.ru_stime
        print(f"| {side}×{side} | {seconds:.1f} s | {usage.ru_maxrss / 1000:.0f} MB |")


if __name__ == "__main__":
    largest_boards()  # first, because a child's peak memory counts what its parent had
    print()
    hard_boards()
    letter_values()
    lateness()
