from dataclasses import replace

import pytest

from boggle import Board, BoardError, OptionError, Rules, get_rules
from boggle.model.bonus import write_bonus
from boggle.model.scoring import Scorer


@pytest.mark.parametrize(
    ("tiles", "width", "message"),
    [
        ("abc", 2, "3 tiles cannot fill rows of 2"),
        ("", 1, "0 tiles"),
        ("ab", 0, "rows of 0"),
        ("ab", "2", "rows of '2'"),
        ("a1", 2, "'1' is no tile"),
        (["a", None], 2, "as strings"),
        (["-a-"], 1, "'-a-' is no tile"),
        (7, 1, "as strings"),
    ],
)
def test_a_board_that_makes_no_sense_is_refused(tiles, width, message):
    with pytest.raises(BoardError, match=message):
        Board(tiles, width)


def test_a_board_is_made_of_lower_case_tiles():
    assert Board(["C", "Qu", "#", "*", "U|M", "É"], 3).tiles == ("c", "qu", ".", "?", "u|m", "é")


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"neighbours": 6}, "or 8, not 6"),
        ({"min_length": 0}, "The shortest word"),
        ({"max_length": 2}, "below the shortest"),
        ({"q": "k"}, "not 'k'"),
        ({"scoring": 1}, "scoring from a ruleset"),
    ],
)
def test_rules_that_make_no_sense_are_refused(parts, message):
    with pytest.raises(OptionError, match=message):
        Rules("x", "X", **parts)
    with pytest.raises(OptionError, match=message):
        replace(get_rules(), **parts)


def test_bonuses_are_read_as_people_write_them():
    board = Board("abcd", 2).with_bonus("R1C1: 3W; r0c1:dl r0c1:9,r0c1:2L")
    assert write_bonus(board.bonus) == "r0c1:9,r0c1:dl,r1c1:tw"
    assert board.to_file() == "2\nab\ncd\n\n- dl+9\n- tw\n"


@pytest.mark.parametrize(
    ("bonus", "message"),
    [
        ("r2c2:dl", "the last tile is r1c1"),
        ("r0c0:xx", "dl, tl, dw, tw"),
        ("0,1:dl", "r0c1:dl"),
        ("r0c0:dl,r0c0:tw", "two bonuses"),
    ],
)
def test_a_bad_bonus_is_explained(bonus, message):
    with pytest.raises(BoardError, match=message):
        Board("abcd", 2).with_bonus(bonus)


def test_a_bonus_needs_rules_with_values():
    with pytest.raises(OptionError, match="ruzzle, wordblitz, friends or wordament"):
        Scorer(Board("abcd", 2).with_bonus("r0c0:dl"), get_rules("wordhunt"))


@pytest.mark.parametrize(
    ("rules", "tiles", "bonus", "word", "the_sum"),
    [
        ("ruzzle", "c a t", "r0c1:dl,r0c2:tw", "cat", "(4 + 1×2 + 1) × 3 = 21"),
        ("ruzzle", "c ? t", "r0c1:tl,r0c2:7", "cat", "4 + 0×3 + 7 = 11"),
        ("ruzzle", "th e s e", "", "these", "10 + 1 + 1 + 1 + 5 for length = 18"),
        ("wordblitz", "a m", "r0c0:dw,r0c1:tw", "am", "(1 + 3) × 2 × 3 + 3 for length = 27"),
        ("friends", "qu i t e", "", "quite", "10 + 1 + 1 + 1 = 13"),
        ("wordament", "p l u|m g s", "", "plugs", "(4 + 3 + 20 + 4 + 2) × 1.5 for length = 49"),
        ("wordament", "de- a l", "", "deal", "12 + 2 + 3 = 17"),
        ("ruzzle", "ñ я", "", "ñя", "1 + 1 = 2"),
    ],
)
def test_the_sum_along_a_path(rules, tiles, bonus, word, the_sum):
    board = Board(tiles.split(), len(tiles.split())).with_bonus(bonus)
    path = [(0, column) for column in range(board.width)]
    scorer = Scorer(board, get_rules(rules))
    assert scorer.explain(word, path) == the_sum
    assert scorer.points(word, path) == int(the_sum.split()[-1])


def test_points_without_a_board():
    assert [get_rules(name).points("quite") for name in ("classic", "ruzzle", "friends")] == [
        2,
        20,
        13,
    ]
