"""Word lists, loaded and ready to search."""

import os
from bisect import bisect_left
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache
from itertools import compress
from pathlib import Path

from ..model.errors import WordListError
from ..model.language import ENGLISH, Language, get_language
from ..model.limits import MAX_WORD_LIST_BYTES
from ..model.wording import t
from ..reading.word_lists import read_word_list
from . import guessing
from .catalogue import BUNDLED, DEFAULT_DICTIONARY, EVERYDAY_DICTIONARY, names_a_bundled_list
from .entries import FAMILIAR, Entries
from .offensive import COVERED_LANGUAGES, OffensiveWords, offensive_words
from .packing import is_packed, unpack
from .patricia import PatriciaTree

__all__ = [
    "BUNDLED",
    "DEFAULT_DICTIONARY",
    "Dictionary",
    "WordSource",
    "as_dictionary",
    "load_dictionary",
]

WordSource = str | os.PathLike[str] | bytes | Iterable[str]


class Dictionary(PatriciaTree):
    """A Patricia tree of lower-case words, with its name, its language and the reader's notes."""

    name = "custom"
    notes: tuple[str, ...] = ()
    accents = "ignore"
    is_bundled = False
    is_family_safe = False
    _folding = ENGLISH
    _language_is_known = False
    _unfiltered: "Dictionary | None" = None
    """Of a family-safe list: the whole list that it was made from."""

    @classmethod
    def from_bundled(cls, name: str, data: bytes) -> "Dictionary":
        """A bundled list, from the bytes that the site serves, or from its sorted text."""
        if not is_packed(data):
            return cls._bundled(name, Entries(data.decode().split()), ENGLISH)
        return cls._bundled(name, *unpack(data))

    @classmethod
    def _bundled(cls, name: str, entries: Entries, language: Language) -> "Dictionary":
        dictionary = cls._of(name, entries, language)
        dictionary.is_bundled = dictionary._language_is_known = True
        dictionary.written_in = language.code
        return dictionary

    @classmethod
    def _of(cls, name: str, entries: Entries, folding: Language) -> "Dictionary":
        dictionary = cls.from_sorted(entries.words)
        dictionary.name, dictionary.entries, dictionary._folding = name, entries, folding
        dictionary.accents = folding.accents
        return dictionary

    @cached_property
    def entries(self) -> Entries:
        return Entries(self.words)

    @cached_property
    def language(self) -> Language:
        """Which letters are one, and which are drawn. With none named, it follows the list."""
        if self._language_is_known:
            return self._folding
        return guessing.alphabet_of(self.words, self._folding)

    @cached_property
    def written_in(self) -> str:
        """The code of the words' language, guessed if none was named; empty if it is unknown."""
        if self._language_is_known:
            return self._folding.code
        return guessing.guess_language(self.entries, self, self._folding)

    def spelling(self, word: str) -> str:
        """`word` as the list writes it, with its accents."""
        if spellings := self.entries.spellings:
            at = bisect_left(self.words, word)
            if self.words[at : at + 1] == [word]:
                return spellings[at]
        return word

    @cached_property
    def common(self) -> frozenset[str] | None:
        """The words that most people know, or None if there is no telling."""
        if self.entries.marks:
            return frozenset(compress(self.words, self.entries.marks))
        if self.is_bundled and self.name in BUNDLED:
            return BUNDLED[self.name].read_common()
        lender = BUNDLED.get(self.borrows_common_from)
        return self._if_alike(lender.read_common()) if lender else None

    def is_common(self, word: str) -> bool:
        """Whether most people know this word of the list. If there is no telling, they do."""
        word = self._folding.fold(word)
        return word in self and (self.common is None or word in self.common)

    @cached_property
    def familiar(self) -> frozenset[str] | None:
        """The common words that nearly everyone knows, or all of them if there is no telling."""
        if marks := self.entries.marks:
            known = frozenset(compress(self.words, map(FAMILIAR.__eq__, marks)))
        else:
            known = (
                BUNDLED[self.name].read_familiar()
                if self.is_bundled and self.name in BUNDLED
                else frozenset()
            )
        return known or self.common

    @property
    def borrows_common_from(self) -> str:
        """The bundled list that would mark this one's common words, or an empty string."""
        return (
            EVERYDAY_DICTIONARY if not self.is_bundled and self.written_in == ENGLISH.code else ""
        )

    def borrow_common(self, lender: "Dictionary") -> None:
        """For a browser, where the list that `borrows_common_from` names must be fetched."""
        self.common = self._if_alike(lender.common)
        vars(self).pop("_family_safe", None)

    def _if_alike(self, common: frozenset[str] | None) -> frozenset[str] | None:
        return common if common and guessing.is_much_like(self.words, common) else None

    @cached_property
    def offensive(self) -> OffensiveWords:
        """Those of this list's language, whether or not the list has them."""
        return offensive_words(self.written_in, self._folding)

    def is_offensive(self, word: str) -> bool:
        """Whether `word` is a slur or an obscenity, which the page masks."""
        return word in self.offensive.masked

    @cached_property
    def unsafe(self) -> "Dictionary":
        """All that a family-safe game leaves out, to search a new board for."""
        words = self.offensive.unsafe
        if self._language_is_known:  # the board's letters are that language's, whatever the list
            words |= offensive_words(self._folding.code, self._folding).unsafe
        return self._of("unsafe", Entries(sorted(words)), self._folding)

    def family_safe(self) -> "Dictionary":
        """This list without its offensive words, and without the merely crude ones."""
        return self if self.is_family_safe else self._family_safe

    @cached_property
    def _family_safe(self) -> "Dictionary":
        safe = self._with(self.entries.without(self.offensive.unsafe), self._folding)
        safe.is_family_safe, safe.language = True, self.language
        safe._unfiltered = self._with(self.entries, self._folding)  # `self` would make a cycle
        if "common" in vars(self):
            safe.common = self.common
        if self.written_in not in COVERED_LANGUAGES:
            safe.notes += (
                t(
                    "No word was left out as offensive, since this list's language is not one of "
                    "those covered: {codes}. If it is, name its language.",
                    codes=", ".join(COVERED_LANGUAGES),
                ),
            )
        return safe

    def amended(self, accepted: Collection[str], refused: Collection[str]) -> "Dictionary":
        """This list as one player's game has it. Family-safe still leaves its words out."""
        accepted = set(accepted) - (self.offensive.unsafe if self.is_family_safe else set())
        amended = self._with(self.entries.without(set(refused)).plus(accepted), self._folding)
        amended.is_family_safe, amended.language = self.is_family_safe, self.language
        amended.common = self.common and self.common | accepted
        amended.familiar = self.familiar and self.familiar | accepted
        return amended

    def decided_by(self, tiles: Iterable[str]) -> "Dictionary":
        """This list as a board of these tiles is played with it: see `Language.is_undecided`."""
        language = self._folding.decided_by(tiles)
        return self if language is self._folding else self._refolded(language)

    @cached_property
    def _refoldings(self) -> dict[Language, "Dictionary"]:
        """Kept, so that solving board after board builds each tree once."""
        return {}

    def _refolded(self, language: Language) -> "Dictionary":
        if self._unfiltered is not None:  # which words are offensive depends on the accents
            return self._unfiltered._refolded(language).family_safe()
        if language not in self._refoldings:
            entries = self.entries.refolded(self._folding, language)
            self._refoldings[language] = self._with(entries, language)
        return self._refoldings[language]

    def _with(self, entries: Entries, folding: Language) -> "Dictionary":
        dictionary = self._of(self.name, entries, folding)
        for name in ("notes", "is_bundled", "written_in", "_language_is_known"):
            setattr(dictionary, name, getattr(self, name))
        return dictionary


