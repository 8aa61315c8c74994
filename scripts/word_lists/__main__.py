"""Regenerate the folders of data/ that are named, or all that have a list."""

import sys

from boggle.model.language import ENGLISH

from .english import write_english
from .meanings import write_meanings
from .other_languages import write_language
from .recipes import RECIPES

for code in sys.argv[1:] or [ENGLISH.code, *RECIPES]:
    if code == ENGLISH.code:
        write_english()
        write_meanings()
    else:
        write_language(code)
