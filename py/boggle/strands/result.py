"""What a search has found, and how sure it is."""

from dataclasses import dataclass
from math import exp
from typing import Any, Literal, NamedTuple

from ..model.board import Position
from ..model.wording import t, tn
from .ranking import NONSENSE_COST
from .search import SHORTEST_ANSWER, Candidate, StrandsSearch
from .strand import Strand

_SOLUTIONS_GIVEN = 10
_WORDS_GIVEN = 20
# Costs count some evidence twice, so as chances they would be too sure.
_CAUTION = 1.5

Confidence = Literal["sure", "likely", "guess"]


class Answer(NamedTuple):
    word: str
    path: list[Position]
    chance: float
    """An estimate that the word is one of the puzzle's answers."""


@dataclass(frozen=True)
class StrandsSolution:
    spangram: str
    words: list[Answer]
    """The spangram, then the theme words, the surest first."""
    chance: float

    @property
    def confidence(self) -> Confidence:
        return "sure" if self.chance > 0.8 else "likely" if self.chance > 0.3 else "guess"


@dataclass(frozen=True)
class StrandsResult:
    solutions: list[StrandsSolution]
    """The likeliest first."""
    complete: bool
    notes: list[str]
    other_words: list[str]
    """With a solution, common words that are in none, which earn the game's hints. Without one,
    the words likeliest to be answers."""

    def to_dict(self) -> dict[str, Any]:
        solutions = [
            {
                "spangram": each.spangram,
                "confidence": each.confidence,
                "words": [
                    {"word": word, "path": list(map(list, path))} for word, path, _ in each.words
                ],
            }
            for each in self.solutions
        ]
        return {**vars(self), "solutions": solutions}


def result_of(search: StrandsSearch, complete: bool, notes: list[str]) -> StrandsResult:
    solutions = _solutions(search)
    if search.has_too_many_words:
        complete = False
        notes = [*notes, t("Incomplete: this board has too many paths to try. Check its letters.")]
    elif complete and not solutions:
        failure = t("Found no set of answers that covers the board.")
        if search.count:
            failure = tn(
                "Found no set of {count} answer that covers the board.",
                "Found no set of {count} answers that covers the board.",
                search.count,
            )
        remedy = t("Check the letters, the count and the answers found. An answer may be too rare.")
        notes = [*notes, f"{failure} {remedy}"]
    return StrandsResult(solutions, complete, notes, _other_words(search, solutions))


def _solutions(search: StrandsSearch) -> list[StrandsSolution]:
    ranked = sorted(search.candidates.values())[:200]
    if not ranked:
        return []
    best = ranked[0]
    weights = [exp((best.cost - each.cost) / _CAUTION) for each in ranked]
    # The right one may have a word that the lexicon lacks, and so be none of these.
    nonsense = NONSENSE_COST * (len(best.theme) + 1)
    total = sum(weights) + exp(min(50, (best.cost - nonsense) / _CAUTION))
    chances: dict[str, float] = {}
    for candidate, weight in zip(ranked, weights, strict=True):
        for each in (candidate.spangram, *candidate.theme):
            chances[each.letters] = chances.get(each.letters, 0) + weight / total

    def answer(strand: Strand) -> Answer:
        return Answer(strand.letters, search.positions(strand), chances[strand.letters])

    def solution(candidate: Candidate, weight: float) -> StrandsSolution:
        theme = sorted(map(answer, candidate.theme), key=lambda each: -each.chance)
        spangram = answer(candidate.spangram)
        return StrandsSolution(spangram.word, [spangram, *theme], weight / total)

    return list(map(solution, ranked[:_SOLUTIONS_GIVEN], weights))


def _other_words(search: StrandsSearch, solutions: list[StrandsSolution]) -> list[str]:
    taken = {answer.word for each in solutions for answer in each.words}
    words = search.words - taken - search.found.keys() - search.ruled_out
    listed = sorted(
        it for it in words if len(it) >= SHORTEST_ANSWER and search.lexicon.is_listed(it)
    )
    if solutions:
        return sorted(listed, key=search.lexicon.zipf, reverse=True)[:_WORDS_GIVEN]

    def cost(word: str) -> float:
        """A long word seldom lies on a board by chance."""
        ranking = search.ranking
        return ranking.word_cost(word) - ranking.fit(word, list(search.found)) - 2.5 * len(word)

    return sorted(listed, key=cost)[:_WORDS_GIVEN]
