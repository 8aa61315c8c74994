"""Bring the catalogues in locales/ up to date with the English in the code: `make messages`.

Name a language's code to start its catalogue.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from boggle.model.resources import ROOT
from boggle.site.translations import LOCALES
from boggle.words.catalogue import BUNDLED

_FUNCTIONS = {"t": (1,), "tn": (1, 2), "tc": ((1, "c"), 2), "translatable": (1,)}
_OPTIONS = {"parse_template_string": True}


def _sources() -> Iterator[tuple[str, Path]]:
    yield from (
        ("javascript", path) for path in sorted(ROOT.glob("web/**/*.js*")) if path.suffix != ".json"
    )
    yield from (("python", path) for path in sorted(ROOT.glob("py/boggle/**/*.py")))


def extract() -> Catalog:
    """Every message that the code has."""
    template = Catalog(project="boggle")
    for syntax, path in _sources():
        found = extract_from_file(syntax, path, _FUNCTIONS, ["Translators:"], _OPTIONS, True)
        where = [(path.relative_to(ROOT).as_posix(), 0)]
        for _, message, comments, context in found:
            template.add(
                message,
                locations=where,
                auto_comments=comments and [" ".join(comments)],
                context=context,
            )
    # Any other list is called by its language's own name.
    for bundled in BUNDLED.values():
        if bundled.language == "en":
            where = [("data/en/manifest.json", 0)]
            template.add(bundled.title, locations=where, auto_comments=["A word list's name."])
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def _new(language: str) -> Catalog:
    nobody = {"msgid_bugs_address": "none", "last_translator": "none", "language_team": "none"}
    return Catalog(language, header_comment="#", project="boggle", version="1", **nobody)  # type: ignore[arg-type]


def main(new_languages: list[str]) -> None:
    template = extract()
    for path in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{it}.po" for it in new_languages)}):
        catalogue = read(path) if path.exists() else _new(path.stem)
        catalogue.update(template, update_creation_date=False)
        catalogue.fuzzy = False
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        left = sum(1 for it in catalogue if it.id and (it.fuzzy or not all(it.string or [""])))
        print(f"{path.name}: {left} of {len(catalogue)} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
