"""How fast ordinary word lists are read, and what hostile inputs cost.

Run `python -m benchmarks.reading`. Each hostile input gets a process of its own, on Linux.
"""

import resource
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from time import process_time

from boggle import BoggleError, load_dictionary, read_board
from boggle.reading.word_lists import read_word_list

MARKS = "a" + "\u0301\u0316" * 100_000
FIRST_FILE = """
import sys, time, boggle.cli
from boggle.reading.text import decode
data, start = sys.stdin.buffer.read(), time.process_time()
decode(data, "list", boggle.WordListError)
print(time.process_time() - start)
"""
HOSTILE: dict[str, tuple[Callable[[bytes], object], Callable[[], bytes]]] = {
    "List: 200,000 marks on a letter": (read_word_list, lambda: f"cat\n{MARKS}".encode()),
    "List: 15 million U+FDFA": (read_word_list, lambda: "\ufdfa".encode() * 15_000_000),
    "List: 64 MB of `[{},…]`": (read_word_list, lambda: b"[%s{}]" % (b"{}," * 22_000_000)),
    "List: 64 MB of `[0,…]`": (read_word_list, lambda: b"[%s0]" % (b"0," * 33_000_000)),
    "List: one word of 64 MB": (read_word_list, lambda: b"a" * 66_000_000),
    "List: 64 MB of line ends": (read_word_list, lambda: b"\n" * 66_000_000),
    "Board: 200,000 marks on a letter": (read_board, lambda: f"{MARKS}b/cd".encode()),
    "Board: 15 million U+FDFA": (read_board, lambda: "\ufdfa".encode() * 15_000_000),
    "Board: 1,000,001 rows": (read_board, lambda: b"a\n" * 1_000_001),
    "Board: 1,000,001 rows in JSON": (read_board, lambda: b'[%s"a"]' % (b'"a",' * 1_000_000)),
    "Board: 24 MB of `[{},…]`": (read_board, lambda: b"[%s{}]" % (b"{}," * 7_900_000)),
    "Board: 1,000,001 rows of holes": (read_board, lambda: b".\n" * 1_000_001),
}


def least_time(work: Callable[[], object]) -> float:
    times = []
    for _ in range(7):
        start = process_time()
        work()
        times.append(process_time() - start)
    return min(times)


def by_hand(data: bytes) -> list[str]:
    """The baseline: what a program that trusts its file would do."""
    return sorted({line.strip().lower() for line in data.decode().splitlines()})


def ordinary_lists() -> None:
    words = load_dictionary("common").words
    mixed = [word.title() if at % 7 == 0 else word for at, word in enumerate(words)]
    lists = {
        "One word a line": "\n".join(words),
        "Mixed case, CRLF": "\r\n".join(mixed),
        "With accents": "\n".join(words).replace("ee", "ée"),
        "With counts": "\n".join(f"{word},{len(word)}" for word in words),
        "With definitions": "\n".join(f"{word.upper()} a word that is {word}" for word in words),
    }
    print(f"| {len(words):,} words | ms | ÷ sorting a set of the lines |\n|---|---|---|")
    for name, text in lists.items():
        ours = least_time(partial(read_word_list, text.encode()))
        baseline = least_time(partial(by_hand, text.encode()))
        print(f"| {name} | {ours * 1000:.0f} | {ours / baseline:.1f} |")


def first_file() -> None:
    """What chardet costs a new process, such as `boggle assignment`."""
    print("| A process's first file | ms to decode it |\n|---|---|")
    for name, data in {
        "ASCII": b"cat\n" * 60_000,
        "With accents": "rôle\n".encode() * 60_000,
    }.items():
        command = [sys.executable, "-c", FIRST_FILE]
        least = min(float(subprocess.check_output(command, input=data)) for _ in range(7))
        print(f"| {name} | {least * 1000:.0f} |")


def hostile_input(name: str) -> None:
    read, make = HOSTILE[name]
    data = make()
    start, outcome = process_time(), "skipped"
    try:
        read(data)
    except BoggleError:
        outcome = "refused"
    seconds, peak = process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"| {name} | {outcome} | {seconds:.2f} | {len(data) >> 20} | {peak >> 10} |")


def main() -> None:
    print("| Input | Result | s | Its MB | Peak MB |\n|---|---|---|---|---|", flush=True)
    for name in HOSTILE:
        subprocess.run([sys.executable, "-m", "benchmarks.reading", name], check=True)
    print()
    ordinary_lists()
    print()
    first_file()


if __name__ == "__main__":
    hostile_input(sys.argv[1]) if sys.argv[1:] else main()