def load_dictionary(
    source: WordSource = DEFAULT_DICTIONARY,
    *,
    accents: str | None = None,
    proper_nouns: bool = True,
    name: str | None = None,
    language: str | Language | None = None,
    family_safe: bool = False,
) -> Dictionary:
    """Load a bundled list by name, a file by path, a file's bytes, or a list of words."""
    folding = get_language(language, accents)
    if isinstance(source, str) and names_a_bundled_list(source):
        bundled = BUNDLED[source]
        dictionary = Dictionary._bundled(source, bundled.read(), get_language(bundled.language))
    else:
        if isinstance(source, str | os.PathLike):
            name = name or Path(source).name
            source = _read_file(Path(source))
        elif not isinstance(source, Iterable):
            # Not for visitors: only a program can cause it.
            raise WordListError(f"A word list must be a name, a path or words, not {source!r}.")
        if isinstance(source, bytes) and is_packed(source):
            dictionary = Dictionary.from_bundled(name or "custom", source)
        else:
            dictionary = _read(source, name or "custom", folding, proper_nouns)
            dictionary._language_is_known = bool(language)
    return as_dictionary(dictionary, accents, language, family_safe)


def as_dictionary(
    source: WordSource,
    accents: str | None = None,
    language: str | Language | None = None,
    family_safe: bool = False,
) -> Dictionary:
    """`source` itself if it is loaded already. Bundled lists are loaded once and shared."""
    if isinstance(language, Language) and language.accents != "ignore":
        accents = language.accents
    if isinstance(source, Dictionary):
        dictionary = _in_language(source, accents, language)
    elif isinstance(source, str) and names_a_bundled_list(source):
        get_language(language, accents)  # checks them before they become keys of the cache
        dictionary = _shared(source, accents, language)
    else:
        dictionary = load_dictionary(source, accents=accents, language=language)
    return dictionary.family_safe() if family_safe else dictionary


