"""The words on the page's board: all of them, one of them, or those of one tile."""

from typing import TypedDict

from ..making.draws import DICE
from ..model.board import Position
from ..model.language import UMLAUTS, Language
from ..model.notes import letter_notes
from ..model.rules import RULESETS, Rules, get_rules
from ..model.wording import t, tn
from ..play.judging import Verdict, judge
from ..search.formats import rendering
from .workbench import Asked, Fraction, Steps, Workbench


class Result(TypedDict):
    words: list[str]
    points: list[int]
    spellings: dict[str, str]
    """Only those that differ from the word."""
    rare: list[int] | None
    """1 or 0 for each word; None if the list does not say which are common."""
    offensive: list[str]
    score: int
    complete: bool
    language: str
    notes: list[str]


class LanguageFacts(TypedDict):
    code: str
    keypad: list[str]
    dice: list[int]
    """The sides of the boards that it has dice for."""
    umlauts: str
    """Letters that are tiles on some boards, and are spelled out on the others."""
    q: dict[str, str]
    """What a lone Q tile reads as, by ruleset."""


class Sought(Asked):
    word: str


class LookedUp(TypedDict):
    word: str
    status: str
    reason: str
    """Why the page's list might lack it."""


class ToTrace(Sought):
    path: list[Position] | None
    """The path to add up, if not the word's best."""


class Traced(TypedDict):
    path: list[Position]
    sum: str


class AboutTile(Asked):
    tile: Position
    start: bool


class Export(Asked):
    format: str


def solve(bench: Workbench, request: Asked) -> Steps[Fraction, Result]:
    solution = yield from bench.solution(request)
    words, dictionary = solution.words, solution.dictionary
    common, spellings = dictionary.common, map(dictionary.spelling, words)
    return {
        "words": words,
        "points": list(map(solution.points, words)),
        "spellings": {word: it for word, it in zip(words, spellings, strict=True) if it != word},
        "rare": None if common is None else [int(word not in common) for word in words],
        "offensive": list(filter(dictionary.is_offensive, words)),
        "score": solution.score,
        "complete": solution.complete,
        "language": dictionary.written_in,
        "notes": [
            *dictionary.notes,
            *letter_notes(solution.board, solution.rules, dictionary.language),
        ],
    }


def language(bench: Workbench, request: Asked) -> LanguageFacts:
    """Of a user's own list, whose letters the builder cannot know."""
    return facts_of(bench.dictionary(request["game"]).language)


def facts_of(language: Language) -> LanguageFacts:
    return {
        "code": language.code,
        "keypad": list(language.keypad),
        "dice": [side for code, side in DICE if code == language.code],
        "umlauts": "".join(UMLAUTS) if language.umlaut_weights else "",
        "q": {name: get_rules(name, language=language).q for name in RULESETS},
    }


def look_up(bench: Workbench, request: Sought) -> Steps[Fraction, LookedUp]:
    """Whether a word counts, or why not."""
    solution = yield from bench.solution(request)
    verdict = yield from judge(solution, request["word"])
    word, status, game = verdict.word, str(verdict.status), request["game"]
    reason = _explain(verdict, solution.rules)
    if status == "not_in_list":
        if word in game.get("refuses", "").split(","):
            status, reason = "refused", t("You said that your game refuses “{word}”.", word=word)
        elif "family-safe" in game and word in bench.dictionary({**game, "family-safe": "no"}):
            status, reason = "left_out", t("Family-safe leaves “{word}” out.", word=word)
        elif "proper-nouns" in game and word in bench.dictionary({**game, "proper-nouns": "yes"}):
            status = "left_out"
            reason = t("“{word}” is capitalised, and such entries do not count.", word=word)
    return {"word": word, "status": status, "reason": reason}


def _explain(verdict: Verdict, rules: Rules) -> str:
    word = verdict.word
    match verdict.status:
        case "ok":
            return t("“{word}” counts, but the search has not reached it yet.", word=word)
        case "not_letters":
            return t("“{word}” is not all letters.", word=word)
        case "too_short":
            return tn(
                "“{word}” is too short: words need {count} letter.",
                "“{word}” is too short: words need {count} letters.",
                rules.min_length,
                word=word,
            )
        case "too_long":
            return tn(
                "“{word}” is too long: the most is {count} letter.",
                "“{word}” is too long: the most is {count} letters.",
                rules.max_length,
                word=word,
            )
        case "not_on_board":
            return t("“{word}” has no path on this board.", word=word)
        case "not_in_list" if verdict.path:
            return t("“{word}” is on the board, but not in this word list.", word=word)
        case "not_in_list":
            return t("“{word}” is not in this word list.", word=word)
    return t("“{word}” is too hard to trace in time.", word=word)


def is_listed(bench: Workbench, request: Sought) -> bool:
    return request["word"] in bench.dictionary(request["game"])


def trace(bench: Workbench, request: ToTrace) -> Steps[Fraction, Traced]:
    solution, word = (yield from bench.solution(request)), request["word"]
    given = [(row, column) for row, column in request["path"] or ()]
    path = given or (yield from solution.trace(word))
    return {"path": path, "sum": solution.paths.scorer.explain(word, path)}


def paths_via(bench: Workbench, request: AboutTile) -> Steps[Fraction, dict[str, list[Position]]]:
    """A path for each word that can start on a tile, or pass through it."""
    solution = yield from bench.solution(request)
    (row, column), paths = request["tile"], {}
    for word in solution.words:
        if path := (yield from solution.paths.via(word, (row, column), request["start"])):
            paths[word] = path
        yield None
    return paths


def export(bench: Workbench, request: Export) -> Steps[Fraction, str]:
    solution = yield from bench.solution(request)
    return (yield from rendering(solution, request["format"]))
