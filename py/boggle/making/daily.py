"""A board a day. A date's board is the same for ever, so nothing here may change its outcome."""

from collections import Counter
from collections.abc import Generator
from datetime import date
from random import Random

from ..model.board import Board
from ..model.errors import OptionError
from ..model.language import ENGLISH, UMLAUTS, Language, fold, get_language, has_umlaut
from ..model.rules import RULESETS, get_rules
from ..model.wording import excerpt, t
from ..search.solver import Search
from ..words.catalogue import BUNDLED
from ..words.dictionary import Dictionary
from ..words.offensive import first_unsafe
from .generate import random_board
from .safety import offences

RULES = RULESETS["classic"]
WORD_LIST = "common"
_FEWEST_WORDS = 60
_LONG_WORD = 8

_VOWELS = "aeiouyаеиоуыэюя"
_VOWEL_COUNTS = (6, 7)
_MOST_OF_ONE_LETTER = 3
_USUAL_LETTERS, _FEWEST_USUAL = 10, 9
_RARE_SHARE = 0.015


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise OptionError(
            t(
                "There is no date {text}. Write year, month and day, as 2027-01-31.",
                text=excerpt(text),
            )
        ) from None


def word_list(code: str) -> str:
    """The list that a language's daily board is played with."""
    if code != ENGLISH.code and code not in BUNDLED:
        codes = ", ".join(dict.fromkeys(each.language for each in BUNDLED.values()))
        raise OptionError(
            t(
                "There is no daily board in the language {code}. Use {codes}.",
                code=repr(code),
                codes=codes,
            )
        )
    return WORD_LIST if code == ENGLISH.code else code


def accents_of(board: Board, language: Language) -> str | None:
    """The `accents` that a day's board is played with. Only German names any."""
    if not language.umlaut_weights:
        return None
    return "keep" if has_umlaut(board.tiles) else "spell"


def daily_board(day: date, words: Dictionary) -> Generator[None, None, Board]:
    """The day's board in the language of `words`, which is the list that `word_list` names."""
    if words.language.code == ENGLISH.code:
        return _in_english(day, words)
    return _in_another_language(day, get_language(words.language.code).decided_by(UMLAUTS))


def _in_english(day: date, common: Dictionary) -> Generator[None, None, Board]:
    """The day's first roll of the dice that is rich in words of WORD_LIST, and clean."""
    random, avoided = Random(day.toordinal()), Dictionary(first_unsafe(ENGLISH.code))
    while True:
        board = random_board((4, 4), random, "dice")
        words = (yield from Search(board, RULES, common).steps()).words
        is_rich = len(words) >= _FEWEST_WORDS and max(map(len, words)) >= _LONG_WORD
        if is_rich and not (yield from offences(board, RULES, avoided)).words:
            return board
        yield


def _in_another_language(day: date, language: Language) -> Generator[None, None, Board]:
    """These lists are corrected in place, so a draw is judged by its letters, not its words."""
    random, unsafe = Random(f"{language.code} {day}"), " ".join(first_unsafe(language.code))
    spelled = get_language(language, "spell").fold(unsafe) if language.umlaut_weights else ""
    avoided = Dictionary(f"{language.fold(unsafe)} {spelled}".split())
    rules = get_rules(RULES.name, language=language)
    while True:
        board = random_board((4, 4), random, language=language)
        is_mixed = _is_well_mixed(board, language)
        if is_mixed and not (yield from offences(board, rules, avoided)).words:
            return board
        yield


def _is_well_mixed(board: Board, language: Language) -> bool:
    weights, counts = Counter(dict(language.weights)), Counter(board.tiles)
    usual = {letter for letter, _ in weights.most_common(_USUAL_LETTERS)}
    rare = sum(weights[tile] < _RARE_SHARE * weights.total() for tile in board.tiles)
    is_vowel = [fold(tile) in _VOWELS for tile in board.tiles]
    in_the_middle = sum(is_vowel[at] for at in (5, 6, 9, 10))
    return (
        sum(is_vowel) in _VOWEL_COUNTS
        and in_the_middle == 2
        and max(counts.values()) <= _MOST_OF_ONE_LETTER
        and len(usual.intersection(counts)) >= _FEWEST_USUAL
        and rare <= 1
    )
