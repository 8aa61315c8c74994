from itertools import pairwise

import pytest

import boggle
from boggle.strands import read_answers

from ..samples import STRANDS, STRANDS_ANSWERS


def words_of(solution):
    return [solution.spangram, *sorted(answer.word for answer in solution.words[1:])]


def check_is_a_cover(board, solution):
    rows, cut = board.split("/"), {}
    for word, path, _ in solution.words:
        assert "".join(rows[row][column] for row, column in path) == word
        assert len(word) >= 4
        for (row, column), (next_row, next_column) in pairwise(path):
            assert max(abs(row - next_row), abs(column - next_column)) == 1
            if row != next_row and column != next_column:
                assert cut.setdefault((row + next_row, column + next_column), word) == word
    tiles = sorted(tile for answer in solution.words for tile in answer.path)
    assert tiles == [(row, column) for row in range(len(rows)) for column in range(len(rows[0]))]
    down, across = zip(*solution.words[0].path, strict=True)
    assert {0, len(rows) - 1} <= set(down) or {0, len(rows[0]) - 1} <= set(across)


@pytest.mark.parametrize("count", [7, None])
def test_the_first_solution_is_the_puzzles_and_every_one_is_a_cover(count):
    result = boggle.solve_strands(STRANDS.replace("/", ""), count, "Ripe for the picking")
    assert (words_of(result.solutions[0]), result.complete) == (STRANDS_ANSWERS, True)
    assert len(result.solutions) > 1
    for solution in result.solutions:
        check_is_a_cover(STRANDS, solution)
        assert len(solution.words) == count or not count
    assert len(result.other_words) > 5
    assert set(result.other_words).isdisjoint(STRANDS_ANSWERS)


def test_two_strands_may_not_cross():
    # Bird and fish each zigzag between the rows, across the other.
    assert boggle.solve_strands("bard/foeh", 2, found=["bord", "faeh"]).solutions == []
    straight = boggle.solve_strands("bird/fish", 2).solutions[0]
    assert sorted(words_of(straight)) == ["bird", "fish"]


def test_found_answers_are_in_every_solution_and_ruled_out_words_in_none():
    found = ["Fruit Basket", "zebra", "cherry"]
    result = boggle.solve_strands(STRANDS, found=found, ruled_out=["MANGO"])
    assert result.notes == ["Left out, as too short or not on the board: 'zebra'."]
    assert result.solutions
    for solution in result.solutions:
        assert {"fruitbasket", "cherry"} <= set(words_of(solution))
        assert "mango" not in words_of(solution)


def test_a_found_answer_need_be_in_no_list_and_keeps_its_swiped_path():
    path = [(0, 3), (0, 2), (0, 1), (0, 0)]
    (solution, *_) = boggle.solve_strands("zzzz/fish", 2, found={"zzzz": path}).solutions
    assert {each.word: each.path for each in solution.words}["zzzz"] == path


def test_a_line_is_one_answer_only_if_it_spans_the_board():
    text = "1. Fruit basket\nmango papaya, cherry"
    assert read_answers(text, STRANDS) == ["fruitbasket", "mango", "papaya", "cherry"]


def test_without_a_cover_it_says_so_and_offers_the_likeliest_words():
    result = boggle.solve_strands("xqxqxqx/apricot/zjzjzjz", 3)
    assert (result.solutions, result.complete, result.other_words[0]) == ([], True, "apricot")
    assert "no set of 3 answers" in result.notes[0]


def test_a_stopped_search_is_incomplete():
    result = boggle.solve_strands(STRANDS, time_limit=1e-9)
    assert not result.complete
    assert result.notes[0].startswith("Incomplete")


@pytest.mark.parametrize(
    ("board", "options", "message"),
    [
        ("ab?d/efgh", {}, "row 1, column 3"),
        ("/".join(["a" * 11] * 11), {}, "up to 100 tiles"),
        (STRANDS, {"count": 13}, "from 1 to 12"),
        (STRANDS, {"found": "cherry"}, "list of strings"),
    ],
)
def test_bad_input_is_explained(board, options, message):
    with pytest.raises(boggle.BoggleError, match=message):
        boggle.solve_strands(board, **options)
