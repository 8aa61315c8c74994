"""What a printed worksheet says about a board."""

from collections.abc import Generator, Mapping
from itertools import groupby
from typing import TypedDict

from ..model.board import BLANK, Board, Position
from ..model.limits import MAX_WORD_LETTERS
from ..model.rules import Rules
from ..model.wording import t, tn
from ..search.solver import Search
from ..words.dictionary import Dictionary, load_dictionary
from .safety import offending_paths

_BLANKS_ON_A_PAGE = 30


class Group(TypedDict):
    """The answers of one length."""

    length: int
    blanks: int
    wanted: list[str]
    """The teacher's words, or if there are none, the common ones."""
    others: list[str]


class Route(TypedDict):
    word: str
    path: list[Position]


class Worksheet(TypedDict):
    rows: list[list[str]]
    line: str
    rules: str
    groups: list[Group]
    routes: list[Route]
    """Where the teacher's words are."""
    missing: list[str]
    """The teacher's words that the board does not hold."""
    offends: bool
    """Whether a pupil could trace an offensive word, though the key names none."""


def worksheet(
    board: Board, rules: Rules, dictionary: Dictionary, spellings: Mapping[str, str]
) -> Generator[None, None, Worksheet]:
    """`spellings` holds the teacher's words, if there are any."""
    words = load_dictionary(spellings, accents="keep") if spellings else dictionary.family_safe()
    found = yield from Search(board, rules, words).steps()
    answers = {word: spellings.get(word) or found.spelling(word) for word in found.words}
    common = None if spellings else dictionary.common
    wanted = (common and common.intersection(answers)) or answers
    routes: list[Route] = []
    for word in filter(found.__contains__, spellings):
        routes.append({"word": answers[word], "path": (yield from found.trace(word))})
    groups: list[Group] = []
    for length, group in groupby(sorted(sorted(answers), key=len), key=len):
        alike = list(group)
        listed = [answers[word] for word in alike if word in wanted]
        others = [answers[word] for word in alike if word not in wanted]
        groups.append({"length": length, "blanks": len(listed), "wanted": listed, "others": others})
    if not spellings:
        _fit_blanks_to_a_page(groups)
    offences = yield from offending_paths(board, rules, dictionary.unsafe, list(spellings))
    instructions = [rules_in_a_line(found.board, rules)]
    if spellings:
        instructions.insert(0, t("Find your spelling words: only they fill the blanks."))
    if dictionary.accents == "spell":
        instructions.append(t("Write Ä, Ö and Ü as AE, OE and UE."))
    if any("ß" in spelling for spelling in spellings.values()):
        instructions.append(t("Write ß as SS."))
    return {
        "rows": found.board.rows,
        "line": board.to_line(),
        "rules": " ".join(instructions),
        "groups": groups,
        "routes": routes,
        "missing": [spelling for word, spelling in spellings.items() if word not in wanted],
        "offends": bool(offences),
    }


def _fit_blanks_to_a_page(groups: list[Group]) -> None:
    for most in range(_BLANKS_ON_A_PAGE, 0, -1):
        for group in groups:
            group["blanks"] = min(group["blanks"], most)
        if sum(group["blanks"] for group in groups) <= _BLANKS_ON_A_PAGE:
            return


def rules_in_a_line(board: Board, rules: Rules) -> str:
    sentences = [_how_to_join(rules), t("Use a square only once in a word.")]
    if BLANK in board.tiles:
        sentences.append(t("A ? is any letter."))
    return " ".join(sentences)


def _how_to_join(rules: Rules) -> str:
    least, most = rules.min_length, rules.max_length
    if rules.neighbours == 8 and most >= MAX_WORD_LETTERS:
        return tn(
            "Join touching letters in any direction, to make words of {count} letter or more.",
            "Join touching letters in any direction, to make words of {count} or more letters.",
            least,
        )
    if rules.neighbours == 8:
        return tn(
            "Join touching letters in any direction, to make words of {least} to {count} letter.",
            "Join touching letters in any direction, to make words of {least} to {count} letters.",
            most,
            least=least,
        )
    if most >= MAX_WORD_LETTERS:
        return tn(
            "Join touching letters up, down or across, never diagonally, "
            "to make words of {count} letter or more.",
            "Join touching letters up, down or across, never diagonally, "
            "to make words of {count} or more letters.",
            least,
        )
    return tn(
        "Join touching letters up, down or across, never diagonally, "
        "to make words of {least} to {count} letter.",
        "Join touching letters up, down or across, never diagonally, "
        "to make words of {least} to {count} letters.",
        most,
        least=least,
    )
