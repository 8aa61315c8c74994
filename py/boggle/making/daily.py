"""A board a day. A date's board is the same for ever, so nothing here may change its outcome."""

from collections.abc import Generator
from datetime import date
from random import Random

from ..model.board import Board
from ..model.errors import OptionError
from ..model.rules import RULESETS
from ..model.wording import excerpt
from ..search.solver import Search
from ..words.dictionary import Dictionary
from ..words.offensive import first_english_unsafe
from .generate import random_board
from .safety import offences

RULES = RULESETS["classic"]
WORD_LIST = "common"
_FEWEST_WORDS = 60
_LONG_WORD = 8


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise OptionError(
            f"There is no date {excerpt(text)}. Write year, month and day, as 2027-01-31."
        ) from None


def daily_board(day: date, common: Dictionary) -> Generator[None, None, Board]:
    """The day's first roll of the dice that is rich in words of WORD_LIST, and clean."""
    random, avoided = Random(day.toordinal()), Dictionary(first_english_unsafe())
    while True:
        board = random_board((4, 4), random, "dice")
        words = (yield from Search(board, RULES, common).steps()).words
        is_rich = len(words) >= _FEWEST_WORDS and max(map(len, words)) >= _LONG_WORD
        if is_rich and not (yield from offences(board, RULES, avoided)).words:
            return board
        yield
