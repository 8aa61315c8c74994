"""Regenerate the folders of data/ that are named, or all of them."""

import sys

from boggle.model.language import ENGLISH, languages

from .english import write_english
from .manifest import count_letters_without_a_list

for code in sys.argv[1:] or languages():
    if code == ENGLISH.code:
        write_english()
    else:
        count_letters_without_a_list(code)
