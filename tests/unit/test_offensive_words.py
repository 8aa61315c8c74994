"""The two levels of offensive words."""

import hashlib

import pytest

from boggle import load_dictionary, solve
from boggle.model.language import get_language
from boggle.words.offensive import COVERED_LANGUAGES, first_unsafe

# Masked; crude; innocent, though they are like those or are in the packages' lists.
SAMPLES = {
    "en": (
        "fuck fucking shits shitty cunts kike wops whoring coloreds",
        "ass asses tit tits chink raped penises nazi nazis swastika",
        "spade hoe hoes assess class title cocktail spice spices snigger shittah gay black niggle "
        "colored",
    ),
    "de": (
        "scheiße fickte arschlöcher huren",
        "bordelle penis vögeln nazis",
        "analyse barsch möhren",
    ),
    "es": (
        "mierda jodiendo putas coño",
        "culos perra condón condones nazi",
        "año cono computa fuelle",
    ),
    "fr": ("merde enculés putes", "culs", "chianti chien conte calcul violent"),
    "it": ("cazzo stronzi fottuto", "tette", "chiavi stronzio cazzotto finocchio tettonica"),
    "nl": ("neukte hoeren klootzak", "tieten kanker", "hoera pot paal negeren"),
    "pl": ("kurwa chujem spierdalaj", "dupie naziści", "ciocie szczycie pieprz kura"),
    "pt": ("caralho fodendo putas", "bundas", "computador pinto cura"),
    "ru": ("хуй пиздец суки", "жопой нацисты", "психуй хлеба мудрый рубля"),
    "sv": ("fittan knullade horor", "bajset nazister", "sex hörn kock slut"),
}


def test_every_covered_language_is_sampled():
    assert sorted(SAMPLES) == COVERED_LANGUAGES


@pytest.mark.parametrize("code", SAMPLES)
def test_levels(code):
    masked, crude, innocent = (get_language(code).fold(words).split() for words in SAMPLES[code])
    dictionary = load_dictionary([*masked, *crude, *innocent], language=code)
    assert list(filter(dictionary.is_offensive, dictionary)) == sorted(masked)
    assert dictionary.family_safe().words == sorted(innocent)
    assert all(word in dictionary.family_safe().unsafe for word in masked + crude)


def test_a_family_safe_list_keeps_its_name_spellings_and_marks():
    whole, safe = load_dictionary("nl"), load_dictionary("nl", family_safe=True)
    assert (safe.name, safe.notes, safe.spelling("ideeen")) == ("nl", (), "ideeën")
    assert safe.common == whole.common - whole.offensive.unsafe != whole.common
    assert safe.family_safe() is safe


def test_a_language_that_is_not_covered_is_said_to_be():
    safe = load_dictionary(["slut", "bu"], language="tr", family_safe=True)
    assert safe.words == ["bu", "slut"]
    assert "not one of those covered" in safe.notes[-1]


def test_the_words_that_english_daily_boards_avoid_never_change():
    """Each day's board is drawn so as to spell none of them, and must stay the same for ever."""
    unsafe = " ".join(sorted(first_unsafe("en")))
    assert hashlib.sha256(unsafe.encode()).hexdigest()[:16] == "b0df6cc93ec7796c"


def test_a_family_safe_list_keeps_its_other_spellings_for_when_accents_count():
    safe = load_dictionary("fr", family_safe=True)
    solution = solve("péc/xéh", dictionary=safe, accents="keep")
    assert "péché" in solution.words
    assert solution.dictionary.is_family_safe
    loaded_so = load_dictionary("fr", family_safe=True, accents="keep")
    assert solution.dictionary.words == loaded_so.words
