"""How likely a puzzle's maker is to have chosen some words.

A cost is minus the logarithm of a chance, so costs add up, and one more is about a third as likely.
The weights are judgements, which docs/strands.md puts to the test.
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from .lexicon import Lexicon, similarity

WORD_COST = 11.5
"""Of a theme word that comes once in a million."""
NONSENSE_COST = 13.5
"""Words that cover a board by chance cost about this much each."""
_PART_COST = 13.0
_UNLISTED_COST = 2.5
_PHRASE_SAVING = 4.0
_LETTER_SAVING = 0.1
_LONG_SPANGRAM = 14
_WORDINESS_COST = 2.5
"""Of each word of a spangram after its second, and of each four letters of excess length."""
_ODD_ONE_COST = 1.0
"""Of a plural among singulars, or the reverse."""
_THEME_WEIGHT, _CLUE_WEIGHT = 20.0, 8.0
# The likeness that unrelated words have by chance, and the most that is counted.
_CHANCE_LIKENESS, _FULL_LIKENESS = 0.08, 0.35
# Commoner than this, a word is grammar and says little of a theme.
_GRAMMAR_ZIPF = 5.8


class Ranking:
    def __init__(self, lexicon: Lexicon, clue: str) -> None:
        self._lexicon = lexicon
        self._clue = re.findall("[a-z]+", re.sub("['’]", "", clue.lower()))
        self.word_cost = cache(self._word_cost)
        self.part_cost = cache(self._part_cost)
        self._meaning = cache(self._meaning_of)
        self._clue_fit = cache(self._fit_to_clue)

    def cost(self, spangram: Sequence[str], theme_words: Sequence[str]) -> float:
        """Of a whole solution. `spangram` is its words."""
        cost = sum(map(self.word_cost if len(spangram) == 1 else self.part_cost, spangram))
        cost -= _PHRASE_SAVING * sum(self._lexicon.is_phrase(*pair) for pair in pairwise(spangram))
        cost -= sum(self.fit(word, theme_words) for word in spangram) / len(spangram)
        cost += _WORDINESS_COST * max(0, len(spangram) - 2)
        cost += _WORDINESS_COST * max(0, len("".join(spangram)) - _LONG_SPANGRAM) / 4
        # The spangram names the theme, so it is nearer to the clue than the theme's words are.
        cost -= max(map(self._clue_fit, spangram))
        # Of two words that span the board, the longer more often names the theme.
        cost -= _LETTER_SAVING * len(spangram[0]) * (len(spangram) == 1)
        plurals = sum(word.endswith("s") and not word.endswith("ss") for word in theme_words)
        cost += _ODD_ONE_COST * min(plurals, len(theme_words) - plurals)
        for word in theme_words:
            others = [each for each in (*theme_words, *spangram) if each != word]
            cost += self.word_cost(word) - self.fit(word, others)
        return cost

    def fit(self, word: str, others: Sequence[str]) -> float:
        """What `word` saves by agreeing with other answers and with the clue."""
        likenesses = self._likenesses(word, others) or [_CHANCE_LIKENESS]
        likeness = min(max(0, sum(likenesses) / len(likenesses)), _FULL_LIKENESS)
        return _THEME_WEIGHT * (likeness - _CHANCE_LIKENESS) + self._clue_fit(word)

    def _word_cost(self, word: str) -> float:
        """As a theme word. Makers like words that most people know, and seldom say."""
        zipf = self._lexicon.zipf(word)
        cost = WORD_COST - (min(zipf, 4.5) - 3) + 2 * max(0, zipf - _GRAMMAR_ZIPF)
        return cost + _UNLISTED_COST * (not self._lexicon.is_listed(word))

    def _part_cost(self, word: str) -> float:
        """As one of a spangram's several words, which are those of everyday speech."""
        cost = _PART_COST - 1.5 * (self._lexicon.zipf(word) - 3)
        return cost + _UNLISTED_COST * (not self._lexicon.is_listed(word))

    def _meaning_of(self, word: str) -> int | None:
        is_telling = len(word) > 2 and self._lexicon.zipf(word) < _GRAMMAR_ZIPF
        return self._lexicon.vector(word) if is_telling else None

    def _likenesses(self, word: str, others: Sequence[str]) -> list[float]:
        if (own := self._meaning(word)) is None:
            return []
        return [similarity(own, each) for each in map(self._meaning, others) if each is not None]

    def _fit_to_clue(self, word: str) -> float:
        """A clue is often a pun, so one of its words is enough."""
        likeness = max(self._likenesses(word, self._clue), default=0)
        return _CLUE_WEIGHT * min(max(0, likeness - _CHANCE_LIKENESS), _FULL_LIKENESS)
