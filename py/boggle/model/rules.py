"""The rulesets: which tiles touch, which words count, and what they score."""

from dataclasses import dataclass, replace

from .editions import Values, corrected, in_edition
from .errors import OptionError, whole_number
from .language import ENGLISH, Language, get_language
from .limits import MAX_WORD_LETTERS
from .scales import Scale, Scoring
from .wording import t, translatable

_BOGGLE_POINTS = Scoring(Scale((1, 1, 1, 1, 2, 3, 5, 11)))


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

    def __post_init__(self) -> None:
        if self.neighbours not in (4, 8):
            raise OptionError(
                t(
                    "Neighbours must be 4 (no diagonals) or 8, not {value}.",
                    value=repr(self.neighbours),
                )
            )
        least, most = self.min_length, self.max_length
        if not (type(least) is type(most) is int and 0 < least <= min(most, MAX_WORD_LETTERS)):
            whole_number(t("The shortest word"), least, 1, MAX_WORD_LETTERS)
            whole_number(t("The longest word"), most, 1)
            raise OptionError(
                t(
                    "The longest word ({longest}) is below the shortest ({shortest}), "
                    "so no word could count. Raise the one or lower the other.",
                    longest=most,
                    shortest=least,
                )
            )
        if self.q not in ("q", "qu"):
            raise OptionError(
                t("A lone Q tile must be 'q' or 'qu', not {value}.", value=repr(self.q))
            )
        if not isinstance(self.scoring, Scoring):
            # Not for visitors: only a program can cause it.
            raise OptionError("Take the scoring from a ruleset: get_rules('classic').scoring.")

    def points(self, word: str) -> int:
        """What `word` scores on plain tiles with no bonus."""
        return self.scoring.word_points(word)


def _values(a_to_z: str) -> tuple[int, ...]:
    return tuple(map(int, a_to_z.split()))


_SUPER_BIG_POINTS = Scoring(Scale((1, 1, 1, 1, 2, 3, 5, 11, 18), step=2))
_WORD_HUNT_POINTS = Scoring(Scale((100, 100, 100, 400, 800, 1400), step=400))
_RUZZLE_POINTS = Scoring(
    Scale((0, 0, 0, 0), step=5), _values("1 4 4 2 1 4 3 4 1 10 5 1 3 1 1 4 10 1 1 1 2 4 4 8 4 8")
)
_WORD_BLITZ_POINTS = Scoring(
    Scale((0, 3, 4, 6, 9, 11, 14, 17), step=3),
    _values("1 3 3 2 1 4 2 4 1 8 5 1 3 1 1 3 10 1 1 1 1 4 4 8 4 10"),
    prints_multiplied=True,
)
_FRIENDS_POINTS = Scoring(
    Scale((0, 0, 0, 0, 3, 6, 10, 15, 20), step=5),
    _values("1 4 4 2 1 4 3 3 1 10 5 2 4 2 1 4 10 1 1 1 2 5 4 8 3 10"),
    counts_tiles=True,
    qu_value=10,
)
_WORDAMENT_POINTS = Scoring(
    values=_values("2 5 3 3 1 5 4 4 2 10 6 3 4 2 2 4 8 2 2 2 4 6 6 9 5 8"),
    halves=Scale((2, 2, 2, 2, 3, 4, 4, 5)),
)

# Not for visitors as they stand: the builder translates a title that is no game's name.
RULESETS = {
    rules.name: rules
    for rules in (
        Rules("classic", "Boggle"),
        Rules("orthogonal", translatable("No diagonals"), neighbours=4, q="q"),
        Rules("big", "Big Boggle", min_length=4),
        Rules("superbig", "Super Big Boggle", min_length=4, scoring=_SUPER_BIG_POINTS),
        Rules("wordhunt", "Word Hunt", q="q", scoring=_WORD_HUNT_POINTS),
        Rules("squaredle", "Squaredle", min_length=4, q="q", scoring=Scoring(Scale((1,), step=1))),
        Rules("ruzzle", "Ruzzle", min_length=2, q="q", scoring=_RUZZLE_POINTS),
        Rules("wordblitz", "Word Blitz", min_length=2, q="q", scoring=_WORD_BLITZ_POINTS),
        Rules("friends", "Boggle With Friends", min_length=2, scoring=_FRIENDS_POINTS),
        Rules("wordament", "Wordament", q="q", scoring=_WORDAMENT_POINTS),
    )
}
DEFAULT_RULES = "classic"


def name_rules_with_values() -> str:
    *others, last = (name for name, rules in RULESETS.items() if rules.scoring.values)
    # Translators: a list of rulesets' codes, as in "ruzzle, wordblitz or wordament".
    return t("{others} or {last}", others=", ".join(others), last=last)


def _has_english_values(rules: Rules) -> bool:
    released = RULESETS.get(rules.name)
    return bool(rules.scoring.values and released and released.scoring == rules.scoring)


def get_rules(
    rules: str | Rules = DEFAULT_RULES,
    *,
    neighbours: int | None = None,
    min_length: int | None = None,
    max_length: int | None = None,
    q: str | None = None,
    language: str | Language | None = None,
    values: Values | None = None,
) -> Rules:
    """A ruleset by name, with any of its parts overridden.

    A language may have no Qu die, and its own letter values, which `values` corrects.
    """
    edition = get_language(language)
    if not isinstance(rules, Rules):
        if not isinstance(rules, str) or rules not in RULESETS:
            raise OptionError(
                t(
                    "There are no rules named {name}. Use {names}.",
                    name=repr(rules),
                    names=", ".join(RULESETS),
                )
            )
        rules = RULESETS[rules]
        if q is None and edition.q == "q":
            q = "q"
    if edition.code != ENGLISH.code and _has_english_values(rules):
        rules = replace(rules, scoring=in_edition(rules.scoring, rules.name, edition))
    if values:
        if not rules.scoring.values:
            raise OptionError(
                t(
                    "Letter values were given, but the {rules} rules have none. "
                    "Remove the values, or use {others}.",
                    rules=rules.name,
                    others=name_rules_with_values(),
                )
            )
        rules = replace(rules, scoring=corrected(rules.scoring, values, edition))
    if neighbours is None and min_length is None and max_length is None and q is None:
        return rules
    return replace(
        rules,
        neighbours=rules.neighbours if neighbours is None else neighbours,
        min_length=rules.min_length if min_length is None else min_length,
        max_length=rules.max_length if max_length is None else max_length,
        q=rules.q if q is None else q,
    )
