"""Slurs and obscenities, and the milder words that a teacher would still not print."""

from functools import lru_cache
from typing import NamedTuple

from ..model.language import Language
from ..model.resources import DATA

# Read at once, since a browser restores Python's memory but not its files.
_TEXTS = {path.parent.name: path.read_text("utf-8") for path in DATA.glob("*/offensive.txt")}
COVERED_LANGUAGES = sorted(_TEXTS)
CRUDE_HEADING = "[crude]"
LATER_HEADING = "[later]"


class OffensiveWords(NamedTuple):
    masked: frozenset[str]
    """Slurs and obscenities."""
    unsafe: frozenset[str]
    """Those, and the crude words: all that a family-safe game leaves out."""


@lru_cache(maxsize=16)
def offensive_words(code: str, folding: Language) -> OffensiveWords:
    """Those of the language `code`, in the letters of `folding`. Empty if it is not covered."""
    masked, crude, _ = _sections(code)
    words = frozenset(folding.fold(masked).split())
    return OffensiveWords(words, words.union(folding.fold(crude).split()))


def first_unsafe(code: str) -> frozenset[str]:
    """The words that a language's daily boards avoid. Any change would change past boards."""
    masked, crude, later = _sections(code)
    return frozenset(f"{masked} {crude}".split()).difference(later.split())


def _sections(code: str) -> tuple[str, str, str]:
    lines = [line for line in _TEXTS.get(code, "").splitlines() if not line.startswith("#")]
    levels, _, later = " ".join(lines).partition(LATER_HEADING)
    masked, _, crude = levels.partition(CRUDE_HEADING)
    return masked, crude, later
