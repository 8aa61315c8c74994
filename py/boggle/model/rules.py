"""The rulesets: which tiles touch, which words count, and what they score."""

from dataclasses import dataclass, replace

from .errors import OptionError, whole_number
from .limits import MAX_WORD_LETTERS


@dataclass(frozen=True)
class Scoring:
    """Points by length: `table[n - 1]` for n letters, then `per_letter` more a letter."""

    table: tuple[int, ...]
    per_letter: int = 0

    def points(self, letters: int) -> int:
        if letters <= len(self.table):
            return self.table[letters - 1]
        return self.table[-1] + self.per_letter * (letters - len(self.table))


_BOGGLE_POINTS = Scoring((1, 1, 1, 1, 2, 3, 5, 11))


@dataclass(frozen=True)
class Rules:
    """One way to play. `q` is what a lone Q tile reads as."""

    name: str
    title: str
    neighbours: int = 8
    min_length: int = 3
    max_length: int = MAX_WORD_LETTERS
    q: str = "qu"
    scoring: Scoring = _BOGGLE_POINTS

    def points(self, word: str) -> int:
        return self.scoring.points(len(word))


RULESETS = {
    rules.name: rules
    for rules in (
        Rules("classic", "Boggle"),
        Rules("orthogonal", "No diagonals", neighbours=4, q="q"),
        Rules("big", "Big Boggle", min_length=4),
        Rules(
            "superbig",
            "Super Big Boggle",
            min_length=4,
            scoring=Scoring((*_BOGGLE_POINTS.table, 18), per_letter=2),
        ),
        Rules(
            "wordhunt",
            "Word Hunt",
            q="q",
            scoring=Scoring((100, 100, 100, 400, 800, 1400), per_letter=400),
        ),
        Rules("squaredle", "Squaredle", min_length=4, q="q", scoring=Scoring((1,), per_letter=1)),
    )
}
DEFAULT_RULES = "classic"


def get_rules(
    rules: str | Rules = DEFAULT_RULES,
    *,
    neighbours: int | None = None,
    min_length: int | None = None,
    max_length: int | None = None,
    q: str | None = None,
) -> Rules:
    """A ruleset by name, with any of its parts overridden."""
    if not isinstance(rules, Rules):
        if not isinstance(rules, str) or rules not in RULESETS:
            raise OptionError(f"There are no rules named {rules!r}. Use {', '.join(RULESETS)}.")
        rules = RULESETS[rules]
    if neighbours is not None:
        if neighbours not in (4, 8):
            raise OptionError(f"Neighbours must be 4 (no diagonals) or 8, not {neighbours!r}.")
        rules = replace(rules, neighbours=neighbours)
    if min_length is not None:
        shortest = whole_number("The shortest word", min_length, 1, MAX_WORD_LETTERS)
        rules = replace(rules, min_length=shortest)
    if max_length is not None:
        rules = replace(rules, max_length=whole_number("The longest word", max_length, 1))
    if q is not None:
        if q not in ("q", "qu"):
            raise OptionError(f"A lone Q tile must be 'q' or 'qu', not {q!r}.")
        rules = replace(rules, q=q)
    if rules.max_length < rules.min_length:
        raise OptionError(
            f"The longest word ({rules.max_length}) is below the shortest ({rules.min_length}), "
            "so no word could count. Raise the one or lower the other."
        )
    return rules
