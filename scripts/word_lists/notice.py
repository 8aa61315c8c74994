"""A list's notice: what it was made from, when it was changed, and its sources' terms."""

import textwrap
from datetime import date
from pathlib import Path

from boggle.model.resources import DATA

from .hunspell import Hunspell
from .lexicons import OpenCorpora, Paradigms, PlainList, Sgjp, WiktionaryNouns
from .recipes import RECIPES, Source
from .sources import npm_package

_LICENCES = Path("/usr/share/common-licenses")


def write_notice(code: str) -> None:
    recipe = RECIPES[code]
    packages, terms = zip(*map(_package_and_terms, recipe.sources), strict=True)
    heading = (
        f"The word list {code} is not under this solver's licence. It is a changed form of "
        f"{recipe.origin}: its everyday words and inflections, with no names or abbreviations, and "
        f"with a few words added. This solver's authors last changed it on {date.today()}. "
        f"Its source is {', '.join(packages)}, and the recipes in scripts/word_lists, which are "
        "in the site's licences.txt and in the Python package's folder boggle/bundled. "
        "Its terms follow."
    )
    parts = [
        textwrap.fill(heading, 100, break_on_hyphens=False) + "\n",
        *filter(None, terms),
        *((_LICENCES / name).read_text() for name in recipe.licences),
    ]
    path = DATA / code / "notices" / f"{recipe.origin.replace(' ', '-')}.txt"
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(parts), "utf-8")


def _package_and_terms(source: Source) -> tuple[str, str]:
    match source:
        case Hunspell(package):
            return f"npm's {package}", (npm_package(package) / "license").read_text("utf-8")
        case PlainList(package):  # under the Hunspell dictionary's terms, or in the public domain
            return f"Debian's {package}", ""
        case Paradigms(package):
            readme = npm_package(package) / "dist" / "readme-morph-it.txt"
            return f"npm's {package}", readme.read_text()
        case Sgjp(package):
            return f"PyPI's {package}", "\n".join(source.terms().splitlines())
        case WiktionaryNouns(package):
            makers = "the writers of de.wiktionary.org, and were gathered by Gregor Weichbrodt"
            return f"PyPI's {package}", _share_alike(f"The nouns are by {makers}.", "4.0")
        case OpenCorpora(package):
            credit = "The dictionary is by the OpenCorpora project (opencorpora.org)."
            return f"PyPI's {package}", _share_alike(credit, "3.0")


def _share_alike(credit: str, version: str) -> str:
    return (
        f"{credit}\nTerms: the Creative Commons Attribution-ShareAlike {version} licence\n"
        f"(https://creativecommons.org/licenses/by-sa/{version}/). There is no warranty.\n"
    )
