"""Word lists, loaded and ready to search."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ..model.errors import WordListError
from ..model.language import check_accents
from ..model.limits import MAX_WORD_LIST_BYTES
from ..model.resources import DATA
from ..reading.word_lists import read_word_list
from .patricia import PatriciaTree

BUNDLED = {
    "standard": "Standard",
    "common": "Common words",
    "enable": "ENABLE",
    "large": "Large",
}
DEFAULT_DICTIONARY = "standard"

WordSource = str | os.PathLike[str] | bytes | Iterable[str]


class Dictionary(PatriciaTree):
    """A Patricia tree of lower-case words, with its name and the reader's notes."""

    name = "custom"
    notes: tuple[str, ...] = ()
    accents: str | None = None
    """How the list's accents were treated; None if it is known to have none."""

    @classmethod
    def from_bundled(cls, name: str, data: bytes) -> "Dictionary":
        """A bundled list is sorted and clean already, so it needs only splitting."""
        dictionary = cls.from_sorted(data.decode().split())
        dictionary.name = name
        return dictionary


def load_dictionary(
    source: WordSource = DEFAULT_DICTIONARY,
    *,
    accents: str = "ignore",
    proper_nouns: bool = True,
    name: str | None = None,
) -> Dictionary:
    """Load a bundled list by name, a file by path, a file's bytes, or a list of words."""
    check_accents(accents)
    if isinstance(source, str) and source in BUNDLED:
        return Dictionary.from_bundled(source, (DATA / f"{source}.txt").read_bytes())
    if isinstance(source, str | os.PathLike):
        name = name or Path(source).name
        source = _read_file(Path(source))
    elif not isinstance(source, Iterable):
        raise WordListError(f"A word list must be a name, a path or words, not {source!r}.")
    words, notes = read_word_list(source, accents=accents, proper_nouns=proper_nouns)
    dictionary = Dictionary.from_sorted(words)
    dictionary.name, dictionary.notes, dictionary.accents = name or "custom", tuple(notes), accents
    return dictionary


def as_dictionary(source: WordSource, accents: str | None = None) -> Dictionary:
    """`source` itself if it is loaded already. Bundled lists are loaded once and shared."""
    if isinstance(source, Dictionary):
        if accents and source.accents and accents != source.accents:
            raise WordListError(
                f"The word list was loaded with accents={source.accents!r}. "
                f"Load it again with accents={accents!r}."
            )
        return source
    if isinstance(source, str) and source in BUNDLED:
        return _shared(source)
    return load_dictionary(source, accents=accents or "ignore")


@cache
def _shared(name: str) -> Dictionary:
    return load_dictionary(name)


def _read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_WORD_LIST_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise WordListError(
            f"Cannot read the word list {str(path)!r}: {cause}. "
            f"Give the path of a file, or one of {', '.join(BUNDLED)}."
        ) from None
