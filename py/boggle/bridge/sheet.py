"""A teacher's worksheets. They are family-safe, whatever the game says."""

from random import Random
from typing import TypedDict

from ..making.generate import Roller, best_source, read_size
from ..making.puzzle import board_with_words, filler_language, read_words, spelling_list
from ..making.worksheet import Worksheet, worksheet
from ..model.board import Board
from ..model.errors import OptionError, whole_number
from ..model.wording import t, tn
from .workbench import Fraction, Game, Steps, Workbench, number

MAX_BOARDS = 30
_MAX_TILES = 400
_USUAL_SIZE = (4, 4)


class Order(TypedDict):
    """As the teacher typed it. `words` and `size` may be empty."""

    game: Game
    words: str
    size: str
    count: str


class Boards(TypedDict):
    game: Game
    words: str
    boards: list[str]


class Described(TypedDict):
    sheets: list[Worksheet]
    unlisted: list[str]
    """The teacher's words that a game on the site would not accept."""


def make(bench: Workbench, request: Order) -> Steps[Fraction, list[str]]:
    """Boards of one size, all different."""
    rules, dictionary = bench.rules(request["game"]), bench.dictionary(request["game"])
    name = t("The number of boards")
    count = whole_number(name, number(name, request["count"].strip() or "1"), 1, MAX_BOARDS)
    size = read_size(request["size"], _MAX_TILES) if request["size"] else None
    words = list(_spellings(bench, request["game"], request["words"]))
    words = words or spelling_list(dictionary.family_safe(), rules)
    random, boards = Random(), dict[Board, None]()
    for _ in range(3 * count):
        if words:
            language = filler_language(words, dictionary)
            steps = board_with_words(
                words, size, random, rules, language, dictionary.unsafe, _MAX_TILES
            )
        else:
            size = size or _USUAL_SIZE
            source = best_source(size, rules, dictionary.language)
            steps = Roller(size, source, random, rules, dictionary.family_safe()).lively()
        try:
            board = yield from steps
        except OptionError:
            if boards:  # the words do fit, so this was bad luck
                continue
            raise
        boards[board], size = None, (board.height, board.width)
        if len(boards) == count:
            return [each.to_line() for each in boards]
        yield {"fraction": len(boards) / count}
    raise OptionError(
        tn(
            "Only {count} board was found. Choose a larger size.",
            "Only {count} different boards were found. Choose a larger size.",
            len(boards),
        )
    )


def describe(bench: Workbench, request: Boards) -> Steps[Fraction, Described]:
    game, sheets = request["game"], []
    rules, dictionary = bench.rules(game), bench.dictionary(game)
    spellings = _spellings(bench, game, request["words"])
    whole_number(t("The number of boards"), len(request["boards"]), 1, MAX_BOARDS)
    for line in request["boards"]:
        board, _, _ = bench.set_up(game | {"board": line, "bonus": ""})
        if len(board.tiles) > _MAX_TILES:
            raise OptionError(
                tn(
                    "A worksheet holds up to {count} tile. Make a new board here.",
                    "A worksheet holds up to {count} tiles. Make a new board here.",
                    _MAX_TILES,
                )
            )
        sheets.append((yield from worksheet(board, rules, dictionary, spellings)))
        yield {"fraction": len(sheets) / len(request["boards"])}
    safe = dictionary.family_safe()
    unlisted = [spelling for word, spelling in spellings.items() if word not in safe]
    return {"sheets": sheets, "unlisted": unlisted}


def _spellings(bench: Workbench, game: Game, text: str) -> dict[str, str]:
    return read_words(text, bench.dictionary(game).language) if text.strip() else {}
