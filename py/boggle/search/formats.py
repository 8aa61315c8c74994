"""A solution as a file."""

import json
from collections.abc import Iterable, Sequence

from .solution import Solution

FORMATS = ("text", "json", "csv")


def render(solution: Solution, file_format: str) -> str:
    if file_format == "json":
        return to_json(solution.to_dict())
    if file_format == "csv":
        rows = (
            (word, solution.points(word), _write_path(solution, word), solution.complete)
            for word in solution.words
        )
        return to_csv(("word", "score", "path", "complete"), rows)
    return "".join(f"{word}\n" for word in solution.words)


def _write_path(solution: Solution, word: str) -> str:
    # Not "0,1" or "0:1", which a spreadsheet would turn into a number or a time.
    return " ".join(f"r{row}c{column}" for row, column in solution.path(word))


def to_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False) + "\n"


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    import csv
    import io

    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_inert, row) for row in rows)
    return out.getvalue()


def _inert(cell: object) -> object:
    """Keep a spreadsheet from running a cell as a formula."""
    if isinstance(cell, bool):
        return str(cell).lower()
    starts_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if starts_formula else cell
