"""How often the first solution is the published one, and how soon it comes.

Every second puzzle was kept back while the solver was written. Name `tuning` or `kept-back` to run
one half alone, and add `--pyodide` to run it in Pyodide, under Node.
"""

import json
import os
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import boggle

DATA = Path(os.environ.get("BOGGLE_TEST_DATA", "../shared/data"))


def measure(title: str, puzzles: list[dict[str, Any]], with_count: bool) -> None:
    seconds, answers_right, answers = [], 0, 0
    said, right = Counter[str](), Counter[str]()
    for puzzle in puzzles:
        published = {puzzle["spangram"], *puzzle["words"]}
        start = perf_counter()
        result = boggle.solve_strands(
            puzzle["board"], len(published) if with_count else None, puzzle["clue"]
        )
        seconds.append(perf_counter() - start)
        answers += len(published)
        for first in result.solutions[:1]:
            words = {answer.word for answer in first.words}
            answers_right += len(words & published)
            said[first.confidence] += 1
            right[first.confidence] += words == published and first.spangram == puzzle["spangram"]
    cells = [
        f"{title}, {'with' if with_count else 'without'} the count",
        f"{right.total()} of {len(puzzles)}",
        f"{answers_right / answers:.0%}",
        *(f"{right[kind]} of {said[kind]}" for kind in ("sure", "likely", "guess")),
        f"{median(seconds):.1f} s",
        f"{max(seconds):.1f} s",
    ]
    print("|", " | ".join(cells), "|", flush=True)


def main(names: list[str]) -> None:
    puzzles = json.loads((DATA / "strands.json").read_text("utf-8"))
    halves = {"kept-back": puzzles[1::2], "tuning": puzzles[::2]}
    print("| Puzzles | First is right | Answers right | Sure | Likely | Guess | Median | Slowest |")
    print("|---|---|---|---|---|---|---|---|")
    for name in names or halves:
        for with_count in (True, False):
            measure(name.replace("-", " ").capitalize(), halves[name], with_count)


if __name__ == "__main__":
    names = [name for name in sys.argv[1:] if name != "--pyodide"]
    if "--pyodide" in sys.argv:
        from scripts.pyodide import run_in_pyodide

        program = "os.environ['BOGGLE_TEST_DATA'] = '/mnt/2'\nfrom benchmarks.strands import main\n"
        run_in_pyodide(f"{program}main({names})", DATA.resolve()).check_returncode()
    else:
        main(names)
