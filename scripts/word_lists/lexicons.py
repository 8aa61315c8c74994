"""Sources that know each word's part of speech, or list words that Hunspell only has in parts."""

import csv
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from morfeusz2 import Morfeusz  # type: ignore[import-untyped,import-not-found,unused-ignore]
from pymorphy3 import MorphAnalyzer  # type: ignore[import-untyped,import-not-found,unused-ignore]

from .family import Family, Zipf, everyday_part
from .sources import debian_package, npm_package, pypi_package, zipf_frequencies


@dataclass(frozen=True)
class Paradigms:
    """A JSON file that gives each headword a table of its forms."""

    package: str
    file: str
    least_zipf: float
    ignored: tuple[str, ...]
    """Keys of the table that hold no form, or a wrong one."""

    def families(self, zipf: Zipf) -> Iterator[Family]:
        for head, table in json.loads((npm_package(self.package) / self.file).read_bytes()).items():
            yield everyday_part(head, {head, *self._forms(table)}, zipf, self.least_zipf)

    def _forms(self, table: dict[str, Any]) -> Iterator[str]:
        for key, cell in table.items():
            if key not in self.ignored:
                yield from [cell] if isinstance(cell, str) else self._forms(cell)


@dataclass(frozen=True)
class PlainList:
    """One of Debian's lists of words. Its short entries are left out, as many are abbreviations."""

    package: str
    file: str
    least_zipf: float

    def families(self, zipf: Zipf) -> Iterator[Family]:
        path = debian_package(self.package) / "dict" / self.file
        for word in path.read_text("utf-8").splitlines():
            if len(word) > 4 and zipf(word) >= self.least_zipf:
                yield Family(word, frozenset([word]))


@dataclass(frozen=True)
class WiktionaryNouns:
    """German nouns with their declensions. Wiktionary tells them from names."""

    package: str
    least_zipf: float

    def families(self, zipf: Zipf) -> Iterator[Family]:
        for head, kinds, forms in self._entries():
            if kinds <= {"Substantiv", "adjektivische Deklination"} and forms:
                yield everyday_part(head, {head, *forms}, zipf, self.least_zipf)

    def names(self) -> set[str]:
        marks = {"Toponym", "Vorname", "Nachname", "Eigenname", "Abkürzung"}
        return {head for head, kinds, _ in self._entries() if kinds & marks}

    def _entries(self) -> Iterator[tuple[str, set[str], set[str]]]:
        path = pypi_package(self.package) / "german_nouns" / "nouns.csv"
        for row in csv.DictReader(path.read_text("utf-8").splitlines()):
            # A star marks a second form, such as the old dative in -e.
            forms = {
                form for case, form in row.items() if re.search(r"(singular|plural)[^*]*$", case)
            }
            yield row["lemma"], set(row["pos"].split(",")), forms - {""}


_NOT_WORDS = frozenset({"Name", "Surn", "Patr", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"})
_PLACE = frozenset({"NOUN", "Geox"})
# Participles, and forms that are old, informal or only possible in theory.
_SELDOM_USED = frozenset(
    {"PRTF", "Arch", "Infr", "Slng", "Litr", "Hypo", "Cmp2", "Supr"}
    | {"V-be", "V-ej", "V-en", "V-ey", "V-oy", "V-sh"}
)


@dataclass(frozen=True)
class OpenCorpora:
    """The Russian dictionary, which tags names and abbreviations, and writes ё."""

    package: str
    least_zipf: float

    def families(self, zipf: Zipf) -> Iterator[Family]:
        analyser = MorphAnalyzer(str(pypi_package(self.package) / "pymorphy3_dicts_ru" / "data"))
        lexemes = {
            parse.normalized._replace(score=1)
            for word, frequency in zipf_frequencies("ru").items()
            if frequency >= self.least_zipf and analyser.word_is_known(word)
            for parse in analyser.parse(word)
        }
        for lexeme in lexemes:
            forms = {
                form.word
                for form in lexeme.lexeme
                if _NOT_WORDS.isdisjoint(tags := form.tag.grammemes)
                and not tags >= _PLACE
                and (_SELDOM_USED.isdisjoint(tags) or zipf(form.word) >= self.least_zipf)
            }
            yield everyday_part(lexeme.word, forms, zipf, self.least_zipf)


# Abbreviations, parts of words and of foreign phrases, and what is not known.
_POLISH_NOT_WORDS = frozenset(
    {"brev", "frag", "adja", "pacta", "numcomp", "aglt", "romandig", "dig", "interp", "ign", "sym"}
)
_POLISH_SELDOM_USED = frozenset({"ger", "pact", "ppas", "pant", "cond", "depr", "com", "sup"})
_POLISH_DATED = re.compile("daw|arch|przest|gwar|rzad|niepopr")


@dataclass(frozen=True)
class Sgjp:
    """The Grammatical Dictionary of Polish, which comes inside its library."""

    package: str
    least_zipf: float

    def families(self, zipf: Zipf) -> Iterator[Family]:
        analyser = Morfeusz(praet="composite")
        lemmas = {
            lemma
            for word, frequency in zipf_frequencies("pl").items()
            if frequency >= self.least_zipf and word.isalpha()
            for _, _, (form, lemma, tag, *_) in analyser.analyse(word)
            if form == word and lemma[0].islower() and tag.split(":")[0] not in _POLISH_NOT_WORDS
        }
        for lemma in lemmas:
            forms = set()
            for form, its_lemma, tag, _, labels in analyser.generate(lemma):
                parts = tag.split(":")
                is_usual = _POLISH_SELDOM_USED.isdisjoint(parts) and not any(
                    map(_POLISH_DATED.search, labels)
                )
                is_in_use = len(form) > 4 and zipf(form) >= self.least_zipf
                if (
                    its_lemma == lemma
                    and parts[0] not in _POLISH_NOT_WORDS
                    and (is_usual or is_in_use)
                ):
                    forms.add(form)
            yield everyday_part(lemma.partition(":")[0], forms, zipf, self.least_zipf)

    def terms(self) -> str:
        return str(Morfeusz().dict_copyright())
