import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle import BoggleError, find_words

from .oracle import words_on

CATS = [["c", "a"], ["t", "s"]]


@pytest.mark.parametrize(
    ("board", "words", "found"),
    [
        ([], ["a"], []),
        ([[]], ["a"], []),
        (CATS, [], []),
        (CATS, [""], []),
        (CATS, ["a", "s", "x"], ["a", "s"]),
        (CATS, ["casts"], []),
        (CATS, ["cats", "cat", "a", "cat"], ["a", "cat", "cats"]),
        (["aa", "aa"], ["a", "aaaa", "aaaaa"], ["a", "aaaa"]),
        (["Ca", "ts"], ["cat", "Cat"], ["Cat"]),
        (["q?", "-."], ["qu", "q?", "qa", "-.", "?-q."], ["-.", "?-q.", "q?"]),
        (["a" * 255], ["a" * 255], ["a" * 255]),
    ],
)
def test_examples(board, words, found):
    assert find_words(board, iter(words)) == found


@pytest.mark.parametrize(
    ("board", "words", "message"),
    [
        (["ab", "c"], ["a"], "row 2"),
        ("abcd", ["a"], "list of rows"),
        ([[1]], ["a"], "Row 1"),
        ([None], ["a"], "Row 1"),
        (CATS, "cat", "list of strings"),
        (CATS, ["a" * 256], "255"),
        (["a" * 1001] * 1000, ["a"], "1,000,000"),
    ],
    ids=range(7),
)
def test_bad_input(board, words, message):
    with pytest.raises(BoggleError, match=message):
        find_words(board, words)


@given(st.data(), st.integers(1, 3))
def test_it_equals_the_oracle(data, width):
    letters = "aA?.\0"
    board = data.draw(st.lists(st.text(letters, min_size=width, max_size=width), max_size=3))
    words = data.draw(st.lists(st.text(letters, min_size=1, max_size=5), max_size=30))
    assert find_words(board, words) == words_on(board, words, 8, blank=None)
