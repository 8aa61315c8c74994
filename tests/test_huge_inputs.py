"""Hostile inputs are turned away in memory near their own size. `benchmarks.reading` times them."""

import tracemalloc
from functools import partial

import pytest

from boggle import BoggleError, read_board
from boggle.reading.text import tidy
from boggle.reading.word_lists import read_word_list

MARKS = "a" + "\u0301\u0316" * 100_000
read_for_page = partial(read_board, limit=10_000)
REFUSED = {
    "phrase signs as a list": (read_word_list, "\ufdfa", 3_000_000, "{}", "no usable word"),
    "phrase signs as a board": (read_for_page, "\ufdfa", 5_000_000, "{}", "over the limit"),
    "empty objects as a list": (read_word_list, "{},", 3_000_000, "[{}1]", "too many"),
    "empty objects in a list": (read_word_list, "{},", 3_000_000, '{{"words": [{}1]}}', "too many"),
    "numbers as a list": (read_word_list, "0,", 7_000_000, "[{}0]", "too many"),
    "empty objects as a board": (read_board, "{},", 3_000_000, "[{}1]", "too many"),
    "a million rows": (read_for_page, "a\n", 1_000_001, "{}", "over the limit"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_it_is_refused_before_memory_is_spent(name):
    read, unit, count, frame, message = REFUSED[name]
    data = frame.format(unit * count).encode()
    tracemalloc.start()
    try:
        with pytest.raises(BoggleError, match=message):
            read(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 6 * len(data)


def test_one_row_too_many_is_refused():
    with pytest.raises(BoggleError, match="1,000,000 tiles"):
        read_board("a\n" * 1_000_001)


@pytest.mark.parametrize("between", ["", "\u200b"])
def test_a_run_of_marks_is_gone_before_it_is_normalised(between):
    assert tidy(between.join(MARKS)) == "a\ufffd"


def test_a_letter_with_endless_marks_is_skipped_in_a_list_and_refused_on_a_board():
    for source in (f"cat\n{MARKS}".encode(), ["cat", MARKS]):
        words, _, notes = read_word_list(source)
        assert words == ["cat"]
        assert notes[0].startswith("Skipped 1 entry")
    for source in (f"{MARKS}b/cd", [[MARKS, "b"]]):
        with pytest.raises(BoggleError, match="row 1"):
            read_board(source)
