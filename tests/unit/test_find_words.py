import pytest

from boggle import BoggleError, find_words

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
