"""Slurs and obscenities, and the milder words that a teacher would still not print."""

from functools import lru_cache
from typing import NamedTuple

from ..model.language import Language
from ..model.resources import DATA

# Read at once, since a browser restores Python's memory but not its files.
_TEXTS = {path.parent.name: path.read_text("utf-8") for path in DATA.glob("*/offensive.txt")}
COVERED_LANGUAGES = sorted(_TEXTS)
CRUDE_HEADING = "[crude]"


class OffensiveWords(NamedTuple):
    masked: frozenset[str]
    """Slurs and obscenities."""
    unsafe: frozenset[str]
    """Those, and the crude words: all that a family-safe game leaves out."""


@lru_cache(maxsize=16)
def offensive_words(code: str, folding: Language) -> OffensiveWords:
    """Those of the language `code`, in the letters of `folding`. Empty if it is not covered."""
    lines = [line for line in _TEXTS.get(code, "").splitlines() if not line.startswith("#")]
    masked, _, crude = " ".join(lines).partition(CRUDE_HEADING)
    words = frozenset(folding.fold(masked).split())
    return OffensiveWords(words, words.union(folding.fold(crude).split()))
