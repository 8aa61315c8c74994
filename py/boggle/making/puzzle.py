"""A board that holds a teacher's words."""

import re
from collections.abc import Generator, Sequence
from contextlib import suppress
from math import isqrt
from random import Random

from ..model.board import HOLE, Board
from ..model.errors import OptionError
from ..model.language import Language, is_letters
from ..model.limits import MAX_TILES
from ..model.rules import Rules
from ..model.wording import excerpt, t, tn
from ..reading.pasted import read_pasted
from ..words.dictionary import Dictionary, load_dictionary
from .draws import draw_letters
from .generate import Size
from .placing import Placement, Word, fewest_tiles, place
from .safety import CannotBeMadeSafe, made_safe, offending_paths

MAX_WORDS = 200
_SPELLING_LIST_WORDS = 30
_SMALLEST_SIDE = 4
# About two seconds' work for a size that was asked for, and a quarter of one for any other.
_EFFORT = 1_500_000
_EFFORT_FOR_A_GUESS = 200_000
_TRIES_FOR_SAFETY = 10
_SIZES_TO_TRY = 20
_MOST_NAMED = 8


def read_words(text: str, language: Language) -> dict[str, str]:
    """The words of a typed list, in any numbered or separated form, each with its spelling.

    Words that are traced alike share one entry, spelled as `papa / papá`.
    """
    words = list(dict.fromkeys(read_pasted(text, from_teacher=True).entries))
    if odd := [word for word in words if not is_letters(word)]:
        raise OptionError(
            t("A board holds only letters. Respell or remove {words}.", words=_named(odd))
        )
    if not 0 < len(words) <= MAX_WORDS:
        raise OptionError(
            tn(
                "Give {count} word, such as: because, friend, people.",
                "Give 1 to {count} words, such as: because, friend, people.",
                MAX_WORDS,
            )
        )
    language, spellings = language.decided_by(words), dict[str, list[str]]()
    for word in words:
        spellings.setdefault(language.fold(word), []).append(word)
    return {word: " / ".join(alike) for word, alike in spellings.items()}


def spelling_list(dictionary: Dictionary, rules: Rules) -> list[str]:
    """The words of a list so short that a random board would hold none of them."""
    if len(dictionary) > _SPELLING_LIST_WORDS:
        return []
    return [word for word in dictionary if rules.min_length <= len(word) <= rules.max_length]


def board_with_words(
    words: Sequence[str],
    size: Size | None,
    random: Random,
    rules: Rules,
    language: Language,
    unsafe: Dictionary | None = None,
    most_tiles: int = MAX_TILES,
) -> Generator[None, None, Board]:
    """With no `size`, the board is a small square. It spells nothing of `unsafe` by chance."""
    hider = _Hider(words, rules, random, unsafe, most_tiles)
    for _ in range(_TRIES_FOR_SAFETY):
        shape, laid = yield from (hider.on(size) if size else hider.on_a_square(_SMALLEST_SIDE))
        tiles = draw_letters(shape[0] * shape[1], random, language)
        board = Board(tuple(laid.get(at, tile) for at, tile in enumerate(tiles)), shape[1])
        if unsafe is None:
            return board
        with suppress(CannotBeMadeSafe):
            return (yield from made_safe(board, random, rules, unsafe, laid, words))
    raise OptionError(
        t(
            "No board was found that holds these words and spells nothing offensive. "
            "Use a larger size, or fewer words."
        )
    )


def filler_language(words: Sequence[str], dictionary: Dictionary) -> Language:
    """The list's, unless `words` are in another script, among whose letters they must hide."""
    own = load_dictionary(words).language
    return dictionary.language if set(own.alphabet) & set(dictionary.language.alphabet) else own


