"""Random boards."""

import re
from collections.abc import Collection, Generator, Sequence
from dataclasses import dataclass, replace
from random import Random

from ..model.board import HOLE, Board
from ..model.errors import OptionError
from ..model.language import ENGLISH, UMLAUTS, Language
from ..model.limits import MAX_TILES
from ..model.rules import Rules
from ..model.wording import t, tn
from ..search.solver import Search
from ..words.dictionary import Dictionary
from .draws import DICE, draw_letters, pick
from .safety import made_safe

SOURCES = ("frequency", "dice")

# Counted in boards and tiles, not seconds, so that a seed ends the same way on every machine.
_MAX_ATTEMPTS = 5_000
_MAX_ATTEMPTED_TILES = 100_000

_DULL_UNDER = 30
_ROLLS_FOR_A_GAME = 12

Size = tuple[int, int]


def read_size(text: str, limit: int = MAX_TILES) -> Size:
    """Rows and columns from `4` or `3x4`."""
    match = re.fullmatch(r"\s*([0-9]{1,9})(?:\s*[xX×]\s*([0-9]{1,9}))?\s*", text)
    if not match:
        raise OptionError(
            t("Cannot read the size {text}. Write 4, or rows and columns as 3x4.", text=repr(text))
        )
    height, width = int(match[1]), int(match[2] or match[1])
    if not 0 < height * width <= limit:
        size = f"{height}x{width}"
        raise OptionError(
            tn(
                "A board has {count} tile, so {size} will not do.",
                "A board has 1 to {count} tiles, so {size} will not do.",
                limit,
                size=size,
            )
        )
    return height, width


def random_board(
    size: Size, random: Random, source: str = "frequency", language: Language = ENGLISH
) -> Board:
    height, width = size
    if source not in SOURCES:
        # Not for visitors: the page offers only these.
        raise OptionError(f"The source must be 'frequency' or 'dice', not {source!r}.")
    if source == "frequency" or not has_dice(size, language):
        return Board(tuple(draw_letters(height * width, random, language)), width)
    dice = [_faces(die) for die in DICE[language.code, width].split()]
    shuffled = [dice.pop(pick(random, len(dice))) for _ in range(len(dice))]
    return Board(tuple(die[pick(random, len(die))] for die in shuffled), width)


def has_dice(size: Size, language: Language) -> bool:
    return size[0] == size[1] and (language.code, size[0]) in DICE


def rolled_in(language: Language, is_seeded: bool) -> Language:
    """German boards get Ä, Ö and Ü, but not from a seed alone: old seeds keep their boards."""
    return language if is_seeded else language.decided_by(UMLAUTS)


def _faces(die: str) -> Sequence[str]:
    faces = re.findall(r"(?<=\()\w+|[\w#]", die.lower())
    return ["qu" if face == "q" else face for face in faces]


def best_source(size: Size, rules: Rules, language: Language) -> str:
    """Real dice where the game has them."""
    return "dice" if has_dice(size, language) and rules.q == "qu" else "frequency"


@dataclass(frozen=True)
class Roller:
    """Rolls boards for a game. `holes` are tile numbers."""

    size: Size
    source: str
    random: Random
    rules: Rules
    dictionary: Dictionary
    holes: Collection[int] = ()

    def roll(self) -> Generator[None, None, Board]:
        board = random_board(self.size, self.random, self.source, self.dictionary.language)
        if self.holes:
            tiles = (HOLE if at in self.holes else tile for at, tile in enumerate(board.tiles))
            board = replace(board, tiles=tuple(tiles))
        if self.dictionary.is_family_safe:
            board = yield from made_safe(board, self.random, self.rules, self.dictionary.unsafe)
        yield
        return board

    def with_words(self, fewest: int) -> Generator[None, None, Board]:
        """The first roll that has `fewest` words."""
        if fewest < 1:
            return (yield from self.roll())
        if fewest > len(self.dictionary):
            raise OptionError(
                tn(
                    "The word list has only {count} word. Ask for fewer.",
                    "The word list has only {count} words. Ask for fewer.",
                    len(self.dictionary),
                )
            )
        attempts = max(3, min(_MAX_ATTEMPTS, _MAX_ATTEMPTED_TILES // (self.size[0] * self.size[1])))
        most = 0
        for _ in range(attempts):
            board = yield from self.roll()
            most = max(most, len((yield from self._words(board))))
            if most >= fewest:
                return board
        raise OptionError(
            # Translators: {words} is a counted phrase, such as "200 words".
            tn(
                "None of {count} board had {words}; the most was {most}. "
                "Ask for fewer words or a larger board.",
                "None of {count} boards had {words}; the most was {most}. "
                "Ask for fewer words or a larger board.",
                attempts,
                words=tn("{count} word", "{count} words", fewest),
                most=most,
            )
        )

    def lively(self) -> Generator[None, None, Board]:
        """A roll that is not dull, or the best of a few where the game allows no better."""
        common, rolls = self.dictionary.common, []
        for _ in range(_ROLLS_FOR_A_GAME):
            board = yield from self.roll()
            words = yield from self._words(board)
            count = len(common.intersection(words) if common else words)
            if count >= _DULL_UNDER:
                return board
            rolls.append((count, board))
        return max(rolls, key=lambda roll: roll[0])[1]

    def _words(self, board: Board) -> Generator[None, None, list[str]]:
        return (yield from Search(board, self.rules, self.dictionary).steps()).words
