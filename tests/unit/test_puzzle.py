from datetime import date, timedelta
from random import Random

import pytest

import boggle
from boggle import OptionError, get_rules
from boggle.making.daily import daily_board
from boggle.making.puzzle import board_with_words, read_words
from boggle.model.language import ENGLISH
from boggle.model.pausing import finish
from boggle.words.offensive import first_unsafe

SPELLINGS = ["because", "friend", "people", "school", "question", "little", "through", "island"]


def hide(words, size, rules="classic", seed=1, unsafe=None):
    return finish(board_with_words(words, size, Random(seed), get_rules(rules), ENGLISH, unsafe))


@pytest.mark.parametrize(
    ("size", "rules"),
    [
        ((6, 6), "classic"),
        ((7, 7), "orthogonal"),
        ((2, 40), "wordhunt"),
        ((60, 60), "big"),
        (None, "big"),
    ],
)
def test_the_board_holds_every_word(size, rules):
    for seed in range(3):
        board = hide(SPELLINGS, size, rules, seed)
        assert boggle.solve(board, rules, SPELLINGS).words == sorted(SPELLINGS)
        assert size in (None, (board.height, board.width))


def test_words_that_do_not_fit_are_named_with_a_size_that_does():
    with pytest.raises(OptionError, match=r"on 2×2 for horse\. All the words fit on 3×3"):
        hide(["cat", "horse"], (2, 2))
    assert hide(["cat", "horse"], (3, 3)).width == 3
    with pytest.raises(OptionError, match="horse"):
        hide(["horse"], (1, 1))


def test_many_words_that_do_not_fit_are_only_counted(enable):
    words = [word for word in enable if len(word) == 7 and "q" not in word][::100][:200]
    with pytest.raises(OptionError, match=r"^No room was found on 4×4 for 1\d\d of the words\."):
        hide(words, (4, 4))


@pytest.mark.parametrize(("word", "cause"), [("at", "need 3 letters"), ("iraq", "always Qu")])
def test_a_word_that_the_rules_forbid_is_named(word, cause):
    with pytest.raises(OptionError, match=f"{cause}.*'{word}'"):
        hide(["cat", word], (4, 4))


def test_only_what_is_inside_the_teachers_own_words_is_excused(enable):
    words = ["class", "title", "shirt", "hits"]
    for seed in range(4):
        board = hide(words, (7, 7), seed=seed, unsafe=enable.unsafe)
        assert boggle.solve(board, dictionary=words).words == sorted(words)
        assert set(boggle.solve(board, dictionary=enable.unsafe).words) <= {"ass", "tit", "tits"}


def test_a_typed_list_is_read_in_any_form():
    assert list(read_words("1. Café\n2) dog; • CAT,cat\t- emu.", ENGLISH)) == [
        "cafe",
        "dog",
        "cat",
        "emu",
    ]
    for text, cause in [("can't", "can't"), ("d0g", "d0g"), (" ,", "1 to 200")]:
        with pytest.raises(OptionError, match=cause):
            read_words(text, ENGLISH)


@pytest.mark.parametrize(
    "text",
    [
        "(1) cat (2) dog",
        "a) cat b) dog",
        "A. cat\nB. dog",
        "1 — cat\n2 — dog!",
        "1st cat 2nd dog",
        "1.cat 2.dog",
        "1: cat\n2: dog",
        "1: cat 2: dog",
        "Words: cat, dog",
        "Week 3: cat dog",
        "Week 3:\ncat\ndog",
        "Week 1: cat\nWeek 2: dog",
        "cat: it purrs\ndog: it barks, and bites",
        "1. cat: a pet\n2. dog: a friend",
        "Monday: cat\nTuesday: dog",
        "“cat”, “dog”",
    ],
)
def test_numbers_headings_and_meanings_are_not_hidden(text):
    assert list(read_words(text, ENGLISH)) == ["cat", "dog"]


def test_each_day_has_a_rich_clean_board_of_its_own():
    common = boggle.load_dictionary("common")
    boards = {
        finish(daily_board(date(2027, 2, 20) + timedelta(days), common)) for days in range(12)
    }
    assert len(boards) == 12
    for board in boards:
        words = boggle.solve(board, dictionary=common).words
        assert len(words) >= 60
        assert max(map(len, words)) >= 8
        assert not boggle.solve(board, dictionary=first_unsafe("en")).words
