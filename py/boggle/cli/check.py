"""`boggle check`."""

from typing import Literal

import click

from ..model.errors import BoggleError
from ..play.marking import Marks, mark
from ..search.formats import to_csv, to_json
from .files import write_output
from .options import Game, format_option, game_options, output_option
from .score import printable, read_list
from .solve import solve_assignment
from .streams import tell

NOT_ALL_CORRECT = 1
_WORDS_NAMED = 5
_FAULTS: tuple[Literal["missing", "extra", "repeated", "unsorted"], ...] = (
    "missing",
    "extra",
    "repeated",
    "unsorted",
)


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@format_option("text", "json", "csv")
@output_option
@game_options(default_rules="orthogonal")
def check(game: Game, files: tuple[str, ...], file_format: str, output: str | None) -> int:
    """Mark `foundwords` files against what `assignment` would write in this folder."""
    solution = solve_assignment(game, None)
    rows: list[tuple[str, Marks]] = []
    for name in files:
        try:
            text = read_list(name, "the file")
        except BoggleError as error:
            if len(files) == 1:
                raise
            text = ""  # one pupil's file must not stop the class's marking
            tell([f"{error} It is marked as empty."])
        if text != text.lower():
            tell([f"{name!r} has capitals, which are read as small letters."])
        rows.append((name, mark(text, solution)))
    if file_format == "json":
        written = to_json({"files": [{"name": name, **marks} for name, marks in rows]})
    elif file_format == "csv":
        cells = [
            (name, marks["correct"], marks["sorted"], *(" ".join(marks[it]) for it in _FAULTS))
            for name, marks in rows
        ]
        written = to_csv(("name", "correct", "sorted", *_FAULTS), cells)
    else:
        width = max(map(len, files))
        written = "".join(f"{printable(f'{name:{width}}  {_summary(it)}')}\n" for name, it in rows)
    write_output(written, output)
    return 0 if all(marks["correct"] for _, marks in rows) else NOT_ALL_CORRECT


def _summary(marks: Marks) -> str:
    parts = []
    for fault in _FAULTS:
        if words := marks[fault]:
            more = " …" if len(words) > _WORDS_NAMED else ""
            parts.append(f"{len(words):,} {fault} ({' '.join(words[:_WORDS_NAMED])}{more})")
    return "; ".join(parts) or "correct"
