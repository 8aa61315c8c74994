"""What a word scores along a path. Every point in the project comes from here."""

from collections.abc import Sequence

from .board import Board, Position
from .bonus import KINDS
from .errors import OptionError
from .rules import Rules, name_rules_with_values
from .wording import t


class Scorer:
    """Points on one board, whose tiles are as played. They are numbered row after row."""

    def __init__(self, board: Board, rules: Rules) -> None:
        self._board = board
        self._scoring = rules.scoring
        self.total = rules.scoring.total
        self.by_path = bool(rules.scoring.values)
        """Whether the paths of one word can differ in points."""
        self._own_values: dict[int, int] = {}
        self._factors: dict[int, tuple[int, int]] = {}
        if board.bonus and not self.by_path:
            raise OptionError(
                t(
                    "The board has bonuses, but the {rules} rules have no letter values. "
                    "Remove the bonuses, or use {others}.",
                    rules=rules.name,
                    others=name_rules_with_values(),
                )
            )
        for mark in board.bonus:
            number = mark.row * board.width + mark.column
            if mark.is_value:
                self._own_values[number] = int(mark.kind)
            else:
                self._factors[number] = KINDS[mark.kind]
        self.already_multiplied = list(filter(self._includes_its_bonus, self._own_values))
        """The tiles that were given a value as the game prints it, such as 16 on a doubled X."""
        for number in self.already_multiplied:
            del self._own_values[number]

    def _includes_its_bonus(self, number: int) -> bool:
        factor = self._factors.get(number, (1, 1))[0]
        multiplied = self._scoring.value(self._board.tiles[number]) * factor
        is_possible = self._scoring.prints_multiplied and factor > 1
        return is_possible and self._own_values[number] == multiplied

    def face_value(self, number: int) -> int:
        """A tile's value before its letter bonus."""
        own = self._own_values.get(number)
        return self._scoring.value(self._board.tiles[number]) if own is None else own

    def value(self, number: int) -> int:
        """What a tile adds, with its letter bonus."""
        return self.face_value(number) * self._factors.get(number, (1, 1))[0]

    def multiplier(self, number: int) -> int:
        """What a tile multiplies the word by."""
        return self._factors.get(number, (1, 1))[1]

    def points(self, word: str, path: Sequence[Position] = ()) -> int:
        """What `word` scores along `path`, which is needed only if `by_path`."""
        if not self.by_path:
            return self._scoring.points(len(word))
        values, factor = 0, 1
        for number in self._numbers(path):
            values += self.value(number)
            factor *= self.multiplier(number)
        return self.total(values * factor, len(word), len(path))

    def explain(self, word: str, path: Sequence[Position]) -> str:
        """The sum behind `points`, as `(4 + 1×2 + 1) × 3 + 5 for length = 26`; "" if none is."""
        if not self.by_path:
            return ""
        terms, factors = [], []
        for number in self._numbers(path):
            for_letter, for_word = self._factors.get(number, (1, 1))
            terms.append(f"{self.face_value(number)}" + f"×{for_letter}" * (for_letter > 1))
            factors += [f" × {for_word}"] * (for_word > 1)
        if (halves := self._scoring.halves.at(len(word))) != 2:
            # Translators: part of a word's score, as in "(4 + 1 + 2) × 1.5 for length".
            factors.append(" × " + t("{number} for length", number=halves / 2))
        text = f"({' + '.join(terms)}){''.join(factors)}" if factors else " + ".join(terms)
        if extra := self.total(0, len(word), len(path)):
            text += " + " + t("{number} for length", number=extra)
        return t("{sum} = {points}", sum=text, points=self.points(word, path))

    def _numbers(self, path: Sequence[Position]) -> list[int]:
        return [row * self._board.width + column for row, column in path]
