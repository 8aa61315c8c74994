"""`boggle strands`."""

import sys

import click

from ..model.errors import BoggleError
from ..picture import is_picture, read_picture
from ..search.formats import to_json
from .files import read_board_file, write_output
from .options import board_option, format_option, output_option, time_limit_option
from .score import read_list
from .streams import is_terminal, tell
from .terminal import INCOMPLETE

_SOLUTIONS_PRINTED = 3


@click.command()
@click.argument("file", required=False)
@board_option
@click.option("--count", type=int, help="The number of answers, the spangram included.")
@click.option("--clue", default="", metavar="TEXT", help="The puzzle's theme.")
@click.option("--found", "found_file", metavar="FILE", help="The answers found so far, or -.")
@click.option("--not", "ruled_out", multiple=True, metavar="WORD", help="A word that is no answer.")
@format_option("text", "json")
@output_option
@time_limit_option
def strands(
    file: str | None,
    text: str | None,
    count: int | None,
    clue: str,
    found_file: str | None,
    ruled_out: tuple[str, ...],
    file_format: str,
    output: str | None,
    time_limit: float | None,
) -> int:
    """Solve a Strands puzzle from FILE or --board: the words that cover the board."""
    from ..strands import read_answers, solve_strands  # late, so other commands start sooner

    if text is not None and file is not None:
        raise BoggleError("Two boards were given. Use either a file or --board.")
    if text is None and file in (None, "-") and (found_file == "-" or is_terminal(sys.stdin)):
        raise BoggleError("No board was given. Name a file, or give its 48 letters with --board.")
    source = read_board_file(file or "-") if text is None else text
    board = (
        read_picture(source).board if isinstance(source, bytes) and is_picture(source) else source
    )
    found = read_answers(read_list(found_file), board) if found_file else []
    result = solve_strands(
        board, count, clue, found=found, ruled_out=ruled_out, time_limit=time_limit
    )
    tell(result.notes)
    lines = [
        f"{each.confidence.capitalize()}: {each.spangram.upper()} "
        + " ".join(answer.word for answer in each.words[1:])
        for each in result.solutions[:_SOLUTIONS_PRINTED]
    ] or [" ".join(["Likeliest words:", *result.other_words])]
    lines[1:] = [f"Or: {line.partition(' ')[2]}" for line in lines[1:]]
    written = to_json(result.to_dict()) if file_format == "json" else "\n".join([*lines, ""])
    write_output(written, output, complete=result.complete)
    return 0 if result.complete else INCOMPLETE
