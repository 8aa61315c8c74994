"""New boards, and better ones."""

from random import Random
from typing import NotRequired, TypedDict

from ..making.best import BoardOptimiser
from ..making.daily import RULES, accents_of, daily_board, read_date, word_list
from ..making.generate import Roller, best_source, read_size
from ..making.puzzle import board_with_words, spelling_list
from ..model.board import HOLE
from ..model.errors import OptionError
from ..model.language import ENGLISH
from ..model.limits import MAX_PAGE_TILES
from ..model.pausing import advance
from ..model.wording import t
from ..words.catalogue import NEWCOMERS_DICTIONARY
from .workbench import Asked, Fraction, Game, Steps, Workbench, number


class Order(TypedDict):
    """As the user typed it. `source` is frequency, dice, or by default whichever suits the game."""

    game: Game
    size: str
    keep_holes: NotRequired[bool]
    """Of the game's board, for shapes such as Word Hunt's Donut."""
    source: NotRequired[str]
    seed: NotRequired[str]
    min_words: NotRequired[str]
    lively: NotRequired[bool]
    """For a game: skip dull boards, unless there is a seed."""


class Day(TypedDict):
    date: str
    language: str


class Improved(TypedDict):
    played: list[list[str]]
    line: str
    score: int
    tried: int


def generate(bench: Workbench, request: Order) -> Steps[Fraction, str]:
    game, seed = request["game"], request.get("seed", "").strip()
    size, rules = read_size(request["size"], MAX_PAGE_TILES), bench.rules(game)
    dictionary, asked = bench.dictionary(game), request.get("source") or "any"
    source = best_source(size, rules, dictionary.language) if asked == "any" else asked
    if seed and asked == "any" and dictionary.language.code != ENGLISH.code:
        source = "frequency"  # so that seeds from when only English had dice keep their boards
    # A new Random draws fresh entropy; the module's own is frozen in a memory snapshot.
    random = Random(number(t("The seed"), seed) if seed else None)
    fewest = number(t("The least number of words"), request.get("min_words", "").strip() or "0")
    shape = bench.board(game).tiles if request.get("keep_holes") else ()
    holes = {at for at, tile in enumerate(shape) if tile == HOLE}
    roller = Roller(size, source, random, rules, dictionary, holes)
    if seed or fewest:
        board = yield from roller.with_words(fewest)
    elif asked != "dice" and not holes and (words := spelling_list(dictionary, rules)):
        unsafe = dictionary.unsafe if dictionary.is_family_safe else None
        board = yield from board_with_words(words, size, random, rules, dictionary.language, unsafe)
    else:
        board = yield from (roller.lively() if request.get("lively") else roller.roll())
    return board.to_line()


def daily(bench: Workbench, request: Day) -> Steps[Fraction, Game]:
    day, code = read_date(request["date"]), request["language"]
    game: Game = {"board": "", "rules": RULES.name, "dict": word_list(code)}
    words = bench.dictionary(game)
    board = yield from daily_board(day, words)
    game["board"] = board.to_line()
    if code == ENGLISH.code:  # chosen for its common words, and played with rare ones too
        game["dict"] = NEWCOMERS_DICTIONARY
    if accents := accents_of(board, words.language):
        game["accents"] = accents
    return game


def improve(bench: Workbench, request: Asked) -> Steps[Improved, None]:
    """Runs until it is dropped. Its progress holds the best board so far."""
    board, rules, dictionary = bench.set_up(request["game"])
    optimiser = BoardOptimiser(board, rules, dictionary, None)
    steps = optimiser.steps()
    while not advance(steps, 0.008):
        best = optimiser.standing
        yield {
            "played": best.board.played_by(rules).rows,
            "line": best.board.to_line(),
            "score": best.score,
            "tried": best.tried,
        }
    raise OptionError(t("The board has no letters to change. Add some first."))
