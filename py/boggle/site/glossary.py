"""The meanings of an English word: its own, and those of the words that it is a form of."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..model.language import ENGLISH
from ..model.resources import DATA
from ..words.offensive import offensive_words
from .wordnet import WordNet

FOLDER = DATA / ENGLISH.code
SOURCES = [FOLDER / f"{name}.txt" for name in ("irregular-forms", "webster", "usual-senses")]

_MAX_SENSES = 3
_NOUN_LEAD = 2  # a word on its own is more often taken for a thing than a corpus suggests
_PARTS = (
    "article",
    "pronoun",
    "conjunction",
    "preposition",
    "noun",
    "verb",
    "adj",
    "adv",
    "interjection",
)
_GRAMMAR_PARTS = _PARTS[:4]
# A regular inflection's ending, and what the base word has in its place.
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y",
    "verb": "s: ies:y ied:y es: ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est: ier:y iest:y",
}
_RULES = {part: [rule.split(":") for rule in rules.split()] for part, rules in _ENDINGS.items()}
_DOUBLED = re.compile(r"(.*([^aeiou]))\2(ed|ing|er|est)")
_WOULD_DOUBLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_DERIVATIONS = {
    "(.{2,})ers?": "verb",
    "re(.{3,})": "verb",
    "(.{3,})(?:ly|ness|nesses)": "adj",
    "(.{3,})(?:less|like)": "noun",
    "(.{2,})s": "pronoun conjunction preposition interjection adv adj",
}
_MASKED = offensive_words(ENGLISH.code, ENGLISH).masked

Key = tuple[str, str]


class Sense(NamedTuple):
    base: str
    part: str
    definition: str
    link: str
    """How the word is related to `base`, such as "plural of". Empty if they are the same."""


class Glossary:
    def __init__(self, wordnet_folder: Path) -> None:
        self._wordnet = wordnet = WordNet(wordnet_folder)
        self._meanings = dict(wordnet.meanings)
        self._irregular: dict[Key, list[str]] = defaultdict(list)
        self._see_also: dict[Key, str] = {}
        self._first_parts: dict[str, str] = {}
        irregular_forms, webster, usual_senses = map(_rows, SOURCES)
        for form, part, base in irregular_forms:
            self._irregular[form, part].append(base)
        for word, part, text in webster:
            if text.startswith("="):
                self._see_also[word, part] = text[1:]
            else:
                self._meanings.setdefault((word, part), text)
        defined = self.headwords()
        for key, text in wordnet.capitalised.items():
            if key[0] not in defined and not any(self._inflections(key[0])):
                self._meanings[key] = text
        self._phrase_with: dict[str, Key] = {}
        for key in sorted(wordnet.phrases, key=lambda key: (len(key[0]), key)):
            self._meanings[key] = wordnet.phrases[key]
            for word in key[0].split():
                self._phrase_with.setdefault(word, key)
        for word, part, phrase in usual_senses:
            self._first_parts[word] = part
            if phrase:
                self._meanings[word, part] = wordnet.sense_with(word, part, phrase)

    def headwords(self) -> set[str]:
        return {word for word, _ in self._meanings if word.isalpha()}

    def senses(self, word: str) -> list[Sense]:
        """The usual sense first. A slur or an obscenity has none."""
        if word in _MASKED:
            return []
        for find in (self._inflections, self._cross_references, self._derivations, self._phrases):
            if found := {key: link for key, link in find(word) if key[0] not in _MASKED}:
                break
        keys = found.keys() - self._wordnet.crude or set(found)
        # Webster's is there to fill gaps, and many of its senses are long dead.
        keys = set(filter(self._is_current, keys)) or keys
        ranked = sorted(keys, key=lambda key: self._rank(word, key))[:_MAX_SENSES]
        return [Sense(*key, self._meanings[key], found[key]) for key in ranked]

    def _is_current(self, key: Key) -> bool:
        word, part = key
        is_chosen = part in _GRAMMAR_PARTS or part == self._first_parts.get(word)
        return is_chosen or key in self._wordnet.meanings

    def _rank(self, word: str, key: Key) -> tuple[object, ...]:
        base, part = key
        is_doubtful = base != word and part == "adj"  # a liver is not more live
        return (
            part != self._first_parts.get(word, self._first_parts.get(base)),
            self._meanings[key].startswith("(obsolete"),
            part not in _GRAMMAR_PARTS,
            is_doubtful and (word, part) not in self._irregular,
            -self._wordnet.uses[key] * (_NOUN_LEAD if part == "noun" else 1),
            base != word,
            _PARTS.index(part),
            base,
        )

    def _bases(self, word: str, part: str) -> list[str]:
        irregular = self._irregular.get((word, part), ())
        known = [base for base in (word, *irregular) if (base, part) in self._meanings]
        regular = (base for base in _stems(word, part) if (base, part) in self._meanings)
        is_its_own = word.endswith("eed") and (word, "noun") in self._meanings  # seed, not see
        return known if irregular or is_its_own else [*known, *list(regular)[:1]]

    def _inflections(self, word: str) -> Iterator[tuple[Key, str]]:
        for part in _PARTS:
            for base in self._bases(word, part):
                yield (base, part), "" if base == word else _inflection_name(word, part)

    def _cross_references(self, word: str) -> Iterator[tuple[Key, str]]:
        for part in _PARTS:
            others = (self._see_also.get((form, part)) for form in (word, *_stems(word, part)))
            if other := next(filter(None, others), None):
                keys = [key for key, _ in self._inflections(other)]
                yield from ((key, "see") for key in [k for k in keys if k[1] == part] or keys)

    def _derivations(self, word: str) -> Iterator[tuple[Key, str]]:
        """The last resort, for words that no dictionary troubles with: ruer, relet, ifs."""
        for pattern, parts in _DERIVATIONS.items():
            if match := re.fullmatch(pattern, word):
                stem = match[1]
                for part in parts.split():
                    bases = (
                        _stems(stem + "ed", part) if "er" in pattern else self._bases(stem, part)
                    )
                    keys = ((base, part) for base in bases if (base, part) in self._meanings)
                    yield from ((key, "from") for key in islice(keys, 1))

    def _phrases(self, word: str) -> Iterator[tuple[Key, str]]:
        """For a word that is met only in company: ad hoc, sei whale."""
        for form in (word, word.removesuffix("s")):
            if key := self._phrase_with.get(form):
                yield key, "as in"


def _inflection_name(word: str, part: str) -> str:
    if part == "noun":
        return "plural of"
    return "past of" if part == "verb" and word.endswith("ed") else "form of"


def _stems(word: str, part: str) -> Iterator[str]:
    """What `word` would be a regular inflection of."""
    for ending, replacement in _RULES.get(part, ()):
        stem = word.removesuffix(ending) + replacement
        is_possible = len(word) > len(ending) + 1 and not word.endswith("ss")
        lacks_doubling = ending[-1] != "s" and _WOULD_DOUBLE.fullmatch(stem)  # rated is not of rat
        if word.endswith(ending) and is_possible and not lacks_doubling:
            yield stem
    doubled = _DOUBLED.fullmatch(word)
    if doubled and [doubled[3], ""] in _RULES.get(part, ()):
        yield doubled[1]


def _rows(path: Path) -> list[list[str]]:
    lines = (line for line in path.read_text("utf-8").splitlines() if not line.startswith("#"))
    return [[*line.split(" ", 2), ""][:3] for line in lines]
