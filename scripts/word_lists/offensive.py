"""Each language's offensive.txt: the reviewed words of `cuss` and `naughty-words`, inflected."""

import json
import re
import textwrap
from collections.abc import Callable

from boggle.model.resources import DATA
from boggle.words.offensive import CRUDE_HEADING, LATER_HEADING

from .choices import reviewed
from .sources import npm_package

CUSS, NAUGHTY_WORDS = "cuss@2.2.0", "naughty-words@1.2.0"


def candidates(code: str) -> set[str]:
    """What the packages list. Most are innocent, so only those named in the review are taken."""
    words = set(json.loads((npm_package(NAUGHTY_WORDS) / f"{code}.json").read_bytes()))
    module = npm_package(CUSS) / ("index.js" if code == "en" else f"{code}.js")
    if module.exists():
        words.update(re.findall(r"^\s+'?(\w+)'?: \d", module.read_text("utf-8"), re.MULTILINE))
    return {word.lower() for word in words if word.isalpha()}


def write_offensive_words(code: str, inflect: Callable[[str], set[str]], listed: set[str]) -> None:
    review = reviewed(f"offensive-{code}")
    masked, crude, innocent, later_masked, later_crude = (
        {form for entry in review.get(level, ()) for form in inflect(entry)}
        for level in ("masked", "crude", "innocent", "later_masked", "later_crude")
    )
    later = (later_masked | later_crude) - masked - crude - innocent
    masked, crude = (masked | later_masked) - innocent, (crude | later_crude) - innocent
    lines = [
        "# Slurs and obscenities, then words that only a family-safe game leaves out.",
        "# Model-labelled, and written by scripts/word_lists.",
        *textwrap.wrap(" ".join(sorted(masked)), 100),
        CRUDE_HEADING,
        *textwrap.wrap(" ".join(sorted(crude - masked)), 100),
    ]
    if later:
        lines += ["# Of those, the words that daily boards do not avoid.", LATER_HEADING]
        lines += textwrap.wrap(" ".join(sorted(later)), 100)
    (DATA / code / "offensive.txt").write_text("\n".join(lines) + "\n", "utf-8")
    proposed = candidates(code) & listed
    print(
        f"{code}: {len(masked & listed):,} listed words are masked and "
        f"{len((crude - masked) & listed):,} crude; of the packages' {len(proposed):,}, "
        f"{len(proposed - masked - crude):,} were judged innocent"
    )
