"""`boggle read`."""

import click

from ..making.generate import read_size
from ..model.board import Position
from ..model.bonus import write_bonus
from ..model.language import get_language
from ..picture import is_picture, read_picture
from ..reading.boards import read_board
from ..search.formats import to_json
from .files import read_board_file, write_output
from .options import accents_option, format_option, output_option
from .streams import tell


@click.command()
@click.argument("file")
@click.option("--size", metavar="K|RxC", help="The size of a picture's grid.")
@click.option("--corners", metavar="'X,Y X,Y X,Y X,Y'", help="Its outer corners, in pixels.")
@accents_option
@click.option("--language", metavar="CODE", help="Which letters are one: es, sv, tr…")
@format_option("text", "json")
@output_option
def read(
    file: str,
    size: str | None,
    corners: str | None,
    accents: str | None,
    language: str | None,
    file_format: str,
    output: str | None,
) -> None:
    """Print the board in FILE (- for standard input), a picture or text, as it was read."""
    data = read_board_file(file)
    doubts: tuple[Position, ...] = ()
    if is_picture(data) or size or corners:
        reading = read_picture(
            data,
            corners=_corners(corners),
            size=read_size(size) if size else None,
            language=language,
        )
        board, doubts = reading.board.spelled_in(get_language(language, accents)), reading.doubts
    else:
        board = read_board(data, accents=accents, language=language)
    tell(board.notes)
    facts = {
        "board": board.rows,
        "bonus": write_bonus(board.bonus),
        "doubts": doubts,
        "notes": board.notes,
    }
    write_output(to_json(facts) if file_format == "json" else board.to_file(), output)


def _corners(text: str | None) -> list[tuple[float, float]] | None:
    if text is None:
        return None
    try:
        numbers = [float(part) for part in text.replace(",", " ").split()]
        return list(zip(numbers[::2], numbers[1::2], strict=True))
    except ValueError:
        raise click.BadParameter(
            "Give four corners, as '10,10 400,10 400,400 10,400'.", param_hint="--corners"
        ) from None