class _Hider:
    def __init__(
        self,
        words: Sequence[str],
        rules: Rules,
        random: Random,
        unsafe: Dictionary | None,
        most_tiles: int,
    ) -> None:
        self._longest_side = isqrt(most_tiles)
        self._words, self._as_tiles = words, _as_tiles(words, rules)
        self._rules, self._random, self._unsafe = rules, random, unsafe

    def on(self, size: Size) -> Generator[None, None, tuple[Size, dict[int, str]]]:
        count, asked = size[0] * size[1], f"{size[0]}×{size[1]}"
        may_fit = fewest_tiles(self._as_tiles) <= count
        tiles, left_out = yield from self._place(size, _EFFORT if may_fit else _EFFORT_FOR_A_GUESS)
        if len(left_out) > _MOST_NAMED:  # too many to name, or to find a size for quickly
            raise OptionError(
                tn(
                    "No room was found on {size} for {count} word. "
                    "Leave the size out to have one picked, or use fewer words.",
                    "No room was found on {size} for {count} of the words. "
                    "Leave the size out to have one picked, or use fewer words.",
                    len(left_out),
                    size=asked,
                )
            )
        if left_out:
            (side, _), _ = yield from self.on_a_square(isqrt(count) + 1)
            names = ", ".join(sorted(map("".join, left_out)))
            raise OptionError(
                t(
                    "No room was found on {size} for {words}. "
                    "All the words fit on {larger}: use that size, or fewer words.",
                    size=asked,
                    words=names,
                    larger=_square(side),
                )
            )
        return size, tiles

    def on_a_square(self, side: int) -> Generator[None, None, tuple[Size, dict[int, str]]]:
        """The first that will do, from this `side` up."""
        # Words seldom share more than every other letter, so smaller boards are not worth a try.
        letters = sum(map(len, self._as_tiles))
        side = max(side, isqrt(max(fewest_tiles(self._as_tiles) - 1, letters // 2)) + 1)
        for _ in range(_SIZES_TO_TRY):
            side = min(side, self._longest_side)
            effort = max(_EFFORT_FOR_A_GUESS, 600 * letters)
            tiles, left_out = yield from self._place((side, side), effort)
            if not left_out:
                return (side, side), tiles
            if side == self._longest_side:
                raise OptionError(
                    tn(
                        "No room was found for {count} word even on {size}, "
                        "the largest size here. Use fewer words.",
                        "No room was found for {count} words even on {size}, "
                        "the largest size here. Use fewer words.",
                        len(left_out),
                        size=_square(side),
                    )
                )
            side += 1 + side // 10
        names = _named(list(map("".join, left_out)))
        raise OptionError(t("No board will hold {words}. Use others.", words=names))

    def _place(self, size: Size, effort: int) -> Generator[None, None, Placement]:
        neighbours = self._rules.neighbours
        return place(self._as_tiles, size, neighbours, self._random, effort, self._objections)

    def _objections(
        self, laid: dict[int, str], size: Size
    ) -> Generator[None, None, list[list[int]]]:
        if self._unsafe is None:
            return []
        board = Board(tuple(laid.get(at, HOLE) for at in range(size[0] * size[1])), size[1])
        return (yield from offending_paths(board, self._rules, self._unsafe, self._words))


def _as_tiles(words: Sequence[str], rules: Rules) -> list[Word]:
    if short := [word for word in words if len(word) < rules.min_length]:
        raise OptionError(
            tn(
                "These rules need {count} letter in a word. "
                "Remove {words}, or allow shorter words.",
                "These rules need {count} letters in a word. "
                "Remove {words}, or allow shorter words.",
                rules.min_length,
                words=_named(short),
            )
        )
    if long := [word for word in words if len(word) > rules.max_length]:
        raise OptionError(
            tn(
                "These rules allow {count} letter in a word. "
                "Remove {words}, or allow longer words.",
                "These rules allow {count} letters in a word. "
                "Remove {words}, or allow longer words.",
                rules.max_length,
                words=_named(long),
            )
        )
    if rules.q == "qu" and (lone := [word for word in words if re.search("q(?!u)", word)]):
        raise OptionError(
            t(
                "Under these rules Q is always Qu. Remove {words}, or make Q a plain Q.",
                words=_named(lone),
            )
        )
    return [tuple(re.findall("qu|." if rules.q == "qu" else ".", word)) for word in words]


def _named(words: list[str]) -> str:
    named = ", ".join(map(excerpt, words[:_MOST_NAMED]))
    # Translators: ends a list of quoted words that is too long to give whole.
    return t("{words} and others", words=named) if len(words) > _MOST_NAMED else named


def _square(side: int) -> str:
    return f"{side}×{side}"
