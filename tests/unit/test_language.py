"""Which letters are one in each language, and what a manifest must hold."""

import pytest

from boggle import OptionError
from boggle.model.language import get_language, languages


@pytest.mark.parametrize(
    ("code", "accents", "text", "letters"),
    [
        (None, "ignore", "Rôle Straße ñ", "role strasse n"),
        (None, "keep", "Rôle Straße n\u0303", "rôle straße ñ"),
        (None, "ignore", "Йи", "йи"),
        ("es", "ignore", "ÁÑÜ", "añu"),
        ("sv", "ignore", "ÅÄÖÉ", "åäöe"),
        ("tr", "ignore", "ILIK İÇ kâr", "ılık iç kar"),
        ("el", "ignore", "Φώς", "φωσ"),
        ("he", "ignore", "שָׁלוֹם", "שלומ"),
    ],
)
def test_folding(code, accents, text, letters):
    assert get_language(code, accents).fold(text) == letters


@pytest.mark.parametrize("code", languages())
def test_the_keypad_has_each_letter_once_and_folding_keeps_them(code):
    language = get_language(code).decided_by("ä")
    assert "".join(sorted("".join(language.keypad))) == language.alphabet
    assert language.fold(language.alphabet) == language.alphabet
    assert min(weight for _, weight in language.weights) > 0


@pytest.mark.parametrize(
    ("code", "words"), [("es", "ano año aso"), ("sv", "zon ål äl öl"), ("tr", "çay dağ ılık iz")]
)
def test_words_are_put_in_the_order_of_their_language(code, words):
    assert get_language(code).in_order(sorted(words.split())) == words.split()


def test_an_unknown_language_is_answered_with_the_known_ones():
    with pytest.raises(OptionError, match="en, de, el, es"):
        get_language("xx")
