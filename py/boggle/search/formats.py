"""A solution as a file."""

import json
from collections.abc import Generator, Iterable, Sequence
from typing import Any

from ..model.pausing import finish
from .solution import Solution

FORMATS = ("text", "json", "csv")
_WORDS_AT_ONCE = 500


def render(solution: Solution, file_format: str) -> str:
    return finish(rendering(solution, file_format))


def rendering(solution: Solution, file_format: str) -> Generator[None, None, str]:
    """`render`, with a pause after each word whose path it needs."""
    if file_format not in ("json", "csv"):
        return "".join(f"{word}\n" for word in solution.words)
    entries = []
    for word in solution.words:
        entries.append(solution.entry(word, (yield from solution.trace(word))))
        yield
    parts = []
    if file_format == "json":
        head, _, tail = to_json(solution.to_dict(words=[])).rpartition("[]")
        for start in range(0, len(entries), _WORDS_AT_ONCE):
            parts.append(to_json(entries[start : start + _WORDS_AT_ONCE])[1:-2])
            yield
        return f"{head}[{', '.join(parts)}]{tail}"
    header = to_csv(("word", "score", "path", "complete", "spelling"), ())
    for start in range(0, len(entries), _WORDS_AT_ONCE):
        rows = [_row(entry, solution) for entry in entries[start : start + _WORDS_AT_ONCE]]
        parts.append(_csv_lines(rows))
        yield
    return header + "".join(parts)


def _row(entry: dict[str, Any], solution: Solution) -> tuple[object, ...]:
    # Not "0,1" or "0:1", which a spreadsheet would turn into a number or a time.
    path = " ".join(f"r{row}c{column}" for row, column in entry["path"])
    return entry["word"], entry["score"], path, solution.complete, entry["spelling"]


def to_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False) + "\n"


def to_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return _csv_lines([header, *rows])


def _csv_lines(rows: Iterable[Sequence[object]]) -> str:
    import csv
    import io

    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return out.getvalue()


def _inert(cell: object) -> object:
    """Keep a spreadsheet from running a cell as a formula."""
    if isinstance(cell, bool):
        return str(cell).lower()
    starts_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if starts_formula else cell
