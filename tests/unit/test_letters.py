"""German's two ways of playing, tiles that are read as other letters, values and dice."""

from datetime import date, timedelta
from random import Random
from statistics import median

import pytest

import boggle
from boggle.making import daily
from boggle.making.draws import DICE
from boggle.making.generate import random_board
from boggle.making.puzzle import read_words
from boggle.model.language import get_language
from boggle.model.pausing import finish
from boggle.play.judging import judge

GERMAN = ["schon", "schön", "Bär", "Bar", "Maß", "Café"]


def spellings(result):
    return [result.spelling(word) for word in result.words]


@pytest.mark.parametrize(
    ("board", "accents", "found", "note"),
    [
        ("schön/", None, ["schön"], ""),
        ("schon/", None, ["schon"], "set accents to spell"),
        ("schon/", "ignore", ["schon"], ""),
        ("schön/", "ignore", ["schon"], "Ö was read as O"),
        ("schoen/", "spell", ["schön"], ""),
        ("schön/", "spell", ["schön"], "Ö was read as OE"),
        ("mass/efac/bär./", None, ["bär", "café", "maß"], ""),
    ],
)
def test_german_is_played_as_its_board_or_accents_say(board, accents, found, note):
    loaded = boggle.load_dictionary(GERMAN, language="de")
    for words in (GERMAN, loaded):
        result = boggle.solve(board, dictionary=words, language="de", accents=accents)
        notes = [each for each in result.notes if each not in result.dictionary.notes]
        assert spellings(result) == found
        assert len(notes) == bool(note)
        assert note in "".join(notes)


def test_a_list_that_was_loaded_to_ignore_umlauts_goes_on_ignoring_them():
    words = boggle.load_dictionary(GERMAN, language="de", accents="ignore")
    assert boggle.solve("schön/", dictionary=words).words == ["schon"]


@pytest.mark.parametrize(("board", "accents"), [("schon/ä..../", None), ("schon/", "spell")])
def test_a_claimed_umlaut_is_not_its_plain_vowel(board, accents):
    result = boggle.solve(board, dictionary=GERMAN, language="de", accents=accents)
    assert finish(judge(result, "schön")).status == "not_on_board"
    assert finish(judge(result, "schon")).status == "ok"


def test_rolled_german_boards_have_umlauts_and_many_words():
    words, random = boggle.load_dictionary("de", accents="keep"), Random(0)
    boards = [random_board((4, 4), random, language=words.language) for _ in range(80)]
    assert set("äöü") <= {tile for board in boards for tile in board.tiles}
    assert median(len(boggle.solve(board, dictionary=words).words) for board in boards) >= 70
    assert "schön" in words.common


@pytest.mark.parametrize(
    ("board", "language", "note"),
    [
        ("NIÑO/", None, "The tile Ñ was read as N. Languages with such tiles: es."),
        ("ёж/", "ru", "The tile Ё was read as Е."),
        ("éß/", "fr", "Some tiles were read as other letters: É → E, ß → SS."),
        ("NIÑO/", "es", None),
        ("Iİ/", "tr", None),
    ],
)
def test_a_tile_that_is_read_as_another_letter_gets_a_note(board, language, note):
    assert boggle.read_board(board, language=language).notes == ((note,) if note else ())


def test_words_that_are_traced_alike_both_stay_on_a_worksheet():
    assert read_words("papa, papá", get_language("es")) == {"papa": "papa / papá"}
    assert list(read_words("schon, schön", get_language("de"))) == ["schon", "schön"]


@pytest.mark.parametrize(
    ("rules", "language", "word", "values", "points", "note"),
    [
        ("ruzzle", "it", "ghiro", None, 25, ""),
        ("ruzzle", "nl", "wij", None, 11, ""),
        ("wordament", "nl", "hond", None, 11, "stand in for O,"),
        ("wordblitz", "fr", "dos", None, 9, "stand in for D,"),
        ("wordblitz", "fr", "dos", "D:3", 10, ""),
        ("wordblitz", "pl", "łoże", None, 12, "stand in for E, Ż,"),
        ("ruzzle", "de", "bär", None, 6, "English ones stand in"),
        ("ruzzle", "de", "bär", {"ä": 6}, 11, "stand in for B, R,"),
        ("ruzzle", None, "zoo", "z:10", 12, ""),
    ],
)
def test_letter_values_follow_the_edition(rules, language, word, values, points, note):
    result = boggle.solve(f"{word}/", rules, [word], language=language, values=values)
    assert result.points(word) == points
    assert len(result.notes) == bool(note)
    assert note in "".join(result.notes)


@pytest.mark.parametrize(
    ("rules", "values", "message"),
    [
        ("classic", "a:1", "have none"),
        ("ruzzle", "a:-1", "Cannot read"),
        ("ruzzle", "ab:1", "Cannot read"),
        ("ruzzle", "a:1,A:2", "two values"),
        ("ruzzle", 3, "as text"),
    ],
)
def test_bad_values_are_refused(rules, values, message):
    with pytest.raises(boggle.OptionError, match=message):
        boggle.get_rules(rules, values=values)


@pytest.mark.parametrize(
    ("rules", "printed", "points"),
    [("wordblitz", 16, 20), ("wordblitz", 9, 22), ("ruzzle", 16, 33)],
)
def test_the_doubled_value_that_word_blitz_prints_is_not_doubled_again(rules, printed, points):
    assert boggle.solve("ax/", rules, ["ax"], bonus=f"r0c1:dl,r0c1:{printed}").score == points


def test_each_language_rolls_its_own_dice_or_none():
    def roll(code, source, side=4):
        return random_board((side, side), Random(3), source, get_language(code))

    assert len({roll(code, "dice") for code in ("en", "fr", "it")}) == 3
    assert roll("fr", "dice") != roll("fr", "frequency")
    assert roll("de", "dice") == roll("de", "frequency")
    assert roll("fr", "dice", 5) == roll("fr", "frequency", 5)
    assert all(len(dice.split()) == side**2 for (_, side), dice in DICE.items())


@pytest.mark.parametrize("code", ["de", "es"])
def test_a_language_has_its_own_daily_board_whatever_its_list_holds(code):
    words = boggle.load_dictionary(daily.word_list(code))
    corrected = boggle.load_dictionary(["uno"], language=code)
    for day in (date(2027, 1, 1) + timedelta(days) for days in range(3)):
        board = finish(daily.daily_board(day, words))
        assert board == finish(daily.daily_board(day, corrected))
        assert len(boggle.solve(board, dictionary=words).words) >= 40
