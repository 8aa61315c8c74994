import pytest

from boggle.play.clues import clue, masked


@pytest.mark.parametrize(
    ("text", "answers", "expected"),
    [
        ("color with Dye, as in dyeing", ["dyed", "dye"], "color with …, as in …"),
        ("a belt for a seat", ["seatbelt"], "a … for a …"),
        ("one who is tying or ties", ["tier", "tie"], "one who is … or …"),
        ("the state of being happy", ["happiness"], "the state of being …"),
        ("of geese or a goose", ["geese", "goose"], "of … or a …"),
        ("one who is rating", ["rate"], "one who is …"),
        ("relating to electricity", ["electrical"], "relating to …"),
        ("going to a good place", ["goes", "go"], "… to a good place"),
        ("a large feline of forests", ["tiger"], "a large feline of forests"),
    ],
)
def test_a_clue_names_none_of_its_words_relatives(text, answers, expected):
    assert masked(text, answers) == expected


def test_a_clue_says_which_form_is_meant():
    assert clue("cats", "cat", "n.", "a cat that purrs", "plural of") == (
        "(n.) plural of a word that means: a … that purrs"
    )
    assert clue("hoc", "ad hoc", "adj.", "for one purpose", "as in") is None
