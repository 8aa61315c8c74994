"""`generate_board`: a random board for a program."""

from random import Random

from ..model.board import Board
from ..model.errors import OptionError, whole_number
from ..model.pausing import finish
from ..model.rules import DEFAULT_RULES, Rules, get_rules
from ..words.dictionary import DEFAULT_DICTIONARY, WordSource, as_dictionary
from .generate import Roller, read_size, rolled_in


# Not for visitors.
def generate_board(
    size: int | str | tuple[int, int] = 4,
    source: str = "frequency",
    seed: int | None = None,
    min_words: int = 0,
    *,
    rules: str | Rules = DEFAULT_RULES,
    dictionary: WordSource = DEFAULT_DICTIONARY,
    family_safe: bool = False,
) -> Board:
    """The board that `boggle generate` prints. `size` is a side, or rows and columns."""
    if not isinstance(seed, int | None):
        raise OptionError(f"The seed must be a whole number, not {seed!r}.")
    whole_number("The least number of words", min_words, 0)
    shape = read_size("x".join(map(str, size)) if isinstance(size, tuple | list) else str(size))
    words = as_dictionary(dictionary, family_safe=family_safe)
    words = words.decided_by(rolled_in(words.language, is_seeded=seed is not None).alphabet)
    roller = Roller(shape, source, Random(seed), get_rules(rules, language=words.language), words)
    return finish(roller.with_words(min_words))
