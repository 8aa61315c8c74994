"""Making boards."""

import re
from bisect import bisect
from collections.abc import Generator, Sequence
from itertools import accumulate
from random import Random

from ..model.board import Board
from ..model.errors import OptionError
from ..model.limits import MAX_TILES
from ..model.rules import Rules
from ..search.solver import Search
from ..words.dictionary import Dictionary

SOURCES = ("frequency", "dice")

LETTER_WEIGHTS = {
    "e": 42689, "i": 31450, "s": 29639, "a": 28965, "r": 27045, "n": 26975, "t": 24599,
    "o": 21588, "l": 19471, "c": 15002, "d": 13849, "u": 11715, "g": 10339, "p": 10063,
    "m": 9803, "h": 7808, "b": 7368, "y": 6005, "f": 4926, "v": 3971, "k": 3209, "w": 3073,
    "z": 1631, "x": 1053, "j": 727, "q": 682,
}  # fmt: skip
_LETTERS = list(LETTER_WEIGHTS)
_RUNNING_TOTALS = list(accumulate(LETTER_WEIGHTS.values()))

DICE = {
    4: "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW "
    "EIOSST ELRTTY HIMNQU HLNNRZ",
    5: "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCNSTW CEIILT CEILPT "
    "CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU",
    6: "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY "
    "(An)(Er)(He)(In)(Qu)(Th) BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW "
    "DHLNOR EHILRS EIILST EILPST EIO### EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQWXZ "
    "NOOTUW OOOTTU",
}

# Counted in boards and tiles, not seconds, so that a seed ends the same way on every machine.
_MAX_ATTEMPTS = 5_000
_MAX_ATTEMPTED_TILES = 100_000

Size = tuple[int, int]


def read_size(text: str, limit: int = MAX_TILES) -> Size:
    """Rows and columns from `4` or `3x4`."""
    match = re.fullmatch(r"\s*([0-9]{1,9})(?:\s*[xX×]\s*([0-9]{1,9}))?\s*", text)
    if not match:
        raise OptionError(f"Cannot read the size {text!r}. Write 4, or rows and columns as 3x4.")
    height, width = int(match[1]), int(match[2] or match[1])
    if not 0 < height * width <= limit:
        raise OptionError(f"A board has 1 to {limit:,} tiles, so {height}x{width} will not do.")
    return height, width


def pick(random: Random, count: int) -> int:
    """A number below `count`. Only `random()` is promised to repeat across Python versions."""
    return int(random.random() * count)


def random_board(size: Size, random: Random, source: str = "frequency") -> Board:
    height, width = size
    if source == "frequency":
        total = _RUNNING_TOTALS[-1]
        draws = (pick(random, total) for _ in range(height * width))
        return Board(tuple(_LETTERS[bisect(_RUNNING_TOTALS, draw)] for draw in draws), width)
    if source != "dice":
        raise OptionError(f"The source must be 'frequency' or 'dice', not {source!r}.")
    if not has_dice(size):
        raise OptionError(
            f"There are dice for 4x4, 5x5 and 6x6, not {height}x{width}. "
            "Use the frequency source for other sizes."
        )
    dice = [_faces(die) for die in DICE[width].split()]
    shuffled = [dice.pop(pick(random, len(dice))) for _ in range(len(dice))]
    return Board(tuple(die[pick(random, len(die))] for die in shuffled), width)


def has_dice(size: Size) -> bool:
    return size[0] == size[1] and size[0] in DICE


def _faces(die: str) -> Sequence[str]:
    faces = re.findall(r"(?<=\()\w+|[\w#]", die.lower())
    return ["qu" if face == "q" else face for face in faces]


def find_lively_board(
    size: Size, random: Random, source: str, min_words: int, rules: Rules, dictionary: Dictionary
) -> Generator[None, None, Board]:
    """Draw boards until one has `min_words` words."""
    if min_words > len(dictionary):
        raise OptionError(f"The word list has only {len(dictionary):,} words. Ask for fewer.")
    attempts = max(3, min(_MAX_ATTEMPTS, _MAX_ATTEMPTED_TILES // (size[0] * size[1])))
    most = 0
    for _ in range(attempts):
        board = random_board(size, random, source)
        solution = yield from Search(board, rules, dictionary).steps()
        most = max(most, len(solution.words))
        if most >= min_words:
            return board
        yield
    raise OptionError(
        f"None of {attempts:,} boards had {min_words:,} words; the most was {most:,}. "
        "Ask for fewer words or a larger board, or search with `boggle best`."
    )
