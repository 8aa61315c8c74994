"""What the Strands solver knows of English: its words, how common each is, and which go together.

The file is five parts, each after its length in four bytes, compressed by zlib: the words, a line
each; a byte for each word, its Zipf frequency in tenths; a byte of flags for each word; a vector
for each word that is flagged to have one; and the phrases, a line each.
"""

import zlib
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from math import cos, pi

from ..model.errors import WordListError
from ..model.resources import DATA
from ..model.wording import t
from ..words.patricia import PatriciaTree

FILE = DATA / "strands" / "lexicon.bin"

HAS_VECTOR = 1
IS_LISTED = 2
"""An ordinary word, and not a name or one that only the web knows."""

DIMENSIONS = 300
VECTOR_BYTES = 38
# A vector keeps only its signs, and the share of signs that differ gives the angle between two.
_COSINES = [cos(pi * differing / DIMENSIONS) for differing in range(DIMENSIONS + 1)]


def similarity(one: int, other: int) -> float:
    """Of two words' vectors: about 0 if they are unrelated, and 0.5 for two kinds of pastry."""
    return _COSINES[(one ^ other).bit_count()]


def singulars(word: str) -> Iterator[str]:
    """What `word` might be the plural of."""
    for ending, stem_ending in (("s", ""), ("es", ""), ("ies", "y")):
        if word.endswith(ending):
            yield word.removesuffix(ending) + stem_ending


class Lexicon:
    def __init__(self, data: bytes) -> None:
        try:
            words, self._tenths, self._flags, self._vectors, phrases = _split(zlib.decompress(data))
        except (zlib.error, ValueError):
            raise WordListError(
                t("The Strands word file is damaged. Install the package again.")
            ) from None
        self.tree = PatriciaTree.from_sorted(words.decode().split("\n"))
        self._phrases = phrases.decode().split("\n")
        self._vectors_before = list(accumulate((it & HAS_VECTOR for it in self._flags), initial=0))

    def zipf(self, word: str) -> float:
        """3 for a word that comes once in a million, and 6 for once in a thousand."""
        at = _index(self.tree.words, word)
        return 0 if at is None else self._tenths[at] / 10

    def is_listed(self, word: str) -> bool:
        at = _index(self.tree.words, word)
        return at is not None and bool(self._flags[at] & IS_LISTED)

    def vector(self, word: str) -> int | None:
        for form in (word, *singulars(word)):
            at = _index(self.tree.words, form)
            if at is not None and self._flags[at] & HAS_VECTOR:
                start = self._vectors_before[at] * VECTOR_BYTES
                return int.from_bytes(self._vectors[start : start + VECTOR_BYTES])
        return None

    def is_phrase(self, first: str, second: str) -> bool:
        """Whether the one often follows the other."""
        forms = (second, *singulars(second))
        return any(_index(self._phrases, f"{first} {form}") is not None for form in forms)


@cache
def bundled_lexicon() -> Lexicon:
    return Lexicon(FILE.read_bytes())


def pack(parts: Sequence[bytes]) -> bytes:
    return zlib.compress(b"".join(len(part).to_bytes(4) + part for part in parts), 9)


def _split(data: bytes) -> Iterator[bytes]:
    start = 0
    while start < len(data):
        stop = start + 4 + int.from_bytes(data[start : start + 4])
        yield data[start + 4 : stop]
        start = stop


def _index(ordered: list[str], text: str) -> int | None:
    at = bisect_left(ordered, text)
    return at if ordered[at : at + 1] == [text] else None