def _in_language(
    dictionary: Dictionary, accents: str | None, language: str | Language | None
) -> Dictionary:
    if not accents and not language:
        return dictionary
    has = dictionary._folding
    code = get_language(language).code if language else ""
    is_chosen = has.accents != "ignore" or (has.umlaut_weights and not has.is_undecided)
    wanted = get_language(code or has.code, accents or (has.accents if is_chosen else None))
    if has.is_undecided and wanted.code == has.code:
        return dictionary if wanted.is_undecided else dictionary._refolded(wanted)
    if wanted == has:
        return dictionary
    was_folded = "_folding" in vars(dictionary)  # not so if it was made as `Dictionary(words)`
    if dictionary.is_bundled or not was_folded:
        return dictionary._refolded(wanted)
    option, was, asked = "accents", has.accents, wanted.accents
    if wanted.code != has.code:
        option, was, asked = "language", has.code, wanted.code
    # Not for visitors: only a program can cause it.
    raise WordListError(
        f"The word list was loaded with {option}={was!r}. Load it again with {option}={asked!r}."
    )


@lru_cache(maxsize=8)
def _shared(name: str, accents: str | None, language: str | Language | None) -> Dictionary:
    return load_dictionary(name, accents=accents, language=language)


def _read(
    source: bytes | Iterable[str], name: str, folding: Language, proper_nouns: bool
) -> Dictionary:
    # An undecided list must keep schön beside schon, for a board that tells them apart.
    read_in = get_language(folding, "keep") if folding.is_undecided else folding
    words, spellings, notes = read_word_list(source, read_in, proper_nouns=proper_nouns)
    entries = Entries(words, [spellings.get(word, word) for word in words] if spellings else None)
    if folding.is_undecided:
        entries = entries.refolded(read_in, folding)
    dictionary = Dictionary._of(name, entries, folding)
    dictionary.notes = tuple(notes)
    return dictionary


# Not for visitors: the page gives bytes, never a path.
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
