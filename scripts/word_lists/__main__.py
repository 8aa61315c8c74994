"""Regenerate the folders of data/ that are named, or all of them."""

import sys

from boggle.model.language import ENGLISH, languages

from .english import write_english
from .manifest import count_letters_without_a_list
from .meanings import write_meanings
from .other_languages import write_language
from .recipes import RECIPES

for code in sys.argv[1:] or languages():
    if code == ENGLISH.code:
        write_english()
        write_meanings()
    elif code in RECIPES:
        write_language(code)
    else:
        count_letters_without_a_list(code)
