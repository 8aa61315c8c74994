"""What a result must say about how its letters were read and valued."""

from .board import Board
from .language import ENGLISH, Language
from .rules import Rules
from .scoring import Scorer
from .tiles import is_special
from .wording import t, translatable

# Translators: "spell" is the choice, in the setting for accents, that writes Ä as AE.
UMLAUTS_IGNORED = translatable(
    "Ä, Ö and Ü in words were read as A, O and U. German games write them as AE, OE and UE: "
    "for that, set accents to spell."
)
_MOST_LETTERS_NAMED = 40


def letter_notes(board: Board, rules: Rules, language: Language) -> list[str]:
    notes = [t(UMLAUTS_IGNORED)] if language.is_undecided else []
    if not rules.scoring.values:
        return notes
    if letters := _stand_ins(board, rules, language):
        named = ", ".join(map(language.capitals, letters[:_MOST_LETTERS_NAMED]))
        notes.append(
            t(
                "English letter values stand in for {letters}, since this edition's are not known.",
                letters=named,
            )
            if rules.scoring.known
            else t("This edition's letter values are not known, so English ones stand in.")
        )
    for number in Scorer(board, rules).already_multiplied[:1]:
        tile = language.capitals(board.tiles[number])
        notes.append(
            t(
                "The value on {tile} already includes its letter bonus, which counts once.",
                tile=tile,
            )
        )
    return notes


def _stand_ins(board: Board, rules: Rules, language: Language) -> list[str]:
    """The board's letters whose values are a guess."""
    valued = {mark.row * board.width + mark.column for mark in board.bonus if mark.is_value}
    tiles = {tile for number, tile in enumerate(board.tiles) if number not in valued}
    known = dict(rules.scoring.known)
    letters = set("".join(tile for tile in tiles if tile not in known and not is_special(tile)))
    if language.code == ENGLISH.code:
        letters -= set(ENGLISH.alphabet)
    return language.in_order(sorted(filter(str.isalpha, letters.difference(known))))
