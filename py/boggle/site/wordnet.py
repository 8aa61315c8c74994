"""Choosing, from WordNet's senses of a word, the usual one that a classroom can show."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..model.language import ENGLISH
from ..words.offensive import offensive_words

_MAX_LENGTH = 140
_PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}
_ANIMAL, _PERSON = "05", "18"  # WordNet's numbers for its files of nouns
_UGLY_USAGES = {"obscenity", "ethnic_slur"}
_UGLY_WORDING = re.compile(
    r"\b(offensive (term|name|word|slang)|(vulgar|obscene|insulting) (slang|terms?|words?)"
    r"|ethnic slur|derogatory|savages|negroes|(lewd|loose) woman|strumpet)",
    re.IGNORECASE,
)
_CRUDE_WORDING = re.compile(r"\b(homosexual|effeminate|promiscuous|street names?|buttocks)\b")
_OFFENSIVE = offensive_words(ENGLISH.code, ENGLISH)


class Synset(NamedTuple):
    topic: str
    members: list[str]
    usages: list[str]
    """Where, among the nouns, its labels such as slang are."""
    definition: str
    is_name: bool


class WordNet:
    """`meanings` and `uses`, the count in a tagged corpus, by word and part of speech."""

    def __init__(self, folder: Path) -> None:
        self.meanings: dict[tuple[str, str], str] = {}
        self.capitalised: dict[tuple[str, str], str] = {}
        """Of words that WordNet gives a capital but that are not names, such as Zen and Shah."""
        self.phrases: dict[tuple[str, str], str] = {}
        self.uses: Counter[tuple[str, str]] = Counter()
        self.crude: set[tuple[str, str]] = set()
        self._synsets = {
            part: {line[:8]: _synset(line) for line in _lines(folder / f"data.{part}")}
            for part in _PARTS
        }
        part_of = {digit: part for part, digits in _PARTS.items() for digit in digits}
        self._senses: dict[tuple[str, str], list[tuple[int, int, Synset]]] = {}
        for line in _lines(folder / "index.sense"):
            key, offset, rank, count = line.split()
            word, _, details = key.partition("%")
            part = part_of[details[0]]
            synset = self._synsets[part][offset]
            if self._is_offensive(synset):
                continue
            if not word.isalpha():
                if re.fullmatch("[a-z_]+", word) and word in synset.members and rank == "1":
                    self._add_phrase(word.replace("_", " "), part, synset)
            elif word in synset.members:
                self._senses.setdefault((word, part), []).append((int(rank), int(count), synset))
            elif word.title() in synset.members and len(word) > 2 and _is_ordinary(word, synset):
                self.capitalised.setdefault((word, part), synset.definition)
        for (word, part), senses in self._senses.items():
            usual = _usual_sense(word, senses)
            self.meanings[word, part] = usual.definition
            self.uses[word, part] = sum(count for _, count, _ in senses)
            if _is_crude(word, usual):
                self.crude.add((word, part))

    def sense_with(self, word: str, part: str, phrase: str) -> str:
        self.crude.discard((word, part))
        definitions = (synset.definition for *_, synset in sorted(self._senses[word, part]))
        return next(definition for definition in definitions if phrase in definition)

    def _add_phrase(self, phrase: str, part: str, synset: Synset) -> None:
        if not (_is_crude(phrase, synset) or _OFFENSIVE.unsafe & _words(phrase)):
            self.phrases[phrase, part] = synset.definition

    def _is_offensive(self, synset: Synset) -> bool:
        labels = {name for at in synset.usages for name in self._synsets["noun"][at].members}
        is_slur = "disparagement" in labels and not _OFFENSIVE.masked.isdisjoint(synset.members)
        return bool(labels & _UGLY_USAGES) or is_slur or is_offensive_text(synset.definition)


def is_offensive_text(definition: str) -> bool:
    return bool(_UGLY_WORDING.search(definition) or _OFFENSIVE.masked & _words(definition))


def shorten(definition: str) -> str:
    if len(definition) <= _MAX_LENGTH:
        return definition
    clauses = definition[:_MAX_LENGTH].rpartition("; ")[0]
    if len(clauses) > _MAX_LENGTH / 4 and clauses.count("(") == clauses.count(")"):
        return clauses
    return definition[:_MAX_LENGTH].rpartition(" ")[0].rstrip(" ;,") + "…"


def _usual_sense(word: str, senses: list[tuple[int, int, Synset]]) -> Synset:
    """WordNet's order rests on a small corpus, so a slight lead there counts for little."""
    names_an_animal = any(s.topic == _ANIMAL and s.members[0] == word for _, _, s in senses)

    def merit(sense: tuple[int, int, Synset]) -> tuple[bool, float]:
        rank, count, synset = sense
        is_the_animal = synset.topic == _ANIMAL and synset.members[0] == word
        weight = (count + 1) * (2.5 if is_the_animal else 1) - rank / 100
        is_figure_of_speech = synset.usages or (names_an_animal and synset.topic == _PERSON)
        return not _is_crude(word, synset), weight / 4 if is_figure_of_speech else weight

    return max(senses, key=merit)[2]


def _is_ordinary(word: str, synset: Synset) -> bool:
    is_special = re.search(r"\b(genus|languages?|family|suborder)\b", synset.definition)
    return not (synset.is_name or is_special or _is_crude(word, synset))


def _is_crude(word: str, synset: Synset) -> bool:
    has_rude_synonym = _OFFENSIVE.unsafe.intersection(synset.members) - {word}
    is_about_it = _OFFENSIVE.unsafe & _words(synset.definition)
    return bool(has_rude_synonym or is_about_it or _CRUDE_WORDING.search(synset.definition))


def _words(text: str) -> set[str]:
    return set(re.findall("[a-z]+", text.lower()))


def _synset(line: str) -> Synset:
    fields, _, gloss = line.partition(" | ")
    _, topic, _, count, *rest = fields.split()
    members = [member.partition("(")[0] for member in rest[: 2 * int(count, 16) : 2]]
    definition = re.split(r'[;:,]?\s*"', gloss)[0].strip(" ;") or gloss.strip()
    definition = shorten(definition.replace("`", "'"))
    return Synset(topic, members, re.findall(r";u (\d+) n", fields), definition, " @i " in fields)


def _lines(path: Path) -> Iterator[str]:
    """The lines of a WordNet file, without the indented licence at its top."""
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))
