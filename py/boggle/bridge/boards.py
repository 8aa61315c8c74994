"""Reading the board that the page holds as text."""

from typing import TypedDict

from ..model.bonus import write_bonus
from ..model.language import languages_with
from ..model.limits import MAX_PAGE_TILES
from ..reading.boards import read_board
from .workbench import Asked, Workbench


class Reading(TypedDict):
    written: list[list[str]]
    """As typed, so that Ñ is still there when the language changes."""
    played: list[list[str]]
    line: str
    typed: str
    """`written`, as a line."""
    bonus: str
    notes: list[str]
    values: dict[str, int]
    """Of the alphabet and the board's tiles, if the rules have letter values."""
    usual_values: dict[str, int]
    """The same, without the player's corrections."""
    languages: list[str]
    """The bundled ones that have the board's letters, if the game's language does not."""


def read(bench: Workbench, request: Asked) -> Reading:
    game = request["game"]
    board, rules, language = bench.board(game), bench.rules(game), bench.language(game)
    typed, played = board, board.played_by(rules)
    if not game["board"].isascii():
        typed = read_board(game["board"], language=language.as_written, limit=MAX_PAGE_TILES)
    tiles = sorted({*language.alphabet, *played.tiles}) if rules.scoring.values else []
    usual = bench.rules({**game, "values": ""}).scoring
    letters = set(filter(str.isalpha, "".join(typed.tiles)))
    is_foreign = not letters <= set("".join(language.keypad))
    return {
        "written": typed.rows,
        "played": played.rows,
        "line": board.to_line(),
        "typed": typed.to_line(),
        "bonus": write_bonus(board.bonus),
        "notes": list(board.notes),
        "values": {tile: rules.scoring.value(tile) for tile in tiles},
        "usual_values": {tile: usual.value(tile) for tile in tiles},
        "languages": [each.code for each in languages_with(letters)] if is_foreign else [],
    }
