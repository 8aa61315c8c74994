"""New boards, and better ones."""

from random import Random
from typing import NotRequired, TypedDict

from ..making.best import BoardOptimiser
from ..making.generate import find_lively_board, has_dice, read_size
from ..model.errors import OptionError
from ..model.limits import MAX_PAGE_TILES
from ..model.pausing import advance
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


class Improved(TypedDict):
    played: list[list[str]]
    line: str
    score: int
    tried: int


def generate(bench: Workbench, request: Order) -> Steps[Fraction, str]:
    game, seed = request["game"], request.get("seed", "").strip()
    size, rules = read_size(request["size"], MAX_PAGE_TILES), bench.rules(game)
    source = request.get("source") or "any"
    if source == "any":
        source = "dice" if has_dice(size) and rules.q == "qu" else "frequency"
    # A new Random draws fresh entropy; the module's own is frozen in a memory snapshot.
    random = Random(number("The seed", seed) if seed else None)
    least = number("The least number of words", request.get("min_words", "").strip() or "0")
    board = yield from find_lively_board(size, random, source, least, rules, bench.dictionary(game))
    return board.to_line()


def improve(bench: Workbench, request: Asked) -> Steps[Improved, None]:
    """Runs until it is dropped. Its progress holds the best board so far."""
    game = request["game"]
    rules = bench.rules(game)
    optimiser = BoardOptimiser(bench.board(game), rules, bench.dictionary(game), None)
    steps = optimiser.steps()
    while not advance(steps, 0.008):
        yield {
            "played": optimiser.best.played_by(rules).rows,
            "line": optimiser.best.to_line(),
            "score": optimiser.best_score,
            "tried": optimiser.boards_tried,
        }
    raise OptionError("The board has no letters to change. Add some first.")
